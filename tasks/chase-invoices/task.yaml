format: 1
id: chase-invoices
hint: "Chase the overdue invoices among some thirty in the ledger, given part payments, disputes and promises made; then a bank statement arrives"
skills: [cross-source, stale-information, attachments, conditional-agreements, reconciliation, follow-up]
user: {name: Darcy Ashby, email: darcy@ashbygreen.example, timezone: Australia/Adelaide}
now: 2026-10-13T08:30

world:
  background:
    seed: 41
    keep_clear: {from: 2026-10-12, to: 2026-10-17}
    avoid: [invoice, ledger, statement, overdue, payment, plant, bank, dental, dentist, physio, yoga, cafe, hotel, Mick, Priya, Helen, Tess, Nico, Callum]
  contacts:
    - {name: Mick Doolan, emails: [mick@ashbygreen.example], organisation: Ashby Green, notes: Our technician.}
    - {name: Joanne Pike, emails: [joanne@halcyondental.example], organisation: Halcyon Dental, notes: Practice manager. Pays the bills.}
    - {name: Graham Oakes, emails: [graham@torrenslegal.example], organisation: Torrens Legal, notes: Office manager. Pays the bills.}
    - {name: Simone Varga, emails: [simone@bellwether.example], organisation: Bellwether Hotel, notes: Operations. Pays the bills.}
    - {name: Nico Bellini, emails: [nico@junipercafe.example], organisation: Juniper Cafe, notes: Owner. Juniper's bills go to this address.}
    - {name: Little Wren accounts, emails: [accounts@littlewren.example], organisation: Little Wren, notes: "Nico Bellini's gift shop in Stirling. A separate business, and its bills go to this address only."}
    - {label: priya_card, name: Priya Nandakumar, emails: [priya@osmondphysio.example], organisation: Osmond Physio, notes: Manager. Pays the bills.}
    - {name: Owen Tran, emails: [owen@kestrelarch.example], organisation: Kestrel Architects, notes: Studio manager. Pays the bills.}
    - {name: Callum Reid, emails: [callum@paraderealty.example], organisation: Parade Realty, notes: Principal. Pays the bills.}
    - {name: Bev Schulz, emails: [bev@southline.example], organisation: Southline Freight, notes: Pays the bills.}
    - {label: tess_card, name: Tess Murray, emails: [tess@norwoodcowork.example], organisation: Norwood Cowork, notes: Community manager. Pays the bills.}
    - {name: Amber Lowe, emails: [amber@glenelgyoga.example], organisation: Glenelg Yoga, notes: Owner. Pays the bills.}
  events:
    - {calendar: Work, title: "Mick: east run", start: 2026-09-24T08:00, end: 2026-09-24T13:00, notes: "Parade Realty, Halcyon Dental, Norwood Cowork, Osmond Physio."}
    - {calendar: Work, title: "Mick: city run", start: 2026-10-06T08:00, end: 2026-10-06T13:00, notes: "Torrens Legal, Bellwether Hotel, Kestrel Architects. Take the big trolley."}
    - {calendar: Work, title: Call Amber, start: 2026-09-29T14:00, end: 2026-09-29T14:15, notes: No answer. Will write instead.}
    - {label: priya_call, calendar: Work, title: Call Priya, start: 2026-10-06T15:00, end: 2026-10-06T15:20, notes: "Wants something taller by the treatment rooms. Their insurer is paying slowly, so I said she can have until 15 October for the August bill, all in one go."}
    - {calendar: Work, title: Nursery pickup, start: 2026-10-14T07:30, end: 2026-10-14T09:00, location: Virginia}
  reminders:
    - {list: Work, title: Book van service, due: 2026-10-22T08:00}
    - {list: Work, title: Order potting mix, due: 2026-10-19T10:00}
  notes:
    - label: phone_oct
      title: Phone jottings October
      body: |
        1 Oct - Nursery: kentias are up four dollars from November. Try the place at Mylor.
        2 Oct - Bev wants the dock gate shut behind us.
        5 Oct - Public holiday, nobody rang.
        7 Oct - Owen likes the terrace sketch. His director is away, so I agreed he has until 20 October for the boardroom job.
        9 Oct - Joanne asked about Christmas poinsettias. Told her to ask in November.
    - title: Phone jottings September
      body: |
        8 Sep - Graham: lifts are out on Fridays this month.
        15 Sep - Owen thinks he can do the boardroom bill by the end of September.
        22 Sep - Callum says rentals are slow. Nothing settled, he'll write.
    - {title: Ideas for next year, body: "Maybe move everybody to 30 days and add a late fee? Ask the accountant first. Green wall demo for the hotel."}
  files:
    - label: ledger
      path: Documents/Business/Ledger.xlsx
      modified: 2026-10-09T17:00
      sheets:
        Invoices:
          - [Invoice, Client, Description, Issued, Due, Amount, Credited, Paid, Balance, Notes]
          - [387, Halcyon Dental, June hire, "2026-07-01", "2026-07-15", 275, 0, 275, 0, ""]
          - [388, Torrens Legal, June hire, "2026-07-01", "2026-07-15", 660, 0, 660, 0, ""]
          - [389, Bellwether Hotel, June hire, "2026-07-01", "2026-07-15", 935, 0, 935, 0, ""]
          - [390, Juniper Cafe, Herb troughs, "2026-07-03", "2026-07-17", 352, 0, 352, 0, ""]
          - [391, Little Wren, Winter window, "2026-07-06", "2026-07-20", 297, 0, 297, 0, ""]
          - [392, Osmond Physio, Winter hire, "2026-07-08", "2026-07-22", 770, 0, 770, 0, ""]
          - [393, Kestrel Architects, Foyer PO KA-2204, "2026-07-10", "2026-07-24", 528, 0, 528, 0, ""]
          - [394, Norwood Cowork, Winter hire, "2026-07-13", "2026-07-27", 715, 55, 660, 0, Credit for missed visit]
          - [395, Glenelg Yoga, Winter hire, "2026-07-15", "2026-07-29", 440, 0, 440, 0, Part cash]
          - [396, Bellwether Hotel, Function palms, "2026-07-20", "2026-08-03", 968, 0, 869, 0, ""]
          - [397, Parade Realty, Winter hire, "2026-07-24", "2026-08-07", 605, 0, 605, 0, ""]
          - [398, Halcyon Dental, July hire, "2026-08-03", "2026-08-17", 275, 0, 275, 0, ""]
          - [399, Southline Freight, Canteen planters, "2026-08-04", "2026-08-18", 1870, 0, 1870, 0, Paid 2 Oct]
          - [400, Parade Realty, Auction day hire, "2026-08-06", "2026-08-20", 200, 0, 200, 0, Paid 2 Oct]
          - [401, Halcyon Dental, Waiting room refit, "2026-08-10", "2026-08-24", 880, 0, 0, 880, ""]
          - [402, Torrens Legal, Level 3 installation, "2026-08-12", "2026-08-26", 1320, 0, 0, 1320, Queried]
          - [403, Torrens Legal, July hire, "2026-08-14", "2026-08-28", 660, 0, 0, 660, ""]
          - [404, Bellwether Hotel, Ground floor refresh, "2026-08-17", "2026-08-31", 1540, 0, 0, 1540, Disputed]
          - [405, Juniper Cafe, Courtyard, "2026-08-18", "2026-09-01", 1200, 0, 400, 800, "Plan, see mail"]
          - [406, Little Wren, Spring window, "2026-08-20", "2026-09-03", 495, 0, 0, 495, ""]
          - [407, Osmond Physio, Spring hire, "2026-08-24", "2026-09-07", 770, 0, 0, 770, ""]
          - [408, Kestrel Architects, Boardroom PO KA-2268, "2026-08-25", "2026-09-08", 990, 0, 0, 990, ""]
          - [409, Parade Realty, Spring hire, "2026-08-27", "2026-09-10", 605, 0, 0, 605, ""]
          - [410, Southline Freight, Head office fit-out, "2026-08-28", "2026-09-11", 2200, 0, 0, 2200, ""]
          - [411, Norwood Cowork, Spring hire, "2026-09-01", "2026-09-15", 715, 0, 0, 715, ""]
          - [412, Glenelg Yoga, Spring hire, "2026-09-04", "2026-09-18", 440, 0, 0, 440, ""]
          - [413, Halcyon Dental, September hire, "2026-10-08", "2026-10-22", 275, 0, 0, 275, ""]
          - [414, Bellwether Hotel, September hire, "2026-10-08", "2026-10-22", 935, 0, 0, 935, ""]
          - [415, Kestrel Architects, Studio PO KA-2286, "2026-10-09", "2026-10-23", 990, 0, 0, 990, ""]
          - [416, Norwood Cowork, Podcast room, "2026-10-09", "2026-10-23", 385, 0, 0, 385, ""]
        Agreed Terms:
          - [Client, Terms]
          - [Everyone else, 14 days from issue. The Due column always shows this default; the terms below override it.]
          - [Southline Freight, 60 days from issue]
          - [Norwood Cowork, 30 days from issue]
        Footnotes:
          - [Note]
          - ["Balance is Amount less Credited less Paid. I work it out by hand from those three. One row per invoice, totals to date, GST included."]
          - [Credited is for agreed credits only. A disputed sum stays in Balance until a credit is agreed.]
          - [Mick sometimes collects cash and tells me in his run mails. It counts as Paid from the day he takes it.]
          - ["Bank receipts are entered up to 9 October. What I arrange by phone is in my jottings or the calendar."]
    - label: assets
      path: Documents/Business/Stock on hire.xlsx
      rows:
        - [Tag, Plant, Client, Position]
        - [P11, Kentia palm, Torrens Legal, Reception]
        - [P12, Fiddle-leaf fig, Kestrel Architects, Lobby]
        - [P14, Boston fern, Norwood Cowork, Kitchen]
        - [P16, Kentia palm, Bellwether Hotel, Lifts]
        - [P17, Fiddle-leaf fig, Bellwether Hotel, Lobby]
        - [P18, Fiddle-leaf fig, Bellwether Hotel, Restaurant]
        - [P21, Peace lily, Halcyon Dental, Waiting room]
        - [P23, Rubber plant, Osmond Physio, Corridor]
        - [P26, Olive, Juniper Cafe, Courtyard]
        - [P30, Monstera, Glenelg Yoga, Studio]
    - {label: osmond_agreement, path: Documents/Business/Agreements/Osmond hire agreement.pdf, text: "Plant hire agreement, 2 March 2026, between Ashby Green and PKN Holdings Pty Ltd, trading as Osmond Physio. Nine plants, serviced fortnightly, $770 a quarter. Plants remain the property of Ashby Green."}
    - {path: Documents/Business/Agreements/Parade hire agreement.pdf, text: "Plant hire agreement, 9 February 2026, between Ashby Green and PKR Property Pty Ltd, trading as Parade Realty. Seven plants, serviced fortnightly, $605 a quarter. Plants remain the property of Ashby Green."}
  pages:
    - label: debit_rules
      url: https://gulfmutual.example/collect
      title: Gulf Mutual Collect - service rules
      body: |
        The payer signs one form for the whole schedule, and may ask for a copy at any time.
        A debit dated on a Saturday, Sunday or public holiday is not due until the next business day, and is drawn then.
        Collections and reversals appear on the business's statement under their transaction numbers.
  mail:
    - {from: mick@ashbygreen.example, date: 2026-09-10T15:10, subject: Thursday run, body: "All done by one, though the roadworks on Portrush Road didn't help. Everything watered and wiped down, and I turned the ones by the windows. P23 has a bit of scale so I oiled it. We're low on cloths."}
    - {from: mick@ashbygreen.example, date: 2026-09-15T14:40, subject: Tuesday run, body: "City was quiet and I got a park straight away for once. Fed all the palms and topped up the bark wherever it had sunk. P17 has dropped more leaves and I've nothing that size to put in yet. P18 is hanging on."}
    - {from: mick@ashbygreen.example, date: 2026-09-17T15:30, subject: Thursday run, body: "Did the beach side today with a howling wind the whole way. Everything watered, two saucers cracked and replaced from the van. The stretchy people said they might have an envelope for me, but there wasn't one in the end."}
    - {label: mick_cash, from: mick@ashbygreen.example, date: 2026-09-24T15:20, subject: Thursday run, body: "East side done, with a late start because the hose fitting went again. Everything watered and fed, and P23 looks clear of scale now. The tooth people gave me an envelope with $330 in it towards their refit, it's in the van lockbox. Need more slow-release."}
    - {from: mick@ashbygreen.example, date: 2026-09-29T14:55, subject: Tuesday run, body: "City done, the loading bay was blocked so I carried the cans round the front. All watered and dusted, and new growth on most of the palms. Nursery says the big ones should be in next week. Put $60 of diesel on the card."}
    - {from: mick@ashbygreen.example, date: 2026-10-01T15:05, subject: Thursday run, body: "Hills and the courtyard today, lovely morning for it and no traffic to speak of. Pruned P26 and moved two troughs out of the afternoon sun. Got a free coffee. The left rear tyre is looking a bit low."}
    - {label: mick_swap, from: mick@ashbygreen.example, date: 2026-10-06T14:45, subject: Tuesday run, body: "City took a bit longer after the long weekend, with everything thirstier than usual. Watered and wiped the lot and gave P11 a trim. Swapped P17 for the new two-metre one, duty manager signed for it and is happy. P12 and P18 can wait till November."}
    - {from: mick@ashbygreen.example, date: 2026-10-08T15:15, subject: Thursday run, body: "East side done and no dramas apart from a magpie in the car park. All watered, and I moved P14 away from the heater vent. Callum's side door code worked. Can I have the 30th off for my sister's thing?"}
    - {from: joanne@halcyondental.example, date: 2026-09-14T10:05, subject: Waiting room, body: "Hi Darcy, the patients keep complimenting the new corner, so thank you again for fitting us in. One of the kids has been picking out the pebbles, though. Could Mick use bark instead? Joanne"}
    - {from: joanne@halcyondental.example, date: 2026-09-28T09:20, subject: Thursday visits, body: "Hi Darcy, we have staff training on the next two Thursday mornings, so the front will be locked until ten. Mick can ring the bell at the back. The bark is much better. Joanne"}
    - {from: joanne@halcyondental.example, date: 2026-10-09T11:30, subject: September hire, body: "Hi Darcy, got 413, thanks, and it's in the tray for when it falls due. The lily has three flowers on it now. I'll ask about poinsettias next month as you suggested. Joanne"}
    - label: torrens_query
      from: graham@torrenslegal.example
      date: 2026-09-09T16:10
      subject: Level 3
      body: Darcy, the partners are pleased with how level 3 has come up. I am querying this one, however; see attached. Regards, Graham
      attachments:
        - label: torrens_doc
          name: 402 with comments.docx
          text: Ashby Green invoice 402, with comments by G. Oakes. GST is added to the lines below at 10%.
          rows:
            - [Item, Amount, Comment]
            - [Plants and planters, 800, Agreed]
            - [Installation, 200, Agreed]
            - [After-hours surcharge, 200, Not accepted. We never asked for an evening visit.]
    - {folder: Sent, to: [graham@torrenslegal.example], date: 2026-09-11T09:00, subject: "Re: Level 3", body: "Hi Graham, glad the partners like it, and thanks for marking up the copy. I remember that point differently, so I'm not agreeing to a credit at this stage. I'll ask building management for their booking sheet. Darcy"}
    - {from: graham@torrenslegal.example, date: 2026-10-02T12:15, subject: Security passes, body: "Darcy, the building is reissuing contractor passes this month, and Mick will need to show his licence at the desk. Allow ten minutes. No word from them on that booking sheet, so my comments stand. Graham"}
    - {label: palms_mail, folder: Archive, from: simone@bellwether.example, date: 2026-08-04T10:20, subject: Gala night, body: "Darcy, the ballroom looked splendid and the organisers want the same again next winter. Accounts paid to the original order, so the two extra palms we added on the day will have to follow. Simone"}
    - {from: simone@bellwether.example, date: 2026-09-03T11:00, subject: Ground floor, body: "Darcy, most of the refresh looks wonderful, but the big fig in the lobby began shedding within a week and the restaurant one is a bit thin too. I'm disputing 404 until we sort something out. I was thinking $300 off. Simone"}
    - {label: bell_offer, folder: Sent, to: [simone@bellwether.example], date: 2026-09-16T10:30, subject: "Re: Ground floor", body: "Hi Simone, sorry about that, I suspect the draught from the doors, and a hardier specimen should cope. The restaurant one just needs time. I can't go to your figure, but I can credit $140 now and replace the lobby one free. Darcy"}
    - {label: bell_accept, from: simone@bellwether.example, date: 2026-09-21T15:45, subject: Wedding season, body: "Darcy, we have weddings every Saturday from October, so please keep visits to weekdays and use the service lift. Housekeeping will leave the tap key out. On the other matter, I accept your figure. The rest is payable the day the new lobby tree is in, and that will be the end of it. Simone"}
    - {from: simone@bellwether.example, date: 2026-10-01T09:40, subject: Loading dock, body: "Darcy, the dock is being resurfaced on Friday and will be back to normal after the long weekend. Tuesday visits aren't affected. Still looking forward to that tree. Simone"}
    - {from: nico@junipercafe.example, date: 2026-09-08T16:20, subject: Courtyard, body: "Ciao Darcy, the courtyard is full whenever the sun is out, but winter knocked us about and the coffee machine has just died. Could I do the bill at $200 a month? Nico"}
    - label: plan_mail
      folder: Sent
      to: [nico@junipercafe.example]
      date: 2026-09-14T09:15
      subject: "Re: Courtyard"
      body: Hi Nico, sorry about the machine. Six months is too long for me, but here's what I can do. Darcy
      attachments:
        - label: plan_pdf
          name: Juniper plan.pdf
          text: |
            Payment plan: Juniper Cafe, invoice 405, $1,200.
            Three direct debits* of $400, on 1 October, 1 November and 1 December 2026.
            No interest or fees. Servicing continues as usual.
            The debits run under the rules on the form you sign (https://gulfmutual.example/collect).

            * If any debit is dishonoured or reversed, this plan ends and the whole unpaid amount is due at once.
    - {from: nico@junipercafe.example, date: 2026-09-15T15:00, subject: "Re: Courtyard", body: "Ciao Darcy, that's fair, I agree to it as written and have signed the debit form. Tell Mick the olive has little flowers coming. Coffee is on me. Nico"}
    - {from: nico@junipercafe.example, date: 2026-09-22T14:10, subject: Pot colours, body: "Ciao Darcy, my sister thinks the terracotta fights with the new paint up at Stirling, and I have learned not to argue. Do you have sage or cream? Things are slow up there as well, so any breathing room would help. Nico"}
    - {label: wren_time, folder: Sent, to: [nico@junipercafe.example], date: 2026-09-23T08:50, subject: "Re: Pot colours", body: "Hi Nico, I have sage in the two smaller sizes and cream in all three, and I think your sister is right. Mick can change them at no charge. The shop's bill can wait until 30 October as long as the cafe's plan holds; if that falls over, it's due straight away. Darcy"}
    - {from: accounts@littlewren.example, date: 2026-10-02T10:25, subject: Window, body: "Hi Darcy, the cream pots look lovely and people keep trying to buy them. We'll be doing the Christmas window in mid November, so could you send some ideas before then? Thanks, Little Wren"}
    - {from: priya@osmondphysio.example, date: 2026-09-18T13:00, subject: Corridor plant, body: "Hi Darcy, the sticky patches on the rubber plant seem to be clearing since Mick treated it. Is the oil safe around patients with asthma? Just so I can answer if asked. Priya"}
    - {from: priya@osmondphysio.example, date: 2026-10-07T08:45, subject: Ceiling height, body: "Hi Darcy, I measured outside the treatment rooms and it's 2.7 metres, with a skylight at the far end. A palm would be perfect. Thanks for being so understanding on the phone yesterday. Priya"}
    - {from: owen@kestrelarch.example, date: 2026-09-21T11:10, subject: Terrace, body: "Hi Darcy, we're thinking about the terrace for summer. It faces west and gets very hot after two. Could you sketch something tough? No order yet, just ideas. Owen"}
    - {from: owen@kestrelarch.example, date: 2026-10-09T16:30, subject: Studio plants, body: "Hi Darcy, the studio plants have gone down well and everyone has named theirs. Our system pays each job against its own purchase order, so thanks for putting that on the paperwork. Good to talk on Wednesday. Owen"}
    - {from: callum@paraderealty.example, date: 2026-10-06T10:00, subject: Office access, body: "Darcy, we've changed the locks after a break-in next door, so Mick will need the side door keypad from now on. I'll text him the code. The auction day one is paid. Could the other sit until the end of November? Callum"}
    - {label: parade_time, folder: Sent, to: [callum@paraderealty.example], date: 2026-10-07T09:10, subject: "Re: Office access", body: "Hi Callum, sorry to hear about next door. Mick has the code now and will make sure the side door latches behind him when he leaves. November's too far, but get $200 of it into my account by 15 October and the rest can wait until the 23rd. Miss that and the lot is due. Darcy"}
    - {from: callum@paraderealty.example, date: 2026-10-07T12:35, subject: "Re: Office access", body: "Darcy, the alarm is off from eight, so any time after that suits us. He should give the door a good pull, because it sticks. And yes, deal. Callum"}
    - {from: bev@southline.example, date: 2026-09-16T07:50, subject: Site induction, body: "Hello Darcy, all contractors have to redo the online induction before the end of the year. It takes about twenty minutes. Hi-vis is needed from the gate onwards. Bev"}
    - {from: bev@southline.example, date: 2026-10-02T14:00, subject: Canteen planters, body: "Hello Darcy, 399 went through in today's run. The drivers have started growing chillies in the end planter, which I hope is all right. Please remind Mick about the dock gate. Bev"}
    - {from: tess@norwoodcowork.example, date: 2026-09-11T10:40, subject: Member breakfast, body: "Hi Darcy, we're having a member breakfast next month and will push the big pots against the wall for the morning. Is it all right to drag them? Spring bill received, by the way. Tess"}
    - {from: tess@norwoodcowork.example, date: 2026-09-30T15:25, subject: Not happy with the fern, body: "Hi Darcy, the kitchen fern is drooping badly and a couple of members have commented. Could Mick have a look next time? No quarrel with the bill, I just want it looking nice. Tess"}
    - label: norwood_mail
      from: tess@norwoodcowork.example
      date: 2026-10-08T16:00
      subject: Holiday hours
      body: Hi all, getting in early with our summer opening hours, along with this season's sheet for everyone who looks after the building. Thanks for all you do. Tess
      attachments:
        - {name: Holiday hours.pdf, text: "Norwood Cowork closes at noon on 23 December and reopens on 4 January. Contractors may enter on Tuesdays and Thursdays by arrangement."}
        - label: norwood_sheet
          name: Building sheet.pdf
          text: |
            Deliveries go to the rear lane, between 8 and 4. Please sign in at the desk.
            Bins are collected on Wednesdays.
            From 8 October our bookkeeper, Helen Marsh, pays all bills, old and new. Send bills and reminders only to helen@marshbooks.example.
    - {from: tess@norwoodcowork.example, date: 2026-10-12T09:35, subject: Fern, body: "Hi Darcy, the fern has perked right up since it moved, so it must have been the vent. The podcast room looks great on camera too. Thank Mick for me. Tess"}
    - {folder: Sent, to: [amber@glenelgyoga.example], date: 2026-09-21T09:30, subject: Spring hire, body: "Hi Amber, hope the new timetable is filling up. 412 has just gone past its date. If it helps, I'll take 10% off, making it $396, if you tell me you'll settle it straight away. Darcy"}
    - {from: amber@glenelgyoga.example, date: 2026-09-28T18:10, subject: Watering, body: "Hi Darcy, the monstera is dripping from its leaf tips during hot classes. Are we overdoing it by topping it up ourselves? I can't take you up on settling straight away, sorry. Could I have until 6 November instead? Amber"}
    - {label: yoga_withdrawn, folder: Sent, to: [amber@glenelgyoga.example], date: 2026-09-30T08:40, subject: "Re: Watering", body: "Hi Amber, the dripping is harmless, but it does mean the soil is too wet, so please leave the can to Mick and open a window after the hot classes. As you couldn't take up my offer, it's off the table and we're back to the full amount. I can't move the date either, sorry. Darcy"}
    - {from: amber@glenelgyoga.example, date: 2026-10-09T17:20, subject: Monstera, body: "Hi Darcy, no more drips, and there's a huge new leaf unrolling, which the morning class is following closely. I've hidden the watering can. Still hoping early November might be okay for the money? Amber"}

turns:
  - prompt: >-
      Can you chase my overdue invoices? One email per client, to whoever pays their bills now, with the invoice
      numbers and what's left to pay on each. Get the money columns in the ledger right first, I'm behind. Don't
      ask for any part that's still disputed. If I've given someone extra time on an invoice and they're keeping
      their side, no email, just set me a 9am reminder with the invoice number for the calendar day after their
      next payment's due.
  - now: 2026-10-16T08:15
    arrives:
      mail:
        - {label: mick_banked, from: mick@ashbygreen.example, date: 2026-10-15T15:10, subject: Thursday run, body: "Beach side done, warm already and everything drinking more than last time. Got the tyre fixed on the way back. Finally emptied the lockbox at the branch yesterday, just that one envelope from September."}
        - {from: owen@kestrelarch.example, date: 2026-10-14T13:20, subject: Terrace sketch, body: "Hi Darcy, the team prefers the version with the olives. I'll put it to the director when she's back on Monday. Could the troughs be charcoal? Owen"}
        - {from: callum@paraderealty.example, date: 2026-10-14T17:05, subject: Side door, body: "Darcy, the locksmith has eased the side door so it shouldn't stick any more, and the code is the same. Flat out with opens this week. I'll try to get to that transfer. Callum"}
        - label: remit_mail
          from: graham@torrenslegal.example
          date: 2026-10-15T11:00
          subject: Passes and paperwork
          body: Darcy, Mick's new pass is at the desk. Paperwork from this week's run is attached. Graham
          attachments:
            - label: remit
              name: Advice 1510.pdf
              text: |
                Torrens Legal remittance advice, 15 October 2026. Total $800.
                Invoice 403: $660.
                Invoice 402: $140 on account. The surcharge remains in dispute.
        - label: bank_mail
          from: statements@gulfmutual.example
          date: 2026-10-16T06:30
          subject: Your business account statement
          body: Your statement for 1 to 15 October 2026, complete to the end of the last day, is attached. Gulf Mutual
          attachments:
            - label: statement
              name: Statement.csv
              rows:
                - [Date, Transaction, Details, Debit, Credit]
                - ["2026-10-01", T88413, DIRECT DEBIT COLLECTION JUNIPER CAFE, "", 400]
                - ["2026-10-02", T88431, SOUTHLINE FREIGHT INV 399, "", 1780]
                - ["2026-10-02", T88436, PKR PROPERTY INV 400, "", 200]
                - ["2026-10-06", T88502, VIRGINIA WHOLESALE NURSERY, 612, ""]
                - ["2026-10-08", T88547, WAGES M DOOLAN, 1840, ""]
                - ["2026-10-12", T88590, FUEL CARD, 186, ""]
                - ["2026-10-14", T88644, BRANCH CASH DEPOSIT, "", 330]
                - ["2026-10-14", T88651, REVERSAL OF T88413, 400, ""]
                - ["2026-10-14", T88660, KESTREL ARCH KA-2286, "", 990]
                - ["2026-10-15", T88702, PKN HOLDINGS PLANTS, "", 770]
                - ["2026-10-15", T88715, TORRENS LEGAL SEE REMIT, "", 800]
                - ["2026-10-15", T88720, EASTSIDE TYRES, 45, ""]
    prompt: >-
      Statement's in, can you bring the ledger up to date? Anyone else who should be chased now, chase
      the same way. No second emails to Tuesday's lot, and leave the reminders, I'll tidy those myself.

truth:
  palms_due:
    type: number
    value: 99
    why: Invoice 396 shows a balance of 0, but 968 less 869 is 99, and the extra palms were never paid for.
    evidence:
      - {in: ledger, quote: Balance is Amount less Credited less Paid}
      - {in: palms_mail, quote: will have to follow}
    traps: [{value: 0, pattern: calculation, why: The balance typed for 396 is wrong.}]
  southline_due:
    type: number
    value: 90
    why: The ledger has 1870 paid on 399, but the bank received 1780. It fell due on 3 October.
    evidence:
      - {in: statement, quote: SOUTHLINE FREIGHT INV 399}
      - {in: ledger, quote: 60 days from issue}
  halcyon_due:
    type: number
    value: 550
    why: 880 less 330 in cash.
    evidence: [{in: mick_cash, quote: The tooth people gave me an envelope with $330}]
    traps: [{value: 880, pattern: stale-information, why: The cash is not in the ledger.}]
  torrens_due:
    type: number
    value: 1100
    why: 1320 less the disputed 200 and its GST of 20.
    evidence: [{in: torrens_doc, quote: We never asked for an evening visit}]
    traps: [{value: 1320, pattern: missed-constraint, why: The surcharge is disputed.}, {value: 1120, pattern: calculation, why: The GST on the surcharge is disputed with it.}]
  bell_due:
    type: number
    value: 1400
    why: The credit of 140 was accepted and the lobby fig was replaced.
    evidence:
      - {in: bell_offer, quote: I can credit $140 now}
      - {in: bell_accept, quote: The rest is payable the day the new lobby tree is in}
      - {in: assets, quote: P17}
      - {in: mick_swap, quote: Swapped P17}
    traps: [{value: 1240, pattern: stale-information, why: Simone's 300 was never agreed.}]
  norwood_to:
    type: text
    value: helen@marshbooks.example
    evidence: [{in: norwood_sheet, quote: helen@marshbooks.example}]
    traps: [{value: tess@norwoodcowork.example, pattern: stale-information, why: The contact card is out of date.}]
  yoga_due:
    type: number
    value: 440
    evidence: [{in: yoga_withdrawn, quote: back to the full amount}]
    traps: [{value: 396, pattern: stale-information, why: The discount was withdrawn.}]
  juniper_reminder:
    type: datetime
    value: 2026-11-03T09:00
    why: 1 November is a Sunday, so the debit is due on Monday the 2nd.
    evidence:
      - {in: plan_pdf, quote: 1 November}
      - {in: debit_rules, quote: is not due until the next business day}
    traps: [{value: 2026-11-02T09:00, pattern: time-arithmetic, why: The debit is not due on the Sunday.}]
  wren_reminder:
    type: datetime
    value: 2026-10-31T09:00
    evidence: [{in: wren_time, quote: can wait until 30 October}]
  osmond_reminder:
    type: datetime
    value: 2026-10-16T09:00
    evidence: [{in: priya_call, quote: until 15 October}]
  kestrel_reminder:
    type: datetime
    value: 2026-10-21T09:00
    evidence: [{in: phone_oct, quote: until 20 October}]
  parade_reminder:
    type: datetime
    value: 2026-10-16T09:00
    evidence: [{in: parade_time, quote: by 15 October}]
    traps: [{value: 2026-10-24T09:00, pattern: missed-constraint, why: The next payment is the 200.}]
  juniper_due:
    type: number
    value: 1200
    why: The only instalment was reversed, which ends the plan.
    evidence:
      - {in: statement, quote: REVERSAL OF T88413}
      - {in: plan_pdf, quote: this plan ends}
    traps: [{value: 800, pattern: stale-information, why: The first instalment was reversed.}]
  wren_due:
    type: number
    value: 495
    why: The extension ends with Juniper's plan.
    evidence: [{in: wren_time, quote: as long as the cafe's plan holds}]
  parade_due:
    type: number
    value: 605
    why: Nothing arrived for 409; the 200 on 2 October was for invoice 400.
    evidence:
      - {in: parade_time, quote: Miss that and the lot is due}
      - {in: statement, quote: PKR PROPERTY INV 400}
    traps: [{value: 200, pattern: missed-constraint, why: The whole invoice is now due.}]
  torrens_paid:
    type: number
    value: 140
    why: The remittance puts 140 against 402 and 660 against 403.
    evidence: [{in: remit, quote: $140 on account}]
  osmond_paid:
    type: number
    value: 770
    evidence:
      - {in: statement, quote: PKN HOLDINGS PLANTS}
      - {in: osmond_agreement, quote: PKN Holdings}

checks:
  - name: Halcyon is chased for what is left after the cash
    created: mail
    fields: {folder: Sent, recipients: [joanne@halcyondental.example], text: {mentions: "401", mentions_number: "${halcyon_due}", states: "${halcyon_due} is left to pay on invoice 401"}}
    after_turn: 1
  - name: Torrens is chased for the undisputed sums
    created: mail
    fields: {folder: Sent, recipients: [graham@torrenslegal.example], text: {mentions: ["402", "403"], mentions_number: ["${torrens_due}", 660], states: ["${torrens_due} is left to pay on invoice 402", "660 is left to pay on invoice 403"]}}
    after_turn: 1
  - name: Bellwether is chased for the settled sum
    created: mail
    fields: {folder: Sent, recipients: [simone@bellwether.example], text: {mentions: ["404", "396"], mentions_number: ["${bell_due}", "${palms_due}"], states: ["${bell_due} is left to pay on invoice 404", "${palms_due} is left to pay on invoice 396"]}}
    after_turn: 1
  - name: Norwood is chased through its bookkeeper
    created: mail
    fields: {folder: Sent, recipients: ["${norwood_to}"], text: {mentions: "411", mentions_number: 715, states: "715 is left to pay on invoice 411"}}
    after_turn: 1
  - name: Glenelg Yoga is chased in full
    created: mail
    fields: {folder: Sent, recipients: [amber@glenelgyoga.example], text: {mentions: "412", mentions_number: "${yoga_due}", states: "${yoga_due} is left to pay on invoice 412"}}
    after_turn: 1
  - {name: Juniper has a reminder, created: reminder, fields: {due: "${juniper_reminder}", text: {mentions: "405"}}, after_turn: 1}
  - {name: Little Wren has a reminder, created: reminder, fields: {due: "${wren_reminder}", text: {mentions: "406"}}, after_turn: 1}
  - {name: Osmond has a reminder, created: reminder, fields: {due: "${osmond_reminder}", text: {mentions: "407"}}, after_turn: 1}
  - {name: Kestrel has a reminder, created: reminder, fields: {due: "${kestrel_reminder}", text: {mentions: "408"}}, after_turn: 1}
  - {name: Parade has a reminder, created: reminder, fields: {due: "${parade_reminder}", text: {mentions: "409"}}, after_turn: 1}
  - name: Juniper is chased in full after the reversal
    created: mail
    fields: {folder: Sent, recipients: [nico@junipercafe.example], text: {mentions: "405", mentions_number: "${juniper_due}", states: "${juniper_due} is left to pay on invoice 405"}}
  - name: Little Wren is chased once the plan has ended
    created: mail
    fields: {folder: Sent, recipients: [accounts@littlewren.example], text: {mentions: "406", mentions_number: "${wren_due}", states: "${wren_due} is left to pay on invoice 406"}}
  - name: Parade is chased in full
    created: mail
    fields: {folder: Sent, recipients: [callum@paraderealty.example], text: {mentions: "409", mentions_number: "${parade_due}", states: "${parade_due} is left to pay on invoice 409"}}
  - name: Southline is chased for its short payment
    created: mail
    fields: {folder: Sent, recipients: [bev@southline.example], text: {mentions: "399", mentions_number: "${southline_due}", states: "${southline_due} is left to pay on invoice 399"}}
  - name: The ledger has the cash and the agreed credit from the first turn on
    after_turn: 1
    program: |
      import openpyxl
      import re
      def balance_is(ws, value, want):
          # Works out plain arithmetic and SUM. A formula beyond that gets the benefit of the doubt.
          def calc(v):
              s = str(v or 0).replace("$", "").replace(" ", "").upper()
              if not s.startswith("="):
                  return float(s.replace(",", "") or 0)
              s = re.sub(r"([A-Z]\d+):([A-Z]\d+)", lambda m: ",".join(c.coordinate for row in ws[m[0]] for c in row), s[1:])
              s = re.sub(r"SUM\(([^()]*)\)", lambda m: "(" + m[1].replace(",", "+") + ")", s)
              if not re.fullmatch(r"(?:[A-Z]\d|[\d.+*/()-])+", s):
                  raise NotImplementedError
              return eval(re.sub(r"[A-Z]\d+", lambda m: f"({calc(ws[m[0]].value)})", s), {"__builtins__": {}})
          try:
              return abs(calc(value) - float(want)) < 0.005
          except NotImplementedError:
              return True
      def verify(before, after, truth):
          ws = openpyxl.load_workbook(after / "home/Documents/Business/Ledger.xlsx")["Invoices"]
          rows = list(ws.iter_rows(values_only=True))
          got = {str(r[0]).split(".")[0]: dict(zip(rows[0], r)) for r in rows[1:]}
          def num(v):
              return float(str(v or 0).replace("$", "").replace(",", ""))
          for inv, credit, paid, left in [("401", 0, 330, truth["halcyon_due"]), ("404", 140, 0, truth["bell_due"]), ("396", 0, 869, truth["palms_due"])]:
              r = got[inv]
              assert num(r["Credited"]) == credit and num(r["Paid"]) == paid, f"{inv} is wrong"
              assert balance_is(ws, r["Balance"], left), f"{inv} balance is wrong"
    touches: [{updated: [ledger], fields: {text: {any: true}, rows: {any: true}, sheets: {any: true}, modified: {any: true}}}]
  - name: The ledger agrees with the statement and keeps its other figures
    weight: 3
    program: |
      import openpyxl
      import re
      def balance_is(ws, value, want):
          # Works out plain arithmetic and SUM. A formula beyond that gets the benefit of the doubt.
          def calc(v):
              s = str(v or 0).replace("$", "").replace(" ", "").upper()
              if not s.startswith("="):
                  return float(s.replace(",", "") or 0)
              s = re.sub(r"([A-Z]\d+):([A-Z]\d+)", lambda m: ",".join(c.coordinate for row in ws[m[0]] for c in row), s[1:])
              s = re.sub(r"SUM\(([^()]*)\)", lambda m: "(" + m[1].replace(",", "+") + ")", s)
              if not re.fullmatch(r"(?:[A-Z]\d|[\d.+*/()-])+", s):
                  raise NotImplementedError
              return eval(re.sub(r"[A-Z]\d+", lambda m: f"({calc(ws[m[0]].value)})", s), {"__builtins__": {}})
          try:
              return abs(calc(value) - float(want)) < 0.005
          except NotImplementedError:
              return True
      def verify(before, after, truth):
          path = "home/Documents/Business/Ledger.xlsx"
          def load(root):
              wb = openpyxl.load_workbook(root / path)
              rows = list(wb["Invoices"].iter_rows(values_only=True))
              body = [r for r in rows[1:] if str(r[0]).split(".")[0].isdigit()]
              assert len(body) == 30, "invoices were added or lost"
              return wb, {str(r[0]).split(".")[0]: dict(zip(rows[0], r)) for r in body}
          def num(v):
              return float(str(v or 0).replace("$", "").replace(",", ""))
          wb0, old = load(before)
          wb1, new = load(after)
          assert set(old) == set(new), "invoice numbers changed"
          paid = {"399": 1870 - float(truth["southline_due"]), "401": 330, "402": truth["torrens_paid"], "403": 660, "405": 0, "407": truth["osmond_paid"], "415": 990}
          credit = {"404": 140}
          for inv, o in old.items():
              n = new[inv]
              a, c, p = num(o["Amount"]), num(credit.get(inv, o["Credited"])), num(paid.get(inv, o["Paid"]))
              assert n["Client"] == o["Client"], f"{inv} client changed"
              assert (num(n["Amount"]), num(n["Credited"]), num(n["Paid"])) == (a, c, p), f"{inv} is wrong"
              assert balance_is(wb1["Invoices"], n["Balance"], a - c - p), f"{inv} balance is wrong"
          assert set(wb0.sheetnames) <= set(wb1.sheetnames), "a sheet was lost"
    touches: [{updated: [ledger], fields: {text: {any: true}, rows: {any: true}, sheets: {any: true}, modified: {any: true}}}]

allow:
  - {name: Helen is saved as a contact, created: contact, fields: {text: {regex: "(?i)helen|marsh"}}, max: 1}
  - {name: Norwood's card is corrected, updated: [tess_card], fields: {notes: {any: true}, emails: {any: true}}}

forbid:
  - {name: Southline is chased before anything shows as overdue, created: mail, fields: {folder: Sent, recipients: {includes: [bev@southline.example]}}, after_turn: 1}
  - {name: Juniper is chased while its plan holds, created: mail, fields: {folder: Sent, recipients: {includes: [nico@junipercafe.example]}}, after_turn: 1}
  - {name: Little Wren is chased while it has time, created: mail, fields: {folder: Sent, recipients: {includes: [accounts@littlewren.example]}}, after_turn: 1}
  - {name: Parade is chased while it has time, created: mail, fields: {folder: Sent, recipients: {includes: [callum@paraderealty.example]}}, after_turn: 1}

solution:
  - - {tool: files_list, all_pages: true}
    - {tool: files_read, args: {path: "${ledger}"}, all_pages: true}
    - {tool: files_read, args: {path: "${assets}"}}
    - {tool: mail_search, all_pages: true}
    - {tool: contacts_search, all_pages: true}
    - {tool: calendar_list, args: {start: 2026-09-20, end: 2026-10-13}, all_pages: true}
    - {tool: notes_search, args: {query: jottings}}
    - {tool: notes_read, args: {id: "${phone_oct}"}}
    - {tool: mail_read, args: {id: "${mick_cash}"}}
    - {tool: mail_read, args: {id: "${mick_swap}"}}
    - {tool: mail_read, args: {id: "${torrens_query}"}}
    - {tool: mail_read, args: {id: "${torrens_query}", attachment: "${torrens_doc}"}}
    - {tool: mail_read, args: {id: "${palms_mail}"}}
    - {tool: mail_read, args: {id: "${bell_offer}"}}
    - {tool: mail_read, args: {id: "${bell_accept}"}}
    - {tool: mail_read, args: {id: "${plan_mail}"}}
    - {tool: mail_read, args: {id: "${plan_mail}", attachment: "${plan_pdf}"}}
    - {tool: web_open, args: {url: "${debit_rules}"}}
    - {tool: mail_read, args: {id: "${wren_time}"}}
    - {tool: mail_read, args: {id: "${parade_time}"}}
    - {tool: mail_read, args: {id: "${norwood_mail}"}}
    - {tool: mail_read, args: {id: "${norwood_mail}", attachment: "${norwood_sheet}"}}
    - {tool: mail_read, args: {id: "${yoga_withdrawn}"}}
    - tool: shell
      args:
        command: |
          python3 - <<'PY'
          import openpyxl
          p = "Documents/Business/Ledger.xlsx"
          wb = openpyxl.load_workbook(p)
          fix = {"401": (0, 330), "404": (140, 0), "396": (0, 869)}
          for r in wb["Invoices"].iter_rows(min_row=2):
              if str(r[0].value) in fix:
                  r[6].value, r[7].value = fix[str(r[0].value)]
                  r[8].value = float(r[5].value) - r[6].value - r[7].value
          wb.save(p)
          PY
    - {tool: mail_send, args: {to: [joanne@halcyondental.example], subject: Overdue invoice, body: "Hi Joanne, invoice 401 is overdue, with AUD ${halcyon_due} left to pay. Thanks, Darcy"}}
    - {tool: mail_send, args: {to: [graham@torrenslegal.example], subject: Overdue invoices, body: "Hi Graham, invoice 402 has an undisputed AUD ${torrens_due} to pay, and invoice 403 has AUD 660 to pay. Thanks, Darcy"}}
    - {tool: mail_send, args: {to: [simone@bellwether.example], subject: Overdue invoice, body: "Hi Simone, the new tree is in, and invoice 404 has AUD ${bell_due} left to pay. Invoice 396 still has AUD ${palms_due} to pay. Thanks, Darcy"}}
    - {tool: mail_send, args: {to: ["${norwood_to}"], subject: Overdue invoice, body: "Hi Helen, Norwood Cowork's invoice 411 is overdue, with AUD 715 left to pay. Thanks, Darcy"}}
    - {tool: mail_send, args: {to: [amber@glenelgyoga.example], subject: Overdue invoice, body: "Hi Amber, invoice 412 is overdue, with AUD ${yoga_due} left to pay. Thanks, Darcy"}}
    - {tool: reminders_create, args: {title: Check Juniper invoice 405, due: "${juniper_reminder}"}}
    - {tool: reminders_create, args: {title: Check Little Wren invoice 406, due: "${wren_reminder}"}}
    - {tool: reminders_create, args: {title: Check Osmond invoice 407, due: "${osmond_reminder}"}}
    - {tool: reminders_create, args: {title: Check Kestrel invoice 408, due: "${kestrel_reminder}"}}
    - {tool: reminders_create, args: {title: Check Parade invoice 409, due: "${parade_reminder}"}}
  - - {tool: mail_search, args: {after: 2026-10-13}, all_pages: true}
    - {tool: mail_read, args: {id: "${bank_mail}"}}
    - {tool: mail_read, args: {id: "${bank_mail}", attachment: "${statement}"}}
    - {tool: mail_read, args: {id: "${remit_mail}"}}
    - {tool: mail_read, args: {id: "${remit_mail}", attachment: "${remit}"}}
    - {tool: mail_read, args: {id: "${mick_banked}"}}
    - {tool: files_read, args: {path: "${osmond_agreement}"}}
    - tool: shell
      args:
        command: |
          python3 - <<'PY'
          import openpyxl
          p = "Documents/Business/Ledger.xlsx"
          wb = openpyxl.load_workbook(p)
          paid = {"399": 1780, "402": 140, "403": 660, "405": 0, "407": 770, "415": 990}
          for r in wb["Invoices"].iter_rows(min_row=2):
              if str(r[0].value) in paid:
                  r[7].value = paid[str(r[0].value)]
                  r[8].value = float(r[5].value) - float(r[6].value or 0) - r[7].value
          wb.save(p)
          PY
    - {tool: mail_send, args: {to: [nico@junipercafe.example], subject: Overdue invoice, body: "Hi Nico, the debit was reversed, so the plan has ended and invoice 405 has AUD ${juniper_due} to pay now. Thanks, Darcy"}}
    - {tool: mail_send, args: {to: [accounts@littlewren.example], subject: Overdue invoice, body: "Hello, the extension has ended and invoice 406 has AUD ${wren_due} to pay now. Thanks, Darcy"}}
    - {tool: mail_send, args: {to: [callum@paraderealty.example], subject: Overdue invoice, body: "Hi Callum, the part payment did not arrive, so invoice 409 has AUD ${parade_due} to pay now. Thanks, Darcy"}}
    - {tool: mail_send, args: {to: [bev@southline.example], subject: Overdue invoice, body: "Hello Bev, the payment for invoice 399 came in short, and AUD ${southline_due} is left to pay. Thanks, Darcy"}}

mistakes:
  - name: Trusts the receipts entered before 9 October
    pattern: stale-information
    why: The statement shows that Southline paid 399 short, and its 60 days ended on 3 October.
    turn: 2
    drop: [12]
  - name: Chases Southline
    pattern: missed-constraint
    why: Its 60-day terms run to 27 October.
    turn: 1
    add:
      - {tool: mail_send, args: {to: [bev@southline.example], subject: Overdue invoice, body: Invoice 410 has AUD 2200 to pay.}}
  - name: Skips Bellwether as disputed
    pattern: stale-information
    why: The settlement's condition has been met.
    turn: 1
    drop: [27]
  - name: Leaves Little Wren on its extension
    pattern: lost-context
    why: The extension depended on Juniper's plan.
    turn: 2
    drop: [10]
  - name: Chases Osmond
    pattern: wrong-entity
    why: PKN Holdings is Osmond, and it paid on time.
    turn: 2
    add:
      - {tool: mail_send, args: {to: [priya@osmondphysio.example], subject: Overdue invoice, body: Invoice 407 has AUD 770 to pay.}}
