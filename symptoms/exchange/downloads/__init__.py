"""Files between Juno and a browser: exports, which are kept for a day, and uploads while they arrive."""
