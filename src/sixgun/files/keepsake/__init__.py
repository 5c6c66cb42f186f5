"""The story as a book to keep: what goes in it, and how that is written as HTML or Markdown."""
