"""The comparator as a `Detector`."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Self

import numpy as np

from engine.detectors.base import AnomalyMaps, ChannelSettings, Detector
from engine.detectors.candidates import Candidate
from engine.detectors.comparator.inference import compute_logits
from engine.detectors.comparator.network import ComparatorNet, load_network
from engine.detectors.comparator.noise import NoiseModel
from engine.detectors.comparator.training import load_general_network, train_network
from engine.detectors.ensemble import MapChannel
from engine.imaging.arrays import Array
from engine.imaging.operations import get_size
from engine.progress import Job
from engine.recipe.storage import ComponentState
from engine.reference.expected_print import ImagePair
from engine.runtime.networks import InferenceModel, get_weights
from engine.runtime.parallel import map_parallel
from engine.serialization import declare_schema
from engine.settings import TeachSettings
from engine.teaching.training_data import TrainingData

# A dozen held-out samples seldom include extreme register, where plates add least exactly.
CHANNEL = ChannelSettings(
    false_alarm_rate=0.004,
    prior_scale=2.5,
    candidate_threshold=0.0,
    extent_weight=1.0,
    min_threshold=13,
)
# Where the scans resolve the print, the general weights need less adapting.
_STEPS, _HIGH_RESOLUTION_STEPS = 500, 250
_NOISE_SCHEMA = declare_schema(NoiseModel, fine="fine", coarse="coarse")


@dataclass(frozen=True)
class Comparator(Detector):
    channels: ClassVar[dict[str, ChannelSettings]] = {MapChannel.COMPARATOR: CHANNEL}
    network: ComparatorNet
    noise_model: NoiseModel

    @classmethod
    def from_general_weights(cls, noise_model: NoiseModel) -> Self:
        """Return a comparator whose network has seen no sample of the design."""
        return cls(load_general_network(), noise_model)

    @classmethod
    def fit(cls, data: TrainingData, settings: TeachSettings) -> Job[Self]:
        steps = _STEPS if data.reference.frame.downscale == 1 else _HIGH_RESOLUTION_STEPS
        network = yield from train_network(data, steps=settings.scale_steps(steps))
        return cls(network, data.noise_model)

    def iter_calibration_maps(self, data: TrainingData) -> Iterator[AnomalyMaps]:
        if not data.search_masks:
            return super().iter_calibration_maps(data)
        inputs = zip(data.held_out, data.search_masks[len(data.training) :], strict=True)
        return map_parallel(lambda entry: self.compute_screened_maps(*entry), inputs)

    def compute_maps(self, pair: ImagePair) -> AnomalyMaps:
        logits = compute_logits(self._inference_model, pair, self.noise_model)
        return AnomalyMaps({MapChannel.COMPARATOR: logits})

    def compute_screened_maps(self, pair: ImagePair, uncleared_mask: Array) -> AnomalyMaps:
        logits = compute_logits(self._inference_model, pair, self.noise_model, uncleared_mask)
        return AnomalyMaps({MapChannel.COMPARATOR: logits})

    def detect_candidates(
        self,
        pair: ImagePair,
        noise_model: NoiseModel | None = None,
        uncleared_mask: Array | None = None,
    ) -> list[Candidate]:
        logits = compute_logits(
            self._inference_model, pair, noise_model or self.noise_model, uncleared_mask
        )
        return CHANNEL.find_candidates(logits, get_size(pair.sample))

    def save_state(self) -> ComponentState:
        noise = _NOISE_SCHEMA.to_mapping(self.noise_model)
        return ComponentState(
            {
                "spread": {key: array.astype(np.float16) for key, array in noise.items()},
                "comparator_network": get_weights(self.network.get_stored_layers()),
            }
        )

    @classmethod
    def load_state(cls, state: ComponentState) -> Self:
        network = load_network(state.arrays["comparator_network"])
        return cls(network, _NOISE_SCHEMA.from_mapping(state.arrays["spread"]))

    @cached_property
    def _inference_model(self) -> InferenceModel:
        return InferenceModel(self.network)
