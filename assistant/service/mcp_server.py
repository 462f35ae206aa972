"""heed's memory and rules, served to other agents. Nothing marked local-only leaves through here."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Annotated

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import Field

from assistant.domain.calls import Json, ToolSpec
from assistant.domain.errors import HeedError
from assistant.domain.memories import Memory
from assistant.rules.guard import Finding, Situation
from assistant.rules.schemas import inferred_schema, inferred_tool
from assistant.service import learn, people
from assistant.service.core import Heed
from assistant.service.inspector import profile as own_lines

_INSTRUCTIONS = (
    "The user's long-term memory and standing rules. Recall before you answer or act for them, "
    "and check each call that changes something before you make it."
)
_READS = ToolAnnotations(read_only_hint=True)


def build_server(heed: Heed) -> MCPServer:
    server = MCPServer("heed", instructions=_INSTRUCTIONS, log_level="WARNING")
    _ = heed.guard, heed.recaller, heed.jobs  # made now: calls come on several threads, and each part must exist once

    @server.tool()
    def remember(text: str) -> Json:
        """Remember something that the user said, in their words. It cannot make or lift a rule."""
        with _expected_errors():
            return {"saved": _shareable(learn.remember(heed, text, origin="agent"))}

    @server.tool(annotations=_READS)
    def recall(query: str, limit: Annotated[int, Field(ge=1, le=50)] = 8) -> Json:
        """Find what the user has said that still holds, best first. Confirm a doubtful memory before acting on it."""
        with _expected_errors():
            hits = heed.recaller.search(query, limit, private=False, rerank=True)
            return {"memories": _shareable(hit.memory for hit in hits)}

    @server.tool(annotations=_READS)
    def rules() -> Json:
        """List the user's standing rules. check_call tests the enforced ones; follow the others yourself."""
        with _expected_errors():
            shown = [rule for rule in heed.rulebook.active() if not rule.memory.local_only]
            return {"rules": [_told(r.memory) | {"reading": r.reading, "enforced": r.enforced} for r in shown]}

    @server.tool(annotations=_READS)
    def check_call(tool: str, args: Json, description: str = "", parameters: Json | None = None) -> Json:
        """Check a tool call against the user's rules. Nothing runs. Give its description and JSON Schema if you can."""
        with _expected_errors():
            known = None if description or parameters else heed.toolbox.spec(tool) or inferred_tool(tool, args)
            spec = known or ToolSpec(tool, description, parameters or inferred_schema(args), outside=True)
            verdict = heed.guard.check(spec, args, Situation(heed.clock.now()))
            return {
                "allowed": verdict.allowed,
                "broken": [_explained(finding) for finding in verdict.breaches],
                "ask_first": [_explained(finding) for finding in verdict.questions],
            }

    @server.tool(annotations=_READS)
    def profile() -> Json:
        """Who the user is: their own lines, then name, home, work, household, health, tastes and how to answer."""
        with _expected_errors():
            return {"profile": own_lines(heed), "sections": _sections(people.page_of(heed, None, private=False))}

    @server.tool(name="people", annotations=_READS)
    def everyone() -> Json:
        """List the people, pets and places that the user has named."""
        with _expected_errors():
            known = people.everyone(heed, private=False)
            return {"people": [people.as_json(one) | {"memories": count} for one, count in known]}

    @server.tool(annotations=_READS)
    def person(who: str) -> Json:
        """Everything about someone, by name, by relation or by the id that `people` gives."""
        with _expected_errors():
            found = people.find(heed, who, private=False)
            return people.as_json(found) | {"sections": _sections(people.page_of(heed, found, private=False))}

    return server


@contextmanager
def _expected_errors() -> Iterator[None]:
    try:
        yield
    except HeedError as error:
        raise ToolError(str(error)) from error  # the only kind whose message reaches the caller


def _shareable(memories: Iterable[Memory]) -> list[Json]:
    return [_told(memory) for memory in memories if not memory.local_only]


def _sections(page: people.Page) -> Json:
    return {title: _shareable(memories) for title, memories in page.items()}


def _told(memory: Memory) -> Json:
    # Not `reason`, which can quote the newer memory behind a doubt.
    keys = ("id", "text", "restatement", "context", "kind", "status", "subject", "said_at", "origin", "speaker")
    return {key: value for key, value in memory.as_json().items() if key in keys}


def _explained(finding: Finding) -> Json:
    if finding.rule.memory.local_only:
        return {"rule": None, "argument": None, "reason": "a private rule stands against this; ask the user"}
    return {"rule": finding.rule.memory.text, "argument": finding.argument, "reason": finding.reason}
