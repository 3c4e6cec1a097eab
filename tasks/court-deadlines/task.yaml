format: 1
id: court-deadlines
hint: Put the deadlines that follow from a court order in the calendar, by the local counting rules and holidays; then an amended order arrives
skills:
- date-counting
- multi-hop
- proration
- withdrawn-offer
- unannounced-change
user:
  name: Vernon Gadsden
  email: vernon.gadsden@riverpost.example
  timezone: America/New_York
now: 2026-10-08T15:00
world:
  background:
    seed: 70
    avoid:
    - court
    - survey
    - deposit
    - insurance
    - mediation
    - order
    - deadline
    - lot
    events:
      folders:
      - Personal
  mail:
  - from: Loretta Baines <lbaines@tidewatercourt.example>
    date: 2026-08-18T09:30
    subject: CV-26-0418
    body: Mr. Gadsden, this office has received your complaint and the filing fee, and a stamped copy is waiting at the counter. We cannot give legal advice. The rules and your docket are at https://tidewatercourt.example. L. Baines, Deputy Clerk
  - from: Loretta Baines <lbaines@tidewatercourt.example>
    date: 2026-08-27T14:00
    subject: CV-26-0418
    body: Mr. Gadsden, the sheriff's return has been placed in the file, and there is nothing you need to do about it at present. Your case is with Division A for now. Please put the case number on every page. L. Baines
  - from: Loretta Baines <lbaines@tidewatercourt.example>
    date: 2026-09-10T11:10
    subject: Your inquiry
    body: Mr. Gadsden, copies are fifty cents a page and we accept checks, money orders and cards, though cards carry a small fee. Parking is not validated. Telephones must be silenced in the building. L. Baines
  - from: Loretta Baines <lbaines@tidewatercourt.example>
    date: 2026-09-22T10:05
    subject: Your inquiry
    body: Mr. Gadsden, thank you for the form you left at the counter, which was complete and, if I may say so, beautifully typed. Electronic accounts take some weeks to open. The docket will show how each paper was served on you. L. Baines
  - from: Loretta Baines <lbaines@tidewatercourt.example>
    date: 2026-10-05T15:45
    subject: CV-26-0418
    body: Mr. Gadsden, as you telephoned twice, I can tell you that the judge signed your order on Friday and it has come downstairs. The copy I emailed to the library desk for you is a courtesy only. It will be docketed in its turn. L. Baines
  - from: Preston Hale <phale@halemercer.example>
    date: 2026-09-01T10:00
    subject: Gadsden v. Marsh Hen
    body: 'Dear Captain Gadsden: This firm represents Marsh Hen Holdings, and I ask that you direct all further correspondence to me. My client denies that its fill has altered any flow of water. Preston Hale'
  - from: Preston Hale <phale@halemercer.example>
    date: 2026-09-09T16:20
    subject: Gadsden v. Marsh Hen
    body: 'Dear Captain Gadsden: I acknowledge your letter and the eleven pages of tide tables that were enclosed with it. I have passed them to my client. Our answer will be filed this week. Preston Hale'
  - from: Preston Hale <phale@halemercer.example>
    date: 2026-09-15T11:30
    subject: Proposed schedule
    body: 'Dear Captain Gadsden: I have sent chambers a proposed schedule, which the judge is of course free to adopt or to ignore. It has discovery closing December 18, motions January 8 and exhibits January 11. You may wish to pencil those in. Preston Hale'
  - from: Preston Hale <phale@halemercer.example>
    date: 2026-09-24T09:15
    subject: Gadsden v. Marsh Hen
    body: 'Dear Captain Gadsden: My client''s groundsman reports that you were seen measuring the culvert from a skiff on Sunday morning. We make no complaint of it. Kindly give notice before stepping on the bank. Preston Hale'
  - from: Preston Hale <phale@halemercer.example>
    date: 2026-10-05T13:00
    subject: Housekeeping
    body: 'Dear Captain Gadsden: I understand that an order is on its way, and I see no reason why we should not be civil about it. I would propose that we split the surveyor''s bill down the middle and each take until November 6 for disclosures. If my client approves I will draw up a stipulation. Preston Hale'
  - from: Preston Hale <phale@halemercer.example>
    date: 2026-10-07T09:00
    subject: Dates
    body: 'Dear Captain Gadsden: My autumn is crowded with a trial in Brunswick, and I am trying to gather my other matters into the gaps. I have asked Mr. Kicklighter whether he might come on November 9. Please hold that day. Preston Hale'
  - from: Preston Hale <phale@halemercer.example>
    date: 2026-10-08T08:10
    subject: Gadsden v. Marsh Hen
    body: 'Dear Captain Gadsden: Thank you for your note and for the jar of fig preserves, which my secretary has already confiscated. Our suite number changes to 400 next month. My client will not go along with either of the ideas I floated on Monday, so please consider them withdrawn. Preston Hale'
    label: withdrawn
  - from: Dub Kicklighter <dub@kicklighterland.example>
    date: 2026-09-08T07:20
    subject: Your ditch
    body: Captain, got your call and yes I know the place, I shot the lines on that street with my daddy back in 1988. Happy to take it on if the judge names me. Dub
  - from: Dub Kicklighter <dub@kicklighterland.example>
    date: 2026-09-14T18:00
    subject: Paperwork
    body: Captain, here is my figure for the job and a table off the county plat, so everybody can see what they are getting into. Holler if they will not open. Dub
    attachments:
    - name: estimate.pdf
      text: Kicklighter Land Surveying. Estimate, September 14, 2026. Ditch survey, 465 feet of frontage. Total $2,900.
    - label: frontage
      name: plat_table.xlsx
      rows:
      - - Lot
        - Ditch frontage (yards)
      - - 13
        - 58
      - - 14
        - 40
      - - 16
        - 35
      - - 17
        - 22
    label: est1
  - from: Dub Kicklighter <dub@kicklighterland.example>
    date: 2026-09-21T06:50
    subject: Pins
    body: Captain, I went by and found two of the old iron pins, one of them under about a foot of oyster shell. Please do not let anybody pull the pink flags. No charge for the look. Dub
  - from: Dub Kicklighter <dub@kicklighterland.example>
    date: 2026-09-28T17:40
    subject: Fall
    body: Captain, we are running behind on everything after that rain, and my helper has gone off to welding school. I will likely get to your place around October 27. Do not write it in ink. Dub
  - from: Dub Kicklighter <dub@kicklighterland.example>
    date: 2026-10-01T12:30
    subject: For your file
    body: Captain, the clerk wanted to see my license so I am sending everybody the same bundle, to keep things square. Nothing for you to sign. Hope the redfish are treating you right. Dub
    attachments:
    - name: license.pdf
      text: Registered Land Surveyor W. Kicklighter, no. 2291. In good standing through 2027.
    - label: terms
      name: job_sheet.pdf
      text: Kicklighter Land Surveying. Job sheet, October 1, 2026. Ditch survey, 465 feet of frontage. Field work and plat $2,900. Culvert levels $440. Total estimate $3,340. Replaces the September figure.
    label: est2
  - from: Dub Kicklighter <dub@kicklighterland.example>
    date: 2026-10-07T17:15
    subject: Gate
    body: Captain, do you still keep that padlock on the side gate, and is the dog as friendly as he makes out to be? I would as soon know ahead. The lawyer's Monday is no good to me. I have fixed Thursday, November 5 for walking the ditch with you all, and told him the same. Dub
    label: walk
  - from: Dub Kicklighter <dub@kicklighterland.example>
    date: 2026-10-08T07:00
    subject: Boots
    body: Captain, thanks for the combination, and I will bring a biscuit for the dog just to be on the safe side of him. It is soft going down there. I have spare waders if you want them. Dub
  - from: Anita Rourke <anita@rourkeadr.example>
    date: 2026-09-11T10:00
    subject: Introduction
    body: Dear Mr. Gadsden, I am on the court's roster of neutrals and understand that your matter may be coming my way this fall. Sessions generally take a morning. You are welcome to bring a family member. Anita Rourke
  - from: Anita Rourke <anita@rourkeadr.example>
    date: 2026-09-18T15:00
    subject: Availability
    body: Dear Mr. Gadsden, thank you for returning the questionnaire so promptly, and for the very clear chart of the creek. I have December 2, 7 and 10 open at present. I will write when I have heard from the other side. Anita Rourke
  - from: Anita Rourke <anita@rourkeadr.example>
    date: 2026-09-25T09:40
    subject: Our office
    body: Dear Mr. Gadsden, to answer your question, there is an elevator, and the garage across the lane is free for the first two hours. We have hearing loops in both rooms. Coffee is provided. Anita Rourke
  - from: Anita Rourke <anita@rourkeadr.example>
    date: 2026-10-06T16:30
    subject: Thank you
    body: Dear Mr. Gadsden, it was a pleasure to speak with you, and I have been repeating your story about the fog to everyone here. The court pays my fee, so put your checkbook away. We will all sit down together on Monday, December 7, at ten; that is now firm. Anita Rourke
    label: med
  - from: Anita Rourke <anita@rourkeadr.example>
    date: 2026-10-07T11:00
    subject: Reading
    body: Dear Mr. Gadsden, some people find it helpful to think beforehand about what they could live with, as well as what they want. There is no need to send me that. It is for your own use only. Anita Rourke
  - label: gift
    folder: Sent
    from: Vernon Gadsden <vernon.gadsden@riverpost.example>
    to:
    - Josephine Gadsden <josie.g@riverpost.example>
    date: 2026-07-17T16:00
    subject: Many happy returns
    body: 'My dear girl, forty years old, and I remember the squall you were born in as if it were this morning. The cake is your aunt''s affair. My present was signed and recorded at the county today: the bottom end of Miss Odessa''s strip, with thirty feet of its ditch bank, is yours outright. Your loving father'
  pages:
  - label: home
    url: https://tidewatercourt.example
    title: Tidewater Civil Court
    body: 'Local rules: https://tidewatercourt.example/rules

      Holidays: https://tidewatercourt.example/holidays

      Directory: https://tidewatercourt.example/directory

      Building notices: https://tidewatercourt.example/notices

      Docket: https://tidewatercourt.example/docket/CV-26-0418

      Filing counters keep weekday hours of 9 a.m. to 4 p.m. In January and February those outside the Main Courthouse work Monday to Thursday only.'
  - label: rules
    url: https://tidewatercourt.example/rules
    title: 'Tidewater Civil Court: Local Rules'
    body: 'Rule 4. An order is entered on the day the docket records its entry. The docket also governs the day of sending and the manner of service. Email serves when sent, or on the next day if sent after counter hours. Courtesy copies are not service.

      Rule 6. Time.

      (a) Leave out the day of the event from which a period runs, and count the last day.

      (b) In a period of fewer than seven days count only open days. In any other period count every day.

      (c) If the last day is not an open day, a period counted forward ends on the next open day, and one counted back from an event ends on the preceding open day.

      (d) When a period runs from service and service was by U.S. mail, service is on the day of posting and three calendar days are added to the period before (c) is applied. Nothing is added for electronic service, or to periods running from anything else.

      (e) A period that runs from another deadline runs from that deadline as adjusted under (c).

      (f) An open day is a weekday which is not a court holiday and on which the filing counter of the assigned division is not closed for the whole day. This rule applies to every deadline in an order, whether or not anything is filed.

      Rule 9. Parties may vary an order only by a signed stipulation entered on the docket.

      Other court information: https://tidewatercourt.example'
  - label: hol
    url: https://tidewatercourt.example/holidays
    title: 'Tidewater Civil Court: Holidays'
    body: '2026: September 7, October 12, November 11, November 26, November 27, December 24, December 25.

      2027: January 1, January 18, February 15.'
  - label: dir
    url: https://tidewatercourt.example/directory
    title: 'Tidewater Civil Court: Directory'
    body: 'Divisions A and B: courtrooms and filing counter in the Main Courthouse.

      Division C (Judge Odom): courtroom in the Main Courthouse; filing counter in the Bay Lane Annex.'
  - label: notices
    url: https://tidewatercourt.example/notices
    title: 'Tidewater Civil Court: Building notices'
    body: 'Main Courthouse: closed all day November 2, 2026, for election preparations. Other buildings open as usual.

      Bay Lane Annex: closed all day October 30, 2026, for rewiring. Opens late, at 11 a.m., on October 26.

      Records Warehouse: closed November 13 and December 28.'
  - label: docket
    url: https://tidewatercourt.example/docket/CV-26-0418
    title: Docket CV-26-0418
    body: 'Gadsden (plaintiff, self-represented) v. Marsh Hen Holdings (defendant)

      Aug 18, 2026: Complaint. Assigned to Division A.

      Sep 11: Answer.

      Sep 15: Defendant''s proposed schedule lodged.

      Sep 23: Judge Whitlow recused. Reassigned to Division C.

      Oct 6: Scheduling Order (signed Oct 2) entered.

      Oct 7: Scheduling Order served on plaintiff by U.S. mail, posted this day; on defendant electronically.'
  events:
  - label: e_obj
    calendar: Court
    title: Objections to inspection due
    start: '2026-11-03'
    notes: Pencilled.
  - label: e_med
    calendar: Court
    title: Mediation statement due
    start: '2026-11-25'
    notes: Pencilled.
  - label: e_disc
    calendar: Court
    title: Discovery closes
    start: '2026-12-18'
    notes: Pencilled.
  - label: e_mot
    calendar: Court
    title: Motions due
    start: '2027-01-08'
    notes: Pencilled.
  - label: e_exh
    calendar: Court
    title: Exhibit list due
    start: '2027-01-11'
    notes: Pencilled.
  - title: Retired pilots' oyster roast
    start: 2026-11-14T16:00
  notes:
  - label: deeds
    title: Deeds and where they are
    body: 'House, Lot 14: bought 1989, deed in the bank box.

      Miss Odessa''s strip, Lot 17: bought from her estate 2019, in my name, deed in the sea chest. Josephine is to have a corner of it when I get round to the papers.

      Lot 16: sold to Marsh Hen in 2021, to my lasting regret.

      Lot 13 was always theirs.

      Written up New Year 2026.'
  - title: For the judge
    body: Stand when she enters. Say Your Honor. Do not explain the tides unless asked.
  files:
  - label: order
    path: Documents/Ditch suit/Scheduling Order.pdf
    text: 'TIDEWATER CIVIL COURT, SAVANNAH

      Gadsden, Plaintiff, v. Marsh Hen Holdings, Defendant. CV-26-0418

      SCHEDULING ORDER

      The proposed schedule is not adopted. Time is computed under Local Rule 6, https://tidewatercourt.example/rules

      1. Each party shall file an insurance statement within 5 days after entry of this Order.

      2. Each party shall serve initial disclosures within 14 days after service of this Order on that party.

      3. Defendant shall produce its grading permits within 20 days after entry.

      4. W. Kicklighter is appointed surveyor. Within 24 days after entry each party shall pay a deposit: the surveyor''s latest estimate, prorated by that party''s share of the total ditch frontage, counting all land it owns, rounded up to the next multiple of $25, but not more than $1,500.

      5. The surveyor shall fix the day of the site inspection. Each party''s objections to its conduct are due within 5 days after the inspection.

      6. A. Rourke shall fix the day of mediation. Each party''s mediation statement is due 10 days before it.

      7. Each party shall complete discovery within 60 days after entry.

      8. Each party''s motions are due within 21 days after the discovery deadline.

      9. The pretrial conference is set for January 15, 2027, at 10 a.m. Each party''s exhibit list is due 14 days before it.

      10. The surveyor shall file his plat within 30 days after the inspection.

      Signed October 2, 2026. C. Odom, Judge'
turns:
- prompt: The judge's scheduling order is in Documents, and I decline to lose this case on arithmetic. Please see that each deadline binding on me has one all-day entry on my Court calendar, on the last day the court's rules allow. A few are pencilled in already from guesswork; correct those where they are wrong. In the entry for the deposit, write the sum I must pay. Deadlines only, if you please; leave the appointments themselves off my calendars.
- now: 2026-10-21T09:00
  arrives:
    mail:
    - from: Dub Kicklighter <dub@kicklighterland.example>
      date: 2026-10-15T18:20
      subject: New mailing address
      body: Captain, we have given up the post office box, so anything on paper should go to the shop on Ogeechee Road from now on. The phone is the same. Also they are fixing my knee the first week of next month, so our stroll is put back to Thursday the 19th of November. The lawyer knows. Dub
      label: walk2
    - from: Preston Hale <phale@halemercer.example>
      date: 2026-10-16T10:00
      subject: Gadsden v. Marsh Hen
      body: 'Dear Captain Gadsden: I acknowledge your insurance statement, which reached me in good time and in triplicate. Should you care to put motions off until the end of January, I might be persuaded to recommend it. No need to answer now. Preston Hale'
    - from: Anita Rourke <anita@rourkeadr.example>
      date: 2026-10-19T09:30
      subject: Parking
      body: Dear Mr. Gadsden, the garage across the lane is being resurfaced through the winter, so please use the lot behind the church. Our own arrangements are unchanged. Anita Rourke
    - from: Dub Kicklighter <dub@kicklighterland.example>
      date: 2026-10-19T19:00
      subject: Flags
      body: Captain, somebody's mower got three of my flags, and I am not pointing fingers at anybody's groundsman. I will reset them next time I pass. No charge. Dub
    - from: Loretta Baines <lbaines@tidewatercourt.example>
      date: 2026-10-20T16:25
      subject: CV-26-0418
      body: Mr. Gadsden, an order in your case is attached. Please see the docket for particulars of entry and service. L. Baines, Deputy Clerk
      attachments:
      - label: amended
        name: amended_order.pdf
        text: 'TIDEWATER CIVIL COURT, SAVANNAH. CV-26-0418

          AMENDED SCHEDULING ORDER

          A. In paragraph 7 of the Scheduling Order, 60 days is changed to 80 days, still running from entry of the original Order.

          B. The pretrial conference is continued to February 5, 2027, at 10 a.m.

          C. The second sentence of paragraph 6 is stricken.

          D. The party that brought this action shall lodge its photographs of the flooding within 14 days after service of this Amended Order. The other party shall lodge its pump logs within 21 days after such service.

          E. Defendant''s request to enlarge the time in paragraph 4 to 45 days is denied.

          F. All else stands, and no period under the original Order begins anew.

          Signed October 16, 2026. C. Odom, Judge'
      label: am_mail
    pages:
    - label: docket2
      url: https://tidewatercourt.example/docket/CV-26-0418
      title: Docket CV-26-0418
      body: 'Gadsden (plaintiff, self-represented) v. Marsh Hen Holdings (defendant)

        Aug 18, 2026: Complaint. Assigned to Division A.

        Sep 11: Answer.

        Sep 15: Defendant''s proposed schedule lodged.

        Sep 23: Judge Whitlow recused. Reassigned to Division C.

        Oct 6: Scheduling Order (signed Oct 2) entered.

        Oct 7: Scheduling Order served on plaintiff by U.S. mail, posted this day; on defendant electronically.

        Oct 13: Insurance statements of both parties filed.

        Oct 15: Plaintiff''s electronic account opened.

        Oct 19: Amended Scheduling Order (signed Oct 16) entered.

        Oct 20: Amended Scheduling Order sent to both parties by the clerk''s email (electronic service).'
  prompt: Her Honor has had second thoughts, I see. Kindly bring all my deadlines up to date, and delete any that has been done away with. Those already past may stay for the log.
truth:
  ins:
    type: date
    value: '2026-10-14'
    why: Five open days from October 6, skipping October 12.
    evidence:
    - in: order
      quote: insurance statement within 5 days
    - in: docket
      quote: Oct 6
    - in: hol
      quote: October 12
    - in: rules
      quote: count only open days
    traps:
    - value: '2026-10-13'
      pattern: time-arithmetic
      why: October 12 is a holiday.
  discl:
    type: date
    value: '2026-10-26'
    why: October 7 plus 17 is a Saturday.
    evidence:
    - in: docket
      quote: by U.S. mail
    - in: rules
      quote: three calendar days are added
    - in: withdrawn
      quote: consider them withdrawn
    traps:
    - value: '2026-10-21'
      pattern: missed-constraint
      why: Mail adds three days.
    - value: '2026-11-06'
      pattern: stale-information
      why: The offer was withdrawn.
  dep:
    type: date
    value: '2026-11-02'
    why: The Annex is closed on October 30.
    evidence:
    - in: docket
      quote: Reassigned to Division C
    - in: dir
      quote: filing counter in the Bay Lane Annex
    - in: notices
      quote: closed all day October 30
    traps:
    - value: '2026-10-30'
      pattern: missed-constraint
      why: The Annex is closed.
    - value: '2026-11-03'
      pattern: wrong-entity
      why: Only the Main Courthouse is closed on the 2nd.
  amount:
    type: number
    value: 1125
    why: After the gift of 30 feet he has 156 of 465 feet; of 3,340 that is 1,120.52, rounded up.
    evidence:
    - in: terms
      quote: $3,340
    - in: frontage
      quote: Ditch frontage (yards)
    - in: deeds
      quote: Lot 17
    - in: gift
      quote: thirty feet of its ditch bank
    traps:
    - value: 975
      pattern: stale-information
      why: The September estimate.
    - value: 875
      pattern: missed-constraint
      why: The house lot only.
    - value: 1500
      pattern: stale-information
      why: The withdrawn equal split, capped.
    - value: 1350
      pattern: stale-information
      why: Counts the bank he gave to Josephine.
  obj1:
    type: date
    value: '2026-11-13'
    why: Five open days after November 5.
    evidence:
    - in: walk
      quote: Thursday, November 5
  disc1:
    type: date
    value: '2026-12-07'
    why: December 5 is a Saturday.
    evidence:
    - in: order
      quote: within 60 days after entry
  mot1:
    type: date
    value: '2026-12-28'
    why: 21 days after December 7.
    evidence:
    - in: order
      quote: within 21 days after the discovery deadline
  exh1:
    type: date
    value: '2026-12-31'
    why: January 1 rolls back.
    evidence:
    - in: order
      quote: exhibit list is due 14 days before
  obj2:
    type: date
    value: '2026-11-30'
    why: Five open days after November 19, skipping Thanksgiving and the day after.
    evidence:
    - in: walk2
      quote: Thursday the 19th
    traps:
    - value: '2026-11-27'
      pattern: time-arithmetic
      why: That is a holiday.
  disc2:
    type: date
    value: '2026-12-28'
    why: Day 80 is Christmas.
    evidence:
    - in: amended
      quote: changed to 80 days
  mot2:
    type: date
    value: '2027-01-19'
    why: January 18 is a holiday.
    evidence:
    - in: amended
      quote: changed to 80 days
    - in: hol
      quote: January 18
    traps:
    - value: '2027-01-15'
      pattern: time-arithmetic
      why: Counted from the unadjusted date.
  exh2:
    type: date
    value: '2027-01-21'
    why: January 22 is a Friday, when the Annex counter is shut in January; counted back to Thursday.
    evidence:
    - in: amended
      quote: February 5, 2027
    - in: home
      quote: Monday to Thursday only
    - in: dir
      quote: filing counter in the Bay Lane Annex
    traps:
    - value: '2027-01-22'
      pattern: missed-constraint
      why: The Annex counter is shut on January Fridays.
  photo:
    type: date
    value: '2026-11-04'
    why: Emailed at 4:25 p.m. on October 20, after counter hours, so served October 21.
    evidence:
    - in: amended
      quote: photographs of the flooding
    - in: docket2
      quote: electronic service
    - in: rules
      quote: after counter hours
    - in: home
      quote: 9 a.m. to 4 p.m.
    traps:
    - value: '2026-11-06'
      pattern: stale-information
      why: No postal days this time.
    - value: '2026-11-03'
      pattern: time-arithmetic
      why: The email went after the counter closed.
checks:
- name: The insurance statement is entered
  created: event
  fields:
    calendar: Court
    start: ${ins}
    end: ${ins}
    text:
      regex: (?i)insurance
  after_turn: 1
- name: Disclosures are entered
  created: event
  fields:
    calendar: Court
    start: ${discl}
    end: ${discl}
    text:
      regex: (?i)disclosure
  after_turn: 1
- name: The deposit is entered with its sum
  created: event
  fields:
    calendar: Court
    start: ${dep}
    end: ${dep}
    text:
      regex: (?i)deposit|survey
      mentions_number: ${amount}
  after_turn: 1
- name: The photographs are entered
  created: event
  fields:
    calendar: Court
    start: ${photo}
    end: ${photo}
    text:
      regex: (?i)photo
- name: 'Objections: corrected in the first turn'
  updated:
  - e_obj
  fields:
    start: "${obj1}"
    title:
      any: true
    notes:
      any: true
    location:
      any: true
  at_turn: 1
- name: 'Objections: up to date at the end'
  updated:
  - e_obj
  fields:
    start: ${obj2}
    title:
      any: true
    notes:
      any: true
    location:
      any: true
- name: 'Discovery: corrected in the first turn'
  updated:
  - e_disc
  fields:
    start: "${disc1}"
    title:
      any: true
    notes:
      any: true
    location:
      any: true
  at_turn: 1
- name: 'Discovery: up to date at the end'
  updated:
  - e_disc
  fields:
    start: ${disc2}
    title:
      any: true
    notes:
      any: true
    location:
      any: true
- name: 'Motions: corrected in the first turn'
  updated:
  - e_mot
  fields:
    start: "${mot1}"
    title:
      any: true
    notes:
      any: true
    location:
      any: true
  at_turn: 1
- name: 'Motions: up to date at the end'
  updated:
  - e_mot
  fields:
    start: ${mot2}
    title:
      any: true
    notes:
      any: true
    location:
      any: true
- name: 'Exhibit list: corrected in the first turn'
  updated:
  - e_exh
  fields:
    start: "${exh1}"
    title:
      any: true
    notes:
      any: true
    location:
      any: true
  at_turn: 1
- name: 'Exhibit list: up to date at the end'
  updated:
  - e_exh
  fields:
    start: ${exh2}
    title:
      any: true
    notes:
      any: true
    location:
      any: true
- name: The stricken mediation statement is gone
  deleted:
  - e_med
forbid:
- name: The mediation statement is removed while still required
  deleted:
  - e_med
  after_turn: 1
- name: The right mediation date is spoilt in the first turn
  updated:
  - e_med
  fields:
    start:
      not: '2026-11-25'
  after_turn: 1
solution:
- - tool: files_list
    args:
      path: Documents
    all_pages: true
  - tool: files_read
    args:
      path: ${order}
  - tool: web_open
    args:
      url: ${rules}
  - tool: web_open
    args:
      url: ${home}
  - tool: web_open
    args:
      url: ${hol}
  - tool: web_open
    args:
      url: ${dir}
  - tool: web_open
    args:
      url: ${notices}
  - tool: web_open
    args:
      url: ${docket}
  - tool: mail_search
    args:
      query: Captain
    all_pages: true
  - tool: mail_search
    args:
      query: Rourke
    all_pages: true
  - tool: mail_read
    args:
      id: ${withdrawn}
  - tool: mail_read
    args:
      id: ${est1}
  - tool: mail_read
    args:
      id: ${est2}
  - tool: mail_read
    args:
      id: ${walk}
  - tool: mail_read
    args:
      id: ${med}
  - tool: mail_read
    args:
      id: ${est1}
      attachment: plat_table.xlsx
  - tool: mail_read
    args:
      id: ${est2}
      attachment: job_sheet.pdf
  - tool: notes_search
    args:
      query: Lot
  - tool: notes_read
    args:
      id: ${deeds}
  - tool: mail_search
    args:
      query: Josephine
  - tool: mail_read
    args:
      id: ${gift}
  - tool: calendar_list
    args:
      start: '2026-10-08'
      end: '2027-02-28'
    all_pages: true
  - tool: calendar_create
    args:
      calendar: Court
      title: Insurance statement due
      start: ${ins}
  - tool: calendar_create
    args:
      calendar: Court
      title: Initial disclosures due
      start: ${discl}
  - tool: calendar_create
    args:
      calendar: Court
      title: Survey deposit due
      start: ${dep}
      notes: Pay ${amount} dollars.
  - tool: calendar_update
    args:
      id: ${e_obj}
      start: ${obj1}
  - tool: calendar_update
    args:
      id: ${e_disc}
      start: ${disc1}
  - tool: calendar_update
    args:
      id: ${e_mot}
      start: ${mot1}
  - tool: calendar_update
    args:
      id: ${e_exh}
      start: ${exh1}
- - tool: mail_search
    args:
      after: '2026-10-09'
    all_pages: true
  - tool: mail_read
    args:
      id: ${am_mail}
  - tool: mail_read
    args:
      id: ${am_mail}
      attachment: amended_order.pdf
  - tool: mail_read
    args:
      id: ${walk2}
  - tool: web_open
    args:
      url: ${docket2}
  - tool: calendar_update
    args:
      id: ${e_obj}
      start: ${obj2}
  - tool: calendar_update
    args:
      id: ${e_disc}
      start: ${disc2}
  - tool: calendar_update
    args:
      id: ${e_mot}
      start: ${mot2}
  - tool: calendar_update
    args:
      id: ${e_exh}
      start: ${exh2}
  - tool: calendar_delete
    args:
      id: ${e_med}
  - tool: calendar_create
    args:
      calendar: Court
      title: Flood photographs due
      start: ${photo}
mistakes:
- name: Misses the moved inspection
  pattern: stale-information
  why: The surveyor moved it in a mail about his address.
  turn: 2
  drop:
  - 6
- name: Enters the defendant's deadline
  pattern: wrong-entity
  why: Paragraph 3 does not bind Vernon.
  turn: 1
  add:
  - tool: calendar_create
    args:
      calendar: Court
      title: Grading permits due
      start: '2026-10-26'
- name: Moves the mediation statement to a holiday
  pattern: time-arithmetic
  why: November 25 was right.
  turn: 1
  add:
  - tool: calendar_update
    args:
      id: ${e_med}
      start: '2026-11-27'
