"""Any number of essays that overlap as real ones do, made from a smaller real collection.

Each essay is a walk through the word pairs and triples of the collection, so stock phrases recur as often as they do
there, while no long run is a copy. Rare words are replaced by new ones, as a larger collection would have them. Some
essays repeat their subject's prompt, and a few copy a paragraph of an earlier essay.
"""

import numpy as np

_AFTER_TWO = 0.6  # how often the next word follows from the last two words, and not from the last alone
_PER_PROMPT, _PROMPT_WORDS, _REPEATS_PROMPT = 600, 40, 0.3
_COPIES, _COPIED_WORDS = 0.01, 100


def write_essays(real, folder, count):
    random = np.random.default_rng(count)
    texts = [file.read_text(encoding="utf-8").split() for file in sorted(real.iterdir())]
    numbers = {}
    tokens = np.array([numbers.setdefault(word, len(numbers)) for text in texts for word in text])
    vocabulary, rare = np.array(list(numbers), dtype=object), np.bincount(tokens) == 1
    bounds = np.cumsum([0, *map(len, texts)])
    models = random.integers(len(texts), size=count)
    walks = _walks(tokens, bounds[models], int(np.diff(bounds).max()), random)
    prompts = _walks(tokens, random.choice(bounds[:-1], count // _PER_PROMPT + 1), _PROMPT_WORDS, random)
    folder.mkdir(parents=True)
    for number, model in enumerate(models):
        if random.random() < _REPEATS_PROMPT:
            walks[number, :_PROMPT_WORDS] = prompts[number // _PER_PROMPT]
        if number and random.random() < _COPIES:
            part = slice(_PROMPT_WORDS, _PROMPT_WORDS + _COPIED_WORDS)
            walks[number, part] = walks[random.integers(number), part]
        walk = walks[number, : len(texts[model])]
        words = vocabulary[walk]
        words[rare[walk]] = ["".join(random.permutation(list(word))) for word in words[rare[walk]]]
        (folder / f"{number:06}.txt").write_text(" ".join(words), encoding="utf-8")


def _walks(tokens, starts, length, random):
    """A row of words for each start. Each step goes to a random place with the same last word, or two words."""
    contexts = []
    for keys in (tokens, np.roll(tokens, 1) * (tokens.max() + 1) + tokens):
        _, group, sizes = np.unique(keys, return_inverse=True, return_counts=True)
        contexts.append((np.argsort(group, kind="stable"), (np.cumsum(sizes) - sizes)[group], sizes[group]))
    walks, at = np.empty((length, len(starts)), dtype=np.int32), starts
    for step in range(length):
        walks[step] = tokens[at]
        one, two = (places[first[at] + random.integers(sizes[at])] for places, first, sizes in contexts)
        at = (np.where(random.random(len(at)) < _AFTER_TWO, two, one) + 1) % len(tokens)
    return walks.T
