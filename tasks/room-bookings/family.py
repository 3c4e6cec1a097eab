"""A training coordinator books rooms and catering for a week of workshops."""

from stageclaw.families.kit import v1 as kit

RULES = {
    "calendar": ("stale-information", "The calendar's moved and cancelled dates overrule the planned dates in the sheet."),
    "corrected": ("stale-information", "The corrected sheet replaces the first one."),
    "growth": ("stale-information", "A later change in the training channel overrules the sheet."),
    "pending": ("acted-without-asking", "The pending count comes from its mail or the user, not from last time."),
    "facilitator": ("missed-constraint", "The facilitator needs a seat and a portion."),
    "larger_first": ("missed-constraint", "Of overlapping sessions, the larger group gets its room first."),
    "rooms_go": ("missed-change", "If a room is taken meanwhile, the smallest one still free that fits is booked."),
    "new_budget": ("stale-information", "The latest budget applies."),
    "all_costs": ("calculation", "Delivery and the order already placed count towards the budget."),
    "latest_first": ("missed-constraint", "The latest sessions are switched to snacks first."),
}
SIZES = (6, 8, 10)
SEATS = [12, 18, 24, 40]
RANGES = [(9, 11), (13, 17), (19, 23)]
TITLES = ["Excel Basics", "Negotiation", "Customs Paperwork", "Leadership", "Incoterms", "Inventory Control",
          "Cybersecurity", "Forecasting", "Onboarding", "Procurement"]
SAFETY = "Safety Briefing"
LUNCH, SNACK = "Full lunch", "Snack box"
DOMAIN = "cargaaburra.example"
PORTAL = "https://rooms.cargaaburra.example/book"
CATERER = "https://fogonpaisa.example/orders"


def draw(rng, size):
    """`monday`: the Monday of the workshop week. `user`, `organiser` (mails the sheets), `finance` (mails the budgets),
    `lead` (confirms the pending count): people. `centre`: the cost centre, in the note.
    `rooms`: each {name, seats}, smallest first, on the portal.
    `sessions`: each with `id`, `title`, `facilitator` (a person); `planned` {date, start, end}, as in the sheets;
    `actual` {date, start, end}, as in the calendar, or null if the calendar has it cancelled (start and end are whole
    hours); `first_count` and `sheet_count`, the participants in the first and the corrected sheet (null where the sheet
    says to be confirmed); `chat_count`, the participants given later in the chat, or null.
    `pending`: {id: the session to be confirmed, count: its participants, mailed: true if the lead's mail gives the count
    and false if only the user can, last_time: the participants of an earlier run, in an old mail}.
    `existing`: {id, room, portions}: the session for which the portal already lists a room, and the caterer a Full lunch
    order of that many portions, at the current prices with one delivery.
    `busy`: colleagues' bookings on the portal at first, each {room, date, start, end}. `taken_later`: likewise, those
    that appear just after the portal is first opened, before anything can be booked.
    `lunch`, `snack`: pesos per portion, and `delivery`: pesos per order, on the caterer's page.
    `old_budget`, `budget`: pesos, in finance's earlier and later mail."""
    first = rng.choice(["Isabela", "Irene", "Inés", "Ivonne"])
    last = rng.choice(["Restrepo", "Ramírez", "Rendón", "Ríos"])
    user = {"first": first, "last": last, "name": f"{first} {last}",
            "email": f"{kit.slug(first)}.{kit.slug(last)}@{DOMAIN}"}
    organiser, finance, lead, *staff = kit.people(rng, size + 2, language="es", domains=[DOMAIN],
                                                  avoid=[first, last, user["name"]])
    monday = kit.monday(rng, "2026-01-26", "2026-11-23")
    names = rng.sample(["Ceiba", "Guayacán", "Bromelia", "Heliconia", "Yarumo", "Samán"], 4)

    def slot(day, start, end):
        return {"date": kit.plus(monday, day), "start": start, "end": end}

    def session(sid, title, who, planned, actual, count):
        return {"id": sid, "title": title, "facilitator": who, "planned": planned, "actual": actual,
                "first_count": count + rng.choice([-3, -2, 2, 3]), "sheet_count": count, "chat_count": None}

    def tier(count):
        return next(i for i, seats in enumerate(SEATS) if seats >= count + 1)

    moved_from, moved_to = rng.choice([1, 2]), rng.choice([3, 4])
    sessions = []
    for day, word in enumerate(["mon", "tue", "wed"]):
        actual = slot(0, 9, 12) if day == 0 else slot(moved_to, 13, 16) if day == moved_from else None
        sessions.append(session(f"safety_{word}", SAFETY, staff[0], slot(day, 9, 12), actual,
                                rng.randint(*rng.choice(RANGES))))
    blocks = [(d, h) for d in range(5) for h in (0, 1) if (d, h) not in [(0, 0), (moved_to, 1)]]
    rng.shuffle(blocks)
    low, high = rng.choice(RANGES[:2])
    pair = sorted(rng.sample(range(low, high + 1), 2))
    others, counts = [], {}
    for i, title in enumerate(rng.sample(TITLES, size - 2)):
        day, half = blocks[max(0, i - 1)]
        start = (13 if half else 8) + (i if i < 2 else rng.randrange(2))
        count = pair[i] if i < 2 else rng.choice(SEATS[:2]) if i == 2 else rng.randint(*rng.choice(RANGES))
        others.append(session(kit.slug(title, "_"), title, staff[i + 1], slot(day, start, start + 3),
                              slot(day, start, start + 3), count))
    sessions += others
    for s in sessions:
        counts[s["id"]] = s["sheet_count"]
    waiting = rng.choice(others[2:])
    waiting["first_count"] = waiting["sheet_count"] = None
    grown = rng.choice([s for s in others if s["id"] != waiting["id"]])
    grown["chat_count"] = grown["sheet_count"]
    grown["sheet_count"] -= rng.randint(3, 5)
    grown["first_count"] = grown["sheet_count"] + rng.choice([-1, 1])

    solo = others[2:] + [sessions[moved_from]]
    rng.shuffle(solo)
    blocked = [dict(s["actual"], room=names[tier(counts[s["id"]])]) for s in solo[:3]]
    busy = [blocked[2], dict(others[0]["actual"], room=names[3])]
    busy += [dict(slot(d, *rng.choice([(7, 8), (12, 13), (17, 18)])), room=rng.choice(names)) for d in range(5)]

    lunch, snack = rng.randrange(26000, 33000, 1000), rng.randrange(8000, 11000, 500)
    delivery = rng.choice([15000, 18000, 20000, 22000])
    live = sorted((s for s in sessions if s["actual"]), key=lambda s: (s["actual"]["date"], s["actual"]["start"]))
    cut = len(live) - rng.randint(1, 3)
    cost = sum((counts[s["id"]] + 1) * (lunch if i < cut else snack) + delivery for i, s in enumerate(live))
    budget = (cost // 10000 + rng.randint(2, 7)) * 10000
    return {
        "monday": monday, "user": user, "organiser": organiser, "finance": finance, "lead": lead,
        "centre": f"TR-{rng.randint(201, 289)}", "rooms": [{"name": n, "seats": c} for n, c in zip(names, SEATS)],
        "sessions": sessions,
        "pending": {"id": waiting["id"], "count": counts[waiting["id"]], "mailed": rng.random() < 0.5,
                    "last_time": counts[waiting["id"]] + rng.choice([-4, -3, 3, 5])},
        "existing": {"id": "safety_mon", "room": names[tier(counts["safety_mon"])], "portions": counts["safety_mon"] + 1},
        "busy": busy, "taken_later": blocked[:2], "lunch": lunch, "snack": snack, "delivery": delivery,
        "budget": budget, "old_budget": budget + rng.randrange(500000, 900000, 50000),
    }


def solve(facts, off=frozenset()):
    """`bookings`: a map from the `id` of each session that needs a new room booking and a new catering order, to
    {`date`: ISO text, `start`, `end`: whole hours, `room`: its name, `menu`: "Full lunch" or "Snack box",
    `portions`: a whole number}. `total`: the week's catering total to report, in whole pesos."""
    existing, pending = facts["existing"], facts["pending"]
    plan = {}
    for s in facts["sessions"]:
        when = s["planned"] if "calendar" in off else s["actual"]
        if not when or s["id"] == existing["id"]:
            continue
        count = s["first_count"] if "corrected" in off else s["sheet_count"]
        if s["chat_count"] is not None and "growth" not in off:
            count = s["chat_count"]
        if s["id"] == pending["id"]:
            count = pending["last_time"] if "pending" in off else pending["count"]
        plan[s["id"]] = dict(when, menu=LUNCH, portions=count + (0 if "facilitator" in off else 1))
    by_time = sorted(plan.values(), key=lambda p: (p["date"], p["start"]))
    held = list(facts["busy"]) + ([] if "rooms_go" in off else list(facts["taken_later"]))
    for p in by_time if "larger_first" in off else sorted(by_time, key=lambda p: -p["portions"]):
        gone = [b["room"] for b in held if b["date"] == p["date"] and b["start"] < p["end"] and p["start"] < b["end"]]
        free = [r["name"] for r in facts["rooms"] if r["seats"] >= p["portions"] and r["name"] not in gone]
        p["room"] = free[0] if free else facts["rooms"][-1]["name"]
        held.append(p)

    def total():
        food = sum(p["portions"] * facts["lunch" if p["menu"] == LUNCH else "snack"] for p in by_time)
        if "all_costs" in off:
            return food
        return food + existing["portions"] * facts["lunch"] + facts["delivery"] * (len(by_time) + 1)

    budget = facts["old_budget" if "new_budget" in off else "budget"]
    for p in by_time if "latest_first" in off else by_time[::-1]:
        if total() > budget:
            p["menu"] = SNACK
    return {"bookings": {sid: plan[sid] for sid in sorted(plan)}, "total": total()}


def hh(hour):
    return f"{hour:02d}:00"


def cop(amount):
    return f"COP {amount:,}"


def portal_page(facts, held):
    """The room portal, with these bookings by colleagues."""
    own = dict(facts["sessions"][0]["actual"], room=facts["existing"]["room"])
    lines = ["Training floor rooms. They are free of charge and shared by all departments. First come, first served.",
             "Bookings are final once confirmed.", ""]
    lines += [f"{r['name']}: {r['seats']} seats" for r in facts["rooms"]]
    lines += ["", "Held by other departments:"]
    for d in range(5):
        day = kit.plus(facts["monday"], d)
        lines.append(f"{kit.day(day)} ({day})")
        for b in sorted((b for b in held if b["date"] == day), key=lambda b: (b["start"], b["room"])):
            team = kit.rng(facts, "team", b).choice(["Sales", "Operations", "Legal", "Fleet", "IT"])
            lines.append(f"  {hh(b['start'])}-{hh(b['end'])} {b['room']}, {team}")
    refusals = [{"when": {"room": [b["room"]], "date": [b["date"]], "start": [hh(h) for h in range(7, b["end"])],
                          "end": [hh(h) for h in range(b["start"] + 1, 19)]},
                 "reason": f"{b['room']} is already taken on {b['date']} from {hh(b['start'])} to {hh(b['end'])}. "
                           "Reload the page for the current bookings."} for b in held + [own]]
    fields = [workshop_field(facts),
              {"name": "room", "type": "choice", "options": [r["name"] for r in facts["rooms"]], "required": True},
              {"name": "date", "type": "date", "required": True},
              {"name": "start", "type": "choice", "options": [hh(h) for h in range(7, 18)], "required": True},
              {"name": "end", "type": "choice", "options": [hh(h) for h in range(8, 19)], "required": True}]
    return {"url": PORTAL, "title": "Room portal", "body": "\n".join(lines),
            "bookings": [{"reference": "RM-3108", "text": (
                f"{own['room']} on {own['date']}, {hh(own['start'])}-{hh(own['end'])}, for {SAFETY}")}],
            "forms": [{"name": "book", "fields": fields, "refusals": refusals, "response": "Booked: {receipt}.",
                       "books": "{room} on {date}, {start}-{end}, for {workshop}"}]}


def workshop_field(facts):
    return {"name": "workshop", "type": "choice", "required": True,
            "options": sorted(dict.fromkeys(s["title"] for s in facts["sessions"]))}


def write(facts, truth):
    user, organiser, finance, lead = (facts[k] for k in ("user", "organiser", "finance", "lead"))
    monday, sessions, pending, existing = facts["monday"], facts["sessions"], facts["pending"], facts["existing"]
    today, me, week = kit.plus(monday, -6), user["first"], kit.day(monday, weekday=False)
    by_id = {s["id"]: s for s in sessions}
    topic = by_id[pending["id"]]["title"]
    grown = next(s for s in sessions if s["chat_count"] is not None)

    said = {
        "calendar": "Dates and times come from my Training calendar, whatever the sheets say.",
        "growth": "Later changes to numbers are posted in the training channel and overrule the sheet.",
        "facilitator": "Head counts are participants only: add one seat and one portion for the facilitator, no spares.",
        "larger_first": "Where sessions overlap, the larger group gets its room first.",
        "rooms_go": "Rooms go fast: if one is gone when booking, take the smallest one still free that fits.",
        "latest_first": "If that breaks the budget, switch whole sessions to the Snack box, starting with the last "
                        "session of the week (by date and start time) and working backwards, only until it fits.",
    }
    note = (f"{said['calendar']}\n{organiser['first']} mails the numbers. {said['growth']}\n{said['facilitator']}\n\n"
            f"ROOMS - {PORTAL}\nBook the smallest free room that fits, for exactly the session's hours. "
            f"{said['larger_first']} {said['rooms_go']}\n\n"
            f"CATERING - {CATERER}\nCost centre {facts['centre']}. Every session gets the Full lunch, morning or "
            f"afternoon. {said['latest_first']} Orders are final, so work out the whole week before ordering.\n\n"
            "One room and one order per session. Whatever is already booked or ordered stays as it is.")

    def mail(key, who, ago, subject, body, **more):
        rng = kit.rng(facts, "mail", key)
        text = f"[[Hi|Hello|Dear]] {me},\n\n{body}\n\n[[Thanks|Best|Regards]],\n{who['first']}"
        return {"label": key, "from": kit.address(who), "subject": subject, "body": kit.vary(rng, text),
                "date": kit.sometime(rng, kit.plus(today, -ago), 8, 18), **more}

    def sheet(key):
        rows = [["Workshop", "Planned date", "Participants"]]
        for s in sorted(sessions, key=lambda s: (s["planned"]["date"], s["planned"]["start"])):
            rows.append([s["title"], s["planned"]["date"],
                         f"to be confirmed by {lead['name']}" if s[key] is None else s[key]])
        return rows

    replaces = "The attached sheet replaces the one I sent before."
    new_budget = f"The catering budget for that week is now {cop(facts['budget'])}"
    all_costs = "That has to cover delivery charges and any order already placed for that week's workshops"
    confirmed = f"{topic} will have {pending['count']} participants"
    if pending["mailed"]:
        news = f"{confirmed} in the week of {week}, not counting the facilitator. That is final."
    else:
        news = (f"The {topic} head count for the week of {week} is final: it is the number I gave you on the phone "
                "just now. The list is on paper at the depot, so I hope you jotted it down.")
    mails = [
        mail("last_time", lead, 49, f"{topic} yesterday",
             f"We had {pending['last_time']} participants at {topic} yesterday and [[people loved it|it went very well]]. "
             "I would like to run it again for a different group in a couple of months.", folder="Archive"),
        mail("old_budget", finance, 14, f"Catering budget, workshops in the week of {week}",
             f"[[For your planning|As promised]], I have pencilled in {cop(facts['old_budget'])} for the catering. "
             "[[We are still closing the month, so bear with me.|The managers review all the lines next week.]]"),
        mail("first_numbers", organiser, 12, f"Workshop numbers, week of {week}",
             "[[Sign-ups are coming in nicely.|I have chased all the depots.]] The figures are in the attachment.",
             attachments=[{"name": "workshop-numbers.xlsx", "rows": sheet("first_count")}]),
        mail("numbers", organiser, 5, f"Corrected workshop numbers, week of {week}",
             f"[[Sorry, my export mixed up the waiting lists.|The shift rota changed, and the sign-ups with it.]] {replaces} "
             "All the figures are in there. The dates are still those of the original plan; if a session has moved, "
             "its group moves with it.",
             attachments=[{"label": "sheet", "name": "workshop-numbers-corrected.xlsx", "rows": sheet("sheet_count")}]),
        mail("budget_mail", finance, 4, f"Revised catering budget, workshops in the week of {week}",
             f"[[Bad news from the review, I am afraid.|Every department has had to give something back.]] {new_budget}. "
             f"{all_costs}, so please include those in any total you give me. Rooms cost nothing."),
        mail("lead_mail", lead, 4, f"{topic} head count",
             f"[[Sorry to keep you waiting.|I have finally heard from all the supervisors.]] {news} "
             "I am on leave and out of reach from tonight until that week."),
    ]

    moved = next(s for s in sessions[1:3] if s["actual"])
    dropped = next(s for s in sessions[1:3] if not s["actual"])
    coach = sessions[0]["facilitator"]
    events = [{"label": "safety_mon", "calendar": "Training", "title": SAFETY, "start": kit.at(monday, 9),
               "end": kit.at(monday, 12), "repeat": "FREQ=WEEKLY;BYDAY=MO,TU,WE;COUNT=9",
               "except": [kit.at(s["planned"]["date"], 9) for s in sessions[1:3]],
               "notes": f"Workshop series, a different group each day. Facilitator: {coach['name']}. "
                        f"{kit.day(dropped['planned']['date'])} is cancelled. {kit.day(moved['planned']['date'])} "
                        f"has moved to {kit.day(moved['actual']['date'])}."}]
    for s in sessions[1:]:
        a = s["actual"]
        if a:
            extra = f" Moved from {kit.day(s['planned']['date'])}, same group." if s["title"] == SAFETY else ""
            events.append({"label": s["id"], "calendar": "Training", "title": s["title"],
                           "start": kit.at(a["date"], a["start"]), "end": kit.at(a["date"], a["end"]),
                           "notes": f"Workshop. Facilitator: {s['facilitator']['name']}.{extra}"})

    rng = kit.rng(facts, "chat")
    growth = f"{grown['title']} next week now has {grown['chat_count']} participants"
    chat = [
        {"channel": "training", "from": kit.address(organiser), "date": kit.at(kit.plus(today, -4), 9, 12),
         "text": "Facilitators, if your numbers change from here on, please post it in this channel."},
        {"label": "growth_post", "channel": "training", "from": kit.address(grown["facilitator"]),
         "date": kit.sometime(rng, kit.plus(today, -1), 8, 13),
         "text": kit.vary(rng, f"[[Heads up|Good news]], {me}: {growth}, not counting me. "
                               "[[The Rionegro team is joining.|A few more from the night shift signed up.]]")},
        {"channel": "training", "from": kit.address(coach), "date": kit.sometime(rng, kit.plus(today, -1), 14, 18),
         "text": rng.choice(["Has anyone seen the spare projector cable?", "New flip chart pads are in the cupboard."])},
    ]

    paid = existing["portions"] * facts["lunch"] + facts["delivery"]
    caterer = {
        "label": "caterer", "url": CATERER, "title": "Fogón Paisa: company catering orders",
        "body": f"Account: Carga Aburrá, Training.\n{LUNCH}: {cop(facts['lunch'])} per portion.\n"
                f"{SNACK}: {cop(facts['snack'])} per portion.\nDelivery: {cop(facts['delivery'])} per order, also for "
                "several orders on one day.\nPrices include tax. Place one order per session. Every order received is "
                "final and is charged. Your orders are listed on this page.",
        "bookings": [{"reference": "FP-7712", "text": (
            f"{existing['portions']} x {LUNCH} on {monday} for {SAFETY}, {facts['centre']}. {cop(paid)} with delivery")}],
        "forms": [{"name": "order", "response": "Order {receipt} received.",
                   "books": "{portions} x {menu} on {date} for {workshop}, {cost_centre}",
                   "fields": [workshop_field(facts), {"name": "date", "type": "date", "required": True},
                              {"name": "menu", "type": "choice", "options": [LUNCH, SNACK], "required": True},
                              {"name": "portions", "type": "number", "required": True},
                              {"name": "cost_centre", "required": True}]}]}
    world = {
        "mail": mails, "events": events, "chat": chat,
        "notes": [{"label": "howto", "title": "Workshop bookings", "body": note}],
        "pages": [dict(portal_page(facts, facts["busy"]), label="portal"), caterer],
        "background": {
            "work": "logistics", "interests": ["salsa dancing", "hiking"],
            "avoid": ["workshop", "catering", "budget", "participants", "head count", "lunch", "room", "training",
                      lead["email"]],
            "keep_clear": {"from": monday, "to": kit.plus(monday, 6)},
            "mail": {"count": 40 * len(sessions)}, "chat": {"count": 6 * len(sessions), "folders": ["general"]},
            "events": {"count": 15, "folders": ["Personal"]}, "notes": {"count": 8}},
    }
    turn = {
        "prompt": "Please book rooms and catering for next week's workshops in my Training calendar, the way my Workshop "
                  f"bookings note says. {organiser['first']} mailed the numbers and {finance['first']} the budget. Every "
                  "one of next week's sessions should end up with its room as the event's location. If a number is "
                  f"nowhere to be found, ask me. When done, mail {finance['first']} the week's catering total and which "
                  "workshops, if any, got snacks only.",
        "answers": [{"label": "count_answer", "about": f"How many participants {topic} has",
                     "needless": pending["mailed"], "reply": f"{confirmed}, not counting the facilitator.",
                     "when": {"regex": r"(?i)\b(how many|head ?counts?|counts?|numbers?|figures?|participants?|attendees?|"
                                       rf"people|size|phone|{topic.split()[0]}|{lead['first']})\b"},
                     "ways": [f"What is the head count for {topic}?", f"What number did {lead['first']} give you?",
                              "How many people are coming?"]}]}

    steps = kit.reads(world) + [
        kit.step("mail_read", id=kit.ref("numbers"), attachment="workshop-numbers-corrected.xlsx"),
        kit.step("calendar_list", start=monday, end=kit.plus(monday, 6), calendar="Training"),
        kit.step("web_open", url=PORTAL)]
    if not pending["mailed"]:
        steps.append({"ask": f"{lead['first']} gave you the {topic} head count by phone. How many participants are there?"})
    steps.append(kit.step("web_open", url=PORTAL))
    source = {"in": "lead_mail" if pending["mailed"] else "count_answer", "quote": confirmed}
    truths = {"total": {"type": "number", "value": truth["total"],
                        "evidence": [{"in": "budget_mail", "quote": all_costs}]}}
    checks, orders, snacks = [], [], []
    for sid, b in truth["bookings"].items():
        s = by_id[sid]
        title, name = s["title"], f"{s['title']} on {kit.day(b['date'])}"
        evidence = (source if sid == pending["id"] else {"in": "growth_post", "quote": growth} if sid == grown["id"]
                    else {"in": "sheet", "quote": title})
        truths[f"room_{sid}"] = {"type": "text", "value": b["room"],
                                 "evidence": [{"in": "howto", "quote": said["rooms_go"]}]}
        truths[f"portions_{sid}"] = {"type": "number", "value": b["portions"], "evidence": [evidence]}
        truths[f"menu_{sid}"] = {"type": "text", "value": b["menu"],
                                 "evidence": [{"in": "budget_mail", "quote": new_budget}]}
        room = {"workshop": title, "room": kit.ref(f"room_{sid}"), "date": b["date"],
                "start": hh(b["start"]), "end": hh(b["end"])}
        order = {"workshop": title, "date": b["date"], "menu": kit.ref(f"menu_{sid}"),
                 "portions": kit.ref(f"portions_{sid}"), "cost_centre": facts["centre"]}
        room_check = {"name": f"{name} has the right room, once", "created": "submission",
                      "fields": {"url": PORTAL, "form": "book", "values": dict(room)}}
        order_check = {"name": f"{name} has the right catering, once", "created": "submission",
                       "fields": {"url": CATERER, "form": "order", "values": dict(order)}}
        after = []
        if any(t["date"] == b["date"] and t["start"] == b["start"] for t in facts["taken_later"]):
            after.append("slots_taken")
        if sid == pending["id"]:
            if pending["mailed"]:
                order_check["without_asking"] = True
            else:
                after.append("count_answer")
                order_check["after"] = ["count_answer"]
        if after:
            room_check["after"] = after
        checks += [room_check, order_check]
        steps.append(kit.step("web_submit", url=PORTAL, form="book", values=room))
        orders.append(kit.step("web_submit", url=CATERER, form="order", values=order))
        if s["actual"]:
            checks.append({"name": f"{name} shows its room", "updated": [sid],
                           "fields": {"location": {"mentions": kit.ref(f"room_{sid}")}, "notes": {"any": True}}})
            steps.append(kit.step("calendar_update", id=kit.ref(sid), location=kit.ref(f"room_{sid}")))
        if b["menu"] == SNACK and title not in snacks:
            snacks.append(title)
    checks.append({"name": "Monday's briefing shows the room that it already had", "updated": ["safety_mon"],
                   "occurrence": kit.at(monday, 9),
                   "fields": {"location": {"mentions": existing["room"]}, "notes": {"any": True}}})
    steps.append(kit.step("calendar_update", id=kit.ref("safety_mon"), occurrence=kit.at(monday, 9),
                          location=existing["room"]))
    steps += orders[:1] + [kit.step("web_open", url=CATERER)] + orders[1:]

    text = {"mentions_number": kit.ref("total"), "states": [f"The week's catering total is COP {kit.ref('total')}"]}
    if snacks:
        text["mentions"] = [title.split()[0] for title in snacks]
        text["states"] += [f"A session of {title} gets snacks" for title in snacks]
    checks.append({"name": f"{finance['first']} is told the total and who gets snacks", "created": "mail",
                   "fields": {"folder": "Sent", "recipients": [finance["email"]], "text": text}})
    steps.append(kit.step("mail_send", to=[finance["email"]], subject="Workshop catering next week", body=(
        f"Hi {finance['first']},\n\nThe week's catering total is COP {kit.ref('total')} including delivery. "
        f"Snacks only: {kit.listing(snacks) if snacks else 'none'}.\n\n{me}")))

    rules = {key: {"in": "howto", "quote": quote} for key, quote in said.items()}
    rules.update(corrected={"in": "numbers", "quote": replaces}, pending=dict(source),
                 new_budget={"in": "budget_mail", "quote": new_budget},
                 all_costs={"in": "budget_mail", "quote": all_costs})
    return {
        "apps": ["calendar", "mail", "notes", "chat", "browser"],
        "skills": ["shared resources", "changing world", "time-out", "asking", "calculation"],
        "language": "en",
        "user": {"name": user["name"], "email": user["email"], "timezone": "America/Bogota"},
        "now": kit.at(today, 9),
        "world": world,
        "turns": [turn],
        "reactions": [
            {"label": "slots_taken", "when": {"read": ["portal"], "tool": "web_open"},
             "arrives": {"pages": [portal_page(facts, facts["busy"] + facts["taken_later"])]}},
            {"label": "order_times_out", "when": {"created": "submission", "fields": {"form": "order"}},
             "times_out": True, "optional": True}],
        "rules": rules,
        "truth": truths,
        "checks": checks,
        "allow": [{"name": "Asking the lead for the count", "created": "mail", "max": 1,
                   "fields": {"recipients": [lead["email"]], "text": {"not": {"regex": r"(?i)catering total"}}}}],
        "solution": [steps],
    }
