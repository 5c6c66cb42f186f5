"""Reads and writes users' files: exports, stories, pictures, characters and playsets."""
