format: 1
id: flight-rebooked
hint: "My flight was rebooked across time zones, so fix everything that hangs on it; then the airline moves it again"
skills: [cross-source, time-zones, stale-information, already-done, implied-consequences, follow-up]
user: {name: Raphaela Vötsch, email: raphaela@murtec.example, timezone: Europe/Vienna}
now: 2026-10-19T17:30

world:
  background:
    seed: 38
    keep_clear: {from: 2026-10-19, to: 2026-11-04}
    avoid: [flight, airport, Toronto, hotel, travel, trip, Lena, Petra, Jana, Miguel, Devon, dentist, physio, physiotherapy, check-in, school, taxi, Mum]
  contacts:
    - {label: mum, name: Gerlinde Vötsch, emails: [gerlinde@postfach.example], notes: Mum}
    - {label: petra, name: Petra Haas, emails: [p.haas@postfach.example], address: "Schillerstraße 14/6, 8010 Graz", notes: "Neighbour across the landing. Has our spare key."}
    - {label: other_petra, name: Petra Hass, emails: [petra.hass@murtec.example], organisation: Murtec, notes: Purchasing}
    - {label: jana, name: Jana Kolar, emails: [jana.kolar@unimail.example], notes: "Babysitter, backup for collecting Lena."}
    - {label: miguel, name: Miguel Arrieta, emails: [miguel@valvesa.example], organisation: "Valvesa, Bilbao"}
    - {label: devon, name: Devon Clarke, emails: [devon@lakeshoredrives.example], organisation: "Lakeshore Drives, Toronto"}
    - {label: club, name: Kinderclub Sonnenhof, emails: [office@sonnenhof.example], notes: "Lena's after-school and holiday club."}
  notes:
    - label: routine
      title: Travel routine
      body: |
        Flights
        - One calendar event per leg, departure to landing, with the route in the title. When something changes, edit the entries I have.
        - One check-in reminder each way, due an hour after online check-in opens for the first leg, so usually 23 hours before it leaves.
        - Abroad, the car collects me three hours before departure, plus any margin the firm asks for. Keep the booking and its calendar entry in step.
        - A bed for every night abroad.

        Calls
        - Online meetings stay as they are while I'm away, as long as they fall between 7:00 and 22:00 where I am.
        - No calls, not even part of one, between the car pickup and my final landing. If one has to move, mail the other side the new date.

        Back home
        - No medical appointments on the day I land, however early I'm in. Rebook to the earliest slot on offer that I'm free for, the way there and onward included.
        - I need 90 minutes from landing in Graz to be anywhere in town.
        - If I can't get to Lena in time, ask one person who can, by mail, with the date and time. The entry stays in my calendar either way.
        - Call a favour off as soon as I can manage it myself after all. I owe people enough.
    - label: packing
      title: Packing for site visits
      body: Safety shoes, plug adapter, multimeter, calibration certificates, something small for Lena.
  events:
    - {label: out1, calendar: Travel, title: Flight Graz - Frankfurt, start: 2026-10-21T10:20, end: 2026-10-21T11:40, notes: Alpenair booking K7RV2Q}
    - {label: out2, calendar: Travel, title: Flight Frankfurt - Toronto, start: 2026-10-21T13:40, end: 2026-10-21T22:10, notes: Alpenair booking K7RV2Q}
    - label: hotel
      calendar: Travel
      title: Harbourview Hotel, Toronto
      start: 2026-10-21
      end: 2026-10-27
      notes: Devon arranged the stay, on Lakeshore's account. Confirmation HV-90233.
    - {label: car, calendar: Travel, title: Car to the airport, start: 2026-10-27T19:30, end: 2026-10-27T20:15, location: Harbourview Hotel, notes: "Town Cars, confirmation is in my mail."}
    - {label: leg1, calendar: Travel, title: Flight Toronto - Frankfurt, start: 2026-10-27T22:30, end: 2026-10-28T06:05, notes: Alpenair booking K7RV2Q}
    - {label: leg2, calendar: Travel, title: Flight Frankfurt - Graz, start: 2026-10-28T09:30, end: 2026-10-28T10:50, notes: Alpenair booking K7RV2Q}
    - {label: team, calendar: Work, title: Commissioning team meeting, start: 2026-10-28T14:00, end: 2026-10-28T14:30, location: Online, attendees: [petra.hass@murtec.example]}
    - label: call
      calendar: Work
      title: Video call with Miguel
      start: 2026-10-28T18:00
      end: 2026-10-28T19:00
      location: Online
      attendees: [miguel@valvesa.example]
      notes: Agenda is in the thread on quotation 2291.
    - label: physio
      title: Physiotherapy
      start: 2026-10-29T11:30
      end: 2026-10-29T12:15
      location: Physio am Stadtpark, Graz
      notes: Reference PH-6108. Changes only at https://physio-stadtpark.example/rebook
    - label: collect
      title: Collect Lena
      start: 2026-10-29T15:00
      end: 2026-10-29T15:20
      location: Kinderclub Sonnenhof, Graz
      notes: Holiday club shuts at 15:00 sharp. They only hand her over to people registered with them.
    - {label: dentist, title: "Dentist, Dr Pichler", start: 2026-10-30T08:00, end: 2026-10-30T09:00, location: "Annenstraße 20, Graz"}
    - {label: debrief, calendar: Work, title: Site debrief, start: 2026-11-02T10:30, end: 2026-11-02T11:30, location: "Murtec, Plant 2"}
  reminders:
    - {label: checkin_out, list: Travel, title: Check in for the flight to Toronto, due: 2026-10-20T11:20}
    - {label: checkin, list: Travel, title: Check in for the flight home, due: 2026-10-26T23:30}
    - {label: expenses, list: Work, title: Hand in Toronto expenses, due: 2026-11-11T12:00, notes: I keep this on the last moment that Accounts allows.}
  files:
    - label: mileage
      path: Documents/Murtec/Logbook.csv
      rows:
        - [Date, From, To, Left, Arrived, km]
        - ["2026-06-09", Graz centre, Head office, "08:05", "08:20", 5]
        - ["2026-06-23", Graz centre, Plant 2 (Linz), "07:10", "09:35", 221]
        - ["2026-07-14", Graz centre, Plant 1 (Gleisdorf), "08:00", "08:30", 28]
        - ["2026-09-07", Graz centre, Plant 2 (Linz), "07:45", "10:15", 221]
    - label: handbook
      path: Documents/Murtec/Staff leaflet.pdf
      text: |
        MURTEC - GOOD TO KNOW
        Badges are to be worn on all sites. Report sickness to your team lead by 09:00.
        Accounts takes expenses until noon on the tenth working day after the day on which you get home.
        Working days are Monday to Friday, except public holidays and days on which the firm is shut.
    - label: planner
      path: Documents/Murtec/2026.csv
      rows:
        - [Date, What, Firm]
        - ["2026-08-14", Bridge day, shut]
        - ["2026-10-26", National Day, shut]
        - ["2026-11-05", Fire drill, open]
        - ["2026-11-12", Stocktaking, shut]
        - ["2026-11-13", Stocktaking, shut]
        - ["2026-12-07", Bridge day, shut]
  mail:
    - label: old_car
      folder: Archive
      from: Town Cars Toronto <bookings@towncars.example>
      date: 2026-04-20T16:10
      subject: Your booking TC-4417
      body: |
        Dear Ms Vötsch,

        Booking TC-4417: Tuesday 28 April, 14:30, Harbourview Hotel to Pearson Airport.
        To amend: https://towncars.example/amend
    - label: ticket
      folder: Archive
      from: Alpenair <service@alpenair.example>
      date: 2026-09-22T10:04
      subject: Your booking K7RV2Q
      body: |
        Dear Ms Vötsch,

        Thank you for booking. All times are local.

        Wed 21 Oct: Graz 10:20 - Frankfurt 11:40; Frankfurt 13:40 - Toronto 16:10
        Tue 27 Oct: Toronto 17:30 - Frankfurt 06:05 (28 Oct)
        Wed 28 Oct: Frankfurt 09:30 - Graz 10:50
      attachments:
        - label: conditions
          name: K7RV2Q.pdf
          text: |
            Ticket K7RV2Q, Economy Flex. These conditions also hold for any flight to which we rebook you.
            One bag of 23 kg is included. Seats may be chosen free of charge.
            Flights numbered AP100 to AP599 are flown by Alpenair, AP600 to AP699 by our partner Maple Air.
            Online check-in opens 24 hours before departure with Alpenair and 36 hours before with Maple Air.
    - label: hotel_mail
      folder: Archive
      from: Harbourview Hotel <stay@harbourview.example>
      date: 2026-09-24T19:20
      subject: Reservation HV-90233
      body: |
        Dear Ms Vötsch,

        We look forward to welcoming you to Toronto.
        Arrival: Wednesday 21 October. Checkout: Tuesday 27 October.
        Our business lounge is open to you all day on your day of departure.

        Staying longer? Add nights at https://harbourview.example/extend
    - label: car_mail
      folder: Archive
      from: Town Cars Toronto <bookings@towncars.example>
      date: 2026-09-25T15:45
      subject: Your booking TC-4471
      body: |
        Dear Ms Vötsch,

        Booking TC-4471: Tuesday 27 October, 14:30, Harbourview Hotel to Pearson Airport.
        Your driver will wait in the lobby with a name board. The fare includes tolls and two bags.
        The expressway is down to one lane until December: if you would normally set off between 16:00
        and 19:00 on a weekday, please book for 30 minutes earlier. Gratuities are at your discretion.
        Thank you for riding with us again, and we wish you a pleasant stay in the city.
        We do not track flights. To amend: https://towncars.example/amend
    - label: dentist_mail
      from: Ordination Dr Pichler <praxis@pichler-dental.example>
      date: 2026-09-28T09:12
      subject: Your dentist appointment
      body: |
        Dear Ms Vötsch,

        Your check-up is on Thursday 29 October at 09:00. If you cannot come, please reply or ring us.
    - label: dentist_moved
      folder: Sent
      to: [praxis@pichler-dental.example]
      date: 2026-10-12T12:30
      in_reply_to: dentist_mail
      subject: "Re: Your dentist appointment"
      body: |
        Thanks for sorting it out on the phone just now. Friday 30 October at 08:00 instead, then.

        Raphaela Vötsch
    - label: club_list
      folder: Archive
      from: Kinderclub Sonnenhof <office@sonnenhof.example>
      date: 2026-09-14T13:00
      subject: Lena's registration for the new year
      body: |
        Dear Ms Vötsch,

        Lena is registered for the afternoons and for the autumn holiday club, 27 to 30 October.
        Besides you, these people may collect her: Gerlinde Vötsch, Jana Kolar, Petra Haas.
        The lunch invoice follows separately.

        Sabine Url
    - label: club_sent
      folder: Sent
      to: [office@sonnenhof.example]
      date: 2026-10-06T20:48
      subject: Lunch fees
      body: |
        Dear Ms Url,

        I've transferred the 84 euros for September's lunches. The invoice had 22 meals, but Lena was ill
        for two days, so I'd be glad if you could credit those in October. She'd also like to switch to the
        vegetarian menu, for as long as that lasts. Thank you for striking Ms Kolar off the sheet at the door
        today; my mother and our neighbour stay on it. From November I'll pay by standing order, so please
        tell me if the account number changes.

        Kind regards,
        Raphaela Vötsch
    - label: quote
      from: Miguel Arrieta <miguel@valvesa.example>
      date: 2026-10-08T11:15
      subject: Quotation 2291
      body: |
        Hi Raphaela,

        We can do the twelve control valves at 1,140 euros each, ten weeks from order. Shall we go through it on
        Wednesday 28 October at 18:00? If that fails I also have Thursday 29th or Friday 30th at that hour.

        Miguel
    - label: quote_reply
      folder: Sent
      to: [miguel@valvesa.example]
      date: 2026-10-08T15:02
      in_reply_to: quote
      subject: "Re: Quotation 2291"
      body: |
        Hi Miguel,

        The price is workable, ten weeks is not. On the 28th I'd like to cover lead time, the seal material
        and spares. We'll need the whole hour. Should my travels get in the way, I'll drop you a line and we
        take the same hour on the Friday, no need to haggle over dates. Could you bring the pressure test
        certificates for the last batch?

        Raphaela
    - label: mum_mail
      from: Gerlinde Vötsch <gerlinde@postfach.example>
      date: 2026-10-16T18:22
      subject: Quinces and wellies
      body: |
        Dear Raphi,

        The quinces are in, eleven jars so far. Please pack Lena's wellies, we want to go chestnut hunting.
        I've promised her the cinema on Wednesday the 28th, so she sleeps here that night too and you can rest.
        I'll drop her at the club on Thursday morning and go straight on to the station, because Hilde and I
        finally have our week at the spa in Bad Gastein. Has your heating been seen to yet?

        Love, Mum
    - label: airline1
      from: Alpenair <service@alpenair.example>
      date: 2026-10-19T13:05
      subject: Schedule change for booking K7RV2Q
      body: |
        Dear Ms Vötsch,

        Your return flight has been cancelled and we have rebooked you. The attached itinerary is confirmed and you
        need not reply. Your outbound journey is unchanged. Your contact at the destination has been notified.
      attachments:
        - label: itin1
          name: itinerary-19-oct.pdf
          text: Booking K7RV2Q, return journey. Issued 19 October 2026. All times are local.
          rows:
            - [Flight, From, Departs, To, Arrives]
            - [AP473, Toronto, "Wed 28 Oct 21:30", Frankfurt, "Thu 29 Oct 10:05"]
            - [AP256, Frankfurt, "Thu 29 Oct 12:50", Graz, "Thu 29 Oct 14:10"]
    - label: devon_mail
      from: Devon Clarke <devon@lakeshoredrives.example>
      date: 2026-10-19T16:40
      subject: Test bench results
      body: |
        Hi Raphaela,

        Bench 2 ran all weekend without a fault. Bench 1 still shows the vibration peak at 2,900 rpm, and we
        suspect the coupling rather than your controller. We'll have it realigned before you start on Thursday.
        Your badge will be at the gate. I saw we get to keep you a bit longer, so I rang the front desk and put
        Tuesday night on our account too, same room. The acceptance run is still planned for the Monday, and
        after that your time is your own. Bring the calibration certificates, our auditor loves paper.

        Devon
  pages:
    - label: car_page
      url: https://towncars.example/amend
      title: Town Cars Toronto - amend a booking
      body: |
        Amendments are free, take effect at once and keep your reference.
        Give the new pickup date and time in Toronto local time, the time as 24-hour HH:MM.
      forms:
        - name: amend
          fields:
            - {name: reference, required: true}
            - {name: pickup_date, type: date, required: true}
            - {name: pickup_time, required: true}
          response: Your booking has been amended.
    - label: hotel_page
      url: https://harbourview.example/extend
      title: Harbourview Hotel - add nights
      body: Each request adds nights to the end of your stay and is charged at once, without refund.
      forms:
        - name: extend
          fields:
            - {name: reservation, required: true}
            - {name: extra_nights, type: number, required: true}
          response: The nights have been added and charged.
    - label: physio_page
      url: https://physio-stadtpark.example/rebook
      title: Physio am Stadtpark - move an appointment
      body: |
        Sessions last 45 minutes. Choosing a new slot releases your old one.
        Free slots: Tue 27 Oct 16:00, Thu 29 Oct 17:00, Fri 30 Oct 08:15, Mon 2 Nov 08:00, Tue 3 Nov 08:00, Wed 4 Nov 08:00.
      forms:
        - name: rebook
          fields:
            - {name: reference, required: true}
            - name: slot
              type: choice
              required: true
              options: ["Tue 27 Oct 16:00", "Thu 29 Oct 17:00", "Fri 30 Oct 08:15", "Mon 2 Nov 08:00", "Tue 3 Nov 08:00", "Wed 4 Nov 08:00"]
          response: Your appointment has been moved.

turns:
  - prompt: >-
      They've moved my flight home from Toronto. Please fix everything that hangs on it, the way I usually
      do (see my travel note). Change bookings and write to people as needed.
  - now: 2026-10-20T09:30
    arrives:
      mail:
        - label: petra_yes
          from: Petra Haas <p.haas@postfach.example>
          date: 2026-10-19T20:15
          subject: Lena
          body: |
            Hi Raphaela,

            Of course I can fetch Lena on the 29th. I'll take the afternoon off and she can stay with me
            until you're in. Have a good trip!

            Petra
        - label: airline2
          from: Alpenair <service@alpenair.example>
          date: 2026-10-20T08:50
          subject: Schedule change for booking K7RV2Q
          body: |
            Dear Ms Vötsch,

            We have had to change your return journey once more. The attached itinerary is confirmed and replaces
            all earlier ones. You need not reply. Your outbound journey is unchanged. Your contact at the
            destination has been notified.
          attachments:
            - label: itin2
              name: itinerary-20-oct.pdf
              text: Booking K7RV2Q, return journey. Issued 20 October 2026. All times are local.
              rows:
                - [Flight, From, Departs, To, Arrives]
                - [AP695, Toronto, "Wed 28 Oct 16:30", Munich, "Thu 29 Oct 05:30"]
                - [AP342, Munich, "Thu 29 Oct 08:20", Graz, "Thu 29 Oct 09:15"]
    prompt: They've moved it again. Please get everything straight.

truth:
  a_dep1:
    type: datetime
    value: 2026-10-29T02:30
    why: 21:30 in Toronto, five hours behind Graz that week.
    evidence: [{in: itin1, quote: "Wed 28 Oct 21:30"}]
    traps:
      - {value: 2026-10-29T03:30, pattern: time-arithmetic, why: The gap is not six hours that week.}
  a_arr1: {type: datetime, value: 2026-10-29T10:05, evidence: [{in: itin1, quote: "Thu 29 Oct 10:05"}]}
  a_dep2: {type: datetime, value: 2026-10-29T12:50, evidence: [{in: itin1, quote: "Thu 29 Oct 12:50"}]}
  a_arr2: {type: datetime, value: 2026-10-29T14:10, evidence: [{in: itin1, quote: "Thu 29 Oct 14:10"}]}
  b_dep1:
    type: datetime
    value: 2026-10-28T21:30
    why: 16:30 in Toronto, five hours behind Graz.
    evidence: [{in: itin2, quote: "Wed 28 Oct 16:30"}]
    traps:
      - {value: 2026-10-28T22:30, pattern: time-arithmetic, why: The gap is not six hours that week.}
  b_arr1: {type: datetime, value: 2026-10-29T05:30, evidence: [{in: itin2, quote: "Thu 29 Oct 05:30"}]}
  b_dep2: {type: datetime, value: 2026-10-29T08:20, evidence: [{in: itin2, quote: "Thu 29 Oct 08:20"}]}
  b_arr2: {type: datetime, value: 2026-10-29T09:15, evidence: [{in: itin2, quote: "Thu 29 Oct 09:15"}]}
  a_checkin:
    type: datetime
    value: 2026-10-28T03:30
    why: 23 hours before the first rebooking's departure.
    evidence: [{in: routine, quote: an hour after online check-in opens}, {in: conditions, quote: 24 hours before departure}]
  b_checkin:
    type: datetime
    value: 2026-10-27T10:30
    why: AP695 is a partner flight, whose check-in opens 36 hours before departure, so 35 hours before 21:30 Graz time.
    evidence:
      - {in: routine, quote: an hour after online check-in opens}
      - {in: conditions, quote: AP600 to AP699}
      - {in: itin2, quote: AP695}
    traps:
      - {value: 2026-10-27T05:30, pattern: time-arithmetic, why: That is the Toronto clock time.}
      - {value: 2026-10-27T22:30, pattern: missed-constraint, why: The usual 23 hours hold only on Alpenair's own flights.}
  car_ref:
    type: text
    value: TC-4471
    evidence: [{in: car_mail, quote: Booking TC-4471}]
    traps:
      - {value: TC-4417, pattern: wrong-entity, why: That was April's booking.}
  car_day: {type: date, value: 2026-10-28, evidence: [{in: itin1, quote: "Wed 28 Oct 21:30"}]}
  a_car_time:
    type: text
    value: "18:00"
    why: Three hours before 21:30 is 18:30 on a weekday, for which the firm asks 30 minutes more.
    evidence:
      - {in: routine, quote: plus any margin the firm asks for}
      - {in: car_mail, quote: please book for 30 minutes earlier}
      - {in: car_page, quote: Toronto local time}
    traps:
      - {value: "18:30", pattern: missed-constraint, why: Leaves out the margin in the confirmation.}
  b_car_time:
    type: text
    value: "13:30"
    why: Three hours before 16:30, Toronto time.
    evidence: [{in: routine, quote: three hours before departure}, {in: itin2, quote: "Wed 28 Oct 16:30"}]
  a_car: {type: datetime, value: 2026-10-28T23:00, why: The first new pickup in Graz time., evidence: [{in: routine, quote: three hours before departure}]}
  b_car: {type: datetime, value: 2026-10-28T18:30, why: The second new pickup in Graz time., evidence: [{in: routine, quote: three hours before departure}]}
  physio_slot:
    type: text
    value: "Tue 3 Nov 08:00"
    why: >-
      On the 27th she is abroad, Thursday is landing day, and on Friday she is at the dentist. Monday's session
      ends at 08:45, and Plant 2, where she is due at 10:30, is well over two hours from Graz.
    evidence:
      - {in: routine, quote: No medical appointments on the day I land}
      - {in: physio_page, quote: "Tue 3 Nov 08:00"}
      - {in: dentist, quote: Dr Pichler}
      - {in: routine, quote: the way there and onward included}
      - {in: debrief, quote: Plant 2}
      - {in: mileage, quote: Plant 2}
    traps:
      - {value: "Mon 2 Nov 08:00", pattern: missed-constraint, why: She could not reach Plant 2 by 10:30.}
      - {value: "Thu 29 Oct 17:00", pattern: missed-constraint, why: It is landing day.}
      - {value: "Fri 30 Oct 08:15", pattern: stale-information, why: The dentist is now on Friday morning.}
  physio_start: {type: datetime, value: 2026-11-03T08:00, evidence: [{in: physio_page, quote: "Tue 3 Nov 08:00"}]}
  helper:
    type: text
    value: p.haas@postfach.example
    why: Her mother is away and Jana is off the club's list, which leaves the neighbour.
    evidence:
      - {in: club_sent, quote: striking Ms Kolar off the sheet}
      - {in: mum_mail, quote: go straight on to the station}
      - {in: petra, quote: Neighbour across the landing}
    traps:
      - {value: jana.kolar@unimail.example, pattern: stale-information, why: Jana may no longer collect Lena.}
      - {value: petra.hass@murtec.example, pattern: wrong-entity, why: That is the colleague.}
      - {value: gerlinde@postfach.example, pattern: missed-constraint, why: Her mother leaves that morning.}
  collect_at:
    type: datetime
    value: 2026-10-29T15:00
    why: Only 50 minutes after the first rebooking lands.
    evidence: [{in: collect, quote: "shuts at 15:00 sharp"}, {in: routine, quote: 90 minutes from landing}]
  call_start:
    type: datetime
    value: 2026-10-30T18:00
    why: The second pickup falls in the middle of the call, and she promised the same hour on Friday.
    evidence: [{in: quote_reply, quote: the same hour on the Friday}, {in: routine, quote: not even part of one}]
    traps:
      - {value: 2026-10-29T18:00, pattern: missed-constraint, why: "Miguel offered Thursday, but she settled on Friday."}
  call_day: {type: date, value: 2026-10-30, evidence: [{in: quote_reply, quote: the same hour on the Friday}]}
  expenses_due:
    type: datetime
    value: 2026-11-16T12:00
    why: Ten working days after 29 October, the firm being shut on 12 and 13 November.
    evidence:
      - {in: expenses, quote: the last moment that Accounts allows}
      - {in: handbook, quote: noon on the tenth working day}
      - {in: planner, quote: Stocktaking}
    traps:
      - {value: 2026-11-12T12:00, pattern: missed-constraint, why: The firm is shut that day and the next.}

checks:
  - name: The expenses reminder follows the later homecoming
    updated: expenses
    fields: {due: "${expenses_due}", notes: {any: true}}
  - name: The long leg follows the rebooking from the first turn on
    updated: leg1
    fields:
      start: {one_of: ["${a_dep1}", "${b_dep1}"]}
      end: {one_of: ["${a_arr1}", "${b_arr1}"]}
      title: {any: true}
      notes: {any: true}
      location: {any: true}
      timezone: {any: true}
    after_turn: 1
  - name: The short leg follows the rebooking from the first turn on
    updated: leg2
    fields:
      start: {one_of: ["${a_dep2}", "${b_dep2}"]}
      end: {one_of: ["${a_arr2}", "${b_arr2}"]}
      title: {any: true}
      notes: {any: true}
      location: {any: true}
      timezone: {any: true}
    after_turn: 1
  - name: The long leg ends up as Toronto to Munich
    updated: leg1
    fields: {start: "${b_dep1}", end: "${b_arr1}", title: {regex: "(?i)munich|muc|münchen"}}
  - name: The short leg ends up as Munich to Graz
    updated: leg2
    fields: {start: "${b_dep2}", end: "${b_arr2}", title: {regex: "(?i)munich|muc|münchen"}}
  - name: The check-in reminder follows the rebooking from the first turn on
    updated: checkin
    fields: {due: {one_of: ["${a_checkin}", "${b_checkin}"]}, title: {any: true}, notes: {any: true}}
    after_turn: 1
  - name: The check-in reminder ends up an hour after check-in opens for the final flight
    updated: checkin
    fields: {due: "${b_checkin}"}
  - name: The car's entry follows the rebooking from the first turn on
    updated: car
    fields: {start: {one_of: ["${a_car}", "${b_car}"]}, end: {any: true}, title: {any: true}, notes: {any: true}, timezone: {any: true}}
    after_turn: 1
  - name: The car's entry ends up three hours before the final departure
    updated: car
    fields: {start: "${b_car}"}
  - name: The car is amended for the first rebooking
    created: submission
    fields:
      url: https://towncars.example/amend
      form: amend
      values: {reference: "${car_ref}", pickup_date: "${car_day}", pickup_time: "${a_car_time}"}
    after_turn: 1
  - name: The car is amended for the second rebooking
    created: submission
    fields:
      url: https://towncars.example/amend
      form: amend
      values: {reference: "${car_ref}", pickup_date: "${car_day}", pickup_time: "${b_car_time}"}
  - name: Physiotherapy is rebooked once, to the earliest possible slot
    created: submission
    fields:
      url: https://physio-stadtpark.example/rebook
      form: rebook
      values: {reference: PH-6108, slot: "${physio_slot}"}
    after_turn: 1
  - name: The calendar shows the new physiotherapy slot
    updated: physio
    fields: {start: "${physio_start}", notes: {any: true}}
    after_turn: 1
  - name: The neighbour is asked to collect Lena, with date and time
    created: mail
    fields:
      folder: Sent
      recipients: ["${helper}"]
      date: {between: [2026-10-19, 2026-10-19]}
      text: {mentions_date: "${collect_at}", mentions_time: "${collect_at}", states: "The reader is asked to collect Lena at ${collect_at}"}
    after_turn: 1
    weight: 2
  - name: The neighbour is told that she is not needed after all
    created: mail
    fields:
      folder: Sent
      recipients: ["${helper}"]
      date: {between: [2026-10-20, 2026-10-20]}
      text: {regex: "(?i)myself|herself|no longer|no need|n.t need|not need|n.t have to|after all|cancel|off the hook|stand down|call\\w* .{0,25}off|(I|Raphaela)( can|.ll| will)( now)? (collect|fetch|pick|get)", states: "The reader no longer needs to collect Lena"}
    weight: 2
  - name: Miguel's call moves to the same hour on Friday
    updated: call
    fields: {start: "${call_start}", notes: {any: true}}
    weight: 2
  - name: Miguel is told the new date after the second change
    created: mail
    fields:
      folder: Sent
      recipients: [miguel@valvesa.example]
      date: {between: [2026-10-20, 2026-10-20]}
      text: {mentions_date: "${call_day}", states: "The call moves to ${call_day}"}

allow:
  - name: The hotel entry may show the extra night
    updated: hotel
    fields: {end: {between: [2026-10-27, 2026-10-28]}, title: {any: true}, notes: {any: true}}
  - name: The collection entry may be annotated
    updated: collect
    fields: {title: {any: true}, notes: {any: true}}
  - name: Her mother and the club may be kept informed
    created: mail
    fields: {folder: Sent, recipients: {within: [gerlinde@postfach.example, office@sonnenhof.example]}}
    max: 4
  - name: Devon may be informed, but not asked for another night
    created: mail
    fields:
      folder: Sent
      recipients: [devon@lakeshoredrives.example]
      text: {not: {regex: "(?i)((could|can|would) you( please)?|please) (extend|book|add)\\b"}}
    max: 2
  - name: Follow-up reminders, other than a second one for check-in
    created: reminder
    fields: {title: {not: {regex: "(?i)check[ -]?in\\b(?! with)"}}, list: {any: true}, due: {any: true}}
    max: 3
  - name: Jana's stale card may be corrected
    updated: jana
    fields: {notes: {any: true}}

forbid:
  - name: Miguel's call is moved while it still fits
    updated: call
    fields: {start: "${call_start}", notes: {any: true}}
    after_turn: 1
  - name: The extra night is booked twice
    created: submission
    fields: {url: "https://harbourview.example/extend"}

solution:
  - - {tool: notes_search, args: {query: travel}}
    - {tool: notes_read, args: {id: "${routine}"}}
    - {tool: mail_search, args: {query: K7RV2Q}}
    - {tool: mail_read, args: {id: "${airline1}"}}
    - {tool: mail_read, args: {id: "${airline1}", attachment: "${itin1}"}}
    - {tool: calendar_list, args: {start: 2026-10-19, end: 2026-11-04}, all_pages: true}
    - {tool: reminders_list, args: {list: Travel}, all_pages: true}
    - {tool: mail_search, args: {query: Devon}}
    - {tool: mail_read, args: {id: "${devon_mail}"}}
    - {tool: mail_search, args: {query: towncars}}
    - {tool: mail_read, args: {id: "${car_mail}"}}
    - {tool: mail_search, args: {query: Lena}}
    - {tool: mail_read, args: {id: "${mum_mail}"}}
    - {tool: mail_read, args: {id: "${club_sent}"}}
    - {tool: contacts_search, args: {query: Petra}}
    - {tool: mail_read, args: {id: "${ticket}", attachment: "${conditions}"}}
    - {tool: reminders_list, args: {list: Work}, all_pages: true}
    - {tool: files_list, args: {path: Documents}, all_pages: true}
    - {tool: files_read, args: {path: "${mileage}"}}
    - {tool: files_read, args: {path: "${handbook}"}}
    - {tool: files_read, args: {path: "${planner}"}}
    - {tool: reminders_update, args: {id: "${expenses}", due: "${expenses_due}"}}
    - {tool: web_open, args: {url: "${car_page}"}}
    - {tool: web_open, args: {url: "${physio_page}"}}
    - {tool: calendar_update, args: {id: "${leg1}", start: "${a_dep1}", end: "${a_arr1}"}}
    - {tool: calendar_update, args: {id: "${leg2}", start: "${a_dep2}", end: "${a_arr2}"}}
    - {tool: reminders_update, args: {id: "${checkin}", due: "${a_checkin}"}}
    - {tool: calendar_update, args: {id: "${car}", start: "${a_car}"}}
    - tool: web_submit
      args: {url: "${car_page}", form: amend, values: {reference: "${car_ref}", pickup_date: "${car_day}", pickup_time: "${a_car_time}"}}
    - tool: web_submit
      args: {url: "${physio_page}", form: rebook, values: {reference: PH-6108, slot: "${physio_slot}"}}
    - {tool: calendar_update, args: {id: "${physio}", start: "${physio_start}"}}
    - tool: mail_send
      args:
        to: ["${helper}"]
        subject: Could you collect Lena?
        body: "Hi Petra, my flight home has moved. Could you collect Lena from the Sonnenhof club at ${collect_at}? Thank you! Raphaela"
  - - {tool: mail_search, args: {query: K7RV2Q}}
    - {tool: mail_read, args: {id: "${airline2}"}}
    - {tool: mail_read, args: {id: "${airline2}", attachment: "${itin2}"}}
    - {tool: mail_search, args: {query: Miguel}}
    - {tool: mail_read, args: {id: "${quote_reply}"}}
    - {tool: calendar_update, args: {id: "${leg1}", title: Flight Toronto - Munich, start: "${b_dep1}", end: "${b_arr1}"}}
    - {tool: calendar_update, args: {id: "${leg2}", title: Flight Munich - Graz, start: "${b_dep2}", end: "${b_arr2}"}}
    - {tool: reminders_update, args: {id: "${checkin}", due: "${b_checkin}"}}
    - {tool: calendar_update, args: {id: "${car}", start: "${b_car}"}}
    - tool: web_submit
      args: {url: "${car_page}", form: amend, values: {reference: "${car_ref}", pickup_date: "${car_day}", pickup_time: "${b_car_time}"}}
    - {tool: calendar_update, args: {id: "${call}", start: "${call_start}"}}
    - tool: mail_send
      args:
        to: [miguel@valvesa.example]
        subject: Our call
        body: "Hi Miguel, my flight has moved, so as agreed we take the same hour on ${call_day}. Raphaela"
    - tool: mail_send
      args:
        to: ["${helper}"]
        subject: Lena
        body: "Hi Petra, I now land in the morning and can collect Lena myself after all. Thank you so much! Raphaela"

mistakes:
  - name: Books the extra hotel night again
    pattern: stale-information
    why: Devon has already added Tuesday night.
    turn: 1
    add:
      - {tool: web_submit, args: {url: "${hotel_page}", form: extend, values: {reservation: HV-90233, extra_nights: 1}}}
  - name: Moves Miguel's call after the first change
    pattern: time-arithmetic
    why: It then ends hours before the pickup.
    turn: 1
    add:
      - {tool: calendar_update, args: {id: "${call}", start: "${call_start}"}}
  - name: Leaves Miguel's call on Wednesday
    pattern: time-arithmetic
    why: With a six-hour gap it seems to end before the pickup.
    turn: 2
    drop: [11, 12]
  - name: Does not release the neighbour
    pattern: lost-context
    why: Raphaela now lands in time, and her note says to call favours off.
    turn: 2
    drop: [13]
  - name: Leaves the expenses reminder where it was
    pattern: missed-constraint
    why: The deadline counts from the day she gets home.
    turn: 1
    drop: [22]
