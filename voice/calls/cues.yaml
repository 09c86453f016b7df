# Words that show whether the patient has finished, in lower case and without punctuation.

fillers: [um, umm, uh, uhh, uhm, er, erm, ah, eh, hm, hmm, hmmm, mm, mmm, oh]

# Said over Juno, these mean "go on". After a question they are an answer.
backchannels: [mm, mmm, hm, hmm, mhm, mmhm, mmhmm, mhmm, uh, huh, aha, ah, oh, um, m, yeah, yep, "yes", ok, okay, right, sure, good, great, cool, alright, thanks]

# A sentence can't end on these.
dangling: [
  a, an, the, my, his, their, our, your, any, some, another, every, and, or, but, so, because, cause, cos, if, when,
  while, since, until, although, than, plus, also, then, like, of, to, for, with, without, at, from, about,
  around, into, by, between, is, was, are, were, "am", be, been, being, has, have, had, i, i'm, i've, i'd, i'll, it's,
  that's, there's, got, get, getting, took, take, taken, taking, feel, feels, feeling, felt, ate, drank, slept, called,
  very, really, quite, pretty, just, only, maybe, probably, roughly, approximately, nearly, almost, kind, sort, kinda,
  over, point, which, whose, left, well,
]
# Nor on these. Whisper can hear "is, um" as "is arm".
dangling_endings: [hang on, hold on, let me think, let me see, let me check, one sec, one second, one moment, a sec, just a second, just a moment, just a minute, give me a second, give me a minute, give me a moment, wait, what's it called, what is it called, what's the word, you know, i mean, i think it, and it, but it, pain in, ache in, hurts in, pain on, rash on, and now, and this, in this, and that, but not, make that, got this, have this, had this, getting this, is arm, was arm, a kind of, a sort of, this kind of, this sort of, some kind of, some sort of]

# These end on a dangling word, and are whole all the same.
whole_endings: [
  "yes i have", "i have too", "yes it is", "yes it was", "no it is", "it is", "as it was", "than it was", "yes i am", "i am too",
  i think so, i guess so, i hope so, i suppose so, don't think so, or so, not really, is over, it's over, all over, fell over, keeled over,
  as well, very well, not well, feel well, feeling well, slept well, sleep well, doing well, quite well, pretty well, really well, so well, too well,
  the left, my left, okay then, bye then, since then, now and then, back then, sort of, kind of, want to, able to, used to,
  what i took, all i took, all i had, all i've had, all i have, all i've got, ever had, ever been, ever felt, haven't slept, barely slept, hardly slept,
  only just, vitamin a, that's about it, out and about, coming from, deal with, cope with,
]

# A few words that begin with one of these could be an answer, but more often lead up to the point.
clause_openers: [when, whenever, while, if, because, although, once, every time, as soon as, ever since]
phrase_openers: [my, the, this, last, today, yesterday, tonight, earlier, after, before, since, during]
subject_endings: [pain, ache, rate, pressure, fog, level, levels, temperature, morning, afternoon, evening, night]

numbers: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, fifteen, twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety, hundred, half]

# The whole turn, when the patient needs fixed words again.
pardons: [what, sorry, sorry what, pardon, pardon me, huh, come again, say again, say that again, repeat, repeat that, repeat the question, what was that, what did you say, what do you mean, i didn't hear, i didn't hear that, i didn't catch that, hang on, hold on, wait, one second, one moment, let me think]

# A turn that opens with these is about the last one, not more of it.
commands: [undo, scratch that, delete, remove, cancel, never mind, nevermind, forget, that's all, that's it, that is all, goodbye, bye, stop, sorry what, say that again, repeat]
