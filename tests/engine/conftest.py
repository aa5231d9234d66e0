import os
from pathlib import Path

import pytest

from engine.progress import run_to_completion
from engine.recipe.recipe import Recipe
from engine.results import DefectKind
from engine.specimen import Defect, Plate, Press, PressFault
from engine.teaching.workflow import teach_recipe


@pytest.fixture(scope="session")
def shared_data():
    directory = Path(os.environ.get("QC_TEST_DATA", Path(__file__).parents[3] / "shared"))
    if not directory.is_dir():
        pytest.skip(
            f"{directory} is absent: these images may not be redistributed. Set QC_TEST_DATA."
        )
    return directory


@pytest.fixture(scope="session")
def press():
    return Press(0, dpi=130)


@pytest.fixture(scope="session")
def teach_directory(press, tmp_path_factory):
    """Good notes, plus defective, wrong-design, duplicate and truncated files."""
    directory = tmp_path_factory.mktemp("teach")
    for seed in range(26):
        press.print_note(seed).save(directory / f"good{seed:02}.png")
    press.print_note(30, defect=Defect(DefectKind.SPOT, 3, (70, 20))).save(
        directory / "good07-spotted.png"
    )
    press.print_note(31, fault=PressFault(Plate.FOIL, strength=0)).save(directory / "no-foil.png")
    Press(1, dpi=130).print_note(32).save(directory / "foreign.png")
    data = (directory / "good00.png").read_bytes()
    (directory / "repeat.png").write_bytes(data)
    (directory / "truncated.png").write_bytes(data[: len(data) // 2])
    return directory


@pytest.fixture(scope="session")
def taught_recipe(teach_directory):
    return run_to_completion(teach_recipe(list(teach_directory.iterdir())))


@pytest.fixture(scope="session")
def recipe_directory(taught_recipe, tmp_path_factory):
    directory = tmp_path_factory.mktemp("recipe")
    taught_recipe.save(directory)
    return directory


@pytest.fixture(scope="session")
def recipe(recipe_directory):
    return Recipe.load(recipe_directory)
