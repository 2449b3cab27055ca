"""What a running narrator says in the terminal. None of it is a game secret."""

import io
import logging
import sys
from concurrent.futures import ThreadPoolExecutor

import click
from qrcode.constants import ERROR_CORRECT_L
from qrcode.main import QRCode

from narrator.cli.venue import Venue
from narrator.status import Part

_PRINTER = ThreadPoolExecutor(1, "terminal")
"""Ctrl-S, a selection in a console or a full pipe stops whoever prints, who may hold the table."""


class _Faults(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        _say(self.format(record), err=True)


def report_on(venue: Venue) -> None:
    """Says how to reach the panel and how each part is doing, now and whenever that changes."""
    logging.basicConfig(format="%(message)s", handlers=[_Faults()])
    if venue.access.given_pin_is_retired:
        _say("--pin is ignored, since a phone has changed that PIN.")
    _invite(venue)
    venue.moved.add(lambda _: _invite(venue))
    venue.board.changed.add(_tell)
    for part in venue.board.all():
        _tell(part)


def _invite(venue: Venue) -> None:
    """Output that is not a terminal is a log, and a log gets neither PIN nor pairing code."""
    interactive = sys.stdout.isatty()
    pairing = venue.access.pairing_url(venue.address) if interactive else None
    _say(_qr_code(pairing or venue.address))
    _say(f"Panel: {venue.address}")
    _say(f"Audience: {venue.address}/watch")
    if interactive:
        _say(f"PIN: {venue.access.pin}")
    else:
        _say("The PIN is kept out of logs. Unless --pin has set it, “narrator pin” prints it.")


def _tell(part: Part) -> None:
    cure = f" {part.cure}" if part.health == "fault" else ""
    if part.expected:
        _say(f"{part.name.capitalize()}: {part.detail}{cure}")


def _qr_code(text: str) -> str:
    code = QRCode(border=2, error_correction=ERROR_CORRECT_L)
    code.add_data(text)
    drawing = io.StringIO()
    code.print_ascii(drawing, invert=True)
    # Cameras want dark on light, whatever the terminal's own colours are.
    lines = drawing.getvalue().splitlines()
    return "\n".join(click.style(line, fg="bright_white", bg="black") for line in lines)


def _say(text: str, err: bool = False) -> None:
    """The game goes on when the terminal that started it has gone, or cannot show a letter."""
    _PRINTER.submit(click.echo, text, err=err)
