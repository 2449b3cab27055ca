"""A finished game as a comic page, which needs nothing but itself."""

import base64
import hashlib
from functools import cache
from importlib.resources import files

from flask import Blueprint, Response, abort, render_template, request
from markupsafe import Markup

from narrator.engine.languages import language
from narrator.engine.words import speaking, tr
from narrator.printing.comics.issue import Finished
from web.messages import download
from web.public.assets import FONTS, variables
from web.public.audience import audience

blueprint = Blueprint("recap", __name__)


@blueprint.get("/recap/<int(max=999999999):number>")
def page(number: int) -> Response:
    game = finished(number)
    saving = "save" in request.args
    with speaking(language(game.view.language)):
        html = render_template(
            "recap.html", game=game, view=game.view, style=Markup(_style()), saving=saving
        )
    if saving:
        response = download(html.encode(), f"{game.view.game}-{number}.html", "text/html")
    else:
        response = Response(html)
    response.headers["Content-Security-Policy"] = _policy()
    return response


def finished(number: int) -> Finished:
    if (game := audience().finished(number)) is None:
        abort(404, tr("There is no recap here: a game gets one only when it has finished."))
    return game


@cache
def _style() -> str:
    """With every font but the fallbacks, which are five times the size of the rest of the page."""
    faces = "".join(
        f"@font-face{{font-family:{name};"
        f"src:url(data:font/{path.suffix[1:]};base64,{_base64(path.read_bytes())})}}\n"
        for name, path in FONTS.items()
        if name not in ("Fallback", "Arabic")
    )
    folder = files("web") / "static" / "comic"
    sheets = ((folder / name).read_text(encoding="utf-8") for name in ("comic.css", "recap.css"))
    return faces + variables() + "".join(sheets)


@cache
def _policy() -> str:
    """Its own stylesheet and fonts, and no script at all."""
    digest = _base64(hashlib.sha256(_style().encode()).digest())
    return (
        f"default-src 'none'; style-src 'sha256-{digest}'; font-src data:; img-src data:; "
        "form-action 'none'; base-uri 'none'; frame-ancestors 'none'"
    )


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()
