import pytest


@pytest.fixture
def table(server):
    """Grit, with the House and one player."""
    return server.table("grit", ["house", "p1"])
