"""Matches an answer to a list. All that it knows of a language comes from a `LanguagePack`."""
