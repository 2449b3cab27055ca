"""Whose festival it is. A game keeps the one at which it began."""

from typing import Annotated, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from narrator.engine.names import clean, fold, visible

PHOTO_NAME = r"[0-9a-f]{24}\.(?:jpg|png)"
Photo = Annotated[str, Meta(pattern=rf"^({PHOTO_NAME})?\Z")]
"""The name of a picture in the album, or nothing."""

MAX_FESTIVAL = 60
MAX_CITY = 30


class Festival(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    name: str = ""
    logo: Photo = ""
    city: str = ""

    @property
    def heading(self) -> str:
        """Its name, and its city's unless that is part of it."""
        city = "" if fold(self.city) in fold(self.name) else self.city
        return " · ".join(filter(None, (self.name, city)))

    def checked(self) -> Self:
        name, city = visible(self.name.strip()), visible(self.city.strip())
        return replace(
            self,
            name=name and clean(name, limit=MAX_FESTIVAL),
            city=city and clean(city, limit=MAX_CITY),
        )


NO_FESTIVAL = Festival()
