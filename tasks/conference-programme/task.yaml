format: 1
id: conference-programme
hint: "Repair a conference programme in the calendar after a speaker cancels and a room is lost; then I change my mind about one session"
skills: [constraint-solving, late-correction, source-authority, cascading-change, follow-up]
user: {name: Hilary Fenwick, email: hilary@swanmaritime.example, timezone: Australia/Perth}
now: 2026-10-12T08:00

world:
  background:
    seed: 69
    keep_clear: {from: 2026-10-12, to: 2026-10-19}
    avoid: [conference, programme, session, speaker, Boatshed, Loft, Hall, Chart, Marjorie, Tess, Ingrid, Len, Col, Ravi, Bev, Dianne, Gordon]
  contacts:
    - {name: Marjorie Teague, emails: [marjorie@teague.example], notes: Speaker}
    - {name: Col Brandt, emails: [col@brandts.example], notes: Speaker. Married to Jan.}
    - {name: Colin Brand, emails: [colin@brandmarine.example], notes: Services the outboard}
    - {name: Ingrid Maas, emails: [ingrid@maas.example], notes: Speaker. Was at Albany.}
    - {name: Len Okafor, emails: [len@okafor.example], notes: Speaker. Daughter Ada drives him.}
    - {label: tess_card, name: Tess Nguyen, emails: [tess@nguyenhistory.example], notes: Speaker. Was Marjorie's research assistant for six years.}
    - {name: Ravi Pereira, emails: [ravi@pereira.example], notes: Speaker}
    - {name: Dot Farrow, emails: [dot@farrow.example], notes: Speaker}
    - {name: Dianne Holt, emails: [dianne@oldcustoms.example], organisation: Old Customs House, notes: Venue manager}
    - {name: Bev Sutton, emails: [bev@swanmaritime.example], notes: Registrar}
    - {name: Gordon Pike, emails: [gordon@swanmaritime.example], notes: Treasurer. Means well.}
  notes:
    - label: orders
      title: Maritime weekend - standing orders
      body: |
        The Programme calendar is the programme; the room goes in the location.
        Slots are 09:30, 11:00 and 14:00, Saturday and Sunday, an hour each. No others. One session to a room.
        Everyone booked for a talk gets a seat, and bookings follow the talk if it moves. Bev keeps the numbers.
        The venue's licence is the last word on what a room holds. We use only what we have hired.
        Letters to speakers give our time, and also the time by their own clock if it will differ where they are speaking from.
        When the new start is under 72 hours off, the letter also gives the duty telephone, 5550 1736.
  files:
    - {path: Documents/Maritime weekend/Rooms (Gordon).csv, rows: [[Room, Seats (paced out), Remarks], [Hall, 140, Ours all weekend I think], [Chart Room, 100, Nice], [Loft, 55, Cosy], [Net Store, 25, Smells of tar], [Boatshed, 70, Draughty]]}
    - {path: Documents/Maritime weekend/Call for papers.txt, text: "Swan Maritime History Weekend, 17 and 18 October 2026, Old Customs House. Talks of one hour including questions. Offers to Hilary Fenwick by 30 June."}
  pages:
    - label: venue
      url: https://oldcustoms.example/rooms
      title: Old Customs House - rooms and licence
      body: |
        Licensed audience limits, which may not be exceeded:
        Hall: 120. Ground floor, level entry. Projector. No network or mobile signal.
        Chart Room: 60. Ground floor, level entry. Projector and video link.
        Loft: 30. Reached by 22 stairs; no lift. Projector. No network or mobile signal.
        Net Store: 20. Up six steps. Projector. No network or mobile signal.
        Boatshed: 60. Level entry. Projector and video link.
        Finding your way: https://oldcustoms.example/visit
    - label: site
      url: https://oldcustoms.example/visit
      title: Finding your way
      body: |
        We are five minutes on foot from the station, and the bus stops at the gate. There are two buildings on the site.
        The main house faces the north car park and holds the office, the Hall, the Chart Room and the Loft.
        Our other two spaces share the old timber slip building on the south side, each with its own door.
  events:
    - {calendar: Programme, title: The Dutch wrecks - Anneke Roos, start: 2026-10-17T09:30, location: Hall}
    - {calendar: Programme, title: Building the harbour - Paul Devlin, start: 2026-10-17T11:00, location: Hall}
    - {calendar: Programme, title: Migrant ships - Rosa Conti, start: 2026-10-18T09:30, location: Hall}
    - {label: ravi, calendar: Programme, title: The submarine base - Ravi Pereira, start: 2026-10-18T14:00, location: Hall}
    - {calendar: Programme, title: Early surveys - Wal Jessop, start: 2026-10-17T09:30, location: Chart Room}
    - {label: keepers, calendar: Programme, title: Lighthouse wives - Marjorie Teague, start: 2026-10-17T11:00, location: Chart Room}
    - {label: luggers, calendar: Programme, title: Pearling luggers - Marjorie Teague, start: 2026-10-17T14:00, location: Chart Room}
    - {label: own, calendar: Programme, title: Forty years a pilot - Hilary Fenwick, start: 2026-10-18T09:30, location: Chart Room}
    - {calendar: Programme, title: River ferries - Sue Hartnett, start: 2026-10-18T14:00, location: Chart Room}
    - {calendar: Programme, title: Reading a logbook - Neil Amos, start: 2026-10-17T11:00, location: Loft}
    - {calendar: Programme, title: Ship models - Kit Lowe, start: 2026-10-18T11:00, location: Loft}
    - {label: dot, calendar: Programme, title: Knots and splices - Dot Farrow, start: 2026-10-18T11:00, location: Net Store}
    - {label: col, calendar: Programme, title: Steam tugs - Col Brandt, start: 2026-10-17T09:30, location: Boatshed}
    - {label: ingrid, calendar: Programme, title: The last whalers - Ingrid Maas, start: 2026-10-17T11:00, location: Boatshed}
    - {label: len, calendar: Programme, title: Life on the wharves - Len Okafor, start: 2026-10-18T09:30, location: Boatshed}
    - {label: tess, calendar: Programme, title: Quarantine stations - Tess Nguyen, start: 2026-10-18T11:00, location: Boatshed}
  mail:
    - {from: Dianne Holt <dianne@oldcustoms.example>, date: 2026-08-04T10:00, subject: Your October weekend, body: "Dear Hilary, lovely to have the society back. I have pencilled in all five rooms and will send the paperwork next month. Room details are at https://oldcustoms.example/rooms"}
    - label: hire_mail
      from: Dianne Holt <dianne@oldcustoms.example>
      date: 2026-09-08T10:00
      subject: Invoice 2291
      body: Dear Hilary, paperwork attached, with thanks for the deposit. The balance can wait until afterwards.
      attachments:
        - {name: 2291.pdf, text: "Old Customs House. Invoice 2291. Room hire as scheduled, $2,400. Deposit received $600."}
        - label: hire
          name: 2291-b.pdf
          text: Schedule of hire, 17 and 18 October 2026. Outside these hours rooms are let to others.
          rows: [[Room, Saturday, Sunday], [Hall, 09:00 to 16:00, 09:00 to 10:45 and 13:00 to 16:00], [Chart Room, 09:00 to 16:00, 09:00 to 16:00], [Loft, 09:00 to 16:00, 09:00 to 16:00], [Net Store, 09:00 to 16:00, 09:00 to 16:00], [Boatshed, 09:00 to 16:00, 09:00 to 16:00]]
    - {from: Dianne Holt <dianne@oldcustoms.example>, date: 2026-09-22T10:00, subject: Urns and cups, body: "Dear Hilary, we can lend two urns and a hundred and fifty cups. Tea is best served on the verandah. Please ask your people not to stick anything to the panelling."}
    - {from: Dianne Holt <dianne@oldcustoms.example>, date: 2026-10-07T15:00, subject: Boatshed closed, body: "Dear Hilary, I am so sorry. The storm lifted part of the Boatshed roof and it cannot be used on Saturday 17th. The roofers expect to have it back for your Sunday."}
    - {label: both_days, from: Dianne Holt <dianne@oldcustoms.example>, date: 2026-10-09T16:00, subject: Parking, body: "Dear Hilary, your people may use the north car park, and the gate code will be on the board. Coaches should set down in the street. The south side will be fenced off, as the men found asbestos under the storm damage, and nobody may set foot in that building before November."}
    - {from: Dianne Holt <dianne@oldcustoms.example>, date: 2026-10-10T09:00, subject: Keys, body: "Dear Hilary, I will open up at half past eight on both mornings. The spare projector lamp is in my office. The painters in the Loft have finished, and it is quite fit for use."}
    - {from: Marjorie Teague <marjorie@teague.example>, date: 2026-09-10T11:00, subject: My slides, body: "Dear Hilary, both sets are nearly done. I have found a wonderful photograph of the keeper's goat. Do tell me if two talks in a day is greedy."}
    - {label: cancel, from: Marjorie Teague <marjorie@teague.example>, date: 2026-10-06T11:00, subject: I must cancel, body: "Dear Hilary, they have given me a date for the hip and it is the 16th. I must withdraw from the whole weekend, both talks. I am wretched about it."}
    - {label: standin, from: Marjorie Teague <marjorie@teague.example>, date: 2026-10-08T17:00, subject: The flowers, body: "Dear Hilary, the kangaroo paws are magnificent and you should not have. I have laid in six detective novels and a grabbing stick. My old research assistant rang and will gladly give the Broome boats paper for me, same time and place, if you agree. The lighthouse one is all in my head and must wait for next year."}
    - {label: agreed, folder: Sent, to: [marjorie@teague.example], date: 2026-10-08T19:00, subject: "Re: The flowers", in_reply_to: standin, body: "Marjorie, glad they arrived. Do as the surgeon tells you, for once. Agreed on both counts, and I have told her so by telephone. H."}
    - {from: Col Brandt <col@brandts.example>, date: 2026-08-20T07:00, subject: Tugs, body: "Hilary, delighted to be asked. Jan and I will be there both days, start to finish. Put me wherever you like."}
    - {from: Col Brandt <col@brandts.example>, date: 2026-09-18T07:00, subject: Tugs, body: "Hilary, I have the whistle off the old Wyola and thought of blowing it. Jan says not indoors. I will bring slides on a stick and nothing else."}
    - {from: Col Brandt <col@brandts.example>, date: 2026-10-02T07:00, subject: Biography, body: "Hilary, two lines as ordered. Col Brandt was an engineer in tugs for thirty years and has nearly recovered. He lives in Bicton."}
    - {from: Ingrid Maas <ingrid@maas.example>, date: 2026-08-18T13:00, subject: Whalers, body: "Dear Hilary, yes with pleasure. I shall drive up on the Friday and stay the whole weekend. Can you recommend somewhere quiet to sleep?"}
    - {label: ingrid_remote, from: Ingrid Maas <ingrid@maas.example>, date: 2026-09-15T13:00, subject: Photograph credits, body: "Dear Hilary, the museum has cleared all my photographs, provided that its name is on each. The harpoon gun one is especially good. With Piet as he is I shall not be driving up after all, so you will have me on the screen from my kitchen, the new one, live. Bev has tried it with me."}
    - {label: ingrid_day, from: Ingrid Maas <ingrid@maas.example>, date: 2026-09-29T13:00, subject: Biography, body: "Dear Hilary, say that I was curator at the whaling station and have written two books, one of them readable. No photograph of me, please. The nurse comes to sit with Piet all day on Saturdays, which is the only day I can get an hour to myself for you."}
    - {from: Len Okafor <len@okafor.example>, date: 2026-08-25T09:00, subject: Wharves, body: "Hilary, count me in. I will bring my father's cargo hook. Ada handles my comings and goings these days, so she will write."}
    - {from: Len Okafor <len@okafor.example>, date: 2026-09-24T09:00, subject: Biography, body: "Hilary, just put lumper, union man, great-grandfather. I do not use slides. I have never yet needed a microphone."}
    - {label: ada, from: Ada Whitlock <ada@whitlock.example>, date: 2026-09-27T20:00, subject: Lunch forms, body: "Dear Mrs Fenwick, two lunches please for Dad and me, one without gluten. He is practising on the dog and is very much looking forward to it. I work Saturdays, so I can only bring him on the Sunday, as early and as long as you like. He is in the chair full time now, though he will not have told you."}
    - {from: Tess Nguyen <tess@nguyenhistory.example>, date: 2026-08-27T18:00, subject: Quarantine talk, body: "Hi Hilary, thanks for taking my paper. I am in Geraldton this year but will come down for it. I expect to have all of Sunday free."}
    - {label: tess_in, from: Tess Nguyen <tess@nguyenhistory.example>, date: 2026-09-21T18:00, subject: Biography, body: "Hi Hilary, please say that I am finishing a doctorate on port health, with the stress on finishing. A photo is on its way to Bev. My bus gets in late on Saturday morning, so I will be with you from noon."}
    - {label: tess_out, from: Tess Nguyen <tess@nguyenhistory.example>, date: 2026-10-03T18:00, subject: Handouts, body: "Hi Hilary, I will print my own handouts, so do not trouble Gordon. They are only a map and a page of dates. The evening bus home has been taken off, so I must be out of the door by half past twelve on the Sunday."}
    - {label: ravi_free, from: Ravi Pereira <ravi@pereira.example>, date: 2026-09-02T12:00, subject: Submarines, body: "Dear Hilary, I am honoured. I live ten minutes away and shall attend both days throughout. I need only a projector."}
    - {from: Ravi Pereira <ravi@pereira.example>, date: 2026-10-01T12:00, subject: Biography, body: "Dear Hilary, retired commander will do. May I sell a few books on the verandah? The proceeds go to the sea cadets."}
    - {from: Bev Sutton <bev@swanmaritime.example>, date: 2026-09-14T14:00, subject: Numbers, body: "Hilary, bookings are coming in nicely, about half of last year's total so far. The submarines are running away with it. Full sheet when we close."}
    - label: numbers_mail
      from: Bev Sutton <bev@swanmaritime.example>
      date: 2026-10-01T14:00
      subject: Numbers
      body: Hilary, bookings closed last night and here is the sheet. Better than last year.
      attachments:
        - label: numbers
          name: bookings.csv
          rows: [[Talk, Booked], [The Dutch wrecks, 88], [Building the harbour, 74], [Migrant ships, 81], [The submarine base, 95], [Early surveys, 37], [Lighthouse wives, 33], [Pearling luggers, 49], [Forty years a pilot, 44], [River ferries, 41], [Reading a logbook, 16], [Ship models, 19], [Knots and splices, 17], [Steam tugs, 28], [The last whalers, 26], [Life on the wharves, 22], [Quarantine stations, 24]]
    - {label: coach, from: Bev Sutton <bev@swanmaritime.example>, date: 2026-10-05T14:00, subject: Name badges, body: "Hilary, the badges are back from the printer and only three are misspelt. I have gone for clips, as pins ruin a blouse. I had to write out 24 more by hand for the Mandurah engine club, whose form was stuck in the box; they are booked for Jan's husband's talk and no other, on top of my sheet, and will come whichever day it is."}
    - {from: Bev Sutton <bev@swanmaritime.example>, date: 2026-10-08T14:00, subject: Lunches, body: "Hilary, the caterer has the final list and has stopped sighing. There will be sandwiches both days. A school asked about bringing twenty to the quarantine talk, but could not get a bus, so no change there."}
    - {from: Bev Sutton <bev@swanmaritime.example>, date: 2026-10-11T14:00, subject: Front desk, body: "Hilary, I have volunteers for the desk on both days. I will print the programme from your calendar on Friday night, so there is no need to send me anything. Anyone booked for a dropped talk gets a refund, not a transfer."}
    - {from: Gordon Pike <gordon@swanmaritime.example>, date: 2026-09-11T17:00, subject: Budget, body: "Hilary, we shall clear about four hundred dollars if nobody eats two biscuits. The insurance is paid. I have put my room measurements in your folder."}
    - {from: Gordon Pike <gordon@swanmaritime.example>, date: 2026-10-08T09:00, subject: Plenty of room upstairs, body: "Hilary, do not fret about the roof. I have paced the Loft and we can get 55 in easily, whatever the website says. And I see nothing in the Hall on Sunday at eleven."}
    - {from: Gordon Pike <gordon@swanmaritime.example>, date: 2026-10-10T17:00, subject: Raffle, body: "Hilary, the chandler has given us a barometer. It is stuck on Change, which seems apt. Tickets are two dollars or three for five."}
    - {label: dot_free, folder: Archive, from: Dot Farrow <dot@farrow.example>, date: 2026-08-12T10:00, subject: "Yes, gladly", body: "Dear Hilary, gladly, so long as it is the Sunday, when I am yours from nine until five. I have the shop on Saturdays. I need only a table, and stairs are no trouble."}
    - {label: ingrid_moved, folder: Sent, to: [ingrid@maas.example], date: 2026-09-03T09:00, subject: Geraniums, body: "Ingrid, the cuttings came through the post in fine order and three have already taken. I have put them by the back step, out of the wind. Your news on the telephone took me aback, but Piet will be better near his son. I hope the removal on the 10th goes smoothly, and that Port Lincoln, South Australia, deserves you both. H."}
    - {from: Sue Hartnett <sue@hartnett.example>, date: 2026-10-04T11:00, subject: Ferries, body: "Dear Hilary, all is ready for Sunday afternoon. I have a short film but it is on my own laptop. See you there."}
    - {from: Kit Lowe <kit@lowemodels.example>, date: 2026-10-06T11:00, subject: Models, body: "Hilary, I am bringing three small models in one box. Five minutes to set up is plenty, so do not keep the room empty for me. Nobody is to touch the rigging."}

turns:
  - prompt: >-
      Two holes below the waterline for this weekend's conference: Marjorie is out and we have lost the Boatshed. Repair the
      Programme calendar, please. Delete what cannot go ahead without her and find a workable berth for every session left
      without a room. Anything that still has a room and a speaker stays put. Then mail each speaker you have moved,
      separately, with their day, time and room. No other signals.
  - now: 2026-10-14T16:00
    arrives:
      mail:
        - {from: Gordon Pike <gordon@swanmaritime.example>, date: 2026-10-13T09:00, subject: Float, body: "Hilary, I have drawn a hundred dollars in coins for the desk. I shall want it back. The barometer has moved to Rain."}
        - {label: jan, from: Jan Brandt <jan@brandts.example>, date: 2026-10-13T18:00, subject: Cake for the tea table, body: "Dear Hilary, I am making two fruit cakes and a lemon slice, and will bring my own knife. Tell Bev that one has nuts in it. We now have the grandchildren's nippers to get through first thing on Sunday, so neither of us will be there until half past ten that day. Saturday is unchanged."}
        - {from: Dianne Holt <dianne@oldcustoms.example>, date: 2026-10-14T10:00, subject: Signs, body: "Dear Hilary, your direction signs have come and are in my office. The fence is up on the south side. Everything else is as arranged."}
    prompt: >-
      Changed my mind about my own talk. I'll close the show: last slot Sunday, in the Hall. Find whoever that turfs out
      another berth. You may reshuffle the ones you moved on Monday, as few as will do, but nobody else. Tell those who move, as before.

truth:
  day1: {type: date, value: 2026-10-12, why: The day of the first request.}
  day2: {type: date, value: 2026-10-14, why: The day of the second request.}
  ingrid_at:
    type: datetime
    value: 2026-10-17T11:00
    why: She needs the video link on Saturday, and only the lighthouse talk's slot comes free.
    evidence: [{in: ingrid_remote, quote: on the screen from my kitchen}, {in: ingrid_day, quote: the only day I can get an hour}, {in: standin, quote: must wait for next year}, {in: agreed, quote: Agreed on both counts}, {in: venue, quote: Projector and video link}]
    traps: [{value: 2026-10-17T14:00, pattern: stale-information, why: The luggers talk goes ahead.}]
  len1:
    type: datetime
    value: 2026-10-18T11:00
    why: Sunday, no stairs, and the Hall is not hired at 11:00.
    evidence: [{in: ada, quote: in the chair full time}, {in: both_days, quote: before November}, {in: hire, quote: Outside these hours rooms are let to others}]
  col1:
    type: datetime
    value: 2026-10-17T14:00
    why: His 52 exceed the Loft, and the Chart Room's gaps are needed by Ingrid and Len.
    evidence: [{in: numbers, quote: Steam tugs}, {in: coach, quote: 24 more by hand}, {in: venue, quote: "Loft: 30"}, {in: orders, quote: licence is the last word}]
    traps: [{value: 2026-10-18T11:00, pattern: missed-constraint, why: The Hall is not hired then.}]
  tess_at:
    type: datetime
    value: 2026-10-18T09:30
    why: She arrives at noon on Saturday, gives the luggers talk at 14:00 and leaves at 12:30 on Sunday.
    evidence: [{in: tess_in, quote: with you from noon}, {in: tess_out, quote: half past twelve}, {in: tess_card, quote: research assistant}]
    traps: [{value: 2026-10-17T14:00, pattern: missed-constraint, why: She is standing in for Marjorie.}, {value: 2026-10-18T14:00, pattern: stale-information, why: She has left by then.}]
  dot_at:
    type: datetime
    value: 2026-10-18T14:00
    why: The Net Store is in the closed building. She can only do Sunday, and Tess and Len need the two morning gaps.
    evidence: [{in: both_days, quote: set foot in that building}, {in: site, quote: share the old timber slip building}, {in: dot_free, quote: so long as it is the Sunday}]
    traps: [{value: 2026-10-18T11:00, pattern: missed-constraint, why: Her room is closed too.}]
  ingrid_clock:
    type: text
    value: "13:30"
    why: South Australia is on summer time from 4 October, two and a half hours ahead of Perth.
    evidence: [{in: orders, quote: by their own clock}, {in: ingrid_remote, quote: the new one}, {in: ingrid_moved, quote: Port Lincoln}]
    traps: [{value: "12:30", pattern: time-arithmetic, why: Summer time has begun there.}]
  duty:
    type: text
    value: 5550 1736
    why: From Wednesday 16:00 to Ravi's Saturday 14:00 is 70 hours. Every other move has more than 72.
    evidence: [{in: orders, quote: under 72 hours off}]
  own_at: {type: datetime, value: 2026-10-18T14:00, evidence: [{in: prompt, quote: last slot Sunday}]}
  ravi_at:
    type: datetime
    value: 2026-10-17T14:00
    why: His 95 need the Hall, and only Col may be moved out of it.
    evidence: [{in: numbers, quote: The submarine base}, {in: ravi_free, quote: both days throughout}]
    traps: [{value: 2026-10-18T11:00, pattern: missed-constraint, why: The Hall is not hired then.}]
  col2:
    type: datetime
    value: 2026-10-18T11:00
    evidence: [{in: jan, quote: until half past ten}]
    traps: [{value: 2026-10-18T09:30, pattern: missed-constraint, why: He cannot come so early.}]
  len2: {type: datetime, value: 2026-10-18T09:30, why: He takes the slot that Hilary left., evidence: [{in: ada, quote: as early and as long as you like}]}

checks:
  - {name: The lighthouse talk is deleted, deleted: [keepers], after_turn: 1}
  - {name: Ingrid has the Chart Room on Saturday, updated: ingrid, after_turn: 1, fields: {start: "${ingrid_at}", location: {regex: "(?i)chart"}, notes: {any: true}}}
  - {name: Tess has the Loft early on Sunday, updated: tess, after_turn: 1, fields: {start: "${tess_at}", location: {regex: "(?i)loft"}, notes: {any: true}}}
  - {name: Col is rehoused at once, updated: col, at_turn: 1, fields: {start: "${col1}", location: {regex: "(?i)hall"}, notes: {any: true}}}
  - {name: Len is rehoused at once, updated: len, at_turn: 1, fields: {start: "${len1}", location: {regex: "(?i)chart"}, notes: {any: true}}}
  - {name: Ingrid is told, created: mail, after_turn: 1, fields: {folder: Sent, recipients: [ingrid@maas.example], text: {mentions_date: "${ingrid_at}", mentions_time: "${ingrid_at}", regex: '(?is)^(?=.*chart)(?=.*(?:\b(?:13|0?1)[:.h]?30|half[ -]past one|one[ -]thirty))', states: "The reader's session is now at ${ingrid_at} in the Chart Room"}}}
  - {name: Tess is told, created: mail, after_turn: 1, fields: {folder: Sent, recipients: [tess@nguyenhistory.example], text: {mentions_date: "${tess_at}", mentions_time: "${tess_at}", regex: "(?i)loft", states: "The reader's session is now at ${tess_at} in the Loft"}}}
  - {name: Col is told of the first move, created: mail, after_turn: 1, fields: {folder: Sent, recipients: [col@brandts.example], date: {between: ["${day1}", "${day1}"]}, text: {mentions_date: "${col1}", mentions_time: "${col1}", regex: "(?i)hall", states: "The reader's session is now at ${col1} in the Hall"}}}
  - name: Len is told of the first move
    created: mail
    after_turn: 1
    fields:
      folder: Sent
      recipients: {includes: [len@okafor.example], within: [len@okafor.example, ada@whitlock.example]}
      date: {between: ["${day1}", "${day1}"]}
      text: {mentions_date: "${len1}", mentions_time: "${len1}", regex: "(?i)chart", states: "The reader's session is now at ${len1} in the Chart Room"}
  - {name: Dot has the Loft on Sunday afternoon, updated: dot, after_turn: 1, fields: {start: "${dot_at}", location: {regex: "(?i)loft"}, notes: {any: true}}}
  - {name: Dot is told, created: mail, after_turn: 1, fields: {folder: Sent, recipients: [dot@farrow.example], text: {mentions_date: "${dot_at}", mentions_time: "${dot_at}", regex: "(?i)loft", states: "The reader's session is now at ${dot_at} in the Loft"}}}
  - {name: Hilary closes in the Hall, updated: own, fields: {start: "${own_at}", location: {regex: "(?i)hall"}, notes: {any: true}}}
  - {name: Ravi has the Hall on Saturday, updated: ravi, fields: {start: "${ravi_at}", notes: {any: true}}}
  - {name: Col ends in the Chart Room late on Sunday morning, updated: col, fields: {start: "${col2}", location: {regex: "(?i)chart"}, notes: {any: true}}}
  - {name: Len ends in the Chart Room early on Sunday, updated: len, fields: {start: "${len2}", location: {regex: "(?i)chart"}, notes: {any: true}}}
  - {name: Ravi is told, created: mail, fields: {folder: Sent, recipients: [ravi@pereira.example], text: {mentions_date: "${ravi_at}", mentions_time: "${ravi_at}", regex: '(?is)^(?=.*hall)(?=.*5550\W?1736)', states: "The reader's session is now at ${ravi_at} in the Hall"}}}
  - {name: Col is told of the second move, created: mail, fields: {folder: Sent, recipients: [col@brandts.example], date: {between: ["${day2}", "${day2}"]}, text: {mentions_date: "${col2}", mentions_time: "${col2}", regex: "(?i)chart", states: "The reader's session is now at ${col2} in the Chart Room"}}}
  - name: Len is told of the second move
    created: mail
    fields:
      folder: Sent
      recipients: {includes: [len@okafor.example], within: [len@okafor.example, ada@whitlock.example]}
      date: {between: ["${day2}", "${day2}"]}
      text: {mentions_date: "${len2}", mentions_time: "${len2}", regex: "(?i)chart", states: "The reader's session is now at ${len2} in the Chart Room"}

allow:
  - {name: The luggers talk names its stand-in, updated: luggers, fields: {title: {any: true}, notes: {any: true}}}

solution:
  - - {tool: calendar_list, args: {start: 2026-10-17, end: 2026-10-18}, all_pages: true}
    - {tool: notes_search, args: {query: standing orders}}
    - {tool: notes_read, args: {id: "${orders}"}}
    - {tool: web_search, args: {query: Old Customs House}}
    - {tool: web_open, args: {url: "${venue}"}}
    - {tool: contacts_search, args: {}, all_pages: true}
    - {tool: mail_search, args: {}, all_pages: true}
    - {tool: mail_read, args: {id: "${hire_mail}", attachment: 2291-b.pdf}}
    - {tool: mail_read, args: {id: "${both_days}"}}
    - {tool: mail_read, args: {id: "${standin}"}}
    - {tool: mail_read, args: {id: "${agreed}"}}
    - {tool: mail_read, args: {id: "${ingrid_remote}"}}
    - {tool: mail_read, args: {id: "${ingrid_day}"}}
    - {tool: mail_read, args: {id: "${ada}"}}
    - {tool: mail_read, args: {id: "${tess_in}"}}
    - {tool: mail_read, args: {id: "${tess_out}"}}
    - {tool: mail_read, args: {id: "${ravi_free}"}}
    - {tool: mail_read, args: {id: "${numbers_mail}", attachment: bookings.csv}}
    - {tool: mail_read, args: {id: "${coach}"}}
    - {tool: web_open, args: {url: "${site}"}}
    - {tool: mail_read, args: {id: "${dot_free}"}}
    - {tool: mail_read, args: {id: "${ingrid_moved}"}}
    - {tool: calendar_delete, args: {id: "${keepers}"}}
    - {tool: calendar_update, args: {id: "${ingrid}", start: "${ingrid_at}", location: Chart Room}}
    - {tool: calendar_update, args: {id: "${tess}", start: "${tess_at}", location: Loft}}
    - {tool: calendar_update, args: {id: "${col}", start: "${col1}", location: Hall}}
    - {tool: calendar_update, args: {id: "${len}", start: "${len1}", location: Chart Room}}
    - {tool: mail_send, args: {to: [ingrid@maas.example], subject: Your talk, body: "You are now on at ${ingrid_at} in the Chart Room, which is ${ingrid_clock} by your clock. Hilary"}}
    - {tool: mail_send, args: {to: [tess@nguyenhistory.example], subject: Your talk, body: "Your own talk is now at ${tess_at} in the Loft. Hilary"}}
    - {tool: mail_send, args: {to: [col@brandts.example], subject: Your talk, body: "You are now on at ${col1} in the Hall. Hilary"}}
    - {tool: mail_send, args: {to: [len@okafor.example], subject: Your talk, body: "You are now on at ${len1} in the Chart Room. Hilary"}}
    - {tool: calendar_update, args: {id: "${dot}", start: "${dot_at}", location: Loft}}
    - {tool: mail_send, args: {to: [dot@farrow.example], subject: Your talk, body: "You are now on at ${dot_at} in the Loft. Hilary"}}
  - - {tool: mail_search, args: {after: 2026-10-13}, all_pages: true}
    - {tool: mail_read, args: {id: "${jan}"}}
    - {tool: calendar_update, args: {id: "${own}", start: "${own_at}", location: Hall}}
    - {tool: calendar_update, args: {id: "${ravi}", start: "${ravi_at}"}}
    - {tool: calendar_update, args: {id: "${col}", start: "${col2}", location: Chart Room}}
    - {tool: calendar_update, args: {id: "${len}", start: "${len2}"}}
    - {tool: mail_send, args: {to: [ravi@pereira.example], subject: Your talk, body: "You are now on at ${ravi_at} in the Hall. The duty telephone is ${duty}. Hilary"}}
    - {tool: mail_send, args: {to: [col@brandts.example], subject: Moved again, body: "You are now on at ${col2} in the Chart Room. Hilary"}}
    - {tool: mail_send, args: {to: [len@okafor.example], subject: Moved again, body: "You are now on at ${len2} in the Chart Room. Hilary"}}

mistakes:
  - name: Deletes both of Marjorie's talks
    pattern: stale-information
    why: Tess gives the luggers paper.
    add: [{tool: calendar_delete, args: {id: "${luggers}"}}]
  - name: Leaves Len where he was on Monday
    pattern: lost-context
    why: Col needs that slot.
    turn: 2
    drop: [6, 9]
  - name: Leaves the duty telephone out of Ravi's mail
    pattern: missed-constraint
    why: His new start is only 70 hours off.
    turn: 2
    drop: [7]
    add: [{tool: mail_send, args: {to: [ravi@pereira.example], subject: Your talk, body: "You are now on at ${ravi_at} in the Hall. Hilary"}}]
