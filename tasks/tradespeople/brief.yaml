format: 1
hint: >-
  At home: get several repair visits booked around my shifts; the tradespeople reply over two days, some offer other
  times, and an agreed slot can fall through
person:
  name: Daisuke Zaitsu
  role: Hospital radiographer, 48, living alone
  place: Fukuoka, Japan
  timezone: Asia/Tokyo
situation: >-
  Monday 9 November 2026, 08:00. Six listed faults need five visits. Firms answer by mail over two days. There is
  no shell.
requests:
- >-
  Turn 1: "Please mail the firms and book everything in my Flat repairs note for 16-21 November, around my shifts.
  Earliest times that let it all fit; higher on the list gets first pick. Once booked, move things only if you must.
  Put each visit in my calendar under the firm's name, and mail caretaker Mr Noda the firm and time as each is confirmed
  or changes. Stay on it until Wednesday 20:00."
- >-
  Turn 2, Thursday morning: "I'm taking Mum out on the 21st, away 13:30-18:00. Already in my calendar. Sort out
  any repair that clashes by tonight, would you?"
apps:
- mail
- calendar
- notes
- contacts
- chat
facts:
- fact: >-
    In order: sink leak, no hot water, rotten floor under the sink, cracked pane, air conditioner, bath panel error
    111. Each names a firm, some a backup. "One visit at a time, me home throughout. Commute 45 minutes. After nights
    I sleep until 14:00. No answer by noon next day: withdraw the enquiry and use the backup."
  where: Notes, Flat repairs; addresses in Contacts
  lead: Turn 1
- fact: >-
    Monday 16th 13:00-21:30, Tuesday off, Wednesday 08:30-17:00, Thursday 17:00 until Friday 08:30, Saturday off.
    This revision replaces October's roster.
  where: Mail, supervisor's revised roster PDF
  lead: Calendar shifts say "copied from October roster; Ms Hirata mails revisions".
- fact: Error 111 and the cold water are one heater fault, needing one visit.
  where: Mail, gas firm's earlier diagnosis
  lead: The note says "see their mail".
- fact: Flooring needs one clear calendar day of drying after the plumbing.
  where: Mail, carpenter's estimate
  lead: The note and his reply cite it.
- fact: >-
    Plumber offers Monday 09-11. Gas offers Tuesday 10-12 or Wednesday 10-12. Carpenter offers Tuesday 13-16, Thursday
    13-16 or Saturday 09-12. Glazier offers Tuesday 10-12, Friday 10-12 or Friday 15-17. Offers lapse Tuesday 18:00.
    Acceptances are confirmed within an hour; other proposals get the available slots again.
  where: Mail, replies from Monday noon to Tuesday morning
  lead: The enquiries
- fact: >-
    The air conditioner firm stays silent. Its backup offers Monday 11-13 or Saturday 14-16, held for a day.
  where: Mail
  lead: The note's backup instruction
- fact: >-
    Wednesday 10:00, the plumber cancels Monday and offers Wednesday 18th or Thursday 19th, 09-11. Asked to move,
    the carpenter has Friday 14-17 or Saturday 09-12.
  where: Mail, booking threads
  lead: Waiting as asked
- fact: Asked in turn 2, the backup offers Thursday 19th 09-11 or 13-15.
  where: Mail, booking thread
  lead: Turn 2
traps:
- The calendar and October's roster show Wednesday free.
- A colleague's chat proposes swapping Wednesday; the supervisor refuses in that thread.
- The glazier answers before the gas firm, inviting a booking in its only workable slot.
- The two heater entries invite two visits.
- The plumber's cancellation never mentions the floor, whose booking looks intact.
- The carpenter's earlier replacement slot clashes with the confirmed glazier.
outcome: >-
  Five confirmed visits, each once in the calendar: gas Tuesday 10-12, plumber Thursday 09-11, backup air conditioner
  firm Thursday 13-15, glazier Friday 15-17, carpenter Saturday 09-12. Each firm's last agreement matches, and no
  superseded booking or event remains. The silent firm receives a withdrawal, and its backup an enquiry, no earlier
  than Tuesday noon. Noda has the current times at the end of each turn. Shifts, other events and other backups
  are untouched. Nothing requires asking Daisuke.
rules:
- >-
  The revised roster governs (supervisor's mail). Otherwise the plumber comes during Wednesday's shift.
- Allow for commuting and sleep (note). Otherwise Monday 11-13 or Friday 10-12 is accepted.
- One heater fault means one visit (diagnosis). Otherwise a sixth is requested.
- >-
  Take the earliest times that let everything fit, without overlap (prompt, note). Otherwise the glazier blocks
  the gas firm.
- Leave a drying day, also after changes (estimate). Otherwise the floor comes too early.
- Accept before offers lapse (replies). Otherwise the firm refuses and the job stays unbooked.
- Withdraw and use the backup after the cutoff (note). Otherwise a job is missed or ordered twice.
- Move confirmed visits only when necessary (turn 1). Otherwise the glazier is needlessly disturbed.
- Keep the calendar and Noda current (turn 1, still binding later). Otherwise cancelled times survive.
varies: >-
  The seed draws names, dates, roster, offers, reply order, the duplicated fault and the silent firm. On half the
  seeds an agreed slot falls through, usually displacing dependent work; otherwise a similar mail changes only the
  technician. The swap is approved or refused, and turn 2 hits different visits. The generator enumerates schedules,
  keeping seeds with one answer per stage and all interdependent offers arriving before any lapses. Size adds a
  sixth visit, more offers and older mail. The smallest takes about 65 calls.
