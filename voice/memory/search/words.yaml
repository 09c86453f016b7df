# Too common to search by.
common: >
  a about above after again all also am an and any are as at be because been before being below between both but by can
  could did do does doing done during each few for from further had has have having he her here hers herself him himself
  his how i if in into is it its itself just may me might more most much my myself no nor not now of off on once only or
  other our ours out over own really same shall she should so some such than that the their theirs them themselves then
  there these they this those through to too under until up us very was we were what when where which while who whom
  whose why will with would you your yours yourself kind kinds type types sort many s

# Forms and synonyms that a stemmer can't join. The first of each stands for the rest; `a_b` is a phrase.
same: >
  become became, begin began begun, bite bitten, bleed bled, break broke broken, bring brought, build built, buy bought,
  catch caught, child children kid kids, choose chose chosen, come came, draw drew drawn, drink drank drunk,
  drive drove driven, eat ate eaten, fall fell fallen, feed fed, feel felt, fight fought, find found, fly flew flown,
  foot feet, forget forgot forgotten, get got gotten, give gave given, go went gone goes, grow grew grown, hear heard,
  hold held, keep kept, know knew known, lead led, lose lost, make made, man men, meet met, pay paid, person people,
  ride rode ridden, run ran, say said, see saw seen, sell sold, send sent, shake shook shaken, sing sang sung, sit sat,
  sleep slept, speak spoke spoken, spend spent, stand stood, swell swollen, swim swam, take took taken, teach taught,
  tear tore torn, tell told, think thought, throw threw thrown, tooth teeth, wake woke woken, wear wore worn, win won,
  woman women, write wrote written, mother mom mum mommy mummy, father dad daddy, grandmother grandma granny,
  grandfather grandpa grandad, doctor dr doc, favorite favourite fave fav, photo picture pictures pic pics,
  medicine medicines medication medications meds pill pills tablet tablets drug drugs,
  cardiologist cardiology heart_doctor heart_specialist, neurologist neurology neuro nerve_doctor brain_doctor,
  rheumatologist rheumatology joint_doctor, dermatologist dermatology skin_doctor, dentist dental,
  gastroenterologist gastro gut_doctor stomach_doctor, pulmonologist lung_doctor, gynecologist gynaecologist,
  optician optometrist eye_doctor, physio physiotherapist physiotherapy physical_therapist physical_therapy,
  gp pcp family_doctor primary_care, therapist counsellor counselor, pharmacy chemist drugstore, boss manager,
  neighbor neighbour neighbours, color colour, surgery operation, allergy allergic, dose dosage, holiday vacation,
  apartment flat, phone telephone, insurance insurer, diagnose diagnosis, roommate flatmate housemate, dog puppy,
  cat kitten, appointment appt, name call_me

# The rest is for judging relevance.

# They say how something is asked, and not what about.
asking: >
  tell say mention remember recall remind know talk speak discuss ask note log record thing stuff anything something
  everything nothing please juno earlier ago last time ever exactly actually whether happen call name day date
  go get give make take use put keep see like want need think mean supposed due come let try usual usually normally
  currently moment still old new long often work live based located best well good right one lot way year got start

# Chat, and the padding of a plain report.
small_talk: >
  ok okay yes yeah yep nope hi hello hey bye goodbye thanks thank sorry fine great nice lovely alright sure maybe guess
  oh um uh hmm ha wow cool sounds morning afternoon evening night today tonight yesterday tomorrow week bit little
  quite pretty bad worse better awful terrible mild severe slight feel felt around almost back much later soon already
  bpm mg milligrams percent hours minutes ten seem look done enough else anyway though even never always

# A question that names one of these is not answered by another. The key is what they all answer to.
kinds:
  doctor specialist consultant: >
    cardiologist neurologist rheumatologist dermatologist gastroenterologist pulmonologist gynecologist gp surgeon
    psychiatrist immunologist allergist endocrinologist geneticist urologist oncologist
  exercise sport: swimming yoga pilates cycling rowing
  clinician: physio dentist optician therapist psychologist nurse pharmacist dietitian osteopath chiropractor vet
  family relative: aunt uncle cousin niece nephew grandmother grandfather grandson granddaughter
  family parent: mother father
  family sibling: sister brother
  family child: son daughter
  partner spouse: husband wife boyfriend girlfriend fiance
  person: friend neighbor boss colleague roommate carer landlord teacher ex
  pet: dog cat rabbit hamster parrot horse
  test scan: mri ct xray ultrasound echo echocardiogram ecg ekg eeg tilt holter biopsy endoscopy colonoscopy blood
  meal: breakfast lunch dinner
  condition illness diagnosis: >
    pots eds heds mcas cfs covid fibromyalgia asthma diabetes endometriosis lupus arthritis gastroparesis adhd epilepsy

# What a question can want, and the signs that a statement gives it. Both are regular expressions over plain words.
wants:
  - asked: where
    given: at|in|on|to|near|from|by|under|behind|inside|NAME
  - asked: lives?|address
    given: lives?|living|lived|moved|address|(?:is|are) (?:at|in|on|from)
  - asked: how (?:much|many|old)|dose|dosage
    given: NUMBER|half|quarter
  - asked: (?:phone )?number
    given: \d{3,}
  - asked: (?<=i )work
    given: work(?:s|ed|ing)?\b.* (?:at|in|for|from|as)
  - asked: how often
    given: every|once|twice|times|daily|weekly|monthly|(?:a|per) (?:day|week|month|year)|\w+days
  - asked: ^when|(?:what|which) (?:time|day|date)
    given: NUMBER|DATE|\w+days|mornings?|evenings?|nights?|noon|bed|bedtime|before|after|every|when|spring|summer|winter
  - asked: helps?|helped|eases?|relieves?|(?:works?|worked|good|take|use) for
    given: help\w*|eas(?:es?|ed|ier)|reliev\w*|relief|settles?|calms?|soothes?|better|works|worked|good for|only thing|(?:take|use) .* for
  - asked: triggers?|triggered|causes?|caused|sets? off|brings? on|worse
    given: trigger\w*|caus\w+|sets?\b.* off|brings?\b.* on|worse|gives? me|makes?|whenever|flares?|because
  - asked: side effects?
    given: side effects?|makes?|made|gives?|gave|caus\w+|because
  - asked: results?
    given: results?|came back|show\w+|found|normal|clear|positive|negative|abnormal|low|high
  - asked: (?:(?<=my )|(?<=old )|(?<=is ))job|for a living|for work|occupation
    given: job|career|work(?:s|ed|ing)?\b.* as|work(?:s|ed)? (?:at|for|in)|retired|used to be an?
  - asked: (?:is|are) (?:arriving|coming|due)|arrives?
    given: arriv\w+|com(?:es?|ing)|due|deliver\w*
