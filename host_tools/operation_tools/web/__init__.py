"""The page, and its back end."""
