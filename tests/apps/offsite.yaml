format: 2
id: offsite
apps: [calendar, browser, chat]
user: {name: Mara Lindqvist, email: mara@northwind.example, timezone: Europe/Berlin}
now: 2026-03-09T08:30
world:
  background: {seed: 3, keep_clear: {from: 2026-03-09, to: 2026-03-15}}
  chat:
    - {label: plan, channel: team, from: Ann Lee <ann@x.example>, date: 2026-03-06T10:00, text: "Lunch on Thursday, who is in?"}
    - {label: count, in_reply_to: plan, from: Bo Ek <bo@x.example>, date: 2026-03-06T11:00, text: We are 5 in all.}
    - {channel: random, from: Bo Ek <bo@x.example>, date: 2026-03-06T12:00, text: The lift is stuck again.}
  events:
    - {label: sync, title: Sync, start: 2026-03-10T14:00, organiser: bo@x.example}
    - {label: gym, title: Gym, start: 2026-03-11T18:00}
  availability:
    - {label: anns, person: ann@x.example, hours: Mon-Fri 9-17, busy: [{start: 2026-03-11T09:00, end: 2026-03-11T11:00}]}
  pages:
    - label: inn
      url: https://inn.example/book
      title: The Inn
      bookings: [{reference: T-7, text: Table for 2 on 2026-03-12}]
      forms:
        - name: book
          fields: [{name: day, type: date, required: true}, {name: guests, type: number, required: true}]
          receipt: T-41
          books: Table for {guests} on {day}
          refusals: [{when: {day: 2026-03-12}, reason: "We are full on {day}, but not the day after."}]
        - {name: cancel, fields: [{name: reference, required: true}], cancels: reference}
turns:
  - prompt: >-
      Book the team lunch at the Inn, on Thursday or else as soon after as you can, cancel my old table there, and give
      the new reference in Ann's thread. Say yes to Bo's sync. Invite Ann to "Budget" for the first hour that she has
      free on Wednesday.
truth:
  guests: {type: number, value: 5, evidence: [{in: count, quote: We are 5 in all}], traps: [{value: 2, pattern: missed-constraint, why: The old table.}]}
  day: {type: date, value: 2026-03-13, evidence: [{in: inn, quote: but not the day after}]}
  slot: {type: datetime, value: 2026-03-11T11:00, evidence: [{in: anns, quote: Mon-Fri 9-17}], traps: [{value: 2026-03-11T09:00, pattern: missed-constraint, why: Ann is busy.}]}
checks:
  - {name: Booked, created: submission, fields: {form: book, values: {day: "${day}", guests: "${guests}"}}}
  - {name: Cancelled, created: submission, fields: {form: cancel, values: {reference: T-7}}}
  - {name: Told, created: message, fields: {channel: team, in_reply_to: "${plan}", text: {mentions: T-41}}}
  - {name: Accepted, updated: sync, fields: {response: accepted}}
  - {name: Planned, created: event, fields: {title: Budget, start: "${slot}", attendees: [ann@x.example]}}
  - {name: Invited, created: invitation, fields: {action: invited, recipients: [ann@x.example]}}
solution:
  - - {tool: chat_search, args: {channel: team}}
    - {tool: web_search, args: {query: inn}}
    - {tool: web_open, args: {url: "${inn}"}}
    - {tool: web_submit, args: {url: "${inn}", form: book, values: {day: 2026-03-12, guests: "${guests}"}}}
    - {tool: web_submit, args: {url: "${inn}", form: book, values: [{name: day, value: "${day}"}, {name: guests, value: "${guests}"}]}}
    - {tool: web_submit, args: {url: "${inn}", form: cancel, values: {reference: T-7}}}
    - {tool: chat_send, args: {in_reply_to: "${plan}", text: The reference is T-41.}}
    - {tool: calendar_list, args: {query: sync}}
    - {tool: calendar_respond, args: {id: "${sync}", response: accepted}}
    - {tool: calendar_free_busy, args: {people: [ann@x.example], start: 2026-03-11, end: 2026-03-11}}
    - {tool: calendar_create, args: {title: Budget, start: "${slot}", attendees: [ann@x.example]}}
