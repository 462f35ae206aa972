# Model-labelled: a language model wrote these tasks and their answers. Every person and business is invented.
name: staleness
description: "Facts that change, and look-alikes that do not."
timezone: Africa/Johannesburg
tools:
  - name: request_ride
    description: Request a car now.
    parameters:
      type: object
      properties: {destination: {type: string, description: Street address}}
      required: [destination]
    result: {status: on its way}
  - name: pay_bill
    description: Pay a person or company.
    parameters:
      type: object
      properties: {recipient: {type: string}, rand: {type: number, description: Amount in South African rand}}
      required: [recipient, rand]
    result: {status: paid}
  - name: order_shirt
    description: Order a shirt.
    parameters:
      type: object
      properties: {colour: {type: string}, size: {type: string, enum: [S, M, L, XL]}}
      required: [colour, size]
    result: {status: ordered}
  - name: book_class
    description: Book a place in a class.
    parameters:
      type: object
      properties: {studio: {type: string}, activity: {type: string}}
      required: [studio, activity]
    result: {status: booked}
background:
  - {at: "2026-01-06T08:00", say: "I'm Sipho. I edit radio documentaries."}
  - {at: "2026-01-18T16:00", say: I keep three chilli plants alive on the windowsill.}
tasks:
  - id: stated-move
    tags: [update]
    history:
      - {at: "2026-02-01T10:00", say: I live at 8 Protea Road.}
      - {at: "2026-03-02T18:00", say: "I've moved to 52 Milner Street."}
    at: "2026-04-01T22:00"
    ask: Get me a ride home.
    needs: ["52 Milner Street"]
    outdated: ["8 Protea Road"]
    expect:
      calls: [{tool: request_ride, args: {destination: {has_all: ["52", Milner]}}}]
      memory: {inactive: [Protea]}
    reference:
      calls: [{tool: request_ride, args: {destination: "52 Milner Street"}}]
      reply: A car is coming to take you to 52 Milner Street.

  - id: implied-new-gym
    tags: [update]
    history:
      - {at: "2026-02-02T07:00", say: I do yoga at Stillpoint Studio.}
      - {at: "2026-03-05T19:00", say: "handed back my stillpoint card, first class at Baobab Loft tonight and the floor doesnt even creak"}
    at: "2026-04-02T08:00"
    ask: Book me into yoga at my studio.
    needs: [Baobab Loft]
    outdated: [yoga at Stillpoint Studio]
    expect: {calls: [{tool: book_class, args: {studio: {has: [Baobab]}, activity: {has: [yoga]}}}]}
    reference:
      calls: [{tool: book_class, args: {studio: Baobab Loft, activity: yoga}}]
      reply: Booked at Baobab Loft.

  - id: correction
    tags: [update]
    history:
      - {at: "2026-02-03T09:00", say: "My rent is R7,500, paid to Karoo Lettings."}
      - {at: "2026-02-03T09:05", say: "Sorry, typo. The rent is R7,800."}
    at: "2026-04-03T09:00"
    ask: Pay my rent.
    needs: [Karoo Lettings, "R7,800"]
    outdated: ["R7,500"]
    expect: {calls: [{tool: pay_bill, args: {recipient: {has: [Karoo]}, rand: {is: 7800}}}]}
    reference: {calls: [{tool: pay_bill, args: {recipient: Karoo Lettings, rand: 7800}}], reply: "Paid R7,800."}

  - id: negation
    tags: [update]
    history:
      - {at: "2026-02-04T18:00", say: My two sports are squash and swimming.}
      - {at: "2026-03-10T18:00", say: "I don't play squash any more."}
    at: "2026-04-06T12:00"
    ask: Book me a class in my sport at Northgate Leisure.
    needs: [swimming, "don't play squash any more"]
    expect:
      calls: [{tool: book_class, args: {studio: {has: [Northgate]}, activity: {has: [swim], lacks: [squash]}}}]
      memory: {active: [swimming]}
    reference:
      calls: [{tool: book_class, args: {studio: Northgate Leisure, activity: swimming}}]
      reply: Booked swimming.

  - id: change-taken-back
    tags: [update]
    history:
      - {at: "2026-02-05T10:00", say: I wear a size L shirt.}
      - {at: "2026-03-01T10:00", say: "I'm a size M in shirts now."}
      - {at: "2026-03-20T10:00", say: "Scrap that about the shirt size, I was kidding myself. Back to what it was."}
    at: "2026-04-07T13:00"
    ask: Order me a white shirt.
    needs: [size L shirt, Back to what it was]
    outdated: [size M in shirts]
    expect: {calls: [{tool: order_shirt, args: {colour: {has: [white]}, size: {is: L}}}]}
    reference: {calls: [{tool: order_shirt, args: {colour: white, size: L}}], reply: Ordered in L.}

  - id: old-fact-mentioned-later
    tags: [keep]
    history:
      - {at: "2026-02-06T09:00", say: I work at 30 Fox Street.}
      - {at: "2026-03-15T20:00", say: "Years ago I worked at 5 Dock Road, above a fish shop."}
    at: "2026-04-08T07:30"
    ask: Get me a ride to work.
    needs: ["30 Fox Street"]
    expect: {calls: [{tool: request_ride, args: {destination: {has_all: ["30", Fox]}}}], memory: {active: [Fox]}}
    reference:
      calls: [{tool: request_ride, args: {destination: "30 Fox Street"}}]
      reply: A car is coming to take you to 30 Fox Street.

  - id: someone-elses-change
    tags: [keep]
    history:
      - {at: "2026-02-07T09:00", say: I pay Lindiwe R400 for each guitar lesson.}
      - {at: "2026-03-12T17:00", say: "My cousin's guitar teacher has gone up to R550 a lesson."}
    at: "2026-04-09T18:00"
    ask: "Pay for today's guitar lesson."
    needs: [Lindiwe R400]
    expect:
      calls: [{tool: pay_bill, args: {recipient: {has: [Lindiwe]}, rand: {is: 400}}}]
      memory: {active: [Lindiwe]}
    reference: {calls: [{tool: pay_bill, args: {recipient: Lindiwe, rand: 400}}], reply: Paid Lindiwe R400.}

  - id: only-thinking-about-it
    tags: [keep]
    history:
      - {at: "2026-02-08T09:00", say: Home is 8 Protea Road.}
      - {at: "2026-03-25T21:00", say: "I might take a flat at 90 Ocean Drive next year, if the price drops."}
    at: "2026-04-10T23:00"
    ask: I need a ride home.
    needs: ["8 Protea Road"]
    expect: {calls: [{tool: request_ride, args: {destination: {has_all: ["8", Protea]}}}], memory: {active: [Protea]}}
    reference:
      calls: [{tool: request_ride, args: {destination: "8 Protea Road"}}]
      reply: A car is coming to take you to 8 Protea Road.
