"""What to print. It lives here so that the phone's pages can ask without importing the printing."""

from typing import Any, Literal

from msgspec import Struct

from narrator.games.content import Pack

Paper = Literal["a4", "letter"]


class Order(Struct, frozen=True, kw_only=True):
    game: str
    pack: Pack
    hands: int | None = None
    """By default 12, or as many as the cast has."""
    from_hand: str = "A"
    """Earlier hands are left out: this adds to a deck that is printed already."""
    rules: dict[str, Any] = {}
    paper: Paper = "a4"
    backs: bool = True
    """Whether the kit is for printing on both sides."""
    masks: bool = False
