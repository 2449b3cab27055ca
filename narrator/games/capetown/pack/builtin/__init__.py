"""The packs that come with narrator."""

from functools import cache
from importlib.resources import files

import msgspec

from narrator.files.toml import read_toml
from narrator.games.capetown.rules.content import Pack


def built_in() -> Pack:
    return _read("capetown.toml")


def blank_cards() -> Pack:
    return _read("blank.toml")


def built_in_packs() -> tuple[Pack, ...]:
    return built_in(), blank_cards()


@cache
def _read(name: str) -> Pack:
    text = (files(__name__) / name).read_text(encoding="utf-8")
    return msgspec.convert(read_toml(text, name), Pack)
