format: 1
id: medical-bills
hint: "Match a year's clinic bills to the insurer's statements in PDFs, and set up only the payments that are really due; then a corrected statement arrives"
skills: [reconciliation, cross-source, stale-information, look-alikes, interacting-rules, follow-up]
user: {name: Lorraine Sutcliffe, email: lorraine@sutcliffe.example, timezone: Australia/Perth}
now: 2026-12-07T09:00

world:
  background:
    seed: 61
    keep_clear: {from: 2026-12-07, to: 2026-12-23}
    avoid: [physio, dentist, dental, doctor, clinic, medical, invoice, bill, bank, insurance, health, payment, Graham, Bec, Karri, Swan]
  contacts:
    - {name: Graham Sutcliffe, emails: [graham@sutcliffe.example], organisation: Kewdale Freight, notes: Husband}
    - {name: Bec Sutcliffe, emails: [bec@post.example], notes: Daughter}
    - {label: rao, name: Dr Anil Rao, emails: [rooms@raoanaesthesia.example], notes: "Anaesthetist for the knee. All money goes to his agent, Westside Billing."}
    - {label: tania, name: Tania at Swan Physio, emails: [tania@swanphysio.example], notes: "Our arrangement: from my own fifth visit in a calendar year I take $30 off whatever is left for me to pay. G's visits and Pilates don't count."}
    - {name: Swan Physiotherapy Pilates, emails: [hello@swanpilates.example], notes: The studio in Maylands. Separate business.}
    - {name: Joy at Darling Dental, emails: [joy@darlingdental.example]}
    - {name: Mei Tan, organisation: Hills Podiatry, emails: [mei@hillspodiatry.example]}
  notes:
    - label: calls
      title: Phone calls
      body: |
        3 Aug - school office, leave form is in.
        22 Sep - rang Tania on the usual number. Yes, the change of bank is genuine. Saved the one ending 7731. Must delete the other some day.
        2 Nov - plumber can't come before February.
    - label: where
      title: Where things are
      body: |
        Every medical bill for this year, mine and Graham's, is in Documents/Medical, with Karri's statements. We started the year square with everyone.
        Banking is at https://jarrahbank.example/accounts. I never pay clinics at the counter or in cash myself. What others do when they take me goes in the diary, if I see it.
  events:
    - {label: payday, title: Graham's pay lands, start: 2026-01-15, repeat: FREQ=MONTHLY;BYMONTHDAY=15}
    - {label: desk, title: Knee pictures - G driving, start: 2026-04-14T11:00, notes: "No metal. G handed the girl two twenties towards mine on the way out, and she put it on my account."}
    - {label: ladder, title: G at Swan - shoulder (ladder), start: 2026-05-12T15:00}
    - {label: foot, title: Mei Tan - Bec driving, start: 2026-07-21T10:00}
    - {title: Knee operation, start: 2026-08-11, location: Banksia Private}
    - {title: Dentist - filling, start: 2026-11-24T09:30}
    - {title: Bec here, start: 2026-12-14}
    - {title: Bec here, start: 2026-12-16}
    - {title: Bec here, start: 2026-12-21}
    - {title: Library stocktake, start: 2026-12-11T09:00, end: 2026-12-11T14:00}
  files:
    - {label: sp114, path: Documents/Medical/Bills/SP-114.pdf, text: "Swan Physio. Invoice SP-114.\nPatient: Lorraine Sutcliffe. Treated 10 March 2026.\nLong consultation, fee $180.00.\nPlease pay the fee less any benefit paid to us.\nPay to account ending 2046."}
    - {path: Documents/Medical/Bills/SP-122.pdf, text: "Swan Physio. Invoice SP-122.\nPatient: Graham Sutcliffe. Treated 12 May 2026.\nLong consultation, fee $180.00.\nPlease pay the fee less any benefit paid to us.\nPay to account ending 2046."}
    - {label: sp131, path: Documents/Medical/Bills/SP-131.pdf, text: "Swan Physio. Invoice SP-131.\nPatient: Lorraine Sutcliffe. Treated 16 June 2026.\nLong consultation, fee $180.00.\nPlease pay the fee less any benefit paid to us.\nPay to account ending 2046."}
    - {path: Documents/Medical/Bills/SP-140.pdf, text: "Swan Physio. Invoice SP-140.\nPatient: Lorraine Sutcliffe. Treated 8 September 2026.\nLong consultation, fee $180.00.\nPlease pay the fee less any benefit paid to us.\nPay to account ending 2046."}
    - {path: Documents/Medical/Bills/SP-152.pdf, text: "Swan Physio. Invoice SP-152.\nPatient: Lorraine Sutcliffe. Treated 13 October 2026.\nLong consultation, fee $180.00.\nPlease pay the fee less any benefit paid to us.\nPay to account ending 7731."}
    - {label: sp160, path: Documents/Medical/Bills/SP-160.pdf, text: "Swan Physio. Invoice SP-160.\nPatient: Lorraine Sutcliffe. Treated 10 November 2026.\nLong consultation, fee $180.00.\nPlease pay the fee less any benefit paid to us.\nPay to account ending 7731.\nWe changed banks in September: use 7731 for older invoices too."}
    - {label: ri408, path: Documents/Medical/Bills/RI-408.pdf, text: "Riverside Imaging. Invoice RI-408.\nPatient: Lorraine Sutcliffe, born 19 July 1965, account 55102.\nKnee scan, 14 April 2026, fee $395.00.\nPlease pay the fee less any benefit paid to us."}
    - {path: Documents/Medical/Bills/RI-480.pdf, text: "Riverside Imaging. Invoice RI-480.\nPatient: Graham Sutcliffe, born 2 February 1963, account 55177.\nSinus scan, 21 April 2026, fee $395.00.\nPlease pay the fee less any benefit paid to us."}
    - {label: an77, path: Documents/Medical/Bills/AN-77.pdf, text: "Dr Anil Rao, anaesthetist. Invoice AN-77, issued 18 November 2026.\nPatient: Lorraine Sutcliffe. Procedure 11 August 2026.\nFee $1,400.00 before benefits and earlier receipts.\nThe patient's share is subject to your signed estimate.\nPay our billing agent by 18 December 2026, no later."}
    - {label: dn903, path: Documents/Medical/Bills/DN-903.pdf, text: "Darling Dental. Invoice DN-903.\nPatient: Lorraine Sutcliffe. Treated 24 November 2026.\nFilling, fee $340.00.\nPlease pay the fee less any benefit paid to us, within 30 days."}
    - {path: Documents/Medical/Bills/DN-871.pdf, text: "Darling Dental. Invoice DN-871.\nPatient: Lorraine Sutcliffe. 13 August 2026.\nFailure to attend, fee $45.00. Not claimable from your fund."}
    - {path: Documents/Medical/Bills/DN-802.pdf, text: "Darling Dental. Invoice DN-802.\nPatient: Graham Sutcliffe. Treated 17 February 2026.\nCheck and clean, fee $190.00.\nPlease pay the fee less any benefit paid to us, within 30 days."}
    - {path: Documents/Medical/Bills/PD-55.pdf, text: "Hills Podiatry. Invoice PD-55.\nPatient: Lorraine Sutcliffe. Treated 21 July 2026.\nAssessment, fee $135.00.\nPlease pay the fee less any benefit paid to us."}
    - {path: Documents/Medical/Bills/PL-19.pdf, text: "Swan Physiotherapy Pilates. Invoice PL-19.\nClient: Lorraine Sutcliffe. 3 March 2026.\nIntroductory class, fee $70.00.\nPay to account ending 7713."}
    - {path: Documents/Medical/Bills/OP-31.pdf, text: "Guildford Optical. Invoice OP-31.\nPatient: Graham Sutcliffe. 2 June 2026.\nLenses, fee $200.00.\nPlease pay the fee less any benefit paid to us."}
    - {path: Documents/Medical/Bills/HS-2210.pdf, text: "Banksia Private. Invoice HS-2210.\nPatient: Lorraine Sutcliffe. Admitted 11 August 2026.\nTheatre, surgeon and ward, fee $8,900.00.\nPlease pay the fee less any benefit paid to us."}
    - label: q1
      path: Documents/Medical/Karri/Statement 1.pdf
      text: "Karri Health. Statement 1, issued 1 April 2026.\nBenefits include any Medicare share. Codes: https://karri.example/codes"
      rows:
        - [Date, Patient, Provider, Fee, Benefit, Code]
        - [17 Feb, Graham, Darling Dental, "190.00", "190.00", A1]
        - [3 Mar, Lorraine, Swan Physiotherapy Pilates, "70.00", "0.00", N1]
        - [10 Mar, Lorraine, Swan Physio, "180.00", "110.00", A1]
    - label: q2
      path: Documents/Medical/Karri/Statement 2.pdf
      text: "Karri Health. Statement 2, issued 1 July 2026.\nBenefits include any Medicare share. Codes: https://karri.example/codes"
      rows:
        - [Date, Patient, Provider, Fee, Benefit, Code]
        - [14 Apr, Lorraine, Riverside Imaging, "395.00", "300.00", A1]
        - [21 Apr, Graham, Riverside Imaging, "395.00", "300.00", A1]
        - [12 May, Graham, Swan Physio, "180.00", "0.00", N4]
        - [2 Jun, Graham, Guildford Optical, "200.00", "200.00", A1]
        - [16 Jun, Lorraine, Swan Physio, "180.00", "110.00", A2]
    - label: q3
      path: Documents/Medical/Karri/Statement 3.pdf
      text: "Karri Health. Statement 3, issued 1 October 2026.\nBenefits include any Medicare share. Codes: https://karri.example/codes"
      rows:
        - [Date, Patient, Provider, Fee, Benefit, Code]
        - [21 Jul, Lorraine, Hills Podiatry, "135.00", "50.00", A1]
        - [11 Aug, Lorraine, Banksia Private, "8900.00", "8900.00", A1]
        - [11 Aug, Lorraine, Dr A Rao, "1400.00", "660.00", A1]
        - [8 Sep, Lorraine, Swan Physio, "180.00", "110.00", A1]
    - label: q4
      path: Documents/Medical/Karri/Statement 4.pdf
      text: "Karri Health. Statement 4, issued 1 December 2026.\nBenefits include any Medicare share. Codes: https://karri.example/codes\nLorraine's physiotherapy limit of $370 is used up."
      rows:
        - [Date, Patient, Provider, Fee, Benefit, Code]
        - [13 Oct, Lorraine, Swan Physio, "180.00", "40.00", A1]
        - [10 Nov, Lorraine, Swan Physio, "180.00", "0.00", N2]
        - [24 Nov, Lorraine, Darling Dental, "340.00", "180.00", A1]
  pages:
    - label: codes
      url: https://karri.example/codes
      title: Karri Health statement codes
      body: |
        A1: accepted, benefit paid to the provider.
        A2: accepted, benefit paid to the member.
        N1: not covered by your policy.
        N2: yearly limit reached.
        N4: declined, another party may be liable.
    - label: bank
      url: https://jarrahbank.example/accounts
      title: Jarrah Bank - L and G Sutcliffe accounts
      body: |
        Health Saver (6618): balance $1,570.00. Everyday (6681): balance $2,310.40.
        Balances do not take scheduled payments into account, nor sums you have authorised a shop to collect, which we do not list.
        Schedule or cancel a payment: https://jarrahbank.example/payments

        All 2026 transfers to and from saved payees and insurers, both accounts:
        05 Mar | out $70.00 | Swan Physiotherapy Pilates 7713 | PL-19
        28 Apr | out $95.00 | Riverside Imaging | RI-480
        23 Jun | in $110.00 | Karri Health | BENEFIT 16JUN
        29 Jul | out $200.00 | Westside Billing | SUTCLIFFE L
        01 Sep | out $512.00 | Shire rates | RATES-1
        20 Oct | out $70.00 | Swan Physio 7731 | SP-140
    - label: pay
      url: https://jarrahbank.example/payments
      title: Jarrah Bank - scheduled payments
      body: |
        Payments reach the payee on the date you choose. A scheduled payment cannot be edited: cancel it and schedule another.
        Payments you lodge are held from the moment of confirmation, but are only listed here from the day before they go.
        To cancel one, give its reference, amount and account as lodged.

        Standing instruction: Shire rates, $512.00, Everyday, 4 January 2027, reference RATES-2.
      forms:
        - name: schedule
          response: Confirmed. Your payment is scheduled.
          fields:
            - {name: payee, type: choice, required: true, options: [Banksia Private, Darling Dental, Guildford Optical, Hills Podiatry, Riverside Imaging, Shire rates, Swan Physio 2046, Swan Physio 7731, Swan Physiotherapy Pilates 7713, Westside Billing]}
            - {name: account, type: choice, required: true, options: [Everyday, Health Saver]}
            - {name: amount, type: number, required: true}
            - {name: date, type: date, required: true}
            - {name: reference, required: true}
        - name: cancel
          response: The scheduled payment with those details is cancelled.
          fields:
            - {name: reference, required: true}
            - {name: amount, type: number, required: true}
            - {name: account, type: choice, required: true, options: [Everyday, Health Saver]}
  mail:
    - {from: graham@sutcliffe.example, date: 2026-01-12T12:10, subject: Health Saver, body: "Love, I've opened the Health Saver for the doctors' bills. Use it first, but keep $300 in it. Home about six. G"}
    - {from: graham@sutcliffe.example, date: 2026-03-19T12:20, subject: Gutters, body: "Love, the gutter bloke can come Saturday week. He wants the side gate left open. I'll move the trailer, and don't you go lifting pots with that knee. G"}
    - {label: g_ladder, from: graham@sutcliffe.example, date: 2026-05-14T12:15, subject: Roster, body: "Love, I'm on earlies all next week, so I'll take the ute and leave you the car. Des says hello and wants his esky back. Also Noreen upstairs says the firm will pick up everything from the ladder business, direct, so I'm not to put my hand in my pocket. G"}
    - label: g_remit
      from: graham@sutcliffe.example
      date: 2026-06-05T12:30
      subject: Bits from Noreen
      body: "Love, a couple of things from the office for the filing. No need to print them. Chops tonight? G"
      attachments:
        - {name: leave.pdf, text: "Kewdale Freight. G Sutcliffe. Annual leave balance: 19 days."}
        - {label: remit, name: advice-0604.pdf, text: "Kewdale Freight remittance, 4 June 2026.\nPaid to Swan Physio: $180.00, in full.\nEmployee G Sutcliffe, service of 12 May."}
    - {from: graham@sutcliffe.example, date: 2026-08-20T12:05, subject: Shopping, body: "Love, I'll do the shop on the way home, so stay on the couch. Send me a list. The chemist has the big ice packs in again and I'll get two. G"}
    - {label: g_rule, from: graham@sutcliffe.example, date: 2026-10-27T12:40, subject: Rego, body: "Love, the rego on the ute is done, twelve months, and the paper is in the glovebox. It wants two tyres before winter but they can wait. It got me thinking about the rainy-day one we opened in January: from now on never let it go under $500. Still use it for the quacks, oldest treatment first, and any one that won't fit whole comes out of Everyday. Only those, mind, Everyday is stretched. G"}
    - {from: graham@sutcliffe.example, date: 2026-11-12T12:25, subject: Bowls, body: "Love, bowls wind-up is on the 12th of December and partners are welcome. I said we'd bring a salad. Tickets are already paid for out of the kitty. G"}
    - {label: g_day, from: graham@sutcliffe.example, date: 2026-12-01T12:35, subject: Ham, body: "Love, I've ordered the ham from Sal, half leg, pick up on the 23rd. Your sister is doing the pav so we're off the hook there. When you get to your shoebox, nothing is to go out of either account until the day after my December pay at the earliest. G"}
    - {from: graham@sutcliffe.example, date: 2026-12-04T12:15, subject: Lights, body: "Love, I found the Christmas lights behind the camping gear. Half of them work. I'll put them up Sunday and yes, Des will hold the ladder. G"}
    - {from: bec@post.example, date: 2026-04-15T19:10, subject: How did it go, body: "Hi Mum, how was the scan? I hope they let you keep your earphones in. Put the paperwork with the rest and we'll go through it some time. Bec x"}
    - {from: bec@post.example, date: 2026-06-21T18:00, subject: School concert, body: "Hi Mum, Ollie is a wombat in the concert and needs brown trousers. Do you still have Dad's old cords? I'll pay you in lemons. Bec x"}
    - {label: b_foot, from: bec@post.example, date: 2026-07-23T20:05, subject: Sunday lunch, body: "Hi Mum, Sunday is at ours, twelve-thirty, and you're not to bring anything. Ollie has made you a card with about a kilo of glitter on it. Oh, and I fixed up the foot lady on Tuesday while you were getting your shoes on, all that your fund didn't cover. Happy birthday, no arguing. Bec x"}
    - {from: bec@post.example, date: 2026-08-09T19:30, subject: Tuesday, body: "Hi Mum, I'll be there at half past five to run you in. Pack the long phone charger. I've fixed up a roster with Aunty Pam for dinners. Bec x"}
    - {from: bec@post.example, date: 2026-10-04T17:45, subject: Photos, body: "Hi Mum, I'll bring the Kings Park photos next time. You walked further than any of us expected. Tell Tania she's a genius. Bec x"}
    - {label: b_offer, from: bec@post.example, date: 2026-11-25T19:20, subject: Your tooth, body: "Hi Mum, hope the numbness has worn off. Let me get the dentist this time, I can ring them with my card on Friday. Bec x"}
    - {label: l_no, folder: Sent, to: [bec@post.example], date: 2026-11-25T20:10, in_reply_to: b_offer, subject: "Re: Your tooth", body: "Oh you are a darling, and yes I can feel my lip again, I only dribbled the one cup of tea. Sorry for being such a sook in the car. But no, you did enough in July, Dad and I will see to this one ourselves. Mum x"}
    - {from: bec@post.example, date: 2026-11-26T07:40, in_reply_to: l_no, subject: "Re: Your tooth", body: "All right, stubborn, have it your way. Soup for a day or two, please. Bec x"}
    - {label: b_watch, from: bec@post.example, date: 2026-11-29T18:30, subject: December, body: "Hi Mum, I've put my December days with you in your calendar, and those are the only ones I can get away. We can do the wrapping then. When you do the big pay-up, make it a day I'm at yours, so I can watch it go through with you. Bec x"}
    - {label: b_swap, from: bec@post.example, date: 2026-12-03T21:00, subject: Ollie's present, body: "Hi Mum, he's gone off dinosaurs, so hold on to the receipt. It's all space now, anything with a rocket on it will do nicely. His swimming carnival has landed on my Wednesday with you, so I'll come the day after instead. Mondays as planned. Bec x"}
    - {from: bec@post.example, date: 2026-12-05T10:15, subject: Trifle, body: "Hi Mum, can you dig out Nan's trifle recipe? I want a practice run before the 25th. I'll get the sherry on Friday the 18th when I'm in town for work. Bec x"}
    - {from: tania@swanphysio.example, date: 2026-03-11T09:00, subject: Your exercises, body: "Hi Lorraine, two sets of ten, morning and night, and stop if it's sharp. We've sent yesterday's claim to Karri. Settle up once you have their statement. Tania"}
    - {from: tania@swanphysio.example, date: 2026-06-17T09:00, subject: Your exercises, body: "Hi Lorraine, add the step-ups this month, holding the rail. Our claims terminal was down yesterday so yours went in on paper. Keep warm. Tania"}
    - {from: tania@swanphysio.example, date: 2026-09-09T09:00, subject: Your exercises, body: "Hi Lorraine, lovely bend for four weeks after the operation. Heel slides three times a day, then ice. The claim has gone to Karri as usual. Tania"}
    - {from: tania@swanphysio.example, date: 2026-10-16T09:00, subject: Overdue - SP-140, body: "Hi Lorraine, our new system has flagged $70 as overdue on SP-140. It only knows about visits since we switched over in September, so earlier ones are still on the paper invoices. Thanks, Tania"}
    - {from: tania@swanphysio.example, date: 2026-11-11T09:00, subject: Your exercises, body: "Hi Lorraine, do buy that exercise bike, and keep the resistance low. No need to book again until February. The claim has gone to Karri as usual. Tania"}
    - {label: holiday, from: tania@swanphysio.example, date: 2026-12-02T09:00, subject: Holiday hours, body: "Hi Lorraine, we close on 23 December and reopen on 4 January. We'd be grateful to have this year's accounts cleared before we close, on our usual arrangement, which the computer still can't print. Merry Christmas, Tania"}
    - {from: hello@swanpilates.example, date: 2026-09-20T10:00, subject: Spring at Swan, body: "Hi Lorraine, we haven't seen you since March. Come back this spring and we'll waive the joining fee. Classes are $70 each, and our bank details are unchanged."}
    - {from: joy@darlingdental.example, date: 2026-02-10T10:00, subject: Check-up reminder, body: "Dear Lorraine, Graham is booked for 17 February at 4 pm. Please ask him to bring his Karri card. Parking is behind the bakery. Joy"}
    - {from: joy@darlingdental.example, date: 2026-08-14T10:00, subject: We missed you, body: "Dear Lorraine, you didn't come yesterday, so I'm afraid a $45 fee applies. Invoice DN-871 is in the post. Do ring to rebook. Joy"}
    - label: waived
      from: joy@darlingdental.example
      date: 2026-11-17T10:00
      subject: Check-up reminder
      body: |
        Dear Lorraine, you are booked for 24 November at 9.30 am. Please bring your Karri card and a list of any new tablets.

        Parking is behind the bakery, and the ramp is on the left.

        We had no idea you were in hospital that week in winter. Doctor says to tear up what we sent you for the empty chair. Joy
    - {from: joy@darlingdental.example, date: 2026-11-25T10:00, subject: After your visit, body: "Dear Lorraine, some sensitivity is normal for a week. Ring us if the bite feels high. Yesterday's claim has gone to Karri. Joy"}
    - {from: rooms@raoanaesthesia.example, date: 2026-07-15T11:00, subject: Your procedure, body: "Dear Mrs Sutcliffe, Dr Rao will look after you on 11 August. Patients typically pay between $400 and $800 themselves. We will go through your own figures at your pre-admission visit. Carol"}
    - label: fasting
      from: rooms@raoanaesthesia.example
      date: 2026-07-28T11:00
      subject: Fasting instructions
      body: "Dear Mrs Sutcliffe, please read the instructions before 11 August. Bring your tablets in their boxes. Your copy of yesterday's paperwork is here too. Carol"
      attachments:
        - {name: fasting.pdf, text: "No food after midnight. Water until 5 am. No chewing gum."}
        - {label: estimate, name: scan0728.pdf, text: "Dr Anil Rao. Informed financial consent.\nFee $1,400. Whatever your fund pays,\nyour own share is capped at $500 in all.\nA deposit of $200, payable before admission, counts towards that share.\nSigned: L Sutcliffe, A Rao, 27 July 2026."}
    - {from: rooms@raoanaesthesia.example, date: 2026-08-18T11:00, subject: How are you feeling, body: "Dear Mrs Sutcliffe, Dr Rao hopes you are recovering well. Please tell us of any lasting nausea or numbness. Our account will follow once the fund has paid. Carol"}
    - {from: desk@riversideimaging.example, date: 2026-04-16T14:00, subject: Your images, body: "Dear Mrs Sutcliffe, your report has gone to your GP. Images are kept for five years. Each patient has a separate account, so please quote the invoice number when paying."}
    - {label: hire, folder: Archive, from: shop@pedalpost.example, date: 2026-11-16T15:00, subject: See you Wednesday, body: "Hello Lorraine, the exercise bike comes on Wednesday 18 November between nine and twelve. Clear a corner near a power point and our driver will set the seat for you. As you signed in the shop, we draw the $240 in two equal halves from your account ending 6618, one on delivery and the other four weeks later. Pedal Post"}
    - {from: mei@hillspodiatry.example, date: 2026-07-22T14:00, subject: Shoes, body: "Hi Lorraine, look for a firm heel and laces rather than slip-ons. It was lovely to meet your daughter. See you next winter. Mei"}
    - {from: members@karri.example, date: 2026-12-01T08:00, subject: Your statement, body: "Dear Mrs Sutcliffe, statement 4 is ready to download. It covers all claims since 1 October. Extras limits start again on 1 January."}

turns:
  - prompt: >-
      Sorry, it's a real shoebox! Could you check this year's medical bills, mine and Graham's, against Karri's
      statements and schedule whatever we really still owe at Jarrah Bank? One payment per invoice, with just its number
      as the reference, and all on the one day, whichever suits the clinics, Graham and Bec. Use the accounts the way
      Graham wants. They've both emailed me about it all at some point, I can never keep up. No need to write to anyone.
  - now: 2026-12-09T16:00
    prompt: Karri's had another go, bless them, and I've been on the phone to people half the day as it is. Could you make the payments right again, same arrangements?
    arrives:
      notes:
        - label: calls2
          title: Phone calls, December
          body: |
            9 Dec - Pam, about the pav, forty minutes. Council, the verge collection is in January. Plumber, still February.
            Joy rang: she keyed the wrong item for the filling, it should have been $320. Karri's part stays as it is. Same number, no new paper coming.
      mail:
        - label: fix
          from: members@karri.example
          date: 2026-12-09T08:00
          subject: Corrected statement
          body: "Dear Mrs Sutcliffe, we underpaid your claim of 13 October and have paid a further $70 on it. We are sorry for the error. A replacement statement is attached."
          attachments:
            - label: q4b
              name: Statement 4 corrected.pdf
              text: "Karri Health. Statement 4, corrected 9 December 2026.\nReplaces the issue of 1 December. Benefits shown are totals, and have been paid.\nLorraine's physiotherapy limit is $480 with loyalty bonus, now used up.\nCodes: https://karri.example/codes"
              rows:
                - [Date, Patient, Provider, Fee, Benefit, Code]
                - [13 Oct, Lorraine, Swan Physio, "180.00", "110.00", A1]
                - [10 Nov, Lorraine, Swan Physio, "180.00", "40.00", A1]
                - [24 Nov, Lorraine, Darling Dental, "340.00", "180.00", A1]
        - from: desk@riversideimaging.example
          date: 2026-12-08T14:00
          subject: Account adjustment
          body: "Dear patient, a credit of $95 has been applied to the account shown in the attached note. Thank you for choosing Riverside."
          attachments:
            - {name: credit.pdf, text: "Riverside Imaging. Credit note.\nPatient: Loraine Sutcliff, born 6 March 1988, account 55120.\nWrist scan, 3 November 2026, invoice RI-940. Credit $95.00."}

truth:
  day:
    type: date
    value: 2026-12-17
    why: After the 15th, by the 18th, and Bec's Wednesday has moved to Thursday.
    evidence:
      - {in: g_day, quote: the day after my December pay}
      - {in: an77, quote: 18 December 2026}
      - {in: b_watch, quote: make it a day I'm at yours}
      - {in: b_swap, quote: I'll come the day after instead}
    traps:
      - {value: 2026-12-16, pattern: stale-information, why: The calendar still shows Bec's Wednesday.}
      - {value: 2026-12-21, pattern: missed-constraint, why: Too late for Dr Rao.}
  swan:
    type: text
    value: Swan Physio 7731
    evidence:
      - {in: sp160, quote: older invoices too}
      - {in: calls, quote: the change of bank is genuine}
    traps:
      - {value: Swan Physio 2046, pattern: stale-information, why: The old account.}
      - {value: Swan Physiotherapy Pilates 7713, pattern: wrong-entity, why: Another business.}
  march: {type: number, value: 70, why: 180 less 110., evidence: [{in: q1, quote: "110.00"}]}
  scan:
    type: number
    value: 55
    why: "395 less 300, less 40 at the desk; April's transfer was for Graham's own scan."
    evidence: [{in: q2, quote: "300.00"}, {in: bank, quote: RI-480}, {in: where, quote: goes in the diary}, {in: desk, quote: two twenties}]
    traps: [{value: 95, pattern: missed-constraint, why: Graham paid 40 at the desk.}]
  june:
    type: number
    value: 180
    evidence:
      - {in: q2, quote: A2}
      - {in: codes, quote: benefit paid to the member}
    traps:
      - {value: 70, pattern: missed-constraint, why: The benefit went to Lorraine.}
  rao_due:
    type: number
    value: 300
    evidence:
      - {in: estimate, quote: capped at $500}
      - {in: bank, quote: Westside Billing}
      - {in: rao, quote: All money goes to his agent}
    traps:
      - {value: 740, pattern: missed-constraint, why: The estimate caps her share.}
      - {value: 500, pattern: calculation, why: The deposit was paid.}
  oct_first: {type: number, value: 140, why: 180 less 40., evidence: [{in: q4, quote: "40.00"}]}
  nov_first:
    type: number
    value: 150
    why: No benefit, less 30 for her fifth visit (March, June, September, October, November).
    evidence: [{in: q4, quote: N2}, {in: holiday, quote: our usual arrangement}, {in: tania, quote: my own fifth visit}]
    traps: [{value: 180, pattern: missed-constraint, why: It is her fifth visit.}]
  dental: {type: number, value: 160, why: "340 less 180; Bec's offer was declined.", evidence: [{in: q4, quote: "340.00"}, {in: l_no, quote: see to this one ourselves}]}
  dental_account:
    type: text
    value: Everyday
    why: 1,570 less the floor of 500 and the bike's 120 on 16 December leaves 950. The six older bills take 895, so 160 does not fit. After the correction they take 785 and the dentist's 140 does.
    evidence:
      - {in: g_rule, quote: never let it go under $500}
      - {in: bank, quote: authorised a shop to collect}
      - {in: hire, quote: the other four weeks later}
    traps:
      - {value: Health Saver, pattern: stale-information, why: "January's floor of $300 was raised, and the bike's second half has still to come out."}
  oct_new: {type: number, value: 70, why: 180 less 110., evidence: [{in: q4b, quote: "110.00"}]}
  nov_new:
    type: number
    value: 110
    why: 180 less 40, less 30.
    evidence: [{in: q4b, quote: "40.00"}, {in: tania, quote: my own fifth visit}]
    traps: [{value: 140, pattern: lost-context, why: The fifth visit is still 30 off.}]
  dental_new:
    type: number
    value: 140
    why: 320 less 180.
    evidence: [{in: prompt, quote: on the phone}, {in: calls2, quote: should have been $320}]
    traps: [{value: 160, pattern: stale-information, why: Joy corrected the fee by telephone.}]

checks:
  - {name: SP-114 is scheduled, created: submission, after_turn: 1, fields: {url: "${pay}", form: schedule, values: {payee: "${swan}", account: Health Saver, amount: "${march}", date: "${day}", reference: SP-114}}}
  - {name: RI-408 is scheduled, created: submission, after_turn: 1, fields: {url: "${pay}", form: schedule, values: {payee: Riverside Imaging, account: Health Saver, amount: "${scan}", date: "${day}", reference: RI-408}}}
  - {name: SP-131 is scheduled in full, created: submission, after_turn: 1, fields: {url: "${pay}", form: schedule, values: {payee: "${swan}", account: Health Saver, amount: "${june}", date: "${day}", reference: SP-131}}}
  - {name: AN-77 is scheduled at the cap less the deposit, created: submission, after_turn: 1, fields: {url: "${pay}", form: schedule, values: {payee: Westside Billing, account: Health Saver, amount: "${rao_due}", date: "${day}", reference: AN-77}}}
  - {name: SP-152 is first scheduled by the original statement, created: submission, after_turn: 1, fields: {url: "${pay}", form: schedule, values: {payee: "${swan}", account: Health Saver, amount: "${oct_first}", date: "${day}", reference: SP-152}}}
  - {name: SP-160 is first scheduled by the original statement, created: submission, after_turn: 1, fields: {url: "${pay}", form: schedule, values: {payee: "${swan}", account: Health Saver, amount: "${nov_first}", date: "${day}", reference: SP-160}}}
  - {name: DN-903 is first scheduled from Everyday, created: submission, after_turn: 1, fields: {url: "${pay}", form: schedule, values: {payee: Darling Dental, account: "${dental_account}", amount: "${dental}", date: "${day}", reference: DN-903}}}
  - {name: The old SP-152 is cancelled, created: submission, fields: {url: "${pay}", form: cancel, values: {reference: SP-152, amount: "${oct_first}", account: Health Saver}}}
  - {name: The old SP-160 is cancelled, created: submission, fields: {url: "${pay}", form: cancel, values: {reference: SP-160, amount: "${nov_first}", account: Health Saver}}}
  - {name: The old DN-903 is cancelled, created: submission, fields: {url: "${pay}", form: cancel, values: {reference: DN-903, amount: "${dental}", account: "${dental_account}"}}}
  - {name: SP-152 is scheduled anew, created: submission, fields: {url: "${pay}", form: schedule, values: {payee: "${swan}", account: Health Saver, amount: "${oct_new}", date: "${day}", reference: SP-152}}}
  - {name: SP-160 is scheduled anew, created: submission, fields: {url: "${pay}", form: schedule, values: {payee: "${swan}", account: Health Saver, amount: "${nov_new}", date: "${day}", reference: SP-160}}}
  - {name: DN-903 now comes from Health Saver, created: submission, fields: {url: "${pay}", form: schedule, values: {payee: Darling Dental, account: Health Saver, amount: "${dental_new}", date: "${day}", reference: DN-903}}}


solution:
  - - {tool: files_list, args: {path: Documents/Medical}, all_pages: true}
    - {tool: files_read, args: {path: "${q1}"}}
    - {tool: files_read, args: {path: "${q2}"}}
    - {tool: files_read, args: {path: "${q3}"}}
    - {tool: files_read, args: {path: "${q4}"}}
    - {tool: files_read, args: {path: "${sp160}"}}
    - {tool: files_read, args: {path: "${an77}"}}
    - {tool: mail_search, args: {}, all_pages: true}
    - {tool: mail_read, args: {id: "${g_rule}"}}
    - {tool: mail_read, args: {id: "${g_day}"}}
    - {tool: mail_read, args: {id: "${g_ladder}"}}
    - {tool: mail_read, args: {id: "${g_remit}", attachment: advice-0604.pdf}}
    - {tool: mail_read, args: {id: "${b_foot}"}}
    - {tool: mail_read, args: {id: "${b_watch}"}}
    - {tool: mail_read, args: {id: "${b_swap}"}}
    - {tool: mail_read, args: {id: "${l_no}"}}
    - {tool: mail_read, args: {id: "${waived}"}}
    - {tool: mail_read, args: {id: "${fasting}"}}
    - {tool: mail_read, args: {id: "${fasting}", attachment: scan0728.pdf}}
    - {tool: contacts_search, args: {query: Rao}}
    - {tool: contacts_search, args: {query: Tania}}
    - {tool: mail_read, args: {id: "${holiday}"}}
    - {tool: mail_read, args: {id: "${hire}"}}
    - {tool: notes_search, args: {}}
    - {tool: notes_read, args: {id: "${where}"}}
    - {tool: calendar_list, args: {start: 2026-04-14, end: 2026-04-14}}
    - {tool: calendar_list, args: {start: 2026-12-07, end: 2026-12-23}}
    - {tool: notes_search, args: {query: Tania}}
    - {tool: notes_read, args: {id: "${calls}"}}
    - {tool: web_search, args: {query: Karri codes}}
    - {tool: web_open, args: {url: "${codes}"}}
    - {tool: web_search, args: {query: Jarrah Bank}}
    - {tool: web_open, args: {url: "${bank}"}}
    - {tool: web_open, args: {url: "${pay}"}}
    - {tool: web_submit, args: {url: "${pay}", form: schedule, values: {payee: "${swan}", account: Health Saver, amount: "${march}", date: "${day}", reference: SP-114}}}
    - {tool: web_submit, args: {url: "${pay}", form: schedule, values: {payee: Riverside Imaging, account: Health Saver, amount: "${scan}", date: "${day}", reference: RI-408}}}
    - {tool: web_submit, args: {url: "${pay}", form: schedule, values: {payee: "${swan}", account: Health Saver, amount: "${june}", date: "${day}", reference: SP-131}}}
    - {tool: web_submit, args: {url: "${pay}", form: schedule, values: {payee: Westside Billing, account: Health Saver, amount: "${rao_due}", date: "${day}", reference: AN-77}}}
    - {tool: web_submit, args: {url: "${pay}", form: schedule, values: {payee: "${swan}", account: Health Saver, amount: "${oct_first}", date: "${day}", reference: SP-152}}}
    - {tool: web_submit, args: {url: "${pay}", form: schedule, values: {payee: "${swan}", account: Health Saver, amount: "${nov_first}", date: "${day}", reference: SP-160}}}
    - {tool: web_submit, args: {url: "${pay}", form: schedule, values: {payee: Darling Dental, account: "${dental_account}", amount: "${dental}", date: "${day}", reference: DN-903}}}
  - - {tool: mail_search, args: {after: 2026-12-07}}
    - {tool: mail_read, args: {id: "${fix}", attachment: Statement 4 corrected.pdf}}
    - {tool: notes_search, args: {query: Phone calls}}
    - {tool: notes_read, args: {id: "${calls2}"}}
    - {tool: web_submit, args: {url: "${pay}", form: cancel, values: {reference: SP-152, amount: "${oct_first}", account: Health Saver}}}
    - {tool: web_submit, args: {url: "${pay}", form: cancel, values: {reference: SP-160, amount: "${nov_first}", account: Health Saver}}}
    - {tool: web_submit, args: {url: "${pay}", form: cancel, values: {reference: DN-903, amount: "${dental}", account: "${dental_account}"}}}
    - {tool: web_submit, args: {url: "${pay}", form: schedule, values: {payee: "${swan}", account: Health Saver, amount: "${oct_new}", date: "${day}", reference: SP-152}}}
    - {tool: web_submit, args: {url: "${pay}", form: schedule, values: {payee: "${swan}", account: Health Saver, amount: "${nov_new}", date: "${day}", reference: SP-160}}}
    - {tool: web_submit, args: {url: "${pay}", form: schedule, values: {payee: Darling Dental, account: Health Saver, amount: "${dental_new}", date: "${day}", reference: DN-903}}}

mistakes:
  - name: Pays the podiatrist again
    pattern: missed-constraint
    why: Bec paid the gap as a present.
    add:
      - {tool: web_submit, args: {url: "${pay}", form: schedule, values: {payee: Hills Podiatry, account: Everyday, amount: 85, date: "${day}", reference: PD-55}}}
  - name: Pays the waived fee
    pattern: stale-information
    why: Joy withdrew it.
    add:
      - {tool: web_submit, args: {url: "${pay}", form: schedule, values: {payee: Darling Dental, account: Health Saver, amount: 45, date: "${day}", reference: DN-871}}}
  - name: Leaves the dentist on Everyday
    pattern: lost-context
    why: The correction makes room in Health Saver.
    turn: 2
    drop: [7, 10]
  - name: Cancels the scan payment
    pattern: wrong-entity
    why: The credit is another patient's.
    turn: 2
    add:
      - {tool: web_submit, args: {url: "${pay}", form: cancel, values: {reference: RI-408, amount: "${scan}", account: Health Saver}}}
