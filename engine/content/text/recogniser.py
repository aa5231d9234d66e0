"""Runs the recogniser on one line, and decodes its output under a format."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import accumulate

import numpy as np
import torch
from safetensors.numpy import load_file

from engine.content.formats import parse_format
from engine.content.text.ink import pad_image
from engine.content.text.network import (
    CLASSES,
    OUTPUT_STRIDE,
    PRETRAINED_WEIGHTS,
    UNKNOWN_CHARACTER,
    RecogniserNet,
)
from engine.imaging.arrays import Array
from engine.runtime.networks import (
    InferenceModel,
    build_seeded_network,
    get_device,
    load_weights,
    to_array,
    to_tensor,
)

# Within each group, only the format or the field's own glyphs can tell the characters apart.
_HOMOGLYPHS = ("0Oo", "1Il", "Cc", "Ss", "Vv", "Ww", "Xx", "Zz", "Uu", ".,")
_MIN_CANDIDATE_PRESENCE = 0.05
# torch compiles its kernels once for each input width, so widths are rounded up to a few values.
_MIN_WIDTH_STEP_PX, _WIDTH_SIGNIFICANT_BITS = 32, 3
# Between the lines of one input. It is about the network's receptive radius.
_LINE_GAP_PX = 12
# The cost of a character that the format forbids, relative to that of dropping a certain one.
_MIN_PROBABILITY = 1e-3
_MAX_FORMAT_COST = 4.0


@dataclass(frozen=True)
class Slots:
    """The positions in a line that may hold a character, from left to right."""

    centres: Array
    """(n,) x in the line's pixels."""
    presence: Array
    """(n,) the probability that there is a character."""
    probabilities: Array
    """(n, classes) given that there is one."""

    def __len__(self) -> int:
        return len(self.centres)

    def select(self, indices: Array | list[int] | slice) -> "Slots":
        return Slots(self.centres[indices], self.presence[indices], self.probabilities[indices])

    def select_present(self) -> "Slots":
        return self.select(self.presence > 0.5)

    @property
    def text(self) -> str:
        return "".join(CLASSES[index] for index in self.probabilities.argmax(axis=1))

    @cached_property
    def shape_probabilities(self) -> Array:
        """(n, classes): each class has the probability of its whole group of homoglyphs."""
        return np.asarray(self.probabilities @ _get_homoglyph_matrix())

    @property
    def confidences(self) -> Array:
        """(n,) the probability that each slot holds its likeliest known shape."""
        return np.asarray(self.presence * self.shape_probabilities[:, :-1].max(axis=1))

    def choose_character(self, index: int, allowed: str | None) -> tuple[str, float]:
        """Return the likeliest of `allowed` (None allows any) in a slot, and its confidence."""
        shapes = self.shape_probabilities[index]
        best = int(((shapes + self.probabilities[index]) * _get_class_mask(allowed)).argmax())
        return CLASSES[best], float(shapes[best] * self.presence[index])

    def compute_confidence(self, index: int, value: str, excluded: str) -> float:
        """Return the confidence in `value`, given that a slot holds no rival in `excluded`."""
        is_excluded = np.array([c in excluded and c not in get_homoglyphs(value) for c in CLASSES])
        shape = self.shape_probabilities[index, CLASSES.index(value)]
        return float(self.presence[index] * shape / self.probabilities[index, ~is_excluded].sum())

    def sum_probabilities(self, index: int, allowed: str | None, excluded: str) -> float:
        """Return the probability of `allowed` in a slot, without the shapes of `excluded`."""
        return float(self.probabilities[index] @ _get_shape_mask(allowed, excluded))


@cache
def get_homoglyphs(character: str) -> str:
    """Return the characters that may look like `character`, including itself."""
    return next((group for group in _HOMOGLYPHS if character in group), character)


@cache
def _get_homoglyph_matrix() -> Array:
    matrix = np.eye(len(CLASSES), dtype=np.float32)
    for group in _HOMOGLYPHS:
        indices = [CLASSES.index(character) for character in group]
        matrix[np.ix_(indices, indices)] = 1
    return matrix


@lru_cache(maxsize=256)
def _get_class_mask(allowed: str | None) -> Array:
    """Return (classes,) 1 for `allowed`. The unknown class stands for all other characters."""
    known = {c if c in CLASSES else UNKNOWN_CHARACTER for c in allowed or CLASSES[1:]}
    return np.array([character in known for character in CLASSES], np.float32)


@lru_cache(maxsize=256)
def _get_shape_mask(allowed: str | None, excluded: str) -> Array:
    allowed_mask, excluded_mask = (
        _get_class_mask(characters) @ _get_homoglyph_matrix() for characters in (allowed, excluded)
    )
    return np.asarray((allowed_mask > 0) & (excluded_mask == 0), np.float32)


@cache
def _load_model(_device: torch.device) -> InferenceModel:
    """`_device` is the cache key: the device changes after a GPU error."""
    network = build_seeded_network(RecogniserNet)
    return InferenceModel(load_weights(network, load_file(PRETRAINED_WEIGHTS)))


def recognise_line(line: Array) -> Slots:
    """`line` is (LINE_HEIGHT_PX, width) float32 ink coverage, with capitals CAP_HEIGHT_PX high."""
    return recognise_lines([line])[0]


def recognise_lines(lines: Sequence[Array]) -> list[Slots]:
    """Read `lines` side by side in one input, because a call costs as much as 100 px of width."""
    widths = [line.shape[1] for line in lines]
    pitches = (width + -width % OUTPUT_STRIDE + _LINE_GAP_PX for width in widths[:-1])
    starts = list(accumulate(pitches, initial=0))
    end = starts[-1] + widths[-1]
    step_px = max(_MIN_WIDTH_STEP_PX, 1 << end.bit_length() >> _WIDTH_SIGNIFICANT_BITS)
    strip = np.zeros((1, len(lines[0]), end + -end % step_px, 1), np.float32)
    for start, line in zip(starts, lines, strict=True):
        strip[0, :, start : start + line.shape[1], 0] = line
    with torch.inference_mode():
        logits = _load_model(get_device())(to_tensor(strip.clip(-0.3, 1.4)))
        columns = to_array(logits[0].T.softmax(1))
    columns[:, 0] = 0
    return [
        _decode_slots(columns[start // OUTPUT_STRIDE :][: max(1, width // OUTPUT_STRIDE)])
        for start, width in zip(starts, widths, strict=True)
    ]


def _decode_slots(columns: Array) -> Slots:
    """`columns` is (n, classes) probabilities, with 0 for the blank."""
    presence = columns.sum(axis=1)
    # A character's output may spread over three columns, and neighbours are two or more apart.
    neighbours = np.concatenate([[0], presence, [0]])
    is_peak = (presence > neighbours[:-2]) & (presence >= neighbours[2:])
    peaks = np.flatnonzero(is_peak & (presence > _MIN_CANDIDATE_PRESENCE))
    windows = pad_image(columns, (1, 1, 0, 0))[peaks[:, None] + np.arange(3)]
    weights = windows.sum(axis=2)
    totals = weights.sum(axis=1)
    centres = peaks + (weights[:, 2] - weights[:, 0]) / totals
    return Slots(
        centres * OUTPUT_STRIDE + (OUTPUT_STRIDE - 1) / 2,
        np.maximum(presence[peaks], np.minimum(totals, 1)),
        windows.sum(axis=1) / totals[:, None],
    )


def apply_format(slots: Slots, mask: str | None) -> tuple[Slots, list[str | None]]:
    """Return the slots that hold characters, and the characters allowed in each.

    The format settles only marginal slots. A line that plainly violates it is returned as printed.
    """
    positions = parse_format(mask or "")
    skip_costs = -np.log((1 - slots.presence).clip(_MIN_PROBABILITY))
    keep_costs = -np.log(slots.presence)
    masks = np.array([_get_class_mask(position.characters) for position in positions])
    fits = slots.probabilities @ masks.reshape(-1, len(CLASSES)).T
    match_costs = (keep_costs[:, None] - 0.3 * np.log(fits.clip(_MIN_PROBABILITY))).tolist()
    # paths[j] is the cheapest (cost, matched pairs) that has consumed j positions.
    paths: list[tuple[float, tuple[tuple[int, int], ...]]] = [(0.0, ())]
    for position in positions:
        paths.append(paths[-1] if position.is_optional else (np.inf, ()))
    for index, skip_cost in enumerate(skip_costs.tolist()):
        previous, paths = paths, [(cost + skip_cost, pairs) for cost, pairs in paths]
        for j, position in enumerate(positions):
            matched = previous[j][0] + match_costs[index][j], (*previous[j][1], (index, j))
            paths[j + 1] = min(paths[j + 1], matched, paths[j] if position.is_optional else matched)
    cost, pairs = paths[-1]
    format_cost = cost - np.minimum(skip_costs, keep_costs).sum()
    present = slots.select_present()
    if positions and (
        format_cost < _MAX_FORMAT_COST or (cost < np.inf and len(pairs) == len(present))
    ):
        return slots.select([i for i, _ in pairs]), [positions[j].characters for _, j in pairs]
    return present, [None] * len(present)
