"""The red deck: finds, assembles and checks the lists that each language ships (docs/list-format.md)."""
