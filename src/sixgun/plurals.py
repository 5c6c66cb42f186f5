"""The plurals of Sixgun's own nouns."""


def plural(noun: str) -> str:
    """Returns a regular plural: `cards`, `sixes`, `injuries`."""
    if noun.endswith(("s", "x", "ch", "sh")):
        return f"{noun}es"
    if noun.endswith("y") and not noun.endswith(("ay", "ey", "oy", "uy")):
        return f"{noun[:-1]}ies"
    return f"{noun}s"


def counted(count: int, noun: str) -> str:
    """Returns a count in figures, with its noun: `1 hit`, `3 hits`."""
    return f"{count} {noun if count == 1 else plural(noun)}"
