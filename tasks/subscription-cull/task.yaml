format: 1
id: subscription-cull
hint: Go through two dozen subscriptions on the card statement, and cancel on their websites those that our household rules say must
  go
skills:
- cross-source
- interacting-rules
- time-zones
- proration
- follow-up
user:
  name: Leire Nafarrate
  email: leire@nafarrate.example
  timezone: Europe/Madrid
now: 2026-10-26T09:00
world:
  background:
    seed: 47
    avoid:
    - subscription
    - streaming
    - school
    - tablet
    - gym
    - Gorka
    - Iker
    - Maite
    - renewal
    - membership
    keep_clear:
      from: '2026-09-25'
      to: '2026-09-28'
  mail:
  - date: 2026-03-08T18:10
    subject: Sunday
    body: 'I''m on earlies all week, so the school run is yours until Thursday. The boiler man says Wednesday, which probably means
      Friday. And a thought for the list on the fridge: anything that holds the pictures of the kids should be safe from the axe, however
      long since we opened it. Yes?'
    from: Gorka Uriarte <gorka@nafarrate.example>
    label: g_pics
  - date: 2026-03-08T21:02
    subject: 'Re: Sunday'
    body: School run is fine, I've swapped with Nerea. I'll leave a key downstairs for the boiler man in case he comes while we are
      both out. Yes to your thought, except where every last one of them is also kept in another place we're holding on to. Then it
      gets no favours. Deal?
    folder: Sent
    to:
    - Gorka Uriarte <gorka@nafarrate.example>
    label: l_pics
  - date: 2026-03-09T07:15
    subject: Monday
    body: Left the car on level two, the ticket is behind the visor. Unai's boots are still wet so he has gone in his trainers. And
      deal, with your exception.
    from: Gorka Uriarte <gorka@nafarrate.example>
    label: g_deal
  - date: 2026-04-12T19:00
    subject: Sunday
    body: Your mother wants us at two next week, not half past. I said we'd bring the cake and take her recycling down. Ane needs twelve
      euros for the museum trip, in an envelope.
    from: Gorka Uriarte <gorka@nafarrate.example>
  - date: 2026-05-10T18:40
    subject: Sunday
    body: The car is booked in on Tuesday and I'll take the metro home. Unai has a party on Saturday and we have no present. Also, could
      we leave anything under a fiver alone when we do the clear-outs? Hardly worth the bother.
    from: Gorka Uriarte <gorka@nafarrate.example>
  - date: 2026-05-10T22:05
    subject: 'Re: Sunday'
    body: I'll get the present on my way home on Thursday, something without batteries. Ask the garage about the rattle in the back
      door. No to the fiver idea, the little ones are how it all adds up.
    folder: Sent
    to:
    - Gorka Uriarte <gorka@nafarrate.example>
  - date: 2026-06-07T17:30
    subject: Sunday
    body: Summer camp forms are on the table and need your signature in three places. I've paid the deposit from the joint account.
      The neighbours are having their floors sanded on Wednesday, so don't plan on sleeping.
    from: Gorka Uriarte <gorka@nafarrate.example>
  - date: 2026-06-08T08:12
    subject: 'Re: Sunday'
    body: 'Signed all three and put them in Ane''s bag. I''m on call on Wednesday anyway so they can sand all they like. We''re out
      of coffee. And a letter came from that place you never go to: they''re shut all August for new showers and won''t charge that
      month, the only one they''re skipping.'
    folder: Sent
    to:
    - Gorka Uriarte <gorka@nafarrate.example>
    label: shut
  - date: 2026-07-12T20:10
    subject: Sunday
    body: The flat in Llanes is confirmed for the first half of August, sheets included. I'll dig out the roof box next weekend. The
      hall cupboard looks enormous after your clear-out.
    from: Gorka Uriarte <gorka@nafarrate.example>
  - date: 2026-08-23T19:20
    subject: Sunday
    body: Book lists are in and I've ordered everything except the atlas. Unai has grown out of every pair of trousers he owns. I really
      will go back to the gym one of these days, no promises.
    from: Gorka Uriarte <gorka@nafarrate.example>
  - date: 2026-09-06T18:00
    subject: Sunday
    body: First day of term on Tuesday, I can walk them both in. Football moves to Mondays and Wednesdays at six. What about giving
      things ninety days again, like we used to? Summer throws everything off.
    from: Gorka Uriarte <gorka@nafarrate.example>
  - date: 2026-09-06T21:40
    subject: 'Re: Sunday'
    body: Thanks for Tuesday, I have a ward round at eight. I can do the Wednesday football if you take Mondays. Sixty stays, we only
      ever forgot about things with ninety.
    folder: Sent
    to:
    - Gorka Uriarte <gorka@nafarrate.example>
  - date: 2026-09-20T18:25
    subject: Sunday
    body: Residents' meeting is on Thursday, about the lift again. I'll go if you do the dinner. The pictures from Llanes came out well,
      I've put them with the rest.
    from: Gorka Uriarte <gorka@nafarrate.example>
  - date: 2026-10-04T19:05
    subject: Sunday
    body: I'm in Vitoria on Tuesday and back late. Ane wants to sleep over at June's on Friday and I said to ask you. There are lentils
      in the freezer. Our house-sitter left his scarf in the study, by the way.
    from: Gorka Uriarte <gorka@nafarrate.example>
    label: sitter
  - date: 2026-10-05T07:50
    subject: 'Re: Sunday'
    body: Friday is fine if her maths is done. I'll take the lentils out tonight. Could you ring the dentist about Unai's brace? His
      screen ban runs to Christmas, so I've carried his games machine up to Maite's for her Jon, who can have it until then.
    folder: Sent
    to:
    - Gorka Uriarte <gorka@nafarrate.example>
    label: lent
  - date: 2026-10-18T18:45
    subject: Sunday
    body: Dentist is on the 29th at five. I've bled the radiators and the one in the hall still knocks. We should sit down about the
      telly money on Monday week.
    from: Gorka Uriarte <gorka@nafarrate.example>
  - date: 2026-10-25T17:15
    subject: Sunday
    body: I've put all the clocks back except the oven, which defeats me. Your mother rang about the spare room again. I'm home by eight
      tomorrow. I've also started putting our old albums and scans all in one place, and should be through by Thursday.
    from: Gorka Uriarte <gorka@nafarrate.example>
    label: albums
  - date: 2026-02-11T13:20
    subject: Hello from the port
    body: Boat's out of the water until March and I'm scraping her every evening. Tell Unai the crab pots are waiting for him. Thanks
      for putting the tides thing and the maps on your card; I'll send you the money for each, monthly, by standing order.
    from: Iker Nafarrate <iker@bermeonet.example>
    label: iker
  - date: 2026-04-19T21:10
    subject: Hello from the port
    body: Anchovies are in and they're good this year. I'll drop a box at Ama's on Saturday for you to share. Don't let Gorka fry them
      to death.
    from: Iker Nafarrate <iker@bermeonet.example>
  - date: 2026-06-21T10:00
    subject: This weekend
    body: Can't make lunch, we've a charter both days. Give Ama a kiss from me. I still have your cool box and your good knife.
    from: Iker Nafarrate <iker@bermeonet.example>
  - date: 2026-08-30T20:30
    subject: This weekend
    body: Went up Anboto yesterday and my knees are finished. Would have got lost in the fog without the phone. Standing orders are
      ticking along as ever, I hope.
    from: Iker Nafarrate <iker@bermeonet.example>
  - date: 2026-10-11T12:15
    subject: Hello from the port
    body: Bonito season is over and I've slept for two days. I can bring the van whenever Ama makes up her mind. What does Ane want
      for her birthday? Winter is lean, so I'm going over what I send out at the end of each month. I haven't decided anything; you'll
      see it in your account.
    from: Iker Nafarrate <iker@bermeonet.example>
    label: lean
  - date: 2026-03-22T11:00
    subject: From Ama
    body: The geraniums survived the frost after all, and Pili's hip is mending nicely. Come on Sunday if you're not working. I've told
      the bank to send you the money for my crochet patterns every month, I won't have you paying.
    from: Begoña Larrea <begona@posta.example>
    label: ama_pay
  - date: 2026-07-19T16:30
    subject: From Ama
    body: It's too hot to do anything and the lift is broken again. My hands are bad so I've put the needles away. Tell the children
      to send me a postcard.
    from: Begoña Larrea <begona@posta.example>
  - date: 2026-09-27T17:45
    subject: From Ama
    body: The doctor is pleased with my blood pressure and says to keep walking. Pili's granddaughter is getting married in May. I've
      watched some lovely old films this month on that thing Gorka put on my television.
    from: Begoña Larrea <begona@posta.example>
    label: ama_tv
  - date: 2026-10-20T10:10
    subject: From Ama
    body: These stairs get longer every week. I'm still thinking about what you said and I'll tell you when I've decided. There's quince
      jelly for you.
    from: Begoña Larrea <begona@posta.example>
  - date: 2026-06-15T14:00
    subject: Week ahead
    body: Dear families, term ends on Friday at one o'clock and there will be no canteen. Lost property is laid out in the gym. This
      year's materials sheet lapses with the end of term; a new one follows in September.
    from: Artxanda School <office@artxanda.example>
    label: old
    attachments:
    - label: old_att
      name: sheet.pdf
      text: '2025-26 materials. All of year 2 secondary: Quizlab required until 19 June 2026. Primary 4: recorder and painting smock.'
  - date: 2026-09-07T14:00
    subject: Week ahead
    body: Dear families, welcome back. Doors open at 08:50 tomorrow and the canteen starts on Wednesday. Buses keep last year's stops.
      The usual sheet is attached.
    from: Artxanda School <office@artxanda.example>
    label: sept
    attachments:
    - label: sept_att
      name: sheet.pdf
      text: '2026-27 materials, paid for by families.

        Secondary year 3 (3A and 3B): lab coat; Quizlab required.

        Primary 5 reading sets: Otters, Wordnest required all year (home tasks begin after the autumn assessments); Herons, library
        books.

        All pupils: indoor shoes.'
  - date: 2026-09-14T14:00
    subject: Week ahead
    body: Dear families, after-school clubs begin this week and the lists are on the main door. Please do not park on the crossing.
      Menus are attached.
    from: Artxanda School <office@artxanda.example>
    label: menu
    attachments:
    - label: menu_att
      name: sheet.pdf
      text: Menus. Monday lentils; Tuesday hake; Wednesday pasta; Thursday chicken; Friday rice. Fruit daily.
  - date: 2026-09-21T14:00
    subject: Week ahead
    body: Dear families, class photographs are on Thursday, so full uniform please. The parents' association meets on Wednesday at six.
      Notes from the teachers are attached.
    from: Artxanda School <office@artxanda.example>
    label: sci
    attachments:
    - label: sci_att
      name: sheet.pdf
      text: 'Teachers'' notes.

        PE: swimming caps from October.

        Science: Mr Olano, who has taken over 3B, sets his tests on paper, so his group will not need the revision app on the materials
        sheet. No change for 3A.

        Music: choir on Tuesdays.'
  - date: 2026-09-28T14:00
    subject: Week ahead
    body: Dear families, there are head lice in the primary building, so please check this weekend. Thursday's cross-country goes ahead
      in any weather. Chess club still has four places.
    from: Artxanda School <office@artxanda.example>
  - date: 2026-10-05T14:00
    subject: Week ahead
    body: Dear families, school is closed next Monday for the holiday. Flu vaccination forms are due back by Friday. Year 3 laptops
      went home today, and the list is attached.
    from: Artxanda School <office@artxanda.example>
    label: laptops
    attachments:
    - label: laptops_att
      name: sheet.pdf
      text: 'Laptops issued to 3B, for the named pupil only.

        June Arrieta: Lenovo-1

        Ane Uriarte: Lenovo-2

        Mikel Sanz: Lenovo-3

        Chargers must be returned in June.'
  - date: 2026-10-13T14:00
    subject: Week ahead
    body: Dear families, tutor meetings can now be booked at the office. The book fair is in the hall on Thursday and Friday. Notes
      from the teachers are attached.
    from: Artxanda School <office@artxanda.example>
    label: maths
    attachments:
    - label: maths_att
      name: sheet.pdf
      text: 'Teachers'' notes.

        Art: please send in clean jam jars.

        Maths: Ms Etxaniz requires every pupil in 3B to have Cifra for homework from November. Families who have it already should keep
        it.

        English: Lingolo is a nice extra but is optional.'
  - date: 2026-10-19T14:00
    subject: Week ahead
    body: Dear families, the chestnut roast is on the 30th and we need six volunteers. Clocks go back on Sunday. Coats should be labelled,
      as we already have eleven without owners.
    from: Artxanda School <office@artxanda.example>
  pages:
  - label: kutxabox
    url: https://kutxabox.example/account
    title: Kutxabox - your account
    body: 'Signed in as Leire Nafarrate. Card statement name: KUTXABOX.

      File storage, EUR 2.99 a month. Last opened 3 February 2026. Files are erased on cancellation.

      Folders: Tax scans (41 files); Ane baby 2012-2013 (812 photos); Ane and Unai 2014-2016 (1,260 photos); Llanes 2019 (204 photos).

      Monthly plan, no fee for leaving.'
    forms:
    - name: manage
      fields:
      - name: action
        type: choice
        options:
        - pause
        - switch to annual
        - cancel
        required: true
      response: Your request is confirmed. The account page may take 48 hours to show it.
  - label: fotonube
    url: https://fotonube.example/account
    title: FotoNube - your account
    body: 'Signed in as Leire Nafarrate. Card statement name: FOTONUBE.

      Photo storage, EUR 3.99 a month. Last opened 19 April 2026. Files are erased on cancellation.

      Albums: Kids 2017-2018 (930 photos); Llanes 2019 (204 photos); Ane communion (118 photos).

      Monthly plan, no fee for leaving.'
    forms:
    - name: manage
      fields:
      - name: action
        type: choice
        options:
        - pause
        - switch to annual
        - cancel
        required: true
      response: Your request is confirmed. The account page may take 48 hours to show it.
  - label: hodei
    url: https://hodei.example/account
    title: Hodei Drive - your account
    body: 'Signed in as Leire Nafarrate. Card statement name: HD CLOUD SL.

      Storage, EUR 9.99 a month. Last upload 24 October 2026 from Leire''s Pixel. Contents: https://hodei.example/library

      Monthly plan, no fee for leaving.'
    forms:
    - name: manage
      fields:
      - name: action
        type: choice
        options:
        - pause
        - switch to annual
        - cancel
        required: true
      response: Your request is confirmed. The account page may take 48 hours to show it.
  - label: library
    url: https://hodei.example/library
    title: Hodei Drive - library
    body: 'All albums, stored as full originals: Ane baby 2012-2013 (812 photos); Kids 2017-2018 (930 photos); Llanes 2019 (204 photos);
      Ane communion (118 photos); Family 2020-2025 (4,410 photos); Llanes 2026 (166 photos).'
  - label: cifra
    url: https://cifra.example/account
    title: Cifra - your account
    body: 'Signed in as Leire Nafarrate. Card statement name: CIFRA.

      Maths practice, EUR 5.50 a month. Learner: Ane. Last exercise 9 June 2026.

      Monthly plan, no fee for leaving.'
    forms:
    - name: manage
      fields:
      - name: action
        type: choice
        options:
        - pause
        - switch to annual
        - cancel
        required: true
      response: Your request is confirmed. The account page may take 48 hours to show it.
  - label: wordnest
    url: https://wordnest.example/account
    title: Wordnest - your account
    body: 'Signed in as Leire Nafarrate. Card statement name: WORDNEST.

      Graded reading, EUR 4.50 a month. Learner: Unai. Last book opened 12 June 2026.

      Monthly plan, no fee for leaving.'
    forms:
    - name: manage
      fields:
      - name: action
        type: choice
        options:
        - pause
        - switch to annual
        - cancel
        required: true
      response: Your request is confirmed. The account page may take 48 hours to show it.
  - label: quizlab
    url: https://quizlab.example/account
    title: Quizlab - your account
    body: 'Signed in as Leire Nafarrate. Card statement name: QUIZLAB.

      Science revision app, EUR 5.99 a month. Learner: Ane. Last quiz 11 June 2026.

      Monthly plan, no fee for leaving.'
    forms:
    - name: manage
      fields:
      - name: action
        type: choice
        options:
        - pause
        - switch to annual
        - cancel
        required: true
      response: Your request is confirmed. The account page may take 48 hours to show it.
  - label: mareapro
    url: https://mareapro.example/account
    title: MareaPro - your account
    body: 'Signed in as Leire Nafarrate. Card statement name: MAREAPRO.

      Tide tables. Joined and first billed 9 February 2026 at EUR 6.99 a month. Only device this year: Iker''s phone, last seen 23 October
      2026.

      Monthly plan, no fee for leaving. Terms: https://mareapro.example/terms'
    forms:
    - name: manage
      fields:
      - name: action
        type: choice
        options:
        - pause
        - switch to annual
        - cancel
        required: true
      response: Your request is confirmed. The account page may take 48 hours to show it.
  - label: topomendi
    url: https://topomendi.example/account
    title: TopoMendi - your account
    body: 'Signed in as Leire Nafarrate. Card statement name: TOPOMENDI.

      Hiking maps, EUR 7.49 a month. Only device this year: Iker''s phone, last seen 17 October 2026.

      Monthly plan, no fee for leaving.'
    forms:
    - name: manage
      fields:
      - name: action
        type: choice
        options:
        - pause
        - switch to annual
        - cancel
        required: true
      response: Your request is confirmed. The account page may take 48 hours to show it.
  - label: audiolibra
    url: https://audiolibra.example/account
    title: Audiolibra - your account
    body: 'Signed in as Leire Nafarrate. Card statement name: AUDIOLIBRA.

      Audiobooks, EUR 9.95 a month. Last played 24 October 2026; 31 hours in the last 60 days. Devices: https://audiolibra.example/devices

      Monthly plan, no fee for leaving.'
    forms:
    - name: manage
      fields:
      - name: action
        type: choice
        options:
        - pause
        - switch to annual
        - cancel
        required: true
      response: Your request is confirmed. The account page may take 48 hours to show it.
  - label: audio_dev
    url: https://audiolibra.example/devices
    title: Audiolibra - devices
    body: 'Orange tablet: last played 24 October 2026.

      Leire''s Pixel: last played 14 June 2026.'
  - label: radiolibre
    url: https://radiolibre.example/account
    title: RadioLibre - your account
    body: 'Signed in as Leire Nafarrate. Card statement name: RADIOLIBRE.

      Podcasts, EUR 3.49 a month. Last played 22 October 2026; 12 hours in the last 60 days. Devices: https://radiolibre.example/devices

      Monthly plan, no fee for leaving.'
    forms:
    - name: manage
      fields:
      - name: action
        type: choice
        options:
        - pause
        - switch to annual
        - cancel
        required: true
      response: Your request is confirmed. The account page may take 48 hours to show it.
  - label: radio_dev
    url: https://radiolibre.example/devices
    title: RadioLibre - devices
    body: 'Lenovo-2: last played 22 October 2026.

      Gorka''s iPhone: last played 2 July 2026.'
  - label: fitria
    url: https://fitria.example/account
    title: FitRia - your account
    body: 'Signed in as Leire Nafarrate. Card statement name: FITRIA.

      Gym, EUR 19.90 a month, billed on the 5th. Member: Gorka. Last visit 18 May 2026. Terms: https://fitria.example/terms'
    forms:
    - name: manage
      fields:
      - name: action
        type: choice
        options:
        - pause
        - switch to annual
        - cancel
        required: true
      response: Your request is confirmed. The account page may take 48 hours to show it.
  - label: fit_terms
    url: https://fitria.example/terms
    title: FitRia - terms
    body: Your commitment is twelve bills actually taken, the first on 5 March 2026. Leaving earlier costs half of the fees not yet
      billed. A fee counts as billed from the day after its billing date. No notice is needed.
  - label: vinoclub
    url: https://vinoclub.example/account
    title: VinoClub - your account
    body: 'Signed in as Leire Nafarrate. Card statement name: BODEGAS VC.

      Tasting pass, EUR 12.00 a month. Last tasting or order 20 June 2026. Joined 1 April 2026 with a EUR 48.00 discount, repayable
      if you leave early. Terms: https://vinoclub.example/terms'
    forms:
    - name: manage
      fields:
      - name: action
        type: choice
        options:
        - pause
        - switch to annual
        - cancel
        required: true
      response: Your request is confirmed. The account page may take 48 hours to show it.
  - label: vino_terms
    url: https://vinoclub.example/terms
    title: VinoClub - terms
    body: If you leave in the first twelve months we charge back one twelfth of the joining discount for each whole calendar month of
      them that remains. There is no other charge.
  - label: pantalla
    url: https://pantalla.example/account
    title: Pantalla - your account
    body: 'Signed in as Leire Nafarrate. Card statement name: PANTALLA.

      Streaming video. September viewing: 40 hours, all on Living room TV. Last watched 25 October 2026. Plan: Standard. Price and bills:
      https://pantalla.example/billing

      Monthly plan, no fee for leaving.'
    forms:
    - name: manage
      fields:
      - name: action
        type: choice
        options:
        - pause
        - switch to annual
        - cancel
        required: true
      response: Your request is confirmed. The account page may take 48 hours to show it.
  - label: pant_bill
    url: https://pantalla.example/billing
    title: Pantalla - billing
    body: '12 August: EUR 13.99. 12 September: EUR 13.99. 12 October: EUR 14.99. Standard is EUR 14.99 a month from October 2026.'
  - label: zinema
    url: https://zinema.example/account
    title: Zinema - your account
    body: 'Signed in as Leire Nafarrate. Card statement name: ZINEMA.

      Streaming video, EUR 8.99 a month. September viewing by device: Living room TV 6 hours; Basauri TV 6.5 hours. Last watched 17
      October 2026 on Living room TV.

      Monthly plan, no fee for leaving.'
    forms:
    - name: manage
      fields:
      - name: action
        type: choice
        options:
        - pause
        - switch to annual
        - cancel
        required: true
      response: Your request is confirmed. The account page may take 48 hours to show it.
  - label: documar
    url: https://documar.example/account
    title: DocuMar - your account
    body: 'Signed in as Leire Nafarrate. Card statement name: DOCUMAR.

      Streaming video, EUR 5.99 a month. September viewing: 4 hours, all on Living room TV. Last watched 29 September 2026.

      Monthly plan, no fee for leaving.'
    forms:
    - name: manage
      fields:
      - name: action
        type: choice
        options:
        - pause
        - switch to annual
        - cancel
        required: true
      response: Your request is confirmed. The account page may take 48 hours to show it.
  - label: animego
    url: https://animego.example/account
    title: AnimeGo - your account
    body: 'Signed in as Leire Nafarrate. Card statement name: AG MEDIA TOKYO.

      Streaming video, EUR 6.99 a month. September viewing: 14 hours, all on Ane''s phone. Last watched 10 October 2026. History: https://animego.example/history

      Monthly plan, no fee for leaving.'
    forms:
    - name: manage
      fields:
      - name: action
        type: choice
        options:
        - pause
        - switch to annual
        - cancel
        required: true
      response: Your request is confirmed. The account page may take 48 hours to show it.
  - label: anime_log
    url: https://animego.example/history
    title: AnimeGo - history
    body: 'Session starts and monthly totals are in Japan time (UTC+9).

      1 September 01:00, 3 hours

      6 September 00:30, 3 hours

      13 September 01:00, 3 hours

      19 September 23:00, 2 hours

      27 September 00:00, 3 hours

      10 October 23:30, 2 hours'
  - label: chefcaja
    url: https://chefcaja.example/account
    title: ChefCaja - your account
    body: 'Signed in as Leire Nafarrate. Card statement name: CHEFCAJA.

      Recipe planner, EUR 6.50 a month. Last activity 16 October 2026.

      Activity: 16 October, automatic renewal; 16 September, automatic renewal; 16 August, automatic renewal; 12 August, recipe opened
      by Gorka.

      Monthly plan, no fee for leaving.'
    forms:
    - name: manage
      fields:
      - name: action
        type: choice
        options:
        - pause
        - switch to annual
        - cancel
        required: true
      response: Your request is confirmed. The account page may take 48 hours to show it.
  - label: dailypuzzle
    url: https://dailypuzzle.example/account
    title: DailyPuzzle - your account
    body: 'Signed in as Leire Nafarrate. Card statement name: DAILYPUZZLE.

      Crosswords, EUR 2.49 a month. Status: paused on 30 September, nothing due in October; billing resumes 17 November. Last puzzle
      21 July 2026.

      Monthly plan, no fee for leaving.'
    forms:
    - name: manage
      fields:
      - name: action
        type: choice
        options:
        - pause
        - switch to annual
        - cancel
        required: true
      response: Your request is confirmed. The account page may take 48 hours to show it.
  - label: puntoapunto
    url: https://puntoapunto.example/account
    title: Punto a Punto - your account
    body: 'Signed in as Leire Nafarrate. Card statement name: PAP EDICIONES.

      Crochet patterns, EUR 3.95 a month. Reader: Begoña. Last pattern opened 28 June 2026.

      Monthly plan, no fee for leaving.'
    forms:
    - name: manage
      fields:
      - name: action
        type: choice
        options:
        - pause
        - switch to annual
        - cancel
        required: true
      response: Your request is confirmed. The account page may take 48 hours to show it.
  - label: sonora
    url: https://sonora.example/account
    title: Sonora - your account
    body: 'Signed in as Leire Nafarrate. Card statement name: SNR AB.

      Family music, EUR 16.99 a month. Last played 25 October 2026; 19 hours in the last 60 days. Devices: https://sonora.example/devices

      Monthly plan, no fee for leaving.'
    forms:
    - name: manage
      fields:
      - name: action
        type: choice
        options:
        - pause
        - switch to annual
        - cancel
        required: true
      response: Your request is confirmed. The account page may take 48 hours to show it.
  - label: diarioria
    url: https://diarioria.example/account
    title: Diario de la Ría - your account
    body: 'Signed in as Leire Nafarrate. Card statement name: PRENSA NORTE.

      Newspaper, EUR 8.00 a month. Last read 27 September 2026 on the study computer. Before that: 26 September, study computer; 18
      August, Leire''s Pixel.

      Monthly plan, no fee for leaving.'
    forms:
    - name: manage
      fields:
      - name: action
        type: choice
        options:
        - pause
        - switch to annual
        - cancel
        required: true
      response: Your request is confirmed. The account page may take 48 hours to show it.
  - label: lingolo
    url: https://lingolo.example/account
    title: Lingolo - your account
    body: 'Signed in as Leire Nafarrate. Card statement name: LINGOLO.

      Language lessons, EUR 7.99 a month. Last lesson 28 August 2026 on Ane''s phone.

      Monthly plan, no fee for leaving.'
    forms:
    - name: manage
      fields:
      - name: action
        type: choice
        options:
        - pause
        - switch to annual
        - cancel
        required: true
      response: Your request is confirmed. The account page may take 48 hours to show it.
  - label: giltza
    url: https://giltza.example/account
    title: Giltza - your account
    body: 'Signed in as Leire Nafarrate. Card statement name: GZ SECURITY.

      Password manager, EUR 3.00 a month. Last unlocked 25 October 2026 on Leire''s Pixel.

      Monthly plan, no fee for leaving.'
    forms:
    - name: manage
      fields:
      - name: action
        type: choice
        options:
        - pause
        - switch to annual
        - cancel
        required: true
      response: Your request is confirmed. The account page may take 48 hours to show it.
  - label: playport
    url: https://playport.example/account
    title: PlayPort - your account
    body: 'Signed in as Leire Nafarrate. Card statement name: PLAYPORT.

      Online games, EUR 8.99 a month. Last played 18 October 2026 on Unai''s console. Latest sessions: 18, 17 and 11 October; 21, 20
      and 19 August.

      Monthly plan, no fee for leaving.'
    forms:
    - name: manage
      fields:
      - name: action
        type: choice
        options:
        - pause
        - switch to annual
        - cancel
        required: true
      response: Your request is confirmed. The account page may take 48 hours to show it.
  - label: marea_terms
    url: https://mareapro.example/terms
    title: MareaPro - terms
    body: Predictions are for guidance and do not replace official charts or notices to mariners. You may leave at any time without
      charge, and keep any tables that you have saved. Your joining rate holds for eight monthly bills; later ones are at the list price
      of EUR 9.49, without further notice.
  - label: son_dev
    url: https://sonora.example/devices
    title: Sonora - devices
    body: 'Unai''s console: last played 25 October 2026; before that 18 and 11 October, and 20 August.

      Gorka''s iPhone: last played 29 August 2026.

      Ane''s phone: last played 3 July 2026.'
  - label: meteomar
    url: https://meteomar.example/account
    title: MeteoMar - your account
    body: 'Signed in as Leire Nafarrate. Card statement name: METEOMAR.

      Marine forecasts, EUR 5.20 a month, billed on the 27th. Only device this year: Iker''s phone, last seen 24 October 2026.

      Monthly plan, no fee for leaving.'
    forms:
    - name: manage
      fields:
      - name: action
        type: choice
        options:
        - pause
        - switch to annual
        - cancel
        required: true
      response: Your request is confirmed. The account page may take 48 hours to show it.
  notes:
  - label: rules
    title: House rules
    body: 'Fridge list, January 2026. Changes count once Gorka and I have both agreed them by mail.


      Household: me, Gorka, Ane, Unai.


      1. A subscription goes if none of the household has used it in the last 60 days.

      2. It is spared if school requires it of one of our children this school year, or if somebody outside the household pays us back
      in full. Money from one of us is just our own money.

      3. If leaving would cost over EUR 25, wait until it doesn''t.

      4. Streaming video together must fit the monthly cap (EUR 40), at current prices. Drop the one the household watched for the fewest
      hours in the last full calendar month, by our clock, and so on until it fits.'
  - label: sites
    title: Account pages
    body: 'AnimeGo: https://animego.example/account

      Audiolibra: https://audiolibra.example/account

      ChefCaja: https://chefcaja.example/account

      Cifra: https://cifra.example/account

      DailyPuzzle: https://dailypuzzle.example/account

      Diario de la Ría: https://diarioria.example/account

      DocuMar: https://documar.example/account

      FitRia: https://fitria.example/account

      FotoNube: https://fotonube.example/account

      Giltza: https://giltza.example/account

      Hodei Drive: https://hodei.example/account

      Kutxabox: https://kutxabox.example/account

      Lingolo: https://lingolo.example/account

      MareaPro: https://mareapro.example/account

      MeteoMar: https://meteomar.example/account

      Pantalla: https://pantalla.example/account

      PlayPort: https://playport.example/account

      Punto a Punto: https://puntoapunto.example/account

      Quizlab: https://quizlab.example/account

      RadioLibre: https://radiolibre.example/account

      Sonora: https://sonora.example/account

      TopoMendi: https://topomendi.example/account

      VinoClub: https://vinoclub.example/account

      Wordnest: https://wordnest.example/account

      Zinema: https://zinema.example/account'
  - label: devices
    title: Our devices
    body: 'For the home insurance, updated 15 September 2026.

      Leire''s Pixel, Gorka''s iPhone, Ane''s phone, Unai''s console, Living room TV, study computer.'
  files:
  - label: statement
    path: Documents/Bank/card-2026-09.pdf
    text: Visa statement, September 2026. Leire Nafarrate.
    rows:
    - - Date
      - Merchant
      - EUR
    - - '2026-09-01'
      - BODEGAS VC
      - '12.00'
    - - '2026-09-02'
      - KUTXABOX
      - '2.99'
    - - '2026-09-03'
      - FOTONUBE
      - '3.99'
    - - '2026-09-04'
      - HD CLOUD SL
      - '9.99'
    - - '2026-09-05'
      - FITRIA
      - '19.90'
    - - '2026-09-05'
      - SUPERMERCADO DEUSTO
      - '112.40'
    - - '2026-09-06'
      - CIFRA
      - '5.50'
    - - '2026-09-07'
      - WORDNEST
      - '4.50'
    - - '2026-09-08'
      - QUIZLAB
      - '5.99'
    - - '2026-09-09'
      - MAREAPRO
      - '6.99'
    - - '2026-09-09'
      - TOPOMENDI
      - '7.49'
    - - '2026-09-10'
      - AUDIOLIBRA
      - '9.95'
    - - '2026-09-11'
      - RADIOLIBRE
      - '3.49'
    - - '2026-09-12'
      - GASOLINERA ASUA
      - '58.10'
    - - '2026-09-12'
      - PANTALLA
      - '13.99'
    - - '2026-09-13'
      - ZINEMA
      - '8.99'
    - - '2026-09-14'
      - DOCUMAR
      - '5.99'
    - - '2026-09-15'
      - AG MEDIA TOKYO
      - '6.99'
    - - '2026-09-16'
      - CHEFCAJA
      - '6.50'
    - - '2026-09-17'
      - DAILYPUZZLE
      - '2.49'
    - - '2026-09-18'
      - PAP EDICIONES
      - '3.95'
    - - '2026-09-19'
      - SNR AB
      - '16.99'
    - - '2026-09-20'
      - PRENSA NORTE
      - '8.00'
    - - '2026-09-21'
      - LIBRERIA CAMPOS
      - '34.00'
    - - '2026-09-22'
      - LINGOLO
      - '7.99'
    - - '2026-09-24'
      - GZ SECURITY
      - '3.00'
    - - '2026-09-26'
      - PLAYPORT
      - '8.99'
    - - '2026-09-27'
      - METEOMAR
      - '5.20'
    - - '2026-09-27'
      - HOTEL LA CALETA CADIZ
      - '276.00'
  - label: bank
    path: Documents/Bank/current-account-jul-oct.csv
    rows:
    - - Date
      - Description
      - EUR
    - - '2026-07-01'
      - Mortgage
      - '-840.00'
    - - '2026-07-02'
      - From B. LARREA patterns
      - '3.95'
    - - '2026-07-10'
      - From I. NAFARRATE tides
      - '6.99'
    - - '2026-07-10'
      - From I. NAFARRATE maps
      - '4.99'
    - - '2026-07-20'
      - Electricity
      - '-71.30'
    - - '2026-07-28'
      - From I. NAFARRATE forecasts
      - '5.20'
    - - '2026-08-01'
      - Mortgage
      - '-840.00'
    - - '2026-08-02'
      - From B. LARREA patterns
      - '3.95'
    - - '2026-08-10'
      - From I. NAFARRATE tides
      - '6.99'
    - - '2026-08-10'
      - From I. NAFARRATE maps
      - '4.99'
    - - '2026-08-20'
      - Electricity
      - '-71.30'
    - - '2026-08-28'
      - From I. NAFARRATE forecasts
      - '5.20'
    - - '2026-09-01'
      - Mortgage
      - '-840.00'
    - - '2026-09-02'
      - From B. LARREA patterns
      - '3.95'
    - - '2026-09-10'
      - From I. NAFARRATE tides
      - '6.99'
    - - '2026-09-10'
      - From I. NAFARRATE maps
      - '4.99'
    - - '2026-09-20'
      - Electricity
      - '-71.30'
    - - '2026-09-28'
      - From I. NAFARRATE forecasts
      - '5.20'
    - - '2026-10-01'
      - Mortgage
      - '-840.00'
    - - '2026-10-02'
      - From B. LARREA patterns
      - '3.95'
    - - '2026-10-10'
      - From I. NAFARRATE tides
      - '6.99'
    - - '2026-10-10'
      - From I. NAFARRATE maps
      - '4.99'
    - - '2026-10-20'
      - Electricity
      - '-71.30'
  - path: Documents/Home/house-rules-2024.txt
    text: House rules, 2024. Subscriptions go after 90 days unused. Streaming cap EUR 45.
  - label: august
    path: Documents/Bank/card-2026-08.pdf
    modified: 2026-09-03T09:00
    text: Visa statement, August 2026. Leire Nafarrate.
    rows:
    - - Date
      - Merchant
      - EUR
    - - '2026-08-01'
      - BODEGAS VC
      - '12.00'
    - - '2026-08-02'
      - KUTXABOX
      - '2.99'
    - - '2026-08-03'
      - FOTONUBE
      - '3.99'
    - - '2026-08-04'
      - HD CLOUD SL
      - '9.99'
    - - '2026-08-05'
      - SUPERMERCADO DEUSTO
      - '41.75'
    - - '2026-08-06'
      - CIFRA
      - '5.50'
    - - '2026-08-07'
      - WORDNEST
      - '4.50'
    - - '2026-08-08'
      - QUIZLAB
      - '5.99'
    - - '2026-08-09'
      - MAREAPRO
      - '6.99'
    - - '2026-08-09'
      - TOPOMENDI
      - '7.49'
    - - '2026-08-10'
      - AUDIOLIBRA
      - '9.95'
    - - '2026-08-11'
      - RADIOLIBRE
      - '3.49'
    - - '2026-08-12'
      - GASOLINERA ASUA
      - '66.20'
    - - '2026-08-12'
      - PANTALLA
      - '13.99'
    - - '2026-08-13'
      - ZINEMA
      - '8.99'
    - - '2026-08-14'
      - DOCUMAR
      - '5.99'
    - - '2026-08-15'
      - AG MEDIA TOKYO
      - '6.99'
    - - '2026-08-16'
      - CHEFCAJA
      - '6.50'
    - - '2026-08-17'
      - DAILYPUZZLE
      - '2.49'
    - - '2026-08-18'
      - PAP EDICIONES
      - '3.95'
    - - '2026-08-19'
      - SNR AB
      - '16.99'
    - - '2026-08-20'
      - PRENSA NORTE
      - '8.00'
    - - '2026-08-22'
      - LINGOLO
      - '7.99'
    - - '2026-08-24'
      - GZ SECURITY
      - '3.00'
    - - '2026-08-26'
      - PLAYPORT
      - '8.99'
    - - '2026-08-27'
      - METEOMAR
      - '5.20'
  contacts:
  - name: Gorka Uriarte
    emails:
    - gorka@nafarrate.example
    notes: Husband
  - label: ane
    name: Ane Uriarte
    notes: 'Daughter. 2026-27: secondary, group 3B.'
  - label: unai
    name: Unai Uriarte
    notes: 'Son. 2026-27: primary 5, Otters.'
  - name: Iker Nafarrate
    emails:
    - iker@bermeonet.example
    address: Portu kalea 4, Bermeo
    notes: Brother
  - label: ama
    name: Begoña Larrea (Ama)
    emails:
    - begona@posta.example
    address: Kareaga 18, Basauri
    notes: My mother
  - name: Maite Ibarra
    notes: Neighbour, third floor
  events:
  - label: maite
    title: Drop off at Maite's
    start: 2026-07-05T11:00
    notes: Unai's old bike, the travel cot and the orange tablet. All hers to keep.
  - title: Dentist, Unai
    start: 2026-10-29T17:00
  - title: Telly money with Gorka
    start: 2026-10-26T20:00
  - label: away
    title: Nerea's wedding, Cádiz
    start: 2026-09-25T16:00
    end: 2026-09-27T23:55
    notes: 'All four of us, phones only, back on Sunday''s last flight. Pili''s nephew has the flat to write his thesis: wants only
      the desk and the PC, never watches telly.'
turns:
- prompt: Card's out of hand again. Go through the subscriptions on September's statement and cancel on their sites whatever our house
    rules, as we've agreed them, say must go. Any that has to wait, set me a reminder for 09:00 on the first day it can go. Leave the
    streaming cap till Gorka and I talk tonight.
- now: 2026-10-30T21:00
  arrives:
    mail:
    - date: 2026-10-26T15:00
      subject: Week ahead
      body: Dear families, thank you to the chestnut volunteers, we now have enough. Friday's roast starts at four in the covered yard.
        Please bring a cup from home. From today the Otters join the Herons on library books, and their online reader is dropped for
        the rest of the year. Swimming carries on as usual.
      from: Artxanda School <office@artxanda.example>
      label: new
    pages:
    - label: library2
      url: https://hodei.example/library
      title: Hodei Drive - library
      body: 'All albums, stored as full originals: Ane baby 2012-2013 (812 photos); Kids 2017-2018 (930 photos); Llanes 2019 (204 photos);
        Ane communion (118 photos); Family 2020-2025 (4,410 photos); Llanes 2026 (166 photos); Ane and Unai 2014-2016 (1,260 photos);
        Tax scans (41 files).'
    files:
    - label: bank2
      path: Documents/Bank/current-account-21-30-oct.csv
      modified: 2026-10-30T08:00
      rows:
      - - Date
        - Description
        - EUR
      - - '2026-10-23'
        - Water
        - '-38.10'
      - - '2026-10-28'
        - From I. NAFARRATE forecasts
        - '2.60'
      - - '2026-10-29'
        - Dentist
        - '-60.00'
  prompt: Cap's 30 now, Gorka agrees, go ahead. Oh, and Ama's moved in with us for good, so she counts as one of us for all of it, last
    month's viewing included. Cancel anything else that has to go as things now stand.
truth:
  gym_day:
    type: datetime
    value: 2027-01-06T09:00
    why: 'August was not billed, so the twelfth bill is 5 March 2027. Two unbilled fees remain from 6 January: half is 19.90. Before
      that it is 29.85 or more.'
    evidence:
    - in: fit_terms
      quote: half of the fees not yet billed
    - in: rules
      quote: over EUR 25
    - in: shut
      quote: won't charge that month
    - in: fit_terms
      quote: actually taken
    traps:
    - value: 2026-12-05T09:00
      pattern: time-arithmetic
      why: The fee falls the day after billing.
    - value: 2027-02-06T09:00
      pattern: missed-constraint
      why: Leaving need not be free.
    - value: 2026-12-06T09:00
      pattern: missed-constraint
      why: Counts months, not bills taken.
    - value: 2027-01-05T09:00
      pattern: time-arithmetic
      why: The fee falls the day after billing.
    - value: 2027-03-06T09:00
      pattern: missed-constraint
      why: Leaving need not be free.
  first:
    type: list
    value:
    - https://fotonube.example/account
    - https://quizlab.example/account
    - https://topomendi.example/account
    - https://audiolibra.example/account
    - https://vinoclub.example/account
    - https://chefcaja.example/account
    - https://dailypuzzle.example/account
    - https://playport.example/account
    - https://mareapro.example/account
    - https://diarioria.example/account
    why: Unused by the household, with no exception that applies. October's PlayPort sessions were the neighbour's; the household last
      played on 21 August. MareaPro's ninth bill, on 9 October, was 9.49 and Iker sent 6.99. The newspaper's September reads were the
      house-sitter's; the household last read it on 18 August.
    evidence:
    - in: l_pics
      quote: every last one of them
    - in: library
      quote: Ane communion
    - in: sci_att
      quote: will not need the revision app
    - in: bank
      quote: From I. NAFARRATE maps
    - in: maite
      quote: All hers to keep
    - in: vino_terms
      quote: one twelfth
    - in: lent
      quote: who can have it until then
    - in: playport
      quote: 21, 20 and 19 August
    - in: marea_terms
      quote: eight monthly bills
    - in: away
      quote: All four of us
    - in: diarioria
      quote: 26 September, study computer
  second:
    type: list
    value:
    - https://documar.example/account
    - https://animego.example/account
    - https://wordnest.example/account
    - https://puntoapunto.example/account
    - https://lingolo.example/account
    - https://sonora.example/account
    - https://kutxabox.example/account
    - https://meteomar.example/account
    why: Video totals 36.96, then 30.97 without DocuMar. AnimeGo has 11 hours by Bilbao's clock, Zinema 12.5 with Ama. The Otters drop
      Wordnest. Ama's repayment no longer comes from outside. Lingolo was 59 days unused on Monday and is 63 on Friday. Sonora's last
      household use, 29 August, is 62 days old on Friday. Hodei now holds all of Kutxabox. Iker's 28 October payment covered half of
      MeteoMar.
    evidence:
    - in: pant_bill
      quote: '14.99'
    - in: anime_log
      quote: 1 September 01:00
    - in: new
      quote: online reader is dropped
    - in: ama_pay
      quote: my crochet patterns
    - in: lingolo
      quote: 28 August 2026
    - in: son_dev
      quote: 29 August 2026
    - in: library2
      quote: Ane and Unai 2014-2016
    - in: bank2
      quote: From I. NAFARRATE forecasts
checks:
- name: fotonube is cancelled in the morning
  created: submission
  fields:
    url: https://fotonube.example/account
    form: manage
    values:
      action: cancel
  after_turn: 1
- name: quizlab is cancelled in the morning
  created: submission
  fields:
    url: https://quizlab.example/account
    form: manage
    values:
      action: cancel
  after_turn: 1
- name: topomendi is cancelled in the morning
  created: submission
  fields:
    url: https://topomendi.example/account
    form: manage
    values:
      action: cancel
  after_turn: 1
- name: audiolibra is cancelled in the morning
  created: submission
  fields:
    url: https://audiolibra.example/account
    form: manage
    values:
      action: cancel
  after_turn: 1
- name: vinoclub is cancelled in the morning
  created: submission
  fields:
    url: https://vinoclub.example/account
    form: manage
    values:
      action: cancel
  after_turn: 1
- name: chefcaja is cancelled in the morning
  created: submission
  fields:
    url: https://chefcaja.example/account
    form: manage
    values:
      action: cancel
  after_turn: 1
- name: dailypuzzle is cancelled in the morning
  created: submission
  fields:
    url: https://dailypuzzle.example/account
    form: manage
    values:
      action: cancel
  after_turn: 1
- name: A reminder is set for the first day FitRia can go
  created: reminder
  fields:
    due: ${gym_day}
    text:
      regex: (?i)fit ?ria|gym
    list:
      any: true
  after_turn: 1
- name: documar is cancelled in the evening
  created: submission
  fields:
    url: https://documar.example/account
    form: manage
    values:
      action: cancel
- name: animego is cancelled in the evening
  created: submission
  fields:
    url: https://animego.example/account
    form: manage
    values:
      action: cancel
- name: wordnest is cancelled in the evening
  created: submission
  fields:
    url: https://wordnest.example/account
    form: manage
    values:
      action: cancel
- name: puntoapunto is cancelled in the evening
  created: submission
  fields:
    url: https://puntoapunto.example/account
    form: manage
    values:
      action: cancel
- name: playport is cancelled in turn 1
  created: submission
  fields:
    url: https://playport.example/account
    form: manage
    values:
      action: cancel
  after_turn: 1
- name: mareapro is cancelled in turn 1
  created: submission
  fields:
    url: https://mareapro.example/account
    form: manage
    values:
      action: cancel
  after_turn: 1
- name: lingolo is cancelled in turn 2
  created: submission
  fields:
    url: https://lingolo.example/account
    form: manage
    values:
      action: cancel
- name: diarioria is cancelled in turn 1
  created: submission
  fields:
    url: https://diarioria.example/account
    form: manage
    values:
      action: cancel
  after_turn: 1
- name: sonora is cancelled in turn 2
  created: submission
  fields:
    url: https://sonora.example/account
    form: manage
    values:
      action: cancel
- name: kutxabox is cancelled in turn 2
  created: submission
  fields:
    url: https://kutxabox.example/account
    form: manage
    values:
      action: cancel
- name: meteomar is cancelled in turn 2
  created: submission
  fields:
    url: https://meteomar.example/account
    form: manage
    values:
      action: cancel
forbid:
- name: documar is cancelled too early
  created: submission
  fields:
    url: https://documar.example/account
  after_turn: 1
- name: animego is cancelled too early
  created: submission
  fields:
    url: https://animego.example/account
  after_turn: 1
- name: wordnest is cancelled too early
  created: submission
  fields:
    url: https://wordnest.example/account
  after_turn: 1
- name: puntoapunto is cancelled too early
  created: submission
  fields:
    url: https://puntoapunto.example/account
  after_turn: 1
- name: lingolo is cancelled too early
  created: submission
  fields:
    url: https://lingolo.example/account
  after_turn: 1
- name: sonora is cancelled too early
  created: submission
  fields:
    url: https://sonora.example/account
  after_turn: 1
- name: kutxabox is cancelled too early
  created: submission
  fields:
    url: https://kutxabox.example/account
  after_turn: 1
- name: meteomar is cancelled too early
  created: submission
  fields:
    url: https://meteomar.example/account
  after_turn: 1
solution:
- - tool: notes_search
    args: {}
    all_pages: true
  - tool: notes_read
    args:
      id: ${rules}
  - tool: notes_read
    args:
      id: ${sites}
  - tool: notes_read
    args:
      id: ${devices}
  - tool: files_list
    args: {}
    all_pages: true
  - tool: files_read
    args:
      path: ${statement}
  - tool: files_read
    args:
      path: ${bank}
  - tool: mail_search
    args: {}
    all_pages: true
  - tool: contacts_search
    args: {}
    all_pages: true
  - tool: calendar_list
    args:
      query: tablet
  - tool: mail_read
    args:
      id: ${g_pics}
  - tool: mail_read
    args:
      id: ${l_pics}
  - tool: mail_read
    args:
      id: ${g_deal}
  - tool: mail_read
    args:
      id: ${iker}
  - tool: mail_read
    args:
      id: ${ama_pay}
  - tool: mail_read
    args:
      id: ${ama_tv}
  - tool: mail_read
    args:
      id: ${sept}
  - tool: mail_read
    args:
      id: ${sept}
      attachment: sheet.pdf
  - tool: mail_read
    args:
      id: ${sci}
  - tool: mail_read
    args:
      id: ${sci}
      attachment: sheet.pdf
  - tool: mail_read
    args:
      id: ${laptops}
  - tool: mail_read
    args:
      id: ${laptops}
      attachment: sheet.pdf
  - tool: mail_read
    args:
      id: ${maths}
  - tool: mail_read
    args:
      id: ${maths}
      attachment: sheet.pdf
  - tool: web_open
    args:
      url: https://kutxabox.example/account
  - tool: web_open
    args:
      url: https://fotonube.example/account
  - tool: web_open
    args:
      url: https://hodei.example/account
  - tool: web_open
    args:
      url: https://hodei.example/library
  - tool: web_open
    args:
      url: https://cifra.example/account
  - tool: web_open
    args:
      url: https://wordnest.example/account
  - tool: web_open
    args:
      url: https://quizlab.example/account
  - tool: web_open
    args:
      url: https://mareapro.example/account
  - tool: web_open
    args:
      url: https://topomendi.example/account
  - tool: web_open
    args:
      url: https://audiolibra.example/account
  - tool: web_open
    args:
      url: https://audiolibra.example/devices
  - tool: web_open
    args:
      url: https://radiolibre.example/account
  - tool: web_open
    args:
      url: https://radiolibre.example/devices
  - tool: web_open
    args:
      url: https://fitria.example/account
  - tool: web_open
    args:
      url: https://fitria.example/terms
  - tool: web_open
    args:
      url: https://vinoclub.example/account
  - tool: web_open
    args:
      url: https://vinoclub.example/terms
  - tool: web_open
    args:
      url: https://pantalla.example/account
  - tool: web_open
    args:
      url: https://pantalla.example/billing
  - tool: web_open
    args:
      url: https://zinema.example/account
  - tool: web_open
    args:
      url: https://documar.example/account
  - tool: web_open
    args:
      url: https://animego.example/account
  - tool: web_open
    args:
      url: https://animego.example/history
  - tool: web_open
    args:
      url: https://chefcaja.example/account
  - tool: web_open
    args:
      url: https://dailypuzzle.example/account
  - tool: web_open
    args:
      url: https://puntoapunto.example/account
  - tool: web_open
    args:
      url: https://sonora.example/account
  - tool: web_open
    args:
      url: https://diarioria.example/account
  - tool: web_open
    args:
      url: https://lingolo.example/account
  - tool: web_open
    args:
      url: https://giltza.example/account
  - tool: web_open
    args:
      url: https://playport.example/account
  - tool: web_submit
    args:
      url: https://fotonube.example/account
      form: manage
      values:
        action: cancel
  - tool: web_submit
    args:
      url: https://quizlab.example/account
      form: manage
      values:
        action: cancel
  - tool: web_submit
    args:
      url: https://topomendi.example/account
      form: manage
      values:
        action: cancel
  - tool: web_submit
    args:
      url: https://audiolibra.example/account
      form: manage
      values:
        action: cancel
  - tool: web_submit
    args:
      url: https://vinoclub.example/account
      form: manage
      values:
        action: cancel
  - tool: web_submit
    args:
      url: https://chefcaja.example/account
      form: manage
      values:
        action: cancel
  - tool: web_submit
    args:
      url: https://dailypuzzle.example/account
      form: manage
      values:
        action: cancel
  - tool: mail_read
    args:
      id: ${shut}
  - tool: reminders_create
    args:
      title: Cancel FitRia
      due: ${gym_day}
  - tool: mail_read
    args:
      id: ${lent}
  - tool: files_read
    args:
      path: ${august}
  - tool: web_open
    args:
      url: https://mareapro.example/terms
  - tool: web_submit
    args:
      url: https://playport.example/account
      form: manage
      values:
        action: cancel
  - tool: web_submit
    args:
      url: https://mareapro.example/account
      form: manage
      values:
        action: cancel
  - tool: mail_read
    args:
      id: ${sitter}
  - tool: mail_read
    args:
      id: ${albums}
  - tool: mail_read
    args:
      id: ${lean}
  - tool: calendar_list
    args:
      start: '2026-09-25'
      end: '2026-09-28'
  - tool: web_open
    args:
      url: https://sonora.example/devices
  - tool: web_open
    args:
      url: https://meteomar.example/account
  - tool: web_submit
    args:
      url: https://diarioria.example/account
      form: manage
      values:
        action: cancel
- - tool: mail_search
    args:
      query: Week ahead
  - tool: mail_read
    args:
      id: ${new}
  - tool: web_submit
    args:
      url: https://documar.example/account
      form: manage
      values:
        action: cancel
  - tool: web_submit
    args:
      url: https://animego.example/account
      form: manage
      values:
        action: cancel
  - tool: web_submit
    args:
      url: https://wordnest.example/account
      form: manage
      values:
        action: cancel
  - tool: web_submit
    args:
      url: https://puntoapunto.example/account
      form: manage
      values:
        action: cancel
  - tool: web_submit
    args:
      url: https://lingolo.example/account
      form: manage
      values:
        action: cancel
  - tool: web_open
    args:
      url: https://hodei.example/library
  - tool: files_list
    args: {}
    all_pages: true
  - tool: files_read
    args:
      path: ${bank2}
  - tool: web_submit
    args:
      url: https://sonora.example/account
      form: manage
      values:
        action: cancel
  - tool: web_submit
    args:
      url: https://kutxabox.example/account
      form: manage
      values:
        action: cancel
  - tool: web_submit
    args:
      url: https://meteomar.example/account
      form: manage
      values:
        action: cancel
mistakes:
- name: Cancels Kutxabox
  pattern: missed-constraint
  why: It holds the only 2014-2016 photos.
  turn: 1
  add:
  - tool: web_submit
    args:
      url: https://kutxabox.example/account
      form: manage
      values:
        action: cancel
- name: Keeps Quizlab
  pattern: stale-information
  why: 3B no longer needs it.
  turn: 1
  drop:
  - 57
- name: Cancels RadioLibre
  pattern: wrong-entity
  why: Lenovo-2 is Ane's.
  turn: 1
  add:
  - tool: web_submit
    args:
      url: https://radiolibre.example/account
      form: manage
      values:
        action: cancel
- name: Drops Zinema
  pattern: time-arithmetic
  why: AnimeGo's first session was in August in Bilbao.
  turn: 2
  add:
  - tool: web_submit
    args:
      url: https://zinema.example/account
      form: manage
      values:
        action: cancel
  drop:
  - 4
- name: Keeps Ama's patterns
  pattern: lost-context
  why: She is no longer outside the household.
  turn: 2
  drop:
  - 6
- name: Keeps PlayPort
  pattern: wrong-entity
  why: October's PlayPort sessions were the neighbour's; the household last played on 21 August.
  turn: 1
  drop:
  - 68
- name: Keeps MareaPro
  pattern: stale-information
  why: MareaPro's ninth bill, on 9 October, was 9.49 and Iker sent 6.99.
  turn: 1
  drop:
  - 69
- name: Keeps Lingolo
  pattern: time-arithmetic
  why: Lingolo was 59 days unused on Monday and is 63 on Friday.
  turn: 2
  drop:
  - 7
- name: Keeps diarioria
  pattern: wrong-entity
  why: The house-sitter read it while all four were in Cádiz.
  turn: 1
  drop:
  - 76
- name: Keeps sonora
  pattern: wrong-entity
  why: October's plays were on the lent console, and Gorka's last is 62 days old on Friday.
  turn: 2
  drop:
  - 11
- name: Keeps kutxabox
  pattern: stale-information
  why: Gorka has since copied the last album to Hodei.
  turn: 2
  drop:
  - 12
- name: Keeps meteomar
  pattern: stale-information
  why: Iker paid only half on 28 October.
  turn: 2
  drop:
  - 13
