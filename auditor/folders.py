"""Where audits keep their files: under the home, where forgetting reaches them."""

from pathlib import Path

from assistant.config.paths import Home


def audits_folder(home: Home, name: str) -> Path:
    path = home.folder("audits") / name
    path.mkdir(mode=0o700, exist_ok=True)
    return path
