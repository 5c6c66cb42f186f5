"""`sixgun`, with bugs in its rules that are set off by saying their names."""

from sixgun.cli import main
from sixgun.story.game import StoryGame
from sixgun.tables import snapshot

step, story = snapshot.step, StoryGame.own_fields


def buggy_step(game, state, seat, verb, args, *more):
    play, bug = step(game, state, seat, verb, args, *more), args.get("text", "")
    if bug.startswith("raise"):
        raise RuntimeError(bug)
    play.state = play.state.reloaded()
    if bug == "lose a card":
        play.state.hand(seat).pop()
    if bug == "spoil a view":
        play.state.notes = play.state.notes.replace(shared=bug)
    return play


def buggy_story(game, state, seat):
    if seat == "slinger" and state.notes.shared:
        raise RuntimeError
    return story(game, state, seat)


if __name__ == "__main__":
    snapshot.step, StoryGame.own_fields = buggy_step, buggy_story
    main()
