"""For a date that names no format, as in the admin's lists: day first, like every other page."""

DATE_FORMAT = "j M Y"
DATETIME_FORMAT = "j M Y, H:i"
