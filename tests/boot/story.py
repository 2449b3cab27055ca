"""From a new card to the end of a game, and an update, a step at a time."""

import re
import shutil
import sys

import numpy
import zxingcpp
from PIL import Image

from hardware.pi.installer import CONSOLE
from hardware.pi.service import CACHE
from narrator.intake.intake import AWAY
from tests.boot.host import run, until
from tests.boot.phone import Phone
from tests.boot.pi import BENCH, SIZE
from tests.support.hardware import DECK

PLAYERS = ["Ada", "Bo", "Cy", "Di"]
SEAT_PINS, NARRATORS_PIN = (4, 5), 6
"""The only free pins among the emulated chip's eight."""
CUT_IN_ROUND = 5
NEW_PIN = "271828"
ALIKE = 20
"""Of 255. The emulator draws at 240 lines, which costs about 16. Another scene is over 50 away."""


class Story:
    def __init__(self, pi, card):
        self.pi = pi
        self.card = card
        self.phone = None
        self.hands = []
        self.scan = pi.scan_on_serial

    def steps(self):
        return (
            self.the_laptop_prepares_the_card,
            self.with_no_internet_the_projector_says_so,
            self.with_the_internet_it_installs_and_restarts,
            self.the_title_appears,
            self.imagers_settings_were_kept,
            self.the_phone_joins_the_hotspot,
            self.the_phone_sets_the_box_up,
            self.the_scanner_deals,
            self.the_first_rounds_are_played,
            self.the_game_survives_a_power_cut,
            self.the_game_ends_on_a_keyboard_style_scanner,
            self.the_phone_shuts_the_pi_down,
            self.an_update_keeps_the_games,
        )

    def the_laptop_prepares_the_card(self):
        self.card.write_with_imager()
        self.card.prepare("--country", "GB")
        self.pi.new_disk()

    def with_no_internet_the_projector_says_so(self):
        self.pi.power_on()
        until("the set-up fails", lambda: "FAILED" in self._console())
        words, picture = self._console(), self._photograph("no-internet")
        assert "plug in a network cable" in words, words
        red, green, _ = numpy.asarray(picture).T.astype(int)
        assert (red - green > 100).sum() > 500, "The projector does not show the failure."

    def with_the_internet_it_installs_and_restarts(self):
        self.pi.plug_in_the_internet()
        until("the set-up ends", lambda: not self.pi.is_on)
        assert self.pi.last_words() == "Restarting system"
        assert re.search(r"(?s)FAILED: apt-get.*Restart", self.card.read("narrator-log.txt"))

    def the_title_appears(self):
        self._start()
        pairing = f"{self.card.crew_card().address}/pair#"

        def offers_the_hotspots_address():
            codes = zxingcpp.read_barcodes(self._photograph("title"))
            return any(code.text.startswith(pairing) for code in codes)

        until("the title's QR code can be read", offers_the_hotspots_address)

    def imagers_settings_were_kept(self):
        said = self.pi.shell(
            "hostname; readlink /etc/localtime; ls /etc/imager-was-obeyed;"
            "systemctl show --value -p User narrator"
        )
        host, zone, _, user = said.decode().split()
        assert (host, zone[-13:], user) == ("festival", "Europe/Warsaw", "zoe")

    def the_phone_joins_the_hotspot(self):
        crew_card = self.card.crew_card()
        self.phone = Phone(self.pi, crew_card)
        beacon = self.phone.look_for_the_wifi()
        assert re.search(r"DS Parameter set: channel (1|6|11)\n", beacon), beacon
        assert "WPS" not in beacon, beacon
        self.phone.join()
        self.phone.log_in(crew_card.pin)
        for asset in re.findall(
            r'(?:src|href)="(/[^"]+\.(?:js|css))"', self.phone.read("/").decode()
        ):
            assert self.phone.read(asset)
        self.phone.post("/api/phones/pin", pin=NEW_PIN)

    def the_phone_sets_the_box_up(self):
        self._choose_reader("serial")
        self.phone.post("/api/check/buttons/learn")
        for pin in (*SEAT_PINS, NARRATORS_PIN):

            def is_learnt(pin=pin):
                self.pi.press(pin)
                return f"GPIO {pin}" in self.phone.get("/api/check")["box"]["learnt"]

            until(f"GPIO {pin} is learnt", is_learnt)
        self.phone.post("/api/check/buttons/keep", last_is_narrators=True)
        self._all_is_green()

    def the_scanner_deals(self):
        self.phone.do("new_game", game="capetown", players=PLAYERS, seed=1)
        teams = [[face for face in DECK if face.team == team] for team in ("good", "evil")]
        for seat in range(len(PLAYERS)):
            identity = list(dict.fromkeys(face.identity for face in teams[seat % 2]))[seat // 2]
            self.hands.append([face for face in DECK if face.identity == identity])
            self._journalled("deal", self.scan, self.hands[seat][0].code)
        self.pi.wait(AWAY)

    def the_first_rounds_are_played(self):
        for number in range(1, CUT_IN_ROUND):
            self._reveal(self._collect_cards(number))
        self._screen_shows_the_game("reveal")

    def the_game_survives_a_power_cut(self):
        played = self._collect_cards(CUT_IN_ROUND)
        before, sounds = self.phone.get("/api/public"), self._cached_sounds()
        self._nothing_went_wrong()
        self.pi.cut_the_power()
        self._start()
        self.phone.join()
        assert self.phone.get("/api/public") == before
        assert (before["phase"], len(before["standing"])) == ("round", 2)
        self._all_is_green()
        assert self._cached_sounds() == sounds
        self._screen_shows_the_game("resumed")
        self._reveal(played)

    def the_game_ends_on_a_keyboard_style_scanner(self):
        self._choose_reader("keyboard")
        self.scan = self.pi.scan_on_keyboard
        for number in range(CUT_IN_ROUND + 1, 10):
            self._reveal(self._collect_cards(number))
        self.phone.do("accuse", accuser="Ada", accused="Bo", identity=self.hands[1][0].identity)

        def is_over():
            # A press may only skip the scene that is running.
            self.pi.press(NARRATORS_PIN)
            return self.phone.get("/api/public")["phase"] == "over"

        until("the narrator's button ends the game", is_over)
        self._screen_shows_the_game("over")

    def the_phone_shuts_the_pi_down(self):
        self._nothing_went_wrong()
        self.results = self.phone.read("/games/results.csv")
        assert b"Ada" in self.results
        self.phone.shut_down()
        assert self.pi.last_words() == "Power down"

    def an_update_keeps_the_games(self):
        printed = self.card.crew_card()
        self.card.prepare("--country", "IE")
        assert self.card.crew_card() == printed
        self.pi.power_on()
        until("the update is projected", lambda: "Setting up narrator" in self._console())
        assert self._photograph("updating").getbbox()
        until("the update ends", lambda: not self.pi.is_on)
        assert self.pi.last_words() == "Restarting system"
        assert "regdom=IE" in self.card.read("cmdline.txt")
        self._start()
        self.phone.join()
        self.phone.log_in(NEW_PIN)
        assert self.phone.read("/games/results.csv") == self.results
        self._all_is_green()
        self._nothing_went_wrong()

    def _start(self):
        self.pi.power_on()
        # The chip has no pull-ups of its own.
        self.pi.set_pins([*SEAT_PINS, NARRATORS_PIN], 1)

    def _console(self):
        text = self.pi.shell(f"cat /dev/vcs{CONSOLE}", check=False)
        return " ".join(text.decode(errors="replace").split())

    def _cached_sounds(self):
        return self.pi.shell(f"stat -c '%n %Y' {CACHE}/narrator/sounds/*.npz")

    def _photograph(self, name):
        picture = self.pi.screen()
        picture.save(BENCH / f"{name}.png", compress_level=1)
        return picture

    def _choose_reader(self, kind):
        found = self.phone.get("/api/check")["box"]["candidates"]
        device = next(one["device"] for one in found if one["kind"] == kind)
        self.phone.post("/api/check/reader", kind=kind, device=device)
        self._all_is_green(["reader"])

    def _all_is_green(self, names=("screen", "sound", "buttons", "reader", "storage", "network")):
        def green():
            parts = self.phone.get("/api/check")["parts"]
            return {part["name"] for part in parts if part["health"] == "ok"} >= set(names)

        until(f"the check is green for {', '.join(names)}", green)

    def _nothing_went_wrong(self):
        """The watchdog is at its real 30 seconds, and must never have bitten."""
        state = self.pi.shell("systemctl show -p NRestarts -p WatchdogUSec -p ActiveState narrator")
        assert set(state.split()) == {b"NRestarts=0", b"WatchdogUSec=30s", b"ActiveState=active"}
        log = self.pi.shell("journalctl -b -u narrator --no-pager").decode()
        assert "failed" not in log, log

    def _journalled(self, command, action, argument):
        def count():
            return self.phone.read("/api/record").count(f'"{command}"'.encode())

        before = count()
        action(argument)
        until(f"{command} is journalled", lambda: count() == before + 1)

    def _collect_cards(self, number):
        self.phone.do("start_round")
        played = []
        for seat in (0, 1) if number % 2 else (2, 3):
            if seat < len(SEAT_PINS):
                self._journalled("stand", self.pi.press, SEAT_PINS[seat])
            played.append(self.hands[seat][(number - 1) // 2])
            self._journalled("hand_in", self.scan, played[-1].code)
        return played

    def _reveal(self, played):
        heard = len(self.pi.recording())
        public = self.phone.do("reveal")
        assert public["revealed"] == sorted(f.identity for f in played if f.card == "action")
        until("the reveal is heard", lambda: abs(self.pi.recording()[heard:]).max(initial=0) > 0.2)

    def _screen_shows_the_game(self, name):
        """The projector's picture must be close to the frame that this computer draws of it."""
        record, frames = BENCH / "record.jsonl", BENCH / "frames"
        record.write_bytes(self.phone.read("/api/record"))
        self.phone.post("/api/panel/show", action="skip")
        size = "{}x{}".format(*SIZE)
        run(sys.executable, "-m", "narrator", "replay", record, "--frames", frames, "--size", size)
        *earlier, expected = (_small(Image.open(file)) for file in sorted(frames.iterdir()))
        shutil.rmtree(frames)

        def matches():
            seen = _small(self._photograph(name))
            distance = abs(seen - expected).mean()
            return distance < min(ALIKE, *(abs(seen - old).mean() + 1 for old in earlier))

        until(f"the screen shows the game ({name})", matches)


def _small(picture):
    """Coarse enough that figures who sway do not count."""
    return numpy.asarray(picture.convert("RGB").reduce(16), dtype=float)
