"""Both games in a pseudo-language that is brought like any other. No English may show, and
nothing may be clipped or overlap, on the screen, on paper or on a phone 320 px wide."""

import random
import time
from contextlib import closing

import msgspec
import pytest

from hardware.box_setup import BoxSetup
from hardware.power import Power
from narrator.config import SoundConfig
from narrator.engine import languages
from narrator.games.capetown.pack.builtin import built_in_packs
from narrator.lab.bots import next_command
from sounds.player import Player
from tests.support import pseudo
from tests.support.browser import phone
from tests.support.catalogues import ROOT
from tests.support.hardware import Bench
from tests.support.panel import Panel
from tests.support.proofreading import Proofreader
from tests.support.rig import PLAYERS
from tests.support.web import Site

NAMES = (
    *PLAYERS,
    "Narrator, Capetown, Panlids: Resurrection, GPIO, CSV, TOML",
    *(name for _, name in languages.named()),
    *(pack.name for pack in built_in_packs() if not pack.blank),
)
SCRIPT = "text/javascript"
BOX = '[box]\nbuttons = [17, 22]\nlamps = [27]\nnarrator_button = 5\n[reader]\nkind = "serial"'


class Afternoon:
    """It reads the room and the phones whenever the game has come to something new."""

    def __init__(self, site, page, audience):
        self.site, self.rig, self.client = site, site.rig, site.narrator()
        self.reader = Proofreader(NAMES)
        self.send("/api/languages", body=pseudo.catalogue())
        self.send("/api/packs/upload?file=pseudo.toml", body=pseudo.pack())
        self.send("/api/panel/preferences", {"language": pseudo.CODE})
        page.context.add_cookies([{"name": "language", "value": pseudo.CODE, "url": site.url}])
        self.panel, self.other = Panel(site.open(page)), audience
        self._seen = set()

    def send(self, path, value=None, **options):
        answer = self.client.post(path, value, **options)
        assert answer.status == 200, answer.text

    def do(self, verb, **keys):
        self.send("/api/commands", {"do": verb, **keys})
        show, view = self.rig.stage.show, self.rig.view
        if self._is_new(show.act.scene, frozenset(beat.name for beat in show.act.beats)):
            self.reader.act(show)
        self.rig.clock.advance(60)
        if self._is_new(view.phase, show.act.scene):
            self.pages("/watch")
        if self._is_new(view.phase):
            self.reader.sheets(self.panel)
        elif self._is_new(verb):
            self.reader.page(self.panel.settled())

    def amend(self, verb, **keys):
        self.send("/api/commands", {"do": verb, **keys})
        show = self.rig.stage.show
        self.reader.frame(show, show.elapsed(self.rig.clock()) + 1.5, f"the notice of {verb}")
        self.reader.page(self.panel.settled())
        self.pages("/watch")

    def play(self, until, seed=0):
        rng = random.Random(seed)
        while self.rig.view.phase != until:
            match = self.rig.table.snapshot.match
            command = msgspec.to_builtins(next_command(match.game, match.state, rng))
            self.do(command.pop("do"), **command)

    def teach(self, game):
        step = steps = 1
        while step <= steps:
            self.send("/api/panel/lesson", {"game": game, "step": step})
            show = self.rig.stage.show
            self.reader.still(show, show.act.length + 1, f"step {step} of the lesson")
            self.reader.page(self.panel.settled())
            step, steps = step + 1, show.lesson.steps
        self.send("/api/panel/lesson/end")

    def pages(self, *paths, ready="h1"):
        for path in paths:
            self.other.goto(self.site.url + path)
            self.other.locator(ready).first.wait_for(state="attached")
            self.reader.page(self.other)

    def papers(self, *paths):
        for path in paths:
            answer = self.client.get(path, headers={"Accept-Language": pseudo.CODE})
            assert answer.status == 200, answer.text
            self.reader.pdf(answer.body, path)

    def afterwards(self, game):
        # The comic gives way to all other work, so on a busy machine it outlasts a request.
        while "Refresh" in self.client.get("/games/1/take-home").headers:
            time.sleep(0.2)
        self.papers("/recap/1.pdf", "/games/report.pdf", "/api/panel/version.pdf")
        self.papers(f"/print/kit.pdf?game={game}&hands=4&masks=true")
        self.pages("/recap/1", "/games", "/games/1/take-home")
        self.send("/api/interval", {"notice": pseudo.disguised("Next game at 14:30")})
        for seconds in 3, 15:
            show = self.rig.stage.show
            self.reader.still(show, show.elapsed(self.rig.clock()) + seconds, "the interval")
        self.pages("/watch", "/interval")

    def _is_new(self, *what):
        new = what not in self._seen
        self._seen.add(what)
        return new


@pytest.fixture
def afternoon(rig, tmp_path, browser, monkeypatch):
    monkeypatch.setattr("web.private.panel.version.GAMES_EACH", 4)
    with closing(Bench(rig, tmp_path / "pi")) as bench, phone(browser, 320, 568) as page:
        bench.start(BOX)
        bench.part("reader", "fault")
        player = Player(rig.stage, bench.board, SoundConfig(), tmp_path / "sounds")
        power = Power(bench.board, bench.scratch.machine)
        power.check()
        setup = BoxSetup(bench.box, player, power, tmp_path / "config.toml")
        with closing(Site(rig, tmp_path, board=bench.board, box_setup=setup)) as site:
            yield Afternoon(site, page, page.context.new_page())


def test_capetown(afternoon):
    rules = {"rounds": 5, "round_seconds": 20, "show_history": True}
    afternoon.do("new_game", game="capetown", players=PLAYERS, language=pseudo.CODE, rules=rules)
    afternoon.teach("capetown")
    afternoon.play(until="revealed")
    afternoon.amend("change_rules", rules={"patrol_cards": 3})
    afternoon.amend("declare", text=pseudo.disguised("No whispering"))
    hands = afternoon.rig.state.hands
    for hand in hands[2], hands[1]:
        afternoon.do("accuse", accuser="Ada", accused="Bo", identity=hand.identity.name)
    afternoon.play(until="over")
    afternoon.afterwards("capetown")
    afternoon.reader.approve()


def test_panlids(afternoon):
    rules = {"parley_seconds": 20}
    afternoon.do("new_game", game="panlids", players=PLAYERS, language=pseudo.CODE, rules=rules)
    afternoon.teach("panlids")
    afternoon.play(until="answer")
    afternoon.play(until="choose")
    afternoon.amend("change_rules", rules={"draw": True})
    one, other, *_ = (player.name for player in afternoon.rig.view.players if player.alive)
    afternoon.amend("pay", player=one, to=other, tokens=1)
    afternoon.play(until="over")
    afternoon.afterwards("panlids")
    afternoon.reader.approve()


def test_between_games(afternoon):
    afternoon.reader.still(afternoon.rig.stage.show, 20, "the title")
    afternoon.reader.sheets(afternoon.panel)
    for mode, game in ("sort", "panlids"), ("check", "capetown"), ("teach", "panlids"):
        afternoon.send("/api/panel/reader", {"mode": mode, "game": game, "hands": 4})
        afternoon.reader.page(afternoon.panel.settled())
    afternoon.pages("/watch", "/games", "/festival", "/languages", "/phones", "/nowhere")
    afternoon.pages("/check", ready=".part")
    afternoon.pages("/print", "/packs", "/packs/edit", ready="main button")
    afternoon.other.context.clear_cookies(name="narrator")
    afternoon.pages("/pair")
    afternoon.reader.approve()


def test_planted_english_and_a_planted_overflow_are_found(afternoon, monkeypatch):
    def unmarked(message, **blanks):
        return message.format(**blanks)

    for place in "narrator.games.capetown.scenes.seats", "narrator.games.capetown.kit.faces":
        monkeypatch.setattr(f"{place}.tr", unmarked)
    menu = (ROOT / "web/static/panel/menu.js").read_text("utf-8")
    planted = menu.replace('tr("Draw a crowd")', '"Draw a crowd"')
    page, reader = afternoon.panel.page, afternoon.reader
    page.route("**/menu.js", lambda route: route.fulfill(body=planted, content_type=SCRIPT))
    page.reload()
    new_game = {"do": "new_game", "game": "capetown", "players": PLAYERS, "language": pseudo.CODE}
    afternoon.send("/api/commands", new_game)
    reader.frame(afternoon.rig.stage.show, 2, "the seats")
    afternoon.papers("/print/kit.pdf?only=A&backs=false")
    afternoon.panel.tap(page.locator(".tool").last)
    page.locator("h1").evaluate("h1 => h1.style.cssText = 'max-width: 9px; overflow: hidden'")
    reader.page(page)
    found = " ".join(reader.faults)
    for fault in "“MASKS ON!”", "out on patrol", "“Draw a crowd”", "“Menu” is clipped":
        assert fault in found
