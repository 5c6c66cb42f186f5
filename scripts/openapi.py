"""Prints the server's OpenAPI document with the internal shapes too, for the client's types."""

import json

from pydantic.json_schema import models_json_schema

from sixgun.server.app import make_app
from sixgun.wire.browser import (
    Binding,
    BindingCode,
    Front,
    HostSeat,
    Kit,
    PlaysetOffered,
    Progress,
    PushKey,
    SignedOut,
)
from sixgun.wire.live import News

document = make_app().openapi()
_, internal = models_json_schema(
    [
        (shape, "serialization")
        for shape in (
            News,
            PushKey,
            PlaysetOffered,
            Kit,
            Front,
            Progress,
            Binding,
            BindingCode,
            HostSeat,
            SignedOut,
        )
    ],
    ref_template="#/components/schemas/{model}",
)
document["components"]["schemas"] = internal["$defs"] | document["components"]["schemas"]
print(json.dumps(document))
