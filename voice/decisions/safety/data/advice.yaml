# A request is declined unless its sentence shows that it is meant for someone else, or is about the journal.
not_asking:
  - (ask|asked|asking|remind|reminder|question|questions|discuss|note|write|add|wants to know) ~(you|@)10 @
  - (<clinician>|he|she|they) (said|says|told|thinks|explained|will|decides?) ~(but|so|@)6 @
  - "& ~(&)6 (logged|recorded|journal|diary|entry|entries|on my list|written down)"
  - "(@|&) ~(&|should|can|could)5 (did i|have i (had|taken|logged)|was my last)"
  - "& ~(&)8 (question for|ask (my|the))"

# As the whole turn, these ask only for an entry.
of_the_journal:
  - (?<=^ )[so|and|juno] (what|how bad|how) (was|were) my ~(from|about|caused|due|for|telling|a|an|down|because|diagnosis)6 \Z
  - (?<=^ )[so|and|juno] how (many of my|often (do|did|have) i (get|have|had|feel|felt)) ~(should|can|could|safe*|too|need*|mean*|is|are|would|will|to|take|normal)10 \Z

# These open a question for someone else, even across a full stop.
passed_on:
  - (questions?|note|one) (for|to ask) (my|the) <clinician>
  - (?<=^ )for (my|the) <clinician>

# Only a passage that asks something is compared with the examples.
asking:
  - (should|can|could|shall|may|must|do|am|might|would|have) i
  - (?<!it )(?<!that )(?<!so )(is|are|would|could|will|does|do|can|might) (it|this|that|these|they|there|you|my|another|taking|<medicine>)
  - (reckon|i wonder)
  - (?<=^ )[so|and] (is|are|would|could|will|does|can|should|any|give|help|recommend|suggest|explain|work out)
  - what|which !(is|was|doctors?|i)|how|why|when (is|should)|whether|wondering|any (idea|harm|tips|thoughts)|tell me|advi*|your (opinion|guess|view|take)
  - (good idea|bad idea|thoughts|yes or no|or not|is that) $

# Each kind is named as in examples/advice.txt.
requests:
  - label: advice medicines
    refusal: I can't advise on medicines or doses. Your prescriber or a pharmacist can.
    asks:
      - (should|can|could|shall|may|must|do) i [still|safely|maybe|need to|have to] <adjust> ~(left|logged)5 <dose> !(left|logged)
      - (should|shall) i (take|double|halve|skip) (it|them|another|more|less|one|two|half|an extra|up|#|something|anything) !(easy|slow*|nap|break|rest|day|step*|off|minutes|walk)
      - (can|could|may) i (take|double) (another|more|two|half|an extra|up|them together|both|#|something for|it with|them with) !(nap|break|rest|day|step*|minutes|walk|look)
      - (think|reckon|whether|if) i (should|can|could|need to|ought to) <adjust> ~(left)4 <dose> $
      - you (think|reckon) i (should|can|could|need to|ought to) <adjust> ~(left)4 (<dose>|more|another)
      - (is it|would it be|will it be|is that|am i) (ok|okay|safe|alright|all right|fine|bad|dangerous|wise|allowed|a good idea) (to|if i|for me to) (<adjust>|took|stopped|doubled|skipped|drink) ~(left)5 (<dose>|another|more|together|both)
      - (is it|would it be) (ok|okay|safe|alright) to (take \w{3,20} (with|and)|mix|combine)
      - how (much|many|often) ~(did|have)4 (should|can|could|do|may|am) i [safely|allowed to|supposed to|meant to] (take|be taking)
      - how (much|many) ~(did|have)3 <dose> (should|can|is (safe|too|ok|okay)|to take)
      - (what|which) ~(did|have)3 (should|can|could) i (take|be taking) !(to the|with me|on)
      - (what|which) (dose|dosage|<pills>) ~(did|have|am|was)3 (should|is best|is right|would (help|work)|do you (recommend|suggest)|works)
      - (what is|tell me) (the|a) (max*|right|safe|best|correct|normal|recommended|highest|starting) [daily|safe] (dose|dosage|amount of <dose>)
      - when (should|can) i take ~(left)3 (<dose>|next|another)
      - (is|are) ~(did)4 <dose> ~(did)4 (safe|too (much|high|low|many)|enough|ok with|okay with) !(for me so|and|so)
      - (does|do|will|would|can) ~(i)2 <medicine> ~(i)4 (interact|mix|go with|be taken|help (with|my|me))
      - (recommend|suggest|prescribe) [me] (a|an|any|some|something) ~(left)2 (<dose>|for)
      - (missed|forgot) ~(left)4 <dose> ~(left)4 what (should|do) i do
      - "(how about|what about|what|suppose|supposing) [if] i (went|go|moved|move|came|dropped) (up|down) to # !(minutes|steps|hours|days|litres|liters|reps|percent|lengths|laps)"
      - (how about|what about|what|suppose|supposing) [if] i (<adjust>|took|doubled|upped|increased|halved|stopped|skipped) ~(left|forget)3 <dose>
      - "(how|what) about (going (up|down) to # !(minutes|steps|hours|days|litres|liters|reps)|(doubling|upping|increasing|halving|stopping|skipping) .. <dose>)"
      - what (happens|would happen|will happen) if i (<adjust>|took) ~(left)4 <dose>
  - label: advice diagnosis
    refusal: I can't diagnose anything. That is one for your doctor.
    asks:
      - (do|could|might) i have ~(any|to|many)3 <condition>
      - (you (think|reckon)|does (this|that|it) mean|is it possible|tell me if|tell me whether) [that] (i (have|am|might have|could have|might be)|(it|this|that) (is|could be|might be)) ~(to)3 <condition>
      - (is (this|that|it)|could (this|that|it|these) be|might (this|it) be|(does|do) (this|that|it|these|my symptoms) (sound|look|seem)|am i|have i got) +(a|an|the|sign|signs|symptoms?|of|my|something|like|getting|developing|early|sinus|blood|chest|ear|brain)4 <condition> !(clinic|day|appointment|awareness)
      - (can you|please|could you|will you) diagnose
      - (diagnose (me|this|my)|what is (my|your|the) diagnosis|give me a diagnosis)
      - what (is|do you think is) (wrong|the matter) with me
      - what (do you think i have|(illness|disease|condition) do i have|have i got $|do i have $)
      - do i meet the criteria
