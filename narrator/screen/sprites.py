"""Where sprites are kept once made, by the drawing thread or by the one that looks ahead of it."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any, Concatenate, ParamSpec, Protocol, Self, TypeVar

from pygame import Surface

from narrator.engine.words import spoken


class Sprite(Protocol):
    @property
    def surface(self) -> Surface: ...
    def copy(self) -> Self: ...
    def shrunk(self, share: float) -> Self: ...


P = ParamSpec("P")
S = TypeVar("S", bound=Sprite)
Wish = tuple[Callable[..., object], tuple[Hashable, ...]]


class _Thread(threading.local):
    wishes: dict[Wish, None] | None = None
    """In order. Only the thread that looks ahead has any."""
    depth = 0
    """How many sprites it is in the middle of making."""
    hurried = False


class _Turn:
    """The background's. Were both threads to run at once, frames would wait for the interpreter."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._lasts: Callable[[], bool] = lambda: True

    def give(self, lasts: Callable[[], bool] = lambda: True) -> None:
        """From now on, it starts on a sprite only while this is true."""
        with self._changed:
            self._lasts = lasts
            self._changed.notify_all()

    def wait(self) -> None:
        if not self._lasts():
            with self._changed:
                self._changed.wait_for(lambda: self._lasts())


_thread = _Thread()
BACKGROUND = _Turn()
_caches: list["SpriteCache"] = []


class SpriteCache:
    """Keeps the sprites used most recently, up to a number of bytes."""

    def __init__(self, limit: int) -> None:
        # A frame asks a hundred times, and cachetools would take a tenth of it to answer.
        self._sprites: OrderedDict[tuple[float, Hashable], Any] = OrderedDict()
        self._finest: dict[Hashable, float] = {}
        """For each picture, the largest scale at which it is kept."""
        self._limit, self._bytes = limit, 0
        self._lock = threading.Lock()
        _caches.append(self)

    def keeps(self, make: Callable[Concatenate[float, P], S]) -> Callable[Concatenate[float, P], S]:
        """Caches a sprite by its scale, other arguments and language. Nobody may draw on it."""

        def fetch(scale: float, /, *args: P.args, **kwargs: P.kwargs) -> S:
            picture = make, spoken(), args, *kwargs.items()
            with self._lock:
                sprite: S | None = self._sprites.get(key := (scale, picture))
                if sprite is not None:
                    self._sprites.move_to_end(key)
                    return sprite
                finest = self._finest.get(picture, 0) if _thread.hurried else 0
                sprite = self._sprites[finest, picture] if finest > scale else None
            sprite = sprite.shrunk(scale / finest) if sprite else make(scale, *args, **kwargs)
            self._keep(scale, picture, sprite)
            return sprite

        @wraps(make)
        def kept(scale: float, /, *args: P.args, **kwargs: P.kwargs) -> S:
            if _thread.wishes is None:
                return fetch(scale, *args, **kwargs)
            BACKGROUND.wait()
            _thread.depth += 1
            try:
                sprite = fetch(scale, *args, **kwargs)
            finally:
                _thread.depth -= 1
            # Turning a sprite locks it and fading one alters it, so the threads never share one.
            return sprite.copy() if _thread.depth else sprite

        return kept

    def clear(self) -> None:
        with self._lock:
            self._sprites.clear()
            self._finest.clear()
            self._bytes = 0

    def _keep(self, scale: float, picture: Hashable, sprite: Sprite) -> None:
        with self._lock:
            if (scale, picture) not in self._sprites:
                self._sprites[scale, picture] = sprite
                self._finest[picture] = max(scale, self._finest.get(picture, 0))
                self._bytes += _weight(sprite)
            while self._bytes > self._limit:
                (scale, picture), stale = self._sprites.popitem(last=False)
                self._bytes -= _weight(stale)
                if self._finest.get(picture) == scale:
                    del self._finest[picture]


def forget_sprites() -> None:
    for cache in _caches:
        cache.clear()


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
def frame_first(*, hurried: bool) -> Iterator[None]:
    """Meanwhile the background starts on no further sprite.

    A `hurried` frame that lacks one shrinks a larger one if it can, which is quicker.
    """
    BACKGROUND.give(lambda: False)
    _thread.hurried = hurried
    try:
        yield
    finally:
        _thread.hurried = False
        BACKGROUND.give()


def _weight(sprite: Sprite) -> int:
    return 4 * sprite.surface.width * sprite.surface.height + 1024
