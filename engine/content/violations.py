"""Applies the per-unit rules to the readers' observations."""

# The application imports the constants, and must start without SciPy.
__lazy_modules__ = ["engine.content.reader"]

from collections.abc import Sequence
from dataclasses import dataclass

from engine.content.fields import FieldKind
from engine.content.reader import FieldObservation
from engine.content.rules import find_violations
from engine.imaging.geometry import Box
from engine.reasons import Reason
from engine.results import DefectKind

# A rule passes or fails, so its finding has a fixed score above the threshold of 1.
VIOLATION_SCORE = 10.0
# A doubtful reading that violates no rule needs review, but is no evidence of a defect.
DOUBTFUL_SCORE = 1.0
DEFECT_KINDS = {FieldKind.TEXT: DefectKind.WRONG_TEXT, FieldKind.BARCODE: DefectKind.WRONG_CODE}


@dataclass(frozen=True)
class Violation:
    kind: DefectKind
    reader_name: str
    box: Box
    """In the design frame."""
    reason: Reason
    score: float


def list_violations(observations: Sequence[FieldObservation]) -> list[Violation]:
    """Return at most one violation per field. An unreadable barcode's elements have none."""
    reasons = find_violations(
        [entry.field for entry in observations],
        {entry.field.name: entry.value for entry in observations},
    )
    unreadable_boxes = {
        entry.field.box for entry in observations if entry.value is None and not entry.field.element
    }
    # A wrong element identifies the fault more exactly than the whole barcode's value.
    explained_boxes = {
        entry.field.box
        for entry in observations
        if entry.field.element and entry.value is not None and entry.field.name in reasons
    }
    violations = []
    for entry in observations:
        field = entry.field
        if field.element and entry.value is None and field.box in unreadable_boxes:
            continue
        is_explained = not field.element and field.box in explained_boxes
        reason = entry.problem if is_explained else reasons.get(field.name, entry.problem)
        score = VIOLATION_SCORE if reason else DOUBTFUL_SCORE
        if entry.is_doubtful and entry.value is not None:
            reason = Reason("field_doubtful", {"field": field.name, "value": entry.value})
        if reason:
            kind = DEFECT_KINDS[field.kind]
            violations.append(Violation(kind, field.kind.value, entry.box, reason, score))
    return violations
