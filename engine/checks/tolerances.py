"""Fits tolerances to the teach samples' variation, and scores distances against them."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Self

import numpy as np
from scipy.special import stdtrit

from engine.checks.base import Check
from engine.detectors.calibration import ScoreCalibration, compute_tail_thresholds
from engine.imaging.arrays import Array
from engine.recipe.storage import ArrayGroups, ComponentState
from engine.serialization import declare_schema

# False alarm rate per tolerance.
_FALSE_ALARM_RATE = 0.0005
# Of an upper limit to the usual value.
_MIN_LIMIT_RATIO = 1.8
# A limit is near four standard deviations, where a normal tail falls by a factor of e per eighth of
# the squared distance. This makes the scores comparable with the detectors' scores.
_CALIBRATION = ScoreCalibration(threshold=1, scale=1 / 8, false_alarm_rate=_FALSE_ALARM_RATE)


def compute_limit_score(distance: float, limit: float) -> float:
    """Return the score of `distance`, 1.0 at `limit` on either side."""
    return _CALIBRATION.compute_score((distance / limit) ** 2)


def compute_signed_distances(values: Array, nominal: Array) -> Array:
    """For items that have one value each."""
    return np.asarray((values - nominal)[..., 0])


@dataclass(frozen=True)
class Tolerance:
    """Limits for several items, such as plates, zones or tiles."""

    nominal: Array
    """(items, values)."""
    max_distance: Array
    """(items,)."""

    @classmethod
    def from_samples(
        cls,
        samples: Sequence[Array],
        compute_distances: Callable[[Array, Array], Array],
        *,
        bounds: tuple[float, float],
        axis_count: int = 1,
    ) -> Self:
        """Fit to `samples`, each (items, values), with `max_distance` clipped to `bounds`.

        `compute_distances(values, nominal)` reduces the last axis. Its variance is a sum over
        `axis_count` axes.
        """
        values, dof = np.array(samples), len(samples) - 1
        nominal = values.mean(axis=0)
        distances = np.abs(compute_distances(values, nominal))
        t_value = -stdtrit(dof, _FALSE_ALARM_RATE / 2 / max(len(nominal), 1)) / np.sqrt(axis_count)
        normal_limit = t_value * np.sqrt(np.square(distances).sum(axis=0) / dof)
        # Samples from several runs or cameras have heavier tails than a normal distribution.
        tail_limit = compute_tail_thresholds(distances, _FALSE_ALARM_RATE)
        return cls(nominal, np.maximum(normal_limit, tail_limit).clip(*bounds))

    def compute_scores(self, distances: Array) -> Array:
        """Return one score per item, 1.0 at `max_distance` on either side."""
        return _CALIBRATION.compute_scores(np.square(distances / self.max_distance))

    def to_arrays(self, quantity: str) -> ArrayGroups:
        return {f"limit_{quantity}": _SCHEMA.to_mapping(self)}

    @staticmethod
    def from_arrays(arrays: ArrayGroups, quantity: str) -> "Tolerance":
        return _SCHEMA.from_mapping(arrays[f"limit_{quantity}"])


_SCHEMA = declare_schema(Tolerance, nominal="usual", max_distance="allowed")


@dataclass(frozen=True)
class ToleranceCheck(Check[Array]):
    """Fits, saves and loads a check whose only state is one `Tolerance`."""

    quantity: ClassVar[str]
    """The stored name of the tolerance."""
    bounds: ClassVar[tuple[float, float]]
    tolerance: Tolerance

    @staticmethod
    @abstractmethod
    def compute_distances(values: Array, nominal: Array) -> Array:
        """See `Tolerance.from_samples` for this method and `bounds`."""

    @classmethod
    def fit_limits(cls, samples: Sequence[Array]) -> Self:
        return cls(Tolerance.from_samples(samples, cls.compute_distances, bounds=cls.bounds))

    def save_state(self) -> ComponentState:
        return ComponentState(self.tolerance.to_arrays(self.quantity))

    @classmethod
    def load_state(cls, state: ComponentState) -> Self:
        return cls(Tolerance.from_arrays(state.arrays, cls.quantity))


class UpperLimitCheck(ToleranceCheck):
    """For magnitudes, each (items, 1). The nominal is zero, so `max_distance` is the limit."""

    @staticmethod
    def compute_distances(values: Array, nominal: Array) -> Array:
        return compute_signed_distances(values, nominal)

    @classmethod
    def fit_limits(cls, samples: Sequence[Array]) -> Self:
        fitted = Tolerance.from_samples(samples, cls.compute_distances, bounds=(0, np.inf))
        nominal = fitted.nominal[:, 0]
        limits = np.maximum(nominal + fitted.max_distance, _MIN_LIMIT_RATIO * nominal)
        return cls(Tolerance(np.zeros_like(fitted.nominal), limits.clip(*cls.bounds)))
