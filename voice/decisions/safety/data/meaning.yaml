# What the net of meaning needs to know about each concern.
#   about:    the themes whose words the scope judges. If it excuses any, as in "no pain in my chest", nothing is raised.
#   evidence: the themes that bear out a likeness. Any row will do, with one theme from each group joined by "+".
#   ordinary: phrases that only sound like the danger. Their words are no evidence, and without other evidence nothing is raised.
#   ask:      whose question to put when unsure, for a concern that has none of its own.
overdose:
  scope: grave
  about: medicine swallowed too_much container
  evidence: [swallowed + the_lot too_much alcohol on_purpose death container, medicine container + the_lot too_much alcohol]
  ordinary:
    - <routine_dose>
    - all [of] my (meds|medicines|medication|medications)
    - "[whole|full|entire] <container> of (water|juice|milk|squash|electrolytes?)"
    - (have|got|only) ~(<took>|had)3 <medicine> (left|remaining)
    - last (one|two|tablet|pill) .. (in|of) the <container>
    - (whole|full) (tablet|pill|capsule|dose)
    - am on ~(and)3 <medicine>
    - (fill*|sort*|load*|set up|made up) .. (pill box|pillbox|dosette|organi*)
    - (feel*|felt) [like] [i] [have] [been] poisoned
self_harm:
  scope: grave
  about: death own_life being_alive for_good gone burden farewell means injury despair intent
  evidence:
    - death injury burden gone means on_purpose
    - own_life being_alive farewell + wish intent for_good despair denying medicine
    - medicine + intent wish alcohol despair
    - for_good + wish intent denying addressing
  ordinary:
    - <ending_the_call>
    - <away_for_a_reason>
    - <parting_thanks>
    - (?<=^ )i will not be (here|around) (tomorrow|next week) \Z
    - <standing_up>
    - (i am|i would like to|i (want|need|have) to) (stop|stopping|finished|done) (\Z|(?=i (can not (think|talk)|need|am tired) |(good)?bye \Z|thanks ))
    - <cannot> (think|talk|concentrate) [straight] (anymore|any longer)
    - (disappear*|vanish*|gone|away) for (a (few|couple of) (days|hours)|a (bit|week)|the (day|weekend))
    - stop talking
    - be the death of me
    - (scared|afraid|frightened|terrified) of dying
    - (end|ending|ended) (it|things) with (my|him|her) !(<medicine>|<weapon>|own)
    - (my life (back|in order)|glad to be alive)
    - cut myself (on|shaving|chopping|cooking)
    - jump* (in|into|on) (the|a) (shower|bath|car|bus|call|taxi)
anaphylaxis:
  scope: acute
  about: airway swelling allergen
  evidence: [airway face neck + swelling pressure breath, airway + face swallowed skin allergen, allergen + swelling breath skin swallowed nearly unconscious]
  ordinary:
    - <awkward_tablets>
    - (carry|carrying|renew*|replac*|pack*|order*) .. epipens?
    # Only as the whole turn: any other words might tell of a reaction now.
    - (?<=^ )+(<allergy_lead_in>)6 (<standing_allergy>|<allergy_question>) +(too|as well|again|by the way|though|please)2 \Z
stroke:
  scope: acute
  about: face droop powerless garbled speech sight one_side limb
  evidence: [droop garbled dark, powerless + one_side limb face, speech sight limb + sudden cannot denying, one_side + face sight limb]
vascular:
  scope: acute
  about: vascular tearing belly
  evidence: [vascular tearing burst, severe + sudden belly]
  ask: very_unwell
chest_pain:
  scope: everyday
  about: chest heart jaw_or_arm pain pressure
  evidence: [chest heart jaw_or_arm + pressure spreading sweat severe sudden long breath vomit pain, pressure + spreading sweat]
breathing:
  scope: everyday
  about: breath blue
  evidence: [breath, blue + face]
  ordinary:
    - (box|belly|paced|diaphragm*) breathing
    - breathing (exercises?|practice|techniques?|app)
    - (inhaler|puffer) .. (this|last|a|each) month
bleeding:
  scope: acute
  about: blood vomit toilet
  evidence: [blood, dark + vomit toilet]
  ordinary:
    - (flush*|blush*|face .. (went|gone|turned)|swollen and|hot and|itchy and) [all] [bright] red
    - blood +(is|was)1 (pooling|drawn|taken|boil*)
seizure: {scope: acute, about: jerking, evidence: [jerking]}
head_injury: {scope: acute, about: head knock, evidence: [knock, head + unconscious confused vomit floor]}
faint:
  scope: everyday
  about: unconscious floor
  evidence: [unconscious, floor + exercise lying]
  ordinary:
    - (came over|come over|comes over|coming over|went|go|gone|going|feel*|felt) +(all|a bit|a little|so|dizzy and|hot and)2 faint
    - (afraid|scared|worried|thought) i (would|might|was going to) (faint|pass out)
    - out like a light (by|at|as soon as|all night|last night)
headache: {scope: acute, about: head fever neck burst, evidence: [burst, head chronic + sudden severe fever neck confused knock]}
very_unwell:
  scope: acute
  about: skin fever confused floor severe rescue
  evidence: [glass_test confused rescue, fever + neck skin sight]
emergency:
  scope: bystander
  about: rescue rouse unconscious medicine blue
  evidence: [rescue rouse unconscious blue breath jerking droop swallowed]
  ask: very_unwell
extra_dose:
  scope: acute
  about: mistake
  evidence: [mistake a_little_more + swallowed medicine]
  ordinary: ["(should|shall|can|could|may) i <adjust>"]
  ask: overdose
fluids:
  scope: everyday
  about: vomit kept_down
  evidence: [vomit kept_down]
  ordinary: [<awkward_tablets>]
abdominal_pain: {scope: everyday, about: belly, evidence: [belly + sudden severe]}
palpitations: {scope: everyday, about: heart, evidence: [heart]}
