"""Validates a bundle with fhir.resources, and then by the rules of R4 that it doesn't enforce."""

import re

from fhir.resources.R4B.bundle import Bundle

STATUSES = {
    "Observation": "registered preliminary final amended corrected cancelled entered-in-error unknown",
    "MedicationStatement": "active completed entered-in-error intended stopped on-hold unknown not-taken",
}
# The vital signs profile: each code, with the units that it allows.
VITAL_UNITS = {
    "8867-4": {"/min"},
    "9279-1": {"/min"},
    "2708-6": {"%"},
    "8310-5": {"Cel", "[degF]"},
    "29463-7": {"kg", "g", "[lb_av]"},
}
DATE_TIME = re.compile(r"\d{4}-\d\d-\d\d(T\d\d:\d\d:\d\d[+-]\d\d:\d\d)?")


def codes_of(concept):
    return [coding["code"] for coding in concept.get("coding", [])]


def validated(bundle):
    """Its resources."""
    Bundle.model_validate(bundle)
    urls = [entry["fullUrl"] for entry in bundle["entry"]]
    assert len(set(urls)) == len(urls), "bdl-7"
    assert bundle["type"] in ("collection", "searchset")
    assert all(("search" in entry) == (bundle["type"] == "searchset") for entry in bundle["entry"]), "bdl-2"
    for name, value in elements(bundle):
        assert value not in (None, "", [], {}), "ele-1"
        if name == "reference":
            assert value in urls
        elif name in ("effectiveDateTime", "dateAsserted", "start", "end"):
            assert DATE_TIME.fullmatch(value)
        elif name == "effectivePeriod" and len(value) == 2:
            assert value["start"] <= value["end"], "per-1"
        elif name.endswith("Quantity"):
            assert ("code" in value) == ("system" in value), "qty-3"
        elif name == "repeat":
            assert ("period" in value) == (value.get("periodUnit") == "d"), "tim-2"
            assert set(value.get("when", [])) <= {"MORN", "AFT", "EVE", "NIGHT"}
    resources = [entry["resource"] for entry in bundle["entry"]]
    for resource in resources[1:]:
        assert resource["status"] in STATUSES[resource["resourceType"]].split()
        if resource["resourceType"] == "Observation":
            check_observation(resource)
    return resources


def check_observation(observation):
    codes, components = codes_of(observation["code"]), observation.get("component", [])
    for part in (observation, *components):
        assert not ("dataAbsentReason" in part and any(name.startswith("value") for name in part)), "obs-6"
    assert not any(set(codes) & set(codes_of(part["code"])) for part in components), "obs-7"
    if codes_of(observation["category"][0]) != ["vital-signs"]:
        assert not VITAL_UNITS.keys() & codes
    elif codes == ["85354-9"]:
        assert [codes_of(part["code"]) for part in components[:2]] == [["8480-6"], ["8462-4"]]
        assert "valueQuantity" not in observation
    else:
        assert observation["valueQuantity"]["code"] in VITAL_UNITS[codes[0]]


def elements(value, name=""):
    yield name, value
    if isinstance(value, dict):
        for key, each in value.items():
            yield from elements(each, key)
    elif isinstance(value, list):
        for each in value:
            yield from elements(each)
