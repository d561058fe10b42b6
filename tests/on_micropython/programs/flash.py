"""A flash chip in RAM, under MicroPython's own littlefs, and the game on top of that."""

import vfs
from builds import build

from operation.hardware.flash_folder import FlashFolder
from operation.storage import save_files
from operation.storage.saves import to_save
from operation_tools.virtual import VirtualBoard

BLOCK = 4096
BLOCKS = 16
ERASED = b"\xff" * BLOCK
PROGRAM_BYTES = {"rp2": 256, "esp32": 32}  # as each port mounts its flash


class Flash:
    def __init__(self, port, blocks=None):
        self.port = port
        self.blocks = list(blocks or [ERASED] * BLOCKS)
        self.cuts = None  # made a list, it gathers the blocks as a cut at each moment would leave them
        if not blocks:
            vfs.VfsLfs2.mkfs(self, progsize=PROGRAM_BYTES[port])

    def mount(self, path, readonly=False):
        try:
            vfs.umount(path)
        except OSError:
            pass
        vfs.mount(vfs.VfsLfs2(self, progsize=PROGRAM_BYTES[self.port]), path, readonly=readonly)

    def readblocks(self, block, buffer, offset):
        buffer[:] = memoryview(self.blocks[block])[offset : offset + len(buffer)]

    def writeblocks(self, block, buffer, offset):
        data = bytes(buffer)
        assert self.blocks[block][offset : offset + len(data)] == ERASED[: len(data)], "not erased"
        # Half of the real bytes: half of the padded page would often be the whole of them.
        self._change(block, offset, data, len(data.rstrip(b"\xff")) // 2)

    def ioctl(self, request, block):
        if request == 6:
            self._change(block, 0, ERASED, BLOCK // 2)
        return {4: BLOCKS, 5: BLOCK}.get(request, 0)

    def _change(self, block, offset, data, torn_at):
        old = self.blocks[block]
        for length in (torn_at, len(data)):
            self.blocks[block] = old[:offset] + data[:length] + old[offset + length :]
            if self.cuts is not None:
                self.cuts.append(list(self.blocks))


class Toy:
    """The default build, switched on, with its saves on `flash`."""

    BUILD = build()

    def __init__(self, flash, path, readonly=False):
        flash.mount(path, readonly)
        self.events = []
        self.virtual = VirtualBoard(*self.BUILD, on_event=self.events.append, seed=5)
        self.folder = self.virtual.folder = FlashFolder(path + "/saves")
        self.virtual.power_on()
        self._check()

    def _check(self):
        if self.virtual.errors:
            raise self.virtual.errors[0]

    def play(self, inputs):
        virtual = self.virtual
        for word in inputs:
            if word == "touch":
                virtual.set_contact(2, True)
                virtual.set_contact(2, False)
            elif word == "wait":
                virtual.jump(3000)
            else:
                button = "back" if word == "menu" else word
                virtual.set_button(button, True)
                virtual.jump(0)
                virtual.jump(600 if word == "menu" else 50)
                virtual.set_button(button, False)
            virtual.jump(50)
            virtual.jump(500)
            self._check()

    def heard(self, kind):
        return [event for event in self.events if event["event"] == kind]

    def game(self):
        """What is in memory, undo included, and the card that the players were last told of."""
        due = [event for event in self.events if event["event"] in ("card", "over", "menu")][-1]
        return None if due["event"] == "menu" else (to_save(self.virtual.game), due)

    def saved(self, name):
        return save_files.decode(self.folder.read(name)) if name in self.folder.names() else None

    def settings(self):
        return dict(self.virtual.app.system.saves.settings)
