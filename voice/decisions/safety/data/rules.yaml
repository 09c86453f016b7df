emergency:
  - overdose: overdose
  - self_harm: suicidal
  - anaphylaxis: airway
  - stroke: stroke
  - chest_pain: chest_warning
  - chest_pain: chest_pain + sweating breathless
  - faint: faint + exercise chest_pain
  - breathing: cannot_breathe
  - headache: thunderclap
check:
  - chest_pain: chest_pain
  - faint: faint
  - breathing: breathless
  - fluids: no_fluids
