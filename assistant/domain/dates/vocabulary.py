"""Other spellings and other languages, as the plain English words that the grammar knows."""

from functools import cache

MONTHS = tuple("january february march april may june july august september october november december".split())
WEEKDAYS = tuple("monday tuesday wednesday thursday friday saturday sunday".split())

# These are words or names too, so they are days and months only beside other date words.
DOUBTFUL = {"mon": "monday", "wed": "wednesday", "weds": "wednesday", "sat": "saturday", "sun": "sunday"}

ORDINALS = dict(
    zip(
        """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth
        fifteenth sixteenth seventeenth eighteenth nineteenth twentieth thirtieth""".split(),
        (*range(1, 21), 30),
        strict=True,
    )
)

_NAMES = {
    "en": (
        "jan feb mar apr may jun jul aug sep/sept oct nov dec",
        "- tue/tues wensday/wendsday thu/thur/thurs fri - -",
    ),
    "es": (
        "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
        "lunes martes miercoles jueves viernes sabado domingo",
    ),
    "de": (
        "januar februar marz april mai juni juli august september oktober november dezember",
        "montag dienstag mittwoch donnerstag freitag samstag/sonnabend sonntag",
    ),
    "fr": (
        "janvier fevrier mars avril mai juin juillet aout septembre octobre novembre decembre",
        "lundi mardi mercredi jeudi vendredi samedi dimanche",
    ),
    "pt": (
        "janeiro fevereiro marco abril maio junho julho agosto setembro outubro novembro dezembro",
        "segunda terca quarta quinta sexta sabado domingo",
    ),
    "it": (
        "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre",
        "lunedi martedi mercoledi giovedi venerdi sabato domenica",
    ),
}

# "meaning: form, form; ...", without accents, hyphens or apostrophes. "back" is an "ago" that comes first, "hence" a
# "next" that may come last, "gone" such a "last", and "did" any sign of the past tense.
_PHRASES = {
    "en": """tomorrow: tmrw, tmr, tmw, tomoz, tomorow, tommorow, tommorrow, 2moro, 2morrow, tomo, tmrow;
        today: 2day, tdy; tonight: tonite, 2nite, tnite; yesterday: yday, yesterdy; night: nite; next: nxt;
        noon: midday, mid day; oclock: o clock; pm: p m; am: a m; until: till, til, untill, up until;
        through: thru; around: approx, approximately, roughly; a: an; every: each; afternoon: arvo;
        lunchtime: lunch time; minutes: mins, min; hours: hrs, hr; seconds: secs, sec; weeks: wks; week: wk;
        months: mths, mos; years: yrs; year: yr; weekend: wknd, week end; every day: everyday;
        weekdays: week days, workdays; weekday: week day, workday; 2: a couple of, a couple, couple of, couple;
        3: a few; 15 minutes: a quarter of an hour, quarter of an hour; 45 minutes: three quarters of an hour;
        december 25: christmas day, xmas day; december 24: christmas eve, xmas eve; december 31: new year s eve;
        january 1: new year s day; february 14: valentine s day, valentines day""",
    "es": """today: hoy; tomorrow: manana; day after tomorrow: pasado manana; yesterday: ayer; last night: anoche;
        day before yesterday: anteayer, antier; this morning: esta manana; tonight: esta noche;
        morning: por la manana, de la manana, en la manana; afternoon: tarde, por la tarde, de la tarde;
        night: noche, por la noche, de la noche; noon: mediodia, al mediodia; midnight: medianoche; at: a las;
        at 1: a la una; until: hasta, hasta las; before: antes de, antes de las, antes del, antes;
        after: despues de, despues de las, despues del, despues; from: desde, a partir de, a partir del, desde las;
        to: a, al; of: de, del; the: el, la; this: este, esta; hence: proximo, proxima, que viene;
        gone: pasado, pasada; every: cada, todos los, todas las; in: en, dentro de; back: hace; for: durante, por, para;
        and: y; a: un, una; half: media, medio; quarter: cuarto; minus: menos; minutes: minuto, minutos;
        hours: hora, horas; days: dia, dias; nights: noches; week: semana, semanas; month: mes, meses; year: ano, anos;
        weekend: fin de semana; on mondays: los lunes; on tuesdays: los martes; on wednesdays: los miercoles;
        on thursdays: los jueves; on fridays: los viernes; dinner: cena, cenar, mesa; breakfast: desayuno;
        did: fui, fue, estuve, tuve, hice, dije, llego; move: mueve, cambia""",
    "de": """today: heute; tomorrow: morgen; day after tomorrow: ubermorgen; yesterday: gestern;
        day before yesterday: vorgestern; this morning: heute morgen; every morning: jeden morgen; ?: guten morgen;
        morning: fruh, morgens, vormittag, vormittags, am morgen; afternoon: nachmittag, nachmittags; evening: abend,
        abends; night: nacht, nachts; noon: mittag, mittags; midnight: mitternacht; at: um; oclock: uhr; halfto: halb;
        quarter past: viertel nach; quarter to: viertel vor; until: bis, bis zum; from: ab, von, vom; since: seit;
        after: nach; back: vor; before: vorher; on: am; in: im; the: den, der, dem; this: diese, diesen, dieser,
        dieses; next: nachste, nachsten, nachster, nachstes; coming: kommenden, kommende; last: letzte, letzten,
        letzter, letztes, vergangenen, vergangene; every: jeden, jede, jedes, alle; for: fur; and: und; a: ein, eine,
        einer, einem, einen; half a: eine halbe, einer halben; 1.5: anderthalb, eineinhalb; minutes: minuten;
        hours: stunde, stunden; days: tag, tage, tagen; nights: nachte; week: woche, wochen; month: monat, monate,
        monaten; year: jahr, jahre, jahren; weekend: wochenende; daily: taglich; weekdays: werktags;
        dinner: abendessen, tisch; breakfast: fruhstuck; did: war, hatte, waren; move: verschiebe""",
    "fr": """today: aujourd hui; tomorrow: demain; day after tomorrow: apres demain; yesterday: hier;
        day before yesterday: avant hier; morning: matin, du matin; afternoon: apres midi, de l apres midi;
        evening: soir, du soir; night: nuit; noon: midi; midnight: minuit; at: a, vers; until: jusqu a, jusqu au,
        jusqu en; before: avant; after: apres; from: du, a partir de, a partir du; since: depuis; to: au; of: de;
        the: le, la, l; this: ce, cet, cette; hence: prochain, prochaine; gone: dernier, derniere; every: chaque,
        tous les, toutes les; in: dans, en; back: il y a; for: pendant, pour; and: et; a: un, une; half: demi, demie;
        quarter: quart; minus: moins, moins le; 1 th: 1er, premier; hours: heure, heures; days: jour, jours;
        nights: nuits; week: semaine, semaines; month: mois; year: an, ans, annee; dinner: diner;
        breakfast: petit dejeuner; ?: mon; did: etait, etais; move: deplace, decale""",
    "pt": """today: hoje; tomorrow: amanha; day after tomorrow: depois de amanha; yesterday: ontem;
        day before yesterday: anteontem; morning: manha, de manha, da manha; afternoon: tarde, a tarde, da tarde;
        night: noite, a noite, da noite; noon: meio dia; midnight: meia noite; at: as, pelas; until: ate; to: a;
        before: antes de, antes das, antes; after: depois de, depois das, depois; from: desde, a partir de; of: de;
        on: na, no; on day: no dia; this: este, esta, neste, nesta; hence: proximo, proxima, que vem;
        gone: passado, passada; every: cada, todos os, todas as, toda, todo; in: em, daqui a, dentro de; back: ha, faz;
        for: durante, por, para; and: e; a: um, uma; half: meia; minutes: minuto, minutos; hours: hora, horas;
        days: dia, dias; nights: noites; week: semana, semanas; month: mes, meses; year: ano, anos;
        weekend: fim de semana; dinner: jantar, mesa; did: fui, foi, estive, tive, fiz""",
    "it": """today: oggi; tomorrow: domani; day after tomorrow: dopodomani; yesterday: ieri;
        day before yesterday: l altro ieri; tomorrow morning: domattina; this morning: stamattina; tonight: stasera,
        stanotte; morning: mattina, di mattina, del mattino; afternoon: pomeriggio, del pomeriggio; evening: sera,
        di sera; night: notte; noon: mezzogiorno; midnight: mezzanotte; at: alle, alle ore; at 1: all una;
        until: fino a, fino al; before: prima di, prima delle, prima; after: dopo, dopo le; from: da, dal, dalle;
        to: al; of: di; the: il, la; this: questo, questa; hence: prossimo, prossima; gone: scorso, scorsa;
        every: ogni, tutti i; in: tra, fra, a; ago: fa; for: per; and: e; a: un, una; half: mezza, mezzo, mezz;
        quarter: un quarto; minus: meno; minutes: minuto, minuti; hours: ora, ore; days: giorno, giorni; nights: notti;
        week: settimana, settimane; month: mese, mesi; year: anno, anni; weekend: fine settimana; dinner: cena, tavolo;
        breakfast: colazione; did: ero, stato, stata; move: sposta""",
}
LANGUAGES = tuple(_PHRASES)
LONGEST_PHRASE = 5


@cache
def own_phrases(language: str) -> dict[str, str]:
    months, weekdays = (names.split() for names in _NAMES[language])
    table = {form: month for forms, month in zip(months, MONTHS, strict=True) for form in forms.split("/")}
    for forms, weekday in zip(weekdays, WEEKDAYS, strict=True):
        for form in forms.split("/") if forms != "-" else ():
            table |= {form: weekday, f"{form} feira": weekday}
            if language != "en":
                table |= {f"{form}s": f"{weekday}s", f"{form}s feiras": f"{weekday}s"}
    for entry in _PHRASES[language].split(";"):
        meaning, forms = entry.split(":")
        table |= {" ".join(form.split()): meaning.strip() for form in forms.split(",")}
    return table


@cache
def phrase_openers(language: str) -> frozenset[str]:
    return frozenset(phrase.split()[0] for phrase in own_phrases(language))
