"""The stored games, as the pages about them may know them."""

from collections.abc import Iterator
from datetime import datetime
from functools import lru_cache

import msgspec

from narrator.engine.errors import Malformed, Refusal
from narrator.engine.festival import NO_FESTIVAL, Festival
from narrator.engine.game import PublicView
from narrator.engine.installed import NotInstalled
from narrator.engine.match import Entry, replayed
from narrator.printing.comics.issue import Finished
from narrator.store.journal import Listing
from web.private.services import Services

_BATCH = 100


class PastGame(msgspec.Struct, frozen=True):
    number: int
    began: datetime | None
    status: str
    """`finished`, `abandoned`, `damaged`, `not installed` or, until the screen has shown its
    result, `playing`."""
    view: PublicView | None = None
    players: tuple[str, ...] = ()
    festival: Festival = NO_FESTIVAL

    @property
    def practice(self) -> bool:
        return bool(getattr(self.view, "practice", False))


def listings(given: Services, before: int | None = None) -> Iterator[Listing]:
    """Newest first."""
    while batch := given.journal.games(before, _BATCH):
        yield from batch
        before = batch[-1].number


def find(given: Services, number: int) -> Listing | None:
    nearest = given.journal.games(number + 1, limit=1)
    return nearest[0] if nearest and nearest[0].number == number else None


def recall(given: Services, listing: Listing) -> PastGame:
    try:
        view, players, festival = _replay(
            msgspec.json.encode(given.journal.entries(listing.number))
        )
    except NotInstalled:
        return PastGame(listing.number, listing.began, "not installed")
    except (Refusal, Malformed):
        return PastGame(listing.number, listing.began, "damaged")
    status = "abandoned" if listing.status == "dropped" else listing.status
    if status == "finished" and (view.phase != "over" or _still_on_stage(given, listing.number)):
        status = "playing"
    return PastGame(listing.number, listing.began, status, view, players, festival)


def finished(given: Services, number: int) -> Finished | None:
    listing = find(given, number)
    game = recall(given, listing) if listing and listing.status == "finished" else None
    if game and game.view and game.status == "finished":
        return Finished(number, game.view, game.players, game.practice, game.festival)
    return None


def number_of(given: Services, view: PublicView) -> int | None:
    snapshot = given.table.snapshot
    return snapshot.number if view is snapshot.public else None


def erase_names(given: Services, number: int | None) -> None:
    given.table.erase_names(number)
    _replay.cache_clear()
    given.press.forget()


def _still_on_stage(given: Services, number: int) -> bool:
    show = given.stage.show
    if show.lesson:
        return False
    shown = given.stage.shown_view(show)
    return number == given.table.snapshot.number and (shown is None or shown.phase != "over")


@lru_cache(maxsize=32)
def _replay(entries: bytes) -> tuple[PublicView, tuple[str, ...], Festival]:
    """Remembered by the entries themselves, so that an undo or an erasure is never missed."""
    match = replayed(msgspec.json.decode(entries, type=list[Entry]))
    return match.public(), match.state.players, match.festival
