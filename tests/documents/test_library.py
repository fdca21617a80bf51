import os
import subprocess
import sys

import docx
import pytest
from PIL import Image

from oracle_tui.documents import limits
from oracle_tui.domain.errors import OracleError
from tests.documents.made import SCAN, archive, page, pdf, saved

OLD_OFFICE = b"\xd0\xcf\x11\xe0" + bytes(600)
BAD = {
    "empty.txt": (b"", "It is empty"),
    "blank.md": (b" \n\n", "no text"),
    "blank.pdf": (pdf(""), "no text"),
    "locked.pdf": (pdf(page("Secret."), locked=True), "password"),
    "locked.docx": (OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"), "password"),
    "cut.pdf": (pdf(page("Text."))[:90], "damaged"),
    "cut.docx": (saved(docx.Document())[:3000], "damaged"),
    "cut.png": (saved(Image.effect_noise((99, 99), 9), "PNG")[:200], "damaged"),
    "login.pdf": (b"<html>Sign in</html>", "not the .pdf file"),
    "old.doc": (OLD_OFFICE, "Save it as DOCX"),
    "all.zip": (archive(a="text"), "Unpack it"),
    "song.mp3": (b"ID3", ".mp3 files are not supported"),
    "binary.txt": (bytes(range(256)) * 9, "not text"),
    "open.csv": (b'Item,Cost\n"Rent,1\nFlour,2\nEggs,3\n', "line 2 is never closed"),
    "long.pdf": (pdf(*[""] * 2001), "2,001 pages, and the limit is 2,000"),
}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_file_is_named_with_its_cause_and_the_others_load(library, save, name):
    data, cause = BAD[name]
    added = library.add([save(name, data), save("good.txt", "Fine.")])
    assert [document.name for document in added.documents] == ["good.txt"]
    assert [(failure.name, cause in str(failure)) for failure in added.failures] == [(name, True)]


def test_sizes_are_refused_before_anything_is_read(library, save, monkeypatch):
    monkeypatch.setattr(limits, "LARGEST_UNPACKED", 1_000_000)
    large = save("large.pdf", b"")
    os.truncate(large, 60_000_000)
    failures = library.add([large, save("packed.docx", archive(a=bytes(2_000_000)))]).failures
    assert [failure.message for failure in failures] == [
        "It takes 60.0 MB, and the limit is 50 MB.",
        "It unpacks to 2.0 MB, and the limit is 1 MB.",
    ]


def test_every_file_of_a_folder_is_accounted_for(library, save):
    for name, text in {"a.txt": "One.", "b/c.md": "Two.", "d.txt": "One.", ".env": "x"}.items():
        save(f"bid/{name}", text)
    folder = save("outside.txt", "Private.").with_name("bid")
    (folder / "link.txt").symlink_to(folder.with_name("outside.txt"))
    added = library.add([folder, folder / "gone.pdf"])
    assert [document.name for document in added.documents] == ["bid/a.txt", "bid/b/c.md"]
    assert {failure.name: failure.message for failure in added.failures} == {
        "bid/.env": "It is hidden, so it was left out.",
        "bid/link.txt": "It is a link, so it was left out.",
        "bid/d.txt": "It is the same as bid/a.txt, which was read.",
        "gone.pdf": "There is no such file.",
    }


def test_a_crowded_folder_is_refused_whole(library, save, monkeypatch):
    monkeypatch.setattr(limits, "MOST_FILES", 2)
    added = library.add({save(f"{n}.txt", str(n)).parent for n in range(3)})
    assert (added.documents, "limit of 2 files" in str(added.failures[0])) == ((), True)


def test_contents_count_for_more_than_the_name(attach):
    assert attach("download", pdf(page("Text."))).format == "pdf"
    assert attach("bank.xls", "Item\tCost\nRent\t5\n").tables == 1


def test_progress_rises_page_by_page(library, save):
    seen = []
    files = [save("a.pdf", pdf(page("One."), page("Two."))), save("b.txt", "Three.")]
    library.add(files, lambda *report: seen.append(report))
    assert seen == sorted(set(seen))
    assert (seen[0], len(seen), seen[-1]) == (("a.pdf", 0), 5, ("b.txt", 1))


def test_raising_from_progress_stops_the_job_and_keeps_finished_files(library, save):
    def stop(name, share):
        if share > 0.5:
            raise TimeoutError

    with pytest.raises(TimeoutError):
        library.add([save("a.txt", "Rent one."), save("b.pdf", pdf(page("Rent two.")))], stop)
    assert [hit.passage.source for hit in library.search("rent")] == ["a.txt"]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no modes")
def test_only_the_owner_can_read_what_is_kept(attach, tmp_path):
    attach("scan.pdf", pdf(SCAN))
    attach("costs.csv", "Item,Cost\nRent,5\n")
    assert {p.stat().st_mode & 0o777 for p in (tmp_path / "session").rglob("*")} == {0o600, 0o700}


def test_removing_leaves_no_word_behind(library, attach, tmp_path):
    secret = attach("pay.csv", "Name,Pay\nzanzibar,5\n")
    attach("other.txt", "Rent.")
    library.remove(secret.id)
    assert library.search("zanzibar") == []
    assert not any(b"zanzibar" in p.read_bytes() for p in tmp_path.glob("session/documents/*"))


def test_damaged_text_is_reported_and_mended_by_attaching_again(library, attach, tmp_path):
    document = attach("a.txt", "Rent.")
    (tmp_path / f"session/documents/{document.id}.json").write_text("{")
    with pytest.raises(OracleError, match="Attach the file again"):
        library.passages(document.id)
    assert attach("a.txt", "Rent.") == document
    assert library.search("rent")[0].relevant


def test_no_heavy_library_is_imported_until_a_file_needs_it():
    code = "import sys, oracle_tui.documents.readers; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    heavy = {"pypdfium2", "PIL", "python_calamine", "markdown_it", "charset_normalizer"}
    assert heavy.isdisjoint(loaded)
