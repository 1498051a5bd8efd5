"""The red deck: finds, parses and checks the lists that each language ships (docs/list-format.md)."""
