"""A rehearsal on GPT-Live: a session for each voice, with the local troupe underneath."""
