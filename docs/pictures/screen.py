"""Remakes the README's pictures from real frames: `python docs/pictures/screen.py`."""

from pathlib import Path

import pygame
from PIL import Image

from narrator.bench.screen import Rehearsal
from narrator.screen.painter import paint
from narrator.show.stage import Show

HERE = Path(__file__).parent
PLAYERS = ["Ada", "Bo", "Søren", "Ji-woo", "Kwame", "Zoë", "Priya", "Łucja"]
GIF_SIZE = (720, 405)
STEP = 0.08


def picture(show: Show, time: float, size: tuple[int, int]) -> Image.Image:
    surface = pygame.Surface(size, 0, 32)
    paint(surface, show, time)
    return Image.frombytes("RGB", size, pygame.image.tobytes(surface, "RGB"))


def play_round(game: Rehearsal, actions: list[str], patrols: list[str]) -> Show:
    game.do("start_round")
    for player in actions + patrols:
        game.do("hand_in", player=player, card="action" if player in actions else "patrol")
    return game.do("reveal")


def save_animation(show: Show, path: Path) -> None:
    times = [STEP * number for number in range(4, round(show.act.length / STEP) + 1)]
    frames = [picture(show, time, (1920, 1080)).resize(GIF_SIZE) for time in times]
    # One palette for all, so that only what changes from frame to frame is stored.
    samples = frames[::8] + frames[-1:]
    strip = Image.new("RGB", (GIF_SIZE[0], GIF_SIZE[1] * len(samples)))
    for number, sample in enumerate(samples):
        strip.paste(sample, (0, GIF_SIZE[1] * number))
    palette = strip.quantize(128, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    durations = [round(1000 * STEP)] * len(rest) + [3000]
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0, optimize=True)


def main() -> None:
    game = Rehearsal(PLAYERS)
    play_round(game, ["Bo"], ["Ada"])
    play_round(game, ["Kwame"], ["Zoë"])
    show = play_round(game, ["Ada", "Søren", "Ji-woo"], ["Priya", "Łucja"])
    game.close()
    picture(show, show.act.length, (1600, 900)).save(HERE / "screenshot.png", optimize=True)
    save_animation(show, HERE / "reveal.gif")


if __name__ == "__main__":
    main()
