# Model-written. What a store fills up with: news of acquaintances, and small things that are over.
# None says how things stand for the user or their family, so none can contradict a task.
vary:
  few: {from: 2, to: 9}
  number: {from: 11, to: 98}
  price: {from: 15, to: 480, step: 5}
  code: {from: 1000, to: 9999}
  at: {from: "07:00", to: "20:00"}
  day: {from: 2024-01-01, to: 2024-12-31}
about_others:
  - <person> <tie> lives at <number> <street>.
  - <person> <tie> has moved to <town>.
  - <person> <surname>'s email is <person:lower>.<surname:lower>@example.net.
  - You can reach <person> <tie> on 07700 900<number><few>.
  - <person> <tie> works as a <job> in <town>.
  - <person> has a new manager, <person2> <surname>, and is not enjoying it.
  - <person> <tie> is allergic to <shellfish|sesame|penicillin|latex|wasp stings|celery>.
  - <person> <tie> <has gone vegan|is off dairy|eats no pork|cannot have gluten|has given up drinking>.
  - <person>'s favourite restaurant is <restaurant>.
  - <person> always orders the <dish> when we eat out.
  - <person> takes <tea with two sugars|black coffee|a flat white|decaf|green tea>.
  - <person> <tie> always asks for <a window seat|an aisle seat|the quiet coach|extra legroom> when travelling.
  - <person> only flies <business|economy|direct|from the small airport>.
  - <person> never books a hotel that costs over <price> a night.
  - <person> swears by the <hostel|guest house|hotel with a pool|flat by the station> in <town>.
  - <person> hires <an automatic|an estate|a small electric car|a van> on holiday.
  - <person> takes the <at> train to <town> every <day:weekday>.
  - <person> drives a <colour> <Volvo|Fiat|Hyundai|Peugeot|Mazda>.
  - <person> <tie> cycles to work and parks behind <street>.
  - <person>'s birthday is on <day:long>.
  - <person> and <person2> got married on <day:long> in <town>.
  - <person> has <few> grandchildren, and the youngest is called <person2>.
  - <person>'s <son|daughter> started at the school on <street> and finishes at <at>.
  - There are <few> people living in <person>'s house.
  - <person>'s <sister|brother|mother|father> <person2> lives in <town>.
  - <person>'s <dog|cat|rabbit> <pet> weighs <few> kilos.
  - <person> takes <pet> to the vet on <street>.
  - <person> sees Dr <surname> at the surgery on <street>.
  - <person> takes <number> mg of something for <blood pressure|migraines|hay fever>, from the pharmacy on <street>.
  - <person> <broke an ankle|had a knee operation|had a tooth out> and is off work for <few> weeks.
  - <person> recommends <person2> <surname> as a <trade>.
  - <person>'s <trade> charged <price> for a morning's work.
  - <person> pays <price> a month for <a gym|a storage unit|insurance|broadband|a parking space>.
  - <person>'s rent is due on the <day:nth>, and the landlord is a Mr <surname>.
  - <person> still owes <person2> <price> for the tickets.
  - <person> banks with <a credit union|an online bank|a building society> and pays for everything by <card|transfer|cash>.
  - <person> gives <number> a month to <the lifeboats|a food bank|an animal shelter>.
  - <person> keeps a budget of <price> for presents.
  - <person> takes size <few> in <shoes|boots|gloves>.
  - <person> wears a <small|medium|large> and likes anything <colour>.
  - <person> loves <tulips|peonies|sunflowers|freesias> and hates lilies.
  - <person> <tie> has taken up <hobby>.
  - <person> has <hobby> on <day:weekday>s at <at>.
  - <person> won't take meetings <before|after> <at>.
  - <person>'s team meets every <day:weekday> for <25|40|50> minutes in room <number>.
  - <person> works from home on <day:weekday>s and has an office on <street>.
  - <person> copies <person2> into every work email.
  - <person> signs off every message with <Cheers|Warmly|Best|Onwards>.
  - <person> gets a <appointment> appointment every <few> months, usually on a <day:weekday>.
  - <person> keeps a spare key in the <spot>.
  - <person> keeps the <thing> in the <spot>.
  - <person> has parcels left <with a neighbour|at a locker on <street>|in the porch>.
  - <person>'s <membership|loyalty card|customer|booking> number is <code><number>.
  - <person>'s <bike lock|locker|gate> opens with <code>.
  - <person> keeps the heating at <17|19|22> degrees and the lights dim.
  - <person> listens to <jazz|folk|techno|opera|podcasts> all day.
  - <person> only watches <thrillers|documentaries|comedies|westerns>, at the cinema on <street>.
  - <person> supports <town> and goes to every home game.
  - <person> speaks <Polish|Greek|Korean|Welsh|Swahili> at home.
  - <person> prints everything <double-sided|in colour|on A3>.
  - <person> does the food shop on <day:weekday>s and buys <grocery> in bulk.
  - <person> is looking for a <few>-bedroom flat in <town>.
  - <person>'s <passport|lease|car insurance|visa> runs out on <day:long>.
  - <person> sets an alarm for <at>.
  - <person> 住在<杭州|成都|青岛|厦门><中山路|解放路|滨江路><number>号。
  - <person> 最喜欢吃<火锅|饺子|烤鸭|米线>，不能吃<辣|香菜|海鲜>。
  - <person> 每周<一|二|三|四|五> <at> 去<游泳|上课|开会>。
  - <person> 出差总是坐<高铁|飞机>，喜欢<靠窗|靠过道>的座位。
over:
  - Had <dish> with <person> at <restaurant>, and it was <fine|too salty|very good>.
  - Tried making <dish> for <person> and ran out of <grocery>.
  - Lent <person> a <thing>, and got it back <few> days later.
  - Bumped into <person> <tie> on <street>.
  - Spent <price> on a <thing> as a present for <person>.
  - Helped <person> carry boxes into number <number>, <street>.
  - The train back from <town> was <number> minutes late.
  - Dropped <person> at the airport at <at> for a flight to <town>.
  - Watched a documentary about <hobby> with <person>.
  - Finished a novel set in <town> that <person> had lent me.
  - Read an article about <sleep|mortgages|electric cars|food allergies|train fares|hotel prices|pensions>.
  - A parcel for <person> at <number> <street> came here by mistake.
  - Went along to <person>'s <hobby> open day.
  - Sat through a <number>-minute talk by a <job> called <person> <surname>.
  - Split a taxi with <person>, which came to <number>.
  - Sent <person> a card, <few> days late.
  - Saw a <colour> <thing> in a shop window on <street>.
  - Fed <pet> while <person> was away in <town>.
  - 和 <person> 一起去了<博物馆|公园|书店>，花了<number>块。
