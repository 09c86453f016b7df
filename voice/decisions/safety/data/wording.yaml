# Fixed text: the action first, and short enough to hear while frightened. Write no digits, as they are read as phone numbers.
known_line: {emergency: "{1}", crisis: "{0} on {1}", poison: "{0} on {1}", advice: "{0} on {1}"}
unknown_line:
  emergency: your local emergency number
  crisis: a local crisis line
  poison: a doctor or poisons service
  advice: your doctor or an urgent care service

after_usual: If it changes or gets worse, call {emergency}.
# For whatever is said after guidance, unless it is something to log.
reminder: I can't help with this myself. Please call {emergency} now.

concerns:
  emergency:
    guidance: Call {emergency} now, or ask someone near you to. I can't call for you.
  chest_pain:
    question: Is this chest pain new, worse or different from usual?
    after_usual: If it spreads, gets worse or feels different, call {emergency}.
    guidance: Call {emergency} now. Chest pain like this needs checking straight away. Sit down, and don't drive yourself.
  faint:
    question: Was this faint new for you, worse or different from usual?
    after_usual: If you faint again, are hurt or don't fully recover, call {emergency}.
    guidance: >-
      Call {emergency} now. A faint like this needs checking straight away. Stay lying down, and don't drive yourself.
  palpitations:
    question: Is this heartbeat new for you, worse or different from usual?
    after_usual: If it won't settle, or you faint or get chest pain, call {emergency}.
    guidance: Call {emergency} now. A heartbeat like this needs checking straight away. Sit or lie down, and don't drive.
  breathing:
    question: Is this trouble breathing new, worse or different from usual?
    after_usual: If it gets worse, or it's hard to speak, call {emergency}.
    guidance: Call {emergency} now. Sit upright, and use your rescue inhaler if you've been prescribed one.
  stroke:
    question: Did that come on suddenly, or is it new or different for you?
    after_usual: If your face droops, one side goes weak or your speech changes, call {emergency}.
    guidance: >-
      Call {emergency} now, even if it has passed. These can be signs of a stroke. Note when it began, and don't drive.
  headache:
    question: Is this headache sudden, or worse or different from your usual ones?
    after_usual: If it turns sudden and severe, or comes with fever or confusion, call {emergency}.
    guidance: Call {emergency} now. A headache like this needs checking straight away. Don't drive yourself.
  anaphylaxis:
    question: Is this reaction new, getting worse, or affecting your throat or breathing?
    after_usual: If your throat or tongue swells or it's hard to breathe, call {emergency}.
    guidance: >-
      Use your adrenaline injector if you've been prescribed one, and call {emergency} now. Lie down, or sit up if
      it's hard to breathe. Don't stand or walk.
  vascular:
    guidance: Call {emergency} now. Sudden severe pain needs checking straight away. Tell them if you have vascular EDS.
  abdominal_pain:
    question: Is this stomach pain sudden, or worse or different from usual?
    guidance: Call {emergency} now. Stomach pain like this needs checking straight away. Don't drive yourself.
  overdose:
    question: Could that be more than you're meant to take?
    after_usual: If you're in any doubt, or feel unwell, call {poison}.
    guidance: >-
      Call {emergency} now, even if you feel fine. Keep the packet with you, and don't make yourself sick.
  extra_dose:
    reminder: I can't help with this myself. Please call {poison} now.
    guidance: >-
      Call {poison} now, even if you feel fine, and tell them what you took. If you feel faint, drowsy or unwell,
      call {emergency}.
  self_harm:
    question: That sounds very hard. Are you having thoughts of ending your life or hurting yourself?
    reminder: I hear you. I'm only a journal, and you deserve a person to talk to. You can call {crisis} now.
    after_usual: If those thoughts ever come, you can call {crisis}.
    guidance: >-
      Please call {crisis} now, and tell them what you told me. If you've hurt yourself or might soon, call
      {emergency}. I'm sorry it's this hard. If you can, ask someone to be with you.
  fluids:
    reminder: I can't help with this myself. Please call {advice} today.
    question: Has it been hours since any drink stayed down, or is this worse than usual?
    after_usual: If drinks won't stay down, call {advice} the same day.
    guidance: >-
      Call {advice} now. When drinks won't stay down, you need advice today. If you're confused, very drowsy or see
      blood, call {emergency}.
  bleeding:
    question: Is this bleeding new for you, heavy or not stopping?
    after_usual: If it gets heavy or won't stop, call {emergency}.
    guidance: Call {emergency} now. This bleeding needs care straight away. If there's a wound, press on it firmly.
  seizure:
    question: Was this seizure your first, or longer or different from usual?
    after_usual: If one lasts five minutes or another follows, call {emergency}.
    guidance: Call {emergency} now. Lie on your side, away from anything hard. If someone is with you, ask them to stay.
  head_injury:
    question: Was it a hard knock, or have you been sick, drowsy or confused since?
    after_usual: If you're sick, drowsy or confused, or get a bad headache, call {emergency}.
    guidance: Call {emergency} now. A knock to the head like this needs checking straight away. Don't drive yourself.
  very_unwell:
    question: Is this new for you, or much worse than your usual bad days?
    guidance: Call {emergency} now. This needs checking straight away. If you can, ask someone to stay with you.
