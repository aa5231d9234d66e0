"""Teach one side of a design and store the result as its next recipe version."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy.orm import Session

from db.blob_store import BlobCategory, hash_file
from db.queries.recipes import find_design
from db.schema import TeachSampleRow
from engine.artwork.records import Artwork
from engine.imaging.codecs import encode_jpeg
from engine.imaging.geometry import Box
from engine.progress import Job, collect_with_progress
from engine.recipe.summary import TeachBasis
from engine.results import Side
from engine.runtime.device import retry_job_on_cpu
from engine.runtime.parallel import map_parallel
from engine.settings import TeachSettings
from i18n import Message
from qc_desktop.domain.batches import RecipeSide, RecipeVersion
from qc_desktop.domain.devices import DeviceSettings
from qc_desktop.errors import OperationRejectedError
from qc_desktop.formats.fingerprints import encode_fingerprints
from qc_desktop.rules.roles import Action
from qc_desktop.services import validation
from qc_desktop.services.context import Actor
from qc_desktop.services.devices.samples import load_sample_settings
from qc_desktop.services.recipes import side_validation
from qc_desktop.services.recipes.artwork_approval import (
    require_no_rejected_sample,
)
from qc_desktop.services.recipes.design_matching import transfer_zones
from qc_desktop.services.recipes.designs import (
    add_version,
    load_recipe,
    load_recipe_or_default,
    require_change_reason,
)
from qc_desktop.services.recipes.dismissed_findings import select_approved_samples
from qc_desktop.services.recipes.field_transfer import transfer_field_edits
from qc_desktop.services.recipes.model_store import store_model
from qc_desktop.services.recipes.reteaching import (
    get_reteach_inputs,
    list_good_units,
    select_good_units,
)
from qc_desktop.services.recipes.reviewed_samples import (
    ReviewedSamples,
    extract_units,
    load_reviewed_samples,
    require_no_known_defect,
)
from qc_desktop.services.recipes.stored_inputs import (
    StoredInputs,
    add_inputs,
    extract_samples,
    store_sample,
)
from qc_desktop.text.formatting import format_count

_NONE_REVIEWED, _NO_INPUTS = ReviewedSamples(), StoredInputs()


@dataclass(frozen=True)
class TeachResult:
    recipe: RecipeVersion
    side: Side
    warnings: tuple[str, ...]
    """Messages that require action by the supervisor."""


@dataclass(frozen=True)
class _TeachFiles:
    good: list[Path]
    bites: list[Path]
    hashes: list[str]
    """Of `good`, then of `bites`."""


@retry_job_on_cpu
def teach_design(
    actor: Actor,
    design: str,
    good_files: Sequence[Path],
    *,
    artwork: Artwork | None = None,
    use_stored: bool = False,
    bites: Sequence[Path] = (),
    dpi: float | None = None,
    width_mm: float | None = None,
    unit_box: Box | None = None,
    side: Side = Side.FRONT,
    use_reviewed: bool = False,
    approved_finding_ids: Collection[int] | None = None,
    reason: str = "",
    must_be_new: bool = False,
    as_draft: bool = False,
    settings: TeachSettings = TeachSettings(),
) -> Job[TeachResult]:
    """Teach `side` from samples, `artwork` or both. If they differ, the result is a draft.

    For multi-unit scans, `unit_box` marks one unit in the first sample.
    `use_stored` puts the side's stored samples first, and adds a short job's reviewed good units.
    With `use_reviewed`, `approved_finding_ids` are the dismissed findings to learn as good.
    """
    reason = validation.clean_optional_reason(reason)
    with actor.begin_read(Action.TEACH) as session:
        design = validation.clean_required(design, "design's name")
        if (side is Side.BACK or use_stored) and not load_recipe_or_default(session, design).sides:
            as_draft = True  # The front, if it is taught at all, is in a draft.
        previous = load_recipe_or_default(session, design, as_draft=as_draft)
        if must_be_new and find_design(session, design):
            raise OperationRejectedError(
                Message("There is already a design {design}. Choose another name.", design=design)
            )
        side_validation.require_front_first(previous, side)
        if side in previous.sides and not as_draft:
            require_change_reason(session, reason)
        stored = get_reteach_inputs(session, previous, side) if use_stored else _NO_INPUTS
        good_count = len(stored.good_samples) + len(good_files)
        reviewed = (
            _select_reviewed_samples(session, design, side, good_count, approved_finding_ids)
            if use_reviewed
            else _NONE_REVIEWED
        )
        if use_stored:
            reviewed = replace(reviewed, good_units=select_good_units(session, stored))
    if stored.good_samples and not (dpi or width_mm):
        dpi, width_mm = stored.dpi, stored.width_mm
    unit_box = unit_box or stored.unit_box
    device_settings = load_sample_settings(good_files)

    with TemporaryDirectory(ignore_cleanup_errors=True) as temp_directory:
        directory = Path(temp_directory)
        files = yield from _collect_files(actor, stored, good_files, bites, directory)
        with actor.begin_read(Action.TEACH) as session:
            good_by_hash = dict(zip(files.hashes, files.good, strict=False))
            require_no_known_defect(session, good_by_hash)
            if artwork is None:
                require_no_rejected_sample(session, good_by_hash)
        side_validation.require_distinct_samples(actor.store, previous, side, files.good)
        false_alarms, reviewed_bites, good_units = yield from _extract_reviewed_units(
            actor, reviewed, directory
        )
        model = yield from actor.engine.teach_recipe(
            [*files.good, *false_alarms, *good_units],
            artwork=artwork,
            bite_paths=[*files.bites, *reviewed_bites],
            dpi=dpi,
            width_mm=width_mm,
            unit_box=unit_box,
            settings=settings,
        )
        side_validation.require_compatible_sides(
            actor.store, previous, side, model.image, model.summary
        )
        paths = [*files.good, *files.bites]
        fingerprints = yield from actor.engine.fingerprint_files(model, paths)
        samples = yield from collect_with_progress(
            Message("Storing the samples"),
            map_parallel(
                lambda entry: store_sample(actor.store, *entry),
                zip(paths, files.hashes, strict=True),
            ),
            len(paths),
        )
    inputs = StoredInputs(
        good_samples=tuple(samples[: len(files.good)]),
        bites=tuple(samples[len(files.good) :]),
        artwork=actor.store.put_blob(BlobCategory.RECIPES, artwork.data) if artwork else None,
        dpi=dpi,
        width_mm=width_mm,
        unit_box=unit_box,
        origin_model=stored.origin_model,
    )
    image_digest = actor.store.put_blob(BlobCategory.EVIDENCE, encode_jpeg(model.image))
    return record_recipe_side(
        actor,
        design,
        side,
        RecipeSide(store_model(actor.store, model), image_digest, model.summary),
        files.hashes,
        reviewed,
        device_settings,
        print_fingerprints=dict(zip(files.hashes, fingerprints, strict=True)),
        inputs=inputs,
        reason=reason,
        as_draft=as_draft,
    )


def record_recipe_side(
    actor: Actor,
    design: str,
    side: Side,
    recipe_side: RecipeSide,
    sample_hashes: Iterable[str],
    reviewed: ReviewedSamples = _NONE_REVIEWED,
    device_settings: DeviceSettings | None = None,
    print_fingerprints: Mapping[str, bytes] = frozendict(),
    inputs: StoredInputs = _NO_INPUTS,
    reason: str = "",
    as_draft: bool = False,
) -> TeachResult:
    """Add a version with `recipe_side`, keeping rules, other side, sensitivity and valid zones.

    Field edits are carried over in a second version.
    `print_fingerprints` holds those of the units of each teach file, by its hash.
    """
    audit_reason = "; ".join(filter(None, (reason, _describe_samples(reviewed))))
    as_draft = as_draft or bool(recipe_side.artwork_differences)
    with actor.begin_write(Action.TEACH, audit_reason) as session:
        _require_reviews_unchanged(session, design, side, reviewed, inputs)
        previous, dropped_count = load_recipe_or_default(session, design, as_draft=as_draft), 0
        if old := previous.sides.get(side):
            zones = transfer_zones(actor.store, old, recipe_side)
            summary = recipe_side.summary.with_sensitivity(old.summary.sensitivity)
            if summary.taught_cut_limit_mm is not None:
                summary = summary.with_cut_limit(old.summary.cut_limit_mm)
            recipe_side = replace(recipe_side, zones=zones, summary=summary)
            dropped_count = len(old.zones) - len(zones)
        edited = replace(
            previous,
            sides=previous.sides | {side: recipe_side},
            device_settings=device_settings or previous.device_settings,
        )
        change = _describe_change(side, reviewed, dropped_count)
        row = add_version(
            session, actor, edited, change, reason, is_new_side=old is None, as_draft=as_draft
        )
        # Reviewed units get no TeachSampleRow: their files must still count in their batches.
        session.add_all(
            TeachSampleRow(
                recipe_id=row.id,
                sha256=digest,
                print_fingerprints=encode_fingerprints(print_fingerprints.get(digest)),
            )
            for digest in sample_hashes
        )
        if inputs != _NO_INPUTS:
            add_inputs(session, recipe_side.model, inputs)
        recipe, warnings = load_recipe(session, row), _build_warnings(edited, side, dropped_count)
        if old:
            recipe, field_warnings = transfer_field_edits(
                session, actor, recipe, side, old, reason, as_draft
            )
            warnings += field_warnings
        return TeachResult(recipe, side, warnings)


def _collect_files(
    actor: Actor,
    stored: StoredInputs,
    good_files: Sequence[Path],
    bites: Sequence[Path],
    directory: Path,
) -> Job[_TeachFiles]:
    """Extract the `stored` samples to `directory`, and append the given files that are new."""
    given = [*good_files, *bites]
    stage = Message("Checking the files")
    given_hashes = yield from collect_with_progress(stage, map(hash_file, given), len(given))
    digests = dict(zip(given, given_hashes, strict=True))
    groups: list[list[Path]] = []
    for index, (samples, paths) in enumerate(
        ((stored.good_samples, good_files), (stored.bites, bites))
    ):
        files = extract_samples(actor.store, samples, directory / str(index))
        extracted = (
            (yield from collect_with_progress(stage, files, len(samples))) if samples else []
        )
        stored_hashes = [sample.sha256 for sample in samples]
        digests |= zip(extracted, stored_hashes, strict=True)
        groups.append([*extracted, *(p for p in paths if digests[p] not in stored_hashes)])
    return _TeachFiles(groups[0], groups[1], [digests[path] for group in groups for path in group])


def _select_reviewed_samples(
    session: Session,
    design: str,
    side: Side,
    good_file_count: int,
    approved_ids: Collection[int] | None,
) -> ReviewedSamples:
    if (reviewed := load_reviewed_samples(session, design, side)) == _NONE_REVIEWED:
        raise OperationRejectedError(
            Message(
                "No bite or false alarm has been reviewed on the {side} of {design}. Teach "
                "without reviewed units.",
                side=side,
                design=design,
            )
        )
    return select_approved_samples(session, reviewed, approved_ids).limit_counts(good_file_count)


def _extract_reviewed_units(
    actor: Actor, reviewed: ReviewedSamples, directory: Path
) -> Job[list[list[Path]]]:
    paths = []
    stages = {
        Message("Cutting out the reviewed false alarms"): reviewed.false_alarms,
        Message("Cutting out the reviewed bites"): reviewed.bites,
        Message("Cutting out the reviewed good units"): reviewed.good_units,
    }
    for index, (stage, units) in enumerate(stages.items()):
        files = extract_units(actor.store, units, directory / f"reviewed{index}")
        paths.append((yield from collect_with_progress(stage, files, len(units))) if units else [])
    return paths


def _require_reviews_unchanged(
    session: Session, design: str, side: Side, used: ReviewedSamples, inputs: StoredInputs
) -> None:
    """Reject the result if a false alarm or good unit in `used` was re-reviewed during teaching."""
    false_alarms = (
        load_reviewed_samples(session, design, side).false_alarms if used.false_alarms else ()
    )
    good_units = list_good_units(session, inputs) if used.good_units else {}
    for unit in (*used.false_alarms, *used.good_units):
        if unit not in false_alarms and unit not in good_units:
            raise OperationRejectedError(
                Message(
                    "The review of {unit} has changed while teaching ran. Teach again.", unit=unit
                )
            )


def _describe_samples(reviewed: ReviewedSamples) -> str:
    groups = {"as good": reviewed.false_alarms + reviewed.good_units, "as bites": reviewed.bites}
    return "; ".join(
        f"{label}: {', '.join(map(str, units))}" for label, units in groups.items() if units
    )


def _describe_change(side: Side, reviewed: ReviewedSamples, dropped_count: int) -> str:
    groups = {
        "reviewed false alarm": reviewed.false_alarms,
        "confirmed bite": reviewed.bites,
        "reviewed good unit": reviewed.good_units,
    }
    used = " and ".join(format_count(len(units), noun) for noun, units in groups.items() if units)
    change = f"{side} taught with {used}" if used else f"{side} taught"
    return f"{change}, {format_count(dropped_count, 'zone')} dropped" if dropped_count else change


def _build_warnings(recipe: RecipeVersion, side: Side, dropped_count: int) -> tuple[str, ...]:
    zone_warning = Message(
        "Dropped {zones} of the version before, whose print was not found again. Draw the zones "
        "anew.",
        zones=format_count(dropped_count, "zone"),
    )
    summaries = [recipe_side.summary for recipe_side in recipe.sides.values()]
    size_warning = Message("The front and the back now differ in size. Teach the back again.")
    short_job_warning = Message(
        "The samples were enough only for a short job, whose false alarms are not measured. For a "
        "whole recipe, teach from 20 different units, or from 8 sheets or more."
    )
    warnings = {
        short_job_warning: recipe.sides[side].summary.basis is TeachBasis.FEW_SAMPLES,
        zone_warning: dropped_count,
        size_warning: not side_validation.is_same_size(summaries[0], summaries[-1]),
    }
    return tuple(warning for warning, applies in warnings.items() if applies)
