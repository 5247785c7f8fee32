import hashlib
import io
import random
import tarfile
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from wavesmith.errors import WavesmithError
from wavesmith.toolchain.packages import Package, cache_folder, fetch

CONTENTS = random.Random(0).randbytes(50_000)


@pytest.fixture
def channel(tmp_path, monkeypatch):
    """A channel on loopback that holds one package, and sends only `sends` bytes of it."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    archive, member = io.BytesIO(), tarfile.TarInfo("lib/libthing.so")
    member.size = len(CONTENTS)
    with tarfile.open(fileobj=archive, mode="w:bz2") as tar:
        tar.addfile(member, io.BytesIO(CONTENTS))
    data = archive.getvalue()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.requests += 1
            self.send_response(200 if "thing" in self.path else 404)
            self.send_header("Content-Length", str(len(data)))
            self.end_headers()
            self.wfile.write(data[: server.sends])

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.sends, server.url = 0, None, f"http://127.0.0.1:{server.server_port}/channel"
        server.package = Package("linux-64/thing-1-0.tar.bz2", hashlib.sha256(data).hexdigest())
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def test_concurrent_fetches_download_once(channel):
    with ThreadPoolExecutor(4) as pool:
        (folder,) = set(pool.map(fetch, [channel.package] * 4, [channel.url] * 4))
    assert (folder / "lib/libthing.so").read_bytes() == CONTENTS
    assert channel.requests == 1


def test_a_fetch_that_was_cut_short_is_done_again(channel):
    channel.sends = 20_000
    with pytest.raises(WavesmithError, match="could not be fetched"):
        fetch(channel.package, channel.url)
    stale = cache_folder() / f"packages/thing-{channel.package.sha256[:16]}.partial/stale"
    stale.mkdir(parents=True)
    channel.sends = None
    folder = fetch(channel.package, channel.url)
    assert (folder / "lib/libthing.so").read_bytes() == CONTENTS
    assert not (folder / "stale").exists()


def test_a_package_that_differs_from_its_pin_is_never_kept(channel):
    with pytest.raises(WavesmithError, match=f"its SHA-256 is {channel.package.sha256}"):
        fetch(channel.package._replace(sha256="0" * 64), channel.url)
    assert not list(cache_folder().rglob("*.so"))


def test_a_package_that_the_channel_lacks_is_named(channel):
    with pytest.raises(WavesmithError, match=r"absent-1-0\.conda could not be fetched"):
        fetch(Package("linux-64/absent-1-0.conda", "0" * 64), channel.url)
