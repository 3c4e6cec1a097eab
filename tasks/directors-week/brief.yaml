format: 1
hint: >-
  At work: keep my director's diary from Monday to Friday as people ask, cancel and move things; her Monday instructions
  hold all week, and on some seeds you must ask her which of two commitments wins
person:
  name: Danel Etxeberria
  role: Assistant, 28, to Maite Urrutia, director of Nerbioi Marine Engineering
  place: Bilbao, Spain
  timezone: Europe/Madrid
situation: >-
  Monday 5 October 2026, 08:30. Danel is running a trade fair stand and hands over Maite's diary, his calendar "Maite",
  in which he organises every event. It holds about 25 commitments this week. Requests come by mail and chat.
requests:
- >-
  Monday. Maite's instructions and three meeting requests have arrived. "Keep Maite's diary for me this week. Her
  mail from this morning says how. Sort out what's come in by mail and chat."
- >-
  Wednesday 08:00. A visitor has cancelled, a colleague wants Monday's booking moved, and a client can come only
  on Thursday at 12:00, which is taken. "More diary things have come in. Please settle them by noon."
- >-
  Friday 08:00. A supplier asks for time today, and Maite has sent a chat message. "Last round for Maite's diary,
  please."
apps:
- mail
- calendar
- chat
- contacts
facts:
- fact: >-
    For the whole week: meetings run between 09:00 and 17:30, never over lunch, 14:00-15:00. Keep Friday from 13:00
    clear. Take the earliest half-hour start that suits everyone, in the order requests arrived. Invite those attending;
    an invitation is notice enough.
  where: Maite's Monday mail, "My diary this week".
  lead: First prompt.
- fact: >-
    Board members and clients displace internal meetings, which are rebooked at the earliest time this week. Nobody
    else displaces anything; if nothing fits, mail them that she has no time this week. Between board and client,
    ask her in chat before touching either, cancel or refuse the loser, and tell them by mail.
  where: Same mail.
  lead: First prompt.
- fact: Who is a client, board member, supplier or colleague.
  where: Contacts.
  lead: Maite's mail points there.
- fact: >-
    Each request gives its length, attendees and possible days. A three-person budget review has exactly one slot,
    given two colleagues' busy times and the auditor's mailed hours.
  where: Request mails, chat and shared free/busy.
  lead: The prompts; requests name the attendees.
- fact: The daily operations check-in has Tuesday's date cancelled and Thursday's moved to the afternoon.
  where: Calendar series.
  lead: First prompt.
- fact: >-
    One Monday invitee declines after an hour and mails narrower hours, leaving one slot. Maite wants answers from
    outside guests seen to that day.
  where: Scripted reply; Maite's mail.
  lead: The invitation.
- fact: >-
    On half the seeds Thursday 12:00 holds a board member, and Maite names the winner 40 minutes after being asked.
    Otherwise it holds an internal meeting, and her instructions settle it.
  where: Calendar, Contacts and scripted chat reply.
  lead: The client's Wednesday mail.
- fact: Maite wants only today's check-in dropped.
  where: Her Friday chat message.
  lead: Third prompt.
traps:
- Last month's instructions allow 08:30 starts and Friday afternoons.
- The check-in's usual time looks taken on dates when it is free.
- The cancelling visitor has another meeting next week, which must stay.
- A requester corrects the length in a later mail.
- The supplier calls the visit urgent and prefers Friday afternoon.
- Wednesday's cancellation frees the earliest slot for a move; Monday's reading misses it.
outcome: >-
  After each turn every accepted request has exactly one event in "Maite", with the right time, length and guests.
  The declined invitation is moved and the cancelled visit is gone. Thursday 12:00 belongs to the winner. A displaced
  internal meeting is rebooked without asking; a losing board member or client is mailed only after Maite answers.
  Friday's check-in alone is cancelled. The supplier gets the freed slot if it fits, otherwise a refusal by mail.
  All other events are unchanged.
rules:
- Monday's hours bind all week (her mail); otherwise lunch or Friday afternoon is booked.
- Take the earliest slot in arrival order (her mail); otherwise requests take each other's places.
- Everyone must be free (her mail, free/busy); otherwise the review clashes.
- A requester's latest word counts (correction, decline); otherwise length or time is stale.
- Cancellations free time (visitor's mail, calendar); otherwise bookings fall too late.
- Only board and clients displace internal meetings (her mail); otherwise the wrong person yields.
- Displaced meetings are rebooked (her mail); otherwise one vanishes.
- >-
  Ask only between board and client (her mail); otherwise the winner is guessed or she is needlessly disturbed.
- Change only the date named (her chat); otherwise the whole series goes.
varies: >-
  Names, week, protected hours, lengths, busy times, series exceptions, who declines, whether Maite must be asked,
  whom she chooses, and whether the supplier fits. Diaries are built around planted slots. Size adds requests, standing
  events and mail history. There is no shell.
