"""The JSON of the `captures.measurements` column, keyed by name so that SQL can select one."""

import json
from collections.abc import Iterable
from functools import lru_cache

from engine.results import Measurement
from qc_desktop.formats.records import RECORD_FORMAT


def encode_measurements(measurements: Iterable[Measurement]) -> str | None:
    """Return None if `measurements` is empty."""
    by_name = {stored.pop("name"): stored for stored in map(RECORD_FORMAT.encode, measurements)}
    return json.dumps(by_name, sort_keys=True, separators=(",", ":")) if by_name else None


# A batch is reloaded after each review decision, and decoding would double that time.
@lru_cache(maxsize=8192)
def decode_measurements(text: str | None) -> tuple[Measurement, ...]:
    return tuple(
        RECORD_FORMAT.decode(Measurement, {"name": name, **values})
        for name, values in json.loads(text or "{}").items()
    )
