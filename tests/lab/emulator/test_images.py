"""What `make emulator` does, against a loopback server."""

import shutil
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest
from click.testing import CliRunner

from firmware.fake_images import pico_image
from operation_tools.errors import Problem
from operation_tools.firmware import images
from operation_tools.lab.emulator import images as emulator_images
from operation_tools.lab.emulator import pico2
from operation_tools.lab.emulator.images import find_image

NAMES = {
    "pico": "RPI_PICO-20240602-v1.23.0.uf2",
    "pico-w": "RPI_PICO_W-20240602-v1.23.0.uf2",
    "pico2": "RPI_PICO2-20241129-v1.24.1.uf2",
}
NEWER = {"pico": "RPI_PICO-20260406-v1.28.0.uf2", "pico-w": "RPI_PICO_W-20260406-v1.28.0.uf2"}
REAL = [emulator_images.user_cache_path("operation") / name for name in (*NAMES.values(), *NEWER.values())]


@pytest.fixture(autouse=True)
def site(tmp_path, monkeypatch):
    """The folder that is served in place of micropython.org."""
    folder = tmp_path / "site"
    folder.mkdir()
    monkeypatch.delenv("OPERATION_UF2", raising=False)
    monkeypatch.delenv("OPERATION_MICROPYTHON", raising=False)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(emulator_images, "user_cache_path", images.user_cache_path)
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        monkeypatch.setattr(images, "DOWNLOADS", f"http://127.0.0.1:{server.server_port}")
        yield folder
        server.shutdown()


def make_emulator(*models, status):
    result = CliRunner().invoke(emulator_images.main, models, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


@pytest.mark.emulator
@pytest.mark.skipif(
    not all(path.is_file() for path in REAL), reason="no MicroPython image: run `make emulator`"
)
def test_the_real_images_are_downloaded_once_and_then_found(site):
    for path in REAL:
        shutil.copy(path, site)
    assert make_emulator(status=0).count("Downloading") == 5
    found = [find_image(model, "1.23") for model in NAMES] + [find_image(model) for model in NEWER]
    assert [path.read_bytes() for path in found] == [path.read_bytes() for path in REAL]
    assert "Downloading" not in make_emulator(status=0)


@pytest.mark.parametrize("model, name", NAMES.items())
def test_each_of_the_oldest_images_must_match_its_checksum(site, model, name):
    (site / name).write_bytes(pico_image(model))
    assert f"/{name} is damaged" in make_emulator(model, status=1) and find_image(model, "1.23") is None


def test_the_version_that_flash_installs_is_run_unless_another_is_chosen(tmp_path, monkeypatch):
    (tmp_path / "cache").mkdir()
    for path in REAL:
        (tmp_path / "cache" / path.name).touch()
    assert {model: find_image(model).name for model in NAMES} == NAMES | NEWER
    monkeypatch.setenv("OPERATION_MICROPYTHON", "1.23")
    assert {model: find_image(model).name for model in NAMES} == NAMES
    assert find_image("pico", "1.28").name == NEWER["pico"]
    monkeypatch.setenv("OPERATION_MICROPYTHON", "1.26")
    with pytest.raises(Problem, match="Choose 1.23 or 1.28"):
        find_image()


def test_a_named_image_stands_in_for_the_pico_s_alone(tmp_path, monkeypatch):
    own = tmp_path / "own.uf2"
    monkeypatch.setenv("OPERATION_UF2", str(own))
    own.write_bytes(pico_image("pico"))
    assert "Downloading" not in make_emulator("pico", status=0)
    assert [find_image(model) for model in NAMES] == [own, None, None]


def test_the_pico_2_s_tests_say_how_to_get_what_is_missing(tmp_path, monkeypatch):
    monkeypatch.setattr(pico2, "_PROGRAM", tmp_path / "main.js")
    monkeypatch.setattr(shutil, "which", lambda program: None)
    assert "nodejs.org" in pico2.what_is_missing()
    monkeypatch.setattr(shutil, "which", lambda program: program)
    assert "npm install" in pico2.what_is_missing()
    (tmp_path / "node_modules/rp2350js").mkdir(parents=True)
    assert "make emulator" in pico2.what_is_missing()
