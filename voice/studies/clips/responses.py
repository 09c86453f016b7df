import re

from django.http import HttpRequest, HttpResponse

ONE_RANGE = re.compile(r"bytes=(?=-?[0-9])([0-9]{0,12})-([0-9]{0,12})")


def audio_response(request: HttpRequest, wav: bytes | memoryview) -> HttpResponse:
    """Safari plays nothing from a server that ignores ranges. No header tells one voice from another."""
    wav, size = bytes(wav), len(wav)  # PostgreSQL may give a memoryview
    headers = {"Accept-Ranges": "bytes", "Cache-Control": "private, no-store"}
    if not (asked := ONE_RANGE.fullmatch(request.headers.get("Range", ""))):
        return HttpResponse(wav, content_type="audio/wav", headers=headers)
    first, last = asked.groups()
    start = int(first) if first else max(0, size - int(last))
    end = min(size, int(last) + 1) if first and last else size
    if start >= end:
        return HttpResponse(status=416, headers=headers | {"Content-Range": f"bytes */{size}"})
    headers["Content-Range"] = f"bytes {start}-{end - 1}/{size}"
    return HttpResponse(wav[start:end], status=206, content_type="audio/wav", headers=headers)
