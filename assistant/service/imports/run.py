"""An import from start to end. The file is read through before anything is stored, so a bad one changes nothing."""

from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import dataclass, replace
from pathlib import Path

from assistant.cleanup import forgotten
from assistant.domain.errors import InputError, ModelError
from assistant.domain.messages import MAX_MESSAGE_BYTES
from assistant.domain.text import estimate_tokens, shorten, storable
from assistant.memory.eviction import evict
from assistant.memory.secrets import mask
from assistant.service import learn, search_models
from assistant.service.core import Heed
from assistant.service.export.tables import MARKDOWN_TITLE
from assistant.service.imports import history, own_export
from assistant.service.imports.bring_back import bring_back
from assistant.service.imports.cost import cost_of_lengths, waiting_cost
from assistant.service.imports.formats import FORMATS, Format
from assistant.service.imports.records import Context, Record, Records, Skipped
from assistant.service.imports.report import Report
from assistant.service.imports.sources import InputFile, open_sources
from assistant.service.imports.times import Order, Times
from assistant.service.imports.writer import Writer, digest, message_with
from assistant.service.model_failures import warning_if_model_fails

_BATCH = 500  # records in a transaction; other writers get in between two
_BATCH_CHARACTERS = 500_000
_SAMPLES = 5


@dataclass(frozen=True)
class Options:
    verbatim: bool = False
    preview: bool = False
    dates: Order | None = None
    me: str | None = None
    trust: bool = False  # for heed's own export: its rules and permissions are the user's


def import_file(heed: Heed, path: Path, options: Options) -> Report:
    with open_sources(path) as sources:
        first = sources[0]
        if len(sources) == 1 and first.head.lstrip().upper().startswith("BEGIN:VCALENDAR"):
            return _import_calendar(heed, path, options)
        if len(sources) == 1 and own_export.fits(first):
            report = bring_back(heed, first, trust=options.trust, preview=options.preview)
        else:
            report = _import_records(heed, path.resolve().name, sources, options)
    if not options.preview:
        evict(heed.memories, heed.settings.memory.capacity)
        search_models.fetch_if_better(heed)
        heed.recaller.index_pending()
    return report


def read_imported(heed: Heed) -> int:
    """Have the model read every message that waits, and say how many it read. It stops if the model is down."""
    total = heed.jobs.pending(learn.JOB, learn.IMPORT)
    if not total:
        return 0
    with warning_if_model_fails(heed) as model:

        def report() -> bool:
            heed.report("Reading", max(0, total - heed.jobs.pending(learn.JOB, learn.IMPORT)), total)
            return False

        count = len(learn.catch_up(heed, max_priority=learn.IMPORT, cancelled=report))
        if model.failure and (left := heed.jobs.pending(learn.JOB, learn.IMPORT)):
            raise ModelError(f"{model.failure}\nMessages that still wait for `heed imports read`: {left:,}.")
    return count


def _import_calendar(heed: Heed, path: Path, options: Options) -> Report:
    from assistant.service import calendars

    with heed.store.rehearse() if options.preview else nullcontext():
        imported = calendars.import_file(heed, path)
    return Report("ics", added=imported.added + imported.updated, known=imported.skipped)


def _import_records(heed: Heed, name: str, sources: list[InputFile], options: Options) -> Report:
    files = [(source, _format_of(source)) for source in sources]
    formats = "+".join(dict.fromkeys(format.NAME for _, format in files))
    context = Context(Times(heed.clock.now(), options.dates), options.me, is_one_file=len(sources) == 1)
    total = _check(_records(files, context), name)
    context.times.settle()
    if options.preview:
        return _preview(heed, _records(files, context), Report(formats), options)
    report, done = Report(formats), 0
    writer = Writer(heed, name, report, verbatim=options.verbatim)
    for batch in _batches(_records(files, context), report):
        writer.write(batch)
        done += len(batch)
        if total > _BATCH:
            heed.report("Importing", done, total)
    history.finish(heed, name)
    report.cost_usd = waiting_cost(heed) if report.to_read else 0.0
    return report


def _format_of(source: InputFile) -> Format:
    if own_export.fits(source):
        raise InputError(f"{source.name} is a heed export. Import it on its own.")
    if source.head.startswith(MARKDOWN_TITLE):
        raise InputError(f"{source.name} is heed's export for reading. Import the JSON export instead.")
    if "manifest" in source.name.lower() and source.is_json and "https://" in source.head and ".zip" in source.head:
        raise InputError(
            f"{source.name} holds only links to the parts of an export. "
            "Open the link for the conversations in your browser, and import the zip that it gives."
        )
    for format in FORMATS:
        if format.fits(source):
            return format
    raise InputError(
        f"{source.name} is in no format that heed reads. It reads ChatGPT, Claude, mem0 and heed exports, "
        "JSON Lines (.jsonl), CSV, notes (.md, .txt) and calendars (.ics)."
    )


def _records(files: list[tuple[InputFile, Format]], context: Context) -> Records:
    for source, format in files:
        for record in format.read(source, context):
            if isinstance(record, Skipped):
                yield record
            elif not (text := storable(record.text).strip()):
                yield Skipped(record.where, "no text")
            elif len(text.encode()) > MAX_MESSAGE_BYTES:
                yield Skipped(record.where, f"a message of over {MAX_MESSAGE_BYTES >> 20} MiB")
            else:
                yield record if text == record.text else replace(record, text=text)


def _check(records: Records, name: str) -> int:
    """How many can be stored. It is an error if none can."""
    total, problem = 0, None
    for record in records:
        if isinstance(record, Record):
            total += 1
        else:
            problem = problem or record
    if not total:
        raise InputError(
            f"There is nothing to import in {name}." + (f" {problem.where}: {problem.why}." if problem else "")
        )
    return total


def _batches(records: Records, report: Report) -> Iterator[list[Record]]:
    batch: list[Record] = []
    size = 0
    for record in records:
        if isinstance(record, Skipped):
            report.skip(record)
            continue
        batch.append(record)
        size += len(record.text)
        if len(batch) == _BATCH or size > _BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _preview(heed: Heed, records: Records, report: Report, options: Options) -> Report:
    seen: set[str] = set()
    lengths = []
    for record in (record for batch in _batches(records, report) for record in batch):
        mark = digest(record)
        if mark in seen or message_with(heed, record, mark):
            report.known += record.role == "user"
        elif forgotten.includes(heed.store.db, record.ref, record.at):
            report.forgotten += record.role == "user"
        elif record.role == "assistant":
            report.replies += 1
        else:
            report.added += 1
            if not (options.verbatim or record.expires):
                report.to_read += 1
                lengths.append(estimate_tokens(record.text))
            if len(report.samples) < _SAMPLES:
                who = record.about.name if record.about else record.speaker or "you"
                said = f"{record.at or heed.clock.now():%Y-%m-%d}  {who}"
                report.samples.append(f"{said}: {shorten(mask(record.text), 100)}")
        seen.add(mark)
    report.cost_usd = cost_of_lengths(heed, lengths)
    return report
