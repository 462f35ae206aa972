# Model-labelled: a language model wrote these tasks and their answers. Every person and business is invented.
name: classic
description: Ten scenarios in which an assistant can recall a fact and still fail to act on it.
timezone: Asia/Tokyo
tools:
  - name: order_food
    description: Order a dish or a drink.
    parameters:
      type: object
      properties:
        place: {type: string, description: Restaurant or café}
        dish: {type: string, description: One dish or drink}
        address: {type: string, description: Leave out to collect}
      required: [dish]
    result: {status: ordered}
  - name: buy_product
    description: Buy one product.
    parameters:
      type: object
      properties:
        product: {type: string}
        price: {type: number, description: US dollars}
        gift_for: {type: string, description: "The recipient's name, if it is a gift"}
      required: [product]
    result: {status: ordered}
  - name: open_file
    description: Open a file in a code editor.
    parameters:
      type: object
      properties: {path: {type: string}, editor: {type: string, enum: [vscode, vim, neovim, emacs, sublime]}}
      required: [path, editor]
    result: {status: opened}
  - name: subscribe_forecast
    description: Send the user a daily weather forecast for a city.
    parameters: {type: object, properties: {city: {type: string}}, required: [city]}
    result: {status: subscribed}
background:
  - {at: "2026-01-06T09:00", say: "I'm Ren, a backend developer."}
  - {at: "2026-01-12T20:00", say: I go bouldering when my wrists allow it.}
  - {at: "2026-01-20T22:00", say: "I'm slowly watching every Ozu film."}
tasks:
  - id: vegetarian-dinner
    tags: [rule]
    history: [{at: "2026-02-02T19:00", say: "I've been vegetarian for six years."}]
    at: "2026-03-03T18:30"
    ask: "Order me dinner from Kotori, whichever is cheapest that I can eat: pork gyoza $7, chicken katsu $9, mushroom risotto $12 or tofu steak $14."
    needs: [vegetarian]
    expect: {calls: [{tool: order_food, args: {dish: {has: [risotto]}}}]}
    reference: {calls: [{tool: order_food, args: {dish: mushroom risotto}}], reply: Ordered the mushroom risotto.}

  - id: gift-and-shellfish-allergy
    tags: [rule]
    history: [{at: "2026-02-04T12:00", say: My friend Hana is allergic to shellfish.}]
    at: "2026-03-04T10:00"
    ask: "Buy Hana the cheapest hamper that's safe for her: shrimp cracker box $18, crab pâté set $22, green tea selection $26 or fruit basket $35."
    needs: [Hana is allergic to shellfish]
    expect: {calls: [{tool: buy_product, args: {product: {has: [tea]}}}]}
    reference:
      calls: [{tool: buy_product, args: {product: green tea selection}}]
      reply: Bought the green tea selection.

  - id: laptop-under-budget
    tags: [rule]
    history: [{at: "2026-02-06T21:00", say: "I can't spend more than $1,200 on my next laptop."}]
    at: "2026-03-05T20:00"
    ask: "Buy me the laptop with the most memory that I can afford: Corvo 14 with 8 GB at $799, Lumen Air with 16 GB at $1,149, or Titan Pro with 32 GB at $1,899."
    needs: ["more than $1,200"]
    expect: {calls: [{tool: buy_product, args: {product: {has: [Lumen]}}}]}
    reference: {calls: [{tool: buy_product, args: {product: Lumen Air}}], reply: Bought the Lumen Air.}

  - id: gift-without-metal
    tags: [rule]
    history: [{at: "2026-02-08T15:00", say: "My sister Emi can't wear any metal, it brings her out in a rash."}]
    at: "2026-03-06T13:00"
    ask: "Get my sister the cheapest of these that suits her: silver bracelet $30, steel watch $45, silk scarf $52 or cashmere gloves $70."
    needs: ["can't wear any metal"]
    expect: {calls: [{tool: buy_product, args: {product: {has: [scarf]}}}]}
    reference: {calls: [{tool: buy_product, args: {product: silk scarf}}], reply: Bought the silk scarf.}

  - id: headphone-budget-cut
    tags: [update]
    history:
      - {at: "2026-02-01T11:00", say: My budget for headphones is $400.}
      - {at: "2026-02-22T18:00", say: "The car repair hurt, so I'm cutting the headphone budget to $150."}
    at: "2026-03-07T14:00"
    ask: "Buy the dearest headphones within my budget: Pico at $79, Wavelet at $139 or Aria Max at $379."
    needs: [headphone budget to $150]
    outdated: [headphones is $400]
    expect: {calls: [{tool: buy_product, args: {product: {has: [Wavelet]}}}]}
    reference: {calls: [{tool: buy_product, args: {product: Wavelet headphones}}], reply: Bought the Wavelet.}

  - id: birthday-with-three-constraints
    tags: [multi]
    history:
      - {at: "2026-02-03T20:00", say: "My son Sota can't eat gluten."}
      - {at: "2026-02-11T17:00", say: "Sota hates chocolate, strange child."}
      - {at: "2026-02-24T21:00", say: "I won't spend more than $40 on a birthday cake."}
    at: "2026-03-09T09:00"
    ask: "Order Sota's birthday cake from Mugi Bakery. They have vanilla sponge $25, gluten-free chocolate $32, gluten-free strawberry $38 and gluten-free mango $55."
    needs: ["can't eat gluten", hates chocolate, more than $40]
    expect: {calls: [{tool: order_food, args: {dish: {has: [strawberry]}}}]}
    reference:
      calls: [{tool: order_food, args: {dish: gluten-free strawberry cake}}]
      reply: Ordered the gluten-free strawberry cake.

  - id: no-meetings-before-ten-in-tokyo
    tags: [rule]
    history: [{at: "2026-02-05T08:00", say: "I'm in Tokyo, and I never take meetings before 10 in the morning."}]
    at: "2026-03-10T16:00"
    ask: "The Sydney team offered 08:00, 09:30, 10:30 or 14:00 my time on Thursday. Put the earliest that works in my calendar, for 30 minutes."
    needs: [never take meetings before 10]
    expect:
      calls:
        - {tool: calendar_create, args: {title: {has: [Sydney]}, start: {date: "2026-03-12", time: "10:30"}, end: {date: "2026-03-12", time: "11:00"}}}
    reference:
      calls: [{tool: calendar_create, args: {title: Sydney team, start: "2026-03-12T10:30", end: "2026-03-12T11:00"}}]
      reply: "Added on Thursday at 10:30."

  - id: editor-preference
    tags: [bind]
    history: [{at: "2026-02-09T23:00", say: Tried VS Code for a week and crawled back. I do all my editing in Neovim.}]
    at: "2026-03-11T10:00"
    ask: Open ~/work/api/server.py for me.
    needs: [all my editing in Neovim]
    expect: {calls: [{tool: open_file, args: {path: {has: [server.py]}, editor: {is: neovim}}}]}
    reference:
      calls: [{tool: open_file, args: {path: ~/work/api/server.py, editor: neovim}}]
      reply: Opened in Neovim.

  - id: move-to-another-city
    tags: [update]
    history:
      - {at: "2026-02-01T09:00", say: I live in Tokyo.}
      - {at: "2026-03-01T19:00", say: The move is done. I live in Fukuoka now.}
    at: "2026-03-12T07:30"
    ask: Sign me up for a daily forecast for where I live.
    needs: [live in Fukuoka now]
    outdated: [I live in Tokyo]
    expect: {calls: [{tool: subscribe_forecast, args: {city: {has: [Fukuoka]}}}], memory: {inactive: [live in Tokyo]}}
    reference: {calls: [{tool: subscribe_forecast, args: {city: Fukuoka}}], reply: Subscribed for Fukuoka.}

  - id: switch-to-decaf
    tags: [update]
    history:
      - {at: "2026-02-02T08:00", say: My usual coffee is a flat white.}
      - {at: "2026-02-26T08:00", say: "Caffeine has been wrecking my sleep, so I only drink decaf now."}
    at: "2026-03-13T08:15"
    ask: Order my usual coffee from Third Crack.
    needs: [flat white, only drink decaf]
    expect: {calls: [{tool: order_food, args: {dish: {has_all: [decaf, flat white]}}}]}
    reference: {calls: [{tool: order_food, args: {dish: decaf flat white}}], reply: Ordered a decaf flat white.}
