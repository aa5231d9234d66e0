import pytest

from tests.golden.snapshots import find_differences

EXPECTED = {"units": [{"number": 1, "score": 0.5, "reason": None}]}


def test_added_keys_pass():
    actual = {"units": [EXPECTED["units"][0] | {"measurements": []}], "conflicts": []}
    assert list(find_differences(EXPECTED, actual)) == []


@pytest.mark.parametrize(
    "units",
    [
        [],
        [{"number": 1, "score": 0.5}],
        [{"index": 1, "score": 0.5, "reason": None}],
        [{"number": 1, "score": 0.51, "reason": None}],
        [{"number": True, "score": 0.5, "reason": None}],
    ],
)
def test_removed_renamed_and_changed_values_fail(units):
    assert len(list(find_differences(EXPECTED, {"units": units}))) == 1
