"""Scripted results with the measurements of a three-plate design."""

from dataclasses import replace

from engine.results import DefectKind, Measurement
from tests.support import scripted

IN_REGISTER = Measurement("register.plate2", 0.1 + 0.02, "mm", None, 0.3)
OUT_OF_REGISTER = Measurement("register.plate2", 0.45, "mm", None, 0.3)


def list_measurements(register=IN_REGISTER):
    """Return the measurements in order of name, as they are loaded."""
    return (
        Measurement("colour.difference", 1.2345678901234567, "CIEDE2000", None, 4.0),
        Measurement("detail.ratio", 97.5, "%", 70.0, None),
        *(Measurement(f"plate_strength.plate{n}", 99 + n / 3, "%", 80.0, 125.0) for n in (1, 2, 3)),
        register,
        Measurement("register.plate3", 0.05, "mm", None, 0.25),
    )


def script_measurements(engine, register=IN_REGISTER):
    """Make `engine` give `register` for each scan, with a finding if it is out of tolerance."""
    result = scripted.make_result("fit" if register.is_within_limits else "major")
    findings = tuple(
        replace(finding, kind=DefectKind.MISREGISTER, detector="register", measurement=register)
        for finding in result.findings
    )
    measurements = list_measurements(register)
    engine.fixed_results = [replace(result, findings=findings, measurements=measurements)]
