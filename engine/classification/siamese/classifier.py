"""Estimates the probability that each candidate is a bite."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import torch
from torch import Tensor
from torch.nn import functional

from engine.classification.siamese.network import SiameseNet, prepare_inputs
from engine.classification.siamese.patch_extractor import PatchExtractor
from engine.classification.siamese.support_selection import SupportSelector
from engine.imaging.arrays import Array
from engine.imaging.geometry import Box
from engine.reference.expected_print import ImagePair
from engine.results import Patch
from engine.runtime.networks import to_array
from engine.settings import SupportSelection


@dataclass(frozen=True)
class SiameseClassifier:
    network: SiameseNet
    extractor: PatchExtractor
    selection: SupportSelection
    supports: Array
    """(2, n, height, width, 6) views: bites, then non-bites. Support ids index both in order."""

    def classify_candidates(self, pair: ImagePair, candidates: Sequence[Box]) -> list[Patch]:
        """Return one patch per candidate. With a fixed view, all patches are identical."""
        boxes = [self.extractor.compute_box(candidate) for candidate in candidates]
        patches = {box: self.classify_box(pair, box) for box in set(boxes)}
        return [patches[box] for box in boxes]

    @torch.inference_mode()
    def classify_box(self, pair: ImagePair, box: Box) -> Patch:
        view = self.extractor.extract_view(pair.sample, pair.expected, box)
        activations = self.network.compute_activations(prepare_inputs(view[None]))
        embedding = self.network.compute_embeddings(activations)
        support_indices = self._selector.select_supports(view)
        log_same = [
            functional.logsigmoid(
                self.network.compare_embeddings(embedding, embeddings[indices])
            ).logsumexp(dim=0)
            for embeddings, indices in zip(self._support_embeddings, support_indices, strict=True)
        ]
        return Patch(
            box=box,
            bite_probability=float(torch.sigmoid(log_same[0] - log_same[1])),
            bite_support_id=int(support_indices[0][0]),
            no_bite_support_id=int(support_indices[1][0]) + self.supports.shape[1],
            attention=to_array((self.network.compute_attention(activations)[0] * 255).byte()),
            finding_index=None,
        )

    @cached_property
    def _selector(self) -> SupportSelector:
        return SupportSelector(self.supports, self.selection)

    @cached_property
    def _support_embeddings(self) -> list[Tensor]:
        return [self.network(prepare_inputs(supports)) for supports in self.supports]
