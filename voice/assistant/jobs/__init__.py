"""A request's life, from the queue to its answer. Every write here holds the patient's lock: see `lock_person`."""
