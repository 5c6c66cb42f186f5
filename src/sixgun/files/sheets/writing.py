"""From a sheet to a file that reads back as the same sheet."""

import json
import sys
from typing import Literal

import yaml

from sixgun.files.sheets.shorthand import main_field, shortened
from sixgun.files.text import harmless_json
from sixgun.kernel.state import Sheet


class _Dumper(yaml.SafeDumper):
    """Indents a list under its key, as people do."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)


def _text(dumper: yaml.SafeDumper, text: str) -> yaml.ScalarNode:
    # Reading forgives tabs, odd spaces and curly quotes, so real ones need quoting.
    quoted = not text.isprintable() or text.startswith(("“", "„", "\u2018"))
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, '"' if quoted else None)


_Dumper.add_representer(str, _text)


def write_sheet(sheet: Sheet, format: Literal["yaml", "json"], *, in_ascii: bool = False) -> str:
    fields = sheet.model_dump(mode="json")
    for name, value in sheet:
        if isinstance(value, list) and value and (main := main_field(type(value[0]))):
            fields[name] = shortened(value, main)
    if format == "json":
        return harmless_json(json.dumps(fields, indent=2, ensure_ascii=in_ascii)) + "\n"
    return yaml.dump(
        fields, Dumper=_Dumper, sort_keys=False, allow_unicode=not in_ascii, width=sys.maxsize
    )
