"""The day's games: their results, their exports, and erasing their names."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from itertools import groupby, islice

from flask import Blueprint, Response, abort, render_template, request

from narrator.engine.errors import Refusal
from narrator.engine.installed import GAMES
from narrator.engine.words import tr
from narrator.files.records import write_record
from narrator.files.spreadsheet import csv_file
from narrator.graphics import album
from narrator.photos.bundles import add_pictures
from narrator.store.journal import Listing
from web.comic import result_of
from web.messages import download, json_response
from web.private import past
from web.private.past import PastGame
from web.private.services import services

blueprint = Blueprint("games", __name__)

PAGE_LENGTH = 20
COLUMNS = ("number", "began", "game", "status", "practice", "winner", "result", "seats", "players")
_NUMBER = "<int(max=999999999):number>"


@blueprint.get("/games")
def page() -> str:
    before = request.args.get("before", type=int)
    if before is not None and before not in range(10**9):
        abort(404)
    found = list(islice(past.listings(services(), before), PAGE_LENGTH + 1))
    # A date may come twice: the clock can jump, and the games' order is the true one.
    days = [
        (day, [past.recall(services(), listing) for listing in listings])
        for day, listings in groupby(found[:PAGE_LENGTH], key=lambda listing: listing.day)
    ]
    earlier = found[PAGE_LENGTH - 1].number if len(found) > PAGE_LENGTH else None
    return render_template("games.html", days=days, earlier=earlier, result=_result)


@blueprint.get("/games/results.csv")
def results() -> Response:
    rows = (_row(past.recall(services(), listing)) for listing in chosen())
    return download(csv_file([COLUMNS, *rows]), "results.csv", "text/csv")


@blueprint.get("/games/records.zip")
def records() -> Response:
    data, pictures = io.BytesIO(), set[str]()
    with zipfile.ZipFile(data, "w") as archive:
        for listing in chosen():
            # One damaged game must not keep the others in. The page and the CSV name it.
            with suppress(Refusal):
                filename, record = _record(listing.number)
                entry = zipfile.ZipInfo(filename, _zip_date(listing.began))
                archive.writestr(entry, record, zipfile.ZIP_DEFLATED)
                pictures |= album.names_in(record.decode())
        add_pictures(archive, pictures)
    return download(data.getvalue(), "records.zip", "application/zip")


@blueprint.get(f"/games/{_NUMBER}/record")
def record(number: int) -> Response:
    filename, data = _record(_stored(number))
    return download(data, filename, "application/x-ndjson")


@blueprint.post("/api/games/erase-names")
@blueprint.post(f"/api/games/{_NUMBER}/erase-names")
def erase_names(number: int | None = None) -> Response:
    past.erase_names(services(), None if number is None else _stored(number))
    return json_response({"ok": True})


def _stored(number: int) -> int:
    if past.find(services(), number) is None:
        abort(404, tr("There is no game {number}.", number=number))
    return number


def chosen() -> Iterator[Listing]:
    """Every game, or one day's, oldest first."""
    day = request.args.get("day", "")
    return reversed([one for one in past.listings(services()) if one.day.startswith(day)])


def _record(number: int) -> tuple[str, bytes]:
    commands = services().table.record(number)
    return f"{commands[0]['game']}-{number}.jsonl", write_record(commands)


def _result(game: PastGame) -> str:
    """In words, and nothing unless it has finished."""
    if game.view is None or game.status != "finished":
        return ""
    return result_of(game.view)


def _row(game: PastGame) -> tuple[str | int, ...]:
    view = game.view
    return (
        game.number,
        str(game.began or ""),
        GAMES[view.game].title if view else "",
        game.status,
        "yes" if game.practice else "no",
        (view.winner or "") if view and game.status == "finished" else "",
        _result(game),
        len(game.players),
        ", ".join(game.players),
    )


def _zip_date(began: datetime | None) -> tuple[int, int, int, int, int, int]:
    """A zip file can hold only the years from 1980 to 2107."""
    return began.timetuple()[:6] if began and 1980 <= began.year <= 2107 else (1980, 1, 1, 0, 0, 0)
