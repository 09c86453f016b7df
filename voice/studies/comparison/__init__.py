"""Which chat model words replies better. See docs/comparing-models.md."""
