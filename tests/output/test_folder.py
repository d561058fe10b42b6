"""The one writer of results: it replaces or removes only its own, unchanged files."""

import itertools
import os
import shutil

import pytest

from operation_tools.errors import Problem
from operation_tools.output import folder, manifest
from operation_tools.output.folder import OutputFolder

LISTING = "listing.txt"
OLD = {"a.txt": b"old\nlines\n", "stale/b.txt": b"old", "c": b"old"}
NEW = {"a.txt": b"new", "c/d.txt": b"new"}


@pytest.fixture
def out(tmp_path):
    write(tmp_path / "out", OLD)
    return tmp_path / "out"


def write(folder, files):
    return OutputFolder(folder, LISTING).write(files)


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != LISTING)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def refused(folder, files, name):
    before = contents(folder), (folder / LISTING).read_bytes()
    with pytest.raises(Problem, match=rf"not written by this command: {name}\."):
        write(folder, files)
    return before == (contents(folder), (folder / LISTING).read_bytes())


def test_a_copied_folder_is_updated_and_a_file_may_become_a_folder_and_back(out, tmp_path):
    copy = shutil.copytree(out, tmp_path / "copy")
    assert write(copy, NEW) == ["c", "stale/b.txt"]
    assert contents(copy) == NEW and not (copy / "stale").exists()
    write(copy, OLD)
    assert contents(copy) == contents(out) == OLD


def test_each_edit_gets_its_own_name_in_kept(out):
    for edit in (b"first", b"second"):
        (out / "a.txt").write_bytes(edit)
        write(out, NEW)
    assert contents(out) == NEW | {"kept/a-1.txt": b"first", "kept/a-2.txt": b"second"}


def test_line_endings_that_git_changed_are_no_edit(out):
    for name in ("a.txt", LISTING):
        (out / name).write_bytes((out / name).read_bytes().replace(b"\n", b"\r\n"))
    write(out, NEW)
    assert contents(out) == NEW


def test_notes_in_the_listing_are_kept_too(out):
    (out / LISTING).write_bytes(noted := (out / LISTING).read_bytes() + b"my note\n")
    write(out, NEW)
    assert contents(out) == NEW | {"kept/listing-1.txt": noted}


@pytest.mark.parametrize("content", [b"mine", b"new"], ids=["different", "the same"])
@pytest.mark.parametrize("ours", ["e", "e/f.txt"])
def test_a_file_that_it_never_wrote_stops_it(out, ours, content):
    (out / "e").write_bytes(content)
    assert refused(out, NEW | {ours: b"new"}, "e")


@pytest.mark.parametrize("inside", ["stale/mine.txt", "stale/empty/"])
def test_so_does_a_folder_that_holds_anything_else(out, inside):
    (out / inside).mkdir() if inside.endswith("/") else (out / inside).write_bytes(b"mine")
    assert refused(out, {"stale": b"new"}, "stale")


def test_so_does_a_file_called_kept_but_only_if_something_must_be_kept(out):
    (out / "kept").write_bytes(b"mine")
    write(out, NEW)
    (out / "a.txt").write_bytes(b"edited")
    assert refused(out, NEW, "kept")


@pytest.mark.parametrize("leads_to", ["copy.txt", "nowhere"])
def test_a_link_is_neither_replaced_nor_followed(out, tmp_path, leads_to):
    (out / "a.txt").rename(tmp_path / "copy.txt")
    (out / "a.txt").symlink_to(tmp_path / leads_to)
    assert refused(out, NEW, "a.txt") and (out / "a.txt").is_symlink()
    write(out, {})
    assert (out / "a.txt").is_symlink() and (tmp_path / "copy.txt").read_bytes() == OLD["a.txt"]


def test_a_linked_folder_is_written_into_again_and_again(out, tmp_path):
    (out / "stale").rename(tmp_path / "share")
    (out / "stale").symlink_to(tmp_path / "share")
    for content in (b"new", b"newer"):
        write(out, {"stale/b.txt": content})
    assert contents(tmp_path / "share") == {"b.txt": b"newer"} and not (out / "kept").exists()


def test_nothing_outside_the_folder_is_removed(out, tmp_path):
    (out / "stale").rename(tmp_path / "share")
    (out / "stale").symlink_to(tmp_path / "share")
    names = ("stale/b.txt", "../share/b.txt", str(tmp_path / "share/b.txt"), "\0")
    (out / LISTING).write_bytes(manifest.write(manifest.entries_of(dict.fromkeys(names, b"old"))))
    assert write(out, {}) == [] and contents(tmp_path / "share") == {"b.txt": b"old"}


@pytest.mark.parametrize("edited", [False, True])
def test_a_name_that_changes_case_on_a_disk_that_ignores_it(out, monkeypatch, edited):
    at = OutputFolder._at
    monkeypatch.setattr(OutputFolder, "_at", lambda folder, name: at(folder, name.lower()))
    if edited:
        (out / "a.txt").write_bytes(b"edited")
    write(out, {"A.txt": b"new"})
    assert contents(out) == {"a.txt": b"new"} | ({"kept/a-1.txt": b"edited"} if edited else {})


def test_an_interruption_at_any_file_is_mended_by_the_next_run(tmp_path, monkeypatch):
    def put_in_place(*draft):
        if not steps_left.pop():
            raise KeyboardInterrupt
        really_put(*draft)

    really_put, last = folder.put_in_place, {"a.txt": b"last"}
    for step in itertools.count():
        write(out := tmp_path / str(step), OLD)
        (out / "c").write_bytes(b"edited")
        steps_left = [False] + [True] * step
        with monkeypatch.context() as patch:
            patch.setattr(folder, "put_in_place", put_in_place)
            try:
                write(out, NEW)
                break
            except KeyboardInterrupt:
                pass
        write(out, last)
        assert contents(out) == last | {"kept/c-1": b"edited"}
    assert step == 4


def test_a_check_changes_nothing(out, tmp_path):
    (out / "a.txt").write_bytes(b"edited")
    OutputFolder(out, LISTING).check(NEW)
    OutputFolder(tmp_path / "new", LISTING).check(NEW)
    assert contents(out) == OLD | {"a.txt": b"edited"} and os.listdir(tmp_path) == ["out"]


def test_one_file_does_not_disturb_another_in_the_same_folder(tmp_path):
    for name in ("a.uf2", "b.uf2", "a.uf2"):
        OutputFolder.for_file(tmp_path / name, b"UF2").write({name: b"UF2"})
    assert sorted(path.name for path in tmp_path.rglob("*.uf2")) == ["a.uf2", "b.uf2"]


def test_an_empty_file_is_filled_and_vouches_for_no_other(tmp_path):
    folder = OutputFolder(tmp_path, LISTING, signature=b"ours")
    (tmp_path / "a").touch()
    (tmp_path / "b").write_bytes(b"mine")
    with pytest.raises(Problem, match=r"command: b\."):
        folder.write({"a": b"ours", "b": b"ours"})
    folder.write({"a": b"ours"})
    assert contents(tmp_path) == {"a": b"ours", "b": b"mine"}
