"""Which files are read ahead of the one that is being stored."""

from threading import Barrier

from qc_desktop.services.batches.lifecycle import open_batch
from qc_desktop.services.inspection import page_inspector
from tests.support import scripted
from tests.support.environment import DESIGN


def list_verdicts(stored_files):
    return [[entry.capture.verdict for entry in file.captures] for file in stored_files]


def test_a_sheet_starts_before_the_previous_one_has_finished(anon_env, monkeypatch):
    engine, barrier = anon_env.workspace.engine, Barrier(2, timeout=20)
    inspect_scan = engine.inspect_scan

    def inspect_in_pairs(*arguments):
        barrier.wait()
        yield from inspect_scan(*arguments)

    monkeypatch.setattr(page_inspector, "_MAX_PARALLEL_MEGAPIXELS", 0)
    monkeypatch.setattr(engine, "inspect_scan", inspect_in_pairs)
    open_batch(anon_env.inspector, DESIGN, "B")
    stored = anon_env.inspect_files("B", anon_env.write_scans("fit,major", "minor,fit"))
    assert list_verdicts(stored) == [["fit", "suspect"], ["suspect", "fit"]]


def test_an_engine_error_in_a_prefetched_sheet_fails_only_that_sheet(anon_env, monkeypatch):
    engine, files = anon_env.workspace.engine, anon_env.write_scans("major", "fit", "fit")
    inspect_scan = engine.inspect_scan

    def fail_second_file(models, data, *pages):
        if data == files[1].read_bytes():
            raise RuntimeError("injected")
        return inspect_scan(models, data, *pages)

    monkeypatch.setattr(page_inspector, "_MAX_PARALLEL_MEGAPIXELS", 0)
    monkeypatch.setattr(engine, "inspect_scan", fail_second_file)
    open_batch(anon_env.inspector, DESIGN, "B")
    stored = anon_env.inspect_files("B", files)
    assert list_verdicts(stored) == [["suspect"], ["uninspectable"], ["fit"]]


def test_a_prefetched_sheet_is_inspected_anew_after_each_gpu_error(anon_env, monkeypatch):
    engine, calls = anon_env.workspace.engine, []
    inspect_scan = engine.inspect_scan

    def fail_twice(*arguments):
        calls.append(arguments)
        for result in inspect_scan(*arguments):
            yield result
            if len(calls) < 3:
                raise RuntimeError("CUDA error")

    monkeypatch.setattr(page_inspector, "_MAX_PARALLEL_MEGAPIXELS", 0)
    monkeypatch.setattr(page_inspector.device_selector, "fall_back_to_cpu", lambda error: True)
    monkeypatch.setattr(engine, "inspect_scan", fail_twice)
    open_batch(anon_env.inspector, DESIGN, "B")
    stored = anon_env.inspect_files("B", anon_env.write_scans("fit,major"))
    assert list_verdicts(stored) == [["fit", "suspect"]]


def test_a_file_that_extends_the_previous_one_of_a_run_adds_only_its_new_page(anon_env):
    first, grown = anon_env.directory / "first.tif", anon_env.directory / "grown.tif"
    first.write_bytes(scripted.make_tiff("fit"))
    grown.write_bytes(scripted.make_tiff("fit|major"))
    open_batch(anon_env.inspector, DESIGN, "B")
    anon_env.inspect_files("B", [first, grown])
    assert anon_env.read_batch("B").verdict_counts == {"fit": 1, "suspect": 1}
