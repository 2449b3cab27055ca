"""The last picture of a game: who was who, and what the detective made of it."""

import math

from pygame import FRect

from narrator.engine.words import tr
from narrator.games.capetown.rules.public import CapetownView
from narrator.games.capetown.scenes import cards, company, figures
from narrator.graphics.abridging import abridged
from narrator.graphics.look import GOLD, PAPER
from narrator.screen import puppets
from narrator.screen.canvas import Canvas, drawn_once
from narrator.screen.lettering import PITCH, SMALLEST, fits, headline, text
from narrator.screen.props import SHADOW, caption, plate
from narrator.screen.puppets import Facing
from narrator.screen.shot import Shot
from narrator.screen.tags import badge

FINDING = 6.0
"""Seconds for which each of the detective's findings is shown."""
_TOP = 326
_ROWS = 4
_INSET = 22
_BADGE = 58
_PART = (64, 36, 110)
_TWO_LINES = 2 * SMALLEST * PITCH + 1


def draw(shot: Shot[CapetownView], result: str, start: float) -> None:
    found = findings(shot.view)
    bottom = shot.safe.bottom - (100 if found else 0)
    if not _photograph(shot, FRect(shot.safe.left, _TOP - 30, shot.safe.width, bottom - _TOP + 30)):
        _roll(shot, bottom - 10, start)
    shot.slam(headline(shot.scale, result, 132, 1200, 0, GOLD, 1.5), (shot.middle, 240), start)
    if found:
        words = found[int((shot.time - start) / FINDING) % len(found)]
        note = caption(shot.scale, words, 44, shot.safe.width, 120)
        shot.pop(note, (shot.middle, shot.safe.bottom - 44), start + 1.1)


def order(view: CapetownView) -> list[int]:
    """Seats, from the heroes' to the villains'."""
    teams = [player.team for player in view.players]
    return sorted(range(len(teams)), key=lambda seat: ("good", None, "evil").index(teams[seat]))


def _role(view: CapetownView, seat: int) -> cards.Who | str:
    known = view.players[seat].identity
    return cards.who(view, known) if known else tr("went home")


def _photograph(shot: Shot[CapetownView], area: FRect) -> bool:
    """The company, with both of everybody's names at their feet, if those all fit."""
    view, seats = shot.view, order(shot.view)
    names = [name for player in view.players for name in (player.name, player.identity) if name]

    def all_fit(width: int) -> bool:
        return all(fits(name, width - 30) for name in names)

    line = company.named_line(area, len(seats), 2, all_fit)
    if not all_fit(line.plate):
        return False
    company.boards(shot, line)
    company.curtains(shot, line.ground)
    roles = [_role(view, seat) for seat in seats]
    for place in line.back_to_front():
        if isinstance(role := roles[place], cards.Who):
            facing: Facing = 1 if role.team == "good" else -1
            name = "wave" if view.winner in (role.team, "draw") else "idle"
            look, feet = role.look.unmasked, line.feet(place)
            figures.acting_for(len(seats))(
                shot, look, feet, line.height, name, -place * 0.37, facing
            )
            company.pointer(shot, line, place, cards.pale(role.team))
    for place, (seat, role) in enumerate(zip(seats, roles, strict=True)):
        credit = _credit(shot.scale, view.players[seat].name, role, line.plate)
        shot.canvas.put(credit, line.label(place))
    return True


@drawn_once
def _credit(scale: float, name: str, role: cards.Who | str, width: float) -> Canvas:
    sheet = _plate(scale, role, width, company.PLATE - 4)
    x, y = sheet.centre
    part = role if isinstance(role, str) else role.name
    under = text(scale, part, SMALLEST, width - 30, 0, _PART)
    # Arabic letters hang lower than Latin ones.
    y = max(y - 5, min(y, sheet.height - 32 - under.height / 2))
    sheet.put(text(scale, name, 40, width - 30), (x, y - 25))
    sheet.put(under, (x, y + 24))
    return sheet


def _plate(scale: float, role: cards.Who | str, width: float, height: float) -> Canvas:
    if isinstance(role, str):
        return plate(scale, width, height, PAPER)
    return cards.team_plate(scale, role.team, width, height, cards.pale(role.team))


def _roll(shot: Shot[CapetownView], bottom: float, start: float) -> None:
    """A plate for each player, for a crowd or for long names."""
    view = shot.view
    sides, names = _sides(view), tuple(player.name for player in view.players)
    most = max(map(len, sides))
    room = shot.safe.width / 4 - 16 - 2 * _INSET
    narrow = all(fits(member.name, room) for member in view.cast) and _on_one_line(view, room)
    columns = 2 if most > _ROWS and narrow else 1
    most_rows = _ROWS if _on_one_line(view, room + shot.safe.width / 4) else _ROWS - 1
    if most > most_rows * columns:
        # Long names need the whole width, so the players take turns.
        most = math.ceil(most / 2)
        first = most * (int((shot.time - start) / FINDING) % 2)
        sides = sides[0][first:][:most], sides[1][first:][:most]
    rows = math.ceil(most / columns)
    width, height = min(shot.safe.width / columns / 2, 860), min((bottom - _TOP) / rows, 250)
    for side, seats in enumerate(sides):
        for number, seat in enumerate(seats):
            if shot.time < (entrance := start + 0.2 + 0.1 * number + 0.05 * side):
                break
            row, column = divmod(number, columns)
            x = shot.middle + width * (column + 0.5 + columns * (side - 1))
            y = (_TOP + bottom) / 2 + height * (row - (rows - 1) / 2)
            sprite = _portrait(shot.scale, seat, names, _role(view, seat), width - 16, height - 14)
            shot.pop(sprite, (x, y), entrance)


def _on_one_line(view: CapetownView, room: float) -> bool:
    return all(fits(player.name, room - _BADGE) for player in view.players)


def _sides(view: CapetownView) -> tuple[list[int], list[int]]:
    """Heroes' seats and villains', with any that have no team wherever there is room."""
    teams, seats = [player.team for player in view.players], order(view)
    split = max(teams.count("good"), min(len(teams) // 2, len(teams) - teams.count("evil")))
    return seats[:split], seats[split:]


def secret_note(view: CapetownView, player: str) -> str | None:
    """How well one player kept their secret."""
    for secret in view.findings.secrets if view.findings else ():
        if secret.player != player:
            continue
        if secret.provable_since is None:
            return tr("Nobody could have proved it!")
        return tr("Provable since round {number}", number=max(secret.provable_since, 1))
    return None


def findings(view: CapetownView) -> list[str]:
    if not (found := view.findings):
        return []
    lines = []
    if kept := found.best_kept:
        lines.append(
            tr(
                "Best-kept secret: {player} as {identity}.",
                player=kept.player,
                identity=kept.identity,
            )
        )
    if guess := found.luckiest:
        lines.append(
            tr(
                "Luckiest guess: {player} named {identity}, on odds of {percent}%.",
                player=guess.accuser,
                identity=guess.identity,
                percent=max(round(100 * guess.odds), 1),
            )
        )
    if some := sum(secret.provable_since is not None for secret in found.secrets):
        total = len(found.secrets)
        lines.append(
            tr("A perfect memory could have proved {some} of {total}.", some=some, total=total)
        )
    return lines


@drawn_once
def _portrait(
    scale: float,
    seat: int,
    names: tuple[str, ...],
    role: cards.Who | str,
    width: float,
    height: float,
) -> Canvas:
    """A player and who they were or, if they were nobody, why."""
    name, left, right = names[seat], SHADOW + _INSET + 0.0, SHADOW + width - _INSET
    lines = _TWO_LINES if height >= 200 else 0
    wraps = height >= 160 and not fits(name, right - left - _BADGE)
    sheet = _plate(scale, role, width, height)
    if not isinstance(role, str):
        role, _, look = role
        size = min(height - 20, width * 0.24)
        room = right - left - size + 10
        if fits(role, room, lines) and fits(name, room - _BADGE, lines):
            sheet.put(
                puppets.face(scale, look.unmasked, size), (left + size / 2 - 12, sheet.height / 2)
            )
            left += size - 10
    naming = right - left - _BADGE, _TWO_LINES if wraps else lines
    name = abridged(name, names, lambda form: fits(form, *naming))
    player = text(scale, name, min(height * 0.38, 62), *naming)
    under = text(scale, role, min(height * 0.32, 54), right - left, lines)
    y, spacing = sheet.height / 2, min(height * 0.22, 50)
    sheet.put(badge(scale, seat), (left + 26, y - spacing))
    sheet.put(player, (left + _BADGE + player.width / 2, y - spacing))
    sheet.put(under, (left + under.width / 2, y + spacing + 2))
    return sheet
