"""Choosing, fetching and checking models."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import httpx

from assistant.config.settings import save_setting
from assistant.domain.errors import HeedError, InputError
from assistant.domain.text import size_text
from assistant.domain.usage import Usage
from assistant.models import factory
from assistant.models.adapter import adapter_for
from assistant.models.local import runtime
from assistant.models.local.catalog import (
    CATALOG,
    DEFAULT,
    OUTGROWN,
    PREFERRED,
    LocalEntry,
    candidates,
    is_embedded,
    obtain,
)
from assistant.models.remote import ollama
from assistant.models.remote.failures import key_remedy
from assistant.models.remote.keys import PROVIDERS, Provider, has_key, remove_key, store_key
from assistant.models.remote.spending import Spending
from assistant.models.remote.target import OLLAMA_URL, Target, target_of
from assistant.models.repository import Repository
from assistant.service import search_models
from assistant.service.core import Heed

__all__ = ["OLLAMA_URL", "PROVIDERS", "Provider", "has_key", "remove_key", "store_key"]


@dataclass(frozen=True)
class LocalChoice:
    name: str
    summary: str
    download: str  # its size, in words
    fetched: bool
    otherwise: str = ""  # what is downloaded if this is refused


@dataclass(frozen=True)
class Check:
    name: str
    ok: bool
    detail: str
    remedy: str = ""


def local_models() -> list[LocalChoice]:
    return [LocalChoice(entry.name, entry.summary, _download(entry), entry.fetched) for entry in CATALOG]


def default_local() -> LocalChoice:
    entry, *others = candidates(DEFAULT)
    otherwise = " or ".join(f"{_short_name(other)} ({_download(other)})" for other in others)
    return LocalChoice(DEFAULT, f"{_short_name(entry)}: {entry.summary}", _download(entry), entry.fetched, otherwise)


def embedding_download(heed: Heed) -> str:
    """The size of what every choice of chat model still needs, or nothing when it is on the disk."""
    source = search_models.in_use(heed).source
    return "" if source.fetched else size_text(source.size)


def awaits_download(heed: Heed) -> bool:
    name = chosen(heed)
    return is_embedded(name) and not candidates(name)[0].fetched


def better_default(heed: Heed) -> str:
    """Advice for whoever has only the model that was once the fallback, unless they have named it."""
    if _embedded_in_use(heed) != DEFAULT or candidates(DEFAULT) != (OUTGROWN,):
        return ""
    better = " or ".join(f"`heed models fetch {entry.name}` ({_download(entry)})" for entry in PREFERRED)
    return (
        f"The local model is {_short_name(OUTGROWN)}, which gets most requests wrong. For a better one, run {better}."
    )


def in_use(heed: Heed) -> tuple[str, bool]:
    """What to call the model, and whether it is on this machine."""
    info = heed.model.info
    return "not downloaded yet" if info.name == DEFAULT else info.name.removeprefix("local/"), info.local


def chosen(heed: Heed) -> str:
    return heed.settings.model.name or DEFAULT


def has_both_strategies(heed: Heed) -> bool:
    """A server can always be offered tools, in words if need be. heed's own small models have no template for them."""
    return not is_embedded(chosen(heed)) or candidates(chosen(heed))[0].tool_calls


def faster_runtime(heed: Heed) -> str:
    """What would run the local model faster on this machine, if anything is known to."""
    return runtime.advice() if _embedded_in_use(heed) and not heed.settings.model.llama_server else ""


def as_address(typed: str) -> str:
    """Ollama's own settings take an address with no scheme, so people type one."""
    return typed if "://" in typed else f"http://{typed}"


def ollama_models(base_url: str) -> list[str]:
    """Names to pass to `choose`, or none when no Ollama answers there."""
    return [f"ollama_chat/{name}" for name in ollama.model_names(base_url)]


def what_leaves(name: str, api_base: str | None = None) -> str:
    if is_embedded(name):
        return "Nothing you say leaves this machine. The network is used once, to download the model."
    target = target_of(name, api_base)
    if target.local:
        return "What you say goes only to a server on this machine, and leaves it only if that server sends it on."
    return (
        f"Your messages, the memories and rules recalled for them, and tool results are sent to {target.host}. "
        "The memory store stays on this machine."
    )


def choose(heed: Heed, name: str, api_base: str | None = None) -> None:
    """Save the choice. The open heed uses it from its next call."""
    name = name.strip()
    if not is_embedded(name):
        target_of(name, api_base)
    elif api_base:
        raise InputError(f"heed runs {name} itself, so it takes no server address. For a server, name it openai/NAME.")
    elif isinstance((entry := candidates(name)[0]).source, Path):
        entry.fetch(heed.report)  # says so when the file is missing
        name = str(entry.path)
    save_setting(heed.home.settings_file, "model", "api_base", api_base)
    save_setting(heed.home.settings_file, "model", "name", name)
    model = heed.settings.model.model_copy(update={"name": name, "api_base": api_base})
    heed.settings = heed.settings.model_copy(update={"model": model})
    heed.close_models()


def fetch(heed: Heed, name: str | None = None) -> list[str]:
    """Download the search models and the named local model, or the one that the settings need. Returns the names."""
    if name and not is_embedded(name):
        raise InputError(f"{name} is not a model that heed runs itself. `heed models` lists those.")
    wanted = name or _embedded_in_use(heed)
    entries = [obtain(candidates(wanted), heed.report)] if wanted else []
    fetched = [*(entry.name for entry in entries), *search_models.fetch(heed)]
    base = _adapters_base(heed, entries)
    return [*fetched, obtain((base,), heed.report).name] if base else fetched


def warm_up(heed: Heed) -> None:
    """Download and load what the first turn needs. It blocks, so an app calls it on a thread."""
    try:
        heed.embedder.embed(["warm"])
        factory.start(heed.model)
        search_models.fetch_if_better(heed)  # for the next start
    finally:
        heed.report("", 0, 0)


def estimate_cost(heed: Heed, prompt_tokens: int, written_tokens: int) -> float | None:
    """US dollars for so many tokens on the model that reads messages and imports; None if its price is unknown."""
    if _embedded_in_use(heed):
        return 0.0
    return target_of(chosen(heed), heed.settings.model.api_base).cost(Usage(1, prompt_tokens, 0, written_tokens))


def spent_this_month(heed: Heed) -> float:
    return Spending(heed.home, heed.clock, None).this_month()


def checks(heed: Heed) -> list[Check]:
    """The state of each model in use. Nothing is downloaded, and no prompt is sent anywhere."""
    found = []
    for name, check in (("chat model", _check_chat), ("embedding model", _check_embedding), ("spending", _check_cap)):
        try:
            found.extend(check(heed))
        except HeedError as error:
            found.append(Check(name, False, str(error)))
    return found


def _check_chat(heed: Heed) -> list[Check]:
    found = []
    if not is_embedded(chosen(heed)):
        found.append(_check_server(target_of(chosen(heed), heed.settings.model.api_base)))
    if name := _embedded_in_use(heed):
        role, entry = "learning model" if found else "chat model", candidates(name)[0]
        if entry.fetched:
            found += _check_loading(heed, role, entry)
        elif isinstance(entry.source, Path):
            found.append(Check(role, False, f"{entry.path} is missing", "Choose another with `heed models use`."))
        else:
            found.append(_not_fetched(role, entry.name, entry.source))
    return found


def _check_loading(heed: Heed, role: str, entry: LocalEntry) -> list[Check]:
    settings, more = heed.settings, []
    if (base := _adapters_base(heed, [entry])) and not base.fetched and isinstance(base.source, Repository):
        more = [_not_fetched("heed's own small model", base.name, base.source)]
        settings = settings.model_copy(update={"model": settings.model.model_copy(update={"adapter": "off"})})
    with factory.open_local_model(settings, heed.home, heed.report) as model:
        factory.start(model)
    return [Check(role, True, f"{entry.name} loads", better_default(heed) or faster_runtime(heed)), *more]


def _adapters_base(heed: Heed, chat: Sequence[LocalEntry]) -> LocalEntry | None:
    found = adapter_for(heed.settings.model.adapter, chat)
    return found[0] if found else None


def _check_server(target: Target) -> Check:
    if target.api_base is None:
        if has_key(target.provider) or all(known.name != target.provider for known in PROVIDERS):
            return Check("chat model", True, f"{target.model} at {target.host} (not contacted)")
        return Check("chat model", False, f"there is no key for {target.host}", key_remedy(target))
    try:
        httpx.get(target.api_base, timeout=3, trust_env=not target.local)
    except httpx.HTTPError:
        return Check("chat model", False, f"nothing answers at {target.address}", "Start it, or correct api_base.")
    if target.ollama and not {target.model, f"{target.model}:latest"} & set(ollama_models(target.api_base)):
        return Check("chat model", False, f"Ollama has no model {target.name}", f"Run `ollama pull {target.name}`.")
    return Check("chat model", True, f"{target.model}: the server at {target.host} answers")


def _check_embedding(heed: Heed) -> list[Check]:
    entry = search_models.in_use(heed)
    if (better := search_models.wanted(heed)) != entry:
        detail = f"{better.name} ({size_text(better.source.size)}) would find more, since you do not write only English"
        return [Check("embedding model", True, detail, "Run `heed models fetch` to get it.")]
    if not entry.source.fetched:
        return [_not_fetched("embedding model", entry.name, entry.source)]
    heed.embedder.embed(["check"])
    return [Check("embedding model", True, f"{entry.name} loads")]


def _check_cap(heed: Heed) -> list[Check]:
    cap = heed.settings.privacy.monthly_cap_usd
    if cap is None or is_embedded(chosen(heed)):
        return []
    cost = target_of(chosen(heed), heed.settings.model.api_base).cost(Usage(1, 1, 0, 1))
    Spending(heed.home, heed.clock, cap).allow(chosen(heed), cost)
    return [Check("spending", True, f"${spent_this_month(heed):.2f} of ${cap:.2f} this month")]


def _not_fetched(role: str, name: str, source: Repository) -> Check:
    # Not a fault: it is what a fresh installation looks like.
    detail = f"{name} ({size_text(source.size)}) will be downloaded on first use"
    return Check(role, True, detail, "Run `heed models fetch` to do it now.")


def _embedded_in_use(heed: Heed) -> str | None:
    if is_embedded(chosen(heed)):
        return chosen(heed)
    kept_local = heed.settings.privacy.learn_locally and not target_of(chosen(heed), heed.settings.model.api_base).local
    return DEFAULT if kept_local else None


def _short_name(entry: LocalEntry) -> str:
    return entry.name.removeprefix("local/")


def _download(entry: LocalEntry) -> str:
    """With the base of heed's own small model, where that comes with it."""
    entries = [entry, *(adapter_for("auto", [entry]) or ())[:1]]
    size = sum(each.source.size for each in entries if isinstance(each.source, Repository))
    return size_text(size) if size else ""
