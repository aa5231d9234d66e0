"""A killed process or a full disk loses no acknowledged write and duplicates none."""

import json
import os
import random
from itertools import count

import pytest

from qc_desktop.services.batches.lifecycle import open_batch
from tests.support.environment import DESIGN, run_verification
from tests.support.pdf import read_pdf_text
from tests.support.process_runner import run_commands

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs fork and file size limits")
SCRIPTS = "fit", "major", "fit|minor", "uninspectable", "minor+minor"
UNIT_COUNT, FINDING_COUNT = 6, 4


class BatchWorkflow:
    """The commands that take one batch through three stages: inspect, review and sign."""

    def __init__(self, env, name):
        self.env, self.name = env, name
        open_batch(env.inspector, DESIGN, name, lot_size=UNIT_COUNT)
        self.directory = env.write_scans(*SCRIPTS)[0].parent

    def build_command(self, user, *arguments):
        root = self.env.workspace.root
        return list(map(str, ["--workspace", root, *arguments, "--user", user, "--password-stdin"]))

    def build_inspect_commands(self):
        return [
            self.build_command(
                "checker", "inspect", DESIGN, self.directory, "--batch", self.name, "--json"
            )
        ]

    def build_review_commands(self):
        finding_ids = [f.id for f in self.env.read_batch(self.name).findings if f.detector]
        added = "add", self.name, 1, "--kind", "smear", "--severity", "minor"
        steps = [*(("confirm", self.name, finding_id) for finding_id in finding_ids), added]
        return [self.build_command("checker", "review", *step) for step in steps]

    def build_sign_commands(self):
        decision = "--disposition", "reject", "--reason", "bites"
        return [
            self.build_command("checker", "batch", "submit", self.name, "--drawn-at-random"),
            self.build_command("boss", "batch", "sign", self.name, *decision),
        ]

    def check_acknowledged(self, stage, result):
        batch, completed_count = (
            self.env.read_batch(self.name),
            sum(status != 2 for status in result.statuses),
        )
        if stage == self.build_inspect_commands:
            stored = {
                (u.number, c.file, c.page, c.verdict) for u in batch.units for c in u.captures
            }
            for line in map(json.loads, result.stdout.splitlines()):
                assert (line["unit"], line["file"], line["page"], line["verdict"]) in stored
        elif stage == self.build_review_commands:
            assert (
                sum(finding.status == "confirmed" for finding in batch.findings) >= completed_count
            )
        else:
            assert ["open", "submitted", "signed"].index(batch.state) >= completed_count

    def retry_stage(self, stage):
        commands = stage()
        if self.env.read_batch(self.name).state == "signed":
            del commands[0]  # A signed batch cannot be submitted.
        result = run_commands(commands)
        assert len(result.statuses) == len(commands) and 2 not in result.statuses, result.stderr

    def check_complete(self):
        batch = self.env.read_batch(self.name)
        assert [unit.number for unit in batch.units] == list(range(1, UNIT_COUNT + 1))
        assert [finding.status for finding in batch.findings] == ["confirmed"] * (FINDING_COUNT + 1)
        for table, row_count in {
            "scans": UNIT_COUNT,
            "reviews": FINDING_COUNT + 1,
            "reports": 1,
        }.items():
            query = f"SELECT count(*) FROM {table} WHERE batch_id = ?"
            assert self.env.run_sql(query, batch.id) == [(row_count,)]
        assert "REJECTED" in read_pdf_text(self.env.save_report(self.name))

    @property
    def stages(self):
        return self.build_inspect_commands, self.build_review_commands, self.build_sign_commands


def test_acknowledged_writes_survive_fifty_random_kills(env):
    rng, kill_counts = random.Random(4), [0, 0, 0]
    durations_s = [
        run_commands(stage()).duration_s for stage in BatchWorkflow(env, "undisturbed").stages
    ]
    for number in count():
        workflow = BatchWorkflow(env, f"batch {number}")
        for index, stage in enumerate(workflow.stages):
            result = run_commands(stage(), kill_after_s=rng.uniform(0.1, 1) * durations_s[index])
            kill_counts[index] += result.killed
            durations_s[index] *= 1.03 if result.killed else 0.85  # Adapts to CPU load.
            workflow.check_acknowledged(stage, result)
            workflow.retry_stage(stage)
        workflow.check_complete()
        if sum(kill_counts) >= 50 and min(kill_counts) >= 10:
            break
    assert run_verification(env.auditor).errors == ()


def test_a_full_disk_stops_each_stage_with_one_line(env):
    """A file size limit simulates a full disk at different points of each stage."""
    stopped = set()
    for limit in (0, 1_000, 40_000, 70_000, 120_000, 250_000):
        workflow = BatchWorkflow(env, f"batch {limit}")
        for stage in workflow.stages:
            commands = stage()
            env.run_sql("PRAGMA wal_checkpoint(TRUNCATE)")
            result = run_commands(commands, max_file_bytes=limit)
            if result.statuses[-1] == 2:
                stopped.add((stage.__name__, bool(result.stdout)))
                assert "free space" in result.stderr.splitlines()[-1]
                assert "Traceback" not in result.stderr
            workflow.check_acknowledged(stage, result)
            workflow.retry_stage(stage)
        workflow.check_complete()
    assert len(stopped) == 6, "each stage must fail both before and after its first output"
    assert run_verification(env.auditor).errors == ()
