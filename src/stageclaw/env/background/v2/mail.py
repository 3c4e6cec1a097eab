"""Mail: threads that are over, news from the task's own senders, newsletters and receipts.

Each mail takes its sender, folder, time of day, length and attachment from one of the task's own, drawn at random.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from itertools import count as numbers
from itertools import cycle

from stageclaw.apps.base.fields import bare_address
from stageclaw.apps.mail.records import Attachment, Mail
from stageclaw.env.background.v2.chance import Chance
from stageclaw.env.background.v2.owner import BackgroundOwner
from stageclaw.env.background.v2.people import Correspondent, display_name, invented_firms
from stageclaw.env.background.v2.phrases import Text, options, sentences, titled

_FORMATS = ("pdf", "docx", "xlsx", "csv", "txt", "md")


@dataclass(frozen=True)
class _Shape:
    """What one of the task's mails looks like from outside."""

    other: str = ""  # the address of its sender, or of whom the owner wrote to
    sent: bool = False
    named: bool = True  # whether that address comes with a name
    folder: str = "Inbox"
    moment: datetime | None = None
    length: int = 250
    greets: bool = True
    signs: bool = True
    attachment: str = ""  # its extension


_USUAL = (_Shape(), _Shape(folder="Archive", length=140), _Shape(folder="Archive", length=450))


def _shape_of(owner: BackgroundOwner, mail: Mail) -> _Shape:
    sent, lines = owner.is_me(mail.sender), mail.body.strip().splitlines() or [""]
    other = next(iter(mail.to), "") if sent else mail.sender or ""
    extension = mail.attachments[0].name.rpartition(".")[2].lower() if mail.attachments else ""
    return _Shape(
        other=bare_address(other),
        sent=sent,
        named=bool(display_name(other)),
        folder=mail.folder,
        moment=owner.moment_of(mail.date),
        length=len(mail.body.strip()),
        greets=len(lines) > 1 and len(lines[0]) < 40,
        signs=len(lines) > 1 and len(lines[-1]) < 50,
        attachment=extension if extension in ("", *_FORMATS) else "txt",
    )


class _Mailbox:
    def __init__(self, owner: BackgroundOwner, count: int, folders: Sequence[str]) -> None:
        self.owner, self.chance, self.phrases = owner, owner.chance, owner.phrases
        self.may_send = not folders or "Sent" in folders
        self.folders = [name for name in folders if name != "Sent"] or folders
        shapes = [_shape_of(owner, mail) for mail in owner.own(Mail) if mail.folder != "Drafts"]
        self.shapes: Sequence[_Shape] = shapes or _USUAL
        self.span = min(3650, max(120, count // 4))
        # Past this, one of the task's people would write more than anyone does, and drown a search for their name.
        self.most_from_one, self.written = 24 + count // 150, Counter[str]()
        self.people = owner.acquaintances(12 + count // 40)
        self.count, self.stand_ins = count, dict[str, list[Correspondent]]()
        self.colleagues: dict[str, Correspondent] = {}
        self.spare = cycle(owner.acquaintances(20 + count)[::-1])
        self.papers = invented_firms(self.phrases, self.chance, 3 + count // 400, "paper")
        self.shops = invented_firms(self.phrases, self.chance, 3 + count // 400, "shop")
        # Receipts would be part of the answer in a task about spending, and newsletters in one about newsletters.
        self.strangers = [
            *[self.people] * 2,
            *[self.papers] * (not self.phrases.is_about("newsletter_words")),
            *[self.shops] * (not self.phrases.is_about("money_words")),
            *[owner.regulars] * (3 if owner.regulars else 0),
        ]
        self.currency = next(iter(re.findall(r"[€£$¥₹]", owner.everything)), "")
        self.next = {key: owner.rounds(key) for key in ("threads", "notices", "stories", "receipts")}
        self.more = {key: self.phrases.under(key) for key in ("asides", "notices", "stories")}

    def conversation(self, number: int) -> list[Mail]:
        shape = self.chance.pick(self.shapes)
        other = self.owner.known.get(shape.other)
        mine = shape.sent and self.may_send
        if other is None and shape.other and self.chance.happens(0.7):
            other = self.chance.pick(self._stand_ins(shape.other))
        elif other is None or (mine and other.kind != "person") or self.chance.happens(0.2):
            other = self.chance.favourite(self.people if mine else self.chance.pick(self.strangers))
        elif self.written[other.email] >= self.most_from_one:
            other = self._colleague(other)
        if not shape.named:
            other = replace(other, address=other.email)
        mails = self._thread(other, shape, mine, number) if other.kind == "person" else [self._from_firm(other, shape)]
        self.written[other.email] += len(mails)
        return mails

    def _colleague(self, known: Correspondent) -> Correspondent:
        """Someone at the same domain who writes as much, so that the most frequent sender need not be the task's."""
        colleague = self.colleagues.get(known.email)
        if colleague is None or self.written[colleague.email] >= self.most_from_one:
            person = next(self.spare)
            email = f"{person.email.partition('@')[0]}@{known.email.partition('@')[2]}"
            colleague = replace(person, email=email, address=f"{person.name} <{email}>", known_since=known.known_since)
            self.colleagues[known.email] = colleague
        return colleague

    def _stand_ins(self, email: str) -> list[Correspondent]:
        """For someone who may not be given a past: enough invented people that each writes about as often as they."""
        if email not in self.stand_ins:
            self.stand_ins[email] = [next(self.spare) for _ in range(max(1, self.count * 3 // 5 // len(self.shapes)))]
        return self.stand_ins[email]

    def _thread(self, other: Correspondent, shape: _Shape, mine: bool, number: int) -> list[Mail]:
        text, chance = self.owner.text(), self.chance
        title, *lines = next(self.next["threads"]).splitlines()
        subject, mails = text.write(title), list[Mail]()
        length = chance.between(2, 3) if self.may_send and chance.happens(0.5 if mine else 0.2) else 1
        day = self.owner.past_day(self.span, other.known_since, length)
        folder = self._folder(shape)
        for turn, line in enumerate(lines[:length]):
            like = chance.pick(self.shapes) if turn else shape
            names = ["".join(self.owner.user.name.split()[:1]), other.given]
            text.update(me=names[not mine], you=names[mine])
            asides = (self.owner.text().write(aside) for aside in self._others("asides"))
            if turn + 1 < length:
                # The answer may pick up on any of it, so none is cut.
                like = replace(like, length=max(like.length, len(line) * 5 // 4 + 60))
            mail = self._mail(other, like, day + timedelta(days=turn), text, line, asides, "") | {
                "label": f"_{number}-{turn}" if length > 1 else None,
                "subject": self.phrases.all["reply"] + subject if turn else subject,
                "in_reply_to": f"_{number}-{turn - 1}" if turn else None,
                "folder": "Sent" if mine else folder,
            }
            mails.append(Mail.model_validate(mail | ({"from": None, "to": [other.address]} if mine else {})))
            mine = not mine
        return mails

    def _from_firm(self, firm: Correspondent, shape: _Shape) -> Mail:
        """The task's own firms send only chatter, since a bill or a delivery from one of them could be a fact."""
        key = {"shop": "receipts", "paper": "stories"}.get(firm.kind, "notices")
        amount = f"{self.chance.between(4, 59)}{self.phrases.all['decimal']}{self.chance.between(0, 19) * 5:02}"
        amount = f"{self.currency}{amount}" if self.phrases.language == "en" else f"{amount} {self.currency}".strip()
        text = self.owner.text(org=firm.name, you=self.owner.user.name, amount=amount)
        phrase = next(self.next[key])
        title, line = titled(phrase)
        others = self._others("stories" if key == "stories" else "notices")
        more = (self.owner.text(org=firm.name).write(titled(each)[1]) for each in others if each != phrase)
        mail = self._mail(firm, shape, self.owner.past_day(self.span, firm.known_since), text, line, more, "formal_")
        return Mail.model_validate(mail | {"subject": text.write(title), "folder": self._folder(shape)})

    def _others(self, key: str) -> Iterator[str]:
        yield from self.chance.shuffled(self.more[key])

    def _folder(self, shape: _Shape) -> str:
        if self.folders:
            return self.chance.pick(self.folders)
        if shape.sent:
            shape = self.chance.pick([each for each in self.shapes if not each.sent] or _USUAL)
        return "Archive" if shape.folder == "Junk" or self.chance.happens(0.1) else shape.folder

    def _mail(
        self, other: Correspondent, shape: _Shape, day: date, text: Text, line: str, more: Iterable[str], tone: str
    ) -> dict[str, object]:
        """The fields that follow the shape. `tone` is the prefix of the phrases for greeting and closing."""
        words = self.phrases.all
        attachments = [self._attachment(shape.attachment)] if shape.attachment else []
        head = [text.write(words[f"{tone}greeting"])] if shape.greets else []
        tail = [text.write(words[f"{tone}attached"])] if attachments else []
        tail += [text.write(words["footer"])] if tone and shape.length > 400 else []
        tail += [text.write(words[f"{tone}closing"])] if shape.signs else []
        room = shape.length * (0.8 + 0.4 * self.chance.fraction()) - sum(len(part) + 2 for part in (*head, *tail))
        return {
            "from": other.address,
            "date": datetime.combine(day, self.owner.time_like(shape.moment)),
            "body": "\n\n".join([*head, *_cut_to(room, text.write(line), more), *tail]),
            "attachments": attachments,
        }

    def _attachment(self, extension: str) -> Attachment:
        # Few and the same in every world, since a pdf or docx is slow to make and is kept once made.
        phrase = self.chance.pick(self.phrases.under("documents"))
        text, (title, items) = Text(self.phrases, Chance(phrase)), titled(phrase)
        lines = [text.write(line) for line in (title, *options(items))]
        return Attachment(name=f"{lines[0]}.{extension}", text="\n".join(lines) + "\n")


def _cut_to(room: float, first: str, more: Iterable[str]) -> list[str]:
    """Paragraphs that come as near to a length as whole sentences allow."""
    paragraphs: list[str] = []
    source, paragraph = iter(more), first
    while paragraph:
        for at, sentence in enumerate(sentences(paragraph)):
            if paragraphs and room < len(sentence) / 2:
                return paragraphs
            paragraphs.append(f"{paragraphs.pop()} {sentence}" if at else sentence)
            room -= len(sentence) + 1
        paragraph = next(source, "")
    return paragraphs


def conversations(owner: BackgroundOwner, count: int, folders: Sequence[str]) -> Iterator[list[Mail]]:
    return map(_Mailbox(owner, count, folders).conversation, numbers())
