# Questions about what was logged. Each phrase must begin its sentence, and reach the end of it.
asks:
  - >-
    +(so|and|ok|okay|um|uh|hey|juno|please|can you|could you|tell me)4
    ((what|when|which|how bad|how long) (was|were) (my|the)|what is my|when [did] i (last|first)|(what|which) day was (my|the)
    |(show|list|find|count|compare|delete|remove) [me] [all] [of] (my|the)
    |how (many (times|days)|often) (did|have|was) i|how many (of my|\w+(?= (did|have) i ))|how many(?= \w+s (this|last|in|since) ))
    ~(%)12 \Z
# Any sign of the present, of a second clause, or of wanting help.
unless:
  - (now|today|tonight|currently|moment|minutes?|hours?|just|still|again|row|this (morning|afternoon|evening|one|bad))
  - (like this|like that|as bad|so bad|before this|another|different|new(?! (tablets?|pills?|med\w*|dose|drug))|sudden*)
  - \w+ (and|but|because|cause|cos|so|as|while|if|or|then|though|until)
  - (?<!what )is
  - (am|are|not|feel|feeling|having|hurts?|going|will|should|need|help|ambulance|emergency|scared|i (can|think|have(?! had| logged)))
# After such a question, these say that what it named is happening.
it_is_back:
  - (got|have|having|getting) (it|one|that|them|another) [right] (now|again|today|at the moment)
  - (it|that|this) (is|has) (back|come back|happening|started|starting)
  - (it|that) [just] happened again
# Thoughts of self-harm, overdoses and the rest are taken up however they are mentioned.
concerns: [headache, chest_pain, faint, seizure, palpitations, breathing, abdominal_pain]
