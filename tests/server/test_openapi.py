"""Schemathesis makes requests from our OpenAPI document, and holds the answers to it."""

import os

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from sixgun.server.app import make_app
from tests.pictures import picture, upload
from tests.server.helpers import POSITION, SEATS

EXAMPLES = int(os.environ.get("EXAMPLES", 8))
CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]
SCHEMA = schemathesis.openapi.from_dict(make_app().openapi())
OPERATIONS = {result.ok().label: result.ok() for result in SCHEMA.get_all_operations()}


@pytest.mark.parametrize("label", OPERATIONS)
def test_every_answer_is_as_documented(server, label):
    table = server.table(seats=SEATS, position=POSITION, maestro=True)
    asked = {"invite": table.invite, "seat": "gun", "name": "Jo"}
    claim = table.ask("POST", None, "/claims", asked).json()["id"]
    real = {"table_id": table.id, "seat": "gun", "game": "grit", "claim": claim}
    real["picture"] = upload(table, "gun", picture()).json()["id"]
    cases = [OPERATIONS[label].as_strategy(generation_mode=mode) for mode in GenerationMode]

    @settings(
        max_examples=EXAMPLES,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(st.one_of(cases), st.sampled_from(["gun", "host", None]), st.integers(0, 4))
    def check(case, who, astray):
        # Made-up ids would hardly ever get past the door.
        if astray < 4:
            case.path_parameters = {name: real[name] for name in case.path_parameters}
        if label.endswith("/notices") and isinstance(case.body, dict) and "address" in case.body:
            # Any word could be a topic on ntfy.sh, which must not be called.
            case.body["address"] = f"no address {case.body['address']}"
        answer = case.call(base_url=server.url, headers=table.headers(who), proxies={"http": ""})
        case.validate_response(answer, checks=CHECKS)

    check()
