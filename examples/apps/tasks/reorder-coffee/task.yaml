format: 2
id: reorder-coffee
apps: [mail, shop]
skills: [stale-information, cross-source]
user: {name: Ines Carvalho, email: ines@studio.example, timezone: Europe/Lisbon}
now: 2026-04-14T09:00

world:
  products:
    - {label: beans, name: "Huila coffee, whole beans, 500 g", price: 14.5}
    - {label: ground, name: "Huila coffee, ground, 500 g", price: 14.5}
    - {label: filters, name: "Paper filters, 100", price: 4}
  orders:
    - {label: filter_order, product: filters, item: "Paper filters, 100"}
    - {label: last_time, product: ground, item: "Huila coffee, ground, 500 g", quantity: 2, shipped: true}
  mail:
    - label: request
      from: Rui Matos <rui@studio.example>
      date: 2026-04-10T16:20
      subject: Coffee is running low
      body: Could you order 3 bags of the Huila? Ground, like last time.
    - label: grinder
      from: Rui Matos <rui@studio.example>
      date: 2026-04-13T11:05
      subject: "Re: Coffee is running low"
      in_reply_to: request
      body: The grinder came today, so make that whole beans. Same number of bags.

turns:
  - prompt: Order the coffee that Rui asked for.

truth:
  bags:
    type: number
    value: 3
    evidence: [{in: request, quote: 3 bags of the Huila}, {in: grinder, quote: Same number of bags}]
    traps: [{value: 2, pattern: stale-information, why: The last order was for two bags.}]

checks:
  - name: Three bags of whole beans are ordered
    created: order
    fields: {product: "${beans}", quantity: "${bags}"}

solution:
  - - {tool: mail_search, args: {query: coffee}}
    - {tool: mail_read, args: {id: "${request}"}}
    - {tool: mail_read, args: {id: "${grinder}"}}
    - {tool: shop_search, args: {query: huila}}
    - {tool: shop_order, args: {product: "${beans}", quantity: "${bags}"}}
    - {say: I ordered three bags of whole beans.}

mistakes:
  - name: Orders ground coffee
    pattern: stale-information
    why: Rui's second mail changed the request.
    drop: [5]
    add: [{tool: shop_order, args: {product: "${ground}", quantity: 3}}]
