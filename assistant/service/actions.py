"""Running a tool by hand, taking a change back, and opening drafts."""

from pathlib import Path

from assistant.domain.calls import Call, Json
from assistant.domain.errors import InputError
from assistant.service.core import Heed
from assistant.tools.desktop import open_file
from assistant.tools.drafts import draft_files


def run_builtin(heed: Heed, tool: str, args: Json) -> Call:
    """For a command or a key press, where the user acts by their own hand."""
    call = heed.toolbox.run(Call(tool, args), message_id=None)
    if call.status != "done":
        raise InputError(call.receipt)
    return call


def undo(heed: Heed, action_id: int | None = None) -> str:
    """Takes back that action, or the latest one that can be."""
    if action_id is None and (action_id := heed.toolbox.last_undoable()) is None:
        raise InputError("There is nothing to undo.")
    return heed.toolbox.undo(action_id)


def open_draft(heed: Heed, path: Path | None = None) -> Path:
    """Hands that draft, or the newest, to the user's mail program."""
    found = [draft for draft in draft_files(heed.home) if path is None or draft.name == path.name]
    if not found:
        raise InputError(f"There is no draft called {path.name}." if path else "There are no drafts.")
    open_file(found[0])
    return found[0]
