# Medicines that are taken because of a symptom, by class. `threshold` is the days a month from which headache
# clinics speak of overuse, when that goes on for over three months:
# https://bmcresnotes.biomedcentral.com/articles/10.1186/1756-0500-7-165/tables/1
- label: Triptans
  threshold: 10
  names: [triptan, sumatriptan, rizatriptan, zolmitriptan, eletriptan, naratriptan, frovatriptan, almotriptan]
- label: Simple painkillers
  threshold: 15
  names: [painkiller, anti-inflammatory, paracetamol, ibuprofen, naproxen, aspirin, diclofenac, celecoxib, meloxicam,
          etoricoxib, indomethacin, ketorolac, mefenamic acid, nabumetone]
- label: Opioid and combined painkillers
  names: [codeine, co-codamol, dihydrocodeine, tramadol, tapentadol, morphine, oxycodone, percocet, hydrocodone,
          hydromorphone, excedrin, combiflam, migraleve, butalbital]
- label: Other migraine relief
  names: [rimegepant, ubrogepant]
- label: Anti-sickness medicines
  names: [anti-sickness medicine, ondansetron, metoclopramide, domperidone, prochlorperazine, cyclizine, meclizine,
          dimenhydrinate, promethazine]
- label: Stomach relief
  names: [antacid, gaviscon, loperamide, hyoscine]
- label: Allergy and breathing relief
  names: [salbutamol, levalbuterol, epinephrine, diphenhydramine, chlorphenamine]
