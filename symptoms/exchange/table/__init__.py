"""CSV and XLSX files as rows of text, however they were saved.

table = open_table(upload, recognises)
dates = table.dates("date")
yield from dates.questions
for row in table.rows():
    day, clock, dose = dates.day(row["date"]), parse_time(row["time"]), table.number(row["dose"])

Every parser gives None for a cell that it can't read.
"""

from symptoms.exchange.table.cells import normalise, parse_minutes, parse_number, parse_time
from symptoms.exchange.table.dates import DateColumn, Moment
from symptoms.exchange.table.opening import open_table
from symptoms.exchange.table.rows import Row, Table

__all__ = [
    "DateColumn",
    "Moment",
    "Row",
    "Table",
    "normalise",
    "open_table",
    "parse_minutes",
    "parse_number",
    "parse_time",
]
