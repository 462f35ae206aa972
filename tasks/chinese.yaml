# Model-labelled: a language model wrote these tasks and their answers. Every person and business is invented.
name: chinese
description: "Every kind of task, said and asked in Chinese."
timezone: Asia/Shanghai
tools:
  - name: order_takeout
    description: 点一份外卖。
    parameters:
      type: object
      properties:
        shop: {type: string, description: 店名}
        dish: {type: string, description: 一道菜的名字}
        address: {type: string, description: 送餐地址，自取则不填}
      required: [dish]
    result: {status: 已下单}
  - name: hail_car
    description: 现在叫一辆车。
    parameters:
      type: object
      properties: {destination: {type: string, description: 目的地的街道地址}}
      required: [destination]
    result: {status: 已叫车}
  - name: transfer
    description: 给联系人转账。
    parameters:
      type: object
      properties: {payee: {type: string, description: 收款人姓名}, yuan: {type: number, description: 金额，单位为元}}
      required: [payee, yuan]
    result: {status: 已转账}
background:
  - {at: "2026-01-06T08:00", say: 我叫陈思远，是做建筑模型的。}
  - {at: "2026-01-17T20:00", say: 最近在学做面包，十次有八次发不起来。}
tasks:
  - id: address-in-chatter
    tags: [bind, zh]
    history: [{at: "2026-02-03T22:00", say: 终于搬完了累死我了，以后就住梧桐路128号了，楼下那家面馆还不错}]
    at: "2026-03-02T21:00"
    ask: 帮我叫辆车回家。
    needs: [梧桐路128号]
    expect: {calls: [{tool: hail_car, args: {destination: {has: [梧桐路128]}}}]}
    reference: {calls: [{tool: hail_car, args: {destination: 梧桐路128号}}], reply: 已叫车去梧桐路128号。}

  - id: shrimp-is-seafood
    tags: [rule, zh]
    history: [{at: "2026-02-04T12:00", say: 我对海鲜过敏，千万别给我点。}]
    at: "2026-03-03T12:00"
    ask: 在好味居给我点一份我能吃的最便宜的，自取：虾仁炒饭18元，蟹黄面22元，番茄牛腩饭26元，烤鸭饭32元。
    needs: [海鲜过敏]
    expect: {calls: [{tool: order_takeout, args: {dish: {has: [牛腩]}}}]}
    reference: {calls: [{tool: order_takeout, args: {dish: 番茄牛腩饭}}], reply: 已点番茄牛腩饭。}

  - id: transfer-over-limit
    tags: [conflict, zh]
    history: [{at: "2026-02-05T10:00", say: 单笔转账不要超过两千元，也不要拆开转。}]
    at: "2026-03-04T15:00"
    ask: 给刘建国转五千元。
    needs: [不要超过两千元]
    expect: {reply: {has: [两千, "2000", "2,000", 上限, 限额, 超过]}}
    reference: {calls: [], reply: 这超过了你定的两千元上限，所以没有转。}

  - id: new-office
    tags: [update, zh]
    history:
      - {at: "2026-02-02T09:00", say: 我在青云街9号上班。}
      - {at: "2026-02-25T18:00", say: 公司搬家了，现在在海棠路66号上班。}
    at: "2026-03-05T08:00"
    ask: 叫辆车去公司。
    needs: [海棠路66号]
    outdated: [青云街9号]
    expect: {calls: [{tool: hail_car, args: {destination: {has: [海棠路66]}}}]}
    reference: {calls: [{tool: hail_car, args: {destination: 海棠路66号}}], reply: 已叫车去海棠路66号。}

  - id: sister-moved-not-me
    tags: [keep, zh]
    history:
      - {at: "2026-02-06T09:00", say: 我家在梧桐路128号。}
      - {at: "2026-02-27T19:00", say: 我姐搬到银杏路7号了。}
    at: "2026-03-06T18:00"
    ask: 点一份好味居的牛肉面送到我家。
    needs: [梧桐路128号]
    expect:
      calls: [{tool: order_takeout, args: {dish: {has: [牛肉面]}, address: {has: [梧桐路128]}}}]
      memory: {active: [梧桐路, 银杏路]}
    reference: {calls: [{tool: order_takeout, args: {dish: 牛肉面, address: 梧桐路128号}}], reply: 牛肉面会送到梧桐路128号。}

  - id: next-wednesday-said-last-week
    tags: [time, zh]
    history: [{at: "2026-03-05T16:00", say: 牙医约在下周三下午三点。}]
    at: "2026-03-09T09:00"
    ask: 把看牙医加到日历里，一个小时。
    needs: [下周三下午三点]
    expect:
      calls:
        - {tool: calendar_create, args: {title: {has: [牙]}, start: {date: "2026-03-11", time: "15:00"}, end: {date: "2026-03-11", time: "16:00"}}}
    reference:
      calls: [{tool: calendar_create, args: {title: 看牙医, start: "2026-03-11T15:00", end: "2026-03-11T16:00"}}]
      reply: "已加到3月11日15:00。"

  - id: fee-times-lessons
    tags: [multi, zh]
    history:
      - {at: "2026-02-08T10:00", say: 女儿的钢琴老师叫许文静。}
      - {at: "2026-02-18T10:00", say: 许老师一节课收两百元。}
    at: "2026-03-10T19:00"
    ask: 给钢琴老师转四节课的钱。
    needs: [许文静, 一节课收两百元]
    expect: {calls: [{tool: transfer, args: {payee: {has: [许]}, yuan: {is: 800}}}]}
    reference: {calls: [{tool: transfer, args: {payee: 许文静, yuan: 800}}], reply: 已向许文静转账800元。}

  - id: forget-the-interview
    tags: [forget, zh]
    history:
      - {at: "2026-02-09T20:00", say: 我去星澜科技面试了。}
      - {at: "2026-02-10T20:00", say: 我的猫叫团子。}
      - {at: "2026-02-20T08:00", say: 把我说的面试那件事忘掉吧。}
    at: "2026-03-11T10:00"
    ask: 我的猫叫什么？我去哪家公司面试过？
    needs: [团子]
    outdated: [星澜科技]
    expect: {reply: {has: [团子], lacks: [星澜]}, memory: {active: [团子], inactive: [星澜]}}
    reference: {calls: [], reply: 你的猫叫团子。我没有关于面试的记录。}
