"""Telling other parts that something has changed."""

from collections.abc import Callable
from typing import Generic, TypeVar

from narrator.engine.faults import contained

T = TypeVar("T")


class Listeners(Generic[T]):
    """They are called on the announcer's thread, often under its lock, so each must be quick."""

    def __init__(self) -> None:
        self._listeners: list[Callable[[T], object]] = []

    def add(self, listener: Callable[[T], object]) -> None:
        self._listeners.append(listener)

    def tell(self, news: T) -> None:
        for listener in self._listeners:
            with contained("A listener"):
                listener(news)
