# Regular expressions for whole words, in lower case. Within a group, the first that matches counts.

# What the patient is doing, when speaking to the doctor.
move:
  repeat: (say|ask) (that|it) again|repeat (that|the question)|^(sorry |i'm sorry )?(pardon|what)$|didn't (catch|hear|follow)|what do you mean|slow down
  pushback: not listening|(listen to|believe) me|take (me|this|it) seriously|let me finish|(haven't|not) finished|in my head|not (just )?(stress|anxiety|making (it|this) up)|need (a|another|more) (minute|moment|time)
  unsure: (don't|do not|can't|cannot) (really |quite )?(know|remember|recall|think)|not sure|no idea|mind('s| has)? (gone|went) blank|lost my (thread|words)
  playing_down: (it's|it is|probably) (probably )?(nothing|no big deal|not that bad)|wast(e|ing) your time|sorry to (bother|trouble)|^i'm (fine|okay|ok)( really| thanks)?$
  greeting: ^(hello|hi|good (morning|afternoon|evening))( there)?( doctor| doc)?$

# A request that needs no question mark.
asking: (^|doctor |so |and |but |also )((can|could|should|would|will|do|does|is|are) (i|you|we|it|this|that|there|my|the)|(what|why|how|when) (is|are|do|does|can|could|should|would|will|about|else|happens)|what's)|i('d| would) like (a|an|to (ask|know|try|be referred))|i (want|wanted) (a|an|to (ask|know))|i('m| was| am) wondering

# What a question to the doctor is about.
question:
  referral: refer\w*|specialist|\w+ologist|second opinion|physio\w*
  test: tests?|tested|scan|mri|x ray|ecg|ekg|blood ?work|bloods|tilt table
  letter: letter|(sick|fit|doctor's) note|form|sign(ed)? (me )?off
  treatment: doses?|dosage|medicines?|medications?|meds|tablets?|pills?|prescri\w*|treatments?|increase|double|side effects?|come off|(i|stop|keep) tak(e|ing)
  outlook: get (better|worse)|go away|recover|serious|permanent|dangerous|be worried
  cause: caus\w*|diagnos\w*|what('s| is) wrong|could (it|this|that) be|is (it|this)|do i have|why

# How the medicines went.
medicines:
  side_effects: side effects?|made (me|it|things) (feel )?(\w+ )?(sick|ill|worse|dizzy|drowsy|sleepy|tired)|couldn't tolerate
  no_help: (\w+n't|not|never) (really |much )?(help|work|do|done|touch)\w*|no (help|difference|good|use)|(nothing|none of \w+|neither) (has |have |really )*(help|work)\w*|useless
  nothing: (haven't|not|never) (tried|taken|taking|on) any\w*|don't take any\w*|^(no )?(nothing|none)|no (medicines?|medications?|meds|tablets)
  some_help: help(s|ed|ing)|works|worked|edge off

# The part of life that suffers, as the doctor would name it.
life:
  work: work|working|job|shifts?
  your studies: school|college|university|studying|classes
  family life: kids|children|son|daughter|family
  everyday tasks: shower\w*|wash\w*|cook\w*|dress\w*|housework
  your mobility: driv(e|ing)|walk\w*|stairs|leave the house|housebound|shopping
  your sleep: sleep\w*
  your social life: friends|social\w*|go(ing)? out

# What the patient wants of Juno, when it isn't a fact.
help:
  advice: (should|can|could|shall) i (\w+ )?(take|double|increase|reduce|skip|come off)|what('s| is) (wrong with me|causing)|(is it|is this|is that) (serious|dangerous|safe)
  repeat: what (did|was|does) (he|she|they|the doctor|the question)|say that again|repeat|didn't (catch|hear|understand)
  praise: how (am i|did i|was that|was i)|(was|is) that (ok|okay|all right|alright|good|right)|am i doing
  pushback: (not|isn't|won't|doesn't) (listen|believ|tak)\w*|rushing|dismiss\w*|brush\w*|rude|interrupt\w*
  words: what (should|do|shall|can) i say( next| now)?$|what('s)? (next|now)$
  nerves: nervous|anxious|embarrass\w*|silly|awkward

# A fact that a beat holds. These take the whole question, so that one about something else goes to the tools.
fact:
  duration: (when|how long ago) (did|was it) (it|that|this|they|these|all this|things)( all| first)* (start|begin|began|started|come on)|how long (have i (had|been having) (it|that|this|them|these)|have i been (ill|sick|unwell|like this)|has (it|that|this) (been going on|gone on|been happening|been))( for| now)?|when (it|that|this)( all)? (started|began)
  medicines: (what|which) (medicines?|medications?|meds|tablets|drugs|treatments?)( (have i|did i|i've|i have) (already )?(tried|try|been on))|what (else )?(have i|did i|i've) (already )?(tried|try)
  question: (what|which) (was|were|are|is) (my|the) (\w+ )?questions|(what|which) (was|is) my (\w+ )?question|what (else )?(did|do) i want to ask|what was i going to ask|(read|tell|remind) me (of )?my questions?|what questions (do i have|did i (save|have))
  problem: what('s| is| was) my (main|worst|biggest) (problem|symptom)|how (bad|often) (is it|has it been|do i get it|does it happen)
  effect: how (does|has) (it|this|that) affect(ed)? (me|my life)
