"""The stages of a check joined up: documents in, findings out. No input or output happens here."""
