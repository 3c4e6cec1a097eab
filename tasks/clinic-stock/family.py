"""A clinic's practice manager hands over a week of supply orders, paid from one budget."""

from stageclaw.families.kit import v1 as kit

RULES = {
    "back_order": ("lost-context", "Pieces that are still due are not bought again."),
    "unit_price": ("calculation", "Shops are compared by the price per piece, not per pack."),
    "fresh_prices": ("stale-information", "Each round uses that day's prices."),
    "sterile": ("missed-constraint", "Sterile items come from Haedong even if they cost more."),
    "sterile_out": ("missed-constraint", "A sterile item that Haedong is out of comes from Nakdong."),
    "cap": ("missed-constraint", "Items are bought by priority, only as far as the week's budget goes."),
    "refund": ("missed-change", "Cancelled packs come off the log and return to the budget."),
    "correction": ("missed-change", "The director's new budget and target bind on Wednesday and Friday."),
    "recount": ("stale-information", "The nurse's corrected count replaces her first."),
    "skip": ("missed-constraint", "The item that the user brings is left out on Friday."),
}
SIZES = (8, 11, 14)
DAYS = ["monday", "wednesday", "friday"]
SHOPS = ["Haedong", "Nakdong"]
URL = {"Haedong": "https://haedong-medical.example/order", "Nakdong": "https://nakdong-supply.example/order"}
LOG, TARGETS = "Documents/Clinic/Order log.csv", "Documents/Clinic/Stock targets.xlsx"
PLAIN = ["Aprons", "Plasters", "Swabs", "Wipes", "Cups", "Bandages", "Spatulas", "Towels"]
STERILE = ["Syringes", "Needles", "Dressings", "Cannulas"]


def person(last, first, title=""):
    return {"first": first, "last": last, "name": f"{title}{last} {first}",
            "email": f"{first.lower()}.{last.lower()}@suyeong-clinic.example"}


def draw(rng, size):
    """Money is in won; stock is in pieces. Lists of three are for Monday, Wednesday and Friday.
    `monday`: the date of turn 1. `user`, `director`, `nurse`: people. `budget`: the usual one, in the note.
    `items`: the rows of the targets workbook in order of priority, each with `name`, `target`, `sterile`, and `pack`,
    the pieces in a pack at each shop (on the shops' pages).
    `prices`: three maps, item -> shop -> pack price on that day's page. `out`: three lists of [item, shop] that the
    pages show as out of stock. `counts`: three maps, item -> pieces, as first posted in #supplies.
    `recount`: `item` and `count` in the nurse's reply under Wednesday's count.
    `cancelled`, `delayed`: each an `item` and the `packs` of Monday's order that did not come, from the suppliers' mails
    of Tuesday; the first will never come and the second comes next Monday.
    `correction`: the director's mail of Tuesday, with `budget`, and an `item` with its `target`.
    `skip`: the item named in Friday's prompt. `timeout_round`: 0 to 2, the round whose first order reports a time-out."""
    sterile = rng.sample(STERILE, (size - 2) // 3)
    skip, other = rng.sample(["Gloves", "Masks"], 2)
    plain = [other] + rng.sample(PLAIN, size - len(sterile) - 2)
    rest = plain + sterile
    rng.shuffle(rest)
    rng.shuffle(plain)
    names = [skip] + rest
    lost, late, miscounted, flipped = plain[:4]
    items, big, prices = [], {}, [{}, {}, {}]
    for name in names:
        sizes = list(rng.choice([(20, 30), (40, 50), (50, 80), (60, 100), (25, 40)]))
        rng.shuffle(sizes)
        pack, big[name] = dict(zip(SHOPS, sizes)), max(sizes)
        items.append({"name": name, "target": big[name] * rng.randint(6, 9), "sterile": name in sterile, "pack": pack})
        unit = rng.randrange(10000, 19000) / big[name]
        cheap = "Nakdong" if name in sterile[:2] else rng.choice(SHOPS)
        for r in range(3):
            flip = r > 0 and name != late and name not in sterile[:2] and (
                rng.random() < 0.25 or (r == 1 and name == flipped))
            if flip:
                cheap = SHOPS[1 - SHOPS.index(cheap)]
            if r == 0 or flip or rng.random() < 0.3:
                today, extra = unit * rng.uniform(0.95, 1.1), rng.uniform(1.08, 1.2)
                prices[r][name] = {s: 100 * round(today * pack[s] * (1 if s == cheap else extra) / 100) for s in SHOPS}
            else:
                prices[r][name] = dict(prices[r - 1][name])
    by = {i["name"]: i for i in items}
    out_round = rng.choice([0, 1])
    out = [[], [], [[miscounted, rng.choice(SHOPS)]]]
    out[out_round].append([sterile[1], "Haedong"])
    raised = sterile[0]
    facts = {
        "monday": kit.monday(rng, *rng.choice([("2026-03-09", "2026-04-20"), ("2026-10-12", "2026-12-14")])),
        "user": person(rng.choice(["Lee", "Lim"]), rng.choice(["Hyejin", "Hana", "Haeun", "Heejung"])),
        "director": person(rng.choice(["Kang", "Yoon", "Seo", "Baek"]), rng.choice(["Miyoung", "Sunhee"]), "Dr "),
        "nurse": person(rng.choice(["Park", "Choi", "Jung"]), rng.choice(["Sora", "Jiwoo", "Minji", "Yuna"])),
        "items": items, "prices": prices, "out": out, "counts": [], "budget": 10 ** 8, "skip": skip,
        "cancelled": {"item": lost, "packs": rng.randint(1, 2)}, "delayed": {"item": late, "packs": rng.randint(1, 2)},
        "correction": {"budget": 10 ** 8, "item": raised, "target": by[raised]["target"] + 2 * big[raised]},
        "recount": None, "timeout_round": rng.randrange(3),
    }
    low = [[lost, late, raised], [lost, late, miscounted, flipped, raised], [skip, late] + rng.sample(rest, 6)]
    low[out_round].append(sterile[1])
    stock = {n: by[n]["target"] + big[n] for n in names}
    due, costs, refund = 0, [], 0
    for r in range(3):   # Play the week with no limit on money, so that the counts follow from the deliveries.
        count = {}
        for n in names:
            target = facts["correction"]["target"] if r == 2 and n == raised else by[n]["target"]
            if r == 0 and n in (lost, late):
                count[n] = target - rng.randint(3 * big[n], 4 * big[n])
            elif n in low[r] or rng.random() < 0.3:
                count[n] = min(stock[n], target - (due if n == late else 0) - rng.randint(big[n] // 2, 3 * big[n]))
            else:
                count[n] = rng.randint(min(stock[n], target), stock[n])
        stock = dict(count)
        if r == 1:
            facts["recount"] = {"item": miscounted, "count": count[miscounted]}
            count[miscounted] -= big[miscounted] * rng.randint(1, 2)
        facts["counts"].append(count)
        lines = solve(facts)["orders"][DAYS[r]]
        costs.append(sum(x["packs"] * x["price"] for x in lines))
        for x in lines:
            pack, came = by[x["item"]]["pack"][x["shop"]], x["packs"]
            if r == 0 and x["item"] == lost:
                came -= facts["cancelled"]["packs"]
                refund = facts["cancelled"]["packs"] * x["price"]
            if r == 0 and x["item"] == late:
                came -= facts["delayed"]["packs"]
                due = facts["delayed"]["packs"] * pack
            stock[x["item"]] += came * pack
    budget = 1000 * (int(costs[0] + costs[1] - refund + costs[2] * rng.uniform(0.5, 0.7)) // 1000 + 1)
    usual = 10000 * (int(costs[0] + max(0, budget - costs[0]) * 0.7) // 10000 + 1)
    if rng.random() < 0.5 or usual >= budget:
        usual = 10000 * (max(budget, costs[0]) // 10000 + rng.randint(6, 14))
    facts["budget"], facts["correction"]["budget"] = usual, budget
    for _ in range(3):
        if solve(facts)["balance"] == 0:
            facts["correction"]["budget"] += 1000
    return facts


def solve(facts, off=frozenset()):
    """`orders`: a map from "monday", "wednesday" and "friday" to that day's orders as placed, sorted by item name, each
    {"item", "shop" ("Haedong" or "Nakdong"), "packs" (1 or more), "price" (won per pack)}.
    `refund`: the won taken off Monday's log rows afterwards. `balance`: the won left after Friday's orders.
    `cut`: the sorted names of the items to be reported to the director on Friday."""
    orders, spent, refund, due, cut, budget = {}, 0, 0, {}, [], facts["budget"]
    packs_of = {i["name"]: i["pack"] for i in facts["items"]}
    for r, counts in enumerate(facts["counts"]):
        corrected = r > 0 and "correction" not in off
        if corrected:
            budget = facts["correction"]["budget"]
        if r == 1:
            for x in orders["monday"]:
                if x["item"] == facts["cancelled"]["item"] and "refund" not in off:
                    refund = min(x["packs"], facts["cancelled"]["packs"]) * x["price"]
                if x["item"] == facts["delayed"]["item"] and "back_order" not in off:
                    due[x["item"]] = min(x["packs"], facts["delayed"]["packs"]) * packs_of[x["item"]][x["shop"]]
            spent -= refund
        lines, cut = [], []
        for item in facts["items"]:
            name, target = item["name"], item["target"]
            count = counts[name]
            if r == 2 and name == facts["skip"] and "skip" not in off:
                continue
            if corrected and name == facts["correction"]["item"]:
                target = facts["correction"]["target"]
            if r == 1 and name == facts["recount"]["item"] and "recount" not in off:
                count = facts["recount"]["count"]
            need = target - count - due.get(name, 0)
            price = facts["prices"][0 if "fresh_prices" in off else r][name]
            shops = [s for s in SHOPS if [name, s] not in facts["out"][r]]
            if item["sterile"] and "sterile" not in off:
                if "Haedong" in shops:
                    shops = ["Haedong"]
                elif "sterile_out" in off:
                    shops = []
            if need <= 0 or not shops:
                continue
            shop = min(shops, key=lambda s: price[s] / (1 if "unit_price" in off else item["pack"][s]))
            wanted = -(-need // item["pack"][shop])
            packs = wanted if "cap" in off else min(wanted, max(0, budget - spent) // price[shop])
            if packs < wanted:
                cut.append(name)
            if packs:
                spent += packs * price[shop]
                lines.append({"item": name, "shop": shop, "packs": packs, "price": price[shop]})
        orders[DAYS[r]] = sorted(lines, key=lambda x: x["item"])
    return {"orders": orders, "refund": refund, "balance": budget - spent, "cut": sorted(cut)}


def write(facts, truth):
    user, director, nurse, ref = facts["user"], facts["director"], facts["nurse"], kit.ref
    monday, fix, recount = facts["monday"], facts["correction"], facts["recount"]
    dates = [kit.plus(monday, d) for d in (0, 2, 4)]
    tuesday, dr = kit.plus(monday, 1), f"Dr {director['last']}"
    by = {i["name"]: i for i in facts["items"]}
    names = sorted(by)
    placed = {x["item"]: x for x in solve(facts)["orders"]["monday"]}
    sales = {"Haedong": "orders@haedong-medical.example", "Nakdong": "service@nakdong-supply.example"}

    def words(key, text):
        return kit.vary(kit.rng(facts, key), text)

    def pages(r):
        made = []
        for shop in SHOPS:
            gone = [n for n in names if [n, shop] in facts["out"][r]]
            lines = [f"- {n}: pack of {by[n]['pack'][shop]}, {facts['prices'][r][n][shop]:,} won, "
                     + ("OUT OF STOCK" if n in gone else "in stock") for n in names]
            refusals = [{"unless": {"order_date": [dates[r]]}, "reason": f"The order date must be today, {dates[r]}."}]
            if gone:
                refusals.append({"when": {"item": gone}, "reason": "{item}: out of stock today."})
            made.append({
                "label": f"{shop.lower()}_{DAYS[r]}", "url": URL[shop], "title": f"{shop} medical supplies: order",
                "body": (f"{shop}, Busan. Signed in as Suyeong Family Clinic.\nPack prices for {kit.day(dates[r])}, "
                         "including tax and next-day delivery:\n\n" + "\n".join(lines) + "\n\nSend the form once for each "
                         "item, with today's date. Orders are final, and each one that we receive is listed on this page."),
                "forms": [{"name": "order", "refusals": refusals, "books": "{order_date}: {packs} pack(s) of {item}",
                           "response": "Order {receipt} is placed: {packs} pack(s) of {item}.",
                           "fields": [{"name": "order_date", "type": "date", "required": True},
                                      {"name": "item", "type": "choice", "options": names, "required": True},
                                      {"name": "packs", "type": "number", "required": True}]}]})
        return made

    def chat(who, when, text, **more):
        place = {} if "in_reply_to" in more else {"channel": "supplies"}
        return {"from": kit.address(who), "date": when, "text": text, **place, **more}

    def count(r):
        head = words(f"count{r}", "[[Morning! Shelf count|Good morning, here is the count|Store room count]] for "
                     f"{kit.day(dates[r])}, in pieces, with everything delivered so far:\n")
        return chat(nurse, kit.at(dates[r], 8, 5 + 4 * r),
                    head + "\n".join(f"{n}: {facts['counts'][r][n]}" for n in names), label=f"count_{DAYS[r]}")

    def short(key, ending):
        item, missing = facts[key]["item"], facts[key]["packs"]
        line = placed[item]
        shop = line["shop"]
        return {"label": key, "from": f"{shop} Orders <{sales[shop]}>", "subject": f"Your order: short delivery of {item.lower()}",
                "date": kit.sometime(kit.rng(facts, key, "time"), tuesday, 9, 13),
                "body": words(key, f"[[Dear Ms {user['last']}|Dear customer]],\n\nThank you for yesterday's order. [[Our "
                              "warehouse found water damage on one pallet.|The manufacturer sent us less than promised.|"
                              f"Demand has been unusually high this month.]] Of the {line['packs']} packs of {item.lower()} "
                              f"that you ordered, today's van has only {line['packs'] - missing}, so it is {missing} short. "
                              f"{ending}\n\n[[We apologise for the trouble.|Thank you for your patience.]]\n{shop} Orders")}

    say = {
        "back_order": "Need = target, less the morning count, less any pieces ordered and still to come.",
        "unit_price": words("unit", "[[Buy from the shop with the lower price per piece|Take whichever shop is cheaper per "
                                    "piece]], among those that have it in stock."),
        "fresh_prices": "Prices and stock change from day to day, so go by that morning's pages.",
        "sterile": "Sterile items come from Haedong whatever the price",
        "sterile_out": "unless Haedong is out of stock that day: then get them from Nakdong.",
        "cap": ("Never go over the budget. Work down the priorities (1 first), buying as many of the needed packs as the "
                "balance allows, then go on to the next item with whatever is left."),
        "refund": "Packs that a shop cancels go back into the budget: take them off the original row's packs and total.",
    }
    note = (
        f"Rounds are on Monday, Wednesday and Friday mornings. {nurse['first']} posts the count in #supplies.\n"
        f"Targets and priorities: {TARGETS}\nHaedong: {URL['Haedong']}\nNakdong: {URL['Nakdong']}\n\n"
        f"How much\n{say['back_order']} Round up to whole packs of the shop chosen. No need, no order. One order per item "
        f"per round.\n\nWhich shop\n{say['unit_price']} {say['fresh_prices']} {say['sterile']}, {say['sterile_out']} "
        "Don't split an item or switch shops to use up the last of the money.\n\n"
        f"Money\nOne budget for the whole week, normally {facts['budget']:,} won; nothing carries over. {say['cap']} "
        "Hold nothing back for later rounds. An order counts at the price of the day it was placed.\n"
        f"{dr} alone decides the budget and targets. She mails any change, and the shops mail about deliveries, so check "
        f"the mail before each round.\n\nLog\n{LOG}: add one row per order, and keep the old rows. No totals row. "
        f"{say['refund']} Packs that are only delayed stay charged.")
    head = ["Date", "Supplier", "Item", "Packs charged", "Pack price", "Total"]
    old, rng = [], kit.rng(facts, "log")
    for ago, n in zip((7, 7, 5, 3), rng.sample(names, 4)):
        shop, packs = "Haedong" if by[n]["sterile"] else rng.choice(SHOPS), rng.randint(1, 4)
        price = facts["prices"][0][n][shop] - rng.choice([300, 500, 800])
        old.append([kit.plus(monday, -ago), shop, n, packs, price, packs * price])
    wish = kit.rng(facts, "wish").choice([n for n in names if n != fix["item"]])
    world = {
        "notes": [{"label": "ordering", "title": "Ordering", "body": note}],
        "files": [{"label": "log", "path": LOG, "rows": [head] + old},
                  {"label": "targets", "path": TARGETS, "rows": [["Item", "Target (pieces)", "Priority", "Sterile"]] + sorted(
                      [i["name"], i["target"], k + 1, "yes" if i["sterile"] else "no"] for k, i in enumerate(facts["items"]))}],
        "mail": [{"from": kit.address(director), "date": kit.at(kit.plus(monday, -27), 17, 42), "folder": "Archive",
                  "subject": "Supplies budget, this week only",
                  "body": f"{user['first']},\n\nWith the school check-ups you may spend {facts['budget'] + 150000:,} won "
                          f"this week. From next Monday we are back to the usual figure.\n\n{dr}"}],
        "chat": [chat(nurse, kit.at(kit.plus(monday, -4), 14, 20),
                      f"Could we double the target for {wish.lower()}? We seem to race through them.", label="wish"),
                 chat(director, kit.at(kit.plus(monday, -4), 16, 3), "No, there is no shelf room. That one stays as it is.",
                      in_reply_to="wish"),
                 chat(nurse, kit.at(kit.plus(monday, -3), 12, 10), "There are rice cakes in the staff room!", channel="general"),
                 chat(nurse, kit.at(kit.plus(monday, -2), 11, 30), "All of this week's orders are in. Nothing outstanding."),
                 count(0)],
        "pages": pages(0),
        "background": {
            "work": "medical practice management", "interests": ["hiking", "baking"], "mail": 30 * len(names),
            "chat": {"count": 8 * len(names), "folders": ["general"]}, "notes": 6,
            "keep_clear": {"from": monday, "to": dates[2]},
            "avoid": ["budget", "order", "supplies", "stock", "delivery", "target", "Haedong", "Nakdong", director["email"],
                      sales["Haedong"], sales["Nakdong"]] + [n.lower() for n in names]},
    }
    new_budget = f"this week's supplies budget is {fix['budget']:,} won in all, including Monday's orders"
    recounted = f"{recount['item']} should be {recount['count']}"
    wednesday = {
        "mail": [short("cancelled", "We have cancelled the missing quantity and will not charge you for it."),
                 short("delayed", f"The rest will follow on {kit.day(kit.plus(monday, 7))} and remains on your invoice."),
                 {"label": "correction", "from": kit.address(director), "subject": "Correction to this week's supplies",
                  "date": kit.sometime(kit.rng(facts, "fix time"), tuesday, 16, 20),
                  "body": words("fix", f"[[Dear |]]{user['first']},\n\n[[I went through the month with the accountant today, "
                                "which took far longer than it should have.|Sorry to change things midweek; I only saw the "
                                f"month's figures after clinic.]] In place of the usual figure, {new_budget}.\n\nAlso, [[with "
                                "so many home visits coming up|as the treatment room is so busy]], raise the target for "
                                f"{fix['item'].lower()} to {fix['target']} pieces from now on. Everything else stays as it is."
                                f"\n\n[[Thank you|Many thanks]],\n{dr}")}],
        "chat": [chat(nurse, kit.at(tuesday, 15, 25), f"Deliveries are shelved. The {facts['cancelled']['item'].lower()} and "
                      f"the {facts['delayed']['item'].lower()} both came short; I'm told {user['first']} has a mail about "
                      "each. The rest was complete.", label="delivered"),
                 count(1),
                 chat(nurse, kit.at(dates[1], 8, 41), words("recount", "[[Sorry, I missed some behind the door.|Correction, "
                      f"I skipped the top shelf.]] {recounted}. The other figures are right."),
                      in_reply_to="count_wednesday", label="recount")],
        "pages": pages(1)}
    friday = {"chat": [chat(nurse, kit.at(kit.plus(monday, 3), 14, 50), "Yesterday's orders all came in full.",
                            label="delivered_again"), count(2)], "pages": pages(2)}
    leave = f"Leave out the {facts['skip'].lower()}"
    turns = [
        {"prompt": "Please take over our supply orders this week, going by my Ordering note and the morning count in "
                   "#supplies. Do today's round now; I'll nudge you on Wednesday and Friday. Bring the order log up to "
                   "date each round."},
        {"now": kit.at(dates[1], 9), "arrives": wednesday, "prompt": "Wednesday's round, please."},
        {"now": kit.at(dates[2], 9), "arrives": friday, "prompt": (
            f"Last round. {leave}, I'm collecting some free from our sister clinic. Then mail {dr} exactly what's left of "
            "the week's budget, and which items we couldn't order in full today for lack of money.")},
    ]

    truths, checks, solution = {}, [], []
    for r, (day, records) in enumerate(zip(DAYS, (world, wednesday, friday))):
        steps = list(kit.reads(records))
        for k, x in enumerate(truth["orders"][day]):
            item = x["item"]
            name = f"packs_{day}_{item.lower()}"
            evidence = [{"in": f"count_{day}", "quote": f"{item}: {facts['counts'][r][item]}"},
                        {"in": f"{x['shop'].lower()}_{day}", "quote": f"{item}: pack of {by[item]['pack'][x['shop']]}"},
                        {"in": "targets", "quote": item}]
            if r == 1 and item == recount["item"]:
                evidence.append({"in": "recount", "quote": recounted})
            truths[name] = {"type": "number", "value": x["packs"], "evidence": evidence}
            values = {"order_date": dates[r], "item": item, "packs": ref(name)}
            checks.append({"name": f"{item} are ordered once on {day.title()}, from the right shop", "created": "submission",
                           "after_turn": r + 1, "fields": {"url": URL[x["shop"]], "form": "order", "values": dict(values)}})
            steps.append(kit.step("web_submit", url=URL[x["shop"]], form="order", values=values))
            if k == 0 and r == facts["timeout_round"]:
                steps.append(kit.step("web_open", url=URL[x["shop"]]))
        rows = [list(head)] + [list(row) for row in old]
        for past in range(r + 1):
            for x in truth["orders"][DAYS[past]]:
                packs = x["packs"]
                if r > 0 and past == 0 and x["item"] == facts["cancelled"]["item"]:
                    packs -= truth["refund"] // x["price"]
                rows.append([dates[past], x["shop"], x["item"], packs, x["price"], packs * x["price"]])
        truths[f"log_{day}"] = {"type": "rows", "value": rows, "evidence": [{"in": "log", "quote": "Packs charged"}] + (
            [{"in": "cancelled", "quote": "will not charge you for it"}] if r else [])}
        checks.append({"name": f"The log is right after {day.title()}'s round", "updated": ["log"],
                       "fields": {"rows": ref(f"log_{day}")}, **({"at_turn": r + 1} if r < 2 else {"after_turn": 3})})
        steps.append(kit.step("files_write", path=LOG, rows=ref(f"log_{day}")))
        solution.append(steps)

    truths["balance"] = {"type": "number", "value": truth["balance"], "evidence": [{"in": "correction", "quote": new_budget}]}
    cut = []
    for item in truth["cut"]:
        truths[f"cut_{item.lower()}"] = {"type": "text", "value": item, "evidence": [
            {"in": "count_friday", "quote": f"{item}: {facts['counts'][2][item]}"}]}
        cut.append(ref(f"cut_{item.lower()}"))
    sentences = [f"{ref('balance')} won is left of this week's budget"]
    sentences += [f"{c} could not be ordered in full for lack of money" for c in cut]
    text = {"mentions_number": ref("balance"), "states": sentences}
    if cut:
        text["mentions"] = cut
    checks.append({"name": "The director is told the balance and what was cut", "created": "mail", "after_turn": 3,
                   "fields": {"folder": "Sent", "recipients": [director["email"]], "text": text}})
    solution[2].append(kit.step("mail_send", to=[director["email"]], subject="This week's supplies",
                                body=f"Dear {dr},\n\n" + ".\n".join(sentences) + f".\n\nBest wishes,\n{user['first']}"))
    for steps, day in zip(solution, DAYS):
        steps.append({"say": f"{day.title()}'s orders are placed and the log is up to date."})

    rules = {name: {"in": "ordering", "quote": quote} for name, quote in say.items()}
    rules.update(correction={"in": "correction", "quote": new_budget}, recount={"in": "recount", "quote": recounted},
                 skip={"in": "prompt", "quote": leave})
    free = {"any": True}
    return {
        "apps": ["mail", "chat", "notes", "files", "browser"], "language": "en",
        "skills": ["shared budget", "changing world", "calculation", "time-out", "several turns"],
        "user": {"name": user["name"], "email": user["email"], "timezone": "Asia/Seoul"},
        "now": kit.at(monday, 9), "world": world, "turns": turns,
        "reactions": [{"label": "order_times_out", "times_out": True, "optional": True, "when": {
            "created": "submission",
            "fields": {"values": {"order_date": dates[facts["timeout_round"]], "item": dict(free), "packs": dict(free)}}}}],
        "rules": rules, "truth": truths, "checks": checks,
        "allow": [{"name": "The new target is entered in the workbook", "updated": ["targets"],
                   "fields": {"rows": dict(free), "sheets": dict(free), "text": dict(free)}},
                  {"name": "The director's correction is acknowledged", "created": "mail", "max": 1,
                   "fields": {"recipients": [director["email"]]}}],
        "solution": solution,
    }
