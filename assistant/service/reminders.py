"""Firing reminders, and answering them."""

from assistant.domain.dates import describe
from assistant.domain.errors import HeedError
from assistant.service.actions import run_builtin
from assistant.service.core import Heed
from assistant.tools import desktop
from assistant.tools.builtin.reminders import SNOOZE_MINUTES
from assistant.tools.reminders import Reminder, claim_due
from assistant.tools.timer import Timer, cron_line, system_timer, task_scheduler_line

__all__ = ["SCHEDULER_LINES", "Reminder", "done", "fire_due", "snooze", "timer"]

SCHEDULER_LINES = {"cron": cron_line, "schtasks": task_scheduler_line}
_MAX_NOTIFICATIONS = 5


def fire_due(heed: Heed, notify: bool = True) -> list[Reminder]:
    """The reminders that came due. Each is returned to one caller only, and stays in Today until it is done."""
    fired = claim_due(heed.store, heed.clock.now())
    if notify:
        for reminder in fired[:_MAX_NOTIFICATIONS]:
            desktop.notify(reminder.text, describe(reminder.due))
        if len(fired) > _MAX_NOTIFICATIONS:
            desktop.notify(f"{len(fired) - _MAX_NOTIFICATIONS} more reminders", "Open heed to see them.")
    return fired


def snooze(heed: Heed, reminder_id: int) -> str:
    return run_builtin(heed, "reminder_snooze", {"reminder": f"#{reminder_id}", "minutes": SNOOZE_MINUTES}).receipt


def done(heed: Heed, reminder_id: int) -> str:
    return run_builtin(heed, "reminder_done", {"reminder": f"#{reminder_id}"}).receipt


def timer() -> Timer:
    if (found := system_timer()) is None:
        raise HeedError("There is no systemd or launchd here. Use `heed remind install --print cron` or `schtasks`.")
    return found
