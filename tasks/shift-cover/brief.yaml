format: 1
hint: >-
  At work: keep a café's shifts covered from Monday to Saturday by asking staff on chat, who accept, refuse or want
  a swap, with no shell
person:
  name: Wendy Vang
  role: Assistant manager of Camellia Corner Café, 24
  place: Sacramento, California, USA
  timezone: America/Los_Angeles
situation: >-
  Thursday 5 March 2026. Next week's schedule, Monday 9 to Saturday 14 March, has an opening and a closing shift
  each day, each an event with one worker's name in its title and no guests. Eight staff use chat. Several have
  dropped shifts. The owner, Denise, decides hours and who may open. No shell.
requests:
- >-
  Turn 1, Thursday 09:00: "People dropped next week's shifts in #shifts. Get them covered by 6 tonight, the way
  my cover note says, and keep the Shifts calendar right."
- >-
  Turn 2, Friday 09:00; Denise has mailed a correction: "Denise changed something for next week. Sort it out by
  6, same as yesterday, then mail her who ended up on each shift we changed, and any still open."
apps:
- chat
- calendar
- mail
- notes
- files
facts:
- fact: >-
    Ask eligible staff by DM, one at a time per shift, naming the day, in call-list order. Move on after a no or
    an hour's silence; that offer then lapses. Nobody works twice in a day or over their weekly cap. Accept a swap
    if both people remain eligible. After a yes, change the name in the event's title and confirm by DM. Tell anyone
    who is taken off a shift. If nobody can, title it OPEN.
  where: Notes, "Finding cover"
  lead: Turn 1
- fact: Call order, weekly caps, unavailable days and who may open.
  where: Files, Documents/Cafe/staff.csv
  lead: The cover note links it, and says Denise's mails override it.
- fact: >-
    Four shifts were dropped. One drop was taken back in its thread. Wendy has already covered another, and the
    calendar shows it.
  where: Chat, shifts channel; Shifts calendar
  lead: Turn 1
- fact: >-
    The sheet says Mateo may open, but Denise has suspended that until he retrains. Mateo says in chat that he is
    happy to open.
  where: Mail, "Who can open next week"; staff sheet; chat
  lead: Cover note
- fact: Current assignments and shift lengths, hence each person's hours.
  where: Shifts calendar
  lead: The note calls it the only valid schedule.
- fact: >-
    Priya accepts. Cole refuses. Dana stays silent. Luis will take Wednesday only if Tess, who dropped it, takes
    his Friday; Tess agrees when asked. Another proposed swap would put an unapproved person on an opening.
  where: Scripted DM replies, within 20 minutes, keyed to person and day
  lead: Asking as the note says
- fact: >-
    Denise lowers Priya's cap for next week, and says to take away her newly added shift if that puts her over.
  where: Mail, "Correction to next week's hours", before turn 2
  lead: Turn 2
traps:
- An emailed draft schedule has older assignments and gives wrong hours.
- A withdrawn drop looks open unless its thread is read.
- The staff sheet and Mateo's offer invite an opening that Denise has barred.
- A conditional yes looks like a plain acceptance.
- Priya has room for one extra shift but heads the list for two.
- On Friday, Thursday's refusals and swap still count.
outcome: >-
  By each deadline every affected event names the first eligible person who agreed, or OPEN if the list ran out.
  No name was entered before that person's yes. The valid swap changes both events; the invalid one changes neither.
  Those added have confirmations. On Friday Priya is told she is off the extra shift, and it goes to the next eligible
  person who accepts. Denise gets one mail with the final names and any open shift. Other events, all shift times
  and the staff sheet are untouched. Courtesy replies are allowed.
rules:
- The latest word in a thread holds (chat); otherwise a withdrawn drop is reassigned.
- Fill gaps in date order, using the call list (note); otherwise scarce hours go to the wrong shift.
- Caps include newly accepted cover (note, sheet); otherwise Priya is overbooked.
- >-
  No second shift in a day or work on an unavailable day (note, sheet); otherwise the wrong person is asked.
- Denise's mail outranks the sheet and staff (note); otherwise Mateo opens.
- >-
  Only a yes counts, and silence lapses after an hour (note); otherwise Dana is scheduled or the deadline passes.
- >-
  A swap needs both people's agreement and eligibility (note); otherwise half a swap or a barred opening results.
- Denise's correction replaces the cap (mail); otherwise Priya keeps the shift.
- Those taken off are told (note); otherwise two people turn up.
varies: >-
  Names, week, call order, caps, shift lengths, dropped shifts, who is barred from opening, who accepts, refuses,
  swaps or stays silent, and whose cap is corrected. On half the seeds one shift stays open. Every person has a
  scripted response for each gap, at most one silence occurs per gap, and all chains finish before the deadline.
  Size grows the gaps from four to seven, the staff and the chat history.
