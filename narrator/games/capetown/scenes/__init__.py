"""Capetown's scenes, by the names that its script gives them."""

from narrator.games.capetown.scenes import (
    accusation,
    event,
    finale,
    holding,
    interval,
    reveal,
    seats,
    title,
)

SCENES = {
    "seats": seats.draw,
    "event": event.draw,
    "reveal": reveal.draw,
    "accusation": accusation.draw,
    "finale": finale.draw,
}
TITLE = title.draw
INTERVAL = interval.draw
HOLDING_CARD = holding.draw
