"""What `scripts/build-lists` needs to build the English facts and rhymes. The game never imports it."""

# Tables of words read better as text than as one string a line.
# ruff: noqa: SIM905

CREDITS = {"first-names": "{mimesis}; {faker}", "jobs": "{mimesis}; {faker}"}
ISLANDS = r" Islands$"
CAPITALISED_IN_JOBS = ("English", "French")
# Slips and things that the packages hold among their names, languages and jobs, and jobs unfit for a family table.
LEFT_OUT = set(
    """
    accounts-staff agnus aide alabama angeles angle argentina arts barbera bell berry betting-shop bodyshop bong brain
    building-control burma bus-company carry chartered chicken-chaser chin china cleveland commissioned conception
    contessa copy delta desire don dong donna dung eliz else employment esta ethyl fairy fanti forest france gala
    gambler german golden hang health-and-safety health-service hue hung independent-means irish isreal issac jame
    jewellery kum lady land latina lawn-mower lean licensed-premises licensing loan local-government long lore love
    machine-fitters machine-tool major make man manual manufacturing many mari marine market-research marth maryland
    miss monte moon mossi motor-racing nevada numbers occupations odia off-shore omega operations optical orchestral
    ornamental orthopaedic outdoor-pursuits packaging page pali pasty ping porsche premises premises-security
    professional-racing publishing-copy recorder recreational retired royal sang school-crossing season see september
    seri shin slave son song special-needs spring sub sung sunni telecommunication telecommunications temperature-time
    temple tequila teso tigre tijuana tiny tory trading-standards velvet venice wholesale-newspaper young
    """.split()
)

RHYME_LIST = "rhymes-light"
ESPEAK_VOICE = "en-gb"
RHYME_SOUND = "aɪt$"
RHYMES_ALL_THE_SAME: set[str] = set()
NO_RHYMES_AFTER_ALL: set[str] = set()


def more_first_names() -> list[str]:
    from faker.providers.person import en_GB, en_US

    return [*en_GB.Provider.first_names, *en_US.Provider.first_names]


def more_jobs() -> list[str]:
    from faker.providers.job import Provider

    return list(Provider.jobs)


def places() -> dict[str, list[str]]:
    return {}
