"""Lays files out as a new littlefs 2.1 filesystem, following littlefs's SPEC.md.

littlefs-python could, but it is compiled C, and the site makes its UF2 files in a browser. The tests mount
what this writes with littlefs itself, and write to it.
"""

import struct
from binascii import crc32

BLOCK_BYTES = 4096
_PROG_BYTES = 256
_INLINE_BYTES = 512  # a file this small is kept inside its folder
_VERSION, _NAME_MAX, _FILE_MAX, _ATTR_MAX = 0x00020001, 255, 0x7FFFFFFF, 1022

# The types of tag.
_FILE, _FOLDER, _SUPERBLOCK = 0x001, 0x002, 0x0FF
_PAIR, _INLINE, _SKIP_LIST = 0x200, 0x201, 0x202
_CRC, _NEXT_FOLDER, _SAME_FOLDER = 0x500, 0x600, 0x601
_NO_ID = 0x3FF

Tag = tuple[int, bytes]  # its type and its data
Entry = tuple[Tag, Tag]  # a name, and where its content is
Tree = dict[str, "bytes | Tree"]


def lay_out(files: dict[str, bytes], size_bytes: int) -> bytes:
    """The first blocks of the disk. What the others hold does not matter. The caller checks that they fit."""
    root: Tree = {}
    for path, content in files.items():
        *folders, name = path.split("/")
        folder = root
        for step in folders:
            inner = folder.setdefault(step, {})
            assert isinstance(inner, dict)
            folder = inner
        folder[name] = content
    sizes = struct.pack(
        "<6I", _VERSION, BLOCK_BYTES, size_bytes // BLOCK_BYTES, _NAME_MAX, _FILE_MAX, _ATTR_MAX
    )
    disk = _Disk()
    disk.add_folder(root, [((_SUPERBLOCK, b"littlefs"), (_INLINE, sizes))])
    return disk.finished()


class _Disk:
    """Hands out blocks in order. A folder is one or more pairs of blocks, and all pairs form one chain."""

    def __init__(self) -> None:
        self._blocks: list[bytes] = []
        self._chain: list[tuple[int, int, list[Entry]]] = []  # each pair's first block, its link, its entries

    def add_folder(self, tree: Tree, first_entries: list[Entry]) -> int:
        place, start = len(self._chain), self._add_pair()
        pairs = [(start, _NEXT_FOLDER, first_entries)]
        # littlefs sorts a name after the longer ones that start with it.
        for name in sorted(tree, key=lambda name: name.encode() + b"\xff"):
            entry = self._add(name.encode(), tree[name])
            if sum(4 + len(data) for tags in (*pairs[-1][2], entry) for _, data in tags) > BLOCK_BYTES // 2:
                pairs.append((self._add_pair(), _SAME_FOLDER, []))
            pairs[-1][2].append(entry)
        self._chain[place:place] = pairs
        return start

    def _add_pair(self) -> int:
        """The spare block is written too, or what an older filesystem left there could pass for newer."""
        self._blocks += [b"", b""]
        return len(self._blocks) - 2

    def _add(self, name: bytes, content: bytes | Tree) -> Entry:
        if isinstance(content, dict):
            return (_FOLDER, name), (_PAIR, _pair_at(self.add_folder(content, [])))
        if len(content) <= _INLINE_BYTES:
            return (_FILE, name), (_INLINE, content)
        first, rest = len(self._blocks), memoryview(content)
        while rest:
            # The file's block n starts with a pointer back to n - step, for each power of two that divides n.
            n = len(self._blocks) - first
            steps = [1 << power for power in range((n & -n).bit_length())]
            pointers = b"".join(struct.pack("<I", first + n - step) for step in steps)
            room = BLOCK_BYTES - len(pointers)
            self._blocks.append(pointers + rest[:room])
            rest = rest[room:]
        return (_FILE, name), (_SKIP_LIST, struct.pack("<2I", len(self._blocks) - 1, len(content)))

    def finished(self) -> bytes:
        for place, (block, _, entries) in enumerate(self._chain):
            tags = [(kind, number, data) for number, entry in enumerate(entries) for kind, data in entry]
            tags += [(link, _NO_ID, _pair_at(after)) for after, link, _ in self._chain[place + 1 : place + 2]]
            self._blocks[block] = _commit(tags)
        return b"".join(block.ljust(BLOCK_BYTES, b"\xff") for block in self._blocks)


def _pair_at(block: int) -> bytes:
    return struct.pack("<2I", block, block + 1)


def _commit(tags: list[tuple[int, int, bytes]]) -> bytes:
    """Revision 1, each tag XORed with the one before, and a checksum that takes the rest of its page."""
    written, previous = struct.pack("<I", 1), 0xFFFFFFFF
    for kind, number, data in tags:
        tag = kind << 20 | number << 10 | len(data)
        written += struct.pack(">I", tag ^ previous) + data
        previous = tag
    padding = -(len(written) + 8) % _PROG_BYTES
    written += struct.pack(">I", (_CRC << 20 | _NO_ID << 10 | 4 + padding) ^ previous)
    return written + struct.pack("<I", crc32(written) ^ 0xFFFFFFFF)
