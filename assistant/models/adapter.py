"""heed's own small model, a LoRA adapter, and the chat model that it stands in front of."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from pydantic import BaseModel, ConfigDict, ValidationError

from assistant.config.paths import bundled
from assistant.domain.errors import ContextFullError, InputError, ModelError
from assistant.domain.language import language_of
from assistant.domain.usage import Usage
from assistant.models.cues import FORMS, LONGEST_MESSAGE, Cue, Job
from assistant.models.local.catalog import LocalEntry, candidates
from assistant.models.protocols import ChatMessage, ChatModel, Completion, ModelInfo, Progress, Request

WEIGHTS, MANIFEST = "adapter.gguf", "adapter.json"
_CONTEXT_TOKENS = 1024
_LONGEST_ANSWER = 200


class Manifest(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    forms: int
    base: str
    digest: str  # of the weights
    languages: tuple[str, ...]
    thresholds: dict[Job, float]  # the jobs that it takes, each with the least certainty at which its answer stands
    helps: tuple[str, ...] = ()  # the chat models that it was measured to improve on


def load_manifest(folder: Path) -> Manifest:
    mend = "Correct model.adapter or HEED_ADAPTER, or set it to off."
    try:
        manifest = Manifest.model_validate_json((folder / MANIFEST).read_bytes())
        (folder / WEIGHTS).stat()
    except OSError as error:
        raise InputError(f"There is no adapter in {folder}: {error}. {mend}") from error
    except ValidationError as error:
        first = error.errors()[0]
        raise InputError(f"{folder / MANIFEST} is damaged: {first['msg']} {list(first['loc'])}. {mend}") from error
    if manifest.forms != FORMS:
        raise InputError(f"The adapter in {folder} writes forms {manifest.forms}, and this heed reads {FORMS}. {mend}")
    return manifest


def adapter_for(setting: str, chat: Sequence[LocalEntry]) -> tuple[LocalEntry, Manifest] | None:
    """The adapter to run beside one of these chat models, with the names of those that it stands in for.

    `auto` is the one that came with heed, beside a model that it helps. A named one stands in for any small model.
    """
    small = tuple(entry.name for entry in chat if not entry.large)
    if setting == "off" or not small:
        return None
    folder = bundled("assets") / "adapter" if setting == "auto" else Path(setting).expanduser().absolute()
    manifest = load_manifest(folder)
    helps = tuple(name for name in small if setting != "auto" or name in manifest.helps)
    return (adapted_entry(folder, manifest), manifest.model_copy(update={"helps": helps})) if helps else None


def adapted_entry(folder: Path, manifest: Manifest) -> LocalEntry:
    [base] = candidates(manifest.base)
    return replace(base, adapter=folder / WEIGHTS, context_tokens=_CONTEXT_TOKENS, slots=1)


def cued(request: Request, cue: Cue) -> Request:
    """The request as the adapter takes it. All are of one family, so that they share what has been read."""
    messages, most = (ChatMessage("user", cue.text),), min(request.max_tokens, _LONGEST_ANSWER)
    return replace(request, family="cue", messages=messages, fixed=0, max_tokens=most, cue=None)


def stands(answer: Completion, cue: Cue, threshold: float) -> bool:
    """It is weighed by the line: three calls are less likely than one, and each is no more likely to be wrong."""
    text = answer.text.strip()
    is_given = (text != cue.declining or cue.is_optional) and not answer.truncated
    return is_given and answer.certainty >= threshold ** max(1, len(text.splitlines()))


class WithAdapter:
    """Requests that carry a cue go to the adapter first. The chat model gets the rest, and those it is unsure of."""

    def __init__(self, chat: ChatModel, adapter: ChatModel, manifest: Manifest, progress: Progress) -> None:
        self._chat = chat
        self._adapter = adapter
        self._manifest = manifest
        self._version = hashlib.sha256(manifest.model_dump_json(exclude={"helps"}).encode()).hexdigest()[:12]
        self._progress = progress
        self._has_failed = False

    @property
    def info(self) -> ModelInfo:
        """Which model the default stands for is known only once it is downloaded."""
        info = self._chat.info
        return replace(info, adapter=self._version) if info.name in self._manifest.helps else info

    def start(self) -> None:
        request = Request("start", (ChatMessage("user", "."),), max_tokens=1)
        self._chat.complete(request)
        if self.info.adapter:
            self._attempt(request, None)

    def complete(self, request: Request, on_text: Callable[[str], None] | None = None) -> Completion:
        cue, spent = request.cue, Usage()
        if cue and self._takes(request, cue) and (answer := self._attempt(cued(request, cue), on_text)):
            if stands(answer, cue, self._manifest.thresholds[cue.job]):
                if on_text:
                    on_text(answer.text)
                return answer
            spent = answer.usage
        completion = self._chat.complete(request, on_text)
        return replace(completion, usage=completion.usage + spent)

    def _takes(self, request: Request, cue: Cue) -> bool:
        return (
            bool(self.info.adapter)
            and cue.job in self._manifest.thresholds
            and not request.temperature  # another attempt is wanted, and it has only one answer
            and len(cue.message) <= LONGEST_MESSAGE
            and language_of(cue.message) in self._manifest.languages
        )

    def _attempt(self, request: Request, on_text: Callable[[str], None] | None) -> Completion | None:
        """Nobody hears its words until they stand, but the caller can still cancel."""
        if self._has_failed:
            return None
        try:
            return self._adapter.complete(request, (lambda piece: on_text("")) if on_text else None)
        except ContextFullError:
            return None
        except ModelError as error:
            self._has_failed = True
            self._progress(f"Going on without heed's own small model. {error}", 0, 0)
            return None
