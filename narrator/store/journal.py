"""The journal: every accepted command, in SQLite, synced before anyone is told.

Players' names are kept in a table of their own, and commands refer to them by number, so that
erasing names rewrites no history. A game's first numbers are its seats.
"""

import sqlite3
import threading
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from functools import partial
from itertools import starmap
from pathlib import Path
from typing import Any, Literal

import msgspec

from narrator.engine.errors import Refusal
from narrator.engine.installed import game_named
from narrator.engine.listeners import Listeners
from narrator.engine.match import Entry
from narrator.engine.names import fold
from narrator.store.database import format_of, in_memory, is_corruption, open_as_disk_allows

Status = Literal["playing", "finished", "abandoned", "dropped"]
"""A game is dropped when `resume` sets it aside before it began."""


class Unsaved(Refusal):
    """The disk would not take a change, so the change was not made."""


class Damaged(Refusal):
    """What is on disk is not what was written."""


class Row(msgspec.Struct, frozen=True):
    """An entry as it is stored."""

    seq: int
    game: int
    id: str | None
    at: str
    over: int
    command: str
    checksum: int

    def expected_checksum(self) -> int:
        return zlib.crc32(f"{self.seq} {self.game} {self.over} {self.command}".encode())

    def is_whole(self) -> bool:
        return self.checksum == self.expected_checksum()


class Listing(msgspec.Struct, frozen=True):
    number: int
    status: Status
    began: str
    """By the machine's clock, which offline may be wrong: for display, never for order."""


class _Tip(msgspec.Struct, frozen=True):
    """What each write needs to know of the one before."""

    seq: int = 0
    game: int | None = None
    over: int = 0


class Journal:
    """Safe to use from any thread. `store` is a file, or else a way to open one."""

    def __init__(self, store: Path | Callable[[], sqlite3.Connection] = in_memory) -> None:
        self.written: Listeners[Unsaved | None] = Listeners()
        """Told after each attempt to write, with what went wrong."""
        self.damaged: Listeners[Damaged] = Listeners()
        self.erased: Listeners[int] = Listeners()
        self._open = partial(open_as_disk_allows, store) if isinstance(store, Path) else store
        self._lock = threading.RLock()
        self._db = self._open()
        self._known_tip: _Tip | None = None
        self.writable = not self._one("PRAGMA query_only")

    def close(self) -> None:
        with self._lock:
            self._db.close()

    def append(self, game: int, entry: Entry, over: bool, player_keys: frozenset[str]) -> None:
        """Adds an entry to a game, which becomes the current one. `over` is true after it."""
        with self._writing():
            names = self._names(game)
            introduces = entry.command["do"] in ("new_game", "rename")

            def numbered(name: str) -> int:
                alike = [number for number, known in names.items() if known == name]
                if not alike and not introduces:
                    alike = [number for number, known in names.items() if fold(known) == fold(name)]
                if alike:
                    return alike[-1]
                number = max(names, default=-1) + 1
                names[number] = name
                self._put_name(game, number, name)
                return number

            text = msgspec.json.encode(_map_players(entry.command, player_keys, numbered)).decode()
            at = datetime.now().isoformat(timespec="seconds")
            row = Row(self.length() + 1, game, entry.id, at, int(over), text, 0)
            self._put_row(msgspec.structs.replace(row, checksum=row.expected_checksum()))

    def restore(self, rows: Iterable[Row], names: Iterable[tuple[int, int, str]]) -> None:
        """Adds rows rescued from another store, and their names by game and number."""
        with self._writing():
            for row in rows:
                self._put_row(row)
            self._db.executemany("INSERT OR IGNORE INTO names VALUES (?, ?, ?)", names)

    def erase_names(self, game: int) -> None:
        """Replaces a game's names with “Player 1” and so on, leaving no trace in the files."""
        with self._writing():
            people: dict[str, int] = {}
            for number, name in self._names(game).items():
                self._put_name(
                    game, number, f"Player {people.setdefault(fold(name), len(people) + 1)}"
                )
        with self._writing():
            self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        self.erased.tell(game)

    def checkpoint(self) -> None:
        """Moves the log into the store, so that it can be reused. A failure loses nothing."""
        with self._lock, suppress(sqlite3.Error):
            self._db.execute("PRAGMA wal_checkpoint(PASSIVE)")

    def entries(self, game: int) -> list[Entry]:
        with self._reading():
            names = self._names(game)
            stored = self._db.execute("SELECT * FROM entries WHERE game = ? ORDER BY seq", (game,))
            rows = [Row(*columns) for columns in stored]
        if not all(row.is_whole() for row in rows):
            raise self._damage()

        def named(number: int) -> str:
            return names.get(number, f"Player {number + 1}")

        commands = [msgspec.json.decode(row.command) for row in rows]
        keys = game_named(commands[0]["game"]).player_keys if commands else frozenset()
        return [
            Entry(r.id, _map_players(c, keys, named)) for r, c in zip(rows, commands, strict=True)
        ]

    def is_sound(self, latest: int | None = None) -> bool:
        """Whether the `latest` rows are whole. If those are all, the file's structure is too."""
        with self._reading():
            everything = latest is None or self.length() <= latest
            if everything and self._db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                return False
            # A damaged index would hide a whole row from the game that it belongs to.
            game = self.current_game()
            indexed = set(self._db.execute("SELECT seq FROM entries WHERE game = ?", (game,)))
            query = "SELECT * FROM entries ORDER BY seq DESC LIMIT ?"
            rows = starmap(Row, self._db.execute(query, (latest or -1,)))
            return all(r.is_whole() and (r.game == game) == ((r.seq,) in indexed) for r in rows)

    def image(self) -> bytes:
        """The whole store, as the bytes of a file."""
        with self._reading():
            return self._db.serialize()

    def format(self) -> int:
        with self._lock:
            return format_of(self._db)

    def has_id(self, command_id: str) -> bool:
        return bool(self._one("SELECT 1 FROM entries WHERE id = ?", command_id))

    def length(self) -> int:
        return self._tip().seq

    def current_game(self) -> int | None:
        return self._tip().game

    def newest_game(self) -> int:
        return self._one("SELECT max(number) FROM games") or 0

    def last_abandoned(self) -> int | None:
        return self._one(
            "SELECT number FROM games WHERE status = 'abandoned' ORDER BY left_at DESC LIMIT 1"
        )

    def games(self, before: int | None = None, limit: int = 50) -> list[Listing]:
        """Newest first."""
        with self._reading():
            rows = self._db.execute(
                "SELECT number, status, began FROM games WHERE number < ? "
                "ORDER BY number DESC LIMIT ?",
                (self.newest_game() + 1 if before is None else before, limit),
            )
            return [Listing(*row) for row in rows]

    def _put_name(self, game: int, number: int, name: str) -> None:
        self._db.execute("INSERT OR REPLACE INTO names VALUES (?, ?, ?)", (game, number, name))

    def _put_row(self, row: Row) -> None:
        """Stores a row and what follows from it, so that the rows alone can rebuild a store."""
        tip = self._tip()
        if tip.game not in (None, row.game):
            resumed = self._one("SELECT 1 FROM games WHERE number = ?", row.game)
            self._db.execute(
                "UPDATE games SET status = ?, left_at = ? WHERE number = ? AND status = 'playing'",
                ("dropped" if resumed else "abandoned", row.seq, tip.game),
            )
        self._db.execute("INSERT INTO entries VALUES (?,?,?,?,?,?,?)", msgspec.structs.astuple(row))
        if (row.game, row.over) != (tip.game, tip.over):
            self._db.execute(
                "INSERT INTO games VALUES (?, ?, ?, NULL) "
                "ON CONFLICT DO UPDATE SET status = excluded.status",
                (row.game, "finished" if row.over else "playing", row.at),
            )
        self._known_tip = _Tip(row.seq, row.game, row.over)

    def _tip(self) -> _Tip:
        with self._lock:
            if self._known_tip is None:
                with self._reading():
                    query = "SELECT seq, game, over FROM entries ORDER BY seq DESC LIMIT 1"
                    self._known_tip = _Tip(*self._db.execute(query).fetchone() or ())
            return self._known_tip

    def _names(self, game: int) -> dict[int, str]:
        query = "SELECT number, name FROM names WHERE game = ? ORDER BY number"
        return dict(self._db.execute(query, (game,)))

    def _one(self, query: str, *arguments: object) -> int | None:
        with self._reading():
            row = self._db.execute(query, arguments).fetchone()
        return int(row[0]) if row and row[0] is not None else None

    def _damage(self) -> Damaged:
        damage = Damaged(
            "Some of what is saved is damaged: restart narrator, which will repair it."
        )
        self.damaged.tell(damage)
        return damage

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            with self._lock:
                yield
        except sqlite3.Error:
            raise self._damage() from None

    @contextmanager
    def _writing(self) -> Iterator[None]:
        with self._lock:
            try:
                if not self.writable:
                    # A file that was opened on a read-only disk stays read-only until reopened.
                    self._db.close()
                    self._db, self._known_tip = self._open(), None
                with self._db:
                    yield
            except BaseException as error:
                self._known_tip = None
                if not isinstance(error, sqlite3.Error):
                    raise
                if is_corruption(error):
                    raise self._damage() from None
                self.writable = False
                unsaved = Unsaved(
                    f"That was not done, because the disk would not take it ({error}): "
                    "make room on it or check it, then try again."
                )
                self.written.tell(unsaved)
                raise unsaved from None
            self.writable = True
            self.written.tell(None)


def _map_players(
    command: dict[str, Any], keys: frozenset[str], change: Callable[[Any], Any]
) -> dict[str, Any]:
    def changed(value: Any) -> Any:
        return (
            [change(item) for item in value] if isinstance(value, list | tuple) else change(value)
        )

    return {k: changed(v) if k in keys and v is not None else v for k, v in command.items()}
