import pytest

from assistant.domain.roles import parameters_of


@pytest.mark.parametrize(
    ("name", "schema", "role"),
    [
        ("particulars", {"description": "Customer or invoice number"}, "identifier"),
        ("name", {"description": "The restaurant"}, "vendor"),
        ("query", {"description": "What to search for and buy"}, "item"),
        ("chat", {"description": "Contact or group name"}, "recipient"),
        ("plumber", {}, "vendor"),
        ("from_stop", {}, "place"),
        ("amount", {"type": "integer", "description": "How many. Defaults to 1"}, "count"),
        ("amount", {"type": "integer", "description": "How many cents"}, "money"),
        ("event", {"description": "Words from the event's title"}, "other"),
    ],
)
def test_a_role_is_read_from_the_description_when_the_name_says_too_little(name, schema, role):
    [parameter] = parameters_of({"properties": {name: schema}})
    assert parameter.role.value == role
