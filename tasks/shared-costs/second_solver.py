# Written from the rules as an agent sees them, by a model that never saw family.py. Format 1: 3db44ba999435fd3 df630ec1a3e92937
from collections import defaultdict
from fractions import Fraction


def solve(facts: dict) -> dict:
    def whole(x):
        # Amounts should divide evenly; otherwise round to the nearest rand.
        return int(round(x))

    def heads(trip, kind):
        """One name for each head; a guest appears under the host's name."""
        people = list(trip["signed"])
        drop = trip.get("dropout")
        if drop:
            people = [p for p in people if p != drop["who"]]
            if drop.get("guest_host"):
                people.append(drop["guest_host"])
            elif kind == "accommodation" and drop["days_before"] < 7:
                people.append(drop["who"])
        return people

    def split(target, people, amount):
        for p in people:
            target[p] += Fraction(amount, len(people))

    shares = defaultdict(lambda: defaultdict(Fraction))
    credit = defaultdict(int)
    for trip in facts["trips"]:
        for c in trip["costs"]:
            if c["kind"] == "food" and trip.get("food_offer") == "thanked":
                continue
            amount = c["amount"] if c.get("corrected") is None else c["corrected"]
            # The wine still comes off a corrected bill.
            amount -= c.get("alcohol") or 0
            people = heads(trip, c["kind"])
            proposal = trip.get("fuel_proposal")
            if c["kind"] == "fuel" and proposal:
                # Open case: a guest of the driver still counts as a head.
                others = [p for p in people if p != c["payer"]]
                if others and all(proposal.get(p) == "yes" for p in others):
                    if c["payer"] in people:
                        people.remove(c["payer"])
            split(shares[trip["place"]], people, amount)
            credit[c["payer"]] += amount

    for t in facts.get("transfers") or []:
        if t["for"] == "kitty":
            credit[t["from"]] += t["amount"]

    first = {}
    for f in facts["friends"]:
        who = f["first"]
        mine = {place: whole(s[who]) for place, s in shares.items() if s[who]}
        first[who] = {"email": f["email"], "shares": mine, "net": sum(mine.values()) - credit[who]}

    news = facts["news"]
    trip = next(t for t in facts["trips"] if t["place"] == news["place"])
    share_change = defaultdict(Fraction)
    credit_change = defaultdict(int)
    if news.get("firewood"):
        split(share_change, heads(trip, "firewood"), news["firewood"])
        credit_change[news["claimant"]] += news["firewood"]
    if news.get("refund"):
        split(share_change, heads(trip, "accommodation"), -news["refund"])
        payer = next(c["payer"] for c in trip["costs"] if c["kind"] == "accommodation")
        credit_change[payer] -= news["refund"]

    second = {}
    for who in first:
        # Open case: someone whose share is the same but whose credit has moved
        # has a new amount to settle, so is mailed too. Paying up alone is no change.
        if share_change[who] or credit_change[who]:
            base = 0 if who == news.get("settled") else first[who]["net"]
            second[who] = base + whole(share_change[who]) - credit_change[who]

    return {
        "first": first,
        "second": second,
        "second_bank": sorted(w for w, v in second.items() if v > 0),
    }
