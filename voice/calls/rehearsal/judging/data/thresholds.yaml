# The vote that a line needs for each label. `python -m benchmarks.rehearsal_judging --calibrate` works them out
# from examples.txt.
local:
  juno: 0.5
  room: 0.5
  distress: 0.5
  stop: 0.5
  end: 0.5
  go_on: 0.5
  problem: 0.5
  duration: 0.5
  effect: 0.5
  medicines: 0.5
  question: 0.5
  next_step: 0.5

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
