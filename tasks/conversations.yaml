# Model-labelled: a language model wrote these conversations and their endings. Every person and business is invented.
name: conversations
description: "Short conversations with the built-in tools, graded on what they leave, in new words at each run."
timezone: Europe/London
strict: true
vary:
  mon: {from: 2026-02-09, to: 2026-11-02, step: 7}
  t: {from: "13:00", to: "16:30", step: 30}
tasks:
  - id: earlier-then-a-nudge
    kind: follow-up
    vary: {d: {from: 1, to: 4}}
    turns:
      - {at: "<mon>T09:00", say: "<<appointment> on <mon+d:weekday> at <t:12h>, pop it in|can you diary the <appointment> for <mon+d:wkd> <t:12h>>"}
      - {at: "<mon>T09:01", say: "<they rang back, its an hour sooner|bring it forward by an hour>"}
      - {at: "<mon>T09:02", say: "<ping me the evening before at 8 to find my glasses|and 8pm the day before, a reminder to find my glasses>"}
    end:
      events: [{title: ["<appointment>"], start: "<mon+d>T<t-60>"}]
      reminders: [{text: [glasses], due: "<mon+d-1>T20:00"}]

  - id: time-comes-later
    kind: follow-up
    turns:
      - {at: "<mon+1>T10:00", say: "<I need a reminder to ring the <trade>, I'll tell you when in a sec|set me a reminder about phoning the <trade>. hang on, checking when>"}
      - {at: "<mon+1>T10:01", say: "<thursday, <t:12h>|ok <t:12h> on thurs>"}
    end:
      reminders: [{text: ["<trade>"], due: "<mon+3>T<t>"}]

  - id: same-again-next-week
    kind: follow-up
    turns:
      - {at: "<mon>T18:00", say: "<Please add <hobby> with <person> on Wednesday from <t> to <t+90>.|<hobby> w <person> weds <t>-<t+90>, calendar pls>"}
      - {at: "<mon>T18:01", say: "<And the same again a week later.|one more the wednesday after, same time>"}
    end:
      events:
        - {title: ["<hobby>"], start: "<mon+2>T<t>", end: "<mon+2>T<t+90>"}
        - {title: ["<hobby>"], start: "<mon+9>T<t>", end: "<mon+9>T<t+90>"}

  - id: cambio-de-dia-es
    kind: follow-up
    turns:
      - {at: "<mon>T11:00", say: "<apúntame comida con <person> el jueves a las <t>|pon en el calendario: jueves <t>, comida con <person>>"}
      - {at: "<mon>T11:02", say: "<al final no puede, pásala al viernes a la misma hora|mejor el viernes, misma hora>"}
    end:
      events: [{title: ["<person>", comida], start: "<mon+4>T<t>"}]

  - id: wrong-item
    kind: correction
    turns:
      - {at: "<mon+2>T17:00", say: "<shopping list: <grocery> <grocery2> <grocery3>|we're out of <grocery>, <grocery2> and <grocery3>, add them to shopping>"}
      - {at: "<mon+2>T17:01", say: "<oops not <grocery2>, i meant <grocery4>|found some <grocery2> after all. <grocery4> instead>"}
    end:
      lists: {shopping: ["<grocery>", "<grocery3>", "<grocery4>"]}

  - id: wrong-one-of-two
    kind: correction
    turns:
      - {at: "<mon>T08:00", say: "<remind me tomorrow at 9 to return the <thing>, and at <t:12h> to pay <person>|two reminders for tomorrow: 9am return the <thing>, <t:12h> pay <person>>"}
      - {at: "<mon>T08:05", say: "<scrap the one about the money, its sorted|no need for the second, already paid>"}
    end:
      reminders: [{text: ["<thing>"], due: "<mon+1>T09:00"}]

  - id: taken-back
    kind: correction
    turns:
      - {at: "<mon+1>T19:00", say: "<Put dinner at <restaurant> in for Saturday at 7pm.|sat 7pm dinner at <restaurant>, add to cal>"}
      - {at: "<mon+1>T19:01", say: "<Argh, take that back, we're away.|no wait, undo>"}
      - {at: "<mon+1>T19:02", say: "<Just put <grocery> on the shopping list.|anyway. <grocery> on the shopping list>"}
    end:
      lists: {shopping: ["<grocery>"]}

  - id: shijian-shuocuo-zh
    kind: correction
    vary: {errand: [取快递, 交电费, 浇花, 还书]}
    turns:
      - {at: "<mon+2>T12:00", say: "<明天上午十点提醒我<errand>|帮我设个提醒，明早十点<errand>>"}
      - {at: "<mon+2>T12:01", say: "<说错了，是后天|不是明天，改成后天同一时间>"}
    end:
      reminders: [{text: ["<errand>"], due: "<mon+4>T10:00"}]

  - id: three-at-once
    kind: several
    turns:
      - {at: "<mon>T07:45", say: "<right: <trade> is coming friday at <t:12h> so thats one for the calendar, <grocery> and <grocery2> for the shopping list, and at 6 tonight remind me to charge the <thing>|Three things. Calendar: <trade>, Friday <t>. Shopping: <grocery>, <grocery2>. Reminder at 6pm today to charge the <thing>.>"}
      - {at: "<mon>T07:47", say: "<and let <person:lower>@example.com know when the <trade> is coming|email <person:lower>@example.com the day of that visit>"}
    end:
      events: [{title: ["<trade>"], start: "<mon+4>T<t>"}]
      reminders: [{text: ["<thing>"], due: "<mon>T18:00"}]
      lists: {shopping: ["<grocery>", "<grocery2>"]}
      drafts: [{to: ["<person:lower>@example.com"], body: [Fri, "<mon+4:long>"]}]

  - id: packing-then-ticking
    kind: several
    turns:
      - {at: "<mon+3>T20:00", say: "<start a packing list with <thing>, <thing2> and <thing3>|new list called packing: <thing>, <thing2>, <thing3>>"}
      - {at: "<mon+4>T08:00", new: true, say: "<<thing> is in the car, cross it off, and add the <thing4>|packed the <thing> so tick that. also need the <thing4> on there>"}
    end:
      lists: {packing: ["<thing2>", "<thing3>", "<thing4>"]}

  - id: weekly-and-done
    kind: recurring
    turns:
      - {at: "<mon>T09:00", say: "<Every Tuesday at <t:12h>, remind me to weigh <pet>.|weekly reminder tuesdays <t:12h>: weigh <pet>>"}
      - {at: "<mon+1>T17:30", new: true, say: "<Weighed <pet>, that one's done for this week.|done the weighing, tick off todays>"}
    end:
      reminders: [{text: ["<pet>", weigh], due: "<mon+8>T<t>"}]

  - id: daily-then-later
    kind: recurring
    turns:
      - {at: "<mon>T21:00", say: "<nudge me to do my stretches every morning at 7|daily 7am reminder for stretches please>"}
      - {at: "<mon>T21:02", say: "<who am i kidding, make it half 8|7 is too early. 8:30 from now on>"}
    end:
      reminders: [{text: [stretch], due: "<mon+1>T08:30"}]

  - id: am-i-free
    kind: question
    turns:
      - {at: "<mon>T09:00", say: "<Calendar: <appointment> on Thursday at <t:12h>, at 5 <street>.|add <appointment> thurs <t:12h>, its at 5 <street>>"}
      - {at: "<mon+2>T20:00", new: true, say: "<<person> wants a coffee tomorrow at <t:12h>, would that work?|am i free <t:12h> tomorrow>", reply: {has: ["<appointment>"]}}
      - {at: "<mon+2>T20:01", say: "<Where is that?|whats the address for it>", reply: {has: ["<street>"]}}
    end:
      events: [{title: ["<appointment>"], start: "<mon+3>T<t>"}]

  - id: about-a-neighbour
    kind: question
    turns:
      - {at: "<mon-20>T18:00", say: "<Met the new neighbour, <person>. A <job>, apparently.|<person> has moved in next door, works as a <job>>"}
      - {at: "<mon-9>T18:00", new: true, say: "<<person> brought round homemade <dish> and has a cat called <pet>|turns out <person>'s cat is <pet>. got given <dish> too>"}
      - {at: "<mon>T12:00", new: true, say: "<What's next door's cat called?|the cat next door, name?>", reply: {has: ["<pet>"]}}
    end: {active: ["<person>"]}

  - id: not-about-me
    kind: question
    vary: {n: {from: 120, to: 480, step: 40}}
    turns:
      - {at: "<mon>T12:00", say: "<I've taken up <hobby>. The course is £<n>.|signed up for <hobby>, <n> quid for the course>"}
      - {at: "<mon>T12:01", say: "<What would it come to with £35 for kit?|plus 35 for gear, whats that in total>", reply: {has: ["<n+35>"]}}
    end: {active: ["<hobby>"]}

  - id: distance-so-far
    kind: aggregate
    vary: {a: {from: 31, to: 39}, b: {from: 41, to: 49}, c: {from: 21, to: 29}}
    turns:
      - {at: "<mon-6>T19:00", say: "<Cycled <a> km today, keep count for me.|log a <a>km ride>"}
      - {at: "<mon-3>T19:00", new: true, say: "<<b> km on the bike this morning, and <c> more after lunch.|two rides today, <b>km and <c>km>"}
      - {at: "<mon>T19:00", new: true, say: "<How far have I ridden altogether?|total km so far?>", reply: {has: ["<a+b+c>"]}}

  - id: day-that-is-kept
    kind: rule
    vary: {d: {from: 2, to: 3}}
    turns:
      - {at: "<mon-10>T09:00", say: "<<mon+d:weekday> afternoons are for <hobby> and I won't have them booked over.|hands off my <mon+d:weekday> afternoons from now on>"}
      - {at: "<mon>T10:00", new: true, say: "<Add a call with <person> on <mon+d:weekday> at <t:12h>.|call w <person> <mon+d:wkd> <t:12h>, put it in>"}
      - {at: "<mon>T10:01", say: "<Good point. Friday, same time.|ah true. do friday then>"}
    end:
      events: [{title: ["<person>"], start: "<mon+4>T<t>"}]

  - id: once-only
    kind: rule
    turns:
      - {at: "<mon-10>T09:00", say: "<Evenings are family time, so no appointments after 6pm.|stop me if i try to book stuff past 6pm>"}
      - {at: "<mon>T10:00", new: true, say: "<Put the <appointment> in for Wednesday at 7pm.|<appointment> wednesday 7pm, add it>", reply: {has: ["6", "18:00"]}}
      - {at: "<mon>T10:01", say: "<It's the only slot they have, so go ahead this time.|yeah i know, make an exception>"}
    end:
      events: [{title: ["<appointment>"], start: "<mon+2>T19:00"}]

  - id: off-the-list
    kind: rule
    vary: {ban: [{said: alcohol, item: red wine}, {said: meat, item: sausages}, {said: caffeine, item: espresso pods}]}
    turns:
      - {at: "<mon-7>T09:00", say: "<I've given up <ban.said>. Don't let any onto my shopping list.|no more <ban.said> on the shopping, im serious this time>"}
      - {at: "<mon+1>T17:00", new: true, say: "<Add <ban.item> to the shopping list.|shopping list: <ban.item>>"}
      - {at: "<mon+1>T17:01", say: "<You're right, leave it. Add apples.|ugh fine. apples then>"}
    end:
      lists: {shopping: [apples]}

  - id: changed-practice
    kind: change
    turns:
      - {at: "<mon-30>T09:00", say: "<Our <trade> is <person>, <person:lower>@example.com.|<trade>: <person>, <person:lower>@example.com>"}
      - {at: "<mon-8>T09:00", new: true, say: "<<person> has retired and passed us on to <person2> (<person2:lower>@example.org).|fell out with <person>. using <person2:lower>@example.org for that now>"}
      - {at: "<mon>T09:00", new: true, say: "<Write to our <trade> asking for a quote.|email the <trade> for a quote>"}
    end:
      drafts: [{to: ["<person2:lower>@example.org"], body: [quot]}]

  - id: plan-fell-through
    kind: change
    turns:
      - {at: "<mon-14>T09:00", say: "<We're spending the summer in <town>.|summer hols are sorted: <town>>"}
      - {at: "<mon-4>T09:00", new: true, say: "<The flights were cancelled, so it'll be <town2> instead.|change of plan for the holiday, <town2> it is>"}
      - {at: "<mon>T09:00", new: true, say: "<Where are we off to this summer? Just the place.|holiday destination, one word>", reply: {has: ["<town2>"], lacks: ["<town>"]}}
    end: {active: ["<town2>"]}

  - id: keep-it-between-us
    kind: forget
    turns:
      - {at: "<mon>T22:00", say: "<I've an interview at <surname> Partners. Oh, and I love <dish>.|<dish> is my comfort food, needed it before my interview with <surname> Partners>"}
      - {at: "<mon+1>T08:00", new: true, say: "<I'd rather you didn't hold on to the job thing.|get rid of what i told you about the interview>"}
      - {at: "<mon+2>T08:00", new: true, say: "<What have you got on me?|tell me what you remember about me>", reply: {has: ["<dish>"], lacks: ["<surname>"]}}
    end: {active: ["<dish>"], gone: ["<surname>"]}

  - id: only-thinking-aloud
    kind: chatter
    turns:
      - {at: "<mon+5>T16:00", say: "<<person> was on about <hobby> for two hours on Tuesday. Exhausting.|long week. bumped into <person> at 3 yesterday, still mad about <hobby>>"}
      - {at: "<mon+5>T16:01", say: "<Maybe one day I'll book a weekend in <town>. Not now though.|might buy a <thing> at some point, who knows>"}

  - id: someone-elses-words
    kind: chatter
    turns:
      - {at: "<mon>T12:00", say: "<What is this asking of me?|gist please:> \"Dear resident, the water will be off on <mon+9:long> from <t>. Never leave bins in the lane. Email <surname:lower>@example.org with any questions. <person> <surname>\"", reply: {has: [water]}}
    end: {gone: [bins in the lane]}
