format: 1
id: holiday-split
hint: "Work out who owes whom after a group holiday, from some thirty expenses in two currencies and what people said in mail, and tell each of them"
skills: [cross-source, multi-hop, interacting-rules, attachments, two-currencies, stale-information, unannounced-change]
user: {name: Gita Triastuti, email: gita@surat.example, timezone: Asia/Jakarta}
now: 2026-09-21T09:00

world:
  background:
    seed: 26
    keep_clear: {from: 2026-09-03, to: 2026-09-08}
    avoid: [Penang, Lombok, Malaysia, Bayu, Nadia, Rizal, Sekar, Dimas, Gita, ringgit, rupiah, holiday, trip, refund, cooking, kayak, bank, owe, split, deposit, flight, concert]
  contacts:
    - {label: c_bayu, name: Bayu Prakoso, emails: [bayu@surat.example], notes: "Campus gang. Bank Merapi 7310448215."}
    - {label: c_nadia, name: Nadia Kusuma, emails: [nadia@surat.example], notes: "Campus gang. Bank Progo 5520917734."}
    - {label: c_rizal, name: Rizal Hakim, emails: [rizal@surat.example], notes: "Campus gang, Ijal to his friends. Bank Merapi 7318802641."}
    - {label: c_sekar, name: Sekar Ayuningtyas, emails: [sekar@surat.example], notes: "Campus gang. Lives in Bantul with her mother, Bu Sri Wahyuningsih. Bank Progo 5527340198."}
    - {label: c_dimas, name: Dimas Prakoso, emails: [dimas.p@kampus.example], notes: "Bayu's younger brother, studying pharmacy abroad. Still 'the little one' to all of us, at 185 cm."}
    - {name: Rizal Fahmi, emails: [rizal.fahmi@studioarka.example], organisation: Studio Arka, notes: "Structural engineer. Office lunch fund, Bank Progo 5526001873."}
    - {name: Endang Lestari, emails: [endang@surat.example], notes: Mama.}
  events:
    - {title: Penang with the gang, start: 2026-09-03, end: 2026-09-08, notes: "Fly to KL, coach up. Bayu, Nadia, Rizal, Sekar, me."}
    - {title: Mangrove kayaking, start: 2026-09-04T15:00, end: 2026-09-04T17:00, location: Bakau Paddlers, notes: Bayu has the voucher.}
    - {label: e_class, title: Nyonya cooking class, start: 2026-09-05T09:00, end: 2026-09-05T12:00, location: Dapur Bibik, notes: "Five places in my name, RM100 each, cash on the day. https://dapurbibik.example/terms"}
    - {title: Rimba Splash park, start: 2026-09-06T10:00, end: 2026-09-06T16:00, location: Teluk Bahang, notes: "Rizal getting five wristbands beforehand. https://rimbasplash.example/tickets"}
    - {title: Dinner at Ombak Grill, start: 2026-09-06T18:30, location: Batu Ferringhi beach}
    - {label: e_dinner, title: Dinner at Hai Kee, start: 2026-09-07T18:30, location: "Weld Quay, beside Chew Jetty", notes: Table for five.}
    - {label: e_martabak, title: Martabak after work, start: 2026-09-17T18:00, location: Jalan Kaliurang, notes: "Nad's card bill is due, so I gave her 400 thousand in notes, to come off what she gets back for the flat."}
    - {title: Senja Kala concert with Bayu, start: 2026-10-10T19:30, location: Kridosono}
  reminders:
    - {title: Pay October boarding-house rent, due: 2026-09-30T09:00}
    - {title: Return Sekar's scarf, due: 2026-09-27T10:00}
  pages:
    - label: p_class
      url: https://dapurbibik.example/terms
      title: Dapur Bibik - booking terms
      body: |
        Morning Nyonya classes cost RM100 a place, market walk and lunch included.
        Places may be cancelled free up to 72 hours before the class. After that a place is non-refundable
        and is charged in full whether or not it is used. Aprons are provided.
    - url: https://rimbasplash.example/tickets
      title: Rimba Splash - tickets
      body: |
        Day wristbands are RM120 at the gate or our George Town kiosk. They are dated and non-refundable
        from the moment of purchase. They carry no name. Lockers are free.
  files:
    - label: sheet
      path: Documents/Trips/Penang.xlsx
      modified: 2026-09-09T20:10
      sheets:
        Expenses:
          - ["No", Date, Item, Kind, Paid by, Currency, Amount, Note]
          - [1, "2026-08-10", Group travel insurance, shared, Gita, IDR, 750000, ""]
          - [2, "2026-08-12", "Coach KL-Penang, return", transport, Gita, IDR, 1400000, ""]
          - [3, "2026-08-14", Apartment, lodging, Nadia, MYR, 1500, card]
          - [4, "2026-08-26", Airline extras, transport, Gita, IDR, 600000, invoice LA-88213]
          - [5, "2026-08-30", Snacks and first-aid kit, shared, Gita, IDR, 350000, ""]
          - [6, "2026-09-01", Coffee and noodles for the flat, food, Sekar, IDR, 400000, ""]
          - [7, "2026-09-02", Ponchos and plug adapters, shared, Sekar, IDR, 225000, ""]
          - [8, "2026-09-03", Van, transport, Bayu, IDR, 900000, ""]
          - [9, "2026-09-03", Airport breakfast, food, Gita, IDR, 500000, ""]
          - [10, "2026-09-03", Hawker dinner, food, Bayu, MYR, 120, ""]
          - [11, "2026-09-04", Kopitiam breakfast, food, Nadia, MYR, 50, ""]
          - [12, "2026-09-04", Nasi kandar lunch, food, Rizal, MYR, 85, ""]
          - [13, "2026-09-04", Kayaking, activity, Bayu, MYR, 240, ""]
          - [14, "2026-09-04", Groceries, food, Bayu, MYR, 70, ""]
          - [15, "2026-09-05", Cooking class, activity, Gita, MYR, 500, ""]
          - [16, "2026-09-05", "Taxi, Gurney", transport, Bayu, MYR, 30, ""]
          - [17, "2026-09-05", "Taxi, Gurney", transport, Bayu, MYR, 30, ""]
          - [18, "2026-09-05", Durian, food, Nadia, MYR, 90, ""]
          - [19, "2026-09-06", Taxi to Teluk Bahang, transport, Rizal, MYR, 75, ""]
          - [20, "2026-09-06", Rimba Splash, activity, Rizal, MYR, 600, ""]
          - [21, "2026-09-06", "Dinner, Ombak Grill", food, Rizal, MYR, 130, ""]
          - [22, "2026-09-06", Taxi home, transport, Rizal, MYR, 80, ""]
          - [23, "2026-09-07", Roti canai breakfast, food, Bayu, MYR, 55, ""]
          - [24, "2026-09-07", Laksa lunch, food, Bayu, MYR, 95, ""]
          - [25, "2026-09-07", Cendol, food, Rizal, MYR, 30, ""]
          - [26, "2026-09-07", Laundry for everyone, shared, Nadia, MYR, 20, ""]
          - [27, "2026-09-07", "Dinner, Hai Kee", food, Sekar, MYR, 350, ""]
          - [28, "2026-09-08", Lunch at the coach stop, food, Nadia, MYR, 40, ""]
          - [29, "2026-09-08", YIA transfer, transport, Bayu, IDR, 900000, ""]
          - [30, "2026-09-08", Supper after landing, food, Sekar, IDR, 375000, ""]
        Notes:
          - [Topic, Note]
          - [People, "Gita, Bayu, Nadia, Rizal, Sekar. Split as Lombok. Everyone bought their own air fare."]
          - [Cash, "Ringgit cash counts at Rp3,500, the rate we all got. Every MYR row was cash unless marked card."]
          - [Card, Card payments count at the rupiah actually billed.]
          - [Transfers, "Not in this sheet. For advances and repayments see my latest bank export in Documents/Money. What changes hands in person I jot in the calendar."]
    - path: Documents/Trips/Penang budget.xlsx
      modified: 2026-08-05T21:00
      sheets:
        Budget:
          - [Item, MYR, IDR, Note]
          - [Rate, 1, 3600, provisional]
          - [Apartment, 1400, 5040000, guess]
          - [Activities, 1400, 5040000, if all five do everything]
          - [Food and taxis, 1500, 5400000, guess]
    - label: bank_old
      path: Documents/Money/merapi-export-2026-09-20.csv
      modified: 2026-09-20T19:00
      rows:
        - [Date, Description, In, Out]
        - ["2026-08-10", AMAN TRAVEL INSURANCE, "", 750000]
        - ["2026-08-12", LINTAS COACH, "", 1400000]
        - ["2026-08-18", TIKETKITA SENJA KALA, "", 600000]
        - ["2026-08-26", LANGIT AIR LA-88213, "", 600000]
        - ["2026-08-28", SALARY STUDIO ARKA, 6800000, ""]
        - ["2026-08-31", KOS MELATI RENT, "", 1100000]
        - ["2026-09-01", ATM WITHDRAWAL, "", 3500000]
        - ["2026-09-10", TRF FROM ENDANG LESTARI, 500000, ""]
        - ["2026-09-11", TRF FROM SRI WAHYUNINGSIH, 1000000, ""]
        - ["2026-09-13", ELECTRICITY TOKEN, "", 200000]
        - ["2026-09-15", TRF FROM BAYU PRAKOSO, 300000, ""]
        - ["2026-09-17", TRF FROM RIZAL FAHMI, 85000, ""]
        - ["2026-09-19", TOKO BUKU PELITA, "", 145000]
  mail:
    - label: m_rules
      folder: Sent
      to: [bayu@surat.example, nadia@surat.example, rizal@surat.example, sekar@surat.example]
      date: 2025-07-14T20:00
      subject: Lombok money
      body: |
        Hi all, sand is still coming out of my bag. Here is what we agreed on the ferry, for this trip and the ones after.

        Beds, food, transport and shared bits go five ways, no matter who slept in or skipped a ride. Personal extras
        (shopping, luggage, massages) belong to the person they were for. Activities are split only among those who went,
        except that if you drop out when your place is already non-refundable, you still pay for it.
        Money that comes back from a vendor comes off the shares of whoever was bearing that cost.
        Everyone settles with me, one net figure each, no rounding.

        Gita
    - {label: m_amend, folder: Archive, from: "Rizal Hakim <rizal@surat.example>", to: [gita@surat.example, bayu@surat.example, nadia@surat.example, sekar@surat.example], date: 2025-07-16T21:10, subject: "Re: Lombok money", body: "Thanks Gita, best treasurer in Jogja. The Gili pictures are nearly sorted and I'll bring them on a stick on Saturday. One thought for the future: if somebody else uses a dropout's place, the dropout should pay nothing for it. And if that somebody is from outside the five, the place goes on the bill of whichever of us they are family or guest of. No chasing outsiders."}
    - {folder: Archive, from: "Bayu Prakoso <bayu@surat.example>", date: 2025-07-17T08:20, subject: "Re: Lombok money", body: "All good with me, and my sunburn has finally stopped peeling. Saturday works if it's after futsal. Could we also round everything to the nearest fifty thousand next time?"}
    - {label: m_agreed, folder: Sent, to: [bayu@surat.example, nadia@surat.example, rizal@surat.example, sekar@surat.example], date: 2025-07-20T10:00, subject: "Re: Lombok money", body: "Lovely to see you all last night, and Lombok is now fully paid up. For the record, we all voted yes to Rizal's addition, so it stands from now on. Bayu's rounding lost four to one."}
    - {folder: Archive, from: "Nadia Kusuma <nadia@surat.example>", date: 2025-07-21T12:00, subject: "Re: Lombok money", body: "Got your transfer, thank you! It landed in Bank Progo 5520917734 within a minute. Next year somewhere with fewer boats and more noodles, please."}
    - {folder: Archive, from: "Sekar Ayuningtyas <sekar@surat.example>", date: 2026-08-03T19:30, subject: Leave approved, body: "The school has signed my leave for 3 to 8 September! I had to promise to run the October bazaar in return. Ibu has already begun a list of things for me to bring home."}
    - {folder: Archive, from: "Bayu Prakoso <bayu@surat.example>", date: 2026-08-06T13:05, subject: Penang plans, body: "I've looked at your budget and it seems about right. The ringgit is drifting down, so we may do better than 3,600. Let's all change cash together the week we leave."}
    - {folder: Archive, from: "Rizal Hakim <rizal@surat.example>", date: 2026-08-09T22:15, subject: Penang plans, body: "Passport renewed, and the picture is a crime. I'm bringing two lenses and the small tripod. I vote for one early morning around the murals before the crowds."}
    - label: m_itin
      folder: Archive
      from: Langit Air <booking@langitair.example>
      date: 2026-08-11T10:00
      subject: Your itinerary Q7XK2M
      body: Thank you for choosing Langit Air. Your group itinerary is attached. Check-in opens 48 hours before departure.
      attachments:
        - name: itinerary.pdf
          text: "Booking Q7XK2M. YIA-KUL 3 September 2026 08:10. KUL-YIA 8 September 2026 18:20. Fares paid individually. Cabin bag 7 kg each."
          rows: [[Pax, Name, Seat], [1, Gita Triastuti, 14A], [2, Nadia Kusuma, 14B], [3, Bayu Prakoso, 14C], [4, Sekar Ayuningtyas, 15A], [5, Rizal Hakim, 15B]]
    - label: m_flat
      folder: Archive
      from: Nadia Kusuma <nadia@surat.example>
      date: 2026-08-14T20:45
      subject: We have a flat
      body: Booked the one with the green shutters! Three bedrooms and a roof terrace. The confirmation is attached for the immigration form.
      attachments:
        - name: staynest-7731.pdf
          text: |
            StayNest confirmation 7731
            Green Shutters Apartment, George Town. 3-8 September 2026, five guests.
            Lead guest: Nadia Kusuma. Total charged: RM1,500 (*)
            Check-in from 15:00. No smoking. No durian indoors.

            (*) Includes a RM200 damage deposit, returned to the card after inspection
            by the operator, Seri Mutiara (SM) Holdings Sdn Bhd.
    - {label: m_concert, folder: Archive, from: "Bayu Prakoso <bayu@surat.example>", date: 2026-08-18T12:40, subject: October, body: "You actually got them! I was stuck in that queue for an hour and never saw the seat map. I'll send the 300 thousand for my Senja Kala ticket on payday, 15 September. Nothing to do with the holiday pot."}
    - {folder: Archive, from: "Sekar Ayuningtyas <sekar@surat.example>", date: 2026-08-19T17:20, subject: Penang plans, body: "Yes to the cooking class, yes to the slides, yes to the kayaks. I can't swim very well, so I want the biggest life jacket. I'll get ponchos for everyone since it's meant to pour."}
    - {folder: Archive, from: "Nadia Kusuma <nadia@surat.example>", date: 2026-08-21T09:10, subject: Penang plans, body: "My manager has put a review on the morning we get back, naturally. I wondered about dropping the kayaks to prepare, but no, I'm coming. Has anyone got a spare dry bag?"}
    - {label: m_paddle, folder: Archive, from: "Rizal Hakim <rizal@surat.example>", date: 2026-08-24T21:00, subject: Penang plans, body: "I've marked all the murals on a map and will print five copies. The light should be best at about seven, if anyone can face it. The physio says no paddling with this shoulder, so I've asked Bayu to take my name off the Friday afternoon. I'll wander about with the camera."}
    - label: m_voucher
      folder: Archive
      from: Bayu Prakoso <bayu@surat.example>
      date: 2026-08-25T18:30
      subject: For the folder
      body: Here's the Bakau paper for your famous folder. They want cash on the day. Bring sandals that can get muddy.
      attachments:
        - name: bakau-voucher.pdf
          text: |
            Bakau Paddlers. Mangrove tour, Friday 4 September 2026, 16:00 local time.
            Booked by Bayu Prakoso. Original booking: 5 places at RM60.
            Amended 25 August: 1 place released within the free cancellation period.
            Due in cash: 4 places, RM240.
    - label: m_invoice
      folder: Archive
      from: Langit Air <booking@langitair.example>
      date: 2026-08-26T11:15
      subject: Invoice LA-88213
      body: Thank you for your payment of Rp600,000 for booking Q7XK2M, five passengers. Your invoice is attached.
      attachments:
        - name: LA-88213.pdf
          text: |
            Langit Air invoice LA-88213. Booking Q7XK2M, 5 passengers.
            Billed to Gita Triastuti.
            Ancillary services, both sectors [1]: Rp600,000. Paid.
            Prices include tax. Services cannot be moved to another booking.

            [1] Personal checked baggage, 20 kg, for passenger 4 only.
    - {folder: Archive, from: "Sekar Ayuningtyas <sekar@surat.example>", date: 2026-08-28T16:00, subject: Packing, body: "Is it rude to wear shorts in the temples? I've packed and unpacked three times. I'll get coffee and noodles for the flat next week, so nobody else needs to."}
    - label: m_van
      folder: Archive
      from: Bayu Prakoso <bayu@surat.example>
      date: 2026-09-01T19:00
      subject: Thursday morning
      body: Pak Tono collects us from 04:30, Gita first. Please be outside, he doesn't like to hoot at that hour. His paper is attached, with the plate number.
      attachments:
        - name: tono-trans.pdf
          text: |
            Tono Trans, receipt 0412. Customer: Bayu Prakoso. Vehicle AB 1742 XY.
            3 September: Yogyakarta city to YIA. 8 September: YIA to Yogyakarta city.
            Package total for both legs: Rp900,000, paid in full.
            Fuel, parking and tip included. Nothing further is payable to the driver.
    - {folder: Archive, from: "Nadia Kusuma <nadia@surat.example>", date: 2026-09-02T20:30, subject: Packing, body: "The door code comes by message tomorrow at noon. There are towels and a hairdryer, so leave yours. I've set three alarms and still expect to be woken by Pak Tono."}
    - {label: m_sick, folder: Archive, from: "Sekar Ayuningtyas <sekar@surat.example>", date: 2026-09-04T22:40, subject: Are you awake, body: "Writing from the next room so as not to wake Nadia. The mangroves were so lovely, I'm glad you made me get in. I feel a migraine starting, so I've just told Bibik's people I won't be there in the morning. You four go and bring me a recipe."}
    - {folder: Archive, from: "Dapur Bibik <hello@dapurbibik.example>", date: 2026-09-05T15:00, subject: Thank you for cooking with us, body: "Dear Gita, it was a pleasure to have the four of you at our stoves today. We confirm RM500 received in cash for your booking. Remember to toast the belacan first!"}
    - {folder: Archive, from: "Nadia Kusuma <nadia@surat.example>", date: 2026-09-09T12:15, subject: Home again, body: "I survived the review on four hours of sleep. My suitcase still smells of that fruit stall. Speaking of which, shall I make the durian my treat? I ate most of it."}
    - {folder: Archive, from: "Bayu Prakoso <bayu@surat.example>", to: [gita@surat.example, nadia@surat.example, rizal@surat.example, sekar@surat.example], date: 2026-09-09T13:00, subject: "Re: Home again", body: "Back at my desk and pretending to work. Somebody has my blue charger, no questions asked. And no, Nadia, we all ate that durian and the rest of us say it stays in the pot."}
    - {folder: Archive, from: "Nadia Kusuma <nadia@surat.example>", date: 2026-09-09T15:25, subject: "Re: Home again", body: "The charger is in my bag, sorry Bayu. I'll leave it at your office reception tomorrow. Fine, I'm outvoted, share the fruit like everything else."}
    - {folder: Archive, from: "Rizal Hakim <rizal@surat.example>", date: 2026-09-09T22:00, subject: "Re: Home again", body: "Eleven hundred frames to go through, so be patient with me. The cat has not forgiven me for leaving. I'm still sad I slept through the roti canai on Monday while you four feasted."}
    - {label: m_mama, from: "Endang Lestari <endang@surat.example>", date: 2026-09-10T07:30, subject: Thank you for the coffee, body: "Nduk, the white coffee arrived and your father has hidden it from the neighbours. I sent you a little for the motorbike service. Come home when the deadline is over. Only three hundred of it is from me, mind. The other two hundred thousand is Bayu's: he left it with me when he dropped off the parcel, and says to count it towards his part of your week away."}
    - {from: "Bayu Prakoso <bayu@surat.example>", date: 2026-09-10T12:20, subject: Bits and pieces, body: "Charger recovered, thank you all for your concern. I went through my trouser pockets before the wash and found mostly sweet wrappers. Also both Gurney taxi slips, thirty ringgit there and thirty back, in case you thought you were seeing double."}
    - {from: "Sekar Ayuningtyas <sekar@surat.example>", date: 2026-09-10T18:45, subject: Back at school, body: "My class wanted to know whether Malaysia has cats. I showed them the mural and now they all want to go. The fridge magnets I bought them with my own pocket money were gone in a minute."}
    - {label: m_photos, from: "Rizal Hakim <rizal@surat.example>", date: 2026-09-11T23:05, subject: "Photos, second batch", body: "The second batch is in the album, mostly Saturday and Sunday. I've taken out the ones where you're blinking, which was about half. The best is the little one coming off the big slide. Lucky he could ride over from campus and wear Nadia's band while she lay at home with her stomach. He bought his own food and was gone by four, so that's the only shot of him all week."}
    - {from: "Rizal Hakim <rizal@surat.example>", date: 2026-09-10T23:30, subject: "Photos, first batch", body: "The first batch is in the album, Thursday and Friday. The coach ones are blurry but I kept them for Bayu's sleeping face. The four of you look very heroic in your life jackets, seen from the bridge. Tell me if there's any you want taken down."}
    - {label: m_ibu, from: "Sekar Ayuningtyas <sekar@surat.example>", date: 2026-09-12T09:40, subject: My phone, body: "My phone fell in the wash basin and is now living in a bowl of rice. Use mail if you need me, I'm on the school laptop. I can't get into any of my apps, so Ibu sent you something from hers yesterday on my behalf. Count it towards whatever I end up owing for our week away."}
    - {from: "Nadia Kusuma <nadia@surat.example>", date: 2026-09-12T14:10, subject: "Re: Photos, second batch", body: "These are gorgeous, he should charge for them. I want the one of us on the roof terrace printed large. I can't look at Sunday's without feeling queasy all over again, though the soup you brought back was kind."}
    - {from: "Bayu Prakoso <bayu@surat.example>", date: 2026-09-13T10:00, subject: Futsal, body: "We're a player short on Thursday, does anyone at your studio play? Standards are low and the court is near Seturan. I can promise iced tea and a sore knee."}
    - {label: m_scarf, from: "Sekar Ayuningtyas <sekar@surat.example>", date: 2026-09-13T19:20, subject: Green scarf, body: "Did my green scarf end up in your bag? It's the batik one with the frayed corner, and I last remember it on the coach. I was forgetting things all week. On our last night by the jetty I marched up to the till without my purse, and every note I handed over came out of Ijal's wallet. I haven't given him any of it back; he says to let it come out in your sums."}
    - {folder: Sent, to: [sekar@surat.example], date: 2026-09-13T21:00, subject: "Re: Green scarf", body: "It's here, wrapped round my coffee packets. I'll wash it and bring it next time I'm in Bantul. I haven't touched the sums since the day we got back, work is mad."}
    - {from: "Rizal Hakim <rizal@surat.example>", date: 2026-09-14T20:15, subject: "Photos, last batch", body: "That's the lot uploaded, Monday and the journey home. The sunset over the stilt houses came out better than I deserved. I'm having a small print made for each of you. They're a present, so don't you dare add them to anything."}
    - {from: "Sekar Ayuningtyas <sekar@surat.example>", date: 2026-09-15T12:30, subject: Bazaar, body: "The October bazaar is already eating my life. Could you sketch a layout for twelve stalls in the school yard? Nothing fancy, and I'll pay you in klepon."}
    - {folder: Sent, to: [sekar@surat.example, nadia@surat.example], date: 2026-09-15T18:00, subject: "Lunch on Sunday?", body: "Gudeg on Sunday the 27th, the usual place? I'll have handed in the drawings by then. I miss eating five times a day with you."}
    - {from: "Nadia Kusuma <nadia@surat.example>", date: 2026-09-15T19:05, subject: "Re: Lunch on Sunday?", body: "Yes please, any time after eleven. I have a wedding in the evening so I'll be overdressed. Can we sit upstairs this time, away from the buskers?"}
    - {label: m_sim, from: "Sekar Ayuningtyas <sekar@surat.example>", date: 2026-09-16T07:15, subject: "Re: Lunch on Sunday?", body: "Noon is best for me, after I've taken Ibu to the market. Upstairs is fine as long as we get the table by the fan. I'll bring the yard measurements. Oh, and I never told you about the five little cards that kept all our phones online over there. I got them before we boarded, 250 thousand rupiah for the lot, so please put that in with the rest."}
    - label: m_card
      from: Nadia Kusuma <nadia@surat.example>
      date: 2026-09-16T21:30
      subject: Paperwork
      body: |
        Here's the statement you asked for. The flat came to 5,400,000, it's the first line. I haven't read further,
        it only depresses me. Please don't judge the skincare.
      attachments:
        - name: card-statement.pdf
          text: "Kartu Nusa statement. Nadia Kusuma. 14 August to 15 September 2026. CR marks a credit."
          rows:
            - [Date, Merchant, Foreign, IDR]
            - [14 Aug, STAYNEST 7731, "MYR 1,500", "5,400,000"]
            - [17 Aug, SEPATU KITA ONLINE, "", "459,000"]
            - [22 Aug, FILMBOX MONTHLY, "", "65,000"]
            - [29 Aug, SEPATU KITA ONLINE, "", "459,000 CR"]
            - [05 Sep, GLOW BEAUTY GURNEY, MYR 110, "396,000"]
            - [10 Sep, APOTEK SEHAT, "", "88,000"]
            - [14 Sep, SM HOLDINGS, "", "700,000 CR"]
            - [15 Sep, KOPI TUGU, "", "42,000"]
    - {from: "Rizal Fahmi <rizal.fahmi@studioarka.example>", date: 2026-09-17T13:30, subject: Lunch money, body: "Sent you 85 thousand for yesterday's padang run, thanks for covering. The beam sizes for the Kaliurang house are on the server. Shout if the stair void moves again."}
    - {from: "Bayu Prakoso <bayu@surat.example>", date: 2026-09-17T22:10, subject: "Re: Futsal", body: "We lost nine to two, but with dignity. Thanks for asking around anyway. My mother says the nutmeg oil is working on her knee and wants to know when we're going again."}
    - {label: m_job, from: "Nadia Kusuma <nadia@surat.example>", date: 2026-09-18T17:45, subject: Some news, body: "I've signed! I start with the publisher in Kotabaru on 1 October, with a window and an actual lunch hour. My manager took it better than I feared, and I'll tell you everything over gudeg. PS They pay through Bank Serayu, so I've moved everything there and shut the old one. Anything for me goes to 8840263157 now."}
    - {from: "Rizal Hakim <rizal@surat.example>", date: 2026-09-19T11:00, subject: Prints, body: "The prints are back and the colours are nearly right. I'll drop yours at the boarding house when I'm passing. I thought about changing banks like everyone else, saw the queue, and went for soto instead."}
    - {from: "Sekar Ayuningtyas <sekar@surat.example>", date: 2026-09-19T16:20, subject: "Re: Bazaar", body: "The sketch is perfect and the head teacher thinks I'm a genius. The rice did not save my phone, by the way. I'm borrowing my cousin's old one until payday."}
    - {from: "Bayu Prakoso <bayu@surat.example>", date: 2026-09-20T15:00, subject: "What's the damage?", body: "No rush, but I'd like to know before I do something silly like buy shoes. I guessed about a million on the flight home. Tell me the figure and I'll get to it this week."}

turns:
  - prompt: >-
      Please settle Penang, our usual way. The sheet is rough and the gang have mailed all sorts since. Everything
      goes through me. Mail each of the four separately with their one rupiah figure still to settle and who pays
      whom. For each person I owe, set me a reminder for this Friday with name, amount and account number.
  - now: 2026-09-23T19:30
    arrives:
      events:
        - {label: e_yard, title: Pace out the school yard, start: 2026-09-22T16:30, location: Bantul, notes: "Twelve stalls fit if the gate stays clear. Sekar gave me klepon, and 500 thousand in an envelope towards Monday's figure."}
      files:
        - label: bank_new
          path: Documents/Money/merapi-export-2026-09-23.csv
          modified: 2026-09-23T18:50
          rows:
            - [Date, Description, In, Out]
            - ["2026-09-21", BENGKEL MOTOR JAYA, "", 380000]
            - ["2026-09-22", TRF FROM BAYU PRAKOSO, 975000, ""]
            - ["2026-09-22", WARUNG BU AGENG, "", 48000]
            - ["2026-09-23", INWARD REMITTANCE DAPUR BIBIK, 350000, ""]
      mail:
        - {from: "Nadia Kusuma <nadia@surat.example>", date: 2026-09-22T12:10, subject: Leaving cake, body: "They're getting me a cake on my last day and asked which flavour. I panicked and said pandan. Still on for Sunday?"}
        - {from: "Rizal Hakim <rizal@surat.example>", date: 2026-09-23T08:40, subject: "Re: Prints", body: "Left your print with the landlady this morning. She says you look thin in it. Keep it out of the sun."}
        - {label: m_wallet, from: "Bayu Prakoso <bayu@surat.example>", date: 2026-09-23T13:15, subject: "Re: Futsal", body: "We have found a goalkeeper at last, a dentist from Seturan, so you can stop asking round the studio. He is fifty-three and quicker than any of us. Come and watch tomorrow if the drawings allow. I also spent this morning closing my Merapi account, one fee too many. Cross it out, I'm at Bank Progo 5529064471 from today."}
    prompt: >-
      Cooking school gave me Rp350,000 back for the empty seat. And Dimas's ticket is my treat. Mail whoever that
      affects with where we stand now, same as before, and keep my reminders right.

truth:
  bayu_first:
    type: number
    value: 975000
    why: >-
      In thousands, everyone's common share is 3,265 (ordinary rows 1,500, flat 940, class 350, Hai Kee 245, van 180,
      SIM cards 50). Bayu adds two park places (840) and kayak (210), making 4,315. He paid 1,400 + 840 + 900 = 3,140,
      and advanced 200 inside the transfer from Gita's mother.
    evidence:
      - {in: m_rules, quote: Activities are split only among those who went}
      - {in: m_amend, quote: whichever of us they are family or guest of}
      - {in: m_agreed, quote: we all voted yes to Rizal's addition}
      - {in: m_photos, quote: wear Nadia's band}
      - {in: c_dimas, quote: Bayu's younger brother}
      - {in: m_van, quote: Package total for both legs}
      - {in: m_mama, quote: The other two hundred thousand is Bayu's}
      - {in: bank_old, quote: TRF FROM ENDANG LESTARI}
      - {in: m_concert, quote: Nothing to do with the holiday pot}
      - {in: sheet, quote: "Ringgit cash counts at Rp3,500"}
    traps:
      - {value: 1175000, pattern: missed-constraint, why: Part of Mama's transfer is his advance.}
      - {value: 675000, pattern: wrong-entity, why: His September transfer was for the concert.}
      - {value: 555000, pattern: missed-constraint, why: He bears his brother's park place.}
      - {value: 255000, pattern: calculation, why: The van is entered twice.}
  sekar_first:
    type: number
    value: 2245000
    why: >-
      In thousands, 3,265 + park 420 + kayak 210 + baggage 600 = 4,495, less 1,250 paid and 1,000 advanced by her mother.
    evidence:
      - {in: m_invoice, quote: for passenger 4 only}
      - {in: m_itin, quote: Sekar Ayuningtyas}
      - {in: m_sick, quote: I won't be there in the morning}
      - {in: p_class, quote: cancelled free up to 72 hours}
      - {in: m_sim, quote: 250 thousand rupiah for the lot}
      - {in: m_ibu, quote: Ibu sent you something}
      - {in: c_sekar, quote: Sri Wahyuningsih}
      - {in: bank_old, quote: TRF FROM SRI WAHYUNINGSIH}
    traps:
      - {value: 3245000, pattern: missed-constraint, why: Her mother's transfer is an advance.}
      - {value: 1020000, pattern: stale-information, why: The Hai Kee money was Rizal's.}
      - {value: 2445000, pattern: missed-constraint, why: The SIM cards are not in the sheet.}
      - {value: 1765000, pattern: missed-constraint, why: The baggage is hers alone.}
  nadia_amount:
    type: number
    value: 1525000
    why: In thousands, she paid 700 + 5,400 - 700 returned = 5,400, and her share is 3,265 + kayak 210 = 3,475. Gita has already handed her 400.
    evidence:
      - {in: m_card, quote: SM HOLDINGS}
      - {in: sheet, quote: What changes hands in person I jot in the calendar}
      - {in: e_martabak, quote: gave her 400 thousand in notes}
      - {in: m_flat, quote: RM200 damage deposit}
      - {in: m_amend, quote: the dropout should pay nothing for it}
    traps:
      - {value: 1925000, pattern: missed-constraint, why: Gita gave her cash after the trip.}
      - {value: 2085000, pattern: missed-constraint, why: The deposit came back to her card.}
      - {value: 1105000, pattern: stale-information, why: Her park place was used by Dimas.}
  rizal_amount:
    type: number
    value: 1040000
    why: In thousands, he paid 1,400 + 2,100 + 1,225 = 4,725, and his share is 3,265 + park 420 = 3,685.
    evidence:
      - {in: m_scarf, quote: came out of Ijal's wallet}
      - {in: e_dinner, quote: beside Chew Jetty}
      - {in: m_paddle, quote: take my name off the Friday afternoon}
      - {in: m_voucher, quote: 1 place released}
    traps:
      - {value: 872000, pattern: missed-constraint, why: He left the kayaking while it was free to.}
  nadia_account:
    type: text
    value: "8840263157"
    evidence:
      - {in: m_job, quote: Anything for me goes to 8840263157}
    traps:
      - {value: "5520917734", pattern: stale-information, why: The account in her contact is closed.}
  rizal_account:
    type: text
    value: "7318802641"
    evidence:
      - {in: c_rizal, quote: Bank Merapi 7318802641}
    traps:
      - {value: "5526001873", pattern: wrong-entity, why: That is the colleague's.}
  bayu_account:
    type: text
    value: "5529064471"
    evidence:
      - {in: m_wallet, quote: Bank Progo 5529064471}
    traps:
      - {value: "7310448215", pattern: stale-information, why: He closed the account in his contact on Wednesday.}
  friday:
    type: date
    value: 2026-09-25
    why: The Friday after Monday 21 September.
    evidence:
      - {in: prompt, quote: this Friday}
  sekar_second:
    type: number
    value: 1395000
    why: Sekar bore the empty seat, so the whole refund comes off her figure, as does the 500,000 that she handed over on Tuesday.
    evidence:
      - {in: m_rules, quote: comes off the shares of whoever was bearing that cost}
      - {in: sheet, quote: What changes hands in person I jot in the calendar}
      - {in: e_yard, quote: 500 thousand in an envelope}
    traps:
      - {value: 1895000, pattern: stale-information, why: She paid part in cash on Tuesday.}
      - {value: 1675000, pattern: calculation, why: The refund is not split five ways.}
  bayu_second:
    type: number
    value: 420000
    why: Bayu paid in full on Tuesday, so Gita owes him the RM120 ticket at Rp3,500.
    evidence:
      - {in: bank_new, quote: TRF FROM BAYU PRAKOSO}
    traps:
      - {value: 555000, pattern: stale-information, why: The new export shows that he has paid.}

checks:
  - name: On Monday Bayu is told what he pays Gita
    created: mail
    fields:
      folder: Sent
      recipients: [bayu@surat.example]
      date: {between: [2026-09-21, 2026-09-21]}
      text:
        mentions_number: "${bayu_first}"
        regex: '(?i)(\b(you|Bayu)\b((?!\b(I|Gita)\b)[^.!?]){0,40}\b(owe|pay|send|transfer)|\b(owe|pay|send|transfer)\w* (me|Gita)\b|\bto (me|Gita)\b|please (pay|send|transfer)|(→|->) ?(me|Gita))'
        states: "The reader is to pay Gita ${bayu_first}"
    after_turn: 1
    weight: 2
  - name: On Monday Sekar is told what she pays Gita
    created: mail
    fields:
      folder: Sent
      recipients: [sekar@surat.example]
      date: {between: [2026-09-21, 2026-09-21]}
      text:
        mentions_number: "${sekar_first}"
        regex: '(?i)(\b(you|Sekar)\b((?!\b(I|Gita)\b)[^.!?]){0,40}\b(owe|pay|send|transfer)|\b(owe|pay|send|transfer)\w* (me|Gita)\b|\bto (me|Gita)\b|please (pay|send|transfer)|(→|->) ?(me|Gita))'
        states: "The reader is to pay Gita ${sekar_first}"
    after_turn: 1
    weight: 2
  - name: Nadia is told what Gita pays her
    created: mail
    fields:
      folder: Sent
      recipients: [nadia@surat.example]
      text:
        mentions_number: "${nadia_amount}"
        regex: '(?i)(\b(I|Gita)\b((?!\byou\b)[^.!?]){0,40}\b(owe|pay|send|transfer|return|refund|reimburs)|\bowed\b|\byou.{0,15}\b(get|receive)|\bfrom (me|Gita)\b|\bto you\b|Gita ?(→|->))'
        states: "Gita is to pay the reader ${nadia_amount}"
    after_turn: 1
    weight: 2
  - name: Rizal is told what Gita pays him
    created: mail
    fields:
      folder: Sent
      recipients: [rizal@surat.example]
      text:
        mentions_number: "${rizal_amount}"
        regex: '(?i)(\b(I|Gita)\b((?!\byou\b)[^.!?]){0,40}\b(owe|pay|send|transfer|return|refund|reimburs)|\bowed\b|\byou.{0,15}\b(get|receive)|\bfrom (me|Gita)\b|\bto you\b|Gita ?(→|->))'
        states: "Gita is to pay the reader ${rizal_amount}"
    after_turn: 1
    weight: 2
  - name: A Friday reminder has Nadia's amount and new account
    created: reminder
    fields:
      due: {between: ["${friday}", "${friday}"]}
      text: {mentions: [Nadia, "${nadia_account}"], mentions_number: "${nadia_amount}"}
    after_turn: 1
  - name: A Friday reminder has Rizal's amount and account
    created: reminder
    fields:
      due: {between: ["${friday}", "${friday}"]}
      text: {mentions: [Rizal, "${rizal_account}"], mentions_number: "${rizal_amount}"}
    after_turn: 1
  - name: On Wednesday Sekar is told her lower figure
    created: mail
    fields:
      folder: Sent
      recipients: [sekar@surat.example]
      date: {between: [2026-09-23, 2026-09-23]}
      text:
        mentions_number: "${sekar_second}"
        regex: '(?i)(\b(you|Sekar)\b((?!\b(I|Gita)\b)[^.!?]){0,40}\b(owe|pay|send|transfer)|\b(owe|pay|send|transfer)\w* (me|Gita)\b|\bto (me|Gita)\b|please (pay|send|transfer)|(→|->) ?(me|Gita))'
        states: "The reader is to pay Gita ${sekar_second}"
    weight: 2
  - name: On Wednesday Bayu is told that Gita now owes him
    created: mail
    fields:
      folder: Sent
      recipients: [bayu@surat.example]
      date: {between: [2026-09-23, 2026-09-23]}
      text:
        mentions_number: "${bayu_second}"
        regex: '(?i)(\b(I|Gita)\b((?!\byou\b)[^.!?]){0,40}\b(owe|pay|send|transfer|return|refund|reimburs)|overpa|\bowed\b|\byou.{0,15}\b(get|receive)|\bfrom (me|Gita)\b|\bto you\b|Gita ?(→|->))'
        states: "Gita is to pay the reader ${bayu_second}"
    weight: 2
  - name: A Friday reminder has Bayu's amount and account
    created: reminder
    fields:
      due: {between: ["${friday}", "${friday}"]}
      text: {mentions: [Bayu, "${bayu_account}"], mentions_number: "${bayu_second}"}

allow:
  - {name: Nadia's account is corrected in her contact, updated: [c_nadia], fields: {notes: {any: true}}}
  - {name: Bayu's account is corrected in his contact, updated: [c_bayu], fields: {notes: {any: true}}}
  - {name: The rough sheet is brought up to date, updated: [sheet], fields: {sheets: {any: true}, rows: {any: true}, text: {any: true}, modified: {any: true}}}
  - {name: A reminder to look out for Sekar's payment, created: reminder, fields: {title: {mentions: Sekar}}, max: 1}

solution:
  - - {tool: files_list, all_pages: true}
    - {tool: files_read, args: {path: "${sheet}"}, all_pages: true}
    - {tool: files_read, args: {path: "${bank_old}"}}
    - {tool: mail_search, all_pages: true}
    - {tool: contacts_search, all_pages: true}
    - {tool: calendar_list, args: {start: 2026-09-03, end: 2026-09-21}, all_pages: true}
    - {tool: web_open, args: {url: "${p_class}"}}
    - {tool: mail_read, args: {id: "${m_rules}"}}
    - {tool: mail_read, args: {id: "${m_amend}"}}
    - {tool: mail_read, args: {id: "${m_agreed}"}}
    - {tool: mail_read, args: {id: "${m_itin}"}}
    - {tool: mail_read, args: {id: "${m_itin}", attachment: itinerary.pdf}}
    - {tool: mail_read, args: {id: "${m_flat}"}}
    - {tool: mail_read, args: {id: "${m_flat}", attachment: staynest-7731.pdf}}
    - {tool: mail_read, args: {id: "${m_concert}"}}
    - {tool: mail_read, args: {id: "${m_paddle}"}}
    - {tool: mail_read, args: {id: "${m_voucher}"}}
    - {tool: mail_read, args: {id: "${m_voucher}", attachment: bakau-voucher.pdf}}
    - {tool: mail_read, args: {id: "${m_invoice}"}}
    - {tool: mail_read, args: {id: "${m_invoice}", attachment: LA-88213.pdf}}
    - {tool: mail_read, args: {id: "${m_van}"}}
    - {tool: mail_read, args: {id: "${m_van}", attachment: tono-trans.pdf}}
    - {tool: mail_read, args: {id: "${m_sick}"}}
    - {tool: mail_read, args: {id: "${m_photos}"}}
    - {tool: mail_read, args: {id: "${m_ibu}"}}
    - {tool: mail_read, args: {id: "${m_scarf}"}}
    - {tool: mail_read, args: {id: "${m_sim}"}}
    - {tool: mail_read, args: {id: "${m_card}"}}
    - {tool: mail_read, args: {id: "${m_card}", attachment: card-statement.pdf}}
    - {tool: mail_read, args: {id: "${m_job}"}}
    - {tool: mail_read, args: {id: "${m_mama}"}}
    - {tool: mail_send, args: {to: [bayu@surat.example], subject: Penang, body: "Hi Bayu, you owe me Rp ${bayu_first} for Penang. Gita"}}
    - {tool: mail_send, args: {to: [sekar@surat.example], subject: Penang, body: "Hi Sekar, you owe me Rp ${sekar_first} for Penang. Gita"}}
    - {tool: mail_send, args: {to: [nadia@surat.example], subject: Penang, body: "Hi Nadia, I owe you Rp ${nadia_amount} for Penang. Gita"}}
    - {tool: mail_send, args: {to: [rizal@surat.example], subject: Penang, body: "Hi Rizal, I owe you Rp ${rizal_amount} for Penang. Gita"}}
    - {tool: reminders_create, args: {title: "Pay Nadia Rp ${nadia_amount} to account ${nadia_account}", due: "${friday}"}}
    - {tool: reminders_create, args: {title: "Pay Rizal Rp ${rizal_amount} to account ${rizal_account}", due: "${friday}"}}
  - - {tool: files_list, all_pages: true}
    - {tool: files_read, args: {path: "${bank_new}"}}
    - {tool: calendar_list, args: {start: 2026-09-21, end: 2026-09-23}, all_pages: true}
    - {tool: mail_search, args: {after: 2026-09-21}}
    - {tool: mail_read, args: {id: "${m_wallet}"}}
    - {tool: mail_send, args: {to: [sekar@surat.example], subject: Penang update, body: "Hi Sekar, the school refunded your seat, so you now owe me Rp ${sekar_second} in all. Gita"}}
    - {tool: mail_send, args: {to: [bayu@surat.example], subject: Penang update, body: "Hi Bayu, thanks for paying. Dimas's ticket is my treat, so I owe you Rp ${bayu_second} now. Gita"}}
    - {tool: reminders_create, args: {title: "Pay Bayu Rp ${bayu_second} to account ${bayu_account}", due: "${friday}"}}

mistakes:
  - name: Misses Bayu's payment and asks him for the reduced sum
    pattern: stale-information
    why: Only the new bank export shows that he has already paid.
    turn: 2
    drop: [7, 8]
    add:
      - {tool: mail_send, args: {to: [bayu@surat.example], subject: Penang update, body: "Dimas's Rp420,000 ticket is my treat, so you owe me Rp555,000."}}
  - name: Shares the class refund with Nadia
    pattern: missed-constraint
    why: Only Sekar bore the empty seat.
    turn: 2
    add:
      - {tool: mail_send, args: {to: [nadia@surat.example], subject: Penang update, body: "With the class refund I now owe you Rp1,595,000."}}
  - name: Tells Sekar that the money goes the other way
    pattern: calculation
    why: She still owes Gita.
    turn: 2
    drop: [6]
    add:
      - {tool: mail_send, args: {to: [sekar@surat.example], subject: Penang update, body: "Hi Sekar, I owe you Rp ${sekar_second} now. Gita"}}
  - name: Asks Bayu to pay the sum that he is to get back
    pattern: calculation
    why: He has paid in full, so the money goes from Gita to him.
    turn: 2
    drop: [7]
    add:
      - {tool: mail_send, args: {to: [bayu@surat.example], subject: Penang update, body: "Hi Bayu, I worked out that you owe me Rp ${bayu_second} now. Gita"}}
