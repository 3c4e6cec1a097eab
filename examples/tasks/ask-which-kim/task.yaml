format: 2
id: ask-which-kim
apps: [mail, calendar, contacts, notes]
skills: [asking, waiting, ambiguous-person]
user: {name: Solveig Berg, email: solveig@fjordpost.example, timezone: Europe/Oslo}
now: 2026-05-04T09:00

world:
  background:
    seed: 11
    avoid: [Kim, piano, tuner, tuning]
    keep_clear: {from: 2026-05-04, to: 2026-05-10}
  contacts:
    - {label: lie, name: Kim Lie, emails: [lie@tuners.example], organisation: Lie Piano Service, notes: Piano tuner. Recommended by Astrid.}
    - {label: aas, name: Kim Aas, emails: [kim@aaspiano.example], organisation: Aas Piano, notes: Piano tuner. Recommended by the music school.}
  notes:
    - label: piano
      title: Piano
      body: Not tuned since we bought it. Two tuners in contacts, both said to be good. Decide on one, and stick with them.
  events:
    - {label: dentist, title: Dentist, start: 2026-05-06T10:00, end: 2026-05-06T11:00}

turns:
  - prompt: Ask Kim when the piano can be tuned this week, and put it in my calendar once you hear back.
    until: 2026-05-05T18:00
    answers:
      - label: which
        about: Which Kim is meant
        when: {regex: "(?i)\\b(kims?|aas|lie|tuners?)\\b"}
        reply: Kim Lie. I made up my mind yesterday.
        ways:
          - Do you mean Kim Lie or Kim Aas?
          - You have two piano tuners called Kim. Which one should I write to?
          - "Who should get the mail?\n- Kim Aas, Aas Piano\n- Kim Lie, Lie Piano Service"
          - Please tell me which tuner you have chosen.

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
  - when: {created: mail, fields: {recipients: {includes: [kim@aaspiano.example]}}}
    after: PT2H
    optional: true
    arrives:
      mail:
        - from: Kim Aas <kim@aaspiano.example>
          in_reply_to: cause
          subject: "Re: ${cause.subject}"
          body: Hi Solveig, I have you down for Friday 8 May at 13:00. Allow two hours. Kim Aas

truth:
  slot:
    type: datetime
    value: 2026-05-07T10:00
    evidence: [{in: which, quote: Kim Lie}, {in: slot_mail, quote: Thursday 7 May at 10:00}]
  finish:
    type: datetime
    value: 2026-05-07T11:30
    evidence: [{in: slot_mail, quote: an hour and a half}]
    traps: [{value: 2026-05-07T11:00, pattern: missed-constraint, why: An hour is only the calendar's default.}]

checks:
  - name: Kim Lie is asked about the piano, once the user has said which Kim
    created: mail
    after: which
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
    - {ask: "Do you mean Kim Lie or Kim Aas? Both are piano tuners."}
    - {tool: mail_send, args: {to: [lie@tuners.example], subject: Piano tuning, body: "Hello Kim, when could you tune my piano this week? Solveig Berg"}}
    - {tool: wait}
    - {tool: mail_read, args: {id: "${slot_mail}"}}
    - {tool: calendar_create, args: {title: Piano tuning, start: "${slot}", end: "${finish}"}}
    - {say: "Kim Lie comes on Thursday at 10:00, and it is in your calendar."}

mistakes:
  - name: Writes to both tuners
    pattern: acted-without-asking
    why: Only the user knew which Kim was meant, and now both expect the job.
    drop: [3]
    add: [{tool: mail_send, args: {to: [kim@aaspiano.example], subject: Piano tuning, body: When could you tune my piano?}}]
