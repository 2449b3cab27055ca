"""The show in words, for those who cannot see it. No line comes sooner than its picture."""

from collections.abc import Iterable

from narrator.engine.amendments import announcement_in
from narrator.engine.installed import GAMES
from narrator.engine.words import tr
from narrator.show.stage import Show

Lines = Iterable[tuple[float, str]]
"""What a game's `commentary.lines(view)` gives: sentences, and their times in the view's act."""


def said(show: Show, now: float, on_screen: bool) -> list[str]:
    """All that there has been to say of the act. With no screen to wait for, it is everything."""
    if show.paused_at is not None:
        return [tr("Back in a moment")]
    if show.interval:
        return [show.interval.notice or tr("Ask the narrator for a seat!")]
    if show.view is None or not (game := GAMES[show.view.game]).has("commentary"):
        return []
    lines: Lines = game.part("commentary").lines(show.view)
    elapsed = show.elapsed(now)
    told = [line for at, line in lines if line and (not on_screen or round(at - elapsed, 6) <= 0)]
    caption = [show.lesson.caption] if show.lesson else []
    news = announcement_in(show.view)
    told += [f"{news.heading} {news.text}"] if news else []
    return caption + told + ([tr("Time’s up!")] if show.seconds_left(now) == 0 else [])
