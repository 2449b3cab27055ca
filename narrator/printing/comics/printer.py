"""The process that draws one issue. It answers a file at a time, so that no answer is large."""

import logging
import os
import pickle
import sys
from collections.abc import Iterator
from contextlib import closing
from io import BytesIO
from pathlib import Path

import msgspec

from narrator.child import FAULT, end_unless_called_within, tell_parent
from narrator.engine.faults import contained
from narrator.engine.installed import GAMES
from narrator.engine.words import speaking, tr
from narrator.graphics import album
from narrator.printing.comics.issue import File, Issue

MAX_SECONDS = 600
POSTER_PIXELS, KEEPSAKE_PIXELS = 2000, 1080
"""Across."""


def files(issue: Issue) -> Iterator[File]:
    """The PDF, the picture, and then the keepsakes."""
    # These are most of the start-up, so they wait until the process has given way to the show.
    from narrator.printing.comics import pages
    from narrator.printing.comics.story import plain_story

    game = GAMES[issue.view.game]
    if game.has("comic"):
        story = game.part("comic").story(issue.view)
    else:
        story = plain_story(issue.players, issue.result)
    yield File(pages.booklet(issue, story))
    yield from map(File, _pictures(pages.poster(issue, story), POSTER_PIXELS))
    pictures = _pictures(pages.keepsakes(issue, story), KEEPSAKE_PIXELS)
    for role, png in zip(story.roles, pictures, strict=True):
        words = tr("{role}. Best moment: {moment}", role=role.billing, moment=role.moment.caption)
        yield File(png, role.player, words, last=role is story.roles[-1])


def _pictures(pdf: bytes, pixels: int) -> Iterator[bytes]:
    import pypdfium2

    with closing(pypdfium2.PdfDocument(pdf)) as document:
        for page in document:
            # A hair less, or rounding up would add a pixel.
            picture = page.render(scale=pixels / page.get_width() - 1e-6).to_pil()
            picture.save(file := BytesIO(), "png", compress_level=4)
            yield file.getvalue()


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(10)
    end_unless_called_within(MAX_SECONDS)
    logging.basicConfig(stream=sys.stdout, format=f"{FAULT}%(message)s")
    with contained("The comic"):
        order = msgspec.json.decode(sys.stdin.buffer.readline(), type=bytes)
        ordered: tuple[Issue, Path | None] = pickle.loads(order)
        album.open_in(ordered[1])
        with speaking(ordered[0].language):
            for made in files(ordered[0]):
                tell_parent(made)
