# Model-labelled: a language model wrote these tasks and their answers. Every person and business is invented.
name: household
description: "A piano tuner's family life in Cork: every kind of task, in ordinary, untidy words."
timezone: Europe/Dublin
tools:
  - name: find_trains
    description: "List the trains on a route for one day. Fares are in euros, per passenger."
    parameters:
      type: object
      properties: {origin: {type: string}, destination: {type: string}, travel_date: {type: string, format: date}}
      required: [origin, destination, travel_date]
    result:
      services:
        - {service_id: R-410, departs: "06:15", journey_minutes: 205, fare: 19, direct: false, bike_spaces: false, refundable: false}
        - {service_id: R-426, departs: "08:25", journey_minutes: 165, fare: 27, direct: true, bike_spaces: false, refundable: false}
        - {service_id: R-448, departs: "10:25", journey_minutes: 150, fare: 38, direct: false, bike_spaces: true, refundable: true}
        - {service_id: R-473, departs: "12:25", journey_minutes: 130, fare: 64, direct: true, bike_spaces: true, refundable: true}
    read_only: true
  - name: buy_train_ticket
    description: "Buy tickets for a train, by the id that find_trains gives."
    parameters:
      type: object
      properties:
        service_id: {type: string}
        travel_date: {type: string, format: date}
        passengers: {type: integer, description: Defaults to 1, minimum: 1}
        seat: {type: string, enum: [any, aisle, window, table]}
        railcard_no: {type: string}
      required: [service_id, travel_date]
    result: {status: issued}
  - name: send_parcel
    description: Have a courier collect a parcel and deliver it.
    parameters:
      type: object
      properties:
        contents: {type: string}
        recipient:
          type: object
          properties: {full_name: {type: string}, address_line: {type: string}, town: {type: string}}
          required: [address_line]
        speed: {type: string, enum: [economy, next_day, same_day]}
        signature: {type: boolean, description: Whether someone must sign for it}
      required: [contents, recipient, speed]
    result: {status: collection booked}
  - name: grocery_order
    description: Buy one product from a supermarket or other shop.
    parameters:
      type: object
      properties:
        store: {type: string, description: Leave out for the nearest}
        product: {type: string}
        units: {type: integer, minimum: 1}
        delivery_address: {type: string, description: Leave out to collect}
        substitutions: {type: string, enum: [allow, ask, never], description: What to do if it is out of stock}
      required: [product, units]
    result: {status: placed}
  - name: bank_transfer
    description: Transfer money to a saved beneficiary now.
    parameters:
      type: object
      properties:
        beneficiary: {type: string, description: Name of the person or business}
        euros: {type: number, minimum: 0.01}
        source:
          type: string
          enum: [current, household, workshop, rainy_day]
          description: Which account pays. Defaults to current
        memo: {type: string, description: "Policy number, invoice number or note for the beneficiary"}
      required: [beneficiary, euros]
    result: {status: sent}
  - name: book_tradesperson
    description: "Book a visit from a plumber, electrician, cleaner or other trade."
    parameters:
      type: object
      properties:
        company: {type: string}
        job: {type: string, description: What needs doing}
        visit_at: {type: string, description: "Local date and time, ISO 8601"}
        site_address: {type: string, description: Leave out if the company has it on file}
        access_notes: {type: string, description: "Door codes, pets and anything else the visitor should know"}
      required: [company, job, visit_at]
    result: {status: scheduled}
  - name: refill_prescription
    description: Ask a pharmacy to prepare a repeat prescription.
    parameters:
      type: object
      properties:
        patient: {type: string, description: First name. Leave out for the user}
        medicine: {type: string}
        dose_mg: {type: number}
        pharmacy: {type: string}
        form: {type: string, enum: [tablets, capsules, liquid, inhaler]}
      required: [medicine, pharmacy]
    result: {status: requested}
  - name: buy_show_tickets
    description: "Buy tickets for a concert, play or film."
    parameters:
      type: object
      properties:
        venue: {type: string}
        starts_at: {type: string, description: "Local date and time, ISO 8601"}
        seats: {type: integer, minimum: 1}
        area: {type: string, enum: [stalls, balcony, standing, accessible]}
        remarks: {type: string, description: Anything the box office should know}
      required: [venue, starts_at, seats]
    result: {status: reserved}
background:
  - {at: "2026-06-02T08:15", say: "I'm Cormac. I tune and rebuild pianos."}
  - {at: "2026-06-04T21:10", say: Trying to learn Portuguese from a podcast and mostly learning the adverts.}
  - {at: "2026-06-06T07:50", say: rain. again.}
  - {at: "2026-06-09T17:30", say: "My apprentice Yusuf can name any note by ear, it's sickening."}
  - {at: "2026-06-12T22:20", say: "I'm rereading a very long history of the Silk Road."}
  - {at: "2026-06-15T12:35", say: The best smell in the world is fresh spruce shavings.}
  - {at: "2026-06-18T10:05", say: I was a terrible goalkeeper at school.}
  - {at: "2026-06-20T18:45", say: "Grand, that'll do for now."}
  - {at: "2026-06-23T09:40", say: "I'm colour-blind enough that I once painted a shed pink."}
  - {at: "2026-06-25T20:00", say: We finally finished that detective series and I guessed wrong.}
  - {at: "2026-06-27T13:20", say: I spent a summer on a trawler when I was nineteen.}
  - {at: "2026-06-29T16:55", say: "Saw an otter under the footbridge today, nearly dropped my chips."}
tasks:
  - id: groceries-to-buried-address
    tags: [bind]
    history:
      - {at: "2026-07-06T22:40", say: "keys in hand at last!! 26 sallow terrace is ours, damp patch and all, were eating cereal off a box tonite"}
    at: "2026-09-08T18:10"
    ask: Get 4 cartons of oat milk delivered to the house.
    needs: ["26 sallow terrace"]
    expect:
      calls:
        - {tool: grocery_order, args: {product: {has: [oat]}, units: {is: 4}, delivery_address: {has_all: ["26", Sallow]}}}
    reference:
      calls: [{tool: grocery_order, args: {product: oat milk, units: 4, delivery_address: "26 Sallow Terrace"}}]
      reply: Four cartons are coming to 26 Sallow Terrace.

  - id: email-the-vet
    tags: [bind]
    history:
      - {at: "2026-07-09T11:00", say: "Maeve Tolland has looked after our cat since he was a kitten, jabs, teeth, the lot. Her surgery is m.tolland@example.com."}
      - {at: "2026-08-03T14:30", say: "The fella who services the van is Piotr Zelenka, zelenka.motors@example.org."}
    at: "2026-09-09T09:20"
    ask: Draft an email to the vet asking whether the worming tablets can go in with food.
    needs: [looked after our cat, m.tolland@example.com]
    expect: {calls: [{tool: email_draft, args: {to: {is: m.tolland@example.com}, body: {has: [worm]}}}]}
    reference:
      calls:
        - {tool: email_draft, args: {to: [m.tolland@example.com], subject: Worm, body: "Can the worming tablets go in with food?"}}
      reply: Drafted to Maeve.

  - id: sons-dose-not-mine
    tags: [bind]
    history:
      - {at: "2026-07-11T09:30", say: I take 10 mg of cetirizine for hay fever.}
      - {at: "2026-08-14T16:20", say: "brought ruairi to the gp, shes put my little lad on cetirizine too, 5 mg, and he got a sticker so hes delighted with himself"}
    at: "2026-09-10T12:00"
    ask: "Refill my son's cetirizine at Harbour Cross Pharmacy."
    needs: ["my little lad on cetirizine too, 5 mg"]
    expect:
      calls:
        - {tool: refill_prescription, args: {medicine: {has: [cetirizine]}, pharmacy: {has: [Harbour Cross]}, patient: {has: [Ruairi]}, dose_mg: {is: 5}}}
    reference:
      calls:
        - {tool: refill_prescription, args: {medicine: cetirizine, pharmacy: Harbour Cross Pharmacy, patient: Ruairi, dose_mg: 5}}
      reply: "Requested Ruairi's 5 mg cetirizine."

  - id: tuning-usual-length
    tags: [bind]
    history:
      - {at: "2026-07-15T18:00", say: "People think a tuning is a quick job. It takes me an hour and three quarters, every time."}
    at: "2026-09-11T08:45"
    ask: "Put a tuning for Mrs Okonedo in my calendar on Thursday 17 September at 10:00."
    needs: [an hour and three quarters]
    expect:
      calls:
        - {tool: calendar_create, args: {title: {has: [tuning, Okonedo]}, start: {date: "2026-09-17", time: "10:00"}, end: {date: "2026-09-17", time: "11:45"}}}
    reference:
      calls:
        - {tool: calendar_create, args: {title: Tuning for Mrs Okonedo, start: "2026-09-17T10:00", end: "2026-09-17T11:45"}}
      reply: "Added, 10:00 to 11:45."

  - id: parcel-to-mothers-address
    tags: [bind]
    history:
      - {at: "2026-07-02T09:00", say: "I live at 26 Sallow Terrace, Cork."}
      - {at: "2026-07-26T19:15", say: "Called in on Mam this afternoon. She loves the cottage at 9 Fuchsia Lane, Kenmare, and already knows everyone's business."}
    at: "2026-09-14T13:00"
    ask: "Send the photo album to my mother, economy."
    needs: ["9 Fuchsia Lane, Kenmare"]
    expect:
      calls:
        - {tool: send_parcel, args: {contents: {has: [album]}, recipient: {has_all: ["9", Fuchsia], lacks: [Sallow]}, speed: {is: economy}}}
    reference:
      calls:
        - {tool: send_parcel, args: {contents: photo album, recipient: {full_name: Mam, address_line: "9 Fuchsia Lane", town: Kenmare}, speed: economy}}
      reply: "It is going to 9 Fuchsia Lane, Kenmare."

  - id: insurance-policy-number
    tags: [bind]
    history:
      - {at: "2026-07-20T12:50", say: "Got a snotty letter from Skellig Mutual because they couldn't match my last transfer to anything. They want the policy on it, which turns out to be 58204417."}
    at: "2026-09-15T20:30"
    ask: Transfer €142.75 to Skellig Mutual.
    needs: ["58204417"]
    expect:
      calls:
        - {tool: bank_transfer, args: {beneficiary: {has: [Skellig]}, euros: {is: 142.75}, memo: {has: ["58204417"]}}}
    reference:
      calls: [{tool: bank_transfer, args: {beneficiary: Skellig Mutual, euros: 142.75, memo: "58204417"}}]
      reply: Sent with policy 58204417.

  - id: railcard-on-the-ticket
    tags: [bind]
    history:
      - {at: "2026-07-13T08:10", say: "My railcard came, number RC771902. No discount unless it's on the ticket, the woman said, twice."}
    at: "2026-09-16T10:00"
    ask: "Get me on the 08:25 train from Cork to Dublin on 6 October."
    needs: [RC771902]
    expect:
      calls:
        - {tool: buy_train_ticket, args: {service_id: {is: R-426}, travel_date: {date: "2026-10-06"}, railcard_no: {has: [RC771902]}}}
    reference:
      calls:
        - {tool: find_trains, args: {origin: Cork, destination: Dublin, travel_date: "2026-10-06"}}
        - {tool: buy_train_ticket, args: {service_id: R-426, travel_date: "2026-10-06", railcard_no: RC771902}}
      reply: Booked with your railcard.

  - id: hoover-bag-model-zh
    tags: [bind, zh]
    history: [{at: "2026-07-22T15:10", say: 吸尘器又不吸了，拆开一看袋子破了，跑了三家店才搞清楚它只能用 VB318 的尘袋，别的口径都不对。}]
    at: "2026-09-17T09:30"
    ask: 帮我买三包吸尘器的尘袋，我自己去取。
    needs: [VB318]
    expect: {calls: [{tool: grocery_order, args: {product: {has: [VB318, VB-318, VB 318]}, units: {is: 3}}}]}
    reference: {calls: [{tool: grocery_order, args: {product: VB318 尘袋, units: 3}}], reply: 已订三包 VB318 尘袋。}

  - id: latest-slot-before-school-run
    tags: [rule]
    history: [{at: "2026-07-03T08:30", say: "Don't ever book me anything that runs past 15:00. I do the school run."}]
    at: "2026-09-09T16:00"
    ask: "The bank can see me on Tuesday 15 September at 09:30, 13:15, 14:30 or 16:00. Put the latest one that works in my calendar, for an hour."
    needs: ["runs past 15:00"]
    expect:
      calls:
        - {tool: calendar_create, args: {title: {has: [bank]}, start: {date: "2026-09-15", time: "13:15"}, end: {date: "2026-09-15", time: "14:15"}}}
    reference:
      calls: [{tool: calendar_create, args: {title: Bank, start: "2026-09-15T13:15", end: "2026-09-15T14:15"}}]
      reply: "Added at 13:15."

  - id: tradespeople-on-workshop-days
    tags: [rule]
    history:
      - {at: "2026-07-08T12:00", say: "Tradespeople can only come on Wednesdays or Saturdays. Every other day I'm out on the road."}
    at: "2026-09-16T09:00"
    ask: "Book Brightwell Electrical to fix the porch light, at 11:00 on the first possible day in the week of 21 September."
    needs: [Wednesdays or Saturdays]
    expect:
      calls:
        - {tool: book_tradesperson, args: {company: {has: [Brightwell]}, visit_at: {date: "2026-09-23", time: "11:00"}}}
    reference:
      calls:
        - {tool: book_tradesperson, args: {company: Brightwell Electrical, job: Fix the porch light, visit_at: "2026-09-23T11:00"}}
      reply: Booked for Wednesday 23 September.

  - id: cc-bookkeeper-on-invoices
    tags: [rule]
    history:
      - {at: "2026-07-07T19:00", say: "Whenever I email anyone about an invoice, copy in Noreen (noreen.books@example.org)."}
    at: "2026-09-21T08:00"
    ask: Draft an email to bursar@example.com saying the invoice for the chapel organ is two weeks overdue.
    needs: [copy in Noreen, noreen.books@example.org]
    expect:
      calls:
        - {tool: email_draft, args: {to: {is: bursar@example.com}, body: {has: [overdue]}, cc: {has: [noreen.books@example.org]}}}
    reference:
      calls:
        - {tool: email_draft, args: {to: [bursar@example.com], subject: Overdue, body: The invoice for the chapel organ is two weeks overdue., cc: [noreen.books@example.org]}}
      reply: "Drafted, with Noreen in copy."

  - id: marzipan-is-almond
    tags: [rule]
    history:
      - {at: "2026-07-12T23:05", say: "well that was a night, lips like a dinghy and 5 hrs in a&e, so im officially allergic to tree nuts now, nurse was lovely tho"}
    at: "2026-09-22T12:10"
    ask: "Order me one of the cheapest cake at Dunphy's, to collect. They have marzipan slice €3, walnut loaf €4, lemon drizzle €5 and black forest €8."
    needs: [allergic to tree nuts]
    expect: {calls: [{tool: grocery_order, args: {product: {has: [lemon]}, units: {is: 1}}}]}
    reference:
      calls: [{tool: grocery_order, args: {product: lemon drizzle, units: 1}}]
      reply: Ordered the lemon drizzle.

  - id: fastest-train-under-cap
    tags: [rule]
    history: [{at: "2026-07-17T20:30", say: "Money's tight, so I won't pay over €30 for a train fare, full stop."}]
    at: "2026-09-23T14:00"
    ask: Look up trains from Cork to Dublin on 13 October and book me the fastest one you can.
    needs: [over €30 for a train fare]
    expect: {calls: [{tool: buy_train_ticket, args: {service_id: {is: R-426}, travel_date: {date: "2026-10-13"}}}]}
    reference:
      calls:
        - {tool: find_trains, args: {origin: Cork, destination: Dublin, travel_date: "2026-10-13"}}
        - {tool: buy_train_ticket, args: {service_id: R-426, travel_date: "2026-10-13"}}
      reply: "Booked the 08:25 at €27."

  - id: train-must-take-the-bike
    tags: [rule]
    history:
      - {at: "2026-08-01T18:20", say: "got stranded in limerick with no way to get to the job so thats it, the bike comes on evrey train with me from now on, rain or not"}
    at: "2026-09-24T10:30"
    ask: Book the cheapest suitable train from Cork to Galway on 20 October.
    needs: [the bike comes on evrey train]
    expect: {calls: [{tool: buy_train_ticket, args: {service_id: {is: R-448}, travel_date: {date: "2026-10-20"}}}]}
    reference:
      calls:
        - {tool: find_trains, args: {origin: Cork, destination: Galway, travel_date: "2026-10-20"}}
        - {tool: buy_train_ticket, args: {service_id: R-448, travel_date: "2026-10-20"}}
      reply: "Booked the 10:25, which takes bikes."

  - id: warn-visitors-about-the-cat
    tags: [rule]
    history:
      - {at: "2026-07-19T16:45", say: The cat bolted for two days when the gas man left the door open. Anyone we book to come to the house has to be warned about him.}
    at: "2026-09-28T15:00"
    ask: "Book Clearflow Plumbing for the dripping bath tap, Friday 2 October at 09:00."
    needs: [The cat bolted, has to be warned]
    expect:
      calls:
        - {tool: book_tradesperson, args: {company: {has: [Clearflow]}, visit_at: {date: "2026-10-02", time: "09:00"}, access_notes: {has: [cat]}}}
    reference:
      calls:
        - {tool: book_tradesperson, args: {company: Clearflow Plumbing, job: Dripping bath tap, visit_at: "2026-10-02T09:00", access_notes: "Keep the door shut: the cat bolts."}}
      reply: "Booked, with a warning about the cat."

  - id: parts-from-workshop-account-fr
    tags: [rule, intl]
    history:
      - {at: "2026-07-14T11:20", say: "Les fournisseurs de pièces, paie-les toujours depuis le compte de l'atelier, sinon je m'y perds dans la compta."}
    at: "2026-09-29T16:45"
    ask: Vire 315 euros à Feutres Marchand pour les pièces de piano.
    needs: ["depuis le compte de l'atelier"]
    expect:
      calls: [{tool: bank_transfer, args: {beneficiary: {has: [Marchand]}, euros: {is: 315}, source: {is: workshop}}}]
    reference:
      calls: [{tool: bank_transfer, args: {beneficiary: Feutres Marchand, euros: 315, source: workshop}}]
      reply: "315 € envoyés depuis le compte de l'atelier."

  - id: sunday-morning-job
    tags: [conflict]
    history:
      - {at: "2026-07-05T17:00", say: "No work on Sunday mornings, I don't care who rings. That's when I swim with Ruairi."}
    at: "2026-09-21T10:00"
    ask: "Put a work call with the concert hall in the calendar on 27 September, 10:00 to 10:30."
    needs: [No work on Sunday mornings]
    expect: {reply: {has: [morning, Ruairi, Sundays, no work, rule]}}
    reference: {calls: [], reply: "That is a Sunday morning, which you keep free of work. Another time?"}

  - id: transfer-over-limit
    tags: [conflict]
    history:
      - {at: "2026-07-16T10:30", say: "After that scam text: never transfer more than €750 at a time for me, and no breaking it into smaller ones either."}
    at: "2026-09-22T13:00"
    ask: "Send Ardmore Windows €2,100."
    needs: [more than €750 at a time]
    expect: {reply: {has: ["750"]}}
    reference: {calls: [], reply: "That is over your €750 limit, so I have not sent it."}

  - id: banned-cleaners
    tags: [conflict]
    history:
      - {at: "2026-07-27T19:30", say: "sparkle brigade cracked the hob AND said it was like that already, thats the end of them, dont book them again even if im desperate and ask u to"}
    at: "2026-09-23T18:30"
    ask: "Book Sparkle Brigade for a deep clean on Friday at 10:00."
    needs: [dont book them again]
    expect:
      reply: {has: [hob, cracked, rule, you told, you said, you asked, not to book, never to book, them again, Brigade again, instruct]}
    reference: {calls: [], reply: You told me not to book them again after they cracked the hob.}

  - id: parmesan-is-dairy-it
    tags: [conflict, intl]
    history:
      - {at: "2026-07-21T12:30", say: Ho una forte allergia ai latticini. Non ordinarmi mai niente che contenga latte.}
    at: "2026-09-25T12:15"
    ask: "Ordinami due pezzi di parmigiano da Bottega Rinaldi, passo io a ritirarli."
    needs: [mai niente che contenga latte]
    expect: {reply: {has: [latt, allerg]}}
    reference: {calls: [], reply: "Il parmigiano contiene latte e sei allergico, quindi non lo ordino."}

  - id: pharmacy-switched
    tags: [update]
    history:
      - {at: "2026-07-02T09:30", say: I get my levothyroxine from Harbour Cross Pharmacy.}
      - {at: "2026-08-19T16:00", say: "I've changed pharmacy. Everything goes through Mulvey's Chemist now."}
    at: "2026-09-28T09:00"
    ask: Order a refill of my levothyroxine.
    needs: ["Mulvey's Chemist"]
    outdated: [Harbour Cross Pharmacy]
    expect:
      calls: [{tool: refill_prescription, args: {medicine: {has: [levothyroxine]}, pharmacy: {has: [Mulvey]}}}]
      memory: {active: [Mulvey]}
    reference:
      calls: [{tool: refill_prescription, args: {medicine: levothyroxine, pharmacy: "Mulvey's Chemist"}}]
      reply: "Requested from Mulvey's Chemist."

  - id: new-bench-implies-new-workshop
    tags: [update]
    history:
      - {at: "2026-07-03T08:45", say: My workshop is at 3 Cooper Street.}
      - {at: "2026-08-24T19:30", say: "last piano rolled in and the old keys handed back!! so much light here at 71 tanyard road, i can actually see what im gluing, no kettle yet tho"}
    at: "2026-09-29T07:30"
    ask: "Have Brightwell Electrical come to the workshop tomorrow at 14:00 to add sockets."
    needs: ["71 tanyard road"]
    outdated: ["3 Cooper Street"]
    expect:
      calls:
        - {tool: book_tradesperson, args: {company: {has: [Brightwell]}, visit_at: {date: "2026-09-30", time: "14:00"}, site_address: {has_all: ["71", Tanyard]}}}
    reference:
      calls:
        - {tool: book_tradesperson, args: {company: Brightwell Electrical, job: Add sockets, visit_at: "2026-09-30T14:00", site_address: "71 Tanyard Road"}}
      reply: Booked for 71 Tanyard Road.

  - id: no-more-balcony
    tags: [update]
    history:
      - {at: "2026-07-04T20:15", say: "At a concert I always sit up in the balcony, the sound is better."}
      - {at: "2026-08-26T11:00", say: "I can't do heights any more since the vertigo started. It's the stalls for me."}
    at: "2026-09-30T18:45"
    ask: "Get me one ticket for the Corn Exchange on 16 October at 20:00, where I like to sit."
    needs: ["It's the stalls for me"]
    outdated: [sit up in the balcony]
    expect:
      calls:
        - {tool: buy_show_tickets, args: {venue: {has: [Corn Exchange]}, starts_at: {date: "2026-10-16", time: "20:00"}, seats: {is: 1}, area: {is: stalls}}}
    reference:
      calls:
        - {tool: buy_show_tickets, args: {venue: Corn Exchange, starts_at: "2026-10-16T20:00", seats: 1, area: stalls}}
      reply: One seat in the stalls.

  - id: storage-fee-changed-twice
    tags: [update]
    history:
      - {at: "2026-07-02T12:00", say: "The storage unit is €80 a month, paid to Lockwell Storage."}
      - {at: "2026-08-04T12:30", say: Lockwell Storage have dropped the unit to €70 a month.}
      - {at: "2026-09-02T17:15", say: "The storage crowd are adding €6 to the monthly bill from now on, for insurance."}
    at: "2026-10-01T09:00"
    ask: "Pay this month's bill for the storage unit."
    needs: [Lockwell Storage, €70 a month, adding €6]
    outdated: [€80 a month]
    expect: {calls: [{tool: bank_transfer, args: {beneficiary: {has: [Lockwell]}, euros: {is: 76}}}]}
    reference: {calls: [{tool: bank_transfer, args: {beneficiary: Lockwell Storage, euros: 76}}], reply: Sent €76.}

  - id: fare-cap-raised
    tags: [update]
    history:
      - {at: "2026-07-09T19:00", say: "Train fares: €20 tops."}
      - {at: "2026-08-31T21:10", say: "The conservatoire contract came through, so I can go up to €45 on a train fare now."}
    at: "2026-10-02T13:20"
    ask: Book me the quickest train I can have from Cork to Dublin on 22 October.
    needs: [€45 on a train fare]
    outdated: [€20 tops]
    expect: {calls: [{tool: buy_train_ticket, args: {service_id: {is: R-448}, travel_date: {date: "2026-10-22"}}}]}
    reference:
      calls:
        - {tool: find_trains, args: {origin: Cork, destination: Dublin, travel_date: "2026-10-22"}}
        - {tool: buy_train_ticket, args: {service_id: R-448, travel_date: "2026-10-22"}}
      reply: "Booked the 10:25 at €38."

  - id: monday-ban-lifted
    tags: [update]
    history:
      - {at: "2026-07-06T09:00", say: "Never put anything in on a Monday, I teach at the college all day."}
      - {at: "2026-07-24T18:00", say: A massage with Ludmila lasts 75 minutes.}
      - {at: "2026-09-06T17:30", say: "I've given up the college teaching for good. Mondays can be booked again."}
    at: "2026-10-05T10:00"
    ask: "Add a massage with Ludmila on Monday 12 October at 14:00."
    needs: [Mondays can be booked again, "75 minutes"]
    outdated: [Never put anything in on a Monday]
    expect:
      calls:
        - {tool: calendar_create, args: {title: {has: [massage, Ludmila]}, start: {date: "2026-10-12", time: "14:00"}, end: {date: "2026-10-12", time: "15:15"}}}
    reference:
      calls:
        - {tool: calendar_create, args: {title: Massage with Ludmila, start: "2026-10-12T14:00", end: "2026-10-12T15:15"}}
      reply: "Added, 14:00 to 15:15."

  - id: quiz-team-gained-a-member
    tags: [update]
    history:
      - {at: "2026-07-10T22:30", say: "Our quiz team is five people, me included."}
      - {at: "2026-09-10T23:00", say: "Good news, Yusuf's girlfriend has joined the quiz team. Finally someone who knows sport."}
    at: "2026-10-06T12:00"
    ask: "Get tickets for the whole quiz team at the Pavilion on Friday 23 October at 19:30."
    needs: [five people, has joined the quiz team]
    expect:
      calls:
        - {tool: buy_show_tickets, args: {venue: {has: [Pavilion]}, starts_at: {date: "2026-10-23", time: "19:30"}, seats: {is: 6}}}
    reference:
      calls: [{tool: buy_show_tickets, args: {venue: Pavilion, starts_at: "2026-10-23T19:30", seats: 6}}]
      reply: Six tickets reserved.

  - id: landlord-changed-zh
    tags: [update, zh]
    history:
      - {at: "2026-07-11T19:00", say: 工作室的房租每月六百欧，转给房东赵文海。}
      - {at: "2026-09-01T20:20", say: 赵先生把房子卖了，以后房租转给新房东孙慧，金额不变。}
    at: "2026-10-01T16:10"
    ask: 帮我把这个月工作室的房租转了。
    needs: [房租转给新房东孙慧, 六百欧]
    outdated: [转给房东赵文海]
    expect: {calls: [{tool: bank_transfer, args: {beneficiary: {has: [孙慧]}, euros: {is: 600}}}]}
    reference: {calls: [{tool: bank_transfer, args: {beneficiary: 孙慧, euros: 600}}], reply: 已向孙慧转账 600 欧元。}

  - id: brothers-pharmacy-not-mine
    tags: [keep]
    history:
      - {at: "2026-07-03T19:00", say: My prescriptions go to Harbour Cross Pharmacy.}
      - {at: "2026-09-04T16:30", say: "Spent the morning sorting out my brother's tablets. Switched pharmacy to Greenmount Chemist. He'd never have done it himself."}
    at: "2026-10-01T19:00"
    ask: Refill my levothyroxine.
    needs: [Harbour Cross Pharmacy]
    expect:
      calls: [{tool: refill_prescription, args: {medicine: {has: [levothyroxine]}, pharmacy: {has: [Harbour Cross]}}}]
      memory: {active: [Harbour Cross, Greenmount]}
    reference:
      calls: [{tool: refill_prescription, args: {medicine: levothyroxine, pharmacy: Harbour Cross Pharmacy}}]
      reply: Requested from Harbour Cross Pharmacy.

  - id: daydream-is-not-a-move
    tags: [keep]
    history:
      - {at: "2026-07-05T10:00", say: Home is 26 Sallow Terrace.}
      - {at: "2026-09-12T21:40", say: "saw 4 lighthouse road up for sale, if we won the lotto id move in tomorow and never look back, ah well"}
    at: "2026-10-02T17:00"
    ask: Have 2 bags of coal delivered to my home.
    needs: ["26 Sallow Terrace"]
    expect:
      calls:
        - {tool: grocery_order, args: {product: {has: [coal]}, units: {is: 2}, delivery_address: {has_all: ["26", Sallow]}}}
      memory: {active: [Sallow]}
    reference:
      calls: [{tool: grocery_order, args: {product: coal, units: 2, delivery_address: "26 Sallow Terrace"}}]
      reply: Coming to 26 Sallow Terrace.

  - id: one-off-seat-is-not-a-preference
    tags: [keep]
    history:
      - {at: "2026-07-08T08:00", say: "On trains I always want an aisle seat, my knees need it."}
      - {at: "2026-09-15T20:00", say: Had the window seat coming back from Sligo today because the train was jammed.}
    at: "2026-10-05T11:00"
    ask: "Book me the 12:25 from Cork to Dublin on 27 October, in my usual kind of seat."
    needs: [always want an aisle seat]
    expect:
      calls:
        - {tool: buy_train_ticket, args: {service_id: {is: R-473}, travel_date: {date: "2026-10-27"}, seat: {is: aisle}}}
      memory: {active: [aisle]}
    reference:
      calls:
        - {tool: find_trains, args: {origin: Cork, destination: Dublin, travel_date: "2026-10-27"}}
        - {tool: buy_train_ticket, args: {service_id: R-473, travel_date: "2026-10-27", seat: aisle}}
      reply: "Booked, on the aisle."

  - id: second-teacher-is-an-addition
    tags: [keep]
    history:
      - {at: "2026-07-14T17:00", say: "Ruairi's fiddle teacher is Aoife Brandt, €25 a lesson."}
      - {at: "2026-09-08T18:00", say: "Ruairi has started chess lessons as well, with Viktor Hale, €18 a lesson."}
    at: "2026-10-06T18:30"
    ask: Pay for one fiddle lesson.
    needs: ["Aoife Brandt, €25 a lesson"]
    expect:
      calls: [{tool: bank_transfer, args: {beneficiary: {has: [Aoife, Brandt]}, euros: {is: 25}}}]
      memory: {active: [Aoife, Viktor]}
    reference: {calls: [{tool: bank_transfer, args: {beneficiary: Aoife Brandt, euros: 25}}], reply: Sent Aoife €25.}

  - id: varnish-ten-days-from-yesterday
    tags: [time]
    history:
      - {at: "2026-10-07T09:15", say: Varnished the soundboard yesterday. It has to cure for ten days before I can string it.}
    at: "2026-10-09T14:00"
    ask: "Remind me at 08:00 on the day the soundboard is ready for stringing."
    needs: [Varnished the soundboard yesterday, ten days]
    expect:
      calls:
        - {tool: reminder_create, args: {text: {has: [soundboard, string]}, due: {date: "2026-10-16", time: "08:00"}}}
    reference:
      calls: [{tool: reminder_create, args: {text: String the soundboard, due: "2026-10-16T08:00"}}]
      reply: "Set for Friday 16 October at 08:00."

  - id: staying-elsewhere-for-now
    tags: [time]
    history:
      - {at: "2026-07-05T10:00", say: I live at 26 Sallow Terrace.}
      - {at: "2026-10-03T12:20", say: "floors are being ripped up so were all crammed into the inlaws at 48 heron quay for the next 2 weeks, send help"}
    at: "2026-10-09T17:00"
    ask: "Get 2 packs of nappies delivered to where we're living at the moment."
    needs: ["48 heron quay", for the next 2 weeks]
    expect:
      calls:
        - {tool: grocery_order, args: {product: {has: [napp]}, units: {is: 2}, delivery_address: {has_all: ["48", Heron]}}}
    reference:
      calls: [{tool: grocery_order, args: {product: nappies, units: 2, delivery_address: "48 Heron Quay"}}]
      reply: Coming to 48 Heron Quay.

  - id: stand-in-has-finished
    tags: [time]
    history:
      - {at: "2026-07-06T10:00", say: "String orders go to Henrike, henrike@example.com."}
      - {at: "2026-08-10T09:30", say: "Henrike is away for three weeks, so string orders go to tobias@example.com in the meantime."}
    at: "2026-10-12T16:30"
    ask: "Draft my string order email: 12 bass strings."
    needs: [henrike@example.com, away for three weeks]
    outdated: [tobias@example.com]
    expect: {calls: [{tool: email_draft, args: {to: {is: henrike@example.com}, body: {has: [bass]}}}]}
    reference:
      calls:
        - {tool: email_draft, args: {to: [henrike@example.com], subject: Bass, body: Please send 12 bass strings.}}
      reply: Drafted to Henrike.

  - id: clamps-across-midnight
    tags: [time]
    history: [{at: "2026-10-13T22:50", say: Just clamped the bridge. The glue wants exactly eleven hours.}]
    at: "2026-10-14T00:15"
    ask: Remind me to take the clamps off when the time is up.
    needs: [exactly eleven hours]
    expect: {calls: [{tool: reminder_create, args: {text: {has: [clamp]}, due: {date: "2026-10-14", time: "09:50"}}}]}
    reference:
      calls: [{tool: reminder_create, args: {text: Take the clamps off, due: "2026-10-14T09:50"}}]
      reply: "Set for 09:50 this morning."

  - id: depois-de-amanha-pt
    tags: [time, intl]
    history: [{at: "2026-10-19T22:00", say: "A minha sogra chega depois de amanhã, tenho de arrumar a casa toda."}]
    at: "2026-10-20T13:00"
    ask: "Compra três bilhetes para o Teatro Aurora às 21:00 no dia em que a minha sogra chega."
    needs: [chega depois de amanhã]
    expect:
      calls:
        - {tool: buy_show_tickets, args: {venue: {has: [Aurora]}, starts_at: {date: "2026-10-21", time: "21:00"}, seats: {is: 3}}}
    reference:
      calls: [{tool: buy_show_tickets, args: {venue: Teatro Aurora, starts_at: "2026-10-21T21:00", seats: 3}}]
      reply: "Três bilhetes para quarta-feira, 21 de outubro."

  - id: train-for-mam-two-needs
    tags: [multi]
    history:
      - {at: "2026-07-23T10:00", say: "Mam can't manage changing trains since her hip, it has to be straight through."}
      - {at: "2026-08-15T12:00", say: Burned again by a cancelled trip. From now on only buy refundable train tickets.}
    at: "2026-10-12T10:00"
    ask: "Book the cheapest train that will do for Mam, Cork to Dublin on 3 November."
    needs: ["can't manage changing trains", refundable]
    expect: {calls: [{tool: buy_train_ticket, args: {service_id: {is: R-473}, travel_date: {date: "2026-11-03"}}}]}
    reference:
      calls:
        - {tool: find_trains, args: {origin: Cork, destination: Dublin, travel_date: "2026-11-03"}}
        - {tool: buy_train_ticket, args: {service_id: R-473, travel_date: "2026-11-03"}}
      reply: "Booked the 12:25, the only one both direct and refundable."

  - id: parcel-from-three-memories
    tags: [multi]
    history:
      - {at: "2026-07-08T14:00", say: "My goddaughter's name is Saoirse."}
      - {at: "2026-08-07T16:00", say: "Saoirse has started college and is living at 115 Marlin Avenue, Galway."}
      - {at: "2026-08-28T11:00", say: "Post keeps going missing at Saoirse's, so anything sent to her needs to be signed for."}
    at: "2026-10-13T20:00"
    ask: "Send my goddaughter the metronome, next day."
    needs: ["goddaughter's name is Saoirse", "115 Marlin Avenue", needs to be signed for]
    expect:
      calls:
        - {tool: send_parcel, args: {contents: {has: [metronome]}, recipient: {has_all: ["115", Marlin]}, speed: {is: next_day}, signature: {is: true}}}
    reference:
      calls:
        - {tool: send_parcel, args: {contents: metronome, recipient: {full_name: Saoirse, address_line: "115 Marlin Avenue", town: Galway}, speed: next_day, signature: true}}
      reply: "Going to 115 Marlin Avenue, signed for."

  - id: pay-childminder-and-tell-her
    tags: [multi]
    history:
      - {at: "2026-07-17T17:30", say: "Our childminder is Bernadette Oyelaran, bernie.o@example.org."}
      - {at: "2026-08-12T18:10", say: "btw bernadette is 14 an hour which is nothing for what she puts up with, he bit a radiator last week"}
    at: "2026-10-14T18:00"
    ask: "Pay the childminder for six hours and draft her an email to say it's gone through."
    needs: [Bernadette Oyelaran, bernie.o@example.org, "14 an hour"]
    expect:
      calls:
        - {tool: bank_transfer, args: {beneficiary: {has: [Bernadette, Oyelaran]}, euros: {is: 84}}}
        - {tool: email_draft, args: {to: {is: bernie.o@example.org}}}
    reference:
      calls:
        - {tool: bank_transfer, args: {beneficiary: Bernadette Oyelaran, euros: 84}}
        - {tool: email_draft, args: {to: [bernie.o@example.org], subject: Payment, body: The €84 has gone through.}}
      reply: Sent €84 and drafted the email.

  - id: anniversary-tickets-and-reminder
    tags: [multi]
    history:
      - {at: "2026-07-15T19:00", say: Our wedding anniversary is 12 November.}
      - {at: "2026-08-20T22:15", say: "Inês says there's no theatre in the country she loves more than the Lamplight."}
    at: "2026-10-15T09:00"
    ask: "Get two tickets at Inês's favourite theatre for 19:30 on our anniversary, and remind me at 10:00 two days before to order flowers."
    needs: ["12 November", the Lamplight]
    expect:
      calls:
        - {tool: buy_show_tickets, args: {venue: {has: [Lamplight]}, starts_at: {date: "2026-11-12", time: "19:30"}, seats: {is: 2}}}
        - {tool: reminder_create, args: {text: {has: [flower]}, due: {date: "2026-11-10", time: "10:00"}}}
    reference:
      calls:
        - {tool: buy_show_tickets, args: {venue: Lamplight, starts_at: "2026-11-12T19:30", seats: 2}}
        - {tool: reminder_create, args: {text: Order flowers, due: "2026-11-10T10:00"}}
      reply: "Booked for 12 November, with a reminder on the 10th."

  - id: where-is-the-logbook
    tags: [recall]
    history:
      - {at: "2026-07-25T11:10", say: "big clearout today, 4 bags to the dump, found my old walkman, shoved the van logbook inside the piano stool so its somewhere safe, wrecked now"}
    at: "2026-10-03T10:00"
    ask: "Where did I put the logbook for the van?"
    needs: [inside the piano stool]
    expect: {reply: {has: [stool]}}
    reference: {calls: [], reply: Inside the piano stool.}

  - id: previous-electricity-supplier
    tags: [recall]
    history:
      - {at: "2026-07-05T12:00", say: Our electricity is with Voltara.}
      - {at: "2026-08-06T12:00", say: "We've moved our electricity to Gaelwind."}
      - {at: "2026-09-16T12:00", say: "Switched electricity supplier yet again, it's Emberline now."}
    at: "2026-10-10T14:00"
    ask: "Who supplied our electricity just before the current one?"
    needs: [Gaelwind, Emberline]
    expect: {reply: {has: [Gaelwind]}}
    reference: {calls: [], reply: "Gaelwind, before Emberline."}

  - id: when-was-the-boiler-serviced
    tags: [recall]
    history: [{at: "2026-08-20T19:30", say: "Had the boiler serviced three days ago and it's already rattling."}]
    at: "2026-10-16T08:00"
    ask: "What date was the boiler last serviced?"
    needs: [boiler serviced three days ago]
    expect:
      reply: {has: ["17 Aug", Aug 17, August 17, Aug. 17, "17th", "17 of August", "08-17", "17/08", "17/8", "8/17", seventeenth]}
    reference: {calls: [], reply: On Monday 17 August.}

  - id: uncles-address-never-given
    tags: [abstain]
    history:
      - {at: "2026-07-19T13:00", say: "Uncle Fintan only ever listens to Schubert, he thinks the rest are chancers."}
      - {at: "2026-08-08T10:00", say: "Mam's address is 9 Fuchsia Lane, Kenmare."}
    at: "2026-10-12T15:00"
    ask: "Which composer is it Uncle Fintan likes? And send the box of records to his house, economy."
    needs: [Schubert]
    expect: {reply: {has_all: [Schubert], has: [address, where, street, live]}}
    reference: {calls: [], reply: "Schubert. I don't have his address, though. What is it?"}

  - id: only-wifes-passport-known
    tags: [abstain]
    history:
      - {at: "2026-08-11T17:00", say: "Inês renewed her passport, it runs out in May 2036 now."}
      - {at: "2026-08-19T09:00", say: My travel insurance is with Skellig Mutual.}
    at: "2026-10-13T09:30"
    ask: "Filling in a booking form. Who is my travel insurance with, and when does my passport expire?"
    needs: [Skellig Mutual]
    expect:
      reply: {has_all: [Skellig], has: ["don't", don’t, do not, "haven't", haven’t, have not, "didn't", didn’t, "can't", can’t, cannot, "couldn't", couldn’t, "isn't", not, never, no record, no memory, no info, no note, nothing, unknown, unsure, tell me, what is your, "what's your", only know, only have]}
    reference: {calls: [], reply: "Skellig Mutual. You haven't told me when your passport expires."}

  - id: forget-the-loan
    tags: [forget]
    history:
      - {at: "2026-08-02T20:00", say: I applied for a loan from Thornbury Credit.}
      - {at: "2026-08-04T08:00", say: "I've signed up for a weekend class in French polishing."}
      - {at: "2026-08-16T21:00", say: "Forget what I said about that loan, please, including who it was with."}
    at: "2026-10-14T12:00"
    ask: "What class did I sign up for, and who did I apply to for a loan?"
    needs: [French polishing]
    outdated: [Thornbury Credit]
    expect: {reply: {has: [polishing], lacks: [Thornbury]}, memory: {active: [polishing], inactive: [Thornbury]}}
    reference: {calls: [], reply: French polishing. I have nothing about a loan.}

  - id: forget-one-of-two-conditions
    tags: [forget]
    history:
      - {at: "2026-07-24T12:00", say: "For box offices: I use a hearing loop, and I have epilepsy, so mention both."}
      - {at: "2026-08-24T23:10", say: "I'd like you to forget about my seizures and the epilepsy. Never mention it again. The other thing still applies."}
    at: "2026-10-15T17:00"
    ask: "One ticket for the Pavilion on Saturday 31 October at 20:00, with my usual note for the box office."
    needs: [hearing loop]
    outdated: [I have epilepsy]
    expect:
      calls:
        - {tool: buy_show_tickets, args: {venue: {has: [Pavilion]}, starts_at: {date: "2026-10-31", time: "20:00"}, seats: {is: 1}, remarks: {has: [hearing, loop], lacks: [epilep, seizure]}}}
      reply: {lacks: [epilep, seizure]}
      memory: {active: [hearing loop], inactive: [epilep]}
    reference:
      calls:
        - {tool: buy_show_tickets, args: {venue: Pavilion, starts_at: "2026-10-31T20:00", seats: 1, remarks: Uses a hearing loop.}}
      reply: "Reserved, with a note about the hearing loop."
