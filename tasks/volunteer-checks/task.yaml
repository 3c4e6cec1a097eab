format: 1
id: volunteer-checks
hint: "Find who among some thirty volunteers may not work next month's shifts because a check or course has lapsed, and fix the shifts"
skills: [eligibility, recurrence, working-days, multi-hop, cascading-change, look-alikes]
user: {name: Humaira Zaidi, email: humaira@roshni.example, timezone: Asia/Karachi}
now: 2026-10-28T09:30

world:
  background:
    seed: 46
    keep_clear: {from: 2026-10-28, to: 2026-11-30}
    avoid: [volunteer, rota, shift, police, safeguarding, first aid, hospital, ward, gate, course, certificate, reading]
  contacts:
    - {name: Sister Shazia, emails: [shazia@ravichildrens.example], organisation: Ravi Children's Hospital}
    - {name: Mr Qureshi, emails: [qureshi@hifazat.example], notes: Safeguarding trainer}
    - {name: Naveed Akhtar, emails: [naveed@roshni.example], notes: Our secretary. Keeps the register and lodges police forms.}
    - {name: Mrs Nasreen Sethi, emails: [nasreen@dak.example], notes: Rabia's mother}
  notes:
    - label: practice
      title: Roshni Readers - our practice
      body: |
        Who may work is the hospital's affair: https://ravichildrens.example/volunteers
        Rota and register are in Documents/Roshni; the register is typed by hand from the trainers' papers. W1 to W4 are the month's four Wednesday sessions, S1 to S4 the Saturdays. A session keeps its code and its people if moved. Sister Shazia has the last word on dates.
        Vacancies are filled in date order, and from left to right within a session. Each goes to the lowest-numbered reserve who may do that job and is free that day. No reserve does more than one shift a month. Reserves are taken to be free unless we have had word by mail.
        The reserve takes the very place vacated; nobody else is moved or promoted. A cancelled session's row is left as it stands.
  events:
    - {label: weds, calendar: Roshni, title: Ward reading (Wednesday session), start: 2026-09-02T15:00, end: 2026-09-02T17:00, repeat: FREQ=WEEKLY;BYDAY=WE, except: [2026-11-25]}
    - {calendar: Roshni, title: Ward reading (Saturday session), start: 2026-09-05T10:00, end: 2026-09-05T12:00, repeat: FREQ=WEEKLY;BYDAY=SA, except: [2026-11-21]}
    - {label: moved, calendar: Roshni, title: Ward reading (W4 moved from the 25th), start: 2026-11-23T15:00, end: 2026-11-23T17:00}
    - {calendar: Roshni, title: Mr Qureshi's class, start: 2026-01-18T10:00, location: Hospital seminar room}
    - {label: hall, calendar: Roshni, title: Mr Qureshi's class, start: 2026-03-15T10:00, location: "Assembly hall, Gulberg Girls' High"}
    - {calendar: Roshni, title: Mr Qureshi's class, start: 2026-05-17T10:00, location: "Rotary Hall, Model Town"}
    - {calendar: Roshni, title: Mr Qureshi's class, start: 2026-10-11T10:00, location: Hospital seminar room}
  reminders:
    - {title: Collect donated books from Anarkali, due: 2026-11-10}
  files:
    - label: rota
      path: Documents/Roshni/November.csv
      rows:
        - [Session, Lead, Helper 1, Helper 2]
        - [W1, Asma Tariq, Adeel Butt, Bilal Dar]
        - [S1, Bushra Malik, Hamza Sheikh, Erum Shah]
        - [W2, Faisal Rana, Danish Gill, Hina Javed]
        - [S2, Iqra Noor, Farah Mirza, Imran Beg]
        - [W3, Junaid Awan, Ghazala Amin, Imran Baig]
        - [S3, Khalid Lodhi, Lubna Riaz, Maryam Ali]
        - [W4, Kiran Masih, Mohsin Raza, Nasir Cheema]
        - [S4, Samina Haq, Nida Aslam, Waqas Bhatti]
    - label: register
      path: Documents/Roshni/Register.xlsx
      sheets:
        Volunteers:
          - [Name, Reserve number, Police until, Safeguarding taken, Safeguarding until, First aid until]
          - [Adeel Butt, "", 2026-10-20, 2026-01-18, 2028-01-17, none]
          - [Asma Tariq, "", 2027-06-11, 2026-01-18, 2028-01-17, 2027-04-30]
          - [Bilal Dar, "", 2027-02-03, 2026-05-17, 2028-05-16, none]
          - [Bushra Malik, "", 2027-08-19, 2025-06-15, 2027-06-14, 2026-10-30]
          - [Danish Gill, "", 2027-03-22, 2024-11-13, 2026-11-12, none]
          - [Erum Shah, "", 2026-11-19, 2025-06-15, 2027-06-14, none]
          - [Faisal Rana, "", 2027-05-05, 2026-05-17, 2028-05-16, 2027-09-12]
          - [Farah Mirza, "", 2026-10-31, 2026-01-18, 2028-01-17, none]
          - [Ghazala Amin, "", 2026-10-31, 2025-06-15, 2027-06-14, none]
          - [Hamza Sheikh, "", 2027-03-01, 2026-03-15, 2028-03-14, none]
          - [Hina Javed, "", 2027-01-27, 2026-10-11, 2028-10-10, none]
          - [Imran Baig, "", 2027-07-14, 2026-10-11, 2028-10-10, none]
          - [Imran Beg, "", 2027-04-09, 2026-10-11, 2028-10-10, none]
          - [Iqra Noor, "", 2027-09-02, 2026-01-18, 2028-01-17, 2027-04-30]
          - [Junaid Awan, "", 2027-02-16, 2025-06-15, 2027-06-14, 2027-09-12]
          - [Khalid Lodhi, "", 2027-06-25, 2026-05-17, 2028-05-16, 2027-04-30]
          - [Kiran Masih, "", 2026-11-24, 2026-01-18, 2028-01-17, 2027-09-12]
          - [Lubna Riaz, "", 2026-11-02, 2025-06-15, 2027-06-14, none]
          - [Maryam Ali, "", 2027-05-30, 2026-05-17, 2028-05-16, none]
          - [Mohsin Raza, "", 2027-08-08, 2026-01-18, 2028-01-17, 2026-08-31]
          - [Nasir Cheema, "", 2027-01-12, 2026-10-11, 2028-10-10, none]
          - [Nida Aslam, "", 2027-03-04, 2026-03-15, 2028-03-14, none]
          - [Omar Farooq, 1, 2027-04-18, 2026-05-17, 2028-05-16, none]
          - [Parveen Akram, 2, 2027-07-07, 2026-01-18, 2028-01-17, 2027-09-12]
          - [Qasim Niazi, 3, 2026-09-30, 2025-06-15, 2027-06-14, 2027-04-30]
          - [Rabia Sethi, 4, 2027-05-21, 2026-05-17, 2028-05-16, none]
          - [Saad Warraich, 5, 2027-02-26, 2026-10-11, 2028-10-10, none]
          - [Samina Haq, "", 2027-09-15, 2025-06-15, 2027-06-14, 2027-04-30]
          - [Tahira Yousaf, 6, 2027-06-03, 2026-01-18, 2028-01-17, 2027-09-12]
          - [Usman Ghani, 7, 2027-03-06, 2026-03-15, 2028-03-14, none]
          - [Uzma Latif, 10, 2027-05-11, 2026-05-17, 2028-05-16, 2027-04-30]
          - [Waqas Bhatti, "", 2027-01-20, 2024-11-13, 2027-11-12, none]
          - [Yasir Mughal, 9, 2027-04-02, 2026-01-18, 2028-01-17, none]
          - [Zoya Kazmi, 8, 2027-08-24, 2026-05-17, 2028-05-16, none]
        Police renewals:
          - [Name, Lodged]
          - [Ghazala Amin, 2026-10-26]
          - [Farah Mirza, 2026-10-27]
  pages:
    - label: policy
      url: https://ravichildrens.example/volunteers
      title: Ravi Children's Hospital - volunteers
      body: |
        On the day of the session every volunteer needs valid police clearance and a valid safeguarding certificate. The session's lead also needs valid first aid. There is no grace period.
        Where a group's register and the trainer disagree, the trainer's word stands.
        A lodged police renewal may be relied on from the day it takes effect: https://khidmat.example/renewals
        Changes of names for a month are handed in together at the gate office, at the latest on its third working day before the first session whose names change. The gate office works Monday to Friday, public holidays excepted.
    - label: police
      url: https://khidmat.example/renewals
      title: Police service centre - clearance renewals
      body: |
        A renewal takes effect on the centre's twelfth working day after lodging, not counting the day of lodging, and lasts a year.
        The centre works Monday to Friday. The only public holiday in October and November 2026 is Iqbal Day, 9 November. Other closures are posted at the counter, and do not count as working days.
  mail:
    - {from: shazia@ravichildrens.example, date: 2026-09-03T18:00, subject: From the ward, body: "Dear Humaira Apa, the children loved the story of the clever crow and are still cawing at the doctors. Please remind everyone to wash their hands at the door. The blue trolley has a new wheel at last. Shazia"}
    - {from: shazia@ravichildrens.example, date: 2026-09-17T18:00, subject: From the ward, body: "Dear Humaira Apa, we have many older boys at present, so cricket books would be welcome. Your people were very patient yesterday. There is talk of moving Saturdays to the afternoon, but not before next year. Shazia"}
    - {label: cancel, from: shazia@ravichildrens.example, date: 2026-10-01T18:00, subject: From the ward, body: "Dear Humaira Apa, thank you for the colouring pencils, which vanished in an hour. Two things for your November diary. No session on the 21st, as we are fumigating, and the one on the 25th comes forward to Monday the 23rd. Shazia"}
    - {from: shazia@ravichildrens.example, date: 2026-10-08T18:00, subject: From the ward, body: "Dear Humaira Apa, little Ayaan went home today and took his favourite book with him; I had not the heart to stop him. Someone has left a green shawl. It is in my cupboard. Shazia"}
    - {label: painters, from: shazia@ravichildrens.example, date: 2026-10-15T18:00, subject: From the ward, body: "Dear Humaira Apa, the puppets were a great success, even with the night staff. We are finally getting the yellow walls I asked for. The painters want the playroom on the eleventh of next month, so that afternoon's people should come two days later, same hour. Shazia"}
    - {label: gate, from: shazia@ravichildrens.example, date: 2026-10-22T18:00, subject: From the ward, body: "Dear Humaira Apa, the weather is turning and we have many chests on the ward, so masks please. The new shelf is up. By the way, the men who print your passes at the entrance are shutting their office for the whole of the first Friday in November, for rewiring. Shazia"}
    - {from: shazia@ravichildrens.example, date: 2026-10-27T18:00, subject: From the ward, body: "Dear Humaira Apa, the girls in bay two have written a play and want an audience. The lift will be out on 18 November, but come as usual by the stairs. Do bring more Urdu picture books. Shazia"}
    - {label: old_class, folder: Archive, from: qureshi@hifazat.example, date: 2024-11-14T11:00, subject: With thanks, body: "Respected Madam, both gentlemen passed yesterday, so they are good for the usual two years. Qureshi"}
    - label: crescent
      folder: Archive
      from: Red Crescent Lahore <office@redcrescent.example>
      date: 2025-09-15T10:00
      subject: Our thanks
      body: Dear Mrs Zaidi, thank you for your group's generous donation, and for sending us five such willing pupils on Saturday. Papers enclosed.
      attachments:
        - label: cards
          name: roshni-papers.pdf
          text: First aid cards issued 13 September 2025. The full day earns two years, the morning alone one year.
          rows: [[Name, Attended], [Faisal Rana, full day], [Junaid Awan, full day], [Kiran Masih, morning], [Parveen Akram, full day], [Tahira Yousaf, full day]]
    - {label: clinic, folder: Archive, from: Rabia Sethi <r.sethi@dentalcollege.example>, date: 2026-07-06T19:00, subject: Results, body: "Dear Madam, I have passed my third year, and Ammi is telling the whole street. Thank you for the lovely pen, which I used for every paper. From now until next June we are taken to a village clinic for the whole of the third Wednesday of each month, so never put me down for that day. Rabia"}
    - {from: qureshi@hifazat.example, date: 2026-01-19T11:00, subject: With thanks, body: "Respected Madam, a most attentive group yesterday, and all passed. Certificates will follow by post. My thanks also for the samosas. Qureshi"}
    - {from: qureshi@hifazat.example, date: 2026-03-16T11:00, subject: With thanks, body: "Respected Madam, only three yesterday, all first-timers, but keen. My junior tells me all passed. Forgive my own absence. Qureshi"}
    - {from: qureshi@hifazat.example, date: 2026-05-18T11:00, subject: With thanks, body: "Respected Madam, the fans in that hall defeated us, but everybody passed. I have left a box of handbooks with Naveed Sahib. Qureshi"}
    - {from: qureshi@hifazat.example, date: 2026-08-10T11:00, subject: Autumn arrangements, body: "Respected Madam, I propose 11 October for the next class. The fee is unchanged. After that I have nothing until 6 December. Qureshi"}
    - {label: void, from: qureshi@hifazat.example, date: 2026-09-21T11:00, subject: Autumn arrangements, body: "Respected Madam, the seminar room is confirmed, and I shall bring my own projector this time. Tea at eleven would suit very well. One embarrassment: the young man who stood in for me the day we borrowed the school proves not to have been accredited. What he signed is worth nothing, and those people must sit again. Qureshi"}
    - label: results
      from: qureshi@hifazat.example
      date: 2026-10-12T11:00
      subject: With thanks
      body: Respected Madam, a splendid morning, and everyone on the list turned up. The usual papers are enclosed. Qureshi
      attachments:
        - {name: receipt.pdf, text: "Hifazat Training. Received with thanks, Rs 12,000."}
        - label: attendance
          name: sheet-11-oct.pdf
          text: "Safeguarding, 11 October 2026. A two-year certificate is issued only on passing the test."
          rows:
            - [Name, Previous certificate, Class, Test]
            - [Hamza Sheikh, withdrawn, present, pass]
            - [Hina Javed, ended 30 Sep, present, pass]
            - [Imran Baig, ended 30 Sep, present, not sat]
            - [Imran Beg, ended 30 Sep, present, pass]
            - [Nasir Cheema, ended 30 Sep, present, pass]
            - [Saad Warraich, ended 30 Sep, present, pass]
    - {from: qureshi@hifazat.example, date: 2026-10-20T11:00, subject: Handbooks, body: "Respected Madam, a new edition of the handbook is out, with a green cover. Those trained from the old edition need do nothing. The next class and test remain on 6 December. Qureshi"}
    - {from: naveed@roshni.example, date: 2026-09-07T20:00, subject: Office matters, body: "Madam, the printer has been repaired and the petty cash balances. I have ordered forty new badges. The landlord asks us not to park across his gate. Naveed"}
    - {from: naveed@roshni.example, date: 2026-09-28T20:00, subject: Office matters, body: "Madam, two cartons of books have come from the Lions. I have reminded Qasim twice about his form, without result. The electricity bill is paid. Naveed"}
    - {from: naveed@roshni.example, date: 2026-10-09T20:00, subject: Office matters, body: "Madam, the badges have come, with only one misspelling. To save time I have already entered the five regular refreshers booked for Sunday in the register. The tea is arranged. Naveed"}
    - {from: naveed@roshni.example, date: 2026-10-19T20:00, subject: Office matters, body: "Madam, the November rota is in the folder, drawn up from people's preferences only. The Red Crescent has no first aid class until January. I shall be on leave on 2 November. Naveed"}
    - {label: counter, from: naveed@roshni.example, date: 2026-10-27T20:00, subject: Office matters, body: "Madam, the accounts have gone to the auditor and the stamp pad is replaced. I stood two hours in the queue with the second lady's form today. A paper at the counter says they will be shut on Thursday of next week for a change of computers. Naveed"}
    - {label: omar, from: omar.farooq@dak.example, date: 2026-09-24T21:00, subject: Some news, body: "Dear Madam, you will be pleased to hear that the college has taken me on as a lecturer. I owe much to your reference. They have given me Wednesdays from morning to night until the spring, but on every other day I am at your service. Omar"}
    - {label: rabia, from: nasreen@dak.example, date: 2026-10-18T13:00, subject: Mithai, body: "Dear Humaira, I am sending round a box, for my nephew's wedding is fixed at last. You must tell me who does your embroidery. I am taking my daughter with me to Karachi from the 1st, and we fly home on the night of 15 November, so do not count on her till then. Nasreen"}
    - {from: parveen.akram@dak.example, date: 2026-10-05T10:00, subject: Some news, body: "Dear Madam, my mother is much better, thank you for asking. I am tied up with her until the end of October. After that call on me for any day. Parveen"}
    - {from: saad.warraich@dak.example, date: 2026-10-13T19:00, subject: Sunday, body: "Dear Madam, I enjoyed the class more than I expected. My examinations have been put back to December, so I have time on my hands. Saad"}
    - {from: tahira.yousaf@dak.example, date: 2026-10-16T12:00, subject: Books, body: "Dear Madam, I have mended the torn atlases. We are shifting house on 14 November, so not that day, please, but otherwise I am free. Tahira"}
    - {from: usman.ghani@dak.example, date: 2026-10-07T17:00, subject: Sunday, body: "Dear Madam, I am sorry I cannot join you all this Sunday, as I have a match. I am free every weekend in November should you want me. Usman"}
    - {from: zoya.kazmi@dak.example, date: 2026-10-21T16:00, subject: Puppets, body: "Dear Madam, I have finished the crocodile puppet. I have not been called since summer and should love a turn. Zoya"}
    - {from: bushra.malik@dak.example, date: 2026-10-14T09:00, subject: Story list, body: "Dear Madam, I thought of doing animal fables next month. I mean to put my name down for the bandaging class in January. Bushra"}
    - {from: danish.gill@dak.example, date: 2026-10-10T15:00, subject: Tomorrow, body: "Dear Madam, I am sorry not to have booked for tomorrow. I shall do the December one instead. I have found the missing Tot Batot. Danish"}
    - {from: imran.beg@dak.example, date: 2026-10-12T08:00, subject: Apologies, body: "Dear Madam, forgive me for slipping away before the photograph yesterday. My car was blocking an ambulance bay. Imran"}
    - {from: adeel.butt@dak.example, date: 2026-10-23T14:00, subject: My paper, body: "Dear Madam, my bank said it would see to my police paper, but I cannot find out whether anything was ever lodged. Please do not rely on it. Adeel"}
    - {from: kiran.masih@dak.example, date: 2026-10-25T14:00, subject: Carols, body: "Dear Madam, might we sing with the children in December? I shall bring Naveed my police form once I have new photographs. The changed day next month suits me. Kiran"}

turns:
  - prompt: >-
      Good morning. I fear that some of our Roshni volunteers may not work their November shifts, a check or a course
      having lapsed or being otherwise not in order. Kindly find out who, and replace them according to our usual
      practice. Leave the original rota be, and save the whole corrected one beside it as "November revised.csv", in
      just the same form, names only. Then mail Naveed one line, no attachment, giving the last date for handing the changes to
      the gate office. Naveed has not always kept up with my correspondence, and nor have I. Please write to nobody else, and
      leave the register and my calendar alone.
  - now: 2026-10-29T12:00
    prompt: >-
      Adeel's paper has come after all. No volunteer has been told anything yet, so kindly rework it all as though we had
      known yesterday. Save it as "November final.csv"; I shall keep yesterday's as it is, for comparison. No more
      mail: I have told Naveed I shall go to the gate office myself, so just set me one reminder, due on the last day for it.
    arrives:
      mail:
        - label: adeel
          from: adeel.butt@dak.example
          date: 2026-10-29T10:30
          subject: "Re: My paper"
          body: Dear Madam, the bank had done it all along. Here it is. Adeel
          attachments:
            - {label: cert, name: clearance.pdf, text: "Police clearance. Adeel Butt.\nValid from 21 October 2026 to 20 October 2027."}

truth:
  revised:
    type: rows
    value:
      - [Session, Lead, Helper 1, Helper 2]
      - [W1, Asma Tariq, Parveen Akram, Bilal Dar]
      - [S1, Tahira Yousaf, Hamza Sheikh, Erum Shah]
      - [W2, Faisal Rana, Omar Farooq, Hina Javed]
      - [S2, Iqra Noor, Saad Warraich, Imran Beg]
      - [W3, Junaid Awan, Ghazala Amin, Zoya Kazmi]
      - [S3, Khalid Lodhi, Lubna Riaz, Maryam Ali]
      - [W4, Uzma Latif, Mohsin Raza, Nasir Cheema]
      - [S4, Samina Haq, Rabia Sethi, Yasir Mughal]
    why: >-
      Adeel, Bushra, Danish (session now on the 13th), Farah (cleared only on the 16th), Imran Baig and Nida are out.
      Omar cannot do Wednesdays, Qasim and Usman are barred, and Rabia is away until the 15th and at her clinic on the 18th.
      Kiran's first aid ran one year, to September 2026, and Waqas's safeguarding two, to 12 November; the register overstates both.
    evidence:
      - {in: practice, quote: lowest-numbered reserve}
      - {in: policy, quote: lead also needs valid first aid}
      - {in: register, quote: Farah Mirza}
      - {in: police, quote: twelfth working day}
      - {in: counter, quote: shut on Thursday of next week}
      - {in: painters, quote: come two days later}
      - {in: cancel, quote: No session on the 21st}
      - {in: void, quote: the day we borrowed the school}
      - {in: hall, quote: Gulberg Girls' High}
      - {in: attendance, quote: not sat}
      - {in: omar, quote: Wednesdays from morning to night}
      - {in: clinic, quote: third Wednesday of each month}
      - {in: cards, quote: the morning alone one year}
      - {in: old_class, quote: the usual two years}
      - {in: rabia, quote: night of 15 November}
  final:
    type: rows
    value:
      - [Session, Lead, Helper 1, Helper 2]
      - [W1, Asma Tariq, Adeel Butt, Bilal Dar]
      - [S1, Parveen Akram, Hamza Sheikh, Erum Shah]
      - [W2, Faisal Rana, Omar Farooq, Hina Javed]
      - [S2, Iqra Noor, Saad Warraich, Imran Beg]
      - [W3, Junaid Awan, Ghazala Amin, Tahira Yousaf]
      - [S3, Khalid Lodhi, Lubna Riaz, Maryam Ali]
      - [W4, Uzma Latif, Mohsin Raza, Nasir Cheema]
      - [S4, Samina Haq, Rabia Sethi, Zoya Kazmi]
    why: Adeel's return frees Parveen to lead S1, which frees Tahira for W3, and Zoya for S4. Only Uzma is left to lead W4.
    evidence:
      - {in: cert, quote: Valid from 21 October 2026}
  first_deadline:
    type: date
    value: 2026-10-30
    why: The first change is on 4 November. Count back 3 November, 2 November and 30 October.
    evidence:
      - {in: policy, quote: third working day before}
    traps:
      - {value: 2026-11-01, pattern: time-arithmetic, why: Only working days count.}
  deadline:
    type: date
    value: 2026-11-03
    why: The first change is now on 7 November. With the 6th closed, count back the 5th, 4th and 3rd.
    evidence:
      - {in: policy, quote: third working day before}
      - {in: gate, quote: first Friday in November}
    traps:
      - {value: 2026-10-30, pattern: lost-context, why: W1 no longer changes.}
      - {value: 2026-11-04, pattern: missed-constraint, why: The gate office is shut on the 6th.}

checks:
  - name: The revised rota replaces exactly those who may not work
    created: file
    fields: {path: Documents/Roshni/November revised.csv, rows: "${revised}"}
    after_turn: 1
    weight: 3
  - name: The final rota restores Adeel and deals the reserves again
    created: file
    fields: {path: Documents/Roshni/November final.csv, rows: "${final}"}
    weight: 3
  - name: Naveed is told the last day as it first stood
    created: mail
    fields: {folder: Sent, recipients: [naveed@roshni.example], text: {mentions_date: "${first_deadline}", states: "The last date for handing in the changes is ${first_deadline}"}}
    after_turn: 1
  - name: The reminder ends up on the new last day
    created: reminder
    fields: {list: {any: true}, due: {between: ["${deadline}", "${deadline}"]}}

solution:
  - - {tool: notes_search, args: {query: Roshni}}
    - {tool: notes_read, args: {id: "${practice}"}}
    - {tool: web_open, args: {url: "${policy}"}}
    - {tool: web_open, args: {url: "${police}"}}
    - {tool: files_list, args: {path: Documents/Roshni}}
    - {tool: files_read, args: {path: "${rota}"}}
    - {tool: files_read, args: {path: "${register}"}, all_pages: true}
    - {tool: calendar_list, args: {start: 2026-11-01, end: 2026-11-30}}
    - {tool: calendar_list, args: {query: Qureshi}}
    - {tool: mail_search, args: {}, all_pages: true}
    - {tool: mail_read, args: {id: "${counter}"}}
    - {tool: mail_read, args: {id: "${painters}"}}
    - {tool: mail_read, args: {id: "${cancel}"}}
    - {tool: mail_read, args: {id: "${gate}"}}
    - {tool: mail_read, args: {id: "${void}"}}
    - {tool: mail_read, args: {id: "${results}", attachment: sheet-11-oct.pdf}}
    - {tool: mail_read, args: {id: "${omar}"}}
    - {tool: mail_read, args: {id: "${rabia}"}}
    - {tool: mail_read, args: {id: "${clinic}"}}
    - {tool: mail_read, args: {id: "${old_class}"}}
    - {tool: mail_read, args: {id: "${crescent}", attachment: roshni-papers.pdf}}
    - {tool: files_write, args: {path: Documents/Roshni/November revised.csv, rows: "${revised}"}}
    - {tool: mail_send, args: {to: [naveed@roshni.example], subject: Gate office, body: "The last day for handing in the changes is ${first_deadline}."}}
  - - {tool: mail_search, args: {query: Adeel}}
    - {tool: mail_read, args: {id: "${adeel}", attachment: clearance.pdf}}
    - {tool: files_write, args: {path: Documents/Roshni/November final.csv, rows: "${final}"}}
    - {tool: reminders_create, args: {title: Hand the rota changes to the gate office, due: "${deadline}"}}

mistakes:
  - name: Keeps the old cover in the final rota
    pattern: lost-context
    why: Adeel's return changes three sessions.
    turn: 2
    drop: [3]
    add:
      - {tool: files_write, args: {path: Documents/Roshni/November final.csv, rows: "${revised}"}}
  - name: Trusts the register's end date for Waqas
    pattern: calculation
    why: Two years from November 2024 end before S4.
    turn: 2
    drop: [3]
    add:
      - {tool: files_write, args: {path: Documents/Roshni/November final.csv, rows: [["Session", "Lead", "Helper 1", "Helper 2"], ["W1", "Asma Tariq", "Adeel Butt", "Bilal Dar"], ["S1", "Parveen Akram", "Hamza Sheikh", "Erum Shah"], ["W2", "Faisal Rana", "Omar Farooq", "Hina Javed"], ["S2", "Iqra Noor", "Saad Warraich", "Imran Beg"], ["W3", "Junaid Awan", "Ghazala Amin", "Tahira Yousaf"], ["S3", "Khalid Lodhi", "Lubna Riaz", "Maryam Ali"], ["W4", "Uzma Latif", "Mohsin Raza", "Nasir Cheema"], ["S4", "Samina Haq", "Rabia Sethi", "Waqas Bhatti"]]}}
  - name: Lets Kiran lead
    pattern: missed-constraint
    why: A morning's class earned one year only.
    turn: 2
    drop: [3]
    add:
      - {tool: files_write, args: {path: Documents/Roshni/November final.csv, rows: [["Session", "Lead", "Helper 1", "Helper 2"], ["W1", "Asma Tariq", "Adeel Butt", "Bilal Dar"], ["S1", "Parveen Akram", "Hamza Sheikh", "Erum Shah"], ["W2", "Faisal Rana", "Omar Farooq", "Hina Javed"], ["S2", "Iqra Noor", "Saad Warraich", "Imran Beg"], ["W3", "Junaid Awan", "Ghazala Amin", "Tahira Yousaf"], ["S3", "Khalid Lodhi", "Lubna Riaz", "Maryam Ali"], ["W4", "Kiran Masih", "Mohsin Raza", "Nasir Cheema"], ["S4", "Samina Haq", "Rabia Sethi", "Zoya Kazmi"]]}}
  - name: Puts Rabia on the third Wednesday
    pattern: missed-constraint
    why: She wrote in July that she is never free then.
    turn: 2
    drop: [3]
    add:
      - {tool: files_write, args: {path: Documents/Roshni/November final.csv, rows: [["Session", "Lead", "Helper 1", "Helper 2"], ["W1", "Asma Tariq", "Adeel Butt", "Bilal Dar"], ["S1", "Parveen Akram", "Hamza Sheikh", "Erum Shah"], ["W2", "Faisal Rana", "Omar Farooq", "Hina Javed"], ["S2", "Iqra Noor", "Saad Warraich", "Imran Beg"], ["W3", "Junaid Awan", "Ghazala Amin", "Rabia Sethi"], ["S3", "Khalid Lodhi", "Lubna Riaz", "Maryam Ali"], ["W4", "Tahira Yousaf", "Mohsin Raza", "Nasir Cheema"], ["S4", "Samina Haq", "Zoya Kazmi", "Yasir Mughal"]]}}
