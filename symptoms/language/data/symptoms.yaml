dizziness: dizzy, lightheaded, light headed
nausea: nauseous, queasy, feel/feeling/felt sick
fatigue: tired, exhausted
brain fog: foggy, can not think straight
migraine: ""
palpitations: heart racing/pounding
crash: ~crash+, pem
fever: ""
fainting: fainted, passed out
shortness of breath: breathless, short of breath
