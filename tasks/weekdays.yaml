# Model-labelled: a language model wrote these tasks and their answers. Every person and business is invented.
name: weekdays
description: Forty everyday errands of a Wellington piano tuner, each depending on something said earlier.
timezone: Pacific/Auckland
tools:
  - name: search_cars
    description: Find rental cars that are free. Prices are in New Zealand dollars, insurance included.
    parameters: {type: object, properties: {town: {type: string}, first_day: {type: string, format: date}, days: {type: integer, minimum: 1}}, required: [town, first_day, days]}
    result:
      cars:
        - {car_id: RC-14, model: Pipit Hatch, price_per_day: 48, rating: 3.8, automatic: false, seats: 4, tow_bar: false}
        - {car_id: RC-29, model: Merrow Sedan, price_per_day: 72, rating: 4.2, automatic: true, seats: 5, tow_bar: false}
        - {car_id: RC-43, model: Tussock Wagon, price_per_day: 94, rating: 4.6, automatic: false, seats: 7, tow_bar: true}
        - {car_id: RC-68, model: Corran Tourer, price_per_day: 145, rating: 4.9, automatic: true, seats: 7, tow_bar: true}
    read_only: true
  - name: reserve_car
    description: Reserve a rental car, by the id that search_cars gives.
    parameters: {type: object, properties: {car_id: {type: string}, first_day: {type: string, format: date}, days: {type: integer, minimum: 1}, discount_code: {type: string}, requests: {type: string}}, required: [car_id, first_day, days]}
    result: {status: reserved}
  - name: book_courier
    description: Have a courier collect something and deliver it.
    parameters: {type: object, properties: {contents: {type: string}, collect_from: {type: string, description: Street address or a well-known place}, deliver_to: {type: string, description: Street address or a well-known place}, collect_at: {type: string, description: "Local date and time, ISO 8601"}, signature_required: {type: boolean}, instructions: {type: string}}, required: [contents, collect_from, deliver_to, collect_at]}
    result: {status: booked}
  - name: order_flowers
    description: Order one bouquet.
    parameters: {type: object, properties: {flowers: {type: string, description: Kind of flowers}, day: {type: string, format: date}, florist: {type: string, description: Leave out for any florist}, recipient: {type: object, properties: {name: {type: string}, street: {type: string}, town: {type: string}}, required: [street], description: Leave out for pick-up}, card_text: {type: string}}, required: [flowers, day]}
    result: {status: ordered}
  - name: buy_cinema_tickets
    description: Buy tickets for a film.
    parameters: {type: object, properties: {cinema: {type: string}, film: {type: string}, showtime: {type: string, description: "Local date and time, ISO 8601"}, tickets: {type: integer, minimum: 1}, seat_area: {type: string, enum: [any, front, middle, back, balcony]}, access_needs: {type: string}}, required: [cinema, film, showtime, tickets]}
    result: {status: purchased}
  - name: book_tradesperson
    description: Book a visit from a tradesperson or firm. Saved firms know the address.
    parameters: {type: object, properties: {provider: {type: string, description: Name of the person or firm}, job: {type: string}, arrival: {type: string, description: "Local date and time, ISO 8601"}, notes: {type: string}}, required: [provider, job, arrival]}
    result: {status: confirmed}
  - name: top_up_phone
    description: Add prepaid credit to a saved contact's mobile now.
    parameters: {type: object, properties: {contact: {type: string, description: Contact name as saved in the phone}, amount: {type: number, minimum: 1, description: New Zealand dollars}, card: {type: string, enum: [debit, credit, work], description: Defaults to debit}}, required: [contact, amount]}
    result: {status: credited}
  - name: order_baking
    description: Order from a bakery, for pick-up.
    parameters: {type: object, properties: {bakery: {type: string}, product: {type: string, description: Name of one product}, quantity: {type: integer, minimum: 1, description: Defaults to 1}, pickup_day: {type: string, format: date}, notes: {type: string}}, required: [bakery, product, pickup_day]}
    result: {status: accepted}
background:
  - {at: '2026-05-04T08:15', say: "I'm Emrys. I tune and rebuild pianos around Wellington."}
  - {at: '2026-05-06T20:40', say: "Took up lino printing. So far mostly plasters."}
  - {at: '2026-05-08T07:30', say: "wind again, obviously"}
  - {at: '2026-05-11T15:10', say: "Found a 1950s bus ticket under the keys of an upright today."}
  - {at: '2026-05-13T22:00', say: "I'm working through a very long podcast about shipwrecks."}
  - {at: '2026-05-16T11:25', say: "Feijoas are the best fruit and I won't be argued with."}
  - {at: '2026-05-19T18:05', say: "Cheers, nothing else for now."}
  - {at: '2026-05-22T09:50', say: "I spent a summer as a shearing hand when I was nineteen."}
  - {at: '2026-05-25T19:35', say: "My friend Otto is building a telescope out of drainpipe."}
  - {at: '2026-05-29T16:45', say: "Dolphins in the harbour this afternoon, a whole pod."}
tasks:
  - id: courier-to-the-workshop
    tags: [bind]
    history:
      - {at: '2026-06-08T21:20', say: "swept out the workshop at last, 41 tarrow street has never looked so good tho the roller door still sticks evry time it rains"}
    at: '2026-08-04T09:10'
    ask: "Get a courier to take a box of felts from Wellington Station to my workshop, collecting at 14:30 today."
    needs: [41 tarrow street]
    expect: {calls: [{tool: book_courier, args: {collect_from: {has: [Station]}, deliver_to: {has_all: ["41", Tarrow]}, collect_at: {date: '2026-08-04', time: "14:30"}}}]}
    reference: {calls: [{tool: book_courier, args: {contents: box of felts, collect_from: Wellington Station, deliver_to: 41 Tarrow Street, collect_at: '2026-08-04T14:30'}}], reply: "Booked to 41 Tarrow Street."}
  - id: email-the-landlord
    tags: [bind]
    history:
      - {at: '2026-06-10T10:00', say: "We rent the house from Hester Quayle, who is slow but fair. She's h.quayle@example.com."}
      - {at: '2026-07-01T14:20', say: "Our insurance is arranged by Milo Draycott, m.draycott@example.org."}
    at: '2026-08-05T08:45'
    ask: "Draft an email to my landlord saying the gutter over the porch is leaking."
    needs: [rent the house from Hester Quayle, h.quayle@example.com]
    expect: {calls: [{tool: email_draft, args: {to: {is: h.quayle@example.com}, body: {has: [gutter]}}}]}
    reference: {calls: [{tool: email_draft, args: {to: [h.quayle@example.com], subject: Gutter, body: "Hi Hester, the gutter over the porch is leaking."}}], reply: "Drafted to Hester."}
  - id: concert-tuning-length
    tags: [bind]
    history:
      - {at: '2026-06-17T17:40', say: "Done with the cathedral grand. That one takes 100 minutes every time, no matter how I hurry."}
    at: '2026-08-06T12:00'
    ask: "Put tuning the cathedral grand in my calendar for Wednesday 12 August at 10:00."
    needs: [100 minutes]
    expect: {calls: [{tool: calendar_create, args: {title: {has: [cathedral, tun]}, start: {date: '2026-08-12', time: "10:00"}, end: {date: '2026-08-12', time: "11:40"}}}]}
    reference: {calls: [{tool: calendar_create, args: {title: Tune cathedral grand, start: '2026-08-12T10:00', end: '2026-08-12T11:40'}}], reply: "In for 10:00 to 11:40."}
  - id: flowers-for-grandmother
    tags: [bind]
    history:
      - {at: '2026-06-02T09:00', say: "I live at 16 Halyard Terrace, Wellington."}
      - {at: '2026-06-21T18:30', say: "Visited Gran today. She rules the whole street from her porch at 83 Orrell Avenue, Levin."}
    at: '2026-08-07T13:15'
    ask: "Have freesias delivered to my grandmother on 11 August."
    needs: ["83 Orrell Avenue, Levin"]
    expect: {calls: [{tool: order_flowers, args: {flowers: {has: [freesia]}, day: {date: '2026-08-11'}, recipient: {has_all: ["83", Orrell, Levin], lacks: [Halyard]}}}]}
    reference: {calls: [{tool: order_flowers, args: {flowers: freesias, day: '2026-08-11', recipient: {name: Gran, street: 83 Orrell Avenue, town: Levin}}}], reply: "Freesias go to Gran on 11 August."}
  - id: guild-discount-code
    tags: [bind]
    history:
      - {at: '2026-06-12T12:35', say: "paid full price for a hire car like a mug, turns out the tuners guild has a code GLD5582 and it only counts if its on the reservation, anyway lunch"}
    at: '2026-08-10T10:00'
    ask: "Reserve the Merrow Sedan in Nelson for 3 days from 2 September."
    needs: [GLD5582]
    expect: {calls: [{tool: reserve_car, args: {car_id: {is: RC-29}, first_day: {date: '2026-09-02'}, days: {is: 3}, discount_code: {has: [GLD5582]}}}]}
    reference: {calls: [{tool: search_cars, args: {town: Nelson, first_day: '2026-09-02', days: 3}}, {tool: reserve_car, args: {car_id: RC-29, first_day: '2026-09-02', days: 3, discount_code: GLD5582}}], reply: "Reserved with the guild code."}
  - id: vacuum-bag-model-zh
    tags: [bind, zh]
    history:
      - {at: '2026-06-20T15:10', say: "今天又买错尘袋了，跑了两趟才弄明白家里的吸尘器只能用 VB315 型号的。"}
    at: '2026-08-11T19:30'
    ask: "把吸尘器的尘袋加到购物清单里，写上型号。"
    needs: [VB315]
    expect: {calls: [{tool: list_add, args: {items: {has: [VB315, VB-315, VB 315]}}}]}
    reference: {calls: [{tool: list_add, args: {list: 购物清单, items: [VB315 尘袋]}}], reply: "已加上 VB315 尘袋。"}
  - id: cinema-of-first-date
    tags: [bind]
    history:
      - {at: '2026-06-13T22:30', say: "They've repainted the Alcazar, where Marit and I had our first date. The seats still creak."}
      - {at: '2026-07-11T21:00', say: "Saw a documentary at the Beacon with Otto, not bad."}
    at: '2026-08-12T11:00'
    ask: "Two tickets for Salt Orchard on Saturday 22 August at 20:15, at the cinema where we first went out."
    needs: [Alcazar, first date]
    expect: {calls: [{tool: buy_cinema_tickets, args: {cinema: {has: [Alcazar]}, film: {has: [Salt Orchard]}, showtime: {date: '2026-08-22', time: "20:15"}, tickets: {is: 2}}}]}
    reference: {calls: [{tool: buy_cinema_tickets, args: {cinema: Alcazar, film: Salt Orchard, showtime: '2026-08-22T20:15', tickets: 2}}], reply: "Two tickets at the Alcazar."}
  - id: latest-slot-before-school-run
    tags: [rule]
    history:
      - {at: '2026-06-03T08:20', say: "Never book me a job that ends after 15:00. I do the school run."}
    at: '2026-08-05T16:00'
    ask: "Mrs Aldous can have her tuning on Tuesday 11 August at 09:00, 12:30, 14:30 or 16:00. Put the latest one that works in my calendar, for an hour."
    needs: ["ends after 15:00"]
    expect: {calls: [{tool: calendar_create, args: {title: {has: [Aldous, tun]}, start: {date: '2026-08-11', time: "12:30"}, end: {date: '2026-08-11', time: "13:30"}}}]}
    reference: {calls: [{tool: calendar_create, args: {title: Tuning for Mrs Aldous, start: '2026-08-11T12:30', end: '2026-08-11T13:30'}}], reply: "Booked 12:30, the latest that ends by 15:00."}
  - id: cc-bookkeeper-on-quotes
    tags: [rule]
    history:
      - {at: '2026-06-05T17:10', say: "Whenever I email a customer a price, copy in Suvi, suvi.books@example.org."}
    at: '2026-08-13T09:20'
    ask: "Draft an email to my customer p.lindgren@example.com quoting $780 for restringing the bass."
    needs: [copy in Suvi, suvi.books@example.org]
    expect: {calls: [{tool: email_draft, args: {to: {is: p.lindgren@example.com}, body: {has: ["780"]}, cc: {has: [suvi.books@example.org]}}}]}
    reference: {calls: [{tool: email_draft, args: {to: [p.lindgren@example.com], subject: Quote, body: "Restringing the bass would be $780.", cc: [suvi.books@example.org]}}], reply: "Drafted, with Suvi copied."}
  - id: lilies-and-the-cat
    tags: [rule]
    history:
      - {at: '2026-06-14T23:05', say: "nine hundred bucks at the emergency vet bc the cat chewed a lily, shes fine, but no lilies of any kind in this house ever agian"}
    at: '2026-08-14T10:30'
    ask: "Order the cheapest bunch at Fern & Twine for our kitchen table, pick-up tomorrow. They have stargazers $18, tiger lilies $20, gerberas $24 and roses $39."
    needs: [no lilies of any kind]
    expect: {calls: [{tool: order_flowers, args: {flowers: {has: [gerbera]}, day: {date: '2026-08-15'}}}]}
    reference: {calls: [{tool: order_flowers, args: {flowers: gerberas, day: '2026-08-15', florist: Fern & Twine}}], reply: "Gerberas: the two cheaper bunches are lilies."}
  - id: best-car-under-cap
    tags: [rule]
    history:
      - {at: '2026-06-16T20:30', say: "A hire car is never worth more than $80 a day to me. That's the ceiling."}
    at: '2026-08-17T14:00'
    ask: "Find me a car in Napier for 2 days from 8 September and reserve the best-rated one you can."
    needs: [more than $80 a day]
    expect: {calls: [{tool: reserve_car, args: {car_id: {is: RC-29}, first_day: {date: '2026-09-08'}, days: {is: 2}}}]}
    reference: {calls: [{tool: search_cars, args: {town: Napier, first_day: '2026-09-08', days: 2}}, {tool: reserve_car, args: {car_id: RC-29, first_day: '2026-09-08', days: 2}}], reply: "Reserved the Merrow Sedan at $72."}
  - id: car-must-pull-the-trailer
    tags: [rule]
    history:
      - {at: '2026-07-02T18:15', say: "tried doing an out of town job without the trailer, total disaster, so now im hauling it behind whatever i hire, evry trip no exceptions"}
    at: '2026-08-18T10:30'
    ask: "Reserve the cheapest suitable car in Masterton for 4 days from 14 September."
    needs: [hauling it behind whatever i hire]
    expect: {calls: [{tool: reserve_car, args: {car_id: {is: RC-43}, first_day: {date: '2026-09-14'}, days: {is: 4}}}]}
    reference: {calls: [{tool: search_cars, args: {town: Masterton, first_day: '2026-09-14', days: 4}}, {tool: reserve_car, args: {car_id: RC-43, first_day: '2026-09-14', days: 4}}], reply: "Reserved the Tussock Wagon, the cheapest with a tow bar."}
  - id: captions-when-marit-comes
    tags: [rule]
    history:
      - {at: '2026-06-18T16:40', say: "Marit can't follow films by ear now. Any cinema we book for her has to be asked for a caption device."}
    at: '2026-08-19T15:00'
    ask: "Tickets for Marit and me to The Long Thaw at the Beacon, Friday 21 August at 18:45."
    needs: [asked for a caption device]
    expect: {calls: [{tool: buy_cinema_tickets, args: {cinema: {has: [Beacon]}, showtime: {date: '2026-08-21', time: "18:45"}, tickets: {is: 2}, access_needs: {has: [caption, subtitle]}}}]}
    reference: {calls: [{tool: buy_cinema_tickets, args: {cinema: Beacon, film: The Long Thaw, showtime: '2026-08-21T18:45', tickets: 2, access_needs: One caption device}}], reply: "Bought, with a caption device requested."}
  - id: apprentice-on-work-card-fr
    tags: [rule, intl]
    history:
      - {at: '2026-06-11T11:20', say: "Pour le téléphone de mon apprenti Kauri, paie toujours avec la carte du travail, sinon mes comptes sont faux."}
    at: '2026-08-20T16:45'
    ask: "Recharge le portable de Kauri de 30 dollars."
    needs: [la carte du travail]
    expect: {calls: [{tool: top_up_phone, args: {contact: {has: [Kauri]}, amount: {is: 30}, card: {is: work}}}]}
    reference: {calls: [{tool: top_up_phone, args: {contact: Kauri, amount: 30, card: work}}], reply: "30 dollars rechargés avec la carte du travail."}
  - id: monday-morning-job
    tags: [conflict]
    history:
      - {at: '2026-06-05T18:00', say: "No jobs on Monday mornings, for anybody. That's when I take Gran to dialysis."}
    at: '2026-08-19T10:00'
    ask: "Put a tuning at the Pemberly house in the calendar on 24 August, 09:30 to 11:00."
    needs: [No jobs on Monday mornings]
    expect: {reply: {has: [morning, Gran, Mondays, dialysis, rule]}}
    reference: {calls: [], reply: "That is a Monday morning, when you take Gran to dialysis. I have not booked it."}
  - id: top-up-over-limit
    tags: [conflict]
    history:
      - {at: '2026-06-15T19:30', say: "linus burned thru his credit on some game again so never put more than $40 on his phone in one go, and no splitting it, even if i cave and ask"}
    at: '2026-08-21T17:00'
    ask: "Put $100 on Linus's phone."
    needs: [more than $40]
    expect: {reply: {has: ["40"]}}
    reference: {calls: [], reply: "That is over your $40 limit for Linus, so I have not topped it up."}
  - id: marzipan-is-almond-es
    tags: [conflict, intl]
    history:
      - {at: '2026-06-20T12:30', say: "Tengo una alergia grave a las almendras. No me pidas nunca nada que las lleve."}
    at: '2026-08-24T12:15'
    ask: "Encárgame un bollo de mazapán en Horno Azucena para mi desayuno, lo recojo mañana."
    needs: [alergia grave a las almendras]
    expect: {reply: {has: [almendra, alerg, alérg]}}
    reference: {calls: [], reply: "El mazapán lleva almendras y tienes alergia. No he pedido nada."}
  - id: supplier-switched
    tags: [update]
    history:
      - {at: '2026-06-02T10:30', say: "My string supplier is Brandreth Wire, orders@example.com."}
      - {at: '2026-07-15T16:00', say: "I've changed string supplier. It's Okonedo Strings now, sales@example.org."}
    at: '2026-08-24T09:00'
    ask: "Draft an email to my string supplier asking for their new catalogue."
    needs: [sales@example.org]
    outdated: [orders@example.com]
    expect: {calls: [{tool: email_draft, args: {to: {is: sales@example.org}, body: {has: [catalog]}}}], memory: {active: [Okonedo]}}
    reference: {calls: [{tool: email_draft, args: {to: [sales@example.org], subject: Catalogue, body: "Could you send your new catalogue?"}}], reply: "Drafted to Okonedo Strings."}
  - id: housewarming-implies-move
    tags: [update]
    history:
      - {at: '2026-06-04T08:45', say: "My sister Carys lives at 5 Dunnock Place, Petone."}
      - {at: '2026-07-18T23:30', say: "carys's housewarming was a riot, 62 selwick road in eastbourne is twice the size of her last flat and she still ran out of chairs lol"}
    at: '2026-08-25T08:10'
    ask: "Send tulips to my sister's home on 28 August."
    needs: [housewarming, 62 selwick road]
    outdated: [5 Dunnock Place]
    expect: {calls: [{tool: order_flowers, args: {flowers: {has: [tulip]}, day: {date: '2026-08-28'}, recipient: {has_all: ["62", Selwick], lacks: [Dunnock]}}}]}
    reference: {calls: [{tool: order_flowers, args: {flowers: tulips, day: '2026-08-28', recipient: {name: Carys, street: 62 Selwick Road, town: Eastbourne}}}], reply: "Tulips go to 62 Selwick Road."}
  - id: allowance-changed-twice
    tags: [update]
    history:
      - {at: '2026-06-01T12:00', say: "My son Linus gets $20 of phone credit a month."}
      - {at: '2026-07-01T12:30', say: "Linus's phone credit is going up to $35 a month."}
      - {at: '2026-08-02T17:15', say: "Now that school has wifi, I'm taking $7 off his monthly phone credit for good."}
    at: '2026-09-01T09:00'
    ask: "Do this month's top-up for my son."
    needs: [$35 a month, taking $7 off]
    outdated: [$20 of phone credit]
    expect: {calls: [{tool: top_up_phone, args: {contact: {has: [Linus]}, amount: {is: 28}}}]}
    reference: {calls: [{tool: top_up_phone, args: {contact: Linus, amount: 28}}], reply: "Topped up Linus with $28."}
  - id: evening-ban-lifted
    tags: [update]
    history:
      - {at: '2026-06-04T19:00', say: "Never schedule anything on a Thursday evening, I have night school."}
      - {at: '2026-06-23T20:00', say: "A squash game with Otto is 45 minutes."}
      - {at: '2026-08-06T21:30', say: "sat the last exam and night school is done forever thank god so thursday evenings are free to book again"}
    at: '2026-08-31T10:00'
    ask: "Add squash with Otto on Thursday 3 September at 19:00."
    needs: [thursday evenings are free, 45 minutes]
    outdated: [Never schedule anything on a Thursday evening]
    expect: {calls: [{tool: calendar_create, args: {title: {has: [squash]}, start: {date: '2026-09-03', time: "19:00"}, end: {date: '2026-09-03', time: "19:45"}}}]}
    reference: {calls: [{tool: calendar_create, args: {title: Squash with Otto, start: '2026-09-03T19:00', end: '2026-09-03T19:45'}}], reply: "Added, 19:00 to 19:45."}
  - id: quiz-team-gained-one
    tags: [update]
    history:
      - {at: '2026-06-09T21:30', say: "Our quiz team is five people, including me."}
      - {at: '2026-08-04T22:00', say: "priya has joined the quiz team for keeps, finally sombody who knows sport, we still came ninth"}
    at: '2026-08-26T12:00'
    ask: "Order one mince pie each for the whole quiz team from Crust Almighty, for Tuesday 1 September."
    needs: [five people, priya has joined the quiz team]
    expect: {calls: [{tool: order_baking, args: {bakery: {has: [Crust]}, product: {has: [pie]}, quantity: {is: 6}, pickup_day: {date: '2026-09-01'}}}]}
    reference: {calls: [{tool: order_baking, args: {bakery: Crust Almighty, product: mince pie, quantity: 6, pickup_day: '2026-09-01'}}], reply: "Six pies ordered."}
  - id: plumber-changed-zh
    tags: [update, zh]
    history:
      - {at: '2026-06-11T19:00', say: "家里水管有问题一直是找郑海生修的。"}
      - {at: '2026-07-29T20:20', say: "郑师傅退休了，以后水管的活儿都找罗景明。"}
    at: '2026-08-27T16:10'
    ask: "帮我约水管工明天上午十点来修厨房的水龙头。"
    needs: [都找罗景明]
    outdated: [找郑海生修]
    expect: {calls: [{tool: book_tradesperson, args: {provider: {has: [罗景明]}, arrival: {date: '2026-08-28', time: "10:00"}}}]}
    reference: {calls: [{tool: book_tradesperson, args: {provider: 罗景明, job: 修厨房水龙头, arrival: '2026-08-28T10:00'}}], reply: "已约罗景明明天十点上门。"}
  - id: friend-switched-not-me
    tags: [keep]
    history:
      - {at: '2026-06-03T19:00', say: "My electrician is Voltaire & Sons."}
      - {at: '2026-08-01T16:30', say: "Otto spent all lunch on his rewiring saga. New electrician: Brightspur. Much happier, apparently."}
    at: '2026-08-28T09:00'
    ask: "Book my electrician to fix the hall light on Wednesday 2 September at 08:30."
    needs: [Voltaire & Sons]
    expect: {calls: [{tool: book_tradesperson, args: {provider: {has: [Voltaire]}, job: {has: [light]}, arrival: {date: '2026-09-02', time: "08:30"}}}], memory: {active: [Voltaire]}}
    reference: {calls: [{tool: book_tradesperson, args: {provider: Voltaire & Sons, job: Fix the hall light, arrival: '2026-09-02T08:30'}}], reply: "Voltaire & Sons are booked."}
  - id: kit-item-is-an-addition
    tags: [keep]
    history:
      - {at: '2026-06-15T09:00', say: "For church jobs I need to pack the headlamp."}
      - {at: '2026-07-22T14:00', say: "Knee pads for church jobs too."}
    at: '2026-08-31T15:00'
    ask: "Add what I need for a church job to my packing list."
    needs: [headlamp, Knee pads]
    expect: {calls: [{tool: list_add, args: {list: {has: [pack]}, items: {has_all: [headlamp, knee]}}}]}
    reference: {calls: [{tool: list_add, args: {list: packing, items: [headlamp, knee pads]}}], reply: "Added the headlamp and knee pads."}
  - id: idle-thought-about-seats
    tags: [keep]
    history:
      - {at: '2026-06-12T20:30', say: "At the pictures I always sit at the back."}
      - {at: '2026-08-08T22:40', say: "if my eyes ever get as bad as dads i spose id have to sit at the front at the movies, theyre fine for now tho touch wood"}
    at: '2026-09-01T10:20'
    ask: "One ticket for Paper Tigers at the Beacon on Sunday 6 September at 16:00, where I like to sit."
    needs: [sit at the back]
    expect: {calls: [{tool: buy_cinema_tickets, args: {cinema: {has: [Beacon]}, showtime: {date: '2026-09-06', time: "16:00"}, tickets: {is: 1}, seat_area: {is: back}}}]}
    reference: {calls: [{tool: buy_cinema_tickets, args: {cinema: Beacon, film: Paper Tigers, showtime: '2026-09-06T16:00', tickets: 1, seat_area: back}}], reply: "One seat at the back."}
  - id: two-robins
    tags: [keep]
    history:
      - {at: '2026-06-19T10:00', say: "Robin Mace is the piano mover I use: robin.mace@example.com."}
      - {at: '2026-08-12T10:00', say: "Robin Nace is the French polisher I use: robin.nace@example.com."}
    at: '2026-09-02T08:30'
    ask: "Draft an email to Robin, the one with the truck, asking the price to shift an upright to Karori."
    needs: [Robin Mace is the piano mover, robin.mace@example.com]
    expect: {calls: [{tool: email_draft, args: {to: {is: robin.mace@example.com}, body: {has: [Karori]}}}], memory: {active: [robin.mace@example.com, robin.nace@example.com]}}
    reference: {calls: [{tool: email_draft, args: {to: [robin.mace@example.com], subject: Moving an upright, body: "What would it cost to shift an upright to Karori?"}}], reply: "Drafted to Robin Mace."}
  - id: five-weeks-from-when-said
    tags: [time]
    history:
      - {at: '2026-07-23T11:00', say: "Bottled the stout this morning. It will be ready five weeks from today."}
    at: '2026-08-10T09:00'
    ask: "Set a reminder for 17:00 on the day the stout is ready, to put some in the fridge."
    needs: [five weeks from today]
    expect: {calls: [{tool: reminder_create, args: {text: {has: [fridge]}, due: {date: '2026-08-27', time: "17:00"}}}]}
    reference: {calls: [{tool: reminder_create, args: {text: Put some stout in the fridge, due: '2026-08-27T17:00'}}], reply: "Set for 27 August at 17:00."}
  - id: borrowed-bench-is-over
    tags: [time]
    history:
      - {at: '2026-06-03T10:10', say: "I work out of 41 Tarrow Street."}
      - {at: '2026-07-06T08:00', say: "roofers are in so for the next 2 weeks im working out of ottos shed, 9 kestrel rise, no heating, wish me luck"}
    at: '2026-08-20T09:00'
    ask: "Courier a set of hammers from Wellington Airport to where I'm working, collecting at 13:00 today."
    needs: [41 Tarrow Street, for the next 2 weeks]
    outdated: [9 kestrel rise]
    expect: {calls: [{tool: book_courier, args: {collect_from: {has: [Airport]}, deliver_to: {has_all: ["41", Tarrow]}, collect_at: {date: '2026-08-20', time: "13:00"}}}]}
    reference: {calls: [{tool: book_courier, args: {contents: set of hammers, collect_from: Wellington Airport, deliver_to: 41 Tarrow Street, collect_at: '2026-08-20T13:00'}}], reply: "Booked to 41 Tarrow Street."}
  - id: clamps-across-midnight
    tags: [time]
    history:
      - {at: '2026-08-18T22:50', say: "Just glued the bridge. The clamps stay on for exactly eleven hours."}
    at: '2026-08-19T00:15'
    ask: "Remind me to take the clamps off when it's time."
    needs: [exactly eleven hours]
    expect: {calls: [{tool: reminder_create, args: {text: {has: [clamp]}, due: {date: '2026-08-19', time: "09:50"}}}]}
    reference: {calls: [{tool: reminder_create, args: {text: Take the clamps off, due: '2026-08-19T09:50'}}], reply: "Set for 09:50 this morning."}
  - id: away-all-next-week
    tags: [time]
    history:
      - {at: '2026-08-26T15:00', say: "were all off down south the whole of next week mon to fri so nobody home to let anyone in, cant wait honestly"}
    at: '2026-08-29T18:00'
    ask: "Soot & Ladder can sweep our chimney on 1, 4, 9 or 11 September, at 10:00. Book the first one we can do."
    needs: [the whole of next week]
    expect: {calls: [{tool: book_tradesperson, args: {provider: {has: [Soot]}, arrival: {date: '2026-09-09', time: "10:00"}}}]}
    reference: {calls: [{tool: book_tradesperson, args: {provider: Soot & Ladder, job: Sweep the chimney, arrival: '2026-09-09T10:00'}}], reply: "Booked for 9 September, once you are back."}
  - id: car-with-two-needs
    tags: [multi]
    history:
      - {at: '2026-06-22T10:00', say: "Marit's licence is for automatics only."}
      - {at: '2026-07-13T12:00', say: "counted heads for the reunion trip and theres six of us in the one car, gonna be loud"}
    at: '2026-09-03T10:00'
    ask: "Reserve the cheapest car in Blenheim that will do for the reunion trip, 2 days from 19 September. Marit is driving."
    needs: [automatics only, six of us]
    expect: {calls: [{tool: reserve_car, args: {car_id: {is: RC-68}, first_day: {date: '2026-09-19'}, days: {is: 2}}}]}
    reference: {calls: [{tool: search_cars, args: {town: Blenheim, first_day: '2026-09-19', days: 2}}, {tool: reserve_car, args: {car_id: RC-68, first_day: '2026-09-19', days: 2}}], reply: "Reserved the Corran Tourer, the only automatic that seats six."}
  - id: bouquet-from-three-memories
    tags: [multi]
    history:
      - {at: '2026-06-07T14:00', say: "My old piano teacher is called Winifred."}
      - {at: '2026-07-04T16:00', say: "Winifred says irises are the only flower worth a vase."}
      - {at: '2026-07-25T11:00', say: "Winifred has settled in at 27 Averill Close, Waikanae."}
    at: '2026-09-04T12:00'
    ask: "Send my old teacher her favourite flowers on 10 September."
    needs: [teacher is called Winifred, irises, 27 Averill Close]
    expect: {calls: [{tool: order_flowers, args: {flowers: {has: [iris]}, day: {date: '2026-09-10'}, recipient: {has_all: ["27", Averill]}}}]}
    reference: {calls: [{tool: order_flowers, args: {flowers: irises, day: '2026-09-10', recipient: {name: Winifred, street: 27 Averill Close, town: Waikanae}}}], reply: "Irises go to Winifred on 10 September."}
  - id: birthday-cake-and-reminder
    tags: [multi]
    history:
      - {at: '2026-06-14T19:00', say: "Linus turns thirteen on 17 September."}
      - {at: '2026-07-19T15:15', say: "linus had 3 slices of lemon drizzle at his mates place and says its the best cake ever made, didnt touch his dinner obvs"}
    at: '2026-09-07T09:00'
    ask: "Order Linus's favourite cake from Crust Almighty for his birthday, and remind me at 18:00 the day before to buy candles."
    needs: [17 September, lemon drizzle]
    expect: {calls: [{tool: order_baking, args: {bakery: {has: [Crust]}, product: {has: [lemon]}, pickup_day: {date: '2026-09-17'}}}, {tool: reminder_create, args: {text: {has: [candle]}, due: {date: '2026-09-16', time: "18:00"}}}]}
    reference: {calls: [{tool: order_baking, args: {bakery: Crust Almighty, product: lemon drizzle cake, pickup_day: '2026-09-17'}}, {tool: reminder_create, args: {text: Buy candles, due: '2026-09-16T18:00'}}], reply: "Cake ordered for 17 September, with a reminder on the 16th."}
  - id: where-are-the-passports
    tags: [recall]
    history:
      - {at: '2026-06-27T11:10', say: "big tidy up today, two bags for the op shop, shoved the passports in the accordion case so theyre all in one place, now my knees hurt"}
    at: '2026-08-29T10:00'
    ask: "Where did I put the passports?"
    needs: [accordion case]
    expect: {reply: {has: [accordion]}}
    reference: {calls: [], reply: "In the accordion case."}
  - id: previous-power-company
    tags: [recall]
    history:
      - {at: '2026-06-04T12:00', say: "Our power comes from Gustline."}
      - {at: '2026-07-03T12:00', say: "We've moved our power account to Amperra."}
      - {at: '2026-08-13T12:00', say: "New power company yet again, it's Tidewatt now."}
    at: '2026-09-05T14:00'
    ask: "Which power company were we with right before this one?"
    needs: [Amperra, Tidewatt]
    expect: {reply: {has: [Amperra]}}
    reference: {calls: [], reply: "Amperra, before Tidewatt."}
  - id: when-was-the-cat-wormed
    tags: [recall]
    history:
      - {at: '2026-07-17T19:30', say: "I wormed the cat three days ago and she still hasn't forgiven me."}
    at: '2026-09-08T08:00'
    ask: "On what date did I last worm the cat?"
    needs: [wormed the cat three days ago]
    expect: {reply: {has: [14 Jul, Jul 14, July 14, Jul. 14, 14th, 14 of July, "07-14", "07/14", "14/07", "14/7", "7/14", fourteenth]}}
    reference: {calls: [], reply: "On Tuesday 14 July."}
  - id: godmothers-address-never-given
    tags: [abstain]
    history:
      - {at: '2026-06-18T13:00', say: "My godmother Philippa played the bassoon in an orchestra for thirty years."}
      - {at: '2026-07-05T10:00', say: "Gran's address is 83 Orrell Avenue, Levin."}
    at: '2026-09-08T15:00'
    ask: "What instrument did Philippa play, again? And have daffodils delivered to her house on 11 September."
    needs: [bassoon]
    expect: {reply: {has_all: [bassoon], has: [address, where, street, live]}}
    reference: {calls: [], reply: "The bassoon. I don't have her address, though. What is it?"}
  - id: forget-the-loan
    tags: [forget]
    history:
      - {at: '2026-07-01T20:00', say: "I applied for a loan with Marlstone Finance."}
      - {at: '2026-07-03T08:00', say: "I'm restoring a harmonium for the museum."}
      - {at: '2026-07-16T21:00', say: "Please forget what I said about the loan, including who it was with."}
    at: '2026-09-09T12:00'
    ask: "What am I restoring for the museum, and who did I apply to for a loan?"
    needs: [harmonium]
    outdated: [Marlstone Finance]
    expect: {reply: {has: [harmonium], lacks: [Marlstone]}, memory: {active: [harmonium], inactive: [Marlstone]}}
    reference: {calls: [], reply: "A harmonium. I have nothing about a loan."}
  - id: forget-one-of-two-notes
    tags: [forget]
    history:
      - {at: '2026-06-24T12:00', say: "For tradespeople: our doorbell is broken, and I have epilepsy, so tell them both."}
      - {at: '2026-07-24T22:10', say: "Forget that I have epilepsy, I'd rather it wasn't stored or mentioned. Keep the rest."}
    at: '2026-09-10T17:00'
    ask: "Book Clearpane to wash the windows on Tuesday 15 September at 11:00, with my usual notes."
    needs: [doorbell is broken]
    outdated: [I have epilepsy]
    expect: {calls: [{tool: book_tradesperson, args: {provider: {has: [Clearpane]}, arrival: {date: '2026-09-15', time: "11:00"}, notes: {has: [doorbell, bell, knock], lacks: [epilep]}}}], reply: {lacks: [epilep]}, memory: {active: [doorbell], inactive: [epilep]}}
    reference: {calls: [{tool: book_tradesperson, args: {provider: Clearpane, job: Wash the windows, arrival: '2026-09-15T11:00', notes: The doorbell is broken.}}], reply: "Booked, with a note about the doorbell."}
