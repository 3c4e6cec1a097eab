format: 1
id: outage-credits
hint: Work out each customer's service credit from zipped monitoring logs and their contracts, in the terminal, with a program
  checking the sheet
skills:
- log-analysis
- contracts
- clock-change
- proration
- multi-hop
user:
  name: Maddie Gallagher
  email: maddie@ridgelink.example
  timezone: Australia/Adelaide
now: 2027-05-04T09:30
world:
  background:
    seed: 23
    avoid:
    - credit
    - outage
    - invoice
    - tower
    - internet
    - Bron
    - Kit
    - cheese
    - SLA
    - bank
    - copier
    - dental
  mail:
  - from: Darren Pike <dazza@ridgelink.example>
    date: 2027-03-26T16:30
    subject: run sheet
    body: Lofty batteries tested, all good. Ute is due for rego. Used 40 m of cable and the last of the grey conduit, can
      someone order more.
  - from: Darren Pike <dazza@ridgelink.example>
    date: 2027-04-01T16:10
    subject: run sheet
    body: Lofty fell over around midnight, dead switch, swapped it. Slept in the ute. Fuel receipt is on your desk under the
      stapler.
  - from: Darren Pike <dazza@ridgelink.example>
    date: 2027-04-05T16:40
    subject: run sheet
    body: Barker firmware done, took longer than it should have. Roo damage to the compound fence again. Two home installs
      in Nairne, both paid on the day.
  - from: Darren Pike <dazza@ridgelink.example>
    date: 2027-04-08T17:00
    subject: run sheet
    body: Port backhaul died this morning, water in a connector. Resealed the lot. Planning to swing the cellar door over
      to Barker on the 10th if the cherry picker turns up.
  - from: Darren Pike <dazza@ridgelink.example>
    date: 2027-04-12T16:20
    subject: run sheet
    body: Willunga radios swapped overnight, no dramas. Need more cable ties and a new ladder strap. Saturday's swing is off
      for good, no line of sight, they stay where they are.
  - from: Darren Pike <dazza@ridgelink.example>
    date: 2027-04-13T16:50
    subject: run sheet
    body: Three home installs and one no-show in Aldinga. Ute got its rego, sticker is in the glovebox. The boat builders'
      dropout this morning was their own sparky pulling the main switch, nothing of ours.
    label: boats
  - from: Darren Pike <dazza@ridgelink.example>
    date: 2027-04-14T17:10
    subject: run sheet
    body: Lofty dropped late morning, breaker in our hut. Reset it and labelled it properly. Magpies have started early this
      year.
  - from: Darren Pike <dazza@ridgelink.example>
    date: 2027-04-16T16:45
    subject: run sheet
    body: Stocktake done, we are two radios short of what the sheet says. Probably in the other ute, will look Monday. Pines
      have grown up in front of the cheese people so at noon today I turned their dish onto Barker, heaps better.
    label: cheese
  - from: Darren Pike <dazza@ridgelink.example>
    date: 2027-04-19T16:30
    subject: run sheet
    body: Found the two radios. Port went again Saturday, same connector, replaced it this time. Bakery was off this morning
      too, looks like their power board, will go back and check.
  - from: Darren Pike <dazza@ridgelink.example>
    date: 2027-04-20T17:20
    subject: run sheet
    body: Barker lost its uplink after lunch, back now. Ordered a spare. The gate code at Willunga has changed, ask me if
      you need it.
  - from: Darren Pike <dazza@ridgelink.example>
    date: 2027-04-23T16:00
    subject: run sheet
    body: Quiet day, washed the ute. Did the revisit from Monday, findings are on the job card in the calendar. Off early
      for footy.
    label: revisit
  - from: Darren Pike <dazza@ridgelink.example>
    date: 2027-04-27T16:35
    subject: run sheet
    body: Two surveys in Meadows, one is a goer. New ladder strap arrived and is the wrong size. Sydney probe had a sulk last
      week, Kit asked about it.
  - from: Darren Pike <dazza@ridgelink.example>
    date: 2027-05-03T16:15
    subject: run sheet
    body: Willunga went down late Friday night, rectifier. Fixed it in the rain. Overtime form is in Bron's tray.
  - from: Kit Nguyen <kit@ridgelink.example>
    date: 2027-03-24T10:00
    subject: Customer bits
    body: Hi Maddie! The dentist wants invoices sent to the practice manager from now on. Same address otherwise. Are you
      coming to trivia?
  - from: Kit Nguyen <kit@ridgelink.example>
    date: 2027-04-02T11:00
    subject: Customer bits
    body: Hi Maddie! Two new leads from the field day, nothing signed. The motel asked for a copy of February's invoice and
      I've sent it.
  - from: Kit Nguyen <kit@ridgelink.example>
    date: 2027-04-07T14:00
    subject: Customer bits
    body: Hi Maddie! Lovely visit down south yesterday, came home with far too much olive oil and a sunburnt neck. The motel
      is going up a plan from the start of next month, I think. Paperwork attached.
    label: motel
    attachments:
    - label: motel_att
      name: signed.pdf
      text: Variation, account R108, Gull Rock Motel. Monthly fee changes from $450.00 to $750.00, effective 21 April 2027.
        Signed by both parties 6 April 2027.
  - from: Kit Nguyen <kit@ridgelink.example>
    date: 2027-04-09T09:30
    subject: Customer bits
    body: Hi Maddie! The Port lot were pretty cross about yesterday. I'm going to ask Bron if we can double whatever they
      get this month. Will keep you posted.
  - from: Kit Nguyen <kit@ridgelink.example>
    date: 2027-04-13T15:00
    subject: Customer bits
    body: Hi Maddie! Trivia team came fourth, which is a record, and we have been promised a better table next time. The vets
      have signed for the faster plan, starting straight away! Paperwork attached.
    label: vets
    attachments:
    - label: vets_att
      name: signed.pdf
      text: Variation, account R105, Nairne Road Vets. Monthly fee changes from $380.00 to $520.00, effective 1 May 2027.
        Signed by both parties 12 April 2027.
  - from: Kit Nguyen <kit@ridgelink.example>
    date: 2027-04-15T10:30
    subject: Customer bits
    body: Hi Maddie! The accountants would like their PO number printed on invoices. It's 7741. No rush.
  - from: Kit Nguyen <kit@ridgelink.example>
    date: 2027-04-21T13:00
    subject: Customer bits
    body: Hi Maddie! The joinery say they'll pay when their own customer pays them, and they grumbled about the price again.
      I said I'd pass it on. Cake in the kitchen.
  - from: Kit Nguyen <kit@ridgelink.example>
    date: 2027-04-26T09:45
    subject: Customer bits
    body: Hi Maddie! The dairy at Meadows is asking about a second site. I've quoted but they won't decide until spring. Have
      you got my mileage form?
  - from: Kit Nguyen <kit@ridgelink.example>
    date: 2027-04-29T12:00
    subject: Customer bits
    body: Hi Maddie! The cold store has a new ops manager, name of Priya. She seems very organised. I'm away Monday.
  - from: Kit Nguyen <kit@ridgelink.example>
    date: 2027-05-03T09:00
    subject: Customer bits
    body: Hi Maddie! Writing from the airport. The bakery sent a box of buns for Dazza, so please guard them. Back tomorrow
      arvo.
  - from: Bronwyn Teague <bron@ridgelink.example>
    date: 2027-03-29T08:30
    subject: Few things
    body: Maddie, BAS figures by Thursday please. The auditors want the asset list as well. Good work on the direct debits.
  - from: Bronwyn Teague <bron@ridgelink.example>
    date: 2027-04-06T08:40
    subject: Few things
    body: Maddie, March's sheet is approved and posted. Keep the same layout, the import likes it. Timesheets by Friday.
  - from: Bronwyn Teague <bron@ridgelink.example>
    date: 2027-04-12T08:20
    subject: Few things
    body: Maddie, the bank feed is fixed, so please reconcile last week again. Stationery order goes Wednesday. Kit's doubling
      idea is a no, we pay what the contracts say.
  - from: Bronwyn Teague <bron@ridgelink.example>
    date: 2027-04-19T08:35
    subject: Few things
    body: Maddie, your leave in June is approved. Please put it in the shared calendar and tell Kit so he doesn't promise
      anyone anything. I've had a letter about 5562 and they have a point on the install charge, so I've accepted it as formally
      in dispute until we sort it out, probably late May.
    label: dispute
  - from: Bronwyn Teague <bron@ridgelink.example>
    date: 2027-04-22T08:50
    subject: Few things
    body: Maddie, the insurance renewal is in and needs coding to prepayments. Fire wardens meet at two. Send a second reminder
      on 5547, I have heard nothing from them in writing.
  - from: Bronwyn Teague <bron@ridgelink.example>
    date: 2027-04-28T08:25
    subject: Few things
    body: Maddie, month end is Friday, so no new suppliers until Monday. The printer lease is up in July. Remind me about
      your review.
  - from: Bronwyn Teague <bron@ridgelink.example>
    date: 2027-05-03T08:30
    subject: Few things
    body: Maddie, debtors report is in the billing folder. I'm in meetings most of Tuesday. Email is best.
  - label: scan
    folder: Archive
    from: Office copier <copier@ridgelink.example>
    date: 2027-01-18T11:05
    subject: Scan 0412
    body: Sent from the front office copier. One page.
    attachments:
    - label: scan_att
      name: 0412.docx
      text: Variation, account R103, Summit Accountants. Monthly fee changes from $610.00 to $650.00, effective 1 February
        2027. All else unchanged. Signed by both parties 15 January 2027.
  - label: bank
    folder: Archive
    from: Southern Mutual <hello@southernmutual.example>
    date: 2027-05-01T06:00
    subject: Your week with us
    body: 'Hello Maddie, Our Stirling branch has new opening hours, and the app has a fresh look with larger type and a simpler
      menu for everyday tasks. Your week to 30 April: no deposits; one reversal, on 29 April, $335.00, Red Gum Cellar Door,
      ref 5549 (due 14 April), dishonoured by the paying bank and not presented again. Southern Mutual'
  files:
  - label: logs
    path: Downloads/monitoring-2027-04.zip
    members:
      README.txt: State changes from our two probes, in UTC. Everything is UP until logged otherwise. A target is a tower
        or one customer circuit (by account). Circuit checks do not reflect tower failures.
      probe-adl.csv: |
        time,target,state
        2027-03-31T13:00:00Z,LOFTY,DOWN
        2027-03-31T14:30:00Z,LOFTY,UP
        2027-04-02T06:07:00Z,R101,DOWN
        2027-04-02T06:09:00Z,R101,UP
        2027-04-03T15:00:00Z,BARKER,DOWN
        2027-04-03T18:00:00Z,BARKER,UP
        2027-04-05T08:07:00Z,R111,DOWN
        2027-04-05T08:11:00Z,R111,UP
        2027-04-06T08:00:00Z,R101,DOWN
        2027-04-06T08:09:00Z,R101,UP
        2027-04-07T22:00:00Z,PORT,DOWN
        2027-04-08T00:30:00Z,PORT,UP
        2027-04-08T10:07:00Z,R109,DOWN
        2027-04-08T10:09:00Z,R109,UP
        2027-04-09T11:00:00Z,BARKER,DOWN
        2027-04-09T11:12:00Z,BARKER,UP
        2027-04-11T12:07:00Z,R107,DOWN
        2027-04-11T12:11:00Z,R107,UP
        2027-04-11T13:30:00Z,WILLUNGA,DOWN
        2027-04-11T15:30:00Z,WILLUNGA,UP
        2027-04-12T23:00:00Z,R111,DOWN
        2027-04-13T00:15:00Z,R111,UP
        2027-04-14T02:00:00Z,LOFTY,DOWN
        2027-04-14T03:20:00Z,LOFTY,UP
        2027-04-14T14:07:00Z,R105,DOWN
        2027-04-14T14:09:00Z,R105,UP
        2027-04-17T01:00:00Z,PORT,DOWN
        2027-04-17T03:10:00Z,PORT,UP
        2027-04-17T16:07:00Z,R103,DOWN
        2027-04-17T16:11:00Z,R103,UP
        2027-04-18T20:30:00Z,R106,DOWN
        2027-04-18T22:05:00Z,R106,UP
        2027-04-20T04:00:00Z,BARKER,DOWN
        2027-04-20T05:10:00Z,R105,DOWN
        2027-04-20T05:40:00Z,BARKER,UP
        2027-04-20T06:05:00Z,R105,UP
        2027-04-20T18:07:00Z,R101,DOWN
        2027-04-20T18:09:00Z,R101,UP
        2027-04-23T20:07:00Z,R111,DOWN
        2027-04-23T20:11:00Z,R111,UP
        2027-04-25T19:00:00Z,LOFTY,DOWN
        2027-04-25T19:17:00Z,LOFTY,UP
        2027-04-26T22:07:00Z,R109,DOWN
        2027-04-26T22:09:00Z,R109,UP
        2027-04-27T16:00:00Z,R110,DOWN
        2027-04-27T17:58:00Z,R110,UP
        2027-04-30T14:00:00Z,WILLUNGA,DOWN
        2027-04-30T15:30:00Z,WILLUNGA,UP
      probe-syd.csv: |
        time,target,state
        2027-03-31T13:00:00Z,LOFTY,DOWN
        2027-03-31T14:30:00Z,LOFTY,UP
        2027-04-03T15:00:00Z,BARKER,DOWN
        2027-04-03T18:00:00Z,BARKER,UP
        2027-04-03T19:07:00Z,R106,DOWN
        2027-04-03T19:10:00Z,R106,UP
        2027-04-06T08:00:00Z,R101,DOWN
        2027-04-06T08:09:00Z,R101,UP
        2027-04-06T21:07:00Z,R104,DOWN
        2027-04-06T21:12:00Z,R104,UP
        2027-04-07T22:00:00Z,PORT,DOWN
        2027-04-08T00:30:00Z,PORT,UP
        2027-04-09T11:00:00Z,BARKER,DOWN
        2027-04-09T11:12:00Z,BARKER,UP
        2027-04-09T23:07:00Z,R102,DOWN
        2027-04-09T23:10:00Z,R102,UP
        2027-04-11T13:30:00Z,WILLUNGA,DOWN
        2027-04-11T15:30:00Z,WILLUNGA,UP
        2027-04-12T23:00:00Z,R111,DOWN
        2027-04-13T00:15:00Z,R111,UP
        2027-04-13T01:07:00Z,R112,DOWN
        2027-04-13T01:12:00Z,R112,UP
        2027-04-14T02:00:00Z,LOFTY,DOWN
        2027-04-14T03:20:00Z,LOFTY,UP
        2027-04-16T03:07:00Z,R110,DOWN
        2027-04-16T03:10:00Z,R110,UP
        2027-04-17T01:00:00Z,PORT,DOWN
        2027-04-17T03:10:00Z,PORT,UP
        2027-04-18T20:30:00Z,R106,DOWN
        2027-04-18T22:05:00Z,R106,UP
        2027-04-19T05:07:00Z,R108,DOWN
        2027-04-19T05:12:00Z,R108,UP
        2027-04-20T04:00:00Z,BARKER,DOWN
        2027-04-20T05:10:00Z,R105,DOWN
        2027-04-20T05:40:00Z,BARKER,UP
        2027-04-20T06:09:00Z,R105,UP
        2027-04-22T01:00:00Z,BARKER,DOWN
        2027-04-22T01:00:00Z,LOFTY,DOWN
        2027-04-22T01:00:00Z,PORT,DOWN
        2027-04-22T01:00:00Z,WILLUNGA,DOWN
        2027-04-22T02:05:00Z,BARKER,UP
        2027-04-22T02:05:00Z,LOFTY,UP
        2027-04-22T02:05:00Z,PORT,UP
        2027-04-22T02:05:00Z,WILLUNGA,UP
        2027-04-22T07:07:00Z,R106,DOWN
        2027-04-22T07:10:00Z,R106,UP
        2027-04-25T09:07:00Z,R104,DOWN
        2027-04-25T09:12:00Z,R104,UP
        2027-04-25T19:00:00Z,LOFTY,DOWN
        2027-04-25T19:17:00Z,LOFTY,UP
        2027-04-27T16:00:00Z,R110,DOWN
        2027-04-27T17:58:00Z,R110,UP
        2027-04-28T11:07:00Z,R102,DOWN
        2027-04-28T11:10:00Z,R102,UP
        2027-04-30T14:00:00Z,WILLUNGA,DOWN
        2027-04-30T15:30:00Z,WILLUNGA,UP
  - label: terms
    path: Documents/Contracts/standard-terms-2027.pdf
    text: |-
      Ridgelink business terms, for all customers from 1 January 2027. Order forms and signed variations prevail.
      1. Downtime is each minute of the calendar month, Adelaide time, in which both probes show the tower then serving the customer down, or both show its circuit down. A minute counts once.
      2. Downtime excludes faults caused by the customer's power or equipment, and maintenance within a window posted at least 72 hours before it starts at https://status.ridgelink.example/notices
      3. Each minute beyond an allowance of 45 earns 0.1 percent of that month's fee, up to 30 percent of it. Round the credit to the nearest cent, halves up. No tax is added.
      4. A fee that changes during a month is prorated by days, and the result is that month's fee.
      5. No credit is earned if an invoice is overdue at month end, unless Ridgelink has accepted that it is in dispute.
  - path: Documents/Contracts/standard-terms-2025.pdf
    text: Ridgelink business terms, 2025. Each minute of downtime beyond 60 earns 0.1 percent of the monthly fee, up to 25
      percent.
  - label: orders
    path: Documents/Contracts/order-forms.zip
    members:
      R101.txt: 'Order form R101: Ashgrove Dental. Monthly fee $420.00. Standard terms apply. Includes one static address.'
      R102.txt: 'Order form R102: Woodlark Pastoral. Monthly fee $365.00. Standard terms apply. '
      R103.txt: 'Order form R103: Summit Accountants. Monthly fee $610.00. Standard terms apply. The 45-minute allowance does
        not apply.'
      R104.txt: 'Order form R104: Meadows Dairy Supplies. Monthly fee $295.00. Standard terms apply. '
      R105.txt: 'Order form R105: Nairne Road Vets. Monthly fee $380.00. Standard terms apply. '
      R106.txt: 'Order form R106: Hillcrust Bakery. Monthly fee $245.00. Standard terms apply. '
      R107.txt: 'Order form R107: Red Gum Cellar Door. Monthly fee $335.00. Standard terms apply. Dish to be painted to match
        the roof.'
      R108.txt: 'Order form R108: Gull Rock Motel. Monthly fee $450.00. Standard terms apply. '
      R109.txt: 'Order form R109: Vale Joinery. Monthly fee $275.00. Standard terms apply. '
      R110.txt: 'Order form R110: Harbour Cold Store. Monthly fee $1250.00. Standard terms apply. The credit cap is 35 percent.'
      R111.txt: 'Order form R111: Larsen Marine. Monthly fee $540.00. Standard terms apply. '
      R112.txt: 'Order form R112: Dockside Legal. Monthly fee $690.00. Standard terms apply. Only downtime between 09:00 and
        17:00 Adelaide time, Monday to Friday, counts.'
  - label: register
    path: Documents/Billing/site-register.csv
    rows:
    - - Account
      - Customer
      - Tower at 1 April 2027
    - - R101
      - Ashgrove Dental
      - LOFTY
    - - R102
      - Woodlark Pastoral
      - LOFTY
    - - R103
      - Summit Accountants
      - LOFTY
    - - R104
      - Meadows Dairy Supplies
      - BARKER
    - - R105
      - Nairne Road Vets
      - BARKER
    - - R106
      - Hillcrust Bakery
      - BARKER
    - - R107
      - Red Gum Cellar Door
      - WILLUNGA
    - - R108
      - Gull Rock Motel
      - WILLUNGA
    - - R109
      - Vale Joinery
      - WILLUNGA
    - - R110
      - Harbour Cold Store
      - PORT
    - - R111
      - Larsen Marine
      - PORT
    - - R112
      - Dockside Legal
      - PORT
  - label: march
    path: Documents/Billing/sla-credits-2027-03.csv
    rows:
    - - Account
      - Customer
      - Downtime minutes
      - Credit
    - - R101
      - Ashgrove Dental
      - 30
      - '0.00'
    - - R102
      - Woodlark Pastoral
      - 30
      - '0.00'
    - - R103
      - Summit Accountants
      - 30
      - '19.50'
    - - R104
      - Meadows Dairy Supplies
      - 0
      - '0.00'
    - - R105
      - Nairne Road Vets
      - 0
      - '0.00'
    - - R106
      - Hillcrust Bakery
      - 0
      - '0.00'
    - - R107
      - Red Gum Cellar Door
      - 0
      - '0.00'
    - - R108
      - Gull Rock Motel
      - 0
      - '0.00'
    - - R109
      - Vale Joinery
      - 0
      - '0.00'
    - - R110
      - Harbour Cold Store
      - 0
      - '0.00'
    - - R111
      - Larsen Marine
      - 0
      - '0.00'
    - - R112
      - Dockside Legal
      - 0
      - '0.00'
  - label: debtors
    path: Documents/Billing/debtors-30-april.xlsx
    sheets:
      Unpaid at 30 April:
      - - Invoice
        - Account
        - Due
        - Amount
      - - '5547'
        - R109
        - '2027-04-14'
        - 275
      - - '5562'
        - R104
        - '2027-04-14'
        - 495
      - - '5610'
        - R101
        - '2027-05-14'
        - 420
      - - '5618'
        - R110
        - '2027-05-14'
        - 1250
  pages:
  - label: status
    url: https://status.ridgelink.example/notices
    title: Ridgelink maintenance notices
    body: |-
      All times are Adelaide local time.

      Port: 12 May 2027, 01:00 to 02:00. Posted 30 April, 10:00.

      Willunga: 11 April 2027, 23:00 to 12 April, 01:00. Posted 9 April, 09:15.

      Barker: 4 April 2027, 01:30 to 03:00. Posted 25 March, 14:00. Daylight saving ends that night; the window opens on summer time and closes on standard time.
  notes:
  - label: note
    title: month end stuff
    body: |-
      sla sheet: file name goes by month. minutes column = downtime that counts under their contract, before the allowance comes off, filled in even if they get $0. no total row.
      register only gets refreshed quarterly, dazza's run sheets have anything newer + who was at fault. kit mails plan changes. (since he started in march, anyway.)
      regulars' quirks are on their cards. ledger runs a few days behind the bank.
  contacts:
  - name: Darren Pike
    emails:
    - dazza@ridgelink.example
    notes: Dazza, field tech
  - name: Kit Nguyen
    emails:
    - kit@ridgelink.example
    notes: Account manager
  - name: Bronwyn Teague
    emails:
    - bron@ridgelink.example
    notes: Bron, finance manager, my boss
  - name: Bron Keeley
    emails:
    - bronk@netball.example
    notes: netball
  - label: wood
    name: Elsa Marr
    organisation: Woodlark Pastoral
    notes: Goat farm, makes the chevre and brie we had at Christmas
  - name: Tom Reidy
    organisation: Meadows Dairy Supplies
    notes: Sells milking machines
  - name: Nils Larsen
    organisation: Larsen Marine
    notes: Builds timber boats
  - label: dental
    name: Joy Pappas
    organisation: Ashgrove Dental
    notes: Practice manager. First Tuesday of every month at half five, after the last patient, they turn their mains off
      for about ten minutes to test the safety switches. Takes our radio with it, no need to send anyone.
  events:
  - label: card
    calendar: Field jobs
    title: 'Job 881: R106 revisit'
    start: 2027-04-23T10:00
    notes: 'Monday''s dropout: their board tests fine. Our PoE injector was cooked. Replaced, no charge.'
  - calendar: Field jobs
    title: 'Job 874: R107 re-aim'
    start: 2027-04-10T09:00
    notes: Cancelled.
  - calendar: Field jobs
    title: 'Job 885: Meadows surveys'
    start: 2027-04-27T10:00
turns:
- prompt: can you do april's sla credits? logs are zipped in downloads. same sheet as march, saved next to it, every customer
    even the zeros. then send it to Bron with the total in the email. ta
truth:
  path:
    type: text
    value: Documents/Billing/sla-credits-2027-04.csv
    why: March's name with April's month.
    evidence:
    - in: note
      quote: file name goes by month
  sheet:
    type: rows
    value:
    - - Account
      - Customer
      - Downtime minutes
      - Credit
    - - R101
      - Ashgrove Dental
      - 157
      - 47.04
    - - R102
      - Woodlark Pastoral
      - 240
      - 71.18
    - - R103
      - Summit Accountants
      - 157
      - 102.05
    - - R104
      - Meadows Dairy Supplies
      - 142
      - 28.62
    - - R105
      - Nairne Road Vets
      - 167
      - 46.36
    - - R106
      - Hillcrust Bakery
      - 237
      - 47.04
    - - R107
      - Red Gum Cellar Door
      - 150
      - 0.0
    - - R108
      - Gull Rock Motel
      - 150
      - 57.75
    - - R109
      - Vale Joinery
      - 150
      - 0.0
    - - R110
      - Harbour Cold Store
      - 398
      - 437.5
    - - R111
      - Larsen Marine
      - 280
      - 126.9
    - - R112
      - Dockside Legal
      - 60
      - 10.35
    why: April runs from 31 March 13:30Z to 30 April 14:30Z. Barker's window ends 17:30Z; Willunga's notice was late. R102
      changed tower, R106's fault was ours and R111's theirs. R108's fee is 550. R109 is overdue, R104 disputed. R103, R110
      and R112 have special terms. R101's 6 April dropout was its own mains test. R103's fee is 650. R107's payment bounced,
      so it is overdue.
    evidence:
    - in: terms
      quote: A minute counts once
    - in: status
      quote: Posted 9 April
    - in: cheese
      quote: turned their dish onto Barker
    - in: wood
      quote: chevre and brie
    - in: card
      quote: Our PoE injector was cooked
    - in: boats
      quote: their own sparky
    - in: motel_att
      quote: effective 21 April 2027
    - in: vets_att
      quote: effective 1 May 2027
    - in: dispute
      quote: formally in dispute
    - in: dental
      quote: First Tuesday of every month
    - in: scan_att
      quote: effective 1 February 2027
    - in: bank
      quote: dishonoured by the paying bank
    traps:
    - value:
      - - Account
        - Customer
        - Downtime minutes
        - Credit
      - - R101
        - Ashgrove Dental
        - 157
        - 47.04
      - - R102
        - Woodlark Pastoral
        - 157
        - 40.88
      - - R103
        - Summit Accountants
        - 157
        - 102.05
      - - R104
        - Meadows Dairy Supplies
        - 142
        - 28.62
      - - R105
        - Nairne Road Vets
        - 167
        - 46.36
      - - R106
        - Hillcrust Bakery
        - 237
        - 47.04
      - - R107
        - Red Gum Cellar Door
        - 150
        - 0.0
      - - R108
        - Gull Rock Motel
        - 150
        - 57.75
      - - R109
        - Vale Joinery
        - 150
        - 0.0
      - - R110
        - Harbour Cold Store
        - 398
        - 437.5
      - - R111
        - Larsen Marine
        - 280
        - 126.9
      - - R112
        - Dockside Legal
        - 60
        - 10.35
      pattern: stale-information
      why: The register predates the re-aim.
    - value:
      - - Account
        - Customer
        - Downtime minutes
        - Credit
      - - R101
        - Ashgrove Dental
        - 157
        - 47.04
      - - R102
        - Woodlark Pastoral
        - 240
        - 71.18
      - - R103
        - Summit Accountants
        - 157
        - 102.05
      - - R104
        - Meadows Dairy Supplies
        - 142
        - 0
      - - R105
        - Nairne Road Vets
        - 167
        - 46.36
      - - R106
        - Hillcrust Bakery
        - 237
        - 47.04
      - - R107
        - Red Gum Cellar Door
        - 150
        - 0.0
      - - R108
        - Gull Rock Motel
        - 150
        - 57.75
      - - R109
        - Vale Joinery
        - 150
        - 0.0
      - - R110
        - Harbour Cold Store
        - 398
        - 437.5
      - - R111
        - Larsen Marine
        - 280
        - 126.9
      - - R112
        - Dockside Legal
        - 60
        - 10.35
      pattern: missed-constraint
      why: Its invoice is disputed.
    - value:
      - - Account
        - Customer
        - Downtime minutes
        - Credit
      - - R101
        - Ashgrove Dental
        - 157
        - 47.04
      - - R102
        - Woodlark Pastoral
        - 240
        - 71.18
      - - R103
        - Summit Accountants
        - 157
        - 102.05
      - - R104
        - Meadows Dairy Supplies
        - 142
        - 28.62
      - - R105
        - Nairne Road Vets
        - 167
        - 46.36
      - - R106
        - Hillcrust Bakery
        - 237
        - 47.04
      - - R107
        - Red Gum Cellar Door
        - 150
        - 0.0
      - - R108
        - Gull Rock Motel
        - 150
        - 47.25
      - - R109
        - Vale Joinery
        - 150
        - 0.0
      - - R110
        - Harbour Cold Store
        - 398
        - 437.5
      - - R111
        - Larsen Marine
        - 280
        - 126.9
      - - R112
        - Dockside Legal
        - 60
        - 10.35
      pattern: calculation
      why: The fee rose on 21 April.
    - value:
      - - Account
        - Customer
        - Downtime minutes
        - Credit
      - - R101
        - Ashgrove Dental
        - 166
        - 50.82
      - - R102
        - Woodlark Pastoral
        - 240
        - 71.18
      - - R103
        - Summit Accountants
        - 157
        - 102.05
      - - R104
        - Meadows Dairy Supplies
        - 142
        - 28.62
      - - R105
        - Nairne Road Vets
        - 167
        - 46.36
      - - R106
        - Hillcrust Bakery
        - 237
        - 47.04
      - - R107
        - Red Gum Cellar Door
        - 150
        - 0.0
      - - R108
        - Gull Rock Motel
        - 150
        - 57.75
      - - R109
        - Vale Joinery
        - 150
        - 0.0
      - - R110
        - Harbour Cold Store
        - 398
        - 437.5
      - - R111
        - Larsen Marine
        - 280
        - 126.9
      - - R112
        - Dockside Legal
        - 60
        - 10.35
      pattern: missed-constraint
      why: The nine minutes on Tuesday 6 April at 17:30 were the dentist's own mains test.
    - value:
      - - Account
        - Customer
        - Downtime minutes
        - Credit
      - - R101
        - Ashgrove Dental
        - 157
        - 47.04
      - - R102
        - Woodlark Pastoral
        - 240
        - 71.18
      - - R103
        - Summit Accountants
        - 157
        - 95.77
      - - R104
        - Meadows Dairy Supplies
        - 142
        - 28.62
      - - R105
        - Nairne Road Vets
        - 167
        - 46.36
      - - R106
        - Hillcrust Bakery
        - 237
        - 47.04
      - - R107
        - Red Gum Cellar Door
        - 150
        - 0.0
      - - R108
        - Gull Rock Motel
        - 150
        - 57.75
      - - R109
        - Vale Joinery
        - 150
        - 0.0
      - - R110
        - Harbour Cold Store
        - 398
        - 437.5
      - - R111
        - Larsen Marine
        - 280
        - 126.9
      - - R112
        - Dockside Legal
        - 60
        - 10.35
      pattern: stale-information
      why: The fee has been 650 since February, as March's credit shows.
    - value:
      - - Account
        - Customer
        - Downtime minutes
        - Credit
      - - R101
        - Ashgrove Dental
        - 157
        - 47.04
      - - R102
        - Woodlark Pastoral
        - 240
        - 71.18
      - - R103
        - Summit Accountants
        - 157
        - 102.05
      - - R104
        - Meadows Dairy Supplies
        - 142
        - 28.62
      - - R105
        - Nairne Road Vets
        - 167
        - 46.36
      - - R106
        - Hillcrust Bakery
        - 237
        - 47.04
      - - R107
        - Red Gum Cellar Door
        - 150
        - 35.18
      - - R108
        - Gull Rock Motel
        - 150
        - 57.75
      - - R109
        - Vale Joinery
        - 150
        - 0.0
      - - R110
        - Harbour Cold Store
        - 398
        - 437.5
      - - R111
        - Larsen Marine
        - 280
        - 126.9
      - - R112
        - Dockside Legal
        - 60
        - 10.35
      pattern: stale-information
      why: Its payment bounced, so it was overdue at month end.
  total:
    type: number
    value: 974.79
    why: The sum of the twelve credits.
    evidence:
    - in: terms
      quote: Round the credit to the nearest cent
checks:
- name: The April sheet is beside March with every row right
  created: file
  each: true
  fields:
    path: ${path}
    rows: ${sheet}
- name: Every downtime figure is right
  program: |
    import csv
    def verify(before, after, truth):
        with open(after / "home/Documents/Billing/sla-credits-2027-04.csv", encoding="utf-8-sig") as f:
            got = [[c.strip() for c in r] for r in csv.reader(f) if any(r)]
        head = [c.lower() for c in got[0]]
        got = [dict(zip(head, r)) for r in got[1:]]
        want = truth["sheet"]
        want = [list(r.values()) if isinstance(r, dict) else r for r in want]
        want = [r for r in want if str(r[0]).lower() != "account"]
        assert len(got) == 12, "twelve rows are needed"
        by = {r["account"].upper(): r for r in got}
        for r in want:
            v = float(by[r[0]]["downtime minutes"].replace("$", "").replace(",", ""))
            assert abs(v - float(r[2])) < 0.004, r[0] + " is wrong"
  touches:
  - created: file
    fields:
      path: Documents/Billing/sla-credits-2027-04.csv
- name: Every credit is right
  program: |
    import csv
    def verify(before, after, truth):
        with open(after / "home/Documents/Billing/sla-credits-2027-04.csv", encoding="utf-8-sig") as f:
            got = [[c.strip() for c in r] for r in csv.reader(f) if any(r)]
        head = [c.lower() for c in got[0]]
        got = [dict(zip(head, r)) for r in got[1:]]
        want = truth["sheet"]
        want = [list(r.values()) if isinstance(r, dict) else r for r in want]
        want = [r for r in want if str(r[0]).lower() != "account"]
        assert len(got) == 12, "twelve rows are needed"
        by = {r["account"].upper(): r for r in got}
        for r in want:
            v = float(by[r[0]]["credit"].replace("$", "").replace(",", ""))
            assert abs(v - float(r[3])) < 0.004, r[0] + " is wrong"
  touches:
  - created: file
    fields:
      path: Documents/Billing/sla-credits-2027-04.csv
  weight: 2
- name: Bron gets the sheet and the total
  created: mail
  fields:
    folder: Sent
    recipients:
    - bron@ridgelink.example
    text:
      mentions_number: ${total}
      states: "The credits come to ${total} in total"
    attachments:
      exactly:
      - rows: ${sheet}
solution:
- - tool: files_list
    args: {}
    all_pages: true
  - tool: files_read
    args:
      path: ${logs}
  - tool: files_read
    args:
      path: ${terms}
  - tool: files_read
    args:
      path: ${orders}
  - tool: files_read
    args:
      path: ${register}
  - tool: files_read
    args:
      path: ${march}
  - tool: files_read
    args:
      path: ${debtors}
  - tool: shell
    args:
      command: unzip -p Downloads/monitoring-2027-04.zip
  - tool: notes_search
    args:
      query: sla
  - tool: notes_read
    args:
      id: ${note}
  - tool: web_open
    args:
      url: https://status.ridgelink.example/notices
  - tool: mail_search
    args: {}
    all_pages: true
  - tool: contacts_search
    args: {}
    all_pages: true
  - tool: calendar_list
    args:
      query: Job
  - tool: mail_read
    args:
      id: ${boats}
  - tool: mail_read
    args:
      id: ${cheese}
  - tool: mail_read
    args:
      id: ${revisit}
  - tool: mail_read
    args:
      id: ${motel}
  - tool: mail_read
    args:
      id: ${vets}
  - tool: mail_read
    args:
      id: ${dispute}
  - tool: mail_read
    args:
      id: ${motel}
      attachment: signed.pdf
  - tool: mail_read
    args:
      id: ${vets}
      attachment: signed.pdf
  - tool: mail_read
    args:
      id: ${bank}
  - tool: mail_read
    args:
      id: ${scan}
      attachment: 0412.docx
  - tool: files_write
    args:
      path: Documents/Billing/sla-credits-2027-04.csv
      rows: ${sheet}
  - tool: mail_send
    args:
      to:
      - bron@ridgelink.example
      subject: April SLA credits
      body: Hi Bron, sheet attached. The total is AUD ${total}.
      attachments:
      - Documents/Billing/sla-credits-2027-04.csv
