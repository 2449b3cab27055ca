"""A game through the real parts: printed cards, a serial line, pins, a browser and the window."""

import os
import random
import tty
from contextlib import closing

import pygame
import pytest
import zxingcpp
from gpiozero.pins.mock import MockFactory

from narrator.cli.venue import Venue
from narrator.config import ScreenConfig
from narrator.screen.window import Window
from tests.support.panel import Panel
from tests.support.paper import codes_in
from tests.support.process import narrator
from tests.support.rig import Clock
from tests.support.screen import words_on
from tests.support.web import eventually

PLAYERS = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Zoë"]
BUTTON, LAMP = 17, 27


class Street:
    """The players' side of the table. All that they can see is the big screen."""

    def __init__(self, venue, pins, reader, clock):
        self.venue, self.pins, self.reader, self.clock = venue, pins, reader, clock
        self.window = Window(venue.stage, venue.board, ScreenConfig(), venue.intake)
        self.window.step()

    @property
    def view(self):
        return self.venue.stage.show.view

    def watch(self):
        """Lets the act play out, and returns the words that are left on the screen."""
        show = self.venue.stage.show
        self.clock.advance(show.act.length + 3)
        self.window.step()
        assert self.venue.board.get("screen").health != "fault"
        return " ".join(words_on(show, show.elapsed(self.clock()))).casefold()

    def qr_code(self):
        self.watch()
        pixels = pygame.surfarray.array3d(pygame.display.get_surface()).swapaxes(0, 1)
        return [code.text for code in zxingcpp.read_barcodes(pixels.copy())]

    def press(self):
        self.clock.advance(1)
        self.pins.pin(BUTTON).drive_low()
        self.pins.pin(BUTTON).drive_high()

    def drop(self, code):
        os.write(self.reader, f"{code}\r\n".encode())

    def close(self):
        self.window.close()


@pytest.fixture
def street(tmp_path):
    reader, device = os.openpty()
    tty.setraw(device)
    (tmp_path / "config.toml").write_text(
        f'[box]\nbuttons = [{BUTTON}]\nlamps = [{LAMP}]\n[panel]\naddress = "127.0.0.1"\n'
        f'[reader]\nkind = "serial"\ndevice = "{os.ttyname(device)}"\n'
    )
    pins, clock = MockFactory(), Clock()
    with Venue(tmp_path, None, "127.0.0.1", 0, None, pin_factory=pins, clock=clock) as venue:
        for name in ("buttons", "lamps", "reader"):
            eventually(lambda name=name: (part := venue.board.get(name)) and part.health == "ok")
        with closing(Street(venue, pins, reader, clock)) as street:
            yield street
    os.close(reader)
    os.close(device)


@pytest.fixture
def hands(tmp_path):
    """Ten hands, shuffled. Their codes are read off the printed pages, as a reader would."""
    assert narrator("cards", "-o", tmp_path / "kit.pdf").returncode == 0
    rows = [line.split(",") for line in narrator("cards", "--list").stdout.splitlines()[1:]]
    faces, hands = {code: face for code, *face in rows}, {}
    for code in codes_in((tmp_path / "kit.pdf").read_bytes()):
        letter, identity, team, card = faces.pop(code)
        hand = hands.setdefault(letter, {"identity": identity, "team": team, "cards": []})
        hand["cards"].append((card, code))
    assert (len(hands), faces) == (12, {})
    return dict(zip(PLAYERS, random.Random(4).sample(list(hands.values())[:10], 10), strict=True))


def test_ten_players_nine_rounds_and_five_accusations_take_at_most_45_taps(street, hands, page):
    rng, panel, playing = random.Random(1), Panel(page), list(PLAYERS)
    [address] = street.qr_code()
    page.goto(address)
    page.wait_for_selector("#panel")
    assert street.qr_code() == []

    panel.new_game(PLAYERS)
    for player in PLAYERS:
        street.drop(hands[player]["cards"][0][1])
        eventually(lambda player=player: player in street.view.ready)
    street.watch()

    panel.taps, score = 0, {"good": 0, "evil": 0}
    for number in range(1, 10):
        panel.next_event()
        assert street.view.event.title.casefold() in street.watch()
        standing = [p for p in playing if hands[p]["cards"] and rng.random() < 0.5]
        actions = []
        for player in standing:
            hand = hands[player]
            card, code = hand["cards"].pop(rng.randrange(len(hand["cards"])))
            actions += [hand] * (card == "action")
            street.press()
            street.drop(code)
            eventually(lambda player=player: player in street.view.standing)
        assert street.venue.stage.show.presses == len(standing)

        panel.reveal()
        lead = sum(1 if hand["team"] == "good" else -1 for hand in actions)
        score["good" if lead > 0 or (lead == 0 and number % 2 == 0) else "evil"] += 1
        words = street.watch()
        assert all(name.casefold() in words for name in standing)
        assert sorted(street.view.revealed) == sorted(hand["identity"] for hand in actions)

        if number >= 5:
            accuser, accused, bystander = rng.sample(playing, 3)
            right = number % 2 == 1
            panel.accuse(accuser, accused, hands[accused if right else bystander]["identity"])
            score[hands[accused if right else accuser]["team"]] -= 1
            playing = [player for player in playing if not (right and player == accused)]
            street.watch()
    panel.finish()

    assert panel.taps <= 45
    view, lead = street.view, score["good"] - score["evil"]
    assert (view.score.good, view.score.evil) == (score["good"], score["evil"])
    assert view.winner == ("good" if lead > 0 else "evil" if lead < 0 else "draw")
    assert [p.identity for p in view.players] == [hands[p]["identity"] for p in PLAYERS]
    assert {"good": "heroes win", "evil": "villains win", "draw": "draw"}[
        view.winner
    ] in street.watch()
    assert any(state.state for state in street.pins.pin(LAMP).states)
