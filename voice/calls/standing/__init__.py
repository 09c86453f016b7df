"""Talking a patient through a stand test. docs/stand-test.md describes it."""
