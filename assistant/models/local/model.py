"""A chat model that heed runs itself."""

import threading
import time
from dataclasses import replace

import httpx

from assistant.config.paths import Home
from assistant.config.settings import ModelSettings
from assistant.domain.errors import CancelledError, ModelError
from assistant.models.local.catalog import DEFAULT, LocalEntry, candidates, obtain
from assistant.models.local.client import Client, open_http
from assistant.models.local.inference import Inference
from assistant.models.local.prefixes import Prefixes
from assistant.models.local.process import ModelProcess
from assistant.models.local.rendezvous import Launch
from assistant.models.local.runtime import build_name, find_program
from assistant.models.local.slots import Slots
from assistant.models.local.template import as_text
from assistant.models.protocols import ChatMessage, Completion, ModelInfo, Progress, Request
from assistant.models.relay import Emit, relay
from assistant.models.threads import chosen_threads


class LocalModel:
    def __init__(
        self, settings: ModelSettings, home: Home, progress: Progress, entry: LocalEntry | None = None
    ) -> None:
        """`entry` replaces the model that the settings name."""
        self._settings = settings
        self._home = home
        self._progress = progress
        self._entries = (entry,) if entry else candidates(settings.name or DEFAULT)
        self._http = open_http(settings.timeout_seconds)
        self._preparing = threading.Lock()
        self._prepared: tuple[LocalEntry, Prefixes, ModelProcess] | None = None
        self._closed = False

    @property
    def info(self) -> ModelInfo:
        """Until a download has settled what the default stands for, this promises only what holds for each."""
        entries = self._entries
        return ModelInfo(
            entries[0].name if len(entries) == 1 else DEFAULT,
            local=True,
            tool_calls=self._settings.calls_tools(all(entry.tool_calls for entry in entries)),
            grammar=True,
            large=all(entry.large for entry in entries),
            context_tokens=min(entry.context_tokens for entry in entries),
        )

    def start(self) -> None:
        self.complete(Request("start", (ChatMessage("user", "."),), max_tokens=1))

    def complete(self, request: Request, on_text: Emit | None = None) -> Completion:
        return relay(lambda emit: self._answer(as_text(request), emit), on_text)

    def close(self) -> None:
        """Does not wait: a call or a download on another thread ends with CancelledError."""
        self._closed = True
        if self._prepared:
            self._prepared[2].close()

    def _answer(self, request: Request, emit: Emit) -> Completion:
        spoken = False

        def pass_on(piece: str) -> None:
            nonlocal spoken
            self._check_open()
            spoken = spoken or bool(piece)
            emit(piece)

        for _ in range(2):
            try:
                return self._attempt(request, pass_on)
            except httpx.TimeoutException as error:
                raise ModelError(
                    f"{self.info.name} was silent for {self._settings.timeout_seconds:g} seconds and was stopped. "
                    "Try again, or raise model.timeout_seconds."
                ) from error
            except httpx.TransportError:
                self._check_open()
                if spoken:  # a second try would repeat what the user has seen
                    break
            except OSError as error:
                raise ModelError(f"{self.info.name} cannot run: {error}.") from error
        raise ModelError(f"{self.info.name} stopped before it had answered. Try again: it restarts by itself.")

    def _attempt(self, request: Request, emit: Emit) -> Completion:
        entry, prefixes, process = self._prepare()
        with process.turn(waiting=lambda: emit("")) as address:
            emit("")
            began = time.perf_counter()
            slots = Slots(process.place.folder / "slots.json", address.name, entry.slots, entry.context_tokens)
            try:
                completion = Inference(Client(self._http, address), entry, slots, prefixes, emit).run(request)
            except httpx.TransportError:
                process.place.withdraw()
                raise
        return replace(completion, usage=replace(completion.usage, seconds=time.perf_counter() - began))

    def _prepare(self) -> tuple[LocalEntry, Prefixes, ModelProcess]:
        with self._preparing:
            if self._prepared is None:
                program = find_program(self._settings.llama_server)
                entry = obtain(self._entries, self._report)
                self._entries = (entry,)
                prefixes = Prefixes(entry.path, build_name(program))
                threads = chosen_threads(self._settings.threads)
                adapter = str(entry.adapter) if entry.adapter else None
                launch = Launch(
                    str(entry.path), str(prefixes.folder), entry.context_tokens, entry.slots, threads, program, adapter
                )
                self._prepared = entry, prefixes, ModelProcess(self._home, entry.name, launch, self._progress)
            self._check_open()
            return self._prepared

    def _report(self, what: str, done: int, total: int) -> None:
        self._check_open()
        self._progress(what, done, total)

    def _check_open(self) -> None:
        if self._closed:
            raise CancelledError
