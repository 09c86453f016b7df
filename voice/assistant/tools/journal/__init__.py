"""The tools that read, correct and delete what is in the journal."""
