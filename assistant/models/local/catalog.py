"""The chat models that heed can fetch and run by itself."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from assistant.config.paths import model_cache
from assistant.domain.errors import InputError, ModelError
from assistant.models.protocols import Progress
from assistant.models.repository import Repository

DEFAULT = "local"  # the first of PREFERRED that can be had
_LARGE_BYTES = 2_000_000_000  # about 4B parameters, quantised


@dataclass(frozen=True)
class ChatML:
    """What a model wants beside the plain ChatML turns."""

    system: str = ""  # opens the system turn
    assistant: str = ""  # opens each of its own turns


@dataclass(frozen=True)
class LocalEntry:
    name: str
    summary: str
    source: Repository | Path
    quantisation: str | None = None  # set when the source is safetensors, to be converted
    tool_calls: bool = False
    large: bool = False
    chatml: ChatML | None = None  # set when heed writes the prompt itself, without asking the server
    recurrent: bool = False  # it cannot step back to just any token; others are found out on first use
    context_tokens: int = 8192
    slots: int = 4
    adapter: Path | None = None  # a LoRA adapter, with which it reads cues and no chat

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
    source = Repository(f"HuggingFaceTB/SmolLM2-{size}-Instruct", revision, files, download)
    name = f"local/smollm2-{size.lower()}"
    return LocalEntry(name, summary, source, quantisation, chatml=ChatML(), context_tokens=12288, slots=16)


CATALOG = (
    LocalEntry(
        "local/qwen3.5-4b",
        "calls tools by itself; many languages",
        Repository(
            "unsloth/Qwen3.5-4B-GGUF",
            "e87f176479d0855a907a41277aca2f8ee7a09523",
            ("Qwen3.5-4B-Q4_K_M.gguf",),
            2_700_000_000,
        ),
        tool_calls=True,
        large=True,
        recurrent=True,
        context_tokens=16384,
    ),
    LocalEntry(
        "local/smollm3-3b",
        "six European languages; usable on two cores",
        Repository(
            "HuggingFaceTB/SmolLM3-3B",
            "fcdab600285a1a9288ed2b08a38e2499bb9cca79",
            (
                "config.json",
                "tokenizer.json",
                "chat_template.jinja",
                "model-00001-of-00002.safetensors",
                "model-00002-of-00002.safetensors",
            ),
            6_170_000_000,
        ),
        "Q4_0",
        # Its own template prints today's date, which would spoil every saved prefix.
        chatml=ChatML(
            system="## Metadata\n\nReasoning Mode: /no_think\n\n## Custom Instructions\n\n",
            assistant="<think>\n\n</think>\n",
        ),
        context_tokens=16384,
        slots=16,
    ),
    _smollm2(
        "1.7B", "English; gets most requests wrong", "31b70e2e869a7173562077fd711b654946d38674", 3_425_000_000, "Q4_0"
    ),
    _smollm2("360M", "for quick tests", "a10cc1512eabd3dde888204e902eca88bddb4951", 726_000_000, "Q8_0"),
    _smollm2("135M", "for quick tests", "12fd25f77366fa6b3b4b768ec3050bf629380bac", 271_000_000, "Q8_0"),
)
PREFERRED = CATALOG[:2]
OUTGROWN = CATALOG[2]  # it was once the fallback, and whoever has it is spared a download that they did not ask for


def is_embedded(name: str) -> bool:
    """Whether heed runs this model itself. Other names, such as `openai/model.gguf`, are litellm's."""
    if name == DEFAULT or name.startswith("local/"):
        return True
    served = name.startswith(("openai/", "hosted_vllm/", "lm_studio/", "llamafile/", "ollama/", "ollama_chat/"))
    return name.lower().endswith(".gguf") and not served


def candidates(name: str) -> tuple[LocalEntry, ...]:
    """What the name may stand for, best first. Once one is on the disk, it is the only one."""
    if name == DEFAULT:
        return next(((entry,) for entry in (*PREFERRED, OUTGROWN) if entry.fetched), PREFERRED)
    if name.lower().endswith(".gguf"):
        path = Path(name).expanduser().absolute()
        large = path.is_file() and path.stat().st_size >= _LARGE_BYTES
        return (LocalEntry(name, "your own file", path, tool_calls=large and _knows_tools(path), large=large),)
    if found := tuple(entry for entry in CATALOG if entry.name == name.lower()):
        return found
    raise InputError(f"There is no local model {name!r}. Choose from: {', '.join(entry.name for entry in CATALOG)}.")


def _knows_tools(path: Path) -> bool:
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
