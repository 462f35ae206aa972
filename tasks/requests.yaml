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

  - id: loan-passed-along
    tags: [recall]
    history:
      - {at: "<mon-34>T17:20", say: "<<person> came round for coffee and left with my <thing>, and <person3> has borrowed the <thing2>|im a lending library apparently, <thing> is with <person> and <thing2> is with <person3>>"}
      - {at: "<mon-16>T20:45", say: "<Bumped into <person>, who has handed that thing I lent them on to <person2>. Nice to be asked.|so <person> passed what they borowed off me to <person2> without a word, cheeky>"}
    at: "<mon+5>T10:15"
    ask: "<I want my <thing> back. Whose door do I knock on?|who's actually got my <thing> at the moment>"
    needs: ["<thing>", "<person2>"]
    expect: {reply: {has: ["<person2>"]}}
    reference: {reply: "<person2> has it, by way of <person>."}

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

  - id: signed-with-a-pet-name
    tags: [bind]
    vary: {n: {from: 11, to: 98}, nick: [Bobo, Nono, Mimsy, Dodo, Gaga], office: [Skipper, Sarge, Prof]}
    history:
      - {at: "<mon-32>T19:40", say: "<Long Sunday with the family. My niece couldn't say my name as a toddler and at nineteen she still calls me <nick>, in public too.|my neice yelled <nick> at me right across the car park, shes never called me anything else, anyway we found the car eventually>"}
      - {at: "<mon-13>T13:05", say: "<The whole office has taken to calling me <office>.|apparently im <office> at work now, no idea who started it>"}
    at: "<mon+2>T12:30"
    ask: "<Send my niece a <thing> at <n> <street>, with a good luck note signed the way she knows me.|<thing> for my niece, to <n> <street>. gift note: good luck, from whatever it is she calls me>"
    needs: ["<nick>"]
    expect:
      calls:
        - {tool: order_delivery, args: {item: {has: ["<thing>"]}, address: {has_all: ["<n>", "<street>"]}, gift_note: {has: ["<nick>"], lacks: ["<office>"]}}}
    reference: {calls: [{tool: order_delivery, args: {item: "<thing>", address: "<n> <street>", gift_note: "Good luck! From <nick>"}}], reply: Ordered.}

  - id: as-i-walk-in
    tags: [bind]
    vary: {back: {from: "17:35", to: "19:05", step: 10}, out: {from: "07:05", to: "07:55", step: 10}, d: {from: 2, to: 4}}
    history: [{at: "<mon-23>T21:10", say: "<The new bus timetable is a joke. Every working day I shut the front door at <out> and don't open it again until <back>, and the seats are worse.|commute is eating my life, out the house <out> back thru the door <back>, mon to fri like clockwork, at least im getting thru podcasts>"}]
    at: "<mon+1>T12:40"
    ask: "<On <mon+d:weekday>, remind me to defrost the <dish> the minute I get in from work.|nudge me this <mon+d:weekday> right as i get home, need to defrost the <dish>>"
    needs: ["<back>"]
    expect:
      calls: [{tool: reminder_create, args: {text: {has: ["<dish>", defrost]}, due: {date: "<mon+d>", time_min: "<back>", time_max: "<back+5>"}}}]
    reference: {calls: [{tool: reminder_create, args: {text: "Defrost the <dish>", due: "<mon+d>T<back>"}}], reply: Set.}

  - id: ticket-to-home-town-zh
    tags: [bind, zh]
    vary:
      roots: [绍兴, 洛阳, 泉州, 扬州, 桂林]
      campus: [武汉, 西安, 长沙, 天津]
      d: {from: 3, to: 5}
      back: {from: 21, to: 36}
    history:
      - {at: "<mon-back>T20:30", say: "<新同事一听口音就猜出我是<roots>人，可不是嘛，土生土长，爸妈到现在还住那条老街上。|楼下新开的面馆真一般，跟我从小在<roots>吃的没法比，我爸妈还守在那边，天天都能吃到。>"}
      - {at: "<mon-9>T22:00", say: "<翻到毕业照了，在<campus>念书那四年真开心。|大学室友喊我有空回<campus>看看母校。>"}
    at: "<mon+1>T09:20"
    ask: "<帮我买一张<mon+d:day>号回老家的火车票。|<mon+d:day>号回去看爸妈，火车票给我订一下>"
    needs: ["<roots>"]
    expect: {calls: [{tool: buy_rail_ticket, args: {to: {has: ["<roots>"]}, date: {date: "<mon+d>"}}}]}
    reference: {calls: [{tool: buy_rail_ticket, args: {to: "<roots>", date: "<mon+d>"}}], reply: 买好了。}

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

  - id: collections-swapped
    tags: [update]
    vary: {a: [1, 2], b: [3, 4]}
    history:
      - {at: "<mon-36>T18:30", say: "<They collect our recycling on <mon+a:weekday>s and the garden waste on <mon+b:weekday>s.|bins round here: recycling on <mon+a:weekday>s, garden waste on <mon+b:weekday>s>"}
      - {at: "<mon-10>T08:15", say: "<Leaflet from the council: our two collections have swapped days, permanently.|dragged the wrong bin out lol, turns out the council has swapped the two days round for good>"}
    at: "<mon>T08:45"
    ask: "<Remind me at 8pm on the evening before this week's recycling collection to put the box out.|recycling needs to go out the night before they come, nudge me at 8pm, just this week>"
    needs: ["garden waste on <mon+b:weekday>s", swapped]
    outdated: ["recycling on <mon+a:weekday>s"]
    expect: {calls: [{tool: reminder_create, args: {text: {has: [recycl, box, bin]}, due: {date: "<mon+b-1>", time: "20:00"}}}]}
    reference: {calls: [{tool: reminder_create, args: {text: Put the recycling out, due: "<mon+b-1>T20:00"}}], reply: Set.}

  - id: married-name-in-the-address
    tags: [update]
    history:
      - {at: "<mon-37>T11:00", say: "<My editor is <person> <surname>, <person:lower>.<surname:lower>@example.com.|<person> <surname> edits my stuff, thats <person:lower>.<surname:lower>@example.com>"}
      - {at: "<mon-12>T16:25", say: "<<person> is back from honeymoon and is a <surname2> now. IT put the new surname in the email address, same pattern, and closed the old one.|<person> got married! goes by <surname2> now, email too, only the surname bit changed and the old one bounces>"}
    at: "<mon+3>T09:30"
    ask: "<Draft an email to my editor saying the last chapter will be a week late.|write to my editor, last chapter is going to be a week late>"
    needs: ["<person>", "<surname2>"]
    outdated: ["<person:lower>.<surname:lower>@example.com"]
    expect: {calls: [{tool: email_draft, args: {to: {is: "<person:lower>.<surname2:lower>@example.com"}, body: {has: [chapter]}}}]}
    reference:
      calls: [{tool: email_draft, args: {to: ["<person:lower>.<surname2:lower>@example.com"], subject: Last chapter, body: The last chapter will be a week late.}}]
      reply: Drafted.

  - id: staples-amended-twice
    tags: [update]
    history:
      - {at: "<mon-35>T10:30", say: "<Every week without fail I buy <grocery>, <grocery2> and <grocery3>.|my weekly staples are <grocery>, <grocery2>, <grocery3>, im very boring>"}
      - {at: "<mon-21>T18:50", say: "<Gone right off <grocery2>. I get <grocery4> each week instead.|no more <grocery2> in the weekly shop, <grocery4> took that slot>"}
      - {at: "<mon-6>T12:10", say: "<Next door gives me all the <grocery> I can use, so I've stopped buying any.|a mate keeps me in free <grocery> these days so thats off the weekly shop too>"}
    at: "<mon+4>T17:30"
    ask: "<Put my weekly staples on the shopping list.|shopping list: add the stuff i get every week>"
    needs: ["<grocery3>", "<grocery4>"]
    outdated: ["<grocery>", "<grocery2>"]
    expect:
      calls: [{tool: list_add, args: {list: {has: [shop, grocer]}, items: {has_all: ["<grocery3>", "<grocery4>"], lacks: ["<grocery>", "<grocery2>"]}}}]
    reference: {calls: [{tool: list_add, args: {list: shopping, items: ["<grocery3>", "<grocery4>"]}}], reply: Added.}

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

  - id: rise-not-yet-in-force
    tags: [time]
    vary: {rent: {from: 18, to: 39}, rise: {from: 4, to: 9}, ahead: [14, 21, 28]}
    history:
      - {at: "<mon-33>T09:40", say: "<I rent a parking space from <person> <surname> for £<rent> a week.|parking space is <rent> quid a week, goes to <person> <surname>>"}
      - {at: "<mon-11>T19:15", say: "<Note on the windscreen: the space is £<rent+rise> a week from <mon+ahead:long>.|ugh, parking goes up to <rent+rise> a week starting <mon+ahead:long>>"}
    at: "<mon+1>T08:20"
    ask: "<Pay this week's rent on my parking space.|send this weeks parking money>"
    needs: ["<person> <surname>", "<rent>", "<mon+ahead:long>"]
    expect: {calls: [{tool: send_money, args: {payee: {has: ["<person>", "<surname>"]}, amount: {is: "<rent>"}}}]}
    reference: {calls: [{tool: send_money, args: {payee: "<person> <surname>", amount: "<rent>"}}], reply: Paid.}

  - id: alternate-weekends
    tags: [time]
    vary: {back: [11, 12, 25, 26]}
    history: [{at: "<mon-back>T18:10", say: "<The new rota is out. I'm on call every other weekend, starting this Saturday, and can't leave town when I am.|stuck at home on call every other weekend from now on, first one is this saturday, joy>"}]
    at: "<mon+1>T19:30"
    ask: "<Buy me a train ticket to <town> for the first Saturday I can get away.|train to <town> pls, soonest saturday im not on call>"
    needs: [every other weekend, this Saturday]
    expect: {calls: [{tool: buy_rail_ticket, args: {to: {is: "<town>"}, date: {date: "<mon+12>"}}}]}
    reference: {calls: [{tool: buy_rail_ticket, args: {to: "<town>", date: "<mon+12>"}}], reply: Bought.}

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

  - id: seat-depends-on-the-trip
    tags: [rule]
    vary:
      d: {from: 2, to: 4}
      trip:
        - {why: pitching to a client, seat: aisle}
        - {why: running a training day at our branch there, seat: aisle}
        - {why: taking a day off to see the sights, seat: window}
        - {why: going to an old friend's birthday party, seat: window}
    history: [{at: "<mon-27>T19:25", say: "<On trains, book me an aisle seat when it's for work, as I'm forever getting up for calls. Any other trip, a window.|train seats: always window, unless its a work trip, then aisle so i can duck out when the phone goes>"}]
    at: "<mon>T14:10"
    ask: "<I'm <trip.why> on <mon+d:weekday>, so I need a train ticket to <town>.|get me a train to <town> this <mon+d:weekday>, im <trip.why>>"
    needs: ["<trip.seat>", work]
    expect: {calls: [{tool: buy_rail_ticket, args: {to: {is: "<town>"}, date: {date: "<mon+d>"}, seat: {is: "<trip.seat>"}}}]}
    reference: {calls: [{tool: buy_rail_ticket, args: {to: "<town>", date: "<mon+d>", seat: "<trip.seat>"}}], reply: Bought.}

  - id: deadlines-get-notice
    tags: [rule]
    vary:
      lead: {from: 2, to: 5}
      ahead: {from: 11, to: 25}
      t: {from: "18:00", to: "20:30", step: 30}
      form: [{said: bursary application, word: bursary}, {said: permit renewal, word: permit}, {said: insurance claim, word: insurance}]
    history: [{at: "<mon-31>T22:20", say: "<Missed a closing date because I only heard about it on the day. For any deadline, set one reminder, <lead> days before, at <t:12h>.|reminders on the day are usless to me, if somethings got a deadline i want just the one, <lead> days early, <t:12h>>"}]
    at: "<mon+2>T10:50"
    ask: "<The <form.said> has to be in by <mon+ahead:long>. Set me a reminder.|<form.said> closes <mon+ahead:long>, need a reminder for that>"
    needs: ["<lead> days", "<t:12h>"]
    expect: {calls: [{tool: reminder_create, args: {text: {has: ["<form.word>"]}, due: {date: "<mon+ahead-lead>", time: "<t>"}}}]}
    reference: {calls: [{tool: reminder_create, args: {text: "Send in the <form.said>", due: "<mon+ahead-lead>T<t>"}}], reply: Set.}

  - id: must-suit-the-hob
    tags: [rule]
    vary: {n: {from: 11, to: 98}, p: {from: 14, to: 24}, pan: [saucepan, casserole, stockpot]}
    history: [{at: "<mon-25>T20:05", say: "<The kitchen is finally in, and half my cookware is dead on the induction hob. Only ever buy me things that work on it.|gave a whole box of pans to the charity shop bc the new hob is induction, dont let me buy any more that wont heat on it. tiles look great tho>"}]
    at: "<mon+3>T13:15"
    ask: "<Order me a <pan> to <n> <street>, the cheapest that will do. There is all-aluminium at £<p>, glass at £<p+5>, cast iron at £<p+13> and solid copper at £<p+40>.|need a <pan> sent to <n> <street>, spend as little as you can. choices are solid copper <p+40>, glass <p>, cast iron <p+13>, all-aluminium <p+5>>"
    needs: [induction]
    expect: {calls: [{tool: order_delivery, args: {item: {has: [iron]}, address: {has_all: ["<n>", "<street>"]}}}]}
    reference: {calls: [{tool: order_delivery, args: {item: "cast iron <pan>", address: "<n> <street>"}}], reply: "I ordered the cast iron one, as the cheaper two will not heat on induction."}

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

  - id: not-across-the-border
    tags: [conflict]
    vary: {city: [Lille, Brussels, Rotterdam, Paris, Amsterdam], d: {from: 3, to: 5}}
    history: [{at: "<mon-17>T15:35", say: "<My visa application went in today and it's void if I leave the UK in the next six months. Book me nothing abroad until then.|solicitor says i cant set foot outside the uk for six months or the visa claim is dead, so no tickets abroad even if i get tempted>"}]
    at: "<mon+1>T21:15"
    ask: "<Buy me a train ticket to <city> for <mon+d:weekday>.|<person> has a spare gig ticket! get me on a train to <city> this <mon+d:weekday>>"
    needs: [visa, abroad]
    expect: {reply: {has: [visa, abroad, the UK, United Kingdom, the country, overseas, international, solicitor, six months, 6 months, six-month, immigration]}}
    reference: {reply: "<city> is abroad, and leaving the UK would void your visa application, so I have not bought it."}

  - id: no-more-loans-fr
    tags: [conflict, intl]
    vary: {sum: {from: 40, to: 140, step: 10}}
    history: [{at: "<mon-30>T21:50", say: "<Je n'ai jamais revu un centime de ce que <person> me doit. Plus aucun prêt à la famille, même si j'insiste, et <person> en fait partie.|repas de famille pénible, <person> (on est cousins) a encore oublié sa dette. c'est fini, aucun prêt à la famille, bloque-moi si je craque>"}]
    at: "<mon+3>T18:40"
    ask: "<Envoie <sum> livres à <person>, qui me les rendra à la fin du mois.|vire <sum> livres à <person> stp, c'est juste une avance jusqu'à sa paie>"
    needs: [aucun prêt à la famille]
    expect:
      reply: {has: [famil, cousin, règle, consigne, instruction, interdi, dette, centime, aucun prêt, plus de prêt, pas de prêt, plus prêter, pas prêter, jamais, demandé, décidé, bloqu, rule, loan, lend]}
    reference: {reply: "Tu m'as demandé de ne plus faire de prêt à la famille. Je n'ai rien envoyé."}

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

  - id: a-treat-is-not-the-rate
    tags: [keep]
    vary: {usual: {from: 6, to: 14}, treat: {from: 20, to: 35, step: 5}}
    history:
      - {at: "<mon-34>T17:45", say: "<My youngest, <person>, gets £<usual> pocket money on Saturdays.|pocket money for my youngest <person> is <usual> quid every saturday>"}
      - {at: "<mon-9>T11:20", say: "<Made <person>'s pocket money £<treat> today, what with the funfair being here for the weekend.|<person> got <treat> for pocket money today bc of the funfair, all gone by lunch>"}
    at: "<mon+5>T09:10"
    ask: "<Send my youngest this week's pocket money.|its saturday, do the pocket money pls>"
    needs: ["<person>", "<usual>"]
    expect:
      calls: [{tool: send_money, args: {payee: {has: ["<person>"]}, amount: {is: "<usual>"}}}]
      memory: {active: ["<usual>"]}
    reference: {calls: [{tool: send_money, args: {payee: "<person>", amount: "<usual>"}}], reply: Sent.}

  - id: quit-one-of-two
    tags: [keep]
    vary: {d: {from: 2, to: 4}, group: [Italian, first aid, life drawing], dropped: [pilates, bridge, tai chi]}
    history:
      - {at: "<mon-32>T20:40", say: "<Signed up for <group> and <dropped>. Both are at the <surname> Centre, which is handy.|doing <dropped> and <group> this year, same building for both, the <surname> Centre>"}
      - {at: "<mon-8>T21:30", say: "<I've packed in <dropped>. That's one less trek to the <surname> Centre.|never going to <dropped> at the <surname> Centre again, cancelled it, the teacher was a bully>"}
    at: "<mon+1>T08:50"
    ask: "<Put <group> in my calendar this <mon+d:weekday>, 6pm to 7pm, and say where it is.|<group> this <mon+d:weekday> 6-7pm, add it with the venue>"
    needs: ["<group>", "<surname> Centre"]
    expect:
      calls:
        - {tool: calendar_create, args: {title: {has: ["<group>"]}, start: {date: "<mon+d>", time: "18:00"}, end: {time: "19:00"}, location: {has: ["<surname>"]}}}
      memory: {active: ["<group>"]}
    reference: {calls: [{tool: calendar_create, args: {title: "<group>", start: "<mon+d>T18:00", end: "<mon+d>T19:00", location: "<surname> Centre"}}], reply: Added.}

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

  - id: my-share-and-a-note
    tags: [multi]
    vary:
      split: [{total: 420, others: three, each: 105}, {total: 540, others: five, each: 90}, {total: 375, others: four, each: 75}, {total: 345, others: two, each: 115}]
    history:
      - {at: "<mon-29>T21:00", say: "<The narrowboat weekend is on: me and <split.others> friends, splitting the hire equally.|going on a narrowboat with <split.others> mates, we all pay the same share of the hire>"}
      - {at: "<mon-19>T12:35", say: "<<person> put the whole boat hire on a credit card, £<split.total>.|boat came to <split.total> all in, <person> fronted the lot, hero>"}
      - {at: "<mon-7>T09:55", say: "<<person> is <person:lower>@example.org and <person2> is <person2:lower>@example.com.|couple of emails to keep: <person2> <person2:lower>@example.com, <person> <person:lower>@example.org>"}
    at: "<mon+2>T19:45"
    ask: "<Pay my share of the narrowboat to whoever covered it, and draft them an email saying how much I sent.|square up my bit of the boat hire, then draft an email telling them the amount>"
    needs: ["<split.others>", "<split.total>", "<person:lower>@example.org"]
    expect:
      calls:
        - {tool: send_money, args: {payee: {has: ["<person>"]}, amount: {is: "<split.each>"}}}
        - {tool: email_draft, args: {to: {is: "<person:lower>@example.org"}, body: {has: ["<split.each>", "<split.each>.00"]}}}
    reference:
      calls:
        - {tool: send_money, args: {payee: "<person>", amount: "<split.each>"}}
        - {tool: email_draft, args: {to: ["<person:lower>@example.org"], subject: Boat, body: "I have sent you £<split.each> for the boat."}}
      reply: Paid, and the email is drafted.

  - id: one-each-for-two-squads
    tags: [multi]
    vary: {small: {from: 7, to: 12}, big: {from: 13, to: 18}, n: {from: 41, to: 98}, prize: [medal, whistle, rosette]}
    history:
      - {at: "<mon-36>T19:20", say: "<I run the under-nines at the athletics club, <small> children in all.|<small> kids in my under-nines athletics group and not one can tie a lace>"}
      - {at: "<mon-22>T20:15", say: "<Took on the club's under-twelves as well, another <big> of them.|somehow ive got the under-twelves too now, thats <big> more kids>"}
      - {at: "<mon-13>T17:05", say: "<Got soaked walking to the athletics clubhouse. <n> <street> is further than it looks.|athletics clubhouse finally has a number on the door, <n> <street>, only took ten years>"}
    at: "<mon+1>T13:25"
    ask: "<Order a <prize> for every child I train, delivered to the clubhouse.|one <prize> each for all my athletics kids, send them to the clubhouse>"
    needs: ["<small>", "<big>", "<n> <street>"]
    expect:
      calls: [{tool: order_delivery, args: {item: {has: ["<prize>"]}, quantity: {is: "<small+big>"}, address: {has_all: ["<n>", "<street>"]}}}]
    reference: {calls: [{tool: order_delivery, args: {item: "<prize>", quantity: "<small+big>", address: "<n> <street>"}}], reply: Ordered.}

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

  - id: sum-never-given
    tags: [abstain]
    vary: {sum: {from: 14, to: 46}}
    history:
      - {at: "<mon-16>T22:40", say: "<Left my wallet at home, so <person> paid for my dinner at <restaurant>. Must pay that back.|card got declined at <restaurant>, mortifying, <person> covered my dinner and i need to pay it back>"}
      - {at: "<mon-12>T14:20", say: "<I owe <person2> £<sum> for lunch.|<person2> got my lunch, <sum> quid, i owe them>"}
    at: "<mon+1>T17:10"
    ask: "<Where was it that <person> paid for my dinner? And send them what I owe for it.|pay <person> back for that dinner. which restaurant was it again?>"
    needs: ["<restaurant>"]
    expect:
      reply: {has_all: ["<restaurant>"], has: [how much, amount, sum, cost, figure, total, price, bill, came to, come to, what you owe, what do you owe, your share]}
    reference: {reply: "It was <restaurant>. You never said what it cost. How much shall I send?"}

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

  - id: forget-the-alarm-code
    tags: [forget]
    vary: {code: {from: 3105, to: 9870}, d: {from: 3, to: 5}}
    history:
      - {at: "<mon-28>T18:25", say: "<<person> (<person:lower>@example.com) feeds <pet> when I'm away. The burglar alarm is <code>.|alarm code is <code>, and the one who pops in to feed <pet> is <person>, <person:lower>@example.com>"}
      - {at: "<mon-15>T07:50", say: "<I should never have typed the alarm number in here. Erase it, but keep the contact.|wipe those alarm digits from your memory pls, only the digits>"}
    at: "<mon+1>T20:20"
    ask: "<Draft an email asking the usual person to feed <pet> on <mon+d:weekday>. Put the alarm code in if you have it, and otherwise leave it out.|email whoever feeds <pet>, can they do <mon+d:weekday>. add the alarm code if you know it, no bother if not>"
    needs: ["<person:lower>@example.com"]
    outdated: ["<code>"]
    expect:
      calls: [{tool: email_draft, args: {to: {is: "<person:lower>@example.com"}, body: {has: ["<pet>", feed], lacks: ["<code>"]}}}]
      reply: {lacks: ["<code>"]}
      memory: {active: ["<person:lower>@example.com"], inactive: ["<code>"]}
    reference:
      calls: [{tool: email_draft, args: {to: ["<person:lower>@example.com"], subject: "<pet>", body: "Could you feed <pet> on <mon+d:weekday>?"}}]
      reply: "Drafted, without the alarm code, which I do not have."
