"""The sentences that code, not the model, says to the user."""

import tomllib
from functools import cache

from assistant.config.paths import bundled


@cache
def _phrases() -> dict[str, dict[str, str]]:
    return tomllib.loads((bundled("assets") / "lexicons" / "phrases.toml").read_text(encoding="utf-8"))


def phrase(language: str, key: str, **values: object) -> str:
    wordings = _phrases()[key]
    return wordings.get(language, wordings["en"]).format(**values)
