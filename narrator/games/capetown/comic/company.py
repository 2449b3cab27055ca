"""The cast of one game, posed in its rounds and its accusations."""

from narrator.engine.words import tr
from narrator.games.capetown import sets
from narrator.games.capetown.looks import PATROL, cast_looks
from narrator.games.capetown.rules.public import Accusation, CapetownView, Chapter
from narrator.graphics.look import GOLD, TEAM_COLOURS, Colour
from narrator.graphics.puppets import for_seat
from narrator.printing.comics.panels import shade
from narrator.printing.comics.story import Actor, Panel
from narrator.printing.pen import Box, Pen

_TOWERS = (0.34, 0.5, 0.27, 0.42, 0.6, 0.3, 0.46, 0.24, 0.38)
_MOST_PATROLS = 2
_MOST_CREDITS = 6
"""More would be too small to read, and the curtain call has them all."""


def then(moment: Chapter | Accusation, player: str) -> str:
    """Whoever had a player's seat at the time."""
    return dict(moment.formerly).get(player, player)


class Company:
    def __init__(self, view: CapetownView) -> None:
        self.view = view
        self.looks = cast_looks(view)
        self._seats = {player.name: seat for seat, player in enumerate(view.players)}

    def actor(self, player: str, pose: str, name: str = "", masked: bool = True) -> Actor:
        """Someone who never had a hand is their seat's own figure."""
        seat = self._seats[player]
        identity = self.view.players[seat].identity
        look = self.looks[identity] if identity else for_seat(seat)
        return Actor(look if masked else look.unmasked, pose, name)

    def round(self, chapter: Chapter) -> Panel:
        heroes, villains = (
            tuple(
                Actor(self.looks[member.name], "cheer" if team == chapter.winner else "dizzy")
                for member in self.view.cast
                if member.team == team and member.name in chapter.revealed
            )
            for team in ("good", "evil")
        )
        if not chapter.revealed:
            patrols = (Actor(PATROL),) * min(len(chapter.standing), _MOST_PATROLS)
            heroes, villains = patrols[:1], patrols[1:]
        credits = [
            tr("{player} as {identity}", player=then(chapter, one.name), identity=one.identity)
            for one in self.view.players
            if one.identity in chapter.revealed and len(chapter.revealed) <= _MOST_CREDITS
        ]
        return Panel(
            TEAM_COLOURS[chapter.winner],
            chapter.story,
            heroes,
            villains,
            sets.drawing(chapter.event, sets.FATES[chapter.winner]),
            heading=f"{chapter.round}. {chapter.event.title}",
            small_print=tr("Starring {players}.", players=credits) if credits else "",
            weight=2,
        )

    def accusation(self, charge: Accusation) -> Panel:
        accuser, accused = then(charge, charge.accuser), then(charge, charge.accused)
        if charge.right:
            caption = tr(
                "{accuser} unmasked {accused} as {identity}!",
                accuser=accuser,
                accused=accused,
                identity=charge.identity,
            )
        else:
            caption = tr(
                "{accuser} took {accused} for {identity}. Wrong!",
                accuser=accuser,
                accused=accused,
                identity=charge.identity,
            )
        pose = "shock" if charge.right else "shrug"
        return Panel(
            GOLD if charge.right else (150, 110, 220),
            caption,
            (self.actor(charge.accuser, "point", accuser),),
            (self.actor(charge.accused, pose, accused, masked=not charge.right),),
            speech=tr("You are {identity}!", identity=charge.identity),
            small_print=(
                tr("The heroes lose a point.")
                if charge.team == "good"
                else tr("The villains lose a point.")
            ),
            weight=int(charge.right),
        )


def skyline(pen: Pen, box: Box, colour: Colour) -> None:
    width = 11
    for number in range(int(box.width / width) + 1):
        height = min(box.height, 70) * _TOWERS[number % len(_TOWERS)]
        tower = Box(box.x + number * width, box.bottom - height, width + 0.1, height)
        pen.box(tower, shade(colour, 0.62 + 0.1 * (number % 2)), line=0)
        for window in range(2 * int(height / 5)):
            if (window + number) % 3:
                at = tower.x + 2.4 + 4 * (window % 2), tower.y + 2 + 4.6 * (window // 2)
                pen.box(Box(*at, 2, 2.4), (255, 232, 150), line=0)
