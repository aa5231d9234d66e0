"""The keys of recipe.json. Those that are read without torch are in `storage` and `summary`."""

from engine.classification.siamese.patch_extractor import PatchExtractor
from engine.detectors.calibration import ScoreCalibration
from engine.quality.capture_limits import CaptureLimits
from engine.recipe.storage import FRAME_FORMAT
from engine.recipe.summary import SUMMARY_SCHEMAS
from engine.serialization import declare_schema
from engine.settings import RiadSettings, TeachSettings

MANIFEST_SCHEMAS = (
    *FRAME_FORMAT.schemas,
    *SUMMARY_SCHEMAS,
    declare_schema(TeachSettings, effort="effort", view="view", selection="selection", riad="riad"),
    declare_schema(RiadSettings, width="width", side_px="side_px", cell_sizes_px="cells_px"),
    declare_schema(PatchExtractor, size="size", fixed_box="fixed_box", min_side_px="least_px"),
    declare_schema(
        ScoreCalibration, threshold="threshold", scale="scale", false_alarm_rate="false_alarms"
    ),
    declare_schema(
        CaptureLimits,
        min_sharpness="least_sharpness",
        max_cropped_mm="most_cropped_mm",
        min_white_level="least_white",
        max_clipped_fraction="most_clipped",
        min_focus="least_focus",
    ),
)
