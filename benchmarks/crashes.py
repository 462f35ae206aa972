"""Is anything confirmed ever lost, or done twice? `uv run python -m benchmarks.crashes`; it exits 1 if so.

A child process remembers, imports, acts, forgets and backs up in a loop, and is killed at a random moment. The next
child starts again at the step that was not confirmed. Then several processes write to one new store at once.
No model is involved: memories are stored verbatim, with a hashing embedder.
"""

import argparse
import json
import multiprocessing
import random
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import count
from multiprocessing.connection import Connection
from pathlib import Path

from assistant.config.paths import Home
from assistant.domain.calls import Call
from assistant.domain.clock import SetClock
from assistant.service import backups, forget, learn
from assistant.service.core import Heed
from assistant.service.imports.run import Options, import_file
from assistant.store.connection import connect, is_sound
from benchmarks.import_scale import HashingEmbedder
from benchmarks.support import START

_STEPS = ("remember", "import", "act", "remember", "act", "forget", "remember", "import", "act", "back up")
_LINES = 5  # in each imported file
_PROCESSES = multiprocessing.get_context("fork")  # a fresh interpreter would spend its life on imports


def _open(folder: Path) -> Heed:
    return Heed(Home.at(folder / "home"), SetClock(START), embedder=HashingEmbedder(), outside_tools=())


def _word(number: int) -> str:
    return "zq" + "".join(chr(ord("k") + int(digit)) for digit in f"{number:06}")


def _step(heed: Heed, number: int) -> None:
    match _STEPS[number % len(_STEPS)]:
        case "remember":
            learn.remember(heed, f"Kept {_word(number)}", verbatim=True)
        case "import":
            file = heed.home.root.parent / f"{number}.jsonl"
            file.write_text("\n".join(json.dumps({"text": f"Line {n} of {_word(number)}"}) for n in range(_LINES)))
            import_file(heed, file, Options(verbatim=True))
        case "act":
            with heed.store.write():
                chat = heed.transcript.start_conversation(key=str(number))
                asked = heed.transcript.messages(chat) or [heed.transcript.add(chat, "user", "Remind me", START)]
            call = Call("reminder_create", {"text": _word(number), "due": "2030-01-01T09:00"})
            if heed.toolbox.run(call, message_id=asked[0].id).status != "done":
                raise RuntimeError(f"step {number} failed")
        case "forget":
            found = heed.memories.listing(matching=_word(number - 2))
            forget.erase(heed, forget.plan_memories(heed, [memory.id for memory in found]))
        case "back up":
            backups.make(heed)


def _work(folder: Path, first: int, confirm: Connection) -> None:
    with _open(folder) as heed:
        heed.toolbox.specs()
        confirm.send(first)
        for number in count(first):
            _step(heed, number)
            confirm.send(number + 1)


def _problems(folder: Path, confirmed: int) -> Iterator[str]:
    with _open(folder) as heed:
        db = heed.store.db
        if db.pragma("integrity_check") != "ok" or db.execute("PRAGMA foreign_key_check").fetchall():
            yield "the database is damaged"
        held = Counter(memory.text.split()[-1] for memory in heed.memories.listing())
        held.update(text for (text,) in db.execute("SELECT text FROM reminders"))
    for backup in backups.listing(heed):
        with closing(connect(backup.path, read_only=True)) as copy:
            if not is_sound(copy):
                yield f"{backup.path.name} is damaged"
    on_disk = b"".join(path.read_bytes() for path in heed.home.root.rglob("*") if path.is_file())
    for number in range(confirmed):
        step, found = _STEPS[number % len(_STEPS)], held[_word(number)]
        if _STEPS[(number + 2) % len(_STEPS)] == "forget":
            if number + 2 < confirmed and _word(number).encode() in on_disk:
                yield f"step {number} was forgotten and is still on disk"
            elif number + 2 > confirmed and not found:
                yield f"step {number} was lost"
        elif step == "remember" and not found:  # asked again after a kill, it may rightly be there twice
            yield f"step {number} was lost"
        elif step in ("import", "act") and found != (_LINES if step == "import" else 1):
            yield f"step {number} ({step}) is there {found} times"


def kills(folder: Path, times: int) -> dict[str, object]:
    chance, confirmed, problems = random.Random(0), 0, set[str]()
    warm = folder / "warm"
    with _open(warm) as heed:  # loads what the steps import, once for all the children
        for number in range(len(_STEPS)):
            _step(heed, number)
    interrupted: Counter[str] = Counter()
    took = dict.fromkeys(_STEPS, 0.01)  # seconds, when each step last ran to its end
    for _ in range(times):
        reader, writer = _PROCESSES.Pipe(duplex=False)
        child = _PROCESSES.Process(target=_work, args=(folder, confirmed, writer))
        child.start()
        writer.close()
        with suppress(EOFError), reader:
            confirmed = reader.recv()
            for _ in range(chance.randrange(4)):
                started, step = time.perf_counter(), _STEPS[confirmed % len(_STEPS)]
                confirmed = reader.recv()
                took[step] = time.perf_counter() - started
            time.sleep(chance.uniform(0, took[_STEPS[confirmed % len(_STEPS)]]))
            child.kill()
            while True:
                confirmed = reader.recv()
        child.join()
        if child.exitcode != -9:
            problems.add(f"step {confirmed} failed by itself")
        interrupted[_STEPS[confirmed % len(_STEPS)]] += 1
        problems.update(_problems(folder, confirmed))
    return {"kills": times, "during": dict(interrupted), "confirmed": confirmed, "problems": sorted(problems)}


def _write(folder: Path, writer: int, memories: int) -> None:
    with _open(folder) as heed:
        for number in range(memories):
            learn.remember(heed, f"Writer {writer} says {_word(number)}", verbatim=True)


def writers(folder: Path, processes: int, memories: int) -> dict[str, object]:
    children = [_PROCESSES.Process(target=_write, args=(folder, writer, memories)) for writer in range(processes)]
    for child in children:
        child.start()
    for child in children:
        child.join()
    with _open(folder) as heed:
        texts = [memory.text for memory in heed.memories.listing()]
    problems = [f"writer {number} failed" for number, child in enumerate(children) if child.exitcode]
    if not len(texts) == len(set(texts)) == processes * memories:
        problems.append("not each memory is there once")
    return {"writers": processes, "each": memories, "stored": len(texts), "problems": problems}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--writers", type=int, default=4)
    parser.add_argument("--memories", type=int, default=250, help="for each writer")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="heed-bench-") as folder:
        results = [kills(Path(folder, "kills"), args.kills), writers(Path(folder, "all"), args.writers, args.memories)]
    print("\n".join(map(json.dumps, results)))
    sys.exit(any(result["problems"] for result in results))


if __name__ == "__main__":
    main()
