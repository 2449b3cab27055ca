"""Frames as files, with no display."""

from pathlib import Path

import pygame
from msgspec.structs import replace

from narrator.screen.painter import Painter
from narrator.show.stage import Show


class Stills:
    def __init__(self, size: tuple[int, int]) -> None:
        self._surface = pygame.Surface(size, 0, 32)
        self._painter = Painter()

    def save(self, show: Show, path: Path) -> None:
        """Writes the frame at which a show's act has just settled. No clock plays a part."""
        paused_at = None if show.paused_at is None else 0
        settled = replace(show, started=0, paused_at=paused_at, cues=())
        self._painter.paint(self._surface, settled, show.act.length)
        with path.open("wb") as file:
            pygame.image.save(self._surface, file, "png")
