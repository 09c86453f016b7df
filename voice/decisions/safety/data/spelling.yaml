# Dropped wherever they stand.
fillers: >-
  um umm ummm uh uhh uhm er erm err ah eh hmm hm mm oh really very quite literally actually basically honestly
  genuinely fucking fuckin frigging freaking damn bloomin kinda sorta totally absolutely definitely also even
  currently

# What is meant: how it may be written.
spellings:
  can not: cant cannot cnt cann't carnt
  could not: couldnt
  do not: dont dnt
  does not: doesnt
  did not: didnt
  is not: isnt aint
  was not: wasnt
  are not: arent
  were not: werent
  have not: havent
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
  going to: gonna gunna
  want to: wanna
  got to: gotta
  do not know: dunno idk

keywords: breathe breathing chest fainted suicide suicidal overdose overdosed seizure headache
real_words: breath breathed chet

# Regular expression: what it means.
rewrites:
  not (?:just|only): and
  just: ","
  you know|i mean: ","
  (?:kind|sort) of: ""
