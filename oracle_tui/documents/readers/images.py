"""Photos and scans, made ready for a model that can see."""

import io
import warnings

from PIL import Image, ImageOps

from oracle_tui.documents import limits
from oracle_tui.documents.content import Content
from oracle_tui.domain.errors import InputError

LONGEST_SIDE = 1_568
"""Models scale larger pictures down, after the user has paid to send them."""

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "TIFF", "BMP")


def read_image(data: bytes) -> Content:
    with _opened(data) as image:
        pages = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
        limits.require_within(pages, limits.MOST_PAGES, "pages")
        limits.require_within(image.width * image.height, limits.MOST_PIXELS, "pixels")
        image.load()
    return Content("page", pages=pages, pictures=list(range(1, pages + 1)))


def jpeg_of(data: bytes, page: int, *, from_pdf: bool) -> bytes:
    """Upright, on white, and without the camera's record of where it was taken."""
    if from_pdf:
        from oracle_tui.documents.readers.pdf import render_page

        image = render_page(data, page, LONGEST_SIDE)
    else:
        with _opened(data) as source:
            source.seek(page - 1)
            limits.require_within(source.width * source.height, limits.MOST_PIXELS, "pixels")
            image = ImageOps.exif_transpose(source)
    if image.mode.startswith("I;16"):
        image = image.convert("I").point(lambda level: level / 256)
    image = image.convert("RGBA")
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    sheet = Image.new("RGB", image.size, "white")
    sheet.paste(image, mask=image)
    output = io.BytesIO()
    sheet.save(output, "JPEG", quality=88)
    return output.getvalue()


def _opened(data: bytes) -> Image.Image:
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            return Image.open(io.BytesIO(data), formats=_FORMATS)
    except Image.DecompressionBombError as error:
        fault = f"It has more than the limit of {limits.MOST_PIXELS:,} pixels."
        raise InputError(fault, "Attach a smaller copy.") from error
