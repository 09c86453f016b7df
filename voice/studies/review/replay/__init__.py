"""Plays a recorded call again under other settings. Nothing here reads or writes the database."""
