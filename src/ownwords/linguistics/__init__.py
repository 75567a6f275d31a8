"""Stems, synonyms, parses and sentence encoders."""
