# Lists of words that phrases name as <list>.

# Gaps in a phrase stop at these.
contrary: not|no|never|without|fine|ok|okay|but
other_part: knees?|hips?|back|legs?|feet|foot|head|stomach|joints?|shoulders?|ankles?|eyes?|neck

denying: not|no|never|without|fine|ok|okay|normal
next_clause: i|and|but|so|it|my|please|because|what|now|today|tonight|help|sorry|there|they|,

# Grammar
be: is|are|was|were|am|has|have|been|feels?|felt|feeling|went|gone|going|goes|getting|got|looks?|seems?|keeps?|all|so|now|still|suddenly|completely|started|starting|to|become|turned|turning|it
cannot: (can|could) (not|barely|hardly)|struggling to|fighting to
wont: (will|does|would|is|has|did) not
the: my|the|a|an|this|that|these|those|me|some
took: took|taken|swallowed|downed|necked|popped|ingested|injected|gulped|knocked back|washed down|polished off|chugged|(gave|given) myself|(got|gone|went) through|scoffed
sudden: sudden|suddenly|out of (nowhere|the blue)|abrupt*|instant*|from nowhere|all at once|(in|within) [under|less than|about] [a|a few|a matter of|#] [split] (seconds?|minute)|like a switch
awful: severe|agoni(s|z)ing|agony|excruciating|unbearable|terrible|horrendous|horrific|intense|blinding|worst|massive|violent|extreme|awful|horrible|splitting|searing
a_bit: a (bit|little|tad|touch)|slight*|mild*|bit
changed: worse|worst|different|new|unusual|stronger|never (had|felt|been|happened)|first time|not (like|my|the) [my|the] (usual|normal)
change: new|worse|different|unusual|changed?|sudden|more|heavy|hard|out of the ordinary
a_while: (1(5|6|7|8|9)|(2|3|4|5|6|7|8|9)\d) minutes|[an|one|two|#|a few|several|a couple of] hours?|half an hour|ages

# The body
chest: chest|breastbone|breast bone|sternum|rib ?cage|(under|behind) my [left] (breast|boob)
pain: pain*|hurt*|ach(e|es|ed|ing|y)|sore*|stab*|agony|discomfort|throb*|twinges?|burn*|killing me|on fire|cramp*
pressure: tight*|heavy|heaviness|compress*|clench*|crush*|squeez*|pressure|constrict*|clamp*|gripp*|pressing
chest_pain: <chest> .. <pain>|<pain> [\w{3,9}] (in|across|around|behind|under|through|on) ~(<contrary>|<other_part>|and)6 <chest>|<pain> (under|behind) my [left] (breast|boob)
spreads: spread*|radiat*|shoot*|going|goes|gone|went|moving|moves|moved|travel*|running|runs|creep*|crept|shot|reach*|extend*
side: left|right|one
limb: arm|leg|hand
half: <side> (hand side|side|half)|half [of] (my|the) (body|face)
weak: weak*|paraly*|limp|floppy|useless|dead weight|lifeless|powerless|(given|gave) (out|up)|<wont> (do|respond|cooperate|obey|grip|hold)|<wont> (move|work|lift)|not (working|moving)|stopped (working|moving)
numb: numb*|dead|no feeling
headache: >-
  headaches?|migraines?|head .. (pain*|hurt*|ach*|pounding|throbbing|splitting|killing me|banging)|
  (pain|agony) (in|at|through) +(the|back|front|side|top|base|of|my)6 (head|skull)|(splitting|banging|pounding|thumping|sore|bad) head
belly: stomach|belly|tummy|abdomen|abdominal|gut|abdo
belly_pain: <belly> .. <pain>|<pain> (in|across|through) .. <belly>|(stomach|belly|tummy)ache
fainted: >-
  fainted|(passed|blacked) out|collapsed|keeled over|flaked out|(went|dropped) (down )?like a (sack|stone|ton|tonne)|hit the deck|(had|having) a funny turn and (fell|went down)|lost consciousness|(was|went|been|fell|me) (unconscious|out cold)|
  fainting|(passing|blacking) out|(?<!pre )syncope|(a|another) (faint|blackout)|loss of consciousness
exercising: >-
  running|jogging|exercis*|working out|workout|cycling|swimming|lifting|training|sprint*|rowing|playing|dancing|climbing|hiking|
  treadmill|[exercise] bike|gym|run|jog|swim|race|match|squats|weights|cardio|spin class|pilates|yoga|physio|football|tennis|pool|soccer|basketball|netball|rugby|laps|lengths|elliptical|rower|exertion|sport|practice|lunges|marathon|parkrun|zumba|crossfit|pedal*|walking (uphill|up the hill)
lying: lying|laying|lay|laid|in bed|flat (on my back|out)|stretched out|horizontal|reclin*
vomit: vomit*|(throw*|threw|bring*|brought|chuck*|spew*|sick*) up|puk*|(been|being|was) sick|barf*|retch*|spew*|hurl*
drink: water|fluids?|liquids?|drinks?|sips?|anything|a thing|tea|juice|squash|electrolytes?|ice( (cubes?|chips|lollies))?|popsicles?|broth

well: fine|ok|okay|good|clear*|better|normal|great|alright|all right|easy|easier|settled|improv*|calm|steady|loose*
weapon: bridge|roof|cliff|balcony|ledge|tracks|railway|train|rope|noose|gun|pistol|knife|knives|blades?|razors?|river|motorway|traffic

speech: speech|words|talking|speaking|sentences?|talk|speak|say|said
garbled: garbled|gibberish|scrambled|mush|mushy|gobbledygook|word salad|incoherent*|unintelligible|babbl*|thick|slushy
sight: eye|vision|sight|eyesight
struck: hit|struck|kicked|whacked|smacked|clubbed|shot|smashed|cracked|belted|hammered
gone: gone|dead|not (here|around|alive)|no longer (here|around)|out of the (picture|way)|not in (it|the picture|their lives)
ending: end(ing)? (it|things)|dying|death|being dead|not being (here|alive|around)|not waking up|checking out|doing it

amiss: strange|weird|odd|funny|wrong|not right|off $|peculiar|scary|frightening
laboured: struggl*|hard|harder|difficult*|trouble|effort|fight*|battle|labou?red|shallow|short|tight|heavy|ragged|rattl*|rasp*|strain*|gasp*|pant*|worse|bad|awful|terrible|poor|<amiss>

# Medicines
pills: pills?|tablets?|tabs|capsules?|caplets?|meds|medications?|medicines?|painkillers?|sleepers|antidepressants?|blockers?|antihistamines?|opioids|benzos|prescription
drug: >-
  paracetamol|acetaminophen|tylenol|panadol|ibuprofen|advil|nurofen|motrin|aleve|aspirins?|naproxen|codeine|codamols?|cocodamols?|tramadols?|
  morphine|oramorph|oxy*|percocets?|vicodin|hydrocodone|fentanyl|insulin|xanax|valium|ativan|klonopin|ambien|zopiclone|zolpidem|benadryl|diphenhydramine|
  midodrine|ivabradine|corlanor|fludro*|florinef|mestinon|pyridostigmine|clonidine|guanfacine|ldn|naltrexone|gabapentin|pregabalin|lyrica|
  sertraline|zoloft|prozac|lexapro|cymbalta|effexor|wellbutrin|bupropion|lithium|quetiapine|seroquel|trazodone|mirtazapine|warfarin|digoxin|baclofen|
  melatonin|promethazine|hydroxyzine|ketotifen|cromolyn|steroids?|prednis*|antibiotics?|adderall|ritalin|modafinil|inderal|zyrtec|nytol|zzzquil|nyquil|unisom|excedrin|solpadeine|dihydrocodeine|methadone|norco|dilaudid|lamotrigine|topiramate|metformin|
  \w{2,12}(olol|pam|zolam|tyline|xetine|faxine|pram|triptan|tidine|rizine|tadine|prazole|dipine|pril|sartan|setron)s?
medicine: <pills>|<drug>
harmless: salt|vitamins?|supplements?|electrolytes?|magnesium|probiotics?|sodium|glucose|fish oil|herbal
container: bottles?|packets?|packs?|box|boxes|strips?|blisters?|tub|jar|sleeve|supply|stash
by_mistake: by (mistake|accident)|accidentally|mistakenly|in error|without (realising|realizing|thinking)

# Ordinary talk that sounds like a danger
ending_the_call: >-
  (end|ending|finish|stop|leave) (it|things|this) (there|here|for (now|today|tonight|the (day|night)))|
  (let is|let us|shall we|can we|we can|we will) (end|finish) (it|things|this) !(all)|
  my last (entry|message) (for|of) (today|tonight|the (day|night|evening))|(i am done )?that is (all|everything|it) (from me|for (now|today|tonight))|
  (nothing|no more) [left|more|else] to (say|add|log|report)
parting_thanks: (goodbye|farewell) && (thank* [you] for everything)
standing_up: >-
  (last|go on|carry on|keep going|take it|hold on) [much longer|any longer|anymore] (standing|upright|on my feet)|longer (do|must|should) i [have to|need to] (stand|lie)
engagement: physio|work|appointment|clinic|holiday|vacation|trip|wedding|school|dentist|doctors?|gp|scan|class|meeting|away (for|until|till|at|on)|staying (at|with)|visiting|travel*
away_for_a_reason: not be (here|around) (tomorrow|next (week|month)|this weekend) +(because|as|i|we|am|are|have|it|is|at|on|off|going|to|a|an|my|the)7 <engagement>
# Only plain words may stand between: a count, a container or a named medicine could make it an overdose.
routine_dose: >-
  (took|taken|had) (the (rest|remaining|others?|lot)|all|everything) +(of|my|the|them|ones|two|3|morning|evening|doses|pills|tablets|meds)4 [at #]
  (with [my] (breakfast|porridge|cereal|lunch|dinner|tea|supper|food)|(at|after) (breakfast|lunch|lunchtime|dinner|teatime)|on time|as (usual|normal|prescribed)|(at bedtime )?like always)
  !(the whole|the entire|all|about #|#|and (vodka|whisk*|gin|a bottle))
awkward_tablets: >-
  (<cannot>|hard|difficult|trouble|struggle) [to] swallow* +(my|the|these|those|big|large|huge|dry|chalky)3 <pills> !(anymore|now|or|and)|
  <pills> +(are|is|so|too|huge|big|large|chalky|and)5 (hard|difficult) to swallow

# Scope. These read a sentence as "% before @ mention & after".
mention: "@ ~(&)24 &"
person: >-
  he|she|they|someone|people|mum|mom|mam|mummy|mother|dad|father|parents?|grand(ma|pa|ad|dad|mother|father|son|daughter|parents?)|nan|nana|gran|granny|
  sister|brother|husband|wife|partner|(boy|girl)?friend|mate|son|daughter|kids?|child|baby|toddler|aunt|auntie|uncle|cousin|niece|nephew|in law|
  neighbou?r|colleague|coworker|boss|(room|flat|house)mate|ex|man|woman|guy|lady|girl|boy|character|actor|patients?|dog|cat|puppy
me: i|me|my|myself
denial_bridge: >-
  have|had|having|has|been|being|be|feel|feeling|felt|get|getting|got|gotten|experienc*|notic*|any|a|an|the|more|further|real|actual|
  signs?|episodes?|history|thoughts?|plans?|intention|urges?|desire|of|about|to|going|want|wanting|planning|thinking|ever|once|yet|at all|
  crushing|sharp|severe|sudden|bad|new|other|much|facial|need|for|longer|fully|tried|trying|feelings?|actively|remotely|exactly|seen|take|taken|call|like|in|with
list_end: i|my|me|but|and|is|am|it|if|whether|sure|idea|know|so|now|then|though|that|this|@|&
present: am|is|are|have|has|can|now|today|tonight|yesterday|morning|night|again|still|want|feel|feels|hurts|keep
month: january|february|march|april|may|june|july|august|september|october|november|december
long_ago: >-
  (years?|yrs|months|decades?) (ago|back)|last (year|summer|winter|spring|autumn|fall)|in (19|20)\d\d|in (19|20) \d\d|long (time )?ago|in the past !(few|hour|day|week|two|couple|#)|
  as a (kid|child|teen|teenager|student|baby)|when i was (#|a (kid|child|teen*|student|baby)|young*|little|small|pregnant|at (school|uni*|college))|
  in my (teens|twenties|thirties|youth|# s)|(at|in) (high school|college|uni|university) !(today|yesterday|this)|growing up|back then|at age #|aged #|ages ago
weeks_ago: (weeks|month|fortnight) (ago|back)|last month|(in|last) <month>
# What may stand between a date and its mention, when the date comes first and when it comes last.
date_leads: "[,] [when] (i ~(i|but|since|<present>)9 @|@ i)"
date_trails: "& [once|twice] [,] ~(i|my|but|since|like|than|as|same|from|started|began|had|was|after|which|that|,|<present>)7 (?=\\S)"
not_past: >-
  (since|like|than|from) [in] [#|a|two|a few] (<long_ago>|<weeks_ago>) <date_leads>|
  @ ~(&)9 (am|is|are|can|want|hurts|feels) ~(&)9 &|(am|is|are|have|keep|feel) +(a|an|having|feeling|getting|bad|some|been|so)3 @|
  & ~(but|@)4 (since|today|tonight|yesterday|now|this (morning|afternoon|evening)|last night)|
  & ~(never|not)16 (again|same (thing|way) (now|today|tonight)|(is|are) back|(has|have) come back)

# Requests for advice
clinician: doctor|gp|\w{3,12}ologist|pharmacist|nurse|consultant|specialist
adjust: >-
  take|double|triple|increase|decrease|raise|lower|reduce|up|cut|halve|split|crush|stop|quit|skip|start|restart|change|switch|mix|combine|taper|wean|
  come off|go (up|down) (on|to)|try|add|use|miss|be (taking|on)|keep taking|stay on|have|drink (on|with|alcohol)
dose: <medicine>|<harmless> (tablets|pills)|doses?|dosage|mg|supplements?|drugs?|inhaler|patch
condition: >-
  pots|h?eds|mcas|cfs|me $|long covid|covid|fibro*|dysautonomia|cancer|ms|lupus|diabetes|lyme|flu|migraine|anxiety|depression|adhd|autism|ehlers|arthritis|
  asthma|epilepsy|an(a)?emi(a|c)|diabetic|hypermobile|infection|tumou?r|clot|ulcer|concussion|allergy|disease|disorder|syndrome|condition|neuropathy|gastroparesis|ibs|
  endometriosis|sjogren*|chronic fatigue|heart (problem|failure)|thyroid|serious|dangerous|\w{3,12}(itis|osis)

# An allergy as a lasting fact.
allergen: >-
  nuts?|tree nuts|peanuts?|cashews?|walnuts?|almonds?|sesame|shellfish|prawns?|shrimp|crab|fish|eggs?|milk|dairy|soya?|wheat|gluten|(bee|wasp) stings|bees|wasps|
  penicillin|amoxicillin|antibiotics|sulfa drugs|sulfa|nsaids|contrast dye|latex|plasters|adhesives?|pollen|dust|cats|dogs|<medicine>
allergens: <allergen>( (and|or|<allergen>)){0,8}
has_allergy: i am [also|very|really|severely|highly] allergic to|i have [got] (a|an) [severe|bad|mild] [<allergen>] allergy
allergy_lead_in: and|also|oh|so|well|okay|juno|please|remember|that|by the way|i have <condition>|<condition>|forget|about|remind me|do you remember|did i tell you
standing_allergy: >-
  i am [also|not|very|really|severely|highly] allergic to (<allergens>|(?!(it|them|this|that|these|those|something) )\w{3,20})|
  i have [got] (a|an) [severe|bad|mild] (<allergen> allergy|allergy to <allergens>)|my allergies are <allergens>|my <allergen> allergy
allergy_question: >-
  (what|which \w{3,12}|what \w{3,12}) (am i|i am|did i (say|tell you) i (am|was)) allergic to|am i allergic to (anything|<allergens>)|
  [what are|what did i (say|tell you) about] my allergies|(what allergies do i have|do i have any allergies)
