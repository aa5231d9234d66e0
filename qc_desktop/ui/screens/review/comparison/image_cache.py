"""Loads and caches the images of the current entry and the entries likely to follow it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, Signal

from qc_desktop.domain.batches import RecipeSide, RecipeVersion
from qc_desktop.domain.units import Capture
from qc_desktop.services.context import Actor
from qc_desktop.services.inspection import evidence
from qc_desktop.services.inspection.evidence import CaptureImage
from qc_desktop.ui.screens.review.comparison.prefetch import PrefetchCache
from qc_desktop.ui.screens.review.model.entries import ReviewEntry
from qc_desktop.ui.widgets.viewer.crops import CropPair, load_crops
from qc_desktop.ui.widgets.viewer.mipmap import MipmapImage, load_stored_image

# At 482 dpi a capture takes about 55 MB with its expected print.
_CAPTURE_CACHE_SIZE = 4
_CROP_CACHE_SIZE = 24


@dataclass(frozen=True)
class ScanImage:
    stored: CaptureImage
    image: MipmapImage | None


@dataclass(frozen=True)
class ExpectedImages:
    image: MipmapImage
    supports: dict[int, MipmapImage]


class ImageCache(QObject):
    """Three independent caches, so that loading a full scan never delays a finding's crops."""

    loaded = Signal()

    def __init__(self, parent: QObject, actor: Actor) -> None:
        super().__init__(parent)
        self._actor = actor
        self._requested: list[tuple[Capture, RecipeSide]] = []
        self.crops: PrefetchCache[CropPair] = PrefetchCache(self, _CROP_CACHE_SIZE)
        self.scans: PrefetchCache[ScanImage] = PrefetchCache(self, _CAPTURE_CACHE_SIZE)
        self.expected: PrefetchCache[ExpectedImages] = PrefetchCache(self, _CAPTURE_CACHE_SIZE)
        self.scans.loaded.connect(self._prefetch_expected)
        for cache in (self.crops, self.scans, self.expected):
            cache.loaded.connect(self.loaded)

    def prefetch_entries(self, entries: Sequence[ReviewEntry], recipe: RecipeVersion) -> None:
        crops = {
            entry.key: entry.finding.crop
            for entry in entries
            if entry.finding and entry.finding.crop
        }
        self._requested = [(entry.capture, recipe.sides[entry.capture.side]) for entry in entries]
        self.crops.set_requests(
            {key: partial(load_crops, self._actor, c) for key, c in crops.items()}
        )
        self.scans.set_requests(
            {c.id: partial(_load_scan, self._actor, c) for c, _ in self._requested}
        )
        self._prefetch_expected()

    def _prefetch_expected(self) -> None:
        self.expected.set_requests(
            {
                capture.id: partial(_load_expected, self._actor, side, scan.stored)
                for capture, side in self._requested
                if (scan := self.scans.get(capture.id)) and capture.evidence
            }
        )


def load_thumbnail(actor: Actor, entry: ReviewEntry) -> MipmapImage | None:
    if entry.finding and entry.finding.crop:
        return load_stored_image(actor, entry.finding.crop.unit)
    stored = entry.capture.evidence
    return MipmapImage(evidence.read_thumbnail(actor, stored)) if stored else None


def _load_scan(actor: Actor, capture: Capture) -> ScanImage:
    stored = evidence.read_capture_image(actor, capture)
    return ScanImage(stored, None if stored.pixels is None else MipmapImage(stored.pixels))


def _load_expected(actor: Actor, side: RecipeSide, unit: CaptureImage) -> ExpectedImages:
    assert unit.pixels is not None and unit.evidence
    recipe_images, patches = evidence.read_recipe_images(actor, side), unit.evidence.patches
    support_ids = {
        support_id
        for patch in patches
        for support_id in (patch.bite_support_id, patch.no_bite_support_id)
    }
    return ExpectedImages(
        MipmapImage(recipe_images.render_expected_print(unit.pixels, unit.evidence.plate_warps)),
        {
            support_id: MipmapImage(recipe_images.get_support_image(support_id))
            for support_id in support_ids
        },
    )
