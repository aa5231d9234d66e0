from engine.results import Side
from engine.settings import Sensitivity
from qc_desktop.domain.severity import RectMm, ZoneArea
from qc_desktop.services.recipes import designs
from qc_desktop.services.review import decisions, pairing
from tests.support.environment import DESIGN
from tests.support.pdf import read_pdf_text


def find_missing_phrases(env, *phrases):
    text = read_pdf_text(env.save_report("B"))
    return [phrase for phrase in phrases if phrase not in text]


def test_sheet_map_counts_each_position_and_reports_a_recurring_defect(anon_env):
    sheets = "2x3:fit;2,1=major", "2x3:fit;2,1=major;1,3=blurred", "2x3:fit"
    anon_env.make_reviewed_batch("B", *sheets, lot_size=18)
    decisions.void_scan(anon_env.inspector, "B", 3, "twice", repeats_unit=1)
    assert not find_missing_phrases(
        anon_env,
        *("Distinct sheets 2", "Sheet map", "2 of 2, major", "0 of 2 1 uninspectable"),
        *("Row 2, column 1, front: bite at the same place on 2 sheets", "2 7 6 1 0 1 major"),
        *("Sheet 2, row 2, column 1", "13-18"),
    )


def test_report_discloses_order_based_and_manual_pairing(anon_env):
    anon_env.add_recipe(side=Side.BACK)
    anon_env.make_batch("B", "fit", "back:fit")
    pairing.unpair_unit(anon_env.inspector, "B", 1)
    assert not find_missing_phrases(
        anon_env, "paired by the order of scanning", "Its pairing was changed by", "0.30 no back"
    )
    assert find_missing_phrases(anon_env, "Sheet map")


def test_limitations_list_ignored_areas_and_a_changed_sensitivity(anon_env):
    designs.set_zones(
        anon_env.supervisor, DESIGN, Side.FRONT, [ZoneArea(None, RectMm(20, 10, 40, 30))]
    )
    designs.set_sensitivity(anon_env.supervisor, DESIGN, Side.FRONT, Sensitivity.LOW)
    anon_env.make_batch("B", "fit", "fit")
    assert not find_missing_phrases(
        anon_env, "found: 20-40 mm across, 10-30 mm down on the front", "set to low"
    )
