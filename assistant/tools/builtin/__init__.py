"""The built-in tools. To add one, write a `@builtin` function in one of these modules."""

from assistant.tools.builtin import calendar, lists, mail, reminders
from assistant.tools.builtin.define import Builtin

BUILTINS = {
    tool.spec.name: tool
    for module in (calendar, reminders, lists, mail)
    for tool in vars(module).values()
    if isinstance(tool, Builtin)
}
