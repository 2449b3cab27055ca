"""The shipped translations keep up with the source."""

import pytest

from narrator.engine import languages
from narrator.files.catalogue import read_catalogue, write_catalogue
from tests.support.catalogues import CODES, catalogue_files, key, messages


@pytest.mark.parametrize("code", CODES)
def test_every_message_is_translated_in_the_folder_that_uses_it(code):
    known = languages.language(code).messages
    assert [message for message in messages() if key(message) not in known] == []
    for path, data in catalogue_files(code, known).items():
        assert path.read_bytes() == data, "Run `make messages`."


@pytest.mark.parametrize("code", CODES)
def test_a_shipped_language_passes_the_checks_that_a_brought_one_does(code):
    brought = read_catalogue(write_catalogue(code), "anything.po")
    assert (brought.code, brought.messages) == (code, languages.language(code).messages)
