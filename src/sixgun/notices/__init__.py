"""Sends notices to chats and phones: that it is a seat's move, or the story as it is told."""
