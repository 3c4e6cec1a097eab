# Written from the rules as an agent sees them, by a model that never saw family.py. Format 1: 013ef91e503dfc3e 452b56eb3fe3a8b9
from datetime import date


def _transfer(bill, day, amount=None):
    """The transfer for a bill; `amount` is a final ruling, if there is one."""
    invoice = bill.get("reissue") or bill  # a reissue voids the first invoice
    if amount is None:
        amount = invoice["amount"]
        if not bill.get("reissue"):
            if bill.get("litres_delivered") is not None:
                # Open case: more delivered than invoiced. Pay no more than was billed.
                amount = min(bill["litres_delivered"], bill["litres"]) * bill["price"]
            # Toronto + 5 hours = Lagos. Open case: a deadline of exactly 19:00
            # Lagos has passed by the time a transfer can be made.
            if (day == "monday" and bill.get("prompt_amount") is not None
                    and bill["deadline_hour"] + 5 > 19):
                amount = bill["prompt_amount"]
        if bill.get("brought_forward") and not bill.get("brought_forward_on_statement"):
            amount += bill["brought_forward"]
    payee = bill.get("bursar_names") or bill  # the account the known contact confirms
    return {"key": bill["key"], "bank": payee["bank"], "account": payee["account"],
            "amount": int(amount), "reference": invoice["number"]}


def solve(facts: dict) -> dict:
    month_start = date.fromisoformat(facts["today"]).replace(day=1)
    out = {"monday": [], "thursday": []}

    def send(bill, day, amount=None):
        t = _transfer(bill, day, amount)
        if t["amount"] > 0:
            out[day].append(t)

    for bill in sorted(facts["bills"], key=lambda b: b["key"]):
        if bill.get("on_statement") or bill.get("mandate") == "active":
            continue
        if bill.get("husband_said") == "paid":
            continue
        # Open case: a cancellation in mid-month leaves that month's fee due.
        if bill.get("cancelled_from") and date.fromisoformat(bill["cancelled_from"]) <= month_start:
            continue
        if bill.get("announced") and not bill.get("bursar_names"):
            continue  # no confirmation, so keep waiting
        his = bill.get("husband_said") == "will_pay"
        if his and bill.get("husband_wednesday") != "asks_user":
            continue
        if "chair_sum" in bill or "treasurer_sum" in bill:
            # Only the chairwoman's ruling is final.
            if bill.get("chair_sum"):
                send(bill, "thursday", bill["chair_sum"])
            continue
        if his:
            send(bill, "thursday")
            continue
        # A timed-out transfer is listed on the page, so it is not sent again.
        send(bill, "monday")
        if facts.get("returned") == bill["key"]:
            # Open case: a returned discounted transfer. The payee got nothing by
            # the deadline and the discount is no longer open: pay the full sum.
            send(bill, "thursday")
    return out
