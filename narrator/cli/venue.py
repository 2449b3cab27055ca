"""The whole product, wired together: store, table, stage, box, sound, panel and screen."""

import os
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Self

from msgspec.structs import replace

from hardware.box import Box
from hardware.box_setup import BoxSetup
from hardware.network import Network
from hardware.pins import Factory
from hardware.power import Power
from hardware.storage import check_storage
from hardware.watchdog import Watchdog
from narrator.cli.options import config_path, load_config
from narrator.config import Config
from narrator.engine.errors import Malformed
from narrator.engine.faults import contained
from narrator.engine.festival import Festival
from narrator.engine.languages import require_offered
from narrator.engine.listeners import Listeners
from narrator.engine.packs import Shelves
from narrator.engine.table import Table
from narrator.engine.words import Phrase
from narrator.graphics import album
from narrator.intake.intake import Intake
from narrator.screen.window import Window
from narrator.show.stage import Countdown, Preferences, Stage
from narrator.status import StatusBoard
from narrator.store.files import Saved, write_private
from narrator.store.folder import FESTIVAL, DataFolder
from narrator.store.languages import BroughtLanguages
from narrator.store.presets import OwnPresets
from narrator.store.stopwatch import Stopwatch
from sounds.player import Player
from web.private.access import Access
from web.private.services import Services
from web.server import Server

LOOK_ROUND_EVERY = 2.0
WORK_AHEAD_EVERY = 0.1
KEEP_TIME_EVERY = 0.02


class Venue:
    """Entering it starts everything but the screen. Leaving it stops all that, in reverse."""

    def __init__(
        self,
        data: Path,
        config_file: Path | None,
        host: str,
        port: int,
        pin: str | None,
        pin_factory: Factory | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.stop = threading.Event()
        self.board = StatusBoard()
        self.moved: Listeners[str] = Listeners()
        """Told the panel's address when it changes."""
        self.address = ""
        self._config = self._read_config(data, config_file)
        self._host = host
        self._network = Network(self.board, self._config.panel.address, host)
        self._power = Power(self.board)

        with ExitStack() as started:
            self._folder = started.enter_context(closing(DataFolder(data, self.board)))
            self._server = started.enter_context(closing(Server(host, port)))
            self.access = Access(data, pin)
            album.open_in(data, write_private)
            self._languages = BroughtLanguages(data)
            self.table = Table(self._folder.journal, Shelves(data))
            preferences = Saved(data / "preferences.json", Preferences)
            self.stage = Stage(clock, preferences)
            self._countdown = Saved(data / "countdown.json", Countdown)
            self._stopwatch = Stopwatch(clock, data / "stopwatch.json")
            tags = Saved(data / "tags.json", dict[str, str])
            self.intake = started.enter_context(closing(Intake(self.table, self.stage, tags)))
            self._box = Box(self._config, self.intake, self.stage, self.board, pin_factory)
            self._player = Player(self.stage, self.board, self._config.sound, data / "sounds")
            self._box_setup = BoxSetup(
                self._box, self._player, self._power, config_path(data, config_file)
            )
            self._started = started.pop_all()

    def __enter__(self) -> Self:
        with self._started as started:
            self._connect()
            started.callback(self._keep_clocks)
            self._server.start(self._services())
            for part in (self._box, self._player):
                started.callback(part.close)
                part.start()
            self._look_round()
            self._started = started.pop_all()
        self.in_background(self._keep_looking)
        self.in_background(self._keep_time)
        self.in_background(self._keep_working_ahead)
        return self

    def __exit__(self, *_: object) -> None:
        self.stop.set()
        self._started.close()

    def speak(self, code: str | None) -> None:
        """Sets the room's language between games and for the next, as the phone can."""
        if code:
            require_offered(code)
            self.stage.prefer(replace(self.stage.show.preferences, language=code))

    def stop_soon(self) -> None:
        """Safe in a signal handler, which may interrupt the main thread inside `stop`'s lock."""
        threading.Thread(target=self.stop.set).start()

    def in_background(self, work: Callable[[], None]) -> None:
        """`work` must return once `stop` is set."""
        thread = threading.Thread(target=work, name=work.__name__, daemon=True)
        thread.start()
        self._started.callback(thread.join)

    def perform(self, headless: bool) -> None:
        """Takes the main thread, which pygame needs, until `stop` is set or the window closes."""
        watchdog = Watchdog()
        if not headless:
            window = Window(self.stage, self.board, self._config.screen, self.intake)
            window.run(self.stop, watchdog.tick)
            return
        cure = Phrase("Leave out --headless for a window, or open /watch on any screen.")
        self.board.report("screen", "off", Phrase("Running headless, with no window."), cure)
        watchdog.tick()
        while not self.stop.wait(0.5):
            watchdog.tick()

    def _read_config(self, data: Path, config_file: Path | None) -> Config:
        """A service has nobody to read its error, so it starts anyway and tells the phone."""
        try:
            return load_config(data, config_file)
        except Malformed as error:
            if "NOTIFY_SOCKET" not in os.environ:
                raise
            cure = Phrase("Until it is corrected and narrator restarted, the box is off.")
            self.board.report("configuration", "fault", error.phrase, cure)
            return Config()

    def _connect(self) -> None:
        self.stage.present(self.table.snapshot.public, fresh=False)
        self.stage.count_from(self._countdown.value.seconds)
        self.table.published.add(lambda update: self.stage.present(update.view, update.fresh))
        self._stopwatch.follow(self.table.snapshot)
        self.table.changed.add(self._stopwatch.follow)
        self.access.pairing_changed.add(lambda _: self.stage.offer_pairing(None))
        # What the journal has to say, such as that a command was lost, matters more.
        if (storage := self.board.get("storage")) and storage.health == "ok":
            check_storage(self._folder.path, self.board)

    def _services(self) -> Services:
        return Services(
            table=self.table,
            stage=self.stage,
            intake=self.intake,
            board=self.board,
            journal=self._folder.journal,
            access=self.access,
            languages=self._languages,
            presets=OwnPresets(self._folder.path / "presets.json"),
            box_setup=self._box_setup,
            stopwatch=self._stopwatch,
            festival=Saved(self._folder.path / FESTIVAL, Festival),
        )

    def _keep_working_ahead(self) -> None:
        done = None
        while not self.stop.wait(WORK_AHEAD_EVERY):
            match = self.table.snapshot.match
            if match and match.game.work_ahead and match is not done:
                done = match
                with contained("Working out the ending"):
                    match.game.work_ahead(match.state)

    def _keep_time(self) -> None:
        while not self.stop.wait(KEEP_TIME_EVERY):
            self.stage.keep_time()

    def _keep_looking(self) -> None:
        while not self.stop.wait(LOOK_ROUND_EVERY):
            self._look_round()
            self._keep_clocks()

    def _keep_clocks(self) -> None:
        self._countdown.keep(Countdown(self.stage.show.seconds_left(self.stage.clock())))
        self._stopwatch.keep()

    def _look_round(self) -> None:
        """Follows the network and the power supply, which change without telling anyone."""
        with contained("The power check"):
            self._power.check()
        with contained("The network check"):
            reachable = self._network.address()
            address = _url(reachable or self._local_host(), self._server.port)
            # A phone can do nothing with a loopback address, so the screen offers none.
            offer = self.access.pairing_url(address) if reachable else None
            wifi = self._network.wifi_name() if offer else None
            if (offer, wifi) != (self.stage.show.pairing_url, self.stage.show.wifi):
                self.stage.offer_pairing(offer, wifi)
            if address != self.address:
                self.address = address
                self.moved.tell(address)

    def _local_host(self) -> str:
        return "127.0.0.1" if self._host in ("", "0.0.0.0", "::") else self._host


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host and "[" not in host else f"http://{host}:{port}"
