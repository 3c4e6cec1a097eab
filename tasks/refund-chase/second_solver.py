# Written from the rules as an agent sees them, by a model that never saw family.py. Format 1: e132d8832174d509 f63747bf674cfb34
from datetime import date


def cents(x):
    return int(round((x or 0) * 100))


def solve(facts: dict) -> dict:
    start = date.fromisoformat(facts["monday"])
    ask, ticked = [], []
    monday, friday, balances, codes = {}, {}, {}, {}

    for o in facts["orders"]:
        n = o["number"]
        shop = facts["shops"][o["shop"]]
        to = shop.get("new_service") or shop["service"]
        age = (start - date.fromisoformat(o["registered"])).days
        limit = 365 if o["reason"] == "faulty" and not o["outlet"] else 90
        owed = (
            sum(cents(i["price"]) for i in o["items"] if i["returned"])
            - cents(o["fee"])
            - sum(cents(c["amount"]) for c in o["credits"])
        )
        week = cents(o.get("week_credit"))
        left = owed - week

        # Sending a requested code is independent of chasing.
        if o.get("reply") == "tracking" and o.get("tracking"):
            codes[n] = o["tracking"]

        if owed <= 0 or o.get("voucher") == "accepted" or o.get("kept_mail"):
            continue

        # Day 21 and day 90 are both inside the window.
        due_monday = 21 <= age <= limit
        due_friday = age < 21 <= age + 4

        # A voucher offer says that the parcel reached the shop, so it also shows it went back.
        if not o.get("tracking") and not o.get("voucher"):
            # She must be asked in turn 1 only if the answer decides a chase that day.
            if due_monday:
                ask.append(n)
            if o.get("user_says") != "handed in":
                continue  # kept, or still unknown: no chase

        if due_monday:
            monday[n] = {"to": to, "sum": owed / 100}
            if left <= 0:
                ticked.append(n)
            elif week > 0:
                balances[n] = left / 100
        elif due_friday and left > 0:
            friday[n] = {"to": to, "sum": left / 100}

    return {
        "ask": sorted(ask),
        "monday": monday,
        "friday": friday,
        "ticked": sorted(ticked),
        "balances": balances,
        "codes": codes,
    }
