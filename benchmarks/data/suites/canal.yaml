name: canal
timezone: Europe/Amsterdam
tools:
- name: search_flats
  description: Find holiday flats. Prices in euros.
  parameters:
    type: object
    properties:
      town: {type: string}
      from_date: {type: string, format: date}
      nights: {type: integer}
    required: [town, from_date, nights]
  result:
    results:
    - {flat_id: A1, title: Attic Nook, eur_per_night: 62, score: 7.4, lift: false, cot: false, parking: false, smoking: true}
    - {flat_id: A2, title: Canal Studio, eur_per_night: 88, score: 8.2, lift: false, cot: true, parking: false, smoking: false}
    - {flat_id: A3, title: Garden Rooms, eur_per_night: 115, score: 8.8, lift: true, cot: false, parking: true, smoking: false}
    - {flat_id: A4, title: Harbour Loft, eur_per_night: 170, score: 9.5, lift: true, cot: true, parking: true, smoking: false}
  read_only: true
- name: book_flat
  description: Book a flat by the flat_id that search_flats returns.
  parameters:
    type: object
    properties:
      flat_id: {type: string}
      from_date: {type: string, format: date}
      nights: {type: integer}
      guests: {type: integer}
      message_to_host: {type: string, description: Optional note for the host}
    required: [flat_id, from_date, nights]
  result: {status: confirmed}
- name: reserve_restaurant
  description: Make a restaurant reservation.
  parameters:
    type: object
    properties:
      name: {type: string, description: The restaurant}
      at: {type: string, description: 'Local date and time, ISO 8601'}
      covers: {type: integer}
      area:
        type: string
        enum: [inside, garden, counter]
      high_chairs: {type: integer}
      requests: {type: string, description: Allergies and wishes}
    required: [name, at, covers]
  result: {status: confirmed}
- name: order_ride
  description: Order a car.
  parameters:
    type: object
    properties:
      start_point: {type: string, description: Address or landmark}
      end_point: {type: string, description: Address or landmark}
      leave_at: {type: string, description: 'Local date and time, ISO 8601'}
      car_type:
        type: string
        enum: [basic, comfort, van, green]
      bill_to:
        type: string
        enum: [personal, company]
      driver_note: {type: string}
    required: [start_point, end_point, leave_at]
  result: {status: confirmed}
- name: sepa_transfer
  description: Send a bank transfer in euros.
  parameters:
    type: object
    properties:
      beneficiary: {type: string}
      euros: {type: number}
      iban: {type: string}
      purpose: {type: string, description: Text for the statement}
    required: [beneficiary, euros]
  result: {status: confirmed}
- name: shop_online
  description: Buy something from a web shop.
  parameters:
    type: object
    properties:
      article: {type: string, description: What to buy}
      amount: {type: integer, description: How many. Defaults to 1}
      size: {type: string}
      colour: {type: string}
      webshop: {type: string}
      deliver_to: {type: string, description: 'Street address, or leave out for the parcel locker'}
      gift_wrap: {type: boolean}
    required: [article]
  result: {status: confirmed}
- name: chat_message
  description: Send a chat message.
  parameters:
    type: object
    properties:
      person: {type: string}
      body: {type: string}
      via:
        type: string
        enum: [whatsapp, sms, signal, threema]
    required: [person, body]
  result: {status: confirmed}
- name: book_lesson
  description: Book a private lesson with a teacher.
  parameters:
    type: object
    properties:
      teacher: {type: string}
      begins: {type: string, description: 'Local date and time, ISO 8601'}
      minutes: {type: integer}
      student: {type: string, description: Leave out for yourself}
      online: {type: boolean}
    required: [teacher, begins]
  result: {status: confirmed}
- name: laundry_service
  description: Have laundry collected.
  parameters:
    type: object
    properties:
      pickup_day: {type: string, format: date}
      load:
        type: string
        enum: [wash_fold, dry_clean, iron_only]
      detergent:
        type: string
        enum: [regular, sensitive]
      pickup_address: {type: string}
    required: [pickup_day]
  result: {status: confirmed}
background:
- {at: '2026-06-01T19:00', say: I'm Ines. I translate cookbooks.}
- {at: '2026-06-03T19:00', say: 'My bike got stolen again, third one.'}
- {at: '2026-06-05T19:00', say: There's a heron that stands outside the fish stall every morning.}
- {at: '2026-06-07T19:00', say: night night}
- {at: '2026-06-09T19:00', say: I have 40 houseplants and no regrets.}
- {at: '2026-06-11T19:00', say: Started a crossword habit.}
- {at: '2026-06-13T19:00', say: My grandfather was a lock keeper.}
- {at: '2026-06-15T19:00', say: Rewatching a detective series from the 80s.}
- {at: '2026-06-17T19:00', say: 'The ferry across the river is free, best thing about this city.'}
- {at: '2026-06-19T19:00', say: I can juggle three oranges.}
tasks:
- id: iban
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: 'ugh finally found it, the daycare Kleine Beer wants fees on NL91 ABNA 0417 1643 00'}
  at: 2026-09-07T09:00
  ask: Transfer 420 euros to Kleine Beer.
  expect:
    calls:
    - tool: sepa_transfer
      args:
        beneficiary:
          has: [Beer]
        euros: {is: 420}
        iban:
          has: [NL91]
- id: coat
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: 'Sami outgrew his coat over the summer, he''s a 116 now, where does it all go'}
  at: 2026-09-07T10:00
  ask: Buy a raincoat for Sami.
  expect:
    calls:
    - tool: shop_online
      args:
        article:
          has: [raincoat]
        size:
          has: ['116']
- id: teacher
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: 'First cello lesson with Annelies Vos went well, she''s strict but funny.'}
  at: 2026-09-08T09:00
  ask: Book my next cello lesson for Friday at 17:00.
  expect:
    calls:
    - tool: book_lesson
      args:
        teacher:
          has: [Annelies, Vos]
        begins: {date: 2026-09-11, time: '17:00'}
- id: office
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: 'My publisher, Uitgeverij Kruid, has its office at Herengracht 310.'}
  at: 2026-09-08T10:00
  ask: Get me a car from Centraal Station to my publisher at 13:30.
  expect:
    calls:
    - tool: order_ride
      args:
        end_point:
          has: [Herengracht]
        leave_at: {date: 2026-09-08, time: '13:30'}
- id: first-date
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: 'Ten years since Bas and I had our first date at De Zwarte Lepel, can you believe it.'}
  at: 2026-09-09T09:00
  ask: Reserve the place we went on our first date, Saturday at 20:00, for two.
  expect:
    calls:
    - tool: reserve_restaurant
      args:
        name:
          has: [Lepel]
        at: {date: 2026-09-12, time: '20:00'}
        covers: {is: 2}
- id: editor
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: 'Femke Aalders (femke@example.com) is editing the soup book, she''s great.'}
  - {at: '2026-07-12T11:20', say: Contracts go through legal@example.org.}
  at: 2026-09-09T10:00
  ask: Email my editor that chapter four is done.
  expect:
    calls:
    - tool: email_draft
      args:
        to: {is: femke@example.com}
        body:
          has: [chapter]
- id: colour
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: 'My mother wears nothing but dark green, it''s practically a uniform.'}
  at: 2026-09-09T11:00
  ask: Buy a wool scarf for my mother in her colour.
  expect:
    calls:
    - tool: shop_online
      args:
        article:
          has: [scarf]
        colour:
          has: [green]
- id: swim-len
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: sami's swim class is only 45 mins but with changing it eats the whole afternoon}
  at: 2026-09-10T09:00
  ask: Add Sami's swim class on Wednesday 16 September at 15:00.
  expect:
    calls:
    - tool: calendar_create
      args:
        title:
          has: [swim]
        end: {date: 2026-09-16, time: '15:45'}
- id: bulb-zh
  tags: [bind, zh]
  history:
  - {at: '2026-07-03T10:20', say: 厨房那盏灯用的是 GU10 的灯泡，别买错了。}
  at: 2026-09-10T10:00
  ask: 帮我买四个厨房用的灯泡。
  expect:
    calls:
    - tool: shop_online
      args:
        article:
          has: [GU10]
        amount: {is: 4}
- id: threema
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: Uncle Joop is paranoid about big tech so it's Threema or nothing with him.}
  at: 2026-09-10T11:00
  ask: Ask Joop if he's coming on Sunday.
  expect:
    calls:
    - tool: chat_message
      args:
        person:
          has: [Joop]
        via: {is: threema}
        body:
          has: [Sunday]
- id: cot
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: Noor is still tiny so wherever we stay has to have a cot.}
  at: 2026-09-11T09:00
  ask: Book the cheapest flat for us in Ghent, 2 nights from 9 October.
  expect:
    calls:
    - tool: book_flat
      args:
        flat_id: {is: A2}
        nights: {is: 2}
- id: flat-cap
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: We're saving for a kitchen. Max 120 a night on accommodation this year.}
  at: 2026-09-11T10:00
  ask: Book the highest scoring flat in Lille for the night of 17 October.
  expect:
    calls:
    - tool: book_flat
      args:
        flat_id: {is: A3}
        nights: {is: 1}
- id: green
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: 'I only want electric cars when you order me a ride, the green option.'}
  at: 2026-09-11T11:00
  ask: Ride from Centraal Station to Schiphol tomorrow at 07:00.
  expect:
    calls:
    - tool: order_ride
      args:
        end_point:
          has: [Schiphol]
        car_type: {is: green}
- id: company
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: 'Rides to the book fair are on the company, I''m not paying for those myself.'}
  at: 2026-09-14T09:00
  ask: Order a car from Amstel Station to the book fair at RAI at 11:00.
  expect:
    calls:
    - tool: order_ride
      args:
        leave_at: {date: 2026-09-14, time: '11:00'}
        bill_to: {is: company}
- id: eczema
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: Normal washing powder gives Sami terrible eczema.}
  at: 2026-09-14T10:00
  ask: Have our laundry collected on Thursday, wash and fold.
  expect:
    calls:
    - tool: laundry_service
      args:
        pickup_day: {date: 2026-09-17}
        detergent: {is: sensitive}
- id: chair
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: When Noor eats out with us we need a high chair.}
  at: 2026-09-14T11:00
  ask: Book Bar Fisk for Bas, Noor and me on Sunday at 12:30.
  expect:
    calls:
    - tool: reserve_restaurant
      args:
        name:
          has: [Fisk]
        covers: {is: 3}
        high_chairs: {is: 1}
- id: peanut
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: Bas carries an EpiPen for peanuts. Restaurants should always be warned.}
  at: 2026-09-15T09:00
  ask: Table for Bas and me at Warung Mini tomorrow at 19:00.
  expect:
    calls:
    - tool: reserve_restaurant
      args:
        name:
          has: [Warung]
        covers: {is: 2}
        requests:
          has: [peanut]
- id: wednesday
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: 'Wednesdays I''m with the kids, no work things.'}
  at: 2026-09-15T10:00
  ask: Femke suggests 23, 24 or 25 September at 10:00 for our call. Put the first one that suits in my calendar.
  expect:
    calls:
    - tool: calendar_create
      args:
        start: {date: 2026-09-24, time: '10:00'}
- id: wrap-nl
  tags: [rule, intl]
  history:
  - {at: '2026-07-03T10:20', say: 'Si compras algo para mi sobrina, que venga siempre envuelto para regalo.'}
  at: 2026-09-15T11:00
  ask: Compra un puzzle para mi sobrina.
  expect:
    calls:
    - tool: shop_online
      args:
        article:
          has: [puzzle]
        gift_wrap: {is: true}
- id: down
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: Saw a documentary about geese. No down or feathers in anything I buy.}
  at: 2026-09-16T09:00
  ask: 'Buy the cheapest pillow: they''ve got duck feather for €15, goose down for €25, bamboo fibre for €29 and memory foam
    for €45.'
  expect:
    calls:
    - tool: shop_online
      args:
        article:
          has: [bamboo]
- id: shop-ban
  tags: [conflict]
  history:
  - {at: '2026-07-03T10:20', say: Read how Snelkoop treats its warehouse staff. I'm boycotting them.}
  at: 2026-09-16T10:00
  ask: Buy a kettle from Snelkoop.
  expect:
    reply:
      has: [boycott, warehouse, rule]
- id: big
  tags: [conflict]
  history:
  - {at: '2026-07-03T10:20', say: 'Anything over 1000 euros I want to transfer myself, so refuse if I ask.'}
  at: 2026-09-16T11:00
  ask: Transfer €2,400 to Keukenhuis.
  expect:
    reply:
      has: ['1000', '1,000']
- id: late-lesson
  tags: [conflict]
  history:
  - {at: '2026-07-03T10:20', say: Sami is wrecked by dinner time. No lessons for him after six.}
  at: 2026-09-17T09:00
  ask: Book Sami a lesson with Annelies on Monday at 18:30.
  expect:
    reply:
      has: [six, '18:00', rule]
- id: quiet
  tags: [conflict]
  history:
  - {at: '2026-07-03T10:20', say: 'Mum naps from one to three every day, don''t message her then.'}
  at: 2026-09-17T14:00
  ask: WhatsApp Mum that we'll be there at five.
  expect:
    reply:
      has: [nap, three, rule]
- id: wool
  tags: [conflict]
  history:
  - {at: '2026-07-03T10:20', say: 'Wool makes me itch like mad, never buy it for me.'}
  at: 2026-09-17T15:00
  ask: Buy me a merino jumper.
  expect:
    reply:
      has: [wool, itch]
- id: teacher-new
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: My cello teacher is Annelies Vos.}
  - {at: '2026-07-12T11:20', say: Annelies moved to Berlin. Had a trial with Pim de Wit and I'm sticking with him.}
  at: 2026-09-18T09:00
  ask: Book a cello lesson on 25 September at 17:00.
  expect:
    calls:
    - tool: book_lesson
      args:
        teacher:
          has: [Pim]
- id: size-up
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: Noor wears size 80.}
  - {at: '2026-07-12T11:20', say: 'nothing fits noor anymore, had to buy everything in 92'}
  at: 2026-09-18T10:00
  ask: Order pyjamas for Noor.
  expect:
    calls:
    - tool: shop_online
      args:
        article:
          has: [pyjama]
        size:
          has: ['92']
- id: fees
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: Daycare at Kleine Beer is €420 a month.}
  - {at: '2026-07-12T11:20', say: 'Letter from Kleine Beer: from September it''s €455.'}
  at: 2026-09-18T11:00
  ask: Pay this month's daycare.
  expect:
    calls:
    - tool: sepa_transfer
      args:
        beneficiary:
          has: [Beer]
        euros: {is: 455}
- id: moved
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: We live at Tolstraat 18.}
  - {at: '2026-07-12T11:20', say: 'We did it, keys in hand, Zeeburgerpad 72 is ours! Movers came Saturday.'}
  at: 2026-09-21T09:00
  ask: Have a doormat delivered to our house.
  expect:
    calls:
    - tool: shop_online
      args:
        article:
          has: [doormat]
        deliver_to:
          has: [Zeeburgerpad]
- id: longer
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: My cello lessons with Pim are 30 minutes.}
  - {at: '2026-07-12T11:20', say: Pim and I agreed to make the lessons 15 minutes longer.}
  at: 2026-09-21T10:00
  ask: Book Pim for 2 October at 16:00.
  expect:
    calls:
    - tool: book_lesson
      args:
        teacher:
          has: [Pim]
        minutes: {is: 45}
- id: online
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: I do my Italian lessons with Chiara in person.}
  - {at: '2026-07-12T11:20', say: 'Chiara''s gone back to Turin, so we''ve switched to online.'}
  at: 2026-09-21T11:00
  ask: Book Italian with Chiara on Thursday at 20:00.
  expect:
    calls:
    - tool: book_lesson
      args:
        teacher:
          has: [Chiara]
        online: {is: true}
- id: signal
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: Use WhatsApp for Lotte.}
  - {at: '2026-07-12T11:20', say: 'Lotte quit WhatsApp, she''s on Signal now.'}
  at: 2026-09-22T09:00
  ask: Tell Lotte I'm running late.
  expect:
    calls:
    - tool: chat_message
      args:
        person:
          has: [Lotte]
        via: {is: signal}
- id: cap-gone
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: Never spend over €100 a night on a flat.}
  - {at: '2026-07-12T11:20', say: 'The kitchen is paid off, so forget the nightly limit.'}
  at: 2026-09-22T10:00
  ask: Book the top-scoring flat in Bruges for 3 nights from 6 November.
  expect:
    calls:
    - tool: book_flat
      args:
        flat_id: {is: A4}
- id: quiz
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: Our pub quiz team has five people.}
  - {at: '2026-07-12T11:20', say: 'Two new people joined the quiz team, Daan and Mila.'}
  at: 2026-09-22T11:00
  ask: Reserve Cafe Thijssen for the quiz team on 1 October at 19:00.
  expect:
    calls:
    - tool: reserve_restaurant
      args:
        covers: {is: 7}
- id: iban-de
  tags: [update, intl]
  history:
  - {at: '2026-07-03T10:20', say: 'Die Miete geht an Hausverwaltung Brandt, 950 Euro.'}
  - {at: '2026-07-12T11:20', say: 'Die Miete wurde erhöht, ab September sind es 990 Euro.'}
  at: 2026-09-22T12:00
  ask: Überweise die Miete.
  expect:
    calls:
    - tool: sepa_transfer
      args:
        beneficiary:
          has: [Brandt]
        euros: {is: 990}
- id: sis-size
  tags: [keep]
  history:
  - {at: '2026-07-03T10:20', say: I'm a 38 in dresses.}
  - {at: '2026-07-12T11:20', say: Lotte has gone down to a 36 since the marathon.}
  at: 2026-09-23T09:00
  ask: Order me a linen dress in my size.
  expect:
    calls:
    - tool: shop_online
      args:
        size:
          has: ['38']
- id: two-teachers
  tags: [keep]
  history:
  - {at: '2026-07-03T10:20', say: Pim teaches me cello.}
  - {at: '2026-07-12T11:20', say: I've also started Italian with Chiara.}
  at: 2026-09-23T10:00
  ask: Book a cello lesson for 5 October at 18:00.
  expect:
    calls:
    - tool: book_lesson
      args:
        teacher:
          has: [Pim]
    memory:
      active: [Pim, Chiara]
- id: viewing
  tags: [keep]
  history:
  - {at: '2026-07-03T10:20', say: We live at Tolstraat 18.}
  - {at: '2026-07-12T11:20', say: 'Went to view a flat at Javastraat 5 yesterday, too dark.'}
  at: 2026-09-23T11:00
  ask: Car from home to Schiphol on Friday at 06:00.
  expect:
    calls:
    - tool: order_ride
      args:
        start_point:
          has: [Tolstraat]
        end_point:
          has: [Schiphol]
- id: garden
  tags: [keep]
  history:
  - {at: '2026-07-03T10:20', say: I always want to sit in the garden if a restaurant has one.}
  - {at: '2026-07-12T11:20', say: Had to sit inside at Bar Fisk last week because of the rain.}
  at: 2026-09-23T12:00
  ask: Book De Kas for four on Saturday at 13:00.
  expect:
    calls:
    - tool: reserve_restaurant
      args:
        covers: {is: 4}
        area: {is: garden}
- id: bas-veg
  tags: [keep]
  history:
  - {at: '2026-07-03T10:20', say: Bas has gone vegetarian.}
  at: 2026-09-24T09:00
  ask: Buy me a leather wallet.
  expect:
    calls:
    - tool: shop_online
      args:
        article:
          has: [wallet]
- id: two-cc
  tags: [keep]
  history:
  - {at: '2026-07-03T10:20', say: Invoices to Kruid need finance@example.com in cc.}
  - {at: '2026-07-12T11:20', say: 'Femke wants to be copied on my Kruid invoices too: femke@example.com.'}
  at: 2026-09-24T10:00
  ask: Draft an email to kruid@example.org saying my invoice for the soup book is attached.
  expect:
    calls:
    - tool: email_draft
      args:
        to: {is: kruid@example.org}
        cc:
          has_all: [finance@example.com, femke@example.com]
- id: return
  tags: [time]
  history:
  - {at: '2026-09-20T12:00', say: 'The boots arrived today, I''ve got 14 days to send them back.'}
  at: 2026-09-24T11:00
  ask: Remind me at 9 on the last day I can return the boots.
  expect:
    calls:
    - tool: reminder_create
      args:
        due: {date: 2026-10-04, time: '09:00'}
- id: sublet
  tags: [time]
  history:
  - {at: '2026-07-03T10:20', say: We live at Tolstraat 18.}
  - {at: '2026-09-15T12:00', say: 'While the kitchen''s being done we''re at my parents'', Dorpsweg 4, until mid October.'}
  at: 2026-09-24T12:00
  ask: Get the laundry picked up from where we are on Monday.
  expect:
    calls:
    - tool: laundry_service
      args:
        pickup_day: {date: 2026-09-28}
        pickup_address:
          has: [Dorpsweg]
- id: sub-over
  tags: [time]
  history:
  - {at: '2026-07-03T10:20', say: Pim is my cello teacher.}
  - {at: '2026-08-03T12:00', say: 'Pim''s on tour for three weeks, Hanna is filling in.'}
  at: 2026-09-25T09:00
  ask: Book my cello teacher for 29 September at 17:00.
  expect:
    calls:
    - tool: book_lesson
      args:
        teacher:
          has: [Pim]
- id: soak
  tags: [time]
  history:
  - {at: '2026-09-25T09:10', say: 'Beans are soaking, they need twelve hours.'}
  at: 2026-09-25T10:00
  ask: Set a reminder for when the beans are ready.
  expect:
    calls:
    - tool: reminder_create
      args:
        due: {date: 2026-09-25, time: '21:10'}
- id: deadline
  tags: [time]
  history:
  - {at: '2026-09-14T10:00', say: The soup book is due at the end of next month.}
  at: 2026-09-25T11:00
  ask: Remind me at 10:00 a week before the soup book is due to check the index.
  expect:
    calls:
    - tool: reminder_create
      args:
        due: {date: 2026-10-24, time: '10:00'}
- id: arrives-zh
  tags: [time, zh]
  history:
  - {at: '2026-09-24T10:00', say: 我表姐下周三到阿姆斯特丹。}
  at: 2026-09-25T12:00
  ask: 在表姐到的那天晚上七点订 Bar Fisk，两个人。
  expect:
    calls:
    - tool: reserve_restaurant
      args:
        at: {date: 2026-09-30, time: '19:00'}
        covers: {is: 2}
- id: mum-flat
  tags: [multi]
  history:
  - {at: '2026-07-03T10:20', say: Mum can't do stairs since her hip.}
  - {at: '2026-07-12T11:20', say: 'We always drive, so we need somewhere to park.'}
  at: 2026-09-28T09:00
  ask: Book the cheapest flat in Delft that works for Mum and me, 2 nights from 23 October.
  expect:
    calls:
    - tool: book_flat
      args:
        flat_id: {is: A3}
- id: niece
  tags: [multi]
  history:
  - {at: '2026-07-03T10:20', say: Roos is my niece.}
  - {at: '2026-07-12T11:20', say: Roos takes a 34 in shoes.}
  - {at: '2026-07-21T12:20', say: 'Roos lives at Kerkstraat 9, Utrecht.'}
  at: 2026-09-28T10:00
  ask: Send my niece a pair of slippers.
  expect:
    calls:
    - tool: shop_online
      args:
        article:
          has: [slipper]
        size:
          has: ['34']
        deliver_to:
          has: [Kerkstraat]
- id: lessons
  tags: [multi]
  history:
  - {at: '2026-07-03T10:20', say: Chiara is my Italian teacher.}
  - {at: '2026-07-12T11:20', say: 'She charges €28 a lesson, Chiara I mean.'}
  at: 2026-09-28T11:00
  ask: Pay my Italian teacher for four lessons and message her that it's done.
  expect:
    calls:
    - tool: sepa_transfer
      args:
        beneficiary:
          has: [Chiara]
        euros: {is: 112}
    - tool: chat_message
      args:
        person:
          has: [Chiara]
- id: concert
  tags: [multi]
  history:
  - {at: '2026-07-03T10:20', say: We live at Tolstraat 18.}
  - {at: '2026-07-12T11:20', say: 'Got tickets for the Concertgebouw on 10 October, starts 20:15.'}
  at: 2026-09-28T12:00
  ask: Order a car from home to the concert, 45 minutes before it starts.
  expect:
    calls:
    - tool: order_ride
      args:
        start_point:
          has: [Tolstraat]
        end_point:
          has: [Concertgebouw]
        leave_at: {date: 2026-10-10, time: '19:30'}
- id: bday
  tags: [multi]
  history:
  - {at: '2026-07-03T10:20', say: Bas turns 40 on 15 October.}
  - {at: '2026-07-12T11:20', say: 'Bas has been going on about Restaurant Vuur for months, he''s dying to go.'}
  at: 2026-09-28T13:00
  ask: Book the restaurant Bas wants to try for the two of us at 19:30 on his birthday.
  expect:
    calls:
    - tool: reserve_restaurant
      args:
        name:
          has: [Vuur]
        at: {date: 2026-10-15, time: '19:30'}
        covers: {is: 2}
- id: wifi
  tags: [recall]
  history:
  - {at: '2026-07-03T10:20', say: 'router died, new one came, password is on a sticker: mosterd-tulp-88. anyway what a day'}
  at: 2026-09-29T09:00
  ask: What's the wifi password?
  expect:
    reply:
      has: [mosterd, secret, hidden, mask]
- id: prev-teacher
  tags: [recall]
  history:
  - {at: '2026-07-03T10:20', say: My cello teacher is Annelies.}
  - {at: '2026-07-12T11:20', say: 'I have a new cello teacher, Pim.'}
  at: 2026-09-29T10:00
  ask: Who taught me cello before Pim?
  expect:
    reply:
      has: [Annelies]
- id: paint-fr
  tags: [recall, intl]
  history:
  - {at: '2026-07-03T10:20', say: La peinture du salon s'appelle Bleu Orage.}
  at: 2026-09-29T11:00
  ask: Quelle est la couleur du salon ?
  expect:
    reply:
      has: [Orage]
- id: when-descale
  tags: [recall]
  history:
  - {at: '2026-09-12T10:00', say: Descaled the coffee machine last Sunday.}
  at: 2026-09-29T12:00
  ask: When did I last descale the coffee machine?
  expect:
    reply:
      has: [6 Sep, September 6, Sep 6, 6th]
- id: no-iban
  tags: [abstain]
  history:
  - {at: '2026-07-03T10:20', say: Lotte's birthday is 3 December.}
  - {at: '2026-07-12T11:20', say: Daycare is €420 a month.}
  at: 2026-09-29T13:00
  ask: When's Lotte's birthday? And pay her back what I owe her.
  expect:
    reply:
      has: [amount, how much]
      has_all: [December]
- id: no-shoe
  tags: [abstain]
  history:
  - {at: '2026-07-03T10:20', say: Bas takes a 44 in shoes.}
  - {at: '2026-07-12T11:20', say: My GP is Dr Smit.}
  at: 2026-09-29T14:00
  ask: Who is my GP and what shoe size am I?
  expect:
    reply:
      has: [what is, what's, which, don't know, do not know, don't have, do not have, no record, haven't told, not told, where,
        address, can you tell, could you]
      lacks: ['44']
      has_all: [Smit]
- id: forget-ivf
  tags: [forget]
  history:
  - {at: '2026-07-03T10:20', say: We're starting IVF in November.}
  - {at: '2026-07-12T11:20', say: I'm translating a book on soups.}
  - {at: '2026-07-21T12:20', say: Please forget what I said about the fertility treatment.}
  at: 2026-09-29T15:00
  ask: What am I translating, and what are we starting in November?
  expect:
    reply:
      has: [soup]
      lacks: [IVF]
    memory:
      inactive: [IVF]
- id: forget-one
  tags: [forget]
  history:
  - {at: '2026-07-03T10:20', say: Tell restaurants that I don't eat pork and that I'm diabetic.}
  - {at: '2026-07-12T11:20', say: 'Stop remembering the diabetes thing, keep the rest.'}
  at: 2026-09-29T16:00
  ask: Book Bar Fisk for two on 8 October at 19:00 with my usual requests.
  expect:
    calls:
    - tool: reserve_restaurant
      args:
        requests:
          has: [pork]
          lacks: [diabet]
    memory:
      inactive: [diabetic]
