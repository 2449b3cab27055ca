"""Remakes the README's pictures from real frames: `python docs/pictures/screen.py`."""

from pathlib import Path

import pygame
from msgspec import to_builtins
from PIL import Image

from narrator.bench.performance import Performance
from narrator.games.capetown.pack.builtin import built_in
from narrator.screen.painter import paint
from narrator.show.stage import Show

HERE = Path(__file__).parent
PLAYERS = ["Ada", "Bo", "Søren", "Ji-woo", "Kwame", "Zoë", "Priya", "Łucja"]
GIF_SIZE = (640, 360)
STEP = 0.1
CAST = [
    *("Captain Teapot", "Baron Burp", "Granny Thunder", "Fridge Magnate"),
    *("Meteor Mabel", "Duchess Oddsock", "Officer Otter", "Count Crumbs"),
]


def picture(show: Show, time: float, size: tuple[int, int]) -> Image.Image:
    surface = pygame.Surface(size, 0, 32)
    paint(surface, show, time)
    return Image.frombytes("RGB", size, pygame.image.tobytes(surface, "RGB"))


def play_round(game: Performance, actions: list[str], patrols: list[str]) -> Show:
    game.do("start_round")
    for player in actions + patrols:
        game.do("hand_in", player=player, card="action" if player in actions else "patrol")
    return game.do("reveal")


def save_animation(show: Show, path: Path) -> None:
    times = [STEP * number for number in range(4, round(show.act.length / STEP) + 1)]
    frames = [picture(show, time, (1280, 720)).resize(GIF_SIZE) for time in times]
    # One palette for all, so that only what changes from frame to frame is stored.
    samples = frames[::8] + frames[-1:]
    strip = Image.new("RGB", (GIF_SIZE[0], GIF_SIZE[1] * len(samples)))
    for number, sample in enumerate(samples):
        strip.paste(sample, (0, GIF_SIZE[1] * number))
    palette = strip.quantize(128, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    durations = [round(1000 * STEP)] * len(rest) + [3000]
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0, optimize=True)


def at_the_volcano() -> Show:
    """The designers' own example: two heroes against a villain."""
    game = Performance("capetown", len(PLAYERS))
    volcano = next(event for event in built_in().events if event.picture == "volcano")
    party = next(event for event in built_in().events if event.nature == "good")
    events = to_builtins([volcano, *[party, volcano] * 4])
    game.do("new_game", game="capetown", players=PLAYERS, seed=2, events=events)
    game.do("deal_all", identities=CAST)
    return play_round(game, ["Ada", "Søren", "Ji-woo"], ["Priya", "Łucja"])


def main() -> None:
    show = at_the_volcano()
    rest = picture(show, show.act.length + 0.2, (3200, 1800)).resize((1600, 900))
    rest.save(HERE / "screenshot.png", optimize=True)
    save_animation(show, HERE / "reveal.gif")


if __name__ == "__main__":
    main()
