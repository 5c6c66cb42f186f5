"""Stands in for `cloudflared tunnel --url`, with the flags and metrics routes of the real one."""

import argparse
import json
import os
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

from tests.proxies import listening
from tests.sharing.edge import CLOUDFLARE, UPGRADES, edge


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--no-autoupdate", action="store_true", required=True)
    for flag in ("--config", "--metrics", "--url"):
        parser.add_argument(flag, required=True)
    asked, home = parser.parse_args(), Path(os.environ["STAND_INS"])
    if (home / "offline").exists():
        sys.exit("failed to request quick Tunnel: no such host")
    sockets = "" if (home / "no-sockets").exists() else UPGRADES
    command, host, port = edge(home, asked.url, CLOUDFLARE + sockets)
    print(f"INF |  https://{host}:{port}  |", file=sys.stderr, flush=True)
    readiness = iter([503])

    class Metrics(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(next(readiness, 200) if self.path == "/ready" else 200)
            self.end_headers()
            self.wfile.write(json.dumps({"hostname": f"{host}:{port}"}).encode())

    with listening(command, port, host) as public:
        with (home / "started").open("a") as started:
            print(os.getpid(), public.pid, file=started)
        address, _, metrics_port = asked.metrics.partition(":")
        HTTPServer((address, int(metrics_port)), Metrics).serve_forever()


if __name__ == "__main__":
    main()
