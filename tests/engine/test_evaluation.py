import json
import shutil
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from PIL import Image
from scipy.stats import mannwhitneyu

from engine.errors import EngineError
from engine.evaluation.labelled_set import read_labelled_set
from engine.evaluation.metrics import ConfusionMatrix, compute_auroc, compute_recall_at, compute_roc
from engine.evaluation.runner import evaluate_recipe
from engine.progress import run_to_completion
from engine.results import DefectKind, Side
from engine.specimen import Defect, Press, arrange_loose_notes, write_labelled_set
from qc_desktop.cli import run_command
from qc_desktop.domain.batches import RecipeSide
from qc_desktop.services.context import get_default_actor
from qc_desktop.services.recipes.model_store import store_model
from qc_desktop.services.recipes.teaching import record_recipe_side
from qc_desktop.services.workspace.workspace import Workspace


@pytest.mark.parametrize("seed", range(5))
def test_auroc_is_the_mann_whitney_statistic_even_with_ties(seed):
    rng = np.random.default_rng(seed)
    good, defective = rng.integers(0, 10, 40), rng.integers(3, 14, 25)
    assert compute_auroc(compute_roc(good, defective)) == pytest.approx(
        mannwhitneyu(defective, good)[0] / 1000
    )


def test_recall_at_two_percent_allows_one_false_alarm_in_fifty():
    assert (
        compute_recall_at(np.arange(50), np.array([47, 48, 48.5, 60]), false_alarm_rate=0.02) == 0.5
    )


def test_the_confusion_matrix_and_f1():
    counts = ConfusionMatrix.from_labels(
        np.array([1, 1, 1, 0, 0, 0, 0]), np.array([1, 1, 0, 1, 1, 0, 0])
    )
    assert counts == ConfusionMatrix(2, 1, 2, 2, 2 / 3, 0.5, 4 / 7)


@pytest.fixture(scope="module")
def labelled_set(press, tmp_path_factory):
    directory = tmp_path_factory.mktemp("set")
    defects = [
        Defect(DefectKind.BITE, 1.5),
        Defect(DefectKind.BITE, 2.5),
        *[Defect(DefectKind.SPOT, 1.5)] * 3,
    ]
    write_labelled_set(directory, press, teach_count=0, good_count=4, defects=defects, seed=7)
    return directory


@pytest.fixture
def evaluate(recipe, tmp_path, capsys):
    actor = get_default_actor(Workspace(tmp_path / "workspace"))
    model = store_model(actor.store, recipe)
    record_recipe_side(actor, "note", Side.FRONT, RecipeSide(model, model, recipe.summary), [])
    actor.workspace.close()

    def run_evaluate(*arguments):
        status = run_command(
            ["--workspace", str(tmp_path / "workspace"), "evaluate", "note", *arguments]
        )
        return status, capsys.readouterr().out

    return run_evaluate


def test_the_command_prints_metrics_and_plots_the_roc(evaluate, labelled_set, tmp_path):
    status, output = evaluate(str(labelled_set), "--plot", str(tmp_path / "roc.pdf"))
    rows = {line[:26].strip(): line[26:].split() for line in output.splitlines()}
    assert status == 0
    assert (rows["AUROC"][0], rows["Found: bite"][0], rows["Found: from 1 mm"][0]) == (
        "1.000",
        "2/2",
        "4/4",
    )
    assert "ssim-1" in output
    text = (
        pypdfium2.PdfDocument((tmp_path / "roc.pdf").read_bytes())[0]
        .get_textpage()
        .get_text_range()
    )
    assert "whole, AUROC 1.000" in text


def test_a_misplaced_finding_or_unreadable_file_counts_as_missed(evaluate, labelled_set, tmp_path):
    directory = shutil.copytree(labelled_set, tmp_path / "set")
    mislabelled, empty, _ = sorted((directory / "test/spot").iterdir())
    mask = directory / f"ground_truth/spot/{mislabelled.stem}_mask.png"
    Image.fromarray(np.roll(np.asarray(Image.open(mask)), 60, axis=1)).save(mask)
    empty.write_bytes(b"")
    metrics = json.loads(evaluate(str(directory), "--json")[1])
    assert metrics["by_kind"]["spot"] == {"found": 1, "of": 3}
    assert metrics["missed"] == [str(mislabelled), str(empty)]
    assert metrics["uninspectable"] == [str(empty)]


def test_an_image_is_flagged_if_any_of_its_objects_is_not_fit(press, recipe, tmp_path):
    good, spotted = (
        press.print_note(102, defect=defect) for defect in (None, Defect(DefectKind.SPOT, 3))
    )
    untaught = Press(0, dpi=130, side=Side.BACK).print_note(101)
    images = {
        "good/two.png": [good, good],
        "good/unmatched.png": [good, untaught],
        "good/spotted.png": [good, spotted],
        "spot/second.png": [good, spotted],
    }
    for name, notes in images.items():
        (path := tmp_path / "test" / name).parent.mkdir(parents=True, exist_ok=True)
        Image.fromarray(arrange_loose_notes(notes).pixels).save(path, compress_level=1)
    report = run_to_completion(evaluate_recipe(recipe, tmp_path))
    assert [Path(path).stem for path in report.false_alarm_paths] == ["spotted", "unmatched"]
    assert [Path(path).stem for path in report.uninspectable_paths] == ["unmatched"]
    assert report.combined.by_kind["spot"].detected_count == 1


def test_a_directory_without_a_labelled_set_is_rejected(tmp_path):
    with pytest.raises(EngineError, match="test/good"):
        read_labelled_set(tmp_path)
