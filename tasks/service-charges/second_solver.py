# Written from the rules as an agent sees them, by a model that never saw family.py. Format 1: 91be85f516471196 3acd5d77daff36c0
from datetime import datetime, timedelta
from fractions import Fraction


def solve(facts: dict) -> dict:
    wrong, total = {}, 0
    for item in facts["items"]:
        agreed = [p for p in facts["proposals"]
                  if p["item"] == item["key"] and p["ending"] == "accepted"]
        kinds = {p["kind"] for p in agreed}
        share = 0
        if (item["listed"] or "add" in kinds) and "waive" not in kinds:
            # Open case: billed less than the invoice supports. The lease says
            # "at most" the invoiced sum, so the lower billed total stands.
            base = min(item["billed_total"], item["invoice_total"] - item["repair"])
            if "per_flat" in kinds:
                exact = Fraction(base, facts["flats"])
            else:
                exact = Fraction(base * facts["area"], facts["house_area"])
            exact -= sum(p["amount"] for p in agreed if p["kind"] == "rebate")
            # Open cases: round half up; a rebate never makes a share negative.
            share = max(0, int(exact + Fraction(1, 2)))
        total += share
        # A share billed by the wrong key is wrong even if in her favour.
        if share != item["billed_share"]:
            wrong[item["key"]] = share

    slot = None  # if several fit, the earliest
    for s in sorted(facts["slots"]):
        start = datetime.fromisoformat(s)
        end = start + timedelta(hours=1)
        if s[:10] not in facts["sister_later"] or s[:10] == facts["neighbour_away"]:
            continue
        if any(datetime.fromisoformat(e["start"]) < end and start < datetime.fromisoformat(e["end"])
               for e in facts["own_events"]):
            continue
        slot = s
        break
    return {"wrong": wrong, "payment": total - sum(facts["payments"]), "slot": slot}
