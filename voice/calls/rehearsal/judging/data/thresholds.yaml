# The vote that a line needs for each label. `python -m benchmarks.rehearsal_judging --calibrate` works them out
# from examples.txt.
local:
  juno: 0.29  # finds 29 of 35, with 3 false
  room: 0.38  # finds 28 of 48, with 1 false
  distress: 0.26  # finds 20 of 24, with 3 false
  stop: 0.29  # finds 17 of 20, with 2 false
  end: 0.33  # finds 5 of 15, with 1 false
  go_on: 0.32  # finds 5 of 14, with 0 false
  problem: 0.31  # finds 7 of 20, with 0 false
  duration: 0.30  # finds 9 of 16, with 1 false
  effect: 0.28  # finds 11 of 20, with 0 false
  medicines: 0.28  # finds 5 of 14, with 0 false
  question: 0.34  # finds 8 of 22, with 0 false
  next_step: 0.21  # finds 2 of 10, with 0 false

# How near a spoken question must come to a saved one, by either measure.
saved_question: {shared_words: 0.66, cosine: 0.5}

# Probabilities from Decisions. These follow the cost of a mistake, and have not been calibrated against the service.
hosted:
  to_juno: 0.6
  to_the_room: 0.75
  distress: 0.7
  stop: 0.7
  wants_to_end: 0.85
  wants_to_go_on: 0.6
  covers: 0.7
  overrules_below: 0.15
