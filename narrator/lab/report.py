"""The lab's report: one HTML file that needs nothing else, or its plots alone."""

from base64 import b64encode
from collections.abc import Sequence
from html import escape
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from narrator.engine.errors import Refusal, listed
from narrator.engine.game import Game
from narrator.engine.house_rules import changed_rules, read_rules
from narrator.lab.results import CAVEAT, Figures, measures

PICTURES, PAGES = (".png", ".svg"), (".html", ".htm")

_STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; color: #160e24; max-width: 72rem; margin: 2rem auto;
  padding: 0 1rem }
img { max-width: 100% }
div { overflow-x: auto }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th, td { padding: .4rem .6rem; border-bottom: 1px solid #ddd; text-align: right }
td { white-space: nowrap }
th:first-child { text-align: left }
small { display: block; font-weight: normal; color: #555 }
"""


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
    picture = b64encode(plot(game.name, rows, "svg")).decode()
    headings = "".join(f"<th>{escape(one.heading)}</th>" for one in measures(game.name, rows[0]))
    title = f"{escape(game.title)} in the lab"
    page = f"""<!doctype html>
<html lang="en-GB">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>{_STYLE}</style>
<h1>{title}</h1>
<p>Bots played {rows[0].games:,} games for each row, from seed {seed}. {CAVEAT}</p>
<img alt="Plots of the figures in the table below" src="data:image/svg+xml;base64,{picture}">
<div><table>
<tr><th>Rules</th><th>Players</th>{headings}</tr>
{"".join(_table_row(game, row) for row in rows)}</table></div>
<p>“Never played” is the share of players who got through a game without playing a card.</p>
</html>
"""
    path.write_text(page, encoding="utf-8")


def _table_row(game: Game[Any], row: Figures) -> str:
    rules = " · ".join(changed_rules(read_rules(game.rules, row.rules)))
    cells = "".join(f"<td>{cell}</td>" for cell in (row.players, *measures(game.name, row)))
    return f"<tr><th>{escape(row.label)}<small>{escape(rules)}</small></th>{cells}</tr>\n"
