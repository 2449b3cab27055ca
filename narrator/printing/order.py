"""What to print."""

import re
from typing import Any, Literal

from msgspec import Struct

from narrator.engine.cards import Face, hand_letter, hand_number
from narrator.engine.errors import Refusal, quote
from narrator.engine.festival import NO_FESTIVAL, Festival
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
    only: str = ""
    """Hands' letters, with commas: just their cards are printed, and no other page."""
    rules: dict[str, Any] = {}
    paper: Paper = "a4"
    backs: bool = True
    """Whether the kit is for printing on both sides."""
    masks: bool = False
    codes: bool = True
    """A crew with no reader needs none."""
    festival: Festival = NO_FESTIVAL

    def deck(self) -> tuple[Face, ...]:
        game, pack, hands = game_named(self.game), self._remaining(), self.hands_to_print()
        named_one = hands == 1 or hand_number(self.from_hand) > 1
        if pack and named_one and hands % 2 and hands < len(pack.hands):
            # A game chooses an odd hand by its team, and could pass over the one that was named.
            faces = game.deck(pack, hands + 1, self.rules)
            return tuple(face for face in faces if face.hand != faces[-1].hand)
        return game.deck(pack, hands, self.rules)

    def name(self) -> str:
        return self.pack.name if self.pack else game_named(self.game).title

    def hands_to_print(self) -> int:
        game = game_named(self.game)
        allowed = hands_allowed(game)
        asked = len(self._only()) or self.hands
        if asked is not None and asked not in allowed:
            raise Refusal(
                "A {game} kit has from {fewest} to {most} hands.",
                game=game.title,
                fewest=allowed[0],
                most=allowed[-1],
            )
        if (pack := self._remaining()) is None:
            return self.hands or min(USUAL_HANDS, allowed[-1])
        left = len(pack.hands)
        if left < (asked or 1):
            raise Refusal(
                "From hand {hand} onwards, {pack} has {left} to print: "
                "ask for fewer hands, or add to the cast.",
                hand=self.from_hand.strip().upper(),
                pack=quote(pack.name),
                left=left,
            )
        return asked or min(USUAL_HANDS, left)

    def _remaining(self) -> Pack | None:
        if self.pack is None:
            return None
        first = hand_number(self.from_hand)
        return self.pack.with_hands(self._only() or [h for h in self.pack.hands if h >= first])

    def _only(self) -> set[int]:
        hands = set(map(hand_number, set(re.findall(r"[^\s,]+", self.only))))
        if lacking := hands.difference(self.pack.hands if self.pack else ()):
            raise Refusal(
                "{pack} has no hand {hand}.",
                pack=quote(self.name()),
                hand=hand_letter(min(lacking)),
            )
        return hands
