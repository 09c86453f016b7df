# Each medicine's name: its brands and nicknames | the milligrams commonly taken at once.
# A dose outside the range is saved and read back. The ranges are not advice, and are never shown.

# Heart, circulation and POTS
propranolol: inderal, bedranol | 5-160
metoprolol: lopressor, toprol, toprol xl, betaloc | 6.25-200
bisoprolol: cardicor, concor, zebeta | 0.625-20
atenolol: tenormin | 12.5-100
nadolol: corgard | 10-160
nebivolol: bystolic | 1.25-40
carvedilol: coreg | 3-50
labetalol: trandate | 50-800
sotalol: ""
pindolol: ""
beta blocker: betablocker
ivabradine: corlanor, procoralan | 1.25-10
midodrine: proamatine, bramox, gutron | 1.25-15
fludrocortisone: florinef, fludro | 0.025-0.4
pyridostigmine: mestinon | 15-180
droxidopa: northera | 100-600
desmopressin: ddavp
clonidine: catapres | 0.025-0.4
guanfacine: intuniv, tenex | 0.5-7
methyldopa: aldomet
salt tablets: salt tablet/pill/capsule/tab, saltstick, salt stick, vitassium, slow sodium, sodium chloride
saline: iv fluids/saline
amlodipine: norvasc, istin | 2.5-10
nifedipine: adalat, procardia
felodipine: ""
lercanidipine: ""
diltiazem: cardizem | 30-480
verapamil: calan | 40-480
lisinopril: zestril, prinivil | 2.5-80
ramipril: altace, tritace | 1.25-10
enalapril: vasotec
perindopril: ""
benazepril: lotensin
captopril: ""
losartan: cozaar | 12.5-100
candesartan: atacand | 2-32
valsartan: diovan
irbesartan: avapro
telmisartan: micardis, telma
olmesartan: benicar
entresto: sacubitril
hydrochlorothiazide: hctz
chlorthalidone: ""
indapamide: ""
bendroflumethiazide: ""
furosemide: lasix, frusemide | 10-160
bumetanide: bumex
torsemide: ""
spironolactone: aldactone, spiro | 12.5-200
diuretic: water pill/tablet
doxazosin: cardura
prazosin: minipress
hydralazine: ""
digoxin: lanoxin | 0.0625-0.25
amiodarone: ""
flecainide: ""
nitroglycerin: gtn, nitro, glyceryl trinitrate
isosorbide: imdur
atorvastatin: lipitor | 10-80
simvastatin: zocor | 5-80
rosuvastatin: crestor | 5-40
pravastatin: pravachol
lovastatin: ""
statin: ""
ezetimibe: zetia
fenofibrate: tricor
warfarin: coumadin | 0.5-15
apixaban: eliquis | 2.5-10
rivaroxaban: xarelto | 2.5-20
dabigatran: pradaxa
edoxaban: ""
clopidogrel: plavix | 75-300
ticagrelor: brilinta
heparin: ""
enoxaparin: lovenox, clexane
blood thinner: ""
blood pressure medicine: blood pressure medication/pill/tablet/meds, bp medicine/medication/pill/tablet/meds

# Pain and migraine
paracetamol: acetaminophen, tylenol, panadol, calpol, crocin, dolo, apap | 250-1300
ibuprofen: advil, motrin, nurofen, brufen | 100-800
naproxen: aleve, naprosyn | 220-750
aspirin: baby aspirin, disprin, ecosprin, asa | 75-1000
diclofenac: voltaren, voltarol, voveran | 12.5-100
celecoxib: celebrex | 50-400
meloxicam: mobic | 5-15
etoricoxib: arcoxia
indomethacin: indocin
ketorolac: toradol
mefenamic acid: ponstan, meftal
nabumetone: ""
excedrin: anadin
combiflam: ""
painkiller: pain killer/reliever/medicine/medication/meds/pill/tablet, pain relief, analgesic
anti-inflammatory: nsaid
codeine: "| 8-60"
co-codamol: cocodamol, solpadeine, zapain
dihydrocodeine: ""
tramadol: ultram, zydol | 25-200
tapentadol: nucynta
morphine: oramorph, ms contin, zomorph
oxycodone: oxycontin, oxynorm, roxicodone | 2.5-80
percocet: ""
hydrocodone: vicodin, norco, lortab
hydromorphone: dilaudid
fentanyl: duragesic
buprenorphine: butrans, suboxone, subutex
methadone: ""
naloxone: narcan
naltrexone: ldn, low dose naltrexone | 0.1-50
gabapentin: neurontin | 100-1200
pregabalin: lyrica | 25-300
lidocaine: lidoderm, lignocaine
capsaicin: ""
ketamine: ""
cannabis: medical marijuana/cannabis, marijuana, thc
cbd: cbd oil, cannabidiol
cyclobenzaprine: flexeril | 2.5-15
baclofen: lioresal | 5-40
tizanidine: zanaflex | 1-12
methocarbamol: robaxin
carisoprodol: ~soma
metaxalone: skelaxin
muscle relaxant: muscle relaxer
sumatriptan: imitrex, imigran | 3-100
rizatriptan: maxalt | 5-10
zolmitriptan: zomig | 1.25-5
eletriptan: relpax | 20-80
naratriptan: amerge, naramig
frovatriptan: frova
almotriptan: ""
triptan: ""
rimegepant: nurtec, vydura | 75-75
ubrogepant: ubrelvy | 50-100
atogepant: qulipta, aquipta
erenumab: aimovig
fremanezumab: ajovy
galcanezumab: emgality
eptinezumab: vyepti
botox: ""
topiramate: topamax | 12.5-200
pizotifen: ""
flunarizine: ""
butalbital: fioricet
migraleve: ""
colchicine: ""
allopurinol: zyloprim
febuxostat: ""

# Allergy, mast cells and breathing
cetirizine: zyrtec, piriteze, reactine | 5-40
levocetirizine: xyzal | 2.5-20
loratadine: claritin, clarityn | 5-40
desloratadine: clarinex
fexofenadine: allegra, telfast, allevia | 30-360
bilastine: ""
rupatadine: ""
diphenhydramine: benadryl, nytol | 12.5-100
chlorphenamine: piriton, chlorpheniramine
hydroxyzine: atarax, vistaril | 10-100
promethazine: phenergan | 10-50
cyproheptadine: periactin
ketotifen: zaditen | 0.25-4
cromolyn: cromolyn sodium, sodium cromoglicate/cromoglycate, gastrocrom, nalcrom
montelukast: singulair | 4-10
omalizumab: xolair
dupilumab: dupixent
antihistamine: anti histamine, allergy pill/tablet/medicine/medication/meds
epinephrine: epipen, epi pen, jext, auvi q, adrenaline pen
salbutamol: albuterol, ventolin, proair, proventil, blue/rescue inhaler, asthalin
inhaler: puffer, brown/steroid/preventer inhaler
nebuliser: nebulizer
levalbuterol: xopenex
fluticasone: flonase, flovent, flixonase, flixotide
budesonide: pulmicort
beclometasone: beclomethasone, qvar, clenil, beconase
mometasone: nasonex
symbicort: ""
advair: seretide
fostair: ""
breo: relvar
trelegy: ""
tiotropium: spiriva
ipratropium: atrovent, combivent, duoneb
azelastine: astelin, dymista
nasal spray: ""
pseudoephedrine: sudafed
phenylephrine: ""
decongestant: ""
guaifenesin: mucinex
dextromethorphan: robitussin, delsym
benzonatate: tessalon
cough medicine: cough syrup/mixture/drop
lemsip: ""
nyquil: ""
dayquil: ""
night nurse: ""
lozenge: strepsils

# Stomach and bowel
famotidine: pepcid | 10-80
ranitidine: zantac
cimetidine: tagamet
nizatidine: ""
omeprazole: prilosec, losec, omez | 10-80
esomeprazole: nexium | 10-80
lansoprazole: prevacid, zoton | 15-60
pantoprazole: protonix | 20-80
rabeprazole: aciphex
antacid: tums, rennie, maalox, mylanta, digene
gaviscon: ""
sucralfate: carafate
bismuth: pepto, pepto bismol
ondansetron: zofran | 2-16
metoclopramide: reglan, maxolon | 5-20
domperidone: motilium
prochlorperazine: compazine, stemetil, buccastem
cyclizine: ""
meclizine: antivert, bonine
dimenhydrinate: dramamine, gravol
cinnarizine: stugeron
betahistine: serc, vertin
anti-sickness medicine: anti sickness/nausea, anti sickness/nausea tablet/pill/medicine/medication/meds, antiemetic
hyoscine: buscopan, scopolamine
dicyclomine: bentyl
mebeverine: colofac
peppermint oil: colpermin
loperamide: imodium | 2-8
laxative: ""
macrogol: miralax, movicol, laxido, polyethylene glycol
senna: senokot
bisacodyl: dulcolax
docusate: colace, stool softener
lactulose: ""
psyllium: metamucil, fybogel, isabgol
linaclotide: linzess
prucalopride: motegrity, resolor
simethicone: gas x
mesalazine: mesalamine, pentasa, asacol, lialda
rifaximin: xifaxan
creon: ""

# Mood, sleep and nerves
sertraline: zoloft, lustral | 12.5-200
fluoxetine: prozac | 5-80
citalopram: celexa, cipramil | 5-40
escitalopram: lexapro, cipralex | 2.5-30
paroxetine: paxil, seroxat | 5-60
fluvoxamine: luvox | 12.5-300
venlafaxine: effexor | 25-375
desvenlafaxine: pristiq
duloxetine: cymbalta | 20-120
milnacipran: savella
bupropion: wellbutrin, zyban | 75-450
mirtazapine: remeron | 3.75-45
trazodone: desyrel | 25-400
vortioxetine: trintellix, brintellix
vilazodone: viibryd
amitriptyline: elavil, endep | 5-150
nortriptyline: pamelor | 5-150
imipramine: ""
clomipramine: ""
doxepin: ""
antidepressant: anti depressant, ssri
buspirone: buspar | 5-30
diazepam: valium | 1-20
lorazepam: ativan | 0.25-4
alprazolam: xanax | 0.125-2
clonazepam: klonopin, rivotril | 0.125-2
temazepam: restoril
clobazam: ""
zolpidem: ambien | 2.5-12.5
zopiclone: imovane, zimovane | 3.75-15
eszopiclone: lunesta
suvorexant: belsomra
daridorexant: quviviq
doxylamine: unisom
melatonin: circadin | 0.1-20
sleeping pill: sleeping tablet, sleep aid
quetiapine: seroquel | 12.5-800
aripiprazole: abilify, lda | 0.1-30
olanzapine: zyprexa
risperidone: risperdal
lurasidone: latuda
ziprasidone: geodon
haloperidol: haldol
clozapine: clozaril
lithium: "| 100-1800"
lamotrigine: lamictal | 12.5-400
valproate: depakote, epilim, sodium valproate, valproic acid
carbamazepine: tegretol
oxcarbazepine: trileptal
levetiracetam: keppra
phenytoin: dilantin
lacosamide: vimpat
zonisamide: ""
methylphenidate: ritalin, concerta | 2.5-72
adderall: "| 2.5-60"
lisdexamfetamine: vyvanse, elvanse | 10-70
dexamfetamine: dexedrine, dextroamphetamine
atomoxetine: strattera
modafinil: provigil | 25-400
armodafinil: nuvigil
amantadine: ""
memantine: namenda
donepezil: aricept
levodopa: sinemet, carbidopa, madopar
pramipexole: mirapex
ropinirole: requip
acetazolamide: diamox
nicotine: nicotine patch/gum
varenicline: chantix

# Hormones, immunity and bladder
levothyroxine: synthroid, thyroxine, levoxyl, eltroxin, thyronorm, levo | 0.0125-0.3
liothyronine: cytomel
armour thyroid: ""
thyroid medicine: thyroid medication/pill/tablet/meds
carbimazole: ""
methimazole: ""
prednisone: deltasone | 1-80
prednisolone: "| 1-80"
methylprednisolone: medrol
dexamethasone: decadron
hydrocortisone: cortef
cortisone: ""
betamethasone: betnovate
triamcinolone: kenalog, nasacort
clobetasol: dermovate
steroid: steroid cream
emollient: e45, diprobase
metformin: glucophage, glycomet | 250-2000
insulin: lantus, humalog, novolog, novorapid, levemir, tresiba
gliclazide: ""
glipizide: glucotrol
glimepiride: amaryl
glyburide: ""
sitagliptin: januvia
pioglitazone: actos
empagliflozin: jardiance
dapagliflozin: farxiga, forxiga
semaglutide: ozempic, wegovy, rybelsus
tirzepatide: mounjaro, zepbound
liraglutide: victoza, saxenda
dulaglutide: trulicity
contraceptive pill: birth control, birth control pill, ~the pill, mini/combined pill, oral/ contraceptive, microgynon, yasmin, cerazette, rigevidon
hrt: hormone replacement, hormone replacement therapy
estradiol: estrogen, oestrogen, oestrogel, premarin, evorel
progesterone: utrogestan, prometrium
norethisterone: norethindrone
medroxyprogesterone: provera, depo provera
testosterone: ""
tranexamic acid: ""
tamoxifen: ""
letrozole: ""
anastrozole: arimidex
alendronate: fosamax, alendronic acid
methotrexate: "| 2.5-30"
hydroxychloroquine: plaquenil | 100-600
sulfasalazine: ""
azathioprine: imuran
mycophenolate: cellcept
leflunomide: ""
tacrolimus: ""
sirolimus: rapamycin
adalimumab: humira
etanercept: enbrel
infliximab: remicade
rituximab: ""
immunoglobulin: ivig, scig
isotretinoin: accutane, roaccutane
tamsulosin: flomax
finasteride: proscar, propecia
oxybutynin: ditropan
solifenacin: vesicare
tolterodine: detrol
mirabegron: myrbetriq
sildenafil: viagra
tadalafil: cialis
minoxidil: rogaine
latanoprost: xalatan
eye drops: eye drop, artificial tears
ear drops: ""

# Infections
antibiotic: ""
amoxicillin: amoxil | 125-1000
co-amoxiclav: augmentin
penicillin: ""
flucloxacillin: ""
azithromycin: zithromax, z pack/pak, zpack
clarithromycin: biaxin
erythromycin: ""
doxycycline: doxy | 20-200
minocycline: ""
cefalexin: cephalexin, keflex
cefuroxime: ""
ceftriaxone: rocephin
ciprofloxacin: cipro
levofloxacin: levaquin
nitrofurantoin: macrobid
trimethoprim: ""
co-trimoxazole: bactrim, septra
metronidazole: flagyl
clindamycin: ""
vancomycin: ""
fluconazole: diflucan
clotrimazole: canesten
nystatin: ""
terbinafine: lamisil
aciclovir: acyclovir, zovirax
valaciclovir: valacyclovir, valtrex
famciclovir: famvir
valganciclovir: valcyte
oseltamivir: tamiflu
paxlovid: ""
ivermectin: ""

# Supplements
vitamin d: vitamin d3, vit d, d3, cholecalciferol
vitamin b12: b12, b 12, b twelve, vitamin b 12/twelve, cyanocobalamin, methylcobalamin
vitamin b complex: b complex, vitamin b
vitamin c: vit c, ascorbic acid
vitamin e: ""
vitamin k: ""
multivitamin: multi vitamin, ~vitamins
thiamine: ""
riboflavin: ""
niacin: ""
biotin: ""
folic acid: folate
iron: ~iron, iron tablet/pill/supplement, ferrous sulfate/sulphate/fumarate
magnesium: magnesium glycinate/citrate/malate/oxide
potassium: ~potassium, potassium chloride, k dur
calcium: ~calcium
zinc: ""
fish oil: omega 3/three, cod liver oil
coenzyme q10: coq10, co q10, coq 10, co q 10/ten, ubiquinol
probiotic: ""
quercetin: ""
dao: diamine oxidase
nac: acetylcysteine
creatine: ""
carnitine: l carnitine
d-ribose: ribose
nattokinase: ""
turmeric: ~turmeric, curcumin
ashwagandha: ""
glucosamine: ""
alpha lipoic acid: ""
theanine: l theanine
valerian: ""
st john's wort: st johns wort
feverfew: ""
palmitoylethanolamide: ""

# Listed so that they are never taken for a better-known neighbour
acebutolol: ""
alfuzosin: ""
amiloride: ""
ampicillin: ""
canagliflozin: ""
chloroquine: ""
chlorpromazine: ""
ciclosporin: ""
clomiphene: ""
desipramine: ""
dexlansoprazole: ""
dexmethylphenidate: ""
dosulepin: ""
dutasteride: ""
esketamine: ""
flurazepam: ""
fluvastatin: ""
granisetron: ""
itraconazole: ""
ketoprofen: ""
lasmiditan: ""
linagliptin: ""
metolazone: ""
moxifloxacin: ""
nicardipine: ""
nitrazepam: ""
ofloxacin: ""
oxazepam: ""
oxymorphone: ""
paliperidone: ""
penicillamine: ""
pitavastatin: ""
primidone: ""
quinapril: ""
quinidine: ""
quinine: ""
rivastigmine: ""
terazosin: ""
timolol: ""
trimipramine: ""

# A dose whose name was not said
medicine: ~medicine, ~medication, ~meds, ~tablets, ~pills, ~morning/evening/night/usual meds/tablets/pills/medication/medicines
