"""python -m training {check,show,train,blend,evaluate}"""

import argparse
import sys
from collections import Counter
from itertools import islice
from pathlib import Path

from assistant.domain.errors import InputError, ModelError
from training import wordings
from training.checks import problems
from training.simulate import Simulator, held_out_examples

_UNFINISHED = 75  # EX_TEMPFAIL


def _check(args: argparse.Namespace) -> int:
    found = 0
    for held_out in (False, True):
        some = wordings.load(held_out=held_out)
        simulator = Simulator(some)
        some = [wording for wording in some if wording.voice in args.voices or not args.voices]
        for example in (simulator.example(wording, epoch) for epoch in range(args.epochs) for wording in some):
            for problem in problems(example):
                found += 1
                print(f"{example.wording}: {problem}")
        acts = Counter(act for wording in some for act in wording.acts)
        print(f"{len(some)} wordings in {len({w.voice for w in some})} voices:", dict(acts.most_common()))
    return int(found > 0)


def _show(args: argparse.Namespace) -> int:
    every = Simulator(wordings.load(), args.seed).stream()
    for example in islice((each for each in every if each.wording.voice in args.voices or not args.voices), args.count):
        print(f"--- {example.wording}", *(f"{cue.text}=> {answer}" for cue, answer in example.answers), sep="\n")
    return 0


def _train(args: argparse.Namespace) -> int:
    from training.train import Recipe, train

    recipe = Recipe(args.base, args.examples or 2 * len(wordings.load()), args.seed, args.rate, tuple(args.favour))
    return 0 if train(recipe, args.folder, args.start_from) else _UNFINISHED


def _blend(args: argparse.Namespace) -> int:
    from training.train import blend

    blend(args.runs, args.folder)
    return 0


def _evaluate(args: argparse.Namespace) -> int:
    from training.evaluate import evaluate

    evaluate(args.folder, held_out_examples()[: args.first], calibrate=args.calibrate)
    return 0


def _count(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def _voice(name: str) -> str:
    if name not in {wording.voice for held_out in (False, True) for wording in wordings.load(held_out=held_out)}:
        raise argparse.ArgumentTypeError(f"there is no voice {name!r}")
    return name


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m training")
    commands = parser.add_subparsers(required=True)
    check = commands.add_parser("check", help="hold every label against heed's grammars, parsers and schemas")
    check.add_argument("--epochs", type=_count, default=1, help="worlds for each wording")
    show = commands.add_parser("show", help="print the first examples")
    show.add_argument("count", type=_count)
    train = commands.add_parser("train", help="train, or go on training, and convert")
    train.add_argument("--examples", type=_count, help="how many to learn from; every wording twice if left out")
    train.add_argument("--base", default="local/smollm2-360m")
    train.add_argument("--rate", type=float, default=5e-4)
    train.add_argument("--start-from", type=Path, help="the folder of an earlier run, whose weights are taken")
    train.add_argument("--favour", nargs="+", type=_voice, default=(), help="voices to take most examples from")
    evaluate = commands.add_parser("evaluate", help="measure a converted adapter on the held-out voices")
    evaluate.add_argument("--first", type=_count, help="only so many messages")
    evaluate.add_argument("--calibrate", action="store_true", help="write the thresholds to its manifest")
    blend = commands.add_parser("blend", help="make an adapter of the mean of several runs")
    for command, run in ((check, _check), (show, _show), (train, _train), (blend, _blend), (evaluate, _evaluate)):
        command.set_defaults(run=run)
    for command in (check, show):
        command.add_argument("voices", nargs="*", type=_voice, help="only these")
    for command in (show, train):
        command.add_argument("--seed", type=int, default=0)
    for command in (train, blend, evaluate):
        command.add_argument("folder", type=Path)
    blend.add_argument("runs", nargs="+", type=Path)
    args = parser.parse_args()
    try:
        return int(args.run(args))
    except ModuleNotFoundError as error:
        print(f"{error}. Install what training needs with `uv sync --group train`.", file=sys.stderr)
        return 2
    except (InputError, ModelError, OSError) as error:
        print(error, file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
