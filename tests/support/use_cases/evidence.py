from engine.results import Side
from qc_desktop.services.inspection import evidence
from tests.support.use_cases import ANY_ROLE


def list_use_cases(env):
    batch = env.read_batch("B")
    front, capture = batch.recipe.sides[Side.FRONT], batch.units[0].captures[0]
    return {
        evidence.read_capture_image: (ANY_ROLE, capture),
        evidence.read_thumbnail: (ANY_ROLE, capture.evidence),
        evidence.read_jpeg: (ANY_ROLE, front.image),
        evidence.read_recipe_images: (ANY_ROLE, front),
    }
