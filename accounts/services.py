from django.contrib.auth.password_validation import validate_password

from accounts.models import User

OPENAI = "openai"


def add_user(*, email: str, role: str, timezone: str, country: str = "", password: str | None = None) -> User:
    """Someone added without a password can choose one later, by resetting it."""
    user = User(email=email, role=role, timezone=timezone, country=country)
    user.full_clean(exclude=["password"])
    if password is not None:
        validate_password(password, user)
    user.set_password(password)
    user.save()
    return user


def give_consent(*, user: User, provider: str) -> None:
    user.consents.get_or_create(provider=provider, withdrawn_at=None)
