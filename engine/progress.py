"""Long jobs are generators: they yield progress, return a result, and stop when closed."""

from collections.abc import Callable, Generator, Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Progress:
    stage: str
    completed: int
    total: int


type Job[T] = Generator[Progress, None, T]


def collect_with_progress[T](stage: str, results: Iterable[T], total: int) -> Job[list[T]]:
    """Collect `results` into a list, yielding `Progress` after each one."""
    collected: list[T] = []
    yield Progress(stage, 0, total)
    for result in results:
        collected.append(result)
        yield Progress(stage, min(len(collected), total), total)
    return collected


def run_to_completion[T](
    job: Job[T], on_progress: Callable[[Progress], object] = lambda _: None
) -> T:
    """Exhaust `job`, passing each `Progress` to `on_progress`, and return its result."""
    while True:
        try:
            on_progress(next(job))
        except StopIteration as stop:
            result: T = stop.value
            return result
