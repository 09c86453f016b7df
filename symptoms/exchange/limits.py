"""How much an import may hold. Each limit is well above a real export."""

MB = 1024 * 1024

# Ten years of a tracker, at a hundred rows a day, come to 365,000 rows and 30 MB.
TABLE_BYTES = 100 * MB
TABLE_ROWS = 1_000_000
TABLE_COLUMNS = 2_000
TABLE_CELLS = 20_000_000
ROW_CHARACTERS = 100_000  # and so of any one cell
ROWS_ABOVE_HEADER = 30

WORKBOOK_UNPACKED_BYTES = 200 * MB
WORKBOOK_PARTS = 2_000

ENTRIES = 1_000_000  # from one file, of any format
