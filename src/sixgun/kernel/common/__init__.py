"""The verbs of every card table: moving cards by hand, rulings, undo and the safety tools."""
