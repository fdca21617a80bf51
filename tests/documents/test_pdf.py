import io

import pytest
from PIL import Image

from oracle_tui.domain.errors import OracleError
from tests.documents.made import SCAN, page, pdf, saved

OPENING = (
    "The contractor shall deliver the finished search tool to the project office within thirty"
)


def test_a_sentence_stays_whole_across_a_page_turn_and_its_header(library, attach):
    bodies = [
        ["#3.1 Delivery", "", "Work begins in May.", "", OPENING],
        ["Business Days of the award. Late work is not paid for."],
        ["#3.2 Payment", "", "Invoices are monthly."],
    ]
    pages = [page(*b, header="Tender 42", footer=f"Page {n} of 3") for n, b in enumerate(bodies, 1)]
    header, delivery, payment = library.passages(attach("t.pdf", pdf(*pages)).id)
    assert header.text == "Tender 42"
    assert delivery.text.split("\n") == [
        "3.1 Delivery",
        "Work begins in May.",
        f"{OPENING} {bodies[1][0]}",
    ]
    assert (delivery.place.label, delivery.place.heading) == ("pp. 1–2", "3.1 Delivery")
    assert delivery.place_of("work begins").label == "p. 1"
    assert delivery.place_of("within thirty\nBusiness Days").label == "pp. 1–2"
    assert delivery.place_of("Late work").label == "p. 2"
    assert (payment.place.label, payment.text) == ("p. 3", "3.2 Payment\nInvoices are monthly.")


def test_list_items_are_lines_and_a_bracketed_figure_is_not_one(lines):
    body = page(OPENING, "(30) days. It must include:", "• source code", "• tests", "a) a manual")
    assert lines("t.pdf", pdf(body)) == [
        f"{OPENING} (30) days. It must include:",
        "- source code",
        "- tests",
        "a) a manual",
    ]


def test_broken_words_are_mended_and_compounds_keep_their_hyphen(lines):
    body = page(
        "The offeror must have a long-term plan for insur-",
        "ance, and name a long-",
        "term partner.",
    )
    assert lines("t.pdf", pdf(body)) == [
        "The offeror must have a long-term plan for insurance, and name a long-term partner."
    ]


def test_a_word_broken_at_a_page_turn_is_not_joined_to_the_footer(lines):
    pages = page(f"{OPENING} work-", footer="1 of 2"), page("ing days.", footer="2 of 2")
    assert lines("t.pdf", pdf(*pages)) == [f"{OPENING} working days."]


def test_similar_lines_at_the_top_of_each_page_are_not_taken_for_a_header(lines):
    texts = [f"Lot {n} costs {n * 700} euros." for n in range(1, 6)]
    assert lines("t.pdf", pdf(*map(page, texts))) == texts


def test_scanned_pages_wait_as_pictures_until_they_are_transcribed(library, attach):
    document = attach("lease.pdf", pdf(page("Cover."), SCAN, "", page("Signed.")))
    assert (document.pages, document.unread_pages) == (4, (2,))
    picture = Image.open(io.BytesIO(library.picture(document.id, 2).data))
    assert (picture.format, max(picture.size)) == ("JPEG", 1568)
    assert picture.convert("L").getpixel((10, 10)) < 50 < picture.convert("L").getpixel((1200, 10))

    before = library.passages(document.id)
    assert library.transcribe(document.id, 2, "The deposit is $9,600.").unread_pages == ()
    found = library.search("deposit")[0].passage
    assert (found.place.label, found.transcribed) == ("p. 2", True)
    assert library.around(found.id) == (before[0], found, before[1])
    with pytest.raises(OracleError, match="not a picture"):
        library.transcribe(document.id, 2, "Again.")


def test_a_scan_with_a_stamp_is_still_a_picture(attach):
    assert attach("s.pdf", pdf(f"{SCAN}\n{page('Scanned by Copier')}")).unread_pages == (1,)


def test_a_photo_is_turned_upright_scaled_and_stripped(library, attach):
    exif = Image.Exif()
    exif[0x0112] = 6
    document = attach("menu.jpg", saved(Image.new("RGB", (3136, 1000)), "JPEG", exif=exif))
    picture = Image.open(io.BytesIO(library.picture(document.id, 1).data))
    assert (picture.size, dict(picture.getexif())) == ((500, 1568), {})


def test_each_frame_of_a_tiff_is_a_page(library, attach):
    frames = [Image.new("1", (9, 9)), Image.new("1", (20, 9))]
    document = attach("fax.tif", saved(frames[0], "TIFF", save_all=True, append_images=frames[1:]))
    assert document.unread_pages == (1, 2)
    assert Image.open(io.BytesIO(library.picture(document.id, 2).data)).size == (20, 9)
