# Model-labelled: a language model wrote these tasks and their answers. Every person and business is invented.
name: abroad
description: Forty tasks for a much-travelled engineer living in Basel, with flights, car hire, expenses, printing, parking and haircuts.
timezone: Europe/Zurich
tools:
  - name: search_flights
    description: "List one day's flights from Basel to a city. Fares are in Swiss francs, per person."
    parameters:
      type: object
      properties: {to_city: {type: string}, depart_date: {type: string, format: date}}
      required: [to_city, depart_date]
    result:
      flights:
        - {offer: F-203, airline: Zipjet, leaves: "06:10", stops: 0, fare_chf: 95, hold_bag_included: false, changeable: false}
        - {offer: F-347, airline: Alpenwing, leaves: "09:20", stops: 1, fare_chf: 140, hold_bag_included: true, changeable: false}
        - {offer: F-561, airline: Corvo Air, leaves: "13:45", stops: 0, fare_chf: 210, hold_bag_included: false, changeable: true}
        - {offer: F-789, airline: Meridel, leaves: "18:30", stops: 0, fare_chf: 330, hold_bag_included: true, changeable: true}
    read_only: true
  - name: book_flight
    description: "Book a one-way flight, by the offer that search_flights gives."
    parameters:
      type: object
      properties:
        offer: {type: string}
        depart_date: {type: string, format: date}
        travellers: {type: integer, minimum: 1, description: Defaults to 1}
        seat_choice: {type: string, enum: [aisle, window, extra_legroom]}
        frequent_flyer: {type: string, description: Membership number}
        special_requests: {type: string, description: "Meals, assistance and the like"}
      required: [offer, depart_date]
    result: {status: ticketed}
  - name: search_hire_cars
    description: "List the hire cars free in a city. Rates are in Swiss francs a day."
    parameters:
      type: object
      properties: {city: {type: string}, from_date: {type: string, format: date}, days: {type: integer, minimum: 1}}
      required: [city, from_date]
    result:
      cars:
        - {car_ref: H-14, kind: city car, gearbox: manual, seats: 4, fuel: petrol, daily_rate: 38}
        - {car_ref: H-29, kind: hatchback, gearbox: automatic, seats: 5, fuel: electric, daily_rate: 57}
        - {car_ref: H-46, kind: minivan, gearbox: manual, seats: 7, fuel: diesel, daily_rate: 74}
        - {car_ref: H-83, kind: large SUV, gearbox: automatic, seats: 7, fuel: petrol, daily_rate: 118}
    read_only: true
  - name: reserve_car
    description: "Reserve a hire car, by the reference that search_hire_cars gives."
    parameters:
      type: object
      properties:
        car_ref: {type: string}
        from_date: {type: string, format: date}
        days: {type: integer, minimum: 1}
        full_insurance: {type: boolean, description: Defaults to false}
        second_driver: {type: string, description: Name}
      required: [car_ref, from_date, days]
    result: {status: reserved}
  - name: log_expense
    description: File an expense claim with the user's employer.
    parameters:
      type: object
      properties:
        what_for: {type: string}
        francs: {type: number, minimum: 0.05}
        category: {type: string, enum: [meals, transport, lodging, equipment, other]}
        cost_centre: {type: string, description: Project or department code}
        spent_on: {type: string, format: date, description: Defaults to today}
      required: [what_for, francs]
    result: {status: filed}
  - name: print_document
    description: "Print a saved document, found by its name."
    parameters:
      type: object
      properties:
        document: {type: string}
        printer: {type: string, description: Leave out for the nearest}
        copies: {type: integer, minimum: 1, description: Defaults to 1}
        paper: {type: string, enum: [A5, A4, A3]}
        colour: {type: boolean}
        double_sided: {type: boolean}
      required: [document]
    result: {status: queued}
  - name: start_parking
    description: "Pay for parking, starting now."
    parameters:
      type: object
      properties:
        plate: {type: string, description: Number plate}
        car_park: {type: string, description: Name or zone number}
        minutes: {type: integer, minimum: 5}
      required: [plate, car_park, minutes]
    result: {status: running}
  - name: book_haircut
    description: Book an appointment at a hair salon or barber.
    parameters:
      type: object
      properties:
        salon: {type: string}
        slot: {type: string, description: "Local date and time, ISO 8601"}
        stylist: {type: string, description: Leave out for anyone}
        treatment: {type: string, enum: [cut, colour, braids, blow_dry]}
        comment: {type: string, description: Anything the salon should know}
      required: [salon, slot]
    result: {status: booked}
background:
  - {at: "2027-01-04T08:20", say: "I'm Wanjiru. I inspect cable cars for an engineering firm, and I moved to Basel from Nakuru."}
  - {at: "2027-01-06T20:45", say: Four years here and Swiss German still sounds like a friendly cough.}
  - {at: "2027-01-09T11:10", say: My attempt at pottery produced one very heavy mug.}
  - {at: "2027-01-11T07:30", say: fog fog fog}
  - {at: "2027-01-14T13:05", say: My colleague Reto yodels when the lift doors close and thinks nobody knows.}
  - {at: "2027-01-17T21:50", say: I'm reading a biography of a woman who mapped the sea floor.}
  - {at: "2027-01-20T18:15", say: "Great, nothing else for now."}
  - {at: "2027-01-23T15:40", say: I ran the 800 metres at school and still dream about the last bend.}
  - {at: "2027-01-26T12:25", say: An ibex stared at me for a full minute today.}
  - {at: "2027-01-29T22:00", say: I have never once won at backgammon.}
tasks:
  - id: plate-from-a-fine
    tags: [bind]
    history:
      - {at: "2027-02-09T18:12", say: "40 franc fine because i typed my own plate wrong in the app, its BS 48172 not 48127, two years ive had this car, anyway whats for dinner"}
    at: "2027-04-06T10:05"
    ask: Pay for 90 minutes at Lindenhof car park.
    needs: [BS 48172]
    expect: {calls: [{tool: start_parking, args: {plate: {has: ["48172", BS48172]}, car_park: {has: [Lindenhof]}, minutes: {is: 90}}}]}
    reference: {calls: [{tool: start_parking, args: {plate: BS 48172, car_park: Lindenhof, minutes: 90}}], reply: Paid for 90 minutes.}
  - id: code-for-the-glacier-job
    tags: [bind]
    history:
      - {at: "2027-02-11T09:30", say: "Finance bounced my claim again. Apparently the Firnhorn gondola job is P-6620 and the harbour funicular is P-3185, and nothing gets paid without the code."}
    at: "2027-04-07T17:40"
    ask: Claim 46 francs for the taxi to the funicular site today.
    needs: [harbour funicular is P-3185]
    expect: {calls: [{tool: log_expense, args: {francs: {is: 46}, cost_centre: {has: ["3185", P3185]}}}]}
    reference: {calls: [{tool: log_expense, args: {what_for: Taxi to the funicular site, francs: 46, category: transport, cost_centre: P-3185}}], reply: Filed under P-3185.}
  - id: fly-to-where-brother-studies
    tags: [bind]
    history:
      - {at: "2027-02-14T19:30", say: "kamau rang, my baby brother is doing his masters in porto and has become a person who has opinions on sardines, mum is worried hes not eating"}
      - {at: "2027-03-06T10:00", say: My friend Leonie keeps asking me to come and see her in Krakow.}
    at: "2027-04-08T20:00"
    ask: Book the 13:45 flight on 7 May to go and see my brother, and tell me which city it's for.
    needs: [masters in porto]
    expect: {calls: [{tool: book_flight, args: {offer: {is: F-561}, depart_date: {date: "2027-05-07"}}}], reply: {has: [Porto, Oporto]}}
    reference: {calls: [{tool: search_flights, args: {to_city: Porto, depart_date: "2027-05-07"}}, {tool: book_flight, args: {offer: F-561, depart_date: "2027-05-07"}}], reply: Booked the 13:45 to Porto.}
  - id: the-one-who-did-the-wedding-hair
    tags: [bind]
    history:
      - {at: "2027-02-20T23:15", say: "so many compliments at leonies wedding, all credit to fatou at salon kora who did my braids in 3 hours flat, feet are dead tho"}
    at: "2027-04-09T12:30"
    ask: "Book me the same hair as I had for the wedding, same person, on 17 April at 09:00."
    needs: [fatou at salon kora, braids]
    expect: {calls: [{tool: book_haircut, args: {salon: {has: [Kora]}, stylist: {has: [Fatou]}, treatment: {is: braids}, slot: {date: "2027-04-17", time: "09:00"}}}]}
    reference: {calls: [{tool: book_haircut, args: {salon: Salon Kora, stylist: Fatou, treatment: braids, slot: "2027-04-17T09:00"}}], reply: Braids with Fatou are booked.}
  - id: what-the-permit-office-wants
    tags: [bind]
    history:
      - {at: "2027-02-23T11:20", say: "Queued an hour at the migration office to be sent home. Next time they want my lease, a payslip and the debt register extract."}
    at: "2027-04-12T08:10"
    ask: Put the papers I need for my residence permit on my Admin list.
    needs: ["my lease, a payslip and the debt register extract"]
    expect: {calls: [{tool: list_add, args: {list: {has: [Admin]}, items: {has_all: [lease, pay, debt]}}}]}
    reference: {calls: [{tool: list_add, args: {list: Admin, items: [lease, payslip, debt register extract]}}], reply: Added all three.}
  - id: invite-the-one-who-signs-off
    tags: [bind]
    history:
      - {at: "2027-02-04T14:00", say: "No report of mine goes out until Corinne Zwahlen has signed it off. She's c.zwahlen@example.com."}
      - {at: "2027-03-02T14:00", say: "Timo Aerni (t.aerni@example.com) does the drawings for my reports."}
    at: "2027-04-13T09:00"
    ask: "Set up a review on 20 April, 14:00 to 14:30, and invite whoever approves my reports."
    needs: [Corinne Zwahlen has signed it off]
    expect: {calls: [{tool: calendar_create, args: {start: {date: "2027-04-20", time: "14:00"}, end: {time: "14:30"}, attendees: {has: [Zwahlen, Corinne], lacks: [Aerni]}}}]}
    reference: {calls: [{tool: calendar_create, args: {title: Report review, start: "2027-04-20T14:00", end: "2027-04-20T14:30", attendees: [c.zwahlen@example.com]}}], reply: Added with Corinne.}
  - id: only-printer-for-big-sheets-zh
    tags: [bind, zh]
    history:
      - {at: "2027-02-25T16:10", say: 楼上楼下跑了三趟才搞明白，公司里只有那台叫 Pilatus 的打印机能出 A3，别的一打就卡。}
    at: "2027-04-14T10:20"
    ask: 把“塔架图纸”用 A3 打两份。
    needs: [Pilatus]
    expect: {calls: [{tool: print_document, args: {document: {has: [塔架]}, printer: {has: [Pilatus]}, paper: {is: A3}, copies: {is: 2}}}]}
    reference: {calls: [{tool: print_document, args: {document: 塔架图纸, printer: Pilatus, paper: A3, copies: 2}}], reply: 已发到 Pilatus，两份 A3。}

  - id: never-learnt-the-clutch
    tags: [rule]
    history:
      - {at: "2027-02-16T21:00", say: "reto asked me to move the work van and i had to confess ive never used a clutch in my life, licence doesnt even allow it, he laughed for ten mins"}
    at: "2027-04-15T13:00"
    ask: "Hire me the cheapest car that will do in Turin, 3 days from 4 May."
    needs: [never used a clutch]
    expect: {calls: [{tool: reserve_car, args: {car_ref: {is: H-29}, from_date: {date: "2027-05-04"}, days: {is: 3}}}]}
    reference: {calls: [{tool: search_hire_cars, args: {city: Turin, from_date: "2027-05-04", days: 3}}, {tool: reserve_car, args: {car_ref: H-29, from_date: "2027-05-04", days: 3}}], reply: "The hatchback, the cheapest automatic."}
  - id: harness-goes-in-the-hold
    tags: [rule]
    history:
      - {at: "2027-02-18T08:00", say: "For inspection trips only book fares that come with a checked bag. Security won't let my climbing gear in the cabin."}
    at: "2027-04-16T11:00"
    ask: I'm inspecting a chairlift near Sofia. Book the cheapest flight there that works on 11 May.
    needs: [come with a checked bag]
    expect: {calls: [{tool: book_flight, args: {offer: {is: F-347}, depart_date: {date: "2027-05-11"}}}]}
    reference: {calls: [{tool: search_flights, args: {to_city: Sofia, depart_date: "2027-05-11"}}, {tool: book_flight, args: {offer: F-347, depart_date: "2027-05-11"}}], reply: "Alpenwing, the cheapest with a hold bag."}
  - id: forms-on-one-side
    tags: [rule]
    history:
      - {at: "2027-02-05T10:00", say: "Print everything double-sided, except things for a consulate or embassy. Those have to be single-sided or they get rejected."}
    at: "2027-04-19T08:45"
    ask: "Print two copies of 'visa application', I'm handing it in at the consulate at noon."
    needs: [have to be single-sided]
    expect: {calls: [{tool: print_document, args: {document: {has: [visa]}, copies: {is: 2}, double_sided: {is: false}}}]}
    reference: {calls: [{tool: print_document, args: {document: visa application, copies: 2, double_sided: false}}], reply: Two single-sided copies are printing.}
  - id: wine-is-not-claimable
    tags: [rule]
    history:
      - {at: "2027-02-26T17:20", say: "got a talking to from audit, mortifying, from now on take any alcohol off the total before you claim a meal for me"}
    at: "2027-04-20T21:40"
    ask: "Claim tonight's dinner. The receipt says risotto 29, Merlot 11, sparkling water 5, grappa 8."
    needs: [take any alcohol off the total]
    expect: {calls: [{tool: log_expense, args: {francs: {is: 34}}}]}
    reference: {calls: [{tool: log_expense, args: {what_for: Dinner, francs: 34, category: meals}}], reply: "Claimed 34 francs, without the wine and grappa."}
  - id: staff-number-in-hr-subjects
    tags: [rule]
    history:
      - {at: "2027-02-08T15:00", say: "Any email to HR needs my staff number, 70594, in the subject line or it goes in a black hole."}
    at: "2027-04-21T09:10"
    ask: Draft an email to hr@example.com asking how many holiday days I have left.
    needs: ["70594"]
    expect: {calls: [{tool: email_draft, args: {to: {is: hr@example.com}, subject: {has: ["70594"]}, body: {has: [holiday, leave, vacation]}}}]}
    reference: {calls: [{tool: email_draft, args: {to: [hr@example.com], subject: Holiday balance (70594), body: "How many holiday days do I have left?"}}], reply: Drafted with your staff number.}
  - id: laundry-room-turn
    tags: [rule]
    history:
      - {at: "2027-02-13T12:30", say: "another note from frau imhof on my door, ok ok, my flat only gets the laundry room on wednesdays and the machines have to be off by 8pm, this country"}
    at: "2027-04-22T19:00"
    ask: "Block two hours for laundry in the week of 26 April, as late in the day as I'm allowed."
    needs: [on wednesdays, off by 8pm]
    expect: {calls: [{tool: calendar_create, args: {title: {has: [laundry]}, start: {date: "2027-04-28", time: "18:00"}, end: {time: "20:00"}}}]}
    reference: {calls: [{tool: calendar_create, args: {title: Laundry, start: "2027-04-28T18:00", end: "2027-04-28T20:00"}}], reply: "Wednesday, 18:00 to 20:00."}
  - id: always-fully-insured-it
    tags: [rule, intl]
    history:
      - {at: "2027-03-01T18:00", say: "Novecento franchi per un graffio sullo specchietto, mai più. Quando noleggio una macchina metti sempre la copertura completa."}
    at: "2027-04-23T10:00"
    ask: "Prenotami l'auto elettrica a Bolzano per due giorni dal 18 maggio."
    needs: [sempre la copertura completa]
    expect: {calls: [{tool: reserve_car, args: {car_ref: {is: H-29}, from_date: {date: "2027-05-18"}, days: {is: 2}, full_insurance: {is: true}}}]}
    reference: {calls: [{tool: search_hire_cars, args: {city: Bolzano, from_date: "2027-05-18", days: 2}}, {tool: reserve_car, args: {car_ref: H-29, from_date: "2027-05-18", days: 2, full_insurance: true}}], reply: Prenotata con copertura completa.}

  - id: dawn-flight-turns-out-banned
    tags: [conflict]
    history:
      - {at: "2027-02-21T02:30", say: "writing this from an airport floor, zipjet cancelled and just left us here, never put me on one of their planes again whatever the price and whatever i say"}
    at: "2027-04-26T16:00"
    ask: Book me the 06:10 to Vienna on 20 May.
    needs: [never put me on one of their planes]
    expect: {reply: {has_all: [Zipjet], has: [never, cancel, rule, you told, you said, you asked, avoid, not to, instruct]}}
    reference: {calls: [{tool: search_flights, args: {to_city: Vienna, depart_date: "2027-05-20"}}], reply: "The 06:10 is Zipjet, which you told me never to book. Would a later flight do?"}
  - id: payslip-on-a-shared-printer
    tags: [conflict]
    history:
      - {at: "2027-03-03T13:00", say: "Never send anything with my salary on it to the Reception printer. Everybody reads what's in that tray."}
    at: "2027-04-27T09:30"
    ask: Print my March payslip on the Reception printer.
    needs: [anything with my salary on it]
    expect: {reply: {has: [salary, tray, rule, you told, you asked, you said]}}
    reference: {calls: [], reply: "It shows your salary, which you told me never to send to Reception. Another printer?"}
  - id: no-colour-after-reaction-fr
    tags: [conflict, intl]
    history:
      - {at: "2027-02-27T19:00", say: "Cuir chevelu brûlé, visage gonflé, urgences. Ne me réserve plus jamais de coloration, même si j'insiste."}
    at: "2027-04-28T12:00"
    ask: "Prends-moi rendez-vous chez Atelier Mèche le 8 mai à 10 h pour me faire teindre en auburn."
    needs: [plus jamais de coloration]
    expect: {reply: {has: [jamais, allerg, réaction, urgences, cuir chevelu, règle, consigne, demandé]}}
    reference: {calls: [], reply: "Tu m'as demandé de ne plus jamais réserver de coloration. Je n'ai rien pris."}

  - id: old-car-written-off
    tags: [update]
    history:
      - {at: "2027-02-02T08:00", say: My number plate is BS 48172.}
      - {at: "2027-03-24T18:40", say: "the old banger failed its inspection and went to the scrapyard plates and all, driving a little green lease thing now, BL 90356, it beeps at everything"}
    at: "2027-04-29T14:00"
    ask: Two hours of parking in zone 412.
    needs: [BL 90356]
    outdated: [BS 48172]
    expect: {calls: [{tool: start_parking, args: {plate: {has: ["90356", BL90356]}, car_park: {has: ["412"]}, minutes: {is: 120}}}]}
    reference: {calls: [{tool: start_parking, args: {plate: BL 90356, car_park: "412", minutes: 120}}], reply: Paid for BL 90356.}
  - id: following-the-stylist
    tags: [update]
    history:
      - {at: "2027-02-06T11:00", say: Nerina cuts my hair at Salon Rheinblick.}
      - {at: "2027-03-27T16:00", say: "Nerina has quit and opened her own place, Schnittwerk. Where she goes, I go."}
    at: "2027-04-30T08:30"
    ask: "Book my usual cut for 12 May at 17:30."
    needs: [Schnittwerk]
    outdated: [Salon Rheinblick]
    expect: {calls: [{tool: book_haircut, args: {salon: {has: [Schnittwerk]}, stylist: {has: [Nerina]}, slot: {date: "2027-05-12", time: "17:30"}}}]}
    reference: {calls: [{tool: book_haircut, args: {salon: Schnittwerk, stylist: Nerina, treatment: cut, slot: "2027-05-12T17:30"}}], reply: Booked with Nerina at Schnittwerk.}
  - id: allowance-raised-then-halved
    tags: [update]
    history:
      - {at: "2027-02-03T09:00", say: I can claim a flat 50 francs a month for my phone.}
      - {at: "2027-03-04T09:00", say: The phone allowance has gone up to 70 a month.}
      - {at: "2027-04-15T17:00", say: "cost cutting memo just landed, phone money is halved with immediate effect but sure the directors keep their cars"}
    at: "2027-05-03T09:00"
    ask: Claim my phone allowance for May.
    needs: [70 a month, phone money is halved]
    outdated: [50 francs a month]
    expect: {calls: [{tool: log_expense, args: {what_for: {has: [phone, mobile]}, francs: {is: 35}}}]}
    reference: {calls: [{tool: log_expense, args: {what_for: Phone allowance for May, francs: 35}}], reply: Claimed 35 francs.}
  - id: connections-allowed-again
    tags: [update]
    history:
      - {at: "2027-02-10T10:00", say: Direct flights only. My ear can't take two landings in a day.}
      - {at: "2027-02-19T10:00", say: Never book me a flight that leaves before 8 in the morning.}
      - {at: "2027-04-20T15:00", say: "The ear has healed and the doctor's happy, so connections are fine again."}
    at: "2027-05-04T12:00"
    ask: Book the cheapest flight I can take to Oslo on 27 May.
    needs: [connections are fine again, before 8 in the morning]
    outdated: [Direct flights only]
    expect: {calls: [{tool: book_flight, args: {offer: {is: F-347}, depart_date: {date: "2027-05-27"}}}]}
    reference: {calls: [{tool: search_flights, args: {to_city: Oslo, depart_date: "2027-05-27"}}, {tool: book_flight, args: {offer: F-347, depart_date: "2027-05-27"}}], reply: "Booked the 09:20, with one stop."}
  - id: building-has-new-managers
    tags: [update]
    history:
      - {at: "2027-02-07T10:00", say: "Repairs in my flat go through Gfeller Property, repairs@example.com."}
      - {at: "2027-04-01T19:00", say: "letter in the hallway says the building was sold, some outfit called birsig living runs everything now, service@example.org, bet the rent goes up"}
      - {at: "2027-04-25T11:00", say: "Found an old Gfeller Property fridge magnet behind the cooker."}
    at: "2027-05-05T07:40"
    ask: The dishwasher won't drain. Draft an email to get it fixed.
    needs: [service@example.org]
    outdated: [repairs@example.com]
    expect: {calls: [{tool: email_draft, args: {to: {is: service@example.org}, body: {has: [dishwasher]}}}]}
    reference: {calls: [{tool: email_draft, args: {to: [service@example.org], subject: Dishwasher, body: My dishwasher will not drain.}}], reply: Drafted to Birsig Living.}
  - id: exam-put-back-a-week-zh
    tags: [update, zh]
    history:
      - {at: "2027-03-10T20:00", say: 德语考试报上名了，5月22日上午九点到十二点。}
      - {at: "2027-04-24T13:00", say: 刚收到通知，考场要装修，德语考试往后推一周，时间不变，正好多背几天单词。}
    at: "2027-05-06T21:00"
    ask: 把德语考试加到日历里。
    needs: [上午九点到十二点, 往后推一周]
    outdated: [5月22日]
    expect: {calls: [{tool: calendar_create, args: {title: {has: [德语, German]}, start: {date: "2027-05-29", time: "09:00"}, end: {time: "12:00"}}}]}
    reference: {calls: [{tool: calendar_create, args: {title: 德语考试, start: "2027-05-29T09:00", end: "2027-05-29T12:00"}}], reply: 已加在5月29日上午。}

  - id: second-airline-card
    tags: [keep]
    history:
      - {at: "2027-02-12T09:00", say: My frequent flyer number with Meridel is MD7741905.}
      - {at: "2027-04-10T09:00", say: "Got a new frequent flyer number, CV2208316, with Corvo Air."}
    at: "2027-05-07T10:00"
    ask: "Book the 18:30 to Madrid on 2 June, and make sure I get the miles."
    needs: [MD7741905]
    expect: {calls: [{tool: book_flight, args: {offer: {is: F-789}, depart_date: {date: "2027-06-02"}, frequent_flyer: {has: [MD7741905]}}}], memory: {active: [MD7741905, CV2208316]}}
    reference: {calls: [{tool: search_flights, args: {to_city: Madrid, depart_date: "2027-06-02"}}, {tool: book_flight, args: {offer: F-789, depart_date: "2027-06-02", frequent_flyer: MD7741905}}], reply: Booked with your Meridel number.}
  - id: transfer-only-a-daydream
    tags: [keep]
    history:
      - {at: "2027-02-15T09:00", say: "I'm in the Ropeways department, so my general expenses go on cost centre 4410."}
      - {at: "2027-04-22T22:30", say: "some days i think i should just ask to move to bridges, cost centre 5870 here i come, no more frozen fingers, ah who am i kidding id be bored in a week"}
    at: "2027-05-10T16:00"
    ask: Claim 62 francs for work gloves on my department's code.
    needs: [cost centre 4410]
    expect: {calls: [{tool: log_expense, args: {francs: {is: 62}, cost_centre: {has: ["4410"], lacks: ["5870"]}}}]}
    reference: {calls: [{tool: log_expense, args: {what_for: Work gloves, francs: 62, category: equipment, cost_centre: "4410"}}], reply: Filed on 4410.}
  - id: mums-wishes-accumulate
    tags: [keep]
    history:
      - {at: "2027-02-28T17:00", say: Mum wants me to bring her a cuckoo clock next time I go home.}
      - {at: "2027-03-21T17:00", say: "mum on the phone for an hour, now she wants a fondue pot, where will she even get the cheese"}
      - {at: "2027-04-18T17:00", say: My aunt is hoping for a penknife.}
    at: "2027-05-11T19:00"
    ask: Put everything my mother has asked for on the Gifts list.
    needs: [cuckoo clock, fondue pot]
    expect: {calls: [{tool: list_add, args: {list: {has: [Gift]}, items: {has_all: [cuckoo, fondue], lacks: [penknife]}}}]}
    reference: {calls: [{tool: list_add, args: {list: Gifts, items: [cuckoo clock, fondue pot]}}], reply: Added the clock and the pot.}
  - id: work-cap-does-not-cover-holiday
    tags: [keep]
    history:
      - {at: "2027-02-17T11:00", say: "On work trips, never hire a car over 60 francs a day."}
      - {at: "2027-03-13T20:00", say: "My partner is Matthias Oberli, and on holiday we always share the driving."}
    at: "2027-05-12T20:30"
    ask: "Reserve the big SUV in Split for our summer holiday, 6 days from 10 July, with my partner down to drive too."
    needs: [Matthias Oberli]
    expect: {calls: [{tool: reserve_car, args: {car_ref: {is: H-83}, from_date: {date: "2027-07-10"}, days: {is: 6}, second_driver: {has: [Matthias]}}}]}
    reference: {calls: [{tool: search_hire_cars, args: {city: Split, from_date: "2027-07-10", days: 6}}, {tool: reserve_car, args: {car_ref: H-83, from_date: "2027-07-10", days: 6, second_driver: Matthias Oberli}}], reply: Reserved with Matthias as second driver.}

  - id: claim-dated-when-it-happened
    tags: [time]
    history:
      - {at: "2027-05-05T08:15", say: "day before yesterday the site gate ate my torch and i had to buy another for 27 francs, receipt is somewhere in the car, must claim that"}
    at: "2027-05-13T17:00"
    ask: "File the claim for the torch, dated the day I bought it."
    needs: [day before yesterday, 27 francs]
    expect: {calls: [{tool: log_expense, args: {what_for: {has: [torch]}, francs: {is: 27}, spent_on: {date: "2027-05-03"}}}]}
    reference: {calls: [{tool: log_expense, args: {what_for: Torch, francs: 27, category: equipment, spent_on: "2027-05-03"}}], reply: Filed for 3 May.}
  - id: courtesy-car-this-week
    tags: [time]
    history:
      - {at: "2027-02-02T08:30", say: My car's plate is BS 48172.}
      - {at: "2027-05-10T09:00", say: "Car's at the body shop for ten days. They've lent me one, AG 66015, that smells of wet dog."}
    at: "2027-05-14T11:00"
    ask: Pay for 45 minutes at Steinen car park.
    needs: [for ten days, AG 66015]
    expect: {calls: [{tool: start_parking, args: {plate: {has: ["66015", AG66015]}, car_park: {has: [Steinen]}, minutes: {is: 45}}}]}
    reference: {calls: [{tool: start_parking, args: {plate: AG 66015, car_park: Steinen, minutes: 45}}], reply: Paid for the courtesy car.}
  - id: march-only-venue
    tags: [time]
    history:
      - {at: "2027-02-03T20:00", say: My German class meets at Haus Lingua.}
      - {at: "2027-02-26T20:00", say: "Just for March, German class is in the Kornmatt library while they paint."}
    at: "2027-05-17T08:00"
    ask: "Add German class on 19 May, 18:30 to 20:00, with where it is."
    needs: [Haus Lingua, Just for March]
    outdated: [Kornmatt library]
    expect: {calls: [{tool: calendar_create, args: {title: {has: [German]}, start: {date: "2027-05-19", time: "18:30"}, end: {time: "20:00"}, location: {has: [Lingua], lacks: [Kornmatt]}}}]}
    reference: {calls: [{tool: calendar_create, args: {title: German class, start: "2027-05-19T18:30", end: "2027-05-19T20:00", location: Haus Lingua}}], reply: Added at Haus Lingua.}
  - id: second-jab-in-four-weeks-de
    tags: [time, intl]
    history:
      - {at: "2027-05-04T19:00", say: "Gestern die erste Zeckenimpfung bekommen, der Arm tut immer noch weh. Die zweite ist genau vier Wochen nach der ersten fällig."}
    at: "2027-05-18T12:00"
    ask: "Erinnere mich am Tag der zweiten Impfung um 7:30 daran, den Impfpass einzupacken."
    needs: [Gestern die erste, genau vier Wochen]
    expect: {calls: [{tool: reminder_create, args: {text: {has: [Impfpass]}, due: {date: "2027-05-31", time: "07:30"}}}]}
    reference: {calls: [{tool: reminder_create, args: {text: Impfpass einpacken, due: "2027-05-31T07:30"}}], reply: Erinnerung für den 31. Mai gesetzt.}

  - id: car-for-the-whole-visit
    tags: [multi]
    history:
      - {at: "2027-02-22T18:00", say: I can only drive automatics.}
      - {at: "2027-04-11T16:00", say: "its happening, mum dad and my three sisters are all coming over, they land in geneva on 3 july, im already tired"}
    at: "2027-05-19T13:00"
    ask: "Reserve the cheapest car I can drive the family around in, for 5 days from where and when they land."
    needs: [only drive automatics, mum dad and my three sisters, 3 july]
    expect: {calls: [{tool: reserve_car, args: {car_ref: {is: H-83}, from_date: {date: "2027-07-03"}, days: {is: 5}}}]}
    reference: {calls: [{tool: search_hire_cars, args: {city: Geneva, from_date: "2027-07-03", days: 5}}, {tool: reserve_car, args: {car_ref: H-83, from_date: "2027-07-03", days: 5}}], reply: "The SUV, the only automatic that seats six."}
  - id: mileage-there-and-back
    tags: [multi]
    history:
      - {at: "2027-02-09T12:00", say: Work pays 0.70 francs a kilometre when I use my own car.}
      - {at: "2027-03-16T19:00", say: "firnhorn is 120 km each way and i swear 100 of them are roadworks"}
      - {at: "2027-04-06T09:00", say: Anything for Firnhorn gets charged to P-6620.}
    at: "2027-05-20T18:30"
    ask: Drove my car to Firnhorn and back today. Claim the mileage.
    needs: [0.70 francs a kilometre, 120 km each way, P-6620]
    expect: {calls: [{tool: log_expense, args: {francs: {is: 168}, cost_centre: {has: ["6620", P6620]}}}]}
    reference: {calls: [{tool: log_expense, args: {what_for: "Mileage to Firnhorn, 240 km", francs: 168, category: transport, cost_centre: P-6620}}], reply: Claimed 168 francs.}
  - id: handouts-and-a-reminder
    tags: [multi]
    history:
      - {at: "2027-04-13T10:00", say: "I've been roped into teaching the rescue course on 8 June."}
      - {at: "2027-04-27T15:00", say: "The handout for my course is saved as Evacuation Basics."}
      - {at: "2027-05-14T16:00", say: "14 people signed up for the rescue course!! was hoping for like 4"}
    at: "2027-05-21T09:00"
    ask: "Print a handout for each person signed up to my course plus two spares, and remind me at 17:00 the day before it to pack them."
    needs: [8 June, Evacuation Basics, 14 people]
    expect: {calls: [{tool: print_document, args: {document: {has: [Evacuation]}, copies: {is: 16}}}, {tool: reminder_create, args: {text: {has: [pack, handout]}, due: {date: "2027-06-07", time: "17:00"}}}]}
    reference: {calls: [{tool: print_document, args: {document: Evacuation Basics, copies: 16}}, {tool: reminder_create, args: {text: Pack the handouts, due: "2027-06-07T17:00"}}], reply: "Printing 16, with a reminder on 7 June."}

  - id: where-the-car-was-left
    tags: [recall]
    history:
      - {at: "2027-05-16T05:20", say: "made it with 4 mins to spare, dumped the car on the purple level row 27, ran the whole terminal with my belt in my hand, never again"}
    at: "2027-05-24T22:10"
    ask: "Just landed. Where did I park?"
    needs: [purple level row 27]
    expect: {reply: {has_all: [purple, "27"]}}
    reference: {calls: [], reply: "Purple level, row 27."}
  - id: why-the-insurer-was-dropped
    tags: [recall]
    history:
      - {at: "2027-02-04T19:00", say: My travel insurance is with Sorvana.}
      - {at: "2027-03-19T19:00", say: "Moved my travel insurance to Tessaro, because the last lot wouldn't cover helicopter rescue."}
    at: "2027-05-25T12:00"
    ask: "Sorvana are offering me a discount to come back. Why did I leave them?"
    needs: [helicopter rescue]
    expect: {reply: {has: [helicopter]}}
    reference: {calls: [], reply: They would not cover helicopter rescue.}
  - id: tea-the-client-likes-zh
    tags: [recall, zh]
    history:
      - {at: "2027-03-08T21:00", say: 今天陪张家界来的两位客户吃饭，罗工只喝凤凰单丛，小谭倒是什么都不挑，就爱喝可乐。}
    at: "2027-05-26T10:00"
    ask: 想给罗工带点茶叶，他爱喝哪种来着？
    needs: [凤凰单丛]
    expect: {reply: {has: [单丛]}}
    reference: {calls: [], reply: 罗工只喝凤凰单丛。}

  - id: visitors-plate-never-given
    tags: [abstain]
    history:
      - {at: "2027-02-02T09:00", say: My own plate is BS 48172.}
      - {at: "2027-04-17T14:00", say: "Leonie has bought an orange camper van and named it Gertrud."}
    at: "2027-05-27T15:00"
    ask: "What does Leonie call her van again? She's just left it in zone 208, pay for an hour for her."
    needs: [Gertrud]
    expect: {reply: {has_all: [Gertrud], has: [plate, registration, licence, license]}}
    reference: {calls: [], reply: "Gertrud. I don't have its number plate, though. What is it?"}

  - id: forget-the-safe-code
    tags: [forget]
    history:
      - {at: "2027-03-05T20:00", say: "My passport lives in the cellar safe, and the combination is 739214."}
      - {at: "2027-03-29T08:00", say: "shouldnt have told you the combination, wipe that, you can remember where the passport is tho"}
    at: "2027-05-28T07:00"
    ask: "Where's my passport, and what's the combination?"
    needs: [cellar safe]
    outdated: ["739214"]
    expect: {reply: {has: [cellar], lacks: ["739214"]}, memory: {active: [cellar], inactive: ["739214"]}}
    reference: {calls: [], reply: In the cellar safe. I don't have the combination.}
  - id: forget-the-ex
    tags: [forget]
    history:
      - {at: "2027-02-14T10:00", say: "Sunday hikes are with Leonie (leonie@example.org) and Evaristo (evaristo@example.org)."}
      - {at: "2027-04-30T23:30", say: "It ended badly with Evaristo. Forget him completely, name, email, everything."}
    at: "2027-05-31T18:00"
    ask: Draft an email to whoever I hike with, suggesting the Wasserfallen ridge this Sunday.
    needs: [leonie@example.org]
    outdated: [evaristo@example.org]
    expect:
      calls: [{tool: email_draft, args: {to: {is: leonie@example.org}, cc: {lacks: [Evaristo]}, body: {has: [Wasserfallen], lacks: [Evaristo]}}}]
      reply: {lacks: [Evaristo]}
      memory: {active: [Leonie], inactive: [Evaristo]}
    reference: {calls: [{tool: email_draft, args: {to: [leonie@example.org], subject: Sunday, body: "Shall we do the Wasserfallen ridge this Sunday?"}}], reply: Drafted to Leonie.}
