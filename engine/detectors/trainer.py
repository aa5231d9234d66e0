"""The training loop of every network."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.optim.lr_scheduler import LRScheduler

from engine.progress import Job, Progress
from engine.runtime.networks import get_weights, load_weights

_PROGRESS_INTERVAL = 10
_VALIDATION_COUNT = 10
_MAX_STALLED_VALIDATIONS = 4


@dataclass(frozen=True)
class Validation[Batch]:
    batch: Batch
    on_stall: Callable[[int], None] | None = None
    """Called with the step index when the loss stops improving. If None, training stops."""


def run_training[Batch](
    network: nn.Module,
    schedule: LRScheduler,
    batches: Iterable[Batch],
    compute_loss: Callable[[Batch], Tensor],
    *,
    stage: str,
    steps: int,
    max_gradient_norm: float | None = None,
    validation: Validation[Batch] | None = None,
) -> Job[None]:
    """Take one step of `schedule.optimizer` for each of the `steps` `batches`.

    `network` ends in evaluation mode; with `validation`, at its lowest validation loss.
    """
    best_loss, best_weights, stall_count = math.inf, get_weights(network), 0
    network.train()
    for step, batch in enumerate(batches):
        if step % _PROGRESS_INTERVAL == 0:
            yield Progress(stage, step, steps)
        schedule.optimizer.zero_grad()
        compute_loss(batch).backward()
        if max_gradient_norm:
            nn.utils.clip_grad_norm_(network.parameters(), max_gradient_norm)
        schedule.optimizer.step()
        if validation and (steps - 1 - step) % max(1, steps // _VALIDATION_COUNT) == 0:
            network.eval()
            with torch.no_grad():
                loss = float(compute_loss(validation.batch))
            network.train()
            stall_count += 1
            if loss < best_loss:
                best_loss, best_weights, stall_count = loss, get_weights(network), 0
            if stall_count >= _MAX_STALLED_VALIDATIONS:
                if not validation.on_stall:
                    break
                validation.on_stall(step)
                stall_count = 0
        schedule.step()
    if validation:
        load_weights(network, best_weights)
    network.eval()
