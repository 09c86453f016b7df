"""Finding the export, mending it, and refusing it."""

import zipfile

import pytest

from symptoms.exchange.findings import Unreadable
from symptoms.exchange.formats.apple import container, markup
from tests.symptoms.exchange.apple.exports import SAMPLE, export, pulse, record, zipped

CLINICAL = b'<?xml version="1.0"?>\n<ClinicalDocument></ClinicalDocument>\n<component/>'
ZIP = zipped({"apple_health_export/export.xml": SAMPLE})
# The faults of iOS 16.0: a list that is never closed, a stray attribute, and one bracket too many.
BROKEN_DTD = """
<!-- HealthKit Export Version: 12 -->
<!ATTLIST VisionPrescription
  brand CDATA #IMPLIED
<!ELEMENT RightEye EMPTY>
  device CDATA #IMPLIED
<!ELEMENT MetadataEntry EMPTY>
>
"""
WORKOUT = """<Workout workoutActivityType="HKWorkoutActivityTypeWalking" duration="12" durationUnit="min"
 startDate="2024-11-12 09:00:00 -0500" endDate="2024-11-12 09:15:00 -0500">
<WorkoutStatistics type="HKQuantityTypeIdentifierHeartRate" startDate="2024-11-12 09:00:00 -0500"
 startDate="2024-11-12 09:15:00 -0500" average="110"/></Workout>"""


def test_the_sample_has_24_records_and_two_more_inside_a_correlation():
    elements = list(markup.elements(iter([SAMPLE])))
    assert sum(each.tag == "Record" for each in elements) == 24
    assert sum(child.tag == "Record" for each in elements for child in each.children) == 2


@pytest.mark.parametrize("name", ["export", "Export", "exportación", "导出", "экспорт"])
@pytest.mark.parametrize("folder", ["apple_health_export/", ""])
def test_the_export_is_found_in_a_zip_whatever_its_name(read, folder, name):
    members = {
        f"{folder}export_cda.xml": CLINICAL * 500,
        f"{folder}workout-routes/route.gpx": b"<gpx/>",
        f"__MACOSX/{folder}._{name}.xml": b"\0\5\x16\7",
        f"{folder}{name}.xml": SAMPLE,
    }
    assert read(zipped(members)).reports == read(SAMPLE).reports


def test_a_byte_order_mark_and_windows_line_ends_change_nothing(read):
    assert read(b"\xef\xbb\xbf" + SAMPLE.replace(b"\n", b"\r\n")).reports == read(SAMPLE).reports


@pytest.mark.parametrize("size", [1, 7, 100, 10_000])
def test_what_apple_writes_wrongly_is_mended_wherever_the_file_is_cut_into_pieces(size):
    sugar = record("BloodGlucose", 5.4, unit="mmol<180.15588>/L", marks={"Note": "é\va&#11;b\uffffc"})
    content = export(sugar, WORKOUT, dtd=BROKEN_DTD)
    reading, workout = markup.elements(content[start : start + size] for start in range(0, len(content), size))

    assert reading.attributes["unit"] == "mmol<180.15588>/L"
    assert reading.children[0].attributes["value"] == "é a b c"
    assert workout.children[0].attributes["endDate"] == "2024-11-12 09:15:00 -0500"
    assert (reading.line, workout.line) == (12, 13)


REFUSED = {
    "cut in the DTD": (SAMPLE[:120], "cut short"),
    "cut in a record": (SAMPLE[:5000], "cut short"),
    "cut between records": (SAMPLE.replace(b"</HealthData>", b""), "cut short"),
    "half a zip": (ZIP[: len(ZIP) // 2], "cut short or damaged"),
    "a spoilt zip": (ZIP[:400] + bytes(20) + ZIP[420:], "damaged"),
    "the clinical document": (CLINICAL, "export_cda.xml"),
    "a zip of only that": (zipped({"apple_health_export/export_cda.xml": CLINICAL}), "no export.xml"),
    "two people": (zipped({"sam/export.xml": SAMPLE, "alex/export.xml": SAMPLE}), "several"),
    "bzip2": (zipped({"apple_health_export/export.xml": SAMPLE}, zipfile.ZIP_BZIP2), "unusual compression"),
    "an entity": (export(pulse("&a;"), dtd='<!ENTITY a "70">'), "entities"),
    "an outside entity": (export("&a;", dtd='<!ENTITY a SYSTEM "other.xml">'), "entities"),
    "an undeclared entity": (export(pulse("&a;")), "undefined entity"),
    "nesting": (export("<a>" * 16 + "</a>" * 16), "more than 16 levels"),
    "one huge tag": (export(pulse("7" * (2 << 20))), "limit of 1 MB"),
    "one huge comment": (export(f"<!--{'>' * (2 << 20)}-->"), "limit of 1 MB"),
    "a huge DTD": (export(dtd=" " * (2 << 20)), "first megabyte"),
    "endless names": (export(*(f"<a{number}/>" for number in range(2001))), "kinds of tag"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_refusal_names_its_cause(read, case):
    content, cause = REFUSED[case]
    with pytest.raises(Unreadable, match=cause):
        read(content)


def test_damage_is_reported_with_its_line(read):
    with pytest.raises(Unreadable, match="damaged") as refusal:
        read(pulse(70), "<Record type=>", pulse(71))
    assert refusal.value.row == 5


@pytest.mark.parametrize(
    ("module", "limit", "most", "cause"),
    [
        (container, "MOST_XML_BYTES", len(SAMPLE) - 1, "Unpacked"),
        (container, "MOST_ZIP_BYTES", len(ZIP) - 1, "zip is over the limit"),
        (container, "MOST_DIRECTORY_BYTES", 50, "too many files"),
        (markup, "MOST_RECORDS", 20, "20 records"),
    ],
)
def test_an_export_past_a_limit_is_refused(read, monkeypatch, module, limit, most, cause):
    monkeypatch.setattr(module, limit, most)
    with pytest.raises(Unreadable, match=cause):
        read(ZIP)
