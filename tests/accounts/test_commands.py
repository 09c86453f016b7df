from io import StringIO

import pytest
from django.core.management import CommandError

from accounts.models import ApiToken, User
from accounts.tokens import issue_token, user_for_token
from tests.accounts.conftest import PASSWORD


def test_adduser_prints_a_token_that_works_and_is_not_stored(juno):
    token = juno("adduser", "Ada@Example.org", "--timezone", "Europe/London", "--token")[-1]

    user = user_for_token(token)
    assert (user.email, user.role, user.country) == ("ada@example.org", "patient", "GB")
    assert not user.has_usable_password()
    assert not user.consents.exists()
    assert token.removeprefix("juno_") not in str(ApiToken.objects.values().get())


def test_adduser_records_consent_when_asked(juno):
    juno("adduser", "ada@example.org", "--token", "--allow-hosted")

    assert list(User.objects.get().consents.values_list("provider", "withdrawn_at")) == [("openai", None)]


def test_adduser_reads_a_piped_password(juno, monkeypatch):
    monkeypatch.setattr("sys.stdin", StringIO(PASSWORD + "\n"))

    juno("adduser", "ada@example.org", "--role", "admin")

    assert User.objects.get(role="admin").check_password(PASSWORD)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["adduser", "PATIENT@example.org", "--token"], "already exists"),
        (["adduser", "ada", "--token"], "valid email"),
        (["adduser", "ada@example.org", "--token", "--timezone", "Mars"], "time zone"),
        (["adduser", "ada@example.org", "--token", "--country", "ZZ"], "ZZ"),
        (["adduser", "ada@example.org"], "No password"),
        (["resetpassword", "ada@example.org"], "Nobody here"),
        (["revoketokens", "ada@example.org"], "Nobody here"),
    ],
)
def test_a_command_that_fails_names_the_cause(juno, patient, monkeypatch, arguments, cause):
    monkeypatch.setattr("sys.stdin", StringIO())

    with pytest.raises(CommandError, match=cause):
        juno(*arguments)
    assert User.objects.count() == 1


def test_revoketokens_revokes_only_that_persons(juno, patient, stranger):
    tokens = [issue_token(user=user, name="watch") for user in (patient, stranger)]

    juno("revoketokens", patient.email)

    assert [user_for_token(token) for token in tokens] == [None, stranger]
