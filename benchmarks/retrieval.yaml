# Model-written and model-labelled. Each patient has what they said, then questions and ordinary turns.
# Beside a question or turn are the keys of what should be picked for it; `key?` may be, and nothing else may.
# Today is Thursday 12 March 2026, and a statement is from February unless it is given a number of days ago.

calibration:
  - said:
      cardio: My cardiologist is at the Larkfield clinic.
      gp: My GP is Dr. Okafor.
      sister: My sister drove me to the hospital.
      sisdog: My sister's dog is called Biscuit.
      brother: My brother Tom lives in Leeds.
      socks: Compression socks really help with the dizziness.
      dark: Lying in a dark room eases my migraines.
      allergy: I'm allergic to penicillin.
      prop: I take 20 milligrams of propranolol twice a day.
      mido: Midodrine makes my scalp tingle.
      tilt: The tilt table test is on the 20th of March.
      job: I used to work as a primary school teacher.
      pharmacy: I pick up my prescriptions from Boots on the high street.
      shower: Hot showers always set off my palpitations.
      hr1: My heart rate is 70.
      hr2: Heart rate was 112 this morning.
      head: My headache is a six.
      dizzy: I'm feeling dizzy.
      okay: Okay, thanks.
      asked: What's my neurologist's name?
      pip: I'm still waiting to hear about my disability benefits appeal.
      knit: Knitting is the one hobby I can still manage.
      divorce: The divorce has been dragging on and it's wearing me out.
      tue: [2, I managed to sit in the garden for a while.]
      wed: [1, I had soup for lunch and slept all afternoon.]
      keys: I keep the spare inhaler in the kitchen drawer.
      coffee: Coffee gives me the shakes so I avoid it.
    questions:
      my cardiologist's clinic is called: cardio
      where does my heart doctor work: cardio
      my neurologist's clinic: ""
      my neurologist's name: ""
      my sister's name: ""
      my cardiologist's name: ""
      my cardiologist's phone number: ""
      my dog is called: ""
      my sister's dog's name: sisdog
      my brother's name: brother
      where my brother lives: brother
      where my sister lives: ""
      my brother's birthday: ""
      my brother's job: ""
      my family doctor: gp
      my doctor's name: gp
      my dentist: ""
      helps when I'm lightheaded: socks
      helps my migraines: dark
      helps my nausea: ""
      helps me sleep: ""
      I'm allergic to: allergy
      my allergies: allergy
      my propranolol dose: prop
      how much midodrine I take: ""
      my ivabradine dose: ""
      the side effects of midodrine: mido
      when is my tilt test: tilt
      when is my MRI: ""
      my blood test results: ""
      my old job: job
      which pharmacy I use: pharmacy
      triggers my palpitations: shower
      triggers my migraines: ""
      my benefits appeal: pip
      my hobbies: knit
      my divorce: divorce
      my wedding: ""
      last Tuesday: tue
      what did I say yesterday: wed
      what did I say last Monday: ""
      I had for lunch yesterday: wed
      I had for breakfast yesterday: ""
      where I keep my inhaler: keys
      where I keep my passport: ""
      why I avoid coffee: coffee
      my insurance company: ""
      my favourite film: ""
      my blood pressure: ""
      my mother: ""
    turns:
      okay: ""
      seven: ""
      "72": ""
      Good morning, how are you?: ""
      Thanks, that's all for today.: ""
      My heart rate is 75.: ""
      My headache is a four today.: dark?
      I'm really lightheaded again.: socks
      I've got a migraine coming on.: dark
      I'm seeing the cardiologist tomorrow.: cardio
      They want to put me on penicillin.: allergy
      Tom is coming to stay this weekend.: brother
      I'm nervous about the tilt test.: tilt
      I had a shower and my heart was pounding.: shower
      Still no letter about the appeal.: pip
      It's raining outside.: ""
      My knee hurts.: ""
      I watched a film last night.: ""
      I took my ibuprofen.: ""
      I had a coffee this morning.: coffee
      I did some knitting.: knit
      My neighbour brought some flowers.: ""
      I slept badly.: ""
  - said:
      physio: Priya is my physio, she's at the Northgate centre.
      rheum: I see a rheumatologist called Dr. Lindqvist every six months.
      eds: I was diagnosed with hypermobile EDS in 2019.
      left: My left shoulder pops out when I reach overhead.
      heat: A heat pad is the only thing that touches my back pain.
      wife: My wife Carmen does all the cooking now.
      son: My son is starting university in September.
      cat: We have a cat named Pickle.
      ldn: I stopped naltrexone because of the nightmares.
      gluten: I can't eat gluten, it bloats me.
      chair: I've ordered a wheelchair and it should come next month.
      work: I work from home three days a week as an accountant.
      boss: My manager doesn't believe I'm ill.
      mri: The MRI of my neck came back normal.
      short: I prefer short questions when I'm tired.
      swim: Gentle swimming is good for my joints.
      pain: Hip pain is about a five.
      tired: I'm exhausted today.
      dose: Took my gabapentin.
      car: We sold the car because I can't drive any more.
      trip: We're going to Portugal in June for our anniversary.
    questions:
      my physical therapist's name: physio
      where I go for physio: physio
      my rheumatologist's name: rheum
      how often I see my rheumatologist: rheum
      my dermatologist's name: ""
      when I was diagnosed: eds
      when I was diagnosed with POTS: ""
      which shoulder pops out: left
      my left knee: ""
      works for my back pain: heat
      helps my back pain: heat
      helps my hip pain: ""
      my wife's name: wife
      my partner's name: wife
      my son's name: ""
      my daughter: ""
      my wife's job: ""
      when my son starts university: son
      my pet's name: cat
      my dog's name: ""
      why I stopped naltrexone: ldn
      why I stopped gabapentin: ""
      foods I can't eat: gluten
      when the wheelchair is arriving: chair
      my job: work
      my boss: boss
      my boss's name: ""
      the result of my MRI: mri
      the result of my ultrasound: ""
      exercise is good for me: swim
      we're going on holiday: trip
      my car insurance: ""
      my bank: ""
      my wheelchair's colour: ""
    turns:
      yes please: ""
      Not too bad, I suppose.: ""
      Hip pain is a seven.: swim?
      My back is killing me.: heat
      My shoulder popped out again.: left
      Carmen made dinner.: wife
      I have a meeting with my boss later.: boss work?
      The doctor suggested trying naltrexone.: ldn
      I took my gabapentin.: ""
      I'm so bloated.: gluten
      The wheelchair arrived!: chair
      I have a sore throat.: ""
      The bins need taking out.: ""
      I read a chapter of my book.: ""
      I saw the physio today.: physio
      My daughter rang.: ""
