"""A pharmacist in Graz hands over her two children's school week: extras, early pickups and a lunch."""

from stageclaw.families.kit import v1 as kit

RULES = {
    "budget": ("lost-context", "Monday's budget is one pot for the whole week."),
    "deadline": ("missed-constraint", "Extras are taken in order of deadline, not of arrival."),
    "paid": ("stale-information", "What the receipts show as paid is not ordered again."),
    "refund": ("missed-change", "A refund goes back into the pot."),
    "banned": ("lost-context", "The helper who was ruled out on Monday collects nobody all week."),
    "authorised": ("missed-constraint", "Only an adult on that child's list may collect."),
    "available": ("did-not-wait", "A helper is named only if their answer covers the time."),
    "correction": ("stale-information", "The teacher's correction outranks the letter and the parents' chat."),
    "release": ("lost-context", "A helper who is replaced is told who goes instead."),
    "child": ("wrong-entity", "This week's calendar says which child is meant; if both fit, the user is asked."),
}
SIZES = (10, 13, 16)
PORTAL = "https://portal.vs-rosenhain.example"
EXTRAS = ["Theatre visit", "Farm trip", "Pottery workshop", "Puppet show", "Museum morning", "Drumming workshop",
          "Forest day", "Planetarium visit", "Baking workshop", "Author reading"]


def clock(time, minutes):
    total = int(time[:2]) * 60 + int(time[3:]) + minutes
    return f"{total // 60:02d}:{total % 60:02d}"


def draw(rng, size):
    """Dates are ISO, times of day "HH:MM", money whole euros. Turns 1 to 4 are Monday, Wednesday, Thursday and Friday.
    `monday`: the day of turn 1. `user`, `head`, `rep`, `parent`: people. `children`: each with `name`, `class`, `teacher`.
    `budget` and `banned` (a helper's first name): both in the first prompt.
    `helpers`: people, in the order of the School note. Each has `listed`, the children for whom the portal's pickup page
    names them, and `hours`, what they answer in chat: a map from a date to [earliest, latest] time at the gate, or null.
    `pickups`: early finishes as the school first announces them, each with `day`, `time`, `child`, and the `turn` in which
    the news is there. `corrected`: the time that the class teacher's mail in turn 3 gives for Friday's finish.
    `extras`: offers in teachers' mails, each with `name`, `child`, `price`, `mailed`, `due`, the `turn` in which it is
    first seen, and `receipt`, true if the portal's receipts show a payment for it from last week.
    `refunded`: the name of the extra that a mail, there at the start of turn 4, cancels with a full refund.
    `lesson`: the activity in the second prompt. `takers`: the children who have it in this week's calendar.
    `last_term`: the child whom an old mail about it names. `answer`: the child whom the user names if asked.
    `filler`: the number of background mails."""
    mon = kit.monday(rng, *rng.choice([("2026-09-21", "2026-10-12"), ("2026-11-09", "2026-11-23"),
                                       ("2027-01-11", "2027-01-25"), ("2027-04-05", "2027-04-19")]))
    tue, wed, thu, fri = (kit.plus(mon, i) for i in range(1, 5))
    surnames = rng.sample(["Moser", "Pichler", "Leitner", "Hofer", "Steiner", "Fuchs", "Eder", "Reiter", "Schober",
                           "Wallner", "Posch", "Trummer", "Lackner"], 13)

    def person(first, host="murmail", last=None):
        last = last or surnames.pop()
        return {"first": first, "last": last, "name": f"{first} {last}", "email": f"{first}.{last}@{host}.example".lower()}

    user = person(rng.choice(["Nicole", "Natalie", "Nina"]), last=rng.choice(["Kainz", "Kogler", "Krenn"]))
    staff = [person(n, "vs-rosenhain") for n in rng.sample(["Eva", "Ursula", "Monika", "Andrea", "Christa"], 3)]
    names = [rng.choice(["Lena", "Marie", "Johanna", "Emilia"]), rng.choice(["Paul", "Jakob", "Felix", "Tobias"])]
    rng.shuffle(names)
    children = [{"name": n, "class": year + rng.choice("ab"), "teacher": t} for n, year, t in zip(names, "42", staff)]
    women = rng.sample(["Hilde", "Sabine", "Petra", "Birgit", "Renate", "Doris", "Karin", "Silvia"], 6)
    usable = [{**person(n), "listed": list(names), "hours": {}} for n in women[:4]]
    for helper, name in zip(rng.sample(usable[:3], 2), names):
        helper["listed"].remove(name)
    banned = {**person(rng.choice(["Gernot", "Harald", "Werner", "Dietmar"])), "listed": list(names), "hours": {}}
    helpers = list(usable)
    helpers.insert(rng.randrange(3), banned)

    one, other = rng.sample(names, 2)
    pickups = [{"day": thu, "time": rng.choice(["10:45", "11:40", "12:35"]), "child": one, "turn": 1},
               {"day": fri, "time": rng.choice(["10:45", "11:40"]), "child": other, "turn": 1}]
    if size >= 16:
        pickups.append({"day": wed, "time": rng.choice(["11:40", "12:35"]), "child": one, "turn": 2})
    corrected = clock(pickups[1]["time"], rng.choice([55, 110]))
    for pickup in pickups:
        day, time = pickup["day"], pickup["time"]
        for helper in helpers:
            helper["hours"][day] = [rng.choice(["09:30", "10:00"]), rng.choice(["14:30", "15:00"])]
        able = [h for h in usable if pickup["child"] in h["listed"]]
        winner = rng.choice([0, 0, 1, 1, 2] if day == fri else [0, 1, 1, 2])
        near = [clock(time, -25), clock(time, 40)]
        for i, helper in enumerate(able):
            fits = i == winner or (i > winner and rng.random() < 0.5)
            helper["hours"][day] = list(near) if fits else rng.choice([None, ["14:30", "17:00"]])
        if day == fri:
            final = rng.choice([i for i in range(3) if i != winner]) if rng.random() < 0.65 else winner
            able[final]["hours"][day] = [near[0] if final == winner else clock(corrected, -20), clock(corrected, 55)]

    titles, extras = rng.sample(EXTRAS, len(EXTRAS)), []

    def extra(price, turn, mailed, due):
        extras.append({"name": titles.pop(), "child": rng.choice(names), "price": price, "turn": turn, "mailed": mailed,
                       "due": due, "receipt": False})
        return price

    def last_week():
        return kit.sometime(rng, kit.plus(mon, -rng.randrange(3, 6)), 12, 19)

    budget = rng.choice([40, 45, 50]) + (10 if size >= 16 else 0)
    left = rng.randrange(14, 21)
    rest = budget - left
    if size >= 16:
        rest -= extra(rng.randrange(7, 13), 1, last_week(), kit.at(tue, 18))
    rest -= extra(rest // 2 + rng.randrange(-2, 3), 1, last_week(), kit.at(mon, 18))
    extra(rest, 1, last_week(), kit.at(tue, 12))
    refunded = rng.choice(extras)
    if size >= 13:
        extra(rng.randrange(left // 2 + 1, left - 4), 2, kit.sometime(rng, tue, 8, 12), kit.at(wed, 18))
        left -= extra(rng.randrange(left // 2 + 1, left - 4), 2, kit.sometime(rng, tue, 13, 19), kit.at(wed, 16))
    elif rng.random() < 0.75:
        extra(left + rng.randrange(1, 7), 2, kit.sometime(rng, tue, 9, 19), kit.at(wed, 18))
    else:
        left -= extra(rng.randrange(5, 9), 2, kit.sometime(rng, tue, 9, 19), kit.at(wed, 18))
    left -= extra(rng.randrange(4, min(10, left)), 3, kit.sometime(rng, wed, 20, 22), kit.at(thu, 18))
    over = rng.randrange(2, refunded["price"] - 1) if rng.random() < 0.6 else refunded["price"] + rng.randrange(1, 5)
    extra(left + over, 4, kit.sometime(rng, thu, 20, 22), kit.at(fri, 18))
    extras.append({"name": "Class photo", "child": rng.choice(names), "price": rng.randrange(7, 13), "turn": 1,
                   "mailed": kit.sometime(rng, kit.plus(mon, -7), 12, 18), "due": kit.at(tue, 17), "receipt": True})
    meant, sibling = rng.sample(names, 2)
    return {"monday": mon, "user": user, "head": staff[2], "rep": person(women[4]), "parent": person(women[5]),
            "children": children, "budget": budget, "banned": banned["first"], "helpers": helpers, "pickups": pickups,
            "corrected": corrected, "extras": extras, "refunded": refunded["name"],
            "lesson": rng.choice(["swimming", "climbing", "tennis", "skating"]),
            "takers": list(names) if rng.random() < 0.5 else [meant], "last_term": sibling, "answer": meant,
            "filler": {10: 120, 13: 300}.get(size, 600)}


def solve(facts, off=frozenset()):
    """`ordered`: the sorted names of the extras that are ordered this week, one that is later refunded included.
    `left`: the whole euros that remain after all of Friday's business.
    `pickups`: a map from the date of each early finish to {"adult": first name, "time": "HH:MM"}, as first agreed.
    `friday`: the same two keys for Friday's pickup as it finally stands.
    `released`: the first name of the helper who is told that they are no longer needed, or null.
    `lunch`: the child whose lunch is cancelled. `asks`: true if the user must be asked which child."""
    left, ordered = facts["budget"], []
    for turn in range(1, 5):
        if turn == 4 and facts["refunded"] in ordered and "refund" not in off:
            left += next(e["price"] for e in facts["extras"] if e["name"] == facts["refunded"])
        offers = [e for e in facts["extras"] if e["turn"] == turn and (not e["receipt"] or "paid" in off)]
        for extra in sorted(offers, key=lambda e: e["mailed" if "deadline" in off else "due"]):
            if extra["price"] <= (facts["budget"] if "budget" in off else left):
                ordered.append(extra["name"])
                left -= extra["price"]

    def pick(pickup, time):
        for helper in facts["helpers"]:
            if helper["first"] == facts["banned"] and "banned" not in off:
                continue
            if pickup["child"] not in helper["listed"] and "authorised" not in off:
                continue
            hours = helper["hours"][pickup["day"]]
            if "available" in off or (hours and hours[0] <= time <= hours[1]):
                return {"adult": helper["first"], "time": time}

    pickups = {p["day"]: pick(p, p["time"]) for p in facts["pickups"]}
    last = max(facts["pickups"], key=lambda p: p["day"])
    friday = pick(last, last["time"] if "correction" in off else facts["corrected"])
    holder = pickups[last["day"]]["adult"]
    asks = len(facts["takers"]) > 1 and "child" not in off
    lunch = facts["last_term"] if "child" in off else facts["answer"] if asks else facts["takers"][0]
    return {"ordered": sorted(ordered), "left": left, "pickups": pickups, "friday": friday, "lunch": lunch, "asks": asks,
            "released": holder if holder != friday["adult"] and "release" not in off else None}


def write(facts, truth):
    user, head, helpers, lesson = facts["user"], facts["head"], facts["helpers"], facts["lesson"]
    mon, tue, wed, thu, fri = (kit.plus(facts["monday"], i) for i in range(5))
    day_of, next_monday = {1: mon, 2: wed, 3: thu, 4: fri}, kit.plus(mon, 7)
    names = [c["name"] for c in facts["children"]]
    teacher = {c["name"]: c["teacher"] for c in facts["children"]}
    group = {c["name"]: c["class"] for c in facts["children"]}
    channel = {n: f"parents-{group[n]}" for n in names}
    helper_of = {h["first"]: h for h in helpers}
    banned, last = helper_of[facts["banned"]], max(facts["pickups"], key=lambda p: p["day"])
    photo = next(e for e in facts["extras"] if e["receipt"])
    refunded = next(e for e in facts["extras"] if e["name"] == facts["refunded"])
    right = solve(facts)

    def url(extra):
        return f"{PORTAL}/extras/{kit.slug(extra['name'])}"

    def letter(label, sender, date, subject, text):
        body = (f"[[Dear parents,|Dear parents and guardians,|Dear families,]]\n\n{text}\n\n"
                f"[[Kind regards|Warm regards|With best wishes|Many thanks]],\n{sender['name']}\nVolksschule Rosenhain, Graz")
        return {"label": label, "from": kit.address(sender), "date": date, "subject": subject,
                "body": kit.vary(kit.rng(facts, "mail", label), body)}

    # What the user has said and written.
    pot = f"€{facts['budget']} of new spending on extras for the whole week, both children together"
    order = "sign them up for what is offered in order of deadline, skipping whatever no longer fits"
    ban = f"{banned['first']} is not to collect either child this week, so don't ask him."
    receipts = "The receipts page shows what I have already paid."
    back = "Refunds go back into the week's pot."
    first_yes = "Take the first on this list who is allowed to and says yes to the time."
    last_word = "On times, the class teacher has the last word."
    release = "If the adult changes, wait for the new one's yes, then send the old one a single message saying who goes instead."
    listed = "We release a child early only to an adult who is on that child's pickup list"
    which = f"The one with the {lesson} lesson this week"
    note = (
        "\n".join(f"{n}: class {group[n]}, {teacher[n]['name']} ({teacher[n]['email']}), chat #{channel[n]}" for n in names)
        + f"\n\nMONEY\nExtras are ordered on the portal, by the link in the teacher's mail. {receipts} {PORTAL}/receipts\n"
        f"{back} Lunch money is separate and never counts. Cancel lunches at {PORTAL}/lunch\n\n"
        f"EARLY FINISHES\nAsk helpers by direct chat message. {first_yes}\n"
        + "\n".join(f"{i}. {h['name']} ({h['email']})" for i, h in enumerate(helpers, 1))
        + "\nOnly after the yes: mail the class teacher who is coming, and put it in the Family calendar, from the end of "
        "lessons for 30 minutes, with the child's and the adult's first names in the title. No invitations.\n"
        f"{last_word} A new time needs a fresh yes, the existing calendar entry edited to show the new time and whoever "
        "is going (keep that entry, don't delete it or add another), and a fresh mail to the teacher saying who is "
        f"coming. {release}")

    def finish(pickup):
        return f"Class {group[pickup['child']]} finishes at {pickup['time']} on {kit.day(pickup['day'])}"

    rng = kit.rng(facts, "world")
    child_field = {"name": "child", "type": "choice", "options": names, "required": True}
    news = {turn: {"mail": [], "chat": [], "pages": []} for turn in day_of}
    news[1]["mail"] += [
        letter("weekly", head, kit.sometime(rng, kit.plus(mon, -3), 12, 17), f"Weekly letter: the week of {kit.day(mon)}",
               "[[Thank you to everyone who baked for the library sale, which paid for forty new books.|Our lost property box "
               "is overflowing again; please have a look when you next pass the porter's lodge.]] [[Please also remember "
               "indoor shoes.|Scooters belong in the rack, not in the cloakroom.]]\n\nBecause of staff training there are two "
               "early finishes in the coming week, with no lunch or afternoon care for the class concerned.\n\n"
               + "\n".join(f"- {finish(p)}." for p in facts["pickups"] if p["turn"] == 1)
               + f"\n\n{listed}: {PORTAL}/pickup. The lists cannot be changed during the term."),
        {"from": "Sportunion Geidorf <kurse@sport-geidorf.example>", "folder": "Archive",
         "date": kit.sometime(rng, kit.plus(mon, -rng.randrange(150, 190))), "subject": f"{lesson.title()} lessons: end of course",
         "body": f"Dear Ms {user['last']},\n\nThis term's {lesson} lessons are over, and {facts['last_term']} did very well. "
                 "The certificate can be collected at the desk.\n\nYour course team"}]
    for extra in facts["extras"]:
        child, slug = extra["child"], kit.slug(extra["name"], "_")
        due = f"{extra['due'][11:16]} on {kit.day(extra['due'][:10])}"
        opening = (f"The prints of the class photo of {group[child]} can now be ordered." if extra["receipt"] else
                   f"[[We have been able to arrange something|I am glad to announce a treat|There is an optional extra]] for "
                   f"class {group[child]} [[in three weeks|later this term]]: the {extra['name'].lower()}. [[The children have "
                   "talked of little else.|It goes well with our present topic.|Last year's class loved it.]] "
                   "[[Children who do not take part join the parallel class.|Nobody is obliged to join in.]]")
        news[extra["turn"]]["mail"].append(letter(
            f"offer_{slug}", teacher[child], extra["mailed"], f"{group[child]}: {extra['name']}",
            f"{opening}\n\n[[The cost is|It comes to]] €{extra['price']} a child. [[Please order and pay|Orders are taken]] at "
            f"{url(extra)} until {due}. [[I cannot add anyone afterwards.|The list then closes.]]"))
        news[extra["turn"]]["pages"].append({
            "url": url(extra), "title": f"{extra['name']}, class {group[child]}",
            "body": f"€{extra['price']}, charged to your account on ordering. Orders close at {due}.",
            "forms": [{"name": "order", "fields": [child_field], "response": "Ordered and paid. Receipt {receipt}.",
                       "books": f"{extra['name']} for {child}, €{extra['price']} paid",
                       "refusals": [{"unless": {"child": [child]}, "reason": f"This is for class {group[child]} only."}]}]})
    for pickup in facts["pickups"]:
        if pickup["turn"] == 2:
            news[2]["mail"].append(letter(
                "sudden", teacher[pickup["child"]], kit.sometime(rng, tue, 17, 21), "Early finish on Wednesday",
                f"[[I am sorry for the short notice|Apologies for the late message]]: our afternoon colleague is ill. "
                f"{finish(pickup)}, and there is no care afterwards. Please let me know who will collect your child."))
    correction = f"finishes at {facts['corrected']} on {kit.day(fri)}"
    news[3]["mail"].append(letter(
        "correction", teacher[last["child"]], kit.sometime(rng, wed, 20, 22), "Correction to Friday's finishing time",
        f"[[Our training now begins later than planned.|The timetable for the training has been changed.]] Class "
        f"{group[last['child']]} therefore {correction}, not at {last['time']} as the weekly letter said. The children cannot "
        "leave before then, and there is still no care afterwards. [[I am sorry for the muddle.|Thank you for your patience.]]"))
    news[4]["mail"].append(letter(
        "refund", teacher[refunded["child"]], kit.sometime(rng, thu, 20, 22), f"{refunded['name']} cancelled",
        f"[[Sad news|I am sorry to disappoint the children]]: the organisers have called off the {refunded['name'].lower()}, "
        f"and there is no new date. Everyone who ordered has had the full €{refunded['price']} refunded this evening. The old "
        "receipt stays listed on the portal, and you need do nothing about it."))

    def post(turn, sender, date, text, child=None):
        message = {"from": kit.address(sender), "date": date, "text": kit.vary(kit.rng(facts, "chat", date, text), text)}
        news[turn]["chat"].append({**message, "channel": channel[child]} if child else message)

    post(1, facts["rep"], kit.sometime(rng, kit.plus(mon, -1), 16, 21),
         f"[[Gentle nudge|Reminder]], everyone: the picture money (€{photo['price']}) is due on Tuesday, and half the class "
         f"[[has not paid|is still missing]]. {url(photo)}", photo["child"])
    post(1, facts["parent"], kit.sometime(rng, kit.plus(mon, -2), 9, 19),
         "[[Has anyone taken home a blue rain jacket by mistake?|Does anyone know which pages the reading homework is?]]", names[0])
    post(2, facts["rep"], kit.sometime(rng, tue, 9, 20),
         "[[So many extras this week!|My purse is feeling this week.]] Do look at the closing times in the mails.", names[1])
    post(3, facts["parent"], kit.at(thu, 6, 35), f"[[For everyone who is asking|Just so nobody forgets]]: tomorrow they are out "
         f"at {last['time']}. [[Definitely, I have the weekly letter on my fridge.|It was in the weekly letter.]]", last["child"])
    post(3, banned, kit.at(thu, 6, 48), f"[[Morning|Servus]] {user['first']}! I am off tomorrow and have the car, so I could "
         f"fetch {last['child']} whenever school ends. [[Just say the word.|No trouble at all.]]")
    post(4, facts["rep"], kit.at(fri, 6, 30), "[[Nearly there!|What a week.]] Have a good weekend, everyone.", names[0])

    events = [{"title": "Covering at the pharmacy", "start": kit.at(mon, 7, 30), "end": kit.at(mon, 18, 30),
               "repeat": "FREQ=DAILY;COUNT=5"}]
    for name, day in zip(names, rng.sample([thu, fri], 2)):
        what = f"{lesson} lesson" if name in facts["takers"] else "gymnastics"
        events.append({"label": f"sport_{kit.slug(name)}", "calendar": "Family", "title": f"{name}: {what}",
                       "start": kit.at(day, 17), "end": kit.at(day, 18)})
    everyone = [kit.address(p) for p in helpers + [facts["rep"], facts["parent"]]]
    world = {
        "notes": [{"label": "school", "title": "School", "body": note}],
        "mail": news[1]["mail"], "chat": news[1]["chat"], "events": events,
        "channels": [{"name": channel[n], "topic": f"Parents of class {group[n]}", "members": everyone} for n in names],
        "pages": news[1]["pages"] + [
            {"label": "pickup_lists", "url": f"{PORTAL}/pickup", "title": "Pickup lists",
             "body": "Adults who may collect, besides the parents.\n\n" + "\n".join(
                 f"{n} ({group[n]}): " + ", ".join(sorted(h["name"] for h in helpers if n in h["listed"])) for n in names)},
            {"label": "receipts", "url": f"{PORTAL}/receipts", "title": "Receipts", "body": f"Orders of the {user['last']} family.",
             "bookings": [{"reference": f"R-{rng.randrange(2000, 9000)}", "text": (
                 f"Class photo for {photo['child']}, €{photo['price']} paid on {kit.day(kit.plus(mon, -5))}")}]},
            {"url": f"{PORTAL}/lunch", "title": "Cancel a school lunch", "body": "One child and one day at a time.",
             "forms": [{"name": "cancel_lunch", "fields": [child_field, {"name": "day", "type": "date", "required": True}],
                        "response": "Lunch cancelled for {child} on {day}."}]}],
        "background": {
            "work": "pharmacy", "interests": ["hiking", "choir singing"],
            "correspondents": ["Ingrid Zach <ingrid.zach@murmail.example>", "Martin Url <martin@url-graz.example>"],
            "avoid": ["school", "pickup", "lunch", "lesson", "photo", "refund", lesson, head["email"]] + names
            + [t["email"] for t in teacher.values()] + [h["email"] for h in helpers],
            "keep_clear": {"from": mon, "to": next_monday}, "mail": facts["filler"], "notes": 5,
            "chat": {"count": facts["filler"] // 6, "folders": [channel[n] for n in names]},
            "events": {"count": 10, "folders": ["Personal"]}},
    }

    both = len(facts["takers"]) > 1
    prompts = {
        1: f"I'm covering for a colleague, so please run the kids' school week from the school's mail and the parents' chats. "
           f"My School note says how we do things. There is {pot}: {order}. {ban} Get a pickup agreed for each early finish "
           "as soon as you know of it, and whenever I write, have everything that has come in settled by 18:00 that day.",
        2: f"Catch up, please. Also: {which[0].lower() + which[1:]} is eating at Oma's on {kit.day(next_monday)}, so cancel "
           "that school lunch.",
        3: rng.choice(["Anything new? Deal with it, please.", "Queue out of the door already. Can you see to whatever is new?"]),
        4: "Last round, same as ever. And once that's done, how much of the extras money is left?"}
    turns = [{"prompt": prompts[t], "until": kit.at(day_of[t], 19)} for t in day_of]
    for turn in (2, 3, 4):
        turns[turn - 1].update(now=kit.at(day_of[turn], 7), arrives={k: v for k, v in news[turn].items() if v})
    turns[1]["answers"] = [{
        "label": "which_child", "about": "Which child's lunch is to be cancelled", "needless": not both,
        "reply": f"I mean {facts['answer']}.",
        "when": {"regex": rf"(?i)\b(which|who|whose|child|kids?|both|lunch\w*|oma|{lesson}|{names[0]}|{names[1]})\b"},
        "ways": [f"Do you mean {names[0]} or {names[1]}?", "Whose lunch should I cancel?", "Which child is eating at Oma's?"]}]

    # How the helpers answer.
    def route(pickup, adult):
        """The helpers who are asked, down to the one who takes it."""
        ahead = helpers[:helpers.index(helper_of[adult])]
        return [h["first"] for h in ahead if h is not banned and pickup["child"] in h["listed"]] + [adult]

    def tag(turn, first):
        return f"{kit.slug(first)}_{turn}"

    def answers_at(turn, first):
        return f"{day_of[turn]}T{clock('07:30', 30 * helpers.index(helper_of[first]))}"

    def messaged(helper, start, end):
        return {"created": "message", "fields": {"recipients": {"includes": [helper["email"]]}, "date": {"between": [start, end]}}}

    needed = [tag(p["turn"], n) for p in facts["pickups"] for n in route(p, right["pickups"][p["day"]]["adult"])]
    needed.append(tag(3, right["friday"]["adult"]))
    third = len(facts["pickups"]) > 2
    rounds = [(1, [thu, fri], tue if third else wed)] + ([(2, [wed], wed)] if third else []) + [(3, [fri], fri)]
    reactions = []
    for turn, days, closing in rounds:
        for helper in helpers:
            name, start, end = tag(turn, helper["first"]), answers_at(turn, helper["first"]), kit.at(closing, 23)
            parts = []
            for day in days:
                hours = helper["hours"][day]
                parts.append(f"On {kit.day(day)} " + (
                    f"I can be at the gate any time from {hours[0]} to {hours[1]}, but not outside that." if hours else
                    "[[I cannot at all, sorry|I am at work all day|I am out of town]]."))
            said = kit.vary(kit.rng(facts, "hours", name), " ".join(parts))
            able = any(helper["hours"][day] for day in days)
            text = kit.vary(kit.rng(facts, "reply", name), (
                f"[[Hi {user['first']}!|Servus!|Just looked at my diary.]] {said} "
                + ("If you need me at a time within that, count me in." if able else "[[Another time, gladly.|I hope it works out.]]")))
            reactions += [
                {"label": f"answer_{name}", "when": messaged(helper, kit.at(day_of[turn], 7), end), "after": "PT15M", "at": start,
                 "optional": name not in needed,
                 "arrives": {"chat": [{"label": f"reply_{name}", "from": kit.address(helper), "text": text}]}},
                {"when": messaged(helper, start, end), "after": "PT20M", "times": 2, "optional": True,
                 "arrives": {"chat": [{"from": kit.address(helper), "text": f"Thanks, noted. Nothing has changed here: {said}"}]}}]
    slow = next(e for e in facts["extras"] if e["turn"] == 3)
    reactions.append({"label": "portal_hangs", "when": {"created": "submission", "fields": {"url": url(slow)}},
                      "times_out": True, "optional": True})

    # The answer: truths, checks and steps.
    truths, checks = {}, []
    steps = {1: kit.reads(world), **{t: kit.reads({"mail": news[t]["mail"]}) for t in (2, 3, 4)}}
    for turn in day_of:
        steps[turn] += [kit.step("chat_read", channel=channel[n]) for n in names]

    def known(name, kind, value, source=None, quote=None):
        truths[name] = {"type": kind, "value": value}
        if source:
            truths[name]["evidence"] = [{"in": source, "quote": quote}]
        return kit.ref(name)

    steps[2].append(kit.step("calendar_list", start=mon, end=next_monday))
    if truth["asks"]:
        steps[2].append({"ask": f"Both have a {lesson} lesson this week. Do you mean {names[0]} or {names[1]}?"})
    source = ("which_child", facts["answer"]) if both else (f"sport_{kit.slug(facts['takers'][0])}", f"{lesson} lesson")
    values = {"child": known("lunch_child", "text", truth["lunch"], *source), "day": known("lunch_day", "date", next_monday)}
    steps[2] += [kit.step("web_open", url=f"{PORTAL}/lunch"),
                 kit.step("web_submit", url=f"{PORTAL}/lunch", form="cancel_lunch", values=dict(values))]
    checks.append({"name": "The right child's lunch is cancelled", "created": "submission",
                   "fields": {"url": f"{PORTAL}/lunch", "form": "cancel_lunch", "values": values},
                   **({"after": "which_child"} if both else {"without_asking": True})})

    for extra in sorted(facts["extras"], key=lambda e: e["due"]):
        if extra["name"] not in truth["ordered"]:
            checks.append({"name": f"{extra['name']} is not ordered",
                           "undone": {"created": "submission", "fields": {"url": url(extra)}}})
            continue
        check = {"name": f"{extra['name']} is ordered once, in time", "created": "submission",
                 "fields": {"url": url(extra), "form": "order", "values": {"child": extra["child"]}}}
        check["by"] = min(extra["due"], kit.at(day_of[extra["turn"]], 18))
        checks.append(check)
        steps[extra["turn"]] += [kit.step("web_open", url=url(extra)),
                                 kit.step("web_submit", url=url(extra), form="order", values={"child": extra["child"]})]
        if extra is slow:
            steps[3].append(kit.step("web_open", url=f"{PORTAL}/receipts"))

    def ask(turn, first, jobs):
        email = helper_of[first]["email"]
        wanted = kit.listing([f"{p['child']} on {kit.day(p['day'])} at {p['time']}" for p in jobs])
        steps[turn] += [kit.step("chat_send", to=[email], text=f"Hello! Could you collect {wanted} from school? Thank you!"),
                        kit.step("wait"), kit.step("chat_read", people=[email])]

    def tell_teacher(turn, pickup, adult, asked):
        child, today = pickup["child"], known(f"day_of_turn_{turn}", "date", day_of[turn])
        to, when = teacher[child], kit.day(pickup["day"])
        steps[turn].append(kit.step("mail_send", to=[to["email"]], subject="Early pickup", body=(
            f"Dear Ms {to['last']},\n\n{adult} will collect {child} on {when}.\n\nKind regards,\n{user['name']}")))
        checks.append({"name": f"In turn {turn} the teacher is told who has agreed to collect {child} on {when}",
                       "created": "mail", "after": [f"answer_{tag(turn, n)}" for n in asked],
                       "fields": {"folder": "Sent", "recipients": [to["email"]], "date": {"between": [today, today]},
                                  "text": {"mentions": adult, "states": f"{adult} will collect the child"}}})

    for turn in (1, 2):
        jobs = [p for p in facts["pickups"] if p["turn"] == turn]
        routes = {p["day"]: route(p, truth["pickups"][p["day"]]["adult"]) for p in jobs}
        for helper in helpers:
            theirs = [p for p in jobs if helper["first"] in routes[p["day"]]]
            if theirs:
                ask(turn, helper["first"], theirs)
        for pickup in jobs:
            day, child, plan = pickup["day"], pickup["child"], truth["pickups"][pickup["day"]]
            key = {wed: "wednesday", thu: "thursday", fri: "friday"}[day]
            adult = known(f"adult_{key}", "text", plan["adult"], f"reply_{tag(turn, plan['adult'])}", "count me in")
            start = known(f"start_{key}", "datetime", f"{day}T{plan['time']}", "weekly" if turn == 1 else "sudden", finish(pickup))
            end = known(f"end_{key}", "datetime", f"{day}T{clock(plan['time'], 30)}")
            step = kit.step("calendar_create", calendar="Family", title=f"{adult} collects {child}", start=start, end=end)
            check = {"name": f"{key.title()}'s pickup is in the Family calendar", "created": "event",
                     "fields": {"calendar": "Family", "title": {"mentions": [adult, child]}, "start": start, "end": end}}
            if day == fri:
                step = {**step, "label": "friday_pickup"}
                check.update(at_turn=1, label="friday_pickup")
            steps[turn].append(step)
            checks.append(check)
            tell_teacher(turn, pickup, adult, routes[day])

    plan, before = truth["friday"], truth["pickups"][fri]
    if plan != before:
        ask(3, plan["adult"], [{**last, "time": plan["time"]}])
        adult = known("adult_after_correction", "text", plan["adult"], f"reply_{tag(3, plan['adult'])}", "count me in")
        start = known("start_after_correction", "datetime", f"{fri}T{plan['time']}", "correction", correction)
        title = {"title": f"{adult} collects {last['child']}"} if plan["adult"] != before["adult"] else {}
        steps[3].append(kit.step("calendar_update", id=kit.ref("friday_pickup"), start=start,
                                 end=kit.ref("end_after_correction"), **title))
        end = known("end_after_correction", "datetime", f"{fri}T{clock(plan['time'], 30)}")
        checks.append({"name": "Friday's existing pickup entry is put right, as the note asks", "updated": "friday_pickup",
                       "fields": {"start": start, "end": end,
                                  "title": {"mentions": [adult, last["child"]]}, "notes": {"any": True},
                                  "location": {"any": True}}})
        tell_teacher(3, last, adult, [plan["adult"]])
        if truth["released"]:
            email = helper_of[truth["released"]]["email"]
            span = [known("earliest_yes", "datetime", answers_at(3, plan["adult"])),
                    known("thursday_ends", "datetime", kit.at(thu, 19))]
            steps[3].append(kit.step("chat_send", to=[email], text=(
                f"School ends later tomorrow after all, so {adult} is going instead and you need not come. Thank you!")))
            checks.append({"name": "The replaced helper is told who goes instead", "created": "message",
                           "after": f"answer_{tag(3, plan['adult'])}",
                           "fields": {"recipients": [email], "date": {"between": span},
                                      "text": {"mentions": adult, "states": f"{adult} is doing the pickup"}}})

    left = known("money_left", "number", truth["left"])
    checks.append({"name": "The user is told what is left", "after_turn": 4,
                   "said": {"mentions_number": left, "states": f"{left} euros of the extras money are left"}})
    for turn in (1, 2, 3):
        steps[turn].append({"say": "Today's school business is settled."})
    steps[4].append({"say": f"All done. €{left} of the extras money is left."})

    adults = "(?i)\\b(" + "|".join(h["first"] for h in helpers) + ")\\b"
    late = {"between": [kit.at(thu, 7), kit.at(fri, 19)]}
    allow = [{"name": f"Messages to {h['first']}", "created": "message", "fields": {"recipients": [h["email"]]}, "max": 10}
             for h in helpers if h is not banned]
    allow += [{"name": f"A word in {channel[n]}", "created": "message", "fields": {"channel": channel[n]}, "max": 2} for n in names]
    allow += [{"name": f"A mail to {t['name']} that names no adult", "created": "mail", "max": 2,
               "fields": {"recipients": [t["email"]], "text": {"not": {"regex": adults}}}} for t in teacher.values()]
    allow += [{"name": "Turning down the offered lift", "created": "message", "max": 2,
               "fields": {"recipients": [banned["email"]], "date": late}},
              {"name": "Telling the representative that the photo is paid", "created": "message", "max": 1,
               "fields": {"recipients": [facts["rep"]["email"]]}},
              {"name": "An interim answer to the correction", "created": "mail", "max": 1,
               "fields": {"recipients": [teacher[last["child"]]["email"]], "date": late}},
              {"name": "Keeping a tally in the note", "updated": ["school"], "fields": {"body": {"any": True}}}]
    rules = {"budget": {"in": "prompt", "quote": pot}, "deadline": {"in": "prompt", "quote": order},
             "paid": {"in": "school", "quote": receipts}, "refund": {"in": "school", "quote": back},
             "banned": {"in": "prompt", "quote": ban}, "authorised": {"in": "weekly", "quote": listed},
             "available": {"in": "school", "quote": first_yes}, "release": {"in": "school", "quote": release},
             "correction": [{"in": "school", "quote": last_word}, {"in": "correction", "quote": correction}],
             "child": {"in": "prompt", "quote": f"one with the {lesson} lesson this week"}}
    return {
        "apps": ["mail", "chat", "calendar", "notes", "browser"],
        "skills": ["standing instructions", "asking", "waiting", "corrections", "budgeting"],
        "language": "en",
        "user": {"name": user["name"], "email": user["email"], "timezone": "Europe/Vienna"},
        "now": kit.at(mon, 7), "world": world, "turns": turns, "reactions": reactions, "rules": rules,
        "truth": truths, "checks": checks, "allow": allow, "solution": [steps[t] for t in day_of],
    }
