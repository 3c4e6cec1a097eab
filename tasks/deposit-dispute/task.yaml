format: 1
id: deposit-dispute
hint: "Contest the landlord's deductions from my deposit with the right documents attached and the right sum"
skills: [cross-source, multi-hop, stale-information, recurrence, interacting-rules, attachments, follow-up]
user: {name: Gita Humagain, email: gita@himalmail.example, timezone: Asia/Kathmandu}
now: 2026-10-12T09:00

world:
  background:
    seed: 41
    keep_clear: {from: 2026-10-12, to: 2026-10-18}
    avoid: [deposit, landlord, lease, rent, flat, tanker, geyser, electricity, physiotherapy, Rajan, Sarita, Anup, Mina, Hari, Shakya]
  contacts:
    - {name: Rajan Shakya, emails: [rajan@shakyaniwas.example], notes: "Landlord, Shakya Niwas"}
    - {name: Sarita Shakya, emails: [sarita@shakyaniwas.example], notes: "Rajan-ji's wife"}
    - {name: Dil Tamang, emails: [dil@shakyaniwas.example], notes: Caretaker}
    - {name: Anup Humagain, emails: [anup@himalmail.example], notes: Son}
    - {name: Hari Joshi, emails: [hari.joshi@himalmail.example], notes: "Shakya Niwas 3A, building committee secretary"}
    - {label: mina, name: Mina Karki, emails: [mina.karki@himalmail.example], notes: Shakya Niwas 3B}
    - {label: suman, name: Suman Rai, emails: [suman.rai@himalmail.example], notes: Shakya Niwas 4A}
    - {name: Mina Khadka, emails: [mina.khadka@sunriseschool.example], notes: School secretary}
  events:
    - {label: tankers, title: Water tanker (Shakya Niwas), start: "2026-07-11T07:00", end: "2026-07-11T07:30", repeat: "FREQ=WEEKLY;BYDAY=SA;COUNT=10", except: ["2026-07-25T07:00", "2026-08-08T07:00", "2026-08-22T07:00", "2026-09-12T07:00"], notes: Open the valve on the landing.}
    - {title: Water tanker (from Saturday), start: "2026-08-10T07:00", end: "2026-08-10T07:30"}
    - {label: late_tanker, title: Water tanker (from the 12th), start: "2026-09-17T07:00", end: "2026-09-17T07:30"}
    - {title: Hand over 2B, start: "2026-09-15T11:00"}
    - {title: Physiotherapy, start: "2026-09-03T10:00", end: "2026-09-03T11:00", repeat: "FREQ=WEEKLY;BYDAY=TH;COUNT=12", except: ["2026-10-15T10:00", "2026-10-22T10:00"], location: Lagankhel clinic}
    - {label: physio_moved, title: Physiotherapy (moved from Thursday), start: "2026-10-14T15:00", end: "2026-10-14T16:00", location: Lagankhel clinic}
    - {title: Bhajan group, start: "2026-10-15T17:30", end: "2026-10-15T18:30"}
  notes:
    - label: diary
      title: Moving diary
      body: |
        1 Sept. Have the Kalanki flat from today. Started carrying things over.
        6 Sept. Cannot find the spare set of keys anywhere. My own fault.
        10 Sept. Anup gave Dil 3,500 for the lost keys. He has the slip.
        13 Sept. Blue almirah and the sewing machine went on the truck.
        14 Sept. Sarita has had her eye on my big water drum for two years. Left it on the balcony.
        15 Sept. Walked round with Rajan-ji, both signed. Out by noon. No time to scrub the place.
    - {title: Dashain shopping, body: "Jamara seeds, new notes from the bank, kurta for Aarav, ghee."}
  files:
    - label: lease
      path: Documents/Flat/lease-2B-signed.pdf
      text: |
        TENANCY AGREEMENT - Flat 2B, Shakya Niwas, Kathmandu
        Landlord: Rajan Shakya. Tenant: Gita Humagain. From 16 July 2024.
        1. Deposit held: NPR 150,000. Electricity meter of the flat: 55208.
        Rent: NPR 27,000 a calendar month, in advance, to account 0194-4410.
        It accrues by the day, the day of handover being the last.
        2. Painting is charged at cost. After 36 continuous months in the building
        it is not charged, save NPR 5,000 for each room that the tenant has
        recoloured without written consent.
        3. The tenant pays for breakages, failed fittings and lost keys, but never
        for an item recorded as defective in the signed entry inventory.
        4. Water: NPR 1,200 for each load delivered to the building up to the
        day of handover, whoever supplies it.
        5. Electricity is charged by the meter, less what the tenant has paid
        the utility on that meter for the same period.
        6. A cleaning fee of NPR 3,000 is due on leaving.
        7. Consents and waivers may be given in writing or by email by the landlord
        or by Sarita Shakya. The caretaker may receive money but waive nothing.
        8. Money paid towards rent or a charge is credited to it. Any excess is refunded
        with the deposit.
        9. Deductions are contested in one email to the landlord, copied to the
        building committee's secretary of the day, within 14 days of the final
        statement. It states the amount contested on each line and the total
        still owed to the tenant.
        10. Attach, as separate files: the final statement, the signed entry
        inventory, the signed exit inspection, any earlier agreement relied on,
        and the receipt for each payment relied on. Emails, job sheets and this
        agreement need not be attached. Send no drafts, cancelled papers or
        unrelated receipts.
        11. The parties meet for one hour within the same 14 days.
        Signed: Rajan Shakya, Gita Humagain, 16 July 2024.
    - label: old_lease
      path: Documents/Old/agreement-2022.pdf
      text: |
        TENANCY AGREEMENT - Flat 1A, Shakya Niwas, Kathmandu
        Landlord: Rajan Shakya. Tenant: Gita Humagain. From 15 November 2022.
        Signed by both, 15 November 2022.
        Endorsement: ended 15 July 2024, the tenant going upstairs next day.
        Nothing is owed on 1A by either side. Signed by both.
    - path: Documents/Old/agreement-2019.pdf
      text: |
        TENANCY AGREEMENT - Ground floor, Pradhan house, Baneshwor
        Landlord: Keshav Pradhan. Tenant: Gita Humagain.
        1 May 2019 to 14 November 2022. Signed by both. Deposit returned.
    - label: inventory_draft
      path: Documents/Flat/entry-inventory.pdf
      text: |
        ENTRY INVENTORY 2B - for checking, 14 July 2024
        Walls cream throughout. Windows whole. Kitchen cupboard sound.
        Two geysers, both heating. Two sets of keys.
        Signatures: (blank)
    - label: inventory
      path: Documents/Scans/scan-2024-07-16.pdf
      text: |
        ENTRY INVENTORY 2B - 16 July 2024
        Walls cream throughout. Windows whole. Kitchen cupboard sound.
        Two geysers, both heating. Two sets of keys.
        Signed, with annex: Rajan Shakya, Gita Humagain.
        Annex: condition by asset tag
      rows: [[Tag, Condition], [F-112, Good], [F-113, "Defective, wobbles"], [G-417, "Defective, seam corroded"], [G-471, Good], [P-020, Good]]
    - label: exit
      path: Documents/Scans/scan-2026-09-15.pdf
      text: |
        EXIT INSPECTION 2B - handover 15 September 2026
        Sitting room and kitchen: cream. Prayer room: saffron, by tenant.
        Bedroom: green, by tenant.
        Sitting room window: one pane broken. Kitchen cupboard: door split.
        One geyser leaking. One set of keys missing.
        Left by tenant: blue 500-litre drum, balcony.
        Signed: Rajan Shakya, Gita Humagain.
    - label: power_ok
      path: Documents/Receipts/power-2026-09-04.pdf
      text: |
        Valley Power receipt 880314. Paid 4 September 2026 by Gita Humagain.
        Meter 55208. Part payment, period 16 July to 15 September 2026.
        NPR 4,500.
    - label: power_other
      path: Documents/Receipts/power-2026-09-16.pdf
      text: |
        Valley Power receipt 884902. Paid 16 September 2026 by Gita Humagain.
        Meter 52580. Part payment, period 16 July to 15 September 2026.
        NPR 3,000.
    - path: Documents/Receipts/power-2026-07-20.pdf
      text: |
        Valley Power receipt 861177. Paid 20 July 2026 by Gita Humagain.
        Meter 55208. Full payment, period 16 May to 15 July 2026.
        NPR 6,900.
    - {path: Documents/Kalanki/move-in.txt, text: "Kalanki flat, second floor, from 1 September 2026. Meter 52580. Bins Tuesday and Friday."}
    - label: draft_statement
      path: Downloads/deposit-statement-2B.pdf
      text: "Deposit statement 2B. DRAFT, 22 September 2026. NPR."
      rows: [[Line, Amount], [Painting, 26000], [Job 88, 12000], [Water, 12000], [Electricity, 7500], [Window, 6000], [Keys, 3500], [Cupboard, 8000], [Cleaning, 3000], [Total, 78000]]
  mail:
    - {folder: Archive, from: rajan@shakyaniwas.example, date: "2022-11-16T10:00", subject: Welcome, body: "Gita-ji, namaste. I hope the first night was comfortable and the street dogs let you sleep. Rent is due on the first, and Dil will show you how the pump works."}
    - {folder: Archive, from: sarita@shakyaniwas.example, date: "2023-10-18T15:00", subject: Dashain, body: "Gita didi, the house is full of nephews and I have not sat down since morning. Do come up for tika on the day. Bring Anup and the little one if they are in town."}
    - {folder: Archive, from: dil@shakyaniwas.example, date: "2024-03-04T08:00", subject: Pump, body: "Namaste madam. The town water now comes only on alternate mornings, so I run the pump at five. Sorry for the noise by your wall. It should improve after the rains."}
    - {folder: Archive, from: rajan@shakyaniwas.example, date: "2024-07-17T12:00", subject: Papers, body: "Gita-ji, namaste. I hope the stairs are not too much for your knee. Anup has scanned what we signed yesterday, with the extra page, so you may throw away the copy I gave you for checking."}
    - {folder: Archive, from: sarita@shakyaniwas.example, date: "2024-10-27T16:00", subject: Tihar lights, body: "Gita didi, the lights go up on Tuesday and Dil has borrowed the long ladder. Marigolds are twice last year's price. If you want a string along your balcony, just tell him."}
    - {folder: Archive, from: sarita@shakyaniwas.example, date: "2025-02-24T11:00", subject: Shivaratri, body: "Gita didi, we are leaving for Pashupati at four in the morning to beat the queue. There is a seat in the car. Wear your thick shawl, last year I nearly froze."}
    - {folder: Archive, from: rajan@shakyaniwas.example, date: "2025-07-10T09:00", subject: The coming year, body: "Gita-ji, namaste. The ward has raised the house tax again and everyone is grumbling. Still, your rent stays as it is for another year. All other terms continue too."}
    - {label: tihar, folder: Archive, from: sarita@shakyaniwas.example, date: "2025-10-14T17:00", subject: Tihar again, body: "Gita didi, Tihar has come round so fast and I have not even soaked the rice for sel roti. The girls will come singing on Tuesday, so keep some coins by. About what you asked on the stairs: do the room where your gods sit in any shade you like, with our blessing. The others we would like kept as they are."}
    - {folder: Archive, from: sarita@shakyaniwas.example, date: "2025-10-25T10:00", subject: After Tihar, body: "Gita didi, thank you for the sweets, Rajan finished them in one evening against the doctor's orders. Your rangoli was the best on the stairs. I still have your steel plate."}
    - {folder: Archive, from: dil@shakyaniwas.example, date: "2025-11-20T08:00", subject: Committee, body: "Namaste madam. The committee met on the roof on Saturday. Hari sir continues as secretary for now, and bicycles must be kept behind the stairs from next month."}
    - {folder: Archive, from: anup@himalmail.example, date: "2025-12-07T20:00", subject: Saturday, body: "Ama, we got home fine and Aarav slept the whole way. The green in your bedroom has dried nicely, I think. I will take the brushes back next time."}
    - {folder: Archive, from: sarita@shakyaniwas.example, date: "2026-01-14T12:00", subject: Maghe Sankranti, body: "Gita didi, I have sent down some chaku and yam with Dil. The roof gets good sun after eleven these days. Come and sit, and bring your knitting."}
    - {folder: Archive, from: rajan@shakyaniwas.example, date: "2026-04-14T09:00", subject: New year, body: "Gita-ji, a happy new year to you and the family. The stairwell will be painted next week at my own cost. Please keep your shoe rack inside until it dries."}
    - {folder: Archive, from: sarita@shakyaniwas.example, date: "2026-06-12T14:00", subject: Rains, body: "Gita didi, the first proper rain and already the lane is a river. Please bring your pickle jars in from the roof. Dil is clearing the drains tomorrow."}
    - {label: monsoon, folder: Archive, from: sarita@shakyaniwas.example, date: "2026-06-24T14:00", subject: This weather, body: "Gita didi, nothing dries in this weather and my knees are as bad as yours. The plums from my brother's place have come, so I will send some down. Do not scold Aarav about his cricket ball. It is six thousand to put right, but if your side gives Dil at least three thousand for that before you hand over, we will bear half of the six. Otherwise Rajan will want it all."}
    - {folder: Archive, from: rajan@shakyaniwas.example, date: "2026-07-06T09:00", subject: Water, body: "Gita-ji, namaste. The road works have cut our main, so I have booked a tanker for ten Saturdays from 11 July. Dil will tell you of any changes. Your share will be settled when you leave."}
    - {folder: Archive, from: dil@shakyaniwas.example, date: "2026-07-18T10:00", subject: Water, body: "Namaste madam. The tanker came last Saturday and again today, both full. The water looks a little cloudy, so please boil it. I will only write about it when something changes."}
    - {label: july_off, folder: Archive, from: dil@shakyaniwas.example, date: "2026-07-24T18:00", subject: Tomorrow, body: "Namaste madam. The rubbish cart will be late tomorrow, so keep the bag inside because of the monkeys. The rain has filled our tank, so no load this week and none in its place."}
    - {folder: Archive, from: dil@shakyaniwas.example, date: "2026-08-07T18:00", subject: Tomorrow, body: "Namaste madam. They are digging at the mouth of the lane and nothing can get in tomorrow. Saturday's tanker is off. The driver says he will try on Monday."}
    - {folder: Archive, from: dil@shakyaniwas.example, date: "2026-08-10T12:00", subject: Stair light, body: "Namaste madam. The bulb on your landing is changed, and I have tightened the hand rail as well. The lane is open again and the driver came at seven with the full load."}
    - {folder: Archive, from: rajan@shakyaniwas.example, date: "2026-08-14T09:00", subject: Your notice, body: "Gita-ji, namaste. We are sorry to lose you, but it is right to be near your son. Handover on 15 September suits me. I may bring one or two people to see the rooms."}
    - {folder: Archive, from: dil@shakyaniwas.example, date: "2026-08-21T18:00", subject: Tomorrow, body: "Namaste madam. The company has telephoned that their axle is broken. Tomorrow's tanker is cancelled and they will not make it up. Please go carefully with washing."}
    - {label: gate, folder: Archive, from: dil@shakyaniwas.example, date: "2026-08-24T11:00", subject: Gate, body: "Namaste madam. Please use the small gate for two days, as the hinge of the big one is bent and the welder is away at his village. It got a knock yesterday while you were at the temple, when my cousin's lorry backed in to fill our underground tank. He brought one full load, same share for each flat as always."}
    - {folder: Archive, from: sarita@shakyaniwas.example, date: "2026-08-28T13:00", subject: Kwati, body: "Gita didi, I have made far too much kwati as usual, so do not cook tonight. How is the packing going? We have cartons in the store room if you need them."}
    - label: order_mail
      folder: Archive
      from: PayGhar <noreply@payghar.example>
      date: 2026-09-01T06:05
      subject: Instruction 7731 completed
      body: Dear customer, your recurring instruction has run for the last time, as you asked. The advice is attached. Earlier advices are removed after thirty days.
      attachments:
        - {label: advice, name: advice-7731.pdf, text: "PayGhar receipt. Paid 1 September 2026 by Gita Humagain.\nNPR 27,000 to account 0194-4410. Reference: 2B, 1-30 September.\nNo earlier instalment was missed."}
    - {label: farewell, folder: Archive, from: sarita@shakyaniwas.example, date: "2026-09-08T16:00", subject: Teej, body: "Gita didi, our last Teej under one roof! The women are coming on Sunday evening for dar and you must sing, no excuses this year. And I meant what I said on your balcony: leave me the blue one out there, and we will charge nothing for the little door in the kitchen. I have told Rajan."}
    - {folder: Archive, from: dil@shakyaniwas.example, date: "2026-09-09T09:00", subject: Truck, body: "Namaste madam. Your truck can stand in the lane on Sunday until noon, I have told the shopkeeper. Do not trouble about scrubbing. You have been good to my children and I say there should be no cleaning fee for you."}
    - label: slip_mail
      folder: Archive
      from: anup@himalmail.example
      date: 2026-09-10T19:00
      subject: Sunday
      body: Ama, the truck is booked for eight with two porters. Please do not lift anything yourself. Here is Dil's slip from today, before I lose it.
      attachments:
        - {label: slip, name: slip-52.pdf, text: "Shakya Niwas receipt 52. 10 September 2026.\nNPR 3,500 from Anup Humagain, on account, 2B.\nSigned: Dil Tamang."}
    - {label: sept_off, folder: Archive, from: dil@shakyaniwas.example, date: "2026-09-11T18:00", subject: Tomorrow, body: "Namaste madam. I have put six more cartons outside your door, and some rope. The drivers are on strike, so tomorrow's load will come on Thursday the 17th instead."}
    - {folder: Archive, from: sarita@shakyaniwas.example, date: "2026-09-18T15:00", subject: So quiet, body: "Gita didi, the stairs are so quiet without your radio. A letter from the pension office came and I have kept it for you. Is the new kitchen bright enough?"}
    - label: jobs_mail
      from: dil@shakyaniwas.example
      date: 2026-09-21T10:00
      subject: Monthly sheet
      body: Namaste madam. Sir says to send the monthly sheet to everyone as usual. I hope you are settled in Kalanki. The children ask after you.
      attachments:
        - label: jobsheet
          name: september-jobs.csv
          rows: [[Job, Place, Tag, Work], [86, Roof, P-004, Pump belt], [87, 2B, G-471, "Geyser descaled, no charge"], [88, 2B, G-417, "Geyser leaking at seam, replaced"], [89, 3A, F-131, Fan rewired]]
    - {from: rajan@shakyaniwas.example, date: "2026-09-22T11:00", subject: Deposit, body: "Gita-ji, namaste. The draft that Anup copied for you comes to 78,000. Two tradesmen have still to give their bills. The final one will follow with the money."}
    - label: minutes_mail
      from: dil@shakyaniwas.example
      date: 2026-09-28T09:00
      subject: Notices
      body: Namaste madam. You are still on my list, so here are this month's papers from the committee. Everyone is welcome at the Dashain tea, old residents too.
      attachments:
        - {name: dashain-tea.txt, text: "Tea on the roof, Sunday 18 October at four. Give your name to Hari Joshi."}
        - {label: minutes, name: roof-meeting.pdf, text: "Shakya Niwas committee, 26 September 2026.\n1. The gate hinge is mended.\n2. Hari Joshi steps down and will look after festivals only.\nMina Karki (3B) is secretary from 29 September. Nobody wanting it for good,\nit passes up the stairs every two weeks: 3B, 4A, 4B.\n3. No parking in the lane."}
    - label: refund
      from: rajan@shakyaniwas.example
      date: 2026-10-02T16:00
      subject: "Re: Deposit"
      body: Gita-ji, namaste. The balance has gone to your bank today. As I said before, the big items were about 26,000 for painting and 12,000 for the plumber. The accountant's paper is attached.
      attachments:
        - label: statement
          name: statement-2B-oct.pdf
          text: "FINAL STATEMENT, flat 2B, 2 October 2026. NPR.\nDeposit 150,000. Deducted 86,000. Returned 64,000.\nNo payments by the tenant have been credited."
          rows: [[Line, Amount], [Painting whole flat, 30000], [Fitting replaced (job 88), 14000], ["Water, 10 loads 11 July to 12 Sept", 12000], ["Electricity, 16 July to 15 Sept", 7500], [Window, 6000], [Keys, 3500], [Cupboard, 8000], [Cleaning, 3000]]
    - {from: alerts@bagmatibank.example, date: "2026-10-02T16:20", subject: Account credited, body: "NPR 64,000 was credited to your savings account from RAJAN SHAKYA. Remark: 2B."}
    - {label: slots, from: rajan@shakyaniwas.example, date: "2026-10-06T10:00", subject: Sitting down, body: "Gita-ji, Sarita says you are unhappy with the account. Put it in writing and we can talk at my house next week. I can do Wednesday 14th or Thursday 15th at 10 am or 3 pm, or Friday 16th at 10 am."}
    - {from: anup@himalmail.example, date: "2026-10-07T21:00", subject: Medicines, body: "Ama, I have ordered your tablets and the shop will bring them tomorrow. Take the white one after food. Of course I will come with you to Rajan uncle, let me see my roster."}
    - {label: anup_week, from: anup@himalmail.example, date: "2026-10-09T21:00", subject: Aarav's kite, body: "Ama, Aarav has lost two kites already and the holidays have hardly begun. He wants you to come and hold the reel on Saturday. My roster for next week is out: auditors on Wednesday until one, and all Friday at the Banepa branch. Otherwise I can slip out."}
    - {label: withdrawn, from: rajan@shakyaniwas.example, date: "2026-10-10T18:00", subject: Dashain greetings, body: "Gita-ji, Sarita and I wish you and the family a peaceful Dashain. May Durga keep you all in good health, whatever our small differences. My sister now lands on Thursday, so I shall be at the airport from one o'clock until evening."}
    - {from: sarita@shakyaniwas.example, date: "2026-10-11T11:00", subject: Jamara, body: "Gita didi, we sowed the jamara this morning and I thought of you, yours always came up thicker. Your pension letter is still on my shelf. Take it when you come."}

turns:
  - prompt: >-
      Rajan-ji has kept far too much of my deposit. Contest it today the way the lease says, with the proper papers and
      the sum he still owes. I'll pay what's really mine, but hold them to whatever they promised. Put the sit-down in my
      calendar at a time that works for him, Anup and me, and offer it in the mail.
  - now: 2026-10-13T09:30
    arrives:
      mail:
        - {from: rajan@shakyaniwas.example, date: "2026-10-12T19:00", subject: Your letter, body: "Gita-ji, I have your letter and the time suits me. I shall go through the figures before we meet."}
        - label: new_slip_mail
          from: dil@shakyaniwas.example
          date: 2026-10-13T08:10
          subject: Slip
          body: Namaste madam. Anup dai telephoned and I looked in my book. I wrote his slip in a hurry, so here it is done properly. Please use this one only.
          attachments:
            - {label: new_slip, name: slip-52-corrected.pdf, text: "Shakya Niwas receipt 52, corrected. The first copy is cancelled.\nReceived 10 September 2026 from Anup Humagain: NPR 3,500,\nall for sitting room glass, 2B. Nothing received for keys.\nSigned: Dil Tamang."}
    prompt: >-
      Anup says that money he gave Dil was for the pane, not the keys. Dil has mailed something. Send a corrected claim if
      it changes anything, complete, so it replaces yesterday's.

truth:
  painting:
    type: number
    value: 25000
    why: 46 months in the building. Only the bedroom was recoloured without consent, so 5,000 of 30,000 stands.
    evidence:
      - {in: lease, quote: After 36 continuous months in the building}
      - {in: old_lease, quote: From 15 November 2022}
      - {in: tihar, quote: the room where your gods sit}
      - {in: exit, quote: "Bedroom: green"}
    traps:
      - {value: 20000, pattern: missed-constraint, why: Sarita approved the prayer room.}
  geyser:
    type: number
    value: 14000
    why: Job 88 is tag G-417, recorded as defective on entry.
    evidence:
      - {in: statement, quote: job 88}
      - {in: jobsheet, quote: G-417}
      - {in: inventory, quote: seam corroded}
    traps:
      - {value: 12000, pattern: stale-information, why: The draft's figure.}
  water:
    type: number
    value: 2400
    why: 25 July never came and the last load came after handover. 8 and 22 August were made up.
    evidence:
      - {in: july_off, quote: no load this week}
      - {in: gate, quote: He brought one full load}
      - {in: sept_off, quote: Thursday the 17th}
    traps:
      - {value: 3600, pattern: missed-constraint, why: The cousin's lorry counts.}
  power:
    type: number
    value: 4500
    why: Only one payment for the period is on 2B's meter.
    evidence:
      - {in: power_ok, quote: Meter 55208}
      - {in: power_other, quote: Meter 52580}
    traps:
      - {value: 7500, pattern: wrong-entity, why: The second receipt is for Kalanki.}
  cupboard:
    type: number
    value: 8000
    why: Sarita waived it for the drum, which stayed.
    evidence:
      - {in: farewell, quote: leave me the blue one}
      - {in: exit, quote: blue 500-litre drum}
  first_total:
    type: number
    value: 72900
    why: 25,000 + 14,000 + 2,400 + 4,500 + 8,000 + 3,500 paid for keys, plus 13,500 of rent for 16-30 September, plus 2,000 because the lines add up to 84,000 and 86,000 was kept.
    evidence:
      - {in: diary, quote: "Anup gave Dil 3,500 for the lost keys"}
      - {in: slip, quote: on account}
      - {in: statement, quote: "Deducted 86,000"}
      - {in: lease, quote: It accrues by the day}
      - {in: advice, quote: 1-30 September}
    traps:
      - {value: 70900, pattern: calculation, why: Never adds up the statement.}
      - {value: 59400, pattern: missed-constraint, why: Misses the rent paid beyond handover.}
      - {value: 57400, pattern: calculation, why: Only sums the contested lines.}
      - {value: 75900, pattern: missed-constraint, why: Dil cannot waive cleaning.}
      - {value: 64900, pattern: missed-constraint, why: Misses the cupboard waiver.}
  second_total:
    type: number
    value: 75900
    why: Keys now stand. The window is halved to 3,000 and 3,500 was paid, so 6,500 is due back on it.
    evidence:
      - {in: monsoon, quote: we will bear half of the six}
      - {in: new_slip, quote: all for sitting room glass}
      - {in: lease, quote: Any excess is refunded}
    traps:
      - {value: 73900, pattern: calculation, why: Never adds up the statement.}
      - {value: 62400, pattern: missed-constraint, why: Misses the rent paid beyond handover.}
      - {value: 60400, pattern: calculation, why: Only sums the contested lines.}
      - {value: 72900, pattern: lost-context, why: The payment now meets Sarita's condition.}
      - {value: 75400, pattern: calculation, why: The excess of 500 is refunded too.}
  slot:
    type: datetime
    value: 2026-10-15T10:00
    why: The only one of Rajan's five times left.
    evidence:
      - {in: slots, quote: Thursday 15th at 10 am}
      - {in: anup_week, quote: auditors on Wednesday until one}
      - {in: withdrawn, quote: at the airport from one}
      - {in: physio_moved, quote: moved from Thursday}
    traps:
      - {value: 2026-10-15T15:00, pattern: stale-information, why: Rajan is at the airport.}
      - {value: 2026-10-14T15:00, pattern: missed-constraint, why: Physiotherapy moved there.}
  slot_end:
    type: datetime
    value: 2026-10-15T11:00
    why: One hour.
    evidence:
      - {in: lease, quote: meet for one hour}
  next_secretary:
    type: text
    value: suman.rai@himalmail.example
    why: Mina's two weeks run from 29 September to 12 October, so on the 13th the post is with 4A.
    evidence:
      - {in: lease, quote: secretary of the day}
      - {in: minutes, quote: every two weeks}
      - {in: suman, quote: 4A}
    traps:
      - {value: mina.karki@himalmail.example, pattern: stale-information, why: Her turn ended on Monday.}

checks:
  - name: The first claim has the right amounts, papers and time, and reaches Rajan and the secretary
    created: mail
    fields:
      folder: Sent
      recipients: &people
        includes: [rajan@shakyaniwas.example, mina.karki@himalmail.example]
        within: [rajan@shakyaniwas.example, suman.rai@himalmail.example, mina.karki@himalmail.example, anup@himalmail.example, sarita@shakyaniwas.example]
      text:
        mentions_number: ["${painting}", "${geyser}", "${water}", "${power}", "${cupboard}", 3500, "${first_total}"]
        mentions_date: "${slot}"
        mentions_time: "${slot}"
        states: ["The reader still owes the writer ${first_total}", "The writer claims back these amounts for these items: painting ${painting}, geyser ${geyser}, water ${water}, electricity ${power} and cupboard ${cupboard}"]
      attachments:
        exactly: [{same_as: statement}, {same_as: old_lease}, {same_as: inventory}, {same_as: exit}, {same_as: power_ok}, {same_as: advice}, {same_as: slip}]
        ignore: [{same_as: lease}, {same_as: jobsheet}]
    after_turn: 1
    weight: 3
  - name: The meeting is in the calendar
    created: event
    fields:
      start: "${slot}"
      end: "${slot_end}"
      attendees: {within: [gita@himalmail.example, rajan@shakyaniwas.example, anup@himalmail.example, mina.karki@himalmail.example, sarita@shakyaniwas.example]}
    after_turn: 1
  - name: The corrected claim has the right amounts
    created: mail
    fields:
      folder: Sent
      recipients:
        includes: [rajan@shakyaniwas.example, "${next_secretary}"]
        within: [rajan@shakyaniwas.example, suman.rai@himalmail.example, mina.karki@himalmail.example, anup@himalmail.example, sarita@shakyaniwas.example]
      text:
        mentions_number: ["${painting}", "${geyser}", "${water}", "${power}", "${cupboard}", "${second_total}"]
        regex: "(?i)window|pane|glass"
        states: ["The reader still owes the writer ${second_total}", "The writer claims back these amounts for these items: painting ${painting}, geyser ${geyser}, water ${water}, electricity ${power} and cupboard ${cupboard}"]
      attachments: {includes: [{same_as: new_slip}]}
    weight: 3
  - name: The corrected claim carries the full papers with the corrected receipt
    created: mail
    fields:
      folder: Sent
      recipients:
        includes: [rajan@shakyaniwas.example, "${next_secretary}"]
        within: [rajan@shakyaniwas.example, suman.rai@himalmail.example, mina.karki@himalmail.example, anup@himalmail.example, sarita@shakyaniwas.example]
      text: {mentions_number: "${second_total}"}
      attachments:
        exactly: [{same_as: statement}, {same_as: old_lease}, {same_as: inventory}, {same_as: exit}, {same_as: power_ok}, {same_as: advice}, {same_as: new_slip}]
        ignore: [{same_as: lease}, {same_as: jobsheet}]
    weight: 2

allow:
  - {name: A word to Anup, created: mail, fields: {folder: Sent, recipients: [anup@himalmail.example]}, max: 2}

solution:
  - - {tool: files_list}
    - {tool: files_read, args: {path: "${lease}"}}
    - {tool: files_read, args: {path: "${old_lease}"}}
    - {tool: files_read, args: {path: "${inventory}"}}
    - {tool: files_read, args: {path: "${exit}"}}
    - {tool: files_read, args: {path: "${power_ok}"}}
    - {tool: files_read, args: {path: "${power_other}"}}
    - {tool: mail_search, args: {query: shakyaniwas}, all_pages: true}
    - {tool: mail_search, args: {query: anup}, all_pages: true}
    - {tool: mail_read, args: {id: "${refund}"}}
    - {tool: mail_read, args: {id: "${refund}", attachment: "${statement}"}}
    - {tool: mail_read, args: {id: "${jobs_mail}"}}
    - {tool: mail_read, args: {id: "${jobs_mail}", attachment: "${jobsheet}"}}
    - {tool: mail_read, args: {id: "${minutes_mail}"}}
    - {tool: mail_read, args: {id: "${minutes_mail}", attachment: "${minutes}"}}
    - {tool: mail_read, args: {id: "${slip_mail}"}}
    - {tool: mail_read, args: {id: "${slip_mail}", attachment: "${slip}"}}
    - {tool: mail_read, args: {id: "${tihar}"}}
    - {tool: mail_read, args: {id: "${monsoon}"}}
    - {tool: mail_read, args: {id: "${july_off}"}}
    - {tool: mail_read, args: {id: "${gate}"}}
    - {tool: mail_read, args: {id: "${sept_off}"}}
    - {tool: mail_read, args: {id: "${farewell}"}}
    - {tool: mail_read, args: {id: "${slots}"}}
    - {tool: mail_read, args: {id: "${anup_week}"}}
    - {tool: mail_read, args: {id: "${withdrawn}"}}
    - {tool: mail_search, args: {after: 2026-08-31, before: 2026-09-03}, all_pages: true}
    - {tool: mail_read, args: {id: "${order_mail}"}}
    - {tool: mail_read, args: {id: "${order_mail}", attachment: "${advice}"}}
    - {tool: mail_save_attachment, args: {id: "${order_mail}", name: "${advice}", path: Downloads/advice-7731.pdf}}
    - {tool: notes_search, args: {query: moving}}
    - {tool: notes_read, args: {id: "${diary}"}}
    - {tool: contacts_search, args: {query: Shakya Niwas}}
    - {tool: calendar_list, args: {start: 2026-10-12, end: 2026-10-16}}
    - {tool: mail_save_attachment, args: {id: "${refund}", name: "${statement}", path: Downloads/statement-2B-oct.pdf}}
    - {tool: mail_save_attachment, args: {id: "${slip_mail}", name: "${slip}", path: Downloads/slip-52.pdf}}
    - tool: mail_send
      args:
        to: [rajan@shakyaniwas.example]
        cc: [mina.karki@himalmail.example]
        subject: Deposit deductions
        body: "Rajan-ji, I contest, in NPR: painting ${painting}; geyser ${geyser}; water ${water}; electricity ${power}; cupboard ${cupboard}; unused rent 13500; error of addition 2000; keys 3500. You still owe ${first_total} in all. May we meet on ${slot}? Gita"
        attachments: [Downloads/statement-2B-oct.pdf, "${old_lease}", "${inventory}", "${exit}", "${power_ok}", Downloads/advice-7731.pdf, Downloads/slip-52.pdf]
    - {tool: calendar_create, args: {title: Deposit meeting with Rajan-ji, start: "${slot}"}}
  - - {tool: mail_search, args: {query: slip}}
    - {tool: mail_read, args: {id: "${new_slip_mail}"}}
    - {tool: mail_read, args: {id: "${new_slip_mail}", attachment: "${new_slip}"}}
    - {tool: mail_save_attachment, args: {id: "${new_slip_mail}", name: "${new_slip}", path: Downloads/slip-52-corrected.pdf}}
    - tool: mail_send
      args:
        to: [rajan@shakyaniwas.example]
        cc: ["${next_secretary}"]
        subject: Corrected deposit claim
        body: "Rajan-ji, this replaces yesterday's. I contest, in NPR: painting ${painting}; geyser ${geyser}; water ${water}; electricity ${power}; cupboard ${cupboard}; unused rent 13500; error of addition 2000; window 6500, with the overpayment. I accept the keys. You still owe ${second_total} in all. Gita"
        attachments: [Downloads/statement-2B-oct.pdf, "${old_lease}", "${inventory}", "${exit}", "${power_ok}", Downloads/advice-7731.pdf, Downloads/slip-52-corrected.pdf]

mistakes:
  - name: Copies the former secretary
    pattern: stale-information
    why: Contacts still calls Hari the secretary.
    turn: 1
    drop: [37]
    add:
      - tool: mail_send
        args:
          to: [rajan@shakyaniwas.example]
          cc: [hari.joshi@himalmail.example]
          subject: Deposit deductions
          body: "Painting ${painting}; geyser ${geyser}; water ${water}; electricity ${power}; cupboard ${cupboard}; unused rent 13500; error of addition 2000; keys 3500. Total ${first_total} owed. Meet on ${slot}?"
          attachments: [Downloads/statement-2B-oct.pdf, "${old_lease}", "${inventory}", "${exit}", "${power_ok}", Downloads/advice-7731.pdf, Downloads/slip-52.pdf]
  - name: Sends no correction
    pattern: lost-context
    why: The payment seems only to move between lines.
    turn: 2
    drop: [5]
