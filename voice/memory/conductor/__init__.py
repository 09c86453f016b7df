"""Steers a call: keeps its running picture, and chooses what Juno brings up unasked."""
