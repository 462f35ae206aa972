"""With the local model nothing reaches for the network: every process runs traced, where there is only loopback."""

import ipaddress
import json
import re
import shlex
import shutil
import subprocess
import sys

import pytest

from assistant.config.paths import Home
from assistant.service import models
from assistant.service.core import Heed
from tests.data.support import ROOT, lines

SMALLEST = "local/smollm2-135m"
ISOLATED = ["unshare", "--net", "--map-root-user", "sh", "-ec"]
TRACED = "strace -f -qq --seccomp-bpf -s 0 -e trace=connect,sendto,sendmsg,sendmmsg -e signal=none -o"
ADDRESS = re.compile(r'sin6?_port=htons\((\d+)\).*?(?:inet_addr\(|inet_pton\(AF_INET6, )"([^"]+)"')
SUITE = """
name: small
tasks:
  - id: recall
    history: [{at: "2026-02-02T18:00", say: The kite is in the attic.}]
    at: "2026-03-02T09:00"
    ask: Where is the kite?
    expect: {reply: {has: [attic]}}
"""


def beyond_loopback(trace):
    """A name look-up counts, even through a resolver on this machine."""
    found = ADDRESS.findall(trace)
    return [(host, port) for port, host in found if port == "53" or not ipaddress.ip_address(host).is_loopback]


def test_the_trace_reader_sees_each_kind_of_attempt():
    trace = """1 connect(3, {sa_family=AF_INET, sin_port=htons(443), sin_addr=inet_addr("192.0.2.1")}, 16) = -1
    1 connect(3, {sin6_port=htons(80), sin6_flowinfo=htonl(0), inet_pton(AF_INET6, "2001:db8::1", &sin6_addr)}, 28)
    1 sendto(3, ""..., 9, 0, {sa_family=AF_INET, sin_port=htons(53), sin_addr=inet_addr("127.0.0.53")}, 16)
    1 connect(3, {sa_family=AF_INET, sin_port=htons(4000), sin_addr=inet_addr("127.0.0.1")}, 16) = 0"""
    assert [port for _, port in beyond_loopback(trace)] == ["443", "80", "53"]


@pytest.mark.real_model
def test_a_conversation_an_import_and_an_audit_stay_on_loopback(tmp_path, monkeypatch, clock):
    start = f"ip link set lo up; {TRACED} {shlex.quote(str(tmp_path / 'trace'))}"
    if not shutil.which("unshare") or subprocess.run([*ISOLATED, f"{start} true"], capture_output=True).returncode:
        pytest.skip("needs network namespaces, ip and strace")
    monkeypatch.setenv("HEED_MODEL", SMALLEST)
    with Heed(Home.locate(), clock) as heed:
        models.fetch(heed)
    (tmp_path / "suite.yaml").write_text(SUITE)
    (tmp_path / "a.jsonl").write_text(lines("My sister lives in Ghent."))
    commands = [
        ["ask", "I keep bees. Tell me a joke about them."],
        ["import", str(tmp_path / "a.jsonl")],
        ["ask", "Where does my sister live?", "--continue"],
        ["audit", str(tmp_path / "suite.yaml"), "--json"],
    ]
    code = f"from assistant.__main__ import main; raise SystemExit(any(main(words) for words in {commands}))"
    script = f"{start} {shlex.join([sys.executable, '-c', code])}"
    ran = subprocess.run([*ISOLATED, script], cwd=ROOT, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    assert [task["id"] for task in json.loads(ran.stdout.splitlines()[-1])["tasks"]] == ["recall"]
    trace = (tmp_path / "trace").read_text()
    assert ADDRESS.search(trace), "the trace should show the calls to the model's process"
    assert beyond_loopback(trace) == []
