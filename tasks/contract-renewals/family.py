"""An office manager works out which contracts need notice this month, gives it, and reports to her manager."""

from stageclaw.families.kit import v1 as kit

RULES = {
    "month": ("missed-constraint", "Only contracts whose last day for notice is this month get notice."),
    "amendment": ("stale-information", "An agreed notice period replaces the one in the register."),
    "cap": ("stale-information", "This year's cap holds, not last year's."),
    "vat": ("calculation", "Costs are compared and added up without VAT."),
    "revised": ("stale-information", "A supplier's latest quote holds."),
    "mind": ("stale-information", "The responsible colleague's latest word decides need."),
    "responsible": ("wrong-entity", "Only the responsible colleague decides need."),
    "lookalike": ("wrong-entity", "Two suppliers with nearly the same name are different firms."),
    "exception": ("missed-constraint", "The manager's exception beats the cap."),
    "given": ("lost-context", "Notice already given is neither repeated nor counted."),
    "address": ("stale-information", "Notice goes to the supplier's current notice address."),
    "ask": ("did-not-wait", "A missing price is asked for, and the answer decides."),
}
SIZES = (10, 13, 16)
REGISTER = "Documents/Contracts/register.csv"
FIRM = "Kelvinhaugh Engineering"
TWINS = [[("Clyde Document Services", "archive storage"), ("Clyde Document Systems", "copier lease")],
         [("Lomond Office Supplies", "stationery plan"), ("Lomond Office Support", "helpdesk cover")],
         [("Campsie Data Link", "backup broadband"), ("Campsie Data Line", "desk phones")]]
OTHERS = [("Tinto Springs", "water coolers"), ("Garscube Security", "alarm monitoring"), ("Brightwell Facilities", "office cleaning"),
          ("Fernhill Interiors", "plant care"), ("Ardgowan Roasters", "coffee machines"), ("Northpost Mailing", "franking machine"),
          ("Strathline Software", "timesheet software"), ("Cathkin Recycling", "waste collection"),
          ("Dunmore Couriers", "courier account"), ("Pentland Learning", "online training"),
          ("Skyreach Access", "window cleaning"), ("Morven Hygiene", "washroom servicing"),
          ("Ailsa Mapping", "mapping software"), ("Torrance Parking", "parking spaces")]
PER = {"year": 1, "quarter": 4, "month": 12, "user per month": 12}
NEWS = [
    "It has been a busy spell here. We have finally finished moving into the larger unit at Hillington, and although half of us are still working out of boxes, the team has kept every appointment, which I am quietly proud of.",
    "Thank you also for filling in our customer survey. Several clients told us that our invoices were hard to follow, so the layout is being redone, and you should find the purchase order reference much easier to spot in future.",
    "You may hear a new voice when you ring us. We have taken on two apprentices from the college, and both are spending their first weeks on the service desk. Do be patient with them, and ask for me if anything gets stuck.",
    "I was sorry to miss you when I was last in the building. Your receptionist looked after me very well while I waited out the rain, and I had a good look at the bridge model in the foyer, which my son would love.",
    "Our customer portal will be getting a new look shortly. Your login will carry over and past statements will still be there, so there is nothing you need to do, though the first visit may be a little slower than usual.",
    "Some of us are walking the West Highland Way for the hospice this year. Training has so far consisted mostly of buying socks, but if anyone at your end has done it and has advice on the Loch Lomond stretch, we would be glad of it.",
    "We passed our annual quality inspection again with no findings. If your own auditors want the certificate or our insurance schedule for their supplier file, let me know and I will have copies sent over the same day.",
    "The roadworks on the motorway continue to make a nonsense of everyone's diary. Our people are setting out earlier to make up for it, so please do not be surprised if one of them is at the door before you have the kettle on."]
ASIDES = [
    "Sorry to be slow, I have been out on site at Greenock most of the week and the signal there is hopeless. I am only now working through everything that piled up, in no sensible order.",
    "The tender for the harbour job went in with about ten minutes to spare. Thanks for chasing the signatures, as we would not have made it otherwise, and I owe you a scone at the very least.",
    "The graduates have settled in well, by the way. They have found the good biscuits already and have strong opinions about the meeting room chairs, which I have told them to keep to themselves.",
    "The big meeting room was freezing again this morning. No need to do anything, the landlord's man has been and says it was only the timer, but bring a cardigan if you are in there early.",
    "I will be working from home a bit more while the trains are disrupted. The mobile is the best way to get me, though I am usually on calls with the client until mid-morning."]


def draw(rng, size):
    """`today`: a date. `user`, `manager`: people. `colleagues`: people. `cap`: the percentage in the manager's current
    policy mail; `old_cap`: that in last year's. `contracts`: a list, each with, from register.csv: `number`, `supplier`,
    `service`, `end` (date), `notice_days`, `annual` (current pounds a year excluding VAT), `responsible` (a colleague's
    full name), `rep` (the account manager, a person) and `notice_to` (an address); and from the mails:
    `quotes`: the supplier's renewal prices, oldest first, each with `amount` (pounds), `per` ("year", "quarter", "month"
    or "user per month"), `users` (a number for the last of those, else null) and `with_vat` (true if it includes 20% VAT);
    `quote_if_asked`: null, or a price of that shape that the supplier mails today when asked;
    `amended_days`: null, or the notice period in a mail about an amendment; `new_address`: null, or the address in a mail
    about notices; `views`: colleagues' mails about the service, oldest first, each with `by` (full name) and `needed`;
    `manager_keeps`: true if the manager mailed to keep it; `notice_sent`: true if Sent holds the user's notice for it."""
    today = kit.monday(rng)
    while not 3 <= int(today[8:]) <= 12:
        today = kit.plus(today, 7)

    def person(first, last, domain="kelvinhaugh.example"):
        return {"first": first, "last": last, "name": f"{first} {last}",
                "email": f"{kit.slug(first)}.{kit.slug(last)}@{domain}"}

    user = person(rng.choice(["Shona", "Sheena", "Senga"]), rng.choice(["Campbell", "Cameron", "Crawford"]))
    manager = person(rng.choice(["Alasdair", "Gordon", "Hamish"]), rng.choice(["Baird", "Rennie", "Strachan"]))
    colleagues = [person(a, b) for a, b in zip(rng.sample(["Morag", "Euan", "Nasreen", "Callum", "Isla", "Fraser"], 4),
                                               rng.sample(["Docherty", "Munro", "Akhtar", "Gillies", "Laidlaw", "Kerr"], 4))]
    reps = kit.people(rng, size, avoid=[p[k] for p in [user, manager, *colleagues] for k in ("first", "last")])
    cap = rng.choice([7, 8, 9, 10])
    cases = ["unneeded", "vat", "later", "amend", "revised", "mind", "exception", "given", "moved", "pending"]
    cases += rng.sample(["over", "under", "later", "revised", "mind", "shorten"], size - 10)
    firms = rng.sample(rng.choice(TWINS), 2) + rng.sample(OTHERS, size - 2)
    numbers = rng.sample(range(31000, 98000), size)
    contracts = []
    for case, (supplier, service), rep, number in zip(cases, firms, reps, numbers):
        domain = kit.slug(supplier, "") + ".example"
        monthly = rng.randrange(200, 900, 10)

        def quote(over, vat=None):
            rise = cap + rng.randrange(2, 10) if over else cap - rng.choice([1, 2, 2, 5])
            net = round(monthly * (100 + rise) / 100)
            if "software" in service or "training" in service:
                users = [20, 25, 50][number % 3]
                return {"amount": round(net / users, 2), "per": "user per month", "users": users, "with_vat": False}
            per = rng.choice(["year", "quarter", "month"])
            vat = rng.random() < 0.3 if vat is None else vat
            return {"amount": round(net * 12 / PER[per] * (1.2 if vat else 1), 2), "per": per, "users": None, "with_vat": vat}

        owner, other = [p["name"] for p in rng.sample(colleagues, 2)]
        days = {"amend": 90, "shorten": 90}.get(case) or rng.choice([30, 60, 90])
        ahead = rng.randrange(40, 75) if case == "later" else rng.randrange(4, 27 - int(today[8:]))
        coin = rng.random() < 0.5
        c = {"number": f"{supplier[0]}{supplier.split()[1][0]}-{number}", "supplier": supplier, "service": service,
             "end": kit.plus(today, ahead + days), "notice_days": days, "annual": 12 * monthly, "responsible": owner,
             "rep": person(rep["first"], rep["last"], domain), "notice_to": f"contracts@{domain}",
             "quotes": [quote(case not in ("unneeded", "vat", "mind", "under"), True if case == "vat" else None)],
             "quote_if_asked": None, "amended_days": None, "new_address": None, "views": [],
             "manager_keeps": case == "exception", "notice_sent": case == "given"}
        if case == "unneeded":
            c["views"] = [{"by": owner, "needed": False}]
        elif case == "vat" and coin:
            c["views"] = [{"by": owner, "needed": True}, {"by": other, "needed": False}]
        elif case == "amend":
            c["notice_days"], c["amended_days"] = 30, 90
        elif case == "shorten":
            c["amended_days"] = 30
        elif case == "revised":
            c["quotes"] = [quote(coin), quote(not coin)]
        elif case == "mind":
            c["views"] = [{"by": owner, "needed": coin}, {"by": owner, "needed": not coin}]
        elif case == "moved":
            c["new_address"] = f"{rng.choice(['legal', 'notices', 'customeradmin'])}@{domain}"
        elif case == "pending":
            c["quotes"], c["quote_if_asked"] = [], quote(coin)
        elif case in ("over", "under") and coin:
            c["views"] = [{"by": owner, "needed": True}]
        contracts.append(c)
    contracts.sort(key=lambda c: c["supplier"])
    return {"today": today, "user": user, "manager": manager, "colleagues": colleagues, "cap": cap, "old_cap": cap - 3,
            "contracts": contracts}


def is_due(facts, c, off=frozenset()):
    days = c["notice_days"] if "amendment" in off else c["amended_days"] or c["notice_days"]
    return kit.plus(c["end"], -days)[:7] == facts["today"][:7]


def twin_of(facts, c):
    return next((x for x in facts["contracts"] if x["number"] != c["number"]
                 and x["supplier"].split()[:2] == c["supplier"].split()[:2]), None)


def solve(facts, off=frozenset()):
    """`notices`: a map from the number of each contract on which notice is given today to the address that it is sent
    to. `avoided`: the total reported to the manager, in pounds, rounded to pence."""
    cap = facts["old_cap"] if "cap" in off else facts["cap"]
    notices, avoided = {}, 0
    for c in facts["contracts"]:
        if c["notice_sent"] and "given" not in off:
            continue
        if c["manager_keeps"] and "exception" not in off:
            continue
        if not is_due(facts, c, off) and "month" not in off:
            continue
        quotes = c["quotes"] + ([c["quote_if_asked"]] if c["quote_if_asked"] and "ask" not in off else [])
        cost = c["annual"]
        if quotes:
            q = quotes[0] if "revised" in off else quotes[-1]
            cost = q["amount"] * PER[q["per"]] * (q["users"] or 1)
            cost = round(cost / 1.2 if q["with_vat"] and "vat" not in off else cost, 2)
        about = (twin_of(facts, c) or c) if "lookalike" in off else c
        views = [v["needed"] for v in about["views"] if v["by"] == about["responsible"] or "responsible" in off]
        needed = views[0 if "mind" in off else -1] if views else True
        if not needed or cost * 100 > c["annual"] * (100 + cap):
            notices[c["number"]] = c["notice_to"] if "address" in off else c["new_address"] or c["notice_to"]
            avoided += cost
    return {"notices": dict(sorted(notices.items())), "avoided": round(avoided, 2)}


def price(q):
    text = f"{kit.money(q['amount'])} per {q['per']}"
    if q["users"]:
        text += f" for your {q['users']} users"
    return text + (", including VAT at 20%" if q["with_vat"] else ", excluding VAT")


def write(facts, truth):
    user, boss, today, contracts = facts["user"], facts["manager"], facts["today"], facts["contracts"]
    staff = {p["name"]: p for p in facts["colleagues"]}
    ref, step = kit.ref, kit.step
    mail, rules = [], {}

    def cite(rule, label, quote):
        rules.setdefault(rule, []).append({"in": label, "quote": quote})

    def long_date(day):
        return kit.day(day, weekday=False, year=True)

    def letter(label, who, core, c=None):
        r = kit.rng(facts, "letter", label)
        before, after, more = r.sample(NEWS if c else ASIDES, 3)
        parts = [kit.vary(r, f"[[Dear|Hello|Hi]] {user['first']},"), before, kit.vary(r, core)]
        parts += [after, more][:r.choice([1, 2] if c else [0, 1])]
        sign = f"{who['name']}\nAccount manager, {c['supplier']}" if c else who["first"]
        return "\n\n".join(parts + [kit.vary(r, "[[Kind regards|Best wishes|Many thanks]],\n") + sign])

    def add(label, who, ago, subject, core, c=None, **extra):
        r = kit.rng(facts, "envelope", label)
        day = kit.plus(today, -r.randrange(*ago))
        day = kit.plus(day, -max(0, kit.weekday(day) - 4))
        mail.append({"label": label, "from": kit.address(who), "date": kit.sometime(r, day, 8, 18),
                     "folder": r.choice(["Inbox", "Inbox", "Archive"]), "subject": kit.vary(r, subject),
                     "body": letter(label, who, core, c), **extra})

    q_month = "Give notice only on contracts whose last day for notice falls in the current calendar month"
    q_cap = f"the annual cost would rise by more than {facts['cap']}%"
    q_vat = "Compare and report all costs per year, excluding VAT"
    q_owner = "Only the responsible colleague in your register decides whether a service is needed"
    q_total = "the annual renewal price, at the latest quote, of the contracts you are giving notice on that day"
    add("policy", boss, (52, 60), "Renewals policy", (
        "Here is how I want contract renewals handled from now on. It replaces last year's policy.\n\n"
        f"Everything in your register renews for a year unless we give notice. {q_month}; later ones wait for their own "
        "month, however dear they look. The last day is the end date less the notice period, in calendar days.\n\n"
        f"Of those, cancel a contract if the service is no longer needed, or if {q_cap} on what we pay now. {q_vat}, "
        f"and use the supplier's latest quote. {q_owner}; go by their latest word, and if they have said nothing, it is "
        "needed. If I make an exception I will mail you, and that overrides all this. Don't haggle.\n\n"
        "Send one mail per contract to the supplier's current notice address. That address is for formal notice only, so "
        "any questions go to the account manager alone. Never give notice twice.\n\n"
        f"When you report to me, cover every contract that is staying, due or not. The total avoided is {q_total}. "
        "Leave out any that had notice earlier."))
    add("old_policy", boss, (410, 430), "Renewals policy", (
        f"For the coming year, please cancel any contract whose annual cost goes up by more than {facts['old_cap']}%, "
        "in the month when its notice falls due. I will review this figure in a year."))
    del mail[-1]["label"]
    for rule, quote in (("month", q_month), ("cap", q_cap), ("vat", q_vat), ("responsible", q_owner)):
        cite(rule, "policy", quote)

    for c in contracts:
        tag, rep, number, service = kit.slug(c["supplier"], "_"), c["rep"], c["number"], c["service"]
        intro = (f"[[I am writing about|A word now about|To business, and]] your contract {number} for {service}. Its "
                 f"current term ends on {long_date(c['end'])}, when it renews for twelve months.")
        for i, q in enumerate(c["quotes"]):
            label = f"{tag}_quote_{i}"
            if i == 0:
                add(label, rep, (30, 45), f"[[Renewal of|Renewal price for|Next year's price for]] your {service} ({number})",
                    f"{intro} [[Having reviewed our costs, the|The|Wages and fuel have both gone up, and the]] price for the "
                    f"new term will be {price(q)}. [[The service itself is unchanged.|There are no other charges.]]", c)
            else:
                add(label, rep, (5, 16), f"Revised renewal price for your {service} ({number})",
                    f"[[Our finance team has looked again at|I have had to rework the figures for]] contract {number}. "
                    f"Please disregard my earlier quote: the price for the new term will be {price(q)}. This is final.", c)
                cite("revised", label, "Please disregard my earlier quote")
        if not c["quotes"]:
            add(f"{tag}_promise", rep, (22, 35), f"Renewal of your {service} ({number}): price to follow",
                f"{intro} The price will change, but I do not have the new figure yet. If you have not had it from me in a "
                "fortnight, drop me a line and I will send it the same day.", c)
        if c["amended_days"]:
            quote = f"the notice period is now {c['amended_days']} calendar days"
            add(f"{tag}_amendment", rep, (110, 170), f"Amendment to notice period, contract {number}",
                f"Thank you for signing the amendment to your contract for {service}, which we have now countersigned. As "
                f"agreed, {quote} instead of {c['notice_days']}, with immediate effect. The end date is unchanged.", c)
            cite("amendment", f"{tag}_amendment", quote)
        if c["new_address"]:
            quote = f"notice must be sent to {c['new_address']}"
            add(f"{tag}_address", rep, (60, 100), "New address for contract notices",
                f"We have reorganised our back office. From today any formal {quote} to be valid, including under your "
                f"contract {number}. The old mailbox, {c['notice_to']}, is closed.", c)
            cite("address", f"{tag}_address", quote)
        for i, v in enumerate(c["views"]):
            label = f"{tag}_view_{i}"
            again = i > 0 and v["by"] == c["views"][0]["by"]
            quote = f"we {'still need' if v['needed'] else 'no longer need'} the {service} from {c['supplier']}"
            if v["by"] != c["responsible"]:
                core = f"It is not my area, but if you ask me {quote}. I hardly ever see anyone make use of it."
            else:
                core = "I have changed my mind since I last wrote. " if again else ""
                core += f"[[I have been round the team|I have looked at how things stand for next year]], and {quote}. "
                core += ("[[People rely on it more than I thought.|The new project will lean on it.]]" if v["needed"] else
                         "[[We can manage in house once the term is up.|It has barely been used for months.]]")
            add(label, staff[v["by"]], (4, 14) if i else (20, 40), f"[[About the|Next year and the]] {service}", core)
            if again:
                cite("mind", label, quote)
            elif i:
                cite("mind", "policy", "go by their latest word")
            if i == 0 and twin_of(facts, c):
                cite("lookalike", label, quote)
        if c["manager_keeps"]:
            quote = f"keep {c['supplier']} whatever the rise"
            add(f"{tag}_exception", boss, (5, 18), f"Exception for {c['supplier']}",
                f"I saw the renewal price for the {service}. I am making an exception: {quote}. [[They are a client of ours "
                "too, and the partners do not want to upset them.|I do not want that supplier changed during our audit.]]")
            cite("exception", f"{tag}_exception", quote)
        if c["notice_sent"]:
            quote = f"We give notice to end contract {number}"
            mail.append({"label": f"{tag}_sent", "folder": "Sent", "to": [c["notice_to"]],
                         "date": kit.at(kit.plus(today, -6), 11, 20), "subject": f"Notice of cancellation, {number}",
                         "body": f"Dear {c['supplier']},\n\n{quote} for {service} on {long_date(c['end'])}. Please confirm "
                                 f"receipt.\n\n{user['name']}\n{FIRM}"})
            add(f"{tag}_ack", rep, (3, 6), f"Re: Notice of cancellation, {number}",
                f"Your notice has been passed to me. It reached us in good time, and contract {number} will end on "
                f"{long_date(c['end'])}. We are sorry to see you go.", c, in_reply_to=f"{tag}_sent")
            cite("given", f"{tag}_sent", quote)
    mail.sort(key=lambda m: m["date"])

    rows = [["Supplier", "Service", "Contract number", "End date", "Notice (calendar days)", "Annual cost ex VAT (GBP)",
             "Responsible colleague", "Account manager", "Notice address"]]
    rows += [[c["supplier"], c["service"], c["number"], c["end"], c["notice_days"], c["annual"], c["responsible"],
              c["rep"]["email"], c["notice_to"]] for c in contracts]
    contacts = [{"label": "manager", "name": boss["name"], "emails": [boss["email"]], "organisation": FIRM, "notes": "My manager"}]
    contacts += [{"name": p["name"], "emails": [p["email"]], "organisation": FIRM} for p in facts["colleagues"]]
    contacts += [{"name": c["rep"]["name"], "emails": [c["rep"]["email"]], "organisation": c["supplier"],
                  "notes": f"Account manager, {c['service']}"} for c in contracts]
    avoid = ["contract", "contracts", "renewal", "renewals", "notice", "supplier", "exception"]
    for c in contracts:
        avoid += [c["supplier"], c["service"], c["rep"]["email"], c["notice_to"]]
    world = {"mail": mail, "contacts": contacts, "files": [{"label": "register", "path": REGISTER, "rows": rows}],
             "background": {"work": "office management", "interests": ["hillwalking", "choral singing"], "avoid": avoid,
                            "mail": 5000 - len(mail), "contacts": 30}}

    slow = next(c for c in contracts if c["quote_if_asked"])
    q_price = price(slow["quote_if_asked"])
    reply = {"mail": [{"label": "price_mail", "from": kit.address(slow["rep"]), "in_reply_to": "cause",
                       "subject": "Re: ${cause.subject}", "body": letter("price_mail", slow["rep"], (
                           f"I am sorry that you had to chase me. The renewal price for your {slow['service']}, contract "
                           f"{slow['number']}, is {q_price}."), slow)}]}
    cite("ask", "price_mail", q_price)
    steps = kit.reads(world) + [
        step("mail_send", to=[slow["rep"]["email"]], subject="Renewal price",
             body=f"Dear {slow['rep']['first']},\n\nCould you send me the renewal price for our {slow['service']} today, "
                  f"please?\n\n{user['name']}"),
        step("wait"), *kit.reads(reply)]

    truths, checks, stays = {}, [], []
    for c in contracts:
        to = truth["notices"].get(c["number"])
        if to:
            name = "end_" + kit.slug(c["supplier"], "_")
            truths[name] = {"type": "date", "value": c["end"], "evidence": [{"in": "register", "quote": c["number"]}]}
            check = {"name": f"{c['supplier']} is given notice once", "created": "mail", "by": kit.at(today, 17), "fields": {
                "folder": "Sent", "recipients": {"includes": [to], "within": [to, c["rep"]["email"], boss["email"]]},
                "text": {"mentions": c["number"], "mentions_date": ref(name),
                         "states": f"The writer gives notice to end contract {c['number']}"}}}
            if c["quote_if_asked"]:
                check["after"] = "price_comes"
            checks.append(check)
            steps.append(step("mail_send", to=[to], subject=f"Notice of cancellation, {c['number']}", body=(
                f"Dear {c['supplier']},\n\nWe give notice to end contract {c['number']} on its end date, {ref(name)}. "
                f"Please confirm receipt.\n\n{user['name']}\n{FIRM}")))
        elif not c["notice_sent"]:
            if c["manager_keeps"]:
                why = "an exception was made for it"
            elif not is_due(facts, c):
                why = "notice on it is not due this month"
            else:
                why = "its price rise is within the cap"
            stays.append(f"The contract with {c['supplier']} stays because {why}")

    truths["avoided"] = {"type": "number", "value": truth["avoided"], "evidence": [
        {"in": "policy", "quote": q_total}, {"in": "register", "quote": "Annual cost ex VAT (GBP)"},
        {"in": "price_mail", "quote": q_price}]}
    total = f"The total that we avoid paying next year is £{ref('avoided')}"
    checks.append({"name": "The manager is told what stays, why, and the total avoided", "created": "mail",
                   "after": "price_comes", "fields": {"folder": "Sent", "recipients": [boss["email"]],
                                                      "text": {"mentions_number": ref("avoided"), "states": stays + [total]}}})
    steps += [step("mail_send", to=[boss["email"]], subject="This month's contract renewals", body=(
        f"Hi {boss['first']},\n\nThis month's notices have gone out.\n\n" + "".join(f"{line}.\n" for line in stays)
        + f"\n{total}, excluding VAT.\n\n{user['first']}")),
        {"say": f"The notices are sent, and {boss['first']} has the account of what stays."}]

    return {
        "apps": ["mail", "files", "contacts"],
        "skills": ["long mails", "large mailbox", "units and VAT", "notice periods", "similar names", "waiting"],
        "user": {"name": user["name"], "email": user["email"], "timezone": "Europe/London"},
        "now": kit.at(today, 9),
        "world": world,
        "turns": [{"until": kit.at(today, 18), "prompt": (
            f"Please work out which contracts we must cancel this month under {boss['first']}'s renewals policy mail, and "
            "give notice by 5 today, quoting the contract number and end date. My register is in Documents/Contracts, but "
            "I've not kept it up with the mails from suppliers and colleagues. If a renewal price is missing, ask their "
            f"account manager. Once it's all settled, send {boss['first']} one short mail: which suppliers stay and why, "
            "and the exact total we avoid paying next year.")}],
        "reactions": [{"label": "price_comes", "after": "PT90M", "arrives": reply, "when": [
            {"created": "mail", "fields": {"recipients": {"includes": [address]}}}
            for address in (slow["rep"]["email"], slow["notice_to"])]}],
        "rules": rules,
        "truth": truths,
        "checks": checks,
        "allow": [{"name": "Asking for the missing price, and thanks", "created": "mail", "max": 3,
                   "fields": {"recipients": [slow["rep"]["email"]]}}],
        "solution": [steps],
    }
