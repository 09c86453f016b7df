"""Strict stand-ins for hosted models, on loopback, for the real SDK to talk to."""
