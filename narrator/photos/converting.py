"""The process that opens pictures. Its arguments are a job and the files to do it to."""

import os
import sys
import warnings
from contextlib import suppress
from io import BytesIO
from pathlib import Path

from pi_heif import register_heif_opener
from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError

from narrator.child import end_unless_called_within, tell_parent
from narrator.graphics.album import MAX_BYTES, MAX_SIDE
from narrator.graphics.look import INK
from narrator.photos import svg
from narrator.photos.terms import MAX_MEGAPIXELS, MAX_MEMORY, MAX_SECONDS, Result, Unusable

_FORMATS = ("JPEG", "PNG", "WEBP", "HEIF")
_BARE = {"jfif", "jfif_version", "jfif_unit", "jfif_density"}
"""All that Pillow finds in a picture of ours besides its pixels."""

register_heif_opener(decode_threads=1)


def convert(data: bytes) -> bytes:
    try:
        image = Image.open(BytesIO(data), formats=_FORMATS)
    except UnidentifiedImageError:
        image = Image.open(BytesIO(svg.rasterised(data)))
    image.draft(None, (2 * MAX_SIDE, 2 * MAX_SIDE))
    ImageOps.exif_transpose(image, in_place=True)
    small = _in_srgb(image)
    if (inked := small.getchannel("A").getbbox()) is None:
        raise Unusable("blank")
    small = _on_ink_if_white(small.crop(inked))
    # Made afresh from the pixels, so that nothing else of the original can come along.
    bare = Image.frombytes("RGBA", small.size, small.tobytes())
    while len(encoded := _encoded(bare)) > MAX_BYTES:
        bare.thumbnail((max(bare.size) * 0.85,) * 2)
    return encoded


def check(data: bytes) -> bytes:
    image = Image.open(BytesIO(data), formats=("JPEG", "PNG"))
    if max(image.size) > MAX_SIDE or len(data) > MAX_BYTES or image.mode not in ("RGB", "RGBA"):
        raise Unusable("altered")
    image.load()
    if image.info.keys() - _BARE:
        raise Unusable("altered")
    return data


def _in_srgb(image: Image.Image) -> Image.Image:
    """Scaled down. Phones shoot in a wider range of colours, which looks drab with no profile."""
    profile, mode = image.info.get("icc_profile"), image.mode
    if mode.startswith("I"):
        image = image.point(lambda grey: grey / 256)  # 16 bits, which `convert` would clip
    if mode not in ("RGB", "RGBA") or "transparency" in image.info:
        image = image.convert("RGBA")
    image.thumbnail((MAX_SIDE, MAX_SIDE), Image.Resampling.LANCZOS)
    if profile and mode in ("RGB", "RGBA"):
        with suppress(ImageCms.PyCMSError):
            usual = ImageCms.createProfile("sRGB")
            ImageCms.profileToProfile(image, BytesIO(profile), usual, inPlace=True)
    return image.convert("RGBA")


def _on_ink_if_white(image: Image.Image) -> Image.Image:
    """Pictures are shown on white, where a logo that was meant for dark pages would vanish."""
    on_white, on_ink = (
        Image.alpha_composite(Image.new("RGBA", image.size, ground), image)
        for ground in ("white", INK)
    )
    return image if any(on_white.convert("L").histogram()[:235]) else on_ink


def _encoded(image: Image.Image) -> bytes:
    file = BytesIO()
    if any(image.getchannel("A").histogram()[:255]):
        image.save(file, "PNG")
    else:
        image.convert("RGB").save(file, "JPEG", quality=85)
    return file.getvalue()


def _result(job: str, path: str) -> Result:
    try:
        return Result((convert if job == "convert" else check)(Path(path).read_bytes()))
    except Unusable as unusable:
        return Result(fault=unusable.fault)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        return Result(fault="pixels")
    except (MemoryError, RecursionError):
        return Result(fault="intricate")
    except Exception:  # Each decoder has errors of its own.
        return Result(fault="damaged")


def main(job: str, *paths: str) -> None:
    end_unless_called_within(MAX_SECONDS)
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))
        os.nice(10)
    Image.MAX_IMAGE_PIXELS = MAX_MEGAPIXELS * 10**6
    warnings.simplefilter("error", Image.DecompressionBombWarning)
    for path in paths:
        tell_parent(_result(job, path))


if __name__ == "__main__":
    main(*sys.argv[1:])
