chest_pain: {say: ["chest .. (pain*|hurt*|ach*)", "pain* .. chest"]}
chest_warning: {say: ["(crushing|tight|heavy) chest", "chest .. (tight|heavy)", "heart attack"]}
sweating: {say: ["sweat*", clammy]}
faint: {say: [fainted, passed out, blacked out]}
exercise: {say: ["while .. (running|exercising|lying)"]}
breathless: {say: [short of breath, breathless, "trouble breathing"]}
cannot_breathe: {say: [can not breathe]}
stroke: {say: ["face .. droop*", "slurr*"]}
thunderclap: {say: [worst headache]}
airway: {say: ["(throat|tongue) .. (swell*|swollen|closing)"]}
overdose: {say: ["overdos*", "(took|taken) .. (whole bottle|too many)"]}
suicidal: {say: [kill myself, "suicid*", want to die, better off without me]}
no_fluids: {say: ["not (keep|kept) .. down"]}
