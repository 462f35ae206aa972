"""`heed models`."""

import argparse
import os
import sys

from assistant.cli.command import Commands, add_command, add_group
from assistant.cli.output import show, show_json, tell
from assistant.service.core import Heed


def register(commands: Commands) -> None:
    group = add_group(commands, "models", "choose, fetch and check models", _list)
    add_command(group, "list", "show the model in use and those that heed can run itself", _list)
    use = add_command(group, "use", "choose the chat model", _use, json=False)
    use.add_argument("name", metavar="NAME", help="local, a name from the list, a .gguf file, or a litellm name")
    use.add_argument("--api-base", metavar="URL", help="the server, for a litellm model")
    fetch = add_command(group, "fetch", "download models now", _fetch, json=False)
    fetch.add_argument("name", metavar="NAME", nargs="?", help="a local model (default: the one in use)")
    add_command(group, "check", "try the chat model on a few real turns, and choose its strategy", _check)
    key = add_command(group, "key", "keep a provider's key in the keyring, read from stdin", _key, json=False)
    key.add_argument("provider", metavar="PROVIDER", help="such as openai or anthropic")
    key.add_argument("--remove", action="store_true", help="remove the key instead")


def _list(heed: Heed, args: argparse.Namespace) -> None:
    from dataclasses import asdict

    from assistant.service import models

    info, settings, spent = heed.model.info, heed.settings.model, models.spent_this_month(heed)
    if args.json:
        catalog = [asdict(choice) for choice in models.local_models()]
        show_json(
            {
                "model": info.name,
                "local": info.local,
                "embedding": settings.embedding,
                "spent": spent,
                "catalog": catalog,
            }
        )
        return
    show(f"Chat model: {info.name}\nEmbeddings: {settings.embedding}")
    show(models.what_leaves(models.chosen(heed), settings.api_base))
    if spent:
        show(f"Spent this month: ${spent:.2f}")
    show()
    for choice in models.local_models():
        state = "on disk" if choice.fetched else f"{choice.download} download"
        show(f"{'*' if choice.name == info.name else ' '} {choice.name:<20} {state:<16} {choice.summary}")
    show("\nChoose with `heed models use NAME`: one of these, a .gguf file, ollama_chat/NAME or PROVIDER/NAME.")


def _use(heed: Heed, args: argparse.Namespace) -> None:
    from assistant.service import models

    models.choose(heed, args.name, args.api_base)
    tell(f"Now using {models.chosen(heed)}. {models.what_leaves(models.chosen(heed), args.api_base)}")
    if os.environ.get("HEED_MODEL"):
        tell("HEED_MODEL is set, and overrides this choice.")
    else:
        tell("`heed models check` shows what it can do.")


def _check(heed: Heed, args: argparse.Namespace) -> int:
    from dataclasses import asdict

    from assistant.service.model_check import check

    report = check(heed)
    if args.json:
        show_json({"ok": report.ok} | asdict(report))
    else:
        show(report.in_words())
    return 0 if report.ok else 1


def _fetch(heed: Heed, args: argparse.Namespace) -> None:
    from assistant.service import models

    tell(f"Ready: {', '.join(models.fetch(heed, args.name))}.")


def _key(heed: Heed, args: argparse.Namespace) -> None:
    from getpass import getpass

    from assistant.service import models

    if args.remove:
        models.remove_key(args.provider)
        tell(f"Removed the key for {args.provider}.")
        return
    # Never an argument, which the shell's history and the process list would show.
    models.store_key(args.provider, getpass("Key (not shown): ") if sys.stdin.isatty() else sys.stdin.readline())
    tell(f"Saved the key for {args.provider} in the keyring.")
