"""Loads board.py and deck.py at power-on, and says what is wrong with them."""
