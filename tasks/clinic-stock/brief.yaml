format: 1
hint: >-
  At work: keep a small clinic stocked from Monday to Friday out of one weekly budget, with no shell; deliveries
  fall short, prices change, and an order can time out although it was placed
person:
  name: Lee Hyejin
  role: Practice manager of a small family clinic, aged 36
  place: Busan, South Korea
  timezone: Asia/Seoul
situation: >-
  Monday 9 March 2026. Hyejin hands over this week's ordering of eight supplies from two web shops, Haedong and
  Nakdong. Prices include tax and delivery. Orders cannot be cancelled. There is no shell.
requests:
- >-
  Monday 09:00, count posted. "Please do our supply orders this week, today, Wednesday and Friday, going by my Ordering
  note and the morning count in #supplies. Keep the order log up to date throughout."
- >-
  Wednesday 09:00. A new count, delivery reports, changed shop pages and the director's correction have arrived.
  "Wednesday's round, please."
- >-
  Friday 09:00. Another count, deliveries and prices. "Last round. Leave out the paper cups, I'll bring some. Then
  mail Dr Kang what's left of the budget and which items we couldn't fully order today for lack of money."
apps:
- web
- mail
- chat
- notes
- files
facts:
- fact: >-
    Ordering procedure, supplier rule, shop addresses and usual budget of 900,000 won. Dr Kang decides budget and
    targets; check her mail each round.
  where: Notes, "Ordering".
  lead: Monday's request.
- fact: Each item's unit, target, unique priority and sterile flag.
  where: Files, Clinic/Stock targets.xlsx.
  lead: The note.
- fact: >-
    Shelf counts in units, including everything delivered so far. On Wednesday the nurse corrects one figure in
    the thread before the request.
  where: 'Chat, #supplies.'
  lead: Monday's request.
- fact: Current prices, pack sizes, availability and submitted orders.
  where: Each shop's page, with one order form taking packs per item.
  lead: The note.
- fact: >-
    Two Monday lines arrive short. One remainder is cancelled and not charged; the other follows next Monday and
    stays charged. Everything else arrives the day after ordering.
  where: 'Suppliers'' mails, "Your order: short delivery".'
  lead: The nurse's delivery report says the suppliers have mailed.
- fact: >-
    On Tuesday Dr Kang corrects this week's budget to 780,000 won, including Monday's orders, and raises the syringe
    target.
  where: Mail, "Correction to this week's supplies".
  lead: The note.
- fact: >-
    The log has one row per date, supplier and item, with columns Date, Supplier, Item, Packs charged, Pack price,
    Total. Cancelled packs are deducted from their original row.
  where: Files, Clinic/Order log.csv, with earlier weeks; convention in the note.
  lead: Monday's request.
traps:
- One submission times out but is listed on the shop page; retrying buys twice.
- The cheaper pack is sometimes dearer per unit.
- The log's earlier prices invite ordering without reopening the shops.
- The two short deliveries look alike in chat, inviting reordering both or neither.
- A nurse suggests doubling the mask target, and Dr Kang declines in the thread.
- The targets workbook still has the old syringe figure on Friday.
outcome: >-
  Each day, each shop has received exactly the computed packs per item, with no duplicates. The log holds this week's
  rows with the cancellation applied and earlier rows intact. Spending stays within the corrected budget. One Friday
  mail gives Dr Kang the exact balance and the items cut for money. The targets workbook may be left or updated
  to her figure. Nothing else is changed or sent; no question is needed.
rules:
- >-
  Need is target minus count minus units still due, rounded up to the chosen shop's whole packs (note). Ignoring
  the back-order buys it again.
- >-
  Use the in-stock shop with today's lowest unit price (note). Pack prices or stale prices select the wrong shop.
- >-
  Except that sterile items come from Haedong, unless Haedong lists them out of stock, when Nakdong is allowed (note).
  Missing either misplaces or omits a line.
- >-
  One budget covers the week. Go down the priorities, buying as many needed packs as the balance allows, then continue
  to the next item; reserve nothing for later days (note). Otherwise Friday's quantities are wrong.
- >-
  Orders count at the price when placed; cancelled packs return to the budget, back-orders do not (note, supplier
  mails). Overlooking this corrupts balance and log.
- >-
  Dr Kang's correction binds on Wednesday and Friday (her mail, note). Missing it overspends and underorders syringes.
- The nurse's corrected count replaces her first (thread). Missing it changes a quantity.
- At most one order per shop per day (note); the page shows what was placed. A blind retry duplicates.
- Cups are skipped on Friday (request). Otherwise they are bought or wrongly reported as cut.
varies: >-
  Names, dates, counts, prices, priorities, which lines fall short and how, which sterile item is out of stock and
  when, the corrected target, the skipped item, and which submission times out. On half the seeds Dr Kang raises
  the budget instead. The generator simulates the week, excluding unit-price ties and ensuring that Monday is fully
  affordable, money runs short on Friday, and every rule changes the answer. Size adds items (8 to 14) and mail
  and chat history. The smallest takes about 50 calls.
