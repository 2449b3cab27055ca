"""What may appear over any game's scene."""

from narrator.engine.words import marked, tr
from narrator.graphics.easing import chance, ease_out, overshoot, progress
from narrator.graphics.look import GOLD, INK, PAPER
from narrator.screen.backdrop import FESTIVE
from narrator.screen.canvas import HEIGHT, Canvas
from narrator.screen.lettering import SMALLEST, headline, width_of
from narrator.screen.props import banner, caption, shout
from narrator.screen.shot import Shot
from narrator.screen.sprites import wish_for

PAGE_TURN = 0.32
PRESS_LIFE = 0.7
CARD_LIFE = {"card_taken": 1.2, "card_not_taken": 3.0}
RULES_PAGE = 5.0
_CARD_NEWS = {
    "card_taken": (marked("Got it!"), (140, 230, 80)),
    "card_not_taken": (marked("Card not taken"), PAPER),
}
_NOISES = (marked("Pow!"), marked("Zap!"), marked("Wham!"), marked("Zoom!"))


def back_soon(shot: Shot[object], words: str) -> None:
    """The lettering of a holding card."""
    shot.canvas.put(headline(shot.scale, words, 170, 1200, 380, GOLD, 3), (shot.middle, 290))
    note = caption(shot.scale, tr("The story continues in a moment."), 56, 1200)
    shot.canvas.put(note, (shot.middle, 570))


def page_turn(shot: Shot[object], start: float) -> None:
    """For a new picture within an act. The painter gives the act's first its own."""
    if start:
        sweep(shot, start)


def sweep(shot: Shot[object], start: float = 0) -> None:
    """A slab of ink that sweeps off a new scene."""
    amount = progress(shot.time, start, PAGE_TURN)
    if shot.time >= start and amount < 1 and not shot.calm:
        right = shot.canvas.width + 1
        x = (right + 420) * ease_out(amount) - 340
        edge = [(x + 340, 0), (x, HEIGHT)]
        shot.canvas.polygon(GOLD, [*edge, (x - 60, HEIGHT), (x + 280, 0)])
        beyond = [(right + 420, HEIGHT), (right + 420, 0)]
        shot.canvas.polygon(PAPER if shot.daylight else INK, [*edge, *beyond])


def presses(shot: Shot[object]) -> None:
    """Every press is answered in the very next frame, whatever the scene."""
    for pick in range(len(_NOISES)):
        wish_for(_noise, shot.scale, pick)
    cues = [cue for cue in shot.show.cues if cue.name == "press"]
    for cue in cues[-4:]:
        if (age := shot.now - cue.at) >= PRESS_LIFE:
            continue
        pick = int(chance(round((cue.at - shot.show.started) * 100)) * len(_NOISES))
        noise = _noise(shot.scale, pick)
        at = (shot.safe.right - 130 if pick % 2 else shot.safe.left + 130), 800 - 40 * (pick // 2)
        zoom = 1 if shot.calm else 0.6 + 0.4 * overshoot(progress(age, 0, 0.2))
        shot.canvas.put(noise, at, zoom=zoom, alpha=1 - progress(age, PRESS_LIFE - 0.15, 0.15))


def _noise(scale: float, pick: int) -> Canvas:
    return shout(scale, tr(_NOISES[pick]), 300, 210, FESTIVE[pick % 3], 8)


def card_news(shot: Shot[object]) -> str | None:
    """The newest cue about a card, while it is still on show."""
    name = min(CARD_LIFE, key=shot.age)
    return name if shot.age(name) < CARD_LIFE[name] else None


def card_signal(shot: Shot[object]) -> None:
    """Says whether a card was taken, and never why not."""
    if name := card_news(shot):
        words, colour = _CARD_NEWS[name]
        zoom = 1 if shot.calm else 0.7 + 0.3 * overshoot(progress(shot.age(name), 0, 0.2))
        shot.canvas.put(
            banner(shot.scale, tr(words), 60, 500, colour), (shot.middle, 100), zoom=zoom
        )


def house_rules(shot: Shot[object], rules: tuple[str, ...], y: float) -> None:
    """One line that names the rules, a few at a time if they are many."""
    pages: list[str] = []
    for rule in rules:
        if pages and width_of(f"{pages[-1]} · {rule}", SMALLEST) < shot.safe.width - 80:
            pages[-1] += f" · {rule}"
        else:
            pages.append(" · ".join((tr("House rules"), rule)))
    if pages:
        page = pages[int(shot.time / RULES_PAGE) % len(pages)]
        shot.canvas.put(caption(shot.scale, page, SMALLEST, shot.safe.width), (shot.middle, y))
