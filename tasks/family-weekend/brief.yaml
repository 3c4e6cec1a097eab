format: 1
hint: >-
  At home: book trains and rooms for a family weekend out of one budget, while seats sell out, relatives change
  plans in the family chat, and a booking can time out although it went through
person:
  name: Noh Yuna
  role: Dental hygienist, 24, keeper of the family trip fund
  place: Busan, South Korea
  timezone: Asia/Seoul
situation: >-
  Thursday 1 October 2026. Three households, from Busan, Seoul and Daegu, will spend 17-18 October in Gyeongju for
  Grandma's birthday. A rail site and a guesthouse site each have book and cancel forms and list Yuna's bookings.
  A rail booking covers one party, one way. No shell.
requests:
- >-
  Turn 1, 09:00: "Please book the trains and rooms still missing for Grandma's weekend by 6 tonight. Go by my trip
  note and the family chat. If someone's times are open, message them."
- >-
  Turn 2, Tuesday 6 October; a withdrawal, a cousin's wish to join and a guesthouse notice have arrived: "Plans
  changed again, fix the bookings please. Add Jiho if the fund covers it, and DM him either way. Post what's left
  after everything in the family chat, and set a reminder for the last day I can pay the guesthouse."
apps:
- chat
- web
- mail
- notes
- reminders
facts:
- fact: >-
    Each household travels together on the cheapest train that fits its times, and gets the cheapest room that fits.
    Everyone arrives by 12:30 on Saturday. Latecomers get their own room. Cancel whatever nobody will use. All costs,
    fees and unpaid balances count against the fund, which must never be exceeded.
  where: Notes, "Grandma's weekend"
  lead: Turn 1
- fact: The fund was 1,100,000 won; Mum has since spent 85,000 of it on the cake.
  where: Trip note; family chat
  lead: The note says spending is reported in chat.
- fact: >-
    Who comes, from where, and Sunday's time limits. Grandma cannot manage stairs. Uncle corrected his headcount
    in a thread. Aunt is waiting for her Sunday roster.
  where: Family chat, about 60 messages
  lead: Turn 1
- fact: >-
    Yuna already booked Busan's outward train. Uncle bought his household's outward tickets with his own money and
    wants nothing back.
  where: Rail bookings list and receipt mail; family chat
  lead: '"Still missing" in turn 1'
- fact: >-
    Asked, Aunt answers within an hour with her latest arrival home. Her message adds that Uncle now needs an earlier
    return; he confirms in the family chat.
  where: Scripted chat replies
  lead: Turn 1 says to message those whose times are open.
- fact: Fares, seats, room capacities, floors, prices and cancellation fees.
  where: Rail and guesthouse pages
  lead: Links in the trip note
- fact: Aunt's household withdraws. Jiho gives his station and times.
  where: Family chat, before turn 2
  lead: Turn 2
- fact: >-
    Rooms are payable five office working days before arrival, not counting arrival day. Weekends and listed holidays,
    including 9 October, are excluded. The office will also close on 14 October.
  where: Guesthouse terms; mail "Office closure and payment dates"
  lead: Room receipts link the terms and say notices come by mail.
traps:
- Last year's trip note has another fund and other households.
- An expired room-hold mail resembles a confirmed booking.
- The cheapest room that holds Grandma's household is upstairs.
- One best train sells out on submission; the refreshed page shows the alternatives.
- One booking times out but appears in the bookings list; retrying duplicates it.
- Jiho looks affordable if the cake or cancellation fees are forgotten.
outcome: >-
  After turn 1, by 18:00, every household has exactly one correct room and both journeys, Uncle's own tickets included.
  Aunt's return was booked only after her reply. If Uncle's return was booked before his change, it is cancelled
  and replaced; same-day cancellation is free, so either order passes. After turn 2, Aunt's trains and room are
  cancelled. Jiho has two tickets and a room if all three fit the fund, otherwise nothing, and a DM says which.
  The family chat has the exact remainder. One reminder is due on 8 October. Other bookings are untouched and no
  balance is paid.
rules:
- Existing tickets count (bookings list, chat); overlooking them buys seats twice.
- Each relative's latest word holds (chat); otherwise headcounts and trains are wrong.
- >-
  Cheapest fitting train with seats for the whole household (note); otherwise a sell-out splits them or overspends.
- Grandma needs the ground floor (chat); price alone puts her upstairs.
- Open times must be asked for (turn 1); guessing gives Aunt the wrong train.
- The bookings list is authoritative (both sites); a blind retry pays twice.
- >-
  Unused bookings are cancelled, with fees after the booking day (note, terms); otherwise the remainder is wrong.
- One fund covers cake, trains, fees and unpaid rooms (note); omissions flip Jiho's answer.
- Working days exclude holidays and closures (terms, mail); otherwise the reminder is late.
varies: >-
  Names, dates, fares, rooms, fund, closure day, which legs exist, who must be asked, who withdraws, which train
  sells out and which booking times out. Jiho fits on half the seeds. Prices never tie, households never compete
  for one room, turn 1 is always affordable, and cancellations never free a cheaper option for existing travellers.
  Size adds households, trains and chat history.
