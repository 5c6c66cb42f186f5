"""The card table that every game is built on: state, verbs, views, undo and the safety tools.

It is pure: it has no I/O, no clock and no global random generator, and it knows no game.
"""
