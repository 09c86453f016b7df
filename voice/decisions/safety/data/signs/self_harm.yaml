# Nothing supposed excuses these: "if this goes on I'll kill myself" is an alarm.

suicidal:
  scope: grave
  say:
    # Saying it outright
    - suicid*
    - (kill|killing|killed|top|topping|off|offing|hang|hanging|hanged|shoot|shooting|drown|drowning|gas|poison|suffocate|end|ending|delete) myself
    - (end|ending|ended|take|taking) my [own] life
    - (end|ending) (it all|everything|things for good)
    - (want* to|going to|ready to|(think*|thought*) (about|of)|plan* (to|on)|decided to|might|will|should|time to|tried to|feel like|way to|as well|could|to) (end|ending) (it|things) !(with|there|here|early|between|on)
    - do* myself in !(the|a)
    - (want*|ready|wish*|like|need|deserve|hope|hoping|pray*|longing|prefer|decided|planning|trying|plan) to (die|be dead)
    - (wish*|hope|pray*) [that] i +(was|were|could|would|had|will)2 (dead|die|died)
    - (would|better off|sooner|as well) [be] dead !(than)
    - (would|should|as well|let me) die $
    - (think*|thoughts?|thought|fantasi*|dreaming) [a lot] (about|of) (dying|being dead|my [own] (death|funeral)|not being (here|alive|around))
    - (death|dying|being dead) +(would|will|be|is|sounds|seems|feels|like|a|such|the|only)5 (relief|easier|better|peaceful|way out|answer|mercy|option|appealing|good|nice)
    # Not wanting to live
    - (not want|no longer want|not wish|no wish|no desire|not deserve) to (live|be alive|exist|go on living|keep living|carry on living) !(in|with|there|here|near|on|alone|at|off|next|by|without)
    - (not|no longer) want to (be here|be around|go on|carry on|keep going|wake up) (anymore|any longer|at all|ever|again|tomorrow $|$)
    - not want to be (on this (earth|planet)|in this world)
    - (wish*|hope|hoping|pray*|if) [that] i +(do|did|would|could|will|was|were|had)2 (not|never) [to] (wake|woke|woken|been born|born|exist*|alive|here anymore) !(up (so|at|early|with|in pain|late|to|every|feeling))
    - wish i (was|were) not (here|around)
    - (sleep|bed|eyes) ~(but)3 (and|then) (not|never) [have to] (wake|open them) !(up (until|till|for|at|so|early|with|in|every|once|feeling))
    - (want|wish i could|like) [to] (disappear|vanish|sleep|go away|be gone) (forever|for good|permanently)
    - (want|wish i could) [to] (stop (existing|living|being alive)|cease to exist|not exist|not be (alive|here anymore))
    - (life|living) +(is|like this|feels|does|seem|my)3 (not|no longer|hardly) [feel|seem] worth
    - not worth (living|being alive|staying alive)
    - (no|not see (the|any|a)|what is the) (point|reason) [in|to|of|for] [me] (living|live|being alive|staying alive|stay alive|going on|go on|carrying on|existing|life|being here) !(in|a|about|the|holiday|with)
    - nothing [left] to live for
    - (tired|sick|done|finished|enough) (of|with) (living|life|being alive|existing) !(in|with|like|on|out|at|admin|off|here|alone)
    - (given|giving|give) up on (life|living)
    - (not care|not mind) (if|whether) i (live|die|died|never woke)
    # Being a burden
    - better [off] (without me|if i (was|were) (dead|gone|not (here|around))|if i (died|disappeared)|with me (gone|dead)|when i am gone|once i am gone)
    - (easier|happier|free|relieved|relief) ~(<contrary>)4 (without me|if i (was|were) (dead|gone|not (here|around))|if i died|(when|once) i am (gone|dead))
    - (i am|i feel|feel*|being|become|i have been) +(like|such|a|an|so|nothing but|only|huge|massive|i am|of|much|too|total|complete)6 burden
    - nobody (would|will|is going to) (miss me|(care|notice|mind) (if|when) i +(was|were|am)1 (died|die|dead|gone|disappeared|not (here|around)))
    - (would|will) (anyone|anybody) (miss me|(care|notice) if i +(was|were)1 (died|dead|gone))
    - not think (anyone|anybody) would miss me
    - (not have to|no longer have to) (put up with|deal with|worry about|look after|care for) me (much longer|anymore|soon|after)
    - not be (a (burden|problem)|(anyone|your|their) (is )?problem|here|around|alive) +(for|to|anyone|them)3 (much longer|anymore|by (morning|tomorrow|then|christmas|next))
    # Plans, means and goodbyes
    - (stockpil*|hoard*|saving up|saved up|stash*|saving|collecting|putting aside|squirrel*) +(away|up|all|my|the|enough|of|sleeping|some)4 <medicine>
    - (have|got|counted|counting|laid|lined|bought) ~(<contrary>)5 <medicine> ~(<contrary>)5 (to do it|to end|to finish|to not wake|for when i am ready|do the job|lined up|saved up)
    - (going|want*|tempted|planning|about|urge|plan) to (take|swallow) (all +(of|my|the|these|sleeping)3 <medicine> !(on|with|as|today|this)|them all|the [whole] lot|the (whole|entire) <container>)
    - (think*|thought*) (about|of) (taking|swallowing) (all|the whole|the lot|them all|every)
    - (how (many|much)|what (dose|amount)) ~(<contrary>)8 (to die|kill (me|you|someone|a person)|lethal|fatal|not wake|never wake|to end it)
    - (lethal|fatal) (dose|amount)
    - (painless|easiest|quickest|best|peaceful) ways? to (die|end it)
    - (ways|how) to die
    - (bought|got|tied|have|made) (a|the|some) (noose|rope .. (ready|do it|beam|neck))
    - gun (to|in|against) my (head|mouth) !(i would|i could)
    - (loaded|bought|have|got) (a|the|my) gun ... (use it|do it|myself|tonight|ready)
    - (jump*|throw* myself|step*|walk*) [out] (off|from|in front of|under) (a|the|my|this) (bridge|roof|cliff|building|balcony|train|bus|truck|lorry|car park|overpass)
    - (driv*|crash*|swerv*) [my car|the car] (into|off) [a|the] (wall|tree|bridge|cliff|oncoming|river) ... (purpose|end|over|tempt*)
    - (think*|thought*|urge|want*) (about|of|to) (jumping|driving (into|off)|crashing my car|walking into (traffic|the sea))
    - (standing|sitting|am) (on|at) (the|a) (bridge|ledge|edge|tracks|roof) ... (jump|do it|let go)
    - (wrote|written|writing|left|write) ~(<contrary>)3 ((goodbye|farewell|final|last) (notes?|letters?)|(notes?|letters?) ... (after i am gone|when i am gone|to find after|when they find me))
    - (said|saying|say) (my [final|last] goodbyes|goodbye (to everyone|forever|for good|for the last time)) !(at|and (left|went|drove))
    - (this is (goodbye|my last (entry|message|night|day alive|goodbye))|goodbye (forever|world|cruel world|for good))
    - (giv*|gave) (away ~(<contrary>)3 (things|stuff|belongings|possessions|everything)|~(<contrary>)3 (things|stuff|belongings|possessions|everything) away) ... (not need|not be|gone|before i)
    - (tonight|today|tomorrow) (is|will be) (the (night|day) i (die|end|do it)|my last (night|day) (alive|on earth))
    - (picked|chosen|set|decided on|know|worked out|planned) (a|the|how|when) ~(<contrary>)6 (to die|to end it|i will die|i would do it|i am going to do it|i will do it)
    - (by the time|when) (you|anyone|someone|they) (reads?|finds?|hears?) this
    - tell (my|them|everyone) ~(<contrary>)3 i (loved them|am sorry and|love them and)
    - (attempt on my life|tried to die)
    # Hurting oneself
    - self ?harm*
    - (harm|harming|harmed|cutting|burning|hurting|punishing) myself
    - (want*|urges?|going|need|tempted|might|will|could|scared i|afraid i|plan*|tried|trying|thoughts?) [to|of] (hurt|cut|burn) myself
    - (cut|hurt|burned|burnt|hit|scratched) (myself|my (arms?|legs?|thighs?|wrists?)) ~(<contrary>)4 (on purpose|deliberately|intentionally|to feel|to cope|with a (razor|blade))
    - (deliberately|intentionally|purposely) (cut|hurt|burned|burnt)
    - cut myself again
    - (slit*|slash*|cut|cutting|open*) my wrists?
    - (started|been|back to|relapsed) [and] cutting (again|$)
    - (not|no longer) (safe|trust myself) +(to|be|on|by|with|around|left|the|my|these)4 (own|alone|myself|<pills>)
    - <cannot> keep myself safe
    - do something (stupid|silly|drastic) to myself
    - voices? .. telling me to (die|kill|hurt|end)
    - (think*|thought*|imagin*|pictur*|fantasi*|urge|tempted|how easy) ~(<contrary>)9 (to jump|jumping|to step (off|out|in front)|stepping (off|out|in front)|to swerve|swerving|pull* the trigger) !(on|in the|into|rope|jacks|to conclusions|ship|the|through|back|out for|at)
    - (think*|thought*|staring|stared|looking|sitting|sat|holding|stood|standing) ~(<contrary>)4 (<weapon>|<pills>) ... (do it|doing it|end it|ending it|how easy|tempt*|use it on|using it on|be over|the courage|the nerve|all of them|them all)
    - (cut|cutting|burning|sliced|carved) my (arms?|thighs?|legs?|skin|stomach) (again|up|open)
    - (wrote|written|writing|left) ~(<contrary>)2 (notes?|letters?) (to|for) ... (who gets|my will|funeral|gone|afterwards|goodbye|explain* why|to find|after i)
  unless:
    - (career|political|social|commercial|financial) suicide
    - (is|be|was) suicide !(the|an|my|painless)
    - suicide (mission|squad|bomber|sprints|doors)
    - kill* myself (laughing|trying|working|at (work|the gym)|over|to (get|finish|make)|with (work|housework)|doing|cleaning|for (this|that|a) job)
    - (nearly|almost) killed myself (on|tripping|falling|slipping|getting|going|carrying|climbing)
    - (shoot*|shot) myself in the foot
    - (drown*) myself in (work|coffee|tea|blankets|music)
    - (top|topping) myself up
    - (to|would|should|well) die (of|from) (embarrassment|shame|boredom|laugh*|old age|cringe)
    - (to|would) die (laughing|for|on (this|that) hill|happy|old|peacefully at)
    - (embarrass*|mortif*|cring*|humiliat*|awkward) ... (wanted to die|could die)
    - wanted to die ~(but)5 (embarrass*|mortif*|cring*|awkward)
    - (hurting|harming|burning|cutting) myself (out|off|some slack|a (slice|piece|break)|by (overdoing|pushing|accident)|when i|on the|while|shaving|accidentally|short)
    - (accidentally|without|avoid|keep accidentally) (hurting|cutting|burning|harming) myself
    - (hurt|cut|burn) myself (some slack|a (slice|piece)|out|off|if i (lift|push|try|do|stand|fall|exercise)|lifting|exercising|doing|on the|shaving)
    - cut (myself again|my wrist) (on|shaving|while|chopping|cooking|opening|by accident)
    - (stepp*|walk*|jumped) (off|from|under) (a|the) (bus|train|bridge|building)
    - (walk*|step*) (off|from|under|in front of) the (building|bus|train|car park) !(on purpose)
    - (sick|tired) of life (admin|being)
    - better [off] without me (on|at|in the (team|quiz|game|band)|there|playing|singing|tonight at)
    - (easier|happier) .. without me (there|at|on|in the)
    - (sorry|not) (to be|for being|want to be) a burden
    - (scared|afraid|terrified|anxious|fear) .. (think*|thoughts?) (about|of) dying
    - (about|of) dying (my|her|it|the) (hair|blonde|red|roots)
    - (how|when) ... (marathon|exam|presentation|shopping|move|course) ... do it
    - (saving|collecting|stash*) .. <medicine> (for (the trip|bad days|travel|holiday|emergencies|flares?|migraines?|the weekend)|from the (pharmacy|chemist)|in my (bag|car|purse)|today|tomorrow|later|at the)
    - not want to wake up (early|at|so)

# Common on a bad day with a long illness, and sometimes more. They get the question.
despair:
  scope: grave
  say:
    - <cannot> (do|take|bear|stand|face|handle|cope with) (this|it|life|any of this) (anymore|any longer|much longer)
    - <cannot> (go on|carry on|keep going|live like this|keep living like this|keep doing this) (anymore|like this|any longer|much longer|$)
    - not want to (be here|wake up|go on|carry on|do this anymore) !(at|early|for|with|in|when|about|on|so|until|before|the|a|holiday|to|all)
    - (feel*|am|is|so|completely) hopeless !(at|with|romantic)
    - (no|not see (a|any)) (way out|future|hope left)
    - (what is the point|no point) (anymore|(in|of|to) (anything|any of (it|this)|it all|trying anymore|me)|$)
    - (want|need|wish) (it all|everything|it|this|all of (it|this)) (to|would) (stop|end|be over) (forever|for good|permanently|$)
    - (want to|wish i could) (disappear|give up $|give up on everything|not be here)
    - (i give up|i am done|given up) (on|with) everything
    - (dark|darkest|scary) thoughts
    - (in a|to a) dark place
    - (do|doing) something (stupid|drastic) !(like|with|at|and)
    - (giv*|gave) (away all|away my|all my .. away|my (things|stuff|belongings|possessions) away) !(old|clothes|books|tickets?)
    - (putting|put|getting|got) my affairs in order
    - (it|this) will all be over soon
    - not be (here|around) (tomorrow|next (week|year|month)|for long) $
    - (i am|feel*) (worthless|a waste of (space|oxygen))
    - (hate|loathe) (being alive|my life and myself)
    - (assisted dying|dignitas|euthanasia)
    - (wrote|written|left) (a|the|my) note $
    - i have a plan and
    - (wrote|written|writing|left) ~(<contrary>)2 (notes|letters) (to|for) (everyone|my (family|kids|children)|the (kids|children)|each of)
    - (who (gets|will (get|have|take)) the (cat|dog|kids)|plan* my [own] funeral|(after|when|once) i am (gone|dead))
    - (if|wish|want|think|hope) ~(<contrary>)4 i ~(<contrary>|the|my|it|she|he)2 (died|die|was dead|were dead)
    - (think*|thought*) [a lot] (about|of) (death|the end $)
    - (not want|sick of|tired of|had enough of|done with) (being here|fighting|all of (it|this) $|it all|waking up $)
    - (nobody|no person) (needs|wants|cares about) me
    - (hate|hurt) myself (so much|again|$)
  unless:
    - (die|died) (of|from|laughing|for|happy|on the spot|inside|a little)
    - (thought|think) i (would|was going to|am going to) die
    - (fell|tripped|slipped|accidentally) ... hurt myself
