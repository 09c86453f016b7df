# A sign is affirmed when a `say` phrase occurs, no `unless` phrase overlaps it, and its scope finds no excuse.
# The pattern language is described in phrases.py.

chest_pain:
  scope: everyday
  say:
    - <chest_pain>
    - <chest> (and|or) .. [back|neck|shoulders?|head|stomach] <pain>
    - <pain> (in|across) .. (back|neck|shoulders?|arm|jaw|stomach|head) and .. <chest>
    - <pain> ... <spreads> (to|into|through|across) (my|the) <chest>
    - (sore|aching|achy|painful|burning|stabbing) <chest>
    - <chest> ... (it|which|that) [is] (hurts|hurting|painful|aches)
    - (knife|stabbed|kicked|punched) .. (in|through) (my|the) (<chest>|heart)
    - heart (pains?|hurts|is hurting|is aching)
    - <pain> (in|around|over|near) my heart
    - <chest> .. <pressure>
    - <pressure> <chest>
    - <pressure> (in|on|across|around) .. <chest>
    - angina
    - (in|across|through|around|inside) +(the|middle|centre|center|left|side|of)5 my <chest>
    - my <chest> (is|feels|felt|has been|keeps|has gone|went) !(not)
    - (weird|strange|funny|odd|uncomfortable) .. <chest>
    - (it is|think it is|must be|something wrong with|something is wrong with) my heart !(rate|meds|pills|tablets|monitor)
    - heart .. (squeez*|stab*|cramp*|clench*|seiz*)
  unless: &not_the_chest
    - chest (of drawers|freezer|press|day|workout|strap|x ray|xray|physio|clinic|binder)
    - chest (infection|cold) .. (sore|ach*)
    - off my chest
    - heart (hurts|is aching|is hurting) for
    - (sunburn*|rash|spots|acne|tattoo) .. chest
    - chest .. blood pressure
    - blood pressure .. chest
    - (bra|top|shirt|dress|jacket|binder|strap|vest) .. tight .. chest
    - my <chest> +(<be>|a lot|much|a bit|more)4 (<well>|itch*|red|congest*|rattl*|phlegm*|full of|chesty|flushed|blotchy|covered|sunburn*|wheez*|cold|warm)
    - (rash|hives|spots|flush*|itch*|phlegm|mucus|congestion|cold|cough|infection|rattle|port|line|electrodes|monitor|flutter*|palpitations|heart|pounding|butterflies|vicks|fluid|warmth|anxiety) ~(<pain>|<pressure>|and)4 (in|across|around|through|inside) my <chest>

# Tight, heavy or crushing.
chest_pressure:
  scope: acute
  say:
    - <chest> .. <pressure>
    - <chest> [pain] +(<be>|like|as if|being|a|in)6 (<pressure>|vice|vise|caving in|explode|exploding|burst)
    - <pressure> .. (in|on|across|around|round|behind|over) .. <chest>
    - <pressure> [central] <chest> !(infection|cold)
    - (crush*|squeez*) .. (<chest>|heart)
    - (crushing|squeezing) (pain|feeling|sensation) !(in)
    - <chest_pain> ... (it|that|which) +(<be>|like|a)3 <pressure>
    - (elephant|weight|band|belt|vice|vise|bricks?|fist|truck|concrete|boulder|rock|anvil|ton|tonne|clamp) ~(off|<contrary>)4 (on|around|round|across|in) .. <chest>
    - (someone|something) .. (sitting|sat|standing|stood|kneeling|pushing|parked) .. <chest>
    - <chest> ... (elephant|someone|something) .. (sitting|sat|standing|kneeling) on it
    - (clutching|grabbing) [at] my chest
    - (stood|standing|sat|sitting|kneeling|parked|pressing|pushing|stamping) [down] on my <chest>
    - <chest> ~(<contrary>|<other_part>)5 (being|in a) (<pressure>|vice|vise|sat on|stood on|wrung)
    - my heart ~(<contrary>)3 (fist|vice|vise|grip|being (squeezed|crushed))
  unless:
    - *not_the_chest
    - <a_bit> [of] [a] (<chest> <pressure>|<pressure> .. <chest>) !(pain)
    - <chest> +(<be>)3 <a_bit> <pressure>
    - (cat|dog|baby|puppy|kitten|blanket) ... on my chest
    - (cough|cold|congest*|phlegm) .. (heavy|tight) on .. chest

chest_warning:
  scope: acute
  say:
    - <chest_pain> ... <spreads> .. (arms?|jaw|neck|back|shoulders?|shoulder blades?|teeth|throat)
    - <chest_pain> ... (down|into|up) [to] (my|the) [left|right] (arms?|jaw|neck|back|shoulder)
    - <chest> ~(<contrary>)4 (spread*|radiat*)
    - <pain> .. from my <chest> .. (arms?|jaw|neck|back|shoulder)
    - <chest> and [my] [left|right] (arm|jaw) .. <pain>
    - <sudden> ~(<contrary>|<other_part>)4 <chest_pain>
    - <chest_pain> ~(<contrary>|<other_part>|and)5 <sudden>
    - <chest> <sudden> .. <pain>
    - (<awful>|tearing|ripping) .. <chest_pain>
    - <chest_pain> +(<be>|that|which)4 (<awful>|tearing|ripping|[a|an|about a] (9|10) (out of 10|10|$))
    - (new|different|worse|unusual) [of] <chest_pain>
    - <chest_pain> ~(<contrary>|<other_part>|nothing|same|usual)5 <changed> !(when|with|on|if|after)
    - <chest_pain> .. (like this|this bad)
    - <chest_pain> ~(<contrary>|<other_part>|slept|sleep|walk*)5 (for|lasted|lasting|going on|over|started|past|last) .. <a_while>
    - <chest_pain> ~(<contrary>|<other_part>)4 (all (day|night|morning|afternoon|evening)|since (this|last night|breakfast|lunch|dinner|i woke))
    - <chest_pain> ~(<other_part>|but)5 (<wont>|not) (go|going|gone|stop*|eas*|shift*|let* up|settl*|getting better)
    - <a_while> (of|with) .. <chest_pain>
    - <chest_pain> ~(<other_part>|same|usual)8 (nothing like|not like|unlike|not the same as|not) [my|the|it] (usual*|normal*|others?|before)
    - <chest_pain> ~(<denying>|<other_part>)12 still (there|going|here|hurts|hurting) .. (<a_while>|later)
    - <chest_pain> ... (<a_while>) (now|later|and counting)
    - <chest_pain> ... (gtn|nitro*|spray|antacids?|gaviscon|rest*) .. (<wont>|not) (help*|work*|touch*|shift*)
    - <chest_pain> ... (doubled over|to my knees|woke me)
    - never (had|felt) ~(<denying>)5 <chest> ~(<denying>)2 (like this|this bad|before)
  unless: *not_the_chest

heart_attack:
  scope: acute
  say:
    - (having|had|have|is|be|was|like|its) (a|another) (heart attack|coronary|cardiac arrest)
    - heart attack (now|$)
    - (defibrillator|icd) .. (fired|shocked|went off)
  unless:
    - (nearly|almost|about|practically|near) (had|have) a heart attack
    - heart attack when i (saw|heard|opened|read|got)
    - heart attack (on a plate|waiting to happen)
    - (gave|give|giving|gives) \w{2,5} [a] heart attack
    - since i had (a|my) heart attack

# "It" is the chest pain of a moment ago.
it_spreads:
  scope: acute
  say:
    - (it|pain|that) +(<be>)3 <spreads> (to|into|down|up|through) .. (arms?|jaw|neck|back|shoulders?|teeth)
    - (it|pain) +(<be>)3 (spreading|radiating|crushing|squeezing|tight|heavy)
    - (arms?|jaw) ~(<contrary>|<other_part>)4 (<numb>|<pain>|heavy|tingl*)
    - (<numb>|<pain>|tingl*) (in|down|up) .. (arms?|jaw)
    - (numb|dead|sore|aching) [left|right] (arm|jaw)

it_worsens:
  scope: acute
  say:
    - (it|this|this one|pain) +(<be>|much|a lot|way)4 (worse|different|stronger) !(when|with|on|if|after)
    - (it|this|pain) (<wont>|still not) (go away|going away|stop|stopping|ease|easing|let up|settle)
    - never (had|felt) (it|this|anything like)

sweating:
  scope: everyday
  say: [dripping, soaked, sweat, sweats, sweating, sweaty, clammy, drenched, perspiring, (gone|went|look*|turn*) (grey|gray|ashen)]
  unless: [night sweats, no sweat]

nausea:
  scope: everyday
  say: [nause*, queasy, <vomit>, (feel*|felt|be|am) .. sick !(of|and tired), sick to my stomach, sickness]

palpitations:
  scope: everyday
  say:
    - palpitations?
    - (heart|heartbeat|pulse) .. (racing|pounding|hammering|thumping|flutter*|skip*|irregular|raced|all over the place|crazy|haywire|mad|nuts)
    - (racing|pounding|irregular|fluttering) (heart|heartbeat|pulse)
    - (heart|pulse) +(<be>)3 (like (the clappers|a drum|a train|crazy|mad)|beating|fast|jump*|flip*|thud*|bang*|gallop*|speeding|sped|(a mile|ten to the))
    - tachycardi*

# Plain palpitations and a fast pulse on standing are an ordinary day, and get no question.
odd_heartbeat:
  scope: everyday
  say:
    - (palpitations?|heart .. (racing|pounding|hammering)) ~(but|<other_part>)5 ((<wont>|not) (stop*|slow*|settl*|calm*|com* down)|for .. hours?)
    - (heart|pulse) [rate] <wont> (slow|come) down
    - palpitations? ~(<contrary>|<other_part>|same|nothing)4 <changed> !(when|with|on|if|after)
    - (new|different|unusual|worst) palpitations
    - (heart|heartbeat|pulse) .. (irregular*|erratic*|out of rhythm)
    - (irregular|erratic) (heart*|pulse)
    - (in|into) (afib|a fib|svt|atrial fibrillation)
    - (heart rate|pulse|hr) +(<be>|of|at|hit|up|about|over|stuck|down|dropped)4 (1(8|9)\d|2\d\d|one (8|9)\d|(2|3)\d) !(higher|above|points|beats higher|minutes|seconds|over|from)
    - heart +(<be>|doing|something|beating|things)5 <amiss>
    - heart .. (stopped|stopping|pausing|paused) (for|and|beating)

faint:
  scope: everyday
  say:
    - <fainted>
    - i [did|do|keep] (faint|pass out|black out)
    - (came to|came round|came around|woke up|found myself|next thing i) ~(<contrary>|and)5 on the [\w{3,9}] (floor|ground|pavement|sidewalk|tiles)
    - (everything|it all) went (black|dark) and i (fell|woke|hit|came|went down|dropped)
    - (hit the deck|went out like a light .. (floor|standing)|dropped like a (stone|sack))
    - (was|been) out for .. (seconds|minutes?) !(walk*|on|with|in the)
    - (found me|was found) .. (unresponsive|on the floor)
    - (went|was) out (cold|like a light) ... (floor|standing|stood|shower|queue)
    - (lights went out|lost (a few|some) (seconds|minutes)|next thing i (knew|know|remember)) ... (floor|ground|fell|down)
    - (came to|came round|came around) (with|and|in|after|lying) ... (floor|over me|ground|no idea|blood)
    - (went|was|blanked|conked) out for (a|a few|#|two) (second|sec|seconds|moment) !(to|and (got|bought))
    - (slid|slumped|crumpled|dropped) (down the wall|to the (floor|ground)) ... (out|black|came (to|round)|not remember)
    - (not remember|no memory of|no idea) ~(<denying>)3 (falling|hitting the|got on the|ended up on the|going down)
  unless: &not_a_faint
    - (nearly|almost|near|pre|practically|close to|verge of|brink of|about|feel* like|felt like|edge of|short of) [i] [was|am|had|have] [a] <fainted>
    - (passed out|collapsed) (on|onto|into|in) (the|my) (sofa|couch|bed|chair|armchair) !(while|when)
    - collapsed (into|onto) bed
    - (passed out|collapsed) .. (asleep|laughing|laughter|giggles|tears|drunk|for the night|and slept|for a nap|watching)
    - (was unconscious|passed out) by .. (and )?(i )?slept
    - (tired|exhausted|knackered|shattered|sleepy) [that] i passed out
    - (passed|passing) out (the|some|flyers|leaflets|candy|sweets|copies|parade|snacks|cards)
    - (tent|roof|shelf|deal|plans?|table|chair|market|building|cake|company|arch*|veins?|knees?|ankles?|ceiling|fence|talks|sale|business|bridge) [has|have|had] collapsed
    - (blacked|blacking) out (the|my|windows|curtains)
    - (vision|eyes|sight|screen|windows?|room|phone|town|street) +(<be>)2 (blacked|blacking) out
    - a faint (line|smell|rash|sound|noise|\w{3,9}ing|hope|idea|memory|headache|ache|pain|pulse|taste|mark|glow)
    - (a|another) blackout (curtain*|blind*|mask|in)
    - (power|electricity|storm) ... blackout

dangerous_faint:
  scope: acute
  say:
    - (<fainted>|faint) ~(<contrary>|after|and|so|now|then)4 (while|whilst|during|when|as|mid|in the middle of|halfway through|partway through|on|at|in|doing|out) ~(<contrary>|from|after|up|stood|standing)4 (<exercising>|<lying>)
    - <fainted> (<exercising>|<lying>)
    - (was|while|whilst|during|mid|middle of|halfway through|on the|at the|out for a|on my|on a) ~(<contrary>|after)2 (<exercising>|<lying>) ~(<contrary>|stood|stand*|got|get*|sat|after*|later|rose|home)7 <fainted>
    - <fainted> ~(<contrary>|now|so|after*|then|and)4 i was [already|still] (<exercising>|<lying>)
    - <fainted> .. (driving|at the wheel)
    - <fainted> ~(<contrary>|slept|rest*|lay|ago|bed)6 (for|out|lasted) +(about|over|nearly|maybe|around|a good|like|at least|more than)2 (two|#|a few|several|a couple of|a couple|an|half an) (minutes|hours?) !(ago|after|later)
    - (unconscious|unresponsive|out cold) for .. (minutes|hours?|ages|long time)
    - (fainting|passing out|blacking out) .. (for|over|in) the (last|past) +(half|an|few|two|#|couple of)2 (hours?|minutes)
    - (<fainted>) ... (could|would) not (wake|rouse) me
    - <fainted> ... [i] [am|have|do|can] (still not|not (fully|feel right|feeling right|recovered|come round|back to normal|get up|right))
    - (first time|never) ~(but)4 <fainted> (before|ever|$)
    - first time (i have|i|ever) [ever] <fainted>
    - <fainted> ~(<contrary>)4 (first time|(without|with no|no) [any] warning)
    - (was|been|stayed) (out|gone|unconscious|out cold) for .. ((two|#|several|few|couple of) minutes|ages) !(walk*|on|with|in|at|to|and (came|got|it))
    - (<fainted>|was out) && (twitch*|jerk*|shaking all over|wet myself|bit my tongue|turned blue|went blue)
    - <fainted> ... (took|taken|taking) .. (ages|minutes|long time|while) to (come|wake)
    - (<lying>) ~(<denying>|stood|stand*|up)5 still <fainted>
  unless: *not_a_faint

injured:
  scope: acute
  say:
    - (broke|broken|fractured|snapped|gashed|split|smashed|cracked) (my|a|an) (arm|wrist|leg|hip|ankle|nose|jaw|ribs?|tooth|teeth|lip|chin|face|eyebrow|collarbone)
    - (is|are|be) broken
    - bleeding
    - (badly|bad) (hurt|injured|cut)
    - down the stairs
