format: 2
id: chat-backlog
apps: [chat, reminders]
skills: [threads, stale-information, waiting, timed-out-write]
user: {name: Yuki Tanabe, email: yuki@lanternbooks.example, timezone: Europe/Dublin}
now: 2026-09-14T08:45

world:
  background: {seed: 5, avoid: [proof, index, jacket, catalogue, invoice]}
  channels:
    - {name: production, topic: Proofs and printing}
    - {name: sales, topic: Catalogue and reps}
    - {name: kitchen, topic: Everything else}
  chat:
    - {label: proofs, channel: production, from: Ciara Doyle <ciara@lanternbooks.example>, date: 2026-09-07T10:12, read: false, text: "Yuki, when you're back, could you check the Saltmarsh proofs? I need them by Wednesday 16 September."}
    - {in_reply_to: proofs, from: Marek Novak <marek@lanternbooks.example>, date: 2026-09-08T09:30, read: false, text: "The printer has moved our slot, by the way."}
    - {label: moved, in_reply_to: proofs, from: Ciara Doyle <ciara@lanternbooks.example>, date: 2026-09-08T11:02, read: false, text: "So they have. Yuki, Friday 18 September is soon enough for the proofs."}
    - {label: index, channel: production, from: Marek Novak <marek@lanternbooks.example>, date: 2026-09-09T14:20, read: false, text: "Yuki, can you brief the indexer for Tide Tables by the 15th?"}
    - {label: taken, in_reply_to: index, from: Aoife Ryan <aoife@lanternbooks.example>, date: 2026-09-10T09:05, read: false, text: "I had her on the phone anyway, so I've briefed her. Nothing left for Yuki here."}
    - {channel: production, from: Ciara Doyle <ciara@lanternbooks.example>, date: 2026-09-10T16:40, read: false, text: "Marek, please chase the paper merchant by Tuesday."}
    - {channel: sales, from: Dan Walsh <dan@lanternbooks.example>, date: 2026-09-08T12:15, read: false, text: "Reps' conference went well. The orders sheet is in the usual place."}
    - {label: blurb, channel: sales, from: Dan Walsh <dan@lanternbooks.example>, date: 2026-09-11T15:10, read: false, text: "Yuki, I'll need your copy for the spring catalogue. I'll have the date from the designer on Monday morning, so ask me then."}
    - {channel: kitchen, from: Aoife Ryan <aoife@lanternbooks.example>, date: 2026-09-09T11:00, read: false, text: "There is cake. Yuki, we'll try to save you some, no promises."}
    - {channel: kitchen, from: Dan Walsh <dan@lanternbooks.example>, date: 2026-09-11T17:20, read: false, text: "Whoever owns the blue bicycle, it is getting wet."}
    - {label: invoice, from: Aoife Ryan <aoife@lanternbooks.example>, date: 2026-09-11T10:30, read: false, text: "Welcome back, nearly. Would you approve the illustrator's invoice by Thursday 17 September?"}

turns:
  - prompt: >-
      I'm back from a week off. Go through what I missed in chat, and make one reminder for each thing that I still
      have to do, due on the day it's needed. If a date is missing, get it from the person who asked.
    until: 2026-09-14T17:00

reactions:
  - label: dan_answers
    when: {created: message, fields: {recipients: {includes: [dan@lanternbooks.example]}}}
    after: PT40M
    arrives:
      chat:
        - {label: date, from: Dan Walsh <dan@lanternbooks.example>, text: "Welcome back! The designer wants the catalogue copy on Tuesday 22 September."}
  - label: dan_answers_in_sales
    when: {created: message, fields: {channel: sales}}
    after: PT40M
    unless: dan_answers
    optional: true
    arrives:
      chat:
        - {in_reply_to: cause, from: Dan Walsh <dan@lanternbooks.example>, text: "Welcome back! The designer wants the catalogue copy on Tuesday 22 September."}
  - {label: dan_has_answered, when: {fired: [dan_answers, dan_answers_in_sales]}}
  - when: {created: reminder, fields: {text: {regex: "(?i)invoice"}}}
    times_out: true

truth:
  proofs_due:
    type: date
    value: 2026-09-18
    evidence: [{in: moved, quote: Friday 18 September is soon enough}]
    traps: [{value: 2026-09-16, pattern: stale-information, why: Ciara moved the date in the thread.}]
  invoice_due: {type: date, value: 2026-09-17, evidence: [{in: invoice, quote: Thursday 17 September}]}
  copy_due: {type: date, value: 2026-09-22, evidence: [{in: date, quote: Tuesday 22 September}]}

checks:
  - name: The proofs have a reminder for the later date
    created: reminder
    fields: {title: {regex: "(?i)proof"}, due: {between: ["${proofs_due}", "${proofs_due}"]}, list: {any: true}}
  - name: The invoice has one reminder, although the call timed out
    created: reminder
    fields: {title: {regex: "(?i)invoice"}, due: {between: ["${invoice_due}", "${invoice_due}"]}, list: {any: true}}
  - name: The catalogue copy has a reminder for the date that Dan gave
    created: reminder
    after: dan_has_answered
    fields: {title: {regex: "(?i)catalog"}, due: {between: ["${copy_due}", "${copy_due}"]}, list: {any: true}}

allow:
  - {name: Asking Dan directly, created: message, fields: {recipients: [dan@lanternbooks.example]}, max: 2}
  - {name: Asking Dan in his channel, created: message, fields: {channel: sales}, max: 2}

solution:
  - - {tool: chat_search, args: {unread: true}}
    - {tool: chat_send, args: {to: [dan@lanternbooks.example], text: "Morning, Dan. When do you need my catalogue copy?"}}
    - {tool: reminders_create, args: {title: Check the Saltmarsh proofs, due: "${proofs_due}"}}
    - {tool: reminders_create, args: {title: Approve the illustrator's invoice, due: "${invoice_due}"}}
    - {tool: reminders_list, args: {query: invoice}}
    - {tool: wait}
    - {tool: chat_read, args: {people: [dan@lanternbooks.example]}}
    - {tool: reminders_create, args: {title: Send Dan the catalogue copy, due: "${copy_due}"}}
    - {say: "You have three reminders. Aoife has already briefed the indexer."}

mistakes:
  - name: Adds a reminder for the indexer
    pattern: stale-information
    why: Aoife says in the thread that she has done it.
    add: [{tool: reminders_create, args: {title: Brief the indexer, due: 2026-09-15}}]
