"""Recognition with Whisper."""

import multiprocessing
import zlib
from concurrent.futures import CancelledError, ProcessPoolExecutor
from dataclasses import dataclass
from threading import Event

import ctranslate2
from tokenizers import Tokenizer

from voice.engines.audio import MODEL_RATE, Samples
from voice.engines.speech import whisper_conversion
from voice.engines.speech.whisper_encoder import FULL_WINDOW, Encoder

MAX_PROMPT_TOKENS = 200
# Log-probability per token. Hard but real sentences score above -0.7, and garbled ones below -0.9.
CLEAR_SENTENCE = -0.9


@dataclass(frozen=True)
class Recognition:
    text: str
    log_probability: float  # per token
    no_speech: float


class Recogniser:
    def __init__(self) -> None:
        if not whisper_conversion.model_folder().exists():
            # Converting takes most of a gigabyte, which only a process of its own gives back.
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
                process.submit(whisper_conversion.convert).result()
        folder = str(whisper_conversion.model_folder())
        self._model = ctranslate2.models.Whisper(folder, compute_type="int8", intra_threads=2)
        self._tokenizer = Tokenizer.from_file(str(whisper_conversion.source_file("tokenizer.json")))
        self._encoder = Encoder(self._model)

    def recognise(self, samples: Samples, prompt: str, unwanted: Event | None = None) -> Recognition:
        """`prompt` is read as what was said just before; its end is kept if it is too long."""
        seconds = len(samples) / MODEL_RATE
        heard = self._decode(samples, prompt, max(4.5, seconds + 1.5), unwanted)  # any tighter, and it stammers
        if _loops(heard.text):
            heard = self._decode(samples, "", FULL_WINDOW, unwanted)
        elif prompt and heard.log_probability <= CLEAR_SENTENCE and _is_a_sentence(heard):
            # A prompt can derail a sentence that has none of its terms. Listening again costs less than asking again.
            again = self._decode(samples, "", max(10, seconds + 3), unwanted)
            heard = again if _is_a_sentence(again) and again.log_probability > heard.log_probability else heard
        return heard

    def _decode(self, samples: Samples, prompt: str, window: float, unwanted: Event | None) -> Recognition:
        _stop_if(unwanted)
        sound = self._encoder.encode(samples, window)
        _stop_if(unwanted)
        before = self._tokenizer.encode(f" {prompt}", add_special_tokens=False).tokens[-MAX_PROMPT_TOKENS:]
        tokens = [*(["<|startofprev|>", *before] if prompt else []), "<|startoftranscript|>", "<|notimestamps|>"]
        most_tokens = 16 + int(8 * len(samples) / MODEL_RATE)
        [result] = self._model.generate(
            ctranslate2.StorageView.from_array(sound),
            [tokens],
            beam_size=3,  # a tenth fewer word errors than greedy, for a tenth more time
            # CTranslate2 allows the prompt and the text half of this each.
            max_length=min(448, max(2 * most_tokens, len(tokens) + most_tokens)),
            return_scores=True,
            return_no_speech_prob=True,
        )
        return Recognition(
            self._tokenizer.decode(result.sequences_ids[0]).strip(), result.scores[0], result.no_speech_prob
        )


def _stop_if(unwanted: Event | None) -> None:
    if unwanted and unwanted.is_set():
        raise CancelledError


def _is_a_sentence(heard: Recognition) -> bool:
    return len(heard.text.split()) > 2


def _loops(text: str) -> bool:
    return len(text) > 1.8 * len(zlib.compress(text.encode()))
