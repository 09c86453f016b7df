"""The assistant's part in a call: what it has to say, when that is spoken, and what a model is told silently."""
