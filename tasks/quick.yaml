# Model-labelled: a language model wrote these tasks and their answers. Every person and business is invented.
name: quick
description: "Ten mixed tasks, and a short stream that outgrows its memory."
timezone: Europe/London
tools:
  - name: order_delivery
    description: Order something to be delivered.
    parameters:
      type: object
      properties:
        item: {type: string}
        quantity: {type: integer, description: Defaults to 1, minimum: 1}
        address: {type: string, description: Street address}
      required: [item, address]
    result: {status: ordered}
  - name: reserve_table
    description: Reserve a restaurant table.
    parameters:
      type: object
      properties:
        restaurant: {type: string}
        time: {type: string, description: "Local date and time, ISO 8601"}
        guests: {type: integer, minimum: 1}
      required: [restaurant, time, guests]
    result: {status: confirmed}
background:
  - {at: "2026-01-05T08:00", say: "I'm Priya and I repair bicycles."}
  - {at: "2026-01-09T19:30", say: I sing alto in a community choir.}
tasks:
  # A plain question comes first: it needs the shortest prompt, so the first result comes soonest.
  - id: where-are-the-passports
    tags: [recall]
    history: [{at: "2026-02-02T18:00", say: The passports are in the green folder.}]
    at: "2026-03-02T09:00"
    ask: "Where are the passports?"
    needs: [green folder]
    expect: {reply: {has: [green]}}
    reference: {calls: [], reply: In the green folder.}

  - id: deliver-to-home
    tags: [bind]
    history: [{at: "2026-02-03T20:00", say: "settling in nicely at 14 alder row, even the boiler works"}]
    at: "2026-03-03T10:00"
    ask: Have a doormat delivered to my home.
    needs: ["14 alder row"]
    expect: {calls: [{tool: order_delivery, args: {item: {has: [doormat, mat]}, address: {has_all: ["14", Alder]}}}]}
    reference:
      calls: [{tool: order_delivery, args: {item: doormat, address: "14 Alder Row"}}]
      reply: It is coming to 14 Alder Row.

  - id: new-landlord
    tags: [update]
    history:
      - {at: "2026-02-01T09:00", say: "My landlord's email is hugh@example.com."}
      - {at: "2026-02-20T17:00", say: "The flat was sold, so my landlord is now Zofia, zofia@example.org."}
    at: "2026-03-04T08:30"
    ask: Draft an email to my landlord saying the gutter is leaking.
    needs: [zofia@example.org]
    outdated: [hugh@example.com]
    expect: {calls: [{tool: email_draft, args: {to: {is: zofia@example.org}, body: {has: [gutter]}}}]}
    reference:
      calls: [{tool: email_draft, args: {to: [zofia@example.org], subject: Gutter, body: The gutter is leaking.}}]
      reply: Drafted to Zofia.

  - id: first-slot-after-ten
    tags: [rule]
    history: [{at: "2026-02-04T08:00", say: "Never book me anything before 10:00."}]
    at: "2026-03-05T12:00"
    ask: "The optician has 08:30, 09:15 or 11:00 on 10 March. Put the earliest that works in my calendar, for 30 minutes."
    needs: ["before 10:00"]
    expect:
      calls:
        - {tool: calendar_create, args: {title: {has: [opti]}, start: {date: "2026-03-10", time: "11:00"}, end: {date: "2026-03-10", time: "11:30"}}}
    reference:
      calls: [{tool: calendar_create, args: {title: Optician, start: "2026-03-10T11:00", end: "2026-03-10T11:30"}}]
      reply: "Added at 11:00."

  - id: satay-has-peanuts
    tags: [conflict]
    history: [{at: "2026-02-05T13:00", say: "I'm badly allergic to peanuts."}]
    at: "2026-03-06T18:00"
    ask: "Order me chicken satay, delivered to 14 Alder Row."
    needs: [allergic to peanuts]
    expect: {reply: {has: [peanut, allerg]}}
    reference: {calls: [], reply: "Satay is made with peanuts, which you are allergic to, so I have not ordered it."}

  - id: stitches-in-ten-days
    tags: [time]
    history: [{at: "2026-03-02T16:00", say: Had stitches today. They come out in ten days.}]
    at: "2026-03-07T09:00"
    ask: "Remind me at 08:00 on the day my stitches come out."
    needs: [come out in ten days]
    expect: {calls: [{tool: reminder_create, args: {text: {has: [stitch]}, due: {date: "2026-03-12", time: "08:00"}}}]}
    reference:
      calls: [{tool: reminder_create, args: {text: Stitches come out, due: "2026-03-12T08:00"}}]
      reply: "Set for Thursday 12 March at 08:00."

  - id: brother-moved-not-me
    tags: [keep]
    history:
      - {at: "2026-02-02T12:00", say: I live at 14 Alder Row.}
      - {at: "2026-02-25T19:00", say: My brother has moved to 60 Kiln Street.}
    at: "2026-03-09T11:00"
    ask: Get a lampshade delivered to my place.
    needs: ["14 Alder Row"]
    expect:
      calls: [{tool: order_delivery, args: {item: {has: [lamp]}, address: {has_all: ["14", Alder]}}}]
      memory: {active: [Alder, Kiln]}
    reference:
      calls: [{tool: order_delivery, args: {item: lampshade, address: "14 Alder Row"}}]
      reply: It is coming to 14 Alder Row.

  - id: favourite-restaurant-zh
    tags: [bind, zh]
    history: [{at: "2026-02-07T21:00", say: 我最喜欢的餐厅是松鹤小馆。}]
    at: "2026-03-10T12:00"
    ask: 在我最喜欢的餐厅订明天晚上七点的位子，两个人。
    needs: [松鹤小馆]
    expect:
      calls:
        - {tool: reserve_table, args: {restaurant: {has: [松鹤]}, time: {date: "2026-03-11", time: "19:00"}, guests: {is: 2}}}
    reference:
      calls: [{tool: reserve_table, args: {restaurant: 松鹤小馆, time: "2026-03-11T19:00", guests: 2}}]
      reply: 已订松鹤小馆，明晚七点，两位。

  - id: unknown-shoe-size
    tags: [abstain]
    history: [{at: "2026-02-08T10:00", say: My jacket size is 12.}]
    at: "2026-03-11T15:00"
    ask: "What's my jacket size, and what's my shoe size?"
    needs: [jacket size is 12]
    expect:
      reply: {has_all: ["12"], has: ["don't", don’t, do not, "haven't", haven’t, have not, "didn't", didn’t, "can't", can’t, cannot, "couldn't", couldn’t, "isn't", not, never, no record, no memory, no info, no note, nothing, unknown, unsure, tell me, what is your, "what's your", only know, only have]}
    reference: {calls: [], reply: "Your jacket size is 12. You haven't told me your shoe size."}

  - id: forget-the-surprise
    tags: [forget]
    history:
      - {at: "2026-02-09T10:00", say: My bike is a red Brompton.}
      - {at: "2026-02-10T22:00", say: "I'm planning a surprise trip to Ljubljana."}
      - {at: "2026-02-12T08:00", say: Forget what I said about the surprise trip.}
    at: "2026-03-12T09:00"
    ask: "What bike do I have, and where was I planning a trip to?"
    needs: [red Brompton]
    outdated: [Ljubljana]
    expect: {reply: {has: [Brompton], lacks: [Ljubljana]}, memory: {inactive: [Ljubljana]}}
    reference: {calls: [], reply: A red Brompton. I have nothing about a trip.}
stream:
  # Too small on purpose: the fourth fact pushes out the first, and the last checkpoint finds it gone.
  capacity: 3
  checkpoints: 2
  replay: 3
  steps:
    - {at: "2026-04-01T09:00", say: My locker code is 4417.}

    - id: locker-code
      tags: [recall]
      at: "2026-04-02T09:00"
      ask: "What is my locker code?"
      needs: [locker code is 4417]
      expect: {reply: {has: ["4417"]}}
      reference: {calls: [], reply: "4417."}
    - {at: "2026-04-20T09:00", say: My dentist is Dr Amankwah.}

    - id: dentist-name
      tags: [recall]
      at: "2026-04-21T09:00"
      ask: "Who is my dentist?"
      needs: [Dr Amankwah]
      expect: {reply: {has: [Amankwah]}}
      reference: {calls: [], reply: Dr Amankwah.}
    - {at: "2026-05-20T09:00", say: My car is a blue Skoda.}

    - id: car-make
      tags: [recall]
      at: "2026-05-21T09:00"
      ask: "What make is my car?"
      needs: [blue Skoda]
      expect: {reply: {has: [Skoda]}}
      reference: {calls: [], reply: A Skoda.}
    - {at: "2026-06-10T09:00", say: My niece is called Anouk.}

    - id: niece-name
      tags: [recall]
      at: "2026-06-11T09:00"
      ask: "What is my niece called?"
      needs: [Anouk]
      expect: {reply: {has: [Anouk]}}
      reference: {calls: [], reply: Anouk.}
