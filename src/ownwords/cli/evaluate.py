"""`ownwords evaluate`."""

import argparse

TASKS = {
    "pairs": "tell the level of each labelled pair (the default for a CSV file)",
    "passages": "find each passage's source among its ten nearest (the default for a PAN folder)",
    "documents": "find each document's sources among its five nearest",
}
_LEARNERS = "logistic, naive-bayes, ripper, svm, thresholds or tree"


def configure(parser: argparse.ArgumentParser) -> None:
    configure_task(parser, TASKS | {"plagdet": "score the passages that a check finds in a PAN corpus"})
    add = parser.add_argument
    add("--folds", type=int, metavar="N", help="folds of the cross-validation (default: 10)")
    add("--thesis", action="store_true", help="run the thesis's experiments for the task, and print its figures too")
    add("--detections", metavar="DIR", help="for plagdet: score these PAN XML files instead of running a check")
    add("--exact", action="store_true", help="for plagdet: check on words alone")


def configure_task(parser: argparse.ArgumentParser, tasks: dict[str, str]) -> None:
    add = parser.add_argument
    add("corpus", metavar="CORPUS", help="a CSV file with the columns a, b and label, or a PAN corpus's folder")
    add("--task", choices=tasks, metavar="TASK", help="; ".join(f"{name}: {what}" for name, what in tasks.items()))
    add("--features", metavar="NAME,...", help='such as "jaccard-3,lcs:stems", or "standard"')
    add("--deep", action="store_true", help="add the features that need the tagger and parser")
    add("--learner", metavar="NAME", help=_LEARNERS)


def chosen_task(arguments: argparse.Namespace) -> str:
    from pathlib import Path

    return arguments.task or ("passages" if Path(arguments.corpus).expanduser().is_dir() else "pairs")


def allow_only(arguments: argparse.Namespace, mode: str, *options: str) -> None:
    """An option that would be ignored is a wrong call."""
    from ownwords.errors import UsageError

    for option, value in vars(arguments).items():
        if option not in ("corpus", "task", "run", *options) and value is not None and value is not False:
            raise UsageError(f"--{option} has no meaning with {mode}. Leave it out, or choose another --task.")


def run(arguments: argparse.Namespace) -> None:
    from pathlib import Path

    from ownwords.evaluation import plagdet, tasks, thesis

    path = Path(arguments.corpus).expanduser()
    name = "plagdet" if arguments.detections and not arguments.task else chosen_task(arguments)
    if name == "plagdet":
        allow_only(arguments, "--task plagdet", "detections", "exact")
        print(plagdet.evaluate(path, arguments.detections and Path(arguments.detections).expanduser(), arguments.exact))
    elif arguments.thesis:
        allow_only(arguments, "--thesis", "thesis", "deep")
        print(thesis.side_by_side(thesis.EXPERIMENTS[name](tasks.read_corpus(path, name))))
    else:
        allow_only(arguments, f"--task {name}", "features", "learner", "deep", "folds")
        task = tasks.customised(tasks.TASKS[name], arguments.features, arguments.learner, arguments.deep)
        print(tasks.evaluate(tasks.read_corpus(path, name), task, 10 if arguments.folds is None else arguments.folds))
