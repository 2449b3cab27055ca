"""A narrator's thumb on the panel. It taps only what can be seen, and counts every tap."""

import re

from narrator.engine.cards import Card
from narrator.games.capetown.rules.deck import NUMBER
from narrator.intake.intake import AWAY
from tests.support.web import eventually

ACTION, PATROL = 1, 2

# The panel ignores a tap on a button that has only just appeared. A person takes a second to
# aim; here the page's clock jumps instead.
TAKE_AIM = """() => {
  const now = performance.now.bind(performance);
  if (window.jumped === undefined) performance.now = () => now() + window.jumped;
  window.jumped = (window.jumped ?? 0) + 1000;
}"""

IS_CURRENT = """async () => {
  const { panel } = await import("/static/panel/panel.js");
  const latest = await (await fetch("/api/panel")).text();
  const current = JSON.stringify(panel.state) === JSON.stringify(JSON.parse(latest));
  return current && panel.inTouch && !panel.busy;
}"""


class Panel:
    """`page` is a paired phone, open at `/`."""

    def __init__(self, page):
        self.page = page
        self.taps = 0
        self.main = page.locator("footer .main")

    @property
    def text(self):
        """All that is in the page, seen or not, once it has caught up with the Pi."""
        return self.settled().text_content("#panel")

    @property
    def title(self):
        return self.settled().text_content("h1")

    def settled(self):
        eventually(lambda: self.page.evaluate(IS_CURRENT))
        return self.page

    def stop_time(self):
        """From now on the page's time passes only by `page.clock`."""
        self.settled().clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 1)

    def control(self, words):
        """The button, switch or link whose name starts with `words`."""
        name = re.compile(rf"^\W*{re.escape(words)}(?!\w)")
        button, switch, link = (
            self.page.get_by_role(role, name=name) for role in ("button", "switch", "link")
        )
        return button.or_(switch).or_(link)

    def seat(self, player):
        name = re.compile(rf"^\d+\. {re.escape(player)}(,|$)")
        return self.page.get_by_role("button", name=name)

    def identity(self, name):
        return self.page.locator(".identity").filter(has=self.page.get_by_text(name, exact=True))

    def tap(self, *targets):
        """Each target is a control's first words, or a locator."""
        for target in targets:
            self.settled()
            control = self.aim(target)
            # A control that is off takes a tap, to say why.
            control.tap(force=control.get_attribute("aria-disabled") is not None)
            self.taps += 1
        self.settled()

    def aim(self, target):
        control = self.control(target) if isinstance(target, str) else target
        control.wait_for()
        self.page.evaluate(TAKE_AIM)
        return control

    def type(self, label, text):
        self.page.get_by_label(label).first.fill(text)

    def paste(self, players):
        self.type("Players, in seat order", players)
        self.page.get_by_text("Tap any that should not be seated.").wait_for()

    def peek(self, target):
        """What the page holds while a finger is down on a control."""
        self.settled()
        self.aim(target).hover()
        self.page.mouse.down()
        text = self.page.text_content("#panel")
        self.page.mouse.up()
        return text

    def new_game(self, players, game=None, then=()):
        """From the welcome or the result. `then` are more taps on the form."""
        self.tap(self.main)
        if game:
            self.tap(game)
        self.tap("Names", "Paste a list")
        self.paste("\n".join(players))
        self.tap("Use them", "Done", *then, "Seat them")

    def next_event(self):
        self.tap(self.control("First event").or_(self.control("Next event")))

    def reveal(self):
        self.tap("Reveal")

    def reveal_pile(self, actions):
        self.tap(*map(self.identity, actions), "Reveal")

    def accuse(self, accuser, accused, identity):
        self.tap(self.seat(accuser), self.seat(accused), self.identity(identity), "Accuse")

    def finish(self):
        self.tap("Finish")

    def undo(self):
        self.tap("Undo", "Take it back")


def identity_of(rig, player):
    return rig.state.hands[rig.state.players.index(player)].identity


def scan(rig, identity, kind=ACTION, copy=1, deck=1):
    """Scans one of a Capetown identity's cards, a while after the last scan."""
    rig.clock.advance(AWAY + 1)
    rig.scan(Card(NUMBER, deck, identity.hand, kind, copy).code)
