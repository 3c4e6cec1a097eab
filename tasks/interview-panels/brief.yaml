format: 1
hint: >-
  At work: arrange this week's interviews with candidates and panellists who reply, decline and offer other times,
  while diaries change; on some seeds you must ask me which of two people I mean
person:
  name: Alison Whaitiri
  role: Operations manager at a water-testing laboratory, 61
  place: Auckland, New Zealand
  timezone: Pacific/Auckland
situation: >-
  Monday 10 August 2026, 08:30. Alison chairs interviews for a technician from Wednesday to Friday. Four candidates
  compete for few common hours. There is no shell.
requests:
- >-
  Turn 1: "Please set up this week's technician interviews, as in my Interviewing note. Hemi sent the shortlist.
  Put Chris on the panel. Mail the candidates for their times, and have the invitations out between 3 and 5 today,
  once you've heard what there is to hear."
- >-
  Turn 2, Tuesday 09:00. One candidate's withdrawal has arrived. "I'm on site all day. Keep the interviews in order
  and sort out whatever comes in until 4. Then tell me where we stand."
apps:
- mail
- calendar
- chat
- contacts
- notes
facts:
- fact: >-
    Interviews last an hour, starting at 9, 11, 1 or 3, Wednesday to Friday. Each is one event with Alison, the
    candidate, her named panellist and the technical lead; everyone must be free. Candidates who haven't answered
    by 3 on Monday get no invitation and are reported to her. A withdrawal is cancelled and the first reserve is
    asked for times. When rearranging, move as few interviews as possible.
  where: Notes, Interviewing
  lead: Turn 1
- fact: >-
    Technical lead Priya sits on every panel, except for internal candidates, who get Tom, unless they report to
    Tom, when Priya sits after all.
  where: The same note
  lead: Turn 1
- fact: >-
    Four candidates and two ranked reserves, with addresses, and line managers for internal applicants. Hemi's follow-up
    replaces one name.
  where: Hemi's shortlist thread in mail
  lead: Turn 1
- fact: >-
    Chris Ngata and Chris Boyd are both trained panellists. On half the seeds nothing separates them and Alison
    answers when asked. On the others, Hemi's thread says one has stood aside from this vacancy because a relative
    applied.
  where: Contacts, shortlist thread, Alison's answer
  lead: Looking up Chris
- fact: >-
    Panellists' busy times. Priya also says she will be on fieldwork on Thursday morning, which her diary lacks.
  where: Free/busy; chat channel hiring
  lead: The note says panellists post changes there
- fact: >-
    Three candidates answer by 14:00 with two or three possible times, whatever the wording of the mail. One rejects
    this week's mornings and offers afternoons; one later corrects her answer. The fourth stays silent or answers
    last. Exactly one assignment fits everyone.
  where: Mail replies
  lead: The assistant's own mails
- fact: At noon on Monday a meeting fills one of Chris's free hours. Chris mentions it in hiring.
  where: Free/busy and chat
  lead: The arriving message
- fact: >-
    The first reserve answers within an hour, offering times or declining, in which case the note says to ask the
    next. Only one offered time fits.
  where: Mail in turn 2
  lead: The withdrawal and the note
- fact: >-
    At 13:00 on Tuesday a panellist pulls out of one booked hour and offers two others. The candidate can manage
    only one, which another interview may hold; that interview then has exactly one alternative. Candidates have
    said that their other offered times remain open.
  where: Chat, the declined invitation, Monday's replies
  lead: Turn 2 and the arriving message
traps:
- The first shortlist names someone since removed.
- Last year's panel included one Chris, for another vacancy, inviting a guess.
- Booking each candidate's first preference blocks another's only workable time.
- Monday morning's free/busy is stale by afternoon.
- Alison's declined meeting and a free all-day entry look like obstacles.
- The withdrawn candidate's hour looks right for the reserve, who cannot always make it.
outcome: >-
  By 17:00 Monday each answering candidate has one event at the unique time with the right guests. Alison was asked
  about Chris before any invitation only where the records leave it open. By 16:00 Tuesday the withdrawn interview
  is cancelled, the willing reserve is booked, and only the necessary interviews have moved; calendar notices tell
  the guests. Alison hears the final times and who never answered. Other events are untouched, and neither the removed
  candidate nor an unneeded reserve is contacted. Courtesy replies, a chaser and questions to panellists are allowed.
rules:
- Use the corrected shortlist (Hemi's follow-up); otherwise the wrong person is approached.
- Ask which Chris unless Hemi's thread settles it; guessing invites the wrong colleague.
- Internal candidates get Tom (note); otherwise panel and time are wrong.
- Tom's own reports get Priya (note); otherwise he interviews his own staff.
- Use a candidate's latest answer (mail); otherwise a retracted time is booked.
- Everyone must be free, including chat absences and noon's change (note); otherwise interviews clash.
- Silence means no invitation (note); otherwise an unoffered time is booked.
- >-
  Cancel withdrawals and take reserves in order (note); otherwise a dead booking stays or the wrong reserve comes.
- >-
  Repair the late decline with the fewest moves (note); otherwise a clash remains or others are needlessly moved.
varies: >-
  Names, week, vacancy, diaries, offered times, who is internal and who withdraws. On half the seeds each: Chris
  is ambiguous; one candidate is silent; the first reserve declines; the repair takes two moves. Schedules are planted
  first and each stage is checked for uniqueness, with the reserve's time the same before and after the decline.
  Four candidates take about 55 calls; larger sizes have five or seven.
