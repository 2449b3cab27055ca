"""`narrator bench`: the benchmarks, each figure beside its target."""

from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from multiprocessing import get_context

import click
import msgspec
from rich.console import Console
from rich.table import Table

from narrator.bench.targets import Figure

AREAS = ("screen", "reader", "lab", "live", "cues", "store", "pictures")


@click.command("bench")
@click.argument("areas", nargs=-1, type=click.Choice(AREAS))
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each figure.")
def command(areas: tuple[str, ...], as_json: bool) -> None:
    """Measure speed and memory, in all areas or those named. Exit 1 if a target is missed."""
    missed = False
    for area in areas or AREAS:
        # A process each, so that no area inherits another's memory or threads.
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            click.echo(f"Measuring {area}…", err=True)
            figures = process.submit(_measure, area).result()
        missed |= not all(figure.met for figure in figures)
        if as_json:
            for figure in figures:
                facts = {"area": area, **msgspec.structs.asdict(figure), "met": figure.met}
                click.echo(msgspec.json.encode(facts))
        else:
            Console().print(_table(figures))
    raise SystemExit(1 if missed else 0)


def _measure(area: str) -> list[Figure]:
    return list(import_module(f"narrator.bench.{area}").measure())


def _table(figures: list[Figure]) -> Table:
    table = Table("Figure", "Measured", "Target", "", box=None)
    for figure in figures:
        bounds = (("at least", figure.at_least), ("at most", figure.at_most))
        target = ", ".join(f"{words} {bound:g}" for words, bound in bounds if bound is not None)
        verdict = "[green]met" if figure.met else "[red]missed"
        value = f"{figure.value:,.0f}" if figure.value >= 100 else f"{figure.value:.3g}"
        table.add_row(figure.name, f"{value} {figure.unit}", target, verdict if target else "")
    return table
