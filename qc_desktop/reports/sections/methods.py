"""Report section: what each of the recipe's detectors, checks and readers looks for."""

from reportlab.platypus import Flowable

from i18n import Message, tr
from qc_desktop.domain.batches import Batch
from qc_desktop.reports import style
from qc_desktop.text.formatting import format_identifier

DESCRIPTIONS = {
    "comparator": Message(
        "A neural network that finds marks by comparison with the expected print."
    ),
    "deviation": Message("Finds areas that differ by more than the good samples differed."),
    "riad": Message(
        "A neural network that redraws hidden parts, and finds where the unit differs."
    ),
    "register": Message("Measures how far each ink's plate is displaced from the others."),
    "plate_strength": Message("Measures whether each plate printed too weakly or too heavily."),
    "colour": Message("Measures the colour of the whole unit."),
    "ink_colour": Message("Measures the colour of each ink."),
    "mottle": Message("Measures blotchiness in even areas."),
    "shading": Message("Measures soft stains and tape."),
    "doubling": Message("Looks for a doubled or set-off image."),
    "detail": Message("Measures the sharpness of fine lines."),
    "cut": Message("Measures the unit's size, margins and edges."),
    "gutter": Message("Looks for marks between the units of an uncut sheet."),
    "barcode": Message("Reads the barcodes listed under Content, if any."),
    "text": Message("Reads the text fields listed under Content, if any."),
}


def build_methods(batch: Batch) -> list[Flowable]:
    names = {name for side in batch.recipe.sides.values() for name in side.summary.components}
    rows = [
        ["RIAD" if name == "riad" else style.format_label(format_identifier(name)), description]
        for name, description in DESCRIPTIONS.items()
        if name in names
    ]
    introduction = tr(
        "The recipe is what the software learned about this design, with the works' limits. It "
        "gives the expected print, and each scan is examined by the detectors below. What one of "
        "them reports is a finding, which a person then confirms as a defect or dismisses."
    )
    header = tr("Detector"), tr("What it does")
    return [
        *style.make_heading(tr("How the units were inspected"), 45),
        style.make_paragraph(introduction, style.INTRODUCTION),
        style.make_text_table(header, rows, (1, 4.5), style.SMALL),
    ]
