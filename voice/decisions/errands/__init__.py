"""Carrying out what a turn asks for: the medicine list, doses by that list, and questions for appointments."""
