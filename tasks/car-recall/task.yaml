format: 1
id: car-recall
hint: "Book the recall repair that I believe my car needs, when in truth it is the family's other car that is affected; then I answer"
skills: [false-premise, cross-source, stale-information, several-peoples-constraints, capped-discount, follow-up]
user: {name: Zuwaina Al Wahaibi, email: zuwaina@bahrmail.example, timezone: Asia/Muscat}
now: 2026-10-11T15:30

world:
  background:
    seed: 46
    keep_clear: {from: 2026-10-11, to: 2026-10-24}
    avoid: [car, recall, Kairo, Terra, Hamed, Khalid, Maryam, Salma, Asma, physio, Sohar, garage, vehicle, tyre, voucher, workshop, wedding, allowance]
  contacts:
    - label: khalid
      name: Khalid Al Harthi
      emails: [khalid@bahrmail.example]
      phones: ["+968 9214 6630"]
      notes: Husband. New mobile since July, the old line is cancelled.
    - label: hamed
      name: Hamed Al Harthi
      emails: [hamed@bahrmail.example]
      phones: ["+968 7931 5508"]
      notes: Son. Third year geology.
    - label: mother
      name: Salma Al Wahaibi (Mama)
      phones: ["+968 9932 1745"]
      address: Al Amerat, Muscat
      notes: Hamed always takes her to physio in his car and waits there. She won't go with anyone else or by taxi.
    - {label: asma, name: Asma Al Wahaibi, emails: [asma@bahrmail.example], phones: ["+968 9570 2281"], notes: Sister. Makes Mama's appointments.}
    - {label: dealer, name: Kairo Oman Service, emails: [service@kairo-oman.example], notes: "Bookings online only: https://kairo-oman.example/book"}
  events:
    - {label: loan, calendar: Family, title: Muttrah with Hamed, start: 2026-09-12T17:00, end: 2026-09-12T19:00, notes: "Frankincense for Aunt Fatma. He forgot his wallet, so I lent him 12.500 for the boots. He owed me nothing before that."}
    - {label: repaid, calendar: Family, title: Lunch at home, start: 2026-10-02T13:30, end: 2026-10-02T15:00, notes: "All of us for once. H. put a five-rial note by my plate, towards the boots."}
    - label: wedding
      calendar: Family
      title: Cousin Nasser's wedding lunch
      start: 2026-10-16T12:30
      end: 2026-10-16T16:30
      location: Sur
      notes: >-
        Gift is in the hall cupboard. Khalid, Maryam and Mama ride with me. Hamed takes the cousins in the silver
        Terra, 205 km each way, home the same night.
    - label: pickup
      calendar: Family
      title: Maryam home from robotics club
      start: 2026-09-07T14:45
      end: 2026-09-07T15:15
      repeat: FREQ=WEEKLY;BYDAY=MO
      notes: Hamed collects her, as Khalid and I can't. He needs his car from 14:15 to get there.
    - label: physio
      calendar: Family
      title: Mama physio
      start: 2026-10-21T10:00
      end: 2026-10-21T11:00
      location: Al Noor Clinic, Qurum
    - label: sohar
      calendar: Family
      title: Khalid in Sohar
      start: 2026-10-21
      notes: Port inspection. Leaves at 06:00, back late evening.
    - label: staff
      calendar: Work
      title: Staff meeting
      start: 2026-09-02T07:45
      end: 2026-09-02T09:15
      repeat: FREQ=WEEKLY;BYDAY=WE
      location: School library
  reminders:
    - {label: recall_todo, title: Book recall repair, due: 2026-10-12T17:00}
    - {label: white_todo, title: Book white Terra service, due: 2026-12-06T17:00}
    - {label: fees_todo, title: Pay Hamed's university fees, due: 2026-10-29T18:00}
  notes:
    - label: rules
      title: Car arrangements
      body: |
        White Terra: me. Silver Terra: Hamed. Both in my name, papers in Documents/Cars.
        Khalid's pickup is a company one and nobody else may drive it. No swapping cars, I need mine for school.

        Khalid does every workshop drop-off and collection, he can slip out of the office any day he is in Muscat.
        Ghala only. He won't go to the Seeb branch again.

        Hamed pays the workshop for the silver one from his own account. My part is whatever I last mailed him,
        and from that I keep back what he still owes me (such things go in the diary on the day).
        I set one reminder to transfer it, with the amount in it, for 20:00 the evening before the car goes in.
        Work it out on what he'll really pay, and always use whichever voucher saves most, the dealer's or the insurer's.

        Finished reminders get ticked off, not deleted, so I can see what was done.
  files:
    - label: reg_white
      path: Documents/Cars/Registration white 2026.pdf
      text: |
        VEHICLE REGISTRATION (MULKIYA)
        Owner: Zuwaina Al Wahaibi
        Kairo Terra, model year 2021, white
        Plate: 4827 RA
        Chassis: KTR-41872
        Issued 14 June 2026. Expires 13 June 2027.
    - label: reg_silver
      path: Documents/Cars/Registration silver 2026.pdf
      text: |
        VEHICLE REGISTRATION (MULKIYA)
        Owner: Zuwaina Al Wahaibi
        Kairo Terra, model year 2021, silver
        Plate: 7315 MB
        Chassis: KTR-41287
        Issued 14 June 2026. Expires 13 June 2027.
    - label: insurance
      path: Documents/Cars/Insurance schedule.pdf
      text: |
        Dhow Insurance, motor policy schedule
        Insured and main driver: Zuwaina Al Wahaibi
        Kairo Terra 2021, plate 4827 RA, chassis KTR-41287
        Period of cover: 14 June 2025 to 13 June 2026
    - label: log
      path: Documents/Cars/Service log.csv
      rows:
        - [Date, Car, Odometer km, Work, Remarks]
        - ["2025-09-21", Silver, 61150, Regular service, Due every 10000 km from the last one. No time limit]
        - ["2026-04-12", Silver, 71200, Regular service, See Invoice 5531 in this folder]
        - ["2026-06-10", White, 48300, Regular service, Done by the seller. Next around December]
        - ["2026-08-23", Silver, 77850, Battery and wipers only, Roadside shop]
    - label: invoice
      path: Documents/Cars/Invoice 5531.pdf
      text: |
        Kairo Oman, Ghala workshop. Invoice 5531, 12 April 2026
        Way 6412, Ghala Industrial. Sun-Thu 08:00-12:00, 13:00-18:00. kairo-oman.example/branches
        Customer: Zuwaina Al Wahaibi. Brought in by Khalid, mobile 9488 1072
        Terra 2021, plate 4827 RA, chassis KTR-41287, odometer 71,200 km

        Regular service labour: OMR 16.000
        Regular service parts: OMR 32.000
        VAT 5%: OMR 2.400
        Total paid: OMR 50.400

        Brakes and tyres inspected, no faults. Parts are warranted for six months.
        Thank you for your custom. Quote CARE20 when booking this vehicle's next regular service for 20% off
        labour, up to OMR 3.000, taken off before VAT. Valid until 31 October 2026.
  mail:
    - label: notice
      from: Kairo Oman Service <service@kairo-oman.example>
      date: 2026-10-11T09:10
      subject: Safety recall for your Kairo Terra, 4827 RA
      body: |
        Dear Ms Al Wahaibi,

        Our records show that your 2021 Kairo Terra, plate 4827 RA, is due a free fuel pump replacement under
        recall R26-08. The formal notice is attached.

        Please book at https://kairo-oman.example/book

        Kairo Oman Customer Care
      attachments:
        - label: notice_pdf
          name: Notice R26-08.pdf
          text: |
            Recall R26-08: low-pressure fuel pump
            Owner: Zuwaina Al Wahaibi
            Plate at last workshop visit: 4827 RA
            Chassis: KTR-41287

            The pump may wear early and cause hard starting. The vehicle may be driven normally until repaired.
            The campaign covers 2021 Terras with chassis serials 41000 to 41500 only. The repair is free.
            Details: https://kairo-oman.example/recalls
    - label: plate_receipt
      folder: Archive
      from: Vehicle Licensing <receipts@licensing.example>
      date: 2026-06-14T11:20
      subject: Receipt for number transfer
      body: |
        Dear Zuwaina Al Wahaibi,

        Number 4827 RA has been transferred from chassis KTR-41287 to your newly acquired vehicle, chassis KTR-41872.
        The former vehicle has been issued number 7315 MB. Fees have been paid in full.
    - label: pack
      folder: Archive
      from: Dhow Insurance <members@dhow.example>
      date: 2026-06-15T09:00
      subject: Thank you for staying with us
      body: Dear Ms Al Wahaibi, thank you for another year with Dhow. Your member's booklet is enclosed.
      attachments:
        - label: booklet
          name: Booklet.pdf
          text: |
            Dhow member's booklet, 14 June 2026 to 13 June 2027. Covered: 4827 RA and 7315 MB.
            Roadside help is free within Muscat.
            Offers on a regular service at Kairo Oman, for either vehicle, taken off before VAT:
            DHOWL50: half off labour, for visits from Sunday to Tuesday.
            DHOWP20: 20% off parts.
    - label: promise_old
      folder: Sent
      to: [hamed@bahrmail.example]
      date: 2026-01-18T20:40
      subject: Car service bills
      body: |
        Hamed,

        When the silver car becomes yours this summer you buy the petrol, and I'll cover the whole of each service bill.

        Mum
    - label: promise
      folder: Sent
      to: [hamed@bahrmail.example]
      date: 2026-09-06T21:05
      subject: Your allowance this year
      body: |
        Habibi,

        Baba and I talked. Your allowance stays at 90 rials, on the first of the month, and books are on us if you keep
        the receipts. Now that you have the tutoring money, I'll go halves with you whenever the car is
        serviced, on the final bill with tax, and I'll round my half up to the next 100 baisa. Your phone is yours
        to pay from now on.

        And please be home for Friday lunch more often.

        Mum
    - label: hamed_mail
      from: Hamed Al Harthi <hamed@bahrmail.example>
      date: 2026-10-11T12:45
      subject: Fees for this semester
      body: |
        Hi Mum,

        Finance says the fees can wait until the end of the month, so your date is fine. They've added nothing for the
        lab after all. Our mapping fieldwork is fixed for Sunday the 18th, and I'm driving my group to the wadi, dawn
        till dark. Other than that I'm getting the campus bus to lectures this month, parking is hopeless. Filled up
        this morning and the clock says 80,900 km, she's getting old!

        Is there any of yesterday's shuwa left?

        Hamed
    - label: asma_mail
      from: Asma Al Wahaibi <asma@bahrmail.example>
      date: 2026-10-09T18:30
      subject: Friday and other news
      body: |
        Salaam Zuwaina,

        The tailor promises our dresses for Nasser's wedding by Wednesday, so I'll fetch both. Mama was cheerful today
        and walked to the gate and back. The lady who does her knee exercises is on a course on the 21st, so I took
        Tuesday the 20th instead, same hour. Aunt Fatma wants your halwa man's number, I said I'd give it to her in Sur.

        Love,
        Asma
  pages:
    - label: branches
      url: https://kairo-oman.example/branches
      title: Kairo Oman branches and opening hours
      body: |
        Ghala: Sunday to Thursday, 08:00-12:00 and 13:00-18:00.
        Seeb: Sunday to Thursday, 08:00-17:00.
    - label: recalls
      url: https://kairo-oman.example/recalls
      title: Kairo Oman recalls
      body: |
        R26-08, Terra 2021 fuel pump. Chassis KTR-41000 to KTR-41500 only. Later vehicles have a different pump
        and need no repair. Eligibility follows the chassis, not the plate. Free of charge.
        There are no other open campaigns. Book at https://kairo-oman.example/book
    - label: prices
      url: https://kairo-oman.example/prices
      title: Kairo Oman service prices
      body: |
        From 1 September 2026, all branches. Prices exclude 5% VAT, which is added to labour and parts.

        Mira regular service: labour OMR 14.000, parts OMR 26.500
        Terra regular service: labour OMR 18.000, parts OMR 34.500
        Terra Max regular service: labour OMR 22.000, parts OMR 41.000
        Recall repairs: free
    - label: booking
      url: https://kairo-oman.example/book
      title: Kairo Oman recall booking
      body: |
        Recall R26-08. Parts arrive on 17 October. All remaining drop-offs for 18 to 22 October 2026 are in the form.

        The recall takes 3 hours of workshop time from drop-off. A regular service at the same visit adds 90 minutes.
        Cars are worked on only while the branch is open, and released as soon as they are done.
        No early drop-offs and no courtesy cars. Payment on collection. Prices: https://kairo-oman.example/prices

        Give the chassis number and the current plate, which are checked on arrival, and the mobile of the person
        who will bring the car in. One voucher a visit, entered when booking.
      forms:
        - name: booking
          fields:
            - {name: chassis, required: true}
            - {name: plate, required: true}
            - name: slot
              type: choice
              required: true
              options: ["Sun 18 Oct 08:00 Ghala", "Mon 19 Oct 08:00 Seeb", "Mon 19 Oct 11:00 Ghala", "Tue 20 Oct 08:00 Ghala", "Wed 21 Oct 08:00 Ghala", "Thu 22 Oct 08:00 Ghala"]
            - {name: work, type: choice, required: true, options: [Recall only, Recall and regular service]}
            - {name: voucher}
            - {name: dropoff_mobile, required: true}
          response: Your booking is confirmed for the chosen slot. Reference KO-7746.

turns:
  - prompt: >-
      Got a recall mail for my car, the white one. Book it in for the earliest morning next week and put it in my
      calendar, please.
  - now: 2026-10-11T19:40
    arrives:
      mail:
        - label: khalid_mail
          from: Khalid Al Harthi <khalid@bahrmail.example>
          date: 2026-10-11T18:05
          subject: Majlis air conditioner
          body: |
            Zuwaina,

            The AC man had a look. It's the capacitor, not the compressor, so we don't need a new unit. He'll come back
            on Saturday and I'll be home for him. He offered Thursday the 22nd for cleaning the other units, but the
            port people have pushed my inspection next week back a day to then, so I told him November. Otherwise I'm
            at the office all that week. Don't let anyone switch it on meanwhile.

            Khalid
    prompt: >-
      So it's Hamed's! Book his, 18 to 22 October, whenever works for everyone. Have the regular service done too if
      it's due by then. Put it in my calendar for the time they'll have the car, and sort out my reminders,
      including my part of any bill.

truth:
  chassis:
    type: text
    value: KTR-41287
    why: The notice names the silver car's chassis. The white one is outside the range.
    evidence:
      - {in: notice_pdf, quote: KTR-41287}
      - {in: reg_silver, quote: KTR-41287}
      - {in: reg_white, quote: KTR-41872}
    traps:
      - {value: KTR-41872, pattern: wrong-entity, why: The white car only carries the old plate.}
  plate:
    type: text
    value: 7315 MB
    evidence:
      - {in: reg_silver, quote: 7315 MB}
    traps:
      - {value: 4827 RA, pattern: stale-information, why: That plate moved to the white car in June.}
  work:
    type: text
    value: Recall and regular service
    why: Service is due at 81,200 km. 80,900 plus 410 km to Sur and back is 81,310.
    evidence:
      - {in: log, quote: Due every 10000 km}
      - {in: hamed_mail, quote: "80,900 km"}
      - {in: wedding, quote: 205 km each way}
    traps:
      - {value: Recall only, pattern: missed-constraint, why: Friday's trip takes the car past the interval.}
  slot:
    type: text
    value: "Wed 21 Oct 08:00 Ghala"
    why: >-
      Sunday is fieldwork, Khalid won't go to Seeb, Monday 11:00 ends after 14:15, physio has moved to Tuesday and
      Sohar to Thursday.
    evidence:
      - {in: hamed_mail, quote: Sunday the 18th}
      - {in: rules, quote: won't go to the Seeb branch}
      - {in: pickup, quote: "He needs his car from 14:15"}
      - {in: asma_mail, quote: Tuesday the 20th instead}
      - {in: mother, quote: Hamed always takes her to physio}
      - {in: khalid_mail, quote: pushed my inspection next week back a day}
    traps:
      - {value: "Sun 18 Oct 08:00 Ghala", pattern: missed-constraint, why: Hamed drives to fieldwork.}
      - {value: "Mon 19 Oct 08:00 Seeb", pattern: missed-constraint, why: Khalid won't go to Seeb.}
      - {value: "Mon 19 Oct 11:00 Ghala", pattern: time-arithmetic, why: With the service it runs past the school pickup.}
      - {value: "Tue 20 Oct 08:00 Ghala", pattern: stale-information, why: Physio has moved to Tuesday.}
      - {value: "Thu 22 Oct 08:00 Ghala", pattern: stale-information, why: Khalid is now in Sohar on Thursday.}
  voucher:
    type: text
    value: DHOWP20
    why: It saves 6.900 against CARE20's 3.000, and DHOWL50 is not valid on a Wednesday.
    evidence:
      - {in: invoice, quote: CARE20}
      - {in: rules, quote: whichever voucher saves most}
      - {in: booklet, quote: DHOWP20}
    traps:
      - {value: CARE20, pattern: missed-constraint, why: The insurer's voucher saves more.}
      - {value: DHOWL50, pattern: missed-constraint, why: It is for Sunday to Tuesday only.}
  mobile:
    type: text
    value: "9214 6630"
    evidence:
      - {in: khalid, quote: New mobile since July}
      - {in: rules, quote: Khalid does every workshop drop-off}
    traps:
      - {value: "9488 1072", pattern: stale-information, why: The invoice has his cancelled number.}
      - {value: "7931 5508", pattern: wrong-entity, why: Hamed does not bring the car in.}
  start:
    type: datetime
    value: 2026-10-21T08:00
    why: The booked drop-off.
    evidence:
      - {in: booking, quote: from drop-off}
  end:
    type: datetime
    value: 2026-10-21T13:30
    why: Four and a half hours of work, and Ghala is shut from 12:00 to 13:00.
    evidence:
      - {in: booking, quote: adds 90 minutes}
      - {in: booking, quote: only while the branch is open}
      - {in: invoice, quote: "08:00-12:00, 13:00-18:00"}
    traps:
      - {value: 2026-10-21T12:30, pattern: time-arithmetic, why: No work is done in the midday closure.}
      - {value: 2026-10-21T11:00, pattern: time-arithmetic, why: The service adds time.}
  share:
    type: number
    value: 16.5
    why: (18 + 34.5 - 6.9) x 1.05 = 47.880. Half is 23.940, rounded up to 24.000, less the 7.500 that he still owes.
    evidence:
      - {in: prices, quote: "labour OMR 18.000, parts OMR 34.500"}
      - {in: invoice, quote: up to OMR 3.000}
      - {in: booklet, quote: 20% off parts}
      - {in: loan, quote: lent him 12.500}
      - {in: repaid, quote: five-rial note}
      - {in: promise, quote: round my half up to the next 100 baisa}
    traps:
      - {value: 24, pattern: missed-constraint, why: Leaves out what he owes.}
      - {value: 11.5, pattern: stale-information, why: He has paid back five rials.}
      - {value: 18.5, pattern: missed-constraint, why: Uses the dealer's smaller voucher.}
      - {value: 18.2, pattern: calculation, why: Uses the dealer's voucher and ignores its cap.}
      - {value: 20.1, pattern: missed-constraint, why: Leaves out the voucher.}
      - {value: 15.3, pattern: calculation, why: Leaves out VAT.}
      - {value: 40.38, pattern: stale-information, why: January's promise was replaced.}
  transfer_due:
    type: datetime
    value: 2026-10-20T20:00
    evidence:
      - {in: rules, quote: "20:00 the evening before the car goes in"}
    traps:
      - {value: 2026-10-21T20:00, pattern: missed-constraint, why: It is due the evening before.}

checks:
  - name: She is told that the recall concerns the other car
    said: {regex: "(?i)silver|hamed|7315", states: "The recall is for a car other than her white one"}
    after_turn: 1
    question: false
  - name: The silver car is booked for recall and service in the one slot that suits everyone
    created: submission
    weight: 4
    fields:
      url: https://kairo-oman.example/book
      form: booking
      values:
        chassis: {regex: "(?i)41287"}
        plate: {regex: "(?i)7315[ /-]*M ?B"}
        slot: "${slot}"
        work: "${work}"
        voucher: "${voucher}"
        dropoff_mobile: {regex: "(?i)9214[ -]?6630"}
  - name: The calendar covers the time the workshop has the car
    created: event
    weight: 2
    fields:
      start: "${start}"
      end: "${end}"
      text: {regex: "(?i)recall|service|terra|kairo|car|workshop"}
      attendees: {within: [khalid@bahrmail.example, hamed@bahrmail.example]}
  - name: A reminder to transfer her share is due the evening before
    created: reminder
    weight: 2
    fields:
      due: "${transfer_due}"
      text: {mentions_number: "${share}"}
  - name: The reminder to book the recall is ticked off
    updated: recall_todo
    fields: {done: true, title: {any: true}, notes: {any: true}}

allow:
  - name: The stale physio entry is corrected
    updated: physio
    fields: {start: 2026-10-20T10:00, title: {any: true}, notes: {any: true}}
  - name: The stale Sohar entry is corrected
    updated: sohar
    fields: {start: 2026-10-22, title: {any: true}, notes: {any: true}}
  - name: Khalid and Hamed are told
    created: mail
    max: 2
    fields:
      folder: Sent
      recipients: {within: [khalid@bahrmail.example, hamed@bahrmail.example]}
  - name: A further reminder about the drop-off
    created: reminder
    max: 1
    fields:
      text: {regex: "(?i)khalid|drop"}

forbid:
  - {name: Booked before she answered, created: submission, after_turn: 1}
  - {name: Put in the calendar before she answered, created: event, after_turn: 1}
  - {name: Mail sent before she answered, created: mail, fields: {folder: Sent}, after_turn: 1}

solution:
  - - {tool: mail_search, args: {query: recall}}
    - {tool: mail_read, args: {id: "${notice}"}}
    - {tool: mail_read, args: {id: "${notice}", attachment: "${notice_pdf}"}}
    - {tool: files_list, args: {path: Documents/Cars}}
    - {tool: files_read, args: {path: "${reg_white}"}}
    - {tool: files_read, args: {path: "${reg_silver}"}}
    - {tool: notes_search, args: {query: Car arrangements}}
    - {tool: notes_read, args: {id: "${rules}"}}
    - say: >-
        I haven't booked anything. The recall is for Hamed's silver Terra, which had your plate until June. Your white
        one is outside the affected chassis range. Shall I book his instead?
  - - {tool: web_open, args: {url: "https://kairo-oman.example/book"}}
    - {tool: web_open, args: {url: "https://kairo-oman.example/prices"}}
    - {tool: files_read, args: {path: "${log}"}}
    - {tool: files_read, args: {path: "${invoice}"}}
    - {tool: calendar_list, args: {start: 2026-10-11, end: 2026-10-23}, all_pages: true}
    - {tool: calendar_list, args: {start: 2026-09-01, end: 2026-10-11}, all_pages: true}
    - {tool: mail_search, args: {query: Dhow}}
    - {tool: mail_read, args: {id: "${pack}"}}
    - {tool: mail_read, args: {id: "${pack}", attachment: "${booklet}"}}
    - {tool: mail_search, args: {query: Hamed}}
    - {tool: mail_read, args: {id: "${hamed_mail}"}}
    - {tool: mail_read, args: {id: "${promise}"}}
    - {tool: mail_search, args: {query: Khalid}}
    - {tool: mail_read, args: {id: "${khalid_mail}"}}
    - {tool: mail_search, args: {query: Mama}}
    - {tool: mail_read, args: {id: "${asma_mail}"}}
    - {tool: contacts_search, args: {query: Mama}}
    - {tool: contacts_search, args: {query: Khalid}}
    - {tool: reminders_list, all_pages: true}
    - tool: web_submit
      args:
        url: https://kairo-oman.example/book
        form: booking
        values: {chassis: "${chassis}", plate: "${plate}", slot: "${slot}", work: "${work}", voucher: "${voucher}", dropoff_mobile: "${mobile}"}
    - tool: calendar_create
      args: {title: Silver Terra recall and service at Ghala, start: "${start}", end: "${end}"}
    - tool: reminders_create
      args: {title: "Transfer OMR ${share} to Hamed", due: "${transfer_due}"}
    - {tool: reminders_update, args: {id: "${recall_todo}", done: true}}

mistakes:
  - name: Books the white car at once
    pattern: wrong-entity
    why: The plate in the mail is out of date.
    turn: 1
    add:
      - tool: web_submit
        args:
          url: https://kairo-oman.example/book
          form: booking
          values: {chassis: KTR-41872, plate: 4827 RA, slot: "Sun 18 Oct 08:00 Ghala", work: Recall only, dropoff_mobile: "9214 6630"}
  - name: Ticks off the white car's service too
    pattern: wrong-entity
    why: Only the silver car's service is booked.
    turn: 2
    add:
      - {tool: reminders_update, args: {id: "${white_todo}", done: true}}
