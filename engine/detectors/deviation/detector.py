"""The statistical detector as a `Detector`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar, Self

import cv2
import numpy as np

from engine.detectors.base import AnomalyMaps, ChannelSettings, Detector
from engine.detectors.deviation.filters import compute_responses
from engine.detectors.deviation.spread import (
    SquareSums,
    add_sums,
    compute_spreads,
    compute_z_scores,
)
from engine.imaging.arrays import Array
from engine.imaging.frame import Frame
from engine.imaging.operations import get_size, resize_image
from engine.progress import Job, Progress
from engine.recipe.storage import ComponentState
from engine.reference.downsampling import downsample_pair
from engine.reference.expected_print import ImagePair
from engine.runtime.parallel import map_parallel
from engine.settings import TeachSettings
from engine.teaching.training_data import TrainingData
from i18n import Message

_FOLD_COUNT = 6
# By channel. Where every map is below its limit, the comparator is not run, except on specks.
# The last is lower, because downsampling spreads a line of one pixel that the comparator finds.
_CLEARING_LIMITS = 4.8, 4.8, 4.8, 3.4
_make_channel = partial(ChannelSettings, peak_fraction=0.65)


@dataclass(frozen=True)
class DeviationDetector(Detector):
    # In standard deviations. The lowest thresholds hold when the teach set is from one steady run.
    channels: ClassVar[dict[str, ChannelSettings]] = {
        "deviation_fine": _make_channel(0.003, 0.6, candidate_threshold=4, min_threshold=10),
        "deviation_medium": _make_channel(0.001, 0.5, candidate_threshold=4, min_threshold=7.5),
        "deviation_coarse": _make_channel(0.0005, 0.4, candidate_threshold=3, min_threshold=5),
        "deviation_line": _make_channel(0.001, 0.4, candidate_threshold=4, min_threshold=6.5),
    }
    spreads: dict[str, Array]
    """By filter name."""
    downscale: int

    @classmethod
    def fit(cls, data: TrainingData, settings: TeachSettings) -> Job[Self]:
        """Fit on all samples: `iter_calibration_maps` cross-validates."""
        yield Progress(Message("Learning the samples' spread"), 0, 1)
        return cls.from_samples(data.reference.frame, data.training + data.held_out)

    @classmethod
    def from_samples(cls, frame: Frame, samples: Sequence[ImagePair]) -> Self:
        return cls._from_sums(frame, _sum_squares(frame, samples))

    @classmethod
    def cross_validate(cls, frame: Frame, samples: Sequence[ImagePair]) -> Iterator[AnomalyMaps]:
        """Yield the maps of `samples`, each from a detector fitted without it."""
        # Folds are runs of consecutive samples, because units of one sheet or bundle are alike.
        indices = np.array_split(np.arange(len(samples)), min(_FOLD_COUNT, len(samples)))
        folds = [[samples[index] for index in fold.tolist()] for fold in indices]
        sums = [_sum_squares(frame, fold) for fold in folds]
        for index, fold in enumerate(folds):
            detector = cls._from_sums(frame, add_sums(sums[:index] + sums[index + 1 :]))
            yield from map_parallel(detector.compute_maps, fold)

    @classmethod
    def _from_sums(cls, frame: Frame, sums: Mapping[str, SquareSums]) -> Self:
        return cls(compute_spreads(sums, frame.size[0] / frame.px_per_mm), frame.downscale)

    def iter_calibration_maps(self, data: TrainingData) -> Iterator[AnomalyMaps]:
        return self.cross_validate(data.reference.frame, data.training + data.held_out)

    def compute_maps(self, pair: ImagePair) -> AnomalyMaps:
        pair = downsample_pair(pair, self.downscale)
        z = {
            name: compute_z_scores(
                response, self.spreads[name], pair.window_shifts, get_size(pair.sample)
            )
            for name, response in compute_responses(pair).items()
        }
        # Dilation keeps a one-pixel ridge's height when it is resampled.
        row, column = (
            cv2.resize(cv2.dilate(z[name], np.ones((2, 2))), get_size(z["fine"]))
            for name in ("row", "column")
        )
        maps = (
            z["fine"],
            z["medium"],
            np.maximum(z["coarse"], resize_image(z["wide"], get_size(z["coarse"]))),
            np.maximum(row, column),
        )
        return AnomalyMaps(
            dict(zip(self.channels, maps, strict=True)), uncleared_mask=_find_uncleared(maps)
        )

    def save_state(self) -> ComponentState:
        spreads = {name: spread.astype(np.float16) for name, spread in self.spreads.items()}
        return ComponentState({"deviation": spreads}, {"downscale": self.downscale})

    @classmethod
    def load_state(cls, state: ComponentState) -> Self:
        return cls(state.arrays["deviation"], state.parameters["downscale"])


def _find_uncleared(maps: Sequence[Array]) -> Array:
    """Return where a map exceeds its clearing limit, and the peak of the first, at its size."""
    mask = maps[0] >= maps[0].max()
    for z, limit in zip(maps, _CLEARING_LIMITS, strict=True):
        mask |= cv2.resize((z > limit).view(np.uint8), get_size(mask)).view(bool)
    return np.asarray(mask)


def _sum_squares(frame: Frame, samples: Sequence[ImagePair]) -> Mapping[str, SquareSums]:
    def square_responses(pair: ImagePair) -> dict[str, SquareSums]:
        responses = compute_responses(downsample_pair(pair, frame.downscale))
        return {name: SquareSums.from_response(response) for name, response in responses.items()}

    return add_sums(map_parallel(square_responses, samples))
