"""The back end of one page: its messages, its design and its saves."""
