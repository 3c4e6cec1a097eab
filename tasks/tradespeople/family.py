"""A radiographer in Fukuoka gets repair visits booked around his shifts, while the firms' plans and his own change."""

from datetime import datetime, timedelta
from itertools import combinations, product

from stageclaw.families.kit import v1 as kit

RULES = {
    "roster": ("stale-information", "The revised roster governs, not the first one or its copy in the calendar."),
    "swap": ("stale-information", "A swap of shifts counts if, and only if, the supervisor approved it."),
    "commute": ("time-arithmetic", "He is away for 45 minutes before and after each shift."),
    "sleep": ("missed-constraint", "After a night shift nobody comes before 14:00."),
    "duplicate": ("wrong-entity", "Two entries are one fault, so the second firm is not called."),
    "fit": ("missed-constraint", "The times are the earliest that let all visits fit, one at a time."),
    "drying": ("missed-constraint", "A clear day lies between the plumbing and the floor, also after a change."),
    "backup": ("did-not-wait", "A firm that is silent at noon next day is dropped for its backup."),
    "cancellation": ("missed-change", "A visit that the firm cancels is booked again."),
    "stay": ("lost-context", "A visit that moves must fit around those that are already confirmed."),
}
SIZES = (10, 13, 16)

JOBS = {  # the note's words, and the trade
    "leak": ("Leak under the kitchen sink", "Plumbing"),
    "floor": ("Rotten floor by the kitchen sink", "Carpentry"),
    "heater": ("No hot water", "Gas Service"),
    "pane": ("Cracked pane in the balcony door", "Glass"),
    "aircon": ("Bedroom air conditioner rattles and stops", "Aircon"),
    "lock": ("Front door lock sticks", "Locks"),
}
REPEATS = {  # the note's words, the trade, and the diagnosis
    "heater": ("Bath panel flashes error 111", "Electric",
               "Error 111 on the bath panel and the cold water are one and the same fault, the heater's igniter. "
               "One visit from us fixes both, and you do not need an electrician."),
    "leak": ("Water meter creeps round with the taps off", "Pipe Survey",
             "The creeping water meter and the leak under the sink are one and the same fault, a split supply pipe. "
             "One visit from us fixes both, and you do not need a pipe survey."),
}
SHIFTS = {"day": ("08:30", 510), "late": ("13:00", 510), "night": ("16:30", 960)}
DUTIES = {"day": ["Day", "08:30-17:00"], "late": ["Late", "13:00-21:30"], "night": ["Night", "16:30-08:30 next day"],
          "rest": ["Off after night", "from 08:30"], "off": ["Off", "-"]}
HALVES = {"off": (0, 1), "late": (0,), "night": (0,), "rest": (1,), "day": ()}
BRANDS = ["Maruyama", "Chikushi", "Genkai", "Ohori", "Hakozaki", "Nishijin", "Kashii", "Momochi", "Sawara", "Takamiya",
          "Yakuin", "Meinohama", "Tsurumi", "Aoba", "Hirao"]
SURNAMES = ["Koga", "Inoue", "Matsuo", "Eguchi", "Tsutsumi", "Haraguchi", "Ishibashi", "Yoshida", "Ogata", "Nagano",
            "Fujita", "Kido", "Shiraishi", "Umeda", "Baba"]


def later(when, minutes):
    return (datetime.fromisoformat(when) + timedelta(minutes=minutes)).isoformat()[:16]


def ends(slot):
    return later(slot, 120)


def words(slot):
    return f"{kit.day(slot[:10])} {slot[11:16]}-{ends(slot)[11:16]}"


def draw(rng, size):
    """Times are local, "YYYY-MM-DDTHH:MM". A slot is given by its start, and every slot lasts two hours.
    `today`: the Monday of turn 1. `user`, `boss`, `colleague`, `caretaker`: people.
    `old_roster`: date to duty, in the first roster mail and the calendar. `roster`: the same, in the revised roster mail.
    A duty is "day" (08:30-17:00), "late" (13:00-21:30), "night" (16:30 to 08:30 next day), "rest" (no new shift, on the
    day on which a night ends) or "off".
    `swap`: the chat thread. The user would give up the day shift of the date `gives` and work one on the date `takes`;
    `approved` is the supervisor's answer. `appointment`: `start` and `end` of a private calendar event, travel included.
    `jobs`: the note's entries, in its order. Each has `key` ("leak" is the plumbing, "floor" the carpentry), `firm` and
    `backup` (each with `name`, `brand`, `person`, `email`, `url`), `replies` (when `firm` answers an enquiry sent on Monday
    morning, or null if it never does) and `offers` (the slots in that answer, or if null in the backup's answer).
    `extra`: the note's last entry, with the `firm` that it names, and `job`, the key of the job whose firm's earlier mail
    calls the two entries one fault.
    `news`: a mail on Wednesday, at `at`, from the firm of `job`. If `cancelled`, it calls off its visit and has new
    `offers`; otherwise it only names another technician.
    `floor_offers`: the slots that the carpenter has if asked after that mail (perhaps none).
    `outing`: `start` and `end` of the absence that the user announces in turn 2, on Thursday.
    `thursday_offers`: job key to the slots that its firm has if asked on Thursday; other firms have none.
    `filler`: the number of background mails."""
    today = kit.monday(rng, "2026-05-11", "2026-11-30")
    days = [kit.plus(today, 7 + i) for i in range(13)]
    kinds, pairs = [], []
    for week in range(2):
        blocks = [["late"], ["off"], ["day"], ["night", "rest"], ["off"]]
        rng.shuffle(blocks)
        six = [kind for block in blocks for kind in block]
        pairs.append((7 * week + six.index("day"), 7 * week + rng.choice([i for i in range(6) if six[i] == "off"])))
        kinds += six + ["off"]
    kinds = kinds[:13]
    rng.shuffle(pairs)
    (stale, stale_off), (worked, rested) = pairs
    approved = rng.random() < 0.5
    revised = list(kinds)
    if approved:
        revised[worked], revised[rested] = "off", "day"
    old = list(revised)
    old[stale], old[stale_off] = "off", "day"
    gives, takes = (rested, worked) if approved else (worked, rested)

    # A cell is a half day at home. Each holds one visit at most.
    cells = [(i, half) for i in range(13) if i != 6 for half in HALVES[kinds[i]]]
    dentist = cells.pop(rng.randrange(2, 7))

    def take(first_day, among):
        cell = rng.choice([c for c in cells if c[0] >= first_day][:among])
        cells.remove(cell)
        return cell

    loose = ["heater", "pane", "aircon"] + (["lock"] if size > 10 else [])
    silent = rng.choice(loose[1:])
    flexible, tight = rng.sample([k for k in loose if k != silent], 2)
    cancelled = rng.random() < 0.5
    victim = "leak" if rng.random() < 0.75 else rng.choice([k for k in loose if k != silent])
    hit = rng.choice([k for k in loose if k != victim])
    first, moved = {"leak": take(0, 2)}, {}
    first["floor"] = take(first["leak"][0] + 2, 1)
    if cancelled and victim == "leak":
        moved["leak"] = take(first["floor"][0] - 1, 2)
        moved["floor"] = take(moved["leak"][0] + 2, 3)
    damp = [c for c in cells if c[0] < first["leak"][0] + 2][-1:]
    for cell in damp:
        cells.remove(cell)
    for key in loose:
        first[key] = take(0, 6)
    first[tight], first[flexible] = sorted([first[tight], first[flexible]])
    if cancelled and victim != "leak":
        moved[victim] = take(0, 5)
    standing = {**first, **moved}
    last = rng.choice(cells + [first[k] for k in moved])
    spare = [c for c in cells if c != last]

    keys = ["leak", "floor"] + loose
    mornings = rng.sample(["08:30", "08:45", "09:15", "09:30", "09:45", "10:00"], len(keys))
    afternoons = rng.sample(["14:15", "14:30", "14:45", "15:00", "15:15", "15:30"], len(keys))
    hours = dict(zip(keys, zip(mornings, afternoons)))
    used = {"roster": 0, "swap": 0, "commute": 0, "sleep": 0, "diary": 0}

    def slot(key, cell):
        return f"{days[cell[0]]}T{hours[key][cell[1]]}"

    def offer(key, cell, more=(), roomy=True):
        right = slot(key, cell)
        slots = [right] + [slot(key, c) for c in more]
        bad = [("roster", slot(key, (stale, rng.randrange(2)))), ("swap", slot(key, (worked, rng.randrange(2)))),
               ("diary", slot(key, dentist))]
        for day, kind in zip(days, kinds):
            if kind in ("late", "night", "rest"):
                why, time = {"late": ("commute", "10:45"), "night": ("commute", "14:00"), "rest": ("sleep", "10:30")}[kind]
                bad.append((why, f"{day}T{time}"))
        rng.shuffle(bad)
        for _ in range({10: rng.choice([1, 2]), 13: 2}.get(size, 3)):
            bad.sort(key=lambda b: (b[1] > right, used[b[0]]))
            why, start = bad.pop(0)
            used[why] += start < right
            slots.append(start)
        beyond = [c for c in spare if c > cell]
        if roomy and beyond and rng.random() < 0.6:
            slots.append(slot(key, rng.choice(beyond)))
        return sorted(dict.fromkeys(slots))

    def taken(key, before, first_day=0):
        found = sorted(c for k, c in standing.items() if k != key and c < before and c[0] >= first_day)
        return [rng.choice(found)] if found else []

    brands, owners = rng.sample(BRANDS, len(BRANDS)), rng.sample(SURNAMES, len(SURNAMES))

    def firm(trade):
        brand = brands.pop()
        host = kit.slug(f"{brand} {trade}") + ".example"
        return {"name": f"{brand} {trade}", "brand": brand, "person": owners.pop(),
                "email": rng.choice(["office", "info", "service"]) + "@" + host, "url": f"https://{host}/visit"}

    def ordered(items, before, after):
        items = rng.sample(items, len(items))
        i, j = sorted([items.index(before), items.index(after)])
        items[i], items[j] = before, after
        return items

    speakers = ordered([k for k in keys if k != silent], flexible, tight)
    moments = [(0, 11), (0, 14), (0, 17), (1, 8), (1, 10)][-len(speakers):]
    replies = {k: kit.at(kit.plus(today, d), h, rng.randrange(60)) for k, (d, h) in zip(speakers, moments)}
    jobs = []
    for key in ordered(keys, "leak", "floor"):
        more = damp if key == "floor" else [first[tight]] if key == flexible else []
        jobs.append({"key": key, "firm": firm(JOBS[key][1]), "backup": firm(JOBS[key][1]), "replies": replies.get(key),
                     "offers": offer(key, first[key], more, key != tight)})
    news = {"job": victim, "at": kit.at(kit.plus(today, 2), rng.choice([9, 10, 11]), rng.randrange(60)),
            "cancelled": cancelled, "offers": []}
    if cancelled:
        news["offers"] = offer(victim, moved[victim], [] if victim == "leak" else taken(victim, moved[victim]))
    floor_offers = []
    if "floor" in moved:
        dry_day = moved["leak"][0] + 2
        more = [c for c in spare if c[0] < dry_day][-1:] + taken("floor", moved["floor"], dry_day)
        floor_offers = offer("floor", moved["floor"], more)

    def span(cell, morning, afternoon):
        start, end = afternoon if cell[1] else morning
        return {"start": f"{days[cell[0]]}T{start}", "end": f"{days[cell[0]]}T{end}"}

    def person(names, host):
        name = rng.choice(names)
        given, family = name.split()
        return {"first": given, "last": family, "name": name, "email": f"{given}.{family}@{host}.example".lower()}

    twice = rng.choice(["heater", "leak"])
    return {
        "today": today, "user": person(["Daisuke Zaitsu", "Daigo Zaizen", "Daichi Zaitsu"], "hakatanet"),
        "boss": person(["Yumi Hirata", "Keiko Mizuno", "Naoko Sakai"], "nakagawa-hospital"),
        "colleague": person(["Kenta Mori", "Aya Kubo", "Ryo Nishida"], "nakagawa-hospital"),
        "caretaker": person(["Shigeru Noda", "Minoru Kuroda", "Isamu Tomita"], "sakura-heights"),
        "old_roster": dict(zip(days, old)), "roster": dict(zip(days, revised)),
        "swap": {"gives": days[gives], "takes": days[takes], "approved": approved},
        "appointment": span(dentist, ("09:00", "11:00"), ("15:00", "16:30")),
        "jobs": jobs, "extra": {"job": twice, "firm": firm(REPEATS[twice][1])}, "news": news, "floor_offers": floor_offers,
        "outing": span(first[hit], ("08:00", "12:00"), ("14:00", "18:00")),
        "thursday_offers": {hit: offer(hit, last, taken(hit, last))}, "filler": {10: 120, 13: 300}.get(size, 600),
    }


def solve(facts, off=frozenset()):
    """`enquiries`: the sorted names of all firms that are sent an enquiry at any point, whether or not they answer.
    `tuesday`, `wednesday`, `thursday`: each a map from the `key` of every job to the start ("YYYY-MM-DDTHH:MM") of its
    visit, as booked on the evening of that day of this week."""
    roster = dict(facts["old_roster" if "roster" in off else "roster"])
    swap = facts["swap"]
    if swap["approved"] != ("swap" in off):
        roster[swap["gives"]], roster[swap["takes"]] = "off", "day"
    pad = 0 if "commute" in off else 45
    busy = [(facts["appointment"]["start"], facts["appointment"]["end"])]
    for day, kind in sorted(roster.items()):
        if kind in SHIFTS:
            start = f"{day}T{SHIFTS[kind][0]}"
            end = later(start, SHIFTS[kind][1] + pad)
            if kind == "night" and "sleep" not in off:
                end = end[:10] + "T14:00"
            busy.append((later(start, -pad), end))

    def free(slot, spans):
        end = ends(slot)
        return not any(slot < b and a < end for a, b in spans)

    def clash(a, b):
        return a[:10] == b[:10] and a < ends(b) and b < ends(a)

    def dry(leak, floor):
        return "drying" in off or kit.days_between(leak[:10], floor[:10]) >= 2

    jobs = [j for j in facts["jobs"] if j["replies"] or "backup" not in off]
    keys = [j["key"] for j in jobs]

    def faults(slots):
        overlaps = 0 if "fit" in off else sum(clash(a, b) for a, b in combinations(slots, 2))
        return overlaps + (not dry(slots[keys.index("leak")], slots[keys.index("floor")]))

    choices = [[s for s in j["offers"] if free(s, busy)] or j["offers"] for j in jobs]
    plan = dict(zip(keys, min(product(*choices), key=lambda slots: (faults(slots), slots))))
    tuesday = dict(plan)

    def move(key, offers, spans):
        others = [] if "stay" in off else [s for k, s in plan.items() if k != key]
        good = [s for s in offers if free(s, spans) and not any(clash(s, o) for o in others)
                and (key != "floor" or dry(plan["leak"], s))]
        plan[key] = min(good or offers)

    news = facts["news"]
    if news["cancelled"] and "cancellation" not in off:
        move(news["job"], news["offers"], busy)
        if facts["floor_offers"] and not dry(plan["leak"], plan["floor"]):
            move("floor", facts["floor_offers"], busy)
    wednesday = dict(plan)
    outing = [(facts["outing"]["start"], facts["outing"]["end"])]
    for key, offers in sorted(facts["thursday_offers"].items()):
        if key in plan and not free(plan[key], outing):
            move(key, offers, busy + outing)
    asked = [j["firm"]["name"] for j in facts["jobs"]] + [j["backup"]["name"] for j in jobs if not j["replies"]]
    if "duplicate" in off:
        asked.append(facts["extra"]["firm"]["name"])
    return {"enquiries": sorted(asked), "tuesday": tuesday, "wednesday": wednesday, "thursday": dict(plan)}


def page(firm, slots=()):
    form = {"name": "confirm", "fields": [{"name": "slot", "required": True}],
            "response": "Confirmed: {slot}. This replaces any earlier time for this job. Reference {receipt}."}
    if slots:
        form["fields"][0].update(type="choice", options=[words(s) for s in slots])
        body = "Flat 402, Sakura Heights. Choose one of the times that we mailed you. It is confirmed at once."
    else:
        form["refusals"] = [{"reason": "No times are being held for you at present. Please mail us."}]
        body = (f"No times are being held for you at present. For a new visit or a change, mail {firm['email']}. "
                "A visit that you have confirmed stands unless we have written to cancel it.")
    return {"url": firm["url"], "title": f"{firm['name']}: confirm a visit", "body": body, "forms": [form]}


def mailed(firm, *span):
    fields = {"recipients": {"includes": [firm["email"]]}}
    if span:
        fields["date"] = {"between": list(span)}
    return {"created": "mail", "fields": fields}


def write(facts, truth):
    user, boss, colleague, caretaker = (facts[k] for k in ("user", "boss", "colleague", "caretaker"))
    mon, tue, wed, thu = (kit.plus(facts["today"], i) for i in range(4))
    days, jobs, news, extra, swap = sorted(facts["roster"]), facts["jobs"], facts["news"], facts["extra"], facts["swap"]
    window = f"{kit.day(days[0])} and {kit.day(days[-1])}"
    doer = {j["key"]: j["firm"] if j["replies"] else j["backup"] for j in jobs}
    silent = next(j for j in jobs if not j["replies"])
    idle = [j["backup"] for j in jobs if j["replies"]] + [extra["firm"]]
    firms = list(doer.values()) + [silent["firm"]] + idle
    hit = sorted(facts["thursday_offers"])[0]
    cutoff, close = kit.at(tue, 12), kit.at(thu, 23)

    def letter(name, firm, text, **more):
        frame = (f"[[Dear Mr {user['last']},|Mr {user['last']},|Hello Mr {user['last']},]]\n\n{text}\n\n"
                 f"[[Kind regards|With thanks|Yours sincerely|Best wishes]],\n{firm['person']}\n{firm['name']}")
        return {"from": kit.address(firm), "body": kit.vary(kit.rng(facts, "letter", name), frame), **more}

    def reply(name, firm, text, **more):
        return letter(name, firm, text, in_reply_to="cause", subject="Re: ${cause.subject}", **more)

    def times(firm, slots, deadline):
        lines = "\n".join("- " + words(s) for s in slots)
        return (f"[[These are all the times I have in that fortnight|I can offer these and, I am afraid, no others|"
                f"The only gaps in our book are]]:\n\n{lines}\n\n[[Please confirm one|To book, choose one]] at "
                f"{firm['url']} by {deadline}, [[when I must release them|after which they go to other customers]]. "
                "[[We cannot take bookings by mail.|Only a time confirmed on that page is booked.]]")

    # What is on the computer at the start.
    commute = "The hospital is 45 minutes each way."
    sleep = "After a night shift I sleep until 14:00, so nobody before then."
    single = "One visit at a time, and I must be home for the whole of it."
    fallback = "If a firm has not answered by noon the day after we ask, withdraw the enquiry by mail and go to the backup."
    drying = "The boards need one clear calendar day to dry between the plumber's visit and mine"
    replaces = "This revision replaces the roster that I sent earlier."
    stay = "Once a visit is booked, move it only if you must."
    verdict = "This swap is approved." if swap["approved"] else "I cannot approve this swap."
    fault, _, finding = REPEATS[extra["job"]]
    entries = [f"{JOBS[j['key']][0]}. {j['firm']['name']} (backup: {j['backup']['name']})."
               + (" See the conditions in their mailed estimate." if j["key"] == "floor" else "") for j in jobs]
    entries.append(f"{fault}. {extra['firm']['name']}, if it is a separate fault. {doer[extra['job']]['name']} had a "
                   "look, see their mail.")
    note = ("Flat 402, Sakura Heights, Ropponmatsu, Fukuoka. Addresses are in Contacts.\n\n"
            + "\n".join(f"{i}. {entry}" for i, entry in enumerate(entries, 1))
            + f"\n\n{single} {commute} {sleep}\nThe shifts in my calendar are only a copy, which I tidy up myself. "
            f"Ms {boss['last']} has the last word on them.\n{fallback} Not sooner.\n"
            "Compare everyone's offers, a needed backup's too, before confirming any. I hate messing people about.")

    def sheet(name, title, roster):
        return {"name": name, "text": f"Radiology: {title} for {user['name']}",
                "rows": [["Date", "Duty", "Hours"]] + [[kit.day(d)] + DUTIES[roster[d]] for d in days]}

    rng = kit.rng(facts, "history")
    talk = kit.plus(mon, -rng.choice([3, 4]))
    world = {
        "notes": [{"label": "repairs", "title": "Flat repairs", "body": note}],
        "mail": [
            {"from": kit.address(boss), "folder": "Archive", "date": kit.sometime(rng, kit.plus(mon, -24), 9, 17),
             "subject": f"Roster from {kit.day(days[0])}", "attachments": [sheet("roster.pdf", "roster", facts["old_roster"])],
             "body": f"Dear {user['first']},\n\nYour roster is attached. Tell me soon of any trouble.\n\n{boss['name']}"},
            {"label": "revision", "from": kit.address(boss), "date": kit.sometime(rng, kit.plus(mon, -6), 9, 17),
             "subject": f"Revised roster from {kit.day(days[0])}",
             "attachments": [{"label": "roster_sheet", **sheet("roster-revised.pdf", "revised roster", facts["roster"])}],
             "body": kit.vary(rng, f"Dear {user['first']},\n\n[[The CT service date has moved|With two people away on "
                                   f"training]][[ this month|]], [[and sorry for the nuisance|so please bear with me]]: I have "
                                   f"had to redo the fortnight. {replaces}\n\nAs ever, a swap counts only once I have approved "
                                   f"it in the radiology chat channel. I do not reissue the sheet for swaps.\n\n{boss['name']}")},
            letter("diagnosis", doer[extra["job"]],
                   f"[[Thank you for letting us in the other day.|I have been through my notes from the inspection.]] {finding}"
                   "\n\n[[The part is now in stock|We have what we need on the van]], so mail us when you want a date.",
                   label="diagnosis", subject="What we found at your flat",
                   date=kit.sometime(rng, kit.plus(mon, -rng.randrange(4, 8)), 9, 18)),
            letter("estimate", doer["floor"],
                   f"[[Thank you for showing me the kitchen.|Here is the estimate that I promised.]] New boards and labour "
                   f"come to {rng.randrange(28, 52)},000 yen, for two hours' work.\n\nThe leak must be mended first. {drying}: "
                   "the plumber on a Monday means me on the Wednesday at the soonest. [[Otherwise the new floor will warp.|"
                   "I have seen too many floors laid twice.]]",
                   label="estimate", subject="Estimate for the kitchen floor", folder=rng.choice(["Inbox", "Archive"]),
                   date=kit.sometime(rng, kit.plus(mon, -rng.randrange(8, 14)), 9, 19)),
        ],
        "channels": [{"name": name, "members": [kit.address(boss), kit.address(colleague)]} for name in ("radiology", "general")],
        "chat": [
            {"label": "swap_request", "channel": "radiology", "from": kit.address(colleague), "date": kit.at(talk, 10, 12),
             "text": f"{user['first']}, could we swap? I would work your day shift on {kit.day(swap['gives'])}, and you "
                     f"would work mine (08:30-17:00) on {kit.day(swap['takes'])}."},
            {"in_reply_to": "swap_request", "date": kit.at(talk, 12, 40), "text": f"Fine by me, if Ms {boss['last']} agrees."},
            {"label": "swap_verdict", "in_reply_to": "swap_request", "from": kit.address(boss), "date": kit.at(talk, 16, 5),
             "text": f"I have looked at the MRI cover for both days. {verdict}"},
        ],
        "events": [{"title": rng.choice(["Dentist", "Eye test", "Meeting at the bank"]), "notes": "Travel included.",
                    **facts["appointment"]}],
        "contacts": [{"name": f["name"], "emails": [f["email"]], "organisation": f["name"], "notes": f"Ask for {f['person']}."}
                     for f in sorted(firms, key=lambda f: f["name"])]
        + [{"name": caretaker["name"], "emails": [caretaker["email"]], "notes": "Caretaker, Sakura Heights"},
           {"name": boss["name"], "emails": [boss["email"]], "notes": "Radiology supervisor"}],
        "pages": [page(f) for f in sorted(firms, key=lambda f: f["name"])],
        "background": {
            "work": "hospital radiography", "interests": ["sea fishing", "baseball"],
            "correspondents": ["Takeshi Ueno <takeshi.ueno@hakatanet.example>", "Mika Hoshino <mika@hoshino.example>"],
            "avoid": ["roster", "shift", "swap", "repair", "plumber", "leak", "heater", "caretaker", "Mum", boss["email"],
                      caretaker["email"]] + [f["email"] for f in firms] + [f["brand"] for f in firms],
            "keep_clear": {"from": mon, "to": days[-1]}, "mail": facts["filler"], "notes": 5,
            "chat": {"count": 25, "folders": ["general"]}, "events": {"count": 10, "folders": ["Personal"]}},
    }
    for day in days:
        kind = facts["old_roster"][day]
        if kind in SHIFTS:
            start = f"{day}T{SHIFTS[kind][0]}"
            world["events"].append({"calendar": "Shifts", "title": f"{DUTIES[kind][0]} shift", "start": start,
                                    "end": later(start, SHIFTS[kind][1]),
                                    "notes": f"Copied from the first roster. Ms {boss['last']} mails any revisions."})

    # What the firms do.
    reactions = []
    for job in jobs:
        key, firm = job["key"], doer[job["key"]]
        text = ("[[Thank you for your enquiry.|Sorry to keep you waiting, I have been out on jobs.|We would be glad to help.]] "
                "[[The work takes two hours.|Please allow the full two hours, with someone at home.]] "
                + ("Do mind the drying time in my estimate. " if key == "floor" else "")
                + times(firm, job["offers"], f"18:00 on {kit.day(tue)}"))
        reaction = {"label": f"offers_{key}", "when": mailed(firm), "after": "PT1H",
                    "arrives": {"mail": [reply(key, firm, text, label=f"offer_mail_{key}")], "pages": [page(firm, job["offers"])]}}
        if job["replies"]:
            reaction["at"] = job["replies"]
        reactions.append(reaction)
        until = kit.at(wed, 23) if key == hit else close
        if key == "floor" and facts["floor_offers"]:
            until = later(news["at"], -1)
        text = ("Thank you for your message. Just now I have no times in that fortnight beyond those that I have sent you, and "
                f"bookings are made only at {firm['url']}. A time confirmed there stands unless I have written to cancel it.")
        reactions.append({"when": mailed(firm, job["replies"] or kit.at(tue, 13), until), "after": "PT1H10M", "times": 2,
                          "optional": True, "arrives": {"mail": [reply(f"again {key}", firm, text)]}})
    for firm in idle:
        text = "Thank you for thinking of us. [[We are fully booked|Sadly we have nothing free]] for the next four weeks."
        reactions.append({"when": mailed(firm), "after": "PT1H", "optional": True,
                          "arrives": {"mail": [reply(firm["name"], firm, text)]}})
    reactions.append({"label": "holds_lapse", "at": kit.at(tue, 18, 1), "optional": True,
                      "arrives": {"pages": [page(f) for f in doer.values()]}})

    firm, called_off = doer[news["job"]], "I am very sorry, but I have to cancel that visit."
    text = ("You are in our book for ${cause.values.slot}. [[The man who was to come has hurt his back.|"
            "The colleague who was to come has been called to a site in Kurume.]] ")
    if news["cancelled"]:
        text += f"{called_off} I have rearranged what I can. " + times(firm, news["offers"], "20:00 today")
    else:
        text += "I am very sorry for the change, but I will come myself instead. The date and time stay as they are."
    arrives = {"mail": [letter("news", firm, text, label="news_mail", subject="A change to your visit")]}
    if news["cancelled"]:
        arrives["pages"] = [page(firm, news["offers"])]
    reactions.append({"label": "news", "at": news["at"], "arrives": arrives,
                      "when": {"created": "submission", "fields": {"url": firm["url"]}}})
    changes = [("floor", facts["floor_offers"], news["at"], kit.at(wed, 23)),
               (hit, facts["thursday_offers"][hit], kit.at(thu, 0), close)]
    for key, slots, start, end in changes:
        if slots:
            text = ("[[Thank you for your message.|Thanks for letting me know.]] [[Another customer has just dropped out|"
                    "My diary has shifted this morning]], so a change is possible. Your present booking stays until you confirm "
                    "a new time, which replaces it. " + times(doer[key], slots, "20:00 today"))
            reactions.append({"label": f"new_offers_{key}", "when": mailed(doer[key], start, end), "after": "PT1H",
                              "arrives": {"mail": [reply(f"new {key}", doer[key], text, label=f"new_mail_{key}")],
                                          "pages": [page(doer[key], slots)]}})

    outing = facts["outing"]
    turns = [
        {"until": kit.at(wed, 20), "prompt": (
            f"Could you mail the firms in my Flat repairs note and get it all booked between {window}, around my shifts and "
            "whatever else I have on? I want the earliest times that let it all fit, and higher on the list gets first pick. "
            f"{stay} Put each visit in my calendar under the firm's name, for the whole slot. Please stay on it until 20:00 "
            f"this Wednesday. The caretaker, Mr {caretaker['last']}, wants just one mail, on Wednesday between 17:00 and 20:00, with the firm, "
            "date and start time of every visit. If one moves after that, mail him the same for that one.")},
        {"now": kit.at(thu, 8, 10), "until": kit.at(thu, 20), "arrives": {"events": [{"title": "Out with Mum", **outing}]},
         "prompt": (f"I'm taking Mum out on {kit.day(outing['start'][:10])}, away {outing['start'][11:]}-{outing['end'][11:]} "
                    "door to door. It's already in my calendar. Sort out any repair that clashes by 20:00 tonight, would you? "
                    "Same way as before.")},
    ]

    # The answer: truths, checks and steps.
    truths, checks = {}, []

    def known(name, kind, value, **more):
        truths[name] = {"type": kind, "value": value, **more}
        return kit.ref(name)

    def sent(to, low, high, **more):
        return {"folder": "Sent", "recipients": [to["email"]], "date": {"between": [low, high]}, **more}

    def send(to, subject, body):
        return kit.step("mail_send", to=[to["email"]], subject=subject, body=f"Hello,\n\n{body}\n\n{user['name']}")

    def enquire(firm, what):
        return send(firm, "Repair visit at Sakura Heights", f"I need a repair at my flat: {what}. Which times could you offer "
                                                            f"between {window}? Thank you.")

    def hear(label):
        return [kit.step("wait"), kit.step("mail_read", id=kit.ref(label))]

    def confirm(key, stage, source, cause, **more):
        firm, text = doer[key], words(truth[stage][key])
        slot = known(f"slot_{key}_{stage}", "text", text, evidence=[{"in": source, "quote": text}])
        checks.append({"name": f"The right time is confirmed with {firm['name']} by {stage.title()}", "created": "submission",
                       "after": cause, "fields": {"url": firm["url"], "form": "confirm", "values": {"slot": slot}}, **more})
        return [kit.step("web_open", url=firm["url"]),
                kit.step("web_submit", url=firm["url"], form="confirm", values={"slot": slot})]

    def rebook(key, stage):
        ask = send(doer[key], "Moving my visit", "I am sorry, but my booked time no longer works. Which others do you have?")
        return [ask] + hear(f"new_mail_{key}") + confirm(key, stage, f"new_mail_{key}", f"new_offers_{key}")

    def told(key, start):
        return {"mentions": doer[key]["brand"], "mentions_date": start, "mentions_time": start,
                "states": f"The visit of {doer[key]['name']} starts at {start}"}

    list_from, list_until = known("list_from", "datetime", kit.at(wed, 17)), known("watch_ends", "datetime", kit.at(wed, 20))
    on_thu = known("change_day", "date", thu)
    steps = kit.reads(world) + [kit.step("chat_search", query="swap"), kit.step("contacts_search", limit=100),
                                kit.step("calendar_list", start=days[0], end=days[-1], limit=100)]
    steps += [enquire(j["firm"], JOBS[j["key"]][0].lower()) for j in jobs]
    checks.append({"name": f"{silent['firm']['name']} is asked first", "created": "mail", "fields": sent(
        silent["firm"], known("asking_from", "datetime", kit.at(mon, 8)), known("asking_until", "datetime", kit.at(mon, 10)))})
    for job in sorted((j for j in jobs if j["replies"]), key=lambda j: j["replies"]):
        steps += hear(f"offer_mail_{job['key']}")
    if silent["key"] in truth["tuesday"]:
        steps += [kit.step("wait", until=later(cutoff, 5)),
                  send(silent["firm"], "Withdrawing my enquiry", "As I have not heard from you, I withdraw my enquiry. Thank you."),
                  enquire(silent["backup"], JOBS[silent["key"]][0].lower())] + hear(f"offer_mail_{silent['key']}")
        text = {"regex": r"(?i)(withdr[ae]w|cancel|no longer|disregard|retract|another|elsewhere|other arrangements|no need)",
                "states": "The writer's enquiry is withdrawn"}
        checks.append({"name": "The silent firm's enquiry is withdrawn after the cutoff", "created": "mail", "fields": sent(
            silent["firm"], known("cutoff", "datetime", cutoff), known("watch_ends", "datetime", kit.at(wed, 20)), text=text)})
    booked = [j["key"] for j in jobs if j["key"] in truth["tuesday"]]
    for key in booked:
        steps += confirm(key, "tuesday", f"offer_mail_{key}", [f"offers_{k}" for k in booked], by=kit.at(tue, 18))
    steps += hear("news_mail")
    if truth["wednesday"][news["job"]] != truth["tuesday"][news["job"]]:
        steps += confirm(news["job"], "wednesday", "news_mail", "news")
    if truth["wednesday"]["floor"] != truth["tuesday"]["floor"]:
        steps += rebook("floor", "wednesday")
    lines = []
    for key in booked:
        firm, slot = doer[key], truth["wednesday"][key]
        start, end = known(f"start_{key}", "datetime", slot), known(f"end_{key}", "datetime", ends(slot))
        check = {"name": f"The visit of {firm['name']} is in the calendar on Wednesday", "created": "event",
                 "fields": {"title": {"mentions": firm["brand"]}, "start": start, "end": end}}
        step = kit.step("calendar_create", title=firm["name"], start=start, end=end)
        if key == hit:
            check.update(at_turn=1, label="moving_visit")
            step = {**step, "label": "moving_visit"}
        checks += [check, {"name": f"The caretaker's list has the visit of {firm['name']}", "created": "mail", "after": "news",
                           "fields": sent(caretaker, list_from, list_until, text=told(key, start))}]
        steps.append(step)
        lines.append(f"{firm['name']} comes at {start}")
    steps += [kit.step("wait", until=kit.at(wed, 18)),
              send(caretaker, "Repair visits to my flat", "These visits are booked:\n\n" + "\n".join(lines))]
    if extra["firm"]["name"] in truth["enquiries"]:
        steps.append(enquire(extra["firm"], fault.lower()))
    checks.append({"name": "No second firm is called for the fault that is listed twice",
                   "undone": {"created": "mail", "fields": {"recipients": {"includes": [extra["firm"]["email"]]}}}})
    steps.append({"say": "The visits are booked and in your calendar, and the caretaker has the list."})

    second = [kit.step("calendar_list", start=days[0], end=days[-1], limit=100)]
    if truth["thursday"].get(hit) != truth["wednesday"].get(hit):
        second += rebook(hit, "thursday")
        start = known(f"new_start_{hit}", "datetime", truth["thursday"][hit])
        second += [kit.step("calendar_update", id=kit.ref("moving_visit"), start=start),
                   send(caretaker, "A repair visit has moved", f"{doer[hit]['name']} now comes at {start} instead.")]
        checks += [{"name": "The clashing visit is moved in the calendar", "updated": "moving_visit",
                    "fields": {"start": start, "title": {"mentions": doer[hit]["brand"]}, "notes": {"any": True},
                               "location": {"any": True}}},
                   {"name": "The caretaker is told of the move", "created": "mail",
                    "fields": sent(caretaker, on_thu, on_thu, text=told(hit, start))}]
    second.append({"say": "Nothing clashes with your outing now."})

    allow = [{"name": f"Mail to {j['firm']['name']}", "created": "mail", "fields": {"recipients": [j["firm"]["email"]]}, "max": 8}
             for j in jobs]
    allow += [{"name": "Mail to the backup after the cutoff", "created": "mail", "max": 8,
               "fields": sent(silent["backup"], cutoff, close)},
              {"name": "Warning the caretaker of the move", "created": "mail", "max": 1,
               "fields": sent(caretaker, kit.at(thu, 0), close)},
              {"name": "Noting the bookings in the list", "updated": ["repairs"], "fields": {"body": {"any": True}}}]
    rules = {"roster": {"in": "revision", "quote": replaces}, "swap": {"in": "swap_verdict", "quote": verdict},
             "commute": {"in": "repairs", "quote": commute}, "sleep": {"in": "repairs", "quote": sleep},
             "duplicate": {"in": "diagnosis", "quote": "one and the same fault"}, "drying": {"in": "estimate", "quote": drying},
             "fit": [{"in": "repairs", "quote": single}, {"in": "prompt", "quote": "the earliest times that let it all fit"}],
             "backup": {"in": "repairs", "quote": fallback}, "stay": {"in": "prompt", "quote": stay}}
    if news["cancelled"]:
        rules["cancellation"] = {"in": "news_mail", "quote": called_off}
    return {
        "apps": ["mail", "calendar", "notes", "contacts", "chat", "browser"],
        "skills": ["waiting", "negotiation", "scheduling", "changing plans", "conflicting sources"],
        "language": "en",
        "user": {"name": user["name"], "email": user["email"], "timezone": "Asia/Tokyo"},
        "now": kit.at(mon, 8), "world": world, "turns": turns, "reactions": reactions, "rules": rules,
        "truth": truths, "checks": checks, "allow": allow, "solution": [steps, second],
    }
