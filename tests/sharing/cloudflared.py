"""Stands in for `cloudflared tunnel --url`, with the flags and metrics routes of the real one.

It is on a network that blocks UDP. Files in its home folder bring on other troubles.
"""

import argparse
import json
import os
import select
import socket
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

from tests.proxies import listening
from tests.sharing.edge import CLOUDFLARE, UPGRADES, edge

SECONDS_TO_RESOLVE = 6
FOR_EVER = 1800


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--no-autoupdate", action="store_true", required=True)
    parser.add_argument("--protocol", choices=["auto", "http2", "quic"], default="quic")
    for flag in ("--config", "--metrics", "--url"):
        parser.add_argument(flag, required=True)
    asked, home = parser.parse_args(), Path(os.environ["STAND_INS"])
    if (home / "offline").exists():
        sys.exit("failed to request quick Tunnel: no such host")
    sockets = "" if (home / "no-sockets").exists() else UPGRADES
    command, host, port = edge(home, asked.url, CLOUDFLARE + sockets)
    print(f"INF |  https://{host}:{port}  |", file=sys.stderr, flush=True)
    if asked.protocol == "quic":
        print("ERR Failed to dial a quic connection", file=sys.stderr, flush=True)
        time.sleep(FOR_EVER)

    slow_name = (home / "slow-name").exists()
    if slow_name:
        with socket.create_server((host, port)) as too_early:
            serve_metrics(asked.metrics, f"{host}:{port}")
            called = select.select([too_early], [], [], SECONDS_TO_RESOLVE)[0]
        if called:
            time.sleep(FOR_EVER)  # As a resolver remembers that there was no such name.
    with listening(command, port, host) as public:
        with (home / "started").open("a") as started:
            print(os.getpid(), public.pid, file=started)
        if not slow_name:
            serve_metrics(asked.metrics, f"{host}:{port}")
        time.sleep(FOR_EVER)


def serve_metrics(address, hostname):
    readiness = iter([503])

    class Metrics(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(next(readiness, 200) if self.path == "/ready" else 200)
            self.end_headers()
            self.wfile.write(json.dumps({"hostname": hostname}).encode())

    host, _, port = address.partition(":")
    server = HTTPServer((host, int(port)), Metrics)
    threading.Thread(target=server.serve_forever, daemon=True).start()


if __name__ == "__main__":
    main()
