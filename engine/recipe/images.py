"""Renders a recipe's images for display. Importing this does not load torch."""

from dataclasses import dataclass
from importlib.resources.abc import Traversable
from typing import Self

import numpy as np

from engine.imaging.arrays import Array
from engine.imaging.frame import Frame
from engine.imaging.operations import apply_curve, from_density
from engine.recipe import storage
from engine.reference.expected_print import PlateImages
from engine.reference.photometry import compute_tones, fit_tone_curve


@dataclass(frozen=True)
class RecipeImages:
    """All images are uint8 RGB and, except for the supports and spots, in the design frame."""

    frame: Frame
    plate_images: PlateImages
    supports: Array
    spots: tuple[Array, ...]
    artwork: Array | None = None
    """The artwork as it would print, aligned with the learned print."""

    @classmethod
    def load(cls, directory: Traversable) -> Self:
        with storage.open_recipe(directory) as (manifest, arrays):
            frame = storage.FRAME_FORMAT.decode(Frame, manifest["frame"])
            return cls(
                frame,
                PlateImages.from_arrays(arrays["artwork"]),
                arrays["siamese"]["supports"],
                get_spot_images(arrays),
                get_artwork_image(arrays),
            )

    def render_plates(self) -> list[Array]:
        """Render the first plate on its paper, then each other plate on light grey."""
        first, *others = self.plate_images.plates
        return [from_density(plate) for plate in (first, *(density + 0.15 for density in others))]

    def get_support_image(self, support_id: int) -> Array:
        """Return the image for a `Patch.bite_support_id` or `Patch.no_bite_support_id`."""
        view = self.supports[divmod(support_id, self.supports.shape[1])]
        return np.ascontiguousarray(view[..., :3])

    def get_spot_image(self, index: int) -> Array:
        """Return `TeachSummary.spots[index]`: the sample, and to its right the expected print."""
        return self.spots[index]

    def get_artwork_images(self) -> tuple[Array, Array] | None:
        """Return the learned print and the artwork, or None if they were not compared."""
        return None if self.artwork is None else (self.plate_images.image, self.artwork)

    def render_expected_print(self, aligned: Array, plate_warps: Array) -> Array:
        """Render the plates transformed by `plate_warps`, in the tones of `aligned`."""
        rendered = self.plate_images.render_print(plate_warps)
        tones, target = (compute_tones(self.frame, image) for image in (rendered, aligned))
        return apply_curve(rendered, fit_tone_curve(tones, target))


def get_artwork_image(arrays: storage.ArrayGroups) -> Array | None:
    return arrays.get("proof", {}).get("image")


def get_spot_images(arrays: storage.ArrayGroups) -> tuple[Array, ...]:
    images = arrays.get("spots", {})
    return tuple(images[str(index)] for index in range(len(images)))
