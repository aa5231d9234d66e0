from qc_desktop.services.reporting import verification
from qc_desktop.services.workspace import backup, stations
from tests.support.use_cases import AUDITORS, SUPERVISOR


def list_use_cases(env):
    server, regular_file = stations.DatabaseServer("unused", ""), env.write_scans("fit")[0]
    return {
        stations.move_to_server: (SUPERVISOR, server, regular_file),
        backup.create_backup: (SUPERVISOR, env.directory / "backup.zip"),
        verification.verify_workspace: (AUDITORS,),
    }
