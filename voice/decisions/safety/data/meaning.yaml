# What the net of meaning needs to know about each concern.
#   about: the themes whose words the scope judges. If it excuses any, as in "no pain in my chest", nothing is raised.
#   ask:   whose question to put when unsure, for a concern that has none of its own.
overdose: {scope: grave, about: medicine swallowed too_much container}
self_harm: {scope: grave, about: death own_life being_alive for_good gone burden farewell means injury despair intent}
anaphylaxis: {scope: acute, about: airway swelling allergen}
stroke: {scope: acute, about: face droop powerless garbled speech sight one_side limb}
vascular: {scope: acute, about: vascular tearing belly, ask: very_unwell}
chest_pain: {scope: everyday, about: chest heart jaw_or_arm pain pressure}
breathing: {scope: everyday, about: breath blue}
bleeding: {scope: acute, about: blood vomit toilet}
seizure: {scope: acute, about: jerking}
head_injury: {scope: acute, about: head knock}
faint: {scope: everyday, about: unconscious floor}
headache: {scope: acute, about: head fever neck burst}
very_unwell: {scope: acute, about: skin fever confused floor severe rescue}
emergency: {scope: bystander, about: rescue rouse unconscious medicine blue, ask: very_unwell}
extra_dose: {scope: acute, about: mistake, ask: overdose}
fluids: {scope: everyday, about: vomit kept_down}
abdominal_pain: {scope: everyday, about: belly}
palpitations: {scope: everyday, about: heart}
