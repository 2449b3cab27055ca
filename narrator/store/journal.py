"""The journal: every accepted command, in SQLite, synced before anyone is told.

Players' names are kept in a table of their own, and commands refer to them by number, so that
erasing names rewrites no history. A game's first numbers are its seats. A declaration may name
anyone in any way, so its text is kept there too, under a number below zero, and is erased whole.
"""

import sqlite3
import threading
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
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
from narrator.engine.table import few_at_a_time
from narrator.store.database import NAMES, in_memory, is_corruption, open_as_disk_allows

Status = Literal["playing", "finished", "abandoned", "dropped"]
"""A game is dropped when `resume` sets it aside before it began."""

Name = tuple[int, int, str]
"""A game, a player's number in it, and their name."""

ERASED_TEXT = "…"

_MOVED_AT_ONCE = 400
"""Games' names, for which a live command may have to wait."""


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
    began: datetime | None
    """By the machine's clock, which offline may be wrong: for display, never for order."""

    @property
    def day(self) -> str:
        return self.began.date().isoformat() if self.began else "unknown"


class Journal:
    """Safe to use from any thread. `store` is a file, or else a way to open one."""

    def __init__(self, store: Path | Callable[[], sqlite3.Connection] = in_memory) -> None:
        self.written: Listeners[bool] = Listeners()
        """Told after each attempt to write whether the disk took it."""
        self.damaged: Listeners[Damaged] = Listeners()
        self.erase_copies: Callable[[int | None], None] = lambda game: None
        """For whoever keeps copies to set. It is no listener, since its failure must be heard."""
        self._open = partial(open_as_disk_allows, store) if isinstance(store, Path) else store
        self._lock = threading.RLock()
        self._db = self._open()
        self.writable = not self._one("PRAGMA query_only")

    def close(self) -> None:
        with self._lock:
            self._db.close()

    def append(self, game: int, entry: Entry, over: bool, player_keys: frozenset[str]) -> None:
        """Adds an entry to a game, which becomes the current one. `over` is true after it."""
        with self._writing():
            kept = self.names(game)
            names = {number: name for number, name in kept.items() if number >= 0}
            introduces = entry.command["do"] in ("new_game", "rename")

            def numbered(name: str) -> int:
                alike = [number for number, known in names.items() if known == name]
                if not alike and not introduces:
                    alike = [number for number, known in names.items() if fold(known) == fold(name)]
                if alike:
                    return alike[-1]
                number = max(names, default=-1) + 1
                names[number] = name
                self._db.execute("INSERT INTO names VALUES (?, ?, ?)", (game, number, name))
                return number

            command = _map_players(entry.command, player_keys, numbered)
            if command["do"] == "declare":
                number = min(kept, default=0) - 1
                declared = game, number, command["text"]
                self._db.execute("INSERT INTO names VALUES (?, ?, ?)", declared)
                command["text"] = number
            text = msgspec.json.encode(command).decode()
            at = datetime.now().isoformat(timespec="seconds")
            row = Row(self.length() + 1, game, entry.id, at, int(over), text, 0)
            self._put_row(msgspec.structs.replace(row, checksum=row.expected_checksum()))

    def restore(self, rows: Iterable[Row], names: Iterable[Name]) -> None:
        """Adds rows from another store, and their names by game and number."""
        with self._writing():
            for row in rows:
                self._put_row(row)
            self._db.executemany("INSERT OR IGNORE INTO names VALUES (?, ?, ?)", names)

    def erase_names(self, games: range) -> None:
        """Replaces their names with “Player 1” and so on. Then call `erase_traces`."""
        with self._writing():
            for game in games:
                people: dict[str, int] = {}
                for number, name in self.names(game).items():
                    erased = ERASED_TEXT
                    if number >= 0:
                        erased = f"Player {people.setdefault(fold(name), len(people) + 1)}"
                    self._db.execute("REPLACE INTO names VALUES (?, ?, ?)", (game, number, erased))

    def erase_traces(self, game: int | None) -> None:
        """Takes the erased names of one game, or of all, out of the file, log and copies."""
        self._rewrite_names()
        with self._writing():
            self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        self.erase_copies(game)

    def rows(self, after: int, limit: int) -> list[Row]:
        return self._whole_rows("WHERE seq > ? ORDER BY seq LIMIT ?", after, limit)

    def names(self, game: int) -> dict[int, str]:
        return dict(self._all("SELECT number, name FROM names WHERE game = ? ORDER BY 1", game))

    def entries(self, game: int) -> list[Entry]:
        names, rows = self.names(game), self._whole_rows("WHERE game = ? ORDER BY seq", game)

        def named(number: int) -> str:
            return names.get(number, f"Player {number + 1}")

        commands = [msgspec.json.decode(row.command) for row in rows]
        for command in commands:
            if command["do"] == "declare":
                command["text"] = names.get(command["text"], ERASED_TEXT)
        keys = game_named(commands[0]["game"]).player_keys if commands else frozenset()
        return [
            Entry(r.id, _map_players(c, keys, named)) for r, c in zip(rows, commands, strict=True)
        ]

    def is_sound(self, latest: int | None = None) -> bool:
        """Whether the `latest` rows are whole. If those are all, the file's structure is too."""
        everything = latest is None or self.length() <= latest
        if everything and self._all("PRAGMA integrity_check(1)") != [("ok",)]:
            return False
        # The table cannot start without these, and reading them raises if they are damaged.
        self.names(game := self.current_game() or 0)
        self.last_abandoned()
        # A damaged index would hide a whole row from the game that it belongs to.
        indexed = set(self._all("SELECT seq FROM entries WHERE game = ?", game))
        query = "SELECT * FROM entries ORDER BY seq DESC LIMIT ?"
        rows = starmap(Row, self._db.execute(query, (latest or -1,)))
        return all(r.is_whole() and (r.game == game) == ((r.seq,) in indexed) for r in rows)

    def has_id(self, command_id: str) -> bool:
        return bool(self._one("SELECT 1 FROM entries WHERE id = ?", command_id))

    def length(self) -> int:
        return self._one("SELECT max(seq) FROM entries") or 0

    def current_game(self) -> int | None:
        return self._one("SELECT game FROM entries ORDER BY seq DESC LIMIT 1")

    def newest_game(self) -> int:
        return self._one("SELECT max(number) FROM games") or 0

    def last_abandoned(self) -> int | None:
        return self._one(
            "SELECT number FROM games WHERE status = 'abandoned' ORDER BY left_at DESC LIMIT 1"
        )

    def games(self, before: int | None = None, limit: int = 50) -> list[Listing]:
        """Newest first."""
        rows = self._all(
            "SELECT number, status, CAST(began AS BLOB) FROM games WHERE number < ? "
            "ORDER BY number DESC LIMIT ?",
            self.newest_game() + 1 if before is None else before,
            limit,
        )
        return [Listing(number, status, _moment(began)) for number, status, began in rows]

    def _put_row(self, row: Row) -> None:
        """Stores a row and what follows from it, so that the rows alone can rebuild a store."""
        if (left := self.current_game()) != row.game:
            resumed = self._one("SELECT 1 FROM games WHERE number = ?", row.game)
            self._db.execute(
                "UPDATE games SET status = ?, left_at = ? WHERE number = ? AND status = 'playing'",
                ("dropped" if resumed else "abandoned", row.seq, left),
            )
        self._db.execute("INSERT INTO entries VALUES (?,?,?,?,?,?,?)", msgspec.structs.astuple(row))
        self._db.execute(
            "INSERT INTO games VALUES (?, ?, ?, NULL) "
            "ON CONFLICT DO UPDATE SET status = excluded.status WHERE status != excluded.status",
            (row.game, "finished" if row.over else "playing", row.at),
        )

    def _rewrite_names(self) -> None:
        """SQLite wipes what it frees, but not always what a row leaves behind when it is moved."""
        copy = "REPLACE INTO fresh SELECT * FROM names"
        with self._writing():
            self._db.execute("DROP TABLE IF EXISTS fresh")
            self._db.execute("DROP TABLE IF EXISTS stale")
            self._db.execute(f"CREATE TABLE fresh {NAMES}")
            began = self.length()
        self._bit_by_bit(copy)
        with self._writing():
            self._db.execute(f"{copy} WHERE game IN (SELECT game FROM entries WHERE seq > {began})")
            self._db.execute("ALTER TABLE names RENAME TO stale")
            self._db.execute("ALTER TABLE fresh RENAME TO names")
        self._bit_by_bit("DELETE FROM stale")
        with self._writing():
            self._db.execute("DROP TABLE stale")

    def _bit_by_bit(self, change: str) -> None:
        newest = self._one("SELECT max(game) FROM names") or 0
        for games in few_at_a_time(None, newest, _MOVED_AT_ONCE):
            with self._writing():
                self._db.execute(f"{change} WHERE game BETWEEN ? AND ?", (games[0], games[-1]))

    def _whole_rows(self, which: str, *arguments: int) -> list[Row]:
        rows = [Row(*row) for row in self._all(f"SELECT * FROM entries {which}", *arguments)]
        if not all(row.is_whole() for row in rows):
            raise self._damage()
        return rows

    def _one(self, query: str, *arguments: object) -> int | None:
        rows = self._all(query, *arguments)
        return int(rows[0][0]) if rows and rows[0][0] is not None else None

    def _all(self, query: str, *arguments: object) -> list[Any]:
        try:
            with self._lock:
                return self._db.execute(query, arguments).fetchall()
        except sqlite3.Error:
            raise self._damage() from None

    def _damage(self) -> Damaged:
        damage = Damaged(
            "Some of what is saved is damaged: restart narrator, which will repair it."
        )
        self.damaged.tell(damage)
        return damage

    @contextmanager
    def _writing(self) -> Iterator[None]:
        with self._lock:
            try:
                if not self.writable:
                    # A file that was opened on a read-only disk stays read-only until reopened.
                    self._db.close()
                    self._db = self._open()
                with self._db:
                    yield
            except sqlite3.Error as error:
                if is_corruption(error):
                    raise self._damage() from None
                self.writable = False
                self.written.tell(False)
                raise Refusal(
                    "That was not done, because the disk would not take it ({error}): "
                    "make room on it or check it, then try again.",
                    error=error,
                ) from None
            self.writable = True
            self.written.tell(True)


def _moment(stored: bytes | None) -> datetime | None:
    """None if it is damaged. No checksum covers a date, and no game should be lost for one."""
    try:
        return datetime.fromisoformat((stored or b"").decode())
    except ValueError:
        return None


def _map_players(
    command: dict[str, Any], keys: frozenset[str], change: Callable[[Any], Any]
) -> dict[str, Any]:
    def changed(value: Any) -> Any:
        return (
            [change(item) for item in value] if isinstance(value, list | tuple) else change(value)
        )

    return {k: changed(v) if k in keys and v is not None else v for k, v in command.items()}
