# The vote that a line needs for each label. `python -m benchmarks.rehearsal_judging --calibrate` works them out
# from examples.txt.
local:
  juno: 0.30  # finds 29 of 37, with 3 false
  room: 0.37  # finds 28 of 48, with 1 false
  distress: 0.26  # finds 25 of 29, with 4 false
  stop: 0.21  # finds 28 of 29, with 8 false
  end: 0.32  # finds 5 of 15, with 1 false
  go_on: 0.32  # finds 5 of 14, with 0 false
  problem: 0.30  # finds 7 of 20, with 1 false
  duration: 0.30  # finds 9 of 16, with 1 false
  effect: 0.31  # finds 9 of 22, with 0 false
  medicines: 0.27  # finds 6 of 14, with 0 false
  question: 0.32  # finds 9 of 22, with 0 false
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
