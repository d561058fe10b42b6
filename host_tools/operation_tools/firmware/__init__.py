"""Makes what goes on a board: compiled files, and UF2 images. It needs no board."""
