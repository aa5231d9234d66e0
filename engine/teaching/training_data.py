"""Builds the reference model and each teach sample's image pair and check features."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

import cv2

from engine.checks.base import DesignGeometry
from engine.content.ensemble import ReaderEnsemble, fit_readers
from engine.content.fields import Field
from engine.detectors.candidates import Candidate
from engine.detectors.comparator.noise import NoiseModel, fit_noise_model
from engine.imaging.arrays import Array
from engine.imaging.operations import downsample_image
from engine.imaging.quantization import round_mantissa
from engine.progress import Job, Progress
from engine.reference.downsampling import downsample_frame, downsample_pair
from engine.reference.expected_print import ImagePair
from engine.reference.model import ReferenceModel
from engine.reference.plate_learning import learn_plate_images
from engine.reference.variation import fit_variation_model
from engine.registry import CHECKS, import_components
from engine.runtime.memory import release_freed_memory
from engine.runtime.parallel import map_parallel
from engine.teaching.samples import Sample
from engine.teaching.teach_set import TeachSet
from i18n import Message

type CheckFeatures = dict[str, Any]
"""One unit's result of `Check.extract_features`, by check name."""


@dataclass(frozen=True)
class TrainingData:
    reference: ReferenceModel
    training: list[ImagePair]
    held_out: list[ImagePair]
    samples: list[Sample]
    """The training samples, then the held-out ones."""
    check_features: list[CheckFeatures]
    """In the order of `samples`."""
    noise_model: NoiseModel
    fold_noise_models: list[NoiseModel]
    """For each training sample, a noise model fitted without it."""
    readers: ReaderEnsemble = field(default_factory=ReaderEnsemble)
    fields: tuple[Field, ...] = ()
    unrefined_prints: Sequence[Array] = ()
    """In the order of `samples`: each downsampled expected print, before variation was added."""
    candidates: Sequence[Mapping[str, Sequence[Candidate]]] = ()
    """For each training sample, by channel: its candidates in screening, strongest first."""
    search_masks: Sequence[Array] = ()
    """In the order of `samples`: bool, where screening did not clear each, or it deviates most."""

    def restore_unrefined_pair(self, index: int) -> ImagePair:
        """Return a new, downsampled pair of `samples[index]`, without its variation."""
        pair = downsample_pair(
            [*self.training, *self.held_out][index], self.reference.frame.downscale
        )
        expected = self.unrefined_prints[index]
        sample = cv2.copyTo(pair.sample, pair.paper_mask, expected.copy())
        return replace(pair, sample=sample, expected=expected.copy())


def build_training_data(teach_set: TeachSet) -> Job[TrainingData]:
    frame, units = teach_set.frame, (yield from teach_set.align_samples())
    samples = sorted(units, key=lambda sample: sample in teach_set.held_out)
    training_count = len(units.keys() - teach_set.held_out)
    release_freed_memory()
    plate_images = yield from learn_plate_images(
        frame, teach_set.textures, [units[sample] for sample in samples[:training_count]]
    )
    design = DesignGeometry.from_textures(frame, teach_set.textures)
    check_types = import_components(CHECKS)
    training: list[ImagePair] = []
    held_out: list[ImagePair] = []
    check_features: list[CheckFeatures] = []

    def compare_sample(sample: Sample) -> tuple[ImagePair, CheckFeatures]:
        unit = units.pop(sample)  # Keeping it as well as its pair would double the memory.
        pair = plate_images.build_image_pair(frame, unit)
        return pair, {
            name: check.extract_features(design, unit, pair) for name, check in check_types.items()
        }

    for index, (pair, features) in enumerate(map_parallel(compare_sample, samples)):
        yield Progress(Message("Comparing the samples"), index, len(samples))
        (training if index < training_count else held_out).append(pair)
        check_features.append(features)
    readers, fields = yield from fit_readers(frame, training, held_out)
    yield Progress(Message("Checking the samples"), 0, len(samples))
    unrefined_prints = list(
        map_parallel(
            lambda pair: downsample_image(pair.expected, frame.downscale).copy(),
            training + held_out,
        )
    )
    release_freed_memory()
    variation = fit_variation_model(frame, training)
    held_out = list(map_parallel(partial(variation.refine_pair, frame), held_out))
    textures = round_mantissa(teach_set.textures, bit_count=7)
    reference = ReferenceModel(frame, textures, plate_images, variation)
    return TrainingData(
        reference,
        training,
        held_out,
        samples,
        check_features,
        *fit_noise_model(frame, training),
        readers,
        fields,
        unrefined_prints,
    )


def remove_samples(data: TrainingData, indices: Collection[int]) -> TrainingData:
    """Return `data` without the `samples` at `indices`, with variation and noise fitted again.

    The plates and the readers stay as they were learned.
    """

    def select_kept[T](items: Sequence[T], start: int = 0) -> list[T]:
        return [item for index, item in enumerate(items, start) if index not in indices]

    kept = replace(
        data,
        training=select_kept(data.training),
        held_out=select_kept(data.held_out, len(data.training)),
        samples=select_kept(data.samples),
        check_features=select_kept(data.check_features),
        unrefined_prints=select_kept(data.unrefined_prints),
    )
    if len(kept.training) == len(data.training):
        return kept
    frame = data.reference.frame
    release_freed_memory()
    pairs = list(map_parallel(kept.restore_unrefined_pair, range(len(kept.training))))
    variation = fit_variation_model(downsample_frame(frame), pairs)
    noise_model, fold_noise_models = fit_noise_model(frame, kept.training)
    return replace(
        kept,
        reference=replace(data.reference, variation=variation),
        noise_model=noise_model,
        fold_noise_models=fold_noise_models,
    )
