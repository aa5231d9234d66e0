"""The `sides` subcommands."""

from typing import Annotated

import typer

from qc_desktop.cli.batch_text import print_summary
from qc_desktop.cli.commands.review import UnitNumber
from qc_desktop.cli.output import JsonFlag, print_records
from qc_desktop.cli.session import BatchName, ReasonOption, with_sign_in
from qc_desktop.services.batches.lifecycle import read_batch
from qc_desktop.services.context import Actor
from qc_desktop.services.review import pairing
from qc_desktop.text.formatting import format_unit_list

app = typer.Typer(name="sides", help="Mend the pairing of fronts with backs.")


@app.command("breaks")
@with_sign_in
def breaks(actor: Actor, batch: BatchName, as_json: JsonFlag = False) -> None:
    """List the scans whose other side is missing."""
    print_records(
        read_batch(actor, batch).unpaired_scans,
        as_json,
        ("Of", "Missing", "File", "Page"),
        lambda scan: (format_unit_list(scan.units), scan.missing, scan.file, scan.page),
    )


@app.command("pair")
@with_sign_in
def pair(
    actor: Actor,
    batch: BatchName,
    unit: UnitNumber,
    other: Annotated[int, typer.Argument(metavar="OTHER_UNIT")],
    reason: ReasonOption = "",
) -> None:
    """Join a lone front and a lone back; on sheets, the whole scans."""
    print_summary(pairing.pair_units(actor, batch, unit, other, reason))


@app.command("unpair")
@with_sign_in
def unpair(actor: Actor, batch: BatchName, unit: UnitNumber, reason: ReasonOption = "") -> None:
    """Part a front and a back that are not one unit; on sheets, the whole scans."""
    print_summary(pairing.unpair_unit(actor, batch, unit, reason))


@app.command("shift")
@with_sign_in
def shift(actor: Actor, batch: BatchName, unit: UnitNumber, reason: ReasonOption = "") -> None:
    """From a unit on, pair each scan with its other neighbour."""
    print_summary(pairing.shift_pairs(actor, batch, unit, reason))
