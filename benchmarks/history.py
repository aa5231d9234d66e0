"""Times a page of each history query, with 1,000,000 units and 200,000 findings stored.

Usage: python benchmarks/history.py [DIRECTORY]

The rows are random and bulk-inserted, bypassing the audit chain. A DIRECTORY keeps them for the
next run.
"""

import random
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from datetime import UTC, date, datetime, timedelta
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from sqlalchemy import Connection, insert

from db import schema
from engine.results import DefectKind, Side
from qc_desktop.domain.severity import Severity, Zone
from qc_desktop.domain.units import FindingStatus
from qc_desktop.services.context import Actor, get_default_actor
from qc_desktop.services.reporting import history
from qc_desktop.services.reporting.history import HistoryFilter
from qc_desktop.services.workspace.workspace import Workspace

BATCH_COUNT, UNITS_PER_BATCH, FINDINGS_PER_BATCH = 800, 1250, 250
TARGET_MS = 200
START = datetime(2024, 1, 1, 12, tzinfo=UTC)
HASH = "0" * 64
CONTOUR = [[x, x] for x in range(1000, 1030)]
QUERIES: dict[str, Callable[..., object]] = {
    "defects": history.list_findings,
    "deep page": partial(history.list_findings, before_id=20_000),
    "rates": history.compute_defect_rates,
    "pareto": history.compute_pareto,
    "map": history.compute_defect_map,
    "recurring": history.find_recurring_defects,
    "overrides": history.list_overrides,
}
FILTERS: dict[str, dict[str, Any]] = {
    "design only": {},
    "date": {"since": date(2024, 6, 1), "until": date(2024, 8, 31)},
    "batch": {"batch": "batch 401"},
    "press": {"press": "press 1"},
    "kind": {"kind": DefectKind.BITE},
    "severity": {"severity": Severity.CRITICAL},
    "zone": {"zone": Zone.A},
    "sheet position": {"sheet_row": 3, "sheet_column": 2},
    "person": {"person": "inspector 3"},
    "location": {"side": Side.FRONT, "around": (30, 20)},
    "no match": {"person": "nobody"},
}
Rows = Iterator[tuple[type[schema.Row], list[dict[str, Any]]]]


def populate_database(connection: Connection) -> None:
    """Insert all rows for a single design, which is the worst case for the defect map."""
    rng = random.Random(0)
    creation = {"change": "", "created_by": "", "created_at": START}
    connection.execute(insert(schema.DesignRow), {"name": "note"})
    recipe = {"design_id": 1, "version": 1, "severity_table": {}, "plan_spec": {}, **creation}
    connection.execute(insert(schema.RecipeRow), recipe)
    for batch in range(1, BATCH_COUNT + 1):
        for table, rows in generate_batch_rows(batch, rng):
            connection.execute(insert(table), rows)


def generate_batch_rows(batch: int, rng: random.Random) -> Rows:
    timestamp, first_id = START + timedelta(days=batch), (batch - 1) * UNITS_PER_BATCH + 1
    ids = range(first_id, first_id + UNITS_PER_BATCH)
    texts = dict.fromkeys(("lot", "shift", "customer", "order", "opened_by"), "")
    header = {"name": f"batch {batch}", "press": f"press {batch % 4}", "state": "signed", **texts}
    links = {"design_id": 1, "recipe_id": 1, "submission": 1}
    yield (
        schema.BatchRow,
        [header | links | {"opened_at": timestamp, "unit_count": UNITS_PER_BATCH}],
    )
    yield schema.UnitRow, [{"batch_id": batch, "number": n} | get_sheet_position(n) for n in ids]
    scan = {
        "batch_id": batch,
        "page": 1,
        "sha256": HASH,
        "imported_by": "",
        "imported_at": timestamp,
    }
    yield schema.ScanRow, [scan | {"file": f"{n}.tif", "fingerprint": f"{n:064}"} for n in ids]
    capture = {"recipe_id": 1, "side": "front", "verdict": "fit", "score": 0.3, "evidence": HASH}
    yield schema.CaptureRow, [capture | {"scan_id": n, "unit_id": n} for n in ids]
    units = sorted(rng.choices(ids, k=FINDINGS_PER_BATCH))
    yield schema.FindingRow, (findings := [make_finding_row(batch, unit, rng) for unit in units])
    yield schema.ReviewRow, [make_review_row(finding, timestamp) for finding in findings]


def get_sheet_position(unit: int) -> dict[str, int]:
    return {"sheet_row": unit % 9 + 1, "sheet_column": unit % 5 + 1}


def make_finding_row(batch: int, unit: int, rng: random.Random) -> dict[str, Any]:
    kind, severity = rng.choice(list(DefectKind)), rng.choices(list(Severity), (5, 65, 29, 1))[0]
    return get_sheet_position(unit) | {
        **{"batch_id": batch, "unit_id": unit, "capture_id": unit, "side": "front"},
        **{"kind": kind, "proposed_kind": kind, "zone": rng.choice(list(Zone))},
        **{"severity": severity, "proposed_severity": severity, "detector": "comparator"},
        "status": FindingStatus.CONFIRMED if rng.random() < 0.9 else FindingStatus.DISMISSED,
        "reviewed_by": f"inspector {rng.randrange(8)}",
        **{"cell_x": rng.randrange(72), "cell_y": rng.randrange(40), "contour": CONTOUR},
        **{"crop": HASH, "expected_crop": HASH, "crop_box": [0, 0, 190, 190]},
    }


def make_review_row(finding: dict[str, Any], timestamp: datetime) -> dict[str, Any]:
    is_dismissed = finding["status"] is FindingStatus.DISMISSED
    return {
        **{name: finding[name] for name in ("batch_id", "unit_id")},
        **{"decision": "dismiss" if is_dismissed else "confirm", "is_override": is_dismissed},
        **{"subject": "findings", "subject_id": 0, "old": {}, "new": {}},
        **{"summary": "", "reason": "", "person": finding["reviewed_by"], "at": timestamp},
    }


def measure_median_ms(
    query: Callable[..., object], actor: Actor, query_filter: HistoryFilter
) -> float:
    def time_query() -> float:
        start = time.perf_counter()
        query(actor, query_filter)
        return 1000 * (time.perf_counter() - start)

    return statistics.median(time_query() for _ in range(5))


def measure_queries(directory: Path) -> float:
    is_new = not directory.exists()
    actor = get_default_actor(workspace := Workspace(directory))
    if is_new:
        with workspace.database.engine.begin() as connection:
            populate_database(connection)
    print(f"{'median of 5, in ms':<20}" + "".join(f"{name:>11}" for name in QUERIES))
    slowest = 0.0
    for name, fields in FILTERS.items():
        times = [
            measure_median_ms(q, actor, HistoryFilter(design="note", **fields))
            for q in QUERIES.values()
        ]
        print(f"{name:<20}" + "".join(f"{ms:>11.0f}" for ms in times))
        slowest = max(slowest, *times)
    workspace.close()
    return slowest


if __name__ == "__main__":
    with TemporaryDirectory() as temp_directory:
        slowest = measure_queries(
            Path(sys.argv[1]) if sys.argv[1:] else Path(temp_directory, "workspace")
        )
    print(f"Slowest: {slowest:.0f} ms. Target: under {TARGET_MS} ms.")
    sys.exit(slowest >= TARGET_MS)
