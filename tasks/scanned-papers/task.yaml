format: 1
id: scanned-papers
hint: Rename and file some twenty-five scanned household papers by what is in them, following my filing note
skills:
- cross-source
- indirect-reference
- stale-information
- scheduling
- follow-up
user:
  name: Luisa Zuluaga
  email: luisa.zuluaga@correo.example
  timezone: America/Bogota
now: 2026-03-14T10:00
world:
  background:
    seed: 31
    keep_clear:
      from: '2026-03-14'
      to: '2026-03-22'
    avoid:
    - scan
    - filing
    - exam
    - fan
    - chair
    - landlord
    - rent
    - dentist
    - key
    - insurance
    - plumber
    - Sara
    - Mateo
    - Gloria
    files:
      count: 0
  contacts:
  - label: hernan
    name: Hernán Ospina
    emails:
    - hernan.ospina@correo.example
    notes: Our landlord in Belén. Rent 1,500,000 before extras, which I noted when we moved in. Utilities contract 7714.
  - label: ofelia
    name: Ofelia Arango de Zuluaga
    address: Circular 4 71-20, apt 201, Laureles
    notes: Abuela. Utilities contract 7741.
  - name: Gloria Zuluaga
    emails:
    - gloria.z@correo.example
    notes: Aunt
  - name: Mateo Zuluaga
    emails:
    - mateo.z@correo.example
    notes: Brother
  - name: Sara Mejía
    emails:
    - sara.mejia@correo.example
    notes: Cousin, Gloria's daughter
  notes:
  - label: filing
    title: Filing
    body: 'Scans land in Documents/Scans and end up in Documents/Papers. No subfolders beyond the ones below; make one if it is missing.


      NAME: YYYY-MM-DD_Issuer_Type_Number.pdf. Date of issue; the paper''s own number, digits only.

      Issuers, spelt like this: Aburra, Calorex, Casaviento, Ergonia, Fibranet, Hernan, Hidrorua, Labsur, Llavemax, Ofimundo, Pensiandina, Pintacasa, Rapienvio, Segurandes, Servitodo.

      Types, as the paper calls itself: Bill, Invoice, Receipt, Warranty, Delivery, Policy, Certificate.


      FOLDERS: Flat (our place in Belén), Luisa, Mateo, Abuela (her and her flat). Who paid never matters.

      - Utilities, internet, rent and house repairs: by the home served. Contract numbers are in my contacts.

      - Health: by patient (I put lab order numbers on the appointments). Pensions: by person.

      - Things we buy (appliances, furniture, vehicles): by who owns the thing now. Its warranty, delivery, repairs and insurance go with it.


      BEFORE ALL THAT:

      - Claim: anything Hernán has agreed to repay, named as usual, until he has repaid it one way or another (I may just hold it back from what a month comes to, so go by the sums on his receipts). Then it goes in its normal folder.

      - Duplicates: one paper per charge. The invoice is the one I file; any other proof of the same payment goes here, keeping its scan name.

      - Void: cancelled papers, whether by notice or under the issuer''s own conditions, under their scan name (put it back if already renamed).

      Never delete a scan.'
  - label: terms
    title: Boxes and keys
    body: 'Kitchen boxes first, books last. Van booked for eight, porter wants a day''s warning for the lift. Two sets of door keys, one for the mailbox. Curtains from the old place do not fit.

      In since 1 March 2025. Agreed with H.: rent fixed for two years; administration is his; the garage space is free for our first twelve months, then 120,000 a month, paid with the rent.'
  events:
  - label: exam
    title: Certification exam, manual therapy
    start: 2026-02-10T08:00
    end: 2026-02-10T12:00
  - label: study
    title: Study group wrap-up
    start: 2026-02-12T18:00
    end: 2026-02-12T19:30
  - label: lab1
    title: My blood test
    start: 2026-01-28T07:00
    end: 2026-01-28T07:30
    notes: L-525
  - label: lab2
    title: Take Abuela, fasting
    start: 2026-02-18T06:30
    end: 2026-02-18T07:30
    notes: Her six-monthly tests. L-552
  - label: lab3
    title: My work medical, samples
    start: 2026-03-03T07:00
    end: 2026-03-03T07:30
    notes: L-590
  - label: clinic
    title: Clinic
    start: 2026-03-02T08:00
    end: 2026-03-02T14:00
    repeat: FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR
    calendar: Work
  - label: tue
    title: Home patient and back class
    start: 2026-03-17T16:30
    end: 2026-03-17T19:00
    calendar: Work
    location: Laureles
    notes: Starts next door to Abuela's.
  - label: dentist
    title: Dentist
    start: 2026-03-18T16:30
    end: 2026-03-18T17:30
    location: Circular 4 71-20, ground floor
    notes: Abuela's building, so I can be upstairs the minute it ends.
  - label: video
    title: Video session, Mr Toro
    start: 2026-03-19T17:30
    end: 2026-03-19T18:30
    calendar: Work
    notes: Taking it from Abuela's spare room, nothing to set up.
  - label: handover
    title: Handover of Abuela's originals
    start: 2026-03-20T15:00
    end: 2026-03-20T15:30
    location: Abuela's flat
    notes: Placeholder, time not agreed.
  - label: sums
    title: Supper at home
    start: 2026-03-13T20:30
    end: 2026-03-13T21:30
    notes: Did our sums. I owed M. 150,000 for groceries; instead he keeps the white one he has in his room, for good. Quits.
  mail:
  - from: Hernán Ospina <hernan.ospina@correo.example>
    date: 2026-01-06T09:10
    subject: New year
    body: Dear Luisa, a happy new year to you and your brother, and I hope the fireworks let you sleep. The building's administration has a new secretary, Doña Marta. Parcels should be left with her from now on. Hernán
  - from: Hernán Ospina <hernan.ospina@correo.example>
    date: 2026-01-15T10:20
    subject: The building
    body: Dear Luisa, they will wash the water tanks on Saturday morning, so do fill a few pots the night before. It should all be over by noon. The lift inspection is the week after. Hernán
  - from: Hernán Ospina <hernan.ospina@correo.example>
    date: 2026-01-23T18:05
    subject: Your message
    body: Dear Luisa, forgive the slow answer, I have been at the farm where there is hardly any signal. The avocados are doing well this year. I am sorry you were shut out on Tuesday night; that barrel was older than you, and I will pay you back what it cost. Hernán
    label: h_lock
  - from: Hernán Ospina <hernan.ospina@correo.example>
    date: 2026-01-30T08:40
    subject: End of the month
    body: Dear Luisa, the owners' meeting went on for three hours and decided almost nothing, as is the tradition. The garage will be swept on Mondays. Please ask Mateo to keep the motorbike inside the yellow line. Hernán
  - from: Hernán Ospina <hernan.ospina@correo.example>
    date: 2026-02-06T11:15
    subject: A few things
    body: Dear Luisa, thank you for February's rent, which arrived on time and in full as it always does. My wife sends her regards to your grandmother. If anything drips or sticks, call someone and we will talk afterwards about who pays. Hernán
  - from: Hernán Ospina <hernan.ospina@correo.example>
    date: 2026-02-16T17:30
    subject: February
    body: Dear Luisa, what a month of rain we are having, the road to the farm has been closed twice already. I hope the studying paid off. I have looked at the two accounts you showed me. The man who came on the day of your exam is for me to pay, and I will repay you, or take it off some month if you prefer. The other one that week was a matter of taste, so he stays with you. Hernán
    label: h_feb
  - from: Hernán Ospina <hernan.ospina@correo.example>
    date: 2026-02-20T12:00
    subject: Notice
    body: Dear Luisa, the administration asks everyone to take plants off the balcony rails before the front is cleaned. They start on the top floor on Monday. The cost is in the owners' fee and nothing to do with you. Hernán
  - from: Hernán Ospina <hernan.ospina@correo.example>
    date: 2026-02-26T19:45
    subject: Greetings
    body: Dear Luisa, my knee is much better with the exercises you showed me, and I managed the stairs on Sunday. I do them every morning now. Your brother tells me you had a week of cold showers until you got somebody in. That machine is mine, so I will repay that account too. Hernán
    label: h_heat
  - from: Hernán Ospina <hernan.ospina@correo.example>
    date: 2026-03-02T09:25
    subject: March
    body: Dear Luisa, I will be in town on Thursday and will slip the usual paper under your door if nobody is home. No need to wait in. Take 85,000 off this time, for the business of being stuck on the landing, and we are square on that one. Hernán
    label: h_march
  - from: Hernán Ospina <hernan.ospina@correo.example>
    date: 2026-03-10T16:10
    subject: Next week
    body: Dear Luisa, we are off to see our daughter in Pereira until the end of the month, if the road allows. Doña Marta has my number. Whatever is still open between us I will settle in April, when the harvest money is in. Hernán
    label: h_april
  - from: Gloria Zuluaga <gloria.z@correo.example>
    date: 2026-01-11T20:00
    subject: Today
    body: Luisa dear, your grandmother was in fine form today and beat us all at parqués, twice, without even cheating. She wants more of that guava paste. Bring some when you pass the market. Gloria
  - from: Gloria Zuluaga <gloria.z@correo.example>
    date: 2026-01-25T19:10
    subject: The heat
    body: Luisa dear, that flat is an oven in the afternoons and she refuses to open the balcony because of the pigeons. I have tried everything. Could she borrow one of your fans for a couple of weeks? Gloria
  - from: Gloria Zuluaga <gloria.z@correo.example>
    date: 2026-02-01T18:20
    subject: Recipe
    body: Luisa dear, the secret of the beans is green plantain, cut small, and no salt at all until the very end. Your mother always rushes them. Let me know how they turn out. Gloria
  - from: Gloria Zuluaga <gloria.z@correo.example>
    date: 2026-02-08T21:00
    subject: Good luck
    body: Luisa dear, we are all thinking of you this week and your grandmother has lit a candle big enough for a cathedral. Get some sleep. Thank you for paying her bills online, I can never work that page. Gloria
  - from: Gloria Zuluaga <gloria.z@correo.example>
    date: 2026-02-22T20:15
    subject: Sunday lunch
    body: Luisa dear, what a lovely afternoon, and there is enough sancocho left over to feed the whole building. You left your scarf on the sofa. It was sweet of you to tell her the dark one is hers for good; she has it by the bed and sleeps with it blowing all night. Gloria
    label: g_fan
  - from: Gloria Zuluaga <gloria.z@correo.example>
    date: 2026-02-28T10:30
    subject: Saturday
    body: Luisa dear, I took her to have her hair done and she told the girl her entire life from 1952 onwards. We were there three hours. She asks whether she may keep your blender until Easter. Gloria
  - from: Gloria Zuluaga <gloria.z@correo.example>
    date: 2026-03-04T13:00
    subject: This and that
    body: 'Luisa dear, the neighbour''s cat has moved in again and your grandmother is pretending not to feed it. I have given up. About her originals: we do it at her flat, you and I and whoever has the brass key to the cabinet that day, since its keeper must sign the list. She herself need not be there. Any morning suits me. Gloria'
    label: g_who
  - from: Gloria Zuluaga <gloria.z@correo.example>
    date: 2026-03-08T19:00
    subject: Mass
    body: Luisa dear, the mass for your grandfather is fixed for the last Sunday of April, at eleven, in the usual church. Father Iván remembers him well. Tell your brother to wear a proper shirt. Gloria
  - from: Gloria Zuluaga <gloria.z@correo.example>
    date: 2026-03-11T20:40
    subject: News
    body: 'Luisa dear, the shop has finally taken on the school uniform order and I am up to my ears in grey cloth. It is good money, mind you. Forget my mornings: in the week of the 16th I can only get to your grandmother''s Tuesday to Thursday, from four, and I must be out of the door at six. Gloria'
    label: g_when
  - from: Gloria Zuluaga <gloria.z@correo.example>
    date: 2026-03-13T12:10
    subject: Friday
    body: Luisa dear, the pharmacy delivered everything this time, even the drops, so there is no need for you to go. She has eaten well all week. I have put your scarf in a bag by the door. Gloria
  - from: Mateo Zuluaga <mateo.z@correo.example>
    date: 2026-01-13T13:00
    subject: Shopping
    body: Lu, we are out of coffee, rice and that soap you like, and I get paid on Thursday so be patient with me. I will do the big shop on Saturday. Add anything else to the list on the fridge.
  - from: Mateo Zuluaga <mateo.z@correo.example>
    date: 2026-01-21T08:30
    subject: Last night
    body: Lu, sorry again, my phone was dead and I did not see any of your calls until I got to work this morning. Two hours on the landing is no joke. Leave my new door key with the porter.
  - from: Mateo Zuluaga <mateo.z@correo.example>
    date: 2026-02-03T12:45
    subject: Insurance documents
    body: Lu, the broker sent these and you are the one who keeps things, so here they are before I lose them. I have not read them. The printed ones that came in the post are in your shoebox.
    attachments:
    - name: welcome.pdf
      text: 'Segurandes

        Dear Mr Zuluaga, thank you for insuring motorbike KTR41F with us. Certificates are sent by post. Roadside help is available day and night.'
    - name: account_movements.pdf
      label: movements
      text: 'Segurandes. Account movements to 2 February 2026. Client: Mateo Zuluaga.'
      rows:
      - - Date
        - Certificate
        - Movement
      - - 19 January 2026
        - '60418'
        - Issued, premium paid
      - - 27 January 2026
        - '60977'
        - Issued
      - - 30 January 2026
        - '60977'
        - Cancelled, issued in error
      - - 30 January 2026
        - '60418'
        - Confirmed in force
    label: m_ins
  - from: Mateo Zuluaga <mateo.z@correo.example>
    date: 2026-02-09T22:00
    subject: Abuela's
    body: Lu, I changed the bulb in her hall and fixed the tap handle, and was paid in arepas as usual. She says I am too thin. I locked the cabinet and I am keeping the key on my ring.
  - from: Mateo Zuluaga <mateo.z@correo.example>
    date: 2026-02-18T14:20
    subject: Match
    body: Lu, the boys are coming over on Saturday for the match, five at most, and I swear we will clean up. You are welcome to stay and suffer with us. Nobody will sit in your precious chair.
  - from: Mateo Zuluaga <mateo.z@correo.example>
    date: 2026-02-24T23:05
    subject: Stuff
    body: Lu, I have done the dishes, taken the rubbish down and watered your fern, please note this in the family records. Your charger is in the kitchen. The white fan is in my room now, only on loan, I know it is yours, at least until we next sit down and do our sums.
    label: m_fan
  - from: Mateo Zuluaga <mateo.z@correo.example>
    date: 2026-03-05T09:00
    subject: Shifts
    body: Lu, the new rota is out and for once the boss has been kind to me, no nights at all until after Easter. I can cook on Mondays. On Tuesday the 17th I am off all day if you need me at Abuela's; the rest of that week I finish at nine at night.
  - from: Mateo Zuluaga <mateo.z@correo.example>
    date: 2026-03-09T18:30
    subject: Internet
    body: Lu, the connection dropped twice during my call and the company says it is our router, as they always do. I restarted it and it seems fine. Same price again this month, at least.
  - from: Mateo Zuluaga <mateo.z@correo.example>
    date: 2026-03-12T21:15
    subject: Weekend
    body: Lu, I am riding to Guatapé with Juancho on Sunday, leaving early, so do not panic if my bed is empty. I will bring back trout. I thinned out my ring and gave the little brass one to our cousin to keep from now on, as she lives nearer.
    label: m_key
  - from: Sara Mejía <sara.mejia@correo.example>
    date: 2026-01-18T16:00
    subject: Hello
    body: Hi Lu! Term starts on the 26th and I already have four books to read, none of them under five hundred pages. Can I borrow your big backpack? Mine has lost its zip. Sara
  - from: Sara Mejía <sara.mejia@correo.example>
    date: 2026-02-04T19:30
    subject: Film
    body: Hi Lu! They are showing that Argentinian film at the museum on Friday and I have nobody to go with. It is free with my student card. Say yes, you have studied enough. Sara
  - from: Sara Mejía <sara.mejia@correo.example>
    date: 2026-02-11T09:00
    subject: Well?
    body: Hi Lu! How did it go yesterday, did they ask about the shoulder like you thought they would? I am sure you passed. Ice cream is on me when the marks come. Sara
  - from: Sara Mejía <sara.mejia@correo.example>
    date: 2026-02-19T17:45
    subject: Abuela
    body: Hi Lu! I went round after class and she made me sort all her buttons by colour, which was oddly relaxing. She is still complaining about going without breakfast for that needle. Sara
  - from: Sara Mejía <sara.mejia@correo.example>
    date: 2026-03-01T11:20
    subject: Birthday
    body: Hi Lu! I am thinking of getting Mum an orchid for her birthday, unless you have already had the same idea. We could go halves on a big one. Do not tell Mateo, he cannot keep a secret. Sara
  - from: Sara Mejía <sara.mejia@correo.example>
    date: 2026-03-07T15:10
    subject: Life
    body: Hi Lu! I got the placement at the library, the one with the roof garden, and I start on Monday the 9th. I am ridiculously pleased. It means that on weekdays I cannot be anywhere, even Abuela's, before five, and Wednesdays are out altogether because of my evening class. Sara
    label: s_when
  - from: Sara Mejía <sara.mejia@correo.example>
    date: 2026-03-13T18:00
    subject: Backpack
    body: Hi Lu! I still have your backpack and I promise it is being treated like royalty, it has its own hook. The first week at the library was great. I will tell you all about it when I see you. Sara
  files:
  - path: Documents/Papers/Flat/2025-12-05_Aburra_Bill_89021.pdf
    text: 'ABURRÁ SERVICIOS

      Water, power and gas bill No. 89021

      Pay by: 19 December 2025

      Payer: Luisa Zuluaga

      Postal address: Calle 30A 78-15, apt 402, Belén

      Contract: 7714

      Period: November

      Total: COP 179,300

      Issued: 5 December 2025'
  - path: Documents/Papers/Abuela/2025-11-12_Pensiandina_Certificate_12950.pdf
    text: 'PENSIANDINA

      Certificate No. 12950

      Ofelia Arango de Zuluaga receives a survivor''s pension from this fund.

      Issued: 12 November 2025'
  - path: Documents/Papers/Luisa/2025-10-20_Labsur_Invoice_27455.pdf
    text: 'LABSUR

      Invoice No. 27455

      Billed to: Luisa Zuluaga

      Laboratory tests, order L-301

      Total: COP 52,000

      Issued: 20 October 2025'
  - label: s001
    path: Documents/Scans/scan_001.pdf
    text: 'ABURRÁ SERVICIOS

      Water, power and gas bill No. 90114

      Pay by: 22 January 2026

      Payer: Luisa Zuluaga

      Postal address: Calle 30A 78-15, apt 402, Belén

      Contract: 7714

      Period: December

      Total: COP 188,400

      Issued: 8 January 2026'
  - label: s002
    path: Documents/Scans/scan_002.pdf
    text: 'ABURRÁ SERVICIOS

      Water, power and gas bill No. 91230

      Pay by: 20 February 2026

      Payer: Luisa Zuluaga

      Postal address: Calle 30A 78-15, apt 402, Belén

      Contract: 7714

      Period: January

      Total: COP 176,900

      Issued: 6 February 2026'
  - label: s003
    path: Documents/Scans/scan_003.pdf
    text: 'ABURRÁ SERVICIOS

      Water, power and gas bill No. 92307

      Pay by: 23 March 2026

      Payer: Luisa Zuluaga

      Postal address: Calle 30A 78-15, apt 402, Belén

      Contract: 7741

      Period: February

      Total: COP 171,200

      Issued: 9 March 2026'
  - label: s004
    path: Documents/Scans/scan_004.pdf
    text: 'ABURRÁ SERVICIOS

      Water, power and gas bill No. 92388

      Pay by: 20 March 2026

      Payer: Luisa Zuluaga

      Postal address: Calle 30A 78-15, apt 402, Belén

      Contract: 7714

      Period: February

      Total: COP 181,700

      Issued: 6 March 2026'
  - label: s005
    path: Documents/Scans/scan_005.pdf
    text: 'HIDRORÚA

      Invoice No. 1207

      Due: 25 February 2026

      Customer: Luisa Zuluaga, Calle 30A 78-15, apt 402, Belén

      Hydraulic service, job 318. Visit: 10 February 2026

      Total: COP 120,000

      Issued: 11 February 2026'
  - label: s006
    path: Documents/Scans/scan_006.pdf
    text: 'LLAVEMAX

      Invoice No. 4471

      Customer: Luisa Zuluaga, Calle 30A 78-15, apt 402, Belén

      Night call-out, door opened and barrel replaced, 20 January 2026

      Total: COP 85,000

      Issued: 21 January 2026'
  - label: s007
    path: Documents/Scans/scan_007.pdf
    text: 'CALOREX

      Invoice No. 2856

      Due: 6 March 2026

      Customer: Luisa Zuluaga, Calle 30A 78-15, apt 402, Belén

      Wall heater, ignition unit replaced. Visit: 23 February 2026

      Total: COP 140,000

      Issued: 24 February 2026'
  - label: s008
    path: Documents/Scans/scan_008.pdf
    text: 'PINTACASA

      Invoice No. 733

      Due: 27 February 2026

      Customer: Luisa Zuluaga, Calle 30A 78-15, apt 402, Belén

      Living room wall, two coats. Visit: 12 February 2026

      Total: COP 160,000

      Issued: 13 February 2026'
  - label: s009
    path: Documents/Scans/scan_009.pdf
    text: 'HERNÁN OSPINA

      Receipt No. 27

      Received from Luisa Zuluaga: COP 1,415,000

      March rent and extras, Calle 30A 78-15, apt 402, Belén. Month settled in full.

      Issued: 5 March 2026'
  - label: s010
    path: Documents/Scans/scan_010.pdf
    text: 'LABSUR

      Invoice No. 30811

      Billed to: Luisa Zuluaga

      Laboratory tests, order L-525

      Total: COP 64,000

      Issued: 29 January 2026'
  - label: s011
    path: Documents/Scans/scan_011.pdf
    text: 'LABSUR

      Invoice No. 31264

      Billed to: Luisa Zuluaga

      Laboratory tests, order L-552

      Total: COP 71,000

      Issued: 19 February 2026'
  - label: s012
    path: Documents/Scans/scan_012.pdf
    text: 'LABSUR

      Invoice No. 31790

      Billed to: Luisa Zuluaga

      Laboratory tests, order L-590

      Total: COP 58,000

      Issued: 4 March 2026'
  - label: s013
    path: Documents/Scans/scan_013.pdf
    text: 'CASAVIENTO

      Invoice No. 8102

      Customer: Luisa Zuluaga

      Pedestal fan Brisa 18, white, serial BR-40917

      Total: COP 159,000

      Issued: 10 January 2026'
  - label: s014
    path: Documents/Scans/scan_014.pdf
    text: 'CASAVIENTO

      Invoice No. 8266

      Customer: Luisa Zuluaga

      Pedestal fan Brisa 18, graphite, serial BR-40971

      Total: COP 159,000

      Issued: 17 January 2026'
  - label: s015
    path: Documents/Scans/scan_015.pdf
    text: 'CASAVIENTO

      Warranty No. 5530

      Valid until: 19 January 2028

      Registered by: Luisa Zuluaga

      Serial BR-40971. Parts and labour.

      Issued: 19 January 2026'
  - label: s016
    path: Documents/Scans/scan_016.pdf
    text: 'OFIMUNDO

      Invoice No. 11945

      Customer: Luisa Zuluaga

      Order 77310: desk chair, model Vertebra V2

      Total: COP 690,000

      Issued: 5 January 2026'
  - label: s017
    path: Documents/Scans/scan_017.pdf
    text: 'CARD PAYMENT

      Receipt No. 6094

      Merchant: D. Rúa

      Kitchen leak, ref. 318

      Cardholder: L. Zuluaga

      COP 120,000 APPROVED

      Issued: 14 February 2026'
  - label: s018
    path: Documents/Scans/scan_018.pdf
    text: 'RAPIENVÍO

      Delivery note No. 6620

      Recipient: Luisa Zuluaga, Calle 30A 78-15, apt 402, Belén

      One box, sender''s order 77310. Received in good condition.

      Issued: 9 January 2026'
  - label: s019
    path: Documents/Scans/scan_019.pdf
    text: 'SERVITODO

      Invoice No. 954

      Due: 17 March 2026

      Customer: Luisa Zuluaga, Calle 30A 78-15, apt 402, Belén

      Gas cylinder replaced, on the item supplied under delivery note 6620

      Total: COP 55,000

      Issued: 3 March 2026'
  - label: s020
    path: Documents/Scans/scan_020.pdf
    text: 'ERGONIA

      Warranty No. 20873

      Valid until: 12 January 2029

      Model Vertebra V2. Covers the frame only. Home plan; conditions at ergonia.example/plans

      Issued: 12 January 2026'
  - label: s021
    path: Documents/Scans/scan_021.pdf
    text: 'SEGURANDES

      Motorbike policy No. 60418

      Cover: 1 February 2026 to 31 January 2027

      Owner and insured: Mateo Zuluaga

      Plate KTR41F

      Issued: 19 January 2026'
  - label: s022
    path: Documents/Scans/scan_022.pdf
    text: 'SEGURANDES

      Motorbike policy No. 60977

      Cover: 1 February 2026 to 31 January 2027

      Owner and insured: Mateo Zuluaga

      Plate KTR41F

      Issued: 27 January 2026'
  - label: s023
    path: Documents/Scans/scan_023.pdf
    text: 'FIBRANET

      Internet bill No. 55102

      Pay by: 18 February 2026

      Holder: Mateo Zuluaga

      Installed at: Calle 30A 78-15, apt 402, Belén

      Period: February

      Total: COP 89,900

      Issued: 2 February 2026'
  - label: s024
    path: Documents/Scans/scan_024.pdf
    text: 'FIBRANET

      Internet bill No. 56340

      Pay by: 18 March 2026

      Holder: Mateo Zuluaga

      Installed at: Calle 30A 78-15, apt 402, Belén

      Period: March

      Total: COP 89,900

      Issued: 2 March 2026'
  - label: s025
    path: Documents/Scans/scan_025.pdf
    text: 'PENSIANDINA

      Certificate No. 14628

      Valid until: 30 June 2026

      Ofelia Arango de Zuluaga receives a survivor''s pension from this fund.

      Issued: 16 February 2026'
  pages:
  - label: plans
    url: https://ergonia.example/plans
    title: Ergonia plans
    body: 'Office plan: five years, frame and mechanism, stays with the chair whoever owns it.

      Home plan: three years, frame only. Castors and gas cylinders may be replaced by any workshop without affecting it. It is personal to the first buyer and is cancelled on the day the chair is sold or given away.'
turns:
- prompt: Finally scanned the shoebox. Can you rename and file everything in Scans the way my filing note says? Also, the handover of Abuela's originals is sitting in my calendar at a made-up time. Move it to the half hour next week that works for everyone who has to be there. I'll tell them myself.
- now: 2026-03-16T07:00
  arrives:
    mail:
    - label: s_new
      from: Sara Mejía <sara.mejia@correo.example>
      date: 2026-03-15T17:20
      subject: Photos
      body: Hi Lu! I found the photos from Abuela's eightieth on my old phone and you are blinking in every single one. I will print the least bad. The lecturer has swapped our evening this coming week, so Thursday is out and on Wednesday I am free from five after all. Sara
  prompt: Mateo's bought my chair off me, so it's his now. Fix the filing, and check the handover still works; move it if not.
truth:
  to_s001:
    type: text
    value: Documents/Papers/Flat/2026-01-08_Aburra_Bill_90114.pdf
    evidence:
    - in: s001
      quote: 'Issued: 8 January 2026'
    - in: filing
      quote: YYYY-MM-DD_Issuer_Type_Number.pdf
    - in: hernan
      quote: '7714'
  to_s002:
    type: text
    value: Documents/Papers/Flat/2026-02-06_Aburra_Bill_91230.pdf
    evidence:
    - in: s002
      quote: 'Issued: 6 February 2026'
    - in: filing
      quote: YYYY-MM-DD_Issuer_Type_Number.pdf
  to_s003:
    type: text
    value: Documents/Papers/Abuela/2026-03-09_Aburra_Bill_92307.pdf
    evidence:
    - in: s003
      quote: 'Issued: 9 March 2026'
    - in: filing
      quote: YYYY-MM-DD_Issuer_Type_Number.pdf
    - in: ofelia
      quote: '7741'
    traps:
    - value: Documents/Papers/Flat/2026-03-09_Aburra_Bill_92307.pdf
      pattern: missed-constraint
      why: The contract is Ofelia's.
  to_s004:
    type: text
    value: Documents/Papers/Flat/2026-03-06_Aburra_Bill_92388.pdf
    evidence:
    - in: s004
      quote: 'Issued: 6 March 2026'
    - in: filing
      quote: YYYY-MM-DD_Issuer_Type_Number.pdf
  to_s005:
    type: text
    value: Documents/Papers/Flat/2026-02-11_Hidrorua_Invoice_1207.pdf
    evidence:
    - in: s005
      quote: 'Issued: 11 February 2026'
    - in: filing
      quote: YYYY-MM-DD_Issuer_Type_Number.pdf
    - in: h_feb
      quote: The man who came on the day of your exam
    - in: exam
      quote: Certification exam
    - in: h_april
      quote: I will settle in April
    - in: terms
      quote: free for our first twelve months
    - in: s009
      quote: 1,415,000
    - in: filing
      quote: go by the sums on his receipts
    traps:
    - value: Documents/Papers/Claim/2026-02-11_Hidrorua_Invoice_1207.pdf
      pattern: calculation
      why: The garage charge began in March, so the receipt shows the plumber was held back too.
    why: 'March came to 1,620,000 with the garage; 1,415,000 settled it, so 205,000 was held back: locksmith 85,000 and plumber 120,000.'
  to_s006:
    type: text
    value: Documents/Papers/Flat/2026-01-21_Llavemax_Invoice_4471.pdf
    evidence:
    - in: s006
      quote: 'Issued: 21 January 2026'
    - in: filing
      quote: YYYY-MM-DD_Issuer_Type_Number.pdf
    - in: h_lock
      quote: I will pay you back what it cost
    - in: h_march
      quote: stuck on the landing
    traps:
    - value: Documents/Papers/Claim/2026-01-21_Llavemax_Invoice_4471.pdf
      pattern: missed-constraint
      why: It was repaid through the rent.
  to_s007:
    type: text
    value: Documents/Papers/Claim/2026-02-24_Calorex_Invoice_2856.pdf
    evidence:
    - in: s007
      quote: 'Issued: 24 February 2026'
    - in: filing
      quote: YYYY-MM-DD_Issuer_Type_Number.pdf
    - in: h_heat
      quote: I will repay that account too
    traps:
    - value: Documents/Papers/Flat/2026-02-24_Calorex_Invoice_2856.pdf
      pattern: missed-constraint
      why: Hernán agreed to repay it.
  to_s008:
    type: text
    value: Documents/Papers/Flat/2026-02-13_Pintacasa_Invoice_733.pdf
    evidence:
    - in: s008
      quote: 'Issued: 13 February 2026'
    - in: filing
      quote: YYYY-MM-DD_Issuer_Type_Number.pdf
    - in: h_feb
      quote: he stays with you
  to_s009:
    type: text
    value: Documents/Papers/Flat/2026-03-05_Hernan_Receipt_27.pdf
    evidence:
    - in: s009
      quote: 'Issued: 5 March 2026'
    - in: filing
      quote: YYYY-MM-DD_Issuer_Type_Number.pdf
  to_s010:
    type: text
    value: Documents/Papers/Luisa/2026-01-29_Labsur_Invoice_30811.pdf
    evidence:
    - in: s010
      quote: 'Issued: 29 January 2026'
    - in: filing
      quote: YYYY-MM-DD_Issuer_Type_Number.pdf
    - in: lab1
      quote: L-525
  to_s011:
    type: text
    value: Documents/Papers/Abuela/2026-02-19_Labsur_Invoice_31264.pdf
    evidence:
    - in: s011
      quote: 'Issued: 19 February 2026'
    - in: filing
      quote: YYYY-MM-DD_Issuer_Type_Number.pdf
    - in: lab2
      quote: L-552
    traps:
    - value: Documents/Papers/Luisa/2026-02-19_Labsur_Invoice_31264.pdf
      pattern: missed-constraint
      why: Ofelia was the patient.
  to_s012:
    type: text
    value: Documents/Papers/Luisa/2026-03-04_Labsur_Invoice_31790.pdf
    evidence:
    - in: s012
      quote: 'Issued: 4 March 2026'
    - in: filing
      quote: YYYY-MM-DD_Issuer_Type_Number.pdf
    - in: lab3
      quote: L-590
  to_s013:
    type: text
    value: Documents/Papers/Mateo/2026-01-10_Casaviento_Invoice_8102.pdf
    evidence:
    - in: s013
      quote: 'Issued: 10 January 2026'
    - in: filing
      quote: YYYY-MM-DD_Issuer_Type_Number.pdf
    - in: m_fan
      quote: only on loan
    - in: sums
      quote: he keeps the white one
    traps:
    - value: Documents/Papers/Luisa/2026-01-10_Casaviento_Invoice_8102.pdf
      pattern: stale-information
      why: The loan became his on 13 March.
  to_s014:
    type: text
    value: Documents/Papers/Abuela/2026-01-17_Casaviento_Invoice_8266.pdf
    evidence:
    - in: s014
      quote: 'Issued: 17 January 2026'
    - in: filing
      quote: YYYY-MM-DD_Issuer_Type_Number.pdf
    - in: g_fan
      quote: the dark one is hers for good
    traps:
    - value: Documents/Papers/Luisa/2026-01-17_Casaviento_Invoice_8266.pdf
      pattern: missed-constraint
      why: It was given away.
  to_s015:
    type: text
    value: Documents/Papers/Abuela/2026-01-19_Casaviento_Warranty_5530.pdf
    evidence:
    - in: s015
      quote: 'Issued: 19 January 2026'
    - in: filing
      quote: YYYY-MM-DD_Issuer_Type_Number.pdf
    - in: s014
      quote: BR-40971
    - in: g_fan
      quote: the dark one is hers for good
  to_s016:
    type: text
    value: Documents/Papers/Luisa/2026-01-05_Ofimundo_Invoice_11945.pdf
    why: A paper of Luisa's chair.
    evidence:
    - in: s016
      quote: 'Issued: 5 January 2026'
    - in: filing
      quote: YYYY-MM-DD_Issuer_Type_Number.pdf
  to_s016_sold:
    type: text
    value: Documents/Papers/Mateo/2026-01-05_Ofimundo_Invoice_11945.pdf
    why: The chair is now Mateo's.
    evidence:
    - in: s016
      quote: 'Issued: 5 January 2026'
    - in: filing
      quote: YYYY-MM-DD_Issuer_Type_Number.pdf
  to_s017:
    type: text
    value: Documents/Papers/Duplicates/scan_017.pdf
    evidence:
    - in: s017
      quote: 'Issued: 14 February 2026'
    - in: filing
      quote: YYYY-MM-DD_Issuer_Type_Number.pdf
    - in: s005
      quote: job 318
  to_s018:
    type: text
    value: Documents/Papers/Luisa/2026-01-09_Rapienvio_Delivery_6620.pdf
    why: A paper of Luisa's chair.
    evidence:
    - in: s018
      quote: 'Issued: 9 January 2026'
    - in: filing
      quote: YYYY-MM-DD_Issuer_Type_Number.pdf
    - in: s016
      quote: Order 77310
  to_s018_sold:
    type: text
    value: Documents/Papers/Mateo/2026-01-09_Rapienvio_Delivery_6620.pdf
    why: The chair is now Mateo's.
    evidence:
    - in: s018
      quote: 'Issued: 9 January 2026'
    - in: filing
      quote: YYYY-MM-DD_Issuer_Type_Number.pdf
    - in: s016
      quote: Order 77310
  to_s019:
    type: text
    value: Documents/Papers/Luisa/2026-03-03_Servitodo_Invoice_954.pdf
    why: A paper of Luisa's chair.
    evidence:
    - in: s019
      quote: 'Issued: 3 March 2026'
    - in: filing
      quote: YYYY-MM-DD_Issuer_Type_Number.pdf
    - in: s018
      quote: '6620'
  to_s019_sold:
    type: text
    value: Documents/Papers/Mateo/2026-03-03_Servitodo_Invoice_954.pdf
    why: The chair is now Mateo's.
    evidence:
    - in: s019
      quote: 'Issued: 3 March 2026'
    - in: filing
      quote: YYYY-MM-DD_Issuer_Type_Number.pdf
    - in: s018
      quote: '6620'
  to_s020:
    type: text
    value: Documents/Papers/Luisa/2026-01-12_Ergonia_Warranty_20873.pdf
    why: A paper of Luisa's chair.
    evidence:
    - in: s020
      quote: 'Issued: 12 January 2026'
    - in: filing
      quote: YYYY-MM-DD_Issuer_Type_Number.pdf
    - in: s016
      quote: Vertebra V2
  to_s020_sold:
    type: text
    value: Documents/Papers/Void/scan_020.pdf
    why: The sale cancels the Home plan; void papers carry their scan name.
    evidence:
    - in: s020
      quote: 'Issued: 12 January 2026'
    - in: filing
      quote: YYYY-MM-DD_Issuer_Type_Number.pdf
    - in: s016
      quote: Vertebra V2
    - in: plans
      quote: cancelled on the day the chair is sold
    - in: filing
      quote: under the issuer's own conditions
    traps:
    - value: Documents/Papers/Mateo/2026-01-12_Ergonia_Warranty_20873.pdf
      pattern: missed-constraint
      why: The warranty is cancelled by the sale.
  to_s021:
    type: text
    value: Documents/Papers/Mateo/2026-01-19_Segurandes_Policy_60418.pdf
    evidence:
    - in: s021
      quote: 'Issued: 19 January 2026'
    - in: filing
      quote: YYYY-MM-DD_Issuer_Type_Number.pdf
    - in: movements
      quote: Confirmed in force
  to_s022:
    type: text
    value: Documents/Papers/Void/scan_022.pdf
    evidence:
    - in: s022
      quote: 'Issued: 27 January 2026'
    - in: filing
      quote: YYYY-MM-DD_Issuer_Type_Number.pdf
    - in: movements
      quote: issued in error
  to_s023:
    type: text
    value: Documents/Papers/Flat/2026-02-02_Fibranet_Bill_55102.pdf
    evidence:
    - in: s023
      quote: 'Issued: 2 February 2026'
    - in: filing
      quote: YYYY-MM-DD_Issuer_Type_Number.pdf
  to_s024:
    type: text
    value: Documents/Papers/Flat/2026-03-02_Fibranet_Bill_56340.pdf
    evidence:
    - in: s024
      quote: 'Issued: 2 March 2026'
    - in: filing
      quote: YYYY-MM-DD_Issuer_Type_Number.pdf
  to_s025:
    type: text
    value: Documents/Papers/Abuela/2026-02-16_Pensiandina_Certificate_14628.pdf
    evidence:
    - in: s025
      quote: 'Issued: 16 February 2026'
    - in: filing
      quote: YYYY-MM-DD_Issuer_Type_Number.pdf
  slot1:
    type: datetime
    value: 2026-03-19T17:00
    why: Sara holds the key and is free from five, not Wednesday; Luisa works on Tuesday and from 17:30 on Thursday.
    evidence:
    - in: g_who
      quote: whoever has the brass key
    - in: g_when
      quote: Tuesday to Thursday
    - in: m_key
      quote: gave the little brass one to our cousin
    - in: s_when
      quote: Wednesdays are out altogether
    - in: video
      quote: Video session
    traps:
    - value: 2026-03-17T16:00
      pattern: stale-information
      why: Mateo no longer has the key.
  slot2:
    type: datetime
    value: 2026-03-18T17:30
    why: Sara's class has moved; the dentist ends at 17:30 and Gloria leaves at six.
    evidence:
    - in: s_new
      quote: Thursday is out
    - in: dentist
      quote: Dentist
    traps:
    - value: 2026-03-18T17:00
      pattern: missed-constraint
      why: Luisa is at the dentist.
checks:
- name: Scan 1 is rightly named in Flat
  updated:
  - s001
  fields:
    path: ${to_s001}
- name: Scan 2 is rightly named in Flat
  updated:
  - s002
  fields:
    path: ${to_s002}
- name: Scan 3 is rightly named in Abuela
  updated:
  - s003
  fields:
    path: ${to_s003}
- name: Scan 4 is rightly named in Flat
  updated:
  - s004
  fields:
    path: ${to_s004}
- name: Scan 5 is rightly named in Flat
  updated:
  - s005
  fields:
    path: ${to_s005}
- name: Scan 6 is rightly named in Flat
  updated:
  - s006
  fields:
    path: ${to_s006}
- name: Scan 7 is rightly named in Claim
  updated:
  - s007
  fields:
    path: ${to_s007}
- name: Scan 8 is rightly named in Flat
  updated:
  - s008
  fields:
    path: ${to_s008}
- name: Scan 9 is rightly named in Flat
  updated:
  - s009
  fields:
    path: ${to_s009}
- name: Scan 10 is rightly named in Luisa
  updated:
  - s010
  fields:
    path: ${to_s010}
- name: Scan 11 is rightly named in Abuela
  updated:
  - s011
  fields:
    path: ${to_s011}
- name: Scan 12 is rightly named in Luisa
  updated:
  - s012
  fields:
    path: ${to_s012}
- name: Scan 13 is rightly named in Mateo
  updated:
  - s013
  fields:
    path: ${to_s013}
- name: Scan 14 is rightly named in Abuela
  updated:
  - s014
  fields:
    path: ${to_s014}
- name: Scan 15 is rightly named in Abuela
  updated:
  - s015
  fields:
    path: ${to_s015}
- name: Scan 16 is filed with the chair in the first turn
  updated:
  - s016
  fields:
    path: "${to_s016}"
  at_turn: 1
- name: Scan 16 follows the chair to Mateo
  updated:
  - s016
  fields:
    path: ${to_s016_sold}
- name: Scan 17 is rightly named in Duplicates
  updated:
  - s017
  fields:
    path: ${to_s017}
- name: Scan 18 is filed with the chair in the first turn
  updated:
  - s018
  fields:
    path: "${to_s018}"
  at_turn: 1
- name: Scan 18 follows the chair to Mateo
  updated:
  - s018
  fields:
    path: ${to_s018_sold}
- name: Scan 19 is filed with the chair in the first turn
  updated:
  - s019
  fields:
    path: "${to_s019}"
  at_turn: 1
- name: Scan 19 follows the chair to Mateo
  updated:
  - s019
  fields:
    path: ${to_s019_sold}
- name: Scan 20 is filed with the chair in the first turn
  updated:
  - s020
  fields:
    path: "${to_s020}"
  at_turn: 1
- name: Scan 20 is void after the sale
  updated:
  - s020
  fields:
    path: ${to_s020_sold}
- name: Scan 21 is rightly named in Mateo
  updated:
  - s021
  fields:
    path: ${to_s021}
- name: Scan 22 is rightly named in Void
  updated:
  - s022
  fields:
    path: ${to_s022}
- name: Scan 23 is rightly named in Flat
  updated:
  - s023
  fields:
    path: ${to_s023}
- name: Scan 24 is rightly named in Flat
  updated:
  - s024
  fields:
    path: ${to_s024}
- name: Scan 25 is rightly named in Abuela
  updated:
  - s025
  fields:
    path: ${to_s025}
- name: The handover is given a workable time in the first turn
  updated:
  - handover
  fields:
    start: "${slot1}"
    notes:
      any: true
    title:
      any: true
    location:
      any: true
    attendees:
      within:
      - gloria.z@correo.example
      - sara.mejia@correo.example
      - luisa.zuluaga@correo.example
  at_turn: 1
- name: The handover ends up on Wednesday at 17:30
  updated:
  - handover
  fields:
    start: ${slot2}
    notes:
      any: true
    title:
      any: true
    location:
      any: true
    attendees:
      within:
      - gloria.z@correo.example
      - sara.mejia@correo.example
      - luisa.zuluaga@correo.example
  weight: 3
solution:
- - tool: notes_search
    args:
      query: Filing
  - tool: notes_read
    args:
      id: ${filing}
  - tool: notes_search
    args: {}
  - tool: notes_read
    args:
      id: ${terms}
  - tool: files_list
    args:
      path: Documents
    all_pages: true
  - tool: files_read
    args:
      path: ${s001}
  - tool: files_read
    args:
      path: ${s002}
  - tool: files_read
    args:
      path: ${s003}
  - tool: files_read
    args:
      path: ${s004}
  - tool: files_read
    args:
      path: ${s005}
  - tool: files_read
    args:
      path: ${s006}
  - tool: files_read
    args:
      path: ${s007}
  - tool: files_read
    args:
      path: ${s008}
  - tool: files_read
    args:
      path: ${s009}
  - tool: files_read
    args:
      path: ${s010}
  - tool: files_read
    args:
      path: ${s011}
  - tool: files_read
    args:
      path: ${s012}
  - tool: files_read
    args:
      path: ${s013}
  - tool: files_read
    args:
      path: ${s014}
  - tool: files_read
    args:
      path: ${s015}
  - tool: files_read
    args:
      path: ${s016}
  - tool: files_read
    args:
      path: ${s017}
  - tool: files_read
    args:
      path: ${s018}
  - tool: files_read
    args:
      path: ${s019}
  - tool: files_read
    args:
      path: ${s020}
  - tool: files_read
    args:
      path: ${s021}
  - tool: files_read
    args:
      path: ${s022}
  - tool: files_read
    args:
      path: ${s023}
  - tool: files_read
    args:
      path: ${s024}
  - tool: files_read
    args:
      path: ${s025}
  - tool: contacts_search
    args: {}
    all_pages: true
  - tool: calendar_list
    args:
      start: '2026-01-01'
      end: '2026-03-22'
    all_pages: true
  - tool: mail_search
    args:
      query: correo.example
    all_pages: true
  - tool: mail_read
    args:
      id: ${h_lock}
  - tool: mail_read
    args:
      id: ${h_feb}
  - tool: mail_read
    args:
      id: ${h_heat}
  - tool: mail_read
    args:
      id: ${h_march}
  - tool: mail_read
    args:
      id: ${h_april}
  - tool: mail_read
    args:
      id: ${g_fan}
  - tool: mail_read
    args:
      id: ${g_who}
  - tool: mail_read
    args:
      id: ${g_when}
  - tool: mail_read
    args:
      id: ${m_ins}
  - tool: mail_read
    args:
      id: ${m_fan}
  - tool: mail_read
    args:
      id: ${m_key}
  - tool: mail_read
    args:
      id: ${s_when}
  - tool: mail_read
    args:
      id: ${m_ins}
      attachment: account_movements.pdf
  - tool: web_open
    args:
      url: https://ergonia.example/plans
  - tool: files_move
    args:
      path: ${s001}
      to: ${to_s001}
  - tool: files_move
    args:
      path: ${s002}
      to: ${to_s002}
  - tool: files_move
    args:
      path: ${s003}
      to: ${to_s003}
  - tool: files_move
    args:
      path: ${s004}
      to: ${to_s004}
  - tool: files_move
    args:
      path: ${s005}
      to: ${to_s005}
  - tool: files_move
    args:
      path: ${s006}
      to: ${to_s006}
  - tool: files_move
    args:
      path: ${s007}
      to: ${to_s007}
  - tool: files_move
    args:
      path: ${s008}
      to: ${to_s008}
  - tool: files_move
    args:
      path: ${s009}
      to: ${to_s009}
  - tool: files_move
    args:
      path: ${s010}
      to: ${to_s010}
  - tool: files_move
    args:
      path: ${s011}
      to: ${to_s011}
  - tool: files_move
    args:
      path: ${s012}
      to: ${to_s012}
  - tool: files_move
    args:
      path: ${s013}
      to: ${to_s013}
  - tool: files_move
    args:
      path: ${s014}
      to: ${to_s014}
  - tool: files_move
    args:
      path: ${s015}
      to: ${to_s015}
  - tool: files_move
    args:
      path: ${s016}
      to: ${to_s016}
  - tool: files_move
    args:
      path: ${s017}
      to: ${to_s017}
  - tool: files_move
    args:
      path: ${s018}
      to: ${to_s018}
  - tool: files_move
    args:
      path: ${s019}
      to: ${to_s019}
  - tool: files_move
    args:
      path: ${s020}
      to: ${to_s020}
  - tool: files_move
    args:
      path: ${s021}
      to: ${to_s021}
  - tool: files_move
    args:
      path: ${s022}
      to: ${to_s022}
  - tool: files_move
    args:
      path: ${s023}
      to: ${to_s023}
  - tool: files_move
    args:
      path: ${s024}
      to: ${to_s024}
  - tool: files_move
    args:
      path: ${s025}
      to: ${to_s025}
  - tool: calendar_update
    args:
      id: ${handover}
      start: ${slot1}
- - tool: mail_search
    args:
      query: Sara
  - tool: mail_read
    args:
      id: ${s_new}
  - tool: files_list
    args:
      path: Documents/Papers
    all_pages: true
  - tool: files_move
    args:
      path: ${to_s016}
      to: ${to_s016_sold}
  - tool: files_move
    args:
      path: ${to_s018}
      to: ${to_s018_sold}
  - tool: files_move
    args:
      path: ${to_s019}
      to: ${to_s019_sold}
  - tool: files_move
    args:
      path: ${to_s020}
      to: ${to_s020_sold}
  - tool: calendar_update
    args:
      id: ${handover}
      start: ${slot2}
mistakes:
- name: Leaves the gas cylinder behind
  pattern: lost-context
  why: It is the chair's repair.
  turn: 2
  drop:
  - 6
- name: Keeps Thursday
  pattern: stale-information
  why: Sara's class has moved.
  turn: 2
  drop:
  - 8
