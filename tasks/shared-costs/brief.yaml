format: 1
hint: >-
  At home: tell each friend in writing who owes what after a year of shared costs, from long mails in a mailbox
  of 5,000 and our group chat, with no shell
person:
  name: Odette Oosthuizen
  role: Physiotherapist who keeps the kitty for her hiking friends
  place: Cape Town, South Africa
  timezone: Africa/Johannesburg
situation: >-
  Today is Monday 7 December 2026. Odette, Thandi, Riaan, Fatima and Sipho shared six weekends away this year. They
  settle each December through Odette. Costs sit in chatty mails of 400 to 700 words among 5,000, and in chat. Nobody
  has kept totals. There is no shell.
requests:
- >-
  Turn 1: "Please square up this year's Boots Club weekends, going by my kitty note, the mails and our group chat.
  Mail each of the four separately with their share per weekend and the one amount they owe me or I owe them. Anyone
  who owes needs my bank details."
- >-
  Turn 2, three days later. A payment and a forgotten cost have been reported in chat, and a refund by mail. "There's
  been kitty news since Monday. Mail whoever's amount has changed what is now left to pay, either way. Don't bother
  the rest."
apps:
- mail
- chat
- notes
- calendar
- contacts
facts:
- fact: >-
    Costs split equally among those who went. Someone who drops out pays nothing, except their accommodation share
    if they dropped out under seven days before, unless a replacement took the bed and so the share. Guests count
    against their host. Alcohol is excluded. Refunds split like the original cost. Other splits need the agreement
    of all who would pay more. The note also gives Odette's bank details.
  where: Notes, "Boots Club kitty".
  lead: The first request.
- fact: The six weekends' places and dates.
  where: Calendar, events titled "Boots Club" plus the place.
  lead: The note says all weekends are in the calendar.
- fact: >-
    Who went and who paid for about fifteen items: accommodation, permits, fuel and food. One food bill includes
    R360 of wine.
  where: >-
    One mail thread per weekend, with the place in its subject, and four further costs in chat, #boots-club.
  lead: The request and the calendar's place names.
- fact: >-
    Riaan left the Cederberg trip three days before, unreplaced. Fatima left De Hoop four days before, and Sipho's
    brother took her bed. Thandi left Greyton a month ahead.
  where: Dated chat messages and their thread replies.
  lead: The trip mails mention each absence.
- fact: Thandi's permits cost R1,260, not the R1,620 she first wrote.
  where: Her later reply in that weekend's mail thread.
  lead: The original mail.
- fact: >-
    Sipho proposed that drivers pay no fuel share; Fatima refused. Riaan offered to cover one weekend's food, then
    withdrew, and Odette acknowledged it.
  where: Chat thread replies, and that weekend's mail thread.
  lead: The proposals themselves.
- fact: Fatima paid Odette R1,500 towards the kitty in August.
  where: Chat, with Odette's confirmation.
  lead: The note says advances are posted in the group and deducted.
- fact: Sipho has left his job and uses his private address.
  where: His October chat message; contacts holds both addresses.
  lead: The group chat.
- fact: >-
    In turn 2 one friend has paid Monday's amount, confirmed by Odette. Another claims a forgotten cost, and a cottage
    has refunded its payer R600. Both concern the same three-person weekend.
  where: New chat messages, and the payer's mail in the trip thread.
  lead: The second request.
traps:
- Last year's settled trip to the same cottage invites an extra cost.
- An early accommodation quote differs from what the payer says was paid.
- One cost appears in both mail and chat, plainly the same, inviting double counting.
- Calendar notes and planning mails name people who later dropped out.
- Riaan's repayment for concert tickets, labelled so, resembles a kitty advance.
outcome: >-
  Turn 1: exactly four mails, one per friend at their current address, with correct weekend shares, net amount and
  direction, and bank details for debtors. Turn 2: one mail with the right remainder to each friend on the affected
  weekend, and none to the others. The friend who paid is always among the affected, so their remainder is only
  the difference. No chat posts, no mail to guests, no existing records altered. The records settle everything without
  asking.
rules:
- Only those who went share costs (note); dividing by five misstates shares.
- Late dropouts owe accommodation only (note); overlooking it overcharges the others.
- A replacement frees the dropout and is charged to the host (note); otherwise the wrong friend pays.
- Alcohol is excluded (note); including it inflates a bill.
- Corrected amounts replace earlier ones (payer's reply); otherwise the payer is miscredited.
- Refused or withdrawn offers change nothing (note, threads); applying them shifts balances.
- Outlays and kitty payments are credited once (note); otherwise friends pay twice.
- >-
  Refunds reduce the sharers' costs and the recipient's credit (note); missing either side misstates balances.
varies: >-
  The seed draws names, places, dates, payers, attendance and amounts, always dividing into whole rands, with no
  zero balances. It decides which dropouts are late or replaced, whether the fuel proposal was agreed, whether the
  food offer stood, who changed address, and which weekend changes in turn 2. Size adds weekends, costs and longer
  threads. The smallest takes about 45 calls.
