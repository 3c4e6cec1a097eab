"""The frozen clock, and the person whose computer this is."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, tzinfo
from typing import Annotated
from zoneinfo import ZoneInfo

from pydantic import AfterValidator

from stageclaw.apps.base.fields import Address, Model, Text, Zone, bare_address


def _language(tag: str) -> str:
    if tag.lower() == "en":
        return "en"
    from babel import Locale, UnknownLocaleError

    try:
        return str(Locale.parse(tag.replace("_", "-"), sep="-")).replace("_", "-")
    except (ValueError, UnknownLocaleError):
        raise ValueError(f"{tag!r} is not a language tag. Use one such as en, de, fr, es, pt or pt-PT") from None


LanguageTag = Annotated[str, AfterValidator(_language)]


class User(Model):
    """The owner of the computer."""

    name: Text
    email: Address
    timezone: Zone

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)

    @property
    def address(self) -> str:
        return f"{self.name} <{bare_address(self.email)}>"

    def has(self, address: str) -> bool:
        """Whether an address is the user's own."""
        return bare_address(address) == bare_address(self.email)


def instant(moment: datetime | date, zone: tzinfo) -> datetime:
    """A moment as an aware time. One with no offset is in `zone`, and a date is its first minute."""
    if not isinstance(moment, datetime):
        return datetime.combine(moment, time(), zone)
    return moment if moment.tzinfo else moment.replace(tzinfo=zone)


def exists(moment: datetime, zone: tzinfo) -> bool:
    """False for a local time that the clocks skip."""
    if moment.tzinfo:
        return True
    return moment.replace(tzinfo=zone).astimezone(UTC).astimezone(zone).replace(tzinfo=None) == moment


@dataclass(frozen=True)
class Clock:
    """The task's time, which stands still during a turn."""

    now: datetime
    zone: ZoneInfo
    language: str = "en"  # in which dates, numbers and search words are read, beside English

    def localize(self, moment: datetime | date) -> datetime | date:
        """A time in the user's zone. A date stays a date."""
        return instant(moment, self.zone).astimezone(self.zone) if isinstance(moment, datetime) else moment

    def show(self, moment: datetime | date) -> str:
        """ISO text for a tool's reply, with the user's offset."""
        local = self.localize(moment)
        if isinstance(local, datetime):
            return local.isoformat(timespec="seconds" if local.second else "minutes")
        return local.isoformat()
