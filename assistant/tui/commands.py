"""What the user can ask of the app by name: typed after a slash, or found in the command palette."""

import re
from dataclasses import dataclass

_COMMAND = re.compile(r"/([A-Za-z]*)(?:\s+(.*))?", re.DOTALL)


@dataclass(frozen=True)
class Command:
    name: str
    summary: str
    action: str  # the app's, or with "chat." before it the Chat tab's
    argument: str = ""  # what may follow the name, in brackets when it is optional

    @property
    def needs_argument(self) -> bool:
        return bool(self.argument) and not self.argument.startswith("[")


COMMANDS = (
    Command("new", "Start a new conversation", "chat.new"),
    Command("resume", "Resume, search or delete conversations", "chat.conversations", "[words]"),
    Command("incognito", "Start a conversation that is not remembered", "chat.incognito"),
    Command("why", "See what the last reply rested on", "chat.why"),
    Command("harder", "Try harder at the last request, or at this one", "harder", "[request]"),
    Command("undo", "Take back the last action or saved memory", "chat.undo"),
    Command("copy", "Copy the last reply", "chat.copy"),
    Command("today", "Show today's events and reminders", "chat.today"),
    Command("agenda", "See and change your calendar", "agenda"),
    Command("plan", "Find slots this week for what you have to do", "plan", "[what]"),
    Command("lists", "See and tick your lists", "agenda('lists')"),
    Command("done", "Mark the last reminder as done", "chat.reminder('done')"),
    Command("snooze", "Snooze the last reminder", "chat.reminder('snooze')"),
    Command("draft", "Open the last email draft in your mail program", "chat.open_draft"),
    Command("remember", "Save a memory without starting a turn", "chat.remember", "text"),
    Command("memory", "Search and edit memories", "memory", "[words]"),
    Command("rules", "See your rules and what they have stopped", "rules"),
    Command("review", "Settle the memories that are in doubt", "review"),
    Command("lessons", "See and change what heed has learned from experience", "lessons"),
    Command("profile", "Edit what heed is always told about you", "profile"),
    Command("audit", "Run the quick audit", "quick_audit"),
    Command("model", "Choose the model", "choose_model"),
    Command("check", "Try the model on a few real turns", "check_model"),
    Command("theme", "Switch between light and dark", "switch_theme"),
    Command("help", "Show the keys and commands", "help"),
    Command("quit", "Leave heed", "quit"),
)


def split_command(text: str) -> tuple[str, str] | None:
    """The name and argument, or None for a message: "/etc/hosts is gone" is not a command."""
    match = _COMMAND.fullmatch(text.strip())
    return (match[1].lower(), match[2] or "") if match else None


def starting_with(prefix: str) -> list[Command]:
    return [command for command in COMMANDS if command.name.startswith(prefix)]
