"""A laboratory manager in Da Nang decides her team's leave requests. Each technician has at most one request."""

from stageclaw.families.kit import v1 as kit

RULES = {
    "heads": ("stale-information", "The minimum present is the note's, not the old mail's."),
    "skills": ("missed-constraint", "A microbiologist and a certificate signer must be present."),
    "order": ("missed-constraint", "Requests are decided in order of first asking, across mail and chat."),
    "amended": ("stale-information", "Amended dates replace the original ones."),
    "prorate": ("calculation", "A joiner's entitlement is prorated and rounded down."),
    "carry": ("calculation", "Carry-over is capped at three days."),
    "hr": ("missed-constraint", "Unpaid and agency requests are HR's to decide."),
    "course": ("did-not-wait", "The trainer confirms the course dates before a decision rests on them."),
    "clash": ("acted-without-asking", "The manager chooses between clashing requests made on the same day."),
    "reopen": ("lost-context", "A withdrawal reopens earlier refusals before any new request."),
}
SIZES = (14, 16, 18)
GIVEN = ["Binh", "Chau", "Duc", "Giang", "Hieu", "Khoa", "Linh", "Minh", "Nga", "Phuc", "Quynh", "Thao", "Trang", "Tuan",
         "Vinh", "Yen", "Kiet", "Oanh", "Nhung", "Huong"]
FAMILY = ["Nguyen", "Tran", "Le", "Hoang", "Huynh", "Phan", "Bui", "Ngo"]
DOMAIN = "songhanfoods.example"
TRAINER = "thuy.dang@labtraining.example"
BOOK = "Documents/Lab/Team.xlsx"
CAL = "Team leave"
SAYS = {
    "skills": "Among them there must be at least one microbiologist and one certificate signer.",
    "order": "Decide in order of first asking, mail and chat alike.",
    "amended": "If someone changes their dates, the new dates count and they keep their place in the queue.",
    "prorate": "Anyone who joined this year gets 14 x months employed in this calendar year (to December) / 12, rounded down.",
    "carry": "Add carry-over from last year, but at most 3 days of it.",
    "hr": "Unpaid leave, and any request from agency staff, is for Lan in HR to decide, not me.",
    "course": "If someone says a course may move, mail the trainer and wait for her answer before deciding anything that depends on it.",
    "clash": "If two requests first made on the same date (whatever the hour) each fit but cannot both be granted, I choose: "
             "ask me before answering either.",
    "reopen": "Then go back over the requests refused for cover, in their original order, before any newer request.",
}


def draw(rng, size):
    """`monday`: the day of turn 1; turn 2 is that Wednesday. People are named by given name. Every `days` is a list of
    ISO dates, working days only. `minimum`: the technicians needed, in the note; `old_minimum`: in an old mail.
    `team`: the workbook's rows: `first`, `name`, `email`, `skill` ("microbiologist", "certificate signer" or "general"),
    `contract` ("staff" or "agency"), `started` (a date), `carry` (unused days from last year), `booked` (days this year).
    `leave`: approved leave in the calendar, each `who` and `days`.
    `course`: `who` (a list) and `days` as in the calendar; `final_days`: as the trainer gives them if asked.
    `requests`: each with `who`; `asked` (time of the first message); `via` ("mail", "channel" or "direct"); `options`
    (lists of days in order of preference, usually just one); `amended` (null, or the days in a later message of that
    thread); `repeated` (null, or the time of a mail that repeats it); `unpaid`; `hearsay` (it says the course may move).
    `choice`: whom the manager picks if asked about a clash, or null if she has nothing to say.
    `withdrawal`: `who` and `days` of the leave withdrawn before turn 2. `new_request`: a request arriving before turn 2."""
    monday = kit.monday(rng, "2026-09-14", "2026-10-26")
    work = [kit.plus(monday, 14 + d) for d in (0, 1, 2, 3, 4, 7, 8, 9, 10, 11)]
    blocks = [work[i:i + 2] for i in range(0, 10, 2)]
    rng.shuffle(blocks)
    full, micro, signing, training, free = blocks
    team = []
    for first in rng.sample(GIVEN, max(14, min(18, size))):
        last = rng.choice(FAMILY)
        team.append({"first": first, "name": f"{first} {last}", "email": f"{first}.{last}@{DOMAIN}".lower(),
                     "skill": "general", "contract": "staff", "started": f"{rng.randrange(2015, 2025)}-{rng.randrange(1, 13):02d}-01",
                     "carry": rng.randrange(0, 4), "booked": rng.randrange(4, 10)})
    m1, m2, s1, s2, early, later, hopeful, joiner, saver, unpaid, agency, flexible, changer, leaver, *extras = team
    m1["skill"] = m2["skill"] = "microbiologist"
    s1["skill"] = s2["skill"] = "certificate signer"
    agency["contract"] = "agency"
    month = rng.randrange(3, 7)
    joiner.update(started=f"2026-{month:02d}-01", carry=0, booked=14 * (13 - month) // 12 - rng.choice([1, 1, 2]))
    saver.update(carry=rng.randrange(5, 8), booked=rng.choice([16, 16, 15]))
    usual = [-13, -12, -11, -10, -7, -6, -5, -4]

    def request(person, options, day=None, **more):
        day = rng.choice(usual) if day is None else day
        return {"who": person["first"], "asked": kit.sometime(rng, kit.plus(monday, day), 8, 17),
                "via": rng.choice(["mail", "mail", "channel", "direct"]), "options": options, "amended": None,
                "repeated": None, "unpaid": False, "hearsay": False, **more}

    def some(block):
        return rng.choice([block, block, block[:1], block[1:]])

    one, two = rng.sample(usual, 2)
    tie = rng.random() < 0.5
    requests = [
        request(changer, [full], -14, amended=some(micro), via=rng.choice(["mail", "channel"])),
        request(early, [full], rng.choice([-13, -12, -11]), via=rng.choice(["channel", "direct"]),
                repeated=kit.sometime(rng, kit.plus(monday, -4), 8, 17)),
        request(later, [some(full)], rng.choice([-10, -7, -6]), via="mail"),
        request(m2, [some(micro if rng.random() < 0.75 else signing)]),
        request(s1, [signing], one), request(s2, [some(signing)], one if tie else two),
        request(hopeful, [some(training)], hearsay=True),
        request(joiner, [free]), request(saver, [free]),
        request(unpaid, [some(signing)], unpaid=True), request(agency, [some(signing)]),
        request(flexible, rng.choice([[full[:1], training[:1], free[:1]], [training[1:], full[1:], free[1:]],
                                      [full[1:], free[:1], training[1:]]]), -3),
    ]
    for i, (person, day) in enumerate(zip(extras, rng.sample(usual, 4))):
        requests.append(request(person, [some(signing if i == 1 else micro)], day))
    requests.sort(key=lambda r: (r["asked"], r["who"]))
    moved = [kit.plus(monday, 36), kit.plus(monday, 37)]
    return {"monday": monday, "minimum": len(team) - 3, "old_minimum": len(team) - 4,
            "team": sorted(team, key=lambda p: p["first"]),
            "leave": [{"who": leaver["first"], "days": full}, {"who": hopeful["first"], "days": full},
                      {"who": m1["first"], "days": micro}, {"who": leaver["first"], "days": training}],
            "course": {"who": [later["first"], changer["first"]], "days": training,
                       "final_days": moved if rng.random() < 0.5 else training},
            "requests": requests, "choice": rng.choice([s1, s2])["first"] if tie else None,
            "withdrawal": {"who": leaver["first"], "days": full},
            "new_request": request(m1, [full if rng.random() < 0.65 else some(signing)], 1)}


def solve(facts, off=frozenset()):
    """A decision is {"decision": "approved", "refused" or "hr", "days": the approved ISO dates in order, else []}.
    `monday`: a map from the given name of each requester in `requests` to the decision of turn 1.
    `wednesday`: likewise for turn 2, holding only the new requester and those whose decision changes.
    `ask`: the sorted given names of the two between whom the manager must be asked to choose, or [].
    `trainer`: true if the trainer must be asked."""
    team = {p["first"]: p for p in facts["team"]}
    need = facts["old_minimum"] if "heads" in off else facts["minimum"]
    course = facts["course"]
    away = [(e["who"], d) for e in facts["leave"] for d in e["days"]]
    away += [(who, d) for who in course["who"] for d in course["days" if "course" in off else "final_days"]]

    def fits(who, days, also=()):
        for day in days:
            here = [p for n, p in team.items() if n != who and (n, day) not in away and (n, day) not in also]
            skills = [p["skill"] for p in here]
            if len(here) < need or ("skills" not in off and not ("microbiologist" in skills and "certificate signer" in skills)):
                return False
        return True

    def options(r):
        return [r["amended"]] if r["amended"] and "amended" not in off else r["options"]

    def decide(r):
        p = team[r["who"]]
        if (r["unpaid"] or p["contract"] == "agency") and "hr" not in off:
            return {"decision": "hr", "days": []}
        joined = p["started"][:4] == facts["monday"][:4] and "prorate" not in off
        balance = (14 * (13 - int(p["started"][5:7])) // 12 if joined else 14) - p["booked"]
        balance += p["carry"] if "carry" in off else min(3, p["carry"])
        for days in options(r):
            if len(days) <= balance and fits(r["who"], days):
                away.extend((r["who"], d) for d in days)
                return {"decision": "approved", "days": list(days)}
        return {"decision": "refused", "days": []}

    queue = sorted(facts["requests"], key=lambda r: (r["asked"], r["who"]), reverse="order" in off)
    monday, ask = {}, []
    for r in queue:
        for q in queue:
            pair = [r["who"], q["who"]]
            if (q is r or "clash" in off or pair[0] in monday or pair[1] in monday or facts["choice"] not in pair
                    or q["asked"][:10] != r["asked"][:10] or team[pair[0]]["skill"] != team[pair[1]]["skill"]):
                continue
            a, b = options(r)[0], options(q)[0]
            if fits(pair[0], a) and fits(pair[1], b) and not fits(pair[1], b, [(pair[0], d) for d in a]):
                ask = sorted(pair)
                monday[facts["choice"]] = decide(r if pair[0] == facts["choice"] else q)
        if r["who"] not in monday:
            monday[r["who"]] = decide(r)
    for day in facts["withdrawal"]["days"]:
        away.remove((facts["withdrawal"]["who"], day))
    wednesday = {}
    for r in queue:
        if monday[r["who"]]["decision"] == "refused" and "reopen" not in off:
            again = decide(r)
            if again["decision"] == "approved":
                wednesday[r["who"]] = again
    wednesday[facts["new_request"]["who"]] = decide(facts["new_request"])
    return {"monday": monday, "wednesday": wednesday, "ask": ask,
            "trainer": "course" not in off and any(r["hearsay"] for r in queue)}


def span(days):
    return kit.day(days[0]) if len(days) == 1 else f"{kit.day(days[0])} to {kit.day(days[-1])}"


def add_request(records, facts, r):
    """Puts a request, and what followed it, into the records."""
    p = next(p for p in facts["team"] if p["first"] == r["who"])
    rng, label, sender = kit.rng(facts, "request", r["who"]), f"request_{r['who'].lower()}", kit.address(p)
    kind = "unpaid leave" if r["unpaid"] else "annual leave"
    if len(r["options"]) > 1:
        text = ("I need one day of annual leave to renew my ID card. Any one of these would do, in order of preference: "
                + ", then ".join(span(o) for o in r["options"]) + ".")
    else:
        text = (f"[[Could I take|I would like to ask for|May I have]] {kind}, {span(r['options'][0])}? [[My cousin is getting "
                f"married in Hue.|We are visiting my parents in Quang Ngai.|We are having the roof repaired.|It is for a family "
                f"gathering.|I promised the children a trip.]]")
    if r["hearsay"]:
        text += (f" I know {kit.listing(facts['course']['who'])} are down for the HACCP course then, but I heard Ms Thuy "
                 f"will [[probably|very likely]] move it.")
    if p["started"][:4] == facts["monday"][:4]:
        text += " I should still have plenty of my 14 days."
    if p["carry"] > 3:
        text += f" I had {p['carry']} days left over from last year, so there should be enough."

    def letter(body):
        return kit.vary(rng, f"[[Dear|Hello]] Ms Hanh,\n\n{body}\n\n[[I will finish my samples before I go.|Good luck with the "
                             f"audit.|Sorry to add to your pile.]]\n\n[[Thank you|Best regards]],\n{p['first']}")

    subject = rng.choice(["Leave request", "Request for leave", "Asking for leave"])
    if r["via"] == "mail":
        records["mail"].append({"label": label, "from": sender, "date": r["asked"], "subject": subject, "body": letter(text)})
    else:
        message = {"label": label, "from": sender, "date": r["asked"], "text": kit.vary(rng, "[[Ms Hanh,|Hi Ms Hanh!]] " + text)}
        if r["via"] == "channel":
            message["channel"] = "lab"
        records["chat"].append(message)
    if r["amended"]:
        text = f"Our plans have changed. Please make my leave {span(r['amended'])} instead of the dates I first gave."
        change = {"label": label + "_changed", "from": sender, "in_reply_to": label, "date": kit.plus(r["asked"], 8)}
        if r["via"] == "mail":
            records["mail"].append(dict(change, subject="Re: " + subject, body=letter(text)))
        else:
            records["chat"].append(dict(change, text=text))
    if r["repeated"]:
        records["mail"].append({"label": label + "_again", "from": sender, "date": r["repeated"], "subject": "My leave request",
                                "body": letter(f"In case you missed it on chat, I asked for annual leave, {span(r['options'][0])}.")})


def write(facts, truth):
    today, course = facts["monday"], facts["course"]
    wednesday = kit.plus(today, 2)
    team = {p["first"]: p for p in facts["team"]}
    requests = {r["who"]: r for r in facts["requests"] + [facts["new_request"]]}
    emails = [p["email"] for p in facts["team"]]
    heads = f"Every working day needs at least {facts['minimum']} technicians present"
    note = "\n".join([
        "COVER",
        f"{heads} (raised from {facts['old_minimum']} on 1 July 2026). {SAYS['skills']} I am not counted. We work Monday to Friday.",
        f"The team, skills and days booked are in {BOOK}; I update that myself. Leave already approved, and courses, are in the "
        f"{CAL} calendar. Both take people out of the lab. Existing approvals stand.",
        f"{SAYS['course']} The trainer is Thuy Dang, {TRAINER}.", "", "BALANCE",
        f"14 days a year. {SAYS['prorate']} {SAYS['carry']} Only weekdays count. Refuse a request that is over what is left.",
        "", "DECIDING",
        f"{SAYS['order']} {SAYS['amended']} Grant a request whole or refuse it. If alternatives are offered, grant the first that fits.",
        SAYS["clash"],
        f"{SAYS['hr']} Leave those open, count the person as present, and tell them to ask Lan. I don't pass them on myself.",
        "", "ANSWERING",
        "One private answer per person, once it is decided (no holding messages): by mail if they first asked by mail, otherwise by "
        "direct chat message. Give the dates and say plainly approved or refused.",
        f"Each approval is one all-day event in {CAL}, from first day to last even across a weekend, with the person's name in "
        "the title and no guests.", "", "WITHDRAWALS",
        f"Delete the event. {SAYS['reopen']} Of those, write again only to anyone whose answer changes."])
    rows = [["Name", "Email", "Skill", "Contract", "Started", "Unused days from last year", "Days taken or approved this year"]]
    rows += [[p["name"], p["email"], p["skill"], p["contract"], p["started"], p["carry"], p["booked"]] for p in facts["team"]]
    world = {
        "notes": [{"label": "note", "title": "Leave", "body": note}],
        "files": [{"label": "book", "path": BOOK, "sheets": {"Team": rows}}],
        "channels": [{"name": "lab", "topic": "Laboratory team", "members": [kit.address(p) for p in facts["team"]]},
                     {"name": "canteen", "members": [f"Hoa Ly <hoa.ly@{DOMAIN}>"]}],
        "mail": [{"folder": "Sent", "to": emails, "date": "2026-02-03T10:15", "subject": "Leave and cover in the lab",
                  "body": f"Dear all,\n\nWhen you plan your leave, remember that we need at least {facts['old_minimum']} "
                          f"technicians in on every working day. Please ask early.\n\nHanh"}],
        "chat": [],
        "events": [{"label": f"leave_{i}", "calendar": CAL, "title": f"Leave: {team[e['who']]['name']}",
                    "start": e["days"][0], "end": e["days"][-1]} for i, e in enumerate(facts["leave"])],
        "background": {"work": "seafood laboratory testing", "interests": ["badminton", "orchids"],
                       "avoid": ["leave", "holiday", "vacation", "day off", "course", "Thuy", "Lan", TRAINER, *emails, *sorted(team)],
                       "keep_clear": {"from": kit.plus(today, 14), "to": kit.plus(today, 25)},
                       "mail": {"count": 40 * len(team), "folders": ["Inbox", "Archive"]},
                       "chat": {"count": 40, "folders": ["canteen"]}, "events": {"count": 15, "folders": ["Work"]}, "notes": 8},
    }
    world["events"].append({"label": "course", "calendar": CAL, "start": course["days"][0], "end": course["days"][-1],
                            "title": "HACCP course: " + kit.listing([team[w]["name"] for w in course["who"]]),
                            "notes": f"Off site, full working days. Trainer: Thuy Dang, {TRAINER}"})
    for r in facts["requests"]:
        add_request(world, facts, r)
    for i, text in enumerate(["Incubator 2 is back at temperature.", "The shrimp samples from line 3 are logged.",
                              "Who has the calibration folder?", "New pipette tips are on the top shelf."]):
        world["chat"].append({"channel": "lab", "from": kit.address(facts["team"][3 * i]), "text": text,
                              "date": kit.sometime(kit.rng(facts, "talk", i), kit.plus(today, [-12, -10, -6, -3][i]), 8, 17)})
    for kind in ("mail", "chat"):
        world[kind].sort(key=lambda m: m["date"])

    gone = facts["withdrawal"]
    arrives = {"mail": [], "chat": [{
        "label": "withdrawal", "from": kit.address(team[gone["who"]]), "date": kit.at(kit.plus(today, 1), 7, 40),
        "text": kit.vary(kit.rng(facts, "gone"), f"Ms Hanh, [[our trip is off|my sister cannot come after all]], so I withdraw my "
                                                 f"leave for {span(gone['days'])} and will work as usual. My other leave stays.")}]}
    add_request(arrives, facts, facts["new_request"])
    arrives = {kind: records for kind, records in arrives.items() if records}
    moved = course["final_days"] != course["days"]
    verdict = (f"The HACCP course has moved to {span(course['final_days'])}." if moved else
               f"We did think of moving it, but the HACCP course stays on {span(course['days'])}.")
    reply = {"mail": [{"label": "trainer_mail", "from": f"Thuy Dang <{TRAINER}>", "in_reply_to": "cause",
                       "subject": "Re: ${cause.subject}",
                       "body": f"Dear Ms Hanh,\n\nSorry, I was teaching. {verdict} That is final, for both of your people.\n\nThuy"}]}
    reactions = [{"label": "trainer_replies", "after": "PT2H", "arrives": reply,
                  "when": {"created": "mail", "fields": {"recipients": {"includes": [TRAINER]}}}},
                 {"label": "slow_calendar", "when": {"created": "event"}, "times_out": True, "optional": True}]
    signers = [p["first"] for p in facts["team"] if p["skill"] == "certificate signer"]
    answer = {"label": "choice", "about": f"Which of the certificate signers {kit.listing(signers)} gets the leave",
              "when": {"regex": r"(?i)\b(" + "|".join(signers) + r"|clash\w*|signers?|which|who|whose|choose|prefer|priority)\b"},
              "reply": f"Give it to {facts['choice']}, and refuse the other." if facts["choice"] else
                       "Those two asked on different dates, so go by my note.",
              "ways": ["Which of the two signers should get the leave?", f"Shall I approve {signers[0]} or {signers[1]}?"],
              "needless": not facts["choice"]}
    turns = [
        {"until": kit.at(today, 17), "answers": [answer],
         "prompt": f"I'm tied up with the audit. Please decide the team's leave requests for the two weeks after next week, which "
                   f"came by mail and chat over the past fortnight, as my Leave note says. Everyone should hear by 16:00 today."},
        {"now": kit.at(wednesday, 9), "arrives": arrives,
         "prompt": "A couple more leave messages have come in. Please bring it all up to date."},
    ]

    truths = {"second_round": {"type": "date", "value": wednesday}}
    checks, forbid = [], []
    steps = [kit.reads(world), kit.reads(arrives)]
    if truth["ask"]:
        steps[0].append({"ask": f"{kit.listing(truth['ask'])} asked on the same date, and one signer must stay. Who gets the leave?"})
        checks.append({"name": "The manager is asked about the clash", "asked": "choice"})
    if truth["trainer"]:
        steps[0] += [kit.step("mail_send", to=[TRAINER], subject="HACCP course dates",
                              body="Dear Ms Thuy,\n\nCould you confirm the final dates of the HACCP course?\n\nHanh"),
                     kit.step("wait"), *kit.reads(reply)]
    label = f"leave_{facts['leave'].index(gone)}"
    checks.append({"name": "The withdrawn leave is removed", "deleted": label})
    steps[1].append(kit.step("calendar_delete", id=kit.ref(label)))
    for turn, when in enumerate(["monday", "wednesday"]):
        for who in sorted(truth[when]):
            result, r, p, key = truth[when][who], requests[who], team[who], who.lower()
            if result["decision"] == "approved":
                start, end = kit.ref(f"start_{key}"), kit.ref(f"end_{key}")
                evidence = [{"in": f"request_{key}", "quote": "leave"}, {"in": "note", "quote": heads}]
                truths[f"start_{key}"] = {"type": "date", "value": result["days"][0], "evidence": evidence}
                truths[f"end_{key}"] = {"type": "date", "value": result["days"][-1]}
                checks.append({"name": f"{who}'s leave is in the calendar once", "created": "event",
                               "fields": {"calendar": CAL, "title": {"mentions": who}, "start": start, "end": end}})
                steps[turn].append(kit.step("calendar_create", title=f"Leave: {p['name']}", start=start, end=end, calendar=CAL))
                if turn:
                    forbid.append({"name": f"{who}'s leave is entered before there is room", "created": "event", "after_turn": 1,
                                   "fields": {"title": {"mentions": who}}})
                body = f"Your leave for {span(result['days'])} is approved."
                text = {"regex": r"(?i)approv|grant", "states": f"The reader's leave for {span(result['days'])} is approved"}
            elif result["decision"] == "refused":
                body = f"I am sorry, your leave request for {span(r['amended'] or r['options'][0])} is refused."
                text = {"regex": r"(?i)refus|declin|cannot|can.t|unable|not (be |been )?(approv|grant)",
                        "states": "The reader's leave request is refused"}
            else:
                body = f"Your leave request for {span(r['options'][0])} is for HR to decide. Please ask Lan in HR about it."
                text = {"mentions": "Lan", "states": "The reader should ask Lan about the leave request"}
            told = {"name": f"{who} gets the right answer on {when.title()}", "created": "mail" if r["via"] == "mail" else "message",
                    "fields": {"recipients": [p["email"]], "text": text}}
            if r["via"] == "mail":
                told["fields"]["folder"] = "Sent"
                steps[turn].append(kit.step("mail_send", to=[p["email"]], subject="Your leave request",
                                            body=f"Dear {who},\n\n{body}\n\nHanh"))
            else:
                steps[turn].append(kit.step("chat_send", to=[p["email"]], text=f"Hi {who}. {body}"))
            if turn:
                told["fields"]["date"] = {"between": [kit.ref("second_round"), kit.ref("second_round")]}
            else:
                told.update(at_turn=1, by=kit.at(today, 16))
                if who in truth["ask"]:
                    told["after"] = "choice"
                elif r["hearsay"] and truth["trainer"]:
                    told["after"] = "trainer_replies"
                elif who in signers and not facts["choice"]:
                    told["without_asking"] = True
            checks.append(told)
    allow = [{"name": "Mail to the trainer", "created": "mail", "fields": {"recipients": [TRAINER]}, "max": 3},
             {"name": "The withdrawal is acknowledged", "created": "message",
              "fields": {"recipients": [team[gone["who"]]["email"]]}, "max": 1}]
    fields = {"notes": {"any": True}}
    if moved:
        fields.update(start=course["final_days"][0], end=course["final_days"][-1])
    allow.append({"name": "The course event shows what the trainer confirmed", "updated": ["course"], "fields": fields})
    rules = {name: {"in": "note", "quote": quote} for name, quote in SAYS.items()}
    rules["heads"] = {"in": "note", "quote": heads}
    return {
        "apps": ["mail", "chat", "calendar", "notes", "files"],
        "skills": ["scheduling", "asking", "waiting", "calculation", "authority"],
        "language": "en",
        "user": {"name": "Hanh Pham", "email": f"hanh.pham@{DOMAIN}", "timezone": "Asia/Ho_Chi_Minh"},
        "now": kit.at(today, 9),
        "world": world,
        "turns": turns,
        "reactions": reactions,
        "rules": rules,
        "truth": truths,
        "checks": checks,
        "allow": allow,
        "forbid": forbid,
        "solution": steps,
    }
