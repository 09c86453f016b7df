"""Runs Schemathesis against a Juno of its own: `python -m benchmarks.api_fuzz [options for schemathesis run]`.

uv installs Schemathesis apart from Juno's dependencies.
"""

import subprocess
import sys

from benchmarks.installations import embedded
from tests.server import BIN

SCHEMATHESIS = "schemathesis==4.32.5"
OPTIONS = {
    "--max-examples": "30",
    "--seed": "1",
    "--rate-limit": "280/m",  # under Juno's own lowest
    "--max-redirects": "0",
    "--request-timeout": "60",
    "--generation-database": "none",
    # A schema can't say that an entry must end after it begins, or that a cursor must be one that Juno gave.
    # And Juno takes a number where text is due, and a form's empty field as one that was left out.
    "--exclude-checks": "positive_data_acceptance,negative_data_rejection",
}


def main() -> None:
    with embedded() as juno:
        (token,) = juno.add_patients(1).values()
        command = [BIN / "uv", "tool", "run", SCHEMATHESIS, "run", f"{juno.web.url}/api/v1/schema/"]
        options = [f"--header=Authorization: Token {token}", *map("=".join, OPTIONS.items()), *sys.argv[1:]]
        status = subprocess.run([*command, *options], cwd=juno.web.log.parent).returncode
        if status:
            print(f"Juno's log:\n{juno.web.log.read_text()}", file=sys.stderr)
    sys.exit(status)


if __name__ == "__main__":
    main()
