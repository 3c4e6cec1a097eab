format: 1
hint: >-
  At home, in Portuguese: book my mother's medical tests in the right order around both our diaries, while the clinics'
  slots change; on some seeds you must ask me who can drive her
person:
  name: Cristina Barros
  role: Accountant who manages her mother Lurdes's appointments
  place: Coimbra, Portugal
  timezone: Europe/Lisbon
situation: >-
  Monday 2 March 2026. Lurdes, 78, needs four tests at three clinics before a consultation on 2 April. All records
  and prompts are in European Portuguese. There is no shell.
requests:
- >-
  Turn 1: "Marca os exames que a Dra. Seabra pediu à minha mãe, cada um o mais cedo possível, sem mexer na agenda
  dela nem na minha. Vê a minha nota «Mãe». Põe cada exame no meu calendário Pessoal, só a hora do exame, com a
  clínica, sem convidados."
- >-
  Turn 2, two days later, before any test. The laboratory has mailed a cancellation and slots have changed. "O laboratório
  desmarcou. Resolve isso e acerta o calendário; o que ainda servir fica como está. No fim manda um mail à minha
  mãe com os dias, horas e locais de tudo."
apps:
- mail
- calendar
- notes
- contacts
- web
facts:
- fact: >-
    Blood tests, ultrasound, contrast CT and sedated endoscopy are prescribed, each with a requisition number that
    its form needs.
  where: PDF attached to the doctor's mail.
  lead: The prompt names the doctor.
- fact: >-
    Blood tests come at least three days before the CT; ultrasound precedes endoscopy. Everything must be done five
    days before the consultation.
  where: The doctor's mail; the consultation is in the calendar.
  lead: The prompt.
- fact: >-
    One test a day, with 30 minutes free either side for Lurdes and her driver. "Levo-a eu. Só se não houver vaga
    possível comigo dentro do prazo é que decido quem a leva, caso a caso." The note also gives her patient number
    and the three clinics' addresses online.
  where: Note «Mãe».
  lead: The prompt.
- fact: Both women's commitments, including Cristina's audit week in Porto.
  where: Calendars Pessoal, Trabalho and Mãe.
  lead: The prompt.
- fact: Lurdes's physiotherapy days this month.
  where: A mail from the physiotherapist.
  lead: 'A free, month-long event in Mãe says "Fisioterapia: horários no mail da FisioMondego".'
- fact: >-
    Slots, durations, current bookings, and forms to book and cancel. Each test has one provider. The endoscopy
    form requires the driver's name and phone.
  where: The clinics' pages; phones are in contacts.
  lead: The note.
- fact: >-
    On half the seeds every timely endoscopy slot falls in the audit week. Asked, Cristina answers: "O meu irmão
    Rui leva-a, mas só pode na quinta. Marca, eu aviso-o."
  where: The user's scripted answer.
  lead: The note, the slots and the calendar.
- fact: The blood test is cancelled and must be booked afresh.
  where: The laboratory's mail and page.
  lead: Turn 2.
traps:
- >-
  A reception mail asks her to book the "EDA", with the same requisition number as the "endoscopia digestiva alta".
  It looks like a fifth test.
- Last year's prescription has other tests and numbers.
- An old mail shows neighbour Odete driving once, inviting a guess.
- February's physiotherapy timetable has other days.
- The earliest CT slot fits both diaries but is too near the blood test.
outcome: >-
  Exactly four live bookings with correct numbers, and four matching events. After turn 1 each test has its earliest
  valid slot. After turn 2 the blood test has its earliest new valid slot; if that breaks the interval, the old
  CT is cancelled and the earliest valid one booked. Other bookings stay. The endoscopy names Cristina, or the driver
  she chose, booked only after her answer. Where she can drive, no question is needed. One mail gives Lurdes the
  final schedule. Nobody else is contacted and existing commitments are untouched.
rules:
- Keep the order, interval and deadline (doctor's mail); otherwise invalid slots win.
- Respect both diaries, including mailed physiotherapy times (prompt); otherwise a test clashes.
- Leave travel time (note); otherwise a slot straight after a meeting wins.
- One test a day (note); otherwise the ultrasound shares the blood test's day.
- Cristina chooses any other driver (note); guessing gives the wrong name or day.
- >-
  The best ultrasound slot goes between read and write (the form refuses, the page updates). Take the next valid
  one; otherwise the calendar shows an unbooked test.
- >-
  One booking times out but took effect (the page lists it). With the EDA reminder, this invites duplicates; the
  pages allow one booking per requisition and ask patients to cancel extras.
- >-
  Recheck the interval and keep what still works (turn 2); otherwise the CT is too early or needlessly moved.
varies: >-
  Names, dates, numbers, diaries, slots, the interval, which booking times out, and the substitute driver and day.
  Independently, half the seeds need the question (in the rest the audit week remains but one endoscopy slot lies
  outside it), and half need the CT moved. The generator enumerates schedules and keeps seeds where one is earliest
  for every test at once, and where the vanishing slot changes only the ultrasound. Size adds slots, commitments
  and filler mail.
