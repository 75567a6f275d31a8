"""Views of a text: words, sentences, quotations and language, all as offsets into it."""
