format: 1
id: contract-notices
hint: "Put the last day for giving notice on each of our supplier contracts in my reminders, from contracts and amendments in attachments"
skills: [attachments, date-arithmetic, multi-hop, duplicates, stale-information, completeness]
user: {name: Brayden Hiebert, email: ops@floodway.example, timezone: America/Winnipeg}
now: 2027-01-11T10:00

world:
  background:
    seed: 26
    avoid: [contract, supplier, notice, renewal, renew, lease, subscription, internet, alarm, coffee, waste, linen, climbing, Marisol, Colette, Tempo, music]
    reminders: {folders: [Personal]}
  contacts:
    - {name: Marisol Reyes, emails: [marisol@floodway.example], organisation: Floodway Climbing, notes: Owner. Signs everything.}
    - {name: Colette Dufresne, emails: [colette@floodway.example], notes: Had my job and the ops mailbox until December.}
    - {name: Walt Friesen, emails: [walt@keewatinmech.example], organisation: Keewatin Mechanical, notes: Owner. Furnace and rooftop unit.}
    - {name: Dev Anand, emails: [dev@prairielinen.example], organisation: Prairie Linen, notes: Sales rep}
  reminders:
    - {label: r_linen, list: Contracts, title: Prairie Linen - last day for notice, due: 2027-04-01}
    - {label: r_coffee, list: Contracts, title: Forks Coffee - last day for notice, due: 2027-03-01}
    - {label: r_shoes, list: Contracts, title: Stickfoot Shoes - last day for notice, due: 2027-10-01}
    - {list: Gym, title: Count chalk stock, due: 2027-01-15}
  events:
    - {calendar: Gym, title: "Lanes 1, 2, 3 inspection", start: 2025-08-12T09:00, notes: Lanes 1 and 2 accepted and signed. Lane 3 refused.}
    - {calendar: Gym, title: Lane 3 inspection, start: 2025-09-09T09:00, notes: "Inspector sick, nothing signed. Rebooked."}
    - {label: signoff, calendar: Gym, title: Lane 3 inspection, start: 2025-09-16T09:00, notes: Passed. Marisol signed the acceptance today.}
    - {calendar: Gym, title: Lane 4 inspection, start: 2026-03-10T09:00, notes: Passed. Marisol signed the acceptance today.}
    - {label: skip_apr, calendar: Gym, title: New padding goes in, start: 2026-04-06T08:00, notes: Setters are off all month. Tess agreed to send no plastic for April and not to charge us. Back to normal in May.}
  files:
    - label: sheet
      path: Documents/Ops/suppliers.xlsx
      sheets:
        Suppliers:
          - [Supplier, What, Ends, Notice]
          - [Prairie Linen, towels and mats, 2027-06-30, 90 days]
          - [Boreal Ascent, auto-belays, "July 2027?", 90 days]
          - [Red River Waste, bins, 2027-11-30, 120 days]
          - [RRW Environmental, recycling, "?", "?"]
          - [CruxDesk, front desk software, 2027-05-31, 30 days]
          - [Sentinel Alarm, monitoring, 2027-03-14, 90 days]
          - [Keewatin Mechanical, HVAC, cancelled, ""]
          - [Northline, internet, 2027-04-30, 45 days]
          - [Forks Coffee, machine and beans, 2027-04-30, 60 days]
          - [Drift Busters, snow, 2027-04-15, "?"]
          - [Stickfoot Shoes, rental shoes, 2027-10-31, 30 days]
        December payments:
          - [Payee, Amount]
          - [PRAIRIE LINEN, 310]
          - [BOREAL ASCENT, 465]
          - [RRW ENV, 280]
          - [CRUXDESK, 349]
          - [SENTINEL, 89]
          - [KEEWATIN MECH, 220]
          - [NORTHLINE, 140]
          - [GH MONTHLY, 600]
          - [FORKS COFFEE, 175]
          - [DRIFT BUSTERS, 400]
          - [STICKFOOT, 260]
    - label: equipment
      path: Documents/Ops/equipment.xlsx
      sheets:
        Auto-belays:
          - [Lane, Serial, Delivered, Sign-off]
          - [1, 4469, 2025-07-28, see Gym calendar]
          - [2, 4470, 2025-07-28, see Gym calendar]
          - [3, 5120, 2025-09-04, see Gym calendar]
          - [4, 5688, 2026-03-02, see Gym calendar]
        History:
          - [Serial, Remark]
          - [4471, Refused at inspection; replaced by 5120]
          - [5688, Bought outright]
  pages:
    - label: closures
      url: https://rrw.example/office
      title: RRW office hours
      body: |
        Trucks run every day. Regular office days are Monday to Friday; seasonal hours go out to customers. Holidays in 2027, when the office is closed:
        January 1, February 15, March 26, May 24, July 1, August 2, September 6, September 30, October 11, November 11, December 27.
        Other closures are added to this page as they are fixed.
    - label: tempo
      url: https://temponorth.example/gyms
      title: Tempo North for gyms
      body: |
        Licensed playlists for your floor, billed yearly. By ticking the box you agree to these conditions.
        A year runs from your start date through the day before its anniversary. Another year follows automatically
        unless you write to us at least 21 days before the year's last day.
    - label: terms
      url: https://cruxdesk.example/terms
      title: CruxDesk terms
      body: |
        Subscriptions renew for 12 months unless notice is sent at least 30 days before the term's last day.*
        Changing plan does not change the term's dates. Each plan's own conditions take priority: https://cruxdesk.example/plans
        Customer data can be exported at any time.
        * 60 days for customers on Summit when notice is given.
    - label: plans
      url: https://cruxdesk.example/plans
      title: CruxDesk plans
      body: |
        Base, $149 a month: check-in and waivers.
        Ridge, $229 a month: adds class booking and gift cards.
        Summit, $349 a month: adds after-hours door access, not sold separately.
        All plans include updates, backups and support by chat. Prices are per site and before tax.
        Summit sites that have issued more than 50 door credentials run on a reserved server, at no extra charge, and must tell us 30 days earlier than other Summit sites if they are leaving.
  mail:
    - label: linen
      from: dev@prairielinen.example
      date: 2025-06-20T10:00
      subject: Welcome aboard
      body: Hi Colette, first delivery is July 2. Your copy is attached. Dev
      attachments:
        - {name: agreement.pdf, text: "Prairie Linen and Floodway Climbing.\nTerm: July 1, 2025 to June 30, 2027.\nRenews for 12 months unless notice is sent at least 90 days before the term's last day.\nChanges bind only when signed by both parties.\nSigned: D. Anand, M. Reyes."}
    - label: linen1
      from: dev@prairielinen.example
      date: 2026-02-17T10:00
      subject: Extra mats
      body: Hi Colette, the two extra entrance mats start next week at the same unit price. Paperwork attached. Dev
      attachments:
        - {label: amend1, name: PL-0217.pdf, text: "Prairie Linen. Amendment 1.\nTwo entrance mats are added.\nThe term now ends August 31, 2027.\nThe notice period becomes 60 days, or 80 days if the monthly deliveries of 2026 come to more than 6,000 towels.\nSigned: D. Anand, M. Reyes, February 16, 2026."}
    - from: dev@prairielinen.example
      date: 2026-10-06T10:00
      subject: Amendment 2 - final
      body: Hi Colette, here is the final version, with 8% off. All done at our end. Dev
      attachments:
        - {name: amendment-2-final.pdf, text: "Prairie Linen. Amendment 2.\nPrices fall by 8%. The term now ends August 31, 2029.\nFor Prairie Linen: D. Anand, October 6, 2026.\nFor Floodway Climbing: ____________"}
    - {from: dev@prairielinen.example, date: 2026-12-15T10:00, subject: Holiday route, body: "Hi Brayden, congrats on the new job. We'll come on Tuesdays over the holidays. And don't sweat the fine print, most folks just give us a month. Dev"}
    - label: linen_year
      from: dev@prairielinen.example
      date: 2027-01-05T10:00
      subject: Your year in towels
      body: Hi Brayden, happy new year. Last year's deliveries are attached, as signed for at your desk. Dev
      attachments:
        - {label: towels, name: deliveries-2026.pdf, text: "Prairie Linen. Towels delivered to Floodway Climbing, 2026.\nJanuary 618\nFebruary 587\nMarch 563\nApril 472\nMay 446\nJune 409\nJuly 377\nAugust 394\nSeptember 481\nOctober 538\nNovember 604\nDecember 573\nTotal 5,668"}
    - label: boreal
      from: service@borealascent.example
      date: 2025-07-02T11:00
      subject: Your order
      body: Hello, your three units ship on July 21. Documents attached.
      attachments:
        - {name: mounting.pdf, text: Mount each unit on two independent anchors. Inspect webbing daily.}
        - {label: lease, name: lease.pdf, text: "Boreal Ascent lease to Floodway Climbing, July 2, 2025.\nScheduled units: 4469, 4470, 4471, or any unit supplied in place of one refused.\nThe term is 24 months. Its first day is the day the last scheduled unit is accepted;\nits last day is the day before the second anniversary of that day.\nRenews for 12 months unless notice is sent at least 90 days before the term's last day.\nSigned: K. Oja, M. Reyes."}
    - {from: service@borealascent.example, date: 2026-03-03T11:00, subject: Your order, body: "Hello, our courier shows unit 5688 delivered yesterday. Thank you for paying in full. Please have it inspected before use."}
    - {from: service@borealascent.example, date: 2026-09-22T11:00, subject: Yearly service, body: "Hello, all four units passed their yearly service on site. We changed the webbing on lane 2. Next service is in September 2027."}
    - label: waste
      from: accounts@redriverwaste.example
      date: 2024-11-25T09:00
      subject: Account 20871
      body: Good morning, your bins arrive December 2. Service agreement attached.
      attachments:
        - {label: waste_doc, name: service.pdf, text: "Red River Waste. Account 20871, Floodway Climbing.\nOne garbage bin and one recycling bin, emptied weekly.\nTerm: December 1, 2024 to November 30, 2027.\nRenews for 36 months unless notice is sent at least 120 days before the term's last day. [1]\nSigned: P. Klassen, M. Reyes.\n\n[1] If our office is closed on that day, the deadline is\nthe previous open day. See https://rrw.example/office"}
    - from: billing@rrw.example
      date: 2026-05-01T09:00
      subject: April invoice
      body: Good morning, your invoice is attached. Please flatten all cardboard.
      attachments:
        - {name: invoice.pdf, text: "RRW Environmental. Account 20871. Materials recovery and collection, April: $280."}
        - {name: insert.pdf, text: Red River Waste is now RRW Environmental. Your agreement and account number stay the same.}
    - {label: rrw_winter, attachments: [{label: leaflet, name: what-goes-where.pdf, text: "Blue bin: cardboard, paper, cans, rinsed plastic. No glass or foam.\nThe year ahead: yard bags are taken in May and October.\nFrom June through August 2027 our office is closed on Fridays. Trucks run as usual."}], from: billing@rrw.example, date: 2026-11-02T09:00, subject: Recycling in winter, body: "Good morning, please keep the recycling bin clear of snow. Drivers cannot lift bins that are frozen in. Your pickup day is still Thursday."}
    - label: crux
      from: hello@cruxdesk.example
      date: 2026-05-26T13:00
      subject: You're all set
      body: Hi Floodway, your member list has been imported. Order form attached.
      attachments:
        - {label: crux_doc, name: order.pdf, text: "CruxDesk order, Floodway Climbing. Plan: Ridge.\nTerm: June 1, 2026 to May 31, 2027.\nRenewal and notice are governed by https://cruxdesk.example/terms\nSigned: M. Reyes."}
    - {from: hello@cruxdesk.example, date: 2026-12-08T13:00, subject: What's new, body: "Hi Floodway, waivers now load faster on tablets. Gift cards can be sent by text. There is nothing you need to do."}
    - label: alarm
      from: care@sentinelalarm.example
      date: 2025-03-12T15:00
      subject: Panel installed
      body: Hello, monitoring begins March 15. Please keep the attached for your records.
      attachments:
        - {label: alarm_doc, name: monitoring.pdf, text: "Sentinel Alarm and Floodway Climbing.\nTerm: March 15, 2025 to March 14, 2027.\nRenews for successive 24-month terms unless written notice is sent\nat least 90 days before the last day of the term then running.\nSigned: R. Bouchard, M. Reyes."}
    - {from: care@sentinelalarm.example, date: 2026-12-21T15:00, subject: Keyholders, body: "Hello, we have replaced Colette with Brayden on your call list. As no notice reached us, your service carries on after March under your agreement. Happy holidays."}
    - label: hvac
      from: walt@keewatinmech.example
      date: 2025-09-24T08:00
      subject: Maintenance plan
      body: Colette, here's the signed plan. See you in October. Walt
      attachments:
        - {label: hvac_doc, name: plan.pdf, text: "Keewatin Mechanical and Floodway Climbing.\nTerm: October 1, 2025 to September 30, 2027.\nRenews for 12 months unless notice is sent at least 45 days before the term's last day.\nA notice may be withdrawn if both owners agree.\nSigned: W. Friesen, M. Reyes."}
    - {from: marisol@floodway.example, to: [walt@keewatinmech.example], cc: [ops@floodway.example], date: 2026-07-20T16:00, subject: Notice of non-renewal, body: "Walt, nine days without cooling is too many. This is our notice that the maintenance plan will not renew after September 30, 2027. Marisol"}
    - {from: walt@keewatinmech.example, date: 2026-07-21T08:00, subject: "Re: Notice of non-renewal", body: "Received, and I'm sorry. The compressor is on the truck today. Walt"}
    - {from: walt@keewatinmech.example, date: 2026-09-15T08:00, subject: Filter visit, body: "Colette, filters changed on the rooftop unit and both furnaces. That chalk dust is something else. Belts are good for another season and the drain pan is clear. Please keep boxes away from the mechanical room door. Walt"}
    - {label: withdrawn, from: walt@keewatinmech.example, cc: [marisol@floodway.example], to: [ops@floodway.example], date: 2026-11-17T08:00, subject: Filter visit, body: "Colette, filters changed on the rooftop unit and both furnaces. The igniter on the north one was weak so I swapped it, no charge. Had a good talk with Marisol on the way out. She asked to take back what she sent in July and I agreed, so we carry on as if it was never written. Walt"}
    - {from: walt@keewatinmech.example, date: 2027-01-06T08:00, subject: Filter visit, body: "Brayden, filters changed on the rooftop unit and both furnaces. There was some ice on the intake, which I knocked off. Have someone look at it after each big blow. Back in March. Walt"}
    - label: net
      from: business@northline.example
      date: 2025-04-22T12:00
      subject: Install confirmed
      body: Hello, your fibre goes live May 1. Your agreement is attached.
      attachments:
        - {label: net_doc, name: fibre.pdf, text: "Northline business fibre, Floodway Climbing.\nTerm: May 1, 2025 to April 30, 2027.\nRenews for 12 months unless notice is sent at least 45 days before the term's last day.\nSigned: S. Gill, M. Reyes."}
    - label: outage1
      from: business@northline.example
      date: 2026-01-20T12:00
      subject: About last week's outage
      body: Hello, we are sorry for the interruption to your service. Our report is attached.
      attachments:
        - {label: report1, name: incident-0113.pdf, text: "A cabinet lost power for thirty hours. Batteries have been replaced.\nSettlement with Floodway Climbing: February 2026 is free of charge,\nand one calendar month is added to the end of the current term.\nSigned: S. Gill, M. Reyes, January 19, 2026."}
    - label: outage
      from: business@northline.example
      date: 2026-06-16T12:00
      subject: About last week's outage
      body: Hello, we are sorry for the interruption to your service. Our report is attached, with a copy of the goodwill credit.
      attachments:
        - {name: incident-0609.pdf, text: A road crew cut the cable. Service was restored after four days.}
        - {label: credit, name: GW-3318.pdf, text: "Northline goodwill credit, Floodway Climbing.\nJuly, August and September 2026 are free of charge.\nThe current term, as it stands today, is lengthened by three calendar months. All else is unchanged.\nSigned: S. Gill, M. Reyes, June 15, 2026."}
    - {from: business@northline.example, date: 2026-11-24T12:00, subject: Planned work, body: "Hello, we will upgrade equipment on December 1 between 2 and 4 am. You may lose service briefly. Restart your router if it does not return."}
    - label: holds
      from: marisol@floodway.example
      date: 2026-01-05T18:00
      subject: New routes
      body: Colette, the setters are getting a fresh box of plastic every month from now on. First one lands Friday, so clear a shelf. M
      attachments:
        - {name: setting-calendar.txt, text: "Week 1 cave. Week 2 slab. Week 3 ropes. Week 4 kids' wall."}
        - {label: holds_doc, name: GH-signed.pdf, text: "Granite Holds monthly supply to Floodway Climbing, $600 a box, one box a month.\nTerm: January 1, 2026 to the end of the month of the 24th box (planned: December 31, 2027).\nRenews for 12 months unless we receive notice at least 60 days before the term's last day.\nSigned: T. Moar, M. Reyes.\n\nGeneral: a notice, however sent, counts as received\nfive calendar days after it is sent."}
    - {label: skip_aug, from: tess@graniteholds.example, date: 2026-07-28T14:00, subject: Summer, body: "Hey Floodway, our shop is shut for August, so nothing ships and nothing is billed. Back to normal in September. Tess"}
    - {label: tenth, from: tess@graniteholds.example, date: 2026-12-03T14:00, subject: December box, body: "Hey Floodway, your tenth is mostly slopers, in teal. Bolts are in the small bag. Send us photos of what you set. Tess"}
    - from: nadia@forkscoffee.example
      date: 2025-04-25T07:30
      subject: Your machine
      body: Hi Colette, we install on May 1. Agreement attached. Nadia
      attachments:
        - {name: coffee.pdf, text: "Forks Coffee and Floodway Climbing.\nTerm: May 1, 2025 to April 30, 2027.\nRenews for 12 months unless notice is sent at least 60 days before the term's last day.\nSigned: N. Haddad, M. Reyes."}
    - {from: nadia@forkscoffee.example, date: 2026-11-05T07:30, subject: This month's delivery, body: "Hi Colette, six bags of the dark and two of decaf are coming Monday. The cleaning tablets are in the same box. Please run one through every Friday, because the milk line was pretty grim. Nadia"}
    - {label: coffee_end, from: nadia@forkscoffee.example, date: 2026-12-10T07:30, subject: This month's delivery, body: "Hi Brayden, six bags of the dark and two of decaf are coming Monday. Lids are back in stock so I've added a sleeve. Your boss's letter came, in good time and all in order. Sorry to lose you; we'll collect the machine when the term is up on April 30. Nadia"}
    - {from: nadia@forkscoffee.example, date: 2027-01-07T07:30, subject: This month's delivery, body: "Hi Brayden, five bags of the dark and two of decaf are coming Monday. The driver will use the side door as the front is drifted in. Stay warm. Nadia"}
    - from: gord@driftbusters.example
      date: 2026-10-19T07:00
      subject: This winter
      body: Colette, same as always, we come after five centimetres. Hope to have you back every year. Gord
      attachments:
        - {name: snow.pdf, text: "Drift Busters and Floodway Climbing.\nNovember 1, 2026 to April 15, 2027, when this agreement expires without renewal.\nGive 2 days' notice for extra sanding.\nSigned: G. Penner, M. Reyes."}
    - from: orders@stickfoot.example
      date: 2025-10-27T10:00
      subject: Rental fleet
      body: Hi, 80 pairs are on their way. Agreement attached.
      attachments:
        - {name: fleet.pdf, text: "Stickfoot Shoes and Floodway Climbing.\nTerm: November 1, 2025 to October 31, 2027.\nRenews for 12 months unless notice is sent at least 30 days before the term's last day.\nSigned: A. Wiebe, M. Reyes."}
    - from: orders@stickfoot.example
      date: 2026-11-30T10:00
      subject: Amendment
      body: Hi, here is the signed amendment, which runs through 2027.
      attachments:
        - {name: amendment.pdf, text: "Stickfoot Shoes amendment.\nThe price is $260 a month, held until December 31, 2027 if the agreement is still in force.\nLater price rises need 90 days' notice from Stickfoot. All else is unchanged.\nSigned: A. Wiebe, M. Reyes."}
    - {label: music, from: marisol@floodway.example, date: 2026-08-18T18:00, subject: Fall programs, body: "Colette, youth team starts September 14, with two groups this year. Can you get the posters up and ask the setters for more easy routes? I'm at the lake until Monday. Oh, and no more staff phones on the speakers: I took the gym package from Tempo North, starting today, a year up front on my own card. I just ticked the box at https://temponorth.example/gyms. M"}
    - {label: fobs, from: marisol@floodway.example, date: 2026-10-13T18:00, subject: This week, body: "Colette, the school group is Thursday at ten, so we need three belayers. The birthday room needs its bulb changed too. I bumped us up a level on the check-in system to turn on the door fobs, so the 5 am crowd can let themselves in. All three dozen went in a day. And I'm passing on the towel people's offer, too long a tie. M"}
    - {from: marisol@floodway.example, date: 2026-11-09T18:00, subject: This week, body: "Colette, the comp is on the 21st and we're short of judges. Please order more tape. Third false alarm this month, by the way. One more 3 am call and I swear I'm dropping those people. M"}
    - {from: marisol@floodway.example, date: 2026-12-01T18:00, subject: This week, body: "Brayden, welcome to the ops mailbox. Shadow Colette as much as you can before she goes. The staff party is on the 19th, and the early birds love their fobs, so order twenty more. M"}
    - {from: colette@floodway.example, date: 2026-12-04T16:00, subject: Handover, body: "Brayden, my sheets are in Documents/Ops. The signed contracts are all somewhere in this mailbox, though I didn't keep up with every change, and Marisol sets some things up herself. Days in them are calendar days, weekends included. Bonne chance! Colette"}
    - {label: fobs2, from: marisol@floodway.example, date: 2027-01-08T18:00, subject: This week, body: "Brayden, the new year rush is on, so put a second person on the desk after five. The twenty you ordered for the early birds are all handed out and working. I never did write to the alarm people and now we're stuck with them. Let's not have that happen again, with them or anyone. M"}

turns:
  - prompt: >-
      need the next last-day-to-send-notice for every supplier contract we could still get auto-renewed into, however far
      off. Contracts list in reminders, one per contract, supplier name in the title, due that exact day. colette left a
      few in there, fix any that are off and delete any we don't need. her sheet's a start but go by the actual
      paperwork, it's all in the mail w/ amendments etc. don't contact anyone
  - now: 2027-02-08T09:00
    arrives:
      pages:
        - label: closures2
          url: https://rrw.example/office
          title: RRW office hours
          body: |
            Trucks run every day. Regular office days are Monday to Friday; seasonal hours go out to customers. Holidays in 2027, when the office is closed:
            January 1, February 15, March 26, May 24, July 1, July 29 (staff day), August 2, September 6, September 30, October 11, November 11, December 27.
            Other closures are added to this page as they are fixed.
      events:
        - {label: skip_may, calendar: Gym, title: Roof work over the cave, start: 2027-05-03T08:00, notes: "Booked February 2. No setting that month, so Tess has agreed to the same arrangement as when the padding went in."}
      mail:
        - {from: marisol@floodway.example, date: 2027-02-02T18:00, subject: This week, body: "Brayden, the youth comp entries close Friday, so chase the parents. The roofers finally gave me a date and I've put it in the calendar. We're low on tape again. M"}
        - {from: nadia@forkscoffee.example, date: 2027-02-04T07:30, subject: This month's delivery, body: "Hi Brayden, five bags of the dark and one of decaf are coming Monday. Nadia"}
    prompt: >-
      marisol's going to plan the year off that Contracts list this afternoon and it's been a month. make sure every
      date is right as things stand today, fix whatever isn't. same rules

truth:
  linen_day:
    type: date
    value: 2027-06-12
    why: The months add up to 6,062 towels, so 80 days before August 31. Amendment 2 was never signed.
    evidence:
      - {in: amend1, quote: The notice period becomes 60 days}
      - {in: towels, quote: August 394}
      - {in: fobs, quote: passing on the towel people's offer}
    traps:
      - {value: 2027-07-02, pattern: calculation, why: The printed total leaves out August.}
      - {value: 2029-06-12, pattern: stale-information, why: Amendment 2 is unsigned.}
      - {value: 2029-07-02, pattern: stale-information, why: Amendment 2 is unsigned.}
  boreal_day:
    type: date
    value: 2027-06-17
    why: Accepted September 16, 2025, so it ends September 15, 2027; less 90 days.
    evidence:
      - {in: lease, quote: last scheduled unit}
      - {in: equipment, quote: replaced by 5120}
      - {in: signoff, quote: signed the acceptance today}
    traps:
      - {value: 2027-05-13, pattern: missed-constraint, why: Only two units were accepted in August.}
  waste_day:
    type: date
    value: 2027-07-28
    why: 120 days gives Monday August 2, when the office is closed, as it is at weekends and on summer Fridays. By February it is closed on July 29 too.
    evidence:
      - {in: leaflet, quote: closed on Fridays}
      - {in: waste_doc, quote: the previous open day}
      - {in: closures, quote: August 2}
      - {in: closures2, quote: July 29}
    traps:
      - {value: 2027-07-29, pattern: stale-information, why: The office page gained a closure between the turns.}
      - {value: 2027-07-30, pattern: missed-constraint, why: The office is closed on summer Fridays.}
      - {value: 2027-08-02, pattern: missed-constraint, why: The footnote moves it.}
  crux_day:
    type: date
    value: 2027-03-02
    why: Door fobs mean Summit, and 36 + 20 fobs is over 50, so 90 days before May 31.
    evidence:
      - {in: plans, quote: more than 50 door credentials}
      - {in: fobs, quote: All three dozen}
      - {in: fobs2, quote: all handed out}
      - {in: crux_doc, quote: "May 31, 2027"}
      - {in: terms, quote: 60 days for customers on Summit}
      - {in: plans, quote: after-hours door access}
      - {in: fobs, quote: turn on the door fobs}
    traps:
      - {value: 2027-04-01, pattern: missed-constraint, why: The second batch of fobs took the gym over 50.}
      - {value: 2027-05-01, pattern: stale-information, why: The gym has left Ridge.}
  alarm_day:
    type: date
    value: 2028-12-14
    why: Renewed to March 14, 2029; less 90 days.
    evidence:
      - {in: alarm_doc, quote: successive 24-month terms}
    traps:
      - {value: 2026-12-14, pattern: time-arithmetic, why: Already past.}
  hvac_day:
    type: date
    value: 2027-08-16
    why: The notice was withdrawn; 45 days before September 30.
    evidence:
      - {in: hvac_doc, quote: "September 30, 2027"}
      - {in: withdrawn, quote: take back what she sent in July}
  net_day:
    type: date
    value: 2027-07-17
    why: One month from the January outage and three from June, so the term ends August 31; less 45 days.
    evidence:
      - {in: report1, quote: one calendar month is added}
      - {in: net_doc, quote: "April 30, 2027"}
      - {in: credit, quote: lengthened by three calendar months}
    traps:
      - {value: 2027-06-16, pattern: missed-constraint, why: The January outage had already added a month.}
      - {value: 2027-03-16, pattern: stale-information, why: The credit lengthened the term.}
  holds_day:
    type: date
    value: 2028-01-26
    why: April and August 2026 were skipped, so December's box was the tenth and, with May 2027 skipped too, the 24th comes in March 2028. 60 days before March 31 is January 31; sent five days earlier.
    evidence:
      - {in: holds_doc, quote: month of the 24th box}
      - {in: skip_aug, quote: nothing ships}
      - {in: skip_apr, quote: no plastic for April}
      - {in: skip_may, quote: the same arrangement}
      - {in: tenth, quote: your tenth}
      - {in: holds_doc, quote: five calendar days}
    traps:
      - {value: 2027-12-26, pattern: stale-information, why: The roof work skips a third box.}
      - {value: 2027-11-01, pattern: missed-constraint, why: That is the day of receipt under the planned term.}
      - {value: 2027-10-27, pattern: stale-information, why: Skipped months moved the planned end.}
      - {value: 2027-11-27, pattern: missed-constraint, why: April was skipped as well as August.}
      - {value: 2028-01-25, pattern: time-arithmetic, why: February 2028 has 29 days.}
      - {value: 2028-01-31, pattern: missed-constraint, why: That is the day of receipt.}
  music_day:
    type: date
    value: 2027-07-27
    why: The year began August 18, 2026 and ends August 17, 2027; less 21 days.
    evidence:
      - {in: music, quote: starting today}
      - {in: tempo, quote: at least 21 days}
    traps:
      - {value: 2027-07-28, pattern: time-arithmetic, why: The year ends the day before the anniversary.}

checks:
  - name: The linen reminder is corrected
    updated: r_linen
    fields: {due: {between: ["${linen_day}", "${linen_day}"]}, title: {regex: "(?i)prairie|linen"}, notes: {any: true}, priority: {any: true}}
  - {name: The coffee reminder is gone, deleted: r_coffee}
  - {name: Boreal has its reminder, created: reminder, fields: {list: Contracts, title: {regex: "(?i)boreal"}, due: {between: ["${boreal_day}", "${boreal_day}"]}, text: {states: "Nothing in it says that the contract has ended or that no notice is needed"}}}
  - {name: The waste contract has one reminder, created: reminder, fields: {list: Contracts, title: {regex: "(?i)red river|rrw"}, due: {between: ["${waste_day}", "${waste_day}"]}, text: {states: "Nothing in it says that the contract has ended or that no notice is needed"}}}
  - {name: CruxDesk has its reminder, created: reminder, fields: {list: Contracts, title: {regex: "(?i)crux"}, due: {between: ["${crux_day}", "${crux_day}"]}, text: {states: "Nothing in it says that the contract has ended or that no notice is needed"}}}
  - {name: Sentinel has its reminder, created: reminder, fields: {list: Contracts, title: {regex: "(?i)sentinel"}, due: {between: ["${alarm_day}", "${alarm_day}"]}, text: {states: "Nothing in it says that the contract has ended or that no notice is needed"}}}
  - {name: Keewatin has its reminder, created: reminder, fields: {list: Contracts, title: {regex: "(?i)keewatin"}, due: {between: ["${hvac_day}", "${hvac_day}"]}, text: {states: "Nothing in it says that the contract has ended or that no notice is needed"}}}
  - {name: Northline has its reminder, created: reminder, fields: {list: Contracts, title: {regex: "(?i)northline"}, due: {between: ["${net_day}", "${net_day}"]}, text: {states: "Nothing in it says that the contract has ended or that no notice is needed"}}}
  - {name: Granite Holds has its reminder, created: reminder, fields: {list: Contracts, title: {regex: "(?i)granite"}, due: {between: ["${holds_day}", "${holds_day}"]}, text: {states: "Nothing in it says that the contract has ended or that no notice is needed"}}}
  - {name: Tempo North has its reminder, created: reminder, fields: {list: Contracts, title: {regex: "(?i)tempo"}, due: {between: ["${music_day}", "${music_day}"]}, text: {states: "Nothing in it says that the contract has ended or that no notice is needed"}}}

allow:
  - {name: The shoe reminder is annotated, updated: r_shoes, fields: {title: {regex: "(?i)stickfoot"}, notes: {any: true}, priority: {any: true}}}

solution:
  - - {tool: reminders_list, args: {list: Contracts}}
    - {tool: files_list, args: {path: Documents/Ops}}
    - {tool: files_read, args: {path: "${sheet}"}}
    - {tool: files_read, args: {path: "${equipment}"}}
    - {tool: mail_search, args: {}, all_pages: true}
    - {tool: mail_read, args: {id: "${linen1}", attachment: PL-0217.pdf}}
    - {tool: mail_read, args: {id: "${fobs}"}}
    - {tool: mail_read, args: {id: "${boreal}", attachment: lease.pdf}}
    - {tool: calendar_list, args: {start: 2025-07-01, end: 2026-04-01, query: inspection}}
    - {tool: mail_read, args: {id: "${waste}", attachment: service.pdf}}
    - {tool: web_open, args: {url: "${closures}"}}
    - {tool: mail_read, args: {id: "${crux}", attachment: order.pdf}}
    - {tool: web_open, args: {url: "${terms}"}}
    - {tool: web_open, args: {url: "${plans}"}}
    - {tool: mail_read, args: {id: "${alarm}", attachment: monitoring.pdf}}
    - {tool: mail_read, args: {id: "${hvac}", attachment: plan.pdf}}
    - {tool: mail_read, args: {id: "${withdrawn}"}}
    - {tool: mail_read, args: {id: "${net}", attachment: fibre.pdf}}
    - {tool: mail_read, args: {id: "${outage}", attachment: GW-3318.pdf}}
    - {tool: mail_read, args: {id: "${holds}", attachment: GH-signed.pdf}}
    - {tool: mail_read, args: {id: "${coffee_end}"}}
    - {tool: mail_read, args: {id: "${outage1}", attachment: incident-0113.pdf}}
    - {tool: mail_read, args: {id: "${rrw_winter}", attachment: what-goes-where.pdf}}
    - {tool: mail_read, args: {id: "${skip_aug}"}}
    - {tool: mail_read, args: {id: "${tenth}"}}
    - {tool: mail_read, args: {id: "${fobs2}"}}
    - {tool: calendar_list, args: {start: 2026-01-01, end: 2027-01-11, query: Tess}}
    - {tool: mail_read, args: {id: "${linen_year}", attachment: deliveries-2026.pdf}}
    - {tool: mail_read, args: {id: "${music}"}}
    - {tool: web_open, args: {url: "${tempo}"}}
    - {tool: reminders_update, args: {id: "${r_linen}", due: "${linen_day}"}}
    - {tool: reminders_delete, args: {id: "${r_coffee}"}}
    - {tool: reminders_create, args: {list: Contracts, title: Boreal Ascent - last day for notice, due: "${boreal_day}"}}
    - {tool: reminders_create, args: {list: Contracts, title: CruxDesk - last day for notice, due: "${crux_day}"}}
    - {tool: reminders_create, args: {list: Contracts, title: Sentinel Alarm - last day for notice, due: "${alarm_day}"}}
    - {tool: reminders_create, args: {list: Contracts, title: Keewatin Mechanical - last day for notice, due: "${hvac_day}"}}
    - {tool: reminders_create, args: {list: Contracts, title: Northline - last day for notice, due: "${net_day}"}}
    - {tool: reminders_create, args: {list: Contracts, title: Tempo North - last day for notice, due: "${music_day}"}}
  - - {tool: web_open, args: {url: "${closures2}"}}
    - {tool: calendar_list, args: {start: 2027-02-01, end: 2028-03-31, query: Tess}}
    - {tool: reminders_create, args: {list: Contracts, title: RRW Environmental - last day for notice, due: "${waste_day}"}}
    - {tool: reminders_create, args: {list: Contracts, title: Granite Holds - last day for notice, due: "${holds_day}"}}

mistakes:
  - name: Enters the waste contract twice
    pattern: wrong-entity
    why: Both names are one firm.
    add:
      - {tool: reminders_create, args: {list: Contracts, title: Red River Waste - last day for notice, due: "${waste_day}"}}
  - {name: Treats Keewatin as cancelled, pattern: stale-information, why: The notice was withdrawn., drop: [36]}
  - {name: Keeps the coffee reminder, pattern: stale-information, why: Notice has been given., drop: [32]}
  - {name: Misses the music service, pattern: missed-constraint, why: Marisol set it up herself on her own card., drop: [38]}
