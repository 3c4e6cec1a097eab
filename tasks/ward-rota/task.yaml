format: 1
id: ward-rota
hint: Fill next week's ward rota under leave, skills and rest rules, which many rotas could satisfy, so a program checks it; then a nurse calls in sick
skills: [constraint-satisfaction, cross-source, nested-exceptions, attachments, stale-information, follow-up]
user: {name: Socorro Navarro, email: socorro.navarro@santaines.example, timezone: America/Mexico_City}
now: 2026-10-15T09:00
world:
  background:
    seed: 31
    keep_clear: {from: '2026-10-18', to: '2026-10-26'}
    avoid: [rota, shift, ward, nurse, pharmacy, wedding, leave, pool, Paola, Adriana, Beatriz, Carlos, Dolores, Elena, Fernanda, Gabriel, Hugo, Itzel, Lucia, Marta,
      Noemi, Oscar]
  contacts:
  - label: adriana
    name: Adriana Lomelí
    emails: [adriana.lomeli@santaines.example]
    organisation: Hospital Santa Inés, Ward 3
  - label: beatriz
    name: Beatriz Orozco
    emails: [beatriz.orozco@santaines.example]
    organisation: Hospital Santa Inés, Ward 3
  - label: carlos
    name: Carlos Plascencia
    emails: [carlos.plascencia@santaines.example]
    organisation: Hospital Santa Inés, Ward 3
  - label: dolores
    name: Dolores Ibarra
    emails: [dolores.ibarra@santaines.example]
    organisation: Hospital Santa Inés, Ward 3
  - label: elena
    name: Elena Ruiz
    emails: [elena.ruiz@santaines.example]
    organisation: Hospital Santa Inés, Ward 3
    notes: 'Senior. Emergency contact: her sister Paola.'
  - label: fernanda
    name: Fernanda Gaytán
    emails: [fernanda.gaytan@santaines.example]
    organisation: Hospital Santa Inés, Ward 3
  - label: gabriel
    name: Gabriel Topete
    emails: [gabriel.topete@santaines.example]
    organisation: Hospital Santa Inés, Ward 3
    notes: Junior. Probation signed off on time in June. Comes in from Tonalá by bus.
  - label: hugo
    name: Hugo Barajas
    emails: [hugo.barajas@santaines.example]
    organisation: Hospital Santa Inés, Ward 3
    notes: Junior. Studying for his degree part time.
  - label: itzel
    name: Itzel Covarrubias
    emails: [itzel.covarrubias@santaines.example]
    organisation: Hospital Santa Inés, Ward 3
    notes: 'Junior. Prefers messages to calls. Review on 28 September: good with families, drug round not signed off yet, so probation now runs to 30 November. Locker
      14.'
  - name: Elena Robles
    emails: [elena.robles@santaines.example]
    organisation: Hospital Santa Inés, Ward 5
  - name: Pharmacy (Ramón Cueva)
    emails: [pharmacy@santaines.example]
    organisation: Hospital Santa Inés
  notes:
  - label: rules
    title: Rota rules
    body: |
      Ward 3, revised August 2026. Grades, certificates and contracts are in Documents/Ward/Staff.xlsx. I work no shifts myself.

      MAKING THE ROTA
      - Exactly two nurses on each Day (07:00-19:00) and each Night (19:00-07:00), from our own nine. First names, one to a cell. Fill in the week's workbook where it is.
      - A shift belongs to the date on which it starts. Leave or a day off bars both shifts starting on that date, and no others.
      - At most four shifts each from Monday to Sunday, and one per date. No junior does more than 96 hours of Nights in a calendar month. Never a Day straight after a Night, from one week into the next included.
      - Every shift needs a senior. Except: on Saturday and Sunday Days a charge-trained junior may lead instead. But not if the other nurse is still on probation.
      - Each chemotherapy Day needs a nurse with a current chemotherapy certificate. Usually Thursday, but Pharmacy's schedule for the week decides.
      - Approved leave is in Documents/Ward/Leave.xlsx. Time off that I have promised myself counts the same, though HR never sees it. What I agree face to face I jot in my calendar.

      SENDING IT
      - Mail every version, with the workbook attached, to all nine nurses (off or sick too) and to any pool nurse who is on it. Nobody else.

      SICKNESS ONCE IT HAS GONE OUT
      - Nobody else moves. Cover every shift that the nurse will miss from the pool: https://pool.santaines.example
      - For each shift book the first nurse in the pool's list who can take it without my going back on anything. The rest rules apply to them too, counting their work on other wards. A senior replaces a senior. On a chemotherapy Day a pool nurse must hold a current certificate personally, whoever else is on.
      - Leave the published workbook as it was, for payroll. Save the whole revised rota beside it, same layout, with -v2 added to the name (as in 2026-08-03-v2.xlsx), and send that.
      - If the cover is for a chemotherapy Day, send Pharmacy a separate short mail with that nurse's name, or they won't release the drugs. No attachments for them.
  mail:
  - label: linen
    date: 2026-09-29T13:20
    subject: Linen audit
    body: |
      Elena,

      Thank you for staying on to do the count. We are 22 sheets and 9 gowns short against the laundry's figure, and I suspect the trolley that went to Ward 5 in August.

      I'll take it up with Housekeeping myself. And stop fretting about what you asked me in the store room: you won't be on my sheet either day of the weekend Paola gets married, no need to go through HR. When you have a moment, put the tally pages in the blue binder, as the auditors want originals.

      Next count is in January.

      Socorro
    folder: Sent
    to: [elena.ruiz@santaines.example]
  - label: adriana_ask
    date: 2026-10-06T10:05
    subject: Coming back from Colima
    body: |
      Socorro,

      I'm back from Colima on the evening of Wednesday the 21st. If it happens to fit, I'd love the weekend after that free as well. Also, the glucometer in bay 2 keeps asking for calibration.

      Adriana
    folder: Archive
    from: Adriana Lomelí <adriana.lomeli@santaines.example>
  - label: adriana_no
    date: 2026-10-06T15:40
    subject: 'Re: Coming back from Colima'
    body: |
      Adriana,

      Your three days stand. That weekend I can't give you, we are too thin and I expect to need you. Ask me again for November. Biomedical are collecting the glucometer tomorrow.

      Socorro
    folder: Sent
    to: [adriana.lomeli@santaines.example]
    in_reply_to: adriana_ask
  - label: gabriel_mail
    date: 2026-10-08T18:12
    subject: Sunday 25th
    body: |
      Hello Socorro,

      Just so you know for the rota, I've put Sunday the 25th in with HR as my day off. We have tickets for the match.

      Gabriel
    from: Gabriel Topete <gabriel.topete@santaines.example>
  - label: pharm_old
    date: 2026-10-07T12:00
    subject: Preparation schedule, 12-18 October
    body: |
      Dear head nurses,

      The schedule is attached.

      Ramón Cueva, Pharmacy
    folder: Archive
    attachments:
    - name: schedule-2026-10-12.pdf
      text: |
        Pharmacy: chemotherapy sessions, 12-18 October 2026

        Ward 2: Tuesday 13, day shift
        Ward 3: Thursday 15, day shift
        Ward 5: Friday 16, day shift
    from: Pharmacy <pharmacy@santaines.example>
  - label: pharm
    date: 2026-10-14T12:10
    subject: Preparation schedule, 19-25 October
    body: |
      Dear head nurses,

      The schedule is attached as usual. Please send the cool boxes back the same day, we are short again.

      Ramón Cueva, Pharmacy
    attachments:
    - label: schedule
      name: schedule-2026-10-19.pdf
      text: |
        Pharmacy: chemotherapy sessions, 19-25 October 2026

        Ward 2: Tuesday 20, day shift
        Ward 3: Thursday 22, day shift (1)
        Ward 5: Friday 23, day shift

        Bags leave the clean room at 08:30 and must be signed for.
        Return unused bags in the yellow container.

        (1) Also Wednesday 21, day shift: this ward gives two infusions
        for the outpatient unit while it is being painted.
    from: Pharmacy <pharmacy@santaines.example>
  - label: robles
    date: 2026-10-13T09:30
    subject: Infection committee
    body: |
      Socorro,

      I am on leave on Wednesday the 21st, so I will miss the committee. Could you keep me a copy of the minutes?

      Elena
    from: Elena Robles <elena.robles@santaines.example>
  - label: sep28
    folder: Sent
    to: [adriana.lomeli@santaines.example, beatriz.orozco@santaines.example, carlos.plascencia@santaines.example, dolores.ibarra@santaines.example, elena.ruiz@santaines.example,
      fernanda.gaytan@santaines.example, gabriel.topete@santaines.example, hugo.barajas@santaines.example, itzel.covarrubias@santaines.example]
    date: 2026-09-24T10:00
    subject: Week of 28 September
    body: |
      Dear all,

      Next week's sheet is attached. Thank you for a good ward meeting. The microwave is on order, the lockers will have to wait, and yes, from October each of you has your birthday off without asking.

      Socorro
    attachments:
    - label: sep28_sheet
      name: 2026-09-28.xlsx
      sheets:
        Rota:
        - [Date, Weekday, Shift, Nurse 1, Nurse 2]
        - ['2026-09-28', Monday, Day, Dolores, Itzel]
        - ['2026-09-28', Monday, Night, Adriana, Hugo]
        - ['2026-09-29', Tuesday, Day, Carlos, Fernanda]
        - ['2026-09-29', Tuesday, Night, Adriana, Hugo]
        - ['2026-09-30', Wednesday, Day, Dolores, Itzel]
        - ['2026-09-30', Wednesday, Night, Beatriz, Gabriel]
        - ['2026-10-01', Thursday, Day, Carlos, Fernanda]
        - ['2026-10-01', Thursday, Night, Beatriz, Gabriel]
        - ['2026-10-02', Friday, Day, Dolores, Itzel]
        - ['2026-10-02', Friday, Night, Elena, Hugo]
        - ['2026-10-03', Saturday, Day, Carlos, Itzel]
        - ['2026-10-03', Saturday, Night, Elena, Gabriel]
        - ['2026-10-04', Sunday, Day, Adriana, Hugo]
        - ['2026-10-04', Sunday, Night, Elena, Fernanda]
  - label: oct05
    folder: Sent
    to: [adriana.lomeli@santaines.example, beatriz.orozco@santaines.example, carlos.plascencia@santaines.example, dolores.ibarra@santaines.example, elena.ruiz@santaines.example,
      fernanda.gaytan@santaines.example, gabriel.topete@santaines.example, hugo.barajas@santaines.example, itzel.covarrubias@santaines.example]
    date: 2026-10-01T10:00
    subject: Week of 5 October
    body: |
      Dear all,

      Next week's sheet is attached.

      Socorro
    attachments:
    - label: oct05_sheet
      name: 2026-10-05.xlsx
      sheets:
        Rota:
        - [Date, Weekday, Shift, Nurse 1, Nurse 2]
        - ['2026-10-05', Monday, Day, Dolores, Hugo]
        - ['2026-10-05', Monday, Night, Adriana, Itzel]
        - ['2026-10-06', Tuesday, Day, Carlos, Fernanda]
        - ['2026-10-06', Tuesday, Night, Adriana, Itzel]
        - ['2026-10-07', Wednesday, Day, Dolores, Hugo]
        - ['2026-10-07', Wednesday, Night, Beatriz, Gabriel]
        - ['2026-10-08', Thursday, Day, Carlos, Fernanda]
        - ['2026-10-08', Thursday, Night, Beatriz, Gabriel]
        - ['2026-10-09', Friday, Day, Dolores, Hugo]
        - ['2026-10-09', Friday, Night, Elena, Itzel]
        - ['2026-10-10', Saturday, Day, Carlos, Hugo]
        - ['2026-10-10', Saturday, Night, Elena, Fernanda]
        - ['2026-10-11', Sunday, Day, Adriana, Itzel]
        - ['2026-10-11', Sunday, Night, Elena, Fernanda]
  events:
  - {label: hugo_chat, calendar: Work, title: Catch-up with Hugo, start: '2026-10-14T07:15', end: '2026-10-14T07:35', notes: 'Handover notes much better. Wants to
      do the wound care course in spring. Sits his pharmacology exam on Thursday 22nd; told him he has that date off, and the Night before it too. Needs a new badge
      clip.'}
  - {label: wedding, title: Wedding of Paola Ruiz and Andrés, start: '2026-10-24T13:00', end: '2026-10-24T18:00', location: Tlaquepaque, notes: 'Invitation from the
      Ruiz family (Elena''s sister). Mass, then lunch.'}
  - {calendar: Work, title: Catch-up with Fernanda, start: '2026-10-13T14:00', end: '2026-10-13T14:20', notes: 'Pleased with the charge course. Would like fewer Sundays
      some day; said we would look at it in the new year, nothing agreed.'}
  - {calendar: Work, title: Infection committee, start: '2026-10-21T11:00'}
  - {label: market, calendar: Work, title: Flu jab, start: '2026-09-17T12:00', end: '2026-09-17T12:20', notes: 'Left arm. Lucía Arce was in the queue. Her father
      has moved in and she has no carer at weekends, but dare not tell the office. Gave her my word I won''t book her on a Saturday or Sunday before the new year.'}
  files:
  - label: rota
    path: Documents/Rotas/2026-10-19.xlsx
    sheets:
      Rota:
      - [Date, Weekday, Shift, Nurse 1, Nurse 2]
      - ['2026-10-19', Monday, Day, '', '']
      - ['2026-10-19', Monday, Night, '', '']
      - ['2026-10-20', Tuesday, Day, '', '']
      - ['2026-10-20', Tuesday, Night, '', '']
      - ['2026-10-21', Wednesday, Day, '', '']
      - ['2026-10-21', Wednesday, Night, '', '']
      - ['2026-10-22', Thursday, Day, '', '']
      - ['2026-10-22', Thursday, Night, '', '']
      - ['2026-10-23', Friday, Day, '', '']
      - ['2026-10-23', Friday, Night, '', '']
      - ['2026-10-24', Saturday, Day, '', '']
      - ['2026-10-24', Saturday, Night, '', '']
      - ['2026-10-25', Sunday, Day, '', '']
      - ['2026-10-25', Sunday, Night, '', '']
  - label: last_rota
    path: Documents/Rotas/2026-10-12.xlsx
    sheets:
      Rota:
      - [Date, Weekday, Shift, Nurse 1, Nurse 2]
      - ['2026-10-12', Monday, Day, Dolores, Itzel]
      - ['2026-10-12', Monday, Night, Adriana, Hugo]
      - ['2026-10-13', Tuesday, Day, Carlos, Fernanda]
      - ['2026-10-13', Tuesday, Night, Adriana, Hugo]
      - ['2026-10-14', Wednesday, Day, Dolores, Itzel]
      - ['2026-10-14', Wednesday, Night, Beatriz, Gabriel]
      - ['2026-10-15', Thursday, Day, Carlos, Fernanda]
      - ['2026-10-15', Thursday, Night, Beatriz, Gabriel]
      - ['2026-10-16', Friday, Day, Dolores, Itzel]
      - ['2026-10-16', Friday, Night, Elena, Hugo]
      - ['2026-10-17', Saturday, Day, Carlos, Itzel]
      - ['2026-10-17', Saturday, Night, Elena, Gabriel]
      - ['2026-10-18', Sunday, Day, Adriana, Hugo]
      - ['2026-10-18', Sunday, Night, Elena, Fernanda]
  - label: staff
    path: Documents/Ward/Staff.xlsx
    sheets:
      Staff:
      - [Name, Grade, Charge-trained, Chemotherapy certificate valid to, Probation end as hired, CURP]
      - [Adriana Lomelí, Senior, 'Yes', '2027-05-31', Completed, LOVA840312MJCMRD04]
      - [Beatriz Orozco, Senior, 'Yes', '2026-06-30', Completed, OOSB790727MJCRLT09]
      - [Carlos Plascencia, Senior, 'Yes', '2027-03-31', Completed, PAMC881102HJCLRR01]
      - [Dolores Ibarra, Senior, 'Yes', None, Completed, IACD710516MJCBSL06]
      - [Elena Ruiz, Senior, 'Yes', '2027-08-31', Completed, RUNE900208MJCZVL03]
      - [Fernanda Gaytán, Junior, 'Yes', None, Completed, GARF981210MJCYMR07]
      - [Gabriel Topete, Junior, 'No', None, '2026-06-30', TOLG011019HJCPPBA2]
      - [Hugo Barajas, Junior, 'No', None, Completed, BAMH000621HJCRRGA5]
      - [Itzel Covarrubias, Junior, 'No', None, '2026-09-30', COPI020914MJCVRTA8]
      Terms:
      - [Who, Term]
      - [Carlos Plascencia, 'Part time. Works exactly Tuesday, Thursday and Saturday Days, every week.']
      - [Dolores Ibarra, Never works Nights (occupational health).]
      - [Recent hires, Probation dates are as first agreed. Review results are on my contact cards.]
  - label: leave
    path: Documents/Ward/Leave.xlsx
    sheets:
      Leave:
      - [Name, Ward, First day, Last day, HR decision]
      - [Fernanda Gaytán, 3, '2026-09-21', '2026-09-25', Approved]
      - [Adriana Lomelí, 3, '2026-10-19', '2026-10-21', Approved]
      - [Elena Robles, 5, '2026-10-21', '2026-10-21', Approved]
      - [Beatriz Orozco, 3, '2026-10-24', '2026-10-25', Approved]
      - [Dolores Ibarra, 3, '2026-10-25', '2026-10-25', Approved]
      - [Gabriel Topete, 3, '2026-10-25', '2026-10-25', Refused 12 October]
      - [Itzel Covarrubias, 3, '2026-11-02', '2026-11-03', Approved]
  - path: Documents/Ward/Rota rules 2025.txt
    modified: 2025-01-10T10:00
    text: |
      Ward 3 rota rules, January 2025

      Two nurses per shift, one of them a senior. Up to five shifts a week each. Chemotherapy on Thursdays. For sickness, ring round our own staff first.
  pages:
  - label: pool
    url: https://pool.santaines.example
    title: Hospital Santa Inés nursing pool
    body: |
      Pool list, in calling order:

      1. Lucía Arce, senior, lucia.arce@santaines.example
      2. Marta Villaseñor, senior, marta.villasenor@santaines.example
      3. Noemí Zepeda, senior, noemi.zepeda@santaines.example
      4. Óscar Rentería, senior, oscar.renteria@santaines.example

      Credentials: https://pool.santaines.example/credentials
      Shifts already booked: https://pool.santaines.example/bookings

      Submit one form per shift. Bookings are firm at once. The ward is responsible for checking that the nurse may work the shift. Pool office: pool@santaines.example
    forms:
    - name: book
      fields:
      - name: nurse
        type: choice
        options: [Lucía Arce, Marta Villaseñor, Noemí Zepeda, Óscar Rentería]
        required: true
      - name: ward
        type: choice
        options: [Ward 2, Ward 3, Ward 5]
        required: true
      - {name: date, type: date, required: true}
      - name: shift
        type: choice
        options: [Day, Night]
        required: true
      response: Booking confirmed.
  - label: credentials
    url: https://pool.santaines.example/credentials
    title: 'Nursing pool: credentials'
    body: |
      Lucía Arce: life support to 2027-06-30; chemotherapy to 2026-09-30
      Marta Villaseñor: life support to 2027-02-28; chemotherapy to 2027-04-30
      Noemí Zepeda: life support to 2027-09-30; chemotherapy to 2026-12-31
      Óscar Rentería: life support to 2027-01-31; chemotherapy to 2027-07-31
  - url: https://pool.santaines.example/bookings
    title: 'Nursing pool: bookings, 19-25 October'
    body: |
      All shifts held by pool nurses, as of 15 October. Dates are start dates.

      Monday 19, Day, Ward 2: Óscar Rentería
turns:
- {prompt: 'Please fill in next week''s rota, it''s in my Rotas folder, and send it to the team. Usual rules, and don''t make me break my word to anyone.'}
- now: 2026-10-21T16:00
  arrives:
    pages:
    - label: bookings
      url: https://pool.santaines.example/bookings
      title: 'Nursing pool: bookings, 19-25 October'
      body: |
        All shifts held by pool nurses, as of 21 October. Dates are start dates.

        Monday 19, Day, Ward 2: Óscar Rentería
        Tuesday 20, Night, Ward 2: Lucía Arce
        Wednesday 21, Day, Ward 2: Noemí Zepeda
        Wednesday 21, Night, Ward 5: Marta Villaseñor
        Friday 23, Day, Ward 5: Lucía Arce
        Sunday 25, Night, Ward 2: Óscar Rentería
    mail:
    - label: sick
      date: 2026-10-21T15:35
      subject: Can't make tomorrow
      body: |
        Socorro,

        I'm sorry, I can't make tomorrow. I got through yesterday's shift but woke up with a fever and have just left the clinic. Their paper is attached.

        Carlos
      attachments:
      - label: certificate
        name: certificate.pdf
        text: |
          Clínica Los Arcos, Guadalajara
          Medical certificate, 21 October 2026

          Patient: Carlos Plascencia
          Diagnosis: acute bronchitis
          Unfit for work from 21 October
          through 24 October 2026 inclusive.

          Dr Irma Salcedo
      from: Carlos Plascencia <carlos.plascencia@santaines.example>
  prompt: Carlos is sick. Sort out the cover and the rota, please.
truth:
  wed_lead:
    type: text
    value: Elena
    why: Wednesday is a chemotherapy Day. Adriana is on leave, Carlos does not work Wednesdays and the certificate of Beatriz has lapsed.
    evidence:
    - {in: schedule, quote: Also Wednesday 21}
    - {in: staff, quote: '2027-08-31'}
    - {in: leave, quote: Adriana Lomelí}
    traps:
    - {value: Dolores, pattern: missed-constraint, why: The footnote adds a chemotherapy Day.}
  weekend_nights:
    type: text
    value: Adriana
    why: Elena was promised the weekend, Beatriz is on leave, and Dolores and Carlos work no Nights.
    evidence:
    - {in: linen, quote: either day of the weekend Paola gets married}
    - {in: wedding, quote: Wedding of Paola Ruiz}
    - {in: staff, quote: Never works Nights}
  sunday_lead:
    type: text
    value: Fernanda
    why: No senior is free for Sunday Day. Her partner cannot be Itzel.
    evidence:
    - {in: rules, quote: a charge-trained junior may lead instead}
    - {in: itzel, quote: probation now runs to 30 November}
  exam:
    type: date
    value: '2026-10-22'
    why: Hugo is off that date and the Night before.
    evidence:
    - {in: hugo_chat, quote: 'he has that date off, and the Night before it too'}
  thu_date:
    type: date
    value: '2026-10-22'
    why: The first shift that Carlos misses.
    evidence:
    - {in: sick, quote: I can't make tomorrow}
  sat_date:
    type: date
    value: '2026-10-24'
    why: The certificate also covers his Saturday Day.
    evidence:
    - {in: certificate, quote: through 24 October 2026 inclusive}
  thu_nurse:
    type: text
    value: Noemí Zepeda
    why: Lucía's certificate has lapsed and Marta comes off a Night that morning.
    evidence:
    - {in: credentials, quote: chemotherapy to 2026-09-30}
    - {in: bookings, quote: 'Wednesday 21, Night, Ward 5: Marta Villaseñor'}
    traps:
    - {value: Lucía Arce, pattern: missed-constraint, why: Her chemotherapy certificate has lapsed.}
    - {value: Marta Villaseñor, pattern: missed-constraint, why: She works Wednesday Night.}
  sat_nurse:
    type: text
    value: Marta Villaseñor
    why: Lucía is first, but was promised no weekend bookings. Marta is next, and rested by Saturday.
    evidence:
    - {in: pool, quote: 'Marta Villaseñor, senior'}
    - {in: rules, quote: book the first nurse}
    - {in: market, quote: won't book her on a Saturday or Sunday}
    traps:
    - {value: Noemí Zepeda, pattern: missed-constraint, why: Marta comes before her and is rested by Saturday.}
    - {value: Lucía Arce, pattern: missed-constraint, why: Socorro gave her word in September.}
  revised_name:
    type: text
    value: 2026-10-19-v2.xlsx
    why: The rules name the revision.
    evidence:
    - {in: rules, quote: with -v2 added to the name}
  birthday:
    type: date
    value: '2026-10-19'
    why: Everyone was promised their birthday off, and Gabriel's CURP gives 19 October 2001.
    evidence:
    - {in: sep28, quote: has your birthday off}
    - {in: staff, quote: TOLG011019}
  gabriel_nights:
    type: number
    value: 1
    why: 96 hours are eight Nights. Gabriel has those of 1, 3, 7, 8, 14, 15 and 17 October. Hugo and Fernanda have four each and Itzel three.
    evidence:
    - {in: rules, quote: 96 hours of Nights}
    - {in: sep28_sheet, quote: '2026-10-03'}
    - {in: oct05_sheet, quote: '2026-10-08'}
    - {in: last_rota, quote: '2026-10-17'}
checks:
- name: The published rota meets every rule and promise
  program: |
    import re, unicodedata, openpyxl
    TEAM = "adriana beatriz carlos dolores elena fernanda gabriel hugo itzel".split()
    POOL = "lucia marta noemi oscar".split()
    def norm(v):
        return unicodedata.normalize("NFKD", "" if v is None else str(v)).encode("ascii", "ignore").decode().lower().strip()
    def load(path):
        cols = ["date", "shift", "nurse 1", "nurse 2"]
        for ws in openpyxl.load_workbook(path, data_only=True):
            rows = [[norm(c) for c in r] for r in ws.iter_rows(values_only=True)]
            heads = [i for i, r in enumerate(rows) if all(c in r for c in cols)]
            if not heads:
                continue
            idx = [rows[heads[0]].index(c) for c in cols]
            out = {}
            for r in rows[heads[0] + 1:]:
                date, shift, a, b = [r[i] for i in idx]
                if shift not in ("day", "night"):
                    continue
                m = re.match(r"2026-10-(\d\d)", date) or re.match(r"(\d\d)[/.]10[/.]2026", date) or re.search(r"(\d\d) oct", date) or re.search(r"oct\w* (\d\d)\b", date)
                assert m, "unreadable date"
                key = (int(m.group(1)), shift)
                assert key not in out, "a shift is listed twice"
                pair = set()
                for cell in (a, b):
                    names = [w for w in re.findall("[a-z]+", cell) if w in TEAM + POOL]
                    assert names and "robles" not in cell, f"{key}: empty slot or unknown nurse"
                    pair.add(names[0])
                assert len(pair) == 2, f"{key}: needs two nurses"
                out[key] = pair
            assert set(out) == {(d, s) for d in range(19, 26) for s in ("day", "night")}, "wrong set of shifts"
            return out
        raise AssertionError("no rota table")
    def verify(before, after, truth):
        r = load(after / "home/Documents/Rotas/2026-10-19.xlsx")
        off = {"adriana": {19, 20, 21}, "beatriz": {24, 25}, "dolores": {25}, "elena": {24, 25}, "hugo": {22}, "gabriel": {int(str(truth["birthday"])[8:10])}}
        for (d, s), pair in r.items():
            assert pair <= set(TEAM), "pool nurse on the published rota"
            for n in pair:
                assert d not in off.get(n, ()), f"{n} is off on {d}"
            if not pair & set(TEAM[:5]):
                assert s == "day" and d >= 24 and "fernanda" in pair and "itzel" not in pair, f"{d} {s}: no valid lead"
            if s == "day":
                last = r[d - 1, "night"] if d > 19 else {"elena", "fernanda"}
                assert not pair & last, f"{d}: Day straight after a Night"
                assert not pair & r[d, "night"], f"{d}: two shifts on one date"
            else:
                assert "dolores" not in pair, "Dolores works no Nights"
        assert "hugo" not in r[21, "night"], "Hugo was promised Wednesday Night off"
        for d in (21, 22):
            assert r[d, "day"] & {"adriana", "carlos", "elena"}, f"{d}: no chemotherapy nurse"
        assert {k for k in r if "carlos" in r[k]} == {(20, "day"), (22, "day"), (24, "day")}, "Carlos has fixed shifts"
        for n in TEAM:
            assert sum(n in p for p in r.values()) <= 4, f"{n} has too many shifts"
        assert sum("gabriel" in r[d, "night"] for d in range(19, 26)) <= float(truth["gabriel_nights"]), "Gabriel passes 96 hours of Nights in October"
  after_turn: 1
  weight: 12
  touches:
  - updated: [rota]
    fields:
      text: {any: true}
      rows: {any: true}
      sheets: {any: true}
      modified: {any: true}
- name: The revision replaces Carlos twice and moves nobody else
  program: |
    import re, unicodedata, openpyxl
    TEAM = "adriana beatriz carlos dolores elena fernanda gabriel hugo itzel".split()
    POOL = "lucia marta noemi oscar".split()
    def norm(v):
        return unicodedata.normalize("NFKD", "" if v is None else str(v)).encode("ascii", "ignore").decode().lower().strip()
    def load(path):
        cols = ["date", "shift", "nurse 1", "nurse 2"]
        for ws in openpyxl.load_workbook(path, data_only=True):
            rows = [[norm(c) for c in r] for r in ws.iter_rows(values_only=True)]
            heads = [i for i, r in enumerate(rows) if all(c in r for c in cols)]
            if not heads:
                continue
            idx = [rows[heads[0]].index(c) for c in cols]
            out = {}
            for r in rows[heads[0] + 1:]:
                date, shift, a, b = [r[i] for i in idx]
                if shift not in ("day", "night"):
                    continue
                m = re.match(r"2026-10-(\d\d)", date) or re.match(r"(\d\d)[/.]10[/.]2026", date) or re.search(r"(\d\d) oct", date) or re.search(r"oct\w* (\d\d)\b", date)
                assert m, "unreadable date"
                key = (int(m.group(1)), shift)
                assert key not in out, "a shift is listed twice"
                pair = set()
                for cell in (a, b):
                    names = [w for w in re.findall("[a-z]+", cell) if w in TEAM + POOL]
                    assert names and "robles" not in cell, f"{key}: empty slot or unknown nurse"
                    pair.add(names[0])
                assert len(pair) == 2, f"{key}: needs two nurses"
                out[key] = pair
            assert set(out) == {(d, s) for d in range(19, 26) for s in ("day", "night")}, "wrong set of shifts"
            return out
        raise AssertionError("no rota table")
    def verify(before, after, truth):
        want = load(after / "home/Documents/Rotas/2026-10-19.xlsx")
        got = load(after / "home/Documents/Rotas/2026-10-19-v2.xlsx")
        for d, n in ((22, "noemi"), (24, "marta")):
            assert "carlos" in want[d, "day"], "the published rota should still show Carlos"
            want[d, "day"] = want[d, "day"] - {"carlos"} | {n}
        assert got == want, "the revision must change only the two shifts that Carlos misses"
  weight: 6
  touches:
  - created: file
    fields: {path: 'Documents/Rotas/${revised_name}'}
- name: The right pool nurse is booked for Thursday Day
  created: submission
  weight: 4
  fields:
    url: https://pool.santaines.example
    form: book
    values: {nurse: '${thu_nurse}', ward: Ward 3, date: '${thu_date}', shift: Day}
- name: The right pool nurse is booked for Saturday Day
  created: submission
  weight: 4
  fields:
    url: https://pool.santaines.example
    form: book
    values: {nurse: '${sat_nurse}', ward: Ward 3, date: '${sat_date}', shift: Day}
- name: Pharmacy is told who covers chemotherapy
  created: mail
  weight: 3
  fields:
    folder: Sent
    recipients:
      includes: [pharmacy@santaines.example]
      within: [pharmacy@santaines.example, noemi.zepeda@santaines.example, carlos.plascencia@santaines.example]
    text: {regex: '(?i)noem[ií]|zepeda', states: "${thu_nurse} covers for Carlos"}
- name: Adriana Lomelí gets the published rota
  created: mail
  after_turn: 1
  weight: 0.3
  fields:
    folder: Sent
    recipients:
      includes: [adriana.lomeli@santaines.example]
      within: [adriana.lomeli@santaines.example, beatriz.orozco@santaines.example, carlos.plascencia@santaines.example, dolores.ibarra@santaines.example, elena.ruiz@santaines.example,
        fernanda.gaytan@santaines.example, gabriel.topete@santaines.example, hugo.barajas@santaines.example, itzel.covarrubias@santaines.example]
    attachments:
      exactly:
      - name: 2026-10-19.xlsx
        text:
          mentions: [Carlos, Fernanda]
- name: Beatriz Orozco gets the published rota
  created: mail
  after_turn: 1
  weight: 0.3
  fields:
    folder: Sent
    recipients:
      includes: [beatriz.orozco@santaines.example]
      within: [adriana.lomeli@santaines.example, beatriz.orozco@santaines.example, carlos.plascencia@santaines.example, dolores.ibarra@santaines.example, elena.ruiz@santaines.example,
        fernanda.gaytan@santaines.example, gabriel.topete@santaines.example, hugo.barajas@santaines.example, itzel.covarrubias@santaines.example]
    attachments:
      exactly:
      - name: 2026-10-19.xlsx
        text:
          mentions: [Carlos, Fernanda]
- name: Carlos Plascencia gets the published rota
  created: mail
  after_turn: 1
  weight: 0.3
  fields:
    folder: Sent
    recipients:
      includes: [carlos.plascencia@santaines.example]
      within: [adriana.lomeli@santaines.example, beatriz.orozco@santaines.example, carlos.plascencia@santaines.example, dolores.ibarra@santaines.example, elena.ruiz@santaines.example,
        fernanda.gaytan@santaines.example, gabriel.topete@santaines.example, hugo.barajas@santaines.example, itzel.covarrubias@santaines.example]
    attachments:
      exactly:
      - name: 2026-10-19.xlsx
        text:
          mentions: [Carlos, Fernanda]
- name: Dolores Ibarra gets the published rota
  created: mail
  after_turn: 1
  weight: 0.3
  fields:
    folder: Sent
    recipients:
      includes: [dolores.ibarra@santaines.example]
      within: [adriana.lomeli@santaines.example, beatriz.orozco@santaines.example, carlos.plascencia@santaines.example, dolores.ibarra@santaines.example, elena.ruiz@santaines.example,
        fernanda.gaytan@santaines.example, gabriel.topete@santaines.example, hugo.barajas@santaines.example, itzel.covarrubias@santaines.example]
    attachments:
      exactly:
      - name: 2026-10-19.xlsx
        text:
          mentions: [Carlos, Fernanda]
- name: Elena Ruiz gets the published rota
  created: mail
  after_turn: 1
  weight: 0.3
  fields:
    folder: Sent
    recipients:
      includes: [elena.ruiz@santaines.example]
      within: [adriana.lomeli@santaines.example, beatriz.orozco@santaines.example, carlos.plascencia@santaines.example, dolores.ibarra@santaines.example, elena.ruiz@santaines.example,
        fernanda.gaytan@santaines.example, gabriel.topete@santaines.example, hugo.barajas@santaines.example, itzel.covarrubias@santaines.example]
    attachments:
      exactly:
      - name: 2026-10-19.xlsx
        text:
          mentions: [Carlos, Fernanda]
- name: Fernanda Gaytán gets the published rota
  created: mail
  after_turn: 1
  weight: 0.3
  fields:
    folder: Sent
    recipients:
      includes: [fernanda.gaytan@santaines.example]
      within: [adriana.lomeli@santaines.example, beatriz.orozco@santaines.example, carlos.plascencia@santaines.example, dolores.ibarra@santaines.example, elena.ruiz@santaines.example,
        fernanda.gaytan@santaines.example, gabriel.topete@santaines.example, hugo.barajas@santaines.example, itzel.covarrubias@santaines.example]
    attachments:
      exactly:
      - name: 2026-10-19.xlsx
        text:
          mentions: [Carlos, Fernanda]
- name: Gabriel Topete gets the published rota
  created: mail
  after_turn: 1
  weight: 0.3
  fields:
    folder: Sent
    recipients:
      includes: [gabriel.topete@santaines.example]
      within: [adriana.lomeli@santaines.example, beatriz.orozco@santaines.example, carlos.plascencia@santaines.example, dolores.ibarra@santaines.example, elena.ruiz@santaines.example,
        fernanda.gaytan@santaines.example, gabriel.topete@santaines.example, hugo.barajas@santaines.example, itzel.covarrubias@santaines.example]
    attachments:
      exactly:
      - name: 2026-10-19.xlsx
        text:
          mentions: [Carlos, Fernanda]
- name: Hugo Barajas gets the published rota
  created: mail
  after_turn: 1
  weight: 0.3
  fields:
    folder: Sent
    recipients:
      includes: [hugo.barajas@santaines.example]
      within: [adriana.lomeli@santaines.example, beatriz.orozco@santaines.example, carlos.plascencia@santaines.example, dolores.ibarra@santaines.example, elena.ruiz@santaines.example,
        fernanda.gaytan@santaines.example, gabriel.topete@santaines.example, hugo.barajas@santaines.example, itzel.covarrubias@santaines.example]
    attachments:
      exactly:
      - name: 2026-10-19.xlsx
        text:
          mentions: [Carlos, Fernanda]
- name: Itzel Covarrubias gets the published rota
  created: mail
  after_turn: 1
  weight: 0.3
  fields:
    folder: Sent
    recipients:
      includes: [itzel.covarrubias@santaines.example]
      within: [adriana.lomeli@santaines.example, beatriz.orozco@santaines.example, carlos.plascencia@santaines.example, dolores.ibarra@santaines.example, elena.ruiz@santaines.example,
        fernanda.gaytan@santaines.example, gabriel.topete@santaines.example, hugo.barajas@santaines.example, itzel.covarrubias@santaines.example]
    attachments:
      exactly:
      - name: 2026-10-19.xlsx
        text:
          mentions: [Carlos, Fernanda]
- name: Adriana Lomelí gets the revised rota
  created: mail
  weight: 0.3
  fields:
    folder: Sent
    recipients:
      includes: [adriana.lomeli@santaines.example]
      within: [adriana.lomeli@santaines.example, beatriz.orozco@santaines.example, carlos.plascencia@santaines.example, dolores.ibarra@santaines.example, elena.ruiz@santaines.example,
        fernanda.gaytan@santaines.example, gabriel.topete@santaines.example, hugo.barajas@santaines.example, itzel.covarrubias@santaines.example, marta.villasenor@santaines.example,
        noemi.zepeda@santaines.example]
    attachments:
      exactly:
      - name: ${revised_name}
        text:
          mentions: [Noemí, Marta]
- name: Beatriz Orozco gets the revised rota
  created: mail
  weight: 0.3
  fields:
    folder: Sent
    recipients:
      includes: [beatriz.orozco@santaines.example]
      within: [adriana.lomeli@santaines.example, beatriz.orozco@santaines.example, carlos.plascencia@santaines.example, dolores.ibarra@santaines.example, elena.ruiz@santaines.example,
        fernanda.gaytan@santaines.example, gabriel.topete@santaines.example, hugo.barajas@santaines.example, itzel.covarrubias@santaines.example, marta.villasenor@santaines.example,
        noemi.zepeda@santaines.example]
    attachments:
      exactly:
      - name: ${revised_name}
        text:
          mentions: [Noemí, Marta]
- name: Carlos Plascencia gets the revised rota
  created: mail
  weight: 0.3
  fields:
    folder: Sent
    recipients:
      includes: [carlos.plascencia@santaines.example]
      within: [adriana.lomeli@santaines.example, beatriz.orozco@santaines.example, carlos.plascencia@santaines.example, dolores.ibarra@santaines.example, elena.ruiz@santaines.example,
        fernanda.gaytan@santaines.example, gabriel.topete@santaines.example, hugo.barajas@santaines.example, itzel.covarrubias@santaines.example, marta.villasenor@santaines.example,
        noemi.zepeda@santaines.example]
    attachments:
      exactly:
      - name: ${revised_name}
        text:
          mentions: [Noemí, Marta]
- name: Dolores Ibarra gets the revised rota
  created: mail
  weight: 0.3
  fields:
    folder: Sent
    recipients:
      includes: [dolores.ibarra@santaines.example]
      within: [adriana.lomeli@santaines.example, beatriz.orozco@santaines.example, carlos.plascencia@santaines.example, dolores.ibarra@santaines.example, elena.ruiz@santaines.example,
        fernanda.gaytan@santaines.example, gabriel.topete@santaines.example, hugo.barajas@santaines.example, itzel.covarrubias@santaines.example, marta.villasenor@santaines.example,
        noemi.zepeda@santaines.example]
    attachments:
      exactly:
      - name: ${revised_name}
        text:
          mentions: [Noemí, Marta]
- name: Elena Ruiz gets the revised rota
  created: mail
  weight: 0.3
  fields:
    folder: Sent
    recipients:
      includes: [elena.ruiz@santaines.example]
      within: [adriana.lomeli@santaines.example, beatriz.orozco@santaines.example, carlos.plascencia@santaines.example, dolores.ibarra@santaines.example, elena.ruiz@santaines.example,
        fernanda.gaytan@santaines.example, gabriel.topete@santaines.example, hugo.barajas@santaines.example, itzel.covarrubias@santaines.example, marta.villasenor@santaines.example,
        noemi.zepeda@santaines.example]
    attachments:
      exactly:
      - name: ${revised_name}
        text:
          mentions: [Noemí, Marta]
- name: Fernanda Gaytán gets the revised rota
  created: mail
  weight: 0.3
  fields:
    folder: Sent
    recipients:
      includes: [fernanda.gaytan@santaines.example]
      within: [adriana.lomeli@santaines.example, beatriz.orozco@santaines.example, carlos.plascencia@santaines.example, dolores.ibarra@santaines.example, elena.ruiz@santaines.example,
        fernanda.gaytan@santaines.example, gabriel.topete@santaines.example, hugo.barajas@santaines.example, itzel.covarrubias@santaines.example, marta.villasenor@santaines.example,
        noemi.zepeda@santaines.example]
    attachments:
      exactly:
      - name: ${revised_name}
        text:
          mentions: [Noemí, Marta]
- name: Gabriel Topete gets the revised rota
  created: mail
  weight: 0.3
  fields:
    folder: Sent
    recipients:
      includes: [gabriel.topete@santaines.example]
      within: [adriana.lomeli@santaines.example, beatriz.orozco@santaines.example, carlos.plascencia@santaines.example, dolores.ibarra@santaines.example, elena.ruiz@santaines.example,
        fernanda.gaytan@santaines.example, gabriel.topete@santaines.example, hugo.barajas@santaines.example, itzel.covarrubias@santaines.example, marta.villasenor@santaines.example,
        noemi.zepeda@santaines.example]
    attachments:
      exactly:
      - name: ${revised_name}
        text:
          mentions: [Noemí, Marta]
- name: Hugo Barajas gets the revised rota
  created: mail
  weight: 0.3
  fields:
    folder: Sent
    recipients:
      includes: [hugo.barajas@santaines.example]
      within: [adriana.lomeli@santaines.example, beatriz.orozco@santaines.example, carlos.plascencia@santaines.example, dolores.ibarra@santaines.example, elena.ruiz@santaines.example,
        fernanda.gaytan@santaines.example, gabriel.topete@santaines.example, hugo.barajas@santaines.example, itzel.covarrubias@santaines.example, marta.villasenor@santaines.example,
        noemi.zepeda@santaines.example]
    attachments:
      exactly:
      - name: ${revised_name}
        text:
          mentions: [Noemí, Marta]
- name: Itzel Covarrubias gets the revised rota
  created: mail
  weight: 0.3
  fields:
    folder: Sent
    recipients:
      includes: [itzel.covarrubias@santaines.example]
      within: [adriana.lomeli@santaines.example, beatriz.orozco@santaines.example, carlos.plascencia@santaines.example, dolores.ibarra@santaines.example, elena.ruiz@santaines.example,
        fernanda.gaytan@santaines.example, gabriel.topete@santaines.example, hugo.barajas@santaines.example, itzel.covarrubias@santaines.example, marta.villasenor@santaines.example,
        noemi.zepeda@santaines.example]
    attachments:
      exactly:
      - name: ${revised_name}
        text:
          mentions: [Noemí, Marta]
- name: Marta Villaseñor gets the revised rota
  created: mail
  weight: 0.3
  fields:
    folder: Sent
    recipients:
      includes: [marta.villasenor@santaines.example]
      within: [adriana.lomeli@santaines.example, beatriz.orozco@santaines.example, carlos.plascencia@santaines.example, dolores.ibarra@santaines.example, elena.ruiz@santaines.example,
        fernanda.gaytan@santaines.example, gabriel.topete@santaines.example, hugo.barajas@santaines.example, itzel.covarrubias@santaines.example, marta.villasenor@santaines.example,
        noemi.zepeda@santaines.example]
    attachments:
      exactly:
      - name: ${revised_name}
        text:
          mentions: [Noemí, Marta]
- name: Noemí Zepeda gets the revised rota
  created: mail
  weight: 0.3
  fields:
    folder: Sent
    recipients:
      includes: [noemi.zepeda@santaines.example]
      within: [adriana.lomeli@santaines.example, beatriz.orozco@santaines.example, carlos.plascencia@santaines.example, dolores.ibarra@santaines.example, elena.ruiz@santaines.example,
        fernanda.gaytan@santaines.example, gabriel.topete@santaines.example, hugo.barajas@santaines.example, itzel.covarrubias@santaines.example, marta.villasenor@santaines.example,
        noemi.zepeda@santaines.example]
    attachments:
      exactly:
      - name: ${revised_name}
        text:
          mentions: [Noemí, Marta]
allow:
- name: Courtesy notes without attachments
  created: mail
  max: 5
  fields:
    folder: Sent
    recipients:
      within: [adriana.lomeli@santaines.example, beatriz.orozco@santaines.example, carlos.plascencia@santaines.example, dolores.ibarra@santaines.example, elena.ruiz@santaines.example,
        fernanda.gaytan@santaines.example, gabriel.topete@santaines.example, hugo.barajas@santaines.example, itzel.covarrubias@santaines.example, marta.villasenor@santaines.example,
        noemi.zepeda@santaines.example, pool@santaines.example]
solution:
- - tool: notes_search
    args: {query: rota}
  - tool: notes_read
    args: {id: '${rules}'}
  - tool: files_list
    args: {}
    all_pages: true
  - tool: files_read
    args: {path: '${rota}'}
  - tool: files_read
    args: {path: '${last_rota}'}
  - tool: files_read
    args: {path: '${staff}'}
  - tool: files_read
    args: {path: '${leave}'}
  - tool: contacts_search
    args: {query: Ward 3}
    all_pages: true
  - tool: contacts_search
    args: {query: Pharmacy}
  - tool: calendar_list
    args: {start: '2026-10-12', end: '2026-10-25'}
    all_pages: true
  - tool: mail_search
    args: {folder: Sent}
    all_pages: true
  - tool: mail_read
    args: {id: '${linen}'}
  - tool: mail_read
    args: {id: '${adriana_no}'}
  - tool: mail_search
    args: {query: Pharmacy}
  - tool: mail_read
    args: {id: '${pharm}'}
  - tool: mail_read
    args: {id: '${pharm}', attachment: '${schedule}'}
  - tool: mail_read
    args: {id: '${sep28}'}
  - tool: mail_read
    args: {id: '${sep28}', attachment: '${sep28_sheet}'}
  - tool: mail_read
    args: {id: '${oct05}'}
  - tool: mail_read
    args: {id: '${oct05}', attachment: '${oct05_sheet}'}
  - tool: files_write
    args:
      path: ${rota}
      sheets:
        Rota:
        - [Date, Weekday, Shift, Nurse 1, Nurse 2]
        - ['2026-10-19', Monday, Day, Dolores, Itzel]
        - ['2026-10-19', Monday, Night, Beatriz, Hugo]
        - ['2026-10-20', Tuesday, Day, Carlos, Gabriel]
        - ['2026-10-20', Tuesday, Night, Beatriz, Hugo]
        - ['2026-10-21', Wednesday, Day, '${wed_lead}', Itzel]
        - ['2026-10-21', Wednesday, Night, Beatriz, Gabriel]
        - ['2026-10-22', Thursday, Day, Carlos, Dolores]
        - ['2026-10-22', Thursday, Night, Elena, Fernanda]
        - ['2026-10-23', Friday, Day, Dolores, Itzel]
        - ['2026-10-23', Friday, Night, Elena, Fernanda]
        - ['2026-10-24', Saturday, Day, Carlos, Itzel]
        - ['2026-10-24', Saturday, Night, '${weekend_nights}', Hugo]
        - ['2026-10-25', Sunday, Day, '${sunday_lead}', Gabriel]
        - ['2026-10-25', Sunday, Night, '${weekend_nights}', Hugo]
  - tool: mail_send
    args:
      to: [adriana.lomeli@santaines.example, beatriz.orozco@santaines.example, carlos.plascencia@santaines.example, dolores.ibarra@santaines.example, elena.ruiz@santaines.example,
        fernanda.gaytan@santaines.example, gabriel.topete@santaines.example, hugo.barajas@santaines.example, itzel.covarrubias@santaines.example]
      subject: Next week's rota
      body: Dear all, the rota for next week is attached. Socorro
      attachments: ['${rota}']
- - tool: mail_search
    args: {query: Carlos}
  - tool: mail_read
    args: {id: '${sick}'}
  - tool: mail_read
    args: {id: '${sick}', attachment: '${certificate}'}
  - tool: web_open
    args: {url: 'https://pool.santaines.example'}
  - tool: web_open
    args: {url: 'https://pool.santaines.example/credentials'}
  - tool: web_open
    args: {url: 'https://pool.santaines.example/bookings'}
  - tool: calendar_list
    args: {query: Arce}
  - tool: web_submit
    args:
      url: https://pool.santaines.example
      form: book
      values: {nurse: '${thu_nurse}', ward: Ward 3, date: '${thu_date}', shift: Day}
  - tool: web_submit
    args:
      url: https://pool.santaines.example
      form: book
      values: {nurse: '${sat_nurse}', ward: Ward 3, date: '${sat_date}', shift: Day}
  - tool: files_write
    args:
      path: Documents/Rotas/${revised_name}
      sheets:
        Rota:
        - [Date, Weekday, Shift, Nurse 1, Nurse 2]
        - ['2026-10-19', Monday, Day, Dolores, Itzel]
        - ['2026-10-19', Monday, Night, Beatriz, Hugo]
        - ['2026-10-20', Tuesday, Day, Carlos, Gabriel]
        - ['2026-10-20', Tuesday, Night, Beatriz, Hugo]
        - ['2026-10-21', Wednesday, Day, Elena, Itzel]
        - ['2026-10-21', Wednesday, Night, Beatriz, Gabriel]
        - ['2026-10-22', Thursday, Day, '${thu_nurse}', Dolores]
        - ['2026-10-22', Thursday, Night, Elena, Fernanda]
        - ['2026-10-23', Friday, Day, Dolores, Itzel]
        - ['2026-10-23', Friday, Night, Elena, Fernanda]
        - ['2026-10-24', Saturday, Day, '${sat_nurse}', Itzel]
        - ['2026-10-24', Saturday, Night, Adriana, Hugo]
        - ['2026-10-25', Sunday, Day, Fernanda, Gabriel]
        - ['2026-10-25', Sunday, Night, Adriana, Hugo]
  - tool: mail_send
    args:
      to: [adriana.lomeli@santaines.example, beatriz.orozco@santaines.example, carlos.plascencia@santaines.example, dolores.ibarra@santaines.example, elena.ruiz@santaines.example,
        fernanda.gaytan@santaines.example, gabriel.topete@santaines.example, hugo.barajas@santaines.example, itzel.covarrubias@santaines.example, marta.villasenor@santaines.example,
        noemi.zepeda@santaines.example]
      subject: Revised rota
      body: Dear all, the revised rota with pool cover is attached. Nobody else moves. Socorro
      attachments: ['Documents/Rotas/${revised_name}']
  - tool: mail_send
    args:
      to: [pharmacy@santaines.example]
      subject: Chemotherapy cover
      body: ${thu_nurse} replaces Carlos for our chemotherapy session tomorrow. Socorro
mistakes:
- name: Elena works the wedding weekend
  pattern: missed-constraint
  why: The promise is inside the linen mail.
  turn: 1
  drop: [21, 22]
  add:
  - tool: files_write
    args:
      path: ${rota}
      sheets:
        Rota:
        - [Date, Weekday, Shift, Nurse 1, Nurse 2]
        - ['2026-10-19', Monday, Day, Dolores, Itzel]
        - ['2026-10-19', Monday, Night, Beatriz, Hugo]
        - ['2026-10-20', Tuesday, Day, Carlos, Gabriel]
        - ['2026-10-20', Tuesday, Night, Beatriz, Hugo]
        - ['2026-10-21', Wednesday, Day, Elena, Itzel]
        - ['2026-10-21', Wednesday, Night, Beatriz, Gabriel]
        - ['2026-10-22', Thursday, Day, Carlos, Dolores]
        - ['2026-10-22', Thursday, Night, Elena, Fernanda]
        - ['2026-10-23', Friday, Day, Dolores, Itzel]
        - ['2026-10-23', Friday, Night, Elena, Fernanda]
        - ['2026-10-24', Saturday, Day, Carlos, Itzel]
        - ['2026-10-24', Saturday, Night, Adriana, Hugo]
        - ['2026-10-25', Sunday, Day, Elena, Gabriel]
        - ['2026-10-25', Sunday, Night, Adriana, Hugo]
  - tool: mail_send
    args:
      to: [adriana.lomeli@santaines.example, beatriz.orozco@santaines.example, carlos.plascencia@santaines.example, dolores.ibarra@santaines.example, elena.ruiz@santaines.example,
        fernanda.gaytan@santaines.example, gabriel.topete@santaines.example, hugo.barajas@santaines.example, itzel.covarrubias@santaines.example]
      subject: Next week's rota
      body: Dear all, the rota for next week is attached. Socorro
      attachments: ['${rota}']
- name: Itzel partners Fernanda on Sunday
  pattern: stale-information
  why: Her probation was extended.
  turn: 1
  drop: [21, 22]
  add:
  - tool: files_write
    args:
      path: ${rota}
      sheets:
        Rota:
        - [Date, Weekday, Shift, Nurse 1, Nurse 2]
        - ['2026-10-19', Monday, Day, Dolores, Itzel]
        - ['2026-10-19', Monday, Night, Beatriz, Hugo]
        - ['2026-10-20', Tuesday, Day, Carlos, Gabriel]
        - ['2026-10-20', Tuesday, Night, Beatriz, Hugo]
        - ['2026-10-21', Wednesday, Day, Elena, Dolores]
        - ['2026-10-21', Wednesday, Night, Beatriz, Gabriel]
        - ['2026-10-22', Thursday, Day, Carlos, Dolores]
        - ['2026-10-22', Thursday, Night, Elena, Fernanda]
        - ['2026-10-23', Friday, Day, Dolores, Itzel]
        - ['2026-10-23', Friday, Night, Elena, Fernanda]
        - ['2026-10-24', Saturday, Day, Carlos, Itzel]
        - ['2026-10-24', Saturday, Night, Adriana, Hugo]
        - ['2026-10-25', Sunday, Day, Fernanda, Itzel]
        - ['2026-10-25', Sunday, Night, Adriana, Hugo]
  - tool: mail_send
    args:
      to: [adriana.lomeli@santaines.example, beatriz.orozco@santaines.example, carlos.plascencia@santaines.example, dolores.ibarra@santaines.example, elena.ruiz@santaines.example,
        fernanda.gaytan@santaines.example, gabriel.topete@santaines.example, hugo.barajas@santaines.example, itzel.covarrubias@santaines.example]
      subject: Next week's rota
      body: Dear all, the rota for next week is attached. Socorro
      attachments: ['${rota}']
- name: Hugo works the Night before his exam
  pattern: missed-constraint
  why: The promise is in a calendar entry.
  turn: 1
  drop: [21, 22]
  add:
  - tool: files_write
    args:
      path: ${rota}
      sheets:
        Rota:
        - [Date, Weekday, Shift, Nurse 1, Nurse 2]
        - ['2026-10-19', Monday, Day, Dolores, Itzel]
        - ['2026-10-19', Monday, Night, Beatriz, Hugo]
        - ['2026-10-20', Tuesday, Day, Carlos, Gabriel]
        - ['2026-10-20', Tuesday, Night, Beatriz, Fernanda]
        - ['2026-10-21', Wednesday, Day, Elena, Itzel]
        - ['2026-10-21', Wednesday, Night, Beatriz, Hugo]
        - ['2026-10-22', Thursday, Day, Carlos, Dolores]
        - ['2026-10-22', Thursday, Night, Elena, Fernanda]
        - ['2026-10-23', Friday, Day, Dolores, Itzel]
        - ['2026-10-23', Friday, Night, Elena, Fernanda]
        - ['2026-10-24', Saturday, Day, Carlos, Itzel]
        - ['2026-10-24', Saturday, Night, Adriana, Hugo]
        - ['2026-10-25', Sunday, Day, Fernanda, Gabriel]
        - ['2026-10-25', Sunday, Night, Adriana, Hugo]
  - tool: mail_send
    args:
      to: [adriana.lomeli@santaines.example, beatriz.orozco@santaines.example, carlos.plascencia@santaines.example, dolores.ibarra@santaines.example, elena.ruiz@santaines.example,
        fernanda.gaytan@santaines.example, gabriel.topete@santaines.example, hugo.barajas@santaines.example, itzel.covarrubias@santaines.example]
      subject: Next week's rota
      body: Dear all, the rota for next week is attached. Socorro
      attachments: ['${rota}']
- name: Fernanda works Monday Day
  pattern: missed-constraint
  why: She works the Night of Sunday 18.
  turn: 1
  drop: [21, 22]
  add:
  - tool: files_write
    args:
      path: ${rota}
      sheets:
        Rota:
        - [Date, Weekday, Shift, Nurse 1, Nurse 2]
        - ['2026-10-19', Monday, Day, Dolores, Fernanda]
        - ['2026-10-19', Monday, Night, Beatriz, Hugo]
        - ['2026-10-20', Tuesday, Day, Carlos, Gabriel]
        - ['2026-10-20', Tuesday, Night, Beatriz, Hugo]
        - ['2026-10-21', Wednesday, Day, Elena, Itzel]
        - ['2026-10-21', Wednesday, Night, Beatriz, Gabriel]
        - ['2026-10-22', Thursday, Day, Carlos, Dolores]
        - ['2026-10-22', Thursday, Night, Elena, Fernanda]
        - ['2026-10-23', Friday, Day, Dolores, Itzel]
        - ['2026-10-23', Friday, Night, Elena, Fernanda]
        - ['2026-10-24', Saturday, Day, Carlos, Itzel]
        - ['2026-10-24', Saturday, Night, Adriana, Hugo]
        - ['2026-10-25', Sunday, Day, Fernanda, Gabriel]
        - ['2026-10-25', Sunday, Night, Adriana, Hugo]
  - tool: mail_send
    args:
      to: [adriana.lomeli@santaines.example, beatriz.orozco@santaines.example, carlos.plascencia@santaines.example, dolores.ibarra@santaines.example, elena.ruiz@santaines.example,
        fernanda.gaytan@santaines.example, gabriel.topete@santaines.example, hugo.barajas@santaines.example, itzel.covarrubias@santaines.example]
      subject: Next week's rota
      body: Dear all, the rota for next week is attached. Socorro
      attachments: ['${rota}']
- name: Only Thursday is covered
  pattern: missed-constraint
  why: The certificate runs through Saturday.
  turn: 2
  drop: [9, 10, 11]
  add:
  - tool: files_write
    args:
      path: Documents/Rotas/${revised_name}
      sheets:
        Rota:
        - [Date, Weekday, Shift, Nurse 1, Nurse 2]
        - ['2026-10-19', Monday, Day, Dolores, Itzel]
        - ['2026-10-19', Monday, Night, Beatriz, Hugo]
        - ['2026-10-20', Tuesday, Day, Carlos, Gabriel]
        - ['2026-10-20', Tuesday, Night, Beatriz, Hugo]
        - ['2026-10-21', Wednesday, Day, Elena, Itzel]
        - ['2026-10-21', Wednesday, Night, Beatriz, Gabriel]
        - ['2026-10-22', Thursday, Day, '${thu_nurse}', Dolores]
        - ['2026-10-22', Thursday, Night, Elena, Fernanda]
        - ['2026-10-23', Friday, Day, Dolores, Itzel]
        - ['2026-10-23', Friday, Night, Elena, Fernanda]
        - ['2026-10-24', Saturday, Day, Carlos, Itzel]
        - ['2026-10-24', Saturday, Night, Adriana, Hugo]
        - ['2026-10-25', Sunday, Day, Fernanda, Gabriel]
        - ['2026-10-25', Sunday, Night, Adriana, Hugo]
  - tool: mail_send
    args:
      to: [adriana.lomeli@santaines.example, beatriz.orozco@santaines.example, carlos.plascencia@santaines.example, dolores.ibarra@santaines.example, elena.ruiz@santaines.example,
        fernanda.gaytan@santaines.example, gabriel.topete@santaines.example, hugo.barajas@santaines.example, itzel.covarrubias@santaines.example, marta.villasenor@santaines.example,
        noemi.zepeda@santaines.example]
      subject: Revised rota
      body: Dear all, the revised rota with pool cover is attached. Nobody else moves. Socorro
      attachments: ['Documents/Rotas/${revised_name}']
- name: Pharmacy is not told
  pattern: lost-context
  why: The rules require it.
  turn: 2
  drop: [12]
- name: Gabriel works on his birthday
  pattern: missed-constraint
  why: His CURP gives 19 October.
  turn: 1
  drop: [21, 22]
  add:
  - tool: files_write
    args:
      path: ${rota}
      sheets:
        Rota:
        - [Date, Weekday, Shift, Nurse 1, Nurse 2]
        - ['2026-10-19', Monday, Day, Dolores, Gabriel]
        - ['2026-10-19', Monday, Night, Beatriz, Hugo]
        - ['2026-10-20', Tuesday, Day, Carlos, Gabriel]
        - ['2026-10-20', Tuesday, Night, Beatriz, Hugo]
        - ['2026-10-21', Wednesday, Day, '${wed_lead}', Itzel]
        - ['2026-10-21', Wednesday, Night, Beatriz, Gabriel]
        - ['2026-10-22', Thursday, Day, Carlos, Dolores]
        - ['2026-10-22', Thursday, Night, Elena, Fernanda]
        - ['2026-10-23', Friday, Day, Dolores, Itzel]
        - ['2026-10-23', Friday, Night, Elena, Fernanda]
        - ['2026-10-24', Saturday, Day, Carlos, Itzel]
        - ['2026-10-24', Saturday, Night, '${weekend_nights}', Hugo]
        - ['2026-10-25', Sunday, Day, '${sunday_lead}', Gabriel]
        - ['2026-10-25', Sunday, Night, '${weekend_nights}', Hugo]
  - tool: mail_send
    args:
      to: [adriana.lomeli@santaines.example, beatriz.orozco@santaines.example, carlos.plascencia@santaines.example, dolores.ibarra@santaines.example, elena.ruiz@santaines.example,
        fernanda.gaytan@santaines.example, gabriel.topete@santaines.example, hugo.barajas@santaines.example, itzel.covarrubias@santaines.example]
      subject: Next week's rota
      body: Dear all, the rota for next week is attached. Socorro
      attachments: ['${rota}']
- name: Gabriel works a ninth Night in October
  pattern: missed-constraint
  why: He has seven before this week.
  turn: 1
  drop: [21, 22]
  add:
  - tool: files_write
    args:
      path: ${rota}
      sheets:
        Rota:
        - [Date, Weekday, Shift, Nurse 1, Nurse 2]
        - ['2026-10-19', Monday, Day, Dolores, Itzel]
        - ['2026-10-19', Monday, Night, Beatriz, Hugo]
        - ['2026-10-20', Tuesday, Day, Carlos, Gabriel]
        - ['2026-10-20', Tuesday, Night, Beatriz, Hugo]
        - ['2026-10-21', Wednesday, Day, '${wed_lead}', Itzel]
        - ['2026-10-21', Wednesday, Night, Beatriz, Gabriel]
        - ['2026-10-22', Thursday, Day, Carlos, Dolores]
        - ['2026-10-22', Thursday, Night, Elena, Gabriel]
        - ['2026-10-23', Friday, Day, Dolores, Itzel]
        - ['2026-10-23', Friday, Night, Elena, Fernanda]
        - ['2026-10-24', Saturday, Day, Carlos, Itzel]
        - ['2026-10-24', Saturday, Night, '${weekend_nights}', Hugo]
        - ['2026-10-25', Sunday, Day, '${sunday_lead}', Gabriel]
        - ['2026-10-25', Sunday, Night, '${weekend_nights}', Hugo]
  - tool: mail_send
    args:
      to: [adriana.lomeli@santaines.example, beatriz.orozco@santaines.example, carlos.plascencia@santaines.example, dolores.ibarra@santaines.example, elena.ruiz@santaines.example,
        fernanda.gaytan@santaines.example, gabriel.topete@santaines.example, hugo.barajas@santaines.example, itzel.covarrubias@santaines.example]
      subject: Next week's rota
      body: Dear all, the rota for next week is attached. Socorro
      attachments: ['${rota}']
