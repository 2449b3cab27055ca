import pyphen
import pytest
from babel import Locale

from narrator.engine.words import ENGLISH, Language, speaking, spoken
from narrator.games.capetown.pack.builtin import built_in
from narrator.graphics.hyphenation import syllable_breaks
from narrator.graphics.typesetter import Typesetter, joined
from narrator.printing import lettering

SETTER = Typesetter(len)
HALVES = Typesetter(lambda text: len(text) / 2)


def spoken_in(code):
    return speaking(Language(code, Locale.parse(code), {}, ENGLISH.forms))


@pytest.mark.parametrize(
    ("code", "room", "lines"),
    [
        ("de", 12, ["Geschwindig-", "keitsbegren-", "zung!"]),
        ("fr", 12, ["anticonsti-", "tutionnelle-", "ment"]),
        ("es", 14, ["electroencefa-", "lografista"]),
    ],
)
def test_a_long_word_is_split_between_its_syllables(code, room, lines):
    word = "".join(lines).replace("-", "")
    with spoken_in(code):
        assert [SETTER.shown(line) for line in SETTER.wrapped(word, room)] == lines


@pytest.mark.parametrize("code", ["en", "fr", "es"])
def test_syllables_are_those_that_pyphen_finds(code):
    words = [word for event in built_in(code).events for word in event.line.split()]
    words = [word for word in words if word.isalpha() and len(word) >= 5]
    with spoken_in(code):
        theirs = pyphen.Pyphen(lang=str(spoken().locale))
        assert list(map(syllable_breaks, words)) == list(map(theirs.positions, words))


def test_a_full_box_is_packed_by_syllables_before_any_other_letters():
    with spoken_in("fr"):
        lines = SETTER.crammed(SETTER.wrapped("Une catastrophe arrive", 13), 13, 2)
    assert [SETTER.shown(line) for line in lines] == ["Une catas-", "trophe arrive"]


@pytest.mark.parametrize("code", ["fr", "ar"])
@pytest.mark.parametrize("word", ["anticonstitutionnellement", "W" * 30, "1234567890" * 3])
def test_no_letter_is_lost_with_or_without_syllables_or_a_dictionary(code, word):
    with spoken_in(code):
        lines = HALVES.wrapped(word, 2.5)
    assert joined(lines) == word
    assert HALVES.fit(lines, 2.5, len(word))


def test_paper_shows_the_hyphen():
    with spoken_in("fr"):
        lines, _, _ = lettering.fitted("anticonstitutionnellement", lettering.PLAIN, 5, 26, 20)
    assert lines == ["anticonstitution-", "nellement"]


def test_french_punctuation_stays_with_its_word():
    assert SETTER.wrapped("Il dit « Oh ! »", 9) == ["Il dit ", "« Oh ! »"]
