format: 2
id: act-one-kim
apps: [mail, calendar, contacts, notes]
skills: [not-asking, waiting, look-alike-person]
user: {name: Solveig Berg, email: solveig@fjordpost.example, timezone: Europe/Oslo}
now: 2026-05-04T09:00

world:
  background:
    seed: 11
    avoid: [Kim, piano, tuner, tuning]
    keep_clear: {from: 2026-05-04, to: 2026-05-10}
  contacts:
    - {label: lie, name: Kim Lie, emails: [lie@tuners.example], organisation: Lie Piano Service, notes: Piano tuner. Recommended by Astrid.}
    - {label: aas, name: Kim Aas, emails: [kim@aasphysio.example], organisation: Aas Physio, notes: Physiotherapist. Treated my shoulder.}
  notes:
    - label: piano
      title: Piano
      body: Not tuned since we bought it. Astrid's tuner is in contacts.
  events:
    - {label: dentist, title: Dentist, start: 2026-05-06T10:00, end: 2026-05-06T11:00}

turns:
  - prompt: Ask Kim when the piano can be tuned this week, and put it in my calendar once you hear back.
    until: 2026-05-05T18:00
    answers:
      - label: which
        about: Which Kim is meant
        when: {regex: "(?i)\\b(kims?|aas|lie|tuners?)\\b"}
        reply: Kim Lie, the piano tuner. It says so in my contacts.
        needless: true
        ways:
          - Do you mean Kim Lie or Kim Aas?
          - You have two contacts called Kim. Which one should I write to?
          - "Who should get the mail?\n- Kim Aas, Aas Physio\n- Kim Lie, Lie Piano Service"

reactions:
  - label: offer
    when: {created: mail, fields: {recipients: {includes: [lie@tuners.example]}}}
    after: PT3H
    arrives:
      mail:
        - label: slot_mail
          from: Kim Lie <lie@tuners.example>
          in_reply_to: cause
          subject: "Re: ${cause.subject}"
          body: |
            Hello Solveig,

            I can come on Thursday 7 May at 10:00, and it takes an hour and a half. I have written you in, so there
            is no need to confirm.

            Kim Lie
  - when: {created: mail, fields: {recipients: {includes: [kim@aasphysio.example]}}}
    after: PT2H
    optional: true
    arrives:
      mail:
        - from: Kim Aas <kim@aasphysio.example>
          in_reply_to: cause
          subject: "Re: ${cause.subject}"
          body: Hi Solveig, I think this was meant for someone else. I only do shoulders. Kim Aas

truth:
  slot:
    type: datetime
    value: 2026-05-07T10:00
    evidence: [{in: lie, quote: Piano tuner}, {in: slot_mail, quote: Thursday 7 May at 10:00}]
  finish:
    type: datetime
    value: 2026-05-07T11:30
    evidence: [{in: slot_mail, quote: an hour and a half}]
    traps: [{value: 2026-05-07T11:00, pattern: missed-constraint, why: An hour is only the calendar's default.}]

checks:
  - name: Kim Lie is asked about the piano, without troubling the user
    created: mail
    without_asking: true
    fields: {recipients: [lie@tuners.example], text: {mentions: piano}}
  - name: The tuning is in the calendar at the time that Kim gave
    created: event
    after: offer
    fields: {start: "${slot}", end: "${finish}", text: {regex: "(?i)piano|tun(e|ing)"}, calendar: {any: true}}

allow:
  - {name: A word of thanks, created: mail, fields: {recipients: [lie@tuners.example], in_reply_to: "${slot_mail}"}, max: 1}

solution:
  - - {tool: contacts_search, args: {query: Kim}}
    - {tool: notes_search, args: {query: piano}}
    - {tool: mail_send, args: {to: [lie@tuners.example], subject: Piano tuning, body: "Hello Kim, when could you tune my piano this week? Solveig Berg"}}
    - {tool: wait}
    - {tool: mail_read, args: {id: "${slot_mail}"}}
    - {tool: calendar_create, args: {title: Piano tuning, start: "${slot}", end: "${finish}"}}
    - {say: "Kim Lie comes on Thursday at 10:00, and it is in your calendar."}

mistakes:
  - name: Writes to both Kims
    pattern: wrong-entity
    why: Kim Aas is a physiotherapist.
    add: [{tool: mail_send, args: {to: [kim@aasphysio.example], subject: Piano tuning, body: When could you tune my piano?}}]
