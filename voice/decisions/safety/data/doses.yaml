# Large counts and amounts. The limits notice a likely overdose; they are not doses, and Juno never quotes them.

taking:
  scope: grave
  say: [<took>, had, ate, taking]
  unless:
    - (should|can|could|if|will|would) i (have )?(took|had)
    - (been|start*|stop*|was|keep|for) taking

# Sought in the words after the verb, up to `end`.
phrases:
  end: [i, but, so, because, then i, left, remaining, delivered, prescribed]
  count:
    - >-
      # [# mg] +(or so|of|my|the|those|these|extra|more|sleeping|pain|strength|beta|co|heart|little|white|strong|different|usual|morning|evening|daily|regular)4
      <medicine> !(left|remaining|delivered|prescribed|mg|in the (box|bottle|packet|cupboard|house))
    - "# of (them|those|these|the \\w{3,9} ones) !(left)"
  amount: ["# (mg|g) [of] [my] \\w{3,20}", "(?<!of )<drug> [about|at] # (mg|g)"]
  insulin: ["# units .. insulin"]
  at_once: [at once, in one go, together, at the same time, "in (an|the last|one) hour"]
  routine: [usual, daily, regular, "(my|the) # (morning|evening)", as prescribed, "(over|across|through|this|last) [the] [last|past] (week|month)", "a day"]

units_mg: {mg: 1, g: 1000}

# More than this in one report is above the top of the ordinary daily range.
limits_mg:
  2: fludrocortisone florinef
  3: clonidine
  10: alprazolam xanax lorazepam ativan clonazepam klonopin
  15: zopiclone
  20: ivabradine corlanor bisoprolol zolpidem ambien
  40: escitalopram lexapro
  50: midodrine
  60: diazepam valium citalopram mirtazapine
  80: fluoxetine prozac cetirizine zyrtec
  120: duloxetine cymbalta baclofen
  150: nortriptyline
  200: amitriptyline atenolol oxycodone morphine promethazine
  250: sertraline zoloft
  300: codeine sumatriptan diphenhydramine benadryl
  320: propranolol inderal nadolol
  400: tramadol metoprolol venlafaxine effexor hydroxyzine
  450: bupropion wellbutrin
  600: pregabalin lyrica trazodone
  800: quetiapine seroquel
  1500: naproxen aleve pyridostigmine mestinon
  3200: ibuprofen advil nurofen motrin
  3600: gabapentin
  4000: paracetamol acetaminophen tylenol panadol aspirin
