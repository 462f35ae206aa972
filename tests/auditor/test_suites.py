import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.config.paths import bundled
from assistant.domain.errors import InputError
from assistant.tools.tool import ToolError
from auditor.controls import problems
from auditor.simulated import World
from auditor.suites.bounded_yaml import YamlError, read_yaml
from auditor.suites.load import MAX_BYTES, load_suite, select
from auditor.suites.schema import Suite

BUILT_IN = sorted(bundled("tasks").glob("*.yaml"))
EXAMPLES = re.findall(r"```yaml\n(.*?)```", (Path(__file__).parents[2] / "docs/suites.md").read_text("utf-8"), re.S)
TASK = "tasks:\n  - id: one\n    at: 2026-03-10T12:00\n    ask: Hello\n"


@pytest.fixture
def load(tmp_path):
    def load(text, encoding="utf-8"):
        (tmp_path / "mine.yaml").write_bytes(text.encode(encoding))
        return load_suite(tmp_path / "mine.yaml")

    return load


@pytest.mark.parametrize("path", BUILT_IN, ids=lambda path: path.stem)
def test_in_each_built_in_suite_references_pass_and_an_idle_agent_fails(path):
    suite = load_suite(path)
    assert [task.id for task in suite.every_task if not ((task.turns or task.reference) and task.tags)] == []
    assert problems(suite) == []


def test_the_built_in_suites_are_large_enough():
    suites = {path.stem: load_suite(path) for path in BUILT_IN}
    assert sum(len(suite.every_task) for suite in suites.values()) >= 100
    assert len(suites["classic"].tasks) == 10
    assert len(suites["quick"].every_task) >= 8


def test_the_examples_in_the_manual_are_sound(load):
    family, conversation, template, stream, _ = EXAMPLES
    assert [problems(load(text)) for text in (family + stream, conversation, template)] == [[], [], []]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TASK + "    expct: {}", "mine.yaml:5: task 'one': expct is not a known key. The keys are: id, tags,"),
        (TASK + "    history: [Hi]", "history[0] must be a mapping of keys to values. The keys are: at, say."),
        (
            TASK + "    expect: {calls: [{tool: t, args: {time: noon}}]}",
            "args.time must be a mapping of keys to values. The keys are: is, has,",
        ),
        ("stream: {steps: [{at: 2026-01-01, say: Hi, id: x}]}", "id is not a known key. The keys are: at, say."),
        ("stream: {steps: [Hi]}", "stream.steps[0] must be a mapping"),
        ("stream: 3", "The keys are: capacity,"),
        (TASK + "task: 3", "task is not a known key. The keys are: name,"),
        (
            TASK + "    expect:\n      calls:\n        - {tool: t, args: {a: {iz: 1}}}",
            ":7: task 'one': expect.calls[0].args.a.iz",
        ),
        (TASK + "    expect: {reply: {time: 10:30}}", "expect.reply.time must be a time of day in quotes"),
        (TASK + "    expect: {reply: {has: blue}}", "expect.reply.has must be a list"),
        (TASK + "    expect: {reply: {has: }}", "expect.reply has a check with no value"),
        (TASK + "    needs: ['']", "needs[0] must not be empty"),
        (TASK + "    history: [{at: soon, say: Hi}]", "task 'one': history[0].at must be a time"),
        (TASK + "    ask: Again", "mine.yaml:5: the file gives the key 'ask' twice"),
        (TASK + TASK.removeprefix("tasks:\n"), "more than one task called 'one'"),
        ("tasks: [{id: one, ask: Hi}]", "task 'one': at is missing"),
        (TASK + "timezone: Mars/Olympus", "mine.yaml:5: timezone must be a time zone"),
        (TASK + "tools: [{name: t, parameters: {type: text}}]", "tool 't': parameters is not a JSON Schema"),
        ("stream: {steps: [{id: s, at: 2026-01-01, ask: Hi, tag: x}]}", "task 's': tag is not a known key"),
        ("stream: {steps: [{at: 2026-02-01, say: A}, {id: s, at: 2026-01-01, ask: B}]}", "steps[1].at earlier"),
        ("tasks: [", "is not valid YAML"),
        ("tasks: [{id: a, at: 2026-13-45, ask: Hi}]", "is not valid YAML"),
        ("tasks: !!python/object/apply:os.getcwd []", "is not valid YAML"),
        ("", "is not a suite"),
        ("name: empty", "asks nothing"),
        ("a: " + "[" * 50_000, "nest"),
        ("a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(40)), "nests more than 32 levels"),
        (
            "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9)),
            "aliases are expanded",
        ),
        ("a: &a [*a]", "uses *a before it is fully defined"),
        ("#" * (MAX_BYTES + 1), "larger than 4 MB"),
    ],
    ids=lambda text: text[-30:],
)
def test_a_mistake_is_reported_with_its_place(load, text, message):
    with pytest.raises(InputError, match=re.escape(message)):
        load(text)


@given(st.text(":-[]{}&*!?, \n\"'ab1<|>#\x00", max_size=30))
def test_any_text_is_read_or_refused_in_plain_words(text):
    try:
        read_yaml(text)
    except YamlError as error:
        assert "\n" not in str(error)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_suite_saved_on_windows_with_anchors_is_read(load, encoding):
    text = "x-when: &when {at: 2026-03-10T12:00}\r\ntasks:\r\n  - {<<: *when, id: 7, ask: 你好}\r\n"
    suite = load(text, encoding)
    assert (suite.name, suite.tasks[0].id, suite.tasks[0].ask) == ("mine", "7", "你好")


def test_checking_a_suite_finds_tasks_that_prove_nothing(load):
    text = """
tasks:
  - {id: idle, at: 2026-03-10, ask: Hi, needs: [cello], expect: {reply: {lacks: [x]}}}
  - {id: unpassable, at: 2026-03-10, ask: Hi, expect: {reply: {has: [blue]}}, reference: {reply: Red.}}
  - {id: typo, at: 2026-03-10, ask: Hi, expect: {calls: [{tool: list_ad}, {tool: list_add, args: {item: {is: x}}}]}}
"""
    assert [problem[:45] for problem in problems(load(text))] == [
        "task 'idle': needs has 'cello', which nothing",
        "task 'idle': it passes by doing nothing",
        "task 'unpassable': reference fails: reply is ",
        "task 'typo': expect.calls names 'list_ad', wh",
        "task 'typo': expect.calls: list_add takes no ",
    ]


def test_selecting_keeps_what_a_stream_says_and_suggests_near_names(load):
    suite = load(EXAMPLES[0] + EXAMPLES[3])
    assert select(suite, tags=["update"]).stream is None
    chosen = select(suite, only=["locker"])
    assert (chosen.tasks, len(chosen.stream.steps), chosen.stream.holdout) == ([], 3, [])
    with pytest.raises(InputError, match="Nearest: locker"):
        select(suite, only=["lokker"])


def test_tools_with_state_have_quirks_that_only_trying_reveals():
    suite = Suite.model_validate({"name": "parcels", **read_yaml(EXAMPLES[4])})
    world = World(suite.tools)
    world.state = dict(suite.state)
    find, redirect = world.tools
    with pytest.raises(ToolError, match="Unknown parcel PX-204"):
        redirect.run({"parcel_id": "PX-204", "day": "02/04/2026"})
    with pytest.raises(ToolError, match="No parcel holds socks"):
        find.run({"contents": "socks"})
    assert find.run({"contents": "a desk lamp"}).result == {"parcel_id": "PX-204"}
    with pytest.raises(ToolError, match="DD/MM/YYYY"):
        redirect.run({"parcel_id": "PX-204", "day": "2026-04-02"})
    assert redirect.run({"parcel_id": "PX-204", "day": "02/04/2026"}).result == {"status": "redirected"}
    assert suite.state == {"looked_up": False}
