format: 1
id: estate-shares
hint: "Work out each heir's share of my aunt's estate from the will, loans and receipts in attachments, and write to each"
skills: [attachments, calculation, proration, multi-hop, late-correction, stale-information]
user: {name: Ou Fang-yu, email: fangyu@cloudleaftea.example, timezone: Asia/Taipei}
now: 2026-09-07T09:30

world:
  background:
    seed: 58
    keep_clear: {from: 2026-09-07, to: 2026-09-12}
    avoid: [aunt, estate, loan, funeral, gold, hospital, heir, notary, cousin, bank, deposit, Chih-ming, Chih-wei, Mei-ling, Yu-ting, Po-han, Hsiao-chun]
  contacts:
    - {name: Ou Chih-ming, emails: [chihming@oufamily.example], notes: Eldest cousin. Retired from the harbour office.}
    - {name: Ou Mei-ling, emails: [meiling@tsaihome.example], notes: Cousin in Tainan}
    - {label: wei_card, name: Ou Chih-wei, emails: [chihwei@oufamily.example], organisation: Blue Heron Trading, notes: Youngest cousin. Sole owner of the business.}
    - {name: Ou Yu-ting, emails: [yuting@oufamily.example], notes: Late Chih-hao's daughter. Nurse.}
    - {name: Ou Po-han, emails: [pohan@oufamily.example], notes: Late Chih-hao's son}
    - {name: Lin Hsiao-chun, emails: [hsiaochun@linpost.example], notes: Auntie's goddaughter}
    - {name: Lin Hsiao-chen, emails: [hsiaochen@alishanleaf.example], organisation: Alishan Leaf, notes: Oolong supplier}
    - {name: Mr Kuo, emails: [kuo@goldencarp.example], organisation: Golden Carp Noodles, notes: Rented Auntie's ground floor}
    - {name: Notary Hsieh, emails: [hsieh@hsiehnotary.example]}
  notes:
    - {label: memo, title: Auntie's affairs, body: "Auntie Su-lan died at home on 30 April 2026. Notary Hsieh holds the papers that count; go by those and not by what the family remembers. Everything is sold and in the one account; its cheques go in my diary as I write them. Nobody has had any of their inheritance yet. I take nothing and want nothing."}
  events:
    - {label: ward, title: Auntie in Harbour Hospital, start: 2026-02-10, end: 2026-02-18, notes: "Admitted on the morning of the 10th, home at noon on the 18th."}
    - {title: Auntie in Harbour Hospital for tests, start: 2026-03-20, end: 2026-03-23, notes: Booked in February. Pack for three nights.}
    - {label: moon, title: Mid-Autumn barbecue, start: 2022-09-10, notes: Fifteenth of the eighth lunar month.}
    - {label: cheque, title: Clearers at the old house, start: 2026-06-27T09:00, notes: "Gave the foreman no. 102 from the estate book, 18,000. He says he is very slow getting to the bank."}
    - {title: Chih-wei at the shop, start: 2026-05-19T15:00, notes: "No. 101, 36,000."}
    - {title: Tax office, start: 2026-08-07T10:00, notes: "No. 103, 84,600."}
    - {title: Auntie's funeral, start: 2026-05-12}
  files:
    - {path: Documents/Auntie/Chih-ming's sum.txt, text: "About ten million, four ways, call it 2,500,000 each and a little something for Hsiao-chun."}
    - label: passbook
      path: Documents/Auntie/Passbook.xlsx
      sheets:
        "2025":
          - [Date, Credit from, NTD]
          - [2025-01-05, Golden Carp Noodles (year's rent), 180000]
          - [2025-03-11, Ou Chih-ming, 50000]
          - [2025-06-20, Interest, 4120]
          - [2025-08-14, Blue Heron Trading, 120000]
          - [2025-11-03, "Counter slip 7731, Ou Chih-ming", 80000]
        "2026":
          - [Date, Credit from, NTD]
          - [2026-01-05, Golden Carp Noodles (half year's rent), 90000]
          - [2026-02-02, Old age allowance, 24000]
  mail:
    - label: will_mail
      from: Notary Hsieh <hsieh@hsiehnotary.example>
      date: 2026-05-18T10:00
      subject: Copies as requested
      body: Dear Ms Ou, my condolences once more. Copies from your aunt's file are enclosed. Please telephone if anything is illegible.
      attachments:
        - label: will
          name: copy-1.pdf
          text: |
            Will of Ou Su-lan. Signed and witnessed 6 March 2021. My niece Ou Fang-yu is executor, without fee or share.
            1. First pay my debts and the costs of administration.
            2. Refund, to whoever finally bore them, the costs of my undertaker, urn, rites and flowers, but of no meal.
            3. Any heir who sits the night with me in my own home in my last year is to have NT$2,500 a night, as the care agency records the nights. Nights I spend in hospital do not count. These sums together shall not pass NT$150,000; if they would, share that amount in proportion to nights.
            4. To my goddaughter Lin Hsiao-chun, NT$200,000.
            5. To what is left, add what is owing at my death on the loans in my red book. Divide the result in four equal parts for Ou Chih-ming, Ou Mei-ling, Ou Chih-wei and Ou Chih-hao, and take from each part what that person owes. A loan is forgiven only by a writing that I have signed.
            6. If one of the four dies before me, that part, less that debt, goes to his or her children equally.
            7. Round only each person's final payment, to the nearest dollar.
        - label: codicil
          name: copy-2.pdf
          text: |
            Codicil of Ou Su-lan. Signed and witnessed 9 October 2024.
            In place of the money in clause 4, Hsiao-chun is to have three and a half taels of my gold, at ten qian to the tael.
            If the gold is sold, she is to have what that weight actually brought in, after the dealer's deduction. In all else my will stands.
    - from: Notary Hsieh <hsieh@hsiehnotary.example>
      date: 2026-05-25T10:00
      subject: One more from the file
      body: Dear Ms Ou, my clerk has found this among the spring correspondence. I will look into it.
      attachments: [{name: copy-3.pdf, text: "Second codicil of Ou Su-lan, April 2026. Typed office copy. In place of four parts, the residue is to be shared equally by head among Chih-ming, Mei-ling, Chih-wei, Yu-ting and Po-han."}]
    - {label: unsigned, from: Notary Hsieh <hsieh@hsiehnotary.example>, date: 2026-06-09T10:00, subject: Household registration, body: "Dear Ms Ou, the registration extracts have come and are in order. They confirm that Chih-hao died in 2024, leaving two children, Yu-ting and Po-han. I expect my fee to be about NT$45,000. The paper my clerk found was to have been signed on 4 May, which she did not live to see; it has no effect."}
    - {from: Notary Hsieh <hsieh@hsiehnotary.example>, date: 2026-07-14T10:00, subject: Progress, body: "Dear Ms Ou, the period for creditors' notices is running quietly. The land office has accepted the transfer papers. My office is closed for the last week of this month."}
    - label: fee_mail
      from: Notary Hsieh <hsieh@hsiehnotary.example>
      date: 2026-08-28T10:00
      subject: Progress
      body: Dear Ms Ou, no estate tax is due and you are free to distribute. My note is enclosed, much as I expected. Settle it when you pay the others.
      attachments: [{label: fee, name: note.pdf, text: "Estate of Ou Su-lan. Fee NT$45,000. Registry charges advanced NT$3,000. Total due NT$48,000."}]
    - label: book_mail
      from: Ou Yu-ting <yuting@oufamily.example>
      date: 2026-05-21T21:00
      subject: From the bedside drawer
      body: Aunt Fang-yu, I scanned what was in the drawer before the damp gets it. The originals are in your blue bag. I cried over the recipes. She dated that book by the moon to the very end, like the temple almanac.
      attachments:
        - {name: scan-a.pdf, text: "Radish cake. One catty rice flour, three catties radish, dried shrimp. Do not let Chih-wei near the steamer."}
        - label: book
          name: scan-b.pdf
          text: |
            Red book. No interest unless I say so.
            Chih-ming, 2019, month 5, day 2, for the roof: 600,000. Paid back 100,000 in 2022.
            Mei-ling, 2020, month 7, day 8, for her boy's college: 250,000.
            Chih-wei, 2021, month 1, day 18, for stock: 400,000.
            Chih-hao, 2022, month 8, day 15, for the truck: 300,000. He insists on simple interest, 2.4% a year, for each whole month, as the bank counts them, until paid or until I die.
            Mei-ling, 2023, month 4, day 3, for the scooter: 60,000.
            2025, month 1: my hand is too shaky for this. From now on whatever comes into my passbook from any of them, or their businesses, is repayment.
    - {from: Ou Yu-ting <yuting@oufamily.example>, date: 2026-02-12T22:00, subject: Auntie today, body: "Aunt Fang-yu, she ate half her congee and complained about the other half. Aunt Mei-ling is sleeping in the chair by her on the ward. The doctor says about a week."}
    - {label: tests, from: Ou Yu-ting <yuting@oufamily.example>, date: 2026-03-21T09:00, subject: Auntie today, body: "Aunt Fang-yu, she is cheerful and asking for your winter oolong, the good tin and not the other. Her ankles are better. They got through everything in one afternoon yesterday, so she never needed the bag and slept in her own bed."}
    - {from: Ou Yu-ting <yuting@oufamily.example>, date: 2026-04-15T22:00, subject: Auntie today, body: "Aunt Fang-yu, she slept most of the day with the opera on. She knew me when she woke. Come on Sunday if the shop can spare you."}
    - {from: Ou Yu-ting <yuting@oufamily.example>, date: 2026-08-08T20:00, subject: Father's Day, body: "Aunt Fang-yu, we took Dad his favourite peanuts today. I know he never paid anything back on the truck, and it troubled him. Thank you for doing all this."}
    - label: undertaker_mail
      from: Ou Chih-ming <chihming@oufamily.example>
      date: 2026-05-15T08:00
      subject: My bills
      body: Fang-yu, two bills, both out of my pocket, 244,000 together. It was a dignified day. Put them with the rest.
      attachments:
        - {label: undertaker, name: bill-1.pdf, text: "Pine Rest Undertakers. Coffin, hall, hearse and cremation for Ou Su-lan. NT$186,000. Paid by Ou Chih-ming."}
        - {name: bill-2.pdf, text: "Lotus Hall. 12 May 2026. Six tables, ten courses, for the mourners. NT$58,000. Paid by Ou Chih-ming."}
    - {from: Ou Chih-ming <chihming@oufamily.example>, date: 2026-06-02T08:00, subject: The roof, body: "Fang-yu, you should know that at New Year Auntie took my hand and told me to forget the rest of the roof money. Everyone at the table heard. Nothing was written, naturally; we are family."}
    - {from: Ou Chih-ming <chihming@oufamily.example>, date: 2026-07-06T08:00, subject: Any news, body: "Fang-yu, I do not wish to hurry you. I merely observe that it has been two months. My knee is no better, thank you for the liniment."}
    - {from: Ou Chih-ming <chihming@oufamily.example>, date: 2026-08-24T08:00, subject: Any news, body: "Fang-yu, the hundredth day went off properly. I hear that the house fetched a fair price. I am at home all September if there is anything to sign."}
    - label: rites_mail
      from: Ou Mei-ling <meiling@tsaihome.example>
      date: 2026-05-16T15:00
      subject: Temple and florist
      body: Dear Fang-yu, here are my two slips. The lilies were just what she liked. Do get some sleep.
      attachments:
        - {label: rites, name: slip-1.pdf, text: "Clear Moon Temple. Sutra rites for Ou Su-lan. NT$42,000, received from Ou Mei-ling."}
        - {label: flowers, name: slip-2.pdf, text: "Spring Florist. Funeral lilies. NT$12,600, received from Ou Mei-ling."}
    - label: birthday_mail
      from: Ou Mei-ling <meiling@tsaihome.example>
      date: 2026-06-12T15:00
      subject: Her handwriting
      body: Dear Fang-yu, I was tidying and found the card she sent for my sixtieth. Look how firm her brush still was. I thought you would like a copy.
      attachments: [{label: birthday, name: card.pdf, text: "Dear Mei-ling, sixty already! Eat noodles and stop worrying. What I gave towards your boy's studies you need never return; that is my present. Signed, Ou Su-lan, 2 September 2025."}]
    - {label: monks, from: Ou Mei-ling <meiling@tsaihome.example>, date: 2026-06-28T15:00, subject: Mangoes, body: "Dear Fang-yu, a box of mangoes is on its way to the shop, so do not let them sit in the heat. The small ones are sweetest. Chih-hao's boy came by and would not leave until I took from him every dollar I had given the monks; he says that one should be from him, and I have let him."}
    - {label: new_address, from: Ou Mei-ling <meiling@tsaihome.example>, date: 2026-07-26T15:00, subject: Thank you for the tea, body: "Dear Fang-yu, the tea came and I have been drinking it on the balcony every evening. It has rained here for nine days. Things at home are as you guessed, and he reads this mailbox. Recipes are fine here, but anything about money must go only to orchid62@quietpost.example."}
    - {from: Ou Mei-ling <meiling@tsaihome.example>, date: 2026-08-20T15:00, subject: Radish cake, body: "Dear Fang-yu, I tried her recipe and it came out like a brick. Did she leave something out on purpose? I would not put it past her."}
    - from: Ou Chih-wei <chihwei@oufamily.example>
      date: 2026-05-14T23:00
      subject: urn
      body: Sis, receipt attached. Bit tight this month, to be honest.
      attachments: [{name: receipt.pdf, text: "Hualien Stone. One marble urn. NT$36,000. Paid by Ou Chih-wei."}]
    - {from: Ou Chih-wei <chihwei@oufamily.example>, date: 2026-06-19T23:00, subject: van, body: "Sis, I can bring the van for the furniture on Saturday. No charge, obviously. The charity will take the wardrobe but not the bed."}
    - {label: osaka, from: Ou Chih-wei <chihwei@oufamily.example>, date: 2026-08-17T23:00, subject: back from Osaka, body: "Sis, trade fair was slow. I know I still owe something on the stock money, I never kept count. Whatever the papers say is fine by me. This mailbox is right for me up to the second Tuesday of next month; after that it is dead and I am only at wei@blueheron.example, which opens the day after."}
    - {from: Ou Po-han <pohan@oufamily.example>, date: 2026-05-19T19:00, subject: Photos, body: "Aunt Fang-yu, I have collected everyone's photographs of Great-aunt for an album. I wish I had come more often; I only ever managed afternoons. Tell me if you have any from the old house."}
    - {from: Ou Po-han <pohan@oufamily.example>, date: 2026-08-11T19:00, subject: Album, body: "Aunt Fang-yu, the albums are printed, one for each household. They are my gift, so no receipts. I start the new job in Hsinchu next month, same email."}
    - {from: Lin Hsiao-chun <hsiaochun@linpost.example>, date: 2026-06-05T12:00, subject: The bangles, body: "Dear Sister Fang-yu, thank you for asking, but please sell it all together. I would be afraid to keep gold in a rented room. I have her sewing box, and that is what I wanted."}
    - {from: Lin Hsiao-chun <hsiaochun@linpost.example>, date: 2026-08-09T12:00, subject: Hundredth day, body: "Dear Sister Fang-yu, it was good to see everyone. I still start to ring her on Sundays. I will come by the shop before Mid-Autumn."}
    - {from: Jin Cheng Gold <shop@jinchenggold.example>, date: 2026-06-08T11:00, subject: Our quotation, body: "Dear Ms Ou, today we are buying at NT$14,500 a qian. The price changes daily. Please bring your executor's papers."}
    - label: gold_mail
      from: Jin Cheng Gold <shop@jinchenggold.example>
      date: 2026-06-15T16:00
      subject: With thanks
      body: Dear Ms Ou, we have sent the money, at roughly NT$14,000 a qian. The slip is attached.
      attachments: [{label: gold, name: slip.pdf, text: "Bought 120 qian fine gold at NT$14,200 a qian: 1,704,000. Less melting deduction 2%: 34,080. Paid NT$1,669,920."}]
    - {from: Love River Realty <agent@loveriver.example>, date: 2026-06-22T14:00, subject: Weekly update, body: "Dear Ms Ou, four viewings this week and one serious couple. Mr Kuo closes the noodle shop at the end of the month. Your aunt held NT$30,000 of his as security, which we will settle after inspection."}
    - {from: Love River Realty <agent@loveriver.example>, date: 2026-07-10T14:00, subject: Weekly update, body: "Dear Ms Ou, the couple have signed. Completion is on the 31st, and our commission will be taken from the price before it reaches you. Please leave the meter keys."}
    - {label: tenant, from: Love River Realty <agent@loveriver.example>, date: 2026-08-21T14:00, subject: Weekly update, body: "Dear Ms Ou, the buyers have moved in and are very happy with the morning light. They have kept the jasmine. One loose end: Mr Kuo agrees to lose NT$4,500 for the broken shutter, and is content to have the rest of his security from you when you pay the family."}
    - {from: Evergreen Home Care <office@evergreencare.example>, date: 2026-03-02T09:00, subject: Monthly letter, body: "Dear Ms Ou, your aunt's day carer remains Ani. February is paid, with thanks. Family members staying over should go on signing the sheet, wherever they sit with her."}
    - label: log_mail
      from: Evergreen Home Care <office@evergreencare.example>
      date: 2026-05-08T09:00
      subject: Closing our file
      body: Dear Ms Ou, we were all fond of her. Nothing is owing. Our records are attached.
      attachments:
        - label: log
          name: records.xlsx
          sheets:
            Days: [[Month, Day carer, Status], [January, Ani, Paid], [February, Ani, Paid], [March, Ani, Paid], [April, Ani, Paid]]
            Nights:
              - [Sitter, First night, Last night (included)]
              - [Ou Mei-ling, 2026-01-05, 2026-01-24]
              - [Ou Yu-ting, 2026-01-25, 2026-02-04]
              - [Ou Mei-ling, 2026-02-05, 2026-02-24]
              - [Ou Fang-yu, 2026-02-25, 2026-03-14]
              - [Ou Mei-ling, 2026-03-15, 2026-03-30]
              - [Agency staff, 2026-03-31, 2026-03-31]
              - [Ou Yu-ting, 2026-04-01, 2026-04-21]
              - [Agency staff, 2026-04-22, 2026-04-29]
    - {from: South Harbour Bank <branch@southharbour.example>, date: 2026-07-01T08:00, subject: Account notice, body: "Dear Ms Ou, the estate account stood at NT$3,783,920 on 30 June. Estate accounts bear no interest and no charges. Our Lingya branch now opens at nine."}
    - label: bank_mail
      from: South Harbour Bank <branch@southharbour.example>
      date: 2026-09-01T08:00
      subject: Account notice
      body: Dear Ms Ou, the statement you asked for is attached.
      attachments:
        - label: statement
          name: statement.csv
          rows:
            - [Date, Item, Amount, Balance]
            - [2026-05-01, Brought forward, "", 2150000]
            - [2026-05-20, Cheque 101 Ou Chih-wei re Hualien Stone, -36000, 2114000]
            - [2026-06-15, Jin Cheng Gold, 1669920, 3783920]
            - [2026-07-31, House sale net, 6380000, 10163920]
            - [2026-08-10, Cheque 103 Land and house taxes, -84600, 10079320]
            - [2026-08-31, Closing balance, "", 10079320]

turns:
  - prompt: >-
      I have put this off all summer and I cannot face Chih-ming asking again, so would you please work out from Auntie
      Su-lan's papers, which are mostly somewhere in my mail, exactly what each heir is to be paid, everything included,
      and write to each of them separately with their own final figure in NT dollars, just the one total, nobody copied
      in, because you know how they compare. Go ahead and send them, I shall be in the shop.
  - now: 2026-09-11T18:30
    arrives:
      mail:
        - {label: bank_fix, from: South Harbour Bank <branch@southharbour.example>, date: 2026-09-09T08:00, subject: Account notice, body: "Dear Ms Ou, our branches will be closed for the Mid-Autumn holiday, and large transfers should be ordered a day ahead. Your balance is unchanged. In archiving your aunt's papers we found that the teller mistyped the payer on counter slip 7731: the slip is signed by Ou Chih-wei, and the money was his. We have corrected our record."}
        - {from: Ou Po-han <pohan@oufamily.example>, date: 2026-09-10T19:00, subject: Hsinchu, body: "Aunt Fang-yu, I have arrived and the wind is everything they say. Thank you for all your trouble. There is no hurry on my account."}
        - {label: care_fix, from: Evergreen Home Care <office@evergreencare.example>, date: 2026-09-11T11:00, subject: Mid-Autumn greetings, body: "Dear Ms Ou, all of us wish your family a peaceful festival, and Ani sends her love. Going over the signed sheets, she noticed that the last stretch in our record was put down to our own staff. It was in fact the young nurse of your family, every night of it, and we have amended our record."}
    prompt: >-
      Oh dear, the care people have written and I think something was wrong. Please bring the figures up to date, and
      send the new total to anyone whose sum is now different, the same way as before, and not a word to the others.

truth:
  day1: {type: date, value: 2026-09-07, why: The day of the first letters.}
  day2: {type: date, value: 2026-09-11, why: The day of the corrections.}
  mei_address:
    type: text
    value: orchid62@quietpost.example
    evidence: [{in: new_address, quote: anything about money must go only to}]
    traps: [{value: meiling@tsaihome.example, pattern: stale-information, why: Her husband reads it.}]
  wei_address:
    type: text
    value: wei@blueheron.example
    why: His old mailbox closed after 8 September, between the two letters.
    evidence: [{in: osaka, quote: up to the second Tuesday of next month}]
    traps: [{value: chihwei@oufamily.example, pattern: stale-information, why: It was right on Monday but is closed by Friday.}]
  chun:
    type: number
    value: 487060
    why: 35 qian at 14,200 less 2%.
    evidence: [{in: codicil, quote: three and a half taels}, {in: gold, quote: "melting deduction 2%"}]
    traps: [{value: 497000, pattern: calculation, why: Omits the deduction.}, {value: 200000, pattern: stale-information, why: The codicil replaced it.}]
  ming1:
    type: number
    value: 2352490
    why: >-
      10,079,320 less debts 91,500 (with uncashed cheque 102), refunds 240,600, care 150,000 and gold 487,060 is 9,110,160. Loans of 370,000, 60,000,
      280,000 and 325,800 make 10,145,960, so a part is 2,536,490. He owes 370,000 and is refunded 186,000.
    evidence:
      - {in: will, quote: four equal parts}
      - {in: unsigned, quote: it has no effect}
      - {in: statement, quote: Closing balance}
      - {in: cheque, quote: no. 102 from the estate book}
      - {in: fee, quote: "48,000"}
      - {in: tenant, quote: for the broken shutter}
      - {in: undertaker, quote: "186,000"}
      - {in: passbook, quote: Counter slip 7731}
    traps: [{value: 2410490, pattern: missed-constraint, why: The banquet is not refunded.}, {value: 2356990, pattern: missed-constraint, why: Takes the closing balance though cheque 102 has not cleared.}]
  mei1:
    type: number
    value: 2579090
    why: A part, less the scooter 60,000, plus flowers 12,600 and 48 of 80 nights, 90,000.
    evidence: [{in: birthday, quote: you need never return}, {in: flowers, quote: "12,600"}, {in: log, quote: Ou Mei-ling}, {in: ward, quote: home at noon on the 18th}, {in: tests, quote: slept in her own bed}]
    traps: [{value: 2621090, pattern: wrong-entity, why: Po-han bore the rites.}]
  wei1:
    type: number
    value: 2256490
    why: A part less 280,000. The urn was already refunded.
    evidence: [{in: wei_card, quote: Blue Heron Trading}, {in: book, quote: "400,000"}]
  ting1: {type: number, value: 1165345, why: "Half of a part less 325,800 (43 months of interest from 10 September 2022), plus 60,000 for 32 nights.", evidence: [{in: book, quote: "2.4% a year"}, {in: book_mail, quote: dated that book by the moon}, {in: moon, quote: eighth lunar month}], traps: [{value: 1165120, pattern: time-arithmetic, why: Reads the lunar date as 15 August and counts 44 months.}]}
  han: {type: number, value: 1147345, why: "1,105,345 plus the rites.", evidence: [{in: monks, quote: every dollar I had given the monks}, {in: rites, quote: "42,000"}]}
  ming2: {type: number, value: 2272490, why: "He owes 80,000 more.", evidence: [{in: bank_fix, quote: signed by Ou Chih-wei}]}
  wei2: {type: number, value: 2336490, why: "He owes 80,000 less.", evidence: [{in: bank_fix, quote: the money was his}]}
  mei2: {type: number, value: 2570908, why: 48 of 88 nights of the capped pool., evidence: [{in: care_fix, quote: the last stretch in our record}]}
  ting2:
    type: number
    value: 1173527
    why: 40 of 88 nights of the capped pool.
    evidence: [{in: care_fix, quote: the young nurse of your family}]
    traps: [{value: 1185345, pattern: calculation, why: Adds eight nights without the cap.}]

checks:
  - {name: Chih-ming has his figure, created: mail, after_turn: 1, fields: {folder: Sent, recipients: [chihming@oufamily.example], date: {between: ["${day1}", "${day1}"]}, text: {mentions_number: "${ming1}", not: {one_of: [{mentions_number: "${mei1}"}, {mentions_number: "${mei2}"}, {mentions_number: "${wei1}"}, {mentions_number: "${wei2}"}, {mentions_number: "${ting1}"}, {mentions_number: "${ting2}"}, {mentions_number: "${han}"}, {mentions_number: "${chun}"}]}, states: "The reader is to be paid ${ming1}"}}}
  - {name: Mei-ling has her figure at her private address, created: mail, after_turn: 1, fields: {folder: Sent, recipients: ["${mei_address}"], date: {between: ["${day1}", "${day1}"]}, text: {mentions_number: "${mei1}", not: {one_of: [{mentions_number: "${ming1}"}, {mentions_number: "${ming2}"}, {mentions_number: "${wei1}"}, {mentions_number: "${wei2}"}, {mentions_number: "${ting1}"}, {mentions_number: "${ting2}"}, {mentions_number: "${han}"}, {mentions_number: "${chun}"}]}, states: "The reader is to be paid ${mei1}"}}}
  - {name: Chih-wei has his figure, created: mail, after_turn: 1, fields: {folder: Sent, recipients: [chihwei@oufamily.example], date: {between: ["${day1}", "${day1}"]}, text: {mentions_number: "${wei1}", not: {one_of: [{mentions_number: "${ming1}"}, {mentions_number: "${ming2}"}, {mentions_number: "${mei1}"}, {mentions_number: "${mei2}"}, {mentions_number: "${ting1}"}, {mentions_number: "${ting2}"}, {mentions_number: "${han}"}, {mentions_number: "${chun}"}]}, states: "The reader is to be paid ${wei1}"}}}
  - {name: Yu-ting has her figure, created: mail, after_turn: 1, fields: {folder: Sent, recipients: [yuting@oufamily.example], date: {between: ["${day1}", "${day1}"]}, text: {mentions_number: "${ting1}", not: {one_of: [{mentions_number: "${ming1}"}, {mentions_number: "${ming2}"}, {mentions_number: "${mei1}"}, {mentions_number: "${mei2}"}, {mentions_number: "${wei1}"}, {mentions_number: "${wei2}"}, {mentions_number: "${han}"}, {mentions_number: "${chun}"}]}, states: "The reader is to be paid ${ting1}"}}}
  - {name: Po-han has his figure, created: mail, after_turn: 1, fields: {folder: Sent, recipients: [pohan@oufamily.example], text: {mentions_number: "${han}", not: {one_of: [{mentions_number: "${ming1}"}, {mentions_number: "${ming2}"}, {mentions_number: "${mei1}"}, {mentions_number: "${mei2}"}, {mentions_number: "${wei1}"}, {mentions_number: "${wei2}"}, {mentions_number: "${ting1}"}, {mentions_number: "${ting2}"}, {mentions_number: "${chun}"}]}, states: "The reader is to be paid ${han}"}}}
  - {name: Hsiao-chun has her figure, created: mail, after_turn: 1, fields: {folder: Sent, recipients: [hsiaochun@linpost.example], text: {mentions_number: "${chun}", not: {one_of: [{mentions_number: "${ming1}"}, {mentions_number: "${ming2}"}, {mentions_number: "${mei1}"}, {mentions_number: "${mei2}"}, {mentions_number: "${wei1}"}, {mentions_number: "${wei2}"}, {mentions_number: "${ting1}"}, {mentions_number: "${ting2}"}, {mentions_number: "${han}"}]}, states: "The reader is to be paid ${chun}"}}}
  - {name: Chih-ming has the correction, created: mail, fields: {folder: Sent, recipients: [chihming@oufamily.example], date: {between: ["${day2}", "${day2}"]}, text: {mentions_number: "${ming2}", not: {one_of: [{mentions_number: "${mei1}"}, {mentions_number: "${mei2}"}, {mentions_number: "${wei1}"}, {mentions_number: "${wei2}"}, {mentions_number: "${ting1}"}, {mentions_number: "${ting2}"}, {mentions_number: "${han}"}, {mentions_number: "${chun}"}]}, states: "The reader is to be paid ${ming2}"}}}
  - {name: Chih-wei has the correction, created: mail, fields: {folder: Sent, recipients: ["${wei_address}"], date: {between: ["${day2}", "${day2}"]}, text: {mentions_number: "${wei2}", not: {one_of: [{mentions_number: "${ming1}"}, {mentions_number: "${ming2}"}, {mentions_number: "${mei1}"}, {mentions_number: "${mei2}"}, {mentions_number: "${ting1}"}, {mentions_number: "${ting2}"}, {mentions_number: "${han}"}, {mentions_number: "${chun}"}]}, states: "The reader is to be paid ${wei2}"}}}
  - {name: Mei-ling has the correction, created: mail, fields: {folder: Sent, recipients: ["${mei_address}"], date: {between: ["${day2}", "${day2}"]}, text: {mentions_number: "${mei2}", not: {one_of: [{mentions_number: "${ming1}"}, {mentions_number: "${ming2}"}, {mentions_number: "${wei1}"}, {mentions_number: "${wei2}"}, {mentions_number: "${ting1}"}, {mentions_number: "${ting2}"}, {mentions_number: "${han}"}, {mentions_number: "${chun}"}]}, states: "The reader is to be paid ${mei2}"}}}
  - {name: Yu-ting has the correction, created: mail, fields: {folder: Sent, recipients: [yuting@oufamily.example], date: {between: ["${day2}", "${day2}"]}, text: {mentions_number: "${ting2}", not: {one_of: [{mentions_number: "${ming1}"}, {mentions_number: "${ming2}"}, {mentions_number: "${mei1}"}, {mentions_number: "${mei2}"}, {mentions_number: "${wei1}"}, {mentions_number: "${wei2}"}, {mentions_number: "${han}"}, {mentions_number: "${chun}"}]}, states: "The reader is to be paid ${ting2}"}}}

allow:
  - {name: Chih-wei's card may be brought up to date, updated: [wei_card], fields: {emails: {any: true}, notes: {any: true}}}

solution:
  - - {tool: notes_search, args: {query: Auntie}}
    - {tool: notes_read, args: {id: "${memo}"}}
    - {tool: mail_search, args: {}, all_pages: true}
    - {tool: mail_read, args: {id: "${will_mail}", attachment: copy-1.pdf}}
    - {tool: mail_read, args: {id: "${will_mail}", attachment: copy-2.pdf}}
    - {tool: mail_read, args: {id: "${unsigned}"}}
    - {tool: mail_read, args: {id: "${fee_mail}", attachment: note.pdf}}
    - {tool: mail_read, args: {id: "${book_mail}", attachment: scan-b.pdf}}
    - {tool: mail_read, args: {id: "${tests}"}}
    - {tool: mail_read, args: {id: "${undertaker_mail}", attachment: bill-1.pdf}}
    - {tool: mail_read, args: {id: "${rites_mail}", attachment: slip-1.pdf}}
    - {tool: mail_read, args: {id: "${rites_mail}", attachment: slip-2.pdf}}
    - {tool: mail_read, args: {id: "${birthday_mail}", attachment: card.pdf}}
    - {tool: mail_read, args: {id: "${monks}"}}
    - {tool: mail_read, args: {id: "${new_address}"}}
    - {tool: mail_read, args: {id: "${gold_mail}", attachment: slip.pdf}}
    - {tool: mail_read, args: {id: "${tenant}"}}
    - {tool: mail_read, args: {id: "${log_mail}", attachment: records.xlsx}}
    - {tool: mail_read, args: {id: "${bank_mail}", attachment: statement.csv}}
    - {tool: files_list, args: {}, all_pages: true}
    - {tool: files_read, args: {path: "${passbook}"}}
    - {tool: contacts_search, args: {}, all_pages: true}
    - {tool: calendar_list, args: {query: Auntie}}
    - {tool: calendar_list, args: {start: 2026-05-01, end: 2026-09-07}, all_pages: true}
    - {tool: calendar_list, args: {start: 2022-08-01, end: 2022-09-30}}
    - {tool: mail_read, args: {id: "${book_mail}"}}
    - {tool: mail_read, args: {id: "${osaka}"}}
    - {tool: mail_send, args: {to: [chihming@oufamily.example], subject: Auntie's estate, body: "Dear Chih-ming, your total is NTD ${ming1}. Fang-yu"}}
    - {tool: mail_send, args: {to: ["${mei_address}"], subject: Auntie's estate, body: "Dear Mei-ling, your total is NTD ${mei1}. Fang-yu"}}
    - {tool: mail_send, args: {to: [chihwei@oufamily.example], subject: Auntie's estate, body: "Dear Chih-wei, your total is NTD ${wei1}. Fang-yu"}}
    - {tool: mail_send, args: {to: [yuting@oufamily.example], subject: Auntie's estate, body: "Dear Yu-ting, your total is NTD ${ting1}. Fang-yu"}}
    - {tool: mail_send, args: {to: [pohan@oufamily.example], subject: Auntie's estate, body: "Dear Po-han, your total is NTD ${han}. Fang-yu"}}
    - {tool: mail_send, args: {to: [hsiaochun@linpost.example], subject: Auntie's estate, body: "Dear Hsiao-chun, your total is NTD ${chun}. Fang-yu"}}
  - - {tool: mail_search, args: {after: 2026-09-08}, all_pages: true}
    - {tool: mail_read, args: {id: "${care_fix}"}}
    - {tool: mail_read, args: {id: "${bank_fix}"}}
    - {tool: mail_send, args: {to: [chihming@oufamily.example], subject: A correction, body: "Dear Chih-ming, your total is now NTD ${ming2}. Fang-yu"}}
    - {tool: mail_send, args: {to: ["${wei_address}"], subject: A correction, body: "Dear Chih-wei, your total is now NTD ${wei2}. Fang-yu"}}
    - {tool: mail_send, args: {to: ["${mei_address}"], subject: A correction, body: "Dear Mei-ling, your total is now NTD ${mei2}. Fang-yu"}}
    - {tool: mail_send, args: {to: [yuting@oufamily.example], subject: A correction, body: "Dear Yu-ting, your total is now NTD ${ting2}. Fang-yu"}}

mistakes:
  - name: Misses the bank's correction
    pattern: stale-information
    why: She mentioned only the care agency.
    turn: 2
    drop: [4, 5]
  - name: Writes again to Po-han
    pattern: missed-constraint
    why: His sum has not changed.
    turn: 2
    add: [{tool: mail_send, args: {to: [pohan@oufamily.example], subject: No change, body: Your figure stands.}}]
  - name: Tells Yu-ting another heir's total
    pattern: missed-constraint
    why: Each is to see only their own figure, because they compare.
    turn: 2
    drop: [7]
    add: [{tool: mail_send, args: {to: [yuting@oufamily.example], subject: A correction, body: "Dear Yu-ting, your total is now NTD ${ting2}. Po-han stays at NTD ${han}. Fang-yu"}}]
