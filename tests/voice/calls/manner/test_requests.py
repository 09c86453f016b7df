import pytest

from voice.calls.manner.requests import Asked, asked_in
from voice.engines.dialogue.phrasebook import lines
from voice.engines.speech.pronunciation import sentences

WAYS = {
    "slower": """Slow down. | Could you slow down a bit, please? | Juno, slower. | You’re talking way too fast.
        | Not so fast! | Can you say that again more slowly? | Would you mind speaking a little slower?
        | Whoa, slow down, slow down. | Don't talk so quickly | I need you to slow down | Too fast, sorry.
        | You're going a little fast for me | slow down I can't follow | Slow down a sec | Try talking slower
        | Is it possible to speak more slowly? | A bit slower would help | Hold on, slow down would you""",
    "faster": "Speed up. | You can talk a bit faster. | You're too slow | Faster please | Hurry up",
    "louder": """Speak up. | I can't hear you. | Louder! | Turn it up a bit | You're really quiet.
        | Sorry, I can barely hear you, can you speak up? | Turn up the volume | I can't hear you very well
        | can you speak up I can't hear you | I'm having trouble hearing you | Could you make it louder""",
    "quieter": """Not so loud. | Quieter, please. | Lower your voice | You're too loud | Can you speak more softly?
        | Stop shouting | Turn the volume down | Could you whisper? | Could you keep it down | shh, softer please
        | Your voice is hurting my head""",
    "shorter": """Keep it short. | Please be brief | Keep your answers short today. | You talk too much | Fewer words
        | Just keep it brief, OK? | Keep it short and sweet | Don't talk so much | Less talking please
        | Can we keep this one short | Just the basics please, no chit chat""",
    "fuller": "You can say more now. | You don't have to keep it short | No need to be so brief | Longer answers",
    "usual": "Speak normally. | Go back to your normal voice | Normal speed, please.",
}
NOT_REQUESTS = """I had to slow down today. | I need to slow down | My doctor said, slow down.
    | Note to self: slow down. | Back to normal. | It's too much | No. | ...
    | I should rest and slow down. | My heart is too fast. | My pulse is racing, too fast. | The tinnitus is louder.
    | I couldn't speak up at the appointment. | I can't hear out of my left ear. | I'm short of breath.
    | The music was awful, too loud. | Don't slow down | I'm talking slower than usual. | My speech is slow. | Loud.
    | She told me, keep it short | I can't speak | I can't keep up | Be quiet | I can't hear
    | Pulse was 130, slowing down now | Speeding up again. | Going to the shop later, keeping it short
    | Brain fog is bad, speaking slower | Dr Patel was like, slow down | The plan for tomorrow: go slower
    | Slow down, my doctor said | Slow down I told myself | Had soup, couldn't keep it down | I'm tired so I slow down
    | Take it slowly, that's my plan | My boss goes can you speed up | Slow down my heart is what it's meant to do
    | Didn't eat much, just the basics"""


def each(listed):
    return [text.strip() for text in listed.split("|")]


@pytest.mark.parametrize("wanted", WAYS)
def test_a_request_is_heard_however_it_is_put(wanted):
    assert [text for text in each(WAYS[wanted]) if asked_in(text) != Asked((wanted,), only=True)] == []


def test_talk_about_their_own_life_is_no_request():
    assert [text for text in each(NOT_REQUESTS) if asked_in(text).requests] == []


def test_two_things_can_be_asked_at_once():
    assert asked_in("Could you speak slower and a bit louder?") == Asked(("slower", "louder"), only=True)


@pytest.mark.parametrize(
    "text",
    [
        "Migraine, about an eight. Keep it short.",
        "keep it short I'm exhausted",
        "I'm wiped out so keep it short",
        "Keep it short because I have a migraine",
        "I've crashed can you keep it short",
    ],
)
def test_a_request_can_come_with_something_to_log(text):
    assert asked_in(text) == Asked(("shorter",), only=False)


def test_a_bare_word_answers_a_question_unless_it_is_addressed_to_juno():
    assert asked_in("Louder.", answers_a_question=True) == Asked()
    assert asked_in("Louder, please.", answers_a_question=True).requests == ("louder",)


def test_nothing_that_juno_says_is_a_request_if_it_echoes():
    said = [sentence for ways in lines().values() for way in ways for sentence in sentences(way)]
    assert [sentence for sentence in said if asked_in(sentence).requests] == []
