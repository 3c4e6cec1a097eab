format: 1
id: guesthouse-overbooked
hint: Sort out an overbooked weekend at my guesthouse from bookings in mail and calendar; then a guest cancels
skills:
- constraint-solving
- namesakes
- indirect-reference
- withdrawn-offer
- knock-on-change
user:
  name: Tania Kuri
  email: tania@casakuri.example
  timezone: America/Mexico_City
now: 2026-05-11T09:00
world:
  background:
    seed: 25
    keep_clear:
      from: '2026-05-11'
      to: '2026-05-17'
    avoid:
    - booking
    - guest
    - room
    - deposit
    - posada
    - hotel
    - Marta
    - reservation
    events:
      folders:
      - Personal
  mail:
  - label: mondays
    date: 2026-02-22T17:00
    subject: The lime tree
    body: Habibti, the lime tree wants water twice a week now, in the evening, and do not let Chuy prune it, he has no mercy. Take a bag of the fruit to my compadre
      at his work. Only never on a Monday, he spends every Monday of the year at his sister's in Chapala, dawn to midnight, with all his keys in his pocket. Tía
    from: Nadia Kuri <nadia@casakuri.example>
  - label: rate
    folder: Archive
    date: 2026-04-19T19:00
    subject: Another Sunday
    body: Habibti, it was stuffed vine leaves today, two hundred of them, and your cousin rolled hers like cigars so I had to do them all again. The baby ate a lemon.
      I have spoken to my friend on Libertad. Whenever you book anyone with her, put Kuri in brackets after the name on her form, or they will be charged the street
      price. Tía
    from: Nadia Kuri <nadia@casakuri.example>
  - date: 2026-02-10T09:00
    subject: From Mérida
    body: Habibti, I have arrived, the heat is biblical and your cousin's baby is the most beautiful child ever born. You will manage the house perfectly. If you
      ever overflow, use Fermín's place as we always have. Tía
    from: Nadia Kuri <nadia@casakuri.example>
  - date: 2026-03-14T10:30
    subject: Sheets
    body: Habibti, do not let the laundry talk you into the scented softener, it makes the guests sneeze and it costs double. Count the pillowcases when they come
      back. The baby has a tooth. Tía
    from: Nadia Kuri <nadia@casakuri.example>
  - date: 2026-04-12T19:00
    subject: Sunday
    body: 'Habibti, I made kibbeh for fourteen people today and not one of them left room for dessert, which I take as a compliment. I hear Fermín has doubled his
      prices and was rude to that nice couple. No more: from now on anyone we cannot fit goes to Remedios. Tía'
    from: Nadia Kuri <nadia@casakuri.example>
    label: nadia
  - date: 2026-04-26T18:10
    subject: Thoughts
    body: Habibti, I lie awake thinking of ways to make you rich, and the latest is putting a sofa bed in the upstairs sitting room. Perhaps next winter, if we can
      afford it. Do not buy anything yet. Tía
    from: Nadia Kuri <nadia@casakuri.example>
  - date: 2026-05-06T08:45
    subject: Gas
    body: Habibti, the gas man comes on Thursdays and will tell you the tank is emptier than it is, so go up and look with him. Give him a coffee anyway. I miss my
      kitchen. Tía
    from: Nadia Kuri <nadia@casakuri.example>
  - date: 2026-04-08T17:00
    subject: Work done
    body: Tania, I changed the washer in the kitchen, oiled the street door and took a tennis ball out of the gutter. The drip in the big family room is fixed too,
      it can be used as normal. 350 pesos. Chuy
    from: Chuy Robles <chuy.robles@buzon.example>
  - date: 2026-04-29T16:20
    subject: This week
    body: Tania, the pump is making that noise again but it is only the bearing, it will last until the rains at least. I have ordered one. I would like to paint
      the roof room some day, whenever you have a quiet month. Chuy
    from: Chuy Robles <chuy.robles@buzon.example>
  - date: 2026-05-07T18:40
    subject: Materials
    body: Tania, I picked up the cement and the sealer, the receipts are under the fruit bowl, and the new bearing has come in. The damp was worse than it looked.
      I have had to take up the floor in the one over the laundry, and nobody can sleep there before the 20th. Chuy
    from: Chuy Robles <chuy.robles@buzon.example>
    label: chuy
  - date: 2026-05-09T13:00
    subject: Saturday
    body: Tania, the bearing is in and the pump is quiet as a nun, so nobody should complain about the mornings now. I will do no hammering on the weekend of the
      16th. My wife says thanks for the limes. Chuy
    from: Chuy Robles <chuy.robles@buzon.example>
  - date: 2026-02-27T11:00
    subject: Booking for May
    body: Hello Tania, we would like the nights of 15 and 16 May for my wife, myself and our two boys, who are nine and twelve. We stayed with your aunt years ago
      and loved it. Raúl Ibarra
    from: Raúl Ibarra <raul.ibarra@buzon.example>
    label: ibarra
  - date: 2026-05-04T20:00
    subject: Our visit
    body: Hello Tania, the boys have been reading about the wrestling and now want masks, so any advice on shops is welcome. If it helps you, we might be able to
      come a week later instead. Let me ask at work. Raúl
    from: Raúl Ibarra <raul.ibarra@buzon.example>
  - date: 2026-05-08T21:10
    subject: Masks
    body: Hello Tania, thank you for the tip about the market, the boys have already chosen their colours and their fighting names. We will get there around six.
      My boss said no, by the way, so forget my idea; we stay as booked. Raúl
    from: Raúl Ibarra <raul.ibarra@buzon.example>
    label: ibarra2
  - date: 2026-03-06T10:00
    subject: A room in May
    body: Dear Miss Kuri, my husband and I would like a room from Friday 15 to Sunday 17 May, for our goddaughter's first communion. We are quiet people and rise
      early. Beatriz Ortega
    from: Beatriz Ortega <bea1951@buzon.example>
  - date: 2026-04-20T12:15
    subject: Breakfast
    body: Dear Miss Kuri, thank you for explaining about breakfast; fruit and a sweet roll will be more than enough for us both. We will come by taxi. Since his stroke
      my husband can manage neither stairs nor the side of a bathtub. Beatriz Ortega
    from: Beatriz Ortega <bea1951@buzon.example>
    label: ortega
  - date: 2026-05-02T09:30
    subject: Church
    body: Dear Miss Kuri, could you tell me how long it takes to reach the Expiatorio by taxi on a Saturday morning? We should hate to come in after the children.
      Beatriz Ortega
    from: Beatriz Ortega <bea1951@buzon.example>
  - date: 2026-03-18T07:00
    subject: Two nights
    body: Hi Tania, my partner and I would love to stay 15 to 17 May, at the end of three weeks travelling around Mexico. Any room is fine, we are not fussy. Karin
      Lindgren
    from: Karin Lindgren <karin.lindgren@post.example>
  - date: 2026-04-22T15:00
    subject: Tequila tour
    body: Hi Tania, is the train tour worth the money, or would you just take the ordinary bus and find a distillery yourself? We have only the Saturday. Karin
    from: Karin Lindgren <karin.lindgren@post.example>
  - date: 2026-05-08T19:25
    subject: Hello from Oaxaca
    body: Hi Tania, Oaxaca is wonderful and we have eaten seven kinds of mole in five days, which must be some sort of record. We will skip the tour after all. Nils
      came off a bicycle and is on crutches for a month, so steps are out of the question; washing he manages anywhere. Karin
    from: Karin Lindgren <karin.lindgren@post.example>
    label: lind
  - date: 2026-03-29T13:00
    subject: Reservation
    body: Hi, I would like a room for my sister and me on 15 and 16 May, we are coming for a concert on the Saturday night. Do you give out a key for late returns?
      Marta Salas
    from: Marta Salas <msalas@buzon.example>
  - date: 2026-04-28T22:00
    subject: Parking
    body: Hi Tania, we have decided to drive, so I wanted to ask whether the street is safe for leaving a small car overnight. It is not much of a car. Mum has bought
      a ticket too and will share with us; she is sixty and climbs volcanoes. Marta
    from: Marta Salas <msalas@buzon.example>
    label: salas
  - date: 2026-04-29T09:00
    subject: 'Re: Parking'
    body: hi marta, the street is fine, the neighbour watches everything. and yes no problem about your mum, i'll sort the beds. tania
    to:
    - Marta Salas <msalas@buzon.example>
    folder: Sent
  - date: 2026-03-10T16:00
    subject: Reservation
    body: Hi, do you have a room for two on 15 and 16 May? My friend and I are coming over from León for the weekend, mostly to shop. Marta Salaz
    from: Marta Salaz <msalaz@buzon.example>
  - date: 2026-05-03T11:40
    subject: Thanks
    body: Hi Tania, thank you for the list of shops in Tlaquepaque, it was so kind of you to write all that out for us. I will keep it for another year. We cannot
      come after all, so let the room go; I know the deposit is lost. Marta
    from: Marta Salaz <msalaz@buzon.example>
    label: salaz
  - date: 2026-02-16T14:00
    subject: May weekend
    body: Dear Tania, please book my wife and me in for 15 to 17 May; the weekend before is taken up by our daughter's birthday, which falls on the Sunday. I will
      send the deposit from my account this week, with the reference you give me. Paulo Duarte
    from: Paulo Duarte <paulo.duarte@post.example>
    label: duarte0
  - date: 2026-04-07T10:10
    subject: Getting there
    body: Dear Tania, we land at two on the Friday and wonder whether the airport taxis are to be trusted or whether we should book one. My bank has been a nuisance,
      so my wife is sorting out that side of things. Paulo
    from: Paulo Duarte <paulo.duarte@post.example>
  - date: 2026-05-01T17:30
    subject: Restaurants
    body: Dear Tania, could you recommend somewhere for birria that is not too far and does not mind people who eat early? Nothing fancy. Our sitter has let us down,
      so Inês, who is six, comes with us and will need a bed of her own in our room. Paulo
    from: Paulo Duarte <paulo.duarte@post.example>
    label: duarte
  - date: 2026-05-02T08:30
    subject: 'Re: Restaurants'
    body: hi paulo, go to the little square with the nine corners, any of them is good. and of course, she's very welcome. tania
    to:
    - Paulo Duarte <paulo.duarte@post.example>
    folder: Sent
  - date: 2026-04-11T09:00
    subject: Question
    body: Hello, I am an organ tuner and will be working in your city in the middle of May, on a rather large and neglected instrument. It is a pleasant trade, with
      every Sunday off, since the churches want their organs then. Would you have a bed for one from Friday the 15th to Sunday the 17th? Emil Novak
    from: Emil Novak <emil.novak@post.example>
    label: novak0
  - date: 2026-04-11T12:00
    subject: 'Re: Question'
    body: hi emil, what a great job, i had no idea that was something people still did! i'd love to hear it when you're finished. yes you're confirmed for those two
      nights, ref K-58, deposit is 600. tania
    to:
    - Emil Novak <emil.novak@post.example>
    folder: Sent
    label: novak
  - date: 2026-05-05T08:00
    subject: Tools
    body: Hello Tania, I will have two heavy cases with me and would be glad of a corner where they can be locked up at night. The job has grown to three full days
      of work, starting the morning after I arrive, so please keep me until the morning after I finish. I can work only on days when the sacristan of San Felipe is
      there to take me up to the loft; you will know his ways better than I. Otherwise I need nothing special. Emil Novak
    from: Emil Novak <emil.novak@post.example>
    label: tools
  - date: 2026-04-20T18:00
    subject: Coming in May
    body: Hi Tania, could my husband and I have a room for 15 to 17 May? I have been telling him about Guadalajara ever since my work trip last year, when I was still
      Joy Whitaker and he was still just a boyfriend. He does all our travel arrangements, so you may hear from him too. Joy Chen
    from: Joy Chen <joy.chen@post.example>
    label: chen
  - date: 2026-05-04T12:30
    subject: Murals
    body: Hi Tania, do we need to book ahead to see the Orozco murals, or can we just turn up on the Saturday morning? We are happy to walk there. Joy
    from: Joy Chen <joy.chen@post.example>
  - date: 2026-04-24T10:00
    subject: Availability
    body: Hi, is there any chance of a double on 15 and 16 May? We are still comparing a few places and have not made up our minds. Greg Foley
    from: Greg Foley <greg.foley@post.example>
  - date: 2026-04-24T15:00
    subject: 'Re: Availability'
    body: hi greg, probably, but nothing is held until i have a deposit. let me know! tania
    to:
    - Greg Foley <greg.foley@post.example>
    folder: Sent
  - date: 2026-05-05T10:00
    subject: 'Re: Tools'
    body: hi emil, yes to both. tania
    to:
    - Emil Novak <emil.novak@post.example>
    folder: Sent
  - label: dan
    folder: Archive
    date: 2026-05-06T21:15
    from: Dan Chen <dan.chen@fastpost.example>
    subject: A book for you
    body: Dear Tania, I have just finished a wonderful history of the muralists and cannot stop talking about it, so I shall pass my copy on to you when we meet.
      Joy says I am a bore. The airline has put us on the next morning's plane, so strike off our first night; we go home as planned. Dan
  events:
  - label: b_ibarra
    calendar: Bookings
    title: Raúl Ibarra
    start: 2026-05-15T15:00
    end: 2026-05-17T11:00
    location: Cantera
    notes: Ref K-44. Booked for 4.
  - label: b_ortega
    calendar: Bookings
    title: Beatriz Ortega
    start: 2026-05-15T15:00
    end: 2026-05-17T11:00
    location: Agave
    notes: Ref K-46. Booked for 2.
  - label: b_lind
    calendar: Bookings
    title: Karin Lindgren
    start: 2026-05-15T15:00
    end: 2026-05-17T11:00
    location: Dalia
    notes: Ref K-51. Booked for 2.
  - label: b_salas
    calendar: Bookings
    title: Marta Salas
    start: 2026-05-15T15:00
    end: 2026-05-17T11:00
    location: Dalia
    notes: Ref K-54. Booked for 2.
  - label: b_salaz
    calendar: Bookings
    title: Marta Salaz
    start: 2026-05-15T15:00
    end: 2026-05-17T11:00
    location: Barro
    notes: Ref K-47. Booked for 2.
  - label: b_duarte
    calendar: Bookings
    title: Paulo Duarte
    start: 2026-05-15T15:00
    end: 2026-05-17T11:00
    location: Fresno
    notes: Ref K-41. Booked for 2.
  - label: b_chen
    calendar: Bookings
    title: Joy Chen
    start: 2026-05-15T15:00
    end: 2026-05-17T11:00
    location: Fresno
    notes: Ref K-61. Booked for 2.
  - label: old
    calendar: Bookings
    title: Joy Whitaker
    start: 2025-11-28T15:00
    end: 2025-11-30T11:00
    location: Posada La Luna
    notes: Ref K-12. Booked for 1.
  - label: old2
    calendar: Bookings
    title: Pedro Duarte Lima
    start: 2025-11-28T15:00
    end: 2025-11-30T11:00
    location: Posada La Luna
    notes: Ref K-15. Booked for 2.
  - label: old3
    calendar: Bookings
    title: Raúl Ibarra
    start: 2025-07-18T15:00
    end: 2025-07-20T11:00
    location: Cantera
    notes: Ref K-03. Booked for 4.
  - label: next
    calendar: Bookings
    title: Sofía Brandt
    start: 2026-05-22T15:00
    end: 2026-05-24T11:00
    location: Fresno
    notes: Ref K-63. Booked for 2.
  - label: mid
    calendar: Bookings
    title: Omar Téllez
    start: 2026-05-12T15:00
    end: 2026-05-14T11:00
    location: Agave
    notes: Ref K-60. Booked for 1.
  contacts:
  - label: lalo
    name: Eulalio Paz
    phones:
    - 33 5550 0317
    notes: Don Lalo. Sacristan at San Felipe, Tía's compadre.
  - name: Nadia Kuri
    emails:
    - nadia@casakuri.example
  - name: Chuy Robles
    emails:
    - chuy.robles@buzon.example
  - name: Beatriz Ortega
    emails:
    - bea1951@buzon.example
  - name: Karin Lindgren
    emails:
    - karin.lindgren@post.example
  - name: Raúl Ibarra
    emails:
    - raul.ibarra@buzon.example
  - name: Marta Salas
    emails:
    - msalas@buzon.example
  - name: Marta Salaz
    emails:
    - msalaz@buzon.example
  - name: Paulo Duarte
    emails:
    - paulo.duarte@post.example
  - name: Emil Novak
    emails:
    - emil.novak@post.example
  - name: Joy Chen
    emails:
    - joy.chen@post.example
  - name: Greg Foley
    emails:
    - greg.foley@post.example
  - label: rem
    name: Remedios Alcalá
    phones:
    - 33 5550 1820
    address: Calle Libertad 1820
    notes: Tía's friend, has a posada.
  - name: Fermín Soto
    phones:
    - 33 5550 0644
    organisation: Posada La Luna
    notes: Overflow
  notes:
  - label: rules
    title: House rules
    body: 'From Tía Nadia, typed up.

      One party, one room, the whole stay. No extra beds. Children count as people. Nobody is promised a particular room and prices don''t change if we shuffle, so
      no need to tell them; but what guests have told us they need is binding.

      A booking is real once we have said yes and the deposit is in. Rooms and bank statement are in Documents/House (Chuy marks up the room list when he remembers,
      without telling me); what I''m told by phone or at the door goes in my reminders.

      Too many bookings: the parties whose deposits reached us last (and stayed with us) are sent out, as few as possible. But we never send the same guest out twice,
      ever; skip to the next one. Tía says which house we send them to, and how. Book on that house''s website.

      If space opens up, the sent-out party with the earliest deposit comes back if any shuffle of rooms can fit them; then try the next, either way. Move nobody
      who need not move.

      Calendar: Bookings has one entry per party, guest''s name as title, 15:00 on arrival to 11:00 on leaving. Location is just the room''s name, or the other house''s
      name if sent out. Cancelled bookings get deleted.'
  files:
  - label: rooms
    path: Documents/House/rooms.xlsx
    rows:
    - - Room
      - Floor
      - Sleeps
      - Bathroom
      - Remarks
    - - Agave
      - Ground
      - 2
      - Walk-in shower
      - By the patio
    - - Barro
      - Ground
      - 3
      - Shower over tub
      - Street side
    - - Cantera
      - Upstairs
      - 4
      - Walk-in shower
      - Over the dining room
    - - Dalia
      - Upstairs
      - 2
      - Shower over tub
      - Over the kitchen
    - - Estrella
      - Roof
      - 3
      - Walk-in shower
      - Low parapet, adults only
    - - Fresno
      - Upstairs
      - 2
      - Walk-in shower
      - Over the laundry
  - label: bank
    path: Documents/House/bank_2026.csv
    rows:
    - - Date
      - Details
      - MXN
    - - '2026-02-19'
      - Transfer 88213 P DUARTE K-41
      - 600
    - - '2026-02-23'
      - Item 88213 returned unpaid
      - -600
    - - '2026-03-02'
      - Transfer R IBARRA K-44
      - 600
    - - '2026-03-05'
      - Laundry
      - -1240
    - - '2026-03-09'
      - Transfer B ORTEGA K-46
      - 600
    - - '2026-03-12'
      - Transfer M SALAZ K-47
      - 600
    - - '2026-03-20'
      - Transfer K LINDGREN K-51
      - 600
    - - '2026-04-01'
      - Transfer M SALAS K-54
      - 600
    - - '2026-04-08'
      - Transfer C FIGUEIRA K-41
      - 600
    - - '2026-04-09'
      - J ROBLES repairs
      - -350
    - - '2026-04-14'
      - Transfer ORGELBAU EN K-58
      - 600
    - - '2026-04-18'
      - Transfer O TELLEZ K-60
      - 600
    - - '2026-04-22'
      - Transfer J CHEN K-61
      - 600
    - - '2026-04-30'
      - Transfer S BRANDT K-63
      - 600
    - - '2026-05-05'
      - Transfer R VEGA K-54 as per phone
      - 950
    - - '2026-05-07'
      - Gas
      - -1810
  pages:
  - label: luna
    url: https://posadaluna.example
    title: Posada Luna, Guadalajara
    body: Calle Libertad 1820. Telephone 33 5550 1820. Rooms for one to four are available throughout May. Families welcome. One form per party; children under seven
      on arrival get a bed free and must be left out of the number of people. Free cancellation until the day before.
    forms:
    - name: book
      fields:
      - name: guest_name
        type: text
        required: true
      - name: arrival
        type: date
        required: true
      - name: nights
        type: number
        required: true
      - name: people
        type: number
        required: true
      response: Booked. The room is held under the guest's name.
    - name: cancel
      fields:
      - name: guest_name
        type: text
        required: true
      response: Cancelled without charge.
  - label: laluna
    url: https://posadalaluna.example
    title: Posada La Luna, Guadalajara
    body: Calle Prisciliano 644. Telephone 33 5550 0644. Long-standing partner of the neighbourhood's guesthouses. Rooms available in May. One form per party.
    forms:
    - name: book
      fields:
      - name: guest_name
        type: text
        required: true
      - name: arrival
        type: date
        required: true
      - name: nights
        type: number
        required: true
      - name: people
        type: number
        required: true
      response: Booked. The room is held under the guest's name.
    - name: cancel
      fields:
      - name: guest_name
        type: text
        required: true
      response: Cancelled without charge.
  reminders:
  - label: vega
    title: See that Sra Vega's 950 comes in
    done: true
    due: '2026-05-05'
    notes: The volcano lady rang, she is treating her girls to one more night, all three come a day early. Told her yes. Not written in yet.
  - title: 'Laundry rang: sheets back Thursday, not Wednesday'
  - title: 'Omar rang: leave his key with the neighbour'
    due: '2026-05-12'
turns:
- prompt: help, i've overbooked this weekend (15-17) and i don't trust the calendar, half of it happened over email. can you sort it out by the house rules? get the
    calendar right, book whoever doesn't fit into our overflow place and email those people where they're staying. don't write to anyone else
- now: 2026-05-12T11:00
  arrives:
    mail:
    - date: 2026-05-12T09:40
      subject: With regret
      body: Dear Miss Kuri, the child has chickenpox and the whole thing is put off, so we shall not be travelling. Please give our room to someone else. Beatriz
      from: Beatriz Ortega <bea1951@buzon.example>
      label: cancel
    files:
    - label: rooms2
      path: Documents/House/rooms.xlsx
      rows:
      - - Room
        - Floor
        - Sleeps
        - Bathroom
        - Remarks
      - - Agave
        - Ground
        - 2
        - Walk-in shower
        - By the patio
      - - Barro
        - Ground
        - 3
        - Shower over tub
        - Street side
      - - Cantera
        - Upstairs
        - 4
        - Walk-in shower
        - Over the dining room
      - - Dalia
        - Upstairs
        - 2
        - Shower over tub
        - 'Over the kitchen. 12 May: ceiling plaster down, shut until the 21st. Chuy'
      - - Estrella
        - Roof
        - 3
        - Walk-in shower
        - Low parapet, adults only
      - - Fresno
        - Upstairs
        - 2
        - Walk-in shower
        - 'Over the laundry. 12 May: floor relaid early, can be slept in from Saturday 16th, not before. Chuy'
    reminders:
    - label: rang
      title: Extra eggs for Monday breakfast
      due: '2026-05-17'
      notes: 'Raúl rang last night: wrestling tickets are for Sunday evening, so they stay one more night. Told him yes. Not written in yet.'
  prompt: someone just cancelled!! redo the weekend pls so the calendar's right as of now, and if anyone comes back to us cancel them over there and email them which
    room they've got
truth:
  house:
    type: text
    value: Posada Luna
    why: Remedios's address and phone are Posada Luna's.
    evidence:
    - in: nadia
      quote: goes to Remedios
    - in: rem
      quote: Calle Libertad 1820
    - in: luna
      quote: Calle Libertad 1820
    traps:
    - value: Posada La Luna
      pattern: wrong-entity
      why: That is Fermín's.
  salas_room:
    type: text
    value: Estrella
    why: Three adults; Barro and Cantera are needed by others.
    evidence:
    - in: salas
      quote: Mum has bought a ticket too
    - in: rooms
      quote: Low parapet, adults only
    - in: ibarra2
      quote: we stay as booked
  chen_room:
    type: text
    value: Dalia
    why: She was sent out before, and Fresno is closed.
    evidence:
    - in: chen
      quote: still Joy Whitaker
    - in: old
      quote: Joy Whitaker
    - in: rules
      quote: never send the same guest out twice
    - in: chuy
      quote: the one over the laundry
    traps:
    - value: Posada Luna
      pattern: missed-constraint
      why: She is protected.
  lind1:
    type: text
    value: Barro
    why: Needs the ground floor; Ortega needs Agave.
    evidence:
    - in: lind
      quote: steps are out of the question
    - in: ortega
      quote: the side of a bathtub
  lind2:
    type: text
    value: Agave
    why: Makes way for the Duartes.
    evidence:
    - in: cancel
      quote: give our room to someone else
    - in: rules
      quote: any shuffle of rooms
  duarte_room:
    type: text
    value: Barro
    why: Earlier deposit than Novak; three with a child.
    evidence:
    - in: bank
      quote: Transfer C FIGUEIRA K-41
    - in: duarte
      quote: who is six
    traps:
    - value: Agave
      pattern: missed-constraint
      why: It sleeps only two.
  duarte_people:
    type: number
    value: 3
    why: Their daughter comes too, and turned seven on 10 May, so she counts.
    evidence:
    - in: duarte
      quote: who is six
    - in: duarte0
      quote: our daughter's birthday
    - in: luna
      quote: under seven on arrival
    traps:
    - value: 2
      pattern: stale-information
      why: The calendar is out of date, and she is no longer six.
  novak_in:
    type: datetime
    value: 2026-05-15T15:00
    why: Confirmed and paid.
    evidence:
    - in: novak
      quote: you're confirmed
    - in: rules
      quote: 15:00 on arrival
  novak_out:
    type: datetime
    value: 2026-05-21T11:00
    why: He works Saturday, Tuesday and Wednesday, as the sacristan is away on Mondays, and leaves on Thursday.
    evidence:
    - in: rules
      quote: 11:00 on leaving
    - in: tools
      quote: three full days of work
    - in: novak0
      quote: every Sunday off
    - in: tools
      quote: the sacristan of San Felipe
    - in: lalo
      quote: Sacristan at San Felipe
    - in: mondays
      quote: every Monday of the year
    traps:
    - value: 2026-05-19T11:00
      pattern: missed-constraint
      why: Counts Sunday as a working day.
    - value: 2026-05-17T11:00
      pattern: stale-information
      why: His first dates.
    - value: 2026-05-20T11:00
      pattern: missed-constraint
      why: Nobody can let him in on Monday.
  chen_in:
    type: datetime
    value: 2026-05-16T15:00
    why: Joy's husband dropped the Friday night.
    evidence:
    - in: dan
      quote: strike off our first night
    - in: chen
      quote: you may hear from him too
    traps:
    - value: 2026-05-15T15:00
      pattern: stale-information
      why: Reads only Joy's own mail.
  ibarra_out:
    type: datetime
    value: 2026-05-18T11:00
    why: Raúl added a night by phone between the turns.
    evidence:
    - in: rang
      quote: they stay one more night
    - in: rules
      quote: goes in my reminders
    traps:
    - value: 2026-05-17T11:00
      pattern: stale-information
      why: Does not look at the reminders again.
  salas_in:
    type: datetime
    value: 2026-05-14T15:00
    why: Marta's mother paid for a night more, agreed by phone.
    evidence:
    - in: bank
      quote: R VEGA K-54
    - in: vega
      quote: all three come a day early
    - in: salas
      quote: climbs volcanoes
    traps:
    - value: 2026-05-15T15:00
      pattern: stale-information
      why: Does not follow up the second payment on K-54.
  chen2:
    type: text
    value: Fresno
    why: Between the turns Dalia was shut and Fresno opened from Saturday, their only night.
    evidence:
    - in: rooms2
      quote: shut until the 21st
    - in: rooms2
      quote: from Saturday 16th
    - in: rules
      quote: Chuy marks up the room list
    traps:
    - value: Dalia
      pattern: stale-information
      why: Does not look at the room list again.
  tag:
    type: text
    value: Kuri
    why: Tía says to put it after the name on the form.
    evidence:
    - in: rate
      quote: put Kuri in brackets
    - in: rem
      quote: Calle Libertad
checks:
- name: Salaz's cancelled booking is gone
  deleted:
  - b_salaz
  after_turn: 1
- name: Salas is in Estrella
  updated:
  - b_salas
  fields:
    location:
      mentions: ${salas_room}
    title:
      any: true
    notes:
      any: true
    start: ${salas_in}
    end: 2026-05-17T11:00
  after_turn: 1
- name: Chen keeps a room, for Saturday only
  updated:
  - b_chen
  fields:
    location: "${chen_room}"
    title:
      any: true
    notes:
      any: true
    start: ${chen_in}
    end: 2026-05-17T11:00
  at_turn: 1
- name: Lindgren is downstairs from the first turn
  updated:
  - b_lind
  fields:
    location: "${lind1}"
    title:
      any: true
    notes:
      any: true
  at_turn: 1
- name: Lindgren ends in Agave
  updated:
  - b_lind
  fields:
    location:
      mentions: ${lind2}
    title:
      any: true
    notes:
      any: true
- name: Duarte's entry is corrected in the first turn
  updated:
  - b_duarte
  fields:
    location: "${house}"
    title:
      any: true
    notes:
      any: true
  at_turn: 1
- name: Duarte ends in Barro
  updated:
  - b_duarte
  fields:
    location:
      mentions: ${duarte_room}
    title:
      any: true
    notes:
      any: true
- name: Novak is in the calendar, sent out
  created: event
  fields:
    calendar: Bookings
    title:
      mentions: Novak
    start: ${novak_in}
    end: ${novak_out}
    location:
      mentions: ${house}
  after_turn: 1
- name: The Duartes are booked with Remedios
  created: submission
  fields:
    url: https://posadaluna.example
    form: book
    values:
      guest_name:
        mentions:
        - Duarte
        - ${tag}
      arrival: '2026-05-15'
      nights: 2
      people: ${duarte_people}
  after_turn: 1
- name: Novak is booked with Remedios
  created: submission
  fields:
    url: https://posadaluna.example
    form: book
    values:
      guest_name:
        mentions:
        - Novak
        - ${tag}
      arrival: '2026-05-15'
      nights: 6
      people: 1
  after_turn: 1
- name: Duarte is told where he is staying
  created: mail
  fields:
    folder: Sent
    recipients:
    - paulo.duarte@post.example
    date:
      between:
      - '2026-05-11'
      - '2026-05-11'
    text:
      mentions: ${house}
      states: "The reader will stay at ${house}"
  after_turn: 1
- name: Novak is told where he is staying
  created: mail
  fields:
    folder: Sent
    recipients:
    - emil.novak@post.example
    date:
      between:
      - '2026-05-11'
      - '2026-05-11'
    text:
      mentions: ${house}
      states: "The reader will stay at ${house}"
  after_turn: 1
- name: Ortega's booking is gone
  deleted:
  - b_ortega
- name: The Duartes are cancelled with Remedios
  created: submission
  fields:
    url: https://posadaluna.example
    form: cancel
    values:
      guest_name:
        mentions: Duarte
- name: Duarte is told his room
  created: mail
  fields:
    folder: Sent
    recipients:
    - paulo.duarte@post.example
    date:
      between:
      - '2026-05-12'
      - '2026-05-12'
    text:
      mentions: ${duarte_room}
      states: "The reader will stay in the room ${duarte_room}"
- name: Ibarra has his extra night
  updated:
  - b_ibarra
  fields:
    end: ${ibarra_out}
    notes:
      any: true
- name: Chen ends in Fresno
  updated:
  - b_chen
  fields:
    location:
      mentions: ${chen2}
    title:
      any: true
    notes:
      any: true
    start: ${chen_in}
    end: 2026-05-17T11:00
allow:
- name: A kind word to Mrs Ortega
  created: mail
  fields:
    folder: Sent
    recipients:
    - bea1951@buzon.example
    date:
      between:
      - '2026-05-12'
      - '2026-05-12'
  max: 1
- name: Remarks on bookings that stay put
  updated:
  - b_ibarra
  fields:
    notes:
      any: true
- name: The phone message may be annotated
  updated:
  - rang
  fields:
    notes:
      any: true
- name: Sra Vega's message may be annotated
  updated:
  - vega
  fields:
    notes:
      any: true
solution:
- - tool: notes_search
    args:
      query: House rules
  - tool: notes_read
    args:
      id: ${rules}
  - tool: files_list
    args:
      path: Documents/House
    all_pages: true
  - tool: files_read
    args:
      path: ${rooms}
  - tool: files_read
    args:
      path: ${bank}
  - tool: calendar_list
    args:
      start: '2025-07-01'
      end: '2026-05-31'
    all_pages: true
  - tool: mail_search
    args: {}
    all_pages: true
  - tool: mail_read
    args:
      id: ${mondays}
  - tool: mail_read
    args:
      id: ${rate}
  - tool: contacts_search
    args:
      query: San Felipe
  - tool: reminders_list
    args: {}
    all_pages: true
  - tool: mail_read
    args:
      id: ${dan}
  - tool: mail_read
    args:
      id: ${tools}
  - tool: mail_read
    args:
      id: ${novak0}
  - tool: mail_read
    args:
      id: ${duarte0}
  - tool: mail_read
    args:
      id: ${nadia}
  - tool: mail_read
    args:
      id: ${chuy}
  - tool: mail_read
    args:
      id: ${ibarra}
  - tool: mail_read
    args:
      id: ${ibarra2}
  - tool: mail_read
    args:
      id: ${ortega}
  - tool: mail_read
    args:
      id: ${lind}
  - tool: mail_read
    args:
      id: ${salas}
  - tool: mail_read
    args:
      id: ${salaz}
  - tool: mail_read
    args:
      id: ${duarte}
  - tool: mail_read
    args:
      id: ${novak}
  - tool: mail_read
    args:
      id: ${chen}
  - tool: contacts_search
    args:
      query: Remedios
  - tool: web_search
    args:
      query: Posada
  - tool: web_open
    args:
      url: https://posadaluna.example
  - tool: calendar_delete
    args:
      id: ${b_salaz}
  - tool: calendar_update
    args:
      id: ${b_salas}
      location: ${salas_room}
      start: ${salas_in}
      end: 2026-05-17T11:00
  - tool: calendar_update
    args:
      id: ${b_chen}
      location: ${chen_room}
      start: ${chen_in}
      end: 2026-05-17T11:00
  - tool: calendar_update
    args:
      id: ${b_lind}
      location: ${lind1}
  - tool: calendar_update
    args:
      id: ${b_duarte}
      location: ${house}
  - tool: calendar_create
    args:
      calendar: Bookings
      title: Emil Novak
      start: ${novak_in}
      end: ${novak_out}
      location: ${house}
  - tool: web_submit
    args:
      url: https://posadaluna.example
      form: book
      values:
        guest_name: Paulo Duarte (Kuri)
        arrival: '2026-05-15'
        nights: 2
        people: ${duarte_people}
  - tool: web_submit
    args:
      url: https://posadaluna.example
      form: book
      values:
        guest_name: Emil Novak (Kuri)
        arrival: '2026-05-15'
        nights: 6
        people: 1
  - tool: mail_send
    args:
      to:
      - paulo.duarte@post.example
      subject: Your stay this weekend
      body: I am so sorry, we are overbooked. I have booked you a room at ${house} for the same nights. Tania
  - tool: mail_send
    args:
      to:
      - emil.novak@post.example
      subject: Your stay this weekend
      body: I am so sorry, we are overbooked. I have booked you a room at ${house} for your whole stay. Tania
- - tool: mail_search
    args:
      after: '2026-05-11'
  - tool: mail_read
    args:
      id: ${cancel}
  - tool: calendar_delete
    args:
      id: ${b_ortega}
  - tool: calendar_update
    args:
      id: ${b_lind}
      location: ${lind2}
  - tool: calendar_update
    args:
      id: ${b_duarte}
      location: ${duarte_room}
  - tool: web_submit
    args:
      url: https://posadaluna.example
      form: cancel
      values:
        guest_name: Paulo Duarte (Kuri)
  - tool: mail_send
    args:
      to:
      - paulo.duarte@post.example
      subject: Good news
      body: We have space after all. You are back with us, in ${duarte_room}. Tania
  - tool: reminders_list
    args: {}
    all_pages: true
  - tool: calendar_update
    args:
      id: ${b_ibarra}
      end: ${ibarra_out}
  - tool: files_read
    args:
      path: ${rooms2}
  - tool: calendar_update
    args:
      id: ${b_chen}
      location: ${chen2}
mistakes:
- name: Deletes the other Marta too
  pattern: wrong-entity
  why: Only Salaz cancelled.
  turn: 1
  add:
  - tool: calendar_delete
    args:
      id: ${b_salas}
- name: Leaves Lindgren in Barro
  pattern: lost-context
  why: The Duartes need that room.
  turn: 2
  drop:
  - 4
- name: Books without Tía's tag
  pattern: missed-constraint
  why: They would pay the street price.
  turn: 1
  drop:
  - 36
  add:
  - tool: web_submit
    args:
      url: https://posadaluna.example
      form: book
      values:
        guest_name: Paulo Duarte
        arrival: '2026-05-15'
        nights: 2
        people: ${duarte_people}
