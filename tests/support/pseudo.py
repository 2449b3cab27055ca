"""A pseudo-language: English with no ASCII letter left in it, and 40 % longer."""

import re
from functools import cache
from string import ascii_lowercase

from msgspec import structs

from narrator.engine.names import MAX_NAME
from narrator.games.capetown.pack.builtin import built_in
from narrator.games.capetown.pack.toml_pack import pack_as_toml
from narrator.games.capetown.rules.content import MAX_LINE, MAX_SPEECH, MAX_TITLE, Stories
from tests.support.catalogues import key, messages, po_file

CODE = "el"
"""Greek's, so that Babel's dates and lists have no ASCII letters either."""
LONGER = 0.4
_LETTERS, _PADDING = "áþçðéïåüíìêîæñóôøèëãúùöâýä", "ò"
_ENGLISH, _DISGUISED = ascii_lowercase + ascii_lowercase.upper(), _LETTERS + _LETTERS.upper()
_DISGUISE = str.maketrans(_ENGLISH, _DISGUISED)
_UNDO = str.maketrans(_DISGUISED, _ENGLISH, _PADDING + _PADDING.upper())
_BLANK_OR_WORD = re.compile(r"\{\w+\}|\[losers:|(?P<word>[A-Za-z]+)")


def disguised(text, limit=10_000):
    """Each word grows. An ellipsis becomes dots, so that any which is seen marks a cut."""
    text = text.replace("…", "...")
    letters = sum(len(found["word"] or "") for found in _BLANK_OR_WORD.finditer(text))
    extra = min(round(LONGER * len(re.sub(r"\{\w+\}", "", text))), limit - len(text))
    done = 0

    def grown(found):
        nonlocal done
        if not found["word"]:
            return found[0]
        before, done = done, done + len(found[0])
        padding = extra * done // letters - extra * before // letters
        return found[0].translate(_DISGUISE) + _PADDING * padding

    return _BLANK_OR_WORD.sub(grown, text)


def legible(text):
    return text.translate(_UNDO)


def english_in(text, names):
    """A single letter is a hand's."""
    return [word for word in re.findall("[A-Za-z]{2,}", text) if word.lower() not in names]


@cache
def catalogue():
    translations = {}
    for message in messages():
        if isinstance(english := message[1], str):
            translations[key(message)] = disguised(english)
        else:
            translations[english] = tuple(map(disguised, english))
    return po_file(CODE, translations)


@cache
def pack():
    def lines(english, limit):
        return tuple(disguised(line, limit) for line in english)

    def identity(one):
        return structs.replace(
            one,
            name=disguised(one.name, MAX_NAME),
            deeds=lines(one.deeds, MAX_LINE),
            boasts=lines(one.boasts, MAX_SPEECH),
            last_words=lines(one.last_words, MAX_SPEECH),
        )

    def event(one):
        keys = "line", "good", "evil", "untouched", "known_as"
        said = {key: disguised(getattr(one, key), MAX_LINE) for key in keys}
        return structs.replace(one, title=disguised(one.title, MAX_TITLE), **said)

    usual = built_in()
    translated = structs.replace(
        usual,
        name=disguised(usual.name),
        language=CODE,
        cast=tuple(map(identity, usual.cast)),
        events=tuple(map(event, usual.events)),
        stories=Stories(*(lines(kind, MAX_LINE) for kind in structs.astuple(usual.stories))),
    )
    return pack_as_toml(translated)
