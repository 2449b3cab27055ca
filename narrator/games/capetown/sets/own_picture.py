"""An event's own picture, on two posts. Its fate shows around it, since nothing may cover it."""

import math

from narrator.graphics import album, boards

_INKED = 'stroke="#160e24" stroke-width="3.2" stroke-linejoin="round"'
_MIDDLE = 120, 96
_PUFFS = ((34, 40, 26), (70, 14, 24), (118, 10, 22), (170, 20, 28), (214, 56, 26))


def own_picture(photo: str, fate: str) -> str:
    width, height = album.fitted(photo, 196, 140)
    x, y = _MIDDLE
    posts = "".join(
        f'<rect x="{x + side * width / 3 - 5:.1f}" y="{y + 20}" width="10" height="{180 - y}" '
        f'fill="#a8683a" {_INKED}/>'
        for side in (-1, 1)
    )
    board = boards.board(photo, x - width / 2, y - height / 2, width, height, fate == "ruined")
    if fate == "ruined":
        return f'{_smoke()}{posts}<g transform="translate(0 8) rotate(11 {x} {y})">{board}</g>'
    return (_burst() if fate == "saved" else "") + posts + board


def _burst() -> str:
    corners = ((n * math.tau / 40, 0.84 if n % 2 else 1) for n in range(40))
    points = " ".join(
        f"{_MIDDLE[0] + 128 * far * math.cos(angle):.0f},{90 + 104 * far * math.sin(angle):.0f}"
        for angle, far in corners
    )
    return f'<polygon points="{points}" fill="#ffd23c" {_INKED}/>'


def _smoke() -> str:
    return "".join(
        f'<circle cx="{x}" cy="{y}" r="{radius}" fill="#8d86a3" {_INKED}/>'
        for x, y, radius in _PUFFS
    )
