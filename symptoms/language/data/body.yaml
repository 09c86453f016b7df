# Any site goes with any sensation, so "my left knee is throbbing" is knee pain. phrases.py explains the notation.

site:
  head: ~head, skull, temple, forehead, back/top/side/front of my/the head, base of my/the skull
  scalp: ""
  face: ~face, facial, cheek, cheekbone, chin
  eye: eyeball, behind my/the eye, eye socket
  eyelid: eye lid
  ear: eardrum, earlobe
  nose: nostril, nasal
  sinus: ""
  mouth: oral, palate, roof of my/the mouth
  lip: ""
  tongue: ""
  tooth: teeth, dental, molar, wisdom tooth
  gum: ~gum, gums
  jaw: tmj
  throat: tonsil, back of my/the throat
  neck: nape, cervical spine, back of my/the neck
  gland: lymph node/gland
  shoulder: rotator cuff, trapezius
  shoulder blade: scapula
  collarbone: collar bone, clavicle
  armpit: underarm, arm pit
  arm: forearm, upper arm, bicep, tricep
  elbow: ""
  wrist: ""
  hand: ~hand, hands, palm
  finger: fingertip, knuckle, pinky
  thumb: ""
  nail: ~nail, fingernail, toenail
  chest: sternum, breastbone, ~heart, lung
  breast: boob, nipple
  rib: ribcage, rib cage
  back: ~back, spine, spinal, mid/middle back, backbone
  upper back: thoracic spine
  lower back: low back, lumbar, lumbar spine, small of my/the back, bottom of my/the back/spine, sacrum, si joint, sacroiliac
  tailbone: coccyx, tail bone
  side: ~side, flank, loin
  abdominal: abdomen, stomach, tummy, belly, gut, belly button, navel, bowel, intestine, intestinal, gastric, epigastric, abdo, gi
  kidney: ""
  liver: ""
  bladder: ""
  pelvic: pelvis, ovary, ovarian, uterus, womb
  groin: ""
  genital: vagina, vaginal, vulva, penis, penile, down there/below, private parts
  testicle: testicular, scrotum
  rectal: rectum, anus, anal, back passage
  buttock: bum, butt, glute, ~bottom, backside
  hip: ""
  leg: lower/upper leg
  thigh: hamstring, quad, quadricep
  knee: kneecap, knee cap, patella
  calf: calves
  shin: ""
  ankle: ""
  foot: ~foot, feet, ~sole, soles, ~arch, instep, ball of my/the foot
  heel: achilles, achilles tendon
  toe: big toe
  limb: extremity, extremities
  joint: ~joint, joints
  muscle: muscular
  tendon: ligament
  bone: ""
  skin: ""
  body: ~body, whole/entire body, all over my body

sensation:
  pain: >-
    aches and pains, ~sharper, painful, ache+, achy, achey, achiness, hurt, hurting, sore, soreness, agony, discomfort,
    throb+, twinge, ~tender, tenderness, ~stabbing, ~shooting, ~sharp, ~killing me, ~pounding, ~banging, ~thumping,
    ~splitting, ~playing/acting up, ~bothering me, ~bad, ~raw, ~uncomfortable, ~gnawing,
    ~giving me grief/trouble/gyp/hell, ~screaming, paining, pains, ~niggle+, ~scratchy, ~murder, ~kills, ~killing,
    ~smarting, ~excruciating, ~agonising, ~agonizing, ~pulsing, ~pulsating, ~piercing, ~giving me jip, ~in bits,
    ~exploding, ~hammering, ake, hurty, ~grumbling, stabbing/kicking/punching/punched/kicked me,
    can/could not put/bear weight on, like i/ swallowed/swallowing glass/razors/razor_blades/knives
  burning: >-
    ~burning, ~burns, ~on fire, ~sting+, burning sensation/feeling, ~searing, ~hot, ~scalded, ~scalding, ~stings,
    ~like fire
  numbness: >-
    numb, ~dead, ~asleep, no/lost feeling/sensation, loss of feeling/sensation, can not feel,
    ~fell/falling/fall/falls asleep, ~not much feeling, ~went/gone to sleep
  tingling: tingle+, tingly, pins and needles, pins needles, prickle+, prickly, ~buzzing, ~fizzing, paresthesia, paraesthesia
  stiffness: >-
    ~stiff, ~seized/seizing up, ~rigid, rigidity, ~locked, ~locking, ~locks, can not bend/turn/straighten,
    ~seize/seizes up, stiffen+, stiffen+ up, ~creaky, ~frozen
  swelling: >-
    swollen, swell+, swelled, puffy, puffiness, puffed up, edema, ~ballooned, ~enlarged, swells,
    ~like balloon/sausages, ~blown up, ~ballooning
  inflammation: inflamed
  weakness: >-
    weakened, loss/lack/decrease/decreased/reduced/lost/losing in/ strength, strength loss/decrease/decreased/gone,
    ~weak, ~weaker, ~like jelly, ~jelly, no strength, loss of strength, lost strength, ~wobbly, ~feeble,
    ~will/would not hold me, ~like rubber/noodles/spaghetti, ~rubbery, ~floppy, ~no power, ~shaky and weak, weakening,
    asthenia
  heaviness: ~heavy, ~like lead/concrete, ~leaden
  cramps: charlie horse, cramp+, crampy, ~charley horse, ~griping, ~knotting, charley horses
  spasms: spasm+, spasming
  twitching: jerky, jerkiness, jerks, twitch+, twitchy, ~jerk+, fasciculation, ~flickering, ~jumping
  tremor: >-
    ~shake+, ~shaky, shakiness, tremble+, trembly, the shakes, quiver+, ~shook, ~shakes, shakey, tremulous, ~juddering
  itching: itch+, itchy, itchiness, pruritus, ~scratching
  rash: >-
    ~spots, red spots/bumps/patches/blotches/marks/dots, blotchy, blotches, ~bumps, ~broken/broke out in, ~pimply,
    red raw, ~mottled
  redness: ~red, ~pink, bloodshot
  dryness: ~dry, ~flaky, ~flaking, ~peeling, ~cracked, ~chapped, ~scaly, ~gritty, ~parched
  tightness: ~tight, ~tension, ~tense, ~squeezing, ~constricted, ~knotted, ~knots, ~tightening
  pressure: ~sitting/standing on, ~weight on, ~pressure, ~fullness, ~crushing, ~squeezed, ~in a vice/vise
  bruising: bruise+
  bleeding: >-
    bleed, bleeds, bled, ~blood
  lump: ~lump, ~bump, ~growth, ~mass, nodule, cyst, ~bulge
  sores: lesion, ulcer, blister+, ~boil, scab
  discharge: ~discharge, ~oozing, ~weeping, pus, ~gunky, ~crusty, ~sticky, ~gooey, ~gummy, ~gunk
  irritation: ~irritated, ~irritation
  sensitivity: ~sensitive, ~sensitivity
  coldness: ~freezing, ~icy, ~like ice, ~coldness, ~ice cold
  clicking: ~click+, ~popping, ~cracking, ~grinding, ~crunch+, ~creak+
  instability: ~unstable, ~gave/gives/giving way/out, ~buckle+, ~loose
  subluxation: >-
    sublux, subluxed, subluxing, subluxated, subluxes, ~popped/slipped/came/went/pops/slips/slipping/popping out,
    ~out of place/joint/its_socket, ~slipped, partially dislocated, partial dislocation,
    ~slid/slides/sliding/slip/pop/comes/goes out, ~out of its/the socket, ~out of alignment
  dislocation: dislocate+
  injury: >-
    injure+, sprain+, ~twisted, ~rolled, ~pulled, ~strain+, ~banged, ~bumped, ~hit, ~cut, ~broke, ~broken, fracture+,
    ~tore, ~torn, ~burnt, ~burned, ~jarred, ~tweaked, ~stubbed, ~damage, ~wrenched, ~grazed, ~scraped, ~bashed,
    ~whacked, ~cricked, ~sliced, ~went over on
  infection: ~infected
  trouble: ~problem, ~trouble, ~issue

# Where a site and a sensation have a name of their own.
names:
  headache: head pain, head trouble
  sore throat: throat pain/burning/irritation
  earache: ear pain
  toothache: tooth pain
  body aches: body pain
  swollen glands: gland swelling/pain
  dry mouth: mouth/tongue dryness
  dry eyes: eye dryness
  dry skin: skin/hand/face/scalp dryness
  itchy eyes: eye itching
  red eyes: eye redness
  itching: skin/body itching
  rash: skin/body rash
  mouth ulcers: mouth/tongue/gum sores
  nosebleed: nose bleeding
  heavy limbs: limb/body heaviness
  bloating: abdominal swelling/pressure/tightness
  upset stomach: abdominal trouble/irritation
  weakness: body weakness
  tremor: body tremor
  stiffness: body stiffness
  muscle tension: muscle/body tightness
  eye strain: eye heaviness
  lump in throat: throat lump
  teeth grinding: tooth clicking
