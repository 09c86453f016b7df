"""Whisper's decoder: a beam search for the words that fit the encoded sound."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from voice.engines.speech.runtime import onnx_session
from voice.engines.speech.whisper import files

LAYERS, HEADS, WIDTH, MOST_TOKENS = 6, 8, 512, 448
# The graph's inputs: each layer's keys and values, for the sound and for the tokens so far.
HEARD, SAID = ([f"{name}{number}" for number in range(2 * LAYERS)] for name in ("heard", "said"))

MOST_PROMPT_TOKENS = 200
BEAMS = 3  # a tenth fewer word errors than greedy, mostly in the names of medicines
HOPELESS = 5  # in log-probability behind the best beam


@dataclass(frozen=True)
class Recognition:
    text: str
    log_probability: float  # per token
    no_speech: float


class Decoder:
    def __init__(self, folder: Path) -> None:
        self._session = onnx_session(folder / files.DECODER, threads=2, spin=True)
        self._tokenizer = Tokenizer.from_file(str(files.source_file("tokenizer.json")))
        rules = json.loads(files.source_file("generation_config.json").read_bytes())
        self._never, self._never_first = rules["suppress_tokens"], rules["begin_suppress_tokens"]
        self._end, self._no_speech = self._ids("<|endoftext|><|nocaptions|>")

    def decode(self, sound: list[np.ndarray], prompt: str, most_tokens: int, check: Callable[[], None]) -> Recognition:
        """`check` is called before each token, and may raise to give up."""
        before = [*self._ids("<|startofprev|>"), *self._ids(f" {prompt}")[-MOST_PROMPT_TOKENS:]] if prompt else []
        opening = [*before, *self._ids("<|startoftranscript|><|notimestamps|>")]
        nothing = [np.zeros((1, HEADS, 0, WIDTH // HEADS), np.float32)] * len(SAID)
        logits, said = self._step(np.array([opening]), sound, nothing)
        no_speech = float(np.exp(_log_softmax(logits[0, 0])[self._no_speech]))
        logits[..., self._never_first] = -np.inf

        beams, scores = np.zeros((1, 0), np.int64), np.zeros(1, np.float32)
        # Sentences compete by their score per token. By the total, giving up early would beat a long one.
        best: tuple[float, list[int]] = (-np.inf, [])
        for length in range(1, min(most_tokens, MOST_TOKENS - len(opening)) + 1):
            parents, tokens, scores = self._likeliest(scores, logits[:, -1])
            ended = tokens == self._end
            if ended.any():
                best = max(best, (scores[ended][0] / (length - 1), beams[parents[ended][0]].tolist()))
            parents, tokens, scores = parents[~ended], tokens[~ended], scores[~ended]
            beams = np.column_stack([beams[parents], tokens])
            if ended.all() or (ended[0] and best[0] >= scores[0] / length):
                break
            check()
            logits, said = self._step(tokens[:, None], sound, [each[parents] for each in said])
        else:
            best = max(best, (scores[0] / beams.shape[1], beams[0].tolist()))
        return Recognition(self._tokenizer.decode(best[1]).strip(), float(best[0]), no_speech)

    def _likeliest(self, scores: np.ndarray, logits: np.ndarray) -> tuple[np.ndarray, ...]:
        """The beam that each of the next comes from, its new token and its score, best first."""
        logits[:, self._never] = -np.inf
        steps = _log_softmax(logits[:, : self._end + 1])  # the rest of the vocabulary is not text
        totals = (scores[:, None] + steps).ravel()
        hopeful = np.flatnonzero(totals > totals.max() - HOPELESS)
        best = hopeful[np.argsort(-totals[hopeful])[:BEAMS]]
        return *np.divmod(best, steps.shape[1]), totals[best]

    def _step(
        self, tokens: np.ndarray, sound: list[np.ndarray], said: list[np.ndarray]
    ) -> tuple[np.ndarray, list[np.ndarray]]:
        positions = said[0].shape[2] + np.arange(tokens.shape[1])
        caches = dict(zip([*HEARD, *SAID], [*sound, *said], strict=True))
        logits, *said = self._session.run(None, {"tokens": tokens, "positions": positions, **caches})
        return logits, said

    def _ids(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)


def _log_softmax(logits: np.ndarray) -> np.ndarray:
    shifted = logits - logits.max(axis=-1, keepdims=True)
    return np.asarray(shifted - np.log(np.exp(shifted).sum(axis=-1, keepdims=True)))
