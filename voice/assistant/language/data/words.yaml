# Regular expressions over plain words (wording.py), in which <name> stands for another, from any of these files.
# Line breaks are dropped. Marks stand for what has been read: ℞0 a medicine, §1 another subject, ◷ a period.

number: '\d+(?:[.:]\d+)?'
subject: '[℞§]\d+'
medicine: '℞\d+'
ordinal: |-
  first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth|thirteenth|fourteenth|fifteenth
  |sixteenth|seventeenth|eighteenth|nineteenth|twentieth|thirtieth
ordinal_day: '(?!first|second)<ordinal>|(?:first|second)(?= (?:of )?<month>| of (?:this|the|last) month| (?:and|to) the)|(?:(?<=on the )|(?<=since the )|(?<=for the ))(?:first|second)$|(?:(?<=ary )|(?<=ber )|(?<=march )|(?<=april )|(?<=may )|(?<=june )|(?<=july )|(?<=august ))(?:first|second)'
before_the_pronoun_one: 'last|latest|recent|that|this|which|worst|best|new|first|second|third|other|bad|the|every|another|had|have|get|got|previous|mildest|later|earlier|\w{6,}'

# Not expressions: short forms with their meanings, and the words that a typing slip may be mended to.
shorthand: |-
  wk = week; wks = weeks; mo mth = month; mos mths = months; yr = year; yrs = years; hrs = hours; mins = minutes; avg = average;
  a.m. = am; ups = up; pls plz = please; thx = thanks; u = you; ur = your; r = are; wat wot wht = what; wen whn = when; hw = how; mny = many;
  whens = when is; wheres = where is; versus = vs; abt bout = about; b4 = before; appt apt = appointment;
  appts = appointments; tmrw tmr tomoz tomorow = tomorrow; todays = today is; yesterdays = yesterday is; tomorrows = tomorrow is;
  jan = january; feb = february; mar = march; apr = april; jun = june; jul = july; aug = august; sep sept = september;
  oct = october; nov = november; dec = december; mon = monday; tue tues = tuesday; wed weds = wednesday;
  thu thur thurs = thursday; fri = friday; xmas = christmas; everyday = every day; checkin = check in; teh = the;
  gimme = give me; milligrams milligram mgs = mg; micrograms = mcg; howmany = how many; til = until; summarise = summarize;
  entrys enteries = entries; hav = have; lst = last; ths = this; tday = today; max = maximum; doc = doctor; sinse = since; manny = many; mucn = much
mendable: |-
  many much often when what last this week weeks month months year days have times since started average worst highest lowest
   compare compared summary report remind reminder reminders delete remove change share patterns pattern appointment before
   after between total take taken took logged medication medications medicine tomorrow morning evening cancel stopped sleep
   january february march april august september october november december show list doctor refill reorder about better worse
   past every pause steps water recent entries journal

lead: '(?:(?:okay|so|well|oh|also|and|but|then|actually|yes|yeah|no(?! more| reminders)|roughly|approximately|right|hi|hey|hello|juno|please|just|now|anyway|btw|by the way|sorry(?: brain fog)?|thanks|thank you|quick question|one more thing|1 more thing|question|like|alright|great|good morning|out of (?:interest|curiosity)|just curious|go on|wait)(?: (?=\S)|(?![^ ])))+(?<! )'
kindly: '(?:(?:can|could|would|will) (?:you|we)(?: be able to)?|i (?:want|need|would like|would love) (?:you )?to|let us|go ahead and|help me|please)(?: (?:please|just|maybe|quickly|also))*'
courtesy: '(?:please|thanks|thank you|cheers|juno|for me|if you can|when you can|by any chance|again|then|do you know|i wonder|i forget|i can not remember|i have lost track)(?: (?:please|thanks|juno))?'
'yes': '(?:(?:yes|yeah|yep|yup|sure|correct|right|exactly|okay|please|thanks|that is (?:it|right|the one)|that one|i did|i do) ?)+'
small_word: 'a|an|the|my|me|i|of|for|to|in|on|at|from|with|and|or|is|are|was|were|be|been|have|has|had|do|does|did|it|that|this|please|just|about|you|all|any|some|up|there|so|like|also|now|again|juno|over|am'
someone_else: 'he|she|his|her|people|someone|adults?|person|(?:my|our) (?:<relative>|dog|cat|baby)|your'
relative: 'mum|mom|mother|dad|father|son|daughter|wife|husband|partner|sister|brother|friend|boyfriend|girlfriend|aunt|parents'

# --- Where one part of a turn ends and the next begins
reports: |-
  i (?:(?:just|also|still|really|only) )?(?:have (?:got|a|an|had|been|just|taken|another)|had|took|feel|felt|am (?!asking|wondering|talking)|slept|ate|drank|woke|went|got|was (?!wondering|on|taking)|think i|keep|threw|fainted|walked|missed|forgot|need to lie)
  |my \S+(?: \S+)? (?:is|are|hurts?)(?! \S+ (?:than|since))|(?:it|this one) is (?:a|an|about|back|really|bad)|feeling|took
repairs: '(?:(?:no|sorry|wait|actually) )*(?:i mean|i meant|make that|or rather)|(?:no|sorry)(?: wait| sorry)?(?= <past>| in | since | the )'
repairs_unpaused: '(?:(?:no|sorry|wait) )+i meant?'
opens_a_request: '<asks>|<tell_me>|<what_about>|<kindly>|<sets_a_reminder>|<makes_a_summary>|<deletes>|<cancels>|<corrects>|share|<pause_reminders>|(?:stop|turn off) (?:\S+ ){0,3}reminders?|does'
plainly_opens: |-
  how (?:many|much|often|bad|long) (?:(?!i )\S+ ){0,4}(?:have i|did i|do i|is that|was|has|does that)|when (?:did i|was (?:my|the))|what (?:was|is) my (?:worst|average|highest|lowest|last)
  |(?:can|could) you|remind me|<pause_reminders> (?:\S+ ){0,3}reminders|(?:make|create) (?:me )?(?:a|my|the) summary
governs_a_question: |-
  know|knows|remember|recall|wonder|wondering|wondered|asked|asks|ask|asking|said|says|say|sure|idea|of|about|to|me|forget|forgot|out|see|check|you|please|is|was|count|on|at|matter|not|will|they|he|she|it|that|i|can|could|would
  |(?:asked|asks|told|said to) \S+
sets_the_scene: |-
  (?:(?:in|over|during|for|on|from|between) )?(?:<past>|<part_of_a_near_day>|<coming>)(?: (?:and|to) <past>)?|(?:since|before|after|when|whenever|while|if|apart from|not counting|excluding|except|compared|on days|out of)(?! \S+ (?:\S+ ){0,3}i )(?: \S+){1,8}
  |<on_the_scale>|altogether|overall|(?:on|at|in|every|each|during)(?: (?!i )\S+){1,4}
qualifies: 'only|just the|but only|not counting|excluding|except|apart from|other than|without|compared|vs|than|since|after|before|during|between|when (?:i|standing|lying|sitting)|while|in|on|at|over|for|from|to|with|until|every|each|(?:<past>|<coming>)$'
awaits_a_verb: '(?:how (?:many|much|often)|what|which)(?: (?!i |<past>)\S+){0,3}$'
never_last: 'a|an|the|my|of|and|than|since|how many|how much|remind me'

# Advice, despair, and what belongs to memory or to Juno's voice.
not_a_journal_question: |-
  should|ought|safe|dangerous|(?<!than )normal|allowed|(?:can|could|may|shall|will|must) i(?! (?:see|get|have) (?:my|a list|the))|(?:do|will) i (?:have|need) to|have i got to|too (?:much|many|high|low)|overdose|side effects?|what is wrong|serious
  |(?:i|we|me) (?:\w+ )?(?:tell|told|say|said|talk|talked|talking|discuss|telling|saying)|^(?!.*how (?:many|often)).* (?:mention|mentioned)|(?:do|did|can) you (?:remember|recall)(?! (?:how|when))|(?:does|do|did) (?:\S+ ){1,4}mean|will|ever (?:end|stop|going)|going to|how many more
  |(?:everything|anything|all) about me|said|told me|deserve|your|allergic|diagnosed|appointment (?:is|was)|(?:is|was) my (?:\S+ ){0,2}appointment

# --- Jobs
a_job: 'summary|report|pdf|request|job|question|search'
cancels: |-
  (?:cancel|abort)(?: (?:that|it|this))?|(?:cancel|stop|abort|scrap|forget|forget about|never mind|drop|do not (?:make|do|bother with|worry about)|stop (?:making|doing|working on)) (?:the|that|my|this)(?: last| visit)? <a_job>(?: after all)?
  |i (?:do not|no longer) (?:need|want) (?:the|that|a) (?:summary|report|pdf)(?: anymore| any more| after all| now)?|never ?mind cancel (?:that|it)|stop (?:working on|making) (?:it|that)|do not bother
the_job: '(?:my|the|that) (?:visit |appointment )?(?:summary|report|pdf)(?: for \S+(?: \S+)?)?'
asks_progress: |-
  is (?:it|that|<the_job>) (?:nearly |almost )?(?:ready|done|finished)(?: yet| now)?|(?:<the_job>|summary|pdf) (?:ready|done) yet|how is <the_job> (?:coming|going|getting)(?: along| on)?|how is (?:it|that) coming(?: along)?
  |where is <the_job>|(?:are|have) you (?:nearly )?(?:done|finished)(?: (?:with )?<the_job>)?(?: yet)?|(?:did|have) you (?:make|made|finish|do|done) <the_job>(?: yet)?|(?:are you )?still working on (?:it|that|<the_job>)
  |what are you working on|any (?:news|progress|update) on <the_job>|what happened (?:to|with) <the_job>|how (?:much longer|long) (?:will|until|for) <the_job>(?: take| is ready)?|when will (?:it|<the_job>) be (?:ready|done)|(?:ready|done) yet
