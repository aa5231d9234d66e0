"""Worker processes change no result, whatever happens to them."""

import multiprocessing
import os
import signal
import time
from dataclasses import dataclass

import psutil
import pytest

from engine.runtime import parallel
from qc_desktop.services.error_messages import get_log_path
from qc_desktop.services.inspection import worker_pool
from tests.support.worker_processes import start_ready_worker, wait_until


@pytest.fixture
def pool(monkeypatch):
    monkeypatch.setattr(parallel, "WORKER_COUNT", 2)
    pool = worker_pool.WorkerPool()
    pool.is_enabled = True
    yield pool
    for worker in pool._workers:
        worker.process.kill()


@dataclass
class CallCounter:
    call_count: int = 0

    def count_call(self, _argument):
        self.call_count += 1
        return self.call_count


def get_process_id(_argument):
    return os.getpid()


def trigger_worker_failure(failure):
    if multiprocessing.parent_process():
        if failure == "killed":
            os.kill(os.getpid(), signal.SIGKILL)
        if failure == "raises":
            raise MemoryError("injected")
        return lambda: "a result that cannot be pickled"
    return "local"


def call_while_busy(pool, function, argument=None):
    return pool.call_function(lambda _: pool.call_function(function, argument), None)


def test_a_worker_takes_a_call_only_while_this_process_is_busy(pool):
    worker = start_ready_worker(pool)
    assert pool.call_function(get_process_id, None) == os.getpid()
    assert call_while_busy(pool, get_process_id) == worker.pid
    assert pool.call_function(get_process_id, None) == os.getpid()


def test_a_function_keeps_its_state_until_another_replaces_it(pool):
    start_ready_worker(pool)
    first, second = CallCounter(), CallCounter(10)
    counters = first, first, second, second, first
    assert [call_while_busy(pool, counter.count_call) for counter in counters] == [1, 2, 11, 12, 1]


@pytest.mark.parametrize("failure", ["killed", "raises", "unpicklable"])
def test_a_call_that_fails_in_a_worker_runs_in_this_process(pool, failure):
    worker = start_ready_worker(pool)
    assert call_while_busy(pool, trigger_worker_failure, failure) == "local"
    assert failure != "raises" or "MemoryError: injected" in get_log_path().read_text()
    worker.join()
    assert call_while_busy(pool, get_process_id) == os.getpid()
    replacement = start_ready_worker(pool)
    assert call_while_busy(pool, get_process_id) == replacement.pid


def test_a_worker_outlives_ctrl_c_from_its_start(pool):
    pool.start_workers(os.getpid, 1)
    worker = pool._workers[0].process

    def interrupt_worker():
        os.kill(worker.pid, signal.SIGINT)
        return pool._idle_workers or not worker.is_alive()

    wait_until(interrupt_worker)
    assert call_while_busy(pool, get_process_id) == worker.pid


def test_no_worker_starts_without_the_memory_for_it(pool):
    pool.start_workers(os.getpid, psutil.virtual_memory().total)
    assert not pool._workers


def test_the_memory_limit_counts_the_workers_of_earlier_runs(pool, monkeypatch):
    memory = psutil.virtual_memory()
    monkeypatch.setattr(psutil, "virtual_memory", lambda: memory)
    monkeypatch.setattr(parallel, "WORKER_COUNT", 4)
    for _ in range(2):
        pool.start_workers(os.getpid, 0.4 * memory.available)
    assert len(pool._workers) == 1


def run_parent(connection):
    parallel.WORKER_COUNT, worker_pool.worker_pool.is_enabled = 2, True
    connection.send(start_ready_worker(worker_pool.worker_pool).pid)
    time.sleep(600)


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_a_worker_exits_when_its_parent_is_killed():
    context = multiprocessing.get_context("spawn")
    receiver, sender = context.Pipe()
    (parent := context.Process(target=run_parent, args=[sender])).start()
    sender.close()
    worker = psutil.Process(receiver.recv())
    parent.kill()
    wait_until(lambda: not is_running(worker))
