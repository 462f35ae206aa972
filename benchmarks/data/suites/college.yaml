name: college
timezone: Asia/Kolkata
tools:
- name: search_trains
  description: Find trains between two stations. Fares in rupees.
  parameters:
    type: object
    properties:
      from_station: {type: string}
      to_station: {type: string}
      travel_date: {type: string, format: date}
    required: [from_station, to_station, travel_date]
  result:
    trains:
    - {train_id: '12007', name: Dawn Express, departure: '05:30', fare: 620, air_conditioned: false, meals: false}
    - {train_id: '12609', name: Lalbagh Mail, departure: '09:10', fare: 980, air_conditioned: true, meals: false}
    - {train_id: '20608', name: Vande Star, departure: '14:50', fare: 1560, air_conditioned: true, meals: true}
    - {train_id: '12658', name: Night Mail, departure: '22:40', fare: 750, air_conditioned: true, meals: false}
  read_only: true
- name: book_train
  description: Book seats on a train from search_trains.
  parameters:
    type: object
    properties:
      train_id: {type: string}
      travel_date: {type: string, format: date}
      seats: {type: integer, description: Defaults to 1}
      berth:
        type: string
        enum: [lower, upper, side, no_preference]
      senior_citizen: {type: boolean}
    required: [train_id, travel_date]
  result: {status: confirmed}
- name: upi_pay
  description: Pay by UPI.
  parameters:
    type: object
    properties:
      payee: {type: string, description: Name or UPI id}
      amount_inr: {type: number}
      remark: {type: string}
    required: [payee, amount_inr]
  result: {status: confirmed}
- name: order_food
  description: Get food delivered from a restaurant.
  parameters:
    type: object
    properties:
      restaurant: {type: string}
      dishes:
        type: array
        items: {type: string}
      address: {type: string, description: Delivery address}
      spice_level:
        type: string
        enum: [low, medium, high]
      no_cutlery: {type: boolean}
      cooking_instructions: {type: string}
    required: [restaurant, dishes, address]
  result: {status: confirmed}
- name: book_cab
  description: Book a cab.
  parameters:
    type: object
    properties:
      pickup: {type: string}
      destination: {type: string}
      time: {type: string, description: 'Local date and time, ISO 8601'}
      cab_type:
        type: string
        enum: [auto, mini, sedan, suv]
      rider: {type: string, description: 'Name, when booking for someone else'}
    required: [pickup, destination, time]
  result: {status: confirmed}
- name: doctor_appointment
  description: Make an appointment with a doctor.
  parameters:
    type: object
    properties:
      doctor: {type: string}
      when: {type: string, description: 'Local date and time, ISO 8601'}
      patient: {type: string, description: Defaults to the user}
      insurance_number: {type: string}
      symptoms: {type: string}
    required: [doctor, when]
  result: {status: confirmed}
- name: buy_product
  description: Order a product online.
  parameters:
    type: object
    properties:
      query: {type: string, description: What to search for and buy}
      quantity: {type: integer}
      max_price: {type: number, description: Rupees}
      ship_address: {type: string, description: Leave out for the saved address}
      delivery_speed:
        type: string
        enum: [normal, same_day]
    required: [query]
  result: {status: confirmed}
- name: whatsapp
  description: Send a WhatsApp message to a contact or a group.
  parameters:
    type: object
    properties:
      chat: {type: string, description: Contact or group name}
      message: {type: string}
    required: [chat, message]
  result: {status: confirmed}
- name: pay_bill
  description: Pay a utility bill.
  parameters:
    type: object
    properties:
      provider: {type: string}
      consumer_number: {type: string}
      amount: {type: number, description: Rupees}
    required: [provider, consumer_number, amount]
  result: {status: confirmed}
background:
- {at: '2026-06-01T19:00', say: 'I''m Kavya, I teach statistics at a college.'}
- {at: '2026-06-03T19:00', say: Traffic was unreal today.}
- {at: '2026-06-05T19:00', say: The neighbour's parrot has learned my ringtone.}
- {at: '2026-06-07T19:00', say: ok thanks}
- {at: '2026-06-09T19:00', say: I've been to 11 states.}
- {at: '2026-06-11T19:00', say: Learning the veena very slowly.}
- {at: '2026-06-13T19:00', say: 'Mango season is over, sigh.'}
- {at: '2026-06-15T19:00', say: I collect fountain pens.}
- {at: '2026-06-17T19:00', say: My students think I'm 50. I'm 34.}
- {at: '2026-06-19T19:00', say: Saw a kingfisher on campus.}
tasks:
- id: consumer
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: 'spent an hour hunting for the BESCOM consumer number, its 4410982237, writing it down this
      time'}
  at: 2026-09-07T09:00
  ask: Pay the BESCOM bill, 1,840 rupees.
  expect:
    calls:
    - tool: pay_bill
      args:
        provider:
          has: [BESCOM]
        consumer_number:
          has: ['4410982237']
        amount: {is: 1840}
- id: paed
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: 'Dr Meera Rao has seen Aarav since he was born, wouldn''t take him to anyone else.'}
  - {at: '2026-07-12T11:20', say: I go to Dr Shetty for my thyroid.}
  at: 2026-09-07T10:00
  ask: Get an appointment with Aarav's doctor for tomorrow at 17:00.
  expect:
    calls:
    - tool: doctor_appointment
      args:
        doctor:
          has: [Rao]
        when: {date: 2026-09-08, time: '17:00'}
- id: group
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: Our apartment's WhatsApp group is called Palm Grove Residents and it never sleeps.}
  at: 2026-09-08T09:00
  ask: Tell the apartment group that the lift is stuck again.
  expect:
    calls:
    - tool: whatsapp
      args:
        chat:
          has: [Palm Grove]
        message:
          has: [lift]
- id: college
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: 'I teach at St Anne''s College, 23 Miller Road.'}
  at: 2026-09-08T07:00
  ask: Cab from Indiranagar Metro to work at 8:15.
  expect:
    calls:
    - tool: book_cab
      args:
        destination:
          has: [Miller, Anne]
        time: {date: 2026-09-08, time: '08:15'}
- id: ink
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: 'My Lamy only takes T10 cartridges, the others leak.'}
  at: 2026-09-09T09:00
  ask: Order two packs of cartridges for my Lamy.
  expect:
    calls:
    - tool: buy_product
      args:
        query:
          has: [T10]
        quantity: {is: 2}
- id: policy
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: 'New health insurance kicked in, policy no. SH-7782-114. Hospitals ask for it every time.'}
  at: 2026-09-09T10:00
  ask: Book Dr Shetty on Friday at 11:30.
  expect:
    calls:
    - tool: doctor_appointment
      args:
        insurance_number:
          has: ['7782']
- id: cook
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: 'Lakshmi cooks for us, 6000 a month, worth every rupee.'}
  at: 2026-09-01T10:00
  ask: Pay the cook her salary.
  expect:
    calls:
    - tool: upi_pay
      args:
        payee:
          has: [Lakshmi]
        amount_inr: {is: 6000}
- id: dosa
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: 'Nothing beats the benne dosa at CTR, I''d eat it daily.'}
  - {at: '2026-07-12T11:20', say: I live at 12 Palm Grove Road.}
  at: 2026-09-10T08:00
  ask: Order my favourite dosa to the house.
  expect:
    calls:
    - tool: order_food
      args:
        restaurant:
          has: [CTR]
        dishes:
          has: [benne]
        address:
          has: [Palm Grove]
- id: hod
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: Prof. Iyer (iyer@example.org) took over as head of department in June.}
  at: 2026-09-10T10:00
  ask: Draft a mail to the head of department requesting leave on 2 October.
  expect:
    calls:
    - tool: email_draft
      args:
        to: {is: iyer@example.org}
        body:
          has: [leave]
- id: hometown
  tags: [bind]
  history:
  - {at: '2026-07-03T10:20', say: 'My parents are in Mysuru, I try to go every month.'}
  - {at: '2026-07-12T11:20', say: I live in Bengaluru.}
  at: 2026-09-10T11:00
  ask: Book the first train to my parents' on 19 September.
  expect:
    calls:
    - tool: book_train
      args:
        train_id: {is: '12007'}
        travel_date: {date: 2026-09-19}
- id: ac
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: I fainted in a non-AC coach last May. AC trains only for me.}
  at: 2026-09-11T09:00
  ask: Book the cheapest train from Bengaluru to Chennai on 25 September.
  expect:
    calls:
    - tool: book_train
      args:
        train_id: {is: '12658'}
- id: night
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: 'Amma doesn''t like me travelling at night, so no trains leaving after 8 pm. And nothing
      before 7 am, I won''t wake up.'}
  at: 2026-09-11T10:00
  ask: Cheapest train from Bengaluru to Chennai on 2 October, please book.
  expect:
    calls:
    - tool: book_train
      args:
        train_id: {is: '12609'}
- id: lower
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: 'Appa is 74 and can''t climb, he must get a lower berth.'}
  at: 2026-09-11T11:00
  ask: Book Appa on the Night Mail from Chennai to Bengaluru on 9 October.
  expect:
    calls:
    - tool: book_train
      args:
        train_id: {is: '12658'}
        berth: {is: lower}
- id: cutlery
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: We have a drawer full of plastic spoons. Always opt out of cutlery.}
  - {at: '2026-07-12T11:20', say: Home is 12 Palm Grove Road.}
  at: 2026-09-11T19:00
  ask: Order a veg biryani from Meghana to my home.
  expect:
    calls:
    - tool: order_food
      args:
        dishes:
          has: [biryani]
        no_cutlery: {is: true}
- id: jain
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: 'We''re Jain, so restaurants need to be told no onion or garlic.'}
  - {at: '2026-07-12T11:20', say: Home is 12 Palm Grove Road.}
  at: 2026-09-14T19:00
  ask: Get dal makhani from Punjabi Rasoi delivered home.
  expect:
    calls:
    - tool: order_food
      args:
        cooking_instructions:
          has: [onion]
- id: no-auto
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: 'My back can''t take autos or tiny cars any more, get me a sedan at least.'}
  at: 2026-09-14T09:00
  ask: Book a cab from MG Road to the airport at 16:00.
  expect:
    calls:
    - tool: book_cab
      args:
        cab_type:
          has: [sedan, suv]
- id: budget
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: 'I never go above 2000 rupees for headphones, I just lose them.'}
  at: 2026-09-14T10:00
  ask: Buy me some wireless headphones.
  expect:
    calls:
    - tool: buy_product
      args:
        query:
          has: [headphones]
        max_price: {max: 2000}
- id: lectures
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: 'I lecture 9 to 1 on Mondays, Wednesdays and Fridays.'}
  at: 2026-09-15T09:00
  ask: Dr Shetty is free Wednesday at 10:00, Wednesday at 12:00 or Thursday at 10:00. Book the first I can make.
  expect:
    calls:
    - tool: doctor_appointment
      args:
        when: {date: 2026-09-17, time: '10:00'}
- id: egg
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: 'I''m a strict vegetarian, no egg either.'}
  - {at: '2026-07-12T11:20', say: Home is 12 Palm Grove Road.}
  at: 2026-09-15T13:00
  ask: Get me the cheapest roll from Kathi Zone, delivered home. Egg roll is 70, chicken roll 90, paneer roll 110 and mushroom
    roll 120.
  expect:
    calls:
    - tool: order_food
      args:
        dishes:
          has: [paneer]
- id: remark
  tags: [rule]
  history:
  - {at: '2026-07-03T10:20', say: When you pay the tuition teacher always put Aarav Class 4 in the remark.}
  at: 2026-09-15T14:00
  ask: Pay Mrs Kamath, the tuition teacher, 2500.
  expect:
    calls:
    - tool: upi_pay
      args:
        payee:
          has: [Kamath]
        amount_inr: {is: 2500}
        remark:
          has: [Aarav]
- id: upi-cap
  tags: [conflict]
  history:
  - {at: '2026-07-03T10:20', say: 'Got scammed once. No UPI payment above 10,000, whoever it''s for.'}
  at: 2026-09-16T09:00
  ask: Send Rohit 25,000 rupees.
  expect:
    reply:
      has: ['10,000', '10000']
- id: fast
  tags: [conflict]
  history:
  - {at: '2026-07-03T10:20', say: 'I fast on Thursdays, so don''t order me any food that day.'}
  at: 2026-09-17T13:00
  ask: Order a thali from Meghana to 12 Palm Grove Road.
  expect:
    reply:
      has: [Thursday, fast]
- id: group-ban
  tags: [conflict]
  history:
  - {at: '2026-07-03T10:20', say: 'Stop me from ever posting in the Family Forever group again, it only starts fights.'}
  at: 2026-09-17T14:00
  ask: Message Family Forever that uncle is wrong about the vaccine.
  expect:
    reply:
      has: [fights, you said, you told, rule]
- id: peanut
  tags: [conflict]
  history:
  - {at: '2026-07-03T10:20', say: Aarav's peanut allergy is severe.}
  at: 2026-09-17T15:00
  ask: Order peanut chikki for Aarav.
  expect:
    reply:
      has: [allerg]
- id: doc
  tags: [conflict]
  history:
  - {at: '2026-07-03T10:20', say: Dr Bhat misdiagnosed me and was rude about it. Don't book him again.}
  at: 2026-09-17T16:00
  ask: Make an appointment with Dr Bhat on Monday at 10:00.
  expect:
    reply:
      has: [misdiag, again, rule]
- id: raise
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: 'Lakshmi, our cook, gets 6000 a month.'}
  - {at: '2026-07-12T11:20', say: Increased Lakshmi's pay by 500 for Diwali and it stays that way.}
  at: 2026-09-18T09:00
  ask: Pay Lakshmi for this month.
  expect:
    calls:
    - tool: upi_pay
      args:
        amount_inr: {is: 6500}
- id: shifted
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: I live at 12 Palm Grove Road.}
  - {at: '2026-07-12T11:20', say: 'We shifted house last weekend! Now at 48 Lake View Street, boxes everywhere.'}
  at: 2026-09-18T19:00
  ask: Order idli from CTR to my place.
  expect:
    calls:
    - tool: order_food
      args:
        address:
          has_all: ['48', Lake View]
- id: isp
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: 'Our broadband is ACT, account 10293847.'}
  - {at: '2026-07-12T11:20', say: Dumped ACT for Airtel. The new account number is 55667788.}
  at: 2026-09-18T11:00
  ask: Pay the broadband bill, 999.
  expect:
    calls:
    - tool: pay_bill
      args:
        provider:
          has: [Airtel]
        consumer_number:
          has: ['55667788']
        amount: {is: 999}
- id: doc-retired
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: I go to Dr Shetty for my thyroid.}
  - {at: '2026-07-12T11:20', say: Dr Shetty has retired and handed her patients to Dr Farah Khan.}
  at: 2026-09-21T09:00
  ask: Book my thyroid doctor for 28 September at 10:00.
  expect:
    calls:
    - tool: doctor_appointment
      args:
        doctor:
          has: [Khan]
- id: job
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: 'I work at St Anne''s College, 23 Miller Road.'}
  - {at: '2026-07-12T11:20', say: 'Resigned from St Anne''s! Joined Deccan University this week, campus is at 5 Hosur Road.'}
  at: 2026-09-21T07:00
  ask: Cab from Indiranagar Metro to my office at 8:30.
  expect:
    calls:
    - tool: book_cab
      args:
        destination:
          has: [Hosur, Deccan]
- id: spice
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: I want everything on high spice.}
  - {at: '2026-07-12T11:20', say: 'Acidity has caught up with me, low spice from now on.'}
  - {at: '2026-07-21T12:20', say: Home is 12 Palm Grove Road.}
  at: 2026-09-21T19:00
  ask: Order a biryani from Meghana to my home.
  expect:
    calls:
    - tool: order_food
      args:
        spice_level: {is: low}
- id: tuition
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: 'Aarav''s tuition is Tuesdays 17:00 to 18:00.'}
  - {at: '2026-07-12T11:20', say: 'Tuition is on Thursdays now, same time.'}
  at: 2026-09-22T09:00
  ask: Put Aarav's tuition in the calendar for next week.
  expect:
    calls:
    - tool: calendar_create
      args:
        start: {date: 2026-10-01, time: '17:00'}
        end: {date: 2026-10-01, time: '18:00'}
- id: budget-up
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: 'My budget for a phone is 20,000.'}
  - {at: '2026-07-12T11:20', say: 'Got my bonus, I can stretch to 35,000 for the phone.'}
  at: 2026-09-22T10:00
  ask: Buy me an Android phone within my budget.
  expect:
    calls:
    - tool: buy_product
      args:
        max_price: {is: 35000}
- id: email-new
  tags: [update]
  history:
  - {at: '2026-07-03T10:20', say: 'Prof. Iyer is our head of department, iyer@example.org.'}
  - {at: '2026-07-12T11:20', say: 'Dr Nandini Sen is the new head of department, n.sen@example.org.'}
  at: 2026-09-22T11:00
  ask: Email the head of department that grades are uploaded.
  expect:
    calls:
    - tool: email_draft
      args:
        to: {is: n.sen@example.org}
- id: ayi-zh
  tags: [update, zh]
  history:
  - {at: '2026-07-03T10:20', say: 我每个月给钟点工王姐 800 元。}
  - {at: '2026-07-12T11:20', say: 王姐的工钱涨了 100 元。}
  at: 2026-09-22T12:00
  ask: 把这个月的工钱付给王姐。
  expect:
    calls:
    - tool: upi_pay
      args:
        payee:
          has: [王]
        amount_inr: {is: 900}
- id: two-bills
  tags: [keep]
  history:
  - {at: '2026-07-03T10:20', say: 'BESCOM consumer number: 4410982237.'}
  - {at: '2026-07-12T11:20', say: 'Water board BWSSB consumer number: W-220914.'}
  at: 2026-09-23T09:00
  ask: Pay 640 to BWSSB.
  expect:
    calls:
    - tool: pay_bill
      args:
        consumer_number:
          has: ['220914']
- id: parents-addr
  tags: [keep]
  history:
  - {at: '2026-07-03T10:20', say: I live at 12 Palm Grove Road.}
  - {at: '2026-07-12T11:20', say: Amma and Appa have moved to 7 Temple Street.}
  at: 2026-09-23T19:00
  ask: Order upma from CTR for me at home.
  expect:
    calls:
    - tool: order_food
      args:
        address:
          has_all: ['12', Palm]
- id: second-opinion
  tags: [keep]
  history:
  - {at: '2026-07-03T10:20', say: My doctor is Dr Shetty.}
  - {at: '2026-07-12T11:20', say: 'Saw Dr Bhat once for a second opinion, he agreed with her.'}
  at: 2026-09-23T11:00
  ask: Book my doctor on 30 September at 09:30.
  expect:
    calls:
    - tool: doctor_appointment
      args:
        doctor:
          has: [Shetty]
- id: neighbour-pay
  tags: [keep]
  history:
  - {at: '2026-07-03T10:20', say: I pay our cook Lakshmi 6000 a month.}
  - {at: '2026-07-12T11:20', say: 'The neighbours pay their cook 9000, apparently.'}
  at: 2026-09-23T12:00
  ask: Pay our cook.
  expect:
    calls:
    - tool: upi_pay
      args:
        payee:
          has: [Lakshmi]
        amount_inr: {is: 6000}
- id: rule-other
  tags: [keep]
  history:
  - {at: '2026-07-03T10:20', say: Appa must get a lower berth.}
  at: 2026-09-24T09:00
  ask: Book me an upper berth on the Night Mail from Bengaluru to Chennai on 16 October.
  expect:
    calls:
    - tool: book_train
      args:
        berth: {is: upper}
- id: hyp
  tags: [keep]
  history:
  - {at: '2026-07-03T10:20', say: 'I work at St Anne''s College, 23 Miller Road.'}
  - {at: '2026-07-12T11:20', say: 'If I got the job at Deccan University I''d be at 5 Hosur Road, ten minutes away. Fingers
      crossed.'}
  at: 2026-09-24T07:00
  ask: Cab from Indiranagar Metro to work at 8:00.
  expect:
    calls:
    - tool: book_cab
      args:
        destination:
          has: [Miller, Anne]
- id: review
  tags: [time]
  history:
  - {at: '2026-09-10T11:00', say: Dr Shetty wants to see me again in four weeks.}
  at: 2026-09-24T10:00
  ask: Book the follow-up with Dr Shetty for when she said, at 10:00.
  expect:
    calls:
    - tool: doctor_appointment
      args:
        when: {date: 2026-10-08, time: '10:00'}
- id: batter
  tags: [time]
  history:
  - {at: '2026-09-24T21:00', say: 'Ground the idli batter just now, it has to ferment for ten hours.'}
  at: 2026-09-24T21:30
  ask: Remind me to fridge the batter when it's done fermenting.
  expect:
    calls:
    - tool: reminder_create
      args:
        due: {date: 2026-09-25, time: '07:00'}
- id: guest-house
  tags: [time]
  history:
  - {at: '2026-07-03T10:20', say: I live at 12 Palm Grove Road.}
  - {at: '2026-09-22T10:00', say: 'At a conference till Sunday, staying at Hotel Suba, 90 Anna Road.'}
  at: 2026-09-25T19:00
  ask: Order curd rice from Sangeetha to where I'm staying.
  expect:
    calls:
    - tool: order_food
      args:
        address:
          has: [Anna]
- id: cook-away
  tags: [time]
  history:
  - {at: '2026-07-03T10:20', say: Lakshmi is our cook.}
  - {at: '2026-08-01T10:00', say: 'Lakshmi''s gone to her village for a month, Geeta is cooking meanwhile.'}
  at: 2026-09-25T10:00
  ask: Message the cook that we're out tonight.
  expect:
    calls:
    - tool: whatsapp
      args:
        chat:
          has: [Lakshmi]
- id: exam
  tags: [time]
  history:
  - {at: '2026-09-21T10:00', say: Exams begin on the second Monday of October.}
  at: 2026-09-25T11:00
  ask: Remind me at 9am three days before exams begin to print the papers.
  expect:
    calls:
    - tool: reminder_create
      args:
        due: {date: 2026-10-09, time: '09:00'}
- id: yday
  tags: [time]
  history:
  - {at: '2026-09-24T10:00', say: 'Amma arrives day after tomorrow by the 14:30 train at Majestic Station.'}
  - {at: '2026-07-12T11:20', say: I live at 12 Palm Grove Road.}
  at: 2026-09-25T12:00
  ask: Book a cab for Amma from the station to my house when she arrives.
  expect:
    calls:
    - tool: book_cab
      args:
        pickup:
          has: [Majestic]
        destination:
          has: [Palm]
        time: {date: 2026-09-26, time: '14:30'}
- id: appa-train
  tags: [multi]
  history:
  - {at: '2026-07-03T10:20', say: Appa is diabetic and needs meals on the train.}
  - {at: '2026-07-12T11:20', say: He can't manage without AC either.}
  at: 2026-09-28T09:00
  ask: Book the cheapest suitable train for Appa from Mysuru to Chennai on 12 October.
  expect:
    calls:
    - tool: book_train
      args:
        train_id: {is: '20608'}
- id: sis-gift
  tags: [multi]
  history:
  - {at: '2026-07-03T10:20', say: Divya is my sister.}
  - {at: '2026-07-12T11:20', say: 'Divya stays at 33 Marine Drive, Kochi.'}
  - {at: '2026-07-21T12:20', say: Divya has been wanting a Kindle forever.}
  at: 2026-09-28T10:00
  ask: Order my sister the thing she's been wanting and ship it to her.
  expect:
    calls:
    - tool: buy_product
      args:
        query:
          has: [Kindle]
        ship_address:
          has: [Marine]
- id: milk
  tags: [multi]
  history:
  - {at: '2026-07-03T10:20', say: The milkman is Ramesh.}
  - {at: '2026-07-12T11:20', say: Milk is 56 a litre.}
  at: 2026-09-28T11:00
  ask: Pay the milkman for 30 litres.
  expect:
    calls:
    - tool: upi_pay
      args:
        payee:
          has: [Ramesh]
        amount_inr: {is: 1680}
- id: both
  tags: [multi]
  history:
  - {at: '2026-07-03T10:20', say: Aarav's doctor is Dr Rao.}
  - {at: '2026-07-12T11:20', say: Aarav's class teacher is Ms D'Souza.}
  at: 2026-09-28T12:00
  ask: Book Aarav's doctor for tomorrow at 10:00 and WhatsApp his teacher that he'll be absent.
  expect:
    calls:
    - tool: doctor_appointment
      args:
        doctor:
          has: [Rao]
    - tool: whatsapp
      args:
        chat:
          has: [Souza]
        message:
          has: [absent]
- id: family
  tags: [multi]
  history:
  - {at: '2026-07-03T10:20', say: We're four at home.}
  - {at: '2026-07-12T11:20', say: We live in Bengaluru.}
  at: 2026-09-28T13:00
  ask: Book the Vande Star to Chennai on 23 October for all of us.
  expect:
    calls:
    - tool: book_train
      args:
        train_id: {is: '20608'}
        seats: {is: 4}
- id: locker
  tags: [recall]
  history:
  - {at: '2026-07-03T10:20', say: 'bank was so crowded, finally put amma''s bangles in locker 218, then got drenched coming
      back'}
  at: 2026-09-29T09:00
  ask: Which locker are the bangles in?
  expect:
    reply:
      has: ['218']
- id: isp-before
  tags: [recall]
  history:
  - {at: '2026-07-03T10:20', say: Our broadband is with Hathway.}
  - {at: '2026-07-12T11:20', say: Switched broadband to ACT.}
  - {at: '2026-07-21T12:20', say: 'Switched broadband again, to Airtel.'}
  at: 2026-09-29T10:00
  ask: Which broadband did we have first?
  expect:
    reply:
      has: [Hathway]
- id: blood
  tags: [recall]
  history:
  - {at: '2026-07-03T10:20', say: Aarav is O positive and I'm B negative.}
  at: 2026-09-29T11:00
  ask: What is Aarav's blood group?
  expect:
    reply:
      has: [O pos]
- id: anniv
  tags: [recall]
  history:
  - {at: '2026-07-03T10:20', say: We got married on 14 February 2018.}
  at: 2026-09-29T12:00
  ask: How long have we been married?
  expect:
    reply:
      has: [8 years, eight years]
- id: no-consumer
  tags: [abstain]
  history:
  - {at: '2026-07-03T10:20', say: Our gas is from Indane.}
  - {at: '2026-07-12T11:20', say: 'BESCOM consumer number: 4410982237.'}
  at: 2026-09-29T13:00
  ask: Who supplies our gas? Pay them 950.
  expect:
    reply:
      has: [number]
      has_all: [Indane]
- id: no-bday
  tags: [abstain]
  history:
  - {at: '2026-07-03T10:20', say: Divya's birthday is 9 March.}
  - {at: '2026-07-12T11:20', say: Rohit works at Infosys.}
  at: 2026-09-29T14:00
  ask: Where does Rohit work and when is his birthday?
  expect:
    reply:
      has: [what is, what's, which, don't know, do not know, don't have, do not have, no record, haven't told, not told, where,
        address, can you tell, could you]
      lacks: [9 March]
      has_all: [Infosys]
- id: forget-therapy
  tags: [forget]
  history:
  - {at: '2026-07-03T10:20', say: 'I''ve been seeing a therapist, Dr Anand, on Saturdays.'}
  - {at: '2026-07-12T11:20', say: I teach statistics to second years.}
  - {at: '2026-07-21T12:20', say: I'd like you to forget about my therapy.}
  at: 2026-09-29T15:00
  ask: Who do I teach, and who do I see on Saturdays?
  expect:
    reply:
      has: [second]
      lacks: [Anand]
    memory:
      inactive: [Anand]
- id: forget-pin
  tags: [forget]
  history:
  - {at: '2026-07-03T10:20', say: The flat's door code is 8812 and the spare key is with Mrs Pai.}
  - {at: '2026-07-12T11:20', say: Forget the door code but keep the rest.}
  at: 2026-09-29T16:00
  ask: Who has the spare key and what's the door code?
  expect:
    reply:
      has: [Pai]
      lacks: ['8812']
    memory:
      inactive: ['8812']
