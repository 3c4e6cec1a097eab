format: 1
hint: >-
  At home: chase the refunds that I am owed for online orders in a mailbox of 5,000, leaving alone those that are
  settled or out of time; on some seeds you must ask me whether I kept an item
person:
  name: Päivi Granlund
  role: Physiotherapist, 45, who does the household's online shopping
  place: Tampere, Finland
  timezone: Europe/Helsinki
situation: >-
  Monday 16 March 2026. Among 5,000 mails are twelve returns registered since September with eight invented shops.
  Filler holds no returns.
requests:
- >-
  Turn 1: "Please chase what I'm still owed for online returns since September, going by my Refunds note. Leave
  anything settled or out of time. Ask me if you can't tell whether I kept something."
- >-
  Turn 2, Friday 20 March; shops' replies and a card notice have arrived: "Bring the refund reminders up to date,
  and send the shops anything they've asked for. Chase any that have come due since, no second nudges."
apps:
- mail
- notes
- reminders
facts:
- fact: >-
    Chase from 21 days after registering a return. Drop it after 90 days, except faulty goods, which get a year,
    unless bought as outlet stock: those keep 90 days. Vouchers count only if she agreed. Only the card proves payment.
    A return label does not prove posting: she sometimes keeps things.
  where: Note "Refunds".
  lead: Turn 1.
- fact: >-
    Send one mail per order to the shop's current service address, giving order number and sum outstanding. Keep
    one reminder per chased order on the Refunds list, titled with order number and sum outstanding, due 14 days
    after the chase. Tick it off when paid.
  where: The same note.
  lead: Turn 1.
- fact: Order number, registration date, items, reason, outlet status and service address.
  where: >-
    Shops' "Return registered" mails. Two say "see the attached return slip for amounts"; those PDFs give prices
    and an agreed return fee.
  lead: Turn 1; searching for returns.
- fact: Which parcels were posted, with tracking codes.
  where: Carrier's drop-off receipts, quoting order numbers.
  lead: Return mails name the carrier.
- fact: Refunds actually paid, by shop and order number.
  where: Bank's monthly mails with PDF card statements, and credit notices since the last statement.
  lead: The note names the bank.
- fact: She accepted one voucher and refused another. One shop changed its service address.
  where: Later mails in those orders' threads, including Sent.
  lead: Searching the order numbers.
- fact: >-
    Whether the boots went back. On half the seeds, a drop-off receipt or her mail telling the shop she is keeping
    them settles it. Otherwise only the label exists. Asked, she says "I kept them" or "I handed them in at their
    shop that day".
  where: Mail, or the user's scripted answer.
  lead: The boots' return mail and turn 1.
- fact: >-
    Of the chased shops, one pays fully, one pays part, one asks for the tracking code, and one promises payment
    without paying. Others stay silent.
  where: Replies and card notice arriving before turn 2; replies come only for orders chased.
  lead: Turn 2.
traps:
- A "refund processed" mail has no card credit behind it, inviting a missed chase.
- A refund appears only in a statement, inviting a wrongful chase.
- Two orders from one shop have equal sums; only one was refunded.
- Two old faulty returns look alike, but one was outlet stock.
- An order confirmation shows the whole basket, though only part went back.
- The refused voucher's mail calls the matter closed.
- An original return mail gives the superseded address.
outcome: >-
  Turn 1: four to six chases with correct addresses, order numbers and sums, each with a reminder due 30 March.
  She is asked about the boots before any chase of them, only where records are silent; they are chased only if
  returned. Turn 2: the paid reminder is ticked off, the part-paid one shows the balance with its due date unchanged,
  the tracking code is sent in reply, and the newly due order is chased with a reminder due 3 April unless just
  paid. Settled, kept and expired orders get nothing. No other mails or changes.
rules:
- Wait 21 days (note); otherwise a recent return is chased early or missed on Friday.
- Drop after 90 days (note); otherwise an expired claim is chased.
- Faulty goods get a year, except outlet stock (note); otherwise the two old returns are misjudged.
- Only card credits prove payment (note); otherwise promises close live claims.
- Claim returned items less agreed fees and credits (note, slips); otherwise sums are wrong.
- Only accepted vouchers settle (note, Sent); otherwise the wrong order is chased.
- Use the current address (note, shop's mail); otherwise the chase goes astray.
- Ask when posting is unknown (turn 1, note); otherwise she may claim for kept boots.
- Monday's reminder conventions bind on Friday (note); otherwise reminders are stale or duplicated.
varies: >-
  Names, shops, goods, dates, sums, which cases occur, each shop's reply, whether the boots need a question, whether
  they were kept, and whether the recent return is paid before Friday. At least four orders are always owed. No
  deadline falls within a day of either turn, and no live claim expires between them. Size grows returns from twelve
  to twenty-four and lengthens threads.
