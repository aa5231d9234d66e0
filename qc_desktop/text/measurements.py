"""Compact text for measurements."""

from string import digits

from engine.results import Measurement
from i18n import Message, join_messages, make_number_message
from qc_desktop.text.cut import (
    UNCHECKED_GUTTER,
    UNCHECKED_GUTTER_TEXT,
    VISIBLE_EDGES,
    format_visible_edges,
)
from qc_desktop.text.formatting import format_identifier

# Measurement name without its trailing number -> (label, decimal places).
_STYLES = {
    "register.plate": (Message("Plate {} register"), 2),
    "register.x_plate": (Message("Plate {} offset to the right"), 2),
    "register.y_plate": (Message("Plate {} offset downwards"), 2),
    "plate_strength.plate": (Message("Plate {} strength"), 0),
    "colour.difference": (Message("Colour"), 1),
    "ink_colour.ink": (Message("Ink {} colour"), 1),
    "cut.length": (Message("Length"), 1),
    "cut.width": (Message("Width"), 1),
    "cut.skew": (Message("Skew"), 1),
    "cut.left_margin": (Message("Left margin"), 1),
    "cut.top_margin": (Message("Top margin"), 1),
    "cut.right_margin": (Message("Right margin"), 1),
    "cut.bottom_margin": (Message("Bottom margin"), 1),
    "cut.missing_paper": (Message("Missing paper"), 1),
    "cut.excess_paper": (Message("Excess paper"), 1),
    VISIBLE_EDGES: (Message("Edges checked"), 0),
    UNCHECKED_GUTTER: (UNCHECKED_GUTTER_TEXT, 0),
    "defect_rate": (Message("Defect rate"), 2),
    "gutter.mark": (Message("Gutter mark"), 1),
    "detail.ratio": (Message("Detail"), 0),
    "mottle.difference": (Message("Mottle"), 1),
    "shading.difference": (Message("Shading"), 1),
    "doubling.shifted": (Message("Doubling"), 1),
    "doubling.mirrored": (Message("Set-off"), 1),
    "station.scale_x": (Message("Scale across"), 2),
    "station.scale_y": (Message("Scale along"), 2),
    "station.sharpness": (Message("Sharpness"), 0),
    "station.tone": (Message("Tone"), 1),
    "station.colour": (Message("Colour"), 1),
    "station.noise": (Message("Noise"), 1),
    "station.dust_count": (Message("Dust specks"), 0),
    "station.streak": (Message("Dust streak"), 1),
    "station.dust_area": (Message("Dust area"), 2),
}


def format_measurement(measurement: Measurement) -> str:
    """Format `measurement` with its limits, such as "Plate 2 register 0.12 mm (max 0.30)"."""
    if measurement.name == VISIBLE_EDGES:
        return format_visible_edges(measurement.value)
    if measurement.name == UNCHECKED_GUTTER:
        return UNCHECKED_GUTTER_TEXT
    label = format_measurement_name(measurement.name)
    style = _STYLES.get(measurement.name.rstrip(digits))
    spec = f"z.{style[1]}f" if style else ".4g"
    separator, unit = " " * (measurement.unit not in ("", "%")), format_identifier(measurement.unit)
    value = make_number_message(measurement.value, spec)
    return join_messages(
        "", (label, " ", value, separator, unit, _format_limits(measurement, spec))
    )


def format_measurement_name(name: str) -> str:
    if (stem := name.rstrip(digits)) in _STYLES:
        return _STYLES[stem][0].format(name.removeprefix(stem))
    match name.split("."):
        case ["barcode", field, parameter]:
            return Message(
                "Barcode {field} {parameter}", field=field, parameter=format_identifier(parameter)
            )
    return format_identifier(name).replace(".", " ").capitalize()


def _format_limits(measurement: Measurement, spec: str) -> str:
    lower, upper = (
        None if limit is None else make_number_message(limit, spec)
        for limit in (measurement.lower_limit, measurement.upper_limit)
    )
    match lower, upper:
        case None, None:
            return ""
        case None, _:
            return Message(" (max {limit})", limit=upper)
        case _, None:
            return Message(" (min {limit})", limit=lower)
    return Message(" ({lower} to {upper})", lower=lower, upper=upper)
