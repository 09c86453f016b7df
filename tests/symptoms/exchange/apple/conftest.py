import pytest

from symptoms.exchange import formats
from symptoms.exchange.findings import Upload
from tests.symptoms.exchange.apple.exports import NEW_YORK, Contents, export
from tests.symptoms.exchange.importing.conftest import importer  # noqa: F401 (a fixture)


@pytest.fixture
def read(tmp_path):
    """Takes a file's bytes, or the records of an export."""

    def read(*content, zone=NEW_YORK):
        path = tmp_path / "upload"
        path.write_bytes(content[0] if isinstance(content[0], bytes) else export(*content))
        return Contents(formats.read(Upload(path=path, zone=zone)).findings)

    return read
