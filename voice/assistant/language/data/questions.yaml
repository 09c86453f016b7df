# Questions about the journal. words.yaml explains the notation.

tell_me: |-
  (?:(?:<kindly> )?(?:tell me|show me|show|give me|let me (?:know|see)|list|read(?: me| out| back)?(?: out| back)?|pull up|bring up|look up|look at|find out|find|check(?= how| if| whether| what| when)|(?<=you )check|work out|summarize|sum up|recap|calculate|get me|go through|run through|display|explain
  |remind me(?= (?:how|when|what|if|whether) ))|do you (?:know|remember|recall)(?= how| when| if| what| whether)|any idea|i (?:was|am) (?:just )?(?:wondering|curious)|i wonder(?= how (?:many|often|much)| when i| what my)|(?:i (?:want|need|would like) to|can i|could i) (?:know|see)|(?:can|could) i (?:get|have)(?= a list| my| the))
  (?: (?:please|again|about(?= my)|an? (?:quick |short )?(?:list|summary|rundown|run down|recap|overview|breakdown|history) of|if|whether))*
after_a_scene: '(?:how|what|which|when did|(?:did|have|was|am) i|(?:has|have|is|are) my|<kindly> (?:tell|show|list))'
what_about: '(?:what|how) about|(?:the )?same (?:thing |question |again )?(?:for|but for|with)|(?:do|try) (?:that|the same) for'
asks: |-
  how (?:many|much|often|frequently|frequent|long|far|bad|badly|severe|high|low|strong|intense|well|good|painful|fast|tired|\w+(?= (?:was|have|has|am) (?:i|my))|is|are|was|were|has|have|had|did|does|do|am)|(?:is|was) <past>|what(?! a | an | (?:is |has )?happened is| i )|which|when (?:did|was|were|have|is|do|i last)|on (?:how many|which|what)
  |(?:did|have|had|am|was) i|do i(?! have an? )|do (?:my|the)(?= .*(?:seem|look|get|compare))|do you have|<change_as_a_cause>|(?:has|have|is|are|was|were|did|does) (?:anything|my|there|the|it|that|things|this|\w+(?= (?:been |get |got )?(?:help|better|worse|improv|made|reduc)))|any(?=.* (?:<past>|since))(?!.* (?:i|my|it) )|(?:<kindly> )?(?:compare|count(?: up)?|add up|total up)
  |(?:typical|usual|worst|mildest)(?= (?:[a-z]+ ){1,3}in <a_month>$)|typical(?= (?:[a-z]+ ){1,3}(?:last|this) (?:week|month)$)
  |(?:the |my )?(?:average|total(?!.* (?:today|yesterday))(?! (?:exhaustion|fatigue|agony|misery|crash|brain fog|insomnia|numbness|weakness|loss|lack) )|number of)(?! day)(?!.* (?:is|was|of|about) (?:a |about )?\d)|(?:(?!i )\S+ ){1,3}(?:count|average|history|trend)(?: \S+){0,4}$|(?:\S+ ){1,5}vs|(?:highest|lowest|maximum)(?!.* \d+(?! <unit>))
wants_a_figure: '^(?:count|add up|total up)(?= my| the| all| how)|^(?:how|what|which|did|have) .*(?:i|my) .*<past>|^what (?:did|have) i (?:take|taken|eat|eaten)|(?:better|worse|more|fewer|less|improved|changed) .*(?:since|than)|how (?:high|low|bad)|how (?:many|often|much|frequently|long (?:did|have|has|since|ago|was))|average|worst|highest|lowest|longest|most|compare|compared|(?:did|was) (?:i|my|the) (?:last|first)|last time|total|(?:which|what) (?:day|days|time|week|month)|(?:did|have) i (?:log|logged|record|recorded)|^(?:did|have) i (?:have|had|take|taken|get) |^when (?:did|was)'
journal_word: 'log|logged|entries|journal|recorded|(?:good|bad) days'
carries_on: 'the (?:one|time) before|the \w+ ones$|(?:worst|best|mildest)(?= (?:[a-z]+ ){1,3}(?:since|in) <past>$)|(?:(?:in|for|over|on|during|from|since|before|after|between) )?(?:<past>|<shift>)|since|before|(?:the |my )?(?:worst|average|best|highest|lowest|last|first|latest)(?: one| time)?$|(?:only|just) the'
narrows: 'the (?:one|time) before|(?:only|just) (?:the|in|on|when|at)|in the|at (?:night|work)|on <weekday>s|(?:on|at) weekends|after|before|when|during|without|excluding|not counting|per|by|(?:the )?<unit>'
about_that_entry: 'how much(?: was (?:it|that))?|(?:how (?:bad|severe|high|low)|when|what (?:day|time)) was (?:it|that)(?: one)?'
of_those: '(?:out )?of (?:those|them|these)|^(?:them|those)(?: all)?$|(?<=were )(?:they|those)$'
another_subject: 'and (?:for )?(?:my |the )?<subject>(?: in <a_month>| last (?:week|month|year))?'
it_happened: '(?:it|that|this|they) (?:\S+ )?happen(?:ed)?'
no_journal_can_tell: |-
  how (?:many|often|bad)(?! more) (?:\S+ ){0,3}(?:will|am i going to)|when (?:will|is) my next|when will i (?:next|get another|have another)|how long (?:until|till|before) my next
  |(?:how (?:many|often)|when) (?:\S+ ){0,3}(?:did|has|does) (?:he|she|(?:my|our) <relative>)|(?:is|are|am|do|how) (?:\S+ ){1,7}(?:than|to|with) (?:other|most|everyone|anyone)
  |(?:was it|is it|could it (?:be|have been)) (?:\S+ ){1,4}(?:that |which )?(?:is |has )?(?:gave|giving|caused|causing|triggered|triggering|set off|brought on|made me|making me)
everything: '^what did i have(?= (?:on )?◷$)|everything|anything|entries|entry|journal|diary|logs?|logged|record|recorded|happened|(?:put|write|wrote|written) down'
how_i_am: '(?:i|things) (?:been )?(?:doing|feeling|feel|do)|(?:have|was) i(?: been)?(?= ◷)|(?:am|was|have) i(?= (?:been |getting |got |gotten |any )*(?:better|worse|improv\w+))|(?:are|have) things|anything(?= (?:changed|improved|got))|^(?:was|is)(?= ◷ (?:any )?(?:better|worse))|(?<=many )bad(?= days)|(?<=worst )day|(?<=best )day|was(?= (?:my )?◷$)|(?:is|has) my(?= ◷)'
already_today: 'i (?:took|have taken)(?!.* (?:before|any))|(?:did|have) i (?:already )?(?:take|taken|had|have|<subject>)(?!.* (?:before|any))'
question_word: |-
  what|which|when|how|many|times?|days?|dates?|get|got|gotten|getting|having|log|logs|logged|logging|record|recorded|reported|noted|tracked|entry|entries|episodes?|attacks?|bouts?|spells?|ones?|take|taken|took|taking|used?|using|needed|need
  |feel|felt|feeling|experienced?|suffered|suffer|during|within|throughout|across|so|far|already|yet|actually|exactly|roughly|approximately|really|around|readings?|levels?|scores?|ratings?|rated?|severity|intensity|numbers?|measurements?|results
  |journal|diary|history|down|put|done|doing|go|gone|went|going|drink|drank|drunk|drinking|eat|ate|eaten|eating|total|altogether|overall|them|they|those|these|happen|happened|everything|anything|thing|very|through|as|myself|dropped|drop|even|still|seem|seems|tend|ended|dealt|struggled|complained|kind|sort|figures?|values?|stats|rate|details|occurred|occur|instances|occasions|cases|incidents|mention|mentioned|listed|entered|saved|quick|day|period
  |looking|look|looked|ever|if|whether|recent|current|currently|come|hit|reach|reached|managed?|made|makes|make|up|only|mg|sleeping|being|spent|spend|out|write|wrote|written|often|measure|measured|check|checked|now
measure_word: 'much|average|worst|best|highest|lowest|last|latest|first|most|count|number|frequently|compare|than|more|fewer|better|worse|ago|long'
joins_subjects: 'and|or|vs|than|plus|as well as'
site_joins_sensation: '(?:in|of|on) (?:my|the)|in|(?:(?:has|have|been|is|was|were|are|get|got|felt|feel) ?)+'
# The vocabulary has these as names, but in a request they are something else.
no_name: |-
  (?:lost|lose|losing|gain|gained|gaining|put on) (?:any )?weight|standing .*|(?:high|low|fast) (?:has|have|is|was|did|does|my) .*|.*(?:pressure|rate|pulse|sugar|oxygen|temperature)(?: \S+)* (?:high|low)|(?!up and about|on my feet)\S+(?: \S+)* (?:on|in|at|from|for|to)|bad|badly|low|down|high|rest|side|good|well|(?:\S+ )*(?:worst|average|last|how|many|much|often|since|than|better|worse|more)(?: \S+)*|(?:feel|feeling|felt) (?:good|great)|change|(?:not|no|never|without) .*|period(?= of)|trouble|problems?|issues?|hit|cut|like .*|drinks?|the .*|mood \w+(?<!swings)(?<!swing)
  |(?:morning|evening|night|usual) (?:meds|tablets|pills|medication|medicines)|tablets?|pills?|meds|medicines?|medications?|you sleep|sleep(?:ing)? (?:been|is|was|get|got|getting) .*|(?:\S+ )+(?:been|is|was) (?:high|low|up|down)|up .*|.* [℞§◷].*|[℞§◷].*
may_be_a_name: '(?!(?:bad|good|more|less|different|new|not|no|never|without|after|before|while|until|since|mornings?|nights?|evenings?|afternoons?|weekends?|weekdays?|weeks?|months?|years?|hours?|minutes|per|each|every|other|next|left|free|off|calories|money|points|vacation|holiday|calls?|messages?|emails?|appointments?|visits?|questions?|reminders?|people|things?|chance|choice|idea|point|fun|luck|<someone_else>|<weekday>s?)(?![^ ]))[a-z]{3,}'
unknown_name: '(?:how (?:many|much)|any) ¤ (?:\S+ )?(?:(?:have|did) i (?:had|have|get|log|logged|record|recorded|<medicine>)|◷$)|(?:did|have) i (?:last |ever )?(?:log|logged|<medicine>) (?:an? |any |my )?¤|(?:times|often|days|when) (?:did|have|do) i (?:last )?(?:have|had|get) (?:an? |any |the )?¤|my (?:worst|average) ¤ (?:◷|in)'

every_symptom: 'symptoms?'
every_medication: '(?:(?:morning|evening|night|usual) (?=\S+ (?:◷|yet)|\S+$))?(?:meds|medicines?|medications?|tablets?|pills?|doses?|drugs)'
every_vital: 'vitals|vital signs'
every_activity: 'activity|activities'
every_food: 'foods?|meals'
every_mood: 'moods?'
every_note: 'notes'
implies_medication: 'take|taken|took|taking'
implies_food: '(?<=i )(?:eat|ate|eaten)|eating|(?<=what did i )drink'
implies_activity: '(?<=what did i )do'

missed: '(?:miss|missed|missing|skip|skipped|forget|forgot|forgotten)(?: to)?'
a_rating: '(?:an? )?<number>(?: (?:out of|over) 10)?'
rated_between: 'between (?:an? )?(?P<least><number>) and (?:an? )?(?P<most><number>)'
at_least: 'at least <a_rating>|<a_rating> (?:or|and) (?:more|above|over|higher|worse|up)|<a_rating> plus'
at_most: '(?:at most|no more than) <a_rating>|<a_rating> (?:or|and) (?:less|below|under|lower)'
above: '(?:above|over|(?:more|higher|worse|greater) than) <a_rating>'
below: '(?:below|under|(?:less|lower|milder) than) <a_rating>'
rated_exactly: '(?:rated|were|was|at|scored|of) (?:an? )?\d\d?(?: (?:out of|over) 10)?(?= ◷| in|$)|\d\d? (?:out of|over) 10'
a_graded: '(?= <subject>| ones?)'
severe_ones: '(?<!how )(?<!most )(?<!least )(?:(?:really|very) )?(?:severe|bad|big|major|terrible|awful)<a_graded>|(?:(?<=were )|(?<=been ))(?:really )?(?:severe|bad)'
moderate_ones: 'moderate'
mild_ones: 'mild|minor'

on_the_scale: '(?:on a scale (?:of|from) [01] to 10|(?<!\d )out of 10)'
epithet: '<on_the_scale>|or not$|(?:of )?(?:those|these)(?: (?:horrible|awful|nasty))?(?= <subject>)|bloody|damn|stupid|wretched|blasted'
the_last_few: '(?:last|latest|most recent) (?:[2-9]|10|few|couple(?: of)?)(?= <subject>| entries)'
how_many: '(?:count (?:up )?)?how many|(?:total )?number of|count(?: up| of)?|tally'
how_many_days: '(?:how many|number of|count(?: the| my)?) (?:of (?:the |those )?)?(?:days|nights)|(?:how many|number of)(?= <subject> days)'
how_often: '(?:count )?how (?:often|frequently|frequent|many times)|(?:how many|number of) times|frequency'
amount_unit: 'hours?|minutes|mg|mcg|ml|litres|liters|glasses|cups|miles|km|kilometres|grams|units|puffs'
how_much: '(?:how many|total|number of) <amount_unit>|how (?:much|long|far)(?: time)?|(?:total )?amount'
total: 'total|add up|sum'
mean_of_ratings: 'mean(?= (?:\S+ ){1,2}(?:score|rating|severity))'  # but "a mean headache" is a report
average: '(?:on )?average[ds]?|<mean_of_ratings>|averaging|(?<=my )mean|(?<=the )mean|typical|typically|usual|usually|normally|generally'
each_day: '(?:a|per|each|every) day|daily'
of_sleep: '(?:(?:a|per|each|every|at) )?night(?: is)?|(?<!many )nights|nightly|(?<!many )hours(?: of)?'
how_much_so: 'how (?:bad|badly|severe|strong|intense|painful|well|good)|(?<=do )you(?= have)|(?<=have )you(?= got| logged| recorded)|(?<=did )you(?= log| record)'
# Harmless word by word, but they ask for what no tool works out.
beyond_the_tools: '<medicine> for (?:it|that|them)|(?:during|in) (?:the|a|1|one) day|all day|a day|time of (?:the )?day|^(?:when|what times?|(?:what|which) days?) (?:do|does)|you|(?:is|was) i (?:have|had)'
how_bad: 'how (?:bad|badly|severe|strong|intense|painful)'
worst: 'worst|how bad(?= (?:did|has|have) .*(?:get|got|gotten))|most (?:severe|painful|intense)|strongest'
best: 'best|mildest|least (?:severe|painful|bad)'
highest: 'highest|maximum|peak|peaked|fastest|heaviest|top|how (?:high|fast)|spiked?'
lowest: 'lowest|minimum|slowest|lightest|how low(?= )'
highest_amount: 'most|longest|biggest|largest|furthest'
lowest_amount: 'least|fewest|shortest|smallest'
how_long_ago: 'how (?:long|many (?:days|weeks|months)) ago|(?:how (?:long|many (?:days|weeks|months))|days) (?:(?:has|have|is) (?:it )?(?:been |passed )?)?since'
last_one: 'last time|(?<!\d )(?:last(?! \d| few| couple|$)|latest|most recent|most recently|newest)|(?<=\d )last$'
first_one: 'first|earliest|(?<=\d )(?:start|begin)$|(?<=i )start(?= getting| having)'
compares: 'compare[ds]?(?! (?:to|with|against))|comparison|better|worse|improv(?:e|ed|ing|ement)|(?<!or )more|fewer|less|higher|lower|changed?|changing|trend|trending|(?:go|gone|going|went|come|coming) (?:up|down)|reduc(?:ed?|ing)|lessened|increas(?:ed?|ing)|decreas(?:ed?|ing)|difference|(?<!low has my §0 )dropped|eased|calmed down|settled down|worsen(?:ed|ing)|(?:lost|gained|lose|gain|losing|gaining)(?= §)'
goes_with_comparing: 'or (?:down|up|not)|how (?:many|much|often)|often|frequent|frequently|severe|(?:on )?average|any|between|over time|at all'
against: 'than|vs|(?:compare[ds]?|comparison) (?:to|with|against)|against'
change_as_a_cause: '(?:did|has) (?:starting|stopping|increasing|lowering|reducing|coming off|going on|upping)'
trial: '^(?:has|have|is|are|did|does) (?:the |my )?(?:(?:new|higher|lower) (?:<form> ?)?)?(?P<tried><medicine>)?(?<! ) (?:been |actually )?(?:help|helped|helping|reduced?|reducing|improved?|working for|worked for|work for|made (?:a|any) difference to|making (?:a|any) difference to)(?: with)?(?= my| the)|^(?:has|have|is|are) (?:the |my )?(?:new <form>|(?:new )?(?P<working><medicine>)) (?:been )?(?:working|helping|helped|worked|(?:making|made) (?:a|any) difference)(?: at all| for me| me)?$'

# --- Fragments
extreme: '<worst>|<best>|<highest>|<lowest>|<highest_amount>|<lowest_amount>|min'
aggregate: 'any|average|<mean_of_ratings>|median|(?:total )?number of|(?:count|tally|sum|frequency|total) of'
latest: 'last|latest|most recent'
count_comes_last: '(?:[a-z]+ ){1,2}(?:in|since|this|last) [a-z]+ how (?:many|often)'  # "migraines in April, how many"
the_last: '<latest>|last time i (?:had|took|logged|was|felt)(?: an?| my)?'
of_this_attack: 'ever(?! since)|yet|yesterday|today|in <count> <unit>'
since_an_event: |-
  (?:since|before) (?:(?:i|we) (?:moved|left|retired|gave birth|got (?:back|home|covid|ill|sick|diagnosed)|had (?:covid|the \w+)|(?:started|stopped|quit|changed|saw) \w+)(?: (?:house|home|work|job|gp|doctor|\w+ologist))?
  |(?:(?:my|the|our) )?(?:last )?(?:holiday|vacation|trip|move|surgery|operation|op|appointment|visit|diagnosis|infusion|jab|vaccine|birthday|wedding|covid|spring|summer|autumn|winter))$
  |(?:this|last|in the|over the) (?:spring|summer|autumn|winter)$
in_a_fragment: 'of|my|the|that|i|have|has|had|been|got|gotten|logged|recorded|taken|done|in|over|during|for|from|on|at all|so far|and|or|readings?|scores?|levels?|day|night|episodes?|attacks?|dose|bad|severe|mild'
fragment: '(?:<extreme>|<aggregate>)(?: <in_a_fragment>)* <subject>(?: <in_a_fragment>| <subject>)* ◷(?: (?:and|or) ◷| so far| at all| i have (?:had|logged))*'

# After a question about one medicine or food, these widen it to all of them.
of_every_sort: 'what|which|anything|everything|meds|medicines?|medications?|tablets|pills|drugs|foods?|meals|(?:all|my) doses|(?:morning|evening|night) doses?'
