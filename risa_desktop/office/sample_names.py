"""Made-up guests for rehearsals and the demo."""

from random import Random

_WOMEN = (
    "Jana Eliška Tereza Lucie Kateřina Šárka Markéta Žofie Barbora Adéla Věra Zuzana Klára Hana"
)
_MEN = "Petr Tomáš Jiří Ondřej Lukáš Vojtěch Štěpán Matěj Radek Čeněk Zdeněk Michal Filip Luboš"
_SURNAMES = (
    "Novák Dvořák Horák Beneš Král Kříž Urban Mareš Kovář Šimon Říha Žák Čermák Bláha Sýkora "
    "Pospíšil Doležal Navrátil Zeman Kolář Chalupa Vlach Moravčík Štěrba"
)
_NICKNAMES = (
    "Kometa Pulsar Kvazar Mlhovina Orion Vega Altair Tachyon Mira Rigel Sirius Lyra Andromeda "
    "Kadet Kormidlo Sonda Maják Meteor Polárka Deneb Altair Rigel Apogeum Parsek Kvark Ion"
)


def sample_name(rng: Random) -> tuple[str, str]:
    """A name, and for some guests a nickname."""
    surname = rng.choice(_SURNAMES.split())
    if rng.random() < 0.5:
        name = f"{rng.choice(_WOMEN.split())} {surname.removesuffix('a')}ová"
    else:
        name = f"{rng.choice(_MEN.split())} {surname}"
    return name, rng.choice(_NICKNAMES.split()) if rng.random() < 0.4 else ""
