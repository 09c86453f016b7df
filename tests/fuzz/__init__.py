"""Plausible input, damaged at random. Every run tries the same few; `--hypothesis-profile=long` tries many."""
