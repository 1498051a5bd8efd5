"""A table's log: the stored events, writing and reading them, and exports of finished games."""
