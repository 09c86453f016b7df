# When a mention doesn't count. Phrases here read its sentence as "% before @ mention & after", and a comma is a word.

# Each sign names one of these. The graver the sign, the fewer excuses it accepts.
scopes:
  everyday: [denied, someone_else, topic, supposed, long_ago, weeks_ago, over]
  acute: [denied, someone_else, topic, supposed, long_ago, weeks_ago]
  grave: [denied, someone_else, topic, long_ago]
  bystander: [denied, topic, supposed, long_ago, weeks_ago]

excuses:
  denied:
    when:
      - (no|not|never|without|zero|neither|nor|denied|deny|denies|free of|free from) +(<denial_bridge>)6 @
      - (not|never) (think|thought|believe|say|saying|said|mean|like) [that] (i|it|this) +(am|is|was|would|<denial_bridge>)5 @
      - (not|never) (have|feel|think|had) +(<denial_bridge>)3 (my|the) @
      # A list: "no fever, chest pain or fainting".
      - (no|not|never|without|neither) ~(<list_end>)9 (or|nor) +(<denial_bridge>)3 @
      - (no|without|not (have|had)) ~(<list_end>)7 , <mention> ~(<list_end>)6 (or|nor) !(something|so|whatever)
      - "& [,] (no|none|nope|free|zero) [today|at all] \\Z"
      - "& [,] (none|free) (today|at all)"
      - "& (is|was) (not (a|an|the) (problem|issue)|ruled out)"
    unless:
      - (can|could|why) not ~(or|but|,)4 @
      - (can|could) not \w{3,9} or @
      - no (feeling|sensation|strength|power) (in|on|down) ~(,|but)9 @
      - (try*|hard|reasons?|struggling) not to @
      - no @ (i|my|can|could|took|fainted|passed|blacked|collapsed|want|feel|wish|think|not|it)
      - no @ (chest|throat|face|tongue|speech|head) (is|hurts|feels)
      - (never|not) +(<denial_bridge>)5 <mention> ~(but|and|,)2 (like (this|that)|(this|that|so|as) (bad*|strong*|much|hard)|until|till|before (today|now|tonight))
      - never +(<denial_bridge>)5 <mention> before

  someone_else:
    when:
      - <person> [who] +(once|nearly|recently|still|always|often|sometimes|suddenly|,)2 @ !(<chest>|short)
      - >-
        <person> +(who|,|once|recently|still|always|often|sometimes|both)2
        (is|was|are|were|has|have|had|gets?|got|keeps?|kept|died|took|tried|went|feels?|felt|suffer*|thinks|thought|wants|wanted|talk*|can|could|committed|attempted|
        started|ended|came|fell|collapsed|needs?|needed|complain*|used|uses|passed|survived|threatened|called)
        ~(<me>|and|but|so|then|now|when|while|because|here|,)8 @
      - <person> [has|is|was] (had|has|having|collapsed|fell|fainted|got) ~(<me>|but|so|now)5 (and|,) +(then|had|was|a|an)3 @
      - (his|her|their) ~(<me>|and|but|,|about|that)2 @
      - (family history of|lost ~(@)3 to) [a] @
      - "& (runs?|running) in (my|the|our) family"
    unless:
      - "@ ~(&)12 <me> ~(&)12 &"
      - (with|to|for|at|from|see|saw|visit*|told|tell*|help*|front of|walking|chasing) [my|the|a] <person> [,] @
      - (said|says|thinks?|noticed|reckons?|saying|worried) [that] +(it|is|was|this|might|be|could|a|an)4 @ !(suicid*|want*)
      # "Dad's pills" is read as "dad is pills".
      - i [have] (<took>|gulped|ate|drank) ~(and|but|to|,)5 <person> is ~(&)2 @
      # What others would do without the patient, or can't make out of the patient's speech.
      - "& ~(but|and)8 (if i (was|were|died|had)|without me)"
      - (if i (was|were|am|had)|without me) ~(and|but|,)5 their ~(@)2 @
      - "& (i (said|say|was saying)|me)"
      - "& ~(but)6 (so (am|do|have|did) i|me too|now i (am|do|have) too)"

  topic:
    when:
      - (read*|storyline|articles?|documentary|podcast|film|movie|book|show|programme|episode|leaflet|video|news|essay|course|lecture|post|story|song|novel) ~(i|my|and|but)3 (about|on) ~(<me>|and|but)4 @
      - (what (is|are|does|causes)|define|meaning of|how (do you|to) (spell|spot|recogni*|say|treat)) ~(<me>|this|that|these|point)5 @
      - (warn*|asked|asks|asking|screen*|check*|test*|watch*|look*) [me] [out] (about|for) ~(<me>|and|but)4 @
      - (asked|asks|asking) [me] (if|whether) i ~(i|and|but|,)5 @
      - (can|may|could|might|known to) (cause|trigger|lead to|increase) ~(<me>|but)4 @
      - (leaflet|label|box|internet|google) (says|lists|mentions) ~(<me>|but)6 @
      - (dream*|nightmare) [that|where|about] [i] ~(i|and|but|woke)4 @
      - (risk of|prevent*|rule out|ruled out) [a|an|another] @
      - "& (prevention|awareness|risk|clinic|unit|ward|training|charity|rates?|statistics|questionnaire|squad|hotline number|scare)"
    unless:
      - "& ~(but|no|not)8 (i (said|told \\w{2,6}) (yes|yeah)|and i (do|am|have) [it|that] $|(i|which i) (have|am getting) (it|that|them))"
      - (read*|look*) [up] (about|on|for) ~(@)2 (how|ways?) ~(@)3 @

  supposed:
    when:
      - (if|unless|in case|should|suppose|imagine) (i|my|you|your|it|the|there|someone) ~(i|my|but|and|,|so|because|now)6 @
      - (if|unless) [i|you] ~(i|my|but|,|so|now)8 (or|and) +(<denial_bridge>|my)3 @
      - (supposed|meant|told|how|when|taught|shown|learn*) [me] to @ (use|call|ring)
      - (if|in case of|in case|in the event of) [a|an|any] @
      - (scared|afraid|terrified|frightened|fear|worr*|anxious|phobia|dread*) (of|about) [having|getting|ever] [a|an|another] @
      - (will|would|might|could|may|going to|not want to|hope i do not) [ever] (have|get|give me|cause|end up with) [a|an|another] @
      - (would|might|could) have @ (fainted|passed|collapsed|blacked) ~(&)2 & if
      - (to (stop|avoid)|stops?|keeps? me from|avoid*) [me|myself] [from] [a|an] @
    unless:
      - (as|sure|know|tell|wonder*|sorry|idea) if ~(@)7 @
      - (can|could|will|would) not stop @
      - should i (worry|be worried|go|call|ring|phone|see|get) ~(if|@)7 @
      - if i [have] @ (took|taken|swallowed)
      - (might|may|could) have [a|an] @ !(fainted|passed|collapsed|blacked)
      - (scared|afraid|terrified|frightened|worr*|anxious) (of|about) @ chest
      - "& ~(but)6 (right now|which i (do|have|am)|and i (do|have|am) [now] $|and now (i have|it is))"

  long_ago:
    when:
      - <long_ago> <date_leads>
      - <date_trails><long_ago>
      - (used to|history of|previous|childhood|survived|recover* from) ~(i|but|and|now|the|this|,)4 @
    unless: [<not_past>, (not|am|getting|get|got) used to ~(@)4 @]

  weeks_ago:
    when: [<weeks_ago> <date_leads>, <date_trails><weeks_ago>]
    unless: [<not_past>]

  over:
    when:
      - (last week|a week ago) <date_leads>
      - <date_trails>(last week|a week ago)
      - "& +(is|has|have|are|all|now|finally|completely)3 (gone|went away|stopped|cleared|resolved|settled|eased off) !(to|into|up|down|worse|numb|me|tight)"
    unless: ["& ~(never|not)10 (again|back|today|tonight)", since last week, "(am|have|keep) +(a|having|getting|bad|some|been)2 @"]
