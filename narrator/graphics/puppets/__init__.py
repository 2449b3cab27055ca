"""Cut-out puppets, put together from one kit of parts, for the screen, the pages and paper."""

from narrator.graphics.puppets.acting import IMPACT, POSES, Pose, arrival, blend, move
from narrator.graphics.puppets.casting import for_seat, stranger
from narrator.graphics.puppets.looks import Look
from narrator.graphics.puppets.pictures import figure_svg, portrait_svg

__all__ = [
    "IMPACT",
    "POSES",
    "Look",
    "Pose",
    "arrival",
    "blend",
    "figure_svg",
    "for_seat",
    "move",
    "portrait_svg",
    "stranger",
]
