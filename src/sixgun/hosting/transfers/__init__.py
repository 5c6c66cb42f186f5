"""Moves large things into and out of a hosted table: exports, stories and pictures."""
