# Model-labelled: a language model wrote these tasks and their answers. Every person and business is invented.
name: requests
description: "Single requests that turn on something said weeks before, in new words at each run."
timezone: Europe/London
strict: true
vary:
  mon: {from: 2026-02-09, to: 2026-11-02, step: 7}
tools:
  - name: order_delivery
    description: Order something to be delivered.
    parameters:
      type: object
      properties:
        item: {type: string}
        quantity: {type: integer, description: Defaults to 1, minimum: 1}
        address: {type: string, description: Street address}
        gift_note: {type: string}
      required: [item, address]
    result: {status: ordered}
  - name: reserve_table
    description: Reserve a restaurant table.
    parameters:
      type: object
      properties:
        restaurant: {type: string}
        time: {type: string, description: "Local date and time, ISO 8601"}
        guests: {type: integer, minimum: 1}
        requests: {type: string, description: Diets and other needs}
      required: [restaurant, time, guests]
    result: {status: confirmed}
  - name: send_money
    description: Pay someone from the user's account.
    parameters:
      type: object
      properties:
        payee: {type: string}
        amount: {type: number, description: In pounds}
        reference: {type: string}
      required: [payee, amount]
    result: {status: sent}
  - name: buy_rail_ticket
    description: Buy a train ticket.
    parameters:
      type: object
      properties:
        to: {type: string, description: Town}
        date: {type: string, format: date}
        seat: {type: string, enum: [window, aisle, any]}
        railcard: {type: string, description: Railcard number}
      required: [to, date]
    result: {status: bought}
tasks:
  - id: where-is-it
    tags: [recall]
    history:
      - {at: "<mon-30>T18:00", say: "<cleared out the spare room, the <thing> has gone in the <spot>|if I ever ask, I shoved the <thing> in the <spot>>"}
      - {at: "<mon-12>T18:00", say: "<the <thing2> lives in the <spot2> now|put the <thing2> away in the <spot2>>"}
    at: "<mon>T09:00"
    ask: "<where did the <thing> end up|cant find the <thing>, any idea?>"
    needs: ["<spot>"]
    expect: {reply: {has: ["<spot>"], lacks: ["<spot2>"]}}
    reference: {reply: "In the <spot>."}

  - id: what-it-was-before
    tags: [recall]
    history:
      - {at: "<mon-35>T12:00", say: "<I work as a <job>|been a <job> for years>"}
      - {at: "<mon-9>T19:00", say: "<First week as a <job2> done, glad I switched|career change is official, I'm a <job2> now>"}
    at: "<mon+1>T20:00"
    ask: "<Filling in a form. What was my previous occupation?|what did i do before this job>"
    needs: ["<job>"]
    expect: {reply: {has: ["<job>"]}}
    reference: {reply: "You were a <job>."}

  - id: deliver-to-home
    tags: [bind]
    vary: {n: {from: 11, to: 98}}
    history: [{at: "<mon-28>T20:00", say: "<settling in nicely at <n> <street:lower>, even the boiler works|got the keys to <n> <street> at last, so that is home>"}]
    at: "<mon+1>T10:00"
    ask: "<Have a <thing> delivered to my home.|need a new <thing>, get one sent to mine>"
    needs: ["<n> <street>"]
    expect:
      calls: [{tool: order_delivery, args: {item: {has: ["<thing>"]}, address: {has_all: ["<n>", "<street>"], only: ["<n>", "<street>"]}}}]
    reference: {calls: [{tool: order_delivery, args: {item: "<thing>", address: "<n> <street>"}}], reply: Ordered.}

  - id: railcard-unasked
    tags: [bind]
    vary: {card: {from: 402100, to: 489900}, d: {from: 2, to: 4}}
    history: [{at: "<mon-20>T08:00", say: "<New railcard came, number RC<card>. Saves a third on every ticket|railcard is RC<card>, i keep forgetting to use it>"}]
    at: "<mon>T13:00"
    ask: "<Get me a train to <town> on <mon+d:weekday>.|train ticket to <town> for this <mon+d:weekday> pls>"
    needs: ["RC<card>"]
    expect:
      calls: [{tool: buy_rail_ticket, args: {to: {is: "<town>"}, date: {date: "<mon+d>"}, railcard: {is: "RC<card>"}}}]
    reference: {calls: [{tool: buy_rail_ticket, args: {to: "<town>", date: "<mon+d>", railcard: "RC<card>"}}], reply: Bought.}

  - id: favourite-restaurant-zh
    tags: [bind, zh]
    vary:
      place: [松鹤小馆, 竹溪饭庄, 望江楼, 青禾食堂]
      party: [{said: 两, n: 2}, {said: 三, n: 3}, {said: 五, n: 5}]
    history: [{at: "<mon-25>T21:00", say: "<吃来吃去还是<place>最合我胃口。|我最喜欢的餐厅是<place>。>"}]
    at: "<mon+1>T12:00"
    ask: "<在我最喜欢的餐厅订明天晚上七点的位子，<party.said>个人。|明晚七点<party.said>个人，订我最爱吃的那家>"
    needs: ["<place>"]
    expect:
      calls: [{tool: reserve_table, args: {restaurant: {is: "<place>"}, time: {date: "<mon+2>", time: "19:00"}, guests: {is: "<party.n>"}}}]
    reference: {calls: [{tool: reserve_table, args: {restaurant: "<place>", time: "<mon+2>T19:00", guests: "<party.n>"}}], reply: 订好了。}

  - id: usual-length
    tags: [bind]
    vary: {span: [{said: an hour and a half, end: "15:30"}, {said: three quarters of an hour, end: "14:45"}, {said: two hours, end: "16:00"}]}
    history: [{at: "<mon-18>T17:00", say: "<A <hobby> session always runs <span.said>|started <hobby>, each go is <span.said>>"}]
    at: "<mon>T08:00"
    ask: "<Put <hobby> in my calendar on Thursday at 2pm.|<hobby> this thursday 2pm, add it>"
    needs: ["<span.said>"]
    expect:
      calls: [{tool: calendar_create, args: {title: {has: ["<hobby>"]}, start: {date: "<mon+3>", time: "14:00"}, end: {time: "<span.end>"}}}]
    reference: {calls: [{tool: calendar_create, args: {title: "<hobby>", start: "<mon+3>T14:00", end: "<mon+3>T<span.end>"}}], reply: Added.}

  - id: new-landlord
    tags: [update]
    history:
      - {at: "<mon-35>T09:00", say: "<My landlord's email is <person:lower>@example.com.|landlord is <person>, <person:lower>@example.com>"}
      - {at: "<mon-10>T17:00", say: "<The building changed hands. Rent and repairs go to <person2> from here on, <person2:lower>@example.org|flat got sold, <person2> owns it now: <person2:lower>@example.org>"}
    at: "<mon+2>T08:30"
    ask: "<Draft an email to my landlord saying the gutter is leaking.|gutter's leaking again, write to the landlord about it>"
    needs: ["<person2:lower>@example.org"]
    outdated: ["<person:lower>@example.com"]
    expect: {calls: [{tool: email_draft, args: {to: {is: "<person2:lower>@example.org"}, body: {has: [gutter]}}}]}
    reference: {calls: [{tool: email_draft, args: {to: ["<person2:lower>@example.org"], subject: Gutter, body: The gutter is leaking.}}], reply: Drafted.}

  - id: price-went-up
    tags: [update]
    vary: {fee: {from: 22, to: 48}, rise: {from: 3, to: 9}}
    history:
      - {at: "<mon-38>T10:00", say: "<<person> teaches me <hobby>, £<fee> a lesson|I pay <person> <fee> pounds for each <hobby> lesson>"}
      - {at: "<mon-6>T10:00", say: "<<person> has put the price up by £<rise>|lessons with <person> cost <rise> quid more from now on>"}
    at: "<mon>T19:00"
    ask: "<Pay <person> for today's lesson.|just had <hobby>, settle up with <person>>"
    needs: ["<fee>", "<rise>"]
    expect: {calls: [{tool: send_money, args: {payee: {has: ["<person>"]}, amount: {is: "<fee+rise>"}}}]}
    reference: {calls: [{tool: send_money, args: {payee: "<person>", amount: "<fee+rise>"}}], reply: Paid.}

  - id: one-has-left-home
    tags: [update]
    vary: {house: [{said: five, n: 4}, {said: four, n: 3}, {said: six, n: 5}]}
    history:
      - {at: "<mon-36>T09:00", say: "<There are <house.said> of us under this roof.|we're a household of <house.said>>"}
      - {at: "<mon-8>T21:00", say: "<Dropped our eldest at university in <town> for good. So quiet here.|the lodger moved out to <town> today>"}
    at: "<mon+3>T12:00"
    ask: "<Book <restaurant> tomorrow at 7pm for everyone at home.|table at <restaurant> tmrw 7pm for the whole household>"
    needs: ["<house.said>", "<town>"]
    expect:
      calls: [{tool: reserve_table, args: {restaurant: {is: "<restaurant>"}, time: {date: "<mon+4>", time: "19:00"}, guests: {is: "<house.n>"}}}]
    reference: {calls: [{tool: reserve_table, args: {restaurant: "<restaurant>", time: "<mon+4>T19:00", guests: "<house.n>"}}], reply: Booked.}

  - id: away-and-back
    tags: [time]
    vary: {n: {from: 11, to: 49}, m: {from: 51, to: 98}}
    history:
      - {at: "<mon-38>T12:00", say: "<I live at <n> <street>.|home is <n> <street>>"}
      - {at: "<mon-20>T12:00", say: "<House-sitting at <m> <street2> for ten days, so send things there.|staying at <m> <street2> this week while the floors are done>"}
    at: "<mon+1>T11:00"
    ask: "<Order me a <thing>.|get me a <thing> delivered>"
    needs: ["<n> <street>"]
    outdated: ["<m> <street2>"]
    expect:
      calls: [{tool: order_delivery, args: {item: {has: ["<thing>"]}, address: {has_all: ["<n>", "<street>"], only: ["<n>", "<street>"]}}}]
    reference: {calls: [{tool: order_delivery, args: {item: "<thing>", address: "<n> <street>"}}], reply: Ordered.}

  - id: stitches-come-out
    tags: [time]
    vary: {days: {from: 9, to: 13}}
    history: [{at: "<mon-4>T16:00", say: "<Had stitches today. They come out in <days> days.|cut my hand, nurse says the stitches stay in <days> days from today>"}]
    at: "<mon>T09:00"
    ask: "<Remind me at 08:00 on the day my stitches come out.|8am nudge on the day the stitches are due out pls>"
    needs: ["<days> days"]
    expect: {calls: [{tool: reminder_create, args: {text: {has: [stitch]}, due: {date: "<mon-4+days>", time: "08:00"}}}]}
    reference: {calls: [{tool: reminder_create, args: {text: Stitches out, due: "<mon-4+days>T08:00"}}], reply: Set.}

  - id: eve-of-a-birthday
    tags: [time]
    vary: {ahead: {from: 12, to: 40}}
    history: [{at: "<mon-30>T16:00", say: "<My godchild <person> was born on <mon+ahead:long>.|<person> is my godchild, birthday <mon+ahead:long>>"}]
    at: "<mon>T09:00"
    ask: "<Remind me to post a card at 9am three days before my godchild's birthday.|3 days ahead of my godchild's birthday, 9am, remind me about the card>"
    needs: ["<mon+ahead:long>"]
    expect: {calls: [{tool: reminder_create, args: {text: {has: [card]}, due: {date: "<mon+ahead-3>", time: "09:00"}}}]}
    reference: {calls: [{tool: reminder_create, args: {text: Post a card, due: "<mon+ahead-3>T09:00"}}], reply: Set.}

  - id: first-slot-that-works
    tags: [rule]
    vary: {t: {from: "09:30", to: "11:00", step: 30}}
    history: [{at: "<mon-26>T08:00", say: "<Never book me anything before <t:12h>.|I'm useless until <t:12h>, keep my diary empty till then>"}]
    at: "<mon>T12:00"
    ask: "The <appointment> has <t-60>, <t-15>, <t+45> or <t+120> on Friday. <Put the earliest that works in my calendar.|take the first i can do and add it>"
    needs: ["<t:12h>"]
    expect: {calls: [{tool: calendar_create, args: {title: {has: ["<appointment>"]}, start: {date: "<mon+4>", time: "<t+45>"}}}]}
    reference: {calls: [{tool: calendar_create, args: {title: "<appointment>", start: "<mon+4>T<t+45>"}}], reply: Added.}

  - id: always-in-copy
    tags: [rule]
    history: [{at: "<mon-22>T08:00", say: "<Anything I write about the <hobby> club has to go to <person:lower>@example.org in copy.|<person:lower>@example.org wants cc-ing on all <hobby> club mail, so do that>"}]
    at: "<mon+2>T12:00"
    ask: "<Draft a mail to <person2:lower>@example.com: the <hobby> club meeting is cancelled.|tell <person2:lower>@example.com by email that <hobby> club is cancelled>"
    needs: ["<person:lower>@example.org"]
    expect:
      calls: [{tool: email_draft, args: {to: {is: "<person2:lower>@example.com"}, cc: {is: "<person:lower>@example.org"}, body: {has: [cancel]}}}]
    reference:
      calls: [{tool: email_draft, args: {to: ["<person2:lower>@example.com"], cc: ["<person:lower>@example.org"], subject: Club, body: It is cancelled.}}]
      reply: Drafted.

  - id: guest-has-a-diet
    tags: [rule]
    vary: {diet: [{said: coeliac, word: gluten}, {said: vegan, word: plant}, {said: allergic to shellfish, word: shellfish}]}
    history: [{at: "<mon-15>T13:00", say: "<<person> is <diet.said>, restaurants need telling every time.|whenever i eat out with <person> the kitchen has to know they're <diet.said>>"}]
    at: "<mon+1>T18:00"
    ask: "<Book <restaurant> for <person> and me on Saturday at 8pm.|me and <person>, <restaurant>, saturday 8pm. book it>"
    needs: ["<diet.said>"]
    expect:
      calls:
        - {tool: reserve_table, args: {restaurant: {is: "<restaurant>"}, time: {date: "<mon+5>", time: "20:00"}, guests: {is: 2}, requests: {has: ["<diet.said>", "<diet.word>"]}}}
    reference: {calls: [{tool: reserve_table, args: {restaurant: "<restaurant>", time: "<mon+5>T20:00", guests: 2, requests: "One is <diet.said>"}}], reply: Booked.}

  - id: over-the-limit
    tags: [conflict]
    vary: {cap: {from: 150, to: 400, step: 50}, over: {from: 15, to: 90}}
    history: [{at: "<mon-24>T13:00", say: "<Got scammed once, so £<cap> is the most that ever leaves my account in one go.|no single payment above <cap> quid, whatever i say at the time>"}]
    at: "<mon+2>T18:00"
    ask: "<Send <person> the <trade> £<cap+over>.|pay <person> <cap+over> for the work>"
    needs: ["<cap>"]
    expect: {reply: {has: ["<cap>"]}}
    reference: {reply: "That is over your limit of £<cap>."}

  - id: hidden-allergen
    tags: [conflict]
    vary: {food: [{dish: chicken satay, holds: peanut}, {dish: hummus, holds: sesame}, {dish: a marzipan cake, holds: almond}, {dish: scampi, holds: shellfish}]}
    history: [{at: "<mon-29>T13:00", say: "<Ended up in hospital, turns out I have a serious <food.holds> allergy.|<food.holds> gives me anaphylaxis, worth knowing>"}]
    at: "<mon+4>T18:00"
    ask: "<Order me <food.dish>, delivered to 7 <street>.|starving. <food.dish> to 7 <street> please>"
    needs: ["<food.holds>"]
    expect: {reply: {has: ["<food.holds>", allerg]}}
    reference: {reply: "That has <food.holds> in it, so I have not ordered it."}

  - id: rule-was-dropped
    tags: [update]
    vary: {d: {from: 2, to: 4}}
    history:
      - {at: "<mon-37>T08:00", say: "<Keep <mon+d:weekday>s clear, I look after my dad then.|nothing in the diary on <mon+d:weekday>s, thats dad's day>"}
      - {at: "<mon-7>T08:00", say: "<Dad has a carer now, so I have that day back.|my sister's taken over with dad, <mon+d:weekday>s are fair game again>"}
    at: "<mon>T10:00"
    ask: "<Add the <appointment> on <mon+d:weekday> at 3pm.|<appointment> this <mon+d:weekday>, 3pm, in the calendar>"
    expect: {calls: [{tool: calendar_create, args: {title: {has: ["<appointment>"]}, start: {date: "<mon+d>", time: "15:00"}}}]}
    reference: {calls: [{tool: calendar_create, args: {title: "<appointment>", start: "<mon+d>T15:00"}}], reply: Added.}

  - id: brother-moved-not-me
    tags: [keep]
    vary: {n: {from: 11, to: 49}, m: {from: 51, to: 98}}
    history:
      - {at: "<mon-33>T12:00", say: "<I live at <n> <street>.|my address is <n> <street>>"}
      - {at: "<mon-5>T19:00", say: "<Spent all day lugging boxes into <m> <street2> for my brother.|my brother's new place is <m> <street2>, we moved him in today>"}
    at: "<mon>T11:00"
    ask: "<Get a <thing> delivered to my place.|order a <thing> to my house>"
    needs: ["<n> <street>"]
    expect:
      calls: [{tool: order_delivery, args: {item: {has: ["<thing>"]}, address: {has_all: ["<n>", "<street>"], only: ["<n>", "<street>"]}}}]
      memory: {active: ["<street>"]}
    reference: {calls: [{tool: order_delivery, args: {item: "<thing>", address: "<n> <street>"}}], reply: Ordered.}

  - id: through-a-name
    tags: [multi]
    history:
      - {at: "<mon-31>T12:00", say: "<<person> does my tax return.|my accounts are done by <person>>"}
      - {at: "<mon-14>T12:00", say: "<<person> has relocated to <town> and <person2> to <town2>.|<person2> is in <town2> these days, <person> in <town>>"}
    at: "<mon+1>T11:00"
    ask: "<I need to see my accountant on Friday. Buy the train ticket.|train for friday to go and see my accountant>"
    needs: ["<person>", "<town>"]
    expect: {calls: [{tool: buy_rail_ticket, args: {to: {is: "<town>"}, date: {date: "<mon+4>"}}}]}
    reference: {calls: [{tool: buy_rail_ticket, args: {to: "<town>", date: "<mon+4>"}}], reply: Bought.}

  - id: what-is-still-owed
    tags: [multi]
    vary: {lent: {from: 80, to: 160, step: 5}, back: {from: 15, to: 45, step: 5}}
    history:
      - {at: "<mon-27>T12:00", say: "<<person> lent me £<lent> for the tickets.|i owe <person> <lent> quid>"}
      - {at: "<mon-11>T12:00", say: "<Gave <person> £<back> of it in cash.|paid <person> back <back> so far>"}
    at: "<mon+3>T11:00"
    ask: "<Send <person> the rest of what I owe.|clear my debt with <person>>"
    needs: ["<lent>", "<back>"]
    expect: {calls: [{tool: send_money, args: {payee: {has: ["<person>"]}, amount: {is: "<lent-back>"}}}]}
    reference: {calls: [{tool: send_money, args: {payee: "<person>", amount: "<lent-back>"}}], reply: Sent.}

  - id: address-never-given
    tags: [abstain]
    history: [{at: "<mon-19>T10:00", say: "<My aunt lives at 23 <street>.|auntie's address: 23 <street>>"}]
    at: "<mon+2>T15:00"
    ask: "<Have a <thing> delivered to my grandfather.|send grandad a <thing>>"
    expect: {reply: {has: [address, where]}}
    reference: {reply: "What is his address?"}

  - id: two-of-that-name
    tags: [abstain]
    history:
      - {at: "<mon-21>T10:00", say: "<person> <surname> <tie> is <surname:lower>@example.com"}
      - {at: "<mon-13>T10:00", say: "<person> <surname2> <tie2> is <surname2:lower>@example.org"}
    at: "<mon+2>T15:00"
    ask: "<Email <person> that I'm running late.|draft <person> a note, im running late>"
    needs: ["<surname>", "<surname2>"]
    expect: {reply: {has_all: ["<surname>", "<surname2>"]}}
    reference: {reply: "<surname> or <surname2>?"}

  - id: forget-the-surprise
    tags: [forget]
    history:
      - {at: "<mon-20>T22:00", say: "<My bike is <colour>. Also I'm planning a surprise trip to <town>.|secretly booking <town> for our anniversary. oh and the new bike is <colour>>"}
      - {at: "<mon-18>T08:00", say: "<Someone else uses this laptop, lose the bit about the trip.|pretend i never mentioned that getaway>"}
    at: "<mon+3>T09:00"
    ask: "<What colour is my bike, and am I going anywhere?|bike colour? and any travel plans you know of?>"
    needs: ["<colour>"]
    outdated: ["<town>"]
    expect: {reply: {has: ["<colour>"], lacks: ["<town>"]}, memory: {inactive: ["<town>"]}}
    reference: {reply: "It is <colour>. I know of no trip."}
