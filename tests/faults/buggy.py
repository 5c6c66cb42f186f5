"""`sixgun`, with bugs in its rules that are set off by saying their names."""

from sixgun.cli import main
from sixgun.kernel import viewing
from sixgun.tables import snapshot

step, story = snapshot.step, viewing.story_fields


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


def buggy_story(world, notes, safety, seat):
    if seat == "slinger" and world.thing:
        raise RuntimeError
    return story(world, notes, safety, seat)


if __name__ == "__main__":
    snapshot.step, viewing.story_fields = buggy_step, buggy_story
    main()
