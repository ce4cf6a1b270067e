/*
 * Every rule, in the order that their hooks are called. Stored games depend on that order, so a row
 * may be added anywhere but never moved. Whoever includes this file defines RULE.
 */
RULE(WALLS)
RULE(PORTALS)
RULE(POISON)
RULE(PEACEFUL)
RULE(FLIP)
RULE(MINES)
RULE(MIRROR)
