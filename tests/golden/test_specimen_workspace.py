"""tests/fixtures/workspace-0.1.0.zip, whose recipe the real engine taught."""

import io
import json
import os
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import numpy as np
import pytest
from PIL import Image, ImageDraw
from safetensors.numpy import load_file

from engine.recipe.recipe import Recipe
from engine.results import Side
from qc_desktop.services.batches import lifecycle
from qc_desktop.services.inspection import evidence
from qc_desktop.services.workspace import accounts
from qc_desktop.services.workspace.workspace import Workspace
from tests.fixtures.make_workspace import PASSWORDS
from tests.golden.snapshots import assert_compatible, assert_matches_golden, load_expected

REPOSITORY = Path(__file__).parents[2]
PASSWORD = PASSWORDS["0.1.0"]
SIGN_IN = {"user": "supervisor", "stdin": PASSWORD}
# In a process of its own, since the precision is chosen once for each process.
INSPECT_AND_EVALUATE = """
from qc_desktop.cli import run_command
options = ["--json", "--user", "supervisor", "--password-stdin"]
assert run_command(["inspect", "Specimen", "set/test", "--batch", "again", *options]) == 1
assert run_command(["evaluate", "Specimen", "set", "--plot", "roc.pdf", *options]) == 0
"""


@pytest.fixture(autouse=True)
def unpack_workspace(run_cli):
    shutil.unpack_archive(REPOSITORY / "tests" / "fixtures" / "workspace-0.1.0.zip", "workspace")


def read_blob(prefix):
    directory, _, digest = prefix.partition("/")
    (path,) = Path("workspace", directory).glob(f"*/{digest}*")
    return path.read_bytes()


def summarize_image(pixels):
    """The shape, and the mean of each quadrant."""
    halves = np.array_split(pixels, 2)
    means = [float(part.mean()) for half in halves for part in np.array_split(half, 2, axis=1)]
    return {"shape": pixels.shape, "means": means}


def test_signed_report_verifies_and_reprints_byte_for_byte(run_cli):
    run_cli("report B -o signed.pdf", **SIGN_IN)
    assert Path("signed.pdf").read_bytes() == read_blob("reports/bb27")
    assert "The report is current" in run_cli("verify signed.pdf", **SIGN_IN).stdout
    run_cli("export B -o B.zip", **SIGN_IN)
    with ZipFile("B.zip") as archive:
        exported = json.loads(archive.read("batch.json"))
    assert_compatible(json.loads(read_blob("reports/8452")), exported)


def test_evidence_is_shown():
    with closing(Workspace(Path("workspace"))) as workspace:
        actor = accounts.sign_in(workspace, "supervisor", PASSWORD)
        batch = lifecycle.read_batch(actor, "B")
        capture = batch.captures[1]
        picture = evidence.read_capture_image(actor, capture)
        recipe = evidence.read_recipe_images(actor, batch.recipe.sides[Side.FRONT])
        thumbnail = evidence.read_thumbnail(actor, capture.evidence)
        crop = evidence.read_jpeg(actor, capture.findings[0].crop.unit)
    stored = picture.evidence
    patch = stored.patches[0]
    images = {
        "aligned unit": picture.pixels,
        "expected print": recipe.render_expected_print(picture.pixels, stored.plate_warps),
        "first plate": recipe.render_plates()[0],
        "support image": recipe.get_support_image(patch.bite_support_id),
        "RIAD reconstruction": stored.reconstruction,
        "HSV heat map": stored.hsv_heat,
        "MSGMS heat map": stored.msgms_heat,
        "attention mask": patch.attention[0],
        "unit thumbnail": thumbnail,
        "finding crop": np.asarray(Image.open(io.BytesIO(crop))),
    }
    summary = {name: summarize_image(pixels) for name, pixels in images.items()}
    summary["first patch"] = [
        *(patch.box, round(1000 * patch.bite_probability)),
        *(patch.bite_support_id, patch.no_bite_support_id, patch.finding_index),
    ]
    assert_matches_golden("evidence", summary, abs_tol=0.5)


def test_recipe_is_saved_as_it_was_loaded():
    ZipFile(io.BytesIO(read_blob("recipes/"))).extractall("released")
    manifest = json.loads(Path("released/recipe.json").read_bytes())
    # The specimen has the default for each of these.
    manifest["settings"] |= {"view": "zone", "selection": "ssim-k"}
    manifest["settings"]["riad"]["cells_px"] = [2, 8]
    manifest["lens"]["fixed_box"] = [1, 2, 30, 40]
    manifest["summary"] |= {
        "sensitivity": "high",
        "left_out": [{"sample": "7.png", "reason": "Blurred."}],
        "sheet": {"rows": 2, "columns": 3, "held_out": 4},
    }
    Path("released/recipe.json").write_text(json.dumps(manifest))
    Recipe.load(Path("released")).save(Path("saved"))
    assert_compatible(manifest, json.loads(Path("saved/recipe.json").read_bytes()))
    saved = load_file("saved/recipe.safetensors")
    for name, array in load_file("released/recipe.safetensors").items():
        np.testing.assert_array_equal(saved[name], array, err_msg=name, strict=True)


def write_labelled_set():
    """The two stored scans, and the good one with a patch of paper and with a dark line."""
    scans = [read_blob(f"scans/{prefix}") for prefix in ("048c", "480b")]
    for kind in ("good", "spot", "bite", "streak"):
        Path("set/test", kind).mkdir(parents=True)
    Path("set/test/good/1.png").write_bytes(scans[0])
    Path("set/test/spot/1.png").write_bytes(scans[1])
    for kind, box, colour in (
        ("bite", (60, 40, 72, 52), "#f0ece0"),
        ("streak", (30, 70, 110, 72), "#202030"),
    ):
        image = Image.open(io.BytesIO(scans[0]))
        ImageDraw.Draw(image).rectangle(box, colour)
        image.save(f"set/test/{kind}/1.png", dpi=(100, 100))
    Path("set/truth.csv").write_text("file,size_mm\ntest/spot/1.png,4\n")


def test_stored_recipe_gives_the_released_scores_and_findings():
    write_labelled_set()
    environment = os.environ | {"QC_PRECISION": "float32", "PYTHONPATH": str(REPOSITORY)}
    process = subprocess.run(
        [sys.executable, "-c", INSPECT_AND_EVALUATE],
        input=f"{PASSWORD}\n" * 2,
        env=environment,
        capture_output=True,
        text=True,
    )
    assert process.returncode == 0, process.stderr
    *captures, scorecard = map(json.loads, process.stdout.splitlines())
    outputs = {Path(capture.pop("file")).parent.name: capture for capture in captures}
    values = {entry["name"]: entry["value"] for entry in outputs["good"]["measurements"]}
    offset_mm = np.hypot(values["register.x_plate2"], values["register.y_plate2"])
    assert 0 < offset_mm <= values["register.plate2"]
    # Boxes are rounded to the comparator's map, whose cells are two pixels wide.
    coordinates_px = {
        kind: np.concatenate(
            [*capture.pop("region"), *(finding.pop("box") for finding in capture["findings"])]
        ).tolist()
        for kind, capture in outputs.items()
    }
    assert_matches_golden("coordinates", coordinates_px, abs_tol=2.0)
    # On so small a unit, one level of noise in a tenth of the scan moves RIAD's score by 20%.
    released = load_expected("scores", None)
    for kind, capture in outputs.items():
        expected_score = released[kind]["riad_score"]
        assert capture["riad_score"] == pytest.approx(expected_score, rel=0.2, abs=0.02)
        capture["riad_score"] = expected_score
    assert_matches_golden("scores", outputs | {"evaluate": scorecard}, rel_tol=0.02, abs_tol=0.02)
