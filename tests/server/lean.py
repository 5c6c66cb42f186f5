"""A client that asks the socket for what a browser does: changes, and only some offers."""

import json
from contextlib import contextmanager

from sixgun.kernel.diffs import apply_changes
from tests.serving import PATIENCE

AS_A_BROWSER = {"changes": True, "browser": True, "offers": []}


class Client:
    def __init__(self, socket):
        self.socket, self.held, self.entries, self.size = socket, None, [], 0
        self.around, self.lore = None, {}

    def hear(self):
        """The next message that is more than word of who is about."""
        while not any((message := self._take()).values()):
            pass
        return message

    def hear_around(self, part, wanted):
        while not wanted(self.around[part]):
            self._take()
        return self.around[part]

    def _take(self):
        text = self.socket.recv(PATIENCE)
        message, self.size = json.loads(text), len(text.encode())
        self.held, self.around = message.get("view", self.held), message.pop("around", self.around)
        apply_changes(self.held, message.get("changes", []))
        self.entries += message.get("entries", [])
        self.lore |= message.get("lore", {})
        return message

    def send(self, message):
        self.socket.send(message if isinstance(message, str | bytes) else json.dumps(message))
        return self.hear()

    @property
    def offers(self):
        return {offer["verb"]: offer for offer in self.held["offers"]}

    def holds(self, view):
        return all(self.held[field] == view[field] for field in view if field != "offers")


@contextmanager
def lean(table, seat, **hello):
    with table.live(seat, **AS_A_BROWSER | hello) as socket:
        client = Client(socket)
        client.hear()
        yield client
