import csv
import io

import pytest
from django.urls import reverse

from tests.voice.studies.builders import make_round, respond
from tests.voice.studies.results.crowds import prefer
from voice.studies.results.export import as_text


def download(desk, round, name):
    response = desk.get(reverse(name, args=[round.pk]))
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"), newline="")))


@pytest.mark.parametrize("words", ["=1+1", "+1", "-2+3", "@SUM(A1)", "\t=1", "\r\n =1", "\u200b=1", "＝1"])
def test_what_looks_like_a_formula_is_marked_as_text(words):
    assert as_text(words) == f"'{words}"


def test_each_answer_is_exported_as_it_was_given(desk):
    round = make_round()
    question, comment = round.study.questions.create(text="Unwell?"), 'Très "doux", mais;\nlent = bien'
    listener = respond(round, [3, 6, 4], comment=comment)
    listener.panel_id, listener.screening, listener.order = "=P17", {str(question.pk): True}, listener.order[::-1]
    listener.save()
    listener.ratings.filter(candidate__control=True).update(tags=[round.study.tags.get().pk])
    round.listeners.filter(pk=respond(round, [1, 1, 1]).pk).update(stage="listening")

    rows = download(desk, round, "answers_csv")

    columns = ("voice", "position", "score: Overall", "tag: Talks down to me", "favourite", "least_favourite")
    assert [[row[column] for column in columns] for row in rows] == [
        ["Juno", "3", "3", "1", "0", "1"],
        ["Alder", "2", "6", "0", "1", "0"],
        ["Birch", "1", "4", "0", "0", "0"],
    ]
    assert {(row["panel_id"], row["screening: Unwell?"], row["comment"]) for row in rows} == {("'=P17", "yes", comment)}
    assert listener.token not in str(rows)


def test_totals_keep_negative_numbers_as_numbers(desk):
    round = prefer(make_round(), [73, 58, 40])
    rows = {(row["measure"], row["voice"]): row for row in download(desk, round, "totals_csv")}
    assert float(rows["score: Overall", "Birch"]["lead"]) == pytest.approx(2 * (40 - 73) / 171, abs=1e-4)
    assert (rows["favourite", "Alder"]["count"], rows["favourite", "Alder"]["lead"]) == ("58", "-15")
    assert float(rows["favourite", "Alder"]["corrected_p"]) == pytest.approx(0.221, abs=1e-3)


def test_a_round_with_no_answers_and_an_awkward_title_still_downloads(desk):
    round = make_round()
    round.study.title = 'Voix "d’été"\n'
    round.study.save()
    response = desk.get(reverse("totals_csv", args=[round.pk]))
    assert response["Content-Disposition"] == 'attachment; filename="voix-dete-round-1-totals.csv"'
    assert download(desk, round, "totals_csv") == download(desk, round, "answers_csv") == []
