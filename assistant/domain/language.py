"""Which language a text is in, by its script and its commonest words."""

import re
from collections import Counter

from assistant.domain.caching import cached_by_text
from assistant.domain.text import CJK, fold

_SAMPLE = 2000
_WORD = re.compile(r"[^\W\d_]+")
_NAME = re.compile(r"(?<=\w )[A-Z][a-z]+(?: (?:de|del|la|le|da|di|do|du|e|y)){1,2} [A-Z][a-z]+")
# Kana comes before Chinese characters, which Japanese also uses.
_SCRIPTS = {
    "ja": "\u3040-\u30ff",
    "ko": "\uac00-\ud7af",
    "zh": CJK,
    "ru": "\u0400-\u04ff",
    "el": "\u0370-\u03ff",
    "he": "\u0590-\u05ff",
    "ar": "\u0600-\u06ff",
    "hi": "\u0900-\u097f",
    "th": "\u0e00-\u0e7f",
}
_COMMON = {
    "en": """a about after all am an and are at be before book but by can come did do does every for from get had has
        have he her his how i if im in is it its last me my never next no not now of on or our please remind send she
        so that the their them they this to today tomorrow us was we were what when where which who will with you
        your""",
    "es": """a ahora al año ayer cada casa como con cuál cuándo de del desde día días dónde dos el ella en es esta está
        este estoy favor gracias gusta hace hasta hay hola hoy la las le lo los mañana me mesa mi mis muy no nos nunca
        para pero por que qué quiero recuérdame reserva se semana siempre soy su tarde tengo tiene todos un una vive
        vivo y ya yo""",
    "de": """aber als am an auch auf aus bei bin bis bitte danke das dem den der die ein eine einem einen einer
        erinnere es für gestern habe hat heute ich im immer in ist jeden jetzt kein keine mein meine meinem meinen
        meiner mich mir mit morgen nach nicht nie noch nächste nächsten nur sie sind tagen uhr um und uns von vor war
        was wie wir wo woche wohne wohnt zu zum zur""",
    "fr": """à a ai au aujourd aux avec bonjour ce cette chaque chez dans de demain des deux du elle en est et heures
        hier hui il j jamais je jours la le les ma mais me merci mes moi mon ne notre nous on où par pas pour prochain
        prochaine qu que quel quelle qui rappelle réserve semaine soir sont suis sur toujours tous très un une vous
        y""",
    "pt": """a agora amanhã ao as às casa com como da das de dia dias do dois dos e é ela ele em está estou eu favor
        feira gosto há hoje mas me mesa meu meus minha mora moro muito na não no nos nunca o obrigada obrigado onde
        ontem os para por qual que reserva se semana sempre sou tarde tem tenho todos um uma você""",
    "it": """a abita abito adesso al alla alle anche casa che ciao come con da del della di domani dove due e è fa
        favore fra giorni gli grazie ha ho i ieri il in io la le lo ma mai mi mia mio molto nel nella non oggi ogni per
        piace più prenota prossima prossimo questa questo ricordami sempre settimana si sono tra un una""",
}
_WORDS = {language: frozenset(listed.split()) for language, listed in _COMMON.items()}
_ONLY_ENGLISH = _WORDS["en"].difference(*(common for language, common in _WORDS.items() if language != "en"))
_LETTERS = {"es": "¿¡ñ", "de": "ßäöü", "fr": "œêîû", "pt": "ãõ", "it": "ìò"}


@cached_by_text
def language_of(text: str) -> str:
    """An ISO 639-1 code. English when unsure, since a foreign name or dish does not change a sentence's language."""
    sample = fold(text[:_SAMPLE])
    found = _WORD.findall(fold(_NAME.sub(" ", text[:_SAMPLE])))
    scores = Counter({language: sum(word in common for word in found) for language, common in _WORDS.items()})
    if script := _script_of(sample, scores["en"], sum(word.isascii() for word in found)):
        return script
    for language, letters in _LETTERS.items():
        scores[language] += any(letter in sample for letter in letters)
    best, score = scores.most_common(1)[0]
    return best if score >= 2 and score > scores["en"] else "en"


def is_surely_english(text: str) -> bool:
    """Whether it holds a common English word that none of the other languages has."""
    return not _ONLY_ENGLISH.isdisjoint(_WORD.findall(fold(text[:_SAMPLE])))


def _script_of(sample: str, english_words: int, latin_words: int) -> str | None:
    if sample.isascii():
        return None
    for language, letters in _SCRIPTS.items():
        count = len(re.findall(f"[{letters}]", sample))
        if count > 2 * english_words and 2 * count >= latin_words:
            return language
    return None
