"""A run as JSON, and a run written to a file."""

import json
from dataclasses import asdict
from pathlib import Path

from assistant.domain.calls import Json
from assistant.domain.errors import InputError
from assistant.domain.text import storable
from auditor.report.page import page
from auditor.results import Run
from auditor.summary import Change, summarise


def about(run: Run) -> Json:
    return run.model_dump(mode="json", exclude={"results", "digest"}) | {
        "complete": run.complete,
        "running": run.running,
    }


def as_json(run: Run, since: Change | None = None) -> Json:
    return {
        "run": about(run),
        "tasks": [result.model_dump() for result in run.scored],
        "checkpoints": [result.model_dump() for result in run.results if result.phase in ("replay", "holdout")],
        "summary": asdict(summarise(run)) | {"change": asdict(since) if since else None},
    }


def export(run: Run, since: Change | None, path: Path) -> None:
    """The name's ending chooses the format."""
    if path.suffix.lower() == ".json":
        text = json.dumps(as_json(run, since), ensure_ascii=False, indent=1, default=str)
    elif path.suffix.lower() in (".html", ".htm"):
        text = page(run, since)
    else:
        raise InputError(f"{path.name} must end in .json or .html, which chooses the format.")
    path.touch(0o600)
    path.write_text(storable(text), encoding="utf-8")
