"""The cheap look at everything: which places in which pairs deserve alignment."""
