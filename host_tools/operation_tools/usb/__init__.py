"""Everything that gets the firmware onto a board."""
