"""`ownwords train`."""

import argparse


def configure(parser: argparse.ArgumentParser) -> None:
    from ownwords.cli.evaluate import TASKS, configure_task

    configure_task(parser, TASKS)
    parser.add_argument("--out", default="ownwords-model.json", metavar="FILE", help="default: %(default)s")


def run(arguments: argparse.Namespace) -> None:
    from pathlib import Path

    from ownwords.cli.evaluate import chosen_task
    from ownwords.evaluation import model_file, tasks

    path, out = Path(arguments.corpus).expanduser(), Path(arguments.out).expanduser()
    name = chosen_task(arguments)
    model_file.check_place(out)
    task = tasks.customised(tasks.TASKS[name], arguments.features, arguments.learner, arguments.deep)
    model = tasks.train(tasks.read_corpus(path, name), task)
    model_file.save(out, model.to_json())
    print(f"{model.describe()}\n\nModel: {out}")
