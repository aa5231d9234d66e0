"""The recipe: the models and thresholds that teaching produces for one side of a design."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any, Self

from engine.artwork.print_model import PrintModel
from engine.checks.base import Check
from engine.checks.cut import CutCheck
from engine.classification.siamese.classifier import SiameseClassifier
from engine.classification.siamese.network import SiameseNet
from engine.classification.siamese.patch_extractor import PatchExtractor
from engine.content.ensemble import ReaderEnsemble
from engine.content.fields import Field
from engine.content.reader import FieldObservation
from engine.detectors.calibration import ScoreCalibration
from engine.detectors.ensemble import DetectorEnsemble
from engine.errors import EngineError
from engine.imaging.arrays import Array
from engine.imaging.frame import Frame
from engine.imaging.geometry import Box
from engine.quality.capture_limits import CaptureLimits
from engine.recipe import storage
from engine.recipe.images import get_artwork_image, get_spot_images
from engine.recipe.schema import MANIFEST_SCHEMAS
from engine.recipe.summary import FORMAT_1_COMPONENTS, TeachSummary
from engine.reference.expected_print import ImagePair, PlateImages
from engine.reference.model import ReferenceModel
from engine.reference.variation import VariationModel
from engine.registration.alignment import AlignedUnit
from engine.registry import CHECKS, DETECTORS, READERS, import_components
from engine.runtime.networks import build_seeded_network, get_weights, load_weights
from engine.serialization import JsonFormat, OptionalKey, declare_schema
from engine.settings import Sensitivity, TeachSettings
from i18n import Message


@dataclass(frozen=True)
class _Manifest:
    settings: TeachSettings
    frame: Frame
    patch_extractor: PatchExtractor
    calibrations: dict[str, ScoreCalibration]
    capture_limits: CaptureLimits
    summary: TeachSummary
    component_parameters: dict[str, dict[str, Any]] = field(default_factory=dict)


_MANIFEST_FORMAT = JsonFormat(
    declare_schema(
        _Manifest,
        settings="settings",
        frame="frame",
        patch_extractor="lens",
        calibrations="tails",
        capture_limits="capture_limits",
        summary="summary",
        component_parameters=OptionalKey("component_parameters"),
    ),
    *MANIFEST_SCHEMAS,
)


@dataclass(frozen=True)
class Recipe:
    settings: TeachSettings
    reference: ReferenceModel
    detectors: DetectorEnsemble
    siamese: SiameseClassifier
    calibrations: dict[str, ScoreCalibration]
    """At normal sensitivity."""
    checks: dict[str, Check[Any]]
    capture_limits: CaptureLimits
    summary: TeachSummary
    ignored_boxes: tuple[Box, ...] = ()
    """Design-frame boxes that are excluded from inspection. Fields inside them are still read."""
    readers: ReaderEnsemble = field(default_factory=ReaderEnsemble)
    spot_images: tuple[Array, ...] = ()
    """One for each of `summary.spots`."""
    artwork_image: Array | None = None
    """The artwork that the learned print was compared with, in the design frame."""
    sample_fingerprints: Mapping[tuple[Path, int], bytes | None] = field(default_factory=dict)
    """Of the teach scans, by path and page. They are not saved with the recipe."""

    @property
    def image(self) -> Array:
        """uint8 RGB of the design, in the design frame."""
        return self.reference.plate_images.image

    def get_calibration(self, channel: str) -> ScoreCalibration:
        return self.calibrations[channel].with_sensitivity(self.summary.sensitivity)

    def with_tuning(self, sensitivity: Sensitivity, ignored_boxes: tuple[Box, ...]) -> Self:
        return replace(
            self, summary=self.summary.with_sensitivity(sensitivity), ignored_boxes=ignored_boxes
        )

    def with_cut_limit(self, limit_mm: float | None) -> Self:
        summary, checks = self.summary.with_cut_limit(limit_mm), dict(self.checks)
        if limit_mm is not None and isinstance(cut := checks["cut"], CutCheck):
            checks["cut"] = cut.with_limit(limit_mm)
        return replace(self, summary=summary, checks=checks)

    def with_fields(self, fields: Sequence[Field]) -> Self:
        return replace(self, summary=self.summary.with_fields(fields))

    def build_image_pair(self, unit: AlignedUnit) -> tuple[ImagePair, list[FieldObservation]]:
        return self.reference.build_image_pair(unit, self.readers, self.summary.fields)

    def save(self, directory: Path) -> None:
        components: dict[str, storage.Component] = {
            **self.detectors.members,
            **self.checks,
            **self.readers.members,
        }
        states = {name: component.save_state() for name, component in components.items()}
        manifest = _Manifest(
            self.settings,
            self.reference.frame,
            self.siamese.extractor,
            self.calibrations,
            self.capture_limits,
            replace(self.summary, components=tuple(components)),
            {name: state.parameters for name, state in states.items() if state.parameters},
        )
        arrays = {
            "design": {"textures": self.reference.textures},
            "artwork": self.reference.plate_images.to_arrays(),
            "variants": self.reference.variation.to_arrays(),
            "siamese": {"supports": self.siamese.supports},
            "spots": {str(index): image for index, image in enumerate(self.spot_images)},
            "siamese_network": get_weights(self.siamese.network.get_stored_layers()),
        }
        if self.reference.print_model:
            arrays["print_model"] = self.reference.print_model.to_arrays()
        if self.artwork_image is not None:
            arrays["proof"] = {"image": self.artwork_image}
        for name, state in states.items():
            if repeated := sorted(arrays.keys() & state.arrays.keys()):
                raise ValueError(f"Component {name!r} repeats the array groups {repeated}")
            arrays |= state.arrays
        # A reader of format 1 ignores the component list, so it must reject any other components.
        version = 1 if tuple(components) == FORMAT_1_COMPONENTS else storage.FORMAT_VERSION
        storage.write_recipe(
            directory, _MANIFEST_FORMAT.encode(manifest), arrays, format_version=version
        )

    @classmethod
    def load(cls, directory: Traversable) -> Self:
        with storage.open_recipe(directory) as (manifest, arrays):
            return cls._from_parts(_MANIFEST_FORMAT.decode(_Manifest, manifest), arrays)

    @classmethod
    def _from_parts(cls, manifest: _Manifest, arrays: storage.ArrayGroups) -> Self:
        settings, names = manifest.settings, manifest.summary.components
        if unknown := [name for name in names if name not in DETECTORS | CHECKS | READERS]:
            raise EngineError(
                Message(
                    "The recipe has detectors or checks that this QC Desktop does not know "
                    "({unknown}). Upgrade this one.",
                    unknown=", ".join(unknown),
                )
            )

        def load_components(registry: dict[str, str]) -> dict[str, Any]:
            parameters = manifest.component_parameters
            return {
                name: component_type.load_state(
                    storage.ComponentState(arrays, parameters.get(name, {}))
                )
                for name, component_type in import_components(registry, names).items()
            }

        siamese_network = build_seeded_network(SiameseNet).eval()
        load_weights(siamese_network.get_stored_layers(), arrays["siamese_network"])
        return cls(
            settings,
            ReferenceModel(
                manifest.frame,
                arrays["design"]["textures"],
                PlateImages.from_arrays(arrays["artwork"]),
                VariationModel.from_arrays(arrays["variants"]),
                PrintModel.from_arrays(manifest.frame, arrays["print_model"])
                if "print_model" in arrays
                else None,
            ),
            DetectorEnsemble(load_components(DETECTORS)),
            SiameseClassifier(
                siamese_network,
                manifest.patch_extractor,
                settings.selection,
                arrays["siamese"]["supports"],
            ),
            manifest.calibrations,
            load_components(CHECKS),
            manifest.capture_limits,
            manifest.summary,
            readers=ReaderEnsemble(load_components(READERS)),
            spot_images=get_spot_images(arrays),
            artwork_image=get_artwork_image(arrays),
        )
