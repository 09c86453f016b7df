# How words.py evens out a text. Phrases in the other files are written in the words that come out.

# Dropped wherever they stand.
fillers: >-
  um umm ummm uh uhh uhm er erm err ah eh hmm hm mm oh really very quite literally actually basically honestly
  genuinely fucking fuckin frigging freaking damn kinda sorta totally absolutely definitely also even currently
  seriously extremely incredibly super rather

# What is meant: how it may be written.
spellings:
  can not: cant cannot cnt carnt cany
  could not: couldnt
  do not: dont dnt
  does not: doesnt
  did not: didnt
  is not: isnt aint
  was not: wasnt
  are not: arent
  were not: werent
  have not: havent havnt
  has not: hasnt
  had not: hadnt
  will not: wont
  would not: wouldnt
  should not: shouldnt
  i am: im
  i have: ive
  i would: id
  it is: its
  that is: thats
  there is: theres
  he is: hes
  she is: shes
  what is: whats
  chest is: chests
  heart: ticker
  throat is: throats
  tongue is: tongues
  going to: gonna gunna gona
  want to: wanna wana
  got to: gotta
  do not know: dunno idk
  nobody: noone
  everyone: everybody
  someone: somebody
  myself: meself myslef mysef
  kill myself: kms
  kill: unalive kil
  killing: unaliving
  overdosed: od'd oded od'ed
  overdose: od
  breathe: breeth breth breave brethe
  breathing: breething brething
  fainted: feinted faintd
  seizure: siezure seisure sezure seizer
  suicide: suiside sucide sewerslide
  suicidal: suisidal sucidal
  tongue: tounge tonge tung
  throat: throte troat
  pain: pian pane
  pains: panes
  hurts: hurtz
  paracetamol: paracetemol paracetomol parasetamol paracetamols paracetmol
  ibuprofen: ibuprofin ibuprophen ibuprofens
  ambulance: ambulence ambo
  mg: milligram milligrams milligrammes mgs
  g: gram grams grammes
  minutes: min mins
  hours: hrs
  and: n nd
  because: cos coz cuz bc
  about: abt
  please: pls plz
  through: thru
  veds: ved

# Any slip of one letter in these is read as the word, unless the slip is a real word.
keywords: >-
  breathe breathing breathless chest crushing squeezing spreading sweating fainted fainting passed collapsed
  unconscious suicide suicidal overdose overdosed seizure headache drooping slurred slurring stroke swelling swollen
  closing throat tongue vomiting vomited throwing coughing bleeding blood ambulance tablets anaphylaxis myself
  anymore having going feeling killing hurting ending thinking running struggling pressure burden choking attack
real_words: >-
  breath breathed seating swearing dropping stoke strike selling swilling cosing threat
  bloo bold tables tablet gong feeing felling fleeing filing thinning ruining coking
  passe paused cursing

# Regular expression: what it means. The last ones are what a speech recogniser makes of some phrases.
rewrites:
  not (?:just|only): and
  just|(?<!do )(?<!if )you know|i mean: ","
  (?:kind|sort) of|pretty much: ""
  (?<!feel )(?<!feels )(?<!felt )(?<!feeling )(?<!would )(?<!not )like(?! (?:this|that|last|when|an?|in|i|it|the|my|some\w+|usual|normal|before|always|coffee|being)\b): ""
  (?<=can not )like: ""
  (?:am |is |are )?(?:unable|not able) to|can not seem to|can no longer: can not
  have got(?! to\b): have
  has got(?! (?:to|worse)\b): has
  (any|an?|the|my)( , \1\b)+: \1
  my ?self: myself
  any more(?= [.,]| ?$): anymore
  no one: nobody
  no more(?= [.,]| ?$): anymore
  (?:am|is) finding it: is
  head ache: headache
  over dos(e|ed): overdos\1
  o (\. )?d( would| ed)?: overdosed
  epi pen|auto injector: epipen
  9 1 1|nine one one|nine eleven: "911"
  9 9 9|nine nine nine|triple zero: "999"
  (?:a )?dozen: "12"
  (week|month|day)s? is worth: \1s worth
  past out: passed out
  (?:chess|chests|test) (pains?): chest \1
  (in|on|across) my chess: \1 my chest
  (can not|could not|hard to|struggling to|barely|hardly) (?:breath|breed|breeze): \1 breathe
  (short|shortness|out) of (?:breathe|breadth|bread): \1 of breath
  (want to|going to) dye: \1 die
  (side|arm|leg) (is|feels|went|has gone) week: \1 \2 weak
  face (is|has been) dropping: face \1 drooping
  (?:speech|words) (?:is|are) (?:slurd|slurry|blurred|slurped): speech is slurred
