import os
import random

import pytest

from qc_desktop.rules.roles import Role
from tests.support.environment import run_verification
from tests.support.postgres import DATABASE_PASSWORD
from tests.support.process_runner import get_forkserver_context
from tests.support.station_worker import run_station

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs fork")
TIMEOUT_S = 180


def run_stations(env, files_by_name):
    context = get_forkserver_context()
    barrier, result_queue = context.Barrier(len(files_by_name), timeout=TIMEOUT_S), context.Queue()
    for name, files in files_by_name.items():
        env.add_user(name, Role.INSPECTOR)
        arguments = env.workspace.root, DATABASE_PASSWORD, name, files, barrier, result_queue
        context.Process(target=run_station, args=arguments, daemon=True).start()
    return zip(*(result_queue.get(timeout=TIMEOUT_S) for _ in files_by_name), strict=True)


def test_four_concurrent_processes_cause_no_lost_or_duplicate_writes(env):
    script, rng = "minor+minor+major+minor", random.Random(8)
    shared_scans = env.write_scans(*[script] * 5)
    files = {
        f"station{n}": rng.sample(shared_scans + env.write_scans(script, script), 7)
        for n in range(4)
    }
    results, contended_ids = run_stations(env, files)

    batch, expected_files = env.read_batch("B"), sorted(map(str, set().union(*files.values())))
    assert sorted(file for result in results for file in result.stored_files) == expected_files
    assert sorted(c.file for unit in batch.units for c in unit.captures) == expected_files
    assert [unit.number for unit in batch.units] == list(range(1, 14))
    assert env.run_sql("SELECT unit_count FROM batches") == [(13,)]

    reported = [(id_, status, r.name) for r in results for id_, status in r.decisions.items()]
    assert sorted(reported) == sorted((f.id, f.status, f.reviewed_by) for f in batch.findings)
    assert env.run_sql("SELECT count(*) FROM reviews") == [(52,)]

    reviewers = {finding.id: finding.reviewed_by for finding in batch.findings}
    assert len(contended_ids[0]) >= 52 - 28
    for finding_id in contended_ids[0]:
        for result in (result for result in results if result.name != reviewers[finding_id]):
            assert reviewers[finding_id] in result.conflicts[finding_id]
    assert run_verification(env.auditor).errors == ()
