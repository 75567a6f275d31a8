"""Which passages get the close look: the best chains, and the pairs of paragraphs that are most alike."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ownwords.arrays import Flags, Floats, Ints, ranges
from ownwords.linguistics.encoder import OnnxEncoder
from ownwords.linguistics.encoding import Encoding
from ownwords.match.meaning.chains import Chain
from ownwords.match.meaning.close_look import MARGINS, MOST, CloseLook
from ownwords.match.meaning.content_words import ContentWords
from ownwords.match.meaning.neighbours import Neighbours
from ownwords.match.meaning.paragraphs import Blocks
from ownwords.match.meaning.sentences import Sentences
from ownwords.match.meaning.substitutes import Substitutes
from ownwords.schedule import on_threads_in_shards

# These bound the work, for each block of the class. A small class counts as one of `_FEWEST_BLOCKS`.
_GLANCED, _REFINED, _CHAINS, _ENCODED = 10, 0.6, 0.25, 0.3
_FEWEST_BLOCKS = 240
_STRONG = 0.2  # a chain with this score adds to that room, so that much copying crowds out none
_FEWEST_WORDS = 10  # content words in a passage


class Candidate(NamedTuple):
    a: range  # sentences
    b: range
    chained: bool


def shortlist(
    sentences: Sentences,
    neighbours: Neighbours,
    chains: list[Chain],
    encoder: OnnxEncoder,
    encoding: Encoding,
    present: Flags,
) -> tuple[CloseLook, list[Candidate]]:
    blocks = Blocks.of(sentences)
    size = max(_FEWEST_BLOCKS, int(blocks.document.searchsorted(sentences.corpus.submitted)))
    pairs, links = blocks.linked(neighbours)
    is_encoded = _encoded_documents(sentences, encoder, encoding)[blocks.document] & present[blocks.document]
    lacking = dict.fromkeys(pairs[~is_encoded[pairs]].tolist())
    is_encoded[list(lacking)[: int(_ENCODED * size)]] = True

    chosen = np.flatnonzero(is_encoded[pairs].all(axis=1))[: _GLANCED * size]
    pairs, links = pairs[chosen], links[chosen]
    strong = sum(chain.score >= _STRONG for chain in chains)
    pieces = [piece for chain in chains[: strong + int(_CHAINS * size)] for piece in _pieces(chain)]
    in_chains = _blocks_under(blocks, [side for piece in pieces for side in (piece.a, piece.b)])
    is_encoded[in_chains] = True

    words = ContentWords.of(sentences, encoder, encoding, is_encoded.repeat(blocks.ends - blocks.starts))
    beside = (np.unique(pairs)[:, None] + [-1, 0, 1]).clip(0, len(blocks) - 1)
    owners = sentences.corpus.owners[blocks.document]
    look = CloseLook(
        sentences, blocks, neighbours.usual, Substitutes.of(words, blocks, owners, np.union1d(beside, in_chains))
    )
    best = pairs[np.argsort(-_glances(look, pairs, links), kind="stable")[: strong + int(_REFINED * size)]]
    best = best[(words.bounds[blocks.ends] > words.bounds[blocks.starts])[best].all(axis=1)]
    refined = [look.refined(blocks[one], blocks[other]) for one, other in best.tolist()]
    candidates = [*pieces, *(Candidate(*found, False) for found in dict.fromkeys(refined) if found)]
    return look, [one for one in candidates if min(map(look.substitutes.size, (one.a, one.b))) >= _FEWEST_WORDS]


def _encoded_documents(sentences: Sentences, encoder: OnnxEncoder, encoding: Encoding) -> Flags:
    """Per document, whether its word vectors are there already."""
    bounds = sentences.document.searchsorted(np.arange(len(sentences.corpus.documents) + 1)).tolist()
    return np.array([encoding.has_words(encoder, sentences.texts[start:end]) for start, end in pairwise(bounds)])


def _pieces(chain: Chain) -> Iterator[Candidate]:
    """A long chain is looked at in parts of about a paragraph."""
    count = min(len(chain.links) // 2, -(-max(len(chain.a), len(chain.b)) // MOST)) or 1
    for start, end in pairwise(len(chain.links) * part // count for part in range(count + 1)):
        part = Chain(chain.links[start:end], chain.score)
        yield Candidate(part.a, part.b, True)


def _blocks_under(blocks: Blocks, passages: list[range]) -> Ints:
    firsts = blocks.ends.searchsorted([passage.start for passage in passages], "right")
    return np.unique(ranges(firsts, blocks.starts.searchsorted([passage.stop for passage in passages])))


def _glances(look: CloseLook, pairs: Ints, links: Floats) -> Floats:
    """How alike each two blocks are as they stand."""
    blocks, substitutes = look.blocks, look.substitutes
    has_words = substitutes.words.bounds[blocks.ends] > substitutes.words.bounds[blocks.starts]
    rows = defaultdict(list)
    for row in np.flatnonzero(has_words[pairs].all(axis=1)).tolist():
        rows[int(pairs[row, 0])].append(row)
    likeness = MARGINS * links

    def add_substitutes(block: int) -> None:
        likeness[rows[block]] += substitutes.scores(blocks[block], [blocks[other] for other in pairs[rows[block], 1]])

    on_threads_in_shards(add_substitutes, list(rows))
    return likeness
