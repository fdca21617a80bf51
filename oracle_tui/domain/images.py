"""A picture to be shown to a model."""

from base64 import b64encode
from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True)
class Image:
    media_type: Literal["image/jpeg", "image/png", "image/gif", "image/webp"]
    data: bytes = field(repr=False)

    @property
    def base64(self) -> str:
        return b64encode(self.data).decode()
