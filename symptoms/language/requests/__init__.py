"""What a patient asks Juno to do, as against what they report. See docs/reference/assistant.md."""
