"""Scores a whole unit with RIAD."""

from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Self

import numpy as np

from engine.detectors.base import AnomalyMaps, ChannelSettings, Detector
from engine.detectors.ensemble import MapChannel
from engine.detectors.riad.format1 import Format1Inpainter
from engine.detectors.riad.inpainting import Inpainter, compute_interior_mask
from engine.detectors.riad.network import UNet
from engine.detectors.riad.training import fit_weight_maps, train_inpainter
from engine.imaging.arrays import Array
from engine.imaging.operations import get_size
from engine.progress import Job
from engine.recipe.storage import ComponentState
from engine.reference.expected_print import ImagePair
from engine.registration.plates.displacement import shift_resized_map
from engine.runtime.networks import build_seeded_network, get_weights, load_weights
from engine.settings import TeachSettings
from engine.teaching.training_data import TrainingData

_STEPS = 100


@dataclass(frozen=True)
class RiadDetector(Detector):
    channels: ClassVar[dict[str, ChannelSettings]] = {
        MapChannel.RIAD_HSV: ChannelSettings(0.001, 1.2, candidate_threshold=2, min_threshold=12),
        MapChannel.RIAD_MSGMS: ChannelSettings(
            0.0001, 1.2, candidate_threshold=2, min_threshold=12
        ),
    }
    inpainter: Inpainter | Format1Inpainter
    mean_maps: Array
    """(2, height, width): each map's mean over good samples."""
    weights: Array
    """(2, height, width): lower where the error of good samples varies, but never zero."""

    @classmethod
    def fit(cls, data: TrainingData, settings: TeachSettings) -> Job[Self]:
        steps = settings.scale_steps(_STEPS)
        inpainter = yield from train_inpainter(data.training, settings.riad, steps=steps)
        return cls(inpainter, *fit_weight_maps(inpainter, data.training))

    def compute_maps(self, pair: ImagePair) -> AnomalyMaps:
        raw, size = self.inpainter.compute_raw_maps(pair), get_size(self.weights[0])
        shifts, frame_size = pair.window_shifts, get_size(pair.paper_mask)
        interior_mask = compute_interior_mask(pair.paper_mask, size).astype(np.float32)
        maps = raw.maps
        for values, mean, tolerance in zip(maps, self.mean_maps, self._tolerances, strict=True):
            values -= shift_resized_map(mean, shifts, frame_size)
            values /= shift_resized_map(tolerance, shifts, frame_size)
            values *= interior_mask
            # A noisy scan raises the whole map, so normalise by the map's own quantiles.
            ranked = np.sort(values[::2, ::2], axis=None)  # Faster than partitioning.
            median, p95 = ranked[len(ranked) // 2], ranked[len(ranked) * 95 // 100]
            values -= median
            values /= max(p95 - median, 0.7)
        return AnomalyMaps(dict(zip(self.channels, maps, strict=True)), raw.reconstruction)

    @cached_property
    def _tolerances(self) -> Array:
        return 1 / self.weights

    def save_state(self) -> ComponentState:
        inpainter = self.inpainter
        arrays = {"masks": inpainter.masks, "usual": self.mean_maps, "weights": self.weights}
        if isinstance(inpainter, Format1Inpainter):
            arrays["picture"] = inpainter.reference_image
        else:
            arrays["max_correction"] = inpainter.max_correction
        weights = get_weights(inpainter.network.get_stored_layers())
        return ComponentState({"riad": arrays, "riad_network": weights})

    @classmethod
    def load_state(cls, state: ComponentState) -> Self:
        arrays, weights = state.arrays["riad"], state.arrays["riad_network"]
        width, input_count = weights["first.0.0.weight"].shape[:2]
        network = build_seeded_network(lambda: UNet(width, input_count)).eval()
        load_weights(network.get_stored_layers(), weights)
        inpainter = (
            Format1Inpainter(network, arrays["masks"], arrays["picture"])
            if "picture" in arrays
            else Inpainter(
                network, arrays["masks"], arrays["max_correction"], max(arrays["usual"].shape[1:])
            )
        )
        return cls(inpainter, arrays["usual"], arrays["weights"])
