"""How the narrator's phone gets in, shown on the title screen until one has."""

from urllib.parse import urlsplit

import pygame
import qrcode

from narrator.engine.words import tr
from narrator.graphics.look import HEADLINE_FONT, INK, WHITE
from narrator.screen.canvas import Canvas, drawn_once
from narrator.screen.lettering import SMALLEST, text
from narrator.screen.props import plate

WIDTH = 460


@drawn_once
def pairing_notice(scale: float, url: str, wifi: str | None) -> Canvas:
    """The Wi-Fi's password and the PIN stay off it, since the whole street can read it."""
    sheet = plate(scale, WIDTH, 830, WHITE, 20)
    x, room = round(sheet.width / 2), WIDTH - 40
    sheet.put(text(scale, "NARRATOR", 56, room, 0, INK, HEADLINE_FONT), (x, 58))
    if wifi:
        sheet.put(text(scale, tr("1. Join this Wi-Fi:"), SMALLEST, room), (x, 120))
        sheet.put(text(scale, wifi, 48, room, 96), (x, 194))
    else:
        sheet.put(
            text(scale, tr("1. Join the same Wi-Fi as this computer."), 40, room, 130), (x, 165)
        )
    sheet.put(text(scale, tr("2. Scan this code."), SMALLEST, room), (x, 268))
    sheet.put(Canvas(_qr_code(url, 384 * scale), scale), (x, 486))
    sheet.put(text(scale, tr("Or open this address:"), SMALLEST, room), (x, 706))
    sheet.put(text(scale, urlsplit(url).netloc, 44, room, 92), (x, 774))
    return sheet


def _qr_code(url: str, pixels: float) -> pygame.Surface:
    code = qrcode.QRCode(error_correction=qrcode.ERROR_CORRECT_L, border=4)
    code.add_data(url)
    modules = code.get_matrix()
    small = pygame.Surface((len(modules), len(modules)), 0, 32)
    for y, row in enumerate(modules):
        for x, dark in enumerate(row):
            small.set_at((x, y), (0, 0, 0) if dark else WHITE)
    # Whole pixels to a module, or a small projector's code would not scan.
    return pygame.transform.scale_by(small, max(1, int(pixels / len(modules))))
