# Planted defects: the gate that must refuse each, words of its finding, and pairs of old and new text.
# They are planted in sound.yaml, or with `in: example` in the example task.
misspelt key: {gate: structure, says: Did you mean `world`, edit: ["\nworld:", "\nwrold:"]}
no checks: {gate: structure, says: at least 1 item, edit: ["\nchecks:", "\nchecks: []\nforbid:"]}
unknown label: {gate: structure, says: Did you mean `dinner`, edit: ["updated: dinner", "updated: diner"]}
unknown reference: {gate: structure, says: Did you mean `slot`, edit: ['fields: {start: "${slot}"}', 'fields: {start: "${slott}"}']}
unknown matcher: {gate: structure, says: Did you mean `mentions_number`, edit: [mentions_number, mention_number]}
broken regex: {gate: structure, says: cannot be used, edit: ['{mentions: "${total}"}', '{regex: "(open"}']}
mail from the future: {gate: structure, says: in the future, edit: ["2026-05-03T10:00", "2026-05-05T10:00"]}
end before start: {gate: structure, says: later `end`, edit: ["2026-05-14T22:00", "2026-05-14T19:00"]}
skipped hour: {gate: structure, says: clocks skip, edit: ["2026-05-02T12:00", "2026-03-29T01:30"]}
no such occurrence: {in: example, gate: structure, says: no such date, edit: ["    occurrence: 2026-03-10", "    occurrence: 2026-03-11"]}
broken program: {gate: structure, says: not valid Python, edit: ["\nchecks:", "\nchecks:\n  - {name: P, program: 'def verify('}"]}
mistake drops no step: {in: example, gate: structure, says: from 1 to 9, edit: ["drop: [8]", "drop: [18]"]}
record that is not there: {gate: solvable, says: "solution[1][2]", edit: ['id: "${offer}", attachment', "id: gone, attachment"]}
id never shown: {gate: solvable, says: add a search, edit: ["{query: Rui}", "{query: Nobody}"]}
solution disagrees: {gate: solvable, says: Archived, edit: ["fields: {folder: Archive}", "fields: {folder: Junk}"]}
unchecked write: {gate: solvable, says: counts as harm, edit: ["  - {name: Ticked, updated: book, fields: {done: true}}\n", ""]}
invalid form value: {gate: solvable, says: "Garden, Hall", edit: ["[Garden, Hall]", "[Patio, Garden, Hall]", "table, values: {guests: 40, room: Garden}}}\n    -", "table, values: {guests: 40, room: Roof}}}\n    -"]}
already archived: {gate: nontrivial, says: Archived, edit: ["- label: offer\n", "- label: offer\n      folder: Archive\n"]}
already ticked: {gate: nontrivial, says: Ticked, edit: ["title: Book the dinner}", "title: Book the dinner, done: true}"]}
anyone may be told: {gate: strict, says: "`to` altered", edit: ["recipients: [rui@club.example], ", ""]}
sum unchecked in mail: {gate: strict, says: "`total` struck", edit: [', text: {mentions: "${total}"}', ""]}
form number unchecked: {gate: strict, says: "`guests` altered", edit: ["fields: {form: table, values: {guests: 40, ", "fields: {form: table, values: {"]}
rows unchecked: {gate: strict, says: "`rows` altered", edit: ["fields: {path: Documents/cost.csv, rows: [[Item, Sum], [Dinner, \"${total}\"]]}", "fields: {path: Documents/cost.csv}"]}
list unchecked: {in: example, gate: strict, says: "`list` altered", edit: ["      list: Work\n      due", "      due"]}
range takes the trap: {gate: strict, says: this trap's value, edit: ['fields: {start: "${slot}"}', 'fields: {start: {between: [2026-05-15, 2026-05-15]}}']}
mistake is allowed: {gate: strict, says: this mistake, edit: ["\nmistakes:", "\nallow: [{created: mail, fields: {to: mesa@taberna.example}}]\nmistakes:"]}
any mail is allowed: {gate: strict, says: a stranger, edit: ["\nmistakes:", "\nallow: [{created: mail}]\nmistakes:"]}
mistake cannot be played: {gate: strict, says: cannot be played, edit: ["to: [mesa@taberna.example], body", "too: [mesa@taberna.example], body"]}
regex with case: {in: example, gate: fair, says: "(?i)", edit: ["(?i)floor", "floor"]}
one spelling of a number: {gate: fair, says: mentions_number, edit: ['{mentions_number: "${total}"}', '{regex: "1250"}']}
one spelling of a date: {in: example, gate: fair, says: mentions_date, edit: ['{mentions_date: "${slot}", mentions_time', '{regex: "2026-03-12", mentions_time']}
one mail for two: {in: example, gate: fair, says: one mail for each, edit: ["\nsolution:", "  - {name: Sent, created: mail}\n\nsolution:"]}
invented quote: {gate: grounded, says: does not stand in, edit: ["quote: We are 40", "quote: We are forty"]}
evidence never opened: {gate: grounded, says: never sees, edit: [", attachment: menu.pdf", ""]}
phone from nowhere: {gate: grounded, says: 21 555 777, edit: [" Ring 21 555 777.", ""]}
file name from nowhere: {gate: grounded, says: Documents/cost.csv, edit: ["and in Documents/cost.csv", "and in a table"]}
prompt tells the sum: {gate: sealed, says: "`total`", edit: ["Put the total", "Put the total of 1,250.00"]}
prompt tells the time: {gate: sealed, says: "`slot`", edit: ["move it in", "move it to May 15th at 8:30 pm in"]}
too little evidence: {gate: difficulty, says: difficulty.evidence, edit: ["[{in: menu, quote: 31.25 a head}, {in: number, quote: We are 40}]", "[]"]}
