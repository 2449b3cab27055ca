"""The Languages page: a catalogue to translate or correct, and bringing it back."""

from flask import Response, render_template, request

from narrator.engine import languages
from narrator.engine.names import clean
from narrator.engine.words import tr
from narrator.files.catalogue import MAX_BYTES, write_catalogue
from web.messages import download, json_response, read_body
from web.private.services import services
from web.routes import Routes

blueprint = Routes("languages", __name__)


@blueprint.get("/languages")
def page() -> str:
    return render_template("languages.html", offered=languages.named(), own=services().languages)


@blueprint.get("/languages/export")
def export() -> Response:
    code = languages.code_of(request.args.get("code", "").strip())
    return download(write_catalogue(code), f"{code}.po", "text/x-gettext-translation")


@blueprint.post("/api/languages")
def upload() -> Response:
    """The body is the file itself, and `file` its name."""
    name = clean(request.args.get("file") or tr("The file"), tr("file’s name"), 255)
    language = services().languages.add(read_body(MAX_BYTES), name)
    return json_response({"ok": True, "code": language.code})


@blueprint.action("/api/languages/remove")
def remove(code: str) -> None:
    services().languages.remove(code)
