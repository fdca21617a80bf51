"""Words for what the user refuses, what they have to build on, and who they are."""

from oracle_tui.domain.reading.lexicon import Lexicon, Phrases, word_set
from oracle_tui.domain.values import Need

_KIN = "family|parents|friends|relatives|dad|mum|mom|father|mother"

REFUSABLE: Lexicon[tuple[Need, ...]] = Lexicon(
    {
        ("family_money",): f"""
            {_KIN} money|loan|loans, borrow|borrowing|money|loan|loans _? from my? {_KIN}
            ask|asking my? {_KIN}, friends and family, family and friends
        """,
        (
            "loan",
            "personal_guarantee",
        ): "debt|debts|schulden|deuda|deudas|dette|dettes|dividas",
        ("loan",): """
            loan, loans, borrow, borrowing, overdraft, credit card|cards, bank finance|financing
            kredit, kredite, bankkredit, prestamo, prestamos, emprunt, pret bancaire, emprestimo
        """,
        ("personal_guarantee",): """
            personal guarantee|guarantees, remortgage, remortgaging, collateral, second mortgage
            risk|risking|bet|betting|mortgage my|our? house|home, my|our? house|home on line
        """,
        ("investors",): """
            investor, investors, vc, vcs, venture capital, angels, outside money|funding|investment
            raise|raising money|capital|funding|round, fundraising, give|giving up|away? equity
            dilution, investoren, inversores, investisseurs, investidores
        """,
        ("hires",): """
            hire, hires, hiring, employees, employ, employing, staff, headcount
            manage|managing people, mitarbeiter, empleados, contratar, embaucher, funcionarios
        """,
        ("partner",): "cofounder|cofounders, co founder|founders, business partner, partners",
        (
            "outsourcing",
        ): "outsource, outsourcing, contractors, subcontractors, offshoring, agencies",
        ("premises",): """
            premises, lease, leases, storefront, shopfront, physical shop|store|location
            rent|renting|open|opening shop|office|space|unit|store|studio, brick|bricks and mortar
        """,
        ("inventory",): "inventory, hold|holding|carry|carrying|buy|buying any? stock",
        ("franchise",): "franchise, franchises, franchising",
        ("cold_selling",): """
            cold call|calls|calling|email|emails|emailing|outreach|selling|sales|pitching
            kaltakquise, door to door, door knocking, knock|knocking on doors
        """,
        ("paid_ads",): "ads, advertising, adverts, paid marketing",
        ("social_media",): "social media, tiktok, instagram, facebook, on camera, influencer",
        ("travel",): "travel, travelling, traveling, reisen, viajar, voyager",
        ("relocation",): """
            relocate, relocating, relocation, move|moving house|city|cities|away|abroad|country|to
            leave|leaving town, umziehen, mudarme, demenager
        """,
        ("unsocial_hours",): """
            weekends, weekend work, nights, evenings, night shifts|work, early mornings, on call
            unsocial|antisocial hours, sundays
        """,
        ("quitting_job",): """
            quit, quitting, resign, leave|leaving my|the? day|current? job
            give|giving up my? day? job, kundigen, dejar mi trabajo
        """,
    }
)
REFUSABLE_ONLY_BY_WILL: Lexicon[tuple[Need, ...]] = Lexicon(
    {
        ("vehicle",): "buy|buying|lease|get van|car|vehicle|truck, drive, driving",
        ("licence",): "licence, license, licensing, get certified|licensed",
        ("relocation",): "move, moving",
        ("technical_skill",): "learn to code",
        ("data_abroad",): "data abroad|overseas|offshore",
    }
)
"""After a bare "no" these are a lack, not a refusal."""
WILL_NOT = Phrases("""
    will not|never, would not|never, refuse, refusing
    not willing|prepared|going|interested|open|keen
    not want|take|taking|doing|hiring|borrowing|quitting|relocating|raising|leaving|moving|giving
    nothing that needs|requires|involves|means, nothing involving|requiring|needing
    not signing|putting|borrowing|remortgaging|selling|touching
    rather|prefer not, no way, no interest in, unwilling, rule|ruled|ruling out, avoid, avoiding
    must|may not, not allowed, no quiero, ne veux pas, nao quero
    will|mochte kein|keine|keinen|nicht
""")
CAN_NOT = Phrases(
    "can not, no, without, never, nothing, kein, keine, keinen, ohne, sin, sans, pas de|d, sem",
    unless="""
    have|has|got|with|had no
    no problem|issue|issues|trouble|objection|experience|idea|fear|more than, can not wait
    no _ experience|skills|yet, no _ _ experience|skills|yet
    """,
)
NOT_A_REFUSAL = Phrases(
    "not mind|rule|hesitate|need|say, not _? _? _? without, experience, never _? before"
)
RULED_OUT = Phrases("""
    is|are out, off table|limits, not option|happening|possible, out of question, is|are no go?
    dealbreaker, deal breaker
""")
STANDING_REFUSALS: Lexicon[tuple[Need, ...]] = Lexicon(
    {
        ("quitting_job",): """
            have|need|want|going to keep my day|current? job, must keep my day|current? job
            keeping my day|current? job, have|need to stay in|at my job
        """,
        ("investors",): "bootstrap|bootstrapped|bootstrapping only, want to bootstrap",
        ("hires",): "want to stay solo",
        ("relocation",): "have|need to stay put|local, must stay put|local",
        ("data_abroad",): """
            data|records _? not|never _? leave|go, data|records must|has|needs|have to? stay|remain
            data|records stays|remains, data residency|sovereignty
            no data _? abroad|outside|overseas
            data|records _? not be stored|held|hosted|sent|processed|transferred
            not|no _? _? data abroad|outside|overseas|offshore|leaving|leaves
        """,
    }
)
KIND_OF_WORK = Phrases(
    """
    work|working|deal|dealing with|for|in|on _, sell|selling|serve|serving|use|using|do|doing _
    take|taking on _, touch _, build|promote|offer|make|making _
    """,
    unless="""
    do|doing|use|using|touch|sell|make|making|build it|this|that|anything|much|well|my|our|more|@
    make|making|use|using money
    work|working for|with|on|in @|long|this|it|me, do not, take|taking on risk|much|more|too|any|big
    touch my|our|savings|emergency, make|making any|enough|rent|ends|profit|sense, sell house
    """,
)

STRENGTHS: Lexicon[tuple[Need, ...]] = Lexicon(
    {
        ("network",): """
            network, contacts, connections, connected, referrals, relationships, rolodex
            past|former|old|ex colleagues|coworkers, netzwerk, kontakte, contactos, reseau, contatos
            know loads|lots|lot|plenty|many|everyone|everybody|people|most|tons|@|dozens|bunch
        """,
        ("audience",): """
            audience, followers, following, subscribers, subs, mailing|email list, my newsletter
            my|our podcast|blog|channel, readers, listeners, seguidores, abonnes
        """,
        ("customers",): """
            regulars, existing|paying|regular|loyal|current|repeat|past clients|customers, waitlist
            have|got|with _? _? clients|customers, client|customer base|list, waiting list
            preorders, clients|customers _? _? _? follow, stammkunden, already sell|selling
        """,
        ("technical_skill",): """
            developer, programmer, coder, software|backend|frontend|data|ml|devops engineer, dev
            cto, can code|program, full stack, data scientist, i code, am technical, entwickler
            desarrollador, programador, developpeur, desenvolvedor
        """,
        ("trade_skill",): """
            experience, experienced, trained, qualified, skilled, expert, expertise, background in
            apprenticeship, degree, phd, mba, worked as|in|at|for, taught
            @ in practice|industry|trade, @ as, by trade, good at, erfahrung, experiencia
            gelernter|gelernte, ausbildung, designer, baker, chef, cook, teacher, nurse, accountant
            bookkeeper, electrician, plumber, carpenter, hairdresser, barber, mechanic, photographer
            writer, copywriter, lawyer, tutor, therapist, physio, architect, engineer, marketer
            consultant, translator, trainer, florist
        """,
        ("licence", "trade_skill"): "licensed, certified, chartered, accredited, registered, cpa",
        ("licence",): "licence, license, permit, certification, certificate",
        ("premises",): """
            spare room, garage, workshop, premises, barn
            own|my|our shop|studio|building|land|office, have|got shop|studio|warehouse|unit|office
            commercial kitchen
        """,
        ("vehicle",): "van, truck, pickup, have|own|got|my car, vehicle, delivery|cargo bike",
        ("partner",): "cofounder, co founder, business partner, @ founders|cofounders, @ of us",
    }
)
_KIN = "son|daughter|kid|kids|children|youngest|eldest|baby"
NOT_WORK = Phrases(f"""
    # old|ago|off|out|away|left|older|younger|from, in|within|next|after|over|by|until|till|am #
    aged|age #, # of age, # to|until|till|before go|get|make|retirement|retire|i
    at|stayed|stay at? home, this town|country|city|area, my|our? {_KIN} is|are, # at|in school
    lived, living, live, together, married, divorced, sober, clean #, as|been customer|member
    prison, jail, inside, in hospital, ill, sick, debt, savings, saved, runway, mortgage, loan
    unemployed, jobless, retired, out|off of? work, break, visa, here, thinking, dreaming
    wanted, idea, can|could|will|would, give|giving, deadline, expect, # plan, lease, known
    non compete|solicit, single mum|mom|mother|dad|father|parent, widow, widowed, vegan
""")
"""Years that are counted beside one of these were not spent in a trade."""
FOREBEARS = Phrases("""
    my? dad|father|mum|mom|mother|parents|uncle|aunt|grandpa|grandfather|grandmother was|were
""")
"""A clause that opens so tells of somebody else's trade."""
OWNING = Phrases("""
    i|we am|are|have|own|got|know|run|already|worked|trained, my|our own? network|audience|followers
    of us is|has, tengo, tenho, ich bin|habe, j ai, je suis
""")
WISHING = word_set("need needs want wants looking find lack lacking build buy get hire become if")
PLANS = Phrases("""
    who|that? am|is|are thinking, thinking of|whether|opening|starting|buying|going|setting|leaving
    who|that? am|is|are? considering|wondering|deciding
    who|that? am|is|are? planning|hoping|looking|trying|wanting|keen|aiming|going to
    who|that? want|wants|plan|plans|hope|hopes to, who|that? would like|love to, should i|we
    who|that? am|is|are? weighing|debating|torn|unsure, dreaming of
""")
"""What follows one of these is what the user may do, not what they have."""
OPENING_AFRESH = word_set("a an the some have has am can know lots loads plenty good great")
"""After "and", these begin another item and not the rest of a name."""
SELF_DESCRIPTION = Phrases("i|we am|are|have|worked|know|trained, my background|network, of us")
CUSTOMERS = Phrases("""
    my|our target? customers|clients|market|buyers|users are|is|will|would, target market|audience
    sell|selling|sells to, aimed at, targeting _, customers|clients are|would|will
    ideal customer|client
""")
LACKING = Phrases("little, limited, weak, lack, nonexistent, barely, is|are not|none|tiny|thin")
FREEDOMS = Phrases("no kids|children|mortgage|dependents|dependants|rent|commitments|savings")
FREE_OF_DEBT = Phrases("no debt|debts|loans")
