"""A language model chooses the tool calls, and may word the answer. See docs/reference/hosted-models.md."""
