"""The circuit, and the two pictures of it."""
