import signal
import socket
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_demo_ignores_the_operators_settings_and_leaves_nothing_behind(start_demo, tmp_path, scratch, stop):
    (tmp_path / ".env").write_text("SHARD_COUNT=many\n")
    demo = start_demo("--no-browser", DATABASE_URL="sqlite:///real.db", HEALTH_PORT="none")

    with build_opener(ProxyHandler({})).open(demo.read_address()) as page:
        assert b"Viewing as" in page.read()
    assert list(scratch.glob("*/*.db"))
    demo.send_signal(stop)

    assert demo.ending() == (0, "")
    assert sorted(path.name for path in tmp_path.rglob("*")) == [".env", "scratch"]


def test_taken_port_is_named_with_the_fix(start_demo, scratch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status, errors = start_demo("--no-browser", "--port", str(port)).ending()

    assert status == 1
    assert errors.startswith(f"The demo cannot use port {port}: address already in use.")
    assert "--port" in errors
    assert not list(scratch.iterdir())


def test_browser_gets_the_address_and_the_demo_does_not_wait_for_it(start_demo, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(60)
        browser = tmp_path / "browser.py"
        browser.write_text(
            "import socket, sys\n"
            f"line = socket.create_connection({listener.getsockname()})\n"
            "line.sendall(sys.argv[1].encode() + b'\\n')\n"
            "line.recv(1)\n"
        )
        demo = start_demo(BROWSER=f"'{sys.executable}' '{browser}' %s")
        address = demo.read_address()
        with listener.accept()[0] as line, line.makefile() as opened:
            assert opened.readline().strip() == address
            demo.terminate()
            assert demo.ending() == (0, "")
