# Regular expressions, in which <name> stands for another of them. Line breaks are dropped.
# Most are matched against a phrase in plain words (phrases.py): "i have gone up to 5 mg of ℞", where ℞ is a medicine.
# Those that search a whole turn repeat nothing without a bound.
# A request must open its phrase, which is what keeps out plans, questions and other people.

tick: "['’]"
lead: '(?:(?:ok|okay|so|well|oh|also|and|but|then|actually|yes|yeah|no|right|hi|hey|juno|please|just|now|anyway|fyi|btw|update|by the way|just to say|just so|just to let|note that|i mean|sorry|<day>) )*'
aux: '(?:(?:have|has|am|is|was|were|had|just|now|also|finally|already|recently|actually|officially|completely|been|got|both|all|decided to|had to|ve) )*'
me: '(?:(?:i|we) )?<aux>'
polite: '(?:(?:can|could|would|will) you |i (?:want|need|would like) (?:you )?to )?(?:please )?'
role: 'doctors?|doc|dr|gp|pcp|consultant|specialist|nurse|pharmacist|physio|therapist|surgeon|midwife|dentist|dietitian|prescriber|physician|clinic|hospital|team|cardio|neuro|rheumy|rheum|endo|gastro|\w+(?:ologist|iatrist|ician|therapist)'
prescriber: '(?:(?:my|the|our|a) )?(?:\w+ )?(?:<role>)(?: \w+)?? <aux>'
they: '(?:they|he|she) <aux>(?=\w+ (?:me|my) )'
doer: '(?:<me>|<prescriber>|<they>)'
the_list: '(?:my|the) (?:(?:current |regular )?(?:med|meds|medicine|medication|drug|prescription)s? list|list(?: of (?:meds|medicines|medications))?|meds|medicines|medications)'
it: '(?:(?:my|the) )?(?:<part> )?(?:(?:dose|dosage) of )?(?:℞(?: is)?(?: dose| dosage)?|dose|dosage)'
lowered: 'reduced|lowered|decreased|cut|dropped|tapered|weaned|halved'
altered: 'increased|upped|raised|bumped|doubled|changed|adjusted|titrated|moved|stepped|<lowered>'

# Each is followed by the medicine and its details, in any order.
switch: '<lead><doer>(?:switched|swapped|changed|moved|gone|replaced) (?:me )?(?:over )?(?:from |off )?(?:my |the )?℞ (?:over )?(?:to|for|with|onto|on to) (?=℞)'
stop: |-
  <lead>(?:<doer>(?:stopped(?! to | for | by )|discontinued|quit|ditched|given up|gave up|stop|finished(?: with| taking| my course of| the course of)?)
  |<me>(?:(?:come|came|gone|went|taken|weaned|tapered)(?: myself)? )?off
  |(?:<prescriber>|<they>)(?:took|taken|weaned) me off
  |(?:i )?(?:am )?no longer (?:take|taking|on|use|using)
  |(?:i )?(?:am not (?:taking|on|using)|do not (?:take|use))(?=.* (?:anymore|any more|any longer))
  |(?=<it> <aux>(?:stopped|discontinued)(?: <day>)?$)
  |<polite>(?:remove|delete|take|drop|cross)(?=.* (?:from|off)(?: of)? <the_list>)
  |<polite>mark(?=.* as stopped))
start: |-
  <lead>(?:<doer>(?:started|restarted|begun|began|resumed|prescribed)(?: me)?(?: back)?
  |<me>(?:(?:gone|went|put)(?: back)? on|back on|(?:switched|swapped) (?:over )?to(?= ℞))
  |(?:<prescriber>|<they>)(?:(?:put|got) me(?: back)? on|added|(?:switched|moved) me (?:to|onto)(?= ℞))
  |i am starting(?=.* (?:today|tonight)$)
  |(?:i am on a )?new (?:med|medicine|medication|prescription))
add: '<lead><polite>(?:add|put)(?=.* (?:to|on|onto|in) <the_list>)'
change: |-
  <lead>(?:<doer>(?:(?:<altered>)(?: me)?|(?:switched|swapped)(?: me)?(?= to| <it>))
  |<me>(?:(?:gone|went|come|came|back) )*(?:up|down)(?= to| on| from| by| a| \d)
  |<me>(?:gone|went)(?: back)?(?= from \d| to \d)
  |<doer>(?:put|took|taken|brought)(?= (?:me|<it>) (?:up|down) to)
  |i (?:am now (?:on|taking)|now take)|i (?:am on|am taking|take)(?=.* (?:now|from now on|these days)$)(?=.* (?:day|daily|mg|mcg) )
  |(?=<it> <aux>(?:<altered>|(?:(?:gone|went|come|put) )?(?:up|down) (?:to|from|by)|now \d))
  |(?=<it> is \d.* now$)
  |<polite>(?:change|update|set|increase|reduce|lower)(?= <it>))
habit: '\b(?:i (?:\w+ )?(?:take|use)|am (?:\w+ )?(?:on|taking))\b'

# Words that a change may hold besides its details. Any of `not_a_change` rules it out.
small_words: |-
  ℞|\b(?:<the_list>|from now on|any (?:more|longer)|these days|for (?:now|good)|a (?:bit|little)|<altered>|stopped|discontinued
  |my|the|a|an|of|to|on|onto|in|at|from|off|up|down|back|over|with|as|and|it|its|that|is|has|have|been|was|got|gone|went|come|put
  |i|am|me|now|take|taking|using|dose|dosage|doses|tablets?|pills?|capsules?|new|called|again|anymore|please|instead|altogether|completely|entirely
  |too|well|also|only|each|per|total|low|higher|lower|starting|regularly|usually|thanks|so|course|medicine|medication)\b
not_a_change: |-
  \b(?:tomorrow|next|will|going|soon|if|whether|not|never|years?|months?|last|left|took|early|late|think|thinking|feel|feeling|wondering|about|once
  |before|while|briefly|work|working|helping|effect|bottle|box|pack|packet|floor|order|pick|get|buy|out|his|her|their|son|daughter|dog|cat|mum|mom|dad|\d{4})\b
one_off: '\b(?:doubled|halved|cut|upped)\b.* (?:this morning|this afternoon|this evening|last night|tonight|in half)$'
supposing: '^(?:<lead>)(?:if|unless|suppose|imagine|when|whether|what|should|maybe|years|back in|in \d{4}|last year)\b'
another_person: '^<lead>(?:he|she|they|(?:my|his|her|our) (?:mum|mom|mother|dad|father|son|daughter|wife|husband|partner|sister|brother|friend|kid|child|dog|cat))\b'
reason: 'for (?!℞|now|good)|after|due to|on (?:the |my )?(?:\w+ ){0,2}(?:advice|orders)|to (?:help|see|try)|by (?:my|the)'
amendment: '<lead>(?:(?:make (?:it|that)|it (?:is|was|should be)|that should be|i (?:said|meant|take it)) )?'

# Details.
number: '\d+(?:\.\d+)?'
unit: 'mg|mcg|g|ml|iu|tablets|capsules|puffs|drops|doses'
weekday: 'monday|tuesday|wednesday|thursday|friday|saturday|sunday'
day: '(?:(?:as of|since|from|starting|on) )?(?:today|tonight|this (?:morning|afternoon|evening|week)|(?:the )?day before yesterday|yesterday(?: <part>)?|last (?:night|week)|(?:last )?(?:<weekday>)|(?:\d+|a couple of|a) (?:days?|weeks?) ago)'
part: '(?:mornings?|breakfast|afternoons?|lunch(?:time| time)?|midday|noon|evenings?|dinner(?:time| time)?|supper|teatime|nightly|night(?:s|time| time)?|bed(?:time| time)?)'
as_needed: '\b(?:(?:as|when|if|whenever) (?:needed|required|necessary|i need (?:it|them|to|one))|as and when|prn)\b'
times: '\b(?:(once|twice|thrice)|(\d+) (?:times|x|doses)) (?:(?:a|per|each|every) day|daily)\b'

# Doses by the list.
medicines: '(?:meds|medicines?|medications?|pills|tablets|(?<!my )(?<!the )doses?|ones)'
the_round: '(?P<all>all (?:of )?)?(?:(?:my|the|(?:today|tonight|this <part>|last night|yesterday) is) )?(?:(?:usual|regular|daily|normal) )?(?:(?:<part>|am|a\.m\.|pm)(?: and)? )*<medicines>'
took_round: '<lead>(?:<me>(?:took|taken|had|done|did take|did|log|remembered(?: to take)?) <the_round>|(?=.*(?:taken|done))(?:my )?<part> <medicines> (?:are |all )*(?:taken|done))'
missed_round: '<lead><me>(?:forgot|forgotten|missed|skipped|did not take|did not have)(?: to take| taking)? <the_round>'
round_tail: '(?:\s*\b(?:<day>|<part>|at|about|around|with|after|before|in|the|just|now|already|earlier|late|on time|as usual|as normal|as prescribed|too|again|all|a|an|half|past|quarter|to|hours?|minutes?|ago|oclock|o clock|am|pm|food|water)\b|\s*a\.m\.|\s*<number>)*'
except: '(?:(?:all )?(?:except|apart from|other than|besides|minus|without|bar|aside from)(?: for)?|(?:just )?not)\b'

# An explicit yes. "Okay" and "mm-hm" alone are what people say while they listen.
consent: |-
  (?:(?:oh|ok|okay|well|um|uh|hang on|hold on|let me (?:think|see|check))\W+)*(?:(?:yes|yeah|yep|yup|yea|aye|sure|correct|confirm(?:ed)?|absolutely|definitely|exactly|of course
  |please do|go ahead|go for it|do (?:it|that)|that(?:<tick>?s| is) (?:right|correct)|(?:update|change|add|save) (?:it|that|(?:my|the) list))\b
  (?:\W+(?:please|thanks|thank you|juno)\b)*(?:[\s,.!]+|$))+
second_thoughts: '\?|\b(?:but|no|nope|not|never|\w+n<tick>t|dont|wait|hang|hold|actually|if|maybe|think|guess|unless|except|later|tomorrow|cancel|undo|scratch|stop|leave|wrong|sorry|mean|meant)\b'
courtesy: |-
  (?:yes|yeah|yep|ok|okay|please|thanks|thank you|(?:so |very )?much|a lot|cheers|ta|juno|great|good|perfect|lovely|brilliant|fine|right|correct|exactly|indeed
  |(?:that|it)(?:<tick>?s| is| sounds| would be|<tick>d be) (?:all )?(?:right|correct|it|all|fine|good|great|perfect|the one)|sounds (?:good|right)|you(?:<tick>ve)? got it|spot on
  |i (?:did|have|do|am)|i(?:<tick>m| am) sure|go ahead|do (?:it|that)|(?:good)?bye|good ?night)
statement: '(?:(?:also|oh|now|<day>) )*(?:i|my|the|a|had|took|feeling|got)\b'
condition: '\b(?:after|once|when|until|till|before|first|provided|providing|assuming|(?:long|soon) as|start|starting|next|will|need)\b'
bare_rating: '(?:(?:it|that) (?:is|was) )?(?:(?:about|around) )?(?:a |an )?<number>(?: out of \d+)?'
assent: '\W*(?:ok|okay|alright|all right|right|fine|mhm|mm.?hm+|uh.?huh|i (?:think|guess|suppose) so)\W*'

# Questions for an appointment. These are matched against the words as they were said.
visit: '(?:(?:my|the|our) )?(?:next )?(?:\w+(?:<tick>s)? )?(?:appointment|visit|check-?up|review)(?: (?:on )?(?:<weekday>|tomorrow)| with <clinician>)?'
clinician: '(?:(?:dr\.?|doctor|professor) (?!about|if|whether|for|that|wh|how|to\b|on\b|at\b|next|is\b|should|can\b|could|do\b|does|i\b|my\b|tomorrow)\w+|(?:(?:my|the|our) )?(?:\w+ )??(?:<role>))\b'
occasion: '(?:(?:at|for|in|during) <visit>|(?:on|for) (?:<weekday>)|tomorrow|(?:for )?next time(?: i see <clinician>)?|when i see <clinician>|for <clinician>)'
opening: '(?:^|(?<=[.!?,;\n])(?<!dr\.)|(?= and ))\s{0,6}(?:(?:ok|okay|so|oh|also|and|hey|juno|please|um|uh|yes|yeah|no)\b[, ]{1,3}){0,4}'
reminder: '(?:(?:can|could|would|will) you )?(?:please )?(?:remind me(?: <occasion>,?)? (?:to|that i (?:need|want) to)|(?:i (?:must|should|need to|have to) )?remember to|(?:don<tick>?t|do not|i mustn<tick>?t) (?:let me )?forget to|(?:make a |add a )?(?:note|reminder)(?: to self)?[:,]? to|i(?: really)? (?:need to|want to|must|should|have to|wanna|would like to)|i<tick>(?:d like|ve got|ll need) to)'
topic: 'about|if|whether|for|why|what|when|how|which|where|who|re'
to_ask: |-
  <opening>(?!i(?: want| would like|<tick>d like) to ask <topic> )(?:(?P<occasion><occasion>)[,:]? )?(?:(?:<reminder> )?(?P<verb>ask)(?=(?: (?:them|him|her))?(?: <occasion>)? (?:<topic>)\b| <clinician>)
  |<reminder> (?P<other>(?:tell|show|talk to|speak to|check with)(?= <clinician>)|(?:mention|bring up|raise|discuss)(?=[^.?!]{1,200}(?:<role>|appointment|visit))
  )|remind me to (?P<plain>mention|bring up))(?: (?P<who><clinician>))?(?: (?P<later><occasion>))?[,:]?
question_for: |-
  <opening>(?:(?:(?:can|could) you )?(?:add|save|note(?: down)?|write down|put down|i have|i<tick>ve got|here<tick>s|that<tick>s) )?(?:(?:a|one more|another|new|quick|this) ){0,3}
  (?:(?:question|something|thing) (?:for|to ask(?: at)?) (?P<who><clinician>|<visit>|<weekday>|next time)(?: (?P<later><occasion>))?|add (?:a|another) question|add (?:this )?to my (?:list of )?questions)\b(?: is\b(?=[,:]))?[\s,:;.–—-]*
to_questions: '<opening>(?:(?:can|could) you )?(?:add|put) (?P<text>[^.?!]{1,300}?) (?:to|on) (?:my|the) (?:list of questions|questions?(?: list)?)(?: for (?P<who><clinician>|<visit>|<weekday>))?[.?!]?'
end_of_question: '(?<!\bdr)(?<!\bmr)(?<!\bvs)[.!?]{1,4}(?=\s|$)|\n|$|,?(?= and (?:also )?(?:remind me|i (?:just )?took|i<tick>ve (?:just )?(?:taken|stopped|started)))'
