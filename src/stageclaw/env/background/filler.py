"""The filler of each kind."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date, datetime, time, timedelta
from itertools import count
from typing import Any

from stageclaw.apps.base.app import Entry
from stageclaw.apps.base.clock import Clock, User
from stageclaw.apps.calendar.records import DEFAULT_CALENDAR, Event
from stageclaw.apps.contacts.records import Contact
from stageclaw.apps.files.records import File
from stageclaw.apps.mail.records import Mail
from stageclaw.apps.notes.records import Note
from stageclaw.apps.reminders.records import DEFAULT_LIST, Reminder
from stageclaw.env.background.persona import Persona
from stageclaw.task.world import Background

Maker = Callable[[Persona, Sequence[str], Sequence[Entry]], Iterator[Entry]]


def _thread(persona: Persona, lines: Sequence[str], number: int, folders: Sequence[str], folder: str) -> Iterator[Mail]:
    """An exchange that is over, so that nobody is waiting for an answer."""
    person, me = (
        persona.chance.choice(persona.people),
        f"{persona.user.name.replace('<', '').replace('>', '')} <{persona.user.email}>",
    )
    subject, sent = persona.fill(lines[0]), persona.moment(-150, -2).replace(hour=persona.chance.randint(7, 13))
    for turn, line in enumerate(lines[1:]):
        mine = turn % 2 == 1
        if mine and folders and "Sent" not in folders:
            return
        names = (person.given, persona.fill("{me}"))
        greeting, closing = persona.fill("[Hi {0},|Hello {0},|{0},|Dear {0},]".format(names[not mine])), names[mine]
        body = f"{greeting}\n\n{persona.fill(line)}\n\n{persona.fill('[Best,|Thanks,|Take care,|Cheers,]')}\n{closing}"
        fields = {"from": me if mine else person.address, "to": [person.address if mine else persona.user.email]}
        yield Mail(
            label=f"_{number}-{turn}",
            folder="Sent" if mine else folder,
            date=sent + timedelta(minutes=turn * 150 + persona.chance.randrange(90)),
            subject=f"Re: {subject}" if turn else subject,
            body=body,
            in_reply_to=f"_{number}-{turn - 1}" if turn else None,
            **fields,
        )


def _mail(persona: Persona, folders: Sequence[str], own: Sequence[Entry]) -> Iterator[Entry]:
    threads, notices = persona.round_of("threads"), persona.round_of("notices")
    received = [name for name in folders if name != "Sent"] or folders
    for number in count():
        folder = persona.chance.choice(received or ("Inbox", "Archive", "Archive", "Archive"))
        if persona.people and persona.chance.random() < 0.36 and (lines := next(threads, None)):
            mails = list(_thread(persona, lines, number, folders, folder))
            if persona.allows(" ".join(f"{mail.sender} {mail.to} {mail.subject} {mail.body}" for mail in mails)):
                yield from mails
        elif notice := next(notices, None):
            subject, _, body = persona.fill(f"{notice['subject']}\n{notice['body']}").partition("\n")
            fields = {"from": notice["from"], "to": [persona.user.email], "subject": subject, "body": body}
            yield Mail(folder=folder, date=persona.moment(-150, -1), read=persona.chance.random() < 0.9, **fields)
        else:
            return


def _weekly_event(persona: Persona, phrase: str, calendar: str) -> Event:
    """A weekly series that passes over the days which are kept clear."""
    first = persona.day(-120, -30)
    start = datetime.combine(first, time(*persona.chance.choice([(7, 0), (19, 30), (20, 0)])))
    skipped = [day for week in range(26) if persona.is_clear(day := first + timedelta(weeks=week))]
    fields = {"start": start, "end": start + timedelta(minutes=45), "repeat": "FREQ=WEEKLY;COUNT=26", "except": skipped}
    return Event(calendar=calendar, title=persona.fill(phrase), **fields)


def _day_of(moment: date) -> date:
    return moment.date() if isinstance(moment, datetime) else moment


def _events(persona: Persona, calendars: Sequence[str], own: Sequence[Entry]) -> Iterator[Entry]:
    theirs = [entry for entry in own if isinstance(entry, Event)]
    busy = [(_day_of(event.start), _day_of(event.end or event.start)) for event in theirs]
    work = "Work" if any(event.calendar == "Work" for event in theirs) else None
    for phrase, _ in zip(persona.round_of("standing"), range(2), strict=False):
        yield _weekly_event(persona, phrase, persona.chance.choice(calendars or [DEFAULT_CALENDAR]))
    for phrase in persona.round_of("events"):
        at_work = "work" in phrase
        days = (persona.day(-130, 60) for _ in range(20))
        free = (d for d in days if not any(a <= d <= b for a, b in busy) and not (at_work and d.weekday() > 4))
        day = next(free, None) or persona.day(-400, -131)
        start = datetime.combine(
            day, time(persona.chance.randint(*((9, 16) if at_work else (10, 19))), persona.chance.choice([0, 30]))
        )
        guests = persona.chance.sample(persona.people, min(len(persona.people), int(phrase.get("guests", 0))))
        yield Event(
            calendar=persona.chance.choice(calendars or [(at_work and work) or DEFAULT_CALENDAR]),
            title=persona.fill(phrase["title"], friend=guests[0].given if guests else "a friend"),
            start=start,
            end=start + timedelta(minutes=persona.chance.choice([30, 45, 60, 90])),
            location=persona.fill(phrase.get("location", "")),
            attendees=[guest.email for guest in guests],
            notes=persona.fill(phrase.get("notes", "")),
        )


def _reminders(persona: Persona, lists: Sequence[str], own: Sequence[Entry]) -> Iterator[Entry]:
    for phrase in persona.round_of("reminders"):
        due = persona.day(-40, 40) if persona.chance.random() < 0.7 else None
        name = persona.chance.choice(lists or [DEFAULT_LIST])
        yield Reminder(list=name, title=persona.fill(phrase), due=due, done=bool(due and due < persona.today))


def _contacts(persona: Persona, folders: Sequence[str], own: Sequence[Entry]) -> Iterator[Entry]:
    known, remarks = persona.people[::-1], persona.round_of("acquaintances")
    for number in count() if known else ():
        # Past the first round, given and family names are paired anew.
        person = known[number % len(known)]._replace(family=known[(number + number // len(known)) % len(known)].family)
        remark: dict[str, Any] = next(remarks, {}) if number < 2 or persona.chance.random() < 0.6 else {}
        phone = f"555 {persona.chance.randint(100, 999)} {persona.chance.randint(1000, 9999)}"
        yield Contact(name=person.name, emails=[person.email], phones=[phone][: number % 3], **remark)


def _notes(persona: Persona, folders: Sequence[str], own: Sequence[Entry]) -> Iterator[Entry]:
    taken = {entry.title for entry in own if isinstance(entry, Note)}
    for number, phrase in enumerate(persona.round_of("notes")):
        title = f"{phrase['title']} {number}" if phrase["title"] in taken else phrase["title"]
        taken.add(title)
        yield Note(folder=persona.chance.choice(folders or [""]), title=title, body=persona.fill(phrase["body"]))


def _files(persona: Persona, folders: Sequence[str], own: Sequence[Entry]) -> Iterator[Entry]:
    taken = {entry.path for entry in own if isinstance(entry, File)}
    for number, phrase in enumerate(persona.round_of("files")):
        folder, _, name = phrase["path"].rpartition("/")
        folder = persona.chance.choice(folders or [folder])
        path = f"{folder}/{number} {name}" if f"{folder}/{name}" in taken else f"{folder}/{name}"
        taken.add(path)
        yield File(path=path, modified=persona.moment(-300, -2), text=persona.fill(phrase["text"]))


_MAKERS: dict[str, tuple[Maker, int]] = {
    "mail": (_mail, 150),
    "events": (_events, 60),
    "reminders": (_reminders, 12),
    "contacts": (_contacts, 40),
    "notes": (_notes, 8),
    "files": (_files, 8),
}


def filler(background: Background, user: User, clock: Clock, own: Sequence[Entry]) -> dict[str, list[Entry]]:
    """The entries to add around a task's own, by key. Labels that link its threads start with an underscore."""
    persona = Persona(background, user, clock, own)
    entries = {}
    for key, (make, usual) in _MAKERS.items():
        persona.begin(key)
        wanted = getattr(background, key)
        amount = usual if wanted.count is None else wanted.count
        entries[key] = list(persona.take(make(persona, wanted.folders, own), amount))
    return entries
