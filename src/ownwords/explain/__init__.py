"""What the leads mean to a reader."""
