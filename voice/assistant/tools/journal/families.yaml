# Names that stand for several others. An answer always says which of them it counted.
# "pain" and the other sensations need no row: they cover every site.
members:
  headache: [tension headache, cluster headache]
  joint pain: [knee pain, hip pain, shoulder pain, elbow pain, wrist pain, ankle pain, finger pain, thumb pain, toe pain]
  exercise: [walking, running, cycling, swimming, hiking, yoga, pilates, stretching, physiotherapy, sport]
  alcohol: [wine, beer]
  dairy: [milk, cheese, yoghurt]
  fruit: [banana, citrus, strawberries]
  beta blocker: [propranolol, metoprolol, bisoprolol, atenolol, nadolol, nebivolol, carvedilol, acebutolol]
  antihistamine: [cetirizine, levocetirizine, loratadine, desloratadine, fexofenadine, bilastine, chlorphenamine, diphenhydramine]
# By the labels in symptoms/medicines/rescue.yaml.
medicine_classes:
  triptan: [Triptans]
  painkiller: [Simple painkillers, Opioid and combined painkillers]
  anti-sickness medicine: [Anti-sickness medicines]
# Left out of a figure, which then says so.
apart:
  headache: [migraine]
# Different things that people use one word for. When only another of them is in the journal, Juno asks.
related:
  - [headache, migraine]
  - [dizziness, vertigo]
  - [palpitations, tachycardia]
  - [crash, flare-up]
  - [nausea, vomiting]
  - [low mood, depression]
# Words for a whole kind of entry.
kinds:
  symptom: [symptom]
  medication: [medicine, medication, med, tablet, pill, dose]
  vital: [reading, vital]
  activity: [activity]
  food: [food]
  mood: [mood]
  note: [note]
