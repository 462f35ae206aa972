from assistant.domain.caching import cached_by_text


def test_a_text_is_read_once_and_no_caller_can_spoil_the_result():
    read = []
    split = cached_by_text(lambda text: read.append(text) or text.split())
    split("one two").clear()
    assert split("one two") == ["one", "two"] and read == ["one two"]


def test_a_long_text_is_not_kept():
    read = []
    measure = cached_by_text(lambda text: read.append(len(text)))
    measure("x" * 5000)
    measure("x" * 5000)
    assert read == [5000, 5000]
