from datetime import UTC, datetime, timedelta

import pytest

from qc_desktop.errors import NotPermittedError, OperationRejectedError
from qc_desktop.rules.roles import Role, compute_sign_in_delay
from qc_desktop.services.workspace import accounts
from tests.support.environment import PASSWORD, run_verification


def test_the_first_account_must_be_a_supervisor(anon_env):
    with pytest.raises(OperationRejectedError, match="first account must be a supervisor"):
        accounts.create_account(anon_env.supervisor, "checker", "", Role.INSPECTOR, PASSWORD)


def test_passwords_are_stored_as_argon2_hashes_and_not_audited(env):
    ((stored,),) = env.run_sql("SELECT password_hash FROM accounts WHERE name = 'boss'")
    log = str(env.run_sql("SELECT * FROM audit"))
    assert stored.startswith("$argon2id$")
    assert not any(secret in log for secret in (stored, PASSWORD, env.recovery_code))


def test_failed_attempts_delay_even_the_right_password(env, monkeypatch):
    for _ in range(3):
        with pytest.raises(NotPermittedError, match="wrong"):
            accounts.sign_in(env.workspace, "checker", "guess")
    ((failed_at,),) = env.run_sql("SELECT last_failed_at FROM accounts WHERE name = 'checker'")

    class FakeClock(datetime):
        elapsed = timedelta(seconds=1)

        @classmethod
        def now(cls, tz=UTC):
            return datetime.fromisoformat(failed_at) + cls.elapsed

    monkeypatch.setattr(accounts, "datetime", FakeClock)
    with pytest.raises(NotPermittedError, match="Try again in 4 s"):
        accounts.sign_in(env.workspace, "checker", PASSWORD)
    FakeClock.elapsed = timedelta(seconds=6)
    assert accounts.sign_in(env.workspace, "Checker", PASSWORD) == env.inspector
    assert env.run_sql("SELECT max(failed_attempts) FROM accounts") == [(0,)]
    assert run_verification(env.auditor).errors == ()


def test_the_delay_grows_to_a_limit():
    delays = [compute_sign_in_delay(failed).total_seconds() for failed in (2, 3, 4, 5, 500)]
    assert delays == [0, 5, 10, 20, 900]


def test_the_recovery_code_sets_a_password_once(env):
    with pytest.raises(NotPermittedError):
        accounts.recover_password(env.workspace, "checker", env.recovery_code, "new password")
    code = accounts.recover_password(
        env.workspace, "boss", env.recovery_code.lower(), "new password"
    )
    assert accounts.sign_in(env.workspace, "boss", "new password") == env.supervisor
    with pytest.raises(NotPermittedError):
        accounts.recover_password(env.workspace, "boss", env.recovery_code, "another password")
    assert accounts.recover_password(env.workspace, "boss", code, "another password") != code


def test_every_role_can_set_its_own_password(env):
    accounts.set_password(env.auditor, "audit", "new password")
    assert accounts.sign_in(env.workspace, "audit", "new password") == env.auditor


def test_a_disabled_or_unknown_account_cannot_sign_in(env):
    accounts.update_account(env.supervisor, "checker", enabled=False)
    for name, message in {"checker": "disabled", "nobody": "wrong"}.items():
        with pytest.raises(NotPermittedError, match=message):
            accounts.sign_in(env.workspace, name, PASSWORD)


@pytest.mark.parametrize("change", [{"enabled": False}, {"role": Role.INSPECTOR}])
def test_the_last_supervisor_cannot_be_disabled_or_demoted(env, change):
    with pytest.raises(OperationRejectedError, match="keep one supervisor"):
        accounts.update_account(env.supervisor, "boss", **change)


@pytest.mark.parametrize(
    ("name", "password", "message"),
    [("BOSS", PASSWORD, "already"), ("new", "short", "8 characters")],
)
def test_a_duplicate_name_or_short_password_is_rejected(env, name, password, message):
    with pytest.raises(OperationRejectedError, match=message):
        accounts.create_account(env.supervisor, name, "", Role.INSPECTOR, password)
