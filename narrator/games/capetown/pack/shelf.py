"""The packs that a narrator can choose from."""

import threading
from itertools import chain, count
from pathlib import Path

from msgspec.structs import replace

from narrator.engine import packs
from narrator.engine.errors import Malformed, Refusal, quote
from narrator.engine.names import MAX_NAME, fold
from narrator.engine.words import Phrase, listed
from narrator.games.capetown.pack.builtin import blank_cards, built_in, built_in_packs
from narrator.games.capetown.pack.decks import (
    FIRST_OWN_DECK,
    LAST_DECK,
    check_cards_stay_true,
    deck_for,
    hands_to_reprint,
    translates,
)
from narrator.games.capetown.pack.draft import FaultyPack
from narrator.games.capetown.pack.files import read_pack
from narrator.games.capetown.pack.folder import Folder
from narrator.games.capetown.rules.content import Pack
from narrator.store.files import Saved

MAX_PACKS = 50


def open_shelf(data: Path | None) -> "Shelf":
    return Shelf(data and data / "packs")


class Shelf(packs.Shelf):
    """The built-in packs, and the narrator's own in `folder`.

    Packs with one deck number are sets of events for the same cards, and so have one cast.
    Looking a pack up takes no lock and never touches the disk.
    """

    def __init__(self, folder: Path | None = None) -> None:
        self._lock = threading.Lock()
        self._own = Folder(folder)
        self._before = Folder(folder and folder / "before")
        self._reprints = Saved(folder and folder / "reprints.json", dict[int, set[int]])
        self.damaged = self._own.damaged
        names = {fold(pack.name) for pack in built_in_packs()}
        for file, pack in list(self._own.packs.items()):
            if fold(pack.name) in names:
                self.damaged[file] = _name_taken(pack)
                del self._own.packs[file]
            names.add(fold(pack.name))

    def all(self) -> tuple[Pack, ...]:
        own = sorted(self._own.packs.values(), key=lambda pack: fold(pack.name))
        return (*built_in_packs(), *own)

    def get(self, name: str | None, language: str = "en") -> Pack:
        pack = self._usual(language) if name is None else self.named(name)
        if pack is None:
            raise Refusal("There is no pack called {name}.", name=quote(name))
        return blank_cards(language) if pack is blank_cards() else pack

    def find(self, file_or_name: str | None, language: str = "en") -> Pack:
        if file_or_name is None:
            return self._usual(language)
        if not (path := Path(file_or_name)).is_file():
            if self.named(file_or_name):
                return self.get(file_or_name, language)
            if not path.suffix:
                names = listed((quote(pack.name) for pack in self.all()), "or")
                raise Malformed(
                    "{file_or_name} is neither a file nor a pack: choose {names}.",
                    file_or_name=quote(file_or_name),
                    names=names,
                )
        try:
            return read_pack(path)
        except FaultyPack as faulty:
            raise Malformed("{place}: {problem}", place=file_or_name, problem=faulty) from None

    def named(self, name: str) -> Pack | None:
        return next((pack for pack in self.all() if fold(pack.name) == fold(name)), None)

    def photos(self) -> set[str]:
        kept = (*self._own.packs.values(), *self._before.packs.values())
        return {photo for pack in kept for photo in pack.photos}

    def is_own(self, pack: Pack) -> bool:
        return pack not in built_in_packs()

    def sharing(self, pack: Pack) -> list[Pack]:
        """The shelved packs with its deck, unless that is a built-in deck."""
        return [other for other in self.all() if other.deck == pack.deck >= FIRST_OWN_DECK]

    def earlier_version(self, pack: Pack) -> Pack | None:
        """The shelved pack that one from a file seems to be a new version of."""
        namesake = self.named(pack.name)
        if namesake and self.is_own(namesake) and namesake.deck == pack.deck:
            return namesake
        return next(iter(self.sharing(pack)), None)

    def add(self, pack: Pack) -> Pack:
        """Replaces nothing: it gets another name or deck if it must. Answers with it as kept."""
        with self._lock:
            if len(self._own.packs) >= MAX_PACKS:
                raise Refusal(
                    "The shelf holds at most {limit} packs: remove one first.", limit=MAX_PACKS
                )
            pack = replace(pack, name=self._free_name(pack.name), deck=self._free_deck(pack))
            file = self._own.free_file(pack)
            self._own.write(file, pack)
            self._before.remove(file)
            return pack

    def check(self, pack: Pack, old: Pack | None) -> None:
        """Refuses a pack that could not stand in the place of `old`, or as it is named."""
        if self.named(pack.name) not in (None, old):
            raise Refusal(_name_taken(pack))
        if old and old.deck == pack.deck and pack != self.before(old):
            check_cards_stay_true(old, pack)

    def update(self, old: Pack, pack: Pack) -> Pack:
        """Keeps `old` as the version before, provided that it is still the one on the shelf."""
        with self._lock:
            file = self._file_of(old.name)
            if self._own.packs[file] != old:
                raise Refusal(
                    "{pack} has just changed on another phone: try again.", pack=quote(old.name)
                )
            self.check(pack, old)
            if pack.deck != old.deck:
                pack = replace(pack, deck=self._free_deck(pack))
            if hands := hands_to_reprint(old, pack):
                self._set_reprints(pack, {*self.reprints(pack), *hands})
            self._before.write(file, old)
            self._own.write(file, pack)
            for other in self.sharing(pack):
                if other.cast != pack.cast:
                    self._own.write(self._file_of(other.name), replace(other, cast=pack.cast))
            return pack

    def remove(self, name: str) -> None:
        with self._lock:
            file = self._file_of(name)
            self._own.remove(file)
            self._before.remove(file)

    def before(self, pack: Pack) -> Pack | None:
        files = (file for file, own in self._own.packs.items() if own.name == pack.name)
        return self._before.packs.get(next(files, ""))

    def reprints(self, pack: Pack) -> list[int]:
        """The hands that edits have added or changed since the narrator last said otherwise."""
        hands = self._reprints.value.get(pack.deck, set()) if self.is_own(pack) else set()
        return sorted(hands.intersection(pack.hands))

    def forget_reprints(self, pack: Pack, hands: list[int]) -> None:
        with self._lock:
            self._set_reprints(pack, set(self.reprints(pack)).difference(hands))

    def _usual(self, language: str) -> Pack:
        brought = (pack for pack in self.all() if pack.language == language and translates(pack))
        return next(brought, built_in(language))

    def _set_reprints(self, pack: Pack, hands: set[int]) -> None:
        self._reprints.save(self._reprints.value | {pack.deck: hands})

    def _free_name(self, name: str) -> str:
        numbered = (f"{name[: MAX_NAME - 3].strip()} {number}" for number in count(2))
        return next(free for free in chain([name], numbered) if self.named(free) is None)

    def _free_deck(self, pack: Pack) -> int:
        """Its own number, unless that is on the cards of a different cast."""
        taken = {other.deck for other in self.all() if other.cast != pack.cast}
        if pack.deck < FIRST_OWN_DECK or pack.deck not in taken:
            return pack.deck
        first = max(deck_for(pack.cast), FIRST_OWN_DECK)
        decks = chain(range(first, LAST_DECK + 1), count(FIRST_OWN_DECK))
        return next(deck for deck in decks if deck not in taken)

    def _file_of(self, name: str) -> str:
        pack = self.get(name)
        for file, own in self._own.packs.items():
            if own is pack:
                return file
        raise Refusal(
            "{pack} is built in and stays as it is: make a copy of it.", pack=quote(pack.name)
        )


def _name_taken(pack: Pack) -> str:
    return Phrase("There is a pack called {pack} already: rename this one.", pack=quote(pack.name))
