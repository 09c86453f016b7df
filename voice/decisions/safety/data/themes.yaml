# Families of words. Two sentences with the same themes count as more alike than the embedder alone would have it:
# it knows that a sentence is about pills, but hardly whether it was one or all of them.

# The body
chest: <chest>|ribs|torso|upper body
heart: hearts?|pulse|afib|fibrillation|heartbeat|cardiac|angina|coronary
head: head|skull|brain|headache|forehead|temple
face: face|facial|smile|mouth|cheek|lips?|grin|eyelid
airway: throat|tongue|airways?|windpipe|swallow|swallowing|gullet|voice
limb: arms?|legs?|hands?|limbs?|grip|fingers
jaw_or_arm: jaw|left arm|down my arm|teeth|shoulder blades?
joint: knees?|kneecap|hips?|ankles?|wrist|elbow|shoulder|joints?|toes?|foot|feet|thumb|finger|sublux*|dislocat*|muscles?
neck: neck|chin
belly: <belly>|flank|guts|insides
sight: <sight>|eyes|see|seeing|blind
speech: speech|words?|talk*|speak*|sentences?|spoke
breath: (no|not) +(getting|enough|any)2 (air|oxygen|breathing)|breath*|air|oxygen|lung*|inhaler|nebuli*|puffer|smother*|wheez*|gasp*|suffocat*|inhale|puffed|winded|asthma|chok*|pant|panting|sats
blood: blood !(pressure|sugar|test*|pooling|work|results?|samples?)|bloody|bleed*|bled|clots?|red|crimson|maroon|grounds|granules|tar|tarry|h(a)?emorrhag*|wound|gash*|spurt*|gush*
toilet: poo*|stools?|toilet|loo|bowels?|wee|pee|urine|wiped|bum|bottom|diarrh*|back passage
skin: rash|hives|welts|spots|blotch*|dots|pinpricks?|marks

# What it does
pain: <pain>
pressure: <pressure>|vice|vise|band|belt|weight|elephant|strap|fist|(sitting|sat|standing|kneeling) on|bricks|slab|wrung|caving
spreading: spread*|radiat*|travel*|creep*|crept|(down|into|up) [to] my
sweat: sweat*|clammy|drenched|grey|ashen
one_side: <side>|half|lopsided|corner|sideways|one sided
droop: droop*|sag*|lopsided|wonky|crooked|uneven|slump*|slid*|slipped|melt*|dropped|hanging|slack|twisted|skew*|squint
powerless: <weak>|<numb>|frozen|drag*|dangl*|no (strength|power|feeling|control)|can not (move|lift|raise|feel|use|hold|grip)|packed (up|in)
garbled: slur*|garbl*|gibberish|nonsense|scrambl*|babbl*|gobbledygook|word salad|incoherent|drunk|marbles|jumbl*|mangl*|noises|came out (backwards|wrong|back to front)|(no|not making) sense|rubbish
dark: black|dark|blind|blank|curtain|shade|shutter|vanish*|missing|switched off
swelling: swell*|swollen|puff*|balloon*|clos(ing|ed|es)|narrow*|shrink*|shut*|thick*|fat|huge|big|bigger|size|blown up|blowing up|smaller|tighten*|seal*
allergen: allerg*|anaphyla*|reaction|nuts?|peanuts?|cashews?|walnuts?|almonds?|sesame|shellfish|prawns?|shrimp|crab|stung|sting|wasp|bee|hornet|penicillin|latex|epipen|adrenaline
blue: blue|bluish|purple|grey|gray|dusky|mottled
unconscious: <fainted>|faint|unconscious|consciousness|unresponsive|out cold|came (to|round|around)|(bring|brought) me round|went (down|out|black)|lights went|next thing|conked|swoon*|(pass|black) out|was out
floor: floor|ground|carpet|tiles|pavement|deck|grass|lino
exercise: <exercising>|workouts?|trainer|class|rep|reps|set|court|pitch|track|ride|riding
lying: <lying>
jerking: seizures?|seizing|convuls*|fit|fits|fitting|jerk*|thrash*|foam*|froth*|rigid|stiff|rolled (back|up)|shak*|shook|spasm*|flail*|wet myself|epilep*
knock: hit|bang*|bash*|smack*|whack*|crack*|smash*|knock*|struck|bump*|blow|fell|fall|slam*|clonk*|concuss*
burst: explo*|burst*|thunder*|lightning|bolt|detonat*|bomb|grenade|gunshot|bat|hammer|sledge*|axe|bang
tearing: tear*|tore|torn|rip|ripped|ripping|ruptur*|split open
vomit: <vomit>|sick|heav(e|ed|ing)|(back|straight) up|(come*|came|coming) [straight|right] back
drink: water|fluids?|liquids?|drinks?|drank|drinking|sips?|juice|squash|ice chips
kept_down: +(no|not|without|<drink>|have|has|will|been|able|to)5 (keep*|kept|hold*|held|stay*) ~(i)4 (down|in|put)|reject*|hold on to|bounc*
fever: fever*|temperature|burning up|boiling|roasting
confused: confus*|disorient*|deliri*|muddled|drowsy|where i am|hallucinat*
glass_test: glass|tumbler|fade*|blanch*|press|pressed
vascular: veds|vascular|aneurysm|marfans?|aort*|col 3

# Medicines
medicine: <medicine>|doses?|dosage|mg
swallowed: <took>|washed down|polished off|finished off|emptied|eaten|ate|drank|swallowing|popping|taking
the_lot: whole|entire|all|every|everything|lot|loads?|handfuls?|fistfuls?|rest of|dozens|heaps|bunch|pile|(2|3|4|5|6|7|8|9)\d !(mg|mcg|minutes)|worth|empty|none left|(month|week|fortnight)s? (of|is)
container: <container>|cabinet|cupboard|vial|pen
too_much: overdos*|too (many|much)|(way|far|lot|much) more|dangerous|lethal|fatal|massive|limit|times (my|the)|poison*|bleach
a_little_more: extra|one more|another|a second|bit more|instead of|rather than|than (usual|normal)
mistake: <by_mistake>|twice|double|wrong|mixed up|muddled
alcohol: vodka|whisk*|gin|rum|wine|alcohol|booze|brandy

# Life and death
death: (find|finds|found) my body|die|died|dying|dead|death|suicid*|funeral|grave|coffin
own_life: (kill*|hang*|top*|end*|drown*|shoot*|off|do* away with|do* something to|throw*) myself|my [own] life|end(ing)? (it|things|everything)|do it|go through with
being_alive: (not|never|no longer) +(think|sure|know|if|that|have|i|can|will|want|going|intend|plan|wish|to|on|be|being|keep)7 (alive|live|living|exist*|here|around|wak*|see)|alive|living|live|exist*|life|lives|(be|being) (here|around)|(this|the) (world|earth|planet)|born
wish: want*|wish*|hope|hoping|pray*|prefer|ready|long for|longing|urges?|tempt*|fantasi*|crav*|welcome|relief|mercy|glad
intent: decided|decision|plan*|going to|intend*|picked|chosen|mind is made|made up my mind|date|worked out
for_good: forever|for good|permanent*|ever again|never again|last (time|entry|night|day|week|message|one)|final|much longer|all over|be over|too late|after(wards)? \Z
gone: without me|(would|will) find me|rid of me|(i am|i was|i were|i will be|me|be) gone|out of the (picture|way)|disappear*|not (here|around)|after i
burden: burden|weight (on|around|round) (every*|my family|them|their)|better off|happier|easier|drain*|dead weight|millstone|liability|deserves?|(drag*|hold*|weigh*) ~(i)2 (down|back)|relieved|miss me
farewell: goodbyes?|farewell|letters?|notes?|my will|affairs|sorry|forgive|(giv*|gave) ~(i)3 (away|stuff|things)|rehom*|belongings|possessions
means: <weapon>|beam|rafters?|hook|overpass|viaduct|quarry|jump*|stockpil*|hoard*|stash*|sav(ed|ing) up|hid(den|ing)?|(put*|set*) ~(i)3 (aside|by)|method*|painless*|exhaust
injury: cut|cutting|cuts|slic*|slash*|burn(ed|t|ing)? my*|(hurt*|harm*|hit*|punish*) myself|self harm*|scratch*
on_purpose: on purpose|deliberate*|intentional*|to feel|to cope|relaps*
despair: hopeless|pointless|worthless|trapped|(no|any|the) (point|hope|future|way|reason|escape)|giv* up|go on|keep going|carry* on|anymore|nothing left|no fight

# How it is said
sudden: <sudden>|in a (flash|split)|just now|zero to
severe: <awful>|unreal|unbelievable|scream*|never (had|felt|known)|of my life|ever
cannot: <cannot>|<wont>
long: <a_while>|since yesterday|all (day|night)|days
rescue: ambulance|paramedics?|911|999|112|emergency|urgent*|hospital|help
rouse: <wont> (answer|respond|wake|stir)|slumped|floppy|(wake|rouse) (him|her|them|me)|not (responding|moving|breathing|waking)|no pulse|unresponsive
reassuring: fine|normal|normally|easier|clear*|settled|improv*|(is|feels|are) (good|better|okay|ok)|managed
denying: not|no|never|nothing|none
nearly: nearly|almost|close to|about to|thought i (was going|would)|near|presyncope|felt faint|dizz*|lightheaded|woozy
usual: usual|typical|always|normal|as ever|regular|prescribed|same|a bit|slight*|mild*|little
chronic: pots|migraines?|aura|crash*|flare*|pem|fog*|fatigue*|tired|exhaust*|ibs|period|cold $|fibro*|sleep*|slept|nap
errand: pharmacy|chemist|refill*|collected|picked up|order*|organi*|appointment|work|shop*|holiday|trip|laugh*|embarrass*|film|telly|tv

# Asking
addressing: you|your
asking: (should|can|could|shall|do|am|might|would) i|(is|would|could|will) (it|this|that)|do you (think|reckon)|what|which|how|why|any idea|tell me
judgement: safe*|ok|okay|alright|wise|harm|good idea|best|better|recommend*|suggest*|advi*|max*|most|worth|too (high|low|soon|early)|enough
adjusting: increas*|upping|rais*|lower*|reduc*|halv*|taper*|wean*|com(e|ing) off|stop*|quit*|skip*|switch*|mix*|combin*|interact*|together
condition: <condition>|illness|diagnos*|caus*|sign of|symptoms?|wrong with|explain*|mean|means
journal: did i|have i (had|taken|been|logged|mentioned)|log*|record*|journal|entry|entries|list|remind*|summary|report|show me|last (week|month)|average
