"""What the deep measures need of a tagged and parsed text, as plain values."""

from typing import TYPE_CHECKING, NamedTuple

from ownwords.errors import UsageError
from ownwords.linguistics.parser import load_pipeline

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span, Token

LONGEST = 200_000  # characters; the parser needs about 1 GB for each 100,000
_CHUNKS = {"NOUN": "NP", "PROPN": "NP", "PRON": "NP", "NUM": "NP", "VERB": "VP", "AUX": "VP", "ADJ": "ADJP"}
_CHUNKS |= {"ADV": "ADVP", "ADP": "PP", "SCONJ": "SBAR"}
_MODIFIERS = {"det", "predet", "poss", "case", "amod", "compound", "nummod", "nmod", "quantmod"}
_VERB_PARTS = {"aux", "auxpass", "neg"}

Phrase = tuple[str, tuple[str, ...]]  # a label and its words


class Parse(NamedTuple):
    tagged: list[list[tuple[str, str]]]  # each sentence's words with their Penn Treebank tags
    chunks: list[list[Phrase]]  # each sentence's flat phrases, such as ("NP", ("a", "letter"))
    constituents: list[Phrase]  # the same phrases under their functions, such as ("dobj", ("a", "letter"))
    dependencies: list[Phrase]  # such as ("det", ("letter", "a"))
    verbs: list[tuple[str, str]]  # as written, and in dictionary form
    entities: list[tuple[str, ...]]


def parse(text: str) -> Parse:
    if len(text) > LONGEST:
        raise UsageError(f"Deep measures take texts of up to {LONGEST:,} characters. Compare a part of this one.")
    return _summary(load_pipeline()(" ".join(text.split())))


def _summary(document: "Doc") -> Parse:
    chunks = [_chunks(sentence) for sentence in document.sents]
    return Parse(
        tagged=[[(token.text, token.tag_) for token in sentence] for sentence in document.sents],
        chunks=[[(_label(head), words) for head, words in sentence] for sentence in chunks],
        constituents=[(head.dep_, words) for sentence in chunks for head, words in sentence],
        dependencies=[(t.dep_, (t.head.text, t.text)) for t in document if t.dep_ not in ("ROOT", "punct")],
        verbs=[(token.text, token.lemma_.lower()) for token in document if token.pos_ == "VERB"],
        entities=[tuple(token.text for token in entity) for entity in document.ents],
    )


def _chunks(sentence: "Span") -> list[tuple["Token", tuple[str, ...]]]:
    """Runs of words that lean on one head. Punctuation and words such as "and" belong to none."""
    runs: list[tuple[Token, tuple[str, ...]]] = []
    for token in sentence:
        head = token
        while _leans(head):
            head = head.head
        if head.pos_ in _CHUNKS and not token.is_punct:
            earlier = runs.pop()[1] if runs and runs[-1][0] == head else ()
            runs.append((head, (*earlier, token.text)))
    return runs


def _leans(token: "Token") -> bool:
    """Whether a word is in its head's chunk."""
    head = token.head
    if token.dep_ in ("advmod", "npadvmod") and token.i < head.i:
        # As in "very old", "object-oriented" and "would never set", but not in "when he came".
        follows_auxiliary = any(other.dep_ in _VERB_PARTS and other.i < token.i for other in head.lefts)
        return head.pos_ in ("ADJ", "ADV") or head.dep_ == "amod" or follows_auxiliary
    return token.dep_ in _MODIFIERS or token.dep_ in _VERB_PARTS


def _label(head: "Token") -> str:
    return "ADVP" if head.tag_ == "WRB" else _CHUNKS[head.pos_]
