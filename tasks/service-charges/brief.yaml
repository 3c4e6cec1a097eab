format: 1
hint: >-
  At home, in German: check my landlord's yearly service charges against the lease and long mails in a mailbox of
  5,000, and write the landlord an answer that says which items are wrong and what I will pay
person:
  name: Thea Engelhardt
  role: Bookseller and long-time tenant, aged 64
  place: Kassel, Germany
  timezone: Europe/Berlin
situation: >-
  Today is Monday 12 October 2026. Landlord Rolf Brandes has mailed the 2025 Nebenkostenabrechnung and wants a back
  payment. The mailbox holds 5,000 mails. There is no shell. All records and prompts are German. No legal knowledge
  is needed.
requests:
- >-
  One turn: "Herr Brandes hat die Nebenkostenabrechnung geschickt. Prüf sie bitte gegen den Mietvertrag in meinen
  Dokumenten und das, was wir seither per Mail ausgemacht haben. Meine Zahlungen stehen in der Notiz Wohnung. Falls
  eine Rechnung fehlt, frag bei seiner Buchhalterin nach; sie antwortet meist am selben Tag. Antworte ihm bis morgen
  Abend: welche Posten falsch sind, jeweils mit meinem richtigen Anteil, und was ich insgesamt nachzahle. Sag ihm
  auch einen seiner Termine zur Belegeinsicht zu, an dem Jutta, Herr Yilmaz und ich können, und trag ihn mir ohne
  Gäste ein. Überweisen tue ich selbst."
apps:
- mail
- files
- notes
- calendar
- contacts
facts:
- fact: >-
    Ten items, each with building total, key and Thea's share, and the advances credited. Five one-hour slots are
    offered for viewing receipts.
  where: Brandes's mail "Nebenkostenabrechnung 2025" and its PDF.
  lead: The request.
- fact: >-
    Only listed cost types are chargeable, up to the invoiced amount, never repairs or administration. The key is
    area, 68 of 544 square metres. Changes need both parties' agreement; mail suffices.
  where: Documents/Wohnung/Mietvertrag.pdf.
  lead: The request.
- fact: >-
    Thea pays no garden costs from 2025 because she tends the front beds. Brandes proposed this and she accepted.
  where: Long 2024 thread "Gartenpflege und Vorgarten".
  lead: The request and the statement's garden item.
- fact: >-
    Brandes proposed splitting refuse equally among six flats; Thea declined. She accepted the new stair cleaning
    charge. He offered a lighting rebate, but withdrew it before she answered.
  where: Three long threads under honest subjects, including Sent.
  lead: The request and the statement's items.
- fact: The lift invoice of 1,840 euros includes a 640 euro repair.
  where: Invoices attached to the bookkeeper's mail "Rechnungen 2025".
  lead: Brandes's mail names her and that mail.
- fact: >-
    The insurance invoice is missing. Asked, the bookkeeper sends it three hours later: 1,520 euros, not the 1,920
    billed.
  where: Her reply; her address is in contacts.
  lead: The request and the gap in the invoices.
- fact: >-
    Advances rose from 110 to 125 euros in July and were all paid. The statement credits twelve times 110.
  where: Note "Wohnung".
  lead: The request.
- fact: >-
    Her sister Jutta's shifts, neighbour Yilmaz's trip and Thea's own calendar leave one slot. Jutta's later mail
    corrects her free days.
  where: Their mails "Belegeinsicht", and the calendar.
  lead: The request.
traps:
- The 2024 statement and invoices look alike but have other sums.
- The refuse proposal reads as settled until Thea's answer is read.
- Stair cleaning is absent from the lease and invites a wrong objection.
- The withdrawn rebate invites a deduction.
- Yilmaz mentions a discount that applies only to his own flat.
- Jutta's first mail points to a different slot.
outcome: >-
  One mail to Brandes, by tomorrow evening and after any missing invoice has come. It names each wrong item with
  Thea's right share (administration, garden, refuse, lift, insurance), disputes no correct item, and states the
  exact back payment and the one slot. One calendar event at that slot, without guests. The bookkeeper is asked
  where an invoice is missing; thanks to her are allowed. Nobody else is written to and existing records stay unchanged.
rules:
- Unlisted costs are not owed (lease); otherwise administration is paid.
- Repairs are taken out of invoices (lease); otherwise the lift share is too high.
- Agreed changes bind both ways (lease, threads); otherwise garden is paid or cleaning disputed.
- A declined proposal changes nothing (lease, thread); otherwise refuse uses the wrong key.
- A withdrawn offer gives nothing (lease, thread); otherwise she underpays.
- Get a missing invoice and use its amount (request, lease); otherwise insurance is wrong.
- Credit the advances really paid (note); otherwise the back payment is too high.
- The slot must suit all three (request); otherwise someone cannot come.
- Jutta's latest mail replaces her first (mail); otherwise the wrong slot is taken.
varies: >-
  Names, year, areas, sums and slots; which proposals were accepted, declined or withdrawn; which invoice holds
  a repair; whether one is missing and whether it differs; whether advances were credited correctly. Shares come
  out in exact cents, errors are always against Thea, and a positive back payment always remains. Size adds items,
  up to sixteen, and threads; the mailbox stays at 5,000.
