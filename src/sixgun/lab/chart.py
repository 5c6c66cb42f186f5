"""Draws the lab's findings as bar charts. It needs the `plot` extra."""

from pathlib import Path

from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from sixgun.lab.trial import Findings


def draw(findings: Findings, path: Path) -> None:
    """Saves a picture at `path`, with a bar chart for each group of figures."""
    groups = list(dict.fromkeys(row.group for row in findings.rows))
    chart = Figure(figsize=(10, 1 + 2.6 * len(groups)), layout="constrained")
    width = 0.8 / len(findings.rules)
    for place, group in enumerate(groups, 1):
        axes = chart.add_subplot(len(groups), 1, place, title=group)
        rows = [row for row in findings.rows if row.group == group]
        for column, rules in enumerate(findings.rules):
            found = {at: figure for at, row in enumerate(rows) if (figure := row.figures[column])}
            axes.bar(
                [at - 0.4 + (column + 0.5) * width for at in found],
                [figure.value for figure in found.values()],
                width,
                yerr=[figure.error for figure in found.values()] or None,
                color=f"C{column}",
                label=rules if place == 1 else None,
            )
        axes.set_xticks(range(len(rows)), [row.name.replace(" ", "\n", 1) for row in rows])
        axes.set_ylim(0, 1 if rows[0].share else None)
        axes.spines[["top", "right"]].set_visible(False)
        if rows[0].share:
            axes.yaxis.set_major_formatter(PercentFormatter(1))
    chart.legend(loc="outside lower center", ncols=3, frameon=False)
    chart.suptitle(f"{findings.game}: {findings.sessions:,} sessions each, with 95% intervals")
    chart.savefig(path)
