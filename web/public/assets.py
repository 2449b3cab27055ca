"""The lettering, icons and colours of the big screen, for the pages."""

from functools import cache

from flask import Blueprint, Response, abort, request, send_file
from werkzeug.wrappers import Response as AnyResponse

from narrator.graphics import look as shared

blueprint = Blueprint("assets", __name__)

FONTS = {
    "Headline": shared.HEADLINE_FONT,
    "Text": shared.TEXT_FONT,
    "Fallback": shared.FALLBACK_FONT,
    "Arabic": shared.ARABIC_FONT,
    "Icons": shared.ICON_FONT.with_suffix(".woff2"),
}
_DAY = 24 * 60 * 60


def variables() -> str:
    colours = {"ink": shared.INK, "paper": shared.PAPER, "gold": shared.GOLD, **shared.TEAM_COLOURS}
    declared = "".join(f"--{name}:#{bytes(colour).hex()};" for name, colour in colours.items())
    return (
        f":root{{{declared}--headline-font:Headline,Fallback,Arabic,system-ui,sans-serif;"
        "--text-font:Text,Fallback,Arabic,system-ui,sans-serif;--icon-font:Icons}\n"
    )


@cache
def _stylesheet() -> bytes:
    # Every face is declared bold: so it is never emboldened, and the fallback matches the others.
    faces = "".join(
        f"@font-face{{font-family:{name};src:url(/fonts/{name});font-weight:700;"
        f"font-display:{'block' if name == 'Icons' else 'swap'}}}\n"
        for name in FONTS
    )
    icons = "".join(
        f'.fa-{name}::before{{content:"\\{ord(character):x}"}}'
        for name, character in shared.icons().items()
    )
    return f"{faces}{variables()}{icons}".encode()


@blueprint.get("/look.css")
def look() -> AnyResponse:
    response = Response(_stylesheet(), mimetype="text/css", headers={"Cache-Control": "no-cache"})
    response.add_etag()
    return response.make_conditional(request)


@blueprint.get("/fonts/<name>")
def font(name: str) -> Response:
    path = FONTS.get(name) or abort(404)
    return send_file(path, f"font/{path.suffix[1:]}", download_name=name, max_age=_DAY)
