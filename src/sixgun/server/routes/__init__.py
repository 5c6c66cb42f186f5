"""The HTTP and WebSocket routes. A public route's docstring is its OpenAPI description."""
