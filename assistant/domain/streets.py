"""The words that end or begin a street's name."""

STREET_TYPES = frozenset(
    """alley approach arcade ave avenue bank bend blvd boulevard broadway brow chase circle circuit circus close common
    corner court cove cres crescent croft crossing ct dr drive embankment end esplanade fields gardens gate glen green
    grove heights highway hill hollow hwy landing lane ln loop meadow mews parade park parkway passage path pike pkwy pl
    place plaza quay rd ridge rise road row run sq square st street tce terrace trail vale view villas walk way wharf
    wynd yard brae point side head mount grange orchard paddock reach spinney strand""".split()
)
STREET_PREFIXES = frozenset(
    """alameda allée av avda avenida avenue bd boulevard calle camino carrer carrera chemin corso estrada impasse largo
    paseo piazza place plaza praça quai ronda route rua rue travessa via viale vicolo""".split()
)
STREET_ENDINGS = tuple(
    """straße strasse str weg gasse platz allee ring damm ufer straat laan gracht plein gatan vägen gade vej
    veien kade singel dijk steeg erpad chaussee graben stieg""".split()
)
