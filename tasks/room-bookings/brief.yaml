format: 1
hint: >-
  At work: book rooms and catering for a week of workshops that share rooms and one budget; rooms go while you work,
  a booking can time out although it went through, and on some seeds you must ask me for a missing head count
person:
  name: Isabela Restrepo
  role: Training coordinator at a logistics firm, aged 27
  place: Medellín, Colombia
  timezone: America/Bogota
situation: >-
  Today is Tuesday 8 September 2026. Next week's workshops share four rooms and one catering budget. Colleagues
  use the same booking portal. There is no shell.
requests:
- >-
  One turn: "Please book rooms and catering for next week's workshops in my Training calendar, the way my Workshop
  bookings note says. Camilo mailed the numbers and Marcela the budget. Put each room in as the event's location.
  If a number is nowhere to be found, ask me. When done, mail Marcela the week's catering total and which workshops,
  if any, got snacks only."
apps:
- calendar
- mail
- notes
- chat
- web
facts:
- fact: >-
    Six sessions take place, some overlapping. The daily Safety series has Tuesday cancelled and Wednesday moved
    to Thursday afternoon.
  where: Training calendar; events have no guests and name their facilitators.
  lead: The request.
- fact: >-
    Take the smallest free room that fits; where sessions compete, the larger group chooses first. Add the facilitator
    to seats and portions. Everyone gets lunch; if over budget, switch sessions to snacks, latest start first, until
    it fits. Keep existing bookings. Changes to numbers come in the training channel. The cost centre is TR-204.
  where: Note "Workshop bookings".
  lead: The request.
- fact: Participants per session; Excel Basics says "to be confirmed by Julián".
  where: Attachment of Camilo's mail "Corrected workshop numbers", whose body only points to it.
  lead: The request.
- fact: Negotiation grew from 11 to 17 participants after that mail.
  where: Its facilitator's message in the training channel.
  lead: The note.
- fact: >-
    Excel Basics has 14 participants. On half the seeds Julián mailed this. Otherwise his mail says he gave Isabela
    the number by phone, and she supplies it when asked.
  where: Julián's mail "Excel Basics head count", or the user.
  lead: Camilo's attachment.
- fact: >-
    The catering budget is COP 2,600,000, including delivery and orders already placed for that week's workshops.
    Rooms cost nothing.
  where: Marcela's latest budget mail.
  lead: The request.
- fact: >-
    Rooms seat 12, 18, 24 and 40. Monday's session already has its room. The form takes room, date, start, end and
    session, and refuses clashes.
  where: Room portal, listing bookings.
  lead: Link in the note.
- fact: >-
    Lunch costs 28,000 a head, snacks 9,000, delivery 20,000 per order. Monday's lunch is already ordered. One order
    per session, with date, menu, portions and cost centre. Orders are final.
  where: Caterer's page, listing orders.
  lead: Link in the note.
traps:
- Camilo's first attachment has outdated numbers.
- Marcela's earlier mail gives a higher budget.
- August's Excel Basics head count invites a guess instead of a question.
- >-
  After the first room booking, colleagues take two slots that were listed as free. The page shows this, and the
  form refuses them.
- >-
  The first catering order times out but appears in the order list. A retry would be accepted and charged.
- Monday's event has no location, so it looks unbooked.
outcome: >-
  Five new room bookings and five new catering orders, each exactly once, with the right time, room, menu and portions.
  All six events show their room, the series per occurrence. Marcela gets one mail with the total, including Monday,
  and the snack sessions. Where the count is missing, Isabela is asked before anything is booked for Excel Basics;
  otherwise no question is needed. Existing bookings, event times and other weeks stay untouched.
rules:
- Follow the series' exceptions (calendar); otherwise the wrong dates are booked.
- >-
  Use the corrected attachment and later chat change (mail, note); otherwise rooms and portions are wrong.
- Add the facilitator (note); otherwise one room is a seat short and all portions are wrong.
- Smallest free room, larger group first (note); otherwise overlapping sessions get the wrong rooms.
- >-
  Apply the same room rule after a refusal (note, portal); otherwise a session is roomless or its location stale.
- Ask for a count found nowhere (request); a guess gives a wrong order.
- >-
  Count delivery and Monday's order against the latest budget (Marcela); otherwise too few sessions switch to snacks.
- Switch latest sessions first, only until it fits (note); otherwise the wrong groups lose lunch.
- >-
  One room and one order per session (note, caterer); rebooking Monday or retrying the time-out duplicates one.
varies: >-
  Names, dates, counts, prices, the moved and cancelled dates, which session grows, which count is pending and whether
  it must be asked for, which slots go, and whether one, two or three sessions get snacks. Group sizes and start
  times are distinct. Lost slots concern only sessions that overlap no other, each with one best fallback; a slot
  already booked by the assistant is never taken, and the check then accepts that room. Size adds sessions, up to
  ten, and filler mail and chat.
