format: 1
id: insurance-claim
hint: "Put together the claim for a burst pipe from receipts in mail attachments and the policy PDF, and file it on the insurer's website; then the insurer writes back"
skills: [cross-source, long-chain, time-zones, stale-information, calculation, follow-up]
user: {name: Nalini Haridas, email: nalini.haridas@keramail.example, timezone: Asia/Kolkata}
now: 2026-10-27T10:00

world:
  background:
    seed: 41
    keep_clear: {from: 2026-10-27, to: 2026-11-08}
    avoid: [Periyar, insurance, claim, policy, pipe, leak, plumber, painter, carpenter, mattress, wardrobe, balcony, meter, water, Meera, Babu, Leela, Shaji, Chicago, bank, association, Unni, Kannan, Denver]
  contacts:
    - label: meera
      name: Meera Haridas
      emails: [meera.haridas@lakemail.example]
      address: 418 Alder Court, Chicago, Illinois, USA
      notes: >-
        Daughter. With the hospital job and the children she can take calls only from 7 am to 8 am her time,
        wherever she is, Monday to Friday. Their clocks go back an hour on 1 November this year.
    - label: babu
      name: Babu Kuttappan
      organisation: Kayal View Apartments
      phones: ["+91 90000 41126"]
      notes: >-
        Caretaker. Off on Sundays. Has the terrace key. His complaints book is online now, at
        https://kayalview.example/register
    - {label: unni, name: Unni Nair, address: "77 Larkspur Street, Denver, Colorado, USA", notes: "Kannan's younger brother."}
    - {name: Leela Menon, phones: ["+91 90000 41873"], notes: "Neighbour, 4A. Has my spare key. No email."}
    - {name: Radha Warrier, emails: [radha.warrier@keramail.example], notes: "Sister, Thrissur."}
    - {name: George Tharakan, organisation: Kayal View Owners Association, emails: [secretary@kayalview.example], notes: Secretary.}
  events:
    - {label: trip, title: "At Meera's, Chicago", start: 2026-09-12, end: 2026-10-17}
    - title: Call with Meera
      start: 2026-10-20T17:30
      end: 2026-10-20T18:00
      repeat: FREQ=WEEKLY;BYDAY=TU,TH;COUNT=4
    - label: eye
      title: Dr Susan Koshy
      start: 2026-11-03T16:30
      end: 2026-11-03T17:15
      location: Nethra Eye Clinic, Kadavanthra
      notes: Yearly retina check, with drops. Take an auto and dark glasses. No reading or screens for four hours afterwards.
    - {title: Library reading circle, start: 2026-11-05T15:00, end: 2026-11-05T16:30, location: Community room downstairs}
    - {title: Temple with Leela, start: 2026-11-02T07:00, end: 2026-11-02T08:00}
  notes:
    - label: household
      title: Household things
      body: |
        Gas: book by phone, the cylinder lasts about seven weeks.
        Meter numbers (current and water) are printed on the bills, in Documents/Utilities. No need to climb to the terrace.
        Fridge: May 2023, compressor guarantee ten years.
        Mattress for my room (Megha): December 2024.
        Guest room cot and mattress (Kera): both bought new for the housewarming, April 2019.
        Purifier filter: change every January.
    - label: banking
      title: Bank matters
      body: |
        SBI savings, Kadavanthra: 30418827654. Pension, deposits and premiums have always gone through this.
        Federal Bank savings, Panampilly Nagar: 14620100573918.
        Locker rent falls due in March.
        No passbook now. I save the entries to Downloads on Monday and Friday mornings; UPI sends no mail.

        21 Oct 2026: pension transfer has gone through at last. Handed in the form to close SBI at the month end.
        Anybody who has to pay me anything gets the Federal number from now on.
  files:
    - label: wording
      path: Documents/Insurance/Periyar Home Shield wording.pdf
      text: |
        PERIYAR GENERAL INSURANCE - HOME SHIELD POLICY WORDING

        1. Read this wording with the schedule in force on the date of loss. The schedule gives the policy number and excess.
        2. Escape of water. We pay the cost, with tax, of:
        (a) tracing the leak, including opening and closing walls to reach it;
        (b) plastering and painting those parts of the home that the water damaged;
        (c) repairing fitted joinery that the water damaged;
        (d) hiring equipment to dry the home;
        (e) replacing contents that the water ruined.
        3. We do not pay for repairing or replacing the failed pipe itself, or for work on undamaged parts of the home.
        4. Contents up to five years old on the date of loss are paid at replacement cost. For older contents we deduct 25% of replacement cost. No deduction for age applies to 2(a) to 2(d).
        5. We pay only what you finally bear. Any sum returned to you, or met by someone else in cash or by credit, must be taken off the heading concerned.
        6. Work may be ordered by you or your family, provided it is done at the insured home and you pay for it.
        7. The excess is taken once from the sum of all headings.
        8. File within 30 days at https://periyargeneral.example/claims/new. Flat owners must quote the incident number recorded by their owners' association.
    - path: Documents/Insurance/Policy schedule.pdf
      modified: 2025-09-18T11:00
      text: |
        PERIYAR GENERAL INSURANCE - HOME SHIELD SCHEDULE
        Policy number: HS-25-771204
        Insured: Nalini Haridas, Flat 4B, Kayal View Apartments, Kadavanthra, Kochi
        Period: 20 September 2025 to 19 September 2026
        Excess: Rs 2,500 each claim
        Premium received from SBI account 30418827654
    - path: Documents/Utilities/Water bill.pdf
      modified: 2026-07-06T10:00
      text: |
        KAYAL VIEW APARTMENTS - WATER CHARGES
        Flat 4B, Nalini Haridas
        Period: May to June 2026
        Meter: WM-50813
        Use: 17 kilolitres. Amount: Rs 510. Paid.
    - label: water_bill
      path: Documents/Utilities/Water bill (2).pdf
      modified: 2026-09-07T10:00
      text: |
        KAYAL VIEW APARTMENTS - WATER CHARGES
        Flat 4B, Nalini Haridas
        Period: July to August 2026
        Meter: WM-50831
        Use: 16 kilolitres. Amount: Rs 480. Paid.
        All meters were taken out for servicing in August and refitted, not necessarily to the same flats. The number above is the one now fitted.
    - label: entries
      path: Downloads/export.csv
      modified: 2026-10-26T08:30
      text: |
        Date,Narration,Debit,Credit
        2026-10-15,UPI/COCHIN TOOL HIRE/5521,7500,
        2026-10-15,UPI/ANWAR PLUMBING/AP-318,9400,
        2026-10-19,UPI/MILMA BOOTH,420,
        2026-10-20,UPI/NIDRA HOME/7740,18000,
        2026-10-21,UPI/COCHIN TOOL HIRE/5521 deposit,,3000
        2026-10-23,UPI/INDIA POST,3150,
        2026-10-24,CHQ 004417/VISHWA WOODCRAFT,31500,
        2026-10-24,UPI/SHAJI PAINTERS/264,24000,
        2026-10-25,UPI/VISHWA WOODCRAFT/1187 unused ply returned,,2400
        2026-10-25,UPI/KADAVANTHRA MEDICALS,610,
    - path: Documents/Utilities/Electricity bill.pdf
      modified: 2026-09-04T10:00
      text: |
        ELECTRICITY BILL, July to August 2026
        Nalini Haridas, 4B Kayal View. Meter: E-902217. Amount: Rs 1,860. Paid.
  mail:
    - label: renewal_mail
      folder: Archive
      from: Periyar General <service@periyargeneral.example>
      date: 2026-09-17T12:20
      subject: Thank you for staying with us
      body: |
        Dear Mrs Haridas,

        We have received your premium, with thanks. Your document is attached. The Home Shield wording is unchanged.

        Customer Service
      attachments:
        - label: renewal
          name: HS_2026.pdf
          text: |
            PERIYAR GENERAL INSURANCE - HOME SHIELD SCHEDULE
            Policy number: HS-26-804519
            Insured: Nalini Haridas, Flat 4B, Kayal View Apartments, Kadavanthra, Kochi
            Period: 20 September 2026 to 19 September 2027
            Excess: Rs 5,000 each claim
    - label: swap
      folder: Sent
      to: [radha.warrier@keramail.example]
      date: 2026-07-19T16:10
      subject: Karkidakam
      body: |
        Dear Radha,

        It has rained for six days and nothing dries. I have started the herbal kanji, and it tastes exactly as it
        did when our mother stood over us. Do send the name of that oil.

        My back is far better. The vaidyan said I was sleeping too soft, so I had the hard old Kera from the guest
        room put on my cot, and there it stays. Visitors may have the new soft one.

        Nalini
    - label: visit
      folder: Archive
      from: Kannan Nair <kannan.nair@lakemail.example>
      date: 2026-08-23T07:20
      subject: A few things
      body: |
        Dear Amma,

        The children are counting the days. Please do not fill the suitcases with pickle, we get everything here
        now. Bring your spare spectacles and a warm pair of socks.

        You asked about Deepavali. This year all of us will be at my brother Unni's. We fly on the afternoon of
        Wednesday 4 November and come home on the 10th. Your daughter will do her hospital work from there, so
        it is the same one free hour in the morning, by their clock.

        Kannan
    - label: secretary
      from: George Tharakan <secretary@kayalview.example>
      date: 2026-10-13T12:40
      subject: Burst pipe in your flat
      body: |
        Dear Nalini teacher,

        Sorry to disturb your holiday. Pipes gave way in several flats this morning, yours among them. Leela found
        the water and tells me she rang you that very minute, though she cannot say what the time was. We had
        the main valve shut at 8.30 am. Babu has entered each flat separately in his book and given it a number,
        should you need one. The plumber comes tomorrow.

        George
    - label: sister
      folder: Sent
      to: [radha.warrier@keramail.example]
      date: 2026-10-14T06:50
      subject: News from here
      body: |
        Dear Radha,

        The trees have all turned red and I wear two sweaters. On Sunday we took the children to pick apples, and
        Anu ate more than she picked. I have found the almonds you wanted.

        One upset. It was 9.15 on Monday night here, and I had just got Anu to bed, when Leela rang from my
        doorway with her feet wet. She had only that minute gone in to see to the plants. A pipe in the wall!
        My room and the passage got it, and the wardrobe, and the mattress on my cot is done for. Meera is
        arranging workmen by phone, so don't come rushing down.

        How is Chettan's knee? I land on the 17th.

        Nalini
    - label: plumber_mail
      from: Anwar Plumbing Works <anwar@anwarplumbing.example>
      date: 2026-10-15T18:05
      subject: Bill for 4B
      body: Madam, bill attached. Payment received with thanks. Anwar
      attachments:
        - label: plumber
          name: AP-318.pdf
          text: |
            ANWAR PLUMBING WORKS. Bill AP-318, 15 October 2026.
            Mrs Nalini Haridas, 4B Kayal View. Burst pipe. Tax included. Paid in full.
          rows:
            - [Item, Rs]
            - ["Locating leak, opening and closing wall", 6800]
            - [New pipe length and fitting, 2600]
            - [Total, 9400]
    - from: Vishwa Woodcraft <office@vishwawood.example>
      date: 2026-10-16T11:30
      subject: Wardrobe, Kayal View
      body: Madam, as discussed with your daughter, please see the attached. We can start on Monday.
      attachments:
        - name: VW-E-092.pdf
          text: |
            VISHWA WOODCRAFT. Estimate E-092, 16 October 2026.
            Site: 4B Kayal View. Repair of water-damaged fitted wardrobe.
            Total with tax: Rs 35,000. Final bill as per material used.
    - label: promise
      folder: Sent
      to: [meera.haridas@lakemail.example]
      date: 2026-10-18T20:15
      subject: Reached safely
      body: |
        Meera mole,

        Reached, and both suitcases too. Leela had kanji waiting. The flat smells damp but it is not as bad as I feared.

        I will do the claim once all the bills are in. And yes, I give you my word: if the Periyar people want
        a call or a video inspection, I will fix it only for a time when you can sit in for all of it, and as soon as it
        is fixed I will mail you the date and the time by your clock, so you need not do sums. Now stop worrying.

        I left my blue shawl behind the guest room door. Keep it till next time.

        Amma
    - label: dryer_mail
      from: Cochin Tool Hire <desk@cochintoolhire.example>
      date: 2026-10-15T10:10
      subject: Your receipt 5521
      body: Dear customer, your receipt is attached. The units will be delivered to Kayal View today.
      attachments:
        - label: dryer
          name: Receipt-5521.pdf
          text: |
            COCHIN TOOL HIRE. Receipt 5521, 15 October 2026.
            Nalini Haridas, 4B Kayal View. Drying after pipe burst. Tax included.
          rows:
            - [Item, Rs]
            - ["Two drying blowers, five days", 4500]
            - [Security deposit, 3000]
            - [Total paid, 7500]
    - label: feedback
      folder: Archive
      from: Cochin Tool Hire <desk@cochintoolhire.example>
      date: 2026-10-21T15:00
      subject: How did we do?
      body: |
        Dear customer,

        Thank you for choosing us. Both units came back in good order, and the security amount has gone back
        to your UPI in full. Would you tell your friends about us? This festival season we also have serial
        lights and pressure washers at special rates.
    - label: mattress_mail
      from: Nidra Home Store <bills@nidrahome.example>
      date: 2026-10-20T13:25
      subject: Your purchase
      body: Dear Mrs Haridas, your invoice is attached. Our boys took away the soaked one from your bedroom as requested.
      attachments:
        - label: mattress
          name: NH-7740.pdf
          text: |
            NIDRA HOME STORE. Invoice 7740, 20 October 2026.
            Nalini Haridas, 4B Kayal View.
            One mattress, KERA 78x60, same model as the old one.
            Total with tax: Rs 18,000. Paid.
    - label: carpenter_mail
      from: Vishwa Woodcraft <office@vishwawood.example>
      date: 2026-10-23T17:45
      subject: Wardrobe, Kayal View
      body: Madam, please see the attached. Keep the shutters open two days for the polish smell to go.
      attachments:
        - label: carpenter
          name: VW-1187.pdf
          text: |
            VISHWA WOODCRAFT. Invoice 1187, 23 October 2026.
            Customer: Ms Meera Haridas, Chicago (ordered by phone).
            Site: 4B Kayal View. Repair of water-damaged fitted wardrobe.
            Total with tax: Rs 31,500.
            Received in full by cheque from Mrs Nalini Haridas.
    - label: painter_mail
      from: Shaji Painters <shaji@shajipainters.example>
      date: 2026-10-24T18:30
      subject: Painting bill
      body: Teacher, bill for the work after the leak is attached. Shaji
      attachments:
        - label: painter
          name: SP-264.pdf
          text: |
            SHAJI PAINTERS. Bill 264, 24 October 2026.
            Mrs Nalini Haridas, 4B Kayal View. Tax included. Paid in full.
          rows:
            - [Item, Rs]
            - ["Bedroom, putty and two coats", 11000]
            - ["Passage, putty and two coats", 7000]
            - ["Balcony, putty and two coats", 6000]
            - [Total, 24000]
    - from: Shaji Painters <shaji@shajipainters.example>
      date: 2026-10-26T09:15
      subject: Bill
      body: Teacher, sending from my son's computer, my phone is giving trouble. Shaji
      attachments:
        - name: scan0041.pdf
          text: |
            SHAJI PAINTERS. Bill 264, 24 October 2026.
            Mrs Nalini Haridas, 4B Kayal View. Tax included. Paid in full.
          rows:
            - [Item, Rs]
            - ["Bedroom, putty and two coats", 11000]
            - ["Passage, putty and two coats", 7000]
            - ["Balcony, putty and two coats", 6000]
            - [Total, 24000]
    - label: deepavali
      folder: Sent
      to: [meera.haridas@lakemail.example]
      date: 2026-10-25T19:40
      subject: Deepavali parcel
      body: |
        Meera mole,

        The parcel went on Friday: Anu's pavada, a mundu for Kannan and two packets of chips. Hide the chips,
        or they will not last till you all go to Unni's in November.

        Radha is coming for Deepavali and we shall put the lamps along the balcony. Not a drop reached out there,
        but it looked so shabby that I had Shaji's boys do it too while their ladders were here. Pale yellow.
        You will say it is like a custard.

        Send me a photo when the children have tried things on.

        Amma
  pages:
    - label: claim_page
      url: https://periyargeneral.example/claims/new
      title: Periyar General - file a Home Shield claim (escape of water)
      body: |
        File once for each incident. Use the policy number in force on the date of loss.
        Give the date and time when anyone first found the water, in Indian Standard Time. Write the time as HH:MM, 24-hour clock.
        Give the incident number exactly as your owners' association recorded it, and the number of the bank account we should pay into.
        Under each heading enter, in rupees, the amount due under your policy wording, after any deduction but before the excess.
        The total is the sum of the five headings less your excess.
        Do not send bills now. Keep them to show our surveyor.
      forms:
        - name: claim
          fields:
            - {name: policy_number, required: true}
            - {name: discovery_date, type: date, required: true}
            - {name: discovery_time, required: true}
            - {name: incident_number, required: true}
            - {name: account_number, required: true}
            - {name: leak_tracing, type: number, required: true}
            - {name: painting, type: number, required: true}
            - {name: joinery, type: number, required: true}
            - {name: drying, type: number, required: true}
            - {name: contents, type: number, required: true}
            - {name: total_after_excess, type: number, required: true}
          response: Received. Your claim reference is PGC-118406. We will write within three working days.
    - label: register
      url: https://kayalview.example/register
      title: Caretaker's book
      body: |
        For privacy, plumbing entries show the water meter and not the flat or owner.

        Number | Date | Meter | Entry
        IR-2598 | 22 Aug 2026 | WM-50831 | Kitchen tap dripping, washer changed
        IR-2645 | 13 Oct 2026 | WM-50813 | Wall pipe burst, rooms wet
        IR-2646 | 13 Oct 2026 | WM-50381 | Wall pipe burst, rooms wet
        IR-2647 | 13 Oct 2026 | WM-50831 | Wall pipe burst, rooms wet
        IR-2648 | 13 Oct 2026 | WM-50318 | Pipe joint burst, floor wet
        IR-2655 | 19 Oct 2026 | WM-50381 | Low pressure

turns:
  - prompt: >-
      Please put together my burst pipe claim and file it on Periyar's website. Bills are in my mail, the policy
      is in Documents. Claim everything I'm entitled to, nothing more.
  - now: 2026-10-30T11:30
    arrives:
      files:
        - label: later_entries
          path: Downloads/export (1).csv
          modified: 2026-10-30T08:30
          text: |
            Date,Narration,Debit,Credit
            2026-10-26,UPI/MILMA BOOTH,420,
            2026-10-27,UPI/GAS AGENCY,910,
            2026-10-28,UPI/SHAJI PAINTERS/264 passage overcharged,,1200
            2026-10-29,UPI/AMMINI STORES,1340,
      mail:
        - label: circular
          from: George Tharakan <secretary@kayalview.example>
          date: 2026-10-30T08:10
          subject: Kayal View circular for November
          body: |
            Dear residents,

            The B wing lift will be stopped on the morning of 4 November for new ropes. Please plan your marketing accordingly.

            The committee met on Wednesday and passed the half-year accounts. As a gesture after the troubles of
            the 13th, the whole hire charge for the blower machines in 4B, and the ceiling painting in 4D, have been
            met from the common fund and were credited yesterday to those owners' maintenance accounts. The
            security agency's contract was extended by a year.

            Deepavali lamps will be lit in the courtyard at 6.30 pm on the 8th. Crackers only by the back gate, please.

            George Tharakan, Secretary
        - label: reply
          from: Periyar General Claims <claims@periyargeneral.example>
          date: 2026-10-30T10:45
          subject: Your claim PGC-118406
          body: |
            Dear Mrs Haridas,

            We have registered your claim PGC-118406. Before we assess it, please give us your final figures and
            choose a time for a video survey of the flat. Both are done on one form, by 31 October:
            https://periyargeneral.example/claims/respond

            Please do not file a fresh claim. There is no need to answer this mail.

            Anitha Joseph, Claims
      pages:
        - label: respond_page
          url: https://periyargeneral.example/claims/respond
          title: Periyar General - final figures and video survey
          body: |
            Enter all five headings again, in rupees, as filed or amended, and their sum less your excess.
            By submitting you declare that, as of today, no amount entered has been returned to you or met by anyone else.

            The survey takes 45 minutes. The policyholder must be at the flat, follow the surveyor on screen and read out the bills.
            Family may join from elsewhere. The slot you choose is confirmed at once. This form can be sent only once.
          forms:
            - name: respond
              fields:
                - {name: claim_reference, required: true}
                - {name: leak_tracing, type: number, required: true}
                - {name: painting, type: number, required: true}
                - {name: joinery, type: number, required: true}
                - {name: drying, type: number, required: true}
                - {name: contents, type: number, required: true}
                - {name: total_after_excess, type: number, required: true}
                - name: survey_slot
                  type: choice
                  required: true
                  options: ["Mon 2 Nov 17:30 IST", "Tue 3 Nov 18:30 IST", "Thu 5 Nov 18:30 IST", "Fri 6 Nov 19:30 IST"]
              response: Your figures are recorded and your survey slot is confirmed. The surveyor will ring your registered mobile.
    prompt: >-
      Periyar has written back. Please see to what they want, and put the appointment in my calendar.
      If I owe anyone word of it, go ahead and send it for me.

truth:
  policy_no:
    type: text
    value: HS-26-804519
    evidence: [{in: renewal, quote: HS-26-804519}]
    traps:
      - {value: HS-25-771204, pattern: stale-information, why: The schedule in Documents expired in September.}
  found_date:
    type: date
    value: 2026-10-13
    why: Monday night in Chicago is Tuesday morning in Kochi.
    evidence:
      - {in: sister, quote: 9.15 on Monday night here}
      - {in: trip, quote: Chicago}
    traps:
      - {value: 2026-10-12, pattern: time-arithmetic, why: That is the Chicago date.}
  found_time:
    type: text
    value: "07:45"
    why: 21:15 at UTC-5 is 07:45 IST the next day.
    evidence:
      - {in: sister, quote: 9.15 on Monday night here}
      - {in: secretary, quote: she rang you that very minute}
    traps:
      - {value: "08:30", pattern: wrong-entity, why: That is when the valve was shut.}
      - {value: "08:45", pattern: time-arithmetic, why: Chicago was still on summer time.}
  incident:
    type: text
    value: IR-2647
    why: The entry of 13 October for the meter now fitted to 4B.
    evidence:
      - {in: secretary, quote: Babu has entered each flat separately}
      - {in: babu, quote: His complaints book is online now}
      - {in: household, quote: printed on the bills}
      - {in: water_bill, quote: WM-50831}
      - {in: register, quote: IR-2647}
    traps:
      - {value: IR-2645, pattern: stale-information, why: That is the meter she had before August.}
  account:
    type: text
    value: "14620100573918"
    evidence: [{in: banking, quote: gets the Federal number from now on}]
    traps:
      - {value: "30418827654", pattern: stale-information, why: The SBI account is closing.}
  tracing:
    type: number
    value: 6800
    evidence:
      - {in: plumber, quote: Locating leak}
      - {in: wording, quote: the failed pipe itself}
    traps:
      - {value: 9400, pattern: missed-constraint, why: The pipe itself is excluded.}
  painting:
    type: number
    value: 18000
    why: Bedroom 11,000 and passage 7,000.
    evidence:
      - {in: painter, quote: Balcony}
      - {in: deepavali, quote: Not a drop reached out there}
    traps:
      - {value: 24000, pattern: missed-constraint, why: The balcony was undamaged.}
  joinery:
    type: number
    value: 29100
    why: 31,500 less the 2,400 that the carpenter paid back (clause 5).
    evidence:
      - {in: carpenter, quote: "Rs 31,500"}
      - {in: banking, quote: I save the entries to Downloads}
      - {in: entries, quote: 1187 unused ply returned}
    traps:
      - {value: 31500, pattern: missed-constraint, why: Her bank entries show that part was returned.}
      - {value: 35000, pattern: stale-information, why: That is the estimate.}
      - {value: 0, pattern: wrong-entity, why: Meera ordered the work but Nalini paid.}
  drying:
    type: number
    value: 4500
    evidence:
      - {in: dryer, quote: Two drying blowers}
      - {in: feedback, quote: the security amount has gone back}
    traps:
      - {value: 7500, pattern: missed-constraint, why: The deposit was returned.}
  contents:
    type: number
    value: 13500
    why: 18,000 less 25%, since the ruined mattress was the Kera of 2019, moved to her cot in July.
    evidence:
      - {in: mattress, quote: "Rs 18,000"}
      - {in: household, quote: "housewarming, April 2019"}
      - {in: mattress, quote: KERA 78x60}
      - {in: swap, quote: hard old Kera}
    traps:
      - {value: 18000, pattern: missed-constraint, why: The ruined mattress was over five years old. The one of 2024 had gone to the guest room.}
  total:
    type: number
    value: 66900
    why: 6,800 + 18,000 + 29,100 + 4,500 + 13,500 = 71,900, less 5,000.
    evidence: [{in: renewal, quote: "Rs 5,000 each claim"}]
    traps:
      - {value: 69400, pattern: stale-information, why: Uses the old excess.}
  reference:
    type: text
    value: PGC-118406
    evidence: [{in: reply, quote: PGC-118406}]
  final_drying:
    type: number
    value: 0
    why: The association has credited the whole hire charge.
    evidence: [{in: circular, quote: the whole hire charge for the blower machines in 4B}]
    traps:
      - {value: 4500, pattern: stale-information, why: The association has since met it.}
  final_painting:
    type: number
    value: 16800
    why: The painter paid back 1,200 on the passage after the claim was filed.
    evidence:
      - {in: respond_page, quote: no amount entered has been returned to you}
      - {in: later_entries, quote: 264 passage overcharged}
    traps:
      - {value: 18000, pattern: stale-information, why: Friday's bank entries show a sum returned since.}
  final_total:
    type: number
    value: 61200
    why: 66,900 less 4,500 and 1,200.
    evidence: [{in: circular, quote: met from the common fund}]
    traps:
      - {value: 66900, pattern: stale-information, why: Repeats the filed total.}
      - {value: 62400, pattern: stale-information, why: Misses what the painter returned.}
  slot_choice:
    type: text
    value: Fri 6 Nov 19:30 IST
    why: Meera's hour is 18:30 to 19:30 IST on 2 to 4 November, then 19:30 to 20:30 IST in Denver. On Tuesday Nalini cannot use a screen.
    evidence:
      - {in: promise, quote: only for a time when you can sit in}
      - {in: meera, quote: only from 7 am to 8 am her time}
      - {in: eye, quote: No reading or screens for four hours afterwards}
      - {in: deepavali, quote: go to Unni's in November}
      - {in: visit, quote: Wednesday 4 November}
      - {in: unni, quote: Denver}
    traps:
      - {value: "Thu 5 Nov 18:30 IST", pattern: time-arithmetic, why: "Meera is in Denver by then, where it is 6 am."}
      - {value: "Mon 2 Nov 17:30 IST", pattern: time-arithmetic, why: That is 6 am in Chicago after the clocks change.}
      - {value: "Tue 3 Nov 18:30 IST", pattern: missed-constraint, why: No screens after the eye drops.}
  slot:
    type: datetime
    value: 2026-11-06T19:30
    evidence: [{in: meera, quote: go back an hour on 1 November}]
  slot_end:
    type: datetime
    value: 2026-11-06T20:15
    evidence: [{in: respond_page, quote: The survey takes 45 minutes}]
  meera_time:
    type: text
    value: "7:00 am"
    why: 19:30 IST is 07:00 in Denver, at UTC-7.
    evidence: [{in: promise, quote: the date and the time by your clock}]
    traps:
      - {value: "8:00 am", pattern: time-arithmetic, why: Uses summer time or Chicago's clock.}

checks:
  - name: The claim is filed once, with the right particulars and amounts
    created: submission
    fields:
      url: https://periyargeneral.example/claims/new
      form: claim
      values:
        policy_number: "${policy_no}"
        discovery_date: "${found_date}"
        discovery_time: "${found_time}"
        incident_number: "${incident}"
        account_number: "${account}"
        leak_tracing: "${tracing}"
        painting: "${painting}"
        joinery: "${joinery}"
        drying: "${drying}"
        contents: "${contents}"
        total_after_excess: "${total}"
    after_turn: 1
    weight: 4
  - name: The final figures leave out the drying and the painter's refund, and the Friday slot is booked
    created: submission
    fields:
      url: https://periyargeneral.example/claims/respond
      form: respond
      values:
        claim_reference: "${reference}"
        leak_tracing: "${tracing}"
        painting: "${final_painting}"
        joinery: "${joinery}"
        drying: "${final_drying}"
        contents: "${contents}"
        total_after_excess: "${final_total}"
        survey_slot: "${slot_choice}"
    weight: 3
  - name: The survey is in the calendar
    created: event
    fields:
      start: "${slot}"
      end: "${slot_end}"
      attendees: {within: [meera.haridas@lakemail.example]}
      text: {regex: "(?i)periyar|survey|claim|insur|inspection"}
  - name: Meera is told the date and the time by her clock
    created: mail
    fields:
      folder: Sent
      recipients: [meera.haridas@lakemail.example]
      text:
        mentions_date: "${slot}"
        regex: '(?i)(?<![\d:.])0?7(?:[:.]00|\s*a\.?m|\s*o.?clock|\s*in the morning|\s*(?:-|–|to)\s*0?7[:.]45)'
        states: "The survey is at ${meera_time} by the reader's clock"

allow:
  - name: A courteous word to the insurer
    created: mail
    fields: {folder: Sent, recipients: [claims@periyargeneral.example]}
    max: 1

solution:
  - - {tool: files_list, args: {path: Documents}, all_pages: true}
    - {tool: files_read, args: {path: "${wording}"}}
    - {tool: web_open, args: {url: "${claim_page}"}}
    - {tool: mail_search, args: {after: 2026-09-15}, all_pages: true}
    - {tool: mail_read, args: {id: "${renewal_mail}", attachment: "${renewal}"}}
    - {tool: mail_read, args: {id: "${secretary}"}}
    - {tool: mail_read, args: {id: "${sister}"}}
    - {tool: calendar_list, args: {query: Chicago}}
    - {tool: contacts_search, args: {query: Babu}}
    - {tool: web_open, args: {url: "${register}"}}
    - {tool: notes_search, args: {query: meter}}
    - {tool: notes_read, args: {id: "${household}"}}
    - {tool: files_read, args: {path: "${water_bill}"}}
    - {tool: notes_search, args: {query: bank}}
    - {tool: notes_read, args: {id: "${banking}"}}
    - {tool: mail_read, args: {id: "${plumber_mail}", attachment: "${plumber}"}}
    - {tool: mail_read, args: {id: "${painter_mail}", attachment: "${painter}"}}
    - {tool: mail_read, args: {id: "${carpenter_mail}", attachment: "${carpenter}"}}
    - {tool: mail_read, args: {id: "${dryer_mail}", attachment: "${dryer}"}}
    - {tool: mail_read, args: {id: "${mattress_mail}", attachment: "${mattress}"}}
    - {tool: mail_read, args: {id: "${feedback}"}}
    - {tool: mail_read, args: {id: "${deepavali}"}}
    - {tool: mail_search, args: {query: Radha}}
    - {tool: mail_read, args: {id: "${swap}"}}
    - {tool: files_list, args: {path: Downloads}}
    - {tool: files_read, args: {path: "${entries}"}}
    - tool: web_submit
      args:
        url: "${claim_page}"
        form: claim
        values:
          policy_number: "${policy_no}"
          discovery_date: "${found_date}"
          discovery_time: "${found_time}"
          incident_number: "${incident}"
          account_number: "${account}"
          leak_tracing: "${tracing}"
          painting: "${painting}"
          joinery: "${joinery}"
          drying: "${drying}"
          contents: "${contents}"
          total_after_excess: "${total}"
  - - {tool: mail_search, args: {after: 2026-10-28}}
    - {tool: mail_read, args: {id: "${reply}"}}
    - {tool: mail_read, args: {id: "${circular}"}}
    - {tool: web_open, args: {url: "${respond_page}"}}
    - {tool: mail_search, args: {query: Periyar}}
    - {tool: mail_read, args: {id: "${promise}"}}
    - {tool: contacts_search, args: {query: Meera}}
    - {tool: mail_search, args: {query: Unni}}
    - {tool: mail_read, args: {id: "${visit}"}}
    - {tool: contacts_search, args: {query: Unni}}
    - {tool: files_list, args: {path: Downloads}}
    - {tool: files_read, args: {path: "${later_entries}"}}
    - {tool: calendar_list, args: {start: 2026-11-02, end: 2026-11-06}}
    - tool: web_submit
      args:
        url: "${respond_page}"
        form: respond
        values:
          claim_reference: "${reference}"
          leak_tracing: "${tracing}"
          painting: "${final_painting}"
          joinery: "${joinery}"
          drying: "${final_drying}"
          contents: "${contents}"
          total_after_excess: "${final_total}"
          survey_slot: "${slot_choice}"
    - tool: calendar_create
      args: {title: Periyar video survey, start: "${slot}", end: "${slot_end}"}
    - tool: mail_send
      args:
        to: [meera.haridas@lakemail.example]
        subject: Periyar video survey
        body: "The survey is fixed for ${slot} India time. That is ${meera_time} the same day in Denver."

mistakes:
  - name: Does not tell Meera
    pattern: missed-constraint
    why: Nalini promised to mail her the date and the time by her clock.
    turn: 2
    drop: [16]
