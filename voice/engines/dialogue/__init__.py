"""Replies without a language model: a policy chooses what to say, and a phrasebook how."""
