"""Email drafts, as files that the user's mail program opens. heed sends nothing."""

import re
from dataclasses import dataclass
from datetime import datetime
from email import message_from_bytes, policy
from email.errors import HeaderParseError
from email.headerregistry import Address
from email.message import EmailMessage
from itertools import count
from pathlib import Path

from assistant.config.paths import Home
from assistant.domain.calls import Json
from assistant.domain.text import printable, shorten, storable, words
from assistant.tools.tool import ToolError

_PART = r"[^\s<>@,;:\"()\[\]\\]+"
_ADDRESS = re.compile(rf"(?:(?P<name>[^<>@\r\n]*)<)?(?P<user>{_PART})@(?P<domain>{_PART}\.{_PART})(?(name)>)")


@dataclass(frozen=True)
class Draft:
    path: Path
    to: tuple[str, ...]
    cc: tuple[str, ...]
    subject: str
    body: str
    is_plain: bool = True  # false once a mail program has added formatting or attachments

    @property
    def ref(self) -> str:
        return f"#{self.path.stem}"

    @property
    def line(self) -> str:
        people = ", ".join(self.to) + (f" (cc {', '.join(self.cc)})" if self.cc else "")
        return f"to {people}: {self.subject or '(no subject)'}"

    def as_json(self) -> Json:
        people = {"to": list(self.to), "cc": list(self.cc)}
        return {"path": str(self.path), **people, "subject": self.subject, "body": self.body}

    def as_bytes(self, now: datetime) -> bytes:
        to, cc = ([_address(said) for said in people] for people in (self.to, self.cc))
        if not to:
            raise ToolError("The email needs an address to go to.")
        mail = EmailMessage(policy.SMTP if all(one.addr_spec.isascii() for one in to + cc) else policy.SMTPUTF8)
        mail["To"] = to
        if cc:
            mail["Cc"] = cc
        mail["Subject"] = _header_text(self.subject)
        mail["Date"] = now
        mail["X-Unsent"] = "1"  # mail programs then open it for editing
        mail.set_content(self.body)
        return mail.as_bytes()


def draft_files(home: Home) -> list[Path]:
    """Newest first."""
    paths = (home.root / "drafts").glob("*.eml")
    return sorted(paths, key=lambda path: (path.stat().st_mtime_ns, path.name), reverse=True)


def all_drafts(home: Home, limit: int | None = None) -> list[Draft]:
    return [parse(path, path.read_bytes()) for path in draft_files(home)[:limit]]


def parse(path: Path, content: bytes) -> Draft:
    """A mail program or the user may have saved anything there, so what cannot be read is shown as it is."""
    try:
        mail = message_from_bytes(content, EmailMessage, policy=policy.default)
        to, cc = (tuple(storable(str(one)) for one in getattr(mail[name], "addresses", ())) for name in ("To", "Cc"))
        part = mail.get_body(("plain", "html"))
        body = storable(part.get_content() if part else "").replace("\r\n", "\n").rstrip()
        return Draft(path, to, cc, storable(str(mail["Subject"] or "")), body, mail.get_content_type() == "text/plain")
    except (LookupError, ValueError, AttributeError, HeaderParseError):
        return Draft(path, (), (), path.stem, content.decode(errors="replace"), is_plain=False)


def _address(said: str) -> Address:
    refusal = ToolError(f"{shorten(said, 80)!r} is not an email address.")
    found = _ADDRESS.fullmatch(said.strip()) if len(said) <= 320 else None
    if found is None or not said.strip().isprintable() or "=?" in said:
        raise refusal
    try:
        return Address((found["name"] or "").strip(' "'), found["user"], found["domain"])
    except (ValueError, HeaderParseError) as error:
        raise refusal from error


def _header_text(said: str) -> str:
    # The mail library decodes "=?...?=" as it sets a header, and that could bring a line break back.
    return " ".join(printable(" ".join(said.split())).split()).replace("=?", "= ?")


def unused_path(home: Home, subject: str, now: datetime) -> Path:
    folder = home.folder("drafts")
    stem = f"{now:%Y-%m-%d}-{'-'.join(words(subject))[:40].strip('-') or 'draft'}"
    paths = (folder / (f"{stem}.eml" if number == 1 else f"{stem}-{number}.eml") for number in count(1))
    return next(path for path in paths if not path.exists())
