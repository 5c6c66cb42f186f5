"""`sixgun`, which dies without warning on reaching the function that DIE_AT names."""

import os
import pkgutil

from sixgun.cli import main

if __name__ == "__main__":
    holder, _, name = os.environ["DIE_AT"].rpartition(".")
    setattr(pkgutil.resolve_name(holder), name, lambda *_: os._exit(9))
    main()
