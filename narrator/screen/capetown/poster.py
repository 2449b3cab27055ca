"""The last picture of a game: who was who, and what the detective made of it."""

import math

from narrator.games.capetown.public import CapetownView
from narrator.look import GOLD, PAPER, TEAM_COLOURS
from narrator.screen.canvas import Canvas, drawn_once
from narrator.screen.capetown import cards
from narrator.screen.figures import figure
from narrator.screen.lettering import headline, text
from narrator.screen.props import SHADOW, badge, caption, plate
from narrator.screen.shot import Shot

FINDING = 6.0
"""Seconds for which each of the detective's findings is shown."""
_TOP = 318


def draw(shot: Shot[CapetownView], result: str, start: float) -> None:
    view = shot.view
    shot.slam(headline(shot.scale, result, 140, 1200, 0, GOLD, 1.5), (shot.middle, 240), start)
    bottom = shot.safe.bottom
    if found := findings(view):
        words = found[int((shot.time - start) / FINDING) % len(found)]
        note = caption(shot.scale, words, 44, shot.safe.width, 120)
        shot.pop(note, (shot.middle, bottom - 60), start + 1.1)
        bottom -= 130

    seats = sorted(range(len(view.players)), key=lambda s: view.players[s].team or "", reverse=True)
    rows = 2 if len(seats) <= 6 else 3 if len(seats) <= 9 else 4
    columns = math.ceil(len(seats) / rows)
    rows = math.ceil(len(seats) / columns)
    width, height = min(shot.safe.width / columns, 700), min((bottom - _TOP) / rows, 250)
    for number, seat in enumerate(seats):
        player = view.players[seat]
        column, row = divmod(number, rows)
        x = shot.middle + width * (column - (columns - 1) / 2)
        y = (_TOP + bottom) / 2 + height * (row - (rows - 1) / 2)
        identity = cards.who(view, player.identity) if player.identity else None
        otherwise = "went home" if player.name in view.left else "had no hand"
        sprite = _portrait(
            shot.scale, seat, player.name, identity, otherwise, width - 16, height - 14
        )
        shot.pop(sprite, (x, y), start + 0.2 + 0.05 * number)


def secret_note(view: CapetownView, player: str) -> str | None:
    """How well one player kept their secret."""
    for secret in view.findings.secrets if view.findings else ():
        if secret.player == player and secret.provable_since is not None:
            return f"Provable since round {secret.provable_since}"
        if secret.player == player:
            return "Nobody could have proved it!"
    return None


def findings(view: CapetownView) -> list[str]:
    if not (found := view.findings):
        return []
    lines = []
    if kept := found.best_kept:
        lines.append(f"Best-kept secret: {kept.player} as {kept.identity}.")
    if guess := found.luckiest:
        odds = f"a {max(round(100 * guess.odds), 1)}% chance"
        lines.append(f"Luckiest guess: {guess.accuser} named {guess.identity}, on {odds}.")
    if provable := sum(secret.provable_since is not None for secret in found.secrets):
        lines.append(f"A perfect memory could have proved {provable} of {len(found.secrets)}.")
    return lines


@drawn_once
def _portrait(
    scale: float,
    seat: int,
    name: str,
    identity: cards.Who | None,
    otherwise: str,
    width: float,
    height: float,
) -> Canvas:
    left, right = SHADOW + 22.0, SHADOW + width - 22
    if identity is None:
        sheet = plate(scale, width, height, PAPER)
    else:
        _, team, emblem = identity
        sheet = cards.team_plate(scale, team, width, height, cards.pale(team))
        if height > 170 and width > 500:
            picture = figure(scale, height - 30, TEAM_COLOURS[team], "cheer", emblem, False)
            size = picture.width * 0.8
        else:
            size = min(height - 30, width * 0.22)
            picture = cards.crest(scale, team, emblem, size)
        sheet.put(picture, (left + size / 2 - 4, sheet.height / 2))
        left += size
    y, spacing = sheet.height / 2, min(height * 0.21, 40)
    player = text(scale, name, 58, right - left - 58)
    sheet.put(badge(scale, seat), (left + 26, y - spacing))
    sheet.put(player, (left + 58 + player.width / 2, y - spacing))
    role = text(scale, identity.name if identity else otherwise, 46, right - left)
    sheet.put(role, (left + role.width / 2, y + spacing + 2))
    return sheet
