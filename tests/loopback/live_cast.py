"""GPT-Live for a rehearsal: two sessions at once, each of which says a line of its own whenever it is cued."""

from tests.loopback.live import Live, eventually

LINES = {"juno": "I'm with you.", "doctor": "I see. Go on."}


def part_of(session):
    return "doctor" if "# Your part: doctor" in session.config["instructions"] else "juno"


class Cast(Live):
    def __init__(self, **options):
        super().__init__(**options)
        self.lines = dict(LINES)

    def playing(self, part):
        """Every session that has started in that part."""
        return [session for session in self.sessions if session.started and part_of(session) == part]

    async def voice(self, part, number=1):
        return (await eventually(lambda: self.playing(part)[number - 1 :]))[0]

    def improvise(self, session, commentary):
        return self.lines[part_of(session)]
