"""The words and sayings in which people give a level of risk without naming it."""

CAUTIOUS = """
    caution, risk shy|phobic|avoider|avoidant, skittish, jittery, squeamish, timorous, fearful
    hesitant, guarded, circumspect, defensive, unadventurous, worrywart, scaredycat, wuss
    faint hearted, cold feet, gun shy, can not be too careful
    bird in hand, look before _ leap, baby steps, toe|toes in, test water|waters, softly softly
    slow but|and? sure, slowly, tortoise, tread lightly, keep my shirt, easy does it
    measure twice, suspenders, cap|capped|limit|limited my? downside, downside capped|limited
    risk|risks _? _? tiny|small|down|minute|negligible, tiny|negligible|smallest risk|risks
    shy away, steer clear, stay away from risk|risks, no gamble|gambles|gambling|chances
    not _? margin|room for error|mistakes|failure, no margin|room for error|mistakes|failure
    tried and tested, safe side, shallow end, wish i was|were braver|bolder
    know it will work, one step at time, step by step, once bitten
"""
MIDDLING = """
    goldilocks, hedge|hedging my? bets, one foot in, not too hot, on fence
    golden mean, in moderation, even keel, level headed, pragmatic, half way
    considered|educated|informed risk|risks|bets, neither here, like most people
    stake|risk|bet|gamble bit|some|part, not go|going overboard|crazy|mad|nuts|wild
"""
BOLD = """
    gutsy, ballsy, daring, audacious, intrepid, gung ho, cavalier, maverick, swashbuckling, cowboy
    high roller, thrill seeker|seeking, adrenaline, risk junkie|lover|hungry|on|friendly
    caution to wind|winds, nothing ventured, who dares, fortune favours|favors, no risk no
    no pain no gain, live|living on edge, live|living dangerously, it all on red|black|line
    all gas, full throttle|steam|tilt|speed|bore, balls to wall, guns blazing, all out
    whole hog, deep end, both feet, head first, headfirst, leap of faith, do or die, sink or swim
    boom or bust, moon or bust, ride or die, damn torpedoes, devil may care
    all my? chips, chips in|on, burn my? bridges, shoot|aim|reach for stars
    game|up for anything, zero|@ fear, nerves of steel, iron stomach, can take|handle lot|loads
    die trying, fail big|fast|spectacularly, home run|runs, let it rip, hail mary, no limit|limits
    high on guts|nerve|risk, everything on line|table
"""
