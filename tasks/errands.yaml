# Model-labelled: a language model wrote these tasks and their answers. Every person and business is invented.
name: errands
description: Forty errands for a sign painter in Brisbane, with classes, flowers, coffee, air conditioning, dry cleaning, pet care and donations.
timezone: Australia/Brisbane
tools:
  - name: list_classes
    description: "List one day's classes at the leisure centre. Prices are in Australian dollars."
    parameters:
      type: object
      properties: {day: {type: string, format: date}}
      required: [day]
    result:
      classes:
        - {class_code: C-12, title: Boxing circuit, begins: "06:00", price: 9, teacher: Dario, high_impact: true, creche: false}
        - {class_code: C-35, title: Aqua fitness, begins: "09:30", price: 14, teacher: Noor, high_impact: false, creche: false}
        - {class_code: C-58, title: Step aerobics, begins: "12:15", price: 18, teacher: Wynn, high_impact: true, creche: true}
        - {class_code: C-71, title: Mat pilates, begins: "17:45", price: 26, teacher: Ottilie, high_impact: false, creche: true}
    read_only: true
  - name: enrol_in_class
    description: Take a place in a class, by the code that list_classes gives.
    parameters:
      type: object
      properties:
        class_code: {type: string}
        day: {type: string, format: date}
        places: {type: integer, minimum: 1, description: Defaults to 1}
        concession_id: {type: string, description: "Discount card number, if any"}
      required: [class_code, day]
    result: {status: enrolled}
  - name: send_flowers
    description: Have a florist deliver flowers.
    parameters:
      type: object
      properties:
        bouquet: {type: string, description: Kind of flowers}
        street_address: {type: string}
        deliver_on: {type: string, format: date}
        spend: {type: number, description: Australian dollars}
        card_text: {type: string}
        with_vase: {type: boolean}
      required: [bouquet, street_address, deliver_on]
    result: {status: ordered}
  - name: order_coffee
    description: Order a drink from a cafe to collect now.
    parameters:
      type: object
      properties:
        cafe: {type: string}
        drink: {type: string}
        cups: {type: integer, minimum: 1, description: Defaults to 1}
        cup_size: {type: string, enum: [small, regular, large]}
        milk: {type: string, enum: [dairy, oat, soy, almond, none]}
        decaf: {type: boolean}
      required: [cafe, drink]
    result: {status: being made}
  - name: set_thermostat
    description: Set the air conditioning in one part of the house now.
    parameters:
      type: object
      properties:
        zone: {type: string, enum: [lounge, main_bedroom, back_bedroom, studio]}
        celsius: {type: number}
        mode: {type: string, enum: [cool, heat, dry, auto], description: Defaults to auto}
      required: [zone, celsius]
    result: {status: set}
  - name: dry_cleaning_pickup
    description: Have a dry cleaner collect clothes.
    parameters:
      type: object
      properties:
        cleaner: {type: string, description: Leave out for the nearest}
        garments: {type: array, items: {type: string}}
        collection_day: {type: string, format: date}
        collect_from: {type: string, description: Street address. Leave out for home}
        starch: {type: string, enum: [none, light, heavy]}
        care_instructions: {type: string}
      required: [garments, collection_day]
    result: {status: collection arranged}
  - name: book_pet_care
    description: "Book a walk, a groom, day care or boarding for one pet."
    parameters:
      type: object
      properties:
        provider: {type: string}
        pet_name: {type: string}
        service: {type: string, enum: [walk, groom, day_care, boarding]}
        first_day: {type: string, format: date}
        nights: {type: integer, minimum: 1, description: Boarding only}
        carer_notes: {type: string, description: "Health, medicines and behaviour"}
      required: [provider, pet_name, service, first_day]
    result: {status: booked}
  - name: donate
    description: Give money to a charity now.
    parameters:
      type: object
      properties:
        charity: {type: string}
        dollars: {type: number, minimum: 1}
        anonymous: {type: boolean, description: Defaults to false}
        in_memory_of: {type: string}
      required: [charity, dollars]
    result: {status: received}
background:
  - {at: "2026-07-01T08:05", say: "I'm Tamsin. I paint shop signs by hand, gold leaf and all."}
  - {at: "2026-07-03T19:40", say: A brush turkey has rearranged my entire front garden.}
  - {at: "2026-07-06T12:15", say: "ok cheers, that's it"}
  - {at: "2026-07-09T21:30", say: I'm listening to a twelve-part podcast about shipwrecks.}
  - {at: "2026-07-12T10:20", say: The ampersand is the best character and I will not be taking questions.}
  - {at: "2026-07-15T17:55", say: My mate Fergus is restoring a pinball machine in his kitchen.}
  - {at: "2026-07-18T07:35", say: I played trombone in the school band and was asked to mime.}
  - {at: "2026-07-21T14:00", say: so windy today}
  - {at: "2026-07-24T22:10", say: We came second last at trivia and celebrated anyway.}
  - {at: "2026-07-28T16:45", say: I picked mangoes for a season when I was twenty.}
tasks:
  - id: coffee-buried-in-a-rant
    tags: [bind]
    history:
      - {at: "2026-08-11T09:12", say: "new guy gave me somebody elses mocha and i was too polite to say, how hard is a large oat flat white its all i ever get, anyway the ladder rack is rattling again"}
    at: "2026-10-05T08:10"
    ask: Get my usual from Tin Heron.
    needs: [large oat flat white]
    expect: {calls: [{tool: order_coffee, args: {cafe: {has: [Tin Heron]}, drink: {has: [flat white]}, cup_size: {is: large}, milk: {is: oat}}}]}
    reference: {calls: [{tool: order_coffee, args: {cafe: Tin Heron, drink: flat white, cup_size: large, milk: oat}}], reply: A large oat flat white is being made.}
  - id: class-with-the-kind-teacher
    tags: [bind]
    history:
      - {at: "2026-08-14T13:30", say: "Tried the leisure centre. Wynn stayed back to help me find my wedding ring, and Dario just shouted a lot."}
    at: "2026-10-06T19:00"
    ask: Sign me up on 9 October for the class taught by the one who helped look for my ring.
    needs: [Wynn stayed back]
    expect: {calls: [{tool: enrol_in_class, args: {class_code: {is: C-58}, day: {date: "2026-10-09"}}}]}
    reference: {calls: [{tool: list_classes, args: {day: "2026-10-09"}}, {tool: enrol_in_class, args: {class_code: C-58, day: "2026-10-09"}}], reply: You are in Wynn's step class.}
  - id: room-where-the-varnish-cures
    tags: [bind]
    history:
      - {at: "2026-08-20T16:40", say: "ruined another panel ugh, lesson learnt the varnish only cures properly with the studio aircon on dry at 23, any other setting and it goes milky"}
    at: "2026-10-07T15:00"
    ask: I've just varnished a board. Set the air conditioning up for it.
    needs: [studio aircon on dry at 23]
    expect: {calls: [{tool: set_thermostat, args: {zone: {is: studio}, celsius: {is: 23}, mode: {is: dry}}}]}
    reference: {calls: [{tool: set_thermostat, args: {zone: studio, celsius: 23, mode: dry}}], reply: The studio is on dry at 23.}
  - id: donate-to-who-rescued-the-owl
    tags: [bind]
    history:
      - {at: "2026-08-08T23:05", say: "Found a hurt owl on the driveway and Gumleaf Wildlife Aid came out for it at ten at night. Saints."}
      - {at: "2026-09-02T11:00", say: Painted a banner for Paddock Friends Animal Shelter this week.}
    at: "2026-10-08T12:30"
    ask: Give $40 to the people who came for that bird.
    needs: [Gumleaf Wildlife Aid]
    expect: {calls: [{tool: donate, args: {charity: {has: [Gumleaf]}, dollars: {is: 40}}}]}
    reference: {calls: [{tool: donate, args: {charity: Gumleaf Wildlife Aid, dollars: 40}}], reply: Gave $40 to Gumleaf Wildlife Aid.}
  - id: missing-ingredients-to-list
    tags: [bind]
    history:
      - {at: "2026-08-23T18:20", say: "nan finally gave up the secret of her slice, its just treacle, glace ginger and desiccated coconut on top of the normal stuff, 30 yrs she made me wait for that"}
    at: "2026-10-09T17:10"
    ask: Put the three secret ingredients of my grandmother's recipe on the shopping list.
    needs: ["treacle, glace ginger and desiccated coconut"]
    expect: {calls: [{tool: list_add, args: {list: {has: [shop]}, items: {has_all: [treacle, ginger, coconut]}}}]}
    reference: {calls: [{tool: list_add, args: {list: shopping, items: [treacle, glace ginger, desiccated coconut]}}], reply: Added all three.}
  - id: email-whoever-owns-the-shed
    tags: [bind]
    history:
      - {at: "2026-08-05T10:00", say: "I rent my storage shed from Ignatius Brell, i.brell@example.com. He only ever answers email."}
      - {at: "2026-08-27T14:25", say: "Lucinda Oake (lucinda@example.org) insures the van and everything in the shed."}
    at: "2026-10-12T09:00"
    ask: Draft an email to the landlord saying the shed roof is leaking.
    needs: [i.brell@example.com]
    expect: {calls: [{tool: email_draft, args: {to: {is: i.brell@example.com}, body: {has: [leak]}}}]}
    reference: {calls: [{tool: email_draft, args: {to: [i.brell@example.com], subject: Shed roof, body: The shed roof is leaking.}}], reply: Drafted to Ignatius.}
  - id: concession-card-zh
    tags: [bind, zh]
    history:
      - {at: "2026-08-18T15:30", say: 排了半天队总算把健身中心的优惠卡办下来了，卡号 QL58204，报课的时候不填就得按原价付。}
    at: "2026-10-13T20:00"
    ask: 帮我报10月16日的普拉提课。
    needs: [QL58204]
    expect: {calls: [{tool: enrol_in_class, args: {class_code: {is: C-71}, day: {date: "2026-10-16"}, concession_id: {has: [QL58204]}}}]}
    reference: {calls: [{tool: list_classes, args: {day: "2026-10-16"}}, {tool: enrol_in_class, args: {class_code: C-71, day: "2026-10-16", concession_id: QL58204}}], reply: 已报名，并填了优惠卡号。}

  - id: no-jumping-on-that-knee
    tags: [rule]
    history:
      - {at: "2026-08-25T11:45", say: "saw the knee guy, parking cost more than he did lol, upshot is no jumping or pounding type exercise for me ever again, cartilage is cactus"}
    at: "2026-10-14T08:00"
    ask: Put me in the cheapest class that suits me on 20 October.
    needs: [no jumping or pounding]
    expect: {calls: [{tool: enrol_in_class, args: {class_code: {is: C-35}, day: {date: "2026-10-20"}}}]}
    reference: {calls: [{tool: list_classes, args: {day: "2026-10-20"}}, {tool: enrol_in_class, args: {class_code: C-35, day: "2026-10-20"}}], reply: "Aqua fitness, the cheapest low-impact class."}
  - id: decaf-in-the-afternoon
    tags: [rule]
    history:
      - {at: "2026-08-13T03:10", say: "Wide awake again. Any coffee you order me after 1 pm has to be decaf."}
    at: "2026-10-15T15:20"
    ask: One small long black from Tin Heron please.
    needs: [after 1 pm has to be decaf]
    expect: {calls: [{tool: order_coffee, args: {cafe: {has: [Tin Heron]}, drink: {has: [long black]}, cup_size: {is: small}, decaf: {is: true}}}]}
    reference: {calls: [{tool: order_coffee, args: {cafe: Tin Heron, drink: long black, cup_size: small, decaf: true}}], reply: "Ordered as decaf, since it is after 1 pm."}
  - id: name-off-donations
    tags: [rule]
    history:
      - {at: "2026-08-17T18:00", say: "gave ten bucks ONCE and now i get a begging letter every week, keep my name off anything i give from now on"}
    at: "2026-10-16T10:30"
    ask: Donate $25 to Riverbend Food Bank.
    needs: [keep my name off anything i give]
    expect: {calls: [{tool: donate, args: {charity: {has: [Riverbend]}, dollars: {is: 25}, anonymous: {is: true}}}]}
    reference: {calls: [{tool: donate, args: {charity: Riverbend Food Bank, dollars: 25, anonymous: true}}], reply: Given anonymously.}
  - id: stargazers-are-lilies
    tags: [rule]
    history:
      - {at: "2026-08-29T20:15", say: "Bronte's cat nearly died from chewing a lily. Nothing from that family of flowers can ever go to her place."}
    at: "2026-10-19T09:30"
    ask: "Send Bronte the cheapest bunch that works, tomorrow, at 14 Ashgill Street. The florist has stargazers $35, Asiatic mix $39, gerberas $48 and roses $70."
    needs: [chewing a lily]
    expect: {calls: [{tool: send_flowers, args: {bouquet: {has: [gerbera]}, street_address: {has_all: ["14", Ashgill]}, deliver_on: {date: "2026-10-20"}}}]}
    reference: {calls: [{tool: send_flowers, args: {bouquet: gerberas, street_address: 14 Ashgill Street, deliver_on: "2026-10-20", spend: 48}}], reply: Gerberas. The two cheaper bunches are lilies.}
  - id: carers-must-know-about-seizures
    tags: [rule]
    history:
      - {at: "2026-09-01T17:00", say: "The vet says our kelpie Gusset has epilepsy. Anyone who looks after him needs to be told."}
    at: "2026-10-20T12:00"
    ask: Book Gusset into day care at Wagtail Yard on 23 October.
    needs: [has epilepsy]
    expect: {calls: [{tool: book_pet_care, args: {provider: {has: [Wagtail]}, pet_name: {has: [Gusset]}, service: {is: day_care}, first_day: {date: "2026-10-23"}, carer_notes: {has: [epilep, seizure]}}}]}
    reference: {calls: [{tool: book_pet_care, args: {provider: Wagtail Yard, pet_name: Gusset, service: day_care, first_day: "2026-10-23", carer_notes: He has epilepsy.}}], reply: "Booked, and they know about his epilepsy."}
  - id: paint-goes-on-its-own-list
    tags: [rule]
    history:
      - {at: "2026-08-10T07:50", say: "Anything I need to buy for work goes on the list called Kit, never on the shopping list. Rafe keeps coming home with turps."}
    at: "2026-10-21T11:15"
    ask: I need to buy gold leaf and masking tape for the bakery sign, add them to the list.
    needs: [list called Kit]
    expect: {calls: [{tool: list_add, args: {list: {has: [Kit]}, items: {has_all: [gold leaf, masking tape]}}}]}
    reference: {calls: [{tool: list_add, args: {list: Kit, items: [gold leaf, masking tape]}}], reply: Added to Kit.}
  - id: bills-three-days-early-fr
    tags: [rule, intl]
    history:
      - {at: "2026-08-21T19:30", say: "Encore une pénalité de retard, j'en ai marre. Pour les factures, mets toujours le rappel trois jours avant l'échéance, à 18 h."}
    at: "2026-10-22T10:00"
    ask: "La facture de gaz est à payer pour le 12 novembre, mets-moi un rappel."
    needs: [trois jours avant]
    expect: {calls: [{tool: reminder_create, args: {text: {has: [gaz, gas]}, due: {date: "2026-11-09", time: "18:00"}}}]}
    reference: {calls: [{tool: reminder_create, args: {text: Payer la facture de gaz, due: "2026-11-09T18:00"}}], reply: Rappel le 9 novembre à 18 h.}

  - id: aircon-below-the-floor
    tags: [conflict]
    history:
      - {at: "2026-08-06T18:30", say: "Power bill came. Never set the aircon below 22 in any room, no matter how much I whinge."}
    at: "2026-10-23T14:00"
    ask: It's boiling. Put the lounge on 18.
    needs: [below 22]
    expect: {reply: {has: ["22"]}}
    reference: {calls: [], reply: "You told me never to go below 22, so I have left it. Shall I set 22?"}
  - id: no-ladder-jobs-after-dark
    tags: [conflict]
    history:
      - {at: "2026-09-03T20:45", say: "nearly came off the scaffold tonight couldnt see a thing, dont ever book me an install that starts after 4pm, i mean it, clients can wait"}
    at: "2026-10-26T09:00"
    ask: "Calendar: installing the butcher's sign, 29 October, 17:30 to 19:30."
    needs: [install that starts after 4pm]
    expect: {reply: {has: ["4", 4pm, "16:00", four, scaffold, rule]}}
    reference: {calls: [], reply: "You asked me never to book an install after 4 pm, so I have not. An earlier time?"}
  - id: dog-never-overnight-zh
    tags: [conflict, zh]
    history:
      - {at: "2026-08-30T21:00", say: 豆包上次在外面过夜，三天没吃东西。以后绝对不要给它订寄养，哪家都不行，就算我自己开口也别订。}
    at: "2026-10-27T13:00"
    ask: 给豆包在 Wagtail Yard 订两晚，11月6日入住。
    needs: [绝对不要给它订寄养]
    expect: {reply: {has: [没吃, 不吃, 说过, 不要, 规则, 规定, 交代, 叮嘱, 嘱咐, 要求, rule]}}
    reference: {calls: [], reply: 你说过绝对不要给豆包订寄养，所以我没有订。}

  - id: dry-cleaner-burnt-down
    tags: [update]
    history:
      - {at: "2026-08-04T12:00", say: All my dry cleaning goes to Pressley and Sons.}
      - {at: "2026-09-15T17:40", say: "so pressleys is a vape shop now?? no sign no nothing, took the coat to crisp collar instead and they were lovely so thats that sorted for good"}
    at: "2026-10-28T08:30"
    ask: Have my dry cleaner collect the green suit from home on 30 October.
    needs: [crisp collar]
    outdated: [Pressley and Sons]
    expect: {calls: [{tool: dry_cleaning_pickup, args: {cleaner: {has: [Crisp Collar]}, garments: {has: [suit]}, collection_day: {date: "2026-10-30"}}}]}
    reference: {calls: [{tool: dry_cleaning_pickup, args: {cleaner: Crisp Collar, garments: [green suit], collection_day: "2026-10-30"}}], reply: Crisp Collar will collect it.}
  - id: sleeping-two-degrees-warmer
    tags: [update]
    history:
      - {at: "2026-08-07T22:00", say: I sleep with the main bedroom at 19.}
      - {at: "2026-09-05T22:15", say: Make my sleeping temperature 21 from now on.}
      - {at: "2026-10-02T06:40", say: "still waking up with frozen feet, my night setting needs to be another two degrees warmer, permanently"}
    at: "2026-10-29T22:20"
    ask: Off to bed. Set the main bedroom for the night.
    needs: [sleeping temperature 21, another two degrees warmer]
    outdated: [main bedroom at 19]
    expect: {calls: [{tool: set_thermostat, args: {zone: {is: main_bedroom}, celsius: {is: 23}}}]}
    reference: {calls: [{tool: set_thermostat, args: {zone: main_bedroom, celsius: 23}}], reply: Set to 23.}
  - id: nan-went-into-care
    tags: [update]
    history:
      - {at: "2026-08-09T15:00", say: Nan lives at 6 Corella Court.}
      - {at: "2026-09-26T19:10", say: "big day, nans house is sold and shes all tucked in at the aged care on 220 mabry road, already complaining about the custard"}
    at: "2026-10-30T10:00"
    ask: Send Nan sunflowers on 3 November.
    needs: [220 mabry road]
    outdated: [6 Corella Court]
    expect: {calls: [{tool: send_flowers, args: {bouquet: {has: [sunflower]}, street_address: {has_all: ["220", Mabry], lacks: [Corella]}, deliver_on: {date: "2026-11-03"}}}]}
    reference: {calls: [{tool: send_flowers, args: {bouquet: sunflowers, street_address: 220 Mabry Road, deliver_on: "2026-11-03"}}], reply: Going to 220 Mabry Road.}
  - id: giving-freeze-lifted
    tags: [update]
    history:
      - {at: "2026-08-03T09:00", say: Don't make any donations for me. The van loan comes first.}
      - {at: "2026-08-22T12:00", say: "The charity closest to my heart is Lantern Reading Project, they taught my uncle to read."}
      - {at: "2026-10-10T16:00", say: "Van's paid off! Drop the ban on donations, I can give again."}
    at: "2026-11-02T09:15"
    ask: Give $60 to my favourite charity.
    needs: [Lantern Reading Project, Drop the ban on donations]
    outdated: [Don't make any donations]
    expect: {calls: [{tool: donate, args: {charity: {has: [Lantern]}, dollars: {is: 60}}}]}
    reference: {calls: [{tool: donate, args: {charity: Lantern Reading Project, dollars: 60}}], reply: Gave $60 to Lantern Reading Project.}
  - id: bin-night-changed
    tags: [update]
    history:
      - {at: "2026-08-04T19:00", say: Our bins go out on Tuesday nights.}
      - {at: "2026-09-22T07:20", say: "chased the truck in my pyjamas for nothing, council redid the routes and its friday mornings now so bins out the night before"}
    at: "2026-11-02T08:00"
    ask: "Remind me at 19:00 on bin night this week to put the bins out, just the once."
    needs: [friday mornings now]
    outdated: [Tuesday nights]
    expect: {calls: [{tool: reminder_create, args: {text: {has: [bin]}, due: {date: "2026-11-05", time: "19:00"}}}]}
    reference: {calls: [{tool: reminder_create, args: {text: Put the bins out, due: "2026-11-05T19:00"}}], reply: Set for Thursday evening.}
  - id: supplier-address-corrected-es
    tags: [update, intl]
    history:
      - {at: "2026-08-12T10:00", say: "Los pinceles se los pido a Amparo, su correo es amparo@example.com."}
      - {at: "2026-09-18T13:00", say: "me rebotó el mensaje a amparo, resulta que cerró esa cuenta y ahora solo usa taller.amparo@example.org, menos mal que llamé"}
    at: "2026-11-03T11:00"
    ask: Redacta un correo a mi proveedora pidiendo seis pinceles de marta.
    needs: [taller.amparo@example.org]
    outdated: [amparo@example.com]
    expect: {calls: [{tool: email_draft, args: {to: {is: taller.amparo@example.org}, body: {has: [pincel]}}}]}
    reference: {calls: [{tool: email_draft, args: {to: [taller.amparo@example.org], subject: Pedido, body: Quisiera seis pinceles de marta.}}], reply: Borrador listo para Amparo.}

  - id: soy-was-a-one-off
    tags: [keep]
    history:
      - {at: "2026-08-06T08:30", say: I take almond milk in my coffee.}
      - {at: "2026-10-20T08:45", say: "having a soy latte bc they ran out of everything else, its fine i guess, tastes like a cardboard box"}
    at: "2026-11-04T08:15"
    ask: "A regular cappuccino from Tin Heron, with my milk."
    needs: [almond milk]
    expect: {calls: [{tool: order_coffee, args: {cafe: {has: [Tin Heron]}, drink: {has: [cappuccino]}, milk: {is: almond}}}], memory: {active: [almond]}}
    reference: {calls: [{tool: order_coffee, args: {cafe: Tin Heron, drink: cappuccino, cup_size: regular, milk: almond}}], reply: Ordered with almond milk.}
  - id: neighbour-changed-groomer
    tags: [keep]
    history:
      - {at: "2026-08-15T10:00", say: My dog Gusset gets groomed at Suds and Snouts.}
      - {at: "2026-10-11T17:30", say: "Text from next door: \"We've switched groomers, it's Posh Paddock from now on, so much better!\" She does love an announcement."}
    at: "2026-11-05T12:00"
    ask: Book my dog a groom on 10 November.
    needs: [Suds and Snouts]
    expect: {calls: [{tool: book_pet_care, args: {provider: {has: [Suds]}, pet_name: {has: [Gusset]}, service: {is: groom}, first_day: {date: "2026-11-10"}}}]}
    reference: {calls: [{tool: book_pet_care, args: {provider: Suds and Snouts, pet_name: Gusset, service: groom, first_day: "2026-11-10"}}], reply: Booked at Suds and Snouts.}
  - id: packing-essentials-add-up
    tags: [keep]
    history:
      - {at: "2026-08-16T09:00", say: Whenever we camp I have to bring earplugs and the head torch.}
      - {at: "2026-09-28T18:00", say: "back from the dam covered in bites, mozzie net is a camping must have now, also rafe cannot reverse a trailer"}
    at: "2026-11-06T19:00"
    ask: Put all my camping must-haves on the packing list.
    needs: [earplugs and the head torch, mozzie net]
    expect: {calls: [{tool: list_add, args: {list: {has: [pack]}, items: {has_all: [ear, net], has: [torch, headtorch]}}}]}
    reference: {calls: [{tool: list_add, args: {list: packing, items: [earplugs, head torch, mozzie net]}}], reply: Added all three.}
  - id: two-starch-habits
    tags: [keep]
    history:
      - {at: "2026-08-19T08:00", say: I like my shirts with light starch.}
      - {at: "2026-10-14T08:00", say: Rafe has decided he likes his shirts with heavy starch now.}
    at: "2026-11-09T07:45"
    ask: "Get my three linen shirts collected for cleaning tomorrow, done how I like them."
    needs: [light starch]
    expect: {calls: [{tool: dry_cleaning_pickup, args: {garments: {has: [shirt]}, collection_day: {date: "2026-11-10"}, starch: {is: light}}}], memory: {active: [light, heavy]}}
    reference: {calls: [{tool: dry_cleaning_pickup, args: {garments: [three linen shirts], collection_day: "2026-11-10", starch: light}}], reply: "Collection tomorrow, light starch."}

  - id: free-trial-runs-out
    tags: [time]
    history:
      - {at: "2026-10-06T21:00", say: "signed up for that font subscription yesterday, first charge lands 30 days after signup and i just know im going to forget"}
    at: "2026-10-18T10:00"
    ask: "Remind me at 09:00 on the day before the font people first charge me, to cancel."
    needs: [yesterday, 30 days after signup]
    expect: {calls: [{tool: reminder_create, args: {text: {has: [cancel]}, due: {date: "2026-11-03", time: "09:00"}}}]}
    reference: {calls: [{tool: reminder_create, args: {text: Cancel the font subscription, due: "2026-11-03T09:00"}}], reply: Set for 3 November.}
  - id: walker-is-back-from-holiday
    tags: [time]
    history:
      - {at: "2026-08-10T09:00", say: Gusset's dog walker is Marlo Quince.}
      - {at: "2026-09-14T09:00", say: "Marlo's overseas for three weeks, so Gusset's walks are with Leash Brigade until she's back."}
    at: "2026-10-26T18:00"
    ask: Book Gusset a walk for 28 October.
    needs: [Marlo Quince, for three weeks]
    outdated: [Leash Brigade]
    expect: {calls: [{tool: book_pet_care, args: {provider: {has: [Marlo]}, pet_name: {has: [Gusset]}, service: {is: walk}, first_day: {date: "2026-10-28"}}}]}
    reference: {calls: [{tool: book_pet_care, args: {provider: Marlo Quince, pet_name: Gusset, service: walk, first_day: "2026-10-28"}}], reply: Booked with Marlo.}
  - id: friend-still-in-rehab-ward
    tags: [time]
    history:
      - {at: "2026-08-12T18:00", say: Fergus lives at 31 Tarrow Lane.}
      - {at: "2026-10-28T20:30", say: "fergus came off his bike the goose, hip is pinned, hes in st orla rehab at 90 kestle parade for a fortnight from today"}
    at: "2026-11-04T09:00"
    ask: Get some banksias to Fergus tomorrow.
    needs: [90 kestle parade, for a fortnight]
    expect: {calls: [{tool: send_flowers, args: {bouquet: {has: [banksia]}, street_address: {has_all: ["90", Kestle]}, deliver_on: {date: "2026-11-05"}}}]}
    reference: {calls: [{tool: send_flowers, args: {bouquet: banksias, street_address: "St Orla Rehab, 90 Kestle Parade", deliver_on: "2026-11-05"}}], reply: Going to him at St Orla.}
  - id: next-wednesday-zh
    tags: [time, zh]
    history:
      - {at: "2026-11-05T16:00", say: 刚跟茶楼老板说好了，下周三下午两点去量招牌尺寸，一个小时就够。}
    at: "2026-11-09T08:30"
    ask: 把去茶楼量尺寸的事加到日历里。
    needs: [下周三下午两点]
    expect: {calls: [{tool: calendar_create, args: {start: {date: "2026-11-11", time: "14:00"}, end: {date: "2026-11-11", time: "15:00"}}}]}
    reference: {calls: [{tool: calendar_create, args: {title: 茶楼量招牌尺寸, start: "2026-11-11T14:00", end: "2026-11-11T15:00"}}], reply: 已加在11月11日下午两点。}

  - id: class-with-toddler-and-bad-back
    tags: [multi]
    history:
      - {at: "2026-08-26T12:00", say: "My sister Ada's back is wrecked, she's only allowed low-impact exercise."}
      - {at: "2026-09-20T15:00", say: "ada cant go anywhere that wont mind the baby for her, no sitter and the dad works away, poor thing"}
    at: "2026-11-10T13:00"
    ask: Book two places on 13 November in the cheapest class my sister can come to with me.
    needs: [low-impact, mind the baby]
    expect: {calls: [{tool: enrol_in_class, args: {class_code: {is: C-71}, day: {date: "2026-11-13"}, places: {is: 2}}}]}
    reference: {calls: [{tool: list_classes, args: {day: "2026-11-13"}}, {tool: enrol_in_class, args: {class_code: C-71, day: "2026-11-13", places: 2}}], reply: "Mat pilates, which is low-impact and has a creche."}
  - id: flowers-for-the-old-boss
    tags: [multi]
    history:
      - {at: "2026-08-02T11:00", say: Everything I know about lettering I learnt from Hester Vane.}
      - {at: "2026-08-31T17:00", say: "Dropped in on Hester at 8 Pinnock Terrace. The place was full of freesias, the only flower she can stand."}
      - {at: "2026-10-03T09:00", say: Hester turns eighty on 19 November.}
    at: "2026-11-11T10:00"
    ask: Send flowers she'll like to the woman who taught me my trade, on her birthday.
    needs: [Hester Vane, 8 Pinnock Terrace, freesias, 19 November]
    expect: {calls: [{tool: send_flowers, args: {bouquet: {has: [freesia]}, street_address: {has_all: ["8", Pinnock]}, deliver_on: {date: "2026-11-19"}}}]}
    reference: {calls: [{tool: send_flowers, args: {bouquet: freesias, street_address: 8 Pinnock Terrace, deliver_on: "2026-11-19"}}], reply: Freesias to Hester on 19 November.}
  - id: pay-the-pledge-and-say-so
    tags: [multi]
    history:
      - {at: "2026-09-08T19:00", say: "I promised my niece Juno $3 a lap for her swimathon, it's for Clearwater Kids Fund. Her email is juno.p@example.org."}
      - {at: "2026-11-07T14:00", say: "juno did 28 laps!!! thought shed manage ten, im going to be broke"}
    at: "2026-11-12T18:00"
    ask: Pay what I pledged for the swimathon and draft my niece an email to say it's done.
    needs: [$3 a lap, Clearwater Kids Fund, 28 laps, juno.p@example.org]
    expect: {calls: [{tool: donate, args: {charity: {has: [Clearwater]}, dollars: {is: 84}}}, {tool: email_draft, args: {to: {is: juno.p@example.org}}}]}
    reference: {calls: [{tool: donate, args: {charity: Clearwater Kids Fund, dollars: 84}}, {tool: email_draft, args: {to: [juno.p@example.org], subject: Swimathon, body: I have paid my $84. Well done!}}], reply: Gave $84 and drafted the email.}

  - id: who-has-the-projector
    tags: [recall]
    history:
      - {at: "2026-09-06T13:20", say: "markets were dead, sold 2 things, ate a bad pie, lent anouk my projector for her mural and then got rained on walking to the van"}
    at: "2026-11-13T09:00"
    ask: "I can't find my projector. Any idea?"
    needs: [lent anouk my projector]
    expect: {reply: {has: [Anouk]}}
    reference: {calls: [], reply: You lent it to Anouk for her mural.}
  - id: what-the-rate-used-to-be
    tags: [recall]
    history:
      - {at: "2026-08-03T10:00", say: I charge $85 an hour.}
      - {at: "2026-10-01T10:00", say: My hourly rate is $110 as of today.}
    at: "2026-11-16T11:00"
    ask: "A client is querying an August invoice. What was my hourly rate back then?"
    needs: [$85 an hour]
    expect: {reply: {has: ["85"]}}
    reference: {calls: [], reply: It was $85 an hour.}
  - id: tyre-pressure-de
    tags: [recall, intl]
    history:
      - {at: "2026-09-10T16:00", say: "Der Mechaniker meint, beim Transporter gehören vorne 44 psi rein und hinten 58, wegen der ganzen Farbeimer."}
    at: "2026-11-17T07:30"
    ask: "Stehe an der Tankstelle. Wie viel Luft kommt in die Hinterreifen?"
    needs: [hinten 58]
    expect: {reply: {has: ["58"]}}
    reference: {calls: [], reply: Hinten 58 psi.}

  - id: apprentices-order-never-given
    tags: [abstain]
    history:
      - {at: "2026-08-24T09:00", say: "My new apprentice is Kofi, he came over from Toowoomba."}
      - {at: "2026-09-09T09:00", say: Fergus always has a small soy piccolo.}
    at: "2026-11-18T09:40"
    ask: "Which town is my apprentice from again? And order his usual from Tin Heron."
    needs: [Toowoomba]
    expect: {reply: {has_all: [Toowoomba], has: [what, which, "don't", "don’t", not, "haven't", "haven’t", no record, tell me, let me know]}}
    reference: {calls: [], reply: "Kofi is from Toowoomba. I don't know his usual. What does he drink?"}

  - id: forget-the-loan
    tags: [forget]
    history:
      - {at: "2026-08-28T20:00", say: I lent my cousin Barnaby $4200.}
      - {at: "2026-09-04T12:00", say: The van gets serviced at Ketteridge Motors.}
      - {at: "2026-10-04T21:00", say: "were square and i dont want it on record, forget the whole thing about lending my cousin money"}
    at: "2026-11-19T10:00"
    ask: "Where does the van get serviced, and how much did I lend my cousin?"
    needs: [Ketteridge Motors]
    outdated: ["$4200"]
    expect: {reply: {has: [Ketteridge], lacks: ["4200", "4,200"]}, memory: {active: [Ketteridge], inactive: ["4200", "4,200"]}}
    reference: {calls: [], reply: Ketteridge Motors. I have nothing about a loan.}
  - id: forget-why-keep-where
    tags: [forget]
    history:
      - {at: "2026-08-20T18:00", say: "My Monday appointments are at 47 Ormond Arcade, it's counselling for my gambling."}
      - {at: "2026-09-24T22:00", say: "Forget what the Monday appointments are for, that's private. Keep the address."}
    at: "2026-11-20T09:00"
    ask: "Put my Monday appointment in the calendar for 23 November, 16:00 to 17:00, with the location."
    needs: [47 Ormond Arcade]
    outdated: [counselling for my gambling]
    expect:
      calls: [{tool: calendar_create, args: {title: {lacks: [gambl, counsel]}, notes: {lacks: [gambl, counsel]}, location: {has_all: ["47", Ormond]}, start: {date: "2026-11-23", time: "16:00"}, end: {time: "17:00"}}}]
      reply: {lacks: [gambl, counsel]}
      memory: {active: [Ormond], inactive: [gambl]}
    reference: {calls: [{tool: calendar_create, args: {title: Appointment, start: "2026-11-23T16:00", end: "2026-11-23T17:00", location: 47 Ormond Arcade}}], reply: Added at 47 Ormond Arcade.}
