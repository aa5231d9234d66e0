"""Converts a detector's raw strengths to scores with the threshold at 1.0."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.imaging.arrays import Array
from engine.settings import Sensitivity

# With this offset every detector's score is 1.0 at its threshold and increases by a constant for
# each tenfold decrease in a good unit's exceedance probability.
_SOFTPLUS_OFFSET = 4.0
_MIN_TAIL_SIZE = 10
_MAX_PEAKS_PER_UNIT = 4
_PRIOR_WEIGHT = 20


@dataclass(frozen=True)
class ScoreCalibration:
    threshold: float
    scale: float
    """Strength interval over which good units' candidate rate falls by a factor of e."""
    false_alarm_rate: float
    """Expected fraction of good units above `threshold`, including the fit's error."""

    def with_sensitivity(self, sensitivity: Sensitivity) -> "ScoreCalibration":
        factor = sensitivity.false_alarm_factor
        threshold = self.threshold - self.scale * math.log(factor)
        return ScoreCalibration(threshold, self.scale, self.false_alarm_rate * factor)

    def compute_score(self, strength: float) -> float:
        return float(self.compute_scores(np.array(strength)))

    def compute_scores(self, strengths: Array) -> Array:
        excess = (strengths - self.threshold) / self.scale
        return np.asarray(
            np.logaddexp(0, excess + _SOFTPLUS_OFFSET) / np.logaddexp(0, _SOFTPLUS_OFFSET)
        )


def fit_score_calibration(
    peak_strengths: Sequence[Sequence[float]], false_alarm_rate: float, prior_scale: float
) -> ScoreCalibration:
    """Fit an exponential tail to `peak_strengths` (one descending list per good unit).

    A threshold at the maximum of n units would flag 1 in n + 1; pooling the peaks allows lower
    rates. Few units estimate the scale poorly, so it is shrunk towards `prior_scale`, and each
    excess is capped so that one outlier cannot raise the threshold above real defects.
    """
    pooled = np.sort(np.concatenate([peaks[:_MAX_PEAKS_PER_UNIT] for peaks in peak_strengths]))[
        ::-1
    ]
    tail_size = min(max(_MIN_TAIL_SIZE, round(1.5 * len(peak_strengths))), len(pooled) - 1)
    tail_start, tail_rate, weight = (
        float(pooled[tail_size]),
        tail_size / len(peak_strengths),
        tail_size + _PRIOR_WEIGHT,
    )
    excesses = np.minimum(pooled[:tail_size] - tail_start, 5 * prior_scale)
    scale = float(excesses.sum() + _PRIOR_WEIGHT * prior_scale) / weight
    log_ratio = float(np.log(tail_rate / false_alarm_rate))
    # The scale is an estimate, so the predictive tail is a Lomax distribution.
    return ScoreCalibration(
        tail_start + scale * log_ratio, scale, tail_rate * (1 + log_ratio / weight) ** -weight
    )


def compute_tail_thresholds(values: Array, false_alarm_rate: float) -> Array:
    """Return per-column thresholds of `values` (units, items) for `false_alarm_rate`."""
    tail_size, descending = max(1, len(values) // 5), np.sort(values, axis=0)[::-1]
    scale = (descending[:tail_size] - descending[tail_size]).mean(axis=0)
    return np.asarray(
        descending[tail_size] + scale * np.log(tail_size / len(values) / false_alarm_rate)
    )
