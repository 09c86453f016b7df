"""The order in which each listener hears the voices. No I/O."""

from collections import Counter
from collections.abc import Sequence

Order = tuple[int, ...]


def williams_square(voices: Sequence[int]) -> list[Order]:
    """Orders in which each voice takes each place, and follows each other voice, equally often."""
    count = len(voices)
    zigzag = [(step + 1) // 2 if step % 2 else -step // 2 for step in range(count)]  # 0, 1, -1, 2, -2…
    rows = [tuple(voices[(offset + shift) % count] for offset in zigzag) for shift in range(count)]
    # With an odd number, one square can't balance what follows what; its mirror image makes up the difference.
    return rows + [row[::-1] for row in rows] if count % 2 else rows


def next_order(voices: Sequence[int], *, taken: Counter[Order]) -> Order:
    """The least used, so an order that someone gave up on goes to the next to arrive."""
    return min(williams_square(voices), key=taken.__getitem__)
