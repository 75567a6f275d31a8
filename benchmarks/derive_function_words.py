"""Write text/structure/function_words.txt from spaCy's stop words (MIT). Needs the `deep` extra."""

import runpy
import unicodedata
from pathlib import Path

import spacy

TABLE = Path(__file__).parents[1] / "src/ownwords/text/structure/function_words.txt"
LONGEST = 7  # letters; longer stop words are rare, and many of them are nouns or adverbs
BY_CHARACTER = {"ja", "zh", "th", "bo"}  # written without spaces, so there are no words to look up

if __name__ == "__main__":
    lines = ["# From spaCy's stop words: Copyright (C) ExplosionAI GmbH, spaCy GmbH and Matthew Honnibal, MIT licence."]
    for path in sorted(Path(spacy.__file__).parent.glob("lang/*/stop_words.py")):
        words = {unicodedata.normalize("NFC", word.lower()) for word in runpy.run_path(str(path))["STOP_WORDS"]}
        kept = [
            word for word in words if len(word) <= LONGEST and all(unicodedata.category(c)[0] in "LM" for c in word)
        ]
        if path.parent.name not in BY_CHARACTER:
            lines.append(" ".join([path.parent.name, *sorted(kept)]))
    TABLE.write_text("\n".join(lines) + "\n", encoding="utf-8")
