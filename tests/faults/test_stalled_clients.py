import json
import socket

import pytest
from websockets.exceptions import ConnectionClosed

from tests.server.helpers import chat, entries_through, metric, seqs, until
from tests.serving import PATIENCE, Server, receive


def test_a_client_that_stops_reading_is_cut_off_and_nobody_else_is(tmp_path):
    with Server(tmp_path, env={"SIXGUN_CLIENT_TIMEOUT": "0.5", "SIXGUN_METRICS": "true"}) as server:
        table = server.table(seats=["gun"])
        narrow = socket.create_connection(("127.0.0.1", server.port), PATIENCE)
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 65_536)
        with table.connect(sock=narrow, max_queue=1) as stalled, table.live("gun") as keen:
            stalled.send(json.dumps({"token": table.invite}))
            until(lambda: metric(server, "sixgun_sockets") == 2)

            # Some 8 MB, which is more than the buffers between the two ends hold.
            chat(table, 100, text="🤠" * 9_990)
            until(lambda: metric(server, "sixgun_sockets") == 1)

            assert seqs(entries_through(keen, 101)) == list(range(1, 102))
            assert table.play("gun", "say", text="Gone?") == receive(keen)
            with pytest.raises(ConnectionClosed):
                entries_through(stalled, 102)
    assert "Traceback" not in server.log, server.log
