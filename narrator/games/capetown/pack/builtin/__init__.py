"""The packs that come with narrator: the city's own in each language, and blank cards."""

from functools import cache
from pathlib import Path

import msgspec
from msgspec.structs import replace

from narrator.engine.languages import language
from narrator.engine.words import filled, speaking, tr
from narrator.games.capetown.rules.content import Pack

_FOLDER = Path(__file__).parent
LANGUAGES = ("en", *sorted(path.stem[-2:] for path in _FOLDER.glob("capetown.??.toml")))


def built_in(code: str = "en") -> Pack:
    """English stands in for any other language."""
    return _read(f"capetown.{code}.toml" if code in LANGUAGES[1:] else "capetown.toml")


def blank_cards(code: str = "en") -> Pack:
    """Nothing is printed on them, so until they are written on they go by the room's words."""
    pack = _read("blank.toml")
    with speaking(language(code)):
        names = {"good": tr("Hero {number}"), "evil": tr("Villain {number}")}
    cast = (replace(one, name=filled(names[one.team], {"number": one.hand})) for one in pack.cast)
    return pack if code == "en" else replace(pack, cast=tuple(cast))


def built_in_packs() -> tuple[Pack, ...]:
    return built_in(), blank_cards(), *map(built_in, LANGUAGES[1:])


@cache
def _read(name: str) -> Pack:
    return msgspec.toml.decode((_FOLDER / name).read_bytes(), type=Pack)
