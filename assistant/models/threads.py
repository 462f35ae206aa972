"""How many threads a model may use."""

import os

from assistant.domain.errors import InputError


def chosen_threads(setting: int | None = None) -> int | None:
    """The setting, else HEED_THREADS, else None: the runtime then takes one for each physical core."""
    text = os.environ.get("HEED_THREADS", "").strip()
    if setting or not text:
        return setting
    if not text.isdecimal() or int(text) < 1:
        raise InputError(f"HEED_THREADS is {text!r}. Set it to a whole number, 1 or more.")
    return int(text)
