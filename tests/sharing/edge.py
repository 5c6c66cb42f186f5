"""A tunnel service's public side: nginx, with HTTPS, at a loopback address."""

import os
import tempfile
from pathlib import Path

from tests.postgres import free_port
from tests.proxies import ADDRESSES, nginx

UPGRADES = "proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection $http_connection;"
# As Cloudflare documents: the first is always its own, and the second is added to.
CLOUDFLARE = """proxy_set_header CF-Connecting-IP $remote_addr;
proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;"""
# It adds proxy headers, and does not say that it removes a visitor's own.
LOCALHOST_RUN = f"""{UPGRADES} proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
proxy_set_header X-Forwarded-Host $http_host; proxy_set_header X-Forwarded-Proto $scheme;
proxy_set_header Forwarded "for=$remote_addr";"""


def edge(home, upstream, headers):
    """Its command, host and port. Each has a host of its own, as each tunnel has."""
    folder = Path(tempfile.mkdtemp(prefix="edge-", dir=home))
    host, port = ADDRESSES[9 + len(list(home.glob("edge-*"))) % 20], free_port()
    site = f"""server {{ listen {host}:{port} ssl;
    ssl_certificate {home}/fullchain.pem; ssl_certificate_key {home}/privkey.pem;
    if (-f {home}/ended-{host}) {{ return 503; }}
    location / {{ proxy_pass {upstream}; proxy_http_version 1.1;
    proxy_set_header Host $http_host; {headers} }} }}"""
    return nginx(folder, site, os.environ.get("NGINX")), host, port
