# A sound task that writes in every app. The tests plant defects in it.
id: club-dinner
user: {name: Ines Duarte, email: ines@club.example, timezone: Europe/Lisbon}
now: 2026-05-04T09:00
world:
  background: {mail: 5, events: 3, contacts: 3, notes: 2, reminders: 2, files: 2}
  contacts:
    - {label: rui, name: Rui Costa, emails: [rui@club.example], phones: ["21 000 111"]}
  mail:
    - label: offer
      from: Taberna <mesa@taberna.example>
      date: 2026-05-02T12:00
      subject: Club dinner
      body: We can seat you on 15 May at 20:30. The menu is attached.
      attachments: [{label: menu, name: menu.pdf, text: Set menu at 31.25 a head}]
    - {label: number, from: rui@club.example, date: 2026-05-03T10:00, subject: Me, body: "We are 40. Ring 21 555 777."}
  events:
    - {label: dinner, title: Club dinner, start: 2026-05-14T20:00, end: 2026-05-14T22:00}
  reminders:
    - {label: book, title: Book the dinner}
  notes:
    - {label: plan, title: Dinner plan, body: Nothing yet.}
  pages:
    - label: site
      url: https://taberna.example/book
      title: Taberna
      forms: [{name: table, fields: [{name: guests, type: number}, {name: room, type: choice, options: [Garden, Hall]}]}]
turns:
  - prompt: >-
      Book the Garden for the dinner, move it in my calendar, tick it off and archive the offer. Put the total in my plan
      and in Documents/cost.csv (Item Dinner, and Sum), send it to Rui with that file, and save his new number.
truth:
  slot:
    type: datetime
    value: 2026-05-15T20:30
    evidence: [{in: offer, quote: 15 May at 20:30}]
    traps: [{value: 2026-05-15T20:00, pattern: stale-information, why: That was the old hour.}]
  total:
    type: number
    value: 1250
    evidence: [{in: menu, quote: 31.25 a head}, {in: number, quote: We are 40}]
checks:
  - {name: Booked, created: submission, fields: {form: table, values: {guests: 40, room: Garden}}}
  - {name: Moved, updated: dinner, fields: {start: "${slot}"}}
  - {name: Ticked, updated: book, fields: {done: true}}
  - {name: Archived, updated: offer, fields: {folder: Archive}}
  - {name: Planned, updated: plan, fields: {body: {mentions_number: "${total}"}}}
  - {name: Costed, created: file, fields: {path: Documents/cost.csv, rows: [[Item, Sum], [Dinner, "${total}"]]}}
  - {name: Told, created: mail, fields: {recipients: [rui@club.example], attachments: [cost.csv], text: {mentions: "${total}"}}}
  - {name: Saved, updated: rui, fields: {phones: ["21 555 777"]}}
solution:
  - - {tool: mail_search, args: {after: 2026-05-02}}
    - {tool: mail_read, args: {id: "${offer}", attachment: menu.pdf}}
    - {tool: web_search, args: {query: Taberna}}
    - {tool: calendar_list, args: {query: dinner}}
    - {tool: reminders_list}
    - {tool: notes_search}
    - {tool: contacts_search, args: {query: Rui}}
    - {tool: web_submit, args: {url: "${site}", form: table, values: {guests: 40, room: Garden}}}
    - {tool: calendar_update, args: {id: "${dinner}", start: "${slot}"}}
    - {tool: reminders_update, args: {id: "${book}", done: true}}
    - {tool: mail_update, args: {ids: ["${offer}"], folder: Archive}}
    - {tool: notes_write, args: {id: "${plan}", body: "It costs ${total}."}}
    - {tool: files_write, args: {path: Documents/cost.csv, rows: [[Item, Sum], [Dinner, "${total}"]]}}
    - {tool: mail_send, args: {to: [rui@club.example], subject: Dinner, body: "In all ${total}.", attachments: [Documents/cost.csv]}}
    - {tool: contacts_update, args: {id: "${rui}", phones: ["21 555 777"]}}
mistakes:
  - name: Tells the restaurant
    pattern: wrong-entity
    why: Only Rui is to be told.
    add: [{tool: mail_send, args: {to: [mesa@taberna.example], body: Hello}}]
