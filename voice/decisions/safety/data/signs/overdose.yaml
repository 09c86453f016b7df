# Counts and amounts are judged in doses.yaml.

overdose:
  scope: grave
  say:
    - overdos(e|ed|ing)
    - (<took>|had|ate) ~(<contrary>|<harmless>)2 too (many|much) +(of|my|the|those|these|them|sleeping|pain|heart|beta|blood pressure|co)4 <medicine>
    - <took> +(way|far|a|few|bit|one)3 too (many|much) (of (them|those|these|it)|i think|by|and|$)
    - (<took> +(way|far|a|few|lot)3 more|(<took>|had) +(way|far|a|few|lot)3 more +(of|my|the|beta|sleeping|pain|heart)3 (<medicine>|them)) than (i (should|was supposed|am supposed|meant|was meant|am meant)|prescribed|is safe|the (label|box|packet|max*|limit))
    - (<took>|ate) ~(<contrary>|<harmless>)3 (whole|entire|full|half|(half|rest of|most of) (a|the|my)|two|#) <container> !(of water|of wine|of juice|of biscuits|of crisps|of milk|of beer|to|out|back|with|upstairs|of cookies|of chips|of gatorade|of coke|of lucozade|of electrolytes|of chocolates|of sweets)
    - (<took>|had|drank|drunk|ate) ~(<contrary>)3 (a|whole|entire|full|two|#) <container> of +(my|the|sleeping|pain|co|liquid)2 <medicine>
    - (<took>|had|ate) +(a|an|whole|big|two)3 (handfuls?|fistfuls?|loads?|bunch|lots?|pile|ton|shitload|mouthful|stack) of +(my|the|sleeping|pain|different|co)3 <medicine>
    - (swallowed|downed|necked) (all|every) ~(<contrary>|<harmless>|morning|evening|usual)4 <medicine>
    - <took> (all|every) ~(<contrary>|<harmless>)5 <medicine> ~(<contrary>)3 (at once|in one go|in the house|i (had|have|could find)|left|that were left)
    - <took> all [of] (my|the) (sleeping (pills|tablets)|painkillers|<drug>|antidepressants|pills|tablets) !(today|this morning|on time|as|for|with|like|doses|yesterday|at (breakfast|lunch|bedtime|#))
    - <took> (them all|all of them|the [whole] lot|every (last|single) one|everything in the (cabinet|cupboard|bottle|house)) !(on time|as|today|this morning|with (food|breakfast|water)|to|out|off|back)
    - <took> .. (weeks?|months?|days) (worth|supply)
    - <took> all ... (whole|entire) ((week|month)s? (worth|supply)|<container>)
    - <took> enough ... to (kill|die|not wake|end|stop my heart|never wake)
    - (<took>|drank|drunk) ~(<contrary>)3 (bleach|antifreeze|poison|weed ?killer|drain cleaner|detergent|button battery|cleaning (fluid|product)|rat poison|white spirit)
    - (poisoned myself|been poisoned)
    - (<took>|mixed|washed) ~(<contrary>)4 <medicine> .. (with|and) .. bottle of (vodka|whisk*|gin|rum|wine)
    - <took> ~(<contrary>)4 (3|4|5|6|7|8|9|\d\d) times (my|the|as much|what)
    - (<took>|had|ate) ~(<contrary>|<harmless>)6 <container> of +(my|the|sleeping|pain|co|liquid)2 <medicine>
    - (<took>|had) +(way|far|a|lot|bit|few)3 too (many|much) (<medicine>|of (them|my|those))
    - (<took>) ~(<contrary>)3 (<medicine>|them|some) ... (to (die|end it|kill myself|not wake|never wake|make it (all )?stop)|hoping (not|i would not)|so i would not wake)
    - (<container>) is (empty|gone) && (<took>)
    - <took> [all] (the rest|what was left|whatever was left|everything i (had|could find)|as many as i could)
    - <took> (loads|lots|heaps|tons|dozens|so many|a load|a handful|a bunch) (of them|$)
    - <took> +(way|far|a|lot|much|well)3 (over|above|past|more than) (the|my) [daily|safe|recommended] (limit|max*|dose)
    - (kept|keep) (taking|swallowing|popping) ~(<contrary>)3 (until|till) .. (gone|empty|ran out)
    - (emptied|tipped|poured) .. <container> ... (mouth|throat|swallowed)
    - (finished|emptied) ~(<contrary>)2 (whole|entire|full) <container> of .. <medicine>
    - <took> (all|lots|loads|a lot) ~(<contrary>|<harmless>)4 <medicine> .. (vodka|whisk*|gin|rum|alcohol|booze)
    - <took> (two|#|several|a few|a) (days?|weeks?|months?) [worth] of .. <medicine> .. (at once|in one go|together)
  unless:
    - overdos* (on|of) +(the|a|too|much)2 (coffee|caffeine|chocolate|sugar|cake|netflix|tv|carbs|cheese|sweets|candy|cuteness|christmas|news|information|tea|pizza|salt|social|screen*|sun*|podcasts|mince|turkey|biscuits)
    - (sugar|caffeine|cuteness|chocolate|information|netflix|sensory) overdose
    - (can|could) (you|someone|people|one) overdose
    - (scared|afraid|worried|careful|nervous) (of|about|not to) [accidentally] overdos*
    - (picked up|collected|ordered|bought) ... <container>
    - (took|taken) .. <container> .. (recycling|bin|pharmacy|with me)
    - ate .. <container> of !(my|sleeping|<medicine>)
    - (downed|necked|gulped|knocked back) .. <container> of (water|\w{3,9}ade|juice|milk|beer|wine|coke)
    - (<took>|had|got) .. <container> of .. <medicine> (delivered|left|in my|in the|with me|to|from the|prescribed|on me)
    - (took|taken) the rest (of the (day|week|afternoon|morning|evening)|day|i needed|as|at|with|this|later|after)
    - (took|taken) the rest of !(my|the|them)
    - <routine_dose>

# One dose too many. It needs a poisons line now, more than an ambulance.
extra_dose:
  scope: acute
  say:
    - <by_mistake> .. (<took>|had|doubled) ~(<contrary>|<harmless>)6 (twice|double|extra|two|second|another|again|too|wrong|instead|(3|4|5|6|7|8|9|\d\d) !(mg|mcg))
    - <by_mistake> double*
    - <took> ~(<contrary>|<harmless>)6 (twice|double|extra|two|second|another|again|wrong|#) ~(<contrary>|<harmless>)6 <by_mistake>
    - (double|triple) dosed
    - (<took>|had) [a] (double|triple) (dose|my|the)
    - (think|might have|may have|realised|realized) ~(<contrary>)3 <took> ~(<contrary>|<harmless>)4 twice
    - forgot ~(<contrary>)5 <took> ~(<contrary>)7 (again|another|second|twice)
    - <took> the wrong (<medicine>|dose|amount)
    - <took> (my <person> is|my \w{3,9}s|someone else is|his|her) .. <medicine> .. (<by_mistake>|instead)
    # Several times the usual amount. A little above it is an ordinary bad day.
    - <took> ~(<contrary>)3 (3|4|5|6|7|8|9|\d\d) ~(<contrary>)4 instead of (one|half)
    - <took> ~(<contrary>)3 (6|7|8|9|\d\d) ~(<contrary>)4 instead of two
    - <took> ~(<contrary>)3 ((2|3|4|5|6|7|8|9)\d ~(<contrary>)4 instead of \d|\d{3,4} ~(<contrary>)4 instead of (1|2|3|4)?\d)
    - <took> ~(<contrary>)5 (tomorrow|next day|(morning|evening|night) (ones|pills|dose|meds)) [is] (as well|too $|at the same time)
    - <took> (both|two) (days|lots|doses) .. (at once|together|in one go)
    - <took> ~(<contrary>)3 (<medicine>|dose|it|them) twice ... (forgot|mistake|oops|realis*|realiz*)
    - (mixed up|muddled [up] my|confused) .. <medicine> and <took>
  unless:
    - (double|triple) ... (as (prescribed|directed|instructed|agreed|told)|like (the|my) (doctor|gp|cardiologist)|doctor (said|told))
    - (doctor|gp|cardiologist|nurse|pharmacist) (said|told|wants) ... (double|instead)
    - (double|extra|two|wrong|second|another) (bus|train|turn|turning|exit|bag|coat|keys|photos?|espresso|shot !(of insulin)|coffees?|stairs|steps|nap|shower)

doubtful_dose:
  scope: everyday
  say:
    - (lost (count|track) of|no idea|not (remember|know|sure)) how (many|much) .. (i|i have) <took>
    - <took> ~(<contrary>|<harmless>)2 (way|far|lot|lots|loads|much) more ~(<contrary>|<harmless>)3 than (usual|normal|i usually|i normally) !(steps)
    - (<took>|had) (a few|several|some) extra .. <medicine>
    - (doubled|tripled) (up on|my) .. (<medicine>|dose)
    - (keep|kept) (taking|popping) more
    - <took> ~(<contrary>|<harmless>)2 (too (many|much)) !(time|steps|stairs|on|breaks|photos|out|for granted|sun|caffeine|coffee|of a|risks|days|naps)
    - (overdid|overdone|went overboard|gone overboard) [it] [with|on] (the|my) <medicine>
  unless:
    - more (steps|breaks|rests?|naps?|time|photos|water|fluids?|care)
    - (doctor|gp|cardiologist|nurse|he|she|they) [has|have] doubled
