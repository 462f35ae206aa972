"""Nothing that was confirmed is lost, and a write that fails says so."""

import ctypes
import io
import json
import os
import subprocess
import sys
import threading
import zipfile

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


def test_an_import_that_cannot_be_indexed_is_kept_and_found(heed, run, tmp_path, monkeypatch):
    def full(*_):
        raise StoreError("Nothing was saved: the disk is full.")

    monkeypatch.setattr("assistant.memory.vectors.VectorIndex._save", full)
    (tmp_path / "a.jsonl").write_text('{"text": "I keep bees."}')
    status, _, message = run("import", tmp_path / "a.jsonl", "--verbatim")
    assert (status, "Nothing was saved" in message, "disk is full" in message) == (0, False, True)
    assert "I keep bees." in run("memory", "search", "bees")[1]


def test_a_writer_that_is_killed_leaves_no_part_file(tmp_path):
    folder = tmp_path / "exports"
    folder.mkdir()
    code = (
        "import os, pathlib, sys; from assistant.config.textfile import replacing\n"
        "with replacing(pathlib.Path(sys.argv[1])) as file: file.write('private' * 9999); os._exit(9)"
    )
    assert subprocess.run([sys.executable, "-c", code, folder / "e.json"], cwd=ROOT).returncode == 9
    assert not list(folder.iterdir())


def test_an_export_is_not_given_the_name_of_another_format(run, tmp_path):
    status, _, message = run("export", tmp_path / "all.csv")
    assert (status, ".json" in message, (tmp_path / "all.csv").exists()) == (2, True, False)


def test_an_export_in_parts_says_which_part_to_import(run, tmp_path):
    with zipfile.ZipFile(tmp_path / "outer.zip", "w") as outer:
        outer.writestr("profile.csv", "name\nJo")
        outer.writestr("Activity/Conversations__1.zip", "")
    link = {"data_files": [{"export_url": "https://example.org/1", "filename": "conversations-000.zip"}]}
    (tmp_path / "manifest-1.json").write_text(json.dumps(link))
    for name, advice in (("outer.zip", "Activity/Conversations__1.zip"), ("manifest-1.json", "only links")):
        status, _, message = run("import", tmp_path / name)
        assert (status, advice in message) == (2, True)


def test_a_piped_message_is_never_cut(run, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"a" * ((1 << 20) - 9) + b" " * 50 + b"the end")))
    status, _, message = run("ask", "-")
    assert (status, "over 1 MiB" in message) == (2, True)
