"""A real board on a USB cable, as the page sees it."""
