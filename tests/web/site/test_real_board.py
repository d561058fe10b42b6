"""Web Serial on the site, where the back end is in a worker. The board is the virtual firmware."""

import pytest

from web.real_board.usb_socket import UsbSocket, VirtualPico
from web.site.conftest import Visitor

pytestmark = pytest.mark.browser


def test_one_board_lends_its_contact_and_another_is_mirrored_in_its_own_language(site, new_window, tmp_path):
    (tmp_path / "deck.py").write_text('LANGUAGE = "fr"\n')
    usb = UsbSocket(VirtualPico(board="pico-minimal"))
    with new_window() as window:
        usb.join(page := window.new_page())
        visitor = Visitor(page, site).open()
        usb.plug()
        try:
            page.click("#open-real")
            page.click("#real-connect")
            visitor.sees("#real-badge.fine")
            visitor.start("classic")
            page.keyboard.press("Space")
            visitor.wait_for("running")
            usb.do(lambda board: board.play("touch 1"))
            visitor.sees("#coach", "Ouch!")

            usb.unplug()
            visitor.sees("#coach", "The board is unplugged.")
            usb.board = VirtualPico("classic", deck=str(tmp_path / "deck.py"))
            usb.plug()
            visitor.sees("#big[open] #big-players", "Joueur 2")
            page.click("#big-close")
            visitor.sees("#coach", "Grab")
        finally:
            usb.unplug()
    assert visitor.errors == []
