"""Matching on words: shared n-grams, their alignment, and how surprising they are."""
