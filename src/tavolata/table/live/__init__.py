"""Tables in memory: their queue, connections, deadlines and bots, and the registry that holds them."""
