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
  - said:
      neuro: I've been referred to a neurologist at St. Brendan's.
      nurse: The long COVID nurse is called Femi and she's lovely.
      mum: Mum comes round on Sundays to do the laundry.
      dad: My dad had a stroke two years ago.
      friend: My best friend Noor has ME as well.
      daughter: Our daughter Ivy just turned nine.
      salt: Salt tablets have made a real difference to my standing.
      ginger: Ginger tea settles my stomach when I feel sick.
      screens: Too much screen time brings on the brain fog.
      iva: They put me on ivabradine, 5 mg in the morning.
      ami: Amitriptyline left me groggy all day so I quit it.
      latex: Latex brings me out in hives.
      echo: My echo is booked for the 2nd of April.
      iron: The blood tests showed my iron is low.
      career: I was a paramedic before I got ill.
      stairs: We live in a third floor flat with no lift.
      birds: Watching the birds from my window keeps me sane.
      stool: I bought a shower stool and it saves so much energy.
      insurer: My insurance is with Meridian Health.
      fog: Brain fog is a seven.
      bp: Blood pressure 98 over 60.
      nap: [1, I had a long nap after the school run.]
      call: [3, I phoned the surgery about my sick note.]
      faint: [9, I fainted in the supermarket queue.]
      debt: I'm worried about the credit card debt.
      veg: I've been vegetarian for ten years.
    questions:
      where my neurologist is: neuro
      my neurologist's name: ""
      my cardiologist: ""
      the nurse's name: nurse
      which day my mother visits: mum
      my mum's name: ""
      happened to my father: dad
      my best friend is called: friend
      how old my daughter is: daughter
      how old my son is: ""
      my daughter's school: ""
      helps with nausea: ginger
      helps with brain fog: stool?
      causes my brain fog: screens
      salt tablets: salt
      how much ivabradine I'm on: iva
      how much amitriptyline I took: ""
      why I came off amitriptyline: ami
      gives me hives: latex
      when my echo is: echo
      when my colonoscopy is: ""
      my blood tests showed: iron
      my vitamin D level: ""
      I did for a living: career
      which floor I live on: stairs
      my postcode: ""
      my insurer: insurer
      my policy number: ""
      what did I say on Monday: call
      what did I tell you last week: faint
      what did I say on Saturday: ""
      where I fainted: faint
      my debts: debt
      my savings: ""
      my diet: veg
      my husband: ""
      my sertraline: ""
      my wheelchair: ""
    turns:
      mm-hmm: ""
      about a five: ""
      Hello again, Juno.: ""
      Brain fog is a five today.: screens
      Blood pressure 102 over 64.: ""
      I feel really nauseous.: ginger
      I was on my laptop all morning and now I can't think.: screens
      Noor sent me a card.: friend
      Ivy has a cold.: daughter
      The GP wants me to try amitriptyline again.: ami
      I've come out in hives.: latex
      I'm dreading the echo.: echo
      I couldn't get up the stairs to the flat.: stairs
      My ankle is swollen.: ""
      The post came late.: ""
      I took my ivabradine.: iva?
      I nearly fainted again.: faint salt?
      I'm going to have a lie down.: nap?
  - said:
      gastro: Dr. Haddad is my gastroenterologist.
      therapist: I talk to my counsellor every other Wednesday.
      mcas: I have MCAS and endometriosis.
      husband: My husband works nights at the airport.
      aunt: Aunt Rosa keeps telling me to just exercise more.
      dog: Walking Juniper, our dog, is too much for me now.
      brace: The wrist brace helps when I'm typing.
      wine: Red wine makes me flush.
      cet: I take cetirizine for the itching.
      mel: Melatonin didn't do anything for my insomnia.
      op: I had an operation on my right knee in 2021.
      move: We're moving to Bristol next spring.
      phd: I had to pause my PhD in chemistry.
      piano: I miss playing the piano.
      code: The pharmacy's number is 555 0142.
      mornings: Mornings are my worst time, so don't ask much before noon.
      itch: Itching is a three.
      water: Drank two litres of water.
    questions:
      my stomach doctor's name: gastro
      my allergist's name: ""
      how often I see my therapist: therapist
      conditions I have: mcas
      where my husband works: husband
      my husband's name: ""
      my aunt's name: aunt
      my uncle: ""
      my dog's name: dog
      my cat: ""
      helps my wrist: brace
      helps my ankle: ""
      makes me flush: wine
      I take for itching: cet
      my cetirizine dose: ""
      whether melatonin worked: mel
      when I had knee surgery: op
      my left knee: ""
      my hip operation: ""
      where we're moving: move
      I was studying: phd
      instrument I play: piano
      the pharmacy's phone number: code
      my dentist's number: ""
      my landlord: ""
      my date of birth: ""
    turns:
      No, not really.: ""
      Itching is a six.: cet
      My wrist is aching.: brace
      I had a glass of wine.: wine
      Rosa phoned again.: aunt
      I've been packing boxes for the move.: move
      My supervisor emailed about the PhD.: phd
      Drank a litre of water.: ""
      I've got a headache.: ""
      What a lovely sunny day.: ""
      My right knee is locking.: op
      I made a sandwich.: ""

# Written after the rules and thresholds were set, and not used to change them, except that a rule for
# "where I work" was added since.
held out:
  - said:
      endo: My endocrinologist, Dr. Varga, wants to recheck my thyroid.
      ot: The occupational therapist is coming to look at the bathroom.
      gran: Grandma has moved into a care home in Dundee.
      partner: My girlfriend Elise is a vet.
      nephew: My nephew's christening is on the 5th of April.
      ice: An ice pack on my neck takes the edge off the headaches.
      plugs: I wear earplugs because noise is so painful.
      carbs: Big meals make the tachycardia worse.
      fludro: I'm on 100 micrograms of fludrocortisone.
      preg: Pregabalin made me put on weight.
      nuts: I carry an EpiPen for my peanut allergy.
      holter: The Holter monitor didn't show anything.
      covid: I caught COVID in March 2022 and never recovered.
      lib: I work part time at the library.
      hr: HR turned down my request for flexible hours.
      audio: Audiobooks are easier than reading these days.
      rabbit: Our rabbit Clover needs to go to the vet.
      badge: I applied for a blue badge in January.
      church: I haven't been to church since Christmas and I miss it.
      fat: Fatigue is an eight.
      temp: Temperature 37.4.
      bath: [1, I washed my hair and it wiped me out.]
      row: [4, Elise and I argued about money.]
      dizzy: [2, Dizzy all morning.]
    questions:
      my endocrinologist's name: endo
      my psychiatrist's name: ""
      my thyroid: endo
      where my grandmother lives: gran
      where my grandfather lives: ""
      my grandma's name: ""
      my girlfriend is called: partner
      my girlfriend's birthday: ""
      when the christening is: nephew
      my nephew's name: ""
      helps my headaches: ice
      helps my fatigue: ""
      why I wear earplugs: plugs
      makes my tachycardia worse: carbs
      makes my fatigue worse: bath?
      my fludrocortisone dose: fludro
      my pregabalin dose: ""
      side effects I had from pregabalin: preg
      I'm allergic to: nuts
      the Holter results: holter
      my sleep study: ""
      when I got COVID: covid
      where I work: lib
      my salary: ""
      my rabbit's name: rabbit
      my hamster: ""
      the blue badge: badge
      my driving licence: ""
      church: church
      what did I say yesterday: bath
      what did I say on Sunday: row
      what did I say three days ago: ""
      the argument with Elise: row
      my oxygen level: ""
      my mortgage: ""
      my favourite author: ""
    turns:
      right, okay: ""
      three: ""
      See you tomorrow.: ""
      Fatigue is a six.: ""
      Temperature 36.9.: ""
      My head is pounding.: ice
      The noise from next door is unbearable.: plugs
      My heart raced after a huge lunch.: carbs
      They've offered me pregabalin again.: preg
      I'm visiting Grandma on Saturday.: gran
      Clover isn't eating.: rabbit
      My shift at the library was too long.: lib hr?
      The blue badge came through.: badge
      My toes are cold.: ""
      I need to buy stamps.: ""
      I'm a bit dizzy.: ""
  - said:
      pain: I go to the pain clinic at Westmoor hospital.
      psych: My psychologist is Hannah Oyelaran.
      cousin: My cousin Dev does my shopping on Fridays.
      twins: I have twin boys, Max and Leo.
      fibro: They diagnosed fibromyalgia last year.
      tens: The TENS machine is brilliant for my hips.
      cold: Cold weather stiffens my hands.
      dulox: I take duloxetine at bedtime.
      codeine: Codeine constipates me terribly.
      xray: The X-ray of my foot showed a stress fracture.
      chef: I had to give up my job as a chef.
      paint: I've taken up watercolours.
      rent: The landlord is putting the rent up.
      name: Please call me Jo.
      stiff: Stiffness is a four.
    questions:
      which hospital the pain clinic is at: pain
      my psychologist's name: psych
      my physio's name: ""
      who does my shopping: cousin
      who does my cleaning: ""
      my children's names: twins
      my diagnosis: fibro
      helps my hips: tens
      helps my hands: ""
      when I take duloxetine: dulox
      how much duloxetine I take: ""
      codeine does to me: codeine
      tramadol: ""
      my X-ray showed: xray
      my CT scan: ""
      my old job: chef
      my painting: paint
      my rent: rent
      my landlord's name: ""
      my electricity bill: ""
    turns:
      I don't know.: ""
      Stiffness is a five.: cold?
      My hips are so sore.: tens
      It's freezing and my hands won't work.: cold
      I took some codeine.: codeine
      Dev can't come this week.: cousin
      My foot still hurts.: xray
      I did a bit of painting.: paint
      I had toast.: ""
      The bus was late.: ""
