"""A field's own glyphs: templates that verify each character and render its expected print."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from engine.content.text.ink import pad_image, project_ink, shift_image
from engine.content.text.lines import CAP_HEIGHT_PX, Line
from engine.content.text.outlines import Outline, has_cap_height, measure_outline
from engine.imaging.arrays import Array
from engine.imaging.geometry import make_translation
from engine.imaging.operations import blur_image
from engine.imaging.translation import add_warped_image

# Sizes in the line's pixels, in which capitals are CAP_HEIGHT_PX high.
_PATCH_PX = 21
_SEARCH_X_PX, _SEARCH_Y_PX = 2, 3
_SEARCH_HEIGHT_PX = _PATCH_PX + 2 * _SEARCH_Y_PX
# A Gaussian blur as a matrix, which smooths a whole stack of patches at once.
_SMOOTHING = cv2.GaussianBlur(np.eye(_PATCH_PX, dtype=np.float32), (1, 5), 1.1)
_MIN_GAIN = 0.6
_CUT_FRACTIONS = np.linspace(0.2, 0.8, 13)
DESCENDING_CAPITALS = "JQ"


@dataclass(frozen=True)
class GlyphMatches:
    """The fit of each template to each character of a line."""

    errors: Array
    """(characters, templates) the sum of squared differences in coverage."""
    peak_errors: Array
    """The same shape: the largest local difference, which a single wrong stroke raises."""
    gains: Array
    centres: Array
    """(characters, templates, 2) x and y in the view."""


@dataclass(frozen=True)
class GlyphSet:
    characters: str
    templates: Array
    """(characters, side, side, 3) density at the view's resolution, centred."""
    counts: Array
    """The number of prints behind each template."""
    ink: Array
    cap_height: float

    def __len__(self) -> int:
        return len(self.characters)

    @cached_property
    def noise_gains(self) -> Array:
        """The factor by which each template's own noise raises its errors."""
        return np.asarray(np.sqrt(1 + 1 / self.counts))

    @cached_property
    def max_ink_density(self) -> float:
        coverages = (project_ink(template, self.ink) for template in self.templates)
        return max(map(self.measure_ink_density, coverages), default=np.inf)

    def measure_ink_density(self, coverage: Array) -> float:
        """Return the highest local mean of `coverage`, which a filled counter raises."""
        return float(blur_image(coverage, 0.17 * self.cap_height).max())

    def get_typical_outline(self, character: str) -> Array:
        """Return the top, bottom and stroke width of glyphs like `character`, from their centre.

        A serial number's letters may be larger than its digits.
        """
        return self._typical_outlines[character.isdigit()]

    @cached_property
    def outlines(self) -> list[Outline | None]:
        coverages = (project_ink(template, self.ink) for template in self.templates)
        return [measure_outline(coverage, self.cap_height) for coverage in coverages]

    @cached_property
    def _typical_outlines(self) -> dict[bool, Array]:
        groups: dict[bool, list[tuple[float, float, float]]] = {False: [], True: []}
        for character, outline in zip(self.characters, self.outlines, strict=True):
            if outline and has_cap_height(character) and character not in DESCENDING_CAPITALS:
                centre = (self.templates.shape[1] - 1) / 2
                entry = outline.top - centre, outline.bottom - centre, outline.stroke_width
                groups[character.isdigit()].append(entry)
        nominal = [(-self.cap_height / 2, self.cap_height / 2, np.inf)]
        return {
            is_digit: np.median(entries or groups[not is_digit] or nominal, axis=0)
            for is_digit, entries in groups.items()
        }

    @cached_property
    def _bases(self) -> tuple[Array, Array]:
        """For each template, an orthonormal basis (4, values) and its inverse (4, 4).

        It spans the template, its two gradients and its Laplacian: gain, shift and stroke weight.
        """
        step, centre = self.cap_height / CAP_HEIGHT_PX, (self.templates.shape[1] - 1) / 2
        margin = round(_PATCH_PX * step)
        offset = np.array([step * (_PATCH_PX - 1) / 2 - centre, 0])
        planes = []
        for template in self.templates:
            view = shift_image(project_ink(template, self.ink), offset, (margin + 2, len(template)))
            patch = Line(centre, self.cap_height).resample_view(view, _PATCH_PX)[:, :_PATCH_PX]
            gradient_y, gradient_x = np.gradient(patch)
            planes.append([patch, gradient_x, gradient_y, cv2.Laplacian(patch, -1)])
        bases, factors = np.linalg.qr(np.reshape(planes, (len(planes), 4, -1)).swapaxes(1, 2))
        return np.ascontiguousarray(bases.swapaxes(1, 2)), np.linalg.pinv(factors)

    def match_characters(self, coverage: Array, line: Line, cells: Array) -> GlyphMatches:
        """Fit every template to each of `cells`, the result of `find_cells`, in `coverage`."""
        bases, inverses = self._bases
        reach = _PATCH_PX // 2 + _SEARCH_X_PX
        strip = pad_image(line.resample_view(coverage, _SEARCH_HEIGHT_PX), (0, 0, reach, reach + 2))
        left, centres, right = (cells / line.step).T
        columns = centres.round().astype(int)[:, None] + np.arange(-reach, reach + 1)
        in_cell = (columns >= left[:, None]) & (columns <= right[:, None])
        windows = (strip[:, columns + reach] * in_cell).swapaxes(0, 1)
        patches = sliding_window_view(windows, (_PATCH_PX, _PATCH_PX), axis=(1, 2))
        patches = patches.reshape(len(cells), -1, _PATCH_PX**2)
        products = patches.reshape(-1, _PATCH_PX**2) @ bases.reshape(-1, _PATCH_PX**2).T
        projections = products.reshape(*patches.shape[:2], len(bases), 4)
        # The template alone selects the whole-pixel shift; its gradients supply the remainder.
        shifts = np.abs(projections[..., 0]).argmax(axis=1)
        rows, templates = np.indices(shifts.shape)
        best = projections[rows, shifts, templates]
        weights = np.einsum("tij,ntj->nti", inverses, best)
        gains = weights[..., 0]
        fitted = (best.swapaxes(0, 1) @ bases).swapaxes(0, 1)
        # Without a lower limit on the gain, every template would fit blank paper.
        fitted *= (_MIN_GAIN / gains.clip(0.01, _MIN_GAIN))[..., None]
        residuals = (patches[rows, shifts] - fitted).reshape(-1, _PATCH_PX, _PATCH_PX)
        smoothed = _SMOOTHING @ (residuals.reshape(-1, _PATCH_PX) @ _SMOOTHING.T).reshape(
            residuals.shape
        )
        flat = residuals.reshape(*shifts.shape, -1)
        shift_y, shift_x = np.divmod(shifts, 2 * _SEARCH_X_PX + 1)
        whole = np.dstack(
            [columns[:, reach, None] + shift_x - _SEARCH_X_PX, shift_y - _SEARCH_Y_PX]
        )
        fraction = (-weights[..., 1:3] / gains.clip(_MIN_GAIN)[..., None]).clip(-1, 1)
        return GlyphMatches(
            np.vecdot(flat, flat) + 0.05 + 100 * (gains < 0.2),
            np.abs(smoothed).reshape(*shifts.shape, -1).max(axis=2) + (gains < 0.2),
            gains,
            (whole + fraction) * line.step + (0, line.centre_y),
        )

    def add_glyph(self, density: Array, index: int, centre: Array, gain: float) -> None:
        """Add template `index`, at `centre` (x, y), to `density` in place."""
        side = self.templates.shape[1]
        corner = centre - (side - 1) / 2
        left, top = (max(0, int(value)) for value in corner.tolist())
        target = density[top : top + side + 1, left : left + side + 1]
        if target.size:
            to_template = make_translation(*((left, top) - corner))[:2]
            add_warped_image(target, self.templates[index], to_template, gain, cv2.BORDER_CONSTANT)


def find_cells(coverage: Array, line: Line, centres: Array) -> Array:
    """Return (n, 3) the left limit, centre and right limit of the characters at `centres`.

    Neighbours are separated at the column with the least ink. All values are x in the view.
    """
    top = max(0, round(line.centre_y - 0.55 * line.cap_height))
    profile = coverage[top : top + round(1.1 * line.cap_height) + 1].clip(0).sum(axis=0)
    xs = centres[:-1, None] + np.diff(centres)[:, None] * _CUT_FRACTIONS
    costs = np.interp(xs, np.arange(len(profile)), profile) + 0.15 * np.abs(xs - xs[:, 6:7])
    cuts = xs[np.arange(len(xs)), costs.argmin(axis=1)]
    reach = 0.75 * line.cap_height
    return np.column_stack(
        [
            np.maximum([-np.inf, *cuts], centres - reach),
            centres,
            np.minimum([*cuts, np.inf], centres + reach),
        ]
    )


def extract_glyph(density: Array, cap_height: float, cell: Array, centre: Array) -> Array:
    """Return the square patch of `density` around `centre` (x, y), zero outside `cell`."""
    radius = round(0.75 * cap_height)
    patch = shift_image(density, radius - centre, (2 * radius + 1,) * 2)
    xs = centre[0] + np.arange(-radius, radius + 1)
    patch *= (np.minimum(xs - cell[0], cell[2] - xs) + 0.5).clip(0, 1)[:, None]
    return patch


def build_glyph_set(
    labels: Sequence[str], patches: Sequence[Array], ink: Array, cap_height: float
) -> GlyphSet:
    """Average the `patches` of each label, and clear what lies away from the glyph's strokes."""
    characters = "".join(sorted(set(labels)))
    kernel = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * round(0.17 * cap_height) + 1,) * 2)
    templates = []
    for character in characters:
        stack = np.sort(
            [p for label, p in zip(labels, patches, strict=True) if label == character], 0
        )
        trimmed_count = len(stack) // 4
        template = stack[trimmed_count : len(stack) - trimmed_count].mean(axis=0)
        coverage = project_ink(template, ink)
        support = cv2.dilate((coverage >= 0.3 * coverage.max()).astype(np.float32), kernel)
        templates.append(template * support[..., None])
    counts = np.array([labels.count(character) for character in characters])
    return GlyphSet(characters, np.array(templates), counts, ink, cap_height)
