"""Answers the director's yes-or-no questions about what a patient said. See docs/reference/calls.md."""
