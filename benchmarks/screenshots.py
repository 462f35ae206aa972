"""Drives the real app with a real model, and writes the README's screenshots.

HEED_MODEL=NAME uv run python -m benchmarks.screenshots [--into assets]
"""

import argparse
import asyncio
import tempfile
from datetime import datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

from textual import events

from assistant.__main__ import build_app
from assistant.config.paths import Home
from assistant.domain.clock import SetClock
from assistant.service.core import Heed
from benchmarks.portable_svg import portable

SIZE = (110, 34)
START = datetime(2026, 3, 4, 9, 30, tzinfo=ZoneInfo("Europe/London"))
EARLIER = (
    "We finally moved into 14 Alder Row",
    "My sister Ines is allergic to peanuts",
    "Never book anything before 10",
)
LATER = (
    "Where do I live?",
    "Put the dentist in my calendar next Tuesday at 9",
    "Make it 11",
)


async def photograph(heed: Heed, clock: SetClock, folder: Path, audit: bool) -> None:
    app = build_app(heed)
    async with app.run_test(size=SIZE) as pilot:

        async def finish() -> None:
            for _ in range(3):  # the end of one worker starts the next
                await pilot.pause(0.2)
                await app.workers.wait_for_complete()

        async def say(text: str) -> None:
            app.post_message(events.Paste(text))
            await pilot.pause(0.1)
            await pilot.press("enter")
            await finish()

        async def shoot(name: str) -> None:
            await pilot.pause(1)
            (folder / f"{name}.svg").write_text(portable(app.export_screenshot(simplify=True)), encoding="utf-8")
            print(folder / f"{name}.svg", flush=True)

        app.chat.prompt.cursor_blink = False
        await finish()
        for text in EARLIER:
            await say(text)
        clock.moment += timedelta(days=14)
        await pilot.press("ctrl+n")
        await finish()
        for text in LATER:
            await say(text)
        await shoot("chat")
        await pilot.press("ctrl+y")
        await shoot("why")
        await pilot.press("escape")
        await say("I've moved to 3 Quay Street")
        await pilot.press("f3")
        await finish()
        await shoot("memory")
        if audit:
            await pilot.press("f5")
            await finish()
            await shoot("audit")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--into", type=Path, default=Path("assets"))
    parser.add_argument("--no-audit", action="store_true", help="skip the quick suite, which is the slow part")
    args = parser.parse_args()
    clock = SetClock(START)
    with tempfile.TemporaryDirectory() as home, Heed(Home.at(Path(home)), clock) as heed:
        asyncio.run(photograph(heed, clock, args.into, not args.no_audit))


if __name__ == "__main__":
    main()
