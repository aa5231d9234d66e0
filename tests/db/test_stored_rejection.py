"""A rejection is stored by the transaction that causes it, because switching reads only that."""

from engine.results import Side
from qc_desktop.services.batches.lifecycle import open_batch
from qc_desktop.services.inspection.ingestion import inspect_files
from qc_desktop.services.review import decisions
from tests.support.environment import DESIGN


def test_scan_that_shifts_a_defect_into_the_sample_stores_the_rejection(env):
    (teach_back,) = env.write_scans("back:fit")
    env.add_recipe(side=Side.BACK, samples=[teach_back])
    open_batch(env.inspector, DESIGN, "B", lot_size=2)
    # Another user fills the sample while unit 1 waits for its back.
    env.inspect_files("B", env.write_scans("fit"))
    scans = env.write_scans("fit", "back:fit", "major", "back:fit")
    list(inspect_files(env.supervisor, "B", scans))
    decisions.confirm_findings(env.inspector, "B", [1])
    query = "SELECT outcomes, first_rejected_at FROM batches"
    assert tuple(env.run_sql(query)[0]) == ("{}", None)

    env.inspect_files("B", [teach_back])
    assert env.get_result("B") == "rejected"
    ((outcomes, first_rejected_at),) = env.run_sql(query)
    assert "rejected" in outcomes and first_rejected_at
