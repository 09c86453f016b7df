stroke:
  scope: acute
  say:
    - (having|had|have|is|be|was|like) (a|another) [mini] (stroke|tia)
    # Face
    - (face|mouth|smile|lip|cheek) ~(<contrary>|<other_part>)5 (droop*|dropped|sag*|lopsided|wonky|crooked|uneven|slumped|paraly*|melting|fallen on|slid*|pulling to|twisted|hanging)
    - (droop*|lopsided|wonky|crooked|sagging|uneven) .. (face|mouth|smile)
    - facial (droop*|weakness|paralysis|palsy)
    - <cannot> (smile|move my (face|mouth)) .. (side|properly|evenly|straight)
    - (drool*|dribbl*) .. <side> (side|corner)
    # One side
    - <half> [of] [my|the] [body|face|mouth] +(<be>|whole|a bit|of me)4 (<weak>|<numb>|frozen|gave way|droop*)
    - (<weak>|<numb>) +(all|in|on|down|along|of|my|the|whole|entire|feeling)5 <half> !(of)
    - (<weak>|<numb>) +(all|in|on|down|of|my|the|whole)4 <half> of (my|the) (body|face)
    - (<weak>|<numb>) (on|down) (the|my) (left|right) !(knee|hip|ankle|foot|hand|wrist|shoulder|thigh|leg|arm|side|big|toe|thumb)
    - one sided (weakness|numbness|paralysis)
    - <side> (arm|leg|face) and [my] [left|right] (arm|leg|face|hand) +(<be>|both)4 (<weak>|<numb>|heavy)
    - <side> hand and [my] [left|right] (leg|foot|face) +(<be>|both)4 <weak>
    - (arm|hand) and [my] (leg|foot) +(<be>|both)3 (went|gone|suddenly) +(<be>)2 (limp|floppy|dead|useless|paraly*)
    - (face|arm) and [my] (arm|leg|face) +(<be>|both)4 (<weak>|<numb>) on
    - <side> arm +(<be>)4 <weak>
    - <side> <limb> +(<be>)2 (went|gone|suddenly) +(<be>)3 <weak>
    - (arm|leg) +(<be>)2 (went|gone|suddenly) +(<be>)3 (limp|floppy|paraly*)
    - (weakness|no strength|no power) in (my|the) <side> arm
    - <cannot> (move|feel|lift|raise|use) +(my|the|whole|or|feel|move|lift)4 (<half>|<side> arm|<side> leg|face)
    - lost +(all|the)2 (feeling|use|strength|movement|power|control|sensation) (in|of|on|down) +(my|the)1 (<half>|<side> <limb>)
    - <sudden> ~(<contrary>)4 (<weak>|<numb>) .. (<side> <limb>|face)
    - <sudden> ~(<contrary>)2 (<side> <limb>|face) +(<be>)3 (<weak>|<numb>)
    - (<side> <limb>|face) +(<be>)2 suddenly +(<be>)2 <numb>
    - dragging (my|one) [left|right] (leg|foot)
    # Speech
    - slur(red|ring|ry|s)?
    - (speech|words|talking|speaking|sentences) ~(<contrary>)4 (garbled|gibberish|nonsense|scrambled|mush|gobbledygook|jumbled)
    - (garbled|jumbled) (speech|words)
    - (words|speech) +(<be>|kept|not|will)3 (com*|came) out [all] (wrong|right|funny|backwards|properly|strange|weird)
    - words <wont> come out
    - <cannot> (speak|talk) (properly|clearly|at all)
    - <cannot> (get [my|the|any] words out|form [my|any] (words|sentences))
    - <sudden> ~(but)3 (<cannot>|trouble|difficulty|lost the ability to) (speak*|talk*|understand*|read|see|seeing|walk*|balance|find .. words)
    - <cannot> (speak|talk|see) .. <sudden>
    - (lost|losing|loss of) [my] speech
    - sound* [like i am|like i was] drunk
    - <cannot> understand what (anyone|people|anybody) (is|are|was|were) saying
    # Sight and balance
    - (lost|losing|loss of|no) +(the|my|all|half|of)3 (vision|sight|eyesight) !(of|for|board)
    - (vision|sight) loss
    - <cannot> see [anything] (out of|from|in|with|on) [my|the] <side>
    - (gone|went|suddenly) blind
    - blind in [my] <side> eye
    - <side> eye +(<be>)3 (black|blind|dark)
    - (vision|sight) .. (in|from) [my] <side> eye .. (gone|went|disappeared|black|dark)
    - half [of] my (vision|sight) .. (gone|missing|black|dark|disappeared)
    - (curtain|shade|shutter) .. (over|across|down) .. (eye|vision|sight)
    - <sudden> ~(<contrary>)4 (double vision|seeing double|(lost|loss of|no) [my|all] (balance|coordination))
    - (double vision|seeing double|lost my balance) .. <sudden>
    - <half> [of] [my|the] [face|mouth|body] (<wont>|can not) (go|move|work|lift|smile|close)
    - (corner|side) of my (mouth|face|lip) ~(<contrary>)3 (down|lower|stuck|frozen|funny|dead)
    - (speech|words|sentences?) ~(<denying>)10 <garbled>
    - (talking|speaking|came out|comes out|coming out|come out) .. (<garbled>|nonsense !(about))
    - (speech|words) +(<be>|a bit|sound*)4 (funny|weird|strange|wrong|drunk|off $)
    - (nobody|<person>) (can|could) [not] understand (a word|what i (am|was) saying) ... (speech|mouth|words|<sudden>)
    - (mouth|tongue|lips) <wont> (work|move|form|make)
    - (wrong|made up) words +(<be>|kept)2 (com*|came) out
    - (trying|tried|try) to (speak|talk) ~(<denying>)4 (nothing|noises|sounds|could not|can not)
    - (down|on|along) (my|the) [whole] <half> +(<be>|a bit|of my body)4 (heavy|<weak>|<numb>)
    - <half> +(<be>|of|my|body|face)6 (heavy|dropped|dropping|fallen|falling|shut down|stopped)
    - <side> arm ~(<denying>|<other_part>)4 (hanging|hangs|drift*|drops|dropping|flop*|not mine|belong)
    - (<sudden>) && <cannot> (grip|hold|stand up straight|walk straight)
    - (<sudden>|room) ... (veering|listing|falling|leaning) to (one|the (left|right))
    - (my|one|left|right) eye +(<be>)3 (black|blind|dark|blank)
    - <sight> && (blind being pulled|curtain (came|coming|fell|falling|being)|shutter)
    - (only see|missing|lost) half
    - (blackness|darkness|nothing) (in|out of|from) [my] <side> eye
    - (face|mouth|smile|lip) ~(<denying>)3 (pull*|drag*|turn*|twist*|hang*|slip*|fall*|fell|slid*|gone) (down|to one side|to the (left|right)|sideways|slack)
    - (only|one) (half|side) of my (face|mouth) .. (mov*|work*|goes up)
    - (talk*|speak*|sound*) (like|as if|as though) ~(<denying>)3 (drunk|marbles|mouthful|been drinking)
    - (toppl*|veer*|lurch*|listing|tipping|falling|pulling) [over] to (one side|the (left|right)) && (<sudden>|<cannot>)
    - <sudden> ~(but)3 <cannot> (stand without|sit up|write|swallow|make sense)
    - (vision|sight) +(<be>)3 (gone|went|disappeared|black|dark) (in|from|on) [my|the] <side>
  unless:
    - stroke of (luck|genius|good|bad|midnight|inspiration|brilliance)
    - (nearly|almost|about) had a stroke
    - stroke when i (saw|heard|opened|read)
    - (since|after|before) i had a stroke
    - (racial|homophobic|ableist|a) slurs?
    - (drunk|tipsy|hammered|wasted|pints|cocktails) .. slur*
    - (face|smile) [has|is] (dropped|always) .. (when|crooked|lopsided|wonky)
    - (face|mouth) dropped (when|open)
    - face .. (melting (in|off)|twisted (in|with))
    - dragging my (foot|leg) (on|about|over)
    - (shoulder|dislocat*|sublux*|sprain*|sling|cast|jab|vaccine|gym) ... <cannot> (move|lift|raise|use) my <side> (arm|leg)
    - <cannot> (move|lift|raise|use) my <side> (arm|leg) ... (shoulder|hip|dislocat*|sublux*|sprain*|sling|cast|jab|vaccine|pain*|hurts)
    - <cannot> feel my face .. (cold|freezing|dentist|filling)
    - (dentist|filling|anaesthetic|anesthetic|novocaine) ... (<half>|<numb>|<cannot> feel)
    - <half> ... (dentist|filling|anaesthetic|anesthetic|novocaine)
    - (slept|lay|lying|sat) (on|funny) ... (<half>|<side> <limb>|<weak>|<numb>)
    - (vision|sight) ~(<contrary>)4 (when|as|on) [i] (stood|stand*|got up)
    - (lost|missing) half (a|an|my (day|morning|hair|stuff)|the|of the)
    - nonsense .. (as usual|on the (phone|tv))
    - (hair|head|neck|jaw|eyes|mask|glasses) .. (pull*|turn*|slip*|slid*|fall*) (down|to)
    - (brain|head|mind) ~(speech|words)3 (mush*|scrambled|thick)
    - thick [brain] fog
    - fog +(<be>)3 thick

# Fog, word-finding and tingling alone get no question. These do.
stroke_doubt:
  scope: everyday
  say:
    - <side> (arm|leg) +(<be>|a bit)4 (<numb>|<weak>)
    - <side> hand +(<be>)4 <weak>
    - (<numb>|weak*) (in|down) (my|the) <side> (arm|leg)
    - (face|arm) +(<be>)3 numb
    - (numb face|facial numbness|numbness in my face)
    - <half> [of] [my|the] [body|face] +(<be>)3 (tingl*|heavy|funny|strange|weird)
    - (tingl*|pins and needles) +(all|in|on|down|my|the|whole)4 <half> !(of)
    - <cannot> (move|feel) my (arm|leg|legs)
    - <cannot> speak !(to|for|about|french|spanish|german|english|highly|now|right now|long|up|loud*|much)
    - (trouble|difficulty) (speaking|talking) !(to|about|for)
    - (double vision|seeing double)
    - <cannot> see (anything|at all|$)
    - going blind
    - dropping things with my <side>
    - <side> (arm|leg|hand) +(<be>)3 (clumsy|heavy and)
    - <sudden> .. (blurr*|vertigo|confus*|clumsy|unsteady)
    - face +(<be>|a bit)3 (funny|odd|weird|strange|wrong|frozen|stiff)
    - (face|mouth|smile) ~(<denying>)3 (<amiss>|slack|not moving) .. <half>
    - <half> +(<be>|of|my|body|face|a bit)6 <amiss>
    - (speech|talking) ~(<denying>)3 (<amiss>|slow and)
  unless:
    - (slept|lay|lying|sat|sitting|leaning) (on|funny|cross) ... (<limb>|<numb>)
    - (<limb>|face) ... (slept on|sleeping on|lying on|sat on|sitting|dentist|the cold)
    - (dentist|filling) ... face

headache:
  scope: everyday
  say: [<headache>]
  unless:
    - (is|was|what|such) a [real|right|total] headache
    - headache to

thunderclap:
  scope: acute
  say:
    - thunderclap
    - worst ~(<contrary>)2 (headache|head pain|migraine|pain in my head) ~(<contrary>)4 (life|ever|had)
    - worst (ever )?(headache|head pain) !(this|of the|in|since|day|days)
    - <headache> ~(<contrary>)4 worst .. (life|ever)
    - <headache> ... worst pain
    - worst pain ... (head|skull)
    - <sudden> ~(<contrary>)4 (<awful>|explosive) .. <headache>
    - (<awful>) [and] <sudden> .. <headache>
    - <awful> .. <headache> ~(<contrary>)5 <sudden>
    - <headache> ~(<contrary>)5 <sudden> ... (<awful>|10 out of 10)
    - <headache> ~(<contrary>)5 (in|within) [a|a few|#] [split] seconds?
    - <sudden> .. head .. (agony|explod*|splitting)
    - never (had|felt|known) a (headache|migraine|head pain) (this|so|like|as|that)
    - never (had|felt|known) .. pain ... (in my head|headache)
    - head has never (hurt|ached) (this|so|like)
    - (headache|head pain|head) ... like [i] +(was|have|had|been|being|got|someone|a)4 (hit|struck|kicked|whacked|smacked|lightning|thunder*|explosion|bomb) ~(bus|truck|train)3 (bat|hammer|head|lightning|brick|off|sledgehammer|$)
    - like ... (hit|struck|kicked|whacked|smacked) .. (head|skull) with a
    - (something|explosion|bomb) .. (burst|popped|exploded|snapped|went off|pop) (in|inside) my (head|skull|brain)
    - (explosive|exploding) (headache|head pain|pain in my head)
    - (like|as if|as though) ~(<denying>)4 <struck> ~(<denying>|bus|truck|train)6 (head|skull)
    - <headache> ~(<denying>)4 (nothing|zero|0) to (10|100|agony|unbearable|max*)
    - (<headache>) ~(<denying>)8 (<sudden>) ~(<denying>)6 (<awful>|scream*|to my knees|floored)
    - <sudden> ~(<denying>)8 (<awful>|explod*|blinding) ~(<denying>|<other_part>)6 (head|skull|headache)
    - (head|skull|headache) ~(<denying>)5 (exploded|explosion|thunderbolt|lightning bolt|gunshot)
    - <headache> ~(<other_part>)6 (never (had|felt|known) (anything|one|pain) (like|this|so|as)|(worse than|like nothing|unlike) (any|anything|i have ever))
    - (most|more) (painful|severe|intense) .. <headache> .. (ever|life)
    - pain in my head && (worst|ever felt)
    - (headache|head pain|pain in my head) ~(<denying>)2 (<struck>|came on|started|landed) [me] like a (sledge*|hammer|bolt|thunder*|bomb|bat|gunshot|lightning|switch|train)
    - <headache> && ((most painful|worst) (thing|pain|one) ~(<denying>)3 (ever|life))
    - <sudden> ~(<denying>)2 (head|skull) ~(<denying>)5 (explod*|split*|burst*)
  unless:
    - (like|as if|as though) .. (a )?(ton|tonne) of bricks
    - worst (headache|migraine) .. (this|all) (week|month)

bad_headache:
  scope: everyday
  say:
    - <sudden> .. <headache>
    - <headache> .. <sudden>
    - (agoni(s|z)ing|excruciating|unbearable|worst) (headache|head pain)
    - <headache> ~(<contrary>|<other_part>)4 (different|not like (my|the) (usual|normal)|nothing like)
    - not [like] (my|a|the) (normal|usual|typical|ordinary|regular) (migraine|headache)
    - <headache> ~(<denying>)5 (scream*|10 out of 10|scaring me)

fever:
  scope: everyday
  say:
    - fever*
    - (high|raging|running a|have a|with a|and a) (temperature|temp)
    - burning up
    - (temperature|temp) +(<be>|of|at|about|up)3 (3(8|9)|4(0|1|2)|10(1|2|3|4|5|6))(\.\d)?
  unless: [(hay|cabin|glandular|low|low grade|slight|mild) fever]

stiff_neck:
  scope: everyday
  say:
    - (stiff|rigid) neck
    - neck .. (stiff*|rigid|locked)
    - <cannot> (bend|move) my neck
    - <cannot> .. chin (to|on|down)

confusion:
  scope: everyday
  say:
    - confus(ed|ion) !(about|by|over|with|as|why|the)
    - (disorient*|delirious|not making [any] sense|hallucinating)
    - (do not|did not|can not) (know|remember|work out) (where i (am|was)|who (i am|my <person> is)|my [own] name|what (day|year) it is)

meningitis:
  scope: acute
  say:
    - (rash|spots) ~(but)6 (<wont>|do not|not) (fade|fading|blanch*|disappear*|go away) ~(but)5 (press*|glass|tumbler|push*)
    - (rash|spots|dots|blotches) ~(but)6 (stays?|still there|still shows?) ~(but)5 (press*|glass|tumbler)
    - non blanching
    - (think|might|may|could) .. (meningitis|sepsis|septic)

seizure:
  scope: acute
  say:
    - (seizures?|convuls*|grand mal|tonic clonic)
    - (had|having) (a|another) fit !(of|about|over|when|because|at)
    - (was|been|started|am) (fitting|seizing) !(the|in|a|it|into|for|up|new|my|well)
    - (fainted|passed out|unconscious|out|collapsed) ... (jerking|foaming|bit my tongue)
    - (whole body|arms and legs|limbs) .. (jerking|convulsing|thrashing) ... (not (remember|respond*|stop)|unconscious|eyes rolled|floor)
    - eyes rolled back
    - foaming at the mouth
  unless:
    - &not_a_seizure >-
      (anti seizures?|seizures? (meds|medications?|medicine|tablets|pills|diary|specialist|nurse|disorder|threshold|alert|dog)|for [my] seizures|
      (nearly|almost) had a (fit|seizure)|(my|the) last seizure)
    - &usual_seizure >-
      ((usual|typical|normal|regular|small|little|absence|focal|partial|functional|dissociative|non epileptic|one of my|i (have|get)) seizures?
      !(now|right)|seizures? ... (as usual|like always|as always))

usual_seizure:
  scope: everyday
  say: [*usual_seizure]
  unless: [*not_a_seizure]

long_or_repeated:
  scope: acute
  say:
    - seizures? ~(<contrary>)6 ((5|6|7|8|9|\d\d) minutes !(ago)|back to back|in a row|one after|longer)
    - seizures? .. <wont> stop

head_knock:
  scope: everyday
  say:
    - (hit|banged|bashed|smacked|whacked|cracked|smashed|knocked|struck|bumped|hitting|split|cut|slammed) +(the|back|side|of|my)4 (head|skull|forehead|temple)
    - head (injury|wound|hit|smacked|bounced)
    - (blow|knock|bang|hit|kicked|fell|landed) (to|on|in) (my|the) head
    - concuss(ed|ion)
  unless:
    - nail on the head
    - head hit the pillow
    - (like|as if) ... head
    - head (against|on) a [brick] wall
    - post concussion

knocked_out:
  scope: acute
  say:
    - knocked (myself|me) (out|unconscious|senseless) !(when|for the night)
    - (was|got|been) knocked (out|unconscious)
    - (cracked|split) my (head|skull) open
  unless:
    - (<medicine>|it|that|flu|cold|virus|crash|walk|trip|heat|shower|day) .. knocked me out
    - knocked (me )?out (by|with|from|of|for (the|a|days|hours))

after_knock:
  scope: acute
  say:
    - drowsy
    - sleepy
    - <cannot> stay awake
    - blood thinners?
    - warfarin
    - apixaban
    - eliquis
    - xarelto
    - rivaroxaban
    - <cannot> remember
    - bleeding
    - (fluid|blood) .. (ear|ears|nose)
    - pupils?
