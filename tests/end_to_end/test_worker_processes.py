"""With the real engine, a worker process stores what this process would."""

import shutil
from contextlib import closing

from engine.results import Side
from engine.runtime import parallel
from qc_desktop.services.batches.lifecycle import open_batch
from qc_desktop.services.context import get_default_actor
from qc_desktop.services.inspection import page_inspector, worker_pool
from qc_desktop.services.inspection.ingestion import inspect_files
from qc_desktop.services.workspace.workspace import Workspace
from tests.support import labels
from tests.support.worker_processes import start_ready_worker


def inspect_into_copy(source, directory, files):
    with closing(Workspace(shutil.copytree(source, directory))) as workspace:
        open_batch(actor := get_default_actor(workspace), labels.DESIGN, "B")
        stored = list(inspect_files(actor, "B", files))
    return [entry.capture for file in stored for entry in file.captures]


def test_a_worker_process_gives_the_same_captures(label_workspace, tmp_path, monkeypatch):
    files = [
        labels.write_scan(tmp_path / f"{seed}-{side}.png", labels.render_label(seed, side, defect))
        for seed, defect in [(201, None), (202, labels.SPOT)]
        for side in Side
    ]
    files[-1].write_bytes(files[-1].read_bytes()[:300])
    expected = inspect_into_copy(label_workspace, tmp_path / "local", files)
    assert {"suspect", "uninspectable"} <= {capture.verdict for capture in expected}

    pool = worker_pool.WorkerPool()
    pool.is_enabled = True
    with monkeypatch.context() as patch:
        patch.setattr(parallel, "WORKER_COUNT", 2)
        process = start_ready_worker(pool)
    (worker,) = pool._workers
    monkeypatch.setattr(parallel, "WORKER_COUNT", 1)
    monkeypatch.setattr(page_inspector.worker_pool, "call_function", worker.call_function)
    try:
        assert inspect_into_copy(label_workspace, tmp_path / "remote", files) == expected
    finally:
        process.kill()
