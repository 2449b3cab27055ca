"""Packs of one's own: listed, brought as a file, edited, exported and removed."""

from typing import Any

import msgspec
from flask import Response, abort, render_template, request
from msgspec import structs
from msgspec.structs import replace

from narrator.engine.cards import hand_letter
from narrator.engine.errors import Refusal, quote, read_as
from narrator.engine.languages import named
from narrator.engine.names import MAX_NAME
from narrator.engine.words import marked, tr
from narrator.files.text import encoding_warning
from narrator.games.capetown import GAME
from narrator.games.capetown.looks import look_of
from narrator.games.capetown.pack.changes import changes, version_of
from narrator.games.capetown.pack.checking import checked
from narrator.games.capetown.pack.decks import FIRST_OWN_DECK, translates
from narrator.games.capetown.pack.emblems import EMBLEMS
from narrator.games.capetown.pack.files import MAX_BYTES, WRITERS, decode_pack, unpacked
from narrator.games.capetown.pack.shelf import Shelf
from narrator.games.capetown.pack.toml_pack import draft_of
from narrator.games.capetown.rules import content
from narrator.games.capetown.rules.content import Identity, Pack, Stories
from narrator.graphics import look
from narrator.graphics.puppets import figure_svg
from narrator.graphics.puppets.looks import choices as choices_of_look
from narrator.photos import bundles
from web.messages import download, json_response, read_body, read_json
from web.private.services import services
from web.public.puppets import svg_response
from web.routes import Routes

blueprint = Routes("packs", __name__)

MENU = [(marked("Packs"), "box-open", "/packs")]
"""What the panel's menu offers: words, an icon and an address."""

_TYPES = {"toml": "application/toml", "csv": "text/csv"}


class _Edited(Pack, frozen=True):
    deck: int = 0
    cast: tuple[Identity, ...] = ()


@blueprint.get("/packs")
def page() -> str:
    return render_template("games/capetown/packs.html")


@blueprint.get("/packs/edit")
def editor() -> str:
    """Opens `name` to change it, or `copy` to begin a new pack from it, or else an empty one."""
    shelf, start = _shelf(), dict[str, Any](name="", cast=[], events=[])
    start["language"] = services().stage.show.language
    origin: dict[str, object] = {}
    if name := request.args.get("name"):
        pack = shelf.get(name)
        start = _for_editor(pack, printed=_has_own_deck(pack))
        origin = {"replacing": pack.name, "version": version_of(pack)}
    elif name := request.args.get("copy"):
        start = _for_editor(shelf.get(name), printed=False) | {"name": ""}
        origin = {"copy": name}
    choices = {
        "origin": origin,
        "sharing": _sharing(pack) if "replacing" in origin else [],
        "emblems": EMBLEMS,
        "icons": list(look.icons()),
        "motions": [(motion, tr(motion)) for motion in content.MOTIONS],
        "looks": choices_of_look(),
        "languages": named(),
        "longest": {"name": MAX_NAME, "title": content.MAX_TITLE, "line": content.MAX_LINE},
    }
    return render_template("games/capetown/pack_editor.html", pack=start, choices=choices)


@blueprint.get("/packs/figure.svg")
def figure() -> Response:
    """It is made from its address alone."""
    identity = read_as(Identity, request.args.to_dict(), tr("this request"))
    return svg_response(figure_svg(look_of(identity)))


@blueprint.get("/packs/export")
def export() -> Response:
    pack, kind = _shelf().get(request.args.get("name")), request.args.get("as", "toml")
    if kind not in WRITERS:
        abort(400, tr("A pack can be exported as toml or csv."))
    text = WRITERS[kind](pack)
    if pack.photos:
        bundle = bundles.bundled(f"pack.{kind}", text, pack.photos)
        return download(bundle, f"{pack.name}.zip", "application/zip")
    return download(text, f"{pack.name}.{kind}", _TYPES[kind])


@blueprint.get("/api/packs")
def listing(**more: object) -> Response:
    shelf = _shelf()
    packs = [_listed(pack) for pack in shelf.all()]
    return json_response({"ok": True, "packs": packs, "damaged": shelf.damaged, **more})


@blueprint.post("/api/packs")
def save() -> Response:
    """From the editor, which says what it is `replacing`, or making a `copy` of."""
    edited, shelf = read_json(_Edited, MAX_BYTES), _shelf()
    document = msgspec.to_builtins(edited) | {"deck": edited.deck or ""}
    pack = checked(draft_of(document), tr("My pack"))
    original = shelf.named(request.args.get("copy", ""))
    if original and _unlettered(original) == _unlettered(pack):
        pack = replace(pack, deck=original.deck, cast=original.cast)
    if name := request.args.get("replacing"):
        # Another phone may have renamed it, or removed it.
        return _keep(pack, shelf.named(name) or shelf.earlier_version(pack))
    if pack not in shelf.all():
        shelf.check(pack, None)
    return _keep(pack, None)


@blueprint.post("/api/packs/upload")
def upload() -> Response:
    """The body is the file itself, and `file` its name."""
    file, shelf = request.args.get("file", ""), _shelf()
    limit = bundles.MAX_BYTES if file.lower().endswith(".zip") else MAX_BYTES
    file, data = unpacked(file, read_body(limit))
    pack = decode_pack(data, file)
    names = [*(identity.name for identity in pack.cast), *(event.title for event in pack.events)]
    if (old := shelf.earlier_version(pack)) and "beside" not in request.args:
        pack = replace(
            pack,
            name=old.name if shelf.named(pack.name) else pack.name,
            # The bare cast, brought again, must not wipe what was added on the phone.
            events=pack.events or old.events,
            stories=old.stories if pack.stories == Stories() else pack.stories,
        )
    return _keep(pack, old, names=names, warning=encoding_warning(data, tr("The file"), names))


@blueprint.action("/api/packs/restore")
def restore(name: str) -> Response:
    pack = _shelf().get(name)
    if (before := _shelf().before(pack)) is None:
        raise Refusal("{pack} has no version before this one.", pack=quote(pack.name))
    return _keep(before, pack)


@blueprint.action("/api/packs/replaced")
def replaced(name: str, hands: list[int]) -> Response:
    """The narrator has new cards for these hands, or needs none."""
    _shelf().forget_reprints(_shelf().get(name), hands)
    return listing()


@blueprint.action("/api/packs/remove")
def remove(name: str) -> Response:
    _shelf().remove(name)
    return listing()


def _keep(pack: Pack, old: Pack | None, **more: object) -> Response:
    """Replaces `old` only if the phone names its `version`. Otherwise it answers with a question.

    The phone then sends the same again, with that version or with `beside`.
    """
    shelf = _shelf()
    if pack in shelf.all():
        return listing(saved=pack.name, **more)
    if old is None or "beside" in request.args:
        return listing(saved=shelf.add(pack).name, **more)
    if request.args.get("version") == version_of(old):
        return listing(saved=shelf.update(old, pack).name, **more)
    question = {
        "name": old.name,
        "version": version_of(old),
        "changes": changes(old, pack),
        "same_cards": old.cast == pack.cast,
        "sharing": _sharing(old),
    }
    try:
        shelf.check(pack, old)
    except Refusal as refusal:
        question["refusal"] = str(refusal)
    return listing(question=question, **more)


def _listed(pack: Pack) -> dict[str, object]:
    shelf = _shelf()
    return {
        "name": pack.name,
        "deck": pack.deck,
        "own": shelf.is_own(pack),
        "heroes": sum(identity.team == "good" for identity in pack.cast),
        "villains": sum(identity.team == "evil" for identity in pack.cast),
        "events": len(pack.events),
        "sharing": _sharing(pack),
        "has_before": shelf.before(pack) is not None,
        # As many as one PDF takes: the rest are offered once these are replaced.
        "reprints": [[hand, hand_letter(hand)] for hand in shelf.reprints(pack)[: GAME.seats[-1]]],
    }


def _sharing(pack: Pack) -> list[str]:
    return [other.name for other in _shelf().sharing(pack) if other.name != pack.name]


def _unlettered(pack: Pack) -> list[Identity]:
    return [replace(identity, hand=0) for identity in pack.cast]


def _shelf() -> Shelf:
    shelf = services().table.shelves.of(GAME)
    assert isinstance(shelf, Shelf)
    return shelf


def _has_own_deck(pack: Pack) -> bool:
    """One that borrows a built-in deck gets a deck of its own as soon as its cast changes."""
    return pack.deck >= FIRST_OWN_DECK or translates(pack)


def _for_editor(pack: Pack, printed: bool) -> dict[str, Any]:
    """An identity with a hand is one that the editor must keep."""
    cast = [
        structs.asdict(identity)
        | {"hand": identity.hand * printed, "letter": hand_letter(identity.hand * printed)}
        for identity in pack.cast
    ]
    return dict(msgspec.to_builtins(structs.asdict(pack)), cast=cast, deck=pack.deck * printed)
