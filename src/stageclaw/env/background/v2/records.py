"""Events, contacts, reminders, notes and files."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime, time, timedelta

from stageclaw.apps.base.replies import fold
from stageclaw.apps.calendar.records import DEFAULT_CALENDAR, Event
from stageclaw.apps.contacts.records import Contact
from stageclaw.apps.files.records import File
from stageclaw.apps.notes.records import Note
from stageclaw.apps.reminders.records import DEFAULT_LIST, Reminder
from stageclaw.env.background.v2.owner import BackgroundOwner
from stageclaw.env.background.v2.phrases import options, titled


def _free_days(owner: BackgroundOwner, count: int) -> Iterator[date]:
    """Days with none of the task's events. Unless it names the days that matter, the next two weeks are spared too."""
    own = (entry for entry in owner.ever if isinstance(entry, Event))
    busy = [(owner.moment_of(event.start).date(), owner.moment_of(event.end or event.start).date()) for event in own]
    if not owner.keeps_days_clear:
        busy.append((owner.today, max([owner.today + timedelta(days=14), *(last for _, last in busy)])))
    span = min(3650, max(120, count))
    while True:
        days = (owner.today + timedelta(days=owner.chance.between(-span, 45)) for _ in range(20))
        free = (day for day in days if not owner.is_clear(day) and not any(a <= day <= b for a, b in busy))
        yield next(free, None) or owner.past_day(span, min((first for first, _ in busy), default=None))


def events(owner: BackgroundOwner, count: int, calendars: Sequence[str]) -> Iterator[list[Event]]:
    chance, models = owner.chance, owner.own(Event)
    for phrase, day in zip(owner.rounds("events"), _free_days(owner, count), strict=False):
        title, _, hour = phrase.partition("@")
        model = chance.pick(models) if models else None
        start: date = day
        end = None
        if model is None or isinstance(model.start, datetime):
            begins = owner.moment_of(model.start) if model else None
            minute = begins.minute if begins else chance.pick([0, 30])
            start = datetime.combine(day, time(int(hour or chance.between(9, 18)), minute))
            length = owner.moment_of(model.end) - begins if model and model.end and begins else timedelta(hours=1)
            length = timedelta(hours=2) if int(hour or 0) > 18 else length
            end = start + max(timedelta(), min(length, timedelta(hours=3)))
        calendar = chance.pick(calendars or [model.calendar if model else DEFAULT_CALENDAR])
        yield [Event(calendar=calendar, title=owner.text().write(title), start=start, end=end)]


def contacts(owner: BackgroundOwner, count: int, folders: Sequence[str]) -> Iterator[list[Contact]]:
    chance, models = owner.chance, owner.own(Contact)
    taken = fold(" ".join(" ".join([each.name, *each.emails]) for each in models))
    regulars = [each for each in owner.regulars if each.email not in taken and fold(each.name) not in taken]
    for person in (*regulars, *owner.acquaintances(count * 2)):
        # A number in the style of one of the task's, with other last digits.
        like = chance.pick(models).phones[:1] if models else ["555 0100"][: chance.between(0, 1)]
        phones = [
            "".join(
                str(chance.between(0, 9)) if c.isdigit() and at >= len(phone) - 5 else c for at, c in enumerate(phone)
            )
            for phone in like
        ]
        yield [
            Contact(
                name=person.name,
                emails=[person.email],
                phones=[p for p in phones if p not in owner.everything and p not in like],
            )
        ]


def reminders(owner: BackgroundOwner, count: int, lists: Sequence[str]) -> Iterator[list[Reminder]]:
    """One with a date is done, so that none is ever overdue or due soon."""
    names = lists or [each.list for each in owner.own(Reminder)] or [DEFAULT_LIST]
    for phrase in owner.rounds("reminders"):
        due = owner.past_day(90) if owner.chance.happens(0.6) else None
        yield [Reminder(list=owner.chance.pick(names), title=owner.text().write(phrase), due=due, done=bool(due))]


def _unused(name: str, taken: set[str], ending: str = "") -> str:
    """The name, or the name with a number. No two may differ only in case, as some file systems ignore it."""
    free = f"{name}{ending}" if f"{name}{ending}".casefold() not in taken else f"{name} {len(taken) + 1}{ending}"
    taken.add(free.casefold())
    return free


def notes(owner: BackgroundOwner, count: int, folders: Sequence[str]) -> Iterator[list[Note]]:
    taken = {entry.title.casefold() for entry in owner.ever if isinstance(entry, Note)}
    names = folders or [each.folder for each in owner.own(Note)] or [""]
    for phrase in owner.rounds("notes"):
        title, body = map(owner.text().write, titled(phrase))
        yield [Note(folder=owner.chance.pick(names), title=_unused(title, taken), body=body)]


def files(owner: BackgroundOwner, count: int, folders: Sequence[str]) -> Iterator[list[File]]:
    """They stay out of the task's own subfolders, which are often what a request is about as a whole."""
    taken = {entry.path.casefold() for entry in owner.ever if isinstance(entry, File)}
    for phrase in owner.rounds("documents"):
        title, items = titled(phrase)
        name, *lines = map(owner.text().write, (title, *options(items)))
        path = _unused(
            f"{owner.chance.pick(folders or ['Documents'])}/{name}", taken, owner.chance.pick([".txt", ".md"])
        )
        modified = datetime.combine(owner.past_day(300), owner.time_like(None))
        yield [File(path=path, modified=modified, text="".join(f"{line}\n" for line in lines))]
