"""A web page saved as one file, which some sites also hand out under the name of a Word document."""

from email import message_from_bytes

from ownwords.readers import html
from ownwords.readers.draft import Draft, unsupported


def read(data: bytes) -> Draft:
    for part in message_from_bytes(data).walk():
        if part.get_content_type() == "text/html" and isinstance(page := part.get_payload(decode=True), bytes):
            return html.read(page)
    raise unsupported("an email")
