"""Exports that a patient asks for on a page: made in the background, and kept for a day."""
