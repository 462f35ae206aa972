"""The chat models that heed can fetch and run by itself."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from assistant.config.paths import model_cache
from assistant.domain.errors import InputError, ModelError
from assistant.models.protocols import Progress
from assistant.models.source import Source

DEFAULT = "local"  # the first of PREFERRED that can be had


@dataclass(frozen=True)
class LocalEntry:
    name: str
    summary: str
    source: Source | Path
    quantisation: str | None = None  # set when the source is safetensors, to be converted
    native_tools: bool = False
    chatml: bool = False  # the template is plain ChatML, which heed writes without asking the server
    context_tokens: int = 8192
    slots: int = 4

    @property
    def path(self) -> Path:
        if isinstance(self.source, Path):
            return self.source
        if self.quantisation:
            return model_cache() / "models" / f"{self.name.removeprefix('local/')}-{self.quantisation.lower()}.gguf"
        return self.source.folder / self.source.files[0]

    @property
    def fetched(self) -> bool:
        return self.path.is_file()

    def fetch(self, progress: Progress) -> None:
        if self.fetched:
            return
        if isinstance(self.source, Path):
            raise InputError(f"There is no model file at {self.path}. Choose another with `heed models use`.")
        if self.quantisation is None:
            self.source.fetch(self.name, progress)
            return
        from assistant.models.downloads import exclusively
        from assistant.models.local.convert import convert

        with exclusively(self.path.name, self.name, progress):
            if not self.path.exists():
                folder = self.source.fetch(self.name, progress)
                try:
                    convert(folder, self.path, self.quantisation, self.name, progress)
                except OSError as error:
                    raise ModelError(f"{self.name} could not be saved as {self.path}: {error}.") from error
                shutil.rmtree(folder, ignore_errors=True)


def _smollm2(size: str, summary: str, revision: str, download: int, quantisation: str) -> LocalEntry:
    files = ("config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors")
    source = Source(f"HuggingFaceTB/SmolLM2-{size}-Instruct", revision, files, download)
    name = f"local/smollm2-{size.lower()}"
    return LocalEntry(name, summary, source, quantisation, chatml=True, context_tokens=6144, slots=16)


CATALOG = (
    LocalEntry(
        "local/qwen3.5-4b",
        "calls tools by itself; many languages",
        Source("unsloth/Qwen3.5-4B-GGUF", "main", ("Qwen3.5-4B-Q4_K_M.gguf",), 2_700_000_000),
        native_tools=True,
        context_tokens=16384,
    ),
    _smollm2("1.7B", "English; usable on two cores", "31b70e2e869a7173562077fd711b654946d38674", 3_425_000_000, "Q4_0"),
    _smollm2("360M", "for quick tests", "a10cc1512eabd3dde888204e902eca88bddb4951", 726_000_000, "Q8_0"),
    _smollm2("135M", "for quick tests", "12fd25f77366fa6b3b4b768ec3050bf629380bac", 271_000_000, "Q8_0"),
)
PREFERRED = CATALOG[:2]


def is_embedded(name: str) -> bool:
    """Whether heed runs this model itself. Other names, such as `openai/model.gguf`, are litellm's."""
    if name == DEFAULT or name.startswith("local/"):
        return True
    served = name.startswith(("openai/", "hosted_vllm/", "lm_studio/", "llamafile/", "ollama/", "ollama_chat/"))
    return name.lower().endswith(".gguf") and not served


def candidates(name: str) -> tuple[LocalEntry, ...]:
    """What the name may stand for, best first. Once one is on the disk, it is the only one."""
    if name == DEFAULT:
        return next(((entry,) for entry in PREFERRED if entry.fetched), PREFERRED)
    if name.lower().endswith(".gguf"):
        path = Path(name).expanduser().absolute()
        return (LocalEntry(name, "your own file", path, native_tools=_capable(path)),)
    if found := tuple(entry for entry in CATALOG if entry.name == name.lower()):
        return found
    raise InputError(f"There is no local model {name!r}. Choose from: {', '.join(entry.name for entry in CATALOG)}.")


def _capable(path: Path) -> bool:
    """A model of about 4B parameters or more, whose chat template knows of tools."""
    if not path.is_file() or path.stat().st_size < 2_000_000_000:
        return False
    with path.open("rb") as file:
        template = file.read(24_000_000).partition(b"tokenizer.chat_template")[2]
    return b"tool_call" in template[:30_000]


def obtain(entries: tuple[LocalEntry, ...], progress: Progress) -> LocalEntry:
    """The first of them that can be had, on the disk. One gives way to the next when its download is refused."""
    from assistant.models.downloads import DownloadRefusedError

    *earlier, last = entries
    for entry, following in zip(earlier, entries[1:], strict=True):
        try:
            entry.fetch(progress)
            return entry
        except DownloadRefusedError as refusal:
            progress(f"{refusal} Using {following.name} instead.", 0, 0)
    last.fetch(progress)
    return last
