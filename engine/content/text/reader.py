"""The reader of text fields."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations, starmap
from typing import Self

import numpy as np

from engine import kernels
from engine.content.fields import Field, FieldKind, Scope
from engine.content.proposals import propose_rules
from engine.content.reader import FieldObservation, Reader
from engine.content.text.corrections import COMPONENT_NAME, FieldSamples
from engine.content.text.discovery import find_candidate, find_seeds
from engine.content.text.drawn_field import read_drawn_field
from engine.content.text.field_fitting import collect_samples, fit_field
from engine.content.text.glyph_correction import apply_corrections
from engine.content.text.network import UNKNOWN_CHARACTER
from engine.content.text.printed_elements import find_printed_elements
from engine.content.text.storage import decode_field, encode_field
from engine.content.text.taught_field import LineReading, TaughtField
from engine.imaging.frame import Frame
from engine.imaging.geometry import Box, has_box_overlap
from engine.progress import Job, Progress
from engine.reasons import Reason
from engine.recipe.storage import ComponentState
from engine.reference.expected_print import ImagePair
from engine.runtime.parallel import map_on_idle_cores
from i18n import Message

_MAX_SEARCH_SAMPLES, _MAX_FIT_SAMPLES = 20, 60
# A line that is doubtful on more of the teach set is not proposed: good units would be flagged.
_MAX_DOUBTFUL_FRACTION = 0.25


@dataclass(frozen=True)
class TextReader(Reader):
    models: tuple[TaughtField, ...]
    samples: tuple[FieldSamples, ...]
    """One for each of `models`."""
    _corrected_models: dict[Field, TaughtField] = field(default_factory=dict, compare=False)

    @classmethod
    def fit(
        cls, frame: Frame, pairs: Sequence[ImagePair], known_fields: Sequence[Field]
    ) -> Job[tuple[Self, list[Field]]]:
        search_pairs, fit_pairs = (
            pairs[:: -(-len(pairs) // count)] for count in (_MAX_SEARCH_SAMPLES, _MAX_FIT_SAMPLES)
        )
        seeds = find_seeds(frame, search_pairs)
        occupied = [known.box for known in known_fields]
        found: list[tuple[TaughtField, FieldSamples]] = []
        for index, seed in enumerate(seeds):
            yield Progress(Message("Finding the text that varies"), index, len(seeds))
            if _is_centred_in(seed, occupied):
                continue
            candidate = find_candidate(frame, search_pairs, seed)
            model = fit_field(frame, fit_pairs, candidate) if candidate else None
            if model is None or _is_centred_in(model.box, occupied):
                continue
            if _is_legible(samples := collect_samples(model, fit_pairs)):
                found.append((model, samples))
                occupied.append(model.box)
        found.sort(key=lambda entry: entry[0].box[1::-1])
        fields = [_propose_field(f"text{n}", *entry) for n, entry in enumerate(found, start=1)]
        copies = find_printed_elements(frame, search_pairs, known_fields, occupied)
        fields += [replace(copy, name=f"text{n}") for n, copy in enumerate(copies, len(fields) + 1)]
        return cls(tuple(model for model, _ in found), tuple(s for _, s in found)), fields

    def read_fields(
        self, frame: Frame, fields: Sequence[Field], pair: ImagePair
    ) -> list[FieldObservation]:
        def read_taught_field(index: int) -> tuple[Field | None, LineReading]:
            model, samples = self.models[index], self.samples[index]
            if (taught := next(filter(samples.is_taught_from, fields), None)) is None:
                # The detectors were fitted with this text rendered, so it is even with no field.
                return None, model.read_field(pair, model.format)
            corrected = self._get_corrected_model(model, samples, taught)
            return taught, corrected.read_field(pair, taught.format)

        # Each renders into its region, so those that overlap keep their order.
        regions = combinations((model.region.box for model in self.models), 2)
        map_fields = map if any(starmap(has_box_overlap, regions)) else map_on_idle_cores
        readings = dict(map_fields(read_taught_field, range(len(self.models))))
        observations = [
            _build_observation(entry, readings.get(entry) or read_drawn_field(frame, entry, pair))
            for entry in fields
        ]
        if self.models or fields:
            kernels.copy_outside_mask(pair.expected, pair.paper_mask, pair.sample)
        return observations

    def _get_corrected_model(
        self, model: TaughtField, samples: FieldSamples, taught: Field
    ) -> TaughtField:
        if taught not in self._corrected_models:
            verifier = apply_corrections(model.verifier, samples.list_corrected(taught))
            self._corrected_models[taught] = replace(model, verifier=verifier)
        return self._corrected_models[taught]

    def save_state(self) -> ComponentState:
        entries, groups = [], {}
        for index, (model, samples) in enumerate(zip(self.models, self.samples, strict=True)):
            parameters, arrays = encode_field(model)
            entries.append(parameters | samples.to_parameters())
            groups[f"{COMPONENT_NAME}{index}"] = arrays | samples.to_arrays()
        return ComponentState(groups, {"fields": entries})

    @classmethod
    def load_state(cls, state: ComponentState) -> Self:
        entries = [
            (parameters, state.arrays[f"{COMPONENT_NAME}{index}"])
            for index, parameters in enumerate(state.parameters["fields"])
        ]
        return cls(
            tuple(decode_field(*entry) for entry in entries),
            tuple(FieldSamples.from_state(*entry) for entry in entries),
        )


def _is_centred_in(box: Box, others: Sequence[Box]) -> bool:
    centre = box[0] + box[2] // 2, box[1] + box[3] // 2, 1, 1
    return any(has_box_overlap(centre, other) for other in others)


def _is_legible(samples: FieldSamples) -> bool:
    """An unknown glyph does not count against a line, because a correction can teach it."""
    doubtful = [
        is_doubtful and UNKNOWN_CHARACTER not in value
        for value, is_doubtful in zip(samples.values, samples.is_doubtful, strict=True)
    ]
    unknown_fraction = np.mean([c == UNKNOWN_CHARACTER for c in "".join(samples.values)])
    return bool(np.mean(doubtful) <= _MAX_DOUBTFUL_FRACTION and unknown_fraction < 0.4)


def _propose_field(name: str, model: TaughtField, samples: FieldSamples) -> Field:
    proposed = Field(name, FieldKind.TEXT, model.box, Scope.UNIQUE, model.region.orientation_deg)
    return propose_rules(proposed, samples.values)


def _build_observation(entry: Field, reading: LineReading) -> FieldObservation:
    problem = None
    if (index := reading.displaced_index) is not None:
        problem = Reason("field_character_displaced", {"field": entry.name, "position": index + 1})
    return FieldObservation(entry, reading.value or None, reading.box, reading.is_doubtful, problem)
