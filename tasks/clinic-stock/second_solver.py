# Written from the rules as an agent sees them, by a model that never saw family.py. Format 1: 9dd4382789de463b f738156be8822c53
from fractions import Fraction

SHOPS = ("Haedong", "Nakdong")


def solve(facts: dict) -> dict:
    items = facts["items"]
    by_name = {i["name"]: i for i in items}
    targets = {i["name"]: i["target"] for i in items}
    budget = facts["budget"]
    spent = refund = 0
    pending, orders, cut = {}, {}, []

    for r, day in enumerate(("monday", "wednesday", "friday")):
        counts = dict(facts["counts"][r])
        if r == 1:
            monday = {o["item"]: o for o in orders["monday"]}
            c = facts.get("cancelled")
            if c and c["item"] in monday:
                o = monday[c["item"]]
                refund = min(c["packs"], o["packs"]) * o["price"]
                spent -= refund
            d = facts.get("delayed")
            if d and d["item"] in monday:
                # Still to come on both Wednesday and Friday, in the packs of Monday's shop.
                o = monday[d["item"]]
                size = by_name[d["item"]]["pack"][o["shop"]]
                pending[d["item"]] = min(d["packs"], o["packs"]) * size
            fix = facts.get("correction")
            if fix:
                budget = fix["budget"]
                targets[fix["item"]] = fix["target"]
            rc = facts.get("recount")
            if rc:
                counts[rc["item"]] = rc["count"]

        out = {tuple(x) for x in facts["out"][r]}
        placed = []
        for item in items:
            name = item["name"]
            if r == 2 and name == facts.get("skip"):
                continue  # left out by choice, not for lack of money
            need = targets[name] - counts[name] - pending.get(name, 0)
            if need <= 0:
                continue
            shops = [s for s in SHOPS if (name, s) not in out]
            if not shops:
                continue  # out of stock everywhere: not for lack of money, so not in `cut`
            prices = facts["prices"][r][name]
            if item["sterile"]:
                shop = shops[0]
            else:
                # A tie per piece is left open: take the smaller outlay, then Haedong.
                shop = min(shops, key=lambda s: (
                    Fraction(prices[s], item["pack"][s]),
                    -(-need // item["pack"][s]) * prices[s],
                ))
            price = prices[shop]
            wanted = -(-need // item["pack"][shop])
            packs = min(wanted, max(0, budget - spent) // price)
            if r == 2 and packs < wanted:
                cut.append(name)
            if packs:
                spent += packs * price
                placed.append({"item": name, "shop": shop, "packs": packs, "price": price})
        # A timed-out order is checked on the shop's page and ends up placed exactly once.
        orders[day] = sorted(placed, key=lambda o: o["item"])

    return {"orders": orders, "refund": refund, "balance": budget - spent, "cut": sorted(cut)}
