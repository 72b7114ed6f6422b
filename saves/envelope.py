"""The wrapping of every stored file: a msgpack map of format, version, checksum and body.

The wrapping itself never changes, so that any release can tell a newer file from a damaged one.
"""

import hashlib

import msgpack

from saves.errors import DamagedSaveError, NewerSaveError
from saves.limits import unpack, unreadable
from saves.migrations import VERSION, migrate

FORMAT = "two-sagas"


def seal(data: object, version: int = VERSION) -> bytes:
    body = msgpack.packb(data)
    return msgpack.packb(
        {"format": FORMAT, "version": version, "checksum": _checksum(version, body), "body": body}
    )


def unseal(sealed: bytes, name: str) -> object:
    """The data that was sealed, in today's format. `name` is what error messages call the file."""
    version, body = unwrap(sealed, name)
    return migrate(unpack(body, name), version, name)


def unwrap(sealed: bytes, name: str) -> tuple[int, bytes]:
    """The version and the body, checked but still packed."""
    match unpack(sealed, name):
        case {"format": kind, "version": int(version), "checksum": checksum, "body": bytes(body)}:
            if kind != FORMAT or version < 1 or checksum != _checksum(version, body):
                raise DamagedSaveError(f"{name} is damaged: its checksum does not match.")
            if version > VERSION:
                raise NewerSaveError(f"{name} was saved by a newer version of Two Sagas.")
            return version, body
    raise unreadable(name)


def _checksum(version: int, body: bytes) -> bytes:
    return hashlib.sha256(b"%d:" % version + body).digest()
