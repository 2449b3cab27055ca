"""Named sets of house rules, as small TOML files, and those that ship as presets."""

from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from narrator.engine.errors import Malformed, Refusal, quote, read_as
from narrator.engine.game import Game
from narrator.engine.house_rules import read_rules
from narrator.engine.installed import GAMES, game_named
from narrator.engine.names import clean, fold
from narrator.engine.words import listed, marked, tr
from narrator.files.text import read_text
from narrator.files.toml import read_toml, write_toml

MAX_LENGTH = 16_000
MAX_ABOUT = 400


class RuleSet(msgspec.Struct, frozen=True):
    game: str
    name: str = marked("House rules")
    about: str = ""
    players: tuple[int, ...] = ()
    """The head counts that it is made for; empty for any."""
    rules: dict[str, Any] = {}
    """Any rule that is left out is as written."""
    quick: bool = False
    """Whether it is made for a 12-minute slot. Such a preset is suggested only when asked for."""


def read_rule_set(text: str, source: str, game: str | None = None) -> RuleSet:
    """`source` names the file. With `game`, the file need not name one, and may name no other."""
    if not text.strip():
        raise Malformed(
            "{source} is empty: write a house rule on each line, as in draw = true.", source=source
        )
    if len(text) > MAX_LENGTH:
        raise Malformed(
            "{source} is too long for a rule set: the limit is {limit} letters.",
            source=source,
            limit=MAX_LENGTH,
        )
    table = read_toml(text, source)
    # A rule may stand on its own, under [rules] or under its game, since people write all three.
    for heading in GAMES:
        if heading in table and "rules" not in table and table.get("game", heading) == heading:
            table.update(game=heading, rules=table.pop(heading))
    loose = {key: table.pop(key) for key in list(table) if key not in RuleSet.__struct_fields__}
    if game is None and "game" not in table:
        choices = listed((f'game = "{name}"' for name in GAMES), "or")
        raise Malformed(
            "{source} does not name its game: begin it with {choices}.",
            source=source,
            choices=choices,
        )
    if isinstance(table.get("players"), int):
        table["players"] = [table["players"]]
    name = "".join(filter(str.isprintable, Path(source).stem))[:40].strip() or tr("House rules")
    given = read_as(RuleSet, {"game": game, "name": name, **table}, source)
    try:
        return _checked(given, loose, game)
    except Refusal as refusal:
        raise Refusal("{place}: {problem}", place=source, problem=refusal.phrase) from None


def load_rule_set(path: Path, game: str | None = None) -> RuleSet:
    return read_rule_set(read_text(path), str(path), game)


def write_rule_set(rule_set: RuleSet) -> str:
    fields = msgspec.structs.asdict(rule_set)
    return write_toml({key: value for key, value in fields.items() if value or key == "rules"})


@cache
def presets(game: str) -> tuple[RuleSet, ...]:
    shipped = (load_rule_set(file, game) for file in GAMES[game].folder.glob("presets/*.toml"))
    return tuple(sorted(shipped, key=lambda preset: (preset.quick, preset.players, preset.name)))


def preset_for(game: str, players: int, quick: bool = False) -> RuleSet | None:
    """The preset to suggest for a table, or None if that is the written rules."""
    suited = (preset for preset in presets(game) if players in preset.players)
    return next((preset for preset in suited if preset.quick == quick), None)


def _checked(given: RuleSet, loose: dict[str, Any], wanted: str | None) -> RuleSet:
    game: Game[Any] = game_named(fold(given.game))
    if wanted not in (None, game.name):
        raise Refusal(
            "These rules are for {game}, not {other}.",
            game=game.title,
            other=game_named(str(wanted)).title,
        )
    if twice := loose.keys() & given.rules.keys():
        raise Refusal("The house rule {rule} is set twice: keep one.", rule=quote(min(twice)))
    rules = loose | given.rules
    read_rules(game.rules, rules)
    for count in given.players:
        if count not in game.seats:
            raise Refusal(
                "“players” must be from {least} to {most}, not {value}.",
                least=game.seats[0],
                most=game.seats[-1],
                value=quote(count),
            )
    about = " ".join(given.about.split())
    about = about and clean(about, tr("rule set’s description"), MAX_ABOUT)
    name = clean(given.name, tr("rule set’s name"))
    return RuleSet(game.name, name, about, given.players, rules, given.quick)
