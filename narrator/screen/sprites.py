"""Where sprites are kept once made, by the drawing thread or by the one that looks ahead of it."""

import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any, ParamSpec, Protocol, Self, TypeVar

from cachetools import LRUCache, cached
from cachetools.keys import hashkey
from pygame import Surface

from narrator.engine.words import spoken


class Sprite(Protocol):
    @property
    def surface(self) -> Surface: ...
    def copy(self) -> Self: ...


P = ParamSpec("P")
S = TypeVar("S", bound=Sprite)
Wish = tuple[Callable[..., object], tuple[Hashable, ...]]


class _Thread(threading.local):
    wishes: dict[Wish, None] | None = None
    """In order. Only the thread that looks ahead has any."""
    depth = 0
    """How many sprites it is in the middle of making."""


_thread = _Thread()
_between_frames = threading.Event()
_between_frames.set()


class SpriteCache:
    """Keeps the sprites used most recently, up to a number of bytes."""

    def __init__(self, limit: int) -> None:
        self._sprites: LRUCache[Hashable, Any] = LRUCache(limit, _weight)
        self._lock = threading.Lock()

    def keeps(self, make: Callable[P, S]) -> Callable[P, S]:
        """Caches a sprite by its arguments and language. Nobody may draw on it afterwards."""

        def key(*args: Hashable, **kwargs: Hashable) -> Hashable:
            return hashkey(make, spoken(), *args, **kwargs)

        fetch = cached(self._sprites, key, self._lock)(make)

        @wraps(make)
        def kept(*args: P.args, **kwargs: P.kwargs) -> S:
            if _thread.wishes is None:
                return fetch(*args, **kwargs)
            # Were both threads to run at once, a frame would wait for the interpreter at each turn.
            _between_frames.wait()
            _thread.depth += 1
            try:
                sprite = fetch(*args, **kwargs)
            finally:
                _thread.depth -= 1
            # Turning a sprite locks it and fading one alters it, so the threads never share one.
            return sprite.copy() if _thread.depth else sprite

        return kept

    def clear(self) -> None:
        with self._lock:
            self._sprites.clear()


def wish_for(make: Callable[..., object], *args: Hashable) -> None:
    """Asks for a sprite that a later act or a cue may need, to be made when there is time to spare.

    A scene need not ask for what its own act shows. Whatever is asked for must be public.
    """
    if _thread.wishes is not None:
        _thread.wishes[make, args] = None


def work_in_background() -> dict[Wish, None]:
    """Makes this the thread that looks ahead. What scenes wish for gathers in the answer."""
    _thread.wishes = {}
    return _thread.wishes


@contextmanager
def frame_first() -> Iterator[None]:
    """Meanwhile the background starts on no further sprite."""
    _between_frames.clear()
    try:
        yield
    finally:
        _between_frames.set()


def _weight(sprite: Sprite) -> int:
    return 4 * sprite.surface.width * sprite.surface.height + 1024
