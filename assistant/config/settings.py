"""The settings file: TOML, validated, and rewritten with the user's comments kept."""

import os
import tomllib
from datetime import time
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from assistant.config.textfile import read_text, replacing
from assistant.domain.errors import InputError
from assistant.domain.mechanisms import MAX_ATTEMPTS

Strategy = Literal["native", "guided"]


class _Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class ModelSettings(_Section):
    name: str | None = None  # None until the first run has chosen
    api_base: str | None = None
    strategy: Literal["auto", Strategy] = "auto"
    checked: dict[str, Strategy] = {}  # what auto means for a model, where `heed models check` has found out
    embedding: str = "auto"
    adapter: str = "auto"  # heed's own small model: auto, off, or a folder
    threads: int | None = Field(default=None, ge=1)
    llama_server: str | None = None  # a program that runs local models in place of the built-in runtime
    timeout_seconds: float = Field(default=120, gt=0)

    def calls_tools(self, capable: bool) -> bool:
        strategy = self.checked.get(self.name or "local") if self.strategy == "auto" else self.strategy
        return capable if strategy is None else strategy == "native"


class MemorySettings(_Section):
    rerank: bool = True
    capacity: int = Field(default=200_000, ge=1)
    recall_tokens: int = Field(default=240, ge=20)


class LessonSettings(_Section):
    enabled: bool = True
    advice: Literal["auto", "on", "off"] = "auto"  # lessons in words; auto is on for a model that calls tools itself
    scale: Literal["off", "parallel", "sequential", "agreement"] = "off"
    k: int = Field(default=3, ge=2, le=MAX_ATTEMPTS)


class PrivacySettings(_Section):
    learn_locally: bool = False
    monthly_cap_usd: float | None = Field(default=None, ge=0)


class DaySettings(_Section):
    brief_at: time | None = None  # when the morning brief is sent as a notification


class AppSettings(_Section):
    theme: str = "heed-dark"
    keys: dict[str, str] = {}


class Settings(_Section):
    model: ModelSettings = ModelSettings()
    memory: MemorySettings = MemorySettings()
    lessons: LessonSettings = LessonSettings()
    privacy: PrivacySettings = PrivacySettings()
    day: DaySettings = DaySettings()
    app: AppSettings = AppSettings()


_MODEL_VARIABLES = {
    "name": "HEED_MODEL",
    "api_base": "HEED_API_BASE",
    "llama_server": "HEED_LLAMA_SERVER",
    "adapter": "HEED_ADAPTER",
}


def load_settings(path: Path) -> Settings:
    """The file's settings, with the environment's laid over them."""
    data = _parse(_read(path), path)
    overrides = {key: os.environ.get(name) for key, name in _MODEL_VARIABLES.items()}
    if isinstance(section := data.setdefault("model", {}), dict):
        if overrides["name"] and overrides["name"] != section.get("name"):
            section.pop("api_base", None)  # it belongs to the model that the file names
        section.update({key: value for key, value in overrides.items() if value})
    return _validate(data, path)


def save_setting(path: Path, section: str, key: str, value: object) -> None:
    """Set one value, or with None remove it."""
    import tomlkit

    text = _read(path)
    _parse(text, path)
    document = tomlkit.parse(text)
    table = document.setdefault(section, tomlkit.table())
    if value is None:
        table.pop(key, None)
    else:
        table[key] = value
    _validate(document.unwrap(), path)
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with replacing(path) as file:
        file.write(tomlkit.dumps(document))


def _read(path: Path) -> str:
    return read_text(path) if path.exists() else ""


def _parse(text: str, path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{path} is not valid TOML: {error}.") from error


def _validate(data: dict[str, Any], path: Path) -> Settings:
    try:
        return Settings.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        problem = "is not a setting" if first["type"] == "extra_forbidden" else f"is wrong. {first['msg']}"
        raise InputError(f"{path}: {'.'.join(map(str, first['loc']))} {problem}.") from error
