"""Rebuilds an uploaded file from what it shows, and nothing else. It runs as a script, in a process of its own.

In: the file. Out: a line of JSON, then the preview and the cleaned file, one after the other.
"""

import io
import json
import re
import sys
from contextlib import suppress
from typing import Any

MOST_PIXELS = 52_000_000
LONGEST_SIDE, PREVIEW_SIDE = 3_000, 640
MOST_PAGES = 100
MOST_MEMORY = 2 * 1024**3

# In a PDF: descriptions, map coordinates, scripts and other actions, and files within the file.
UNWANTED = ("/Metadata", "/PieceInfo", "/VP", "/Measure", "/LGIDict", "/AA", "/A", "/JS", "/AF", "/FS", "/EF", "/Thumb")
ACTIVE_ANNOTATIONS = ("/FileAttachment", "/RichMedia", "/Screen", "/Movie", "/Sound", "/3D")
START_OF_SCAN = 0xDA
# Comments, and each APPn segment except the two that say how to read the colours.
JPEG_METADATA = {0xFE, *range(0xE1, 0xEE), 0xEF}

Cleaned = tuple[dict[str, Any], bytes, bytes]


class Unfit(Exception):
    """Its argument names the reason."""


def clean_photo(data: bytes) -> Cleaned:
    import pi_heif
    from PIL import Image, ImageOps

    pi_heif.register_heif_opener()
    Image.MAX_IMAGE_PIXELS = None  # checked below, before any pixel is decoded
    opened = Image.open(io.BytesIO(data), formats=["JPEG", "PNG", "WEBP", "HEIF"])
    if opened.width * opened.height > MOST_PIXELS:
        raise Unfit("pixels")
    lossless = opened.format == "PNG"  # usually a screenshot, whose text JPEG would blur
    opened.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    photo = _only_pixels(ImageOps.exif_transpose(opened))
    whole = _saved(photo, "PNG") if lossless else _saved(photo, "JPEG", quality=90)
    photo.thumbnail((PREVIEW_SIDE, PREVIEW_SIDE))
    return {"media_type": "image/png" if lossless else "image/jpeg"}, _saved(photo, "JPEG", quality=80), whole


def _only_pixels(image: Any) -> Any:
    """In sRGB, so that a rash keeps its colour without the camera's profile."""
    from PIL import Image, ImageCms

    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):
        image = image.point(lambda level: level / 256).convert("L")  # 16 bits of grey would clip to white
    layer = image.convert("RGBA")
    plain = Image.new("RGB", image.size, "white")
    plain.paste(layer, mask=layer)
    if profile:
        with suppress(OSError, ImageCms.PyCMSError):
            ImageCms.profileToProfile(plain, io.BytesIO(profile), ImageCms.createProfile("sRGB"), inPlace=True)
    plain.info.clear()
    return plain


def _saved(image: Any, kind: str, **options: Any) -> bytes:
    image.save(out := io.BytesIO(), kind, **options)
    return out.getvalue()


def clean_pdf(data: bytes) -> Cleaned:
    from pypdf import PdfReader, PdfWriter

    reader, writer = PdfReader(io.BytesIO(data)), PdfWriter()
    if reader.is_encrypted and not reader.decrypt(""):
        raise Unfit("password")
    if not 0 < len(reader.pages) <= MOST_PAGES:
        raise Unfit("pages" if reader.pages else "damaged")
    _strip([*reader.pages, reader.root_object["/Pages"]])
    for page in reader.pages:
        writer.add_page(page)  # copies only what the page still refers to
    writer.metadata = None
    writer.write(out := io.BytesIO())
    return {"media_type": "application/pdf", "pages": len(reader.pages)}, b"", out.getvalue()


def _strip(waiting: list[Any]) -> None:
    seen: dict[int, Any] = {}
    while waiting:
        item = waiting.pop().get_object()
        if id(item) in seen:
            continue
        seen[id(item)] = item
        if isinstance(item, dict):
            _strip_dictionary(item)
            waiting += item.values()
        elif isinstance(item, list):
            waiting += item


def _strip_dictionary(item: Any) -> None:
    from pypdf.generic import ArrayObject, NameObject, StreamObject

    # A dictionary of resources or glyphs has neither key, and may well call one of them "A".
    described = any(key in item for key in ("/Type", "/Subtype", "/FT", "/Rect"))
    for key in UNWANTED if described else ("/Metadata", "/PieceInfo", "/JS", "/EF"):
        item.pop(key, None)
    if "/Annots" in item and isinstance(item["/Annots"], list):
        notes = [each for each in item["/Annots"] if isinstance(each.get_object(), dict)]
        kept = [each for each in notes if each.get_object().get("/Subtype") not in ACTIVE_ANNOTATIONS]
        item[NameObject("/Annots")] = ArrayObject(kept)
    if isinstance(item, StreamObject) and "/Filter" in item:
        filters: Any = item["/Filter"]
        if filters == "/DCTDecode" or (isinstance(filters, list) and filters[-1:] == ["/DCTDecode"]):
            StreamObject.set_data(item, without_metadata(item.get_data()))  # a phone's scan keeps its photo whole
            item[NameObject("/Filter")] = NameObject("/DCTDecode")
            if isinstance(filters, list) and isinstance(item.get("/DecodeParms"), list):
                item[NameObject("/DecodeParms")] = item.raw_get("/DecodeParms")[-1]


def without_metadata(jpeg: bytes) -> bytes:
    """The same picture, bit for bit."""
    kept, at = [jpeg[:2]], 2
    while marker := re.compile(rb"\xff+([^\xff])").match(jpeg, at):
        if marker[1][0] == START_OF_SCAN:
            picture, end, _appended = jpeg[at:].partition(b"\xff\xd9")
            return b"".join([*kept, picture, end])
        following = marker.end() + int.from_bytes(jpeg[marker.end() : marker.end() + 2])
        if marker[1][0] not in JPEG_METADATA:
            kept.append(jpeg[at:following])
        at = following
    raise Unfit("damaged")


def main() -> None:
    with suppress(ImportError, ValueError, OSError):  # not every system has this limit
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    try:
        facts, preview, whole = (clean_pdf if sys.argv[1] == "pdf" else clean_photo)(sys.stdin.buffer.read())
    except Unfit as unfit:
        facts, preview, whole = {"unfit": unfit.args[0]}, b"", b""
    sys.stdout.buffer.write(json.dumps(facts | {"preview": len(preview)}).encode() + b"\n" + preview + whole)


if __name__ == "__main__":
    main()
