"""The teach samples of a field, whose readings a user may correct. This does not load torch."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from importlib.resources.abc import Traversable
from typing import Any, Self

import numpy as np

from engine.content.fields import Field, FieldKind
from engine.content.formats import matches_format, propose_format, remove_spaces
from engine.errors import EngineError
from engine.imaging.arrays import Array
from engine.imaging.geometry import Box, compute_intersection_size
from engine.recipe import storage
from i18n import Message

COMPONENT_NAME = FieldKind.TEXT.value
# As a fraction of the taught box's height.
_MIN_ROW_OVERLAP = 0.4


@dataclass(frozen=True)
class FieldSamples:
    box: Box
    orientation_deg: int
    values: tuple[str, ...]
    """What teaching read on each sample."""
    is_doubtful: tuple[bool, ...]
    images: Array
    """(samples, height, width, 3) uint8 RGB, upright."""
    patches: Array
    """(characters, side, side) ink coverage of each character of `values`, in order."""

    def is_taught_from(self, field: Field) -> bool:
        """Test whether `field` is this one, perhaps renamed, or with its box adjusted slightly."""
        if field.orientation_deg != self.orientation_deg:
            return False
        along = int(self.orientation_deg % 180 != 0)
        bounds = [(x, y, x + width, y + height) for x, y, width, height in (self.box, field.box)]
        line_height = self.box[3 - along]
        end_offsets = np.abs(np.subtract(bounds[0], bounds[1]))[along::2]
        row_overlap = compute_intersection_size(*bounds)[1 - along]
        return bool(
            end_offsets.max() < 0.6 * line_height and row_overlap > _MIN_ROW_OVERLAP * line_height
        )

    def list_corrected(self, field: Field) -> list[tuple[str, str, Array]]:
        """Return the reading, the corrected value and the patch of each corrected character."""
        starts = np.cumsum([0, *map(len, self.values)])
        return [
            (read, character, self.patches[starts[index] + position])
            for index, value in field.corrections
            if index < len(self.values) and len(value) == len(self.values[index])
            for position, (read, character) in enumerate(
                zip(self.values[index], value, strict=True)
            )
        ]

    def correct_reading(self, field: Field, index: int, value: str) -> Field:
        """Return `field` with sample `index` corrected to `value`, and a format that allows it."""
        if not 0 <= index < len(self.values):
            raise EngineError(
                Message(
                    "The field {field_name!r} has no sample {index}, only {count}.",
                    field_name=field.name,
                    index=index + 1,
                    count=len(self.values),
                )
            )
        if len(value := remove_spaces(value)) != len(read := self.values[index]):
            raise EngineError(
                Message(
                    "The correction {value!r} must have {count} characters, one for each of "
                    "{read!r}. Correct another sample if this one was divided wrongly.",
                    value=value,
                    count=len(read),
                    read=read,
                )
            )
        corrections = dict(field.corrections) | {index: value}
        mask = field.format
        if mask and not matches_format(value, mask):
            same_length = [other for other in self.values if len(other) == len(value)]
            mask = _widen_format(same_length, [*corrections.values()])
        return replace(field, corrections=tuple(sorted(corrections.items())), format=mask)

    def to_parameters(self) -> dict[str, Any]:
        return {
            "box": self.box,
            "orientation_deg": self.orientation_deg,
            "values": self.values,
            "doubtful": self.is_doubtful,
        }

    def to_arrays(self) -> dict[str, Array]:
        return {"images": self.images, "patches": self.patches.astype(np.float16)}

    @classmethod
    def from_state(cls, parameters: dict[str, Any], arrays: dict[str, Array]) -> Self:
        return cls(
            tuple(parameters["box"]),
            parameters["orientation_deg"],
            tuple(parameters["values"]),
            tuple(parameters["doubtful"]),
            arrays["images"],
            arrays["patches"],
        )


def load_field_samples(directory: Traversable, field: Field) -> FieldSamples | None:
    """Return the samples of `field` in the recipe at `directory`; None if a user drew it."""
    with storage.open_recipe(directory) as (manifest, arrays):
        entries = manifest.get("component_parameters", {}).get(COMPONENT_NAME, {}).get("fields", [])
        stored = (
            FieldSamples.from_state(parameters, arrays[f"{COMPONENT_NAME}{index}"])
            for index, parameters in enumerate(entries)
        )
        return next((samples for samples in stored if samples.is_taught_from(field)), None)


def _widen_format(values: Sequence[str], corrected: Sequence[str]) -> str:
    """Return the format of `values` (all of one length) that also allows each of `corrected`."""
    symbols = []
    for position, column in enumerate(zip(*values, strict=True)):
        added = [value[position] for value in corrected if len(value) == len(values[0])]
        options = propose_format(column), "X", "?"
        symbols.append(next(o for o in options if all(matches_format(c, o) for c in added)))
    return "".join(symbols)
