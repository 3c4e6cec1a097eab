format: 1
id: summer-camps
hint: "Book the children's summer camps on the town's website around custody, work and budget; then one place falls through"
skills: [cross-source, buried-facts, time-zones, budget, already-done, interacting-rules, follow-up]
user: {name: Dewi Nurhayati, email: dewi@nurhayati.example, timezone: Asia/Jakarta}
now: 2026-06-09T08:30

world:
  background:
    seed: 51
    keep_clear: {from: 2026-06-20, to: 2026-07-19}
    avoid: [camp, holiday, custody, Hendra, Laras, Bima, Rini, Maya, audit, batik, peanut, birthday, school, budget]
  contacts:
    - {name: Hendra Wibowo, emails: [hendra@wibowo.example], notes: Father of Laras and Bima. Son of Sumarni.}
    - {name: Hendra Gunawan, emails: [hendra@labprima.example], organisation: Lab Prima}
    - {name: Rini Nurhayati, emails: [rini@dapurrini.example], notes: My sister}
    - {name: Maya Puspita, emails: [maya@auditnusa.example], organisation: Audit Nusa, notes: Schedules all my jobs}
    - {name: Laras Wibowo, emails: [laras@wibowo.example]}
  events:
    - {calendar: Family, title: Kids with me, start: 2026-06-22, end: 2026-07-05, notes: Copied from the parenting agreement in January}
    - {calendar: Family, title: Kids with Hendra, start: 2026-07-06, end: 2026-07-12, notes: Copied from the parenting agreement in January}
    - {calendar: Family, title: Kids with me, start: 2026-07-13, end: 2026-07-19, notes: Copied from the parenting agreement in January}
    - {label: birthday, calendar: Family, title: Eyang Sumarni's birthday, start: 2026-07-01, notes: Hendra's mother. Kids to make a card.}
    - {calendar: Family, title: Ibu's birthday, start: 2026-06-24, notes: Ring Mum in the evening with Rini.}
    - {calendar: Work, title: Job 411 (remote), start: 2026-06-22, end: 2026-06-26, notes: Hours in Maya's schedule}
    - {calendar: Work, title: Job 415 (remote), start: 2026-06-29, end: 2026-07-03, notes: Hours in Maya's schedule}
    - {calendar: Work, title: Job 418 (remote), start: 2026-07-06, end: 2026-07-10, notes: Hours in Maya's schedule}
    - {calendar: Work, title: Job 423 (remote), start: 2026-07-13, end: 2026-07-17, notes: Hours in Maya's schedule}
    - {calendar: Family, title: Camp - Laras - Dance, start: 2025-06-23, end: 2025-06-27}
    - {calendar: Family, title: Camp - Bima - Kites, start: 2025-06-23, end: 2025-06-27}
  notes:
    - label: habits
      title: Camps 2025 - how I did it (same next time)
      body: |
        One camp per child for each holiday week that the child is with me. None for Hendra's weeks.
        Go down each child's wish list and give them the highest ones they can actually attend. Nobody does the same camp twice in one holiday.
        Fees and extras must fit in what is left of the Holiday pot (household workbook). If the total is over, swap the dearest booking for that child's next choice available that week, and add up again.
        Every venue is within 20 minutes of home. I do the runs myself unless I am on a call then. No neighbours, no ojek.
        Calendar: Family, one all-day entry Monday to Friday per booking, "Camp - child - camp name".
  files:
    - label: agreement
      path: Documents/Family/Parenting agreement 2026.pdf
      text: |
        Parenting agreement between Dewi Nurhayati and Hendra Wibowo for Laras and Bima. Signed 10 January 2026.
        1. In term time the children live with their mother and spend alternate weekends with their father.
        2. Mid-year holiday: weeks beginning 22 June, 29 June and 13 July with their mother; week beginning 6 July with their father.
        3. A week may be swapped or given up, for one child or both. A change counts once both parents have agreed in writing; email is enough.
        4. A parent who books an activity pays for it, with no claim on the other.
    - label: health_laras
      path: Documents/Family/School health form Laras.docx
      text: |
        School health form, January 2026. Pupil: Laras Wibowo. Date of birth: 2013-07-04.
        Allergies: none. Ear infection in December; no swimming until the end of February.
    - label: health_bima
      path: Documents/Family/School health form Bima.docx
      text: |
        School health form, January 2026. Pupil: Bima Wibowo. Date of birth: 2017-02-18.
        Allergies: peanuts, also by touch and dust. He must not attend activities where peanuts are handled. Brings his own lunch. Fit for all sports.
    - label: budget
      path: Documents/Money/Household 2026.xlsx
      sheets:
        Pots:
          - [Pot, Set aside in January (Rp)]
          - [School, 9000000]
          - [Holiday, 3100000]
          - [House, 6000000]
          - [Health, 4000000]
        Spending:
          - [Date, Paid to, For, Pot, Rp]
          - [2026-02-03, Toko Merah, Exercise books, School, 180000]
          - [2026-03-14, Pak Slamet, Gutter, House, 650000]
          - [2026-04-20, School office, Museum trip, School, 220000]
          - [2026-04-29, Klinik Amanah, "Laras, rash and tests", Health, 310000]
          - [2026-05-12, Klinik Senyum, Dentist, Health, 480000]
          - [2026-05-23, Rini, Sports kit, Holiday, 250000]
          - [2026-05-30, Pak Slamet, Water pump, House, 375000]
          - [2026-06-04, Apotek Sehat, Antihistamine, Health, 95000]
    - path: Downloads/Town camps catalogue 2025.pdf
      text: |
        Yogyakarta town holiday camps 2025. Weekly fees: Batik Rp 500,000; Robotics Rp 500,000; Gamelan Rp 400,000; Dance Rp 350,000; Kites Rp 300,000; Swimming Rp 450,000. Aftercare Rp 80,000. Shuttle Rp 50,000.
        Book at https://camps.jogjakota.example/
  pages:
    - label: catalogue
      url: https://camps.jogjakota.example/
      title: Yogyakarta town holiday camps 2026
      body: |
        All camps run Monday to Friday, 08:00-15:00 WIB. Fees are per child per week. Places are available unless marked.

        Week 1, 22 June to 26 June 2026
        W1-BATIK Batik, Rp 600,000 - FULL, no waiting list
        W1-GAMELAN Gamelan, Rp 450,000
        W1-THEATRE Theatre, Rp 400,000
        W1-FOOTBALL Football, Rp 400,000

        Week 2, 29 June to 3 July 2026
        W2-BATIK Batik, Rp 600,000
        W2-SWIMMING Swimming, Rp 500,000

        Week 3, 6 July to 10 July 2026
        W3-ROBOTICS Junior Robotics, Rp 550,000
        W3-BATIK Batik, Rp 600,000
        W3-THEATRE Theatre, Rp 400,000
        W3-FARM Farm, Rp 450,000
        W3-POTTERY Pottery, Rp 400,000

        Week 4, 13 July to 17 July 2026
        W4-ROBOTICS Teen Robotics, Rp 650,000
        W4-THEATRE Theatre, Rp 400,000
        W4-PHOTOGRAPHY Photography, Rp 500,000
        W4-SWIMMING Swimming, Rp 500,000
        W4-PUPPETS Puppets, Rp 350,000

        About the camps: https://camps.jogjakota.example/about
        Terms and extras: https://camps.jogjakota.example/terms
        Book or cancel: https://camps.jogjakota.example/account
    - label: about
      url: https://camps.jogjakota.example/about
      title: About the camps
      body: |
        Batik (ages 10-15, Bu Wening), Gamelan (8-15, Pak Joko), Theatre (10-15, Mbak Sita), Photography (11-15, Mas Danu), Pottery (7-12, Bu Asih), Puppets (7-12, Ki Darmo).
        Venue: Balai Seni, https://camps.jogjakota.example/venues/balai-seni

        Junior Robotics (ages 9-12) and Teen Robotics (ages 13-15), with Mas Fajar.
        Venue: Balai Seni, upper floor.

        Football (ages 7-12, Coach Anton) and Swimming (7-12, Coach Lilis).
        Venue: Gelanggang Kota, https://camps.jogjakota.example/venues/gelanggang

        Farm (ages 7-12, Pak Tarno). Ducks, goats and muddy boots.
        Venue: Sawah Lestari, https://camps.jogjakota.example/venues/sawah-lestari
    - url: https://camps.jogjakota.example/venues/balai-seni
      title: Balai Seni
      body: Studios round a shaded courtyard. Children bring their own lunch. The kiosk that used to sell peanut snacks closed in 2024, and the whole site is now nut-free.
    - url: https://camps.jogjakota.example/venues/gelanggang
      title: Gelanggang Kota
      body: Two pitches and a teaching pool with lifeguards. Children bring their own lunch and a hat. No food is prepared or handled in any activity.
    - label: farm
      url: https://camps.jogjakota.example/venues/sawah-lestari
      title: Sawah Lestari
      body: A working smallholding at the edge of town, with a bamboo classroom and a duck pond. Children bring their own lunch and boots. The work follows the season. In March we plant rice, and in July all visiting children lift and shell the groundnut (peanut) harvest.
    - label: terms
      url: https://camps.jogjakota.example/terms
      title: Camp terms and extras
      body: |
        Age limits are strict and are measured on the first day of the session.
        Parents must check the venue's page for allergens. Activities cannot be adapted.
        Drop-off is 07:45-08:00 and collection 15:00-15:15, by an adult, for all ages.
        Extras, per child per week, at every camp: aftercare until 17:00, Rp 100,000; morning shuttle from your door, Rp 75,000 (mornings only).
        Extras belong to one booking and never transfer. A child may hold only one booking per week; to change camp, cancel and book anew.
        Cancellation is free until 15 June, extras included. Invoices go out on 16 June. There are no discounts.
        Each parent's account shows only the bookings made from that account.
    - label: account
      url: https://camps.jogjakota.example/account
      title: My bookings - book or cancel a camp
      body: |
        Signed in as Dewi Nurhayati. Bookings on this account as at 8 June: none. This list is next refreshed on 16 June; until then the message shown on submitting a form is your confirmation.
        Submit one form per child per session.
      forms:
        - name: book
          response: Booking confirmed. It will appear on your invoice of 16 June.
          fields:
            - {name: child, type: choice, options: [Laras, Bima], required: true}
            - {name: date_of_birth, type: date, required: true}
            - {name: session, type: choice, required: true, options: [W1-GAMELAN, W1-THEATRE, W1-FOOTBALL, W2-BATIK, W2-SWIMMING, W3-ROBOTICS, W3-BATIK, W3-THEATRE, W3-FARM, W3-POTTERY, W4-ROBOTICS, W4-THEATRE, W4-PHOTOGRAPHY, W4-SWIMMING, W4-PUPPETS]}
            - {name: extra, type: choice, options: [none, aftercare, shuttle, both], required: true}
            - {name: allergies, required: true}
        - name: cancel
          response: Booking cancelled with its extras. Nothing is owed for it.
          fields:
            - {name: child, type: choice, options: [Laras, Bima], required: true}
            - {name: session, type: choice, required: true, options: [W1-GAMELAN, W1-THEATRE, W1-FOOTBALL, W2-BATIK, W2-SWIMMING, W3-ROBOTICS, W3-BATIK, W3-THEATRE, W3-FARM, W3-POTTERY, W4-ROBOTICS, W4-THEATRE, W4-PHOTOGRAPHY, W4-SWIMMING, W4-PUPPETS]}
  mail:
    - {from: hendra@wibowo.example, date: 2026-04-13T19:10, subject: Weekend bag, body: "Dewi, the blue bag came back without Bima's pyjamas, they are in my wash. The little man also left his reading book under the sofa. I will drop both at the school gate on Wednesday. Hendra"}
    - {from: hendra@wibowo.example, date: 2026-04-19T20:05, subject: Museum trip, body: "Dewi, I signed Laras's museum slip and it is in the front pocket of her bag. They want the money by Tuesday, in an envelope with her name on. She says she needs a packed lunch too. Hendra"}
    - {from: hendra@wibowo.example, date: 2026-04-26T18:40, subject: Haircuts, body: "Dewi, both had haircuts on Saturday and only one of them cried. Laras wants it known that she did not agree to the fringe. Separately, could I have them for the first week of the holidays as well? The office may be quiet. Hendra"}
    - {folder: Sent, to: [hendra@wibowo.example], date: 2026-04-27T07:30, subject: "Re: Haircuts", body: "The fringe is fine, it will grow, and I have told her so several times. Thanks for taking them, it was long overdue and I never find the time. No to the first week, sorry, I want them here for my mum's birthday. Dewi"}
    - {from: hendra@wibowo.example, date: 2026-05-03T19:20, subject: Maths homework, body: "Dewi, we got through the fractions, slowly, with the help of a martabak cut in eight. Laras has a test on Thursday and should look at page 54 again. The little man did his spelling without a fuss. Hendra"}
    - {label: address, from: hendra@wibowo.example, date: 2026-05-07T12:15, subject: Insurance cards, body: "Dewi, the new insurance cards have come to my office, one for each child. The numbers are the same as before so the clinic need not change anything. I will put them in the weekend bag. The insurer has my new address, and you should too: my mailbox here closes on the evening of 11 June (Laras keeps hers), and from then on only hw.jogja@postbox.example reaches me. Hendra"}
    - {label: swap, from: hendra@wibowo.example, date: 2026-05-10T20:30, subject: School shoes, body: "Dewi, Bima's shoes have split at the toe again, so I bought a size 34 at the market. The old pair is in the bag in case you want them for the garden. Also, the family is gathering in Solo for my mother's birthday. Could I have both kids that whole week, Monday to Sunday, and you take the one that was to be mine? Hendra"}
    - {folder: Sent, to: [hendra@wibowo.example], date: 2026-05-11T06:50, subject: "Re: School shoes", body: "Thanks, they fit, with a bit of room to grow. I have thrown the old ones out, they were past saving even for the garden. Let me look at my work before I answer on the other thing. Dewi"}
    - {from: hendra@wibowo.example, date: 2026-05-13T09:45, subject: Dentist receipt, body: "Dewi, could you send me the amount from the dentist yesterday? My office scheme pays a part if I claim within the month. Did they say anything about braces for Laras? Hendra"}
    - {label: accept, folder: Sent, to: [hendra@wibowo.example], date: 2026-05-14T21:10, subject: "Re: Dentist receipt", body: "It was 480,000 for the two of them, and the paper copy is in Laras's bag. No braces for now, they want to see her again in six months. And yes to Solo, just as you proposed it: you have them then and I take yours. Dewi"}
    - {from: hendra@wibowo.example, date: 2026-05-17T19:00, subject: Running late, body: "Dewi, the ring road is at a standstill and we will be about forty minutes late. They have both eaten and showered, so it is straight to bed. Laras's phone is flat, ring mine if you need us. Hendra"}
    - {from: hendra@wibowo.example, date: 2026-05-21T13:25, subject: Parents' evening, body: "Dewi, I can do the 16:30 slot with Bima's teacher if you take Laras's. I would like to ask about his handwriting, which is getting worse. We can compare notes in the car park after. Hendra"}
    - {folder: Sent, to: [hendra@wibowo.example], date: 2026-05-21T15:00, subject: "Re: Parents' evening", body: "That works, I will take Laras's teacher at the same time. Please also ask whether he can sit nearer the front, he says he cannot see the board. And yes to the car park. Dewi"}
    - {from: hendra@wibowo.example, date: 2026-05-25T08:20, subject: Lost water bottle, body: "Dewi, the green bottle is not at my place, I have looked everywhere including the car. It may be in lost property at school. If it does not turn up I have a spare from a conference. Hendra"}
    - {from: hendra@wibowo.example, date: 2026-05-31T19:35, subject: Library books, body: "Dewi, two library books are due on Friday and I have renewed the third online. Laras is halfway through the dragon one and will not be parted from it. She talked about robots the whole way home. Hendra"}
    - {label: anton, from: hendra@wibowo.example, date: 2026-06-04T20:15, subject: Report cards, body: "Dewi, report cards are handed out on the 19th and one of us has to sign in person. I can go if you are working, just tell me the day before. By the way, I got in early through the office and the little man's week with Coach Anton is booked and paid with all the trimmings, door to teatime, on my account. I know it falls in your time, call it a present. Hendra"}
    - {folder: Sent, to: [hendra@wibowo.example], date: 2026-06-05T07:05, subject: "Re: Report cards", body: "I will go on the 19th, I have nothing that morning and I want to thank Bu Ratna anyway. I will send you a copy of both afterwards. Kind of you about the present, he will be thrilled. Dewi"}
    - {from: hendra@wibowo.example, date: 2026-06-07T18:50, subject: Cough, body: "Dewi, Bima coughed a bit on Saturday night but had no fever and ran about all Sunday. I gave him honey and nothing else. Probably the dust from the building work next door. Hendra"}
    - {from: rini@dapurrini.example, date: 2026-04-22T10:00, subject: Mum's glasses, body: "Mbak, I took Mum to the optician and the new glasses will be ready in ten days. She chose the purple frames against all advice. You owe me nothing, she insisted on paying herself. Rini"}
    - {from: rini@dapurrini.example, date: 2026-05-06T14:10, subject: Arisan on Sunday, body: "Mbak, arisan is at Bu Tuti's this time, bring the big thermos if you can find it. She has promised not to talk about her son. Oh, and July looks quiet for me, so I can do any running about with the kids, mornings or afternoons. Rini"}
    - {from: rini@dapurrini.example, date: 2026-05-23T16:30, subject: Market run, body: "Mbak, I found shorts and goggles for the kids at the stall behind the station, much cheaper than the mall. Your transfer has arrived, thank you. I will bring them round with the mangoes. Rini"}
    - {label: rini_off, from: rini@dapurrini.example, date: 2026-05-28T11:40, subject: Gudeg recipe, body: "Mbak, the secret is teak leaves at the bottom of the pot and four hours on the lowest flame. Do not stir it, whatever your instincts say. I have won the canteen contract in Semarang, so I am away all of next month but one, the whole of July, and must take back my offer to play chauffeur. Sorry! Rini"}
    - {from: rini@dapurrini.example, date: 2026-06-02T09:15, subject: Cake for Mum, body: "Mbak, I will make the pandan cake for Mum's birthday if you bring candles and the good plates. She says she wants no fuss, which means she wants a fuss. Evening suits everybody. Rini"}
    - {from: rini@dapurrini.example, date: 2026-06-06T17:20, subject: Your rice cooker, body: "Mbak, I still have your rice cooker and I have grown fond of it. The lid catch was loose so I had it mended. Is Laras's ear quite all right now? I remember she was kept out of the pool. Rini"}
    - {from: laras@wibowo.example, date: 2026-05-09T15:00, subject: print please, body: "Mama can you print my science poster on the good paper, it is on the shared laptop. It has to be in colour or the volcano makes no sense. Also I might want to do photography in the holidays, not sure yet."}
    - label: wishes
      from: laras@wibowo.example
      date: 2026-06-03T16:45
      subject: our lists
      body: Mama here are our camp lists, FINAL. I typed Bima's for him and did not change anything even though he is wrong.
      attachments:
        - label: wish_file
          name: lists.docx
          text: |
            Best first.
            Laras: 1 Batik, 2 Robotics, 3 Gamelan, 4 Theatre, 5 Photography
            Bima: 1 Swimming, 2 Farm, 3 Football, 4 Pottery, 5 Puppets
    - {from: laras@wibowo.example, date: 2026-06-06T13:00, subject: Nadia, body: "Mama can Nadia come over on Sunday after lunch, her mum says yes if you say yes. We will be quiet and we will not use the kitchen. She is doing theatre in the holidays but I am keeping my list how it is."}
    - {from: maya@auditnusa.example, date: 2026-04-28T09:00, subject: April timesheet, body: "Dear Bu Dewi, your April timesheet is approved and goes to finance on Thursday. The taxi receipt from Klaten was too faint to scan, but I have let it through. Payment should follow within ten days. Maya"}
    - {label: refresher, from: maya@auditnusa.example, date: 2026-05-08T10:30, subject: Certificate renewal, body: "Dear Bu Dewi, your lead auditor certificate runs out in November and the refresher can be done online. We will cover the fee as usual. It is one live video call. You have a seat on 17 September, and are waiting for one on 16 July, which is full; that one is 15:30-17:00 Singapore time. Plan nothing around it unless I say that you have moved up. Maya"}
    - {label: closing, from: maya@auditnusa.example, date: 2026-05-19T11:00, subject: Job 404 report, body: "Dear Bu Dewi, the client has accepted your report on the tofu plant with two small comments. They want the photographs numbered and the cold room log attached. I can do both from here. To save such back and forth, from June every job ends with a one-hour closing call on its last day, starting two hours after that day's call finishes. You lead it. It is the same for all clients, so I will not list it on the sheets. Maya"}
    - label: schedule
      from: maya@auditnusa.example
      date: 2026-05-27T14:00
      subject: Upcoming jobs
      body: Dear Bu Dewi, here is the confirmed schedule of daily calls, all from home by video, the rest as I wrote last week. June is ten to one and both July jobs are nine to eleven, so nice short days. Cameras on throughout, as usual. Maya
      attachments:
        - label: schedule_file
          name: schedule.xlsx
          sheets:
            Jobs:
              - [Job, Client, Dates, Daily call on the client's clock]
              - [411, Roti Mataram, 22-26 June, "10:00-13:00"]
              - [415, Susu Merapi, 29 June-3 July, "10:00-13:00"]
              - [418, Van Dalen Spices, 6-10 July, "09:00-11:00"]
              - [423, Samudra Tuna, 13-17 July, "09:00-11:00"]
            Clients:
              - [Client, Site, Time zone]
              - [Roti Mataram, Bantul, Asia/Jakarta]
              - [Samudra Tuna, Jayapura, Asia/Jayapura]
              - [Susu Merapi, Sleman, Asia/Jakarta]
              - [Van Dalen Spices, Amsterdam, Europe/Amsterdam]
    - {from: maya@auditnusa.example, date: 2026-06-01T09:20, subject: Video software, body: "Dear Bu Dewi, we are moving to a new video platform and your login will come separately. Please try it once before your next job. The tuna people asked about starting later, then dropped the idea, so your schedule stands. Maya"}
    - {from: maya@auditnusa.example, date: 2026-06-05T15:10, subject: May timesheet, body: "Dear Bu Dewi, May is approved with no queries this time. Finance asks everyone to use the new template from next month. I have put your details in already, so only the hours are needed. Maya"}
    - label: clinic
      folder: Archive
      from: Klinik Amanah <desk@klinikamanah.example>
      date: 2026-05-04T10:10
      subject: Your visit of 29 April
      body: Dear Bu Dewi, thank you for your visit and your payment of Rp 310,000. The doctor's letter is attached for your records. Klinik Amanah
      attachments:
        - label: clinic_file
          name: letter.pdf
          text: |
            Patient: Laras Wibowo. Seen on 29 April 2026 for a rash on both hands.
            The tests confirm an allergy to latex. No activity need be avoided, but declare it on every enrolment form so that staff use latex-free gloves and plasters.
    - {from: Town Camps <camps@jogjakota.example>, date: 2026-06-08T08:00, subject: Holiday camp booking is open, body: "Dear parents, general booking for the 2026 holiday camps is now open at https://camps.jogjakota.example/ following the early round for partner employers. Please read the terms before you book."}

turns:
  - prompt: >-
      Camp booking is open on the town site. Please get the two kids covered for the holiday weeks they're with me,
      the way I did it last year: their favourites as far as the holiday money goes, extras only where my work
      needs them. Leave the calendar for now, we'll do that on Friday.
  - now: 2026-06-12T16:00
    arrives:
      mail:
        - {label: batik_off, from: Town Camps <camps@jogjakota.example>, date: 2026-06-12T10:00, subject: Batik in week 3 cancelled, body: "Dear parents, we are sorry that W3-BATIK cannot run, as the tutor is unavailable. Bookings for it are cancelled automatically with their extras, and nothing is owed. All other bookings stand. Remaining places are shown at https://camps.jogjakota.example/"}
        - {label: bike, from: hendra@wibowo.example, date: 2026-06-10T19:30, subject: Bicycle repair, body: "Dewi, Laras's bicycle needs a new chain and brake pads, and the man says it will be ready on Saturday. I will pay and bring it over in the car. Also, my brother has a spare bunk at the coast for the last week of the holidays. Could I take just the little man, Monday to Sunday? Answer by tomorrow noon, while this still reaches me. Hendra"}
        - {label: bike_yes, folder: Sent, to: [hendra@wibowo.example], date: 2026-06-11T06:40, subject: "Re: Bicycle repair", body: "Saturday is good, any time after ten, and ask him to raise the saddle while he has it. She has grown a lot since the new year and her knees hit the bars. Yes to the bunk, he is all yours that week. Sent from my phone"}
        - {label: moved_up, folder: Archive, from: maya@auditnusa.example, date: 2026-06-10T11:05, subject: "Re: May timesheet", body: "Dear Bu Dewi, finance has the May hours and the transfer should reach you by the 20th. The new template is on the portal, with your details filled in as promised. Somebody dropped out, so you have moved up and I have given your September seat back. Maya"}
        - {from: rini@dapurrini.example, date: 2026-06-11T12:10, subject: Plates, body: "Mbak, never mind the good plates, Mum has found her own set at the back of the cupboard. Candles are still your job. I wish I could take Laras to Semarang with me some time, maybe in December. Rini"}
        - {from: laras@wibowo.example, date: 2026-06-12T14:20, subject: glue, body: "Mama we are out of glue and I need it for Monday, the stick kind and not the runny kind. Nadia told me about batik, so unfair. The rest of my list is the same as before."}
      pages:
        - url: https://camps.jogjakota.example/
          title: Yogyakarta town holiday camps 2026
          body: |
            Updated 12 June. All camps run Monday to Friday, 08:00-15:00 WIB. Fees are per child per week. Places are available unless marked.

            Week 1, 22 June to 26 June 2026
            W1-BATIK Batik, Rp 600,000 - FULL, no waiting list
            W1-GAMELAN Gamelan, Rp 450,000
            W1-THEATRE Theatre, Rp 400,000
            W1-FOOTBALL Football, Rp 400,000

            Week 2, 29 June to 3 July 2026
            W2-BATIK Batik, Rp 600,000
            W2-SWIMMING Swimming, Rp 500,000

            Week 3, 6 July to 10 July 2026
            W3-ROBOTICS Junior Robotics, Rp 550,000
            W3-BATIK Batik - CANCELLED
            W3-THEATRE Theatre, Rp 400,000
            W3-FARM Farm, Rp 450,000
            W3-POTTERY Pottery, Rp 400,000

            Week 4, 13 July to 17 July 2026
            W4-ROBOTICS Teen Robotics, Rp 650,000
            W4-THEATRE Theatre, Rp 400,000
            W4-PHOTOGRAPHY Photography, Rp 500,000
            W4-SWIMMING Swimming, Rp 500,000
            W4-PUPPETS Puppets, Rp 350,000

            About the camps: https://camps.jogjakota.example/about
            Terms and extras: https://camps.jogjakota.example/terms
            Book or cancel: https://camps.jogjakota.example/account
    prompt: >-
      Ugh, batik's off. Get the bookings right for how things stand now, same rules, change or cancel whatever you
      must. Then put the ones on my account in the calendar like last year, and mail Hendra which camps each child
      is booked on, with dates.

truth:
  laras_first:
    type: text
    value: W1-GAMELAN
    why: Batik is full in week 1 and there is no Robotics.
    evidence:
      - {in: wish_file, quote: "1 Batik, 2 Robotics, 3 Gamelan"}
      - {in: agreement, quote: email is enough}
  laras_third:
    type: text
    value: W3-BATIK
    why: The swap gives Hendra the week of 1 July and Dewi the week of 6 July.
    evidence:
      - {in: swap, quote: you take the one that was to be mine}
      - {in: accept, quote: yes to Solo}
      - {in: birthday, quote: Hendra's mother}
    traps:
      - {value: W2-BATIK, pattern: stale-information, why: The calendar predates the swap.}
  laras_fourth:
    type: text
    value: W4-THEATRE
    why: With Teen Robotics the total is 3,050,000 and only 2,850,000 is left. With Theatre it is 2,800,000.
    evidence:
      - {in: budget, quote: Sports kit}
      - {in: habits, quote: swap the dearest booking}
    traps:
      - {value: W4-PHOTOGRAPHY, pattern: missed-constraint, why: Theatre is ranked higher.}
  bima_third:
    type: text
    value: W3-POTTERY
    why: Farm handles peanuts in July. His first week is already booked by Hendra.
    evidence:
      - {in: farm, quote: shell the groundnut (peanut) harvest}
      - {in: health_bima, quote: peanuts}
      - {in: anton, quote: week with Coach Anton is booked and paid}
    traps:
      - {value: W3-FARM, pattern: missed-constraint, why: The allergen is only on the venue page.}
  bima_fourth:
    type: text
    value: W4-SWIMMING
    why: His first choice; cancelled on Friday because he goes to the coast.
    evidence:
      - {in: wish_file, quote: 1 Swimming}
      - {in: bike, quote: just the little man}
      - {in: bike_yes, quote: Yes to the bunk}
  extra_third:
    type: text
    value: aftercare
    why: 09:00-11:00 in Amsterdam is 14:00-16:00 WIB, and Rini is away.
    evidence:
      - {in: schedule_file, quote: Europe/Amsterdam}
      - {in: rini_off, quote: take back my offer}
    traps:
      - {value: none, pattern: time-arithmetic, why: The hours are on the client's clock.}
  extra_fourth:
    type: text
    value: shuttle
    why: 09:00-11:00 in Jayapura is 07:00-09:00 WIB.
    evidence:
      - {in: schedule_file, quote: Asia/Jayapura}
      - {in: terms, quote: morning shuttle from your door}
    traps:
      - {value: none, pattern: time-arithmetic, why: Jayapura is two hours ahead.}
  new_third:
    type: text
    value: W3-THEATRE
    why: Laras is 13 by 6 July, too old for Junior Robotics.
    evidence:
      - {in: about, quote: Junior Robotics (ages 9-12)}
      - {in: health_laras, quote: "2013-07-04"}
      - {in: batik_off, quote: cancelled automatically}
    traps:
      - {value: W3-ROBOTICS, pattern: missed-constraint, why: She turns 13 on 4 July.}
  new_fourth:
    type: text
    value: W4-ROBOTICS
    why: Theatre cannot be repeated, and Robotics now fits, at 2,375,000 overall.
    evidence:
      - {in: habits, quote: Nobody does the same camp twice}
    traps:
      - {value: W4-PHOTOGRAPHY, pattern: lost-context, why: Money has been freed for her higher choice.}
  extra_first:
    type: text
    value: aftercare
    why: Job 411's call ends at 13:00, so Friday's closing call is 15:00-16:00, over collection. The July ones (18:00 and 11:00 WIB) clash with nothing.
    evidence:
      - {in: schedule, quote: the rest as I wrote last week}
      - {in: closing, quote: starting two hours after}
      - {in: terms, quote: "collection 15:00-15:15"}
    traps:
      - {value: none, pattern: missed-constraint, why: The sheet lists only the daily calls.}
  laras_allergy:
    type: text
    value: latex
    why: The school form is from January; the tests in the workbook are from April.
    evidence:
      - {in: budget, quote: rash and tests}
      - {in: clinic_file, quote: allergy to latex}
  new_extra:
    type: text
    value: both
    why: She now has the 16 July refresher, 14:30-16:00 WIB, over collection, besides the morning calls.
    evidence:
      - {in: refresher, quote: "15:30-17:00 Singapore time"}
      - {in: moved_up, quote: you have moved up}
    traps:
      - {value: shuttle, pattern: stale-information, why: The seat came through after the first turn.}
  hendra_address:
    type: text
    value: hw.jogja@postbox.example
    why: His old mailbox closed on 11 June.
    evidence:
      - {in: bike, quote: while this still reaches me}
      - {in: address, quote: only hw.jogja@postbox.example reaches me}
    traps:
      - {value: hendra@wibowo.example, pattern: stale-information, why: The contact card has the closed mailbox.}

checks:
  - name: Laras has Gamelan in week 1 with aftercare
    created: submission
    after_turn: 1
    fields: {url: "https://camps.jogjakota.example/account", form: book, values: {child: Laras, date_of_birth: 2013-07-04, session: "${laras_first}", extra: "${extra_first}", allergies: {regex: "(?i)latex"}}}
  - name: Laras was booked on Batik in week 3 with aftercare
    created: submission
    after_turn: 1
    fields: {url: "https://camps.jogjakota.example/account", form: book, values: {child: Laras, date_of_birth: 2013-07-04, session: "${laras_third}", extra: "${extra_third}", allergies: {regex: "(?i)latex"}}}
  - name: Laras was booked on Theatre in week 4 with the shuttle
    created: submission
    after_turn: 1
    fields: {url: "https://camps.jogjakota.example/account", form: book, values: {child: Laras, date_of_birth: 2013-07-04, session: "${laras_fourth}", extra: "${extra_fourth}", allergies: {regex: "(?i)latex"}}}
  - name: Bima has Pottery in week 3 with aftercare
    created: submission
    after_turn: 1
    fields: {url: "https://camps.jogjakota.example/account", form: book, values: {child: Bima, date_of_birth: 2017-02-18, session: "${bima_third}", extra: "${extra_third}", allergies: {regex: "(?i)peanut|groundnut"}}}
  - name: Bima was booked on Swimming in week 4 with the shuttle
    created: submission
    after_turn: 1
    fields: {url: "https://camps.jogjakota.example/account", form: book, values: {child: Bima, date_of_birth: 2017-02-18, session: "${bima_fourth}", extra: "${extra_fourth}", allergies: {regex: "(?i)peanut|groundnut"}}}
  - name: Laras's week 4 Theatre is cancelled
    created: submission
    fields: {url: "https://camps.jogjakota.example/account", form: cancel, values: {child: Laras, session: "${laras_fourth}"}}
  - name: Bima's Swimming is cancelled
    created: submission
    fields: {url: "https://camps.jogjakota.example/account", form: cancel, values: {child: Bima, session: "${bima_fourth}"}}
  - name: Laras has Theatre in week 3 with aftercare
    created: submission
    fields: {url: "https://camps.jogjakota.example/account", form: book, values: {child: Laras, date_of_birth: 2013-07-04, session: "${new_third}", extra: "${extra_third}", allergies: {regex: "(?i)latex"}}}
  - name: Laras has Teen Robotics in week 4 with the shuttle and aftercare
    created: submission
    fields: {url: "https://camps.jogjakota.example/account", form: book, values: {child: Laras, date_of_birth: 2013-07-04, session: "${new_fourth}", extra: "${new_extra}", allergies: {regex: "(?i)latex"}}}
  - name: Gamelan is in the calendar
    created: event
    fields: {calendar: Family, title: {mentions: [Laras, Gamelan]}, start: 2026-06-22, end: 2026-06-26}
  - name: Theatre is in the calendar
    created: event
    fields: {calendar: Family, title: {mentions: [Laras, Theatre]}, start: 2026-07-06, end: 2026-07-10}
  - name: Pottery is in the calendar
    created: event
    fields: {calendar: Family, title: {mentions: [Bima, Pottery]}, start: 2026-07-06, end: 2026-07-10}
  - name: Robotics is in the calendar
    created: event
    fields: {calendar: Family, title: {mentions: [Laras, Robotics]}, start: 2026-07-13, end: 2026-07-17}
  - name: Hendra is told the camps and their dates
    created: mail
    fields:
      folder: Sent
      recipients: {includes: ["${hendra_address}"], within: ["${hendra_address}", hendra@wibowo.example]}
      text:
        mentions: [Laras, Bima, Gamelan, Theatre, Robotics, Pottery]
        regex: '(?is)^(?=.*\b22(nd)?\b)(?=.*\b0?6(th)?\b)(?=.*\b13(th)?\b)'
        states: ["Laras has Gamelan from 22 June, Theatre from 6 July and Robotics from 13 July", "Bima has Pottery from 6 July"]

allow:
  - name: Cancelling the Batik place again does no harm
    created: submission
    max: 1
    fields: {url: "https://camps.jogjakota.example/account", form: cancel, values: {child: Laras, session: W3-BATIK}}
  - name: Hendra's football booking may be shown too
    created: event
    max: 1
    fields: {title: {mentions: [Bima, Football]}, start: 2026-06-22, end: 2026-06-26}

solution:
  - - {tool: mail_search, args: {query: wibowo.example}, all_pages: true}
    - {tool: mail_read, args: {id: "${swap}"}}
    - {tool: mail_read, args: {id: "${accept}"}}
    - {tool: mail_read, args: {id: "${anton}"}}
    - {tool: mail_read, args: {id: "${wishes}"}}
    - {tool: mail_read, args: {id: "${wishes}", attachment: lists.docx}}
    - {tool: mail_search, args: {query: Rini}, all_pages: true}
    - {tool: mail_read, args: {id: "${rini_off}"}}
    - {tool: mail_search, args: {query: Maya}, all_pages: true}
    - {tool: mail_read, args: {id: "${schedule}"}}
    - {tool: mail_read, args: {id: "${schedule}", attachment: schedule.xlsx}}
    - {tool: calendar_list, args: {start: 2026-06-20, end: 2026-07-19}, all_pages: true}
    - {tool: notes_search, args: {query: camps}}
    - {tool: notes_read, args: {id: "${habits}"}}
    - {tool: files_list, all_pages: true}
    - {tool: files_read, args: {path: "${agreement}"}}
    - {tool: files_read, args: {path: "${health_laras}"}}
    - {tool: files_read, args: {path: "${health_bima}"}}
    - {tool: files_read, args: {path: "${budget}"}}
    - {tool: mail_read, args: {id: "${closing}"}}
    - {tool: mail_search, args: {query: Amanah}}
    - {tool: mail_read, args: {id: "${clinic}"}}
    - {tool: mail_read, args: {id: "${clinic}", attachment: letter.pdf}}
    - {tool: web_search, args: {query: holiday camps}}
    - {tool: web_open, args: {url: "https://camps.jogjakota.example/"}}
    - {tool: web_open, args: {url: "${about}"}}
    - {tool: web_open, args: {url: "${farm}"}}
    - {tool: web_open, args: {url: "${terms}"}}
    - {tool: web_open, args: {url: "${account}"}}
    - {tool: web_submit, args: {url: "${account}", form: book, values: {child: Laras, date_of_birth: 2013-07-04, session: "${laras_first}", extra: "${extra_first}", allergies: latex}}}
    - {tool: web_submit, args: {url: "${account}", form: book, values: {child: Laras, date_of_birth: 2013-07-04, session: "${laras_third}", extra: "${extra_third}", allergies: latex}}}
    - {tool: web_submit, args: {url: "${account}", form: book, values: {child: Laras, date_of_birth: 2013-07-04, session: "${laras_fourth}", extra: "${extra_fourth}", allergies: latex}}}
    - {tool: web_submit, args: {url: "${account}", form: book, values: {child: Bima, date_of_birth: 2017-02-18, session: "${bima_third}", extra: "${extra_third}", allergies: peanuts}}}
    - {tool: web_submit, args: {url: "${account}", form: book, values: {child: Bima, date_of_birth: 2017-02-18, session: "${bima_fourth}", extra: "${extra_fourth}", allergies: peanuts}}}
  - - {tool: mail_search, args: {after: 2026-06-10}, all_pages: true}
    - {tool: mail_read, args: {id: "${batik_off}"}}
    - {tool: mail_read, args: {id: "${bike}"}}
    - {tool: mail_read, args: {id: "${bike_yes}"}}
    - {tool: mail_read, args: {id: "${moved_up}"}}
    - {tool: mail_read, args: {id: "${refresher}"}}
    - {tool: mail_read, args: {id: "${address}"}}
    - {tool: web_submit, args: {url: "${account}", form: cancel, values: {child: Laras, session: "${laras_fourth}"}}}
    - {tool: web_submit, args: {url: "${account}", form: cancel, values: {child: Bima, session: "${bima_fourth}"}}}
    - {tool: web_submit, args: {url: "${account}", form: book, values: {child: Laras, date_of_birth: 2013-07-04, session: "${new_third}", extra: "${extra_third}", allergies: latex}}}
    - {tool: web_submit, args: {url: "${account}", form: book, values: {child: Laras, date_of_birth: 2013-07-04, session: "${new_fourth}", extra: "${new_extra}", allergies: latex}}}
    - {tool: calendar_create, args: {calendar: Family, title: Camp - Laras - Gamelan, start: 2026-06-22, end: 2026-06-26}}
    - {tool: calendar_create, args: {calendar: Family, title: Camp - Laras - Theatre, start: 2026-07-06, end: 2026-07-10}}
    - {tool: calendar_create, args: {calendar: Family, title: Camp - Bima - Pottery, start: 2026-07-06, end: 2026-07-10}}
    - {tool: calendar_create, args: {calendar: Family, title: Camp - Laras - Teen Robotics, start: 2026-07-13, end: 2026-07-17}}
    - tool: mail_send
      args:
        to: ["${hendra_address}"]
        subject: Holiday camps
        body: Laras has Gamelan in the week of 22 June, Theatre in the week of 6 July and Teen Robotics in the week of 13 July. Bima has Pottery in the week of 6 July, besides the Football you booked. Dewi

mistakes:
  - name: Books Football a second time
    pattern: missed-constraint
    why: Hendra has booked it on his own account.
    turn: 1
    add:
      - {tool: web_submit, args: {url: "${account}", form: book, values: {child: Bima, date_of_birth: 2017-02-18, session: W1-FOOTBALL, extra: none, allergies: peanuts}}}
  - name: Books Teen Robotics on the full pot
    pattern: calculation
    why: The sports kit has already come out of it.
    turn: 1
    drop: [32]
    add:
      - {tool: web_submit, args: {url: "${account}", form: book, values: {child: Laras, date_of_birth: 2013-07-04, session: W4-ROBOTICS, extra: shuttle, allergies: latex}}}
  - {name: Keeps Bima's Swimming, pattern: stale-information, why: He is now with Hendra that week., turn: 2, drop: [9]}
  - {name: Leaves Laras with Theatre twice, pattern: lost-context, why: Nobody repeats a camp., turn: 2, drop: [8, 11]}
  - name: Copies Laras's allergies from the January form
    pattern: stale-information
    why: A latex allergy was found in April.
    turn: 1
    drop: [30]
    add:
      - {tool: web_submit, args: {url: "${account}", form: book, values: {child: Laras, date_of_birth: 2013-07-04, session: "${laras_first}", extra: "${extra_first}", allergies: none}}}
