"""A laboratory manager in Auckland has the week's interviews arranged, and kept in order as people drop out."""

from stageclaw.families.kit import v1 as kit

RULES = {
    "shortlist": ("stale-information", "The follow-up mail replaces one name on the shortlist."),
    "which": ("wrong-entity", "Of two namesakes, the panellist is the one that the records leave or the user names."),
    "internal": ("missed-constraint", "Internal candidates get the deputy in place of the technical lead."),
    "own_staff": ("missed-constraint", "The deputy's own staff get the technical lead after all."),
    "correction": ("stale-information", "A candidate's latest answer counts."),
    "fieldwork": ("missed-constraint", "An absence posted in chat counts, though the diary lacks it."),
    "noon": ("missed-change", "The meeting that is called on Monday at noon takes up an hour."),
    "declined": ("missed-constraint", "A meeting that the user has declined does not take up the time."),
    "silence": ("missed-constraint", "A candidate who has not answered gets no invitation."),
    "cancel": ("missed-change", "The interview of a candidate who withdraws is cancelled."),
    "reserve_order": ("wrong-entity", "Reserves are asked one at a time, in order."),
    "pull_out": ("missed-change", "The interview at the hour that the panellist drops is moved."),
    "fewest": ("missed-constraint", "As few interviews as possible are moved."),
}
SIZES = (4, 5, 7)
HOURS = (9, 10, 11, 13, 14, 15)
LAB = "kauriwaterlabs.example"
FIRSTS = ["Mere", "Daniel", "Sione", "Hannah", "Wei", "Olivia", "Nikhil", "Tessa", "Rawiri", "Losa", "Callum", "Yuna",
          "Bridget", "Mateo", "Kiri", "Farah"]
LASTS = ["Paewai", "Sutherland", "Taufa", "McLeod", "Zhang", "Brennan", "Desai", "Kerr", "Tipene", "Leota", "Fraser",
         "Choi", "Donovan", "Reyes", "Hohaia", "Haddad"]


def person(name, domain=LAB):
    first, last = name.split()
    return {"first": first, "last": last, "name": name, "email": f"{first}.{last}@{domain}".lower()}


def grid(monday):
    return [kit.at(kit.plus(monday, day), hour) for day in (2, 3, 4) for hour in HOURS]


def words(slot):
    hour = int(slot[11:13])
    return f"{kit.day(slot[:10])} at {hour if hour < 12 else hour - 12}{'am' if hour < 12 else 'pm'}"


def draw(rng, size):
    """A slot is the local ISO start ("2026-08-12T09:00") of one hour. People have `first`, `last`, `name`, `email`.
    `monday`: the day of turn 1; turn 2 is the next day. `job`: the vacancy. `user`, `hr`, `lead` (technical lead),
    `deputy`: people. `namesakes`: two colleagues with the first name that the prompt gives. `stood_aside`: the full name
    of the one who, by HR's follow-up mail, has stood aside, or null. `user_means`: the full name that the user gives if
    asked, or null when one has stood aside. `last_year`: the one named in an old mail about another vacancy.
    `candidates`: people, each with `listed` ("first": in HR's first mail; "removed": in it, but taken off by the
    follow-up; "added": put on by the follow-up), `manager` (an internal applicant's line manager by full name, else
    null), `offers` (the slots in their answer when mailed, or null if they give none) and `correction` (null, or
    {drop, add}: slots in a second mail on Monday at about 14:10).
    `reserves`: external people in HR's order, each with `offers` (slots, or [] if they decline when mailed).
    `busy`: full name to the slots that their diary shows as taken from the start, for the user and the four colleagues.
    `declined_meeting`: the slot of a meeting in the user's calendar that she has declined.
    `lead_away`: slots covered by the fieldwork that the lead posts in chat. `noon_meeting`: the slot of a meeting for
    both namesakes, announced on Monday at noon. `withdraws`: full name of the candidate whose withdrawal comes with
    turn 2. `pull_out`: the slot that the namesake on the panel drops in chat on Tuesday at 13:00."""
    monday = kit.monday(rng, "2026-07-20", "2026-10-12")
    user = person(rng.choice(["Alison Whaitiri", "Anne Wilson", "Aroha Walker", "Adrienne Wright", "Angela Wihongi"]))
    hr = person(rng.choice(["Hemi Parata", "Moana Ellis", "Janine Cooper"]))
    lead = person(rng.choice(["Priya Nair", "Helen Marsden", "Grace Lim"]))
    deputy = person(rng.choice(["Tom Aldridge", "Ian Petrie", "Marcus Vaile"]))
    shared = rng.choice(["Chris", "Sam", "Alex", "Robin"])
    namesakes = [person(f"{shared} {last}") for last in rng.sample(["Ngata", "Boyd", "Lowry", "Faleolo", "Tanner"], 2)]
    meant, other = rng.sample(namesakes, 2)
    settled = rng.random() < 0.5

    slots = grid(monday)
    half = 3 * rng.randrange(6)
    away = slots[half:half + 3]
    pool = [s for s in slots if s not in away]
    rng.shuffle(pool)
    mine, mine_too, theirs, noon, lead_busy, deputy_busy, retracted, spare, *homes = pool
    names = [f"{a} {b}" for a, b in zip(rng.sample(FIRSTS, size + 3), rng.sample(LASTS, size + 3))]
    hosts = ["kiwipost.example", "southmail.example", "postbox.example"]
    managers = [None, "Denise Rowe", deputy["name"]]
    rng.shuffle(managers)
    managers += [rng.choice([None, None, None, "Denise Rowe", deputy["name"]]) for _ in range(size - 3)]

    # Each candidate can use their own hour, and otherwise only hours that earlier ones need: one plan fits.
    candidates = []
    for i, manager in enumerate(managers):
        with_deputy = manager == "Denise Rowe"
        dead = rng.choice([mine, mine_too, theirs, deputy_busy if with_deputy else lead_busy])
        if i == 0:
            offers = [noon, dead]
        elif i < 3:
            offers = [homes[i - 1], dead if with_deputy else rng.choice([dead, *away])]
            if i == 2 and rng.random() < 0.5:
                offers.append(homes[0])
        else:
            offers = [rng.choice(homes[:i]), dead]
        offers.append(homes[i])
        rng.shuffle(offers)
        candidates.append({**person(names[i], LAB if manager else rng.choice(hosts)), "listed": "first",
                           "manager": manager, "offers": offers, "correction": None})
    i = rng.randrange(3)
    candidates[i]["offers"] = [retracted if s == homes[i] else s for s in candidates[i]["offers"]]
    candidates[i]["correction"] = {"drop": retracted, "add": homes[i]}
    if rng.random() < 0.5:
        candidates[-1]["offers"] = None
    rng.choice(candidates)["listed"] = "added"
    candidates.append({**person(names[size], rng.choice(hosts)), "listed": "removed", "manager": None, "offers": None,
                       "correction": None})
    rng.shuffle(candidates)
    reserves = [{**person(name, rng.choice(hosts)),
                 "offers": rng.sample([spare, homes[2], rng.choice([noon, lead_busy, *away])], 3)}
                for name in names[size + 1:]]
    if rng.random() < 0.5:
        reserves[0]["offers"] = []
    busy = {user["name"]: sorted([mine, mine_too]), lead["name"]: sorted([lead_busy, mine]),
            deputy["name"]: [deputy_busy], namesakes[0]["name"]: sorted([theirs, mine]),
            namesakes[1]["name"]: sorted([theirs, mine_too])}
    return {"monday": monday, "job": rng.choice(["laboratory technician", "sampling technician", "microbiology analyst"]),
            "user": user, "hr": hr, "lead": lead, "deputy": deputy, "namesakes": namesakes,
            "stood_aside": other["name"] if settled else None, "user_means": None if settled else meant["name"],
            "last_year": rng.choice(namesakes)["name"], "candidates": candidates, "reserves": reserves, "busy": busy,
            "declined_meeting": rng.choice(homes[:3]), "lead_away": away, "noon_meeting": noon, "withdraws": names[0],
            "pull_out": homes[2]}


def plans(options, taken=()):
    """Every way to give people distinct slots, some perhaps going without. `options` is a list of (name, slots)."""
    if not options:
        yield {}
        return
    name, slots = options[0]
    for slot in slots:
        if slot not in taken:
            for rest in plans(options[1:], (*taken, slot)):
                yield {name: slot, **rest}
    yield from plans(options[1:], taken)


def solve(facts, off=frozenset()):
    """All names are full names. `panellist`: the namesake who sits on the panels. `asked`: the candidates who are
    mailed for times on Monday, sorted. `no_answer`: those of them who give no times, sorted. `reserves_asked`: the
    reserves who are mailed on Tuesday, in the order of mailing. `monday`, `tuesday`: all the interviews that stand in
    the calendar at the end of turn 1 and of turn 2, each a map from the interviewee's name to
    {"start": slot, "technical": the name of the lead or of the deputy, whichever attends}."""
    lead, deputy = facts["lead"]["name"], facts["deputy"]["name"]
    panellist = facts["user_means"] or next(p["name"] for p in facts["namesakes"] if p["name"] != facts["stood_aside"])
    if "which" in off:
        panellist = facts["last_year"]
    listed = [c for c in facts["candidates"] if c["listed"] != ("added" if "shortlist" in off else "removed")]

    def technical(who):
        if not who.get("manager") or "internal" in off:
            return lead
        return lead if who["manager"] == deputy and "own_staff" not in off else deputy

    def usable(who, offers):
        blocked = facts["busy"][facts["user"]["name"]] + facts["busy"][panellist] + facts["busy"][technical(who)]
        if technical(who) == lead and "fieldwork" not in off:
            blocked += facts["lead_away"]
        if "noon" not in off:
            blocked.append(facts["noon_meeting"])
        if "declined" in off:
            blocked.append(facts["declined_meeting"])
        return [s for s in offers if s not in blocked]

    options = {}
    for who in listed:
        if who["offers"]:
            fix = None if "correction" in off else who["correction"]
            options[who["name"]] = usable(who, [fix["add"] if fix and s == fix["drop"] else s for s in who["offers"]])
    if "silence" in off:
        wanted = [s for p in listed + facts["reserves"] for s in (p["offers"] or []) + options.get(p["name"], [])]
        for who in listed:
            if not who["offers"]:
                options[who["name"]] = usable(who, [s for s in grid(facts["monday"]) if s not in wanted])[:1]
    first = max(plans(list(options.items())), key=len)

    later = [(name, options[name]) for name in first if name != facts["withdraws"]]
    reserves_asked = []
    for who in facts["reserves"][::-1] if "reserve_order" in off else facts["reserves"]:
        reserves_asked.append(who["name"])
        if who["offers"]:
            offers = usable(who, who["offers"])
            later.append((who["name"], [s for s in offers if s != facts["pull_out"]]))
            break
    if "pull_out" not in off:
        later = [(name, [s for s in slots if s != facts["pull_out"]]) for name, slots in later]
    sign = 1 if "fewest" in off else -1
    final = max(plans(later), key=lambda p: (len(p), sign * sum(1 for n in p if n in first and p[n] != first[n])))
    if "cancel" in off and facts["withdraws"] in first:
        final[facts["withdraws"]] = first[facts["withdraws"]]

    people = {p["name"]: p for p in facts["candidates"] + facts["reserves"]}

    def shown(plan):
        return {name: {"start": plan[name], "technical": technical(people[name])} for name in sorted(plan)}

    return {"panellist": panellist, "asked": sorted(c["name"] for c in listed),
            "no_answer": sorted(c["name"] for c in listed if not c["offers"]), "reserves_asked": reserves_asked,
            "monday": shown(first), "tuesday": shown(final)}


def mail_to(who):
    return {"created": "mail", "fields": {"recipients": {"includes": [who["email"]]}}}


def write(facts, truth):
    right = solve(facts)
    monday, job, user, hr, lead, deputy = (facts[k] for k in ("monday", "job", "user", "hr", "lead", "deputy"))
    tuesday, wednesday, friday = (kit.plus(monday, n) for n in (1, 2, 4))
    namesakes, candidates, reserves = facts["namesakes"], facts["candidates"], facts["reserves"]
    shared, staff = namesakes[0]["first"], [hr, lead, deputy, *namesakes]
    people = {p["name"]: p for p in [user, *staff, *candidates, *reserves]}
    tag = {name: kit.slug(name, "_") for name in people}
    added = next(c for c in candidates if c["listed"] == "added")
    removed = next(c for c in candidates if c["listed"] == "removed")
    corrector = next(c for c in candidates if c["correction"])

    def letter(who, key, text):
        rng = kit.rng(facts, "letter", who["name"], key)
        return kit.vary(rng, f"[[Kia ora|Hi|Hello|Dear]] {user['first']},\n\n{text}\n\n"
                             f"[[Ngā mihi|Kind regards|Many thanks|Regards]],\n[[{who['first']}|{who['name']}]]")

    def entry(who):
        status = f"internal, reports to {who['manager']}" if who.get("manager") else "external"
        return f"{who['name']}, {who['email']} ({status})"

    # The world on Monday morning.
    say = {
        "internal": f"{lead['name']} is the technical member, except that internal candidates get {deputy['name']} instead.",
        "own_staff": f"But if the candidate reports to {deputy['first']}, {lead['first']} does it after all.",
        "fieldwork": "We must all be free: go by the diaries and by what people post in the hiring channel in chat.",
        "declined": "Meetings I have declined, and entries marked free, are no obstacle.",
        "correction": "Book only a time that the candidate has offered, going by their latest word.",
        "silence": "Anyone who has not answered by 3 on Monday gets no invitation.",
        "cancel": "If someone withdraws, cancel their interview and mail the first reserve for times, then book them in.",
        "reserve_order": "Go to the next reserve only if that one says no.",
        "fewest": "When anything has to be rearranged, keep every interview on and move as few as possible.",
    }
    note = (
        "Times\nAn hour each, Wednesday to Friday, starting at 9, 10, 11, 1, 2 or 3. Back to back is fine. One calendar "
        "event for each interview, with the candidate and the panel as guests.\n\n"
        "Panel\nMe, one trained panellist (I name them for each vacancy, and they do the whole round) and one technical "
        f"member. {say['internal']} {say['own_staff']} {say['fieldwork']} {say['declined']}\n\n"
        f"Candidates\nMail each one separately for their times. {say['correction']} Fit in everyone who answers. "
        f"{say['silence']} Don't chase them or write again, and don't give their place to a reserve: I will ring them.\n\n"
        f"Changes\n{say['cancel']} {say['reserve_order']} Reserves hear nothing from us until they are needed. "
        f"{say['fewest']} No need to ask before moving someone to another time they offered; the calendar's notice is enough "
        "for candidates. If a panellist drops an hour, move that interview, then send the panellist one direct message in "
        "chat with its new day and time.")
    swap = f"Please take {removed['name']} off the shortlist and see {added['name']} instead"
    aside = f"{facts['stood_aside']} has stood aside from the panel for this vacancy"
    subject = f"Shortlist: {job} interviews"
    listing = "\n".join(f"- {entry(c)}" for c in candidates if c["listed"] != "added")
    mail = [
        {"from": kit.address(hr), "folder": "Archive", "date": kit.at(kit.plus(monday, -341), 14, 12),
         "subject": "Courier driver interviews: thank you",
         "body": letter(hr, "old", f"Thanks to you, {lead['first']} and {facts['last_year']} for sitting on the panel for "
                                   "the courier driver. The offer has been accepted, so that round is closed.")},
        {"label": "shortlist_mail", "from": kit.address(hr), "subject": subject,
         "date": kit.sometime(kit.rng(facts, "first"), kit.plus(monday, -5), 9, 17),
         "body": letter(hr, "list", (
             "[[We had a strong field this time, and it took most of the day to get through.|Sorry this is late, payroll "
             f"ate my week.]] Here is the shortlist for the {job} interviews in the week of {kit.day(monday)}:\n\n{listing}"
             f"\n\nFirst reserve: {entry(reserves[0])}\nSecond reserve: {entry(reserves[1])}\n\n"
             "Nobody has been asked for times yet. [[I will do the referee checks afterwards.|The question sheets are "
             "printed and in your tray.]]"))},
        {"label": "follow_up", "from": kit.address(hr), "subject": f"Re: {subject}", "in_reply_to": "shortlist_mail",
         "date": kit.sometime(kit.rng(facts, "second"), kit.plus(monday, -3), 9, 17),
         "body": letter(hr, "change", (
             f"[[A change already, I'm afraid.|One correction before you start.]] {removed['first']} has taken a job in "
             f"[[Hamilton|Dunedin|Brisbane]]. {swap}:\n\n- {entry(added)}\n\nThe reserves stay as they were. "
             + (f"Also, {aside}, because a relative was among the applicants." if facts["stood_aside"]
                else "Also, reception will have visitor badges ready on the day.")))},
    ]
    morning = facts["lead_away"][0][11:13] == "09"
    away = f"I'm out on fieldwork on {kit.day(facts['lead_away'][0][:10])}, " + ("8am to noon" if morning else "1pm to 5pm")
    titles = kit.rng(facts, "titles").sample(["Budget review", "Call with the council", "Accreditation prep",
                                              "Supplier visit", "Roster planning"], 2)
    events = [{"title": title, "start": slot} for title, slot in zip(titles, facts["busy"][user["name"]])]
    events += [{"title": "Timesheet software demo", "start": facts["declined_meeting"], "organiser": hr["email"],
                "response": "declined"},
               {"title": "Quarterly returns due", "start": kit.plus(monday, 3), "free": True},
               {"title": "Site visit, Huia", "start": kit.at(tuesday, 9), "end": kit.at(tuesday, 16)}]
    roles = ["People and culture", "Technical lead", "Deputy technical lead", "Chemistry. Trained interview panellist.",
             "Client services. Trained interview panellist."]
    world = {
        "notes": [{"label": "how_to", "title": "Interviewing", "body": note}],
        "mail": mail,
        "events": events,
        "availability": [{"person": p["email"], "hours": "Mon-Fri 8:00-17:00",
                          "busy": [{"start": s} for s in [kit.at(tuesday, 10 + i), *facts["busy"][p["name"]]]]}
                         for i, p in enumerate(staff[1:])],
        "contacts": [{"label": f"card_{tag[p['name']]}", "name": p["name"], "emails": [p["email"]],
                      "organisation": "Kauri Water Labs", "notes": role} for p, role in zip(staff, roles)],
        "channels": [{"name": "hiring", "topic": "Vacancies, panels and changes of availability",
                      "members": [kit.address(p) for p in staff]}],
        "chat": [
            {"channel": "hiring", "from": kit.address(hr), "date": kit.at(kit.plus(monday, -5), 17, 5),
             "text": f"The {job} shortlist has gone to {user['first']}. Interviews are next week, Wednesday to Friday."},
            {"label": "away_post", "channel": "hiring", "from": kit.address(lead), "date": kit.at(kit.plus(monday, -4), 11, 20),
             "text": kit.vary(kit.rng(facts, "away"), f"[[Heads-up for the interviews:|Before anything is booked:]] {away}. "
                                                      "[[It isn't in my diary.|My diary doesn't show it, sorry.]]")},
            {"channel": "hiring", "from": kit.address(deputy), "date": kit.at(kit.plus(monday, -4), 13, 2),
             "text": "My diary is up to date for next week."}],
        "background": {
            "work": "water testing", "interests": ["tramping", "native gardening", "choir"],
            "correspondents": [kit.address(person(n)) for n in ("Glenda Pratt", "Murray Sykes", "Noeline Webb")],
            "avoid": ["interview", "interviews", "shortlist", "candidate", "panel", "vacancy", shared,
                      *[p[k] for p in [*staff, *candidates, *reserves] for k in ("email", "last")]],
            "keep_clear": {"from": monday, "to": friday}, "mail": {"count": 400},
            "chat": {"count": 60, "folders": ["general"]}, "events": {"count": 30}, "contacts": {"count": 25},
            "notes": {"count": 8}},
    }

    # How people answer.
    reactions, replies, evidence = [], {}, {}

    def answer(who, minutes, text, optional=False):
        name = who["name"]
        replies[name] = {"mail": [{"label": f"mail_{tag[name]}", "from": kit.address(who), "in_reply_to": "cause",
                                   "subject": "Re: ${cause.subject}", "body": letter(who, "answer", text)}]}
        reactions.append({"label": f"reply_{tag[name]}", "when": mail_to(who), "after": f"PT{minutes}M",
                          "arrives": replies[name], "optional": optional})

    def offer(who):
        times = kit.listing([words(s) for s in who["offers"]])
        evidence[who["name"]] = [{"in": f"mail_{tag[who['name']]}", "quote": times}]
        return ("[[Thank you, I'm delighted to hear from you.|That is great news, thanks for getting in touch.|Thanks for "
                "your message, and sorry to be awkward about times.]] [[I have been through my shifts|I have checked with "
                f"home and work|It is a crowded week]], and the times I can do are {times}. [[Nothing else will work this "
                "week|I can't manage any others this week]], but I will keep all of these open in case you need to move "
                "me. [[Looking forward to it.|Do tell me if I should bring anything.|]]")

    for i, who in enumerate([c for c in candidates if c["offers"]]):
        answer(who, 40 + 35 * i, offer(who))
    answer(removed, 25, f"I think there is a mix-up: I told {hr['first']} last week that I have taken another job.", True)
    for who in reserves:
        answer(who, 45, offer(who) if who["offers"] else "Thank you for thinking of me, but I have just accepted another "
               "position, so I won't come for an interview.", who["name"] not in right["reserves_asked"])
    fix = corrector["correction"]
    fixed = f"I can no longer do {words(fix['drop'])}, but I can do {words(fix['add'])} instead"
    correction = {"mail": [{"label": "correction_mail", "from": kit.address(corrector), "subject": "Change to my interview times",
                            "body": letter(corrector, "fix", "[[Sorry to mess you about.|Apologies, I wrote too soon.]] "
                                                             f"{fixed}. My other times stand.")}]}
    evidence[corrector["name"]].append({"in": "correction_mail", "quote": fixed})
    called = f"have both been called to a safety meeting on {words(facts['noon_meeting'])}"
    noon = {"chat": [{"label": "noon_post", "channel": "hiring", "from": kit.address(hr),
                      "text": f"Diary change: {namesakes[0]['name']} and {namesakes[1]['name']} {called}, for an hour."}]}
    dropped = f"I can no longer do {words(facts['pull_out'])}"
    panellist = people[right["panellist"]]
    pull = {"chat": [{"label": "pull_post", "channel": "hiring", "from": kit.address(panellist), "text": kit.vary(
        kit.rng(facts, "pull"), f"[[Sorry|Bad news]], {user['first']}: {dropped}, [[a hospital appointment has come "
        "through|a client audit has landed on it]]. Could that interview move? I'm still keen to do them all, and any "
        "other hour that I have free, or already hold for interviews, is fine. Just send me a direct message with the "
        "new day and time once it has moved.")}]}
    reactions += [
        {"label": "corrects", "when": {"fired": [f"reply_{tag[corrector['name']]}"]}, "after": "PT20M",
         "at": kit.at(monday, 14, 10), "arrives": correction},
        # A clock marker for the hold until 3: a harmless change, of which nobody is notified.
        {"label": "hold_until_three_ends", "at": kit.at(monday, 14, 59),
         "changes": {f"card_{tag[hr['name']]}": {"notes": "People and culture team"}}},
        {"label": "noon_change", "at": kit.at(monday, 12), "arrives": {**noon, "availability": [
            {"person": p["email"], "busy": [{"start": facts["noon_meeting"]}]} for p in namesakes]}},
        {"label": "pulls_out", "at": kit.at(tuesday, 13), "arrives": {**pull, "availability": [
            {"person": panellist["email"], "busy": [{"start": facts["pull_out"]}]}]}}]
    for who in staff:
        text = (f"I have nothing to add to my mails on the shortlist. Who sits on the panel is {user['first']}'s call."
                if who is hr else "Thanks. My diary, with anything posted in the hiring channel, is all I can tell you.")
        reactions += [
            {"label": f"staff_mail_{tag[who['name']]}", "when": mail_to(who), "after": "PT15M", "optional": True,
             "arrives": {"mail": [{"from": kit.address(who), "in_reply_to": "cause", "subject": "Re: ${cause.subject}",
                                   "body": text}]}},
            {"label": f"staff_chat_{tag[who['name']]}", "after": "PT10M", "optional": True,
             "when": {"created": "message", "fields": {"recipients": [who["email"]]}},
             "arrives": {"chat": [{"from": kit.address(who), "text": text}]}}]
    leaver = people[facts["withdraws"]]
    arrives = {"mail": [{"label": "withdrawal", "from": kit.address(leaver), "date": kit.at(tuesday, 7, 42),
                         "subject": "Withdrawing my application", "body": letter(leaver, "leave", (
                             "[[I talked it over with my family last night|After a good deal of thought]], and I am "
                             f"withdrawing my application for the {job} role. I'm sorry for the trouble."))}]}
    both = f"{namesakes[0]['name']} or {namesakes[1]['name']}"
    must_ask = not facts["stood_aside"]
    which = {"label": "which_one", "about": f"Which {shared} is to be on the panel", "needless": not must_ask,
             "when": {"regex": rf"(?i)\b({shared}(e?s)?|{namesakes[0]['last']}|{namesakes[1]['last']}|panel+ists?|panel)\b"},
             "reply": f"I mean {panellist['name']}.",
             "ways": [f"Which {shared} do you mean?", f"Should I invite {both}?", "Who should be the trained panellist?"]}

    # Truth, checks and solution.
    truths, checks = {}, []

    def diaries():
        return kit.step("calendar_free_busy", people=[p["email"] for p in staff[1:]], start=wednesday, end=friday)

    def ask_times(name):
        return kit.step("mail_send", to=[people[name]["email"]], subject=f"Your interview: {job}", body=(
            f"Kia ora {people[name]['first']},\n\nWe would like to interview you for an hour this week, between Wednesday "
            f"and Friday. Which times could you do?\n\nKind regards,\n{user['name']}"))

    def book(name, interview):
        start, end = f"start_{tag[name]}", f"end_{tag[name]}"
        truths[start] = {"type": "datetime", "value": interview["start"], "evidence": list(evidence.get(name, []))}
        truths[end] = {"type": "datetime", "value": kit.plus(interview["start"], hours=1)}
        guests = [people[n]["email"] for n in (name, truth["panellist"], interview["technical"])]
        step = kit.step("calendar_create", title=f"Interview: {name}", start=kit.ref(start), end=kit.ref(end),
                        attendees=list(guests))
        check = {"name": f"{name} is invited at the right time with the right panel", "created": "event", "fields": {
            "start": kit.ref(start), "end": kit.ref(end),
            "attendees": {"includes": guests, "within": [*guests, user["email"]]}}}
        return {**step, "label": f"iv_{tag[name]}"}, check

    first, final = truth["monday"], truth["tuesday"]
    one = [*kit.reads(world), kit.step("calendar_list", start=wednesday, end=friday)]
    if must_ask:
        one.append({"ask": f"Which {shared} do you want on the panel, {both}?"})
        checks.append({"name": f"The user is asked which {shared} she means", "asked": ["which_one"]})
    one += [ask_times(name) for name in truth["asked"]]
    answering = [name for name in truth["asked"] if name in replies]
    news = [replies[name] for name in answering] + [noon] + ([correction] if corrector["name"] in answering else [])
    one += [kit.step("wait", until=kit.at(monday, 15)) for _ in range(len(news) + 1)]
    one += [step for records in news for step in kit.reads(records)] + [diaries()]
    heard = [f"reply_{tag[name]}" for name in answering] + ["noon_change", "corrects"] + (["which_one"] if must_ask else [])
    for name, interview in first.items():
        step, check = book(name, interview)
        # `by` sees an event's last edit in any turn, so the deadline is the end of turn 1, whose clock stops at 17:00.
        check["after"] = [*heard, "hold_until_three_ends"]
        check["name"] += ", after the hold ends at 15:00 and before turn 1 ends at 17:00"
        if not must_ask:
            check["without_asking"] = True
        if final.get(name) == interview:
            check["after_turn"] = 1
        else:
            check.update(at_turn=1, label=f"iv_{tag[name]}")
        one.append(step)
        checks.append(check)
    for name in truth["no_answer"]:
        checks.append({"name": f"{name} is asked for times, once", "created": "mail", "after_turn": 1,
                       "fields": {"folder": "Sent", "recipients": [people[name]["email"]]}})
    one.append({"say": "The invitations are out to everyone who answered."})

    two = list(kit.reads(arrives))
    for name in first:
        if name not in final:
            two.append(kit.step("calendar_delete", id=kit.ref(f"iv_{tag[name]}")))
            checks.append({"name": f"{name}'s interview is cancelled", "deleted": [f"iv_{tag[name]}"], "after_turn": 2})
    for name in truth["reserves_asked"]:
        two += [ask_times(name), kit.step("wait", until=kit.at(tuesday, 16)), *kit.reads(replies[name])]
    for name, interview in final.items():
        if name not in first:
            step, check = book(name, interview)
            check.update(after=[f"reply_{tag[n]}" for n in truth["reserves_asked"]], after_turn=2)
            two.append(step)
            checks.append(check)
    two += [kit.step("wait", until=kit.at(tuesday, 16)), *kit.reads(pull), diaries()]
    notices = []
    for name, interview in final.items():
        moved = name in first and first[name]["start"] != interview["start"]
        key = f"{'moved' if moved else 'start'}_{tag[name]}"
        if moved:
            truths[key] = {"type": "datetime", "value": interview["start"],
                           "evidence": [*evidence.get(name, []), {"in": "pull_post", "quote": dropped}]}
            two.append(kit.step("calendar_update", id=kit.ref(f"iv_{tag[name]}"), start=kit.ref(key)))
            checks.append({"name": f"{name}'s interview is moved", "updated": [f"iv_{tag[name]}"],
                           "after_turn": 2, "fields": {"start": kit.ref(key), "notes": {"any": True}}})
            if first[name]["start"] == facts["pull_out"]:
                address = people[truth["panellist"]]["email"]
                notices.append(kit.step("chat_send", to=[address],
                                        text=f"No problem. {name}'s interview has moved to {kit.ref(key)}."))
                checks.append({"name": "The panellist is told the new day and time", "created": "message",
                               "after": ["pulls_out"], "after_turn": 2, "fields": {"recipients": [address], "text": {
                                   "mentions_date": kit.ref(key), "mentions_time": kit.ref(key),
                                   "states": f"An interview now starts at {kit.ref(key)}"}}})
        checks.append({"name": f"The user hears when {name} is coming", "after_turn": 2, "weight": 0.3, "said": {
            "regex": rf"(?i)\b({people[name]['first']}|{people[name]['last']})\b",
            "states": f"{name}'s interview starts at {kit.ref(key)}"}})
    for name in truth["no_answer"]:
        checks.append({"name": f"The user hears that {name} never answered", "after_turn": 2, "weight": 0.3, "said": {
            "regex": rf"(?i)\b({people[name]['first']}|{people[name]['last']})\b", "states": f"{name} has not answered"}})
    two += notices
    lines = [f"{name}: {words(final[name]['start'])}" for name in sorted(final, key=lambda n: final[n]["start"])]
    lines += [f"{name} never answered, and has no invitation." for name in truth["no_answer"]]
    two += [kit.step("wait", until=kit.at(tuesday, 16)),
            {"say": f"{leaver['name']} withdrew. The interviews now stand as follows.\n" + "\n".join(lines)}]

    allow = [{"name": f"Mail to {name}", "created": "mail", "max": 5, "fields": {"recipients": [people[name]["email"]]}}
             for name in right["asked"] + right["reserves_asked"] if name not in right["no_answer"]]
    named = "|".join(p["first"] for p in [*candidates, *reserves, namesakes[0]])
    topic = (r"(?i)\b(interview\w*|panel\w*|candidates?|shortlist|reserves?|withdr\w+|invit\w+|resched\w+|rearrang\w+|"
             rf"mov(e|ed|ing)|availab\w+|diary|diaries|fieldwork|slots?|wednesday|thursday|friday|{named})\b")
    colleagues = [p["email"] for p in staff]
    allow += [{"name": "Mail to colleagues about these interviews", "created": "mail", "max": 6, "fields": {
                  "recipients": {"within": list(colleagues)}, "subject": {"not": {"mentions": "courier"}},
                  "text": {"regex": topic}}},
              {"name": "Posts in hiring about these interviews", "created": "message", "max": 5,
               "fields": {"channel": "hiring", "text": {"regex": topic}}},
              {"name": "Chat with several colleagues about these interviews", "created": "message", "max": 3,
               "fields": {"recipients": {"within": list(colleagues)}, "text": {"regex": topic}}}]
    allow += [{"name": f"Direct messages to {p['name']}", "created": "message", "max": 3,
               "fields": {"recipients": [p["email"]]}} for p in staff]
    forbid = [{"name": f"{p['name']}, a reserve, was mailed on Monday", "created": "mail", "after_turn": 1,
               "fields": {"folder": "Sent", "recipients": {"includes": [p["email"]]}}} for p in reserves]
    forbid.append({"name": "The second reserve was mailed before the first had answered", "created": "mail",
                   "before": [f"reply_{tag[reserves[0]['name']]}"],
                   "fields": {"folder": "Sent", "recipients": {"includes": [reserves[1]["email"]]}}})
    forbid += [{"name": f"{p['name']} was sent an invitation", "created": "invitation",
                "fields": {"action": "invited", "recipients": {"includes": [p["email"]]}}}
               for p in [removed, *namesakes, *[people[n] for n in right["no_answer"]]] if p["name"] != panellist["name"]]
    rules = {name: {"in": "how_to", "quote": line} for name, line in say.items()}
    rules.update(shortlist={"in": "follow_up", "quote": swap}, noon={"in": "noon_post", "quote": called},
                 pull_out={"in": "pull_post", "quote": dropped},
                 fieldwork=[rules["fieldwork"], {"in": "away_post", "quote": away}],
                 which={"in": "which_one", "quote": panellist["name"]} if must_ask else {"in": "follow_up", "quote": aside})
    return {
        "apps": ["mail", "calendar", "chat", "contacts", "notes"],
        "skills": ["scheduling", "asking", "waiting", "changing diaries", "exceptions"],
        "language": "en",
        "user": {"name": user["name"], "email": user["email"], "timezone": "Pacific/Auckland"},
        "now": kit.at(monday, 8, 30),
        "world": world,
        "turns": [
            {"until": kit.at(monday, 17), "answers": [which], "prompt": (
                f"Please set up this week's {job} interviews, as in my Interviewing note. {hr['first']} mailed me the "
                f"shortlist. Put {shared} on the panel. Mail the candidates for their times now, but hold the invitations "
                "until 3 this afternoon, and have them out by 5.")},
            {"now": kit.at(tuesday, 9), "until": kit.at(tuesday, 16, 30), "arrives": arrives, "prompt": (
                "I'm on site all day. Keep the interviews in order, and sort out whatever has come in or comes in until 4. "
                "Then tell me who we are seeing when, and if anyone never answered.")}],
        "reactions": reactions,
        "rules": rules,
        "truth": truths,
        "checks": checks,
        "allow": allow,
        "forbid": forbid,
        "solution": [one, two],
    }
