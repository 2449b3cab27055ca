"""The score sheet: enough to finish a game with a pencil."""

from narrator.engine.words import marked, tr
from narrator.games.capetown.kit.faces import PURPLE
from narrator.games.capetown.rules.commands import Rules
from narrator.games.capetown.words import TEAM_ICONS
from narrator.graphics.look import INK, TEAM_COLOURS
from narrator.printing import sheets
from narrator.printing.document import Document
from narrator.printing.lettering import HEADLINE
from narrator.printing.pen import LEFT, Box, Pen, tint

_ROUNDS_A_SHEET = 12
_FEWEST_SEATS = 12
_FLAP = 30
"""The flap, from the fold to the paper's edge, is as wide as the column that it covers."""
_NAMES = 42
_TOTALS = (
    (marked("Heroes’ Actions"), "good"),
    (marked("Villains’ Actions"), "evil"),
    (marked("Heroes’ score"), "good"),
    (marked("Villains’ score"), "evil"),
)


def score_sheets(document: Document, rules: Rules, seats: int) -> None:
    for first in range(1, rules.rounds + 1, _ROUNDS_A_SHEET):
        rounds = range(first, min(first + _ROUNDS_A_SHEET, rules.rounds + 1))
        with document.sheet() as pen:
            fold = document.width - _FLAP
            area = document.area._replace(width=fold - document.area.x - 2)
            room = sheets.banner(pen, area, "Capetown", tr("Score sheet"), PURPLE)
            table = Box(room.x, room.y - 2, fold - room.x - _FLAP, room.height - 58)
            _table(pen, table, rounds, rules, max(seats, _FEWEST_SEATS))
            sheets.sections(pen, Box(room.x, table.bottom + 5, room.width, 58), _advice(), 3.6)
            pen.line((fold, 0), (fold, document.height), 0.4, INK, dash=2)
            with pen.at(fold + 6, document.height / 2, turn=90):
                pen.text(tr("Fold this flap forwards, over the hands"), (0, 0), 4.6)


def _advice() -> list[sheets.Section]:
    before = tr(
        "Write down each player’s hand, and fold the flap over it. The Pi knows the hands too, "
        "but cannot tell you once it is dead."
    )
    without = tr(
        "Switch it off and on: it comes back in the same round. If it does not, copy the round "
        "and the score from the phone, and play on here. Read an event from the list, take one "
        "card from whoever stands, mix the cards, and set the Patrols aside. More Actions scores "
        "1; a tie goes to the team whose sign is over the round. Read out the names. Judge an "
        "accusation under the flap, or by a private look at the accused’s cards. Right: they are "
        "out and their team loses 1. Wrong: name the accuser’s team, which loses 1."
    )
    return [
        ("pen", tr("Before round 1"), before),
        ("plug-circle-xmark", tr("If the Pi dies"), without),
    ]


def _table(pen: Pen, table: Box, rounds: range, rules: Rules, seats: int) -> None:
    height = table.height / (2 + seats + len(_TOTALS))
    width = (table.width - _NAMES) / len(rounds)

    def row(number: int, rows: int = 1) -> Box:
        return Box(table.x, table.y + number * height, table.width, rows * height)

    for number, (label, team) in enumerate(_TOTALS, 2 + seats):
        pen.box(row(number), tint(TEAM_COLOURS[team], 0.14), 0.2)
        pen.fit(tr(label), row(number)._replace(width=_NAMES).inset(1), 3.8, align=LEFT)
    for seat in range(1, seats + 1):
        pen.box(row(seat + 1)._replace(width=table.width + _FLAP - 2), None, 0.2)
        pen.text(str(seat), (table.x + 4, row(seat + 1).centre[1]), 4.2, HEADLINE)
    for column, number in enumerate(rounds):
        x = table.x + _NAMES + column * width
        nature = "evil" if (number % 2 == 1) == (rules.first_event == "evil") else "good"
        pen.line((x, table.y), (x, table.bottom))
        pen.icon(TEAM_ICONS[nature], (x + width / 2, row(0).centre[1] + 0.6), 4.4)
        pen.text(str(number), (x + width / 2, row(1).centre[1]), 4.6, HEADLINE)
    _heading(pen, row(0, 2)._replace(width=_NAMES), tr("Players"), tr("Tick who stands"))
    hands = Box(table.right, table.y, _FLAP - 2, (2 + seats) * height)
    _heading(pen, hands._replace(height=2 * height), tr("Hands"), tr("Secret!"))
    for frame in (table, hands, row(2, seats)):
        pen.box(frame, None, 0.6)


def _heading(pen: Pen, box: Box, heading: str, hint: str) -> None:
    x, y = box.centre
    pen.text(heading, (x, y - 2), 5, HEADLINE, width=box.width - 3)
    pen.text(hint, (x, y + 3), 3, width=box.width - 3)
