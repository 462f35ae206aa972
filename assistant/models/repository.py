"""Where a model's files come from and where they are kept."""

from dataclasses import dataclass
from pathlib import Path

from assistant.config.paths import model_cache
from assistant.models.protocols import Progress


@dataclass(frozen=True)
class Repository:
    repo: str
    revision: str
    files: tuple[str, ...]
    size: int  # bytes, rounded: for telling the user before anything is asked of the hub

    @property
    def folder(self) -> Path:
        return model_cache() / "models" / self.repo.replace("/", "--")

    @property
    def fetched(self) -> bool:
        return all((self.folder / name).exists() for name in self.files)

    def fetch(self, label: str, progress: Progress) -> Path:
        """The folder with the files in it. Once they are there, no HTTP library is even imported."""
        if self.fetched:
            return self.folder
        from assistant.models.downloads import download

        download(self.repo, self.revision, self.files, self.folder, label, progress)
        return self.folder
