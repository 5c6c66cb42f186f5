"""The names that the product has today, found by asking it."""

import ast
import inspect
from functools import cache

from pydantic import BaseModel
from typer.main import get_command

from sixgun import Table
from sixgun.cli import app
from sixgun.games import GAMES
from sixgun.server.app import make_app
from tests.docs.manual import ROOT
from tests.games.suite.modes import modes_of
from tests.games.suite.walks import walk


class Shape:
    """A JSON Schema, within the document that its references point into."""

    def __init__(self, schema, document=None):
        self.document = document or schema
        self.choices = list(self._choices(schema))

    def _choices(self, schema):
        """Yields each object or value that the schema allows, alone or in a list or a mapping."""
        if "$ref" in schema:
            path, schema = schema["$ref"].split("/")[1:], self.document
            for step in path:
                schema = schema[step]
        yield schema
        inner = [schema.get("items"), schema.get("additionalProperties")]
        for part in (*schema.get("anyOf", ()), *schema.get("oneOf", ()), *inner):
            if isinstance(part, dict):
                yield from self._choices(part)

    @property
    def fields(self):
        return {name for it in self.choices for name in it.get("properties", ())}

    @property
    def required(self):
        return {name for it in self.choices for name in it.get("required", ())}

    @property
    def words(self):
        """Its fields and their listed values, at any depth."""
        values = {value for it in self.choices for value in it.get("enum", [it.get("const")])}
        return values.union(self.fields, *(self[name].words for name in self.fields))

    def __getitem__(self, field):
        found = [
            it["properties"][field] for it in self.choices if field in it.get("properties", ())
        ]
        return Shape({"anyOf": found}, self.document)


@cache
def _shape_of(model):
    return Shape(model.model_json_schema(mode="serialization"))


@cache
def _openapi():
    return make_app().openapi()


def route(method, path):
    """Returns the shape of a route's query and body, and its answers' by status, or else None."""

    def pattern(path):
        return ["{}" if "{" in step else step for step in path.removeprefix("/api/v1").split("/")]

    def bodies(message):
        return [content.get("schema", {}) for content in message.get("content", {}).values()]

    document = _openapi()
    for known, methods in document["paths"].items():
        if pattern(known) == pattern(path) and (operation := methods.get(method.lower())):
            query = [it for it in operation.get("parameters", ()) if it["in"] == "query"]
            asked = {
                "properties": {it["name"]: it["schema"] for it in query},
                "required": [it["name"] for it in query if it["required"]],
            }
            request = Shape({"anyOf": [asked, *bodies(operation.get("requestBody", {}))]}, document)
            return request, {
                status: Shape({"anyOf": bodies(answer)}, document)
                for status, answer in operation["responses"].items()
                if status.startswith("2")
            }
    return None


def message_fields():
    """Returns the fields of all the messages in `wire`, since OpenAPI describes no socket."""
    fields, models = set(), [BaseModel]
    while models:
        model = models.pop()
        models += model.__subclasses__()
        if model.__module__.startswith("sixgun.wire"):
            fields |= model.model_fields.keys()
    return fields


def games_called(title):
    """Returns the game with this title, or every game if none has it."""
    return [game for game in GAMES.values() if game.title == title] or list(GAMES.values())


def arguments(verb, games):
    """Returns the arguments that a verb takes in these games, or None if none has the verb."""
    handlers = [it.does for game in games for it in game.verbs() if it.name == verb]
    if not handlers:
        return None
    taken = [it for each in handlers for it in [*inspect.signature(each).parameters.values()][1:]]
    # A handler may take some as `**fields`, and then only its offer names them.
    offers = [it for game in games for it in _first_offers(game.id) if it.verb == verb]
    slots = {slot.name for offer in offers for slot in offer.slots}
    return slots | {it.name for it in taken if it.kind != it.VAR_KEYWORD}


@cache
def _first_offers(game):
    table = _table_with_a_card(game)
    return [offer for seat in table.view(None).seats for offer in table.view(seat.id).offers]


@cache
def _table_with_a_card(game):
    table = Table.new(game)
    seat = table.view(None).seats[0].id
    table.join(seat, "Jo")
    table.play(seat, "add_lore", kind="place", name="The depot")
    return table


def part(name, game):
    """Returns the shape of a view, an entry, a card, or a view's field such as a `sheet`."""
    table = _table_with_a_card(game.id)
    whole = {"view": table.view(None), "entry": table.journal(None)[0], "card": table.lore(None)[0]}
    if name in whole:
        return _shape_of(type(whole[name]))
    view = _shape_of(type(whole["view"]))
    return view[name if name in view.fields else f"{name}s"]


def entries_told(game):
    """Yields the entries of the suite's seeded walks, each as its mover is told it."""
    for mode in modes_of(game.id):
        for step in walk(mode):
            yield from (record.seen_by(step.seat) for record in step.played.records)
    if game.id == "gun-and-slinger":
        # Random play seldom fills a twist track.
        yield from Table.new(game.id).play(
            "gun", "edit_sheet", who="gun", changes={"twist_marks": 3}
        )


def keys_in(data):
    """Returns the keys of a mapping, and of the mappings in it."""
    return set(data).union(*(keys_in(it) for it in data.values() if isinstance(it, dict)))


def flags(command=None):
    """Returns the flags of a command and of those under it. The default is `sixgun` itself."""
    command = command or get_command(app)
    own = {flag for it in command.params for flag in (*it.opts, *it.secondary_opts)}
    return own.union({"--help"}, *map(flags, getattr(command, "commands", {}).values()))


@cache
def words_in_the_source():
    """Returns every name and whole string in the Python source, less the database's migrations."""
    words = set()
    for file in (ROOT / "src/sixgun").rglob("*.py"):
        if "migrations" not in file.parts:
            for node in ast.walk(ast.parse(file.read_text("utf-8"))):
                words |= {it for _, it in ast.iter_fields(node) if isinstance(it, str)}
    return words
