"""HTTP and WebSocket. Its routes and messages are public (docs/protocol.md); its Python is not."""
