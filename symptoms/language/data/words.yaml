# Words that the early steps need, before any phrase is looked up. phrases.py explains the notation.

spellings:
  i am: im
  i have: ive
  can not: can't, cant, cannot
  could not: couldnt
  will not: won't, wont
  am not: ain't, aint
  do not: dont
  did not: didnt
  does not: doesnt
  have not: havent
  has not: hasnt
  had not: hadnt
  is not: isnt
  was not: wasnt
  are not: arent
  were not: werent
  would not: wouldnt
  should not: shouldnt
  that is: thats
  it is: its
  what is: whats
  how is: hows
  there is: theres
  he is: hes
  she is: shes
  you are: youre
  they are: theyre
  let us: let's, lets
  going to: gonna
  want to: wanna
  got to: gotta
  kind of: kinda
  sort of: sorta
  do not know: dunno
  i do not know: idk
  because: cos, coz, cuz, 'cause
  am: a.m, a.m.
  pm: p.m, p.m.
  oclock: o'clock
  okay: ok
  diarrhea: diarrhoea, diarhea, diahrrea, diarrea
  edema: oedema
  color: colour
  discolored: discoloured
  discoloration: discolouration
  yesterday: yday
  feeling: feelin
  tonight: tonite
  really: rly
  very: v
  two weeks: fortnight

fillers: um, umm, ummm, uh, uhh, uhm, er, erm, err, ah, ahh, eh, hmm, hm, mm, mmm, ugh, basically, literally, honestly
stammered: i, my, the, a, an, that, it, and, in, of, to, is, just, really, very, some, like, this, on, but, any
# A stop after these is a pause. After the second list it is one unless a new sentence plainly begins.
never_last: a, an, the, my, of, took, and, at, with, about, around, is, was, than, feel, very
seldom_last: >-
  take, taken, taking, had, have, has, got, feeling, felt, been, am, slept, over, for, in, i, some, maybe, any
openers: i, it, my, no, yes, yeah, but, and, so, that, the, they, there, he, she, we, you, what, how, not, just, thanks

# Small words that may stand inside a listed phrase.
glue: >-
  incredibly, actually, able, real, bad, badly, nearly, almost, is, are, was, were, am, be, been, being, has, have, had, my, the, a, an, some, any, so, very, really, just, still,
  all, quite, pretty, bit, little, feel, feels, feeling, felt, keep, keeps, kept, get, gets, getting, got, gone, went,
  go, goes, going, too, super, totally, completely, absolutely, always, constantly, even, seem, seems, to, of, not, kind,
  sort, like, started, starts, starting, much, extremely, slightly, rather, also, i, it, that, this, lot, more, your,
  properly, terribly, suddenly, become, becoming, became, turned, turning, look, looks, often, sometimes, again

numbers:
  {0: "zero, nought, nil", 1: one, 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine, 10: ten,
  11: eleven, 12: twelve, 13: thirteen, 14: fourteen, 15: fifteen, 16: sixteen, 17: seventeen, 18: eighteen,
  19: nineteen, 20: twenty, 30: thirty, 40: "forty, fourty", 50: fifty, 60: sixty, 70: seventy, 80: eighty, 90: ninety}
misheard_numbers:
  {zero: hero, one: won, two: "to, too", three: "tree, free", four: "for, fore", five: hive, six: "sex, sicks, socks",
  eight: "ate, hate", nine: nein, ten: "tan, tin"}

strengths: mg, mcg, g, ml, iu, milligram, milligrams, microgram, micrograms
forms: tablet, tablets, pill, pills, capsule, capsules
# What may stand between a count and the strength of each: "two of my 500 mg tablets".
between_counts: of, the, my, a, x, times, lots of, tablets, pills, capsules
# Units that "and a half" may follow.
halved: hour, hours, tablet, tablets, pill, pills, litre, litres, liter, liters, cup, cups, glass, glasses, mile, miles
doses: mg, mcg, iu, tablets, capsules, puffs, doses
# Who and what may say to take a medicine, and how. Each is a single word; instructions.py reads them.
prescribers: >-
  doctor, doctors, doc, dr, gp, pharmacist, pharmacy, chemist, nurse, consultant, specialist, cardiologist, cardiology,
  cardio, neurologist, neurology, neuro, rheumatologist, rheumatology, psychiatrist, endocrinologist, allergist,
  immunologist, gastroenterologist, physician, surgeon, dentist, clinic, hospital
papers: >-
  letter, letters, label, labels, prescription, prescriptions, script, rx, leaflet, instructions, directions, printout,
  paperwork, summary, pdf, document, email, receipt
pictures: photo, photos, photograph, picture, pictures, pic, pics, image, screenshot
packaging: box, boxes, packet, packets, pack, packaging, package, carton, bottle, bottles
sayings: >-
  says, said, saying, told, tells, advised, advises, advice, recommends, recommended, suggests, suggested, wants, wanted,
  wrote, writes, reads, states, stated, instructed, instructs, orders, asked, according
directions: take, use, try, start, stop, increase, decrease, reduce, raise, lower, double, halve, continue, switch, taper
# Sites that are found all over the body, and so give way to a more exact one.
tissues: muscle, joint, bone, tendon, skin, body
# The reading that a number beside one of these symptoms is.
measured_by: {temperature: fever, heart rate: "palpitations, tachycardia, slow heart rate"}
meals: breakfast, lunch, dinner, snack, meal

# Symptoms that are pains, so that "a sore, aching migraine" is one entry.
pains: >-
  headache, migraine, coat-hanger pain, period pain, sciatica, heartburn, nerve pain, painful urination, body aches,
  tension headache, cluster headache, arthritis, gout, costochondritis, mouth ulcers, cold sore
# Sensations that mean nothing without a site.
needs_site: >-
  fell/falling/fall/falls asleep, sitting/standing on, weight on, murder, screaming, jelly, rigid, buzzing, fizzing,
  scratching, boil, damage, stubbed, gritty, crushing, knots, tense, squeezing, red, pink, purple, blue, yellow, pale,
  white, dry, tight, heavy, full, blocked, bad, pressure, tension, locked, locking, clicking, clicks, popping,
  cracking, grinding, crunching, cut, burn, burned, burnt, broken, broke, pulled, twisted, rolled, strain, strained,
  hot, warm, loose, dead, asleep, raw, sharp, dull, shooting, killing me, pounding, banging, thumping, splitting,
  playing up, acting up, problem, problems, trouble, issue, issues, bothering me, peeling, flaky, cracked, sensitive,
  irritated, jumping, discharge, oozing, weeping, spot, infected, bump, bumps, growth, mass, banged, bumped, hit,
  knocked, went out, gave out, gave way, giving way, gives way, slipped, popped, out of place, popped out, came out,
  slipped out, on fire, scratchy, unstable, torn, tore, freezing, icy, fat, seized up, enlarged, kills, killing,
  excruciating, agonising, agonizing, pulsing, pulsating, piercing, in bits, exploding, hammering, grumbling,
  seize/seizes up, creaky, frozen, rubbery, floppy, no power, blown up, ballooning, knotting, sticky, gooey, gummy,
  gunk, slid/slides/sliding/slip/pop/comes/goes out, out of joint, went/gone to sleep, mottled, wrenched, grazed,
  scraped, bashed, whacked, sliced, went over on, like fire/rubber/noodles/spaghetti/sausages, smarting, juddering,
  scalding, squeezed, in a vice/vise
# Faculties that are as often a bank's or a hairdresser's word, and so count only when Juno asked for symptoms.
everyday_faculties: balance, attention, movement, voice, dream, sex, mental, recall, feelings, eating, speech, taste, smell
# An answer that opens with one of these says how much or when, and so says yes.
qualified_yes: >-
  only, very, once, twice, mostly, mainly, constantly, often, always, loads, lots, all the time, all day, on and off,
  off and on, now and then/again, comes and goes, at times, from time to time, terribly, especially
# After "never", these say that it is here now.
unprecedented: like this/these, this bad/badly/strong/severe/much/long, so bad/badly, until now/today
welcome_moods: good mood, calm, euphoria
# A symptom before one of these only says what sort it is: "the pain clinic", "a flu jab".
sorted_nouns: >-
  clinic, ward, unit, centre, center, team, specialist, consultant, nurse, doctor, charity, group, forum, awareness,
  research, study, trial, course, class, workshop, management, diary, app, leaflet, season, jab, shot, vaccine, test,
  questionnaire, threshold, tolerance, sufferer, sufferers, patient, patients, survivor, remedy, remedies, cure,
  treatment, prevention, medicine, medication, meds, tablet, tablets, pill, pills, cream, sweets, ball, reliever, buster

# Words that tell of a change since the last rating or reading, so that the new one corrects nothing.
changes: >-
  worse, better, worsened, worsening, improved, improving, eased, easing, up, down, went/going/come/came/is down,
  dropped, risen, rose, climbed, climbing, crept, creeping, jumped, shot, spiked, later, lying down/, standing up/,
  sitting down/up/, resting, at rest, upright, supine
# Symptoms that happen, or that someone simply has, and that nobody rates out of ten.
events: >-
  fainting, near fainting, fall, near fall, seizure, vomiting, vomiting blood, retching, nosebleed, choking, period,
  irregular periods, spotting, anaphylaxis, concussion, sleepwalking, sleep paralysis, dislocation, subluxation
unrated: >-
  weight gain/loss, coughing blood, blood in stool/urine, high/low blood pressure/sugar, slow heart rate, fever,
  facial droop, slurred speech, paralysis, blue lips, dilated pupils, jaundice, dark urine, mole change, insect bite,
  suicidal thoughts, self-harm, hallucinations, appetite change, bowel changes, snoring, yawning, hernia, lump
# Names that end in "s" and are singular all the same, besides those in -ss, -us and -is.
singular_names: gas, raynaud's, shingles, herpes, diabetes, measles, mumps, pots, eds, mcas, cfs, pms, ibs, reflux
# What comes before something that did not quite happen, and the words that may stand between the two.
nearly: >-
  nearly, almost, near, all but, about to, close to, near to, verge/brink/edge/point of, on the verge/brink/edge/point of, narrowly avoided,
  ready to, try/trying/tried not to, caught/stopped myself before, thought/think i/it/ would/might/will, thought/think/sure/like/if/though i/it/ was/am/is/were going to,
  like/if/though i/it/ would/might/could/will, like going to, like it wants/wanted to, threatening/threatened to
before_events: i, a, an, another, be, had, have, having, got, went, just, actually, really, completely, totally, my, left, right
# What is left of each when it only nearly happens. With no name, the words are kept as a note.
near_misses:
  {fainting: near fainting, vomiting: nausea, fall: near fall, dislocation: "", subluxation: "", crash: "", seizure: "",
  panic attack: "", choking: "", crying: "", incontinence: "", migraine: ""}
# A clause that opens with one of these keeps the time beside it from the last entry.
engagements: >-
  appointment, the/my/ doctor, doctors, gp, dentist, optician, nurse, consultant, specialist, cardiologist, cardiology,
  neurologist, neurology, rheumatologist, rheumatology, physio, therapist, hospital, clinic, scan, mri, x ray, test,
  blood test/work, bloods, ecg, ekg, tilt table, infusion, surgery, operation, vaccine, vaccination, jab, pharmacy,
  chemist, hairdresser, haircut, plumber, electrician, vet, delivery, taxi, interview, meeting
# "Around nine" is an hour after one of the first, and a level straight after one of the second.
beginnings: start+, starts, began, begun, came on, kicked in/off, hit, struck, woke, woke up, crashed
before_levels: >-
  is, are, was, were, be, been, to, of, from, still, now, only, maybe, probably, sitting, hovering, stayed, out, off,
  level, score
# An answer to "How are you?" has a verdict, and otherwise only the words that go with one.
verdicts: >-
  fine, okay, alright, right, good, great, well, bad, rough, awful, terrible, horrible, dreadful, rubbish, crap, crappy,
  shit, lousy, grim, tough, hard, better, worse, best, worst, same, usual, normal, average, meh, blah, middling, decent,
  so so, different, change, brilliant, fantastic, wonderful, lovely, not so/too hot, surviving, coping, managing, struggling,
  hanging, plodding, complain, grumble, mixed, improving, difficult, up and down, ups and downs, getting by, stable
with_verdicts: >-
  i, am, it, is, was, has, have, had, having, been, be, could, can, must, not, no, never, a, an, the, as, than, so, too,
  very, really, pretty, quite, much, bit, little, lot, slightly, all, just, still, about, more, or, less, and, but, of,
  kind, sort, today, yesterday, tonight, this, that, last, morning, afternoon, evening, night, day, week, weekend, now,
  at, moment, far, things, are, doing, going, getting, feel, feels, feeling, felt, thanks, thank, you, for, asking, hi,
  hello, hey, juno, oh, yeah, actually, think, guess, suppose, to, honest, in, there, on, along, fair, up, down, ups,
  downs, by, ever, always, old, one, start, overall, bag, half, fairly, here, real, another, bloody, super, hot

# Juno doubts an amount that it saved, so the next one replaces it.
repair: just checking, hear/get that right, what it should be, misheard, reading, did you mean/say
# Juno names something that is no longer in the journal.
removal: removed, deleted, taken out, undone
# What Juno's question is after.
questions:
  number: out of ten, to ten, out of 10, to 10, how bad/strong/severe/intense/much/many/high, what number/dose, scale, rate
  symptoms: what/which/any symptoms, other symptoms, bothering you, side effects, what is wrong, brings you
  wellbeing: how are/have you, how do you feel, how are things, how is/has/was today, how is it going, how is/was your day
  more: anything else/more, what else, something else, is that all/everything, more to add
  medicines: medicine/medicines/medication/medications/meds/tablets/pills/drugs, what did you take, take/taken/taking/tried anything
  habits: are you taking/on, are you currently/still taking/on, do you take/use, you take regularly, regular medication/medications
  medicine_name: which medicine/medication/one, what medicine was, did you mean/say, name of the medicine, what was it called
  confirmation: did you mean/say, new worse or different, different from usual, did i hear/get/catch
  time: when did/was, what time, since when, how long ago/has/have
  still: still there/have/got/feel/feeling/going/bothering/with/hurt/hurting
  allergies: allergies, allergic
  choice: or
  others: family, anyone, anybody, your mother/father/mum/mom/dad/parents/partner/wife/husband/son/daughter/children
  site: where, whereabouts, which part/side

# Correct words that the model's word list lacks, and that are one slip from a symptom.
real_words: >-
  dizzying, couch, tried, fiver, hover, chilli, chili, wheels, sneaker, cramped, crampon, tingly, bloater,
  paint, feint, stuff, spam, spasmodic, tinder, timer, timed, tiered, swelter, dimmer, snore, rasher, waking

foreign: >-
  tengo, dolor, cabeza, estoy, muy, mucho, hoy, duele, el, la, los, las, una, que, de, y, con, por, siento, tome, hola,
  je, j, ai, jai, suis, mal, tete, le, les, et, tres, une, du, des, pas, au, aujourdhui, bonjour, depuis, pris, ich, habe,
  und, mir, ist, nicht, heute, sehr, ein, eine, mein, meine, der, das, bin, seit, ho, sono, molto, oggi, di, testa, il, mi,
  estou, com, dor, muito, hoje, eu, nao, tenho, ik, heb, een, het, mijn, vandaag, erg, mujhe, hai, hain, dard, mera, mere,
  bahut, aaj, raha, rahi, mein, nahi, sar, boli, mnie, mam, jest, bardzo, jag, har, ont, och, saya, sakit, ang, ako, ko

# What the embedder compares with symptoms. Words nearer to one of these are not about health.
everyday_talk: >-
  feel/feeling/ motivated/energised/energetic/refreshed/rested/focused/strong/steady/confident/excited/inspired/proud/grateful/amazing, motivation, full of energy, more energy, clear headed,
  good appetite/balance/memory/focus, find balance, work life balance, peace of mind, serenity, can breathe/think/sleep/walk/see/hear/eat well, healthy, getting better, a setback, fine, okay, good, all right, normal, better, much the same, nothing much, nothing else, no problems, feel fine/better/okay/normal,
  feel like pizza/going_out/watching_a_film, feel free, feel the same way, feel sorry/bad for her, feel lucky/ready/welcome,
  can not wait/believe_it/decide/make_it/complain/tell/say/help_it, can not find my keys/phone, can not hear/see/understand you,
  can not log in, can not open the app, can not remember his name, can not afford it, lost my keys/wallet/card/phone/job,
  busy at work, working from home, a meeting, school run, the weather is cold/hot, it is raining, the car broke down,
  the phone is dead, the internet is slow, the battery is low, bank account, pay a bill, book a flight, order food,
  cook dinner, a recipe, play music, turn the volume up, speak slower/louder/faster, watch television, read a book, go shopping,
  tell a joke, what is your name, set an alarm/timer, the time, travel plans, holiday, birthday party, football match,
  wash/brush/dye/cut my hair, brush my teeth, paint my nails, wash my hands/face, put my feet up, close my eyes, on my mind,
  go to bed, wake up, get up, get dressed, sit down, lie down, stand up, walk, eat, drink, sleep, breathe, talk, think, look,
  go to the toilet, live alone, live with family, smoke, drink alcohol, my job, my age, my address, see the doctor, an appointment,
  thank you, sorry, hello, goodbye, not sure, no idea, maybe, a question, need help, waiting, running late, bored, curious,
  hungry for lunch, love it, hate it, like it, miss you, the garden, the dog, the children, moving house, money, traffic

# For remarks.py. The phrases are matched once the words of emphasis have been dropped.
emphasis: so, really, very, just, even, ever, absolutely, completely, totally, honestly, quite, all, still, actually
remarks:
  discouraged: >-
    nobody/no_one believes/understands/listens/cares, nobody/no_one is listening, nobody/no_one gets it,
    nobody/no_one takes me/it/this seriously, i am fed_up/scared/frightened/terrified/struggling/useless/a_burden,
    sick/tired of this/it/being, i hate this/being/feeling, i can not do this, i can not cope, i have had enough,
    i feel alone/useless/like_a_burden, this is hard, this/it is too_much/not_fair/unfair, this/it sucks, why me,
    is this/it going to get better, will this/it/i get better, am i going to get better, when will this/it end/stop,
    i miss my old/ life/self, i want my old/ life back, nothing helps/works, nothing is helping/working
  mistake: >-
    that is wrong, that was wrong, you got/have that/it wrong, you have got that/it wrong, you misheard,
    that is not what i said/meant, i did not say that, you made a mistake
  who_sees: >-
    who else/ can/will see/read/hear this/it/my/what, who else/ sees/reads this/it/my/what, is this private/confidential,
    can/will/does my/the doctor/gp/nurse/consultant/carer see/read this/it/my/what,
    can/will/does anyone/anybody else/ see/read this/it/my/what

# "Didn't sleep much, maybe four hours", and "couldn't sleep, got three hours".
little_sleep: much, barely, hardly, got, managed, only
with_hours_slept: i, got, had, managed, only, just, maybe, about, around, like, roughly, probably, perhaps, in, total, if, that
