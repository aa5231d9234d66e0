"""The reference model of a design: the geometry and appearance of a good unit."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from engine.artwork.cut_allowance import exclude_untraced_edge
from engine.artwork.print_model import PrintModel
from engine.checks.base import DesignGeometry
from engine.content.added_codes import (
    find_empty_placeholders,
    list_overprint_boxes,
    read_added_codes,
)
from engine.content.ensemble import ReaderEnsemble
from engine.content.fields import Field
from engine.content.reader import FieldObservation
from engine.imaging.arrays import Array
from engine.imaging.fingerprint import compute_fingerprint
from engine.imaging.frame import Frame
from engine.localization.template import Template
from engine.quality.exposure import Exposure
from engine.reference.downsampling import downsample_frame, downsample_pair
from engine.reference.expected_print import ImagePair, PlateImages
from engine.reference.variation import VariationModel
from engine.registration.alignment import AlignedUnit
from engine.registration.plates.fitting import PlateFitter


@dataclass(frozen=True)
class ReferenceModel:
    frame: Frame
    textures: Array
    """Plate textures, the input of `PlateFitter`."""
    plate_images: PlateImages
    variation: VariationModel
    print_model: PrintModel | None = None
    """Set if the recipe was taught from artwork alone. It then renders the expected print."""

    def build_image_pair(
        self, unit: AlignedUnit, readers: ReaderEnsemble, fields: Sequence[Field]
    ) -> tuple[ImagePair, list[FieldObservation]]:
        """Read the `fields` of `unit`, and render its expected print with their content."""
        if self.print_model:
            pair = self.print_model.build_image_pair(unit, self.plate_images.inks)
        elif self.variation.bases:
            pair = self.plate_images.build_image_pair(self.frame, unit)
        else:  # A few samples do not separate the inks that move against each other.
            mask = np.ones(self.frame.size[::-1], np.uint8)
            for box in list_overprint_boxes(self.frame, fields):
                cv2.rectangle(mask, box, (0,), cv2.FILLED)
            pair = self.plate_images.build_image_pair(self.frame, unit, register_mask=mask)
        if not self.variation.bases:  # No teach set has shown how the edge varies.
            pair = exclude_untraced_edge(self.frame, unit, pair)
        observations = readers.read_fields(self.frame, fields, pair)
        if self.print_model:
            observations += find_empty_placeholders(pair, self.print_model.placeholder_boxes)
            observations += read_added_codes(self.frame, pair, observations)
        return self.variation.refine_pair(self.frame, pair), observations

    def fingerprint_pair(self, pair: ImagePair) -> bytes | None:
        small = downsample_pair(pair, self.frame.downscale)
        return compute_fingerprint(downsample_frame(self.frame), small.sample, small.expected)

    @cached_property
    def geometry(self) -> DesignGeometry:
        return DesignGeometry.from_textures(self.frame, self.textures)

    @cached_property
    def exposure(self) -> Exposure:
        return Exposure.from_pixels(self.frame, self.plate_images.image, np.eye(3))

    @cached_property
    def template(self) -> Template:
        return Template(self.frame, self.plate_images.image)

    @cached_property
    def fitter(self) -> PlateFitter:
        return PlateFitter(self.frame, self.textures)
