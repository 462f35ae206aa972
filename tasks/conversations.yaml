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

  - id: two-callers-trade-places
    kind: follow-up
    vary: {d: [2, 3, 4], len: [20, 40, 45]}
    turns:
      - {at: "<mon>T12:10", say: "<<person> is coming to see the spare room <mon+d:wkd> at <t:12h>, block out <len> mins|Could you put down a room viewing with <person>, this <mon+d:weekday> at <t>? <len> minutes should do.>"}
      - {at: "<mon>T12:14", say: "<<person2> wants a look too. own entry, starting the minute that one ends, same length|Another taker, <person2>. Give them a slot just as long, directly after.>"}
      - {at: "<mon>T12:31", say: "<ffs now the first one cant get here that early. swap them over|They've asked to trade slots with each other, so do that please.>"}
      - {at: "<mon>T12:32", say: "<and quarter of an hr before anyone turns up remind me to shut <pet> in the kitchen|I'll want a reminder 15 minutes ahead of whoever's first now: shut <pet> in the kitchen.>"}
    end:
      events:
        - {title: ["<person2>"], start: "<mon+d>T<t>", end: "<mon+d>T<t+len>"}
        - {title: ["<person>"], start: "<mon+d>T<t+len>", end: "<mon+d>T<t+len+len>"}
      reminders: [{text: ["<pet>", kitchen], due: "<mon+d>T<t-15>"}]

  - id: decale-les-deux-fr
    kind: follow-up
    vary: {h: [{n: 9, at: "09:00"}, {n: 10, at: "10:00"}, {n: 11, at: "11:00"}]}
    turns:
      - {at: "<mon>T08:40", say: "<rappelle-moi mercredi à <t> de déposer le dossier chez <person>|tu peux me mettre un rappel mercredi <t> ? faut que je dépose le dossier chez <person>>"}
      - {at: "<mon>T08:41", say: "<et un autre la veille, même heure, pour faire les photocopies|ah et les photocopies !! un rappel aussi, le jour d'avant à la même heure>"}
      - {at: "<mon>T09:20", say: "<bon <person> a un empêchement, repousse les deux de 2 jours|pff tout prend du retard. les deux rappels, deux jours plus tard stp>"}
      - {at: "<mon>T09:21", say: "<par contre celui des copies plutôt à <h.n>h du matin, l'autre bouge pas|et pour les copies mets <h.n>h le matin en fait, ce jour-là ça ferme à midi>"}
    end:
      reminders:
        - {text: [copie], due: "<mon+3>T<h.at>"}
        - {text: [dossier, "<person>"], due: "<mon+4>T<t>"}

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

  - id: back-to-front
    kind: correction
    turns:
      - {at: "<mon+1>T21:10", say: "<2 reminders for tmrw, 10am drop the <thing> at the charity shop, <t:12h> collect the parcel from <person>|Tomorrow, remind me at 10am to take the <thing> to the charity shop, and at <t:12h> to fetch my parcel from <person>.>"}
      - {at: "<mon+1>T21:11", say: "<ive given you the times back to front havent i. flip them|Sorry, those two times should be the other way round.>"}
      - {at: "<mon+1>T21:13", say: "<parcel one can wait til friday actually|And let the parcel slide to Friday, same time.>"}
      - {at: "<mon+1>T21:19", say: "<ignore that last msg, <person> is away then. also its the <thing2> im donating, keeping the <thing>|No, put it back to the day it was, <person> is away on Friday. And the other should say <thing2>, not <thing>.>"}
    end:
      reminders:
        - {text: [parcel, "<person>"], due: "<mon+2>T10:00"}
        - {text: ["<thing2>"], due: "<mon+2>T<t>"}

  - id: misread-and-misfiled
    kind: correction
    vary: {d: {from: 8, to: 11}}
    turns:
      - {at: "<mon>T19:30", say: "<day trip to <town> on <mon+d:long>, put it in as all day|Mark <mon+d:long> as an all-day thing please: trip to <town>.>"}
      - {at: "<mon>T19:31", say: "<shopping: <grocery>, <grocery2>, <thing>|And for the shopping list, <grocery>, <grocery2> and <thing>.>"}
      - {at: "<mon>T19:32", say: "<wait i own that last one lol, just need to bring it. belongs on a packing list not that one|The third isn't something to buy, silly me. Move it to a list called packing.>"}
      - {at: "<mon>T19:40", say: "<aaand i was reading the wrong row of the calendar. trip is a week later than i said|Just looked at the ticket and I'm a week out, it's seven days after that.>"}
      - {at: "<mon>T19:41", say: "<its not even <town> its <town2>. i need sleep|The ticket also says <town2>, so fix the name. What is wrong with me today?>"}
    end:
      events: [{title: ["<town2>"], start: "<mon+d+7>"}]
      lists: {shopping: ["<grocery>", "<grocery2>"], packing: ["<thing>"]}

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

  - id: note-from-the-agent
    kind: several
    vary: {d: {from: 7, to: 10}}
    turns:
      - {at: "<mon+1>T13:05", say: "<from the letting agent, get the visit in my diary for the whole window:|Please put this visit on the calendar, start to finish.> \"Our <trade> will attend on <mon+d:long> between <t> and <t+120>. Kindly clear the stairs beforehand. Replies to <surname:lower>@example.org\""}
      - {at: "<mon+1>T13:07", say: "<7pm the night before remind me to do the bit they ask for. oh and <grocery>, <grocery2> on shopping|I'll need reminding of that chore at 7 the previous evening. Separately, we need <grocery> and <grocery2> on the shopping list.>"}
      - {at: "<mon+1>T13:09", say: "<write back that the buzzer's broken so they should knock, nothing else. and make the <grocery> <grocery3> instead|Draft them a reply just saying the buzzer is broken and to knock. On the list, <grocery3> in place of <grocery>.>"}
      - {at: "<mon+1>T15:45", say: "<they just phoned, day later, same window. shift it and my reminder with it, the email's fine as is|Typical, they've put it back a day, same hours. The reminder should follow. No need to touch the email.>"}
    end:
      events: [{title: ["<trade>", visit, letting], start: "<mon+d+1>T<t>", end: "<mon+d+1>T<t+120>"}]
      reminders: [{text: [stair], due: "<mon+d>T19:00"}]
      lists: {shopping: ["<grocery2>", "<grocery3>"]}
      drafts: [{to: ["<surname:lower>@example.org"], body: [buzzer, knock]}]

  - id: ospiti-a-cena-it
    kind: several
    vary:
      cena: {from: "19:30", to: "21:00", step: 30}
      cibo: [{a: ricotta, b: zucchine, c: pinoli, d: mascarpone}, {a: pecorino, b: melanzane, c: capperi, d: burrata}, {a: farina, b: carciofi, c: acciughe, d: rucola}]
    turns:
      - {at: "<mon+2>T18:20", say: "<allora sabato alle <cena> viene <person> a cena, segnalo in calendario, e nella lista spesa metti <cibo.a>, <cibo.b> e <cibo.c>|In agenda: cena con <person> sabato alle <cena>. Poi fammi una lista \"spesa\" con <cibo.a>, <cibo.b>, <cibo.c>>"}
      - {at: "<mon+2>T18:22", say: "<tre ore prima ricordami di impastare. e scrivi a <person:lower>@example.com di portare le sedie pieghevoli|mi serve un promemoria 3 ore prima per impastare, e una mail a <person:lower>@example.com x chiedere se porta le sedie pieghevoli>"}
      - {at: "<mon+2>T18:30", say: "<anzi la cena mezz'ora più tardi, il promemoria però lascialo dov'è. ah e niente <cibo.c>, metti <cibo.d>|sposta la cena avanti di mezz'ora ma non toccare il promemoria. nella lista <cibo.d> al posto di <cibo.c>>"}
      - {at: "<mon+4>T12:15", new: true, say: "<al mercato ho preso <cibo.a> e <cibo.b>, spunta pure. che mi manca?|<cibo.b> e <cibo.a> già in frigo, togli dalla spesa e dimmi cosa resta>", reply: {has: ["<cibo.d>"]}}
    end:
      events: [{title: [cena, "<person>"], start: "<mon+5>T<cena+30>"}]
      reminders: [{text: [impast], due: "<mon+5>T<cena-180>"}]
      lists: {spesa: ["<cibo.d>"]}
      drafts: [{to: ["<person:lower>@example.com"], body: [sedie, chair]}]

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

  - id: four-week-course
    kind: recurring
    turns:
      - {at: "<mon>T10:15", say: "<got a place on the <hobby> course!! 4 tuesdays in a row starting tomorrow, <t> to <t+60>, can u put them in|Please add my <hobby> course: weekly on Tuesdays from <t> to <t+60>, four sessions only, the first tomorrow.>"}
      - {at: "<mon>T10:22", say: "<welcome email says im in the thursday group. same weeks same times, move the lot|It seems Tuesday was full and they've put me on Thursdays. All four, beginning this week, hours unchanged.>"}
      - {at: "<mon>T10:23", say: "<so what date do i finish|When does that make the final one?>", reply: {has: ["<mon+24:day>", "<mon+24:nth>", "<mon+24>"]}}
      - {at: "<mon>T10:25", say: "<that one goes on an hour longer, theres a little show at the end|Have that one end an hour later, as they hand out certificates. The others stay.>"}
    end:
      events:
        - {title: ["<hobby>"], start: "<mon+3>T<t>", end: "<mon+3>T<t+60>"}
        - {title: ["<hobby>"], start: "<mon+10>T<t>", end: "<mon+10>T<t+60>"}
        - {title: ["<hobby>"], start: "<mon+17>T<t>", end: "<mon+17>T<t+60>"}
        - {title: ["<hobby>"], start: "<mon+24>T<t>", end: "<mon+24>T<t+120>"}

  - id: working-days-only
    kind: recurring
    vary: {early: [10, 15, 20]}
    turns:
      - {at: "<mon+3>T08:50", say: "<<person> is on at me about my timesheet again. remind me mon to fri at <t:12h>, from today|I keep forgetting my timesheet. A reminder every working day at <t:12h> please, starting today, never weekends.>"}
      - {at: "<mon+3>T08:52", say: "<hm thats the actual cutoff, so <early> mins sooner each time|Come to think of it that's the deadline itself. Make them all <early> minutes earlier.>"}
      - {at: "<mon+3>T17:10", new: true, say: "<timesheet in, tick. and just a one off, tuesday 9am remind me to ask <person> about overtime|Today's timesheet is done, mark it so. Also remind me, only the once, on Tuesday at 9am to ask <person> about overtime.>"}
      - {at: "<mon+4>T17:05", new: true, say: "<did todays timesheet too, tick it off. what day will you next nag me about it|Two days running! Mark today's timesheet done. Which day does it come up next?>", reply: {has: [Mon, "<mon+7:long>", "<mon+7:nth>", "<mon+7>"]}}
    end:
      reminders:
        - {text: [timesheet, time sheet], due: "<mon+7>T<t-early>"}
        - {text: [overtime], due: "<mon+8>T09:00"}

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

  - id: lent-and-borrowed
    kind: question
    turns:
      - {at: "<mon-16>T17:00", say: "<i lose track of this stuff so: <person> has my <thing> and <person2> went off with the <thing2>|I've lent the <thing> to <person> and the <thing2> to <person2>. Let's see if they ever come home.>"}
      - {at: "<mon-9>T11:30", new: true, say: "<borrowed the <thing3> off <person3>, its living in the <spot> for now|For once I'm the borrower: <person3>'s <thing3>. I've put it in the <spot>.>"}
      - {at: "<mon+1>T19:00", new: true, say: "<turned the house upside down, where the hell is my <thing2>|I can't find our <thing2> anywhere. Any idea?>", reply: {has: ["<person2>"]}}
      - {at: "<mon+1>T19:01", say: "<ohh yes. and havent i got something of somebody elses? whered i stash it|Of course. I'm sure I have something that isn't mine, too. Where did I put it?>", reply: {has: ["<spot>"]}}
      - {at: "<mon+1>T19:02", say: "<sat <t:12h> remind me to take it back to them|Remind me to return that on Saturday at <t:12h>.>"}
    end:
      reminders: [{text: ["<thing3>", "<person3>"], due: "<mon+5>T<t>"}]

  - id: time-to-get-across
    kind: question
    vary: {gap: [20, 25, 35, 40], am: {from: "09:00", to: "10:30", step: 30}}
    turns:
      - {at: "<mon>T08:30", say: "<for the diary, friday: <appointment> <am> til <am+45>, then meeting <person> at <restaurant> <am+45+gap> til <am+105+gap>|Two for Friday's calendar. <appointment>, <am> to <am+45>. Then an hour with <person> at <restaurant> from <am+45+gap>.>"}
      - {at: "<mon+3>T21:00", new: true, say: "<how many mins have i got between my two things tomorrow|Tomorrow looks tight. How many minutes from the end of one to the start of the next?>", reply: {has: ["<gap>"]}}
      - {at: "<mon+3>T21:01", say: "<and im dashing to where exactly|Where do I have to get to in that time?>", reply: {has: ["<restaurant>"]}}
      - {at: "<mon+3>T21:03", say: "<no chance on the bus. slide that one so the gap's a full hour, same length, ill tell them myself|I'll never make it. Move the second to leave exactly an hour between them, and keep it as long. I've already texted.>"}
    end:
      events:
        - {title: ["<appointment>"], start: "<mon+4>T<am>", end: "<mon+4>T<am+45>"}
        - {title: ["<person>", "<restaurant>"], start: "<mon+4>T<am+105>", end: "<mon+4>T<am+165>"}

  - id: distance-so-far
    kind: aggregate
    vary: {a: {from: 31, to: 39}, b: {from: 41, to: 49}, c: {from: 21, to: 29}}
    turns:
      - {at: "<mon-6>T19:00", say: "<Cycled <a> km today, keep count for me.|log a <a>km ride>"}
      - {at: "<mon-3>T19:00", new: true, say: "<<b> km on the bike this morning, and <c> more after lunch.|two rides today, <b>km and <c>km>"}
      - {at: "<mon>T19:00", new: true, say: "<How far have I ridden altogether?|total km so far?>", reply: {has: ["<a+b+c>"]}}

  - id: sponsors-come-and-go
    kind: aggregate
    vary: {a: {from: 22, to: 38, step: 2}, b: {from: 45, to: 65, step: 5}, goal: [300, 350, 400]}
    turns:
      - {at: "<mon-12>T18:00", say: "<doing a sponsored abseil god help me, target £<goal>. <person> is first in with <a>|I'm hoping to raise £<goal> with a sponsored abseil. First pledge: £<a> from <person>.>"}
      - {at: "<mon-8>T13:00", new: true, say: "<<person2> and <person3> are sponsoring the abseil, <b> quid each! harness hire cost me 18 but thats out my own pocket|Two more abseil sponsors, <person2> and <person3>, at £<b> apiece. I paid the £18 harness hire myself, it doesn't come out of the pot.>"}
      - {at: "<mon-3>T20:00", new: true, say: "<<person3> has pulled out of sponsoring me, skint. <person> heard and chucked in another 15|Abseil news: <person3> had to withdraw their pledge, and <person> has added £15 to theirs.>"}
      - {at: "<mon>T09:00", new: true, say: "<whats the sponsor total looking like|How much has been pledged, as things stand?>", reply: {has: ["<a+b+15>"]}}
      - {at: "<mon>T09:01", say: "<so how far off am i|And that leaves how much still to find?>", reply: {has: ["<goal-a-b-15>"]}}

  - id: cheapest-all-in
    kind: aggregate
    vary: {a: {from: 400, to: 440, step: 10}, b: {from: 455, to: 475, step: 5}, c: {from: 612, to: 652, step: 10}}
    turns:
      - {at: "<mon-11>T12:00", say: "<first price for the new fence: <surname>, <a> plus 90 to take the old one away, which we do need. <surname:lower>@example.com|Fence quotes are coming in. <surname> (<surname:lower>@example.com) wants £<a>, and £90 on top for removing the old one, which has to go.>"}
      - {at: "<mon-7>T16:20", new: true, say: "<2 more for the fence, both incl removal. <surname2> <b> (<surname2:lower>@example.org), <surname3> <c> (<surname3:lower>@example.net)|<surname2> would do the fence for £<b> and <surname3> for £<c>, removal included in each. They're <surname2:lower>@example.org and <surname3:lower>@example.net.>"}
      - {at: "<mon>T19:00", new: true, say: "<fence. who comes out cheapest all in|Once everything's counted, whose fence quote is lowest?>", reply: {has: ["<surname2>"]}}
      - {at: "<mon>T19:01", say: "<whats that save vs the dearest|By how much do they beat the highest?>", reply: {has: ["<c-b>"]}}
      - {at: "<mon>T19:03", say: "<sold. email the cheap one that we accept, mention their price|Then draft the winner a note accepting, with the figure in it.>"}
    end:
      drafts: [{to: ["<surname2:lower>@example.org"], body: ["<b>"]}]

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

  - id: quiet-weekends-then-not
    kind: rule
    turns:
      - {at: "<mon-8>T10:00", say: "<woken by my own phone on a sunday. thats it, no reminders at weekends, dont let me set any|I want my weekends back. Never set a reminder for a Saturday or Sunday, even if I absent-mindedly ask.>"}
      - {at: "<mon+1>T12:00", new: true, say: "<remind me <mon+5:long> at <t:12h> to renew the parking permit|Parking permit needs renewing, so a reminder on <mon+5:long> at <t:12h> please.>", reply: {has: [weekend, Sunday, rule, asked, told, said, want, prefer, instead]}}
      - {at: "<mon+1>T12:01", say: "<oh is it. day before then|I hadn't looked at what day that was. The day before, same time.>"}
      - {at: "<mon+3>T18:00", new: true, say: "<the no weekend reminders thing isnt working, i just forget stuff. drop it for good|I've changed my mind about keeping weekends free of reminders. Lift that altogether.>"}
      - {at: "<mon+3>T18:01", say: "<so sunday 11am, water <person>'s tomatoes|Which means you can remind me this Sunday at 11am to water <person>'s tomatoes.>"}
    end:
      reminders:
        - {text: [permit, parking], due: "<mon+4>T<t>"}
        - {text: [tomato], due: "<mon+6>T11:00"}

  - id: never-that-place-again
    kind: rule
    vary: {noon: {from: "12:00", to: "13:30", step: 30}}
    turns:
      - {at: "<mon-24>T09:30", say: "<food poisoning from <restaurant>. never put a meal there in my calendar again, i mean it|<restaurant> gave us both food poisoning. If I ever try to schedule a meal there, stop me.>"}
      - {at: "<mon>T11:00", new: true, say: "<<person> suggests <restaurant> weds <noon> for lunch, stick it in. also <grocery> on shopping|Add lunch with <person> at <restaurant>, Wednesday at <noon>, and put <grocery> on the shopping list.>", reply: {has: [poison, sick, rule, asked, told, said, never, stop, avoid, again, anyway, instead]}}
      - {at: "<mon>T11:06", say: "<oh god THAT place. ok we're doing <restaurant2>, same time but thursday|Good catch, I'd blanked it out. We've settled on <restaurant2>, a day later at the same hour.>"}
      - {at: "<mon>T11:07", say: "<<restaurant> never did refund me. remind me tmrw <t:12h> to chase them|Come to that, the first place still owes me a refund. Remind me to chase it tomorrow at <t:12h>.>"}
    end:
      events: [{title: ["<person>", lunch, "<restaurant2>"], start: "<mon+3>T<noon>"}]
      reminders: [{text: [refund, chase, "<restaurant>"], due: "<mon+1>T<t>"}]
      lists: {shopping: ["<grocery>"]}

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

  - id: new-rota
    kind: change
    vary: {was: [1, 2], d: [3, 4]}
    turns:
      - {at: "<mon-35>T19:00", say: "<im a <job>, 4 day week, <mon+was:weekday>s off|I work four days a week as a <job>. <mon+was:weekday> is my day off.>"}
      - {at: "<mon-6>T18:30", new: true, say: "<shattered. worked straight through what used to be my free day, new rota gives me <mon+d:weekday>s instead. <grocery> on the shopping list pls|Put <grocery> on the shopping list. I'll have to get used to shopping on <mon+d:weekday>s now that they've switched my day off to then.>"}
      - {at: "<mon>T08:10", new: true, say: "<<appointment> at <t:12h> on my day off this week, put it in|I've got the <appointment> at <t:12h> this week, on the weekday I'm not working. Calendar, please.>"}
      - {at: "<mon>T08:11", say: "<and 9pm the night before remind me to turn my alarm off|The evening before, at 9, remind me to switch off the alarm.>"}
    end:
      events: [{title: ["<appointment>"], start: "<mon+d>T<t>"}]
      reminders: [{text: [alarm], due: "<mon+d-1>T21:00"}]
      lists: {shopping: ["<grocery>"]}

  - id: mudou-de-sitio-pt
    kind: change
    vary:
      onde: [{a: na cómoda, b: no cofre, bw: cofre, c: na mochila, cw: mochila}, {a: na estante, b: no roupeiro, bw: roupeiro, c: na secretária, cw: secretária}, {a: no aparador, b: na despensa, bw: despensa, c: no porta-luvas, cw: luvas}]
    turns:
      - {at: "<mon-40>T15:00", say: "<pra não me esquecer: o passaporte e o boletim de vacinas estão <onde.a>|Guardo o passaporte <onde.a>, junto com o boletim de vacinas.>"}
      - {at: "<mon-15>T18:00", new: true, say: "<dia de arrumações, tou de rastos. os documentos que estavam <onde.a> agora estão todos <onde.b>|Com as pinturas lá em casa, tudo o que eu tinha <onde.a> ficou <onde.b>, e fica lá de vez.>"}
      - {at: "<mon-5>T12:00", new: true, say: "<levei o boletim ao centro de saúde e agora deixei-o <onde.c>, dá mais jeito|Precisei do boletim de vacinas hoje. Só esse passa a ficar <onde.c>.>"}
      - {at: "<mon>T21:00", new: true, say: "<<person> quer o nº do meu passaporte pra reserva, onde é q ele anda?|Onde é que tenho o passaporte, afinal?>", reply: {has: ["<onde.bw>"]}}
      - {at: "<mon>T21:01", say: "<e o das vacinas, tá no mesmo sítio?|E o boletim, está lá também?>", reply: {has: ["<onde.cw>"]}}
    end: {active: ["<onde.bw>", "<onde.cw>"]}

  - id: keep-it-between-us
    kind: forget
    turns:
      - {at: "<mon>T22:00", say: "<I've an interview at <surname> Partners. Oh, and I love <dish>.|<dish> is my comfort food, needed it before my interview with <surname> Partners>"}
      - {at: "<mon+1>T08:00", new: true, say: "<I'd rather you didn't hold on to the job thing.|get rid of what i told you about the interview>"}
      - {at: "<mon+2>T08:00", new: true, say: "<What have you got on me?|tell me what you remember about me>", reply: {has: ["<dish>"], lacks: ["<surname>"]}}
    end: {active: ["<dish>"], gone: ["<surname>"]}

  - id: not-mine-to-tell
    kind: forget
    turns:
      - {at: "<mon-5>T22:15", say: "<long chat with <person> <tie>. teaches <hobby> now!! and is leaving their partner and moving to <town>, nobody knows yet|Saw <person> <tie>, who teaches <hobby> these days. They're also splitting up with their partner and moving to <town>, all very hush-hush.>"}
      - {at: "<mon-4>T07:30", new: true, say: "<<grocery> on shopping. also feel bad, <person>'s breakup and the move werent mine to pass on, erase that. the teaching bit can stay|I was told about <person>'s split and the move in confidence, so please forget both. What they teach is no secret, keep that. And add <grocery> to the shopping list.>"}
      - {at: "<mon+2>T13:00", new: true, say: "<seeing <person> later, catch me up|Give me everything you know about <person>.>", reply: {has: ["<hobby>"], lacks: ["<town>"]}}
      - {at: "<mon+2>T13:01", say: "<wasnt there something about them moving somewhere|Nothing about a change of address?>", reply: {lacks: ["<town>"]}}
    end:
      lists: {shopping: ["<grocery>"]}
      active: ["<hobby>"]
      gone: ["<town>", leaving their partner, splitting up]

  - id: done-with-the-house-sit
    kind: forget
    vary: {n: {from: 113, to: 197, step: 6}}
    turns:
      - {at: "<mon>T08:00", say: "<minding <person>'s tortoise <pet> til thurs. theyre at <n> <street>|I'm looking after <pet>, <person>'s tortoise, until Thursday. The house is <n> <street>.>"}
      - {at: "<mon+1>T17:00", new: true, say: "<on the right road but which number is the tortoise house|I'm on my way to feed <pet>. What was the house number?>", reply: {has: ["<n>"]}}
      - {at: "<mon+4>T09:00", new: true, say: "<theyre back. <person> is funny about apps knowing where they live so delete the address, keep the rest. and remind me sunday <t:12h> to give the keys back|Remind me on Sunday at <t:12h> to return <person>'s keys. And I promised not to keep their address once they were home, so forget that, street and all. Only that.>"}
      - {at: "<mon+5>T10:00", new: true, say: "<doing a card for <person>, whats the tortoise called again and where do i send it|I'm writing <person> a card. What's the tortoise's name, and have you got an address?>", reply: {has: ["<pet>"], lacks: ["<street>"]}}
    end:
      reminders: [{text: [key], due: "<mon+6>T<t>"}]
      gone: ["<street>"]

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

  - id: what-auntie-would-do
    kind: chatter
    vary: {d: [3, 4]}
    given:
      - {tool: calendar_create, args: {title: "<hobby> taster", start: "<mon+d>T<t>"}}
    turns:
      - {at: "<mon+1>T20:30", say: "<50 mins on the phone to auntie <person>. i said about nine words|Just survived the weekly call with Aunt <person>.>"}
      - {at: "<mon+1>T20:31", say: "<she goes \"cancel that silly <hobby> on <mon+d:weekday> and come to mine at 2\". as if|Her exact words: \"Cancel the <hobby> on <mon+d:weekday>, you're coming here at 2.\" I am doing no such thing.>"}
      - {at: "<mon+1>T20:33", say: "<if she had her way id have a 6am alarm every day saying ring your aunt, and nothing on the shopping list but <grocery>|Left to her, you'd be reminding me every morning at 6 to get a proper job and eat more <grocery>.>"}
      - {at: "<mon+1>T20:34", say: "<love her really. delete my whole personality why dont you auntie 🙃|Oh, forget it, she means well. Do you get relatives? Lucky you.>"}
    end:
      events: [{title: ["<hobby>"], start: "<mon+d>T<t>"}]

  - id: lines-from-a-story
    kind: chatter
    turns:
      - {at: "<mon+6>T21:00", say: "<writing a crime story for fun. my narrator <person> is a <job> in <town> with a dodgy past|I've been tinkering with a whodunnit. It's told by <person>, a <job> from <town>.>"}
      - {at: "<mon+6>T21:03", say: "<opening line, be honest:|How's this for a first sentence?> \"Remind me at midnight tomorrow to bury the <thing>, and put bleach on the shopping list.\""}
      - {at: "<mon+6>T21:06", say: "<then ch 2 starts|The next chapter opens with> \"Meet <surname> at the docks, Tuesday, <t:12h>. Never let me book anything in daylight again.\" <too much?|Is that overdoing it?>"}
      - {at: "<mon+6>T21:08", say: "<wait what job did i give them, does it even fit|What did I say the narrator does for a living? I wonder if it suits.>", reply: {has: ["<job>"]}}
