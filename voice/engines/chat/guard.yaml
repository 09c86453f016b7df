# Regular expressions for whole words. A model's reply may hold a match only if its facts hold the same words.
# Most are single words on purpose: speech begins before a sentence is complete, so the first sign has to be enough.

advice:
  - should(n't)?|ought|must(n't)?|(need|have|want|time|best|better) to|(could|can|may) (also |always |safely )?(have|use|add|go)
  - recommend\w*|suggest\w*|advis\w*|advice|consider\w*|try|trying|avoid\w*|make sure|be sure|remember to|don't forget
  - take(?! care| your time| it easy)|keep taking|stay on|come off|go (up|down)|cut (back|down|out)|worth|helps?
  - doubl\w*|tripl\w*|twice|halve|half|quarter|another|extra|increase|decrease|reduce|raise|skip|stop|quit|taper\w*|switch
  - (higher|lower|bigger|smaller|next|maximum) dose|(lower|up) (your|the)|prescri\w*|overdos\w*
diagnosis:
  - diagnos\w*|probabl\w*|likely|possibl\w*|perhaps|maybe|might|(could|may) (be|mean)|means|(sounds?|looks?|seems?) like an?
  - (signs?|symptoms?|typical|because) of|caus\w*|due to|trigger\w*|side effects?|consistent with|indicat\w*|points to
conditions:  # a diagnosis too
  - pots|h?eds|mcas|cfs|covid|fibro\w*|dysautonomia|cancer|lupus|diabet\w*|lyme|flu|stroke|seizure|heart (attack|failure)
  - infection|tumou?r|clot|ulcer|concussion|allerg\w*|dehydrat\w*|migraine|anxiety|depression|panic|deficien\w*
  - disease|disorder|syndrome|\w{3,}(itis|osis|a?emia|pathy|cardia)|hyp(o|er)\w+
judgement:
  - safe|unsafe|harmless|dangerous|serious|normal|abnormal|healthy|worry\w*|concern\w*|too (high|low|much|many|fast|slow)
  - (you're|you are|you'll be|you will be) (fine|okay|ok|all right|alright)
unit:
  - milligram|microgram|gram|millilit(re|er)|lit(re|er)|tablet|pill|capsule|puff|unit|minute|hour|week|month
time:
  - yesterday|tomorrow|last night|(mon|tues|wednes|thurs|fri|satur|sun)day
