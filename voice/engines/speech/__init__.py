"""The local speech models. Everything here blocks, so call it off the event loop."""
