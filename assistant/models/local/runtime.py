"""Which build of llama.cpp runs a local model: the one that came with heed, or a `llama-server` that the user names."""

import shutil
from importlib.metadata import version
from pathlib import Path

from assistant.domain.errors import InputError


def find_program(setting: str | None) -> str | None:
    """The full path of the named program, or None for heed's own."""
    if not setting:
        return None
    if found := shutil.which(Path(setting).expanduser()):
        return str(Path(found).absolute())
    raise InputError(
        f"There is no program {setting!r} to run the local model. "
        "Correct model.llama_server or HEED_LLAMA_SERVER, or remove it to use the runtime that came with heed."
    )


def build_name(program: str | None) -> str:
    """Changes with the build, since one build cannot be trusted to read the states that another saved."""
    if program is None:
        return version("xllamacpp")
    file = Path(program).stat()
    return f"{program} {file.st_size} {file.st_mtime_ns}"
