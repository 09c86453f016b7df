"""The `juno` command, which is also `manage.py`."""

import os
import sys


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "juno.settings")

    import django
    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import execute_from_command_line

    try:
        django.setup()
    except ImproperlyConfigured as error:
        sys.exit(str(error))

    from juno.database import prepare_for
    from juno.usage import answer_to

    if answer := answer_to(sys.argv[1:]):
        print(answer)
        return
    prepare_for(sys.argv[1])
    execute_from_command_line(["juno", *sys.argv[1:]])
