"""Plans: options picked together, checked as a whole and given odds.

    parts        picks resolved against the map: who excludes whom, who shares income
    plan         picking, and the checks of a whole plan (`totals`, `cash`, `goal`, on two `cases`)
    odds         the chances, from a `scenario` run through `draws`, `simulation` and `drivers`
    suggest      the best few plans that fit
    summary      all of it as JSON

Only `draws`, `simulation` and `drivers` use numpy, and `odds` imports them late.
"""
