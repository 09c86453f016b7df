"""Speaking a sentence borrows up to 200 MB. Left to itself, glibc keeps an unpredictable share of that for good."""

import ctypes
import platform
import threading
import time
from functools import cache

TRIM_EVERY = 30  # seconds; trimming after every sentence would make the next a third slower
_M_ARENA_MAX = -8  # from malloc.h


@cache
def return_freed_memory() -> None:
    """From now on. Call it before any thread starts, as a thread keeps the heap that it was first given."""
    if platform.libc_ver()[0] != "glibc":
        return
    libc = ctypes.CDLL(None)
    libc.mallopt(_M_ARENA_MAX, 1)  # a trim can't reach the free end of any heap but the first
    threading.Thread(target=_keep_trimming, args=[libc], name="trim", daemon=True).start()


def _keep_trimming(libc: ctypes.CDLL) -> None:
    while True:
        time.sleep(TRIM_EVERY)
        libc.malloc_trim(ctypes.c_size_t(0))
