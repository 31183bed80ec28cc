"""Turns a file into the two sizes that are kept. All but `check_opening` is slow work, for a child process."""

from __future__ import annotations

import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from typing import NamedTuple

from django.utils.translation import gettext as _
from PIL import Image, ImageCms, ImageOps

from systems.resolver import Invalid
from systems.resolver.values.refusals import TooLarge

MAX_MB, MAX_MEGAPIXELS = 25, 64
MAX_BYTES = MAX_MB * 2**20
LARGE, SMALL = 2560, 320
"""The longest side, in pixels."""
MOST_KEPT = 2 * 2**20
"""Bytes of the large size. In base64, it is still a value that a campaign's file can hold."""
OPENING = 1024
CONTENT_TYPE = "image/webp"

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
_SIGNATURES = (b"\xff\xd8\xff", b"\x89PNG\r\n\x1a\n", b"GIF87a", b"GIF89a")
_OTHERS = {b"%PDF": "PDF", b"II*\0": "TIFF", b"MM\0*": "TIFF", b"BM": "BMP", b"8BPS": "Photoshop"}
_DAMAGE = (OSError, SyntaxError, ValueError, EOFError, IndexError, struct.error)


class Sizes(NamedTuple):
    large: bytes
    small: bytes


def too_heavy() -> TooLarge:
    return TooLarge(_("A picture may weigh at most {limit} MB.").format(limit=MAX_MB))


def check_opening(opening: bytes) -> None:
    """Goes by the first bytes, whatever the file is called."""
    if opening.startswith(_SIGNATURES) or (opening[:4], opening[8:12]) == (b"RIFF", b"WEBP"):
        return
    if not opening:
        raise Invalid(_("This file is empty."))
    if name := _other_format(opening):
        message = _("This file is in the {format} format. Save it as JPEG or PNG, then add it again.")
        raise Invalid(message.format(format=name))
    raise Invalid(_("This is not a JPEG, PNG, WebP or GIF picture."))


def _other_format(opening: bytes) -> str | None:
    if opening[4:8] == b"ftyp":
        brands = opening[8:32]
        return "AVIF" if b"avif" in brands else "HEIC" if b"hei" in brands or b"mif1" in brands else None
    if b"<svg" in opening[:OPENING]:
        return "SVG"
    return next((name for start, name in _OTHERS.items() if opening.startswith(start)), None)


def prepare(content: bytes, most: int = MOST_KEPT) -> Sizes:
    """Upright, resized, in sRGB and with no metadata. Of an animation, the first frame."""
    picture = _decoded(content)
    return Sizes(_within(picture, most), _small(picture))


def prepare_again(content: bytes) -> Sizes:
    """For what an export holds. If it is as `prepare` leaves it, it is kept, since each encoding loses a little."""
    picture = _decoded(content)
    with _reading():
        given = Image.open(BytesIO(content), formats=_FORMATS)
    bare = not (given.info.keys() & {"exif", "xmp", "icc_profile"} or getattr(given, "is_animated", False))
    as_kept = given.format == "WEBP" and bare and given.size == picture.size and len(content) <= MOST_KEPT
    return Sizes(content if as_kept else _within(picture, MOST_KEPT), _small(picture))


@contextmanager
def _reading() -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):  # of bad EXIF, and of a size that is checked here
            yield
    except Image.DecompressionBombError:
        raise _too_many_pixels() from None
    except _DAMAGE:
        raise Invalid(_("This picture is cut off or damaged. Save or download it again.")) from None


def _too_many_pixels() -> TooLarge:
    return TooLarge(_("A picture may have at most {limit} megapixels.").format(limit=MAX_MEGAPIXELS))


def _decoded(content: bytes) -> Image.Image:
    if len(content) > MAX_BYTES:
        raise too_heavy()
    check_opening(content)
    with _reading():
        picture: Image.Image = Image.open(BytesIO(content), formats=_FORMATS)
        # A camera's "64 megapixels" is 9248 by 6936, which is a little more.
        if picture.width * picture.height // 10**6 > MAX_MEGAPIXELS:
            raise _too_many_pixels()
        scale = min(1, LARGE / max(picture.size))
        picture.draft(None, (max(1, int(picture.width * scale)), max(1, int(picture.height * scale))))
        picture.load()
        picture = _in_eight_bits(picture)
        picture.thumbnail((LARGE, LARGE), Image.Resampling.LANCZOS)
        with suppress(*_DAMAGE, TypeError):  # damaged EXIF does not cost the picture
            ImageOps.exif_transpose(picture, in_place=True)
        picture = _in_srgb(picture)
    picture.info = {}
    return picture


def _in_eight_bits(picture: Image.Image) -> Image.Image:
    """In a mode that resizes smoothly. Left to `convert`, 16-bit greys would be clipped to white."""
    if picture.mode.startswith("I"):
        return picture.point(lambda level: level / 257).convert("L")
    if picture.has_transparency_data:
        return picture if picture.mode == "RGBA" else picture.convert("RGBA")
    return picture if picture.mode in ("RGB", "CMYK", "L") else picture.convert("RGB")


def _in_srgb(picture: Image.Image) -> Image.Image:
    mode = "RGBA" if picture.mode == "RGBA" else "RGB"
    if profile := picture.info.get("icc_profile"):
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            picture = ImageCms.profileToProfile(picture, BytesIO(profile), srgb, outputMode=mode) or picture
    return picture.convert(mode)


def _small(picture: Image.Image) -> bytes:
    return _encoded(_resized(picture, SMALL))


def _within(picture: Image.Image, most: int) -> bytes:
    while len(content := _encoded(picture)) > most:
        picture = _resized(picture, int(max(picture.size) * 0.9 * (most / len(content)) ** 0.5))
    return content


def _resized(picture: Image.Image, side: int) -> Image.Image:
    copy = picture.copy()
    copy.thumbnail((side, side), Image.Resampling.LANCZOS)
    return copy


def _encoded(picture: Image.Image) -> bytes:
    file = BytesIO()
    picture.save(file, "WEBP", quality=82, method=2)
    return file.getvalue()
