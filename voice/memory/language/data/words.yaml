# Word lists, in the notation of symptoms/language/phrases.py. Where a list has names, each name also says itself.

# After these, 's is a verb.
contracted: it, that, he, she, what, who, when, where, there, how, here
# No clause ends with one of these, so what follows carries it on.
holds_on: >-
  when, whenever, if, that, what, which, who, where, why, how, whether, unless, until, while, since, as, than, like, after, before,
  once, think, thinks, thought, said, says, say, know, knows, hope, wish, guess, reckon, reckons, suppose, wonder, wondering, sure,
  feel, mean, means, remember, recall, forget, mind, mention, mentioned, told/tell/tells/remind/call me, told, tell, you, maybe, perhaps, worried, scared, afraid,
  suspects, suspect, imagine, pretend, dreamt, dreamed, confirmed, do, did, does, am, is, was, are, have, has, had, can, could, should,
  would, will, not, and, or, to, of, for, with, at, about, from, by, on, in, see, seeing, saw, thing, things, everything, anything, all,
  time, times, day, days, i, please, type, reference, case, only, whatever, bit, stuff, convinced, possible, chance, hoping, way, reason
small_words: >-
  a, an, the, my, our, me, i, we, it, its, is, are, am, s, was, were, be, been, being, have, has, had, got, do, does, did, not, no, to, of, in,
  on, at, for, with, about, from, by, and, or, that, this, these, those, some, any, really, very, so, too, much, more, lot, lots, bit, just,
  also, still, now, always, usually, often, definitely, quite, anymore, longer, you, your, he, she, they, his, her, their, them, him,
  when, if, as, well, all, will, would, can, actually, either, there, please, but, what, who, after, before

roles:
  GP: g p, general practitioner, family doctor/physician, pcp, primary care doctor/physician/provider, primary care, gps
  doctor: doc, physician
  cardiologist: cardio, cardiology, heart doctor/specialist/consultant/guy, cardiac consultant, cardiology consultant
  neurologist: neuro, neurology, brain/nerve/headache/migraine doctor/specialist
  rheumatologist: rheumy, rheum, rheumatology, joint doctor/specialist
  gastroenterologist: gastro, gastroenterology, gi/gut/stomach doctor/specialist
  endocrinologist: endocrinology, hormone/thyroid doctor/specialist
  dermatologist: derm, dermatology, skin doctor/specialist
  gynaecologist: gynecologist, gynae, gyno, gynaecology, gynecology, ob gyn, obgyn
  pulmonologist: lung/chest/respiratory doctor/specialist/consultant, pulmonology
  immunologist: immunology
  allergist: allergy doctor/specialist
  haematologist: hematologist, haematology, hematology
  oncologist: oncology, cancer doctor
  psychiatrist: psychiatry
  ophthalmologist: eye doctor/specialist
  physio: physiotherapist, physical therapist, pt, physiotherapy, physical therapy
  occupational therapist: ot
  therapist: counsellor, counselor, psychotherapist
  dietitian: dietician, nutritionist
  pain specialist: pain doctor/consultant
  pharmacy: chemist
  ENT: ent doctor/specialist
  specialist: consultant
  nurse: nurse practitioner
  pharmacist:
  surgeon:
  dentist:
  optician: optometrist
  geneticist:
  midwife:
  chiropractor:
  acupuncturist:
  social worker:
  clinic:
  hospital:

relations:
  mother: mum, mom, mam, mummy, mommy
  father: dad, daddy
  husband: hubby
  wife:
  partner: other half, spouse
  boyfriend:
  girlfriend:
  fiance: fiancee
  mother in law: mum in law
  father in law:
  sister in law:
  brother in law:
  stepmother: stepmum, stepmom
  stepfather: stepdad
  parents: folks
  sister:
  brother:
  twin:
  son: boy
  daughter: girl
  children: kids
  child: kid, baby, toddler
  eldest: oldest
  youngest:
  grandmother: grandma, gran, granny, nan, nana
  grandfather: grandad, granddad, grandpa
  grandson:
  granddaughter:
  grandchildren: grandkids
  aunt: auntie, aunty
  uncle:
  cousin:
  niece:
  nephew:
  friend: mate, bestie
  neighbour: neighbor
  flatmate: roommate, housemate
  carer: caregiver, care worker, support worker
  boss: manager
  colleague: coworker
  ex:
  emergency contact: next of kin
  dog: puppy, pup, labrador, spaniel, terrier, greyhound, collie, retriever, poodle, whippet, beagle
  cat: kitten
  rabbit: bunny
  horse: pony
  parrot:
  budgie:
  hamster:
  tortoise:
  guinea pig:
# Someone has one of each of these at a time, so a new name replaces the old.
only_one: mother, father, husband, wife, partner, boyfriend, girlfriend, fiance, boss, emergency contact, eldest, youngest

procedures:
  MRI: mri scan, m r i
  CT scan: ct, cat scan
  X-ray: x ray, xray
  ultrasound: ultrasound scan
  echocardiogram: echo
  ECG: ekg
  EEG:
  EMG:
  tilt table test: tilt test, tilt table
  blood test: blood tests, bloods, blood work, bloodwork, blood draw, labs, lab work
  heart monitor: holter monitor, holter
  sleep study:
  stress test:
  biopsy:
  endoscopy: gastroscopy
  colonoscopy:
  mammogram:
  lumbar puncture: spinal tap
  operation: surgery, op
  infusion:
  injection: injections
  vaccination: jab, vaccine, booster, flu shot
  scan:
  test: tests, testing
  procedure:
  referral:
  assessment:
visits: appointment, appt, check up, checkup, follow up, followup, consultation, consult, review, session, visit
occasions: >-
  interview, exam, exams, wedding, funeral, tribunal, court hearing, appeal, claim, application, meeting, presentation, trip, holiday,
  vacation, flight, graduation, house move

conditions:
  POTS: postural orthostatic/ tachycardia syndrome/, pots syndrome, potts
  EDS: ehlers danlos syndrome/, heds, h eds, e d s
  ME/CFS: me/cfs or/ cfs, cfs or me, mecfs, cfs, chronic fatigue syndrome/, myalgic encephalomyelitis, m e
  long COVID: post covid syndrome/, long haul covid
  MCAS: mast cell activation syndrome/disorder/, mast cell disease, m cas
  fibromyalgia: fibro
  hypermobility: hsd, hypermobility spectrum disorder, hypermobility syndrome, hypermobile
  dysautonomia: autonomic dysfunction
  anxiety: anxiety disorder, gad
  chronic migraine: migraines, chronic/vestibular/hemiplegic migraine/migraines
  IBS: irritable bowel syndrome/
  Crohn's disease: crohn s disease/, crohns disease/
  coeliac disease: coeliac, celiac disease/
  ulcerative colitis: colitis
  reflux disease: gerd, gord
  diabetes: diabetic
  asthma: asthmatic
  epilepsy: epileptic
  anaemia: anemia, anaemic, anemic, iron/b12 deficiency
  hypothyroidism: underactive thyroid, hypothyroid
  hyperthyroidism: overactive thyroid, graves disease
  Hashimoto's: hashimoto s, hashimotos
  Raynaud's: raynaud s, raynauds
  Sjogren's: sjogren s, sjogrens
  Parkinson's: parkinson s, parkinsons
  Addison's: addison s, addisons
  multiple sclerosis: ms
  endometriosis: endo
  PCOS: polycystic ovaries, polycystic ovary syndrome
  Lyme disease: lyme
  autism: autistic
  hypertension:
  sleep apnoea: sleep apnea
  atrial fibrillation: afib, a fib
  bipolar disorder: bipolar
  PTSD: cptsd
  small fibre neuropathy: small fiber neuropathy, sfn
  pregnancy: pregnant
  hay fever: hayfever
  rheumatoid arthritis:
  arthritis: osteoarthritis
  Chiari malformation: chiari
  gastroparesis:
  lupus:
  ADHD:
  OCD:
  COPD:
  CRPS:
  FND:
  PMDD:
  TMJ:
  HIV:
  eczema:
  psoriasis:
  cancer:
  dementia:
  depression:
  narcolepsy:
  glaucoma:
  heart failure:
  orthostatic intolerance:
  craniocervical instability: cci
  interstitial cystitis:
  ankylosing spondylitis:

jobs: >-
  teacher, nurse, doctor, student, engineer, developer, programmer, designer, writer, accountant, lawyer, solicitor, manager, librarian,
  chef, driver, carer, assistant, worker, midwife, paramedic, pharmacist, scientist, researcher, lecturer, professor, artist, architect,
  analyst, consultant, receptionist, cleaner, plumber, builder, farmer, vet, dentist, officer, journalist, editor, hairdresser, translator
aids: >-
  wheelchair, powerchair, mobility scooter, rollator, walker, cane, walking stick, stick, crutches, shower chair/stool, stairlift, stair lift,
  hearing aid/aids, pacemaker, feeding tube, picc line, cpap, blue badge, epipen
premises: clinic, practice, surgery, office, hospital, centre, center, infirmary, pharmacy, unit, department
# These say too little alone, so the word before them is part of the subject: "pain clinic", "hearing test".
vague_roles: doctor, specialist, nurse, clinic, hospital, surgeon, therapist
vague_procedures: test, scan, assessment, referral, procedure
# Words before a role that still mean the same person, and words before a relation that mean a different one.
no_other_one: new, current, lovely, usual, regular, own, main, wonderful, brilliant, good, great, nice
another_one: older, younger, elder, eldest, oldest, youngest, big, little, other, best, ex, middle, half, step, old
women: mother, wife, girlfriend, sister, daughter, grandmother, granddaughter, aunt, niece, stepmother
men: father, husband, boyfriend, brother, son, grandfather, grandson, uncle, nephew, stepfather

changes:
  house move: moving house/flat/home, move house
  first day at work: start/starting a/my/the new job
  return to work: go/going/am back to/at work

# Words that are never a name, nor say which sort of thing is meant.
plain_words: >-
  changed, switched, found, next, last, first, second, another, other, new, big, same, own, one, two, three, four, five, six, seven, eight, nine, ten, today, tomorrow,
  tonight, yesterday, morning, afternoon, evening, week, month, year, again, soon, back, up, down, out, off, over, until, till, since, then,
  than, because, yet, yes, get, gets, getting, having, going, go, coming, come, comes, called, named, booked, cancelled, canceled, scheduled,
  missed, ordered, rescheduled, postponed, need, needs, want, think, away, here, every, seen, referred, awaiting, expecting, retired, left,
  recommended, suggested, advised, diagnosed, confirmed, put, gave, rang, phoned, never, nothing, later, stupid, bloody, upcoming, based, how, why

weekdays: {"0": monday, "1": "tuesday, tues", "2": "wednesday, weds", "3": "thursday, thurs", "4": "friday, fri", "5": saturday, "6": sunday}
months:
  {"1": "january, jan", "2": "february, feb", "3": march, "4": april, "5": may, "6": june, "7": july, "8": "august, aug",
  "9": "september, sept", "10": "october, oct", "11": "november, nov", "12": "december, dec"}
ordinals:
  {"1": first, "2": second, "3": third, "4": fourth, "5": fifth, "6": sixth, "7": seventh, "8": eighth, "9": ninth, "10": tenth,
  "11": eleventh, "12": twelfth, "13": thirteenth, "14": fourteenth, "15": fifteenth, "16": sixteenth, "17": seventeenth,
  "18": eighteenth, "19": nineteenth, "20": twentieth, "30": thirtieth}
