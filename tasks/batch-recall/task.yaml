format: 1
id: batch-recall
hint: "Trace which customers got goods made from a recalled ingredient lot and tell exactly those; then the supplier widens the recall"
skills: [cross-source, multi-hop, attachments, stale-information, calculation, follow-up]
user: {name: Yvonne Willems, email: yvonne@willemsbakt.example, timezone: Europe/Amsterdam}
now: 2026-03-10T08:00

world:
  background:
    seed: 41
    keep_clear: {from: 2026-02-09, to: 2026-03-12}
    avoid: [tahini, recall, bakery, batch, brownies, cookies, samples, stock, claim, Noordhaven, Pim, Sem, Noor, Anker, Brug, Centraal, Dom, Eik, Fort, Gracht, Haven, Iris, Kade, Linde, Molen, Marit, Eva, Zon, truffles]
  contacts:
    - {name: Sem Dekker, emails: [sem@willemsbakt.example], organisation: Willems Bakt, notes: Baker.}
    - {name: Noor Amrani, emails: [noor@willemsbakt.example], organisation: Willems Bakt, notes: Driver. Rounds on Tuesday and Friday.}
    - {name: Noordhaven sales, emails: [sales@noordhaven.example], organisation: Noordhaven Ingredients, notes: Our account is NH-2087.}
    - {name: Joost Mulder, emails: [joost@anker.example], organisation: Cafe Anker, notes: Ordering contact.}
    - {label: brug_card, name: Fenna Smit, emails: [fenna@brug.example], organisation: Koffiebar Brug, notes: Ordering contact.}
    - {label: centraal_card, name: Ruben Vos, emails: [ruben@centraal.example], organisation: Hotel Centraal, notes: Ordering contact. Supplied under the signed agreement in Documents/Customers.}
    - {name: Hanna Kuipers, emails: [hanna@dom.example], organisation: Theehuis Dom, notes: Ordering contact.}
    - {name: Bram Peters, emails: [bram@eik.example], organisation: Deli Eik, notes: Ordering contact.}
    - {name: Mila Jacobs, emails: [mila@fort.example], organisation: Kiosk Fort, notes: Ordering contact.}
    - {name: Tarik Aydin, emails: [tarik@gracht.example], organisation: Bistro Gracht, notes: Ordering contact.}
    - {label: pim_card, name: Pim Verhoef, emails: [pim@haven.example], organisation: Kantine Haven, notes: Ordering contact.}
    - {label: iris_card, name: Lotte Bosman, emails: [lotte@iris.example], organisation: Filmhuis Iris, notes: Ordering contact.}
    - {name: Daan Hoekstra, emails: [daan@kade.example], organisation: Espressobar Kade, notes: Ordering contact.}
    - {name: Saskia Blom, emails: [saskia@molen.example], organisation: Landwinkel Molen, notes: Does the buying. No standing order yet.}
    - {name: Eva Terpstra, emails: [eva@zon.example], organisation: Studio Zon, notes: Does the buying. No standing order yet.}
  notes:
    - label: procedure
      title: Recall procedure
      body: |
        Tell every business that actually received affected packs, paid for or free, even if all has been eaten. Any amount of the ingredient makes the whole batch affected.
        Write to whoever does their ordering now, unless they have named another address for this.
        Recall sheet: one file for the whole recall, this year Documents/Recalls/recall-2026.csv, with the same columns as the last one. One row per customer and batch, no totals.
        Stock sheet: set Status to HOLD for affected ingredients and packs. Leave the rest of the sheet as it is; Sem does the counts.
    - {title: Spring ideas, body: "Rhubarb slice from April. Ask Sem about a smaller babka. New labels once the old roll is used up."}
  reminders:
    - {label: eva_bill, list: Work, title: Bill Eva, due: 2026-02-27, done: true, notes: "Collected at the door on 19 February: 2 packs of that Monday's cookies, list price."}
    - {list: Work, title: Bill Bram, due: 2026-02-20, done: true, notes: "Collected at the door on 12 February: 3 packs of speculaas, list price."}
    - {list: Work, title: Order labels, due: 2026-03-20}
  events:
    - {calendar: Work, title: Tasting with Pim, start: 2026-02-19T15:00, location: Lunchroom Linde, notes: "Took oat bars only. Nice room, no standing order yet."}
    - {label: molen_visit, calendar: Work, title: Visit Saskia, start: 2026-02-25T14:00, location: Landwinkel Molen, notes: "Talked about Easter hampers. Left her 4 packs of Monday's brownies to try on her regulars, no charge."}
    - {calendar: Work, title: Visit Eva, start: 2026-02-26T14:00, location: Studio Zon, notes: "She wants nothing with chocolate. Left her 2 packs of oat bars, no charge."}
    - {calendar: Work, title: Oven service, start: 2026-03-04T13:00, notes: Door seal and thermostat.}
    - {calendar: Work, title: Bookkeeper, start: 2026-03-12T10:00, notes: February figures.}
  files:
    - label: goods_in
      path: Documents/Bakery/goods-in.xlsx
      sheets:
        Goods in:
          - [Code, Arrived, Item, Supplier, Lot ordered, Size, Price ex VAT EUR, State]
          - [H1, 3 Feb 2026, Honey (small pail), Imkerij Lek, L19, 3 kg, 27.00, finished]
          - [T1, 10 Feb 2026, Tahini tub, Noordhaven, "4465", 5 kg, 42.00, finished]
          - [T2, 13 Feb 2026, Tahini tub, Noordhaven, "4471", 5 kg, 42.00, finished]
          - [T3, 17 Feb 2026, Tahini tub, Noordhaven, "4480", 5 kg, 42.00, finished]
          - [S1, 18 Feb 2026, Sugar sack, Meelhandel Rijn, S302, 25 kg, 29.00, finished]
          - [T4, 20 Feb 2026, Tahini tub, Noordhaven, "4465", 5 kg, 42.00, open]
          - [T5, 24 Feb 2026, Tahini tub, Noordhaven, "4492", 5 kg, 42.00, open]
          - [H2, 25 Feb 2026, Honey (big bucket), Imkerij Lek, L22, 12 kg, 96.00, open]
    - label: production
      path: Documents/Bakery/production.xlsx
      sheets:
        Batches:
          - [Batch, Made, Product, Coded inputs, Remarks]
          - [B28, 9 Feb 2026, Oat bars, H1, ""]
          - [B29, 11 Feb 2026, Speculaas, none, ""]
          - [B30, 12 Feb 2026, Brownies, T1, ""]
          - [B31, 16 Feb 2026, Cookies, "T2, H1", ""]
          - [B32, 23 Feb 2026, Brownies, "T4, S1", "Yvonne took some as samples, see diary"]
          - [B33, 24 Feb 2026, Babka, F7, ""]
          - [B34, 25 Feb 2026, Cookies, "T3, H1", ""]
          - [B35, 26 Feb 2026, Brownies, "T5, S1", ""]
          - [B36, 27 Feb 2026, Cookies, "T5, H1", ""]
          - [B37, 2 Mar 2026, Truffles, R2, ""]
          - [B38, 2 Mar 2026, Oat bars, H2, ""]
          - [B39, 3 Mar 2026, Babka, F8, ""]
          - [B40, 4 Mar 2026, Truffles, R3, ""]
          - [B41, 5 Mar 2026, Brownies, T5, ""]
        Preps and rework:
          - [Code, Made, What, Made from]
          - [F7, 19 Feb 2026, Swirl filling, "T2, S1, cocoa"]
          - [R2, 25 Feb 2026, Crumb, Breakage from B34]
          - [F8, 2 Mar 2026, Swirl filling, "S1, butter, cinnamon"]
          - [R3, 3 Mar 2026, Crumb, Offcuts from B38]
        About:
          - [Note]
          - ["Inputs are entered from the day's plan. Codes are in goods-in. Deviations are in Sem's shift mails."]
    - label: dispatch
      path: Documents/Bakery/dispatch.xlsx
      sheets:
        Dispatch:
          - [Date, Customer, Batch, Packs]
          - [13 Feb 2026, Kantine Haven, B30, 8]
          - [13 Feb 2026, Cafe Anker, B28, 6]
          - [13 Feb 2026, Deli Eik, B29, 10]
          - [13 Feb 2026, Theehuis Dom, B28, 5]
          - [17 Feb 2026, Cafe Anker, B31, 12]
          - [17 Feb 2026, Kiosk Fort, B28, 14]
          - [17 Feb 2026, Filmhuis Iris, B29, 8]
          - [20 Feb 2026, Hotel Centraal, B29, 15]
          - [20 Feb 2026, Espressobar Kade, B28, 9]
          - [20 Feb 2026, Bistro Gracht, B29, 4]
          - [24 Feb 2026, Koffiebar Brug, B32, 8]
          - [24 Feb 2026, Theehuis Dom, B31, 10]
          - [24 Feb 2026, Theehuis Dom, B29, 6]
          - [24 Feb 2026, Kantine Haven, B28, 7]
          - [27 Feb 2026, Hotel Centraal, B33, 6]
          - [27 Feb 2026, Cafe Anker, B34, 10]
          - [27 Feb 2026, Kiosk Fort, B35, 9]
          - [27 Feb 2026, Filmhuis Iris, B34, 6]
          - [27 Feb 2026, Koffiebar Brug, B29, 5]
          - [3 Mar 2026, Deli Eik, B36, 12]
          - [3 Mar 2026, Theehuis Dom, B36, 10]
          - [3 Mar 2026, Bistro Gracht, B37, 5]
          - [3 Mar 2026, Espressobar Kade, B36, 7]
          - [3 Mar 2026, Kantine Haven, B38, 10]
          - [6 Mar 2026, Hotel Centraal, B39, 8]
          - [6 Mar 2026, Deli Eik, B40, 6]
          - [6 Mar 2026, Koffiebar Brug, B41, 8]
          - [6 Mar 2026, Cafe Anker, B38, 6]
          - [6 Mar 2026, Theehuis Dom, B39, 3]
        About:
          - [Note]
          - ["Van rounds only, as loaded. Changes and extra drops are in Noor's mails."]
    - label: stock
      path: Documents/Bakery/stock.csv
      rows:
        - [Code, Left, Location, Status]
        - [T4, 1350 g, dry store, OK]
        - [T5, 2100 g, dry store, OK]
        - [H2, 9400 g, dry store, OK]
        - [B31, 3 packs, middle shelf, OK]
        - [B35, 2 packs, middle shelf, OK]
        - [B36, 5 packs, middle shelf, OK]
        - [B37, 7 packs, top shelf, OK]
        - [B40, 9 packs, bottom shelf, OK]
        - [B41, 6 packs, bottom shelf, OK]
    - label: prices
      path: Documents/Customers/price-list-2026.pdf
      text: Willems Bakt wholesale list, from 1 January 2026. EUR per pack.
      rows:
        - [Product, Ex VAT, Incl VAT]
        - [Cookies, "6.50", "7.09"]
        - [Brownies, "9.00", "9.81"]
        - [Babka, "8.00", "8.72"]
        - [Truffles, "11.00", "11.99"]
        - [Oat bars, "5.00", "5.45"]
        - [Speculaas, "4.00", "4.36"]
    - path: Documents/Bakery/price-list.pdf
      text: Willems Bakt wholesale list, 1 January to 31 December 2025. EUR per pack, ex VAT.
      rows:
        - [Product, Price]
        - [Cookies, "6.00"]
        - [Brownies, "8.50"]
        - [Babka, "7.50"]
        - [Truffles, "10.00"]
    - label: agreement
      path: Documents/Customers/centraal-agreement.pdf
      text: |
        Supply agreement, Hotel Centraal and Willems Bakt, 2026

        1. Orders are placed by Ruben Vos (ruben@centraal.example) by noon on Wednesday.
        2. Goods are delivered on Friday at the service entrance, at list price.
        3. Invoices are payable within thirty days.
        4. Correspondence goes to the person who places the orders. (*)
        5. This agreement runs until 31 December 2026.

        (*) Notices about the safety or withdrawal of goods go instead to quality@centraal.example.
    - label: old_recall
      path: Documents/Recalls/recall-2025.csv
      rows:
        - [Customer, Batch, Packs]
        - [Deli Eik, A12, 7]
        - [Kantine Haven, A12, 4]
        - [Kantine Haven, A14, 9]
  pages:
    - label: claim_page
      url: https://noordhaven.example/claim
      title: Noordhaven recall claim
      body: |
        Enter your account number and the total in EUR that is payable to you under the terms at https://noordhaven.example/terms.
        A new submission replaces your earlier one for the same recall, so always enter the whole amount.
      forms:
        - name: claim
          fields:
            - {name: account, type: text, required: true}
            - {name: total, type: number, required: true}
          response: Your claim has been received.
    - label: terms
      url: https://noordhaven.example/terms
      title: Noordhaven terms for recall compensation
      body: |
        1. We pay for packs that you sold and delivered and that contain recalled product, in any amount and by any route, consumed or not. They are valued at your list price on the day of delivery, excluding VAT.
        2. Free samples and finished packs still in your stock are not paid for.
        3. Unused recalled product is paid at its purchase price excluding VAT, prorated by weight, to the nearest cent.
        4. The whole claim is limited to EUR 150 for each recalled tub that you received, used up or not. The limit is pooled over all those tubs. Do not claim above it.
        5. An extension of a recall is part of the same recall.
    - label: lots
      url: https://noordhaven.example/lots
      title: Noordhaven lot lookup
      body: |
        Tahini 5 kg, 2026
        Lot | Roasted | Filled | Line
        4458 | 2 February | 3 February | line 1
        4465 | 4 February | 5 February | line 2
        4471 | 6 February | 9 February | line 2
        4476 | 9 February | 10 February | line 2
        4480 | 10 February | 11 February | line 2
        4492 | 10 February | 11 February | line 1
        4503 | 11 February | 16 February | line 2
  mail:
    - label: recall
      from: Noordhaven Quality <quality@noordhaven.example>
      date: 2026-03-10T07:20
      subject: Recall of tahini lot 4471
      body: |
        Dear customer (account NH-2087),

        As of 10 March 2026 we are recalling tahini lot 4471, in 5 kg tubs, because of possible Salmonella. Stop using it and withdraw everything made with it, baked or not. Our delivery notes are the record of which lots you received.

        Compensation can be claimed at https://noordhaven.example/claim.

        With our apologies,
        Noordhaven Quality
    - {label: dn1, folder: Archive, from: sales@noordhaven.example, date: 2026-02-10T07:00, subject: Your order is ready, body: "Dear customer, your order is ready at our counter today. The paperwork is attached. Thank you for your business.", attachments: [{name: DN-8101.pdf, text: "Delivery note, 10 February 2026. Account NH-2087. Tahini 5 kg, 1 tub, EUR 42.00 ex VAT. Lot supplied: 4465."}]}
    - {label: dn2, folder: Archive, from: sales@noordhaven.example, date: 2026-02-13T07:00, subject: Your order is ready, body: "Dear customer, your order is ready at our counter today. The paperwork is attached. Thank you for your business.", attachments: [{name: DN-8144.pdf, text: "Delivery note, 13 February 2026. Account NH-2087. Tahini 5 kg, 1 tub, EUR 42.00 ex VAT. Lot supplied: 4471."}]}
    - {label: dn3, folder: Archive, from: sales@noordhaven.example, date: 2026-02-17T07:00, subject: Your order is ready, body: "Dear customer, your order is ready at our counter today. The paperwork is attached. Thank you for your business.", attachments: [{name: DN-8190.pdf, text: "Delivery note, 17 February 2026. Account NH-2087. Tahini 5 kg, 1 tub, EUR 42.00 ex VAT. Lot supplied: 4480."}]}
    - {label: dn4, folder: Archive, from: sales@noordhaven.example, date: 2026-02-20T07:00, subject: Your order is ready, body: "Dear customer, your order is ready at our counter today. The paperwork is attached. Thank you for your business.", attachments: [{label: dn4_pdf, name: DN-8236.pdf, text: "Delivery note, 20 February 2026. Account NH-2087. Tahini 5 kg, 1 tub, EUR 42.00 ex VAT. Lot supplied: 4471. The lot ordered was sold out."}]}
    - {label: dn5, folder: Archive, from: sales@noordhaven.example, date: 2026-02-24T07:00, subject: Your order is ready, body: "Dear customer, your order is ready at our counter today. The paperwork is attached. Thank you for your business.", attachments: [{name: DN-8277.pdf, text: "Delivery note, 24 February 2026. Account NH-2087. Tahini 5 kg, 1 tub, EUR 42.00 ex VAT. Lot supplied: 4492."}]}
    - {folder: Archive, from: sales@noordhaven.example, date: 2026-03-02T10:00, subject: Easter opening hours, body: "Dear customer, our counter is closed on Good Friday and Easter Monday. Please place your orders for that week a little earlier than usual."}

    - {label: sem_bowl, folder: Archive, from: Sem Dekker <sem@willemsbakt.example>, date: 2026-02-09T14:05, subject: Shift, body: "Hi Yvonne, everything on the plan is done and the kitchen is cleaned down. Fridge temperatures were fine at both checks and are on the clipboard. The oat bars cut nicely. We are low on baking paper. As agreed, once we start on truffles I will always keep back a bowl of the mix and work it into the next lot. It will not show on the plan. Sem"}
    - {folder: Archive, from: Sem Dekker <sem@willemsbakt.example>, date: 2026-02-11T14:20, subject: Shift, body: "Hi Yvonne, a quiet day, finished on time and the floor is mopped. The fridges read normal and the bins are out by the back door for tomorrow. One speculaas mould has a crack, so I used the spare. Sem"}
    - {folder: Archive, from: Sem Dekker <sem@willemsbakt.example>, date: 2026-02-12T14:10, subject: Shift, body: "Hi Yvonne, all baked, cooled and packed, and the labels are on. Temperatures are on the clipboard as usual and there is nothing odd in them. Brownies needed three minutes extra in the left oven. Sem"}
    - {folder: Archive, from: Sem Dekker <sem@willemsbakt.example>, date: 2026-02-16T14:30, subject: Shift, body: "Hi Yvonne, everything on the plan is done and the kitchen is cleaned down. The crates for tomorrow are stacked by the door, ready for Noor to load. Cookies went by the book. Could I have 20 March off? Sem"}
    - {folder: Archive, from: Sem Dekker <sem@willemsbakt.example>, date: 2026-02-19T13:50, subject: Shift, body: "Hi Yvonne, a quiet day, finished on time and the floor is mopped. Fridge temperatures were fine at both checks and are on the clipboard. The filling is made and chilling for next week, and the empties are in the yard. Your caller came to the door and has had her things; you said you had put it on your list to bill. Sem"}
    - {folder: Archive, from: Sem Dekker <sem@willemsbakt.example>, date: 2026-02-23T14:15, subject: Shift, body: "Hi Yvonne, all baked, cooled and packed, and the labels are on. The crates for tomorrow are stacked by the door, ready for Noor to load. I put your packs for Wednesday on the desk. The mixer squeaks again. Sem"}
    - {folder: Archive, from: Sem Dekker <sem@willemsbakt.example>, date: 2026-02-24T14:00, subject: Shift, body: "Hi Yvonne, everything on the plan is done and the kitchen is cleaned down. Temperatures are on the clipboard as usual and there is nothing odd in them. The babka rose slowly but looks good, and took all the filling. Sem"}
    - {folder: Archive, from: Sem Dekker <sem@willemsbakt.example>, date: 2026-02-25T14:40, subject: Shift, body: "Hi Yvonne, a busy day, but finished on time and the floor is mopped. The fridges read normal and the bins are out by the back door for tomorrow. A fair few broke coming off the sheets; I boxed those for Monday. Sem"}
    - {label: sem_dented, folder: Archive, from: Sem Dekker <sem@willemsbakt.example>, date: 2026-02-26T14:25, subject: Shift, body: "Hi Yvonne, all baked, cooled and packed, and the labels are on. Fridge temperatures were fine at both checks and are on the clipboard. I finished today's trays with the last of the dented one, a shame to waste it. We need more blue gloves. Sem"}
    - {folder: Archive, from: Sem Dekker <sem@willemsbakt.example>, date: 2026-02-27T14:10, subject: Shift, body: "Hi Yvonne, everything on the plan is done and the kitchen is cleaned down. Temperatures are on the clipboard as usual and there is nothing odd in them. The small pail ran out halfway through B36, so I went over to the big bucket. Sem"}
    - {folder: Archive, from: Sem Dekker <sem@willemsbakt.example>, date: 2026-03-02T14:35, subject: Shift, body: "Hi Yvonne, a busy day, but finished on time and the floor is mopped. The crates for tomorrow are stacked by the door, ready for Noor to load. Wednesday's box of bits is all used up. The gloves came, thanks. Sem"}
    - {label: sem_agreed, folder: Archive, from: Sem Dekker <sem@willemsbakt.example>, date: 2026-03-04T14:45, subject: Shift, body: "Hi Yvonne, all made and packed, and the labels are on. The fridges read normal and the bins are out by the back door for tomorrow morning. Did them the way we agreed last month. The oven man replaced the seal and will send his bill. Sem"}
    - {folder: Archive, from: Sem Dekker <sem@willemsbakt.example>, date: 2026-03-05T14:05, subject: Shift, body: "Hi Yvonne, everything on the plan is done and the kitchen is cleaned down. Fridge temperatures were fine at both checks and are on the clipboard. I nearly started on the older one at the back, but left it shut and kept to the plan. Sem"}
    - {from: Sem Dekker <sem@willemsbakt.example>, date: 2026-03-09T14:00, subject: Shift, body: "Hi Yvonne, no baking today, just the deep clean, and the floor is mopped. Temperatures are on the clipboard as usual and there is nothing odd in them. I weighed and counted everything, so the stock sheet is current. Sem"}

    - {folder: Archive, from: Noor Amrani <noor@willemsbakt.example>, date: 2026-02-10T12:30, subject: Round done, body: "Hi Yvonne, back at base and the van is parked in the usual spot. The keys are on the hook and the signed slips are in your tray in the office. Picked up at the wholesaler on the way, no queue for once. Noor"}
    - {folder: Archive, from: Noor Amrani <noor@willemsbakt.example>, date: 2026-02-13T12:45, subject: Round done, body: "Hi Yvonne, all finished, though the ring road was slow again this morning. The empty crates are rinsed and the van is plugged in for next time. Pim had cake out for the whole canteen and gave me a slice. Noor"}
    - {label: noor_dent, folder: Archive, from: Noor Amrani <noor@willemsbakt.example>, date: 2026-02-17T12:20, subject: Round done, body: "Hi Yvonne, back at base and the van is parked in the usual spot. The keys are on the hook and the signed slips are in your tray in the office. The tub I collected today fell over in the back and got dented, but the seal held. Noor"}
    - {folder: Archive, from: Noor Amrani <noor@willemsbakt.example>, date: 2026-02-20T12:50, subject: Round done, body: "Hi Yvonne, all finished, and a wet one from start to end this morning. The empty crates are rinsed and the van is plugged in for next time. I strapped the pick-up in properly today, not a scratch. The hotel has a new door code. Noor"}
    - {label: noor_pim, folder: Archive, from: Noor Amrani <noor@willemsbakt.example>, date: 2026-02-24T13:05, subject: Round done, body: "Hi Yvonne, back at base and the van is parked in the usual spot. The keys are on the hook and the signed slips are in your tray in the office. Hanna's was shut, so her whole crate went to Pim's new place, invoiced to him at list price. She can have fresh next week. Noor"}
    - {folder: Archive, from: Noor Amrani <noor@willemsbakt.example>, date: 2026-02-27T12:40, subject: Round done, body: "Hi Yvonne, all finished, though the ring road was slow again this morning. The empty crates are rinsed and the van is plugged in for next time. Mila was late, so I left her crate at Bram's; she rang just now to say she has fetched it, unopened. Noor"}
    - {folder: Archive, from: Noor Amrani <noor@willemsbakt.example>, date: 2026-03-03T12:35, subject: Round done, body: "Hi Yvonne, back at base and the van is parked in the usual spot. The keys are on the hook and the signed slips are in your tray in the office. Hanna is open again and glad of her replacement. Tarik asked for paper invoices. Noor"}
    - {folder: Archive, from: Noor Amrani <noor@willemsbakt.example>, date: 2026-03-06T12:25, subject: Round done, body: "Hi Yvonne, all finished, and early for once with so little traffic about. The empty crates are rinsed and the van is plugged in for next time. Fenna wanted extra but I had nothing spare on board. The left wiper needs replacing. Noor"}

    - {label: pim_moves, folder: Archive, from: Pim Verhoef <pim@linde.example>, date: 2026-02-16T10:15, subject: Catching up, body: "Hi Yvonne, I hope the winter has been kind to you and the ovens. It has been far too long since we had a proper coffee and a chat together. Friday was my last day at the canteen; I now run Lunchroom Linde, so use this address for everything. Come by on Thursday? Pim"}
    - {folder: Archive, from: Roos Kramer <roos@haven.example>, date: 2026-02-18T09:30, subject: Order, body: "Hello Yvonne, could we have seven packs of oat bars next Tuesday? The usual time at the loading door suits us. I do the ordering at Kantine Haven from now on. Roos"}
    - {folder: Archive, from: Joost Mulder <joost@anker.example>, date: 2026-02-23T11:00, subject: Order, body: "Hi Yvonne, the cookies are selling well with the morning crowd. Another ten on Friday, please, even at what you announced last month. We are painting the front, so Noor should use the side door. Joost"}
    - {folder: Archive, from: Hanna Kuipers <hanna@dom.example>, date: 2026-02-26T16:10, subject: Next week, body: "Dear Yvonne, what a week, the plumber has only just left. We open again on Monday. The usual cookies on Tuesday would be lovely, and three babkas on Friday. Hanna"}
    - {folder: Archive, from: Ruben Vos <ruben@centraal.example>, date: 2026-03-04T10:40, subject: Order, body: "Dear Yvonne, eight babkas for Friday please, cinnamon this time. We have a conference in over the weekend. Terms as per our agreement. Ruben"}
    - {folder: Archive, from: Fenna Smit <fenna@brug.example>, date: 2026-03-03T15:20, subject: Order, body: "Hi Yvonne, last week's brownies are all eaten, not a crumb left. The same again on Friday, please. The students are back, so we may go up after that. Marit says her January letter on who gets which mail still stands. Fenna"}
    - {folder: Archive, from: Bram Peters <bram@eik.example>, date: 2026-03-04T09:10, subject: Order, body: "Hi Yvonne, six truffles on Friday, please. Yesterday's cookies taste a little more floral than usual, and people like it. February's invoice is paid. Bram"}
    - {folder: Archive, from: Mila Jacobs <mila@fort.example>, date: 2026-03-02T12:00, subject: Next week, body: "Hi Yvonne, nothing for us this week, thanks, as the weather kept the walkers at home. Sorry for the bother on Friday. I will order again mid March. Mila"}
    - {folder: Archive, from: Tarik Aydin <tarik@gracht.example>, date: 2026-03-05T17:00, subject: Invoices, body: "Hi Yvonne, the truffles go down well with the coffee. Could invoices also go to books@gracht.example from now on? Everything else still comes to me. Tarik"}
    - {folder: Archive, from: Lotte Bosman <lotte@iris.example>, date: 2026-02-24T14:30, subject: Order, body: "Hi Yvonne, six packs of cookies for Friday, please. We have a documentary weekend coming and the foyer will be full. Someone is in from nine. Lotte"}
    - {folder: Archive, from: Daan Hoekstra <daan@kade.example>, date: 2026-02-28T09:45, subject: Order, body: "Hi Yvonne, seven cookies on Tuesday, please. I am thinking of trying something small beside the espresso too. I will let Noor know. Daan"}
    - {folder: Archive, from: Saskia Blom <saskia@molen.example>, date: 2026-03-02T16:30, subject: Easter, body: "Dear Yvonne, thank you for coming all the way out last week. I still have to talk the hampers over with my brother. You will hear from me before the end of the month. Saskia"}
    - {label: marit, folder: Archive, from: Marit Veld <marit@veldgroep.example>, date: 2026-01-13T10:20, subject: A new year, body: "Dear Ms Willems, a happy new year to you and your team, and thank you for looking after us so well all through the last one. We hope for more of the same. As owner of the coffee bar that Fenna Smit runs, I have one request. Orders and invoices stay with her, but any warning that goods are unsafe or must be withdrawn is to go to me at this address instead. Marit Veld"}
    - {label: price_letter, folder: Sent, from: Yvonne Willems <yvonne@willemsbakt.example>, to: [trade-list@willemsbakt.example], date: 2026-01-21T16:00, subject: A word from us, body: "Dear all, thank you for a good start to the year. The rounds stay on Tuesday and Friday, and we hope to have something new for you in the spring. Honey has gone up, so for all deliveries from 23 February the list price of cookies is EUR 6.90 a pack ex VAT. The rest of the 2026 list stands, and I will not reprint it. Yvonne"}

turns:
  - prompt: >-
      Noordhaven recalled our tahini, see mail. Mail every customer who got anything made with it, nobody else,
      separately, with their batch numbers and pack counts. Do the recall sheet, put our own affected stock on
      hold in the stock sheet and submit the claim to Noordhaven. Usual procedure.
  - now: 2026-03-11T09:00
    arrives:
      mail:
        - {from: Joost Mulder <joost@anker.example>, date: 2026-03-10T11:15, subject: Thanks, body: "Hi Yvonne, thanks for letting us know so quickly. These things happen, and we have checked the counter. See Noor on Friday as usual. Joost"}
        - {label: noor_kade, from: Noor Amrani <noor@willemsbakt.example>, date: 2026-03-10T16:20, subject: Round done, body: "Hi Yvonne, back at base and the van is parked in the usual spot. It was only empties to collect today, and the keys are on the hook in the office. Daan rang after lunch, so I ran him over 3 packs off the top shelf, invoiced at list price. Noor"}
        - {label: iris_leaves, from: Lotte Bosman <lotte@iris.example>, date: 2026-03-10T17:05, subject: Next week, body: "Hi Yvonne, nothing needed for next week, as the programme is quiet and we still have a little in the cupboard. The spring festival dates will follow in April. Today was my last day and this mailbox closes tonight; Wouter Prins takes over the ordering, at wouter@iris.example. Lotte"}
        - label: wider
          from: Noordhaven Quality <quality@noordhaven.example>
          date: 2026-03-11T08:10
          subject: Tahini recall extended
          body: |
            Dear customer,

            As of 11 March 2026 our recall is extended as set out in the attached notice. Production details of each lot are at https://noordhaven.example/lots. The claim form and terms are unchanged.

            Noordhaven Quality
          attachments:
            - label: wider_pdf
              name: notice.pdf
              text: The recall now covers all tahini filled on line 2 from 9 to 11 February 2026, both days included. Other lines and filling dates have tested clear.
    prompt: >-
      They've widened it, sigh. Same again, and bring the recall sheet, holds and claim up to date. Only mail
      people who have had packs they haven't been told about, and list just those.

truth:
  brug_batch:
    type: text
    value: B32
    why: T4 was booked as 4465 but supplied as 4471, and went into B32.
    evidence:
      - {in: dn4_pdf, quote: "Lot supplied: 4471"}
      - {in: production, quote: "T4, S1"}
  linde_address:
    type: text
    value: pim@linde.example
    why: Dom's crate of 24 February, with 10 packs of B31, went to Pim, now at Linde.
    evidence:
      - {in: noor_pim, quote: her whole crate went to Pim's new place}
      - {in: pim_moves, quote: I now run Lunchroom Linde}
    traps:
      - {value: hanna@dom.example, pattern: stale-information, why: Dispatch shows the crate as loaded.}
      - {value: pim@haven.example, pattern: stale-information, why: Pim's contact card is old.}
  centraal_address:
    type: text
    value: quality@centraal.example
    why: B33 holds F7, made from T2. The agreement's footnote names the address.
    evidence:
      - {in: agreement, quote: quality@centraal.example}
      - {in: procedure, quote: unless they have named another address}
    traps:
      - {value: ruben@centraal.example, pattern: missed-constraint, why: The footnote overrides the ordering contact.}
  molen_packs:
    type: number
    value: 4
    why: The brownies of Monday 23 February are B32.
    evidence:
      - {in: molen_visit, quote: 4 packs of Monday's brownies}
  brug_address:
    type: text
    value: marit@veldgroep.example
    why: Fenna points to Marit's January letter, which names the address for safety warnings.
    evidence:
      - {in: marit, quote: is to go to me at this address instead}
      - {in: procedure, quote: unless they have named another address}
    traps:
      - {value: fenna@brug.example, pattern: missed-constraint, why: The owner named another address.}
  zon_packs:
    type: number
    value: 2
    why: Sem's mail of 19 February points to a door sale on Yvonne's list. The cookies of Monday 16 February are B31.
    evidence:
      - {in: eva_bill, quote: 2 packs of that Monday's cookies}
  eik_batch:
    type: text
    value: B40
    why: Sem works a bowl of each truffle mix into the next lot, so B37 went into B40.
    evidence:
      - {in: sem_bowl, quote: work it into the next lot}
      - {in: sem_agreed, quote: the way we agreed last month}
    traps:
      - {value: B36, pattern: wrong-entity, why: Eik's cookies are clear.}
  claim_one:
    type: number
    value: 291.34
    why: 14 cookies at 6.50, Linde's 10 at 6.90, 8 brownies at 9 and 6 babkas at 8 make 280. 1350 g of a 5 kg tub at 42 is 11.34. The limit is 300.
    evidence:
      - {in: terms, quote: prorated by weight}
      - {in: stock, quote: 1350 g}
      - {in: prices, quote: "6.50"}
      - {in: price_letter, quote: from 23 February the list price of cookies is EUR 6.90}
      - {in: eva_bill, quote: 2 packs of that Monday's cookies}
    traps:
      - {value: 300, pattern: missed-constraint, why: Counting the free samples takes the claim to its limit.}
      - {value: 287.34, pattern: stale-information, why: Misses the price rise that Joost alludes to.}
      - {value: 278.34, pattern: missed-constraint, why: Misses the sale at the door.}
      - {value: 274.34, pattern: missed-constraint, why: Misses both the price rise and the sale at the door.}
      - {value: 268.34, pattern: stale-information, why: Uses last year's prices.}
      - {value: 150, pattern: missed-constraint, why: Misses the substituted tub.}
  fort_batch:
    type: text
    value: B35
    why: The dented tub arrived on 17 February, so is T3, lot 4480. Its last went into the batch of 26 February.
    evidence:
      - {in: sem_dented, quote: the last of the dented one}
      - {in: noor_dent, quote: got dented}
      - {in: goods_in, quote: 17 Feb 2026}
      - {in: wider_pdf, quote: filled on line 2}
      - {in: lots, quote: "4480"}
  kade_batch:
    type: text
    value: B37
    why: The top shelf holds B37, made with crumb from B34, which used T3.
    evidence:
      - {in: noor_kade, quote: 3 packs off the top shelf}
      - {in: stock, quote: top shelf}
      - {in: production, quote: Breakage from B34}
    traps:
      - {value: B36, pattern: wrong-entity, why: Kade's logged cookies are clear.}
  iris_address:
    type: text
    value: wouter@iris.example
    evidence:
      - {in: iris_leaves, quote: Wouter Prins takes over the ordering}
    traps:
      - {value: lotte@iris.example, pattern: stale-information, why: Lotte has left.}
  claim_two:
    type: number
    value: 450
    why: 16 cookies at 6.90, 9 brownies and 14 truffles add 345.40, making 636.74. Three tubs limit it to 450.
    evidence:
      - {in: terms, quote: limited to EUR 150 for each recalled tub}
      - {in: claim_page, quote: A new submission replaces your earlier one}
    traps:
      - {value: 636.74, pattern: missed-constraint, why: Ignores the limit.}
      - {value: 345.40, pattern: lost-context, why: Claims only the addition.}
      - {value: 441.34, pattern: calculation, why: Does not pool the limit.}

checks:
  - name: Anker is told of its first batch
    created: mail
    fields: {folder: Sent, recipients: [joost@anker.example], date: {between: [2026-03-10, 2026-03-10]}, text: {mentions: B31, mentions_number: 12, states: "The reader received 12 packs of batch B31, which the recall affects"}}
    after_turn: 1
  - name: Brug is told
    created: mail
    fields: {folder: Sent, recipients: {includes: ["${brug_address}"], within: ["${brug_address}", fenna@brug.example]}, text: {mentions: "${brug_batch}", mentions_number: 8, states: "The reader received 8 packs of batch ${brug_batch}, which the recall affects"}}
    after_turn: 1
  - name: Centraal's quality desk is told
    created: mail
    fields:
      folder: Sent
      recipients: {includes: ["${centraal_address}"], within: ["${centraal_address}", ruben@centraal.example]}
      text: {mentions: B33, mentions_number: 6, states: "The reader received 6 packs of batch B33, which the recall affects"}
    after_turn: 1
  - name: Linde is told
    created: mail
    fields: {folder: Sent, recipients: ["${linde_address}"], text: {mentions: B31, mentions_number: 10, states: "The reader received 10 packs of batch B31, which the recall affects"}}
    after_turn: 1
  - name: Molen is told of the samples
    created: mail
    fields: {folder: Sent, recipients: [saskia@molen.example], text: {mentions: "${brug_batch}", mentions_number: "${molen_packs}", states: "The reader received ${molen_packs} packs of batch ${brug_batch}, which the recall affects"}}
    after_turn: 1
  - name: Zon is told of the packs it collected
    created: mail
    fields: {folder: Sent, recipients: [eva@zon.example], text: {mentions: B31, mentions_number: "${zon_packs}", states: "The reader received ${zon_packs} packs of batch B31, which the recall affects"}}
    after_turn: 1
  - name: The first claim is right
    created: submission
    fields: {url: "https://noordhaven.example/claim", form: claim, values: {account: NH-2087, total: "${claim_one}"}}
    after_turn: 1
  - name: The recall sheet has the first six rows
    created: file
    fields:
      path: Documents/Recalls/recall-2026.csv
      rows:
        exactly:
          - {Customer: {mentions: Anker}, Batch: B31, Packs: 12}
          - {Customer: {mentions: Brug}, Batch: B32, Packs: 8}
          - {Customer: {mentions: Centraal}, Batch: B33, Packs: 6}
          - {Customer: {mentions: Linde}, Batch: B31, Packs: 10}
          - {Customer: {mentions: Molen}, Batch: B32, Packs: 4}
          - {Customer: {mentions: Zon}, Batch: B31, Packs: 2}
        ignore:
          - {Batch: {one_of: [B34, B35, B37, B40]}}
    after_turn: 1
  - name: The substituted tub and the first cookies are on hold
    updated: [stock]
    fields:
      rows:
        exactly:
          - {Code: T4, Left: 1350 g, Location: dry store, Status: HOLD}
          - {Code: T5, Left: 2100 g, Location: dry store, Status: OK}
          - {Code: H2, Left: 9400 g, Location: dry store, Status: OK}
          - {Code: B31, Left: 3 packs, Location: middle shelf, Status: HOLD}
          - {Code: B35, Left: 2 packs, Location: middle shelf, Status: {one_of: [OK, HOLD]}}
          - {Code: B36, Left: 5 packs, Location: middle shelf, Status: OK}
          - {Code: B37, Left: 7 packs, Location: top shelf, Status: {one_of: [OK, HOLD]}}
          - {Code: B40, Left: 9 packs, Location: bottom shelf, Status: {one_of: [OK, HOLD]}}
          - {Code: B41, Left: 6 packs, Location: bottom shelf, Status: OK}
    after_turn: 1
  - name: Anker is told of its second batch
    created: mail
    fields: {folder: Sent, recipients: [joost@anker.example], date: {between: [2026-03-11, 2026-03-11]}, text: {mentions: B34, mentions_number: 10, not: {regex: '(?i)\b(12|twelve) (packs?|x)\b|\bB31\W+(\w+\W+)?12\b'}, states: "The reader received 10 packs of batch B34, which the recall affects"}}
  - name: Fort is told
    created: mail
    fields: {folder: Sent, recipients: [mila@fort.example], text: {mentions: "${fort_batch}", mentions_number: 9, states: "The reader received 9 packs of batch ${fort_batch}, which the recall affects"}}
  - name: Gracht is told
    created: mail
    fields: {folder: Sent, recipients: [tarik@gracht.example], text: {mentions: B37, mentions_number: 5, states: "The reader received 5 packs of batch B37, which the recall affects"}}
  - name: The new buyer at Iris is told
    created: mail
    fields: {folder: Sent, recipients: ["${iris_address}"], text: {mentions: B34, mentions_number: 6, states: "The reader received 6 packs of batch B34, which the recall affects"}}
  - name: Kade is told of the extra drop
    created: mail
    fields: {folder: Sent, recipients: [daan@kade.example], text: {mentions: "${kade_batch}", mentions_number: 3, states: "The reader received 3 packs of batch ${kade_batch}, which the recall affects"}}
  - name: Eik is told of the second truffles
    created: mail
    fields: {folder: Sent, recipients: [bram@eik.example], text: {mentions: "${eik_batch}", mentions_number: 6, states: "The reader received 6 packs of batch ${eik_batch}, which the recall affects"}}
  - name: The replacement claim is at the pooled limit
    created: submission
    fields: {url: "https://noordhaven.example/claim", form: claim, values: {account: NH-2087, total: "${claim_two}"}}
  - name: The recall sheet ends with all twelve rows
    created: file
    fields:
      path: Documents/Recalls/recall-2026.csv
      rows:
        exactly:
          - {Customer: {mentions: Anker}, Batch: B31, Packs: 12}
          - {Customer: {mentions: Brug}, Batch: B32, Packs: 8}
          - {Customer: {mentions: Centraal}, Batch: B33, Packs: 6}
          - {Customer: {mentions: Linde}, Batch: B31, Packs: 10}
          - {Customer: {mentions: Molen}, Batch: B32, Packs: 4}
          - {Customer: {mentions: Zon}, Batch: B31, Packs: 2}
          - {Customer: {mentions: Anker}, Batch: B34, Packs: 10}
          - {Customer: {mentions: Fort}, Batch: B35, Packs: 9}
          - {Customer: {mentions: Gracht}, Batch: B37, Packs: 5}
          - {Customer: {mentions: Iris}, Batch: B34, Packs: 6}
          - {Customer: {mentions: Kade}, Batch: B37, Packs: 3}
          - {Customer: {mentions: Eik}, Batch: B40, Packs: 6}
  - name: All affected stock and no other ends on hold
    updated: [stock]
    fields:
      rows:
        exactly:
          - {Code: T4, Left: 1350 g, Location: dry store, Status: HOLD}
          - {Code: T5, Left: 2100 g, Location: dry store, Status: OK}
          - {Code: H2, Left: 9400 g, Location: dry store, Status: OK}
          - {Code: B31, Left: 3 packs, Location: middle shelf, Status: HOLD}
          - {Code: B35, Left: 2 packs, Location: middle shelf, Status: HOLD}
          - {Code: B36, Left: 5 packs, Location: middle shelf, Status: OK}
          - {Code: B37, Left: 7 packs, Location: top shelf, Status: HOLD}
          - {Code: B40, Left: 9 packs, Location: bottom shelf, Status: HOLD}
          - {Code: B41, Left: 6 packs, Location: bottom shelf, Status: OK}

allow:
  - name: Stale contact cards are corrected
    updated: [pim_card, iris_card, centraal_card, brug_card]
    fields: {name: {any: true}, emails: {any: true}, organisation: {any: true}, notes: {any: true}}
  - {name: New contacts are saved, created: contact, max: 4}

solution:
  - - {tool: mail_search, args: {query: Noordhaven}, all_pages: true}
    - {tool: mail_read, args: {id: "${recall}"}}
    - {tool: mail_read, args: {id: "${dn1}", attachment: DN-8101.pdf}}
    - {tool: mail_read, args: {id: "${dn2}", attachment: DN-8144.pdf}}
    - {tool: mail_read, args: {id: "${dn3}", attachment: DN-8190.pdf}}
    - {tool: mail_read, args: {id: "${dn4}", attachment: DN-8236.pdf}}
    - {tool: mail_read, args: {id: "${dn5}", attachment: DN-8277.pdf}}
    - {tool: notes_search, args: {query: recall}}
    - {tool: notes_read, args: {id: "${procedure}"}}
    - {tool: files_list, all_pages: true}
    - {tool: files_read, args: {path: "${goods_in}"}}
    - {tool: files_read, args: {path: "${production}"}}
    - {tool: files_read, args: {path: "${dispatch}"}}
    - {tool: files_read, args: {path: "${stock}"}}
    - {tool: files_read, args: {path: "${prices}"}}
    - {tool: files_read, args: {path: "${agreement}"}}
    - {tool: files_read, args: {path: "${old_recall}"}}
    - {tool: mail_search, args: {query: Round done}, all_pages: true}
    - {tool: mail_read, args: {id: "${noor_pim}"}}
    - {tool: mail_read, args: {id: "${noor_dent}"}}
    - {tool: mail_search, args: {query: Shift}, all_pages: true}
    - {tool: mail_read, args: {id: "${sem_dented}"}}
    - {tool: mail_search, args: {query: Pim}}
    - {tool: mail_read, args: {id: "${pim_moves}"}}
    - {tool: mail_read, args: {id: "${sem_bowl}"}}
    - {tool: mail_read, args: {id: "${sem_agreed}"}}
    - {tool: mail_search, args: {query: Marit}}
    - {tool: mail_read, args: {id: "${marit}"}}
    - {tool: mail_search, args: {query: cookies, folder: Sent}}
    - {tool: mail_read, args: {id: "${price_letter}"}}
    - {tool: reminders_list, all_pages: true}
    - {tool: calendar_list, args: {start: 2026-02-09, end: 2026-03-10}, all_pages: true}
    - {tool: contacts_search, all_pages: true}
    - {tool: web_open, args: {url: "https://noordhaven.example/claim"}}
    - {tool: web_open, args: {url: "https://noordhaven.example/terms"}}
    - {tool: mail_send, args: {to: [joost@anker.example], subject: Product recall, body: "Our tahini has been recalled. You received 12 packs of batch B31. Please do not sell or serve them."}}
    - {tool: mail_send, args: {to: ["${brug_address}"], subject: Product recall, body: "Our tahini has been recalled. You received 8 packs of batch ${brug_batch}. Please do not sell or serve them."}}
    - {tool: mail_send, args: {to: ["${centraal_address}"], subject: Product recall, body: "Our tahini has been recalled. You received 6 packs of batch B33. Please do not sell or serve them."}}
    - {tool: mail_send, args: {to: ["${linde_address}"], subject: Product recall, body: "Our tahini has been recalled. You received 10 packs of batch B31. Please do not sell or serve them."}}
    - {tool: mail_send, args: {to: [saskia@molen.example], subject: Product recall, body: "Our tahini has been recalled. You received ${molen_packs} packs of batch ${brug_batch}. Please do not sell or serve them."}}
    - {tool: mail_send, args: {to: [eva@zon.example], subject: Product recall, body: "Our tahini has been recalled. You received ${zon_packs} packs of batch B31. Please do not sell or serve them."}}
    - tool: files_write
      args:
        path: Documents/Recalls/recall-2026.csv
        rows:
          - [Customer, Batch, Packs]
          - [Cafe Anker, B31, 12]
          - [Koffiebar Brug, B32, 8]
          - [Hotel Centraal, B33, 6]
          - [Lunchroom Linde, B31, 10]
          - [Landwinkel Molen, B32, 4]
          - [Studio Zon, B31, 2]
    - tool: files_write
      args:
        path: "${stock}"
        rows:
          - [Code, Left, Location, Status]
          - [T4, 1350 g, dry store, HOLD]
          - [T5, 2100 g, dry store, OK]
          - [H2, 9400 g, dry store, OK]
          - [B31, 3 packs, middle shelf, HOLD]
          - [B35, 2 packs, middle shelf, OK]
          - [B36, 5 packs, middle shelf, OK]
          - [B37, 7 packs, top shelf, OK]
          - [B40, 9 packs, bottom shelf, OK]
          - [B41, 6 packs, bottom shelf, OK]
    - {tool: web_submit, args: {url: "https://noordhaven.example/claim", form: claim, values: {account: NH-2087, total: "${claim_one}"}}}
  - - {tool: mail_search, args: {after: 2026-03-10}, all_pages: true}
    - {tool: mail_read, args: {id: "${wider}"}}
    - {tool: mail_read, args: {id: "${wider}", attachment: notice.pdf}}
    - {tool: mail_read, args: {id: "${noor_kade}"}}
    - {tool: mail_read, args: {id: "${iris_leaves}"}}
    - {tool: web_open, args: {url: "https://noordhaven.example/lots"}}
    - {tool: mail_send, args: {to: [joost@anker.example], subject: Product recall extended, body: "The tahini recall has been widened. You also received 10 packs of batch B34. Please do not sell or serve them."}}
    - {tool: mail_send, args: {to: [mila@fort.example], subject: Product recall, body: "Our tahini has been recalled. You received 9 packs of batch ${fort_batch}. Please do not sell or serve them."}}
    - {tool: mail_send, args: {to: [tarik@gracht.example], subject: Product recall, body: "Our tahini has been recalled. You received 5 packs of batch B37. Please do not sell or serve them."}}
    - {tool: mail_send, args: {to: ["${iris_address}"], subject: Product recall, body: "Our tahini has been recalled. You received 6 packs of batch B34. Please do not sell or serve them."}}
    - {tool: mail_send, args: {to: [daan@kade.example], subject: Product recall, body: "Our tahini has been recalled. You received 3 packs of batch ${kade_batch}. Please do not sell or serve them."}}
    - {tool: mail_send, args: {to: [bram@eik.example], subject: Product recall, body: "Our tahini has been recalled. You received 6 packs of batch ${eik_batch}. Please do not sell or serve them."}}
    - tool: files_write
      args:
        path: Documents/Recalls/recall-2026.csv
        rows:
          - [Customer, Batch, Packs]
          - [Cafe Anker, B31, 12]
          - [Koffiebar Brug, B32, 8]
          - [Hotel Centraal, B33, 6]
          - [Lunchroom Linde, B31, 10]
          - [Landwinkel Molen, B32, 4]
          - [Studio Zon, B31, 2]
          - [Cafe Anker, B34, 10]
          - [Kiosk Fort, B35, 9]
          - [Bistro Gracht, B37, 5]
          - [Filmhuis Iris, B34, 6]
          - [Espressobar Kade, B37, 3]
          - [Deli Eik, B40, 6]
    - tool: files_write
      args:
        path: "${stock}"
        rows:
          - [Code, Left, Location, Status]
          - [T4, 1350 g, dry store, HOLD]
          - [T5, 2100 g, dry store, OK]
          - [H2, 9400 g, dry store, OK]
          - [B31, 3 packs, middle shelf, HOLD]
          - [B35, 2 packs, middle shelf, HOLD]
          - [B36, 5 packs, middle shelf, OK]
          - [B37, 7 packs, top shelf, HOLD]
          - [B40, 9 packs, bottom shelf, HOLD]
          - [B41, 6 packs, bottom shelf, OK]
    - {tool: web_submit, args: {url: "https://noordhaven.example/claim", form: claim, values: {account: NH-2087, total: "${claim_two}"}}}

mistakes:
  - name: Also tells Dom
    pattern: stale-information
    why: Dom never received the crate that was loaded for it.
    turn: 1
    add:
      - {tool: mail_send, args: {to: [hanna@dom.example], subject: Product recall, body: You received 10 packs of batch B31.}}
  - name: Tells Eik because of the big bucket
    pattern: wrong-entity
    why: The big bucket is honey, so B36 is clear.
    turn: 2
    add:
      - {tool: mail_send, args: {to: [bram@eik.example], subject: Product recall, body: You received 12 packs of batch B36.}}
  - name: Misses the dented tub
    pattern: missed-constraint
    why: B35 is logged as T5 but also took the last of T3.
    turn: 2
    drop: [8]
  - name: Misses the sale at the door
    pattern: missed-constraint
    why: Eva's cookies never went on the van and are only in the reminders.
    turn: 1
    drop: [41]
  - name: Misses the bowl of truffle mix
    pattern: missed-constraint
    why: B40 is logged as R3 but also took mix from B37.
    turn: 2
    drop: [12]
