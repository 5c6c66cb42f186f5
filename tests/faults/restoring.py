from sixgun.store import backups
from sixgun.store.sqlite import back_up


def back_to_now(server):
    """Gives the function that stops the server, restores it to this moment, and starts it."""
    back_up(server.db, backup := server.db.with_name("then.db"))

    def restore():
        server.kill()
        backups.restore(server.db, backup)
        server.start()

    return restore
