"""GPT-Live, a full-duplex hosted model. docs/reference/hosted-models.md describes how it is used."""
