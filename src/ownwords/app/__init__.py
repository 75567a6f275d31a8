"""The app: a server on this machine, its pages, and the courses that it keeps on disk."""
