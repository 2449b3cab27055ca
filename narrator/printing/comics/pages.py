"""Lays a comic out: as pages to print, as one picture to share, and as each player's keepsake."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import ceil
from typing import TypeVar

from narrator.engine.installed import GAMES
from narrator.engine.words import tr
from narrator.graphics.look import GOLD, PAPER, WHITE
from narrator.printing.comics import panels
from narrator.printing.comics.issue import Issue
from narrator.printing.comics.panels import FRAME, crowd, figure, picture, shout, tag, write
from narrator.printing.comics.story import Panel, Role, Story
from narrator.printing.document import MARGIN, pdf
from narrator.printing.lettering import HEADLINE, PLAIN
from narrator.printing.pen import LEFT, Box, Pen

MOST_PRINTED, MOST_IN_ONE_PICTURE = 44, 15
"""Panels."""

T = TypeVar("T")
Row = Callable[[Pen, Box], None]

_ROW, _GUTTER, _FOOT = 84, 3.5, 10
_ROWS_TO_A_PAGE = 3
_POSTER_WIDTH, _EDGE = 292, 6
_KEEPSAKE = (160, 200)
_MOST_BOWING = 16


def booklet(issue: Issue, story: Story) -> bytes:
    with pdf(_title(issue)) as document:
        rows = _rows(issue, story, story.highlights(MOST_PRINTED), 2)
        for page in _in_lots(rows, _ROWS_TO_A_PAGE):
            with document.page() as pen:
                _stack(pen, Box(MARGIN, MARGIN, document.area.width, 0), page, issue)
    return document.data


def poster(issue: Issue, story: Story) -> bytes:
    rows = _rows(issue, story, story.highlights(MOST_IN_ONE_PICTURE), 3)
    size = _POSTER_WIDTH, len(rows) * (_ROW + _GUTTER) + _FOOT + _EDGE
    with pdf(_title(issue), size) as document, document.page() as pen:
        _stack(pen, Box(0, 0, *size).inset(_EDGE), rows, issue)
    return document.data


def keepsakes(issue: Issue, story: Story) -> bytes:
    """A page for each role."""
    with pdf(_title(issue), _KEEPSAKE) as document:
        for role in story.roles:
            with document.page() as pen:
                _keepsake(pen, Box(0, 0, *_KEEPSAKE).inset(_EDGE), issue, story, role)
    return document.data


def _title(issue: Issue) -> str:
    return tr("{game}, issue {number}", game=GAMES[issue.view.game].title, number=issue.number)


def _in_lots(things: Sequence[T], most: int) -> Iterator[Sequence[T]]:
    return (things[first : first + most] for first in range(0, len(things), most))


def _rows(issue: Issue, story: Story, shown: Sequence[Panel], columns: int) -> list[Row]:
    return [
        partial(_cover, issue=issue, story=story),
        *(partial(_strip, strip=strip, story=story) for strip in _in_lots(shown, columns)),
        *(partial(_curtain_call, roles=roles) for roles in _in_lots(story.roles, _MOST_BOWING)),
    ]


def _stack(pen: Pen, area: Box, rows: Sequence[Row], issue: Issue) -> None:
    y = area.y
    for row in rows:
        row(pen, Box(area.x, y, area.width, _ROW))
        y += _ROW + _GUTTER
    _credit(pen, Box(area.x, y - 1, area.width, _FOOT - 2), issue)


def _credit(pen: Pen, box: Box, issue: Issue) -> None:
    credit = tr(
        "{credit} Icons: Font Awesome Free, CC BY 4.0.", credit=tr(GAMES[issue.view.game].credit)
    )
    write(pen, credit, box, 2.6, PLAIN)


def _cover(pen: Pen, box: Box, issue: Issue, story: Story) -> None:
    x = box.centre[0]
    with picture(pen, box, story.colour, story.backdrop) as ground:
        for side, actors in ((-1, story.left), (1, story.right)):
            reach = min(box.width / 2 - 4, 8 + 30 * len(actors))
            step = side * reach / max(len(actors), 1)
            for place, actor in reversed(list(enumerate(actors))):
                feet = x + side * 2 + step * (place + 0.5), ground - 2 * (place % 2) - 3
                figure(pen, actor, feet, min(43, 22 + abs(step)), mirrored=side > 0)
        pen.title(GAMES[issue.view.game].title, (x, box.y + 21), 22, GOLD, box.width - 60)
        _masthead(pen, box, issue)
    tag(pen, issue.result, (x, box.bottom - 3), box.width - 20, 5, PAPER)


def _masthead(pen: Pen, box: Box, issue: Issue) -> None:
    """The issue's number in one corner, the festival's logo in the other, and its name between."""
    label = tr("Practice game") if issue.practice else tr("Issue {number}", number=issue.number)
    corner = Box(box.x, box.y, 24, 10)
    pen.box(corner, WHITE, FRAME)
    write(pen, label, corner.inset(1.5), 4.6, HEADLINE)
    if issue.festival.heading:
        tag(pen, issue.festival.heading, (box.centre[0], box.y + 6), box.width - 58, 4.6)
    if issue.festival.logo:
        corner = Box(box.right - 26, box.y, 26, 26)
        pen.box(corner, WHITE, FRAME)
        pen.photo(issue.festival.logo, corner.inset(2))


def _strip(pen: Pen, box: Box, strip: Sequence[Panel], story: Story) -> None:
    step = (box.width + _GUTTER) / len(strip)
    for place, told in enumerate(strip):
        room = Box(box.x + place * step, box.y, step - _GUTTER, box.height)
        panels.panel(pen, room, told, story.backdrop)


def _curtain_call(pen: Pen, box: Box, roles: Sequence[Role]) -> None:
    tiers = 1 if len(roles) * 40 <= box.width else 2
    height = box.height / tiers
    for tier, lot in enumerate(_in_lots(roles, ceil(len(roles) / tiers))):
        width = box.width / len(lot)
        for place, role in enumerate(lot):
            _bow(pen, Box(box.x + place * width, box.y + tier * height, width, height), role)


def _bow(pen: Pen, box: Box, role: Role) -> None:
    foot = Box(box.x, box.bottom - 12, box.width, 12)
    with picture(pen, box._replace(height=box.height - 12), role.colour, None) as ground:
        height = min(ground - box.y - 1, box.width * 1.2)
        figure(pen, role.actor, (box.centre[0], ground), height)
    pen.box(foot, PAPER, FRAME)
    write(pen, role.player, Box(foot.x + 1, foot.y + 1, foot.width - 2, 5.4), 4.6, HEADLINE)
    write(pen, role.billing, Box(foot.x + 1, foot.y + 6.4, foot.width - 2, 4.8), 3.2)


def _keepsake(pen: Pen, area: Box, issue: Issue, story: Story, role: Role) -> None:
    top = area._replace(height=122)
    x = top.centre[0]
    with picture(pen, top, role.colour, story.backdrop) as ground:
        pen.burst((x, ground - 46), 42, PAPER, spikes=18)
        crowd(pen, [role.actor], (top.right, top.x), ground - 8, 76)
        half = top.width / 2 - (28 if issue.festival.logo else 6)
        shout(pen, role.player, Box(x - half, top.y + 12, 2 * half, 21), 20, GOLD)
        _masthead(pen, top, issue)
    tag(pen, role.billing, (x, top.bottom - 5), top.width - 10, 7.5)

    moment = Box(area.x, top.bottom + _GUTTER, 80, 56)
    panels.scene(pen, moment, role.moment, story.backdrop)
    words = Box(moment.right, moment.y, area.width - moment.width, moment.height)
    pen.box(words, PAPER, FRAME)
    room = words.inset(4)
    write(pen, tr("Best moment"), room._replace(height=7), 6.5, HEADLINE, LEFT)
    write(pen, role.moment.caption, room._replace(y=room.y + 8, height=32), 5.4, align=LEFT)
    write(pen, _title(issue), room._replace(y=room.bottom - 5, height=5), 3.4, align=LEFT)
    _credit(pen, Box(area.x, moment.bottom + 2, area.width, 8), issue)
