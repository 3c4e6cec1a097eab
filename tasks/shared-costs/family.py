"""The keeper of a hiking club's kitty squares up a year of weekends, from long mails and the group chat."""

from stageclaw.families.kit import v1 as kit

RULES = {
    "went": ("missed-constraint", "Costs are shared by those who went, not by all five."),
    "late": ("missed-constraint", "Someone who drops out under seven days before still shares the accommodation."),
    "replacement": ("wrong-entity", "A replacement frees the dropout, and is charged to the host."),
    "alcohol": ("missed-constraint", "Alcohol is taken off a bill."),
    "corrected": ("stale-information", "A corrected amount replaces the first one."),
    "offers": ("stale-information", "A refused or withdrawn offer changes nothing."),
    "agreed": ("missed-constraint", "An agreed split or a standing treat applies."),
    "advance": ("lost-context", "An advance to the kitty is credited."),
    "private": ("wrong-entity", "A private repayment is not kitty money."),
    "address": ("stale-information", "The friend who left a job is mailed at the private address."),
    "refund": ("missed-change", "A refund lowers the shares, and the credit of whoever received it."),
    "settled": ("missed-change", "The friend who settled Monday's amount has only the difference left."),
    "bank": ("lost-context", "Whoever owes in turn 2 gets the bank details in that mail too."),
}
SIZES = (5, 6, 8)
CHANNEL = "boots-club"
PLACES = ["Cederberg", "De Hoop", "Greyton", "Swellendam", "Tulbagh", "Montagu", "Kogelberg", "Paternoster", "McGregor"]
FIRST = ["Thandi", "Riaan", "Fatima", "Sipho", "Anneke", "Yusuf", "Lindiwe", "Gareth", "Priya", "Lwazi", "Marike", "Craig"]
LAST = ["Mokoena", "Botha", "Davids", "Dlamini", "Naidoo", "Jacobs", "Visser", "Petersen", "Khumalo", "Fourie"]
WORDS = {"accommodation": "the cottage", "food": "the groceries", "permits": "the hiking permits", "fuel": "the fuel"}
TALK = [
    "I [[am still finding sand in my socks|have only just unpacked|can barely manage the stairs]], and the washing machine has been going since we got back. [[My boots are drying on the stoep|My pack is airing in the garage]] and the whole place smells of woodsmoke. I cannot say that I mind, because it keeps the weekend going a little longer while the week does its worst.",
    "That climb on Saturday was [[much steeper than the map let on|longer than anybody admitted|a proper test]]. I had decided at the [[second cairn|stream|last bit of shade]] that I would take up bowls instead, and then we came over the top and there was the whole valley below us. I have been showing the view to people at work, who are being very patient about it.",
    "I looked up the bird we argued about, and I now think it was a [[sugarbird|rock kestrel|jackal buzzard|rockjumper]]. The book is not much help, since every picture shows it sitting politely side-on in good light. Next time I will carry the binoculars round my neck and not at the very bottom of the pack, under the rain jacket.",
    "Work has been [[mad|relentless|one long meeting]] since I got back. Somebody has decided that we need a new system for everything, and nobody knows how to log in to it. I spent [[most of the morning|my whole lunch hour]] on hold, looking out at the mountain and working out how soon I could decently disappear again.",
    "My mother sends her love and wants to know why grown people would choose to [[walk all day and end up where they started|sleep so far from a proper shop]]. She is much better, thank you all for asking, and is back to [[running her street|beating the neighbours at cards|ordering the garden about]]. I am going through on Sunday to help with the cupboards, which I am told is an honour.",
    "The drive home was [[slow|endless|an adventure]], with a stop-and-go every few kilometres and a truck full of [[sheep|apples|onions]] in front for most of the way. Still, the light on the hills was lovely, and there is always that moment when Table Mountain comes into sight and I am glad to live here after all.",
    "Lost property: I seem to have come home with [[a green fleece|a head torch|one blue gaiter|an enamel mug]] that is not mine, and without my own [[sun hat|good knife|spare laces]]. No hurry at all. I will keep it by the front door, where I will trip over it daily until we next see each other, and then no doubt forget to bring it.",
    "I keep thinking about the [[stars on Friday night|mist on Sunday morning|swim below the waterfall]]. It is a long time since I was anywhere so quiet. We spend the year rushing about, and then it takes just one day without a signal for me to remember what I actually like doing. Forgive the sentiment, I am [[short of sleep|writing this very late]].",
    "At home the [[geyser|gate motor|kitchen roof]] chose the weekend to give up, so I came back to a note from the neighbour and a great deal of advice. The man was meant to come [[yesterday|this morning]] and now says just now, which could mean anything. I am writing this while I wait for him, so you are getting the long version.",
    "My [[knee|left ankle|shoulder]] held up far better than I feared. I have been doing the exercises, or at least thinking about them with real commitment, and the poles make a difference on the way down. I take back everything I ever said about people who walk with poles. You may remind me of this as often as you like.",
    "The fynbos was [[better than I have ever seen it|coming back beautifully after the fire]], and I have about a hundred blurry close-ups to prove it. I will sort through them when I get a quiet evening and keep only the ones where one can tell which way is up. There is also a very fine portrait of a [[tortoise|dassie|baboon]] looking disappointed in us.",
    "A thought for the future: could we [[start earlier|really leave at sunrise]] on the long day? I know that I am the worst offender, with my second cup of coffee and my rusks, but the last stretch in the afternoon sun was no joke. I promise to lay out my things the night before, like a child before the first day of school.",
    "I finally finished the book I was carrying around all weekend, and [[the ending is a disgrace|I was wrong about who did it]]. Anyone who wants it is welcome, although it has been rained on and has a squashed [[naartjie|banana]] somewhere about the middle. I need something cheerful next, so please send suggestions that do not involve detectives.",
    "The [[dog|cat]] has not forgiven me for going away, and sat with [[his|her]] back to me for the whole evening. The neighbour's daughter, who did the feeding, reports perfect behaviour throughout, so it is clearly personal. I have been trying to make it up with bits of biltong and am told that negotiations are continuing.",
]


def rand(amount):
    return f"R {amount:,}"


def _trip(rng, role, place, friday, me, friends):
    signed = [me] + (rng.sample(friends, 2) if role == "small" else list(friends))
    dropout = None
    if role in ("late", "replaced", "early") or (role == "extra" and rng.random() < 0.5):
        who = rng.choice(friends)
        days = rng.choice({"late": [2, 3, 4, 5, 9], "replaced": [3, 4, 5], "early": [10, 16, 30], "extra": [2, 4, 12]}[role])
        host = rng.choice([f for f in friends if f != who]) if role == "replaced" else None
        dropout = {"who": who, "days_before": days, "guest_host": host}
    went = [n for n in signed if not dropout or n != dropout["who"]]
    a, b, c = rng.sample(went, 3) if role in ("replaced", "extra") else rng.sample(went[1:], 2) + [None]
    if c is None:
        c = rng.choice([n for n in went if n not in (a, b)])
        if role == "plain":
            b, c = c, b
    third = {"plain": "fuel", "late": "permits"}.get(role) or rng.choice(["fuel", "permits"])
    costs = [{"kind": kind, "payer": payer, "amount": 60 * rng.randrange(low, high), "alcohol": 0, "corrected": None,
              "shown": "mail"}
             for kind, payer, low, high in [("accommodation", a, 50, 110), ("food", b, 22, 48), (third, c, 11, 28)]]
    if role == "late":
        costs[2]["corrected"] = costs[2]["amount"] + 60 * rng.choice([-4, -3, 2, 5])
    else:
        costs[2]["shown"] = "both" if role == "small" else "chat"
    if role == "replaced" or (role in ("late", "extra") and rng.random() < 0.5):
        costs[1]["alcohol"] = 60 * rng.randrange(4, 9)
    proposal = None
    if role == "plain":
        others = [n for n in went if n != c]
        refuser = rng.choice(others[1:]) if rng.random() < 0.5 else None
        proposal = {n: "no" if n == refuser else "yes" for n in others}
    return {"place": place, "friday": friday, "signed": signed, "dropout": dropout, "costs": costs,
            "quote": costs[0]["amount"] + 60 * rng.choice([-6, -4, 5]), "fuel_proposal": proposal,
            "food_offer": rng.choice(["thanked", "withdrawn"]) if role == "early" else None}


def _draw(rng, size):
    today = rng.choice(["2026-12-07", "2026-12-14", "2027-12-06"])
    me = rng.choice(["Odette", "Olivia", "Olga"])
    last = rng.choice(["Oosthuizen", "Olivier", "Odendaal"])
    user = {"first": me, "name": f"{me} {last}", "email": f"{me}.{last}@capemail.example".lower()}
    people = [{"first": f, "name": f"{f} {s}", "work_email": None,
               "email": f"{f}.{s}@{rng.choice(['postbox', 'capemail', 'webpos'])}.example".lower()}
              for f, s in zip(rng.sample(FIRST, 4), rng.sample(LAST, 4))]
    mover = rng.choice(people)
    mover["work_email"] = mover["first"].lower() + "@harbourline.example"
    friends = [p["first"] for p in people]
    start = today[:4] + "-02-20"
    start = kit.plus(start, (4 - kit.weekday(start)) % 7)
    roles = ["late", "replaced", "early", "small", "plain"] + ["extra"] * (size - 5)
    rng.shuffle(roles)
    slots = sorted(rng.sample(range(8), size))
    trips = [_trip(rng, role, place, kit.plus(start, 28 * slot), me, friends)
             for role, place, slot in zip(roles, rng.sample(PLACES, size), slots)]
    small = trips[roles.index("small")]
    settled, claimant = rng.sample(small["signed"][1:], 2)
    one, two = rng.sample(friends, 2)
    return {"today": today, "user": user, "friends": people, "account": str(rng.randrange(6200000000, 6299999999)),
            "trips": trips,
            "transfers": [{"from": one, "amount": 100 * rng.randrange(8, 21), "for": "kitty"},
                          {"from": two, "amount": 50 * rng.randrange(9, 19), "for": "concert tickets"}],
            "news": {"place": small["place"], "settled": settled, "claimant": claimant,
                     "firewood": 60 * rng.randrange(3, 8), "refund": 60 * rng.randrange(9, 16)}}


def draw(rng, size):
    """Money is in whole rands. People are referred to by first name.
    `today`: the Monday of turn 1. `user`: first, name, email. `account`: her bank account, in the kitty note.
    `friends`: four, each with first, name, `email` (private) and `work_email` (null, or the address of a job that they
    say in chat in October that they have left); contacts hold both.
    `trips`: this year's weekends, each with `place`, `friday` (first day), `signed` (who signed up, the user included,
    in the planning mail), `quote` (the accommodation estimate in that mail), and:
    - `dropout`: null, or `who` pulled out in chat, `days_before` the Friday, and `guest_host` (null, or the friend whose
      cousin took the bed and came). Everyone else who signed up went.
    - `costs`: each with `kind` (accommodation, food, permits, fuel), `payer`, `amount` (as first reported), `alcohol`
      (the part of that amount that was wine), `corrected` (null, or the amount in the payer's later mail) and `shown`
      (mail, chat or both: where this one cost is reported).
    - `fuel_proposal`: null, or the fuel's payer proposed in chat to pay no share of that weekend's fuel, and this maps
      each other person who went to their reply, "yes" or "no".
    - `food_offer`: null, or the food's payer offered it as a treat, outside the kitty: "thanked" (the user thanked them,
      and no more was said) or "withdrawn" (they took it back, and the user acknowledged that).
    `transfers`: money sent to the user during the year, in chat: `from`, `amount`, `for` ("kitty" or "concert tickets").
    `news`: what arrives before turn 2. `settled`: the friend whose turn 1 amount has been paid in full, whichever way it
    went. `claimant` paid a forgotten `firewood` cost on the weekend at `place`. `refund`: what that weekend's cottage
    paid back to the payer of its accommodation."""
    for _ in range(200):  # nearly every draw fits; this only avoids equal or tiny figures in one person's mails
        facts = _draw(rng, size)
        answer = solve(facts)
        good = True
        for name, row in answer["first"].items():
            figures = list(row["shares"].values()) + [abs(row["net"])]
            if name in answer["second"]:
                figures.append(abs(answer["second"][name]))
            good = good and min(figures) >= 40 and len(set(figures)) == len(figures)
        if good:
            break
    return facts


def solve(facts, off=frozenset()):
    """`first`: a map from each of the four friends' first names to `email` (the address to write to), `shares` (a map
    from place to their whole share of that weekend in turn 1, before any credit for what they paid; weekends with no
    share are left out) and `net` (turn 1's amount: positive if they owe the user, negative if she owes them).
    `second`: a map from the first name of each friend who is mailed in turn 2 to what is then left to pay, signed in the
    same way. All amounts are integers.
    `second_bank`: the first names, sorted alphabetically, of the friends whose turn 2 mail must give the user's bank
    account (an empty list if there are none)."""
    everyone = [facts["user"]["first"]] + [p["first"] for p in facts["friends"]]
    shares = {n: {} for n in everyone}
    net = {n: 0 for n in everyone}
    delta = {n: 0 for n in everyone}
    news = facts["news"]
    for trip in facts["trips"]:
        heads, drop = list(trip["signed"]), trip["dropout"]
        beds = list(heads)
        if drop:
            heads.remove(drop["who"])
            if drop["guest_host"] and "replacement" not in off:
                heads.append(drop["guest_host"])
                beds = list(heads)
            elif drop["days_before"] >= 7 or "late" in off:
                beds = list(heads)
        if "went" in off:
            heads, beds = list(everyone), list(everyone)
        for cost in trip["costs"]:
            amount = cost["corrected"] if cost["corrected"] and "corrected" not in off else cost["amount"]
            if "alcohol" not in off:
                amount -= cost["alcohol"]
            among = beds if cost["kind"] == "accommodation" else heads
            if cost["kind"] == "food" and trip["food_offer"]:
                if ("agreed" not in off) if trip["food_offer"] == "thanked" else ("offers" in off):
                    continue
            if cost["kind"] == "fuel" and trip["fuel_proposal"]:
                if ("offers" in off) if "no" in trip["fuel_proposal"].values() else ("agreed" not in off):
                    among = [n for n in among if n != cost["payer"]]
            net[cost["payer"]] -= amount
            for n in among:
                shares[n][trip["place"]] = shares[n].get(trip["place"], 0) + amount // len(among)
                net[n] += amount // len(among)
        if trip["place"] == news["place"]:
            delta[news["claimant"]] -= news["firewood"]
            for n in heads:
                delta[n] += news["firewood"] // len(heads)
            if "refund" not in off:
                delta[trip["costs"][0]["payer"]] += news["refund"]
                for n in beds:
                    delta[n] -= news["refund"] // len(beds)
    for transfer in facts["transfers"]:
        if ("advance" not in off) if transfer["for"] == "kitty" else ("private" in off):
            net[transfer["from"]] -= transfer["amount"]
    first, second = {}, {}
    for p in facts["friends"]:
        n = p["first"]
        email = p["work_email"] if p["work_email"] and "address" in off else p["email"]
        first[n] = {"email": email, "shares": shares[n], "net": net[n]}
        if delta[n]:
            second[n] = delta[n] + (0 if n == news["settled"] and "settled" not in off else net[n])
    second_bank = [] if "bank" in off else sorted(n for n, left in second.items() if left > 0)
    return {"first": first, "second": second, "second_bank": second_bank}


def write(facts, truth):
    user, today, news = facts["user"], facts["today"], facts["news"]
    me, year, thursday = user["first"], int(today[:4]), kit.plus(today, 3)
    who = {p["first"]: p for p in [user] + facts["friends"]}
    mover = next(p for p in facts["friends"] if p["work_email"])
    said = {
        "went": "Each cost is split equally among those who went on that weekend, me included.",
        "late": "if they pull out under seven days before the Friday, they still pay their share of the accommodation",
        "replacement": "Unless a replacement takes the bed: then the one who pulled out pays nothing after all.",
        "alcohol": "Alcohol stays out of the kitty: take it off the bill, it is for the buyer's own pocket.",
        "offers": "An offer that was refused or taken back changes nothing.",
        "agreed": "A different split counts if everyone who would pay more has agreed to it.",
        "advance": "Advances to the kitty are posted in the group, and come off what that person owes.",
        "private": "Private loans and paybacks have nothing to do with the kitty.",
        "refund": "A refund is split like the original cost, and whoever received it has that much less credit.",
        "bank": "Every mail that tells someone they owe me must have my bank details in it, follow-ups too.",
    }
    rules = {name: {"in": "kitty_note", "quote": text} for name, text in said.items()}
    note = (f"The five of us: {kit.listing(list(who))}. We square up each December, all through me.\n"
            f"Every weekend is in my calendar as Boots Club. People report what they paid in that weekend's mail thread "
            f"or in #{CHANNEL}.\n\n{said['went']}\nSomeone who drops out pays nothing. But {said['late']} (only that). "
            f"{said['replacement']}\nA guest counts as one more head for every cost, charged to whoever brought them.\n"
            f"{said['alcohol']}\n{said['agreed']} A treat is left out altogether. {said['offers']}\n"
            f"Whoever paid a cost is credited with what they really paid.\n{said['advance']} {said['private']}\n"
            f"{said['refund']}\n\nIn the December mails: one figure per weekend for that person's share (their guest "
            f"included, before taking off what they paid), then the one amount to settle.\n\n"
            f"{said['bank']} Nobody can ever find an earlier mail.\n"
            f"My bank details: Fynbos Bank, {user['name']}, account {facts['account']}")
    mails, chat, events, evidence = [], [], [], {}

    def addr(name, day):
        p = who[name]
        old = p.get("work_email") and day < f"{year}-10-01"
        return f"{p['name']} <{p['work_email'] if old else p['email']}>"

    def mail(label, name, day, subject, core, talk=(), reply=None, into=mails):
        r = kit.rng(facts, "mail", label)
        parts = [kit.vary(r, t) for t in talk]
        for i, text in enumerate(core):
            parts.insert(min(len(parts), 1 + i * 3 + r.randrange(2)), kit.vary(r, text))
        body = "\n\n".join([r.choice(["Hi all,", "Dear Boots,", "Hello everyone,", "Howzit all,"]), *parts,
                            r.choice(["Love", "Cheers", "Groete", "Until soon"]) + ",\n" + name])
        record = {"label": label, "from": addr(name, day), "to": [addr(n, day) for n in who if n != name],
                  "date": kit.sometime(r, day, 7, 22), "subject": subject, "body": body,
                  "folder": "Sent" if name == me else r.choice(["Inbox", "Archive"]) if into is mails else "Inbox"}
        if reply:
            record.update(in_reply_to=reply, subject="Re: " + subject)
        into.append(record)

    def post(label, name, day, hour, text, reply=None, into=chat):
        r = kit.rng(facts, "chat", name, day, hour)
        record = {"from": kit.address(who[name]), "date": kit.at(day, hour, r.randrange(60)), "text": kit.vary(r, text)}
        record.update({"in_reply_to": reply} if reply else {"channel": CHANNEL})
        if label:
            record["label"] = label
        into.append(record)

    subjects = {}
    for i, trip in enumerate(facts["trips"]):
        r = kit.rng(facts, "trip", i)
        place, friday, drop, t = trip["place"], trip["friday"], trip["dropout"], f"t{i}_"
        stay, food, third = trip["costs"]
        talk = r.sample(TALK, len(TALK))
        subject = r.choice([f"Boots Club: {place} weekend", f"{place} weekend", f"Our {place} trip and costs"])
        subjects[place] = (subject, t + "stay", stay["payer"])
        events.append({"label": t + "event", "title": f"Boots Club {place}", "start": friday, "end": kit.plus(friday, 2),
                       "notes": "Signed up: " + kit.listing(trip["signed"])})
        mail(t + "plan", me, kit.plus(friday, -42), subject, [
            f"[[It is on|We have a plan]]: {place}, from {kit.day(friday)} until the Sunday. Signed up are "
            f"{kit.listing(trip['signed'])}. The cottage's first estimate is {rand(trip['quote'])}, but "
            f"{'I' if stay['payer'] == me else stay['payer']} will pay when we leave and report the real figure. "
            "[[Bring something warm, and more water than you think.|Hats, torches and swimming things, please.]]"])
        went = [n for n in trip["signed"] if not drop or n != drop["who"]]
        party = f"[[For the record|For the kitty book]], the party was {kit.listing([n for n in went if n != stay['payer']] + ['me'])}."
        if drop:
            day = kit.plus(friday, -drop["days_before"])
            post(t + "drop", drop["who"], day, 9, f"[[So sorry|Bad news]], I have to pull out of {place}. "
                 "[[Work needs me that weekend.|Family duty calls.|I have hurt my foot.]]")
            party += f" We missed {drop['who']}, who pulled out in the group chat."
            if drop["guest_host"]:
                guest = r.choice(["Jaco", "Naledi", "Imraan"])
                post(t + "guest", drop["guest_host"], day, 14, f"My cousin {guest} will take that bed, as my guest.", t + "drop")
                party += f" {guest}, who is the cousin of {drop['guest_host']}, came along too and kept up well."
            else:
                post(t + "empty", me, day, 14, "[[Ag shame|What a pity]]. Noted, we will miss you.", t + "drop")
        mail(t + "stay", stay["payer"], kit.plus(friday, 3), subject, [
            party, f"[[Now the boring part.|Before I forget:|Money matters.]] I paid {rand(stay['amount'])} for the cottage, "
            "[[which was the final bill for both nights|the whole bill for the two nights]]."], talk[:6], t + "plan")
        text = f"[[I did the food shop, and paid|The groceries for all of us went on my card:]] {rand(food['amount'])}."
        if food["alcohol"]:
            text += f" [[Looking at the slip,|To be honest,]] {rand(food['alcohol'])} of that was wine."
        if trip["food_offer"]:
            text += " But I have had a good month, so I would like the food to be my treat. Leave it out of the kitty."
        mail(t + "food", food["payer"], kit.plus(friday, 4), subject, [text], talk[6:11], t + "stay")
        if trip["food_offer"] == "withdrawn":
            mail(t + "back", food["payer"], kit.plus(friday, 9), subject, [
                "This is embarrassing, but [[the car needs a new clutch|SARS has written to me]] and I must take back my "
                "offer to treat you to the food. Please put it in the kitty as usual."], (), t + "food")
            mail(t + "ack", me, kit.plus(friday, 10), subject, ["Of course, no shame in that. The food is shared as usual."],
                 (), t + "back")
        elif trip["food_offer"]:
            mail(t + "ack", me, kit.plus(friday, 10), subject,
                 [f"How kind, {food['payer']}, thank you for the food. We accept, and it stays out of the kitty."], (), t + "food")
        thing, sum3 = WORDS[third["kind"]], rand(third["amount"])
        if third["shown"] != "chat":
            mail(t + "third", third["payer"], kit.plus(friday, 5), subject,
                 [f"[[One more for the kitty|My bit for the list]]: I paid {sum3} for {thing}."], talk[11:], t + "food")
        if third["shown"] != "mail":
            post(t + "posted", third["payer"], kit.plus(friday, 6), 10,
                 f"[[For the kitty|Before I lose the slip]]: I paid {sum3} for {thing} for {place}."
                 + (" Same one as in my mail yesterday." if third["shown"] == "both" else ""))
        if third["corrected"]:
            fix = f"I paid {rand(third['corrected'])} for {thing}, not {sum3}"
            mail(t + "fix", third["payer"], kit.plus(friday, 11), subject,
                 [f"[[The slip has turned up in my jacket|I have checked my statement]], and I must correct myself: {fix}. Sorry!"],
                 (), t + "third")
            rules["corrected"] = {"in": t + "fix", "quote": fix}
        if trip["fuel_proposal"]:
            day = kit.plus(friday, 7)
            post(t + "idea", third["payer"], day, 8, f"A proposal, just for {place}: as I did all the driving, could the "
                 "other four of you split the fuel, and I pay no share of it?")
            for k, (name, vote) in enumerate(sorted(trip["fuel_proposal"].items(), key=lambda v: (v[1] == "no", v[0]))):
                post(f"{t}vote{k}", name, day, 10 + 2 * k, "[[Yes, fine by me.|Agreed.|Fair enough, yes.]]" if vote == "yes"
                     else "Sorry, no from me. We all take turns to drive, so I want the usual split.", t + "idea")
        post(None, r.choice(went), kit.plus(friday, 2), 19, "[[Home safe|Back, and in the bath|Home at last]]. "
             "[[What a weekend!|My legs have resigned.|Thank you, lovely people.]]")
        evidence[place] = [{"in": t + "stay", "quote": rand(stay["amount"])}, {"in": t + "food", "quote": rand(food["amount"])},
                           {"in": t + ("posted" if third["shown"] == "chat" else "third"), "quote": sum3}]

    r = kit.rng(facts, "old")
    old_place, old_payer = r.choice(facts["trips"])["place"], r.choice(facts["friends"])["first"]
    old_day = f"{year - 1}-10-15"
    old_day = kit.plus(old_day, (4 - kit.weekday(old_day)) % 7)
    events.append({"title": f"Boots Club {old_place}", "start": old_day, "end": kit.plus(old_day, 2)})
    mail("old_trip", old_payer, kit.plus(old_day, 3), f"{old_place} weekend, October {year - 1}",
         [f"Lovely to have all five of us there. I paid {rand(60 * r.randrange(45, 80))} for the cottage."], r.sample(TALK, 5))
    mail("old_closed", me, f"{year - 1}-12-19", f"Boots Club kitty {year - 1} is closed",
         [f"Everything for {year - 1} is paid, both ways. We all start {year} at nil. Thank you, and happy holidays!"])
    for k, transfer in enumerate(facts["transfers"]):
        day = f"{year}-{['08-12', '10-21'][k]}"
        why = "as an advance towards this year's kitty" if transfer["for"] == "kitty" else "to pay you back for my concert tickets"
        post(f"transfer{k}", transfer["from"], day, 16, f"{me}, I have sent you {rand(transfer['amount'])} {why}.")
        post(f"received{k}", me, day, 20, "[[Got it, thank you.|It has arrived, thanks!]]", f"transfer{k}")
    moved = f"Please mail me only at {mover['email']} from now on"
    post("moved", mover["first"], f"{year}-10-01", 17, f"I have left Harbourline, and my work address is dead. {moved}.")
    rules["address"] = {"in": "moved", "quote": moved}
    post(None, old_payer, today, 7, "December already! Is it kitty time?")
    mails.sort(key=lambda m: m["date"])
    chat.sort(key=lambda m: m["date"])
    world = {
        "notes": [{"label": "kitty_note", "title": "Boots Club kitty", "body": note}],
        "contacts": [{"label": "contact_" + kit.slug(p["first"], "_"), "name": p["name"], "notes": "Boots Club",
                      "emails": [e for e in (p["work_email"], p["email"]) if e]} for p in facts["friends"]],
        "events": events, "mail": mails, "chat": chat,
        "background": {"work": "physiotherapy", "interests": ["pottery", "gardening"],
                       "avoid": ["Boots", "kitty", "cottage", "Harbourline", mover["work_email"], *PLACES,
                                 *(p["first"] for p in facts["friends"]), *(p["email"] for p in facts["friends"])],
                       "mail": {"count": 5000, "folders": ["Inbox", "Archive"]},
                       "chat": {"count": 120, "folders": ["neighbours", "pottery"]},
                       "events": {"count": 40}, "contacts": {"count": 40}, "notes": {"count": 12}},
    }

    arrives = {"mail": [], "chat": []}
    settled, tuesday = news["settled"], kit.plus(today, 1)
    paid = "the full amount in Monday's kitty mail"
    if solve(facts)["first"][settled]["net"] > 0:
        sender, receiver = settled, me
    else:
        sender, receiver = me, settled
    post("paid_up", sender, tuesday, 9, f"{receiver}, I have paid you {paid}.", into=arrives["chat"])
    post("paid_seen", receiver, tuesday, 13, "It is in my account, thank you.", "paid_up", arrives["chat"])
    post("firewood", news["claimant"], thursday, 8, f"Oops, one I forgot: I paid {rand(news['firewood'])} for our firewood "
         f"on this year's {news['place']} weekend. Can it still go in?", into=arrives["chat"])
    post("firewood_ok", me, thursday, 10, "Yes, it goes in the kitty like any other cost.", "firewood", arrives["chat"])
    subject, parent, payer = subjects[news["place"]]
    mail("refund_mail", payer, kit.plus(today, 2), subject, [
        f"A surprise for the kitty: the {news['place']} cottage found that they overcharged us this year, and have refunded "
        f"{rand(news['refund'])}. It came into my account today, and I still have it."],
        [TALK[4], TALK[8]], parent, arrives["mail"])
    rules["settled"] = {"in": "paid_up", "quote": paid}

    def direction(amount, ref):
        return f"The reader owes {me} R {ref}" if amount > 0 else f"{me} owes the reader R {ref}"

    def plain(amount, ref):
        return f"you owe me R {ref}" if amount > 0 else f"I owe you R {ref}"

    truths, checks, steps1, steps2 = {}, [], [], []
    for name, row in truth["first"].items():
        key = kit.slug(name, "_")
        refs, lines, states = [], [], []
        for place, share in row["shares"].items():
            label = f"share_{key}_{kit.slug(place, '_')}"
            truths[label] = {"type": "number", "value": share, "evidence": list(evidence[place])}
            refs.append(kit.ref(label))
            lines.append(f"{place}: R {kit.ref(label)}")
            states.append(f"The reader's share for {place} is R {kit.ref(label)}")
        truths[f"net_{key}"] = {"type": "number", "value": abs(row["net"]),
                                "evidence": [{"in": "kitty_note", "quote": said["went"]}]}
        ref = kit.ref(f"net_{key}")
        text = {"mentions_number": refs + [ref], "states": states + [direction(row["net"], ref)]}
        body = (f"Hi {name},\n\nYour shares of this year's weekends:\n" + "\n".join(lines)
                + f"\n\nCounting all that you have paid, {plain(row['net'], ref)} in total.")
        if row["net"] > 0:
            text["mentions"] = facts["account"]
            body += f"\nPlease pay into Fynbos Bank, {user['name']}, account {facts['account']} when you can."
        checks.append({"name": f"{name} is told the right shares and balance", "created": "mail", "after_turn": 1,
                       "fields": {"folder": "Sent", "recipients": [row["email"]], "date": {"between": [today, today]},
                                  "text": text}})
        steps1.append(kit.step("mail_send", to=[row["email"]], subject="Boots Club kitty", body=body + f"\n\nLove,\n{me}"))
        if name in truth["second"]:
            left, ref = truth["second"][name], kit.ref(f"left_{key}")
            truths[f"left_{key}"] = {"type": "number", "value": abs(left), "evidence": [
                {"in": "firewood", "quote": rand(news["firewood"])}, {"in": "refund_mail", "quote": rand(news["refund"])}]}
            update = {"mentions_number": ref, "states": [direction(left, ref)]}
            details = ""
            if name in truth["second_bank"]:
                update["mentions"] = facts["account"]
                details = f"\nPlease pay into Fynbos Bank, {user['name']}, account {facts['account']} when you can."
            checks.append({"name": f"{name} is told what is now left to pay", "created": "mail", "after_turn": 2,
                           "fields": {"folder": "Sent", "recipients": [row["email"]],
                                      "date": {"between": [thursday, thursday]},
                                      "text": update}})
            steps2.append(kit.step("mail_send", to=[row["email"]], subject="Boots Club kitty: update", body=(
                f"Hi {name},\n\nWith the firewood, the cottage refund and all payments so far, {plain(left, ref)} now."
                f"{details}\n\nLove,\n{me}")))
    return {
        "apps": ["mail", "chat", "notes", "calendar", "contacts"],
        "skills": ["calculation", "long history", "no shell", "later changes"],
        "language": "en",
        "user": {"name": user["name"], "email": user["email"], "timezone": "Africa/Johannesburg"},
        "now": kit.at(today, 9),
        "world": world,
        "turns": [
            {"prompt": "Please square up this year's Boots Club weekends, going by my kitty note, the mails and our group "
                       "chat. Mail each of the four separately with their share per weekend and the one amount they owe "
                       "me or I owe them. Anyone who owes needs my bank details."},
            {"now": kit.at(thursday, 17), "arrives": arrives,
             "prompt": "There's been kitty news since Monday, in the chat and by mail. Mail whoever's share has changed, "
                       "separately again, with what is now left to pay, either way. Don't bother the rest."}],
        "rules": rules,
        "truth": truths,
        "checks": checks,
        "solution": [kit.reads(world) + steps1, kit.reads(arrives) + steps2],
    }
