"""The papers' own experiments and trained models. `check` imports none of it."""
