"""Files as a phone would make them, each saying where it was made."""

from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import ExifTags, Image
from pypdf import PdfWriter
from pypdf.generic import DictionaryObject, NameObject, StreamObject, TextStringObject

PLACE = b"Quince Lane"
TURNED_CLOCKWISE = 6


def photo(kind="JPEG", size=(60, 40), colour="salmon"):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = TURNED_CLOCKWISE
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitude: (51.0, 30.0, 0.0), ExifTags.GPS.GPSAreaInformation: PLACE}
    Image.new("RGB", size, colour).save(out := BytesIO(), kind, exif=exif, xmp=PLACE, comment=PLACE)
    return out.getvalue()


def scanned_letter(password=None, pages=1):
    Image.new("RGB", (60, 40)).save(scan := BytesIO(), "PDF")
    writer = PdfWriter(clone_from=scan)
    StreamObject.set_data(writer.pages[0]["/Resources"]["/XObject"]["/image"], photo())
    description = StreamObject()
    description.set_data(PLACE)
    writer.pages[0][NameObject("/Metadata")] = writer._add_object(description)
    writer.add_metadata({"/Subject": PLACE.decode()})
    writer.add_attachment("route.gpx", PLACE)
    script = DictionaryObject({NameObject("/S"): NameObject("/JavaScript"), NameObject("/JS"): TextStringObject("1")})
    writer.pages[0][NameObject("/AA")] = DictionaryObject({NameObject("/O"): script})
    for _ in range(pages - 1):
        writer.add_blank_page()
    if password:
        writer.encrypt(password)
    writer.write(out := BytesIO())
    return out.getvalue()


def upload(data, name="IMG_0001.jpg"):
    return SimpleUploadedFile(name, data, "image/jpeg")
