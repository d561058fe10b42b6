"""The virtual board: the firmware runs here, and a web page (`page/`) is its hardware.

server.py      the page and its WebSocket, and who may reach them
toybox.py      one session for each tab, rebuilt when the board or deck file is saved
page_files.py  what the page is made of
real_board_port.py  the serial port of `--connect`

All the rest runs in the site's worker too, so it needs no threads, sockets or compiled libraries.

session.py     one page's back end: its messages, in and out
features.py    what else a page can ask for, each a `feature.Feature`
design_folder.py  the files that a toy is built from
uploads.py     the design that is open in the page
saves.py       that design's game in progress and records
printing.py    the kit's pages
pico_file.py   one UF2 file
real_board.py  a board on a cable: the `_talk` with it, a `_loan` of its contacts, a `_mirror` of its game
toy.py         the firmware on the real clock, and what it has to tell its page
assistant.py   presses the buttons when a part is grabbed, and when it is home
inputs.py      what a page may send
readout.py     the screen, its words and the game's clock
scoreboard.py  the events, added up
wiring.py      the pins and their levels
scene.py       the artwork and wiring, as the page wants them
tunnels.py     the way out of each cavity
"""
