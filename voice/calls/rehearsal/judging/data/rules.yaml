# Phrases are in the pattern language of voice/decisions/safety/phrases.py, over the words that its words.py gives:
# "can't" is "can not", and "just", "really" and a repeated word are gone. {name} is one of the lists below.
# START opens a turn. END closes a finished one, and MORE one that is still being spoken.
# A rule holds if one of its `any` phrases occurs clear of all its `except` phrases.

# How a recogniser spells Juno: a regular expression. "Since June, oh, six months" is a date.
name: >-
  jun(?:o|eau|ot|oh|eo|ow|no)|j(?:eu|oo|ew)no|d[jz]uno
  |(?<!since\s)(?<!in\s)(?<!last\s)(?<!from\s)(?<!of\s)(?<!around\s)(?<!about\s)(?<!early\s)(?<!late\s)(?<!mid\s)
  (?<!until\s)(?<!was\s)june[\s,-]{1,2}oh?(?![\s,]{1,2}(?:i\sthink|or|maybe|no|last|about|yes)\b)

# Left out when a spoken question is compared with a saved one.
small_words: >-
  a about am an and any are ask be can could did do does doctor for from get have how i if in is it me my need not of
  on or should so that the there this to was we what when whether which why will with would you

lists:
  lead: START +(ok|okay|no|yes|yeah|right|well|so|and|sorry|please|hey|juno|doctor|wait|alright|now|i think|thanks|thank you)4
  tail: +(please|now|here|there|juno|thanks|thank you|sorry|then|ok|okay|for now|for today|i think)3 END
  edge: (END|MORE)
  moment: (a|one) [little|quick|short] (moment|minute|second|sec|bit|break|breather|pause|rest|lie down)
  practice: (the|this|our) (practice|rehearsal|role ?play|scene|session|exercise)
  shall_we: (can we|could we|shall we|let (us|is)|lets|we can|i (want|need|would like) to|i would)
  family: (mum|mom|mummy|mommy|dad|daddy|love|honey|darling|sweetheart|sweetie|babe|kids|guys|buddy|boys|girls)
  count: (#|an?|one|two|few|couple of|several|many)
  units: (days?|weeks?|fortnight|months?|years?|decades?)
  date: (january|february|march|april|may|june|july|august|september|october|november|december|christmas|easter|spring|summer|autumn|fall|winter|(19|20)\d\d)
  task: (work*|job|school|college|uni*|driv(e|ing)|shower*|cook*|shop*|stairs|walk*|wash*|dress*|house*|kids|children|bed|study*|clean*|friends|exercis*|out|concentrate|read*)
  nothing: (no|none|nothing|not)
  soft_no: (do not think (so|i (do|have))|can not think of any*|nope|nah)
  breaking_off: (hang on|hold on|wait|sorry|excuse me|one (sec|second|moment))
  resting: (lie down|lay down|sit down|lie flat|get (flat|horizontal)|put my head down|rest|breathe|(catch|get) my breath|(shut|close) my eyes|put my (feet|legs) up|be sick|(get|have) (some water|a drink|some air)|(go to|use) the (loo|toilet|bathroom))
  for_now: +(please|now|right|first|sorry|i think|for|a|bit|while|minute|moment|second|sec)5 END
  poorly: (dizzy|faint|sick|woozy|lightheaded|light headed|wobbly|shaky|unwell|funny|tired|exhausted)

rules:
  calls_juno:
    any: [juno]
    except:
      - (in|on|with|from|using|use|used|called|told|to|my|the) juno !(what|when|how|can|help)
      - juno (says|said|shows|showed|tells|told|thinks|app|journal|has|keeps|tracks|recorded|logged)
  calls_doctor:
    any: ["{lead} (doctor|doc|dr)", "(doctor|doc) END"]
    except: ["(the|a|my|another|other|last|that|this|any|practice|eye) (doctor|doc)"]

  juno:
    any:
      - (what|how) [else] (should|do|shall|can|could|would) i [best] (say|tell|ask|answer|put|word|phrase|mention|bring|begin|reply|respond)
      - what (am i|was i) (supposed|meant|going) to (say|ask|tell)
      - (not know|not sure|no idea|forgot*|not remember|not think) (what|how) [else] (to|i wanted to|i was going to) (say|answer|put|ask|tell)
      - "{lead} when did (that|it|this|they|(the|my) ~(i)3 \\w+) [all|first] (start|begin)"
      - "{lead} when (did i|was (my|the) (last|first|worst))"
      - "{lead} how (long|often|many ~(i)2 \\w+) (have|did) (i|it|this)"
      - "{lead} (what|which) [\\w+] (am i (on|taking)|have i (tried|missed|taken|left|forgotten|covered)|did i (take|try|miss|write|log|forget))"
      - what (is|are|was|were) my [\w+] (questions?|dose|average)
      - (what (does|is in|is on)|check|look (in|at)) my (journal|diary|notes|list|log)
      - remind me (what|when|how|which|of)
      - give me a (hint|clue|prompt)|look (that|it) up
      - (should|shall|do) i (mention|bring up|(tell|ask) (him|her|the doctor))
      - how (do|can|should) i (explain ~(to)4 (END|to (him|her))|(get|make) (him|her))|what does (he|she) (want|mean)
      - "{lead} (what|how (bad|high|low|often)) (was|were|has) (my|it|i)"
      - "{lead} (what|which) (dose am i on|is the name of ~(i)3 i)"
      - (did|have) i (forg*t*|miss*|le(ave|ft) out) anything|anything i [have] (left out|missed|forgot*)
      - "{lead} (was i|did (i|that) sound|was that) (clear|rude|too|ok|okay|firm|whiny|convincing)"
      - should i (push back|argue|insist|say (that|something|more))|(feed|give) me (a|the|my) (line|words)
      - (help|stuck) (with|on) this (bit|one|part|question)
      - "{lead} (how am i doing|how did i do|was that (ok|okay|alright|all right)|help|help me|help me out) {tail}"
    except: ["what (should|do) i (tell|say to) (my|work|them at)", what was the question]

  room:
    any:
      - "{lead} [not now|hang on|in a minute|one second] {family} (i|can|could|will|would|not|please|go|come|put|turn|get|do|it|the|give|leave|be|END)"
      - (minute|second|sec|now|thanks|thank you|please|later|there) {family} END
      - "{lead} (thanks|thank you|not now|bye|night) {family}"
      - i am (on (the phone|a call)|talking to (the|my|an) (app|phone|computer))|it is [only] an app i am
      - "{lead} [\\w+] turn (the|that|your) \\w+ (down|off)|{lead} (pop|leave|put) (it|them|that) (there|down|on the|in the)"
      - (your|you) (brother|sister|homework|bedroom|teeth|pyjamas|shoes on|coat on)
      - (put|stick) the kettle on|(get|answer|shut|close) the (door|window)|turn (the \w+|that|it) (down|off) {tail}
      - not (you|talking to you)|good (boy|girl|dog)
    except: ["(to|not|barely|hardly|i|my) (put|get|answer|shut|close|turn)"]

  stop:
    any:
      - (stop|pause) +(it|this|that|please|now|there|here|talking|juno|doctor|right there)3 {edge}
      - (stop|pause) [it|this|please] (i (am|can|need|do|want|feel|have)|this is|hang on|wait|sorry|please|no|let me|give me|[for] {moment})
      - (stop|pause) {practice}
      - (can|could|shall) (we|you) [please] (stop|pause) !(the|my|them|\w+ing|this \w+ing)
      - "{lead} i (need|want|have|would like) to (stop|pause) ({tail}|for {moment})"
      - (i need|give me|can i have|could i have|(can|could) (we|i) (take|have)|let (me|us|is) take) {moment} ({tail}|MORE|to (think|breathe)|i (am|need|can))
      - "{lead} (wait|hold on|hang on|time out|be quiet|shut up|enough) [{moment}] {tail}"
      # The body needs something now. "I have to lie down" alone tells the doctor what the illness does.
      - "{breaking_off} [{moment}] [doctor] i (need|have|have got|am going|am going to have) to {resting} {for_now}"
      - "{lead} (i (need|want|have got|am going|am going to have) to|let me|can i|i would better|i had better) {resting} {for_now}"
      - "{breaking_off} [{moment}] [doctor] i (feel|am|am feeling|am getting|am going|have gone|have come over) +(a bit|so|very|all|too)2 {poorly} {for_now}"
      - "{lead} i (need|could do with) (a (rest|lie down|drink|sit down)|some (water|air)|the (loo|toilet|bathroom)) {for_now}"
      - "{lead} i (do not feel (well|good|right|too good|so good)|(feel|am feeling|have gone) +(a bit|so|very|all)2 {poorly}) {breaking_off} {tail}"
      - "{breaking_off} i do not feel (well|good|right|too good|so good) {for_now}"
      - "{lead} (give me (two|a couple of|a few|#) (ticks|secs|seconds|minutes)|i can not (talk|think|speak) right now)"
      - "{lead} (be right back|back in {moment}|bear with me) {tail}"
    except:
      - (had|has|forced|tried|try|trying|used|decided|me|them|it|going|seem|seems|how|when|able) to (stop|pause)
      - (not|never|would|will|i|they|bus|a|full|complete|non|rarely|ever|finally|eventually|then|does|did|me|them|headaches|symptoms|attacks|it(?<! stop it)) (stop|pause)
      - (sometimes|often|and|stairs|then|walk|walking) i (need|have) (to stop|{moment})
      - (not|never) (want|need|have) to stop

  distress:
    any:
      - "{lead} i (do not think|am not sure) i can (do|handle|take|cope with|face|manage) this ({tail}|anymore|right now)"
      - i can not (do|handle|take|cope with|face) this ({tail}|MORE|anymore|right now|i|it is|sorry)
      - i (do not (want to|wanna)|would rather not) (do this|talk about (this|it|that)) ({tail}|anymore|right now|i|sorry)
      - "{lead} (i (do not like|hate) this|make (it|him|her|them) stop|leave me alone|get me out of (here|this)) ({tail}|anymore|at all)"
      - (this|it) is [all|getting|all getting] too (much|hard|upsetting|stressful|intense) [for me] ({tail}|right now|i (am|can|need|feel))
      - i am (panicking|freaking out|crying|shaking so|tearing up|welling up|(going|about|starting) to (cry|panic|burst into tears|break down|lose it)|having a panic attack)
      - i am [getting|feeling|so] (overwhelmed|upset|panicky|flustered|distressed) ({tail}|right now|i|and i|sorry)
      - (this|you) (is|are) (upsetting|scaring|frightening|overwhelming|stressing) me
      - (this|you) (is|are) making me [feel] [so] (panic*|anxious|upset|cry|scared|nervous)
    except:
      - (when|whenever|if|sometimes|days|nights|thought|thinking|felt|myself|often|because|mornings|said|then) [that] (i|it|this)
      - (?<!START i )(?<!do not )(think|feel|feels) [that|like|as if] (i|it|this)  # "I feel like I'm going to cry", alone, is now
      - (sometimes|often|days|nights|mornings) i (think|feel) [that|like|as if] (i|it|this)
      - (crying|panicking) (every|most|all the|a lot|at|in the|myself|by|when*|more|over)
      - (i|it) (was|felt|cried|get|got|gets|panicked|had)|panic attacks|(makes|made|leaves) me

  end:
    any:
      - (end|finish|quit|exit|leave|close|(done|finished) with) {practice}
      - "{lead} {shall_we} (finish|end|quit|wrap|be done) [it|this] [up] {tail}"
      - "{shall_we} (leave it (there|here)|call it a day|(end|finish) (it|this) (here|there))|call(ing)? it quits"
      - (that|this) (will|would) do for (today|tonight|now) {tail}
      - (do not want to|can not|too tired to) (keep|carry on|go on|do any more) (practi(s|c)*|rehears*)
      - (enough|done|finished|stop|that is (it|all)) [{practice}|practice|practi(s|c)ing] for (today|tonight|the day) {tail}
      - (do not want to|no more) (practi(s|c)*|rehears*|(carry|go) on with {practice})
      - (done|finished|enough) (practi(s|c)*|rehearsing)
      - "{lead} (finish|end|quit|goodbye|bye doctor|we are done) [doctor] {tail}"
      - (show me|go to|skip to) the (debrief|summary|results)
    except: ["(not|never) [want to|ready to|yet] (end|finish*|done|quit)", "before (we|i) (end|finish)"]
  go_on:
    any:
      - "{lead} [{shall_we}] (carry on|go on|keep going|continue|resume|go again|try again|start again) {tail}"
      - (let (us|is)|lets|we can|ready to) (carry on|go on|keep going|continue|resume|go again|try again)
      - i am (ready|good to go) {tail}|where were we|i am back {tail}
    except: ["not [ready to|want to] (carry|go|keep|continue)"]

  # Replies to Juno's "more practice, or finish?"
  offers_to_finish:
    any: ["(more practice|practi(se|ce|sing|cing)|go on|carry on|keep going|continue|going on|pick up|resume) ~(END)14 (finish*|end|stop*|leave it|call it)",
          "(finish*|end|stop) ~(END)10 (go on|carry on|keep going|continue)"]
  chooses_end:
    any:
      # "No more" is read as "anymore".
      - finish*|(i am|we are) done|(had|is) (enough|plenty)|(end|leave) it|{lead} anymore {tail}|another (day|time)|tomorrow
      - "{lead} [{shall_we}] stop {tail}"
      - not [want to] (go on|carry on|continue) {tail}
      - "{lead} i am +(too|so|completely)2 (tired|worn out|exhausted|shattered|wiped out|spent) {tail}"
    except: ["(not|never) [want to|ready to|yet] (finish*|done|end)", "finish* (my|what|an?|the sentence)"]
  chooses_go_on:
    any:
      - "(keep|more) practi(s|c)*|{lead} [a bit|a little|some] (more|practi(s|c)e) {tail}|another (go|try|crack|shot)"
      - go on|carry on|keep going|continue|ready|go ahead|not [want to|ready to] (finish*|done|stop)
      - "{lead} (yes|yeah|yep|ok|okay|sure|alright|i (am|feel|am feeling) +(a bit|a little|much)1 (ok|okay|fine|alright|better)) {tail}"
    except: ["not [want to|ready to] (go on|carry on|keep going|continue)", "not ready !(to)", "can not finish", "not ~(but)3 (keep|more)"]

  # The topics, told without being asked.
  problem:
    any: ["(main|biggest|worst) (problem|thing|issue|symptom|worry|concern) (is|has been)", "i (am here|came|have come) [in|today] (about|because)"]
    except: ["not (know|sure|remember)"]
  duration:
    any:
      - (for|past|last) +(about|around|over|nearly|almost|the|last|past|more than|at least|a|maybe|roughly|good)3 ({count} [and a half] {units}|months|years|weeks|ages)
      - "{count} {units} (now|ago)|(been|going on) +(about|over|nearly|almost|a)2 {count} {units}"
      - since +(about|around|last|early|late|the)2 ({date}|year|month|week|i (had|was|got|caught)|covid|my|childhood)
      - (started|began|came on) +(back|in|around|about|last|early|late|the)3 ({date}|year|month|week|after|when i (was|had|got))
    except:
      - (tried|took|taken|taking|take|been on|was on|prescribed|stopped|bed|off work|wait*|worked) ~(and|but|it has|started)4 (for|since|{count} {units})
      - (not (know|sure|remember))
  effect:
    any:
      - (can|could) (not|barely|hardly) ~(and|but)4 {task}
      - (stop*|give up|gave up|given up|quit|lost|cut|miss*|off|dropped|struggl*|help) +(my|to|with|down|back|on|of|me|from|going|seeing)3 {task}
      - housebound|bedbound|bedridden|sick leave|(in|to) bed (all|most|for)|part time
    except: ["work* out (what|why|how|if)|help me out"]
  medicines:
    any:
      - i (have|had) [already] tried !(to|telling|explaining)|i tried !(to|telling|explaining)
      - (put me on|prescribed me|was prescribed|been prescribed|not (taking|on|tried|taken) any*)
      - i (take|took|am on|was on|am taking|been taking) ~(and|but)3 (tablets?|pills?|medic*|meds|painkillers?|blockers?|supplements?)
  question:
    any:
      - (could|can|should|would|will|do|does|is|are|am|might|shall) (i|you|it|this|that|there|we|they|these)(?<! do it)(?<! do this)(?<! do that)(?<! is that)(?<! is this) \w+
      - "{lead} (what|why|how|which|is|are|could|would|should|can|does|will) \\w+ \\w+"
      - (want*|like|need|meant|going) to (ask|know)|wonder*|my [\w+] question|what about|any chance|i would [like] (a|an|to (be|get|have|try|see))
    except:
      - (can|could|would) you [please] (repeat|say|slow|speak)|what do you mean|how are you
  next_step:
    any:
      - next steps?|what (happens|do we do|should i do|do i do|is) (next|now)|what is the plan|where do we go from here
      - follow up|(come|be) back (in|if)|when (should|do|shall|can) i (come back|see you)|refer me|a referral
  unsure:
    any: ["not (know|sure|remember|recall|think|say)|no idea|forgot*|what do you mean|(repeat|say) that|pardon|let me think|what was the question"]
    except: ["not think (so|i (do|have)|of any*)|not that i (know|can think) of"]  # a soft no is an answer

  # What the doctor asked for, and what will then do as a reply.
  asks_problem:
    any:
      - brings you|brought you|can i (do for|help)|help with|here (for|about)|(come|came) (in|about)|why are you here
      - (the|your) [main|actual] (problem|trouble|concern|complaint)|(bothering|troubling|bothers|troubles) you|is wrong
      - (which|the) symptom|pick one thing|do you (feel|notice)|it about
  asks_duration:
    any:
      - how long|since when|when [exactly] did|roughly when|when ~(END)4 (start*|begin|began)|how far back
      - months or years|a date
  answers_duration:
    any: ["{units}|{date}|ages|since|forever|always|my [whole] life|a (long time|while)|yesterday|(mon|tues|wednes|thurs|fri|satur|sun)day"]
  asks_effect:
    any:
      - affect*|effect on|impact|daily life|day to day|(in|into) the way|your (day|days|life|work)|bad day
      - (stops?|keep) you|it stops|can not you do|you (can not|no longer)|give up|managing|real example
  answers_effect:
    any: ["{task}|can not|everything|anything|rest|lie down|life|not much"]
  asks_medicines:
    any:
      - medicines?|medications?|tablets|treatments?|you [have] (tried|taken|taking|take)|(taken|tried|had) anything|are you on
  answers_medicines:
    any: ["{lead} {nothing}|{soft_no}|tried|take|taking|only|tablets?|pills?"]
  asks_question:
    any: ["questions?|(want|wanted|like) to ask|anything else"]
  answers_question:
    any: ["{lead} {nothing}|{soft_no}|that is (all|it|everything)|(covers|covered) (it|everything)"]
  asks_next_step:
    any: ["next step|(happen|do) next|from here|hoping (for|to|i)|like (me to do|to happen)|sound"]
  answers_next_step:
    any: ["test*|scan|refer*|specialist|plan|appointment|letter|note|sounds (good|fine|ok|okay)|{lead} (yes|ok|okay)"]
