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
  steps: ~steps, step count
  walking: ~walking, ~walk, walked, ~stroll, walked the dog
  running: ~running, ~run, went running/jogging, ~jog, jogged, ~ran
  cycling: ~cycling, cycled, biked, ~bike ride, rode my bike, ~exercise/recumbent/stationary bike
  swimming: ~swimming, ~swim, swam
  hiking: ~hiking, ~hike, hiked
  yoga: ~yoga, ~tai chi
  pilates: ~pilates
  stretching: ~stretching, ~stretches, stretched
  physiotherapy: ~physiotherapy, ~physio, ~physical therapy, ~physio/pt exercises
  exercise: ~exercise, exercised, ~workout, worked out, ~gym, ~weights, lifted weights, ~cardio, ~rowing, ~treadmill
  sport: ~sport, played football/tennis/soccer/golf/badminton/cricket/basketball, danced, ~dancing
  housework: ~housework, ~chores, ~cleaning, cleaned the, ~laundry, hoovered, vacuumed, ~vacuuming, ~hoovering, ~dishes, ~washing up, ~ironing
  cooking: ~cooking, cooked
  gardening: ~gardening, gardened, mowed
  shopping: ~shopping, ~grocery/food shop/shopping, ~errands, ~the shops/supermarket
  shower: ~shower, showered, ~bath
  work: ~work, ~worked
  driving: ~driving, ~drove
  socialising: ~socialising, ~socializing, saw/met/visited friends
  meditation: ~meditation, meditated, ~breathing exercises, ~breathwork
  rest: ~rest, ~rested, ~lie down
  stairs: ~stairs, climbed the/ stairs

food:
  water: fluid, sparkling water
  electrolytes: electrolyte, electrolyte drink, lmnt, liquid iv, gatorade, nuun, dioralyte, pedialyte, ors, sports drink, lucozade
  salt: sodium
  coffee: espresso, latte, cappuccino, americano, flat white, caffeine
  decaf coffee: decaf
  tea: chai, green/herbal/ginger/peppermint tea, cuppa, matcha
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
  meal: takeaway, takeout, fast food, leftovers
  bread: toast, bagel, roti, chapati, naan, croissant
  sandwich: wrap, burrito, taco
  pasta: spaghetti, noodles, lasagne, lasagna
  rice: biryani, risotto
  porridge: oatmeal, oats
  cereal: granola, muesli
  eggs: egg, omelette, omelet
  cheese: paneer
  yoghurt: yogurt, curd, kefir
  dairy: cream, butter
  gluten: wheat
  meat: beef, steak, pork, lamb, bacon, ham, sausage, burger, salami
  chicken: turkey
  fish: salmon, tuna, sushi
  shellfish: prawn, shrimp, crab, mussel
  beans: lentil, dal, dhal, chickpea, hummus
  soy: tofu
  nuts: peanut, almond, cashew, walnut, peanut butter
  tomatoes: tomato
  potatoes: potato, chips, fries, crisps
  vegetables: veg, veggies, broccoli, carrot, onion, garlic, mushroom, salad
  spinach: ""
  avocado: ""
  fruit: apple, grape, mango, pear, melon, pineapple, berry, blueberry
  banana: ""
  citrus: orange, lemon, grapefruit
  strawberries: strawberry
  soup: broth, stew
  curry: spicy food
  pizza: ""
  pickles: pickle, olive, sauerkraut, kimchi
  chocolate: ""
  sweets: candy, sugar, cake, biscuit, cookie, dessert, ice cream, doughnut, donut, pancake
  crackers: pretzel, popcorn

mood:
  anxiety: anxious, ~nervous, nervousness, ~on edge, ~edgy, panicky, ~uneasy, ~worrying, constant/excessive worry/worrying, ~keyed up, feeling dread, sense of doom/dread, impending doom, ~fearful, ~apprehensive, angst
  low mood: ~low, ~down, ~sad, sadness, feel/feeling/felt blue, ~miserable, ~unhappy, mood low/down/bad, down in dumps, ~gloomy, ~glum, ~fed up, bad mood
  depression: depressed, depressive, hopeless, hopelessness, despair, worthless, worthlessness
  stress: ~stress, stressed, stressed out, overwhelmed, ~under pressure, ~frazzled, burnt/burned out, burnout, ~tense
  irritability: lose/losing/lost temper, irritable, ~irritated, ~snappy, ~grumpy, ~cranky, ~grouchy, short tempered/fuse/temper, ~ratty, easily annoyed/irritated, snapping at, ~impatient
  anger: ~angry, ~furious, ~rage, aggression, ~aggressive, hostility, ~hostile, angry outburst
  frustration: ~frustrated
  mood swings: moody, moodiness, mood change, mood up and down, mood all over place, emotional roller/ coaster/rollercoaster, emotional instability/lability, feel/feeling/felt/been/am emotional
  crying: ~crying, tearful, teary, weepy, ~cried, ~cry, crying spell/fit, in tears, burst into tears, sobbing
  loneliness: ~lonely, ~isolated
  guilt: ~guilty
  apathy: apathetic, no/zero/low motivation, lack/loss of motivation/drive, unmotivated, do/did not care about anything, indifference, ~indifferent, ~lazy, laziness, can not be bothered
  loss of interest: anhedonia, no/lost interest, lack of interest, no joy/pleasure, can not enjoy anything, loss of pleasure/enjoyment
  emotional numbness: emotionally numb/flat/blunted/dead, emotionless, no emotion/feelings, lack/loss of emotion/feelings, ~flat, ~empty, emotional blunting, blunted emotion, numb inside, can/could not cry, unable to cry, flat affect, zombie, zombie like
  agitation: ~agitated, ~worked up, ~wound up
  good mood: feel/feeling/felt good/great/happy/wonderful/fantastic/positive/upbeat/hopeful, mood good/great, ~cheerful, in good spirits
  calm: ~calm, ~relaxed, ~peaceful
  euphoria: euphoric, ~manic, mania, hypomania, hypomanic, ~elated
