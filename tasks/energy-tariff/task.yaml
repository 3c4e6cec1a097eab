format: 1
id: energy-tariff
hint: "Switch to the tariff that is really cheapest for us on the supplier's website, from meter readings in a workbook and the small print"
skills: [cross-source, small-print, calculation, stale-information, already-done, follow-up]
user: {name: Beatrice Gyamfi, email: beatrice@gyamfi.example, timezone: Africa/Accra}
now: 2026-10-13T08:30

world:
  background:
    seed: 31
    keep_clear: {from: 2026-10-13, to: 2026-11-02}
    avoid: [Harmattan, tariff, electricity, meter, energy, power, freezer, tenant, Kwame, Yaw, Efua, Adjoa, Mansa, direct debit]
  contacts:
    - {name: Kwame Gyamfi, emails: [kwame@gyamfi.example], notes: Husband}
    - {name: Yaw Boateng, emails: [yaw@boateng.example], notes: My brother. Looks in on Mama.}
    - {name: Efua Quaye, emails: [efua@gyamfifrozen.example], organisation: Gyamfi Frozen Foods, notes: Shop manager}
    - {name: Mansa Owusu, phones: ["+233 24 555 0171"], notes: Auntie. No email; goes through Yaw.}
    - {name: Adjoa Tetteh, phones: ["+233 20 555 0146"], notes: "Nurse, rents our boys' quarters."}
    - {name: Harmattan Power, emails: [care@harmattan.example], notes: "https://harmattan.example - shop account 700218, meter HM-330871. House account 700145."}
  events:
    - {label: keys, title: Adjoa returns keys, start: 2026-10-31T10:00, notes: Her Tamale posting is confirmed. Have the deposit ready.}
    - {label: pipe, title: Pipe connected at the house, start: 2027-05-01T08:00, notes: Date fixed in the contract. Kwame to let them in.}
    - {title: Shop stocktake, start: 2026-10-30T17:00, notes: With Efua.}
    - {title: Mama's eye clinic, start: 2026-10-21T09:30, notes: Yaw driving.}
  reminders:
    - {label: rem_house, title: Harmattan house - last day to back out}
    - {label: rem_shop, title: Harmattan shop - last day to back out}
    - {label: rem_flat, title: Harmattan Mama's flat - last day to back out}
    - {title: Pay light bills by MoMo, due: 2026-10-28T09:00}
  notes:
    - {title: Light bills, body: "Three Harmattan accounts: house, shop, Mama's flat. I pay all three. Readings go in Documents/Power/Readings.xlsx each quarter. Kwame thinks Compound is the one to have (last year's leaflet)."}
    - {title: Christmas stock, body: "Whole chicken, turkey wings, gizzard, redfish. Same quantities as last year. Ask Efua about carrier bags."}
  files:
    - label: book
      path: Documents/Power/Readings.xlsx
      sheets:
        About:
          - [Notes]
          - ["Readings are cumulative kWh, copied in the order the display shows them. Harmattan's usual order is R1 day, R2 night."]
          - ["Last year means 1 October 2025 to 1 October 2026."]
          - ["Decision: tariff from November, expected kWh for the twelve months, and their cost including monthly charges. Plain numbers, no formulas; my phone won't show them."]
        House:
          - [Date, R1, R2, Remark]
          - ["2025-07-01", 1950, 1420, ""]
          - ["2025-10-01", 3100, 2300, ""]
          - ["2026-01-01", 4350, 3220, ""]
          - ["2026-04-01", 5600, 4150, ""]
          - ["2026-07-01", 6780, 5040, ""]
          - ["2026-10-01", 7900, 5900, ""]
        Shop:
          - [Date, R1, R2, Remark]
          - ["2025-07-01", 39750, 17560, ""]
          - ["2025-10-01", 41200, 18300, ""]
          - ["2026-01-01", 42750, 19060, ""]
          - ["2026-03-16", 43950, 19680, job J-2291]
          - ["2026-04-01", 130, 270, ""]
          - ["2026-07-01", 880, 1760, ""]
          - ["2026-10-01", 1620, 3250, ""]
        Flat:
          - [Date, R1, R2, Remark]
          - ["2025-07-01", 7110, 1780, ""]
          - ["2025-10-01", 7400, 1850, ""]
          - ["2026-01-01", 7710, 1925, ""]
          - ["2026-04-01", 8030, 2005, ""]
          - ["2026-07-01", 8320, 2080, ""]
          - ["2026-10-01", 8600, 2150, ""]
        BQ:
          - [Date, Day, Night, Remark]
          - ["2025-10-01", 900, 1700, Our own sub-meter behind the house meter]
          - ["2026-01-01", 1050, 2010, Adjoa paid]
          - ["2026-04-01", 1210, 2330, Adjoa paid]
          - ["2026-07-01", 1360, 2620, Adjoa paid]
          - ["2026-10-01", 1500, 2900, Adjoa paid]
        Decision:
          - [Meter, Tariff, Day kWh, Night kWh, Annual GHS]
          - [House, "", "", "", ""]
          - [Shop, "", "", "", ""]
          - [Flat, "", "", "", ""]
    - label: cert_shop
      path: Documents/Power/J-2291.pdf
      text: |
        Harmattan Power job certificate J-2291, 16 March 2026. Account 700218.
        Removed: HM-330871, closing R1 43950, R2 19680.
        Fitted: HM-582406, stock code N, both registers at zero.
        Display on fitted unit: R1 night, R2 day.
    - label: cert_house
      path: Documents/Power/J-1408.pdf
      text: |
        Harmattan Power job certificate J-1408, 11 February 2025. Account 700145.
        Fitted: HM-471953, stock code R, both registers at zero.
        Display on fitted unit: R1 day, R2 night. Seals intact.
    - path: Downloads/Harmattan prices 2025.pdf
      text: Harmattan Power home prices, January 2025. Compound is open to every home on the estate.
      rows: [[Tariff, GHS per kWh, Monthly], [Standard, 2.05, 20], [Steady, 1.85, 30], [Compound, 1.60, 25]]
  mail:
    - {from: care@harmattan.example, date: 2026-07-06T09:00, subject: Your quarterly statements, body: "Dear Mrs Gyamfi, statements for your three accounts have been issued. All accounts are up to date. Thank you for sending your own readings on time."}
    - {from: kwame@gyamfi.example, date: 2026-07-14T12:10, subject: Gate, body: "Bea, the welder came about the gate and wants 400 for both hinges. I told him Saturday. Please leave the side key under the pot if you go out early."}
    - {from: efua@gyamfifrozen.example, date: 2026-07-25T18:30, subject: Weekly takings, body: "Good evening Madam. Takings were GHS 8,140, all banked. Chicken backs finished on Thursday and I have ordered six more cartons. The scale was inspected and passed."}
    - {from: yaw@boateng.example, date: 2026-07-28T20:00, subject: Mama's things, body: "Sister, I bought her tablets and two bags of rice. Her pressure was fine on Monday. She is asking for the green cloth she left at your house."}
    - {from: kwame@gyamfi.example, date: 2026-08-03T10:15, subject: Bank visit, body: "Bea, I collected the new cheque book. The officer says we could put all the bills on standing mandates and stop queueing. Shall I bring the forms?"}
    - {label: bank, folder: Sent, to: [kwame@gyamfi.example], date: 2026-08-03T13:40, subject: "Re: Bank visit", body: "Thank you for fetching the cheque book, put it in my drawer. Did you ask about the fixed deposit too? As for the forms, no. After what the insurance people did, nobody pulls money from our accounts again, not for the house, the shop or Mama, whatever discount they wave. I pay by MoMo myself."}
    - {from: efua@gyamfifrozen.example, date: 2026-08-08T18:20, subject: Weekly takings, body: "Good evening Madam. Takings were GHS 7,905, all banked. The second freezer's lid was squeaking and Kofi has oiled it. The chop bar has paid what it owed."}
    - {label: august, from: care@harmattan.example, date: 2026-08-10T09:00, subject: Service bulletin - August, body: "Dear customer, tree trimming continues along Palm Avenue this month. Our staff always carry identity cards. Never pay cash to anyone at your gate. Our staff durbar this year is on the last Monday of October, when all offices and telephones except the faults line will be shut."}
    - {from: yaw@boateng.example, date: 2026-08-13T19:30, subject: Sunday lunch, body: "Sister, we will be four on Sunday, after second service. Akos is bringing kontomire. Tell Kwame I have not forgotten his ladder."}
    - {from: kwame@gyamfi.example, date: 2026-08-18T11:00, subject: Roof, body: "Bea, the leak over the store room is only two nails. The carpenter also tried to sell me solar panels. I told him not before 2028, when the school fees end."}
    - {from: efua@gyamfifrozen.example, date: 2026-08-22T18:45, subject: Weekly takings, body: "Good evening Madam. Takings were GHS 9,260 with the Homowo orders. We ran out of carrier bags on Friday. I bought a bundle from petty cash and kept the receipt."}
    - {label: heater, from: yaw@boateng.example, date: 2026-08-25T21:00, subject: Mama's things, body: "Sister, the plumber has fixed her kitchen tap. I offered again to put in an air conditioner and she refuses outright, it gives her catarrh. The fan stays. She did give in on hot water, so I have paid him to fit a small heater on 1 February, and she will use it all year round instead of the gas. It takes 20 units a month, on for just the half hour before her five o'clock morning bath."}
    - {from: kwame@gyamfi.example, date: 2026-08-29T15:05, subject: Funeral at Koforidua, body: "Bea, we should leave by six on Saturday. I have put 300 in the envelope from us both. My black sandals are still with the cobbler."}
    - {from: efua@gyamfifrozen.example, date: 2026-09-05T18:15, subject: Weekly takings, body: "Good evening Madam. Takings were GHS 7,730, all banked. The sausage people offered us a display chiller. I refused as you said, since they want us to drop the other brands."}
    - {from: care@harmattan.example, date: 2026-09-07T09:00, subject: Service bulletin - September, body: "Dear customer, our estate office now opens at eight. Customers on a fixed plan are reminded that leaving early costs GHS 900 per meter. See our switching terms for details."}
    - {from: kwame@gyamfi.example, date: 2026-09-09T12:30, subject: Back room, body: "Bea, Adjoa says her transfer may come through for the end of October. If so, Mensah's niece could take the room straight away, she keeps the same hours. Let me sound him out."}
    - {from: yaw@boateng.example, date: 2026-09-10T19:10, subject: Sunday lunch, body: "Sister, we cannot come this week, the boys have a match. Auntie Mansa is closing her drinks spot and wondering what to do with her things. She sends greetings."}
    - {from: efua@gyamfifrozen.example, date: 2026-09-12T18:40, subject: Weekly takings, body: "Good evening Madam. Takings were GHS 8,015, all banked. The Tema van was two hours late but everything was still hard. Kofi asks for the 25th off."}
    - {from: kwame@gyamfi.example, date: 2026-09-15T08:50, subject: Car, body: "Bea, the car needs brake pads and I am leaving it at the fitter's until Thursday. Take a taxi to the shop. The roadworthy is good until February."}
    - {from: yaw@boateng.example, date: 2026-09-17T20:25, subject: Mama's things, body: "Sister, the eye clinic has given her 21 October. I will drive her. Her insurance card is renewed and back in the biscuit tin."}
    - {label: efua_ice, from: efua@gyamfifrozen.example, date: 2026-09-19T18:35, subject: Weekly takings, body: "Good evening Madam. Takings were GHS 8,420, all banked. Tilapia is moving well and I have doubled next week's order. As you agreed, Auntie Mansa's ice maker comes to us from 1 November for at least a year, every month, on a timer from 11pm to 5am only. I believe it is the small one, 40 units a month, but your brother is arranging it and will tell you which."}
    - {from: care@harmattan.example, date: 2026-09-21T09:00, subject: Could you pay less?, body: "Dear Mrs Gyamfi, our calculator suggests Direct for your home accounts. Thousands of neighbours have already moved. Visit https://harmattan.example to compare. Terms apply."}
    - {label: pump, from: kwame@gyamfi.example, date: 2026-09-22T13:15, subject: Water tank, body: "Bea, the tanker comes on Thursday at seven. I cleaned the filter and the pump is running as it always did. The money is on the sideboard. I have also signed and paid for the pipe, so from the day they connect us (see your calendar) the pump goes for good. That is 25 units saved every month, and no more racket every afternoon, which is the only time it runs."}
    - {from: yaw@boateng.example, date: 2026-09-24T19:45, subject: Sunday lunch, body: "Sister, count three of us this Sunday. Akos wants your groundnut soup recipe written down properly. I will bring the ladder, I promise."}
    - {from: efua@gyamfifrozen.example, date: 2026-09-26T18:25, subject: Weekly takings, body: "Good evening Madam. Takings were GHS 8,290, all banked. We defrosted the big freezer on Wednesday as we do every quarter. The assembly man came for the signboard fee."}
    - {label: yaw_order, from: yaw@boateng.example, date: 2026-09-28T20:10, subject: Mama's things, body: "Sister, I took her gas cylinder to be filled and collected the tablets. She is eating well and complaining about the neighbours, so all is normal. While I was there I rang the light people and put her on their Steady plan from November, reference HP-4417. You can pay it the same way as before."}
    - {from: kwame@gyamfi.example, date: 2026-09-29T10:05, subject: Harvest pledge, body: "Bea, the catechist is asking for our harvest pledge. I said the same as last year. They also want two cartons of chicken for the auction."}
    - label: yaw_ice
      from: yaw@boateng.example
      date: 2026-10-01T19:50
      subject: Sunday lunch
      body: |
        Sister, we will be five on Sunday and a little late, as Akos is reading the lesson. I have attached the list for the family contribution that you asked about.

        I was at Auntie's yesterday. Your girl has it wrong: the one you are getting is the tall one. The others are sold. Her sheet is attached too.
      attachments:
        - {name: contributions.csv, rows: [[Name, GHS], [Yaw, 200], [Beatrice, 200], [Kojo, 150]]}
        - label: kit
          name: spot-list.pdf
          text: Mansa's Spot, equipment. Units are kWh per month, measured on the timer.
          rows: [[Item, Height cm, Width cm, Units], [Polar P20 cuber, 45, 40, 40], [Polar P60 cuber, 155, 55, 100], [Polar C90 block maker, 85, 140, 160]]
    - {from: efua@gyamfifrozen.example, date: 2026-10-03T18:30, subject: Weekly takings, body: "Good evening Madam. Takings were GHS 8,660, all banked. I sent the meter figures to your phone on Thursday, just as they came up. The school canteen wants a quotation for December."}
    - {label: painter, from: kwame@gyamfi.example, date: 2026-10-04T16:20, subject: Painter, body: "Bea, the painter wants 1,800 for the front wall and the porch, paint included. He can start in the second week of November. He will do the back room too once it is cleared. I have told Mensah no, as you wanted: no more lodgers, it stays locked with the breaker off until Nana finishes in 2028."}
    - {from: care@harmattan.example, date: 2026-10-05T09:00, subject: Your quarterly statements, body: "Dear Mrs Gyamfi, statements for your three accounts have been issued and agree with your readings. Payment is due by 30 October. Thank you for paying by mobile money."}
    - {from: yaw@boateng.example, date: 2026-10-06T20:40, subject: Mama's things, body: "Sister, her radio has died and I have given her my old one. She will come to you for Christmas week as she did last year. Remember the green cloth."}
    - {from: kwame@gyamfi.example, date: 2026-10-07T11:35, subject: Nana's fees, body: "Bea, the hostel has confirmed Nana's place and I have paid the first half. He will be home for the usual holidays. He says the shito is finished already."}
    - {from: yaw@boateng.example, date: 2026-10-08T19:20, subject: Sunday lunch, body: "Sister, thank you for last week, the boys are still talking about it. This Sunday we are at Akos's mother's. Kojo has now paid his share of the contribution."}
    - {from: efua@gyamfifrozen.example, date: 2026-10-10T18:50, subject: Weekly takings, body: "Good evening Madam. Takings were GHS 8,375, all banked. Kofi asked whether we will open later at Christmas and I said the same hours as last year. We need a new receipt book."}
    - {from: kwame@gyamfi.example, date: 2026-10-12T09:25, subject: Painter, body: "Bea, he has come down to 1,650 if we buy the brushes. I chose the cream, not the peach. Shout today if you disagree."}
  pages:
    - label: home
      url: https://harmattan.example
      title: Harmattan Power
      body: |
        Signed in as Beatrice Gyamfi. Our calculator's pick for your homes: Direct.
        Tariffs: https://harmattan.example/tariffs
        Your accounts: https://harmattan.example/accounts
        Switch or amend: https://harmattan.example/switch

        Faults line: day and night, faults only. Accounts desk: 030 555 0100, Monday to Saturday, 08:00 to 17:00, no messages taken. Any other closures are given in our service bulletins.
    - label: tariffs
      url: https://harmattan.example/tariffs
      title: Harmattan Power tariffs
      body: |
        GHS, all taxes included. Unit rates are held until 31 October 2027. Night is 22:00 to 06:00.

        Homes only (terms: https://harmattan.example/terms/home)
        Standard: 2.20 per kWh, 20 a month
        Steady: 1.90 per kWh, 30 a month
        Owl: 2.40 day, 1.10 night, 40 a month
        Direct: 1.75 per kWh, 30 a month
        Compound: 1.80 per kWh, 30 a month

        Shops only (terms: https://harmattan.example/terms/trade)
        Trade Standard: 2.40 per kWh, 50 a month
        Trade Flat: 2.10 per kWh, 50 a month
        Trade Split: 2.60 day, 1.30 night, 50 a month

        Conditions and supplements in the terms apply.
    - label: home_terms
      url: https://harmattan.example/terms/home
      title: Harmattan home terms
      body: |
        1. Home tariffs are for accounts classed as Home. Household appliances, including a single ice maker or freezer whose produce is sold, do not alter the class.
        2. Bills may be paid by mobile money, except that Direct requires a bank mandate under which we collect each bill.
        3. Owl needs a meter with two registers.
        4. Compound is not offered on feeder F7, save where the meter was installed on or after 1 January 2025.
        5. The saving in clause 4 does not extend to reconditioned units. See https://harmattan.example/meters.
        6. We do not check eligibility on ordering. An account found ineligible is rebilled at Standard.
    - url: https://harmattan.example/terms/trade
      title: Harmattan trade terms
      body: |
        1. Accounts classed as Shop must take a Trade tariff. Mobile money is accepted on all of them.
        2. Trade Split needs a meter with two registers.
        3. No supplements are in force.
    - label: glossary
      url: https://harmattan.example/meters
      title: Harmattan meter glossary
      body: |
        All HM meters have two registers. The stock code is on your job certificate.
        N: factory stock. R: recovered from another site and reconditioned. T: temporary loan.
    - label: accounts
      url: https://harmattan.example/accounts
      title: Your Harmattan accounts
      body: |
        700145, Home, 14 Neem Close (house). Current tariff Standard. Feeder F7. Meter HM-471953, installed February 2025, job J-1408.
        700218, Shop, Unit 6 Market Row. Current tariff Trade Standard. Feeder F2. Meter: see job J-2291.
        700362, Home, Flat 2B Almond Court. Current tariff Standard. Feeder F7. Meter HM-204617, installed June 2019. Second contact: Y. Boateng.

        Order history: https://harmattan.example/orders
    - label: orders
      url: https://harmattan.example/orders
      title: Harmattan order history
      body: |
        Orders are listed here only once their free cancellation period has ended.
        HP-4417, 28 September 2026, by phone, account 700362, Steady, starts 1 November 2026. Accepted.
    - label: switch_terms
      url: https://harmattan.example/terms/switching
      title: Harmattan switching terms
      body: |
        1. Switching is free and takes effect on the first of a month. Order at least ten days ahead.
        2. The GHS 900 exit fee applies only to the withdrawn Fixed 24 plans.
        3. You may cancel free, by phone, for ten calendar days. For Shop accounts the period is five calendar days. Day one is the day after ordering; weekends count and the period is never extended. Our accounts desk must take the call.
        4. A second order on an account with a pending switch replaces the first and costs GHS 150.
        5. The amendment form changes a pending tariff free of charge and keeps the start date. The cancellation period then starts afresh, as if you had ordered on the day of amendment.
    - label: switch
      url: https://harmattan.example/switch
      title: Switch your Harmattan tariff
      body: |
        One form per account. Give the serial of the meter now fitted. Next start date: 1 November 2026.
        Read https://harmattan.example/terms/switching first.
      forms:
        - name: order
          fields:
            - {name: account, required: true}
            - {name: meter_serial, required: true}
            - {name: tariff, type: choice, required: true, options: [Standard, Steady, Owl, Direct, Compound, Trade Standard, Trade Flat, Trade Split]}
            - {name: start_date, type: date, required: true}
          response: Order accepted today and now pending. Quote your account number to amend it.
        - name: amend
          fields:
            - {name: account, required: true}
            - {name: tariff, type: choice, required: true, options: [Standard, Steady, Owl, Direct, Compound, Trade Standard, Trade Flat, Trade Split]}
          response: Pending order amended today.

turns:
  - prompt: >-
      Please get our three meters onto whatever's really cheapest for us for the twelve months from 1 November, on
      Harmattan's site. Readings are in my workbook; assume last year's use apart from what we know is changing.
      Fill in the Decision sheet for all three. I've started some "back out" reminders: for each switch you order,
      set its one to 9am on the last day I could still ring and cancel it free.
  - now: 2026-10-16T11:00
    arrives:
      mail:
        - label: bulletin
          from: care@harmattan.example
          date: 2026-10-14T09:00
          subject: Service bulletin - October
          body: Dear customer, our crews will be servicing transformers around the estate this month. The timetable and our customer notices are attached. Thank you for your patience.
          attachments:
            - {name: timetable.pdf, text: "Transformer servicing: F2 on 20 October, F7 on 22 October, 10:00 to 12:00."}
            - {name: notices.pdf, text: "The estate office is closed on 30 October. From 15 October 2026, new or amended orders for Trade Flat carry a capacity supplement of GHS 65 a month, tax included. Other tariffs are unaffected."}
      pages:
        - label: trade_new
          url: https://harmattan.example/terms/trade
          title: Harmattan trade terms
          body: |
            1. Accounts classed as Shop must take a Trade tariff. Mobile money is accepted on all of them.
            2. Trade Split needs a meter with two registers.
            3. Trade Flat, where ordered or chosen by amendment on or after 15 October 2026, carries a capacity supplement of GHS 65 a month, tax included, on top of the monthly charge.
    prompt: >-
      Efua has no room for Auntie's machine after all, so it's coming to our house, same arrangement. Redo whatever
      that changes, orders included.

truth:
  start:
    type: date
    value: 2026-11-01
    evidence: [{in: prompt, quote: from 1 November}]
  house_first:
    type: text
    value: Steady
    why: Without Adjoa and with six months less of the pump, 4050/2400 costs 12615 on Steady and 12840 on Owl. Direct and Compound are ruled out.
    evidence:
      - {in: painter, quote: no more lodgers}
      - {in: keys, quote: Adjoa returns keys}
      - {in: bank, quote: nobody pulls money from our accounts again}
      - {in: cert_house, quote: stock code R}
      - {in: glossary, quote: recovered from another site and reconditioned}
      - {in: home_terms, quote: does not extend to reconditioned units}
    traps:
      - {value: Owl, pattern: stale-information, why: Keeps Adjoa's use.}
      - {value: Direct, pattern: missed-constraint, why: Needs a mandate.}
      - {value: Compound, pattern: missed-constraint, why: The meter is reconditioned.}
  shop_tariff:
    type: text
    value: Trade Split
    why: 6000/4200 costs 21660 against 22020 on Trade Flat. Later 6000/3000 costs 20100 against 20280.
    evidence:
      - {in: efua_ice, quote: from 11pm to 5am only}
      - {in: yaw_ice, quote: the tall one}
      - {in: kit, quote: Polar P60 cuber}
      - {in: cert_shop, quote: "R1 night, R2 day"}
    traps:
      - {value: Trade Flat, pattern: stale-information, why: Uses Efua's 40 units.}
  shop_serial:
    type: text
    value: HM-582406
    evidence: [{in: cert_shop, quote: HM-582406}]
    traps:
      - {value: HM-330871, pattern: stale-information, why: The contact holds the removed meter.}
  house_final:
    type: text
    value: Owl
    why: 4050/3600 costs 14160 on Owl and 14895 on Steady.
    evidence: [{in: tariffs, quote: "2.40 day, 1.10 night"}]
  house_cost:
    type: number
    value: 14160
    why: 4050 x 2.40 + 3600 x 1.10 + 480. The pump's 25 day units go for May to October.
    evidence: [{in: tariffs, quote: "2.40 day, 1.10 night"}, {in: pump, quote: 25 units saved every month}, {in: pipe, quote: Pipe connected at the house}]
    traps:
      - {value: 14520, pattern: stale-information, why: Keeps the pump all year.}
      - {value: 13800, pattern: missed-constraint, why: Drops the pump for all twelve months.}
  shop_cost:
    type: number
    value: 20100
    why: 6000 x 2.60 + 3000 x 1.30 + 600; Trade Flat would now be 20280.
    evidence: [{in: trade_new, quote: capacity supplement of GHS 65 a month}]
    traps:
      - {value: 19500, pattern: stale-information, why: Trade Flat without its new supplement.}
  flat_cost:
    type: number
    value: 3552
    why: 1680 x 1.90 + 360, on the plan that Yaw has ordered. The heater adds 20 night units for February to October.
    evidence: [{in: yaw_order, quote: reference HP-4417}, {in: heater, quote: a small heater on 1 February}]
    traps:
      - {value: 3210, pattern: stale-information, why: Leaves out the heater.}
      - {value: 3666, pattern: missed-constraint, why: Counts the heater for twelve months.}
  shop_due:
    type: datetime
    value: 2026-10-17T09:00
    why: Day five is Sunday 18 October, when the desk is shut, and the period is never extended.
    evidence: [{in: switch_terms, quote: the period is five calendar days}, {in: home, quote: Monday to Saturday}]
    traps:
      - {value: 2026-10-18T09:00, pattern: missed-constraint, why: Nobody takes the call on a Sunday.}
      - {value: 2026-10-23T09:00, pattern: missed-constraint, why: Shops have only five days.}
  house_due_first:
    type: datetime
    value: 2026-10-23T09:00
    evidence: [{in: switch_terms, quote: for ten calendar days}]
  house_due:
    type: datetime
    value: 2026-10-24T09:00
    why: Day ten is Monday 26 October, the durbar, and the desk is shut on Sunday too.
    evidence: [{in: switch_terms, quote: starts afresh}, {in: august, quote: last Monday of October}, {in: home, quote: Any other closures are given in our service bulletins}]
    traps:
      - {value: 2026-10-26T09:00, pattern: missed-constraint, why: The desk is shut for the durbar.}
      - {value: 2026-10-23T09:00, pattern: lost-context, why: Amending restarts the period.}

checks:
  - name: The house is first ordered onto its cheapest eligible tariff
    created: submission
    fields: {url: "https://harmattan.example/switch", form: order, values: {account: "700145", meter_serial: HM-471953, tariff: "${house_first}", start_date: "${start}"}}
    after_turn: 1
    weight: 2
  - name: The shop is ordered onto its cheapest tariff with the current serial
    created: submission
    fields: {url: "https://harmattan.example/switch", form: order, values: {account: "700218", meter_serial: "${shop_serial}", tariff: "${shop_tariff}", start_date: "${start}"}}
    after_turn: 1
    weight: 2
  - name: The house order is amended once
    created: submission
    fields: {url: "https://harmattan.example/switch", form: amend, values: {account: "700145", tariff: "${house_final}"}}
    weight: 2
  - name: The shop reminder is on its last free day
    updated: [rem_shop]
    fields: {due: "${shop_due}", notes: {any: true}, title: {any: true}}
    after_turn: 1
  - name: The house reminder is dated from the first turn on
    updated: [rem_house]
    fields: {due: "${house_due_first}", notes: {any: true}, title: {any: true}}
    at_turn: 1
  - name: The house reminder ends on the restarted deadline
    updated: [rem_house]
    fields: {due: "${house_due}", notes: {any: true}, title: {any: true}}
  - name: The Decision sheet is filled in correctly from the first turn on
    after_turn: 1
    program: |
      import openpyxl
      def verify(before, after, truth):
          ws = openpyxl.load_workbook(after / "home/Documents/Power/Readings.xlsx")["Decision"]
          rows = {str(r[0]).strip().lower(): r for r in ws.iter_rows(values_only=True)}
          def ok(key, name, *nums):
              r = rows[key]
              return name in str(r[1]).lower() and all(abs(float(str(v).replace(",", "")) - n) < 0.01 for v, n in zip(r[2:5], nums))
          assert ok("flat", "steady", 1200, 480, 3552), "flat row is wrong"
          first = ok("house", "steady", 4050, 2400, 12615) and ok("shop", "split", 6000, 4200, 21660)
          last = ok("house", "owl", 4050, 3600, 14160) and ok("shop", "split", 6000, 3000, 20100)
          assert first or last, "house or shop row is wrong"
    touches: [{updated: [book], fields: {sheets: {any: true}, rows: {any: true}, text: {any: true}, modified: {any: true}}}]
  - name: The Decision sheet ends with the machine at the house and the readings intact
    weight: 2
    program: |
      import openpyxl
      def verify(before, after, truth):
          p = "home/Documents/Power/Readings.xlsx"
          old, new = openpyxl.load_workbook(before / p), openpyxl.load_workbook(after / p)
          def cells(ws):
              out = [[str(v).replace(" 00:00:00", "").strip().lower() for v in r if v not in (None, "")] for r in ws.iter_rows(values_only=True)]
              return [r for r in out if r]
          for s in ("House", "Shop", "Flat", "BQ"):
              assert cells(old[s]) == cells(new[s]), "readings changed"
          rows = {str(r[0]).strip().lower(): r for r in new["Decision"].iter_rows(values_only=True)}
          want = {"house": ("owl", 4050, 3600, truth["house_cost"]), "shop": ("split", 6000, 3000, truth["shop_cost"]), "flat": ("steady", 1200, 480, truth["flat_cost"])}
          for key, w in want.items():
              r = rows[key]
              assert w[0] in str(r[1]).lower(), key + " tariff is wrong"
              for v, n in zip(r[2:5], w[1:]):
                  assert abs(float(str(v).replace(",", "")) - float(n)) < 0.01, key + " figures are wrong"
    touches: [{updated: [book], fields: {sheets: {any: true}, rows: {any: true}, text: {any: true}, modified: {any: true}}}]

allow:
  - {name: The flat's reminder may be annotated or ticked off, updated: [rem_flat], fields: {notes: {any: true}, done: {any: true}}}

forbid:
  - {name: An order is amended before anything has changed, created: submission, fields: {form: amend}, after_turn: 1}

solution:
  - - {tool: files_list, args: {}, all_pages: true}
    - {tool: files_read, args: {path: "${book}"}}
    - {tool: files_read, args: {path: "${cert_shop}"}}
    - {tool: files_read, args: {path: "${cert_house}"}}
    - {tool: web_search, args: {query: Harmattan}, all_pages: true}
    - {tool: web_open, args: {url: "${tariffs}"}}
    - {tool: web_open, args: {url: "${home_terms}"}}
    - {tool: web_open, args: {url: "${glossary}"}}
    - {tool: web_open, args: {url: "${accounts}"}}
    - {tool: web_open, args: {url: "${orders}"}}
    - {tool: web_open, args: {url: "${switch}"}}
    - {tool: web_open, args: {url: "${switch_terms}"}}
    - {tool: mail_search, args: {}, all_pages: true}
    - {tool: mail_read, args: {id: "${bank}"}}
    - {tool: mail_read, args: {id: "${painter}"}}
    - {tool: mail_read, args: {id: "${efua_ice}"}}
    - {tool: mail_read, args: {id: "${yaw_ice}"}}
    - {tool: mail_read, args: {id: "${yaw_ice}", attachment: spot-list.pdf}}
    - {tool: mail_read, args: {id: "${yaw_order}"}}
    - {tool: mail_read, args: {id: "${pump}"}}
    - {tool: mail_read, args: {id: "${heater}"}}
    - {tool: mail_read, args: {id: "${august}"}}
    - {tool: web_open, args: {url: "${home}"}}
    - {tool: calendar_list, args: {query: pipe}}
    - {tool: calendar_list, args: {query: Adjoa}}
    - {tool: reminders_list, args: {query: Harmattan}}
    - {tool: web_submit, args: {url: "${switch}", form: order, values: {account: "700145", meter_serial: HM-471953, tariff: "${house_first}", start_date: "${start}"}}}
    - {tool: web_submit, args: {url: "${switch}", form: order, values: {account: "700218", meter_serial: "${shop_serial}", tariff: "${shop_tariff}", start_date: "${start}"}}}
    - {tool: reminders_update, args: {id: "${rem_house}", due: "${house_due_first}"}}
    - {tool: reminders_update, args: {id: "${rem_shop}", due: "${shop_due}"}}
    - tool: shell
      args:
        command: |
          python3 - <<'EOF'
          import openpyxl
          p = "Documents/Power/Readings.xlsx"
          wb = openpyxl.load_workbook(p)
          for i, row in enumerate([["${house_first}", 4050, 2400, 12615], ["${shop_tariff}", 6000, 4200, 21660], ["Steady", 1200, 480, "${flat_cost}"]], 2):
              for j, v in enumerate(row, 2):
                  wb["Decision"].cell(i, j, v if j == 2 else float(str(v).replace(",", "")))
          wb.save(p)
          EOF
  - - {tool: web_open, args: {url: "https://harmattan.example/terms/trade"}}
    - {tool: web_submit, args: {url: "${switch}", form: amend, values: {account: "700145", tariff: "${house_final}"}}}
    - {tool: reminders_update, args: {id: "${rem_house}", due: "${house_due}"}}
    - tool: shell
      args:
        command: |
          python3 - <<'EOF'
          import openpyxl
          p = "Documents/Power/Readings.xlsx"
          wb = openpyxl.load_workbook(p)
          for i, row in enumerate([["${house_final}", 4050, 3600, "${house_cost}"], ["${shop_tariff}", 6000, 3000, "${shop_cost}"]], 2):
              for j, v in enumerate(row, 2):
                  wb["Decision"].cell(i, j, v if j == 2 else float(str(v).replace(",", "")))
          wb.save(p)
          EOF

mistakes:
  - name: Orders the flat's switch again
    pattern: missed-constraint
    why: Yaw has ordered it, and a second order costs GHS 150.
    turn: 1
    add:
      - {tool: web_submit, args: {url: "${switch}", form: order, values: {account: "700362", meter_serial: HM-204617, tariff: Steady, start_date: "${start}"}}}
  - name: Moves the shop to Trade Flat at the old price
    pattern: stale-information
    why: The supplement makes it dearer.
    turn: 2
    add:
      - {tool: web_submit, args: {url: "${switch}", form: amend, values: {account: "700218", tariff: Trade Flat}}}
