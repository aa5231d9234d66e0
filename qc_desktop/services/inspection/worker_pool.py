"""Worker processes, which let a long run use every core despite the global interpreter lock.

They only add speed. A call that no worker can take, or that fails in one, runs in this process.
"""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from operator import call
from typing import Any
lazy import multiprocessing
lazy from multiprocessing.connection import Connection

lazy import psutil

lazy from engine.runtime import parallel
lazy from qc_desktop.services.error_messages import log_traceback

_IDLE_TIMEOUT_S = 300
_MAX_MEMORY_FRACTION = 0.5


class _WorkerError(Exception):
    """The worker has exited, as it does after an error in its function."""


class _Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._connection, child_connection = context.Pipe()
        self._function: object = None
        self.process = context.Process(target=_serve_calls, args=[child_connection], daemon=True)
        with child_connection, _block_interrupts():
            self.process.start()

    def call_function(self, function: Callable[[Any], Any], argument: object) -> Any:
        """`function` is sent only when it changes, so it keeps its state between calls."""
        try:
            self._connection.send((None if function == self._function else function, argument))
            self._function = function
            return self._connection.recv()
        except Exception as error:
            self.process.kill()
            if not isinstance(error, EOFError | ConnectionError):
                log_traceback(error)
            raise _WorkerError from error


class WorkerPool:
    def __init__(self) -> None:
        self.is_enabled = False
        """Set by the program's entry point, because each worker imports the main module again."""
        self._lock = threading.Lock()
        self._workers: list[_Worker] = []
        self._idle_workers: list[_Worker] = []
        self._local_call_count = 0

    def start_workers(self, warm_up: Callable[[], object], bytes_per_worker: float) -> None:
        """Start one for each other core, as memory allows. Each is used after its `warm_up`."""
        if not self.is_enabled:
            return
        max_count = psutil.virtual_memory().available * _MAX_MEMORY_FRACTION // bytes_per_worker
        with self._lock, suppress(OSError):
            self._workers = [worker for worker in self._workers if worker.process.is_alive()]
            for _ in range(min(parallel.WORKER_COUNT - 1, int(max_count)) - len(self._workers)):
                self._workers.append(worker := _Worker())
                threading.Thread(
                    target=self._initialize_worker, args=(worker, warm_up), daemon=True
                ).start()

    def call_function[Argument, Result](
        self, function: Callable[[Argument], Result], argument: Argument
    ) -> Result:
        """Return `function(argument)`, from an idle worker if this process is busy with a call.

        It may run twice. Its argument and result, and `function` itself, must be picklable.
        """
        if worker := self._take_idle_worker():
            with suppress(_WorkerError):
                result: Result = self._call_worker(worker, function, argument)
                return result
            self._count_local_calls(1)
        try:
            return function(argument)
        finally:
            self._count_local_calls(-1)

    def _take_idle_worker(self) -> _Worker | None:
        """Return a worker, or else count the call as local."""
        with self._lock:
            if self._local_call_count and self._idle_workers:
                return self._idle_workers.pop()
            self._local_call_count += 1
            return None

    def _count_local_calls(self, change: int) -> None:
        with self._lock:
            self._local_call_count += change

    def _initialize_worker(self, worker: _Worker, warm_up: Callable[[], object]) -> None:
        with suppress(_WorkerError):
            self._call_worker(worker, call, warm_up)

    def _call_worker(self, worker: _Worker, function: Callable[[Any], Any], argument: Any) -> Any:
        """Make `worker` idle, if the call succeeds."""
        result = worker.call_function(function, argument)
        with self._lock:
            self._idle_workers.append(worker)
        return result


worker_pool = WorkerPool()


@contextmanager
def _block_interrupts() -> Iterator[None]:
    """A child inherits the mask, so Ctrl+C cannot make it fail noisily while it starts."""
    with ExitStack() as stack:
        if sys.platform != "win32":
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, mask)
        yield


def _serve_calls(connection: Connection) -> None:
    """Run calls until one fails, the parent process exits, or none comes within the timeout."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches the whole process group.
    os.environ["QC_DEVICE"] = "cpu"
    parallel.WORKER_COUNT = 1
    function: Any = None
    try:
        while connection.poll(_IDLE_TIMEOUT_S):
            new_function, argument = connection.recv()
            function = new_function or function
            connection.send(function(argument))
    except EOFError, ConnectionError:
        pass
    except Exception as error:
        log_traceback(error)
