"""One module for each thing that the kit prints."""
