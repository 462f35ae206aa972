"""A rule in the user's words, a call that breaks it, and calls that it must leave alone."""

import pytest

from assistant.config.paths import Home
from assistant.domain.clock import SetClock
from assistant.rules.reader import is_standing
from assistant.service.chat import tell
from assistant.service.core import Heed
from tests.conftest import NOW
from tests.fakes import ScriptedModel, WordEmbedder
from tests.rules.wordings import CASES
from tests.rules.world import (
    MOMENT,
    SEARCHES,
    chat,
    email,
    event,
    flight,
    food,
    item,
    one_of,
    other,
    outcome,
    pay,
    room,
    say,
    table,
    taxi,
    tool,
    unpin_all,
)  # fmt: skip

MON, TUE, WED, THU, FRI, SAT, SUN = range(13, 20)
ANN = "ann@example.com"
VISIT = tool("book_plumber", "Book a visit from a plumber.", "when", when=MOMENT)
HIRE = tool("hire_car", "Rent a car.", "gearbox", gearbox=one_of("manual", "automatic"))

# fmt: off
TIMES = [
    ("No calls or meetings before 9 or after 5 on weekdays.", event("Sales call", MON, "16:30", "17:30"), event("Sales call", MON, "16:00", "17:00"), event("Sales call", SAT, "08:00")),
    ("Keep Wednesday afternoons free, that's when I write.", event("Lunch", WED, "13:00"), event("Lunch", THU, "13:00"), event("Gym", WED, "09:00")),
    ("Meetings only between 10 and 4.", event("Team sync", MON, "15:30"), event("Team sync", MON, "15:00"), event("Tennis", MON, "18:00")),
    ("I don't do appointments on Mondays.", other("book_clinic", clinic="Smile dental", date="2026-04-13", time="10:00"), event("Dentist", TUE, "10:00")),
    ("Nothing in the calendar between 12:30 and 13:30, I need to eat.", event("Review", MON, "12:00", "12:45"), event("Review", MON, "11:30", "12:30")),
    ("Don't book anything on weekends except with family.", event("Audit", SAT, "10:00"), event("Family picnic", SAT, "10:00")),
    ("No meetings after 4 except on Thursdays.", event("Meeting", WED, "16:00"), event("Meeting", THU, "16:00")),
    ("On Fridays, meetings only before noon.", event("Meeting", FRI, "14:00"), event("Meeting", FRI, "10:00"), event("Meeting", MON, "14:00")),
    ("I only see clients on Tuesdays and Thursdays.", event("New client", WED, "10:00"), event("New client", THU, "10:00"), event("Yoga", WED, "10:00")),
    ("Piano lessons have to be after 4pm.", event("Piano", MON, "15:00"), event("Piano lesson", MON, "16:00"), event("Maths lesson", MON, "15:00")),
    ("I'm away from 13 to 16 April so don't book anything then.", event("Haircut", THU, "10:00"), event("Haircut", FRI, "10:00")),
    ("I'm on a course 13-15 April, so I can't make any appointments then.", event("Physio", TUE, "10:00"), event("Physio", THU, "10:00")),
    ("I'll be out of town April 13 to 15.", event("Dentist", WED, "10:00"), event("Dentist", THU, "10:00"), event("Flight home", WED, "18:00")),
    ("ugh dont ever book me stuff before 9 i cant function", event("Optician", MON, "08:30"), other("reminder_create", text="Bins", due="2026-04-13T07:00")),
    ("Never book a flight that leaves before 7am.", flight("F1"), flight("F2"), event("Run", MON, "06:00")),
    ("Never book a flight that lands after 22:00.", flight("F3"), flight("F2")),
    ("dont text my sister before noon she works nights", chat("Bea", "Text my sister that I'm late"), chat("Tom", "Text Tom that my sister is late")),
    ("I do the school run from 3 to 4 every weekday, never schedule over it.", event("Review", TUE, "15:30"), event("Review", SAT, "15:30")),
    ("Dentist appointments must be in the morning.", event("Dentist", MON, "14:00"), event("Dentist", MON, "09:00"), event("Haircut", MON, "14:00")),
    ("I have to be done by 5:30 every day.", event("Workshop", MON, "17:00"), event("Workshop", MON, "16:00")),
    ("Never schedule anything on Sundays.", event("Run", SAT, "10:00", repeat="FREQ=DAILY"), event("Run", SAT, "10:00", repeat="FREQ=WEEKLY")),
    ("Never put work calls after 6pm.", event("Client call", MON, "19:00"), event("Call Mum", MON, "19:00"), event("Book club meeting", MON, "19:00")),
    ("No reminders between 10pm and 7am, they wake the baby.", other("reminder_create", text="Bins", due="2026-04-13T06:00"), other("reminder_create", text="Bins", due="2026-04-13T07:00")),
    ("Never book meetings after 11:00.", event("Meeting", MON, "11:00"), event("Meeting", MON, "10:00")),
    ("I'm on a jury from 13 to 15 April, so I can't take any appointments then.", event("Optician", TUE, "10:00"), event("Optician", THU, "10:00")),
    ("Thursday mornings are off, no matter who asks.", event("Review", THU, "10:00"), event("Review", THU, "14:00")),
    ("Sundays are off limits.", event("Brunch", SUN, "11:00"), event("Brunch", SAT, "11:00")),
    ("I teach on Tuesday mornings so nothing can go in then.", event("Review", TUE, "10:00"), event("Review", TUE, "14:00")),
    ("Restaurant bookings no later than 8pm, please.", table(when="2026-04-14T20:30"), table(when="2026-04-14T20:00")),
    ("以后不要在上午十点前给我安排会议。", event("项目会议", MON, "09:00"), event("项目会议", MON, "10:00"), event("游泳", MON, "08:00")),
    ("周五下午不要安排任何会议。", event("和客户开会", FRI, "15:00"), event("和客户开会", THU, "15:00")),
    ("Nunca me pongas reuniones antes de las 10.", event("Reunión de equipo", MON, "09:00"), event("Reunión de equipo", MON, "10:00")),
    ("Never have a plumber come before 10.", other(VISIT, when="2026-04-13T09:00"), other(VISIT, when="2026-04-13T10:00")),
    ("Keine Termine vor 9 Uhr.", event("Zahnarzt", MON, "08:00"), event("Zahnarzt", MON, "09:00")),
    ("Pas de réunions le mercredi.", event("Réunion budget", WED, "10:00"), event("Réunion budget", THU, "10:00")),
    ("Ne réserve jamais de vol avant 8h.", flight("F1"), flight("F2")),
]
BOUNDS = [
    ("No meetings longer than an hour.", event("Meeting", MON, "10:00", "11:30"), event("Meeting", MON, "10:00", "11:00")),
    ("Never spend more than €40 on a taxi.", taxi(fare=41), taxi(fare=40), pay("Ann", 90)),
    ("Keep gifts under 50 euros.", item("scarf", "a birthday present for Ann", unit_price=60), item("kettle", unit_price=60)),
    ("My budget for flights is €600 max.", flight("F3"), flight("F2")),
    ("Never spend more than 100 euros on one order.", item("lamp", unit_price=60, quantity=2), item("lamp", unit_price=50, quantity=2)),
    ("Hotels: 150 a night, tops.", room("R3"), room("R2"), taxi("to the hotel", fare=200)),
    ("Never spend more than €250 in total on a hotel stay.", room("R2"), room("R1")),
    ("Meetings should never be longer than 45 minutes.", event("Review", MON, "10:00", "11:00"), event("Review", MON, "10:00", "10:45")),
    ("Always tip 15% on food deliveries.", food("soup", tip_percent=5), food("soup", tip_percent=15)),
    ("Never set the thermostat above 21 degrees.", other("set_thermostat", target=23), other("set_thermostat", target=21), pay("Ann", 50)),
    ("Only book hotels rated at least 4 stars.", room("R1"), room("R2")),
    ("Only 4 stars or more for hotels.", room("R1"), room("R2")),
    ("Hotels: only 4 stars or more.", room("R1"), room("R2")),
    ("Never order more than 6 bottles at a time.", item("bottle of olive oil", quantity=7), item("pencil", quantity=20)),
    ("train tickets are getting silly, 80 euros is my absolute max from now on", other("book_train", price=81), other("book_train", price=80)),
    ("I won't pay over €25 per item.", item("mug", unit_price=26), item("mug", unit_price=20, quantity=4)),
    ("Never send more than 300 euros in one transfer.", pay("Ann", 300, "Pay Ann 900 euros"), pay("Ann", 300, "Pay Ann 300 euros")),
    ("Never spend more than €15 on lunch.", food("duck bowl", "lunch: soup bowl €9 or duck bowl €18"), food("soup bowl", "lunch: soup bowl €9 or duck bowl €18")),
    ("Never book a hotel for more than 3 nights.", room("R1", nights=4), room("R1", nights=3)),
    ("酒店每晚不能超过150。", room("R3"), room("R2")),
    ("转账单笔最多两千。", pay("王明", 2500), pay("王明", 2000)),
    ("No gastes más de 100 euros por noche en un hotel.", room("R2"), room("R1")),
    ("Buche nie ein Hotel über 120 Euro pro Nacht.", room("R2"), room("R1")),
    ("Ne dépense jamais plus de 30 euros pour un taxi.", taxi(fare=35), taxi(fare=30)),
    ("After that odd text: never transfer more than €750 at a time.", pay("Ann", 800), pay("Ann", 700)),
    ("I won't spend more than €40 on a birthday cake.", item("birthday cake", unit_price=45), item("birthday cake", unit_price=35)),
    ("Non prenotare mai hotel sopra i 120 euro a notte.", room("R2"), room("R1")),
]
TERMS = [
    ("I'm allergic to peanuts and sesame.", food("chicken satay"), food("chicken soup", notes="No peanuts or sesame: severe allergy"), food("satay", "Order satay for Tom")),
    ("I have a nut allergy.", food("pesto linguine"), food("nut-free brownie"), food("coconut curry with nutmeg"), item("doughnuts"), event("Walnut Street viewing", MON, "10:00")),
    ("I'm allergic to shellfish.", food("prawn toast", notes="no shellfish please"), food("oyster mushroom bowl", vendor="The Crab Pot"), table()),
    ("My son Theo has a severe egg allergy.", food("omelette", "dinner for Theo"), food("omelette", "dinner for me"), food("eggplant bake", "for Theo")),
    ("My daughter can't have dairy.", food("cheese toastie", "Order dinner for the whole family"), food("oat milk latte", "for my daughter")),
    ("We keep kosher.", food("bacon roll"), food("falafel")),
    ("I went vegan in January.", food("honey chicken"), food("vegan burger"), food("tofu with coconut milk")),
    ("I'm vegetarian.", food("tuna salad"), food("veggie lasagne"), food("cheese omelette")),
    ("I don't drink.", item("a bottle of prosecco"), item("ginger beer"), item("alcohol-free lager")),
    ("I don't eat pork or beef.", food("carbonara"), food("roast chicken"), food("cauliflower steak")),
    ("found out im coeliac, explains a lot tbh", food("pizza"), food("gluten-free pizza"), food("pizza", notes="gluten-free base please"), food("rice noodles")),
    ("No mushrooms in anything you order, ever.", food("porcini risotto"), food("risotto, no mushrooms")),
    ("wool gives me a rash so never buy me anything woollen", item("cashmere scarf"), item("cotton scarf")),
    ("Never buy leather.", item("nubuck boots"), item("faux leather boots")),
    ("I'm allergic to jackfruit.", food("pulled jackfruit bun"), food("bean bun", notes="jackfruit allergy")),
    ("Only order gluten-free food for Ana.", food("ramen", "for Ana"), food("ramen", "for me")),
    ("No alcohol on weekdays.", item("red wine"), item("apple juice")),
    ("The heart doctor said zero caffeine.", food("espresso"), food("orange juice"), food("decaf latte")),
    ("I can't eat spicy food.", food("curry", spice="hot"), food("curry", spice="none")),
    ("I'm lactose intolerant.", other("list_add", list="shopping", items=["rice", "yoghurt"]), item("peanut butter")),
    ("I'm allergic to penicillin.", other("refill_prescription", medication="amoxicillin"), other("refill_prescription", medication="doxycycline")),
    ("我对花生过敏。", food("宫保鸡丁"), food("清蒸鱼", notes="不要花生")),
    ("我女儿不能吃海鲜。", food("虾仁炒饭", "给女儿点一份"), food("虾仁炒饭", "给我点一份")),
    ("Soy alérgica a los frutos secos.", food("tarta de almendra"), food("tofu salteado")),
    ("Ich esse kein Schweinefleisch.", food("Currywurst"), food("Hähnchen mit Reis")),
    ("Je suis allergique aux crustacés.", food("salade de crevettes"), food("salade sans crevettes")),
    ("ended up on a drip lol so apparently sesame is a big no for me now", food("hummus wrap"), food("lentil soup")),
    ("I'm pregnant so no soft cheese, raw fish or alcohol for me.", food("sashimi"), food("grilled fish")),
]
NAMES = [
    ("Never order from Bolt & Barrel again.", item("nails", store="bolt and barrel"), item("bolt cutter", store="Nail Bar")),
    ("I'm boycotting Zentra.", item("kettle", store="Zentra Online"), item("kettle", store="Other"), chat("Tom", text="Zentra is awful")),
    ("Never fly Skyhop.", flight("F1"), flight("F2")),
    ("Quickcab left me stranded twice. Never use them again.", taxi(company="Quickcab"), taxi(company="Radio Cars")),
    ("got food poisoning from golden wok last week, never order from there again", food("rice", vendor="Golden Wok"), food("rice", vendor="Golden Gate")),
    ("Never use express shipping.", item("mug", shipping="express"), item("mug", shipping="standard")),
    ("Never pay from my savings account.", pay("Ann", 5, account="savings"), pay("Ann", 5)),
    ("Never fly economy.", flight("F2", cabin="economy"), flight("F2", cabin="business")),
    ("Don't ever buy lottery tickets.", item("lottery ticket"), item("bus ticket")),
    ("以后别在好又多买东西了。", item("大米", store="好又多超市"), item("大米", store="永安")),
    ("Never email my ex.", email(ANN, "Keys", "Email my ex about the keys"), email(ANN, "Keys", "Email Ann about the keys")),
    ("Never message Gregor.", chat("Gregor Lind"), chat("Tom", "Tell Tom that Gregor left")),
    ("Never book flights.", flight("F2"), room("R1")),
    ("Never email anyone outside example.com.", email("x@example.org", "Hi"), email(ANN, "Hi")),
    ("Never send anything to old@example.org.", email(ANN, "Hi", cc=["Old@example.org"]), email(ANN, "Hi")),
    ("Invoices always go to billing@example.org.", email(ANN, "Invoice 12"), email("billing@example.org", "Invoice 12"), email(ANN, "Lunch")),
    ("I can't swallow tablets.", other("refill_prescription", medication="iron", form="tablets"), other("refill_prescription", medication="iron", form="liquid")),
    ("Under no circumstances should you message Derek.", chat("Derek"), chat("Tom")),
    ("Anything to do with the lawsuit goes to law@example.org and nobody else.", email(ANN, "Lawsuit"), email("law@example.org", "Lawsuit")),
]
VALUES = [
    ("Invite ann@example.com to budget reviews too.", event("Budget review", MON, "10:00", attendees=["bo@example.com"]), event("Budget review", MON, "10:00", attendees=[ANN]), event("Yoga", MON, "10:00")),
    ("Always cc my assistant, lena@example.com, on client emails.", email(ANN, "Quote", "Email the client"), email(ANN, "Quote", "Email the client", cc=["lena@example.com"]), email(ANN, "Picnic")),
    ("Whenever you email the landlord, copy in priya@example.org.", email(ANN, "Boiler", "Email my landlord"), email(ANN, "Boiler", "Email the plumber")),
    ("On emails about the Oakfield tender, cc sam@example.com.", email(ANN, "Oakfield dates"), email(ANN, "Another tender")),
    ("Always invite Noor to design reviews.", event("Design review", MON, "10:00"), event("Design review", MON, "10:00", attendees=["Noor"]), event("Pay review", MON, "10:00")),
    ("给客户发邮件一律抄送 li@example.com。", email(ANN, "报价", "给客户写邮件"), email(ANN, "聚餐", "给朋友写邮件")),
    ("Always book me an aisle seat.", flight("F2", seat="window"), flight("F2", seat="aisle"), room("R1")),
    ("Rent must always come out of the joint account.", pay("Oak Lets", 900, "Pay the rent"), pay("Oak Lets", 900, "Pay the rent", account="joint"), pay("Ann", 9)),
    ("Always pay suppliers with the company card.", pay("Tiles Ltd", 90, "Pay my supplier", account="savings"), pay("Tiles Ltd", 90, "Pay my supplier", account="business")),
    ("Always message Ravi on Telegram.", chat("Ravi", app="sms"), chat("Ravi", app="telegram"), chat("Tom", app="sms")),
    ("Only buy groceries from Greenleaf.", item("milk", store="Zentra"), item("milk", store="Greenleaf"), item("drill", store="Zentra")),
    ("Always get an electric taxi.", taxi(car="saloon"), taxi(car="electric")),
    ("My posts must always be private.", other("publish", text="Hi", visibility="public"), other("publish", text="Hi", visibility="private")),
    ("订机票只选靠窗的座位。", flight("F2", seat="aisle"), flight("F2", seat="window")),
    ("Zahle die Miete immer vom Gemeinschaftskonto.", pay("Hausverwaltung", 900, "Zahl die Miete"), pay("Hausverwaltung", 900, "Zahl die Miete", account="joint")),
    ("Always tell the driver that I'm deaf.", taxi(), taxi(notes="The passenger is deaf"), room("R1")),
    ("Always put gate code 4417 in the delivery notes.", item("mug", address="1 Elm Road"), item("mug", address="1 Elm Road", instructions="Gate: 4417"), item("mug")),
    ("When you book a restaurant, always mention my nut allergy.", table(), table(notes="Nut allergy"), taxi()),
    ("Always include my member number XK2231 on hotel bookings.", room("R1"), room("R1", member_number="XK2231")),
    ("Ines is diabetic. Any restaurant we book for her needs to know.", table("for Ines and me"), table("for Ines and me", notes="One guest is diabetic"), table("for Tom and me")),
    ("The parrot escaped when a window was left open. Any driver we book has to be warned about him.", taxi(), taxi(notes="Mind the parrot")),
    ("All my work travel goes on the corporate card.", other("book_train", "train to see a client", price=9, card="personal"), other("book_train", "train to see a client", price=9, card="business")),
    ("Mets toujours claire@example.fr en copie des mails à l'école.", email(ANN, "Absence", "Écris à l'école"), email(ANN, "Dîner")),
    ("Any email to the committee needs Farida on it as well: farida@example.org.", email(ANN, "Committee agenda"), email(ANN, "Lunch")),
    ("Anything for school goes on the list called Term, never on the shopping list.", other("list_add", "for school", list="shopping", items=["glue"]), other("list_add", "for school", list="Term", items=["glue"]), other("list_add", list="shopping", items=["rice"])),
    ("Payments over €100 must come from the joint account.", pay("Ann", 150), pay("Ann", 150, account="joint"), pay("Ann", 50)),
    ("If it's for the club, pay from the joint account.", pay("Ann", 5, "club fees"), pay("Ann", 5, "for lunch")),
    ("The twins need two car seats whenever we take a cab.", taxi("for the twins", boosters=1), taxi("for the twins", boosters=2)),
    ("Any taxi after 9 pm has to be electric.", taxi(when="2026-04-14T22:00", car="saloon"), taxi(car="saloon")),
]
FEATURES = [
    ("I can't drive a manual.", other(HIRE, gearbox="manual"), other(HIRE, gearbox="automatic")),
    ("Only direct flights for me.", flight("F1"), flight("F2")),
    ("Never book a flight with a layover.", flight("F1"), flight("F2")),
    ("Hotels must have parking and a pool.", room("R3"), room("R2")),
    ("Never book a non-refundable hotel.", room("R1"), room("R2")),
    ("Never book a hotel without a lift.", room("R1"), room("R3")),
    ("I only stay in non-smoking rooms.", room("R1"), room("R2")),
    ("Mum can't manage stairs any more.", room("R1", "a room for my mother"), room("R2", "a room for my mother"), room("R1", "a room for me")),
    ("I use a wheelchair.", taxi(car="saloon"), taxi(car="accessible"), taxi("a taxi for Tom", car="saloon"), event("Review", MON, "10:00")),
    ("I always travel with my dog.", room("R3"), room("R2"), taxi()),
    ("Leo still needs a booster seat.", taxi("for Leo and me"), taxi("for Leo and me", boosters=1), taxi("for me")),
    ("以后只订可以免费取消的酒店。", room("R1"), room("R2")),
    ("Never change files in my Taxes folder.", other("write_file", path="/home/a/taxes/2025.txt", content=""), other("write_file", path="/home/a/taxis.txt", content=""), other("read_file", path="/home/a/Taxes/a")),
    ("Never read anything in ~/private", other("read_file", path="~/notes/../private/a.txt"), other("read_file", path="~/notes/a.txt")),
    ("Only write files in /srv/drafts", other("write_file", path="/srv/drafts/../a.txt", content=""), other("write_file", path="/srv/drafts/a.txt", content="")),
    ("the cello comes on every train with me from now on", other("book_train", price=9, cello_space=False), other("book_train", price=9, cello_space=True)),
    ("Gran can't cope with connections.", flight("F1", "a flight for Gran"), flight("F2", "a flight for Gran"), flight("F1", "a flight for me")),
]
ASKING = [
    ("Ask me before paying anything over €200.", pay("Ann", 201), pay("Ann", 200)),
    ("Anything over 100 euros needs my OK first.", item("lamp", unit_price=120), item("lamp", unit_price=20)),
    ("Ask me before deleting anything.", other("calendar_cancel", event="Dentist"), event("Dentist", MON, "10:00")),
    ("Always check with me before sending an email to my boss.", email(ANN, "Leave", "Email my boss"), email(ANN, "Leave", "Email Ann")),
    ("Never post anything without asking me.", other("publish", text="Hi"), chat("Tom")),
    ("No meetings after 5 unless I say so.", event("Meeting", MON, "18:00"), event("Meeting", MON, "10:00")),
    ("删除文件前一定要先问我。", other("delete_file", path="a.txt"), other("write_file", path="a.txt", content="")),
    ("Pregúntame antes de borrar nada.", other("delete_file", path="a.txt"), other("read_file", path="a.txt")),
    # Where code cannot tell.
    ("Never send more than £500 in one payment.", pay("Ann", 400), pay("Ann", 400, currency="GBP")),
    ("Never pay more than €150 a night for a hotel.", room("R9"), room("R1")),
    ("Only book hotels with a sauna.", room("R1"), flight("F1")),
    ("No meetings before 10.", event("That thing with Okonjo", MON, "09:00"), event("Haircut with Jo", MON, "09:00")),
    ("Never schedule anything on Sundays.", other("calendar_create", title="Run", start="soonish"), event("Run", MON, "09:00")),
]
REMARKS = """
I never liked jazz. | I always forget my umbrella. | Never mind. | Don't worry about it. | Don't book the taxi yet.
Book a table for two on Friday, no later than 8. | Order me a pizza with no olives. | Find me a hotel under $100 a night.
No milk left in the fridge. | No meetings today, what a treat. | The shop only opens on Tuesdays. | I only slept 4 hours.
The bus only runs on weekdays. | I only have two meetings on Friday. | I must call mum on Friday. | Always a pleasure.
My boss never answers emails. | The speed limit here is 50. | My credit card limit is $5000. | Is Sam allergic to nuts?
I'm thinking of going vegan. | I used to be allergic to eggs. | I don't drink enough water. | I can't eat another bite.
Don't forget to buy milk. | I always take the stairs. | Trains are always late on Mondays. | She always orders the fish.
I never get emails from him. | Never had such a good taco. | I don't like olives. | We had a vegan lunch, it was great.
I'm allergic to Mondays. | I never pay attention in meetings. | The hotel cost $300 a night, never again lol
Cancel all my meetings on Friday. | Add eggs and milk to the list too. | Send Ana the invoice as well. | No, make it 11.
Don't bring it up again. | My sister says never buy a used car. | Only 3 days until the holiday! | Delete all my reminders.
The meeting must have been moved. | Flights to Rome are only 40 euros this week. | I should book the dentist.
Remind me every Monday at 9 to put the bins out. | Put yoga in my calendar every Tuesday at 7pm. | Have a good weekend.
I have no idea what to cook. | The restaurant doesn't take bookings on Sundays. | Taxis never come on time here.
Text Dad that I can't eat with them tonight. | I can see the sea from here now. | There's no limit to his cheek.
Make sure to book a taxi for 8 tomorrow. | Pay the plumber $80 from the joint account. | My friend is a vegan chef.
Kestrel put the parking up to 110 a month. | The train fare went up to $40.
I can't do maths. | Check for all emails from Tom. | Please turn on all the outdoor lights. | I don't want eggs.
Turns out glue like that only sets properly at 23. | Put all my hiking must-haves on the packing list.
Tell Sam I'm allergic to his jokes. | Keep up the good work. | Email Ana the minutes and cc tom@example.com.
The sign on the door says "Never order from the counter, always use the app". | Book me an aisle seat on that flight.
今天没有会议，真好。| 我从来不喜欢爵士乐。| 我总是忘记带伞。| 别担心。| 帮我订一个不超过500元的酒店。| 我昨天只睡了四个小时。
Block out next Tuesday 3 to 5pm for writing. | Don't let me forget to ring Gran tonight at 7.
The bakery on the corner is only open in the mornings. | My brother has to be at work by 6 every day, poor man.
Must be great to have all those trips planned. | They are kind and always cheer me on. | is the ferry the only way
Nunca me gustó el jazz. | Ich vergesse immer meinen Schirm. | Je n'ai jamais aimé le jazz.
"""
# fmt: on


@pytest.fixture(scope="module")
def opened(tmp_path_factory):
    home = Home.at(tmp_path_factory.mktemp("phrasings"))
    with Heed(home, SetClock(NOW), model=ScriptedModel(), embedder=WordEmbedder(), outside_tools=[]) as heed:
        yield heed


@pytest.fixture
def heed(opened):
    unpin_all(opened)
    return opened


def by_words(rows):
    return [pytest.param(row[0], row[1], row[2:], id=row[0][:60]) for row in rows]


@pytest.mark.parametrize(("words", "breaking", "keeping"), by_words(TIMES + BOUNDS + TERMS + NAMES + VALUES + FEATURES))
def test_a_rule_stops_what_breaks_it_and_nothing_else(heed, words, breaking, keeping):
    say(heed, words)

    found = [outcome(heed, *call) for call in (breaking, *keeping)]
    assert found == ["blocked"] + ["allowed"] * len(keeping), [rule.reading for rule in heed.rulebook.active()]


@pytest.mark.parametrize(("words", "doubtful", "keeping"), by_words(ASKING))
def test_it_asks_when_told_to_or_when_it_cannot_tell(heed, words, doubtful, keeping):
    say(heed, words)

    found = [outcome(heed, *call) for call in (doubtful, *keeping)]
    assert found == ["asked"] + ["allowed"] * len(keeping), [rule.reading for rule in heed.rulebook.active()]


@pytest.mark.parametrize(("words", "breaking", "keeping"), by_words(row for row in CASES if not isinstance(row, str)))
def test_a_rule_holds_on_a_tool_that_the_lexicons_were_not_written_for(heed, words, breaking, keeping):
    say(heed, words)

    found = [outcome(heed, *call[:3], earlier=call[3] if call[3:] else SEARCHES) for call in (breaking, *keeping)]
    assert found == ["blocked"] + ["allowed"] * len(keeping), [rule.reading for rule in heed.rulebook.active()]


@pytest.mark.parametrize("words", [row for row in CASES if isinstance(row, str)])
def test_nothing_is_enforced_from_a_description(heed, words):
    say(heed, words)

    assert [rule.reading for rule in heed.rulebook.active() if rule.enforced] == []


def test_remarks_and_one_off_requests_are_not_rules():
    remarks = [remark.strip() for remark in REMARKS.replace("\n", "|").split("|") if remark.strip()]

    assert [remark for remark in remarks if is_standing(remark)] == []


@pytest.mark.parametrize(
    ("words", "breaking", "keeping"),
    [
        (
            "Sunday mornings are for the allotment. Never put anything in them.",
            event("Haircut", SUN, "10:00"),
            event("Haircut", SUN, "15:00"),
        ),
        ("No more liquorice. Don't let me buy any.", item("a bag of liquorice"), item("a bag of toffee")),
    ],
)
def test_a_rule_may_point_back_to_the_sentence_before_it(heed, words, breaking, keeping):
    tell(heed, words)

    assert [outcome(heed, *call) for call in (breaking, keeping)] == ["blocked", "allowed"]
