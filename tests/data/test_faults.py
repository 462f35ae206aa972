"""Nothing that was confirmed is lost, and a write that fails says so."""

import ctypes
import json
import os
import subprocess
import sys
import threading

import pytest

from assistant.domain.errors import StoreError
from assistant.service import backups, learn
from tests.data.support import ROOT, bring, held, in_child, lines, opened
from tests.remembering import keep

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's limits on a child process")


def obey_permissions():
    """Root ignores a read-only file, unless it gives up CAP_DAC_OVERRIDE."""
    if os.geteuid() == 0 and ctypes.CDLL(None).prctl(24, 1, 0, 0, 0):
        raise OSError("PR_CAPBSET_DROP was refused")


@on_linux
def test_kills_and_several_writers():
    command = [sys.executable, "-m", "benchmarks.crashes", "--kills", "10", "--memories", "15"]
    ran = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (ran.returncode, ran.stderr) == (0, ""), ran.stdout
    kills, writers = map(json.loads, ran.stdout.splitlines())
    assert kills["confirmed"] > 0 and writers["stored"] == 60


@on_linux
def test_a_disk_that_fills_loses_nothing_and_spoils_no_earlier_file(heed, tmp_path):
    import resource

    keep(heed, "I row. " + "Far. " * 80_000)
    good = backups.make(heed).read_bytes()
    heed.close()
    (tmp_path / "big.txt").write_text("Some words.\n" * 2 + "many words " * 60_000)
    (tmp_path / "e.json").write_text("earlier")
    commands = [["import", tmp_path / "big.txt", "--verbatim"], ["backup"], ["export", tmp_path / "e.json"]]
    ran = in_child(*commands, before=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (300_000, 300_000)))
    assert (ran.stdout, len(ran.stderr.splitlines())) == ("exit 1\n" * 3, 3), ran.stderr
    assert "Nothing was saved" in ran.stderr
    assert (tmp_path / "e.json").read_text() == "earlier"
    assert [path.read_bytes() == good for path in heed.home.backups.glob("*.db*")] == [True]
    with opened(heed.home.root) as again:
        assert [text[:6] for text in held(again)] == ["I row."]


def test_a_full_database_says_so_from_inside_nested_transactions(heed):
    keep(heed, "I row.")
    heed.store.db.pragma("max_page_count", heed.store.db.pragma("page_count"))
    with pytest.raises(StoreError, match=r"Nothing was saved.*disk is full"):
        bring(heed, "a.jsonl", lines("I sing.", "long " * 9000))
    heed.store.db.pragma("max_page_count", 1 << 20)
    keep(heed, "I ski.")
    assert held(heed) == ["I row.", "I ski."]


@on_linux
@pytest.mark.parametrize("what", ["folder", "file"])
def test_a_read_only_store_can_be_read_and_exported_and_refuses_to_save(heed, tmp_path, what):
    keep(heed, "I row.")
    heed.close()
    locked = heed.home.root if what == "folder" else heed.home.database
    locked.chmod(0o500)
    commands = [["memory", "add", "I sing.", "--verbatim"], ["memory", "list"], ["export", tmp_path / "e.json"]]
    ran = in_child(*commands, before=obey_permissions)
    locked.chmod(0o700)
    assert [line[-6:] for line in ran.stdout.splitlines()] == ["exit 1", "I row.", "exit 0", "exit 0"], ran.stderr
    assert "Nothing was saved" in ran.stderr and "read-only" in ran.stderr
    with opened(heed.home.root) as again:
        assert held(again) == ["I row."]


def test_a_save_waits_for_another_writer_and_lands_once(heed):
    heed.store.db.execute("BEGIN IMMEDIATE")
    saving = threading.Thread(target=learn.remember, args=(heed, "Bin day is Tuesday."), kwargs={"verbatim": True})
    saving.start()
    saving.join(0.3)
    assert saving.is_alive()
    heed.store.db.execute("COMMIT")
    saving.join()
    assert held(heed) == ["Bin day is Tuesday."]


def test_a_lock_that_never_clears_is_named(heed, run, monkeypatch):
    monkeypatch.setattr("assistant.store.connection.BUSY_MILLISECONDS", 20)
    with heed.store.write():
        status, _, message = run("memory", "add", "Bin day is Tuesday.", "--verbatim")
    assert (status, "Nothing was saved" in message, "busy" in message, held(heed)) == (1, True, True, [])
