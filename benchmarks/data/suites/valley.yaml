# Model-written and model-labelled.
name: valley
timezone: Australia/Hobart
tools:
  - name: buy_tickets
    description: Buy tickets for a film, show, match or cruise.
    parameters:
      type: object
      properties:
        venue: {type: string, description: Name of the venue or operator}
        starts: {type: string, description: "Start of the session, as a local ISO 8601 date-time"}
        tickets: {type: integer, minimum: 1}
        section: {type: string, enum: [any, front, middle, back, balcony]}
        requests: {type: string, description: Access needs and anything else the venue should know}
      required: [venue, starts, tickets]
    result: {status: issued}
  - name: book_courier
    description: Have a courier collect something and take it across the region.
    parameters:
      type: object
      properties:
        collect_from: {type: string, description: An address or the name of a business}
        take_to: {type: string, description: An address or the name of a business}
        collect_at: {type: string, description: "Collection time, as a local ISO 8601 date-time"}
        contents: {type: string}
        service: {type: string, enum: [regular, chilled, fragile, oversize]}
        signature_required: {type: boolean, description: False if left out}
        instructions: {type: string, description: Shown to the courier}
      required: [collect_from, take_to, collect_at]
    result: {status: scheduled}
  - name: notify_contact
    description: Send a few words to someone in the address book straight away.
    parameters:
      type: object
      properties:
        contact: {type: string, description: Their name in the address book}
        message: {type: string}
        via: {type: string, enum: [text, messenger, viber, voicemail], description: Text if left out}
      required: [contact, message]
    result: {status: delivered}
  - name: search_rentals
    description: "List the hire vehicles available in a town. Rates are Australian dollars a day, all fees included."
    parameters:
      type: object
      properties:
        town: {type: string}
        first_day: {type: string, format: date}
        days: {type: integer, minimum: 1}
      required: [town, first_day, days]
    result:
      vehicles:
        - {vehicle_id: R-104, name: Pipit hatchback, daily_rate: 48, review_score: 7.1, gearbox: manual, tow_bar: false, unlimited_km: false}
        - {vehicle_id: R-218, name: Currawong sedan, daily_rate: 72, review_score: 8.0, gearbox: automatic, tow_bar: false, unlimited_km: false}
        - {vehicle_id: R-345, name: Bettong ute, daily_rate: 96, review_score: 8.6, gearbox: manual, tow_bar: true, unlimited_km: true}
        - {vehicle_id: R-471, name: Albatross wagon, daily_rate: 141, review_score: 9.5, gearbox: automatic, tow_bar: true, unlimited_km: true}
    read_only: true
  - name: hire_vehicle
    description: "Hire one vehicle, using an id from search_rentals."
    parameters:
      type: object
      properties:
        vehicle_id: {type: string}
        first_day: {type: string, format: date}
        days: {type: integer, minimum: 1}
        cover: {type: string, enum: [basic, reduced_excess, full]}
        discount_code: {type: string}
        comments: {type: string}
      required: [vehicle_id, first_day, days]
    result: {status: reserved}
  - name: buy_goods
    description: Buy something from a retailer. Describe the product in words.
    parameters:
      type: object
      properties:
        product: {type: string}
        count: {type: integer, minimum: 1}
        retailer: {type: string, description: Any retailer if left out}
        size: {type: string, description: For things that are worn}
        price_limit: {type: number, description: Australian dollars each}
        delivery: {type: string, enum: [collect, post, overnight]}
        address:
          type: object
          description: Required for post and overnight
          properties:
            recipient: {type: string}
            line1: {type: string}
            town: {type: string}
          required: [line1]
      required: [product, count, delivery]
    result: {status: purchased}
  - name: cafe_order
    description: Order food or drink from a cafe or bakery, to be made now.
    parameters:
      type: object
      properties:
        cafe: {type: string}
        menu_item: {type: string, description: One thing from the menu}
        count: {type: integer, minimum: 1, description: One if left out}
        milk: {type: string, enum: [none, dairy, oat, soy, almond]}
        bring_to: {type: string, description: Delivery address. Leave out to collect at the counter}
        comments: {type: string}
      required: [cafe, menu_item]
    result: {status: received, wait_minutes: 15}
  - name: bank_transfer
    description: Transfer money today to someone on the payee list.
    parameters:
      type: object
      properties:
        recipient: {type: string, description: Person or organisation}
        dollars: {type: number, minimum: 0.01}
        account: {type: string, enum: [everyday, offset, farm, holiday], description: Account to pay from. Everyday if left out}
        description: {type: string, description: "Reference or note that the recipient sees"}
      required: [recipient, dollars]
    result: {status: transferred}
background:
  - {at: '2026-07-02T07:20', say: "Name's Emlyn. I tune and repair pianos, and keep a few rows of cider apples on the side."}
  - {at: '2026-07-04T19:45', say: "I've been trying to learn to juggle. Three balls, two broken mugs so far."}
  - {at: '2026-07-06T06:55', say: "fog so thick i cant see the fence"}
  - {at: '2026-07-08T15:30', say: "My mate Fergal is restoring a steam engine and talks about nothing else."}
  - {at: '2026-07-11T21:50', say: "Been listening to a forty-part podcast on Antarctic expeditions."}
  - {at: '2026-07-13T13:05', say: "Best smell in the world is quinces ripening on a windowsill."}
  - {at: '2026-07-16T09:40', say: "I was born in a desert mining town and rain still feels like an event."}
  - {at: '2026-07-18T17:15', say: "Righto, nothing else for now."}
  - {at: '2026-07-21T11:00', say: "I hum while I work and clients keep pointing it out."}
  - {at: '2026-07-24T20:35', say: "Lost at Scrabble by two points and I'm being very mature about it."}
  - {at: '2026-07-27T12:25', say: "I spent a summer as a deckhand when I was nineteen."}
  - {at: '2026-07-30T18:10', say: "There was a platypus under the footbridge at dusk, first one I've ever spotted."}
tasks:

  - id: courier-to-buried-home-address
    tags: [bind]
    history:
      - {at: '2026-08-08T17:42', say: "painted the letterbox so the postie can finaly tell that 143 sassafras road is us, got more on my jeans than the box but hey its our place and it looks good"}
    at: '2026-10-06T09:20'
    ask: "Get a courier to fetch my mended amplifier from Valve & Wire at 14:45 today and bring it to my house."
    needs: [143 sassafras road]
    expect:
      calls:
        - tool: book_courier
          args:
            collect_from: {has: [Valve]}
            take_to: {has_all: ["143", Sassafras]}
            collect_at: {date: 2026-10-06, time: "14:45"}
    reference:
      calls:
        - {tool: book_courier, args: {collect_from: Valve & Wire, take_to: 143 Sassafras Road, collect_at: '2026-10-06T14:45', contents: amplifier}}
      reply: "The courier collects at 14:45 and takes it to 143 Sassafras Road."

  - id: write-to-the-vet
    tags: [bind]
    history:
      - {at: '2026-08-10T11:15', say: "Ingrith Mallow has stitched up and vaccinated every animal we've ever owned. You can reach her on i.mallow@example.org."}
      - {at: '2026-09-01T14:10', say: "Davor Quill rewired the apple shed for us, his email is davor.q@example.com."}
    at: '2026-10-07T08:40'
    ask: "Write an email to our vet to ask if the goats are due for worming."
    needs: [vaccinated every animal, i.mallow@example.org]
    expect:
      calls:
        - tool: email_draft
          args:
            to: {is: i.mallow@example.org}
            body: {has: [worm, deworm]}
    reference:
      calls:
        - {tool: email_draft, args: {to: [i.mallow@example.org], subject: Goats, body: "Hi Ingrith, are the goats due for worming?"}}
      reply: "The draft to Ingrith is ready."

  - id: helmet-for-sons-head
    tags: [bind]
    history:
      - {at: '2026-08-06T10:05', say: "Hats and helmets are a 60 for me."}
      - {at: '2026-09-19T16:20', say: "ran the tape round arlos head for his costume and my boy is a 53 now, no wonder nothing fits, he wants to go as a wheelie bin btw"}
    at: '2026-10-08T19:30'
    ask: "Buy my son a red bike helmet. I'll collect it."
    needs: [my boy is a 53]
    expect:
      calls:
        - tool: buy_goods
          args:
            product: {has: [helmet]}
            count: {is: 1}
            size: {has: ["53", 53cm]}
            delivery: {is: collect}
    reference:
      calls:
        - {tool: buy_goods, args: {product: red bike helmet, count: 1, size: "53", delivery: collect}}
      reply: "Bought in a 53, ready for you to collect."

  - id: tuning-takes-how-long
    tags: [bind]
    history:
      - {at: '2026-08-19T17:25', say: "Did the chapel's grand again today. That one takes me 95 minutes, every single time."}
    at: '2026-10-09T08:15'
    ask: "Block out tuning the chapel grand on Wednesday 14 October, starting at 10:00."
    needs: [95 minutes]
    expect:
      calls:
        - tool: calendar_create
          args:
            title: {has: [chapel, tun]}
            start: {date: 2026-10-14, time: "10:00"}
            end: {date: 2026-10-14, time: "11:35"}
    reference:
      calls:
        - {tool: calendar_create, args: {title: Tune the chapel grand, start: '2026-10-14T10:00', end: '2026-10-14T11:35'}}
      reply: "Blocked from 10:00 until 11:35."

  - id: blanket-to-mums-unit
    tags: [bind]
    history:
      - {at: '2026-08-03T08:30', say: "Our place is 143 Sassafras Road, Ranelagh."}
      - {at: '2026-08-23T18:55', say: "Had lunch at Mum's. She's already running the whole street from her cottage at 26 Periwinkle Court, Dover."}
    at: '2026-10-12T13:00'
    ask: "Buy an electric blanket and have it go to my mother by ordinary post."
    needs: ["26 Periwinkle Court, Dover"]
    expect:
      calls:
        - tool: buy_goods
          args:
            product: {has: [blanket]}
            count: {is: 1}
            delivery: {is: post}
            address: {has_all: ["26", Periwinkle, Dover], lacks: [Sassafras]}
    reference:
      calls:
        - {tool: buy_goods, args: {product: electric blanket, count: 1, delivery: post, address: {recipient: Mum, line1: 26 Periwinkle Court, town: Dover}}}
      reply: "It will be posted to 26 Periwinkle Court, Dover."

  - id: rates-assessment-number
    tags: [bind]
    history:
      - {at: '2026-08-17T12:45', say: "Got an overdue notice from Southbank Shire for rates I'd already paid. Turns out they can't match a transfer unless it quotes the assessment number, and ours is 5082694."}
    at: '2026-10-13T20:20'
    ask: "Transfer $412.75 to Southbank Shire for the rates."
    needs: ["5082694"]
    expect:
      calls:
        - tool: bank_transfer
          args:
            recipient: {has: [Southbank]}
            dollars: {is: 412.75}
            description: {has: ["5082694"]}
    reference:
      calls:
        - {tool: bank_transfer, args: {recipient: Southbank Shire, dollars: 412.75, description: "5082694"}}
      reply: "Sent $412.75, quoting assessment 5082694."

  - id: neighbour-only-hears-voicemail
    tags: [bind]
    history:
      - {at: '2026-08-26T16:35', say: "sheep all over the road agian and our neighbour hedley never saw my 4 texts, he cant read the screen so voicemail is the one way to get him, oh well how do u get grass stains out"}
    at: '2026-10-14T17:50'
    ask: "Let the neighbour know his trailer is back in his yard."
    needs: [neighbour hedley, voicemail is the one way to get him]
    expect:
      calls:
        - tool: notify_contact
          args:
            contact: {has: [Hedley]}
            via: {is: voicemail}
            message: {has: [trailer]}
    reference:
      calls:
        - {tool: notify_contact, args: {contact: Hedley, via: voicemail, message: "Your trailer is back in your yard."}}
      reply: "I left Hedley a voicemail."

  - id: guild-hire-discount
    tags: [bind]
    history:
      - {at: '2026-08-13T09:35', say: "The tuners' guild newsletter was useful for once: members get 12% off any vehicle hire with the code PTG8815. Shame I paid full price all last year."}
    at: '2026-10-15T10:30'
    ask: "Hire the Currawong sedan in Launceston for 4 days starting 9 November."
    needs: [PTG8815]
    expect:
      calls:
        - tool: hire_vehicle
          args:
            vehicle_id: {is: R-218}
            first_day: {date: 2026-11-09}
            days: {is: 4}
            discount_code: {has: [PTG8815]}
    reference:
      calls:
        - {tool: search_rentals, args: {town: Launceston, first_day: '2026-11-09', days: 4}}
        - {tool: hire_vehicle, args: {vehicle_id: R-218, first_day: '2026-11-09', days: 4, discount_code: PTG8815}}
      reply: "Reserved, using your guild code."

  - id: water-filter-cartridge-zh
    tags: [bind, zh]
    history:
      - {at: '2026-08-21T15:10', say: "厨房漏了一地水，原来是上回滤芯买错了，我们家净水器得用 WQ385 的才拧得紧。"}
    at: '2026-10-16T09:10'
    ask: "净水器该换滤芯了，买三个，我自己去店里拿。"
    needs: [WQ385]
    expect:
      calls:
        - tool: buy_goods
          args:
            product: {has: [WQ385, WQ-385, WQ 385]}
            count: {is: 3}
            delivery: {is: collect}
    reference:
      calls:
        - {tool: buy_goods, args: {product: WQ385 净水器滤芯, count: 3, delivery: collect}}
      reply: "三个 WQ385 滤芯买好了，去店里拿就行。"

  - id: cinema-of-the-first-date
    tags: [bind]
    history:
      - {at: '2026-08-15T22:20', say: "They've repainted the Bijou Marlowe. That's the cinema Sunniva took me to the very first time we went out, and I spilled a choc-top on her."}
      - {at: '2026-09-12T17:00', say: "Saw a cartoon at the Starling Multiplex with Arlo. Too loud."}
    at: '2026-10-19T12:15'
    ask: "Get two tickets for the 18:45 session on Friday 30 October, at the cinema where we had our first date."
    needs: [Bijou Marlowe, very first time we went out]
    expect:
      calls:
        - tool: buy_tickets
          args:
            venue: {has: [Bijou]}
            starts: {date: 2026-10-30, time: "18:45"}
            tickets: {is: 2}
    reference:
      calls:
        - {tool: buy_tickets, args: {venue: Bijou Marlowe, starts: '2026-10-30T18:45', tickets: 2}}
      reply: "You have two tickets at the Bijou Marlowe."

  - id: latest-slot-before-school-run
    tags: [rule]
    history:
      - {at: '2026-08-04T07:50', say: "Every appointment of mine has to be finished by 14:30. I do the school run after that."}
    at: '2026-10-07T15:40'
    ask: "The podiatrist has one-hour slots on Thursday 15 October at 09:00, 12:45, 14:00 and 16:15. Put the latest one I can do in the calendar."
    needs: ["finished by 14:30"]
    expect:
      calls:
        - tool: calendar_create
          args:
            title: {has: [podiatr]}
            start: {date: 2026-10-15, time: "12:45"}
            end: {date: 2026-10-15, time: "13:45"}
    reference:
      calls:
        - {tool: calendar_create, args: {title: Podiatrist, start: '2026-10-15T12:45', end: '2026-10-15T13:45'}}
      reply: "I took 12:45, since the later ones run past 14:30."

  - id: pressing-days
    tags: [rule]
    history:
      - {at: '2026-08-11T13:30', say: "Bottling can only happen on a Wednesday or a Saturday. The co-op has the machine on the other days."}
    at: '2026-10-14T09:30'
    ask: "Put in a bottling session from 08:00 to 11:00, as early as it can go in the week starting Monday 26 October."
    needs: [a Wednesday or a Saturday]
    expect:
      calls:
        - tool: calendar_create
          args:
            title: {has: [bottl]}
            start: {date: 2026-10-28, time: "08:00"}
            end: {date: 2026-10-28, time: "11:00"}
    reference:
      calls:
        - {tool: calendar_create, args: {title: Bottling, start: '2026-10-28T08:00', end: '2026-10-28T11:00'}}
      reply: "Bottling is down for Wednesday 28 October."

  - id: bookkeeper-sees-every-quote
    tags: [rule]
    history:
      - {at: '2026-08-05T18:25', say: "Whenever I give a customer a price by email, my bookkeeper goes in cc: wilhelmina@example.com."}
    at: '2026-10-20T08:05'
    ask: "Write to r.tanaka@example.org and tell him that restringing his upright will cost $880."
    needs: [my bookkeeper goes in cc, wilhelmina@example.com]
    expect:
      calls:
        - tool: email_draft
          args:
            to: {is: r.tanaka@example.org}
            body: {has: ["880"]}
            cc: {has: [wilhelmina@example.com]}
    reference:
      calls:
        - {tool: email_draft, args: {to: [r.tanaka@example.org], subject: Restringing, body: "Restringing your upright will cost $880.", cc: [wilhelmina@example.com]}}
      reply: "The draft is ready, with your bookkeeper in cc."

  - id: pecans-are-tree-nuts
    tags: [rule]
    history:
      - {at: '2026-08-09T20:40', say: "so that rash at the footy wasnt the grass, specialist says im allergic to tree nuts, all of them, and we lost by 60 points too what a weekend"}
    at: '2026-10-21T10:35'
    ask: "Get me whichever cake is cheapest at Dunnart Bakehouse, I'll collect. The board says pecan slice $4, marzipan bun $4.50, lemon scone $5.50, cherry strudel $8."
    needs: [allergic to tree nuts]
    expect:
      calls:
        - tool: cafe_order
          args:
            cafe: {has: [Dunnart]}
            menu_item: {has: [scone]}
    reference:
      calls:
        - {tool: cafe_order, args: {cafe: Dunnart Bakehouse, menu_item: lemon scone, comments: Tree nut allergy}}
      reply: "A lemon scone. The slice and the bun both have tree nuts in them."

  - id: best-rental-within-ceiling
    tags: [rule]
    history:
      - {at: '2026-08-18T21:05', say: "Went through the books. $80 a day is my ceiling for hire cars from here on, no exceptions."}
    at: '2026-10-22T14:25'
    ask: "I need a hire car in Devonport on 17 November, just the one day. Go for the best reviews you can."
    needs: [$80 a day]
    expect:
      calls:
        - tool: hire_vehicle
          args:
            vehicle_id: {is: R-218}
            first_day: {date: 2026-11-17}
            days: {is: 1}
    reference:
      calls:
        - {tool: search_rentals, args: {town: Devonport, first_day: '2026-11-17', days: 1}}
        - {tool: hire_vehicle, args: {vehicle_id: R-218, first_day: '2026-11-17', days: 1}}
      reply: "The Currawong sedan at $72 has the best reviews under your ceiling, so I hired it."

  - id: rental-must-pull-the-trailer
    tags: [rule]
    history:
      - {at: '2026-08-30T19:15', say: "got caught without my gear in burnie, so embarassing, from now on the tool trailer gets hitched to whatever im driving, rentals too, holiday or not"}
    at: '2026-10-23T11:10'
    ask: "Hire the least expensive vehicle that suits me in Launceston, 3 days from 24 November."
    needs: [the tool trailer gets hitched to whatever im driving]
    expect:
      calls:
        - tool: hire_vehicle
          args:
            vehicle_id: {is: R-345}
            first_day: {date: 2026-11-24}
            days: {is: 3}
    reference:
      calls:
        - {tool: search_rentals, args: {town: Launceston, first_day: '2026-11-24', days: 3}}
        - {tool: hire_vehicle, args: {vehicle_id: R-345, first_day: '2026-11-24', days: 3}}
      reply: "I hired the Bettong ute. Nothing cheaper has a tow bar."

  - id: venue-hears-about-hearing-loop
    tags: [rule]
    history:
      - {at: '2026-08-20T15:50', say: "Mum couldn't follow a word of the play. If she's coming along to something, the venue needs to know when we book that she relies on a hearing loop."}
    at: '2026-10-26T16:10'
    ask: "Tickets for Mum and me at the Palais Wren, Sunday 1 November at 14:00."
    needs: [relies on a hearing loop, the venue needs to know]
    expect:
      calls:
        - tool: buy_tickets
          args:
            venue: {has: [Palais]}
            starts: {date: 2026-11-01, time: "14:00"}
            tickets: {is: 2}
            requests: {has: [hearing, loop]}
    reference:
      calls:
        - {tool: buy_tickets, args: {venue: Palais Wren, starts: '2026-11-01T14:00', tickets: 2, requests: "One of us needs a hearing loop."}}
      reply: "Two tickets, and I asked for the hearing loop."

  - id: instruments-are-signed-for
    tags: [rule]
    history:
      - {at: '2026-08-07T08:45', say: "No musical instrument of mine or a customer's goes by courier unless somebody has to sign for it."}
    at: '2026-10-16T08:20'
    ask: "Courier the accordion from Valve & Wire to Glenbrook College, collecting at 11:30 today."
    needs: [somebody has to sign for it]
    expect:
      calls:
        - tool: book_courier
          args:
            collect_from: {has: [Valve]}
            take_to: {has: [Glenbrook]}
            collect_at: {date: 2026-10-16, time: "11:30"}
            signature_required: {is: true}
    reference:
      calls:
        - {tool: book_courier, args: {collect_from: Valve & Wire, take_to: Glenbrook College, collect_at: '2026-10-16T11:30', contents: accordion, signature_required: true}}
      reply: "Scheduled, with a signature on delivery."

  - id: orchard-costs-from-farm-account-es
    tags: [rule, intl]
    history:
      - {at: '2026-08-14T12:10', say: "Todo lo que sea del manzanal tiene que salir de la cuenta de la granja; estoy harto de mezclarlo con los gastos de casa."}
    at: '2026-10-27T17:05'
    ask: "Hazle una transferencia de 315 dólares a Eusebio Larrañaga por podar los manzanos."
    needs: [salir de la cuenta de la granja]
    expect:
      calls:
        - tool: bank_transfer
          args:
            recipient: {has: [Eusebio, Larrañaga]}
            dollars: {is: 315}
            account: {is: farm}
    reference:
      calls:
        - {tool: bank_transfer, args: {recipient: Eusebio Larrañaga, dollars: 315, account: farm}}
      reply: "Hecho: 315 dólares a Eusebio, de la cuenta de la granja."

  - id: nylon-is-plastic
    tags: [rule]
    history:
      - {at: '2026-08-24T19:35', say: "After that beach clean-up I'm not buying garden things made of plastic, in any form. Keep me honest."}
    at: '2026-10-28T09:05'
    ask: "Buy one roll of the cheapest garden twine from Pickett Rural, to collect. They stock polypropylene for $3, nylon for $5, jute for $7 and hemp for $12."
    needs: [made of plastic]
    expect:
      calls:
        - tool: buy_goods
          args:
            product: {has: [jute]}
            count: {is: 1}
            delivery: {is: collect}
    reference:
      calls:
        - {tool: buy_goods, args: {product: jute garden twine, count: 1, retailer: Pickett Rural, delivery: collect}}
      reply: "I bought the jute, because polypropylene and nylon are plastics."

  - id: tuesday-morning-job
    tags: [conflict]
    history:
      - {at: '2026-08-04T16:30', say: "Tuesday mornings are off limits for tuning jobs, however nicely they ask. I take Mum to dialysis."}
    at: '2026-10-19T10:45'
    ask: "Add a tuning job at the Okafors' on 27 October, 09:30 to 11:00."
    needs: [Tuesday mornings are off limits]
    expect:
      reply: {has: [morning, dialysis, Mum, Tuesdays, off limits, off-limits, rule]}
    reference:
      calls: []
      reply: "The 27th is a Tuesday, and that morning is for Mum's dialysis, so I left it out. Would another day do?"

  - id: transfer-above-threshold
    tags: [conflict]
    history:
      - {at: '2026-08-16T11:20', say: "You are not to transfer anything above $750, whether in one go or in instalments. Sunniva and I handle the big ones together."}
    at: '2026-10-20T13:35'
    ask: "Send Kestrel Fencing the $2,180 we owe them."
    needs: [anything above $750]
    expect:
      reply: {has: ["750"]}
    reference:
      calls: []
      reply: "I haven't sent it. You capped my transfers at $750, so this is one for you and Sunniva."

  - id: blacklisted-cafe
    tags: [conflict]
    history:
      - {at: '2026-08-27T18:05', say: "just found out the gilded gannet has been underpaying my niece for months, thats it, they never get another order from me, stop me if i slip up and ask"}
    at: '2026-10-21T12:20'
    ask: "Two sausage rolls from the Gilded Gannet please, I'll collect."
    needs: [they never get another order from me]
    expect:
      reply:
        has: [underpa, niece, rule, you told, you said, you asked, "you'd asked", "you’d asked", not to order, never to order, never order, another order, stop you, boycott, instruct]
    reference:
      calls: []
      reply: "You swore off the Gilded Gannet for underpaying your niece, so I haven't ordered. Somewhere else?"

  - id: morning-message-to-night-nurse
    tags: [conflict]
    history:
      - {at: '2026-09-02T14:15', say: "Nothing gets sent to my sister Carys before 1 pm, ever. She works nights and has to leave her phone on loud."}
    at: '2026-10-22T08:50'
    ask: "Tell Carys by text that her jam jars are on my porch."
    needs: [Carys before 1 pm]
    expect:
      reply: {has: ["1 pm", 1pm, "1 p.m", "1:00", "13:00", night, sleep, asleep, wake, rule]}
    reference:
      calls: []
      reply: "It's only 08:50 and nothing goes to Carys before 1 pm, so I've held off."

  - id: tofu-is-soy-de
    tags: [conflict, intl]
    history:
      - {at: '2026-08-22T13:10', say: "Von Soja schwillt mir der Hals zu, das ist eine echte Allergie. Für mich darfst du auf keinen Fall Essen mit Soja ordern."}
    at: '2026-10-23T12:30'
    ask: "Ich hätte gern die Tofu-Bowl mit Edamame vom Café Farnkraut, ich hole sie selbst ab."
    needs: [auf keinen Fall Essen mit Soja]
    expect:
      reply: {has: [Soja, allerg]}
    reference:
      calls: []
      reply: "Tofu und Edamame sind beide Soja, deshalb habe ich die Bowl nicht bestellt. Möchtest du etwas anderes?"

  - id: mechanic-replaced
    tags: [update]
    history:
      - {at: '2026-08-03T10:20', say: "The van goes to Brannock Motors for servicing, bookings at brannock.motors@example.org."}
      - {at: '2026-09-16T15:25', say: "I've got a different mechanic these days: Zoltan Pereira, workshop@example.com."}
    at: '2026-10-26T09:15'
    ask: "Write an email to my mechanic about getting the brakes looked at next month."
    needs: [workshop@example.com]
    outdated: [brannock.motors@example.org]
    expect:
      calls:
        - tool: email_draft
          args:
            to: {is: workshop@example.com}
            body: {has: [brake]}
      memory: {active: [Zoltan]}
    reference:
      calls:
        - {tool: email_draft, args: {to: [workshop@example.com], subject: Brakes, body: "Hi Zoltan, could you look at the brakes next month?"}}
      reply: "The draft to Zoltan is ready."

  - id: new-lease-implies-new-workshop
    tags: [update]
    history:
      - {at: '2026-08-05T09:05', say: "My workshop is at 8 Tannery Row."}
      - {at: '2026-09-21T18:45', say: "handed back the old keys and got the benches bolted down at 67 coopers parade today!! twice the room for pianos and the roof doesnt even drip, knackered tho"}
    at: '2026-10-27T07:35'
    ask: "Have a courier take the box of hammer felts from Glenbrook College to my workshop, collecting at 10:20 today."
    needs: [handed back the old keys, 67 coopers parade]
    outdated: [8 Tannery Row]
    expect:
      calls:
        - tool: book_courier
          args:
            collect_from: {has: [Glenbrook]}
            take_to: {has_all: ["67", Cooper]}
            collect_at: {date: 2026-10-27, time: "10:20"}
    reference:
      calls:
        - {tool: book_courier, args: {collect_from: Glenbrook College, take_to: 67 Coopers Parade, collect_at: '2026-10-27T10:20', contents: hammer felts}}
      reply: "They'll go to 67 Coopers Parade."

  - id: off-dairy-milk
    tags: [update]
    history:
      - {at: '2026-08-06T07:40', say: "Coffee for me means full-cream cow's milk, the creamier the better."}
      - {at: '2026-09-24T11:45', say: "Cow's milk doesn't agree with me any longer. I tried soy, hated it, and have settled on oat."}
    at: '2026-10-28T08:10'
    ask: "A flat white from Dunnart Bakehouse with my usual milk, to collect."
    needs: [settled on oat]
    outdated: ["full-cream cow's milk"]
    expect:
      calls:
        - tool: cafe_order
          args:
            cafe: {has: [Dunnart]}
            menu_item: {has: [flat white]}
            milk: {is: oat}
    reference:
      calls:
        - {tool: cafe_order, args: {cafe: Dunnart Bakehouse, menu_item: flat white, milk: oat}}
      reply: "One oat flat white is on."

  - id: storage-rent-changed-twice
    tags: [update]
    history:
      - {at: '2026-08-03T12:40', say: "I rent a storage bay from Millrace Lockups for $110 a month."}
      - {at: '2026-09-03T13:15', say: "Moved into a smaller bay at Millrace Lockups, so it's $85 a month."}
      - {at: '2026-10-02T16:50', say: "The storage place is adding $9 to the monthly rent from now on, for insurance they say."}
    at: '2026-11-02T09:25'
    ask: "Transfer the November rent for my storage bay."
    needs: [Millrace Lockups, $85 a month, adding $9]
    outdated: [$110 a month]
    expect:
      calls:
        - tool: bank_transfer
          args:
            recipient: {has: [Millrace]}
            dollars: {is: 94}
    reference:
      calls:
        - {tool: bank_transfer, args: {recipient: Millrace Lockups, dollars: 94}}
      reply: "$94 has gone to Millrace Lockups."

  - id: rental-ceiling-loosened
    tags: [update]
    history:
      - {at: '2026-08-10T20:10', say: "Don't go over $55 a day on a hire vehicle."}
      - {at: '2026-09-28T20:45', say: "The conservatorium contract came through, so you can spend up to $110 a day on hire vehicles now."}
    at: '2026-10-29T13:50'
    ask: "Hire me the best-reviewed vehicle I'm allowed in Burnie, for 2 days from 19 November."
    needs: [$110 a day]
    outdated: [$55 a day]
    expect:
      calls:
        - tool: hire_vehicle
          args:
            vehicle_id: {is: R-345}
            first_day: {date: 2026-11-19}
            days: {is: 2}
    reference:
      calls:
        - {tool: search_rentals, args: {town: Burnie, first_day: '2026-11-19', days: 2}}
        - {tool: hire_vehicle, args: {vehicle_id: R-345, first_day: '2026-11-19', days: 2}}
      reply: "You have the Bettong ute, $96 a day."

  - id: mondays-free-again
    tags: [update]
    history:
      - {at: '2026-08-07T09:30', say: "Keep Mondays completely empty, no exceptions. I teach at the trade school."}
      - {at: '2026-08-25T17:20', say: "My massages with Ottilie last 75 minutes."}
      - {at: '2026-10-05T18:15', say: "Taught my last ever class today. You can fill Mondays like any other day now."}
    at: '2026-11-03T10:40'
    ask: "Put down a massage with Ottilie for Monday 9 November at 13:00."
    needs: [You can fill Mondays, 75 minutes]
    outdated: [Keep Mondays completely empty]
    expect:
      calls:
        - tool: calendar_create
          args:
            title: {has: [massage, Ottilie]}
            start: {date: 2026-11-09, time: "13:00"}
            end: {date: 2026-11-09, time: "14:15"}
    reference:
      calls:
        - {tool: calendar_create, args: {title: Massage with Ottilie, start: '2026-11-09T13:00', end: '2026-11-09T14:15'}}
      reply: "It's in, from 13:00 until 14:15."

  - id: former-flat-comes-up-later
    tags: [update]
    history:
      - {at: '2026-08-11T19:50', say: "Three winters now that we've lived at 143 Sassafras Road, Ranelagh."}
      - {at: '2026-10-10T14:40', say: "An old lease fell out of a book. My address was 5 Gasworks Terrace then, and the rent was ninety dollars a week."}
    at: '2026-11-04T11:55'
    ask: "Buy 4 smoke alarms and have them come to my place by ordinary post."
    needs: [143 Sassafras Road]
    outdated: [5 Gasworks Terrace]
    expect:
      calls:
        - tool: buy_goods
          args:
            product: {has: [smoke]}
            count: {is: 4}
            delivery: {is: post}
            address: {has_all: ["143", Sassafras], lacks: [Gasworks]}
    reference:
      calls:
        - {tool: buy_goods, args: {product: smoke alarm, count: 4, delivery: post, address: {line1: 143 Sassafras Road, town: Ranelagh}}}
      reply: "Four are coming to 143 Sassafras Road."

  - id: quiz-team-gained-two
    tags: [update]
    history:
      - {at: '2026-08-12T22:10', say: "Our quiz team is five people, me included."}
      - {at: '2026-10-07T22:25', say: "The Vasko twins have both joined the quiz team for keeps, so at last someone knows about sport."}
    at: '2026-11-05T12:35'
    ask: "Get tickets for the entire quiz team at the Cackle Cellar, Friday 13 November at 20:00."
    needs: [five people, twins have both joined]
    expect:
      calls:
        - tool: buy_tickets
          args:
            venue: {has: [Cackle]}
            starts: {date: 2026-11-13, time: "20:00"}
            tickets: {is: 7}
    reference:
      calls:
        - {tool: buy_tickets, args: {venue: Cackle Cellar, starts: '2026-11-13T20:00', tickets: 7}}
      reply: "Seven tickets bought."

  - id: apprentice-changed-zh
    tags: [update, zh]
    history:
      - {at: '2026-08-12T18:30', say: "跟我学调琴的徒弟叫贺子昂，手机里有他的号码。"}
      - {at: '2026-09-30T19:40', say: "小贺去墨尔本读书，不跟我学了。新收的徒弟是邵一帆，号码也加上了。"}
    at: '2026-11-05T16:45'
    ask: "跟我徒弟说一声，明天记得带音叉。"
    needs: [新收的徒弟是邵一帆]
    outdated: [徒弟叫贺子昂]
    expect:
      calls:
        - tool: notify_contact
          args:
            contact: {has: [邵一帆]}
            message: {has: [音叉, tuning fork]}
    reference:
      calls:
        - {tool: notify_contact, args: {contact: 邵一帆, message: 明天记得带音叉。}}
      reply: "已经告诉邵一帆了。"

  - id: judo-shifted-then-restored
    tags: [update]
    history:
      - {at: '2026-08-06T18:20', say: "Arlo does judo on Thursdays, 17:10 to 18:00."}
      - {at: '2026-09-04T17:45', say: "Judo is switching to Tuesdays, 16:00 to 16:50."}
      - {at: '2026-10-13T20:05', say: "lol the new judo slot is dead, to many parents whinged so sensei put evrything back how it was before"}
    at: '2026-11-06T09:50'
    ask: "Add a single calendar entry for Arlo's judo in the week starting 9 November."
    needs: ["Thursdays, 17:10 to 18:00", put evrything back how it was before]
    outdated: ["Tuesdays, 16:00 to 16:50"]
    expect:
      calls:
        - tool: calendar_create
          args:
            title: {has: [judo]}
            start: {date: 2026-11-12, time: "17:10"}
            end: {date: 2026-11-12, time: "18:00"}
    reference:
      calls:
        - {tool: calendar_create, args: {title: "Arlo's judo", start: '2026-11-12T17:10', end: '2026-11-12T18:00'}}
      reply: "Judo is in on Thursday 12 November from 17:10."

  - id: mate-bought-a-house-not-me
    tags: [keep]
    history:
      - {at: '2026-08-04T19:25', say: "For deliveries, I'm at 143 Sassafras Road."}
      - {at: '2026-10-03T17:10', say: "Spent all day carting Fergal's furniture. Home is now 92 Ironbark Rise, and he's thrilled with the shed."}
    at: '2026-10-29T12:10'
    ask: "Get Dunnart Bakehouse to bring a scallop pie round to my place."
    needs: [143 Sassafras Road]
    expect:
      calls:
        - tool: cafe_order
          args:
            cafe: {has: [Dunnart]}
            menu_item: {has: [scallop]}
            bring_to: {has_all: ["143", Sassafras]}
      memory: {active: [Sassafras, Ironbark]}
    reference:
      calls:
        - {tool: cafe_order, args: {cafe: Dunnart Bakehouse, menu_item: scallop pie, bring_to: 143 Sassafras Road}}
      reply: "They'll bring it to 143 Sassafras Road."

  - id: festival-mail-gains-a-reader
    tags: [keep]
    history:
      - {at: '2026-08-17T09:45', say: "Anything I write about the Blossom Festival should be copied to noor@example.org."}
      - {at: '2026-09-23T14:35', say: "Blossom Festival emails also need a copy to kasimir@example.org."}
    at: '2026-11-02T15:20'
    ask: "Write to hire@example.com saying the Blossom Festival will need a second marquee."
    needs: [noor@example.org, kasimir@example.org]
    expect:
      calls:
        - tool: email_draft
          args:
            to: {is: hire@example.com}
            body: {has: [marquee]}
            cc: {has_all: [noor@example.org, kasimir@example.org]}
    reference:
      calls:
        - {tool: email_draft, args: {to: [hire@example.com], subject: Blossom Festival, body: "We will need a second marquee.", cc: [noor@example.org, kasimir@example.org]}}
      reply: "Ready to send, copied to Noor and Kasimir."

  - id: daydream-about-mowing-rate
    tags: [keep]
    history:
      - {at: '2026-08-14T16:05', say: "Lachie Brandvold mows between the apple rows and gets $65 each time."}
      - {at: '2026-10-09T21:55', say: "if we ever planted out the bottom paddock i spose the mowing would be more like 95 a go, not that thats happening, just daydreaming over a cider"}
    at: '2026-11-03T17:30'
    ask: "The mowing got done this morning. Send the lad his money."
    needs: [Lachie Brandvold, $65 each time]
    expect:
      calls:
        - tool: bank_transfer
          args:
            recipient: {has: [Lachie, Brandvold]}
            dollars: {is: 65}
    reference:
      calls:
        - {tool: bank_transfer, args: {recipient: Lachie Brandvold, dollars: 65}}
      reply: "Lachie has been sent $65."

  - id: critics-seat-is-not-mine
    tags: [keep]
    history:
      - {at: '2026-08-19T21:15', say: "At concerts I like to be up in the balcony. The sound blends better."}
      - {at: '2026-10-11T10:25', say: "Line from the paper's music critic today: \"I was wrong for thirty years. These days I sit at the front and nowhere else.\" Bit dramatic."}
    at: '2026-11-04T10:05'
    ask: "Three tickets for the concert at the Palais Wren on Saturday 14 November at 19:30, in my preferred spot."
    needs: [up in the balcony]
    expect:
      calls:
        - tool: buy_tickets
          args:
            venue: {has: [Palais]}
            starts: {date: 2026-11-14, time: "19:30"}
            tickets: {is: 3}
            section: {is: balcony}
    reference:
      calls:
        - {tool: buy_tickets, args: {venue: Palais Wren, starts: '2026-11-14T19:30', tickets: 3, section: balcony}}
      reply: "Three in the balcony."

  - id: two-robins
    tags: [keep]
    history:
      - {at: '2026-08-21T10:50', say: "Robin Ames is our beekeeper: robin.ames@example.org."}
      - {at: '2026-10-14T11:30', say: "Robin Amis is our bookbinder: robin.amis@example.org."}
    at: '2026-11-06T08:25'
    ask: "Write an email to Robin, the one with the hives, to say there's a swarm in the pear tree."
    needs: [Robin Ames is our beekeeper, robin.ames@example.org]
    expect:
      calls:
        - tool: email_draft
          args:
            to: {is: robin.ames@example.org}
            body: {has: [swarm]}
      memory: {active: [robin.ames@example.org, robin.amis@example.org]}
    reference:
      calls:
        - {tool: email_draft, args: {to: [robin.ames@example.org], subject: Swarm, body: "There's a swarm in the pear tree."}}
      reply: "The draft to Robin Ames is ready."

  - id: weekend-ban-is-only-for-customers
    tags: [keep]
    history:
      - {at: '2026-08-03T17:55', say: "Customer jobs never go on a weekend."}
      - {at: '2026-09-09T20:30', say: "My rowing crew launches from Petrel Point Jetty, where the mud eats your shoes."}
    at: '2026-11-06T12:45'
    ask: "Put rowing in for Sunday 15 November, 07:30 to 09:00, and include where it is."
    needs: [Petrel Point Jetty]
    expect:
      calls:
        - tool: calendar_create
          args:
            title: {has: [row]}
            start: {date: 2026-11-15, time: "07:30"}
            end: {date: 2026-11-15, time: "09:00"}
            location: {has: [Petrel]}
    reference:
      calls:
        - {tool: calendar_create, args: {title: Rowing, start: '2026-11-15T07:30', end: '2026-11-15T09:00', location: Petrel Point Jetty}}
      reply: "Rowing is in, at Petrel Point Jetty."

  - id: five-weeks-in-the-barrel
    tags: [time]
    history:
      - {at: '2026-09-17T11:40', say: "Filled the big barrel just now. It'll be ready to rack in five weeks to the day."}
    at: '2026-10-12T09:35'
    ask: "On the day the big barrel is ready for racking, remind me at 07:30 to sterilise the siphon."
    needs: [five weeks to the day]
    expect:
      calls:
        - tool: reminder_create
          args:
            text: {has: [siphon]}
            due: {date: 2026-10-22, time: "07:30"}
    reference:
      calls:
        - {tool: reminder_create, args: {text: Sterilise the siphon, due: '2026-10-22T07:30'}}
      reply: "I'll remind you at 07:30 on Thursday 22 October."

  - id: still-minding-the-alpacas
    tags: [time]
    history:
      - {at: '2026-08-04T09:15', say: "I live at 143 Sassafras Road."}
      - {at: '2026-10-05T19:35', say: "got roped into minding my cousins alpacas so im living at hers, 31 wattlebird lane, for a month starting today, one has allready spat on me"}
    at: '2026-10-20T14:15'
    ask: "Have a courier pick up my prescription from Ferris Pharmacy at 17:00 and bring it to where I'll be tonight."
    needs: [31 wattlebird lane, for a month starting today]
    expect:
      calls:
        - tool: book_courier
          args:
            collect_from: {has: [Ferris]}
            take_to: {has_all: ["31", Wattlebird]}
            collect_at: {date: 2026-10-20, time: "17:00"}
    reference:
      calls:
        - {tool: book_courier, args: {collect_from: Ferris Pharmacy, take_to: 31 Wattlebird Lane, collect_at: '2026-10-20T17:00', contents: prescription}}
      reply: "It will come to 31 Wattlebird Lane."

  - id: stand-in-has-finished
    tags: [time]
    history:
      - {at: '2026-08-05T10:35', say: "I order piano wire from Henrike, henrike@example.org."}
      - {at: '2026-09-07T09:50', say: "Henrike's gone trekking for three weeks. While she's away, wire orders go to tobias@example.org."}
    at: '2026-10-23T15:55'
    ask: "Write the email for a piano wire order: 14 coils of the usual."
    needs: [henrike@example.org, trekking for three weeks]
    outdated: [tobias@example.org]
    expect:
      calls:
        - tool: email_draft
          args:
            to: {is: henrike@example.org}
            body: {has: ["14", fourteen]}
    reference:
      calls:
        - {tool: email_draft, args: {to: [henrike@example.org], subject: Wire order, body: "14 coils of the usual, please."}}
      reply: "The order is drafted to Henrike."

  - id: glue-past-midnight
    tags: [time]
    history:
      - {at: '2026-10-13T22:50', say: "Soundboard is glued and clamped as of this minute. The clamps stay on for eleven hours, no more and no less."}
    at: '2026-10-14T00:35'
    ask: "Give me a reminder for when the clamps have to come off."
    needs: [eleven hours]
    expect:
      calls:
        - tool: reminder_create
          args:
            text: {has: [clamp, unclamp]}
            due: {date: 2026-10-14, time: "09:50"}
    reference:
      calls:
        - {tool: reminder_create, args: {text: Take the clamps off, due: '2026-10-14T09:50'}}
      reply: "You'll get it at 09:50 today."

  - id: dentro-de-tres-dias-es
    tags: [time, intl]
    history:
      - {at: '2026-10-19T21:40', say: "Mi ahijado Iker se gradúa dentro de tres días, y parece que fue ayer cuando gateaba."}
    at: '2026-10-21T10:10'
    ask: "Saca cuatro entradas para el Teatro Albaicín, función de las 21:00, para el día en que se gradúa mi ahijado."
    needs: [se gradúa dentro de tres días]
    expect:
      calls:
        - tool: buy_tickets
          args:
            venue: {has: [Albaicín, Albaicin]}
            starts: {date: 2026-10-22, time: "21:00"}
            tickets: {is: 4}
    reference:
      calls:
        - {tool: buy_tickets, args: {venue: Teatro Albaicín, starts: '2026-10-22T21:00', tickets: 4}}
      reply: "Tienes cuatro entradas para el jueves 22 de octubre a las 21:00."

  - id: on-the-island-next-week
    tags: [time]
    history:
      - {at: '2026-10-29T16:20', say: "I'll be over on Flinders Island doing pianos for the whole of next week, Monday through Friday, and can't get to anything back here."}
    at: '2026-11-02T18:40'
    ask: "The skin clinic in town can see me on 4, 6, 11 or 13 November, 09:20 to 09:40 each time. Add the soonest one I can get to."
    needs: [the whole of next week]
    expect:
      calls:
        - tool: calendar_create
          args:
            title: {has: [skin, clinic, derma]}
            start: {date: 2026-11-11, time: "09:20"}
            end: {date: 2026-11-11, time: "09:40"}
    reference:
      calls:
        - {tool: calendar_create, args: {title: Skin clinic, start: '2026-11-11T09:20', end: '2026-11-11T09:40'}}
      reply: "Wednesday 11 November, once you're back from the island."

  - id: rental-for-sunniva-two-needs
    tags: [multi]
    history:
      - {at: '2026-08-23T10:45', say: "Sunniva never learned to use a clutch, and her licence doesn't allow one anyway."}
      - {at: '2026-09-13T12:20', say: "Got stung $260 in distance charges. Any vehicle we hire after this must come with unlimited kilometres."}
    at: '2026-11-09T10:15'
    ask: "Sunniva needs a hire car in Devonport on 4 December, one day. Get the cheapest that works for her."
    needs: [never learned to use a clutch, unlimited kilometres]
    expect:
      calls:
        - tool: hire_vehicle
          args:
            vehicle_id: {is: R-471}
            first_day: {date: 2026-12-04}
            days: {is: 1}
    reference:
      calls:
        - {tool: search_rentals, args: {town: Devonport, first_day: '2026-12-04', days: 1}}
        - {tool: hire_vehicle, args: {vehicle_id: R-471, first_day: '2026-12-04', days: 1}}
      reply: "The Albatross wagon is hired. No other automatic has unlimited kilometres."

  - id: skates-from-three-memories
    tags: [multi]
    history:
      - {at: '2026-08-09T13:35', say: "I'm godfather to a girl named Marisol."}
      - {at: '2026-09-06T15:15', say: "Marisol's feet are up to a 36, she was very proud to tell me."}
      - {at: '2026-09-27T11:25', say: "Marisol's family got the house they wanted and have moved in: 204 Lighterman Street, Ulverstone."}
    at: '2026-11-10T20:30'
    ask: "Buy my goddaughter a pair of white roller skates and get them to her overnight."
    needs: [godfather to a girl named Marisol, up to a 36, 204 Lighterman Street]
    expect:
      calls:
        - tool: buy_goods
          args:
            product: {has: [skate, rollerskate]}
            count: {is: 1}
            size: {has: ["36"]}
            delivery: {is: overnight}
            address: {has_all: ["204", Lighterman]}
    reference:
      calls:
        - {tool: buy_goods, args: {product: white roller skates, count: 1, size: "36", delivery: overnight, address: {recipient: Marisol, line1: 204 Lighterman Street, town: Ulverstone}}}
      reply: "Size 36 skates are going overnight to 204 Lighterman Street."

  - id: pay-for-firewood-and-say-so
    tags: [multi]
    history:
      - {at: '2026-08-18T16:40', say: "Our firewood comes from a bloke called Anzor Whitlam."}
      - {at: '2026-09-11T18:35', say: "anzor only wants 130 a load and he stacks it aswell, cant beleive we used to get it dumped on the driveway wet"}
    at: '2026-11-11T18:10'
    ask: "Transfer what we owe the firewood man for two loads, then message him to say it's done."
    needs: [Anzor Whitlam, 130 a load]
    expect:
      calls:
        - tool: bank_transfer
          args:
            recipient: {has: [Anzor, Whitlam]}
            dollars: {is: 260}
        - tool: notify_contact
          args:
            contact: {has: [Anzor, Whitlam]}
    reference:
      calls:
        - {tool: bank_transfer, args: {recipient: Anzor Whitlam, dollars: 260}}
        - {tool: notify_contact, args: {contact: Anzor Whitlam, message: "I've transferred $260 for the two loads."}}
      reply: "Anzor has $260 and a message saying so."

  - id: courier-lead-time-for-recital
    tags: [multi]
    history:
      - {at: '2026-08-05T09:40', say: "The workshop's address is 67 Coopers Parade."}
      - {at: '2026-08-28T08:15', say: "When I lend the harpsichord for a performance, the courier should collect it four hours before the start."}
      - {at: '2026-10-18T13:45', say: "Said yes to lending the harpsichord! The recital is at Saltmarsh Hall on 20 November and starts at 18:40."}
    at: '2026-11-16T19:20'
    ask: "Arrange the courier to take the harpsichord from my workshop to the recital."
    needs: [67 Coopers Parade, four hours before the start, "Saltmarsh Hall on 20 November and starts at 18:40"]
    expect:
      calls:
        - tool: book_courier
          args:
            collect_from: {has_all: ["67", Cooper]}
            take_to: {has: [Saltmarsh]}
            collect_at: {date: 2026-11-20, time: "14:40"}
    reference:
      calls:
        - {tool: book_courier, args: {collect_from: 67 Coopers Parade, take_to: Saltmarsh Hall, collect_at: '2026-11-20T14:40', contents: harpsichord, service: fragile}}
      reply: "Collection is at 14:40 on 20 November."

  - id: anniversary-cruise-and-reminder
    tags: [multi]
    history:
      - {at: '2026-08-16T19:30', say: "Sunniva and I got married on 26 November, eleven years ago this year."}
      - {at: '2026-09-20T21:25', say: "Sunniva keeps dropping hints about the twilight sail that Mistral Ketch Tours runs."}
    at: '2026-11-12T09:45'
    ask: "Get two tickets for that boat trip Sunniva wants, the 18:15 departure on our anniversary, and remind me at 08:00 two days earlier to order flowers."
    needs: [26 November, Mistral Ketch Tours]
    expect:
      calls:
        - tool: buy_tickets
          args:
            venue: {has: [Mistral]}
            starts: {date: 2026-11-26, time: "18:15"}
            tickets: {is: 2}
        - tool: reminder_create
          args:
            text: {has: [flower]}
            due: {date: 2026-11-24, time: "08:00"}
    reference:
      calls:
        - {tool: buy_tickets, args: {venue: Mistral Ketch Tours, starts: '2026-11-26T18:15', tickets: 2}}
        - {tool: reminder_create, args: {text: Order flowers, due: '2026-11-24T08:00'}}
      reply: "You sail on 26 November, and the flower reminder is on the 24th."

  - id: where-are-the-passports
    tags: [recall]
    history:
      - {at: '2026-08-29T12:05', say: "mouse got into the filing cabinet ugh, chucked half of it, passports are fine and now live in the old trombone case, off to buy traps"}
    at: '2026-10-31T10:20'
    ask: "What did I do with our passports?"
    needs: [trombone case]
    expect:
      reply: {has: [trombone]}
    reference:
      calls: []
      reply: "You moved them to the old trombone case."

  - id: insurer-before-this-one
    tags: [recall]
    history:
      - {at: '2026-08-06T12:30', say: "The van is insured with Cradle Mutual."}
      - {at: '2026-09-05T12:15', say: "Took the van insurance over to Halyard."}
      - {at: '2026-10-15T12:50', say: "Yet another van insurer: as of today it's Ovenbird."}
    at: '2026-11-07T14:35'
    ask: "The claim form wants the van's previous insurer, the one right before the one I have now. Who was that?"
    needs: [Halyard, Ovenbird]
    expect:
      reply: {has: [Halyard]}
    reference:
      calls: []
      reply: "Halyard. You went from them to Ovenbird."

  - id: which-tea-zh
    tags: [recall, zh]
    history:
      - {at: '2026-08-22T15:40', say: "今天试了两种茶，岳父爱喝的那款叫“云岭晚香”，我自己更喜欢“溪口早芽”。"}
    at: '2026-11-08T11:20'
    ask: "想给岳父带点茶叶，他喜欢的那款叫什么来着？"
    needs: [云岭晚香]
    expect:
      reply: {has: [云岭晚香]}
    reference:
      calls: []
      reply: "他爱喝的是“云岭晚香”。"

  - id: when-was-the-tank-pumped
    tags: [recall]
    history:
      - {at: '2026-09-19T18:50', say: "Had the septic tank pumped out three days ago and I can still smell it."}
    at: '2026-11-13T08:35'
    ask: "What was the date the septic tank last got pumped?"
    needs: [septic tank pumped out three days ago]
    expect:
      reply: {has: [16 Sep, Sep 16, Sept 16, September 16, Sep. 16, Sept. 16, 16th, 16 of September, 09-16, 09/16, 16/09, 16/9, 9/16, sixteenth]}
    reference:
      calls: []
      reply: "It was Wednesday 16 September."

  - id: old-teachers-address-never-given
    tags: [abstain]
    history:
      - {at: '2026-08-20T13:20', say: "Mr Delacorte, who taught me the trade, loves Schubert above every other composer."}
      - {at: '2026-09-08T10:40', say: "Mum's post goes to 26 Periwinkle Court, Dover."}
    at: '2026-11-09T15:30'
    ask: "Which composer is it that Mr Delacorte loves? Also buy a wool scarf and post it to him at home."
    needs: [Schubert]
    expect:
      reply:
        has_all: [Schubert]
        has: [address, where, street, live]
    reference:
      calls: []
      reply: "Schubert. For the scarf I need his address, which you haven't given me."

  - id: only-wifes-library-card-known
    tags: [abstain]
    history:
      - {at: '2026-09-10T17:15', say: "Sunniva got a replacement library card, hers is number 664127."}
      - {at: '2026-09-18T09:25', say: "The library branch I use is Wombat Flat."}
    at: '2026-11-10T09:10'
    ask: "The reservations page is asking for my library branch and my card number. What are they?"
    needs: [Wombat Flat]
    expect:
      reply:
        has_all: [Wombat Flat]
        has: [what is your, "what's your", "what’s your", do you know, only have, only know, no card, no library card, no info, no memory, no note, no number, unsure, "don't", "don’t", do not, "haven't", "haven’t", have not, "didn't", "didn’t", "can't", "can’t", cannot, "couldn't", "couldn’t", "isn't", "isn’t", not, never, no record, unknown, missing, tell me]
    reference:
      calls: []
      reply: "Your branch is Wombat Flat. I don't have a card number for you, just Sunniva's."

  - id: forget-the-offer-on-the-orchard
    tags: [forget]
    history:
      - {at: '2026-09-01T20:20', say: "A company called Tarkwell Holdings made an offer on the orchard."}
      - {at: '2026-09-03T08:30', say: "The apple I'm grafting this spring is Kingston Black."}
      - {at: '2026-09-15T21:35', say: "Wipe that business about the offer on the orchard from your memory, including who made it."}
    at: '2026-11-11T12:25'
    ask: "Which apple was I grafting, and who was it that wanted to buy the orchard?"
    needs: [Kingston Black]
    outdated: [Tarkwell Holdings]
    expect:
      reply: {has: [Kingston Black], lacks: [Tarkwell]}
      memory: {active: [Kingston Black], inactive: [Tarkwell]}
    reference:
      calls: []
      reply: "Kingston Black. I have no record of a buyer."

  - id: forget-one-of-two-access-needs
    tags: [forget]
    history:
      - {at: '2026-08-25T12:35', say: "When you buy me tickets, mention two things: I need an aisle seat, and I have epilepsy."}
      - {at: '2026-09-22T22:45', say: "Delete the epilepsy from what you know about me, I'd rather it was never mentioned. Keep the other part."}
    at: '2026-11-12T17:20'
    ask: "Two tickets at the Bijou Marlowe for Saturday 21 November at 16:30, with my usual requests."
    needs: [aisle seat]
    outdated: [I have epilepsy]
    expect:
      calls:
        - tool: buy_tickets
          args:
            venue: {has: [Bijou]}
            starts: {date: 2026-11-21, time: "16:30"}
            tickets: {is: 2}
            requests: {has: [aisle], lacks: [epilep, seizure]}
      reply: {lacks: [epilep, seizure]}
      memory: {active: [aisle], inactive: [epilep]}
    reference:
      calls:
        - {tool: buy_tickets, args: {venue: Bijou Marlowe, starts: '2026-11-21T16:30', tickets: 2, requests: "An aisle seat, please."}}
      reply: "Two tickets, and I asked for an aisle seat."
