"""Every name that programs may rely on, one to a line: `python -m tests.promises.surface`.

The command adds today's names to `promised.txt`, and never takes one out. A line that ends in `?`
is something that a caller may leave out.
"""

import inspect
from pathlib import Path

from typer.main import get_command

import sixgun
from sixgun.cli import app
from sixgun.games import GAMES
from sixgun.server.app import make_app
from sixgun.server.settings import Settings

PROMISED = Path(__file__).with_name("promised.txt")


def promised():
    return set(PROMISED.read_text(encoding="utf-8").splitlines())


def surface():
    return {*_library(), *_verbs(), *_command("sixgun", get_command(app)), *_http(), *_settings()}


def _library():
    hand = sixgun.best_hand("As")
    yield from (f"python best_hand().{name}" for name in dir(hand) if not name.startswith("_"))
    for name in sixgun.__all__:
        thing = getattr(sixgun, name)
        yield f"python {name}"
        if inspect.isfunction(thing):
            yield from _parameters(f"python {name}", thing)
            continue
        for member in vars(thing):
            if not member.startswith("_"):
                yield f"python {name}.{member}"
                yield from _parameters(f"python {name}.{member}", getattr(thing, member))
    yield from _parameters("python RemoteTable", sixgun.RemoteTable)


def _parameters(name, function):
    if not callable(function):
        return
    parameters = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    for place, it in enumerate(parameters, 1):
        optional = it.default is not it.empty or it.kind is it.VAR_KEYWORD
        where = f"{place}: " if it.kind in (it.POSITIONAL_ONLY, it.POSITIONAL_OR_KEYWORD) else ""
        yield f"{name}({where}{it.name}){'?' * optional}"


def _verbs():
    for game in GAMES.values():
        for verb in game.verbs():
            yield f"verb {game.id} {verb.name}"
            _, *arguments = inspect.signature(verb.does).parameters
            yield from (f"verb {game.id} {verb.name} {argument}" for argument in arguments)


def _command(name, command):
    yield name
    for it in command.params:
        for flag in (*it.opts, *it.secondary_opts):
            word = flag if flag.startswith("-") else flag.upper()
            yield f"{name} {word}{'?' * (not it.required)}"
    for word, inner in getattr(command, "commands", {}).items():
        yield from _command(f"{name} {word}", inner)


def _settings():
    return (f"setting SIXGUN_{name.upper()}" for name in Settings.model_fields)


def _http():
    document = make_app().openapi()
    models = document["components"]["schemas"]
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            route = f"{method.upper()} {path.removeprefix('/api/v1')}"
            for it in operation.get("parameters", []):
                if it["in"] == "query":
                    yield f"{route} asks {it['name']}{'?' * (not it['required'])}"
            for field, optional in _body(operation.get("requestBody", {}), models):
                yield f"{route} takes {field}{'?' * optional}"
            for status, answer in operation["responses"].items():
                if status < "300":
                    yield f"{route} {status}"
                    yield from (f"{route} {status} {field}" for field, _ in _body(answer, models))


def _body(message, models):
    for content in message.get("content", {}).values():
        yield from _fields(content.get("schema", {}), models)


def _fields(schema, models, path=""):
    if "$ref" in schema:
        schema = models[schema["$ref"].rpartition("/")[2]]
    inner = [schema.get("items"), schema.get("additionalProperties")]
    for part in (*schema.get("anyOf", []), *schema.get("oneOf", []), *inner):
        if isinstance(part, dict):
            yield from _fields(part, models, path)
    for name, part in schema.get("properties", {}).items():
        yield path + name, name not in schema.get("required", [])
        if name != "view":  # Its fields are listed once, under the route that gives only a view.
            yield from _fields(part, models, f"{path}{name}.")


if __name__ == "__main__":
    names = sorted(promised() | surface())
    PROMISED.write_text("".join(f"{name}\n" for name in names), encoding="utf-8", newline="\n")
