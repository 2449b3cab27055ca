"""PDFs as a printer and a reader would see them."""

from typing import NamedTuple

import pypdfium2
import zxingcpp

MM = 72 / 25.4
HYPHEN = "\ufffe"
"""How PDFium reads one that splits a word."""


class Code(NamedTuple):
    """A QR code, and where it is in millimetres from the page's top left corner."""

    text: str
    x: float
    y: float
    side: float


def pictures(pdf, dpi=100, pages=None):
    """Pages in black and white."""
    document = pypdfium2.PdfDocument(pdf)
    numbers = range(len(document)) if pages is None else pages
    # A hair less, or rounding up would add a dot to the page and stretch it.
    scale = dpi / 72 - 1e-6
    return [document[n].render(scale=scale, grayscale=True).to_pil() for n in numbers]


def codes_on(picture, dpi=100):
    found = []
    for code in zxingcpp.read_barcodes(picture, formats=zxingcpp.BarcodeFormat.QRCode):
        left, right = code.position.top_left, code.position.top_right
        found.append(Code(code.text, *(n * 25.4 / dpi for n in (left.x, left.y, right.x - left.x))))
    return sorted(found, key=lambda code: (round(code.y / 20), code.x))


def codes_in(pdf):
    """The text of every code, in reading order."""
    return [code.text for picture in pictures(pdf) for code in codes_on(picture)]


def words_in(pdf):
    """Each page's text, on one line."""
    pages = pypdfium2.PdfDocument(pdf)
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pages]


def page_sizes(pdf):
    pages = pypdfium2.PdfDocument(pdf)
    return {tuple(round(side / MM, 1) for side in page.get_size()) for page in pages}
