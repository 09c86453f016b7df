"""Where the decider hands a turn to the assistant. Only the patient's own words are read, and no model has a say."""
