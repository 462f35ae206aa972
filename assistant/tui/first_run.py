"""Choosing the model, with what leaves the machine said beside each choice."""

from dataclasses import dataclass
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Input, OptionList, Static
from textual.widgets.option_list import Option

from assistant.domain.errors import HeedError
from assistant.service import models
from assistant.tui.background import Backend, task
from assistant.tui.dialogs import Dialog
from assistant.tui.text import safe, safe_line


@dataclass(frozen=True)
class Picked:
    name: str
    api_base: str | None = None


class Choices(OptionList):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "select", "Choose", id="model.choose")]


class Field(Input):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "submit", "Continue", id="model.continue")]

    def __init__(self, title: str, value: str = "", placeholder: str = "", password: bool = False) -> None:
        super().__init__(value, placeholder, password=password)
        self.border_title = title


def _option(id: str, title: str, detail: str, leaves: str, colour: str) -> Option:
    return Option(
        Content("\n").join((safe(title, "b"), safe(detail, "not bold"), safe(leaves, f"not bold {colour}"))), id
    )


class ChooseModel(Dialog[bool]):
    """True once a choice has been saved."""

    HELP = "Whichever you choose, memories are kept in one file on this machine. /model changes the choice later."
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+q", "app.quit", "Quit", id="app.quit")]

    def __init__(self, backend: Backend, first_run: bool) -> None:
        super().__init__("Welcome to heed" if first_run else "Choose the model", "-setup")
        self._backend = backend
        self._first_run = first_run
        self._choices = Choices(compact=True)
        self._footnote = Static(classes="footnote")
        self._footnote.display = False

    def body(self) -> ComposeResult:
        yield Static("Memories stay in one file on this machine. Which model should answer?", classes="lead")
        yield from (self._choices, self._footnote)

    @task()
    async def on_mount(self) -> None:
        local = await self._backend.quick(models.default_local)
        download = "Already downloaded." if local.fetched else f"One download of {local.download}."
        if local.otherwise:
            download += f" If that is refused, {local.otherwise} instead."
        if size := await self._backend.quick(models.embedding_download, self._backend.heed):
            self._footnote.update(f"Each choice also downloads a model of {size} that searches memories.")
            self._footnote.display = True
        self._choices.set_options(
            (
                _option(
                    "local",
                    "On this machine (recommended)",
                    f"{local.summary.rstrip('.')}.\n{download}",
                    "Nothing you say leaves this machine.",
                    "$text-success",
                ),
                None,
                _option(
                    "ollama",
                    "An Ollama that is running",
                    "Use a model that you have already pulled.",
                    "What you say goes only to the Ollama that you name.",
                    "$text-success",
                ),
                None,
                _option(
                    "provider",
                    "A provider",
                    "A hosted model, with your own key. The provider bills you.",
                    "Your messages and the memories recalled for them leave this machine.",
                    "$text-warning",
                ),
            )
        )
        self._choices.highlighted = 0

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "close" or not self._first_run  # nothing is downloaded or sent without a choice

    @task(latest_only=True)
    async def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        picked: Picked | None = None
        if selected.option_id == "local":
            picked = Picked((await self._backend.quick(models.default_local)).name)
        elif selected.option_id == "ollama":
            picked = await self.app.push_screen_wait(ChooseOllama(self._backend))
        elif provider := await self.app.push_screen_wait(ChooseProvider()):
            picked = await self.app.push_screen_wait(ProviderKey(self._backend, provider))
        if picked:
            await self._backend.slow(models.choose, self._backend.heed, picked.name, picked.api_base)
            self.dismiss(True)


class ChooseOllama(Dialog[Picked]):
    HELP = "Give the address of an Ollama server and press Enter to list its models."

    def __init__(self, backend: Backend) -> None:
        super().__init__("Ollama", "-setup")
        self._backend = backend
        self._address = Field("Address", models.OLLAMA_URL)
        self._remark = Static("Press Enter to list the models at this address.", classes="lead")
        self._choices = Choices(compact=True)
        self._asked = ""

    def body(self) -> ComposeResult:
        yield from (self._address, self._remark, self._choices)

    @task(latest_only=True)
    async def on_input_submitted(self) -> None:
        self._asked = address = models.as_address(self._address.value.strip())
        self._remark.update("Looking…")
        names = await self._backend.slow(models.ollama_models, address)
        self._choices.set_options(Option(safe_line(name.partition("/")[2]), name) for name in dict.fromkeys(names))
        if names:
            self._remark.update(safe(models.what_leaves(names[0], address)))
            self._choices.highlighted = 0
            self._choices.focus()
        else:
            problem = "No Ollama with a model answers there. Start it with `ollama serve`, pull a model, and try again."
            self._remark.update(safe(problem, "$text-error"))

    def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        self.dismiss(Picked(str(selected.option_id), self._asked))


class ChooseProvider(Dialog[models.Provider]):
    HELP = "For any other provider that litellm knows, name the model in the settings file or in HEED_MODEL."

    def __init__(self) -> None:
        super().__init__("Which provider?", "-setup")

    def body(self) -> ComposeResult:
        yield Choices(*(safe_line(provider.label) for provider in models.PROVIDERS), compact=True)

    def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        self.dismiss(models.PROVIDERS[selected.option_index])


class ProviderKey(Dialog[Picked]):
    HELP = "The key goes in your system's keyring, never in heed's files."

    def __init__(self, backend: Backend, provider: models.Provider) -> None:
        super().__init__(provider.label, "-setup")
        self._backend = backend
        self._provider = provider
        self._model = Field("Model", provider.example)
        self._key = Field(
            "Key", placeholder=f"For the keyring. Leave it empty to use {provider.variable}", password=True
        )
        self._problem = Static()

    def body(self) -> ComposeResult:
        yield Static(
            safe(models.what_leaves(self._provider.example, self._provider.api_base), "$text-warning"), classes="lead"
        )
        yield from (self._model, self._key, self._problem)

    @task(latest_only=True)
    async def on_input_submitted(self, submitted: Input.Submitted) -> None:
        if submitted.input is self._model:
            self._key.focus()
            return
        provider, key = self._provider, self._key.value.strip()
        try:
            if key:
                await self._backend.slow(models.store_key, provider.name, key)
            elif not await self._backend.slow(models.has_key, provider.name):
                raise HeedError(f"There is no key yet. Paste one, or set {provider.variable} and start heed again.")
        except HeedError as error:
            self._problem.update(safe(str(error), "$text-error"))
        else:
            self.dismiss(Picked(self._model.value.strip(), provider.api_base))
