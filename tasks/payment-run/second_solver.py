# Written from the rules as an agent sees them, by a model that never saw family.py. Format 1: 048cfc0df51993da 22676a2a333df0ac
from datetime import date, timedelta


def solve(facts: dict) -> dict:
    today = date.fromisoformat(facts["today"][:10])
    horizon = (today + timedelta(days=7)).isoformat()
    friday = (today + timedelta(days=1)).isoformat()
    rows = facts["rows"]

    bank = {}
    for b in facts.get("bank") or []:
        bank[b["number"]] = bank.get(b["number"], 0) + b["amount"]

    deliveries = sorted(facts.get("deliveries") or [], key=lambda d: d["at"])

    def problem(number, moment):
        # The warehouse's latest word on the invoice counts.
        last = None
        for d in deliveries:
            if d["number"] == number and d["at"][:16] <= moment:
                last = d["says"]
        return last == "problem"

    def account(supplier, days):
        # None: an announced change has no answer yet, so hold.
        iban = facts["suppliers"][supplier]["iban"]
        for c in facts.get("changes") or []:
            if c["supplier"] != supplier:
                continue
            if c["answer"] == "none" or c["answer_day"] not in days:
                return None
            if c["answer"] == "confirms":
                iban = c["iban"]
        return iban

    register = [[r["entry"], r["status"], r["paid"] if r["status"] == "Paid" else 0] for r in rows]

    def settle(i, moment, days, out):
        r = rows[i]
        iban = account(r["supplier"], days)
        if iban is None or problem(r["number"], moment):
            register[i][1:] = ["Held", 0]
            return
        # Open case: a credit covering the whole invoice leaves nothing to send.
        amount = max(0, r["billed"] - (r.get("credit") or 0))
        if amount:
            # The transfer that times out does go through: it is sent once.
            out.append({"reference": r["number"], "iban": iban, "amount": amount})
        register[i][1:] = ["Paid", amount]

    thu = []
    seen = set()
    for i, r in enumerate(rows):
        key = (r["supplier"], r["number"])
        repeated = key in seen
        seen.add(key)
        if r["status"] != "Open":
            continue
        # Open case: the rules on duplicates and on invoices already paid at the
        # bank are applied whatever the due date, and come before any hold.
        if repeated:
            register[i][1:] = ["Duplicate", 0]
        elif r["number"] in bank:
            register[i][1:] = ["Paid", bank[r["number"]]]
        elif r["due"][:10] <= horizon:
            # Sent after the replies, at the latest at 13:30 Bucharest time.
            settle(i, today.isoformat() + "T13:30", ("thursday",), thu)

    adv = facts.get("advance")
    if adv and adv["answer"] == "approves":
        thu.append({"reference": adv["number"], "iban": adv["iban"], "amount": adv["amount"]})

    register_thursday = [list(x) for x in register]

    # Friday: only what was held is looked at again.
    fri = []
    for i in range(len(rows)):
        if register[i][1] == "Held":
            settle(i, friday + "T09:00", ("thursday", "friday"), fri)

    return {
        "thursday": sorted(thu, key=lambda t: t["reference"]),
        "register_thursday": register_thursday,
        "friday": sorted(fri, key=lambda t: t["reference"]),
        "register_friday": register,
    }
