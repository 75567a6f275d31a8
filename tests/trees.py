"""Folders of files for tests."""

ESSAY = "The harbour wall was mended every spring, and every winter the sea found the same three stones."


def write(root, files):
    """Write a mapping of relative paths to texts or bytes under `root`, and return `root`."""
    for name, content in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return root
