"""Email drafts, as files that the user's mail program opens. heed sends nothing."""

import re
from email.errors import HeaderParseError
from email.headerregistry import Address
from email.message import EmailMessage
from email.policy import SMTP, SMTPUTF8
from itertools import count
from pathlib import Path

from assistant.domain.calls import Json
from assistant.domain.text import printable, shorten, words
from assistant.tools.builtin.define import Desk, builtin, text, texts
from assistant.tools.tool import Outcome, ToolError

_PART = r"[^\s<>@,;:\"()\[\]\\]+"
_ADDRESS = re.compile(rf"(?:(?P<name>[^<>@\r\n]*)<)?(?P<user>{_PART})@(?P<domain>{_PART}\.{_PART})(?(name)>)")


@builtin(
    "Write an email and save it as a draft for the user to send.",
    uses="send an email to someone; write an email; draft a message by email; reply to an email; "
    "email a colleague about something; compose a mail; let someone know by email",
    required={
        "to": texts("Who it is for", format="email"),
        "subject": text("The subject line"),
        "body": text("The message"),
    },
    optional={"cc": texts("Who gets a copy", format="email")},
)
def email_draft(desk: Desk, args: Json) -> Outcome:
    to, cc = ([_address(said) for said in args.get(name, ())] for name in ("to", "cc"))
    if not to:
        raise ToolError("The email needs an address to go to.")
    subject = _header_text(args["subject"])
    message = EmailMessage(SMTP if all(address.addr_spec.isascii() for address in to + cc) else SMTPUTF8)
    message["To"] = to
    if cc:
        message["Cc"] = cc
    message["Subject"] = subject
    message["Date"] = desk.now
    message["X-Unsent"] = "1"  # mail programs then open it for editing
    message.set_content(args["body"])
    path = _unused_path(desk, subject)
    desk.journal.create_file(path, message.as_bytes())
    people = ", ".join(a.addr_spec for a in to) + (f" (cc {', '.join(a.addr_spec for a in cc)})" if cc else "")
    return Outcome({"path": str(path)}, f"Drafted an email to {people}: {subject or '(no subject)'}. It is not sent.")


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


def _unused_path(desk: Desk, subject: str) -> Path:
    folder = desk.home.folder("drafts")
    stem = f"{desk.now:%Y-%m-%d}-{'-'.join(words(subject))[:40].strip('-') or 'draft'}"
    paths = (folder / (f"{stem}.eml" if number == 1 else f"{stem}-{number}.eml") for number in count(1))
    return next(path for path in paths if not path.exists())
