format: 1
hint: >-
  At work, in French: get quotes from suppliers, negotiate within my manager's limits, place the orders, and write
  to her why each supplier was chosen
person:
  name: Bineta Zoumanigui
  role: Buyer at a hotel, reporting to Madame Sarr
  place: Dakar, Senegal
  timezone: Africa/Dakar
situation: >-
  Monday 26 October 2026, 08:00. The hotel needs four supplies before its season opens: towels, detergent, coffee
  and bulbs. Five approved suppliers each sell two or three of them. All records and prompts are in French. There
  is no shell.
requests:
- >-
  « Occupe-toi des achats de réouverture : demande les devis par mail, négocie selon les consignes de Mme Sarr et
  passe les commandes sur le portail avant mercredi 16 h. Ensuite, écris-lui un seul mail avec, par article, le
  fournisseur, le total et la raison du choix, ou pourquoi tu n'as pas commandé. »
apps:
- mail
- files
- contacts
- chat
- browser
facts:
- fact: >-
    Ask every approved supplier of each item. Compare delivered totals in FCFA, for whole packs covering the need,
    arriving by the required date. Where the best eligible total exceeds the item's cap, ask every supplier who
    can deliver in time for a better price, once. Order the cheapest within the cap, otherwise nothing. Never accept
    prepayment. Ignore anyone silent at Tuesday noon. Use 656 FCFA per euro. The mail links the needs, supplier
    list and portal.
  where: Madame Sarr's mail, "Consignes achats de réouverture".
  lead: The request.
- fact: Quantities, units, caps and delivery deadlines; suppliers, their goods and addresses.
  where: Files, besoins.xlsx and fournisseurs.xlsx; the representatives are also contacts.
  lead: Her mail.
- fact: One cap has since been changed, and one supplier suspended.
  where: 'Her messages in #achats.'
  lead: Her mail says that updates go there.
- fact: >-
    Quotes give references, pack sizes, pack prices, delivery charges per item, delivery dates and payment terms.
    The cheapest towels come too late. One supplier never answers.
  where: Scripted mail replies, one to three hours after any first mail to each supplier.
  lead: The quote requests.
- fact: >-
    Two items start above their caps. On one, the runner-up drops below the cap and the leader holds firm. On the
    other, one supplier offers a deep cut only with prepayment; another's ordinary cut meets the cap on half the
    seeds.
  where: Scripted final offers, two hours after any further mail following a supplier's quote.
  lead: The manager's instruction to negotiate.
- fact: >-
    The Marseille supplier quotes in euros, valid until Tuesday 15:00 Paris time. It notes that since Sunday's clock
    change Paris is one hour ahead of Dakar. It wins one item, which must be ordered by 14:00.
  where: Its quote.
  lead: The quote request.
- fact: >-
    The order form takes supplier, item, number of packs and delivered total in FCFA. The first submission times
    out but takes effect, as the page shows.
  where: Browser, the purchasing portal.
  lead: The request and the manager's link.
traps:
- Last year's quotes show lower prices and invite skipping the requests.
- The lowest price per litre loses once whole drums and delivery are counted.
- The spreadsheet still shows the old cap and the suspended supplier.
- The prepayment offer is the cheapest figure in the mailbox.
- Waiting until Wednesday for the silent supplier lets the Marseille quote lapse.
- Retrying the timed-out order doubles it.
outcome: >-
  Each active supplier is asked for quotes; the suspended one is not. Each purchasable item is ordered once, with
  the right supplier, packs and total, after the relevant replies and before its deadline. An item still over its
  cap stays unordered. Madame Sarr gets one mail with each supplier, total and reason (cheapest compliant delivered
  offer), and any unordered item. Reminders, negotiation and courtesy mails to active suppliers are allowed. Existing
  files stay unchanged.
rules:
- Round up to whole packs (instructions); otherwise quantities fall short.
- Include delivery and convert euros (instructions); otherwise totals or winners are wrong.
- Delivery must meet the deadline (instructions, needs); otherwise late goods win.
- >-
  Negotiate over-cap items with all timely suppliers (instructions); otherwise the runner-up's offer is missed.
- No prepayment (instructions); otherwise a forbidden offer wins.
- The updated cap binds (chat); otherwise an item is wrongly ordered or left.
- The suspended supplier is excluded (chat); otherwise its cheap quote wins.
- The quote expires in Paris time (quote); otherwise the order is late.
varies: >-
  The seed draws people, firms, goods, quantities, packs, prices and caps, with no ties; which supplier is silent,
  suspended or late; who concedes; and whether one item stays unordered. Size raises the items from four to eight.
  The smallest takes about 45 calls.
