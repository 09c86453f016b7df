"""Apple's types, values and units, by Juno's names for them."""

import re
from typing import NamedTuple

from symptoms.language.reports import Kind

QUANTITY, CATEGORY = "HKQuantityTypeIdentifier", "HKCategoryTypeIdentifier"
STEPS, SODIUM, FALLS = f"{QUANTITY}StepCount", f"{QUANTITY}DietarySodium", f"{QUANTITY}NumberOfTimesFallen"
SLEEP, MINDFULNESS = f"{CATEGORY}SleepAnalysis", f"{CATEGORY}MindfulSession"
SYSTOLIC, DIASTOLIC = f"{QUANTITY}BloodPressureSystolic", f"{QUANTITY}BloodPressureDiastolic"
INSULIN = f"{QUANTITY}InsulinDelivery"
PRESSURE = "HKCorrelationTypeIdentifierBloodPressure"

_SYMPTOMS = {
    "AbdominalCramps": "abdominal cramps",
    "Acne": "acne",
    "AppetiteChanges": "appetite change",
    "BladderIncontinence": "incontinence",
    "Bloating": "bloating",
    "BreastPain": "breast pain",
    "ChestTightnessOrPain": "chest tightness or pain",  # Juno has a name for each, and Apple doesn't say which
    "Chills": "chills",
    "Constipation": "constipation",
    "Coughing": "cough",
    "Diarrhea": "diarrhea",
    "Dizziness": "dizziness",
    "DrySkin": "dry skin",
    "Fainting": "fainting",
    "Fatigue": "fatigue",
    "Fever": "fever",
    "GeneralizedBodyAche": "body aches",
    "HairLoss": "hair loss",
    "Headache": "headache",
    "Heartburn": "heartburn",
    "HotFlashes": "hot flushes",
    "IntermenstrualBleeding": "spotting",
    "LossOfSmell": "loss of smell",
    "LossOfTaste": "loss of taste",
    "LowerBackPain": "lower back pain",
    "MemoryLapse": "memory problems",
    "MenstrualFlow": "period",
    "Nausea": "nausea",
    "NightSweats": "night sweats",
    "PelvicPain": "pelvic pain",
    "RapidPoundingOrFlutteringHeartbeat": "palpitations",
    "RunnyNose": "runny nose",
    "ShortnessOfBreath": "shortness of breath",
    "SinusCongestion": "nasal congestion",
    "SkippedHeartbeat": "irregular heartbeat",
    "SleepChanges": "sleep changes",
    "SoreThroat": "sore throat",
    "VaginalDryness": "genital dryness",
    "Vomiting": "vomiting",
    "Wheezing": "wheezing",
}
FELT = {CATEGORY + apple: (Kind.SYMPTOM, name) for apple, name in _SYMPTOMS.items()}
FELT[f"{CATEGORY}MoodChanges"] = (Kind.MOOD, "mood swings")

GRADE = re.compile(r"HKCategoryValue(?:Severity|Presence|AppetiteChanges|MenstrualFlow|VaginalBleeding|)(\w+)")
ABSENT = ("NotPresent", "NoChange", "None")
UNRATED = ("Unspecified", "Present", "NotApplicable")
RATED = ("Mild", "Moderate", "Severe", "Light", "Medium", "Heavy")
APPETITES = {"Decreased": "loss of appetite", "Increased": "increased appetite"}


class Quantity(NamedTuple):
    kind: Kind
    name: str
    units: dict[str, tuple[str, float]]  # Juno's unit and how many of it, by Apple's
    # How many entries a device's readings may take in a day: 3 show the lowest, highest and average, 1 the average.
    # With none, each record is an entry.
    slots: int = 0
    scale: str = ""  # which measure it is, where other devices have another of the same name


def _same(*units: str) -> dict[str, tuple[str, float]]:
    return {unit: (unit, 1) for unit in units}


_BPM = {"count/min": ("bpm", 1.0)}
_DEGREES = {"degC": ("°C", 1.0), "degF": ("°F", 1.0)}
_VOLUMES = {
    "mL": ("ml", 1.0),
    "cL": ("ml", 10),
    "dL": ("ml", 100),
    "L": ("l", 1),
    "fl_oz_us": ("ml", 29.5735),
    "fl_oz_imp": ("ml", 28.4131),
    "cup_us": ("ml", 236.588),
    "cup_imp": ("ml", 284.131),
    "pt_us": ("ml", 473.176),
    "pt_imp": ("ml", 568.261),
}
MILLIGRAMS = {"mg": ("mg", 1.0), "g": ("mg", 1000), "mcg": ("mg", 0.001)}
MINUTES = {"min": ("min", 1.0), "s": ("min", 1 / 60), "sec": ("min", 1 / 60), "hr": ("min", 60)}
MERCURY = {"mmHg": ("mmHg", 1.0), "kPa": ("mmHg", 7.50062)}
COUNT = {"count": ("", 1.0)}

_QUANTITIES = {
    "HeartRate": Quantity(Kind.VITAL, "heart rate", _BPM, 3),
    "RestingHeartRate": Quantity(Kind.VITAL, "resting heart rate", _BPM, 1),
    "HeartRateVariabilitySDNN": Quantity(Kind.VITAL, "heart rate variability", _same("ms"), 1, "SDNN"),
    "RespiratoryRate": Quantity(Kind.VITAL, "breathing rate", {"count/min": ("", 1)}, 1),
    "OxygenSaturation": Quantity(Kind.VITAL, "oxygen", _same("%"), 3),
    "BodyTemperature": Quantity(Kind.VITAL, "temperature", _DEGREES, 3),
    "BasalBodyTemperature": Quantity(Kind.VITAL, "temperature", _DEGREES, 3),
    "BloodGlucose": Quantity(Kind.VITAL, "blood sugar", {"mg/dL": ("mg", 1), "mmol/L": ("mmol/L", 1)}, 3),
    "BodyMass": Quantity(Kind.VITAL, "weight", _same("kg", "lb", "st") | {"g": ("kg", 0.001)}, 3),
    "PeakExpiratoryFlowRate": Quantity(Kind.VITAL, "peak flow", {"L/min": ("", 1)}),
    "DietaryWater": Quantity(Kind.FOOD, "water", _VOLUMES),
    "DietaryCaffeine": Quantity(Kind.FOOD, "caffeine", MILLIGRAMS),
    "NumberOfAlcoholicBeverages": Quantity(Kind.FOOD, "alcohol", {"count": ("drinks", 1)}),
    "InhalerUsage": Quantity(Kind.MEDICATION, "inhaler", {"count": ("puffs", 1)}),
    "InsulinDelivery": Quantity(Kind.MEDICATION, "insulin", {"IU": ("iu", 1)}),
}
QUANTITIES = {QUANTITY + apple: quantity for apple, quantity in _QUANTITIES.items()}

_WORKOUTS = {
    "walking": "Walking",
    "running": "Running",
    "cycling": "Cycling HandCycling",
    "swimming": "Swimming",
    "hiking": "Hiking",
    "yoga": "Yoga TaiChi MindAndBody",
    "pilates": "Pilates",
    "stretching": "Flexibility Cooldown PreparationAndRecovery",
    "stairs": "Stairs StairClimbing",
    "sport": "AmericanFootball Badminton Baseball Basketball Bowling CardioDance Climbing Cricket CrossCountrySkiing "
    "Dance DownhillSkiing Golf Hockey Pickleball Rugby SkatingSports Snowboarding Soccer SocialDance Squash "
    "TableTennis Tennis Volleyball",
}
WORKOUTS = {apple: name for name, types in _WORKOUTS.items() for apple in types.split()}  # any other is "exercise"


def in_words(identifier: str) -> str:
    """HKQuantityTypeIdentifierFlightsClimbed is "flights climbed"."""
    bare = re.sub(r"^HK\w*?Type(?:Identifier)?", "", identifier[:100])
    return " ".join(
        word.lower() if word.istitle() else word for word in re.findall(r"[A-Z\d]+(?![a-z])|\w[a-z]*", bare)
    )
