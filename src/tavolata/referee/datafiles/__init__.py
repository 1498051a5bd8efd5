"""Reads what each language ships: its lists and its lexicon (docs/list-format.md)."""
