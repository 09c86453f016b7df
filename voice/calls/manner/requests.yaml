# Ways of asking Juno to speak differently. Each pattern must match a whole clause, in lower case and without
# punctuation, once the asides and the degrees have been taken out of it.

words:
  speak: "(?:speak|talk|say (?:it|that|things)(?: again)?|repeat that)"
  speaking: "(?:speaking|talking)"
  you_are: "(?:you're|you are|your|your voice is|the voice is|juno is)(?: being)?"
  slowly: "(?:slower|(?:more )?slowly|less (?:fast|quickly))"
  fast: "(?:fast|quick|quickly)"
  softly: "(?:softer|quieter|lower|(?:more )?(?:softly|quietly|gently)|less loud(?:ly)?)"
  replies: "(?:answers|replies|responses|sentences)"
  volume: "(?:the |your )?(?:volume|voice|sound)"

asides: >-
  please|juno|sorry|i'm sorry|okay|ok|oh|um+|uh+|er|hey|whoa|woah|wait|hang on|actually|just|maybe|thanks|thank you|
  no|now|for me|today|from now on|if you can|again
degrees: >-
  (?:a )?(?:little |tiny |wee )?bit|a little|a touch|a tad|a lot|slightly|much(?= \w)|way|far|even|still|really|quite|
  rather|very|some more
# These show that it is Juno who is being asked.
addressed: please|juno
# "Can I do" is how the recogniser sometimes hears "could you".
lead_ins: >-
  (?:do|would) you mind|(?:can|could|would|will) you(?: possibly)?(?: try(?: to| and)?)?|i(?: need| want|'d like| would like) you to|
  (?:can|could) (?:we|i do)|you can|you need to|try to
# After these, a request is somebody else's, or the patient's to themselves.
reported: said|says?|saying|told|tells?|telling|asked|asks|shout\w+|yell\w+|advice|motto|note|remind\w*|self|myself|thought

# These are about speech, wherever they come in a turn.
plain:
  slower:
    - "slow(?:ing)?(?: it| things)? down(?: more)?"
    - "(?:{speak}|{speaking}|go|take it) {slowly}"
    - "(?:don't|do not|stop) (?:{speak}|{speaking}|go) so {fast}"
    - "{you_are}(?: {speaking}| going)? (?:too|so) {fast}"
    - "you (?:speak|talk) (?:too|so) {fast}"
    - "i can't keep up with you"
  faster:
    - "speed(?:ing)?(?: it| things)? up(?: more)?"
    - "(?:{speak}|{speaking}|go) (?:faster|quicker|more quickly)"
    - "(?:don't|do not|stop) (?:{speak}|{speaking}|go) so slow(?:ly)?"
    - "{you_are}(?: {speaking}| going)? (?:too|so) slow(?:ly)?"
    - "you (?:speak|talk) (?:too|so) slow(?:ly)?"
    - "pick up the pace"
  louder:
    - "speak(?:ing)? up(?: more)?"
    - "(?:{speak}|{speaking}|be) (?:louder|(?:more )?loudly)"
    - "turn (?:(?:it|yourself|{volume}) up|up {volume})"
    - "(?:raise|increase) {volume}"
    - "volume up"
    - "{you_are}(?: {speaking})? (?:too |so )?(?:quiet|quietly|soft|softly|hard to hear)"
    - "i (?:can't|cannot|can not|can barely|can hardly) hear you(?: well| properly)?"
    - "it's hard to hear you"
  quieter:
    - "(?:{speak}|{speaking}|be) {softly}"
    - "turn (?:(?:it|yourself|{volume}) down|down {volume})"
    - "(?:lower|reduce) {volume}"
    - "keep (?:your voice|the volume) down"
    - "volume down"
    - "(?:don't|do not|stop) (?:(?:{speak}|{speaking}|be) so loud(?:ly)?|shout(?:ing)?)"
    - "{you_are}(?: {speaking})? (?:(?:too |so )?loud(?:ly)?|shouting)"
  shorter:
    - "(?:keep(?:ing)?|make) (?:it|this|things|(?:your |the )?{replies}) (?:short(?: and sweet)?|shorter|brief|briefer|quick|simple)"
    - "be (?:more )?(?:brief|briefer|concise)"
    - "(?:say|talk|speak) less"
    - "(?:use )?(?:fewer|less) words"
    - "(?:give me |use )?(?:short|shorter|brief) {replies}(?: only)?"
    - "(?:don't|do not|stop) (?:talk|talking|say|saying) so much"
    - "(?:you talk|{you_are} talking) too much"
    - "get to the point"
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
  slower: ["{slowly}", "(?:that's |that is )?too {fast}", "not so {fast}"]
  faster: [faster, quicker, hurry up, "(?:that's |that is )?too slow", not so slow]
  louder: [louder, "(?:that's |that is )?too (?:quiet|soft)"]
  quieter: [quieter, softer, "more (?:quietly|softly)", "(?:that's |that is )?too loud", not so loud, whisper]
  shorter: [shorter, briefer, "(?:that's |that is )?too (?:wordy|many words)"]
  usual: ["(?:back to )?(?:normal|usual) (?:speed|volume|voice)"]
