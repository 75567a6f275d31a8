"""From evidence to leads, kinds and reasons."""
