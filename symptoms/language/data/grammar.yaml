# The words around symptoms and medicines that say what is meant. Each key is a Tag; phrases.py explains the notation.
# Contractions are already opened, and the longest phrase wins, so a long harmless phrase hides a cue inside it.

# Words that change nothing.
plain: >-
  i would call/put/give/rate it, i would go with,
  broke/sat/sit/lay/calm/slow/slowed/let/shut/wind/turn/turned/put/went/going/come/came/is down, choked up,
  stumbled across/on/upon, neither the/my/of_the/of_my, what is/has happened/happening is, what it is is, main,
  biggest, complaint, concern, reason, part, result, downside, one thing, got to say, not much,
  hope+ to talk/ask/speak, was wondering if, whatsoever, seem to,
  need/want to get/sort/talk_about/discuss/mention/ask_about, easily, lying down, lying, standing, standing up,
  sitting, sitting down, sitting up, resting, at rest, upright, supine, in total, altogether, definite, buckets,
  like mad/crazy/anything/hell, from time to time, at times, as/like i used to,
  for/over/in/during the last/past year/month, no help, never felt, a great deal of, a/ load of, in terms of,
  especially, particularly, right here/there, overall, random, weird, strange, odd, funny, unusual, excessive,
  increased, a, an, some, any, just, really, very, quite, pretty, too, also, still, only, even, well, oh, okay, like,
  maybe, probably, perhaps, roughly, approximately, about, around, almost, nearly, bit, little,
  a bit/little/lot/touch/tad of/, kind/sort of, lots/loads of, super, totally, completely, absolutely, extremely,
  incredibly, rather, fairly, somewhat, slightly, much, more, most, mostly, mainly, all, please, juno, doctor, doc,
  sir, madam, yet, already, ever, always, sometimes, often, constantly, constant, frequent, occasional, occasionally,
  persistent, chronic, recurring, ongoing, general, generally, lately, recently, earlier, later, there, here, up, out,
  off, anyway, though, definitely, certainly, obviously, new, usual, other, such, same, worse, better, bad, good, real,
  proper, big, total, whole, few, several, couple, couple of, sudden, suddenly, i think/guess/suppose/reckon/believe,
  i would say, i have to say/admit, let us say, say, call it, to be honest/fair, as well, at all, at least,
  all day/night/the_time/over, on and off, off and on, now and then/again, comes and goes, up and down, or so,
  or something/anything, ish, is/are/came/come/comes/coming back, back again, right away, all right, alright,
  no better/worse/change/different/doubt/wonder/reason, not as/so/too/that/very bad/strong/severe, not only/just,
  not getting/any/much better/worse, not help+/helps/work+/touch+/shift+/improve+/ease+/change+,
  not go/going/gone away, not stop+, not let+ up, never stops/ends/goes_away,
  will not stop/go_away/shift/quit/budge/settle, can not stop/shake/shift/get_rid_of, could not stop,
  nothing but/helps, never been/felt so/this, never had such, not used to, do not know why, not sure why, itself,
  solid, sharpish, episode/bout/spell/attack/wave/case/flare of, level, score, reading, feeling of, sense of,
  sensation, thing, stuff, one of those, yaar, na, finally, properly, was hoping/wanting,
  was/am hoping you could/can/might/would, hope/hoping you can/could, wanted to talk/ask/speak/see/check/mention,
  have to keep, must have/be, would not stop/quit/go_away/shift, low down, high up, on one side, on the one side,
  to one side, god, oh god, gosh, blimey, thankfully, luckily, unfortunately, sadly, annoyingly, frankly, seriously,
  truly, actually quite, now you mention it, come to think of it, to tell the truth, good/bad news is,
  the problem/trouble/issue is, non stop, nonstop, relentless, endless, continual, continuous, daily basis,
  intermittent, periodic, periodically, frequently, regular, major, serious, significant, noticeable, marked, complete,
  deep, profound, overwhelming, horrid, annoying, wretched, blasted, damn, bloody awful, stupid,
  i should say/mention/add, i must say/admit, i might add, you could say, if that makes sense, if you like,
  if anything, if i am honest, more or less, as such, closer to, nearer, each, help+ a bit/lot/little,
  keep telling/saying, twice, once, was hoping to talk/ask/speak, not felt/been this/so, not had one this,
  what is/has been happening is, what happens is, like someone/somebody/something is/has/was, as if/though, looked at,
  checked out, seen to, so far, in/from the cold/heat

# Health words in phrases that are not about health.
idiom: >-
  down for, up for, confused about/by, be a pain, being a pain, low on gas/fuel/petrol/cash/money/milk/battery,
  pain in the ass/arse/butt/backside/bum, a real/right/royal/total pain in the neck, is a pain in the neck,
  such/what a pain/headache, is/was a real/right/royal/total pain/headache/nightmare, is/was a pain,
  is/was/be a headache to, no pain no gain, sick/tired of, sick and tired of/, sick to death of,
  sick day/leave/note/pay, makes me sick, worried sick, dying of boredom, dying laughing, died laughing,
  cough+ up the/some money/cash, itching to, aching to see/go/get/know, burning question/desire,
  sore loser/subject/point/spot, sight for sore eyes, cabin/baby/football/spring fever, fever pitch,
  rash decision/move/choice, faint idea/hope/smell/sound/line, faintest, crash course/diet/test,
  car/plane/market/computer crash, cold feet about, cold shoulder/call/turkey/weather/water/drink/shower/outside,
  blood boil+/boils, break a leg, pull+ my leg, heart of gold, break/breaks/broke my heart, my heart goes out,
  by heart, hurt/hurts my feelings/pride/wallet, would/will/can not hurt to, does not hurt to ask/try, hurt to ask/try,
  growing pains, at pains, cramp+/cramps my style, no sweat, stiff drink/competition/upper_lip,
  weak signal/wifi/tea/coffee/spot, over my head, off the top of my head, keep an eye, on the other hand,
  give me a hand, tongue in cheek, gut feeling, swallow my pride, pain point, stress test, nervous system,
  mind numbing, mind numbingly, gas station/bill/tank/mileage/prices, tire/tyre/water/air/peer pressure,
  blind spot/date, heart attack when, shaking my head, hiccup with/in, a small/slight hiccup, sleep on it, sleep mode,
  lose sleep over, sweating the small, dizzy heights, flush+ the toilet/loo, laughed so hard, eye on,
  neck of the woods, achilles heel, back to back, got/get/getting cold feet, itchy feet to/for,
  heart skipped a beat when he/she/they, left me speechless, took/takes my breath away, eye watering, eye wateringly,
  jaw dropping/dropped, mouth watering, gut wrenching, spine tingling/chilling, heart warming/wrenching, back breaking,
  side splitting, head over heels, head in the clouds, pain in my ass/arse/butt, sore thumb, thorn in my side,
  chip on my/his/her shoulder, weight off my, butterflies in my stomach, sick as a parrot, sick joke/burn/beat,
  in stitches, scared stiff, bored stiff/to_tears/to_death, laughed until/till i cried, cried laughing, tears of joy,
  happy tears, cry for help, far cry, sweat it, sweat and tears, break/broke a sweat, burning the candle/midnight,
  feel the burn, slow burn, money to burn, itch to, scratch that itch, blind luck, fall in love, fell in love,
  fell apart/behind, fall behind/apart, logistical/total/absolute/admin nightmare, is/was a nightmare,
  what a nightmare, painful to watch/read/listen, painfully slow/obvious/shy, feel your pain, tired old,
  never get/gets tired, never tire, hungry for success/more, thirst/thirsty for knowledge/adventure, food for thought,
  down to earth, calm before, stress enough, stress ball/relief/reliever/free, relieve/reduce/manage/handle stress,
  de stress, escape from stress, strengths and weaknesses, a weakness for, moment of weakness, great depression,
  tropical depression, cold case/war/feet_about, bitter pill, taste of my/his/her/their own medicine, chill pill,
  blood is boiling, heart bleeds/aches for, heart sank, heart is set/full,
  emotional ride/experience/moment/support/journey, fond/good/great/happy/bad memories, saturday night fever,
  splitting hairs, bad hair day, lost my way, lost for words, lose/losing/lost sight of, lose/losing/lost focus on,
  crash+ on the sofa/couch, crash+ the party, blood taken/drawn/sample/result/type/group/orange/moon/count,
  give/gave/giving/donate+ blood, flesh and blood, bad blood,
  a normal/healthy/typical pulse/heart_rate/blood_pressure/temperature, the wind, fed up with/of, head in clouds,
  head is in the clouds, crash+ at my/his/her/their/a/the, fell/fall/falling for, fell/fall/falling out with,
  pass+ out on the sofa/couch watching, pass+ out in front of the tv/telly, pass+ out the/some, numb from/to all/ this/the bad/ news,
  view/scenery/sunset/music/performance left me breathless, itchy feet i want,
  tax/taxes/tax_return/paperwork/form/admin/insurance/bureaucracy is/are giving me a headache,
  you are making me dizzy, lost N pounds at/on/to the/a, no patience for/with

link:
  and: and, plus, as well as, along with, and then, then, followed by
  or: or, nor
  but: but, although, however, except, apart from, other than, whereas, otherwise
  so: and so, because, which, so that, therefore
  when: when, whenever, while, whilst, as soon as, every time, until, till, til, up until, unless
preposition: >-
  in, on, at, of, to, for, with, from, by, into, across, along, behind, under, underneath, inside, near, between, through, over,
  down, round, after, before, during, since, despite, than, as, above, below, around, all over, about, due to, because of, so, past, last
verb:
  present: >-
    become, becomes, becoming, remains, stays, is, are, am, has, have, got, get, gets, getting, having, keep, keeps,
    do, does, seems, seem, looks, goes, going, gives, giving, comes, be, been, being, look, looking
  past: was, were, had, did, went, kept, came, gave, became, turned, woke, woke up, woken up, developed, noticed, caught, ended up, came down with, gone, made, left me
self: i, me, myself, we
mine: my, our
known: the, this, that, these, those, your
it: it, that, they, this, them, this one, that one, which one
feel: feel, feels, feeling, felt, experience+, suffer+ from/with/, struggle+ with, dealing with, battling, plagued by, bothered by, symptom of, having trouble/difficulty/problems
unable: not been able to, can/could not, unable to, not able to, can/could barely/hardly, struggle+ to, hard/difficult to, trouble, difficulty, inability to
other: >-
  he, she, his, her, him, their, you, someone, somebody, everyone, everybody, people, anyone, nobody, mum, mom, mother,
  mummy, mommy, mam, dad, father, daddy, parent, son, daughter, child, children, kid, baby, toddler, boy, girl,
  little one, husband, wife, partner, boyfriend, girlfriend, fiance, fiancee, spouse, hubby, brother, sister, sibling,
  twin, aunt, auntie, aunty, uncle, cousin, niece, nephew, grandma, grandmother, granny, gran, nan, nana, grandpa,
  grandad, granddad, grandfather, grandparent, grandson, granddaughter, grandchild, family, relative, friend, mate,
  neighbor, neighbour, colleague, coworker, co worker, boss, roommate, flatmate, housemate, teacher, man, woman, lady,
  guy, dog, cat, puppy, kitten, horse, pet, in law, eldest, youngest, character, patients, others, they all/both,
  both of them, runs in the/my family, bloke, chap, lad, lass, fella, gentleman, person, stranger, the patient,
  customer, client, student, pupil, landlord, landlady, manager, carer, driver, passenger, teammate, classmate, buddy,
  pal, bestie, ex, missus, other half, stepdad, stepmum, stepmom, stepson, stepdaughter, stepfather, stepmother,
  grandkid, grandchildren, godmother, godson, papa, mama, folks, newborn, infant, teen, teenager, kiddo, men, women,
  pup, rabbit, hamster, him or her, everyone else, adam, alex, ali, alice, amanda, amy, andrew, andy, anna, anne, ben,
  beth, bob, brian, caroline, charlotte, chloe, chris, claire, dan, daniel, dave, david, ella, ellie, emily, emma,
  fatima, gary, george, hannah, harry, helen, ian, jack, jake, james, jamie, jane, jason, jen, jennifer, jenny, jess,
  jessica, jim, joe, john, josh, julia, julie, karen, kate, katie, kevin, laura, lauren, liam, linda, lisa, liz, lucy,
  luke, maria, mary, matt, megan, michael, michelle, mike, mohammed, nancy, nick, noah, oliver, olivia, paul, pete,
  peter, priya, rachel, raj, rebecca, richard, robert, ryan, sally, sam, sara, sarah, simon, sophie, steve, susan, tim,
  tom, tony, zoe, aaron, abby, ahmed, aisha, alan, alison, amelia, angela, ann, anthony, ashley, barbara, becky,
  betty, brandon, brenda, carl, carlos, carol, catherine, charles, charlie, christine, christopher, colin, connor, craig,
  danny, darren, debbie, deborah, dennis, derek, diana, diane, donna, doug, dylan, eddie, edward, eleanor, elizabeth,
  ellen, eric, erin, ethan, eva, fiona, fred, gareth, gemma, geoff, gordon, graham, greg, heather, henry, isaac, isabel,
  jackie, jacob, janet, jean, jeff, jeremy, jerry, jill, jo, joan, joanna, jonathan, jordan, jose, joseph, joshua, juan,
  judy, justin, kathy, keith, kelly, ken, kim, kyle, larry, leah, lee, leo, lewis, lily, louise, marcus, margaret, marie,
  martha, martin, matthew, maya, melissa, mia, molly, natalie, nathan, neil, nicole, nina, omar, oscar, owen, pam,
  patricia, patrick, paula, phil, philip, rob, roger, ron, rosie, ruth, samantha, sandra, scott, sean, sharon, sofia,
  stephanie, stephen, steven, stuart, sue, ted, terry, thomas, tina, todd, tracy, trevor, tyler, victoria, wendy, william
# Subjects and objects that show that a word is not about the body.
thing: >-
  table, chair, desk, sofa, road, motorway, highway, pharmacy, shop, office, car, bus, train, plane, bike, phone,
  laptop, computer, app, battery, wifi, internet, printer, server, website, tv, movie, film, show, book, song, game,
  weather, room, house, kitchen, oven, fridge, engine, tire, tyre, market, economy, account, card, bank, bill, form,
  paperwork, traffic, email, joke, plant, door, list, van, truck, boiler, heater, washing machine, dishwasher, kettle,
  machine, tablet screen, screen, software, system, network, company, business, government, team, match, novel, story,
  plot, ending, episode of the, series, album, music, concert, essay, exam, project, meeting, bag, handbag, suitcase,
  luggage, cupboard, drawer, cabinet, shelf, supermarket, chemist, price, roof of the house, pipe, tap, wall,
  floorboard, sky, sea, tree, lawn
side:
  left: left, left hand side, left side of, left sided, left one
  right: right, right hand side, right side of, right sided, right one
  both: both, both sides, both of, either side

not: >-
  no, not, never, without, neither, free of, no more/longer, no sign/signs of, not a single, do not think/believe i/it,
  would not say i/it, deny, denies, nothing like, can not say i, instead of, rather than, i can not say i/that,
  i would not say i/it/that, would not call it/that/this, i would not call it/that/this, not had/noticed any,
  have yet to have/get, no trace/hint of, is not that i, dodged, escaped, been spared, anything but
# Denies what came before it.
absent: >-
  is/are/was/were not there/here/present/back, never came/happened/arrived, did not come/happen, not come back, ~free,
  ~none, is/are absent, stayed away, not returned/recurred/reappeared,
  never returned/materialised/materialized/showed_up/started, did not return/materialise/materialize,
  not been a problem/issue, is/are not a/an problem/issue, not been there/back
missed: forgot, forget, forgotten, miss+, skip+, ran/run out of, forgot/forgotten to
ended:
 after_not: anymore, any more
 after_symptom: ~went
 alone: >-
   gone away, went away, ~is/has/have/are gone, is/has/have/are all/completely/finally/totally gone, ~gone, ~stopped,
   ~ended, ~passed, ~lifted, cleared up, ~cleared, resolved, subsided, disappeared, wore/worn off, ~is over,
   settled/calmed down, ~settled, ~broke, no longer, no more, got over, recovered from, came/come off, ~quit, discontinued,
   eased off completely, is/are/feel/feels fine/okay/alright/normal now/again, back to normal, is/has eased off now,
   died down, vanished, finally lifted/passed/stopped/cleared/ended, all better, is/are back to normal

# What follows is not a report. A general statement casts doubt on its subject too: "ibuprofen can cause nausea".
unreal:
  plan: >-
    due my/a/for, dying to/for, fancy, feel like having/eating, looking forward to, will, would, shall, might, may,
    should, must, could, going to, about to, plan+ to/on, need to/a/some/more/my, needs, want, have/got to,
    supposed/meant to, thinking of/about, considering, intend to, due to take, is time to/for, better take,
    try/trying to avoid/prevent, to prevent/avoid/stop, avoid+, prevent+/prevents, let us, let me, remember to,
    not forget to, has/have prescribed, will have to, am due, might as well, trying to decide, meaning to,
    keep meaning to, should be taking/having/doing/resting, should have been taking
  worry: >-
    scared/afraid/terrified/frightened of,
    worried/scared/afraid/terrified/concerned/nervous/anxious about/of getting/having/catching,
    worry/fear that/i/about_getting, hope, hoping, hopefully, wish, in case, if, what if, whether, wonder+, imagine,
    suppose i, pretend, dread+, risk of, chance of, expect+, dreamt, dreamed, nearly took, almost took,
    worried/scared/afraid/terrified/frightened/concerned this/it will/might/could,
    worried/scared/afraid/terrified i will/might/could, do not want, the last thing i need, fingers crossed,
    touch wood, before i get/have/faint/crash, watch/look/watching/looking out for, keep an eye out for, was told to
  hearsay: >-
    read that/about/an_article/somewhere/online, reading about, heard that/about/of,
    article/podcast/documentary/video/book/study/leaflet about/on/says/said, apparently people, warned, they say,
    asked me/ about/if, suggested, recommended, offered, told me to, tested for, test for, checked for, screening for,
    history of, can/could/must not take/tolerate/use, not allowed/supposed to take, allergic to, allergy to, vaccine for, research+, have heard, i heard, hear that/about, i read,
    apparently it, supposedly, according to,
    leaflet/label/packet/website/internet/google/news lists/says/said/mentions/warns,
    novel/essay/film/movie/story/paper/report/thesis/talk/lecture/programme/program/show/post/blog/song/poem/course about/on,
    writing/learning/studying/teaching about, people/those/someone/anyone/patients/folks with/who,
    is normal/okay/natural/common/easy to, linked to, known to, raise/raising money/awareness for, charity for,
    word for, meaning/definition of
  errand: >-
    gave/give/giving my/him/her/them, watched, watching a, tell me, show me, remind me, give me, find me, look up,
    search, define, explain, translate, spell, order+, buy, bought, pick+ up, collect+, refill+, renew+, reorder,
    prescription for, recipe, calories in, play, book a, set a/an, how to, price of, cost of, packed, reservation,
    running low on, running out of, nutrition, nutritional, substitute, remind+, reminder to/for, alarm for, need more,
    stock/stocked up on, shop for, pack+ my, where is/are my, look+ for my, write a/me, how do you say/spell
  general: >-
    shopping/grocery list, to do list, can/may/might/could cause/give/make/trigger/help/lead, is/are a common/known,
    is/are common/rare/contagious/expensive/going_around, is/are used for/to, is/are good for, tends to cause,
    to/on my/the shopping/grocery list, going round/around, doing the rounds, run/runs in the/my/our family,
    on my mother/father/mum/mom/dad is side, is/are really/very/quite/so/pretty common/rare,
    is/are cheaper/cheap/available/addictive/dangerous/overrated, is/are a big/ part of, is/are caused by,
    affects millions/many/people, side/sides of the/my family
asks:
  open: what, why, how, where, who, when did/do/does/is/was/should/can/will/am, which is/one_is, any idea/advice/tips
  verb: is, are, does, can, could, should, would, will, shall, may
  inverted: do, did, have, has, was, were, am
long_ago: >-
  last season/term, used to, as a child/kid/teenager/teen/baby/student/girl/boy,
  when i was little/young/younger/small/pregnant, when i was a child/kid/teenager/teen/baby/student/girl/boy,
  when i was at/in school/college/university/uni, in childhood, in my teens/twenties/thirties/youth/childhood,
  last year/summer/winter/spring/autumn/fall, years back, long ago, long time ago, ages ago, growing up, back then,
  back in the day, last month, during school/college/university/uni/childhood/pregnancy, when i/we lived/studied, in my forties/fifties, in my last/first/second pregnancy, as a toddler/youngster/lad,
  years and years ago, a lifetime ago, in the past life, in high/primary/secondary school, before the pandemic,
  in the eighties/nineties
bedtime: went to bed/sleep, fell asleep, dropped/nodded/drifted off, got to sleep, got off to sleep, in bed, asleep
onset: start+, starts, began, begun, since, ever since, came on, been, kicked in/off, diagnosed
habit: >-
  daily, nightly, weekly, monthly, regularly, usually, normally,
  every/each day/morning/night/evening/week/month/other_day, once/twice a day/week/month, times/x a/per/each/every day/night/week/month,
  per day, as needed/required, when needed, prn, on a regular basis,
  regular meds/medication/medications/medicines/tablets, usual meds/medications/medicines are, always have/take,
  most days/nights/mornings, every N hours, twice daily, once daily, on weekends
take:
  dose: >-
    took, taken, popped, swallowed, used, injected, applied, put on, tried, dosed, just take, did take, got my,
    gave myself, was given, needed, downed, necked, chewed, had to take/use, ended up taking, just had my
  habit: >-
    starting, started taking, take, takes, taking, use, using, am on, been on,
    am still/also/currently/now/only/just on, put/started me on, started on, prescribed, switched to,
    the/my/ doctor/gp/consultant/cardiologist/neurologist has/ increased/upped/raised/lowered/reduced/changed
consume:
  surely: ate, eaten, eating, drank, drunk, drinking, snacked on, sipped, sipping, finished a/my, downed
  maybe: had, having, managed, grabbed, got through
did: overdid it/things/, overdone/overdoing it/things, did, done, went, went for/on/to, been for/to, managed, go for, finished, spent, walked to, got in, doing, just got back from
log:
  surely: log, record, lock a, put down, write down, jot down
  maybe: add, enter, mark, save, like to log/record/add/report, want/need to log/record/add/report, let me log, let us log
note: >-
  make/take/add/leave/write/save a note, make/take/add/leave/write/save a note that/of/to/saying, note to self, ~note that, ~note down, ~note, ~remember that, for the record
again: another, again, second dose/one, extra, one more, a further, also
correction:
  surely: >-
    more like, i meant, make/change that/it, change that/it to, correction, should be, should have been, meant to say,
    i said, no wait, wait no, no sorry, sorry no, or rather, sorry i mean, should say/read
  time: >-
    the/that time/date/day is/was wrong, you have/ got the time/date/day wrong, you have/ got the wrong time/date/day,
    that/it is the wrong time/date/day
  maybe: i mean, actually, sorry, oops, my mistake, my bad, that is wrong, wait, in fact
retract:
  delete: delete, remove, erase, cancel, get rid of, take out, take off, scrap, strike, undo, scratch the, unlog
  after_all: after all, by mistake, was a mistake, was wrong

rating:
 quality: poorly, poor, well, great, fine, okay, broken, rough, rubbish, really/very well, like a log/baby/rock, good, not good/great/well, decent, fitfully
 severity: >-
  mild, mildly, slight, minor, moderate, severe, severely, terrible, terribly, awful, horrible, horrendous, horrific, dreadful, unbearable, excruciating, intense,
  extreme, really/very/pretty/quite/so bad, bad, badly, brutal, agonising, agonizing, debilitating, crippling, manageable, bearable, not too/so/that bad, worst, nasty, massive
out_of: out of, on a scale of, of a possible, outta
over: over, by, on
unit:
  mg: mg, mgs, milligram, milligramme, mil, mils, migs, milli gram
  mcg: mcg, ug, μg, microgram, microgramme, mics, micro gram
  g: g, gram, gramme, gm
  ml: ml, mls, millilitre, milliliter, cc
  l: l, litre, liter, ltr
  iu: iu, unit, international unit
  tablets: tablet, tab, pill, caplet, tablets, pills
  capsules: capsule, cap
  puffs: puff, spray, pump
  drops: drop
  doses: dose, sachet, patch, injection, shot
  tsp: teaspoon, tsp
  tbsp: tablespoon, tbsp
  cups: cup, mug
  glasses: glass
  bottles: bottle
  cans: cans, can of
  pints: pint
  oz: oz, ounce
  slices: slice, piece
  bowls: bowl
  bpm: bpm, beats per/a minute, beats
  mmHg: mmhg
  "%": "%, percent, per cent"
  degrees: degree, °
  °F: fahrenheit, degrees f/fahrenheit, ° f, f
  °C: celsius, centigrade, degrees c/celsius/centigrade, ° c, c
  kg: kg, kgs, kilo, kilogram
  lb: lb, lbs, pound
  st: stone
  ms: ms, millisecond
  mmol/L: mmol, millimole
  km: km, kilometre, kilometer
  miles: mile
  m: metre, meter
  laps: lap, length
  times: times, time
  seconds: second, sec
  min: minute, min
  h: hour, hr, hrs, h
  days: day
  weeks: week
  months: month
  years: year
  decades: decade
day:
  "0": today, this morning/afternoon/evening, tonight, so far today, earlier today
  "1": yesterday, last night/evening
  "2": day before yesterday, night before last
  "7": last week
  future: tomorrow, next week/month/year/monday/tuesday/wednesday/thursday/friday/saturday/sunday, later today/tonight/on
weekday: {"0": monday, "1": tuesday, "2": wednesday, "3": thursday, "4": friday, "5": "saturday, weekend", "6": sunday}
part:
  morning: morning, this morning, with/at/after/before/for/since breakfast, first thing
  afternoon: afternoon, this afternoon, with/at/after/for/since lunch, lunchtime, lunch time
  evening: evening, this/last evening, with/at/after/for/since dinner/supper, dinnertime, teatime
  night: night, last night, tonight, overnight, bedtime, before bed, night before last, middle of the night
clock: {"12": "noon, midday", "0": midnight, exactly: "oclock, a.m., pm, o clock"}
ago: ago, back
now: now, right now, just now, at the moment, currently, at present, these days

intent:
  undo: >-
    undo, undo/scratch/scrap/delete/remove/cancel/erase/strike/forget/ignore that/it/this, undo/delete/remove/cancel the/that last one/entry/thing, take that back/out/off, do not log/save/record that/it, never mind that, un do that
  goodbye: >-
    bye, goodbye, good bye/night, bye bye, goodnight, night night, that is all/it/everything, that will be all, that will do, that is all i have/got, that is all i have got, that is about it/all, ~i am done/finished, we are done, all done, nothing else/more,
    see you, talk to you/ later/tomorrow/soon, speak soon/later/tomorrow, hang up, end the/ call, i have got/ to go, got to go, cheerio, that is enough, that is me done/
  "yes": >-
    only when/if, yes, yeah, yep, yup, yea, ya, aye, sure, correct, exactly, indeed, of course,
    that is right/correct/the_one, ~i did/do/have/am, ~it is/does/was, it does a little/bit, i think so, i guess so,
    afraid so, i am afraid so, mhm, huh, definitely, absolutely, a bit, a little, a little bit, sometimes,
    kind/sort of, occasionally, slightly, haan, i believe so, i would say so, i suppose so, a lot, quite a bit/lot,
    very much so, big time, unfortunately yes, you bet, totally, it has, they do/are/have, a touch, a tad
  "no": >-
    neither, neither of those/them, no, nope, nah, ~not really, not at all, not today/yet, none, nothing, never,
    no thanks, no thank you, ~i did/do/have/am not, ~it is/does/was not, i do not think so, not that i know of,
    not that i have noticed, not that i am aware of, not that i can think of, nothing like that,
    same as always/usual/ever/normal, the same, the usual, just the usual, nothing new, no different,
    it is the same/usual, not particularly, negative, wrong, that is not right, i would not say so,
    i do not believe so, not as such, not as far as i know, not as far as i can tell,
    not that i can/could see/tell/remember/recall, not that i am aware, ~i can not say i have/do, not so far,
    not lately/recently, not a bit, none at all, none of that/those, nothing of the sort,
    definitely/absolutely/certainly not, thankfully/luckily not
  unsure: not sure, i am not sure, i do not know, ~do not know, no idea, unsure, maybe, hard to say/tell, ~i can not tell/say/remember, ~i do not remember, possibly, perhaps, could be
  skip: skip, skip it/that, pass, not now, not right now, i would rather not say/, rather not say/, never mind, nevermind, leave it, does not matter, it does not matter, move on, next question, maybe later, prefer not to say/
  greeting: hi, hello, hey, hiya, good morning/afternoon/evening, howdy, how are you doing/, are you there, hi/hello/hey there, namaste
  thanks: thanks, thank you, thanks a lot, thank you very/so much, cheers, ta, much appreciated, appreciate it
  repeat: >-
    repeat, repeat that, say that/it again, can/could/would you please/ repeat that/, can/could/would you please/ say that again, come again, pardon, pardon me, what, what was that, what did you say, i did not catch/hear/get that/you, one more time,
    what did/have you just/ save/saved/log/logged/record/recorded/write/written/put/get/got/hear/heard down/,
    what did you just say, what was just/ saved/logged/recorded, read that/it back to_me/,
    can/could/would you please/ read that/it back to_me/
  wait: wait, hang on, hold on, let me think/see/check, one/a moment/second/sec/minute, just/wait a moment/second/sec/minute, give me a moment/second/sec/minute, bear with me, hang/hold on a moment/second/sec/minute
  stop: stop, stop talking/it, be quiet, quiet, shush, hush, shut up, enough, shh
  help: help, can/could/will/would you please/ help me/, i need some/ help with_this_app/using_this, what can you do, what can i say, how does this work, how do i use this/you, what do you do, who/what are you

# Talk that is worth keeping as a note when nothing in it can be read.
health: >-
  symptom, flare, flaring, diagnosis, diagnosed, hospital, gp, cardiologist, neurologist, rheumatologist, specialist, consultant, nurse, physio, clinic, surgery, operation, scan, mri, x ray, ecg, ekg,
  blood test/work, bloods, tilt table, infusion, vaccine, vaccination, jab, side effect, my doctor, the doctor, appointment, a and e, emergency room, urgent care, compression socks/stockings/tights, pots, long covid,
  eds, heds, mcas, cfs, fibromyalgia, fibro, dysautonomia, diabetes, endometriosis, pregnant, pacing, spoons, bad/rough day, wheelchair, heat pad, ice pack, hot water bottle,
  day in bed, in bed all day, double/doubled my/the/a dose, double dose
