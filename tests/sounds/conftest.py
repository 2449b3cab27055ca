import pytest

from sounds.library import Library


@pytest.fixture(scope="session")
def library():
    library = Library()
    assert library.stock({}) == []
    return library
