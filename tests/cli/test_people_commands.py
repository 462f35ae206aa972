from assistant.domain.memories import Person
from tests.remembering import keep


def test_the_profile_has_the_users_own_lines_and_a_source_for_each_other(run, heed):
    assert "empty" in run("profile").err
    home = keep(heed, "Bath is home now.", facet="home")
    assert run("profile", "Keep it short.").out == "Keep it short.\n"
    assert run("profile").out == f"Keep it short.\n\nHome\n{home.id:>5}  2026-03-18  Bath is home now.\n"
    run("memory", "forget", str(home.id), "--yes")
    assert run("profile", "--json") == {"profile": "Keep it short.", "sections": {}}


def test_namesakes_are_told_apart_joined_and_parted(run, heed):
    brother, colleague, unclear = (
        keep(heed, f"News of Ivo, {relation}.", people=(Person("Ivo", relation),))
        for relation in ("brother", "colleague", None)
    )
    assert "fits 2 people" in run("people", "show", "ivo", status=2).err
    assert list(run("people", "show", "brother", "--json")["sections"]) == ["Now", "Perhaps"]
    assert len(run("people", "assign", "brother", str(unclear.id), "--json")["sections"]["Now"]) == 2
    assert "does not name" in run("people", "split", "brother", str(colleague.id), status=2).err
    assert "different people" in run("people", "merge", "brother", "1", status=2).err
    run("people", "merge", "colleague", "brother")
    assert [person["memories"] for person in run("people", "--json")] == [3]
    assert "at least one" in run("people", "split", "Ivo", "1", "2", "3", status=2).err
    assert run("people", "split", "Ivo", str(brother.id), "--json")["relation"] == "brother"
    assert [(p["relation"], p["memories"]) for p in run("people", "--json")] == [("brother", 1), ("colleague", 2)]
    assert "Nobody is known as" in run("people", "show", "9" * 40, status=2).err
