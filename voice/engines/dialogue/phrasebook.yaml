# Everything that Juno says in its own words. Each key has alternatives, which take turns.
# Keep lines short: a sentence is synthesised whole before any of it plays, and the listener is tired.
# Never judge a reading or a dose, cheer the patient on, or say that they are safe.

greeting_first:
  - Hi, I'm Juno. Tell me how you're feeling, or what you've taken, and I'll write it down.
greeting_morning:
  - Morning. How are you feeling?
  - Good morning. How's today starting?
  - Hi. How are things this morning?
greeting_day:
  - Hi. How are you feeling?
  - Hello. How's today going?
  - Hi there. How are things?
greeting_evening:
  - Evening. How has today been?
  - Hi. How are you feeling this evening?
  - Hello. How was today?
greeting_night:
  - Hi. I'm listening.
  - Hello. How are you feeling?

# These open with the words in speech/lead_ins.py, whose sound is ready.
saved:
  - Saved {what}.
  - Okay, {what}.
  - Noted, {what}.
  - Got it, {what}.
saved_also:
  - Also {what}.
  - And {what}.
  - Plus {what}.
saved_more:
  - The other {count} are on screen.
  - There are {count} more on screen.
saved_note:
  - I've kept your words as a note.
  - I've kept that as a note, in your own words.
saved_note_remembered:
  - I'll remember that. It's in your journal too, as a note.
  - I'll remember that, and I've kept it as a note.
saved_note_also:
  - The rest is kept as a note.
  - I've kept the rest in your own words.
completed:
  - "{what}, got it."
  - Thanks, {what}.
  - Okay, {what}.
corrected:
  - Changed to {what}.
  - Okay, that's now {what}.
  - Fixed, {what}.
ended:
  - I've marked the {what} as over.
  - Noted, no more {what}.
kept:
  - I already have {what}.
  - "{what} is already in."
removed:
  - Removed {what}.
  - Okay, I've taken out {what}.
restored:
  - I've put back {what}.
reverted:
  - Undone. It's back to {what}.
  - Okay, back to {what}.
nothing_to_undo:
  - There's nothing to undo in this call. You can change older entries in the journal.
have_it:
  - I have that.
  - Got that.

lower:
  - That's lower than {when} {before}.
  - Down from {when} {before}.
higher:
  - That's higher than {when} {before}.
  - Up from {when} {before}.
same:
  - The same as {when}.
last_dose:
  - The one before was at {time}.
last_reading:
  - Last time it was {before}.
latest:
  - The latest I have is {what}.
  - Most recently, I have {what}.
no_record:
  - I can't find {name} in what you've logged.

sympathy:
  - That sounds rough.
  - I'm sorry, that's a lot.
  - That's a hard one.
sympathy_crash:
  - I'm sorry. Say as little as you like.
  - I'm sorry it's a crash. I'll keep this short.

ask_severity:
  - How bad {is} the {name}, out of ten?
  - Out of ten, how bad {is} the {name}?
  - Where would you put the {name}, from zero to ten?
ask_severity_past:
  - How bad {was} the {name}, out of ten?
  - Out of ten, how bad {was} the {name}?
ask_dose:
  - How much {name} did you take?
  - What dose of {name} was that?
ask_reading:
  - What was the {name} reading?
ask_which_medicine:
  - Which medicine was that?
ask_medicine_name:
  - I wasn't sure of the name. Did you mean {suggestion}?
  - Let me check the name. Was that {suggestion}?
ask_symptom_name:
  - Should I file that under {suggestion}?
ask_unusual_dose:
  - Just checking, was that {what}?
  - Did I hear that right, {what}?
ask_impossible_reading:
  - I may have misheard. Was that {what}?
ask_anything_else:
  - Anything else?
  - Is there anything else?
  - Anything more for now?

goodbye:
  - Okay. Bye for now.
  - All right. Take care.
  - That's us done. Bye for now.
what_to_change:
  - Sorry. Tell me what it should be, or say "undo that".
tell_me_more:
  - Okay. Tell me any symptoms, or anything you've taken, and I'll write them down.
  - All right. If there's a symptom or a dose to note, I'm listening.
go_on:
  - Go ahead.
  - I'm listening.
okay:
  - Okay.
  - All right.
no_problem:
  - That's fine, we'll leave it.
  - No problem.
hello_again:
  - Hi. What would you like to note?
  - Hello. I'm listening.
welcome:
  - You're welcome.
  - Any time.
wait:
  - Take your time.
  - No rush.
help:
  - Tell me symptoms, medicines, readings, sleep, food or activity, in your own words. You can ask about your history,
    or for a summary or a reminder. Say "undo that" if I get it wrong, and "that's all" to finish.
heard_you:
  - I'm sorry. That sounds hard.
  - That sounds like a lot. Say as much or as little as you like.
  - I'm sorry it's like this. I'm listening.
who_sees:
  - I show your journal only to people you share it with. You'll find them under Sharing, in Care.
cannot_answer:
  - I don't have an answer to that. Everything you've logged is in the journal.
  - That's not something I can answer. I can note how you feel, or what you've taken.
nothing_to_log:
  - I didn't hear anything to log in that.
  - I didn't find anything for the journal there.
  - I'm not sure what to log from that.
still_nothing_to_log:
  - I still didn't find anything to log. Start with "note that", and I'll keep your exact words.
other_language:
  - I only understand English, so I've kept your words as a note.
missed:
  - Sorry, I didn't catch that.
  - I didn't catch that. Could you say it again?
missed_again:
  - I didn't catch that either. You can type it, if that's easier.
missed_part:
  - I didn't catch part of that.

# After "slow down" and its like. None may itself sound like such a request, in case it echoes.
now_slower:
  - I'll go slower.
now_faster:
  - I'll go faster.
now_louder:
  - I'll be louder.
now_quieter:
  - I'll be quieter.
now_shorter:
  - I'll be brief.
now_fuller:
  - I'll say a bit more.
now_usual:
  - I'm back to my usual way.
no_slower:
  - That's as slow as I go.
no_faster:
  - That's as fast as I go.
no_louder:
  - That's as loud as I go. Your device's volume may go higher.
no_quieter:
  - That's as quiet as I go. Your device's volume may go lower.
# The local voice can't murmur while the patient speaks, so it shows afterwards that it was following.
following:
  - I see.
  - Right.

# The medicine list, and questions for appointments.
list_updated:
  - "Your list is updated: {what}."
list_undone:
  - "Undone. {what}."
question_saved:
  - I've added "{text}" to your questions for {visit}.
question_waiting:
  - I've saved "{text}" for your next appointment.
question_undone:
  - I've taken "{text}" off your questions.
listed_taken:
  - From your list, I've logged {what}.
listed_missed:
  - I've marked {what} as missed.
listed_now_missed:
  - I had {what} as taken, and I've changed that to missed.
listed_already:
  - I already have {what}.
needs_a_yes:
  - I need a yes or a no.
not_changed:
  - I haven't changed {about} on your list.
not_confirmed:
  - I couldn't confirm that, so your list is unchanged. You can change it on the Medicines page.
too_late:
  - That was a while ago, so I haven't changed your list. Tell me the change again if you'd like.
edited_since:
  - That has been edited since, so I've left it as it is.
already_listed:
  - Your list already has {about}.
already_stopped:
  - Your list already has {about} as stopped.
listed_twice:
  - Your list has more than one dose of {about}. Tell me which time of day, or use the Medicines page.
before_it_began:
  - That's before your current dose of {about} began, so I haven't changed it. You can fix the dates on the Medicines page.
impossible_change:
  - I couldn't make sense of that dose or schedule for {about}, so your list is unchanged.
no_list:
  - Your medicine list has no daily medicines yet.
none_due:
  - Your list has nothing for {about}.
untimed:
  - I left out {about}, with no time of day on your list.
unclear_exception:
  - I wasn't sure which one you left out, so I haven't logged any doses.
question_known:
  - That's already among your questions.
question_refused:
  - That's too long for a question, or that appointment has too many.
ask_change_name:
  - Which medicine is that?
ask_change_dose:
  - What's the new dose of {name}?
ask_visit_question:
  - What's the question?

# Around the assistant's words.
one_moment:
  - One moment.
  - Just a moment.
greeting_short:
  - Hi.
  - Hello.
greeting_after_news:
  - How are you feeling?
news_waiting:
  - I have this for you from {when}.
news_other:
  - There's one more update in Chat.
news_others:
  - There are {count} more updates in Chat.

# Memory.
memory_told:
  - "{when} you told me that {what}."
memory_asked:
  - "{when} you asked me {what}."
memory_summary:
  - "{when}, {what}."
memory_also:
  - Also, {what}.
memory_unknown:
  - I don't have that. If you tell me, I'll keep it.
  - I don't have that, I'm afraid.
memory_not_told:
  - I don't have that from you.
memory_remembered:
  - I'll remember that.
  - Thanks, I'll keep that in mind.
memory_forgotten:
  - Okay, I've forgotten that.
memory_nothing_to_forget:
  - I couldn't find that in my memory. You can see all of it under "What Juno remembers", in Settings.
memory_forget_all:
  - To be sure that you mean it, that takes a button. It's under "What Juno remembers", in Settings.
memory_switched_off:
  - My memory is switched off. You can turn it on under "What Juno remembers", in Settings.
memory_failed:
  - I can't reach my memory just now. Your journal isn't affected.

# What Juno brings up itself. The reader must understand the answers: see tests/voice/calls/test_offers.py.
greeting_how_it_went:
  - Hi. How did {whose} {what} go?
greeting_news:
  - Hi. Any news on the {what}?
ask_usual_symptom:
  - Any {name} today?
ask_new_medicine:
  - You started {name} recently. How has that been?
ask_crash_gap:
  - "{day}, before the crash, is blank in your journal. What did you do that day?"
thanks_for_telling:
  - Thanks for telling me.
  - Okay, thanks for letting me know.
