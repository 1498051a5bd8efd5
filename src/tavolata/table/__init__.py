"""A table: the people, seats, options and deadlines around a game. Private to the server."""
