"""What is written on a sheet for an injury that was only described aloud."""

from typing import Final

BAD_WOUND: Final = "A bad wound"
GUNSHOT_WOUND: Final = "A gunshot wound"


def described(injury: str) -> str:
    """Returns what somebody wrote of an injury, or "" if the table had to name it."""
    return "" if injury in (BAD_WOUND, GUNSHOT_WOUND) else injury
