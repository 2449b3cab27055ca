"""Photographs the panel for the manual. From the top folder: python -m docs.pictures.phone"""

import io
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from PIL import Image, ImageOps

from narrator.graphics.look import INK
from tests.support.browser import chromium, phone
from tests.support.panel import Panel
from tests.support.rig import Rig
from tests.support.web import Site

PLAYERS = ("Ada", "Bo", "Søren", "Ji-woo", "Zoë", "Kwame", "Priya", "Tom")
WIDTH, HEIGHT, BEZEL, GAP = 375, 700, 6, 24


def moments(rig: Rig) -> Iterator[None]:
    rig.capetown(PLAYERS)
    rig.do("reveal")
    rig.do("start_round")
    for player, card in (("Ada", "action"), ("Ji-woo", "action"), ("Zoë", "action")):
        rig.do("hand_in", player=player, card=card)
    yield
    rig.do("hand_in", player="Tom", card="patrol")
    rig.do("reveal")
    yield
    rig.do("new_game", game="panlids", players=PLAYERS[:6])
    rig.do("start", player="Bo")
    rig.do("attack", player="Bo", target="Kwame", card="machete", tokens=4)
    yield


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as data,
        closing(Rig()) as rig,
        closing(Site(rig, Path(data))) as site,
        chromium() as browser,
        phone(browser, WIDTH, HEIGHT) as page,
    ):
        panel = Panel(site.open(page))
        shots = [Image.open(io.BytesIO(panel.settled().screenshot())) for _ in moments(rig)]

    step = WIDTH + 2 * BEZEL + GAP
    picture = Image.new("RGBA", (step * len(shots) - GAP, HEIGHT + 2 * BEZEL))
    for place, shot in enumerate(shots):
        picture.paste(ImageOps.expand(shot, BEZEL, INK), (place * step, 0))
    picture.save(Path(__file__).with_suffix(".png"), optimize=True)


if __name__ == "__main__":
    main()
