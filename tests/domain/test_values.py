import pytest

from assistant.domain.values import find_names, find_values


@pytest.mark.parametrize(
    ("text", "kind", "written"),
    [
        ("She's at o.k+tax@mail.example.com.", "email", "o.k+tax@mail.example.com"),
        ("邮箱是li@example.org。", "email", "li@example.org"),
        ("see https://example.com/a?b=2026-03-04).", "url", "https://example.com/a?b=2026-03-04"),
        ("it's +44 20 7946 0958, I think", "phone", "+44 20 7946 0958"),
        ("(416) 555-0199", "phone", "(416) 555-0199"),
        ("call 555-0199 at 3pm", "phone", "555-0199"),
        ("手机13800138000", "phone", "13800138000"),
        ("my customer number, it's 6620931", "identifier", "6620931"),
        ("member QX88213.", "identifier", "QX88213"),
        ("只认AB550型号", "identifier", "AB550"),
        ("use v2.1.", "identifier", "v2.1"),
        ("door code 0451", "identifier", "0451"),
        ("IBAN GB29 NWBK 6016 1331 9268 19 please", "identifier", "GB29 NWBK 6016 1331 9268 19"),
        ("invoice INV-2026-014", "identifier", "INV-2026-014"),
        ("save it in ~/notes/2026.md.", "path", "~/notes/2026.md"),
        (r"open C:\Users\me\a.txt", "path", r"C:\Users\me\a.txt"),
        ("tip 15%", "percent", "15%"),
        ("twenty per cent", "percent", "twenty per cent"),
        ("百分之十五", "percent", "百分之十五"),
    ],
)
def test_kinds(text, kind, written):
    assert [(value.kind, value.text) for value in find_values(text)] == [(kind, written)]


@pytest.mark.parametrize(
    ("text", "street", "city"),
    [
        ("I live at 14 Alder Row, Leeds.", "14 Alder Row", "Leeds"),
        ("lol, 22 birch crescent is starting to feel like home", "22 birch crescent", None),
        ("were at 9 mill lane, york, for now", "9 mill lane", "york"),
        ("at my aunts, 3 rook way, for now", "3 rook way", None),
        ("9 mill lane, send help", "9 mill lane", None),
        ("221B Baker Street, Flat 2 in London", "221B Baker Street, Flat 2", "London"),
        ("350 W 42nd St, New York, NY", "350 W 42nd St", "New York"),
        ("8 Green Park Road. Thanks", "8 Green Park Road", None),
        ("Ich wohne in der Lindenstraße 5, 10969 Berlin", "Lindenstraße 5", "Berlin"),
        ("Berliner Straße 12", "Berliner Straße 12", None),
        ("vivo en Calle de Alcalá 45, Madrid", "Calle de Alcalá 45", "Madrid"),
        ("12 rue de la Paix à Lyon", "12 rue de la Paix", "Lyon"),
        ("Rua das Flores, 12", "Rua das Flores, 12", None),
        ("abito in via Roma 3", "via Roma 3", None),
        ("我家住在北京市朝阳区建国路88号", "北京市朝阳区建国路88号", "北京"),
    ],
)
def test_addresses(text, street, city):
    assert [(value.kind, value.text, value.city) for value in find_values(text)] == [("address", street, city)]


@pytest.mark.parametrize(
    "text", ["a 10 minute walk", "3 kids on the way", "bring 2", "during 3 days", "send via courier 2", "a 5 km run"]
)
def test_look_alikes_are_no_address(text):
    assert "address" not in [value.kind for value in find_values(text)]


@pytest.mark.parametrize(
    ("text", "kind", "number", "unit"),
    [
        ("Pay $1,350.", "money", 1350, "$"),
        ("$86.40", "money", 86.4, "$"),
        ("under £1.5k", "money", 1500, "GBP"),
        ("das kostet mich 1.200,50 €", "money", 1200.5, "EUR"),
        ("R7,800", "money", 7800, "ZAR"),
        ("549 kr", "money", 549, "kr"),
        ("size 10.5", "number", 10.5, None),
        ("EUR 40", "money", 40, "EUR"),
        ("$20 CAD", "money", 20, "CAD"),
        ("two hundred and fifty quid", "money", 250, "GBP"),
        ("预算两千五百元", "money", 2500, "CNY"),
        ("房租六百欧", "money", 600, "EUR"),
        ("3 pounds of flour", "number", 3, "pounds"),
        ("a table for two on Friday 1 May at 19:00", "number", 2, None),
        ("for two tomorrow", "number", 2, None),
        ("3 bags for 2 nights", "number", 3, "bags"),
        ("twenty-one guests", "number", 21, "guests"),
        ("half a dozen eggs", "number", 6, "eggs"),
        ("two dozen eggs", "number", 24, "eggs"),
        ("5mg", "number", 5, "mg"),
        ("订两个", "number", 2, "个"),
        ("una mesa para treinta y cinco personas", "number", 35, "personas"),
        ("ich brauche einundzwanzig Stühle", "number", 21, "stühle"),
        ("je veux quatre-vingt-dix roses pour elle", "number", 90, "roses"),
    ],
)
def test_amounts(text, kind, number, unit):
    assert [(value.kind, value.number, value.unit) for value in find_values(text)] == [(kind, number, unit)]


@pytest.mark.parametrize(
    "text",
    [
        "on 2026-03-04 at 10:30",
        "the 12th",
        "for 50 minutes",
        "the cheapest one",
        "once I die",
        "下周三下午三点",
        "一起",
    ],
)
def test_no_values(text):
    assert find_values(text) == []


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Book Salt & Stone for Friday in May.", ["Salt & Stone"]),
        ("My dentist is Dr. Okafor. Thanks!", ["Dr. Okafor"]),
        ("Priya's birthday is soon and I'm late", ["Priya"]),
        ("Pay Anna van der Berg and O'Neill", ["Anna van der Berg", "O'Neill"]),
        ("Walked to Finnegan's Wake with Dad", ["Finnegan's Wake"]),
        ("Table at Dunne's, please", ["Dunne's"]),
        ("Tell Sam I said hi to Sam.Lee@example.com", ["Sam"]),
        ("Lunch with Émile on Mondays", ["Émile"]),
        ("Email April Jones", ["April Jones"]),
        ("Restaurants must be quiet. Hotels too.", []),
        ("nothing here", []),
    ],
)
def test_names(text, names):
    assert [name.text for name in find_names(text)] == names


@pytest.mark.parametrize(
    ("text", "kind", "number"),
    [("up to 10,000", "number", 10_000), ("owes me R250", "money", 250), ("lent him a fiver", "money", 5)],
)
def test_an_amount_is_no_code(text, kind, number):
    assert [(value.kind, value.number) for value in find_values(text)] == [(kind, number)]
