"""What an earlier release wrote must open whole."""

import gzip
import json
from contextlib import closing

import pytest

from assistant.service import forget, learn, reread, rules
from assistant.service.chat import Chat
from assistant.service.export.tables import DERIVED, EXPORTED, tables
from assistant.service.imports.run import Options, import_file
from assistant.store.connection import connect
from assistant.store.migrate import current_format
from tests.data.make_fixture import FIXTURES, RULE
from tests.data.support import ROOT, exported, held
from tests.remembering import files_with

FORMATS = range(1, current_format() + 1)


def unpack(version, path):
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(gzip.decompress((FIXTURES / f"format-{version}.db.gz").read_bytes()))
    return path


def table_names(db):
    query = "SELECT name FROM pragma_table_list WHERE schema = 'main' AND type != 'shadow' AND name NOT LIKE 'sqlite%'"
    return {name for (name,) in db.execute(query) if not name.startswith("memory_signs_")}


@pytest.mark.parametrize("version", FORMATS)
@pytest.mark.parametrize("kind", ["database", "export"])
def test_the_fixture_of_each_format_opens_whole(heed, version, kind):
    written = FIXTURES / f"format-{version}.json"
    if kind == "database":
        unpack(version, heed.home.database)
    else:
        import_file(heed, written, Options())
    now = exported(heed)["tables"]
    for table, rows in json.loads(written.read_bytes())["tables"].items():
        assert all(row.items() <= kept.items() for row, kept in zip(rows, now[table], strict=True)), table
    assert held(heed, "status")[:2] == [("I live at 4 Quince Lane.", "stale"), ("I moved to 9 Medlar Row.", "active")]
    assert heed.recaller.search("团子", 1)[0].memory.text == "我的猫叫团子。"
    assert [(rule.memory.text, rule.enforced) for rule in rules.listing(heed)] == [(RULE, True)]
    [turn] = Chat(heed, heed.transcript.latest_conversation()).history()
    assert [call.args["title"] for call in turn.calls] == ["Piano tuner"]


def test_the_latest_fixture_has_this_schema_and_a_row_in_every_table(heed, tmp_path):
    """If it fails, a migration was edited. Once a format is released, add a migration instead."""
    schema = "SELECT name, sql FROM sqlite_schema ORDER BY name"
    with closing(connect(unpack(current_format(), tmp_path / "fixture.db"))) as fixture:
        assert list(fixture.execute(schema)) == list(heed.store.db.execute(schema))
        assert [name for name in table_names(fixture) if not fixture.execute(f"SELECT count(*) FROM {name}").get] == []


def test_every_table_is_exported_or_declared_derived(heed):
    assert table_names(heed.store.db) == EXPORTED.keys() | DERIVED


def test_a_table_is_exported_after_those_that_it_refers_to(heed):
    order = list(EXPORTED)
    for table in tables(heed.store.db):
        assert all(order.index(link.table) <= order.index(table.name) for link in table.links.values())


def test_every_exported_table_is_documented():
    page = (ROOT / "docs" / "format.md").read_text(encoding="utf-8")
    assert [name for name in [*EXPORTED, *DERIVED] if f"`{name}`" not in page] == []


def test_an_upgrade_leaves_old_memories_unread_and_forgetting_reaches_the_backup_that_it_made(heed, model):
    unpack(1, heed.home.database)
    before = held(heed, "status", "kind")
    learn.catch_up(heed)
    assert held(heed, "status", "kind") == before
    assert "I moved to 9 Medlar Row." in [message.text for message in reread.unread(heed)]
    assert any("before-upgrade" in name for name in files_with(heed, "spare key"))
    forget.erase(heed, forget.plan_memories(heed, [heed.recaller.search("spare key", 1)[0].memory.id]))
    assert files_with(heed, "spare key") == []
