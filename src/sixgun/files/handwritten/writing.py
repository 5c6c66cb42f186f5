"""Writes a model as YAML or JSON that reads back as the same model."""

import json
import sys
from typing import Any, Literal

import yaml
from pydantic import BaseModel

from sixgun.files.handwritten.shorthand import main_field, shortened
from sixgun.files.text import harmless_json


class _Dumper(yaml.SafeDumper):
    """Indents a list under its key, as people do."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)


def _text(dumper: yaml.SafeDumper, text: str) -> yaml.ScalarNode:
    # Reading forgives tabs, odd spaces and curly quotes, so real ones need quoting.
    quoted = not text.isprintable() or text.startswith(("“", "„", "\u2018"))
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, '"' if quoted else None)


_Dumper.add_representer(str, _text)


def as_fields(model: BaseModel, *, exclude_defaults: bool = False) -> dict[str, Any]:
    """Returns a model as plain data, with its lists of named things in shorthand."""
    fields = model.model_dump(mode="json", exclude_defaults=exclude_defaults)
    for name, value in model:
        if isinstance(value, list) and value and (main := main_field(type(value[0]))):
            fields[name] = shortened(value, main)
    return fields


def as_text(fields: dict[str, Any], format: Literal["yaml", "json"], in_ascii: bool = False) -> str:
    """Returns the fields as the text of a YAML or JSON file."""
    if format == "json":
        return harmless_json(json.dumps(fields, indent=2, ensure_ascii=in_ascii)) + "\n"
    return yaml.dump(
        fields, Dumper=_Dumper, sort_keys=False, allow_unicode=not in_ascii, width=sys.maxsize
    )


def one_line(fields: dict[str, Any]) -> str:
    """Returns the fields as one line of YAML, in braces."""
    options: dict[str, Any] = {"sort_keys": False, "allow_unicode": True, "width": sys.maxsize}
    written: str = yaml.dump(fields, Dumper=_Dumper, default_flow_style=True, **options)
    return written.strip()
