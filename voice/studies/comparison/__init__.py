"""Which chat model words replies better. See docs/reference/experiments.md."""
