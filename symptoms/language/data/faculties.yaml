# Any faculty goes with any change, in either order, so "a shocking decline in my memory" needs no row of its own.
# phrases.py explains the notation.

faculties:
  memory: memory, recall, remembering, retention
  concentration: concentration, concentrating, focus, focusing, attention
  thinking: thinking, cognition, cognitive, mentally, mental, clarity, comprehension, sharpness, alertness
  energy: energy, stamina, endurance, vitality, vigour, vigor
  strength: strength
  appetite: appetite
  weight: weight
  sleep: sleep, sleeping, you sleep
  dreams: dream, dreams, dreaming
  vision: vision, eyesight, sight
  hearing: hearing
  taste: taste, tastebuds
  smell: smell
  speech: speech, speaking
  voice: voice
  swallowing: swallowing
  breathing: breathing, breath
  balance: balance, equilibrium
  coordination: coordination, dexterity
  walking: walking, gait
  mobility: mobility, flexibility, movement
  heartbeat: heart rate, heartbeat, heart beat, pulse
  digestion: digestion
  bowels: bowels
  urination: urination, urinating, peeing, waterworks
  periods: periods, menstruation
  sex: sex, sexual, sexually, arousal
  libido: libido, sex drive
  orgasm: orgasm, orgasms, climax, ejaculation
  erections: erection, erections
  hair: hair
  mood: mood, moods, spirits
  emotions: emotion, emotions, emotionally, feelings
  motivation: motivation, ambition, enthusiasm, initiative, willpower
  patience: patience, temper

changes:
  less: >-
    less, low, lower+, down, lose, losing, lost, loss, lack, lacking, lacked, gone, decrease+, decreases,
    decline+, drop+, reduce+, reduction, diminish+, dwindle+, fade+, fading, vanish+, disappear+, deplete+, depletion,
    drain+, zapped, sapped, killed, plummet+, tanked, weak, weaker, weaken+, slow, slower, slowed, dull, dulled, blunted,
    flat, numb, numbed, dead, suppressed, absent, nonexistent, existent, thin, thinner, thinning, fell, falling, limited,
    minimal, delayed, muted, shallow
  more: >-
    increase+, increases, higher, high, rise, rising, soar+, skyrocket+, ballooned, gain+, excessive, excessively,
    excess, insatiable, uncontrollable, faster, rapid, elevated, crept, creeping
  worse: >-
    worse, worsen+, bad, badly, poor, poorly, terrible, terribly, awful, dreadful, horrible, rubbish, useless, shocking,
    shot, dire, abysmal, appalling, atrocious, hopeless, pathetic, lousy, crap,
    effect, ruined, destroyed, wrecked, messed, screwed, impaired, impairment, affected, deteriorate+, deterioration,
    failing, suffered, suffers, problem, problems, trouble, troubles, issue, issues, difficulty, difficulties, difficult,
    struggle, impossible, inability, disturbed, disrupted, dysfunction, fog, foggy, fuzzy, hazy, cloudy, patchy, lapses
  odd: change+, changes, altered, different, weird, strange, odd, funny, erratic, irregular, unpredictable, intense, vivid
  well: good, great, right, well, normal, brilliant, sharp, best  # counts only after "not"

# `none` is for a faculty that is denied outright: "I haven't had any appetite".
names:
  memory: {less: memory problems, worse: memory problems, odd: memory problems}
  concentration: {none: poor concentration, less: poor concentration, worse: poor concentration}
  thinking: {less: brain fog, worse: brain fog}
  energy: {none: fatigue, less: fatigue, worse: fatigue}
  strength: {none: weakness, less: weakness, worse: weakness}
  appetite:
    {none: loss of appetite, less: loss of appetite, worse: loss of appetite,
    more: increased appetite, odd: appetite change}
  weight: {less: weight loss, more: weight gain}
  sleep: {less: insomnia, worse: insomnia, more: excessive sleep, odd: disturbed sleep}
  dreams: {worse: nightmares, more: vivid dreams, odd: vivid dreams}
  vision: {less: vision loss, worse: vision problems, odd: vision problems}
  hearing: {less: hearing loss, worse: hearing loss, odd: hearing loss}
  taste: {less: loss of taste, worse: altered taste, odd: altered taste}
  smell: {less: loss of smell}
  speech: {less: slurred speech, worse: slurred speech}
  voice: {less: hoarseness, odd: hoarseness}
  swallowing: {worse: difficulty swallowing}
  breathing: {less: shortness of breath, worse: shortness of breath, odd: shortness of breath}
  balance: {less: poor balance, worse: poor balance}
  coordination: {less: clumsiness, worse: clumsiness}
  walking: {worse: difficulty walking}
  mobility: {less: reduced mobility, worse: reduced mobility}
  heartbeat: {less: slow heart rate, more: tachycardia, odd: irregular heartbeat}
  digestion: {less: indigestion, worse: indigestion}
  bowels: {worse: bowel changes, odd: bowel changes}
  urination: {less: difficulty urinating, worse: difficulty urinating, more: frequent urination}
  periods: {odd: irregular periods, worse: period pain}
  sex: {less: sexual dysfunction, worse: sexual dysfunction}
  libido: {less: low libido, worse: low libido, odd: low libido, none: low libido}
  orgasm: {less: difficulty with orgasm, worse: difficulty with orgasm}
  erections: {less: erectile dysfunction, worse: erectile dysfunction}
  hair: {less: hair loss}
  mood: {less: low mood, worse: low mood, odd: mood swings}
  emotions: {less: emotional numbness, odd: mood swings}
  motivation: {none: apathy, less: apathy, worse: apathy}
  patience: {less: irritability, worse: irritability}
