"""Shows a command's help without the Python types and inequalities that Typer adds."""

import re
from typing import Any

from typer.core import TyperArgument, TyperCommand


class PlainCommand(TyperCommand):
    def format_options(self, ctx: Any, formatter: Any) -> None:
        sections: dict[str, list[tuple[str, str]]] = {"Arguments": [], "Options": []}
        for parameter in self.get_params(ctx):
            if record := parameter.get_help_record(ctx):
                name, about = record
                about = re.sub(r"([\d.]+)<=x<=([\d.]+)", r"\1 to \2", about)
                about = re.sub(r"x>=([\d.]+)", r"\1 or more", about)
                if isinstance(parameter, TyperArgument):
                    sections["Arguments"].append((name.partition(" <")[0], about))
                else:
                    sections["Options"].append((name, about))
        for title, rows in sections.items():
            if rows:
                with formatter.section(title):
                    formatter.write_dl(rows)
