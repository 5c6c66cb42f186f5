"""The messages for claims. A claim is a request for a seat, which somebody must approve."""

from typing import Literal, TypeAlias

from pydantic import Field, StrictBool

from sixgun.kernel.model import Model

ClaimState: TypeAlias = Literal["waiting", "approved", "refused", "lapsed"]


class ClaimMade(Model):
    id: str
    token: str = Field(description="Reads this claim, and opens the seat once it is approved.")
    code: str = Field(description="For the asker to read out to whoever answers.")


class ClaimNow(Model):
    id: str
    seat: str
    name: str
    code: str
    state: ClaimState


class Claims(Model):
    claims: list[ClaimNow]


class ClaimAnswer(Model):
    approved: StrictBool
