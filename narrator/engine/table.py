"""The table is the only writer: it takes one command at a time, journals it, then publishes."""

import secrets
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import Any, Protocol

import msgspec

from narrator.engine.commands import Command, NewGame
from narrator.engine.errors import Malformed, Refusal
from narrator.engine.festival import NO_FESTIVAL
from narrator.engine.game import PublicView
from narrator.engine.listeners import Listeners
from narrator.engine.match import Entry, Match, prepare, replayed
from narrator.engine.packs import Shelves
from narrator.engine.requests import Expect, Resume, Undo, read_command, read_envelope, verb_of
from narrator.engine.typed_names import tidied

MAX_COMMANDS = 10_000
"""In one game. It bounds the memory that undo needs; a long real game takes about 150."""
FALSE_STARTS = 5
"""How many games that never began are passed over, in looking for the last one that did."""
ERASED_AT_ONCE = 40
"""Games, for which a live command may have to wait."""
REMEMBERED = 24
"""How many games back a new one looks, so as not to repeat them."""


class Journal(Protocol):
    """Where the table keeps its games, by number. A Refusal from it means that nothing changed."""

    def append(self, game: int, entry: Entry, over: bool, player_keys: frozenset[str]) -> None: ...

    def entries(self, game: int) -> list[Entry]: ...

    def erase_names(self, games: range) -> None: ...

    def erase_traces(self, game: int | None) -> None: ...

    def has_id(self, command_id: str) -> bool: ...

    def current_game(self) -> int | None: ...

    def newest_game(self) -> int: ...

    def last_abandoned(self) -> int | None: ...


class Snapshot(msgspec.Struct, frozen=True):
    """The table at one moment. Only `public` may reach the room."""

    number: int = 0
    """The game's number at this table; 0 with no game."""
    match: Match | None = None
    public: PublicView | None = None
    previous: Match | None = None
    """The last game before this one that got past its setup."""
    can_resume: bool = False

    def public_json(self) -> bytes:
        return msgspec.json.encode(self.public or {"game": None})

    def playing(self) -> Match:
        if self.match is None:
            raise Refusal("There is no game yet: start one first.")
        return self.match

    def moment(self) -> Expect:
        """What a command meant for this moment sends as `expect`."""
        if self.match is None:
            return Expect(game=0)
        state = self.match.state
        return Expect(self.number, state.round, state.phase, self.match.last.number)

    def private(self) -> msgspec.Struct | None:
        if self.match is None:
            return None
        alike = self.previous if self.previous and self.previous.game is self.match.game else None
        return self.match.game.private(self.match.state, alike.state if alike else None)


class Update(msgspec.Struct, frozen=True):
    """What the room is told after each accepted command."""

    view: PublicView | None
    fresh: bool
    """False when the game has jumped, as by an undo, so that nothing is performed again."""


def _fresh_seed() -> int:
    return secrets.randbelow(2**32)


class Table:
    def __init__(
        self,
        journal: Journal,
        shelves: Shelves | None = None,
        new_seed: Callable[[], int] = _fresh_seed,
    ) -> None:
        self._journal = journal
        self.published: Listeners[Update] = Listeners()
        """For the room's outputs."""
        self.changed: Listeners[Snapshot] = Listeners()
        """For the narrator's own parts."""
        self.shelves = shelves or Shelves()
        self.festival = NO_FESTIVAL
        """For new games that name none."""
        self._new_seed = new_seed
        self._lock = threading.RLock()
        self._playing_a_record = False
        """A record's names stay as they were stored. Only its `new_game` says a format."""
        self._erasing = threading.Lock()
        self.snapshot = Snapshot()
        # A game that cannot be played here, as when it is no longer installed, stays stored.
        with suppress(Refusal, Malformed):
            if number := journal.current_game():
                self.snapshot = self._seated(number, self.load(number))

    def submit(self, raw: Mapping[str, Any]) -> Snapshot:
        """Takes a command as JSON gives it. A Refusal or a Malformed means that nothing changed."""
        envelope = read_envelope(raw)
        with self._lock:
            if envelope.id is not None and self._journal.has_id(envelope.id):
                return self.snapshot
            match = self.snapshot.match
            command = read_command(raw, match.game if match else None)
            if envelope.expect is not None:
                _require_moment(envelope.expect, self.snapshot)
            stored = self._playing_a_record
            if isinstance(command, NewGame):
                stored = command.format is not None
            snapshot = self._carry_out(command if stored else tidied(command, match), envelope.id)
            self._playing_a_record = stored
            return snapshot

    def act(self, decide: Callable[[Match], Command | None]) -> bool:
        """Carries out what `decide` makes of the game, with no other command in between."""
        with self._lock:
            if (command := decide(self.snapshot.playing())) is not None:
                self._carry_out(command, None)
            return command is not None

    def record(self, number: int | None = None) -> list[dict[str, Any]]:
        """A game's commands, as `replay` reads them. By default, the current game's."""
        entries = self._journal.entries(self.snapshot.number if number is None else number)
        return [entry.command for entry in entries if entry.command["do"] != "resume"]

    def load(self, number: int) -> Match:
        """Any stored game, as it stands."""
        return replayed(self._journal.entries(number))

    def erase_names(self, number: int | None = None) -> None:
        """Of one game, or by default of them all. Play goes on meanwhile."""
        with self._erasing:
            for games in few_at_a_time(number, self._journal.newest_game()):
                with self._lock:
                    self._journal.erase_names(games)
                    current = self.snapshot.number
                    if current and (current in games or current - 1 in games):
                        self._publish(self._seated(current, self.load(current)), fresh=False)
            self._journal.erase_traces(number)

    def _carry_out(self, command: Command, command_id: str | None) -> Snapshot:
        now = self.snapshot
        if isinstance(command, NewGame):
            if (command.format, command.festival) == (None, None) and self.festival != NO_FESTIVAL:
                command = msgspec.structs.replace(command, festival=self.festival)
            command = prepare(command, self.shelves, self._new_seed(), self._earlier(command.game))
            number, match = self._journal.newest_game() + 1, Match.begin(command)
        elif isinstance(command, Resume):
            number = self._game_to_resume()
            match = self.load(number)
        elif now.playing().length >= MAX_COMMANDS:
            raise Refusal("A game can take {limit} commands: start a new one.", limit=MAX_COMMANDS)
        else:
            number, match = now.number, now.playing().play(command, command_id)

        public = match.public()
        entry = Entry(command_id, msgspec.to_builtins(command))
        self._journal.append(number, entry, match.over, match.game.player_keys)
        if number == now.number:
            after = msgspec.structs.replace(now, match=match, public=public)
        elif isinstance(command, NewGame):
            after = self._seated(number, match, now.match if _began(now.match) else now.previous)
        else:
            after = self._seated(number, match)
        return self._publish(after, fresh=not isinstance(command, Undo | Resume))

    def _earlier(self, game: str) -> Iterator[Any]:
        newest = self._journal.newest_game()
        for number in range(newest, max(newest - REMEMBERED, 0), -1):
            with suppress(Refusal, Malformed):
                entries = self._journal.entries(number)
                if entries and entries[0].command["game"] == game:
                    yield replayed(entries).state

    def _game_to_resume(self) -> int:
        number, match = self._journal.last_abandoned(), self.snapshot.match
        if number is None or match is None:
            raise Refusal("There is no abandoned game to go back to.")
        if match.state.phase != "setup":
            raise Refusal("This game has begun: the earlier one can be reopened only during setup.")
        return number

    def _seated(self, number: int, match: Match, previous: Match | None = None) -> Snapshot:
        previous = previous or self._last_begun(number)
        can_resume = self._journal.last_abandoned() is not None
        return Snapshot(number, match, match.public(), previous, can_resume)

    def _last_begun(self, before: int) -> Match | None:
        for number in range(before - 1, max(before - 2 - FALSE_STARTS, 0), -1):
            # A damaged game must not hold this one up.
            with suppress(Refusal, Malformed):
                if _began(match := self.load(number)):
                    return match
        return None

    def _publish(self, snapshot: Snapshot, fresh: bool) -> Snapshot:
        self.snapshot = snapshot
        self.changed.tell(snapshot)
        self.published.tell(Update(snapshot.public, fresh))
        return snapshot


def _began(match: Match | None) -> bool:
    return match is not None and match.state.phase != "setup"


def few_at_a_time(number: int | None, newest: int, few: int = ERASED_AT_ONCE) -> Iterator[range]:
    """One game's number, or else every game's, in runs that are quick to erase."""
    games = range(1, newest + 1) if number is None else range(number, number + 1)
    for start in range(0, len(games), few):
        yield games[start : start + few]
        time.sleep(0.002)  # A lock that is taken again at once lets no waiting command in.


def _require_moment(expect: Expect, snapshot: Snapshot) -> None:
    now, match = snapshot.moment(), snapshot.match
    if expect.game not in (None, now.game, match and match.game.name):
        raise Refusal("That was meant for an earlier game: look again, then try once more.")
    if expect.round not in (None, now.round) or expect.phase not in (None, now.phase):
        raise Refusal("The game has moved on since that was sent: look again, then try once more.")
    last = (match.last.number, match.last.id, verb_of(match.last.command)) if match else ()
    if expect.command is not None and expect.command not in last:
        raise Refusal("Something else has happened since: look again, then try once more.")
