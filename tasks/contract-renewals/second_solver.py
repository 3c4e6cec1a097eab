# Written from the rules as an agent sees them, by a model that never saw family.py. Format 1: 6ad0df722cecdf88 4d236318d29c85bd
from datetime import date, timedelta
from fractions import Fraction


def exact(x):
    return Fraction(str(x))


def yearly(q):
    """A quote as pounds a year, excluding VAT."""
    price = exact(q["amount"]) * {"year": 1, "quarter": 4, "month": 12, "user per month": 12}[q["per"]]
    if q["per"] == "user per month":
        price *= q["users"]
    if q["with_vat"]:
        price /= Fraction(6, 5)
    return price


def solve(facts: dict) -> dict:
    today = date.fromisoformat(facts["today"])
    notices = {}
    total = Fraction(0)
    for c in facts["contracts"]:
        if c["notice_sent"] or c["manager_keeps"]:
            continue
        days = c["notice_days"] if c["amended_days"] is None else c["amended_days"]
        last = date.fromisoformat(c["end"]) - timedelta(days=days)
        if (last.year, last.month) != (today.year, today.month):
            continue
        # Open: a last day earlier this month has been missed, so notice would be invalid. None is sent.
        if last < today:
            continue

        # The supplier is asked only if the price is missing.
        quote = c["quotes"][-1] if c["quotes"] else c["quote_if_asked"]
        # Open: with no price at all, assume the current one.
        price = yearly(quote) if quote else exact(c["annual"])

        views = [v["needed"] for v in c["views"] if v["by"] == c["responsible"]]
        needed = views[-1] if views else True
        too_dear = price * 100 > exact(c["annual"]) * (100 + exact(facts["cap"]))
        if too_dear or not needed:
            notices[c["number"]] = c["new_address"] or c["notice_to"]
            total += price

    return {"notices": notices, "avoided": int(total * 100 + Fraction(1, 2)) / 100}
