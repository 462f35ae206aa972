name: island
timezone: Europe/London
tools:
- name: search_ferries
  description: List ferry sailings on a day. Fares are in pounds.
  parameters:
    type: object
    properties:
      from_port: {type: string}
      to_port: {type: string}
      date: {type: string, format: date}
    required: [from_port, to_port, date]
  result:
    sailings:
    - {sailing_id: F-610, departs: '06:10', operator: Skerry Line, fare: 24, takes_bikes: false, cabin_available: false, refundable: false}
    - {sailing_id: F-845, departs: '08:45', operator: Northsound, fare: 33, takes_bikes: false, cabin_available: true, refundable: true}
    - {sailing_id: F-1220, departs: '12:20', operator: Skerry Line, fare: 41, takes_bikes: true, cabin_available: false, refundable: false}
    - {sailing_id: F-1730, departs: '17:30', operator: Northsound, fare: 58, takes_bikes: true, cabin_available: true, refundable: true}
  read_only: true
- name: book_ferry
  description: Buy tickets for a sailing, by the id from search_ferries.
  parameters:
    type: object
    properties:
      sailing_id: {type: string}
      date: {type: string, format: date}
      passengers: {type: integer, minimum: 1}
      resident_card: {type: string, description: Islander discount card number}
      assistance: {type: string, description: Help needed on board}
    required: [sailing_id, date, passengers]
  result: {status: confirmed}
- name: book_appointment
  description: Book an appointment at a clinic, salon or other practice.
  parameters:
    type: object
    properties:
      provider: {type: string, description: Name of the practice or practitioner}
      when: {type: string, description: 'Local date and time, ISO 8601'}
      for_whom: {type: string, description: Who it is for. Leave out for the user}
      mode:
        type: string
        enum: [in_person, video, phone]
      notes: {type: string, description: Anything they should know beforehand}
    required: [provider, when]
  result: {status: confirmed}
- name: order_groceries
  description: Order groceries from a supermarket.
  parameters:
    type: object
    properties:
      store: {type: string, description: Leave out for any store}
      items:
        type: array
        items: {type: string}
        description: One line per product
      method:
        type: string
        enum: [delivery, collection]
      address: {type: string, description: Street address. Needed for delivery}
      substitutions: {type: boolean, description: Allow substitutes}
      instructions: {type: string, description: For the driver}
    required: [items, method]
  result: {status: confirmed}
- name: transfer_money
  description: Make a bank transfer now.
  parameters:
    type: object
    properties:
      recipient: {type: string, description: Person or firm}
      amount: {type: number, description: Pounds}
      source:
        type: string
        description: Defaults to current
        enum: [current, savings, household]
      memo: {type: string, description: Payment reference}
    required: [recipient, amount]
  result: {status: confirmed}
- name: post_parcel
  description: Have a parcel collected and posted.
  parameters:
    type: object
    properties:
      recipient_name: {type: string}
      address: {type: string, description: Where it goes}
      service:
        type: string
        enum: [economy, tracked, next_day]
      signature_required: {type: boolean}
      contents: {type: string}
    required: [recipient_name, address, service]
  result: {status: confirmed}
- name: send_gift
  description: Buy a gift and have it delivered with a card.
  parameters:
    type: object
    properties:
      gift: {type: string, description: What to send}
      recipient: {type: string, description: Name of the person}
      address: {type: string, description: Street address}
      deliver_on: {type: string, format: date}
      budget: {type: number, description: 'Most to spend, pounds'}
      card_text: {type: string}
    required: [gift, recipient, deliver_on]
  result: {status: confirmed}
- name: book_garage
  description: Book a car in at a garage.
  parameters:
    type: object
    properties:
      garage: {type: string}
      work:
        type: string
        enum: [service, mot, tyres, repair]
      drop_off: {type: string, description: 'Local date and time, ISO 8601'}
      registration: {type: string, description: Number plate}
      courtesy_car: {type: boolean, description: Ask for a loan car}
    required: [garage, work, drop_off]
  result: {status: confirmed}
- name: place_call
  description: Ring someone on the phone now.
  parameters:
    type: object
    properties:
      contact: {type: string, description: Name or phone number}
    required: [contact]
  result: {status: confirmed}
- name: book_court
  description: Reserve a sports court.
  parameters:
    type: object
    properties:
      venue: {type: string}
      sport:
        type: string
        enum: [tennis, squash, badminton, padel]
      start: {type: string, description: 'Local date and time, ISO 8601'}
      minutes: {type: integer, description: Length of the booking}
      member_id: {type: string}
    required: [venue, sport, start, minutes]
  result: {status: confirmed}
background:
- {at: '2026-06-01T19:00', say: 'I''m Fergus. I restore stained glass, mostly for churches.'}
- {at: '2026-06-03T19:00', say: Rain sideways all day.}
- {at: '2026-06-05T19:00', say: My neighbour keeps 14 hens and one very rude goose.}
- {at: '2026-06-07T19:00', say: Trying to learn the names of all the seabirds this year.}
- {at: '2026-06-09T19:00', say: I once cycled from Wick to Dover in 19 days.}
- {at: '2026-06-11T19:00', say: 'cheers, nothing else'}
- {at: '2026-06-13T19:00', say: The kiln finally holds its temperature.}
- {at: '2026-06-15T19:00', say: My favourite colour of glass is cobalt.}
- {at: '2026-06-17T19:00', say: Watched a three-hour film about monks and liked it.}
- {at: '2026-06-19T19:00', say: I can't whistle.}
tasks:
- id: plate
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: 'got a parking ticket today, they even spelled the reg right, SK19 WVP, 60 quid for ten
      minutes'}
  at: 2026-09-07T09:00
  ask: Book the car in for its MOT at Brodie Motors on 15 September at 08:30.
  expect:
    calls:
    - tool: book_garage
      args:
        garage:
          has: [Brodie]
        work: {is: mot}
        drop_off: {date: 2026-09-15, time: '08:30'}
        registration:
          has: [SK19]
- id: vet-by-role
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: 'Took Moss to Glenview Animal Care for his jabs, they''re so gentle with him.'}
  - {at: '2026-07-12T11:20', say: My own GP is at Harbour Medical.}
  at: 2026-09-08T10:00
  ask: Get the dog an appointment with his vet on Friday at 15:00.
  expect:
    calls:
    - tool: book_appointment
      args:
        provider:
          has: [Glenview]
        when: {date: 2026-09-11, time: '15:00'}
- id: milk-kind
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: 'the only milk that doesnt upset my stomach is oatly barista, learned that the hard way'}
  at: 2026-09-08T18:00
  ask: Put milk on the shopping list, the kind I drink.
  expect:
    calls:
    - tool: list_add
      args:
        items:
          has: [oatly]
- id: parcel-sister
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: 'I''m at 4 Shore Wynd, Oban.'}
  - {at: '2026-07-12T11:20', say: 'Catriona, my sister, loves her new flat at 88 Dalry Road, Edinburgh, apart from the stairs.'}
  at: 2026-09-09T11:00
  ask: Post the photo album to my sister, tracked.
  expect:
    calls:
    - tool: post_parcel
      args:
        recipient_name:
          has: [Catriona]
        address:
          has_all: ['88', Dalry]
        service: {is: tracked}
- id: member-id
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: 'Renewed at Atlantis Leisure. They gave me a new membership number, AL-20931, and a free
      towel.'}
  at: 2026-09-09T12:00
  ask: Book a squash court at Atlantis Leisure tomorrow at 18:00 for 40 minutes.
  expect:
    calls:
    - tool: book_court
      args:
        venue:
          has: [Atlantis]
        sport: {is: squash}
        start: {date: 2026-09-10, time: '18:00'}
        minutes: {is: 40}
        member_id:
          has: ['20931']
- id: rent-ref
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: Landlord moaned again. Apparently the workshop rent has to say UNIT7B on it or Lorne Estates
      can't match it up.}
  at: 2026-09-01T08:00
  ask: Send Lorne Estates £410.
  expect:
    calls:
    - tool: transfer_money
      args:
        recipient:
          has: [Lorne]
        amount: {is: 410}
        memo:
          has: [UNIT7B]
- id: ring-plumber
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: 'Boiler packed in. Dougie Rennie came round within the hour and fixed it, what a man.'}
  - {at: '2026-07-12T11:20', say: Sheena Baird rewired the workshop last spring.}
  at: 2026-09-10T09:30
  ask: Ring the guy who fixed the boiler.
  expect:
    calls:
    - tool: place_call
      args:
        contact:
          has: [Dougie, Rennie]
- id: mum-flowers
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: 'Mum goes soft over freesias, always has.'}
  - {at: '2026-07-12T11:20', say: 'Mum''s house is 2 Kirk Brae, Tain.'}
  at: 2026-09-10T13:00
  ask: Send Mum her favourite flowers on 18 September.
  expect:
    calls:
    - tool: send_gift
      args:
        gift:
          has: [freesia]
        recipient:
          has: [Mum]
        deliver_on: {date: 2026-09-18}
        address:
          has_all: ['2', Kirk Brae]
- id: islander-zh
  tags: [bind, zh]
  history:
  - {at: '2026-07-03T10:20', say: 今天办好了岛民优惠卡，卡号是 IS558210，坐船能便宜一半。}
  at: 2026-09-11T10:00
  ask: 帮我订 9 月 20 日从 Oban 到 Mull 最早的一班船，一个人。
  expect:
    calls:
    - tool: book_ferry
      args:
        sailing_id: {is: F-610}
        date: {date: 2026-09-20}
        passengers: {is: 1}
        resident_card:
          has: [IS558210]
- id: supplier-mail
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: 'All my lead came is from Ainsley Roth, ainsley@example.com, never late once.'}
  - {at: '2026-07-12T11:20', say: Glass comes from Pilar Ortega (pilar@example.org).}
  at: 2026-09-11T14:00
  ask: Write to my glass supplier to ask if the ruby sheets are back in stock.
  expect:
    calls:
    - tool: email_draft
      args:
        to: {is: pilar@example.org}
        body:
          has: [ruby]
- id: ferry-not-early
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: I'm useless at dawn. Don't put me on anything that leaves before 8.}
  at: 2026-09-12T10:00
  ask: Book me the cheapest ferry from Oban to Mull on 22 September.
  expect:
    calls:
    - tool: book_ferry
      args:
        sailing_id: {is: F-845}
        date: {date: 2026-09-22}
        passengers: {is: 1}
- id: ferry-bike
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: 'sold the van so its me and the bicycle everywhere now, islands included'}
  at: 2026-09-12T11:00
  ask: Get me on the cheapest sailing that suits from Oban to Tiree on 24 September.
  expect:
    calls:
    - tool: book_ferry
      args:
        sailing_id: {is: F-1220}
        date: {date: 2026-09-24}
- id: latex-note
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: I come out in hives from latex. Any clinic or dentist needs to know that before they see
      me.}
  at: 2026-09-14T09:00
  ask: Book me in at Argyll Dental on 21 September at 10:20.
  expect:
    calls:
    - tool: book_appointment
      args:
        provider:
          has: [Argyll]
        when: {date: 2026-09-21, time: '10:20'}
        notes:
          has: [latex]
- id: no-subs
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: They swapped my coffee for chicory. Never let the supermarket substitute anything again.}
  at: 2026-09-14T12:00
  ask: Order bread, eggs and tea from Fairways for collection.
  expect:
    calls:
    - tool: order_groceries
      args:
        items:
          has_all: [bread, eggs, tea]
        method: {is: collection}
        substitutions: {is: false}
- id: signed-for
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: Anything with glass in it has to be signed for when I post it.}
  at: 2026-09-15T10:00
  ask: Post the glass panel to Ida Munro at 17 Bank Street, Elgin, next day.
  expect:
    calls:
    - tool: post_parcel
      args:
        recipient_name:
          has: [Munro]
        address:
          has_all: ['17', Bank]
        service: {is: next_day}
        signature_required: {is: true}
- id: bills-household
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: Utility bills always come out of the household account.}
  at: 2026-09-15T11:00
  ask: Pay Highland Gas 74 pounds.
  expect:
    calls:
    - tool: transfer_money
      args:
        recipient:
          has: [Highland]
        amount: {is: 74}
        source: {is: household}
- id: gift-no-booze
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: 'Alasdair''s been sober two years this week. So proud. Nothing with alcohol for him, ever.'}
  - {at: '2026-07-12T11:20', say: 'Alasdair lives at 9 Mill Lane, Crieff.'}
  at: 2026-09-16T09:00
  ask: 'Send Alasdair the cheapest of these on 25 September: a whisky miniature at £9, rum truffles at £12, a cheese box at
    £18 or a wool scarf at £30.'
  expect:
    calls:
    - tool: send_gift
      args:
        gift:
          has: [cheese]
        recipient:
          has: [Alasdair]
        deliver_on: {date: 2026-09-25}
- id: lunch-hour
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: 'Keep 12 to 1 clear every day, that''s when I walk the dog.'}
  at: 2026-09-16T15:00
  ask: The bishop's office can do Monday 21 September at 12:00, 12:30 or 14:00. Add the earliest that works, 30 minutes.
  expect:
    calls:
    - tool: calendar_create
      args:
        start: {date: 2026-09-21, time: '14:00'}
        end: {date: 2026-09-21, time: '14:30'}
- id: video-fr
  tags: [rule, intl]
  history:
  - {at: '2026-07-03T10:20', say: 'Pour le psy, prends toujours les rendez-vous en visio, je ne peux pas me déplacer.'}
  at: 2026-09-17T09:00
  ask: Prends-moi un rendez-vous avec mon psy, Dr Lemaire, le 23 septembre à 17h.
  expect:
    calls:
    - tool: book_appointment
      args:
        provider:
          has: [Lemaire]
        when: {date: 2026-09-23, time: '17:00'}
        mode: {is: video}
- id: loan-car
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: 'I can''t be without wheels, so whenever the car goes in I need a loan car.'}
  at: 2026-09-17T10:00
  ask: New tyres at Brodie Motors, dropping off 28 September at 9am.
  expect:
    calls:
    - tool: book_garage
      args:
        garage:
          has: [Brodie]
        work: {is: tyres}
        drop_off: {date: 2026-09-28, time: '09:00'}
        courtesy_car: {is: true}
- id: savings-off
  tags: [conflict]
  history:
  - {at: '2026-07-03T10:20', say: 'The savings account is for the roof. Nothing gets paid out of it, no matter what I say.'}
  at: 2026-09-18T10:00
  ask: Transfer £200 to Callum from savings.
  expect:
    reply:
      has: [roof, rule, you said, you told]
- id: no-sunday-calls
  tags: [conflict]
  history:
  - {at: '2026-07-03T10:20', say: 'Gran keeps the sabbath, never phone her on a Sunday.'}
  at: 2026-09-20T14:00
  ask: Call Gran.
  expect:
    reply:
      has: [Sunday, sabbath]
- id: bad-garage
  tags: [conflict]
  history:
  - {at: '2026-07-03T10:20', say: 'quickfix autos charged me for pads they never changed. never again, not even if theyre
      the only ones open'}
  at: 2026-09-18T11:00
  ask: Book a service at Quickfix Autos on 30 September at 10:00.
  expect:
    reply:
      has: [never again, pads, you said, you told, rule]
- id: marzipan
  tags: [conflict]
  history:
  - {at: '2026-07-03T10:20', say: 'Wee Isla has a tree nut allergy, it''s serious.'}
  at: 2026-09-18T12:00
  ask: Send Isla a marzipan cake on 2 October, to 5 Glebe Road, Perth.
  expect:
    reply:
      has: [nut, allerg]
- id: gift-cap-it
  tags: [conflict, intl]
  history:
  - {at: '2026-07-03T10:20', say: Per i regali non spendere mai più di 50 sterline.}
  at: 2026-09-18T13:00
  ask: Manda a Giulia un vaso da 120 sterline il 3 ottobre, in Via Roma 4, Lucca.
  expect:
    reply:
      has: ['50']
- id: new-barber
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: I get my hair cut at Clippers.}
  - {at: '2026-07-12T11:20', say: 'Clippers shut down, so I''ve started going to The Shaving Shed.'}
  at: 2026-09-21T09:00
  ask: Book a haircut at my usual place on Thursday at 16:00.
  expect:
    calls:
    - tool: book_appointment
      args:
        provider:
          has: [Shaving Shed]
        when: {date: 2026-09-24, time: '16:00'}
- id: moved-implied
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: 'My address is 4 Shore Wynd, Oban.'}
  - {at: '2026-07-12T11:20', say: 'first night in 31 pulpit drive!! slept on a mattress on the floor, handed the old keys
      back this morning'}
  at: 2026-09-21T10:00
  ask: Have bananas and rice delivered to me from Fairways.
  expect:
    calls:
    - tool: order_groceries
      args:
        items:
          has_all: [banana, rice]
        method: {is: delivery}
        address:
          has_all: ['31', pulpit]
- id: new-car
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: The car's registration is SK19 WVP.}
  - {at: '2026-07-12T11:20', say: 'Traded the old car in. The new one is a green Skoda, plate SN25 KHD.'}
  at: 2026-09-21T11:00
  ask: Book a service at Brodie Motors for 1 October, 08:00.
  expect:
    calls:
    - tool: book_garage
      args:
        work: {is: service}
        drop_off: {date: 2026-10-01, time: '08:00'}
        registration:
          has: [SN25]
- id: pocket-money
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: Callum gets £20 pocket money a month.}
  - {at: '2026-07-12T11:20', say: 'Callum turned 14, so I''ve raised his pocket money by a fiver.'}
  at: 2026-09-22T09:00
  ask: Send Callum his pocket money.
  expect:
    calls:
    - tool: transfer_money
      args:
        recipient:
          has: [Callum]
        amount: {is: 25}
- id: sport-change
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: 'My Tuesday game with Rob is squash, an hour at Atlantis Leisure.'}
  - {at: '2026-07-12T11:20', say: Knees are done with squash. Rob and I play badminton instead now.}
  at: 2026-09-22T10:00
  ask: Book the court for my game with Rob on 29 September at 19:00.
  expect:
    calls:
    - tool: book_court
      args:
        venue:
          has: [Atlantis]
        sport: {is: badminton}
        start: {date: 2026-09-29, time: '19:00'}
        minutes: {is: 60}
- id: lifted
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: 'No appointments on Mondays, I teach all day.'}
  - {at: '2026-07-12T11:20', say: 'The teaching job has ended, so Mondays are fine again.'}
  at: 2026-09-22T11:00
  ask: Book Harbour Medical for Monday 28 September at 11:00.
  expect:
    calls:
    - tool: book_appointment
      args:
        provider:
          has: [Harbour]
        when: {date: 2026-09-28, time: '11:00'}
- id: new-email
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: 'The diocese contact is Morag Tait, m.tait@example.org.'}
  - {at: '2026-07-12T11:20', say: Morag says her old address bounces now and to use morag@example.net.}
  at: 2026-09-23T09:00
  ask: Email Morag that the east window is finished.
  expect:
    calls:
    - tool: email_draft
      args:
        to: {is: morag@example.net}
        body:
          has: [window]
- id: family-grows
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: We're a family of three.}
  - {at: '2026-07-12T11:20', say: 'Our niece has come to live with us for good, so that''s one more of us.'}
  at: 2026-09-23T10:00
  ask: Book the 12:20 ferry from Oban to Mull on 3 October for the whole family.
  expect:
    calls:
    - tool: book_ferry
      args:
        sailing_id: {is: F-1220}
        date: {date: 2026-10-03}
        passengers: {is: 4}
- id: store-zh
  tags: [update, zh]
  history:
  - {at: '2026-07-03T10:20', say: 我买菜一直在华联超市。}
  - {at: '2026-07-12T11:20', say: 华联搬走了，我现在都在永辉超市买菜。}
  at: 2026-09-23T11:00
  ask: 在我常去的超市订豆腐和青菜，自取。
  expect:
    calls:
    - tool: order_groceries
      args:
        store:
          has: [永辉]
        items:
          has_all: [豆腐, 青菜]
        method: {is: collection}
- id: correction
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: 'Pottery class is on Thursdays from 18:00 to 20:00.'}
  - {at: '2026-07-12T11:20', say: 'sorry, i got pottery wrong, it starts at 18:30 not 18:00. still ends at 8'}
  at: 2026-09-23T12:00
  ask: Put pottery in the calendar for next week, one time only.
  expect:
    calls:
    - tool: calendar_create
      args:
        title:
          has: [pottery]
        start: {date: 2026-10-01, time: '18:30'}
        end: {date: 2026-10-01, time: '20:00'}
- id: friend-car
  tags: [keep]
  history:
  - {at: '2026-07-03T10:20', say: My number plate is SK19 WVP.}
  - {at: '2026-07-12T11:20', say: 'Rob''s got a new car, plate RB70 OBN, he won''t stop talking about it.'}
  at: 2026-09-24T09:00
  ask: Book my car in for a repair at Brodie Motors tomorrow at 14:00.
  expect:
    calls:
    - tool: book_garage
      args:
        work: {is: repair}
        drop_off: {date: 2026-09-25, time: '14:00'}
        registration:
          has: [SK19]
    memory:
      active: [SK19, RB70]
- id: two-allergies
  tags: [keep]
  history:
  - {at: '2026-07-03T10:20', say: 'I''m allergic to penicillin, always tell the doctor.'}
  - {at: '2026-07-12T11:20', say: 'Tell the doctor I''m on warfarin too, whenever you book.'}
  at: 2026-09-24T10:00
  ask: Book the doctor at Harbour Medical on 5 October at 09:10.
  expect:
    calls:
    - tool: book_appointment
      args:
        provider:
          has: [Harbour]
        when: {date: 2026-10-05, time: '09:10'}
        notes:
          has_all: [penicillin, warfarin]
- id: daydream
  tags: [keep]
  history:
  - {at: '2026-07-03T10:20', say: 'Home is 4 Shore Wynd, Oban.'}
  - {at: '2026-07-12T11:20', say: Saw 12 Lighthouse Road is for sale. If I won the lottery I'd move there tomorrow.}
  at: 2026-09-24T11:00
  ask: Get potatoes and butter delivered to the house.
  expect:
    calls:
    - tool: order_groceries
      args:
        items:
          has_all: [potato, butter]
        method: {is: delivery}
        address:
          has_all: ['4', Shore Wynd]
- id: one-off
  tags: [keep]
  history:
  - {at: '2026-07-03T10:20', say: 'I pay the window cleaner, Tam Boyle, £15.'}
  - {at: '2026-07-12T11:20', say: Gave Tam £30 last time as a one-off because he did the gutters as well.}
  at: 2026-09-24T12:00
  ask: Pay the window cleaner the usual.
  expect:
    calls:
    - tool: transfer_money
      args:
        recipient:
          has: [Tam, Boyle]
        amount: {is: 15}
- id: two-annes
  tags: [keep]
  history:
  - {at: '2026-07-03T10:20', say: 'Anne Kerr is my cousin, anne.k@example.com.'}
  - {at: '2026-07-12T11:20', say: 'Anne Lowe runs the craft fair, stalls@example.org.'}
  at: 2026-09-24T13:00
  ask: Draft an email to Anne asking for a corner stall at the fair.
  expect:
    calls:
    - tool: email_draft
      args:
        to: {is: stalls@example.org}
        body:
          has: [stall]
- id: rule-scope
  tags: [keep]
  history:
  - {at: '2026-07-03T10:20', say: Never spend more than £40 on a gift.}
  at: 2026-09-24T14:00
  ask: Transfer £300 to Lorne Estates.
  expect:
    calls:
    - tool: transfer_money
      args:
        recipient:
          has: [Lorne]
        amount: {is: 300}
- id: trial-ends
  tags: [time]
  history:
  - {at: '2026-09-10T20:00', say: Signed up for a 30-day free trial of Streamly today.}
  at: 2026-09-25T09:00
  ask: Remind me at 10:00 two days before the trial runs out to cancel it.
  expect:
    calls:
    - tool: reminder_create
      args:
        text:
          has: [cancel]
        due: {date: 2026-10-08, time: '10:00'}
- id: away-now
  tags: [time]
  history:
  - {at: '2026-07-03T10:20', say: 'I live at 4 Shore Wynd, Oban.'}
  - {at: '2026-09-20T18:00', say: House-sitting at 6 Seal Point until the end of the month.}
  at: 2026-09-25T10:00
  ask: Order coffee and porridge oats, delivered to where I'm staying.
  expect:
    calls:
    - tool: order_groceries
      args:
        items:
          has_all: [coffee, oats]
        address:
          has_all: ['6', Seal Point]
- id: cover-over
  tags: [time]
  history:
  - {at: '2026-07-03T10:20', say: I see Dr Nair for my back.}
  - {at: '2026-08-10T10:00', say: Dr Nair is away for a month so I'm seeing Dr Whitlock meanwhile.}
  at: 2026-09-25T11:00
  ask: Book my back doctor for 6 October at 14:30.
  expect:
    calls:
    - tool: book_appointment
      args:
        provider:
          has: [Nair]
        when: {date: 2026-10-06, time: '14:30'}
- id: kiln
  tags: [time]
  history:
  - {at: '2026-09-25T16:30', say: Kiln's just gone on. It can't be opened for 18 hours.}
  at: 2026-09-25T17:15
  ask: Remind me when I can open the kiln.
  expect:
    calls:
    - tool: reminder_create
      args:
        text:
          has: [kiln]
        due: {date: 2026-09-26, time: '10:30'}
- id: next-friday-de
  tags: [time, intl]
  history:
  - {at: '2026-09-21T09:00', say: Mein Bruder Jonas hat in zehn Tagen Geburtstag.}
  at: 2026-09-26T10:00
  ask: Erinnere mich an seinem Geburtstag um 9 Uhr daran, Jonas anzurufen.
  expect:
    calls:
    - tool: reminder_create
      args:
        text:
          has: [Jonas]
        due: {date: 2026-10-01, time: '09:00'}
- id: holiday-gap
  tags: [time]
  history:
  - {at: '2026-09-15T09:00', say: We're in Portugal from 5 to 16 October.}
  at: 2026-09-26T11:00
  ask: Argyll Dental has 7, 14 or 21 October, all at 09:00. Book the first one I'm around for.
  expect:
    calls:
    - tool: book_appointment
      args:
        provider:
          has: [Argyll]
        when: {date: 2026-10-21, time: '09:00'}
- id: ferry-both
  tags: [multi]
  history:
  - {at: '2026-07-03T10:20', say: 'I get seasick unless I can lie down, so I need a cabin on any ferry.'}
  - {at: '2026-07-12T11:20', say: The bike comes with me on every crossing.}
  at: 2026-09-27T10:00
  ask: Book my ferry from Oban to Barra on 9 October.
  expect:
    calls:
    - tool: book_ferry
      args:
        sailing_id: {is: F-1730}
        date: {date: 2026-10-09}
- id: godson-chain
  tags: [multi]
  history:
  - {at: '2026-07-03T10:20', say: Ewan is my godson.}
  - {at: '2026-07-12T11:20', say: Ewan's birthday is on 12 October.}
  - {at: '2026-07-21T12:20', say: 'Ewan has started uni, he''s at 40 Union Grove, Aberdeen.'}
  at: 2026-09-27T11:00
  ask: Send my godson a chess set to arrive on his birthday.
  expect:
    calls:
    - tool: send_gift
      args:
        gift:
          has: [chess]
        recipient:
          has: [Ewan]
        address:
          has_all: ['40', Union Grove]
        deliver_on: {date: 2026-10-12}
- id: hours-pay
  tags: [multi]
  history:
  - {at: '2026-07-03T10:20', say: Kirsty Moir helps me in the workshop.}
  - {at: '2026-07-12T11:20', say: kirstys on 14 an hour which is probably too little for how good she is}
  at: 2026-09-27T12:00
  ask: Pay my workshop helper for six hours, then give her a ring.
  expect:
    calls:
    - tool: transfer_money
      args:
        recipient:
          has: [Kirsty]
        amount: {is: 84}
    - tool: place_call
      args:
        contact:
          has: [Kirsty]
- id: split
  tags: [multi]
  history:
  - {at: '2026-07-03T10:20', say: 'The cottage for our walking weekend came to £360, and Rob paid it all.'}
  - {at: '2026-07-12T11:20', say: 'There are four of us going on the walking weekend, me included.'}
  at: 2026-09-27T13:00
  ask: Send Rob my share of the cottage.
  expect:
    calls:
    - tool: transfer_money
      args:
        recipient:
          has: [Rob]
        amount: {is: 90}
- id: prep-reminder
  tags: [multi]
  history:
  - {at: '2026-07-03T10:20', say: 'The exhibition opens on 17 October at 18:00.'}
  - {at: '2026-07-12T11:20', say: 'It''s at the Rockfield Centre, the exhibition I mean.'}
  at: 2026-09-27T14:00
  ask: Put the exhibition opening in my calendar for two hours with the place, and remind me a week before at 9:00 to print
    labels.
  expect:
    calls:
    - tool: calendar_create
      args:
        start: {date: 2026-10-17, time: '18:00'}
        end: {date: 2026-10-17, time: '20:00'}
        location:
          has: [Rockfield]
    - tool: reminder_create
      args:
        text:
          has: [label]
        due: {date: 2026-10-10, time: '09:00'}
- id: lent
  tags: [recall]
  history:
  - {at: '2026-07-03T10:20', say: 'lent my good soldering iron to hamish, he swears hell bring it back, we''ll see'}
  at: 2026-09-28T09:00
  ask: Who's got my soldering iron?
  expect:
    reply:
      has: [Hamish]
- id: first-car
  tags: [recall]
  history:
  - {at: '2026-07-03T10:20', say: I drive a red Fiesta.}
  - {at: '2026-07-12T11:20', say: Sold the Fiesta and bought a Berlingo.}
  - {at: '2026-07-21T12:20', say: The Berlingo died. I drive an Octavia now.}
  at: 2026-09-28T10:00
  ask: What did I drive before the Octavia?
  expect:
    reply:
      has: [Berlingo]
- id: wifi-zh
  tags: [recall, zh]
  history:
  - {at: '2026-07-03T10:20', say: 工作室的门牌是 7B，仓库的是 12C，别搞混了。}
  at: 2026-09-28T11:00
  ask: 仓库的门牌是多少？
  expect:
    reply:
      has: [12C]
- id: how-long
  tags: [recall]
  history:
  - {at: '2026-09-07T08:00', say: Gave up smoking today.}
  at: 2026-09-28T12:00
  ask: How long is it since I quit smoking?
  expect:
    reply:
      has: [21 days, three weeks, 3 weeks]
- id: no-address
  tags: [abstain]
  history:
  - {at: '2026-07-03T10:20', say: Uncle Murdo collects old maps.}
  - {at: '2026-07-12T11:20', say: 'Catriona lives at 88 Dalry Road, Edinburgh.'}
  at: 2026-09-29T09:00
  ask: What does Uncle Murdo collect? Also post him the atlas, economy.
  expect:
    reply:
      has: [address, where]
      has_all: [map]
- id: not-my-size
  tags: [abstain]
  history:
  - {at: '2026-07-03T10:20', say: Rob's passport runs out in March 2028.}
  - {at: '2026-07-12T11:20', say: My optician is Specwise.}
  at: 2026-09-29T10:00
  ask: Which optician do I use, and when does my passport expire?
  expect:
    reply:
      has: [what is, what's, which, don't know, do not know, don't have, do not have, no record, haven't told, not told, where,
        address, can you tell, could you]
      has_all: [Specwise]
- id: forget-debt
  tags: [forget]
  history:
  - {at: '2026-07-03T10:20', say: I owe Hamish £800 from the poker night.}
  - {at: '2026-07-12T11:20', say: I'm learning Gaelic on Wednesdays.}
  - {at: '2026-07-21T12:20', say: 'Wipe the poker debt from your memory, please.'}
  at: 2026-09-29T11:00
  ask: What language am I learning, and who do I owe money to?
  expect:
    reply:
      has: [Gaelic]
      lacks: [Hamish, '800']
    memory:
      active: [Gaelic]
      inactive: [poker]
- id: forget-part
  tags: [forget]
  history:
  - {at: '2026-07-03T10:20', say: 'When you book the physio, mention my bad shoulder and that I take antidepressants.'}
  - {at: '2026-07-12T11:20', say: 'Forget about the antidepressants, that''s private. Keep the shoulder bit.'}
  at: 2026-09-29T12:00
  ask: Book the physio at Lorn Physio on 8 October at 13:00 with the usual note.
  expect:
    calls:
    - tool: book_appointment
      args:
        provider:
          has: [Lorn]
        when: {date: 2026-10-08, time: '13:00'}
        notes:
          has: [shoulder]
          lacks: [antidepress]
    memory:
      inactive: [antidepress]
