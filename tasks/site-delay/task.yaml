format: 1
id: site-delay
hint: A delivery to my building site is late, so move the trades that depend on it and tell them; then the inspector changes the date
skills:
- dependencies
- nested-exceptions
- partly-done
- attachments
- nicknames
- follow-up
user:
  name: Thandeka Nqoko
  email: thandeka@nqokobuild.example
  timezone: Africa/Johannesburg
now: 2027-09-06T15:30
world:
  background:
    seed: 212
    keep_clear:
      from: '2027-09-06'
      to: '2027-10-11'
    avoid:
    - truss
    - roof
    - crane
    - plumber
    - electrician
    - gutter
    - ceiling
    - paint
    - inspector
    - inspection
    - Erf
    - Pinelands
    - estate
    - builder
    - kitchen
    - lawn
    - solar
    - Lindiwe
    - stone
  contacts:
  - name: Sipho Dlali
    emails:
    - sipho@nqokobuild.example
    notes: 'My foreman at Erf 212. Married to Lindiwe, who cannot drive: he takes her to every hospital visit and stays with her.'
    label: sipho_card
  - name: Gert Louw
    organisation: Peninsula Lifting
    emails:
    - gert@penlift.example
    notes: Crane. Oom G on site.
  - name: Yusuf Abrahams
    organisation: Abrahams Carpentry
    emails:
    - yusuf@abrahams.example
    notes: Carpenter.
  - label: roofer_card
    name: Deon Fortuin
    organisation: Southeaster Projects
    emails:
    - deon@southeaster.example
    notes: Roofer. One crew, one site a day.
  - name: Lwazi Mbeki
    organisation: LM Plumbing
    emails:
    - lwazi@lmplumbing.example
    notes: Plumber.
  - name: Clive Petersen
    organisation: Petersen Electrical
    emails:
    - clive@petersen.example
    notes: Electrician.
  - name: Robyn Adams
    emails:
    - robyn@adamsadmin.example
    notes: Clive Petersen's daughter.
  - name: Robyn Steyn
    emails:
    - robyn@steynarch.example
    notes: Architect.
  - name: Marius Kotze
    organisation: Rainline
    emails:
    - marius@rainline.example
    notes: Gutters. Known as Tiny.
  - name: Faizel Isaacs
    organisation: Level Best
    emails:
    - faizel@levelbest.example
    notes: Ceilings.
  - name: Blessing Moyo
    emails:
    - blessing@moyoplaster.example
    notes: Plasterer.
  - name: Anneke Visser
    emails:
    - anneke@visserpaint.example
    notes: Painter.
  - name: Joe Daniels
    emails:
    - joe@danielspaving.example
    notes: Paving. Known as Shorty.
  - label: solar_card
    name: Imraan Davids
    organisation: Sunward
    emails:
    - imraan@sunward.example
    notes: Solar. Works alone, one bakkie. Known as Prof.
  - name: Elna Brink
    organisation: Karoo Stone
    emails:
    - elna@karoostone.example
    notes: Worktops. Comes in her own car.
  events:
  - label: e_delivery
    calendar: Sites
    title: Erf 212 - truss delivery
    start: '2027-09-08'
    notes: Boland Timber, order 7741
  - label: e_crane
    calendar: Sites
    title: Erf 212 - crane
    start: '2027-09-14'
  - label: e_carp
    calendar: Sites
    title: Erf 212 - erect trusses (Yusuf)
    start: '2027-09-09'
  - label: e_roof
    calendar: Sites
    title: Erf 212 - roof sheeting (Deon)
    start: '2027-09-10'
  - label: e_plumb
    calendar: Sites
    title: Erf 212 - geyser and pipes (Lwazi)
    start: '2027-09-13'
  - label: e_elec
    calendar: Sites
    title: Erf 212 - wiring (Clive)
    start: '2027-09-14'
  - label: e_gutter
    calendar: Sites
    title: Erf 212 - gutters (Marius)
    start: '2027-09-15'
  - label: e_paving
    calendar: Sites
    title: Erf 212 - driveway paving (Joe)
    start: '2027-09-16'
  - label: e_other
    calendar: Sites
    title: Pinelands - Southeaster on the carport
    start: '2027-09-16'
    notes: Fixed. Client has taken leave for it.
  - label: e_insp
    calendar: Sites
    title: Erf 212 - roof void inspection
    start: '2027-09-21'
  - label: e_ceil
    calendar: Sites
    title: Erf 212 - ceilings (Faizel)
    start: '2027-09-22'
  - label: e_skim
    calendar: Sites
    title: Erf 212 - skim (Blessing)
    start: '2027-09-23'
  - label: e_paint
    calendar: Sites
    title: Erf 212 - paint ceilings (Anneke)
    start: '2027-09-27'
  - calendar: Sites
    title: Pinelands - final inspection
    start: '2027-09-29'
  - label: e_lawn
    calendar: Sites
    title: Greenway - instant lawn
    start: '2027-10-04'
    location: Erf 212
    notes: Client's own booking, fixed. Both their lorries.
  - label: e_kitchen
    calendar: Sites
    title: Erf 212 - kitchen fitting
    start: '2027-10-05'
  - calendar: Sites
    title: Pinelands - decking delivery
    start: '2027-09-13'
    notes: Boland Timber, order 7714
  - label: e_solar
    calendar: Sites
    title: Erf 212 - solar panels (Imraan)
    start: '2027-09-15'
  - label: e_hosp
    title: Lindiwe - Tygerberg
    start: '2027-10-06'
    notes: In at seven, out at six. Send flowers.
  - label: e_stone
    calendar: Sites
    title: Karoo Stone - templates
    start: '2027-10-07'
    location: Erf 212
  files:
  - label: programme
    path: Documents/Erf 212/Programme.xlsx
    modified: 2027-07-26T09:00
    sheets:
      Sequence:
      - - Job
        - Where
        - Needs
      - - Truss delivery
        - Outdoors
        - Crane on the same day
      - - Erect trusses
        - Outdoors
        - Truss delivery
      - - Roof sheeting
        - Outdoors
        - Erect trusses
      - - Geyser and pipes
        - Indoors
        - Roof sheeting
      - - Wiring
        - Indoors
        - Roof sheeting
      - - Gutters
        - Outdoors
        - Roof sheeting
      - - Solar panels
        - Outdoors
        - Roof sheeting
      - - Driveway paving
        - Outdoors
        - Nothing
      - - Roof void inspection
        - Indoors
        - Geyser and pipes; wiring
      - - Ceilings
        - Indoors
        - Inspection
      - - Skim
        - Indoors
        - Ceilings
      - - Paint ceilings
        - Indoors
        - Skim plus two clear days to dry
      - - Kitchen fitting
        - Indoors
        - Paint ceilings
      Notes:
      - - Note
      - - Each job takes one day and starts no sooner than the day after what it needs. Dates are in the calendar.
      - - Jobs that do not need each other can share a day.
      - - All trades work Monday to Saturday where the estate and their own quoted terms let them.
      - - 'Estate rules: https://fynbosridge.example/builders'
      - - 'Kitchen fitting only on a day when Sipho is on site: he has to check and sign for the units.'
      - - Extras added by the architect since July are not in this sheet. Her mails say what they need.
  pages:
  - label: rules
    url: https://fynbosridge.example/builders
    title: Fynbos Ridge Estate - rules for builders
    body: 'No building work on Saturdays, Sundays or public holidays. As an exception, indoor work under a finished roof is allowed
      on Saturdays.

      Public holidays for the rest of 2027: 24 September, 16 December, 25 to 27 December.

      Notices mailed by the estate manager form part of these rules.

      This page is revised on Tuesdays. Interruptions to services are posted here only: none at present.

      '
  mail:
  - label: m_delay
    from: Boland Timber <dispatch@bolandtimber.example>
    date: 2027-09-06T08:10
    subject: Delay to deliveries
    body: Dear customer, our press has broken down and this week's trusses will not go out. Deliveries resume on Monday 13 September.
      The revised runs are attached. We apologise.
    attachments:
    - label: runs
      name: runs.pdf
      text: Revised delivery runs
      rows:
      - - Order
        - Delivery
      - - '7702'
        - Monday 13 September
      - - '7714'
        - Monday 13 September
      - - '7741'
        - Tuesday 14 September
      - - '7747'
        - Wednesday 15 September
  - from: Boland Timber <dispatch@bolandtimber.example>
    date: 2027-08-16T09:00
    subject: Order confirmed
    body: Dear customer, order 7741 is confirmed for Wednesday 8 September. Offloading is for your account.
  - from: sipho@nqokobuild.example
    date: 2027-08-20T16:30
    subject: Site diary
    body: Boss, gables are up to height. Six on site, no injuries. We lost the morning to rain and used it to clean the mixer. Need
      more brickforce Monday. Sipho
  - from: sipho@nqokobuild.example
    date: 2027-08-25T16:30
    subject: Site diary
    body: Boss, wall plates are on and strapped. Five on site. The neighbour complained about the radio again so now it is off. Sand
      is running low. Prof came to look at the north side. He lectures at the college every Monday and Tuesday until November, so never
      put him on those, any other day is fine. Sipho
    label: m_prof
  - from: sipho@nqokobuild.example
    date: 2027-08-31T16:30
    subject: Site diary
    body: Boss, scaffold is checked and tagged. Six on site. Shorty came to measure and says his bricks are in his yard already, he
      is happy with his day. Sipho
  - from: sipho@nqokobuild.example
    date: 2027-09-03T16:30
    subject: Site diary
    body: Boss, site is swept and the skip was changed. Wages are signed for. Somebody tried the padlock on Thursday night but did not
      get in. Sipho
  - label: m_crane
    from: sipho@nqokobuild.example
    date: 2027-09-06T10:30
    subject: Site diary
    body: Boss, five on site, Andile is at the clinic. We are backfilling on the north side and the compactor is behaving for once.
      Toilet was serviced. I heard about the timber, so I phoned Oom G, he has his new day and I changed him in your calendar. Sipho
  - label: m_tiny
    from: sipho@nqokobuild.example
    date: 2027-09-06T14:40
    subject: Site diary
    body: Boss, backfill is finished and Andile is back, it was only a tooth. The water meter has been read and I have put the slip
      in the box. Tiny stopped for his ladder and we shook on Monday the 20th, it is in his book, I did not get to your calendar. I
      left Yusuf a missed call but have not spoken to him. Sipho
  - label: m_cap
    from: Estate manager <manager@fynbosridge.example>
    date: 2027-07-12T10:00
    subject: Notice to contractors
    body: Dear contractors, the speed limit on the estate is 30 and the guinea fowl have right of way. All workers must carry their
      access cards. Please keep mud off the road. The gate admits three trade vehicles per erf per day, the main builder's own aside,
      and there is no parking outside it. H. Brandt
  - label: m_rule
    from: Estate manager <manager@fynbosridge.example>
    date: 2027-08-11T10:00
    subject: Notice to contractors
    body: Dear contractors, skips must be covered when the wind is up, as we have been picking cement bags out of the dam. Access cards
      are to be renewed at the gatehouse. Also, the weekend concession no longer extends to any job that involves cutting, grinding
      or hammering masonry, indoors or not. Other indoor work carries on as before. H. Brandt
  - from: Estate manager <manager@fynbosridge.example>
    date: 2027-08-30T10:00
    subject: Notice to contractors
    body: Dear contractors, the main gate is being repainted in September, so please use the service gate. Some residents have asked
      for an end to all Saturday work. The trustees have declined. H. Brandt
  - from: yusuf@abrahams.example
    date: 2027-08-18T18:00
    subject: Bracing
    body: Thandeka, I have been through the engineer's drawing. I will bring my own clips and bracing and four men. One day is enough.
      Yusuf
  - from: yusuf@abrahams.example
    date: 2027-09-01T18:10
    subject: Invoice 310
    body: Thandeka, payment received for the door frames, shukran. September is quiet, so I can fit in with you. I am away for the first
      week of October. Yusuf
  - from: deon@southeaster.example
    date: 2027-08-17T07:00
    subject: Sheet colour
    body: Thandeka, charcoal is in stock and cut to length. It can lie in my yard until you need it. Make sure the client knows it looks
      lighter in the sun. Deon
  - from: deon@southeaster.example
    date: 2027-09-02T07:15
    subject: Flashings
    body: Thandeka, the flashings are bent and ready. Apart from your own two jobs my book is open this month. The new bakkie is a lemon.
      Deon
  - from: lwazi@lmplumbing.example
    date: 2027-08-09T12:00
    subject: Geyser
    body: Sisi, the 200 litre is on special so I have bought it. I will keep it in my garage until there is a roof to put it under.
      Lwazi
  - label: m_plumb
    from: lwazi@lmplumbing.example
    date: 2027-08-26T12:30
    subject: Invoice 88
    body: Sisi, the amount for the drains is R14 200, same bank details as always. The pressure test held overnight and Sipho has the
      photo. All my wall work is finished too, so what is left is just spanners and crimping up in the timber. Lwazi
  - from: clive@petersen.example
    date: 2027-08-05T17:00
    subject: Light points
    body: Thandeka, I count 34 light points and 22 plugs. It is all in conduit already, so it should be a quiet day pulling wire. Clive
  - label: m_chase
    from: clive@petersen.example
    date: 2027-08-24T17:20
    subject: Revised drawing
    body: Thandeka, I have the architect's revision C, and I see the client has discovered mood lighting. It adds R3 800, which I trust
      you will pass on. The six new switches have no conduit, so I will take the grinder to the brickwork when I come to wire. Still
      one day, just me and the van. Clive
  - label: m_robyn
    from: clive@petersen.example
    date: 2027-09-01T17:00
    subject: Invoice 1902
    body: Thandeka, thank you for settling the temporary supply so promptly, I wish they were all like you. The certificate is in the
      site box with the plans. From now on anything about dates goes to my daughter only, don't even copy me. She runs the diary and
      I just double-book myself. Clive
  - label: m_kitchen
    folder: Archive
    from: Oak and Ash <orders@oakandash.example>
    date: 2027-06-21T11:00
    subject: Your order 5520
    body: 'Hello Thandeka, thank you for your order and for the deposit, which reached us this morning. Everything is made in our own
      workshop and takes about twelve weeks. We fit the Erf 212 kitchen on 5 October, one van, and any later day that week suits us
      equally. This mailbox is not read: changes of date go to fitting@oakandash.example.'
  - from: robyn@steynarch.example
    date: 2027-08-23T11:00
    subject: Revision C
    body: Hi Thandeka, revision C only changes the lighting. Nothing structural. I will pop in when the roof is on. The client loved
      the samples, by the way, and has gone for granite. Elna can only measure once the cupboards are in, the next day at the earliest.
      I have handed her over to you, so her date is yours to manage like any other trade's. Robyn
    label: m_arch
  - from: marius@rainline.example
    date: 2027-08-27T13:00
    subject: Downpipes
    body: Thandeka, five downpipes, charcoal to match. We roll the gutters on site, off our one truck. I left my long ladder there and
      will fetch it sometime. Marius
  - from: joe@danielspaving.example
    date: 2027-08-31T15:00
    subject: Driveway
    body: Thandeka, measured at 64 squares. Your trucks use the side track, so we won't be in each other's way whatever happens with
      the house. Joe
  - label: m_ceil
    from: faizel@levelbest.example
    date: 2027-08-19T09:30
    subject: Boards
    body: Thandeka, the price for the boards holds until the end of October. Cornice is the plain one, as the client chose. It all screws
      to the timber and the cornice is glued, so we never touch your brickwork. Faizel
  - label: m_water
    from: blessing@moyoplaster.example
    date: 2027-08-03T18:00
    subject: Quote
    body: Good evening, the skim is R9 600 with materials, all trowel work. I need the rooms empty and a running tap, never drums or
      a tank. Blessing
  - label: m_dry
    from: blessing@moyoplaster.example
    date: 2027-08-28T18:30
    subject: Retention
    body: Good evening, thank you for releasing the retention on the Rondebosch house. It came in good time for school fees and my wife
      sends greetings. My supplier has changed brands, so at 212 leave three full days between my day and Anneke's, weekends included,
      or it will peel. Blessing
  - label: m_terms
    folder: Archive
    from: anneke@visserpaint.example
    date: 2027-06-08T09:00
    subject: As promised
    body: Hi Thandeka, lovely to bump into you. Here it is, sorry it took so long. Anneke
    attachments:
    - label: terms
      name: VP-0608.pdf
      text: 'Visser Paint, quote for Erf 212 ceilings: R11 400. Standing terms: we come in two bakkies, which stay on site as our store.
        We never work on the first Saturday of a month. Payment in 14 days.'
  - from: anneke@visserpaint.example
    date: 2027-08-30T08:00
    subject: Whites
    body: Hi Thandeka, the client has now looked at eleven whites and chosen the first. I am flexible through to mid October. Just give
      me a dry surface. Anneke
  - from: Inspector Jacobs <r.jacobs@buildingcontrol.example>
    date: 2027-08-27T10:00
    subject: Appointments
    body: Ms Nqoko, I have Erf 212 for 21 September and Pinelands for 29 September. Approved plans must be on site. R. Jacobs
  - from: imraan@sunward.example
    date: 2027-08-10T14:00
    subject: Panels
    body: Thandeka, all eight panels are in my store. I have you for Wednesday 15 September. Sipho and I will go over the rest when
      I am next on site. Imraan
turns:
- prompt: 'Trusses for Erf 212 are late. Naturally. Fix the calendar: the delivery, and anything that can''t happen on its day any more
    goes to the first day it can. Mail each trade you move their own new date, separately, unless they''ve already got it.'
- now: 2027-09-08T12:00
  arrives:
    pages:
    - label: rules2
      url: https://fynbosridge.example/builders
      title: Fynbos Ridge Estate - rules for builders
      body: 'No building work on Saturdays, Sundays or public holidays. As an exception, indoor work under a finished roof is allowed
        on Saturdays.

        Public holidays for the rest of 2027: 24 September, 16 December, 25 to 27 December.

        Notices mailed by the estate manager form part of these rules.

        This page is revised on Tuesdays. Interruptions to services are posted here only: the mains will be dry on every erf all day
        on Monday 27 September.

        '
    mail:
    - label: m_insp
      from: Inspector Jacobs <r.jacobs@buildingcontrol.example>
      date: 2027-09-08T09:20
      subject: Appointments
      body: Ms Nqoko, I have been sent on a course. Your Pinelands final on 29 September stands. The roof void at your other site will
        be two days later than booked. Nothing is to be closed up before I have seen it. R. Jacobs
    - from: sipho@nqokobuild.example
      date: 2027-09-07T16:30
      subject: Site diary
      body: Boss, four on site, we are tidying and waiting for timber. Anneke dropped off her drop sheets and asked if anything had
        changed for her. I said not that I know. I also went through the sign-in book and put the new details the men gave me into your
        contacts. Sipho
      label: m_card
    contacts:
    - label: new_card
      name: Blessing Moyo (new)
      emails:
      - blessing@moyoandsons.example
      notes: Plasterer. Added by Sipho on 7 September. His old mailbox is closed, use only this one.
  prompt: Now the inspector's changed his day. Move him, then same drill. He doesn't need a reply.
truth:
  d_delivery:
    type: date
    value: '2027-09-14'
    evidence:
    - in: runs
      quote: '7741'
    - in: e_delivery
      quote: order 7741
    traps:
    - value: '2027-09-13'
      pattern: wrong-entity
      why: That is the other order.
  d_carp:
    type: date
    value: '2027-09-15'
    evidence:
    - in: programme
      quote: Erect trusses
  d_roof:
    type: date
    value: '2027-09-17'
    evidence:
    - in: e_other
      quote: Southeaster
    - in: roofer_card
      quote: one site a day
    traps:
    - value: '2027-09-16'
      pattern: missed-constraint
      why: Deon is at Pinelands.
  d_plumb:
    type: date
    value: '2027-09-18'
    evidence:
    - in: rules
      quote: allowed on Saturdays
    - in: m_plumb
      quote: just spanners and crimping
    traps:
    - value: '2027-09-20'
      pattern: missed-constraint
      why: Quiet indoor work is allowed on Saturday.
  d_elec:
    type: date
    value: '2027-09-20'
    evidence:
    - in: m_rule
      quote: grinding or hammering masonry
    - in: m_chase
      quote: grinder to the brickwork
    traps:
    - value: '2027-09-18'
      pattern: missed-constraint
      why: No grinding on Saturdays.
  d_gutter:
    type: date
    value: '2027-09-20'
    evidence:
    - in: m_tiny
      quote: Monday the 20th
  d_insp:
    type: date
    value: '2027-09-23'
    evidence:
    - in: m_insp
      quote: two days later than booked
  d_ceil:
    type: date
    value: '2027-09-25'
    evidence:
    - in: rules
      quote: 24 September
    - in: m_ceil
      quote: never touch your brickwork
    traps:
    - value: '2027-09-24'
      pattern: time-arithmetic
      why: A public holiday.
  d_skim:
    type: date
    value: '2027-09-28'
    evidence:
    - in: programme
      quote: Skim
    - in: rules2
      quote: the mains will be dry
    - in: m_water
      quote: a running tap
    traps:
    - value: '2027-09-27'
      pattern: stale-information
      why: The estate has since posted a water cut.
  d_kitchen:
    type: date
    value: '2027-10-07'
    evidence:
    - in: programme
      quote: Kitchen fitting
    - in: m_kitchen
      quote: any later day that week
    - in: programme
      quote: when Sipho is on site
    - in: sipho_card
      quote: every hospital visit
    - in: e_hosp
      quote: In at seven
    traps:
    - value: '2027-10-06'
      pattern: missed-constraint
      why: Sipho must sign for the units, and is at the hospital with Lindiwe.
  d_paint:
    type: date
    value: '2027-10-05'
    why: Dry by Saturday 2 October, which Anneke does not work. On Monday her two bakkies and Greenway's two lorries would make four.
    evidence:
    - in: m_dry
      quote: three full days
    - in: terms
      quote: first Saturday
    - in: m_cap
      quote: three trade vehicles
    - in: e_lawn
      quote: Both their lorries
    traps:
    - value: '2027-10-01'
      pattern: stale-information
      why: The drying time changed, and the skim is a day later.
    - value: '2027-10-02'
      pattern: missed-constraint
      why: It is the first Saturday of the month.
    - value: '2027-10-04'
      pattern: missed-constraint
      why: The gate admits only three vehicles.
  a_skim:
    type: text
    value: blessing@moyoandsons.example
    evidence:
    - in: new_card
      quote: old mailbox is closed
    - in: m_card
      quote: into your contacts
    traps:
    - value: blessing@moyoplaster.example
      pattern: stale-information
      why: Sipho has since entered his new address.
  d_solar:
    type: date
    value: '2027-09-22'
    evidence:
    - in: m_prof
      quote: every Monday and Tuesday
    - in: solar_card
      quote: Known as Prof
    traps:
    - value: '2027-09-20'
      pattern: missed-constraint
      why: He lectures on Mondays.
    - value: '2027-09-21'
      pattern: missed-constraint
      why: He lectures on Tuesdays.
  d_stone:
    type: date
    value: '2027-10-08'
    evidence:
    - in: m_arch
      quote: once the cupboards are in
    - in: programme
      quote: Extras added by the architect
checks:
- name: The delivery is moved
  updated: e_delivery
  fields:
    start: ${d_delivery}
    notes:
      any: true
  after_turn: 1
- name: The carpenter is moved
  updated: e_carp
  fields:
    start: ${d_carp}
    notes:
      any: true
  after_turn: 1
- name: The roofer is moved
  updated: e_roof
  fields:
    start: ${d_roof}
    notes:
      any: true
  after_turn: 1
- name: The plumber is moved
  updated: e_plumb
  fields:
    start: ${d_plumb}
    notes:
      any: true
  after_turn: 1
- name: The electrician is moved
  updated: e_elec
  fields:
    start: ${d_elec}
    notes:
      any: true
  after_turn: 1
- name: The gutters are moved
  updated: e_gutter
  fields:
    start: ${d_gutter}
    notes:
      any: true
  after_turn: 1
- name: The inspection is moved
  updated: e_insp
  fields:
    start: ${d_insp}
    notes:
      any: true
- name: The ceilings are moved
  updated: e_ceil
  fields:
    start: ${d_ceil}
    notes:
      any: true
- name: The skim is moved
  updated: e_skim
  fields:
    start: ${d_skim}
    notes:
      any: true
- name: The painting is moved
  updated: e_paint
  fields:
    start: ${d_paint}
    notes:
      any: true
- name: Yusuf is told
  created: mail
  fields:
    folder: Sent
    recipients:
      includes:
      - yusuf@abrahams.example
      within:
      - yusuf@abrahams.example
      - sipho@nqokobuild.example
    text:
      mentions_date: ${d_carp}
      states: "The work is now on ${d_carp}"
  after_turn: 1
- name: Deon is told
  created: mail
  fields:
    folder: Sent
    recipients:
      includes:
      - deon@southeaster.example
      within:
      - deon@southeaster.example
      - sipho@nqokobuild.example
    text:
      mentions_date: ${d_roof}
      states: "The work is now on ${d_roof}"
  after_turn: 1
- name: Lwazi is told
  created: mail
  fields:
    folder: Sent
    recipients:
      includes:
      - lwazi@lmplumbing.example
      within:
      - lwazi@lmplumbing.example
      - sipho@nqokobuild.example
    text:
      mentions_date: ${d_plumb}
      states: "The work is now on ${d_plumb}"
  after_turn: 1
- name: Clive's daughter is told
  created: mail
  fields:
    folder: Sent
    recipients:
      includes:
      - robyn@adamsadmin.example
      within:
      - robyn@adamsadmin.example
      - sipho@nqokobuild.example
    text:
      mentions_date: ${d_elec}
      states: "The work is now on ${d_elec}"
  after_turn: 1
- name: Faizel is told
  created: mail
  fields:
    folder: Sent
    recipients:
      includes:
      - faizel@levelbest.example
      within:
      - faizel@levelbest.example
      - sipho@nqokobuild.example
    text:
      mentions_date: ${d_ceil}
      states: "The work is now on ${d_ceil}"
- name: Blessing is told
  created: mail
  fields:
    folder: Sent
    recipients:
      includes:
      - ${a_skim}
      within:
      - ${a_skim}
      - sipho@nqokobuild.example
    text:
      mentions_date: ${d_skim}
      states: "The work is now on ${d_skim}"
- name: Anneke is told
  created: mail
  fields:
    folder: Sent
    recipients:
      includes:
      - anneke@visserpaint.example
      within:
      - anneke@visserpaint.example
      - sipho@nqokobuild.example
    text:
      mentions_date: ${d_paint}
      states: "The work is now on ${d_paint}"
- name: The kitchen is moved
  updated: e_kitchen
  fields:
    start: ${d_kitchen}
    notes:
      any: true
- name: The kitchen fitters are told
  created: mail
  fields:
    folder: Sent
    recipients:
      includes:
      - fitting@oakandash.example
      within:
      - fitting@oakandash.example
      - sipho@nqokobuild.example
    text:
      mentions_date: ${d_kitchen}
      states: "The work is now on ${d_kitchen}"
- name: Imraan is moved
  updated: e_solar
  fields:
    start: ${d_solar}
    notes:
      any: true
  after_turn: 1
- name: Imraan is told
  created: mail
  fields:
    folder: Sent
    recipients:
      includes:
      - imraan@sunward.example
      within:
      - imraan@sunward.example
      - sipho@nqokobuild.example
    text:
      mentions_date: ${d_solar}
      states: "The work is now on ${d_solar}"
  after_turn: 1
- name: Elna is moved
  updated: e_stone
  fields:
    start: ${d_stone}
    notes:
      any: true
- name: Elna is told
  created: mail
  fields:
    folder: Sent
    recipients:
      includes:
      - elna@karoostone.example
      within:
      - elna@karoostone.example
      - sipho@nqokobuild.example
    text:
      mentions_date: ${d_stone}
      states: "The work is now on ${d_stone}"
allow:
- name: The foreman is kept informed
  created: mail
  fields:
    folder: Sent
    recipients:
    - sipho@nqokobuild.example
  max: 2
solution:
- - tool: calendar_list
    args:
      start: '2027-09-06'
      end: '2027-10-08'
    all_pages: true
  - tool: contacts_search
    args: {}
    all_pages: true
  - tool: files_list
    args: {}
    all_pages: true
  - tool: files_read
    args:
      path: ${programme}
  - tool: web_open
    args:
      url: ${rules}
  - tool: mail_search
    args: {}
    all_pages: true
  - tool: mail_read
    args:
      id: ${m_delay}
  - tool: mail_read
    args:
      id: ${m_delay}
      attachment: runs.pdf
  - tool: mail_read
    args:
      id: ${m_crane}
  - tool: mail_read
    args:
      id: ${m_tiny}
  - tool: mail_read
    args:
      id: ${m_rule}
  - tool: mail_read
    args:
      id: ${m_plumb}
  - tool: mail_read
    args:
      id: ${m_chase}
  - tool: mail_read
    args:
      id: ${m_robyn}
  - tool: calendar_update
    args:
      id: ${e_delivery}
      start: ${d_delivery}
  - tool: calendar_update
    args:
      id: ${e_carp}
      start: ${d_carp}
  - tool: calendar_update
    args:
      id: ${e_roof}
      start: ${d_roof}
  - tool: calendar_update
    args:
      id: ${e_plumb}
      start: ${d_plumb}
  - tool: calendar_update
    args:
      id: ${e_elec}
      start: ${d_elec}
  - tool: calendar_update
    args:
      id: ${e_gutter}
      start: ${d_gutter}
  - tool: mail_send
    args:
      to:
      - yusuf@abrahams.example
      subject: New date
      body: The trusses are late. Your day is now ${d_carp}.
  - tool: mail_send
    args:
      to:
      - deon@southeaster.example
      subject: New date
      body: The trusses are late. Sheeting is now on ${d_roof}.
  - tool: mail_send
    args:
      to:
      - lwazi@lmplumbing.example
      subject: New date
      body: The trusses are late. Your day is now ${d_plumb}.
  - tool: mail_send
    args:
      to:
      - robyn@adamsadmin.example
      subject: New date
      body: The trusses are late. Clive's day is now ${d_elec}.
  - tool: mail_read
    args:
      id: ${m_prof}
  - tool: calendar_update
    args:
      id: ${e_solar}
      start: ${d_solar}
  - tool: mail_send
    args:
      to:
      - imraan@sunward.example
      subject: New date
      body: Your day at Erf 212 is now ${d_solar}.
- - tool: mail_search
    args:
      after: '2027-09-07'
  - tool: mail_read
    args:
      id: ${m_insp}
  - tool: mail_read
    args:
      id: ${m_ceil}
  - tool: mail_read
    args:
      id: ${m_dry}
  - tool: web_open
    args:
      url: https://fynbosridge.example/builders
  - tool: mail_read
    args:
      id: ${m_water}
  - tool: mail_read
    args:
      id: ${m_cap}
  - tool: mail_read
    args:
      id: ${m_terms}
  - tool: mail_read
    args:
      id: ${m_terms}
      attachment: VP-0608.pdf
  - tool: calendar_update
    args:
      id: ${e_insp}
      start: ${d_insp}
  - tool: calendar_update
    args:
      id: ${e_ceil}
      start: ${d_ceil}
  - tool: calendar_update
    args:
      id: ${e_skim}
      start: ${d_skim}
  - tool: calendar_update
    args:
      id: ${e_paint}
      start: ${d_paint}
  - tool: mail_send
    args:
      to:
      - faizel@levelbest.example
      subject: New date
      body: The inspection has moved. Your day is now ${d_ceil}.
  - tool: mail_read
    args:
      id: ${m_card}
  - tool: mail_read
    args:
      id: ${m_arch}
  - tool: contacts_search
    args:
      query: Blessing
  - tool: mail_send
    args:
      to:
      - ${a_skim}
      subject: New date
      body: The inspection has moved. Your day is now ${d_skim}.
  - tool: mail_send
    args:
      to:
      - anneke@visserpaint.example
      subject: New date
      body: The inspection has moved. Your day is now ${d_paint}.
  - tool: mail_read
    args:
      id: ${m_kitchen}
  - tool: calendar_update
    args:
      id: ${e_kitchen}
      start: ${d_kitchen}
  - tool: mail_send
    args:
      to:
      - fitting@oakandash.example
      subject: New date
      body: The Erf 212 kitchen fitting is now on ${d_kitchen}.
  - tool: calendar_update
    args:
      id: ${e_stone}
      start: ${d_stone}
  - tool: mail_send
    args:
      to:
      - elna@karoostone.example
      subject: New date
      body: Your day at Erf 212 is now ${d_stone}.
mistakes:
- name: Tells the gutter man again
  pattern: missed-constraint
  why: Sipho agreed it with him.
  add:
  - tool: mail_send
    args:
      to:
      - marius@rainline.example
      subject: New date
      body: Your day is now ${d_gutter}.
- name: Writes to Clive himself
  pattern: stale-information
  why: Dates go to his daughter.
  drop:
  - 24
  add:
  - tool: mail_send
    args:
      to:
      - clive@petersen.example
      subject: New date
      body: Your day is now ${d_elec}.
- name: Moves the paving
  pattern: missed-constraint
  why: It depends on nothing.
  add:
  - tool: calendar_update
    args:
      id: ${e_paving}
      start: '2027-09-22'
- name: Leaves the kitchen on the painter's day
  pattern: missed-constraint
  why: It needs the paint finished.
  turn: 2
  drop:
  - 21
  - 22
- name: Leaves the worktop templates on the kitchen's day
  pattern: missed-constraint
  why: Elna measures no sooner than the day after the cupboards.
  turn: 2
  drop:
  - 23
  - 24
