"""All that the room gets is equal for games that differ only in their secrets.

Each game goes through the program's own wiring, by phone or by reader. It has undos, refusals and
a fault in it, and is restarted, ended by mistake, abandoned and resumed.
"""

import hashlib
import logging
import re
from contextlib import ExitStack
from functools import partial
from urllib.parse import urlsplit

import pytest

from hardware.patterns import lit
from narrator.cli.terminal import _PRINTER, report_on
from narrator.cli.venue import Venue
from narrator.engine.cards import Card
from narrator.engine.installed import GAMES
from narrator.games.capetown.pack.builtin import built_in
from narrator.games.capetown.rules import deck as capetown
from narrator.games.panlids.rules import deck as panlids
from narrator.intake.intake import AWAY
from narrator.show.stage import Frame
from sounds.sheet import sheet
from tests.support.desk import Desk
from tests.support.http import routes
from tests.support.rig import Clock
from tests.support.screen import frame
from tests.support.twins import twins
from tests.support.web import PIN, Client, eventually

HEARTBEAT = b": beat\n"
STREAMS = ("/api/public/stream", "/api/watch/stream", "/api/cues/stream")
PAGES = ("/api/public", "/watch", "/recap/1", "/api/state")


class Room:
    """A running narrator, and all that is seen and heard of it without the login."""

    def __init__(self, data, every_route):
        self.data, self.every_route = data, every_route
        self.clock, self.running = Clock(), ExitStack()
        self.seen, self.for_the_narrator = [], set()

    def start(self):
        enter = self.running.enter_context
        self.desk = enter(Desk())
        self.data.mkdir(exist_ok=True)
        (self.data / "config.toml").write_text(f'[cues]\nosc = "{self.desk.address}"')
        self.venue = enter(Venue(self.data, None, "127.0.0.1", 0, PIN, clock=self.clock))
        self.table, self.stage = self.venue.table, self.venue.stage
        eventually(lambda: self.venue.board.get("cues").health == "ok")
        report_on(self.venue)
        self.stage.set_on_screen(True)
        self.anyone = Client(urlsplit(self.venue.address).port)
        self.phone = Client(self.anyone.port, self.venue.access.log_in(PIN, "phone"))
        self.views = enter(self.anyone.stream("/api/public/stream"))
        self.scenes, self.scene = enter(self.anyone.stream("/api/watch/stream")), None
        self.cues = enter(self.anyone.stream("/api/cues/stream"))
        self.seen += [_headers(one.response) for one in (self.views, self.scenes, self.cues)]
        self.seen.append(_next_event(self.views))
        self.follow_watch()
        self.look_at_the_show()

    def restart(self):
        self.running.close()
        self.start()
        self.try_every_route()

    def send(self, command):
        self.step(lambda: self.phone.post("/api/commands", command).json.get("error"))

    def scan(self, code):
        def read():
            self.venue.intake.scan(code)
            self.venue.intake.wait()
            return self.venue.intake.view.notice

        self.step(read)

    def step(self, act):
        """The room looks at once, when the act has settled, and a little later."""
        before = self.table.snapshot
        self.for_the_narrator.add(act())
        if self.table.snapshot is not before:
            self.seen.append(_next_event(self.views))
        self.follow_watch()
        self.look_at_the_show()
        self.follow_the_cues()
        self.stage.skip()
        self.follow_watch()
        self.clock.advance(AWAY + 1)
        self.follow_watch()
        self.seen += map(partial(self.ask, "GET"), PAGES)

    def unobserved(self, command):
        seen, self.seen = self.seen, []
        self.send(command)
        self.seen = seen

    def ask(self, method, path):
        answer = self.anyone.request(method, path)
        return answer.status, _headers(answer), answer.body

    def follow_watch(self):
        *_, scene = answer = self.ask("GET", "/api/watch")
        self.seen.append(answer)
        if scene != self.scene:
            self.scene = scene
            # The stream samples the show, so it may first catch a step half made.
            event = b"data: %b\n" % scene
            while _next_event(self.scenes) != event:
                pass

    def follow_the_cues(self):
        """Through the whole act. A test cue after each frame shows which frame called what."""
        show = self.stage.show
        left = show.act.length - show.elapsed(self.clock())
        for gap in [0, *[left / 10] * 10] if left > 0 else [0]:
            self.clock.advance(gap)
            self.stage.cue("test")
            self.stage.reached.tell(Frame(self.stage.show, self.clock()))
            by_osc = self.desk.until("/narrator/test")
            calls = iter(self.cues.data, {"cue": "test", "number": 1})
            assert [(f"/narrator/{call['cue']}", call["number"]) for call in calls] == by_osc
            self.seen.append(by_osc)
            self.follow_watch()

    def look_at_the_show(self):
        show = self.stage.show
        begun = show.elapsed(self.clock())
        self.seen += [show, sheet(show)]
        for share in (0.1, 0.5, 0.9) if begun < show.act.length else (0.1,):
            elapsed = begun + share * show.act.length
            self.seen.append(hashlib.sha256(frame(show, elapsed, (320, 240))).hexdigest())
            self.seen += [lit(show, show.started + elapsed, 16, seats) for seats in (True, False)]

    def try_every_route(self):
        for method, path in self.every_route:
            if method != "GET" or path not in STREAMS:
                self.seen.append(self.ask(method, path))


def _headers(answer):
    return [header for header in answer.headers.items() if header[0] != "Date"]


def _next_event(stream):
    for _ in range(25):
        if (event := stream.event()) != HEARTBEAT:
            assert event, "The stream has ended."
            return event
    raise AssertionError("The stream said nothing.")


def cards_for(command, match):
    """The codes that stand for a command with a secret in it, if the cards were scanned."""
    if command["do"] not in ("deal", "hand_in") or command["player"] == "Nobody":
        return []
    seat = match.state.players.index(command["player"])
    if cards := command.get("cards"):
        kinds = {card: kind for kind, (card, _) in reversed(panlids.KINDS.items())}
        copies = [8 * seat + cards[: n + 1].count(card) for n, card in enumerate(cards)]
        return [
            Card(panlids.NUMBER, panlids.DECK, 0, kinds[card], copy).code
            for card, copy in zip(cards, copies, strict=True)
        ]
    name = command.get("identity") or match.state.hands[seat].identity.name
    [hand] = (identity.hand for identity in built_in().cast if identity.name == name)
    kinds = {card: kind for kind, card in capetown.KINDS.items()}
    kind, copy = kinds[command.get("card", "action")], match.state.round + 1
    return [Card(capetown.NUMBER, built_in().deck, hand, kind, copy).code]


def blurt(snapshot):
    raise RuntimeError(snapshot.private())


def play(room, commands, by_reader):
    """Returns the narrator's last view of the game."""
    with room.running:
        room.start()
        for number, command in enumerate(commands):
            if number == len(commands) // 2:
                room.restart()
                room.scan(f"A smudged card in {room.data.name}")
            if codes := by_reader and cards_for(command, room.table.snapshot.match):
                for code in codes:
                    room.scan(code)
            else:
                room.send(command)
        secrets = room.table.snapshot.private()

        room.table.changed.add(blurt)
        room.unobserved({"do": "end"})
        assert room.ask("GET", "/recap/1")[0] == 200
        room.send({"do": "undo"})
        room.try_every_route()
        room.send(commands[0])
        room.restart()
        room.send({"do": "resume"})
        assert room.table.snapshot.private() == secrets
    return secrets


WAYS = [
    # The games take turns at the phone and the reader. The soak tries each both ways.
    pytest.param(
        game, bool(reader), id=f"{game}-{way}", marks=[pytest.mark.long] * (place % 2 == reader)
    )
    for place, game in enumerate(GAMES)
    for reader, way in enumerate(("phone", "reader"))
]


@pytest.mark.parametrize(("game", "by_reader"), WAYS)  # for each of GAMES
def test_every_public_byte(game, by_reader, seeds, site, tmp_path, monkeypatch, caplog, capfd):
    # The speaker's process is sent nothing but the sheet, which is compared in its place.
    monkeypatch.setattr("sounds.player.Player.start", lambda _: None)
    # The room has a screen from the first, whose frames it reports itself.
    monkeypatch.setattr("narrator.show.stage.Stage.keep_time", lambda _: None)
    caplog.set_level(logging.DEBUG)
    every_route = [(method, path) for _, method, path in routes(site)]

    def witness(commands, data):
        room = Room(data, every_route)
        secrets = play(room, commands, by_reader)
        _PRINTER.submit(int).result()  # It prints in order, so all before this is out.
        said = "\n".join([*capfd.readouterr(), *caplog.messages]).replace(str(data), "")
        caplog.clear()
        assert "A listener failed" in said
        # The port, its QR code, the room on the disk and a lock's id change from run to run.
        changing = r"(?m)^[█▀].*\n|(?<=127.0.0.1):\d+|[\d,]+ MB|(?<=[Ll]ock )\d+"
        room.seen += re.sub(changing, "", said).splitlines()
        told = "".join(map(_text, room.seen))
        assert "/narrator/settled/" in told
        assert not [words for words in (*room.for_the_narrator, PIN) if words and words in told]
        return room.seen, secrets

    for seed in seeds(1, long=12):
        (one, secrets), (other, other_secrets) = (
            witness(commands, tmp_path / f"{seed}-{twin}")
            for twin, commands in enumerate(twins(game, 2 * seed + (not by_reader)))
        )
        assert secrets != other_secrets
        for ours, theirs in zip(one, other, strict=True):
            assert ours == theirs


def _text(seen):
    if isinstance(seen, tuple):
        return "".join(map(_text, seen))
    return seen.decode(errors="replace") if isinstance(seen, bytes) else str(seen)
