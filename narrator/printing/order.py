"""What to print."""

from typing import Any, Literal

from msgspec import Struct

from narrator.engine.cards import Face, hand_number
from narrator.engine.errors import Refusal, quote
from narrator.engine.game import Game
from narrator.engine.installed import game_named
from narrator.engine.packs import Pack

Paper = Literal["a4", "letter"]

USUAL_HANDS = 12


def hands_allowed(game: Game[Any]) -> range:
    """Lettered hands can be printed one at a time, to add to a deck or to replace a lost one."""
    return range(1 if game.has("pack") else game.seats[0], game.seats[-1] + 1)


class Order(Struct, frozen=True, kw_only=True):
    game: str
    pack: Pack | None
    hands: int | None = None
    """By default 12, or as many as the cast has."""
    from_hand: str = "A"
    """Earlier hands are left out: this adds to a deck that is printed already."""
    rules: dict[str, Any] = {}
    paper: Paper = "a4"
    backs: bool = True
    """Whether the kit is for printing on both sides."""
    masks: bool = False

    def deck(self) -> tuple[Face, ...]:
        return game_named(self.game).deck(self._remaining(), self.hands_to_print(), self.rules)

    def hands_to_print(self) -> int:
        game = game_named(self.game)
        allowed = hands_allowed(game)
        if self.hands is not None and self.hands not in allowed:
            raise Refusal(f"A {game.title} kit has from {allowed[0]} to {allowed[-1]} hands.")
        if (pack := self._remaining()) is None:
            return self.hands or min(USUAL_HANDS, allowed[-1])
        left = len(pack.hands)
        if left < (self.hands or 1):
            raise Refusal(
                f"From hand {self.from_hand.strip().upper()} onwards, {quote(pack.name)} has "
                f"{left} to print: ask for fewer hands, or add to the cast."
            )
        return self.hands or min(USUAL_HANDS, left)

    def _remaining(self) -> Pack | None:
        return self.pack and self.pack.from_hand(hand_number(self.from_hand))
