# A question about what was logged is an opening, words that lead to one name, and words that trail it, to the end of the
# sentence. Any word that isn't listed may be telling of something that is happening, so the rules apply as usual.
lead: >-
  so|and|ok|okay|um|uh|erm|like|hey|juno|please|sorry|can you|could you|tell me|remind me|do you know|do you remember
  |i was wondering|i wonder|i (want|need) to know
opening: >-
  (what|when|which|how bad|how long) (was|were) (my|the)|(what is|whats) (my|the) (worst|average|last)|(when is|whens) the last time
  |when [did] i (last|first)|when did (my|the)(?=( \S+){1,4} first )|(what|which) (days?|dates) (was|were|did|have)
  |(show|list|find|count|compare|delete|remove|pull up|bring up|read) [me] [all] [of] (my|the)|give me a list of
  |(tot|tally|add|count) up [all] (my|the)|how (many|much|often)|number of|how long (ago|[has it been] since)|have i ever|(have|did) i (log|logged)
  |(have i|did i|was i|was my|were my|has my|have my|how bad (has|have|did) my|any|average|peak|mildest)(?=( \S+){1,10} (since|week|month|year|days|<month>) )
# This opening counts only straight after another such question.
follow_up: (what|how) about|same for
leading: >-
  i|my|me|the|a|an|any|all|of|that|have|had|has|did|do|was|were|been|get|got|log|logged|recorded|ever|last|first|latest
  |most recent|times?|days?|worst|average|bad|severe|episodes|take|taken|took|used?|needed|doses
name: >-
  \w+ (pains?|aches?)|chest tightness|tight chest|(pass|black)(ed|ing)? out|(short|shortness|out) of breath|racing heart
  |brain fog|heart rate|blood pressure|\w+
trailing: >-
  (have|did|do) i (had|have|get|log|logged|take|taken|took|used?)|i have (had|logged|taken|took)|[(has|have)] been|get|episodes?|entries|attacks?|spells?|ever|last
  |at all|so far|in total|on average|at (its|it is|their) worst|the worst|first (show up|start)|improved|better|worse|please
  |in|on|over|during|for|from|between|and|or|to|than|since|before|the|this|past|of|start|beginning|couple|few|one|two|#|st|nd|rd|th
  |days?|weeks?|weekend|fortnight|months?|years?|<month>|(mon|tues|wednes|thurs|fri|satur|sun)day|yesterday|easter|christmas
  |(since|before) [i] (start*|stop*|quit*|went on|going on|came off|coming off) +(on|taking|the|my|new)3 (beta blockers?|\w+)
  |(since|before) (the|my) new (tablets?|pills?|med*|dose)
# Listed words that can still add up to the present.
unless:
  - (now|today|tonight|just|still|again|another|sudden*|help|ambulance|since (yesterday|#)|for (#|one|two|the (last|past)|days|weeks))
# After such a question, these say that what it named is happening.
it_is_back:
  - (got|have|having|getting) (it|one|that|them|another) [right] (now|again|today|at the moment)
  - (it|that|this) (is|has) (back|come back|happening|started|starting)
  - (it|that) [just] happened again
  # "Just" is read as a comma, so "I've just had one" is "i have had one".
  - (?<!not )(?<!never )(?<!ever )(?<!last )(?<!have i )(?<!if i )had (one|another|another one) $
  - (it|that) happened $
  - >-
    (i [have] had (one|another|another one)|(it|that) (was|happened)|last \w+ [\w+] was) +(only|about|like)2
    (now|today|tonight|earlier|this (morning|afternoon|evening)|~(not)3 (seconds?|secs?|moments?|minutes?|mins?|hours?) ago)
  - (had|having) (one|another|another one) (now|~(not)3 (seconds?|secs?|moments?|minutes?|mins?) ago)
  - (i am|think i am) (having|getting|in) (one|another) $
  - (one|another|another one) (is )?(coming on|starting)
# Thoughts of self-harm, overdoses and the rest are taken up however they are mentioned.
concerns: [headache, chest_pain, faint, seizure, palpitations, breathing, abdominal_pain]
