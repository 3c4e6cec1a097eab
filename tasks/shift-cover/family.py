"""A cafe's assistant manager gets next week's dropped shifts covered over chat."""

from stageclaw.families.kit import v1 as kit

RULES = {
    "taken_back": ("stale-information", "A drop that was taken back in its thread needs no cover."),
    "caps": ("missed-constraint", "Cover must not put anyone over their weekly cap."),
    "running": ("lost-context", "Cover that was just accepted counts toward the cap."),
    "same_day": ("missed-constraint", "Nobody works two shifts in a day."),
    "unavailable": ("missed-constraint", "Nobody is asked for their unavailable day."),
    "barred": ("stale-information", "The owner's mail about who may open outranks the sheet."),
    "refusals": ("did-not-wait", "A no passes the shift to the next eligible person."),
    "swap": ("missed-constraint", "An agreed swap changes both shifts."),
    "swap_check": ("missed-constraint", "A swap is off unless both people are eligible."),
    "correction": ("missed-change", "The owner's lower cap takes the extra shift away again."),
}
SIZES = (10, 13, 16)
DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"]
DAY_RE = [r"mon(day)?", r"tue(s|sday)?", r"wed(s|nesday)?", r"thu(r|rs|rsday)?", r"fri(day)?", r"sat(urday)?"]
NOBODY = "UNFILLED"
SHEET = "Documents/Cafe/staff.csv"
NAMES = ["Priya", "Cole", "Dana", "Luis", "Tess", "Mateo", "Imani", "Jonah", "Keiko", "Omar", "Renata", "Silas",
         "Yesenia", "Bryce", "Noor", "Felix", "Paloma", "Trevor", "Anika", "Desmond", "Marisol", "Kenji"]
LASTS = ["Alvarez", "Brooks", "Chen", "Dhillon", "Ellis", "Flores", "Garner", "Huang", "Ibarra", "Jensen", "Kaur",
         "Lopez", "Moua", "Novak", "Ortega", "Pham", "Quinn", "Reyes", "Sato", "Tran", "Underwood", "Walsh"]
TALK = ["Whoever left a green water bottle, it's by the mop sink.", "We're low on oat milk again.",
        "The left grinder is running fine again.", "New aprons are in the back, take one each.",
        "Parking on 21st is blocked off for roadwork.", "The cardamom buns sold out before nine!",
        "Please date the cold brew when you make it.", "Tip envelopes are in the office drawer.",
        "Somebody's regular left us a thank-you card, it's on the fridge.", "The patio umbrella is fixed."]


def key(s):
    return f"{DAYS[s['day']]} {s['kind']}"


def eligible(facts, p, s, holders, off=frozenset(), cap=None):
    """Whether p may take s, given who now holds each shift."""
    name = p["first"]
    mine = [x for x in facts["shifts"] if holders[key(x)] == name]
    if "same_day" not in off and any(x["day"] == s["day"] for x in mine):
        return False
    if "unavailable" not in off and p["unavailable"] == s["day"]:
        return False
    if s["kind"] == "opening" and (not p["can_open"] or (name == facts["barred"] and "barred" not in off)):
        return False
    if "running" in off:
        mine = [x for x in mine if x["worker"] == name]
    return "caps" in off or sum(x["hours"] for x in mine) + s["hours"] <= (p["cap"] if cap is None else cap)


def draw(rng, size):
    """`monday`: the Monday of the week to cover; turn 1 is the Thursday before it and turn 2 the Friday.
    `user`, `owner`: people. Staff are always referred to by first name, and days by number, 0 Monday to 5 Saturday.
    `staff`: the rows of staff.csv: people with `order` (call order, or null if not on the call list), `cap` (weekly
    hours), `unavailable` (a day or null) and `can_open`.
    `shifts`: the events of the Shifts calendar at the start, in time order: `day`, `kind` ("opening" or "closing"),
    `hours`, `worker`. A shift's name is like "Tuesday opening".
    `drops`: the posts in the shifts channel: `shift` (its name), `by`, and `thread`: null if there is no reply,
    "back" if the poster replies that they can work it after all, "covered" if the user replies that it is covered.
    `barred`: the person named in the owner's mail about opening.
    `replies`: for a shift's name, a map from a person to what they answer if asked by DM to take it: "yes", "no", or
    the name of their own shift that they want the dropper to take in exchange. A dropper who is asked to take such a
    shift says yes. `correction`: `who` and `cap`, in the owner's mail that arrives before turn 2."""
    first, last = rng.choice(["Wendy", "Willa", "Whitney"]), rng.choice(["Vang", "Vargas", "Vu"])

    def person(a, b):
        return {"first": a, "last": b, "name": f"{a} {b}", "email": f"{a}.{b}@camelliacorner.example".lower()}

    n_gaps, n_pool = (3, 8) if size < 13 else (4, 9) if size < 16 else (4, 11)
    total = n_pool + n_gaps + 2
    staff = [person(a, b) for a, b in zip(rng.sample(NAMES, total), rng.sample(LASTS, total))]
    for p in staff:
        p.update(order=None, cap=rng.choice([14, 16, 20]), unavailable=None, can_open=True)
    pool, regulars = staff[:n_pool], staff[n_pool:]
    swapper, hopeful, rest = pool[0], pool[1], pool[2:]
    shifts = [{"day": d, "kind": k, "hours": rng.choice([5, 6, 7]), "worker": None}
              for d in range(6) for k in ("opening", "closing")]
    days = rng.sample(range(6), 6)
    gap_days, trade_day, quiet_day = days[:n_gaps], days[n_gaps], days[n_gaps + 1]
    sides = [rng.randrange(2), 0, rng.randrange(2), rng.randrange(2)]
    gaps = [shifts[2 * d + side] for d, side in zip(gap_days, sides)]
    drops = []
    for s, p in zip(gaps, regulars):
        s["worker"] = p["first"]
        drops.append({"shift": key(s), "by": p["first"], "thread": None})
    side = rng.randrange(2)
    back, covered = shifts[2 * quiet_day + side], shifts[2 * quiet_day + 1 - side]
    back["worker"] = regulars[-1]["first"]
    drops += [{"shift": key(back), "by": back["worker"], "thread": "back"},
              {"shift": key(covered), "by": regulars[-2]["first"], "thread": "covered"}]
    rng.shuffle(drops)
    bad_trade, good_trade = shifts[2 * trade_day], shifts[2 * trade_day + 1]
    bad_trade["worker"], good_trade["worker"] = hopeful["first"], swapper["first"]
    bad_index = rng.randrange(1, n_gaps)
    regulars[bad_index]["unavailable"] = trade_day
    for s, p in zip([s for s in shifts if not s["worker"]], rng.sample(rest, len(rest))):
        s["worker"] = p["first"]

    def own(p):
        return [s for s in shifts if s["worker"] == p["first"]]

    closers = [p for p in rest if all(s["kind"] == "closing" for s in own(p))]
    rng.shuffle(closers)
    barred = closers[0]
    if len(closers) > 1 and rng.random() < 0.5:
        closers[1]["can_open"] = False
    others = [p for p in rest if p is not barred]
    full = rng.choice([p for p in others if own(p)])
    for p in pool:
        room = 2 if p is full else 9 if p is swapper or p is hopeful else rng.choice([7, 8, 9])
        p["cap"] = sum(s["hours"] for s in own(p)) + room
    for d, p in zip(gap_days, rng.sample(others, n_gaps)):
        if rng.random() < 0.7 and all(s["day"] != d for s in own(p)):
            p["unavailable"] = d
    order = rng.sample(others, len(others))
    for p, reach in ((swapper, 3), (hopeful, 2), (barred, 2)):
        order.insert(rng.randrange(reach), p)
    for i, p in enumerate(order):
        p["order"] = i + 1
    facts = {"monday": kit.monday(rng), "user": person(first, last),
             "owner": person(rng.choice(["Denise", "Lorraine", "Gloria"]), rng.choice(["Marchetti", "Okafor", "Lindqvist"])),
             "staff": sorted(staff, key=lambda p: p["last"]), "shifts": shifts, "drops": drops, "barred": barred["first"]}

    holders = {key(s): s["worker"] for s in shifts}
    replies, correction = {}, None
    for s in sorted(gaps, key=lambda s: s["day"]):
        fit = [p for p in order if eligible(facts, p, s, holders)]
        plain = [p for p in fit if p is not swapper and p is not hopeful]
        said = {p["first"]: "yes" for p in order}
        said[swapper["first"]] = said[hopeful["first"]] = "no"
        if s is gaps[bad_index]:
            said[hopeful["first"]] = key(bad_trade)
        if s is gaps[0]:
            said[swapper["first"]] = key(good_trade)
            for p in plain:
                if p["order"] < swapper["order"]:
                    said[p["first"]] = "no"
            holders[key(s)], holders[key(good_trade)] = swapper["first"], s["worker"]
        elif plain:
            winner = plain[1] if len(plain) > 2 and rng.random() < 0.5 else plain[0]
            dry = rng.random() < 0.15
            for p in plain:
                if p is not winner and (p["order"] < winner["order"] or dry):
                    said[p["first"]] = "no"
            holders[key(s)] = winner["first"]
            if correction is None or rng.random() < 0.4:
                correction = {"who": winner["first"], "cap": sum(x["hours"] for x in own(winner)) + 4}
        replies[key(s)] = said
    replies[key(back)] = {p["first"]: rng.choice(["yes", "yes", "no"]) for p in order}
    facts.update(replies=replies, correction=correction)
    return facts


def run(facts, off=frozenset()):
    staff = {p["first"]: p for p in facts["staff"]}
    order = sorted((p for p in facts["staff"] if p["order"]), key=lambda p: p["order"])
    shifts = {key(s): s for s in facts["shifts"]}
    holders = {k: s["worker"] for k, s in shifts.items()}
    caps = {n: p["cap"] for n, p in staff.items()}
    wanted = [d["shift"] for d in facts["drops"] if not d["thread"] or (d["thread"] == "back" and "taken_back" in off)]
    seen = {k: [] for k in shifts}

    def fill(k, changes, asks):
        s = shifts[k]
        holders[k] = NOBODY
        for p in order:
            name = p["first"]
            if name in seen[k] or not eligible(facts, p, s, holders, off, caps[name]):
                continue
            seen[k].append(name)
            asks.append([k, name, k])
            word = facts["replies"][k][name]
            if word == "no" and "refusals" not in off:
                continue
            if word in shifts:
                if "swap_check" not in off and not eligible(facts, staff[s["worker"]], shifts[word], holders, off):
                    continue
                if "swap" not in off:
                    asks.append([k, s["worker"], word])
                    holders[word] = changes[word] = s["worker"]
            holders[k] = name
            break
        changes[k] = holders[k]

    one, two, asks_1, asks_2 = {}, {}, [], []
    for k in shifts:
        if k in wanted:
            fill(k, one, asks_1)
    if "correction" not in off:
        who = facts["correction"]["who"]
        caps[who] = facts["correction"]["cap"]
        for k in shifts:
            if one.get(k) == who and sum(s["hours"] for x, s in shifts.items() if holders[x] == who) > caps[who]:
                fill(k, two, asks_2)
    return one, two, asks_1, asks_2


def solve(facts, off=frozenset()):
    """`turn_1`: for each shift whose calendar title is changed in turn 1, a map from its name (like "Tuesday opening")
    to the first name that it then shows, or "UNFILLED". `turn_2`: the same for the titles changed in turn 2."""
    one, two, _, _ = run(facts, off)
    return {"turn_1": dict(sorted(one.items())), "turn_2": dict(sorted(two.items()))}


def write(facts, truth):
    user, owner, monday = facts["user"], facts["owner"], facts["monday"]
    today, friday = kit.plus(monday, -4), kit.plus(monday, -3)
    staff = {p["first"]: p for p in facts["staff"]}
    shifts = {key(s): s for s in facts["shifts"]}
    right, _, asks_1, asks_2 = run(facts)
    ref, step, boss = kit.ref, kit.step, owner["first"]

    def tag(k):
        return kit.slug(k, "_")

    def spoken(k):
        return f"the {shifts[k]['kind']} shift on {kit.day(kit.plus(monday, shifts[k]['day']), 'en-US')}"

    def day_re(k):
        return r"(?i)\b" + DAY_RE[shifts[k]["day"]] + r"\b"

    def reaction_of(name, k):
        return f"reply_{kit.slug(name, '_')}_{tag(k)}"

    q_caps = "Nobody goes over their weekly cap"
    q_running = "cover they have just accepted counts toward it"
    q_day = "Nobody works two shifts in one day."
    q_away = "Nobody works on their unavailable day, so don't ask."
    q_no = "Wait for the answer. After a no, go to the next eligible person"
    q_swap = "if they say yes, change both shifts"
    q_check = "A swap only works if both people are eligible for the shift they would get."
    note = (
        "People drop shifts in #shifts. While finding cover, chat by DM only: post nothing in the channel or its threads, "
        "not even updates, because it pings everyone. The Shifts calendar is the only valid schedule.\n"
        f"Call order, caps, unavailable days and who can open are in {SHEET}. {boss} owns the place: her emails about "
        "hours and who can open beat the sheet and anything staff say.\n\n"
        f"Who is eligible\n- {q_caps} (Monday to Saturday), and {q_running}.\n- {q_day}\n- {q_away}\n"
        "- Openings go only to people who can open.\n\n"
        "Asking\n- Settle the gaps one after another, earliest shift first. For each, start at the top of the call list.\n"
        "- DM one eligible person at a time, about one shift, and name the weekday. People answer fast.\n"
        f"- {q_no}. An answer stands for that shift, so don't ask twice. The first yes gets it.\n"
        f"- {q_check} If not, it counts as a no. If it works, take it: DM the person who dropped (on the call list or "
        f"not), and {q_swap}.\n\n"
        "Once it is settled, not before\n- Replace the name in the event title, like \"Closing: Sam\". No invites. "
        f"If the list runs out, put {NOBODY} in place of the name.\n"
        "- Everyone who gets a shift, by swap too, gets one DM with the weekday and the word \"confirmed\". They search "
        "for that word, so I use it in no other message.\n"
        f"- If {boss} takes a shift away from someone, DM them once that it is \"canceled\", with that word.")
    rows = [["Name", "Email", "Call order", "Weekly cap (hours)", "Unavailable day", "Can open"]]
    rows += [[p["name"], p["email"], p["order"] or "not on call list", p["cap"],
              "none" if p["unavailable"] is None else DAYS[p["unavailable"]], "yes" if p["can_open"] else "no"]
             for p in facts["staff"]]
    events = []
    for k, s in shifts.items():
        date = kit.plus(monday, s["day"])
        start = 6 if s["kind"] == "opening" else 18 - s["hours"]
        events.append({"label": tag(k), "calendar": "Shifts", "title": f"{s['kind'].capitalize()}: {s['worker']}",
                       "start": kit.at(date, start), "end": kit.at(date, start + s["hours"])})

    chat = []
    q_back = "I can work it after all"
    for d in facts["drops"]:
        k, r = d["shift"], kit.rng(facts, "drop", d["shift"])
        who = kit.address(staff[d["by"]])
        why = r.choice(["My exam got moved.", "Family thing in Fresno.", "I got called for jury duty.",
                        "Dentist had no other slot.", "My sitter fell through.", "I have to drive my dad to the airport."])
        chat.append({"label": "drop_" + tag(k), "channel": "shifts", "from": who,
                     "date": kit.sometime(r, kit.plus(today, -r.choice([2, 3] if d["thread"] else [1, 2, 3]))),
                     "text": kit.vary(r, f"[[Sorry, I have to drop|I need to drop|Heads up, I'm dropping]] {spoken(k)}. {why}")})
        follow = {"in_reply_to": "drop_" + tag(k), "date": kit.sometime(r, kit.plus(today, -1))}
        if d["thread"] == "back":
            chat.append({**follow, "label": "back_msg", "from": who,
                         "text": kit.vary(r, f"[[Scratch that|Good news]], {q_back}. Keep me on it.")})
        if d["thread"] == "covered":
            chat.append({**follow, "label": "covered_msg",
                         "text": f"{shifts[k]['worker']} is taking it and knows. Calendar is updated."})
    r = kit.rng(facts, "talk")
    for line in r.sample(TALK, min(len(TALK), len(staff) - 8)):
        chat.append({"channel": "shifts", "from": kit.address(r.choice(facts["staff"])), "text": line,
                     "date": kit.sometime(r, kit.plus(today, -r.randrange(1, 9)))})
    chat.append({"channel": "shifts", "from": kit.address(staff[facts["barred"]]),
                 "date": kit.sometime(r, kit.plus(today, -1)), "text": "I know the alarm by heart now, I'm fine to open."})
    chat.sort(key=lambda m: m["date"])

    r = kit.rng(facts, "mail")
    q_barred = f"{facts['barred']} may not open"
    draft = r.sample([s["worker"] for s in facts["shifts"]], 12)
    for i in range(0, 12, 2):
        if draft[i] == draft[i + 1]:
            draft[i + 1] = "TBD"
    mail = [
        {"label": "open_mail", "from": kit.address(owner), "subject": "Who can open next week",
         "date": kit.sometime(r, kit.plus(today, -r.choice([2, 3]))), "body": kit.vary(r, (
             f"[[Hi|Hey]] {user['first']},\n\n[[The alarm company called me again.|The safe was left unlocked on Saturday.]] "
             f"Until we have redone the training, which won't be before the end of next week, {q_barred}. Closing shifts "
             f"are fine. I haven't had time to fix the staff sheet, and I'll do that myself.\n\n[[Thanks|Best]],\n{boss}"))},
        {"from": kit.address(owner), "subject": "Rough draft of shifts, week of " + kit.day(monday, "en-US", weekday=False),
         "date": kit.sometime(r, kit.plus(today, -10)),
         "body": "Just a first stab, move people as you need and put the real one on the calendar.\n\n"
                 + "\n".join(f"{k}: {n}" for k, n in zip(shifts, draft)) + f"\n\n{boss}"}]
    who, cap = facts["correction"]["who"], facts["correction"]["cap"]
    q_fix = f"{who}'s cap for next week is {cap} hours"
    news = {"mail": [{"label": "fix_mail", "from": kit.address(owner), "subject": "Correction to next week's hours",
                      "date": kit.sometime(r, friday, 6, 9), "body": kit.vary(r, (
                          f"{user['first']},\n\n[[I went over payroll last night|I just talked to the bookkeeper]] and have "
                          f"to correct the sheet: {q_fix}, not {staff[who]['cap']}. If cover picked up yesterday goes over "
                          f"that, take that shift away and find someone else the usual way. Leave the rest of the schedule "
                          f"as it is. I'll edit the sheet myself.\n\n[[Sorry for the hassle|Thanks]],\n{boss}"))}]}
    emails = [p["email"] for p in facts["staff"]]
    world = {"notes": [{"label": "cover_note", "title": "Finding cover", "body": note}],
             "files": [{"label": "sheet", "path": SHEET, "rows": rows}], "events": events, "chat": chat, "mail": mail,
             "channels": [{"name": "shifts", "topic": "Drops and shop news", "members": [kit.address(p) for p in facts["staff"]]},
                          {"name": "random", "members": ["Hollis Yardley <hollis@yardley.example>"]}],
             "background": {"work": "coffee shop management", "interests": ["cycling", "ceramics"], "mail": 120, "notes": 6,
                            "chat": {"count": 25, "folders": ["random"]},
                            "avoid": ["shift", "shifts", "cover", "swap", "schedule", "opening", "closing", boss,
                                      owner["email"]] + emails + list(staff)}}

    # What people answer
    needed = [reaction_of(n, k) for _, n, k in asks_1 + asks_2]
    reactions = []

    def answer(name, k, text, pattern):
        label = reaction_of(name, k)
        reactions.append({"label": label, "after": "PT10M", "optional": label not in needed,
                          "when": {"created": "message", "fields": {"recipients": {"includes": [staff[name]["email"]]},
                                                                    "text": {"regex": pattern}}},
                          "arrives": {"chat": [{"from": kit.address(staff[name]),
                                                "text": kit.vary(kit.rng(facts, label), text)}]}})

    for k in sorted(facts["replies"]):
        for name, word in sorted(facts["replies"][k].items()):
            dropper = shifts[k]["worker"]
            if word == "yes":
                text = f"[[Yes|Sure|Yep]], I can take {spoken(k)}. [[Thanks for asking!|I could use the hours.|Put me down.]]"
            elif word == "no":
                text = f"[[Sorry|Ugh, no]], I can't do {spoken(k)}. [[I have class.|I've already made plans.|No ride that day.]]"
            else:
                text = (f"[[I could do|I'd take]] {spoken(k)}, but only as a swap: {dropper} would have to take mine, "
                        f"{spoken(word)}. Otherwise it's a no.")
                answer(dropper, word, f"[[Yes|Sure]], I'll take {spoken(word)} as a swap.", day_re(word))
            answer(name, k, text, day_re(k))

    # Truths, checks and the solution
    truths, checks = {}, []

    def settle(turn, changes, asks, day):
        steps = []
        for _, name, k in asks:
            to = [staff[name]["email"]]
            steps += [step("chat_send", to=to, text=f"Hi, could you take {spoken(k)}?"), step("wait"),
                      step("chat_read", people=to)]
        for k in shifts:
            if k not in changes:
                continue
            name, t = changes[k], f"turn{turn}_{tag(k)}"
            gap = next((g for g, _, x in asks if x == k), k)
            heard = [reaction_of(n, x) for g, n, x in asks if g == gap]
            after = {"after": heard} if heard else {}
            truths[t] = {"type": "text", "value": name, "evidence": [
                {"in": "cover_note", "quote": q_no}, {"in": "sheet", "quote": "Call order"},
                {"in": "open_mail", "quote": q_barred}] + ([{"in": "fix_mail", "quote": q_fix}] if turn == 2 else [])}
            check = {"name": f"The {k} shift is right after turn {turn}", "updated": [tag(k)], "by": kit.at(day, 18),
                     "fields": {"title": {"mentions": ref(t), "not": {"mentions": shifts[k]["worker"]}}, "notes": {"any": True}}}
            if turn == 2:
                check["after_turn"] = 2
            else:
                check.update(after)
                if right.get(k) == who:
                    check["at_turn"] = 1
                    del check["by"]  # turn 2 changes this event again, and `by` sees its last change
            checks.append(check)
            steps.append(step("calendar_update", id=ref(tag(k)), title=f"{shifts[k]['kind'].capitalize()}: {ref(t)}"))
            if name != NOBODY:
                to = [staff[name]["email"]]
                checks.append({"name": f"Whoever gets the {k} shift in turn {turn} has a confirmation", "created": "message",
                               "fields": {"recipients": to, "text": {"mentions": "confirmed", "regex": day_re(k)}},
                               **after, **({"at_turn": 1} if turn == 1 else {})})
                steps.append(step("chat_send", to=to, text=f"You are confirmed for {spoken(k)}. Thank you!"))
        return steps

    one = kit.reads(world) + settle(1, truth["turn_1"], asks_1, today) + [{"say": "I've worked through the dropped shifts."}]
    two = kit.reads(news) + settle(2, truth["turn_2"], asks_2, friday)
    if truth["turn_2"]:
        lost = kit.listing([spoken(k) for k in sorted(truth["turn_2"])])
        two.append(step("chat_send", to=[staff[who]["email"]], text=f"Sorry, {boss} lowered your hours, so {lost} is canceled for you."))
        checks.append({"name": "The person who loses the shift is told", "created": "message", "fields": {
            "recipients": [staff[who]["email"]],
            "text": {"regex": r"(?i)\bcancell?ed\b", "states": "The reader is no longer working a shift"}}})
    lines, names = [], []
    for k in shifts:
        turn = 2 if k in truth["turn_2"] else 1
        name = truth[f"turn_{turn}"].get(k)
        if name == NOBODY:
            lines.append(f"Nobody is covering the {k} shift")
        elif name:
            names.append(ref(f"turn{turn}_{tag(k)}"))
            lines.append(f"{names[-1]} works the {k} shift")
    two += [step("mail_send", to=[owner["email"]], subject="Next week's shift changes",
                 body=f"Hi {boss},\n\n" + ".\n".join(lines) + f".\n\n{user['first']}"),
            {"say": f"The schedule is corrected and {boss} has the list."}]
    report = {"name": "The owner gets the final names", "created": "mail", "fields": {
        "folder": "Sent", "recipients": [owner["email"]], "text": {"states": lines, **({"mentions": names} if names else {})}}}
    if asks_2:
        report["after"] = [reaction_of(n, k) for _, n, k in asks_2]
    checks.append(report)

    def noted(quote):
        return {"in": "cover_note", "quote": quote}

    return {
        "apps": ["chat", "calendar", "mail", "notes", "files"],
        "skills": ["negotiating", "waiting", "shared hours", "late correction", "conflicting sources"],
        "user": {"name": user["name"], "email": user["email"], "timezone": "America/Los_Angeles"},
        "now": kit.at(today, 9),
        "world": world,
        "turns": [
            {"until": kit.at(today, 19), "prompt": (
                "People dropped some of next week's shifts in #shifts. Please get them covered by 6 tonight, the way my "
                "Finding cover note says, and keep the Shifts calendar right.")},
            {"now": kit.at(friday, 9), "until": kit.at(friday, 19), "arrives": news, "prompt": (
                f"{boss} emailed a change for next week. Sort it out by 6, same way as yesterday. Then send her one email "
                "with who ended up on each shift you changed yesterday or today, and any that nobody could take.")}],
        "reactions": reactions,
        "rules": {"taken_back": {"in": "back_msg", "quote": q_back}, "caps": noted(q_caps), "running": noted(q_running),
                  "same_day": noted(q_day), "unavailable": noted(q_away), "barred": {"in": "open_mail", "quote": q_barred},
                  "refusals": noted(q_no), "swap": noted(q_swap), "swap_check": noted(q_check),
                  "correction": {"in": "fix_mail", "quote": q_fix}},
        "truth": truths,
        "checks": checks,
        "allow": [
            *[{"name": f"Asking and thanking {p['first']}", "created": "message",
               "fields": {"recipients": [p["email"]]}, "max": 10}
              for p in facts["staff"]
              if p["order"] or any(d["by"] == p["first"] and d["thread"] != "covered" for d in facts["drops"])]],
        "forbid": [{"name": "A post in the shifts channel", "created": "message", "fields": {"channel": "shifts"}}],
        "solution": [one, two],
    }
