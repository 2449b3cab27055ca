"""Draws Capetown's cast for the manual: python docs/pictures/cast.py

With a file and some names, it draws those instead, over their silhouettes, to check new parts:
python docs/pictures/cast.py sheet.png "Granny Thunder" "Major Muddle"
"""

import math
import sys
from collections.abc import Sequence
from pathlib import Path

import pygame
from PIL import Image

from narrator.games.capetown.looks import look_of
from narrator.games.capetown.pack.builtin import built_in
from narrator.games.capetown.pack.emblems import with_emblems
from narrator.games.capetown.rules.content import Identity
from narrator.graphics import look
from narrator.graphics.puppets import POSES
from narrator.screen import puppets
from narrator.screen.canvas import Canvas

COLUMNS, WIDE, HIGH, TALL = 6, 330, 400, 290


def sheet(cast: Sequence[Identity], scale: float, silhouettes: bool = False) -> pygame.Surface:
    rows = math.ceil(len(cast) / COLUMNS)
    below = rows * HIGH / 3 if silhouettes else 0
    canvas = Canvas.blank(scale, COLUMNS * WIDE, rows * HIGH + 20 + below)
    canvas.surface.fill(look.PAPER)
    font = pygame.Font(look.HEADLINE_FONT, round(26 * scale))
    for number, identity in enumerate(cast):
        row, column = divmod(number, COLUMNS)
        x, ground = (column + 0.5) * WIDE, (row + 1) * HIGH - 40
        drawn = look_of(identity)
        figure = puppets.still(scale, drawn, POSES[drawn.stance], TALL)
        canvas.put(figure, (x, ground - TALL / 2))
        name = font.render(identity.name.upper(), True, look.INK)
        canvas.put(Canvas(name, scale), (x, ground + 30))
        if silhouettes:
            shadow = puppets.still(scale, drawn, POSES[drawn.stance], TALL / 3).copy()
            shadow.surface.fill("black", special_flags=pygame.BLEND_RGB_MULT)
            canvas.put(shadow, (x, rows * HIGH + 20 + (row + 0.5) * HIGH / 3))
    return canvas.surface


if __name__ == "__main__":
    pygame.font.init()
    if names := sys.argv[2:]:
        named = [Identity(name, "evil" if n % 2 else "good") for n, name in enumerate(names)]
        pygame.image.save(sheet(with_emblems(named), 1, silhouettes=True), sys.argv[1])
    else:
        cast = sheet(built_in().cast, 0.7)
        picture = Image.frombytes("RGB", cast.size, pygame.image.tobytes(cast, "RGB"))
        picture.quantize(method=Image.Quantize.FASTOCTREE).save(Path(__file__).with_suffix(".png"))
