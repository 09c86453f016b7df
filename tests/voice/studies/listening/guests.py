from django.test import Client
from django.urls import reverse

from voice.studies.models import Listener


class Guest:
    """Someone with a browser of their own, and the page that it shows."""

    def __init__(self, round, clock):
        self.round, self.clock, self.client = round, clock, Client()

    def opens(self, address=None, **query):
        self.address = address or reverse("listen", args=[self.round.study.token])
        return self._arrives(self.client.get(self.address, query, follow=True))

    def submits(self, **values):
        return self._arrives(self.client.post(self.address, values, follow=True))

    def _arrives(self, response):
        self.response, self.page, self.address = response, response.text, response.wsgi_request.get_full_path()
        if self.address.startswith("/listen/you/"):
            self.token = self.address.split("/")[3]
        return self

    def joins(self, address=None, **query):
        return self.opens(address, **query).submits()

    def plays(self, seconds=2):
        response = self.client.get(self.address + "audio/")
        self.clock.shift(seconds)
        return response

    def scores(self, score=5, **values):
        return self.submits(**{f"scale_{scale.pk}": score for scale in self.round.study.scales.all()} | values)

    def rates(self, score=5, **values):
        self.plays()
        return self.scores(score, **values)

    def rates_all(self, **values):
        for _ in range(self.round.candidates.count()):
            self.rates(**values)
        return self

    def picks(self, favourite=1, least_favourite=2, when_exhausted=1):
        return self.submits(favourite=favourite, least_favourite=least_favourite, when_exhausted=when_exhausted)

    def takes_part(self, address=None, **query):
        return self.joins(address, **query).rates_all().picks()

    def withdraws(self):
        return self.opens(self.link("listening_withdraw")).submits()

    def link(self, name="listening", *args):
        return reverse(name, args=[self.token, *args])

    @property
    def record(self):
        return Listener.objects.get(token=self.token)


def invitation_to(round):
    return reverse("listen_invited", args=[round.study.invitations.create().code])


def change(row, **values):
    type(row).objects.filter(pk=row.pk).update(**values)
    row.refresh_from_db()
