# Each symptom's name, and the ways patients say it. phrases.py explains the notation.
# Small words may come between a phrase's words, so "heart racing" covers "my heart has been really racing".
# A sensation at a site ("knee pain", "swollen ankles") needs no row here: see body.yaml. Moods are in daily_life.yaml.

# Energy
fatigue: >-
  not much energy, not have energy, hard/struggle+ get out of bed, fatigued, tired, tiredness, exhausted, exhaustion,
  wiped/wore/tired me out, finished me off,
  worn out, wiped out, ~wiped, ~drained, ~shattered, knackered, ~wrecked, feel/feeling/am spent, ~zonked, ~pooped,
  ~cream crackered, no/low/zero/less/little/reduced/decreased/poor energy, lack/loss/out of energy, lacking energy,
  lacking in energy, energy low/gone/zero/drained, energy level low, do/did not have energy, lethargy, lethargic,
  sluggish, sluggishness, ~run down, weary, weariness, listless, running on empty/fumes, out of spoons, no spoons,
  no/low/poor stamina, lack/loss of stamina, tire easily, hit by truck/bus/train, can/could not get out of bed,
  can/could barely/hardly get out of bed, dead on my feet, no/zero get up and go, no oomph/pep, energy sapped/zapped,
  sapped, bone tired, dog tired, dead tired, bushed, ~sapped, ~done in, ~washed out, ~depleted, ~exhausting,
  force/drag/dragging myself out of bed, force/drag/dragging myself around/through, everything effort,
  like wading through treacle/mud, couch potato, no strength to do anything, fatigue easily, lassitude, battery empty,
  low on energy, have to force/drag myself out of bed
crash: ~crash, ~crashed, ~crashing, in a crash, crashed hard/badly, pem, post exertional malaise, post exertion malaise, pese, ~payback, energy crash, hit a/the wall
flare-up: ~flare, flare up, ~flaring, flaring up, flared up, ~relapse
malaise: >-
  peaky, off color, been really/very/so/quite sick, unwell, ~poorly, ~ill, under the weather,
  feel/feeling/felt awful/terrible/rough/rubbish/lousy/crap/crappy/dreadful/horrible/grotty/rotten/poisoned/off,
  out of sorts, not feeling/feel well/right/myself/great/good, like death, feel/feeling/felt N years old,
  feel/feeling/felt like old man/woman/lady/person, feel/feeling/felt like N year old,
  feel/feeling/felt like crap/hell/garbage/shit/rubbish,
  feel/feeling/felt yucky/icky/ghastly/wretched/ropey/ropy/crummy, aged N years
flu-like symptoms: >-
  flu like, flu like symptom/feeling, fluey, flu ish, flu symptom, like flu, coming down with something,
  like had/have flu, flulike, achy and feverish
drowsiness: >-
  drowsy, sleepy, sleepiness, groggy, grogginess, somnolence, sedated, sedation, dozy, can/could not stay awake,
  can/could not keep eyes open, can barely keep eyes open, nodding off, ~drugged, ~dopey,
  hard/trouble/difficulty stay/staying awake, fall/falling asleep at desk/work/wheel, falling asleep during/in day,
  falling asleep everywhere, keep falling asleep, keep dozing off, half asleep, heavy eyelids, daytime sleepiness,
  knocked/knocks me out, could fall asleep, doped up
exercise intolerance: can not tolerate exercise, no exercise tolerance
wired but tired: tired but/and wired, wired and tired, ~wired
yawning: yawn, yawned
hangover: hungover, hung over

# Sleep
insomnia: >-
  did/do not sleep much, not much sleep, not getting sleep, can/could not sleep, can/could not fall/stay asleep,
  can/could not get back/ to sleep, unable/hard/difficult/inability/struggle+ sleep,
  unable/hard/difficult/inability/struggle+ fall/stay asleep, not able sleep,
  trouble/difficulty/problem/issue sleeping, trouble/difficulty/problem falling/staying asleep,
  trouble/difficulty getting sleep, sleepless, sleeplessness, no sleep, lack/loss of sleep, not sleeping,
  did/do not sleep, have not slept, barely/hardly slept/sleep/sleeping, up/awake all night, tossing and turning,
  tossed and turned, lying/lay awake, sleep problem/issue/trouble/deprivation/deprived,
  keep/keeps/keeping/kept me awake, keep/keeps/keeping/kept me up, did not get sleep, wide awake at/all/until/since,
  awake for hours, awake half night, up half night, takes hours/ages/forever sleep,
  takes hours/ages/forever fall asleep, can/could not drop/nod off, not sleep wink, not slept wink, never sleep,
  hard time sleeping, hard time falling/staying asleep, impossible sleep, very/so/too little sleep, not been sleeping,
  can/could barely/hardly sleep, hard/difficult/struggle+/unable/trouble get/getting off/back/ sleep
disturbed sleep: >-
  wake/waking/woke up every hour, wake/waking/woke up in middle night, wake up in/during night,
  broken/interrupted/disrupted/restless/fitful/fragmented sleep, sleep disturbance/disturbed/disruption,
  keep/kept waking, waking up in/during/at/through night, frequent waking, early waking, waking up/ too early,
  night waking, wake/waking/woke every N hours, wake/waking/woke up every N hours, wake/waking/woke N times,
  wake/waking/woke up N times, light sleep, in and out of sleep
unrefreshing sleep: unrefreshed, unrested, not refreshed/rested, non restorative sleep
excessive sleep: >-
  hypersomnia, oversleeping, sleep/sleeping too much, sleep/sleeping all day, sleep/sleeping all the time,
  sleeping a lot, want to sleep all, could sleep all day, could sleep forever, slept all day, overslept,
  excessive sleeping, sleep/sleeping constantly, can/could not wake up, hard wake up, sleeping round clock
nightmares: ~nightmare, nightmares, bad/scary/disturbing/horrible/terrible/violent dream, night terror
vivid dreams: >-
  vivid/weird/strange/crazy/intense/odd/bizarre/wild/abnormal/lucid/unusual/realistic dream/dreaming,
  dream vivid/weird/strange, technicolor/colourful/colorful/graphic/freaky/wacky/trippy dream
sleep paralysis: ""
sleepwalking: sleep walking, sleepwalked
sleep apnea: sleep apnoea, stop breathing in/during sleep
snoring: snore, snored
restless legs: restless leg syndrome/, rls, leg restless, jumpy leg, can not keep leg still
teeth grinding: bruxism, grind+/clench+ teeth, jaw clench+, clench+ jaw, teeth clenching

# Head and nerves
headache: head ache, headachy, headachey, cephalgia
migraine: migraine attack/headache, migrainous
tension headache: band around/round head
cluster headache: ""
aura: migraine/visual aura, zigzag, zig zag, zigzag/zig_zag line, scotoma
postdrome: migraine hangover
dizziness: >-
  dizzy, dizzy spell, giddy, giddiness, woozy, wooziness, lightheaded, light headed, lightheadedness, light headedness,
  head rush, head/everything swimming/swimmy, swimmy, head spinning, head light, chakkar,
  feel/feeling/felt drunk/tipsy/swimmy, drunk feeling, head spin/spins/swims, spinny, whoozy, dizzyness, floaty,
  head floating
vertigo: room/world/everything round and round, room/world will not stop spinning, room/world/everything spin+/spins/spun, spinning sensation/feeling, ~spinning, like on boat, room moving/tilting/swaying
near fainting: everything black/dark/grey, everything goes/went black, presyncope, pre syncope, presyncopal, nearly/almost fainted/collapsed, nearly/almost passed/blacked out, feel/feeling/felt/came_over faint, faintness, going/about faint, going/about pass/black out, like faint/fainting, might/could faint, might/could pass out, greyed/grayed/greying/graying out, near faint
fainting: ~faint, fainted, did faint, pass+/passes out, black+ out, ~blackout, syncope, ~collapsed, lost/loss consciousness, keeled over, unconscious
orthostatic intolerance: can/could not stay/be upright, can/could not stand for long, can not tolerate standing
brain fog: >-
  scatterbrained, scatter brained, can/could not process, mental slowness/confusion/fatigue, brainfog, ~fog, ~foggy,
  fogginess, fibro fog, mental fog/fogginess/cloudiness,
  head/brain/mind/thinking foggy/fuzzy/cloudy/muddled/woolly/mush/slow/hazy,
  foggy/fuzzy/cloudy/muddled/woolly/muzzy/hazy head/headed/brain/mind/thinking, ~fuzzy, ~muddled,
  can/could barely/hardly think, can/could not think straight/clearly, ~can/could not think, hard/difficult/unable think, trouble/difficulty thinking,
  not thinking straight/clearly, cotton wool, spacey, spacy, spaced out, spaciness, ~out of it, in a daze/haze, ~dazed,
  slow/slowed thinking, cognitive problem/issue/impairment/dysfunction/difficulty, brain not working,
  brain will not work, mind/brain blank, blanking out, blank mind, space cadet, zoned/zoning out, spacing out,
  feel/feeling/felt stupid/dumb/dim/thick/stoned, slow witted, brain dead/fried/scrambled, head in fog/cloud,
  ~in a fog, cloudy/clouded thought/judgement, can/could not follow conversation, fuzzy headed, thick head/headed,
  befuddled, not with it, mental haze/block/dullness
poor concentration: >-
  can/could not concentrate/focus, trouble/difficulty/problem concentrating/focusing,
  hard/difficult/unable/inability/struggle+ concentrate/focus, not able concentrate/focus,
  lack/loss/no/lost/reduced/decreased/poor concentration/focus, concentration problem/issue/poor/bad/shot,
  short attention span, easily distracted, unfocused, hard time concentrating/focusing, attention span,
  ~mind wander+/wanders, can/could not pay attention, distractible, can/could not stay on task,
  can/could not stay focused
memory problems: >-
  forget/forgetting/forgot what saying/doing, losing train thought, lose train thought, can/could not remember stuff,
  memory loss/problem/issue/lapse/trouble/impairment/bad/poor/shot/terrible/awful/worse, forgetful, forgetfulness,
  poor/bad/impaired/short_term memory, loss/lost/losing memory, can/could not remember things/anything,
  forget/forgetting things/everything/names/stuff, keep forgetting, trouble/difficulty remembering, amnesia,
  absent minded, memory like sieve, can/could not recall, can/could not retain, senior moment, memory fog/gap/blank,
  forget/forgetting where/why/appointments, forget everything, losing track of things, misplacing things,
  can/could not remember names/words
word-finding difficulty: >-
  word finding, word finding problem/trouble, can/could not find word, can/could not find right word,
  trouble/difficulty finding word, losing/forgetting/mixing_up words, aphasia, can/could not get word out,
  can/could not think of word, word come/coming out wrong, searching/groping for word, ~wrong word,
  can/could not finish/form sentence, lost for words mid sentence
confusion: ~confused, disoriented, disorientated, disorientation, delirious
slurred speech: slur+, slurring word/speech, speech slurred, trouble/difficulty speaking/talking
stuttering: stutter+, stammer+
poor balance: off balance, unsteady, unsteadiness, unbalanced, loss/lost/losing/lose/lack balance, balance problem/issue/off/bad/poor, ~wobbly, stumbling, staggering, disequilibrium, imbalance
clumsiness: clumsy, uncoordinated, poor/lack/loss coordination, dropping things, bumping into things
difficulty walking: >-
  trouble/problem walking, can/could not walk, can/could barely/hardly walk,
  hard/difficult/unable/struggle+/inability walk, limp+, can/could barely/hardly/not climb/manage stairs,
  trouble/difficulty/hard climbing/climb stairs, trouble/difficulty with stairs, hobble+, ~shuffling,
  could not stand up, walk/walking/walked like old man/woman/lady/person
reduced mobility: >-
  can/could not move, can/could barely/hardly move, limited/reduced/restricted movement/motion,
  limited/reduced range of motion, loss mobility, immobile, bedbound, bedridden, can/could not get up from chair,
  can/could not lift/raise arm, can/could not bend over/down, housebound
fall: ~fall, had a fall, fell over/down, ~fell, ~tripped, took a tumble
near fall: near miss fall, nearly/almost lost footing
seizure: convulsion, convulsing, epileptic fit, had a fit
internal tremor: internal vibration/shaking/buzzing/trembling, vibrating/shaking/buzzing/trembling inside
jitteriness: >-
  jittery, jitters, ~jumpy, ~hyper, hyperactive, ~speedy, like on speed, revved/amped/hyped up, over caffeinated,
  too much coffee feeling, nervous energy
restlessness: >-
  can/could not relax, unable relax, restless, akathisia, can/could not sit/keep still, fidgety, antsy,
  crawl/crawling/jump/jumping out of skin, need keep moving, urge move, fidget+, pacing floor, can/could not settle,
  inner restlessness, climbing walls, can/could not get comfortable
brain zaps: >-
  brain/head zap/shock/shiver, ~zaps, electric/electrical shock/zap, electric/electrical shock in head/brain,
  electric/electrical jolt/current/buzz/surge, jolt/zap/shock/buzz/zing/whoosh in head/brain,
  brain jolt/buzz/flash/twitch, ~zapping, shock like sensation/feeling
nerve pain: neuralgia, neuropathy, neuropathic pain, trapped/pinched nerve
sciatica: sciatic pain, sciatic nerve
allodynia: skin hurts/painful/sore to touch, clothes hurt
crawling skin: skin crawling/crawls, formication, bugs/ants/insects crawling, crawling sensation/feeling
paralysis: paralysed, paralyzed
facial droop: face drooping/drooped/droopy, drooping/droopy face
tics: tic, involuntary movement, ~jolts
sensory overload: overstimulated, overstimulation
light sensitivity: >-
  photophobia, sensitive/sensitivity light, light sensitive, light hurt/hurts/hurting/bother+/bothers,
  light hurt/hurts/hurting eyes, can not stand/bear/tolerate light, can not stand/bear/tolerate bright light,
  sensitive/sensitivity bright light, light annoying/unbearable/painful, light too bright, can not look at light,
  lights/light make/makes it worse
sound sensitivity: noise sensitivity, phonophobia, hyperacusis, sensitive/sensitivity sound/noise, sound/noise sensitive, noise/sound hurt/hurts, can not stand/bear/tolerate noise, everything too loud
smell sensitivity: sensitive/sensitivity smell, osmophobia, chemical sensitivity
panic attack: anxiety attack, ~panic, ~panicked, ~panicking, ~freaking out
racing thoughts: mind/thoughts/brain racing, racing mind, overthinking, can not switch off
intrusive thoughts: obsessive thought, rumination, ruminating
dissociation: >-
  dissociate+, derealisation, derealization, depersonalisation, depersonalization, ~detached, ~disconnected, ~unreal,
  out of body, not being real, nothing feel/feels/felt real, outside body, outside myself, ~like in dream, ~dreamlike,
  unreality
hallucinations: hallucinate+, hallucination, seeing/hearing things, hearing voices
paranoia: paranoid
suicidal thoughts: >-
  want/wanted/wanting kill myself, wanted/wanting die, want/wanted end life, suicidal,
  suicidal ideation/thought/feeling, thought/thinking of/about suicide, want to die, kill/killing myself,
  ending it all, thought of/about death/dying, wish/wished dead, better off dead, do/did not want live, no will live
self-harm: self harm+, harm+ myself, cutting myself

# Heart and circulation
palpitations: >-
  palpitation, palps,
  heart/heartbeat/pulse race+/races/pound+/pounds/thump+/hammer+/flutter+/flutters/thud+/banging/palpitating,
  racing/pounding/thumping/fluttering/fluttery heart/heartbeat/pulse, heart going crazy/mad/nuts/wild,
  heart beating/beats hard/out, flutter/fluttering/flutters in chest, chest flutter+/flutters, ~flutters,
  heart doing flips/somersaults, heart flip flopping, heart palpitation, heart beat/beats/beating out of chest,
  heart jump+/jumps/leaping/flipping/lurching/galloping/bashing, heart going like clappers, heart going mile minute,
  aware heartbeat, heart really going, can feel heart beating
tachycardia: tachy, tachycardic, fast/rapid/high/elevated/increased/raised heartbeat/pulse, fast/rapid/high/elevated/increased/raised heart rate/beat, heart beating/beats/going fast/faster/quickly, heart rate high/spiking/through_the_roof
slow heart rate: bradycardia, slow/low pulse/heartbeat, low heart rate
irregular heartbeat: arrhythmia, irregular pulse/heart_beat/heart_rate/rhythm, skipped/skipping/missed/extra beat, heart skip+/skips, heart skip+/skips/missing/missed beat, ectopic beat, ectopics, afib, atrial fibrillation, pvcs
low blood pressure: hypotension, low bp, bp/blood_pressure low/dropped/dropping/drops/tanked, drop in blood pressure
high blood pressure: hypertension, high/elevated/raised/increased bp, elevated/raised/increased blood pressure, bp/blood_pressure high/elevated/spiked
blood pooling: pooling, blood pool+/pools, feet/foot/legs/hands purple/mottled/blotchy_purple, purple/mottled feet/legs/hands, acrocyanosis, mottling, livedo
coat-hanger pain: coat hanger, coathanger, coathanger pain, coat hanger ache/headache
adrenaline surge: adrenaline/adrenalin dump/spike/surge, ~adrenaline/adrenalin rush
cold hands and feet: cold hands/feet/fingers/toes/extremities, hands/feet/fingers/toes cold, hands and feet cold, poor circulation
raynaud's: raynaud, raynauds, fingers/toes white/blue
blue lips: lips blue, cyanosis
pallor: ~pale, white as sheet, ashen
varicose veins: varicose vein
fluid retention: water retention, retaining water/fluid
angina: ""

# Breathing, nose and throat
shortness of breath: >-
  short breath, breathless, breathlessness, out of breath, ~winded, out of puff, puffed out, dyspnea, dyspnoea,
  can/could not breathe/breath, can/could barely/hardly breathe, can/could not catch breath,
  trouble/difficulty/problem breathing, trouble/difficulty catching breath,
  hard/difficult/struggle+/unable/harder breathe/breath,
  breathing problem/difficulty/trouble/issue/hard/difficult/laboured/labored/bad/shallow,
  laboured/labored/heavy/shallow breathing, gasping, gasping/struggling for air/breath, panting, hard time breathing,
  can/could not get breath, can not seem get/catch breath, struggle+ get/catch breath, struggle+ with breathing,
  puffing and panting, huffing and puffing, ~puffed, fighting for breath/air, suffocating, sob on exertion,
  not able breathe, lose/losing breath, run/running out of breath
air hunger: can/could not get enough air/oxygen, can/could not get/take full/deep breath, hungry for air
hyperventilation: hyperventilate+, breathing fast, rapid breathing
wheezing: wheeze+, wheezy, whistling in chest, chest whistling
asthma: asthma attack/flare
cough: cough+, coughs, dry/chesty/tickly/hacking/wet/productive cough, coughing fit
coughing blood: cough+ up/ blood, blood in phlegm/sputum, hemoptysis, haemoptysis
phlegm: >-
  mucus, mucous, sputum, catarrh, phlegmy, bringing up phlegm/mucus, bringing/coughing up green/yellow,
  green/yellow gunk
chest congestion: chest congested, congested chest, chesty, rattling/rattle in chest
nasal congestion: ~congestion, ~congested, blocked/stuffy/stuffed/clogged/bunged_up/congested nose/sinuses, nose/sinuses blocked/stuffy/stuffed/clogged/congested, bunged/stuffed up, ~stuffy, stuffiness, sinus congestion, can not breathe through nose
runny nose: nose run+/runs/runny/drip+/streaming, running/dripping/streaming/drippy/snotty nose, sniffles, sniffly, sniffling, rhinorrhea, snotty
postnasal drip: post nasal drip, drip down throat
sneezing: sneeze+, sneezy
nosebleed: nose bleed, bloody nose, epistaxis
cold: ~this/my cold, ~a cold, head/common/bad/stinking/chest cold, caught cold, cold symptom, cold and cough
flu: influenza
covid: ~covid, coronavirus, positive for covid
sinusitis: sinus infection
tonsillitis: strep throat, strep
chest infection: bronchitis, pneumonia
hay fever: hayfever, seasonal allergies
hoarseness: hoarse, croaky, raspy, lost/losing/loss voice, voice gone/hoarse/croaky/raspy/husky, laryngitis
difficulty swallowing: >-
  dysphagia, trouble/problem/pain swallowing, hard/difficult/unable/hurts/painful/struggle+ swallow,
  can/could not swallow, food stuck/sticking/sticks, pain/hurts/painful/sore/hurting when/on swallow/swallowing
lump in throat: globus, something stuck in throat
throat tightness: throat closing, throat closing/closed up
choking: choke+
hiccups: hiccup+, hiccough, hiccupping
loss of smell: anosmia, can/could not smell, lost/no/loss/losing smell, lost/no/loss/losing sense smell, smell gone
loss of taste: ageusia, can/could not taste, lost/no/loss/losing taste, lost/no/loss/losing sense taste, taste gone, food tasteless/bland
loss of taste and smell: lost/loss/no/losing taste/smell and/or smell/taste, lost/loss/no sense taste/smell and/or smell/taste, can not taste/smell or/and smell/taste
altered taste: metallic/bad/bitter/sour/funny/strange/weird/odd/awful taste, metallic/bad/bitter/sour/funny/strange/weird/odd/awful taste in mouth, taste change, dysgeusia, everything/food taste weird/funny/wrong/strange/off/metallic
altered smell: parosmia, phantosmia, phantom smell, everything smell weird/wrong/off/rotten
bad breath: halitosis, breath smell
dry mouth: >-
  cotton mouth, cottonmouth, xerostomia, mouth like sandpaper/desert/cotton/sawdust, no saliva, mouth parched/pasty,
  tongue sticks/stuck
drooling: drool+, excess/excessive saliva, salivating
mouth ulcers: canker sore, sores in mouth, mouth sores
cold sore: fever blister

# Eyes and ears
blurred vision: blurry/fuzzy/hazy/cloudy/foggy/poor/bad vision/eyesight/sight, vision/eyesight/sight/eyes/everything/things blurry/blurred/fuzzy/hazy/cloudy/blurs, ~blurry, blurriness, blurring, can/could not see properly/clearly/well/straight, eyes will not focus, trouble/difficulty seeing
double vision: seeing double, diplopia
vision loss: going blind, lost/loss/losing vision/sight/eyesight, went blind, vision black/dark, tunnel vision
visual disturbance: >-
  flashing lights, flashes light, seeing stars/spots/flashes/sparkles, spots in vision, visual snow, halos,
  shooting/flickering/sparkly/shimmering light, wavy line, seeing trails, tracers
vision problems: vision problem/change/disturbance/issue/trouble, change in vision, problem/trouble with vision/eyesight
floaters: floater
watery eyes: eyes water+/watery/streaming, watering/streaming/teary eyes
eye strain: eyestrain, tired eyes, eyes tired
conjunctivitis: pink eye, pinkeye
stye: sty
drooping eyelid: droopy eyelid, eyelid drooping, ptosis
dilated pupils: pupils dilated/huge
tinnitus: >-
  ringing/buzzing/humming/whooshing/hissing/noise in left/right/both/ ear, ear ring+/buzzing, ringing/buzzing ears,
  ringing/buzzing in head, high pitched ringing/whine, ears whistling/humming/hissing
hearing loss: >-
  can not hear as well, hearing deteriorating, hard hearing, lost/loss/losing/muffled/reduced/poor hearing,
  hearing muffled/worse/bad/problem, trouble/difficulty hearing, ~deaf, deafness, can not hear well/properly,
  can not hear out/in/from left/right/ ear, can/could not hear out of, everything/sound muffled, going deaf, hard hear
blocked ears: ear blocked/clogged/plugged/full, blocked/clogged/plugged ear, blocked/clogged left/right ear, ear wax, earwax
earache: ear ache

# Stomach and bowel
nausea: >-
  been/was/being feeling sick, nauseous, nauseated, nauseating, queasy, queasiness, ~sick, sickness,
  feel/feeling/felt/feels sick/pukey/sickly, sick to/in stomach,
  want/wanted/going/about/might/could/need vomit/puke/throw_up, going/about/might/could be sick,
  like vomiting/puking/throwing_up, stomach turning, vomiting sensation/feeling, want/wanted hurl/heave/retch,
  green around gills, sick feeling, ~bilious, stomach rolling/flipping, turns/turned stomach
vomiting: >-
  vomit+, vomitted, vomitting, throw/throwing/threw/thrown/throws up, puke+, being/been sick, ~was sick, barf+, spew+,
  chucked up, can/could not keep anything/food/water/fluids/it down, not keeping anything/food/fluids down, emesis,
  ~hurled, hurling, upchuck+, bringing/brought food/everything up, bringing/brought up food/everything/bile,
  not able keep anything/food/fluids down, can not hold anything/food down
vomiting blood: vomit+/threw_up/throwing_up blood, blood in vomit/sick
retching: retch+, dry heave+/heaves, gagging
motion sickness: car/travel/sea/motion sick, travel/car/sea sickness, carsick, seasick
diarrhea: >-
  watery/runny number two, the runs/trots, loose/watery/runny/liquid stool/poo/poop/motion/bowel/bowel_movement,
  stool/poo/poop/bowels loose/watery/runny, the shits, runny tummy, goes/going/went straight/right through me,
  running to toilet/loo/bathroom, explosive bowel/stool, the squits, loose tummy, soft stool, motions loose/watery,
  toilet/loo lot and watery, coming out watery, like water when go
constipation: >-
  constipated, ~backed/blocked up, can/could not poo/poop, have not pooed/pooped, hard stool/poo, no bowel movement,
  have not had/opened bowel movement/, trouble/difficulty pooping, straining, not been for poo/poop, not had poo/poop,
  not opened bowels, bowels stopped working, bowels not moving/moved/working, bowels blocked/sluggish,
  can not go toilet/loo, hard pass stool, like pellets, can/could not have bowel movement
bloating: bloated, bloat, distended, distension, distention, bloatedness, stomach/belly/tummy bloated/bloating/distended
gas: gas problem/trouble, ~gas, gassy, flatulence, flatulent, ~wind, trapped wind/gas, fart+, passing gas/wind, excessive/intestinal gas
burping: burp+, belch+
heartburn: >-
  heart burn, reflux, acid reflux, gerd, gord, acidity, acid stomach, acid coming up, regurgitation,
  acid in throat/mouth, acid taste
indigestion: dyspepsia, digestive problem/issue/trouble/upset, poor digestion
upset stomach: >-
  stomach/tummy funny/dodgy, upset tummy/belly, stomach/tummy/belly/gi/gastric upset,
  dodgy/funny/sour/dicky/unsettled stomach/tummy, stomach/tummy churning/gurgling/off/unsettled, stomach/tummy bug,
  gastroenteritis, food poisoning, stomach/tummy in knots, stomach/tummy rumbling/grumbling/gurgles,
  gippy/iffy/queasy tummy, sensitive stomach, stomach distress
abdominal pain: stomachache, bellyache, tummyache, colic
irritable bowel: ibs, irritable bowel syndrome
early fullness: >-
  early satiety, full quickly/fast, full after few bites, gastroparesis, full sooner/quicker/easily,
  fill/filling up quickly/fast
loss of appetite: >-
  not much appetite, no/poor/low/decreased/reduced/little/less/suppressed/zero appetite, lost/losing/lack appetite,
  appetite loss/gone/poor/low/down/decreased/suppression, not hungry, off food, do/did not feel like eating,
  do/did not want eat, do/did not have appetite, can/could not eat, not eating, can not face food/eating,
  food no appeal, food unappealing/repulsive/disgusting, no/lost/loss/lack interest in food/eating, no desire eat,
  no desire for food, force/forcing myself eat, forget/forgetting eat, never hungry, food aversion,
  aversion/indifference food, barely/hardly eating, not fancy eating/food, not felt like eating, put me off food,
  not want eat
increased appetite: >-
  always/constantly hungry, hungry all the time, ravenous, constant/excessive/increased/extreme hunger,
  appetite increase/increased, increase in appetite, overeating, binge eating, can not stop eating, huge/big appetite,
  eating everything, eating/eat constantly, eating like horse/pig, never full, munchies, starving all time,
  always eating, hungrier
appetite change: change in appetite
bowel changes: change in bowel habit, bowel habit changed
cravings: craving, crave, sugar/carb/food/salt/alcohol craving, craving/crave sugar/sweets/carbs/salt
thirst: thirsty, polydipsia, ~parched
dehydration: dehydrated
blood in stool: >-
  blood in poo/poop/stools/feces/faeces, bloody stool/poo/diarrhea, blood when wipe, stool bloody,
  black/tarry stool/poo, stool/poo black, blood in toilet/bowl/pan, blood on toilet/ paper/tissue, blood when poo/poop,
  pooing/pooping blood, passing blood, blood in motion, blood when wiped/wiping
haemorrhoids: hemorrhoid, haemorrhoid, ~piles
bowel urgency: bowel/fecal/faecal incontinence, frequent bowel movement
jaundice: jaundiced, skin/eyes yellow, yellow skin/eyes
weight gain: >-
  gain+ weight, put/putting on weight, put/putting weight on, weight increase/increased, increase/increased in/ weight,
  gained/gain pounds/lbs/kilos, piling on pounds/weight, can/could not lose weight, unable/inability lose weight,
  gain+ about/over/around/ N pounds/lbs/lb/kilos/kg/stone,
  put/putting/packed/piled on about/over/around/ N pounds/lbs/lb/kilos/kg/stone, put on stone,
  N pounds/lbs/lb/kilos/kg heavier/gain, packing/packed/piled on pounds/weight, getting/got fat, clothes no longer fit,
  can not shift weight, up N dress/clothes/ sizes
weight loss: >-
  lost/losing/loss/dropped/dropping weight, weight dropped/dropping/decrease, lost pounds/lbs/kilos,
  lost/dropped/shed/losing about/over/around/ N pounds/lbs/lb/kilos/kg/stone, lost stone,
  weight fell/falling/dropped/dropping off, N pounds/lbs/lb/kilos/kg lighter, wasting away, getting thinner/skinny
low blood sugar: hypoglycemia, hypoglycaemia, hypo, blood sugar low/crash/dropped
high blood sugar: hyperglycemia, hyperglycaemia, blood sugar high, elevated/raised blood sugar

# Bladder, periods and sex
frequent urination: >-
  keep needing/going wee/pee/toilet/loo, keep going for wee/pee, urinary frequency,
  pee+/peeing/weeing/urinating/wee/urinate lot/constantly/frequently/often/more/loads,
  pee/peeing/weeing/urinating/wee/urinate all the time, increased/excessive urination,
  passing urine/water more/often/frequently, keep needing pee/wee/toilet/loo, polyuria, nocturia,
  up in/at/during night pee/wee/urinate, up pee/wee, need/needing pee/wee/urinate all the time,
  always/constantly needing/need pee/wee/toilet/loo, going toilet/loo more often, pee/wee/peeing/weeing every
urinary urgency: urgency, urge pee/wee/urinate, overactive bladder
painful urination: >-
  dysuria,
  burn+/burns/sting+/stings/hurt/hurts/pain/painful when/while/on/during/ pee/wee/peeing/weeing/urinate/urinating/urination,
  burn+/burns/sting+/stings/hurts/pain/painful when/while/on pass/passing urine/water, burning urine,
  burning sensation when/while pee/urinate/urinating/peeing,
  burn+/burns/sting+/stings/hurt+/hurts/pain/painful when/while go for wee/pee,
  pee/wee/urine burns/stings/burning/stinging, peeing/weeing/urinating hurts/burns/stings/painful, like razor blades
difficulty urinating: >-
  not able/ pee/wee/urinate, can/could not pee/wee/urinate, trouble/difficulty peeing/urinating/weeing,
  hard/difficult pee/urinate, urinary retention/hesitancy, weak stream, can not empty bladder,
  trouble/difficulty/hard starting/start pee/wee/urine/stream, trouble/difficulty passing urine/water,
  can/could not pass urine/water, ~dribbling
incontinence: incontinent, leak+ urine/pee/wee, wet/wetting myself, bladder leak/leaking, bed wetting, loss bladder control
blood in urine: blood in pee/wee, peeing/urinating blood, bloody urine, hematuria, haematuria
dark urine: urine/pee/wee dark/cloudy/smelly/brown, dark/cloudy/smelly/brown pee/wee/urine
urine infection: uti, urinary tract/ infection, cystitis, water infection
kidney stones: kidney stone
period: ~period, on period, period started/came, started/got period, menstruating, menses
period pain: period/menstrual cramp/pain, painful period, dysmenorrhea
heavy periods: heavy period/flow/bleeding, period heavy, menorrhagia
irregular periods: irregular/missed/late period/cycle, period irregular/late, amenorrhea
spotting: ~spotting, bleeding between periods, breakthrough bleeding
premenstrual symptoms: pms, pmt, pmdd, premenstrual
thrush: yeast infection
low libido: >-
  no/decreased/reduced/lost/loss/lack/lowered/zero/diminished libido,
  no/low/decreased/reduced/lost/loss/lack/lowered/zero/diminished sex/sexual drive/desire/interest/appetite,
  no/lost/loss/lack interest in sex, no/zero/little/lost/less desire for sex, no/zero/little/lost/less desire have sex,
  not interested in sex, do/did not want sex, off sex, never in mood, sexless, could not care less about sex,
  lost mojo, ~libido, ~sex drive
erectile dysfunction: >-
  impotence, impotent, erection problem/difficulty, can/could not get/keep/maintain erection,
  trouble/difficulty getting/keeping/maintaining erection, can/could not get/keep it up, can/could not get/stay hard,
  unable/inability get/keep/maintain/achieve erection, no/weak/soft erection
difficulty with orgasm: >-
  anorgasmia, can/could not orgasm/climax/ejaculate, unable/inability/hard/difficult orgasm/climax/ejaculate,
  no/delayed orgasm/ejaculation, difficulty/trouble reaching/achieving/having orgasm,
  unable/inability/hard reach/achieve orgasm, forever/ages/longer climax/orgasm/ejaculate/come,
  impossible orgasm/climax, can/could not reach/achieve/have orgasm/climax, never orgasm/climax, anorgasmic
sexual dysfunction: >-
  sexual problem/issue/difficulty, sexual side effect,
  no/less/decreased/reduced/loss sexual sensation/pleasure/feeling/function, can/could not get aroused, no sex life,
  sex life gone/ruined/dead, can/could not perform sexually
painful sex: pain during sex/intercourse, sex hurts/painful, dyspareunia

# Temperature and skin
fever: feverish, febrile, pyrexia, high/raised/slight temperature/temp, ~a temperature, running temperature/temp, low grade fever, burning up, temperature high
chills: >-
  shiver+, shivers, shivery, rigors, ~chilly, chilled to bone, ~cold, goosebumps, hot and cold, can not get warm,
  teeth chattering, always/constantly freezing, freezing cold all the time
feeling hot: ~hot, overheating, overheated, ~boiling, ~roasting
hot flushes: hot flush/flash, hot flashed/flashing/spell/surge, wave of heat, heat surge
flushing: ~flush, ~flushed, face/cheeks flushed/flushing/red, red in face, facial flushing, blushing
sweating: >-
  sweat+, sweaty, sweats, perspire+, perspiration, clammy, hyperhidrosis, cold sweat, drenched/soaked in sweat,
  ~drenched, ~dripping wet, dripping with sweat, pouring with sweat, ~soaked through, sweat pouring/pours
night sweats: >-
  night sweat/sweating, sweat+/sweats/sweaty at/during/in night, nighttime sweat/sweating,
  woke/wake/waking up drenched/soaked/sweating, sweating in sleep, soak+/drench+/wet sheets/pyjamas/pajamas/bedding,
  sheets/pyjamas/pajamas/bedding soaked/drenched/wet, sweat+ through sheets
reduced sweating: can not sweat, anhidrosis
heat intolerance: can not tolerate/stand/handle/cope_with heat, sensitive/sensitivity heat, heat sensitivity/sensitive/intolerant
cold intolerance: can not tolerate/stand/handle cold, sensitive/sensitivity cold, always cold, cold all the time
hives: urticaria, welts, wheals, weals, nettle rash
allergic reaction: mast cell reaction/flare/attack, mcas reaction/flare, histamine reaction/dump, had a reaction
allergies: allergy symptom/attack
muscle fatigue: muscles tired/fatigued, tired muscles
anaphylaxis: anaphylactic, anaphylactic shock/reaction
angioedema: ""
dermatographia: dermographia, dermatographism, skin writing
eczema: dermatitis
psoriasis: ""
rosacea: ""
shingles: ""
acne: >-
  pimple, zits, breakout, ~breaking out, blackhead, skin breaks/broke/breaking out, face breaks/broke/breaking out,
  ~spotty
easy bruising: bruise/bruising easily, bruised easily
hair loss: >-
  losing/lost/loss hair, hair falling/fall/falls/fell/coming out, hair thinning/shedding/fall, thinning hair, alopecia,
  bald patch/spot, balding, hair coming/comes/came out, clumps/handfuls hair, shedding hair, going bald,
  receding hairline
dandruff: ""
brittle nails: nails brittle/breaking/splitting
sunburn: sunburnt, sunburned
sun sensitivity: photosensitivity, sensitive/sensitivity sun/sunlight
slow healing: not healing, will not heal, slow heal
insect bite: bug/mosquito/tick/spider bite, bee/wasp sting, got bitten/stung
mole change: mole changed/changing/growing/bigger
warts: wart, verruca
athlete's foot: athletes foot, fungal infection
body odour: body odor

# Muscles and joints
body aches: >-
  ache+/achy/hurt/hurting/hurts/sore all over, ache+/achy/hurt/hurting/hurts/sore/pain everywhere,
  everything hurts/aches, widespread pain, all over pain/ache, bodyache, hurts/aches head to toe,
  whole body aches/hurts, like been beaten up, like run over
muscle pain: myalgia
muscle weakness: loss/lost/losing/lack/decreased/reduced muscle/muscular strength, muscle strength loss, myasthenia
shin splints: ""
tennis elbow: ""
bunion: ""
whiplash: ""
joint pain: arthralgia
back pain: backache, lumbago, put/threw/thrown back out, did back in, slipped/herniated disc/disk
neck stiffness: crick in neck, cricked neck, can/could not move/turn neck, can/could not turn head
morning stiffness: ""
muscle wasting: muscle loss/atrophy/wastage, loss/losing/lost muscle mass/tone
weak grip: can not grip, grip weak, loss/lost grip strength
arthritis: arthritic, osteoarthritis
gout: ""
costochondritis: ""
tendonitis: tendinitis
plantar fasciitis: ""
carpal tunnel: carpal tunnel syndrome
frozen shoulder: ""
hyperextension: hyperextend+
hernia: ""
concussion: concussed
withdrawal symptoms: withdrawal symptom, ~withdrawals, discontinuation syndrome
