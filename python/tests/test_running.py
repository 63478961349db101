"""The program among other processes: signals, and an FTP server."""

import http.server
import os
import signal
import socket
import socketserver
import subprocess
import threading
import time
from contextlib import contextmanager

import pytest


@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_build_leaves_nothing_behind(program, tmp_path, sent):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    program("simulate", "-o", tmp_path / "organism", "--genes", 8000, "--datasets", 2)
    command = [program.path, "build", tmp_path / "organism", "--no-cache", "-o", scratch / "result"]
    build = subprocess.Popen(
        command,
        env=os.environ | {"TMPDIR": str(scratch)},
        stderr=subprocess.DEVNULL,
        preexec_fn=lambda: signal.signal(sent, signal.SIG_DFL),
    )
    while not list(scratch.glob("*/*")) and build.poll() is None:
        time.sleep(0.005)
    build.send_signal(sent)
    assert build.wait() == -sent
    assert list(scratch.iterdir()) == []


@contextmanager
def serving(handler):
    with socketserver.TCPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server.server_address[1]
        server.shutdown()


class OneFileByFtp(socketserver.StreamRequestHandler):
    def handle(self):
        with socket.create_server(("127.0.0.1", 0)) as passive:
            port = passive.getsockname()[1]
            answers = {"USER": "230 in", "PWD": '257 "/"', "EPSV": f"229 (|||{port}|)", "SIZE": "213 3"}
            self.wfile.write(b"220 ready\r\n")
            for verb in (line.split()[0].decode() for line in self.rfile):
                if verb == "RETR":
                    self.wfile.write(b"150 sending\r\n")
                    with passive.accept()[0] as connection:
                        connection.sendall(b"abc")
                self.wfile.write(f"{answers.get(verb, '226 done' if verb == 'RETR' else '200 fine')}\r\n".encode())


def test_fetch_waits_when_asked_and_follows_a_redirect_to_ftp(program, tmp_path):
    class Web(http.server.BaseHTTPRequestHandler):
        calls = 0

        def do_GET(self):
            Web.calls += 1
            self.send_response(429 if Web.calls == 1 else 302)
            self.send_header("Retry-After", "1")
            self.send_header("Location", f"ftp://127.0.0.1:{ftp}/a.txt")
            self.end_headers()

    with serving(OneFileByFtp) as ftp, serving(Web) as web:
        (tmp_path / "genelace.toml").write_text(f'[[download]]\nurl = "http://127.0.0.1:{web}/a"\npath = "a.txt"\n')
        program("fetch", tmp_path)
    assert (tmp_path / "a.txt").read_text() == "abc"
