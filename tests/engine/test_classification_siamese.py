from dataclasses import replace

import numpy as np
import pytest
from skimage.metrics import structural_similarity

from engine.classification.siamese.patch_extractor import PatchExtractor
from engine.classification.siamese.support_selection import SupportSelector
from engine.classification.siamese.training import train_siamese
from engine.progress import run_to_completion
from engine.recipe.images import RecipeImages
from engine.results import DefectKind
from engine.settings import SiameseView, SupportSelection, TeachSettings
from engine.specimen import Defect
from tests.engine.support import inspect_pixels, inspect_unit


@pytest.fixture(scope="module")
def ranked_supports():
    """A view, noisier copies of it in shuffled order, and their ranking by scikit-image."""
    rng = np.random.default_rng(0)
    view = rng.integers(60, 200, (32, 32, 6))
    supports = [view + rng.normal(0, noise, view.shape) for noise in rng.permutation(14) * 4]
    supports = np.clip(supports, 0, 255).astype(np.uint8)
    similarity = [
        structural_similarity(view, support, data_range=255, channel_axis=2) for support in supports
    ]
    return view.astype(np.uint8), supports, np.argsort(similarity)[::-1].tolist()


@pytest.mark.parametrize(
    ("selection", "ranks"),
    [
        (SupportSelection.SSIM_0, slice(1)),
        (SupportSelection.SSIM_1, slice(1, 2)),
        (SupportSelection.SSIM_K, slice(10)),
    ],
)
def test_ssim_selection_takes_the_best_the_second_best_or_ten(ranked_supports, selection, ranks):
    view, supports, ranking = ranked_supports
    selector = SupportSelector(np.array([supports, supports[::-1]]), selection)
    mirrored_ranking = [len(supports) - 1 - index for index in ranking]
    assert selector.select_supports(view).tolist() == [ranking[ranks], mirrored_ranking[ranks]]


def test_random_selection_varies_with_the_view_but_repeats_for_one(ranked_supports):
    _, supports, _ = ranked_supports
    selector = SupportSelector(supports[None], SupportSelection.RND_1)
    selections = [[selector.select_supports(view).item() for view in supports] for _ in "12"]
    assert selections[0] == selections[1]
    assert len(set(selections[0])) > 3


def test_every_layers_attention_is_higher_on_an_injected_bite(press, recipe, recipe_directory):
    note = press.print_note(200, defect=Defect(DefectKind.BITE, 1.5))
    evidence = inspect_pixels(recipe, note.pixels).evidence
    patch = next(patch for patch in evidence.patches if patch.finding_index == 0)
    x, y, width, height = patch.box
    truth = (
        evidence.pose.resample_unit(note.mask * np.uint8(255))[y : y + height, x : x + width] > 128
    )
    indices = (np.arange(32) * width) // 32
    bite_mask = truth[indices][:, indices]
    for mask in patch.attention:
        assert mask[bite_mask].mean() > 1.5 * mask[~bite_mask].mean()
    assert RecipeImages.load(recipe_directory).get_support_image(patch.bite_support_id).shape == (
        32,
        32,
        3,
    )
    assert patch.bite_support_id < len(recipe.siamese.supports[0]) <= patch.no_bite_support_id


@pytest.fixture(scope="module")
def samples(press, recipe):
    return [inspect_unit(recipe, press.print_note(seed).pixels).pair for seed in range(3)]


@pytest.mark.parametrize("view", [SiameseView.WHOLE_LOW, SiameseView.ZONE])
def test_the_published_views_train_and_use_a_fixed_region(press, recipe, samples, view):
    frame = recipe.reference.frame
    extractor = PatchExtractor.from_view(view, frame, recipe.image)
    siamese = run_to_completion(
        train_siamese(frame, samples, extractor, [], TeachSettings(effort=0.01))
    )
    note = press.print_note(201, defect=Defect(DefectKind.BITE, 2))
    result = inspect_pixels(replace(recipe, siamese=siamese), note.pixels)
    patch = result.evidence.patches[0]
    assert result.findings
    assert (patch.box[2] == frame.size[0]) == (view is SiameseView.WHOLE_LOW)
    assert patch.attention.shape == (3, *extractor.size[::-1])


def test_example_bites_train_an_appearance_that_synthetic_bites_lack(recipe, samples):
    """The example bites expose a red underprint, which synthetic bites never do."""
    frame, extractor, rng = (
        recipe.reference.frame,
        recipe.siamese.extractor,
        np.random.default_rng(0),
    )

    def make_red_bite():
        x, y = (int(v) for v in rng.integers((60, 60), np.subtract(frame.size, 60)))
        sample = samples[0].sample.copy()
        sample[y : y + 6, x : x + 6] = (200, 30, 30)
        return replace(samples[0], sample=sample), extractor.compute_box((x, y, 6, 6))

    examples = [
        extractor.extract_view(pair.sample, pair.expected, box)
        for pair, box in (make_red_bite() for _ in range(16))
    ]
    retrained = run_to_completion(
        train_siamese(frame, samples, extractor, examples, TeachSettings(effort=0.3))
    )
    unseen = [make_red_bite() for _ in range(10)]
    before, after = (
        np.mean([siamese.classify_box(*bite).bite_probability for bite in unseen])
        for siamese in (recipe.siamese, retrained)
    )
    assert before < 0.5 < after
