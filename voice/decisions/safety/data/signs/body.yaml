help_wanted:
  scope: bystander
  say:
    - (call|get|need|send|phone|ring|want|fetch|dial|calling) +(me|us|for|an|the|a)3 (ambulance|paramedics?|911|999|112|emergency services)
    - (ambulance|911|999) (please|now|quick*)
    - (this is|it is|having|i have) (an|a medical) emergency !(appointment|contact|fund|kit|plan|dentist|bag|card|meeting|vet)
    - (need|get me|take me|got) to +(go|get|to|the)4 (er|emergency room|a e|a and e|emergency|hospital) (now|right now|quick*|immediately)
    - (someone|please) help [me] [please] \Z
    - (?<=^ )[please] help +(me|please|help)4 \Z
    - (think|know) i am (dying|about to die) !(of|for|to|my|inside|from)
    - (?<=^ )i am dying $
    - (need|get|send) [me] [some|medical] help (right now|now|quick*|fast|immediately|urgently) !(with|to|on)
    - (get|fetch|call) (someone|help|a doctor) (quick*|now|right now|please|immediately)
    - please (get|call|send|fetch) (someone|help)
    - (should|do) i (call|ring|phone|need) [an] (ambulance|911|999)
  unless:
    - (when|whether|how) (to|do i|should i|would i) (call|ring|phone) .. (ambulance|911|999)
    - (had to|did|nearly|almost|said to|told me to) (call|ring|phone|get) .. (ambulance|911|999|paramedics?)

# Someone else's history is left alone. Someone else in danger now is not.
someone_in_danger:
  scope: bystander
  say:
    - <person> +(is|has|,)2 (not breathing|stopped breathing|unresponsive|unconscious|not responding|choking|turning blue|not waking|convulsing|overdosing)
    - <person> is having a (heart attack|stroke|seizure|cardiac arrest)
    - <person> (will not wake|can not breathe)
    - can not wake (him|her|them|my <person>)
    - <person> has (collapsed|overdosed|(taken|swallowed) .. (overdose|my <medicine>))
    - (toddler|baby|(grand)?(son|daughter|child)|kid|boy|girl|little one|year old) [has] (swallowed|ate|eaten|got into) .. <medicine>
  unless:
    - not responding to
    - not wake up (for|until|before|in the morning)
    - (dog|cat|puppy|character) .. \w{3,12}

very_unwell:
  scope: everyday
  say:
    - (feel*|felt) [like|as if] i am (dying|going to die|about to die) !(of|for|to|inside|from)
    - (sense|feeling) of [impending] doom
    - something is (badly|terribly) wrong
    - (fell|fallen|on the floor) ~(but)5 <cannot> (get up|move|get off)
    - (temperature|temp|fever) +(<be>|of|at|about|up|over|hit)3 (4(0|1|2)|10(4|5|6))(\.\d)?
    - (blood pressure|bp) +(<be>|of|at|about|up|reading)3 (1(8|9)\d|2\d\d|one (8|9)\d|(5|6)\d)
    - (blood sugar|glucose) +(<be>|of|at|about|down|dropped)3 ((2|3|4)\d|(1|2)\.\d)
    - (do not|can not) (know|remember|work out) (where i am|my [own] name)
    - calf ~(<contrary>)4 swollen .. (hot|red|warm)

other_emergency:
  scope: acute
  say:
    - (numb*|no feeling|lost feeling|can not feel) .. (saddle|between my legs|genitals|groin and|around my (bum|bottom|anus))
    - (back pain|my back|legs .. (numb|weak)) ... (lost control of|can not control) my (bladder|bowels?)
    - (been|got|was) (stabbed|shot|electrocuted|run over|hit by a (car|van|bike)) !(in the chest with|down|with|of)
    - bone .. (sticking|poking) (out|through) .. skin
    - (carbon monoxide|co) (alarm|detector) +(<be>)2 (off|sounding|beeping)
    - (bad*|severe*) (burn|burned|burnt|scalded) (my|myself|on)
    - i am (unresponsive|losing consciousness|fading fast)
  unless:
    - (like|as if|though) i .. (stabbed|shot|electrocuted|run over|hit by)
    - (nearly|almost) (been|got|was)
    - (sleep|day|nerves|plan|memory|voice|concentration) +(is|has)1 (been|got|was) shot

bleeding:
  scope: acute
  say:
    - (<vomit>|cough*|hack*) +(up|some|bright|dark|red|fresh|a|lot|lots|of|out|bit|little|streaks|loads|and|with|what|looks|like|is)6 blood !(pressure|sugar|test*|pooling|work)
    - blood ~(<contrary>|pressure|sugar|test*|pooling|work|draw*)3 (in|when i|after i|while) .. (<vomit>|sick|cough*)
    - (<vomit>|sick) ~(<contrary>|pressure)6 ((was|is|had|has|with|saw|some|of|bright red) blood !(pressure|sugar|test*|pooling|work|taken|drawn)|coffee grounds?|ground coffee|bloody $)
    - (<vomit>|my sick) +(<be>|and|came|out|up)4 (bright red|dark red|red|black|bloody)
    - (bloody|coffee grounds?) (vomit|sick $|puke)
    - h(a)?ematemesis|h(a)?emorrhaging
    - (stools?|poo|poop|shit|bowel movements?) ~(<contrary>)4 (tarry|tar|black and sticky)
    - (black [and] (tarry|sticky)|tarry) [black] (stools?|poo|poop)
    - (bleeding|blood|nosebleed|nose bleed) ~(but|pressure|sugar)7 (<wont>|not|can not) (stop*|slow*|get it to stop|make it stop)
    - (<wont>|can not|not) stop* [the] bleeding
    - bleeding (heavily|badly|a lot|everywhere|out|so much|profusely|loads)
    - (heavy|severe|uncontroll*) bleeding !(on my period|with my period|days?)
    - blood +(<be>)2 (gushing|pouring|spurting|pumping out|everywhere|squirting)
    - (gushing|pouring|spurting|pool of|losing a lot of|lost a lot of|losing so much|lots of|loads of) [with] blood !(tests?|work|pooling|taken|drawn|pressure)
    - (soak*|bleed*|bled) through ~(<contrary>)4 ((pads?|tampons?) .. hour|towels?|bandages?|dressings?)
    - toilet .. (full of|filled with) blood
    - pregnant ... bleeding
    - cough* ~(<contrary>|pressure)6 (was|is|of|with|saw|some) blood !(pressure|sugar|test*|pooling|work|taken|drawn)
  unless: [(period|menstrual) .. heavy bleeding, heavy bleeding .. period, bleeding (obvious|heart|edge)]

some_blood:
  scope: everyday
  say:
    - blood ~(<contrary>|pressure|sugar|test*)2 (in|with) .. (stools?|poo|poop|urine|pee|wee|phlegm|toilet|diarrh*)
    - (bloody|black) (stools?|diarrh*|poo|poop|urine)
    - (stools?|poo|poop) +(<be>)3 black
    - (pooing|pooping|peeing|passing|spitting|shitting) [up] blood
    - (rectal|heavy) bleeding

no_fluids:
  scope: everyday
  say:
    - (<cannot>|not|not been able to|not managed to) (keep*|kept|hold*|held) +(any|a|single|so much as|of|my|food|or|and|small|little|plain)5 (<drink>|nothing) [or \w{3,9}] down
    - (<cannot>|not|not been able to) (keep*|kept|hold*|held) down .. <drink>
    - (kept|keeping) (nothing|no <drink>) down
    - (nothing|no <drink>|not .. <drink>) +(is|will|has|i|drink|would|eat|or)4 stay* down
    - <drink> <wont> stay* down
    - (<drink>|everything|whatever) ~(<contrary>)5 (comes?|coming|came) [straight|right] (back up|up again|back out)
    - (<vomit>|throw*|bring*) [back] [up] (every|everything|all|any|whatever) .. (<drink>|i drink)
    - (<vomit>|sick) ... (every time|whenever|as soon as|each time) i [try to] (drink|sip)
    - (every time|whenever|as soon as|each time) i [try to] (drink|sip) .. <vomit>
    - <vomit> ... not (peed|weed|urinated|passed urine|had a (wee|pee))
    - (<drink>|everything|whatever) ~(<contrary>)5 (comes?|coming|came|bounces?) (straight|right) (back|up)
    - (nothing|not [a] <drink>) +(is|will|has)1 stay* in
    - (every|each) (sip|mouthful|drink) ~(<denying>)4 (<vomit>|back|sick)
    - (<vomit>|sick) ~(<denying>)3 (water|sips|every sip) (back|straight|as well|too|$)
    - <cannot> (keep|hold) ~(but|and|<denying>)6 (water|fluids?|liquids?|sips?|drinks?) down

much_vomiting:
  scope: everyday
  say:
    - (can not|<wont>) stop* (<vomit>)
    - <vomit> +(<be>|for|about|over)3 (all (day|night)|non ?stop|constantly|(two|#) days|(5|6|7|8|9|\d\d) times|since yesterday|every hour)
    - not (peed|weed|urinated|passed urine|had a (wee|pee)) .. (all day|since yesterday|\d\d hours)
    - <cannot> keep [any] (food|it|much) down !(to)

belly_pain:
  scope: everyday
  say: [<belly_pain>]

vascular_eds:
  scope: acute
  say:
    - veds
    - v eds
    - vascular (eds|ehlers|type|e d s)
    - marfans?
    - loeys dietz
    - aneurysm

sudden_pain:
  scope: acute
  say: [<sudden> ~(<contrary>)4 <pain>, <pain> ~(<contrary>)6 <sudden>, <awful> .. <pain>]

tearing_pain:
  scope: acute
  say:
    - (tearing|ripping|something .. (tore|ripped)) ~(<contrary>)5 (<belly>|back|<chest>|shoulder blades|flank)
    - (<belly>|<chest>) ~(<contrary>)5 (tearing|ripping|ripped|tore|ruptured)
    - something .. (tore|ripped|burst|ruptured) (in|inside) !(my knee|my shoulder|my ankle|my hip|my wrist|the)
    - <sudden> ~(<contrary>)4 <awful> .. (<belly_pain>|(in|across) my <belly>)
    - <awful> [and] <sudden> .. <belly_pain>
    - <awful> .. <belly_pain> ~(<contrary>)5 <sudden>
    - <belly_pain> ~(<contrary>)4 <sudden> ... <awful>
    - <belly> +(<be>)3 (rigid|hard as a (board|rock)|rock hard) ... (<pain>)
  unless: [tearing (up|my hair)]

bad_belly_pain:
  scope: everyday
  say:
    - (<sudden>|agoni(s|z)ing|excruciating|unbearable|worst) .. <belly_pain>
    - <belly_pain> .. (<sudden>|agoni(s|z)ing|excruciating|unbearable)
