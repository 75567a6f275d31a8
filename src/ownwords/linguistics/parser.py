"""spaCy's tagger, parser and name finder, which come with the "deep" extra."""

from functools import cache
from typing import TYPE_CHECKING

from ownwords.errors import OwnwordsError, require

if TYPE_CHECKING:
    from spacy.language import Language


@cache
def load_pipeline(name: str = "en_core_web_sm") -> "Language":
    """An installed spaCy pipeline, by name or folder. It is loaded once."""
    spacy = require("spacy", "deep", "tag and parse")
    try:
        pipeline: Language = spacy.load(name)
    except OSError as error:
        raise OwnwordsError(f"spaCy's pipeline {name} is not installed: run python -m spacy download {name}") from error
    return pipeline
