"""Has the system run `heed remind` every minute, so that reminders fire while the app is closed."""

import os
import plistlib
import shlex
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from assistant.domain.errors import HeedError
from assistant.domain.text import shorten

_NAME = "heed-remind"
_CARRIED = ("HEED_HOME", "TZ", "XDG_DATA_HOME", "XDG_CONFIG_HOME")
_PATIENCE_SECONDS = 30


@dataclass(frozen=True)
class Timer:
    files: dict[Path, bytes]
    start: tuple[tuple[str, ...], ...]
    stop: tuple[str, ...]

    @property
    def installed(self) -> bool:
        return all(path.exists() for path in self.files)

    def install(self) -> None:
        self.uninstall()
        for path, content in self.files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        for command in self.start:
            if problem := _run(command):
                self.uninstall()
                raise HeedError(f"`{shlex.join(command)}` failed: {problem}. Try `heed remind install --print cron`.")

    def uninstall(self) -> None:
        if self.installed:
            _run(self.stop)
        for path in self.files:
            path.unlink(missing_ok=True)


def system_timer() -> Timer | None:
    if shutil.which("launchctl"):
        return _launchd()
    return _systemd() if shutil.which("systemctl") else None


def cron_line() -> str:
    settings = [f"{name}={shlex.quote(value)}" for name, value in _environment().items()]
    bus = "DBUS_SESSION_BUS_ADDRESS=unix:path=/run/user/$(id -u)/bus"  # cron has no desktop session of its own
    return " ".join(["* * * * *", bus, *settings, shlex.join(_command()), ">/dev/null"]).replace("%", r"\%")


def task_scheduler_line() -> str:
    # pythonw opens no console window.
    python = str(Path(sys.executable).with_name("pythonw.exe"))
    action = subprocess.list2cmdline([python, *_command()[1:]])
    create = subprocess.list2cmdline(["schtasks", "/Create", "/F", "/SC", "MINUTE", "/TN", _NAME, "/TR", action])
    # A new task runs only on mains power, and schtasks has no switch for that.
    settings = "New-ScheduledTaskSettingsSet -AllowStartIfOnBatteries -DontStopIfGoingOnBatteries"
    return f'{create}\npowershell -NoProfile -Command "Set-ScheduledTask -TaskName {_NAME} -Settings ({settings})"'


def _command() -> list[str]:
    return [sys.executable, "-P", "-m", "assistant", "remind"]  # -P: never a folder called assistant in the home


def _environment() -> dict[str, str]:
    carried = {name: value for name in _CARRIED if (value := os.environ.get(name))}
    if "HEED_HOME" in carried:
        carried["HEED_HOME"] = str(Path(carried["HEED_HOME"]).expanduser().absolute())
    return carried


def _systemd() -> Timer:
    def quoted(text: str) -> str:
        return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("%", "%%").replace("\n", "\\n") + '"'

    folder = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config") / "systemd" / "user"
    unit = "[Unit]\nDescription=heed reminders\n\n"
    service = [
        "[Service]",
        "Type=oneshot",
        "TimeoutStartSec=5min",
        "StandardOutput=null",  # the journal is out of reach of forgetting
        *(f"Environment={quoted(f'{name}={value}')}" for name, value in _environment().items()),
        "ExecStart=" + " ".join(map(quoted, _command())),
    ]
    timer = "[Timer]\nOnCalendar=minutely\nAccuracySec=1s\n\n[Install]\nWantedBy=timers.target\n"
    systemctl = ("systemctl", "--user")
    return Timer(
        {
            folder / f"{_NAME}.service": (unit + "\n".join(service) + "\n").encode(),
            folder / f"{_NAME}.timer": (unit + timer).encode(),
        },
        ((*systemctl, "daemon-reload"), (*systemctl, "enable", "--now", f"{_NAME}.timer")),
        (*systemctl, "disable", "--now", f"{_NAME}.timer"),
    )


def _launchd() -> Timer:
    path = Path.home() / "Library" / "LaunchAgents" / f"{_NAME}.plist"
    agent = {
        "Label": _NAME,
        "ProgramArguments": _command(),
        "EnvironmentVariables": _environment(),
        "StartInterval": 60,
        "RunAtLoad": True,
    }
    return Timer(
        {path: plistlib.dumps(agent)}, (("launchctl", "load", "-w", str(path)),), ("launchctl", "unload", str(path))
    )


def _run(command: tuple[str, ...]) -> str | None:
    """What went wrong, if anything."""
    try:
        done = subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=_PATIENCE_SECONDS)
    except (OSError, subprocess.TimeoutExpired) as error:
        return str(error)
    return (shorten(done.stderr, 200).rstrip(".") or f"exit status {done.returncode}") if done.returncode else None
