"""What to print. It lives here so that the phone's pages can ask without importing the printing."""

from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from narrator.engine.cards import Face
from narrator.engine.errors import Refusal, quote
from narrator.engine.game import Game
from narrator.games import game_named
from narrator.games.capetown.pack.builtin import built_in
from narrator.games.capetown.pack.decks import hand_number
from narrator.games.capetown.rules.content import Pack

Paper = Literal["a4", "letter"]

USUAL_HANDS = 12


def has_cast(game: Game[Any]) -> bool:
    """Whether a game's cards come from a pack, in lettered hands."""
    return any(face.hand for face in game.deck(built_in(), game.seats[0], {}))


def hands_allowed(game: Game[Any]) -> range:
    """Lettered hands can be printed one at a time, to add to a deck or to replace a lost one."""
    return range(1 if has_cast(game) else game.seats[0], game.seats[-1] + 1)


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

    def deck(self) -> tuple[Face, ...]:
        return game_named(self.game).deck(self._remaining(), self.hands_to_print(), self.rules)

    def hands_to_print(self) -> int:
        game = game_named(self.game)
        allowed = hands_allowed(game)
        if self.hands is not None and self.hands not in allowed:
            raise Refusal(f"A {game.title} kit has from {allowed[0]} to {allowed[-1]} hands.")
        if not has_cast(game):
            return self.hands or min(USUAL_HANDS, allowed[-1])
        left = len(self._remaining().cast)
        if left < (self.hands or 1):
            raise Refusal(
                f"From hand {self.from_hand.strip().upper()} onwards, {quote(self.pack.name)} has "
                f"{left} to print: ask for fewer hands, or add to the cast."
            )
        return self.hands or min(USUAL_HANDS, left)

    def _remaining(self) -> Pack:
        first = hand_number(self.from_hand)
        return replace(self.pack, cast=tuple(i for i in self.pack.cast if i.hand >= first))
