"""Remakes Panlids' picture from real frames: `python docs/pictures/panlids.py`."""

from pathlib import Path

import pygame
from PIL import Image

from narrator.bench.performance import Performance
from narrator.screen.painter import paint

PLAYERS = ["Ada", "Bo", "Søren", "Ji-woo", "Kwame", "Zoë", "Priya", "Łucja"]
WIDTH, HEIGHT, GUTTER = 800, 450, 8


def main() -> None:
    game = Performance("panlids", len(PLAYERS))
    for number, name in zip(game.players, PLAYERS, strict=True):
        game.do("rename", player=number, to=name)
    game.do("start", player="Ada")
    game.do("attack", player="Ada", target="Bo", card="machete", tokens=3)
    duel = game.do("counter", player="Bo", card="shotgun", tokens=6)
    game.do("die", player="Ada")
    game.do("choose", player="Bo", next="Søren")
    game.do("attack", player="Søren", target="Zoë", card="machete", tokens=7)
    block = game.do("defend", player="Zoë", card="pan_lid")
    rise = game.do("resurrect", player="Ada")

    sheet = Image.new("RGB", (2 * WIDTH + GUTTER, 2 * HEIGHT + GUTTER), "white")
    for n, (show, time) in enumerate([(duel, 2.5), (block, 0.74), (block, 6), (rise, 6)]):
        surface = pygame.Surface((2 * WIDTH, 2 * HEIGHT), 0, 32)
        paint(surface, show, time)
        frame = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
        sheet.paste(frame.reduce(2), (n % 2 * (WIDTH + GUTTER), n // 2 * (HEIGHT + GUTTER)))
    sheet.save(Path(__file__).with_suffix(".png"), optimize=True)


if __name__ == "__main__":
    main()
