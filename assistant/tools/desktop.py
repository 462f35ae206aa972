"""Asks the desktop to show a notification or open a file."""

import asyncio
import html
import logging
import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from assistant.domain.errors import HeedError
from assistant.domain.text import printable, shorten

_NOTIFY_SECONDS = 5
_APPLESCRIPT = "on run argv\ndisplay notification (item 2 of argv) with title (item 1 of argv)\nend run"


def notify(title: str, body: str) -> None:
    """Best effort."""
    title, body = shorten(printable(title), 200), printable(body)[:2000]
    if sys.platform == "linux":  # its desktops read the body as markup
        body = html.escape(body, quote=False)
    with suppress(Exception):  # a desktop can fail in any way, and the reminder is shown in heed too
        if shutil.which("notify-send"):
            _quietly("notify-send", "--app-name=heed", "--", title, body)
        elif sys.platform == "darwin":  # the library needs a signed Python there
            _quietly("osascript", "-e", _APPLESCRIPT, "--", title, body)
        else:
            asyncio.run(asyncio.wait_for(_send(title, body), _NOTIFY_SECONDS))


def open_file(path: Path) -> None:
    try:
        if sys.platform == "win32":
            os.startfile(path)
        else:
            opener = "open" if sys.platform == "darwin" else "xdg-open"
            silent = subprocess.DEVNULL
            child = subprocess.Popen([opener, path], stdin=silent, stdout=silent, stderr=silent, start_new_session=True)
            with suppress(subprocess.TimeoutExpired):  # some openers last as long as the program that they start
                if child.wait(2):
                    raise OSError
    except OSError as error:
        raise HeedError(f"No program opened {path}. Open it from your mail program.") from error


def _quietly(*command: str) -> None:
    subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=_NOTIFY_SECONDS, check=False)


async def _send(title: str, body: str) -> None:
    from desktop_notifier import DesktopNotifier

    logging.getLogger("desktop_notifier").addHandler(logging.NullHandler())
    await DesktopNotifier(app_name="heed", app_icon=None).send(title, body)
