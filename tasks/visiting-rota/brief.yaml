format: 1
hint: >-
  At home, in Spanish: fill a week's rota of visits to my father by asking my siblings on chat, who accept, decline
  and swap over five days
person:
  name: Wanda Kaufmann
  role: Optician, 43, who organises her widowed father's visits with five siblings
  place: Zaragoza, Spain
  timezone: Europe/Madrid
situation: >-
  Monday 11 May 2026. Father needs one visitor daily from 18 to 24 May. Siblings answer between Monday and Friday.
  All records and prompts are in Spanish. There is no shell.
requests:
- >-
  Turn 1, Monday; waiting is possible until Wednesday 20:00: "Organiza las visitas a papá de la semana que viene
  según mi nota «Turnos de papá». Pregunta a mis hermanos por privado qué días pueden. Quien no conteste antes del
  miércoles a las 12 se queda fuera esta semana. Ese día, antes de las 18, apunta los turnos en mi calendario y
  publícalos en #hermanos."
- >-
  Turn 2, Friday morning; a withdrawal, two swap proposals and the clinic's mail have arrived; waiting is possible
  until 20:00: "Hay lío con lo de papá. Déjalo arreglado hoy antes de las 18 y publica el cuadrante definitivo.
  Y dile por privado a cada uno que cobre gasolina cuánto le toca."
apps:
- chat
- calendar
- notes
- mail
facts:
- fact: >-
    Fill the clinic day first, with a driver, then the others in date order. Each goes to the available sibling
    with fewest visits that week, ties going to the eldest. Nobody does more than two. Wanda takes what is left.
    Ages and drivers are listed. Each visit is an all-day event, "Papá: Name", in calendar Familia, without guests.
  where: Note «Turnos de papá».
  lead: Turn 1.
- fact: >-
    Once published, only affected days change. Swaps need both siblings' yes and must keep a driver on the clinic
    day. A vacated day is offered privately, one at a time, to eligible siblings in the same priority order, even
    if they had not offered it; it needs their yes.
  where: The same note.
  lead: Turn 1.
- fact: >-
    Three siblings offer days, one of whom corrects the offer on Tuesday. One declines the whole week and is not
    to be asked again. One stays silent beyond the deadline.
  where: Scripted direct replies, triggered by any direct message to each.
  lead: Turn 1.
- fact: The clinic appointment has moved to another day of that week.
  where: Two clinic mails, both present on Monday.
  lead: The note names the clinic and says that it writes by mail.
- fact: >-
    One sibling withdraws from a day. The first eligible substitute accepts or declines; the second accepts or declines;
    Wanda is the fallback.
  where: Thursday's direct message and Friday's scripted replies, each within an hour.
  lead: Turn 2.
- fact: >-
    One swap has both siblings' agreement. The other lacks it or would put a non-driver on the clinic day. Friday's
    clinic mail confirms the current date.
  where: Threads in the channel hermanos, and mail.
  lead: Turn 2.
- fact: >-
    Drivers living outside town get 0.19 euros per kilometre, there and back per visit, the weekly total rounded
    up to a whole euro and capped at 35 euros. One-way distances are in a spreadsheet.
  where: >-
    A brother's mail «Gasolina», pointing to its attachment for all figures; an older one has last year's rate.
  lead: The note points to his latest mail.
traps:
- The first clinic mail invites reserving a driver for the wrong day.
- A sibling's first offer includes a day withdrawn on Tuesday.
- The silent sibling offers days on Thursday, inviting a reshuffle.
- An unanswered swap proposal reads as if already agreed.
- Last year's fuel sheet has a lower rate.
- One-way distances invite paying half.
outcome: >-
  Each sibling is asked privately. By Wednesday 18:00, after the replies, seven correct events exist and the rota
  is posted. By Friday 18:00 the valid swap is applied, the vacated day is filled after the required replies, the
  final rota is posted, and each entitled sibling is told the right fuel sum. Other days and events stay unchanged.
  Courteous direct messages are allowed; no mails or invitations are sent.
rules:
- Fewest visits, then eldest (note); otherwise days go to the wrong people.
- At most two visits each (note); otherwise a sibling takes Wanda's day.
- A driver covers the current clinic day (note, mail); otherwise father has no lift.
- A sibling's latest availability counts (chat); otherwise a withdrawn day is assigned.
- Late responders stay out all week (turn 1); otherwise the wrong substitute is chosen.
- Swaps need both agreements (note); otherwise an unagreed swap is entered.
- Substitutes must say yes (note); otherwise someone who declines is listed.
- Fuel uses the latest rate, round trips and the final rota (mail, note); otherwise sums are wrong.
- Round up and cap weekly fuel (attachment); otherwise sums are wrong.
varies: >-
  Names, dates, ages, drivers, offered days, clinic day, who declines or is silent, which swap fails and why, substitutes'
  answers, distances, rate and cap. Swaps and the withdrawal concern separate days, and two out-of-town drivers
  always keep visits. Size adds siblings, corrections and chat history.
