"""What a comic shows and says, before any of it is drawn."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from narrator.engine.words import tr
from narrator.graphics.look import GOLD, Colour, seat_colour
from narrator.graphics.puppets import Look, for_seat
from narrator.graphics.puppets.kit import Drawing
from narrator.printing.pen import Box, Pen

Backdrop = Callable[[Pen, Box, Colour], None]
"""Draws the place, between a picture's sky and its actors."""


class Actor(NamedTuple):
    look: Look
    pose: str = ""
    """With none, its own stance."""
    name: str = ""
    """For a tag at its feet."""


class Panel(NamedTuple):
    colour: Colour
    caption: str
    left: tuple[Actor, ...] = ()
    right: tuple[Actor, ...] = ()
    scenery: Drawing | None = None
    heading: str = ""
    noise: str = ""
    speech: str = ""
    """Said by whoever is on the left."""
    small_print: str = ""
    weight: int = 0
    """A long game leaves out its lightest panels."""


class Role(NamedTuple):
    """One person's part in the game, for the curtain call and for their keepsake."""

    player: str
    actor: Actor
    colour: Colour
    billing: str
    """Who they were. It stands under their name."""
    moment: Panel


class Story(NamedTuple):
    colour: Colour
    left: tuple[Actor, ...]
    """On the cover, as are those on the right."""
    right: tuple[Actor, ...]
    panels: Sequence[Panel]
    roles: Sequence[Role]
    backdrop: Backdrop | None = None

    def highlights(self, most: int) -> list[Panel]:
        """In the order in which they happened. Between equals, the later is kept."""
        ranked = sorted(range(len(self.panels)), key=lambda place: self.panels[place].weight)
        return [self.panels[place] for place in sorted(ranked[-most:])]


def plain_story(players: Sequence[str], result: str) -> Story:
    """For a game that tells none of its own."""
    roles = []
    for seat, player in enumerate(players):
        colour = seat_colour(seat)
        actor = Actor(for_seat(seat), "cheer")
        moment = Panel(GOLD, result, (actor,))
        roles.append(Role(player, actor, colour, tr("Seat {seat}", seat=seat + 1), moment))
    actors = tuple(role.actor for role in roles)
    return Story(GOLD, actors[::2], actors[1::2], (), roles)
