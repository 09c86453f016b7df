from tests.voice.studies.setup.conftest import office  # noqa: F401 (a fixture)
