from typing import Any

from django import forms


class ParagraphsField(forms.CharField):
    """A browser counts a new line as one character and then sends two, which would fail a text that fills its box."""

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")
