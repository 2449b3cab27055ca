import pytest

from sounds.sample_bank import SampleBank


@pytest.fixture(scope="session")
def bank():
    bank = SampleBank()
    assert bank.stock({}) == []
    return bank
