"""The model process: llama.cpp's server on loopback, for as long as some heed is using it."""

import json
import os
import secrets
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

import filelock

from assistant.models.local.rendezvous import Address, Launch, Rendezvous

_WATCH_SECONDS = 0.2


def _parameters(launch: Launch, key: str) -> Any:
    import xllamacpp

    params = xllamacpp.CommonParams()
    params.model.path = launch.model
    params.hostnames = ["127.0.0.1"]
    params.api_keys = [key]
    params.ui = params.endpoint_slots = params.warmup = False
    params.n_threads_http = 4
    params.verbosity = 2  # warnings and errors
    # All slots draw on one pool of tokens, which heed shares out itself (slots.py).
    params.n_ctx = launch.context_tokens
    params.n_parallel = launch.slots
    params.kv_unified = True
    params.cache_ram_mib = 0
    params.cache_idle_slots = False
    params.n_ctx_checkpoints = 4
    params.slot_save_path = launch.prefixes + os.sep
    params.enable_reasoning = 0
    if all(device["name"] in ("CPU", "BLAS") for device in xllamacpp.get_device_info()):
        params.n_gpu_layers = 0  # otherwise llama.cpp puts as many layers on the GPU as fit
        params.fit_params = False
        params.flash_attn_type = xllamacpp.llama_flash_attn_type.LLAMA_FLASH_ATTN_TYPE_ENABLED
        params.n_batch = params.n_ubatch = 64  # a cancelled call stops at the end of a batch
    if launch.threads:
        params.cpuparams.n_threads = params.cpuparams_batch.n_threads = launch.threads
    return params


def _leave_when_unwanted(place: Rendezvous, name: str, announced: threading.Event) -> None:
    with suppress(OSError):  # the home is gone
        while place.has_users() and (not announced.is_set() or place.names(name)):
            time.sleep(_WATCH_SECONDS)
    with suppress(OSError):
        if place.names(name):
            place.withdraw()
    os._exit(0)  # the server has no way to be closed


def main() -> None:
    place, launch = Rendezvous(Path(sys.argv[1])), Launch(**json.loads(sys.argv[2]))
    name, key, announced = secrets.token_hex(8), secrets.token_urlsafe(32), threading.Event()
    threading.Thread(target=_leave_when_unwanted, args=(place, name, announced), daemon=True).start()
    with filelock.FileLock(place.life_lock(name)):
        import xllamacpp

        server = xllamacpp.Server(_parameters(launch, key))
        # The log is for failures to start. From here on an error could quote a prompt.
        silence = os.open(os.devnull, os.O_WRONLY)
        os.dup2(silence, 1)
        os.dup2(silence, 2)
        place.announce(Address(name, server.listening_address, key, os.getpid()))
        announced.set()
        threading.Event().wait()


if __name__ == "__main__":
    main()
