import pytest

from voice.decisions.services import decide_in_order


class Writer:
    """A patient who sends messages through the API."""

    def __init__(self, patient, api):
        self.patient, self.api = patient, api

    def posts(self, text, **more):
        """Nothing is decided yet, as if the queue were away."""
        form = "multipart" if "file" in more else "json"
        return self.api.post("/api/v1/messages/", {"text": text, **more}, format=form)

    def sends(self, text, **more):
        """Returns what Juno wrote back."""
        response = self.posts(text, **more)
        assert response.status_code == 201, response.json()
        self.waits()
        since = self.api.get("/api/v1/messages/", {"after": response.json()["sequence"]}).json()["results"]
        return " ".join(message["text"] for message in reversed(since))

    def waits(self):
        list(decide_in_order(owner=self.patient))

    @property
    def thread(self):
        return self.api.get("/api/v1/messages/").json()["results"][::-1]

    @property
    def journal(self):
        return [(entry.name, entry.severity) for entry in self.patient.entries.order_by("created_at")]


@pytest.fixture
def writer(patient, api):
    return Writer(patient, api)


@pytest.fixture
def browser(client, patient):
    client.force_login(patient)
    return client
