"""`narrator deduce`: what a perfect memory could know at the end of a record."""

from math import factorial
from pathlib import Path

import click
import msgspec

from narrator.engine.errors import Malformed, Refusal
from narrator.engine.table import Table
from narrator.files.records import read_record
from narrator.games.capetown.rules.dealing import undealt
from narrator.games.capetown.rules.detective import Deduction, deduce
from narrator.games.capetown.rules.state import State, alphabetical
from narrator.store.journal import Journal


@click.command("deduce")
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print the exact counts.")
def command(file: Path, as_json: bool) -> None:
    """Work out who could be who in a record of Capetown, from public facts alone."""
    state = _last_state(file)
    deduction = _before_play(state, file) if state.phase == "setup" else deduce(state)
    click.echo(msgspec.json.encode(deduction) if as_json else _in_words(deduction))


def _last_state(file: Path) -> State:
    table = Table(Journal(), new_seed=lambda: 0)
    for line, raw in read_record(file):
        try:
            table.submit(raw)
        except (Refusal, Malformed) as error:
            click.echo(f"Skipped line {line}: {error}", err=True)
    if (match := table.snapshot.match) is None:
        raise Refusal(f"{file} starts no game, so there is nothing to deduce.")
    if not isinstance(match.state, State):
        raise Refusal(f"{file} is a game of {match.game.title}, and deduce is for Capetown.")
    return match.state


def _before_play(state: State, file: Path) -> Deduction:
    """Every deal fits, provided that the record shows which identities are in play."""
    players = [name for seat, name in enumerate(state.players) if seat not in state.left]
    cast = alphabetical(list(state.cast)) if undealt(state) else state.in_play
    if len(cast) != len(players):
        raise Refusal(f"{file} ends before every hand is dealt, so the cast is not yet known.")
    counts = {identity.name: factorial(len(cast) - 1) for identity in cast}
    return Deduction(factorial(len(cast)), dict.fromkeys(players, counts))


def _in_words(deduction: Deduction) -> str:
    worlds = deduction.worlds
    if not worlds:
        return "No deal fits: someone has handed in more Patrols than the rules give them."
    lines = [f"{worlds:,} deals fit." if worlds > 1 else "Only one deal fits.", ""]
    width = max(map(len, deduction.counts))
    for player, counts in deduction.counts.items():
        likeliest = sorted(filter(counts.get, counts), key=lambda name: -counts[name])
        odds = ", ".join(f"{name} {_share(counts[name], worlds)}" for name in likeliest)
        lines.append(f"{player:{width}}  {odds}")
    return "\n".join(lines)


def _share(count: int, worlds: int) -> str:
    """Rounding must not turn a long shot into nothing, or a near thing into a proof."""
    if count == worlds:
        return "(certain)"
    percent = 100 * count / worlds
    return "<1%" if percent < 1 else ">99%" if percent > 99 else f"{percent:.0f}%"
