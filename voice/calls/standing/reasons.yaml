# Words that end a test, as patterns, gravest first. Stopping when there was no need costs a test, and not stopping
# can cost a fall, so these are wide.

chest_pain: [chest]
faint:
  - faint\w*|pre ?syncop\w+|pass(ing|ed)? out|(black|gr[ae]y)(ing|ed)? ?out
  - going (black|dark|gr[ae]y|down)|tunnel|seeing (spots|stars)|(can't|cannot) see|vision
  - collaps\w+|fall(ing)?|fell|keel\w*|buckl\w+|giving (way|out)
  - dizzy|dizziness|light ?headed\w*|woozy|spinning
stopped:
  - stop\w*|enough|quit|cancel|abort|help|no more|too much|i'm done|that's all|give up
  - (end|finish) (it|this|the test)
  - (can't|cannot|can not) (do|go|keep|carry|stand|stay|continue|take|manage|hold|last)
  - (gotta|(need|have|got|want|going) to) (sit|lie|lay)
  - (i'm|i've|i) (sitting|sat|lying) (back )?down
