"""Frames of a show, and what is wrong with their layout."""

from itertools import combinations
from unittest.mock import patch

import pygame
from msgspec.structs import replace

from narrator.screen.canvas import MARGIN, Canvas
from narrator.screen.painter import paint
from narrator.show.stage import Preferences

SIZES = ((800, 600), (1024, 768), (1280, 800), (1920, 1080))
SMALL = (480, 270)
LONG_NAMES = (
    "Maximiliana Featherstonehaugh-Cholmondly",
    "Bartholomew Montgomery Wolfeschlegelberg",
    "Alexandria Wilhelmina Montague-Worthings",
    "Christopher Emmanuel Oluwaseun Adeyemi J",
    "Konstantinos Papadopoulos-Vanderbilt III",
    "Gwendolyn Anastasia Winterbottom Okonkwo",
)
SURNAMES = ("Thompson", "Thomson", "Thomsen", "Thomas")
ALIKE = [
    f"{first} {last}" for first in ("Alexandra", "Alexandria", "Alexander") for last in SURNAMES
]


def surface_of(show, elapsed, size=SMALL):
    surface = pygame.Surface(size, 0, 32)
    paint(surface, show, show.started + elapsed)
    return surface


def frame(show, elapsed, size=SMALL):
    """The pixels, `elapsed` seconds into the show's act."""
    return pygame.image.tobytes(surface_of(show, elapsed, size), "RGB")


def words_on(show, elapsed, size=(960, 540)):
    """Every text in the frame, in the order drawn."""
    canvas = paint(pygame.Surface(size, 0, 32), show, show.started + elapsed)
    return [words.text for words in canvas.words]


def cut_names(show, elapsed, size, names):
    """Whatever starts like one of the names and is then cut short."""
    starts = tuple(name[:4].upper() for name in names)
    cut = (words.upper() for words in words_on(show, elapsed, size) if "…" in words)
    return [words for words in cut if words.startswith(starts) and not words.endswith(" WAS…")]


def crowding(canvas):
    """Text that is in the margin or over other text. An accent may reach into the margin."""
    safe = pygame.FRect(0, 0, canvas.width, canvas.height).scale_by(1 - 2 * MARGIN).inflate(1, 1)
    faults = [
        f"{w.text!r} is in the margin"
        for w in canvas.words
        if not safe.inflate(0, 0 if w.text.isascii() else 0.6 * w.size).contains(w.box)
    ]
    return faults + [
        f"{one.text!r} overlaps {other.text!r}"
        for one, other in combinations(canvas.words, 2)
        if one.box.colliderect(other.box)
    ]


def layout_faults(show, elapsed, size):
    """Text that is too small, in the margin, over other text, or painted over afterwards."""
    surface = pygame.Surface(size, 0, 32)
    as_drawn = []
    put = Canvas.put

    def pixels(canvas, words):
        box = pygame.Rect([side * canvas.scale for side in words.box]).clip(surface.get_rect())
        return pygame.surfarray.array2d(surface.subsurface(box))

    def watched_put(canvas, *args, **kwargs):
        known = len(canvas.notes)
        put(canvas, *args, **kwargs)
        for placing in canvas.notes[known:] if canvas.surface is surface else ():
            as_drawn.extend((words, pixels(canvas, words)) for words in placing.words())

    with patch.object(Canvas, "put", watched_put):
        canvas = paint(surface, show, show.started + elapsed)

    faults = crowding(canvas)
    faults += [f"{w.text!r} is too small" for w in canvas.words if w.size < canvas.height / 30]
    faults += [
        f"{words.text!r} is painted over"
        for words, before in as_drawn
        if (pixels(canvas, words) != before).any()
    ]
    return faults


def looking(show, **preferences):
    """The same show with other preferences, and with no cue under way."""
    return replace(show, cues=(), preferences=Preferences(**preferences))


def settled_words(show):
    return words_on(replace(show, cues=()), show.act.length)
