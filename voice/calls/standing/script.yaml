# Fixed words. They give numbers, never a diagnosis, and never suggest leaving out a medicine.

notice: >-
  Let's do the stand test. Have someone with you, and stand right beside a bed or sofa. If you feel faint or get chest
  pain, lie down straight away. You can say stop at any time. You'll need something that shows your pulse, and a blood
  pressure cuff if you have one. Lie down, and say ready when you are.
not_ready: Say ready once you're lying down, or stop to leave it for now.
rest: Rest quietly. I'll ask for your first reading in five minutes.
first_lying: Stay lying down. What's your pulse, and your blood pressure if you have it?
lying: Still lying down. What's your pulse now?
get_up:
  active: Now stand up, and keep still. Tell me when you're up.
  lean: Now stand with only your shoulders against the wall, and your heels a hand's length from it. Tell me when you're up.
not_up: Tell me when you're up, or say stop.
up: I'll ask each minute. Say stop whenever you need to.
standing: "{minutes}. What's your pulse?"
still_there: Are you all right? Tell me your pulse, or say stop.
heard: "{reading}."
pulse_too: "{reading}. And your pulse?"
no_number: I didn't get a pulse from that. Say the number, or skip.
skipped: Skipped.

not_started: Okay, we'll leave the test for now.
ended_lying: The test has ended. Stay lying down.
ended:
  completed: That's ten minutes. Lie down now, and rest.
  stopped: Lie down now. The test has ended.
  faint: Lie down now, and put your legs up if you can. The test has ended.
  chest_pain: Lie down now. The test has ended.
  warning_sign: Lie down now, or sit if it's hard to breathe. The test has ended.
  no_answer: Lie down now. I didn't hear an answer, so the test has ended.
  cut_off: Lie down now. We were cut off, so the test has ended.
result: Your pulse was {lying} lying down, and the sustained rise was {rise}.
no_rise: Your pulse was {lying} lying down, with no sustained rise.
incomplete: It's marked as incomplete.
