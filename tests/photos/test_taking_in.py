"""What comes of each kind of picture, and what an SVG cannot reach."""

import random
from base64 import b64encode
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image, PngImagePlugin

from narrator.engine.errors import Malformed, Refusal
from narrator.graphics import album
from narrator.photos import take_back, take_in
from narrator.photos.converting import check, convert
from narrator.photos.terms import Unusable
from narrator.store.files import write_private
from tests.support.photos import BLUE, RED, is_near, saved, two_tone

SECRET = "12 Acacia Avenue"
HALVES = (
    '<rect width="3" height="4" fill="#e60000"/><rect x="3" width="3" height="4" fill="#0000e6"/>'
)


def svg(inside, before=""):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink"'
    return f'{before}<svg {spaces} viewBox="0 0 6 4">{inside}</svg>'.encode()


def opened(data):
    return Image.open(BytesIO(data))


def on_its_side(kind):
    exif = Image.Exif()
    exif[0x0112], exif[0x010E] = 6, SECRET
    exif.get_ifd(0x8825)[2] = (51.0, 27.0, 0.0)
    text = PngImagePlugin.PngInfo()
    text.add_text("Author", SECRET)
    notes = {"exif": exif, "xmp": SECRET.encode(), "comment": SECRET, "pnginfo": text}
    return saved(two_tone((1200, 900)), kind, **notes)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "HEIC"])
def test_a_photo_is_turned_upright_scaled_down_and_stripped(kind):
    # pi-heif cannot write: this is the same picture, saved by pillow-heif.
    heic = Path(__file__).with_name("on-its-side.heic")
    original = heic.read_bytes() if kind == "HEIC" else on_its_side(kind)
    assert SECRET.encode() in original
    image = opened(data := convert(original))
    assert image.size == (600, 800)
    assert is_near(image.getpixel((300, 100)), RED)
    assert is_near(image.getpixel((300, 700)), BLUE)
    assert SECRET.encode() not in data
    assert not image.getexif()
    assert check(data) == data


@pytest.mark.parametrize("mode", ["CMYK", "P", "L", "LA", "1", "I;16"])
def test_any_kind_of_colour_keeps_its_shade(mode):
    shade = {"1": 255}.get(mode, 102)
    grey = Image.new("L", (9, 9), shade)
    image = Image.new(mode, (9, 9), shade * 257) if mode == "I;16" else grey.convert(mode)
    converted = opened(convert(saved(image, "JPEG" if mode == "CMYK" else "PNG")))
    assert is_near(converted.getpixel((4, 4)), (shade,) * 3)


def test_a_clear_margin_is_trimmed_and_even_noise_keeps_within_the_limit():
    image = Image.new("RGBA", (500, 500))
    image.paste(Image.frombytes("RGBA", (400, 300), random.Random(0).randbytes(480_000)), (9, 9))
    converted = opened(data := convert(saved(image)))
    assert len(data) <= album.MAX_BYTES
    assert converted.mode == "RGBA"
    assert converted.width / converted.height == pytest.approx(4 / 3, 0.02)


def test_a_white_logo_gets_a_dark_ground():
    image = opened(convert(svg('<circle cx="3" cy="2" r="2" fill="white"/>'))).convert("L")
    assert image.getpixel((2, 2)) < 40 < 240 < image.getpixel((260, 260))


EMBEDDED = f"data:image/png;base64,{b64encode(saved(two_tone())).decode()}"


@pytest.mark.parametrize(
    "drawing",
    [
        svg(HALVES),
        svg(HALVES).decode().encode("utf-16"),
        svg(f'<defs><g id="a">{HALVES}</g></defs><use x:href="#a"/><script>boom()</script>'),
        svg(f'<a href="elsewhere.html">{HALVES}</a>'),
        svg("&halves;", f"<!DOCTYPE svg [<!ENTITY halves '{HALVES}'>]>"),
        svg(f'<image width="6" height="4" x:href="{EMBEDDED}"/>'),
    ],
    ids=["plain", "utf-16", "use", "link", "entity", "embedded"],
)
def test_an_svg_becomes_pixels(drawing):
    image = opened(convert(drawing))
    assert image.width == 800
    assert is_near(image.getpixel((100, 200)), RED)
    assert is_near(image.getpixel((700, 200)), BLUE)


@pytest.mark.parametrize(
    "pointer",
    [
        '<image width="6" height="4" href="{file}"/>',
        '<image width="6" height="4" x:href="{file}"/>',
        '<image width="6" height="4" href="#/../{file}"/>',
        '<filter id="f"><feImage href="{file}"/></filter><g filter="url(#f)"/>',
        '<use href="{file}#a"/>',
        '<image width="6" height="4" href="data:image/svg+xml;base64,{nested}"/>',
    ],
)
def test_an_svg_that_points_outside_itself_is_refused(pointer, tmp_path):
    file = tmp_path / "private.png"
    file.write_bytes(saved(two_tone()))
    nested = b64encode(svg(f'<image width="6" height="4" href="{file}"/>')).decode()
    with pytest.raises(Unusable) as refused:
        convert(svg(pointer.format(file=file, nested=nested)))
    assert refused.value.fault == "links"


def test_an_svg_cannot_read_a_file_as_an_entity(tmp_path):
    (file := tmp_path / "private.xml").write_text(HALVES)
    with pytest.raises(Malformed, match="damaged"):
        take_in(svg("&file;", f'<!DOCTYPE svg [<!ENTITY file SYSTEM "{file.as_uri()}">]>'))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: saved(two_tone(), "GIF"), "not a picture in JPEG, PNG, WebP, HEIC or SVG"),
        (lambda: on_its_side("JPEG")[:4000], "damaged or cut short"),
        (lambda: saved(Image.new("1", (8000, 7000))), "more than 52 megapixels"),
        (lambda: svg(" " * 2**21), "at most 2 MB"),
        (lambda: svg("<text>\U0010fffd</text>"), "No font here has all the letters"),
        (lambda: svg(""), "Nothing can be seen"),
    ],
)
def test_what_cannot_be_used_is_refused_with_its_cause(make, cause):
    with pytest.raises(Malformed, match=cause):
        take_in(make())


def test_a_picture_from_an_export_must_be_one_of_ours():
    with_notes = saved(two_tone(), "JPEG", comment=SECRET)
    for name in (album.name_of(with_notes), album.name_of(b"another")):
        with pytest.raises(Malformed, match="not as it was exported"):
            take_back({name: with_notes})
        assert album.read(name) is None


def test_the_album_lasts_has_a_limit_and_mends_a_damaged_file(tmp_path, monkeypatch):
    album.open_in(tmp_path, write_private)
    name = album.add(data := saved(two_tone()))
    (tmp_path / "pictures" / name).write_bytes(data[:-9])
    assert album.read(name) is None
    album.add(data)
    album.open_in(tmp_path, write_private)
    assert album.read(name) == data
    monkeypatch.setattr(album, "MOST_PICTURES", 1)
    with pytest.raises(Refusal, match="erase the unused ones"):
        album.add(saved(two_tone((8, 8))))
