import pytest

from tests.support.hardware import Bench, Scratch
from tests.support.slot import NODES, Slot


@pytest.fixture
def scratch(tmp_path):
    return Scratch(tmp_path / "root")


@pytest.fixture
def bench(rig, tmp_path, monkeypatch):
    monkeypatch.setattr("narrator.reconnecting.RETRY", 0.02)
    monkeypatch.delenv("GPIOZERO_PIN_FACTORY", raising=False)
    bench = Bench(rig, tmp_path / "root")
    yield bench
    bench.close()


@pytest.fixture(params=NODES)
def slot(request, bench, monkeypatch):
    bench.rig.capetown()
    slot = Slot(request.param, bench, monkeypatch)
    yield slot
    bench.close()
    if slot.device:
        slot.unplug()
