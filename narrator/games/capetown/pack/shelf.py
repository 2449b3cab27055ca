"""The packs that a narrator can choose from."""

import threading
from contextlib import suppress
from itertools import chain, count
from pathlib import Path

from msgspec.structs import replace

from narrator.engine import packs
from narrator.engine.errors import Malformed, Refusal, listed, quote
from narrator.engine.names import MAX_NAME, fold
from narrator.games.capetown.pack.builtin import built_in, built_in_packs
from narrator.games.capetown.pack.decks import FIRST_OWN_DECK, check_cards_stay_true
from narrator.games.capetown.pack.draft import FaultyPack
from narrator.games.capetown.pack.files import MAX_BYTES, read_pack
from narrator.games.capetown.pack.toml_pack import pack_as_toml
from narrator.games.capetown.rules.content import Pack, Stories
from narrator.store.files import write_private

MAX_PACKS = 50


def open_shelf(data: Path | None) -> "Shelf":
    return Shelf(data and data / "packs")


class Shelf(packs.Shelf):
    """The built-in packs, and the narrator's own in `folder`.

    The folder is read once. Looking a pack up takes no lock and never touches the disk.
    """

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder
        self._lock = threading.Lock()
        self._own: dict[str, Pack] = {}
        """By file name. It is replaced whole, never changed."""
        self.damaged: dict[str, str] = {}
        """Files that could not be read, and why. They are left as they are."""
        if folder is not None:
            self._load(folder)

    def all(self) -> tuple[Pack, ...]:
        return (*built_in_packs(), *sorted(self._own.values(), key=lambda pack: fold(pack.name)))

    def get(self, name: str | None) -> Pack:
        pack = built_in() if name is None else self._named(name)
        if pack is None:
            raise Refusal(f"There is no pack called {quote(name)}.")
        return pack

    def find(self, file_or_name: str | None) -> Pack:
        if file_or_name is None:
            return built_in()
        if not (path := Path(file_or_name)).is_file():
            if pack := self._named(file_or_name):
                return pack
            if not path.suffix:
                names = listed((quote(pack.name) for pack in self.all()), "or")
                raise Malformed(
                    f"{quote(file_or_name)} is neither a file nor a pack: choose {names}."
                )
        try:
            return read_pack(path)
        except FaultyPack as faulty:
            raise Malformed(f"{file_or_name}: {faulty}") from None

    def is_own(self, pack: Pack) -> bool:
        return pack not in built_in_packs()

    def save(self, pack: Pack, replacing: str | None = None) -> None:
        """Keeps a new pack, or a new version of the one called `replacing`."""
        with self._lock:
            self._save(pack, None if replacing is None else self._file_of(replacing))

    def bring(self, pack: Pack) -> Pack:
        """Keeps a pack from a file, and answers with it as kept.

        It is a new version of the one with its deck number. Any other is never overwritten: if
        the name is taken, the newcomer gets a number after its own.
        """
        with self._lock:
            for file, old in self._own.items():
                same_name = fold(old.name) == fold(pack.name)
                if old.deck == pack.deck and (same_name or pack.deck >= FIRST_OWN_DECK):
                    pack = replace(
                        pack,
                        name=pack.name if self._named(pack.name) is None else old.name,
                        # The bare cast, brought again, must not wipe what was added on the phone.
                        events=pack.events or old.events,
                        stories=pack.stories if pack.stories != Stories() else old.stories,
                    )
                    self._save(pack, file)
                    return pack
            pack = replace(pack, name=self._free_name(pack.name))
            self._save(pack, None)
            return pack

    def remove(self, name: str) -> None:
        with self._lock:
            file = self._file_of(name)
            try:
                if self._folder is not None:
                    (self._folder / file).unlink(missing_ok=True)
            except OSError as error:
                raise Refusal(f"The pack could not be removed: {error.strerror}.") from None
            self._own = {other: pack for other, pack in self._own.items() if other != file}

    def _load(self, folder: Path) -> None:
        with suppress(OSError):
            for path in sorted(folder.glob("*.toml")):
                try:
                    pack = read_pack(path)
                    self._check(pack, None)
                    self._own = {**self._own, path.name: pack}
                except (Malformed, Refusal) as error:
                    self.damaged[path.name] = str(error)

    def _named(self, name: str) -> Pack | None:
        return next((pack for pack in self.all() if fold(pack.name) == fold(name)), None)

    def _free_name(self, name: str) -> str:
        numbered = (f"{name[: MAX_NAME - 3].strip()} {number}" for number in count(2))
        return next(free for free in chain([name], numbered) if self._named(free) is None)

    def _file_of(self, name: str) -> str:
        pack = self.get(name)
        for file, own in self._own.items():
            if own is pack:
                return file
        raise Refusal(f"{quote(pack.name)} is built in and stays as it is: make a copy of it.")

    def _check(self, pack: Pack, old: Pack | None) -> None:
        for other in self.all():
            if other is old:
                continue
            if fold(other.name) == fold(pack.name):
                raise Refusal(
                    f"There is a pack called {quote(pack.name)} already: rename this one."
                )
            if other.deck == pack.deck >= FIRST_OWN_DECK:
                raise Refusal(
                    f"{quote(other.name)} has the same deck of cards already: "
                    "edit that pack, or change this one’s cast."
                )
        if old is None and len(self._own) >= MAX_PACKS:
            raise Refusal(f"The shelf holds at most {MAX_PACKS} packs: remove one first.")
        if old is not None and old.deck == pack.deck:
            check_cards_stay_true(old, pack)

    def _save(self, pack: Pack, file: str | None) -> None:
        self._check(pack, self._own.get(file or ""))
        data = pack_as_toml(pack)
        if len(data) > MAX_BYTES:
            raise Refusal("The pack is larger than the limit of 1 MB: take some events out.")
        file = file or self._free_file(pack)
        if self._folder is not None:
            try:
                self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            except OSError as error:
                raise Refusal(f"The pack could not be saved: {error.strerror}.") from None
            write_private(self._folder / file, data)
        self._own = {**self._own, file: pack}

    def _free_file(self, pack: Pack) -> str:
        """Named by number, since a pack's name may change and may hold anything."""
        files = (f"deck-{pack.deck}{f'-{n}' if n > 1 else ''}.toml" for n in count(1))
        return next(file for file in files if file not in self._own and file not in self.damaged)
