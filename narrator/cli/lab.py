"""`narrator lab`: bots play many games, to show what a change of rules does."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click
import msgspec
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Column, Table
from rich.text import Text

from narrator.engine.installed import game_named
from narrator.lab.bots import MIXED
from narrator.lab.plan import USUAL_PLAYERS, plan_trials
from narrator.lab.report import check_report, write_report
from narrator.lab.results import CAVEAT, Figures, figures, measures
from narrator.lab.trials import available_cores, run_trials

PIPED_WIDTH = 160


@click.command("lab", context_settings={"show_default": True})
@click.argument("game_name", metavar="GAME")
@click.option(
    "--players",
    metavar="N",
    help=f"A head count, or several: 4-8 or 7,9.  [default: {USUAL_PLAYERS}, or the rule set’s]",
)
@click.option(
    "--games", default=1000, type=click.IntRange(min=1), metavar="N", help="For each row."
)
@click.option("--seed", default=0, metavar="N", help="The same seed gives the same figures.")
@click.option(
    "--rules",
    multiple=True,
    metavar="FILE",
    help="A rule set, or the word “written”, “preset” or “quick”. Repeat it to compare.",
)
@click.option(
    "--sweep",
    "sweeps",
    multiple=True,
    metavar="RULE[=VALUES]",
    help="Try each value of a house rule: draw, or head_start=0-3. Repeat it to combine.",
)
@click.option(
    "--bots", "styles", default=MIXED, metavar="STYLES", help="How the bots play, or “all”."
)
@click.option(
    "--holder", "timings", default=MIXED, metavar="TIMINGS", help="When a holder rises, or “all”."
)
@click.option("--cores", type=click.IntRange(min=1), metavar="N", help="Use no more than this.")
@click.option(
    "--records",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Save each game as a record.",
)
@click.option(
    "--report",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write a report (.html), or its plots alone (.png or .svg).",
)
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
def command(
    game_name: str,
    games: int,
    seed: int,
    cores: int | None,
    records: Path | None,
    report: Path | None,
    as_json: bool,
    **plan: Any,
) -> None:
    """Have bots play many games, to see what a change of rules does."""
    game = game_named(game_name.lower())
    trials = plan_trials(game, seed=seed, **plan)
    if records:
        records.mkdir(parents=True, exist_ok=True)
    if report:
        check_report(report)

    cores = min(cores or available_cores(), available_cores())
    with _progress_bar() as bar:
        task = bar.add_task("Playing", total=games * len(trials))
        tallies = run_trials(trials, games, cores, records, lambda done: bar.advance(task, done))
    rows = [figures(trial, tally) for trial, tally in zip(trials, tallies, strict=True)]

    if as_json:
        wins = {winner: sum(row.wins[winner] for row in rows) for winner in rows[0].wins}
        click.echo(msgspec.json.encode({"games": games * len(rows), "wins": wins, "rows": rows}))
    else:
        _print_table(game.name, rows)
        click.echo(f"{game.title}: {games:,} games a row, from seed {seed}.\n{CAVEAT}")
    if report:
        write_report(report, game, rows, seed)


def _progress_bar() -> Progress:
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    return Progress(*columns, console=console, transient=True, disable=not console.is_terminal)


def _print_table(game: str, rows: Sequence[Figures]) -> None:
    # Headings take two lines, so that the table fits 80 columns.
    titles = (f"{measure.title} {measure.unit}" for measure in measures(game, rows[0]))
    headings = ["Players", *("\n".join(title.split(maxsplit=1)).strip() for title in titles)]
    numbers = (Column(heading, justify="right", no_wrap=True) for heading in headings)
    table = Table(Column("Rules", overflow="fold"), *numbers, box=None, pad_edge=False)
    for row in rows:
        table.add_row(Text(row.label), str(row.players), *map(str, measures(game, row)))
    Console(width=None if Console().is_terminal else PIPED_WIDTH).print(table, "")
