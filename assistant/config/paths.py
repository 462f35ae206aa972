"""Where heed keeps things. Everything personal is under one home, so that forgetting can reach it."""

import os
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from assistant.domain.errors import InputError

_PACKAGE = Path(__file__).resolve().parent.parent


@dataclass(frozen=True)
class Home:
    root: Path
    settings_file: Path

    @classmethod
    def at(cls, root: Path) -> "Home":
        return cls(root, root / "settings.toml")

    @classmethod
    def locate(cls) -> "Home":
        if chosen := os.environ.get("HEED_HOME"):
            return cls.at(Path(chosen).expanduser().absolute())
        return cls(
            platformdirs.user_data_path("heed", appauthor=False),
            platformdirs.user_config_path("heed", appauthor=False) / "settings.toml",
        )

    @property
    def database(self) -> Path:
        return self.root / "heed.db"

    @property
    def backups(self) -> Path:
        return self.root / "backups"

    @property
    def servers_file(self) -> Path:
        return self.settings_file.with_name("mcp.json")

    def protect(self, path: Path) -> None:
        """Refuse to write an export over one of heed's own files."""
        target, journals = path.resolve(), (Path(f"{self.database}-{part}") for part in ("wal", "shm"))
        own = [each.resolve() for each in (self.database, *journals, self.settings_file, self.servers_file)]
        if target in own or target.parent == self.backups.resolve():
            raise InputError(f"{path} is one of heed's own files. Name another.")

    def folder(self, name: str) -> Path:
        """A folder in the home, made on first use and open to its owner alone."""
        self.root.mkdir(mode=0o700, parents=True, exist_ok=True)
        path = self.root / name
        path.mkdir(mode=0o700, exist_ok=True)
        return path


def model_cache() -> Path:
    """Model files, which hold nothing personal and are shared by all homes."""
    return platformdirs.user_cache_path("heed", appauthor=False)


def bundled(name: str) -> Path:
    """`assets` or `tasks`: inside the package when installed from a wheel, beside it in a checkout."""
    installed = _PACKAGE / "_bundled" / name
    return installed if installed.is_dir() else _PACKAGE.parent / name
