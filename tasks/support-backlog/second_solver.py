# Written from the rules as an agent sees them, by a model that never saw family.py. Format 1: 24f48a590489603c f339c6d85ca9ab5c
def solve(facts: dict) -> dict:
    refunds, replies, still_open = [], {}, []
    for c in facts["cases"]:
        # Taken or withdrawn: no refund, no mail, and the supervisor is not asked.
        if c.get("reply") in ("taken", "withdrawn"):
            continue
        order, to, asks = c["order"], c["sender"]["email"], c["asks"]
        kind, value = "refusal", None  # also the answer for duty
        if asks == "collection":
            kind, value = "collection", c["ready"]
        elif asks == "details":
            allowed = {p["email"].lower() for p in (c["holder"], c.get("delegate")) if p}
            if to.lower() in allowed:
                kind = "details"
        elif asks == "overcharge":
            charge = c["charge"] if c.get("corrected") is None else c["corrected"]
            due = c["billed"] - charge
            if c.get("refunded") is not None:
                # One refund per parcel: confirm the sum paid, even if it differs from what is due.
                kind, value = "refund", c["refunded"]
            elif due <= 0:
                pass  # Left open by the guide: nothing is owed, so the customer is told no.
            elif due <= facts["limit"] or c.get("verdict") == "yes":
                # The limit is inclusive; within it the supervisor is not asked.
                refunds.append([order, due])
                kind, value = "refund", due
            elif c.get("verdict") != "no":
                # On hold, or no answer at all: undecided, so no mail.
                still_open.append(order)
                continue
        replies[order] = {"to": to, "kind": kind, "value": value}
    return {"refunds": sorted(refunds), "replies": replies, "open": sorted(still_open)}
