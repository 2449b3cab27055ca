"""The day on one page, for a funder. It is never given a name."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import NamedTuple

from babel.dates import format_date

from narrator.engine.festival import Festival
from narrator.engine.words import spoken, tr, trn
from narrator.graphics.look import GOLD, INK, PAPER, TEAM_COLOURS, Colour, seat_colour
from narrator.printing import sheets
from narrator.printing.document import pdf
from narrator.printing.lettering import HEADLINE, PLAIN
from narrator.printing.pen import GREY, LEFT, Box, Pen, tint

_MOST_LABELLED = 24
_UNTIMED = "\N{EN DASH}"


class Played(NamedTuple):
    title: str
    began: datetime | None
    players: int
    seconds: int | None


def report_pdf(games: Sequence[Played], left_out: int, festival: Festival) -> bytes:
    """`games` are the finished ones, in order. The rest were practices, or were not finished."""
    title = tr("The day in figures")
    with pdf(title) as document, document.page() as pen:
        area = sheets.banner(pen, document.area, title, _dates(games), TEAM_COLOURS["good"])
        if festival.heading or festival.logo:
            _festival(pen, area._replace(height=24), festival)
            area = area._replace(y=area.y + 28, height=area.height - 28)
        _totals(pen, area._replace(height=44), games)
        kinds = {game.title: None for game in games}
        colours = {kind: seat_colour(number) for number, kind in enumerate(kinds)}
        y = _table(pen, area._replace(y=area.y + 52), games, colours)
        _chart(pen, Box(area.x, y + 8, area.width, area.bottom - y - 36), games, colours)
        notes = Box(area.x, area.bottom - 16, area.width, 16)
        pen.fit(_notes(games, left_out), notes, 3.4, PLAIN, LEFT)
    return document.data


def _dates(games: Sequence[Played]) -> str:
    def written(day: date) -> str:
        return format_date(day, "long", spoken().locale)

    if not (days := sorted({game.began.date() for game in games if game.began})):
        return tr("Date unknown") if games else tr("No finished games")
    if len(days) == 1:
        return written(days[0])
    return tr("{first} to {last}", first=written(days[0]), last=written(days[-1]))


def _festival(pen: Pen, box: Box, festival: Festival) -> None:
    pen.photo(festival.logo, box._replace(width=30))
    pen.fit(festival.heading, box._replace(x=box.x + 34, width=box.width - 68), 9, HEADLINE)


def _headings() -> tuple[str, str, str]:
    return tr("Games"), tr("Players"), tr("Minutes of play")


def _figures(games: Sequence[Played]) -> tuple[str, str, str]:
    timed = [round(game.seconds / 60) for game in games if game.seconds is not None]
    minutes = str(sum(timed)) if timed or not games else _UNTIMED
    return str(len(games)), str(sum(game.players for game in games)), minutes


def _totals(pen: Pen, box: Box, games: Sequence[Played]) -> None:
    step = (box.width + 5) / 3
    for place, (heading, figure) in enumerate(zip(_headings(), _figures(games), strict=True)):
        tile = Box(box.x + place * step, box.y, step - 5, box.height)
        pen.box(tile, PAPER, corner=3)
        pen.title(figure, (tile.centre[0], tile.y + 18), min(24, 76 / len(figure)), GOLD)
        pen.fit(heading, Box(tile.x + 2, tile.bottom - 12, tile.width - 4, 9), 6, HEADLINE)


def _table(pen: Pen, area: Box, games: Sequence[Played], colours: dict[str, Colour]) -> float:
    """A line for each kind of game. It says where it ends."""
    width, y = area.width / 4, area.y
    for column, heading in enumerate(_headings(), 1):
        pen.fit(heading, Box(area.x + column * width, y, width, 7), 4.4, HEADLINE)
    for kind, colour in colours.items():
        y += 9
        pen.line((area.x, y - 1), (area.right, y - 1), 0.3, GREY)
        pen.disc((area.x + 3, y + 3.5), 2.6, colour, 0.4)
        pen.fit(kind, Box(area.x + 8, y, width - 8, 7), 5, align=LEFT)
        for column, figure in enumerate(_figures([g for g in games if g.title == kind]), 1):
            pen.fit(figure, Box(area.x + column * width, y, width, 7), 5)
    return y + 9


def _chart(pen: Pen, box: Box, games: Sequence[Played], colours: dict[str, Colour]) -> None:
    if not games:
        return
    pen.fit(tr("Players in each game"), box._replace(height=7), 5.5, HEADLINE, LEFT)
    base, step = box.bottom - 10, min(30, box.width / len(games))
    most = max(game.players for game in games)
    unit = (box.height - 26) / most
    if len(games) > _MOST_LABELLED:
        top = base - unit * most
        pen.line((box.x, top), (box.right, top), 0.3, GREY, dash=1)
        pen.text(str(most), (box.x, top - 3), 4.5, align=LEFT)
    for place, game in enumerate(games):
        bar = Box(box.x + (place + 0.12) * step, base, step * 0.76, -unit * game.players)
        pen.box(bar, tint(colours[game.title], 0.9), min(0.5, step / 12))
        if len(games) <= _MOST_LABELLED:
            label = Box(bar.x, base + 1, bar.width, 4.5)
            pen.fit(str(game.players), label._replace(y=bar.bottom - 5.5), 4.5)
            pen.fit(f"{game.began:%H:%M}" if game.began else _UNTIMED, label, 3.6)
            if game.seconds is not None:
                minutes = tr("{minutes} min", minutes=round(game.seconds / 60))
                pen.fit(minutes, label._replace(y=base + 5.5), 3.2, PLAIN)
    pen.line((box.x, base), (box.right, base), 0.6, INK)


def _notes(games: Sequence[Played], left_out: int) -> str:
    notes = [tr("Someone who played in two games is counted twice. Setting up is not timed.")]
    if untimed := sum(game.seconds is None for game in games):
        notes.append(trn("{count} game was not timed.", "{count} games were not timed.", untimed))
    if left_out:
        notes.append(
            trn(
                "{count} practice or unfinished game is left out.",
                "{count} practice or unfinished games are left out.",
                left_out,
            )
        )
    return " ".join(notes)
