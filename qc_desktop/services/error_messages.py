"""Convert exceptions to one-line user messages, and log their tracebacks."""

import logging
import traceback
from contextlib import closing, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

import platformdirs

from db.errors import StorageError
from engine.errors import EngineError, UninspectableError
from engine.reasons import Reason
from i18n import Message
from qc_desktop.errors import OperationRejectedError

_MAX_LOG_BYTES = 2_000_000


def get_log_path() -> Path:
    return platformdirs.user_log_path("qc-desktop", appauthor=False) / "errors.log"


def describe_error(error: BaseException) -> str:
    """Return the user message for `error`, and log the traceback if it is unexpected."""
    if message := _describe_expected_error(error):
        return message
    error_type = type(error).__name__
    if not log_traceback(error):
        return Message(
            "Something unexpected went wrong ({error_type}). Please report it.",
            error_type=error_type,
        )
    return Message(
        "Something unexpected went wrong ({error_type}). Please report it with the details in "
        "{log_path}.",
        error_type=error_type,
        log_path=get_log_path(),
    )


def convert_error_to_reason(error: BaseException) -> Reason:
    """Like `describe_error`, for an error that makes a page uninspectable."""
    if isinstance(error, UninspectableError):
        return error.reason
    if message := _describe_expected_error(error):
        return Reason("inspection_failed", {"detail": message})
    parameters = {"error_type": type(error).__name__}
    if log_traceback(error):
        return Reason("unexpected_error_logged", parameters | {"log_path": str(get_log_path())})
    return Reason("unexpected_error", parameters)


def describe_and_log_error(error: BaseException) -> str:
    """Like `describe_error`, but also log expected errors: the window has no terminal."""
    if message := _describe_expected_error(error):
        _write_log(message)
    return describe_error(error)


def _describe_expected_error(error: BaseException) -> str | None:
    if isinstance(error, OperationRejectedError | StorageError | EngineError):
        message = str(error)
        lines = message.splitlines()
        return message if len(lines) == 1 else " ".join(lines)
    if isinstance(error, OSError) and error.strerror:
        cause = f"{error.strerror}: {error.filename}" if error.filename else error.strerror
        return Message("{cause}. Check the path, its permissions and the free space.", cause=cause)
    return None


def log_traceback(error: BaseException) -> bool:
    return _write_log("".join(traceback.format_exception(error)))


def _write_log(text: str) -> bool:
    with suppress(OSError):
        get_log_path().parent.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(
            get_log_path(),
            "a",
            _MAX_LOG_BYTES,
            backupCount=1,
            encoding="utf-8",
            errors="backslashreplace",
        )
        with closing(handler):
            handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
            handler.handle(logging.makeLogRecord({"msg": text}))
        return True
    return False
