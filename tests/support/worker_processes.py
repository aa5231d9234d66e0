"""Helpers for tests of worker processes."""

import os
import time


def wait_until(condition, timeout_s=120):
    deadline = time.monotonic() + timeout_s
    while not condition():
        assert time.monotonic() < deadline, f"condition is still false after {timeout_s} s"
        time.sleep(0.01)


def start_ready_worker(pool):
    """Return the process of a new worker of `pool`, once it takes calls."""
    pool.start_workers(os.getpid, 1)
    wait_until(lambda: pool._workers[-1] in pool._idle_workers)
    return pool._workers[-1].process
