"""One game's history, as a chain that undo walks back along. Pure, like the rules."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct, structs

from narrator.engine.amendments import ChangeRules
from narrator.engine.commands import FORMAT, Command, NewGame
from narrator.engine.errors import Refusal
from narrator.engine.festival import NO_FESTIVAL, Festival
from narrator.engine.game import Game, PublicView
from narrator.engine.installed import game_named
from narrator.engine.languages import language, require_offered
from narrator.engine.names import distinct
from narrator.engine.packs import Shelves
from narrator.engine.requests import Resume, Undo, read_command
from narrator.engine.words import speaking


class Entry(Struct, frozen=True):
    """An accepted command, as JSON gives it."""

    id: str | None
    command: dict[str, Any]


class Step(Struct, frozen=True):
    """A command that still stands."""

    number: int
    id: str | None
    command: Command
    previous: "Step | None"
    depth: int
    """How many steps stand before it."""


class Match(Struct, frozen=True):
    game: Game[Any]
    last: Step
    length: int
    """How many commands it has taken, the undone ones and the undos included."""
    states: dict[int, Any]
    """What some steps led to, by depth. Each may hold all the history before it, so keeping every
    one would take memory by the square of the game's length. Undo works out the others again."""
    language: str
    """The room's."""
    festival: Festival

    @staticmethod
    def begin(new_game: NewGame) -> "Match":
        """Starts from a `new_game` that has been through `prepare`."""
        game = game_named(new_game.game)
        first = Step(1, None, new_game, None, 0)
        festival = new_game.festival or NO_FESTIVAL
        return Match(game, first, 1, {0: game.start(new_game)}, new_game.language, festival)

    @property
    def state(self) -> Any:
        return self.states[self.last.depth]

    @property
    def over(self) -> bool:
        return bool(self.state.phase == "over")

    @property
    def house_rules(self) -> dict[str, Any]:
        """As they were set at the start, and changed at the table since."""
        commands = (step.command for step in self.steps())
        settings = (c.rules for c in commands if isinstance(c, NewGame | ChangeRules))
        return {key: value for rules in settings for key, value in rules.items()}

    def public(self) -> PublicView:
        with speaking(language(self.language)):
            return structs.replace(self.game.public(self.state), language=self.language)

    def play(self, command: Command, command_id: str | None = None) -> "Match":
        if isinstance(command, Undo):
            return self._undone()
        number = self.length + 1
        return self._after(
            Step(number, command_id, command, self.last, self.last.depth + 1), number
        )

    def steps(self) -> Iterator[Step]:
        """The steps that still stand, oldest first."""
        chain = [self.last]
        while (previous := chain[-1].previous) is not None:
            chain.append(previous)
        return reversed(chain)

    def _after(self, step: Step, length: int) -> "Match":
        states = {at: state for at, state in self.states.items() if _worth_keeping(at, step.depth)}
        states[step.depth] = self.game.apply(self.state, step.command)
        return structs.replace(self, last=step, length=length, states=states)

    def _undone(self) -> "Match":
        if (step := self.last.previous) is None:
            raise Refusal("There is nothing left to undo in this game.")
        to_replay = []
        while step.previous and step.depth not in self.states:
            to_replay.append(step)
            step = step.previous
        states = {at: state for at, state in self.states.items() if at <= step.depth}
        match = structs.replace(self, last=step, length=self.length + 1, states=states)
        for step in reversed(to_replay):
            match = match._after(step, match.length)
        return match


def _worth_keeping(depth: int, newest: int) -> bool:
    """The further back, the sparser: every 2nd state for 4 steps, every 4th for 8, and so on."""
    largest_power_of_two_in_it = depth & -depth
    return depth == 0 or newest - depth <= 2 * largest_power_of_two_in_it


def prepare(request: NewGame, shelves: Shelves, seed: int, earlier: Iterable[Any] = ()) -> NewGame:
    """Checks a `new_game` and fills in all that it leaves out.

    One with a seed of its own is the same at any table: it uses neither `seed` nor `earlier`.
    """
    game = game_named(request.game)
    if request.format not in (None, FORMAT):
        raise Refusal(
            "This game is in format {format}, and this version of narrator reads "
            "format {known}: update narrator to open it.",
            format=request.format,
            known=FORMAT,
        )
    if len(request.players) not in game.seats:
        raise Refusal(
            "{game} takes {least} to {most} players, not {count}.",
            game=game.title,
            least=game.seats[0],
            most=game.seats[-1],
            count=len(request.players),
        )
    if request.format is None:
        require_offered(request.language)
    if request.seed is not None:
        seed, earlier = request.seed, ()
    if not -(2**63) <= seed < 2**64:
        raise Refusal("The seed is too large: use a number of at most 18 digits.")
    players = distinct(request.players, "player")
    festival = request.festival and request.festival.checked()
    request = structs.replace(request, format=FORMAT, seed=seed, players=players, festival=festival)
    return game.prepare(request, lambda name, code: shelves.of(game).get(name, code), earlier)


def replayed(entries: list[Entry]) -> Match:
    """The game that a journal's entries add up to."""
    match = None
    for entry in entries:
        command = read_command(entry.command, match.game if match else None)
        if isinstance(command, NewGame):
            match = Match.begin(command)
        elif match and not isinstance(command, Resume):
            match = match.play(command, entry.id)
    if match is None:
        raise Refusal("There is no such game.")
    return match
