"""`sixgun`, with bugs in its rules that are set off by saying their names."""

from sixgun.cli import main
from sixgun.tables import snapshot
from sixgun.tables.snapshot import Snapshot

step, describe = snapshot.step, Snapshot.describe


def buggy_step(game, state, seat, verb, args, *more):
    play, bug = step(game, state, seat, verb, args, *more), args.get("text", "")
    if bug.startswith("raise"):
        raise RuntimeError(bug)
    play.state = play.state.reloaded()
    if bug == "lose a card":
        play.state.hand(seat).pop()
    if bug == "spoil a view":
        play.state.world = play.state.world.but(thing=bug)
    return play


def buggy_describe(self, seat, *more):
    if seat == "slinger" and self.state.world.thing:
        raise RuntimeError
    return describe(self, seat, *more)


if __name__ == "__main__":
    snapshot.step, Snapshot.describe = buggy_step, buggy_describe
    main()
