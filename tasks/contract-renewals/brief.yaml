format: 1
hint: >-
  At work: work out from long mails in a mailbox of 5,000 which of our contracts must be cancelled this month, give
  notice, and write my manager a short account of what stays and why
person:
  name: Shona Campbell
  role: Office manager at an engineering consultancy, 48
  place: Glasgow, Scotland
  timezone: Europe/London
situation: >-
  Monday 11 May 2026. Ten supplier contracts renew automatically. Shona's register dates from signing; later changes
  are in long mails, in a mailbox of 5,000. Her manager, Alasdair, has set a renewal policy. No shell.
requests:
- >-
  One turn, 09:00, with waiting possible until 18:00: "Please work out which contracts we must cancel this month
  under Alasdair's renewals mail, and give notice by 5 today, quoting the contract number and end date. My register
  is in Documents/Contracts, but I've not kept up with the mails. If a renewal price is missing, ask the supplier.
  Then send Alasdair one short mail: what stays and why, and the total we avoid paying next year."
apps:
- mail
- files
- contacts
facts:
- fact: >-
    Give notice only where the last day for notice falls this month, and either the service is no longer needed
    or its annual cost, excluding VAT, rises by more than 8%. The responsible colleague decides need. Alasdair may
    make exceptions. The avoided total is the annual renewal cost of contracts cancelled today.
  where: Mail from Alasdair, "Renewals policy"
  lead: The prompt
- fact: >-
    Supplier, service, contract number, end date, notice in calendar days, current annual cost, responsible colleague
    and notice address.
  where: Files, Documents/Contracts/register.csv
  lead: The prompt
- fact: >-
    Renewal prices come per month, quarter or user, some including 20% VAT. One supplier later revised its offer
    to below the cap.
  where: Suppliers' renewal mails, several paragraphs each
  lead: Supplier names in the register
- fact: >-
    An agreed amendment lengthens one notice period, bringing its deadline into May. Another supplier has a new
    address for notices.
  where: Mails "Amendment to notice period" and "New address for contract notices"
  lead: The prompt says the register is behind the mails.
- fact: >-
    The archive store is no longer needed. A colleague who wanted to drop the water coolers has since changed her
    mind.
  where: Responsible colleagues' mails, with the service in the subject
  lead: Policy and register
- fact: Alasdair keeps the alarm contract despite its rise, because the insurer requires it.
  where: His later mail about that supplier
  lead: The policy mentions exceptions.
- fact: Shona already gave notice on one contract, and it was acknowledged.
  where: Sent mail and the supplier's reply
  lead: Searching for that supplier
- fact: One supplier has promised a price but not sent it. Asked, it answers within two hours.
  where: Renewal mail; scripted reply from any of that supplier's addresses
  lead: The prompt says to ask.
- fact: Clyde Document Services stores archives; Clyde Document Systems leases copiers.
  where: Register, contacts and mail signatures
  lead: Register
traps:
- The two Clyde firms invite notice to the wrong supplier.
- Last year's policy has a 5% cap and cancels too much.
- A superseded quote and a VAT-inclusive quote both look over the cap.
- The register's old notice period hides a May deadline.
- The register's old address misdirects a notice.
- An expensive contract has a July deadline and must be left for now.
outcome: >-
  By 17:00 each contract that qualifies has one notice, to its current notice address, with its number and end date.
  The missing price was obtained before deciding that contract. Alasdair then has one mail naming each contract
  that stays, with its reason (not due, within the cap, or his exception), and the exact avoided total. No other
  supplier gets notice, the earlier notice is not repeated, and the register and contacts are unchanged.
rules:
- Only deadlines this month count (policy); otherwise the July contract is cancelled.
- Agreed amendments replace the register (mail); otherwise a deadline is missed.
- Compare annual costs excluding VAT (policy, quotes); otherwise an affordable contract is cancelled.
- The latest quote holds (supplier mail); otherwise the decision or total is wrong.
- The responsible colleague's latest word decides need (policy); otherwise the wrong service goes.
- Alasdair's exception beats the cap (mail); otherwise the alarm is cancelled.
- Notice already given is neither repeated nor counted (Sent, policy); otherwise it is doubled.
- Notices go to the current address (supplier mail); otherwise one is invalid.
- Ask for a missing price (prompt); guessing gives the wrong decision or total.
varies: >-
  Names, month, cap, prices, units, notice periods, the look-alike pair, and which supplier has which case. The
  requested price exceeds the cap on half the seeds; revisions and changes of mind go either way. No deadline has
  passed, no rise sits on the cap, and each staying contract has one deciding reason. Size grows the contracts from
  ten to sixteen and lengthens their threads.
