"""Words for the people in someone's life, and which of them can mean the same person."""

import re
from functools import cache

from assistant.domain.caching import cached_by_text
from assistant.domain.language import language_of
from assistant.domain.text import CJK, fold, has_cjk

# English, then Spanish, German, French, Portuguese, Italian and Chinese. A word marked * is also an English word or
# name, so it counts only after a foreign possessive. The trades stand between "doctor" and "dog".
_SYNONYMS = """
mother: mum, mom, mummy, mommy, mam, mama, momma, madre, mamá, mutter*, mutti, mère, maman, mãe, mamãe, mamma, 妈妈,
    母亲, 老妈, 妈, 媽媽
father: dad, daddy, papa, padre, papá, vater, vati, père, pai, papai, papà, babbo, 爸爸, 父亲, 老爸, 爸
parent: folks, padres, eltern, pais, genitori, 父母, 爸妈, 家长
son: my boy, our boy, little boy, my lad, little lad, our lad, young lad, wee man,
    hijo, sohn, fils, filho, figlio, 儿子, 兒子
daughter: my girl, our girl, little girl, hija, tochter, fille, filha, figlia, 女儿, 闺女, 女兒
child: children, kid, kiddo, toddler, baby, babies, little one, teenager, my eldest, my youngest, hijos, niño, niña,
    kind*, kinder*, enfant, bébé, filhos, criança, figli, bambino, bambina, 孩子, 小孩, 宝宝
brother: bro, hermano, bruder, frère, irmão, fratello, 哥哥, 弟弟, 兄弟, 我哥, 我弟
sister: sis, hermana, schwester, soeur, sœur, irmã, sorella, 姐姐, 妹妹, 姐妹, 我姐, 我妹
sibling: my twin, geschwister, 兄弟姐妹
wife: wives, missus, esposa, mujer, ehefrau, frau*, épouse, femme*, mulher, moglie, 妻子, 老婆, 太太, 媳妇
husband: hubby, esposo, marido, ehemann, mann*, mari*, époux, marito, 丈夫, 老公, 我先生
partner: spouse, other half, better half, significant other, fiancé, fiancée, fiance, fiancee, pareja, partnerin,
    conjoint, conjointe, compagne, compagnon, companheiro, companheira, compagno, compagna, 爱人, 伴侣, 未婚夫, 未婚妻
girlfriend: gf, novia, copine, petite amie, namorada, fidanzata, 女朋友, 女友
boyfriend: bf, novio, copain, petit ami, namorado, fidanzato, 男朋友, 男友
ex: ex wife, ex husband, ex partner, ex girlfriend, ex boyfriend, 前妻, 前夫, 前任, 前女友, 前男友
grandmother: grandma, granny, gran, nan, nana, grandmom, abuela, oma, großmutter, grand mère, mamie, avó, vovó, nonna,
    奶奶, 外婆, 姥姥, 祖母
grandfather: grandpa, grandad, granddad, gramps, abuelo, opa, großvater, grand père, papi, avô, vovô, nonno, 爷爷,
    外公, 姥爷, 祖父
grandparent: abuelos, großeltern, grands parents, avós, nonni, 祖父母
grandson: nieto, enkel, petit fils, neto, 孙子, 外孙
granddaughter: nieta, enkelin, petite fille, neta, 孙女, 外孙女
grandchild: grandchildren, grandkid, enkelkind
aunt: auntie, aunty, tía, tante, tia*, zia*, 姑姑, 姑妈, 姨妈, 小姨, 舅妈, 婶婶, 阿姨
uncle: tío, onkel, oncle, tio, zio, 叔叔, 舅舅, 伯伯, 姑父, 姨父
nephew: sobrino, neffe, neffen, neveu, sobrinho, 侄子, 外甥
niece: sobrina, nichte, nièce, sobrinha, 侄女, 外甥女
cousin: primo*, prima*, cousine, cugino, cugina, 表哥, 表姐, 表弟, 表妹, 堂哥, 堂姐, 堂弟, 堂妹
mother-in-law: mum in law, mom in law, suegra, schwiegermutter, belle mère, sogra, suocera, 婆婆, 岳母, 丈母娘
father-in-law: dad in law, suegro, schwiegervater, beau père, sogro, suocero, 公公, 岳父
sister-in-law: cuñada, schwägerin, belle sœur, belle soeur, cunhada, cognata, 嫂子, 弟妹
brother-in-law: cuñado, schwager, beau frère, cunhado, cognato, 姐夫, 妹夫
daughter-in-law: nuera, schwiegertochter, nuora, 儿媳, 儿媳妇
son-in-law: yerno, schwiegersohn, gendre, genro, 女婿
in-law: suegros, schwiegereltern, beaux parents, sogros, suoceri, 公婆
stepmother: stepmum, stepmom, step mother, step mum, step mom, madrastra, stiefmutter, 继母
stepfather: stepdad, step father, step dad, padrastro, stiefvater, 继父
stepson: step son, hijastro, stiefsohn
stepdaughter: step daughter, hijastra, stieftochter
godmother: madrina, patentante, marraine, madrinha, 干妈
godfather: padrino, patenonkel, parrain, padrinho, 干爹
godchild: godson, goddaughter, ahijado, ahijada, patenkind, filleul, filleule, afilhado, afilhada
friend: bestie, buddy, pal, mate, amigo, amiga, freund, freundin, ami*, amie*, amico, amica, 朋友, 闺蜜, 好友
neighbour: neighbor, vecino, vecina, nachbar, nachbarn, nachbarin, voisin, voisine, vizinho, vizinha, vicino di casa,
    vicina, 邻居
flatmate: roommate, housemate, roomie, lodger, mitbewohner, mitbewohnerin, coloc, colocataire, coinquilino,
    coinquilina, 室友
colleague: coworker, co worker, workmate, teammate, colega, kollege, kollegen, kollegin, collègue, collega, 同事
business partner: cofounder, co founder, socio*, socia, geschäftspartner, associé, sócio, 合伙人
classmate: schoolmate, 同学
boss: bosses, report to, reporting to, manager, supervisor, team lead, jefe, jefa, chef*, chefin, patron*, patronne,
    chefe, capo*, 老板, 经理, 上司, 领导, 主管
assistant: secretary, asistente, assistentin, assistante, assistente, 助理, 秘书
client: cliente, kunde, kundin, 客户
landlord: landlady, letting agent, property manager, casero, casera, vermieter, vermieterin, propriétaire, senhorio,
    senhoria, padrone di casa, 房东
tenant: inquilino, inquilina, mieter, mieterin, locataire, 租客, 房客
doctor: gp, physician, médico, médica, doctora, arzt, ärztin, hausarzt, hausärztin, médecin, docteur, medico, dottore,
    dottoressa, 医生, 大夫
paediatrician: pediatrician, pediatra, kinderarzt, kinderärztin, pédiatre, 儿科医生
dermatologist: dermatólogo, dermatóloga, hautarzt, dermatologue, dermatologista, dermatologo
cardiologist: cardiólogo, kardiologe, cardiologue, cardiologista, cardiologo
gynaecologist: gynecologist, obgyn, ob gyn, ginecóloga, frauenarzt, frauenärztin, gynécologue
midwife: matrona, hebamme, sage femme, parteira, ostetrica, 助产士
dentist: dentista, zahnarzt, zahnärztin, dentiste, 牙医
orthodontist: ortodoncista, kieferorthopäde, orthodontiste
optician: optometrist, eye doctor, oculista, optiker, augenarzt, opticien, ottico, 眼科医生
physiotherapist: physio, physical therapist, fisioterapeuta, physiotherapeut, physiotherapeutin, kiné, fisioterapista,
    理疗师
therapist: counsellor, counselor, psychologist, psychiatrist, terapeuta, psicólogo, psicóloga, therapeut, therapeutin,
    psychologue, psicologo, psicologa, 心理医生, 咨询师
pharmacist: farmacéutico, apotheker, pharmacien, farmacêutico, farmacista, 药剂师
nurse: enfermera, enfermero, krankenschwester, infirmière, enfermeira, infermiera, 护士
carer: caregiver, cuidadora, pflegerin, badante, 护工
vet: veterinarian, veterinario, veterinaria, tierarzt, tierärztin, vétérinaire, veterinário, 兽医
lawyer: solicitor, attorney, barrister, abogado, abogada, anwalt, anwältin, avocat, avocate, advogado, advogada,
    avvocato, 律师
accountant: bookkeeper, tax adviser, tax advisor, cpa, contable, contador, contadora, steuerberater, steuerberaterin,
    comptable, contabilista, commercialista, 会计
financial adviser: financial advisor, financial planner, 理财顾问
estate agent: realtor, makler, maklerin, agent immobilier, 中介
teacher: professor, lecturer, profesor, profesora, maestra, lehrer, lehrerin, professeur, professora, insegnante, 老师
tutor: nachhilfelehrer, nachhilfelehrerin, explicador, explicadora, 家教
coach: coaches, trainer, instructor, entrenador, entrenadora, trainerin, entraîneur, treinador, allenatore, 教练
babysitter: sitter, nanny, childminder, au pair, niñera, tagesmutter, nounou, babá, 保姆
dog walker: dogwalker, dog sitter, pet sitter, cat sitter
cleaner: housekeeper, cleaning lady, limpiadora, putzfrau, putzhilfe, femme de ménage, faxineira, colf, 保洁, 钟点工
gardener: landscaper, jardinero, gärtner, jardinier, jardineiro, giardiniere, 园丁
plumber: fontanero, plomero, klempner, plombier, canalizador, encanador, idraulico, 水管工
electrician: electricista, elektriker, électricien, eletricista, elettricista, 电工
builder: contractor, handyman, handwerker, albañil, empreiteiro, muratore
mechanic: mecánico, mechaniker, garagiste, mécanicien, mecânico, meccanico, 修车师傅
hairdresser: barber, stylist, hairstylist, peluquero, peluquera, friseur, friseurin, coiffeur, coiffeuse, cabeleireiro,
    cabeleireira, parrucchiere, parrucchiera, 理发师
dog: puppy, pup, perro, perra, hund, hündin, chien, chienne, cão, cachorro, cadela, cane*, 狗狗, 小狗, 狗
cat: kitten, kitty, gato, gata, katze, kater, chat*, gatto, gatta, 猫咪, 猫
pet: mascota, haustier, 宠物
"""
_NARROWER = {
    "parent": "mother father stepmother stepfather",
    "child": "son daughter stepson stepdaughter",
    "sibling": "brother sister",
    "partner": "wife husband girlfriend boyfriend",
    "grandparent": "grandmother grandfather",
    "grandchild": "grandson granddaughter",
    "in-law": "mother-in-law father-in-law sister-in-law brother-in-law son-in-law daughter-in-law",
    "doctor": "paediatrician dermatologist cardiologist gynaecologist",
    "teacher": "tutor coach",
    "colleague": "boss assistant",
    "pet": "dog cat",
}
_FOREIGN_POSSESSIVES = frozenset(
    "mi mis mein meine meinem meinen meiner unser unsere mon ma mes notre meu minha mio mia".split()
)
_WORD = re.compile(rf"[^\W\d_{CJK}]+")
_LONGEST_PHRASE = 3


def _key(phrase: str) -> str:
    return fold(phrase) if has_cjk(phrase) else " ".join(_WORD.findall(fold(phrase).removesuffix("'s")))


@cache
def _relations() -> dict[str, str]:
    table: dict[str, str] = {}
    for line in _SYNONYMS.replace("\n    ", " ").strip().splitlines():
        relation, synonyms = line.split(": ")
        for synonym in (relation, *synonyms.split(", ")):
            table[_key(synonym) + "*" * synonym.endswith("*")] = relation
    return table


@cache
def _chinese() -> re.Pattern[str]:
    return re.compile("|".join(sorted(filter(has_cjk, _relations()), key=len, reverse=True)))


def _look_up(key: str, foreign: bool) -> str | None:
    table = _relations()
    return table.get(key) or (table.get(key + "*") if foreign else None) or table.get(key.removesuffix("s"))


def canonical_relation(word: str) -> str | None:
    """The English name of a relation or role: "dad", "papá" and "爸爸" all give "father"."""
    return _look_up(_key(word.strip()), foreign=True)


def is_a_trade(word: str) -> bool:
    """Someone whom one hires or consults, such as a plumber or a vet."""
    return _look_up(_key(word), foreign=False) in _trades()


@cache
def _trades() -> list[str]:
    listed = list(dict.fromkeys(_relations().values()))
    return listed[listed.index("doctor") : listed.index("dog")]


@cached_by_text
def relations_in(text: str) -> set[str]:
    """The relations that a text names. The longest phrase wins, so a mother-in-law is no mother."""
    found = {_relations()[word] for word in _chinese().findall(text)} if has_cjk(text) else set()
    words = _WORD.findall(fold(text))
    if "son" in words and language_of(text) in ("es", "fr"):  # "they are" and "his"
        words = [word for word in words if word != "son"]
    index = 0
    while index < len(words):
        foreign = index > 0 and words[index - 1] in _FOREIGN_POSSESSIVES
        for size in range(_LONGEST_PHRASE, 0, -1):
            if relation := _look_up(" ".join(words[index : index + size]), foreign):
                found.add(relation)
                break
        index += size
    return found


def related(a: str, b: str) -> bool:
    """Whether two canonical relations can be the same person."""
    return a == b or b in _NARROWER.get(a, "").split() or a in _NARROWER.get(b, "").split()


def related_to(relation: str) -> list[str]:
    """The other canonical relations that can be the same person."""
    broader = [name for name, narrower in _NARROWER.items() if relation in narrower.split()]
    return [*_NARROWER.get(relation, "").split(), *broader]
