"""Packs of one's own: listed, brought as a file, edited, exported and removed."""

from typing import Any

import msgspec
from flask import Blueprint, Response, abort, render_template, request
from msgspec import Struct, structs

from narrator.engine.cards import hand_letter
from narrator.engine.names import MAX_NAME
from narrator.games.capetown import GAME
from narrator.games.capetown.pack.checking import checked
from narrator.games.capetown.pack.decks import FIRST_OWN_DECK
from narrator.games.capetown.pack.emblems import EMBLEMS
from narrator.games.capetown.pack.files import MAX_BYTES, WRITERS, decode_pack
from narrator.games.capetown.pack.shelf import Shelf
from narrator.games.capetown.pack.toml_pack import draft_of
from narrator.games.capetown.rules import content
from narrator.games.capetown.rules.content import Event, Identity, Pack, Stories
from narrator.graphics import look
from web.messages import download, json_response, read_body, read_json
from web.private.services import services

blueprint = Blueprint("packs", __name__)

MENU = [("Packs", "box-open", "/packs")]
"""What the panel's menu offers: words, an icon and an address."""

_TYPES = {"toml": "application/toml", "csv": "text/csv"}


class _Named(Struct):
    name: str


class _Edited(Struct, forbid_unknown_fields=True):
    name: str
    replacing: str | None = None
    deck: int = 0
    cast: tuple[Identity, ...] = ()
    events: tuple[Event, ...] = ()
    stories: Stories = Stories()
    blank: bool = False


@blueprint.get("/packs")
def page() -> str:
    return render_template("games/capetown/packs.html")


@blueprint.get("/packs/edit")
def editor() -> str:
    """Opens `name` to change it, or `copy` to begin a new pack from it, or else an empty one."""
    shelf, start = _shelf(), dict[str, Any](name="", cast=[], events=[])
    if name := request.args.get("name"):
        pack = shelf.get(name)
        start = _for_editor(pack, printed=_has_own_deck(pack)) | {"replacing": pack.name}
    elif name := request.args.get("copy"):
        start = _for_editor(shelf.get(name), printed=False) | {"name": ""}
    choices = {
        "emblems": EMBLEMS,
        "icons": list(look.icons()),
        "motions": content.MOTIONS,
        "longest": {"name": MAX_NAME, "title": content.MAX_TITLE, "line": content.MAX_LINE},
    }
    return render_template("games/capetown/pack_editor.html", pack=start, choices=choices)


@blueprint.get("/packs/export")
def export() -> Response:
    pack, kind = _shelf().get(request.args.get("name")), request.args.get("as", "toml")
    if kind not in WRITERS:
        abort(400, "A pack can be exported as toml or csv.")
    return download(WRITERS[kind](pack), f"{pack.name}.{kind}", _TYPES[kind])


@blueprint.get("/api/packs")
def listing(**more: object) -> Response:
    shelf = _shelf()
    packs = [
        {
            "name": pack.name,
            "deck": pack.deck,
            "own": shelf.is_own(pack),
            "heroes": sum(identity.team == "good" for identity in pack.cast),
            "villains": sum(identity.team == "evil" for identity in pack.cast),
            "events": len(pack.events),
        }
        for pack in shelf.all()
    ]
    return json_response({"ok": True, "packs": packs, "damaged": shelf.damaged, **more})


@blueprint.post("/api/packs")
def save() -> Response:
    edited, shelf = read_json(_Edited, MAX_BYTES), _shelf()
    old = None if edited.replacing is None else shelf.get(edited.replacing)
    document = msgspec.to_builtins(edited)
    del document["replacing"]
    document["deck"] = old.deck if old and _has_own_deck(old) else ""
    pack = checked(draft_of(document), "My pack")
    shelf.save(pack, edited.replacing)
    return listing(saved=pack.name)


@blueprint.post("/api/packs/upload")
def upload() -> Response:
    """The body is the file itself, and `file` its name."""
    pack = decode_pack(read_body(MAX_BYTES), request.args.get("file", ""))
    pack = _shelf().bring(pack)
    on_screen = [*(identity.name for identity in pack.cast), *(e.title for e in pack.events)]
    return listing(saved=pack.name, names=on_screen)


@blueprint.post("/api/packs/remove")
def remove() -> Response:
    _shelf().remove(read_json(_Named).name)
    return listing()


def _shelf() -> Shelf:
    shelf = services().table.shelves.of(GAME)
    assert isinstance(shelf, Shelf)
    return shelf


def _has_own_deck(pack: Pack) -> bool:
    """One that borrows a built-in deck gets a deck of its own as soon as its cast changes."""
    return pack.deck >= FIRST_OWN_DECK


def _for_editor(pack: Pack, printed: bool) -> dict[str, Any]:
    """An identity with a hand is one that the editor must keep."""
    cast = [
        structs.asdict(identity)
        | {"hand": identity.hand * printed, "letter": hand_letter(identity.hand * printed)}
        for identity in pack.cast
    ]
    return dict(msgspec.to_builtins(structs.asdict(pack)), cast=cast)
