"""Metrics, corpora, learners and experiments. Nothing on the checking path imports this package."""
