"""The model process: llama.cpp's server on loopback, for as long as some heed is using it."""

import ctypes
import json
import os
import re
import secrets
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

import filelock

from assistant.models.local.rendezvous import Address, Launch, Rendezvous

_WATCH_SECONDS = 0.2
_CHECKPOINTS = 16  # a recurrent model, such as Qwen3.5, can step back only to one of these
_CPU_BATCH = 64  # a cancelled call stops at the end of a batch
_LISTENING = re.compile(rb"listening on (http://127\.0\.0\.1:\d+)")
_PR_SET_PDEATHSIG = 1


class _BuiltIn:
    def __init__(self, launch: Launch, key: str) -> None:
        self._launch = launch
        self._key = key

    def listen(self) -> str:
        import xllamacpp

        self._server = xllamacpp.Server(self._parameters())
        return str(self._server.listening_address)

    def wait(self) -> None:
        threading.Event().wait()

    def stop(self) -> None:
        """It has no way to be closed, and ends with this process."""

    def _parameters(self) -> Any:
        import xllamacpp

        launch, params = self._launch, xllamacpp.CommonParams()
        params.model.path = launch.model
        if launch.adapter:
            params.lora_adapters = [xllamacpp.CommonAdapterLoraInfo(launch.adapter, 1.0)]
        params.hostnames = ["127.0.0.1"]
        params.api_keys = [self._key]
        params.ui = params.endpoint_slots = params.warmup = False
        params.n_threads_http = 4
        params.verbosity = 2  # warnings and errors
        # All slots draw on one pool of tokens, which heed shares out itself (slots.py).
        params.n_ctx = launch.context_tokens
        params.n_parallel = launch.slots
        params.kv_unified = True
        params.cache_ram_mib = 0
        params.cache_idle_slots = False
        params.n_ctx_checkpoints = _CHECKPOINTS
        params.slot_save_path = launch.prefixes + os.sep
        params.enable_reasoning = 0
        if all(device["name"] in ("CPU", "BLAS") for device in xllamacpp.get_device_info()):
            params.n_gpu_layers = 0  # otherwise llama.cpp puts as many layers on the GPU as fit
            params.fit_params = False
            params.flash_attn_type = xllamacpp.llama_flash_attn_type.LLAMA_FLASH_ATTN_TYPE_ENABLED
            params.n_batch = params.n_ubatch = _CPU_BATCH
        if launch.threads:
            params.cpuparams.n_threads = params.cpuparams_batch.n_threads = launch.threads
        return params


class _Named:
    """The user's own llama-server, set up as the built-in one is."""

    def __init__(self, program: str, launch: Launch, key: str) -> None:
        # Its own variables could open it to the network, or make it log prompts.
        environment = {name: value for name, value in os.environ.items() if not name.startswith("LLAMA_")}
        self._child = subprocess.Popen(
            [program, *self._arguments(program, launch)],
            env=environment | {"LLAMA_API_KEY": key},  # every user of the machine can read a command line
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            preexec_fn=_end_with_parent if sys.platform == "linux" else None,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        self._lines = iter(self._child.stdout or ())

    def listen(self) -> str:
        for line in self._lines:
            os.write(2, line)
            if found := _LISTENING.search(line):
                return found[1].decode()
        raise SystemExit("The program ended without listening.")

    def wait(self) -> None:
        for _ in self._lines:  # it would stall on a full pipe
            pass

    def stop(self) -> None:
        self._child.kill()

    @staticmethod
    def _arguments(program: str, launch: Launch) -> list[str]:
        fixed = (
            "--host 127.0.0.1 --port 0 --no-webui --no-slots --no-warmup --offline --threads-http 4 --jinja "
            f"--ctx-size {launch.context_tokens} --parallel {launch.slots} --kv-unified --cache-ram 0 "
            f"--no-cache-idle-slots --ctx-checkpoints {_CHECKPOINTS} --reasoning off"
        )
        devices = subprocess.run([program, "--list-devices"], capture_output=True, check=False).stdout
        if not re.search(rb"^\s+(?!BLAS|CPU)\w+: ", devices, re.MULTILINE):
            fixed += f" --fit off --flash-attn on --batch-size {_CPU_BATCH} --ubatch-size {_CPU_BATCH}"
        if launch.threads:
            fixed += f" --threads {launch.threads}"
        adapter = ["--lora", launch.adapter] if launch.adapter else []
        return ["--model", launch.model, *adapter, "--slot-save-path", launch.prefixes, *fixed.split()]


def _end_with_parent() -> None:
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


def _leave_when_unwanted(place: Rendezvous, name: str, announced: threading.Event, server: _BuiltIn | _Named) -> None:
    with suppress(OSError):  # the home is gone
        while place.has_users() and (not announced.is_set() or place.names(name)):
            time.sleep(_WATCH_SECONDS)
    with suppress(OSError):
        if place.names(name):
            place.withdraw()
    server.stop()
    os._exit(0)


def main() -> None:
    place, launch = Rendezvous(Path(sys.argv[1])), Launch(**json.loads(sys.argv[2]))
    name, key, announced = secrets.token_hex(8), secrets.token_urlsafe(32), threading.Event()
    server = _Named(launch.program, launch, key) if launch.program else _BuiltIn(launch, key)
    threading.Thread(target=_leave_when_unwanted, args=(place, name, announced, server), daemon=True).start()
    with filelock.FileLock(place.life_lock(name)):
        url = server.listen()
        # The log is for failures to start. From here on an error could quote a prompt.
        silence = os.open(os.devnull, os.O_WRONLY)
        os.dup2(silence, 1)
        os.dup2(silence, 2)
        place.announce(Address(name, url, key, os.getpid()))
        announced.set()
        server.wait()


if __name__ == "__main__":
    main()
