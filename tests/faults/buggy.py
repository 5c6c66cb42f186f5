"""`sixgun`, with bugs in its rules that are set off by saying their names."""

from sixgun.cli import main
from sixgun.kernel.viewing import Viewpoint
from sixgun.tables import snapshot

step, describe = snapshot.step, Viewpoint.description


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


def buggy_describe(*args):
    description = describe(*args)
    if description["seat"] == "slinger" and description["story"]["thing"]:
        raise RuntimeError
    return description


if __name__ == "__main__":
    snapshot.step, Viewpoint.description = buggy_step, buggy_describe
    main()
