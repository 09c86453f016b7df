import pytest
from django.urls import reverse

from tests.voice.studies.experiments.comparison.records import PROVIDER, exchange, invented_pairs, judge, someone
from voice.providers.models import ChatEndpoint
from voice.studies.comparison.contenders import Contender, current_matchup
from voice.studies.comparison.figures import table_for
from voice.studies.comparison.forms import PriceForm
from voice.studies.comparison.models import Price, Sample, Source
from voice.studies.comparison.promotion import fingerprint
from voice.studies.comparison.services import draw_pair
from voice.studies.comparison.wins import Votes, tallies_for

pytestmark = pytest.mark.usefixtures("endpoints")

SILENT = {"speakable_ms": None, "committed_ms": None}


def test_the_table_counts_what_happened_in_calls():
    Price.objects.create(provider=PROVIDER, model="heron", tokens_in=2, tokens_out=10)
    usage = {"input_tokens": 1000, "turn_input_tokens": 600, "output_tokens": 20}
    exchange(someone(turns_read=False), primary=usage | {"speakable_ms": 100}, shadow={"speakable_ms": 4000})
    exchange(someone(), primary={"result": "failed", "speakable_ms": 200}, shadow={"result": "rejected"})
    exchange(someone(), primary={"result": "interrupted", "speakable_ms": 300, "dropped_text": "left over"})
    exchange(someone(), primary={"result": "interrupted"} | SILENT)
    late = exchange(someone(), primary={"result": "late"} | SILENT)
    late.reply_attempts.create(request_id="reply", role="fallback", model="spare", result="completed")

    primary, fallback, shadow = (line.figures for line in table_for(Source.PATIENTS))

    assert (primary.attempts, primary.median_ms, primary.slow_ms) == (5, 200, 290)
    assert (primary.failed_before, primary.failed_after, primary.fallbacks) == (1, 1, 1)
    assert (primary.interrupted, primary.left_output, primary.dropped_characters) == (2, 1, 9)
    assert (primary.usage.cost_alone, primary.usage.cost_in_context) == pytest.approx((1.4, 2.2))
    assert (shadow.failed_before, shadow.failed_after, shadow.fallbacks, shadow.usage) == (0, 1, 1, None)
    assert fallback is None


def test_totals_appear_with_the_fifth_patient_however_much_four_have_said(office):
    def add(person):
        exchange(person, primary={"speakable_ms": 777})
        judge(draw_pair(source=Source.PATIENTS), easy="shadow")

    for person in [someone() for _ in range(4)] * 2:
        add(person)
    page = office.get(reverse("comparison")).text
    assert "777 ms" not in page
    assert "How often otter beat heron" not in page

    add(someone())
    page = office.get(reverse("comparison")).text
    assert "777 ms" in page
    assert "5, 0, 0" in page
    assert "zebra" not in page


def test_a_conversation_has_one_vote_however_often_it_is_run():
    for _ in range(3):
        *wins, loss, tie = invented_pairs(10)
        for pair in wins:
            judge(pair, easy="shadow")
        judge(loss, easy="primary")
        judge(tie, answers="shadow", overclaims="shadow")

    tally = tallies_for(Source.INVENTED)[current_matchup()]

    assert tally.overall == tally.by_question["easy"] == Votes(won=8, lost=1, tied=1)
    assert (tally.overall.rate.low, tally.overall.rate.high) == pytest.approx((0.565, 0.980), abs=0.001)
    assert tally.by_question["character"].rate is None


def test_prices_are_checked_saved_and_cleared(office):
    prefix = PriceForm(Contender(PROVIDER, "otter"), None).prefix

    def send(tokens_in, tokens_out):
        return office.post(
            reverse("model_prices"), {f"{prefix}-tokens_in": tokens_in, f"{prefix}-tokens_out": tokens_out}
        )

    assert "Give both prices" in send("1", "").text
    assert "greater than or equal to 0" in send("1", "-1").text
    assert "Enter a number" in send("1", "NaN").text
    send("0", "2.5")
    assert list(Price.objects.values_list("model", "tokens_in", "tokens_out")) == [("otter", 0, 2.5)]
    send("", "")
    assert not Price.objects.exists()


def promote(office, seen=None):
    return office.post(reverse("promote_model"), {"seen": seen or fingerprint(current_matchup())}, follow=True).text


def roles():
    return dict(ChatEndpoint.objects.values_list("role", "model"))


def test_a_shadow_that_is_judged_better_changes_places_with_the_primary_once(office):
    for pair in invented_pairs(20, shadow={"speakable_ms": 900}):
        judge(pair, easy="shadow")
    seen = fingerprint(current_matchup())
    assert "Make it the primary" in office.get(reverse("comparison")).text

    assert "otter is now the primary" in promote(office, seen)
    assert "have changed since" in promote(office, seen)
    assert roles() == {"primary": "otter", "shadow": "heron"}
    assert ChatEndpoint.objects.get(role="primary").label == "otter host"


@pytest.mark.parametrize(
    ("judged", "verdict", "reason"),
    [
        (0, {}, "must be judged first"),
        (19, {"easy": "shadow"}, "must be judged first"),
        (20, {}, "not been judged clearly better"),
        (20, {"easy": "shadow", "answers": "shadow", "overclaims": "shadow"}, "worse on “Does it overclaim?”"),
    ],
)
def test_being_far_faster_is_not_enough(office, judged, verdict, reason):
    for pair in invented_pairs(20, primary={"speakable_ms": 1400}, shadow={"speakable_ms": 50})[:judged]:
        judge(pair, **verdict)

    assert reason in promote(office)
    assert roles() == {"primary": "heron", "shadow": "otter"}


@pytest.mark.parametrize("trouble", [{"result": "rejected"}, {"speakable_ms": 5000}])
def test_good_replies_do_not_excuse_often_giving_none_in_time(office, trouble):
    pairs = invented_pairs(30)
    for pair in pairs[:20]:
        judge(pair, easy="shadow")
    Sample.objects.filter(pk__in=[pair.shadow_sample_id for pair in pairs[20:]]).update(**trouble)

    assert "clearly more often than the primary" in promote(office)
    assert roles()["primary"] == "heron"
