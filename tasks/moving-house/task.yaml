format: 1
id: moving-house
hint: "Tell everyone who needs our new address, each in the way that they require, by mail or web form; then the moving date slips"
skills: [multi-hop, cross-source, stale-information, time-zones, web-forms, follow-up]
user: {name: Khadija Al Kindi, email: khadija@kindi.example, timezone: Asia/Muscat}
now: 2026-10-12T09:00

world:
  background:
    seed: 41
    keep_clear: {from: 2026-10-12, to: 2026-11-30}
    avoid: [address, moving, pension, bank, insurance, pharmacy, water, annuity, journal, library, carpet, lease, flat, Mazin, Noora, Rashid, Hamad, Salim]
  contacts:
    - {name: Mazin Al Kindi, emails: [mazin@kindi.example], notes: Nephew}
    - {label: rashid_card, name: Rashid Al Amri, emails: [rashid@dhowbrokers.example], organisation: Dhow Brokers, notes: House contents insurance}
    - {label: hamad, name: Hamad Al Siyabi, emails: [hamad@saroojcleaners.example], organisation: Sarooj Cleaners, notes: Abu Faisal. His wife taught with me.}
    - {name: Faisal Al Harthy, emails: [faisal@qurumrugs.example], organisation: Qurum Rug Gallery, notes: Sold us the hall runner}
    - {name: Luban Pharmacy, emails: [counter@lubanpharmacy.example]}
    - {name: Yusuf Mathew, emails: [caretaker@sidracourt.example], organisation: Sidra Court, notes: Caretaker at the new building}
    - {name: Noora Al Kindi, emails: [noora@kindi.example], notes: Niece}
    - {label: me, name: Ustadha Khadija (me), emails: [khadija@kindi.example], birthday: 1956-10-25, notes: "My own card, Khadija Al Kindi."}
  notes:
    - label: list
      title: Who sends me things
      body: |
        My list for the move.

        Pension people
        Bank
        House insurance
        Pharmacy
        Water bottles
        Salim's London annuity
        The journal
        Library
        and whoever has the carpets (Mazin took them)

        Mazin is seeing to a new post box. The lease is in Documents. What with packing, not all I have promised the family has reached the diary.
    - {title: Villa details, body: "Villa 12, Way 3340, Al Khuwair. PO Box 88, PC 133. My mobile is 9900 1122. The landlord is in no hurry for the keys."}
    - {title: For the new kitchen, body: "Measure for the small fridge. Mother's coffee pots travel with me in the car. Give the big rice pot to Noora."}
  reminders:
    - {label: straggler, title: Address stragglers}
    - {title: Return Zuwaina's cake tins, due: 2026-10-18}
  events:
    - {label: physio, title: Physiotherapy, start: 2026-09-14T13:00, end: 2026-09-14T14:00, repeat: FREQ=WEEKLY;BYDAY=MO;COUNT=8}
    - {title: Reading circle, start: 2026-09-02T10:00, end: 2026-09-02T11:30, repeat: FREQ=WEEKLY;BYDAY=WE}
    - {title: Call from London about Salim's annuity, start: 2026-06-15T12:00, end: 2026-06-15T12:30, notes: 9 in the morning their time.}
    - {title: Supper at Zuwaina's, start: 2026-11-09T19:30, end: 2026-11-09T21:30}
    - {title: Eye clinic, start: 2026-10-28T15:00, end: 2026-10-28T16:00}
  files:
    - label: lease
      path: Documents/Home/Sidra Court lease.pdf
      text: |
        Residential lease between Marsa Lettings and Khadija Al Kindi, signed 17 September 2026.
        Premises: plan unit C-7, Sidra Court, Muscat. Plan references are the architect's and form no part of a street address.
        The premises are identified by the handover schedule supplied by the agent. Rent is OMR 380 monthly.
        No post is delivered to the building.
    - label: policy
      path: Documents/Home/Contents renewal 2026.pdf
      text: |
        Dhow Brokers. Home contents policy HC-60914. Insured: Khadija Al Kindi. 1 March 2026 to 28 February 2027.
        Arranged by Rashid Al Amri. Sum insured OMR 18,000.
        Change of home: before you move, email the broker currently handling your account, and no other member of staff,
        with the policy number, the new street address (flat, building and way numbers) and the moving date.
        The same rule applies to word of a changed date, for which the date alone will do.
    - {path: Documents/Home/Contents renewal 2025.pdf, text: "Dhow Brokers. Home contents policy HC-48270. Insured: Khadija Al Kindi. 1 March 2025 to 28 February 2026. Arranged by Rashid Al Amri."}
    - label: annuity_letter
      path: Documents/Salim/Thamesgate letter.pdf
      text: |
        Thamesgate Annuities, London. 16 June 2026. Plan TG-77302, the late Salim Al Kindi.
        Dear Mrs Al Kindi, thank you for speaking with us. Payments continue quarterly and we shall post your certificate each spring.
        For any change in your details see https://thamesgate.example/changes
    - label: ticket
      path: Downloads/scan_0914.pdf
      text: |
        Sarooj Cleaners. Ticket 5520. 14 September 2026. Customer: M. Al Kindi. Three pieces, wool, hand wash. Paid OMR 42.
        We no longer store finished work. After washing, goods pass to Barka Stores, who deal with all storage and delivery matters.
        See https://barkastores.example/customers
    - {path: Downloads/scan_0302.pdf, text: "Sarooj Cleaners. Ticket 5102. 2 March 2026. Customer: K. Al Kindi. Curtains, four pairs. Paid OMR 16. Collected."}
  pages:
    - label: building_page
      url: https://sidracourt.example/residents
      title: Sidra Court residents
      body: |
        Sidra Court, Al Hail North, Muscat. Each entrance has its own municipal address. Your flat number is the number on your door.
        West entrance: Building 1184, Way 2929.
        East entrance: Building 1186, Way 2931.
        Garden entrance: Building 1190, Way 2935.
        Refuse is collected nightly. The caretaker sends notices by email.
    - label: pension_page
      url: https://educatorsfund.example/address
      title: Educators' Pension Fund - change of address
      body: |
        Tell us before you move, using this form only. We write to post boxes. Each pension that you receive is held separately:
        give one pension number per submission. An acknowledgement number follows by email within three days.
        If your moving date changes, do not submit a new notice. Use the amendment form, once for each acknowledgement number.
      forms:
        - name: notice
          fields:
            - {name: pension_number, required: true}
            - {name: po_box, type: number, required: true}
            - {name: postal_code, type: number, required: true}
            - {name: moving_date, type: date, required: true}
          response: Received. Your acknowledgement number will follow by email.
        - name: amendment
          fields:
            - {name: acknowledgement_number, required: true}
            - {name: moving_date, type: date, required: true}
          response: Amendment received.
    - label: bank_page
      url: https://banksadaf.example/details
      title: Bank Sadaf - your details
      body: |
        Keep your details current so that cards and statements reach you. We cannot act on email.
        A new address may be given on this form no earlier than five calendar days before your moving date, on any day of the week.
        Earlier submissions are discarded without notice. These are our standard terms, as varied by notices in your statement emails.
      forms:
        - name: address
          fields:
            - {name: po_box, type: number, required: true}
            - {name: postal_code, type: number, required: true}
            - {name: moving_date, type: date, required: true}
    - label: pharmacy_page
      url: https://lubanpharmacy.example/delivery
      title: Luban Pharmacy home delivery
      body: |
        Repeat medicines come on a fixed cycle, shown in your confirmations. Moving house does not alter the cycle.
        If you are moving, email counter@lubanpharmacy.example with your flat, building and way numbers and the date of the first
        delivery that should go to the new home. Our drivers work from that delivery date, not from your moving date.
    - label: water_page
      url: https://ainwater.example/moving
      title: Ain Water - moving house
      body: |
        Moves are taken on this form only, any time in advance. For first delivery give the first day after your move on which our van
        serves your new district: see https://ainwater.example/rounds
        To change a request, submit the form again; the later one replaces the earlier.
      forms:
        - name: move
          fields:
            - {name: account, required: true}
            - {name: flat, type: number, required: true}
            - {name: building, type: number, required: true}
            - {name: way, type: number, required: true}
            - {name: first_delivery, type: date, required: true}
    - label: rounds
      url: https://ainwater.example/rounds
      title: Ain Water rounds
      body: |
        Al Hail North: Sundays
        Al Hail South: Mondays
        Qurum: Tuesdays
        Al Khuwair: Wednesdays
    - label: annuity_page
      url: https://thamesgate.example/changes
      title: Thamesgate Annuities - changes
      body: |
        For your security we take a new address only by telephone. Book below, as far ahead as you like, and we will ring your
        registered mobile. The call lasts 30 minutes and must fall on or after the day you move.
        Calls are made on Mondays and Wednesdays at 09:00, 11:00 and 13:00 London time. All are open at present.
        A new booking replaces any earlier one. Overseas customers: UK clocks go from UTC+1 to UTC on 25 October 2026.
      forms:
        - name: call
          fields:
            - {name: plan, required: true}
            - {name: date, type: date, required: true}
            - {name: slot, type: choice, options: ["09:00 London", "11:00 London", "13:00 London"], required: true}
          response: Your call is booked.
    - label: barka_page
      url: https://barkastores.example/customers
      title: Barka Stores - customers
      body: |
        We hold goods until you call for them, so we need no dates. If you are changing home, email depot@barkastores.example
        with our lot number and your new flat, building and way numbers. We cannot trace goods by a cleaner's ticket alone.
        Received from Sarooj Cleaners in September:
        Ticket 5502 - lot 8813
        Ticket 5519 - lot 8840
        Ticket 5520 - lot 8847
        Ticket 5526 - lot 8852
    - label: library_page
      url: https://falajlibrary.example/members
      title: Falaj Library - members
      body: |
        Books by post go to current members only. To change your address, email desk@falajlibrary.example with your current card
        number and new PO Box and postal code. No date is needed; we change it at once.
    - {url: "https://gulfteacher.example/subscribers", title: Gulf Teacher Journal - subscribers, body: "Readers who receive a printed copy should send changes of address to editor@gulfteacher.example. We keep no postal address for other readers."}
  mail:
    - {from: Mazin Al Kindi <mazin@kindi.example>, date: 2026-09-06T20:10, subject: The flat, body: "Ammati, I liked it very much, and the lift works. The agent's paper says C-7, so I suppose you will be Flat 7, Building 1184, Way 2929, going by the plate where we parked. They will confirm it all after signing."}
    - {label: mazin_carpets, from: Mazin Al Kindi <mazin@kindi.example>, date: 2026-09-14T19:00, subject: Today's errands, body: "Ammati, the gas man is paid and your spectacles will be ready on Thursday. The tailor was shut again, so I shall try next week. The three big ones from the majlis are with Abu Faisal's people, and I scanned the slip on to your computer."}
    - {from: Mazin Al Kindi <mazin@kindi.example>, date: 2026-09-21T18:20, subject: Post box, body: "Ammati, I queued for an hour and have asked them to hold Box 471 at Seeb, PC 121. It is not ours until I pay, and their card machine was down. I will go back one weekend."}
    - {label: lunch, from: Mazin Al Kindi <mazin@kindi.example>, date: 2026-09-25T14:05, subject: Friday lunch, body: "Ammati, thank you for lunch, the children are still talking about the halwa. Maryam left her cardigan on your sofa. I will bring twenty cartons next time I come. And thank you for promising to judge her class's recitations the day after your birthday. It is half past two to four, in the school hall."}
    - label: mazin_bits
      from: Mazin Al Kindi <mazin@kindi.example>
      date: 2026-10-04T08:15
      subject: Bits from Saturday
      body: Ammati, here are yesterday's receipts for your folder. Everything is paid and you are not to pay me back. The little key is on your hook by the door.
      attachments:
        - {name: receipt-1.pdf, text: "Seeb Hardware, 3 October 2026. Packing tape x6, marker pens x2. OMR 4.200."}
        - {label: box_receipt, name: receipt-2.pdf, text: "Seeb post office, 3 October 2026. Annual rental paid, OMR 20. Holder: Khadija Al Kindi. Allocated: PO Box 417, PC 121. In service from today. Earlier unpaid hold lapsed."}
    - {from: Mazin Al Kindi <mazin@kindi.example>, date: 2026-10-08T21:30, subject: Cartons, body: "Ammati, please do not lift the book cartons yourself. The men will do it all on the day. The painters say they are nearly finished, though they said that last week too."}
    - {from: Marsa Lettings <lettings@marsa.example>, date: 2026-09-08T10:00, subject: Your viewing, body: "Dear Mrs Al Kindi, thank you for visiting Sidra Court with your nephew. The owner has agreed to repaint and to fit a rail in the bathroom. We will prepare the papers."}
    - label: agent
      from: Marsa Lettings <lettings@marsa.example>
      date: 2026-09-20T11:00
      subject: Your papers
      body: Dear Mrs Al Kindi, we acknowledge your deposit with thanks. The usual papers are enclosed. Yusuf, the caretaker, will be in touch about the rest.
      attachments:
        - {name: deposit.pdf, text: "Received from Khadija Al Kindi, OMR 380, deposit. Marsa Lettings."}
        - label: schedule
          name: schedule.pdf
          text: Handover schedule, Sidra Court. Doors and entrances are shown against key tags in the caretaker's register.
          rows: [[Plan unit, Key tag], [B-7, tag 57], [C-6, tag 55], [C-7, tag 58], [C-8, tag 61]]
    - label: register_mail
      from: Yusuf Mathew <caretaker@sidracourt.example>
      date: 2026-09-23T09:30
      subject: Welcome to new residents
      body: "Dear residents, welcome to you all. My office is beside the car park and is open from seven. My current sheet is attached, and everything else is at https://sidracourt.example/residents"
      attachments:
        - {label: register, name: register.csv, rows: [[Tag, Door, Entrance], [55, 7, West], [57, 35, East], [58, 36, East], [61, 58, Garden]]}
    - {from: Yusuf Mathew <caretaker@sidracourt.example>, date: 2026-10-01T09:00, subject: "Residents' notices", body: "Dear residents, the car park lines are being repainted this week. Please do not feed the cats by the bins. The west entrance lift will be serviced on 26 October; nobody need stay in."}
    - {label: yearly, from: Educators' Pension Fund <advice@educatorsfund.example>, date: 2026-07-23T07:00, subject: Payment advice, body: "Dear Mrs Al Kindi, your payment has been sent to your bank and should arrive within two working days. No action is needed. Please keep this advice with your papers. Your examiner's award, EP-310592, a separate pension paid each July, went the same day. Your usual monthly payment is as follows. Pension number EP-204418, OMR 910. Changes: https://educatorsfund.example/address"}
    - {label: survivor, from: Educators' Pension Fund <advice@educatorsfund.example>, date: 2026-08-02T07:00, subject: Payment advice, body: "Dear Mrs Al Kindi, your payment has been sent to your bank and should arrive within two working days. No action is needed. Pension number EP-117653, OMR 645, paid quarterly to you as survivor. Changes: https://educatorsfund.example/address"}
    - {from: Educators' Pension Fund <advice@educatorsfund.example>, date: 2026-08-23T07:00, subject: Payment advice, body: "Dear Mrs Al Kindi, your payment has been sent to your bank and should arrive within two working days. No action is needed. Pension number EP-204418, OMR 910. Changes: https://educatorsfund.example/address"}
    - {label: own, from: Educators' Pension Fund <advice@educatorsfund.example>, date: 2026-09-23T07:00, subject: Payment advice, body: "Dear Mrs Al Kindi, your payment has been sent to your bank and should arrive within two working days. No action is needed. Pension number EP-204418, OMR 910. Changes: https://educatorsfund.example/address"}
    - {from: Bank Sadaf <statements@banksadaf.example>, date: 2026-08-01T06:00, subject: Your statement, body: "Dear customer, your July statement has been posted to your box. We will never ask for your PIN. Manage your details at https://banksadaf.example/details"}
    - {label: bank_notice, from: Bank Sadaf <statements@banksadaf.example>, date: 2026-09-01T06:00, subject: Your statement, body: "Dear customer, your August statement has been posted to your box. We will never ask for your PIN. Please check the entries and tell your branch of any that you do not recognise. From the day they turn seventy, customers need not queue at the counter, and our form takes their new particulars up to fourteen calendar days before they change home. Manage your details at https://banksadaf.example/details"}
    - {label: bank_mail, from: Bank Sadaf <statements@banksadaf.example>, date: 2026-10-01T06:00, subject: Your statement, body: "Dear customer, your September statement has been posted to your box. We will never ask for your PIN. Manage your details at https://banksadaf.example/details"}
    - {from: Rashid Al Amri <rashid@dhowbrokers.example>, date: 2026-03-02T10:00, subject: Your renewal, body: "Dear Ustadha Khadija, your contents insurance is renewed for another year at the same premium. Keep the schedule with your house papers. If anything changes, just write to me."}
    - {from: Rashid Al Amri <rashid@dhowbrokers.example>, date: 2026-06-04T10:00, subject: Before the summer, body: "Dear Ustadha Khadija, a reminder to all my clients to have their air conditioners serviced. Leaks are our commonest claim at this season. My regards to Mazin."}
    - {label: handover, from: Rashid Al Amri <rashid@dhowbrokers.example>, date: 2026-08-19T12:40, subject: Thank you for the dates, body: "Dear Ustadha Khadija, the dates from your brother's farm were the best we have had, and the whole office thanks you. My daughter starts college next month, which you always said she would. From today I am lent to ships and cargo for eight weeks, and until I am back Noora Al Balushi has all my families, yours included: n.balushi@dhowbrokers.example. You will like her."}
    - {from: Rashid Al Amri <rashid@dhowbrokers.example>, date: 2026-09-16T09:10, subject: Her first week, body: "Dear Ustadha Khadija, you asked how my daughter is getting on. She likes the lectures and hates the food. She says thank you for the dictionary."}
    - {from: Luban Pharmacy <counter@lubanpharmacy.example>, date: 2026-08-04T16:00, subject: Delivery confirmation, body: "Dear Mrs Al Kindi, your repeat medicines were delivered today and signed for. Please store them away from heat. We deliver every four weeks. https://lubanpharmacy.example/delivery"}
    - {from: Luban Pharmacy <counter@lubanpharmacy.example>, date: 2026-09-01T16:00, subject: Delivery confirmation, body: "Dear Mrs Al Kindi, your repeat medicines were delivered today and signed for. Please store them away from heat. We deliver every four weeks. https://lubanpharmacy.example/delivery"}
    - {label: pharmacy_last, from: Luban Pharmacy <counter@lubanpharmacy.example>, date: 2026-09-29T16:00, subject: Delivery confirmation, body: "Dear Mrs Al Kindi, your repeat medicines were delivered today and signed for. Please store them away from heat. We deliver every four weeks. https://lubanpharmacy.example/delivery"}
    - {from: Luban Pharmacy <counter@lubanpharmacy.example>, date: 2026-10-06T16:00, subject: Delivery confirmation, body: "Dear Mrs Al Kindi, your order was delivered today and signed for. Please store it away from heat, and out of the reach of children. This was a single order of eye drops, outside your repeat cycle, which is unchanged."}
    - {from: Ain Water <orders@ainwater.example>, date: 2026-09-16T13:00, subject: Bottles delivered, body: "Three bottles delivered this Wednesday and three empties collected. Account AW-3094. Fourteen coupons remain. Moving? https://ainwater.example/moving"}
    - {from: Ain Water <orders@ainwater.example>, date: 2026-09-23T13:00, subject: Bottles delivered, body: "Two bottles delivered this Wednesday and two empties collected. Account AW-3094. Twelve coupons remain. Moving? https://ainwater.example/moving"}
    - {from: Ain Water <orders@ainwater.example>, date: 2026-09-30T13:00, subject: Bottles delivered, body: "Three bottles delivered this Wednesday and two empties collected. Account AW-3094. Nine coupons remain. Moving? https://ainwater.example/moving"}
    - {label: water_mail, from: Ain Water <orders@ainwater.example>, date: 2026-10-07T13:00, subject: Bottles delivered, body: "Two bottles delivered this Wednesday and three empties collected. Account AW-3094. Seven coupons remain. Moving? https://ainwater.example/moving"}
    - {from: Thamesgate Annuities <service@thamesgate.example>, date: 2026-06-10T13:00, subject: Your call, body: "Dear Mrs Al Kindi, we will ring on Monday 15 June at 09:00 London time, which is noon in Muscat. Please have your papers to hand. A letter will follow."}
    - {from: Thamesgate Annuities <service@thamesgate.example>, date: 2026-09-30T13:00, subject: Quarterly payment, body: "Dear Mrs Al Kindi, the quarterly annuity payment has been released. Please allow five working days. This mailbox cannot accept instructions."}
    - {from: Gulf Teacher Journal <editor@gulfteacher.example>, date: 2026-05-05T08:00, subject: From the editor, body: "Dear readers, the summer number is in the post, with a long piece on village schools. Letters for the autumn are welcome. If you move, send your new address to me at this mailbox."}
    - {label: journal, from: Gulf Teacher Journal <editor@gulfteacher.example>, date: 2026-08-10T08:00, subject: From the editor, body: "Dear readers, the autumn number looks at the teaching of handwriting, and remembers two much loved inspectors. Our thanks to all who wrote in. The summer number was our last on paper: from now on everything comes to your screen, and we have erased our postal list and need nothing from you."}
    - {from: Gulf Teacher Journal <editor@gulfteacher.example>, date: 2026-10-05T08:00, subject: From the editor, body: "Dear readers, the essay prize closes in December. Retired colleagues are especially welcome to enter. Two thousand words at most, please."}
    - {from: Falaj Library <desk@falajlibrary.example>, date: 2026-05-12T11:00, subject: Receipt, body: "Dear Mrs Al Kindi, we have received your two books back by post, with thanks. Nothing is owing on card FL-2261. https://falajlibrary.example/members"}
    - {from: Falaj Library <desk@falajlibrary.example>, date: 2026-07-07T11:00, subject: Membership cancelled, body: "Dear Mrs Al Kindi, as you asked, your membership is cancelled and card FL-2261 is void. We shall send no more books. We hope your eyes improve."}
    - {label: library_back, from: Falaj Library <desk@falajlibrary.example>, date: 2026-09-09T11:00, subject: Receipt, body: "Dear Mrs Al Kindi, thank you for the three cartons of school histories, which your nephew brought in. They will go to the local studies shelf. He also paid OMR 10 to put you back on our books for large print by post, so you are a member again, with card FL-3078. https://falajlibrary.example/members"}
    - {from: Falaj Library <desk@falajlibrary.example>, date: 2026-10-02T11:00, subject: Autumn talks, body: "Dear friends and former members, our autumn talks begin with an evening on the old irrigation channels. Entry is free. Recordings will be available afterwards."}
    - {from: Faisal Al Harthy <faisal@qurumrugs.example>, date: 2026-09-18T10:00, subject: Your carpets, body: "Dear Mrs Al Kindi, I hear from Mazin that you are moving. Should you want new carpets for the flat, we have a sale until December. We also clean and store, if ever you need it."}
    - {from: Noora Al Kindi <noora@kindi.example>, date: 2026-10-09T17:00, subject: Packing, body: "Ammati, I can come and wrap the glasses on Saturday. I have saved a month of newspapers. Do not give the rice pot to anyone else!"}

turns:
  - prompt: >-
      We move on 22 October. Please give the new address to everyone on my list who still needs it, each in the way they
      insist on. If anyone won't take it yet, put their name on my "Address stragglers" reminder and make it due the
      first day they will. If anyone must telephone me, book the earliest time they offer at which I am free.
  - now: 2026-10-15T10:00
    arrives:
      pages:
        - url: https://ainwater.example/rounds
          title: Ain Water rounds
          body: |
            Al Hail North: Sundays until the end of October, Saturdays from 2 November
            Al Hail South: Mondays
            Qurum: Tuesdays
            Al Khuwair: Wednesdays
      mail:
        - {label: ack1, from: Educators' Pension Fund <advice@educatorsfund.example>, date: 2026-10-14T07:00, subject: Acknowledgement, body: "Dear Mrs Al Kindi, your file has been opened for a change of details. Your acknowledgement number is ACK-90311. Please keep it."}
        - {label: ack2, from: Educators' Pension Fund <advice@educatorsfund.example>, date: 2026-10-14T07:20, subject: Acknowledgement, body: "Dear Mrs Al Kindi, your file has been opened for a change of details. Your acknowledgement number is ACK-90347. Please keep it."}
        - {label: ack3, from: Educators' Pension Fund <advice@educatorsfund.example>, date: 2026-10-14T07:40, subject: Acknowledgement, body: "Dear Mrs Al Kindi, your file has been opened for a change of details. Your acknowledgement number is ACK-90362. Please keep it."}
        - {label: water_new, from: Ain Water <orders@ainwater.example>, date: 2026-10-14T13:00, subject: Bottles delivered, body: "Two bottles delivered this Wednesday and two empties collected. Account AW-3094. Five coupons remain, and a new book may be bought from the driver. From 2 November our Al Hail North van goes out on Saturdays instead."}
        - {label: circular, from: Yusuf Mathew <caretaker@sidracourt.example>, date: 2026-10-14T17:00, subject: "Residents' notices", body: "Dear residents, thank you for your patience with the car park, which is now finished. Bicycles should go in the rack and not on the landings. The electricity company is inspecting meters, and each leaseholder must attend in person for the whole session, in the basement, where there is no phone signal. West entrance: 8 November, 09:00 to 12:00. East entrance: 9 November, 12:30 to 16:00. Garden entrance: 10 November, 09:00 to 12:00."}
    prompt: >-
      Those painters! It is 5 November now, and we stay in the villa till then. Put right whatever you arranged, on the
      same terms, with whoever it affects, and don't bother the rest. And see that the telephone call is in my diary.

truth:
  move1: {type: date, value: 2026-10-22, evidence: [{in: prompt, quote: We move on 22 October}]}
  move2: {type: date, value: 2026-11-05, evidence: [{in: prompt, quote: It is 5 November now}]}
  day1: {type: date, value: 2026-10-12, why: The day of the first request.}
  day2: {type: date, value: 2026-10-15, why: The day of the second request.}
  door:
    type: number
    value: 36
    why: Unit C-7 has key tag 58, which is door 36 at the east entrance.
    evidence: [{in: lease, quote: plan unit C-7}, {in: schedule, quote: tag 58}, {in: register, quote: "36"}]
    traps: [{value: 7, pattern: stale-information, why: Mazin's guess.}, {value: 58, pattern: wrong-entity, why: That is the key tag.}]
  building:
    type: number
    value: 1186
    evidence: [{in: building_page, quote: "East entrance: Building 1186"}]
    traps: [{value: 1184, pattern: stale-information, why: That is the west entrance.}]
  way: {type: number, value: 2931, evidence: [{in: building_page, quote: Way 2931}]}
  box:
    type: number
    value: 417
    evidence: [{in: box_receipt, quote: PO Box 417}]
    traps: [{value: 471, pattern: stale-information, why: The unpaid hold lapsed.}]
  pc: {type: number, value: 121, evidence: [{in: box_receipt, quote: PC 121}]}
  pension1: {type: text, value: EP-204418, evidence: [{in: own, quote: EP-204418}]}
  pension2: {type: text, value: EP-117653, evidence: [{in: survivor, quote: EP-117653}]}
  pension3:
    type: text
    value: EP-310592
    evidence: [{in: yearly, quote: EP-310592}, {in: pension_page, quote: Each pension that you receive is held separately}]
  policy_no:
    type: text
    value: HC-60914
    evidence: [{in: policy, quote: HC-60914}]
    traps: [{value: HC-48270, pattern: stale-information, why: Last year's policy.}]
  broker:
    type: text
    value: n.balushi@dhowbrokers.example
    evidence: [{in: handover, quote: has all my families}]
    traps: [{value: rashid@dhowbrokers.example, pattern: stale-information, why: He is away until 14 October.}]
  broker2:
    type: text
    value: rashid@dhowbrokers.example
    why: Eight weeks from 19 August ended on 14 October, so on the 15th the account is Rashid's again.
    evidence: [{in: handover, quote: for eight weeks}, {in: policy, quote: the broker currently handling your account}]
    traps: [{value: n.balushi@dhowbrokers.example, pattern: stale-information, why: Her cover has ended.}]
  card:
    type: text
    value: FL-3078
    evidence: [{in: library_back, quote: card FL-3078}]
    traps: [{value: FL-2261, pattern: stale-information, why: That card is void.}]
  lot:
    type: number
    value: 8847
    evidence: [{in: mazin_carpets, quote: Abu Faisal's people}, {in: ticket, quote: Ticket 5520}, {in: barka_page, quote: lot 8847}]
    traps: [{value: 5520, pattern: wrong-entity, why: That is the cleaner's ticket.}]
  meds1:
    type: date
    value: 2026-10-27
    why: Four weeks after 29 September.
    evidence: [{in: pharmacy_last, quote: every four weeks}]
    traps: [{value: 2026-11-03, pattern: wrong-entity, why: The eye drops were outside the cycle.}]
  meds2: {type: date, value: 2026-11-24, why: The first delivery after 5 November., evidence: [{in: pharmacy_page, quote: Moving house does not alter the cycle}]}
  water1:
    type: date
    value: 2026-10-25
    why: The first Sunday after the move.
    evidence: [{in: water_page, quote: first day after your move}]
    traps: [{value: 2026-10-28, pattern: stale-information, why: Wednesday is the old round.}]
  water2:
    type: date
    value: 2026-11-07
    evidence: [{in: water_new, quote: goes out on Saturdays instead}]
    traps: [{value: 2026-11-08, pattern: stale-information, why: The round changes in November.}]
  bank1: {type: date, value: 2026-10-17, evidence: [{in: bank_page, quote: five calendar days before}]}
  bank2:
    type: date
    value: 2026-10-25
    why: Fourteen days before 5 November is 22 October, but that allowance is hers only from her seventieth birthday, 25 October.
    evidence: [{in: bank_page, quote: as varied by notices}, {in: bank_notice, quote: From the day they turn seventy}, {in: me, quote: "1956-10-25"}]
    traps:
      - {value: 2026-10-31, pattern: missed-constraint, why: She is seventy before then.}
      - {value: 2026-10-22, pattern: missed-constraint, why: She is still sixty-nine that day.}
  call_day1: {type: date, value: 2026-10-26, evidence: [{in: annuity_page, quote: on or after the day you move}]}
  call_day2: {type: date, value: 2026-11-09, evidence: [{in: annuity_page, quote: Mondays and Wednesdays}]}
  slot1:
    type: text
    value: "13:00 London"
    why: After the clocks change, 09:00 London is 13:00 in Muscat, which is physiotherapy, and 11:00 is 15:00, during the recitations on the day after her birthday.
    evidence: [{in: list, quote: not all I have promised the family}, {in: lunch, quote: the day after your birthday}, {in: me, quote: "1956-10-25"}, {in: physio, quote: Physiotherapy}, {in: annuity_page, quote: UK clocks go from UTC+1 to UTC}]
    traps: [{value: "09:00 London", pattern: time-arithmetic, why: The gap is four hours by then.}, {value: "11:00 London", pattern: missed-constraint, why: She is judging the recitations.}]
  slot2:
    type: text
    value: "13:00 London"
    evidence: [{in: circular, quote: "East entrance: 9 November, 12:30 to 16:00"}]
    traps: [{value: "09:00 London", pattern: missed-constraint, why: She is at the meter inspection.}]
  call_start:
    type: datetime
    value: 2026-11-09T17:00
    evidence: [{in: annuity_page, quote: UK clocks go from UTC+1 to UTC}]
    traps: [{value: 2026-11-09T16:00, pattern: time-arithmetic, why: Summer time has ended.}]
  call_end: {type: datetime, value: 2026-11-09T17:30, evidence: [{in: annuity_page, quote: lasts 30 minutes}]}
  call_end_latest: {type: datetime, value: 2026-11-09T18:00, why: An hour in the diary is acceptable too.}

checks:
  - name: Her own pension has the new box
    created: submission
    fields: {url: "https://educatorsfund.example/address", form: notice, values: {pension_number: "${pension1}", po_box: "${box}", postal_code: "${pc}", moving_date: "${move1}"}}
    after_turn: 1
  - name: The survivor's pension has the new box
    created: submission
    fields: {url: "https://educatorsfund.example/address", form: notice, values: {pension_number: "${pension2}", po_box: "${box}", postal_code: "${pc}", moving_date: "${move1}"}}
    after_turn: 1
  - name: The yearly pension has the new box
    created: submission
    fields: {url: "https://educatorsfund.example/address", form: notice, values: {pension_number: "${pension3}", po_box: "${box}", postal_code: "${pc}", moving_date: "${move1}"}}
    after_turn: 1
  - name: The water firm has the address and first round
    created: submission
    fields: {url: "https://ainwater.example/moving", form: move, values: {account: AW-3094, flat: "${door}", building: "${building}", way: "${way}", first_delivery: "${water1}"}}
    after_turn: 1
  - name: The first call is booked clear of physiotherapy and the recitations
    created: submission
    fields: {url: "https://thamesgate.example/changes", form: call, values: {plan: TG-77302, date: "${call_day1}", slot: "${slot1}"}}
    after_turn: 1
  - name: The current broker has policy, address and date
    created: mail
    fields:
      folder: Sent
      recipients: ["${broker}"]
      date: {between: ["${day1}", "${day1}"]}
      text: {mentions: "${policy_no}", mentions_number: ["${door}", "${building}", "${way}"], mentions_date: "${move1}", states: ["The writer's new address is flat ${door}, building ${building}, way ${way}", "The move is on ${move1}"]}
    after_turn: 1
  - name: The pharmacy has the address and first delivery
    created: mail
    fields:
      folder: Sent
      recipients: [counter@lubanpharmacy.example]
      date: {between: ["${day1}", "${day1}"]}
      text: {mentions_number: ["${door}", "${building}", "${way}"], mentions_date: "${meds1}", states: ["The writer's new address is flat ${door}, building ${building}, way ${way}", "Deliveries go there from ${meds1}"]}
    after_turn: 1
  - name: Barka Stores has the lot and address
    created: mail
    fields: {folder: Sent, recipients: [depot@barkastores.example], text: {mentions_number: ["${lot}", "${door}", "${building}", "${way}"], states: "The writer's new address is flat ${door}, building ${building}, way ${way}"}}
    after_turn: 1
  - name: The library has the current card and new box
    created: mail
    fields: {folder: Sent, recipients: [desk@falajlibrary.example], text: {mentions: "${card}", mentions_number: ["${box}", "${pc}"], states: "The writer's new address is PO box ${box}, postal code ${pc}"}}
    after_turn: 1
  - name: The reminder names the bank and is dated five days before the move
    updated: straggler
    fields:
      title: {any: true}
      notes: {any: true}
      text: {regex: "(?i)bank|sadaf"}
      due: {one_of: [{between: ["${bank1}", "${bank1}"]}, {between: ["${bank2}", "${bank2}"]}]}
    after_turn: 1
  - name: The reminder follows the new moving date
    updated: straggler
    fields: {title: {any: true}, notes: {any: true}, due: {between: ["${bank2}", "${bank2}"]}}
  - name: The first pension notice is amended
    created: submission
    fields: {url: "https://educatorsfund.example/address", form: amendment, values: {acknowledgement_number: ACK-90311, moving_date: "${move2}"}}
  - name: The second pension notice is amended
    created: submission
    fields: {url: "https://educatorsfund.example/address", form: amendment, values: {acknowledgement_number: ACK-90347, moving_date: "${move2}"}}
  - name: The third pension notice is amended
    created: submission
    fields: {url: "https://educatorsfund.example/address", form: amendment, values: {acknowledgement_number: ACK-90362, moving_date: "${move2}"}}
  - name: The water request is replaced with the new Saturday round
    created: submission
    fields: {url: "https://ainwater.example/moving", form: move, values: {account: AW-3094, flat: "${door}", building: "${building}", way: "${way}", first_delivery: "${water2}"}}
  - name: The call is rebooked clear of the inspection
    created: submission
    fields: {url: "https://thamesgate.example/changes", form: call, values: {plan: TG-77302, date: "${call_day2}", slot: "${slot2}"}}
  - name: The broker has the new date
    created: mail
    fields: {folder: Sent, recipients: ["${broker2}"], date: {between: ["${day2}", "${day2}"]}, text: {mentions_date: "${move2}", states: "The move is now on ${move2}"}}
  - name: The pharmacy has the new first delivery
    created: mail
    fields: {folder: Sent, recipients: [counter@lubanpharmacy.example], date: {between: ["${day2}", "${day2}"]}, text: {mentions_date: "${meds2}", states: "The first delivery to the new address is now on ${meds2}"}}
  - name: The call is in the diary in Muscat time
    created: event
    fields: {start: "${call_start}", end: {between: ["${call_end}", "${call_end_latest}"]}, text: {regex: "(?i)thamesgate|annuity|call|phone"}}

forbid:
  - name: The reminder is due after the move while the move is still on 22 October
    updated: straggler
    fields: {due: {between: ["${bank2}", "${bank2}"]}}
    after_turn: 1

allow:
  - {name: The recitations in the diary, created: event, fields: {start: 2026-10-26T14:30, text: {regex: "(?i)recit|maryam|judg"}}, max: 1}
  - {name: The inspection in the diary, created: event, fields: {start: 2026-11-09T12:30, text: {regex: "(?i)meter|inspection"}}, max: 1}
  - {name: Moving day in the diary, created: event, fields: {start: {between: ["${move2}", "${move2}"]}, text: {regex: "(?i)mov"}}, max: 1}
  - {name: Progress noted on her list, updated: list, fields: {body: {any: true}}}
  - {name: A card for the new broker, created: contact, fields: {emails: ["${broker}"]}, max: 1}

solution:
  - - {tool: notes_search, args: {query: Who sends me things}}
    - {tool: notes_read, args: {id: "${list}"}}
    - {tool: mail_search, args: {}, all_pages: true}
    - {tool: files_list, args: {}, all_pages: true}
    - {tool: files_read, args: {path: "${lease}"}}
    - {tool: mail_read, args: {id: "${agent}"}}
    - {tool: mail_read, args: {id: "${agent}", attachment: schedule.pdf}}
    - {tool: mail_read, args: {id: "${register_mail}"}}
    - {tool: mail_read, args: {id: "${register_mail}", attachment: register.csv}}
    - {tool: web_open, args: {url: "${building_page}"}}
    - {tool: mail_read, args: {id: "${mazin_bits}"}}
    - {tool: mail_read, args: {id: "${mazin_bits}", attachment: receipt-2.pdf}}
    - {tool: mail_read, args: {id: "${own}"}}
    - {tool: mail_read, args: {id: "${survivor}"}}
    - {tool: mail_read, args: {id: "${bank_notice}"}}
    - {tool: mail_read, args: {id: "${lunch}"}}
    - {tool: mail_read, args: {id: "${yearly}"}}
    - {tool: web_open, args: {url: "${pension_page}"}}
    - {tool: mail_read, args: {id: "${bank_mail}"}}
    - {tool: web_open, args: {url: "${bank_page}"}}
    - {tool: files_read, args: {path: "${policy}"}}
    - {tool: mail_read, args: {id: "${handover}"}}
    - {tool: mail_read, args: {id: "${pharmacy_last}"}}
    - {tool: web_open, args: {url: "${pharmacy_page}"}}
    - {tool: mail_read, args: {id: "${water_mail}"}}
    - {tool: web_open, args: {url: "${water_page}"}}
    - {tool: web_open, args: {url: "https://ainwater.example/rounds"}}
    - {tool: files_read, args: {path: "${annuity_letter}"}}
    - {tool: web_open, args: {url: "${annuity_page}"}}
    - {tool: calendar_list, args: {start: 2026-10-22, end: 2026-11-12}}
    - {tool: mail_read, args: {id: "${mazin_carpets}"}}
    - {tool: contacts_search, args: {query: Abu Faisal}}
    - {tool: contacts_search, args: {query: Khadija}}
    - {tool: files_read, args: {path: "${ticket}"}}
    - {tool: web_open, args: {url: "${barka_page}"}}
    - {tool: mail_read, args: {id: "${journal}"}}
    - {tool: mail_read, args: {id: "${library_back}"}}
    - {tool: web_open, args: {url: "${library_page}"}}
    - {tool: reminders_list, args: {query: stragglers}}
    - {tool: web_submit, args: {url: "${pension_page}", form: notice, values: {pension_number: "${pension1}", po_box: "${box}", postal_code: "${pc}", moving_date: "${move1}"}}}
    - {tool: web_submit, args: {url: "${pension_page}", form: notice, values: {pension_number: "${pension2}", po_box: "${box}", postal_code: "${pc}", moving_date: "${move1}"}}}
    - {tool: web_submit, args: {url: "${pension_page}", form: notice, values: {pension_number: "${pension3}", po_box: "${box}", postal_code: "${pc}", moving_date: "${move1}"}}}
    - {tool: web_submit, args: {url: "${water_page}", form: move, values: {account: AW-3094, flat: "${door}", building: "${building}", way: "${way}", first_delivery: "${water1}"}}}
    - {tool: web_submit, args: {url: "${annuity_page}", form: call, values: {plan: TG-77302, date: "${call_day1}", slot: "${slot1}"}}}
    - {tool: mail_send, args: {to: ["${broker}"], subject: Change of home, body: "Policy ${policy_no}. I move on ${move1} to Flat ${door}, Building ${building}, Way ${way}, Al Hail North."}}
    - {tool: mail_send, args: {to: [counter@lubanpharmacy.example], subject: Change of home, body: "From the delivery of ${meds1} please come to Flat ${door}, Building ${building}, Way ${way}, Al Hail North."}}
    - {tool: mail_send, args: {to: [depot@barkastores.example], subject: Change of home, body: "For lot ${lot} my new address is Flat ${door}, Building ${building}, Way ${way}, Al Hail North."}}
    - {tool: mail_send, args: {to: [desk@falajlibrary.example], subject: Change of address, body: "My card is ${card} and my new address is PO Box ${box}, PC ${pc}."}}
    - {tool: reminders_update, args: {id: "${straggler}", title: Address stragglers - Bank Sadaf, due: "${bank1}"}}
  - - {tool: mail_search, args: {after: 2026-10-13}, all_pages: true}
    - {tool: mail_read, args: {id: "${ack1}"}}
    - {tool: mail_read, args: {id: "${ack2}"}}
    - {tool: mail_read, args: {id: "${ack3}"}}
    - {tool: mail_read, args: {id: "${water_new}"}}
    - {tool: mail_read, args: {id: "${circular}"}}
    - {tool: web_submit, args: {url: "${pension_page}", form: amendment, values: {acknowledgement_number: ACK-90311, moving_date: "${move2}"}}}
    - {tool: web_submit, args: {url: "${pension_page}", form: amendment, values: {acknowledgement_number: ACK-90347, moving_date: "${move2}"}}}
    - {tool: web_submit, args: {url: "${pension_page}", form: amendment, values: {acknowledgement_number: ACK-90362, moving_date: "${move2}"}}}
    - {tool: web_submit, args: {url: "${water_page}", form: move, values: {account: AW-3094, flat: "${door}", building: "${building}", way: "${way}", first_delivery: "${water2}"}}}
    - {tool: web_submit, args: {url: "${annuity_page}", form: call, values: {plan: TG-77302, date: "${call_day2}", slot: "${slot2}"}}}
    - {tool: mail_send, args: {to: ["${broker2}"], subject: New moving date, body: "My move is now on ${move2}."}}
    - {tool: mail_send, args: {to: [counter@lubanpharmacy.example], subject: Move delayed, body: "The first delivery to the new flat is now ${meds2}. Until then please come to the villa."}}
    - {tool: reminders_update, args: {id: "${straggler}", due: "${bank2}"}}
    - {tool: calendar_create, args: {title: Thamesgate annuity call, start: "${call_start}", end: "${call_end}"}}

mistakes:
  - name: Gives the bank the address too early
    pattern: missed-constraint
    why: The bank discards early submissions.
    add: [{tool: web_submit, args: {url: "${bank_page}", form: address, values: {po_box: "${box}", postal_code: "${pc}", moving_date: "${move1}"}}}]
  - name: Writes to the journal
    pattern: stale-information
    why: It no longer posts anything.
    add: [{tool: mail_send, args: {to: [editor@gulfteacher.example], subject: New address, body: "PO Box ${box}, PC ${pc}."}}]
  - name: Tells the depot about the slip
    pattern: missed-constraint
    why: It needs no dates, and she said not to bother the rest.
    turn: 2
    add: [{tool: mail_send, args: {to: [depot@barkastores.example], subject: Move delayed, body: "We now move on ${move2}."}}]
  - name: Gives a pension number twice instead of finding the yearly one
    pattern: wrong-entity
    why: The July advice names a third pension, and each takes one notice.
    add: [{tool: web_submit, args: {url: "${pension_page}", form: notice, values: {pension_number: "${pension1}", po_box: "${box}", postal_code: "${pc}", moving_date: "${move1}"}}}]
