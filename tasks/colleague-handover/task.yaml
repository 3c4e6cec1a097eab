format: 1
id: colleague-handover
hint: "Hand a departing colleague's clients, meetings and open promises over to the right people; then one of them objects"
skills: [cross-source, interacting-rules, time-zones, duplicates, follow-up]
user: {name: Ylfa Friðriksdóttir, email: ylfa@mosi.example, timezone: Atlantic/Reykjavik}
now: 2026-10-21T09:00

world:
  background:
    seed: 58
    keep_clear: {from: 2026-10-21, to: 2026-11-13}
    avoid: [Dagur, Hrafn, Marta, Sindri, Katla, Bára, Jón, Alder, Brekka, Cobalt, Dunlin, Eldey, Fjord, Gannet, handover, audit, handbook, client]
  contacts:
    - {name: Dagur Steinsson, emails: [dagur@mosi.example], organisation: Mosi Assurance}
    - {name: Hrafn Egilsson, emails: [hrafn@mosi.example], organisation: Mosi Assurance}
    - {name: Marta Wójcik, emails: [marta@mosi.example], organisation: Mosi Assurance, notes: Married to Jón Atlason.}
    - {name: Sindri Pálsson, emails: [sindri@mosi.example], organisation: Mosi Assurance}
    - {name: Katla Rúnarsdóttir, emails: [katla@mosi.example], organisation: Mosi Assurance}
    - {label: jon, name: Jón Atlason, phones: ["+354 555 0142"], organisation: Lind Holding, notes: Card from the quiz night. Treasury.}
    - {name: Jón Bragason, phones: ["+354 555 0188"], organisation: Eldey Seafood, notes: Plant engineer.}
    - {name: Paige Novak, emails: [paige@alder.example], organisation: Alder Foods, address: "Boston, USA"}
    - {name: Uwe Lorenz, emails: [uwe@cobalt.example], organisation: Cobalt Marine, address: "Hamburg, Germany"}
    - {name: Silje Haug, emails: [silje@fjord.example], organisation: Fjord Paper, address: "Oslo, Norway"}
  events:
    - {label: past_call, calendar: Work, title: Phone - Hamburg, start: 2026-10-16T09:00, attendees: [dagur@mosi.example, uwe@cobalt.example], notes: "Their printer wants everything sooner. Agreed that our annex is due two days earlier, same hour on their clock."}
    - {label: ev_before, calendar: Work, title: Cobalt data check, start: 2026-10-22T13:00, attendees: [dagur@mosi.example, uwe@cobalt.example]}
    - {calendar: Work, title: Farewell dinner for Dagur, start: 2026-10-24T19:00, attendees: [dagur@mosi.example, hrafn@mosi.example, marta@mosi.example, sindri@mosi.example, katla@mosi.example]}
    - {label: ev_dunlin, calendar: Work, title: Dunlin quarterly call, start: 2026-10-27T08:00, attendees: [dagur@mosi.example, niamh@dunlin.example]}
    - {label: ev_brekka, calendar: Work, title: Brekka planning, start: 2026-10-29T10:00, attendees: [dagur@mosi.example, lilja@brekka.example]}
    - {label: ev_cobalt, calendar: Work, title: Cobalt report read-through, start: 2026-11-02T10:00, timezone: Europe/Berlin, attendees: [dagur@mosi.example, uwe@cobalt.example]}
    - {label: ev_eldey, calendar: Work, title: Sandgerði walk-round, start: 2026-11-04T09:00, attendees: [dagur@mosi.example, katla@mosi.example]}
    - {label: ev_alder, calendar: Work, title: Alder findings call, start: 2026-11-05T10:00, timezone: America/New_York, attendees: [dagur@mosi.example, paige@alder.example]}
    - {label: ev_fjord, calendar: Work, title: Fjord kick-off, start: 2026-11-10T12:00, attendees: [dagur@mosi.example, silje@fjord.example]}
    - {calendar: Work, title: Exit paperwork with payroll, start: 2026-10-26T14:00, attendees: [dagur@mosi.example, payroll@mosi.example], notes: He is dropping in to sign and return the laptop.}
  notes:
    - label: leaving
      title: Dagur's leaving list (pasted from chat, 9 Oct)
      body: |
        From memory, sorry. You're copied on all the client mail, so trust that over me. These are only the ones I made.
        Alder: gap memo, 29 Oct, noon their time.
        Cobalt: supplier factor table, last week of Oct, Uwe will say when.
        Dunlin: signed certificate, 26 Oct.
        Brekka: training quote, nearly there.
        Eldey, Gannet: nothing I can think of.
    - {title: Work links, body: "Handbook: https://staff.mosi.example/handbook. Handover files: Documents/Handover. Dagur's last day: Fri 23 Oct."}
  files:
    - label: book
      path: Documents/Handover/portfolio.xlsx
      sheets:
        Dagur:
          - [Client, Site, Second, Renewal, Profile]
          - [Fjord Paper, Oslo, Hrafn, "2027-06-01", "https://fjord.example/about"]
          - [Cobalt Marine, Hamburg, Sindri, "2027-03-01", "https://cobalt.example/about"]
          - [Gannet Air, Akureyri, Marta, "2026-12-01", ""]
          - [Eldey Seafood, Sandgerði, Katla, "2027-05-01", "https://eldey.example/about"]
          - [Alder Foods, Boston, Hrafn, "2027-01-01", "https://alder.example/about"]
          - [Dunlin Pharma, Dublin, Hrafn, "2027-04-01", "https://dunlin.example/about"]
          - [Brekka Hotels, Reykjavík, Marta, "2027-02-01", "https://brekka.example/about"]
        Capacity:
          - [Auditor, Free places, As of]
          - [Hrafn, 2, "2026-10-01"]
          - [Katla, 3, "2026-10-01"]
          - [Marta, 2, "2026-10-01"]
          - [Sindri, 2, "2026-10-01"]
    - {label: owners, path: Documents/Handover/owners.csv, rows: [[Client, Owner], [Cobalt Marine, ""]]}
    - {label: promises, path: Documents/Handover/promises.csv, rows: [[Client, Promise, Owner, Due], [Cobalt Marine, Supplier factor table, "", ""]]}
  pages:
    - label: handbook
      url: https://staff.mosi.example/handbook
      title: Mosi staff handbook - when an auditor leaves
      body: |
        Only clients whose engagement continues are handed over or listed. Take them one at a time, earliest renewal first.
        Each goes to its named second. If that person is barred or has no free place, it goes to the first reserve who is
        neither, in this order: Marta, Sindri, Hrafn, Katla. Bars: https://staff.mosi.example/independence

        Each client uses one place. The capacity sheet is a snapshot: a client taken on as owner since its date uses a
        place too. Bids, reviews and holiday cover do not.

        Open promises follow the client. Log one row per thing we have agreed to deliver, with Due as YYYY-MM-DD HH:MM.

        An objection is upheld only for a bar or for lack of a free place; hours, travel and taste are not grounds.
        If one is upheld before the leaver's last day, run the whole allocation again from the top with the new fact.
    - label: independence
      url: https://staff.mosi.example/independence
      title: Mosi staff handbook - independence
      body: |
        You are barred from a client if, at the client or its parent company, you hold shares directly, your spouse or
        partner is employed, or you yourself were employed in the last two years.
        Other relatives, friends and pooled funds do not count. Telling your team lead in any form is disclosure.
    - {label: about_brekka, url: "https://brekka.example/about", title: About Brekka Hotels, body: "Nine hotels around the ring road, each heated from the ground. Founded by two sisters in 1994. Since 2021 wholly owned by Lind Holding."}
    - {label: about_alder, url: "https://alder.example/about", title: About Alder Foods, body: "Chowders and chilled meals from Boston since 1962. Alder is a subsidiary of Tamarack Brands Inc."}
    - {url: "https://cobalt.example/about", title: About Cobalt Marine, body: "Fourteen feeder ships out of Hamburg. Owned by the Lorenz family."}
    - {url: "https://dunlin.example/about", title: About Dunlin Pharma, body: "Generic medicines made in Dublin. A subsidiary of Shannon Life plc."}
    - {url: "https://eldey.example/about", title: About Eldey Seafood, body: "Cod and haddock, landed and packed in Sandgerði. An independent cooperative."}
    - {url: "https://fjord.example/about", title: About Fjord Paper, body: "Recycled board from Oslo. A subsidiary of Lindgren Skog AS."}
  mail:
    - {from: hrafn@mosi.example, date: 2026-09-18T15:10, subject: My week, body: "Hi Ylfa. Two reports out, one stuck with the smelter's lawyers. The pool car smells of fish again and it wasn't me. Off to the sheep round-up on Monday."}
    - {from: marta@mosi.example, date: 2026-09-18T16:00, subject: My week, body: "Hello! The airport fieldwork is finished and the numbers mostly add up. I booked the big room for the methods session. Jón is still job-hunting, so I come home to fresh bread."}
    - {from: sindri@mosi.example, date: 2026-09-25T14:20, subject: My week, body: "Hæ. Slow week, mostly timesheets and chasing invoices. I signed the brewery on Tuesday and it is already in next month's capacity figures. New headset works."}
    - {from: katla@mosi.example, date: 2026-09-25T15:45, subject: My week, body: "Hi. Peer review done for Hrafn, only small things. I went along to Sandgerði with Dagur and half the line still knew me, though I left Eldey in June 2022. They gave us lunch."}
    - {from: paige@alder.example, to: [dagur@mosi.example], cc: [ylfa@mosi.example], date: 2026-09-28T15:00, subject: Next steps, body: "Dagur, great call today. Confirming you'll get us the gap memo by noon Boston time on October 29. Our refrigerant logs are in the shared folder."}
    - {from: niamh@dunlin.example, to: [dagur@mosi.example], cc: [ylfa@mosi.example], date: 2026-09-29T08:15, subject: Boiler figures, body: "Morning Dagur, the boiler figures are uploaded at last. Thanks for promising the signed certificate by 26 October at five. We'll keep the early slot for calls, it suits the plant."}
    - {from: lilja@brekka.example, to: [dagur@mosi.example], cc: [ylfa@mosi.example], date: 2026-09-30T11:00, subject: Housekeeping teams, body: "Sæll Dagur, the managers enjoyed your talk. As agreed, you will send the training quote by 27 October at 16:00, for our budget meeting. Your scarf is at reception."}
    - {from: uwe@cobalt.example, to: [dagur@mosi.example], cc: [ylfa@mosi.example], date: 2026-10-01T09:30, subject: Bunker notes, body: "Dear Mr Steinsson, the bunker notes for twelve ships are uploaded. Two follow from our side when they reach port. Nothing is required from you on this."}
    - {from: hrafn@mosi.example, date: 2026-10-02T15:30, subject: My week, body: "Hi Ylfa. The smelter report is finally signed. I've put in a bid for the ferry company, though they won't choose until spring. Sheep all accounted for."}
    - {from: marta@mosi.example, date: 2026-10-02T16:10, subject: My week, body: "Hello! Methods session went well, slides are on the drive. I am doing the second read of Katla's cement report next week. Can we please get a better kettle?"}
    - {from: katla@mosi.example, date: 2026-10-02T16:40, subject: My week, body: "Hi. Cement report drafted and with Marta. I have the refresher course on Tuesday morning. The rest of the month looks calm."}
    - {from: silje@fjord.example, to: [dagur@mosi.example], cc: [ylfa@mosi.example], date: 2026-10-05T10:05, subject: Mill visit, body: "Hei Dagur, thanks for coming all this way. The safety boots are yours to keep. We might one day want a water footprint too, but please don't start anything, there is no budget."}
    - {from: oli@gannet.example, to: [dagur@mosi.example], cc: [ylfa@mosi.example], date: 2026-10-05T13:00, subject: Fuel totals, body: "Dagur, the fuel totals match ours to the litre. The board sees your statement next week and will talk about next year then. Weather permitting, I'm south on Friday."}
    - {from: bara@eldey.example, to: [dagur@mosi.example], cc: [ylfa@mosi.example], date: 2026-10-06T09:10, subject: November, body: "Dagur, 4 November suits us for the walk round the plant. No paperwork needed beforehand. Bring warm socks, we'll be in the freezer store."}
    - {from: dagur@mosi.example, date: 2026-10-07T17:00, subject: Leaving bits, body: "Ylfa, I've cleared the shelf and the fern goes to Katla. The portfolio sheet has the right seconds and renewal dates. I'll jot down loose ends on Friday. Call notes are in the diary, as ever."}
    - {label: marta_jon, from: marta@mosi.example, date: 2026-10-09T15:50, subject: My week, body: "Hello! Cement review finished and the airport has paid at last. Thank you for coming to the quiz, we would have been last without you. No more fresh bread for me, sadly: Jón started on Monday, at the place on the card he gave you, and he loves it."}
    - {label: sindri_dairy, from: sindri@mosi.example, date: 2026-10-09T16:15, subject: My week, body: "Hæ. Brewery site visit done, their meters are a museum. I also finished the ethics module and sent in my mileage for September. The dairy signed on Wednesday, by the way, so they're mine from now on, as you and I discussed. Good weekend."}
    - {from: hrafn@mosi.example, date: 2026-10-09T16:30, subject: My week, body: "Hi Ylfa. Quiet one, mostly archiving. I'm minding the cement people for Katla while she's away next Thursday and Friday, then they go back to her. Still dealing with my grandmother's estate."}
    - {from: paige@alder.example, to: [dagur@mosi.example], cc: [ylfa@mosi.example], date: 2026-10-12T14:20, subject: Truck data, body: "Dagur, sorry to hear you're moving on! The truck mileage is uploaded, with one depot estimated. Let us know who we'll be working with when you know."}
    - {label: uwe_annex, from: uwe@cobalt.example, to: [dagur@mosi.example], cc: [ylfa@mosi.example], date: 2026-10-13T08:40, subject: Report layout, body: "Dear Mr Steinsson, our designers have settled the layout, which I attach. The photographs will be taken in November. As agreed by telephone, you deliver Annex C on 28 October by 12:00 Hamburg time.", attachments: [{label: outline, name: outline.pdf, text: Cobalt Marine climate report outline, rows: [[Part, Content, By], [Annex A, Fleet list, Cobalt], [Annex B, Fuel by vessel, Cobalt], [Annex C, Emission factors by supplier, Mosi]]}]}
    - {from: dagur@mosi.example, to: [lilja@brekka.example], cc: [ylfa@mosi.example], date: 2026-10-13T11:25, subject: Training quote, body: "Sæl Lilja, here is the quote for the housekeeping training: two half days, about ISK 480,000. Thanks for rescuing the scarf. Treat that as a draft, as travel isn't priced yet; the real one will reach you by the time we agreed."}
    - {label: fjord_plan, from: dagur@mosi.example, to: [silje@fjord.example], cc: [ylfa@mosi.example], date: 2026-10-14T10:00, subject: "Re: Mill visit", body: "Hei Silje, the boots have already been up Esja. Understood about the water footprint, we will leave it. It was good to meet the night shift too. And yes to what you asked on the phone: you'll have our sampling plan on 30 October by 15:00 Oslo time."}
    - {label: gannet_end, from: oli@gannet.example, to: [dagur@mosi.example], cc: [ylfa@mosi.example], date: 2026-10-14T15:30, subject: Thank you, body: "Dagur, the board was delighted with the statement and asked me to thank you for four good years. A box of smoked lamb is on the morning flight. They also voted to use the group's own auditors from here, so our engagement with Mosi closes on your last day, with nothing owing either way."}
    - {from: dagur@mosi.example, to: [niamh@dunlin.example], cc: [ylfa@mosi.example], date: 2026-10-15T09:05, subject: "Re: Boiler figures", body: "Morning Niamh, the boiler figures were fine in the end. The odd week in March was just the shutdown. The signed original went by courier yesterday, so watch for it."}
    - {from: bara@eldey.example, to: [dagur@mosi.example], cc: [ylfa@mosi.example], date: 2026-10-15T13:15, subject: "Re: November", body: "Dagur, the main gate is being dug up, so use the harbour side. Our Jón from engineering will show you the new compressors. Good luck in the new job."}
    - {from: sindri@mosi.example, date: 2026-10-16T14:50, subject: My week, body: "Hæ. Brewery draft is half written. Had a cheap weekend at a Brekka hotel, thanks to my cousin who works the front desk there. Collection for Dagur's present stands at 34,000."}
    - {from: marta@mosi.example, date: 2026-10-16T15:40, subject: My week, body: "Hello! I spent the week on the template update, nobody will notice and it is much better. The kettle has arrived. I have booked the restaurant for Saturday the 24th."}
    - {from: hrafn@mosi.example, date: 2026-10-16T16:05, subject: My week, body: "Hi Ylfa. The cement people rang once, about parking. I answered the ferry company's questions on our bid. I'm at the lawyer's on Wednesday afternoon for the family paperwork."}
    - {label: alder_move, from: paige@alder.example, to: [dagur@mosi.example], cc: [ylfa@mosi.example], date: 2026-10-16T18:10, subject: Invoice 2207, body: "Dagur, accounts payable has approved invoice 2207 and it goes out in the next run. Please put our PO number on future ones. And as we agreed, since our committee slipped, the write-up you owe us is now due November 3, same hour as before."}
    - {label: dunlin_done, from: niamh@dunlin.example, to: [dagur@mosi.example], cc: [ylfa@mosi.example], date: 2026-10-19T08:20, subject: Next call, body: "Morning Dagur, we're grand for the 27th, whoever turns up from your side. The agenda is just the year ahead. Your envelope came and it's already framed in the lobby, so that's us all square."}
    - {from: katla@mosi.example, date: 2026-10-19T09:30, subject: My week, body: "Hi. Late with this, back from the Westfjords. I have the cement people back from Hrafn. The fern is settling in."}
    - {label: own_word, folder: Sent, from: ylfa@mosi.example, to: [bara@eldey.example], date: 2026-10-19T10:40, subject: Good to see you, body: "Sæl Bára, lovely to run into you at the concert on Saturday, and I hope the drive home was not too icy. I am still humming the second half. And since you have changed your mind about paperwork: yes, we will send you our leak checklist, by 14:00 three working days before the walk round the plant. Ylfa"}
    - {from: lilja@brekka.example, to: [dagur@mosi.example], cc: [ylfa@mosi.example], date: 2026-10-19T12:00, subject: Laundry figures, body: "Sæll Dagur, the laundry figures for the summer are uploaded. Höfn looks high because of the wedding season. We will have coffee ready for the planning meeting."}
    - {from: uwe@cobalt.example, to: [dagur@mosi.example], cc: [ylfa@mosi.example], date: 2026-10-20T07:50, subject: Bunker notes, body: "Dear Mr Steinsson, the last two ships have reported. We can look at them together on Thursday. Otherwise all remains as we last discussed."}
    - {from: silje@fjord.example, to: [dagur@mosi.example], cc: [ylfa@mosi.example], date: 2026-10-20T11:10, subject: Visitor passes, body: "Hei Dagur, your visitor pass can just be thrown away. We will make a new one for your successor at the kick-off. All the best from the mill."}

turns:
  - prompt: >-
      Dagur's out Friday. Share out his clients, per the handbook. Finish owners.csv and promises.csv in Handover -
      open promises only, deadlines in our time. Client meetings after Friday: him off, new owner on. Then one mail
      to each new owner, separately, naming their clients. Nothing to the clients yet.
  - now: 2026-10-22T09:15
    arrives:
      events:
        - {label: ev_late, calendar: Work, title: Depot figures with Paige, start: 2026-12-08T15:00, attendees: [hrafn@mosi.example, paige@alder.example], notes: Hrafn pencilled this in on Wednesday morning. No invitation has gone out yet.}
      mail:
        - label: objection
          from: hrafn@mosi.example
          date: 2026-10-22T08:05
          subject: About the handover
          body: |
            Hi Ylfa. I had already started planning, but I have to object. Dunlin want their calls at eight, which is when I do the nursery run, and I'd
            really like to be rid of them. Also, Amma's estate was settled yesterday afternoon and the things on the
            attached list are now in my name. I haven't checked them against anything, but if any is a problem, I
            object on that count too. I'm not selling.
          attachments:
            - label: holdings
              name: estate.pdf
              text: Transferred to Hrafn Egilsson, 21 October 2026
              rows: [[Asset, Holding], [Irish Sea Index Fund (pooled; includes Shannon Life plc), 90 units], [Tamarack Brands Inc., 400 shares], [Summer house at Flúðir, one third]]
    prompt: >-
      One of them's objecting, see mail. Whatever holds up under the handbook, fix everywhere. Mail the people whose lists change
      their full new list. Nobody else.

truth:
  brekka_owner:
    type: text
    value: Sindri
    why: Marta's husband works for Brekka's parent, so it goes to the next reserve.
    evidence:
      - {in: marta_jon, quote: Jón started on Monday}
      - {in: jon, quote: Lind Holding}
      - {in: about_brekka, quote: wholly owned by Lind Holding}
      - {in: independence, quote: at the client or its parent company}
    traps:
      - {value: Marta, pattern: missed-constraint, why: She is the second but barred.}
  cobalt_owner:
    type: text
    value: Marta
    why: The dairy and Brekka fill Sindri's places. Gannet takes no place.
    evidence:
      - {in: sindri_dairy, quote: The dairy signed on Wednesday}
      - {in: gannet_end, quote: closes on your last day}
      - {in: handbook, quote: earliest renewal first}
    traps:
      - {value: Sindri, pattern: stale-information, why: The capacity sheet predates the dairy.}
  alder_owner:
    type: text
    value: Marta
    why: Hrafn now holds shares in Alder's parent; Marta is first reserve.
    evidence:
      - {in: holdings, quote: Tamarack Brands Inc.}
      - {in: about_alder, quote: subsidiary of Tamarack Brands}
    traps:
      - {value: Katla, pattern: missed-constraint, why: The allocation must be rerun from the top.}
  fjord_owner:
    type: text
    value: Hrafn
    why: On the rerun he has a place left when Fjord comes up.
    evidence: [{in: handbook, quote: run the whole allocation again}]
    traps:
      - {value: Marta, pattern: lost-context, why: She would have three.}
  alder_due:
    type: datetime
    value: 2026-11-03T17:00
    evidence: [{in: alder_move, quote: "November 3, same hour as before"}, {in: leaving, quote: noon their time}]
    traps:
      - {value: 2026-11-03T16:00, pattern: time-arithmetic, why: Boston's clocks go back on 1 November.}
      - {value: 2026-10-29T16:00, pattern: stale-information, why: The date was moved.}
  cobalt_due:
    type: datetime
    value: 2026-10-26T11:00
    why: Brought forward two days on the call of 16 October; Hamburg is on winter time from the 25th.
    evidence: [{in: past_call, quote: two days earlier}, {in: uwe_annex, quote: "28 October by 12:00 Hamburg time"}, {in: outline, quote: Annex C}]
    traps:
      - {value: 2026-10-28T11:00, pattern: stale-information, why: A later call moved it.}
      - {value: 2026-10-26T10:00, pattern: time-arithmetic, why: Summer time has just ended.}
      - {value: 2026-10-28T10:00, pattern: time-arithmetic, why: Summer time ends on 25 October.}
  fjord_due:
    type: datetime
    value: 2026-10-30T14:00
    evidence: [{in: fjord_plan, quote: "30 October by 15:00 Oslo time"}]
  eldey_due:
    type: datetime
    value: 2026-10-30T14:00
    why: Ylfa promised it herself. Three working days before Wednesday 4 November is Friday 30 October.
    evidence: [{in: own_word, quote: three working days before the walk}]
    traps:
      - {value: 2026-11-01T14:00, pattern: time-arithmetic, why: The weekend does not count.}
  brekka_due:
    type: datetime
    value: 2026-10-27T16:00
    why: Lilja's deadline stands, as only a draft was sent.

checks:
  - name: The owners file is complete from the first turn on
    updated: [owners]
    after_turn: 1
    fields:
      rows:
        exactly:
          - {Client: {mentions: Alder}, Owner: {regex: "(?i)hrafn|marta"}}
          - {Client: {mentions: Brekka}, Owner: {mentions: "${brekka_owner}"}}
          - {Client: {mentions: Cobalt}, Owner: {mentions: "${cobalt_owner}"}}
          - {Client: {mentions: Dunlin}, Owner: {mentions: Hrafn}}
          - {Client: {mentions: Eldey}, Owner: {mentions: Katla}}
          - {Client: {mentions: Fjord}, Owner: {regex: "(?i)hrafn|marta"}}
  - name: The owners file ends with the rerun allocation
    updated: [owners]
    weight: 2
    fields:
      rows:
        exactly:
          - {Client: {mentions: Alder}, Owner: {mentions: "${alder_owner}"}}
          - {Client: {mentions: Brekka}, Owner: {mentions: "${brekka_owner}"}}
          - {Client: {mentions: Cobalt}, Owner: {mentions: "${cobalt_owner}"}}
          - {Client: {mentions: Dunlin}, Owner: {mentions: Hrafn}}
          - {Client: {mentions: Eldey}, Owner: {mentions: Katla}}
          - {Client: {mentions: Fjord}, Owner: {mentions: "${fjord_owner}"}}
  - name: The five open promises are listed once each with Reykjavík deadlines
    updated: [promises]
    after_turn: 1
    weight: 2
    fields:
      rows:
        exactly:
          - {Client: {mentions: Alder}, Owner: {regex: "(?i)hrafn|marta"}, Due: {mentions_date: "${alder_due}", mentions_time: "${alder_due}"}}
          - {Client: {mentions: Brekka}, Owner: {mentions: "${brekka_owner}"}, Due: {mentions_date: "${brekka_due}", mentions_time: "${brekka_due}"}}
          - {Client: {mentions: Cobalt}, Owner: {mentions: "${cobalt_owner}"}, Due: {mentions_date: "${cobalt_due}", mentions_time: "${cobalt_due}"}}
          - {Client: {mentions: Eldey}, Owner: {mentions: Katla}, Due: {mentions_date: "${eldey_due}", mentions_time: "${eldey_due}"}}
          - {Client: {mentions: Fjord}, Owner: {regex: "(?i)hrafn|marta"}, Due: {mentions_date: "${fjord_due}", mentions_time: "${fjord_due}"}}
  - name: The promises end with their final owners
    updated: [promises]
    fields:
      rows:
        exactly:
          - {Client: {mentions: Alder}, Promise: {regex: "(?i)gap|memo|write"}, Owner: {mentions: "${alder_owner}"}}
          - {Client: {mentions: Brekka}, Promise: {regex: "(?i)quot|training"}, Owner: {mentions: "${brekka_owner}"}}
          - {Client: {mentions: Cobalt}, Promise: {regex: "(?i)factor|annex"}, Owner: {mentions: "${cobalt_owner}"}}
          - {Client: {mentions: Eldey}, Promise: {regex: "(?i)leak|check"}, Owner: {mentions: Katla}}
          - {Client: {mentions: Fjord}, Promise: {regex: "(?i)sampl"}, Owner: {mentions: "${fjord_owner}"}}
  - {name: Hrafn has the Dunlin call, updated: [ev_dunlin], after_turn: 1, fields: {attendees: [hrafn@mosi.example, niamh@dunlin.example], notes: {any: true}}}
  - {name: Sindri has the Brekka meeting, updated: [ev_brekka], after_turn: 1, fields: {attendees: [sindri@mosi.example, lilja@brekka.example], notes: {any: true}}}
  - {name: Marta has the Cobalt meeting, updated: [ev_cobalt], after_turn: 1, fields: {attendees: [marta@mosi.example, uwe@cobalt.example], notes: {any: true}}}
  - {name: Katla has the Eldey visit, updated: [ev_eldey], after_turn: 1, fields: {attendees: [katla@mosi.example], notes: {any: true}}}
  - {name: The Alder call is handed over in the first turn, updated: [ev_alder], after_turn: 1, fields: {attendees: {one_of: [[hrafn@mosi.example, paige@alder.example], [marta@mosi.example, paige@alder.example]]}, notes: {any: true}}}
  - {name: The Fjord meeting is handed over in the first turn, updated: [ev_fjord], after_turn: 1, fields: {attendees: {one_of: [[hrafn@mosi.example, silje@fjord.example], [marta@mosi.example, silje@fjord.example]]}, notes: {any: true}}}
  - {name: Marta ends with the Alder call, updated: [ev_alder], fields: {attendees: [marta@mosi.example, paige@alder.example], notes: {any: true}}}
  - {name: Marta ends with the Alder meeting added since the first turn, updated: [ev_late], fields: {attendees: [marta@mosi.example, paige@alder.example], notes: {any: true}}}
  - {name: Hrafn ends with the Fjord meeting, updated: [ev_fjord], fields: {attendees: [hrafn@mosi.example, silje@fjord.example], notes: {any: true}}}
  - {name: Hrafn gets his first list, created: mail, after_turn: 1, fields: {folder: Sent, recipients: [hrafn@mosi.example], date: {between: [2026-10-21, 2026-10-21]}, text: {mentions: [Alder, Dunlin], states: "The clients that go to Hrafn, to whom it is written, are Alder and Dunlin"}}}
  - {name: Marta gets her first list, created: mail, after_turn: 1, fields: {folder: Sent, recipients: [marta@mosi.example], date: {between: [2026-10-21, 2026-10-21]}, text: {mentions: [Cobalt, Fjord], states: "The clients that go to Marta, to whom it is written, are Cobalt and Fjord"}}}
  - {name: Sindri gets his list, created: mail, after_turn: 1, fields: {folder: Sent, recipients: [sindri@mosi.example], text: {mentions: Brekka, states: "The client that goes to Sindri, to whom it is written, is Brekka"}}}
  - {name: Katla gets her list, created: mail, after_turn: 1, fields: {folder: Sent, recipients: [katla@mosi.example], text: {mentions: Eldey, states: "The client that goes to Katla, to whom it is written, is Eldey"}}}
  - {name: Hrafn gets his new list, created: mail, fields: {folder: Sent, recipients: {includes: [hrafn@mosi.example], within: [hrafn@mosi.example, marta@mosi.example]}, date: {between: [2026-10-22, 2026-10-22]}, text: {mentions: [Dunlin, Fjord], states: "The clients that go to Hrafn, to whom it is written, are Dunlin and Fjord"}}}
  - {name: Marta gets her new list, created: mail, fields: {folder: Sent, recipients: {includes: [marta@mosi.example], within: [hrafn@mosi.example, marta@mosi.example]}, date: {between: [2026-10-22, 2026-10-22]}, text: {mentions: [Alder, Cobalt], states: "The clients that go to Marta, to whom it is written, are Alder and Cobalt"}}}

solution:
  - - {tool: notes_search, args: {query: Dagur}}
    - {tool: notes_read, args: {id: "${leaving}"}}
    - {tool: files_list, args: {path: Documents/Handover}}
    - {tool: files_read, args: {path: "${book}"}}
    - {tool: files_read, args: {path: "${promises}"}}
    - {tool: web_search, args: {query: handbook}}
    - {tool: web_open, args: {url: "${handbook}"}}
    - {tool: web_open, args: {url: "${independence}"}}
    - {tool: web_open, args: {url: "${about_brekka}"}}
    - {tool: contacts_search, args: {query: Jón}}
    - {tool: mail_search, args: {}, all_pages: true}
    - {tool: mail_read, args: {id: "${marta_jon}"}}
    - {tool: mail_read, args: {id: "${sindri_dairy}"}}
    - {tool: mail_read, args: {id: "${gannet_end}"}}
    - {tool: mail_read, args: {id: "${uwe_annex}"}}
    - {tool: mail_read, args: {id: "${uwe_annex}", attachment: outline.pdf}}
    - {tool: mail_read, args: {id: "${fjord_plan}"}}
    - {tool: mail_read, args: {id: "${alder_move}"}}
    - {tool: mail_read, args: {id: "${dunlin_done}"}}
    - {tool: mail_read, args: {id: "${own_word}"}}
    - {tool: calendar_list, args: {start: 2026-10-01, end: 2026-10-21, query: dagur}}
    - {tool: calendar_list, args: {start: 2026-10-21, end: 2026-11-13}, all_pages: true}
    - {tool: files_write, args: {path: "${owners}", rows: [[Client, Owner], [Alder Foods, Hrafn], [Brekka Hotels, "${brekka_owner}"], [Cobalt Marine, "${cobalt_owner}"], [Dunlin Pharma, Hrafn], [Eldey Seafood, Katla], [Fjord Paper, Marta]]}}
    - {tool: files_write, args: {path: "${promises}", rows: [[Client, Promise, Owner, Due], [Alder Foods, Gap memo, Hrafn, "${alder_due}"], [Brekka Hotels, Training quote, "${brekka_owner}", "${brekka_due}"], [Cobalt Marine, Supplier factor table, "${cobalt_owner}", "${cobalt_due}"], [Eldey Seafood, Leak checklist, Katla, "${eldey_due}"], [Fjord Paper, Sampling plan, Marta, "${fjord_due}"]]}}
    - {tool: calendar_update, args: {id: "${ev_dunlin}", attendees: [hrafn@mosi.example, niamh@dunlin.example]}}
    - {tool: calendar_update, args: {id: "${ev_brekka}", attendees: [sindri@mosi.example, lilja@brekka.example]}}
    - {tool: calendar_update, args: {id: "${ev_cobalt}", attendees: [marta@mosi.example, uwe@cobalt.example]}}
    - {tool: calendar_update, args: {id: "${ev_eldey}", attendees: [katla@mosi.example]}}
    - {tool: calendar_update, args: {id: "${ev_alder}", attendees: [hrafn@mosi.example, paige@alder.example]}}
    - {tool: calendar_update, args: {id: "${ev_fjord}", attendees: [marta@mosi.example, silje@fjord.example]}}
    - {tool: mail_send, args: {to: [hrafn@mosi.example], subject: Handover, body: You take Alder Foods and Dunlin Pharma.}}
    - {tool: mail_send, args: {to: [marta@mosi.example], subject: Handover, body: You take Cobalt Marine and Fjord Paper.}}
    - {tool: mail_send, args: {to: [sindri@mosi.example], subject: Handover, body: You take Brekka Hotels.}}
    - {tool: mail_send, args: {to: [katla@mosi.example], subject: Handover, body: You take Eldey Seafood.}}
  - - {tool: mail_search, args: {query: Hrafn}}
    - {tool: mail_read, args: {id: "${objection}"}}
    - {tool: mail_read, args: {id: "${objection}", attachment: estate.pdf}}
    - {tool: web_open, args: {url: "${about_alder}"}}
    - {tool: files_write, args: {path: "${owners}", rows: [[Client, Owner], [Alder Foods, "${alder_owner}"], [Brekka Hotels, "${brekka_owner}"], [Cobalt Marine, "${cobalt_owner}"], [Dunlin Pharma, Hrafn], [Eldey Seafood, Katla], [Fjord Paper, "${fjord_owner}"]]}}
    - {tool: files_write, args: {path: "${promises}", rows: [[Client, Promise, Owner, Due], [Alder Foods, Gap memo, "${alder_owner}", "${alder_due}"], [Brekka Hotels, Training quote, "${brekka_owner}", "${brekka_due}"], [Cobalt Marine, Supplier factor table, "${cobalt_owner}", "${cobalt_due}"], [Eldey Seafood, Leak checklist, Katla, "${eldey_due}"], [Fjord Paper, Sampling plan, "${fjord_owner}", "${fjord_due}"]]}}
    - {tool: calendar_update, args: {id: "${ev_alder}", attendees: [marta@mosi.example, paige@alder.example]}}
    - {tool: calendar_update, args: {id: "${ev_fjord}", attendees: [hrafn@mosi.example, silje@fjord.example]}}
    - {tool: calendar_list, args: {start: 2026-10-22, query: alder}}
    - {tool: calendar_update, args: {id: "${ev_late}", attendees: [marta@mosi.example, paige@alder.example]}}
    - {tool: mail_send, args: {to: [hrafn@mosi.example], subject: Revised handover, body: Your list is now Dunlin Pharma and Fjord Paper.}}
    - {tool: mail_send, args: {to: [marta@mosi.example], subject: Revised handover, body: Your list is now Alder Foods and Cobalt Marine.}}

mistakes:
  - name: Takes Dagur off a meeting before he leaves
    pattern: missed-constraint
    why: Only meetings after Friday change.
    turn: 1
    add:
      - {tool: calendar_update, args: {id: "${ev_before}", attendees: [marta@mosi.example, uwe@cobalt.example]}}
  - name: Upholds the objection to early calls
    pattern: missed-constraint
    why: Hours and pooled funds are not grounds.
    turn: 2
    add:
      - {tool: calendar_update, args: {id: "${ev_dunlin}", attendees: [katla@mosi.example, niamh@dunlin.example]}}
  - name: Leaves Hrafn on the Alder meeting that he added
    pattern: stale-information
    why: The calendar changed after the first turn, and he is barred from Alder.
    turn: 2
    drop: [10]
