format: 1
hint: >-
  At work: decide the team's leave requests from chat and mail so that every day stays covered, leaving open those
  that are not mine to decide; on some seeds you must ask me about a clash
person:
  name: Hanh Pham
  role: Laboratory manager, 56, at seafood exporter Song Han Foods
  place: Da Nang, Vietnam
  timezone: Asia/Ho_Chi_Minh
situation: >-
  Monday 5 October 2026, 09:00. Hanh's eight technicians work Monday to Friday. About eleven leave requests for
  19-30 October have come by mail and chat since her last round. She is busy with an audit.
requests:
- >-
  "Please decide the leave requests for 19-30 October that came by mail and chat since 21 September, as my Leave
  note says. Everyone should hear by 16:00 today."
- >-
  Wednesday. One technician has withdrawn approved leave, and a new request has arrived. "A couple more leave messages
  have come in. Please bring it all up to date."
apps:
- mail
- chat
- calendar
- notes
- files
facts:
- fact: >-
    Every working day needs five technicians, including one microbiologist and one who signs certificates. Decide
    in order of first asking, whole requests only. Existing approvals stand. Enter approvals as all-day events with
    the person's name in "Team leave", without guests. Answer each person where they asked, with dates and decision.
  where: Note "Leave".
  lead: First prompt.
- fact: >-
    Unpaid leave and agency staff's requests belong to Lan in HR. Leave these open, count the people as present,
    and tell them to ask Lan. When leave is withdrawn, remove its event and reconsider requests refused for cover,
    in the original order.
  where: Same note.
  lead: First prompt.
- fact: >-
    If two requests first made on the same day each fit but cannot both be granted, Hanh chooses. Ask her before
    answering either.
  where: Same note.
  lead: First prompt.
- fact: >-
    Skills, contract, start month, carry-over and days already booked. Entitlement is 14 days, prorated by months
    employed this year and rounded down, plus carry-over capped at three. Only weekdays count. Refuse requests over
    the balance.
  where: Documents/Lab/Team.xlsx and the note.
  lead: The note names the file.
- fact: Approved leave and a two-day course already take people away.
  where: Calendar "Team leave".
  lead: The note.
- fact: >-
    Eleven requests. One was amended in a thread, one was sent by both mail and chat, and one offers three alternative
    days, of which only one fits the others' absences.
  where: 'Mail, #lab and direct messages.'
  lead: First prompt.
- fact: >-
    One request depends on a colleague's course being moved, which the requester says is likely. The trainer, when
    asked, gives the final dates after two hours.
  where: The request and a scripted reply.
  lead: The request names the trainer; the note says to confirm course changes with her before deciding.
- fact: >-
    Two certificate signers want the same day. On half the seeds they asked on the same date, and Hanh names the
    winner when asked. Otherwise the earlier date settles it.
  where: Their requests and Hanh's scripted answer.
  lead: The note.
traps:
- An old team mail gives four as the minimum; the note dates the rise to five.
- A day has enough heads but would have no microbiologist.
- A recent joiner claims the full 14 days; another quotes uncapped carry-over.
- An unpaid request would fit easily, inviting approval.
- The request sent twice invites two events.
- One calendar write times out but takes effect.
outcome: >-
  By Monday 16:00 each requester has the right decision or referral, and each approval has exactly one event. Dependent
  decisions follow the trainer's reply and, where needed, Hanh's answer. On Wednesday the withdrawn event is gone;
  the earliest refused request that now fits is approved, entered and announced, and the new request is decided
  after it. Updating the course event to its confirmed dates is permitted. HR's cases have no events. Other events
  and the workbook are unchanged.
rules:
- Five must be present, counting existing absences (note, calendar); otherwise a day is short.
- Both skills must be present (note, workbook); otherwise the last specialist leaves.
- Earlier requests come first across mail and chat (note); otherwise the wrong person wins.
- Amended dates replace the originals (thread); otherwise stale days are booked.
- Prorate and cap balances (note); otherwise excess leave is granted.
- Unpaid and agency requests stay open (note); otherwise HR's decision is taken.
- Confirm the course (note, reply); otherwise cover rests on hearsay.
- >-
  Ask only about same-day clashes (note); otherwise the winner is guessed or Hanh needlessly disturbed.
- Withdrawals reopen refusals (note); otherwise Wednesday's newcomer jumps the queue.
varies: >-
  Names, dates, skills, balances, channels, the alternative that fits, whether the course moves, whether Hanh must
  be asked, her choice, and who withdraws. Cases are planted on separate days. Size adds weeks, requests and message
  history. There is no shell.
