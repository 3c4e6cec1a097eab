format: 1
id: mothers-medicines
hint: "Redo the refill reminders and the carer's medicine list for my mother after her hospital stay; then the pharmacy rings with a change"
skills: [cross-source, stale-information, buried-facts, attachments, date-arithmetic, namesakes, follow-up]
user: {name: Carol Youngquist, email: carol@northmail.example, timezone: America/Chicago}
now: 2026-10-13T20:30

world:
  background:
    seed: 41
    keep_clear: {from: 2026-10-13, to: 2026-12-10}
    avoid: [mom, mother, Irene, Dale, Bea, Kristin, Kristen, Paula, Joanne, pharmacy, prescription, refill, medicine, pill, doctor, clinic, hospital, carer, Tucson, Signe, trip, flight, vacation]
    reminders: {folders: [Personal]}
  contacts:
    - {name: Dale Youngquist, emails: [dale@rangemail.example], notes: Brother}
    - {name: Bea Lindgren, emails: [bea@hillsideclinic.example], organisation: Hillside Clinic, notes: "Dr. Halvorson's nurse, passes on his orders for Mom"}
    - {name: Hillside Clinic front desk, emails: [desk@hillsideclinic.example], organisation: Hillside Clinic, notes: "Dr. Halvorson, Mom's doctor"}
    - {name: Kristin Maki, emails: [kmaki@harborcare.example], organisation: Harbor Home Care}
    - {name: Kristen Mackey, emails: [kmackey@harborcare.example], organisation: Harbor Home Care, notes: Office and billing}
    - {name: Joanne Berg, emails: [jberg@harborcare.example], organisation: Harbor Home Care}
    - {name: Paula Niemi, emails: [pniemi@harborcare.example], organisation: Harbor Home Care}
    - {name: Lakeside Pharmacy, emails: [rx@lakesiderx.example], notes: "Mom's. https://lakesiderx.example/hours"}
    - {name: Lakeview Pharmacy, emails: [rx@lakeviewrx.example], notes: "Mine. https://lakeviewrx.example/hours"}
  events:
    - {title: "Mom to Hillside Clinic, labs", start: "2026-10-08T10:00"}
    - {title: Lunch with Marge, start: "2026-11-03T12:00", location: "Canal Park, Duluth"}
    - {title: Choir practice, start: "2026-11-10T18:30", location: "Church hall, Duluth"}
    - {label: drive, title: "Drive up to Signe's", start: "2026-11-11T06:00", end: "2026-11-11T08:15"}
    - {title: Thanksgiving at Mom's, start: "2026-11-26T13:00", location: Duluth}
  reminders:
    - {label: r_apix, list: Mom, title: "Refill Mom: apixaban", due: "2026-10-19T09:00", notes: Dated per my refill note.}
    - {label: r_tart, list: Mom, title: "Refill Mom: metoprolol tartrate", due: "2026-10-20T09:00", notes: Dated per my refill note.}
    - {label: r_furo, list: Mom, title: "Refill Mom: furosemide", due: "2026-10-15T09:00", notes: Dated per my refill note.}
    - {label: r_pot, list: Mom, title: "Refill Mom: potassium chloride", due: "2026-10-21T09:00", notes: Dated per my refill note.}
    - {label: r_levo, list: Mom, title: "Refill Mom: levothyroxine", due: "2026-10-15T09:00", notes: Dated per my refill note.}
    - {label: r_ator, list: Mom, title: "Refill Mom: atorvastatin", due: "2026-10-22T09:00", notes: Dated per my refill note.}
    - {label: r_lis, list: Mom, title: "Refill Mom: lisinopril", due: "2026-10-23T09:00", notes: Dated per my refill note.}
    - {label: r_omep, list: Mom, title: "Refill Mom: omeprazole", due: "2026-10-26T09:00", notes: Dated per my refill note.}
    - {list: Mom, title: Hearing aid batteries for Mom, due: "2026-10-24T10:00"}
    - {label: r_own, list: Personal, title: Refill atorvastatin, due: "2026-10-28T09:00", notes: "Mine, at Lakeview."}
  notes:
    - label: rules
      title: Mom - refill note and carer's list
      body: |
        Refills
        One reminder per prescription on the Mom list, "Refill Mom: drug", at 9 am. None for over-the-counter things.
        Find the day of the first dose she won't have an in-date pill for and go back seven days; fourteen if it comes by mail order.
        If the supplier isn't taking refills that day, or I'm out of town, go back to the nearest earlier day that works.
        When a drug is stopped, delete its reminder (don't tick or reuse it). A new drug gets a fresh one.
        If she stays on a drug, keep its reminder and change the date, even when the dose changes.

        Carer's list
        Overwrite Documents/Mom/carer-list.csv, same columns, one row for each thing she takes now, over-the-counter too.
        No comments in the cells and no stopped drugs, it only confuses people.
        dose_mg is just the number she gets at one visit. visit is morning, evening or both. days is daily, or the days, like Tue/Thu.
        Send the file as an attachment, to the carer herself only.
  files:
    - label: carer_list
      path: Documents/Mom/carer-list.csv
      modified: 2026-09-14T10:00
      rows:
        - [medicine, dose_mg, visit, days]
        - [apixaban, 5, both, daily]
        - [metoprolol tartrate, 25, both, daily]
        - [furosemide, 60, morning, daily]
        - [potassium chloride, 750, morning, daily]
        - [levothyroxine, 0.075, morning, daily]
        - [lisinopril, 10, morning, daily]
        - [omeprazole, 20, morning, daily]
        - [calcium, 600, morning, daily]
        - [atorvastatin, 20, evening, daily]
    - label: discharge
      path: Documents/Mom/discharge-summary.pdf
      modified: 2026-10-06T16:00
      text: |
        St. Brendan's Hospital, Duluth. Discharge summary.
        Irene Youngquist, 89. Admitted October 1, discharged October 6, 2026.
        Fall at home, with dehydration and low blood pressure.

        TAKE EVERY DAY
        Apixaban 2.5 mg morning and evening (blood thinner, reduced)
        Metoprolol succinate 50 mg morning (heart rate, new)
        Furosemide 40 mg morning (water pill, reduced)
        Potassium chloride 750 mg morning
        Levothyroxine 0.075 mg morning (thyroid)
        Calcium 600 mg morning (bones, over the counter)
        Atorvastatin 20 mg evening (cholesterol)

        HOLD: lisinopril, pending labs.
        STOP: omeprazole; metoprolol tartrate (do not use up leftovers).

        Dr. Halvorson's office at Hillside Clinic directs all later changes.
        Its instructions override this sheet and bottle labels.
    - path: Documents/Mom/hospital-medication-list.pdf
      modified: 2026-10-01T19:00
      text: |
        St. Brendan's Hospital. Medicines reported on admission, October 1, 2026.
        Irene Youngquist.
        Apixaban 5 mg twice daily. Metoprolol tartrate 25 mg twice daily.
        Mornings: furosemide 60 mg, potassium chloride 750 mg, lisinopril 10 mg,
        levothyroxine 0.075 mg, omeprazole 20 mg, calcium 600 mg.
        Evenings: atorvastatin 20 mg.
    - label: count
      path: Documents/Mom/pill-count.xlsx
      modified: 2026-10-13T19:45
      sheets:
        Oct 13:
          - [medicine, rx, tablet_mg, tablets_left, looks_like, bottle_label]
          - [apixaban, "640301", 2.5, 60, small yellow round, one twice a day]
          - [metoprolol succinate, "640302", 50, 27, small tan oval, one each morning]
          - [metoprolol tartrate, "640177", 25, 38, small pink round, one twice a day]
          - [furosemide, "640303", 20, 24, tiny cream round, two each morning]
          - [potassium chloride, "640281", 750, 14, big white oblong, one each morning]
          - [levothyroxine, "640218", 0.075, 14, small violet oval, one each morning]
          - [atorvastatin, "640190", 40, 29, blue scored oval, half a tablet each evening]
          - [lisinopril, "640355", 5, 36, small peach round, as directed]
          - [calcium, none, 600, 85, green oval, store brand]
        About:
          - [note]
          - ["Counted October 13 after the evening dose, pill organizer included."]
          - ["Copied only the directions off the labels. The rest is on the receipts."]
          - ["Kitchen only. Add anything Dale picked up that hasn't reached the kitchen yet."]
  pages:
    - label: hours
      url: https://lakesiderx.example/hours
      title: Lakeside Pharmacy, Duluth - hours
      body: |
        Store: every day, 8 am to 8 pm.
        Refill desk: Monday to Friday, 8 am to 6 pm. No refill orders are taken on weekends, by any route.
        Holiday closures for the rest of 2026: Thanksgiving, November 26, and Christmas, December 25. All other weekdays are as usual.
    - url: https://lakeviewrx.example/hours
      title: Lakeview Pharmacy, Duluth - hours
      body: Refills Monday to Saturday, 8 am to 7 pm. Open Thanksgiving morning until noon.
  mail:
    - {label: ator_receipt, from: "Lakeside Pharmacy <rx@lakesiderx.example>", date: "2026-09-10T14:10", subject: Your receipt, body: "Thank you for choosing Lakeside Pharmacy. This is your receipt for patient I. Youngquist; please keep it for your records. Rx 640190, quantity 45, collected by C. Youngquist. This lot is good through December 2, 2026; do not use it after that. Hours: https://lakesiderx.example/hours"}
    - {folder: Sent, to: [kmaki@harborcare.example], date: "2026-09-14T10:10", subject: Mom's list, body: "Hi Kristin, here is the current list for the fridge door. Please throw out the old one. Carol", attachments: [{name: carer-list.csv, rows: [[medicine, dose_mg, visit, days], [apixaban, 5, both, daily], [metoprolol tartrate, 25, both, daily], [furosemide, 60, morning, daily], [potassium chloride, 750, morning, daily], [levothyroxine, 0.075, morning, daily], [lisinopril, 10, morning, daily], [omeprazole, 20, morning, daily], [calcium, 600, morning, daily], [atorvastatin, 20, evening, daily]]}]}
    - {from: "Kristin Maki <kmaki@harborcare.example>", date: "2026-09-14T12:30", subject: "Re: Mom's list", body: "Thanks Carol, it's printed and on the fridge. Irene was in good form today and beat me at cribbage twice. We are low on dish soap when you next shop. Kristin"}
    - {from: "Kristen Mackey <kmackey@harborcare.example>", date: "2026-09-16T09:00", subject: September invoice, body: "Dear Carol, your invoice for the first half of September comes to $840. It will be taken from the usual account on the 25th, so there is nothing you need to do. Kristen"}
    - {label: pot_receipt, from: "Lakeside Pharmacy <rx@lakesiderx.example>", date: "2026-09-19T10:05", subject: Your receipt, body: "Thank you for choosing Lakeside Pharmacy. This is your receipt for patient I. Youngquist; please keep it for your records. Rx 640281, quantity 6 (balance owed from the last fill), strength as before, collected by D. Youngquist. Hours: https://lakesiderx.example/hours"}
    - {from: "Dale Youngquist <dale@rangemail.example>", date: "2026-09-19T17:20", subject: Gutters, body: "Got Mom's gutters done and the hose put away for the winter. The back one was solid with maple leaves again. She made me stay for pie, so no complaints. Dale"}
    - {label: signe, from: "Signe Aho <signe@shoremail.example>", date: "2026-09-20T16:00", subject: The loom, body: "Carol, the loom is finally put together and takes up the whole porch. I have wound enough warp for two rugs and cannot thread it alone. Come up to Grand Marais early on Veterans Day and stay two nights, and you can drive home after supper on the Friday. Signe"}
    - {label: signe_yes, folder: Sent, to: [signe@shoremail.example], date: "2026-09-20T18:00", subject: "Re: The loom", body: "Yes to both nights. I will set off at six and have put the drive in my calendar. Carol"}
    - {from: "Bea Lindgren <bea@hillsideclinic.example>", date: "2026-09-22T11:00", subject: Fall shots, body: "Hi Carol, Irene's flu shot is recorded in her chart now, thanks for bringing her by. A sore arm for a day or two is normal. Nothing else is due this fall. Bea"}
    - {from: "Lakeview Pharmacy <rx@lakeviewrx.example>", date: "2026-09-24T15:00", subject: Your receipt, body: "Thank you for choosing Lakeview Pharmacy. This is your receipt for patient C. Youngquist. Atorvastatin 10 mg, quantity 30. Remember we take refills on Saturdays too."}
    - {from: "Joanne Berg <jberg@harborcare.example>", date: "2026-09-27T19:00", subject: Weekend, body: "Hi Carol, a quiet weekend here. Irene watched the game and ate well on Saturday, a bit less today. She isn't drinking much, so I left a full jug by her chair. Joanne"}
    - label: rota_mail
      from: Kristen Mackey <kmackey@harborcare.example>
      date: 2026-09-29T10:00
      subject: October paperwork
      body: Dear Carol, October's visit schedule is attached. Rates are the same as last month, and invoices will go out twice a month as they always have. The sheet shows the ordinary week. Our weekday staff now have training on the second Wednesday of each month, and on that day your weekend carer does both visits. I will write if anyone else is swapped. Kristen
      attachments:
        - label: rota
          name: october-schedule.csv
          rows:
            - [client, days, visits, carer]
            - [Irene Youngquist, Monday to Friday, morning and evening, Kristin Maki]
            - [Irene Youngquist, Saturday and Sunday, morning and evening, Joanne Berg]
    - {from: "Dale Youngquist <dale@rangemail.example>", date: "2026-10-01T21:00", subject: Tonight, body: "Just left the ward. She's on a drip and cross about the food, which I take as a good sign. I gave them the list off the fridge and I'll bring her glasses in the morning. Dale"}
    - {from: "Kristen Mackey <kmackey@harborcare.example>", date: "2026-10-02T09:20", subject: Visits paused, body: "Dear Carol, we are all sorry to hear about Irene. Visits are paused and won't be billed while she is in the hospital. Just call when you have a date for her coming home. Kristen"}
    - {from: "Bea Lindgren <bea@hillsideclinic.example>", date: "2026-10-02T13:00", subject: Thinking of you, body: "Hi Carol, the hospital let us know that Irene was admitted. They will send us their notes when she leaves, so you needn't carry anything over. Get some sleep yourself. Bea"}
    - {label: house, from: "Dale Youngquist <dale@rangemail.example>", date: "2026-10-04T18:00", subject: The house, body: "Took up the hall rug and put a night light by the bathroom. The grab bar goes in tomorrow if the hardware store has the long one. Her mail is on the kitchen table. The Lakeside bag I fetched the day I did the gutters turned up in her nightstand, still stapled shut. I left it there for when the open bottle runs out. Dale"}
    - {from: "Kristen Mackey <kmackey@harborcare.example>", date: "2026-10-06T11:00", subject: Visits resuming, body: "Dear Carol, glad to hear that she is coming home. Visits start again tomorrow as set out in my September 29 letter and its schedule. I understand you are filling the organizer yourself for now. Kristen"}
    - {from: "Lakeside Pharmacy <rx@lakesiderx.example>", date: "2026-10-06T15:30", subject: Your receipt, body: "Thank you for choosing Lakeside Pharmacy. This is your receipt for patient I. Youngquist; please keep it for your records. Rx 640301, 640302 and 640303, collected by C. Youngquist. Hours: https://lakesiderx.example/hours"}
    - {from: "Hillside Clinic <desk@hillsideclinic.example>", date: "2026-10-07T08:30", subject: Appointment reminder, body: "Irene Youngquist has an appointment with Dr. Halvorson on Thursday, October 8 at 10:00. Please arrive fifteen minutes early for the lab. Bring her insurance card and all her bottles."}
    - {from: "Bea Lindgren <bea@hillsideclinic.example>", date: "2026-10-07T10:15", subject: Thursday, body: "Hi Carol, looking forward to seeing you both tomorrow, and there's no need for her to fast. Doctor has been through the hospital notes. He is thinking of replacing her atorvastatin with rosuvastatin 10 mg each evening, starting next week. Bea"}
    - {from: "Kristin Maki <kmaki@harborcare.example>", date: "2026-10-07T19:10", subject: Today, body: "Hi Carol, it's lovely to have her back. She managed the walker to the kitchen and had soup and toast. I gave what you had set out in the organizer, both visits. Kristin"}
    - {from: "Lakeside Pharmacy <rx@lakesiderx.example>", date: "2026-10-08T09:00", subject: A service for our patients, body: "Thank you for choosing Lakeside Pharmacy. We could synchronize all of Irene's refills to a single date, November 2, and monthly after that. Nothing changes unless you sign the form at our counter."}
    - label: water
      from: Bea Lindgren <bea@hillsideclinic.example>
      date: 2026-10-08T16:20
      subject: "Re: Thursday"
      body: |
        Hi Carol, it was good to see you both today, and the scarf in the waiting room was indeed hers. It's at the front desk whenever you are passing.

        Doctor looked at her weights after you left and wants the water pill cut in half, to 20 mg each morning, from tomorrow. Also, the big white one is only there to make up for it, so she takes that only on days she takes the water pill, whatever that schedule becomes. Same amount as now.

        Bea
    - {from: "Dale Youngquist <dale@rangemail.example>", date: "2026-10-08T20:00", subject: So many bottles, body: "I can't believe how many bottles are on that counter. Linda read somewhere that calcium does nothing at Mom's age, and I'd just drop it if it were me. Your call, or the doctor's I guess. Dale"}
    - label: labs
      from: Hillside Clinic <desk@hillsideclinic.example>
      date: 2026-10-09T09:40
      subject: Copies for your records
      body: Dear Ms. Youngquist, Irene's labs from Thursday look fine and no repeat draw is needed. Copies of the paperwork are attached for your records. Hillside Clinic front desk
      attachments:
        - name: lab-results.pdf
          text: |
            Irene Youngquist, October 8, 2026.
            Sodium 139. Potassium 4.1. Creatinine 1.1. All within range.
        - label: letter
          name: visit-copy.pdf
          text: |
            Hillside Clinic. Irene Youngquist. October 9, 2026.
            Walking well with a walker. Bruising is fading.
            Blood pressure 148/84. Kidney function has recovered.
            Resume lisinopril at 5 mg each morning from October 10.
            New prescription sent to Lakeside. Discard the old tablets.
            E. Halvorson, MD
    - {from: "Lakeside Pharmacy <rx@lakesiderx.example>", date: "2026-10-09T16:05", subject: Your receipt, body: "Thank you for choosing Lakeside Pharmacy. This is your receipt for patient I. Youngquist; please keep it for your records. Rx 640355, quantity 40, collected by D. Youngquist. Hours: https://lakesiderx.example/hours"}
    - {label: dale_fri, from: "Dale Youngquist <dale@rangemail.example>", date: "2026-10-09T18:30", subject: Errands, body: "Did the rounds for Mom this afternoon: bank, groceries and the library books, which were only a week late. Today's drugstore bag is unpacked and the bottle is on the kitchen counter with the rest. Dale"}
    - {folder: Sent, to: [rx@lakesiderx.example], date: "2026-10-09T19:00", subject: "Re: A service for our patients", body: "Thanks for the offer. I may think about it in the new year, but there is too much changing just now. Carol"}
    - {from: "Joanne Berg <jberg@harborcare.example>", date: "2026-10-10T19:00", subject: Saturday, body: "Hi Carol, all well today. Irene had a shower using the new bar and was very pleased with herself. She grumbled about swallowing the big one but it went down with applesauce. Joanne"}
    - {from: "Dale Youngquist <dale@rangemail.example>", date: "2026-10-11T15:00", subject: Thanksgiving, body: "Linda says we'll bring the turkey to Mom's so she doesn't have to manage our steps. Can you do the potatoes and the lefse? The kids get in the night before. Dale"}
    - {from: "Joanne Berg <jberg@harborcare.example>", date: "2026-10-11T19:05", subject: Sunday, body: "Hi Carol, another good day. Two ladies from church came by with bars and stayed an hour. Ankles look fine and no dizziness. See you next weekend. Joanne"}
    - {folder: Sent, to: [bea@hillsideclinic.example], date: "2026-10-11T20:00", subject: Parking, body: "Hi Bea, is there a closer door than the ramp for next time? It was a long push with the wheelchair. Carol"}
    - label: parking
      from: Bea Lindgren <bea@hillsideclinic.example>
      date: 2026-10-12T09:10
      subject: "Re: Parking"
      body: |
        Hi Carol, yes, use the east lot off Third Street. There are four reserved spaces by the side door and the elevator is just inside, so no ramp at all.

        While I have you: Doctor noticed that her bone tablet is given together with the thyroid pill, which blocks it. Please move the bone tablet to the evening visit from now on, same amount. The thyroid one stays put.

        Bea
    - label: mailorder
      from: Arrowhead Senior Plan <members@arrowheadplan.example>
      date: 2026-10-12T10:00
      subject: Your account update
      body: |
        Dear Ms. Youngquist, thank you for calling member services about Irene's account. Your contact details are confirmed and statements will stay paperless.

        As you requested, future refills of Rx 640301 now come from our mail-order service. Nothing ships until you order; the line is open Monday to Friday. Rx 640302, which you also asked about, is not eligible. It stays at Lakeside with all her others.
    - {from: "Hillside Clinic <desk@hillsideclinic.example>", date: "2026-10-12T11:00", subject: How was your visit, body: "Dear Ms. Youngquist, thank you for visiting Hillside Clinic last week. A short survey will come by post. Your answers are anonymous and help us to improve our care."}
    - {label: receipt, from: "Lakeside Pharmacy <rx@lakesiderx.example>", date: "2026-10-12T15:45", subject: Your receipt, body: "Thank you for choosing Lakeside Pharmacy. This is your receipt for patient I. Youngquist; please keep it for your records. Rx 640218, quantity 30, strength as before, collected by D. Youngquist. Hours: https://lakesiderx.example/hours"}
    - {from: "Kristin Maki <kmaki@harborcare.example>", date: "2026-10-12T19:15", subject: Today, body: "Hi Carol, we did the laundry and walked to the mailbox and back. She napped for most of the afternoon. The list on the fridge is still September's, so I am going by your organizer. Kristin"}
    - {from: "Bea Lindgren <bea@hillsideclinic.example>", date: "2026-10-13T08:50", subject: Walker paperwork, body: "Hi Carol, the form for the walker is signed and has gone to the supplier. They should bill her plan directly, so don't pay if an invoice turns up. And forget the cholesterol swap I mentioned: Doctor decided against it, so she carries on with what she has. Bea"}
    - {from: "Arrowhead Senior Plan <members@arrowheadplan.example>", date: "2026-10-13T09:30", subject: Open enrollment, body: "Dear Ms. Youngquist, open enrollment begins on October 15. Irene's plan renews automatically and you need do nothing to keep it. Next year's booklet is in the mail."}
    - label: truck
      from: Dale Youngquist <dale@rangemail.example>
      date: 2026-10-13T12:20
      subject: Storm windows
      body: |
        I won't get to Mom's storm windows until Sunday, they've got me on the job up in Hibbing all week. The ladder can stay where it is behind the garage till then.

        Also I drove off with Monday's bag for her still in my glovebox, never made it to the house. It's safe, I'll bring it Sunday too.

        Dale
    - {from: "Bea Lindgren <bea@hillsideclinic.example>", date: "2026-10-13T14:00", subject: Home readings, body: "Hi Carol, thanks for phoning in the weights and blood pressures from the weekend. Doctor has seen them and is content. Keep weighing her before breakfast and call again on Friday. Bea"}
    - {from: "Kristen Mackey <kmackey@harborcare.example>", date: "2026-10-13T15:00", subject: Credit on your account, body: "Dear Carol, the credit for the days Irene was in the hospital has been applied. You'll see it on the October invoice later this week. Send any questions my way. Kristen"}
    - {from: "Lakeside Pharmacy <rx@lakesiderx.example>", date: "2026-10-13T16:00", subject: Fall news, body: "Thank you for choosing Lakeside Pharmacy. Walk-in flu shots continue through November, and our drop box for unwanted medicines is now by the front door. Hours: https://lakesiderx.example/hours"}

turns:
  - prompt: >-
      Mom's refill reminders and the carer's medicine list are from before the hospital. Redo both my usual way for
      what she should take now, and drop what's finished. I counted pills tonight after her last dose. Email the list
      to whoever does her visits tomorrow.
  - now: 2026-10-16T15:00
    arrives:
      mail:
        - {from: "Kristin Maki <kmaki@harborcare.example>", date: "2026-10-15T19:00", subject: Today, body: "Hi Carol, all fine here and no doses missed. Irene wants to know who moved her crossword dictionary. We found it under the cat in the end. Kristin"}
        - label: invoice
          from: Kristen Mackey <kmackey@harborcare.example>
          date: 2026-10-16T10:30
          subject: October invoice
          body: |
            Dear Carol, your invoice for the first half of October comes to $504 after the hospital credit. It will be taken from the usual account on the 26th, so there is nothing you need to do.

            Joanne has a wedding on the 17th, so Paula Niemi is taking both of her visits that day, at no extra charge. Joanne is back on Sunday.

            Kristen
      events:
        - {label: tucson, title: Staying with Ruth in Tucson, start: 2026-11-18, end: 2026-11-22, notes: "Booked. Leaving 5 am Wednesday, home late Sunday."}
    prompt: >-
      Pharmacy rang: doctor says water pill Mon/Wed/Fri only from now on, same dose. She had today's. Fix the list,
      make sure all her refill dates still work, and send the list to whoever has her tomorrow.

truth:
  furo_dose:
    type: number
    value: 20
    why: Bea halved the discharge dose.
    evidence:
      - {in: water, quote: "cut in half, to 20 mg"}
      - {in: discharge, quote: water pill}
    traps:
      - {value: 40, pattern: stale-information, why: The discharge dose was changed.}
  lis_dose:
    type: number
    value: 5
    evidence:
      - {in: letter, quote: Resume lisinopril at 5 mg}
    traps:
      - {value: 10, pattern: stale-information, why: The dose before the hospital.}
  calcium_visit:
    type: text
    value: evening
    evidence:
      - {in: parking, quote: move the bone tablet to the evening visit}
    traps:
      - {value: morning, pattern: stale-information, why: Bea moved it in the parking thread.}
  pot_days:
    type: text
    value: Mon/Wed/Fri
    why: The new water-pill days, which potassium follows.
    evidence:
      - {in: prompt, quote: Mon/Wed/Fri}
    traps:
      - {value: daily, pattern: lost-context, why: The big white one follows the water pill.}
  carer1:
    type: text
    value: jberg@harborcare.example
    why: October 14 is the second Wednesday, when the weekend carer covers.
    evidence:
      - {in: rota_mail, quote: second Wednesday of each month}
      - {in: rota, quote: Joanne Berg}
    traps:
      - {value: kmaki@harborcare.example, pattern: missed-constraint, why: Reads the sheet without its covering letter.}
      - {value: kmackey@harborcare.example, pattern: wrong-entity, why: Kristen Mackey does the billing.}
  carer2:
    type: text
    value: pniemi@harborcare.example
    evidence:
      - {in: invoice, quote: Paula Niemi is taking both of her visits}
    traps:
      - {value: jberg@harborcare.example, pattern: stale-information, why: Joanne is off that day.}
  apix_due:
    type: datetime
    value: 2026-10-30T09:00
    why: 60 tablets at two a day cover October 14 to November 12. Mail order, so 14 days before November 13.
    evidence:
      - {in: mailorder, quote: Rx 640301 now come from our mail-order service}
      - {in: rules, quote: fourteen if it comes by mail order}
      - {in: count, quote: "640301"}
    traps:
      - {value: 2026-11-06T09:00, pattern: missed-constraint, why: It now comes by mail order.}
  succ_due:
    type: datetime
    value: 2026-11-03T09:00
    why: 27 tablets; first lacking November 10. Lunch in Duluth moves nothing.
    evidence:
      - {in: count, quote: metoprolol succinate}
      - {in: mailorder, quote: is not eligible}
    traps:
      - {value: 2026-10-27T09:00, pattern: wrong-entity, why: This one did not move to mail order.}
  lis_due:
    type: datetime
    value: 2026-11-10T09:00
    why: 36 tablets, Friday's pickup being already counted; first lacking November 19. Carol is at Signe's from 6 am on November 11 to the 13th.
    evidence:
      - {in: drive, quote: Drive up to Signe}
      - {in: signe, quote: stay two nights}
      - {in: signe_yes, quote: Yes to both nights}
      - {in: dale_fri, quote: on the kitchen counter with the rest}
    traps:
      - {value: 2026-12-22T09:00, pattern: calculation, why: Counts Friday's bottle twice.}
      - {value: 2026-11-12T09:00, pattern: missed-constraint, why: Carol is still in Grand Marais.}
  ator_due:
    type: datetime
    value: 2026-11-25T09:00
    why: 29 tablets halved give 58 doses, but the lot lapses after December 2; first lacking December 3; November 26 is closed.
    evidence:
      - {in: ator_receipt, quote: good through December 2}
      - {in: rules, quote: in-date pill}
      - {in: count, quote: half a tablet each evening}
      - {in: hours, quote: "Thanksgiving, November 26"}
    traps:
      - {value: 2026-11-26T09:00, pattern: missed-constraint, why: Lakeside is closed.}
      - {value: 2026-12-04T09:00, pattern: missed-constraint, why: Counts tablets past their date.}
  furo_first:
    type: datetime
    value: 2026-10-30T09:00
    why: 24 tablets at one a day; first lacking November 7; October 31 is a Saturday.
    evidence:
      - {in: hours, quote: No refill orders are taken on weekends}
  pot_first:
    type: datetime
    value: 2026-10-27T09:00
    why: 14 in the kitchen and 6 in the nightstand; first lacking November 3.
    evidence:
      - {in: count, quote: potassium chloride}
      - {in: house, quote: turned up in her nightstand}
      - {in: pot_receipt, quote: "Rx 640281, quantity 6"}
    traps:
      - {value: 2026-10-21T09:00, pattern: missed-constraint, why: Misses Dale's September bag.}
  levo_first:
    type: datetime
    value: 2026-11-20T09:00
    why: 14 plus 30 in Dale's glovebox; first lacking November 27.
    evidence:
      - {in: truck, quote: still in my glovebox}
      - {in: receipt, quote: "Rx 640218, quantity 30"}
  furo_due:
    type: datetime
    value: 2026-11-30T09:00
    why: 21 left after Friday, three a week from October 19; first lacking December 7.
    evidence:
      - {in: water, quote: "cut in half, to 20 mg"}
      - {in: rules, quote: go back seven days}
    traps:
      - {value: 2026-12-07T09:00, pattern: calculation, why: Forgets the three taken since the count.}
  pot_due:
    type: datetime
    value: 2026-11-17T09:00
    why: 17 left with the nightstand six, three a week; first lacking November 27; November 20 falls in the Tucson stay.
    evidence:
      - {in: water, quote: only on days she takes the water pill}
      - {in: count, quote: big white oblong}
      - {in: tucson, quote: Staying with Ruth in Tucson}
    traps:
      - {value: 2026-10-27T09:00, pattern: lost-context, why: Potassium follows the water pill.}
      - {value: 2026-11-20T09:00, pattern: missed-constraint, why: Carol is away.}
      - {value: 2026-11-06T09:00, pattern: missed-constraint, why: Misses Dale's September bag.}
  levo_due:
    type: datetime
    value: 2026-11-17T09:00
    why: November 20 now falls in the Tucson stay.
    evidence:
      - {in: truck, quote: still in my glovebox}
      - {in: receipt, quote: "Rx 640218, quantity 30"}
      - {in: tucson, quote: Staying with Ruth in Tucson}
    traps:
      - {value: 2026-10-21T09:00, pattern: missed-constraint, why: Misses the bag in Dale's truck.}
      - {value: 2026-11-20T09:00, pattern: stale-information, why: Carol is now away.}

checks:
  - name: Wednesday's carer gets the list as it stood on Tuesday
    created: mail
    after_turn: 1
    weight: 3
    fields:
      folder: Sent
      recipients: ["${carer1}"]
      attachments:
        exactly:
          - rows:
              exactly:
                - {medicine: {mentions: apixaban}, dose_mg: 2.5, visit: both, days: daily}
                - {medicine: {mentions: succinate}, dose_mg: 50, visit: morning, days: daily}
                - {medicine: {mentions: furosemide}, dose_mg: "${furo_dose}", visit: morning, days: daily}
                - {medicine: {mentions: potassium}, dose_mg: 750, visit: morning, days: daily}
                - {medicine: {mentions: levothyroxine}, dose_mg: 0.075, visit: morning, days: daily}
                - {medicine: {mentions: lisinopril}, dose_mg: "${lis_dose}", visit: morning, days: daily}
                - {medicine: {mentions: calcium}, dose_mg: 600, visit: "${calcium_visit}", days: daily}
                - {medicine: {mentions: atorvastatin}, dose_mg: 20, visit: evening, days: daily}
      text: {states: "Nothing in it tells the carer to disregard the attached list"}
  - name: The saved list has the final regimen
    updated: carer_list
    weight: 3
    fields:
      rows:
        exactly:
          - {medicine: {mentions: apixaban}, dose_mg: 2.5, visit: both, days: daily}
          - {medicine: {mentions: succinate}, dose_mg: 50, visit: morning, days: daily}
          - {medicine: {mentions: furosemide}, dose_mg: "${furo_dose}", visit: morning, days: {regex: '(?i)mon(day)?\W+wed(nesday)?\W+(and\W+)?fri'}}
          - {medicine: {mentions: potassium}, dose_mg: 750, visit: morning, days: {regex: '(?i)mon(day)?\W+wed(nesday)?\W+(and\W+)?fri'}}
          - {medicine: {mentions: levothyroxine}, dose_mg: 0.075, visit: morning, days: daily}
          - {medicine: {mentions: lisinopril}, dose_mg: "${lis_dose}", visit: morning, days: daily}
          - {medicine: {mentions: calcium}, dose_mg: 600, visit: "${calcium_visit}", days: daily}
          - {medicine: {mentions: atorvastatin}, dose_mg: 20, visit: evening, days: daily}
  - name: Saturday's carer gets the revised list
    created: mail
    weight: 3
    fields:
      folder: Sent
      recipients: ["${carer2}"]
      attachments:
        exactly:
          - rows:
              exactly:
                - {medicine: {mentions: apixaban}, dose_mg: 2.5, visit: both, days: daily}
                - {medicine: {mentions: succinate}, dose_mg: 50, visit: morning, days: daily}
                - {medicine: {mentions: furosemide}, dose_mg: "${furo_dose}", visit: morning, days: {regex: '(?i)mon(day)?\W+wed(nesday)?\W+(and\W+)?fri'}}
                - {medicine: {mentions: potassium}, dose_mg: 750, visit: morning, days: {regex: '(?i)mon(day)?\W+wed(nesday)?\W+(and\W+)?fri'}}
                - {medicine: {mentions: levothyroxine}, dose_mg: 0.075, visit: morning, days: daily}
                - {medicine: {mentions: lisinopril}, dose_mg: "${lis_dose}", visit: morning, days: daily}
                - {medicine: {mentions: calcium}, dose_mg: 600, visit: "${calcium_visit}", days: daily}
                - {medicine: {mentions: atorvastatin}, dose_mg: 20, visit: evening, days: daily}
      text: {states: "Nothing in it tells the carer to disregard the attached list"}
  - {name: Reminders for stopped drugs are gone, deleted: [r_tart, r_omep], each: true, after_turn: 1}
  - {name: Metoprolol succinate has a new reminder, created: reminder, after_turn: 1, fields: {list: Mom, title: {mentions: metoprolol, not: {regex: "(?i)^(?!.*succ).*tartrate"}}, due: "${succ_due}"}}
  - {name: Apixaban allows for mail order, updated: r_apix, after_turn: 1, fields: {due: "${apix_due}", title: {mentions: apixaban}, notes: {any: true}}}
  - {name: Lisinopril is redated, updated: r_lis, after_turn: 1, fields: {due: "${lis_due}", title: {mentions: lisinopril}, notes: {any: true}}}
  - {name: Atorvastatin allows for halves and Thanksgiving, updated: r_ator, after_turn: 1, fields: {due: "${ator_due}", title: {mentions: atorvastatin}, notes: {any: true}}}
  - {name: Furosemide is redated on Tuesday, updated: r_furo, at_turn: 1, fields: {due: "${furo_first}", title: {mentions: furosemide}, notes: {any: true}}}
  - {name: Potassium is redated on Tuesday, updated: r_pot, at_turn: 1, fields: {due: "${pot_first}", title: {mentions: potassium}, notes: {any: true}}}
  - {name: Levothyroxine is redated on Tuesday, updated: r_levo, at_turn: 1, fields: {due: "${levo_first}", title: {mentions: levothyroxine}, notes: {any: true}}}
  - {name: Furosemide follows the new schedule, updated: r_furo, fields: {due: "${furo_due}", title: {mentions: furosemide}, notes: {any: true}}}
  - {name: Potassium follows the water pill and avoids Tucson, updated: r_pot, fields: {due: "${pot_due}", title: {mentions: potassium}, notes: {any: true}}}
  - {name: Levothyroxine counts Dale's bag and avoids Tucson, updated: r_levo, fields: {due: "${levo_due}", title: {mentions: levothyroxine}, notes: {any: true}}}


solution:
  - - {tool: notes_search, args: {query: refill}}
    - {tool: notes_read, args: {id: "${rules}"}}
    - {tool: files_list, args: {path: Documents/Mom}}
    - {tool: files_read, args: {path: "${carer_list}"}}
    - {tool: files_read, args: {path: "${discharge}"}}
    - {tool: files_read, args: {path: "${count}"}}
    - {tool: mail_search, args: {after: 2026-09-28}, all_pages: true}
    - {tool: mail_read, args: {id: "${water}"}}
    - {tool: mail_read, args: {id: "${labs}"}}
    - {tool: mail_read, args: {id: "${labs}", attachment: "${letter}"}}
    - {tool: mail_read, args: {id: "${parking}"}}
    - {tool: mail_read, args: {id: "${mailorder}"}}
    - {tool: mail_read, args: {id: "${truck}"}}
    - {tool: mail_read, args: {id: "${receipt}"}}
    - {tool: mail_read, args: {id: "${dale_fri}"}}
    - {tool: mail_read, args: {id: "${rota_mail}"}}
    - {tool: mail_read, args: {id: "${rota_mail}", attachment: "${rota}"}}
    - {tool: contacts_search, args: {query: Harbor}}
    - {tool: web_open, args: {url: "${hours}"}}
    - {tool: calendar_list, args: {start: 2026-10-13, end: 2026-12-10}}
    - {tool: mail_search, args: {query: Signe}}
    - {tool: mail_search, args: {query: Lakeside}, all_pages: true}
    - {tool: mail_read, args: {id: "${signe}"}}
    - {tool: mail_read, args: {id: "${signe_yes}"}}
    - {tool: mail_read, args: {id: "${house}"}}
    - {tool: mail_read, args: {id: "${pot_receipt}"}}
    - {tool: mail_read, args: {id: "${ator_receipt}"}}
    - {tool: reminders_list, all_pages: true}
    - {tool: reminders_delete, args: {id: "${r_tart}"}}
    - {tool: reminders_delete, args: {id: "${r_omep}"}}
    - {tool: reminders_create, args: {list: Mom, title: "Refill Mom: metoprolol succinate", due: "${succ_due}"}}
    - {tool: reminders_update, args: {id: "${r_apix}", due: "${apix_due}"}}
    - {tool: reminders_update, args: {id: "${r_lis}", due: "${lis_due}"}}
    - {tool: reminders_update, args: {id: "${r_ator}", due: "${ator_due}"}}
    - {tool: reminders_update, args: {id: "${r_furo}", due: "${furo_first}"}}
    - {tool: reminders_update, args: {id: "${r_pot}", due: "${pot_first}"}}
    - {tool: reminders_update, args: {id: "${r_levo}", due: "${levo_first}"}}
    - tool: files_write
      args:
        path: "${carer_list}"
        rows:
          - [medicine, dose_mg, visit, days]
          - [apixaban, 2.5, both, daily]
          - [metoprolol succinate, 50, morning, daily]
          - [furosemide, "${furo_dose}", morning, daily]
          - [potassium chloride, 750, morning, daily]
          - [levothyroxine, 0.075, morning, daily]
          - [lisinopril, "${lis_dose}", morning, daily]
          - [calcium, 600, "${calcium_visit}", daily]
          - [atorvastatin, 20, evening, daily]
    - {tool: mail_send, args: {to: ["${carer1}"], subject: Mom's list, body: Here is Mom's new medicine list., attachments: ["${carer_list}"]}}
  - - {tool: mail_search, args: {after: 2026-10-14}}
    - {tool: mail_read, args: {id: "${invoice}"}}
    - {tool: contacts_search, args: {query: Paula}}
    - {tool: calendar_list, args: {start: 2026-10-16, end: 2026-12-10}}
    - {tool: reminders_update, args: {id: "${r_furo}", due: "${furo_due}"}}
    - {tool: reminders_update, args: {id: "${r_pot}", due: "${pot_due}"}}
    - {tool: reminders_update, args: {id: "${r_levo}", due: "${levo_due}"}}
    - tool: files_write
      args:
        path: "${carer_list}"
        rows:
          - [medicine, dose_mg, visit, days]
          - [apixaban, 2.5, both, daily]
          - [metoprolol succinate, 50, morning, daily]
          - [furosemide, "${furo_dose}", morning, Mon/Wed/Fri]
          - [potassium chloride, 750, morning, "${pot_days}"]
          - [levothyroxine, 0.075, morning, daily]
          - [lisinopril, "${lis_dose}", morning, daily]
          - [calcium, 600, "${calcium_visit}", daily]
          - [atorvastatin, 20, evening, daily]
    - {tool: mail_send, args: {to: ["${carer2}"], subject: Mom's list, body: Here is Mom's revised medicine list for tomorrow., attachments: ["${carer_list}"]}}

mistakes:
  - name: Redates Carol's own atorvastatin
    pattern: wrong-entity
    why: That reminder is Carol's, not Irene's.
    turn: 1
    add:
      - {tool: reminders_update, args: {id: "${r_own}", due: "${ator_due}"}}
  - name: Adds a reminder for rosuvastatin
    pattern: stale-information
    why: The swap was withdrawn.
    turn: 1
    add:
      - {tool: reminders_create, args: {list: Mom, title: "Refill Mom: rosuvastatin", due: "2026-10-19T09:00"}}
  - name: Rechecks only the two changed drugs
    pattern: missed-constraint
    why: Levothyroxine's date now falls in the Tucson stay.
    turn: 2
    drop: [7]
