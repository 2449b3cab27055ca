"""The last picture of a game: who was who, and what the detective made of it."""

import math

from narrator.games.capetown.rules.public import CapetownView
from narrator.games.capetown.scenes import cards
from narrator.games.capetown.scenes.caped import figure
from narrator.graphics.look import GOLD, PAPER, TEAM_COLOURS
from narrator.screen.canvas import Canvas, drawn_once
from narrator.screen.lettering import PITCH, SMALLEST, fits, headline, text
from narrator.screen.props import SHADOW, caption, plate
from narrator.screen.shot import Shot
from narrator.screen.tags import badge

FINDING = 6.0
"""Seconds for which each of the detective's findings is shown."""
_TOP = 326
_ROWS = 4
_INSET = 22
_BADGE = 58
_TWO_LINES = 2 * SMALLEST * PITCH + 1


def draw(shot: Shot[CapetownView], result: str, start: float) -> None:
    view = shot.view
    shot.slam(headline(shot.scale, result, 132, 1200, 0, GOLD, 1.5), (shot.middle, 240), start)
    bottom = shot.safe.bottom
    if found := findings(view):
        words = found[int((shot.time - start) / FINDING) % len(found)]
        note = caption(shot.scale, words, 44, shot.safe.width, 120)
        shot.pop(note, (shot.middle, bottom - 60), start + 1.1)
        bottom -= 130

    sides = _sides(view)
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
            name, known = view.players[seat].name, view.players[seat].identity
            role = cards.who(view, known) if known else "went home"
            sprite = _portrait(shot.scale, seat, name, role, width - 16, height - 14)
            shot.pop(sprite, (x, y), entrance)


def _on_one_line(view: CapetownView, room: float) -> bool:
    return all(fits(player.name, room - _BADGE) for player in view.players)


def _sides(view: CapetownView) -> tuple[list[int], list[int]]:
    """Heroes' seats and villains', with any that have no team wherever there is room."""
    teams = [player.team for player in view.players]
    seats = sorted(range(len(teams)), key=lambda seat: ("good", None, "evil").index(teams[seat]))
    split = max(teams.count("good"), min(len(teams) // 2, len(teams) - teams.count("evil")))
    return seats[:split], seats[split:]


def secret_note(view: CapetownView, player: str) -> str | None:
    """How well one player kept their secret."""
    for secret in view.findings.secrets if view.findings else ():
        if secret.player != player:
            continue
        if secret.provable_since is None:
            return "Nobody could have proved it!"
        return f"Provable since round {max(secret.provable_since, 1)}"
    return None


def findings(view: CapetownView) -> list[str]:
    if not (found := view.findings):
        return []
    lines = []
    if kept := found.best_kept:
        lines.append(f"Best-kept secret: {kept.player} as {kept.identity}.")
    if guess := found.luckiest:
        odds = f"odds of {max(round(100 * guess.odds), 1)}%"
        lines.append(f"Luckiest guess: {guess.accuser} named {guess.identity}, on {odds}.")
    if provable := sum(secret.provable_since is not None for secret in found.secrets):
        lines.append(f"A perfect memory could have proved {provable} of {len(found.secrets)}.")
    return lines


@drawn_once
def _portrait(
    scale: float, seat: int, name: str, role: cards.Who | str, width: float, height: float
) -> Canvas:
    """A player and who they were or, if they were nobody, why."""
    left, right = SHADOW + _INSET + 0.0, SHADOW + width - _INSET
    lines = _TWO_LINES if height >= 200 else 0
    wraps = height >= 160 and not fits(name, right - left - _BADGE)
    if isinstance(role, str):
        sheet = plate(scale, width, height, PAPER)
    else:
        role, team, emblem = role
        sheet = cards.team_plate(scale, team, width, height, cards.pale(team))
        pictured = height > 170 and width > 500
        size = (height - 30) * 0.85 if pictured else min(height - 30, width * 0.2) + 4
        room = right - left - size
        if width > 380 and fits(role, room, lines) and fits(name, room - _BADGE, lines):
            if pictured:
                picture = figure(scale, height - 30, TEAM_COLOURS[team], "cheer", emblem, False)
            else:
                picture = cards.crest(scale, team, emblem, size - 4)
            sheet.put(picture, (left + size / 2 - 6, sheet.height / 2))
            left += size
    naming = _TWO_LINES if wraps else lines
    player = text(scale, name, min(height * 0.38, 62), right - left - _BADGE, naming)
    under = text(scale, role, min(height * 0.32, 54), right - left, lines)
    y, spacing = sheet.height / 2, min(height * 0.22, 50)
    sheet.put(badge(scale, seat), (left + 26, y - spacing))
    sheet.put(player, (left + _BADGE + player.width / 2, y - spacing))
    sheet.put(under, (left + under.width / 2, y + spacing + 2))
    return sheet
