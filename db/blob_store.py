"""Immutable blobs addressed by SHA-256, and atomic file writes."""

import errno
import hashlib
import os
import secrets
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import BinaryIO

from db.errors import StorageError
from i18n import Message

OWNER_ONLY_MODE, OWNER_AND_GROUP_MODE = 0o600, 0o660
_STALE_AFTER_S = 3600
# What SMB, FUSE and write-only directories return. An I/O error still fails the write.
_DIRECTORY_SYNC_UNSUPPORTED = {
    *(errno.EINVAL, errno.ENOTSUP, errno.EOPNOTSUPP, errno.ENOSYS),
    *(errno.EBADF, errno.EACCES, errno.EPERM),
}

_REPLACE_RETRY_DELAYS_S = (0.05, 0.2, 0.75)


class BlobCategory(StrEnum):
    SCANS = "scans"
    EVIDENCE = "evidence"
    RECIPES = "recipes"
    REPORTS = "reports"


def hash_bytes(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def hash_file(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@contextmanager
def write_atomically(path: Path, mode: int = 0o666) -> Iterator[BinaryIO]:
    """Yield a file that durably replaces `path` on success. On failure `path` is unchanged.

    The umask applies to `mode`.
    """
    temp_path = path.with_name(f".{secrets.token_hex(8)}.partial")
    try:
        unnamed = _open_unnamed_file(path.parent, mode)
        with unnamed or open(temp_path, "xb", opener=partial(os.open, mode=mode)) as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
            if unnamed:
                os.link(f"/proc/self/fd/{file.fileno()}", temp_path, follow_symlinks=True)
        _replace_file(temp_path, path)
        _sync_directory(path.parent)
    except OSError as error:
        raise StorageError(
            Message(
                "Could not write {path}: {strerror}. Check that the folder exists, is writable "
                "and has free space.",
                path=path,
                strerror=error.strerror,
            )
        ) from error
    finally:
        with suppress(OSError):
            temp_path.unlink()


def remove_stale_partial_files(directory: Path) -> None:
    """Remove what a killed `write_atomically` left on a file system without unnamed files."""
    for path in directory.glob(f".{'[0-9a-f]' * 16}.partial"):
        with suppress(OSError):
            if time.time() - path.stat().st_mtime > _STALE_AFTER_S:
                path.unlink()


def _open_unnamed_file(directory: Path, mode: int) -> BinaryIO | None:
    """Open a file that vanishes if the process is killed, where the file system supports it."""
    if sys.platform == "linux" and Path("/proc/self/fd").is_dir():
        with suppress(OSError):
            return os.fdopen(os.open(directory, os.O_TMPFILE | os.O_WRONLY, mode), "wb")
    return None


def _replace_file(source: Path, target: Path) -> None:
    """Retry while `target` is open, as by a virus scanner: Windows then denies the rename."""
    for delay_s in _REPLACE_RETRY_DELAYS_S:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(delay_s)
    try:
        source.replace(target)
    except PermissionError as error:
        raise StorageError(
            Message(
                "Could not replace {target}: it is open in another program, or read-only. Close "
                "it there, or choose another name.",
                target=target,
            )
        ) from error


def _sync_directory(directory: Path) -> None:
    if os.name == "posix":  # Windows cannot open a directory, and journals the rename itself.
        try:
            descriptor = os.open(directory, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)
        except OSError as error:
            if error.errno not in _DIRECTORY_SYNC_UNSUPPORTED:
                raise


@dataclass(frozen=True)
class BlobStore:
    """Blobs are written before the rows that reference them, so a crash leaves only orphans."""

    root: Path
    sentinel_path: Path | None = None
    """A file in a shared `root`. If it is missing, the share is not mounted."""

    def get_path(self, category: BlobCategory, digest: str) -> Path:
        return self.root / category / digest[:2] / digest

    def iter_paths(self, category: BlobCategory) -> Iterator[Path]:
        """Yield every stored blob of `category`, referenced or not."""
        return (self.root / category).glob("??/[0-9a-f]*")

    def put_blob(self, category: BlobCategory, data: bytes, digest: str | None = None) -> str:
        """Store `data` and return its SHA-256, which the caller may supply as `digest`."""
        digest = digest or hash_bytes(data)
        if self.check_blob(category, digest):
            path = self.get_path(category, digest)
            path.parent.mkdir(parents=True, exist_ok=True)
            with write_atomically(path) as file:
                file.write(data)
        return digest

    def get_blob(self, category: BlobCategory, digest: str) -> bytes:
        path = self.get_path(category, digest)
        try:
            if hash_bytes(data := path.read_bytes()) == digest:
                return data
            problem = Message("has been changed")
        except OSError as error:
            problem = self._describe_read_error(error)
        raise StorageError(
            Message(
                "The stored file {path} {problem}. Verify the records, under Audit or with "
                "'qc-desktop verify', and restore the file or access to it.",
                path=path,
                problem=problem,
            )
        )

    def check_blob(self, category: BlobCategory, digest: str) -> str | None:
        """Describe the problem if the blob is missing, unreadable or modified, else None."""
        try:
            return (
                None
                if hash_file(self.get_path(category, digest)) == digest
                else Message("has been changed")
            )
        except OSError as error:
            return self._describe_read_error(error)

    def require_reachable(self) -> None:
        if self.sentinel_path and not self.sentinel_path.exists():
            raise StorageError(
                Message(
                    "The shared folder {root} cannot be reached. Connect it and try again.",
                    root=self.root,
                )
            )

    def _describe_read_error(self, error: OSError) -> Message:
        self.require_reachable()
        if isinstance(error, FileNotFoundError):
            return Message("is missing")
        return Message("cannot be read ({strerror})", strerror=error.strerror)
