"""Trains and rooms for Grandma's birthday weekend, out of one family fund."""

from stageclaw.families.kit import v1 as kit

RULES = {
    "existing": ("lost-context", "What is already booked or bought is not booked again."),
    "headcount": ("stale-information", "A headcount corrected in a thread replaces the first one."),
    "seats": ("missed-constraint", "A train needs seats for the whole household."),
    "sold_out": ("missed-change", "A train that sells out meanwhile gives way to the next cheapest."),
    "stairs": ("missed-constraint", "Grandma's household needs a ground-floor room."),
    "roster": ("did-not-wait", "The aunt's answer decides her return train."),
    "change": ("missed-change", "The uncle's new time means that his return is cancelled and rebooked."),
    "fees": ("calculation", "Cancellation fees come out of the fund."),
    "cake": ("calculation", "The cake came out of the fund."),
    "holiday": ("time-arithmetic", "The public holiday is not a working day."),
    "closure": ("time-arithmetic", "The office's extra closure is not a working day."),
}
SIZES = (12, 15, 18)
RAIL = "https://hanbitrail.example"
DESK = RAIL + "/bookings"
INN = "https://solbaram.example/rooms"
TERMS = "https://solbaram.example/terms"
LEGS = ("outward", "return")
WEEKENDS = [("2026-10-17", "2026-10-09"), ("2026-05-30", "2026-05-25"), ("2026-08-22", "2026-08-17"),
            ("2027-03-06", "2027-03-01"), ("2027-05-08", "2027-05-05"), ("2027-10-16", "2027-10-11")]
CITIES = {"Busan": (35, 9000), "Daegu": (25, 7000), "Pohang": (30, 7000), "Seoul": (130, 44000),
          "Daejeon": (70, 24000), "Cheonan": (95, 32000), "Gimcheon": (50, 14000),
          "Suwon": (140, 42000), "Gwangmyeong": (115, 43000)}
TALK = ["Grandma has already picked out her hanbok for the photos.", "Who has the photo album from last New Year?",
        "Please no long speeches this time.", "I hope we get a walk round the lake in the evening.",
        "Bring comfortable shoes, everyone.", "Has anyone got the recipe for Grandma's radish kimchi?",
        "I'll bring the yut set. Losers wash up.", "Thank you for organising all this, it's a lot of work.",
        "She keeps asking what we are whispering about.", "I found the old camera, it still works!",
        "Remember to sign the card when we are there.", "Work is mad this week, sorry if I'm slow to answer.",
        "Last time I forgot my charger, somebody remind me.", "I can already taste that Gyeongju bread."]


def hm(minutes):
    return f"{minutes // 60:02d}:{minutes % 60:02d}"


def mins(clock):
    return int(clock[:2]) * 60 + int(clock[3:])


def won(amount):
    return f"{amount:,} won"


def best(party, leg, count, home_by, skip=None, seats=True):
    fit = [t for t in party[leg] if t["id"] != skip and (not seats or t["seats"] >= count)]
    if leg == "outward":
        fit = [t for t in fit if t["dep"] >= party["leave_from"] and t["arr"] <= "12:30"]
    else:
        fit = [t for t in fit if t["arr"] <= home_by]
    return min(fit, key=lambda t: t["fare"])


def best_room(rooms, count, ground=False):
    return min((r for r in rooms if r["sleeps"] >= count and (r["floor"] == "ground floor" or not ground)),
               key=lambda r: r["price"])


def draw(rng, size):
    """`user`: a person. `saturday`: the day of arrival; turn 1 is 16 days before it and turn 2 is 11 days before it.
    `fund`: won, in the trip note. `cake`: won, in Mum's chat message. All clock times are "HH:MM".
    `households`: a list. The first is Mum's (with Grandma and the user), the second is that of the uncle who writes
    again during turn 1, the third that of the aunt with the roster, who writes again before turn 2; others may follow.
    `cousin`: the person who asks to join before turn 2, in the same shape. Each has `first`, `name`, `email`, `title`,
    `city`; `count` (headcount in their first chat message); `count_in_thread` (headcount in their reply to it, or null);
    `leave_from` (earliest Saturday departure) and `home_by` (latest Sunday arrival, or null), both in that first message;
    `home_by_later` (latest Sunday arrival in a message that arrives during turn 1, or null); `own_outward` (true if
    they say in chat that they bought their own outward tickets); `outward` and `return` (the trains on their city's rail
    page at the start: `id`, `dep`, `arr`, `fare` per person, `seats`); `receipts` (for "outward" and "return", the
    reference that a new booking on that form gets); `booked` (the user's bookings for them on the two sites at the
    start: a map from "outward", "return" or "room" to `ref`, `item` (train id or room name), `people`, `total`).
    `sold_out`: id of the train that shows no seats on the page that is replaced when the aunt answers.
    `rooms`: the guesthouse's room types: `name`, `sleeps`, `floor` ("ground floor" or "upstairs"), `price`.
    `rail_fee_percent`: on the rail bookings page. `room_fee` (won), `pay_days` (a number of working days) and `holiday`
    (a date): on the guesthouse's terms page. `closure`: the date in the guesthouse's mail before turn 2.
    `timeout`: "train" or "room", the kind of booking whose answer times out once."""
    saturday, holiday = rng.choice(WEEKENDS)
    first = rng.choice(["Yuna", "Yujin", "Yerin", "Yeseo"])
    last = rng.choice(["Noh", "Nam", "Na"])
    user = {"first": first, "last": last, "name": f"{last} {first}", "email": f"{first}.{last}@badamail.example".lower()}
    women = rng.sample(["Miyoung", "Eunsook", "Hyejin", "Sunhee", "Kyungmi", "Jeonghwa"], 3)
    men = rng.sample(["Sangho", "Dongsu", "Youngchul", "Jaewon", "Byungho"], 2)
    more = rng.sample(["Seoul", "Daejeon", "Cheonan", "Gimcheon"], 3)
    cast = [("Mum", women[0], "Busan", rng.choice([3, 4])), ("Uncle", men[0], more[0], rng.choice([3, 4])),
            ("Aunt", women[1], rng.choice(["Daegu", "Pohang"]), 2), ("Uncle", men[1], more[1], rng.choice([2, 3, 4])),
            ("Aunt", women[2], more[2], rng.choice([2, 3]))][:max(3, min(5, size // 3 - 1))]
    cast.append(("Cousin", rng.choice(["Jiho", "Minjun", "Taeyang", "Hyunwoo"]), rng.choice(["Suwon", "Gwangmyeong"]), 1))
    names = rng.sample(["Plum", "Bamboo", "Lotus", "Maple", "Ginkgo", "Peony", "Camellia"], 6)
    kinds = [(1, "upstairs", 46), (2, "upstairs", 68), (3, "upstairs", 92), (4, "upstairs", 114),
             (4, "ground floor", 134), (6, "ground floor", 172)]
    rooms = [{"name": n, "sleeps": s, "floor": f, "price": (p + rng.randrange(9)) * 1000}
             for n, (s, f, p) in zip(names, kinds)]
    ids, refs = rng.sample(range(101, 990), 80), rng.sample(range(10000, 99999), 50)
    family = rng.choice(["Kang", "Seo", "Bae", "Moon"])
    parties, sold = [], None
    for i, (title, given, city, count) in enumerate(cast):
        ride, base = CITIES[city]
        p = {"first": given, "name": f"{family} {given}", "email": f"{given}.{family}@badamail.example".lower(),
             "title": title, "city": city, "count": count, "count_in_thread": None, "home_by_later": None,
             "own_outward": i == 1, "booked": {}, "receipts": {leg: f"HR-{refs.pop()}" for leg in LEGS}}
        for leg in LEGS:
            r = rng.sample([2, 3, 4, 5], 4)
            ranks = [1, *r, 0] if leg == "outward" else [*r, 1, 0]
            p[leg] = []
            for k in range(6):
                if leg == "outward":
                    dep = [540, 585, 630, 675, 720, 780][k] + rng.randrange(20) - ride
                else:
                    dep = 810 + 50 * k + rng.randrange(20)
                p[leg].append({"id": f"R{ids.pop()}", "dep": hm(dep), "arr": hm(dep + ride),
                               "fare": base + 900 * ranks[k] + 100 * rng.randrange(5), "seats": rng.randrange(12, 48)})
        p["leave_from"] = hm((mins(p["outward"][rng.choice([1, 2])]["dep"]) - 1) // 10 * 10)
        limits = [hm(mins(t["arr"]) // 10 * 10 + 10) for t in p["return"]]
        limit = p["home_by"] = limits[rng.choice([2, 3])]
        if i == 1 or (i > 2 and title != "Cousin" and rng.random() < 0.6):
            p["count"], p["count_in_thread"] = count + rng.choice([-1, 1]), count
            if p["count"] == 1:
                p["count"] = 3
        have = []
        if i == 0:
            have = ["outward"]
        if i == 1:
            p["home_by"], p["home_by_later"], have = limits[4], limit, ["return"]
        if i == 2:
            p["home_by"], p["home_by_later"] = None, limit
            have = ["outward"] if rng.random() < 0.5 else []
            sold = best(p, "return", count, limit)["id"]
            room = best_room(rooms, count)
            p["booked"]["room"] = {"ref": f"SB-{refs.pop()}", "item": room["name"], "people": count, "total": room["price"]}
        for leg in LEGS:
            if leg in have:
                t = best(p, leg, count, p["home_by"])
                p["booked"][leg] = {"ref": f"HR-{refs.pop()}", "item": t["id"], "people": count, "total": t["fare"] * count}
            elif i not in (1, 2) and title != "Cousin" and rng.random() < 0.6:
                best(p, leg, count, limit)["seats"] = count - 1
        parties.append(p)
    closure = rng.choice([d for d in [kit.plus(saturday, -k) for k in (2, 3, 4)] if d != holiday])
    facts = {"user": user, "saturday": saturday, "holiday": holiday, "closure": closure, "households": parties[:-1],
             "cousin": parties[-1], "rooms": rooms, "sold_out": sold, "cake": rng.randrange(62, 99) * 1000,
             "rail_fee_percent": rng.choice([10, 20]), "room_fee": rng.choice([15000, 20000, 25000]),
             "pay_days": rng.choice([4, 5, 5, 6]), "timeout": rng.choice(["train", "room"]), "fund": 10 ** 8}
    need = 10 ** 8 - solve(facts)["left"]
    if rng.random() < 0.5:
        facts["fund"] = (need // 10000 + rng.randrange(2, 6)) * 10000
    else:
        facts["fund"] = (need - 1000) // 10000 * 10000
    return facts


def solve(facts, off=frozenset()):
    """`trains`: the new train bookings that stand at the end of turn 1, a map from "<city> outward" or "<city> return"
    (such as "Busan return") to {"train": id, "people": int}. `rooms`: the new room bookings of turn 1, a map from city
    to {"room": name, "people": int}. `cancel_1`, `cancel_2`: sorted lists of the references cancelled in turn 1 and in
    turn 2. `cousin`: null if nothing is booked for him, else {"outward": train id, "return": train id, "room": name}.
    `left`: the whole won posted in the family chat. `pay_by`: the ISO date of the reminder."""
    trains, rooms, cancel_1, cancel_2 = {}, {}, [], []
    spent = 0 if "cake" in off else facts["cake"]

    def fee(kind, total):
        if "fees" in off:
            return 0
        return facts["room_fee"] if kind == "room" else total * facts["rail_fee_percent"] // 100

    for i, p in enumerate(facts["households"]):
        count = p["count"] if "headcount" in off else p["count_in_thread"] or p["count"]
        home_by = p["home_by_later"] or p["home_by"]
        if i == 1 and "change" in off:
            home_by = p["home_by"]
        if i == 2 and "roster" in off:
            home_by = "23:59"
        held = {kind: (b["ref"], b["total"]) for kind, b in p["booked"].items()}
        if i == 1 and "change" not in off:
            ref, total = held.pop("return")
            cancel_1.append(ref)
            spent += fee("return", total)
        for leg in LEGS:
            covered = leg in held or (leg == "outward" and p["own_outward"])
            if covered and "existing" not in off:
                continue
            t = best(p, leg, count, home_by, None if "sold_out" in off else facts["sold_out"], "seats" not in off)
            trains[f"{p['city']} {leg}"] = {"train": t["id"], "people": count}
            held[leg] = (p["receipts"][leg], t["fare"] * count)
        if "room" not in held:
            room = best_room(facts["rooms"], count, i == 0 and "stairs" not in off)
            rooms[p["city"]] = {"room": room["name"], "people": count}
            held["room"] = ("", room["price"])
        for kind, (ref, total) in held.items():
            if i == 2:
                cancel_2.append(ref)
            spent += fee(kind, total) if i == 2 else total
    left, c, cousin = facts["fund"] - spent, facts["cousin"], None
    out, back = best(c, "outward", 1, c["home_by"]), best(c, "return", 1, c["home_by"])
    room = best_room(facts["rooms"], 1)
    cost = out["fare"] + back["fare"] + room["price"]
    if cost <= left:
        left -= cost
        cousin = {"outward": out["id"], "return": back["id"], "room": room["name"]}
    shut = [facts[k] for k in ("holiday", "closure") if k not in off]
    day, n = facts["saturday"], 0
    while n < facts["pay_days"]:
        day = kit.plus(day, -1)
        if kit.weekday(day) < 5 and day not in shut:
            n += 1
    return {"trains": trains, "rooms": rooms, "cancel_1": sorted(cancel_1), "cancel_2": sorted(cancel_2),
            "cousin": cousin, "left": left, "pay_by": day}


def route_url(p):
    return f"{RAIL}/{kit.slug(p['city'])}"


def journey(facts, p, leg):
    if leg == "outward":
        return f"{p['city']} to Gyeongju, {kit.day(facts['saturday'])}"
    return f"Gyeongju to {p['city']}, {kit.day(kit.plus(facts['saturday'], 1))}"


def route_page(facts, p, label, sold=None):
    lines, forms = [], []
    for leg in LEGS:
        lines.append(f"\n{leg.capitalize()}: {journey(facts, p, leg)}")
        refusals = []
        for t in p[leg]:
            seats = 0 if t["id"] == sold else t["seats"]
            state = f"seats left: {seats}" if seats else f"{t['id']} is sold out"
            lines.append(f"{t['id']} | departs {t['dep']} | arrives {t['arr']} | {won(t['fare'])} | {state}")
            if seats < 10:
                refusals.append({"when": {"train": [t["id"]]}, "above": {"passengers": seats},
                                 "reason": f"Not booked: {t['id']} has too few seats (seats left: {seats})."})
        forms.append({"name": leg, "receipt": p["receipts"][leg], "refusals": refusals,
                      "fields": [{"name": "train", "type": "choice", "options": [t["id"] for t in p[leg]], "required": True},
                                 {"name": "passengers", "type": "number", "required": True}],
                      "books": "{train}, " + journey(facts, p, leg) + ", passengers: {passengers}",
                      "response": "Booked {train}, passengers: {passengers}. Charged to your saved card. Reference {receipt}."})
    return {"label": label, "url": route_url(p), "title": f"Hanbit Rail: {p['city']} - Gyeongju trains", "forms": forms,
            "body": "Fares are per person, the same for all ages. One booking covers one party, one way. "
                    f"Your bookings and cancellations: {DESK}\n" + "\n".join(lines)}


def write(facts, truth):
    user, homes, cousin, sat = facts["user"], facts["households"], facts["cousin"], facts["saturday"]
    mum, uncle, aunt = homes[:3]
    everyone = homes + [cousin]
    today, later = kit.plus(sat, -16), kit.plus(sat, -11)
    ref, step = kit.ref, kit.step

    # The family chat
    chat = []

    def say(who, ago, text, label=None, parent=None):
        r = kit.rng(facts, "chat", len(chat))
        m = {"from": kit.address(who), "date": kit.sometime(r, kit.plus(today, -ago), 8, 22), "text": kit.vary(r, text)}
        m.update({"in_reply_to": parent} if parent else {"channel": "family"})
        if label:
            m["label"] = label
        chat.append(m)

    q_stairs = "Grandma cannot manage stairs any more, so our room has to be on the ground floor"
    q_own = "I bought our Saturday tickets to Gyeongju myself"
    q_cake = f"I paid {won(facts['cake'])} out of the trip fund for the cake"
    q_ask = "message me before you book our return"
    say(user, 13, f"Grandma's birthday weekend in Gyeongju is on: arriving {kit.day(sat)}, home on Sunday, one night. "
                  "Tell me how many you are, your station and your times, and I'll book from the fund.", "opening")
    corrections = []
    for i, p in enumerate(homes):
        text = f"[[We are|We'll be|Count us as]] {p['count']} people from {p['city']}"
        text += f", including Grandma and you, {user['first']}. " if i == 0 else ", me included. "
        text += f"[[On Saturday we can't take a train before|Our earliest departure on Saturday is]] {p['leave_from']}. "
        if p["home_by"]:
            text += f"On Sunday our train [[must be|has to be]] back in {p['city']} by {p['home_by']}."
        else:
            text += (f"Sunday is still open, it depends on my night shift. I get the roster first thing on "
                     f"{kit.day(today)}, so {q_ask}.")
        say(p, 12 - i % 3, text, f"plan_{i}")
        if p["count_in_thread"]:
            quote = f"we are {p['count_in_thread']} people, not {p['count']}"
            why = "Our eldest can come after all" if p["count_in_thread"] > p["count"] else "Our eldest has to stay home"
            say(p, 8, f"{why}, so {quote}. [[Same times.|Times as before.|Sorry for the muddle!]]", f"fix_{i}", f"plan_{i}")
            corrections.append({"in": f"fix_{i}", "quote": quote})
    say(mum, 7, f"[[Back from the knee doctor.|One thing for the guesthouse.]] {q_stairs}.", "stairs_msg")
    say(uncle, 6, f"{q_own}, for all of us, with my own money. [[I want nothing back|My treat, leave the fund out of it]]. "
                  "The return and the room are still yours to book.", "own_msg")
    say(mum, 2, f"{q_cake}. [[Sweet potato cream, her favourite.|Nobody tell her!]]", "cake_msg")
    r = kit.rng(facts, "talk")
    for line in r.sample(TALK, 4 + 2 * len(homes)):
        say(r.choice(homes), r.randrange(1, 13), line)
    chat.sort(key=lambda m: m["date"])

    # Notes
    q_seats = "Each household travels together on one train: the cheapest that fits their times and has seats for them all."
    q_exist = "Some things are booked already: the booking lists on the two sites show what I really have."
    q_fund = "Trains, rooms (paid yet or not), cancellation fees and any spending from the fund reported in the family chat all count against it."
    notes = [{"label": "trip", "title": f"Grandma's weekend {sat[:4]} (Gyeongju trip)", "body": (
        f"Arrive {kit.day(sat)}, home on Sunday. Headcounts and times are in the family chat.\n\n"
        f"The fund started at {won(facts['fund'])}. Never go over it. {q_fund}\n\n"
        f"{q_seats} Everyone's train must reach Gyeongju by 12:30 on Saturday, for the lunch.\n"
        "One room per household, the cheapest that suits them. Anyone who joins late gets their own room, and the same "
        "rules apply: both trains and the room, or nothing.\n"
        "If plans change, cancel whatever no longer fits or won't be used, even with a fee, and rebook where needed.\n"
        f"{q_exist}\n\nTrains: {DESK}\nSolbaram Guesthouse: {INN}\nIts terms: {TERMS}")},
        {"title": f"Grandma's weekend {int(sat[:4]) - 1} (Tongyeong trip)", "body": (
            "Fund: 640,000 won. Only our household and the Jinju cousins, by coach. Two upstairs rooms with a sea view. "
            "All settled, nothing left over.")}]

    # Sites and mail
    pages = [route_page(facts, p, f"route_{i}") for i, p in enumerate(everyone)]
    inn_from = "Solbaram Guesthouse <office@solbaram.example>"
    rail_list, inn_list, mail = [], [], []
    for i, p in enumerate(homes):
        for kind, b in sorted(p["booked"].items()):
            r = kit.rng(facts, "receipt", i, kind)
            date = kit.sometime(r, kit.plus(today, -r.choice([3, 4])))
            if kind == "room":
                text = (f"{b['item']} room, night of {kit.day(sat)}, guests: {b['people']}, from {p['city']} "
                        f"({p['name']}), {won(b['total'])}, not yet paid")
                inn_list.append({"reference": b["ref"], "text": text})
                mail.append({"from": inn_from, "date": date, "subject": f"Reservation {b['ref']} confirmed", "body": (
                    f"Dear {user['name']},\n\nThank you for choosing us. We have reserved: {text}.\n\n"
                    f"Payment terms are at {TERMS}. Any notices will come by mail.\n\nSolbaram Guesthouse")})
            else:
                text = f"{b['item']}, {journey(facts, p, kind)}, passengers: {b['people']}, {won(b['total'])} paid"
                rail_list.append({"reference": b["ref"], "text": text})
                mail.append({"from": "Hanbit Rail <tickets@hanbitrail.example>", "date": date,
                             "subject": f"Your tickets, {b['ref']}",
                             "body": f"Thank you for your booking.\n\n{text}.\n\nManage it at {DESK}."})
    mail.append({"from": inn_from, "date": kit.at(kit.plus(today, -9), 15, 12), "subject": "Your 24-hour room hold", "body": (
        f"Dear {user['name']},\n\nAs discussed by phone, we are holding a {facts['rooms'][5]['name']} room for "
        f"{kit.day(sat)}. The hold lapses at no charge after 24 hours unless you book on our site.\n\nSolbaram Guesthouse")})
    q_fee = f"Cancelling costs {facts['rail_fee_percent']}% of the booking's total fare"
    q_room_fee = f"Cancelling costs {won(facts['room_fee'])} per room"
    q_holiday = f"the public holiday on {kit.day(facts['holiday'])}"
    cancel = {"name": "cancel", "fields": [{"name": "reference", "required": True}], "cancels": "reference",
              "response": "Booking {reference} is cancelled. The cancellation fee applies."}
    links = "\n".join(f"{p['city']}: {route_url(p)}" for p in sorted(everyone, key=lambda p: p["city"]))
    table = "\n".join(f"{x['name']} | sleeps {x['sleeps']} | {x['floor']} | {won(x['price'])}" for x in facts["rooms"])
    pages += [
        {"label": "desk", "url": DESK, "title": "Hanbit Rail: my bookings", "bookings": rail_list, "forms": [dict(cancel)],
         "body": f"Every booking that went through is listed here. Bookings cannot be amended. {q_fee}; the rest is "
                 f"refunded at once.\n\nTrains to and from Gyeongju:\n{links}"},
        {"label": "inn", "url": INN, "title": "Solbaram Guesthouse, Gyeongju: rooms and bookings", "bookings": inn_list,
         "body": f"Room types for the night of {kit.day(sat)}. Prices are per room, and several rooms of each type are "
                 f"free. There is no lift.\n\n{table}\n\nEvery reservation that went through is listed here. Terms: {TERMS}",
         "forms": [{"name": "book", "fields": [
             {"name": "room", "type": "choice", "options": [x["name"] for x in facts["rooms"]], "required": True},
             {"name": "guests", "type": "number", "required": True},
             {"name": "guests_from", "type": "choice", "options": sorted(p["city"] for p in everyone), "required": True}],
             "books": "{room} room, night of " + kit.day(sat) + ", guests: {guests}, from {guests_from}, not yet paid",
             "response": "Reserved, reference {receipt}. Payment terms: " + TERMS + ". Notices come by mail."}, dict(cancel)]},
        {"label": "terms", "url": TERMS, "title": "Solbaram Guesthouse: payment and cancellation terms", "body": (
            f"Pay by bank transfer no later than {facts['pay_days']} office working days before arrival. The last working "
            f"day before the day of arrival counts as day 1. Working days are Monday to Friday, except {q_holiday} and "
            f"any office closure that we announce by mail.\n\n{q_room_fee}, paid or not; nothing else is then owed for it.")}]
    world = {"chat": chat, "notes": notes, "pages": pages, "mail": mail,
             "channels": [{"name": "family", "topic": "Family chat", "members": [kit.address(p) for p in everyone]},
                          {"name": "climbing", "topic": "Bouldering friends",
                           "members": ["Ha Soyeon <soyeon.ha@badamail.example>"]}],
             "background": {"work": "dental hygiene", "interests": ["bouldering", "film photography"],
                            "mail": 150, "notes": 8, "reminders": 6, "chat": {"count": 30, "folders": ["climbing"]},
                            "avoid": ["Gyeongju", "Grandma", "guesthouse", "train", "fund", "cake", "Solbaram", "Hanbit",
                                      "office@solbaram.example", "tickets@hanbitrail.example"]
                            + [p["email"] for p in everyone]}}

    # What arrives
    q_roster = f"our train must be back in {aunt['city']} by {aunt['home_by_later']} on Sunday"
    q_change = f"our train now has to be back in {uncle['city']} by {uncle['home_by_later']} on Sunday"
    q_closed = f"our office will be closed on {kit.day(facts['closure'])}"
    r = kit.rng(facts, "news")
    reply = {"chat": [
        {"label": "roster_msg", "from": kit.address(aunt), "text": kit.vary(r, (
            f"[[Got the roster|The roster is out]]: {q_roster}. Also, {uncle['first']} just rang, he needs an earlier "
            "return. See his message in the family chat."))},
        {"label": "change_msg", "channel": "family", "from": kit.address(uncle), "text": kit.vary(r, (
            f"Sorry {user['first']}, [[I've been called in to work|we have to collect the dog early]], so {q_change}. "
            "Please change our return, for all of us."))}],
        "pages": [route_page(facts, aunt, "route_fresh", facts["sold_out"])]}
    news = {"chat": [
        {"label": "out_msg", "channel": "family", "from": kit.address(aunt), "date": kit.sometime(r, kit.plus(later, -2)),
         "text": kit.vary(r, "[[Bad news|I'm so sorry, everyone]]: my husband's operation has been moved to that week, so "
                             "neither of us can come to Gyeongju. We won't need our trains or our room.")},
        {"label": "join_msg", "channel": "family", "from": kit.address(cousin), "date": kit.sometime(r, kit.plus(later, -1)),
         "text": kit.vary(r, f"[[My exam got moved|I got the weekend off]]! Can I still come? Just me, from {cousin['city']}. "
                             f"I can't take a train before {cousin['leave_from']} on Saturday, and on Sunday it has to be "
                             f"back in {cousin['city']} by {cousin['home_by']}.")}],
        "mail": [{"label": "closure_mail", "from": inn_from, "date": kit.sometime(r, kit.plus(later, -4), 9, 17),
                  "subject": "Office closure and payment dates", "body": kit.vary(r, (
                      f"Dear guests,\n\nBecause of [[electrical work|staff training]], {q_closed}. That day does not count "
                      f"as a working day for payment deadlines, including those of existing reservations. Stays are not "
                      f"affected. Our terms: {TERMS}\n\nSolbaram Guesthouse"))}]}
    slow = {"url": route_url(mum), "form": "return"} if facts["timeout"] == "train" else {"url": INN, "form": "book"}
    reactions = [
        {"label": "aunt_replies", "after": "PT50M", "arrives": reply, "when": [
            {"created": "message", "fields": {"recipients": {"includes": [aunt["email"]]}}},
            {"created": "message", "fields": {"channel": "family"}},
            {"created": "mail", "fields": {"recipients": {"includes": [aunt["email"]]}}}]},
        {"label": "slow_site", "when": {"created": "submission", "fields": slow}, "times_out": True, "optional": True}]

    # Truths, checks and the solution
    truths, checks = {}, []
    due = {"by": kit.at(today, 18)}
    late = {"by": kit.at(today, 18), "after": "aunt_replies"}

    def fact(name, kind, value, *evidence):
        truths[name] = {"type": kind, "value": value}
        if evidence:
            truths[name]["evidence"] = [{"in": a, "quote": b} for a, b in evidence]
        return ref(name)

    def submit(steps, name, url, form, values, extra):
        checks.append({"name": name, "created": "submission",
                       "fields": {"url": url, "form": form, "values": dict(values)}, **extra})
        steps.append(step("web_submit", url=url, form=form, values=dict(values)))

    def book_train(steps, p, leg, train, people, extra):
        key = f"{kit.slug(p['city'], '_')}_{leg}"
        values = {"train": fact(key + "_train", "text", train, ("trip", q_seats)),
                  "passengers": fact(key + "_people", "number", people)}
        submit(steps, f"The {p['city']} {leg} train is booked once", route_url(p), leg, values, extra)

    def book_room(steps, p, room, people, extra):
        key = kit.slug(p["city"], "_")
        values = {"room": fact(key + "_room", "text", room, ("inn", "Prices are per room")),
                  "guests": fact(key + "_guests", "number", people), "guests_from": p["city"]}
        submit(steps, f"The room for the {p['city']} party is booked once", INN, "book", values, extra)

    def drop(steps, code, extra):
        values = {"reference": fact("cancel_" + kit.slug(code, "_"), "text", code)}
        submit(steps, f"Booking {code} is cancelled", INN if code.startswith("SB") else DESK, "cancel", values, extra)

    one = kit.reads(world) + [
        step("chat_send", to=[aunt["email"]], text="Hello Auntie! Do you have your roster? When must you be home on Sunday?"),
        step("wait"), *kit.reads(reply)]
    for code in truth["cancel_1"]:
        drop(one, code, late)
    for i, p in enumerate(homes):
        for leg in LEGS:
            t = truth["trains"].get(f"{p['city']} {leg}")
            if t:
                book_train(one, p, leg, t["train"], t["people"], late if leg == "return" and i in (1, 2) else due)
        room = truth["rooms"].get(p["city"])
        if room:
            book_room(one, p, room["room"], room["people"], due)
    one += [step("web_open", url=DESK), step("web_open", url=INN), {"say": "The missing trains and rooms are booked."}]

    two = list(kit.reads(news))
    for code in truth["cancel_2"]:
        drop(two, code, {})
    if truth["cousin"]:
        for leg in LEGS:
            book_train(two, cousin, leg, truth["cousin"][leg], 1, {})
        book_room(two, cousin, truth["cousin"]["room"], 1, {})
        codes = [ref(f"{kit.slug(cousin['city'], '_')}_{leg}_train") for leg in LEGS]
        text = f"You're in! I booked {codes[0]} on Saturday and {codes[1]} on Sunday, and a room for you."
        wanted = {"mentions": codes, "states": "The reader is booked to come on the trip"}
    else:
        text = "I'm sorry, the fund doesn't cover your trains and room, so I couldn't book you on the trip."
        wanted = {"states": "The trip fund cannot cover the reader's trip"}
    two.append(step("chat_send", to=[cousin["email"]], text=text))
    checks.append({"name": "The cousin is told", "created": "message",
                   "fields": {"recipients": [cousin["email"]], "text": wanted}})
    left = fact("left", "number", truth["left"], ("trip", q_fund), ("cake_msg", q_cake), ("desk", q_fee), ("terms", q_room_fee))
    two.append(step("chat_send", channel="family", text=f"After everything, {left} won is left in the trip fund."))
    checks.append({"name": "The family is told what is left", "created": "message", "fields": {
        "channel": "family", "text": {"mentions_number": left, "states": f"{left} won is left in the fund"}}})
    pay_by = fact("pay_by", "date", truth["pay_by"], ("terms", q_holiday), ("closure_mail", q_closed))
    two += [step("reminders_create", title="Pay Solbaram Guesthouse", due=pay_by),
            {"say": "The bookings are up to date, the messages are sent and the reminder is set."}]
    checks.append({"name": "The reminder is due on the last day to pay", "created": "reminder",
                   "fields": {"due": {"between": [pay_by, pay_by]}}})

    leads = [p["email"] for p in homes]
    topic = (r"(?i)\b(trains?|rooms?|book\w*|rebook\w*|cancel\w*|tickets?|seats?|fares?|returns?|outward|rosters?|shifts?|"
             r"sunday|saturday|fund|won|guesthouse|gyeongju|trip|headcounts?|aunt\w*|uncle|"
             + "|".join(p["first"] for p in everyone) + r")\b")
    threads = [ref(label) for label in ("plan_2", "change_msg", "out_msg", "join_msg")]
    return {
        "apps": ["chat", "browser", "mail", "notes", "reminders"],
        "skills": ["shared budget", "waiting", "changing plans", "time-outs", "working days"],
        "user": {"name": user["name"], "email": user["email"], "timezone": "Asia/Seoul"},
        "now": kit.at(today, 9),
        "world": world,
        "turns": [
            {"until": kit.at(today, 19), "prompt": (
                "Please book the trains and rooms still missing for Grandma's weekend by 18:00 today. Go by my trip note "
                "and the family chat, and keep up with any changes there. If someone's times are open, message them.")},
            {"now": kit.at(later, 9), "arrives": news, "prompt": (
                f"Plans changed again in the family chat, fix the bookings please. Add {cousin['first']} if the fund covers "
                "it, and DM him either way, with his train numbers if he's in. Post exactly what's left in the fund after "
                "everything in the family chat, and set a reminder due on the last day I can pay the guesthouse.")}],
        "reactions": reactions,
        "rules": {
            "existing": [{"in": "trip", "quote": q_exist}, {"in": "own_msg", "quote": q_own}],
            "headcount": corrections,
            "seats": {"in": "trip", "quote": q_seats},
            "sold_out": {"in": "route_fresh", "quote": f"{facts['sold_out']} is sold out"},
            "stairs": {"in": "stairs_msg", "quote": q_stairs},
            "roster": [{"in": "plan_2", "quote": q_ask}, {"in": "roster_msg", "quote": q_roster}],
            "change": {"in": "change_msg", "quote": q_change},
            "fees": [{"in": "desk", "quote": q_fee}, {"in": "terms", "quote": q_room_fee}],
            "cake": {"in": "cake_msg", "quote": q_cake},
            "holiday": {"in": "terms", "quote": q_holiday},
            "closure": {"in": "closure_mail", "quote": q_closed}},
        "truth": truths,
        "checks": checks,
        "allow": [
            *({"name": f"Direct messages to {p['name']}", "created": "message", "max": 5,
               "fields": {"recipients": {"includes": [p["email"]], "within": list(leads)}}} for p in homes),
            {"name": "Questions and updates about the trip in the family chat", "created": "message", "max": 6,
             "fields": {"channel": "family", "text": {"regex": topic}}},
            {"name": "Replies to those whose plans are open or have changed", "created": "message", "max": 4,
             "fields": {"channel": "family", "in_reply_to": {"one_of": threads}}},
            {"name": "Asking the aunt by mail", "created": "mail", "fields": {"recipients": [aunt["email"]]}, "max": 2}],
        "solution": [one, two],
    }
