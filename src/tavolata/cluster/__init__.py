"""Several nodes on one PostgreSQL. Private to the server.

A node holds a lease on the tables that it owns, and relays a socket for any other table to its owner. Any doubt ends
the lease, and the next has a new id: devices reconnect and resend, so nothing here is retried.
"""
