# Readings, sleep, activity, food and mood, each by its name. phrases.py explains the notation.

vital:
  heart rate: pulse, pulse rate, heartrate, ~hr, ~heart, heartbeat, heart beat, standing heart rate/pulse
  resting heart rate: resting pulse/hr, rhr
  blood pressure: bp, b p, ~pressure
  temperature: ~temperature, ~temp, body temperature
  oxygen: ~oxygen, spo2, o2, sats, oxygen level/saturation/sats, o2 sat/sats/level, blood oxygen, pulse ox, saturation
  blood sugar: glucose, blood glucose, ~sugar, sugar level
  weight: ~weight, ~weigh+
  heart rate variability: hrv
  breathing rate: respiratory rate
  peak flow: ""
# The units that a reading comes in, the one to assume if it has only one, and what a living person can show.
readings:
  heart rate: {units: bpm, assumed: bpm, possible: 25-260}
  resting heart rate: {units: bpm, assumed: bpm, possible: 25-200}
  blood pressure: {units: mmHg, assumed: mmHg, possible: 50-270}
  temperature: {units: "°F, °C, degrees", possible: "32-43, 90-109"}
  oxygen: {units: "%", assumed: "%", possible: 60-100}
  blood sugar: {units: "mmol/L, mg", possible: 1-700}
  weight: {units: "kg, lb, st", possible: 4-800}
  heart rate variability: {units: ms, assumed: ms, possible: 3-300}
  breathing rate: {possible: 4-70}
  peak flow: {units: l, possible: 50-900}
# The units that amounts of the other kinds come in.
units:
  medication: mg, mcg, g, ml, iu, tablets, capsules, puffs, drops, doses, tsp, tbsp
  sleep: h, min
  activity: h, min, km, miles, m, laps
  food: g, mg, ml, l, oz, cups, glasses, bottles, cans, pints, slices, bowls, tsp, tbsp, iu

sleep:
  sleep: you sleep, ~sleep, slept, ~sleeping, of sleep, ~kip, ~asleep, night is sleep, ~shut eye
  nap: ~nap, napped, napping, had/took a nap/snooze/siesta, dozed off/, ~snooze

activity:
  steps: ~steps, my step count, step count is/was/of
  time upright: ~upright, ~on my feet, was/been/stayed upright, was/been up and about, was/been on my feet
  walking: ~walking, ~walk, walked, ~stroll, walked the dog, ~wander, ~hobble round
  running: ~running, ~run, went running/jogging, ~jog, jogged, ~ran
  cycling: ~cycling, cycled, biked, ~bike ride, rode my bike, ~exercise/recumbent/stationary bike
  swimming: ~swimming, ~swim, swam
  hiking: ~hiking, ~hike, hiked
  yoga: ~yoga, ~tai chi
  pilates: ~pilates
  stretching: ~stretching, ~stretches, stretched
  physiotherapy: ~physiotherapy, ~physio, ~physical therapy, ~physio/pt exercises
  exercise: >-
    ~exercise, exercised, ~workout, worked out, ~gym, ~weights, lifted weights, ~cardio, ~rowing, ~treadmill, ~squats,
    ~push/sit/press ups, ~pushups, ~elliptical, ~cross trainer, ~aerobics, ~resistance bands, ~rowing machine
  sport: >-
    ~sport, played football/tennis/soccer/golf/badminton/cricket/basketball, danced, ~dancing,
    played rugby/netball/squash/hockey/volleyball/baseball/pickleball, ~climbing, ~bowling, ~skiing, ~skating, ~zumba
  housework: >-
    ~housework, ~chores, ~cleaning, cleaned the, ~laundry, hoovered, vacuumed, ~vacuuming, ~hoovering, ~dishes,
    ~washing up, ~ironing, tidied, mopped, dusted, changed the bed/sheets, ~tidying, ~diy, ~decorating, folded laundry
  cooking: ~cooking, cooked
  gardening: ~gardening, gardened, mowed
  shopping: ~shopping, ~grocery/food shop/shopping, ~errands, ~the shops/supermarket
  shower: ~shower, showered, ~bath
  work: ~work, ~worked
  driving: ~driving, ~drove
  socialising: ~socialising, ~socializing, saw/met/visited friends
  meditation: ~meditation, meditated, ~breathing exercises, ~breathwork
  rest: ~rest, ~rested, ~lie down
  overexertion: >-
    overdid it/things/, overdone/overdoing it/things, overexert+ myself/, over did it, did/done way/far/ too much,
    pushed/pushing myself/it/ too hard/far, pushed myself
  stairs: ~stairs, climbed the/ stairs

food:
  water: fluid, sparkling water, coconut water, squash drink
  electrolytes: electrolyte, electrolyte drink, lmnt, liquid iv, gatorade, nuun, dioralyte, pedialyte, ors, sports drink, lucozade
  salt: sodium
  coffee: espresso, latte, cappuccino, americano, flat white, caffeine
  decaf coffee: decaf
  tea: chai, green/herbal/ginger/peppermint tea, cuppa, matcha, kombucha, rooibos, chamomile
  alcohol: booze, drinks, cocktail, vodka, gin, whisky, whiskey, rum, cider
  wine: red/white wine, prosecco, champagne
  beer: lager, ale
  soft drink: soda, coke, cola, diet coke, fizzy drink, lemonade
  energy drink: red bull
  juice: orange/apple juice
  milk: milkshake, lassi
  smoothie: protein shake
  breakfast: ""
  lunch: brunch
  dinner: supper
  snack: ""
  meal: >-
    takeaway, takeout, fast food, leftovers, stir fry, casserole, roast dinner, ready meal, fry up, pie, quiche,
    dumpling, ramen
  bread: >-
    toast, bagel, roti, chapati, naan, croissant, sourdough, crumpet, muffin, scone, pitta, pita, baguette, tortilla,
    paratha, dosa, idli
  sandwich: wrap, burrito, taco
  pasta: spaghetti, noodles, lasagne, lasagna
  rice: biryani, risotto
  porridge: oatmeal, oats
  cereal: granola, muesli
  eggs: egg, omelette, omelet
  cheese: paneer, cheddar, brie, mozzarella, parmesan, feta
  yoghurt: yogurt, curd, kefir
  dairy: cream, butter
  gluten: wheat
  meat: >-
    beef, steak, pork, lamb, bacon, ham, sausage, burger, salami, mince, meatball, hot dog, kebab, chorizo, pepperoni,
    mutton, brisket
  chicken: turkey
  fish: salmon, tuna, sushi, cod, mackerel, sardine, haddock, anchovy
  shellfish: prawn, shrimp, crab, mussel
  beans: lentil, dal, dhal, chickpea, hummus
  soy: tofu
  nuts: peanut, almond, cashew, walnut, peanut butter
  tomatoes: tomato
  potatoes: potato, chips, fries, crisps
  vegetables: >-
    veg, veggies, broccoli, carrot, onion, garlic, mushroom, salad, cabbage, cauliflower, peas, sweetcorn, courgette,
    zucchini, aubergine, eggplant, cucumber, kale, celery, lettuce, asparagus, sprouts
  spinach: ""
  avocado: ""
  fruit: >-
    apple, grape, mango, pear, melon, pineapple, berry, blueberry, peach, plum, cherry, kiwi, raspberry, watermelon,
    raisin, prune, apricot, papaya
  banana: ""
  citrus: orange, lemon, grapefruit
  strawberries: strawberry
  soup: broth, stew
  curry: spicy food
  pizza: ""
  pickles: pickle, olive, sauerkraut, kimchi
  chocolate: hot chocolate, cocoa
  sweets: >-
    candy, sugar, cake, biscuit, cookie, dessert, ice cream, doughnut, donut, pancake, brownie, pudding, pastry,
    waffle, custard, flapjack, jam, honey
  crackers: pretzel, popcorn

mood:
  anxiety: >-
    anxious, ~nervous, nervousness, ~on edge, ~edgy, panicky, ~uneasy, ~worrying, constant/excessive worry/worrying,
    ~keyed up, feeling dread, sense of doom/dread, impending doom, ~fearful, ~apprehensive, angst, nervous wreck,
    bag of nerves, anxiousness, worry/worrying about everything, can not stop worrying, constant fear,
    fear of everything, jittery nerves, nerves shot/frayed, agoraphobia
  low mood: >-
    ~low, ~down, ~sad, sadness, feel/feeling/felt blue, ~miserable, ~unhappy, mood low/down/bad, down in dumps,
    ~gloomy, ~glum, ~fed up, bad mood, ~blue mood, ~the blues, ~black cloud, dark thought/mood/place, despondent,
    melancholy, ~dejected, ~downhearted
  depression: depressed, depressive, hopeless, hopelessness, despair, worthless, worthlessness
  stress: ~stress, stressed, stressed out, overwhelmed, ~under pressure, ~frazzled, burnt/burned out, burnout, ~tense
  irritability: >-
    lose/losing/lost temper, irritable, ~irritated, ~snappy, ~grumpy, ~cranky, ~grouchy, short tempered/fuse/temper,
    ~ratty, easily annoyed/irritated, snapping at, ~impatient,
    everything/everyone annoys/irritates/annoyed/irritated me, everything gets on nerves, no patience,
    quick to anger/temper, snap/snapped at everyone, ~touchy, ~crabby, ~tetchy, ~bitchy, bite/biting heads off,
    on short fuse
  anger: >-
    ~angry, ~furious, ~rage, aggression, ~aggressive, hostility, ~hostile, angry outburst, fly/flying off handle,
    lash+ out, fits of rage/anger, ~raging, violent thought/urge, ~enraged
  frustration: ~frustrated
  mood swings: >-
    moody, moodiness, mood change, mood up and down, mood all over place, emotional roller/ coaster/rollercoaster,
    emotional instability/lability, ~emotional, highs and lows, ups and downs in mood, emotions all over place,
    overly emotional, up one minute, mood all over map
  crying: >-
    ~crying, tearful, teary, weepy, ~cried, ~cry, crying spell/fit, in tears, burst into tears, sobbing,
    cry/crying at everything/anything/nothing, cry/crying for no reason, cry at drop of hat, crying jag, bawling,
    weeping all
  loneliness: ~lonely, ~isolated
  guilt: ~guilty
  apathy: >-
    apathetic, no/zero/low motivation, lack/loss of motivation/drive, unmotivated, do/did not care about anything,
    indifference, ~indifferent, ~lazy, laziness, can not be bothered, ~blah, ~meh, do/did not want do anything,
    no desire do anything, could not care less about anything, stopped caring, not caring, loss/lack caring,
    no drive/ambition, do/did not give damn, nothing matters/mattered, do not care attitude
  loss of interest: >-
    anhedonia, no/lost interest, lack of interest, no joy/pleasure, can not enjoy anything, loss of pleasure/enjoyment,
    nothing excites/interests/pleases me, nothing fun/enjoyable, no enjoyment/enthusiasm/excitement/passion,
    do/did not enjoy anything, no longer enjoy, joyless, disinterest, disinterested, ~withdrawn, avoiding people,
    antisocial
  emotional numbness: >-
    emotionally numb/flat/blunted/dead, emotionless, no emotion/feelings, lack/loss of emotion/feelings, ~flat, ~empty,
    emotional blunting, blunted emotion, numb inside, can/could not cry, unable to cry, flat affect, zombie,
    zombie like, feel/felt/feeling nothing, can/could not feel anything, dead inside, ~like robot, ~robotic, zombified,
    no highs or lows, neither happy nor sad, not happy or sad, numb/flat/dull/dulled/numbed emotion/feelings,
    void/devoid emotion
  agitation: ~agitated, ~worked up, ~wound up
  good mood: feel/feeling/felt good/great/happy/wonderful/fantastic/positive/upbeat/hopeful, mood good/great, ~cheerful, in good spirits
  calm: ~calm, ~relaxed, ~peaceful
  euphoria: euphoric, ~manic, mania, hypomania, hypomanic, ~elated
