# Edits, reminders, summaries, sharing, the medicine list and patterns. words.yaml explains the notation.

entries: 'entry|entries|logs?|logged|records?|readings?|journal|data'
deletes: 'take(?=.* (?:out of|off|from) (?:my|the) (?:journal|diary|log))|delete|remove|erase|clear(?: out)?|wipe|get rid of|take out|scrap|unlog'
last_entry: '(?:(?:my|the|that) )?(?:very )?(?:last|latest|most recent|newest) (?:(?:journal |diary )?entry|log|thing (?:that )?(?:i|you) (?:logged|recorded|saved|added))(?: (?:from|in|out of|off) (?:my|the) (?:journal|diary|log))?'
corrects: 'change|correct|fix|edit|update|amend|make|set|move'
those: '(?:all )?(?:of )?(?:those|them|these)(?: all| entries| ones)?'
not_an_entry: '(?:med|meds|medicine|medication)s? list|my list|(?:from|off) my (?:meds|medicines|medications)|account|memory|memories|about|you (?:know|remember|have)|told|said|reminders?|appointment|questions?|voice|photo|picture'
was_wrong: 'should (?:be|have been|say)|was (?:actually|really) (?:an? |only )?\d|not (?:an? )?\d\S*'
logged_in_error: 'i (?:\w+ )?(?:logged|recorded|put in|added) .*(?:by mistake|by accident|accidentally|in error)|i accidentally (?:logged|recorded|added)'
old_value: '(?:from|not|instead of|rather than) (?:an? )?<number>(?: (?:mg|mcg|ml|hours))?'
edit_word: '<entries>|incorrect|accident|accidentally|error|added|out|off|diary|one|ones|dose|severity|rating|score|level|value|amount|actually|really|should|say|only|took|put|wrong|mistake|by|as|instead|made|recorded|during|single|into|it'

sets_a_reminder: |-
  (?:^|(?<=day )|(?<=tomorrow )|(?<=morning )|(?<=night )|(?<=evening )|(?<=\d )|(?<=pm )|(?<=am ))(?:<kindly> )?(?:remind|nudge|ping|alert|notify|prompt) me
  |^(?:<kindly> )?(?:set|set up|add|create|make|schedule|put in|give me|send me|i (?:need|want|would like)|(?:can|could) i (?:have|get))(?: me)?(?: an?| another)?(?= (?:(?!my |the )\S+ ){0,4}(?:reminders?|alarm))
  |^(?:new )?reminder(?= to| for| at)|^do not let me forget|^(?:<kindly> )?(?:tell me|warn me|let me know)(?= when (?:\S+ ){1,4}(?:running (?:low|out)|low on)| to take| before i run out)
asks_for_check_ins: '(?:<kindly> )?check in (?:with|on) me(?=.* (?:every|each|daily|at))'
reminds_of_a_fact: 'remind me (?:again )?(?:what|who|when(?! (?:\S+ ){1,4}(?:running|low on|run out)| to | it is time| i need to)|where|how|why|which|if|whether|of(?! my (?:\S+ )?appointment))|remind me$'
about_refill: 'refill|refills|reorder|re order|renew|order|repeat|running (?:low|out)|runs? out|low on|get more|<number> (?:\S+ )?left'
about_appointment: '(?<!book an )(?<!make an )(?:appointments?|visit)'
about_check_in: 'check in|check ins|log|journal|record|track'
about_dose: '<medicine>|take|taking|meds|medicines?|medications?|tablets?|pills?|doses?'
doses_left: '(?:i )?(?:have )?(?:got )?(?:only |about )*(?P<left><number>) (?:(?:tablets|pills|doses|capsules) )?left'
reminder_word: 'reminders?|alarm|need|when|time|new|set|them'
dose_word: 'take|taking|meds?|medicines?|medications?|tablets?|pills?|doses?|use|next'
refill_word: 'refills?|reorder|re|order|renew|repeat|prescriptions?|running|runs?|low|out|get|more|before|meds|medicines?|medications?|tablets|pills'
check_in_word: 'check|ins|log|journal|record|track|symptoms|how|feel|feeling|doing|day|fill|write|update'
appointment_word: 'appointments?|visit|before|next'
other_word: 'other'
unlisted_medicine: '(?:take|reorder|refill|renew) (?:my |the )?(?P<name>(?!<small_word> |<small_word>$|<dose_word>$|<refill_word>$|them)[a-z]{5,})'
not_a_medicine: 'break|breaks|shower|photo|picture|temperature|pulse|weight|reading|breather|stroll|rubbish|trash|washing|passport|insurance|license|licence|lunch|groceries'
ties_to_an_event: 'after|before(?! i run out| (?:my|the) (?:\S+ )?(?:appointment|visit))|when (?:i|my) (?!am running|need to)|whenever|if'
resume_reminders: '^(?:resume|unpause|restart|reactivate|unmute|(?:turn|switch|put) (?:back )?on|start(?=.* again)|(?:turn|switch|put)(?=.* (?:back )?on$)|(?:you can )?start(?= reminding))'
pause_reminders: '^(?:pause|snooze|mute|silence|suspend|hold(?: off on)?|quiet|put(?=.* on hold)|no(?= reminders (?:today|for|until|this)))'
stop_reminders: '^(?:stop|cancel|delete|remove|disable|clear|drop|get rid of|(?:turn|switch) off|(?:turn|switch)(?=.* off)|no more|do not(?= remind)|i (?:do not|no longer) (?:need|want))'
list_reminders: '^(?:<tell_me>(?! an? )(?!.* remind me)|what|which|when (?:is|are)|(?:do|have) i|are there|is there|how many|any|(?:my )?(?=reminders$)reminders)'
reminders_word: 'reminding|remind|notifications|alarms|back|off|hold|anymore|more|active|next|coming|upcoming|daily|crashing|crash|while|bit|every'

a_summary: '(?:(?:new|fresh|quick|short|visit|appointment|doctor|doctors|doctor is|gp|health|symptom|medical|pdf|printable|1 page|one page|clinic) )*(?:summary|report(?! (?:a|an|my|that|some)(?![^ ]))|pdf|write up|printout|handout|overview(?= for))'
makes_a_summary: |-
  (?:<kindly> )?(?:(?:make|create|prepare|prep|generate|build|write|write up|do|put together|pull together|draw up|get|give|print|print out|produce|export|send me|redo|start|run|sort out|i (?:need|want|would like|will need)|(?:can|could|may) i (?:have|get))(?: me| up)? (?:(?:an?|my|the|another) )?<a_summary>
  |(?:summarize|sum up|write up|write something(?: up)?|put together something|put something together|prepare something|get (?:things|everything|me) ready|prepare|prep)(?=.* for .*(?:<coming>|<clinician>|appointment|visit))|summarize(?= (?:my |the )?(?:<past>|journal|diary|health|everything))|<a_summary>(?= for| of|$)|i (?:need|want) something(?= (?:to (?:show|take to|give|bring to)|for) .*<clinician>))
a_visit_to_come: 'i (?:am seeing|see|am going to see|will see)|i have (?:got )?(?:an?|my) (?:\S+ )?appointment|appointment is'
of_a_call: 'call|chat|conversation|said|told|book|article|news'
summary_word: 'appointment|visit|next|upcoming|check|checkup|review|take|bring|show|give|ready|covering|cover|covers|pdf|as|journal|diary|symptoms|health|everything|things|how|doing|can|see|seeing|when|notes|entries|print|together|ahead|meds|logged|clinic|last'
role: 'doctors?|gp|pcp|consultant|specialist|nurse|pharmacist|physio|therapist|surgeon|dietitian|physician|clinician|cardio|neuro|rheumy|\w+(?:ologist|iatrist|ician|therapist|ology)'
clinician: 'dr|professor|prof|<role>'
carer: 'carer|caregiver|<relative>|family'
a_name: '(?!(?:<small_word>|nobody|none|anyone|someone|never|nothing|cancel|stop|thanks|wait|what|yes|okay|<summary_word>|<share_word>|<weekday>|until|since|tomorrow|today|but|except|without|not|only|no)(?![^ ]))[a-z]+'
person: '(?P<who>(?:dr|doctor|professor|prof|nurse|mr|mrs|ms) <a_name>(?: <a_name>)?|(?:my (?:new )?)?(?:<role>|<carer>)(?: (?:dr )?<a_name>)?)'
named_person: '(?:with|to|^give|^let|^invite|^allow) (?P<who><a_name>(?: <a_name>)?)'
shares: 'share|(?:give|grant)(?=.* access)|(?:let|allow)(?! me| us)(?=.* (?:see|read|view|access|look at))|invite(?=.* (?:journal|diary|see|view|read))|send(?=.* (?:journal|diary|entries|data|logs?|records|readings))|i (?:want|would like)(?= .* to (?:be able to )?(?:see|read|have access))'
not_sharing: 'stop|anymore|no longer'
share_word: 'share|give|grant|access|let|allow|see|read|view|look|invite|send|journal|diary|entries|data|logs?|records?|everything|health|history|link|only|would|want|able|information|info|notes?'
shared_symptom: 'symptoms?'
shared_medication: 'meds|medicines?|medications?|doses'
shared_vital: 'vitals|(?<!pressure )(?<!rate )readings'
shared_sleep: 'sleep'
shared_activity: 'activity|activities'
shared_food: 'food|meals|diet'
shared_mood: 'moods?'
shared_note: 'notes'

drugs: '(?:current |regular |daily )?(?:meds|medicines?|medications?|tablets|pills|drugs|prescriptions)'
my_medicines: '(?:all )?(?:of )?(?:my |the )?(?:<drugs>(?: list)?|med list|list of (?:my )?<drugs>)'
i_take: '(?:am i|i am) (?:currently |still |supposed to be |meant to be )?(?:on|taking|prescribed)|(?:do )?i (?:currently |usually |normally )?take'
medicine_list: '(?:what|which)(?: <drugs>)? <i_take>|what (?:are|is)(?: on| in)? <my_medicines>|(?:what|which) <drugs> are on my list|how many <drugs> <i_take>|(?:my )?(?:med|meds|medicine|medication) list'
that_medicine: '(?:my |the )?(?:<medicine>|it|them|new <form>)'
about_a_medicine: |-
  what (?:is )?(?:my |the (?=current|.* my)|(?=.* i ))(?:current |usual )?(?:(?:dose|dosage|strength) (?:of|for) <that_medicine>|<medicine> (?:dose|dosage))(?: <i_take>| is)?|(?:my )?<medicine> (?:dose|dosage) is|how (?:much|many mg(?: of)?|many) <that_medicine> <i_take>(?: a day)?|what dose <i_take>(?: of <that_medicine>)?
  |(?:when|what (?:day|date)) (?:did i|i|was it i|was i) (?:first )?(?:start|started|stop|stopped|begin|come off|go on|change|changed|increase|up|lower|reduce|put on|prescribed)(?: taking| on)? <that_medicine>(?: dose)?|when (?:did|was) (?:my |the )?(?:<medicine> )?dose (?:last )?(?:changed?|go up|go down|increased?)
  |how long (?:have i|i have) been (?:on|taking|off) <that_medicine>(?: for)?|am i (?:still |currently )?(?:on|taking) <medicine>|is <medicine> (?:still )?on my (?:\S+ )?list|(?:how many times a day|what times?|when) do i take <that_medicine>

seeks_patterns: |-
  (?:anything|something) to do with|go together|coincide|line up|tied|behind(?= my)|patterns?|trends(?! (?:in|for) my (?!data|journal))|(?<=why do i )keep|insights?|correlat\w+|(?:link|links|linked|connection|connections|connected|relationship|related|associated|tied)|triggers?|triggering|triggered|sets? off|setting off|sets?(?=.* off)|brings? on|bringing on|affects?|affecting|impacts?|effect
  |(?:makes?|making)(?=.* (?:worse|flare|crash|tired|dizzy))|(?:(?<=what )|(?<=that ))(?:tends to |seems to |usually )?(?:comes?|happens) before|leads? to|gives? me(?<!^give me)|(?<=\w )(?<!what )causes?(?= my)|have you (?:noticed|found|spotted)|(?:worse|better|more)(?=(?: \S+){0,2} (?:after|when i|on days))|(?<=crash )after|(?<=seems to )help
at_large: '^what have you (?:noticed|found|spotted)$|patterns?|trends|insights|(?:any|the) (?:links|connections|correlations)'
poor_sleep: '(?:(?:a )?(?:bad|poor|less|little|short|lack of|not enough) (?:night is |nights? of )?sleep|a bad night|sleep (?:badly|poorly|less))'
pattern_word: 'keep|see|seen|seeing|notice|noticed|noticing|spot|spotted|found|find|can|between|worse|better|tends?|seems?|off|after|data|behind|might|could|usually|main|biggest|likely|possible|more|next|why|think|flare|anything|an|mine|much|common'

# --- Answers to the assistant's question
tells_of_a_dose: 'took|taken|(?:just|already) had|^had'
answer_matter: '<medicine>|<number>|<part_of_day>|<weekday>s?|<near_day>|tomorrow|noon|midday|midnight|meals?|food|eating|waking(?: up)?|i (?:wake|get) up|i go to (?:bed|sleep)|once|twice|daily|<drugs>'
answer_word: 'mg|mcg|ml|pm|oclock|past|times?|day|every|each|other|hours?|before|after|when|around|ish|then|take|dose|usual|usually|normally|same|as|both|them|first|thing'

every_reminder: '(?:(?<=^pause )|(?<=^mute )|(?<=^silence )|(?<=^snooze )|(?<=^resume )|(?<=^unpause ))(?:everything|it all|them all|all of (?:it|them)|all(?= today| for| until|$))'
quiet_hours: |-
  (?:(?:set|set up|change|make|add|move|turn (?:on|off)|switch (?:on|off)|put on|enable|disable|start|stop|remove|cancel|update|extend|what are|when are|how do i \w+|i (?:want|would like)|(?:can|could) i (?:have|set|change)) )(?:my |the )?(?:quiet (?:hours|times?(?= from| to| between| for))|do not disturb)
  |(?:my )?quiet hours(?= from| between| to| are| should| start| until| please| on| off| \d|$)
  |(?:no (?:more )?(?:reminders|notifications)|(?:do not|never) (?:remind|disturb|notify|ping|wake) me|do not disturb|do not send (?:me )?(?:any )?(?:reminders|notifications)|(?:pause|mute|silence|stop) (?:my |the |all )?(?:reminders|notifications))
   (?:(?:after|before|between|from) (?:<number>(?! <month>| <unit>)|midnight|noon)|at night|overnight|during the night|while i (?:sleep|am asleep))
