"""A review's write transaction reads few rows, and stores the result of a full assessment."""

import random
from contextlib import contextmanager, suppress

import pytest
from sqlalchemy import event

from db.prepared_query import PreparedQuery
from db.schema import BatchRow, UnitRow
from engine.results import DefectKind
from qc_desktop.domain.severity import Severity
from qc_desktop.errors import OperationRejectedError, UnknownUnitCountError
from qc_desktop.rules.acceptance import get_switching_outcomes
from qc_desktop.rules.plans import ClassSpec, PlanSpec
from qc_desktop.rules.sampling import build_custom_plan
from qc_desktop.services.batches import batch_loader
from qc_desktop.services.batches.unit_loader import load_defective_units
from qc_desktop.services.recipes import designs
from qc_desktop.services.review import decisions
from qc_desktop.services.review.decisions import ManualDefect
from qc_desktop.services.review.undo import undo_latest
from tests.support.environment import DESIGN


@contextmanager
def record_locked_row_counts(database):
    """Yield a list that receives the row count of each query run in a write transaction."""
    row_counts, begin_write = [], database.begin_write
    run_on_driver = PreparedQuery._run_on_driver

    def count_rows(state):
        result = state.invoke_statement().freeze()
        row_counts.append(len(result().all()))
        return result()

    def count_prepared_rows(query, session, parameters):
        rows = run_on_driver(query, session, parameters)
        if rows is not None and event.contains(session, "do_orm_execute", count_rows):
            row_counts.append(len(rows))
        return rows

    @contextmanager
    def begin_recorded_write(*args):
        with begin_write(*args) as session:
            event.listen(session, "do_orm_execute", count_rows)
            yield session
            event.remove(session, "do_orm_execute", count_rows)  # The audit INSERT follows.

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(database, "begin_write", begin_recorded_write)
        patch.setattr(PreparedQuery, "_run_on_driver", count_prepared_rows)
        yield row_counts


def read_derived_columns(env, batch):
    with env.supervisor.begin_read() as session:
        row = session.get_one(BatchRow, batch.id)
        return set(row.outcomes), row.first_rejected_at, row.unit_count


def test_the_rows_read_under_the_write_lock_do_not_depend_on_batch_size(env):
    def measure_decisions(name, extra_unit_count):
        scripts = "major", "minor", "uninspectable", "fit,fit", *["minor"] * extra_unit_count
        batch, actor = env.make_batch(name, *scripts, lot_size=500), env.supervisor
        first_id, second_id, *extra_ids = (finding.id for finding in batch.findings)
        decisions.dismiss_findings(actor, name, extra_ids, reason="dust")
        capture = batch.units[3].primary_capture
        with record_locked_row_counts(env.workspace.database) as row_counts:
            decisions.confirm_findings(actor, name, [first_id])
            decisions.dismiss_findings(actor, name, [second_id], reason="dust")
            decisions.add_defect(actor, name, 2, ManualDefect(DefectKind.OTHER, Severity.MINOR))
            with pytest.raises(UnknownUnitCountError):
                decisions.record_visual_check(actor, name, 3, None, "reason")
            decisions.record_visual_check(actor, name, 3, None, "reason", unit_count=1)
            decisions.mark_viewed(actor, name, capture.id)
            decisions.void_scan(actor, name, capture.scan_id, "reason", repeats_unit=None)
            undo_latest(actor, name)
        return len(row_counts), sum(row_counts)

    statement_count, row_count = measure_decisions("small", 1)
    assert row_count > 0
    assert measure_decisions("large", 25) == (statement_count, row_count)


def test_a_decision_is_rolled_back_if_its_rejection_cannot_be_stored(env, monkeypatch):
    def raise_error(*_args):
        raise OSError("simulated failure")

    batch = env.make_batch("B", "major", "fit")
    monkeypatch.setattr(batch_loader, "find_rejections", raise_error)
    with pytest.raises(OSError, match="simulated failure"):
        decisions.confirm_findings(env.inspector, "B", [batch.findings[0].id])
    assert env.read_batch("B") == batch


def make_irregular_batch(env, rng, name):
    """Make a batch with uncounted units, multi-unit scans and units out of numeric order."""
    scripts = "fit", "minor", "major", "minor+major", "tolerated", "major,fit,minor"
    files = env.write_scans(*rng.choices(scripts, k=8))
    env.add_recipe(samples=rng.sample(files, 2))
    env.make_batch(name, lot_size=30)
    env.inspect_files(name, files)
    batch = env.read_batch(name)
    with env.workspace.database.begin_write("test", "reorder") as session:
        last = session.query(UnitRow).filter_by(batch_id=batch.id, number=len(batch.units)).one()
        last.beside = rng.randint(1, 3)
    return batch


def apply_random_decision(actor, rng, batch):
    finding_ids = [rng.choice(batch.findings).id] if batch.findings else []
    unit = rng.choice(batch.units)
    match rng.randrange(7):
        case 0 | 1 | 2:
            decisions.confirm_findings(actor, batch.name, finding_ids)
        case 3:
            decisions.dismiss_findings(actor, batch.name, finding_ids, reason="dust")
        case 4:
            defect = ManualDefect(DefectKind.OTHER, rng.choice(list(Severity)))
            decisions.add_defect(actor, batch.name, unit.number, defect)
        case 5:
            scan_id, only_unit = unit.primary_capture.scan_id, rng.choice([None, unit.number])
            decisions.void_scan(
                actor, batch.name, scan_id, "reason", repeats_unit=None, only_unit=only_unit
            )
        case 6:
            undo_latest(actor, batch.name)


def test_the_aggregate_queries_agree_with_the_loaded_batch_after_every_decision(env):
    major, minor = build_custom_plan(4, 1, 2), build_custom_plan(7, 2, 3)
    spec = PlanSpec(major=ClassSpec(0.65, major), minor=ClassSpec(2.5, minor))
    designs.set_plan(env.supervisor, DESIGN, spec, "small samples")
    rng, results = random.Random(0), set()
    for name in "ABCD":
        batch = make_irregular_batch(env, rng, name)
        expected_classes, previous_timestamp = set(), None
        for _ in range(20):
            with suppress(OperationRejectedError):
                apply_random_decision(env.supervisor, rng, batch)
            batch = env.read_batch(name)
            results.add(batch.assessment.result)
            outcomes = get_switching_outcomes(batch.assessment)
            expected_classes |= {key for key, outcome in outcomes.items() if outcome == "rejected"}
            classes, timestamp, unit_count = read_derived_columns(env, batch)
            assert (classes, unit_count) == (expected_classes, len(batch.active_units))
            assert bool(timestamp) == bool(expected_classes)
            assert previous_timestamp in (None, timestamp)
            previous_timestamp = timestamp

            counted_units = [unit for unit in batch.units if unit.is_counted]
            positions = {unit.number: index for index, unit in enumerate(counted_units, 1)}
            with env.supervisor.begin_read() as session:
                defective_units = load_defective_units(session, batch.id)
            assert {(u.number, u.position, u.severity) for u in defective_units} == {
                (u.number, positions.get(u.number), u.max_severity)
                for u in batch.units
                if u.max_severity
            }
    assert results == {"rejected", "undecided"}
