"""Who may narrate: the PIN, the pairing code and the phones that have come in by either."""

import hashlib
import hmac
import math
import secrets
import threading
import time
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from msgspec import Struct, field
from msgspec.structs import replace
from werkzeug.exceptions import TooManyRequests, Unauthorized

from narrator.engine.errors import Malformed, Refusal
from narrator.engine.listeners import Listeners
from narrator.engine.names import MOST_NORMALISED
from narrator.engine.words import tr
from narrator.store.files import Saved
from web.private.throttle import Throttle

PIN_LENGTHS = range(4, 33)
MOST_PHONES = 100


class Phone(Struct, frozen=True):
    digest: str
    """Of its token, which is never kept."""
    by_pin: bool
    """Otherwise it came by the code on the big screen, which anyone in the room could scan."""
    device: str
    since: datetime


class _Keys(Struct, frozen=True):
    pin: str = ""
    ever_paired: bool = False
    phones: dict[str, Phone] = field(default_factory=dict)
    retired_pins: frozenset[str] = frozenset()
    """Those given by `--pin` and then changed on a phone, which a restart must not bring back."""


class Access:
    """Kept in `folder`, if there is one. A `pin` given here stands in for the kept one."""

    def __init__(
        self,
        folder: Path | None = None,
        pin: str | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.pairing_changed: Listeners[str | None] = Listeners()
        """Told the new `pairing_code`."""
        pin = None if pin is None else _checked(pin)
        self._clock = clock
        self._lock = threading.Lock()
        self._throttle = Throttle()
        self._last_seen: dict[str, float] = {}
        self._saved = Saved(folder / "access.json" if folder else None, _Keys)
        self.given_pin_is_retired = pin in self._saved.value.retired_pins - {self._saved.value.pin}
        self._given_pin = None if self.given_pin_is_retired else pin
        if not self._saved.value.pin:
            with suppress(Refusal):
                self._keep(pin=f"{secrets.randbelow(10**6):06}")
        self.pairing_code = None if self._saved.value.ever_paired else secrets.token_urlsafe(12)
        """It works once, and there is none after a first phone has come in by any way."""

    @property
    def pin(self) -> str:
        return self._given_pin or self._saved.value.pin

    def pairing_url(self, base: str) -> str | None:
        """The code is in the fragment, which a browser never sends and so nothing can log."""
        return self.pairing_code and f"{base.rstrip('/')}/pair#{self.pairing_code}"

    def log_in(self, pin: str, address: str, device: str = "") -> str:
        """A new token, for the right PIN."""
        with self._lock:
            if seconds := math.ceil(self._throttle.wait(address, self._clock())):
                wait = tr("Too many wrong PINs: wait {seconds} s, then try again.", seconds=seconds)
                raise TooManyRequests(wait, retry_after=seconds)
            if not _same(_as_typed(pin), self.pin):
                self._throttle.wrong_guess(address, self._clock())
                raise Unauthorized(
                    tr("That is not the PIN: look on the crew card or in the terminal.")
                )
            return self._admit(by_pin=True, device=device)

    def pair(self, code: str, device: str = "") -> str:
        """A new token, for the pairing code. That is too long to guess, so nothing is throttled."""
        with self._lock:
            if self.pairing_code is None or not _same(code, self.pairing_code):
                raise Unauthorized(
                    tr("That QR code has been used or is out of date: enter the PIN instead.")
                )
            return self._admit(by_pin=False, device=device)

    def phone(self, token: str) -> Phone | None:
        if phone := self._saved.value.phones.get(_digest(token)):
            self._last_seen[phone.digest] = self._clock()
        return phone

    def phones(self) -> tuple[Phone, ...]:
        """Oldest first."""
        return tuple(self._saved.value.phones.values())

    def is_signed_in(self, phone: Phone) -> bool:
        return phone.digest in self._saved.value.phones

    def sign_out(self, leaving: Callable[[Phone], bool]) -> None:
        with self._lock:
            self._keep(phones={one.digest: one for one in self.phones() if not leaving(one)})

    def change_pin(self, pin: str) -> None:
        pin = _checked(pin)
        with self._lock:
            retired = self._saved.value.retired_pins.union(filter(None, [self._given_pin]))
            self._given_pin = None
            self._keep(pin=pin, retired_pins=retired)

    def _admit(self, by_pin: bool, device: str) -> str:
        token = secrets.token_urlsafe(32)
        phone = Phone(_digest(token), by_pin, device, datetime.now().replace(microsecond=0))
        phones = dict(self._saved.value.phones)
        self._last_seen = {digest: self._last_seen.get(digest, -math.inf) for digest in phones}
        if len(phones) >= MOST_PHONES:
            del phones[min(phones, key=lambda digest: self._last_seen[digest])]
        # On a full disk the narrator must still get in, if only to be told that it is full.
        with suppress(Refusal):
            self._keep(ever_paired=True, phones={**phones, phone.digest: phone})
        if self.pairing_code is not None:
            self.pairing_code = None
            self.pairing_changed.tell(None)
        return token

    def _keep(self, **changes: object) -> None:
        """Takes effect at once, even if the disk then refuses it."""
        self._saved.value = replace(self._saved.value, **changes)
        try:
            self._saved.save(self._saved.value)
        except Refusal as refusal:
            raise Refusal(
                "That is done, but only until the next restart. {refusal}", refusal=refusal
            ) from None


def _as_typed(pin: str) -> str:
    """A PIN read off a card may be typed in groups, or on a keyboard of full-width digits."""
    return "".join(unicodedata.normalize("NFKC", pin[:MOST_NORMALISED]).split())


def _checked(pin: str) -> str:
    pin = _as_typed(pin)
    if len(pin) not in PIN_LENGTHS or not pin.isprintable():
        raise Malformed(
            "A PIN is {least} to {most} digits or letters.",
            least=PIN_LENGTHS[0],
            most=PIN_LENGTHS[-1],
        )
    return pin


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def _same(guess: str, secret: str) -> bool:
    return hmac.compare_digest(_digest(guess), _digest(secret))
