from accounts.models import User


def lock_person(person: User) -> None:
    """Until the transaction ends, so that one person's writes are checked and numbered one after another."""
    User.objects.select_for_update(no_key=True).values_list("pk").get(pk=person.pk)
