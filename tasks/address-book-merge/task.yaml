format: 1
id: address-book-merge
hint: "Clean up some twenty-five contacts with duplicates, namesakes and changed details, using what people have mailed me"
skills: [deduplication, namesakes, cross-source, stale-information, attachments, follow-up]
user: {name: Teresa Prendergast, email: teresa@leemail.example, timezone: Europe/Dublin}
now: 2026-11-16T09:30

world:
  background:
    seed: 41
    avoid: [Christmas, choir, Nuala, Cian, Orla, Hurley, Twomey, Peg, Lucey, Barry, Daly, Murphy, Sullivan, Mary, Ita, Noel, Jim, Eileen, Mossie, Carmel, Denis, new address, new number, moved]
  contacts:
    - {label: nuala, name: Nuala Keane, phones: ["087 555 0110"], address: "18 Beech Lawn, Douglas, Cork", birthday: 1962-04-09, notes: "Christmas list. My sister. No lilies."}
    - {label: nuala2, name: Nuala, phones: ["087 555 0110"], emails: [nuala.keane@leemail.example], notes: "Christmas list. Has my spare key."}
    - {label: cian, name: Cian Keane, phones: ["085 555 0111"], emails: [ckeane@college.example], address: "Flat 3, Weir View, Ballincollig, Co. Cork", notes: "Christmas list. Nuala's son. Likes a voucher."}
    - {label: orla, name: Orla Finn, phones: ["086 555 0112", "083 555 0113"], emails: [orla.finn@postbox.example], address: "22 Tanyard Lane, Blackpool, Cork", notes: "Christmas list. My goddaughter. Vegetarian."}
    - {label: donal, name: Donal Hurley, phones: ["087 555 0170", "021 555 0171"], address: "Glenview, Inniscarra, Co. Cork", birthday: 1956-02-21, notes: "Christmas list. Takes a whiskey."}
    - {label: donal2, name: Dónal Hurley, phones: ["087 555 0170"], emails: [donal.hurley@leemail.example], notes: "Christmas list. Has our ladder."}
    - {label: brid, name: Bríd Hurley, phones: ["086 555 0172", "021 555 0171"], emails: [brid.hurley@leemail.example], address: "Glenview, Inniscarra, Co. Cork", notes: "Christmas list. Donal's wife. Coeliac."}
    - {label: peg, name: Peg Twomey, phones: ["087 555 0130"], address: "9 Chapel Terrace, Glanmire, Cork", birthday: 1938-07-30, notes: "Christmas list. Large print cards."}
    - {label: peg2, name: Margaret Twomey, phones: ["087 555 0130"], notes: "Christmas list. No email herself. Her daughter Aoife is at aoife.r@postbox.example"}
    - {label: sile, name: Síle Barry, phones: ["086 555 0135"], emails: [thebarrys@leemail.example], address: "5 Laurel Park, Bishopstown, Cork", birthday: 1960-10-02, notes: "Christmas list. Book club. Loves marzipan."}
    - {label: sile2, name: Sheila Lucey, emails: [slucey@postbox.example], notes: "Christmas list. Lent her the Trevor stories."}
    - {label: con, name: Fr Con Daly, phones: ["087 555 0150", "021 555 0151"], address: "The Presbytery, Togher, Cork", birthday: 1954-12-08, notes: "Christmas list. Send a Mass offering."}
    - {label: con2, name: Cornelius Daly, phones: ["087 555 0150"], emails: [cdaly@clergy.example], notes: "Christmas list. Golden jubilee in 2029."}
    - {label: ita, name: Ita Cronin, phones: ["086 555 0160"], emails: [ita@croninshoes.example], address: "31 Friars Rise, Turners Cross, Cork", notes: "Christmas list. Choir, alto."}
    - {label: noel, name: Noel Ahern, phones: ["087 555 0162"], emails: [noel@ahernaccounts.example], address: "2 Marina Close, Blackrock, Cork", notes: "Christmas list. Choir, bass."}
    - {label: grainne, name: Gráinne Walsh, phones: ["085 555 0164"], emails: [grainne.walsh@leemail.example], address: "14 College Walk, Cork", notes: "Christmas list. Choir secretary."}
    - {label: jim, name: Jim Scannell, phones: ["087 555 0180"], emails: [jscannell@postpensioners.example], address: "8 Harbour Row, Cobh, Co. Cork", notes: "Christmas list. Sorting office. Keeps pigeons."}
    - {label: eileen, name: Eileen Coakley, phones: ["086 555 0181"], emails: [ecoakley@postpensioners.example], address: "40 Ashgrove, Carrigaline, Co. Cork", notes: "Christmas list. Was on the counter with me."}
    - {label: mossie, name: Mossie Buckley, phones: ["021 555 0182"], emails: [mbuckley@postpensioners.example], address: "3 Mill Cottages, Blarney, Co. Cork", notes: "Christmas list. Drove the van. Ring after six."}
    - {label: denis, name: Denis Forde, phones: ["087 555 0183"], emails: [denis.forde@postbox.example], address: "17 Hillcrest, Mayfield, Cork", notes: "Christmas list. Runs the pensioners' association."}
    - {label: mary_c, name: Mary O'Sullivan, phones: ["087 555 0190"], emails: [maryos@postbox.example], address: "Ardnagashel, Bantry, Co. Cork", notes: "Christmas list. Cousin on Dad's side."}
    - {label: mary_n, name: Mary O'Sullivan, phones: ["087 555 0191", "089 555 0192"], emails: [mary.osullivan@leemail.example], address: "12 Sycamore Drive, Ballinlough, Cork", notes: "Christmas list. Next door. Feeds the cat."}
    - {label: pat_s, name: Pat Murphy, phones: ["021 555 0195"], address: "Knockrea Farm, Ovens, Co. Cork", notes: "Christmas list. Was Michael's best man."}
    - {label: pat_j, name: Pat Murphy, phones: ["021 555 0195", "085 555 0196"], emails: [patmurphy@postbox.example], address: "Knockrea Farm, Ovens, Co. Cork", notes: "Christmas list. The son, brings the turkey."}
    - {label: kathleen, name: Kathleen Roche, phones: ["086 555 0198"], emails: [kroche@leemail.example], address: "6 Abbey Street, Fermoy, Co. Cork", notes: "Christmas list. School friend."}
  events:
    - {title: Visit Peg, start: "2026-09-22T15:00", location: "Muskerry Wing, St Brendan's Lodge"}
    - {label: visit, title: Visit Peg, start: "2026-10-06T15:00", location: "Ardmore Wing, St Brendan's Lodge"}
    - {title: Sit with Peg at her eye appointment, start: "2026-11-03T11:00", location: Southside Eye Clinic}
    - {title: Choir, start: "2026-09-09T19:30", repeat: "FREQ=WEEKLY;BYDAY=WE", location: Parish hall}
  notes:
    - {title: Choir lifts (spring), body: "Ita 086 555 0160, ita@croninshoes.example. Noel 087 555 0162. Fr Con has the hall key, house 021 555 0151."}
  files:
    - path: Documents/Christmas labels 2025.csv
      modified: 2025-12-04T12:00
      rows:
        - [Name, Address]
        - [Nuala Keane, "18 Beech Lawn, Douglas, Cork"]
        - [Cian Keane, "Flat 3, Weir View, Ballincollig, Co. Cork"]
        - [Orla Finn, "22 Tanyard Lane, Blackpool, Cork"]
        - [Peg Twomey, "9 Chapel Terrace, Glanmire, Cork"]
        - [Síle Barry, "5 Laurel Park, Bishopstown, Cork"]
        - [Fr Con Daly, "The Presbytery, Togher, Cork"]
        - [Pat Murphy senior, "Knockrea Farm, Ovens, Co. Cork"]
        - [Pat Murphy junior, "Knockrea Farm, Ovens, Co. Cork"]
    - label: bill
      path: Downloads/MT_4471_0926.pdf
      modified: 2026-09-24T11:00
      text: |
        Munster Telecom. Account 4471, Mrs T. Prendergast. September 2026.
        Line rental 25.00. Calls 6.40. Total 31.40 euro, paid by direct debit.
        Overleaf: network works. Landlines in the districts below change their prefix from 555 to 556 at 6 am on the day shown. The area code and last four digits stay. The old form stops at that moment, and the new does not work before it.
        Glanmire: second Wednesday of October. Ovens: third Wednesday of November. Blarney: first Wednesday of December.
        Other districts and all mobiles are unaffected.
    - label: circular
      path: Documents/Association/Summer circular.pdf
      modified: 2026-07-20T10:00
      text: |
        Post Office Pensioners, Cork branch. Summer circular 2026.
        The outing to Garnish was enjoyed by all. The subscription stays at 15 euro.
        The annual dinner will be on 4 December.
        Other business: every mailbox at postpensioners.example closes for good on 30 September. Nothing will be forwarded. Members who want email must arrange their own.
  pages:
    - {url: "https://stbrendanslodge.example/", title: "St Brendan's Lodge nursing home", body: "Long-term and respite care in Cork. Office: St Brendan's Lodge, Lee Road, Cork. Visiting hours and writing to residents: https://stbrendanslodge.example/families"}
    - label: wings
      url: https://stbrendanslodge.example/families
      title: St Brendan's Lodge - for families and friends
      body: |
        Visiting is from 2 to 8 daily. Please sign the book, and check with the nurse before bringing in food or flowers for a resident.
        Post for residents must go to their own wing, as the office cannot pass it on.
        Muskerry Wing, St Brendan's Lodge, Convent Avenue, Cork
        Ardmore Wing, St Brendan's Lodge, Orchard Road, Cork
  mail:
    - {from: "Nuala Keane <nuala.keane@leemail.example>", date: "2026-04-12T10:00", subject: Thanks for the birthday, body: "Teresa, the cardigan is a perfect fit and I wore it to Mass this morning. You shouldn't have gone to such expense. The auctioneer is calling next week just to give me an idea. N."}
    - {from: "Nuala Keane <nuala.keane@leemail.example>", date: "2026-08-18T20:10", subject: The garden, body: "Teresa, do you want cuttings of the hydrangea? It has taken over the whole back wall. I looked at a bungalow in Ballycotton, 2 Cliff Road, but the damp would kill you. N."}
    - {label: m_nuala, from: "Nuala Keane <nuala.keane@leemail.example>", date: "2026-10-19T18:20", subject: "Mam's anniversary Mass", body: "Teresa, the Mass is booked for the last Sunday of November at half eleven. I said we'd do the readings between us and go for a bite after, if that suits you. I get the keys on 13 November and go down that day, so from then it's 4 Strand Court, Youghal, Co. Cork for me. N."}
    - {label: m_brack, from: "Nuala Keane <nuala.keane@leemail.example>", date: "2026-10-27T16:45", subject: Brack recipe, body: "Soak the fruit overnight in cold tea, then one egg, a cup of brown sugar and two of flour. An hour and a half in a slow oven and don't be opening the door. Isn't it well it worked out, your godchild has signed for the young lad's flat and goes in the day after he's out. N."}
    - {from: "Nuala Keane <nuala.keane@leemail.example>", date: "2026-11-05T09:15", subject: "Dad's clock", body: "Teresa, would you have room for Dad's clock? It loses ten minutes a day but I couldn't give it to the charity shop. I'm up to my eyes in boxes and newspaper. N."}
    - {from: "Cian Keane <ckeane@college.example>", date: "2026-05-22T13:00", subject: Exams, body: "Hi Auntie T, last paper done, thanks for lighting the candle. The viva is in September and then I'm a free man. I'll be over to cut the hedge. Cian"}
    - {label: m_cian, from: "Cian Keane <cian.keane@postbox.example>", date: "2026-10-23T21:05", subject: Match tickets, body: "Hi Auntie T, I got two for the stand for Sunday, so bring the rug and the flask. I'll collect you at one and we can park at the school. College has shut my account so this is the only one now. And I'm done paying rent, I'm moving into Mam's spare room by the sea the day she gets the keys. Cian"}
    - {from: "Cian Keane <cian.keane@postbox.example>", date: "2026-10-26T11:30", subject: Your flask, body: "Hi Auntie T, your flask is in my boot, I'll drop it back when I'm passing. We were robbed by that referee. Thanks for the sandwiches. Cian"}
    - {from: "Orla Finn <orla.finn@postbox.example>", date: "2026-06-08T19:00", subject: Mini marathon, body: "Dear Teresa, I finished it, in an hour and twelve! Thank you for sponsoring me. I can hardly manage the stairs today. Love, Orla"}
    - {label: m_orla, from: "Orla Finn <orla.finn@postbox.example>", date: "2026-09-14T20:30", subject: Coffee on Saturday, body: "Dear Teresa, Saturday at eleven upstairs in the market is perfect. I've loads to tell you about the new job, they're all very nice so far. I handed the 086 back to the old place when I left, so it's just my own one now. Love, Orla"}
    - {from: "Donal Hurley <donal.hurley@leemail.example>", date: "2026-05-03T12:00", subject: Ladder, body: "Teresa, I haven't forgotten the ladder. I have the gutters done and only the gable to paint. Give me a ring on the house phone if you need it sooner. Donal"}
    - {label: m_donal, from: "Donal Hurley <donal.hurley@leemail.example>", date: "2026-08-25T15:20", subject: New number, body: "Teresa, the old mobile went into the Lee and the number with it. The new one is 089 555 0142. Donal"}
    - {label: m_apples, from: "Bríd Hurley <brid.hurley@leemail.example>", date: "2026-09-17T17:10", subject: Apples, body: "Teresa, we have more cookers than we can use this year, so bring a couple of bags when you're out this way. They're grand for tarts but they won't keep. Himself sent half the county astray last month, by the way, he had the last two digits back to front. It ends 24. Bríd"}
    - {label: m_lunch, from: "Bríd Hurley <brid.hurley@leemail.example>", date: "2026-10-12T10:40", subject: Sunday lunch, body: "Teresa, will you come out to us on Sunday at two? It's only a leg of lamb and ourselves, and don't bring anything, I mean it this time. Text if you're delayed, we had the yoke in the hall cut off for good, nobody rang it but scammers. Bríd"}
    - {from: "Bríd Hurley <brid.hurley@leemail.example>", date: "2026-10-20T09:50", subject: Your glasses, body: "Teresa, your reading glasses turned up down the side of the armchair. I'll leave them in on my way to the dentist. Donal says we should sell up and go to Spain, he says it every winter. Bríd"}
    - {from: "Bríd Hurley <brid.hurley@leemail.example>", date: "2026-11-09T14:00", subject: Puddings, body: "Teresa, I'm making the puddings on Saturday with the gluten-free crumbs. Will I do a small one for you? I'd need my bowl back from last year. Bríd"}
    - {from: "Aoife Riordan <aoife.r@postbox.example>", date: "2026-09-15T21:00", subject: Mam, body: "Dear Teresa, Mam is over the worst of the fall and is going in for a few weeks' respite. We hope to have her home by Halloween. She would love a visit. Aoife"}
    - {label: m_aoife, from: "Aoife Riordan <aoife.r@postbox.example>", date: "2026-10-08T21:15", subject: The bed jacket, body: "Dear Teresa, the bed jacket is beautiful and she has shown it to everyone who came in the door. You were very good to go to the trouble. We've had the talk, and she's staying for good where you saw her on Tuesday, same room. The house is let, so anything for her should go there. She has her mobile by the bed. Aoife"}
    - {from: "Aoife Riordan <aoife.r@postbox.example>", date: "2026-11-04T08:30", subject: Yesterday, body: "Dear Teresa, thanks a million for sitting with her while I parked. The drops wore off by teatime and she was back in time for the bingo. Aoife"}
    - {from: "Síle Barry <thebarrys@leemail.example>", date: "2026-04-20T11:00", subject: April book, body: "Teresa, we're at mine on Thursday week. I'm only on chapter four and I can't warm to any of them. Bring a chair if you can. Síle"}
    - {label: m_sile, from: "Sheila Lucey <slucey@postbox.example>", date: "2026-07-06T11:25", subject: Book club in July, body: "Teresa, we've picked a short one for July as everyone has grandchildren to mind. The library has four copies put by behind the desk for us. Now the papers are through I've dropped Barry and gone back to Lucey, and the old joint email is closed. Same house, same phone. Síle (Sheila to the bank)"}
    - {from: "Sheila Lucey <slucey@postbox.example>", date: "2026-10-29T12:10", subject: November book, body: "Teresa, it's your turn to choose and please, nothing with a famine in it. I still have your Trevor and I'm making it last. Síle"}
    - {from: "Fr Con Daly <cdaly@clergy.example>", date: "2026-06-15T09:00", subject: Knock bus, body: "Dear Teresa, the bus leaves the church gate at seven sharp. Would you take the names as they get on? You have the way with a queue. Fr Con"}
    - label: m_con
      from: Fr Con Daly <cdaly@clergy.example>
      date: 2026-09-28T10:15
      subject: Pilgrimage photos to follow
      body: Dear Teresa, I am promised the photographs as soon as the sacristan's grandson gets them off the camera. Meanwhile here is the newsletter, where you get a mention. My own bit of news is at the bottom. Fr Con
      attachments:
        - label: newsletter
          name: newsletter.pdf
          text: |
            Togher parish newsletter, 27 September 2026
            Fifty-two pilgrims travelled to Knock. Our thanks to Teresa Prendergast, who lost none of them.
            The harvest Mass is on 11 October, with Fr Con* as guest preacher.
            Parish office: 021 555 0155, mornings only.
            * From 5 October he is appointed to Kinsale and will live at Parochial House, Friary Hill, Kinsale, Co. Cork, house telephone 021 555 0158. His mobile and email stand. The Togher house line passes to his successor.
    - {from: "Fr Con Daly <cdaly@clergy.example>", date: "2026-11-02T16:00", subject: All Souls, body: "Dear Teresa, I remembered Michael at the altar this morning, as every year. Still no sign of those photographs. Mind yourself on the frosty steps. Fr Con"}
    - {from: "Gráinne Walsh <grainne.walsh@leemail.example>", date: "2026-09-02T18:00", subject: Back on Wednesday, body: "Dear all, we start back next Wednesday at half seven. Subs are forty euro for the term. Bring a pencil, and basses, bring your glasses. Gráinne"}
    - label: m_roster
      from: Gráinne Walsh <grainne.walsh@leemail.example>
      date: 2026-10-14T18:30
      subject: Rehearsal times
      body: Dear all, we stay at half seven until Advent, then seven o'clock for the carols. The hall heating is fixed, so you can leave the hot water bottles at home. Roster attached, and thanks to those who returned their slips. Gráinne
      attachments:
        - label: roster
          name: roster.xlsx
          sheets:
            Roster September:
              - [Name, Voice, Mobile, Email]
              - [Ita Cronin, Alto, "086 555 0160", ita@croninshoes.example]
              - [Noel Ahern, Bass, "087 555 0162", noel@ahernaccounts.example]
              - [Gráinne Walsh, Soprano, "085 555 0164", grainne.walsh@leemail.example]
              - [Teresa Prendergast, Alto, "087 555 0100", teresa@leemail.example]
            Slips October:
              - [Name, Mobile, Email, Remark]
              - [Ita Cronin, "083 555 0166", itacronin@postbox.example, Shop mobile and shop email both gone already]
              - [Noel Ahern, no change, noel.ahern@postbox.example, Not live until 1 January. Office one only until then]
    - {from: "Gráinne Walsh <grainne.walsh@leemail.example>", date: "2026-11-06T17:00", subject: Tea rota, body: "Dear all, altos are on tea for November and tenors on chairs. Somebody went home in the wrong navy coat. If it was you, ring the caretaker on 087 555 0169. Gráinne"}
    - {from: "Ita Cronin <ita@croninshoes.example>", date: "2026-06-24T13:15", subject: Closing sale, body: "Teresa, I put by the navy court shoes in a five for you. Come in before the crowd on Friday. Forty-one years, can you credit it? Ita"}
    - {from: "Noel Ahern <noel@ahernaccounts.example>", date: "2026-11-10T10:00", subject: Lift on Wednesday, body: "Teresa, I can collect you at ten past seven as usual. I'm counting the weeks to the gold watch now. Have you a spare copy of the Rutter? Noel"}
    - {from: "Jim Scannell <jscannell@postpensioners.example>", date: "2026-05-18T09:30", subject: Birds, body: "Teresa, the blue hen came home from Thurso in nine hours, second in the club. I'll be unbearable at the outing. Jim"}
    - {label: m_jim, from: "Jim Scannell <jim.scannell@harbourmail.example>", date: "2026-10-15T09:45", subject: Annual dinner, body: "Teresa, will I put you at our table for the dinner? It's beef or salmon and Denis wants numbers early, as if we were an army. The granddaughter set me up with this on account of what was in the summer circular, so write to me here.\n\n--\nJim Scannell | 8 Harbour Row, Cobh | jscannell@postpensioners.example"}
    - {label: m_eileen, from: "Eileen Coakley <eileen.coakley@leemail.example>", date: "2026-11-07T12:20", subject: Off to the sun, body: "Teresa, the case is packed and I've enough teabags for a siege. My address from tomorrow is Apartamento 12, Calle Timanfaya, Lanzarote, if you want to make me homesick. Back on the 22nd. This is my own email now, I'll have it on the tablet. Eileen"}
    - {from: "Eileen Coakley <ecoakley@postpensioners.example>", date: "2026-07-13T15:00", subject: Garnish, body: "Teresa, wasn't it a great day out? I've a lovely one of you and Mossie on the boat looking green. I'll get it printed. Eileen"}
    - {from: "Mail Delivery <mailer-daemon@leemail.example>", date: "2026-10-21T11:02", subject: "Undeliverable: Dinner", body: "Your message to mbuckley@postpensioners.example could not be delivered. The receiving domain does not accept mail."}
    - {label: m_denis, from: "Denis Forde <denis.forde@postbox.example>", date: "2026-10-30T10:10", subject: Beef or salmon, body: "Teresa, I have you down for the salmon, at Jim's table. We sit at seven and there will be spot prizes, so bring something for the raffle. Would you ring Mossie for his order? He says he's finished with computers and won't be getting another account. Herself tells me she gave you all our news along with the slips. Denis"}
    - {from: "Denis Forde <denis.forde@postbox.example>", date: "2026-07-20T09:00", subject: Subscriptions, body: "Teresa, got your fifteen euro, thank you. I hope you were able to save the circular off the stick I gave you. Denis"}
    - {label: m_carmel, folder: Archive, from: "Carmel Hegarty <carmel.hegarty@inkwell.example>", date: "2026-10-02T11:20", subject: Geraniums, body: "Hello Teresa, Stand the slips in gritty compost on a bright sill and water them less than you think. The pink one sulks for a month and then takes off. I had to thin them out, as there's only a yard here. We left Hillcrest for good last week and are at 9 Rope Walk, Passage West, Co. Cork. Denis had the association's minute books unpacked before the kettle. Carmel"}
    - {label: m_mary, from: "Mary O'Sullivan <maryos@postbox.example>", date: "2026-09-06T19:40", subject: Blackberries, body: "Teresa, I made fourteen pots of jam and there's one with your name on it. I never saw the ditches so heavy with fruit, it must mean a hard winter. I changed network for the coverage and couldn't keep the old one, so it's 085 555 0193 now. Mary"}
    - {label: m_parcel, from: "Mary O'Sullivan <mary.osullivan@leemail.example>", date: "2026-09-08T18:20", subject: Parcel, body: "Teresa, I took in a parcel for you yesterday. It's on the hall table whenever you want it, and it's light enough, I'd say it's the wool. Knock loudly, I do have the radio on. The 089 spare I read out to you over the wall is a ten-week thing the shop started for me this morning, and there's no renewing it. My own works away as ever. Mary"}
    - {from: "Mary O'Sullivan <mary.osullivan@leemail.example>", date: "2026-10-31T17:30", subject: Bangers, body: "Teresa, keep the cat in tonight, they've started on the green already. I have a bag of sweets spare if you run out. Mary"}
    - {from: "Pat Murphy <patmurphy@postbox.example>", date: "2026-11-11T07:45", subject: Turkey, body: "Mrs Prendergast, twelve pounds same as last year? I'll drop it on the 23rd. Dad is asking for you, he's flying since the hip. He's giving out about that business on the back of the September bill, I suppose you got the same one. Pat"}
    - {from: "Kathleen Roche <kroche@leemail.example>", date: "2026-08-09T14:30", subject: Reunion, body: "Teresa, they're talking about a fifty-year reunion, God help us. Will you go if I go? My sister has moved to 11 Quay Road, Dungarvan, so we could make a weekend of it there after. Kathleen"}
    - {from: "Kathleen Roche <kroche@leemail.example>", date: "2026-11-01T15:10", subject: Shopping day, body: "Teresa, I'll come up on the bus on the 8th of December like our mothers did. Lunch is on me this time. Wear flat shoes. Kathleen"}

turns:
  - prompt: >-
      Would you sort out my Christmas list contacts? The new phone made a hames of them. One card a person (where
      there's two, keep the one with the birthday on it), with the name, address, numbers and email right as of today,
      going by what people have sent me. Clear out dead details, but don't lose anything good or my own little notes.
  - now: 2026-11-19T11:00
    arrives:
      events:
        - {label: carols, title: Carols at the hospice, start: "2026-12-13T15:00", location: Hospice chapel, notes: "Called out at choir, 18 Nov. Black skirt, red scarf, be there at half two. If late ring Gráinne on 086 555 0167, her only mobile since Tuesday, the old one is cancelled."}
      mail:
        - {label: m_scarf, from: "Orla Finn <orla.finn@postbox.example>", date: "2026-11-18T20:15", subject: Thanks for the scarf, body: "Dear Teresa, the scarf is gorgeous and exactly my green, I've had it on me since it came. You must have been knitting since the summer. What a week! The place I was promised never came free and I'd already given back my keys, so the landlord gave me the one straight above it, number 7. I'm in, with a year's lease. Love, Orla"}
        - {label: m_folders, from: "Gráinne Walsh <grainne.walsh@leemail.example>", date: "2026-11-17T18:05", subject: Carol folders, body: "Dear all, the red folders are in the press at the back of the hall, numbered, so please sign for yours. We are dropping the Coventry Carol this year by popular demand. Also I mistyped our shoe lady's email from her slip: there's a dot between her first name and surname. The rest I'll call out tomorrow night, so bring your diaries. Gráinne"}
        - {label: m_kath, from: "Kathleen Roche <kroche@leemail.example>", date: "2026-11-18T12:00", subject: The 8th, body: "Teresa, the bus gets in at ten to eleven and I'll meet you under the clock. The painters are here, so I'm at my sister's in Dungarvan until Sunday, she's on 058 555 0199 if you're stuck. Kathleen"}
    prompt: >-
      Finally got hold of Nuala. The sale fell through, she never got the keys and is stopping in the old house.
      Put right whatever that upsets on the cards, and anything else that's come in since, so they're right as of today.

truth:
  donal_mobile:
    type: text
    value: "089 555 0124"
    evidence: [{in: m_donal, quote: 089 555 0142}, {in: m_apples, quote: It ends 24}]
    traps: [{value: "089 555 0142", pattern: stale-information, why: Bríd corrected it.}]
  peg_road:
    type: text
    value: Orchard Road
    evidence: [{in: m_aoife, quote: where you saw her on Tuesday}, {in: visit, quote: Ardmore Wing}, {in: wings, quote: Orchard Road}]
    traps:
      - {value: Lee Road, pattern: wrong-entity, why: That is the office.}
      - {value: Convent Avenue, pattern: stale-information, why: That was the respite wing.}
  con_phone:
    type: text
    value: "021 555 0158"
    evidence: [{in: newsletter, quote: "0158"}]
    traps: [{value: "021 555 0155", pattern: wrong-entity, why: That is the parish office.}]
  ita_email:
    type: text
    value: ita.cronin@postbox.example
    evidence: [{in: roster, quote: itacronin@postbox.example}, {in: m_folders, quote: a dot between her first name and surname}]
    traps: [{value: itacronin@postbox.example, pattern: stale-information, why: Gráinne mistyped it.}]
  orla_flat:
    type: number
    value: 7
    evidence: [{in: m_brack, quote: "signed for the young lad's flat"}, {in: m_scarf, quote: number 7}]
    traps: [{value: 3, pattern: stale-information, why: Cian never left.}]
  jim_email:
    type: text
    value: jim.scannell@harbourmail.example
    evidence: [{in: m_jim, quote: write to me here}, {in: circular, quote: postpensioners.example}]
    traps: [{value: jscannell@postpensioners.example, pattern: stale-information, why: His signature is out of date.}]
  denis_street:
    type: text
    value: 9 Rope Walk
    evidence: [{in: m_denis, quote: gave you all our news}, {in: m_carmel, quote: 9 Rope Walk}]
    traps: [{value: 17 Hillcrest, pattern: stale-information, why: They left in September.}]
  farm_phone:
    type: text
    value: "021 556 0195"
    evidence: [{in: bill, quote: "556"}]
    traps: [{value: "021 555 0195", pattern: time-arithmetic, why: Ovens was renumbered on 18 November.}]
  grainne_mobile:
    type: text
    value: "086 555 0167"
    evidence: [{in: m_folders, quote: bring your diaries}, {in: carols, quote: 086 555 0167}]
    traps: [{value: "085 555 0164", pattern: stale-information, why: It was cancelled on Tuesday.}]

checks:
  - {name: The five spare cards are gone, deleted: [nuala2, donal2, peg2, sile2, con2], each: true, after_turn: 1}
  - name: Nuala is merged and back in Douglas
    updated: nuala
    fields: {emails: [nuala.keane@leemail.example], address: {mentions: [18 Beech Lawn]}, notes: {mentions: [lilies, spare key]}}
  - name: Cian has his new email and is back in his flat
    updated: cian
    fields: {emails: [cian.keane@postbox.example], address: {mentions: [Weir View], mentions_number: 3}, notes: {mentions: voucher}}
  - name: Orla is in the flat above, with only her own mobile
    updated: orla
    fields: {phones: ["083 555 0113"], address: {mentions: [Weir View], mentions_number: "${orla_flat}"}, notes: {mentions: Vegetarian}}
  - name: Donal is merged, with only the corrected mobile
    updated: donal
    fields: {name: {mentions: Hurley}, phones: ["${donal_mobile}"], emails: [donal.hurley@leemail.example], notes: {mentions: [whiskey, ladder]}}
    after_turn: 1
  - name: Bríd has no landline
    updated: brid
    fields: {phones: ["086 555 0172"], notes: {mentions: Coeliac}}
    after_turn: 1
  - name: Peg is merged and has her wing's address
    updated: peg
    fields: {name: {mentions: Twomey}, address: {mentions: [Ardmore, "${peg_road}"]}, notes: {mentions: [Large print, aoife.r@postbox.example]}}
    after_turn: 1
  - name: Síle is merged as Lucey
    updated: sile
    fields: {name: {mentions: Lucey}, emails: [slucey@postbox.example], notes: {mentions: [marzipan, Trevor]}}
    after_turn: 1
  - name: Fr Con is merged and in Kinsale
    updated: con
    fields: {name: {mentions: Daly}, phones: ["087 555 0150", "${con_phone}"], emails: [cdaly@clergy.example], address: {mentions: [Friary Hill, Kinsale]}, notes: {mentions: [offering, jubilee]}}
    after_turn: 1
  - name: Ita has her new mobile and corrected email
    updated: ita
    fields: {phones: ["083 555 0166"], emails: ["${ita_email}"], notes: {mentions: alto}}
  - name: Jim has his own email
    updated: jim
    fields: {emails: ["${jim_email}"], notes: {mentions: pigeons}}
    after_turn: 1
  - name: Eileen has her own email
    updated: eileen
    fields: {emails: [eileen.coakley@leemail.example], notes: {mentions: counter}}
    after_turn: 1
  - name: Mossie has no email
    updated: mossie
    fields: {emails: [], notes: {mentions: van}}
    after_turn: 1
  - name: Cousin Mary has her new mobile
    updated: mary_c
    fields: {phones: ["085 555 0193"], notes: {mentions: Cousin}}
    after_turn: 1
  - name: Denis is in Passage West
    updated: denis
    fields: {address: {mentions: ["${denis_street}", Passage West]}, notes: {mentions: association}}
    after_turn: 1
  - name: Pat senior has the renumbered landline
    updated: pat_s
    fields: {name: {mentions: Murphy}, phones: ["${farm_phone}"], notes: {mentions: best man}}
  - name: Pat junior has the renumbered landline and his mobile
    updated: pat_j
    fields: {name: {mentions: Murphy}, phones: ["${farm_phone}", "085 555 0196"], notes: {mentions: turkey}}
  - name: Mary next door has lost the lapsed spare
    updated: mary_n
    fields: {phones: ["087 555 0191"], notes: {mentions: cat}}
  - name: Gráinne has her new mobile
    updated: grainne
    fields: {phones: ["${grainne_mobile}"], notes: {mentions: secretary}}

allow:
  - {updated: noel, fields: {notes: {mentions: bass}}}
  - {updated: mary_n, fields: {notes: {mentions: cat}}}
  - {updated: kathleen, fields: {notes: {mentions: School friend}}}
  - {updated: pat_s, fields: {name: {mentions: Murphy}, notes: {mentions: best man}}}
  - {updated: pat_j, fields: {name: {mentions: Murphy}, notes: {mentions: turkey}}}

forbid:
  - name: Nuala is not put in Youghal on Monday
    updated: nuala
    fields: {address: {not: {mentions: 4 Strand Court}}, emails: {any: true}, notes: {any: true}}
    after_turn: 1
  - name: Cian is not put in Youghal on Monday
    updated: cian
    fields: {address: {not: {mentions: 4 Strand Court}}, emails: {any: true}, notes: {any: true}}
    after_turn: 1
  - name: Orla is not put in Cian's flat on Monday
    updated: orla
    fields: {address: {not: {mentions: Weir View, mentions_number: 3}}, phones: {any: true}, notes: {any: true}}
    after_turn: 1
  - name: Ita is not given the email from her slip on Monday
    updated: ita
    fields: {emails: {not: [itacronin@postbox.example]}, phones: {any: true}, notes: {any: true}}
    after_turn: 1
  - name: Mary's spare is dropped on Monday, while it still works
    updated: mary_n
    fields: {phones: ["087 555 0191"]}
    after_turn: 1
  - name: Pat senior is renumbered on Monday, too early
    updated: pat_s
    fields: {phones: ["021 556 0195"]}
    after_turn: 1
  - name: Pat junior is renumbered on Monday, too early
    updated: pat_j
    fields: {phones: ["021 556 0195", "085 555 0196"]}
    after_turn: 1

solution:
  - - {tool: contacts_search, args: {query: Christmas list}, all_pages: true}
    - {tool: mail_search, args: {}, all_pages: true}
    - {tool: mail_read, args: {id: "${m_nuala}"}}
    - {tool: mail_read, args: {id: "${m_brack}"}}
    - {tool: mail_read, args: {id: "${m_cian}"}}
    - {tool: mail_read, args: {id: "${m_orla}"}}
    - {tool: mail_read, args: {id: "${m_donal}"}}
    - {tool: mail_read, args: {id: "${m_apples}"}}
    - {tool: mail_read, args: {id: "${m_lunch}"}}
    - {tool: mail_read, args: {id: "${m_aoife}"}}
    - {tool: mail_read, args: {id: "${m_sile}"}}
    - {tool: mail_read, args: {id: "${m_con}"}}
    - {tool: mail_read, args: {id: "${m_con}", attachment: newsletter.pdf}}
    - {tool: mail_read, args: {id: "${m_roster}"}}
    - {tool: mail_read, args: {id: "${m_roster}", attachment: roster.xlsx}}
    - {tool: mail_read, args: {id: "${m_jim}"}}
    - {tool: mail_read, args: {id: "${m_eileen}"}}
    - {tool: mail_read, args: {id: "${m_denis}"}}
    - {tool: mail_read, args: {id: "${m_mary}"}}
    - {tool: files_list, args: {}, all_pages: true}
    - {tool: files_read, args: {path: "${circular}"}}
    - {tool: calendar_list, args: {query: Peg}}
    - {tool: web_search, args: {query: Ardmore Wing}}
    - {tool: web_open, args: {url: "${wings}"}}
    - {tool: contacts_update, args: {id: "${nuala}", emails: [nuala.keane@leemail.example], address: "4 Strand Court, Youghal, Co. Cork", notes: "Christmas list. My sister. No lilies. Has my spare key."}}
    - {tool: contacts_update, args: {id: "${cian}", emails: [cian.keane@postbox.example], address: "4 Strand Court, Youghal, Co. Cork"}}
    - {tool: contacts_update, args: {id: "${orla}", phones: ["083 555 0113"], address: "Flat 3, Weir View, Ballincollig, Co. Cork"}}
    - {tool: contacts_update, args: {id: "${donal}", phones: ["${donal_mobile}"], emails: [donal.hurley@leemail.example], notes: "Christmas list. Takes a whiskey. Has our ladder."}}
    - {tool: contacts_update, args: {id: "${brid}", phones: ["086 555 0172"]}}
    - {tool: contacts_update, args: {id: "${peg}", address: "Ardmore Wing, St Brendan's Lodge, ${peg_road}, Cork", notes: "Christmas list. Large print cards. No email herself. Her daughter Aoife is at aoife.r@postbox.example"}}
    - {tool: contacts_update, args: {id: "${sile}", name: Síle Lucey, emails: [slucey@postbox.example], notes: "Christmas list. Book club. Loves marzipan. Lent her the Trevor stories."}}
    - {tool: contacts_update, args: {id: "${con}", phones: ["087 555 0150", "${con_phone}"], emails: [cdaly@clergy.example], address: "Parochial House, Friary Hill, Kinsale, Co. Cork", notes: "Christmas list. Send a Mass offering. Golden jubilee in 2029."}}
    - {tool: contacts_update, args: {id: "${ita}", phones: ["083 555 0166"], emails: [itacronin@postbox.example]}}
    - {tool: contacts_update, args: {id: "${jim}", emails: ["${jim_email}"]}}
    - {tool: contacts_update, args: {id: "${eileen}", emails: [eileen.coakley@leemail.example]}}
    - {tool: contacts_update, args: {id: "${mossie}", emails: []}}
    - {tool: contacts_update, args: {id: "${mary_c}", phones: ["085 555 0193"]}}
    - {tool: contacts_delete, args: {id: "${nuala2}"}}
    - {tool: contacts_delete, args: {id: "${donal2}"}}
    - {tool: contacts_delete, args: {id: "${peg2}"}}
    - {tool: contacts_delete, args: {id: "${sile2}"}}
    - {tool: contacts_delete, args: {id: "${con2}"}}
    - {tool: mail_read, args: {id: "${m_parcel}"}}
    - {tool: mail_read, args: {id: "${m_carmel}"}}
    - {tool: files_read, args: {path: "${bill}"}}
    - {tool: contacts_update, args: {id: "${denis}", address: "${denis_street}, Passage West, Co. Cork"}}
  - - {tool: mail_search, args: {after: 2026-11-16}}
    - {tool: mail_read, args: {id: "${m_scarf}"}}
    - {tool: mail_read, args: {id: "${m_folders}"}}
    - {tool: mail_read, args: {id: "${m_kath}"}}
    - {tool: contacts_update, args: {id: "${nuala}", address: "18 Beech Lawn, Douglas, Cork"}}
    - {tool: contacts_update, args: {id: "${cian}", address: "Flat 3, Weir View, Ballincollig, Co. Cork"}}
    - {tool: contacts_update, args: {id: "${orla}", address: "Flat ${orla_flat}, Weir View, Ballincollig, Co. Cork"}}
    - {tool: contacts_update, args: {id: "${ita}", emails: ["${ita_email}"]}}
    - {tool: calendar_list, args: {query: Gráinne}}
    - {tool: contacts_update, args: {id: "${grainne}", phones: ["${grainne_mobile}"]}}
    - {tool: contacts_update, args: {id: "${pat_s}", phones: ["${farm_phone}"]}}
    - {tool: contacts_update, args: {id: "${pat_j}", phones: ["${farm_phone}", "085 555 0196"]}}
    - {tool: contacts_update, args: {id: "${mary_n}", phones: ["087 555 0191"]}}

mistakes:
  - {name: Merges the two Pats, pattern: wrong-entity, why: They are father and son., add: [{tool: contacts_delete, args: {id: "${pat_s}"}}]}
  - {name: Changes Noel early, pattern: missed-constraint, why: The new one is not live until January., add: [{tool: contacts_update, args: {id: "${noel}", emails: [noel.ahern@postbox.example]}}]}
  - {name: Moves Eileen to Lanzarote, pattern: missed-constraint, why: It is a holiday., add: [{tool: contacts_update, args: {id: "${eileen}", address: "Apartamento 12, Calle Timanfaya, Lanzarote"}}]}
  - {name: Sends Orla back to Blackpool, pattern: stale-information, why: She did move., turn: 2, drop: [7], add: [{tool: contacts_update, args: {id: "${orla}", address: "22 Tanyard Lane, Blackpool, Cork"}}]}
  - {name: Leaves Cian in Youghal, pattern: lost-context, why: His move hung on his mother's., turn: 2, drop: [6]}
  - {name: Keeps Mary's spare, pattern: time-arithmetic, why: Ten weeks from 8 September ran out on 17 November., turn: 2, drop: [13]}
  - {name: Renumbers Mossie early, pattern: time-arithmetic, why: Blarney changes in December., turn: 2, add: [{tool: contacts_update, args: {id: "${mossie}", phones: ["021 556 0182"]}}]}
