"""Fetches model files from a Hugging Face hub: announced, resumable, verified, and once only."""

import hashlib
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import filelock
import httpx

from assistant.config.paths import model_cache
from assistant.domain.errors import ModelError
from assistant.models.protocols import Progress
from assistant.models.source import Source, size_text

ATTEMPTS = 3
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


def download(source: Source, label: str, progress: Progress) -> Path:
    """The folder that holds the source's files. The network is used only for those that are missing."""
    hub = os.environ.get("HF_ENDPOINT", "https://huggingface.co").rstrip("/")
    headers = {"Accept-Encoding": "identity"}  # sizes and ranges must count the file's own bytes
    try:
        with exclusively(source.folder.name, label, progress), httpx.Client(headers=headers, timeout=60) as client:
            missing = {
                source.folder / name: _describe(client, f"{hub}/{source.repo}/resolve/{source.revision}/{name}", label)
                for name in source.files
                if not (source.folder / name).exists()
            }
            _fetch_all(client, missing, label, progress)
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise ModelError(
            f"{label} could not be downloaded from {source.repo} ({type(error).__name__}). "
            "Check the connection and run `heed models fetch`, which goes on from where it stopped."
        ) from error
    except OSError as error:
        raise ModelError(f"{label} could not be saved in {source.folder}: {error.strerror or error}.") from error
    return source.folder


def _describe(client: httpx.Client, url: str, label: str) -> _Remote:
    response = client.head(url)
    # A large file's redirect carries its digest; the storage that it points to does not.
    if response.is_redirect and "x-linked-size" not in response.headers:
        response = client.head(url, follow_redirects=True)
    if response.status_code in _REFUSALS:
        raise DownloadRefusedError(f"The download of {label} was refused (HTTP {response.status_code}).")
    if response.is_error:
        response.raise_for_status()
    headers = response.headers
    digest = re.search("[0-9a-f]{64}|[0-9a-f]{40}", headers.get("x-linked-etag", headers.get("etag", "")))
    size = headers.get("x-linked-size", headers.get("content-length", ""))
    if not digest or not size.isdigit():
        raise ModelError(f"The hub gave no checksum for {label}, so it was not downloaded. Check HF_ENDPOINT.")
    return _Remote(url, int(size), digest.group())


def _fetch_all(client: httpx.Client, missing: dict[Path, _Remote], label: str, progress: Progress) -> None:
    total = sum(remote.size for remote in missing.values())
    what = f"Downloading {label} ({size_text(total)})"
    done = 0
    for target, remote in missing.items():
        target.parent.mkdir(parents=True, exist_ok=True)
        # Named by digest, so that the parts of two versions of a file are never joined.
        part = target.with_name(f"{target.name}.{remote.digest[:12]}.part")
        part.touch()
        progress(what, done + part.stat().st_size, total)
        if shutil.disk_usage(part).free < remote.size - part.stat().st_size:
            raise ModelError(f"{label} needs {size_text(remote.size)} free in {model_cache()}. Make room and retry.")
        for have in _fetch(client, remote, part):
            progress(what, done + have, total)
        if _digest(part, remote) != remote.digest:
            part.unlink()
            raise ModelError(f"The download of {label} arrived damaged and was removed. Run `heed models fetch`.")
        part.replace(target)
        done += remote.size


def _fetch(client: httpx.Client, remote: _Remote, part: Path) -> Iterator[int]:
    """Complete the part, and yield its size as it grows."""
    for attempt in range(1, ATTEMPTS + 1):
        have = part.stat().st_size
        if have >= remote.size:
            return
        wanted = {"Range": f"bytes={have}-"} if have else {}
        try:
            with client.stream("GET", remote.url, headers=wanted, follow_redirects=True) as response:
                response.raise_for_status()
                with part.open("ab" if response.status_code == httpx.codes.PARTIAL_CONTENT else "wb") as file:
                    for chunk in response.iter_bytes():
                        file.write(chunk)
                        yield file.tell()
        except httpx.TransportError:
            if attempt == ATTEMPTS:
                raise


def _digest(path: Path, remote: _Remote) -> str:
    start = hashlib.sha256() if len(remote.digest) == 64 else hashlib.sha1(b"blob %d\0" % remote.size)
    with path.open("rb") as file:
        return hashlib.file_digest(file, lambda: start).hexdigest()
