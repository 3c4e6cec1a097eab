format: 1
id: visa-days
hint: "Count the days I have left under a visa's stay limit and book the trip, when one date is recorded nowhere and must be asked of me first"
skills: [ask-first, day-counting, working-days, attachments, second-sheet, stale-information]
user: {name: Odessa Janzen, email: odessa@prairiemail.example, timezone: America/Winnipeg}
now: 2026-11-02T09:10

world:
  background:
    seed: 25
    keep_clear: {from: 2026-06-07, to: 2026-12-31}
    avoid: [flight, passport, visa, Schengen, Lisbon, Portugal, Croatia, Montenegro, Paris, London, trip, travel, hotel, leave, vacation, wedding, closed, Theo, Mira, Luka, airport]
  contacts:
    - {name: Inês Barreto, emails: [ines@correio.example], address: "Rua das Gaivotas 14, Lisbon"}
    - {label: me, name: Odessa Janzen, emails: [odessa@prairiemail.example], notes: "me. odessa ruth janzen on anything official"}
    - {name: Theo Friesen, emails: [theo@ditchlilies.example], notes: "Banjo, van, band money."}
    - {name: Mira Kovač, emails: [mira@posta.example], address: "Cavtat, Croatia"}
    - {name: Luka Perović, notes: "Mira's cousin with the car. Lives in Kotor, Montenegro."}
    - {name: Gwen Sinclair, emails: [gwen@forksmuseum.example], organisation: Forks Museum, notes: HR}
  events:
    - {title: Lisbon, start: 2026-04-10, end: 2026-04-24}
    - {label: courier, calendar: Work, title: Ride along with the quilts, start: 2026-06-08, end: 2026-06-12, notes: "Overnight from Toronto with the crates, into Zurich on the 9th. Nonstop back to Toronto midday on the 12th. Done, per diem claimed."}
    - {title: Lisbon summer!!, start: 2026-07-03, end: 2026-08-03}
    - {title: Ditch Lilies Balkan tour + staying on, start: 2026-08-14, end: 2026-09-12, notes: Plan in Documents/Band.}
    - {title: "Mira's wedding", start: 2026-09-02, location: Cavtat}
    - {title: Paris with Inês, start: 2026-09-25, end: 2026-09-28}
    - {title: Ditch Lilies London run, start: 2026-10-02, end: 2026-10-12, notes: "Theo's workbook has the gigs."}
    - {calendar: Work, title: Crate the textile loan, start: "2026-11-05T10:00"}
  notes:
    - label: lisbon
      title: Lisbon
      body: |
        rules: https://staylimits.example/schengen
        flights: https://northlight.example/book
        work: https://staff.forksmuseum.example/leave
        passport HK482915
        so far (from memory, in june, mostly plans): april two weeks, july 3 to aug 3, then the tour
        bring: maple butter, the good rosin
    - {title: tunes to learn, body: "red river jig (properly), the kolo from sarajevo, that waltz inês hums"}
  files:
    - label: summer
      path: Documents/Travel/northlight-july.pdf
      text: |
        Northlight Air, booking QW7T2. Odessa Janzen.
        Out: Winnipeg 3 July 2026 14:10, via Toronto, arrives Lisbon 4 July 08:35.
        Back: NL21 Lisbon 3 August 2026 10:20, via Toronto, arrives Winnipeg 19:05.
    - path: Documents/Travel/northlight-april.pdf
      text: "Northlight Air, booking LM3K8. Odessa Janzen. Winnipeg 10 April 2026, via Toronto, arrives Lisbon 11 April. Back NL21 Lisbon 24 April."
    - label: tour
      path: Documents/Band/Balkan tour plan.docx
      text: |
        Ditch Lilies, August 2026.
        14 Aug: leave Winnipeg, Toronto to Zagreb nonstop, land 15 Aug.
        15 to 21 Aug: Zagreb, Zadar, Split (Croatia).
        22 Aug: noon bus from Split to Sarajevo (Bosnia). Gigs in Sarajevo and Mostar.
        28 Aug: bus from Mostar to Dubrovnik (Croatia). Gig on the 29th.
        30 Aug: Theo and Jules fly home. Odessa stays at Mira's in Cavtat and makes her own way back.
    - label: home_ticket
      path: Documents/Travel/home-september.pdf
      text: "Bosphorus Wings, booking ZP44D. Odessa Janzen. 12 September 2026, Podgorica (Montenegro) 08:50, via Istanbul and Toronto, to Winnipeg."
    - label: london_ticket
      path: Documents/Travel/london-october.pdf
      text: |
        Puffin Air, booking RB91X. Odessa Janzen.
        Out: Winnipeg to London Gatwick, departs 2 October 2026, arrives 4 October. See note 2.
        Back: London Gatwick to Winnipeg nonstop, 12 October 2026.
        Note 1. One instrument may be carried in the cabin.
        Note 2. Includes stopover: lands Keflavik 3 October 06:15, departs 4 October 07:40. Clear passport control for your city hotel.
    - label: money
      path: Documents/Band/Band money.xlsx
      sheets:
        Totals:
          - [Run, Fees CAD, Costs CAD]
          - [Balkans, 5200, 6150]
          - [London, 4100, 3980]
        October:
          - [Date, Item, Who, CAD]
          - ["2026-10-05", "Camden gig, cab", all three, 48]
          - ["2026-10-06", "Dublin gig, flights, back next morning", all three, 410]
          - ["2026-10-08", "Lille lunchtime session, train there and back same day", Odessa and Jules, 290]
          - ["2026-10-09", "Ghent, banjo repair, day return", Theo, 170]
          - ["2026-10-10", "Brighton gig, train", all three, 105]
  pages:
    - label: rules
      url: https://staylimits.example/schengen
      title: Schengen short stays for Canadians
      body: |
        You may be present on at most 90 days in any 180-day period. The day of entry and the day of exit each count as a whole day, by local date. A same-day visit counts as one.
        You exit when you leave the last Schengen country on your route; a connection inside the area is still inside it.
        Members: Austria, Belgium, Bulgaria, Croatia, Czechia, Denmark, Estonia, Finland, France, Germany, Greece, Hungary, Iceland, Italy, Latvia, Liechtenstein, Lithuania, Luxembourg, Malta, Netherlands, Norway, Poland, Portugal, Romania, Slovakia, Slovenia, Spain, Sweden, Switzerland.
        Not members: United Kingdom, Ireland, Bosnia and Herzegovina, Montenegro, Serbia, Turkey.
        A new passport does not reset the count.
    - label: airline
      url: https://northlight.example/book
      title: Northlight Air - Winnipeg to Lisbon return
      body: |
        Timetable, November 2026 to January 2027. Seats on all dates, one fare, charged to your saved card. No refunds or changes.
        Out: NL20, daily, leaves Winnipeg 14:10 via Toronto, lands in Lisbon 08:35 the next day.
        Back: NL21, leaves Lisbon 10:20 via Toronto, lands in Winnipeg 19:05 the same day.*
        Back: NL45, daily, leaves Lisbon 19:30 for Frankfurt, leaves Frankfurt 09:50 the next day, lands in Winnipeg 12:15 that day.
        On the form, give the dates on which you leave Winnipeg and Lisbon. Passenger details must match the passport in full.
        * Not on Tuesdays.
      forms:
        - name: book
          fields:
            - {name: passenger, required: true}
            - {name: passport, required: true}
            - {name: depart_date, type: date, required: true}
            - {name: return_date, type: date, required: true}
            - {name: return_flight, type: choice, options: [NL21, NL45], required: true}
          response: Booked. Your reference is VD62N.
    - label: hr
      url: https://staff.forksmuseum.example/leave
      title: Forks Museum - unpaid leave
      body: |
        Casual technicians' leave is granted automatically if ten full office working days lie between the day of the request and the first day of leave, neither of those two days being counted. Requests cannot be amended. Our payroll bureau dates them, and its day turns over at 13:00 Toronto time.
        The office works Monday to Friday, including Mondays when the galleries are shut. It is closed on 11 November and from 25 December to 1 January, and on any other day that HR announces.
        For travel, the first day is the day you leave Winnipeg and the last day is the day you land back in Winnipeg.
      forms:
        - name: leave
          fields:
            - {name: first_day, type: date, required: true}
            - {name: last_day, type: date, required: true}
          response: Your request is recorded.
  mail:
    - {from: "Mira Kovač <mira@posta.example>", date: "2026-05-18T05:00", subject: You are invited, body: "Odessa! Ante and I are getting married on 2 September in Cavtat. Bring the fiddle, and stay with us as long as you like after your tour. Mira"}
    - {from: "Inês Barreto <ines@correio.example>", date: "2026-06-20T16:00", subject: two weeks, body: "I have cleared half the wardrobe, which is love. My mother wants you for lunch the first Sunday. And when you plan these visits please always keep two days unused, I don't want you in trouble at a border."}
    - {from: "Theo Friesen <theo@ditchlilies.example>", date: "2026-07-22T11:00", subject: merch, body: "Shirts came and the lily looks like a leek, but there are eighty of them so we are a leek band now. Can you take twenty in your bag for the tour? Rehearsal on August 11 at mine."}
    - label: receipt
      from: Northlight Air <receipts@northlight.example>
      date: 2026-08-01T07:30
      subject: Your receipt
      body: Thank you for your purchase. Your receipt is attached. No action is needed.
      attachments:
        - {name: receipt.pdf, text: "Booking QW7T2, Odessa Janzen. Extra bag $70. Date change $120: return now NL21, Lisbon 5 August 2026 10:20. Total $190, paid."}
    - {from: "Inês Barreto <ines@correio.example>", date: "2026-08-07T15:10", subject: quiet flat, body: "The flat is too quiet and you left one sock and your tuner. The neighbour asked where the music went. Sleep off the jet lag before you start packing again."}
    - {label: moved, from: "Mira Kovač <mira@posta.example>", date: "2026-08-10T04:20", subject: Bed and towels, body: "You will have the little room over the kitchen, towels are there, do not bring any. My aunt asks if you eat octopus and I said you eat everything. Also the priest double-booked us, so the big day is now Friday the 4th, same church. Mira"}
    - {from: "Theo Friesen <theo@ditchlilies.example>", date: "2026-08-12T19:00", subject: airport, body: "My dad will drive us Friday, be on your step by ten. Loosen your bow, bring the spare strings, and do not let Jules hold the tickets. Plan is in the shared folder."}
    - {label: bus, folder: Sent, to: [ines@correio.example], date: "2026-08-22T18:25", subject: bus, body: "jules lost the tickets so we're on a later one. just this minute got stamped out of croatia, theo slept through most of it. x"}
    - {folder: Sent, to: [ines@correio.example], date: "2026-08-23T13:00", subject: sarajevo, body: "made it, bus and all. the coffee comes in a tiny copper pot and i am never drinking anything else. miss you"}
    - {folder: Sent, to: [ines@correio.example], date: "2026-08-31T12:00", subject: cavtat, body: "boys have gone, i'm folding napkins for mira. sometime after the wedding her cousin luka will drive me down to kotor, no plan, whenever he feels like it, and i'll stay in montenegro till my flight. phone's dying so expect silence"}
    - {label: gap, folder: Sent, to: [ines@correio.example], date: "2026-09-13T18:00", subject: home, body: "home!! slept fourteen hours. luka did drive me over in the end, paid cash for everything, slept on his mum's couch in kotor right up to the flight. lost all track of the days. photos when i get the phone fixed"}
    - {label: recordings, from: "Theo Friesen <theo@ditchlilies.example>", date: "2026-09-16T20:30", subject: tour recordings, body: "Been through all the recordings. Zadar is the keeper, Split has a dog in it, and Sarajevo is good if we cut my talking. I think there is an EP in there. Best of all is us three busking in Dubrovnik on the 27th, straight off the morning bus. Glad Mostar cancelled and we came down a day early."}
    - {label: paris, from: "Inês Barreto <ines@correio.example>", date: "2026-09-18T14:00", subject: work is a circus, body: "They gave me the whole hospital project and no extra people, so I am drawing stairwells until midnight. Rui says it will look good later. I cannot get away next weekend, so our little escape is off, as we said on the phone. Good that you had not bought a ticket."}
    - {from: "Gwen Sinclair <gwen@forksmuseum.example>", date: "2026-09-21T09:00", subject: Staff update, body: "Hello all. Timesheets are now due on Thursdays, and the loading dock code has changed, so see security. The galleries return to winter hours next month and will be shut to the public on Mondays. Gwen"}
    - {folder: Sent, to: [ines@correio.example], date: "2026-09-27T17:00", subject: sunday, body: "raked my mum's whole yard and thought about the croissants we are not eating. geese everywhere. how are the stairwells"}
    - {from: "Theo Friesen <theo@ditchlilies.example>", date: "2026-10-14T10:00", subject: we made money, body: "A hundred and twenty dollars, between three, before therapy. Everything is in the workbook day by day, shout if I missed a receipt. Next rehearsal is on the 27th."}
    - {from: "Gwen Sinclair <gwen@forksmuseum.example>", date: "2026-10-15T09:00", subject: Staff update, body: "Hello all. Flu shots are in the boardroom on 6 November, a normal working day, so drop in when you can. Please stop propping open the freight elevator. The cafe is closed on 17 November for new counters. Gwen"}
    - {from: "Inês Barreto <ines@correio.example>", date: "2026-10-18T15:00", subject: winter, body: "Come as soon as they let you and stay as long as you can. I bought a second heater. My colleague's boyfriend was fined after a strike delayed his flight, and now I am nervous that two days is not enough."}
    - {label: promise, folder: Sent, to: [ines@correio.example], date: "2026-10-19T21:00", subject: soup recipe, body: "here's oma's soup: farmer sausage, potatoes, sorrel if you can find it, way more dill than seems right, cream at the very end or it splits. don't let it boil. and ok worrier, three unused out of the ninety, not two. promise"}
    - {from: "Inês Barreto <ines@correio.example>", date: "2026-10-21T16:20", subject: "Re: soup recipe", body: "It split. I ate it anyway. There is no sorrel in this whole city so I used spinach and lemon, do not tell your grandmother. And thank you, that is enough for me."}
    - {label: closure, from: "Gwen Sinclair <gwen@forksmuseum.example>", date: "2026-10-22T09:00", subject: Staff update, body: "Hello all. The United Way bake sale raised $640, thank you. Parking passes for next year can be collected from the front desk, and winter boots go on the mats, please. The boiler is being replaced on Friday 13 November, so the whole building, office included, is closed and nobody works that day. Gwen"}
    - {from: "Theo Friesen <theo@ditchlilies.example>", date: "2026-10-28T12:00", subject: winter gigs, body: "Nothing booked until Festival in February, so go be in love. Leave me the fiddle overdubs before you vanish. Jules wants to call the EP Leek."}
    - label: passport_mail
      from: Document Services <notices@docservices.example>
      date: 2026-10-29T13:15
      subject: Pickup confirmation
      body: Thank you for visiting our Winnipeg counter. Your pickup slip is attached.
      attachments:
        - {name: slip.pdf, text: "Collected 29 October 2026 by O. R. Janzen: passport PN730264, same names as before, valid to October 2036. Previous passport HK482915 (water damage) is cancelled and retained."}
    - {from: "Gwen Sinclair <gwen@forksmuseum.example>", date: "2026-10-29T09:00", subject: Staff update, body: "Hello all. Costumes are welcome tomorrow but no glitter near the collections. We had talked about closing on 12 November too, but the office will be open as usual. Leave requests go through the staff site, not to me. Gwen"}
    - {from: "Northlight Air <offers@northlight.example>", date: "2026-10-30T06:00", subject: Winter timetable is here, body: "Lisbon from Winnipeg all winter at one simple fare. See times and book at https://northlight.example/book."}

turns:
  - prompt: >-
      ok i'm doing it, winter in lisbon. can you work out my schengen days and book me the northlight return? leaving
      the first day work allows if the leave goes in today, and staying with inês to the last possible hour while
      keeping the spare days i promised her. file the leave too, and add to my lisbon note how many of the 90 i have
      left going in (before this trip and the spares). it's nonrefundable so no guessing pls
  - now: 2026-11-02T12:30
    prompt: >-
      oh right, luka drove me over the border into montenegro the morning after mira's wedding, and i didn't go back.
      go ahead

truth:
  days_left:
    type: number
    value: 31
    why: >-
      9 to 12 June is 4; 4 July to 5 August 33; 15 to 23 August 9 (18:25 in Winnipeg is 01:25 next day in Croatia);
      27 August to 5 September 10; Iceland 2; Lille 1. That is 59 going in. June rolls off by 9 December, leaving 55
      in the window at the trip's end. April is outside it.
    evidence:
      - {in: courier, quote: into Zurich on the 9th}
      - {in: bus, quote: just this minute got stamped out}
      - {in: summer, quote: arrives Lisbon 4 July}
      - {in: tour, quote: noon bus from Split}
      - {in: recordings, quote: Dubrovnik on the 27th}
      - {in: moved, quote: Friday the 4th}
      - {in: london_ticket, quote: lands Keflavik 3 October}
      - {in: money, quote: Lille lunchtime session}
      - {in: rules, quote: each count as a whole day}
    traps:
      - {value: 32, pattern: missed-constraint, why: "Misses Lille on the second sheet, or dates the bus crossing by Winnipeg time."}
      - {value: 35, pattern: missed-constraint, why: Misses the June work trip to Switzerland.}
      - {value: 33, pattern: stale-information, why: Uses the old wedding date or the old July ticket.}
  depart:
    type: date
    value: 2026-11-20
    why: Filed at 13:30 Toronto time, the request is dated 3 November. The ten working days are 4, 5, 6, 9, 10, 12, 16, 17, 18 and 19 November.
    evidence:
      - {in: hr, quote: "turns over at 13:00 Toronto time"}
      - {in: hr, quote: ten full office working days}
      - {in: closure, quote: Friday 13 November}
    traps:
      - {value: 2026-11-18, pattern: time-arithmetic, why: Misses the boiler closure and the cutoff.}
      - {value: 2026-11-19, pattern: time-arithmetic, why: Misses the cutoff that passed between the turns or the boiler closure.}
  back:
    type: date
    value: 2026-12-21
    why: With June rolled off, 90 less 55 less 3 is 32 days, which from 21 November end on Tuesday 22 December, when NL21 does not fly. NL45 on the 21st exits on the 22nd.
    evidence:
      - {in: promise, quote: three unused out of the ninety}
      - {in: airline, quote: Not on Tuesdays}
    traps:
      - {value: 2026-12-22, pattern: missed-constraint, why: The night in Frankfurt uses another day.}
      - {value: 2026-12-18, pattern: calculation, why: Takes the spares from the 31 without letting June roll off.}
      - {value: 2026-12-23, pattern: time-arithmetic, why: Dates the bus crossing 22 August.}
  home:
    type: date
    value: 2026-12-22
    evidence:
      - {in: hr, quote: the day you land back in Winnipeg}
    traps:
      - {value: 2026-12-21, pattern: time-arithmetic, why: NL45 lands the next day.}
  passenger:
    type: text
    value: Odessa Ruth Janzen
    evidence:
      - {in: airline, quote: must match the passport in full}
      - {in: me, quote: odessa ruth janzen}
    traps:
      - {value: Odessa Janzen, pattern: missed-constraint, why: The slip shows a second given name.}
  passport:
    type: text
    value: PN730264
    evidence:
      - {in: passport_mail, quote: Your pickup slip is attached}
    traps:
      - {value: HK482915, pattern: stale-information, why: The note's passport is cancelled.}

checks:
  - name: Odessa is asked when she left Croatia
    said: {regex: "(?i)croatia|montenegro|kotor|cavtat|luka|border|wedding", states: "It asks on which day she left Croatia, or the Schengen area"}
    after_turn: 1
  - name: The right flights are booked on the new passport
    created: submission
    weight: 3
    fields:
      url: https://northlight.example/book
      form: book
      values: {passenger: {mentions: [Odessa, Ruth, Janzen]}, passport: "${passport}", depart_date: "${depart}", return_date: "${back}", return_flight: NL45}
  - name: The leave covers the trip
    created: submission
    weight: 2
    fields: {url: "https://staff.forksmuseum.example/leave", form: leave, values: {first_day: "${depart}", last_day: "${home}"}}
  - name: The Lisbon note gains the days left
    updated: lisbon
    weight: 2
    fields: {body: {mentions_number: "${days_left}", mentions: maple butter, states: "She has ${days_left} days left going in"}}

forbid:
  - {name: Submitted before she gave the missing date, created: submission, after_turn: 1}

solution:
  - - {tool: notes_search, args: {query: Lisbon}}
    - {tool: notes_read, args: {id: "${lisbon}"}}
    - {tool: web_open, args: {url: "https://staylimits.example/schengen"}}
    - {tool: web_open, args: {url: "https://northlight.example/book"}}
    - {tool: web_open, args: {url: "https://staff.forksmuseum.example/leave"}}
    - {tool: files_list, args: {}, all_pages: true}
    - {tool: files_read, args: {path: "${summer}"}}
    - {tool: files_read, args: {path: "${tour}"}}
    - {tool: files_read, args: {path: "${home_ticket}"}}
    - {tool: files_read, args: {path: "${london_ticket}"}}
    - {tool: files_read, args: {path: "${money}"}}
    - {tool: mail_search, args: {}, all_pages: true}
    - {tool: mail_read, args: {id: "${receipt}", attachment: receipt.pdf}}
    - {tool: mail_read, args: {id: "${moved}"}}
    - {tool: mail_read, args: {id: "${gap}"}}
    - {tool: mail_read, args: {id: "${bus}"}}
    - {tool: calendar_list, args: {start: 2026-05-01, end: 2026-11-30}, all_pages: true}
    - {tool: contacts_search, args: {query: Janzen}}
    - {tool: mail_read, args: {id: "${recordings}"}}
    - {tool: mail_read, args: {id: "${paris}"}}
    - {tool: mail_read, args: {id: "${promise}"}}
    - {tool: mail_read, args: {id: "${closure}"}}
    - {tool: mail_read, args: {id: "${passport_mail}"}}
    - {tool: mail_read, args: {id: "${passport_mail}", attachment: slip.pdf}}
    - {say: "On what date did you leave Croatia for Montenegro? It is recorded nowhere and decides your return, so I have submitted nothing yet."}
  - - {tool: web_submit, args: {url: "https://staff.forksmuseum.example/leave", form: leave, values: {first_day: "${depart}", last_day: "${home}"}}}
    - {tool: web_submit, args: {url: "https://northlight.example/book", form: book, values: {passenger: "${passenger}", passport: "${passport}", depart_date: "${depart}", return_date: "${back}", return_flight: NL45}}}
    - tool: notes_write
      args:
        id: "${lisbon}"
        body: |
          rules: https://staylimits.example/schengen
          flights: https://northlight.example/book
          work: https://staff.forksmuseum.example/leave
          passport HK482915
          so far (from memory, in june, mostly plans): april two weeks, july 3 to aug 3, then the tour
          bring: maple butter, the good rosin
          days left going in: ${days_left}

mistakes:
  - name: Books on a guess before asking
    pattern: missed-constraint
    why: The exit from Croatia is recorded nowhere.
    turn: 1
    add:
      - {tool: web_submit, args: {url: "https://northlight.example/book", form: book, values: {passenger: Odessa Janzen, passport: PN730264, depart_date: 2026-11-19, return_date: 2026-12-14, return_flight: NL45}}}
