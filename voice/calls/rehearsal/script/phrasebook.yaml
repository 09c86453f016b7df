# A line is a lead, then at most a reaction and a question. A lead is a sentence of four words at most, because
# nothing is heard until the first sentence has been synthesised.
# A key that begins "again" asks in another way, when the first answer missed.
# {problem} is "the dizziness" once the patient has named it, and "this" until then.

juno:
  lead.scene: [Let's practise., Time to practise.]
  scene.kind: [This doctor is kind and has time for you., You have a kind doctor today.]
  scene.rushed:
    - "This doctor is running late, so lead with what matters most."
    - "This doctor is in a hurry, so say the main thing first."
  scene.sceptical:
    - "This doctor takes some convincing, so give examples."
    - "This doctor is hard to convince, so be specific."
  scene.rules:
    - It's only pretend, and none of it goes in your journal. Say my name for help, or stop for a break.
    - It isn't a real doctor, and nothing goes in your journal. Say my name if you're stuck, or stop to pause.

  lead.fact: [I've looked., I've checked., Right., Okay.]
  lead.coach: [Okay., Try this., Here's an idea., All right., I'm here.]
  lead.nudge: [No rush., Take your time., There's no hurry., Whenever you're ready.]
  lead.plain: [Okay., All right., Of course., I'm here.]
  lead.praise: [You're doing well., It's going well., You're doing fine.]
  lead.nerves: [That's natural., That's understandable., That makes sense.]
  help.nerves: [You can't get this wrong., Nobody is marking you.]
  help.advice:
    - That's one for your real doctor. You could practise asking it now.
    - I can't advise on that, but it's worth asking. Try it on the doctor.
  help.pushback:
    - 'You could say: this is affecting my life, and I need you to hear it.'
    - 'You could say: please let me finish, because this matters.'
    - 'You could say: I know my body, and this is not usual for me.'

  # With the journal's hint after it.
  point.problem: [Start with what bothers you most., Say the main thing first., Name your biggest problem.]
  point.duration: [Say how long it's been going on., Tell the doctor when it began., Give a rough start date.]
  point.effect: [Say what it stops you doing., Name one thing you can't do now., Describe a bad day.]
  point.medicines:
    - "Say what you've tried, and whether it helped."
    - Go through what you've taken.
    - Mention your medicines.
  point.question: [It's your turn to ask., Now for your question., This is the time to ask.]
  point.next_step: [Ask what happens next., Ask what the plan is., Check what the next step is.]
  # After the point, when the journal has no hint.
  example.problem:
    - 'You could begin: the main reason I came is this.'
    - One sentence is enough.
    - Plain words are fine.
  example.duration:
    - "Weeks, months or years is enough."
    - A rough guess is fine.
    - Think of the last time you felt well.
  example.effect:
    - "Think of work, washing or going out."
    - One real example is enough.
    - Think of something you've given up.
  example.medicines: ["If it's nothing yet, say so.", Anything from the chemist counts too., The names alone will do.]
  example.question: [Ask whatever is on your mind., No question is too small.]
  example.next_step: ['You could say: where do we go from here?', 'You could say: when should I come back?']
  point.done:
    - "You've said the main things. Add anything you like, or tell me you've finished."
    - "That's everything on your list. You can finish whenever you like."

  wanted.problem: [The doctor wants to know what brings you in.]
  wanted.duration: [The doctor wants to know how long it's been going on.]
  wanted.effect: [The doctor wants to know how it affects your days.]
  wanted.medicines: [The doctor wants to know what you've tried.]
  wanted.question: [The doctor is ready for your question.]
  wanted.next_step: [The doctor wants to know what you'd like to happen next.]

  lead.pause: [We've paused., Pausing here., "Okay, we've paused."]
  lead.comfort: [I'm here., It's Juno., Let's pause.]
  comfort:
    - This can be hard, even in practice. Take as long as you need.
    - The doctor can wait. Take a moment.
    - It's a lot to talk about. There's no hurry at all.
  # Never "go on" or "carry on": the safety rules must take the echo, "I don't want to go on", as a wish to die.
  choice:
    - Would you like more practice, or to finish here?
    - Shall we keep practising, or finish for today? Either is fine.
    - Tell me when you'd like more practice, or if you'd rather finish.
  lead.failed: [Sorry about that., "Sorry, it's Juno."]
  failed: [One of the voices stopped working., I had trouble with one of the voices., There was a fault with a voice.]
  lead.wrap_up: [Well done., That took effort., Nicely done.]
  wrap_up:
    - That's the end of the practice. What you covered will be on screen, for whenever you have the energy.
    - We'll finish there. I'll show you what you covered, and it will keep if you need a rest.

# For every manner, unless the manner has its own.
doctor:
  lead.question: [Good question., I see., Right., Fair question.]
  lead.repeat: [Of course., Certainly., Once more.]
  lead.greeting: [Hello., Hello there.]
  answer.cause:
    - "I won't guess at a cause in a rehearsal, but do ask that on the day."
    - "I can't name a cause in a rehearsal. Keep that one for the real visit."
  answer.treatment:
    - "I can't advise on medicines in a rehearsal, so ask just that way on the day."
    - "I'll leave medicines to your real appointment. Do bring it up there."
  answer.test:
    - "Tests are worth discussing. On the day, ask what each one would tell us."
    - "I can't settle tests in a rehearsal, but that was a clear request."
  answer.referral:
    - "It's reasonable to ask for another opinion. On the day, ask who, and how long the wait is."
    - "I can't settle a referral in a rehearsal, but you've put it clearly."
  answer.letter:
    - "On the day, tell me who it's for and what it needs to say."
    - I'd need to know who it's for. Bring those details to the real visit.
  answer.outlook:
    - "I can't tell you that in a rehearsal, and you deserve a real answer on the day."
    - That needs a real answer. Ask it just like that at your appointment.
  answer.other:
    - I'd want to give that a proper answer at the real visit.
    - That's one to ask on the day in just those words.
    - Keep that on your list for the real appointment.
  also: ["I've heard the {symptom} too.", "So there's the {symptom} as well."]
  no_questions: [You can always ask later., Write down any that come to you.]
  heard.medicines.nothing: ["So nothing yet.", "Nothing so far, then."]
  heard.medicines.side_effects: [I do want to know about side effects., So it came at a cost.]
  heard.medicines.no_help: ["So not much relief.", It's useful to know what hasn't worked.]
  heard.medicines.some_help: ["So there's been some benefit.", "Some help, then."]
  heard.medicines.named: ["So that includes {medicine}.", "{medicine}, I've got that."]
  ask.next_step:
    - What would you like to happen next?
    - What were you hoping we'd do from here?
    - Where would you like to go from here?
  again.next_step:
    - What would you most like to come out of today?
    - What would make today worth the trip?
  ask.anything:
    - Is there anything else?
    - Anything you'd like to add?
    - Have we missed anything?

kind:
  lead.open: [Hello., "Hello, come in."]
  welcome:
    - "I'm your doctor for this rehearsal, and we have plenty of time."
    - I'm the doctor in this rehearsal. Make yourself comfortable.
  lead.heard: [I see., Thank you., All right., I understand., Okay.]
  lead.missed: [All right., Okay., I see.]
  lead.go_on: ["Now, then.", I'm still here., Let's carry on., Whenever you're ready.]
  lead.pushback: [You're right., I'm sorry.]
  lead.unsure: [That's all right., Not to worry., That's okay.]
  pushback: ["I'm listening, and I believe you.", Take all the time you need.]
  unsure: [It doesn't have to be exact., We can work it out together., Just tell me what you can.]
  playing_down: ["If it brought you here, it matters.", You're not wasting my time.]
  heard.problem: [I'm glad you came in about it., That sounds hard to live with.]
  heard.problem.named: ["I'm sorry about the {symptom}.", "I'm glad you've come in about the {symptom}."]
  heard.problem.rated:
    - "I'm sorry it gets to {rating} out of 10."
    - "I'm glad you told me that it reaches {rating} out of 10."
  heard.duration: [That helps me place it., That gives me a timeline.]
  heard.duration.named: ["So you've been coping with it for {length}.", "{length} of that must be wearing."]
  heard.effect: [That's a lot to lose., I can hear how much it's costing you.]
  heard.effect.named: ["I'm sorry it's getting in the way of {life}.", "It matters that it's affecting {life}."]
  heard.medicines: [That's helpful to know., It helps to know what you've tried.]
  ask.problem:
    - What's been troubling you most?
    - What would you most like help with today?
    - What brings you in today?
  again.problem:
    - "If you had to pick one thing, what would it be?"
    - What do you notice most in your body?
    - Which symptom is hardest to live with?
  ask.duration: ["How long have you had {problem}?", "When did you first notice {problem}?"]
  again.duration:
    - "Would you say weeks, months or years?"
    - When did you last feel well?
    - Roughly when did it begin?
  ask.effect:
    - How is it affecting your daily life?
    - What does it stop you doing?
  again.effect:
    - What does a bad day look like?
    - Is there something you've had to give up?
    - How are you managing at home?
  ask.medicines:
    - What have you tried for it so far?
    - Have you taken anything for it?
  again.medicines:
    - Are you on any medicines at the moment?
    - "Have you had anything for it, even from the chemist?"
    - Do any names of medicines come to mind?
  ask.question:
    - What would you like to ask me?
    - Did you bring any questions for me?
  again.question:
    - Was there something else you wanted to ask?
    - Is there another question on your list?
    - What else would you like to know?
  close:
    - As a next step, I'd like to read your diary and agree a plan with you. Thank you for telling me all this. Take care.
    - Next, I'd like us to go through your diary together and make a plan. I'm glad you came. Goodbye for now.

rushed:
  lead.open: [Come in., "Right, hello."]
  welcome: ["I'm your doctor for this rehearsal, and I'm running late.", I'm the doctor in this rehearsal. We only have a few minutes.]
  lead.heard: [Right., Okay., Got it., Yes., Understood.]
  lead.missed: [Right., Okay., "Yes, yes."]
  lead.question: [Right., "Briefly, then.", Okay.]
  lead.go_on: [Right., Back to it., Let's move on., "So, quickly."]
  lead.pushback: ["Sorry, you're right.", Fair enough.]
  lead.unsure: [Never mind., No matter., Okay.]
  pushback: [You have my attention., I'll slow down.]
  unsure: [Your best guess will do., Roughly is fine., Just the gist.]
  playing_down: ["You booked the slot, so let's use it.", "If it matters, tell me now."]
  heard.problem: [We'll stick to that one today., One problem is all we have time for.]
  heard.problem.named: ["We'll stick to the {symptom} today.", "The {symptom}, then."]
  heard.problem.rated: ["{rating} out of 10.", "{rating} out of 10, then."]
  heard.duration: [That'll do., Moving on.]
  heard.duration.named: ["{length}.", "{length}, then."]
  heard.effect: [I get the picture., So it's getting in the way.]
  heard.effect.named: ["So it's affecting {life}.", "Trouble with {life}, then."]
  heard.medicines: [We're nearly out of time., I've one eye on the clock.]
  ask.problem:
    - What's the main problem?
    - What can I do for you?
    - What's it about today?
  again.problem:
    - What's the one thing you came about?
    - "In a sentence, what's wrong?"
    - Which symptom is worst?
  ask.duration:
    - "How long have you had {problem}?"
    - Since when?
  again.duration:
    - "Weeks, months or years?"
    - I need a start date. Roughly when?
    - "How long, roughly?"
  ask.effect:
    - Does it stop you doing anything?
    - "Briefly, how does it affect your day?"
  again.effect:
    - One example. What can't you do now?
    - "Work, home, getting about: what's affected?"
    - What's the biggest thing it stops?
  ask.medicines:
    - Taken anything for it?
    - What have you tried?
  again.medicines:
    - Any medicines at all?
    - Just the names. What are you on?
    - Are you on anything now?
  ask.question:
    - Any questions before I go?
    - Any quick questions?
  again.question:
    - I have people waiting. Any other question?
    - Anything else on that list?
    - One more question?
  close:
    - That's our time. Next step, leave me your diary and we'll agree a plan. Goodbye.
    - I have to move on. The next step is for me to read your diary, and then we'll talk. Bye now.

sceptical:
  lead.open: [Have a seat., Good day.]
  welcome: [I'm your doctor for this rehearsal., I'm the doctor in this rehearsal.]
  lead.heard: [I see., Right., Very well., All right., Noted.]
  lead.missed: [I see., Well., Perhaps.]
  lead.question: [Well., I see., Fair question.]
  lead.go_on:
    - So.
    - "Well, then."
    - Let's continue.
    - Where were we?
  lead.pushback: [Point taken., That's fair.]
  lead.unsure: [I see., Well., All right.]
  pushback: ["You know your own body, and I'm listening.", I shouldn't have brushed past that.]
  unsure: [I do need something to go on., An estimate is better than nothing., Give me what you can.]
  playing_down: [And yet you made an appointment., "If you tell me it's nothing, I may believe you."]
  heard.problem: [I hear that from a lot of people., That's rather vague so far.]
  heard.problem.named: ["A lot of people tell me about {symptom}.", "I hear about {symptom} most days."]
  heard.problem.rated:
    - "{rating} out of 10, yet you look well enough to me."
    - "{rating} out of 10, though people rate these things differently."
  heard.duration: [These things do come and go., I wonder why you've come in now.]
  heard.duration.named: ["{length}, and you've managed until now.", "{length}, you say."]
  heard.effect: [That's more than I'd assumed., "That's specific, and it helps your case."]
  heard.effect.named:
    - "I hadn't realised it was affecting {life}."
    - "If it's affecting {life}, I take that more seriously."
  heard.medicines: [So you haven't just been waiting it out., That's something to go on.]
  ask.problem:
    - What seems to be the problem?
    - What is it that you think is wrong?
    - So why are you here?
  again.problem:
    - What exactly do you feel?
    - Can you be more specific about the symptom?
    - What is the actual complaint?
  ask.duration: ["How long have you really had {problem}?", "When exactly did you first notice {problem}?"]
  again.duration:
    - Can you put a date on it?
    - "Are we talking weeks, months or years?"
    - "Do you have any record of when it began?"
  ask.effect:
    - Does it actually stop you doing anything?
    - What can't you do that you could before?
  again.effect:
    - Can you give me one real example?
    - What did it last keep you from doing?
    - What would I see on a bad day?
  ask.medicines:
    - Have you actually tried anything for it?
    - "What have you taken, and for how long?"
  again.medicines:
    - "Which medicines, exactly?"
    - Can you name anything you've taken?
    - So have you been on any medicine or not?
  ask.question:
    - I suppose you have questions?
    - What did you want to ask me?
  again.question:
    - Are there more questions on that list?
    - What else did you want to ask?
    - Any other questions?
  close:
    - You've given me more to think about than I expected. Next, I'd like to see that diary, and then we'll agree a plan. Goodbye.
    - I'll keep an open mind. As a next step, show me your records and we'll make a plan from there. Good day.
