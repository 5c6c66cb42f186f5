"""Reads a folder of Markdown notes and pictures as index cards, and writes cards as one."""
