"""The voice of a call, and how it is fitted to the patient and their day."""
