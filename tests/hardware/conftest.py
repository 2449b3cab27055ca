import pytest

from tests.support.hardware import Bench, Scratch


@pytest.fixture
def scratch(tmp_path):
    return Scratch(tmp_path / "root")


@pytest.fixture
def bench(rig, tmp_path, monkeypatch):
    monkeypatch.setattr("hardware.tending.RETRY", 0.02)
    monkeypatch.delenv("GPIOZERO_PIN_FACTORY", raising=False)
    bench = Bench(rig, tmp_path / "root")
    yield bench
    bench.close()
