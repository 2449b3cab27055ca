"""A finished fight as a comic: a panel for each blow, and each player's finest."""

from collections.abc import Iterator

from narrator.engine.words import marked, tr
from narrator.games.panlids import looks, words
from narrator.games.panlids.rules.public import PanlidsView, Play
from narrator.games.panlids.rules.story import told
from narrator.graphics.look import GOLD, INK, PAPER, TEAM_COLOURS, Colour, seat_colour
from narrator.printing.comics.panels import shade
from narrator.printing.comics.story import Actor, Panel, Role, Story
from narrator.printing.pen import Box, Pen

_PURPLE: Colour = (150, 110, 220)
_COLOURS = {
    "attack": TEAM_COLOURS["evil"],
    "counter": (255, 110, 170),
    "defend": TEAM_COLOURS["good"],
    "rise": GOLD,
}
_WEIGHTS = {"attack": 1, "counter": 2, "defend": 3, "die": 4, "rise": 5}
_FEATS = {
    "attack": marked("{player} went for {other} with a mighty yell."),
    "counter": marked("{other} attacked, and {player} hit straight back!"),
    "defend": marked("{player} stopped {other} in the nick of time, and took the pot!"),
    "die": marked("{player} won the duel, and turned {other} into a ghost!"),
    "rise": marked("Everyone thought that {player} was gone. They were wrong!"),
}
_LAST_STAND = marked("{player} faced {other} without blinking, and made a splendid ghost.")


def story(view: PanlidsView) -> Story:
    plays = [play for play in view.history if play.kind not in ("start", "choose")]
    panels = [_panel(view, play) for play in plays]
    cover = tuple(Actor(looks.figure(seat), "guard") for seat in range(len(view.players)))
    roles = list(_roles(view, list(zip(plays, panels, strict=True))))
    return Story(_PURPLE, cover[::2], cover[1::2], panels, roles, _ring)


def _panel(view: PanlidsView, play: Play) -> Panel:
    names = (play.other, play.player) if play.kind == "die" else (play.player, play.other)
    actors = tuple(
        Actor(look, name=name or "")
        for look, name in zip(looks.panel(view, play), names, strict=False)
    )
    return Panel(
        _COLOURS.get(play.kind, _PURPLE),
        told(play),
        actors[:1],
        actors[1:],
        noise=words.noise(play),
        weight=_WEIGHTS.get(play.kind, 0),
    )


def _roles(view: PanlidsView, plays: list[tuple[Play, Panel]]) -> Iterator[Role]:
    for person, seat in sorted(looks.seats(view).items(), key=lambda sitting: sitting[1]):
        look = looks.figure(seat)
        stayed = person == view.players[seat].name and person not in view.left
        if stayed and person == view.holder:
            billing, actor = tr("held the Resurrection"), Actor(look.altered("back=wings"), "ta-da")
        elif not stayed:
            billing, actor = tr("had other battles to fight"), Actor(look, "wave")
        elif view.players[seat].alive:
            billing, actor = tr("lived to tell the tale"), Actor(look, "cheer")
        else:
            billing, actor = tr("went down fighting"), Actor(looks.ghost(seat), "wave")
        quiet = tr("{player} kept out of trouble, which takes real skill.", player=person)
        moments = [Panel(GOLD, quiet, (Actor(look, "skulk"),), weight=-1), *_feats(plays, person)]
        yield Role(person, actor, seat_colour(seat), billing, max(moments, key=lambda m: m.weight))


def _feats(plays: list[tuple[Play, Panel]], person: str) -> Iterator[Panel]:
    """The richest first."""
    for play, panel in sorted(plays, key=lambda both: -both[0].won - both[0].tokens):
        doer, other = play.player, play.other
        if play.kind == "die":
            if doer == person:
                yield panel._replace(caption=tr(_LAST_STAND, player=doer, other=other), weight=0)
            doer, other = other or "", doer
        if doer == person and play.kind in _FEATS:
            yield panel._replace(caption=tr(_FEATS[play.kind], player=person, other=other))


def _ring(pen: Pen, box: Box, colour: Colour) -> None:
    height = min(box.height, 70)
    for rank, strength in enumerate((0.75, 0.55)):
        top = box.bottom - height * (0.42 - 0.13 * rank)
        for number in range(int(box.width / 8) + 2):
            x, y = box.x + 8 * number - 4 * rank, top + number * 7 % 3
            pen.disc((x, y), 2.7, shade(colour, strength), line=0)
            pen.box(Box(x - 4.1, y + 2.4, 8.2, height), shade(colour, strength), 0, 3)
    for rope, strand in enumerate((PAPER, (240, 52, 63), PAPER)):
        y = box.bottom - height * (0.06 + 0.085 * rope)
        pen.line((box.x, y), (box.right, y), 1.5, INK)
        pen.line((box.x, y), (box.right, y), 0.9, strand)
