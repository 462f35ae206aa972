"""Chinese expressions of time, as the plain English words that the grammar knows."""

import re
from collections.abc import Callable, Iterator
from functools import cache

from assistant.domain.dates.vocabulary import MONTHS, WEEKDAYS
from assistant.domain.numerals import read_chinese_number

_NUMERAL = "零〇一二两兩三四五六七八九十百"
_N = rf"(\d{{1,4}}(?:\.\d)?|[{_NUMERAL}]{{1,5}})"
_FIRST = rf"(?<![\d.第A-Za-z]){_N} ?"
_WEEK = "(?:周|週|星期|礼拜|禮拜)"
_DAY = "[一二三四五六日天]"
_WHICH = {
    "下下": "afternext",
    "下": "next",
    "上上": "beforelast",
    "上": "last",
    "这": "this",
    "這": "this",
    "本": "this",
}
_UNITS = {
    "秒": "seconds", "分钟": "minutes", "分鐘": "minutes", "小时": "hours", "小時": "hours", "钟头": "hours",
    "天": "days", "晚上": "nights", "晚": "nights", "周": "weeks", "星期": "weeks", "礼拜": "weeks",
    "月": "months", "年": "years",
}  # fmt: skip
_MINUTES = {"半": "30", "一刻": "15", "三刻": "45"}
_WORDS = """today: 今天 今日; tomorrow: 明天 明日 明儿; day after tomorrow: 后天 後天; in 3 days: 大后天;
    yesterday: 昨天 昨日; day before yesterday: 前天; 3 days ago: 大前天; tonight: 今晚 今夜; this morning: 今早;
    tomorrow morning: 明早; tomorrow night: 明晚; last night: 昨晚 昨夜; morning: 早上 上午 早晨 清晨 一早;
    afternoon: 下午; lunchtime: 中午; evening: 晚上 傍晚; night: 夜里 半夜 深夜; smallhours: 凌晨; noon: 正午;
    midnight: 午夜; this year: 今年; next year: 明年; last year: 去年; weekend: 周末 週末; weekdays: 工作日;
    every weekday: 每个工作日; every day: 每天 每日 天天; every evening: 每晚; every month: 每月 每个月;
    every year: 每年; every: 每 每个 每隔 每逢; every other: 隔周; the day before: 前一天 头一天;
    the day after: 第二天 次日; the end of this month: 月底; the end of this year: 年底; on: 的 在; to: 到 至;
    until: 直到 一直到 截至; from: 从; and: 和 、; or: 或 或者; within: 之内 以内; the next: 接下来 接下来的 未来;
    the past: 过去 最近; ahead: 提前; did: 了 过 上次; will: 要 会 提醒 打算 准备 订 帮; move: 改 推迟 挪;
    dinner: 晚饭 晚餐 聚餐; breakfast: 早饭 早餐 起床; ?: 一下 马上 加上 以上 以下 一起 一直"""


def _number(written: str) -> str:
    return f"{float(written):g}" if written[0].isdecimal() else str(read_chinese_number(written))


def _weekday(numeral: str) -> str:
    return WEEKDAYS[min("一二三四五六日天".index(numeral), 6)]


def _month(written: str) -> str:
    number = int(float(_number(written)))
    return MONTHS[number - 1] if 1 <= number <= 12 else "?"


def _clock(match: re.Match[str]) -> str:
    hour, fraction, minutes = match.groups()
    before = match.string[max(0, match.start() - 1) : match.start()]
    if match[0] == "一点" and not re.fullmatch(f"[午上晨夜天晚到]|{_DAY}", before):
        return "?"  # "a little"
    return f"{_number(hour)}:{_MINUTES.get(fraction) or _number(minutes or '0'):0>2} oclock"


def _length(match: re.Match[str]) -> str:
    count, half, unit, direction = match.groups()
    amount = "0.5" if count == "半" else _number(count) + (".5" if half else "")
    return f"{amount} {_UNITS[unit]} " + {"后": "later", "後": "later", "前": "ago", None: ""}[direction]


_Rule = tuple[str, Callable[[re.Match[str]], str]]
_RULES: tuple[_Rule, ...] = (
    (rf"每个?{_WEEK}(一三五|二四六|二四|六日)", lambda m: "every " + " and ".join(map(_weekday, m[1]))),
    (rf"每个?{_WEEK}(?!末|{_DAY}(?!次))", lambda m: "every week"),
    (rf"({'|'.join(_WHICH)})[个個]?{_WEEK}末", lambda m: f"{_WHICH[m[1]]} weekend"),
    (
        rf"({'|'.join(_WHICH)})[个個]?{_WEEK}({_DAY}(?![次点]))?",
        lambda m: f"{_WHICH[m[1]]} week {_weekday(m[2]) if m[2] else ''}",
    ),
    (rf"({'|'.join(_WHICH)})[个個]?月(底)?", lambda m: f"{'the end of' if m[2] else ''} {_WHICH[m[1]]} month"),
    (rf"{_WEEK}六、?[日天]", lambda m: "weekends"),
    (rf"{_WEEK}({_DAY})(?!次)", lambda m: _weekday(m[1])),
    (
        rf"(?:(\d{{4}}|[{_NUMERAL}]{{4}}) ?年 ?)?{_FIRST}月份?(?: ?{_N} ?[日号號]?(?![\d点:：]))?",
        lambda m: f"{f'{_number(m[3])} th' if m[3] else 'in'} {_month(m[2])} {_number(m[1]) if m[1] else ''}",
    ),
    (r"(?<!\d)((?:19|20)\d\d)年", lambda m: f"in {_number(m[1])}"),
    (rf"(?<![路街道巷弄]){_FIRST}[号號日](?![楼线院门房码床厅馆电])", lambda m: f"the {_number(m[1])} dom"),
    (
        rf"{_FIRST}[点點](?!点|儿|建议|意见|要求|原因)(?:(半|一刻|三刻)|钟|整|{_N}分?)?",
        _clock,
    ),
    (
        rf"(?<![\d.第A-Za-z])(半|{_N[1:]} ?(?:[个個](半)?)?({'|'.join(_UNITS)})(?!级)(?:[以之]?([后後前]))?",
        _length,
    ),
)


@cache
def _compiled() -> tuple[re.Pattern[str], list[re.Pattern[str]], dict[str, str]]:
    entries = (entry.split(":") for entry in _WORDS.split(";"))
    words = {form: meaning.strip() for meaning, forms in entries for form in forms.split()}
    patterns = [pattern for pattern, _ in _RULES]
    anything = "|".join((*patterns, *sorted(words, key=len, reverse=True)))
    return re.compile(anything), [re.compile(pattern) for pattern in patterns], words


def translate(text: str) -> Iterator[tuple[int, int, str]]:
    """The span and the meaning of each expression, in order."""
    anything, patterns, words = _compiled()
    for found in anything.finditer(text):
        for pattern, (_, meaning) in zip(patterns, _RULES, strict=True):
            if match := pattern.match(text, found.start()):
                yield *found.span(), meaning(match)
                break
        else:
            yield *found.span(), words[found[0]]
