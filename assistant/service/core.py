"""One heed: a home, a clock and the parts built on them. Each is made on first use, so short commands stay fast."""

from __future__ import annotations

from contextlib import ExitStack
from functools import cached_property
from typing import TYPE_CHECKING, Self

from assistant.config.paths import Home
from assistant.domain.clock import Clock
from assistant.domain.mechanisms import Mechanisms

if TYPE_CHECKING:
    from collections.abc import Sequence

    from assistant.agent.likeness import Likeness
    from assistant.config.settings import Settings
    from assistant.domain.calls import Json
    from assistant.domain.memories import Memory
    from assistant.lessons.bank import Bank
    from assistant.memory.memories import Memories
    from assistant.memory.recall import Recaller
    from assistant.memory.transcript import Transcript
    from assistant.models.protocols import ChatModel, Embedder, Progress, Reranker
    from assistant.rules.guard import Guard
    from assistant.rules.rulebook import Rulebook
    from assistant.store.database import Store
    from assistant.store.jobs import Jobs
    from assistant.tools.tool import Tool
    from assistant.tools.toolbox import Toolbox


class Heed:
    """A model, embedder or settings given here replace those of the settings file, and are not closed with it.

    With an embedder given, there is no reranker.
    """

    def __init__(
        self,
        home: Home,
        clock: Clock,
        *,
        settings: Settings | None = None,
        model: ChatModel | None = None,
        embedder: Embedder | None = None,
        outside_tools: Sequence[Tool] | None = None,
        mechanisms: Mechanisms | None = None,
    ) -> None:
        self.home = home
        self.clock = clock
        self.mechanisms = mechanisms or Mechanisms()
        self.progress: Progress = lambda what, done, total: None
        self._outside_tools = outside_tools
        self._resources = ExitStack()
        self._models = self._resources.enter_context(ExitStack())
        self._model_given = model is not None
        self.has_own_embedder = embedder is None
        if settings is not None:
            self.settings = settings
        if model is not None:
            self.model = self.learning_model = model
        if embedder is not None:
            self.embedder, self.reranker = embedder, None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        self.close()
        if error is not None and "store" in vars(self):
            self.store.raise_explained(error)

    def close(self) -> None:
        self._resources.close()

    @property
    def has_written(self) -> bool:
        return "store" in vars(self) and self.store.was_written

    def close_models(self) -> None:
        """They are opened again on next use, as the settings then say."""
        if not self._model_given:
            self._models.close()
            vars(self).pop("model", None)
            vars(self).pop("learning_model", None)

    def report(self, what: str, done: int, total: int) -> None:
        """Passed to the parts in place of `progress`, which a front end may set after they were made."""
        self.progress(what, done, total)

    @cached_property
    def settings(self) -> Settings:
        from assistant.config.settings import load_settings

        return load_settings(self.home.settings_file)

    @cached_property
    def store(self) -> Store:
        from assistant.store.database import Store
        from assistant.store.properties import has_unfinished_erasure

        store = Store(self.home.database, self.home.backups)
        self._resources.callback(store.close)
        try:
            if has_unfinished_erasure(store.db):
                from assistant.cleanup.sweep import resume

                resume(store, self.home, self.report)
        except Exception as error:
            store.raise_explained(error)
            raise
        return store

    @cached_property
    def jobs(self) -> Jobs:
        from assistant.store.jobs import Jobs

        jobs = Jobs(self.store)
        self._resources.callback(jobs.close)
        return jobs

    @cached_property
    def model(self) -> ChatModel:
        from assistant.models.factory import open_chat_model

        return self._models.enter_context(open_chat_model(self.settings, self.home, self.clock, self.report))

    @cached_property
    def learning_model(self) -> ChatModel:
        """The model that reads messages and imports, which the user can keep local while a hosted one chats."""
        from assistant.models.factory import open_local_model

        if self.model.info.local or not self.settings.privacy.learn_locally:
            return self.model
        return self._models.enter_context(open_local_model(self.settings, self.home, self.report))

    @cached_property
    def embedder(self) -> Embedder:
        from assistant.memory.embedder_choice import embedder_in_use
        from assistant.models.factory import open_embedder

        memories = self.memories if self.home.database.exists() else None
        return open_embedder(embedder_in_use(self.settings.model.embedding, memories).name, self.report)

    @cached_property
    def reranker(self) -> Reranker | None:
        """None until it is on the disk: no search waits for its download."""
        from assistant.models.embedding.catalog import RERANKER
        from assistant.models.factory import open_reranker

        return open_reranker(self.report) if self.settings.memory.rerank and RERANKER.fetched else None

    @cached_property
    def likeness(self) -> Likeness:
        from assistant.agent.likeness import Likeness

        return Likeness(self.embedder)

    @cached_property
    def transcript(self) -> Transcript:
        from assistant.memory.transcript import Transcript

        return Transcript(self.store)

    @cached_property
    def memories(self) -> Memories:
        from assistant.memory.memories import Memories

        return Memories(self.store, self.clock)

    @cached_property
    def recaller(self) -> Recaller:
        from assistant.memory.recall import Recaller

        return Recaller(self.memories, self.embedder, self.mechanisms.hop, self.report, self.reranker)

    @cached_property
    def rulebook(self) -> Rulebook:
        from assistant.rules.rulebook import Rulebook

        return Rulebook(self.memories, lambda: self.learning_model)

    @cached_property
    def guard(self) -> Guard:
        from assistant.rules.guard import Guard

        return Guard(self.rulebook, self.toolbox)

    def rule_against(self, event: Json) -> Memory | None:
        """The first rule that code alone can show an event to break. One with no `ref` stands for its hours alone."""
        from assistant.tools.builtin.calendar import calendar_create

        args = {name: event[name] for name in ("title", "start", "end", "location", "attendees") if event.get(name)}
        args |= {"event": event["ref"]} if "ref" in event else {}  # so that it does not stand in its own way
        breaches = self.guard.breaches_by_code(calendar_create.spec, args, self.clock.now(), alone="ref" not in event)
        return breaches[0].rule.memory if breaches else None

    @cached_property
    def bank(self) -> Bank:
        from assistant.lessons.bank import Bank

        return Bank(self.store, self.embedder)

    @cached_property
    def toolbox(self) -> Toolbox:
        from assistant.tools.toolbox import open_toolbox

        return self._resources.enter_context(open_toolbox(self.store, self.clock, self.home, self._outside_tools))
