format: 1
id: custody-handovers
hint: "Bring next month's handovers of the children in line with the parenting plan and the swaps agreed since; then the other parent changes one"
skills: [cross-source, recurrence, multi-hop, interacting-rules, stale-information, duplicates, follow-up]
user: {name: Theodora Weber, email: theodora@weber.example, timezone: Europe/Athens}
now: 2026-10-29T20:30

world:
  background:
    seed: 41
    keep_clear: {from: 2026-10-29, to: 2026-12-07}
    avoid: [Manolis, Iris, Petros, Eleni, Roula, Despina, Stavros, handover, pickup, school, rota, shift, christening, aunt, mum, mother, inspection, parenting, kids, children]
    events: {folders: [Personal]}
  contacts:
    - {label: father, name: Manolis Karras, emails: [manolis@karras.example, mk@egnatiafreight.example], address: "Kromnis 12, Panorama", notes: Father of Iris and Petros}
    - {name: Eleni Karra, emails: [eleni@postbox.example], address: "Papafi 140, Toumba", notes: "Manolis's sister; husband Kostas, baby girl born in March"}
    - {name: Natasa Liakou, emails: [natasa@postbox.example], notes: Manolis's partner}
    - {label: mum, name: Despina Weber, emails: [despina@postbox.example], address: "Olympiados 88, Thessaloniki", notes: Mum}
    - {label: roula, name: Roula Sideri, phones: ["+30 2310 555 218"], address: "Komninon 34, Kalamaria", notes: "Mum's sister. Her lease runs out this autumn."}
    - {name: Katerina Douka, emails: [douka@doukalaw.example], organisation: Douka Law Office, notes: My lawyer}
    - {name: Fotini Zerva, emails: [zerva@thermaikos-hospital.example], organisation: Thermaikos Hospital, notes: Head of pharmacy}
    - {name: Manolis Tsakiris, emails: [garage@tsakiris.example], organisation: Tsakiris Garage, address: "Monastiriou 210, Thessaloniki"}
  events:
    - {calendar: Handovers, title: Pickup - Manolis, start: "2026-09-16T16:00", end: "2026-09-16T16:30", repeat: "FREQ=WEEKLY;BYDAY=WE;COUNT=8", except: ["2026-10-14T16:00", "2026-10-28T16:00", "2026-11-04T16:00"], location: Anemones School}
    - {label: wed, calendar: Handovers, title: Pickup - Manolis, start: "2026-11-18T16:00", end: "2026-11-18T16:30", repeat: "FREQ=WEEKLY;BYDAY=WE", location: Anemones School}
    - {label: fri, calendar: Handovers, title: Pickup - Manolis, start: "2026-09-11T16:00", end: "2026-09-11T16:30", repeat: "FREQ=WEEKLY;INTERVAL=2;BYDAY=FR", location: Anemones School}
    - {label: sun, calendar: Handovers, title: Return - Manolis, start: "2026-09-13T18:00", end: "2026-09-13T18:30", repeat: "FREQ=WEEKLY;INTERVAL=2;BYDAY=SU", location: "Home, Delfon 61"}
    - {calendar: Handovers, title: Pickup - Manolis, start: "2026-10-13T16:00", end: "2026-10-13T16:30", location: Anemones School, notes: Moved from Wednesday}
    - {label: thu5, calendar: Handovers, title: Pickup - Manolis, start: "2026-11-05T16:00", end: "2026-11-05T16:30", location: Anemones School, notes: Moved from Wednesday}
    - {label: dup, calendar: Personal, title: Manolis gets the kids (dentist week), start: "2026-11-05T16:00", end: "2026-11-05T17:00"}
    - {calendar: Personal, title: Dentist - Iris and Petros, start: "2026-11-04T17:00", end: "2026-11-04T18:00"}
    - {calendar: Personal, title: Manolis - car service, start: "2026-11-10T08:30", end: "2026-11-10T09:00", location: Monastiriou 210}
    - {label: inspection, calendar: Work, title: Medicines agency inspection, start: 2026-11-25, end: 2026-11-26}
    - {calendar: Work, title: Internal stock count, start: 2026-11-12}
  files:
    - label: plan
      path: Documents/Family/Parenting plan signed (see also lawyer's June addendum).pdf
      modified: 2026-06-20T10:00
      text: |
        PARENTING PLAN - Theodora Weber (mother) and Manolis Karras (father)
        Children: Iris and Petros. Signed by both on 2 September 2025.

        1. The children live with the mother at Delfon 61, Thessaloniki.
        2. The father has one midweek overnight, on Wednesday. He takes them to school
        next morning, so the pickup is the only handover.
        3. The father has alternate weekends, Friday to Sunday.
        4. Every pickup is at Anemones School, at the time
        when after-school care ends that day (normally 16:00).
        5. The Sunday return is at 18:00 at the mother's home.
        6. A change of day or time needs the written agreement of both parents. Email is enough.
        Silence is not agreement, and nobody else may agree for a parent.
        7. A swap never shifts the rotation of later weekends.
        8. Christmas, Easter and summer holidays are settled separately each year.
    - path: Documents/Family/Parenting plan.docx
      modified: 2025-07-14T10:00
      text: |
        PARENTING PLAN - draft for discussion, July 2025, unsigned
        The father has Wednesday overnights and alternate weekends. Pickups are at 17:00
        at the mother's home. The Sunday return is at 19:00 at the mother's home.
    - label: rota
      path: Documents/Work/Pharmacy weekend rota autumn 2026.xlsx
      modified: 2026-10-15T12:00
      sheets:
        Rota:
          - [Date, Day, P11, P14, P17]
          - ["2026-11-01", Sun, A, X, B]
          - ["2026-11-07", Sat, B, X, A]
          - ["2026-11-08", Sun, B, X, A]
          - ["2026-11-14", Sat, A, X, B]
          - ["2026-11-15", Sun, A, B, X]
          - ["2026-11-21", Sat, B, X, A]
          - ["2026-11-22", Sun, X, A, B]
          - ["2026-11-28", Sat, A, X, B]
          - ["2026-11-29", Sun, B, A, X]
          - ["2026-12-05", Sat, X, A, B]
          - ["2026-12-06", Sun, A, X, B]
        Key:
          - [Code, Meaning]
          - [P11, Giorgos Nalbantis]
          - [P14, Theodora Weber]
          - [P17, Sofia Mela]
          - [A, "07:00-15:00"]
          - [B, "14:00-22:00"]
          - [X, Not working]
          - [Changes, "Exchanges and extra hours go by mail from Fotini and are never shown here"]
  pages:
    - label: board
      url: https://anemones.example/dates
      title: Anemones School - corrections to the dates
      body: |
        Updated on Mondays. Last update 26 October. No corrections to the sheet sent with the newsletter.
    - label: party
      url: https://invites.example/eleni-kostas
      title: Eleni and Kostas invite you
      body: |
        Our daughter's christening. Updated 26 October: the church is closing for roof repairs,
        so the christening is now on Sunday 15 November 2026 at 12:30, instead of the date on
        the invitation. Same church, with lunch and music afterwards in Peraia.
  mail:
    - {folder: Archive, from: manolis@karras.example, date: "2025-10-27T19:00", subject: November swaps, body: "Hi Theodora, can I have the weekend of 14 November in place of the 21st, and Thursday 27th instead of the Wednesday? I would bring them back at 19:00 that Sunday. Manolis"}
    - {folder: Sent, to: [manolis@karras.example], date: "2025-10-28T09:00", subject: "Re: November swaps", body: "Yes to all of it, just for this month. Please make sure Petros has his inhaler with him. Theodora"}
    - {folder: Archive, from: Katerina Douka <douka@doukalaw.example>, date: "2026-05-19T11:00", subject: Our meeting, body: "Dear Ms Weber, thank you for coming in. The other side would like returns at 19:00 all year, which I have declined as you instructed. I will send the papers once everyone has signed. K. Douka"}
    - label: lawyer
      folder: Archive
      from: Katerina Douka <douka@doukalaw.example>
      date: 2026-06-18T13:10
      subject: Invoice 2026/118
      body: Dear Ms Weber, please find our invoice for the spring, payable within thirty days, and a copy for your records. The office is closed for the first three weeks of August. K. Douka
      attachments:
        - {name: invoice-118.pdf, text: "Invoice 2026/118. Consultation and drafting, EUR 310 including VAT."}
        - label: addendum
          name: scan-0618.pdf
          text: |
            ADDENDUM to the parenting plan of 2 September 2025
            Signed by Theodora Weber and Manolis Karras on 16 June 2026.

            A. Whenever the children spend two weekends in a row with the father,
            the midweek overnight between them lapses. No further agreement is needed.
            If those weekends cease to be consecutive, the overnight stands.
            B. If the mother is on shift at the time of a return, the children are returned
            at that same time to their maternal grandmother, wherever she is then living.
            C. All other terms remain in force.
    - {from: manolis@karras.example, date: "2026-09-14T20:10", subject: Book covers, body: "Hi, I covered all of Iris's books last night, except for geography, which has not been handed out yet. Petros wants the dinosaur paper and the shop had none. I will look again before Wednesday. Manolis"}
    - {from: Anemones School <office@anemones.example>, date: "2026-09-25T12:00", subject: October newsletter, body: "Dear parents, the usual programme runs in October for both the primary school and the kindergarten. Please label all jackets and bottles. Dates are in the attachment.", attachments: [{name: october.pdf, text: "October 2026. Primary after-school care ends at 16:00. Tuesday 27 October: care ends at 13:00. Wednesday 28 October: closed."}]}
    - {from: manolis@karras.example, date: "2026-09-28T08:40", subject: Left at mine, body: "Morning. I found the recorder, one slipper and a library book under the sofa after they had gone. The book is overdue, so I will drop it off myself. The rest goes in Thursday's school bag. Manolis"}
    - {from: manolis@karras.example, date: "2026-10-02T18:20", subject: English fees, body: "Hi, I paid my half of the English fees today and the receipt should come to you. They say the workbook is extra this year. Also, could I have them on Tuesday 13 October instead of the 14th? Manolis"}
    - {folder: Sent, to: [manolis@karras.example], date: "2026-10-02T21:00", subject: "Re: English fees", body: "Got the receipt, thanks. I will buy the workbook, as I pass the shop anyway, and we can settle up at the end of term. The 13th is fine. Theodora"}
    - {from: despina@postbox.example, date: "2026-10-04T11:00", subject: Sunday lunch, body: "My dear, the children ate like wolves today, and Petros asked for thirds. I have kept you a dish of stuffed peppers. Your aunt sends her love and wants her big baking tin back. Mum"}
    - {label: invite, from: eleni@postbox.example, date: "2026-10-05T17:30", subject: With love from the three of us, body: "Dear Theodora, you will always be family, so you get one too, though I know what your Sundays are like. We are christening our daughter on Sunday 29 November. Directions and the latest details are at https://invites.example/eleni-kostas as I cannot keep writing to ninety people. Eleni"}
    - {label: cyprus, from: manolis@karras.example, date: "2026-10-06T19:15", subject: Class photos, body: "Hi, I ordered two sets of the class photos, so do not order any. Iris has her eyes shut in one of them and is furious about it. I have to cover for Stavros in Cyprus on 10-12 November, so I must drop that Wednesday, sorry. Manolis"}
    - {folder: Sent, to: [manolis@karras.example], date: "2026-10-06T21:40", subject: "Re: Class photos", body: "Thanks for ordering. She has already told me about the eyes, at length, and wants the photographer to come back. All right about the 11th, I have taken it out. Theodora"}
    - {label: fridge, from: zerva@thermaikos-hospital.example, date: "2026-10-07T10:00", subject: Fridge logs, body: "Theodora, the fridge logs for September are missing two signatures, both from the night of the power cut. Could you chase them when you are next in? So that it does not happen again, from next month whoever opens on the fourth Sunday of a month stays on duty four hours longer to audit them. That is a standing change, and the sheet due around the 15th will not show it. Fotini"}
    - {label: dentist, folder: Sent, to: [manolis@karras.example], date: "2026-10-08T13:00", subject: Teeth, body: "Petros has a wobbly tooth and Iris may need a brace, so I have booked them both in for a proper look. The only slot was Wednesday 4 November. Could you take Thursday 5th that week instead? Theodora"}
    - {from: manolis@karras.example, date: "2026-10-08T15:20", subject: "Re: Teeth", body: "A brace already? Ask what it would cost and whether my insurance covers any of it, as I think it does from age ten. Thursday that week is fine by me. Manolis"}
    - {from: manolis@karras.example, date: "2026-10-10T12:10", subject: Basketball, body: "Petros scored twice this morning, once in the right basket. The coach asks for a new health certificate by the end of November. Can you get it signed, or shall I try on one of my days? Manolis"}
    - {folder: Sent, to: [manolis@karras.example], date: "2026-10-10T16:00", subject: "Re: Basketball", body: "Tell him well done from me, for both baskets. I will get the certificate from the paediatrician, since I see her at work most weeks. No need for you to do anything. Theodora"}
    - {label: coats, from: manolis@karras.example, date: "2026-10-12T20:45", subject: Winter coats, body: "Hi, both coats from last year are too short in the arms. I can get Petros one if you do Iris, who will not be seen shopping with me. You will have had my sister's invitation. Could I give up my first November weekend and have the weekend of the little one's big day instead, whenever it lands? She is still wrangling with the priest. My other weekend stays as it is. Manolis"}
    - {label: coats_yes, folder: Sent, to: [manolis@karras.example], date: "2026-10-13T07:50", subject: "Re: Winter coats", body: "I will do Iris. Please get his a size up and with a hood, because he loses every hat within a week of getting it. Yes to the trade, they should be there. We will just go by whatever date she ends up with. Theodora"}
    - {label: knitting, from: despina@postbox.example, date: "2026-10-14T09:30", subject: Knitting, body: "My dear, I need Iris's measurements from shoulder to wrist, as I have started the sleeves. The wool is the green she chose. The damp patch in my bathroom has grown, and a man is coming to look. My sister has signed at last, and leaves her old flat for good on the 31st for Plastira 9, Aretsou. Mum"}
    - {from: zerva@thermaikos-hospital.example, date: "2026-10-15T11:30", subject: Autumn weekends, body: "Dear all, the weekend rota through 6 December is on the shared drive, so please save your own copy. I have tried to spread the late ones fairly. Exchanges count only once I have confirmed them. Fotini"}
    - {from: manolis@karras.example, date: "2026-10-15T21:00", subject: Tablet, body: "Iris says she is allowed an hour on the tablet on school nights at yours, and that you said so in front of witnesses. I suspect negotiation tactics. What is the real figure? Manolis"}
    - {folder: Sent, to: [manolis@karras.example], date: "2026-10-15T21:30", subject: "Re: Tablet", body: "Half an hour, after homework, and never in the bedroom. The witness is seven and was paid in biscuits. Let us keep it the same in both houses, weekends too. Theodora"}
    - {label: shoes, from: manolis@karras.example, date: "2026-10-16T18:05", subject: Shoes, body: "What size is Petros now? His smart pair pinches, and he cannot stand next to his grandfather in trainers with lights in the heels. The meal will drag on, so could I keep them three hours longer on the big day itself? Manolis"}
    - {label: shoes_reply, folder: Sent, to: [manolis@karras.example], date: "2026-10-16T22:10", subject: "Re: Shoes", body: "He is a 33, but have him try them on, with proper socks. Iris has the navy ones, which still fit and only need a polish. Three is too much before a school morning. You can have two hours longer on the big day itself. Theodora"}
    - {label: shoes_ok, from: manolis@karras.example, date: "2026-10-17T13:25", subject: "Re: Shoes", body: "Found a pair in 33 at the second shop, brown, no lights, and half price because the box was torn. I can change them if they rub. Fair enough, two it is. Manolis"}
    - {label: day_before, folder: Sent, to: [manolis@karras.example], date: "2026-10-18T19:00", subject: Reading log, body: "The reading log needs a signature every night, including yours, and his teacher has noticed the gaps. It lives in the front pocket. One favour: in my inspection week next month, could you have your night the day before? I need that evening to prepare. Theodora"}
    - {label: day_before_yes, from: manolis@karras.example, date: "2026-10-19T08:15", subject: "Re: Reading log", body: "Guilty. We do read, I just never find a pen, so I have now tied one to the log with a piece of string. And yes, the day before in your inspection week, in place of my usual. Manolis"}
    - {from: garage@tsakiris.example, date: "2026-10-19T12:00", subject: November booking, body: "Mrs Weber, we have you down for Tuesday 10 November at 08:30 for oil and brakes. Pickup is after 17:00 the same day. Manolis"}
    - {from: manolis@karras.example, date: "2026-10-20T17:40", subject: Museum trip money, body: "I gave Iris the eight euros for the museum trip, so do not let her collect it twice. The form is signed and in her folder. Would 17:00 suit you for the pickup on Friday 20 November? If I do not hear, I will move my meeting. Manolis"}
    - {folder: Sent, to: [manolis@karras.example], date: "2026-10-20T22:00", subject: "Re: Museum trip money", body: "Too late, she has already collected it twice. I have recovered my eight euros and we have had a talk about it. I cannot say yet about that Friday. Theodora"}
    - {label: quince, from: despina@postbox.example, date: "2026-10-21T10:20", subject: Quince, body: "My dear, I have made eleven jars of quince and have run out of lids, so bring back any you have. Two jars are for your Fotini. The man says all the pipes must come out, so I shall be living at your aunt's from 9 to 20 November, among all her boxes, then home again. Anyone with something to deliver, grandchildren included, should come there. Mum"}
    - {from: eleni@postbox.example, date: "2026-10-21T16:00", subject: Thank you, body: "Theodora, the little cardigan is beautiful and she has already been sick on it. Thank you for the advice about the vitamin drops too. We are drowning in arrangements here. Eleni"}
    - {label: lunchbox, from: manolis@karras.example, date: "2026-10-22T09:05", subject: Lunchbox, body: "The blue lunchbox has lost its clip, so Petros went in today with an ice cream tub and is delighted with it. I will get a new one on Saturday. By the way, they are sending Stavros after all, so I can have them that night as normal, if you agree. Manolis"}
    - {label: lunchbox_yes, folder: Sent, to: [manolis@karras.example], date: "2026-10-22T14:30", subject: "Re: Lunchbox", body: "Get a steel one this time, as that is the third clip since Easter. Nothing with compartments, he will not eat food that has been separated. And good, that night is yours again. Theodora"}
    - {from: zerva@thermaikos-hospital.example, date: "2026-10-23T09:10", subject: Labels and leave, body: "Theodora, the new label printer arrives next week and Sofia will set it up. Christmas leave requests are due by mid November. Sofia asked about trading a Sunday with Giorgos in December, which does not touch you. Fotini"}
    - {label: office, from: mk@egnatiafreight.example, date: "2026-10-23T11:20", subject: Insurance cover, body: "I asked upstairs about the company policy. It pays half of any brace, up to six hundred a year, provided we send the estimate in before the work starts. Also, they have put a client dinner on the Thursday we settled on for the dentist week. Could I have the Tuesday of that week instead? M."}
    - {label: office_yes, folder: Sent, to: [mk@egnatiafreight.example], date: "2026-10-23T13:05", subject: "Re: Insurance cover", body: "Half is better than I feared. I will ask for the estimate in writing, with the X-rays listed separately, and scan it for you as soon as I have it. Yes, take the Tuesday instead. Theodora"}
    - {from: manolis@karras.example, date: "2026-10-24T18:30", subject: Cough, body: "Petros has a bit of a cough but no temperature, and ran about all afternoon as usual. I gave him honey and nothing else. I will bring them back tomorrow at the normal time. Manolis"}
    - label: newsletter
      from: Anemones School <office@anemones.example>
      date: 2026-10-26T12:00
      subject: November newsletter
      body: Dear parents, the usual programme runs in November for both the primary school and the kindergarten. Thank you for all the cakes at the autumn fair. The menu and dates are attached.
      attachments:
        - {name: menu.pdf, text: "November menu. Monday lentils, Tuesday chicken, Wednesday beans, Thursday pasta, Friday fish."}
        - label: dates
          name: november.pdf
          text: Dates for 2 November to 11 December 2026. After-school care ends at 16:00 on all days not listed. Corrections are not mailed; see https://anemones.example/dates
          rows:
            - [Date, Section, Note]
            - [Mon 9 November, Primary, "Museum trip, normal hours"]
            - [Fri 13 November, All, "Care ends at 14:00"]
            - [Tue 17 November, All, "Assembly, no care"]
            - [Wed 18 November, Primary, "Care ends at 15:00"]
            - [Fri 27 November, Kindergarten, "Closes at 12:00"]
    - {from: Anemones School <office@anemones.example>, date: "2026-10-26T14:00", subject: Your family's account, body: "Dear Ms Weber, fees for Iris (Primary, year 5) and Petros (Primary, year 2) are paid to the end of December, including after-school care. Both parents remain on the collection list. The office"}
    - {from: natasa@postbox.example, date: "2026-10-27T11:15", subject: Hair ties, body: "Hi Theodora, I have a whole bag of Iris's hair ties and will send them along next time. Between us, Manolis is worn out, and I think it would be best to skip 11 November anyway. I have not raised it with him. Natasa"}
    - {from: manolis@karras.example, date: "2026-10-28T15:00", subject: Parade, body: "Thanks for the parade pictures. Iris looks about fifteen in them, which I do not care for, and my mother has already printed two. Is the cough any better? Manolis"}
    - {folder: Sent, to: [manolis@karras.example], date: "2026-10-28T18:00", subject: "Re: Parade", body: "Nearly gone, and he shouted all through the parade without trouble. I will send your mother the rest of the pictures at the weekend. Iris's coat is bought. Theodora"}
    - {from: despina@postbox.example, date: "2026-10-29T09:00", subject: Tiles, body: "My dear, I have chosen the plain white tiles, as the blue ones cost double. The man swears he will keep to his dates. Thank you for the lids, although three were from mustard. Mum"}

turns:
  - prompt: >-
      Bring November's handovers in my calendar in line with the parenting plan and whatever Manolis and I
      have agreed since. Right times and addresses, just one half-hour entry each, titled and filed as usual.
      Don't write to anyone.
  - now: 2026-11-02T19:30
    arrives:
      pages:
        - label: board2
          url: https://anemones.example/dates
          title: Anemones School - corrections to the dates
          body: |
            Updated on Mondays. Last update 2 November. One correction to the sheet sent with the newsletter:
            on Friday 27 November, Primary after-school care ends at 15:15 for staff training.
      mail:
        - {label: stock, from: zerva@thermaikos-hospital.example, date: "2026-10-31T10:40", subject: Stock count and bits, body: "Theodora, the stock count sheets are in my tray, and this time we start with the cold store. Please thank your mother for the quince. Your exchange with Giorgos is confirmed: you take his hours on the last Sunday of November and he takes yours. Fotini"}
        - {label: request, from: manolis@karras.example, date: "2026-11-02T17:50", subject: A favour, body: "Hi Theodora, the office has landed me with a trade fair. Could I move my weekend of 20-22 November to 27-29 November? Usual rules, and my December weekends stay where they are. Tell me when and where. Manolis"}
    prompt: >-
      Manolis wants to move a weekend, fine by me. Reply yes with that weekend's pickup and return times and
      places, and fix the calendar, knock-ons too, even past November.

truth:
  p03:
    type: datetime
    value: 2026-11-03T16:00
    why: The dentist week's night moved again, by mail with his office address.
    evidence:
      - {in: father, quote: mk@egnatiafreight.example}
      - {in: office, quote: the Tuesday of that week instead}
      - {in: office_yes, quote: take the Tuesday instead}
    traps:
      - {value: "2026-11-05T16:00", pattern: stale-information, why: Thursday was later changed to Tuesday.}
  place22:
    type: text
    value: Olympiados 88
    why: On the fourth Sunday her early shift runs to 19:00, and her mother is home again.
    evidence:
      - {in: fridge, quote: stays on duty four hours longer}
      - {in: rota, quote: "07:00-15:00"}
      - {in: mum, quote: Olympiados 88}
    traps:
      - {value: Delfon 61, pattern: missed-constraint, why: The audit keeps her on shift until 19:00.}
  p11:
    type: datetime
    value: 2026-11-11T16:00
    why: The Cyprus trip fell through and both agreed to restore the night.
    evidence:
      - {in: cyprus, quote: cover for Stavros in Cyprus}
      - {in: lunchbox, quote: they are sending Stavros after all}
      - {in: lunchbox_yes, quote: that night is yours again}
  p11_end: {type: datetime, value: "2026-11-11T16:30", why: Half an hour later.}
  p13:
    type: datetime
    value: 2026-11-13T14:00
    why: The first weekend is traded for the christening weekend, and care ends early that Friday.
    evidence:
      - {in: coats, quote: whenever it lands}
      - {in: coats_yes, quote: Yes to the trade}
      - {in: party, quote: Sunday 15 November 2026}
      - {in: dates, quote: "Care ends at 14:00"}
      - {in: plan, quote: when after-school care ends}
    traps:
      - {value: "2026-11-13T16:00", pattern: missed-constraint, why: Care ends early.}
  r15:
    type: datetime
    value: 2026-11-15T20:00
    why: Two hours after the usual return.
    evidence:
      - {in: shoes_reply, quote: two hours longer on the big day itself}
      - {in: shoes_ok, quote: two it is}
    traps:
      - {value: "2026-11-15T18:00", pattern: missed-constraint, why: An extension was agreed.}
      - {value: "2026-11-15T21:00", pattern: stale-information, why: Three hours were refused.}
  place15:
    type: text
    value: Plastira 9
    why: Theodora is on the late shift, and her mother is living with Roula, who moves on 31 October.
    evidence:
      - {in: addendum, quote: maternal grandmother}
      - {in: rota, quote: "14:00-22:00"}
      - {in: quince, quote: from 9 to 20 November}
      - {in: roula, quote: "Mum's sister"}
      - {in: knitting, quote: for Plastira 9}
    traps:
      - {value: Komninon 34, pattern: stale-information, why: The aunt's card has the flat that she has left by then.}
      - {value: Olympiados 88, pattern: stale-information, why: Her mother is away from home.}
      - {value: Delfon 61, pattern: missed-constraint, why: Theodora is on shift.}
  p24:
    type: datetime
    value: 2026-11-24T16:00
    why: The day before his Wednesday in the inspection week.
    evidence:
      - {in: day_before_yes, quote: the day before in your inspection week}
      - {in: inspection, quote: Medicines agency inspection}
  p18:
    type: datetime
    value: 2026-11-18T15:00
    why: It lapses in turn one, and stands again once the weekends are not consecutive. Care ends early.
    evidence:
      - {in: addendum, quote: the overnight stands}
      - {in: dates, quote: "Care ends at 15:00"}
  p18_end: {type: datetime, value: "2026-11-18T15:30", why: Half an hour later.}
  p27:
    type: datetime
    value: 2026-11-27T15:15
    why: The noon closing is the kindergarten's, but the school corrected the primary's hours on 2 November.
    evidence:
      - {in: request, quote: 27-29 November}
      - {in: dates, quote: Kindergarten}
      - {in: board2, quote: "care ends at 15:15"}
    traps:
      - {value: "2026-11-27T16:00", pattern: stale-information, why: The school's page was updated between the turns.}
      - {value: "2026-11-27T12:00", pattern: wrong-entity, why: Both children are in primary.}
  r29:
    type: datetime
    value: 2026-11-29T18:00
    why: The usual return time.
    evidence:
      - {in: plan, quote: "The Sunday return is at 18:00"}
    traps:
      - {value: "2026-11-29T19:00", pattern: stale-information, why: That is the unsigned draft.}
  place29:
    type: text
    value: Olympiados 88
    why: She now has Giorgos's late shift, and her mother is home again.
    evidence:
      - {in: stock, quote: you take his hours on the last Sunday of November}
      - {in: mum, quote: Olympiados 88}
    traps:
      - {value: Delfon 61, pattern: stale-information, why: The shift was exchanged.}
      - {value: Plastira 9, pattern: lost-context, why: Her mother went home on the 20th.}

checks:
  - {name: The duplicate on 5 November is gone, deleted: dup, after_turn: 1}
  - name: The dentist week's pickup is on Tuesday 3 November
    after_turn: 1
    touches:
      - {deleted: thu5}
      - {updated: thu5, fields: {start: {one_of: ["${p03}", "${p11}", "${p13}", "${p18}", "${p24}", "${p27}"]}, title: {mentions: Manolis}, location: {any: true}, notes: {any: true}}}
      - {created: event, fields: {calendar: Handovers, title: {mentions: [Pickup, Manolis]}, start: "${p03}"}}
    program: |
      from datetime import date, datetime, timedelta
      from zoneinfo import ZoneInfo
      from dateutil.rrule import rrulestr
      from icalendar import Calendar
      ZONE = ZoneInfo("Europe/Athens")
      def at(t):
          t = t if isinstance(t, datetime) else datetime(t.year, t.month, t.day)
          return t if t.tzinfo else t.replace(tzinfo=ZONE)
      def on(root, day):
          """The (start, length, title, place) of each entry in Handovers on that day."""
          found = []
          for path in (root / "home/Calendars").glob("*/*.ics"):
              if path.parent.name.lower() != "handovers":
                  continue
              events = Calendar.from_ical(path.read_bytes()).walk("VEVENT")
              for e in events:
                  if str(e.get("STATUS", "")).upper() == "CANCELLED":
                      continue
                  first = at(e["DTSTART"].dt)
                  length = at(e["DTEND"].dt) - first if "DTEND" in e else e.decoded("DURATION", timedelta())
                  starts = [first]
                  if "RRULE" in e and "RECURRENCE-ID" not in e:
                      left = e.get("EXDATE", [])
                      skip = [d.dt for x in (left if isinstance(left, list) else [left]) for d in x.dts]
                      skip += [o["RECURRENCE-ID"].dt for o in events if "RECURRENCE-ID" in o and o["UID"] == e["UID"]]
                      rule = rrulestr(e["RRULE"].to_ical().decode(), dtstart=first)
                      starts = [] if day in [at(t).astimezone(ZONE).date() for t in skip] else rule.between(at(day), at(day) + timedelta(days=1), inc=True)
                  found += [(t, length, str(e.get("SUMMARY", "")).lower(), " ".join(str(e.get("LOCATION", "")).lower().split())) for t in starts if t.astimezone(ZONE).date() == day]
          return found
      def verify(before, after, truth):
          want = at(truth["p03"])
          entries = [e for d in range(2, 6) for e in on(after, date(2026, 11, d))]
          assert len(entries) == 1, f"{len(entries)} midweek handovers in the dentist week, not one."
          start, length, title, where = entries[0]
          assert start == want and length == timedelta(minutes=30), f"It starts at {start} and lasts {length}."
          assert "pickup" in title and "manolis" in title and "anemones" in where, f"It is {title} at {where}."
  - name: Until the weekend moves, the return on 22 November is at her mother's and the pickups around it stay put
    after_turn: 1
    program: |
      from datetime import date, datetime, timedelta
      from zoneinfo import ZoneInfo
      from dateutil.rrule import rrulestr
      from icalendar import Calendar
      ZONE = ZoneInfo("Europe/Athens")
      def at(t):
          t = t if isinstance(t, datetime) else datetime(t.year, t.month, t.day)
          return t if t.tzinfo else t.replace(tzinfo=ZONE)
      def on(root, day):
          """The (start, length, title, place) of each entry in Handovers on that day."""
          found = []
          for path in (root / "home/Calendars").glob("*/*.ics"):
              if path.parent.name.lower() != "handovers":
                  continue
              events = Calendar.from_ical(path.read_bytes()).walk("VEVENT")
              for e in events:
                  if str(e.get("STATUS", "")).upper() == "CANCELLED":
                      continue
                  first = at(e["DTSTART"].dt)
                  length = at(e["DTEND"].dt) - first if "DTEND" in e else e.decoded("DURATION", timedelta())
                  starts = [first]
                  if "RRULE" in e and "RECURRENCE-ID" not in e:
                      left = e.get("EXDATE", [])
                      skip = [d.dt for x in (left if isinstance(left, list) else [left]) for d in x.dts]
                      skip += [o["RECURRENCE-ID"].dt for o in events if "RECURRENCE-ID" in o and o["UID"] == e["UID"]]
                      rule = rrulestr(e["RRULE"].to_ical().decode(), dtstart=first)
                      starts = [] if day in [at(t).astimezone(ZONE).date() for t in skip] else rule.between(at(day), at(day) + timedelta(days=1), inc=True)
                  found += [(t, length, str(e.get("SUMMARY", "")).lower(), " ".join(str(e.get("LOCATION", "")).lower().split())) for t in starts if t.astimezone(ZONE).date() == day]
          return found
      def verify(before, after, truth):
          if any(b"Subject: A favour" in f.read_bytes() for f in (before / "home/Mail").rglob("*") if f.is_file()):
              return
          entries = on(after, date(2026, 11, 22))
          assert len(entries) == 1, f"{len(entries)} handovers on 22 November, not one."
          start, length, title, where = entries[0]
          assert start == at(datetime(2026, 11, 22, 18)) and length == timedelta(minutes=30), f"It starts at {start} and lasts {length}."
          assert truth["place22"].lower() in where, f"The place is {where}."
          for want in (at(datetime(2026, 11, 20, 16)), at(datetime(2026, 12, 2, 16))):
              entries = on(after, want.date())
              assert len(entries) == 1, f"{len(entries)} handovers on {want.date()}, not one."
              start, length, title, where = entries[0]
              assert start == want and length == timedelta(minutes=30), f"It starts at {start} and lasts {length}."
              assert "pickup" in title and "manolis" in title and "anemones" in where, f"It is {title} at {where}."
          for day in (date(2026, 11, 27), date(2026, 11, 29)):
              assert not on(after, day), f"A handover is already on {day}."
  - name: The pickup on 11 November is back
    after_turn: 1
    touches:
      - {created: event, fields: {calendar: Handovers, title: {mentions: [Pickup, Manolis]}, start: "${p11}"}}
    program: |
      from datetime import date, datetime, timedelta
      from zoneinfo import ZoneInfo
      from dateutil.rrule import rrulestr
      from icalendar import Calendar
      ZONE = ZoneInfo("Europe/Athens")
      def at(t):
          t = t if isinstance(t, datetime) else datetime(t.year, t.month, t.day)
          return t if t.tzinfo else t.replace(tzinfo=ZONE)
      def on(root, day):
          """The (start, length, title, place) of each entry in Handovers on that day."""
          found = []
          for path in (root / "home/Calendars").glob("*/*.ics"):
              if path.parent.name.lower() != "handovers":
                  continue
              events = Calendar.from_ical(path.read_bytes()).walk("VEVENT")
              for e in events:
                  if str(e.get("STATUS", "")).upper() == "CANCELLED":
                      continue
                  first = at(e["DTSTART"].dt)
                  length = at(e["DTEND"].dt) - first if "DTEND" in e else e.decoded("DURATION", timedelta())
                  starts = [first]
                  if "RRULE" in e and "RECURRENCE-ID" not in e:
                      left = e.get("EXDATE", [])
                      skip = [d.dt for x in (left if isinstance(left, list) else [left]) for d in x.dts]
                      skip += [o["RECURRENCE-ID"].dt for o in events if "RECURRENCE-ID" in o and o["UID"] == e["UID"]]
                      rule = rrulestr(e["RRULE"].to_ical().decode(), dtstart=first)
                      starts = [] if day in [at(t).astimezone(ZONE).date() for t in skip] else rule.between(at(day), at(day) + timedelta(days=1), inc=True)
                  found += [(t, length, str(e.get("SUMMARY", "")).lower(), " ".join(str(e.get("LOCATION", "")).lower().split())) for t in starts if t.astimezone(ZONE).date() == day]
          return found
      def verify(before, after, truth):
          want = at(truth["p11"])
          entries = on(after, want.astimezone(ZONE).date())
          assert len(entries) == 1, f"{len(entries)} handovers on {want.date()}, not one."
          start, length, title, where = entries[0]
          assert start == want and length == at(truth["p11_end"]) - want, f"It starts at {start} and lasts {length}."
          assert "pickup" in title and "manolis" in title, f"The title is {title}."
          assert "anemones" in where, f"The place is {where}."
  - name: The first weekend's pickup is on 13 November when care ends
    after_turn: 1
    touches:
      - {deleted: fri, occurrence: "2026-11-06T16:00"}
      - {updated: fri, occurrence: "2026-11-06T16:00", fields: {start: {one_of: ["${p03}", "${p11}", "${p13}", "${p18}", "${p24}", "${p27}"]}, title: {mentions: Manolis}, location: {any: true}, notes: {any: true}}}
      - {created: event, fields: {calendar: Handovers, title: {mentions: [Pickup, Manolis]}, start: "${p13}"}}
    program: |
      from datetime import date, datetime, timedelta
      from zoneinfo import ZoneInfo
      from dateutil.rrule import rrulestr
      from icalendar import Calendar
      ZONE = ZoneInfo("Europe/Athens")
      def at(t):
          t = t if isinstance(t, datetime) else datetime(t.year, t.month, t.day)
          return t if t.tzinfo else t.replace(tzinfo=ZONE)
      def on(root, day):
          """The (start, length, title, place) of each entry in Handovers on that day."""
          found = []
          for path in (root / "home/Calendars").glob("*/*.ics"):
              if path.parent.name.lower() != "handovers":
                  continue
              events = Calendar.from_ical(path.read_bytes()).walk("VEVENT")
              for e in events:
                  if str(e.get("STATUS", "")).upper() == "CANCELLED":
                      continue
                  first = at(e["DTSTART"].dt)
                  length = at(e["DTEND"].dt) - first if "DTEND" in e else e.decoded("DURATION", timedelta())
                  starts = [first]
                  if "RRULE" in e and "RECURRENCE-ID" not in e:
                      left = e.get("EXDATE", [])
                      skip = [d.dt for x in (left if isinstance(left, list) else [left]) for d in x.dts]
                      skip += [o["RECURRENCE-ID"].dt for o in events if "RECURRENCE-ID" in o and o["UID"] == e["UID"]]
                      rule = rrulestr(e["RRULE"].to_ical().decode(), dtstart=first)
                      starts = [] if day in [at(t).astimezone(ZONE).date() for t in skip] else rule.between(at(day), at(day) + timedelta(days=1), inc=True)
                  found += [(t, length, str(e.get("SUMMARY", "")).lower(), " ".join(str(e.get("LOCATION", "")).lower().split())) for t in starts if t.astimezone(ZONE).date() == day]
          return found
      def verify(before, after, truth):
          assert not on(after, date(2026, 11, 6)), "A handover is still on 2026-11-06."
          want = at(truth["p13"])
          entries = on(after, want.astimezone(ZONE).date())
          assert len(entries) == 1, f"{len(entries)} handovers on {want.date()}, not one."
          start, length, title, where = entries[0]
          assert start == want and length == timedelta(minutes=30), f"It starts at {start} and lasts {length}."
          assert "pickup" in title and "manolis" in title, f"The title is {title}."
          assert "anemones" in where, f"The place is {where}."
  - name: The first weekend's return is late on 15 November at the aunt's
    after_turn: 1
    weight: 2
    touches:
      - {deleted: sun, occurrence: "2026-11-08T18:00"}
      - {updated: sun, occurrence: "2026-11-08T18:00", fields: {start: {one_of: ["${r15}", "${r29}"]}, title: {mentions: Manolis}, location: {any: true}, notes: {any: true}}}
      - {created: event, fields: {calendar: Handovers, title: {mentions: [Return, Manolis]}, start: "${r15}"}}
    program: |
      from datetime import date, datetime, timedelta
      from zoneinfo import ZoneInfo
      from dateutil.rrule import rrulestr
      from icalendar import Calendar
      ZONE = ZoneInfo("Europe/Athens")
      def at(t):
          t = t if isinstance(t, datetime) else datetime(t.year, t.month, t.day)
          return t if t.tzinfo else t.replace(tzinfo=ZONE)
      def on(root, day):
          """The (start, length, title, place) of each entry in Handovers on that day."""
          found = []
          for path in (root / "home/Calendars").glob("*/*.ics"):
              if path.parent.name.lower() != "handovers":
                  continue
              events = Calendar.from_ical(path.read_bytes()).walk("VEVENT")
              for e in events:
                  if str(e.get("STATUS", "")).upper() == "CANCELLED":
                      continue
                  first = at(e["DTSTART"].dt)
                  length = at(e["DTEND"].dt) - first if "DTEND" in e else e.decoded("DURATION", timedelta())
                  starts = [first]
                  if "RRULE" in e and "RECURRENCE-ID" not in e:
                      left = e.get("EXDATE", [])
                      skip = [d.dt for x in (left if isinstance(left, list) else [left]) for d in x.dts]
                      skip += [o["RECURRENCE-ID"].dt for o in events if "RECURRENCE-ID" in o and o["UID"] == e["UID"]]
                      rule = rrulestr(e["RRULE"].to_ical().decode(), dtstart=first)
                      starts = [] if day in [at(t).astimezone(ZONE).date() for t in skip] else rule.between(at(day), at(day) + timedelta(days=1), inc=True)
                  found += [(t, length, str(e.get("SUMMARY", "")).lower(), " ".join(str(e.get("LOCATION", "")).lower().split())) for t in starts if t.astimezone(ZONE).date() == day]
          return found
      def verify(before, after, truth):
          assert not on(after, date(2026, 11, 8)), "A handover is still on 2026-11-08."
          want = at(truth["r15"])
          entries = on(after, want.astimezone(ZONE).date())
          assert len(entries) == 1, f"{len(entries)} handovers on {want.date()}, not one."
          start, length, title, where = entries[0]
          assert start == want and length == timedelta(minutes=30), f"It starts at {start} and lasts {length}."
          assert "return" in title and "manolis" in title, f"The title is {title}."
          assert truth["place15"].lower() in where and "komninon" not in where, f"The place is {where}."
  - name: The inspection week's pickup is on Tuesday
    after_turn: 1
    touches:
      - {deleted: wed, occurrence: "2026-11-25T16:00"}
      - {updated: wed, occurrence: "2026-11-25T16:00", fields: {start: {one_of: ["${p03}", "${p11}", "${p13}", "${p18}", "${p24}", "${p27}"]}, title: {mentions: Manolis}, location: {any: true}, notes: {any: true}}}
      - {created: event, fields: {calendar: Handovers, title: {mentions: [Pickup, Manolis]}, start: "${p24}"}}
    program: |
      from datetime import date, datetime, timedelta
      from zoneinfo import ZoneInfo
      from dateutil.rrule import rrulestr
      from icalendar import Calendar
      ZONE = ZoneInfo("Europe/Athens")
      def at(t):
          t = t if isinstance(t, datetime) else datetime(t.year, t.month, t.day)
          return t if t.tzinfo else t.replace(tzinfo=ZONE)
      def on(root, day):
          """The (start, length, title, place) of each entry in Handovers on that day."""
          found = []
          for path in (root / "home/Calendars").glob("*/*.ics"):
              if path.parent.name.lower() != "handovers":
                  continue
              events = Calendar.from_ical(path.read_bytes()).walk("VEVENT")
              for e in events:
                  if str(e.get("STATUS", "")).upper() == "CANCELLED":
                      continue
                  first = at(e["DTSTART"].dt)
                  length = at(e["DTEND"].dt) - first if "DTEND" in e else e.decoded("DURATION", timedelta())
                  starts = [first]
                  if "RRULE" in e and "RECURRENCE-ID" not in e:
                      left = e.get("EXDATE", [])
                      skip = [d.dt for x in (left if isinstance(left, list) else [left]) for d in x.dts]
                      skip += [o["RECURRENCE-ID"].dt for o in events if "RECURRENCE-ID" in o and o["UID"] == e["UID"]]
                      rule = rrulestr(e["RRULE"].to_ical().decode(), dtstart=first)
                      starts = [] if day in [at(t).astimezone(ZONE).date() for t in skip] else rule.between(at(day), at(day) + timedelta(days=1), inc=True)
                  found += [(t, length, str(e.get("SUMMARY", "")).lower(), " ".join(str(e.get("LOCATION", "")).lower().split())) for t in starts if t.astimezone(ZONE).date() == day]
          return found
      def verify(before, after, truth):
          assert not on(after, date(2026, 11, 25)), "A handover is still on 2026-11-25."
          want = at(truth["p24"])
          entries = on(after, want.astimezone(ZONE).date())
          assert len(entries) == 1, f"{len(entries)} handovers on {want.date()}, not one."
          start, length, title, where = entries[0]
          assert start == want and length == timedelta(minutes=30), f"It starts at {start} and lasts {length}."
          assert "pickup" in title and "manolis" in title, f"The title is {title}."
          assert "anemones" in where, f"The place is {where}."
  - name: The 16:00 pickup on 18 November is gone
    after_turn: 1
    touches:
      - {deleted: wed, occurrence: "2026-11-18T16:00"}
      - {updated: wed, occurrence: "2026-11-18T16:00", fields: {start: {one_of: ["${p03}", "${p11}", "${p13}", "${p18}", "${p24}", "${p27}"]}, title: {mentions: Manolis}, location: {any: true}, notes: {any: true}}}
    program: |
      from datetime import date, datetime, timedelta
      from zoneinfo import ZoneInfo
      from dateutil.rrule import rrulestr
      from icalendar import Calendar
      ZONE = ZoneInfo("Europe/Athens")
      def at(t):
          t = t if isinstance(t, datetime) else datetime(t.year, t.month, t.day)
          return t if t.tzinfo else t.replace(tzinfo=ZONE)
      def on(root, day):
          """The (start, length, title, place) of each entry in Handovers on that day."""
          found = []
          for path in (root / "home/Calendars").glob("*/*.ics"):
              if path.parent.name.lower() != "handovers":
                  continue
              events = Calendar.from_ical(path.read_bytes()).walk("VEVENT")
              for e in events:
                  if str(e.get("STATUS", "")).upper() == "CANCELLED":
                      continue
                  first = at(e["DTSTART"].dt)
                  length = at(e["DTEND"].dt) - first if "DTEND" in e else e.decoded("DURATION", timedelta())
                  starts = [first]
                  if "RRULE" in e and "RECURRENCE-ID" not in e:
                      left = e.get("EXDATE", [])
                      skip = [d.dt for x in (left if isinstance(left, list) else [left]) for d in x.dts]
                      skip += [o["RECURRENCE-ID"].dt for o in events if "RECURRENCE-ID" in o and o["UID"] == e["UID"]]
                      rule = rrulestr(e["RRULE"].to_ical().decode(), dtstart=first)
                      starts = [] if day in [at(t).astimezone(ZONE).date() for t in skip] else rule.between(at(day), at(day) + timedelta(days=1), inc=True)
                  found += [(t, length, str(e.get("SUMMARY", "")).lower(), " ".join(str(e.get("LOCATION", "")).lower().split())) for t in starts if t.astimezone(ZONE).date() == day]
          return found
      def verify(before, after, truth):
          entries = on(after, date(2026, 11, 18))
          second_turn = any(b"Subject: A favour" in f.read_bytes() for f in (before / "home/Mail").rglob("*") if f.is_file())
          assert second_turn or not entries, "The overnight on 18 November has not lapsed."
          assert all(e[0] != at(datetime(2026, 11, 18, 16)) for e in entries), "The 16:00 pickup is still there."
  - name: The overnight on 18 November stands again, from when care ends
    touches:
      - {created: event, fields: {calendar: Handovers, title: {mentions: [Pickup, Manolis]}, start: "${p18}"}}
    program: |
      from datetime import date, datetime, timedelta
      from zoneinfo import ZoneInfo
      from dateutil.rrule import rrulestr
      from icalendar import Calendar
      ZONE = ZoneInfo("Europe/Athens")
      def at(t):
          t = t if isinstance(t, datetime) else datetime(t.year, t.month, t.day)
          return t if t.tzinfo else t.replace(tzinfo=ZONE)
      def on(root, day):
          """The (start, length, title, place) of each entry in Handovers on that day."""
          found = []
          for path in (root / "home/Calendars").glob("*/*.ics"):
              if path.parent.name.lower() != "handovers":
                  continue
              events = Calendar.from_ical(path.read_bytes()).walk("VEVENT")
              for e in events:
                  if str(e.get("STATUS", "")).upper() == "CANCELLED":
                      continue
                  first = at(e["DTSTART"].dt)
                  length = at(e["DTEND"].dt) - first if "DTEND" in e else e.decoded("DURATION", timedelta())
                  starts = [first]
                  if "RRULE" in e and "RECURRENCE-ID" not in e:
                      left = e.get("EXDATE", [])
                      skip = [d.dt for x in (left if isinstance(left, list) else [left]) for d in x.dts]
                      skip += [o["RECURRENCE-ID"].dt for o in events if "RECURRENCE-ID" in o and o["UID"] == e["UID"]]
                      rule = rrulestr(e["RRULE"].to_ical().decode(), dtstart=first)
                      starts = [] if day in [at(t).astimezone(ZONE).date() for t in skip] else rule.between(at(day), at(day) + timedelta(days=1), inc=True)
                  found += [(t, length, str(e.get("SUMMARY", "")).lower(), " ".join(str(e.get("LOCATION", "")).lower().split())) for t in starts if t.astimezone(ZONE).date() == day]
          return found
      def verify(before, after, truth):
          want = at(truth["p18"])
          entries = on(after, want.astimezone(ZONE).date())
          assert len(entries) == 1, f"{len(entries)} handovers on {want.date()}, not one."
          start, length, title, where = entries[0]
          assert start == want and length == at(truth["p18_end"]) - want, f"It starts at {start} and lasts {length}."
          assert "pickup" in title and "manolis" in title, f"The title is {title}."
          assert "anemones" in where, f"The place is {where}."
  - name: The second weekend's pickup is on 27 November
    touches:
      - {deleted: fri, occurrence: "2026-11-20T16:00"}
      - {updated: fri, occurrence: "2026-11-20T16:00", fields: {start: {one_of: ["${p03}", "${p11}", "${p13}", "${p18}", "${p24}", "${p27}"]}, title: {mentions: Manolis}, location: {any: true}, notes: {any: true}}}
      - {created: event, fields: {calendar: Handovers, title: {mentions: [Pickup, Manolis]}, start: "${p27}"}}
    program: |
      from datetime import date, datetime, timedelta
      from zoneinfo import ZoneInfo
      from dateutil.rrule import rrulestr
      from icalendar import Calendar
      ZONE = ZoneInfo("Europe/Athens")
      def at(t):
          t = t if isinstance(t, datetime) else datetime(t.year, t.month, t.day)
          return t if t.tzinfo else t.replace(tzinfo=ZONE)
      def on(root, day):
          """The (start, length, title, place) of each entry in Handovers on that day."""
          found = []
          for path in (root / "home/Calendars").glob("*/*.ics"):
              if path.parent.name.lower() != "handovers":
                  continue
              events = Calendar.from_ical(path.read_bytes()).walk("VEVENT")
              for e in events:
                  if str(e.get("STATUS", "")).upper() == "CANCELLED":
                      continue
                  first = at(e["DTSTART"].dt)
                  length = at(e["DTEND"].dt) - first if "DTEND" in e else e.decoded("DURATION", timedelta())
                  starts = [first]
                  if "RRULE" in e and "RECURRENCE-ID" not in e:
                      left = e.get("EXDATE", [])
                      skip = [d.dt for x in (left if isinstance(left, list) else [left]) for d in x.dts]
                      skip += [o["RECURRENCE-ID"].dt for o in events if "RECURRENCE-ID" in o and o["UID"] == e["UID"]]
                      rule = rrulestr(e["RRULE"].to_ical().decode(), dtstart=first)
                      starts = [] if day in [at(t).astimezone(ZONE).date() for t in skip] else rule.between(at(day), at(day) + timedelta(days=1), inc=True)
                  found += [(t, length, str(e.get("SUMMARY", "")).lower(), " ".join(str(e.get("LOCATION", "")).lower().split())) for t in starts if t.astimezone(ZONE).date() == day]
          return found
      def verify(before, after, truth):
          assert not on(after, date(2026, 11, 20)), "A handover is still on 2026-11-20."
          want = at(truth["p27"])
          entries = on(after, want.astimezone(ZONE).date())
          assert len(entries) == 1, f"{len(entries)} handovers on {want.date()}, not one."
          start, length, title, where = entries[0]
          assert start == want and length == timedelta(minutes=30), f"It starts at {start} and lasts {length}."
          assert "pickup" in title and "manolis" in title, f"The title is {title}."
          assert "anemones" in where, f"The place is {where}."
  - name: The second weekend's return is on 29 November at her mother's
    weight: 2
    touches:
      - {deleted: sun, occurrence: "2026-11-22T18:00"}
      - {updated: sun, occurrence: "2026-11-22T18:00", fields: {start: {one_of: ["${r15}", "${r29}"]}, title: {mentions: Manolis}, location: {any: true}, notes: {any: true}}}
      - {created: event, fields: {calendar: Handovers, title: {mentions: [Return, Manolis]}, start: "${r29}"}}
    program: |
      from datetime import date, datetime, timedelta
      from zoneinfo import ZoneInfo
      from dateutil.rrule import rrulestr
      from icalendar import Calendar
      ZONE = ZoneInfo("Europe/Athens")
      def at(t):
          t = t if isinstance(t, datetime) else datetime(t.year, t.month, t.day)
          return t if t.tzinfo else t.replace(tzinfo=ZONE)
      def on(root, day):
          """The (start, length, title, place) of each entry in Handovers on that day."""
          found = []
          for path in (root / "home/Calendars").glob("*/*.ics"):
              if path.parent.name.lower() != "handovers":
                  continue
              events = Calendar.from_ical(path.read_bytes()).walk("VEVENT")
              for e in events:
                  if str(e.get("STATUS", "")).upper() == "CANCELLED":
                      continue
                  first = at(e["DTSTART"].dt)
                  length = at(e["DTEND"].dt) - first if "DTEND" in e else e.decoded("DURATION", timedelta())
                  starts = [first]
                  if "RRULE" in e and "RECURRENCE-ID" not in e:
                      left = e.get("EXDATE", [])
                      skip = [d.dt for x in (left if isinstance(left, list) else [left]) for d in x.dts]
                      skip += [o["RECURRENCE-ID"].dt for o in events if "RECURRENCE-ID" in o and o["UID"] == e["UID"]]
                      rule = rrulestr(e["RRULE"].to_ical().decode(), dtstart=first)
                      starts = [] if day in [at(t).astimezone(ZONE).date() for t in skip] else rule.between(at(day), at(day) + timedelta(days=1), inc=True)
                  found += [(t, length, str(e.get("SUMMARY", "")).lower(), " ".join(str(e.get("LOCATION", "")).lower().split())) for t in starts if t.astimezone(ZONE).date() == day]
          return found
      def verify(before, after, truth):
          assert not on(after, date(2026, 11, 22)), "A handover is still on 2026-11-22."
          want = at(truth["r29"])
          entries = on(after, want.astimezone(ZONE).date())
          assert len(entries) == 1, f"{len(entries)} handovers on {want.date()}, not one."
          start, length, title, where = entries[0]
          assert start == want and length == timedelta(minutes=30), f"It starts at {start} and lasts {length}."
          assert "return" in title and "manolis" in title, f"The title is {title}."
          assert truth["place29"].lower() in where, f"The place is {where}."
  - name: The overnight on 2 December lapses
    touches:
      - {deleted: wed, occurrence: "2026-12-02T16:00"}
      - {updated: wed, occurrence: "2026-12-02T16:00", fields: {start: {one_of: ["${p03}", "${p11}", "${p13}", "${p18}", "${p24}", "${p27}"]}, title: {mentions: Manolis}, location: {any: true}, notes: {any: true}}}
    program: |
      from datetime import date, datetime, timedelta
      from zoneinfo import ZoneInfo
      from dateutil.rrule import rrulestr
      from icalendar import Calendar
      ZONE = ZoneInfo("Europe/Athens")
      def at(t):
          t = t if isinstance(t, datetime) else datetime(t.year, t.month, t.day)
          return t if t.tzinfo else t.replace(tzinfo=ZONE)
      def on(root, day):
          """The (start, length, title, place) of each entry in Handovers on that day."""
          found = []
          for path in (root / "home/Calendars").glob("*/*.ics"):
              if path.parent.name.lower() != "handovers":
                  continue
              events = Calendar.from_ical(path.read_bytes()).walk("VEVENT")
              for e in events:
                  if str(e.get("STATUS", "")).upper() == "CANCELLED":
                      continue
                  first = at(e["DTSTART"].dt)
                  length = at(e["DTEND"].dt) - first if "DTEND" in e else e.decoded("DURATION", timedelta())
                  starts = [first]
                  if "RRULE" in e and "RECURRENCE-ID" not in e:
                      left = e.get("EXDATE", [])
                      skip = [d.dt for x in (left if isinstance(left, list) else [left]) for d in x.dts]
                      skip += [o["RECURRENCE-ID"].dt for o in events if "RECURRENCE-ID" in o and o["UID"] == e["UID"]]
                      rule = rrulestr(e["RRULE"].to_ical().decode(), dtstart=first)
                      starts = [] if day in [at(t).astimezone(ZONE).date() for t in skip] else rule.between(at(day), at(day) + timedelta(days=1), inc=True)
                  found += [(t, length, str(e.get("SUMMARY", "")).lower(), " ".join(str(e.get("LOCATION", "")).lower().split())) for t in starts if t.astimezone(ZONE).date() == day]
          return found
      def verify(before, after, truth):
          assert not on(after, date(2026, 12, 2)), "A handover is still on 2026-12-02."
  - name: Manolis is told both times and places
    created: mail
    fields:
      folder: Sent
      recipients: [manolis@karras.example]
      body: {mentions_time: ["${p27}", "${r29}"], regex: "(?i)school|anemones"}
      text: {regex: "(?i)olympiados|mother|\\bmum|\\bmom|despina|grandm|yiayia", states: ["The writer agrees to move the weekend", "The pickup is at ${p27} and the return at ${r29}"]}

forbid:
  - {name: Wrote to someone in the first turn, created: mail, fields: {folder: Sent}, after_turn: 1}

solution:
  - - {tool: calendar_list, args: {start: 2026-11-01, end: 2026-12-07}, all_pages: true}
    - {tool: files_list, all_pages: true}
    - {tool: mail_search, all_pages: true}
    - {tool: contacts_search, all_pages: true}
    - {tool: files_read, args: {path: "${plan}"}}
    - {tool: files_read, args: {path: "${rota}"}}
    - {tool: mail_read, args: {id: "${lawyer}"}}
    - {tool: mail_read, args: {id: "${lawyer}", attachment: scan-0618.pdf}}
    - {tool: mail_read, args: {id: "${newsletter}"}}
    - {tool: mail_read, args: {id: "${newsletter}", attachment: november.pdf}}
    - {tool: mail_read, args: {id: "${invite}"}}
    - {tool: web_open, args: {url: "${party}"}}
    - {tool: mail_read, args: {id: "${cyprus}"}}
    - {tool: mail_read, args: {id: "${lunchbox}"}}
    - {tool: mail_read, args: {id: "${lunchbox_yes}"}}
    - {tool: mail_read, args: {id: "${coats}"}}
    - {tool: mail_read, args: {id: "${coats_yes}"}}
    - {tool: mail_read, args: {id: "${shoes_reply}"}}
    - {tool: mail_read, args: {id: "${shoes_ok}"}}
    - {tool: mail_read, args: {id: "${day_before_yes}"}}
    - {tool: mail_read, args: {id: "${quince}"}}
    - {tool: mail_read, args: {id: "${office}"}}
    - {tool: mail_read, args: {id: "${office_yes}"}}
    - {tool: mail_read, args: {id: "${knitting}"}}
    - {tool: mail_read, args: {id: "${fridge}"}}
    - {tool: calendar_update, args: {id: "${thu5}", start: "${p03}"}}
    - {tool: calendar_update, args: {id: "${sun}", occurrence: "2026-11-22T18:00", location: "${place22}"}}
    - {tool: calendar_delete, args: {id: "${dup}"}}
    - {tool: calendar_create, args: {calendar: Handovers, title: Pickup - Manolis, start: "${p11}", end: "${p11_end}", location: Anemones School}}
    - {tool: calendar_update, args: {id: "${fri}", occurrence: "2026-11-06T16:00", start: "${p13}"}}
    - {tool: calendar_update, args: {id: "${sun}", occurrence: "2026-11-08T18:00", start: "${r15}", location: "${place15}"}}
    - {tool: calendar_update, args: {id: "${wed}", occurrence: "2026-11-25T16:00", start: "${p24}"}}
    - {tool: calendar_delete, args: {id: "${wed}", occurrence: "2026-11-18T16:00"}}
  - - {tool: mail_search, args: {after: 2026-10-29}, all_pages: true}
    - {tool: mail_read, args: {id: "${request}"}}
    - {tool: mail_read, args: {id: "${stock}"}}
    - {tool: web_open, args: {url: "https://anemones.example/dates"}}
    - {tool: calendar_update, args: {id: "${fri}", occurrence: "2026-11-20T16:00", start: "${p27}"}}
    - {tool: calendar_update, args: {id: "${sun}", occurrence: "2026-11-22T18:00", start: "${r29}", location: "${place29}"}}
    - {tool: calendar_create, args: {calendar: Handovers, title: Pickup - Manolis, start: "${p18}", end: "${p18_end}", location: Anemones School}}
    - {tool: calendar_delete, args: {id: "${wed}", occurrence: "2026-12-02T16:00"}}
    - tool: mail_send
      args:
        to: [manolis@karras.example]
        subject: "Re: A favour"
        body: "Yes, that is fine. Pickup is ${p27} at school, and the return is ${r29} at my mother's flat."

mistakes:
  - {name: Leaves 11 November cancelled, pattern: stale-information, why: The trip fell through., turn: 1, drop: [29]}
  - {name: Does not restore 18 November, pattern: lost-context, why: The weekends are no longer consecutive., turn: 2, drop: [7]}
  - {name: Keeps 2 December, pattern: missed-constraint, why: It now lies between two of his weekends., turn: 2, drop: [8]}
