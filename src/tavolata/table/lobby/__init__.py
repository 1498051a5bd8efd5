"""People, seats and the commands that change them. Pure: from a state and a request to events."""
