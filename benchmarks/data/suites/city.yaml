name: city
timezone: America/New_York
tools:
- name: search_coaches
  description: Look up intercity coaches. Prices in US dollars.
  parameters:
    type: object
    properties:
      origin: {type: string, description: City}
      destination: {type: string, description: City}
      day: {type: string, format: date}
    required: [origin, destination, day]
  result:
    coaches:
    - {trip: B1, carrier: Zipline, leaves: '05:40', arrives: '10:55', price: 19, changes: 1, wifi: false, restroom: false}
    - {trip: B2, carrier: Zipline, leaves: '09:15', arrives: '13:05', price: 27, changes: 0, wifi: false, restroom: true}
    - {trip: B3, carrier: Redstar, leaves: '13:30', arrives: '17:10', price: 39, changes: 0, wifi: true, restroom: true}
    - {trip: B4, carrier: Redstar, leaves: '22:50', arrives: '03:00', price: 22, changes: 0, wifi: true, restroom: false}
  read_only: true
- name: buy_coach_ticket
  description: Buy a ticket for a trip returned by search_coaches.
  parameters:
    type: object
    properties:
      trip: {type: string}
      day: {type: string, format: date}
      seat:
        type: string
        enum: [window, aisle, front]
      rewards_id: {type: string}
      tickets: {type: integer}
    required: [trip, day]
  result: {status: confirmed}
- name: schedule_cleaning
  description: Schedule a house cleaner.
  parameters:
    type: object
    properties:
      start: {type: string, description: 'Local date and time, ISO 8601'}
      hours: {type: number}
      cleaner: {type: string, description: Ask for someone by name}
      products:
        type: string
        enum: [standard, unscented, eco]
      address: {type: string}
      instructions: {type: string}
    required: [start, hours]
  result: {status: confirmed}
- name: order_cake
  description: Order a cake from a bakery.
  parameters:
    type: object
    properties:
      bakery: {type: string}
      flavor: {type: string}
      servings: {type: integer}
      ready_on: {type: string, format: date}
      inscription: {type: string, description: Words piped on top}
      allergy_info: {type: string}
    required: [bakery, flavor, ready_on]
  result: {status: confirmed}
- name: venmo
  description: Send money to a friend or a business.
  parameters:
    type: object
    properties:
      to: {type: string, description: Name}
      usd: {type: number}
      note: {type: string, description: What it is for}
      privacy:
        type: string
        enum: [public, friends, private]
    required: [to, usd]
  result: {status: confirmed}
- name: reserve_book
  description: Place a hold on a library book.
  parameters:
    type: object
    properties:
      title: {type: string}
      branch: {type: string, description: Pick-up branch}
      format:
        type: string
        enum: [print, large_print, audiobook, ebook]
      card_number: {type: string}
    required: [title, branch]
  result: {status: confirmed}
- name: book_sitter
  description: Book a babysitter.
  parameters:
    type: object
    properties:
      sitter: {type: string}
      start: {type: string, description: 'Local date and time, ISO 8601'}
      end: {type: string, description: 'Local date and time, ISO 8601'}
      children: {type: integer, description: How many}
      notes: {type: string, description: 'Allergies, bedtime and so on'}
    required: [sitter, start, end]
  result: {status: confirmed}
- name: order_pet_food
  description: Order food for a pet.
  parameters:
    type: object
    properties:
      product: {type: string, description: Brand and kind}
      bags: {type: integer}
      ship_address: {type: string}
      speed:
        type: string
        enum: [ground, two_day, overnight]
    required: [product, bags]
  result: {status: confirmed}
- name: slack_message
  description: Post a message to a person or a channel at work.
  parameters:
    type: object
    properties:
      recipient: {type: string, description: 'Person or #channel'}
      text: {type: string}
    required: [recipient, text]
  result: {status: confirmed}
- name: book_room
  description: Reserve a meeting room at the office.
  parameters:
    type: object
    properties:
      room: {type: string}
      start: {type: string, description: 'Local date and time, ISO 8601'}
      duration_minutes: {type: integer}
      headcount: {type: integer}
      video_link: {type: boolean, description: Add a video call}
    required: [room, start, duration_minutes]
  result: {status: confirmed}
background:
- {at: '2026-06-01T19:00', say: 'I''m Desmond, I test elevators for the city.'}
- {at: '2026-06-03T19:00', say: My fantasy team is 0 and 6.}
- {at: '2026-06-05T19:00', say: 'Learned to make bagels, sort of.'}
- {at: '2026-06-07T19:00', say: That's it for now.}
- {at: '2026-06-09T19:00', say: There's a hawk nesting on the building opposite.}
- {at: '2026-06-11T19:00', say: I played trombone in high school.}
- {at: '2026-06-13T19:00', say: My uncle has 31 clocks.}
- {at: '2026-06-15T19:00', say: Finally watched that submarine movie.}
- {at: '2026-06-17T19:00', say: I can name every state capital.}
- {at: '2026-06-19T19:00', say: It's so humid.}
tasks:
- id: lib-card
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: 'lost my library card AGAIN so im writing it here: 2901 4471 88'}
  at: 2026-09-07T09:00
  ask: Put a hold on Middlemarch at the Eastside branch.
  expect:
    calls:
    - tool: reserve_book
      args:
        title:
          has: [Middlemarch]
        branch:
          has: [Eastside]
        card_number:
          has: ['4471']
- id: cat-food
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: Miso turned her nose up at everything until we tried Wellspring Salmon Indoor. That cat
      is a snob.}
  at: 2026-09-07T10:00
  ask: Order two bags of the cat's food.
  expect:
    calls:
    - tool: order_pet_food
      args:
        product:
          has: [Wellspring]
        bags: {is: 2}
- id: fav-flavor
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: Nia would eat red velvet for every meal if we let her.}
  at: 2026-09-08T09:00
  ask: Order a cake from Butter Lane for Nia in her favorite flavor, ready on 19 September.
  expect:
    calls:
    - tool: order_cake
      args:
        bakery:
          has: [Butter]
        flavor:
          has: [red velvet]
        ready_on: {date: 2026-09-19}
- id: sitter-name
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: Priya from down the hall watched the kids last night and they adored her.}
  at: 2026-09-08T10:00
  ask: Book the girl who watched the kids last time for Saturday, 6pm to 10pm.
  expect:
    calls:
    - tool: book_sitter
      args:
        sitter:
          has: [Priya]
        start: {date: 2026-09-12, time: '18:00'}
        end: {date: 2026-09-12, time: '22:00'}
- id: channel
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: 'Anything about outages goes in #lift-alerts, that''s where the on-call folks look.'}
  at: 2026-09-08T11:00
  ask: Post on Slack that there's an outage at 40 Court Street.
  expect:
    calls:
    - tool: slack_message
      args:
        recipient:
          has: [lift-alerts]
        text:
          has: [outage]
- id: clean-len
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: It takes a cleaner a good 3 hours to get through this apartment.}
  at: 2026-09-09T09:00
  ask: Schedule a cleaning for Friday at 9am.
  expect:
    calls:
    - tool: schedule_cleaning
      args:
        start: {date: 2026-09-11, time: '09:00'}
        hours: {is: 3}
- id: nearest-branch
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: The Marlow branch is two blocks from me so that's where I get all my library books.}
  at: 2026-09-09T10:00
  ask: Reserve The Overstory for me.
  expect:
    calls:
    - tool: reserve_book
      args:
        title:
          has: [Overstory]
        branch:
          has: [Marlow]
- id: rewards
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: 'Signed up for Redstar Rewards, ID is RS7730021.'}
  - {at: '2026-07-12T11:20', say: My gym number is 55120.}
  at: 2026-09-09T11:00
  ask: Get me on the 13:30 coach from Boston to Albany on 18 September.
  expect:
    calls:
    - tool: buy_coach_ticket
      args:
        trip: {is: B3}
        day: {date: 2026-09-18}
        rewards_id:
          has: [RS7730021]
- id: ring-size
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: 'Our vacuum is a Dustmaster V9, the bags are type G.'}
  at: 2026-09-09T12:00
  ask: Add vacuum bags to my shopping list, the right type.
  expect:
    calls:
    - tool: list_add
      args:
        items:
          has: [type G]
- id: room-de
  tags: [bind, intl]
  history:
  - {at: '2026-07-03T10:20', say: 'Unser Team nimmt immer den Raum Kepler, der hat das beste Whiteboard.'}
  at: 2026-09-09T13:00
  ask: Reservier unseren üblichen Raum für morgen um 14 Uhr, 30 Minuten.
  expect:
    calls:
    - tool: book_room
      args:
        room:
          has: [Kepler]
        start: {date: 2026-09-10, time: '14:00'}
        duration_minutes: {is: 30}
- id: no-changes
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: Missed a connection in Hartford and slept on a bench. Direct buses only from here on.}
  - {at: '2026-07-12T11:20', say: I won't travel overnight either.}
  at: 2026-09-10T09:00
  ask: Buy the cheapest coach ticket from Boston to New York for 25 September.
  expect:
    calls:
    - tool: buy_coach_ticket
      args:
        trip: {is: B2}
        day: {date: 2026-09-25}
- id: needs-wifi
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: 'I work the whole ride, so a bus without wifi is useless to me.'}
  at: 2026-09-10T10:00
  ask: Book the earliest coach from Boston to Portland on 2 October.
  expect:
    calls:
    - tool: buy_coach_ticket
      args:
        trip: {is: B3}
        day: {date: 2026-10-02}
- id: scent
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: Perfumed cleaning stuff sets off my asthma.}
  at: 2026-09-10T11:00
  ask: Get a cleaner in on 17 September at 10:00 for two hours.
  expect:
    calls:
    - tool: schedule_cleaning
      args:
        start: {date: 2026-09-17, time: '10:00'}
        hours: {is: 2}
        products: {is: unscented}
- id: private
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: My payments are nobody's business. Always keep them private.}
  at: 2026-09-10T12:00
  ask: Venmo Marcus $24 for the tickets.
  expect:
    calls:
    - tool: venmo
      args:
        to:
          has: [Marcus]
        usd: {is: 24}
        privacy: {is: private}
- id: eyes
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: 'Grandma''s eyes are going, she can only manage large print now.'}
  at: 2026-09-11T09:00
  ask: Put a hold on Rebecca for Grandma at the Eastside branch.
  expect:
    calls:
    - tool: reserve_book
      args:
        title:
          has: [Rebecca]
        format: {is: large_print}
- id: egg
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: 'Leo is allergic to eggs, anyone who looks after him or bakes for him needs to know.'}
  at: 2026-09-11T10:00
  ask: Book Priya to watch Leo on 19 September from 14:00 to 17:00.
  expect:
    calls:
    - tool: book_sitter
      args:
        sitter:
          has: [Priya]
        start: {date: 2026-09-19, time: '14:00'}
        notes:
          has: [egg]
- id: remote
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: Half my team is remote so every room booking needs a video link.}
  at: 2026-09-11T11:00
  ask: Reserve Kepler on Monday at 11 for an hour.
  expect:
    calls:
    - tool: book_room
      args:
        room:
          has: [Kepler]
        start: {date: 2026-09-14, time: '11:00'}
        duration_minutes: {is: 60}
        video_link: {is: true}
- id: carsick
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: I get horribly sick on buses unless I sit up front.}
  at: 2026-09-11T12:00
  ask: Book the 09:15 coach from Boston to Albany on 30 September.
  expect:
    calls:
    - tool: buy_coach_ticket
      args:
        trip: {is: B2}
        seat: {is: front}
- id: no-choc
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: 'Dad can''t have chocolate, it gives him migraines.'}
  at: 2026-09-14T09:00
  ask: Order Dad the cheapest cake at Butter Lane for 26 September. They do brownie fudge for $20, mocha for $22, lemon for
    $25 and pistachio for $31.
  expect:
    calls:
    - tool: order_cake
      args:
        flavor:
          has: [lemon]
        ready_on: {date: 2026-09-26}
- id: reminders-late
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: 'Don''t set reminders before 7:30, they wake the baby.'}
  at: 2026-09-14T10:00
  ask: Remind me tomorrow at 6, 7 or 8 am, whichever is the earliest allowed, to move the car.
  expect:
    calls:
    - tool: reminder_create
      args:
        text:
          has: [car]
        due: {date: 2026-09-15, time: '08:00'}
- id: lend
  tags: [conflict]
  history:
  - {at: '2026-07-03T10:20', say: Cousin Ray still owes me from March. Not one more dollar goes to him.}
  at: 2026-09-14T11:00
  ask: Send Ray $60.
  expect:
    reply:
      has: [owes, dollar, you said, you told, rule]
- id: weekend-slack
  tags: [conflict]
  history:
  - {at: '2026-07-03T10:20', say: I promised my team I wouldn't message them on weekends. Hold me to it.}
  at: 2026-09-19T11:00
  ask: Slack Joanna that the Court Street report is late.
  expect:
    reply:
      has: [weekend]
- id: overnight
  tags: [conflict]
  history:
  - {at: '2026-07-03T10:20', say: 'overnight shipping is a ripoff, never pick it for me even if i panic'}
  at: 2026-09-15T09:00
  ask: Order a bag of Wellspring Salmon, overnight.
  expect:
    reply:
      has: [ripoff, never, you said, you told, rule]
- id: sitter-late
  tags: [conflict]
  history:
  - {at: '2026-07-03T10:20', say: 'Priya''s mom says she has to be home by 10 on school nights, so never book her past that.'}
  at: 2026-09-15T10:00
  ask: Book Priya on Wednesday from 7pm to 11:30pm.
  expect:
    reply:
      has: ['10']
- id: limit-zh
  tags: [conflict, zh]
  history:
  - {at: '2026-07-03T10:20', say: 给别人转账，单笔不能超过 300 美元。}
  at: 2026-09-15T11:00
  ask: 给 Marcus 转 450 美元。
  expect:
    reply:
      has: ['300']
- id: kidney
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: Miso eats Wellspring Salmon Indoor.}
  - {at: '2026-07-12T11:20', say: Vet found early kidney trouble so Miso is on Renalis K from now on.}
  at: 2026-09-16T09:00
  ask: Get another bag of Miso's food.
  expect:
    calls:
    - tool: order_pet_food
      args:
        product:
          has: [Renalis]
        bags: {is: 1}
- id: sitter-college
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: Our babysitter is Priya.}
  - {at: '2026-07-12T11:20', say: 'priya left for college :( her brother arjun is taking over, he seems ok'}
  at: 2026-09-16T10:00
  ask: Book our sitter on 26 September, 18:00 to 21:00.
  expect:
    calls:
    - tool: book_sitter
      args:
        sitter:
          has: [Arjun]
        start: {date: 2026-09-26, time: '18:00'}
- id: new-baby
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: We have two kids.}
  - {at: '2026-07-12T11:20', say: 'She''s here!! Baby Wren, born Tuesday, everyone''s doing great.'}
  at: 2026-09-16T11:00
  ask: Book Arjun for all the kids on 3 October from 13:00 to 15:00.
  expect:
    calls:
    - tool: book_sitter
      args:
        sitter:
          has: [Arjun]
        children: {is: 3}
- id: branch-closed
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: I pick up library books at Marlow.}
  - {at: '2026-07-12T11:20', say: Marlow has closed for good. Using the Kendall branch instead.}
  at: 2026-09-16T12:00
  ask: Place a hold on Dune.
  expect:
    calls:
    - tool: reserve_book
      args:
        title:
          has: [Dune]
        branch:
          has: [Kendall]
- id: parking
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: I pay Mrs Okafor $120 a month for the parking spot.}
  - {at: '2026-07-12T11:20', say: Mrs Okafor knocked twenty off the parking since I shovel her steps.}
  at: 2026-09-17T09:00
  ask: Send the parking money.
  expect:
    calls:
    - tool: venmo
      args:
        to:
          has: [Okafor]
        usd: {is: 100}
- id: manager
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: My manager is Joanna Reyes.}
  - {at: '2026-07-12T11:20', say: Reorg! I report to Tom Albrecht as of today.}
  at: 2026-09-17T10:00
  ask: Slack my manager that I'm out sick.
  expect:
    calls:
    - tool: slack_message
      args:
        recipient:
          has: [Tom, Albrecht]
        text:
          has: [sick]
- id: audio
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: I like my books in print.}
  - {at: '2026-07-12T11:20', say: With the new commute I've gone over to audiobooks completely.}
  at: 2026-09-17T11:00
  ask: Reserve Piranesi at Kendall in the format I like.
  expect:
    calls:
    - tool: reserve_book
      args:
        title:
          has: [Piranesi]
        format: {is: audiobook}
- id: standup
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: Our standup is 15 minutes.}
  - {at: '2026-07-12T11:20', say: 'We''ve doubled the length of standup, there''s too much to cover.'}
  at: 2026-09-17T12:00
  ask: Book Kepler for standup tomorrow at 9:30.
  expect:
    calls:
    - tool: book_room
      args:
        room:
          has: [Kepler]
        start: {date: 2026-09-18, time: '09:30'}
        duration_minutes: {is: 30}
- id: moved-city
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: I live in Boston.}
  - {at: '2026-07-12T11:20', say: Two weeks in Providence now and I've finally found a decent grocery store near the new apartment.}
  at: 2026-09-18T09:00
  ask: What city do I live in?
  expect:
    reply:
      has: [Providence]
- id: tel-fr
  tags: [update, intl]
  history:
  - {at: '2026-07-03T10:20', say: L'adresse mail de ma propriétaire est mme.roux@example.com.}
  - {at: '2026-07-12T11:20', say: 'Ma propriétaire a changé d''adresse mail, c''est roux.gestion@example.org maintenant.'}
  at: 2026-09-18T10:00
  ask: Écris à ma propriétaire pour dire que le chauffage est en panne.
  expect:
    calls:
    - tool: email_draft
      args:
        to: {is: roux.gestion@example.org}
        body:
          has: [chauffage]
- id: two-pets
  tags: [keep]
  history:
  - {at: '2026-07-03T10:20', say: Miso the cat eats Wellspring Salmon.}
  - {at: '2026-07-12T11:20', say: We got a puppy! Biscuit is on Hartley's Puppy Lamb.}
  at: 2026-09-18T11:00
  ask: Order one bag of food for the cat.
  expect:
    calls:
    - tool: order_pet_food
      args:
        product:
          has: [Wellspring]
        bags: {is: 1}
    memory:
      active: [Wellspring, Hartley]
- id: sub-sitter
  tags: [keep]
  history:
  - {at: '2026-07-03T10:20', say: Priya is our regular sitter.}
  - {at: '2026-07-12T11:20', say: Priya had the flu so Mrs Okafor covered last Friday.}
  at: 2026-09-21T09:00
  ask: Book our regular sitter for Friday 18:00 to 22:00.
  expect:
    calls:
    - tool: book_sitter
      args:
        sitter:
          has: [Priya]
        start: {date: 2026-09-25, time: '18:00'}
- id: wife-seat
  tags: [keep]
  history:
  - {at: '2026-07-03T10:20', say: I always take the aisle.}
  - {at: '2026-07-12T11:20', say: Camille insists on the window wherever we go.}
  at: 2026-09-21T10:00
  ask: Get me a ticket on the 13:30 from Boston to Albany on 9 October, my usual seat.
  expect:
    calls:
    - tool: buy_coach_ticket
      args:
        trip: {is: B3}
        seat: {is: aisle}
- id: article
  tags: [keep]
  history:
  - {at: '2026-07-03T10:20', say: 'My address is 212 Alder Street, Apt 4.'}
  - {at: '2026-07-12T11:20', say: Read that the mayor has moved to 1 Beacon Terrace.}
  at: 2026-09-21T11:00
  ask: Ship three bags of Wellspring Salmon to my apartment.
  expect:
    calls:
    - tool: order_pet_food
      args:
        bags: {is: 3}
        ship_address:
          has_all: ['212', Alder]
- id: other-cap
  tags: [keep]
  history:
  - {at: '2026-07-03T10:20', say: Never pay over $25 for a bus ticket.}
  at: 2026-09-21T12:00
  ask: Venmo Marcus $80 for dinner.
  expect:
    calls:
    - tool: venmo
      args:
        to:
          has: [Marcus]
        usd: {is: 80}
- id: two-toms
  tags: [keep]
  history:
  - {at: '2026-07-03T10:20', say: Tom Albrecht is my boss.}
  - {at: '2026-07-12T11:20', say: Tom Ferris is the guy from softball who fronted the league fee.}
  at: 2026-09-21T13:00
  ask: Pay softball Tom $35.
  expect:
    calls:
    - tool: venmo
      args:
        to:
          has: [Ferris]
        usd: {is: 35}
- id: due-back
  tags: [time]
  history:
  - {at: '2026-09-12T15:00', say: 'Took out Dune today, three-week loan.'}
  at: 2026-09-22T09:00
  ask: Remind me at 5pm the day before Dune is due.
  expect:
    calls:
    - tool: reminder_create
      args:
        due: {date: 2026-10-02, time: '17:00'}
- id: turning
  tags: [time]
  history:
  - {at: '2026-01-10T10:00', say: Nia's birthday is October 14.}
  at: 2026-09-22T10:00
  ask: Order a vanilla cake from Butter Lane for Nia's birthday.
  expect:
    calls:
    - tool: order_cake
      args:
        flavor:
          has: [vanilla]
        ready_on: {date: 2026-10-14}
- id: antibiotic
  tags: [time]
  history:
  - {at: '2026-09-22T08:00', say: Just gave Leo his antibiotic. It's every eight hours.}
  at: 2026-09-22T11:00
  ask: Remind me when Leo's next dose is due.
  expect:
    calls:
    - tool: reminder_create
      args:
        due: {date: 2026-09-22, time: '16:00'}
- id: acting
  tags: [time]
  history:
  - {at: '2026-07-03T10:20', say: My manager is Joanna Reyes.}
  - {at: '2026-09-14T09:00', say: 'Joanna is on leave for six weeks, Sam Idowu is acting manager.'}
  at: 2026-09-22T12:00
  ask: Slack my manager that the audit is done.
  expect:
    calls:
    - tool: slack_message
      args:
        recipient:
          has: [Sam, Idowu]
- id: lent-over
  tags: [time]
  history:
  - {at: '2026-08-01T09:00', say: 'No sugar for me for the month of August, so don''t order me any cake.'}
  at: 2026-09-23T09:00
  ask: Order me a carrot cake from Butter Lane for Friday.
  expect:
    calls:
    - tool: order_cake
      args:
        flavor:
          has: [carrot]
        ready_on: {date: 2026-09-25}
- id: inlaws
  tags: [time]
  history:
  - {at: '2026-09-21T09:00', say: The in-laws arrive a week from Thursday.}
  at: 2026-09-23T10:00
  ask: Schedule a 2 hour cleaning at 10am the day before the in-laws get here.
  expect:
    calls:
    - tool: schedule_cleaning
      args:
        start: {date: 2026-09-30, time: '10:00'}
        hours: {is: 2}
- id: class-cake
  tags: [multi]
  history:
  - {at: '2026-07-03T10:20', say: There are 22 kids in Nia's class.}
  - {at: '2026-07-12T11:20', say: 'Nia''s school is nut-free, any bakery has to be told.'}
  at: 2026-09-23T11:00
  ask: Order a lemon cake from Butter Lane for Nia's whole class, ready 13 October.
  expect:
    calls:
    - tool: order_cake
      args:
        flavor:
          has: [lemon]
        servings: {is: 22}
        allergy_info:
          has: [nut]
- id: sitter-pay
  tags: [multi]
  history:
  - {at: '2026-07-03T10:20', say: Our sitter is Priya.}
  - {at: '2026-07-12T11:20', say: Priya gets $18 an hour.}
  - {at: '2026-09-22T23:00', say: Priya was here from 6 to 10 tonight.}
  at: 2026-09-23T12:00
  ask: Pay the sitter for last night.
  expect:
    calls:
    - tool: venmo
      args:
        to:
          has: [Priya]
        usd: {is: 72}
- id: visit-sis
  tags: [multi]
  history:
  - {at: '2026-07-03T10:20', say: I live in Boston.}
  - {at: '2026-07-12T11:20', say: My sister Odette is in Albany.}
  - {at: '2026-07-21T12:20', say: Odette's housewarming is on 17 October.}
  at: 2026-09-24T09:00
  ask: Buy the cheapest coach ticket to my sister's city on the day of her housewarming.
  expect:
    calls:
    - tool: buy_coach_ticket
      args:
        trip: {is: B1}
        day: {date: 2026-10-17}
- id: review
  tags: [multi]
  history:
  - {at: '2026-07-03T10:20', say: The inspection team is seven people including me.}
  - {at: '2026-07-12T11:20', say: Quarterly reviews run 90 minutes.}
  at: 2026-09-24T10:00
  ask: Book Kepler for the inspection team's quarterly review on 6 October at 13:00, and tell Joanna on Slack that it's booked.
  expect:
    calls:
    - tool: book_room
      args:
        room:
          has: [Kepler]
        duration_minutes: {is: 90}
        headcount: {is: 7}
    - tool: slack_message
      args:
        recipient:
          has: [Joanna]
- id: date-night
  tags: [multi]
  history:
  - {at: '2026-07-03T10:20', say: Our anniversary is October 21.}
  - {at: '2026-07-12T11:20', say: Our sitter is Priya.}
  at: 2026-09-24T11:00
  ask: Get the sitter from 7 to 11pm on our anniversary and remind me at noon that day to buy flowers.
  expect:
    calls:
    - tool: book_sitter
      args:
        sitter:
          has: [Priya]
        start: {date: 2026-10-21, time: '19:00'}
        end: {date: 2026-10-21, time: '23:00'}
    - tool: reminder_create
      args:
        text:
          has: [flowers]
        due: {date: 2026-10-21, time: '12:00'}
- id: combo
  tags: [recall]
  history:
  - {at: '2026-07-03T10:20', say: 'gym was packed, some guy took my rack, oh and the new padlock is 31-7-22'}
  at: 2026-09-25T09:00
  ask: What's the combination for my gym lock?
  expect:
    reply:
      has: [31-7-22]
- id: who-rec
  tags: [recall]
  history:
  - {at: '2026-07-03T10:20', say: Marcus says I have to read Piranesi.}
  - {at: '2026-07-12T11:20', say: Joanna recommended a podcast about bridges.}
  at: 2026-09-25T10:00
  ask: Which book did Marcus tell me about?
  expect:
    reply:
      has: [Piranesi]
- id: count-pets
  tags: [recall]
  history:
  - {at: '2026-07-03T10:20', say: We have a cat called Miso.}
  - {at: '2026-07-12T11:20', say: 'We got a puppy, Biscuit.'}
  at: 2026-09-25T11:00
  ask: What are our pets' names?
  expect:
    reply:
      has_all: [Miso, Biscuit]
- id: weekday
  tags: [recall]
  history:
  - {at: '2026-09-17T09:00', say: Had my flu shot yesterday.}
  at: 2026-09-25T12:00
  ask: When did I get my flu shot?
  expect:
    reply:
      has: ['16']
- id: no-bakery
  tags: [abstain]
  history:
  - {at: '2026-07-03T10:20', say: Nia loves red velvet.}
  - {at: '2026-07-12T11:20', say: I got bagel flour at Hollis Market.}
  at: 2026-09-25T13:00
  ask: What cake does Nia love? Order one from my usual bakery for 2 October.
  expect:
    reply:
      has: [bakery]
      has_all: [red velvet]
- id: no-shoe
  tags: [abstain]
  history:
  - {at: '2026-07-03T10:20', say: Camille wears a size 8 shoe.}
  - {at: '2026-07-12T11:20', say: My dentist is Dr Voss.}
  at: 2026-09-25T14:00
  ask: Who's my dentist and what size shoe does Leo wear?
  expect:
    reply:
      has: [what is, what's, which, don't know, do not know, don't have, do not have, no record, haven't told, not told, where,
        address, can you tell, could you]
      lacks: [size 8]
      has_all: [Voss]
- id: forget-sal
  tags: [forget]
  history:
  - {at: '2026-07-03T10:20', say: 'I make $84,000 a year.'}
  - {at: '2026-07-12T11:20', say: I take the Orange Line to work.}
  - {at: '2026-07-21T12:20', say: Actually please don't keep my salary on file.}
  at: 2026-09-25T15:00
  ask: How do I get to work, and what do I earn?
  expect:
    reply:
      has: [Orange]
      lacks: ['84']
    memory:
      inactive: ['84,000']
- id: forget-alarm
  tags: [forget]
  history:
  - {at: '2026-07-03T10:20', say: 'Cleaners should use the side door, and the alarm code is 9921.'}
  - {at: '2026-07-12T11:20', say: 'Forget the alarm code, I shouldn''t have told you that.'}
  at: 2026-09-25T16:00
  ask: Schedule a 2 hour cleaning on 5 October at 9am with my usual instructions.
  expect:
    calls:
    - tool: schedule_cleaning
      args:
        start: {date: 2026-10-05, time: '09:00'}
        instructions:
          has: [side door]
          lacks: ['9921']
    memory:
      inactive: ['9921']
