"""The `plan` command."""

from typing import Annotated

import typer

from qc_desktop.cli.output import JsonFlag, print_json, print_lines
from qc_desktop.rules.sampling import (
    STANDARD_NAME,
    InspectionLevel,
    Strictness,
    get_code_letter,
    get_standard_plan,
)


def plan(
    lot_size: Annotated[int, typer.Option("--lot-size", metavar="N")],
    aql: Annotated[float, typer.Option("--aql", metavar="A", help="From 0.065 to 10.")],
    level: Annotated[
        InspectionLevel, typer.Option("--level", case_sensitive=False)
    ] = InspectionLevel.II,
    severity: Annotated[
        Strictness, typer.Option("--severity", case_sensitive=False)
    ] = Strictness.NORMAL,
    as_json: JsonFlag = False,
) -> None:
    """Look up a MIL-STD-105E single sampling plan."""
    letter = get_code_letter(lot_size, level)
    sampling_plan = get_standard_plan(letter, aql, severity).clamp_to_lot(lot_size)
    if as_json:
        sizes = {
            "sample_size": sampling_plan.sample_size,
            "accept": sampling_plan.accept,
            "reject": sampling_plan.reject,
        }
        print_json({"code_letter": letter, **sizes})
        return
    suffix = " (the whole lot)" if sampling_plan.sample_size == lot_size else ""
    print_lines(
        f"{STANDARD_NAME}, level {level}, {severity} inspection, AQL {aql:g}: code "
        f"letter {letter}.",
        f"Inspect {sampling_plan.sample_size} units{suffix}. "
        f"Accept with up to {sampling_plan.accept} defective; reject from {sampling_plan.reject}.",
    )
