"""Which build of llama.cpp runs a local model: the one that came with heed, or a `llama-server` that the user names."""

import shutil
import subprocess
import sys
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from assistant.domain.errors import InputError

_CPU_INFO = Path("/proc/cpuinfo")
_UNUSED_FLAGS = {"avx512_vnni": "AVX-512", "avx_vnni": "AVX-VNNI", "amx_int8": "AMX"}  # the wheel stops at AVX2
_GPU_TOOLS = {"nvidia-smi": "CUDA", "rocm-smi": "ROCm"}
_SEES_A_GPU = "import xllamacpp as x; print(any(d['name'] not in ('CPU', 'BLAS') for d in x.get_device_info()))"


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


def advice() -> str:
    """How to use what this machine has and the built-in runtime leaves idle, or nothing."""
    if _uses_a_gpu():
        return ""
    if kind := next((kind for tool, kind in _GPU_TOOLS.items() if shutil.which(tool)), None):
        return (
            f"This machine seems to have a GPU that the model does not use. Install xllamacpp's {kind} wheel, "
            f"or name a llama-server built for {kind} in model.llama_server."
        )
    with suppress(OSError):
        flags = set(_CPU_INFO.read_text(encoding="utf-8").split())
        if unused := [name for flag, name in _UNUSED_FLAGS.items() if flag in flags]:
            return (
                f"This processor has {unused[0]}, which the built-in runtime does not use. A llama-server built for "
                "it reads prompts faster: name one in model.llama_server."
            )
    return ""


def _uses_a_gpu() -> bool:
    """Asked in another process, since loading the runtime can abort one, and writes to the terminal."""
    return b"True" in subprocess.run([sys.executable, "-P", "-c", _SEES_A_GPU], capture_output=True, check=False).stdout
