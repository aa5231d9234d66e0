"""The components that teaching puts in a recipe. Importing this does not load torch.

Each entry maps a component's stored name to its class, which is imported on first use.
"""

from collections.abc import Iterable, Mapping
from pkgutil import resolve_name
from typing import Any

# Where candidates of two detectors overlap, the earlier detector gives the finding's contour.
DETECTORS = {
    "comparator": "engine.detectors.comparator.detector:Comparator",
    "deviation": "engine.detectors.deviation.detector:DeviationDetector",
    "riad": "engine.detectors.riad.detector:RiadDetector",
}
CHECKS = {
    "register": "engine.checks.register:RegisterCheck",
    "plate_strength": "engine.checks.plate_strength:PlateStrengthCheck",
    "colour": "engine.checks.colour:ColourCheck",
    "detail": "engine.checks.detail:DetailCheck",
    "ink_colour": "engine.checks.ink_colour:InkColourCheck",
    "mottle": "engine.checks.mottle:MottleCheck",
    "shading": "engine.checks.shading:ShadingCheck",
    "doubling": "engine.checks.doubling:DoublingCheck",
    "cut": "engine.checks.cut:CutCheck",
    "gutter": "engine.checks.gutter:GutterCheck",
}
# Each name is a `FieldKind`. A reader is fitted after those before it, and sees their fields.
READERS = {
    "barcode": "engine.content.barcode.reader:BarcodeReader",
    "text": "engine.content.text.reader:TextReader",
}


def import_components(
    registry: Mapping[str, str], names: Iterable[str] | None = None
) -> dict[str, Any]:
    """Return the classes of `registry` by name: those among `names`, or else all."""
    return {name: resolve_name(registry[name]) for name in names or registry if name in registry}
