import subprocess
import sys

# In a process of its own, as freezing can't be confined to one test.
SERVER = """
import gc, weakref
from juno.garbage import keep_what_is_loaded

class Call:
    def __init__(self):
        self.itself = self

loaded = [[] for _ in range(1_000_000)]
gc.collect()
keep_what_is_loaded()
assert not any(searched is loaded for searched in gc.get_objects())

call = Call()
gc.collect(1)  # a call lasts long enough that only a full search can find it
ended = weakref.ref(call)
del call
later_work = [[] for _ in range(200_000)]
assert ended() is None
"""


def test_an_ended_call_is_freed_however_much_was_loaded_before_it():
    server = subprocess.run([sys.executable, "-c", SERVER], capture_output=True, text=True, check=False)

    assert server.returncode == 0, server.stderr
