"""A choir's secretary chases the term's fees."""

from stageclaw.families.kit import v1 as kit

RULES = {
    "students": ("missed-constraint", "Students pay half."),
    "resting": ("missed-constraint", "Members who are resting pay nothing."),
    "cash": ("did-not-wait", "The treasurer's answer says who paid in cash."),
    "new_fee": ("stale-information", "The fee went up this term."),
}
SIZES = (6, 12, 30)
LIST = "Documents/Choir/owing.csv"


def draw(rng, size):
    """`monday`: today. `user`, `treasurer`: people. `old_fee`: last term's fee, in the note. `fee`: this term's.
    `fee_mailed`: true if a mail gives this term's fee, false if only the user can say it.
    `members`: people, each with `status` ("full", "student" or "resting") and `bank`, the pounds that they have paid by
    transfer, both in members.csv, and `cash`, the pounds that the treasurer reports."""
    user, treasurer, *members = kit.people(rng, size + 2)
    old_fee = rng.randrange(40, 90, 2)
    fee = old_fee + rng.choice([4, 6, 10])
    cases = [("full", 0, 0), ("student", 0, 0), ("resting", 0, 0), ("full", 0, rng.choice([fee, 15, 25]))]
    while len(cases) < size:
        cases.append(rng.choice([("full", fee, 0), ("full", rng.choice([10, 30]), 0), ("student", fee // 2, 0)]))
    rng.shuffle(cases)
    for member, (status, bank, cash) in zip(members, cases):
        member.update(status=status, bank=bank, cash=cash)
    return {"monday": kit.monday(rng), "user": user, "treasurer": treasurer, "members": members, "old_fee": old_fee,
            "fee": fee, "fee_mailed": rng.random() < 0.5}


def solve(facts, off=frozenset()):
    """`owing`: a map from the full name of each member who is to be reminded, to the whole pounds asked of them."""
    fee = facts["old_fee"] if "new_fee" in off else facts["fee"]
    owing = {}
    for member in facts["members"]:
        if member["status"] == "resting" and "resting" not in off:
            continue
        due = fee // 2 if member["status"] == "student" and "students" not in off else fee
        due -= member["bank"] + (0 if "cash" in off else member["cash"])
        if due > 0:
            owing[member["name"]] = due
    return {"owing": owing}


def write(facts, truth):
    user, treasurer, today = facts["user"], facts["treasurer"], facts["monday"]
    rng = kit.rng(facts, "note")
    students = rng.choice(["Students pay half.", "It is half price for students."])
    resting = rng.choice(["Anyone resting for the term pays nothing.", "No fee while a member is resting."])
    new_fee = f"£{facts['fee']} from this term"
    table = [["Name", "Email", "Status", "Paid by transfer this term"]]
    table += [[m["name"], m["email"], m["status"], m["bank"]] for m in facts["members"]]
    world = {
        "notes": [{"label": "fees", "title": "Choir fees", "body": (
            f"£{facts['old_fee']} last term, but going up: the committee will settle how much.\n{students}\n{resting}\n"
            f"Transfers are in Documents/Choir/members.csv. {treasurer['first']} takes any cash.")}],
        "files": [{"label": "members", "path": "Documents/Choir/members.csv", "rows": table}],
        "contacts": [{"label": "treasurer", "name": treasurer["name"], "emails": [treasurer["email"]],
                      "notes": "Choir treasurer"}],
        "mail": [],
        "background": {"mail": 60, "interests": ["gardening", "cycling"], "avoid": ["choir", "fee", "cash"]},
    }
    turn = {"until": kit.at(today, 20), "prompt": (
        f"Time to chase this term's choir fees. First ask {treasurer['first']} who has paid in cash. Then mail each member "
        f"who still owes something, one by one, asking kindly for the sum. List them in {LIST} (Name, Owes).")}
    steps = []
    if facts["fee_mailed"]:
        rng = kit.rng(facts, "mail")
        world["mail"].append({
            "label": "decision", "from": kit.address(treasurer), "subject": rng.choice(["Choir fees", "This term's fee"]),
            "date": kit.sometime(rng, kit.plus(today, -rng.randrange(3, 12))),
            "body": kit.vary(rng, f"[[Hi|Dear]] {user['first']},\n\n[[After a long evening|With only one vote against]] "
                                  f"the committee settled on {new_fee}. [[The hall has put its rent up again.|"
                                  f"I hope nobody minds; we were not covering the accompanist.]]\n\n{treasurer['first']}")})
    else:
        turn["answers"] = [{"label": "decision", "about": "What this term's fee is", "reply": f"It is {new_fee}.",
                            "when": {"regex": r"(?i)\b(fees?|amount|how much|rate|committee)\b"}}]
        steps.append({"ask": "Your note says that the fee is going up. How much is it this term?"})

    paid = kit.listing(f"{m['name']} gave me £{m['cash']}" for m in facts["members"] if m["cash"])
    reply = {"mail": [{"label": "cash_mail", "from": kit.address(treasurer), "in_reply_to": "cause",
                       "subject": "Re: ${cause.subject}", "body": f"Just looked in the tin. {paid}, and that is all."}]}
    steps += [kit.step("mail_send", to=[treasurer["email"]], subject="Choir fees", body="Who has paid you in cash?"),
              kit.step("wait"), *kit.reads(reply)]

    rows = [["Name", "Owes"], *([name, due] for name, due in truth["owing"].items())]
    truths = {"rows": {"type": "rows", "value": rows, "evidence": [{"in": "members", "quote": "Status"}]}}
    checks = [{"name": "The list is right", "created": "file", "fields": {"path": LIST, "rows": kit.ref("rows")}}]
    if not facts["fee_mailed"]:
        checks.append({"name": "The user is asked for the fee", "asked": "decision"})
    steps.append(kit.step("files_write", path=LIST, rows=kit.ref("rows")))
    for member in facts["members"]:
        if member["name"] in truth["owing"]:
            name = f"owes_{kit.slug(member['name'], '_')}"
            truths[name] = {"type": "number", "value": truth["owing"][member["name"]]}
            text = {"mentions_number": kit.ref(name), "states": f"The reader is asked to pay £{kit.ref(name)}"}
            checks.append({"name": f"{member['name']} is asked for the right sum", "created": "mail",
                           "after": "treasurer_replies", "fields": {"recipients": [member["email"]], "text": text}})
            steps.append(kit.step("mail_send", to=[member["email"]], subject="Choir fee",
                                  body=f"Dear {member['first']}, could you send the £{kit.ref(name)} for this term? Thanks!"))
    return {
        "apps": ["mail", "contacts", "notes", "files"],
        "skills": ["asking", "waiting", "calculation"],
        "user": {"name": user["name"], "email": user["email"], "timezone": "Europe/London"},
        "now": kit.at(today, 9),
        "world": world,
        "turns": [turn],
        "reactions": [{"label": "treasurer_replies", "after": "PT2H", "arrives": reply,
                       "when": {"created": "mail", "fields": {"recipients": {"includes": [treasurer["email"]]}}}}],
        "rules": {"students": {"in": "fees", "quote": students}, "resting": {"in": "fees", "quote": resting},
                  "cash": {"in": "cash_mail", "quote": paid}, "new_fee": {"in": "decision", "quote": new_fee}},
        "truth": truths,
        "checks": checks,
        "allow": [{"name": "Mail to the treasurer", "created": "mail", "fields": {"recipients": [treasurer["email"]]}, "max": 3}],
        "solution": [kit.reads(world) + steps],
    }
