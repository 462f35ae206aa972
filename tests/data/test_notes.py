import pytest

from assistant.service import learn, people
from assistant.service.forget import erase, plan_memories
from assistant.service.imports.records import Record
from assistant.service.imports.report import Report
from assistant.service.imports.run import Options, import_file
from assistant.service.imports.writer import Writer
from assistant.service.inspector import Inspector
from tests.data.support import held
from tests.remembering import files_with, texts

LINES = "- Allergic to kiwi\n- Lives in Ludlow\n"


@pytest.fixture
def vault(tmp_path):
    def write(**files):
        for name, text in files.items():
            path = tmp_path / "vault" / f"{name.replace('__', '/').replace('_', ' ')}.md"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
        return tmp_path / "vault"

    return write


@pytest.mark.parametrize("heading", ["", "# Teodor Brask\n"])
@pytest.mark.parametrize("path", ["", "People", "People/Teodor Brask.md"])
@pytest.mark.parametrize("verbatim", [True, False])
def test_a_persons_note_is_about_them_however_it_is_imported(heed, model, vault, heading, path, verbatim):
    model.reads("Allergic to kiwi", "fact: * | facet: health", wants="nothing")
    import_file(heed, vault(People__Teodor_Brask=heading + LINES) / path, Options(verbatim=verbatim))
    learn.catch_up(heed, max_priority=learn.IMPORT)
    assert held(heed, "subject") == [("Allergic to kiwi", "teodor brask"), ("Lives in Ludlow", "teodor brask")]
    assert len(heed.recaller.recall("Teodor").without_fill().current) == 2
    assert len(people.page_of(heed, people.find(heed, "teodor"))["Now"]) == 2
    assert people.page_of(heed, None) == {} and heed.rulebook.proposals() == []


def test_front_matter_links_and_headings_say_whom_a_line_is_about(heed, vault):
    folder = vault(
        Diary="- [[Teodor Brask|Teo]] has a pup\n- Lunch with [[Teodor Brask]] at [[Mill Cafe]]\n## Ada\n- Hates jazz",
        ada="---\ntags: [person]\n---\n- Lives in Ludlow",
        Teodor_Brask="---\ntype: person\nrelation: Cousin\naliases: [Bear]\nborn: 3 May\nlayout: x\n---\n" + LINES,
    )
    import_file(heed, folder, Options(verbatim=True))
    assert {person.title: count for person, count in people.everyone(heed)} == {"Ada": 2, "Teodor Brask (cousin)": 7}
    assert people.find(heed, "Bear").names == ["Teodor Brask", "Bear"]
    assert [subject for _, subject in held(heed, "subject")[:3]] == ["teodor brask", "user", "ada"]
    assert texts(heed.recaller.search("when was my cousin born", 1)) == ["born: 3 May"]
    assert import_file(heed, folder, Options(verbatim=True)).added == 0


def test_the_model_sees_the_headings_where_the_file_does_not_say(heed, model, vault):
    model.reads("Needs new brake pads", "fact: * | about: Volvo", wants="nothing")
    import_file(heed, vault(Garage="---\ntags: car\n---\n## Volvo\n- Needs new brake pads"), Options())
    learn.catch_up(heed, max_priority=learn.IMPORT)
    assert held(heed, "subject", "context") == [("Needs new brake pads", "volvo", "Garage › Volvo #car")]
    assert "Garage › Volvo" in model.shown()


@pytest.mark.parametrize("front", ["a: [", "a: &x [*x]", "a: {b: c}", "a: !!python/name:os.system", "tags:\ntype:"])
def test_odd_front_matter_costs_no_line(heed, vault, front):
    import_file(heed, vault(Note=f"---\n{front}\n---\n{LINES}"), Options(verbatim=True))
    assert held(heed) == ["Allergic to kiwi", "Lives in Ludlow"]


def test_lines_that_were_imported_without_their_context_are_not_doubled(heed, vault):
    old = Record("", "Allergic to kiwi", heed.clock.now(), at_is_guess=True)
    Writer(heed, "old", Report("notes"), verbatim=True).write([old])
    assert import_file(heed, vault(Me=f"# Me\n{LINES}"), Options(verbatim=True)).added == 1


def test_an_edit_keeps_the_context_and_erasure_takes_it(heed, vault):
    import_file(heed, vault(People__Teodor_Brask=LINES), Options(verbatim=True))
    (edited,) = Inspector(heed).edit(1, "Allergic to kiwi and figs").memories
    assert (edited.context, edited.subject) == ("Teodor Brask", "teodor brask")
    erase(heed, plan_memories(heed, [1]))
    assert held(heed, "context", "subject") == [("Lives in Ludlow", "Teodor Brask", "teodor brask")]
    erase(heed, plan_memories(heed, [2]))
    assert files_with(heed, "brask") == []
