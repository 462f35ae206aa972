"""Dates and times in text. Unless a test says otherwise it is Wednesday 18 March 2026, 10:00, in London."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from assistant.domain.dates import describe, evaluate, find_whens, shift

LONDON = ZoneInfo("Europe/London")
NOW = datetime(2026, 3, 18, 10, tzinfo=LONDON)


def brief(when):
    days = "..".join(day.isoformat().removeprefix("2026-") for day in (when.day, when.last_day) if day)
    times = "-".join(f"{at:%H:%M}" for at in (when.time, when.end_time) if at)
    return " ".join(filter(None, (days, times, when.repeat))) or "part"


def read(text, now=NOW, prefer="auto"):
    return "; ".join(brief(when) for when in find_whens(text, now, prefer))


def table(rows):
    """Each row is "text | other text => meaning"."""
    pairs = (row.rsplit("=>", 1) for row in rows.strip().splitlines())
    return [(text.strip(), meaning.strip()) for texts, meaning in pairs for text in texts.split("|")]


DAYS = """
today | TODAY | 2day | this wednesday | tonite | this afternoon => 03-18
tomorrow | tmrw | tomorrow's meeting | Thursday | on thurs | I go away for a week tomorrow => 03-19
the day after tomorrow | Friday | this Friday | this coming fri | in two days | in a couple of days => 03-20
on sat | Sat 21 March | sat morning | march twenty first | the twenty-first of March | on the twenty first => 03-21
yesterday | last night | last Tuesday | I saw her on Tuesday => 03-17
two days ago | the day before yesterday | we met on Monday | since Monday => 03-16
Wednesday | next Wednesday | in a week | a week from today | in a week's time => 03-25
next Friday | Friday next week | next week on Friday | Friday week => 03-27
a week from Tuesday | a week on Tuesday | the Tuesday after next | end of the month | by the end of March => 03-31
six weeks from today | in six weeks | 6 weeks from now | book it for six weeks from today => 04-29
the 12th | on the 12th | Sunday the 12th | the 12th of next month => 04-12
I paid it on the 12th | it arrived on 12 March | last Thursday => 03-12
Thursday 16 April | April 16th | 16th of april | Apr 16, 2026 | 2026-04-16 | 16/04/2026 | on 16/4 | 4/16/26 => 04-16
the night of 19 May | may 19 | two days before 21 May | the day after 18 May => 05-19
in three months => 06-18
Sept. 5, 2026 => 09-05
in two weeks on Friday | on Friday in two weeks => 04-03
next Thursday or Friday => 03-26; 03-27
what have I got on Friday? => 03-20
in a fortnight => 04-01
my birthday is 3 January => 2027-01-03
we got married on 3 June | 3 June 2025 => 2025-06-03
I booked it for 3 June | I was told the wedding is 3 June | I've got a scan on 3 June => 06-03
29 February => 2028-02-29
Christmas Eve => 12-24
for 2 nights from 12 May | 3 days from 12 May => 05-12
next week | all of next week => 03-23..03-29
all of next week, Monday to Friday | Monday to Friday next week => 03-23..03-27
last week => 03-09..03-15
this weekend | at the weekend => 03-21..03-22
the week after next => 03-30..04-05
the week of 20 April | in the week of April 22nd => 04-20..04-26
3 to 7 June | June 3-7 | from 3 June to 7 June | between the 3rd and 7th of June => 06-03..06-07
from 10 March until 2 April => 03-10..04-02
28 December to 3 January => 12-28..2027-01-03
in June | until June => 06-01..06-30
we moved in January => 01-01..01-31
next month => 04-01..04-30
last year | in 2025 => 2025-01-01..2025-12-31
the last 3 days => 03-15..03-18
5 May, 8 May or 12 May => 05-05; 05-08; 05-12
move it from Thursday to Friday => 03-19; 03-20
the first Monday in June | first Monday of June => 06-01
the last Friday of next month => 04-24
"""
TIMES = """
3pm | 3 PM | 3 p.m. | at 3 | at three | 15:00 | 3 o'clock | 3 in the afternoon | at 15h | 3ish | at 1500 => 15:00
at 9 | 9am | nine a m | @9 | remind me at 9 to call | before nine | no later than 9 => 09:00
five thirty p. m. | half past five | half five | 5:30 | 5.30pm | at five thirty | 530pm | at 5.30 => 17:30
05:30 | wake me at 5:30 | 5:30 in the morning => 05:30
quarter to four | a quarter to 4 | three forty five pm => 15:45
ten to three | at 10 to 3 => 14:50
twenty past nine | 20 minutes past 9 => 09:20
nine oh five am => 09:05
noon | midday | 12pm | at 12 | 12 noon => 12:00
midnight | 12am => 00:00
dinner at 8 | a table for two at 8 | 8 in the evening | at eight at night => 20:00
set an alarm for 7 => 07:00
at 7 or 8 pm => 19:00; 20:00
lunch at 1 | a table at 1 => 13:00
2 to 3pm | 2-3pm | from 2 to 3 | 14:00-15:00 | between two and three | 2pm until 3 => 14:00-15:00
11 to 1pm | 11am-1 => 11:00-13:00
from 9 to 5 => 09:00-17:00
10pm to 2am => 22:00-02:00
08:30, 09:45 or 11:15 => 08:30; 09:45; 11:15
at 9, 10 or 11 => 09:00; 10:00; 11:00
move my 3pm to 4pm => 15:00; 16:00
it has moved to Friday, 17:30 to 18:15 => 03-20 17:30-18:15
in 20 minutes | in 20 mins | in twenty minutes | 20 min from now => 03-18 10:20
in an hour and a half | in 1.5 hours | in 1h30 | in 90min => 03-18 11:30
half an hour ago => 03-18 09:30
next Friday at 3 | 3pm next friday | at 3 on Friday 27 March | 2026-03-27T15:00 | 2026-03-27 15:00 => 03-27 15:00
2026-03-27T16:00:00+01:00 | 2026-03-27T15:00Z => 03-27 15:00
at 21:15 tonight | tonight at 9:15 | this evening at quarter past nine => 03-18 21:15
today at 9 => 03-18 21:00
I got up at 9 today | this morning at 9 => 03-18 09:00
tonight at 1 | tomorrow at 1am => 03-19 01:00
Friday at midnight => 03-21 00:00
tmrw morning at 6 | tomorrow 6am => 03-19 06:00
24 April, 15:00 to 16:00 | April 24 3-4pm => 04-24 15:00-16:00
Monday at 9, Tuesday at 10 => 03-23 09:00; 03-24 10:00
three hours before 21 May at 13:25 => 05-21 10:25
"""
REPEATS = """
every day | daily | each morning => FREQ=DAILY
every night at 10 => 22:00 FREQ=DAILY
on Wednesdays | every wed | weekly on Wednesday => FREQ=WEEKLY;BYDAY=WE
every other Monday | every second Monday | every two weeks on Monday => FREQ=WEEKLY;INTERVAL=2;BYDAY=MO
weekdays | every weekday | every Monday to Friday | every mon-fri => FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR
9-5 on weekdays => 09:00-17:00 FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR
at weekends | 周六日 => FREQ=WEEKLY;BYDAY=SA,SU
Thursdays or Fridays | every Thursday and Friday => FREQ=WEEKLY;BYDAY=TH,FR
on Friday afternoons => FREQ=WEEKLY;BYDAY=FR
on Wednesdays, 16:15 to 17:00 => 16:15-17:00 FREQ=WEEKLY;BYDAY=WE
every 3 months | quarterly => FREQ=MONTHLY;INTERVAL=3
on the 1st of every month | every month on the 1st => 04-01 FREQ=MONTHLY;BYMONTHDAY=1
the last Friday of every month => FREQ=MONTHLY;BYDAY=-1FR
"""
CHINESE = """
下周三下午三点 | 下个星期三15:00 | 3月25日下午3点 | 2026年3月25号 15点 | 下礼拜三三点 => 03-25 15:00
后天 | 周五 | 两天后 | 这周五 | 帮我看一下周五的安排 => 03-20
大后天 => 03-21
前天 | 两天前 | 我周一去了医院 => 03-16
上周五 => 03-13
明早七点半 | 明天早上7:30 => 03-19 07:30
今晚八点一刻 | 今天晚上8点15分 => 03-18 20:15
明天凌晨两点 => 03-19 02:00
中午一点 => 13:00
下午两点到三点 | 下午2点至3点 => 14:00-15:00
半小时后 | 三十分钟以后 => 03-18 10:30
下个月五号 | 四月五日 | 5号 => 04-05
下周 => 03-23..03-29
下下周一 => 03-30
6月3日到7日 | 六月三号到六月七号 => 06-03..06-07
明年3月5日 => 2027-03-05
月底 => 03-31
每周一 => FREQ=WEEKLY;BYDAY=MO
每周一三五 | 每周一、周三和周五 => FREQ=WEEKLY;BYDAY=MO,WE,FR
每天早上八点 => 08:00 FREQ=DAILY
每月15号 => 04-15 FREQ=MONTHLY;BYMONTHDAY=15
"""
OTHER_LANGUAGES = """
Mi prima llega pasado mañana | übermorgen | après-demain | depois de amanhã | dopodomani | dentro de dos días => 03-20
mañana a las 9 de la mañana | morgen um 9 Uhr | demain à 9h | amanhã às 9h | domani alle 9 => 03-19 09:00
el viernes a las cinco y media | am Freitag um halb sechs | vendredi à 17h30 | sexta-feira às 17:30 => 03-20 17:30
el próximo viernes | nächsten Freitag | vendredi prochain | na próxima sexta | venerdì prossimo => 03-27
el 22 de abril | am 22. April um | le 22 avril | no dia 22 de abril | il 22 aprile | 22.04.2026 => 04-22
hace tres días | vor drei Tagen | il y a trois jours | há três dias | tre giorni fa => 03-15
todos los lunes | jeden Montag | tous les lundis | todas as segundas-feiras | ogni lunedì => FREQ=WEEKLY;BYDAY=MO
la semana que viene | nächste Woche | la semaine prochaine => 03-23..03-29
esta noche a las ocho | heute Abend um acht | ce soir à huit heures | stasera alle otto => 03-18 20:00
"""
NO_TIME = """I may call Sam|14 Alder Row|I live at 14 Alder Row|I'm at 9 linden close|$11|for two|at $5 each
|I sat in the sun|we march on|those 2 may be late|this may work|at one point|the first one|on the 3rd floor|1/2 cup
|a second opinion|look at 3 options|at 5%|version 1.2.3|call 555-0199|ZX81|June called|April's dog|open 24/7|31 February
|Good morning|10 to 15 people|2 nights|mail may5@example.com|I met Morgan and Domingo|a Mars bar
|a letter from Jan|due 3/4 of the way|it costs 35 a night
|有一点累|便宜一点|十分感谢|建国路88号|周先生来了|一周三次|我有三点建议|after 3 attempts|up by 5|rated at 4.5"""


@pytest.mark.parametrize(("text", "meaning"), table(DAYS + TIMES[1:] + REPEATS[1:]))
def test_english(text, meaning):
    assert read(text) == meaning


@pytest.mark.parametrize(("text", "meaning"), table(CHINESE + OTHER_LANGUAGES[1:]))
def test_other_languages(text, meaning):
    assert read(text) == meaning


@pytest.mark.parametrize("text", NO_TIME.replace("\n", "").split("|"))
def test_look_alikes_are_no_time(text):
    assert read(text) == ""


def test_the_span_is_the_words_as_written():
    (when,) = find_whens("İ ß: book it Friday 1 May at 19:00, please", NOW)
    assert when.text == "Friday 1 May at 19:00"
    assert when.weekdays == {4}
    assert when.moment(LONDON) == datetime(2026, 5, 1, 19, tzinfo=LONDON)


def test_a_part_of_day_is_a_window_and_no_moment():
    (when,) = find_whens("no meetings on Friday afternoons", NOW)
    assert (when.part_of_day, when.weekdays, when.moment(LONDON)) == ((time(12), time(18)), {4}, None)


def test_any_saturday_is_no_particular_day():
    (when,) = find_whens("never on a Saturday", NOW)
    assert (when.day, when.weekdays) == (None, {5})


def test_the_caller_can_overrule_the_tense():
    assert read("I saw her on Friday", prefer="future") == "03-20"
    assert read("Friday", prefer="past") == "03-13"


def test_numeric_dates_follow_the_custom_of_the_place():
    assert read("on 4/5") == "05-04"
    assert read("on 4/5", NOW.replace(tzinfo=ZoneInfo("America/Chicago"))) == "04-05"


def test_across_midnight():
    assert read("in 40 minutes", NOW.replace(hour=23, minute=40)) == "03-19 00:20"
    assert read("tonight at 2", NOW.replace(hour=0, minute=30)) == "03-18 02:00"
    assert read("last night at 2am") == "03-18 02:00"


def test_hours_elapse_and_days_keep_the_wall_clock_across_a_clock_change():
    eve = datetime(2026, 3, 28, 22, tzinfo=LONDON)
    assert read("in 9 hours", eve) == "03-29 08:00"
    assert read("in 24 hours", eve) == "03-29 23:00"
    assert shift(eve, timedelta(hours=9)).hour == 8
    assert shift(eve, timedelta(days=1)).hour == 22


def test_a_repeated_hour_keeps_its_side_and_a_skipped_one_moves_on():
    first_pass = datetime(2026, 10, 25, 1, 30, tzinfo=LONDON)
    later = evaluate("in an hour", first_pass).moment(LONDON)
    assert later.astimezone(UTC) - first_pass.astimezone(UTC) == timedelta(hours=1)
    assert evaluate("29 March at 1:30am", NOW).moment(LONDON).hour == 2


def test_months_follow_the_calendar():
    assert read("in a month", NOW.replace(month=1, day=31)) == "02-28"
    assert read("the 31st", NOW.replace(month=4, day=2)) == "05-31"


def test_evaluate_takes_only_a_whole_expression():
    assert brief(evaluate(" 2026-04-07T21:15:00 ", NOW)) == "04-07 21:15"
    assert brief(evaluate("by next Friday at 3pm.", NOW)) == "03-27 15:00"
    assert brief(evaluate("now", NOW)) == "03-18 10:00"
    for text in ("", "soon", "2026-02-30", "call Sam tomorrow", "Monday or Tuesday", "2026-04-07T25:00"):
        assert evaluate(text, NOW) is None


def test_describe():
    assert describe(datetime(2026, 3, 24, 11, tzinfo=LONDON)) == "Tuesday 24 March 2026, 11:00"
    assert describe(date(2026, 3, 4)) == "Wednesday 4 March 2026"


def test_a_part_of_the_day_makes_the_numbers_before_it_a_range_of_hours():
    [when] = find_whens("choir 7.30 to 9 in the evening", NOW)
    assert (f"{when.time:%H:%M}", f"{when.end_time:%H:%M}") == ("19:30", "21:00")


@pytest.mark.parametrize(
    ("text", "day"), [("MOT 24th at 3:40pm", 24), ("MOT 24th 3pm", 24), ("she came 2nd at 14 years old", None)]
)
def test_an_ordinal_before_a_clock_time_is_a_day(text, day):
    assert next((when.day.day for when in find_whens(text, NOW) if when.day), None) == day
