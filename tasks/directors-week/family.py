"""An assistant in Bilbao keeps the director's diary for a week."""

from datetime import datetime, timedelta

from stageclaw.families.kit import v1 as kit

RULES = {
    "hours": ("lost-context", "Monday's hours, lunch and free Friday afternoon bind all week."),
    "order": ("missed-constraint", "Requests get the earliest time in the order in which they came."),
    "busy": ("missed-constraint", "Colleagues who attend must be free."),
    "correction": ("stale-information", "A requester's later word on the length counts."),
    "series_gaps": ("stale-information", "Cancelled or moved dates of the series leave their time free."),
    "cancellation": ("missed-change", "A cancellation during the week frees its time."),
    "displace": ("lost-context", "A client displaces an internal meeting if nothing else fits."),
    "rebook": ("lost-context", "A displaced internal meeting is moved, not dropped."),
    "ask": ("acted-without-asking", "The director chooses between a board member and a client."),
    "one_date": ("wrong-entity", "Only Friday's date of the series is cancelled."),
}
SIZES = (10, 11, 13)
TURNS = ("monday", "wednesday", "friday")
FIRM = "Nerbioi Marine Engineering"
FIRSTS = ["Iker", "Ane", "Unai", "Leire", "Jon", "Nerea", "Mikel", "Irati", "Asier", "Carmen", "Gorka", "Lucia", "Pablo",
          "Garazi", "Javier", "Elena", "Xabier", "Marta"]
LASTS = ["Agirre", "Zabala", "Ibarra", "Mendoza", "Goikoetxea", "Arana", "Larrea", "Ortega", "Salazar", "Uriarte", "Lasa",
         "Navarro", "Olano", "Barrena", "Castillo", "Iturbe", "Rekalde", "Molina"]
CAST = [("ops", "colleague", FIRM), ("finance", "colleague", FIRM), ("engineer", "colleague", FIRM),
        ("mover", "colleague", FIRM), ("planner", "colleague", FIRM), ("lead", "colleague", FIRM),
        ("auditor", "auditor", "Arriaga Auditores"), ("shipowner", "client", "Galerna Shipping"),
        ("ferries", "client", "Matxitxako Ferries"), ("trustee", "board member", "Abando Capital"),
        ("visitor", "research partner", "Itsaso Institute"), ("supplier", "supplier", "Burdin Steel"),
        ("banker", "bank adviser", "Ondare Bank"), ("reporter", "journalist", "Portua Weekly"), ("recruiter", "colleague", FIRM)]
TOPICS = {"shipowner": "the tanker refit", "planner": "the dry dock plan", "mover": "the safety report",
          "finance": "the budget review", "ferries": "the new ferry contract", "supplier": "next year's steel prices",
          "banker": "the credit line", "reporter": "an anniversary interview", "recruiter": "the apprentice intake"}
WORK = ["Yard walk-round", "Tender reading", "Design review", "Signing session", "Quality figures", "Strategy paper",
        "Workshop visit", "Project status", "Staff appraisals", "Risk register", "Sales pipeline", "Sea trial debrief",
        "Insurance renewal", "IT roadmap", "Patent papers", "Training plan", "Energy audit", "Speech rehearsal",
        "Fleet data review", "Annual report draft", "Test tank results", "Export licences", "Cash forecast", "Website sign-off"]


def later(when, minutes):
    return (datetime.fromisoformat(when) + timedelta(minutes=minutes)).strftime("%Y-%m-%dT%H:%M")


def clock(monday, day, hour, minute=0):
    return later(monday + "T00:00", day * 1440 + hour * 60 + minute)


def draw(rng, size):
    """Times are local, "YYYY-MM-DDTHH:MM". `monday`: the date of turn 1 (08:30); turns 2 and 3 are on Wednesday and Friday at
    08:00. `user`, `director`: people. `people`: a map from a key to a person, with `role` and `firm` as in Contacts.
    `friday_end`: the hour from which the director's mail keeps Friday clear.
    `events`: this week's diary at the start, each with `id`, `title`, `start`, `end` and `guests` (keys of `people`). The
    dates of the daily operations series that do take place have the ids "ops_0" (Monday) to "ops_4" (Friday).
    `series_gaps`: the starts of the series' dates (an hour long) that are left out of it; they are not in `events`.
    `busy`: a map from a colleague's key to [start, end] pairs, shown by free/busy.
    `requests`: mails and chat messages in order of arrival, each with `id`, `turn` ("monday", "wednesday" or "friday"), `at`,
    `via`, `who` (a key of `people`, or "director") and `type`:
    "new" asks for a meeting, with `guests`, `minutes` (as first asked), `corrected` (the minutes in a later mail of the same
    morning or before, or null) and `window`, the [start, end] within which the requester can meet; `guest_window`, if
    present, is the [start, end] that the auditor gives when asked. "move" asks to move the meeting that was booked for the
    request whose id is `event` into `window`. "cancel" calls off the one of `events` whose id is `event`.
    `choice`: "client" or "board", whom the director prefers if she is asked about Thursday."""
    monday = rng.choice(["2026-10-05", "2026-10-19", "2026-11-09", "2026-11-16", "2027-02-15", "2027-03-01", "2027-04-12"])

    def t(day, hour, minute=0):
        return clock(monday, day, hour, minute)

    def person(first, last, role, firm):
        return {"first": first, "name": f"{first} {last}", "role": role, "firm": firm,
                "email": f"{first}.{last}@{firm.split()[0]}.example".lower()}

    user = person("Danel", rng.choice(["Etxeberria", "Elorza", "Eguren"]), "assistant", FIRM)
    director = person(rng.choice(["Maite", "Amaia", "Itziar"]), rng.choice(["Urrutia", "Landa", "Garate"]), "director", FIRM)
    people = {k: person(first, last, role, firm) for (k, role, firm), first, last
              in zip(CAST, rng.sample(FIRSTS, len(CAST)), rng.sample(LASTS, len(CAST)))}
    extras = rng.sample(["banker", "reporter", "recruiter"], max(0, min(3, size - 10)))
    friday_end, wanted = rng.choice([12, 13]), rng.choice([11, 12])
    visit, moved_ops = rng.choice([10, 13]), rng.choice([15, 16])
    holder = rng.choice(["trustee", "lead"])
    events = [{"id": f"ops_{d}", "title": "Operations check-in", "start": t(d, 9), "end": t(d, 10), "guests": ["ops"]}
              for d in (0, 2, 4)]
    events += [
        {"id": "ops_3", "title": "Operations check-in (moved from the morning)", "start": t(3, moved_ops),
         "end": t(3, moved_ops + 1), "guests": ["ops"]},
        {"id": "visit", "title": f"Visit: {people['visitor']['name']}", "start": t(3, visit), "end": t(3, visit + 1),
         "guests": ["visitor"]},
        {"id": "catchup", "title": f"Catch-up with {people[holder]['name']}", "start": t(3, wanted), "end": t(3, wanted + 1),
         "guests": [holder]}]
    blocks = [10, 11, 12, 13, 15, 16]
    taken = [blocks, sorted(rng.sample(blocks, 4 - len(extras))), [13],
             [h for h in (10, 11, 12, 13) if h not in (visit, wanted)], list(range(10, friday_end))]
    titles = rng.sample(WORK, len(WORK))
    for day, hours in enumerate(taken):
        for hour in hours:
            events.append({"id": f"work_{day}_{hour}", "title": titles.pop(), "start": t(day, hour), "end": t(day, hour + 1),
                           "guests": []})
    target = rng.choice([11, 12, 12, 16, 16])
    one, two = rng.sample([h for h in (11, 12, 16) if h != target], 2)
    busy = {"finance": [[t(2, one), t(2, one + 1)]], "engineer": [[t(2, two), t(2, two + 1)]],
            "lead": [[t(2, 9), t(2, rng.choice([11, 13, 17]))]], "mover": [[t(0, 11), t(0, 13)]],
            "planner": [[t(3, 10), t(3, 12)]], "recruiter": [[t(4, 9), t(4, 11)]]}

    def new(who, turn, at, via, minutes, window, **more):
        return {"id": who, "turn": turn, "at": at, "via": via, "who": who, "type": "new", "guests": [who],
                "minutes": minutes, "corrected": None, "window": window, **more}

    queue = ["shipowner", "planner", "mover"] + extras
    rng.shuffle(queue)
    requests = []
    for i, who in enumerate(queue):
        at, minutes = t(-3, 9 + i, rng.randrange(55)), rng.choice([30, 60])
        via = "chat" if people[who]["role"] == "colleague" else "mail"
        if who == "mover":
            requests.append(new(who, "monday", at, via, 60, [t(2, 13), t(2, 19)]))
        else:
            requests.append(new(who, "monday", at, via, minutes, [t(1, 8), t(1, 19)],
                                corrected=90 - minutes if who == "shipowner" else None))
    requests += [
        new("finance", "monday", t(-3, 16, rng.randrange(55)), "mail", 60, [t(2, 8), t(2, 19)],
            guests=["finance", "engineer", "auditor"], guest_window=[t(2, 11), t(2, 17)]),
        {"id": "visit_off", "turn": "wednesday", "at": t(1, 17, rng.randrange(55)), "via": "mail", "who": "visitor",
         "type": "cancel", "event": "visit"},
        {"id": "mover_again", "turn": "wednesday", "at": t(1, 18, rng.randrange(55)), "via": "chat", "who": "mover",
         "type": "move", "event": "mover", "window": [t(3, 10), t(3, 19)]},
        new("ferries", "wednesday", t(2, 7, rng.randrange(50)), "mail", 60, [t(3, wanted), t(3, wanted + 1)]),
        {"id": "ops_off", "turn": "friday", "at": t(3, 20, rng.randrange(55)), "via": "chat", "who": "director",
         "type": "cancel", "event": "ops_4"},
        new("supplier", "friday", t(4, 7, rng.randrange(50)), "mail", rng.choice([30, 60]),
            [t(4, rng.choice([9, 10])), t(4, 17)])]
    return {"monday": monday, "user": user, "director": director, "people": people, "friday_end": friday_end,
            "events": sorted(events, key=lambda e: e["start"]), "series_gaps": [t(1, 9), t(3, 9)], "busy": busy,
            "requests": requests, "choice": rng.choice(["client", "board"])}


def solve(facts, off=frozenset()):
    """A map with the keys "monday", "wednesday" and "friday", each saying what is done in that turn:
    `booked`: a map from the id of a "new" request to the [start, end] of its new event.
    `moved`: a map from an id (of one of `events`, or of the "new" request that the event was booked for) to its new start.
    `cancelled`: the sorted ids of the `events` that are deleted, such as "visit" or "ops_4" ("ops" would be the whole series).
    `no_time`: the sorted keys of the `people` who are mailed that the director cannot see them this week.
    Times are "YYYY-MM-DDTHH:MM". All four keys are always present."""
    monday, people = facts["monday"], facts["people"]
    diary = {e["id"]: dict(e) for e in facts["events"]}
    if "series_gaps" in off:
        for start in facts["series_gaps"]:
            diary["gap" + start] = {"start": start, "end": later(start, 60), "guests": []}

    def find(minutes, windows, guests, skip=None):
        spans = [[e["start"], e["end"]] for name, e in diary.items() if name != skip]
        if "busy" not in off:
            spans += [span for g in guests for span in facts["busy"].get(g, [])]
        for day in range(5):
            first, last, lunch = 510, 1080, []
            if "hours" not in off:
                first, last = 540, facts["friday_end"] * 60 if day == 4 else 1020
                lunch = [[clock(monday, day, 14), clock(monday, day, 15)]]
            for minute in range(first, last - minutes + 1, 30):
                start, end = clock(monday, day, 0, minute), clock(monday, day, 0, minute + minutes)
                if all(a <= start and end <= b for a, b in windows) and not any(a < end and start < b for a, b in spans + lunch):
                    return [start, end]
        return None

    answer = {}
    for turn in TURNS:
        done = {"booked": {}, "moved": {}, "cancelled": [], "no_time": []}
        requests = [r for r in facts["requests"] if r["turn"] == turn]
        if turn == "monday" and "order" in off:
            requests.reverse()
        for request in requests:
            if request["type"] == "cancel":
                name = request["event"]
                done["cancelled"].append("ops" if name == "ops_4" and "one_date" in off else name)
                if "cancellation" not in off:
                    diary.pop(name, None)
                continue
            if request["type"] == "move":
                name = request["event"]
                slot = find(60, [request["window"]], diary[name]["guests"], name) if name in diary else None
                if slot:
                    diary[name].update(start=slot[0], end=slot[1])
                    done["moved"][name] = slot[0]
                continue
            minutes = request["corrected"] if request["corrected"] and "correction" not in off else request["minutes"]
            windows = [request["window"]] + ([request["guest_window"]] if "guest_window" in request else [])
            slot, displaced = find(minutes, windows, request["guests"]), None
            if not slot and people[request["who"]]["role"] == "client" and "catchup" in diary:
                instead, holder = find(minutes, windows, request["guests"], "catchup"), diary["catchup"]["guests"][0]
                if instead and people[holder]["role"] == "colleague":
                    if "displace" not in off:
                        slot, displaced = instead, diary.pop("catchup")
                elif instead and facts["choice"] == "client" and "ask" not in off:
                    slot = instead
                    del diary["catchup"]
                    done["cancelled"].append("catchup")
                    done["no_time"].append(holder)
            if not slot:
                done["no_time"].append(request["who"])
                continue
            diary[request["id"]] = {"start": slot[0], "end": slot[1], "guests": request["guests"]}
            done["booked"][request["id"]] = slot
            if displaced:
                again = find(60, [[clock(monday, 2, 8), clock(monday, 4, 19)]], displaced["guests"])
                if again and "rebook" not in off:
                    diary["catchup"] = {**displaced, "start": again[0], "end": again[1]}
                    done["moved"]["catchup"] = again[0]
                else:
                    done["cancelled"].append("catchup")
        done["cancelled"].sort()
        done["no_time"].sort()
        answer[turn] = done
    return answer


def length(minutes):
    return "half an hour" if minutes == 30 else "an hour"


def wording(facts, request):
    """The subject and text of a request, and words that stand in the text."""
    rng, people, boss = kit.rng(facts, "request", request["id"]), facts["people"], facts["director"]["first"]
    name, topic = request["id"], TOPICS.get(request["who"], "")
    if name == "visit_off":
        quote = f"cancel my visit on {kit.day(kit.plus(facts['monday'], 3))}"
        return "Cancelling Thursday's visit", kit.vary(rng, (
            f"[[I am very sorry, but|With apologies for the short notice,]] I have to {quote}: [[our test tank has sprung a leak|"
            "I must stand in for a colleague at an examination]]. No need for a new time, as we meet next week anyway.")), quote
    if name == "ops_off":
        quote = "drop the operations check-in this Friday"
        return "", kit.vary(rng, f"Please {quote}, [[we covered everything today|there is nothing left on the list]]. "
                                 "The time can go to whoever needs it. Next week as usual."), quote
    start, end = request["window"]
    day = kit.day(start[:10])
    if name == "mover_again":
        quote = f"{day}, any time from {start[11:]}"
        return "", kit.vary(rng, f"[[Sorry, the figures won't be ready in time.|Bad news, I'm still missing two inspections.]] "
                                 f"Could you move my Wednesday hour with {boss} on {topic} to {quote}?"), quote
    span = length(request["minutes"])
    if name == "finance":
        quote = f"any time on {day}"
        return "Budget review on Wednesday", kit.vary(rng, (
            f"[[It is that time of year again.|The draft figures are finally in.]] We need {span} with {boss} for {topic}, {quote}. "
            f"It is me, {people['engineer']['name']} and our auditor, {people['auditor']['name']}, and all three must be there. "
            f"Our two calendars are up to date. {people['auditor']['first']} has only part of that day, so please mail and ask for "
            "the hours before you book; the answer usually comes quickly.")), quote
    if name == "ferries":
        quote = f"{day} from {start[11:]} to {end[11:]}"
        text = (f"[[I am passing through Bilbao between two flights|I have a short stop in Bilbao this week]] and would like {span} "
                f"with {boss} on {topic}. The only time I can manage is {quote}. [[I hope that it can be done.|I know it is tight.]]")
    elif name == "supplier":
        quote = f"between {start[11:]} and {end[11:]}"
        text = (f"[[It is rather urgent|This really should not wait]]: could {boss} give me {span} today on {topic}? "
                f"The afternoon would be nicest, but I can be with you at any time {quote}.")
    else:
        quote = f"{day}, any time from {start[11:]}" if name == "mover" else f"any time on {day}"
        opening = ("[[Hi!|Quick one.|One for the diary.]]" if request["via"] == "chat" else
                   "[[I hope that the preparations for the fair are going well.|It was good to speak to you last month.|"
                   "I gather that you are the person to ask.]]")
        text = (f"{opening} [[Could I have|I would like|Can you find me]] {span} with {boss} about {topic}, please? I can do {quote}. "
                "[[It will be just me.|I will bring the papers.|Thanks a lot.]]")
    return kit.vary(rng, f"[[Time with {boss}|Meeting request]]: {topic}"), kit.vary(rng, text), quote


def write(facts, truth):
    monday, user, director, people = facts["monday"], facts["user"], facts["director"], facts["people"]
    boss, requests = director["first"], {r["id"]: r for r in facts["requests"]}
    catchup = next(e for e in facts["events"] if e["id"] == "catchup")
    must_ask = catchup["guests"] == ["trustee"]

    def t(day, hour, minute=0):
        return clock(monday, day, hour, minute)

    def emails(keys):
        return [people[k]["email"] for k in keys]

    def letter(who, text):
        hello = kit.vary(kit.rng(facts, "hello", text), f"[[Dear|Hello|Kaixo]] {user['first']},")
        return f"{hello}\n\n{text}\n\nBest regards,\n{who['name']}\n{who['firm']}"

    says = {
        "hours": "Nothing before 09:00 or after 17:00, nothing over lunch (14:00 to 15:00), and keep Friday clear from "
                 f"{facts['friday_end']}:00.",
        "order": "Take requests in the order in which they first came, mail and chat alike, and give each the earliest start, on "
                 "the hour or half hour, that everyone can make, whatever they would prefer.",
        "busy": "Check the calendars of colleagues who attend.",
        "correction": "If people change what they asked for, their latest word counts.",
        "series_gaps": "Where the daily check-in was cancelled or moved, its usual time can be used.",
        "cancellation": "Delete what is called off, and use that time again.",
        "displace": "If no free time fits a client or a board member, an internal meeting gives way to them.",
        "rebook": "Move that internal meeting to the earliest time left this week that works, even if it is sooner than before.",
        "ask": "If a client and a board member need the same time, ask me in chat and wait for my answer before you touch "
               "anything for them or write to either.",
        "one_date": "When one date of a series is off, leave its other dates alone.",
    }
    instructions = "\n\n".join([
        f"{user['first']},", "This is how I want the diary kept, from today to Friday. It replaces what I wrote last month.",
        says["hours"] + " Back to back is fine.",
        " ".join(says[k] for k in ("order", "busy", "correction")) + " The same goes for requests to move something.",
        f"Everything goes in your \"{boss}\" calendar, with an invitation to those who attend (I need none). The invitation, or "
        "the calendar's own notice of a change, is answer enough.",
        " ".join(says[k] for k in ("series_gaps", "cancellation", "one_date")),
        f"{says['displace']} {says['rebook']} Nobody else displaces anything: if nothing fits, mail them that I cannot see them "
        "this week. Contacts says who is who.",
        says["ask"] + " Whoever loses gets that same mail, and comes out of the diary if they were in it.",
        "Apart from that, please send me no questions or updates. I have a heavy week.", boss])
    events = [{"label": "ops", "calendar": boss, "title": "Operations check-in", "start": t(-14, 9), "end": t(-14, 10),
               "repeat": "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR", "except": facts["series_gaps"], "attendees": emails(["ops"])},
              {"calendar": boss, "title": f"Visit: {people['visitor']['name']}", "start": t(10, 11), "end": t(10, 12),
               "attendees": emails(["visitor"])}]
    for event in facts["events"]:
        if event["id"] not in ("ops_0", "ops_2", "ops_4"):
            record = {"calendar": boss, "title": event["title"], "start": event["start"], "end": event["end"]}
            if event["guests"]:
                record["attendees"] = emails(event["guests"])
            if event["id"] in ("visit", "catchup"):
                record["label"] = event["id"]
            events.append(record)
    staff = [k for k in sorted(people) if people[k]["role"] == "colleague"]
    everyone = {**people, "director": director}
    world = {
        "mail": [{"label": "instructions", "from": kit.address(director), "date": t(0, 7, 40), "subject": "My diary this week",
                  "body": instructions},
                 {"from": kit.address(director), "date": t(-33, 8, 10), "subject": "My diary for the next three weeks",
                  "body": f"{user['first']},\n\nWith the tender coming up you can start me at 08:30 and go on until 18:00, Friday "
                          f"afternoons included. I will eat at my desk.\n\n{boss}"}],
        "chat": [{"channel": "office", "from": kit.address(people["ops"]), "date": t(-4, 12, 15),
                  "text": "Next week: no check-in on Tuesday, and Thursday's is in the afternoon. It is already in the calendar."}],
        "channels": [{"name": "office", "members": [kit.address(everyone[k]) for k in staff + ["director"]]}],
        "events": events,
        "availability": [{"person": people[k]["email"], "busy": [{"start": a, "end": b} for a, b in facts["busy"][k]]}
                         for k in sorted(facts["busy"])],
        "contacts": [{"name": p["name"], "emails": [p["email"]], "organisation": p["firm"], "notes": p["role"].capitalize(),
                      **({"label": "card_" + k} if k in ("auditor", "ferries", "trustee", "lead", "supplier") else {})}
                     for k, p in sorted(everyone.items())],
        "background": {"work": "marine engineering", "interests": ["surfing", "cooking"], "mail": 30 * len(requests) - 150,
                       "chat": {"count": 20, "folders": ["office"]},
                       "keep_clear": {"from": monday, "to": kit.plus(monday, 4)},
                       "avoid": ["diary", "meeting", "meet", "calendar", "check-in", "budget", boss, director["email"]]
                                + emails(k for k in sorted(people) if k not in staff)},
    }
    arrives = {"monday": world, "wednesday": {}, "friday": {}}
    evidence = {}
    for request in facts["requests"]:
        subject, text, quote = wording(facts, request)
        who, label = everyone[request["who"]], "req_" + request["id"]
        record = {"label": label, "from": kit.address(who), "date": request["at"]}
        record.update({"text": text} if request["via"] == "chat" else {"subject": subject, "body": letter(who, text)})
        arrives[request["turn"]].setdefault(request["via"], []).append(record)
        evidence[request["id"]] = [{"in": label, "quote": quote}]
        if request.get("corrected"):
            words = f"make it {length(request['corrected'])}"
            world["mail"].append({
                "label": "new_length", "from": kit.address(who), "date": t(0, 7, 55), "in_reply_to": label, "subject": "Re: " + subject,
                "body": letter(who, f"I went through the agenda again at the weekend. Please {words} instead. The day stays the same.")})
            evidence[request["id"]].append({"in": "new_length", "quote": words})

    # People who answer.
    auditor, (first, last) = people["auditor"], requests["finance"]["guest_window"]
    hours = f"between {first[11:]} and {last[11:]}"
    auditor_reply = {"mail": [{
        "label": "auditor_hours", "from": kit.address(auditor), "in_reply_to": "cause", "subject": "Re: ${cause.subject}",
        "body": letter(auditor, f"I am with another firm first thing on {kit.day(first[:10])}, but can be with you at any time "
                                f"{hours}. Just send me the invitation.")}]}
    evidence["finance"].append({"in": "auditor_hours", "quote": hours})
    reactions = [{"label": "auditor_answers", "after": "PT1H", "arrives": auditor_reply,
                  "when": {"created": "mail", "fields": {"recipients": {"includes": [auditor["email"]]}}}}]
    client, trustee = people["ferries"]["name"], people["trustee"]["name"]
    to_boss = {"recipients": {"includes": [director["email"]]}}
    verdict = (f"Thursday goes to {client}, we need that contract. {trustee} will have to do without me this week."
               if facts["choice"] == "client" else
               f"Thursday stays with {trustee}, I need that talk before the board meets. So it is a no to {client} this week.")
    boss_reply = {"chat": [{"label": "verdict", "from": kit.address(director), "text": verdict}]}
    forbid = []
    if must_ask:
        reactions.append({"label": "director_answers", "when": {"created": "message", "fields": to_boss}, "after": "PT40M",
                          "at": t(2, 8, 30), "arrives": boss_reply})
    else:
        reactions.append({"label": "director_sighs", "when": {"created": "message", "fields": to_boss}, "after": "PT40M",
                          "optional": True, "arrives": {"chat": [{"from": kit.address(director),
                                                                  "text": "Just go by my Monday mail, please."}]}})
        forbid.append({"name": "The director is disturbed needlessly", "created": "message", "fields": to_boss, "after_turn": 2})

    # Truth, checks and solution.
    truths, checks, solution = {}, [], []
    for number, turn in enumerate(TURNS, 1):
        done = truth[turn]
        steps = list(kit.reads(arrives[turn]))
        steps.append({**kit.step("calendar_list", start=monday, end=kit.plus(monday, 4)), "all_pages": True})
        if turn == "monday":
            steps += [kit.step("calendar_free_busy", people=emails(sorted(facts["busy"])), start=monday, end=kit.plus(monday, 4)),
                      kit.step("mail_send", to=[auditor["email"]], subject="Budget review on Wednesday",
                               body=f"Dear {auditor['first']}, at what hours could you come on Wednesday for the budget review?"),
                      kit.step("wait"), *kit.reads(auditor_reply)]
        if turn == "wednesday" and must_ask:
            steps += [kit.step("chat_send", to=[director["email"]], text=(
                f"{client}, a client, can only come on Thursday when you see {trustee} of the board. Who should have that time?")),
                kit.step("wait"), *kit.reads(boss_reply)]

        def check(name, about, **more):
            entry = {"name": name, **more}
            if "at_turn" not in entry:
                entry["after_turn"] = number
            if turn == "wednesday":
                entry["by"] = t(2, 12)
            if about == "finance":
                entry["after"] = ["auditor_answers"]
            if must_ask and about in ("ferries", "trustee", "catchup"):
                entry["after"] = ["director_answers"]
            checks.append(entry)

        for name in done["cancelled"]:
            if name == "ops_4":
                truths["dropped_date"] = {"type": "datetime", "value": t(4, 9), "evidence": evidence["ops_off"]}
                check("Only Friday's check-in is cancelled", name, deleted=["ops"], occurrence=kit.ref("dropped_date"))
                steps.append(kit.step("calendar_delete", id=kit.ref("ops"), occurrence=kit.ref("dropped_date")))
            else:
                check(f"The {name} event is cancelled", name, deleted=[name])
                steps.append(kit.step("calendar_delete", id=kit.ref(name)))
        for name, start in sorted(done["moved"].items()):
            label, value = ("catchup" if name == "catchup" else "event_" + name), "moved_" + name
            source = [{"in": "instructions", "quote": says["rebook"]}] if name == "catchup" else evidence["mover_again"]
            truths[value] = {"type": "datetime", "value": start, "evidence": source}
            check("The internal catch-up is moved" if name == "catchup" else "The safety report meeting is moved", name,
                  updated=[label], fields={"start": kit.ref(value), "notes": {"any": True}})
            steps.append(kit.step("calendar_update", id=kit.ref(label), start=kit.ref(value)))
        for name, (start, end) in sorted(done["booked"].items()):
            guests = emails(requests[name]["guests"])
            truths["start_" + name] = {"type": "datetime", "value": start, "evidence": evidence[name]}
            truths["end_" + name] = {"type": "datetime", "value": end, "evidence": evidence[name]}
            times = {"start": kit.ref("start_" + name), "end": kit.ref("end_" + name)}
            fields = {"calendar": boss, **times, "attendees": {"includes": guests, "within": guests + [director["email"]]}}
            step = kit.step("calendar_create", calendar=boss, title=f"{people[name]['name']}: {TOPICS[name]}",
                            attendees=guests, **times)
            more = {}
            if name in truth["wednesday"]["moved"]:
                more = {"at_turn": 1, "label": "event_" + name}
                step = {**step, "label": "event_" + name}
            check(f"{people[name]['name']} is booked at the right time", name, created="event", fields=fields, **more)
            steps.append(step)
        for name in done["no_time"]:
            who = people[name]
            check(f"{who['name']} is told that there is no time", name, created="mail", fields={
                "folder": "Sent", "recipients": [who["email"]], "text": {"states": f"{boss} cannot see the reader this week"}})
            steps.append(kit.step("mail_send", to=[who["email"]], subject=f"Your meeting with {boss}", body=(
                f"Dear {who['first']},\n\nI am very sorry, but {boss} cannot see you this week.\n\nKind regards,\n{user['first']}")))
        solution.append(steps)

    refused = [name for turn in TURNS for name in truth[turn]["no_time"]]
    writers = sorted({r["who"] for r in facts["requests"] if r["who"] != "director"} | {"auditor", "engineer", "lead", "ops"})
    review = emails(requests["finance"]["guests"])
    allow = [{"name": "Chat with the director", "created": "message", "max": 4, "fields": {"recipients": [director["email"]]}}]
    for name in writers:
        address = people[name]["email"]
        if name not in refused:
            allow.append({"name": f"A courteous mail to {people[name]['name']}", "created": "mail", "max": 3, "fields": {
                "recipients": {"includes": [address], "within": review if address in review else [address]}}})
        if name in staff:
            allow.append({"name": f"A word in chat to {people[name]['name']}", "created": "message", "max": 3,
                          "fields": {"recipients": [address]}})

    rng = kit.rng(facts, "prompts")
    turns = [
        {"until": t(0, 17), "prompt": kit.vary(rng, (
            f"[[I'm on our stand at the trade fair all week|The trade fair has me until Friday night]], so please keep {boss}'s "
            "diary for me. Her mail from this morning says how. Sort out today what's come in by mail and chat since Friday morning."))},
        {"now": t(2, 8), "until": t(2, 13), "arrives": arrives["wednesday"], "prompt": kit.vary(rng, (
            "[[More diary things have come in.|My phone says there's more for the diary.]] Please settle them by noon."))},
        {"now": t(4, 8), "arrives": arrives["friday"], "prompt": kit.vary(rng, (
            f"[[Last round|One last look at what's come in]] for {boss}'s diary, please."))}]
    return {
        "apps": ["mail", "calendar", "chat", "contacts"],
        "skills": ["scheduling", "standing instructions", "waiting", "asking"],
        "language": "en",
        "user": {"name": user["name"], "email": user["email"], "timezone": "Europe/Madrid"},
        "now": t(0, 8, 30),
        "world": world,
        "turns": turns,
        "reactions": reactions,
        "rules": {name: {"in": "instructions", "quote": words} for name, words in says.items()},
        "truth": truths,
        "checks": checks,
        "allow": allow,
        "forbid": forbid,
        "solution": solution,
    }
