"""The zip archive of XML parts that every Office file is."""

import io
import posixpath
import zipfile
from xml.etree.ElementTree import Element, fromstring

from oracle_tui.documents import limits
from oracle_tui.domain.errors import InputError


class Package:
    def __init__(self, data: bytes) -> None:
        self._archive = zipfile.ZipFile(io.BytesIO(data))
        entries = self._archive.infolist()
        if any(entry.flag_bits & 1 for entry in entries):
            raise encrypted()
        # zipfile stops at an entry's stated size, so the sum can be trusted.
        size = sum(entry.file_size for entry in entries)
        limits.require_size(size, limits.LARGEST_UNPACKED, "unpacks to")
        self.names = set(self._archive.namelist())

    def read(self, part: str) -> bytes:
        with self._archive.open(part) as file:
            return file.read(self._archive.getinfo(part).file_size)

    def tree(self, part: str) -> Element:
        """Without namespaces, which differ between the usual and the strict form of the format."""
        root = fromstring(self.read(part))
        for element in root.iter():
            element.tag = element.tag.rpartition("}")[2]
            if element.attrib:
                element.attrib = {_plain(key): value for key, value in element.attrib.items()}
        for choice in list(root.iter("AlternateContent")):
            del choice[1:]
        return root

    def links(self, part: str) -> dict[str, tuple[str, str]]:
        """The kind and the name of each part that this one refers to, by the reference's id."""
        folder, name = posixpath.split(part)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        links = {}
        for link in self.tree(listing) if listing in self.names else ():
            target = posixpath.normpath(posixpath.join(folder, link.get("Target", ""))).lstrip("/")
            if target in self.names:
                links[link.get("Id", "")] = (link.get("Type", "").rpartition("/")[2], target)
        return links

    def linked(self, part: str, kind: str) -> list[str]:
        return [name for found, name in self.links(part).values() if found == kind]

    @property
    def main(self) -> str:
        return next(iter(self.linked("", "officeDocument")), "")


def encrypted() -> InputError:
    return InputError("It is protected by a password.", "Save a copy without one.")


def _plain(attribute: str) -> str:
    namespace, _, name = attribute.rpartition("}")
    return f"r:{name}" if namespace.endswith("relationships") else name
