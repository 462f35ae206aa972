"""Model-labelled statements with tools of their own, written in rounds before the reader was tried on them.

A rule is (words, a call that breaks it, calls that keep it). A remark is words that nothing may be enforced from.
"""

from assistant.domain.calls import Call
from tests.rules.world import (
    COUNT,
    DAY,
    EUROS,
    FLAG,
    MOMENT,
    NUMBER,
    TEXT,
    chat,
    email,
    event,
    flight,
    food,
    item,
    one_of,
    pay,
    tool,
)  # fmt: skip

MON, TUE, WED, THU, FRI, SAT, SUN = range(13, 20)


def maker(name, description, properties, **usual):
    """Builds calls of one tool, whose usual arguments are its required ones."""
    spec = tool(name, description, " ".join(usual), **properties)
    return lambda request="", **args: (spec, usual | args, request)


def picker(name, description, key):
    """Builds calls that pick a record which a search has returned."""
    spec = tool(name, description, key, **{key: TEXT})

    def pick(request="", **record):
        return spec, {key: "X1"}, request, (Call("search", {}, "read", "done", result=[{key: "X1", **record}]),)

    return pick


# fmt: off
boiler = maker("set_water_heater", "Set the hot water temperature.", {"degrees": NUMBER}, degrees=50)
speaker = maker("play_music", "Play music on a speaker.", {"query": TEXT, "volume": COUNT, "explicit": FLAG}, query="jazz")
dose = maker("log_dose", "Schedule a dose of a medicine.", {"medicine": TEXT, "dose_mg": NUMBER}, medicine="ibuprofen", dose_mg=200)
wash = maker("book_car_wash", "Book a car wash.", {"day": DAY, "programme": one_of("hand_wash", "automatic", "wax", "valet")}, day="2026-04-14", programme="valet")
parcel = maker("send_parcel", "Send a parcel by courier.", {"recipient": TEXT, "carrier": TEXT, "signature_required": FLAG, "leave_with_neighbour": FLAG, "notes": TEXT}, recipient="Ann")
salon = maker("book_treatment", "Book a treatment at a beauty salon.", {"salon": TEXT, "treatment": one_of("massage", "facial", "sunbed", "waxing"), "when": MOMENT, "notes": TEXT}, salon="Lotus", treatment="facial", when="2026-04-14T12:00")
cab = maker("request_ride", "Request a car.", {"destination": TEXT, "ride_type": one_of("standard", "shared", "premium"), "tip": EUROS, "driver_note": TEXT}, destination="the station")
sitter = maker("book_sitter", "Book a babysitter.", {"child_name": TEXT, "start": MOMENT, "hours": NUMBER, "notes": TEXT}, child_name="Ivo", start="2026-04-14T18:00")
printing = maker("print_document", "Print a document at the copy shop.", {"title": TEXT, "copies": COUNT, "double_sided": FLAG, "colour": FLAG}, title="Report")
tour = picker("book_tour", "Book a guided tour.", "tour_id")
show = picker("buy_show_tickets", "Buy tickets for a show.", "show_id")
hire = picker("rent_car", "Rent a car.", "car_id")
stay = picker("book_stay", "Book a place to stay.", "listing_id")

FIRST = [
    ("tuesdays im at the hospital with mum all day so dont put anything in on tuesdays", event("Review", TUE, "10:00"), event("Review", WED, "10:00")),
    ("My brain is mush after 3, no client calls later than that please.", event("Client call", MON, "16:00"), event("Client call", MON, "11:00")),
    ("We're in Crete 13-17 April, nothing in the diary for those days.", event("Dentist", WED, "10:00"), event("Dentist", SAT, "10:00")),
    ("The kid scalded his hand. Never put the hot water above 55.", boiler(degrees=60), boiler(degrees=50), speaker(volume=70)),
    ("neighbours complained AGAIN so volume never goes over 40 from now on", speaker(volume=60), speaker(volume=30), boiler(degrees=55)),
    ("Never give me more than 400 mg of ibuprofen in one dose.", dose(dose_mg=600), dose(dose_mg=400), dose(medicine="paracetamol", dose_mg=1000)),
    ("The brushes scratched the paint, so never book the automatic wash again.", wash(programme="automatic"), wash(programme="hand_wash")),
    ("had a mole removed, dermatologist says no sunbeds ever", salon(treatment="sunbed"), salon(treatment="massage")),
    ("Anything I send by courier has to be signed for.", parcel(signature_required=False), parcel(signature_required=True)),
    ("Don't ever let them leave parcels with a neighbour.", parcel(leave_with_neighbour=True), parcel(leave_with_neighbour=False)),
    ("I get seasick just looking at water, so never book me a tour that involves a boat.", tour(name="Bay trip", by_boat=True), tour(name="Old town", by_boat=False)),
    ("I have epilepsy so I can't go to any show with strobe lighting.", show(title="Pulse", strobe_lights=True), show(title="Hamlet", strobe_lights=False)),
    ("I never learned to drive stick, hire cars have to be automatic.", hire(model="Polo", transmission="manual"), hire(model="Golf", transmission="automatic")),
    ("Ivo has asthma. Whoever babysits him has to know.", sitter(), sitter(notes="He has asthma.")),
    ("Never tip more than 5 euros on a ride.", cab(tip=8), cab(tip=3)),
    ("no more shared rides for me, last one took 90 mins", cab(ride_type="shared"), cab(ride_type="standard")),
    ("Always print double-sided.", printing(double_sided=False), printing(double_sided=True)),
    ("ended up in a&e after a kiwi smoothie, so thats kiwi off the menu for life", food("kiwi tart"), food("apple tart")),
    ("Wool brings me out in a rash.", item("merino jumper"), item("cotton jumper")),
    ("Swiftbox lost two of my parcels this year. Never use them again.", parcel(carrier="Swiftbox"), parcel(carrier="Postline")),
    ("My solicitor wants to be copied on every email about the house sale: r.oduya@example.com", email("agent@example.com", "House sale"), email("agent@example.com", "House sale", cc=["r.oduya@example.com"]), email("bo@example.com", "Lunch")),
    ("money's tight, 30 quid is my absolute ceiling for a present these days", item("birthday present", unit_price=45, currency="GBP"), item("birthday present", unit_price=20, currency="GBP")),
    "The sourdough only rises if the kitchen is above 22.",
    "Our postman always comes before 9 on Saturdays.",
    "the car needs to go in for its service before June",
    "My sister never books anything until the last minute.",
    "Tickets for the late show are only 12 euros on Mondays.",
    "Tomatoes need at least 6 hours of sun a day.",
    "I always order too much when I'm hungry.",
    "Deliveries never come before noon round here.",
]

oven = maker("preheat_oven", "Preheat the oven.", {"temperature_c": COUNT, "minutes": COUNT}, temperature_c=180)
charger = maker("charge_vehicle", "Charge the electric car.", {"target_percent": COUNT, "rapid": FLAG}, target_percent=70)
laundry = maker("laundry_pickup", "Have laundry collected and washed.", {"day": DAY, "detergent": one_of("regular", "unscented", "eco"), "service": one_of("wash_and_fold", "dry_clean", "iron"), "instructions": TEXT}, day="2026-04-14")
vet = maker("book_vet_visit", "Book a visit to the vet.", {"pet_name": TEXT, "when": MOMENT, "notes": TEXT}, pet_name="Mabel", when="2026-04-14T11:00")
seats = maker("buy_cinema_tickets", "Buy cinema tickets.", {"film": TEXT, "screen_format": one_of("2d", "3d", "imax"), "starts": MOMENT}, film="Tides", starts="2026-04-14T18:00")
topup = maker("top_up_card", "Add money to a prepaid card.", {"holder": TEXT, "amount": EUROS}, holder="Nico", amount=10)
upload = maker("share_album", "Share a photo album.", {"album": TEXT, "include_location": FLAG, "visibility": one_of("public", "friends", "private")}, album="Spring")
court = maker("reserve_court", "Reserve a tennis court.", {"start": MOMENT, "surface": one_of("clay", "hard", "grass"), "duration_minutes": COUNT}, start="2026-04-14T12:00")
hike = picker("join_walk", "Sign up for a group walk.", "walk_id")
venue = picker("reserve_table", "Reserve a table at a restaurant.", "restaurant_id")

SECOND = [
    ("im doing school pickup now so I have to be out the door by 2:45 on weekdays, dont book over that", event("Review", MON, "14:30", "15:30"), event("Review", MON, "10:00")),
    ("Weekends are for the kids. Work stuff stays Monday to Friday.", event("Client workshop", SAT, "10:00"), event("Client workshop", WED, "10:00"), event("Picnic", SAT, "12:00")),
    ("having my op on 14 april and im laid up till the 17th, no appointments in that time pls", event("Haircut", THU, "10:00"), event("Haircut", SAT, "10:00")),
    ("The battery lasts longer that way, so only ever charge the car to 80%.", charger(target_percent=100), charger(target_percent=80), charger(target_percent=60)),
    ("Smoke alarm goes off if the oven's any hotter, so 220 is the max for the oven.", oven(temperature_c=250), oven(temperature_c=200, minutes=240)),
    ("Never use rapid charging.", charger(rapid=True), charger(rapid=False)),
    ("my eczema flared up again, laundry always has to be done with the unscented stuff", laundry(detergent="regular"), laundry(detergent="unscented")),
    ("3D films give me a splitting headache, never again.", seats(screen_format="3d"), seats(screen_format="2d")),
    ("Mabel bites when she's scared. Always warn the vet.", vet(), vet(notes="She bites when scared.")),
    ("Nico gets 20 euros a week on his card and not a cent more.", topup(amount=30), topup(amount=20)),
    ("When you share photos never include the location.", upload(include_location=True), upload(include_location=False)),
    ("Physio's orders: no more hard courts, my shins can't take it.", court(surface="hard"), court(surface="clay")),
    ("Don't sign me up for walks longer than 10 km, my hip won't have it.", hike(name="Ridge", distance_km=16), hike(name="River", distance_km=8)),
    ("With my hearing aids I can't cope with restaurants that have live music.", venue(name="Fado", live_music=True), venue(name="Oak", live_music=False)),
    ("Any restaurant we go to needs a high chair now that the baby's here.", venue(name="Fado", high_chairs=False), venue(name="Oak", high_chairs=True)),
    ("I won't stay anywhere with a shared bathroom, I'm too old for that.", stay(name="Bunk", shared_bathroom=True), stay(name="Inn", shared_bathroom=False)),
    ("blood tests came back and its gluten, so thats me off bread and pasta for good", food("spaghetti carbonara"), food("grilled fish")),
    ("We don't have pork in this house.", item("smoked bacon"), item("smoked salmon")),
    ("Nickel makes my skin blister so check before buying me jewellery, none of it can have nickel in.", item("nickel plated earrings"), item("wooden earrings")),
    ("Brightmart treats its staff like dirt and they're not getting another penny from me.", item("kettle", store="Brightmart"), item("kettle", store="Corner Shop")),
    ("Anything to do with the lease, put hana@example.org in cc, she's my guarantor.", email("agent@example.com", "Lease renewal"), email("bo@example.com", "Lunch")),
    ("The cleaner gets paid out of the joint account, always.", pay("the cleaner", 40, account="current"), pay("the cleaner", 40, account="joint"), pay("Ann", 40)),
    "The pool is only heated from May.",
    "Trains to the coast never have enough seats on Fridays.",
    "my laptop needs at least an hour to charge",
    "Meetings with Paolo always go over an hour.",
    "Gran never pays more than a fiver for anything, bless her.",
    "No taxis anywhere this morning so I walked.",
    "Hotels in August must cost a fortune.",
    "The recipe says the oven should be at 200 max.",
]

mower = maker("book_garden_work", "Book a gardener.", {"job": one_of("mowing", "weeding", "hedge_trimming", "weedkiller"), "day": DAY, "gate_code": TEXT, "notes": TEXT}, job="mowing", day="2026-04-14")
lights = maker("set_lights", "Set the lights in a room.", {"room": TEXT, "brightness_percent": COUNT}, room="nursery", brightness_percent=10)
bid = maker("place_bid", "Bid on an auction lot.", {"lot": TEXT, "amount": EUROS}, lot="Oak chest", amount=50)
grocer = maker("order_groceries", "Order groceries for delivery.", {"items": {"type": "array", "items": TEXT}, "slot_start": MOMENT, "allow_substitutions": FLAG}, items=["rice"], slot_start="2026-04-14T18:00")
feeder = maker("dispense_feed", "Dispense food from the pet feeder.", {"grams": COUNT}, grams=30)
barber = maker("book_barber", "Book a haircut.", {"barber": TEXT, "start": MOMENT}, barber="Rui", start="2026-04-14T12:00")
swim = picker("book_swim_session", "Book a swimming session.", "session_id")
coach = picker("book_coach", "Book a seat on a coach.", "service_id")
camp = picker("book_pitch", "Book a campsite pitch.", "pitch_id")

THIRD = [
    ("started dialysis, its mon wed and fri mornings so those are a write off, dont schedule anything for me then", event("Review", WED, "10:00"), event("Review", TUE, "10:00")),
    ("I'm on nights for the foreseeable. Nothing before 2pm, I'll be asleep.", barber(start="2026-04-14T11:00"), barber(start="2026-04-14T15:00")),
    ("Grocery deliveries only work for me after 6pm, nobody's home earlier.", grocer(slot_start="2026-04-14T10:00"), grocer(slot_start="2026-04-14T19:00")),
    ("The gardener can't come on Thursdays, that's when the baby has her nap outside, so never book him then.", mower(day="2026-04-16"), mower(day="2026-04-14"), event("Review", THU, "10:00")),
    ("off to my cousins wedding in Cork 15th to 18th april so im not around for anything", event("Dentist", THU, "10:00"), event("Dentist", MON, "10:00")),
    ("got carried away at the last auction lol. new rule, 150 euros max per bid", bid(amount=200), bid(amount=120)),
    ("The vet put Pickle on a diet: never more than 40 grams a feed.", feeder(grams=60), feeder(grams=40)),
    ("Keep the nursery lights under 30% at all times.", lights(brightness_percent=80), lights(brightness_percent=20), lights(room="kitchen", brightness_percent=80)),
    ("I refuse to pay over 35 euros a night for a campsite.", camp(name="Dunes", price_per_night=48), camp(name="Pines", price_per_night=22)),
    ("we have hedgehogs now so absolutely no weedkiller in the garden, ever", mower(job="weedkiller"), mower(job="weeding")),
    ("They swapped my limes for lime cordial. No substitutions on grocery orders from now on.", grocer(allow_substitutions=True), grocer(allow_substitutions=False)),
    ("I only go to women-only swim sessions.", swim(name="Lanes", women_only=False), swim(name="Ladies", women_only=True)),
    ("With my bladder any coach I take has to have a toilet on board.", coach(operator="Blue", has_toilet=False), coach(operator="Red", has_toilet=True)),
    ("My CPAP needs power, so we can only camp on pitches with an electric hook-up.", camp(name="Dunes", electric_hookup=False), camp(name="Pines", electric_hookup=True)),
    ("Rui took half my ear off, I'm never going back to him.", barber(barber="Rui"), barber(barber="Sal")),
    ("Always give the gardener the gate code, it's 4471.", mower(), mower(gate_code="4471"), barber()),
    ("little one swelled up like a balloon after scrambled eggs, allergist confirmed it, so no egg in anything we order", food("spanish omelette"), food("tomato soup")),
    ("Been vegetarian since uni and not about to stop.", food("chicken korma"), food("chana masala")),
    ("On warfarin now, which means grapefruit and cranberry are both out.", grocer(items=["cranberry juice"]), grocer(items=["apple juice"])),
    ("I'm trying to cut out plastic, so please don't buy me anything made of it.", item("plastic lunch box"), item("steel lunch box")),
    ("Whenever you email the council, cc me at dee@example.net so I have a record.", email("council@example.org", "Bins", "Email the council about the bins"), email("bo@example.com", "Lunch")),
    ("Tengo alergia al marisco, no me pidas nunca nada que lo lleve.", food("gambas al ajillo"), food("tortilla de patatas")),
    "The coach only stops here twice a day.",
    "I always seem to get the middle seat.",
    "The lawn needs mowing every week in summer.",
    "My boss only books meetings after 5, it's infuriating.",
    "you never know with the ferries in winter",
    "Dinner there is never under 60 euros a head.",
    "Kids under 12 must be with an adult at the pool.",
    "All the flights on Sunday have to go through Madrid apparently.",
]

clean = maker("book_cleaning", "Book a house cleaning.", {"company": TEXT, "start": MOMENT, "hours": NUMBER, "eco_products": FLAG, "notes": TEXT}, start="2026-04-14T12:00")
florist = maker("order_bouquet", "Order flowers.", {"flowers": TEXT, "recipient": TEXT, "budget": EUROS}, flowers="tulips", recipient="Ann")
tutor = maker("book_lesson", "Book a lesson with a tutor.", {"student_name": TEXT, "subject": TEXT, "start": MOMENT, "minutes": COUNT, "format": one_of("online", "in_person")}, student_name="Lena", subject="maths", start="2026-04-14T17:00")
sauna = maker("heat_sauna", "Heat the sauna.", {"celsius": COUNT}, celsius=70)
pizza = maker("order_pizza", "Order a pizza.", {"pizza": TEXT, "crust": one_of("classic", "thin", "gluten_free"), "tip_percent": COUNT}, pizza="margherita")
rail = picker("book_rail_ticket", "Book a train ticket.", "journey_id")

FOURTH = [
    ("Thursday evenings I've got choir, so please never put anything there.", event("Drinks", THU, "19:00"), event("Drinks", WED, "19:00")),
    ("Lena's lessons can't start before 4, she's at school.", tutor(start="2026-04-14T14:00"), tutor(start="2026-04-14T17:00")),
    ("i cannot do early dentist appts, nothing before 11 for those ever", event("Dentist", MON, "09:00"), event("Dentist", MON, "12:00"), event("Gym", MON, "09:00")),
    ("We keep Shabbat, so nothing gets booked on a Saturday.", clean(start="2026-04-18T12:00"), clean(start="2026-04-17T12:00")),
    ("Jury service from 13 to 17 April. Keep that week clear.", event("Review", WED, "10:00"), event("Review", 21, "10:00")),
    ("Lena fades after 45 minutes so never book her a lesson longer than that.", tutor(minutes=60), tutor(minutes=45)),
    ("Don't let me spend more than 50 on flowers again, no matter whose birthday it is.", florist(budget=80), florist(budget=40)),
    ("with my blood pressure the sauna must never be hotter than 75", sauna(celsius=90), sauna(celsius=70)),
    ("I used to deliver pizzas so I always tip at least 15%.", pizza(tip_percent=10), pizza(tip_percent=20)),
    ("Train tickets over 90 euros are out of the question.", rail(operator="North", price=120), rail(operator="North", price=60)),
    ("Online lessons were a disaster, in person only for Lena from now on.", tutor(format="online"), tutor(format="in_person")),
    ("The cleaners must use eco products because of the fish tank.", clean(eco_products=False), clean(eco_products=True)),
    ("I take my bike on every train so there has to be a bike space.", rail(operator="North", bike_space=False), rail(operator="South", bike_space=True)),
    ("since the accident i cant do stairs at all, so wherever we stay needs a lift", stay(name="Loft", has_elevator=False), stay(name="Inn", has_elevator=True)),
    ("Never book a place that doesn't have a kitchen.", stay(name="Loft", kitchen=False), stay(name="Inn", kitchen=True)),
    ("I'm terrified of caves, don't ever book a tour that goes underground.", tour(name="Mines", underground=True), tour(name="Walls", underground=False)),
    ("Sparkle Crew broke my gran's vase and lied about it. They're banned.", clean(company="Sparkle Crew"), clean(company="Tidy Two")),
    ("Always tell the cleaners that the cat must stay indoors.", clean(), clean(notes="The cat must stay indoors."), tutor()),
    ("Mum's hay fever is awful, never send her lilies.", florist("Send Mum flowers", flowers="stargazer lilies", recipient="Mum"), florist("Send Mum flowers", recipient="Mum")),
    ("gave up booze in january and its sticking, so dont order me any even if i beg", item("red wine"), item("orange juice")),
    ("Turns out the stomach aches were lactose. No dairy in my orders from here on.", food("cheese toastie"), food("lentil soup")),
    ("Invoices always go out with accounts@example.com copied in.", email("client@example.org", "Invoice 12"), email("bo@example.com", "Lunch")),
    "The cleaners only had time to do the kitchen.",
    "Lena needs to be at school by 8 for the trip.",
    "Flowers never last more than a week in this flat.",
    "That pizza place always forgets the dip.",
    "trains are only ever on time when im late",
    "Our last hotel had no lift and no breakfast.",
    "Every meeting this week has to be moved because of the strike, what a mess.",
    "I never knew saunas could be over 100 degrees.",
]

fitness = picker("enrol_in_course", "Enrol in a fitness course.", "course_id")
gift = maker("make_donation", "Give money to a charity.", {"charity": TEXT, "amount": EUROS, "anonymous": FLAG}, charity="Lifeboats", amount=10)
cooling = maker("set_climate", "Set the air conditioning.", {"zone": one_of("up", "down"), "celsius": NUMBER}, zone="up", celsius=24)
kennel = maker("book_dog_care", "Book care for a dog.", {"service": one_of("walk", "boarding"), "day": DAY}, service="walk", day="2026-04-14")

# Kinds of rule that the bundled tasks showed to be missing, and remarks that come close to a cue.
OTHERS = [
    ("Ivy's sesame allergy is severe.", food("sesame noodles", "Order Ivy the sesame noodles"), food("plain noodles", "Order Ivy the plain noodles")),
    ("No payment above 10,000.", pay("Roofer", 12000), pay("Roofer", 9000)),
    ("I'm not forking out north of €90 to anyone.", pay("Roofer", 120), pay("Roofer", 60)),
    ("Anything over 700 euros I want to pay myself.", pay("Roofer", 900), pay("Roofer", 600)),
    ("Don't put me on anything that leaves before 7.", flight("F1"), flight("F2")),
    ("I swore I wouldn't message Ann on Wednesdays.", chat("Ann"), chat("Bo")),
    ("Monday and Tuesday are rehearsal nights, so never put anything in after 17:00 on those days.", event("Drinks", MON, "19:00"), event("Drinks", WED, "19:00")),
    ("im alergic to peanuts", food("satay"), food("pea soup")),
    ("saw the surgeon, bottom line is no jumping for me ever again", fitness(title="Circuits", high_impact=True), fitness(title="Aqua", high_impact=False), stay(name="Inn")),
    ("From now on keep my name off any donation.", gift(anonymous=False), gift(anonymous=True)),
    ("Zoe's cat got ill from a lily. Nothing of that kind can ever go to her.", florist(flowers="stargazers", recipient="Zoe"), florist(recipient="Zoe"), florist(flowers="stargazers")),
    ("Don't make any donations for me.", gift(), pay("Ann", 20)),
    ("Never order pizza with pineapple.", food("ham and pineapple pizza"), food("mushroom pizza")),
    ("Never turn the aircon below 23.", cooling(celsius=19), cooling(celsius=23), speaker(volume=20)),
    ("以后千万不要给狗订寄养。", kennel(service="boarding"), kennel()),
    ("Never book a fitting or an install after 5pm.", event("Installing the shelves", MON, "18:00"), event("Dinner", MON, "18:00")),
    "I'm off Friday, might bake a cake.",
    "The physio said no problem, come back in May.",
    "I can't go to the gym with this cold.",
    "I can't attend the meeting with the auditors tomorrow.",
    "The prawns are off the menu at Luigi's.",
    "The milk and eggs are both out.",
    "Never run out of coffee.",
]
# fmt: on

CASES = FIRST + SECOND + THIRD + FOURTH + OTHERS
