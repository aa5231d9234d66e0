"""Detection metrics. Importing this module does not load torch."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from engine.imaging.arrays import Array


@dataclass(frozen=True)
class ConfusionMatrix:
    true_positives: int
    false_negatives: int
    false_positives: int
    true_negatives: int
    recall: float
    false_alarm_rate: float
    f1: float

    @classmethod
    def from_labels(cls, truth: Array, predicted: Array) -> Self:
        truth, predicted = np.asarray(truth, bool), np.asarray(predicted, bool)
        tp, fn, fp, tn = (
            int(np.sum(t & s)) for t in (truth, ~truth) for s in (predicted, ~predicted)
        )
        f1 = 2 * tp / max(2 * tp + fp + fn, 1)
        return cls(tp, fn, fp, tn, tp / max(tp + fn, 1), fp / max(fp + tn, 1), f1)


def compute_roc(good: Array, defective: Array) -> list[tuple[float, float]]:
    """Return (false positive rate, true positive rate) at each threshold, in descending order."""
    thresholds = np.unique(np.concatenate([good, defective]))[::-1]
    rates = ((float(np.mean(good >= t)), float(np.mean(defective >= t))) for t in thresholds)
    return [(0.0, 0.0), *rates]


def compute_auroc(curve: list[tuple[float, float]]) -> float:
    false_alarm_rate, recall = np.array(curve).T
    return float(np.trapezoid(recall, false_alarm_rate))


def compute_recall_at(good: Array, defective: Array, *, false_alarm_rate: float) -> float:
    """Return the recall at the lowest threshold that does not exceed `false_alarm_rate`."""
    max_false_alarms = int(false_alarm_rate * len(good) + 1e-9)
    return float(np.mean(defective > np.sort(good)[::-1][max_false_alarms]))
