"""The typed values that pass between stages. Offsets count code points in `Document.text`."""
