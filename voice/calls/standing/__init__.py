"""Talking a patient through a stand test. docs/reference/safety.md says what ends one."""
