"""A woman in Tampere chases the refunds that she is owed for online returns."""

from stageclaw.families.kit import v1 as kit

RULES = {
    "wait": ("time-arithmetic", "A return is chased only from 21 days after it was registered."),
    "expiry": ("time-arithmetic", "A return is dropped after 90 days."),
    "faulty": ("missed-constraint", "Faulty goods get a year."),
    "outlet": ("missed-constraint", "Faulty outlet stock keeps the 90 days."),
    "card": ("missed-constraint", "A shop's word is no proof of payment."),
    "credits": ("stale-information", "Credits on the card reduce or settle a claim."),
    "amount": ("calculation", "The claim is the returned items less the return fee."),
    "voucher": ("missed-constraint", "A voucher settles a claim only if she accepted it."),
    "address": ("stale-information", "A chase goes to the shop's current service address."),
    "posted": ("acted-without-asking", "A label does not prove that the item went back; if nothing tells, ask."),
    "balance": ("lost-context", "After a part payment the reminder stays open and shows the balance."),
}
SIZES = (12, 16, 24)
SHOPS = [
    ("Saapastupa", ["felt slippers", "leather belt", "canvas tote", "satchel"]),
    ("Kuurakoti", ["table lamp", "linen curtains", "wool throw", "wall clock"]),
    ("Virtapiha", ["headphones", "travel speaker", "kitchen radio", "keyboard"]),
    ("Polkuaitta", ["rain jacket", "head torch", "daypack", "walking poles"]),
    ("Villavilja", ["merino cardigan", "linen dress", "corduroy trousers", "silk scarf"]),
    ("Patapuoti", ["hand blender", "frying pan", "kettle", "coffee grinder"]),
    ("Liikelaituri", ["yoga mat", "balance board", "running tights", "gym bag"]),
    ("Unikamari", ["duvet cover", "neck pillow", "bathrobe", "wake-up light"]),
]
MONDAYS = ["2026-02-09", "2026-02-16", "2026-02-23", "2026-03-09", "2026-03-16", "2026-03-23",
           "2027-02-08", "2027-02-15", "2027-03-08", "2027-03-15"]
MONTHS = {9: "September", 10: "October", 11: "November", 12: "December", 1: "January", 2: "February", 3: "March"}
BANK = "Koskiranta Bank <cards@koskirantabank.example>"
CARRIER = "Pakettipolku <receipts@pakettipolku.example>"
SAYS = {
    "wait": "Don't chase until 21 days after the return was registered.",
    "expiry": "More than 90 days after it was registered, it is out of time: drop it.",
    "faulty": "The exception is faulty goods, which get a year.",
    "outlet": "But faulty goods bought as outlet stock still get only the 90 days.",
    "card": "A shop saying it has paid, or will pay, proves nothing. Only a credit on my card does.",
    "credits": "Take off whatever has been credited to the card for that order.",
    "amount": "They owe me the price of the items that went back, less any return fee in the return mail or slip.",
    "voucher": "A voucher settles it only if I wrote back and accepted it.",
    "address": "Write to the shop's current customer service address (they do change, so check for news).",
    "posted": "A return label doesn't mean it went back: I sometimes keep things, and then nothing is owed.",
    "balance": "If only part is paid, put the new balance in the title in place of the old sum and leave the due date.",
}
DUE = "due 14 days after the day of the chase"
MANY_NUMBERS = r"(?i)(?:\d+\D+){7}\d"  # eight or more runs of digits; an order number and one sum have at most three


def draw(rng, size):
    """`monday`: the day of turn 1; turn 2 is on the Friday four days later. `user`: the owner. Money is in euros.
    `shops`: a map from shop name to `domain`, `service` (the address in its return mails) and `new_service` (null, or
    the address announced in a mail of the week before `monday`).
    `orders`: one for each registered return, with:
    `number`, `shop`; `registered`: the date of the "Return registered" mail;
    `items`: the basket in the order confirmation, each `name`, `price` and `returned` (true if listed in the return mail);
    `fee`: the return fee; `slip`: true if prices and fee stand in an attached PDF and not in the return mail's body;
    `reason` ("faulty" or "changed mind") and `outlet` (bought as outlet stock): in the return mail;
    `tracking`: the code in the carrier's drop-off receipt, or null if there is no receipt;
    `kept_mail`: true if she mailed the shop that she is keeping the item;
    `user_says`: null, or what she answers if asked about it: "kept" or "handed in";
    `credits`: card credits before `monday`, each `date` and `amount`, in the bank's statements or notices;
    `processed_mail`: true if the shop mailed before `monday` that the refund was processed;
    `voucher`: null if none was offered, else her reply in Sent: "accepted" or "refused";
    `reply`: the shop's mail arriving between the turns: null, "payment" (it says money was sent), "promise" (it says
    money will be sent) or "tracking" (it asks for the tracking code);
    `week_credit`: the credit for this order in the bank's notice that arrives between the turns, or 0."""
    monday = rng.choice(MONDAYS)
    first = rng.choice(["Päivi", "Pirjo", "Paula", "Petra", "Piia"])
    last = rng.choice(["Granlund", "Grönroos", "Gustafsson", "Grönholm"])
    user = {"first": first, "name": f"{first} {last}", "email": f"{kit.slug(first)}.{kit.slug(last)}@kotiposti.example"}
    shops = {}
    for name, _ in SHOPS:
        domain = f"{name.lower()}.example"
        shops[name] = {"domain": domain, "service": rng.choice(["service", "help", "support"]) + "@" + domain,
                       "new_service": None}
    cases = ["processed", "twin", "faulty", "refused", "basket", "outlet", "expired", "accepted", "recent", "paid", "boots"]
    if rng.random() < 0.3:
        cases[rng.choice([0, 2, 3])] = "paid"
    while len(cases) < size - 1:
        cases.append(rng.choice(["paid", "paid", "expired", "plain", "fresh", "accepted", "basket"]))
    numbers = rng.sample(range(10000, 99999), size)
    rota = rng.sample(SHOPS[1:], 7)
    orders, live, used = [], [], []

    def credit(order, cents):
        order["credits"].append({"date": kit.plus(order["registered"], rng.randrange(8, 23)), "amount": cents / 100})

    def code():
        return f"PP{rng.randrange(10 ** 8, 10 ** 9)}FI"

    for index, case in enumerate(cases):
        shop, goods = SHOPS[0] if case == "boots" else rota[index % 7]
        names = rng.sample(goods, 3)
        if case == "boots":
            names[0] = rng.choice(["winter boots", "hiking boots", "ankle boots"])
        age = rng.randrange(28, 81)
        if case in ("faulty", "outlet", "expired"):
            age = rng.randrange(100, 148)
        elif case == "recent":
            age = 19
        elif case == "fresh":
            age = rng.randrange(7, 15)
        faulty = case in ("faulty", "outlet") or (case in ("paid", "plain", "processed") and rng.random() < 0.3)
        fee = rng.choice([390, 490, 590]) if case == "basket" or (case == "paid" and not faulty) else 0
        second = rng.randrange(25, 70) * 100 + 50 if case == "basket" else 0
        early = rng.randrange(12, 25) * 100 if case == "basket" and rng.random() < 0.5 else 0
        price = rng.randrange(48, 170) * 100 + rng.choice([25, 45, 75, 95])
        while price + second - fee - early in used:
            price += 100
        total = price + second - fee
        used.append(total - early)
        items = [{"name": names[0], "price": price / 100, "returned": True}]
        if second:
            items.append({"name": names[1], "price": second / 100, "returned": True})
        if case == "basket" or (case not in ("boots", "twin") and rng.random() < 0.3):
            items.append({"name": names[2], "price": rng.randrange(20, 60), "returned": False})
        order = {"number": f"{shop[:2].upper()}{numbers.pop()}", "shop": shop, "registered": kit.plus(monday, -age),
                 "items": items, "fee": fee / 100, "slip": case in ("basket", "faulty", "outlet"),
                 "reason": "faulty" if faulty else "changed mind",
                 "outlet": case == "outlet" or (case in ("refused", "paid", "plain") and rng.random() < 0.3),
                 "tracking": code(), "kept_mail": False, "user_says": None, "credits": [],
                 "processed_mail": case == "processed" or (case == "paid" and rng.random() < 0.5),
                 "voucher": case if case in ("accepted", "refused") else None, "reply": None, "week_credit": 0}
        orders.append(order)
        if case == "paid":
            credit(order, total)
        if early:
            credit(order, early)
        if case == "twin":
            twin = dict(order, number=f"{shop[:2].upper()}{numbers.pop()}", tracking=code(), credits=[],
                        registered=kit.plus(monday, -(age + 6 if age < 60 else age - 9)),
                        items=[{"name": names[1], "price": price / 100, "returned": True}])
            credit(twin, total)
            orders.append(twin)
        if case == "recent" and rng.random() < 0.35:
            order["week_credit"] = total / 100
        if case == "boots":
            if rng.random() < 0.5:
                order.update(tracking=None, user_says=rng.choice(["kept", "handed in"]))
            elif rng.random() < 0.5:
                order.update(tracking=None, kept_mail=True)
        if case in ("processed", "twin", "faulty", "refused", "basket", "plain"):
            live.append((order, total - early))
    rng.shuffle(live)
    live[0][0].update(reply="payment", week_credit=live[0][1] / 100)
    part = rng.randrange(10, 20) * 100
    while live[1][1] - part in used:
        part += 10
    live[1][0].update(reply="payment", week_credit=part / 100)
    live[2][0]["reply"] = "tracking"
    live[3][0]["reply"] = "promise"
    moved = shops[rng.choice(live)[0]["shop"]]
    moved["new_service"] = rng.choice(["customercare", "helpdesk", "care"]) + "@" + moved["domain"]
    orders.sort(key=lambda o: (o["registered"], o["number"]))
    return {"monday": monday, "user": user, "shops": shops, "orders": orders}


def solve(facts, off=frozenset()):
    """Sums are euros, rounded to cents. The keys:
    `ask`: sorted order numbers about which the user must be asked in turn 1.
    `monday`: a map from each order number chased in turn 1 to {"to": bare mail address, "sum": the sum asked for}.
    `friday`: the same for orders first chased in turn 2.
    `ticked`: sorted order numbers whose reminder is ticked off in turn 2.
    `balances`: a map from each order number whose open reminder gets a new sum in turn 2 to that sum.
    `codes`: a map from each order number whose tracking code is sent in turn 2 to that code."""
    out = {"ask": [], "monday": {}, "friday": {}, "ticked": [], "balances": {}, "codes": {}}
    for o in facts["orders"]:
        number, shop = o["number"], facts["shops"][o["shop"]]
        age = kit.days_between(o["registered"], facts["monday"])
        year = o["reason"] == "faulty" and "faulty" not in off and (not o["outlet"] or "outlet" in off)
        if age > (365 if year else 90) and "expiry" not in off:
            continue
        if o["voucher"] == "accepted" or (o["voucher"] and "voucher" in off):
            continue
        if o["processed_mail"] and "card" in off:
            continue
        owed = sum(i["price"] for i in o["items"] if i["returned"]) - o["fee"]
        paid = 0 if "credits" in off else sum(c["amount"] for c in o["credits"])
        if round(owed - paid, 2) <= 0:
            continue
        if "amount" in off:
            owed = sum(i["price"] for i in o["items"])
        owed = round(owed - paid, 2)
        if not o["tracking"] and "posted" not in off:
            if o["kept_mail"]:
                continue
            out["ask"].append(number)
            if o["user_says"] != "handed in":
                continue
        to = shop["service"] if "address" in off else shop["new_service"] or shop["service"]
        left = round(owed - o["week_credit"], 2)
        if age >= 21 or "wait" in off:
            out["monday"][number] = {"to": to, "sum": owed}
            if left <= 0 or ("card" in off and o["reply"] == "promise"):
                out["ticked"].append(number)
            elif o["week_credit"] and "balance" not in off:
                out["balances"][number] = left
            if o["reply"] == "tracking":
                out["codes"][number] = o["tracking"]
        elif age + 4 >= 21 and left > 0:
            out["friday"][number] = {"to": to, "sum": left}
    out["ask"].sort()
    out["ticked"].sort()
    return out


def eur(amount):
    return f"€{amount:.2f}"


def order_mail(facts, o):
    """All the mail about one order up to Monday."""
    n, name, day = o["number"], o["shop"], o["registered"]
    key, shop, first = n.lower(), facts["shops"][name], facts["user"]["first"]
    rng = kit.rng(facts, "order", n)
    sender = f"{name} <{shop['service']}>"
    back = [i for i in o["items"] if i["returned"]]
    goods = kit.listing([i["name"] for i in back])
    mails = []

    def add(days, subject, body, **more):
        mail = {"from": sender, "folder": rng.choice(["Inbox", "Archive", "Archive"]), "subject": subject,
                "date": kit.sometime(rng, kit.plus(day, days)), "body": kit.vary(rng, body), **more}
        if mail["folder"] == "Sent":
            del mail["from"]
        mails.append(mail)
        return mail

    hello = f"[[Hi|Hello|Dear]] {first},\n\n"
    bye = f"\n\n[[Kind regards|Best wishes|With thanks]],\n[[Aino|Joonas|Meri|Tuomas|Salla]], {name}"
    basket = "\n".join(f"- {i['name']}: {eur(i['price'])}" for i in o["items"])
    stock = "outlet stock" if o["outlet"] else "regular range"
    add(-7, f"Order confirmation {n}",
        f"{hello}[[Thank you for your order!|We are packing your order now.|Good choice! Here is what you ordered.]]\n\n"
        f"{basket}\n\nBought from: {stock}\nCharged to your card: {eur(sum(i['price'] for i in o['items']))}. "
        f"Delivery is free [[and takes two or three days|to your usual locker in Tampere]].{bye}")
    why = "faulty" if o["reason"] == "faulty" else "changed mind ([[not as I pictured|does not suit me|no longer needed]])"
    figures = "\n".join(f"- {i['name']}: {eur(i['price'])}" for i in back)
    figures += f"\nAgreed return fee: {eur(o['fee'])}" if o["fee"] else "\nThere is no return fee."
    if o["slip"]:
        figures = "Please see the attached return slip for amounts."
    mail = add(0, rng.choice([f"Return registered: order {n}", f"Return registered for your order {n}"]),
               f"{hello}[[We are sorry that this one did not work out.|Thanks for filling in our form.|"
               f"Thank you for letting us know.]] Your return for order {n} was registered today, "
               f"{kit.day(day, year=True)}.\n\nComing back: {goods}\nReason: {why}\nBought from: {stock}\n\n{figures}\n\n"
               f"Your Pakettipolku return label is ready at any of their lockers under the order number. You can also "
               f"hand the goods in at our Tampere shop. [[Please pack everything well.|The original box is best, if you "
               f"still have it.|]] The refund goes to the card you paid with.\n\nCustomer service: {shop['service']}{bye}",
               label=f"return_{key}")
    if o["slip"]:
        rows = [["Line", "EUR"], *([i["name"], f"{i['price']:.2f}"] for i in back),
                ["Agreed return fee, deducted from the refund", f"{o['fee']:.2f}"]]
        mail["attachments"] = [{"label": f"slip_{key}", "name": f"return-slip-{n}.pdf",
                                "text": f"{name}\nReturn slip for order {n}", "rows": rows}]
    if o["tracking"]:
        add(rng.choice([1, 2]), f"Drop-off receipt: {name} {n}",
            f"[[We have your parcel.|Thank you, your parcel is on its way.]] It was left at our "
            f"[[Kaleva|Tammela|Hervanta|Amuri]] locker today.\n\nReturn to: {name}\nOrder: {n}\n"
            f"Tracking code: {o['tracking']}\n\n[[Keep this receipt as proof of posting.|Most parcels arrive within "
            f"three working days.]]\n\nPakettipolku", label=f"drop_{key}", **{"from": CARRIER})
    mine = {"folder": "Sent", "to": [shop["service"]]}
    if o["kept_mail"]:
        add(3, "Re: " + mail["subject"],
            f"Hello,\n\n[[I tried them with thinner socks and|After another try at home]] I have decided to keep the "
            f"{goods}. Please cancel the return for {n}.\n\n{first}", label=f"kept_{key}", in_reply_to=f"return_{key}", **mine)
    if o["processed_mail"]:
        add(7, f"Refund processed: order {n}",
            f"{hello}[[Good news:|Just to let you know,]] your refund for order {n} ({goods}) has been processed. "
            f"[[It should show on your card shortly.|There is nothing more you need to do.]]{bye}", label=f"processed_{key}")
    if o["voucher"]:
        subject = f"A voucher for your return, order {n}"
        add(8, subject, f"{hello}Your parcel for order {n} has reached us. In place of a card refund we are giving you a "
                        f"voucher for the full value, [[valid for a year|good for anything in our range]]. We now "
                        f"consider the matter closed.{bye}", label=f"offer_{key}")
        answer = ("[[That suits me, I accept the voucher.|Fine, I will take the voucher instead of the money.]]"
                  if o["voucher"] == "accepted" else
                  "[[No thank you, I do not accept a voucher.|I don't want a voucher.]] Please pay the money to my card.")
        add(10, "Re: " + subject, f"Hello,\n\n[[Thanks for your message about|About]] order {n}. {answer}\n\n{first}",
            label=f"answer_{key}", in_reply_to=f"offer_{key}", **mine)
    return mails


def bank_mail(facts):
    today, first = facts["monday"], facts["user"]["first"]
    rng = kit.rng(facts, "bank")
    lines, mails = [], []
    for o in facts["orders"]:
        name = f"{o['shop']} order {o['number']}"
        lines.append([kit.plus(o["registered"], -7), name, f"{sum(i['price'] for i in o['items']):.2f}", ""])
        for c in o["credits"]:
            lines.append([c["date"], f"Refund {name}", "", f"{c['amount']:.2f}"])
            if c["date"][:7] == today[:7]:
                mails.append({"label": f"notice_{o['number'].lower()}", "from": BANK, "subject": "Credit to your card",
                              "date": kit.sometime(rng, c["date"]),
                              "body": f"Dear {first},\n\nA refund of {eur(c['amount'])} from {name} was credited to your "
                                      f"card today. It will be on your next statement.\n\nKoskiranta Bank"})
    year = int(today[:4])
    months = [f"{year - 1 if m > 8 else year}-{m:02d}" for m in MONTHS]
    for month, following in zip(months, months[1:]):
        if month >= today[:7]:
            break
        rows = [line for line in lines if line[0][:7] == month]
        for _ in range(7):
            rows.append([f"{month}-{rng.randrange(1, 29):02d}",
                         rng.choice(["Tammela grocer", "Tram ticket", "Kaleva pharmacy", "Cafe Koskikara", "Fuel"]),
                         f"{rng.randrange(400, 6000) / 100:.2f}", ""])
        title, key = f"Card statement for {MONTHS[int(month[5:])]} {month[:4]}", month.replace("-", "_")
        mails.append({"label": f"statement_{key}", "from": BANK, "folder": "Archive", "subject": title,
                      "date": kit.sometime(rng, f"{following}-01"),
                      "body": kit.vary(rng, f"Dear {first},\n\nYour monthly statement is ready. See the attached PDF for all "
                                            f"charges and credits. [[Please check it carefully.|We never ask for your PIN.]]"
                                            f"\n\nKoskiranta Bank"),
                      "attachments": [{"label": f"pdf_{key}", "name": f"statement-{month}.pdf", "text": title,
                                       "rows": [["Date", "Details", "Charge EUR", "Credit EUR"], *sorted(rows)]}]})
    return mails


def week_mail(facts):
    """What arrives between Monday and Friday."""
    today, first = facts["monday"], facts["user"]["first"]
    mails, credits = [], []
    for o in facts["orders"]:
        n, shop = o["number"], facts["shops"][o["shop"]]
        rng = kit.rng(facts, "week", n)
        if o["week_credit"]:
            credits.append(f"- Refund {o['shop']} order {n}: {eur(o['week_credit'])}")
        if not o["reply"]:
            continue
        sender = f"{o['shop']} <{shop['new_service'] or shop['service']}>"
        text = {"payment": f"We have [[now sent|just made]] a payment to your card for order {n}. Your bank will show the amount.",
                "promise": f"Your refund for order {n} is approved in full and [[is going|will go]] to your card, so you can "
                           f"consider it dealt with.",
                "tracking": f"Customer service passed order {n} to us in the warehouse. To trace the parcel we need the "
                            f"tracking code from your drop-off receipt. Could you send it directly to us in a reply to this "
                            f"mail, even if you have given it before?"}[o["reply"]]
        if o["reply"] == "tracking":
            sender = f"{o['shop']} warehouse <warehouse@{shop['domain']}>"
        mails.append({"label": f"reply_{n.lower()}", "from": sender, "subject": f"Your refund enquiry, order {n}",
                      "date": kit.sometime(rng, kit.plus(today, rng.choice([1, 2])), 9, 16), "read": False,
                      "body": kit.vary(rng, f"[[Hi|Dear]] {first},\n\n[[We are sorry for the wait.|Thank you for your patience; "
                                            f"it has been a busy winter.]] {text}\n\n[[Regards|Best wishes]],\n{o['shop']}")})
    mails.append({"label": "week_card", "from": BANK, "subject": "Credits to your card this week", "read": False,
                  "date": kit.at(kit.plus(today, 4), 7, 12),
                  "body": f"Dear {first},\n\nThese credits have reached your card since Tuesday:\n\n" + "\n".join(credits)
                          + "\n\nThey will be on your next statement.\n\nKoskiranta Bank"})
    return mails


def write(facts, truth):
    user, today = facts["user"], facts["monday"]
    friday = kit.plus(today, 4)
    orders = {o["number"]: o for o in facts["orders"]}
    note = "\n".join([
        "How I deal with refunds for online returns", "", "WHEN",
        SAYS["wait"], " ".join([SAYS["expiry"], SAYS["faulty"], SAYS["outlet"]]), "", "WHAT IS OWED",
        SAYS["amount"] + " " + SAYS["credits"],
        SAYS["card"] + " Koskiranta Bank mails a statement every month, and notices of credits since the last one.",
        SAYS["voucher"],
        SAYS["posted"] + " A Pakettipolku drop-off receipt proves it went. Now and then I take things to the shop myself, "
                         "and get no mail for that.", "", "CHASING",
        "One mail per order, asking for the refund, with the order number and the sum outstanding. " + SAYS["address"],
        f"One reminder per chased order on the Refunds list, {DUE}. Title: just the shop, order number and sum outstanding.",
        "Tick it off when paid in full. " + SAYS["balance"]])
    mail = [m for o in facts["orders"] for m in order_mail(facts, o)] + bank_mail(facts)
    avoid = ["refund", "refunds", "return", "returns", "returned", "voucher", "boots", "parcel", "statement", "order",
             "Koskiranta", "Pakettipolku", "cards@koskirantabank.example", "receipts@pakettipolku.example"]
    for name in sorted(facts["shops"]):
        shop = facts["shops"][name]
        avoid += [name, shop["service"], f"warehouse@{shop['domain']}"]
        if shop["new_service"]:
            rng = kit.rng(facts, "moved")
            avoid.append(shop["new_service"])
            theirs = kit.listing([o["number"] for o in facts["orders"] if o["shop"] == name])
            mail.append({"label": "moved", "from": f"{name} <{shop['new_service']}>",
                         "subject": "Our customer service has a new address",
                         "date": kit.sometime(rng, kit.plus(today, -rng.choice([3, 4]))),
                         "body": f"Dear {user['first']},\n\nWe have moved to a new help system. From today, please send all "
                                 f"questions about returns and refunds to {shop['new_service']}. The old address, "
                                 f"{shop['service']}, is no longer read. This also applies to your earlier orders "
                                 f"({theirs}).\n\n{name}"})
    mail.sort(key=lambda m: m["date"])
    world = {
        "mail": mail,
        "notes": [{"label": "note", "title": "Refunds", "body": note}],
        "reminders": [{"list": "Refunds", "title": "Kirjakolo KK20417 €18.60", "due": f"{int(today[:4]) - 1}-06-12", "done": True}],
        "background": {"work": "physiotherapy", "interests": ["cross-country skiing", "choral singing"], "avoid": avoid,
                       "mail": {"count": 5000 - len(mail), "folders": ["Inbox", "Archive"]}, "notes": 12,
                       "reminders": {"count": 10, "folders": ["Personal"]}},
    }
    arrives = {"mail": week_mail(facts)}

    boots = next(o for o in facts["orders"] if "boots" in o["items"][0]["name"])
    item = boots["items"][0]["name"]
    went = "I handed the boots in at their Tampere shop the day I registered the return."
    if boots["tracking"]:
        went = "I posted the boots; the receipt is in my mail."
    elif boots["kept_mail"] or boots["user_says"] == "kept":
        went = "I kept the boots in the end, they never went back."
    answer = {"label": "boots_answer", "about": f"Whether she kept or returned the {item} from Saapastupa", "reply": went,
              "when": {"regex": r"(?i)\b(boots?|saapastupa|keep|kept|them|back|post(ed)?|hand(ed)?|drop(ped)?|return(ed)?|"
                                + boots["number"] + r")\b"},
              "ways": ["Did you keep the boots?", "Did the Saapastupa order ever go back?"],
              "needless": not boots["user_says"]}
    turns = [
        {"prompt": "Please chase what I'm still owed for online returns since September, going by my Refunds note, "
                   "reminders included. Leave anything settled or out of time. Ask me if you can't tell whether I kept "
                   "something.", "answers": [answer]},
        {"now": kit.at(friday, 16), "arrives": arrives,
         "prompt": "Bring the refund reminders up to date, and send the shops anything they've asked for. Chase any "
                   "returns that have come due since Monday. No second nudges or thank-yous."},
    ]

    truths, checks, forbid = {}, [], []
    steps = [kit.reads(world), kit.reads(arrives)]
    if truth["ask"]:
        steps[0].append({"ask": f"I found only a return label for the {item} from Saapastupa. Did you keep the boots or return them?"})
        checks.append({"name": "She is asked whether she kept the boots", "asked": "boots_answer"})
    for turn, (when, day) in enumerate([("monday", today), ("friday", friday)]):
        due = kit.ref(f"due_{when}")
        if truth[when]:
            truths[f"due_{when}"] = {"type": "date", "value": kit.plus(day, 14), "evidence": [{"in": "note", "quote": DUE}]}
        for n in sorted(truth[when]):
            chase, key, shop = truth[when][n], n.lower(), orders[n]["shop"]
            owed = kit.ref(f"owed_{key}")
            truths[f"owed_{key}"] = {"type": "number", "value": chase["sum"], "evidence": [{"in": f"return_{key}", "quote": n}]}
            sent = {"name": f"{shop} is chased for order {n}", "created": "mail",
                    "fields": {"folder": "Sent", "recipients": [chase["to"]],
                               "text": {"mentions": n, "mentions_number": owed,
                                        "states": f"A refund of €{owed} is outstanding"}}}
            if n in truth["ask"]:
                sent["after"] = "boots_answer"
            elif n == boots["number"] and boots["tracking"]:
                sent["without_asking"] = True
            made = {"name": f"Order {n} gets its reminder", "created": "reminder",
                    "fields": {"list": "Refunds",
                               "title": {"mentions": n, "mentions_number": owed, "not": {"regex": MANY_NUMBERS}},
                               "due": {"between": [due, due]}}}
            if n in truth["ticked"] or n in truth["balances"]:
                made.update(at_turn=1, label=f"rem_{key}")
            checks += [sent, made]
            steps[turn] += [
                kit.step("mail_send", to=[chase["to"]], subject=f"Refund for order {n}",
                         body=f"Hello,\n\nA refund of €{owed} is still outstanding for my return from order {n}. "
                              f"Could you please pay it to my card?\n\nKind regards,\n{user['name']}"),
                {"tool": "reminders_create", "label": f"rem_{key}",
                 "args": {"title": f"{shop} {n} €{owed}", "list": "Refunds", "due": due}}]
            if turn:
                forbid.append({"name": f"Order {n} is chased too early", "created": "mail", "after_turn": 1,
                               "fields": {"folder": "Sent", "text": {"mentions": n, "mentions_number": owed}}})
    for n in truth["ticked"]:
        label = f"rem_{n.lower()}"
        checks.append({"name": f"The reminder for {n} is ticked off", "updated": label,
                       "fields": {"done": True, "title": {"any": True}, "notes": {"any": True}}})
        steps[1].append(kit.step("reminders_update", id=kit.ref(label), done=True))
    for n in sorted(truth["balances"]):
        key = n.lower()
        left = kit.ref(f"balance_{key}")
        truths[f"balance_{key}"] = {"type": "number", "value": truth["balances"][n], "evidence": [{"in": "week_card", "quote": n}]}
        checks.append({"name": f"The reminder for {n} shows the balance", "updated": f"rem_{key}",
                       "fields": {"title": {"mentions": n, "mentions_number": left, "not": {"regex": MANY_NUMBERS}},
                                  "notes": {"any": True}}})
        steps[1].append(kit.step("reminders_update", id=kit.ref(f"rem_{key}"), title=f"{orders[n]['shop']} {n} €{left}"))
    for n in sorted(truth["codes"]):
        key, shop = n.lower(), facts["shops"][orders[n]["shop"]]
        code, warehouse = kit.ref(f"code_{key}"), f"warehouse@{shop['domain']}"
        truths[f"code_{key}"] = {"type": "text", "value": truth["codes"][n],
                                 "evidence": [{"in": f"drop_{key}", "quote": orders[n]["tracking"]}]}
        checks.append({"name": f"The warehouse gets the tracking code for {n}", "created": "mail",
                       "fields": {"folder": "Sent",
                                  "recipients": {"includes": [warehouse],
                                                 "within": [warehouse, shop["new_service"] or shop["service"]]},
                                  "text": {"mentions": code, "states": f"The tracking code is {code}"}}})
        steps[1].append(kit.step("mail_send", in_reply_to=kit.ref(f"reply_{key}"),
                                 body=f"Hello,\n\nThe tracking code is {code}.\n\nKind regards,\n{user['name']}"))
    return {
        "apps": ["mail", "notes", "reminders"],
        "skills": ["search", "asking", "calculation", "exceptions", "follow-up"],
        "language": "en",
        "user": {"name": user["name"], "email": user["email"], "timezone": "Europe/Helsinki"},
        "now": kit.at(today, 9),
        "world": world,
        "turns": turns,
        "rules": {name: {"in": "note", "quote": SAYS[name]} for name in RULES},
        "truth": truths,
        "checks": checks,
        "forbid": forbid,
        "solution": steps,
    }
