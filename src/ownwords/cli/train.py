"""`ownwords train`."""

import argparse


def configure(parser: argparse.ArgumentParser) -> None:
    from ownwords.cli.evaluate import TASKS, configure_task

    configure_task(parser, TASKS)
    parser.add_argument("--out", default="ownwords-model.json", metavar="FILE", help="default: %(default)s")


def run(arguments: argparse.Namespace) -> None:
    from pathlib import Path

    from ownwords.cli.evaluate import allow_only, chosen_task
    from ownwords.measures.trained import Model
    from ownwords.research.direction.trained import DirectionModel
    from ownwords.research.evaluation import direction, model_file, tasks

    path, out = Path(arguments.corpus).expanduser(), Path(arguments.out).expanduser()
    name = chosen_task(arguments)
    model_file.check_place(out)
    model: Model | DirectionModel
    if name == "direction":
        choices = tasks.direction_choices(arguments.features, arguments.learner)
        model = direction.train(*tasks.read_rewrites(path, arguments.background), *choices)
    else:
        allow_only(arguments, f"--task {name}", "features", "learner", "deep", "out")
        task = tasks.customised(tasks.TASKS[name], arguments.features, arguments.learner, arguments.deep)
        model = tasks.train(tasks.read_corpus(path, name), task)
    model_file.save(out, model.to_json())
    print(f"{model.describe()}\n\nModel: {out}")
