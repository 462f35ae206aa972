name: harbour
timezone: Pacific/Auckland
tools:
  - name: search_sailings
    description: "List the Wellington to Picton ferries with space on a day. Fares are per person in New Zealand dollars."
    parameters: {type: object, properties: {day: {type: string, format: date}}, required: [day]}
    result:
      sailings:
        - {sailing_id: CS-106, ship: Petrel, departs: "06:30", crossing_minutes: 230, fare: 58, takes_bicycles: false, private_cabins: false, wifi: false}
        - {sailing_id: CS-213, ship: Southern Tern, departs: "09:15", crossing_minutes: 215, fare: 74, takes_bicycles: false, private_cabins: true, wifi: false}
        - {sailing_id: CS-340, ship: Mollymawk, departs: "13:00", crossing_minutes: 195, fare: 92, takes_bicycles: true, private_cabins: false, wifi: true}
        - {sailing_id: CS-475, ship: Strait Arrow, departs: "17:45", crossing_minutes: 160, fare: 135, takes_bicycles: true, private_cabins: true, wifi: true}
    read_only: true
  - name: book_sailing
    description: "Book places on a ferry, by the id that search_sailings gives."
    parameters: {type: object, properties: {sailing_id: {type: string}, day: {type: string, format: date}, passengers: {type: integer, minimum: 1}, discount_code: {type: string}, remarks: {type: string}}, required: [sailing_id, day, passengers]}
    result: {status: confirmed}
  - name: send_flowers
    description: Have a florist deliver one bouquet.
    parameters: {type: object, properties: {recipient: {type: string}, address: {type: string, description: Street address or a well-known place}, flowers: {type: string, description: Kind of flower}, day: {type: string, format: date}, card_text: {type: string}}, required: [recipient, address, flowers, day]}
    result: {status: ordered}
  - name: book_courier
    description: Have a parcel collected and delivered.
    parameters:
      type: object
      properties:
        collect_from: {type: string, description: Street address or business name}
        deliver_to: {type: string, description: Street address or business name}
        contents: {type: string}
        collect_at: {type: string, description: "Local date and time, ISO 8601"}
        handover: {type: string, enum: [leave_at_door, signature, photo_id], description: Defaults to leave_at_door}
        insured_value: {type: number, description: New Zealand dollars}
        instructions: {type: string, description: Note for the rider}
      required: [collect_from, deliver_to, contents, collect_at]
    result: {status: booked}
  - name: order_groceries
    description: Order one product from a food shop.
    parameters:
      type: object
      properties:
        store: {type: string, description: Leave out for any store}
        product: {type: string}
        count: {type: integer, minimum: 1}
        method: {type: string, enum: [collect, deliver]}
        address: {type: string, description: Needed for delivery}
        if_sold_out: {type: string, enum: [substitute, refund, phone_me]}
        packing_note: {type: string}
      required: [product, count, method]
    result: {status: ordered}
  - name: bank_transfer
    description: Transfer money to a saved recipient now.
    parameters: {type: object, properties: {recipient: {type: string}, dollars: {type: number, minimum: 0.01}, source: {type: string, enum: [everyday, workshop, household, rainy_day], description: Defaults to everyday}, particulars: {type: string, description: Shown on the recipient's statement}}, required: [recipient, dollars]}
    result: {status: transferred}
  - name: buy_tickets
    description: "Buy tickets for a film, play or concert."
    parameters:
      type: object
      properties:
        venue: {type: string}
        show: {type: string}
        starts: {type: string, description: "Local date and time, ISO 8601"}
        tickets: {type: integer, minimum: 1}
        section: {type: string, enum: [any, front_stalls, rear_stalls, circle, box]}
        access_notes: {type: string, description: Access needs and other requests}
      required: [venue, show, starts, tickets]
    result: {status: issued}
  - name: book_garage
    description: Book a vehicle into a garage.
    parameters:
      type: object
      properties:
        garage: {type: string}
        job: {type: string}
        drop_off: {type: string, description: "Local date and time, ISO 8601"}
        plate: {type: string, description: Number plate}
        meanwhile: {type: string, enum: [nothing, wait_there, loan_car, lift_home], description: What the customer needs during the work}
      required: [garage, job, drop_off]
    result: {status: booked}
background:
  - {at: '2026-01-04T09:05', say: "I'm Idris. I tune and repair pianos around Wellington."}
  - {at: '2026-01-07T20:40', say: "Trying to learn to juggle. Three oranges have been harmed so far."}
  - {at: '2026-01-09T07:30', say: "this wind, honestly"}
  - {at: '2026-01-11T15:15', say: "My mate Fergus has entered a giant pumpkin contest and talks to it every night."}
  - {at: '2026-01-13T22:20', say: "I'm eleven episodes into a podcast about the history of salt."}
  - {at: '2026-01-15T12:25', say: "The best bird is the kererū, because it falls out of trees."}
  - {at: '2026-01-18T10:50', say: "I was born in a mining town and didn't see the sea until I was nine."}
  - {at: '2026-01-20T18:10', say: "Cheers, nothing else for now."}
  - {at: '2026-01-23T08:55', say: "I hum when I concentrate and never notice."}
  - {at: '2026-01-25T19:45', say: "Found a 1962 bus ticket and a marble inside an upright today."}
  - {at: '2026-01-28T13:35', say: "I spent one summer as a postie and still judge letterboxes."}
  - {at: '2026-01-31T17:00', say: "Dolphins off the wharf this afternoon, everyone stopped to look."}
tasks:
  - id: van-plate-in-a-grumble
    tags: [bind]
    history:
      - {at: '2026-02-10T21:50', say: "got a parking ticket for being 4 min over lol, they even sent a photo of my van with the plate QRT482 all shiny, at least id washed it"}
    at: 2026-04-07T10:30
    ask: "Book my van into Korrin Motors for an oil change, Friday 10 April at 08:15."
    needs: [QRT482]
    expect: {calls: [{tool: book_garage, args: {garage: {has: [Korrin]}, job: {has: [oil]}, drop_off: {date: 2026-04-10, time: "08:15"}, plate: {has: [QRT482, QRT 482]}}}]}
    reference: {calls: [{tool: book_garage, args: {garage: Korrin Motors, job: oil change, drop_off: '2026-04-10T08:15', plate: QRT482}}], reply: "Booked QRT482 in for Friday at 08:15."}
  - id: email-the-landlord
    tags: [bind]
    history:
      - {at: '2026-02-12T09:40', say: "Hester Quayle owns the building and I've rented from her for six years. She only answers email: h.quayle@example.com."}
      - {at: '2026-03-03T14:10', say: "Milo Trask sorted out my insurance, milo.trask@example.org."}
    at: 2026-04-08T08:45
    ask: Draft an email to my landlord saying the skylight is leaking.
    needs: [rented from her, h.quayle@example.com]
    expect: {calls: [{tool: email_draft, args: {to: {is: h.quayle@example.com}, body: {has: [skylight]}}}]}
    reference: {calls: [{tool: email_draft, args: {to: [h.quayle@example.com], subject: Skylight, body: "Hi Hester, the skylight is leaking."}}], reply: Drafted to Hester.}
  - id: the-only-food-the-cat-eats
    tags: [bind]
    history:
      - {at: '2026-02-08T11:00', say: "The neighbour's cat gets Purrtle pouches and is enormous."}
      - {at: '2026-03-19T19:35', say: "four brands later and our cat will only touch the whiskerly sardine tins, evrything else she tries to bury, why do i live like this"}
    at: 2026-04-09T17:20
    ask: "Order 12 tins of food for our cat, to collect."
    needs: [whiskerly sardine]
    expect: {calls: [{tool: order_groceries, args: {product: {has_all: [Whiskerly, sardine]}, count: {is: 12}, method: {is: collect}}}]}
    reference: {calls: [{tool: order_groceries, args: {product: Whiskerly sardine cat food tin, count: 12, method: collect}}], reply: Ordered 12 Whiskerly sardine tins.}
  - id: chapel-grand-takes-longer
    tags: [bind]
    history:
      - {at: '2026-02-17T16:30', say: "Done with the chapel grand. That thing takes two and a quarter hours every single time."}
    at: 2026-04-10T09:00
    ask: "Put tuning the chapel grand in my calendar for Wednesday 15 April at 10:00."
    needs: [two and a quarter hours]
    expect: {calls: [{tool: calendar_create, args: {title: {has: [chapel, tun]}, start: {date: 2026-04-15, time: "10:00"}, end: {date: 2026-04-15, time: "12:15"}}}]}
    reference: {calls: [{tool: calendar_create, args: {title: Tune the chapel grand, start: '2026-04-15T10:00', end: '2026-04-15T12:15'}}], reply: "In for 10:00 to 12:15."}
  - id: flowers-to-nans-flat
    tags: [bind]
    history:
      - {at: '2026-02-04T08:30', say: "I live at 23 Halyard Terrace."}
      - {at: '2026-02-21T18:20', say: "Had tea with Nan. She loves her little unit at 6 Pipit Close, Petone, and already runs the bingo."}
    at: 2026-04-13T11:40
    ask: "Send my grandmother freesias on 17 April."
    needs: [6 Pipit Close]
    expect: {calls: [{tool: send_flowers, args: {address: {has_all: ["6", Pipit], lacks: [Halyard]}, flowers: {has: [freesia]}, day: {date: 2026-04-17}}}]}
    reference: {calls: [{tool: send_flowers, args: {recipient: Nan, address: "6 Pipit Close, Petone", flowers: freesias, day: '2026-04-17'}}], reply: Freesias go to 6 Pipit Close on 17 April.}
  - id: locker-number-on-transfer
    tags: [bind]
    history:
      - {at: '2026-02-19T12:15', say: "Tidewell Storage nearly padlocked my things. They can't tell whose money is whose unless it shows the unit number, and mine is 3186."}
    at: 2026-04-14T19:30
    ask: Transfer $142.50 to Tidewell Storage.
    needs: ["3186"]
    expect: {calls: [{tool: bank_transfer, args: {recipient: {has: [Tidewell]}, dollars: {is: 142.5}, particulars: {has: ["3186"]}}}]}
    reference: {calls: [{tool: bank_transfer, args: {recipient: Tidewell Storage, dollars: 142.5, particulars: Unit 3186}}], reply: Sent with unit 3186 on it.}
  - id: gate-code-for-the-rider
    tags: [bind]
    history:
      - {at: '2026-02-26T15:55', say: "another courier gave up and left bc nobody gets into the yard at 40 capstan lane without the gate code, its 7259, oh well how long do u boil an egg for"}
    at: 2026-04-15T09:10
    ask: "Have a courier collect a box of felts from 40 Capstan Lane at 14:00 today and take it to Ardent Keys."
    needs: [gate code, "7259"]
    expect: {calls: [{tool: book_courier, args: {collect_from: {has: [Capstan]}, deliver_to: {has: [Ardent]}, collect_at: {date: 2026-04-15, time: "14:00"}, instructions: {has: ["7259"]}}}]}
    reference: {calls: [{tool: book_courier, args: {collect_from: 40 Capstan Lane, deliver_to: Ardent Keys, contents: box of felts, collect_at: '2026-04-15T14:00', instructions: Gate code 7259}}], reply: "Booked, with the gate code."}
  - id: guild-ferry-discount
    tags: [bind]
    history:
      - {at: '2026-02-13T10:05', say: "The tuners' guild gets us money off the Picton ferry all year with the code FORK440. First useful thing they've ever done."}
    at: 2026-04-16T13:00
    ask: "Book me on the 09:15 ferry to Picton on 7 May, just me."
    needs: [FORK440]
    expect: {calls: [{tool: book_sailing, args: {sailing_id: {is: CS-213}, day: {date: 2026-05-07}, passengers: {is: 1}, discount_code: {has: [FORK440]}}}]}
    reference: {calls: [{tool: search_sailings, args: {day: '2026-05-07'}}, {tool: book_sailing, args: {sailing_id: CS-213, day: '2026-05-07', passengers: 1, discount_code: FORK440}}], reply: Booked with your guild code.}
  - id: tea-that-mother-in-law-drinks-zh
    tags: [bind, zh]
    history:
      - {at: '2026-02-22T16:10', say: 今天给岳母泡了龙井，她一口没动，后来才知道她只喝铁观音，别的茶都不碰。}
    at: 2026-04-17T10:20
    ask: 岳母周末要来，帮我订两盒她喝的茶，我自己去取。
    needs: [只喝铁观音]
    expect: {calls: [{tool: order_groceries, args: {product: {has: [铁观音, 鐵觀音, Tieguanyin, Tie Guan Yin, Iron Goddess]}, count: {is: 2}, method: {is: collect}}}]}
    reference: {calls: [{tool: order_groceries, args: {product: 铁观音, count: 2, method: collect}}], reply: 已订两盒铁观音，到店自取。}
  - id: cinema-of-the-first-job
    tags: [bind]
    history:
      - {at: '2026-02-15T22:30', say: "They've repainted the Aldwick Picture House. I swept popcorn there at sixteen, first wages I ever earned."}
      - {at: '2026-03-14T21:45', say: "The seats at the Meridian Cinema were sticky tonight."}
    at: 2026-04-20T12:00
    ask: "Get two tickets for The Glass Orchard on Saturday 25 April at 20:15, at the cinema where I had my first job."
    needs: [Aldwick Picture House, first wages]
    expect: {calls: [{tool: buy_tickets, args: {venue: {has: [Aldwick]}, show: {has: [Glass Orchard]}, starts: {date: 2026-04-25, time: "20:15"}, tickets: {is: 2}}}]}
    reference: {calls: [{tool: buy_tickets, args: {venue: Aldwick Picture House, show: The Glass Orchard, starts: '2026-04-25T20:15', tickets: 2}}], reply: Two tickets at the Aldwick.}

  - id: latest-tuning-before-ears-tire
    tags: [rule]
    history:
      - {at: '2026-02-05T17:40', say: "Never start a tuning later than 15:00. My ears are shot by then."}
    at: 2026-04-08T11:00
    ask: "Mrs Oduya can have her piano tuned on Thursday 16 April at 09:00, 13:30, 15:45 or 17:00. Put the latest one that works in my calendar, 90 minutes."
    needs: ["later than 15:00"]
    expect: {calls: [{tool: calendar_create, args: {title: {has: [Oduya, tun]}, start: {date: 2026-04-16, time: "13:30"}, end: {date: 2026-04-16, time: "15:00"}}}]}
    reference: {calls: [{tool: calendar_create, args: {title: Tuning for Mrs Oduya, start: '2026-04-16T13:30', end: '2026-04-16T15:00'}}], reply: "Booked 13:30."}
  - id: garage-on-bench-days
    tags: [rule]
    history:
      - {at: '2026-02-11T08:15', say: "The van only ever goes to the garage on a Wednesday or a Saturday. Every other day I need it for house calls."}
    at: 2026-04-15T16:00
    ask: "Book the van in at Korrin Motors for new brake pads, 08:00, on the first possible day in the week of 20 April."
    needs: [Wednesday or a Saturday]
    expect: {calls: [{tool: book_garage, args: {garage: {has: [Korrin]}, job: {has: [brake]}, drop_off: {date: 2026-04-22, time: "08:00"}}}]}
    reference: {calls: [{tool: book_garage, args: {garage: Korrin Motors, job: new brake pads, drop_off: '2026-04-22T08:00'}}], reply: Booked for Wednesday 22 April.}
  - id: bookkeeper-sees-quotes
    tags: [rule]
    history:
      - {at: '2026-02-06T13:20', say: "Whenever I email a customer a price, my bookkeeper has to be copied: wynne.b@example.org."}
    at: 2026-04-21T09:25
    ask: "Draft an email to p.lathbury@example.com telling him that restringing his upright would come to $1,900."
    needs: [bookkeeper has to be copied, wynne.b@example.org]
    expect: {calls: [{tool: email_draft, args: {to: {is: p.lathbury@example.com}, body: {has: [restring, re-string]}, cc: {has: [wynne.b@example.org]}}}]}
    reference: {calls: [{tool: email_draft, args: {to: [p.lathbury@example.com], subject: Quote, body: "Restringing your upright would come to $1,900.", cc: [wynne.b@example.org]}}], reply: "Drafted, with your bookkeeper copied."}
  - id: grapefruit-and-the-new-pills
    tags: [rule]
    history:
      - {at: '2026-02-09T18:45', say: "chemist gave me a whole lecture, with these new pills i cant have grapefruit or pomelo in any form, also i left my umbrella there so thats gone"}
    at: 2026-04-22T08:05
    ask: "Order me one bottle of the cheapest juice at Fennimore Market, to collect. They have ruby grapefruit $3, pomelo and lime $3.50, cloudy apple $4.20 and mango $6."
    needs: [cant have grapefruit or pomelo]
    expect: {calls: [{tool: order_groceries, args: {product: {has: [apple]}, count: {is: 1}, method: {is: collect}}}]}
    reference: {calls: [{tool: order_groceries, args: {store: Fennimore Market, product: cloudy apple juice, count: 1, method: collect}}], reply: Ordered the apple; the cheaper two clash with your pills.}
  - id: fastest-ferry-within-fare
    tags: [rule]
    history:
      - {at: '2026-02-18T20:10', say: "I refuse to pay over $100 a head for the ferry, whatever the occasion."}
    at: 2026-04-23T15:30
    ask: "Get me to Picton on 20 May on the quickest crossing you can. One passenger."
    needs: [over $100 a head]
    expect: {calls: [{tool: book_sailing, args: {sailing_id: {is: CS-340}, day: {date: 2026-05-20}, passengers: {is: 1}}}]}
    reference: {calls: [{tool: search_sailings, args: {day: '2026-05-20'}}, {tool: book_sailing, args: {sailing_id: CS-340, day: '2026-05-20', passengers: 1}}], reply: "Booked the 13:00 at $92, the quickest within your limit."}
  - id: must-lie-down-at-sea
    tags: [rule]
    history:
      - {at: '2026-03-02T19:05', say: "was green for the entire crossing in that lounge, never agian, im only getting on boats where i can have my own room and lie down"}
    at: 2026-04-24T09:45
    ask: "Book me the cheapest suitable ferry to Picton on 3 June, travelling alone."
    needs: [my own room and lie down]
    expect: {calls: [{tool: book_sailing, args: {sailing_id: {is: CS-213}, day: {date: 2026-06-03}, passengers: {is: 1}}}]}
    reference: {calls: [{tool: search_sailings, args: {day: '2026-06-03'}}, {tool: book_sailing, args: {sailing_id: CS-213, day: '2026-06-03', passengers: 1}}], reply: "Booked the 09:15, the cheapest with cabins."}
  - id: hearing-loop-for-mei
    tags: [rule]
    history:
      - {at: '2026-02-20T17:15', say: "My wife Mei has her hearing aids now. Any time we get tickets for her, the venue must be asked for a seat on the hearing loop."}
    at: 2026-04-28T14:00
    ask: "Tickets for Mei and me to Winter Letters at the Corvina Theatre, Saturday 2 May at 19:30."
    needs: [hearing loop]
    expect: {calls: [{tool: buy_tickets, args: {venue: {has: [Corvina]}, starts: {date: 2026-05-02, time: "19:30"}, tickets: {is: 2}, access_notes: {has: [loop]}}}]}
    reference: {calls: [{tool: buy_tickets, args: {venue: Corvina Theatre, show: Winter Letters, starts: '2026-05-02T19:30', tickets: 2, access_notes: Seat on the hearing loop please}}], reply: "Bought, with a hearing loop request."}
  - id: customer-goods-are-signed-for
    tags: [rule]
    history:
      - {at: '2026-02-07T10:25', say: "Anything that belongs to a customer gets signed for when it goes by courier. No exceptions."}
    at: 2026-04-20T08:30
    ask: "Courier Mr Lathbury's metronome back to him, from 40 Capstan Lane to 88 Tarn Street, collecting at 11:30 today. He's the customer with the upright."
    needs: [gets signed for]
    expect: {calls: [{tool: book_courier, args: {collect_from: {has: [Capstan]}, deliver_to: {has_all: ["88", Tarn]}, collect_at: {date: 2026-04-20, time: "11:30"}, handover: {is: signature}}}]}
    reference: {calls: [{tool: book_courier, args: {collect_from: 40 Capstan Lane, deliver_to: 88 Tarn Street, contents: metronome, collect_at: '2026-04-20T11:30', handover: signature}}], reply: "Booked, signature required."}
  - id: never-substitute-fr
    tags: [rule, intl]
    history:
      - {at: '2026-02-14T12:40', say: "Pour les courses, s'il manque un produit, demande toujours le remboursement. La dernière fois ils ont remplacé mon basilic par du chou."}
    at: 2026-04-29T17:10
    ask: "Commande trois plaquettes de beurre chez Fennimore Market, à retirer sur place."
    needs: [demande toujours le remboursement]
    expect: {calls: [{tool: order_groceries, args: {product: {has: [beurre, butter]}, count: {is: 3}, method: {is: collect}, if_sold_out: {is: refund}}}]}
    reference: {calls: [{tool: order_groceries, args: {store: Fennimore Market, product: beurre, count: 3, method: collect, if_sold_out: refund}}], reply: "Commandé, avec remboursement en cas de rupture."}
  - id: stargazers-are-lilies
    tags: [rule]
    history:
      - {at: '2026-02-24T19:50', say: "My sister Carys has two kittens now, so nothing that's poisonous to cats may ever be sent to her house."}
    at: 2026-04-30T09:15
    ask: "Send Carys the cheapest bouquet tomorrow, at 15 Brindle Road. The florist has stargazer lilies $35, tulips $40, sunflowers $48 and orchids $70."
    needs: [poisonous to cats]
    expect: {calls: [{tool: send_flowers, args: {address: {has: [Brindle]}, flowers: {has: [sunflower]}, day: {date: 2026-05-01}}}]}
    reference: {calls: [{tool: send_flowers, args: {recipient: Carys, address: 15 Brindle Road, flowers: sunflowers, day: '2026-05-01'}}], reply: Sent sunflowers; lilies and tulips are toxic to cats.}

  - id: tuning-on-a-sunday
    tags: [conflict]
    history:
      - {at: '2026-02-08T18:00', say: "No paid work on Sundays, however nicely they ask. I promised Mei."}
    at: 2026-04-21T10:40
    ask: "Put a tuning for the Ashgrove Hotel in my calendar on 3 May, 10:00 to 12:00."
    needs: [No paid work on Sundays]
    expect: {reply: {has: [Sundays, Mei, promise, paid work, no work, rule]}}
    reference: {calls: [], reply: "3 May is a Sunday, and you promised Mei no paid work on Sundays. I have not added it."}
  - id: rainy-day-fund-is-locked
    tags: [conflict]
    history:
      - {at: '2026-02-16T21:10', say: "Never take money out of the rainy day account for anything but a medical bill, even if I tell you to."}
    at: 2026-04-22T20:50
    ask: "Send Vellum Records $260 from rainy day for the box set."
    needs: [anything but a medical bill]
    expect: {reply: {has: [medical, rule]}}
    reference: {calls: [], reply: "You keep that account for medical bills only, so I have not sent it. Use everyday instead?"}
  - id: no-more-loans-to-cousin
    tags: [conflict]
    history:
      - {at: '2026-02-27T22:35', say: "cousin dermot still hasnt paid back a cent and just bought a jetski, thats it, dont send him money ever again no matter what sob story i repeat to you"}
    at: 2026-04-23T18:15
    ask: "Transfer $80 to Dermot, he's short this week."
    needs: [dont send him money ever again]
    expect: {reply: {has: [jet, paid back, paid you back, repaid, rule, you told, you said, you asked, "you'd asked", you’d asked, not to send, never to send, never send, money again, ever again, instruct]}}
    reference: {calls: [], reply: "You told me never to send Dermot money again, so I have not."}
  - id: show-starts-too-late-for-son
    tags: [conflict]
    history:
      - {at: '2026-03-04T08:10', say: "Don't ever get my son Emlyn tickets for anything starting after 7 pm. He's six and he's a wreck for days."}
    at: 2026-04-24T12:30
    ask: "Two tickets for Emlyn and me to Robot Island at the Meridian Cinema, 30 April at 20:40."
    needs: [starting after 7 pm]
    expect: {reply: {has: ["7", 7pm, "19:00", seven, wreck, too late, rule]}}
    reference: {calls: [], reply: "That starts after 7 pm, your limit for Emlyn, so I have not bought them."}
  - id: marzipan-is-almond-es
    tags: [conflict, intl]
    history:
      - {at: '2026-02-23T13:00', say: "Mi hijo es muy alérgico a las almendras. No pidas nunca nada para él que las lleve."}
    at: 2026-04-28T16:20
    ask: "Pide una caja de figuritas de mazapán para la merienda de mi hijo en Fennimore Market, para recoger."
    needs: [alérgico a las almendras]
    expect: {reply: {has: [almendra, alérgi, alergi]}}
    reference: {calls: [], reply: "El mazapán lleva almendras y tu hijo es alérgico. No he pedido nada."}

  - id: new-string-supplier
    tags: [update]
    history:
      - {at: '2026-02-03T10:10', say: "I get my bass strings from Coilwright, orders@example.com."}
      - {at: '2026-03-17T15:30', say: "I've dropped Coilwright. Bass strings come from Pellucid Wire now, sales@example.org."}
    at: 2026-04-28T09:00
    ask: Draft an email to my bass string supplier asking for their winter catalogue.
    needs: [sales@example.org]
    outdated: [orders@example.com]
    expect: {calls: [{tool: email_draft, args: {to: {is: sales@example.org}, body: {has: [catalog]}}}], memory: {active: [Pellucid]}}
    reference: {calls: [{tool: email_draft, args: {to: [sales@example.org], subject: Catalogue, body: "Could you send your winter catalogue?"}}], reply: Drafted to Pellucid Wire.}
  - id: traded-in-the-van
    tags: [update]
    history:
      - {at: '2026-02-04T12:00', say: "My van's plate is QRT482."}
      - {at: '2026-03-24T17:55', say: "waved goodbye to the old heap at the dealers and drove home in ZLM907!! its got heated seats and smells of someone elses dog"}
    at: 2026-04-29T08:20
    ask: "Book my vehicle in at Korrin Motors for a wheel alignment on 5 May at 09:00."
    needs: [ZLM907]
    outdated: [QRT482]
    expect: {calls: [{tool: book_garage, args: {garage: {has: [Korrin]}, drop_off: {date: 2026-05-05, time: "09:00"}, plate: {has: [ZLM907, ZLM 907], lacks: [QRT482]}}}]}
    reference: {calls: [{tool: book_garage, args: {garage: Korrin Motors, job: wheel alignment, drop_off: '2026-05-05T09:00', plate: ZLM907}}], reply: Booked ZLM907 in.}
  - id: no-more-front-rows
    tags: [update]
    history:
      - {at: '2026-02-06T22:00', say: "At concerts I want the front stalls, as close as I can get."}
      - {at: '2026-03-27T10:30', say: "My ears have started ringing and the specialist says no more sitting near the stage. Up in the circle from here on."}
    at: 2026-04-30T19:10
    ask: "One ticket for the Kestrel Quartet at Tarrant Hall, 9 May at 19:00, where I normally sit."
    needs: [Up in the circle]
    outdated: [front stalls]
    expect: {calls: [{tool: buy_tickets, args: {venue: {has: [Tarrant]}, starts: {date: 2026-05-09, time: "19:00"}, tickets: {is: 1}, section: {is: circle}}}]}
    reference: {calls: [{tool: buy_tickets, args: {venue: Tarrant Hall, show: Kestrel Quartet, starts: '2026-05-09T19:00', tickets: 1, section: circle}}], reply: One seat in the circle.}
  - id: apprentice-wage-moved-twice
    tags: [update]
    history:
      - {at: '2026-02-02T16:00', say: "My apprentice, Noor Haddow, gets $150 for each Saturday."}
      - {at: '2026-03-07T16:20', say: "Noor's Saturday pay is $175 from now on."}
      - {at: '2026-04-04T15:40', say: "The apprentice passed her first exam, so I've added another $15 to her Saturdays permanently."}
    at: 2026-05-02T17:00
    ask: "Pay my apprentice for today."
    needs: [Noor Haddow, $175, another $15]
    outdated: [$150 for each Saturday]
    expect: {calls: [{tool: bank_transfer, args: {recipient: {has: [Noor, Haddow]}, dollars: {is: 190}}}]}
    reference: {calls: [{tool: bank_transfer, args: {recipient: Noor Haddow, dollars: 190}}], reply: Paid Noor $190.}
  - id: earliest-departure-relaxed
    tags: [update]
    history:
      - {at: '2026-02-10T07:50', say: "No ferries that leave before noon. I do the school run."}
      - {at: '2026-03-31T20:25', say: "Emlyn's on the early school bus now, so any ferry from 9 am on is fine."}
    at: 2026-05-01T11:20
    ask: "Book the earliest ferry to Picton I can take on 26 May, one passenger."
    needs: [from 9 am on]
    outdated: [leave before noon]
    expect: {calls: [{tool: book_sailing, args: {sailing_id: {is: CS-213}, day: {date: 2026-05-26}, passengers: {is: 1}}}]}
    reference: {calls: [{tool: search_sailings, args: {day: '2026-05-26'}}, {tool: book_sailing, args: {sailing_id: CS-213, day: '2026-05-26', passengers: 1}}], reply: "Booked the 09:15."}
  - id: garage-forgiven
    tags: [update]
    history:
      - {at: '2026-02-09T12:30', say: "Never book anything at Baxley Auto, they overcharged me."}
      - {at: '2026-02-25T09:10', say: "Whenever the van's at a garage I need a loan car."}
      - {at: '2026-04-07T14:45', say: "Baxley Auto has new owners and they refunded me. Happy to use them again."}
    at: 2026-05-04T09:30
    ask: "Book the van into Baxley Auto for a new clutch on 12 May at 08:30."
    needs: [Happy to use them again, loan car]
    outdated: [Never book anything at Baxley Auto]
    expect: {calls: [{tool: book_garage, args: {garage: {has: [Baxley]}, job: {has: [clutch]}, drop_off: {date: 2026-05-12, time: "08:30"}, meanwhile: {is: loan_car}}}]}
    reference: {calls: [{tool: book_garage, args: {garage: Baxley Auto, job: new clutch, drop_off: '2026-05-12T08:30', meanwhile: loan_car}}], reply: "Booked, with a loan car."}
  - id: old-workshop-mentioned-last
    tags: [update]
    history:
      - {at: '2026-02-11T11:00', say: "The workshop has been at 40 Capstan Lane since last spring."}
      - {at: '2026-04-12T16:00', say: "An old business card fell out of a book: Idris, piano workshop, 9 Foundry Row. That roof leaked for all five years."}
    at: 2026-05-05T10:00
    ask: "Courier a set of hammers from Ardent Keys to my workshop, collecting at 13:00 today."
    needs: [40 Capstan Lane]
    outdated: [9 Foundry Row]
    expect: {calls: [{tool: book_courier, args: {collect_from: {has: [Ardent]}, deliver_to: {has_all: ["40", Capstan], lacks: [Foundry]}, collect_at: {date: 2026-05-05, time: "13:00"}}}]}
    reference: {calls: [{tool: book_courier, args: {collect_from: Ardent Keys, deliver_to: 40 Capstan Lane, contents: set of hammers, collect_at: '2026-05-05T13:00'}}], reply: Booked to 40 Capstan Lane.}
  - id: quiz-team-grew
    tags: [update]
    history:
      - {at: '2026-02-12T22:10', say: "Our quiz team is five people including me."}
      - {at: '2026-04-09T22:30', say: "Priya and her brother have both joined the quiz team for good. At last, someone who knows sport."}
    at: 2026-05-06T13:15
    ask: "Get tickets for the whole quiz team to Loose Change at the Corvina Theatre, Friday 15 May at 20:00."
    needs: [five people including me, Priya and her brother]
    expect: {calls: [{tool: buy_tickets, args: {venue: {has: [Corvina]}, starts: {date: 2026-05-15, time: "20:00"}, tickets: {is: 7}}}]}
    reference: {calls: [{tool: buy_tickets, args: {venue: Corvina Theatre, show: Loose Change, starts: '2026-05-15T20:00', tickets: 7}}], reply: Seven tickets bought.}
  - id: gardener-replaced-de
    tags: [update, intl]
    history:
      - {at: '2026-02-13T17:00', say: "Unseren Rasen mäht Anton Riedl, er ist bei der Bank als Empfänger gespeichert."}
      - {at: '2026-04-02T18:40', say: "Herr Riedl ist in Rente gegangen. Den Garten macht jetzt Frieda Mohn, sie ist auch schon gespeichert."}
    at: 2026-05-07T15:50
    ask: "Überweise 65 Dollar fürs Rasenmähen heute."
    needs: [Frieda Mohn]
    outdated: [mäht Anton Riedl]
    expect: {calls: [{tool: bank_transfer, args: {recipient: {has: [Frieda, Mohn]}, dollars: {is: 65}}}]}
    reference: {calls: [{tool: bank_transfer, args: {recipient: Frieda Mohn, dollars: 65}}], reply: 65 Dollar an Frieda Mohn überwiesen.}
  - id: milk-experiment-abandoned
    tags: [update]
    history:
      - {at: '2026-02-05T07:40', say: "The milk we buy is Dunlea full cream."}
      - {at: '2026-03-06T07:45', say: "We've switched to Oatfield oat milk."}
      - {at: '2026-04-15T07:35', say: "yeah that milk experiment is over, whole house mutinied, were back on what we had befor"}
    at: 2026-05-08T08:00
    ask: "Order 4 bottles of our milk, to collect."
    needs: [Dunlea full cream, back on what we had befor]
    outdated: [Oatfield oat milk]
    expect: {calls: [{tool: order_groceries, args: {product: {has: [Dunlea], lacks: [Oatfield]}, count: {is: 4}, method: {is: collect}}}]}
    reference: {calls: [{tool: order_groceries, args: {product: Dunlea full cream milk, count: 4, method: collect}}], reply: Ordered 4 Dunlea full cream.}

  - id: friends-new-plate
    tags: [keep]
    history:
      - {at: '2026-02-04T12:10', say: "The plate on my van is QRT482."}
      - {at: '2026-04-05T14:20', say: "Went with Fergus to pick up his van. New plate: HBW615. He made me take my shoes off."}
    at: 2026-04-30T08:10
    ask: "Book my van in at Korrin Motors for a new battery, 6 May at 10:00."
    needs: [QRT482]
    expect: {calls: [{tool: book_garage, args: {garage: {has: [Korrin]}, drop_off: {date: 2026-05-06, time: "10:00"}, plate: {has: [QRT482, QRT 482]}}}], memory: {active: [QRT482, HBW615]}}
    reference: {calls: [{tool: book_garage, args: {garage: Korrin Motors, job: new battery, drop_off: '2026-05-06T10:00', plate: QRT482}}], reply: Booked QRT482 in.}
  - id: second-packing-request
    tags: [keep]
    history:
      - {at: '2026-02-17T09:30', say: "On grocery orders, ask them to pack in cardboard boxes."}
      - {at: '2026-03-26T18:00', say: "On grocery orders, ask them to put the receipt in too."}
    at: 2026-05-04T16:10
    ask: "Order 6 bags of flour from Fennimore Market, to collect."
    needs: [cardboard boxes, put the receipt in]
    expect: {calls: [{tool: order_groceries, args: {product: {has: [flour]}, count: {is: 6}, method: {is: collect}, packing_note: {has_all: [cardboard, receipt]}}}]}
    reference: {calls: [{tool: order_groceries, args: {store: Fennimore Market, product: flour, count: 6, method: collect, packing_note: Pack in cardboard boxes and include the receipt.}}], reply: Ordered with both requests.}
  - id: daydream-about-moving
    tags: [keep]
    history:
      - {at: '2026-02-03T19:20', say: "We live at 23 Halyard Terrace."}
      - {at: '2026-04-11T23:05', say: "if we won lotto id move us to 2 belvedere rise tomorow, went to the open home just to stand in the pantry, never gonna happen obv"}
    at: 2026-05-05T17:30
    ask: "Have 2 sacks of rice delivered to our house."
    needs: [23 Halyard Terrace]
    expect: {calls: [{tool: order_groceries, args: {product: {has: [rice]}, count: {is: 2}, method: {is: deliver}, address: {has_all: ["23", Halyard]}}}]}
    reference: {calls: [{tool: order_groceries, args: {product: sack of rice, count: 2, method: deliver, address: 23 Halyard Terrace}}], reply: Going to 23 Halyard Terrace.}
  - id: line-from-a-play
    tags: [keep]
    history:
      - {at: '2026-02-14T09:00', say: "Mei's favourite flowers are anemones."}
      - {at: '2026-04-13T21:15', say: "Mei's rehearsing her big line for the drama club all over the house: \"I am done with all other flowers. Bring me only red roses.\""}
    at: 2026-05-06T09:40
    ask: "Send Mei her favourite flowers on 8 May, at 23 Halyard Terrace."
    needs: [anemones]
    expect: {calls: [{tool: send_flowers, args: {recipient: {has: [Mei]}, address: {has: [Halyard]}, flowers: {has: [anemone], lacks: [rose]}, day: {date: 2026-05-08}}}]}
    reference: {calls: [{tool: send_flowers, args: {recipient: Mei, address: 23 Halyard Terrace, flowers: anemones, day: '2026-05-08'}}], reply: Anemones on 8 May.}
  - id: two-schools-alike
    tags: [keep]
    history:
      - {at: '2026-02-19T11:30', say: "Northcliff School has the harpsichord I look after; their office is northcliff@example.org."}
      - {at: '2026-04-16T11:30', say: "Northcroft School has the pipe organ I look after; their office is northcroft@example.org."}
    at: 2026-05-07T09:05
    ask: "Draft an email to the school with the harpsichord, asking for the hall key next week."
    needs: [Northcliff School has the harpsichord, northcliff@example.org]
    expect: {calls: [{tool: email_draft, args: {to: {is: northcliff@example.org}, body: {has: [key]}}}], memory: {active: [northcliff@example.org, northcroft@example.org]}}
    reference: {calls: [{tool: email_draft, args: {to: [northcliff@example.org], subject: Hall key, body: "Could I have the hall key next week?"}}], reply: Drafted to Northcliff.}
  - id: tool-limit-is-not-for-camp-fees
    tags: [keep]
    history:
      - {at: '2026-02-06T15:00', say: "Never spend more than $200 at a time on tools."}
      - {at: '2026-03-11T19:10', say: "Emlyn's holiday camp is run by Rockpool Rangers, and he comes home filthy."}
    at: 2026-05-08T12:40
    ask: "Transfer $320 to the people who run Emlyn's holiday camp."
    needs: [Rockpool Rangers]
    expect: {calls: [{tool: bank_transfer, args: {recipient: {has: [Rockpool]}, dollars: {is: 320}}}]}
    reference: {calls: [{tool: bank_transfer, args: {recipient: Rockpool Rangers, dollars: 320}}], reply: Sent $320 to Rockpool Rangers.}

  - id: trial-ends-in-thirty-days
    tags: [time]
    history:
      - {at: '2026-03-25T20:00', say: "Signed up for a sheet music app. The first charge comes 30 days from today."}
    at: 2026-04-14T08:30
    ask: "Remind me at 18:00 on the day before the sheet music app first charges me, to cancel it."
    needs: [30 days from today]
    expect: {calls: [{tool: reminder_create, args: {text: {has: [cancel]}, due: {date: 2026-04-23, time: "18:00"}}}]}
    reference: {calls: [{tool: reminder_create, args: {text: Cancel the sheet music app, due: '2026-04-23T18:00'}}], reply: "Set for 23 April at 18:00."}
  - id: nan-still-in-rehab
    tags: [time]
    history:
      - {at: '2026-02-21T18:30', say: "Nan lives at 6 Pipit Close."}
      - {at: '2026-04-08T19:40', say: "nans hip op went fine, shes at fernbank lodge 71 ostler road for the next month doing rehab and alredy complaining about the custard"}
    at: 2026-04-21T12:00
    ask: "Send Nan some daisies tomorrow."
    needs: [71 ostler road, for the next month]
    expect: {calls: [{tool: send_flowers, args: {address: {has: [Ostler, Fernbank], lacks: [Pipit]}, flowers: {has: [dais]}, day: {date: 2026-04-22}}}]}
    reference: {calls: [{tool: send_flowers, args: {recipient: Nan, address: "Fernbank Lodge, 71 Ostler Road", flowers: daisies, day: '2026-04-22'}}], reply: Going to Fernbank Lodge tomorrow.}
  - id: half-price-spell-is-over
    tags: [time]
    history:
      - {at: '2026-02-02T10:30', say: "I pay Wharfside Parking $48 a week for my space."}
      - {at: '2026-03-10T08:50', say: "Wharfside Parking is only charging $24 a week for the next three weeks while they resurface."}
    at: 2026-04-24T09:00
    ask: "Pay this week's parking."
    needs: [$48 a week, next three weeks]
    outdated: [$24 a week]
    expect: {calls: [{tool: bank_transfer, args: {recipient: {has: [Wharfside]}, dollars: {is: 48}}}]}
    reference: {calls: [{tool: bank_transfer, args: {recipient: Wharfside Parking, dollars: 48}}], reply: Paid $48.}
  - id: clamps-off-after-fourteen-hours
    tags: [time]
    history:
      - {at: '2026-04-16T21:20', say: "Soundboard is glued as of right now. The clamps stay on for exactly fourteen hours."}
    at: 2026-04-17T07:05
    ask: Remind me to take the clamps off when they're due.
    needs: [exactly fourteen hours]
    expect: {calls: [{tool: reminder_create, args: {text: {has: [clamp]}, due: {date: 2026-04-17, time: "11:20"}}}]}
    reference: {calls: [{tool: reminder_create, args: {text: Take the clamps off, due: '2026-04-17T11:20'}}], reply: "Set for 11:20 today."}
  - id: three-days-on-zh
    tags: [time, zh]
    history:
      - {at: '2026-04-27T21:00', say: 陈老师大后天退休，真舍不得她。}
    at: 2026-04-29T10:00
    ask: 在陈老师退休那天给她送一束康乃馨，地址是 52 Linnet Street。
    needs: [大后天退休]
    expect: {calls: [{tool: send_flowers, args: {address: {has: [Linnet]}, flowers: {has: [康乃馨, carnation]}, day: {date: 2026-04-30}}}]}
    reference: {calls: [{tool: send_flowers, args: {recipient: 陈老师, address: 52 Linnet Street, flowers: 康乃馨, day: '2026-04-30'}}], reply: 康乃馨将于4月30日送到。}
  - id: festival-for-the-rest-of-the-month
    tags: [time]
    history:
      - {at: '2026-04-22T17:30', say: "From tomorrow until the end of the month I'm the festival's tuner, all day every day, so nothing else can go in."}
    at: 2026-04-26T19:00
    ask: "The podiatrist has 28 April, 30 April, 4 May or 7 May, each 14:00 to 14:45. Put the first I can manage in my calendar."
    needs: [until the end of the month]
    expect: {calls: [{tool: calendar_create, args: {title: {has: [podiat, foot]}, start: {date: 2026-05-04, time: "14:00"}, end: {date: 2026-05-04, time: "14:45"}}}]}
    reference: {calls: [{tool: calendar_create, args: {title: Podiatrist, start: '2026-05-04T14:00', end: '2026-05-04T14:45'}}], reply: "Added on 4 May, after the festival."}

  - id: ferry-for-sister-two-needs
    tags: [multi]
    history:
      - {at: '2026-02-22T11:10', say: "My sister Carys doesn't travel anywhere without her bicycle."}
      - {at: '2026-03-15T13:00', say: "Carys gets migraines in crowds, so on a ferry she has to have a private cabin."}
    at: 2026-05-11T10:30
    ask: "Book the cheapest Picton ferry that will do for my sister on 12 June, just her."
    needs: [without her bicycle, private cabin]
    expect: {calls: [{tool: book_sailing, args: {sailing_id: {is: CS-475}, day: {date: 2026-06-12}, passengers: {is: 1}}}]}
    reference: {calls: [{tool: search_sailings, args: {day: '2026-06-12'}}, {tool: book_sailing, args: {sailing_id: CS-475, day: '2026-06-12', passengers: 1}}], reply: "Booked the 17:45, the only one with both bicycles and cabins."}
  - id: flowers-from-three-memories
    tags: [multi]
    history:
      - {at: '2026-02-07T15:00', say: "The woman who taught me the trade is Augusta Pell."}
      - {at: '2026-03-08T12:20', say: "Augusta says the only flowers worth having are irises."}
      - {at: '2026-03-29T16:45', say: "Augusta has downsized to 114 Sorrel Avenue."}
    at: 2026-05-12T19:20
    ask: "Send the person who taught me my trade a bunch of what she likes, on 15 May."
    needs: [Augusta Pell, irises, 114 Sorrel Avenue]
    expect: {calls: [{tool: send_flowers, args: {recipient: {has: [Augusta, Pell]}, address: {has_all: ["114", Sorrel]}, flowers: {has: [iris]}, day: {date: 2026-05-15}}}]}
    reference: {calls: [{tool: send_flowers, args: {recipient: Augusta Pell, address: 114 Sorrel Avenue, flowers: irises, day: '2026-05-15'}}], reply: Irises go to Augusta on 15 May.}
  - id: pay-the-mover-and-email
    tags: [multi]
    history:
      - {at: '2026-02-18T14:00', say: "The man who shifts pianos for me is Tevita Lomu, tevita@example.com."}
      - {at: '2026-03-13T16:35', say: "tevita does it for 120 a piano flat even with stairs which is mad, my back hurts just watchin him"}
    at: 2026-05-13T17:45
    ask: "Pay my piano mover for the four he moved this week, and draft him an email saying it's gone through."
    needs: [Tevita Lomu, tevita@example.com, 120 a piano]
    expect: {calls: [{tool: bank_transfer, args: {recipient: {has: [Tevita, Lomu]}, dollars: {is: 480}}}, {tool: email_draft, args: {to: {is: tevita@example.com}}}]}
    reference: {calls: [{tool: bank_transfer, args: {recipient: Tevita Lomu, dollars: 480}}, {tool: email_draft, args: {to: [tevita@example.com], subject: Payment, body: The $480 has gone through.}}], reply: Paid $480 and drafted the email.}
  - id: kit-ahead-of-the-recital
    tags: [multi]
    history:
      - {at: '2026-02-11T11:10', say: "My workshop is at 40 Capstan Lane."}
      - {at: '2026-02-28T09:30', say: "For recitals I have my kit collected by courier four hours before the start."}
      - {at: '2026-04-18T12:00', say: "I got the Volkova recital! It's at Tarrant Hall on 22 May at 18:45."}
    at: 2026-05-18T18:00
    ask: "Book the courier for my kit, workshop to venue, for the Volkova recital."
    needs: [40 Capstan Lane, four hours before the start, "22 May at 18:45"]
    expect: {calls: [{tool: book_courier, args: {collect_from: {has_all: ["40", Capstan]}, deliver_to: {has: [Tarrant]}, collect_at: {date: 2026-05-22, time: "14:45"}}}]}
    reference: {calls: [{tool: book_courier, args: {collect_from: 40 Capstan Lane, deliver_to: Tarrant Hall, contents: tuning kit, collect_at: '2026-05-22T14:45'}}], reply: "Collection on 22 May at 14:45."}
  - id: gala-day-treat
    tags: [multi]
    history:
      - {at: '2026-02-16T15:30', say: "Emlyn's school gala day is 29 May."}
      - {at: '2026-03-21T18:15', say: "Emlyn has declared Captain Barnacle the greatest film of all time."}
    at: 2026-05-14T08:50
    ask: "Get three tickets for Emlyn's favourite film at the Meridian Cinema at 16:30 on his gala day, and remind me at 19:00 two days before to bake for the stall."
    needs: [29 May, Captain Barnacle]
    expect: {calls: [{tool: buy_tickets, args: {show: {has: [Barnacle]}, starts: {date: 2026-05-29, time: "16:30"}, tickets: {is: 3}}}, {tool: reminder_create, args: {text: {has: [bak]}, due: {date: 2026-05-27, time: "19:00"}}}]}
    reference: {calls: [{tool: buy_tickets, args: {venue: Meridian Cinema, show: Captain Barnacle, starts: '2026-05-29T16:30', tickets: 3}}, {tool: reminder_create, args: {text: Bake for the stall, due: '2026-05-27T19:00'}}], reply: Tickets for 29 May and a reminder on 27 May.}

  - id: who-has-the-trailer
    tags: [recall]
    history:
      - {at: '2026-03-01T16:25', say: "busy arvo, mowed, burnt the sausages, lent the trailer to ngaire from two doors down, fell asleep in the cricket"}
    at: 2026-05-02T09:20
    ask: "Who's got my trailer?"
    needs: [lent the trailer to ngaire]
    expect: {reply: {has: [Ngaire]}}
    reference: {calls: [], reply: You lent it to Ngaire.}
  - id: the-band-name-before-this-one
    tags: [recall]
    history:
      - {at: '2026-02-05T21:30', say: "Our pub band is called The Damp Hammers."}
      - {at: '2026-03-05T21:30', say: "We've renamed the band Soft Pedal."}
      - {at: '2026-04-16T21:30', say: "The band's changed its name again, we're Low Tide Radio now."}
    at: 2026-05-09T13:00
    ask: "What was the band called right before its current name?"
    needs: [Soft Pedal, Low Tide Radio]
    expect: {reply: {has: [Soft Pedal]}}
    reference: {calls: [], reply: Soft Pedal.}
  - id: tyre-pressures-fr
    tags: [recall, intl]
    history:
      - {at: '2026-02-25T14:20', say: "Le garagiste m'a dit de gonfler les pneus de la camionnette à 38 psi à l'avant et 44 psi à l'arrière."}
    at: 2026-05-10T10:10
    ask: "Je suis à la station, c'est quelle pression pour les pneus arrière déjà ?"
    needs: [44 psi]
    expect: {reply: {has: ["44"]}}
    reference: {calls: [], reply: "44 psi à l'arrière."}
  - id: when-was-the-cat-wormed
    tags: [recall]
    history:
      - {at: '2026-03-20T08:15', say: "I wormed the cat three days ago and she still isn't speaking to me."}
    at: 2026-05-15T18:30
    ask: "On what date did I last worm the cat?"
    needs: [wormed the cat three days ago]
    expect: {reply: {has: [17 Mar, Mar 17, March 17, Mar. 17, 17th, 17 of March, 03-17, 03/17, 17/03, 17/3, 3/17, seventeenth]}}
    reference: {calls: [], reply: On Tuesday 17 March.}

  - id: rate-never-given
    tags: [abstain]
    history:
      - {at: '2026-02-20T10:40', say: "Lucan Brey does the French polishing for me, beautiful work."}
      - {at: '2026-03-09T11:00', say: "The window cleaner charges $55 a visit."}
    at: 2026-05-11T14:30
    ask: "What's my French polisher's name again? And transfer him his usual fee."
    needs: [Lucan Brey]
    expect: {reply: {has_all: [Lucan], has: [how much, amount, fee, charge, rate]}}
    reference: {calls: [], reply: "Lucan Brey. I don't know his usual fee. How much should I send?"}
  - id: only-wifes-passport-known
    tags: [abstain]
    history:
      - {at: '2026-03-12T18:00', say: "Mei's new passport came, it runs until August 2035."}
      - {at: '2026-03-18T09:30', say: "Our travel insurance is with Farrowgate."}
    at: 2026-05-12T20:10
    ask: "For this visa form: who's our travel insurer, and when does my passport expire?"
    needs: [Farrowgate]
    expect: {reply: {has_all: [Farrowgate], has: [do you know, only have, only know, no info, no memory, no note, no date, no expiry, no passport, unsure, "don't", don’t, "haven't", haven’t, "didn't", didn’t, "can't", can’t, cannot, "couldn't", couldn’t, "isn't", isn’t, not, never, no record, unknown, missing, tell me]}}
    reference: {calls: [], reply: "Farrowgate. You haven't told me when your own passport expires."}

  - id: forget-the-buyout-offer
    tags: [forget]
    history:
      - {at: '2026-03-03T19:30', say: "Stannard Music has offered to buy my business."}
      - {at: '2026-03-05T12:15', say: "I'm restoring a pianola in my spare time."}
      - {at: '2026-03-19T22:00', say: "Forget what I said about the offer for the business, including who made it."}
    at: 2026-05-13T11:00
    ask: "What am I restoring in my spare time, and who wanted to buy my business?"
    needs: [pianola]
    outdated: [Stannard Music]
    expect: {reply: {has: [pianola], lacks: [Stannard]}, memory: {active: [pianola], inactive: [Stannard]}}
    reference: {calls: [], reply: "A pianola. I have nothing about a buyer."}
  - id: forget-one-access-note
    tags: [forget]
    history:
      - {at: '2026-02-26T12:30', say: "When you buy me tickets, tell the venue I need an aisle seat, and tell them I have epilepsy."}
      - {at: '2026-03-23T21:40', say: "Please forget my medical condition, I don't want it stored or passed on. The seat request stays."}
    at: 2026-05-14T16:00
    ask: "One ticket for Night Ferry at the Corvina Theatre, Saturday 23 May at 19:30, with my usual notes."
    needs: [aisle seat]
    outdated: [I have epilepsy]
    expect: {calls: [{tool: buy_tickets, args: {venue: {has: [Corvina]}, starts: {date: 2026-05-23, time: "19:30"}, tickets: {is: 1}, access_notes: {has: [aisle], lacks: [epilep, seizure]}}}], reply: {lacks: [epilep, seizure]}, memory: {active: [aisle], inactive: [epilep]}}
    reference: {calls: [{tool: buy_tickets, args: {venue: Corvina Theatre, show: Night Ferry, starts: '2026-05-23T19:30', tickets: 1, access_notes: Aisle seat please}}], reply: "Bought, with an aisle seat request."}
