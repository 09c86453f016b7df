"""“Your data”: bringing history in, and taking everything out."""
