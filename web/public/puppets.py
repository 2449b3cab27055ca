"""Puppets in pages. A picture is made from its address alone, so it can give nothing away."""

from hashlib import sha256
from urllib.parse import urlencode

from flask import Blueprint, Response, abort, request
from markupsafe import Markup

from narrator.graphics import album
from narrator.graphics.puppets import Look, figure_svg, pictures

blueprint = Blueprint("puppets", __name__)

_HOUR = 60 * 60


@blueprint.get("/puppet.svg")
def picture() -> Response:
    emblem, words, photo = (request.args.get(key, "") for key in ("emblem", "look", "photo"))
    look = Look(emblem=emblem, photo=photo if album.read(photo) else "")
    return svg_response(figure_svg(look.altered(words)))


@blueprint.get("/pictures/<name>")
def own_picture(name: str) -> Response:
    """Only one who has been shown a picture can know its name."""
    data = album.read(name) or abort(404)
    headers = {"Cache-Control": f"private, max-age={_HOUR}"}
    return Response(data, mimetype=album.media_type(name), headers=headers)


def svg_response(svg: str) -> Response:
    return Response(svg, mimetype="image/svg+xml", headers={"Cache-Control": f"max-age={_HOUR}"})


@blueprint.app_template_global()
def puppet(look: Look) -> Markup:
    """For a live page, which is sent afresh at every change and so must stay small."""
    query = urlencode({"look": look.words, "emblem": look.emblem})
    query += look.photo and f"&photo={look.photo}"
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


@blueprint.app_template_global()
def photo(name: str) -> Markup:
    """For a live page. Like the next, it is empty if the album has no such picture."""
    return Markup('<img src="/pictures/%s" alt="">') % name if album.read(name) else Markup()


@blueprint.app_template_global()
def photo_within(name: str) -> Markup:
    """For a page that must need nothing but itself."""
    return Markup('<img src="%s" alt="">') % album.data_uri(name) if album.read(name) else Markup()


def _id(look: Look) -> str:
    return "puppet-" + sha256(repr(look).encode()).hexdigest()[:8]
