# An answer to a check question is a clear no when it starts with `no` or holds `usual`, and holds no `doubt`.
cues:
  "no": ["+(well|so|ok|okay|god|gosh|thanks|yeah|juno|,)3 (no|nope|nah|naw|not $|not no|not (particularly|especially)|i (do not think|would not say) so|not at all|not ,|negative|never $|none|neither|nothing like that|of course not|it is not|it was not|i am not|i have not)"]
  usual:
    - (same|usual|typical|normal|familiar|regular|ordinary|standard|always|unchanged|prescribed)
    - (all the time|every day|most days|used to it|happens a lot|had (it|this) before|par for the course|nothing unusual)
  # Read as "usual", so that their "worse" or "new" raises no doubt.
  # A bare "no" counts only right before the word: "no it is worse" is a yes.
  no_change:
    - (no (?=(worse|different|changes?|more) )|(not|nothing|neither) +(any|is|feel|feeling|got|getting|anything|a)3 )<change>(( ,)? <change>(?= (or|nor|, or) ))?(( ,)? (or|nor) <change>)?( than (usual|normal|before|always))?
  "yes": ["+(well|so|ok|okay)2 (yes|yeah|yep|yup|yea|ya|aye|sure|correct|i (do|have|am|did) $|a (bit|little)|some $|sometimes|i think so|afraid so|unfortunately $|it (is|does) $|mhm|huh $)"]
  taken_back: ["(yes|yeah) (no|nah)"]
  not_about_health: ["[and|so] (how|what|when|where|which|why|who|shall|should|want|(do|would) you (want|like)|anything else)"]

doubt:
  - (yes|yeah|yep|yup|aye) !(no|nah)
  - (worse*|worst|new|different*|unusual|changed?|stronger|sharper|longer|harder|heavier|tighter|faster|bigger|more|first|sudden*|spread*)
  - (unsure|maybe|perhaps|possibly|might|could be|probably|guess|suppose|hard to (say|tell)|who knows|scar(ed|y|ing)|frighten*|help|wait)
  - (not|no|never) +(too|so|that|entirely|completely|100|percent|way|to|of)3 (sure|certain|know|knowing|idea|clue|tell|say|remember)
  - (not|never|nothing|unlike|than) +(the|my|a|like|as|feel|feels|at all|how it|is|exactly|what)4 (same|usual*|normal*|typical|familiar|regular|ordinary|always)
  - never (had|felt|been|happened)
  - (not|nothing) like (this|before)
  - (usual|usually|normal|normally|same|always) ... (but|except) (this|today|now|it|not|with)
  - not (ok|okay|good|right|fine)

# "Same as always" is no comfort when the question was about ending one's life.
doubt_about:
  self_harm: [usual, always, same, normal, sometimes, every day, most days, all the time, "not (yet|today|tonight|right now|now)", a (bit|little), "but i (do|have|wish|think)"]
