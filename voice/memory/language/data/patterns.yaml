# Regular expressions, in which <name> stands for another of them, for a list in words.yaml, or for one of the
# journal's (symptoms/language/requests/patterns.yaml). Line breaks are dropped.
# They are matched against one clause in plain words: lower case, contractions opened, and "sister's" as "sister s".

# --- Clauses
preamble: |-
  (?:(?:,|and|but|so|because|though|although|plus|also|then|anyway|anyways|okay|well|oh|yes|yeah|yep|no(?= ,| i | my | it | wait| actually| forget| please)
  |right(?= ,| so| i | my )|hi|hey|hello|juno|actually|like|wait|sorry|now(?= ,| forget| remember)|fyi|btw|by the way|i mean|to be honest|look(?= ,)
  |just so(?: that)?(?: you are aware)?|just to (?:say|let)|for the record|for what it is worth|(?:the )?thing is|(?:good|bad) news(?: is)?|obviously|apparently
  |unfortunately|luckily|thankfully|sadly|guess what|thanks|thank you|good morning|(?:it )?turn(?:s|ed) out(?: that)?|as it happens|scratch that|on second thoughts?
  |did i mention(?= i (?:have|am) (?!.*\?))|i (?:forgot|meant|wanted) to (?:say|mention|tell you)(?: that)?|i should (?:probably |also )?(?:say|mention|tell you)(?: that)?
  |you should know(?: that)?|as i said|(?:i|we) (?:have )?(?:just )?(?:found out|heard|learned|learnt)(?: that)?(?= i | my )
  |i (?:have )?(?:find|found|noticed|notice|realised|realized|swear)(?: that)?(?= .* (?:<relieves>|<worsens>))) )*
trailer: ',|and|so|but|yeah|anyway|though|actually|by the way|to be honest|i mean|or whatever|and stuff|juno|thanks|thank you|okay(?<=, okay)|unfortunately|apparently|um'
break: |-
  but(?! not| only)|because(?! of)|although|anyway|by the way|which (?:is|was|i|means)|(?:it )?turns out|so (?:i|my|we|she|he|they|it|that|the|yeah|now|please|can|what|when|who)
verb: |-
  am|is|are|was|were|have|has|had|got|do|does|did|will|would|can|could|s|said|says|told|wants|thinks|lives?|works?|moved|went|saw|see|seeing|took|take
  |died|rang|phoned|feel|felt|call|forget|remember|waiting|hate|love|like|prefer|came|i \w+|<relieves>|<worsens>
subject: |-
  (?:i|she|he|they|we|it|that is|there|you|his|her|please|seeing|waiting|still|got|call me)\b
  |(?:(?!and |, )\S+ ){1,6}?(?:am|is|are|was|were|has|have|had|said|says|told|wants|thinks|lives|works|moved|went|came|hurts?|aches?|feels|keeps|<relieves>|<worsens>)\b
  |(?:my|our) <who> s\b|(?:an?|my|the) (?:\w+ ){0,2}(?:<event>|<clinician>) <date>
request: '(?:<wh>|forget|remember|remind|do not|do you|did i|have i|can you|could you)\b'
fresh_start: |-
  i (?!mean\b)|(?:she|he) (?:is|was|has|said|says|lives|works|wants|thinks)|(?:her|his) name
  |(?:my|our) (?:\w+ ){0,2}?(?:<who>|<event>)(?: \w+){0,2}? (?:is|s|was|has|lives|works|said|says|wants|got)
  |it is <title>|(?:what|who|when|where) (?:did|is|was|am|do|are) (?:i|my|we|you)|do you remember|(?:can|could) you|remind me
  |(?:actually|please|no wait|oh) (?:forget|remember|do not|call me)|(?:oh|and) (?:and|also)
# Its main clause is still to come.
subordinate: '<kindly>remember(?: that)?(?: ,)?$|(?:<kindly>remember that )?(?:if|when|whenever|every time|unless)(?: (?:i|my|it|she|he|they|the)(?: (?!(?:i|my|it)\b)\S+)*)?$'
framing: '(?:the (?:\w+ )?(?:<clinician>|<premises>)|today|yesterday|tomorrow|now|lately|these days|on \w+|(?:next|last|this) \w+|in \w+|at \w+)'

# --- Who and what
who: '<clinician>|<relations>'
clinician: '<roles>|\w+(?:ologist|iatrist|therapist|opath)'
describing: '(?:(?!<small_words> )\w+ ){0,2}?'
someone: '(?:my|our|the) <describing><who>s?|<title> \w+'
title: 'dr|doctor|mr|mrs|ms|miss|prof|professor'
event: '<procedures>|<visits>|<occasions>'
be: '(?:is|s|are)'
wh: 'what|who|whos|when|whens|where|wheres|which|how'
inverted: '(?:do|did|am|have|was) i|(?:is|was|does|did|has) my'

# --- Asks
kindly: '(?:please )?(?:(?:can|could|would|will) you |you (?:can|should) |i (?:want|need|would like) you to )?(?:please |just )*'
erase: 'forget|delete|erase|wipe|clear|remove|reset|scrub|stop remembering'
do_not_keep: '(?:do not|i do not want you to|i would rather you did not) (?:remember|keep|store)'
ending: '(?: ,)?(?: (?:please|now|for me|completely|for good|so far|from (?:your )?memory))*'
# "You know" is mostly dropped as a filler, which leaves "what about me".
you_know: '(?:that )?(?:you (?:have )?(?:know|remember|have|learned|learnt|saved|stored)|(?:i|we) (?:have |just |ever )*(?:told you|said|mentioned|talked))'
forget_all: |-
  <kindly>(?:forget (?:absolutely )?everything(?: about me)?|<erase> (?:everything|all|anything|what(?= you)) <you_know>(?: (?:about|on) me| about)?
  |<erase> (?:everything|all|what) (?:about me|(?:in|from) your memory)|<erase> (?:all )?(?:of )?your (?:whole |entire )?memor(?:y|ies)(?: of me)?)<ending>
forget_that: |-
  <kindly>(?:(?:forget(?: about)?|<do_not_keep>) (?:(?:all |any )?(?:of )?(?:that|this)(?: last)?(?: bit| part| thing| one)?|the last (?:bit|part|thing)(?: i (?:said|told you))?
  |what i (?:have )?(?:just )?(?:said|told you)(?: just now)?|(?:that )?i (?:ever |just )?(?:said|mentioned|told you) (?:that|it|this|anything))
  |<erase> (?:that|this)(?= from (?:your )?memory))<ending>
forget_told: |-
  <kindly>(?:(?:<erase>|<do_not_keep>) (?:(?:everything|anything|what|whatever|all|the things?|the stuff)(?: <you_know>)? (?:about|on|regarding)|your memor(?:y|ies) (?:of|about))
  |(?:forget|<do_not_keep>) (?:(?:everything|anything|(?:the|that) (?:bit|part|stuff|thing)) about|(?:that )?i (?:ever )?(?:told you|said|mentioned)(?: about| that)?))
own_forgetting: |-
  ^(?:it|to|me|i (?:took|take|did|had|have taken)|everything|things|what|where|when|why|how|who|if|whether)|sometimes|often|always|a lot|all the time|most|every|half the time|constantly
  |^(?:my|the) (?:\w+ )?(?:meds|pills|tablets|medication|medicine|dose|words|keys|head|own)
tests_memory: 'do you remember|can you remember|did you|when did|when was|what time|how long|how many|were you'
prompting: |-
  (?:<kindly>(?:remind|tell) me(?: again)?(?: ,)?(?: of| about)? |(?:do|can) you (?:happen to |still )?(?:remember|recall|know) (?:if )?
  |i (?:forget|forgot|have forgotten|can not remember|do not remember)(?: ,)? (?=<wh> (?:is|was|did|am) ))
telling: '(?:tell(?: you)?|told you|say|said|mention|mentioned|talk|talked|discuss|discussed|bring up|brought up)(?: to you)?'
recall_all: |-
  <prompting>?(?:<kindly>(?:list|show me|read me|read out) )?(?:(?:what|how much|everything|all)(?: else| exactly| things| facts)?(?: do| have)? you (?:actually |already |still )?
  (?:(?:remember|remembered|recall)(?: (?:about|of) me)?|(?:got )?(?:know|got|have|learned|learnt|saved|stored|kept) (?:about|on) me)
  |(?<= )(?:everything|all|what) about me|what (?:have i|i have) told you(?: about (?:me|myself))?|what is in your memory|do you (?:remember|know) (?:anything about )?me|do you remember anything)<ending>
last_time: '(?:the )?last (?:time|call|chat)(?: we (?:spoke|talked))?|(?:in|on|during) (?:our|the|my) (?:last|previous) (?:call|chat|conversation)|when we last (?:spoke|talked)|before'
last_call: |-
  <prompting>?(?:what (?:did |were |was )?(?:we|i) (?:last )?(?:<telling>|talking|cover|covered|go over|chat|speak|spoke)(?: about)? <last_time>
  |what (?:did |were )?we (?:last )?(?:talk|talked|talking) about|where did we (?:leave off|leave it|get to)(?: <last_time>)?|what happened (?=.* (?:call|chat|spoke))<last_time>
  |(?:<kindly>(?:recap|summari[sz]e|sum up) |what was |(?<=remember )|(?<=of )|(?<=about ))(?:our|the|my) (?:last|previous) (?:call|chat|conversation)(?: about)?)<ending>
recall_told: |-
  <prompting>?(?:(?:(?:<wh>)(?: \w+){0,2}? )?(?:did|have|had) (?:i|we) (?:not |ever |already )*<telling>|(?:<wh>)(?: \w+)? (?:was|is) (?:it|that|the)(?: \w+){0,3}? i <telling>
  |what (?:was i|were we) (?:saying|telling you|talking|discussing)|what (?:do|did|can) you (?:remember|recall)|what do you (?:know|have)(?= (?:about|on) (?:my|our|<title>)))(?: anything)?(?: about| that| of)?
  |<prompting>(?:(?:<wh>)(?: \w+)? )?(?:that )?(?:i|me) (?:<telling>|telling you|saying)(?: about| that)?
  |(?:do|can) you (?:still )?(?:remember|recall)(?! to\b| <wh>\b| things\b| everything\b| that$)(?<!can you remember)(?: that| anything about| about)?(?= \w)
  |(?:can you remember|do you know|<kindly>remind me(?: of| about)?)(?= the name of | (?:my|our) (?:<describing><who>(?: s)? (?:name|clinic|number)|name|allergies|triggers)(?: again)?$)
  |<kindly>(?:remind|tell) me (?:of|about)(?= <someone>$)|remember (?:when |what )?i <telling>(?: about)?
plainly_asks: |-
  whos|whens|wheres|(?:<wh>)(?: \w+){0,2}? (?:is|are|was|were|am|do|does|did|have|has) (?:i|my|the|that|our|it|<title>|\w+$)|what (?:\w+ )?(?:<relieves>|<worsens>)(?!.* (?:is|are)\b)
  |(?:do|am|have) i|is my
own_matter: |-
  (?:my|our|that) <describing>(?:<who>|<event>)s?|the <describing>(?:<clinician>|<procedures>|<visits>)(?! s? ?(?:for|in)\b)|<title> \w+|i (?:\w+ ){0,2}?(?:seeing|see|waiting|allergic|diagnosed|work|live|prefer|like|hate)
  |my (?:\w+ ){0,2}(?:code|number|password)$|my (?:name|job|address|birthday|allergies|conditions?|diagnos[ie]s|triggers|pronouns|clinic|care team)|(?:conditions?|allergies|appointments?)(?: \w+)? (?:do|have) i
  |^what (?:was it that |(?:\w+ ){0,2}?)(?:<relieves>|<worsens>)(?=.* (?:my|me|it)\b|$)|^(?:do|have) i (?:have|got) (?:an?|any) (?:\w+ )?(?:<event>s?|allergies)|^who (?:is|was) \w+ again
journal_figure: |-
  how (?:many|often|much|bad)|(?:did|have) i (?:last )?(?:take|taken|sleep|slept|log|logged|eat)|when did i last (?:have|get|feel|faint|crash)
  |my (?:\w+ )?(?:heart rate|pulse|blood pressure|temperature|weight|oxygen|average|dose)(?! (?:clinic|doctor|nurse|appointment))
advice: 'should|ought|safe|dangerous|normal|do i need|can i|could i|how (?:do|can) i|what do i (?:do|say|tell|ask)|mean|wrong|right|why|for$(?<!waiting for)|prepare|involve|happens'
about_juno: 'you|your|juno'
remember: |-
  <kindly>(?:(?:remember|(?:do not|never) forget|(?:keep|bear) in mind)(?: this| for (?:me|next time|later|the future))?(?: ,)?(?: that)?(?: ,)?
  |for future reference(?: ,)?) (?=\w)
not_to_keep: '(?:to|<wh>|me|about|i (?:told you|said|mentioned))\b|(?:it|that|this|please)$'

# --- Any fact
sort: '(?!(?:<small_words>|<plain_words>|<weekdays>|<verb>|<adverb>)\b)[^\W\d]+\b'
proper: '(?:the )?<sort>(?: <sort>){0,3}'
surname: '(?!(?:\w+ing|appointments?|[a-z]+ed me)\b)<sort>'
doctor: '<title> <surname>(?: <surname>)?'
adverb: |-
  also|still|just|now|really|always|usually|often|sometimes|never|actually|definitely|finally|recently|officially|currently|already|only|absolutely
  |generally|mostly|normally|totally|much|both|all|honestly|quite|kind of|sort of|tends? to|seems? to|seemed to|used to|no longer|even|very|so
auxiliary: 'do|does|did|not|has|have|is|are|been|can|will'
i_am: '(?:i|we) (?:<adverb> )*(?:am|are)(?: <adverb>)*'
i_have: '(?:i|we) (?:(?:<adverb>|do|not|never) )*(?:have|got)(?: (?:<adverb>|not|got|had(?=.* (?:for|since) )))*'
question_opening: |-
  (?:do|does|did|is|are|was|am|can|could|should|would|will|have|has) (?:i|you|it|that|my|there|the|we|they|he|she)|(?:does|can|could|should|would|is|will) (?!not)\w+|why|how|who|where|which|whether
  |what(?! (?:\w+ )?(?:<relieves>|works|<worsens>).* is )|when (?!i )
supposing: |-
  ^(?:if(?! i .* i (?:\w+ )?(?:crash|flare|get|feel|sleep))|unless|suppose|supposing|imagine|say|let us say|pretend|hopefully|i (?:wish|hope|wonder|dreamt|dreamed|read|doubt|heard that)|i (?:am|was) wondering|people say|they say|not sure|i am not sure)
  |forget that$|maybe|perhaps|might|may (?:be|have|help|need|see)|could (?!not)\w+|probably|possibly|supposed to help|meant to help|would (?!like|rather|prefer|much)\w+
passing: 'today|tonight|yesterday|this (?:morning|afternoon|evening|time|week)|last night|right now|earlier|just now|at the moment|tomorrow'
count: '\d{1,2}|a couple of|an?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve'

# --- Days to come
day_of_month: |-
  (?:twenty |thirty )?<ordinals>|\d{1,2}(?= (?:st|nd|rd|th)\b| (?:of )?<months>\b)|(?<=[a-z]{3} )(?<!the )\d{1,2}$
numbered_day: '(?:twenty |thirty )?<ordinals>|\d{1,2} (?:st|nd|rd|th)'
date: |-
  (?:on )?(?:(?:this |next )?<weekdays> (?:, )?)?(?:(?:the )?(?:<numbered_day>|\d{1,2}) (?:of )?<months>|<months> (?:the )?(?:<numbered_day>|\d{1,2})|the <numbered_day>(?! (?:<sort>|time)))
  |(?:on |in )?(?:<count> weeks? (?:on |from )?)?(?:(?:this coming |this |next week on |next )?<weekdays>(?: next week| this week| week)?|(?:the )?day after tomorrow|tomorrow|today)(?: (?:morning|afternoon|evening))?
  |tonight|this (?:morning|afternoon|evening)|in (?:about )?<count> (?:days|weeks?|months?)(?: time)?|the week after next|(?:later )?(?:this|next) (?:weekend|week|month)|at the weekend
  |(?:in|next|at the (?:end|start|beginning) of|(?<=until )|(?<=till )|(?<=to )|(?<=for )) ?(?:early |late |mid )?<months>

# --- Threads
meeting: |-
  <visits>|see|seeing|saw|seen|<referred>|(?:going|go|went|off|back|been) (?:in )?(?:to|at)|back from|(?:call|chat|speaking|talking|booked in) (?:with|to)|(?:is|are) (?:calling|ringing|phoning|coming)|cancelled|canceled
  |(?:have|got|had) (?:the |my )?(?:<sort> )?<clinician> (?:<date>|yesterday)|^(?:the |my )?<clinician> (?:is )?<date>|waiting (?:to hear|for|on)
referred: 'referral|referred|referring|wait(?:ing)? ?list'
waiting_for: 'waiting to hear(?: back)? (?:about|on|from)|still waiting (?:for|on)(?= my)|waiting (?:for|on)(?= my .* to (?:arrive|come|be))|any news on|heard back about'
awaited: '(?<!was )waiting(?! room)|awaiting|wait(?:ing)? ?list|referred|referring me|(?:is|are) due|expecting'
not_yet: '(?:have|has|are|is) (?:still )?not (?:\w+ )?(?:had|heard|got|come|back|happened|seen)|still (?:have|has) not|no (?:news|word|date)'
arranged: '(?<!not )(?:booked|scheduled|arranged|ordered|applied|submitted)|(?:got|have) (?:a|the) date|sending me'
upcoming: 'coming up|upcoming|soon|(?:am|are|be) (?:having|getting)|going (?:in )?(?:for|to have)'
rearranged: '(?:moved|changed|pushed|put back|brought forward|switched)(?=.* (?:to|until|till|back|forward)\b)|rescheduled|postponed|rebooked|rearranged|delayed'
past: 'was|were|had|went|saw|did|last|ago|yesterday|since|said|told|rang|called|phoned|came'
over: |-
  cancell?ed|called off|did not happen|is off$|went|(?:i|we) (?:(?:<adverb>|have) )*(?:saw|seen|had|missed|did|been to)(?! to\b)|^(?:saw|had|just had|just saw)|came back|(?:have|has) come back|(?:are|is) (?:back|done|over|finished)
  |got (?:\w+ ){1,4}results?|(?:back|home) from|(?:was|were) (?:\w+ )?(?:<verdict>|clear|normal|negative|positive|approved|rejected|refused|yesterday)|not (?:seeing|having|going)|showed|heard back|came through
not_a_thread: |-
  (?:after|during|since) (?:my|the) (?:\w+ )?<event>|(?:am|are|is) on holiday|to the (?:pharmacy|chemist)|every|each|usually|always|used to|years? ago|last year|in \d{4}|as a (?:child|kid|teenager)|<weekdays>s|(?:need|want|have|ought|got|forgot) to (?:book|make|call|ring|get|ask|arrange|see)|should|(?:hate|love|like|prefer)
  |remind me|remember to|forget to|ask|stand test|standing test|lean test|thinking (?:of|about)|(?:took|take|taken|did|had|missed) my (?:\w+ )?injection|(?:i|never) (?:have )?never
someone_elses: '(?:my|our) <describing><relations>(?: \w+)? (?:s (?!wedding|funeral|graduation|coming|visiting)|(?:has|had|saw|went|is (?:having|seeing|waiting|getting|going)) )\w+|he|she|his|her'
it_happens: |-
  ^(?:it|that|they)(?= (?:(?:<adverb>|is|was|were|are|got|has|have|been|not until) )*(?:<date>|cancell?ed|called off|did not happen|went|came back|<rearranged>(?! (?:it|me))|booked|<verdict>$|clear|normal)\b(?<!they cancelled)(?<!they canceled))
  |(?:(?<=cancelled )|(?<=canceled )|(?<=moved )|(?<=rescheduled )|(?<=postponed )|(?<=pushed )|(?<=rebooked )|(?<=missed ))it
verdict: '(?:(?:really|pretty|very|quite|not|too|so|all) )*(?:fine|well|good|great|okay|alright|badly|bad|awful|terrible|useless|horrible|brilliant)'

# --- Conditions
item: '(?<![^ ])(?!(?:and|or|,|plus|also|nor) )(?:(?:<severity> )*<conditions>(?= <conditions>\b| ,| and |$)|[^ ,]+(?: (?!(?:and|or|plus|nor)\b)[^ ,]+)*)'
after_list: 'since|for|in|when|after|last|about|which|that|as|too|anymore|any more|at|back|from|now|by|this|yesterday|today|it|they|<count> \w+ ago'
severity: 'mild|moderate|severe|bad|really|very|chronic|hypermobile|vascular|classical|hyperadrenergic|type (?:\d|one|two)|stage \w+|breast|serious'
not_the_condition: 'clinic|appointment|symptoms|flare|attack|test|nurse|doctor|specialist|meds|medication|episode|review|check|like|on|of|to'
illness_noun: 'syndrome|disease|disorder|deficiency|neuropathy'
told_that: '(?:(?:<someone>|they|she|he|(?:the |my )?(?:\w+ ){0,2}(?:tests?|results|scan)) (?:<adverb> |has |have )*(?:said|says|told me|confirmed|confirms|showed|shows?) (?:that )?|i (?:was|have been) told (?:that )?)'
allergic_to: |-
  <told_that>?(?:(?:<i_am> )?(?:not )?(?:\w+ly )?(?:allergic|intolerant|anaphylactic) (?:to|of)|<i_have> an? (?:<severity> )*(?:allergy|intolerance) to|i react (?:badly )?to|i (?:had|have had) an? (?:\w+ )?(?:allergic|anaphylactic) reaction to|my allergies are)
diagnosed_with: |-
  (?:(?:i )?(?:(?:<adverb>|was|have|been|got|am|not) )*(?:mis)?diagnosed(?: (?:last \w+|in \w+|recently))? (?:with|as)|(?:<someone>|they|she|he) (?:<adverb> |has |have )*(?:diagnosed(?: me with| me as)?(?! me\b)|ruled out)
  |<i_have> a diagnosis of|my (?:\w+ )?diagnos[ie]s (?:is|are))
has_condition: |-
  <told_that>?(?:(?:i (?:am|have been) )?(?:living|dealing|struggling) with|<i_have>|<i_am>(?: not)?(?: \w+ (?:weeks|months))?|i (?:<adverb> )*(?:get(?= (?:\w+ )?migraines)|suffer from|live with|deal with|developed|never had)|it (?:is|was) (?:<adverb> )*not)
  |<told_that>it (?:is|was)(?: (?!just|only)<adverb>)*|(?:<someone>|they|(?:the |my )?(?:\w+ ){0,2}tests?) (?:has |have )?confirmed(?! (?:that|i|it)\b)
was_diagnosed: '(?:(?:<adverb>|was|got|has|been|is) )*(?:diagnosed|diagnosis|ruled out|confirmed|started (?:in|after|when)|in remission)'

# --- Care team
introduces: |-
  i (?:<adverb> )*(?:see|(?:have )?(?:just )?started seeing|go to|attend|use|(?:get|collect|pick up) my (?:prescriptions?|meds|medication) (?:from|at)|am (?:<adverb> )*(?:under|with|registered (?:with|at)|a patient at|treated at|seen at)|(?:have )?(?:switched|changed|moved) to|(?:have|have got|got|found|have found)(?= an? ))
leads_to_place: '(?: <premises>)?(?: ,)?(?: <be>)?(?: called)?(?: <doctor>)?(?: ,)?(?: (?:and|who|<be>|has|<adverb>|based|over|works|practises|moved))*'
not_a_place: '(?:the |a )?(?:holiday|leave|vacation|maternity|lunch|strike|sick|call|duty|phone|moment|loss|my|it|me|charge|touch|today|tomorrow|<weekdays>s?|<months>|<count>|\d+|morning|afternoon|way|case|board|see|talk|person)'
has_left: '(?:(?:has|is|just) )*(?:retired|retiring|left(?! me| a)|leaving|discharged me)'
advises: '(?:(?:<adverb>|has) )*(?:said|says|told me|tells me|wants me|wants to|thinks|reckons|suspects|recommended|recommends|suggested|suggests|advised|advises)'
manner: |-
  (?:does not|never|will not) (?:believe|listen|understand|take me)|(?:<adverb> )*(?:listens|understands|believes me|speciali[sz]es)
  |<be> (?:<adverb> )*(?:lovely|great|brilliant|wonderful|amazing|useless|dismissive|kind|supportive|rude|good|helpful)

# --- People
their_home: 'lives?|(?:has |have )?moved (?:to|in|out|away|back)'
their_work: 'works?|stud(?:y|ies)|(?:has )?(?:just )?started (?:at )?(?:uni|university|college|school|nursery|a new job)|<be> (?:an? (?!bit|little|lot|pain|nightmare|star)\w+|retired|at (?:uni|university|college))'
their_age: '(?:<be>|turned) (?:\d{1,2}|(?!an?\b)<count>|\w+teen|\w+ty(?: <count>)?)(?: (?:years|months) old| now)?$'
their_birthday: 's birthday <be>'
their_ways: |-
  helps?|looks? after|cares? for|takes? (?:care|me)|does (?:the|all|most|my)|drives?|cooks?|brings?|keeps? me|died|passed away|has (?:the|my|a) (?:spare )?key
  |(?:comes?|visits?|calls?|rings?|pops?|stays?)\b.* (?:every|<weekdays>s|twice|once|most|times|weekends|daily)|(?:does|do) not (?:believe|understand|know|get it)
  |<be> (?:<adverb> )*(?:my|supportive|deaf|blind|disabled|allergic|expecting)|and i (?:split|separated|broke up|divorced|got married|do not speak)

# --- What helps
relieves: 'helps?|helped|helping|eases?|eased|relieves?|calms?|settles?|soothes?'
worsens: 'makes?|triggers?|sets? (?:\w+ ){0,3}off|brings? (?:\w+ ){0,3}on|worsens?|aggravates?|wipes? me|gives? me'
ailment: |-
  <conditions>|symptoms?|pain|dizz\w+|sick|ill|tired|exhausted|nause\w+|faint|crash\w*|flares?|migraines?|headaches?|fog\w*|fatigue|palpitations|breathless|anxious|drowsy|sleepy|groggy|jittery|bloat\w+
  |heart|stomach|joints?|rash|hives|itch\w*|lightheaded|shaky|tachycardia|reflux|cramps?|insomnia|wired|pem
acts: |-
  (?<!to )(?<!some )(?<!the )(?<!for )(?<!your )(?<!need )(?:<relieves>)(?! (?:down$|in\b))|(?:makes?|made|making)(?= .*\b(?:worse|better|easier|difference|<ailment>)\b)|triggers?|sets?(?= (?:\w+ ){0,3}off\b)|brings?(?= (?:\w+ ){0,3}on\b)|worsens?|aggravates?
  |(?:wipes?|knocks?|wears?) me out|(?:floors?|drains?|exhausts?|flattens?|wrecks?) me|keeps? me (?:awake|up)|(?:gives?|leaves?) me(?= .*\b<ailment>\b)|(?:causes?|flares?|upsets?|stops?|reduces?)(?= (?:my|the) (?:\w+ )?<ailment>\b)
  |works?(?= (?:\w+ )?(?:for (?:me|my)|wonders|best)\b)|takes? the edge off|(?:does|do) nothing(?= for)|(?:is|are) (?:good|great|bad|terrible)(?= for my)|(?:is|are|been) a (?:lifesaver|life saver|godsend|game changer|big help|huge help)
varies: '(?:(?:is|are|gets?) (?:<adverb> |a lot |way )*(?:worse|better|worst|triggered|set off|brought on|helped)|flares?(?: up)?|eases?|improves?)'
depending: 'when|whenever|every time|if|after|with|in|by|around|before|during|at|on'
degree: 'worse|better|get|feel|off|up|out|loads|massively|little|enormously|down|difference|big|huge|most|best|<adverb>'
not_a_cause: |-
  (?:it|that|this|they|he|she|you|we|which|there|nothing|something|anything|everything|nobody|someone|thanks?|please|can|hope|no|glad|happy|need|any|to)(?! (?:eat|stand|lie|sit|keep|drink|rest|take|have))
  |i (?:\w+ )?(?:need|want|can|will|am(?! (?:on|stressed|tired|hot|cold|standing|lying|upright|dehydrated))|was|had|took|think|know|asked|tried|hope|said)|i$|<someone>|(?:my|the) (?:\w+ )?<ailment>$|.* (?:and|but) (?:it|that)$|.* (?:says?|said|that|to)(?: \w+)?$
not_an_effect: 'her|him|them|his|their|people|others|you|my <relations>|me (?:with the|to|move|find|carry|remember)|laugh|smile|sense'
tries: 'i (?:(?:<adverb>|have|been|am) )*(?:tried|started|use|using|wear|wearing|bought|got|drink|drinking|do|doing|trying)'
remedy: '(?!(?:nothing|none|nope|nah|dunno|rather|fine|good)\b)(?:an? |my )?<sort>(?!.* <verb>\b)'

# --- In general, or on one occasion
habitually: 'always|usually|often|generally|normally|tends? to|whenever|every time'
one_occasion: |-
  helped|helping|eased|made|making|was|were|did|took|had|got|been|seemed|this|these|\d+|(?!an?\b)<count>
long_standing: 'since i was|since (?:childhood|\d{4})|years|all my life|diagnosed|suffer from|^i (?:<adverb> )*get|allergic to|allergy'
points_back: 'it|they|them|one|some|which|^(?:about|down|up|now)'

# --- Ways and likings
my_name: |-
  (?:<kindly>(?:do not )?call me|my (?:first |preferred )?name is|i go by|i (?:prefer|like|would like|would prefer) (?:to be|being) called|(?:everyone|people|(?:my )?friends) calls? me) (?!back|later|crazy|mad|paranoid|lazy|stupid|old|silly)<sort>
my_pronouns: 'my pronouns are|i use \w+ (?:or )?\w+ pronouns'
my_diet: '<i_am> (?:not )?(?:an? )?(?:vegetarian|vegan|pescatarian)'
job: '<jobs>|\w{3,}(?:ologist|ician|therapist)'
my_job: |-
  i (?:<adverb> )*(?:work as|teach|run (?:a|my own))|<i_am> (?:an? (?:\w+ ){0,2}<job>|(?:medically )?retired|unemployed|self employed|not working(?!.* <passing>)|on (?:long term )?(?:sick|medical|maternity) leave)|my job is (?:as|in)
  |i (?:have )?(?:<adverb> |had to )*(?:lost|quit|left|gave up|give up|given up|stopped|stop) (?:my job|work|working)(?! early| at|.* <passing>)|i (?:have been|am) (?:signed )?off (?:work|sick)(?!.* <passing>)|i (?:can not|do not) work(?: anymore| any more| now|$)|i (?:have )?retired|i (?:was|got) made redundant
my_hours: 'i (?:<adverb> )*(?:work|am (?:<adverb> )*working) (?:part time|full time|nights|shifts|mornings|weekends|\w+ (?:days|hours) a)|i (?:have )?(?:gone|went) part time'
my_workplace: 'i (?:<adverb> )*work (?:at|for|in|from|remotely)'
my_study: 'i study|<i_am> (?:studying|doing (?:a|my) (?:phd|degree|masters))'
my_household: 'i (?:<adverb> )*(?:live|am living|(?:have )?moved (?:back )?in) (?:alone|on my own|by myself|with)'
my_dwelling: '(?:i|we) (?:<adverb> )*live (?:in an?|on (?:a|the))|my (?:flat|apartment|house|bedroom) (?:is (?:on the|upstairs|downstairs)|has (?:no|stairs))'
my_town: '(?:i|we) (?:<adverb> )*(?:live (?:in|near|outside|just outside|at)(?! fear| hope| pain| my| bed)|(?:have )?(?:<adverb> )*moved to(?! the| my| a| bed))'
my_age: '<i_am> (?:\d{2}|\w+ty(?: <count>)?) years old|i (?:just )?turned (?:\d{2}|\w+ty)'
my_birthday: 'my birthday is|i was born'
my_marriage: '<i_am> (?:married|single|divorced|widowed|separated|engaged)'
my_way: |-
  (?:i (?:(?:<adverb>|do|not) )*(?:use|need|have|have got|got|walk with|rely on)(?: an?| my)?(?: \w+)?? (<aids>)|<i_am> (?:not )?(housebound|bedbound|bedridden|deaf|blind|dyslexic|\w+ free(?<!am free)|left handed|teetotal)
  |i (?:do not|can not|no longer|never) (drive|smoke|drink(?: alcohol)?(?=$| any)|eat (?!much|enough|any|a|it|that|when|without)\w+)|i (?:have )?(?:quit|gave up|given up|stopped) (smoking|drinking|driving|caffeine|alcohol|coffee)
  |i used to (?:be an?|work as an?) (\w+(?: \w+)?)|<i_am> on an? (\w+(?: \w+)? diet)|i (?:play|sing in|volunteer at) (?:the |a )?(<sort>)|i (?:look after|care for|am a carer for) my (\w+))
likes: |-
  i (?:(?:<adverb>|do|not) )*(?:hate|love|like(?= \w)|prefer|dislike|enjoy|adore|dread)(?: it(?= when))?|i (?:<adverb> )*can not (?:stand|bear)(?! (?:up|for|long|still|without|in|at|very|more|on|and|to))
  |i would (?:much )?prefer|<i_am> (?:not )?(?:a (?:big |huge )?fan of|scared of|terrified of|afraid of)|(?=(?:morning|afternoon|evening|weekend|\w+day)s (?:are|work|suit) (?:<adverb> )*(?:me|(?:better|best|easier|no good) for))|<i_am> (?:not )?(?=a (?:morning|night) (?:person|owl))
not_a_liking: 'your|my <relations>|it|that|this|you|them|him|her|how|what|to (?:say|think|admit|ask|complain)|the (?:sound|idea|look)|feeling|being (?:like|this|so)|myself|my life|everything|not|\w+ed|i|just|have|had|went|got|felt'
standing_request: |-
  <kindly>(?:(?:do not(?: ever)?|never|stop|i would rather (?:you did )?not|i do not want (?:you )?to) (?:ask|asking|mention|mentioning|bring up|talk|talking)(?: me)?(?= about| my| the)(?! about (?:it|that)\b)|keep (?=(?:your|the) (?:answers|replies|questions)))
