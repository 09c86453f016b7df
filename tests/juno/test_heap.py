import platform
import subprocess
import sys

import pytest

# In a process of its own, as the allocator's settings can't be confined to one test.
SERVER = """
import time
from concurrent.futures import ThreadPoolExecutor
import psutil
from juno import heap

SENTENCE = 20_000_000

def speak():
    return len(b"a" * SENTENCE)

heap.TRIM_EVERY = 0.01
heap.return_freed_memory()
before = psutil.Process().memory_info().rss
synthesising = ThreadPoolExecutor(1)
for _ in range(2):  # glibc returns the first block of a size by itself
    synthesising.submit(speak).result()
while psutil.Process().memory_info().rss > before + SENTENCE / 2:
    time.sleep(0.01)
"""


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="needs glibc")
def test_memory_that_a_thread_has_freed_goes_back_to_the_system():
    server = subprocess.run([sys.executable, "-c", SERVER], capture_output=True, text=True, check=False, timeout=30)

    assert server.returncode == 0, server.stderr
