"""Getting a line of text to a chat or a phone."""
