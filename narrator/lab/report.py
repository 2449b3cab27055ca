"""The lab's report: one HTML file that needs nothing else, or its plots alone."""

from base64 import b64encode
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader

from narrator.engine.errors import Refusal
from narrator.engine.game import Game
from narrator.engine.house_rules import changed_rules, read_rules
from narrator.engine.words import listed
from narrator.lab.results import CAVEAT, Figures, measures

PICTURES, PAGES = (".png", ".svg"), (".html", ".htm")


def check_report(path: Path) -> None:
    """Refuses a report that could not be written, before the wait for its games."""
    if path.suffix.lower() not in (*PAGES, *PICTURES):
        raise Refusal(f"A report’s name must end in {listed((PAGES[0], *PICTURES), 'or')}: {path}.")
    if not path.parent.is_dir():
        raise Refusal(f"Cannot write {path}: there is no folder {path.parent}.")
    if find_spec("matplotlib") is None:
        raise Refusal(
            "A report needs matplotlib: in narrator’s folder, run pip install '.[plots]'."
        )


def write_report(path: Path, game: Game[Any], rows: Sequence[Figures], seed: int) -> None:
    from narrator.lab.plots import plot  # matplotlib is an extra

    if (suffix := path.suffix.lower()) in PICTURES:
        path.write_bytes(plot(game.name, rows, suffix[1:]))
        return
    templates = Environment(loader=PackageLoader("narrator.lab", ""), autoescape=True)
    page = templates.get_template("report.html").render(
        title=game.title,
        games=rows[0].games,
        seed=seed,
        caveat=CAVEAT,
        picture=b64encode(plot(game.name, rows, "svg")).decode(),
        measures=measures(game.name, rows[0]),
        rows=[
            (row, changed_rules(read_rules(game.rules, row.rules)), measures(game.name, row))
            for row in rows
        ],
    )
    path.write_text(page, encoding="utf-8")
