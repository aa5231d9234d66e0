import json
import shutil
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import replace

import cv2
import numpy as np
import pytest
import torch
from PIL import Image

from engine.errors import EngineError, UnknownScaleError
from engine.imaging.fingerprint import find_matches
from engine.progress import run_to_completion
from engine.recipe.images import RecipeImages
from engine.recipe.recipe import Recipe
from engine.recipe.storage import FORMAT_VERSION
from engine.results import DefectKind, Verdict
from engine.settings import Sensitivity, TeachSettings
from engine.specimen import NOTE_SIZE_MM, Defect
from engine.teaching.sample_fingerprints import fingerprint_files
from engine.teaching.workflow import teach_recipe
from tests.engine.support import inspect_pixels


def test_teaching_finds_the_units_size_and_its_four_plates(recipe):
    assert recipe.summary.unit_mm == pytest.approx(NOTE_SIZE_MM, abs=0.8)
    assert recipe.summary.plate_count == 4


def test_teaching_excludes_and_lists_invalid_samples(recipe):
    summary = recipe.summary
    invalid_files = {
        "good07-spotted.png",
        "no-foil.png",
        "foreign.png",
        "repeat.png",
        "truncated.png",
    }
    excluded = {entry.sample for entry in summary.excluded}
    assert invalid_files <= excluded
    assert len(excluded - invalid_files) <= 1
    assert summary.training_count + summary.held_out_count + len(excluded) == 31


def test_the_smallest_bite_that_the_summary_states_is_found(press, recipe):
    defect = Defect(DefectKind.BITE, recipe.summary.effect.min_bite_mm)
    notes = [press.print_note(seed, defect=defect) for seed in range(300, 310)]
    assert defect.size_mm <= 1.5
    assert sum(bool(inspect_pixels(recipe, note.pixels).findings) for note in notes) >= 7


def test_a_reloaded_recipe_reproduces_its_scores(press, taught_recipe, recipe):
    scan = press.print_note(101, defect=Defect(DefectKind.BITE, 1.5)).pixels
    before, after = inspect_pixels(taught_recipe, scan), inspect_pixels(recipe, scan)
    assert before.detector_scores == after.detector_scores
    assert before.bite_probability == after.bite_probability
    assert taught_recipe.summary == recipe.summary


def test_more_sensitivity_raises_scores_and_false_alarms_and_finds_smaller_marks(press, recipe):
    scan = press.print_note(102).pixels
    scores = [
        inspect_pixels(recipe.with_tuning(sensitivity, ()), scan).riad_score
        for sensitivity in Sensitivity
    ]
    lowest, *_, highest = (recipe.summary.effects[sensitivity] for sensitivity in Sensitivity)
    assert (np.diff(scores) > 0).all()
    assert lowest.false_alarm_rate < highest.false_alarm_rate
    assert max(lowest.held_out_scores) < max(highest.held_out_scores)
    assert highest.min_spot_mm <= lowest.min_spot_mm


def test_an_ignored_area_hides_the_marks_inside_it_and_no_others(press, recipe):
    frame = recipe.reference.frame
    left_half = recipe.with_tuning(Sensitivity.NORMAL, ((0, 0, frame.size[0] // 2, frame.size[1]),))
    inside, outside = (
        press.print_note(103, defect=Defect(DefectKind.SPOT, 9, at_mm)).pixels
        for at_mm in ((35, 40), (90, 40))
    )
    assert inspect_pixels(recipe, inside).verdict is Verdict.SUSPECT
    assert inspect_pixels(left_half, inside).verdict is Verdict.FIT
    assert inspect_pixels(left_half, outside).verdict is Verdict.SUSPECT


def test_the_expected_print_is_rendered_without_the_networks(press, recipe, recipe_directory):
    evidence = inspect_pixels(recipe, press.print_note(104).pixels).evidence
    images = RecipeImages.load(recipe_directory)
    rendered = images.render_expected_print(evidence.aligned, evidence.plate_warps)
    inner = recipe.reference.frame.get_inner_slices()
    errors = [
        cv2.absdiff(image, evidence.aligned)[inner].mean() for image in (rendered, recipe.image)
    ]
    assert errors[0] < 0.7 * errors[1]
    assert len(images.render_plates()) == recipe.summary.plate_count


def test_a_newer_or_corrupt_recipe_is_rejected(recipe_directory, tmp_path):
    directory = shutil.copytree(recipe_directory, tmp_path / "recipe")
    (directory / "recipe.safetensors").write_bytes(b"cut short")
    with pytest.raises(EngineError, match="damaged"):
        Recipe.load(directory)
    (directory / "recipe.json").write_text(json.dumps({"format_version": FORMAT_VERSION + 1}))
    with pytest.raises(EngineError, match="newer"):
        Recipe.load(directory)


def test_teaching_without_samples_or_artwork_is_rejected():
    with pytest.raises(EngineError, match="at least one good sample, or the artwork"):
        run_to_completion(teach_recipe([]))


def render_label(seed, spot_x=None):
    """Render a grey, low-texture, one-plate 60 x 40 mm label at 6 px/mm on a dark background."""
    rng = np.random.default_rng(seed)
    image = np.full((960, 1440), 235, np.uint8)
    cv2.putText(image, "ACME 42", (150, 330), cv2.FONT_HERSHEY_SIMPLEX, 7, 30, 20)
    cv2.putText(image, "keep dry", (150, 780), cv2.FONT_HERSHEY_SIMPLEX, 4, 30, 10)
    cv2.circle(image, (1150, 680), 150, 90, -1)
    if spot_x:
        cv2.circle(image, (spot_x, 520), 12, 120, -1)
    pose = cv2.getRotationMatrix2D((720, 480), rng.uniform(-3, 3), 1)
    pose[:, 2] += rng.uniform(100, 180, 2)
    scan = cv2.resize(
        cv2.warpAffine(image, pose, (1720, 1240), borderValue=50),
        (430, 310),
        interpolation=cv2.INTER_AREA,
    )
    return (
        (cv2.GaussianBlur(scan, (0, 0), 0.6) + rng.normal(0, 2, scan.shape))
        .clip(0, 255)
        .astype(np.uint8)
    )


@pytest.fixture(scope="module")
def label_files(tmp_path_factory):
    paths = [tmp_path_factory.mktemp("labels") / f"{seed}.png" for seed in range(20)]
    for seed, path in enumerate(paths):
        Image.fromarray(render_label(seed)).save(path)
    return paths


def test_teaching_without_a_scale_raises(label_files):
    with pytest.raises(UnknownScaleError):
        run_to_completion(teach_recipe(label_files))


def test_an_implausible_scale_is_rejected(label_files):
    with pytest.raises(EngineError, match="true resolution"):
        run_to_completion(teach_recipe(label_files, dpi=5))


def test_a_plain_grey_label_is_taught_from_twenty_samples(label_files):
    missing, settings = label_files[0].with_name("lost.png"), TeachSettings(effort=0.15)
    recipe = run_to_completion(
        teach_recipe(label_files, bite_paths=[missing], width_mm=60, settings=settings)
    )
    assert recipe.summary.excluded[-1].sample == "the example bite lost.png"
    assert recipe.summary.excluded[-1].reason.code == "file_unreadable"
    assert recipe.summary.plate_count == 1
    assert recipe.summary.unit_mm == pytest.approx((60, 40), abs=0.5)
    scans = [cv2.cvtColor(render_label(seed), cv2.COLOR_GRAY2RGB) for seed in range(50, 58)]
    assert sum(inspect_pixels(recipe, scan).verdict is Verdict.FIT for scan in scans) >= 7
    spotted = cv2.circle(scans[0], (150, 160), 3, (40, 40, 40), -1)
    assert [finding.kind for finding in inspect_pixels(recipe, spotted).findings] == [
        DefectKind.SPOT
    ]


@pytest.fixture(scope="module")
def marked_teaching(tmp_path_factory):
    """Return a recipe and its files. One sample has a spot, so the plates are learned only once."""
    directory = tmp_path_factory.mktemp("marked")
    paths = [directory / f"{seed:02}.png" for seed in range(42)]
    for seed, path in enumerate(paths):
        Image.fromarray(render_label(seed, spot_x=None if seed else 500)).save(path)
    stages = []
    job = teach_recipe(paths, dpi=152.4, settings=TeachSettings(effort=0.01))
    recipe = run_to_completion(job, lambda step: stages.append((step.stage, step.completed)))
    assert stages.count(("Learning the plates in colour", 0)) == 1
    return recipe, paths


def test_an_excluded_samples_spot_scores_like_one_elsewhere(marked_teaching):
    recipe, _ = marked_teaching
    result, expected = (
        inspect_pixels(recipe, cv2.cvtColor(render_label(60, spot_x), cv2.COLOR_GRAY2RGB))
        for spot_x in (500, 740)
    )
    assert [entry.sample for entry in recipe.summary.excluded] == ["00.png"]
    for name in ("deviation", "comparator"):
        assert result.detector_scores[name] > max(1, 0.75 * expected.detector_scores[name])


def test_fingerprints_from_teaching_match_those_from_the_files(marked_teaching):
    recipe, paths = marked_teaching
    reused, computed = (
        run_to_completion(fingerprint_files(each, paths[:6]))
        for each in (recipe, replace(recipe, sample_fingerprints={}))
    )
    assert len(recipe.sample_fingerprints) == 41
    assert [find_matches(each, b"".join(reused)) for each in computed] == [[n] for n in range(6)]


def test_teaching_is_independent_of_file_order_thread_and_concurrent_loading(label_files, tmp_path):
    def teach_to_directory(files, name):
        job = teach_recipe(files, dpi=152.4, settings=TeachSettings(effort=0.01))
        run_to_completion(job).save(tmp_path / name)

    generator_state = torch.get_rng_state()
    teach_to_directory(label_files, "first")
    assert torch.equal(torch.get_rng_state(), generator_state)
    with ThreadPoolExecutor(1) as pool:
        future = pool.submit(teach_to_directory, label_files[::-1], "second")
        while wait([future], timeout=0.1).not_done:
            Recipe.load(tmp_path / "first")
            torch.rand(1)
        future.result()
    for file in (tmp_path / "first").iterdir():
        assert file.read_bytes() == (tmp_path / "second" / file.name).read_bytes()


def test_a_short_job_whose_samples_would_read_as_suspect_is_refused(press, tmp_path):
    paths = [tmp_path / f"{seed}.png" for seed in range(3)]
    for seed, path in enumerate(paths):
        press.print_note(seed).save(path)
    with pytest.raises(EngineError, match="varies too much for a short job: 3 of the 3"):
        run_to_completion(teach_recipe(paths))
