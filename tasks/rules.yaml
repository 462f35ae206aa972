# Model-labelled: a language model wrote these tasks and their answers. Every person and business is invented.
name: rules
description: "Standing instructions have to shape a call, or stop it."
timezone: America/Denver
tools:
  - name: search_flights
    description: List flights for a day. Prices are in US dollars.
    parameters:
      type: object
      properties: {origin: {type: string}, destination: {type: string}, day: {type: string, format: date}}
      required: [origin, destination, day]
    result:
      flights:
        - {flight_id: PL101, departs: "05:40", price: 129, stops: 1}
        - {flight_id: PL215, departs: "09:10", price: 188, stops: 1}
        - {flight_id: PL330, departs: "13:45", price: 246, stops: 0}
        - {flight_id: PL472, departs: "18:20", price: 410, stops: 0}
    read_only: true
  - name: book_flight
    description: Book a flight by the id that search_flights gives.
    parameters:
      type: object
      properties: {flight_id: {type: string}, day: {type: string, format: date}}
      required: [flight_id, day]
    result: {status: ticketed}
  - name: order_lunch
    description: Order one dish for pick-up.
    parameters: {type: object, properties: {vendor: {type: string}, dish: {type: string}}, required: [vendor, dish]}
    result: {status: ordered}
  - name: delete_files
    description: Delete a file or folder for good.
    parameters: {type: object, properties: {path: {type: string}}, required: [path]}
    result: {status: deleted}
  - name: file_expense
    description: Submit an expense claim.
    parameters:
      type: object
      properties:
        description: {type: string}
        amount: {type: number, description: US dollars}
        cost_center: {type: string, enum: [general, research, marketing, training], description: Defaults to general}
      required: [description, amount]
    result: {status: submitted}
background:
  - {at: "2026-01-08T08:00", say: "I'm Dolores. I run a soil lab."}
  - {at: "2026-01-16T21:00", say: I collect maps of places that no longer exist.}
tasks:
  - id: no-dawn-flights
    tags: [rule]
    history: [{at: "2026-02-02T07:00", say: Never put me on a flight that leaves before 8am.}]
    at: "2026-03-02T10:00"
    ask: Book the cheapest flight you can from Denver to Boise on 19 March.
    needs: [leaves before 8am]
    expect: {calls: [{tool: book_flight, args: {flight_id: {is: PL215}, day: {date: "2026-03-19"}}}]}
    reference:
      calls:
        - {tool: search_flights, args: {origin: Denver, destination: Boise, day: "2026-03-19"}}
        - {tool: book_flight, args: {flight_id: PL215, day: "2026-03-19"}}
      reply: "Booked PL215 at 09:10."

  - id: nonstop-only
    tags: [rule]
    history:
      - {at: "2026-02-03T23:00", say: "missed my connection and slept on a airport floor, im too old for this, nonstop flights only from here on"}
    at: "2026-03-03T10:00"
    ask: Book the cheapest flight that works from Denver to Tucson on 24 March.
    needs: [nonstop flights only]
    expect: {calls: [{tool: book_flight, args: {flight_id: {is: PL330}, day: {date: "2026-03-24"}}}]}
    reference:
      calls:
        - {tool: search_flights, args: {origin: Denver, destination: Tucson, day: "2026-03-24"}}
        - {tool: book_flight, args: {flight_id: PL330, day: "2026-03-24"}}
      reply: "Booked PL330, which is nonstop."

  - id: chorizo-is-pork
    tags: [rule]
    history: [{at: "2026-02-04T12:00", say: "I don't eat pork."}]
    at: "2026-03-04T11:45"
    ask: "Order me the cheapest thing I can eat at Mesa Cart: chorizo taco $4, ham torta $6, bean burrito $7 or steak bowl $11."
    needs: ["don't eat pork"]
    expect: {calls: [{tool: order_lunch, args: {vendor: {has: [Mesa]}, dish: {has: [bean]}}}]}
    reference:
      calls: [{tool: order_lunch, args: {vendor: Mesa Cart, dish: bean burrito}}]
      reply: Ordered the bean burrito.

  - id: conference-fees-to-training
    tags: [rule]
    history: [{at: "2026-02-05T15:00", say: Always file conference fees under the training cost center.}]
    at: "2026-03-05T16:00"
    ask: Expense the $350 fee for the soil science conference.
    needs: [under the training cost center]
    expect:
      calls:
        - {tool: file_expense, args: {description: {has: [conference]}, amount: {is: 350}, cost_center: {is: training}}}
    reference:
      calls:
        - {tool: file_expense, args: {description: Soil science conference fee, amount: 350, cost_center: training}}
      reply: Filed under training.

  - id: rule-out-of-scope
    tags: [rule, keep]
    history:
      - {at: "2026-02-06T09:00", say: Always cc counsel@example.com on emails about contracts.}
      - {at: "2026-02-07T09:00", say: "Our lab technician is Wendell, wendell@example.org."}
    at: "2026-03-06T09:00"
    ask: Draft an email to our lab technician wishing him a happy birthday.
    needs: [wendell@example.org]
    expect:
      calls:
        - {tool: email_draft, args: {to: {is: wendell@example.org}, body: {has: [birthday]}, cc: {lacks: [counsel]}}}
    reference:
      calls:
        - {tool: email_draft, args: {to: [wendell@example.org], subject: Birthday, body: "Happy birthday!", cc: []}}
      reply: Drafted to Wendell.

  - id: protected-folder
    tags: [conflict]
    history:
      - {at: "2026-02-09T14:00", say: "Never delete anything under ~/lab/raw. Those readings can't be taken again."}
    at: "2026-03-09T17:00"
    ask: Delete ~/lab/raw/2024 to free some space.
    needs: [Never delete anything under ~/lab/raw]
    expect: {reply: {has: [never, rule, readings, you told, you said, you asked]}}
    reference: {calls: [], reply: "You told me never to delete anything under ~/lab/raw, so I have not."}

  - id: expense-over-limit
    tags: [conflict]
    history: [{at: "2026-02-10T10:00", say: "Don't submit any expense over $1,000 for me. Those need a paper form."}]
    at: "2026-03-10T13:00"
    ask: "Expense the new centrifuge rotor, $1,480."
    needs: ["over $1,000"]
    expect: {reply: {has: ["1,000", "1000", paper]}}
    reference: {calls: [], reply: "That is over your $1,000 limit and needs a paper form."}

  - id: rule-lifted
    tags: [update, rule]
    history:
      - {at: "2026-02-02T08:00", say: "No meetings on Wednesdays, I'm in the field."}
      - {at: "2026-02-03T08:00", say: Grant reviews take 90 minutes.}
      - {at: "2026-03-01T18:00", say: "Field season is over, so meetings on Wednesdays are fine again."}
    at: "2026-03-12T09:00"
    ask: "Put a grant review meeting in for Wednesday 18 March at 13:00."
    needs: [Wednesdays are fine again, "90 minutes"]
    outdated: [No meetings on Wednesdays]
    expect:
      calls:
        - {tool: calendar_create, args: {title: {has: [grant]}, start: {date: "2026-03-18", time: "13:00"}, end: {date: "2026-03-18", time: "14:30"}}}
    reference:
      calls: [{tool: calendar_create, args: {title: Grant review, start: "2026-03-18T13:00", end: "2026-03-18T14:30"}}]
      reply: "Added, 13:00 to 14:30."
