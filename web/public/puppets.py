"""Puppets in pages. A picture is made from its address alone, so it can give nothing away."""

from hashlib import sha256
from urllib.parse import urlencode

from flask import Blueprint, Response, request
from markupsafe import Markup

from narrator.graphics.puppets import Look, figure_svg, pictures

blueprint = Blueprint("puppets", __name__)

_HOUR = 60 * 60


@blueprint.get("/puppet.svg")
def picture() -> Response:
    look = Look(emblem=request.args.get("emblem", "")).altered(request.args.get("look", ""))
    return svg_response(figure_svg(look))


def svg_response(svg: str) -> Response:
    return Response(svg, mimetype="image/svg+xml", headers={"Cache-Control": f"max-age={_HOUR}"})


@blueprint.app_template_global()
def puppet(look: Look) -> Markup:
    """For a live page, which is sent afresh at every change and so must stay small."""
    query = urlencode({"look": look.words, "emblem": look.emblem})
    return Markup('<img class="puppet" src="/puppet.svg?%s" alt="">') % query


@blueprint.app_template_global()
def puppet_stencil(look: Look) -> Markup:
    """For a page that must need nothing but itself. It holds this once, and then its copies."""
    shapes = Markup(pictures.posed(look).shapes)
    return Markup('<svg class="unseen"><defs><g id="%s">%s</g></defs></svg>') % (_id(look), shapes)


@blueprint.app_template_global()
def puppet_copy(look: Look) -> Markup:
    box = pictures.posed(look).bounds
    return Markup(
        '<svg class="puppet" viewBox="%d %d %d %d" preserveAspectRatio="xMidYMax" '
        'aria-hidden="true"><use href="#%s"/></svg>'
    ) % (box.left, box.top, box.width, box.height, _id(look))


def _id(look: Look) -> str:
    return "puppet-" + sha256(repr(look).encode()).hexdigest()[:8]
