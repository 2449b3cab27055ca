"""Slows down guessing, from one address or from many."""

from dataclasses import dataclass


@dataclass
class _Allowance:
    """So many guesses at once, and then one more every `interval` seconds."""

    burst: int
    interval: float
    full_at: float = 0

    def wait(self, now: float) -> float:
        return max(self.full_at - now - (self.burst - 1) * self.interval, 0)

    def spend(self, now: float) -> None:
        self.full_at = max(self.full_at, now) + self.interval


class Throttle:
    """One address runs out long before everyone does, so one prankster cannot shut the door."""

    def __init__(self) -> None:
        self._everyone = _Allowance(burst=30, interval=15)
        self._addresses: dict[str, _Allowance] = {}

    def wait(self, address: str, now: float) -> float:
        """Seconds until this address may guess again."""
        own = self._addresses.get(address)
        return max(self._everyone.wait(now), own.wait(now) if own else 0)

    def wrong_guess(self, address: str, now: float) -> None:
        self._addresses = {a: own for a, own in self._addresses.items() if own.full_at > now}
        self._addresses.setdefault(address, _Allowance(burst=5, interval=30)).spend(now)
        self._everyone.spend(now)
