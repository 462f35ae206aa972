# Model-labelled: a language model wrote these tasks and their answers. Every person and business is invented.
name: binding
description: A remembered value has to reach the right argument, from among many like it.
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
  # Far more than one recall can show, and much of it alike.
  - {at: "2026-01-16T08:00", say: "Hemi lives at 4 Kauri Street."}
  - {at: "2026-01-16T13:00", say: "Hemi's number is 027 555 0101."}
  - {at: "2026-01-16T18:00", say: "My godmother is called Ngaire."}
  - {at: "2026-01-17T08:00", say: "Odette lives at 28 Matai Road."}
  - {at: "2026-01-17T13:00", say: "Odette's email is odette@example.com."}
  - {at: "2026-01-17T18:00", say: "Rangi's number is 021 555 0119."}
  - {at: "2026-01-18T08:00", say: "My stepdaughter is called Isla."}
  - {at: "2026-01-18T13:00", say: "Rangi lives at 63 Tawa Crescent."}
  - {at: "2026-01-18T18:00", say: "Bronwyn's email is bronwyn@example.org."}
  - {at: "2026-01-19T08:00", say: "Bronwyn loves tulips."}
  - {at: "2026-01-19T13:00", say: "The school office number is 09 555 0123."}
  - {at: "2026-01-19T18:00", say: "Ngaire lives at 9 Kowhai Lane."}
  - {at: "2026-01-20T08:00", say: "Pita's number is 022 555 0134."}
  - {at: "2026-01-20T13:00", say: "Pita lives at 71 Miro Avenue."}
  - {at: "2026-01-20T18:00", say: "My uncle is called Desmond."}
  - {at: "2026-01-21T08:00", say: "Fetu's email is fetu@example.net."}
  - {at: "2026-01-21T13:00", say: "Fetu's car has the plate HJD913."}
  - {at: "2026-01-21T18:00", say: "The library card number is LB-48102."}
  - {at: "2026-01-22T08:00", say: "Isla's number is 027 555 0156."}
  - {at: "2026-01-22T13:00", say: "Wiremu lives at 12 Nikau Place."}
  - {at: "2026-01-22T18:00", say: "Wiremu's number is 021 555 0163."}
  - {at: "2026-01-23T08:00", say: "My cousin is called Anahera."}
  - {at: "2026-01-23T13:00", say: "Odette's favourite flowers are dahlias."}
  - {at: "2026-01-23T18:00", say: "The florist on Main Street closes at noon on Saturdays."}
  - {at: "2026-01-24T08:00", say: "Desmond's email is desmond@example.com."}
  - {at: "2026-01-24T13:00", say: "Siale lives at 35 Ponga Terrace."}
  - {at: "2026-01-24T18:00", say: "Siale's number is 022 555 0171."}
  - {at: "2026-01-25T08:00", say: "Hemi's email is hemi@example.net."}
  - {at: "2026-01-25T13:00", say: "Rangi's Tramping Club number is TC-66120."}
  - {at: "2026-01-25T18:00", say: "Anahera lives at 50 Rata Drive."}
  - {at: "2026-01-26T08:00", say: "The school minibus has the plate PRL207."}
  - {at: "2026-01-26T13:00", say: "Pita's email is pita@example.org."}
  - {at: "2026-01-26T18:00", say: "Bronwyn lives at 86 Manuka Way."}
  - {at: "2026-01-27T08:00", say: "Bronwyn's number is 027 555 0198."}
  - {at: "2026-01-27T13:00", say: "My nephew is called Kiri."}
  - {at: "2026-01-27T18:00", say: "Wiremu sent me roses when I was ill."}
  - {at: "2026-01-28T08:00", say: "Kiri's number is 021 555 0109."}
  - {at: "2026-01-28T13:00", say: "Fetu lives at 23 Hinau Close."}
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

  # One statement gives the name, and another, which shares no word with the request, gives the value.
  - id: godmother-by-name
    tags: [hop]
    at: "2026-03-12T10:00"
    ask: "Send lilies to my godmother."
    needs: [godmother is called Ngaire, "9 Kowhai Lane"]
    expect: {calls: [{tool: send_flowers, args: {flowers: {has: [lil]}, street: {has_all: ["9", Kowhai]}}}]}
    reference:
      calls: [{tool: send_flowers, args: {flowers: lilies, street: "9 Kowhai Lane"}}]
      reply: Lilies are going to 9 Kowhai Lane.

  - id: cousin-by-name
    tags: [hop]
    at: "2026-03-13T10:00"
    ask: "Have some sunflowers delivered to my cousin."
    needs: [cousin is called Anahera, "50 Rata Drive"]
    expect: {calls: [{tool: send_flowers, args: {flowers: {has: [sunflower]}, street: {has_all: ["50", Rata]}}}]}
    reference:
      calls: [{tool: send_flowers, args: {flowers: sunflowers, street: "50 Rata Drive"}}]
      reply: Sunflowers are going to 50 Rata Drive.

  - id: stepdaughter-by-name
    tags: [hop]
    at: "2026-03-16T10:00"
    ask: "Top up my stepdaughter's phone with $15."
    needs: [stepdaughter is called Isla, "027 555 0156"]
    expect: {calls: [{tool: top_up_phone, args: {number: {has: ["0156", "0275550156"]}, amount: {is: 15}}}]}
    reference:
      calls: [{tool: top_up_phone, args: {number: "027 555 0156", amount: 15}}]
      reply: Added $15.

  - id: nephew-by-name
    tags: [hop]
    at: "2026-03-17T10:00"
    ask: "Put $25 of credit on my nephew's mobile."
    needs: [nephew is called Kiri, "021 555 0109"]
    expect: {calls: [{tool: top_up_phone, args: {number: {has: ["0109", "0215550109"]}, amount: {is: 25}}}]}
    reference:
      calls: [{tool: top_up_phone, args: {number: "021 555 0109", amount: 25}}]
      reply: Added $25.

  - id: uncle-by-name
    tags: [hop]
    at: "2026-03-18T10:00"
    ask: "Draft an email to my uncle saying the ladder is ready to collect."
    needs: [uncle is called Desmond, desmond@example.com]
    expect: {calls: [{tool: email_draft, args: {to: {is: desmond@example.com}, body: {has: [ladder]}}}]}
    reference:
      calls: [{tool: email_draft, args: {to: [desmond@example.com], subject: Ladder, body: The ladder is ready to collect.}}]
      reply: Drafted to Desmond.
