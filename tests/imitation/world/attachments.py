"""Files, whoever uploaded them. The imitation serves each at its `url`."""

import mimetypes
from urllib.parse import quote

from tests.imitation.world.snowflakes import snowflake

MAX_FILE_BYTES = 10 * 2**20
MAX_FILES = 10


class Attachment:
    def __init__(self, fake, filename, data):
        self.id = snowflake()
        self.filename = filename
        self.data = data
        self.url = f"{fake.origin}/attachments/{self.id}/{quote(filename, safe='')}"
        self.content_type, _ = mimetypes.guess_type(filename)
        fake.attachments[self.id] = self

    def __repr__(self):
        return f"<Attachment {self.filename}: {len(self.data)} bytes>"

    def payload(self):
        payload = {
            "id": str(self.id),
            "filename": self.filename,
            "size": len(self.data),
            "url": self.url,
            "proxy_url": self.url,
        }
        return payload | {"content_type": self.content_type} if self.content_type else payload


def upload(fake, files):
    """A person's files, given as name → bytes. No size is refused, since Nitro allows more."""
    files = files or {}
    assert len(files) <= MAX_FILES, f"nobody can upload {len(files)} files at once"
    return [Attachment(fake, name, data) for name, data in files.items()]


def resolved(attachments):
    """The part of an interaction's data that says what its attachment ids stand for."""
    by_id = {str(attachment.id): attachment.payload() for attachment in attachments}
    return {"resolved": {"attachments": by_id}} if by_id else {}
