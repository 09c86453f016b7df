cannot_breathe:
  scope: acute
  say:
    - <cannot> breathe
    - <cannot> (get|take|draw|pull) +(any|enough|a|my|the|in|proper)3 (air|breath|oxygen)
    - (gasping|fighting|struggling) for [my|every] (air|breath)
    - (am|was|been) (gasping|suffocating|asphyxiating)
    - (am|i) not (breathing|getting [any|enough] air)
    - (no air|air <wont>|air is not) (is )?(go*|get*|com*) in
    - <cannot> (finish|speak in|talk in|get through|get out|say|complete) .. (sentences?|words?) ... (breath*|air|gasp*)
    - (breathless|(short|out) of breath|breathing|wheez*) ... <cannot> (talk|speak|finish a sentence)
    - too (breathless|(short|out) of breath) to (talk|speak|(finish|get through) a sentence)
    - (<sudden>|severe*) .. (breathless*|(short|shortness|out) of breath|(trouble|difficulty) breathing)
    - (breathless*|(short|shortness) of breath|breathing) ~(<contrary>|<other_part>|same)4 (<sudden>|worse and worse|getting worse|worse than)
    - never (been|felt) (this|so) (breathless|(short|out) of breath)
    - (lips|face|tongue) +(<be>|a|bit|and|fingers|<amiss>)6 (blue|bluish)
    - (blue|bluish) (lips|around .. (mouth|lips))
    - (inhaler|puffer|reliever|asthma .. [the|my] pump|ventolin|albuterol|salbutamol|nebuli*) ~(but)2 (<wont>|not|stopped) (work*|help*|doing|touch*)
    - (having|bad|severe) [an] asthma attack
    - (am|i) choking !(up|back|on my words)
    - stuck in my (windpipe|airway)
    - (oxygen|sats|spo 2|o 2|saturation|pulse ox|oximeter) +(<be>|levels?|sats?|saturation|of|at|about|down|dropped|only|says|reading|reads|showing)5 (6|7|8)\d !(bpm|beats)
    - (not|barely|hardly) (able to breathe|get* [any|enough] air)
    - (struggling|fighting|battling) (with|for) (each|every) breath
    - (each|every) breath is a (fight|struggle|battle)
    - (stopped|stop) breathing !(exercises?|in my sleep|at night)
    - (running out of|starving for) (air|oxygen)
    - lungs .. (filling|shutting|closing|collaps*|giving)
    - (word|words|sentence) (between|per|with each) (breaths?|gasps?)
    - (only|barely) (manag*|get*|say|speak) ~(<denying>)4 words? ... (breath*|air|gasp*)
  unless: &not_breathless
    - (laugh*|giggl*|funny|hilarious) ~(but|now)6 (<cannot> breathe|gasping|out of breath)
    - (<cannot> breathe|gasping) ~(but|now)4 (laugh*|giggl*|funny|hilarious)
    - <cannot> breathe [well|properly] (through|out of|from) (my|one|the) [left|right] (nose|nostril)
    - nose .. (blocked|stuffy|stuffed|bunged) .. <cannot> breathe
    - <cannot> breathe a word
    - (jeans|dress|trousers|pants|corset|full|stuffed) .. <cannot> breathe
    - <cannot> breathe in (these|this) (jeans|dress|trousers|pants|corset)
    - gasping for (a|some) (cup*|tea|coffee|drink|cigarette|pint)
    - suffocating (in this|at|under|with|from the heat)
    - (blue|bluish) (from|with|in) the (cold|face)
    - blue ... (lolly|slush*|candy|berries|blueberries|popsicle|ice)
    - breathless with (excitement|anticipation|laughter)
    - (view|scenery|sunset|performance|beauty) .. breathless

breathless:
  scope: everyday
  say:
    - breathless*
    - (short|shortness|out) of (breath|puff|air)
    - (trouble|difficult*|problems?|struggl*|hard time|issues?|effort) [with|in] [my] (breathing|breath)
    - (hard|harder|difficult|hurts?|painful|tough|effort|struggle|struggled|struggles) [for me] (to|when i) (breathe|(take|get|catch) .. breath*)
    - breathing ~(<contrary>|<other_part>|exercises?|better)3 (hard|difficult*|labou?red|bad|shallow|worse|problems?|trouble|issues?|struggle|weird|funny|off|fast|rapid|heavy|noisy|tight|painful|effort|terrible|awful)
    - (breathing (is|does) not|not breathing) [feel] (right|good|great|properly|well|normal*)
    - (labou?red|shallow|rapid|noisy) breathing
    - (<cannot>|trouble|hard to|trying to) catch* my breath
    - (air hunger|hungry for air|starved of air|dyspn*|wheez*|winded|gasping|asthma attack|hyperventilating)
    - breathing through a (straw|pinhole|pillow|wet)
    - (lungs?) .. (tight|burning|full|<wont> (fill|work|expand))
    - (like|if) i am drowning !(in)
    - (oxygen|sats|spo 2|o 2|saturation|pulse ox) +(<be>|levels?|sats?|of|at|about|down|dropped|only)5 9(0|1|2)
    - (<cannot>|hard|difficult|struggl*|trouble|work|effort|fight*|hurts) ~(<contrary>|and)3 (breathe|breathing|inhale|(a|my) [full|deep|proper] breath|(get|getting) [enough|any] air) !(exercises?)
    - puffed (out|after|on the)
    - (breathing|my breath) +(<be>|a|bit|of|little|such|real|more)6 <laboured>
    - (lungs|airways) +(<be>)3 (<amiss>|heavy|on fire)
    - (not|no) enough (air|oxygen)
    - (panting|huffing and puffing)
  unless: [*not_breathless, long winded]

airway:
  scope: acute
  say:
    - (throat|tongue|airways?|windpipe) ~(<contrary>|<other_part>|glands?|sore|nodes)5 (swell*|swollen|swelled|clos(ing|ed|e up|es up)|tight*|narrow*|shrink*|constrict*|shut*|puff*|balloon*|blown up|blowing up)
    - tongue +(<be>|like|way|too|twice|the|its)5 (big|bigger|huge|thick|fat|size|enormous|massive)
    - (swollen|swelling|tight|tightness|tightening|closing|puffy) +(up|of|in|my|the|lips|face|and)5 (throat|tongue|airway)
    - (anaphyla*|anaphal*|anafyla*|anna phyla*)
    - (stabbed|stuck|hit|used|using|use|need|needed|gave myself|given myself|took|injected|jabbed|did|had to use|grab*|get) +(my|an|the|a|second|myself|with)4 (epipen|epi|jext|auvi q|epinephrine|adrenaline (pen|shot|injector))
    - (severe|serious|bad|massive|major) allergic reaction
    - <cannot> swallow .. (saliva|spit|at all)
    - (hives|welts|stung|allergic|reaction) && ((hard|harder|difficult*|trouble|struggling|<cannot>) [to] swallow*|voice .. (hoarse|gone|squeaky)|lump in my throat)
    - (throat|airway) ~(<denying>)4 (getting smaller|closing|blocked|seizing up|size of a straw)
    - (something|someone|hands?) .. (squeezing|strangling|round|around) my throat
  unless:
    - (sore|strep) [and] [swollen] throat .. (swollen|tight)
    - sore [and] swollen throat
    - (crying|cry|tears|emotion*|sobbing) ... throat .. (tight*|clos*)
    - (bit|burnt|burned|bitten|pierced) my tongue .. (swollen|puffy)
    - throat +(<be>)2 <a_bit> tight
    - (need|get) +(my|an|the|a)2 epipen (refill*|prescription|renew*|replac*|from|checked)
    - (for|against|history of|prone to) anaphyla*
    - anaphyla* (plan|kit|action)

# MCAS brings hives and flushing daily, so they count only with something else.
reaction:
  scope: everyday
  say:
    - (hives|welts|urticaria|allergic reaction|having a reaction|stung|(bee|wasp|hornet) (sting|got me|stung))
    - (ate|eaten|had|was|were) .. (peanuts?|nuts|shellfish|prawns?|shrimp) ... allergic
    - rash (all over|everywhere|spreading)

swelling:
  scope: everyday
  say:
    - (lips?|mouth) ~(<contrary>|<other_part>)4 (swell*|swollen|swelled|puff*|balloon*|blown up|blowing up)
    - face +(<be>|and|eyes)4 (swelling|ballooning|blowing up|puffing up)
    - (swollen|swelling) +(of|in|my|the)2 (lips?|mouth)
    - angioedema
    - throat +(<be>)2 <a_bit> tight
    - <cannot> swallow !(pills|tablets|capsules|the|my|big|large|these|those|that)
    - <cannot> swallow .. <pills> (anymore|now)
    - (having|getting) an allergic reaction
    # A standing allergy is calm by itself, but not beside these, even in another turn.
    - <has_allergy> && (lips?|tongue|throat|mouth|rash|itchy|itching|hives|wheez*|ate|eaten|swallowed|bit into|stung|accidentally|by mistake|(took|taken|had|given) [a|an|my|the|some] <allergen>|(took|taken|had|given) (some|one|it|them) $)
    - (hard|harder|difficult|trouble|difficulty|struggling) [to|in] swallow* !(pills|tablets|capsules|the|my|big|large|that|food|because|with)
    - throat .. (itchy|itching|tingl*|funny) ... (ate|eating|after)
    - voice +(<be>)3 (hoarse|squeaky|croaky) ... (ate|eating|stung|sting|hives)
  unless:
    - <awkward_tablets>
    - (news|diagnosis|truth|pill|that) (is|was) (hard|difficult) to swallow
    - sore throat ... (hard|difficult*|trouble|<cannot>) [to] swallow*
