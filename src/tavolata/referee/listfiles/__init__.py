"""Reads and writes the files in which players keep their own lists."""
