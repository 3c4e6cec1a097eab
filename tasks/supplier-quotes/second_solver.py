# Written from the rules as an agent sees them, by a model that never saw family.py. Format 1: 0b9c987f18bdc38d b7b4ccd6db195cf2
from datetime import datetime, timedelta


def solve(facts: dict) -> dict:
    currency = {s["firm"]: s["currency"] for s in facts["suppliers"]}
    excluded = (facts.get("suspended"), facts.get("silent"))
    orders, unordered = {}, []

    for item in facts["items"]:
        cap = item["cap"] if item.get("new_cap") is None else item["new_cap"]
        # Dates never move, so a late delivery stays out after negotiation too.
        # The EUR quote is assumed to be used before it expires: there is time for that.
        offers = [
            o for o in item["offers"]
            if o["firm"] not in excluded
            and o["firm"] in item["listed"]
            and o["arrives"] <= item["needed_by"]
        ]

        def best(negotiated):
            rows = []
            for o in offers:
                price, final = o["price"], o.get("final")
                # A prepaid price is refused; the first quote then still stands.
                if negotiated and final and not final["prepay"]:
                    price = min(price, final["price"])
                packs = -(-item["quantity"] // o["pack"])
                rate = facts["euro_rate"] if currency[o["firm"]] == "EUR" else 1
                total = int(round((packs * price + o["delivery"]) * rate))
                # Ties are left open: earliest delivery, then firm name.
                rows.append((total, o["arrives"], o["firm"], packs))
            return min(rows) if rows else None

        # If a first quote fits, it is taken without haggling, even if a later
        # reply about another item were to lower a price for this one.
        choice = best(False)
        if choice and choice[0] > cap:
            choice = best(True)
        if choice and choice[0] <= cap:
            orders[item["name"]] = {"firm": choice[2], "packs": choice[3], "total": choice[0]}
        else:
            unordered.append(item["name"])

    deadline = datetime.fromisoformat(facts["today"]) + timedelta(
        days=1, hours=facts["paris_hour"] - facts["paris_ahead"]
    )
    return {
        "orders": orders,
        "unordered": sorted(unordered),
        "euro_deadline": deadline.strftime("%Y-%m-%dT%H:%M"),
    }
