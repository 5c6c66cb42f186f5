"""`sixgun`, with bugs in its rules that are set off by saying their names."""

from sixgun.cli import main
from sixgun.saloon.views.moment import Moment
from sixgun.tables import sitting

step, draw = sitting.step, Moment.draw


def buggy_step(game, state, seat, verb, args, *more):
    play, bug = step(game, state, seat, verb, args, *more), args.get("text", "")
    if bug.startswith("raise"):
        raise RuntimeError(bug)
    play.state = play.state.reloaded()
    if bug == "lose a card":
        play.state.hand(seat).pop()
    if bug == "spoil a view":
        play.state.world.thing = bug
    return play


def buggy_draw(self, seat):
    if seat == "slinger" and self.sitting.state.world.thing:
        raise RuntimeError
    return draw(self, seat)


if __name__ == "__main__":
    sitting.step, Moment.draw = buggy_step, buggy_draw
    main()
