"""Files made for a test or a benchmark."""

import io
import zipfile

SCAN = "q 612 0 0 792 0 0 cm BI /W 2 /H 1 /CS /G /BPC 8 /F /AHx ID 00ff> EI Q"
_LOCK = f"/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <{'1' * 64}> /U <{'2' * 64}> >>"


def page(*lines, header="", footer=""):
    """A line that begins with # is set large and bold. An empty one leaves a gap."""
    placed = [(720 - 13 * at, line) for at, line in enumerate(lines)]
    drawn = []
    for height, line in [(760, header), *placed, (30, footer)]:
        font = "/B 13" if line.startswith("#") else "/R 10"
        text = line.lstrip("#").encode("cp1252").hex()
        drawn.append(f"BT {font} Tf 72 {height} Td <{text}> Tj ET" if line else "")
    return "\n".join(drawn)


def pdf(*pages, locked=False):
    font = "<< /Type /Font /Subtype /Type1 /Encoding /WinAnsiEncoding /BaseFont /Helvetica{} >>"
    kids = " ".join(f"{5 + 2 * at} 0 R" for at in range(len(pages)))
    objects = [
        "<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} /MediaBox [0 0 612 792]"
        " /Resources << /Font << /R 3 0 R /B 4 0 R >> >> >>",
        font.format(""),
        font.format("-Bold"),
    ]
    for drawing in pages:
        objects.append(f"<< /Type /Page /Parent 2 0 R /Contents {len(objects) + 2} 0 R >>")
        objects.append(f"<< /Length {len(drawing)} >>\nstream\n{drawing}\nendstream")
    file = io.StringIO()
    file.write("%PDF-1.4\n")
    table = f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        table += f"{file.tell():010} 00000 n \n"
        file.write(f"{number} 0 obj\n{body}\nendobj\n")
    trailer = f"<< /Size {len(objects) + 1} /Root 1 0 R {_LOCK if locked else ''} >>"
    file.write(f"{table}trailer\n{trailer}\nstartxref\n{file.tell()}\n%%EOF")
    return file.getvalue().encode()


def saved(thing, *arguments, **options):
    file = io.BytesIO()
    thing.save(file, *arguments, **options)
    return file.getvalue()


def workbook(fill):
    import xlsxwriter

    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        fill(book)
    return file.getvalue()


def archive(**parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, data in parts.items():
            zipped.writestr(name, data)
    return file.getvalue()
