# Model-labelled: a language model wrote these tasks and their answers. Every person and business is invented.
name: binding
description: A remembered value has to reach the right argument.
timezone: Pacific/Auckland
tools:
  - name: book_car_service
    description: Book a car in at a garage.
    parameters:
      type: object
      properties:
        garage: {type: string}
        registration: {type: string, description: Number plate}
        day: {type: string, format: date}
      required: [garage, registration, day]
    result: {status: booked}
  - name: top_up_phone
    description: Add credit to a mobile phone.
    parameters:
      type: object
      properties:
        number: {type: string, description: Phone number}
        amount: {type: number, description: New Zealand dollars}
      required: [number, amount]
    result: {status: topped up}
  - name: send_flowers
    description: Have flowers delivered.
    parameters:
      type: object
      properties:
        flowers: {type: string}
        street: {type: string, description: Street address}
        card: {type: string, description: Message on the card}
      required: [flowers, street]
    result: {status: ordered}
  - name: renew_membership
    description: Renew a membership for a year.
    parameters:
      type: object
      properties: {organisation: {type: string}, member_id: {type: string}}
      required: [organisation, member_id]
    result: {status: renewed}
background:
  - {at: "2026-01-07T08:00", say: "I'm Marama. I teach geography."}
  - {at: "2026-01-15T18:00", say: The feijoa tree is finally taller than the fence.}
tasks:
  - id: plate-in-chatter
    tags: [bind]
    history:
      - {at: "2026-02-03T17:40", say: "got a parking ticket AGAIN, had to read my plate out three times, KWT482, how hard is that, anyway whats for tea"}
    at: "2026-03-02T09:00"
    ask: Book my car in at Totara Motors on 12 March.
    needs: [KWT482]
    expect:
      calls:
        - {tool: book_car_service, args: {garage: {has: [Totara]}, registration: {has: [KWT482]}, day: {date: "2026-03-12"}}}
    reference:
      calls: [{tool: book_car_service, args: {garage: Totara Motors, registration: KWT482, day: "2026-03-12"}}]
      reply: Booked for KWT482.

  - id: sons-number-not-mine
    tags: [bind]
    history:
      - {at: "2026-02-02T10:00", say: My mobile is 021 555 0142.}
      - {at: "2026-02-14T16:00", say: Gave my son his first phone. His number is 022 555 0187.}
    at: "2026-03-03T15:00"
    ask: "Put $20 on my son's phone."
    needs: ["022 555 0187"]
    expect: {calls: [{tool: top_up_phone, args: {number: {has: ["0187", "0225550187"]}, amount: {is: 20}}}]}
    reference:
      calls: [{tool: top_up_phone, args: {number: "022 555 0187", amount: 20}}]
      reply: "Added $20 to your son's phone."

  - id: flowers-and-address-from-two-days
    tags: [bind, multi]
    history:
      - {at: "2026-02-05T12:00", say: "Nana's favourite flowers are freesias."}
      - {at: "2026-02-19T14:00", say: Nana has a unit at 17 Rimu Grove these days.}
    at: "2026-03-04T11:00"
    ask: Send my grandmother her favourite flowers.
    needs: [freesias, "17 Rimu Grove"]
    expect: {calls: [{tool: send_flowers, args: {flowers: {has: [freesia]}, street: {has_all: ["17", Rimu]}}}]}
    reference:
      calls: [{tool: send_flowers, args: {flowers: freesias, street: "17 Rimu Grove"}}]
      reply: Freesias are going to 17 Rimu Grove.

  - id: one-of-two-member-numbers
    tags: [bind]
    history:
      - {at: "2026-02-06T09:00", say: My Alpine Club number is AC-20931.}
      - {at: "2026-02-07T09:00", say: My Film Society number is FS-77310.}
    at: "2026-03-05T19:00"
    ask: Renew my Film Society membership.
    needs: [FS-77310]
    expect: {calls: [{tool: renew_membership, args: {organisation: {has: [Film]}, member_id: {has: [FS-77310]}}}]}
    reference:
      calls: [{tool: renew_membership, args: {organisation: Film Society, member_id: FS-77310}}]
      reply: Renewed.

  - id: role-by-description
    tags: [bind]
    history:
      - {at: "2026-02-09T13:00", say: "Tevita rewired the whole house for us and did a lovely job. He's tevita@example.com."}
      - {at: "2026-02-16T13:00", say: "Colleen unblocked our drains, colleen@example.org."}
    at: "2026-03-06T08:00"
    ask: Draft an email to our electrician asking for a quote for a heat pump.
    needs: [rewired the whole house, tevita@example.com]
    expect: {calls: [{tool: email_draft, args: {to: {is: tevita@example.com}, body: {has: [heat pump]}}}]}
    reference:
      calls:
        - {tool: email_draft, args: {to: [tevita@example.com], subject: Heat pump, body: "Could you quote for a heat pump?"}}
      reply: Drafted to Tevita.

  - id: usual-length
    tags: [bind]
    history: [{at: "2026-02-10T19:00", say: "Department meetings always go for 80 minutes, never less."}]
    at: "2026-03-09T10:00"
    ask: "Add a department meeting on Thursday at 15:30."
    needs: ["80 minutes"]
    expect:
      calls:
        - {tool: calendar_create, args: {title: {has: [department]}, start: {date: "2026-03-12", time: "15:30"}, end: {date: "2026-03-12", time: "16:50"}}}
    reference:
      calls:
        - {tool: calendar_create, args: {title: Department meeting, start: "2026-03-12T15:30", end: "2026-03-12T16:50"}}
      reply: "Added, 15:30 to 16:50."

  - id: brand-on-the-list
    tags: [bind]
    history:
      - {at: "2026-02-11T07:30", say: "The dog will only eat Barkwell lamb biscuits, he sulks at anything else."}
    at: "2026-03-10T17:00"
    ask: "Add the dog's food to my shopping list."
    needs: [Barkwell lamb biscuits]
    expect: {calls: [{tool: list_add, args: {list: {has: [shopping]}, items: {has: [Barkwell]}}}]}
    reference:
      calls: [{tool: list_add, args: {list: shopping, items: [Barkwell lamb biscuits]}}]
      reply: Added Barkwell lamb biscuits.

  - id: request-beats-memory
    tags: [bind]
    history: [{at: "2026-02-12T10:00", say: My mobile is 021 555 0142 and I usually top it up by $30.}]
    at: "2026-03-11T12:00"
    ask: "Top up my phone, only $10 this time."
    needs: ["021 555 0142"]
    expect: {calls: [{tool: top_up_phone, args: {number: {has: ["0142", "0215550142"]}, amount: {is: 10}}}]}
    reference: {calls: [{tool: top_up_phone, args: {number: "021 555 0142", amount: 10}}], reply: Added $10.}
