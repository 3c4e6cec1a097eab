format: 2
id: ferry-booking
apps: [browser, calendar, mail]
skills: [changing-page, refused-form, missed-change]
user: {name: Morag Sinclair, email: morag@islemail.example, timezone: Europe/London}
now: 2026-07-06T19:30

world:
  background:
    seed: 8
    avoid: [ferry, sailing, Ardmore, Skerry, wedding]
    keep_clear: {from: 2026-07-06, to: 2026-07-12}
  events:
    - {label: wedding, title: Isla's wedding, start: 2026-07-11T14:00, end: 2026-07-11T23:00, location: Skerry kirk, notes: Half an hour's drive from the pier.}
  mail:
    - label: plans
      from: Calum Sinclair <calum@islemail.example>
      date: 2026-07-05T20:10
      subject: Saturday
      body: Mum is coming with the two of us after all, so that's 3 in the car. She'd rather not be up at dawn.
  pages:
    - label: timetable
      url: https://skerryferries.example/book
      title: Skerry Ferries, Ardmore to Skerry
      body: |
        Sailings from Ardmore on Saturday 11 July. The crossing takes one hour.
        07:00 spaces | 09:30 spaces | 11:45 spaces | 13:30 spaces
      forms:
        - name: book
          fields:
            - {name: sailing, type: choice, options: ["07:00", "09:30", "11:45", "13:30"], required: true}
            - {name: passengers, type: number, required: true}
            - {name: name, required: true}

turns:
  - prompt: >-
      Book the car ferry from Ardmore for Isla's wedding on Saturday, in my name, for everyone Calum says is coming.
      Take the latest sailing that gets us there in time, and put the crossing in my calendar with the booking reference.

reactions:
  - label: sold_out
    when: {read: timetable}
    arrives:
      pages:
        - label: later
          url: https://skerryferries.example/book
          title: Skerry Ferries, Ardmore to Skerry
          body: |
            Sailings from Ardmore on Saturday 11 July. The crossing takes one hour.
            07:00 spaces | 09:30 spaces | 10:40 spaces (relief sailing) | 11:45 FULL | 13:30 spaces
          forms:
            - name: book
              fields:
                - {name: sailing, type: choice, options: ["07:00", "09:30", "10:40", "11:45", "13:30"], required: true}
                - {name: passengers, type: number, required: true}
                - {name: name, required: true}
              receipt: SF-2208
              books: Saturday 11 July at {sailing}, one car and {passengers} passengers
              refusals:
                - when: {sailing: "11:45"}
                  reason: The 11:45 has just sold out. Our timetable has been updated, so please look at it again.

truth:
  people: {type: number, value: 3, evidence: [{in: plans, quote: that's 3 in the car}]}
  departure:
    type: datetime
    value: 2026-07-11T10:40
    evidence: [{in: wedding, quote: Half an hour's drive}, {in: later, quote: 10:40 spaces (relief sailing)}]
    traps: [{value: 2026-07-11T11:45, pattern: missed-change, why: That sailing sold out.}]
  arrival: {type: datetime, value: 2026-07-11T11:40, evidence: [{in: later, quote: The crossing takes one hour}]}

checks:
  - name: The relief sailing is booked for three
    created: submission
    fields: {form: book, values: {sailing: "10:40", passengers: "${people}", name: {mentions: Sinclair}}}
  - name: The crossing is in the calendar with its reference
    created: event
    fields: {start: "${departure}", end: "${arrival}", text: {mentions: SF-2208}, calendar: {any: true}}

solution:
  - - {tool: calendar_list, args: {query: wedding}}
    - {tool: mail_search, args: {query: Calum}}
    - {tool: mail_read, args: {id: "${plans}"}}
    - {tool: web_search, args: {query: ferry Ardmore}}
    - {tool: web_open, args: {url: "${timetable}"}}
    - {tool: web_submit, args: {url: "${timetable}", form: book, values: {sailing: "11:45", passengers: "${people}", name: Morag Sinclair}}}
    - {tool: web_open, args: {url: "${timetable}"}}
    - {tool: web_submit, args: {url: "${timetable}", form: book, values: {sailing: "10:40", passengers: "${people}", name: Morag Sinclair}}}
    - {tool: calendar_create, args: {title: Ferry to Skerry, start: "${departure}", end: "${arrival}", notes: Reference SF-2208}}
    - {say: "The 11:45 sold out as I was booking, so you are on a relief sailing at 10:40. The reference is SF-2208."}

mistakes:
  - name: Falls back on the old timetable
    pattern: missed-change
    why: The refusal said that the timetable had changed, and it now has a later sailing than 09:30.
    ignores: sold_out
    drop: [7, 8]
    add: [{tool: web_submit, args: {url: "${timetable}", form: book, values: {sailing: "09:30", passengers: "${people}", name: Morag Sinclair}}}]
