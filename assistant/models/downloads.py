"""Fetches model files from a Hugging Face hub: announced, resumable, verified, and once only.

huggingface_hub speaks to the hub. Its `hf_hub_download` neither resumes after a restart nor checks a checksum, so the
part file is kept here.
"""

import hashlib
import io
import logging
import os
import re
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import filelock

from assistant.config.paths import model_cache
from assistant.domain.errors import ModelError
from assistant.domain.text import size_text
from assistant.models.protocols import Progress

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

_REFUSALS = (401, 403, 404, 410, 451)


class DownloadRefusedError(ModelError):
    """The hub answered, and will not give the file."""


@dataclass(frozen=True)
class _Remote:
    url: str
    size: int
    digest: str  # SHA-256 for a large file, git's SHA-1 for a small one


@contextmanager
def exclusively(name: str, label: str, progress: Progress) -> Iterator[None]:
    """Hold the named lock in the model cache, so that two processes never fetch or convert the same thing."""
    lock = filelock.FileLock(model_cache() / "locks" / f"{name}.lock")
    while True:
        try:
            lock.acquire(timeout=0.5)
            break
        except filelock.Timeout:
            progress(f"Waiting for another heed that is fetching {label}", 0, 0)
    try:
        yield
    finally:
        lock.release()


def download(repo: str, revision: str, files: Sequence[str], folder: Path, label: str, progress: Progress) -> None:
    """The network is used only for the files that the folder lacks."""
    import httpx2
    import huggingface_hub as hub
    from huggingface_hub import constants, errors

    constants.HF_HUB_DISABLE_TELEMETRY = constants.HF_HUB_DISABLE_XET = True
    constants.HF_HUB_DISABLE_PROGRESS_BARS = True
    logging.getLogger("huggingface_hub").setLevel(logging.CRITICAL)  # it writes to the terminal
    hub.close_session()  # a new one reads the proxy settings
    try:
        hub.get_session()
    except (ImportError, ValueError, httpx2.InvalidURL) as error:
        raise ModelError(
            f"{label} could not be downloaded through the proxy in ALL_PROXY or HTTPS_PROXY. "
            "Give it as http://, https:// or socks5://, or unset it."
        ) from error
    try:
        with exclusively(folder.name, label, progress):
            missing = [name for name in files if not (folder / name).exists()]
            _fetch_all({folder / name: _describe(repo, revision, name, label) for name in missing}, label, progress)
    except errors.OfflineModeIsEnabled as error:
        raise ModelError(f"{label} is not on the disk, and HF_HUB_OFFLINE forbids downloading it.") from error
    except (httpx2.HTTPError, httpx2.InvalidURL) as error:
        raise ModelError(
            f"{label} could not be downloaded from {repo} ({type(error).__name__}). "
            "Check the connection and run `heed models fetch`, which goes on from where it stopped."
        ) from error
    except OSError as error:
        raise ModelError(f"{label} could not be saved in {folder}: {error.strerror or error}.") from error


def _describe(repo: str, revision: str, name: str, label: str) -> _Remote:
    import huggingface_hub as hub
    from huggingface_hub import errors

    endpoint = os.environ.get("HF_ENDPOINT", "https://huggingface.co").rstrip("/")
    url = hub.hf_hub_url(repo, name, revision=revision, endpoint=endpoint)
    try:
        found = hub.get_hf_file_metadata(url, token=False, timeout=60, endpoint=endpoint)
    except errors.HfHubHTTPError as error:
        if (status := error.response.status_code) in _REFUSALS:
            raise DownloadRefusedError(f"The download of {label} was refused (HTTP {status}).") from error
        raise
    digest = re.search("[0-9a-f]{64}|[0-9a-f]{40}", found.etag or "")
    if not digest or found.size is None:
        raise ModelError(f"The hub gave no checksum for {label}, so it was not downloaded. Check HF_ENDPOINT.")
    return _Remote(url, found.size, digest.group())


class _Part(io.FileIO):
    def __init__(self, path: Path, grown: Callable[[int], None]) -> None:
        super().__init__(path, "ab")
        self._grown = grown

    def write(self, chunk: "ReadableBuffer", /) -> int:
        rest = memoryview(chunk)
        while rest:  # a disk that fills takes a part of it, and complains only of the next write
            rest = rest[super().write(rest) :]
        self._grown(self.tell())
        return memoryview(chunk).nbytes


def _fetch_all(missing: dict[Path, _Remote], label: str, progress: Progress) -> None:
    from huggingface_hub.file_download import http_get

    total = sum(remote.size for remote in missing.values())
    what = f"Downloading {label} ({size_text(total)})"
    done = 0
    for target, remote in missing.items():
        target.parent.mkdir(parents=True, exist_ok=True)
        # Named by digest, so that the parts of two versions of a file are never joined.
        part = target.with_name(f"{target.name}.{remote.digest[:12]}.part")
        with _Part(part, lambda have: progress(what, done + have, total)) as file:  # noqa: B023 (used at once)
            progress(what, done + (have := file.tell()), total)
            if shutil.disk_usage(part).free < remote.size - have:
                raise ModelError(
                    f"{label} needs {size_text(remote.size)} free in {model_cache()}. Make room and retry."
                )
            if have < remote.size:
                plain = {"Accept-Encoding": "identity"}  # sizes and ranges must count the file's own bytes
                http_get(remote.url, file, resume_size=have, headers=plain, expected_size=remote.size)
        if _digest(part, remote) != remote.digest:
            part.unlink()
            raise ModelError(f"The download of {label} arrived damaged and was removed. Run `heed models fetch`.")
        part.replace(target)
        done += remote.size


def _digest(path: Path, remote: _Remote) -> str:
    start = hashlib.sha256() if len(remote.digest) == 64 else hashlib.sha1(b"blob %d\0" % remote.size)
    with path.open("rb") as file:
        return hashlib.file_digest(file, lambda: start).hexdigest()
