import gc


def keep_what_is_loaded() -> None:
    """Leaves it out of every later search for garbage. Searching it would pause all calls for a third of a second."""
    gc.freeze()
    # Python puts off a full search until the survivors of the last have grown by a quarter, and goes on counting
    # frozen ones. Without this search, which has nothing to look at, hundreds of ended calls would stay in memory.
    gc.collect()
