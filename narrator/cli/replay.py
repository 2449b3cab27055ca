"""`narrator replay`: plays a record back."""

import re
from collections.abc import Callable
from pathlib import Path

import click
import msgspec

from narrator.engine.errors import Malformed, Refusal, quote
from narrator.engine.table import Snapshot, Table
from narrator.files.records import read_record
from narrator.graphics import album
from narrator.show.stage import Stage
from narrator.store.journal import Journal

SMALLEST, LARGEST = (320, 240), (3840, 2160)


def _size(ctx: click.Context, param: click.Parameter, text: str) -> tuple[int, int]:
    if match := re.fullmatch(r"\s*([0-9]{1,5})\s*[xX×]\s*([0-9]{1,5})\s*", text):
        width, height = int(match[1]), int(match[2])
        if SMALLEST[0] <= width <= LARGEST[0] and SMALLEST[1] <= height <= LARGEST[1]:
            return width, height
    raise Malformed(f"--size cannot be {quote(text)}: give WxH, from 320x240 to 3840x2160.")


@click.command("replay")
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print the public view after each command.")
@click.option(
    "--frames",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Save the settled screen after each command.",
)
@click.option("--size", default="1280x720", callback=_size, metavar="WxH", show_default=True)
def command(file: Path, as_json: bool, frames: Path | None, size: tuple[int, int]) -> None:
    """Play a record back, going on past any command that is refused."""
    album.open_in(file.parent)
    table = Table(Journal(), new_seed=lambda: 0)
    save_frame = _frame_saver(table, frames, size) if frames else None
    played = refused = 0
    for line, raw in read_record(file):
        played += 1
        answer: dict[str, object] = {"ok": True}
        try:
            table.submit(raw)
        except (Refusal, Malformed) as error:
            refused += 1
            answer = {"ok": False, "error": str(error)}
            if not as_json:
                click.echo(f"{file}, line {line}: {error}", err=True)
        if as_json:
            public = msgspec.Raw(table.snapshot.public_json())
            click.echo(msgspec.json.encode({**answer, "public": public}))
        if save_frame:
            save_frame(played)
    if not played:
        click.echo(f"{file} holds no commands.", err=True)
    elif not as_json:
        click.echo(f"Commands: {played}. Refused: {refused}. {_standing(table.snapshot)}")
    raise SystemExit(1 if refused else 0)


def _frame_saver(table: Table, folder: Path, size: tuple[int, int]) -> Callable[[int], None]:
    from narrator.screen.stills import Stills  # pygame is slow to import, and only frames need it

    folder.mkdir(parents=True, exist_ok=True)
    stills, stage = Stills(size), Stage(clock=lambda: 0.0)

    def save(number: int) -> None:
        stage.present(table.snapshot.public, fresh=False)
        stills.save(stage.show, folder / f"{number:04}.png")

    return save


def _standing(snapshot: Snapshot) -> str:
    if snapshot.match is None or snapshot.public is None:
        return "No game was started."
    title = snapshot.match.game.title
    if snapshot.public.winner:
        return f"{title} is over. Result: {snapshot.public.winner}."
    return f"{title} is unfinished, in the phase “{snapshot.public.phase}”."
