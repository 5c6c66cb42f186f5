"""Tables stopped at the step that a test is about."""

from tests.browser.states.tables import trail, train


def a_check(server, zones=None, *, fished=True, **options):
    table = trail(server, zones, **options)
    table.play("maestro", "call_check", actor="slinger", cost=8, text="Cross the trestle")
    if fished:
        table.play("slinger", "fish", ask="gun", rank="A")
    return table


def a_blind_pay(server, **options):
    """The difficulty is 12, and the modifier a five."""
    table = trail(server, **options)
    table.play("maestro", "call_blind_pay", cost=12, text="Hold the door")
    return table


def a_draw(server, **options):
    """The player holds two queens, a king, a six and a three, and may toss two."""
    table = train(server, **options)
    table.play("house", "deal", player="p1", difficulty="normal", trait="Horse Thief")
    return table
