"""A lesson is an example game, played by the real rules at no table."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from narrator.engine.commands import Command, NewGame
from narrator.engine.game import Game, PublicView
from narrator.engine.house_rules import read_rules
from narrator.engine.match import Match, prepare
from narrator.engine.packs import Shelves
from narrator.engine.words import trc


class Step(Struct, frozen=True):
    caption: str
    """For the screen."""
    say: tuple[str, ...]
    """The narrator's sentences. Empty ones are left out."""
    commands: tuple[Command, ...] = ()


class Example(Struct, frozen=True):
    """What a game's `lesson.example(rules)` gives, in the language being spoken."""

    new_game: NewGame
    steps: tuple[Step, ...]

    def views(self, number: int, shelves: Shelves | None = None) -> list[PublicView]:
        """The view that a step starts from, and then the one after each of its commands."""
        match = Match.begin(prepare(self.new_game, shelves or Shelves(), seed=0))
        for step in self.steps[:number]:
            for command in step.commands:
                match = match.play(command)
        views = [match.public()]
        for command in self.steps[number].commands:
            views.append((match := match.play(command)).public())
        return views


def example_of(game: Game[Any], rules: Mapping[str, Any]) -> Example:
    example: Example = game.part("lesson").example(read_rules(game.rules, rules))
    return example


def pupils(count: int) -> tuple[str, ...]:
    """Up to five players, whom nobody could take for a person in the room."""
    return (
        trc("example player", "Apple"),
        trc("example player", "Banana"),
        trc("example player", "Cherry"),
        trc("example player", "Lemon"),
        trc("example player", "Mango"),
    )[:count]
