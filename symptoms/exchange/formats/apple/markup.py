"""Turns the export's bytes into elements, mending what Apple is known to write wrongly.

The DTD never reaches the parser. That gets past iOS 16's broken one, and leaves no entity to expand.
"""

import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple
from xml.parsers import expat

from django.utils.translation import gettext as _

from symptoms.exchange.findings import Unreadable

MOST_RECORDS = 50_000_000
MOST_DEPTH = 16
MOST_TOKEN_BYTES = 1 << 20
MOST_NAMES = 2000  # of elements and attributes, all of which the parser remembers
MOST_CHILDREN = 100  # kept of one element; a workout's thousands of events are not needed

ROOT = re.compile(rb"<HealthData[\s/>]")
CONTROLS = bytes(code for code in range(32) if code not in b"\t\n\r")
WITHOUT_CONTROLS = bytes.maketrans(CONTROLS, b" " * len(CONTROLS))
CONTROL_REFERENCE = re.compile(rb"&#(?:0*(?:[0-8]|1[124-9]|2\d|3[01])|x0*(?:[0-8bcef]|1[\da-f]));", re.IGNORECASE)
# iOS 16.0 calls the end of a workout's statistics startDate too.
SECOND_START = re.compile(rb'(<WorkoutStatistics [^<>]{0,200}?startDate="[^"<>]{0,40}"\s+)startDate=')


class Element(NamedTuple):
    tag: str
    attributes: dict[str, str]
    line: int
    children: list["Element"]


def elements(pieces: Iterator[bytes]) -> Iterator[Element]:
    """Each child of the root, with its own children and nothing deeper."""
    lines_before, first = _skip_prolog(pieces)
    parser, held = _Parser(lines_before), b""
    for piece in chain([first], pieces):
        # Whatever needs mending lies between one ">" and the next.
        whole, mark, held = (held + piece).rpartition(b">")
        yield from parser.feed(_mended(whole + mark), waiting=len(held))
    yield from parser.finish(_mended(held))


def _skip_prolog(pieces: Iterator[bytes]) -> tuple[int, bytes]:
    head = b""
    for piece in pieces:
        head += piece
        root = ROOT.search(head)
        prolog = head[: root.start()] if root else head
        if (entity := prolog.find(b"<!ENTITY")) >= 0:
            cause = _("This file declares XML entities, which Apple Health never does. Juno won’t expand them.")
            raise Unreadable(cause, prolog.count(b"\n", 0, entity) + 1)
        if root:
            return prolog.count(b"\n"), head[root.start() :]
        if len(head) > MOST_TOKEN_BYTES:
            raise Unreadable(_("This file has no health data in its first megabyte."))
    raise _cut_short(head.count(b"\n") + 1)


def _mended(markup: bytes) -> bytes:
    markup = markup.translate(WITHOUT_CONTROLS).replace(b'"mmol<', b'"mmol&lt;')
    markup = SECOND_START.sub(rb"\1endDate=", CONTROL_REFERENCE.sub(b" ", markup))
    if markup.isascii():
        return markup
    return markup.decode(errors="replace").replace("\ufffe", " ").replace("\uffff", " ").encode()


def _cut_short(line: int) -> Unreadable:
    return Unreadable(_("This export is cut short. Export it from the Health app again."), line)


class _Parser:
    def __init__(self, lines_before: int) -> None:
        self._names: dict[str, str] = {}
        self._expat = expat.ParserCreate("utf-8", intern=self._names)
        self._expat.StartElementHandler, self._expat.EndElementHandler = self._start, self._end
        self._lines_before = lines_before
        self._depth = self._fed = self._records = 0
        self._elements: list[Element] = []

    def feed(self, markup: bytes, *, waiting: int) -> list[Element]:
        try:
            self._expat.Parse(markup, False)
        except expat.ExpatError as error:
            cause = _("This export is damaged: %s.") % expat.ErrorString(error.code)
            raise Unreadable(cause, self._lines_before + error.lineno) from error
        self._fed += len(markup)
        whole = len(self._elements) - (self._depth > 1)
        ready, self._elements = self._elements[:whole], self._elements[whole:]
        self._records += whole
        self._check_limits(unparsed=self._fed - self._expat.CurrentByteIndex + waiting)
        return ready

    def finish(self, markup: bytes) -> list[Element]:
        try:
            self._expat.Parse(markup, True)
        except expat.ExpatError as error:
            raise _cut_short(self._lines_before + error.lineno) from error
        return self._elements

    def _check_limits(self, *, unparsed: int) -> None:
        if unparsed > MOST_TOKEN_BYTES:
            raise Unreadable(_("One tag in this file is over the limit of 1 MB."), self._line())
        if self._records > MOST_RECORDS:
            raise Unreadable(_("This export is over the limit of %s records.") % f"{MOST_RECORDS:,}", self._line())
        if len(self._names) > MOST_NAMES or sum(map(len, self._names)) > MOST_TOKEN_BYTES:
            raise Unreadable(_("This file has far more kinds of tag than Apple Health writes."), self._line())

    def _line(self) -> int:
        return self._lines_before + self._expat.CurrentLineNumber

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        depth = self._depth = self._depth + 1
        if depth == 2:
            self._elements.append(Element(tag, attributes, self._line(), []))
        elif depth == 3:
            parent = self._elements[-1]
            if len(parent.children) < MOST_CHILDREN:
                parent.children.append(Element(tag, attributes, parent.line, []))
        elif depth > MOST_DEPTH:
            raise Unreadable(_("This file is nested more than %d levels deep.") % MOST_DEPTH, self._line())

    def _end(self, tag: str) -> None:
        self._depth -= 1
