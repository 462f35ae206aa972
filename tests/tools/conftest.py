import json
import socket
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from assistant.__main__ import main
from assistant.domain.calls import Call


@pytest.fixture
def run(heed):
    """Runs a tool, and checks that it ended as expected."""

    def run(tool, expect="done", message_id=None, **args):
        call = heed.toolbox.run(Call(tool, args), message_id=message_id)
        assert call.status == expect, call.receipt
        return call

    return run


@pytest.fixture
def agenda(run):
    def agenda(start, end=None):
        events = run("calendar_list", start=start, end=end or start).result["events"]
        return [(event["title"], event["start"]) for event in events]

    return agenda


@pytest.fixture
def message(heed):
    return heed.transcript.add(heed.transcript.start_conversation(), "user", "Please do it.", heed.clock.now())


@pytest.fixture
def cli(capsys):
    def cli(*argv, status=0):
        code = main([str(part) for part in argv])
        out, err = capsys.readouterr()
        assert code == status, err
        return json.loads(out) if "--json" in argv else out + err

    return cli


@pytest.fixture
def fake_command(tmp_path, monkeypatch):
    """Makes commands that only note their arguments. Nothing else is on PATH."""
    if sys.platform == "win32":
        pytest.skip("the fake commands are shell scripts")
    folder = tmp_path / "bin"
    folder.mkdir()
    monkeypatch.setenv("PATH", str(folder))

    def make(name, status=0):
        log = folder / f"{name}.log"
        log.touch()
        (folder / name).write_text(f"#!/bin/sh\nprintf '%s\\n' \"$*\" >> '{log}'\nexit {status}\n")
        (folder / name).chmod(0o755)
        return lambda: log.read_text().splitlines()

    return make


@pytest.fixture(scope="session")
def listening():
    """Runs a Python program that listens on the loopback port put in place of {port}."""

    @contextmanager
    def listening(*args):
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            port = probe.getsockname()[1]
        command = [sys.executable, *(str(arg).replace("{port}", str(port)) for arg in args)]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
            try:
                while process.poll() is None:
                    with socket.socket() as probe:
                        if probe.connect_ex(("127.0.0.1", port)) == 0:
                            break
                    time.sleep(0.05)
                assert process.poll() is None, "the server did not start"
                yield f"http://127.0.0.1:{port}"
            finally:
                process.kill()

    return listening
