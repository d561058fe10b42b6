"""Downloads, from a loopback server."""

import ssl
import threading
from contextlib import nullcontext
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace
from urllib.error import URLError

import pytest

from firmware.fake_images import pico_image
from operation.config.board_check import read_board
from operation.config.models import MODELS, model_of
from operation_tools.errors import Problem
from operation_tools.firmware import images

IMAGE = pico_image("pico2")


@pytest.fixture
def site(monkeypatch):
    site = SimpleNamespace(status=200, body=IMAGE, asked=[])

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            site.asked.append(self.path)
            self.send_response(site.status)
            self.send_header("Content-Length", str(len(IMAGE)))
            self.end_headers()
            self.wfile.write(site.body)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        monkeypatch.setattr(images, "DOWNLOADS", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield site
        server.shutdown()


def test_an_image_is_downloaded_once_and_again_if_the_copy_is_damaged(site):
    cached = images.obtain(MODELS["pico2"])
    assert images.obtain(MODELS["pico2"]).read_bytes() == IMAGE
    assert site.asked == ["/RPI_PICO2-20260406-v1.28.0.uf2"]
    cached.write_bytes(IMAGE[:-512])
    assert images.obtain(MODELS["pico2"]).read_bytes() == IMAGE


@pytest.mark.parametrize(
    "status, body, fault",
    [(200, IMAGE[:5120], "cut off"), (200, b"<html>Blocked", "not a UF2"), (404, b"", "Not Found")],
    ids=["cut", "filtered", "gone"],
)
def test_a_bad_download_is_not_cached(site, tmp_path, status, body, fault):
    site.status, site.body = status, body
    with pytest.raises(Problem, match=fault) as refusal:
        images.obtain(MODELS["pico2"])
    assert str(tmp_path / "cache") in refusal.value.fix
    assert not list(tmp_path.glob("cache/*"))


def test_a_python_with_no_certificates_is_told_how_to_get_them(monkeypatch):
    def refuse(url, timeout):
        raise URLError(ssl.SSLCertVerificationError("unable to get local issuer certificate"))

    monkeypatch.setattr(images.urllib.request, "urlopen", refuse)
    with pytest.raises(Problem, match="Install Certificates"):
        images.obtain(MODELS["pico2"])


@pytest.mark.parametrize(
    "name, file",
    [
        ("rp2040-zero", "WAVESHARE_RP2040_ZERO-20260406-v1.28.0.uf2"),
        ("xiao-rp2040", "SEEED_XIAO_RP2040-20260406-v1.28.0.uf2"),
        ("xiao-esp32-c3", "ESP32_GENERIC_C3-20260406-v1.28.0.bin"),
        ("pico", "RPI_PICO-20260406-v1.28.0.uf2"),
        ("other", "RPI_PICO-20260406-v1.28.0.uf2"),
    ],
)
def test_each_model_asks_for_its_own_build(site, name, file):
    site.status = 404
    with pytest.raises(Problem):
        images.obtain(model_of(read_board({"MODEL": name})[0]))
    assert site.asked == ["/" + file]


@pytest.mark.parametrize(
    "name, build, suits",
    [
        ("xiao-rp2040", "xiao-rp2040", True),
        ("xiao-rp2040", "pico", True),
        ("xiao-rp2040", "rp2040-zero", False),
        ("rp2040-zero", "rp2040-zero", True),
        ("rp2040-zero", "pico-w", False),
        ("pico", "rp2040-zero", False),
        ("pico-w", "pico", False),
        ("other", "rp2040-zero", True),
        ("other", "pico2", False),
    ],
)
def test_a_given_image_must_suit_the_model(tmp_path, name, build, suits):
    given, model = tmp_path / "own.uf2", model_of(read_board({"MODEL": name})[0])
    given.write_bytes(pico_image(build))
    with nullcontext() if suits else pytest.raises(Problem, match="but the board file is for"):
        assert images.obtain(model, given) == given
