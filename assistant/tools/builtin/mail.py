"""Email tools."""

from dataclasses import replace

from assistant.domain.calls import Json
from assistant.tools import drafts
from assistant.tools.builtin.define import Desk, builtin, flag, text, texts
from assistant.tools.drafts import Draft
from assistant.tools.matching import best_matches, candidates, generic_terms, is_vague
from assistant.tools.tool import NoChangeError, Outcome, ToolError

_GENERIC = generic_terms("draft email mail message last")
_BODY = text(
    "The whole message, in the user's voice and signed with their name. If you do not know it, end with no name"
    " and no placeholder. Keep dictated words exactly, and add nothing to them"
)


@builtin(
    "Write an email and save it as a draft for the user to send.",
    required={
        "to": texts("Who it is for", format="email"),
        "subject": text("The subject line"),
        "body": _BODY,
    },
    optional={"cc": texts("Who gets a copy", format="email")},
)
def email_draft(desk: Desk, args: Json) -> Outcome:
    path = drafts.unused_path(desk.home, args["subject"], desk.now)
    content = Draft(path, args["to"], args.get("cc", ()), args["subject"], args["body"]).as_bytes(desk.now)
    draft = drafts.parse(path, content)
    if any(replace(other, path=path) == draft for other in drafts.all_drafts(desk.home, limit=20)):
        raise NoChangeError(f"That draft is already there, {draft.line}.")
    desk.journal.write_file(path, content)
    return Outcome(draft.as_json(), f"Drafted an email {draft.line}. It is not sent.\n\n{draft.body}")


@builtin(
    "Revise an email draft, or discard it.",
    required={"draft": text("The draft's #id, or words from its subject")},
    optional={
        "body": _BODY,
        "subject": text("The new subject line"),
        "to": texts("Everyone that it is for", format="email"),
        "cc": texts("Everyone who gets a copy", format="email"),
        "no_cc": flag("Nobody gets a copy"),
        "discard": flag("Delete the draft"),
    },
)
def email_edit(desk: Desk, args: Json) -> Outcome:
    old = _find(desk, args["draft"])
    said = f"{old.line}\n{old.body}"
    if args.get("discard"):
        desk.journal.write_file(old.path, None, said=said)
        return Outcome({"discarded": old.line}, f"Discarded the draft {old.line}.")
    if not old.is_plain:
        raise ToolError(
            "That draft now has formatting or attachments, which I would lose. Edit it in your mail program."
        )
    wanted = {name: args[name] for name in ("to", "cc", "subject", "body") if name in args}
    wanted |= {"cc": ()} if args.get("no_cc") else {}
    content = replace(old, **wanted).as_bytes(desk.now)
    if (draft := drafts.parse(old.path, content)) == old:
        raise NoChangeError(f"That would change nothing in the draft {old.line}.")
    desk.journal.write_file(old.path, content, said=said)
    return Outcome(draft.as_json(), f"Revised the email {draft.line}. It is not sent.\n\n{draft.body}")


def _find(desk: Desk, said: str) -> Draft:
    every = drafts.all_drafts(desk.home)
    found = [draft for draft in every if draft.ref == said.strip()]
    if not said.startswith("#"):
        found = every[:1] if is_vague(said, _GENERIC) else best_matches(said, every, lambda one: one.line, _GENERIC)
    if len(found) == 1:
        return found[0]
    choices = candidates(f"{draft.ref} {draft.line}" for draft in found or every)
    if found:
        raise ToolError(f"Which draft do you mean? {choices}.")
    raise ToolError(f"I found no draft like {said!r}." + (f" You have: {choices}." if every else ""))
