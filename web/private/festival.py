"""The Festival page, people's own pictures, and the screen between games."""

from contextlib import suppress
from datetime import date
from itertools import takewhile

from flask import Response, render_template
from msgspec import Struct, structs

from narrator.engine.errors import Refusal, read_as
from narrator.engine.festival import MAX_CITY, MAX_FESTIVAL, Festival
from narrator.engine.installed import DEFAULT_GAME, GAMES
from narrator.engine.names import clean, visible
from narrator.engine.packs import Pack
from narrator.engine.words import tr
from narrator.graphics import album
from narrator.photos import take_in
from narrator.photos.terms import MAX_UPLOAD
from narrator.show.interval import MAX_NOTICE, Interval
from web.messages import json_response, read_body, read_json, read_object
from web.private import past
from web.private.services import Services, services
from web.routes import Routes

blueprint = Routes("festival", __name__)

_ROWS_AT_ONCE = 200


class _Notice(Struct, forbid_unknown_fields=True):
    notice: str = ""


@blueprint.get("/festival")
def page() -> str:
    festival = services().festival.value
    return render_template("festival.html", festival=festival, longest=(MAX_FESTIVAL, MAX_CITY))


@blueprint.action("/api/festival")
def change() -> None:
    """Changes what is named, and keeps the rest."""
    given = services()
    wanted = structs.asdict(given.festival.value) | read_object()
    festival = read_as(Festival, wanted, tr("this request")).checked()
    if festival.logo not in ("", given.festival.value.logo) and not album.read(festival.logo):
        raise Refusal("That picture is not here: send it again.")
    given.festival.save(festival)
    announce(given)


def announce(given: Services) -> None:
    given.table.festival = given.festival.value
    given.stage.set_festival(given.festival.value)


@blueprint.post("/api/pictures")
def picture() -> Response:
    """The body is the file itself."""
    return json_response({"ok": True, "name": take_in(read_body(MAX_UPLOAD))})


@blueprint.post("/api/pictures/erase-unused")
def erase_unused() -> Response:
    pictures, used = album.files(), _pictures_in_use(services())
    unused = [path for path in pictures if path.name not in used]
    try:
        for path in unused:
            album.erase(path)
    except OSError:
        raise Refusal("The pictures could not be erased: the disk may be read-only.") from None
    return json_response({"ok": True, "erased": len(unused)})


@blueprint.get("/interval")
def interval_page() -> str:
    interval = services().stage.show.interval
    return render_template("interval.html", interval=interval, longest=MAX_NOTICE)


@blueprint.action("/api/interval")
def show_interval() -> None:
    given, notice = services(), visible(read_json(_Notice).notice.strip())
    notice = notice and clean(notice, tr("line"), MAX_NOTICE)
    since = shown.since if (shown := given.stage.show.interval) else given.stage.clock()
    given.stage.set_interval(Interval(notice, _latest_pack(given), _winners_today(given), since))


@blueprint.action("/api/interval/end")
def end_interval() -> None:
    services().stage.set_interval(None)


def _winners_today(given: Services) -> tuple[str, ...]:
    today = takewhile(lambda one: one.day == date.today().isoformat(), past.listings(given))
    games = (past.recall(given, listing) for listing in today if listing.status == "finished")
    views = (game.view for game in games if game.status == "finished" and not game.practice)
    return tuple(v.winner for v in views if v and v.game == DEFAULT_GAME and v.winner)


def _latest_pack(given: Services) -> Pack | None:
    """The one last played with, while it is on the shelf and has a cast to show."""
    shelf, snapshot = given.table.shelves.of(GAMES[DEFAULT_GAME]), given.table.snapshot
    for match in (snapshot.match, snapshot.previous):
        if match and match.game.name == DEFAULT_GAME:
            with suppress(Refusal):
                pack = shelf.get(getattr(next(match.steps()).command, "pack", None), match.language)
                if pack and not pack.blank:
                    return pack
    return shelf.get(None, given.stage.show.language)


def _pictures_in_use(given: Services) -> set[str]:
    used, after = {given.festival.value.logo}, 0
    while rows := given.journal.rows(after, _ROWS_AT_ONCE):
        used |= album.names_in("".join(row.command for row in rows))
        after = rows[-1].seq
    return used.union(*(given.table.shelves.of(game).photos() for game in GAMES.values()))
