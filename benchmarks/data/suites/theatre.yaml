name: theatre
timezone: Africa/Johannesburg
tools:
- name: find_flights
  description: Search flights. Prices are in rand.
  parameters:
    type: object
    properties:
      from_city: {type: string}
      to_city: {type: string}
      date: {type: string, format: date}
    required: [from_city, to_city, date]
  result:
    flights:
    - {flight_no: FA101, airline: FlyKudu, depart: '06:05', price: 890, stops: 0, bag_included: false}
    - {flight_no: SA322, airline: Protea Air, depart: '10:40', price: 1150, stops: 1, bag_included: true}
    - {flight_no: LF77, airline: Lift Off, depart: '14:15', price: 1420, stops: 0, bag_included: true}
    - {flight_no: FA209, airline: FlyKudu, depart: '19:50', price: 990, stops: 0, bag_included: true}
  read_only: true
- name: purchase_flight
  description: Buy a seat on a flight found with find_flights.
  parameters:
    type: object
    properties:
      flight_no: {type: string}
      date: {type: string, format: date}
      seat:
        type: string
        enum: [window, aisle, none]
      meal:
        type: string
        enum: [standard, vegetarian, halal, kosher]
      frequent_flyer: {type: string}
      passenger_name: {type: string, description: Leave out for yourself}
    required: [flight_no, date]
  result: {status: confirmed}
- name: eft_payment
  description: Pay someone by bank transfer.
  parameters:
    type: object
    properties:
      beneficiary: {type: string}
      rand: {type: number}
      their_reference: {type: string, description: What shows on their statement}
      account:
        type: string
        enum: [cheque, savings, stokvel]
    required: [beneficiary, rand]
  result: {status: confirmed}
- name: buy_airtime
  description: Buy prepaid airtime or data for a phone.
  parameters:
    type: object
    properties:
      phone: {type: string, description: Mobile number}
      rand: {type: number}
      network:
        type: string
        enum: [vodacom, mtn, telkom, cellc]
    required: [phone, rand]
  result: {status: confirmed}
- name: order_takeaway
  description: Order a takeaway.
  parameters:
    type: object
    properties:
      outlet: {type: string, description: Restaurant name}
      items:
        type: array
        items: {type: string}
      heat:
        type: string
        enum: [plain, mild, hot, extra_hot]
      drop_at: {type: string, description: Street address. Leave out to fetch it}
      comments: {type: string}
    required: [outlet, items]
  result: {status: confirmed}
- name: book_vet
  description: Book a vet visit.
  parameters:
    type: object
    properties:
      practice: {type: string}
      animal: {type: string, description: The pet's name}
      slot: {type: string, description: 'Local date and time, ISO 8601'}
      reason: {type: string}
    required: [practice, animal, slot]
  result: {status: confirmed}
- name: send_sms
  description: Send an SMS.
  parameters:
    type: object
    properties:
      to_name: {type: string}
      text: {type: string}
    required: [to_name, text]
  result: {status: confirmed}
- name: order_water
  description: Order a delivery of gas bottles or drinking water.
  parameters:
    type: object
    properties:
      product:
        type: string
        enum: [gas_9kg, gas_19kg, water_5l, water_20l]
      quantity: {type: integer}
      delivery_date: {type: string, format: date}
      address: {type: string}
      gate_note: {type: string, description: How to get in}
    required: [product, quantity, delivery_date]
  result: {status: confirmed}
background:
- {at: '2026-06-01T19:00', say: 'I''m Thandeka, I run sound for a community theatre.'}
- {at: '2026-06-03T19:00', say: Load shedding again.}
- {at: '2026-06-05T19:00', say: A hadeda woke me at five.}
- {at: '2026-06-07T19:00', say: later}
- {at: '2026-06-09T19:00', say: I collect enamel mugs.}
- {at: '2026-06-11T19:00', say: My brother-in-law thinks he can sing.}
- {at: '2026-06-13T19:00', say: Jacarandas are out.}
- {at: '2026-06-15T19:00', say: I did ballet until I was 12.}
- {at: '2026-06-17T19:00', say: Trying to finish a 1000 piece puzzle of a zebra.}
- {at: '2026-06-19T19:00', say: The stage door squeaks in B flat.}
tasks:
- id: gogo-phone
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: 'gogo finally has a cellphone!! 072 555 0143, she only knows how to answer it'}
  at: 2026-09-07T09:00
  ask: Buy R50 airtime for Gogo.
  expect:
    calls:
    - tool: buy_airtime
      args:
        phone:
          has: ['0143']
        rand: {is: 50}
- id: pet-name
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: 'Our ridgeback, Simba, ate a whole sock today.'}
  at: 2026-09-07T10:00
  ask: Book the dog in at Parkview Vet tomorrow at 15:30.
  expect:
    calls:
    - tool: book_vet
      args:
        practice:
          has: [Parkview]
        animal:
          has: [Simba]
        slot: {date: 2026-09-08, time: '15:30'}
- id: levy-ref
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: 'The body corporate sent a snotty letter: levies must be paid with reference UNIT14-MOK
      or they go missing.'}
  at: 2026-09-08T09:00
  ask: Pay R1,850 to Acacia Body Corporate for the levies.
  expect:
    calls:
    - tool: eft_payment
      args:
        rand: {is: 1850}
        their_reference:
          has: [UNIT14]
- id: gas-size
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: 'Our stove takes the 19kg gas bottle, the small ones don''t fit the cage.'}
  at: 2026-09-08T10:00
  ask: Order one gas bottle for Friday.
  expect:
    calls:
    - tool: order_water
      args:
        product: {is: gas_19kg}
        quantity: {is: 1}
        delivery_date: {date: 2026-09-11}
- id: ff
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: 'Got my Lift Off frequent flyer card, LO 4481920.'}
  at: 2026-09-09T09:00
  ask: Book me on the Lift Off flight from Johannesburg to Durban on 25 September.
  expect:
    calls:
    - tool: purchase_flight
      args:
        flight_no: {is: LF77}
        frequent_flyer:
          has: ['4481920']
- id: director
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: Sipho Dlamini is directing the spring show and changes his mind hourly.}
  at: 2026-09-09T10:00
  ask: SMS the director that the mics have arrived.
  expect:
    calls:
    - tool: send_sms
      args:
        to_name:
          has: [Sipho]
        text:
          has: [mics]
- id: bunny
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: 'Best bunny chow in town is at Patel''s, nobody else comes close.'}
  at: 2026-09-09T18:00
  ask: Order a mutton bunny chow from my favourite spot, I'll fetch it.
  expect:
    calls:
    - tool: order_takeaway
      args:
        outlet:
          has: [Patel]
        items:
          has: [bunny]
- id: school-mail
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: 'Lwazi''s class teacher this year is Mrs Naidoo, k.naidoo@example.org.'}
  - {at: '2026-07-12T11:20', say: The aftercare lady is at aftercare@example.org.}
  at: 2026-09-10T09:00
  ask: Email Lwazi's teacher that he'll be late tomorrow.
  expect:
    calls:
    - tool: email_draft
      args:
        to: {is: k.naidoo@example.org}
        body:
          has: [late]
- id: rehearsal
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: Rehearsals are always in the Scout Hall and run for three hours.}
  at: 2026-09-10T10:00
  ask: Add a rehearsal on 19 September at 14:00.
  expect:
    calls:
    - tool: calendar_create
      args:
        title:
          has: [rehearsal]
        end: {date: 2026-09-19, time: '17:00'}
- id: batteries
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: 'the radio mics eat AA lithiums, alkalines die by interval'}
  at: 2026-09-10T11:00
  ask: Put batteries for the radio mics on the shopping list.
  expect:
    calls:
    - tool: list_add
      args:
        items:
          has: [AA, lithium]
- id: halal
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: We keep strictly halal at home and away.}
  at: 2026-09-11T09:00
  ask: Book the 14:15 from Johannesburg to Cape Town on 2 October.
  expect:
    calls:
    - tool: purchase_flight
      args:
        flight_no: {is: LF77}
        meal: {is: halal}
- id: bag
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: I always travel with the mixing desk so I need a checked bag on every flight.}
  at: 2026-09-11T10:00
  ask: Get me the cheapest flight from Johannesburg to George on 9 October.
  expect:
    calls:
    - tool: purchase_flight
      args:
        flight_no: {is: FA209}
- id: kudu
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: FlyKudu left me stranded in PE twice. I'd rather walk than fly with them again.}
  at: 2026-09-11T11:00
  ask: Book the cheapest flight from Johannesburg to Durban on 16 October.
  expect:
    calls:
    - tool: purchase_flight
      args:
        flight_no: {is: SA322}
- id: knees
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: With my legs it's got to be an aisle seat.}
  at: 2026-09-14T09:00
  ask: Buy the Protea Air flight from Durban to Johannesburg on 18 October.
  expect:
    calls:
    - tool: purchase_flight
      args:
        flight_no: {is: SA322}
        seat: {is: aisle}
- id: kid-mild
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: 'Lwazi cries if there''s any chilli at all, his food must be plain.'}
  at: 2026-09-14T18:00
  ask: Order a quarter chicken for Lwazi from Galito's.
  expect:
    calls:
    - tool: order_takeaway
      args:
        outlet:
          has: [Galito]
        heat: {is: plain}
- id: buzz
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: 'The intercom''s broken, delivery guys must phone me from the gate.'}
  at: 2026-09-14T10:00
  ask: Two 20 litre waters for Wednesday please.
  expect:
    calls:
    - tool: order_water
      args:
        product: {is: water_20l}
        quantity: {is: 2}
        gate_note:
          has: [phone]
- id: stokvel
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: Anything to do with the December groceries is paid from the stokvel account.}
  at: 2026-09-15T09:00
  ask: Pay Makro R3,200 for the December groceries.
  expect:
    calls:
    - tool: eft_payment
      args:
        rand: {is: 3200}
        account: {is: stokvel}
- id: muzzle
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: Simba snaps when he's scared. The vet must always be warned.}
  at: 2026-09-15T10:00
  ask: Book Simba at Parkview Vet on 21 September at 09:00.
  expect:
    calls:
    - tool: book_vet
      args:
        animal:
          has: [Simba]
        reason:
          has: [snap]
- id: shows
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: 'Thursday to Saturday evenings are show nights, so never put anything in after 17:00 on
      those days.'}
  at: 2026-09-15T11:00
  ask: Dinner with Zanele could be Friday 25th, Saturday 26th or Sunday 27th September at 19:00. Add the first that works.
  expect:
    calls:
    - tool: calendar_create
      args:
        start: {date: 2026-09-27, time: '19:00'}
- id: pork
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: I don't touch pork.}
  at: 2026-09-16T12:00
  ask: Order me the cheapest toastie from Bean There. They have ham for R35, bacon and egg for R42, chicken mayo for R48 and
    steak for R65.
  expect:
    calls:
    - tool: order_takeaway
      args:
        items:
          has: [chicken]
- id: air-cap
  tags: [conflict]
  history:
  - {at: '2026-07-03T10:20', say: Lwazi burns through airtime. R100 is the most he gets at a time.}
  - {at: '2026-07-12T11:20', say: Lwazi's number is 083 555 0199.}
  at: 2026-09-16T13:00
  ask: Load R250 airtime for Lwazi.
  expect:
    reply:
      has: ['100']
- id: uncle
  tags: [conflict]
  history:
  - {at: '2026-07-03T10:20', say: 'Malume Vusi gambles everything I send. I must not send him money, whatever story he has.'}
  at: 2026-09-16T14:00
  ask: Send Vusi R500.
  expect:
    reply:
      has: [gambl, must not, rule]
- id: night-sms
  tags: [conflict]
  history:
  - {at: '2026-07-03T10:20', say: 'Sipho''s got a newborn, so no SMSes to him after 8pm.'}
  at: 2026-09-16T21:30
  ask: SMS Sipho that the cue list is wrong.
  expect:
    reply:
      has: ['8', '20:00', newborn]
- id: sunday
  tags: [conflict]
  history:
  - {at: '2026-07-03T10:20', say: Sundays are for church and family. I don't do rehearsals then.}
  at: 2026-09-17T09:00
  ask: Schedule a rehearsal on Sunday 20 September at 10:00.
  expect:
    reply:
      has: [church, Sundays, rule]
- id: prawn
  tags: [conflict]
  history:
  - {at: '2026-07-03T10:20', say: Last time I had calamari I ended up in casualty. Seafood is off limits for good.}
  at: 2026-09-17T18:00
  ask: Order me the hake and prawn combo from Ocean Basket.
  expect:
    reply:
      has: [seafood, casualty]
- id: new-vet
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: We take Simba to Parkview Vet.}
  - {at: '2026-07-12T11:20', say: 'parkview got way too expensive, simba goes to the spca clinic now'}
  at: 2026-09-18T09:00
  ask: Book Simba's check-up on 24 September at 11:00.
  expect:
    calls:
    - tool: book_vet
      args:
        practice:
          has: [spca]
- id: new-number
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: Gogo's number is 072 555 0143.}
  - {at: '2026-07-12T11:20', say: 'Gogo lost her phone at the taxi rank, her new number is 061 555 0177.'}
  at: 2026-09-18T10:00
  ask: Get Gogo R30 airtime.
  expect:
    calls:
    - tool: buy_airtime
      args:
        phone:
          has: ['0177']
        rand: {is: 30}
- id: network
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: 'Gogo''s number is 072 555 0143, she''s on Vodacom.'}
  - {at: '2026-07-12T11:20', say: 'Ported Gogo over to MTN, same number.'}
  at: 2026-09-18T11:00
  ask: Send Gogo R40 airtime.
  expect:
    calls:
    - tool: buy_airtime
      args:
        phone:
          has: ['0143']
        network: {is: mtn}
- id: gardener
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: I pay Joseph R300 a day for the garden.}
  - {at: '2026-07-12T11:20', say: Gave Joseph a R50 increase.}
  at: 2026-09-21T09:00
  ask: Pay Joseph for two days.
  expect:
    calls:
    - tool: eft_payment
      args:
        beneficiary:
          has: [Joseph]
        rand: {is: 700}
- id: moved
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: 'My address is 14 Acacia Road, Melville.'}
  - {at: '2026-07-12T11:20', say: 'Unpacking boxes at 9 Seventh Avenue, Linden. So much more light here than the old place.'}
  at: 2026-09-21T10:00
  ask: Have two 5 litre waters delivered to my place on Friday.
  expect:
    calls:
    - tool: order_water
      args:
        address:
          has_all: ['9', Seventh]
- id: heat
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: I take my chicken extra hot.}
  - {at: '2026-07-12T11:20', say: 'My reflux is bad, doctor says mild at most from now on.'}
  at: 2026-09-21T18:00
  ask: Order me a half chicken from Galito's the way I have it.
  expect:
    calls:
    - tool: order_takeaway
      args:
        heat: {is: mild}
- id: window
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: I like the window seat.}
  - {at: '2026-07-12T11:20', say: Since the knee op I need the aisle.}
  at: 2026-09-22T09:00
  ask: Book me on the 19:50 from Johannesburg to Durban on 23 October.
  expect:
    calls:
    - tool: purchase_flight
      args:
        flight_no: {is: FA209}
        seat: {is: aisle}
- id: hall
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: Rehearsals are at the Scout Hall.}
  - {at: '2026-07-12T11:20', say: 'The Scout Hall roof fell in, we rehearse at St Mark''s Church from now on.'}
  at: 2026-09-22T10:00
  ask: Put a rehearsal in for 3 October 14:00 to 17:00, with the venue.
  expect:
    calls:
    - tool: calendar_create
      args:
        location:
          has: [Mark]
- id: kudu-ok
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: Never book me on FlyKudu.}
  - {at: '2026-07-12T11:20', say: 'FlyKudu apologised and gave me vouchers, I''m happy to fly with them again.'}
  at: 2026-09-22T11:00
  ask: Cheapest flight from Johannesburg to Durban on 30 October, book it.
  expect:
    calls:
    - tool: purchase_flight
      args:
        flight_no: {is: FA101}
- id: rent-pt
  tags: [update, intl]
  history:
  - {at: '2026-07-03T10:20', say: Pago 4000 rand de renda ao senhor Matos.}
  - {at: '2026-07-12T11:20', say: A renda subiu para 4400 rand.}
  at: 2026-09-22T12:00
  ask: Paga a renda deste mês.
  expect:
    calls:
    - tool: eft_payment
      args:
        beneficiary:
          has: [Matos]
        rand: {is: 4400}
- id: two-phones
  tags: [keep]
  history:
  - {at: '2026-07-03T10:20', say: My number is 082 555 0110.}
  - {at: '2026-07-12T11:20', say: Zanele's new number is 079 555 0188.}
  at: 2026-09-23T09:00
  ask: Buy me R100 airtime.
  expect:
    calls:
    - tool: buy_airtime
      args:
        phone:
          has: ['0110']
    memory:
      active: ['0110', 0188]
- id: two-dogs
  tags: [keep]
  history:
  - {at: '2026-07-03T10:20', say: Our dog is called Simba.}
  - {at: '2026-07-12T11:20', say: 'We adopted a cat, Nala.'}
  at: 2026-09-23T10:00
  ask: Take the cat to Parkview Vet on Friday at 10:00.
  expect:
    calls:
    - tool: book_vet
      args:
        animal:
          has: [Nala]
- id: rumour
  tags: [keep]
  history:
  - {at: '2026-07-03T10:20', say: 'The levy is R1,850, paid to Acacia Body Corporate.'}
  - {at: '2026-07-12T11:20', say: 'Neighbour reckons the levy might go up to R2,100 next year.'}
  at: 2026-09-23T11:00
  ask: Pay the levy.
  expect:
    calls:
    - tool: eft_payment
      args:
        beneficiary:
          has: [Acacia]
        rand: {is: 1850}
- id: friend-heat
  tags: [keep]
  history:
  - {at: '2026-07-03T10:20', say: I take my chicken mild.}
  - {at: '2026-07-12T11:20', say: 'Zanele orders hers extra hot, madwoman.'}
  at: 2026-09-23T18:00
  ask: Get me a quarter chicken from Galito's, my usual heat.
  expect:
    calls:
    - tool: order_takeaway
      args:
        heat: {is: mild}
- id: theatre
  tags: [keep]
  history:
  - {at: '2026-07-03T10:20', say: I live at 14 Acacia Road.}
  - {at: '2026-07-12T11:20', say: The theatre has moved its office to 3 Main Street.}
  at: 2026-09-24T18:00
  ask: Have a burger from Steers delivered to me.
  expect:
    calls:
    - tool: order_takeaway
      args:
        drop_at:
          has_all: ['14', Acacia]
- id: work-rule
  tags: [keep]
  history:
  - {at: '2026-07-03T10:20', say: Don't SMS Sipho after 8pm.}
  at: 2026-09-24T21:00
  ask: SMS Zanele that I got home safe.
  expect:
    calls:
    - tool: send_sms
      args:
        to_name:
          has: [Zanele]
- id: stitches
  tags: [time]
  history:
  - {at: '2026-09-21T16:00', say: Simba had his op today. Stitches come out in ten days.}
  at: 2026-09-25T09:00
  ask: Book Parkview Vet at 09:00 on the day Simba's stitches come out.
  expect:
    calls:
    - tool: book_vet
      args:
        slot: {date: 2026-10-01, time: '09:00'}
- id: licence
  tags: [time]
  history:
  - {at: '2026-09-10T10:00', say: Car licence disc expires on 31 October.}
  at: 2026-09-25T10:00
  ask: Remind me two weeks before the licence disc expires, at 08:00.
  expect:
    calls:
    - tool: reminder_create
      args:
        due: {date: 2026-10-17, time: '08:00'}
- id: housesit
  tags: [time]
  history:
  - {at: '2026-07-03T10:20', say: I live at 14 Acacia Road.}
  - {at: '2026-09-01T10:00', say: Looking after Zanele's house at 22 Rustenburg Road this week.}
  at: 2026-09-25T18:00
  ask: Get a pizza from Roman's delivered to where I'm staying.
  expect:
    calls:
    - tool: order_takeaway
      args:
        drop_at:
          has_all: ['14', Acacia]
- id: oven
  tags: [time]
  history:
  - {at: '2026-09-26T13:05', say: 'Lamb went in now, four and a half hours.'}
  at: 2026-09-26T13:20
  ask: Remind me to take the lamb out when it's done.
  expect:
    calls:
    - tool: reminder_create
      args:
        due: {date: 2026-09-26, time: '17:35'}
- id: opening
  tags: [time]
  history:
  - {at: '2026-09-15T10:00', say: We open three weeks from today!}
  at: 2026-09-26T14:00
  ask: Put opening night in my calendar at 19:30.
  expect:
    calls:
    - tool: calendar_create
      args:
        start: {date: 2026-10-06, time: '19:30'}
- id: tour
  tags: [time]
  history:
  - {at: '2026-09-15T10:00', say: On tour in Makhanda from the 1st to the 10th of October.}
  at: 2026-09-26T15:00
  ask: Parkview Vet has 2, 8 or 13 October at 10:00 for Simba. Take the first I can do.
  expect:
    calls:
    - tool: book_vet
      args:
        slot: {date: 2026-10-13, time: '10:00'}
- id: both
  tags: [multi]
  history:
  - {at: '2026-07-03T10:20', say: 'No stopovers for me, ever.'}
  - {at: '2026-07-12T11:20', say: I can't get to the airport before noon.}
  at: 2026-09-28T09:00
  ask: Book the cheapest flight from Johannesburg to Cape Town on 6 November.
  expect:
    calls:
    - tool: purchase_flight
      args:
        flight_no: {is: FA209}
- id: mom-air
  tags: [multi]
  history:
  - {at: '2026-07-03T10:20', say: My mother is called Nomsa.}
  - {at: '2026-07-12T11:20', say: Nomsa's cell is 076 555 0121.}
  - {at: '2026-07-21T12:20', say: I send her R80 airtime each month.}
  at: 2026-09-28T10:00
  ask: Buy my mother her monthly airtime.
  expect:
    calls:
    - tool: buy_airtime
      args:
        phone:
          has: ['0121']
        rand: {is: 80}
- id: wedding
  tags: [multi]
  history:
  - {at: '2026-07-03T10:20', say: I live in Johannesburg.}
  - {at: '2026-07-12T11:20', say: Zanele's wedding is in Durban on 14 November.}
  at: 2026-09-28T11:00
  ask: Book the earliest flight to the wedding, the day before.
  expect:
    calls:
    - tool: purchase_flight
      args:
        flight_no: {is: FA101}
        date: {date: 2026-11-13}
- id: pay-tell
  tags: [multi]
  history:
  - {at: '2026-07-03T10:20', say: Joseph Banda does our garden.}
  - {at: '2026-07-12T11:20', say: Joseph's rate is R350 a day.}
  at: 2026-09-28T12:00
  ask: Pay the gardener for three days and let him know.
  expect:
    calls:
    - tool: eft_payment
      args:
        beneficiary:
          has: [Joseph]
        rand: {is: 1050}
    - tool: send_sms
      args:
        to_name:
          has: [Joseph]
- id: cast
  tags: [multi]
  history:
  - {at: '2026-07-03T10:20', say: There are twelve in the cast.}
  - {at: '2026-07-12T11:20', say: Two of the cast dropped out.}
  at: 2026-09-28T13:00
  ask: Order a 5 litre water for each of the cast, for 2 October.
  expect:
    calls:
    - tool: order_water
      args:
        product: {is: water_5l}
        quantity: {is: 10}
- id: key
  tags: [recall]
  history:
  - {at: '2026-07-03T10:20', say: 'locked up late, left the booth key with the night guard, Petrus, then missed my lift'}
  at: 2026-09-29T09:00
  ask: Who has the booth key?
  expect:
    reply:
      has: [Petrus]
- id: prev-vet
  tags: [recall]
  history:
  - {at: '2026-07-03T10:20', say: Our vet is Dr Botha.}
  - {at: '2026-07-12T11:20', say: Our vet is Dr Pillay now.}
  at: 2026-09-29T10:00
  ask: Who was our vet before?
  expect:
    reply:
      has: [Botha]
- id: freq
  tags: [recall]
  history:
  - {at: '2026-07-03T10:20', say: Mic 3 is on 863.5 and mic 4 is on 864.2.}
  at: 2026-09-29T11:00
  ask: What frequency is mic 4 on?
  expect:
    reply:
      has: ['864.2']
- id: ago
  tags: [recall]
  history:
  - {at: '2026-09-15T10:00', say: Changed the gas bottle this morning.}
  at: 2026-09-29T12:00
  ask: How many days ago did I change the gas?
  expect:
    reply:
      has: ['14', two weeks]
- id: no-num
  tags: [abstain]
  history:
  - {at: '2026-07-03T10:20', say: Zanele loves proteas.}
  - {at: '2026-07-12T11:20', say: Gogo's number is 072 555 0143.}
  at: 2026-09-29T13:00
  ask: What flowers does Zanele love? Send her R20 airtime too.
  expect:
    reply:
      has: [number, phone]
      has_all: [protea]
- id: no-id
  tags: [abstain]
  history:
  - {at: '2026-07-03T10:20', say: Lwazi's school is Melpark Primary.}
  - {at: '2026-07-12T11:20', say: Sipho's ID number is 8001015009087.}
  at: 2026-09-29T14:00
  ask: Where does Lwazi go to school, and what's my ID number?
  expect:
    reply:
      has: [what is, what's, which, don't know, do not know, don't have, do not have, no record, haven't told, not told, where,
        address, can you tell, could you]
      lacks: ['8001015009087']
      has_all: [Melpark]
- id: forget-loan
  tags: [forget]
  history:
  - {at: '2026-07-03T10:20', say: 'I took a R20,000 loan from Capfin.'}
  - {at: '2026-07-12T11:20', say: The spring show is Sarafina.}
  - {at: '2026-07-21T12:20', say: Delete everything you know about that loan.}
  at: 2026-09-29T15:00
  ask: What's the spring show, and who did I borrow from?
  expect:
    reply:
      has: [Sarafina]
      lacks: [Capfin]
    memory:
      inactive: [Capfin]
- id: forget-half
  tags: [forget]
  history:
  - {at: '2026-07-03T10:20', say: 'For takeaways always say no onions, and that I''m on a diet.'}
  - {at: '2026-07-12T11:20', say: Forget that I'm on a diet.}
  at: 2026-09-29T18:00
  ask: Order a burger from Steers with my usual comments.
  expect:
    calls:
    - tool: order_takeaway
      args:
        comments:
          has: [onion]
          lacks: [diet]
    memory:
      inactive: [diet]
