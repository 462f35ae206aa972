import json
import shutil
from contextlib import closing
from datetime import timedelta

import apsw
import pytest

from assistant.domain.errors import StoreError
from assistant.service import backups
from assistant.service.forget import erase, plan_memories
from assistant.store import backup, migrate
from tests.data.support import held, opened
from tests.remembering import files_with, keep


def texts(run):
    return [memory["text"] for memory in json.loads(run("memory", "list", "--json")[1])]


def test_a_writing_command_backs_up_once_a_day_and_a_reading_one_never(run, monkeypatch):
    run("memory", "add", "I row.", "--verbatim")
    run("memory", "add", "I sing.", "--verbatim")
    monkeypatch.setenv("HEED_NOW", "2026-03-19T10:00")
    run("memory", "list")
    assert [one["kind"] for one in json.loads(run("backup", "--list", "--json")[1])] == ["daily"]


def test_a_few_are_kept_and_forgetting_reaches_them_all(heed, clock):
    secret = keep(heed, "I see Dr Quillfeather.")
    keep(heed, "I row.")
    for _ in range(7):
        clock.moment += timedelta(days=1)
        assert backups.daily(heed) is backups.daily(heed) is None
    assert [one.number for one in backups.listing(heed)] == [3, 4, 5, 6, 7]
    shutil.copy(backups.make(heed), heed.home.backups / "unfinished.db")  # as a crash leaves one
    assert len(files_with(heed, "Quillfeather")) > 7
    erase(heed, plan_memories(heed, [secret.id]))
    assert files_with(heed, "Quillfeather") == []
    backups.restore(heed, backups.choose(heed, "3"))
    assert held(heed) == ["I row."]


def test_a_backup_that_an_erasure_overtakes_is_not_kept(heed, monkeypatch):
    secret, save = keep(heed, "I see Dr Quillfeather."), backup.save_copy

    def overtaken(db, path):
        save(db, path.with_suffix(".unseen"))
        erase(heed, plan_memories(heed, [secret.id]))
        path.with_suffix(".unseen").replace(path)

    monkeypatch.setattr(backup, "save_copy", overtaken)
    assert "being forgotten" in backups.daily(heed)
    assert files_with(heed, "Quillfeather") == []


def test_restoring_asks_first_and_can_be_taken_back(run, tmp_path):
    run("memory", "add", "I row.", "--verbatim")
    assert run("backup", tmp_path / "mine.db")[0] == 0
    run("memory", "add", "I sing.", "--verbatim")
    assert run("restore", tmp_path / "mine.db")[0] == run("backup", tmp_path / "mine.db")[0] == 2
    assert run("restore", __file__, "--yes")[0] == 2
    kept = json.loads(run("restore", tmp_path / "mine.db", "--yes", "--json")[1])["kept"]
    assert texts(run) == ["I row."]
    run("restore", kept, "--yes")
    assert texts(run) == ["I row.", "I sing."]


@pytest.mark.parametrize(
    "damage",
    [lambda raw: b"junk" * 30 + raw[120:], lambda raw: raw[: len(raw) // 2], lambda raw: raw[:8192] + b"\7" * len(raw)],
    ids=["header", "cut short", "pages"],
)
def test_a_damaged_database_is_set_aside_and_a_backup_offered(run, heed, damage):
    run("memory", "add", "I row.", "--verbatim")
    run("backup")
    run("backup")
    backups.listing(heed)[-1].path.write_bytes(b"also damaged")
    damaged = damage(heed.home.database.read_bytes())
    heed.home.database.write_bytes(damaged)
    for expected in ("set aside", "is missing"):
        status, _, message = run("memory", "list")
        assert status == 1 and expected in message and "`heed restore`" in message
    assert run("restore")[0] == 0
    assert texts(run) == ["I row."]
    assert (heed.home.root / "damaged-1.db").read_bytes() == damaged


def test_with_no_backup_heed_starts_afresh_and_overwrites_nothing(run, heed):
    heed.home.root.mkdir()
    for junk in (b"first" * 99, b"second" * 99):
        heed.home.database.write_bytes(junk)
        assert "There is no backup" in run("memory", "list")[2]
        assert texts(run) == []
    assert [path.read_bytes()[:5] for path in backup.set_aside_in(heed.home.root)] == [b"first", b"secon"]


def test_a_process_whose_database_was_set_aside_does_not_say_that_it_saved(heed):
    keep(heed, "I row.")
    backup.set_aside(heed.home.database)
    with pytest.raises(StoreError, match="Nothing was saved"):
        keep(heed, "I sing.")


@pytest.mark.parametrize("journal", ["delete", "wal", "log left behind"])
def test_a_newer_database_is_refused_byte_for_byte(run, heed, journal):
    run("backup")
    with closing(apsw.Connection(str(heed.home.database))) as db:
        db.pragma("journal_mode", "delete" if journal == "delete" else "wal")
        db.config(apsw.SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, int(journal == "log left behind"))
        db.pragma("user_version", 99)

    def files():
        return {path.name: path.read_bytes() for path in heed.home.root.glob("heed.db*") if "shm" not in path.name}

    before = files()
    for command in (["memory", "list"], ["memory", "add", "x", "--verbatim"], ["backup"], ["restore", "--yes"]):
        status, _, message = run(*command)
        assert (status, "newer heed" in message) == (1, True)
    assert files() == before


@pytest.mark.parametrize("works", [True, False])
def test_a_migration_comes_after_a_backup_and_is_whole_or_not_at_all(tmp_path, monkeypatch, works):
    with opened(tmp_path / "home") as heed:
        keep(heed, "I row.")
    was = migrate.current_format()
    (tmp_path / "next").mkdir()
    (tmp_path / "next" / "1.sql").write_text("UPDATE messages SET text = 'I ski.';" + ("" if works else "nonsense"))
    with monkeypatch.context() as newer:
        newer.setattr(migrate, "MIGRATIONS", [*migrate.MIGRATIONS, tmp_path / "next"])
        with opened(tmp_path / "home") as heed:
            if works:
                assert held(heed) == ["I ski."]
            else:
                with pytest.raises(StoreError):
                    held(heed)
    [before] = backups.listing(heed)
    assert (before.kind, before.label) == ("before-upgrade", f"format-{was}")
    with closing(apsw.Connection(str(before.path if works else heed.home.database))) as db:
        assert (db.pragma("user_version"), db.execute("SELECT text FROM messages").get) == (was, "I row.")
