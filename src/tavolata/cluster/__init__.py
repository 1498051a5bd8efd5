"""Several nodes on one PostgreSQL. Private to the server.

A node serves in epochs. In each it has a new id, a lease on the tables that it owns, and a mailbox through which
sockets reach tables on other nodes. Any doubt ends the epoch: devices reconnect and resend, so nothing here is retried.
"""
