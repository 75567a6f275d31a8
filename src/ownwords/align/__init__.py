"""From candidate places to passages with exact offsets."""
