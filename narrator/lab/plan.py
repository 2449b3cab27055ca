"""From what someone asks of the lab to the trials to play. All is checked before any is played."""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from math import prod
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from narrator.engine.errors import Malformed, Refusal, did_you_mean, quote
from narrator.engine.game import Game
from narrator.engine.house_rules import rules_form
from narrator.engine.match import prepare
from narrator.engine.packs import Shelves
from narrator.engine.words import listed
from narrator.files.rule_sets import RuleSet, load_rule_set, preset_for
from narrator.lab.bots import MIXED, bots_of
from narrator.lab.trials import Trial

MAX_TRIALS = 500
USUAL_PLAYERS = 8
WRITTEN, PRESET, QUICK = "written", "preset", "quick"
"""Words that stand in for a rule set's file."""


def plan_trials(
    game: Game[Any],
    *,
    players: str | None,
    seed: int,
    rules: Sequence[str] = (),
    sweeps: Sequence[str] = (),
    styles: str = MIXED,
    timings: str = MIXED,
) -> list[Trial]:
    """A trial for each combination of a rule set, swept values, bots and a head count."""
    bots = bots_of(game.name)
    swept = _sweeps(game, sweeps)
    sources = _rule_sets(rules or [WRITTEN], game)
    lineups = list(
        product(
            _choices("--bots", styles, bots.styles), _choices("--holder", timings, bots.timings)
        )
    )
    counts = [_head_count(sources)] if players is None else _values("--players", players)
    for count in counts:
        if type(count) is not int or count not in game.seats:
            seats = f"{game.seats[0]} to {game.seats[-1]}"
            raise Refusal(f"{game.title} takes {seats} players, not {quote(count)}.")
    if len(sources) * len(lineups) * len(counts) * prod(map(len, swept.values())) > MAX_TRIALS:
        raise Refusal(f"That is more than {MAX_TRIALS} combinations: sweep over fewer values.")

    trials = []
    for source, values, (style, timing), count in product(
        sources, product(*swept.values()), lineups, counts
    ):
        changes = dict(zip(swept, values, strict=True))
        rule_set = source if isinstance(source, RuleSet) else _preset(game, count, source)
        names = tuple(f"Bot {seat}" for seat in range(1, count + 1))
        request = game.new_game(game.name, names, rules=rule_set.rules | changes)
        title = source.name if isinstance(source, RuleSet) else source.capitalize()
        name = [title] if rules or not changes else []
        label = ", ".join((*name, *_differences(changes, style, timing)))
        trials.append(Trial(label, prepare(request, Shelves(), seed), style, timing))
    return trials


def _preset(game: Game[Any], players: int, kind: str) -> RuleSet:
    preset = preset_for(game.name, players, quick=kind == QUICK)
    if preset is None and kind == QUICK:
        raise Refusal(
            "{game} has no quick preset for {count} players.", game=game.title, count=players
        )
    return preset or RuleSet(game.name)


def _head_count(sources: Sequence[RuleSet | str]) -> int:
    """For when none is asked for: a rule set is tried at a table that it was made for."""
    made_for = (count for one in sources if isinstance(one, RuleSet) for count in one.players)
    return min(made_for, key=lambda count: abs(count - USUAL_PLAYERS), default=USUAL_PLAYERS)


def _differences(changes: dict[str, Any], style: str, timing: str) -> Iterator[str]:
    for rule, value in changes.items():
        yield f"{rule}={str(value).lower()}"
    if style != MIXED:
        yield f"{style} bots"
    if timing != MIXED:
        yield f"holder {timing}"


def _rule_sets(sources: Sequence[str], game: Game[Any]) -> list[RuleSet | str]:
    """An edited copy often keeps its original's name, so namesakes go by their files."""
    found = {source: _rule_source(source, game) for source in sources}
    names = [one.name for one in found.values() if isinstance(one, RuleSet)]
    return [
        replace(one, name=source) if isinstance(one, RuleSet) and names.count(one.name) > 1 else one
        for source, one in found.items()
    ]


def _rule_source(source: str, game: Game[Any]) -> RuleSet | str:
    """A preset stays a word, since it depends on the head count."""
    if source in (WRITTEN, PRESET, QUICK) and not Path(source).is_file():
        return RuleSet(game.name, "Written rules") if source == WRITTEN else source
    return load_rule_set(Path(source), game.name)


def _sweeps(game: Game[Any], sweeps: Sequence[str]) -> dict[str, list[Any]]:
    form, swept = rules_form(game.rules), {}
    for sweep in sweeps:
        rule, _, values = (part.strip() for part in sweep.partition("="))
        if rule not in form:
            raise Refusal(f"There is no house rule called {quote(rule)}{did_you_mean(rule, form)}.")
        if rule in swept:
            raise Refusal(f"The house rule {quote(rule)} is swept twice: list its values once.")
        every = [False, True] if form[rule].get("type") == "boolean" else form[rule].get("enum")
        if not (values or every):
            raise Malformed(f"Say which values to sweep over, as in --sweep {rule}=1-4.")
        swept[rule] = _values(f"--sweep {rule}", values) if values else list(every or ())
    return swept


def _choices(option: str, text: str, known: tuple[str, ...]) -> list[str]:
    chosen = [MIXED, *known] if text == "all" else _values(option, text)
    for word in chosen:
        if word not in (MIXED, *known):
            if not known:
                raise Refusal(f"{option} means nothing in this game: leave it out.")
            choices = listed((*known, MIXED, "all"), "or")
            raise Refusal(f"{option} cannot be {quote(word)}: choose {choices}.")
    return chosen


def _values(option: str, text: str) -> list[Any]:
    """A list such as “4,6-8”, “true,false” or “good,evil”."""
    values: list[Any] = []
    for word in (part.strip().lower() for part in text.split(",")):
        if span := re.fullmatch(r"([0-9]{1,3}) ?(?:-|–|\.\.) ?([0-9]{1,3})", word):
            first, last = sorted(map(int, span.groups()))
            values += range(first, last + 1)
        elif re.fullmatch(r"-?[0-9]{1,9}", word):
            values.append(int(word))
        elif word:
            values.append({"true": True, "false": False}.get(word, word))
    if not values:
        raise Malformed(f"{option} needs a value.")
    return list(dict.fromkeys(values))
