import numpy as np
import onnxruntime
import pytest

from voice.engines.speech.whisper.decoder import Decoder
from voice.engines.speech.whisper.graph import Graph

WORDS = A, B, C, END = range(4)


class Scripted(Decoder):
    """`chances` gives those of each next word, after the words so far."""

    def __init__(self, chances):
        self._chances, self._tokenizer = chances, self
        self._never, self._never_first, self._end, self._no_speech = [], [END], END, END

    def decode_words(self, most=5):
        return super().decode([], "", most, lambda: None)

    def decode(self, words):
        return "".join("ABC"[word] for word in words)

    def _ids(self, text):
        return [END, END]

    def _step(self, tokens, sound, said):
        so_far = np.column_stack([said[0], tokens]) if said[0].ndim == 2 else tokens[:, :0]
        chances = [self._chances.get(tuple(beam), {C: 1}) for beam in so_far.tolist()]
        return np.log([[[each.get(word, 1e-9) for word in WORDS]] for each in chances]), [so_far]


def test_the_search_finds_the_likeliest_sentence_though_its_first_word_is_not():
    ending = {(A, A): {END: 1}, (B, A): {END: 1}}
    heard = Scripted({(): {A: 0.6, B: 0.4}, (A,): {A: 0.5, END: 0.5}, (B,): {A: 1}} | ending).decode_words()
    assert (heard.text, heard.log_probability) == ("BA", pytest.approx(np.log(0.4) / 2))


def test_a_doubtful_first_word_does_not_end_a_sentence_that_goes_on_well():
    chances = {(): {A: 1}, (A,): {END: 0.55, B: 0.45}, (A, B): {C: 1}, (A, B, C): {END: 1}}
    assert Scripted(chances).decode_words().text == "ABC"


def test_a_sentence_that_never_ends_is_cut_short():
    assert Scripted({}).decode_words(most=3).text == "CCC"


def test_a_quiet_row_keeps_its_precision_beside_a_loud_one():
    random = np.random.default_rng(0)
    weight, bias, rows = (random.normal(size=shape).astype(np.float32) for shape in [(32, 64), 32, (2, 64)])
    rows[0] *= 1000
    graph = Graph({"layer.weight": weight, "layer.bias": bias})
    model = graph.model(graph.linear(graph.input("rows"), "layer"))

    [result] = onnxruntime.InferenceSession(model.SerializeToString()).run(None, {"rows": rows})

    assert result[1] == pytest.approx(rows[1] @ weight.T + bias, abs=0.3)
