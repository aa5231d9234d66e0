"""Text for control charts, capability and drift."""

from string import digits

from engine.results import Side
from i18n import Message, join_messages, make_number_message
from qc_desktop.text.formatting import format_count
from qc_desktop.text.measurements import format_measurement_name

_DECIMAL_PLACES = {"mm": 3, "%": 2}
_MAX_INDEX = 99
_COLOUR_CHANGE = Message("{label} has moved {change} further from the taught colour over {span}.")
# Measurement name without its trailing number -> (text of a fall, text of a rise).
_CHANGES = {
    "register.x_plate": (
        Message("Plate {number} has moved {change} to the left over {span}."),
        Message("Plate {number} has moved {change} to the right over {span}."),
    ),
    "register.y_plate": (
        Message("Plate {number} has moved {change} towards the top over {span}."),
        Message("Plate {number} has moved {change} towards the bottom over {span}."),
    ),
    "register.plate": (Message("Plate {number} has moved {change} out of register over {span}."),)
    * 2,
    "plate_strength.plate": (
        Message("Plate {number} has become {change} weaker over {span}."),
        Message("Plate {number} has become {change} stronger over {span}."),
    ),
    "colour.difference": (_COLOUR_CHANGE, _COLOUR_CHANGE),
    "ink_colour.ink": (_COLOUR_CHANGE, _COLOUR_CHANGE),
}
_DEFAULT_CHANGES = (
    Message("{label} has fallen by {change} over {span}."),
    Message("{label} has risen by {change} over {span}."),
)
_ACTIONS_BY_CHECK = {
    "register": Message("Correct its register against plate 1."),
    "plate_strength": Message("Check its ink feed and pressure."),
    "colour": Message("Check the inks and the paper."),
    "ink_colour": Message("Check that ink."),
    "cut": Message("Check the cutter."),
    "detail": Message("Check the plates for wear and filling in."),
    "mottle": Message("Check the blanket and the dampening."),
    "shading": Message("Check for stains, and check the lighting."),
    "doubling": Message("Check the grippers, the blanket and the drying."),
    "gutter": Message("Check for set-off and scumming."),
    "barcode": Message("Check the print of the code."),
}


def format_value(value: float, unit: str) -> Message:
    """Format `value` and `unit`, with more decimals than one capture's value needs."""
    number = make_number_message(value, f"z.{_DECIMAL_PLACES.get(unit, 2)}f")
    return join_messages("" if unit in ("", "%") else " ", (number, unit))


def format_range(lower: float | None, upper: float | None, unit: str) -> str:
    """Format a pair of limits without `unit`, which only selects the precision."""
    first, last = (
        None if limit is None else make_number_message(limit, f"z.{_DECIMAL_PLACES.get(unit, 2)}f")
        for limit in (lower, upper)
    )
    if first and last:
        return Message("{lower} to {upper}", lower=first, upper=last)
    if first:
        return Message("min {limit}", limit=first)
    return Message("max {limit}", limit=last) if last else ""


def format_index(index: float | None) -> str:
    """Format a capability index, rounded down so that it never appears to reach 1.33."""
    if index is None:
        return ""
    if index > _MAX_INDEX:
        return f"> {_MAX_INDEX}"
    return make_number_message(index * 100 // 1 / 100, ".2f")


def format_chart_name(name: str, side: Side | None) -> str:
    label = format_measurement_name(name)
    return Message("{label} (back)", label=label) if side is Side.BACK else label


def format_drift(
    side: Side,
    name: str,
    change: float,
    unit: str,
    count: int,
    *,
    is_by_sheet: bool,
    is_within_tolerance: bool,
) -> Message:
    stem = name.rstrip(digits)
    amount = make_number_message(abs(change), ".2f" if unit == "mm" else ".1f")
    sentences = (
        side is Side.BACK and Message("On the back:"),
        _CHANGES.get(stem, _DEFAULT_CHANGES)[change > 0].format(
            label=format_measurement_name(name),
            number=name.removeprefix(stem),
            change=join_messages("" if unit in ("", "%") else " ", (amount, unit)),
            span=format_count(count, "sheet" if is_by_sheet else "unit"),
        ),
        Message("It is still within tolerance.")
        if is_within_tolerance
        else Message("Units are out of tolerance."),
        _ACTIONS_BY_CHECK.get(name.partition(".")[0]),
    )
    return join_messages(" ", filter(None, sentences))
