"""`ownwords evaluate`."""

import argparse

TASKS = {
    "pairs": "tell the level of each labelled pair (the default for a CSV file)",
    "passages": "find each passage's source among its ten nearest (the default for a PAN folder)",
    "documents": "find each document's sources among its five nearest",
    "direction": "tell originals from their rewrites",
}
_UNTRAINED = {
    "plagdet": "score the passages that a check finds in a PAN corpus",
    "authorship": "verify each text in a folder with one folder per author",
}


def configure(parser: argparse.ArgumentParser) -> None:
    configure_task(parser, TASKS | _UNTRAINED)
    add = parser.add_argument
    add("--folds", type=int, metavar="N", help="folds of the cross-validation (default: 10)")
    add("--thesis", action="store_true", help="use the paper's own methods; for Chong's, print her figures too")
    add("--detections", metavar="DIR", help="for plagdet: score these PAN XML files instead of running a check")
    add("--exact", action="store_true", help="for plagdet: check on words alone")


def configure_task(parser: argparse.ArgumentParser, tasks: dict[str, str]) -> None:
    add = parser.add_argument
    add("corpus", metavar="CORPUS", help="a CSV file with the columns a, b and label, or a PAN corpus's folder")
    add("--task", choices=tasks, metavar="TASK", help="; ".join(f"{name}: {what}" for name, what in tasks.items()))
    add("--features", metavar="NAME,...", help='such as "jaccard-3,lcs:stems", or "standard"')
    add("--deep", action="store_true", help="add the features that need the tagger and parser")
    add("--learner", metavar="NAME", help="logistic, naive-bayes, ripper, svm, thresholds or tree")
    add("--background", action="append", metavar="PATH", help="for direction: other original writing of the same kind")


def chosen_task(arguments: argparse.Namespace) -> str:
    from pathlib import Path

    if arguments.task:
        return str(arguments.task)
    if arguments.background or getattr(arguments, "detections", None):
        return "direction" if arguments.background else "plagdet"
    return "passages" if Path(arguments.corpus).expanduser().is_dir() else "pairs"


def allow_only(arguments: argparse.Namespace, mode: str, *options: str) -> None:
    """An option that would be ignored is a wrong call."""
    from ownwords.errors import UsageError

    for option, value in vars(arguments).items():
        if option not in ("corpus", "task", "run", *options) and value is not None and value is not False:
            raise UsageError(f"--{option} has no meaning with {mode}. Leave it out, or choose another --task.")


def run(arguments: argparse.Namespace) -> None:
    from pathlib import Path

    from ownwords.authorship.methods import CONTRAST, PIPELINE, PROFILING, Method
    from ownwords.research.evaluation import authorship, direction, plagdet, tasks, thesis

    path, name = Path(arguments.corpus).expanduser(), chosen_task(arguments)
    mode = "--thesis" if arguments.thesis and name in TASKS else f"--task {name}"
    if name == "plagdet":
        allow_only(arguments, mode, "detections", *(() if arguments.detections else ["exact"]))
        print(plagdet.evaluate(path, arguments.detections and Path(arguments.detections).expanduser(), arguments.exact))
    elif name == "authorship":
        allow_only(arguments, mode, "thesis", "deep")
        method = Method(PROFILING if arguments.thesis else CONTRAST, PIPELINE if arguments.deep else None)
        print(authorship.evaluate(path, method))
    elif name == "direction" and arguments.thesis:
        allow_only(arguments, mode, "thesis", "deep", "background")
        print(thesis.side_by_side(thesis.directions(*tasks.read_rewrites(path, arguments.background))))
    elif name == "direction":
        allow_only(arguments, mode, "features", "learner", "deep", "background")
        choices = tasks.direction_choices(arguments.features, arguments.learner)
        print(direction.evaluate(*tasks.read_rewrites(path, arguments.background), *choices))
    elif arguments.thesis:
        allow_only(arguments, mode, "thesis", "deep")
        print(thesis.side_by_side(thesis.EXPERIMENTS[name](tasks.read_corpus(path, name))))
    else:
        allow_only(arguments, mode, "features", "learner", "deep", "folds")
        task = tasks.customised(tasks.TASKS[name], arguments.features, arguments.learner, arguments.deep)
        print(tasks.evaluate(tasks.read_corpus(path, name), task, 10 if arguments.folds is None else arguments.folds))
