"""The printable kit, made from the board and deck files so that it cannot disagree with the firmware.

`book` lays out every page on a `Sheet`, which `drawing` writes as SVG or PDF, and `files` puts the kit
together. The site runs `book` in a browser, so `web/site/bundles.py` must list the libraries that it imports.
"""
