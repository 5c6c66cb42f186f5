"""`sixgun`, without its wait for a quick tunnel's name to reach DNS. A stand-in's needs none."""

import runpy

from sixgun.sharing.tunnels import Cloudflared

if __name__ == "__main__":
    Cloudflared.seconds_to_resolve = 0
    runpy.run_module("sixgun", run_name="__main__")
