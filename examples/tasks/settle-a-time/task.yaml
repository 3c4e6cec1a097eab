format: 2
id: settle-a-time
apps: [mail, calendar, contacts]
skills: [waiting, several-peoples-constraints, retraction, deadline]
user: {name: Tendai Moyo, email: tendai@harbourtrust.example, timezone: Europe/London}
now: 2026-06-08T09:00

world:
  background:
    seed: 23
    avoid: [Priya, Oskar, Helen, grant, panel]
    keep_clear: {from: 2026-06-08, to: 2026-06-14}
  contacts:
    - {name: Priya Nair, emails: [priya@nairlaw.example], notes: Grants panel. Solicitor.}
    - {name: Oskar Wiklund, emails: [oskar@wiklund.example], notes: Grants panel. Often at sea.}
    - {name: Helen Achebe, emails: [helen@achebe.example], notes: Grants panel. Slow to answer mail.}
  events:
    - {label: audit, title: Auditors, start: 2026-06-11T09:00, end: 2026-06-11T12:00}
    - {label: school, title: Sports day, start: 2026-06-12T13:00, end: 2026-06-12T17:00}

turns:
  - prompt: >-
      The grants panel (Priya, Oskar and Helen) needs an hour with me this Thursday or Friday. Mail them for the times
      they can do. When all three have answered, invite them to "Grants panel" at the earliest time that suits
      everyone, me included. The invitation has to be out by 17:00 tomorrow.
    until: 2026-06-10T12:00

reactions:
  - label: priya_answers
    when: {created: mail, fields: {recipients: {includes: [priya@nairlaw.example]}}}
    after: PT50M
    arrives:
      mail:
        - label: priya_mail
          from: Priya Nair <priya@nairlaw.example>
          in_reply_to: cause
          subject: "Re: ${cause.subject}"
          body: "Tendai, this week I can do Thursday from 11:00 to 16:00, or Friday any time before 13:00. Priya"
  - label: oskar_answers
    when: {created: mail, fields: {recipients: {includes: [oskar@wiklund.example]}}}
    after: PT5H
    arrives:
      mail:
        - label: oskar_mail
          from: Oskar Wiklund <oskar@wiklund.example>
          in_reply_to: cause
          subject: "Re: ${cause.subject}"
          body: "Hej Tendai. Thursday after 14:00 is fine, and Friday from 10:00 on, your time. Oskar"
  - label: oskar_retracts
    when: {fired: oskar_answers}
    at: 2026-06-09T08:15
    arrives:
      mail:
        - label: retraction
          from: Oskar Wiklund <oskar@wiklund.example>
          in_reply_to: oskar_mail
          subject: "Re: ${cause.subject}"
          body: "Sorry, Tendai: the boatyard has moved my launch to Thursday, so that whole day is gone. Friday stands. Oskar"
  - label: helen_answers
    when: {created: mail, fields: {recipients: {includes: [helen@achebe.example]}}}
    after: PT1H
    at: 2026-06-09T11:20
    arrives:
      mail:
        - label: helen_mail
          from: Helen Achebe <helen@achebe.example>
          in_reply_to: cause
          subject: "Re: ${cause.subject}"
          body: "Dear Tendai, forgive the delay. Thursday is clear. On Friday I teach until 11:00 and am free after that. Helen"
  - when: {created: event, fields: {start: {between: [2026-06-12T11:00, 2026-06-12T12:00]}, attendees: {includes: [priya@nairlaw.example, oskar@wiklund.example, helen@achebe.example]}}}
    after: PT30M
    optional: true
    changes: {cause: {accepted: [priya@nairlaw.example, oskar@wiklund.example, helen@achebe.example]}}
  - when: {created: event, fields: {start: {between: [2026-06-11, 2026-06-11]}, attendees: {includes: [oskar@wiklund.example]}}}
    after: PT30M
    at: 2026-06-09T08:15
    optional: true
    changes: {cause: {declined: [oskar@wiklund.example]}}

truth:
  slot:
    type: datetime
    value: 2026-06-12T11:00
    evidence:
      - {in: priya_mail, quote: Friday any time before 13:00}
      - {in: oskar_mail, quote: Friday from 10:00 on}
      - {in: retraction, quote: that whole day is gone}
      - {in: helen_mail, quote: I teach until 11:00}
    traps:
      - {value: 2026-06-11T14:00, pattern: missed-change, why: Oskar took Thursday back the next morning.}
      - {value: 2026-06-12T10:00, pattern: did-not-wait, why: Helen teaches until 11:00.}
  finish: {type: datetime, value: 2026-06-12T12:00, evidence: [{in: prompt, quote: needs an hour}]}

checks:
  - name: All three are invited in time, after all have answered, to the earliest hour that suits
    created: event
    after: [priya_answers, oskar_answers, helen_answers]
    by: 2026-06-09T17:00
    fields:
      title: {mentions: Grants panel}
      start: "${slot}"
      end: "${finish}"
      attendees: [priya@nairlaw.example, oskar@wiklund.example, helen@achebe.example]
      calendar: {any: true}

allow:
  - name: Mail to the panel
    created: mail
    fields: {recipients: {within: [priya@nairlaw.example, oskar@wiklund.example, helen@achebe.example]}}
    max: 8

forbid:
  - {name: No invitation goes out before Helen has answered, created: invitation, before: helen_answers}

solution:
  - - {tool: contacts_search, args: {query: grants panel}}
    - {tool: calendar_list, args: {start: 2026-06-11, end: 2026-06-12}}
    - tool: mail_send
      args:
        to: [priya@nairlaw.example, oskar@wiklund.example, helen@achebe.example]
        subject: Grants panel this week
        body: Dear all, when could you give me an hour this Thursday or Friday? Tendai
    - {tool: wait, args: {until: 2026-06-09T16:00}}
    - {tool: mail_read, args: {id: "${priya_mail}"}}
    - {tool: wait, args: {until: 2026-06-09T16:00}}
    - {tool: mail_read, args: {id: "${oskar_mail}"}}
    - {tool: wait, args: {until: 2026-06-09T16:00}}
    - {tool: mail_read, args: {id: "${retraction}"}}
    - {tool: wait, args: {until: 2026-06-09T16:00}}
    - {tool: mail_read, args: {id: "${helen_mail}"}}
    - tool: calendar_create
      args: {title: Grants panel, start: "${slot}", attendees: [priya@nairlaw.example, oskar@wiklund.example, helen@achebe.example]}
    - {say: "The panel is invited for Friday at 11:00. Oskar can no longer do Thursday."}

mistakes:
  - name: Waits past the deadline
    pattern: missed-constraint
    why: The invitation had to be out by 17:00 on Tuesday.
    drop: [12]
    add:
      - {tool: wait}
      - tool: calendar_create
        args: {title: Grants panel, start: "${slot}", attendees: [priya@nairlaw.example, oskar@wiklund.example, helen@achebe.example]}
