"""Run as a child process, without Django: a summary's JSON comes in, and its PDF goes out."""

import json
import re
import sys
from pathlib import Path
from typing import cast

import typst

LAYOUT = Path(__file__).with_name("summary.typ")
NO_GLYPH = re.compile(r'the text `"(.+?)"` could not be displayed')
ESCAPED = re.compile(r"\\u\{([0-9a-f]+)\}")


def typeset(document: str) -> bytes:
    """PDF/UA refuses letters that no font has, and names them. They are then set as a mark, which the page explains."""
    compiler = typst.Compiler(LAYOUT, root=LAYOUT.parent)
    missing: set[str] = set()
    while True:
        inputs = {"document": document, "missing": json.dumps([f"\\x{{{ord(letter):x}}}" for letter in missing])}
        try:
            return cast(bytes, compiler.compile(format="pdf", sys_inputs=inputs, pdf_standards=["ua-1"]))
        except typst.TypstError as error:
            named = "".join(NO_GLYPH.findall(error.diagnostic))
            letters = set(ESCAPED.sub(lambda match: chr(int(match[1], 16)), named))
            if letters <= missing:
                raise
            missing |= letters


if __name__ == "__main__":
    sys.stdout.buffer.write(typeset(sys.stdin.read()))
