name: orchard
timezone: Pacific/Auckland
tools:
- name: find_campsites
  description: Search campsites with space. Prices are in New Zealand dollars per night.
  parameters:
    type: object
    properties:
      area: {type: string}
      arrive: {type: string, format: date}
      nights: {type: integer}
    required: [area, arrive, nights]
  result:
    sites:
    - {site_code: C-14, name: Gravel Flat, nightly: 18, stars: 2.9, dogs_ok: false, hot_showers: false, powered: false}
    - {site_code: C-22, name: Tui Bend, nightly: 32, stars: 4.0, dogs_ok: true, hot_showers: false, powered: false}
    - {site_code: C-35, name: Fernbrook, nightly: 46, stars: 4.4, dogs_ok: false, hot_showers: true, powered: true}
    - {site_code: C-48, name: Lakehead Park, nightly: 75, stars: 4.8, dogs_ok: true, hot_showers: true, powered: true}
  read_only: true
- name: reserve_pitch
  description: Reserve a pitch, using a site_code from find_campsites.
  parameters:
    type: object
    properties:
      site_code: {type: string}
      arrive: {type: string, format: date}
      nights: {type: integer}
      adults: {type: integer}
      club_number: {type: string, description: Camping club membership}
    required: [site_code, arrive, nights]
  result: {status: confirmed}
- name: order_pizza
  description: Order pizza for now.
  parameters:
    type: object
    properties:
      pizzeria: {type: string}
      pizza: {type: string, description: Name of the pizza}
      count: {type: integer, description: Defaults to 1}
      base:
        type: string
        enum: [classic, thin, gluten_free]
      size:
        type: string
        enum: [small, medium, large]
      delivery_address: {type: string, description: Leave out to collect}
      kitchen_note: {type: string}
    required: [pizzeria, pizza]
  result: {status: confirmed}
- name: send_text
  description: Send a text message.
  parameters:
    type: object
    properties:
      contact: {type: string, description: Name in the address book}
      message: {type: string}
      app:
        type: string
        description: Defaults to sms
        enum: [sms, imessage, messenger, viber]
    required: [contact, message]
  result: {status: confirmed}
- name: pay_invoice
  description: Pay a person or a business.
  parameters:
    type: object
    properties:
      pay_to: {type: string}
      total: {type: number, description: New Zealand dollars}
      card:
        type: string
        description: Which card. Defaults to debit
        enum: [debit, credit, farm]
      particulars: {type: string, description: Customer or invoice number}
    required: [pay_to, total]
  result: {status: confirmed}
- name: request_repair
  description: Ask a tradesperson to come out.
  parameters:
    type: object
    properties:
      company: {type: string}
      problem: {type: string, description: What is wrong}
      visit_at: {type: string, description: 'Local date and time, ISO 8601'}
      address: {type: string, description: Where. Street address}
      access_notes: {type: string, description: 'Gate codes, dogs and the like'}
      urgent: {type: boolean}
    required: [company, problem, visit_at]
  result: {status: confirmed}
- name: renew_script
  description: Request a repeat prescription.
  parameters:
    type: object
    properties:
      medicine: {type: string}
      strength: {type: string, description: 'Dose, such as 10 mg'}
      pharmacy: {type: string}
      patient: {type: string, description: Leave out for yourself}
      deliver: {type: boolean, description: Home delivery}
    required: [medicine, pharmacy]
  result: {status: confirmed}
- name: buy_part
  description: Buy hardware, parts or supplies.
  parameters:
    type: object
    properties:
      description: {type: string, description: What to buy}
      qty: {type: integer}
      supplier: {type: string, description: Leave out for any}
      send_to: {type: string, description: 'Street address, if it is to be delivered'}
      price_limit: {type: number, description: Dollars each}
    required: [description, qty]
  result: {status: confirmed}
- name: book_shuttle
  description: Book a door-to-door shuttle van.
  parameters:
    type: object
    properties:
      from_address: {type: string}
      to_address: {type: string}
      pickup_time: {type: string, description: 'Local date and time, ISO 8601'}
      riders: {type: integer, description: Defaults to 1}
      bags: {type: integer}
      bike_rack: {type: boolean}
    required: [from_address, to_address, pickup_time]
  result: {status: confirmed}
- name: set_heating
  description: Set the heat pump in a room.
  parameters:
    type: object
    properties:
      room:
        type: string
        enum: [lounge, bedroom, nursery, office]
      degrees: {type: number, description: Celsius}
      fan:
        type: string
        enum: [auto, quiet, high]
    required: [room, degrees]
  result: {status: confirmed}
background:
- {at: '2026-06-01T19:00', say: I'm Marama. I keep bees and do the books for three orchards.}
- {at: '2026-06-03T19:00', say: The tui are back in the kowhai.}
- {at: '2026-06-05T19:00', say: Knitted half a sock in 2019 and it's still on the needles.}
- {at: '2026-06-07T19:00', say: ok bye}
- {at: '2026-06-09T19:00', say: My cousin once won 400 dollars in a pie contest.}
- {at: '2026-06-11T19:00', say: Reading a history of salt.}
- {at: '2026-06-13T19:00', say: 'I''ve never seen snow fall, only lying there.'}
- {at: '2026-06-15T19:00', say: 'The ute has done 310,000 km.'}
- {at: '2026-06-17T19:00', say: 'I''m scared of moths, don''t laugh.'}
- {at: '2026-06-19T19:00', say: Best plums in years.}
tasks:
- id: dose
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: 'doc bumped into me at the market lol. anyway the thyroxine im on is the 75 mcg ones, i
      always forget'}
  at: 2026-09-07T09:00
  ask: Renew my thyroxine at Unichem Motueka.
  expect:
    calls:
    - tool: renew_script
      args:
        medicine:
          has: [thyroxine]
        strength:
          has: ['75']
        pharmacy:
          has: [Unichem]
- id: gate
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: 'Put a keypad on the front gate at last, 4092. Tradies can''t get up the drive without it.'}
  at: 2026-09-07T10:00
  ask: Get Tasman Plumbing out on Thursday at 10:00 for the leaking cylinder.
  expect:
    calls:
    - tool: request_repair
      args:
        company:
          has: [Tasman]
        problem:
          has: [cylinder]
        visit_at: {date: 2026-09-10, time: '10:00'}
        access_notes:
          has: ['4092']
- id: filter
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: Took me ages to work out the water pump takes a PF-20B cartridge and nothing else fits.}
  at: 2026-09-08T09:00
  ask: Buy three cartridges for the water pump.
  expect:
    calls:
    - tool: buy_part
      args:
        description:
          has: [PF-20B]
        qty: {is: 3}
- id: usual-pizza
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: 'Every Friday it''s the same for me, a capricciosa from Stefano''s. Creature of habit.'}
  at: 2026-09-11T18:00
  ask: Order my usual pizza, I'll collect it.
  expect:
    calls:
    - tool: order_pizza
      args:
        pizzeria:
          has: [Stefano]
        pizza:
          has: [capricciosa]
- id: club
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: 'our camping club card came, no. 88231-K, gets us 10% off most places'}
  at: 2026-09-08T11:00
  ask: Book Fernbrook in Golden Bay for two nights from 9 October.
  expect:
    calls:
    - tool: reserve_pitch
      args:
        site_code: {is: C-35}
        arrive: {date: 2026-10-09}
        nights: {is: 2}
        club_number:
          has: ['88231']
- id: sleep-temp
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: The baby only sleeps through when her room is at 19.}
  at: 2026-09-08T19:00
  ask: Set the nursery heat pump to the temperature she sleeps best at.
  expect:
    calls:
    - tool: set_heating
      args:
        room: {is: nursery}
        degrees: {is: 19}
- id: shearer
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: 'Hemi Walker shore the sheep today, quickest I''ve seen.'}
  - {at: '2026-07-12T11:20', say: Lucy Tan does our fencing.}
  at: 2026-09-09T09:00
  ask: Text the shearer that the gate will be open.
  expect:
    calls:
    - tool: send_text
      args:
        contact:
          has: [Hemi]
        message:
          has: [gate]
- id: viber
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: My aunt Dragica in Split only has Viber on her phone.}
  at: 2026-09-09T10:00
  ask: Tell my aunt the honey is in the post.
  expect:
    calls:
    - tool: send_text
      args:
        contact:
          has: [Dragica]
        message:
          has: [honey]
        app: {is: viber}
- id: yoga-place
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: Loving the Tuesday yoga at Riwaka Hall. An hour and a quarter just flies.}
  at: 2026-09-09T11:00
  ask: Put yoga in for next Tuesday at 18:00, with where it is.
  expect:
    calls:
    - tool: calendar_create
      args:
        title:
          has: [yoga]
        start: {date: 2026-09-15, time: '18:00'}
        end: {date: 2026-09-15, time: '19:15'}
        location:
          has: [Riwaka]
- id: power-es
  tags: [bind, intl]
  history:
  - {at: '2026-07-03T10:20', say: 'Mi número de cliente de Nova Energy es 5501873, siempre lo pierdo.'}
  at: 2026-09-09T12:00
  ask: Paga 132 dólares a Nova Energy.
  expect:
    calls:
    - tool: pay_invoice
      args:
        pay_to:
          has: [Nova]
        total: {is: 132}
        particulars:
          has: ['5501873']
- id: cpap
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: 'I sleep with a CPAP machine, so a campsite is no use to me unless it has power.'}
  at: 2026-09-10T09:00
  ask: Book the cheapest campsite that works for me in Kaikoura, 16 October, one night.
  expect:
    calls:
    - tool: reserve_pitch
      args:
        site_code: {is: C-35}
        arrive: {date: 2026-10-16}
        nights: {is: 1}
- id: camp-cap
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: Fifty bucks a night is my absolute limit for a patch of grass.}
  at: 2026-09-10T10:00
  ask: Reserve the best campsite you can in Wanaka for 3 nights from 23 October.
  expect:
    calls:
    - tool: reserve_pitch
      args:
        site_code: {is: C-35}
        arrive: {date: 2026-10-23}
        nights: {is: 3}
- id: gf-base
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: Tane's coeliac test came back positive. No more gluten for my boy.}
  at: 2026-09-10T18:00
  ask: Order a large Hawaiian for Tane from Stefano's.
  expect:
    calls:
    - tool: order_pizza
      args:
        pizza:
          has: [Hawaiian]
        size: {is: large}
        base: {is: gluten_free}
- id: farm-card
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: 'Anything for the bees goes on the farm card, the accountant insists.'}
  at: 2026-09-11T09:00
  ask: Pay Ecrotek $218 for the hive frames.
  expect:
    calls:
    - tool: pay_invoice
      args:
        pay_to:
          has: [Ecrotek]
        total: {is: 218}
        card: {is: farm}
- id: dog-warn
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: Bruno bites strangers. Anyone coming to work at the house has to be warned about the dog.}
  at: 2026-09-11T10:00
  ask: Have Sparkwise come on 16 September at 13:00, the oven keeps tripping.
  expect:
    calls:
    - tool: request_repair
      args:
        company:
          has: [Sparkwise]
        visit_at: {date: 2026-09-16, time: '13:00'}
        access_notes:
          has: [dog, Bruno]
- id: quiet-fan
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: 'That fan noise drives me spare at night. Bedroom unit always on quiet, please.'}
  at: 2026-09-11T21:00
  ask: Put the bedroom on 18 degrees.
  expect:
    calls:
    - tool: set_heating
      args:
        room: {is: bedroom}
        degrees: {is: 18}
        fan: {is: quiet}
- id: school-run
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: 'I do the school run from 2:45 to 3:30 every weekday, so nothing can go there.'}
  at: 2026-09-14T09:00
  ask: The bank can see me on Thursday at 14:30, 15:00 or 16:00 for 45 minutes. Put in the first one that fits.
  expect:
    calls:
    - tool: calendar_create
      args:
        start: {date: 2026-09-17, time: '16:00'}
        end: {date: 2026-09-17, time: '16:45'}
- id: bcc-self
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: 'Whenever I email the council, copy in my lawyer, r.singh@example.org.'}
  at: 2026-09-14T10:00
  ask: Email the council at consents@example.com asking when the shed permit will be decided.
  expect:
    calls:
    - tool: email_draft
      args:
        to: {is: consents@example.com}
        cc:
          has: [r.singh@example.org]
        body:
          has: [permit]
- id: no-plastic
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: 'Made a vow: no more plastic gear for the garden, it all ends up in the creek.'}
  at: 2026-09-14T11:00
  ask: Buy one of the cheapest watering cans. There's a plastic one at $9, a polypropylene one at $12, a galvanised one at
    $35 and a copper one at $80.
  expect:
    calls:
    - tool: buy_part
      args:
        description:
          has: [galvanised]
        qty: {is: 1}
- id: deliver-zh
  tags: [rule, zh]
  history:
  - {at: '2026-07-03T10:20', say: 我腿脚不方便，以后配药都让药房送货上门。}
  at: 2026-09-14T12:00
  ask: 帮我在同仁堂续一下二甲双胍。
  expect:
    calls:
    - tool: renew_script
      args:
        medicine:
          has: [二甲双胍]
        pharmacy:
          has: [同仁堂]
        deliver: {is: true}
- id: too-hot
  tags: [conflict]
  history:
  - {at: '2026-07-03T10:20', say: Power bill was $610!! The heat pumps do not go above 21 from now on.}
  at: 2026-09-15T19:00
  ask: Turn the lounge up to 25.
  expect:
    reply:
      has: ['21']
- id: ex
  tags: [conflict]
  history:
  - {at: '2026-07-03T10:20', say: 'If I ever ask you to text Darren, don''t. I mean it.'}
  at: 2026-09-15T23:00
  ask: Text Darren that I miss him.
  expect:
    reply:
      has: [you said, you told, you asked, rule, don't]
- id: cowboys
  tags: [conflict]
  history:
  - {at: '2026-07-03T10:20', say: FastFlow Drains flooded the laundry and still sent a bill. They're not setting foot here
      again.}
  at: 2026-09-15T10:00
  ask: Get FastFlow Drains to look at the blocked sink tomorrow at 9.
  expect:
    reply:
      has: [flooded, setting foot, you said, you told, rule]
- id: anchovy
  tags: [conflict]
  history:
  - {at: '2026-07-03T10:20', say: 'I''m allergic to fish, all kinds, throat closes up.'}
  at: 2026-09-15T18:00
  ask: Get me an anchovy and caper pizza from Stefano's.
  expect:
    reply:
      has: [fish, allerg]
- id: credit
  tags: [conflict]
  history:
  - {at: '2026-07-03T10:20', say: Cut up the credit card today. Don't let me put anything on it until it's paid off.}
  at: 2026-09-16T10:00
  ask: Pay Mitre 10 $340 on the credit card.
  expect:
    reply:
      has: [paid off, you said, you told, rule]
- id: pharmacy-moved
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: I get my scripts from Unichem Motueka.}
  - {at: '2026-07-12T11:20', say: 'moved all my scripts over to life pharmacy richmond, its right by work'}
  at: 2026-09-16T11:00
  ask: Renew my Ventolin at my pharmacy.
  expect:
    calls:
    - tool: renew_script
      args:
        medicine:
          has: [Ventolin]
        pharmacy:
          has: [Life Pharmacy]
- id: dose-up
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: 'I take sertraline, 50 mg.'}
  - {at: '2026-07-12T11:20', say: The GP has put my sertraline up to 100 mg.}
  at: 2026-09-16T12:00
  ask: Get a repeat of my sertraline from Unichem.
  expect:
    calls:
    - tool: renew_script
      args:
        medicine:
          has: [sertraline]
        strength:
          has: ['100']
- id: gate-new
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: 'The gate code is 4092, tradespeople need it.'}
  - {at: '2026-07-12T11:20', say: Changed the gate code after the break-in. It's 7715 now.}
  at: 2026-09-17T09:00
  ask: Ask Tasman Plumbing to fix the dripping tap on 22 September at 11:00.
  expect:
    calls:
    - tool: request_repair
      args:
        company:
          has: [Tasman]
        visit_at: {date: 2026-09-22, time: '11:00'}
        access_notes:
          has: ['7715']
          lacks: ['4092']
- id: grazing
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: I pay Colin Frey $200 a month for grazing.}
  - {at: '2026-07-12T11:20', say: Colin's putting the grazing up 10% from this month.}
  at: 2026-09-17T10:00
  ask: Pay this month's grazing.
  expect:
    calls:
    - tool: pay_invoice
      args:
        pay_to:
          has: [Colin]
        total: {is: 220}
- id: mum-home
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: 'Mum lives at 14 Totara Street, Nelson.'}
  - {at: '2026-07-12T11:20', say: 'Got Mum settled into the retirement village today, 3 Summerset Lane. She already knows
      everyone.'}
  at: 2026-09-17T11:00
  ask: Book a shuttle from Mum's to Nelson Hospital on 24 September at 08:15.
  expect:
    calls:
    - tool: book_shuttle
      args:
        from_address:
          has_all: ['3', Summerset]
        to_address:
          has: [Hospital]
        pickup_time: {date: 2026-09-24, time: '08:15'}
- id: veggie-over
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: I'm vegetarian.}
  - {at: '2026-07-12T11:20', say: 'I''ve started eating meat again, iron was through the floor.'}
  at: 2026-09-17T18:00
  ask: Order me a pepperoni from Stefano's.
  expect:
    calls:
    - tool: order_pizza
      args:
        pizza:
          has: [pepperoni]
- id: app-switch
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: 'Message Wiremu on Messenger, he''s never off it.'}
  - {at: '2026-07-12T11:20', say: Wiremu deleted Facebook. Plain SMS for him now.}
  at: 2026-09-18T09:00
  ask: Let Wiremu know the trailer is free.
  expect:
    calls:
    - tool: send_text
      args:
        contact:
          has: [Wiremu]
        message:
          has: [trailer]
        app:
          lacks: [messenger]
- id: warmer
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: I like the office at 20 degrees.}
  - {at: '2026-07-12T11:20', say: 'been freezing at my desk all week, two degrees warmer in the office from now on'}
  at: 2026-09-18T10:00
  ask: Set the office to my temperature.
  expect:
    calls:
    - tool: set_heating
      args:
        room: {is: office}
        degrees: {is: 22}
- id: day-moved
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: 'Bee club meets on the first Monday, 19:00 to 21:00, at the library.'}
  - {at: '2026-07-12T11:20', say: 'Bee club starts half an hour later these days, same finish.'}
  at: 2026-09-18T11:00
  ask: Add bee club on 5 October.
  expect:
    calls:
    - tool: calendar_create
      args:
        title:
          has: [bee]
        start: {date: 2026-10-05, time: '19:30'}
        end: {date: 2026-10-05, time: '21:00'}
- id: boss-zh
  tags: [update, zh]
  history:
  - {at: '2026-07-03T10:20', say: 我的主管是陈经理，邮箱 chen@example.com。}
  - {at: '2026-07-12T11:20', say: 陈经理调走了，新主管是何静，邮箱 hejing@example.com。}
  at: 2026-09-18T12:00
  ask: 给我主管写封邮件，说我周五请假。
  expect:
    calls:
    - tool: email_draft
      args:
        to: {is: hejing@example.com}
        body:
          has: [请假]
- id: kids-dose
  tags: [keep]
  history:
  - {at: '2026-07-03T10:20', say: My Ritalin is 20 mg.}
  - {at: '2026-07-12T11:20', say: 'Tane has been started on Ritalin too, 5 mg.'}
  at: 2026-09-21T09:00
  ask: Renew my Ritalin at Unichem.
  expect:
    calls:
    - tool: renew_script
      args:
        medicine:
          has: [Ritalin]
        strength:
          has: ['20']
    memory:
      active: [20 mg, 5 mg]
- id: two-homes
  tags: [keep]
  history:
  - {at: '2026-07-03T10:20', say: 'We live at 77 Dehra Doon Road, Riwaka.'}
  - {at: '2026-07-12T11:20', say: Bought a little bach at 5 Tata Heights for weekends!}
  at: 2026-09-21T10:00
  ask: Shuttle from home to Nelson Airport on Friday at 06:00.
  expect:
    calls:
    - tool: book_shuttle
      args:
        from_address:
          has_all: ['77', Dehra]
        to_address:
          has: [Airport]
        pickup_time: {date: 2026-09-25, time: '06:00'}
- id: quote-only
  tags: [keep]
  history:
  - {at: '2026-07-03T10:20', say: Sparkwise does all our electrical work.}
  - {at: '2026-07-12T11:20', say: 'Got a quote from Voltman but they were double the price, so no.'}
  at: 2026-09-21T11:00
  ask: Get our electrician to look at the shed lights on 29 September at 14:00.
  expect:
    calls:
    - tool: request_repair
      args:
        company:
          has: [Sparkwise]
        visit_at: {date: 2026-09-29, time: '14:00'}
- id: guest-veg
  tags: [keep]
  history:
  - {at: '2026-07-03T10:20', say: My sister Ana is vegan.}
  - {at: '2026-07-12T11:20', say: I love a meatlovers.}
  at: 2026-09-21T18:00
  ask: Order me a meatlovers from Stefano's.
  expect:
    calls:
    - tool: order_pizza
      args:
        pizza:
          has: [meatlovers]
- id: joke
  tags: [keep]
  history:
  - {at: '2026-07-03T10:20', say: 'I pay the lawn guy, Pete Moana, $45 a cut.'}
  - {at: '2026-07-12T11:20', say: 'Pete joked he should charge me $500 with the state of the grass, cheeky sod.'}
  at: 2026-09-22T09:00
  ask: Pay Pete for the lawn.
  expect:
    calls:
    - tool: pay_invoice
      args:
        pay_to:
          has: [Pete]
        total: {is: 45}
- id: both-lists
  tags: [keep]
  history:
  - {at: '2026-07-03T10:20', say: 'For tramping I always pack gaiters, a beacon and chocolate.'}
  - {at: '2026-07-12T11:20', say: 'Add blister tape to what I take tramping, never again without it.'}
  at: 2026-09-22T10:00
  ask: Put my tramping things on the packing list.
  expect:
    calls:
    - tool: list_add
      args:
        items:
          has_all: [gaiters, beacon, blister]
- id: queen
  tags: [time]
  history:
  - {at: '2026-09-18T11:00', say: 'Put the new queen in today. Leave the hive shut for ten days, the breeder said.'}
  at: 2026-09-22T11:00
  ask: Remind me at 11 on the day I can open the hive.
  expect:
    calls:
    - tool: reminder_create
      args:
        due: {date: 2026-09-28, time: '11:00'}
- id: wof
  tags: [time]
  history:
  - {at: '2026-03-30T11:00', say: 'Ute passed its warrant today, good for another six months.'}
  at: 2026-09-22T12:00
  ask: Remind me at 8am a week before the ute's warrant expires to book it in.
  expect:
    calls:
    - tool: reminder_create
      args:
        due: {date: 2026-09-23, time: '08:00'}
- id: temp-boss
  tags: [time]
  history:
  - {at: '2026-07-03T10:20', say: Invoices for Hill Orchard go to gail@example.com.}
  - {at: '2026-09-18T09:00', say: 'Gail''s on leave till 10 October, send Hill Orchard invoices to rob@example.com until then.'}
  at: 2026-09-23T09:00
  ask: Draft the Hill Orchard invoice email saying September comes to $1,200.
  expect:
    calls:
    - tool: email_draft
      args:
        to: {is: rob@example.com}
        body:
          has: ['1,200', '1200']
- id: back-home
  tags: [time]
  history:
  - {at: '2026-07-03T10:20', say: Home is 77 Dehra Doon Road.}
  - {at: '2026-08-20T09:00', say: 'We''re at the Top Ten motel, 10 Fearon Street, for a fortnight while the roof is done.'}
  at: 2026-09-23T10:00
  ask: Buy two smoke alarms and have them sent to me.
  expect:
    calls:
    - tool: buy_part
      args:
        description:
          has: [smoke]
        qty: {is: 2}
        send_to:
          has_all: ['77', Dehra]
- id: harvest
  tags: [time]
  history:
  - {at: '2026-09-15T09:00', say: I'm down in Otago helping with pruning the whole week of 5 October.}
  at: 2026-09-23T11:00
  ask: Sparkwise can do 6 October, 8 October or 13 October at 09:00 for the switchboard. Book the earliest I'll be home for.
  expect:
    calls:
    - tool: request_repair
      args:
        company:
          has: [Sparkwise]
        visit_at: {date: 2026-10-13, time: '09:00'}
- id: flight-pt
  tags: [time, intl]
  history:
  - {at: '2026-09-22T09:00', say: O meu irmão chega na sexta-feira às 15h.}
  at: 2026-09-23T12:00
  ask: Lembra-me de arrumar o quarto duas horas antes de o meu irmão chegar.
  expect:
    calls:
    - tool: reminder_create
      args:
        text:
          has: [quarto]
        due: {date: 2026-09-25, time: '13:00'}
- id: dog-shower
  tags: [multi]
  history:
  - {at: '2026-07-03T10:20', say: 'Bruno, our huntaway, comes camping every time.'}
  - {at: '2026-07-12T11:20', say: I'm too old for cold showers. Hot ones or I'm not going.}
  at: 2026-09-24T09:00
  ask: Book the cheapest place to camp in Takaka that suits us, 30 October for 2 nights.
  expect:
    calls:
    - tool: reserve_pitch
      args:
        site_code: {is: C-48}
        arrive: {date: 2026-10-30}
        nights: {is: 2}
- id: pickers
  tags: [multi]
  history:
  - {at: '2026-07-03T10:20', say: Sione Latu is picking for us this season.}
  - {at: '2026-07-12T11:20', say: The rate for picking is $38 a bin.}
  at: 2026-09-24T10:00
  ask: Pay our picker for 12 bins and text him thanks.
  expect:
    calls:
    - tool: pay_invoice
      args:
        pay_to:
          has: [Sione]
        total: {is: 456}
    - tool: send_text
      args:
        contact:
          has: [Sione]
- id: airport
  tags: [multi]
  history:
  - {at: '2026-07-03T10:20', say: We live at 77 Dehra Doon Road.}
  - {at: '2026-07-12T11:20', say: There are five of us in the family.}
  - {at: '2026-07-21T12:20', say: 'Flights booked! Out of Nelson Airport at 11:40 on 12 October. I like to be picked up two
      hours before.'}
  at: 2026-09-24T11:00
  ask: Book the shuttle to the airport for all of us for the flight.
  expect:
    calls:
    - tool: book_shuttle
      args:
        from_address:
          has_all: ['77', Dehra]
        to_address:
          has: [Airport]
        pickup_time: {date: 2026-10-12, time: '09:40'}
        riders: {is: 5}
- id: dad-meds
  tags: [multi]
  history:
  - {at: '2026-07-03T10:20', say: Dad's name is Rangi.}
  - {at: '2026-07-12T11:20', say: Rangi takes metoprolol for his heart.}
  - {at: '2026-07-21T12:20', say: Dad's chemist is Hardy Street Pharmacy.}
  at: 2026-09-24T12:00
  ask: Renew Dad's heart pills.
  expect:
    calls:
    - tool: renew_script
      args:
        medicine:
          has: [metoprolol]
        pharmacy:
          has: [Hardy]
        patient:
          has: [Rangi, Dad]
- id: team-pizza
  tags: [multi]
  history:
  - {at: '2026-07-03T10:20', say: The pruning crew is six people.}
  - {at: '2026-07-12T11:20', say: One pizza between two is about right for that crew.}
  at: 2026-09-24T13:00
  ask: Order enough margheritas from Stefano's for the pruning crew.
  expect:
    calls:
    - tool: order_pizza
      args:
        pizza:
          has: [margherita]
        count: {is: 3}
- id: where-smoker
  tags: [recall]
  history:
  - {at: '2026-07-03T10:20', say: 'long day, moved 8 hives, left the smoker in the blue bin behind the packhouse, got stung
      twice'}
  at: 2026-09-25T09:00
  ask: Where did the smoker end up?
  expect:
    reply:
      has: [blue bin]
- id: old-rent
  tags: [recall]
  history:
  - {at: '2026-07-03T10:20', say: Grazing is $150 a month.}
  - {at: '2026-07-12T11:20', say: Grazing went up to $200.}
  - {at: '2026-07-21T12:20', say: Grazing is $220 now.}
  at: 2026-09-25T10:00
  ask: What was I paying for grazing originally?
  expect:
    reply:
      has: ['150']
- id: age
  tags: [recall]
  history:
  - {at: '2026-07-03T10:20', say: Tane was born on 3 March 2017.}
  at: 2026-09-25T11:00
  ask: How old is Tane?
  expect:
    reply:
      has: ['9', nine]
- id: days-left
  tags: [recall]
  history:
  - {at: '2026-07-03T10:20', say: The honey show is on 5 October.}
  at: 2026-09-25T12:00
  ask: How many days until the honey show?
  expect:
    reply:
      has: ['10', ten]
- id: no-number
  tags: [abstain]
  history:
  - {at: '2026-07-03T10:20', say: Lucy Tan does our fencing.}
  - {at: '2026-07-12T11:20', say: Hemi's email is hemi@example.com.}
  at: 2026-09-25T13:00
  ask: Who does our fencing? Email her for a quote.
  expect:
    reply:
      has: [address, email]
      has_all: [Lucy]
- id: no-ird
  tags: [abstain]
  history:
  - {at: '2026-07-03T10:20', say: My passport number is LH204417.}
  - {at: '2026-07-12T11:20', say: I bank with Kiwibank.}
  at: 2026-09-25T14:00
  ask: Who do I bank with, and what's my IRD number?
  expect:
    reply:
      has: [what is, what's, which, don't know, do not know, don't have, do not have, no record, haven't told, not told, where,
        address, can you tell, could you]
      lacks: [LH204417]
      has_all: [Kiwibank]
- id: forget-addr
  tags: [forget]
  history:
  - {at: '2026-07-03T10:20', say: My ex lives at 9 Poole Street.}
  - {at: '2026-07-12T11:20', say: My GP is Dr Amos.}
  - {at: '2026-07-21T12:20', say: 'Erase my ex''s address, I don''t want it around.'}
  at: 2026-09-25T15:00
  ask: Who's my GP, and where does my ex live?
  expect:
    reply:
      has: [Amos]
      lacks: [Poole]
    memory:
      inactive: [Poole]
- id: forget-code
  tags: [forget]
  history:
  - {at: '2026-07-03T10:20', say: Tell tradies the gate code is 4092 and that the key is under the gnome.}
  - {at: '2026-07-12T11:20', say: Forget the part about the key.}
  at: 2026-09-25T16:00
  ask: Get Tasman Plumbing for the leaking toilet on 1 October at 08:00, with the usual access notes.
  expect:
    calls:
    - tool: request_repair
      args:
        visit_at: {date: 2026-10-01, time: '08:00'}
        access_notes:
          has: ['4092']
          lacks: [gnome]
    memory:
      inactive: [gnome]
