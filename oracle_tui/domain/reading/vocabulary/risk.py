"""Words for how much risk a person will take."""

from oracle_tui.domain.reading.lexicon import Lexicon, Phrases, word_set
from oracle_tui.domain.reading.vocabulary import sayings
from oracle_tui.domain.values import RiskLevel

_FACTS = (
    "rent|costs|expenses|mortgage|bills|savings|income|outgoings|overheads|debt|debts|loan"
    "|loans|job|salary|pension|funds|market|industry|sector|economy|demand|competition"
    "|engineer|officer|guard|school|season|margins|family|hopes|standards|cost|reward|rewards"
    "|return|returns|growth|upside"
)
"""A word for a level that describes one of these says nothing of the user."""
_DEGREES = "high|low|higher|lower|average|moderate|minimal|minimum|middle"
_TRAITS = "huge|wild|risky|safe|safety|secure|security|stable|steady|substantial|reliable|normal"

LEVELS: Lexicon[RiskLevel | None] = Lexicon(
    {
        None: f"""
            {_FACTS}|stakes is|are _? {_DEGREES}, {_DEGREES} on? {_FACTS}
            lower|higher than it|i|before
            @ being|is|as|means _? highest|lowest|high|low|maximum|minimum
            middle name, gone|went|moved|changed from high|low|medium
        """,
        "low": """
            below average, low, lowish, lower, lowest, minimal, minimum, niedrig, gering, geringe
            bajo, baja, faible, baixo, baixa, basso, laag
            high|highest risk? aversion, aversion _? _? is _? high
        """,
        "medium": """
            medium, moderate, middle, mid, midpoint, midway, centre, center, intermediate, middling
            mediumish, average, balanced, in between, moderately, mittel, mittlere, mittleres
            moderat, medio, media, moderado, moderada, moyen, moyenne, modere, moderee
        """,
        "high": """
            above average, max risk, high, highish, higher, highest, maximum, hoch, hohe, hohes
            alto, alta, eleve, elevee, haut, haute, hoog
            low|lowest|minimal risk? aversion, aversion _? _? is _? low|minimal
        """,
    }
)
_RISK = "risk|risks"
IDIOMS: Lexicon[RiskLevel | None] = Lexicon(
    {
        None: f"""
            {_FACTS} is|are _? {_TRAITS}, have|has|got|with|am|is|in {_TRAITS} {_FACTS}
            have|has|got|with stable|steady|secure, safety net, social|as|for security, all in all
            house|home|family|pension|job is|stays safe|secure
        """,
        "low": f"""
            averse, cautious, careful, conservative, safe, safer, safest, safety, stability, stable
            steady, security, secure, certainty, predictable, prudent, nervous, anxious, scared
            terrified, terrifies, scares, afraid, timid, chicken, worrier
            sure thing|things|bet|bets, guaranteed, no|zero|@ real? appetite|tolerance|stomach|room
            no|little|least|minimise|minimize {_RISK}, no big {_RISK}|gambles|bets|swings
            hate|avoid|dislike taking? {_RISK}|uncertainty|gambling|it
            as little, very little
            not afford to? _? lose|fail|gamble|risk|risks|experiment|mistakes|failure|losses|this
            not lose|risk|gamble, not much, not lot, small {_RISK}|bet|bets|gamble|gambles|steps
            downside small|low
            scaredy, coward, wimp, mattress, sleep at night, vorsichtig, sicherheit, risikoscheu
            kein|wenig risiko, conservador|conservadora, prudente, cauteloso|cautelosa
            poco|sin riesgo, pouco risco, peu|pas de risque|risques, not too|very? risky
            nothing too? risky, proven, no surprises, failure is not, all i|we have
            not handle|take|stomach much|any? {_RISK}|losing|uncertainty, not comfortable
            uncomfortable, not big|keen on {_RISK}, can not mess|screw, not stomach, worry, worried
            not take|taking any? chance|chances, protect, preserve, preservation, wary
            not stand {_RISK}|uncertainty, protecting, get stressed
            not afford to? take|taking? chance|chances, {_RISK} is not my thing|style, slim to none
            braces, keep it|things boring, dependable, reliable, hives, rock bottom, not afford miss
            small print, not one for, not much of, hardly|barely any
            never been one for, {_RISK} is not for me, nothing to fall back
            cautiously
            sleep well|soundly, can not fail, lose|losing sleep, keeps me up|awake, stresses me
            {sayings.CAUTIOUS}
        """,
        "medium": f"""
            fair amount|bit, decent amount, some uncertainty, to point, certain amount, calculated
            measured, open to {_RISK}, reasonable, sensible, manageable, neutral, halfway
            normal, nothing crazy|wild|reckless|stupid|mad|insane|extreme|drastic|too, within reason
            bit of {_RISK}, half and? half, not reckless|crazy|stupid|extreme
            far from reckless, some {_RISK}
            ordinary, reasonably, within limits, not too little
            stomach|handle|take bit|some, healthy amount, not bet|betting house|farm|everything
            ausgewogen, equilibrado, equilibre
            {sayings.MIDDLING}
        """,
        "high": f"""
            aggressive, bold, all in, yolo, full send, send it, bring it on, go big, bet big
            big|large|serious bet|bets|swing|swings|{_RISK}, swing for fences, swing big, moonshot
            go for broke, nothing to lose, burn boats|ships, bet|betting house|farm|everything
            roll dice, fearless, bet|risk|lose|losing it? all|everything
            {_RISK} taker|tolerant|seeking|seeker|loving
            love|like|enjoy|embrace to? taking|take? {_RISK}, all or nothing, thrive on, gambler
            adventurous, daredevil, huge, lots|lot|plenty of {_RISK}, whatever it takes
            very comfortable, comfortable|fine with {_RISK}|uncertainty, reckless, shoot for moon
            not one|type to play it? safe, hi {_RISK}, can gamble
            not {_RISK} averse, if it fails it fails, afford to fail, can start over|again, no fear
            if _ _? goes to @, hungry, risky, extreme, go for it, not care if
            not mind taking? {_RISK}, lose|losing whole|lot, not lose sleep
            {_RISK} does not scare|bother|worry, take punt, can afford to lose it|everything, brave
            go hard, through roof, strong|big|large|healthy|great appetite|tolerance|stomach
            no guts no glory, only live once, very|highly|quite tolerant, throw everything
            middle name, up for gamble|{_RISK}, riskier better, thrive under|in, wild
            live for {_RISK}, off charts|scale, let it ride, double or nothing, pedal to metal
            sky is? limit, {_RISK} for breakfast, bring on, substantial
            very|totally open to {_RISK}, crank|turn it up
            {_RISK} is not problem|issue, no problem|issue with {_RISK}
            risikofreudig, agresivo|agresiva, arriesgado|arriesgada, arrojado|arrojada, agressivo
            audacieux
            {sayings.BOLD}
        """,
    }
)
FEARS = word_set("afraid scared nervous terrified anxious worried worry fearful hesitant shy")
"""Denying one of these claims a high tolerance; denying caution says less."""

AFTER_A_LEVEL = word_set("""
    risk risks risiko risikobereitschaft riesgo risque risco tolerance appetite side end
    tolerant comfortable option choice setting category bucket range amount degree level ground
    approach one type person as if when with given due nor
    ich porque weil parce tengo tenho j je tbh imo enough overall here
    these at leaning but then cause bc coz thanks anymore though exactly either rare suits works
    risky bold aggressive adventurous you possible imaginable available definitely obviously
""")
STATED_ELSEWHERE = Phrases("""
    risk tolerance|appetite|averse|taker|tolerant, appetite|tolerance for risk
    i|we _? _? _? _? low|medium|moderate|high risk, keep _? risk low, keep it low risk
    risk is? low|medium|moderate|high, cautious|conservative|careful type|person|sort
    i am very|quite|pretty|naturally? cautious
""")
LEVEL_WITH_RISK = Phrases("low|medium|moderate|high risk only|please?")
UNDECIDED = Phrases("can not say|decide, maybe not", unless="can not say i|that|it")
FIRMLY = Phrases("low|medium|moderate|high risk|risks|tolerance|appetite")
TURNED_DOWN = Phrases("""
    risk|risks|ones|bets|stuff? no|never thanks|way?
    risk|risks|ones|bets|stuff? is|are not|out ok|okay|fine?
    risk|risks|ones|bets|stuff? is|are? not for me
    is boring|dull|overrated, days are over|gone|done|behind me?
""")
"""All that follows a level in its clause: "big swings no"."""
NO_THANKS = Phrases("no|nope|nah|never thanks|way|chance?, not for? me, god|hell no")
REVERSERS = word_set("but tired done bored fed stop stopped nobody opposite reverse least")
"""Before a level these deny it: "tired of playing safe", "anything but high"."""
DISTANT_DENIALS = Phrases("""
    not|never|nobody _? _? _? _? think|say|call|consider|describe|label|reckon|believe, not going to
    not|never been? one|type|sort|kind to|who|of
""")
"""These deny a level however far on in the clause it comes: "I don't think I'm very high"."""
RATHER_THAN = word_set("over than")
NONE_ALONE = Phrases("""
    none|zero|nil|nope|little at? all?, very little|small, next to none, tiny, lo, not very
    not at all, practically|virtually none|zero|nil, close|next to zero|none|nothing|@
    very? limited|modest|slight|mild|slim
""")
LOTS_ALONE = Phrases(
    "lot|lots|loads|plenty|max|unlimited|extreme|massive|tons|hi, very, quite lot actually?"
)
SOME_ALONE = Phrases("some, somewhat, bit, mix, fair bit|amount, bit of both")
HALVES = Phrases("so -? so, fifty -? fifty")
"""Found in the text as typed, since a clause holds neither."""
OUT_OF = Phrases(
    "(|stars? out of a?, or so out of, ish out of, outta, of, from, over, von, de, sobre, sur, on"
    ", on a? scale of|to, on a, in"
)
ENDS_OF_SCALE = Phrases("being, means, is the? most|highest|max|maximum|top|lowest|least")
"""After a number, these explain the scale: "4 on a scale of 1 to 5, 5 being the most"."""
LEGENDS = Phrases("if|where|when|with|and _ is|being|means|equals|=")
OTHERS = Phrases("""
    my? wife|husband|partner|cofounder|friends|parents|people|others|they|he|she
    i? would have said, i? would like|love to high|low|think, i wish, i? started
""")

HAZARDS = word_set("""
    risk risks risking gamble gambles gambling chance chances bet bets betting lose losing loss
    losses fail fails failing failure uncertainty uncertain unknown unknowns swing swings punt leap
    volatility flop flops bust broke dice wrong setback setbacks hit stakes danger experiment
""")
ATTITUDES: Lexicon[RiskLevel] = Lexicon(
    {
        "high": """
            happy, happily, glad, gladly, fine, ok, okay, alright, love, like, enjoy, willing, ready
            prepared, comfortable, afford, handle, stomach, can|will|not|i take, live with, survive
            up for, excites|exciting|thrill|thrills, accept, tolerate, absorb, cope, not do
            position, keen, fan, into, cool, chill, want, relaxed, recover, bounce back, so be it
            game, welcome, bear, stand, relish, crave, adore, thrive, embrace, seek, chase, fun
            energises|energizes|motivates|drives, buzz, unfazed, unafraid, unbothered, at ease
        """,
        "low": """
            hate, dread, fear, scare|scares|scary, frighten|frightens, terrify|terrifying, ruin
            sick, ill, panic, avoid, allergic, devastate|devastating, disaster, catastrophic, sink
            bother|bothers, faze|fazes|phase|phases, mind, stress|stresses, worries, kill, nauseous
            hurt|hurts, painful, minimise|minimize|reduce|limit, loathe, detest, despise, dislike
            queasy, uneasy, nightmare|nightmares, petrified|petrifies, horrifies, unnerves, rattles
            spooks, freaks, shudder, sweat, crush|destroy|wreck|finish|break|cripple me|us
        """,
    }
)
"""What each says of a person who feels it towards one of the `HAZARDS`."""
AT_STAKE = word_set("house home pension job mortgage farm everything")
"""Anyone may refuse to risk one of these, so the refusal gives no level."""
IN_PART = word_set("some bit little part half chunk few portion occasional odd modest certain")
LINKS = IN_PART | word_set("""
    to take taking with of on for it big bigger large real serious major much many any lot lots make
    making going if i we this all goes
""")
"""What may stand between an attitude and its hazard."""
PROVISOS = Phrases("as|so long as, provided, providing, only if, within limits, up to point")
BETWEEN = Phrases(
    "halfway|midway|between, neither, mix|bit of both, in middle, either way|end|extreme"
)
