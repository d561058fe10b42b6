"""Talks to a real board: finds its port, installs the game, and tests it."""
