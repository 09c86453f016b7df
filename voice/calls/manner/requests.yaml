# Ways of asking Juno to speak differently. Each pattern must match a whole clause, in lower case and without
# punctuation, once the asides and the degrees have been taken out of it.

words:
  speak: "(?:speak|talk|say (?:it|that|things)(?: again)?|repeat that)"
  speaking: "(?:speaking|talking)"
  you_are: "(?:you're|you are|your|your voice is|the voice is|juno is)(?: being)?"
  slowly: "(?:slower|more slow|(?:more )?slowly|less (?:fast|quickly))"
  fast: "(?:fast|quick|quickly)"
  softly: "(?:softer|quieter|lower|(?:more )?(?:softly|quietly|gently)|less loud(?:ly)?)"
  replies: "(?:answers|replies|responses|sentences)"
  hear_you: "(?:you|your voice|what (?:you're saying|you said))(?: well| properly| clearly| at all)?"
  cannot: "i (?:can't|cannot|can not|couldn't|didn't|can barely|can hardly)"
  volume: "(?:the |your )?(?:volume|voice|sound)"

asides: >-
  please|juno|sorry|i'm sorry|okay|ok|oh|um+|uh+|er|hey|whoa|woah|wait|hang on|actually|just|maybe|thanks|thank you|
  no|now|for me|today|from now on|if you can|again|(?:for )?a (?:sec|second|minute|moment)|for a (?:bit|while)|this time|tonight|sh+|
  hmm+|ugh|yeah|hold on|would help|would be (?:good|better|nice)|(?:would|will) you$|
  if that's (?:okay|ok|alright)|if you don't mind
degrees: >-
  (?:a )?(?:little |tiny |wee )?bit|a little|a touch|a tad|a notch|kind of|kinda|a lot|slightly|much(?= \w)|way|far|even|still|really|quite|
  rather|very|some more
# These show that it is Juno who is being asked.
addressed: please|juno
# "Can I do" is how the recogniser sometimes hears "could you".
lead_ins: >-
  (?:do|would) you mind|(?:can|could|would|will) you(?: possibly)?(?: try(?: to| and)?)?|i(?: need| want|'d like| would like) you to|
  (?:can|could) (?:we|i do)|you can|you need to|try to|
  is it possible (?:for you )?to|it would help if you(?: could)?|try(?= \w+ing)|let's
# After these, a request is somebody else's, or the patient's to themselves.
reported: >-
  said|says?|saying|told|tells?|telling|asked|asks|shout\w+|yell\w+|advice|motto|note|remind\w*|self|myself|thought|
  (?:was|were) like|goes|meant to|supposed to|plan|rule|goal|mantra|lesson
# And so it is with one of these after it.
attributed: >-
  (?:he|she|they|(?:my|the|dr) \w+) (?:said|says?|told me|tells? me|keeps? (?:saying|telling me))|
  i (?:told|tell|keep telling) myself|that's (?:my|the|his|her|their) (?:plan|advice|motto|rule|goal)|
  that's what (?:he|she|they|(?:my|the|dr) \w+) (?:said|says?|told me)
# Said beside a request, these are no more than its reason, and nothing for the journal.
reasons: >-
  i (?:can't|cannot|couldn't) (?:follow|keep up)|i missed that|i didn't (?:catch|get) that|what|pardon|you lost me
# Another clause may begin at these, with no punctuation before it.
seams: i|i'm|i've|my|it's|you're|because|cause|so|(?:can|could|would) you|please

# These are about speech, wherever they come in a turn.
plain:
  slower:
    - "slow(?: it| that| things| right| your (?:speech|voice|pace))? down(?: more)?"
    - "(?:{speak}|go|make it) {slowly}"
    - "(?:don't|do not|stop) (?:{speak}|{speaking}|go) so {fast}"
    - "{you_are}(?: {speaking}| going)? (?:too |so )?{fast}"
    - "you (?:speak|talk) (?:too|so) {fast}"
    - "{cannot} (?:keep up with|follow) {hear_you}"
    - "{cannot} (?:keep up|follow) (?:when|if) you (?:speak|talk|go) (?:so|that|this) {fast}"
  faster:
    - "speed(?: it| that| things)? up(?: more)?"
    - "(?:{speak}|go) (?:faster|quicker|more quickly)"
    - "(?:don't|do not|stop|you don't (?:have|need) to|need to) (?:{speak}|{speaking}|go) (?:so|that) slow(?:ly)?"
    - "{you_are}(?: {speaking}| going)? (?:too|so) slow(?:ly)?"
    - "you (?:speak|talk) (?:too|so) slow(?:ly)?"
    - "pick up the pace"
  louder:
    - "speak up(?: more)?"
    - "(?:{speak}|be|go|make (?:it|yourself|{volume})) (?:louder|(?:more )?loudly)"
    - "turn (?:it|that|yourself) up|(?:turn|bring|put) (?:{volume} up|up {volume})"
    - "(?:raise|increase) {volume}"
    - "volume up|more volume"
    - "{you_are}(?: {speaking})? (?:too |so )?(?:quiet|quietly|soft|softly|faint|hard to hear)"
    - "{cannot} hear {hear_you}"
    - "i'm (?:having (?:trouble|a hard time) hearing|struggling to hear) {hear_you}"
    - "it's hard to hear you"
  quieter:
    - "(?:{speak}|be|make (?:it|yourself|{volume})) {softly}"
    - "turn (?:it|that|yourself) down|(?:turn|bring|put) (?:{volume} down|down {volume})"
    - "(?:lower|reduce) {volume}"
    - "keep (?:your voice|the volume) down"
    - "volume down|less volume"
    - "{you_are} hurting my (?:head|ears)|your voice hurts(?: my (?:head|ears))?"
    - "(?:don't|do not|stop) (?:(?:{speak}|{speaking}|be) so loud(?:ly)?|shout(?:ing)?)"
    - "{you_are}(?: {speaking})? (?:(?:too |so )?loud(?:ly)?|shouting)"
  shorter:
    - "(?:keep|make) (?:it|this(?: one| call)?|things|(?:your |the )?{replies}) (?:short(?: and sweet)?|shorter|brief|briefer|quick|simple)"
    - "be (?:more )?(?:brief|briefer|concise)"
    - "(?:say|talk|speak) less"
    - "(?:use )?(?:fewer|less) words"
    - "(?:give me |use )?(?:short|shorter|brief) {replies}(?: only)?"
    - "(?:don't|do not|stop) (?:talk|talking|say|saying) so much"
    - "(?:you talk|{you_are} talking) too much"
    - "get to the point|(?:don't|stop) (?:ramble|rambling|waffle|waffling)"
    - "less (?:talk|talking|chat|chatter)"
    - "(?:skip|cut) the (?:chit ?chat|small talk)"
  fuller:
    - "(?:say|talk) more"
    - "(?:give me |use )?(?:longer|full|fuller) {replies}"
    - "(?:you don't (?:have|need) to|need to|don't) (?:keep it (?:so )?(?:short|brief)|be so brief)"
  usual:
    - "(?:speak|talk) (?:normally|as usual|like before)"
    - "(?:use|(?:go )?back to) your (?:normal|usual) (?:voice|speed|pace|volume)"
    - "reset your voice"

# These could be about a heart, a noise or a day. They count when they are the whole turn, or addressed to Juno.
bare:
  slower: ["(?:take it )?{slowly}", "(?:that's |that is |that was )?too {fast}", "not so {fast}"]
  faster: [faster, quicker, hurry up, "(?:that's |that is )?too slow", not so slow]
  louder: [louder, "(?:that's |that is |that was )?too (?:quiet|soft)"]
  quieter: [quieter, softer, "more (?:quietly|softly)", "(?:that's |that is |that was )?too loud", not so loud, whisper,
    "(?:keep|tone) it down"]
  shorter: [shorter, briefer, "chit ?chat|small talk|(?:only )?the (?:basics|essentials)", "(?:that's |that is )?too (?:wordy|many words)"]
  usual: ["(?:(?:go )?back to )?(?:normal|usual) (?:speed|volume|voice)"]
