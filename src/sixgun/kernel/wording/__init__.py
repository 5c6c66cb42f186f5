"""The English that the table writes, and the terms that a playset puts into it."""
