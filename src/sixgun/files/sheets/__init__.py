"""Character files: a sheet as YAML or JSON, read as people really save and type it."""

from sixgun.files.sheets.reading import read_sheet
from sixgun.files.sheets.text import LARGEST_FILE, LARGEST_IN_BYTES
from sixgun.files.sheets.writing import write_sheet

__all__ = ["LARGEST_FILE", "LARGEST_IN_BYTES", "read_sheet", "write_sheet"]
