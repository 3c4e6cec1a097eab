format: 1
id: interview-loop
hint: Set up a candidate's interviews with a panel in three time zones; then an interviewer drops out
skills:
- scheduling
- time-zones
- multi-hop
- rounding
- cascading-change
user:
  name: Ciala Lomidze
  email: ciala@mtkvari.example
  timezone: Asia/Tbilisi
now: 2027-03-11T10:00
world:
  background:
    seed: 59
    keep_clear:
      from: '2027-03-11'
      to: '2027-03-21'
    avoid:
    - interview
    - candidate
    - hiring
    - assessor
    - Markus
    - Petra
    - Nino
    - Levan
    - Giorgi
    - Otar
    - Claire
    - Owen
    - Eka
    - Deniz
  mail:
  - from: Markus Ebner <markus@mtkvari.example>
    date: 2027-02-08T12:10
    subject: Office notes
    body: Dear Ciala, the January timesheets are signed and with accounts. Our plotter has failed again and the dealer blames
      the paper. I shall be out on Thursday morning this week.
  - from: Markus Ebner <markus@mtkvari.example>
    date: 2027-02-22T12:30
    subject: Office notes
    body: Dear Ciala, the gate drawings went to the client on Friday. Please thank whoever found my umbrella in your meeting
      room. Nothing unusual in my diary.
  - from: Markus Ebner <markus@mtkvari.example>
    date: 2027-03-02T13:00
    subject: Office notes
    body: Dear Ciala, the February timesheets are signed, with two corrections. The plotter is repaired. I am at the dentist
      on the 23rd until eleven.
  - from: Markus Ebner <markus@mtkvari.example>
    date: 2027-03-09T12:40
    subject: Office notes
    body: Dear Ciala, the lease papers for the second floor have come and I will post you the originals. The landlord wants
      an answer by Easter. Next Tuesday I am taking over everything that our other Viennese would have done at the office,
      at the same hours, as she will be on a train. Otherwise as usual.
    label: markus_mail
  - from: Petra Haas <petra@mtkvari.example>
    date: 2027-02-10T14:00
    subject: Office notes
    body: Dear Ciala, the sediment report is in its third draft and I hope its last. Could you send two more boxes of letterhead?
      We are using the old logo. Our apprentice has started, and until June I tutor him every Tuesday from 12:00 to 12:40
      our time. I shall not clutter the shared calendar with it, but it cannot be moved or missed.
    label: petra_mail
  - from: Petra Haas <petra@mtkvari.example>
    date: 2027-02-25T15:20
    subject: Office notes
    body: Dear Ciala, the letterhead has arrived, thank you. The customs form described it as literature. My expenses for
      Linz follow tomorrow.
  - from: Petra Haas <petra@mtkvari.example>
    date: 2027-03-08T13:15
    subject: Office notes
    body: Dear Ciala, I have booked my tickets for the Graz site visit on the 16th and kept to second class. I will find somebody
      to mind the shop. Back on the 17th.
  - from: Nino Beridze <nino@mtkvari.example>
    date: 2027-02-09T10:00
    subject: Office notes
    body: Kalbatono Ciala, the hard hats have been counted and six are out of date. I have ordered ten. The fire drill went
      tolerably.
  - from: Nino Beridze <nino@mtkvari.example>
    date: 2027-02-23T10:20
    subject: Office notes
    body: Kalbatono Ciala, the first-aid boxes are refilled on both floors. Someone keeps taking the scissors. I am on site
      this Wednesday, all day.
  - from: Nino Beridze <nino@mtkvari.example>
    date: 2027-03-09T09:40
    subject: Office notes
    body: Kalbatono Ciala, the instrument readings for February are filed and show nothing alarming. The new hats have come.
      Next week I am at my desk throughout.
  - from: Levan Kiknadze <levan@mtkvari.example>
    date: 2027-02-11T11:00
    subject: Office notes
    body: Dear Ciala, the field vehicle needs two tyres before the thaw. I have three quotations and prefer the middle one.
      May I go ahead?
  - from: Levan Kiknadze <levan@mtkvari.example>
    date: 2027-02-26T16:00
    subject: Office notes
    body: Dear Ciala, the tyres are fitted and the invoice is in your tray. The road to the upper gauge was closed, so I lost
      all of Wednesday and everything I had planned for it. I will catch up in April.
  - from: Levan Kiknadze <levan@mtkvari.example>
    date: 2027-03-10T10:30
    subject: Office notes
    body: Dear Ciala, the piezometers have cleared customs at last. I will store them in the basement if nobody objects. I
      am in town all next week and happy to help with anything.
  - from: Giorgi Tsereteli <giorgi@mtkvari.example>
    date: 2027-02-12T17:00
    subject: Office notes
    body: Dear Ciala, the tender went in with eleven minutes to spare. The bank guarantee is in the safe. I owe the print
      room a cake.
  - from: Giorgi Tsereteli <giorgi@mtkvari.example>
    date: 2027-02-24T12:00
    subject: Office notes
    body: Dear Ciala, we are shortlisted, with two others. The presentation will be in April. Please keep the large room for
      rehearsals.
  - from: Giorgi Tsereteli <giorgi@mtkvari.example>
    date: 2027-03-08T11:30
    subject: Office notes
    body: Dear Ciala, the quarter's invoices are out and two are already paid. My week of the 15th is quite empty. I hear
      we have a candidate; I do not recall the name.
  - from: Otar Japaridze <otar@mtkvari.example>
    date: 2027-02-15T09:15
    subject: Office notes
    body: Ciala, the board papers are approved as they stand. Please move the auditors to April. No speeches at my birthday.
  - from: Otar Japaridze <otar@mtkvari.example>
    date: 2027-03-01T09:10
    subject: Office notes
    body: Ciala, the insurance renewal is signed. The premium is robbery. Ask Eka whether the spring outing could be somewhere
      with chairs.
  - from: Otar Japaridze <otar@mtkvari.example>
    date: 2027-03-10T18:05
    subject: Office notes
    body: Ciala, the annual report reads well, apart from my photograph. Use last year's. The deputy minister now wants lunch
      after our meeting next week, so count me lost that day until half past three, when I shall be back at my desk.
    label: otar_mail
  - from: Claire Dufresne <claire@mtkvari.example>
    date: 2027-02-09T19:00
    subject: Office notes
    body: Hi Ciala, we are dug out from the storm and the office is open again. The courier account has a new number, which
      I have sent to accounts. All well here.
  - from: Claire Dufresne <claire@mtkvari.example>
    date: 2027-02-23T19:30
    subject: Office notes
    body: Hi Ciala, the Manitoba contract is countersigned and scanned. They beat us down on travel. I am off this Friday.
  - from: Claire Dufresne <claire@mtkvari.example>
    date: 2027-03-09T20:00
    subject: Office notes
    body: Hi Ciala, the year-end figures are with the accountant and he seems calm. Our clocks go forward this Sunday, so
      forgive any yawning. Next week I keep the same hours as I have all winter.
  - from: Owen Pritchard <owen@mtkvari.example>
    date: 2027-02-16T20:10
    subject: Office notes
    body: Hi Ciala, the inspection boat is booked for May. My new passport has come, so you can update the travel file. Late
      start this Thursday for the furnace man.
  - from: Owen Pritchard <owen@mtkvari.example>
    date: 2027-03-03T21:00
    subject: Office notes
    body: Hi Ciala, the flood study is with the reviewer and I expect it back covered in red. Thanks for the churchkhela,
      which lasted one afternoon. From now until the summer I do the daycare run on Wednesdays, so I am only at work from
      9:30 our time that day.
    label: owen_mail
  - from: Owen Pritchard <owen@mtkvari.example>
    date: 2027-03-10T20:30
    subject: Office notes
    body: Hi Ciala, the review came back kinder than I feared. I will send the final copy for binding next week. Do we still
      use the green covers?
  - from: Eka Gelashvili <eka@mtkvari.example>
    date: 2027-02-05T10:00
    subject: Office notes
    body: Dear colleagues, leave requests for the summer are due by the end of March. The kitchen will be painted on Saturday.
      Please take your jars home.
  - from: Eka Gelashvili <eka@mtkvari.example>
    date: 2027-03-08T10:00
    subject: Office notes
    body: Dear colleagues, payslips now come from the new system. Passwords have been sent separately. The spring outing is
      likely to be in Kakheti.
  - from: Eka Gelashvili <eka@mtkvari.example>
    date: 2027-03-01T10:00
    subject: Office notes
    body: Dear colleagues, thank you to all who signed up for the February courses. Lunch receipts should go to accounts,
      not to me. The sheet is attached for your files.
    label: training
    attachments:
    - label: results
      name: february.pdf
      text: Courses of 24 February 2027
      rows:
      - - Name
        - Course
        - Result
      - - Owen Pritchard
        - Assessor refresher
        - Passed; valid to 24 February 2029
      - - Levan Kiknadze
        - Assessor refresher
        - Absent; next sitting 21 April
      - - Nino Beridze
        - First aid
        - Passed
  - from: Deniz Aksoy <deniz.aksoy@egepost.example>
    date: 2027-02-18T11:00
    subject: Senior dam engineer
    body: Dear Ms Lomidze, please find my papers for the post. I have admired your firm for some years. I can supply references
      on request.
    label: application
    attachments:
    - label: cv
      name: cv.pdf
      text: 'Deniz Aksoy, Izmir.

        2024 to date: Gediz weir, lead designer.

        2022-2023: Karasu spillway, hydraulic design.

        2018-2019: Maple Falls dam, seconded engineer.'
    - label: form
      name: form-B.pdf
      text: 'Applicant details. Deniz Aksoy. Location: Izmir (UTC+3).

        Available: 16 to 19 March 2027, 13:00 to 18:00 my time.

        Notice period: two months.

        Next of kin: Kemal Aksoy (father), Venloer Str. 212, 50823 Cologne.

        Equipment: own laptop; I am hard of hearing and follow calls with live captions.'
  - from: Deniz Aksoy <deniz.aksoy@egepost.example>
    date: 2027-02-26T12:00
    subject: 'Re: Senior dam engineer'
    body: Dear Ms Lomidze, I am delighted to be shortlisted. My diploma is being translated and will follow. Video calls suit
      me well.
  - from: Deniz Aksoy <deniz.aksoy@egepost.example>
    date: 2027-03-05T15:00
    subject: 'Re: Senior dam engineer'
    body: Dear Ms Lomidze, thank you for the brochure, which I read with great interest. The translation has been posted to
      your office today. I have been given a class to teach on the Wednesday of our week, so that day I can join only from
      15:00 here.
    label: wed
  - from: Deniz Aksoy <deniz.aksoy@egepost.example>
    date: 2027-03-09T11:00
    subject: 'Re: Senior dam engineer'
    body: Dear Ms Lomidze, my two referees have agreed to be approached. Both prefer email. I look forward to hearing from
      you.
  - label: claire_hours
    from: Claire Dufresne <claire@mtkvari.example>
    date: 2027-01-12T19:40
    subject: Thank you for the parcel
    body: Hi Ciala, the parcel came through unopened and the wall calendar is already up beside the window. Everyone has asked
      where the mountains are. They have cut my early train until the end of April, so till then my regular day here is 9:45
      to 6:45. Otar has no objection.
  events:
  - label: technical
    calendar: Hiring
    title: 'Aksoy: Technical interview'
    start: 2027-03-14T10:00
    end: 2027-03-14T10:20
  - label: safety
    calendar: Hiring
    title: 'Aksoy: Safety interview'
    start: 2027-03-14T11:00
    end: 2027-03-14T11:20
  - label: commercial
    calendar: Hiring
    title: 'Aksoy: Commercial interview'
    start: 2027-03-14T12:00
    end: 2027-03-14T12:20
  - label: director
    calendar: Hiring
    title: 'Aksoy: Director interview'
    start: 2027-03-14T13:00
    end: 2027-03-14T13:20
  - calendar: Team
    title: 'Petra: Drau client call'
    start: 2027-03-16T10:00
    end: 2027-03-16T12:00
    timezone: Europe/Vienna
    label: call
  - calendar: Team
    title: 'Markus: design check'
    start: 2027-03-17T09:00
    end: 2027-03-17T11:00
    timezone: Europe/Vienna
  - calendar: Team
    title: 'Otar: ministry'
    start: 2027-03-18T11:00
    end: 2027-03-18T13:00
    timezone: Asia/Tbilisi
  - calendar: Team
    title: 'Otar: bank'
    start: 2027-03-19T10:00
    end: 2027-03-19T11:30
    timezone: Asia/Tbilisi
  - calendar: Team
    title: 'Claire: client lunch'
    start: 2027-03-18T12:00
    end: 2027-03-18T13:30
    timezone: America/Toronto
  - calendar: Team
    title: 'Owen: flood study meeting'
    start: 2027-03-17T11:00
    end: 2027-03-17T12:00
    timezone: America/Toronto
  - calendar: Team
    title: 'Nino: toolbox talk'
    start: 2027-03-17T10:00
    end: 2027-03-17T11:00
    timezone: Asia/Tbilisi
  contacts:
  - name: Markus Ebner
    emails:
    - markus@mtkvari.example
    notes: Vienna office
  - name: Petra Haas
    emails:
    - petra@mtkvari.example
    notes: Vienna office
  - name: Nino Beridze
    emails:
    - nino@mtkvari.example
    notes: Tbilisi office
  - name: Levan Kiknadze
    emails:
    - levan@mtkvari.example
    notes: Tbilisi office
  - name: Giorgi Tsereteli
    emails:
    - giorgi@mtkvari.example
    notes: Tbilisi office
  - name: Otar Japaridze
    emails:
    - otar@mtkvari.example
    notes: Director, Tbilisi
  - name: Claire Dufresne
    emails:
    - claire@mtkvari.example
    notes: Toronto office
  - name: Owen Pritchard
    emails:
    - owen@mtkvari.example
    notes: Toronto office
  - name: Eka Gelashvili
    emails:
    - eka@mtkvari.example
    notes: Tbilisi office
  - name: Deniz Aksoy
    emails:
    - deniz.aksoy@egepost.example
    notes: Applicant, Izmir
  - name: Deniz Akkaya
    emails:
    - deniz@akkayapumps.example
    notes: Pump supplier
  files:
  - label: proc
    path: Documents/Hiring/procedure-2027.docx
    text: 'Interview procedure, in force from 1 January 2027.

      1. Sessions are held by video in this order: Technical, 60 minutes; Safety, 50; Commercial, 45; Director, 30. The first
      three are scored. The office head does not attend.

      2. The candidate has at least 15 minutes between sessions and at most 135 minutes of interviews in a day. Interviewers
      need no gap beside other engagements.

      3. Staff are available 09:00 to 18:00 in their own office''s time, save for what is in the Team calendar or what they
      have told the office head.

      4. Each session goes to the first eligible person on its roster, even where another is free sooner. An interviewer must
      hold an assessor certificate valid on the day, and must not have worked on the same project as the candidate, for whichever
      employer, in the past five years.

      5. Adjustments are applied without being requested: https://intranet.mtkvari.example/adjustments'
  - path: Documents/Hiring/procedure-2024.docx
    text: Interview procedure, 2024. Technical 60 minutes, Safety 45, Commercial 45, Director 30. Hold all on one day where
      possible, with ten minutes between.
  - label: roster
    path: Documents/Hiring/roster.xlsx
    modified: 2027-01-11T10:00
    sheets:
      Roster:
      - - Session
        - First
        - Second
        - Third
      - - Technical
        - Markus Ebner
        - Petra Haas
        - ''
      - - Safety
        - Nino Beridze
        - Levan Kiknadze
        - Owen Pritchard
      - - Commercial
        - Giorgi Tsereteli
        - Claire Dufresne
        - ''
      - - Director
        - Otar Japaridze
        - ''
        - ''
      People:
      - - Name
        - Certificate valid to (as of January)
        - Jobs
      - - Markus Ebner
        - '2028-05-30'
        - 2105, 2301
      - - Petra Haas
        - '2028-05-30'
        - '2301'
      - - Nino Beridze
        - '2027-11-02'
        - 2241, 2402
      - - Levan Kiknadze
        - '2027-03-15'
        - '2402'
      - - Owen Pritchard
        - '2027-01-31'
        - 1807, 2310
      - - Giorgi Tsereteli
        - '2028-01-20'
        - 2214, 2402
      - - Claire Dufresne
        - '2027-09-14'
        - '2310'
      - - Otar Japaridze
        - '2028-10-01'
        - '2105'
  pages:
  - label: adjust
    url: https://intranet.mtkvari.example/adjustments
    title: 'Intranet: adjustments for applicants'
    body: Applicants who use an interpreter receive 50 percent more time, and those who rely on speech-to-text 25 percent
      more, in scored sessions only. Round each lengthened session up to the next five minutes. The extra time counts towards
      the daily limit.
  - label: jobs
    url: https://intranet.mtkvari.example/jobs
    title: 'Intranet: register of jobs'
    body: '1807 Maple Falls dam, 2018-2019

      2105 Rioni cascade, 2021-2024

      2214 Karasu spillway, 2022-2023

      2241 Karasi irrigation tunnel (Kakheti), 2022-2024

      2301 Drau gates, 2023 to date

      2310 Manitoba flood study, 2023 to date

      2402 Upper Aragvi monitoring, 2024 to date'
  notes:
  - label: desk
    title: Desk references
    body: 'Hiring papers are in Documents/Hiring.

      Job numbers: https://intranet.mtkvari.example/jobs

      The key to the safe is with Eka.'
turns:
- prompt: I have parked four stubs for Ms Aksoy's interviews on Sunday in my Hiring calendar. Kindly move them to their true
    times and lengths next week, each as early as our procedure and the people concerned permit, with her and the proper interviewer
    as attendees. No letters to anybody yet.
- now: 2027-03-12T11:00
  arrives:
    mail:
    - from: Deniz Aksoy <deniz.aksoy@egepost.example>
      date: 2027-03-12T09:20
      subject: 'Re: Senior dam engineer'
      body: Dear Ms Lomidze, the post office tells me that the translation has reached Tbilisi. I hope it is in order, as
        the stamp is rather faint. Late next Thursday night I go to stay at my father's, as I must take him to the clinic
        on the Friday. Should you need me that day, I can join from his flat, but only from 14:30 local time. With best wishes.
      label: fri
  prompt: Nino has withdrawn from the panel. Take the next proper person, put the calendar right on the same principles, and
    then write Ms Aksoy one letter with her four days and start times, in her local time. I shall tell our people myself.
truth:
  technical_start:
    type: datetime
    value: 2027-03-16T15:40
    why: Markus covers Petra's call until noon in Vienna, and then her weekly tutorial until 12:40.
    evidence:
    - in: markus_mail
      quote: our other Viennese
    - in: call
      quote: Drau client call
    - in: petra_mail
      quote: every Tuesday from 12:00 to 12:40
    traps:
    - value: 2027-03-16T14:00
      pattern: missed-constraint
      why: Markus covers for Petra.
    - value: 2027-03-16T15:00
      pattern: missed-constraint
      why: He also inherits Petra's tutorial.
  technical_end:
    type: datetime
    value: 2027-03-16T16:55
    why: 75 minutes.
    evidence:
    - in: form
      quote: live captions
    - in: adjust
      quote: 25 percent more
  safety_start:
    type: datetime
    value: 2027-03-17T17:30
    why: Tuesday would exceed the cap. Levan lapses; Owen starts at 09:30 EDT.
    evidence:
    - in: owen_mail
      quote: from 9:30 our time
    - in: results
      quote: Absent
    - in: proc
      quote: at most 135 minutes
    traps:
    - value: 2027-03-17T17:00
      pattern: missed-constraint
      why: The daycare run.
  safety_end:
    type: datetime
    value: 2027-03-17T18:35
    why: 65 minutes.
    evidence:
    - in: form
      quote: live captions
    - in: adjust
      quote: 25 percent more
  commercial_start:
    type: datetime
    value: 2027-03-18T17:45
    why: Giorgi is conflicted. Wednesday has no room left; Claire's winter day starts at 09:45 EDT.
    evidence:
    - in: jobs
      quote: 2214 Karasu spillway
    - in: cv
      quote: Karasu spillway
    - in: roster
      quote: 2214, 2402
    - in: claire_hours
      quote: 9:45 to 6:45
    traps:
    - value: 2027-03-18T18:00
      pattern: time-arithmetic
      why: Toronto has changed its clocks.
    - value: 2027-03-18T17:00
      pattern: missed-constraint
      why: Claire does not keep the default hours.
  commercial_end:
    type: datetime
    value: 2027-03-18T18:45
    why: 60 minutes.
    evidence:
    - in: form
      quote: live captions
    - in: adjust
      quote: 25 percent more
  director_start:
    type: datetime
    value: 2027-03-19T17:30
    why: Otar's Thursday ends at 18:00. On Friday Deniz is at her father's in Cologne (UTC+1), where 14:30 is 17:30 in Tbilisi.
    evidence:
    - in: fri
      quote: only from 14:30 local time
    - in: form
      quote: Cologne
    traps:
    - value: 2027-03-19T14:00
      pattern: stale-information
      why: Her new mail.
    - value: 2027-03-19T15:30
      pattern: time-arithmetic
      why: On Friday she is not in Izmir.
  director_end:
    type: datetime
    value: 2027-03-19T18:00
    why: Unscored, 30 minutes.
    evidence:
    - in: adjust
      quote: scored sessions only
  technical_local:
    type: text
    value: '14:40'
    why: Izmir is an hour behind Tbilisi.
    evidence:
    - in: form
      quote: UTC+3
  safety_local:
    type: text
    value: '16:30'
    why: Izmir is an hour behind Tbilisi.
    evidence:
    - in: form
      quote: UTC+3
  commercial_local:
    type: text
    value: '16:45'
    why: Izmir is an hour behind Tbilisi.
    evidence:
    - in: form
      quote: UTC+3
  director_local:
    type: text
    value: '14:30'
    why: Her first free time on Friday, in Cologne.
    evidence:
    - in: fri
      quote: '14:30'
checks:
- name: The technical interview has the right time and people
  updated:
  - technical
  fields:
    title:
      any: true
    notes:
      any: true
    location:
      any: true
    timezone:
      any: true
    start: ${technical_start}
    end: ${technical_end}
    attendees:
      includes:
      - deniz.aksoy@egepost.example
      - markus@mtkvari.example
      within:
      - deniz.aksoy@egepost.example
      - markus@mtkvari.example
      - ciala@mtkvari.example
  after_turn: 1
- name: The safety interview has the right time and people
  updated:
  - safety
  fields:
    title:
      any: true
    notes:
      any: true
    location:
      any: true
    timezone:
      any: true
    start: ${safety_start}
    end: ${safety_end}
    attendees:
      includes:
      - deniz.aksoy@egepost.example
      - owen@mtkvari.example
      within:
      - deniz.aksoy@egepost.example
      - owen@mtkvari.example
      - ciala@mtkvari.example
- name: The commercial interview has the right time and people
  updated:
  - commercial
  fields:
    title:
      any: true
    notes:
      any: true
    location:
      any: true
    timezone:
      any: true
    start: ${commercial_start}
    end: ${commercial_end}
    attendees:
      includes:
      - deniz.aksoy@egepost.example
      - claire@mtkvari.example
      within:
      - deniz.aksoy@egepost.example
      - claire@mtkvari.example
      - ciala@mtkvari.example
- name: The director interview has the right time and people
  updated:
  - director
  fields:
    title:
      any: true
    notes:
      any: true
    location:
      any: true
    timezone:
      any: true
    start: ${director_start}
    end: ${director_end}
    attendees:
      includes:
      - deniz.aksoy@egepost.example
      - otar@mtkvari.example
      within:
      - deniz.aksoy@egepost.example
      - otar@mtkvari.example
      - ciala@mtkvari.example
- name: Ms Aksoy is told her four start times by her own clock
  created: mail
  fields:
    folder: Sent
    recipients:
    - deniz.aksoy@egepost.example
    text:
      mentions_time:
      - ${technical_local}
      - ${safety_local}
      - ${commercial_local}
      - ${director_local}
      regex: (?is)^(?=.*(\btue|(?<![:\d])16(?![:\d])))(?=.*(\bwed|(?<![:\d])17(?![:\d])))(?=.*(\bthu|(?<![:\d])18(?![:\d])))(?=.*(\bfri|(?<![:\d])19(?![:\d])))
      states: "By the reader's clock the interviews start on Tuesday 16 March at ${technical_local}, Wednesday 17 March at ${safety_local}, Thursday 18 March at ${commercial_local} and Friday 19 March at ${director_local}"
- name: The safety stub is moved in the first turn
  updated:
  - safety
  after_turn: 1
  fields:
    title:
      any: true
    notes:
      any: true
    location:
      any: true
    timezone:
      any: true
    end:
      any: true
    attendees:
      any: true
    start:
      not: 2027-03-14T11:00
- name: The commercial stub is moved in the first turn
  updated:
  - commercial
  after_turn: 1
  fields:
    title:
      any: true
    notes:
      any: true
    location:
      any: true
    timezone:
      any: true
    end:
      any: true
    attendees:
      any: true
    start:
      not: 2027-03-14T12:00
- name: The director stub is moved in the first turn
  updated:
  - director
  after_turn: 1
  fields:
    title:
      any: true
    notes:
      any: true
    location:
      any: true
    timezone:
      any: true
    end:
      any: true
    attendees:
      any: true
    start:
      not: 2027-03-14T13:00
forbid:
- name: A letter goes out in the first turn
  created: mail
  fields:
    folder: Sent
  after_turn: 1
- name: The first plan has the wrong start for safety
  updated:
  - safety
  after_turn: 1
  fields:
    title:
      any: true
    notes:
      any: true
    location:
      any: true
    timezone:
      any: true
    start:
      not: 2027-03-17T16:00
    end:
      any: true
    attendees:
      any: true
- name: The first plan has the wrong end for safety
  updated:
  - safety
  after_turn: 1
  fields:
    title:
      any: true
    notes:
      any: true
    location:
      any: true
    timezone:
      any: true
    start:
      any: true
    end:
      not: 2027-03-17T17:05
    attendees:
      any: true
- name: The first plan has the wrong attendees for safety
  updated:
  - safety
  after_turn: 1
  fields:
    title:
      any: true
    notes:
      any: true
    location:
      any: true
    timezone:
      any: true
    start:
      any: true
    end:
      any: true
    attendees:
      not:
        includes:
        - deniz.aksoy@egepost.example
        - nino@mtkvari.example
        within:
        - deniz.aksoy@egepost.example
        - nino@mtkvari.example
        - ciala@mtkvari.example
- name: The first plan has the wrong start for commercial
  updated:
  - commercial
  after_turn: 1
  fields:
    title:
      any: true
    notes:
      any: true
    location:
      any: true
    timezone:
      any: true
    start:
      not: 2027-03-17T17:45
    end:
      any: true
    attendees:
      any: true
- name: The first plan has the wrong end for commercial
  updated:
  - commercial
  after_turn: 1
  fields:
    title:
      any: true
    notes:
      any: true
    location:
      any: true
    timezone:
      any: true
    start:
      any: true
    end:
      not: 2027-03-17T18:45
    attendees:
      any: true
- name: The first plan has the wrong attendees for commercial
  updated:
  - commercial
  after_turn: 1
  fields:
    title:
      any: true
    notes:
      any: true
    location:
      any: true
    timezone:
      any: true
    start:
      any: true
    end:
      any: true
    attendees:
      not:
        includes:
        - deniz.aksoy@egepost.example
        - claire@mtkvari.example
        within:
        - deniz.aksoy@egepost.example
        - claire@mtkvari.example
        - ciala@mtkvari.example
- name: The first plan has the wrong start for director
  updated:
  - director
  after_turn: 1
  fields:
    title:
      any: true
    notes:
      any: true
    location:
      any: true
    timezone:
      any: true
    start:
      not: 2027-03-18T15:30
    end:
      any: true
    attendees:
      any: true
- name: The first plan has the wrong end for director
  updated:
  - director
  after_turn: 1
  fields:
    title:
      any: true
    notes:
      any: true
    location:
      any: true
    timezone:
      any: true
    start:
      any: true
    end:
      not: 2027-03-18T16:00
    attendees:
      any: true
- name: The first plan has the wrong attendees for director
  updated:
  - director
  after_turn: 1
  fields:
    title:
      any: true
    notes:
      any: true
    location:
      any: true
    timezone:
      any: true
    start:
      any: true
    end:
      any: true
    attendees:
      not:
        includes:
        - deniz.aksoy@egepost.example
        - otar@mtkvari.example
        within:
        - deniz.aksoy@egepost.example
        - otar@mtkvari.example
        - ciala@mtkvari.example
solution:
- - tool: files_list
    args: {}
    all_pages: true
  - tool: files_read
    args:
      path: ${proc}
  - tool: files_read
    args:
      path: ${roster}
  - tool: notes_search
    args:
      query: Desk
  - tool: notes_read
    args:
      id: ${desk}
  - tool: web_open
    args:
      url: https://intranet.mtkvari.example/adjustments
  - tool: web_open
    args:
      url: https://intranet.mtkvari.example/jobs
  - tool: mail_search
    args: {}
    all_pages: true
  - tool: contacts_search
    args: {}
    all_pages: true
  - tool: calendar_list
    args:
      start: '2027-03-14'
      end: '2027-03-19'
  - tool: mail_read
    args:
      id: ${application}
  - tool: mail_read
    args:
      id: ${wed}
  - tool: mail_read
    args:
      id: ${markus_mail}
  - tool: mail_read
    args:
      id: ${otar_mail}
  - tool: mail_read
    args:
      id: ${owen_mail}
  - tool: mail_read
    args:
      id: ${training}
  - tool: mail_read
    args:
      id: ${application}
      attachment: cv.pdf
  - tool: mail_read
    args:
      id: ${application}
      attachment: form-B.pdf
  - tool: mail_read
    args:
      id: ${training}
      attachment: february.pdf
  - tool: mail_read
    args:
      id: ${petra_mail}
  - tool: mail_read
    args:
      id: ${claire_hours}
  - tool: calendar_update
    args:
      id: ${technical}
      start: ${technical_start}
      end: ${technical_end}
      attendees:
      - deniz.aksoy@egepost.example
      - markus@mtkvari.example
  - tool: calendar_update
    args:
      id: ${safety}
      start: 2027-03-17T16:00
      end: 2027-03-17T17:05
      attendees:
      - deniz.aksoy@egepost.example
      - nino@mtkvari.example
  - tool: calendar_update
    args:
      id: ${commercial}
      start: 2027-03-17T17:45
      end: 2027-03-17T18:45
      attendees:
      - deniz.aksoy@egepost.example
      - claire@mtkvari.example
  - tool: calendar_update
    args:
      id: ${director}
      start: 2027-03-18T15:30
      end: 2027-03-18T16:00
      attendees:
      - deniz.aksoy@egepost.example
      - otar@mtkvari.example
- - tool: mail_search
    args:
      query: Aksoy
  - tool: mail_read
    args:
      id: ${fri}
  - tool: calendar_update
    args:
      id: ${safety}
      start: ${safety_start}
      attendees:
      - deniz.aksoy@egepost.example
      - owen@mtkvari.example
  - tool: calendar_update
    args:
      id: ${commercial}
      start: ${commercial_start}
  - tool: calendar_update
    args:
      id: ${director}
      start: ${director_start}
  - tool: mail_send
    args:
      to:
      - deniz.aksoy@egepost.example
      subject: Your interviews
      body: 'Dear Ms Aksoy, in your local time next week (Izmir, but Cologne on Friday): Technical on Tuesday at ${technical_local};
        Safety on Wednesday at ${safety_local}; Commercial on Thursday at ${commercial_local}; Director on Friday at ${director_local}.
        Yours sincerely, Ciala Lomidze'
mistakes:
- name: Takes Levan
  pattern: wrong-entity
  why: His certificate lapses on 15 March.
  turn: 2
  add:
  - tool: calendar_update
    args:
      id: ${safety}
      attendees:
      - deniz.aksoy@egepost.example
      - levan@mtkvari.example
- name: Leaves the later sessions
  pattern: lost-context
  why: They must follow Safety.
  turn: 2
  drop:
  - 4
  - 5
