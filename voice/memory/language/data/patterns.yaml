# Regular expressions, in which <name> stands for another of them, for a list in words.yaml, or for one of the
# journal's (symptoms/language/requests/patterns.yaml). Line breaks are dropped.
# They are matched against one clause in plain words: lower case, contractions opened, and "sister's" as "sister s".

# --- Clauses
preamble: |-
  (?:(?:,|and|but|so|because|though|although|plus|also|then|anyway|anyways|okay|well|oh|yes|yeah|yep|no(?= ,| i | my | it | wait| actually| forget| please)
  |right(?= ,| so| i | my )|hi|hey|hello|juno|actually|like|wait|sorry|now(?= ,| forget| remember)|fyi|btw|by the way|i mean|to be honest|look(?= ,)
  |just so(?: that)?(?: you are aware)?|just to (?:say|let)|for the record|for what it is worth|(?:the )?thing is|(?:good|bad) news(?: is)?|obviously|apparently
  |unfortunately|luckily|thankfully|sadly|guess what|thanks|thank you|good morning|(?:it )?turn(?:s|ed) out(?: that)?|as it happens|on second thoughts?
  |did i mention(?= i (?:have|am) (?!.*\?))|i (?:forgot|meant|wanted) to (?:say|mention|tell you)(?: that)?|i should (?:say|mention|tell you)(?: that)?
  |you should know(?: that)?|as i said|(?:i|we) (?:have )?(?:just )?(?:found out|heard|learned|learnt)(?: that)?(?= i | my )
  |i (?:have )?(?:find|found|noticed|notice|realised|realized|swear)(?: that)?(?= .* (?:<relieves>|<worsens>))) )*
trailer: ',|and|so|but|yeah|anyway|though|actually|by the way|to be honest|i mean|or whatever|and stuff|juno|thanks|thank you|okay(?<=, okay)|unfortunately|apparently|um'
break: |-
  but(?! not| only)|because(?! of)|although|anyway|by the way|which (?:is|was|i|means)|(?:it )?turns out|so (?:i|my|we|she|he|they|it|that|the|yeah|now|please|can|what|when|who)
verb: |-
  am|is|are|was|were|have|has|had|got|do|does|did|will|would|can|could|s|said|says|told|wants|thinks|lives?|works?|moved|went|saw|see|seeing|took|take
  |feel|felt|call|forget|remember|waiting|hate|love|like|prefer|came|i \w+|<relieves>|<worsens>
subject: |-
  (?:i|she|he|they|we|it|that is|there|you|his|her|please|seeing|waiting|still|got|call me)\b
  |(?:(?!and |, )\S+ ){1,6}?(?:am|is|are|was|were|has|have|had|said|says|told|wants|thinks|lives|works|moved|went|came|<relieves>|<worsens>)\b
  |(?:my|our) <who> s\b|(?:an?|my|the) (?:\w+ ){0,2}<event> <date>
request: '(?:<wh>|forget|remember|remind|do not|do you|did i|have i|can you|could you)\b'
fresh_start: |-
  i (?!mean\b)|(?:she|he) (?:is|was|has|said|says|lives|works|wants|thinks)|(?:her|his) name
  |(?:my|our) (?:\w+ ){0,2}?(?:<who>|<event>)(?: \w+){0,2}? (?:is|s|was|has|lives|works|said|says|wants|got)
  |(?:what|who|when|where) (?:did|is|was|am|do|are) (?:i|my|we|you)|do you remember|(?:can|could) you|remind me
  |(?:actually|please|no wait|oh) (?:forget|remember|do not|call me)|(?:oh|and) (?:and|also)
framing: '(?:today|yesterday|tomorrow|now|lately|these days|on \w+|(?:next|last|this) \w+|in \w+|at \w+)'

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
do_not_keep: '(?:i )?(?:do not|would rather you did not)(?: want you to)? (?:remember|keep|store)'
ending: '(?: ,)?(?: (?:please|now|for me|completely|for good|so far|from (?:your )?memory))*'
you_know: '(?:that )?(?:you (?:have )?(?:know|remember|have|learned|learnt|saved|stored)|(?:i|we) (?:have |just |ever )*(?:told you|said|mentioned|talked))'
forget_all: |-
  <kindly>(?:forget (?:absolutely )?everything(?: about me)?|<erase> (?:everything|all|anything|what(?= you)) <you_know>(?: (?:about|on) me| about)?
  |<erase> (?:everything|all) (?:about me|(?:in|from) your memory)|<erase> (?:all )?(?:of )?your (?:whole |entire )?memor(?:y|ies)(?: of me)?)<ending>
forget_that: |-
  <kindly>(?:(?:forget(?: about)?|<do_not_keep>) (?:(?:all |any )?(?:of )?(?:that|this)(?: last)?(?: bit| part| thing| one)?|the last (?:bit|part|thing)(?: i (?:said|told you))?
  |what i (?:have )?(?:just )?(?:said|told you)(?: just now)?|(?:that )?i (?:ever |just )?(?:said|mentioned|told you) (?:that|it|this|anything))
  |<erase> (?:that|this)(?= from (?:your )?memory))<ending>
forget_told: |-
  <kindly>(?:(?:<erase>|<do_not_keep>) (?:(?:everything|anything|what|whatever|all|the things?|the stuff) <you_know> (?:about|on|regarding)|your memor(?:y|ies) (?:of|about))
  |(?:forget|<do_not_keep>) (?:(?:everything|anything|(?:the|that) (?:bit|part|stuff|thing)) about|(?:that )?i (?:ever )?(?:told you|said|mentioned)(?: about| that)?))
own_forgetting: |-
  ^(?:it|to|me|everything|things|what|where|when|why|how|who|if|whether)|sometimes|often|always|a lot|all the time|most|every|half the time|constantly
  |^(?:my|the) (?:\w+ )?(?:meds|pills|tablets|medication|medicine|dose|words|keys|head|own)
tests_memory: 'do you remember|can you remember|did you|when did|when was|what time|how long|how many|were you'
prompting: |-
  (?:<kindly>(?:remind|tell) me(?: again)?(?: ,)?(?: of| about)? |(?:do|can) you (?:happen to |still )?(?:remember|recall|know) (?:if )?
  |i (?:forget|forgot|have forgotten|can not remember|do not remember)(?: ,)? (?=<wh> (?:is|was|did|am) ))
telling: '(?:tell(?: you)?|told you|say|said|mention|mentioned|talk|talked|discuss|discussed|bring up|brought up)(?: to you)?'
recall_all: |-
  <prompting>?(?:<kindly>(?:list|show me|read me|read out) )?(?:(?:what|how much|everything|all)(?: else| exactly| things| facts)?(?: do| have)? you (?:actually |already |still )?
  (?:(?:remember|remembered|recall)(?: (?:about|of) me)?|(?:know|got|have|learned|learnt|saved|stored|kept) (?:about|on) me)
  |what (?:have i|i have) told you(?: about (?:me|myself))?|what is in your memory|do you (?:remember|know) (?:anything about )?me|do you remember anything)<ending>
last_time: '(?:the )?last (?:time|call|chat)(?: we (?:spoke|talked))?|(?:in|on|during) (?:our|the|my) (?:last|previous) (?:call|chat|conversation)|when we last (?:spoke|talked)|before'
last_call: |-
  <prompting>?(?:what (?:did |were |was )?(?:we|i) (?:last )?(?:<telling>|talking|cover|covered|go over|chat|speak|spoke)(?: about)? <last_time>
  |what (?:did |were )?we (?:last )?(?:talk|talked|talking) about|where did we (?:leave off|leave it|get to)(?: <last_time>)?|what happened (?=.* (?:call|chat|spoke))<last_time>
  |(?:<kindly>(?:recap|summari[sz]e|sum up) |what was |(?<=remember )|(?<=of )|(?<=about ))(?:our|the|my) (?:last|previous) (?:call|chat|conversation)(?: about)?)<ending>
recall_told: |-
  <prompting>?(?:(?:(?:<wh>)(?: \w+){0,2}? )?(?:did|have|had) (?:i|we) (?:not |ever |already )*<telling>|(?:<wh>)(?: \w+)? (?:was|is) (?:it|that|the)(?: \w+){0,3}? i <telling>
  |what was i (?:saying|telling you)|what (?:do|did|can) you (?:remember|recall)|what do you (?:know|have)(?= (?:about|on) (?:my|our|<title>)))(?: anything)?(?: about| that| of)?
  |<prompting>(?:(?:<wh>)(?: \w+)? )?(?:that )?(?:i|me) (?:<telling>|telling you|saying)(?: about| that)?
  |(?:do|can) you (?:still )?(?:remember|recall)(?! to\b| <wh>\b| things\b| everything\b| that$)(?<!can you remember)(?: that| anything about| about)?(?= \w)
  |(?:can you remember|do you know|<kindly>remind me(?: of| about)?)(?= the name of | (?:my|our) (?:<describing><who>(?: s)? (?:name|clinic|number)|name|allergies|triggers)(?: again)?$)
  |<kindly>(?:remind|tell) me (?:of|about)(?= <someone>$)|remember (?:when|what) i <telling>(?: about)?
plainly_asks: |-
  whos|whens|wheres|(?:<wh>)(?: \w+){0,2}? (?:is|are|was|were|am|do|does|did|have|has) (?:i|my|the|that|our|it|<title>|\w+$)|what (?:\w+ )?(?:<relieves>|<worsens>)(?!.* (?:is|are)\b)
  |(?:do|am|have) i
own_matter: |-
  (?:my|our|that) <describing>(?:<who>|<event>)s?|the <describing>(?:<clinician>|<procedures>|<visits>)(?! s? ?(?:for|in)\b)|<title> \w+|i (?:\w+ ){0,2}?(?:seeing|see|waiting|allergic|diagnosed|work|live|prefer|like|hate)
  |my (?:name|job|address|birthday|allergies|conditions?|diagnos[ie]s|triggers|pronouns|clinic|care team)|(?:conditions?|allergies|appointments?)(?: \w+)? (?:do|have) i
  |^what (?:\w+ ){0,2}?(?:<relieves>|<worsens>)(?=.* (?:my|me|it)\b|$)|^(?:do|have) i (?:have|got) (?:an?|any) (?:\w+ )?(?:<event>s?|allergies)|^who (?:is|was) \w+ again
journal_figure: |-
  how (?:many|often|much|bad)|(?:did|have) i (?:last )?(?:take|taken|sleep|slept|log|logged|eat)|when did i last (?:have|get|feel|faint|crash)
  |my (?:\w+ )?(?:heart rate|pulse|blood pressure|temperature|weight|oxygen|average|dose)(?! (?:clinic|doctor|nurse|appointment))
advice: 'should|ought|safe|dangerous|normal|do i need|can i|could i|how (?:do|can) i|what do i (?:do|say|tell|ask)|mean|wrong|right|why|for$(?<!waiting for)|prepare|involve|happens'
about_juno: 'you|your|juno'
remember: |-
  <kindly>(?:(?:remember|(?:do not|never) forget|(?:keep|bear) in mind)(?: this| for (?:me|next time|later|the future))?(?: ,)?(?: that)?(?: ,)?
  |for future reference(?: ,)?) (?=\w)
not_to_keep: 'to|<wh>|me|about|it$|that$|this$|please$'

# --- Facts
relieves: 'helps?|helped|eases?|relieves?|calms?|settles?|soothes?'
worsens: 'makes?|triggers?|sets? off|brings? on|worsens?|aggravates?'
date: '(?:on |next |this )?\w+day|tomorrow'
