"""Runs Schemathesis against a Juno of its own: `python -m benchmarks.api_fuzz [options for schemathesis run]`.

uv installs Schemathesis apart from Juno's dependencies. It calls as a patient who is also another's carer.
"""

import asyncio
import io
import subprocess
import sys

from PIL import Image

from benchmarks.installations import Running, embedded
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
SHARE = """
from accounts.models import User
from tests.sharing import share_with
carer, patient = User.objects.order_by("pk")
print(share_with(carer, patient=patient, relation="carer", words=True).pk)
"""
# Ids that it can neither guess nor make. Without them, it would reach only these operations' 404s.
KNOWN_IDS = """
[parameters]
"path.share_id" = "{share}"

[[operations]]
include-name = "GET /api/v1/attachments/{{id}}/"
parameters = {{ "path.id" = "{to_read}" }}

[[operations]]
include-name = "DELETE /api/v1/attachments/{{id}}/"
parameters = {{ "path.id" = "{to_delete}" }}

[[operations]]
include-name = "DELETE /api/v1/shared/{{share_id}}/entries/{{id}}/"
parameters = {{ "path.id" = "{entry}" }}
"""


async def known_ids(juno: Running, token: str) -> str:
    share, photo = juno.shell(SHARE).strip(), io.BytesIO()
    Image.new("RGB", (64, 64)).save(photo, "PNG")
    async with juno.client(token) as api:
        entry = await api.post(f"shared/{share}/entries/", json={"kind": "symptom", "name": "headache"})
        sent = [await api.post("messages/", files={"file": ("rash.png", photo.getvalue())}) for _ in range(2)]
    to_read, to_delete = (each.raise_for_status().json()["attachment"]["id"] for each in sent)
    entry_id = entry.raise_for_status().json()["id"]
    return KNOWN_IDS.format(share=share, entry=entry_id, to_read=to_read, to_delete=to_delete)


def main() -> None:
    with embedded() as juno:
        token, _ = juno.add_patients(2).values()
        (juno.web.log.parent / "schemathesis.toml").write_text(asyncio.run(known_ids(juno, token)))
        command = [BIN / "uv", "tool", "run", SCHEMATHESIS, "run", f"{juno.web.url}/api/v1/schema/"]
        options = [f"--header=Authorization: Token {token}", *map("=".join, OPTIONS.items()), *sys.argv[1:]]
        status = subprocess.run([*command, *options], cwd=juno.web.log.parent).returncode
        if status:
            print(f"Juno's log:\n{juno.web.log.read_text()}", file=sys.stderr)
    sys.exit(status)


if __name__ == "__main__":
    main()
