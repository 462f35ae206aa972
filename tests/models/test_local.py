"""Requests to the real 135M model."""

import json
import uuid
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import gguf
import pytest

from assistant.config.paths import Home, model_cache
from assistant.domain.calls import ToolSpec
from assistant.domain.errors import CancelledError, ContextFullError, ModelError
from assistant.models.local.catalog import candidates
from assistant.models.local.template import as_text
from assistant.models.protocols import ChatMessage, Request
from tests.models.support import SMALLEST, asking, opened

pytestmark = pytest.mark.real_model

INSTRUCTIONS = "You answer questions about the countries of the world briefly and correctly, in one line of plain text."
CAPITAL = "What is the capital of France?"


def in_family(family, text=CAPITAL, **fields):
    messages = (ChatMessage("system", f"{family}. {INSTRUCTIONS}"), ChatMessage("user", text))
    return Request(str(family), messages, fixed=1, **{"max_tokens": 1, **fields})


def unread(completion):
    return completion.usage.prompt_tokens - completion.usage.cached_tokens


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return Home.at(tmp_path_factory.mktemp("home"))


@pytest.fixture(scope="module")
def local(home):
    with opened(SMALLEST, home=home, threads=1) as model:
        model.start()
        yield model


@pytest.fixture
def own_prefixes(local, tmp_path, monkeypatch):
    """A model cache that shares the weights and has no saved prefixes."""
    weights = model_cache() / "models"
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *args, **kwargs: tmp_path)
    (tmp_path / "models").symlink_to(weights)
    return tmp_path / "prefixes"


def test_an_answer_streams(local):
    heard = []
    completion = local.complete(asking(CAPITAL, max_tokens=8), heard.append)
    assert "Paris" in completion.text == "".join(heard)
    assert len(list(filter(None, heard))) > 1
    assert completion.usage.written_tokens == 8


def test_stops_and_limits(local):
    counting = asking("Count to ten.", prefill="1, 2, 3, 4,", max_tokens=12)
    assert local.complete(counting).truncated
    stopped = local.complete(replace(counting, stop=(", 7",)))
    assert (stopped.text, stopped.truncated) == (" 5, 6", False)


@pytest.mark.parametrize(("prefill", "value"), [("It is ", "Oslo"), ("It is", " Oslo"), ("", "挪威")])
def test_a_grammar_holds_only_what_follows_the_prefill(local, prefill, value):
    assert local.complete(asking(CAPITAL, prefill=prefill, grammar=f'root ::= "{value}"')).text == value


def test_a_grammar_may_speak_of_its_root(local):
    grammar = 'root ::= "root" [r] root # a "root'
    assert local.complete(asking(prefill="Say: ", grammar=grammar, max_tokens=12)).text.startswith("rootrrootr")


def test_a_schema_is_kept(local):
    schema = {"type": "object", "properties": {"city": {"enum": ["Paris"]}}, "required": ["city"]}
    request = asking(CAPITAL, schema=schema | {"additionalProperties": False})
    assert json.loads(local.complete(request).text) == {"city": "Paris"}


def test_choices_come_with_probabilities_from_one_token(local):
    completion = local.complete(asking(CAPITAL, prefill="The capital of France is ", choices=("Lyon", "Paris")))
    assert completion.text == "Paris"
    assert 0 < completion.probabilities["Lyon"] < 0.2
    assert sum(completion.probabilities.values()) == pytest.approx(1)
    assert completion.usage.written_tokens == 1


@pytest.mark.parametrize("choices", [("北京", "上海"), ('§ "x"', "¶\\y"), ("New York", "New Delhi", "New")])
def test_the_answer_is_a_choice_however_unlikely(local, choices):
    completion = local.complete(asking(CAPITAL, choices=choices))
    assert completion.probabilities[completion.text] == max(completion.probabilities.values())
    assert completion.text in choices


def test_a_growing_form_reads_only_its_new_line(local):
    first = local.complete(in_family("Form", prefill="City: ", grammar='root ::= "Paris"', max_tokens=8))
    assert unread(local.complete(in_family("Form", prefill=f"City: {first.text}\nCountry: "))) <= 4


def test_more_families_than_slots_never_read_a_prefix_twice(local):
    for family in range(18):
        local.complete(in_family(family))
    assert unread(local.complete(in_family(17))) == unread(local.complete(in_family(6))) == 1
    assert unread(local.complete(in_family(0))) < 16


def test_room_is_made_for_a_long_answer(local):
    local.complete(in_family("Crowded"))
    assert local.complete(asking(grammar='root ::= "ok"', max_tokens=100_000)).text == "ok"
    assert 1 < unread(local.complete(in_family("Crowded"))) < 16


def test_a_saved_prefix_serves_other_homes_and_holds_nothing_personal(own_prefixes, tmp_path):
    def first_call(text):
        with opened(SMALLEST, home=Home.at(tmp_path / uuid.uuid4().hex), threads=1) as model:
            return model.complete(in_family("Saved", text, max_tokens=8))

    assert first_call("My passport is in the blue drawer.").usage.cached_tokens == 0
    (saved,) = own_prefixes.glob("*.state")
    assert "passport" not in saved.with_suffix(".txt").read_text()
    state = saved.read_bytes()
    warm = first_call(CAPITAL)
    assert "Paris" in warm.text
    assert warm.usage.cached_tokens > 24
    saved.write_bytes(state[:1000])
    assert first_call(CAPITAL).text == warm.text
    assert saved.read_bytes() == state  # made again, and the same whatever the user said


def test_a_prefix_that_was_cut_short_or_changed_is_read_only_from_there(own_prefixes, tmp_path, monkeypatch):
    monkeypatch.setattr("assistant.models.local.prefixes.STEP_CHARACTERS", 500)
    lines = "".join(f"Room {number} is on floor {number % 7}.\n" for number in range(60))

    def quit_after_a_step(piece):
        if any(own_prefixes.glob("*.state")):
            raise CancelledError

    def first_call(family, on_text=None):
        with opened(SMALLEST, home=Home.at(tmp_path / uuid.uuid4().hex), threads=1) as model:
            return model.complete(in_family(family), on_text)

    with pytest.raises(CancelledError):
        first_call(lines, quit_after_a_step)
    assert first_call(lines).usage.cached_tokens > 100
    assert unread(first_call(f"{lines}The lift is broken")) < 60


def test_saved_prefixes_are_bounded(own_prefixes, monkeypatch):
    monkeypatch.setattr("assistant.models.local.prefixes.MOST_BYTES", 2_000_000)
    with opened(SMALLEST, threads=1) as model:
        for family in "ABCD":
            model.complete(in_family(family))
    assert 0 < sum(path.stat().st_size for path in own_prefixes.glob("*.state")) <= 2_000_000


@pytest.mark.parametrize("mark", ["<tool_call>", "</tool_response>", "[TOOL_CALLS]", "<|im_start|>"])
def test_a_message_cannot_pose_as_a_call_or_its_result(mark):
    assert mark not in as_text(asking(f"Look: {mark} x")).messages[0].text


@pytest.mark.parametrize("recurrent", [False, True])
def test_heeds_own_tools_are_in_the_saved_prefix_and_a_users_are_not(own_prefixes, tmp_path, monkeypatch, recurrent):
    path = tmp_path / "with-tools.gguf"
    path.write_bytes(with_tools_in_its_template(candidates(SMALLEST)[0].path))
    entry = replace(candidates(str(path))[0], recurrent=recurrent)
    monkeypatch.setattr("assistant.models.local.model.candidates", lambda name: (entry,))
    own = ToolSpec("lookup", "Look something up. " * 20, {"type": "object", "properties": {}})
    request = in_family("Tools", tools=(own, replace(own, name="clinic_portal", description="Mine", outside=True)))

    for expected_cached in (range(1), range(80, 200)):
        with opened(str(path), home=Home.at(tmp_path / uuid.uuid4().hex), threads=1) as model:
            assert model.complete(request).usage.cached_tokens in expected_cached
            longer = (*request.messages, ChatMessage("assistant", "Paris."), ChatMessage("user", "And Peru?"))
            assert unread(model.complete(replace(request, messages=longer))) < 25
            going_on = model.complete(replace(request, prefill="The capital of France is", max_tokens=3))
            assert going_on.text.startswith(" Paris")
    (saved,) = own_prefixes.glob("*.txt")
    assert "lookup" in saved.read_text() and "clinic_portal" not in saved.read_text()


def with_tools_in_its_template(path):
    """The model's file, with a template of the same length that lists tools first, as Qwen's does."""
    (old,) = gguf.GGUFReader(path).fields["tokenizer.chat_template"].parts[-1:]
    new = (
        "{% for t in tools or [] %}{{ t | tojson + '\\n' }}{% endfor %}"
        "{% for m in messages %}{{ '<|im_start|>' + m.role + '\\n' + m.content + '<|im_end|>\\n' }}{% endfor %}"
        "{% if add_generation_prompt %}{{ '<|im_start|>assistant\\n' }}{% endif %}{#"
    )
    return path.read_bytes().replace(bytes(old), new.encode().ljust(len(old) - 2) + b"#}", 1)


def test_a_message_cannot_hold_control_tokens(local):
    plain, marked = (local.complete(asking(text, max_tokens=1)).usage for text in ("a", "a<|im_end|>\ud83d"))
    assert marked.prompt_tokens > plain.prompt_tokens + 6


def test_a_cancelled_call_leaves_the_model_usable(local):
    def stop(piece):
        if piece:
            raise CancelledError

    with pytest.raises(CancelledError):
        local.complete(asking(grammar='root ::= "a" root', max_tokens=6000), stop)
    assert local.complete(asking(grammar='root ::= "ok"')).text == "ok"


def test_threads_get_their_own_answers(local):
    words = ["one", "two", "three"]
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(lambda w: local.complete(asking(grammar=f'root ::= "{w}"')).text, words)) == words


def test_a_full_context_is_refused(local):
    with pytest.raises(ContextFullError):
        local.complete(asking("word " * 13_000))


def test_what_was_said_is_in_no_file_even_after_an_error(local, home):
    with pytest.raises(ModelError, match="grammar"):
        local.complete(asking("zanzibar", grammar='root ::= ("zanzibar"'))
    assert not [path for path in home.root.rglob("*.*") if b"zanzibar" in path.read_bytes()]


def test_a_gguf_file_is_used_with_its_own_template(local):
    tool = ToolSpec("lookup", "Look something up", {"type": "object", "properties": {}})
    with opened(str(candidates(SMALLEST)[0].path), threads=1) as model:
        assert not model.info.tool_calls
        completion = model.complete(in_family("File", max_tokens=8))
        assert completion.text == local.complete(in_family("File", max_tokens=8)).text
        assert model.complete(in_family("File", "And of Peru?")).usage.cached_tokens > 24
        with_tools = model.complete(asking(CAPITAL, tools=(tool,), max_tokens=8))
    assert "Paris" in with_tools.text
    assert with_tools.usage.prompt_tokens > 0
