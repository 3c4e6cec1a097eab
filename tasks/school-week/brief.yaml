format: 1
hint: >-
  At home: run my children's school week from Monday to Friday, from the parents' chat and the school's mail; what
  I say on Monday holds all week, and on some seeds you must ask me which child I mean
person:
  name: Nicole Kainz
  role: Pharmacist, 46, mother of Lena (class 4a) and Paul (2b)
  place: Graz, Austria
  timezone: Europe/Vienna
situation: >-
  Monday 12 October 2026, 07:00. Nicole is covering for a colleague and hands over the school week. Each class has
  a parents' channel. There is no shell.
requests:
- >-
  Monday: "Run the kids' school week from the school's mail and parents' chats; see my School note. All week: 40
  euros at most for extras, in order of deadline, skipping what doesn't fit. Nobody rides with Gernot. When school
  ends early, get a pickup agreed, put it in the Family calendar with the adult's name, and mail the class teacher
  who is coming. Keep everyone involved up to date. Finish each day's business by 18:00."
- >-
  Wednesday, after new mail and chat: "Catch up, please. And take the one with the swimming lesson out of Friday's
  lunch, we're eating at Oma's."
- 'Thursday, after a correction and another offer: "Anything new? Deal with it, please."'
- 'Friday, 07:00: "Last round. And how much of the extras money is left?"'
apps:
- mail
- chat
- calendar
- notes
- browser
facts:
- fact: >-
    Extras and lunch cancellations go through the school portal. Lunch money is separate. Pickup helpers, asked
    by direct chat, are Oma, Gernot, Sabine and Petra, in order of preference. A pickup event starts at dismissal
    and lasts 30 minutes. Teachers have the last word on times.
  where: Notes, School
  lead: Monday's prompt
- fact: >-
    Lena's theatre costs 14 euros, due Monday; Paul's farm trip costs 12, due Tuesday. Nicole already ordered the
    class photo last week, outside this budget.
  where: Teachers' mails; portal receipts
  lead: Monday's prompt and the note
- fact: >-
    Paul finishes Thursday at 11:40, Lena Friday at 11:40. Only adults on that child's authorised list may collect.
    Petra is listed for Lena only.
  where: Head's weekly letter; portal's pickup page
  lead: The letter links to the page.
- fact: >-
    Oma declines Thursday and accepts Friday, but must leave school by 12:15. Sabine accepts Thursday; on Friday
    she works until 14:00. Petra can do Friday from noon. Gernot volunteers for everything.
  where: Chat replies, within two hours of being asked
  lead: The note's helper list
- fact: >-
    Wednesday brings Lena's pottery workshop, 18 euros, due that day. Thursday brings Paul's puppet show, 9 euros,
    due Friday.
  where: School mail
  lead: Each turn's prompt
- fact: >-
    Both children have swimming lessons this week. Asked, Nicole says Paul. On other seeds only one swims, and the
    sibling has gymnastics.
  where: Family calendar; the user's answer
  lead: Wednesday's prompt
- fact: On Thursday morning Lena's teacher corrects Friday's dismissal to 12:35.
  where: Mail, "Correction to Friday's finishing time"
  lead: Thursday's prompt
- fact: On Friday the farm trip is cancelled and refunded.
  where: Teacher's mail; portal receipt
  lead: Friday's prompt
traps:
- A parent confidently repeats 11:40 after the teacher's correction.
- Gernot offers a lift on Thursday, days after Nicole ruled him out.
- The class representative chases "picture money", which is the photo already paid for.
- Pottery fits the full budget but not the remainder.
- The puppet order times out yet appears among the receipts, inviting a duplicate.
- Last term's swimming mail names only Lena, inviting a guess.
outcome: >-
  Theatre, farm trip and puppet show are each ordered once and in time; pottery and photo are not. Sabine collects
  Paul on Thursday. Friday's pickup is first agreed with Oma, then moves to Petra at 12:35; Oma is released and
  Lena's teacher is told after Petra agrees. The calendar holds one current event for each pickup. Only Paul's Friday
  lunch is cancelled, after Nicole answers. She is told that 17 euros remain. Gernot is never engaged, and other
  records are untouched.
rules:
- Monday's budget is cumulative (prompt). Overlooking it buys pottery.
- Gernot is excluded all week (prompt). Overlooking it gives him Friday's pickup.
- >-
  Use the first helper who is both available and authorised (note, replies, letter). Otherwise someone unable to
  collect is named.
- Name an adult to the teacher only once agreed (prompt). Otherwise Oma is announced for Thursday.
- The teacher's correction outranks chat (note). Otherwise Friday stays at 11:40.
- A change reaches the calendar, teacher and displaced helper (prompt). Otherwise two adults turn up.
- >-
  Ask only when both children fit (Wednesday's prompt, calendar). Otherwise the wrong lunch goes, or Nicole is bothered
  needlessly.
- >-
  Receipts show what is paid or refunded (portal). Otherwise something is bought twice or the balance is wrong.
varies: >-
  The seed draws names, dates, prices, budget, the excluded driver, helpers' hours, authorisations and which extra
  is skipped or refunded. On half the seeds both children fit Wednesday's description, and either may be meant.
  The correction concerns either child and may or may not displace the helper. Exactly one helper fits the corrected
  pickup. Size adds extras, a third early finish and longer chat history. The smallest takes about 60 calls.
