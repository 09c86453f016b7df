"""A total over very few patients could tell an admin about one of them."""

SMALLEST_GROUP = 5


def is_shown(patients: int) -> bool:
    return patients >= SMALLEST_GROUP
