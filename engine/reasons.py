"""Reason codes and their English templates. Importing this does not load torch.

Codes and parameter names are stored, so they never change.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from i18n import Message
from i18n.messages import VALUE_COMMENT

# Parameters whose value is a word to translate.
_LABEL_PARAMETERS = {"direction", "parameter"}


TEMPLATES = {
    # Files and pages.
    "file_unreadable": Message("The file cannot be read ({detail})."),
    "file_damaged": Message("The file is cut short or damaged ({detail}). Copy or scan it again."),
    "format_unknown": Message(
        "The file is empty, damaged, or not a JPEG, PNG, TIFF, PDF, BMP, WebP, JPEG 2000 or PNM "
        "image. Scan it again in one of these formats."
    ),
    "format_unsupported": Message(
        "The file is in {format} format, which cannot be read. Save it as JPEG, PNG, TIFF, PDF, "
        "BMP, WebP, JPEG 2000 or PNM."
    ),
    "page_missing": Message("The file has no page {page}."),
    "image_too_large": Message(
        "The image is larger than {max_megapixels} megapixels. Scan it at a lower resolution."
    ),
    "out_of_memory": Message(
        "There is too little memory for this image. Close other programs, or scan it smaller."
    ),
    "pdf_truncated": Message("The PDF is cut short, and pages may be lost. Copy or scan it again."),
    "pdf_damaged": Message("The PDF is cut short or damaged. Copy or scan it again."),
    "pdf_encrypted": Message("The PDF is encrypted. Save it without a password."),
    "pdf_without_image": Message(
        "This page of the PDF holds no scanned image, or a damaged one. If it is the approved "
        "design, give it as the artwork. Otherwise scan it again."
    ),
    "pdf_vector": Message(
        "This page of the PDF is drawn with vector text or shapes, so it is no scan. If it is the "
        "approved design, give it as the artwork."
    ),
    "tiff_thumbnail_only": Message("The file holds only a thumbnail. Scan it again."),
    # Localization and registration.
    "scan_blank": Message("The scan is blank: it shows no print."),
    "scan_too_small": Message(
        "The scan has too low a resolution, or shows too little of the unit. Scan the whole "
        "unit at {dpi:.0f} dpi."
    ),
    "design_not_found": Message(
        "The design was not found in the scan. It may be another design, a side that was not "
        "taught, or badly misprinted."
    ),
    "region_unmatched": Message(
        "Something here looks like a unit, but shows no taught side. It may be another "
        "design, blank, cut off or badly misprinted."
    ),
    "several_units": Message("The scan holds more than one unit. Scan each unit by itself."),
    "unit_overlaps": Message("The unit overlaps another. Lay them apart and scan them again."),
    "unit_cut_off": Message("The unit is cut off by the edge of the scan. Scan it again, whole."),
    "unit_blank": Message("This place is blank: it shows no print."),
    "scale_too_small": Message(
        "The scan has only {scale:.0%} of the resolution that the design was taught at. Scan "
        "it again at that resolution."
    ),
    "low_correlation": Message(
        "The print matches too little of the design. It may be another design, cut off, or "
        "badly misprinted."
    ),
    # Scan quality.
    "blurred": Message("The scan is much more blurred than the good samples. Scan it again."),
    "underexposed": Message(
        "The scan is underexposed: far darker than the good samples. Scan it again, brighter."
    ),
    "overexposed": Message(
        "The scan is overexposed: light print is lost in white. Scan it again, darker."
    ),
    "low_resolution": Message(
        "The scan has too low a resolution. Scan it again, at that of the good samples."
    ),
    "no_colour": Message(
        "The scan has no colour, but the good samples had. Scan it again, in colour."
    ),
    "dust_line": Message(
        "A line along {direction} {index} of the scan crosses the backing too, so it comes "
        "from the scanner. Clean the glass and the sensor, and scan it again."
    ),
    "rows_lost": Message(
        "The scan is black from {direction} {first} to {last}: the camera or the transfer "
        "lost data. Check the connection, and scan it again."
    ),
    "scan_distorted": Message(
        "A band of the scan is compressed or stretched by {strain:.0%}, as when the feed "
        "slips. Clean the rollers, or lay the unit flat, and scan it again."
    ),
    "scan_mirrored": Message(
        "The scan is a mirror image of the design. Turn off mirroring, and scan it again. If "
        "the unit itself is mirrored, it is misprinted."
    ),
    # Excluded teach samples.
    "sample_other_design": Message("It does not show the design that the others show."),
    "sample_overlaps": Message("It overlaps another unit."),
    "sample_duplicate": Message("It repeats {sample}."),
    "sample_marked": Message("It has a mark that the other samples lack."),
    # Artwork.
    "artwork_unreadable": Message("The artwork {file} cannot be read ({detail})."),
    "artwork_file_empty": Message("The artwork {file} is an empty file. Copy it again."),
    "artwork_encrypted": Message(
        "The artwork {file} is encrypted. Ask for a copy without a password."
    ),
    "artwork_damaged": Message(
        "The artwork {file} is cut short or damaged, or is neither a PDF nor an image. Copy or "
        "export it again."
    ),
    "artwork_page_missing": Message(
        "The artwork {file} has no page {page}. Its page count is {count}."
    ),
    "artwork_part_unknown": Message("The artwork {file} has no layer or spot colour named {name}."),
    "artwork_blank": Message(
        "Page {page} of the artwork {file} is empty, or all that it prints is switched off."
    ),
    "artwork_die_open": Message(
        "The die line {name} of the artwork {file} is not one closed outline. Choose another, or "
        "none."
    ),
    "artwork_size": Message(
        "The artwork {file} measures {width_mm:.0f} x {height_mm:.0f} mm, but its long side must "
        "be {min_mm} to {max_mm} mm. Export one unit at its true size, with a TrimBox."
    ),
    "artwork_too_large": Message(
        "The artwork {file} covers more than {max_megapixels} megapixels at {dpi:.0f} dpi. Give a "
        "lower resolution."
    ),
    "artwork_size_differs": Message(
        "The artwork measures {width_mm:.1f} x {height_mm:.1f} mm, but the print measures "
        "{print_width_mm:.1f} x {print_height_mm:.1f} mm. Check the artwork's TrimBox and scale, "
        "and the scan's resolution."
    ),
    "artwork_other_design": Message(
        "The samples do not show page {page} of the artwork {file}. Check the file and the page."
    ),
    # Content.
    "field_unreadable": Message("The field {field} is missing or unreadable."),
    "field_doubtful": Message("The field {field} may read {value}, but the reading is doubtful."),
    "field_character_displaced": Message("Character {position} of the field {field} is displaced."),
    "field_unexpected": Message("The field {field} reads {value}, but must read {expected}."),
    "field_format": Message(
        "The field {field} reads {value}, which does not have the format {format}."
    ),
    "field_check_digit": Message(
        "The field {field} reads {value}, which fails its check digit ({scheme})."
    ),
    "field_disagrees": Message(
        "The field {field} reads {value}, but {other_field} reads {other_value}."
    ),
    "code_symbology": Message("The barcode {field} is {symbology}, but must be {expected}."),
    "code_invalid_gs1": Message("The barcode {field} holds invalid GS1 data ({detail})."),
    "code_modules_wrong": Message("The barcode {field} reads only with error correction."),
    "code_grade_low": Message(
        "The barcode {field} has the estimated grade {grade:.1f}, limited by {parameter} "
        "(minimum {min_grade:.1f})."
    ),
    "code_resolution_low": Message(
        "The resolution is too low to grade the barcode {field}: it has {module_px:.1f} "
        "pixels a module, and needs {min_module_px:g}. Scan at {dpi:.0f} dpi or more."
    ),
    # Measurements: the code is the name without its trailing number. See `Measurement.to_reason`.
    "register.x_plate": Message(
        "Plate {number} is {value:.2f} mm out of register to the right "
        "(limit {upper_limit:.2f} mm either way)."
    ),
    "register.y_plate": Message(
        "Plate {number} is {value:.2f} mm out of register downwards "
        "(limit {upper_limit:.2f} mm either way)."
    ),
    "register.plate": Message(
        "Plate {number} is {value:.2f} mm out of register (limit {upper_limit:.2f} mm)."
    ),
    "plate_strength.plate": Message(
        "Plate {number} prints at {value:.0f}% of its usual strength (limits "
        "{lower_limit:.0f}% to {upper_limit:.0f}%)."
    ),
    "colour.difference": Message(
        "The colour is {value:.1f} CIEDE2000 from the usual (limit {upper_limit:.1f})."
    ),
    "detail.ratio": Message(
        "Only {value:.0f}% of the usual detail is printed (limit {lower_limit:.0f}%)."
    ),
    "cut.length": Message(
        "The length is {value:.1f} mm (limits {lower_limit:.1f} to {upper_limit:.1f} mm)."
    ),
    "cut.width": Message(
        "The width is {value:.1f} mm (limits {lower_limit:.1f} to {upper_limit:.1f} mm)."
    ),
    "cut.left_margin": Message(
        "The left margin is {value:.1f} mm (limits {lower_limit:.1f} to {upper_limit:.1f} mm)."
    ),
    "cut.top_margin": Message(
        "The top margin is {value:.1f} mm (limits {lower_limit:.1f} to {upper_limit:.1f} mm)."
    ),
    "cut.right_margin": Message(
        "The right margin is {value:.1f} mm (limits {lower_limit:.1f} to {upper_limit:.1f} mm)."
    ),
    "cut.bottom_margin": Message(
        "The bottom margin is {value:.1f} mm (limits {lower_limit:.1f} to {upper_limit:.1f} mm)."
    ),
    "cut.skew": Message(
        "The cut is {value:.1f} mm askew along one side (limit {upper_limit:.1f} mm)."
    ),
    "cut.missing_paper": Message(
        "Paper is missing up to {value:.1f} mm from the edge (limit {upper_limit:.1f} mm)."
    ),
    "cut.excess_paper": Message(
        "Paper extends {value:.1f} mm beyond the cut (limit {upper_limit:.1f} mm)."
    ),
    "mottle.difference": Message(
        "Most of a zone differs from the expected print by {value:.1f} levels or more (limit "
        "{upper_limit:.1f})."
    ),
    "shading.difference": Message(
        "An area differs from the paper around it by {value:.1f}% (limit {upper_limit:.1f}%)."
    ),
    "doubling.shifted": Message(
        "The print is doubled, at {value:.1f}% of its contrast (limit {upper_limit:.1f}%)."
    ),
    "doubling.mirrored": Message(
        "A mirror image has set off, at {value:.1f}% of the contrast (limit {upper_limit:.1f}%)."
    ),
    "gutter.mark": Message(
        "The sheet has a mark of {value:.1f} mm² in the gutter or margin by this unit."
    ),
    "ink_colour.ink": Message(
        "Ink {number} is {value:.1f} CIEDE2000 from its usual colour (limit {upper_limit:.1f})."
    ),
    "measurement": Message("{name} is {value:.4g} {unit}."),
    "measurement_with_limit": Message("{name} is {value:.4g} {unit} (limit {limit:.4g} {unit})."),
    "measurement_with_limits": Message(
        "{name} is {value:.4g} {unit} (limits {lower_limit:.4g} to {upper_limit:.4g} {unit})."
    ),
}


@dataclass(frozen=True)
class Reason:
    """Why something is uninspectable, excluded or out of tolerance. `str` renders it in English."""

    code: str
    parameters: Mapping[str, str | int | float | None] = field(default_factory=dict, hash=False)

    def format_template(self, template: str) -> str:
        labels = {
            name: Message(str(self.parameters[name]), VALUE_COMMENT)
            for name in _LABEL_PARAMETERS & self.parameters.keys()
        }
        return template.format(**{**self.parameters, **labels})

    def __str__(self) -> str:
        if self.code in TEMPLATES:
            return self.format_template(TEMPLATES[self.code])
        # A later version may have stored the code in a shared database.
        return ", ".join([self.code, *(f"{key}={value}" for key, value in self.parameters.items())])
