"""One virtual game: the firmware runs here, and the page is its hardware."""
