"""GPT-Live, a full-duplex hosted model. docs/live.md describes how it is used."""
